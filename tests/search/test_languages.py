"""Search's grammar, with each shipped language's words. The questions are model-labelled."""

import json

import pytest

from rulesite.languages.site_language import site_language
from rulesite.project import Project
from tests.search.test_in_node import node
from tests.support import REPO

DICE = {
    "de": {
        "mindestens eine 6 bei 3W6": ["count(3w6 = 6) >= 1", "3w6 >= 6"],
        "W20 mit Vorteil über 14": ["2w20kh1 > 14"],
        "4W6 ohne den niedrigsten": ["4w6dl"],
        "W6 x 1.125": ["w6 x 1125"],
        "2W6 oder 3W6": [],
    },
    "de-CH": {"W6 x 1,250": ["w6 x 1.25"], "W6 x 1'250": ["w6 x 1250"]},
    "fr": {
        "probabilité d'avoir au moins 15 sur 3d6": ["3d6 >= 15"],
        "2d6 moins un demi": [],
        "au moins vingt et un sur 4d6": ["4d6 >= 21"],
        "2d6 moins deux": ["2d6 - 2"],
        "d6 x 1,250": ["d6 x 1.25"],
    },
    "es": {
        "¿cuál es la probabilidad de sacar al menos 15 con 3d6?": ["3d6 >= 15"],
        "más de 7 con 2d6": ["2d6 > 7"],
        "más de treinta y uno con 8d6": ["8d6 > 31"],
        "2d6 más 3": ["2d6 + 3"],
    },
}


@pytest.mark.parametrize("code", DICE)
def test_questions_about_dice(code):
    module = (REPO / "build_scripts/rulesite/web/search/grammar/dice.js").as_uri()
    script = f"""
      globalThis.rulesiteLanguage = {json.dumps(site_language(Project(REPO), code).page)};
      const {{ diceIn }} = await import("{module}");
      console.log(JSON.stringify({json.dumps(list(DICE[code]))}.map((query) => diceIn(query))));"""
    read = json.loads(node("--input-type=module", "--eval", script))
    assert dict(zip(DICE[code], read, strict=True)) == DICE[code]
