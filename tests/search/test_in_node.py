"""Runs the tests of search that need no browser. The lists in questions/ are model-labelled."""

import json
import os
import subprocess
from pathlib import Path

import pytest

from rulesite.site.search_text import file_of, words_of
from tests.support import REPO, program


def node(*arguments, site=""):
    done = subprocess.run(
        [program("node"), *arguments],
        cwd=Path(__file__).parent,
        env=os.environ | {"SITE": str(site)},
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.parametrize("file", ["engine.test.mjs", "finder.test.mjs", "tokens.test.mjs"])
def test_words(file):
    node("--test", file)


def test_the_grammar_in_a_game_that_is_not_tuned_for_it(untuned_site):
    node("--test", "grammar.test.mjs", site=untuned_site)


def test_what_cannot_be_placed_leaves_no_answer_standing(site):
    node("--test", "right-or-silent.test.mjs", site=site)


def test_questions_that_are_easy_to_misread(site):
    node("--test", "readings.test.mjs", site=site)


def test_the_build_and_the_page_split_and_file_words_alike():
    texts = [
        "Don't—stop: 2d6+1_x",
        "L’Épée d'Œdipe, qu'il jusqu'à o'clock",
        "Café’s ÉTÉ ﬁre ½",
        "炎の魔法abc剣 ｶﾞｰﾄﾞ Łuk",
        "हिन्दी ภาษาไทย 한국어 𠮷 Straße",
    ]
    folder = (REPO / "build_scripts/rulesite/web/search").as_uri()
    script = f"""
      import {{ wordsOf }} from "{folder}/words.js";
      import {{ fileOf }} from "{folder}/text.js";
      const filed = (text) => Object.fromEntries(wordsOf(text).map((w) => [w, fileOf(w, 97)]));
      console.log(JSON.stringify({json.dumps(texts)}.map(filed)));"""
    in_page = json.loads(node("--input-type=module", "--eval", script))
    assert in_page == [{word: file_of(word, 97) for word in words_of(text)} for text in texts]
