import pytest

from rulesite import limits
from rulesite.model.markdown_cells import read_markdown
from rulesite.problems import RulesiteError

CLEAN = 'Name,Cost,Notes\nÉpée,1250,"light, quick"\nClub,-2,it’s crude\n'
TIDY = """\
title: Gear
columns:
  name: text
  cost: number
  notes: text
rows:
  - {name: Épée, cost: 1250, notes: "light, quick"}
  - {name: Club, cost: -2, notes: it’s crude}
"""
TABS = "Name\tCost\tNotes\nÉpée\t1250\tlight, quick\nClub\t-2\tit’s crude\n"
SAVED = {
    "clean": CLEAN,
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16": TABS.encode("utf-16"),
    "windows": CLEAN.encode("cp1252"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "tabs": TABS,
    "semicolons": TABS.replace("\t", ";"),
    "hint": "sep=;\r\n" + TABS.replace("\t", ";"),
    "double-spaced": CLEAN.replace("\n", "\n\n"),
    "margins": ",,,,\n" + "".join(f",{line},\n" for line in CLEAN.splitlines()),
    "padded": CLEAN.replace(",1250,", " , 1250\xa0, "),
    "fenced": f"```csv\n{CLEAN}```\n",
    "decomposed": CLEAN.replace("é", "e\u0301"),
    "dash": CLEAN.replace("-2", "–2"),
    "thousands": CLEAN.replace("1250", '"1,250"'),
    "spaced": CLEAN.replace("1250", "1\u202f250"),
    "exponent": CLEAN.replace("1250", "1.25E+03"),
    "wide digits": CLEAN.replace("1250", "１２５０"),
    "repeated header": CLEAN.replace("Club", "Name,Cost,Notes\nClub"),
}


@pytest.mark.parametrize("way", SAVED)
def test_however_it_was_saved_the_yaml_is_the_same(run_import, way):
    assert (run_import(SAVED[way]).folder / "gear.yaml").read_text("utf-8") == TIDY


LEGACY = {
    "windows-1251": ["Меч", "Топор", "Длинный лук"],
    "windows-1250": ["Łuk długi", "Włócznia", "Pałka ciężka"],
    "windows-1252": ["Épée", "Café", "Rüstung"],
    "cp932": ["ロングソード", "短剣", "こん棒"],
}


@pytest.mark.parametrize("encoding", LEGACY)
def test_a_legacy_encoding_is_read_and_named(run_import, encoding):
    text = "Name;Cost\n" + "".join(f"{name};1\n" for name in LEGACY[encoding])
    result = run_import(text.encode(encoding))
    assert result.names == {"gear": LEGACY[encoding]}
    assert f"was read as {encoding}" in result.report


def test_an_encoding_is_only_for_the_files_that_need_one(run_import):
    text = "Name,Cost\nPuñal,3\n"
    files = {"a.csv": text.encode("cp1252"), "b.csv": text.encode("utf-8-sig"), "c.csv": text}
    names = run_import(files, encoding="windows-1252").names
    assert names == {"a": ["Puñal"], "b": ["Puñal"], "c": ["Puñal"]}


@pytest.mark.parametrize(("name", "encoding"), [("Meč", "windows-1250"), ("Puñal", "windows-1252")])
def test_letters_that_read_several_ways_are_not_guessed(run_import, name, encoding):
    content = f"Name,Cost\n{name},3\n".encode(encoding)
    with pytest.raises(RulesiteError, match=f"--encoding {encoding} reads '{name}'"):
        run_import(content)
    assert run_import(content, encoding=encoding).names == {"gear": [name]}


@pytest.mark.parametrize("name", ["gear.csv", "gear.txt"])
def test_a_table_drawn_in_a_cell_stays_in_its_cell(run_import, name):
    text = "Roll:\n\n| d4 | Effect |\n|---|---|\n| 1-4 | Smoke |"
    result = run_import(f'Name,Level,Text\nFog,1,"{text}"\nZap,2,Ouch.\n', name)
    assert result.names == {"gear": ["Fog", "Zap"]}
    assert result.table.columns["text"]["type"] == "markdown"
    assert result.table["fog"].texts("text") == [text]


def test_an_empty_line_in_a_cell_parts_paragraphs(run_import):
    result = run_import('Name,Text\nFog,"Deals 2*Str*3.\nOnce.\r\n \r\nThen fades."\n')
    (html,) = read_markdown(result.table["fog"].texts("text")[0])
    assert html == "<p>Deals 2*Str*3.<br>\nOnce.</p>\n<p>Then fades.</p>\n"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "no table was found"),
        ("Name,Cost\n", "Left out, having no rows: 'Name Cost'"),
        ('Name,Notes\nAxe,"heavy\nBow,light\n', 'line 2: a cell starts with a "'),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0\0", "Save it as an Excel workbook"),
        (b"%PDF-1.7\nName,Cost\nAxe,3\n", "not a CSV"),
        (b"PK\x03\x04 cut short", "damaged"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_cause(run_import, content, cause):
    with pytest.raises(RulesiteError, match=cause):
        run_import(content)


TOO_MUCH = {
    "larger than 16 MB": lambda: b"a" * (limits.FILE_BYTES + 1),
    "more than 50,000 rows": lambda: "Name,Cost\n" + "a,1\n" * (limits.ROWS_IN_TABLE + 1),
    "more than 100 columns": lambda: "a," * 101 + "\n" + "1," * 101,
    "longer than 10,000 characters": lambda: "Name,Cost\n" + "a" * 10_001 + ",1",
    "longer than 100,000 characters": lambda: "Name,Notes\nAxe," + "a" * 100_001,
    "only 1,000 columns across": lambda: "Name,Cost\nAxe,1" + "," * 1000 + "x",
    "only 250,000 rows down": lambda: "Name,Cost\n" + "\n" * 250_000 + "Axe,1",
    "more than 1,000,000 cells": lambda: ("a," * 100 + "\n") * 10_001,
    "more than 500 tables": lambda: "Title\nName,Cost\nAxe,1\n\n" * 501,
}


@pytest.mark.parametrize("cause", TOO_MUCH)
def test_limits(run_import, tmp_path, cause):
    with pytest.raises(RulesiteError, match=cause):
        run_import(TOO_MUCH[cause](), root=tmp_path)
    assert not (tmp_path / "rules_data").exists()
