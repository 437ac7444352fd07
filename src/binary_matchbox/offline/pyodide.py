"""Python for the browser: one pinned release, checked against its hash and kept in a cache."""

import io
import tarfile
from base64 import b64encode
from contextlib import suppress
from hashlib import sha512
from pathlib import Path

from platformdirs import user_cache_path

from binary_matchbox.rules import MatchboxError

from . import npm
from .downloading import without_password

# `npm view pyodide@VERSION dist.integrity` gives the hash.
VERSION = "314.0.8"
SHA512 = "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="

# Modules are renamed, since many hosts do not know that `.mjs` is JavaScript.
_FILES = {
    "loader.js": "pyodide.mjs",
    "runtime.js": "pyodide.asm.mjs",
    "runtime.wasm": "pyodide.asm.wasm",
    "library.zip": "python_stdlib.zip",
    "packages.json": "pyodide-lock.json",
}
_NOTICE = f"""\
This folder holds Pyodide {VERSION}, unchanged but for the names of its files.
Pyodide is under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its source is at https://github.com/pyodide/pyodide
It includes Python, under the PSF License: https://docs.python.org/3/license.html
"""


def cached_file() -> Path:
    return user_cache_path("binary-matchbox", appauthor=False) / f"pyodide-{VERSION}.tgz"


def runtime_files() -> dict[str, bytes]:
    with tarfile.open(fileobj=io.BytesIO(_package())) as archive:
        members = {m.name: stream.read() for m in archive if (stream := archive.extractfile(m))}
    files = {ours: members[f"package/{theirs}"] for ours, theirs in _FILES.items()}
    return files | {"NOTICE.txt": _NOTICE.encode()}


def _package() -> bytes:
    file = cached_file()
    with suppress(OSError):
        if _is_genuine(package := file.read_bytes()):
            return package
    settings = npm.read_settings()
    url = npm.tarball_url("pyodide", VERSION, settings)
    facts = {"url": without_password(url), "version": VERSION, "path": file}
    try:
        package = npm.download(url, settings)
    except OSError as error:
        raise MatchboxError("travel.no_pyodide", reason=str(error), **facts) from None
    if not _is_genuine(package):
        raise MatchboxError("travel.wrong_pyodide", **facts)
    with suppress(OSError):  # without a cache, it is only downloaded again
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(package)
    return package


def _is_genuine(package: bytes) -> bool:
    return b64encode(sha512(package).digest()).decode() == SHA512
