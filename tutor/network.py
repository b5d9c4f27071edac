"""Where the tutor can be reached from."""

import socket
from contextlib import suppress
from ipaddress import ip_address

EVERYWHERE = "0.0.0.0"
NOT_PROTECTED = (
    "There are no passwords and no encryption: anyone on this network can train under any name."
)
_NOWHERE = ("192.0.2.1", 9)  # reserved for documentation


def is_loopback(host: str | None) -> bool:
    with suppress(ValueError):
        return ip_address(host or EVERYWHERE).is_loopback
    return host == "localhost"


def address_for_others(host: str | None, port: int) -> str:
    """Of a server that listens at `host`."""
    if not host or host in (EVERYWHERE, "::"):
        host = _own_address()
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _own_address() -> str:
    """The system is only asked which way it would take. Nothing is sent."""
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(_NOWHERE)
        return str(probe.getsockname()[0])
    with suppress(OSError):
        return socket.gethostbyname(socket.gethostname())
    return "127.0.0.1"
