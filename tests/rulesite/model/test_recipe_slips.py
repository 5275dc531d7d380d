"""Slips in a YAML calculator that would quietly give a wrong figure."""

import pytest

from tests.support import run, write

MATRIX = 'columns: {d6: range, a: "1-2", b: "2-1"}\nrows: [{d6: 1-6, a: Lost, b: Won}]'


@pytest.mark.parametrize(
    ("step", "result", "message"),
    [
        ("""formula: 'if(n > 1, "Hit", "Miss")'""", 'r = "Hits"', 'is never "Hits"'),
        ("formula: 3d6", "count(4 <= r <= 5)", "takes only one comparison"),
        ("look_up: odds, by: n, across: n", "r", "the heading '2-1' is no range"),
    ],
)
def test_check_names_it(project, step, result, message):
    calculator = (
        f"inputs: {{n: {{min: 1, max: 2}}}}\nsteps: [{{let: r, {step}}}]\n"
        f"results: {{out: {{formula: {result}}}}}"
    )
    write(project / "rules_data/lantern", {"odds.yaml": MATRIX, "calculators/c.yaml": calculator})
    assert message in run(project, "rulesite", "check", fails=True)


@pytest.mark.parametrize(
    ("formula", "message"),
    [
        ("cargo + 1 ton", "c.yaml:4: In 'cargo + 1 ton', the unit would multiply 'cargo' too"),
        ("cargo/2 d6", "c.yaml:4: In 'cargo/2 d6', it is unclear what is divided"),
        ("12 / cargo", "c.yaml:4: With the default inputs: There is no answer: it divides"),
        ("12 / (cargo - 3)", "c.yaml:4: With cargo=3: There is no answer: it divides"),
        ("odds.low.a + 1", "'8' is text: give its column 'type: number'"),
        ("cargo > 2 tons", ""),
        ("ceil(cargo / 2000) + 1 ton", ""),
        ("(cargo / 2000) tons", ""),
        ("bales + 1 ton", ""),
    ],
)
def test_a_step_is_blamed_at_its_own_line(project, formula, message):
    files = {
        "game.yaml": "name: G\nunits: {lb: 1, ton: 2000}",
        "odds.yaml": "columns: {name: text, a: text}\nrows: [{name: Low, a: 8}]",
        "calculators/c.yaml": "inputs: {cargo: {min: 0, max: 5, unit: lb}, bales: {}}\n"
        f"steps:\n- {{let: q, formula: 1}}\n- {{let: r, formula: {formula}}}\nresults: {{r: R}}",
    }
    write(project / "rules_data/g", files)
    said = run(project, "rulesite", "check", fails=bool(message))
    assert (message or "No mistakes") in said
