import socket
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest

from binary_matchbox.server.listening import listen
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
    monkeypatch.setattr("binary_matchbox.server.listening.is_the_game", lambda *_: False)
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


def test_answers_are_not_held_back_to_be_sent_together():
    with listen("127.0.0.1", 0) as listener, socket.create_connection(listener.getsockname()):
        connection, _ = listener.accept()
        with connection:
            assert connection.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
