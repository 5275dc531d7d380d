"""Attachments of drafts, and comments, stay at home. A host's own are its own affair."""

import pytest

from tests.host_site import add_rulesite, build, host_site
from tests.rulesite.builds.test_what_is_published import unpacked
from tests.support import run, write

PAGE = """# Secrets of the deep <!-- SECRET title -->

Roll <!-- SECRET 2d6 {{ no/such/figure }} --> high. Mind [[book/spells/ember]].

<!-- SECRET: for later
![](_wip/map.png)

::: table not-yet
-->

![](_art/old%20door.png) is not arch_villain.jpg.

Write `<!-- inline sample -->`, or:

```html
<!-- fenced sample -->
```

    <!-- indented sample -->

<script>const opening = "<!--", closing = "-->";</script>

::: table weapons
"""
FILES = {
    "docs/lantern/deep.md": PAGE,
    "docs/lantern/_wip/plan.md": "SECRET ![](../_art/unused.png)\n\n::: table not-yet",
    "docs/lantern/_wip/map.png": "SECRET",
    "docs/lantern/_wip/more/handout.pdf": "SECRET",
    "docs/lantern/_villain.jpg": "SECRET",
    "docs/lantern/_art/unused.png": "SECRET",
    "docs/lantern/_art/old door.png": "a door",
    "docs/lantern/_art/imp.png": "an imp",
    "rules_data/lantern/imps.yaml": (
        "columns: {name: Name, text: markdown}\nrows: [{name: Imp, text: '![](_art/imp.png)'}]"
    ),
    "rules_data/mine/game.yaml": "name: Mine\nextends: lantern\n",
    "docs/mine/deep.md": "# Deep\n\nRoll <!-- SECRET change --> low.\n",
    "docs/lore/gods.md": "# Gods\n",
    "docs/book/_art/old door.png": "SECRET",
    "docs/aside.md": "# Aside\n\n<!-- ASIDE -->\n",
    "docs/_wip/map.png": "ASIDE",
    "docs/_headers": "/*\n",
    "docs/_theme/own.css": "@import 'more.css';",
    "docs/_theme/more.css": "p {}",
}


@pytest.mark.parametrize("theme", ["rulesite", "mkdocs"])
def test_only_what_is_meant_for_readers_is_published(tmp_path, theme):
    plugins = ["search"] if theme == "mkdocs" else []
    site = add_rulesite(host_site(tmp_path, theme, plugins, "extra_css: [_theme/own.css]"))
    write(site, FILES)
    run(site, "rulesite", "check")
    build(site)
    files = unpacked(site / "site")

    def holding(word):
        return {path for path, content in files.items() if word in content}

    commented = {"lantern/deep/index.html", "mine/deep/index.html"}
    assert holding(b"SECRET") == (commented if plugins else set())
    assert holding(b"ASIDE") == ({"aside/index.html", "_wip/map.png"} if plugins else set())
    needed = {f"{game}/_art/imp.png" for game in ("lantern", "mine")} | {
        "lantern/_art/old door.png"
    }
    assert needed | {"_headers", "_static/site.js", "_theme/more.css"} <= files.keys()
    page = files["lantern/deep/index.html"].decode()
    for kind in ("inline", "fenced"):
        assert f"{kind} sample" in page
    assert ("indented sample" in page) == bool(plugins)
    assert 'const opening = "<!--", closing = "-->";' in page
    assert "<rs-table" in page
