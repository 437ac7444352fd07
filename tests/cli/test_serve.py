import socket
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import ifaddr
import pytest
import segno

from binary_matchbox.server.infra.http.listener import listen
from tests.serving import command_serving


@pytest.fixture
def busy_port():
    """The port of some other program."""
    with HTTPServer(("127.0.0.1", 0), BaseHTTPRequestHandler) as other:
        Thread(target=other.serve_forever).start()
        yield other.server_port
        other.shutdown()


@pytest.fixture
def opened(monkeypatch):
    """The pages that a browser was asked to open. The server stops as soon as it has started."""
    pages = []
    monkeypatch.setenv("BROWSER", "any")
    monkeypatch.setattr("webbrowser.open", pages.append)
    monkeypatch.setattr(
        "uvicorn.Server.run", lambda _, sockets: pages.append(sockets[0].getsockname())
    )
    return pages


def test_with_no_arguments_the_game_opens_on_loopback_and_on_a_free_port(
    run, opened, busy_port, monkeypatch
):
    monkeypatch.setattr("binary_matchbox.cli.commands.serve.USUAL_PORT", busy_port)
    monkeypatch.setattr("binary_matchbox.server.infra.http.listener.is_the_game", lambda *_: False)
    result = run()
    url, (address, port) = opened
    assert (result.code, address, url) == (0, "127.0.0.1", f"http://127.0.0.1:{port}/")
    assert port > busy_port
    assert f"Another program has port {busy_port}" in result.out


def test_a_busy_port_that_was_asked_for_is_an_error_with_a_way_out(run, busy_port):
    result = run("serve", "--port", busy_port)
    assert result.code == 2
    assert "serve --port 0" in result.err


def test_a_second_start_opens_the_game_that_is_already_running(run, opened):
    with command_serving() as url:
        result = run("--port", url.rpartition(":")[2])
    assert "already running" in result.out
    assert opened == [f"{url}/"]


def test_no_browser_opens_none(run, opened):
    run("serve", "--port", 0, "--no-browser")
    assert [address for address, _ in opened] == ["127.0.0.1"]


def test_only_a_terminal_is_asked_to_stay_open(run, opened, monkeypatch):
    assert "Leave this running" not in run("serve", "--port", 0).out
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    assert "Leave this running" in run("serve", "--port", 0).out


def test_answers_are_not_held_back_to_be_sent_together():
    with listen("127.0.0.1", 0) as listener, socket.create_connection(listener.getsockname()):
        connection, _ = listener.accept()
        with connection:
            assert connection.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


def adapters(**addresses):
    return lambda: [
        ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)])
        for name, address in addresses.items()
    ]


def test_lan_shows_the_likeliest_address_and_its_qr_code_and_answers_to_all(run, monkeypatch):
    found = adapters(lo="127.0.0.1", docker0="192.168.9.1", eth0="10.0.0.7", wlan0="192.168.1.20")
    started = []
    monkeypatch.setattr("ifaddr.get_adapters", found)
    monkeypatch.setattr("binary_matchbox.server.main.run", lambda *a: started.extend(a))
    result = run("--lan", "--port", 0, "--no-browser")
    allowed, url = started[4:6]
    assert allowed.hosts == ("127.0.0.1", "192.168.1.20", "10.0.0.7", "192.168.9.1")
    assert f"open {url}" in result.out
    assert url.startswith("http://192.168.1.20:")

    # Each character is two modules, and draws the light ones.
    lines = [line for line in result.out.splitlines() if line.startswith("█")]
    rows = [[int(c not in light) for c in line] for line in lines for light in ("█▀", "█▄")]
    assert [row[4:-4] for row in rows[4:-4]] == [list(row) for row in segno.make_qr(url).matrix][
        :-1
    ]


def test_lan_with_no_network_says_so(run, monkeypatch):
    monkeypatch.setattr("ifaddr.get_adapters", adapters(lo="127.0.0.1", eth0="169.254.3.4"))
    result = run("--lan")
    assert (result.code, "no network" in result.err) == (2, True)
