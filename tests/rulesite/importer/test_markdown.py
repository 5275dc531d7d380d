import pytest

PAGE = """\
Gear
====
An introduction.

## Weapons ##

Prices are in silver.

| Name | Cost |
|:-----|-----:|
| Axe  | 10   |
| -    | -    |
| Bow  |

\\* Two hands

**Armor**

Name | Soak
-|-
Mail | 8
| Spell | Level |
| --- | --- |
| Zap | 1 |
"""


def test_a_page(run_import):
    result = run_import(PAGE, "wiki.txt")
    assert result.names == {"weapons": ["Axe", "Bow"], "armor": ["Mail"], "weapons-2": ["Zap"]}
    assert result.game.table("weapons").data["description"] == "Prices are in silver.\n* Two hands"
    assert "left out (prose goes in docs/): 'Gear' (line 1 to 3)" in result.report


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        ("**Big** _axe_", "Big axe"),
        ("***Very* big**", "Very big"),
        (r"a \| b", "a | b"),
        ("[Axe](https://example.org/Axe_(tool))", "Axe"),
        ("[[Weapons|Axe]]", "Axe"),
        ("one<br>two<BR />three", "one\ntwo\nthree"),
        ("a*b*c and snake_case_name", "a*b*c and snake_case_name"),
        (r"`**x**` \*y\*", "**x** *y*"),
        ("R&amp;R &copy", "R&R &copy"),
        ("<script>x</script> {{ y }}", "<script>x</script> {{ y }}"),
        ("~~gone~~", "~~gone~~"),
    ],
)
def test_markup_in_a_cell(run_import, cell, text):
    result = run_import(f"| Name | Note |\n|---|---|\n| A | {cell} |\n", "a.md")
    assert result.values("note") == [text]
    assert ("addresses of links" in result.report) == ("https" in cell)


@pytest.mark.parametrize(
    "text",
    [
        "| Name | Cost |\n| Axe | 3 |\n",
        "| | |\n|-|-|\n| **Name** | **Cost** |\n| Axe | 3 |\n",
        "> | Name | Cost |\n> |---|---|\n> | Axe | 3 |\n",
        "```\n| Name | Cost |\n\n|---|---|\n\n| Axe | 3 |\n```\n",
        "| Name | Cost |\n|—|—|\n| Axe | 3 |\n",
        "Name\tCost\nAxe\t3\n",
    ],
)
def test_ways_of_pasting(run_import, text):
    assert run_import(text, "a.md").values("cost") == [3]


def test_side_by_side(run_import):
    text = "| d4 | Foe | | d4 | Foe |\n|-|-|-|-|-|\n| 1 | Rat | | 3 | Bat |\n"
    assert run_import(text, "a.md").names == {"a": ["1"], "a-2": ["3"]}


def test_a_row_above_a_row_of_dashes_is_not_a_header(run_import):
    text = "| Name | Cost |\n|---|---|\n| Axe | 3 |\n| --- | --- |\n| Bow | 4 |\n"
    assert run_import(text, "a.md").values("cost") == [3, 4]


def test_signs_that_start_a_line_are_not_markup(run_import):
    text = "# | Result\n--|--\n<10 | Miss\n10 | Hit\n> 10 | Crit\n"
    assert run_import(text, "a.md").values("column_1") == [(None, 9), (10, 10), (11, None)]


def test_an_empty_header_eats_no_row(run_import):
    result = run_import("| | |\n|---|---|\n| Axe | heavy |\n| Bow | light |\n", "a.md")
    assert result.names == {"a": ["Axe", "Bow"]}


def test_cells_past_the_header_are_kept(run_import):
    result = run_import("| Name | Cost |\n|---|---|\n| Axe | 3 | sharp |\nA footnote.", "a.md")
    assert (result.values("column_3"), result.table.data["description"]) == (
        ["sharp"],
        "A footnote.",
    )


@pytest.mark.parametrize(
    ("rows", "names"),
    [
        (["Beast|Cost|Beast|Cost†", "Cow|4|Hen|1", "Ox|6||"], ["Cow", "Ox", "Hen"]),
        (["|||", "1|Bald|3|Long", "2|Curly|4|Oily"], ["1", "2", "3", "4"]),
        # These two are no longer table.
        (["d4|Omen|d4|Omen", "1-2|Crows|1-2|Rain", "3-4|Comet|3-4|Hail"], ["1-2", "3-4"]),
        (["|||", "1|Axe|5|Steel", "2|Bow|9|Yew"], ["1", "2"]),
    ],
)
def test_a_folded_table_is_one_long_one(run_import, rows, names):
    head, *body = (f"|{row}|" for row in rows)
    result = run_import("\n".join([head, "|-|-|-|-|", *body]), "a.md")
    assert result.names == {"a": names}
    assert ("one longer table" in result.report) == (len(names) > 2)


def test_captions_under_their_tables(run_import):
    table = "| Name | Cost |\n|---|---|\n| {} | 1 |\n\nTable: {}\n\n"
    page = "# Gear\n\n" + table.format("Bow", "Arms {.wide}") + table.format("Arrow", "Shot")
    assert run_import(page, "a.md").names == {"arms": ["Bow"], "shot": ["Arrow"]}


def test_front_matter_is_no_title(run_import):
    page = "---\nlayout: page\n---\n| Name | Cost |\n|---|---|\n| Bow | 1 |\n"
    result = run_import(page, "arms.md")
    assert result.names == {"arms": ["Bow"]}
    assert "front matter" in result.report


BOXED = """\
# Arms

+------+------+
| Name | Cost |
+======+======+
| Long | 10   |
| bow  |      |
+------+------+
| Axe  | 4    |
+------+------+

# Mounts

+------+------+
| Name | Cost |
+------+------+
| Both kinds  |
+------+------+
| Mule | 8    |
+------+------+

# Money

+------+------+
| Coins       |
+------+------+
| Name | Cost |
+------+------+
| Bit  | 1    |
| Mark | 8    |
+------+------+
"""


def test_boxed_tables(run_import):
    result = run_import(BOXED, "a.md")
    assert result.names == {"arms": ["Long bow", "Axe"], "money": ["Bit", "Mark"]}
    assert result.game.table("money").data["description"] == "Coins"
    assert "merged cells was left out (give each cell a box), at: line 14" in result.report


def test_what_is_commented_out_is_no_row_and_no_table(run_import):
    text = (
        "|Name|Cost|\n|-|-|\n|Hide|12|\n<!-- |Cut|99| -->\n|Cap|1 <!-- was 2 -->|\n\n"
        "<!--\n|Name|Cost|\n|-|-|\n|Secret|1|\n-->"
    )
    result = run_import(text, "gear.md")
    assert (result.names, result.values("cost")) == ({"gear": ["Hide", "Cap"]}, [12, 1])


def test_obsidians_comments_are_left_out_too(run_import):
    text = (
        "# A\n\n|%%|Name|\n|-|-|\n|1-100|Gem|\n\n%%\n|Name|Cost|\n|-|-|\n|Cut|1|\n%%\n\n"
        "# B\n\n|Name|Cost|\n|-|-|\n|Orb%%cursed%%|2|"
    )
    names = run_import(text, "gear.md").names
    assert ([*names], names["b"]) == (["a", "b"], ["Orb"])


def test_percentile_dice_and_code_are_no_comments(run_import):
    text = "Roll %%, or (%%). Use `<!--`.\n\n"
    text += "|Name|Roll|\n|-|-|\n|Gem|d%%|\n|Axe|d6|\n|Orb|d%%|\n\nInn --> Mill"
    assert run_import(text, "gear.md").names == {"gear": ["Gem", "Axe", "Orb"]}


def test_captions_above_their_tables_title_them(run_import):
    table = "|Name|Cost|\n|-|-|\n|{}|1|\n\n"
    text = f"# Gear\n\nTable: Coats\n\n{table}Table: Arms\n\n{table}".format("Hide", "Axe")
    assert run_import(text, "gear.md").names == {"arms": ["Axe"], "coats": ["Hide"]}


@pytest.mark.parametrize(
    "front",
    [
        "---\nprivate: true\ntitle: a: b\n---",
        "+++\n  draft = true\n+++",
        "---\n{a: 1, 'dgPublish': off}\n---",
    ],
)
def test_a_private_page_gives_no_table(run_import, front):
    table = "|Name|Cost|\n|-|-|\n|{}|1|\n"
    files = {"a/bob.md": f"{front}\n{table.format('Plot')}", "a/gear.md": table.format("Axe")}
    assert run_import(files, markdown="tables").names == {"gear": ["Axe"]}


def test_bold_is_no_header_where_every_row_is_bold(run_import):
    text = "| | |\n|-|-|\n|**Poison**|**Grit**|\n|**Wands**|**Luck**|"
    assert run_import(text, "saves.md").names == {"saves": ["Poison", "Wands"]}


def test_dice_above_their_rolls_are_a_header_though_every_row_is_bold(run_import):
    text = "| | |\n|-|-|\n|**d4**|**Ruler**|\n|**1-2**|**King**|\n|**3-4**|**Duke**|"
    assert len(run_import(text, "rulers.md").table.rows) == 2


@pytest.mark.parametrize(
    "text",
    [
        "| | | |\n|-|-|-|\n|2|3-11|12|\n|Hostile|Wary|Kind|",
        "|2|3-11|12|\n|-|-|-|\n|Hostile|Wary|Kind|",
        "|2d6|2|3-11|12|\n|-|-|-|-|\n|Mood|Hostile|Wary|Kind|",
    ],
)
def test_rolls_that_run_across_become_rows(run_import, text):
    table = run_import(text, "moods.md").table
    roll, mood = table.columns
    assert [(*row.texts(roll), row[mood]) for row in table] == [
        ("2", "Hostile"),
        ("3-11", "Wary"),
        ("12", "Kind"),
    ]


def test_a_row_under_bands_that_are_no_rolls_stays_a_row(run_import):
    text = "|Weapon|1-10|11-30|31-60|\n|-|-|-|-|\n|Longbow|Easy|Fair|Hard|"
    assert run_import(text, "bows.md").names == {"bows": ["Longbow"]}


def test_a_list_that_may_be_folded_is_pointed_out(run_import):
    text = "| | | | |\n|-|-|-|-|\n|Bellows|10|Trap|20|\n|Book|50|Lens|15|"
    assert "head them alike" in run_import(text, "gear.md").report
