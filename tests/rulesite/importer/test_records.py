import json

import pytest

from rulesite import limits
from rulesite.problems import RulesiteError


def ref(kind, name):
    return {"index": name.lower(), "name": name, "url": f"/api/{kind}/{name.lower()}"}


WYRM = {
    **ref("beasts", "Wyrm"),
    "guard": [{"type": "scales", "value": 17}],
    "speed": {"walk": "30 ft.", "fly": "60 ft."},
    "stats": {"might": 5, "wits": 2},
    "bounty": {"quantity": 5, "unit": "gp"},
    "flies": True,
    "lairs": ["cave", "ruin"],
    "notes": None,
    "image": "/art/wyrm.png",
    "desc": ["It sleeps for years.", "| d4 | Mood |", "|---|---|", "| 1-4 | Cross |", "Wake it."],
    "actions": [
        {"name": "Bite", "desc": "+4 to hit, 2d6 + 1 damage.", "bonus": 4, "dice": "2d6+1"},
        {
            "name": "Roar",
            "desc": "All within 3 paces flee.",
            "usage": {"type": "a day", "times": 3},
        },
        {"name": "Tail", "desc": "A fire lash.", "harm": {"dice": "1d8", "type": "fire"}},
        {"name": "Magic", "desc": "It casts spark at will.", "spells": [ref("spells", "Spark")]},
    ],
}
SPELLS = [
    {**ref("spells", "Spark"), "level": 1, "casters": [ref("beasts", "Wyrm")]},
    {**ref("spells", "Gust"), "level": 2},
]


def test_a_nested_record_reads_as_a_stat_block(run_import):
    result = run_import(json.dumps([WYRM]), "Core-Beasts.json")
    assert {key: "|".join(result.table["wyrm"].texts(key)) for key in result.table.columns} == {
        "name": "Wyrm",
        "guard": "17 (scales)",
        "speed": "walk 30 ft., fly 60 ft.",
        "might": "5",
        "wits": "2",
        "bounty": "5",
        "flies": "yes",
        "lairs": "cave|ruin",
        "description": "It sleeps for years.\n\n"
        "| d4 | Mood |\n|---|---|\n| 1-4 | Cross |\n\nWake it.",
        "actions": "***Bite.*** +4 to hit, 2d6 + 1 damage.\n\n"
        "***Roar (3 times a day).*** All within 3 paces flee.\n\n"
        "***Tail (harm (1d8, fire)).*** A fire lash.\n\n"
        "***Magic.*** It casts spark at will.",
        "actions_details": "- Bite: bonus 4, 2d6+1\n- Magic: spells Spark",
    }
    columns = result.table.columns
    assert (result.table.title, columns["bounty"]["unit"]) == ("Beasts", "gp")
    assert (columns["flies"]["type"], columns["actions_details"]["show"]) == ("yes-no", "never")
    for mention in ("'image'", "'url'", "'index'", "'Actions details'", "'/api/spells'"):
        assert mention in result.report


def test_figures_by_level_are_a_table_even_if_the_text_has_them(run_import):
    text = "It burns whatever it touches, and goes out at dawn. " * 3
    spells = [
        {"name": "Ember", "desc": f"{text}1d6, 2d6, 3d6.", "burn": {1: "1d6", 5: "2d6", 9: "3d6"}},
        {"name": "Flare", "desc": f"{text}8d6.", "burn": {7: "8d6"}},
    ]
    result = run_import(json.dumps(spells), "spells.json")
    assert (
        result.text("spells/ember", "burn") == "| 1 | 5 | 9 |\n|---|---|---|\n| 1d6 | 2d6 | 3d6 |"
    )
    assert result.text("spells/flare", "burn") == "| 7 |\n|---|\n| 8d6 |"


def test_a_number_in_words_does_not_hide_a_figure(run_import):
    pack = {"name": "Pack", "desc": "Three or four hunt together.", "rank": 3}
    result = run_import(json.dumps([{"name": "Cat", "variants": [pack]}]), "foes.json")
    assert result.text("foes/cat", "variants").startswith("***Pack (rank 3).***")


def test_references_between_files_become_links(run_import):
    result = run_import({"beasts.json": json.dumps([WYRM]), "spells.json": json.dumps(SPELLS)})
    assert result.game.row("spells/spark")["casters"] == [result.game.row("beasts/wyrm")]
    assert "It casts [[spells/spark|spark]] at will." in result.text("beasts/wyrm", "actions")


def test_references_reach_earlier_imports_and_later_ones_after_an_update(run_import, tmp_path):
    first = run_import(json.dumps(SPELLS), "spells.json", tmp_path)
    assert first.game.row("spells/spark")["casters"] == ["Wyrm"]
    second = run_import(json.dumps([WYRM]), "beasts.json", tmp_path)
    assert "[[spells/spark|spark]]" in second.text("beasts/wyrm", "actions")
    third = run_import(json.dumps(SPELLS), "spells.json", tmp_path, update=True)
    assert third.game.row("spells/spark")["casters"] == [third.game.row("beasts/wyrm")]


def test_a_field_named_for_a_table_links_to_its_rows(run_import):
    book = "schools: {fi: {name: Fire}, ic: {name: Ice}}\nspells: [{name: Zap, school_id: fi}]\n"
    assert run_import(book, "book.yaml").game.row("spells/zap")["school_id"].name == "Fire"


LIST = '[{"name": "Axe", "cost": 3}, {"name": "Bow", "cost": 4}]'
SHAPES = {
    "list.json": LIST,
    "wrapped.json": '{"count": 2, "results": ' + LIST + "}",
    "book.json": '{"name": "Book", "gear": ' + LIST + "}",
    "map.json": '{"axe": {"cost": 3}, "bow": {"cost": 4.0}}',
    "rows.json": '[["Name", "Cost"], ["Axe", 3], ["Bow", 4]]',
    "lines.jsonl": '{"name": "Axe", "cost": 3}\n{"Name": "Bow", "Cost": "4"}\n',
    "unnamed.json": '[{"weapon": "Axe", "cost": 3}, {"weapon": "Bow", "cost": 4e0}]',
    "split.json": '{"columns": ["name", "cost"], "data": [["Axe", 3], ["Bow", 4]]}',
    "own.yaml": "title: Gear\ncolumns: {name: text, cost: number}\nrows: " + LIST,
    "sourced.json": '{"Name": "Gear", "Source": {"Name": "Core"}, "Gear": ' + LIST + "}",
    "pasted.txt": LIST,
    "list.yaml": "- {name: Axe, cost: 3}\n- name: Bow\n  cost: 4\n",
    "documents.yaml": "name: Axe\ncost: 3\n---\nname: Bow\ncost: 4\n",
    "merged.yml": "- &gear.axe {name: Axe, cost: 3}\n- {<<: *gear.axe, name: Bow, cost: 4}\n",
    "nested.yaml": "book:\n  gear:\n    Axe: {cost: 3}\n    Bow: {cost: 4}\n",
}


@pytest.mark.parametrize("name", SHAPES)
def test_shapes_of_one_table(run_import, name):
    table = run_import(SHAPES[name], name).table
    assert [(row.name, row["cost"]) for row in table] == [("Axe", 3), ("Bow", 4)]


def test_a_folder_with_a_record_in_each_file(run_import):
    foe = "name: {}\nhealth: 4\nattacks: [{{name: Bite, text: It bites hard.}}]\n"
    result = run_import({f"foes/{name}.yaml": foe.format(name) for name in ("Rat", "Bat")})
    assert result.names == {"foes": ["Bat", "Rat"]}
    assert result.text("foes/rat", "attacks") == "***Bite.*** It bites hard."


@pytest.mark.parametrize(
    "text", ["1:30", "null and void", "1d4/1d6/1d8/1d10", "str/dex/con", "2*3*4", "{{ a/b/c }}"]
)
def test_text_is_not_reinterpreted(run_import, text):
    result = run_import(
        json.dumps([{"name": "Axe", "note": text}, {"name": "B", "note": "x"}]), "a.json"
    )
    assert (result.values("note")[0], result.table.columns["note"]["show"]) == (text, "column")


def test_yaml_keeps_what_other_readers_would_change(run_import):
    result = run_import("- {name: No, roll: 010, time: 1:30, size: 1.50}", "a.yaml")
    assert list(result.table["no"].data["cells"].values()) == [["No"], ["010"], ["1:30"], ["1.50"]]


ORACLES = """\
_id: book
oracles:
  wilds:
    name: Wilds
    summary: Roll on [the weather](id:book/oracles/wilds/weather) each dawn.
    contents:
      weather:
        name: Weather
        rows:
          - {min: 1, max: 3, text: __Clear__}
          - {min: 4, max: 5, text: "[Omen](id:book/oracles/wilds/omen)",
             rolls: [{oracle: book/oracles/wilds/omen}], embed_table: book/oracles/wilds/omen}
          - {min: 6, max: 6, text: Roll twice, rolls: [{number_of_rolls: 2}]}
      omen:
        name: Omen
        dice: 1d4
        rows:
          - {min: 1, max: 3, text: "[Hide](id:book/moves/hide)"}
          - {min: 4, max: 4, text: Storm, rolls: [{oracle: book/oracles/wilds/weather}]}
moves:
  hide: {name: Hide, text: "When you hide, roll.\\n\\n{{table:book/oracles/wilds/omen}}"}
"""


def test_random_tables_in_groups(run_import):
    result = run_import(ORACLES, "book.yaml")
    weather = result.game.table("wilds-weather")
    assert weather.columns["d6"]["type"] == "range"
    assert [row["result"] for row in weather] == ["Clear", "[[wilds-omen/|Omen]]", "Roll twice"]
    assert weather.look_up(5).data["roll_on"] == ["wilds-omen"]
    assert weather.look_up(6).data["roll_again"] == "2"
    assert result.text("wilds-omen/1-3", "result") == "[[moves/hide]]"
    assert result.text("moves/hide", "text").endswith("\n\n[[wilds-omen/]]")
    assert "circle were left out: 'Wilds: Omen 4'" in result.report
    assert "[[wilds-weather/|the weather]]" in result.text("oracles/wilds", "summary")


def test_figures_by_level_are_a_small_table(run_import):
    result = run_import("- {name: Zap, harm: {1: 1d6, 2: 2d6, 3: 3d6}}", "a.yaml")
    assert result.values("harm") == ["| 1 | 2 | 3 |\n|---|---|---|\n| 1d6 | 2d6 | 3d6 |"]


def test_groups_may_hold_their_members_under_the_tables_name(run_import):
    result = run_import("- {name: Blades, weapons: [{name: Axe}, {name: Saw}]}", "weapons.yaml")
    assert result.names == {"weapons": ["Axe", "Saw"], "weapons-by-group": ["Blades"]}
    assert result.game.row("weapons/saw")["group"].name == "Blades"


def test_a_min_and_a_max_do_not_make_a_random_table(run_import):
    table = run_import("[{name: Axe, min: 1, max: 6}, {name: Bow, min: 1, max: 8}]", "a.yaml").table
    assert [(row.name, row["max"]) for row in table] == [("Axe", 6), ("Bow", 8)]


BOMB = "a0: &a0 [x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 8}]\n" for n in range(12)
)
REFUSED = {
    "line 2, column 2: this is not valid JSON": ("a.json", '[{"name": "Axe"},\n{name: 1}]'),
    "line 2: this is not valid YAML": ("a.yaml", "- name: Axe\n\tcost: 3"),
    "'cost' is given twice": ("a.json", '[{"name": "Axe", "cost": 1, "cost": 2}]'),
    "line 3: 'cost' is given twice": ("a.yaml", "- name: Axe\n  cost: 1\n  cost: 2"),
    "a.json: it nests more than 40": ("a.json", "[" * 100_000),
    "line 1: it nests more than 40": ("a.yaml", "[" * 50 + "]" * 50),
    "more than 3,000,000 values": ("a.yaml", BOMB),
    "more than 100 columns": ("a.json", json.dumps([{f"k{n}": "x" for n in range(101)}])),
    "'Axe': its 'Text' is longer than 100,000": (
        "a.json",
        json.dumps([{"name": "Axe", "text": "x" * (limits.MARKDOWN_LENGTH + 1)}]),
    ),
    "no table was found": ("a.json", "[]"),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_refusals(run_import, tmp_path, cause):
    name, text = REFUSED[cause]
    with pytest.raises(RulesiteError, match=cause):
        run_import(text, name, tmp_path)
    assert not (tmp_path / "rules_data").exists()


def test_rolls_need_not_be_in_order(run_import):
    rows = [{"min": n, "max": n, "text": f"Foe {n}"} for n in (4, 3, 2, 1)]
    assert run_import(json.dumps(rows), "foes.json").table.look_up(3)["result"] == "Foe 3"


def test_records_beside_other_things_are_one_table(run_import):
    tags = {name.lower(): {"name": name, "text": "So."} for name in ("Slow", "Loud", "Keen")}
    result = run_import(json.dumps({"version": "1", "tags": tags | {"key": "tags"}}), "book.json")
    assert result.names == {"tags": ["Slow", "Loud", "Keen"]}
    assert "'tags.key'" in result.report


def test_a_key_is_an_id_only_where_it_spells_the_name(run_import):
    bows = [{"name": "Fine Bow", "key": "fine_bow"}, {"name": "Old Bow", "key": "core_old-bow"}]
    assert [*run_import(json.dumps(bows), "bows.json").table.columns] == ["name"]
    rooms = [{"name": "Hall", "key": "A1"}, {"name": "Crypt", "key": "B2"}]
    assert run_import(json.dumps(rooms), "rooms.json").values("key") == ["A1", "B2"]


def test_a_databases_export_is_opened(run_import):
    rows = [{"pk": n, "fields": {"name": name, "cost": n}} for n, name in enumerate(("Axe", "Net"))]
    result = run_import(json.dumps(rows), "gear.json")
    assert (result.names, [*result.table.columns]) == ({"gear": ["Axe", "Net"]}, ["name", "cost"])


def test_a_bare_id_refers_to_the_record_that_has_it(run_import):
    tags = [{"id": "tg_keen", "name": "Keen"}, {"id": "tg_slow", "name": "Slow"}]
    axe = {"name": "Axe", "tags": [{"id": "tg_keen", "val": 2}, {"id": "very_old"}]}
    result = run_import({"tags.json": json.dumps(tags), "gear.json": json.dumps([axe])})
    assert result.text("gear/axe", "tags") == "[[tags/keen]] 2|very old"


@pytest.mark.parametrize(
    ("value", "cell"),
    [
        ([{"type": "ward", "value": 15, "ward": "Mist"}], "15 (ward: Mist)"),
        ([{"type": "mail", "value": 15, "desc": "rusty mail"}], "15 (rusty mail)"),
        (
            [{"name": "Bite", "damage": "1d6"}, {"name": "Claw", "damage": "1d4"}],
            "Bite 1d6|Claw 1d4",
        ),
    ],
)
def test_a_nested_record_says_each_thing_once(run_import, value, cell):
    others = [{"name": name, "guard": ["none"]} for name in ("Eel", "Rat")]
    result = run_import(json.dumps([{"name": "Wyrm", "guard": value}, *others]), "beasts.json")
    assert result.text("beasts/wyrm", "guard") == cell


def test_what_a_file_says_of_itself_is_no_row_beside_its_records(run_import):
    text = "version: {major: 1}\nmonsters:\n  goblin: {hp: 5, ac: 13}\n  orc: {hp: 15, ac: 10}\n"
    assert run_import(text, "book.yaml").names == {"monsters": ["Goblin", "Orc"]}
