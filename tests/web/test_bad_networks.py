"""Sleeping phones, proxies that hold things back, and plain HTTP."""

from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

from tests.games import ONE_AGAINST_ZERO
from tests.serving import PLAIN_HOST
from tests.web.friends import expect_cards, invite, join, play_until, points_on_sheet, seated
from tests.web.visitor import NO_STORAGE, ONE_SHORT_ROUND, TWO_SHORT_ROUNDS

CARDS = ":is(.row, .hand) .card"
FACES = "(cards) => cards.map((card) => card.dataset.face)"


@contextmanager
def buffering_proxy(site):
    """It passes on nothing until it has the whole answer, and refuses WebSocket."""

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def forward(self):
            if "Upgrade" in self.headers:
                self.send_error(403)
                return
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            upstream = HTTPConnection(site.url.removeprefix("http://"))
            with closing(upstream), suppress(ConnectionError):
                upstream.request(self.command, self.path, body, dict(self.headers))
                answer = upstream.getresponse()
                whole = answer.read()
                self.send_response_only(answer.status)
                for name, value in answer.getheaders():
                    if name.lower() not in ("content-length", "transfer-encoding"):
                        self.send_header(name, value)
                self.send_header("Content-Length", str(len(whole)))
                self.end_headers()
                self.wfile.write(whole)

        do_GET = do_POST = forward  # noqa: N815

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as proxy:
        Thread(target=proxy.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{proxy.server_port}"
        finally:
            proxy.shutdown()


def test_a_match_finishes_through_a_proxy_that_buffers_everything_and_refuses_websocket(
    site, visit
):
    with buffering_proxy(site) as url:
        ana, bea, _ = seated(visit, url=url, **ONE_SHORT_ROUND)
        expect(ana.page.locator(".presence")).to_have_text("here")
        play_until(".score-sheet", ana, bea)
        assert points_on_sheet(ana) == points_on_sheet(bea) != ()
        for player in (ana, bea):
            player.page.goto("about:blank")
            assert any("WebSocket" in error for error in player.errors)
            player.forgive("WebSocket")


@pytest.mark.unbundled
def test_a_phone_that_was_offline_catches_up_unaided(visit):
    ana, bea, _ = seated(visit)
    bea.page.context.set_offline(True)
    expect(bea.page.locator("#notice")).to_contain_text("no connection")
    expect(bea.page.locator(".presence")).to_be_hidden()
    expect(bea.page.locator(".prompt")).not_to_contain_text("thinking")
    ana.place()
    expect_cards(ana, 1)
    bea.page.context.set_offline(False)
    expect_cards(bea, 1)
    expect(bea.page.locator("#notice")).to_be_empty()
    bea.rest()
    bea.page.context.set_offline(True)
    bea.place()
    expect(bea.page.locator("#notice")).to_contain_text("will be sent")
    notice, hand = (bea.page.locator(part).bounding_box() for part in ("#notice", ".hand"))
    assert notice["y"] + notice["height"] < hand["y"]
    bea.page.context.set_offline(False)
    expect_cards(ana, 2)
    expect(bea.page.locator(".presence")).to_be_visible()
    bea.forgive("ERR_INTERNET_DISCONNECTED")


def test_a_new_match_that_times_out_is_not_asked_for_again(visit):
    player, asked = visit(), []
    page = player.page
    player.go("#/new")
    page.route("**/api/v1/matches", lambda route: asked.append(route))
    with page.expect_request("**/api/v1/matches"):
        player.press("Play Wick")
    page.clock.fast_forward(31_000)
    expect(page.locator("#notice")).to_contain_text("has not answered")
    player.go("#/print")
    page.wait_for_selector(".kit-files")
    assert (page.text_content("#notice"), len(asked)) == ("", 1)
    asked[0].abort()


def test_a_socket_that_died_in_silence_is_noticed_on_waking_and_loses_no_move(site, visit):
    mortal = """window.sockets = [];
        window.WebSocket = class extends WebSocket {
            constructor(url) {
                super(url);
                this.addEventListener("message", (event) => {
                    if (this.isDead) event.stopImmediatePropagation();
                    else if (!sockets.includes(this)) sockets.push(this);
                });
            }
            send(text) { if (!this.isDead) super.send(text); }
        };"""
    site.seed = ONE_AGAINST_ZERO
    ana, bea, _ = seated(visit)
    for player in (ana, bea):
        player.page.add_init_script(mortal)
        player.page.reload()
        while not player.page.evaluate("sockets.length"):
            player.page.wait_for_timeout(20)
        player.page.evaluate("sockets[0].isDead = true")
    ana.place()
    bea.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect_cards(bea, 1)
    expect_cards(ana, 1)


def test_a_move_that_cannot_be_saved_is_refused_in_words_and_can_be_made_later(site, visit):
    def execute(statement):
        with site.store.engine.begin() as connection:
            connection.exec_driver_sql(statement)

    ana, bea, _ = seated(visit)
    execute("CREATE TRIGGER full BEFORE UPDATE ON matches BEGIN SELECT RAISE(FAIL, ''); END")
    ana.place()
    expect(ana.page.locator("#notice")).to_contain_text("cannot read or save matches")
    ana.rest()
    expect_cards(ana, 0)
    execute("DROP TRIGGER full")
    ana.place()
    expect_cards(bea, 1)
    ana.forgive("status of 503")


def test_inviting_and_playing_work_on_plain_http(site, visit):
    url = site.url.replace("127.0.0.1", PLAIN_HOST)
    ana = visit(url=url)
    missing = "[isSecureContext, crypto.randomUUID, navigator.clipboard].filter(Boolean)"
    assert ana.page.evaluate(missing) == []
    link = invite(ana)
    assert link.startswith(f"{url}/#/friend/")
    assert ana.sees(".qr")
    ana.page.evaluate("addEventListener('copy', () => (window.copied = `${getSelection()}`))")
    ana.press("Copy the link")
    expect(ana.page.locator(".share .primary")).to_have_text("Copied")
    assert ana.page.evaluate("copied") == link

    bea = visit(link.removeprefix(f"{url}/"), url=url)
    join(bea)
    play_until("[data-key=B2]", ana, bea)


def test_a_reload_works_in_every_phase_after_both_have_left_even_with_no_storage(visit):
    ana, bea, _ = seated(visit, **TWO_SHORT_ROUNDS)
    bea.page.add_init_script(NO_STORAGE)

    for phase in (".hand button:enabled", "[data-key=pass]", ".final-row", ".score-sheet"):
        play_until(phase, ana, bea, everyone=False)
        asked = ana if ana.sees(phase) else bea
        address, cards = ana.page.url, asked.page.eval_on_selector_all(CARDS, FACES)
        ana.page.goto("about:blank")
        bea.page.reload()
        ana.page.goto(address)
        asked.page.wait_for_selector(phase)
        assert asked.page.eval_on_selector_all(CARDS, FACES) == cards
