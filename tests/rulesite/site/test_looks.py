import io
import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from rulesite.site.palette import contrast, dark_palette, light_palette
from rulesite.site.pictures import squared_drawing
from tests.club_site import club_site
from tests.support import edit, run

SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="20mm" height="10mm">{}</svg>'
RED = '<style>rect {fill: red}</style><rect width="100%" height="100%"/>'


@pytest.fixture
def club(tmp_path):
    return club_site(tmp_path)


def test_contrast_is_wcags():
    assert contrast((0, 0, 0), (255, 255, 255)) == pytest.approx(21)
    assert contrast((118, 118, 118), (255, 255, 255)) == pytest.approx(4.54, abs=0.005)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.tuples(*[st.sampled_from([0, 255]) | st.integers(0, 255)] * 3))
def test_any_colour_is_legible_in_light_and_dark(color):
    for palette, grounds, muted in (
        (light_palette(color), [(250, 248, 244), (255, 255, 255)], (89, 99, 102)),
        (dark_palette(color), [(20, 25, 27), (29, 36, 38)], (162, 173, 174)),
    ):
        for ground in (*grounds, palette.tint, palette.on_accent):
            assert contrast(palette.accent, ground) >= 4.5
        assert contrast(muted, palette.tint) >= 4.5


def test_a_legible_colour_is_used_as_it_is():
    assert light_palette((138, 28, 28)).accent == (138, 28, 28)


def test_each_game_may_be_an_app_of_its_own(club):
    run(club, "rulesite", "build")
    site = club / "site"
    assert json.loads((site / "manifest.webmanifest").read_text())["name"] == "Fridays"
    assert not (site / "plain/manifest.webmanifest").exists()
    for game in ("red", "ours"):
        app = json.loads((site / game / "manifest.webmanifest").read_text())
        assert (app["name"], app["scope"]) == (game.title(), "../")
        sizes = [Image.open(site / game / icon["src"]).size for icon in app["icons"]]
        assert sizes == [(192, 192), (512, 512)]
    [font] = site.glob("assets/heading.*.woff2")
    assert f"url({font.name})" in next(site.glob("assets/style.*.css")).read_text()


@pytest.mark.parametrize(
    ("file", "old", "new", "said"),
    [
        ("mkdocs.yml", "yellow", "#ff0", "mkdocs.yml:4: Color is empty"),
        ("mkdocs.yml", "color", "colour", "Did you mean 'color'?"),
        ("mkdocs.yml", "color: yellow", "locale: de", "Did you mean 'language'?"),
        (
            "mkdocs.yml",
            "color: yellow",
            "offline: false",
            "mkdocs.yml:4: 'offline' is the plugin's",
        ),
        ("mkdocs.yml", "color: yellow", "look: {color: red}", "straight under 'theme'"),
        ("rules_data/red/title.woff2", "wOF2", "<html>", "'title.woff2' is not a font"),
        ("mkdocs.yml", "serif", "Comic Sans", "mkdocs.yml:5: 'Comic Sans' is not a font"),
        ("rules_data/red/game.yaml", '"#8a1c1c"', "#8a1c1c", "double quotes"),
        ("rules_data/red/game.yaml", '"#8a1c1c"', "red}a{b", "'red}a{b' is not a colour"),
        ("rules_data/red/game.yaml", "logo.svg", "https://example.org/a.svg", "any other host"),
        ("rules_data/red/game.yaml", "logo.svg", "../red/logo.svg", "game.yaml:4: There is no"),
    ],
)
def test_a_mistake_is_named(club, file, old, new, said):
    edit(club / file, old, new)
    assert said in run(club, "rulesite", "check", fails=True)


def test_an_iphone_gets_a_drawn_logo_as_a_png(club):
    edit(club / "rules_data/red/game.yaml", "  app_icon: photo.jpg\n", "")
    (club / "rules_data/red/logo.svg").write_text(SVG.format(RED))
    run(club, "rulesite", "build")
    page = club / "site/red/index.html"
    [address] = re.findall(r'"apple-touch-icon" data-brand href="(.*?)"', page.read_text())
    icon = Image.open(page.parent / address).convert("RGB")
    assert icon.size == (192, 192)
    assert [icon.getpixel((96, y)) for y in (9, 96)] == [(250, 248, 244), (255, 0, 0)]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_drawing_may_be_saved_in_any_encoding(tmp_path, encoding):
    (logo := tmp_path / "logo.svg").write_text(SVG.format(RED), encoding)
    assert Image.open(io.BytesIO(squared_drawing(logo, 9, "white"))).getpixel((4, 4))[1] == 0


@pytest.mark.parametrize(
    "svg", [SVG.format("<text>A</text>"), SVG.format('<image href="a.png"/>'), "<svg", "<html/>"]
)
def test_no_icon_is_made_of_what_may_come_out_wrong(tmp_path, svg):
    (logo := tmp_path / "logo.svg").write_text(svg)
    assert squared_drawing(logo, 9, "white") == b""
