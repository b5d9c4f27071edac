import tomllib
from pathlib import Path

from tutor.web.server import SETTINGS


def flattened(table, prefix=""):
    for name, value in table.items():
        if isinstance(value, dict):
            yield from flattened(value, f"{prefix}{name}.")
        else:
            yield prefix + name, str(value).lower()


def test_a_checkout_and_the_command_start_streamlit_alike():
    config = Path(__file__).parents[3] / ".streamlit/config.toml"
    assert dict(flattened(tomllib.loads(config.read_text()))) == SETTINGS
