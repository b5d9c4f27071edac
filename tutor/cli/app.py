"""`rummy app`: starts the tutor."""

import socket
from argparse import ArgumentParser, Namespace

from solver.errors import PositionError, quoted
from solver.rules import read_number


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--port", help="default: 8501, or the next that is free")
    parser.add_argument("--host", default="127.0.0.1", help="default: this computer only")
    parser.add_argument("--no-browser", action="store_true", help="do not open the browser")


def run(options: Namespace) -> int:
    port = None if options.port is None else read_number("port", options.port, 1, 65535)
    _check_address(options.host, port or 0)

    from tutor.web.server import serve

    serve(options.host, port, open_browser=not options.no_browser)
    return 0


def _check_address(host: str, port: int) -> None:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        socket.create_server((host, port), family=family).close()
    except (OSError, UnicodeError, TypeError) as fault:
        where = quoted(f"{host}:{port}" if port else host)
        cause = str(getattr(fault, "strerror", None) or fault).partition(" (")[0].lower()
        raise PositionError(f"The tutor cannot start at {where}: {cause}.") from None
