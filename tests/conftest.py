import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def data_dir(tmp_path, monkeypatch):
    """No test may touch the developer's own progress."""
    monkeypatch.setenv("RUMMY_DATA_DIR", str(tmp_path / "data"))
    return tmp_path / "data"
