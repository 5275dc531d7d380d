import shutil

import pytest

from tests.gamerules.saved.test_any_action import STARTERS


@pytest.fixture
def lantern(tmp_path):
    return shutil.copytree(STARTERS / "lantern/rules_data/lantern", tmp_path / "lantern")
