"""Puts the site together.

Every folder is named after a hash of what it holds, so no address ever changes its meaning: no
cache can mix two builds, and an update downloads only the folders that differ.
"""

import html
import json
import re
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from binary_matchbox.locale import translate

from .contents import ICON_SIZES, RED, WEB, Files, family_files, game_files, icon_files, kit_files
from .imports import static_imports
from .pyodide import runtime_files

PARTS = {
    "pyodide": runtime_files,
    "game": game_files,
    "families": family_files,
    "icons": icon_files,
    "kits": kit_files,
}
FOLDER = re.compile(rf"({'|'.join(PARTS)})-[0-9a-f]{{12}}")
PAGE, MANIFEST, SERVICE_WORKER = "index.html", "manifest.webmanifest", "service-worker.js"

_EXTRAS = ("icons", "kits")
"""The parts without which the game is still ready to play offline."""

# Some hosts serve the page at its folder's address without the slash, where no relative path works
# and the service worker has no say. Others redirect to there, and asking again would never end.
_ADD_SLASH = (
    r"if (!/\/(index|[^/]*\.html?)?$/.test(location.pathname)) {"
    " const url = new URL(location); url.pathname += '/';"
    " if (performance.getEntriesByType('navigation')[0]?.redirectCount)"
    " history.replaceState(null, '', url); else location.replace(url); }"
)

_PRELOADED = ("js/main.js", "js/features/home/screen.js", "js/features/match/screen.js")
"""With their imports, these take a returning player to the table. Other screens load on demand."""


def assemble(parts: dict[str, Files], friend_link: str | None = None) -> Files:
    """The site that `PARTS` make. Each file comes after those that it names."""
    folders = {part: f"{part}-{_digest(files)}/" for part, files in parts.items()}
    files = {folders[part] + name: parts[part][name] for part in parts for name in parts[part]}
    edition = {
        "folders": folders,
        "friendLink": friend_link,
        "sizes": {name: len(parts["pyodide"][name]) for name in ("runtime.wasm", "library.zip")},
        "snapshot": f"snapshots/{folders['pyodide']}{folders['game']}",
    }
    modules = list({name: 0 for top in _PRELOADED for name in static_imports(top, parts["game"])})
    page, manifest = _page(edition, folders, modules), _manifest(folders["icons"])
    build = {
        "edition": json.dumps(edition),
        "page": page,
        "manifest": manifest,
        "hashes": {name: _hash(contents) for name, contents in files.items()},
        "extras": [folders[part].rstrip("/") for part in _EXTRAS],
    }
    worker = (WEB / "js" / "offline" / SERVICE_WORKER).read_text("utf-8")
    worker = worker.replace('JSON.parse("BUILD")', json.dumps(build, indent=1))
    top = {MANIFEST: manifest, PAGE: page, SERVICE_WORKER: worker}
    return files | {name: text.encode() for name, text in top.items()}


def foreign_files(folder: Path) -> list[Path]:
    """What a build there would overwrite, and no build has written. Ours all name a folder."""
    files = filter(Path.exists, (folder / name for name in (PAGE, MANIFEST, SERVICE_WORKER)))
    return [file for file in files if not FOLDER.search(file.read_text("latin-1"))]


def _hash(contents: bytes) -> str:
    return b64encode(sha256(contents).digest()).decode()


def _digest(files: Files) -> str:
    listing = [(name, sha256(contents).hexdigest()) for name, contents in sorted(files.items())]
    return sha256(json.dumps(listing).encode()).hexdigest()[:12]


def _page(edition: object, folders: dict[str, str], modules: list[str]) -> str:
    """The served edition's page, with what a file host and a home screen need besides."""
    game = folders["game"]
    page = (WEB / PAGE).read_text("utf-8")
    page = re.sub(r'\b(href|src)="(?=art/|css/|js/|vendor/)', rf'\1="{game}', page)
    policy = (
        f"default-src 'self'; script-src 'self' 'sha256-{_hash(_ADD_SLASH.encode())}'; "
        "object-src 'none'; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"
    )
    first = [
        f'<meta http-equiv="Content-Security-Policy" content="{policy}" />',
        '<meta name="referrer" content="no-referrer" />',
        f"<script>{_ADD_SLASH}</script>",
        f'<meta name="edition" content="{html.escape(json.dumps(edition))}" />',
    ]
    last = [
        '<meta name="theme-color" content="#f5ead2" media="(prefers-color-scheme: light)" />',
        '<meta name="theme-color" content="#1c1613" media="(prefers-color-scheme: dark)" />',
        f'<link rel="manifest" href="{MANIFEST}" />',
        f'<link rel="apple-touch-icon" href="{folders["icons"]}192.png" />',
        *(f'<link rel="modulepreload" href="{game}{name}" />' for name in modules),
    ]
    page = page.replace("<title>", "\n    ".join([*first, "<title>"]))
    return page.replace("</head>", "  " + "\n    ".join(last) + "\n  </head>")


def _manifest(icons: str) -> str:
    manifest = {
        "name": "Binary Matchbox",
        "short_name": "Matchbox",
        "description": translate("en", "web.tagline"),
        "start_url": "./",
        "display": "standalone",
        "background_color": RED,
        "theme_color": RED,
        "icons": [
            {"src": f"{icons}{size}.png", "sizes": f"{size}x{size}", "purpose": purpose}
            for size in ICON_SIZES
            for purpose in ("any", "maskable")
        ],
    }
    return json.dumps(manifest, indent=1) + "\n"
