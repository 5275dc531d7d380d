import pytest

SPARK = """\
# Spark
_A small fire_

**Range:** 30 feet\x20\x20
**Lasts** 1 round

**Warning.** Unlike [a gust](gust.md), it burns. See [[Gust]], [[Lost page]] and
[the web](https://example.org). <!-- The duke did it. -->

- One
  - Two
"""
GUST = "# Gust\n**Range:** 60 feet\n\nWind."
FRONT_MATTER = {
    "fenced": "---\nlevel: 1\nclasses: [Mage, Druid]\n---\n",
    "unfenced": "level: 1\nclasses: Mage\n         Druid\n\n",
    "windows": "\ufeff---\r\nlevel: 1\r\nclasses:\r\n  - Mage\r\n  - Druid\r\n---\r\n\r\n",
}


@pytest.mark.parametrize("kind", FRONT_MATTER)
def test_a_folder_of_pages(run_import, kind):
    result = run_import({"spells/fire.md": FRONT_MATTER[kind] + SPARK, "spells/gust.md": GUST})
    spark = result.game.row("spells/spark")
    assert (spark["level"], spark["classes"], spark["range"]) == (1, ["Mage", "Druid"], 30)
    assert (spark["subtitle"], result.table.columns["subtitle"]["show"]) == (
        "A small fire",
        "remark",
    )
    assert spark["description"] == (
        "**Lasts** 1 round\n\n"
        "**Warning.** Unlike [[spells/gust|a gust]], it burns. See [[spells/gust]], Lost page and\n"
        "[the web](https://example.org).\n\n- One\n  - Two"
    )
    assert "Comments were left out of: spells/fire.md" in result.report
    assert "'Lost page'" in result.report


def test_percentile_dice_are_no_comment(run_import):
    result = run_import({"spells/Gust.md": GUST + " Roll d%%, rest, and roll 1d%%.%% No. %%"})
    assert result.values("description")[0].endswith("Roll d%%, rest, and roll 1d%%.")


def test_drafts_and_other_files_stay_at_home(run_import):
    secrets = ["_plot.md", ".trash/a.md", "a.md~", "map.png", "README.md"]
    files = {f"lore/{name}": "Secret" for name in secrets}
    files |= {"lore/old_king.md": "He died.", "lore/b.md": "---\ndraft: true\n---\nSecret"}
    result = run_import(files)
    assert result.names == {"lore": ["Old king"]}
    for name in ("_plot.md", ".trash", "a.md~", "map.png", "README.md", "lore/b.md"):
        assert name in result.report


def test_each_folder_is_a_table_and_they_link(run_import):
    result = run_import(
        {
            "book/foes/rat.md": "It fears [fire](../spells/spark.md) and [this](/spells/spark/#x).",
            "book/spells/spark.md": "Hot.",
        }
    )
    text = "It fears [[spells/spark|fire]] and [[spells/spark|this]]."
    assert result.text("foes/rat", "description") == text


def test_named_files_give_their_tables_unless_told_otherwise(run_import):
    page = "# Features\n\n| Level | Gain |\n|---|---|\n| 1 | {} |\n"
    files = {"bard.md": page.format("Song"), "monk.md": page.format("Fist")}
    titles = [table.title for table in run_import(files).game.tables.values()]
    assert titles == ["Features (Bard)", "Features (Monk)"]
    assert [row.name for row in run_import(files, markdown="entries").table] == ["Features"] * 2
    in_folder = {f"classes/{name}": text for name, text in files.items()}
    assert len(run_import(in_folder, markdown="tables").game.tables) == 2


FOE = """\
---
layout: default
parent: Foes
---
# {0}

***Rank 1 Brute***
*It is hungry.*

> **Guard:** {1} | **Health:** 7; **Lair:** —
>
> **Strike:** +1, **{2}** at hand

Beware.
"""


def test_fields_share_a_line_and_stand_in_a_quotation(run_import):
    foes = {"Cave Bear": (14, "Claws"), "Rat": (9, "Bite"), "Ox": (11, "Horns")}
    result = run_import({f"foes/{n}.md": FOE.format(n.upper(), *f) for n, f in foes.items()})
    assert {key: result.text("foes/cave-bear", key) for key in result.table.columns} == {
        "name": "Cave Bear",
        "subtitle": "Rank 1 Brute · It is hungry.",
        "guard": "14",
        "health": "7",
        "strike": "+1, Claws at hand",
        "description": "Beware.",
    }
    assert "'layout', 'parent'" in result.report


def test_what_only_looks_like_a_setting_or_a_subtitle_stays(run_import):
    result = run_import({"gods/sun.md": "---\nparent: Sky\n---\n**Rites**\n\nAt dawn."})
    assert result.values("parent") == ["Sky"]
    assert result.values("description") == ["**Rites**\n\nAt dawn."]


def test_subfolders_of_one_kind_are_one_table(run_import):
    spell = "---\nschool: Fire\nrange: 3\naliases: [{0}, Zap]\n---\nSee [it](../Second/Gust.md)."
    files = {f"book/Spells/{p}.md": spell.format(p[-4:]) for p in ("First/Glow", "Second/Gust")}
    files["book/Gear/Weapons/Axe.md"] = "---\ncost: 1\nweight: 2\ndamage: 3\n---\nSharp."
    files["book/Gear/Armor/Mail.md"] = "---\ncost: 1\nweight: 2\nguard: 3\n---\nHard."
    result = run_import(files)
    assert result.names == {"armor": ["Mail"], "weapons": ["Axe"], "spells": ["Glow", "Gust"]}
    glow = result.game.row("spells/glow")
    assert (glow["folder"], glow.aliases) == (["First"], ["Zap"])
    assert glow["description"] == "See [[spells/gust|it]]."


def test_a_trait_that_few_entries_have_stays_in_their_text(run_import):
    files = {f"foes/{n}.md": f"**Might** {n} **Wits** 2\n\n" for n in range(9)}
    for path in ("foes/1.md", "foes/2.md"):
        files[path] += "**Keen nose:** It is never surprised."
    result = run_import(files)
    assert [*result.table.columns] == ["name", "might", "wits", "description"]
    assert result.text("foes/2", "description") == "**Keen nose:** It is never surprised."


@pytest.mark.parametrize(
    "front",
    ["---\npublish: no\n---", "---\npublished: false\n---", "+++\ndraft = true\n+++"],
)
def test_a_page_that_its_front_matter_holds_back_stays_at_home(run_import, front):
    files = {"ships/a.md": f"{front}\nSecret", "ships/b.md": "+++\ndraft = 12\n+++\nA sloop."}
    result = run_import(files)
    assert (result.names, result.values("draft")) == ({"ships": ["B"]}, [12])


def test_neither_a_sections_heading_nor_a_picture_names_an_entry(run_import):
    result = run_import({"foes/Bear.md": "## Description\n![[bear.png|200]] It growls."})
    assert result.names == {"foes": ["Bear"]}
    assert "png" not in result.text("foes/bear", "description")
