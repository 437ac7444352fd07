"""The client's third-party files, as `package-lock.json` pins them.

Building the package puts them in `web/vendor/`. If no registry was in reach then, they are fetched
when they are needed.
"""

import json
from contextlib import suppress
from pathlib import Path

from binary_matchbox.rules import MatchboxError

from .packages import DownloadError, Package, WrongHashError, cache_folder

_PACKAGE = Path(__file__).parents[1]
FOLDER = _PACKAGE / "web" / "vendor"
WHEEL_LOCK = _PACKAGE / "web" / "package-lock.json"
CHECKOUT_LOCK = _PACKAGE.parents[1] / "package-lock.json"

# Our name for each file, and its path in its package. Many hosts do not know `.mjs`.
_SOURCES = {
    "preact": {"preact.js": "dist/preact.mjs", "preact.LICENSE.txt": "LICENSE"},
    "@fontsource/bevan": {
        "bevan.woff2": "files/bevan-latin-400-normal.woff2",
        "bevan.LICENSE.txt": "LICENSE",
    },
    "@fontsource/figtree": {
        "figtree-400.woff2": "files/figtree-latin-400-normal.woff2",
        "figtree-700.woff2": "files/figtree-latin-700-normal.woff2",
        "figtree.LICENSE.txt": "LICENSE",
    },
}
_NOTICE = "NOTICE.txt"


def files() -> dict[str, bytes]:
    """Contents by name. Raises a `MatchboxError` that says what to do if they cannot be had."""
    if found := installed_files():
        return found
    fetched = _fetch()
    if not WHEEL_LOCK.exists():  # an installed wheel is left as it is, and the cache serves it
        with suppress(OSError):
            write(fetched, FOLDER)
    return fetched


def installed_files() -> dict[str, bytes] | None:
    """Those in `FOLDER`, unless one is missing or the lock has moved on."""
    names = [_NOTICE, *(name for paths in _SOURCES.values() for name in paths)]
    try:
        found = {name: (FOLDER / name).read_bytes() for name in names}
    except OSError:
        return None
    return found if found[_NOTICE] == _notice() else None


def write(contents: dict[str, bytes], folder: Path) -> None:
    """The notice vouches for the other files, so it is there only while they are whole."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / _NOTICE).unlink(missing_ok=True)
    for name in sorted(contents, key=lambda name: name == _NOTICE):
        (folder / name).write_bytes(contents[name])


def _fetch() -> dict[str, bytes]:
    packages, fetched = _packages(), {_NOTICE: _notice()}
    remedy = {"packages": " ".join(map(str, packages)), "path": cache_folder()}
    try:
        for package in packages:
            fetched |= package.files(_SOURCES[package.name])
    except WrongHashError as error:
        raise MatchboxError("install.wrong_client", url=error.url, **remedy) from None
    except DownloadError as error:
        facts = {"url": error.url, "reason": error.reason}
        raise MatchboxError("install.no_client", **facts, **remedy) from None
    return fetched


def _packages() -> list[Package]:
    lock = WHEEL_LOCK if WHEEL_LOCK.exists() else CHECKOUT_LOCK
    locked = json.loads(lock.read_bytes())["packages"]
    pins = {name: locked[f"node_modules/{name}"] for name in _SOURCES}
    return [Package(name, pin["version"], pin["integrity"]) for name, pin in pins.items()]


def _notice() -> bytes:
    lines = ["These files are from the npm registry, unchanged but for their names."]
    for package in _packages():
        lines += ["", f"{package} ({package.integrity})"]
        lines += [f"  {ours} is {theirs}" for ours, theirs in _SOURCES[package.name].items()]
    return "\n".join([*lines, ""]).encode()
