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
