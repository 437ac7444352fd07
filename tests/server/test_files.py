"""The client's own files, as the server hands them out."""

import asyncio
import gc
import re
import warnings

import pytest
from fastapi import FastAPI

from binary_matchbox.offline import vendor
from binary_matchbox.server.site import pages
from tests.serving import served

PATHS = ["/", "/js/main.js", "/vendor/preact.js"]


@pytest.mark.parametrize("path", PATHS)
def test_a_file_comes_whole_and_is_not_sent_again_to_a_browser_that_has_it(http, site, path):
    answer = http.get(site.url + path)
    on_disk = pages._WEB / (path.lstrip("/") or "index.html")
    preview = rb'(?m)  <meta (property="og|name="twitter):.*\n  '
    assert re.sub(preview, b"", answer.content) == on_disk.read_bytes()
    again = http.get(site.url + path, headers={"If-None-Match": answer.headers["ETag"]})
    assert again.status_code == 304


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("preact.js", "text/javascript"),
        ("bevan.woff2", "font/woff2"),
        ("figtree.LICENSE.txt", "text/plain"),
    ],
)
def test_a_third_party_file_has_its_media_type(http, site, name, kind):
    answer = http.get(f"{site.url}/vendor/{name}")
    assert answer.headers["Content-Type"].partition(";")[0] == kind
    assert "font-src 'self'" in answer.headers["Content-Security-Policy"]


@pytest.mark.parametrize("path", ["/js/ui", "/js/none.js", "/js/%2e%2e/index.html", "/css/%00"])
def test_a_path_that_names_none_of_the_files_is_not_found(shared_http, path):
    assert shared_http.get(path).status_code == 404


def test_without_the_third_party_files_the_page_says_so_and_the_api_works(http, tmp_path):
    with served(str(tmp_path / "matches.sqlite"), vendor={}) as site:
        page = http.get(site.url, headers={"Accept-Language": "es"})
        assert (page.status_code, "no ha podido descargar" in page.text) == (503, True)
        assert http.get(f"{site.url}/vendor/preact.js").status_code == 404
        assert http.get(f"{site.url}/api/v1/rules").status_code == 200


@pytest.mark.parametrize("path", PATHS)
def test_a_request_that_is_dropped_at_any_point_leaves_no_file_open(path):
    app = FastAPI()
    app.state.offers_ratings, app.state.vendor = True, vendor.files()
    app.include_router(pages.router)

    async def drop_after(steps):
        scope = {"type": "http", "method": "GET", "path": path, "headers": [], "query_string": b""}
        events = asyncio.Queue()
        request = asyncio.create_task(app(scope, asyncio.Event().wait, events.put))
        for _ in range(steps):
            await asyncio.sleep(0)
        request.cancel()
        await asyncio.wait([request])
        if request.cancelled():
            return False
        request.result()
        assert events.get_nowait()["status"] == 200
        return True

    async def drop_ever_later():
        steps = 0
        while not await drop_after(steps):
            steps += 1

    with warnings.catch_warnings(record=True, action="always") as complaints:
        asyncio.run(drop_ever_later())
        gc.collect()
    assert [str(complaint.message) for complaint in complaints] == []
