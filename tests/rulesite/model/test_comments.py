import pytest

from rulesite.model.comments import without_inner_comments


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("## Head {#own}  <!-- a -->\n", "## Head {#own} \n"),
        ("- <!-- a -->\n- b <!-- c -->  \nd", "- \n- b   \nd"),
        ("!!! note\n    One\n    <!-- a -->\n    two\n", "!!! note\n    One\n    two\n"),
        ("|Ann <!-- a | b -->|1|\n", "|Ann |1|\n"),
        ("Teaser. <!-- more -->\n<!-- a -->\n", "Teaser. <!-- more -->\n<!-- a -->\n"),
    ],
)
def test_the_markdown_around_a_comment_reads_as_before(text, left):
    assert without_inner_comments(text) == left
