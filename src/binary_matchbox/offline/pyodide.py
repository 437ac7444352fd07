"""Python for the browser: one pinned release, checked against its hash and kept in a cache."""

from binary_matchbox.rules import MatchboxError

from .packages import DownloadError, Package, WrongHashError

# `npm view pyodide@VERSION dist.integrity` gives the hash.
VERSION = "314.0.8"
SHA512 = "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
PACKAGE = Package("pyodide", VERSION, f"sha512-{SHA512}")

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


def runtime_files() -> dict[str, bytes]:
    facts = {"version": VERSION, "path": PACKAGE.cached_file}
    try:
        return PACKAGE.files(_FILES) | {"NOTICE.txt": _NOTICE.encode()}
    except WrongHashError as error:
        raise MatchboxError("travel.wrong_pyodide", url=error.url, **facts) from None
    except DownloadError as error:
        reason = error.reason
        raise MatchboxError("travel.no_pyodide", url=error.url, reason=reason, **facts) from None
