"""Starts Streamlit. The settings are passed here because a wheel carries no config file."""

from pathlib import Path

from streamlit.web import cli

from solver import compiling

SCRIPT = Path(__file__).parents[2] / "app.py"
SETTINGS = {
    "browser.gatherUsageStats": "false",
    "client.showErrorDetails": "none",
    "client.toolbarMode": "minimal",
    "global.developmentMode": "false",
    "logger.hideWelcomeMessage": "true",  # and with it the pop-ups meant for programmers
    "logger.level": "warning",
    "runner.postScriptGC": "false",  # a full collection after every click is most of its cost
    "server.address": "127.0.0.1",
    "server.fileWatcherType": "none",
    "server.maxUploadSize": "50",
    "server.showEmailPrompt": "false",
    "theme.light.primaryColor": "#1b7a4b",
    "theme.dark.primaryColor": "#2f9e66",
}


def serve(host: str, port: int, *, open_browser: bool) -> None:
    compiling.load_in_background()
    headless = str(not open_browser).lower()
    settings = SETTINGS | {"server.address": host, "server.port": port, "server.headless": headless}
    flags = [f"--{name}={value}" for name, value in settings.items()]
    cli.main(["run", str(SCRIPT), *flags], standalone_mode=False)
