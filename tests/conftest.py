from pathlib import Path

import pytest

from rulesite.games import open_game

REPO = Path(__file__).parent.parent


@pytest.fixture(scope="session")
def unisystem():
    return open_game("unisystem", REPO)


@pytest.fixture(scope="session")
def heroes():
    return open_game("front-page-heroes", REPO)
