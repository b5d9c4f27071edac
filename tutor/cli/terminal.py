"""Output: coloured cards and progress in a terminal, plain text in a pipe."""

import json
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from tutor.coach.words import CARD_IN_TEXT, with_symbol

_STYLES = {"S": "bold", "H": "bold red", "D": "bold red", "C": "bold"}


def show(lines: Iterable[str]) -> None:
    text = "\n".join(lines)
    if not sys.stdout.isatty() or os.environ.get("NO_COLOR"):
        _write(text)
        return

    from rich.console import Console
    from rich.text import Text

    styled = Text(text)
    for card in CARD_IN_TEXT.finditer(text):
        styled.stylize(_STYLES.get(card["suit"], "bold magenta"), *card.span())
    styled.plain = CARD_IN_TEXT.sub(with_symbol, text)
    Console().print(styled, soft_wrap=True)


def show_json(value: Any) -> None:
    _write(json.dumps(value))


def _write(text: str) -> None:
    sys.stdout.write(f"{text}\n")  # in one piece, so that Ctrl-C leaves whole lines
    sys.stdout.flush()


@contextmanager
def progress(what: str, total: int | None) -> Iterator[Callable[[], None]]:
    """A bar on standard error, if that is a terminal. Call what it yields after each item."""
    if not sys.stderr.isatty():
        yield lambda: None
        return

    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    with Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=Console(stderr=True, soft_wrap=True),
        transient=True,
        redirect_stdout=sys.stdout.isatty(),
    ) as bar:
        task = bar.add_task(what, total=total)
        yield lambda: bar.advance(task)
