from rulesite.site.search_counts import countable_rows
from tests.rulesite.model.test_play_files import loaded
from tests.support import write


def test_a_bundle_is_not_multiplied_but_a_monster_that_comes_in_numbers_is(project):
    folder = project / "rules_data/lantern"
    rows = "[{name: Orc, xp: 9, number: 2d4}, {name: Rat, xp: 1, number: 6}]"
    write(
        folder, {"foes.yaml": f"columns: {{name: text, xp: number, number: formula}}\nrows: {rows}"}
    )
    assert countable_rows(loaded(folder).table("foes"), "xp") == [True, False]
