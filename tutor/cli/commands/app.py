"""`rummy app`: starts the tutor."""

import socket
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from urllib.parse import urlsplit

from solver.errors import PositionError
from solver.notation.settings import read_number
from solver.phrasing import quoted
from tutor import network

_ONLY_HERE = "127.0.0.1"
_USUAL_PORTS = range(8501, 8521)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--port", help="default: 8501, or the next that is free")
    parser.add_argument("--host", help="default: this computer only")
    parser.add_argument("--share", action="store_true", help="let in phones on the same network")
    parser.add_argument("--no-browser", action="store_true", help="do not open the browser")


def run(options: Namespace) -> int:
    ports = [read_number("port", options.port, 1, 65535)] if options.port else _USUAL_PORTS
    host = options.host or (network.EVERYWHERE if options.share else _ONLY_HERE)
    port = _first_free(host, ports)

    from tutor.web.server import serve

    url = network.address_for_others(host, port)
    if not network.is_loopback(host):
        _invite(url)
    print(f"Rummy Tutor is at {url} (press Ctrl-C here to stop it)", flush=True)
    serve(host, port, open_browser=not options.no_browser)
    return 0


def _invite(url: str) -> None:
    import segno

    segno.make(url, error="m").terminal(compact=True)
    print(network.NOT_PROTECTED)
    if network.is_loopback(urlsplit(url).hostname):
        print("This computer seems to be on no network, so no phone can reach it yet.")


def _first_free(host: str, ports: Sequence[int]) -> int:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for port in ports:
        try:
            socket.create_server((host, port), family=family).close()
        except (OSError, UnicodeError, TypeError) as fault:
            cause = str(getattr(fault, "strerror", None) or fault).partition(" (")[0].lower()
        else:
            return port
    raise PositionError(f"The tutor cannot start at {quoted(f'{host}:{ports[0]}')}: {cause}.")
