import pytest

from tests.learning import learner_in


@pytest.fixture
def path(tmp_path):
    return tmp_path / "progress.sqlite3"


@pytest.fixture
def learner(path):
    return learner_in(path)
