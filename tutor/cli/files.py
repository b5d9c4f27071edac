"""The files that a command is given."""

import sys
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import IO

from solver.errors import PositionError
from solver.phrasing import printable


def opened(file: str) -> AbstractContextManager[IO[bytes]]:
    return nullcontext(sys.stdin.buffer) if file == "-" else Path(file).open("rb")


def cannot_read(file: str, fault: OSError) -> PositionError:
    return PositionError(f'The file "{printable(file)}" cannot be read: {cause_of(fault)}.')


def cannot_write(file: str, fault: OSError) -> PositionError:
    return PositionError(f'The file "{printable(file)}" cannot be written: {cause_of(fault)}.')


def cause_of(fault: OSError) -> str:
    return (fault.strerror or "no reason was given").lower()
