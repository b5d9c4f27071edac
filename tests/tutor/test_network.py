import pytest

from tutor import network
from tutor.cli import main
from tutor.web import server


@pytest.mark.parametrize("host", ["127.0.0.1", "127.0.0.2", "::1", "localhost"])
def test_loopback(host):
    assert network.is_loopback(host)


@pytest.mark.parametrize("host", [None, "", "0.0.0.0", "::", "192.168.1.5", "club.local"])
def test_any_other_host_is_shared(host):
    assert not network.is_loopback(host)


@pytest.mark.parametrize("flags", [["--share"], ["app", "--host", "0.0.0.0"]])
def test_sharing_prints_the_address_as_a_qr_code_and_a_warning(monkeypatch, capsys, flags):
    served = []
    monkeypatch.setattr(network, "_own_address", lambda: "192.168.1.5")
    monkeypatch.setattr(server, "serve", lambda host, port, **_: served.append((host, port)))
    assert main(flags) == 0
    ((host, port),), said = served, capsys.readouterr().out
    assert host == "0.0.0.0"
    assert all(part in said for part in (f"http://192.168.1.5:{port}", "█", "no passwords"))
