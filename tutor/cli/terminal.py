"""Output: coloured cards and progress in a terminal, plain text in a pipe."""

import json
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from solver.cards import JOKER, SUIT_LETTERS
from tutor.coach.words import CARD_IN_TEXT, card_in, with_symbol

_STYLES = dict(
    zip(
        SUIT_LETTERS,
        ("bold", "bold red", "bold red", "bold", "bold", "bold red", "bold yellow", "bold blue"),
        strict=True,
    )
)


def show(lines: Iterable[str]) -> None:
    text = "\n".join(lines)
    if not sys.stdout.isatty() or os.environ.get("NO_COLOR"):
        _write(text)
        return

    from rich.console import Console
    from rich.text import Text

    styled = Text(text)
    for found in CARD_IN_TEXT.finditer(text):
        card = card_in(found)
        style = "bold magenta" if card == JOKER else _STYLES[SUIT_LETTERS[card.suit]]
        styled.stylize(style, *found.span())
    styled.plain = CARD_IN_TEXT.sub(lambda found: with_symbol(card_in(found)), text)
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
