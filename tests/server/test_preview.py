"""What a chat app finds when it looks at a link to the game."""

import html
import io
import re

import pytest
from fastapi import Request
from PIL import Image

from binary_matchbox.server.site.preview import preview_tags


def preview_of(page):
    head = page.text.partition("</head>")[0]
    return dict(re.findall(r'<meta property="(og:\S+)" content="([^"]*)"', head))


def test_the_first_page_has_a_title_a_description_and_a_small_picture(http, site):
    tags = preview_of(http.get(site.url, headers={"Accept-Language": "es"}))
    assert tags["og:title"] == "Binary Matchbox"
    assert "juego de cartas" in tags["og:description"]
    assert tags["og:image"] == f"{site.url}/art/preview.png"
    picture = http.get(tags["og:image"])
    assert (picture.headers["Content-Type"], len(picture.content) < 60_000) == ("image/png", True)
    size = int(tags["og:image:width"]), int(tags["og:image:height"])
    assert Image.open(io.BytesIO(picture.content)).size == size


def test_a_page_that_names_another_address_has_another_etag(http, site):
    known = {"If-None-Match": http.get(site.url).headers["ETag"]}
    assert http.get(site.url, headers=known | {"X-Forwarded-Uri": "/game/"}).status_code == 200


@pytest.mark.parametrize("path", ['/"><b>/', "//other.test/", "@other.test/", "/game"])
def test_a_path_that_is_no_plain_folder_is_ignored(http, site, path):
    tags = preview_of(http.get(site.url, headers={"X-Forwarded-Uri": path}))
    assert tags["og:image"] == f"{site.url}/art/preview.png"


def test_a_host_never_becomes_markup(http, site):
    host = '"><b>'
    assert http.get(site.url, headers={"Host": host}).is_error
    tags = preview_tags(Request({"type": "http", "headers": [(b"host", host.encode())]}), "en")
    assert html.escape(host) in tags
    assert host not in tags
