"""A site holds only what its pages and rules need."""

import gzip
import json
import lzma

import pytest

from gamerules import Game
from rulesite.answers import budget
from rulesite.cache import read_files
from rulesite.check import check_site, read_site
from rulesite.project import Project
from tests.support import edit, run, write

DATA = "rules_data/lantern/"
FOES = """
columns:
  name: Foe
  menace: number
  plot: {show: never}
  bounty: {type: number, show: never}
  ambush: {type: formula, show: never}
  rare_bonus: {type: number, show: never}
rows:
  - {name: Wolf, menace: 2, plot: SECRET-plot, bounty: 864213, ambush: 975318 + Might,
     rare_bonus: 7}
"""
DECLARED = "python: own.one\ninputs: {foe: {table: foes}, n: {default: 1}}\nresults: {r: R}\n"


def unpacked(site):
    unpack = {"xz": lzma.decompress, "gz": gzip.decompress}
    files = read_files(site).items()
    return {path: unpack.get(path.rpartition(".")[2], bytes)(content) for path, content in files}


def published(project):
    return Game(json.loads(check_site(Project(project), project / "docs").published["lantern"]))


def test_drafts_backups_and_what_no_rule_reads_stay_at_home(project):
    secret = "X = 'SECRET'\n"
    at_home = ["calculators/unused.py", "calculators/.venv/lib.py", "calculators/.old/a.yaml"]
    at_home += ["docs/notes.md~", "docs/lantern/_draft.md", "docs/_drafts/plan.md", "docs/a.md.bak"]
    at_home += ["docs/a.md.old", "docs/a.md.save", "docs/_npcs.json", "docs/_secrets"]
    write(project, dict.fromkeys(at_home, secret) | {"docs/_headers": "/*\n"})
    write(
        project,
        {
            "docs/_later.md": "::: table not-yet",
            f"{DATA}_draft.yaml": "columns: {name: Name}\nrows: [{name: SECRET}]",
            f"{DATA}_old/gear.yaml": secret,
            f"{DATA}foes.yaml": FOES,
            f"{DATA}calculators/one.yaml": DECLARED,
            "calculators/own.py": "def one(game, given, work):\n    import helper\n"
            "    return {'r': helper.WORD}\n",
            "calculators/helper.py": "WORD = 'needed'\n",
        },
    )
    run(project, "mkdocs", "build", "--strict")
    files = unpacked(project / "site")
    for word in (b"SECRET", b"864213", b"864,213", b"975318", b"975,318", b"rare_bonus"):
        assert [path for path, content in files.items() if word in content] == [], word
    assert any(b"helper.pyc" in content for content in files.values())
    assert "_headers" in files
    assert not [path for path in files if "spare" in path]
    for name in ("Pyodide", "Python Software Foundation", "Preact", "MiniSearch", "Material"):
        assert name.encode() in files["licences.txt"]
    assert files["licences.txt"].count(b"Permission is hereby granted") >= 5


@pytest.mark.parametrize(
    "reading",
    [
        "given.foe['rare_bonus']",
        "given.foe.get('rare_bonus')",
        "given.foe[f'{KIND}_bonus']",
        "given.foe[KIND + '_bonus']",
        "given.foe['%s_bonus' % KIND]",
        "game.formula('foe.rare_bonus').number(foe=given.foe)",
        "[given.foe[column] for column in given.foe.table.columns][-1]",
    ],
)
def test_a_column_that_python_reads_for_one_rare_input_is_kept(project, reading):
    source = "KIND = 'rare'\ndef one(game, given, work):\n"
    source += f"    return {{'r': {reading} if given.n == 777 else 0}}\n"
    files = {f"{DATA}foes.yaml": FOES, f"{DATA}calculators/one.yaml": DECLARED}
    write(project, files | {"calculators/own.py": source})
    game = published(project)
    assert game.row("foes/wolf")["rare_bonus"] == 7
    assert ("plot" in game.table("foes").columns) == (".columns" in reading)


def test_a_column_that_yaml_reads_for_one_rare_input_is_kept_in_that_table_only(project):
    declared = (
        "description: The plot.\ninputs: {foe: {table: foes}, n: {default: 1}}\n"
        "results: {r: {formula: 'if(n = 777, foe.rare_bonus, 0)'}}\n"
    )
    files = {f"{DATA}foes.yaml": FOES, f"{DATA}villains.yaml": FOES}
    write(project, files | {f"{DATA}calculators/one.yaml": declared})
    game = published(project)
    assert game.calculators["one"].answer({"n": 777})["results"] == {"r": 7}
    assert list(game.table("foes").columns) == ["name", "menace", "rare_bonus"]
    assert list(game.table("villains").columns) == ["name", "menace"]


def test_a_matrix_keeps_its_own_hidden_columns_and_no_others(project):
    matrix = "columns: {n: number, 1-4: number, 5-9: {type: number, show: never}}\n"
    matrix += "rows: [{n: 1, 1-4: 2, 5-9: 3}]"
    declared = (
        "inputs: {foe: {table: foes}}\nresults: {r: R}\n"
        "steps: [{let: r, look_up: cells, by: '1', across: foe.menace}]\n"
    )
    files = {f"{DATA}foes.yaml": FOES, f"{DATA}cells.yaml": matrix}
    write(project, files | {f"{DATA}calculators/one.yaml": declared})
    game = published(project)
    assert list(game.table("foes").columns) == ["name", "menace"]
    assert len(game.table("cells").columns) == 3


def test_a_hidden_column_is_not_kept_for_sharing_a_name_with_a_field_or_a_setting(project):
    table = "columns: {name: Foe, notes: {show: never}, key: {show: never}}\n"
    table += "rows: [{name: Wolf, notes: SECRET, key: SECRET}]"
    declared = "inputs: {foe: {table: foes}}\nresults: {foe: Foe}\n"
    write(project, {f"{DATA}foes.yaml": table, f"{DATA}calculators/one.yaml": declared})
    assert "notes" in (project / DATA / "play/sheet.yaml").read_text()
    assert list(published(project).table("foes").columns) == ["name"]


def test_a_formula_under_a_name_such_as_type_still_keeps_its_column(project):
    write(project, {f"{DATA}foes.yaml": FOES})
    sheet = project / DATA / "play/sheet.yaml"
    edit(sheet, "  notes: notes", "  notes: notes\n  foe: {table: foes}")
    rare = "  rare: {formula: type, when: wits = 777, with: {type: foe.bounty}}"
    edit(sheet, "\nderived:", f"\nderived:\n{rare}")
    assert list(published(project).table("foes").columns) == ["name", "menace", "bounty"]


def test_only_imports_that_cannot_be_seen_bring_the_whole_library(project):
    source = "import importlib\ndef one(*_):\n    return {'r': importlib.import_module('far').X}\n"
    files = {f"{DATA}foes.yaml": FOES, f"{DATA}calculators/one.yaml": DECLARED}
    write(project, files | {"calculators/own.py": source, "calculators/far.py": "X = 1\n"})
    code = read_site(Project(project), project / "docs").code
    assert code.needs_whole_library
    assert "far.py" in code.files


def test_a_site_with_no_calculator_ships_no_python(project):
    for file in (project / DATA).glob("*/*.yaml"):
        file.unlink()
    write(project, {"docs/lantern/how-to-play.md": "# Play"})
    edit(project / DATA / "game.yaml", "try: ", "# try: ")
    run(project, "rulesite", "build")
    assert not [path for path in read_files(project / "site") if "python" in path]
    assert "Pyodide" not in (project / "site/licences.txt").read_text("utf-8")

    # Only Python can read a cell that takes two of the player's numbers.
    edit(project / DATA / "game.yaml", "numbers:", "numbers:\n  wits: {min: 0, max: 5, ask: yes}")
    edit(project / DATA / "weapons.yaml", "1d4 + Might", "Wits + Might")
    assert list(read_site(Project(project), project / "docs").games_with_python) == ["lantern"]


def test_where_there_is_python_it_has_every_game_with_a_formula(project):
    table = (
        "numbers: {luck: {}}\ncolumns: {name: Charm, ward: formula}\nrows: [{name: Pin, ward: %s}]"
    )
    for game, formula in {"lucky": "2 + Luck", "plain": "2d6"}.items():
        files = {"game.yaml": f"name: {game}", "charms.yaml": table % formula}
        write(project / "rules_data" / game, files)
    site = read_site(Project(project), project / "docs")
    assert sorted(site.games_with_python) == ["lantern", "lucky"]


def test_stored_answers_keep_to_their_budget(project, monkeypatch):
    monkeypatch.setattr(budget, "SITE_BYTES", 1_500_000)
    rows = "".join(
        f"  - {{name: Thing {chr(97 + n % 26)}{chr(97 + n // 26)}, v: {n}}}\n" for n in range(100)
    )
    declared = "python: own.one\ninputs: {a: {table: things}, b: {table: things}}\nresults: {r: R}"
    files = {f"{DATA}calculators/c{number}.yaml": declared for number in range(4)}
    files[f"{DATA}things.yaml"] = f"columns: {{name: Name, v: number}}\nrows:\n{rows}"
    files["calculators/own.py"] = (
        "def one(game, given, work):\n    return {'r': given.a.name + given.b.name}\n"
    )
    write(project, files)
    answers = check_site(Project(project), project / "docs", store_answers=True).answers["lantern"]
    assert 750_000 < sum(map(len, answers.shards.values())) <= 1_500_000
    for number in range(4):
        [grid] = answers.grids[f"c{number}"]
        (_, first), (_, second) = grid["axes"]
        kept = sum(name.startswith(f"c{number}-") for name in answers.shards)
        assert 0 < len(first) * len(second) <= kept * grid["size"] < 100 * 100
    assert answers.grids["risk"]


def test_the_cut_library_has_what_the_standard_library_imports_late(project):
    source = (
        "import datetime\nfrom collections import Counter\n\ndef one(*_):\n"
        "    year = datetime.datetime.strptime('1999', '%Y').year\n"
        "    return {'r': Counter([year]).most_common(1)[0][0]}\n"
    )
    files = {f"{DATA}foes.yaml": FOES, f"{DATA}calculators/one.yaml": DECLARED}
    write(project, files | {"calculators/own.py": source})
    run(project, "rulesite", "build")  # A build has the browser's Python answer.
    assert not list(project.glob("site/assets/python/spare*"))


def test_a_copied_game_keeps_the_hidden_columns_that_it_reads_and_no_other(tmp_path):
    source = "https://example.org/rulesite.git"
    run(tmp_path, "rulesite", "new", "mine", "--from", "unisystem", "--source", source)
    project = tmp_path / "mine"
    weapons = project / "rules_data/unisystem/weapons.yaml"
    edit(weapons, "\nrows:", "\n  curse: {show: never}\nrows:")
    edit(weapons, "{name: Axe,", "{name: Axe, curse: SECRET,")
    data = check_site(Project(project), project / "docs").published["unisystem"]
    assert b"SECRET" not in data
    assert {"material", "tricks"} <= Game(json.loads(data)).table("weapons").columns.keys()


def test_the_styles_of_tabs_come_only_with_their_extension(project):
    def styles():
        run(project, "rulesite", "build")
        return next(project.glob("site/assets/stylesheets/main.*.css")).read_text("utf-8")

    assert ".tabbed-labels{" not in styles()
    edit(
        project / "mkdocs.yml", "markdown_extensions:", "markdown_extensions:\n  - pymdownx.tabbed"
    )
    assert ".tabbed-labels{" in styles()


def test_comments_stay_at_home_wherever_they_stand_and_marks_work_in_an_admonition(project):
    page = (
        "# Notes\n\nKind. <!-- SECRET\n\nSECRET -->\n\n- Inn <!-- SECRET\n- SECRET -->\n\n"
        "!!! note\n    <!-- SECRET\n\n    SECRET -->\n\n    ::: table lore\n\n"
        "|A|B|\n|-|-|\n|Ann <!-- SECRET | SECRET -->|1|\n\n"
        "<details markdown>\n    <!-- SECRET -->\n</details>\n\n"
        "As code:\n\n    ::: table weapons\n\n> ```\n> <!-- an\n> example -->\n> ```\n\n"
        "<div>\n    <!-- SECRET\n\n    <img src='_map.png'> -->\n</div>\n\n"
        "1. Write:\n\n        ::: table mine\n"
    )
    lore = "columns: {name: text, about: markdown}\nrows: [{name: Mill, about: Old <!--SECRET-->}]"
    write(
        project,
        {
            "docs/lantern/notes.md": page,
            "docs/lantern/_map.png": "SECRET",
            f"{DATA}lore.yaml": lore,
        },
    )
    run(project, "rulesite", "build")
    files = unpacked(project / "site")
    assert [path for path, content in files.items() if b"SECRET" in content] == []
    html = files["lantern/notes/index.html"].decode()
    assert "Mill" in html.partition('class="admonition')[2].partition("As code")[0]
    assert "::: table weapons" in html and "example --&gt;" in html and "::: table lore" not in html
