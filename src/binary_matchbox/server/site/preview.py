"""The Open Graph tags from which a chat app makes a link's preview."""

import html
import re

from fastapi import Request

from binary_matchbox.locale import translate

_IMAGE = "art/preview.png"
_SIZE = {"og:image:width": "1200", "og:image:height": "630"}
_FOLDER = re.compile(r"/([\w.~%-]+/)*", re.ASCII)


def preview_tags(request: Request, language: str) -> str:
    """They are general: an invitation's id is in the fragment, which no server is sent."""
    tags = {
        "og:type": "website",
        "og:title": "Binary Matchbox",
        "og:description": translate(language, "link_preview.description"),
        "og:image": _page_address(request) + _IMAGE,
        **_SIZE,
    }
    lines = [f'<meta property="{name}" content="{html.escape(tags[name])}" />' for name in tags]
    lines.append('<meta name="twitter:card" content="summary_large_image" />')
    return "".join(f"  {line}\n  " for line in lines)


def _page_address(request: Request) -> str:
    """As the visitor has it. Uvicorn takes the scheme from a proxy, which also knows the path."""
    path = request.headers.get("x-forwarded-uri", "").partition("?")[0]
    scheme, host = request.scope.get("scheme", "http"), request.headers.get("host", "")
    return f"{scheme}://{host}{path if _FOLDER.fullmatch(path) else '/'}"
