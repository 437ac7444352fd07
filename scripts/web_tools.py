"""Finds or installs what the browser client is checked with: Node, its packages, and Chromium."""

import hashlib
import io
import os
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

from binary_matchbox.offline import npm
from binary_matchbox.offline.downloading import without_password

from . import debian
from .environment import PYTHON, ROOT, TOOLS, VENV

NPM_VERSION = "11.19.1"
NPM_SHA256 = "9f58bff01604cb1b14008fef14dceb14d836a49225e45c6c2e37de3be3e707f0"

# The headless shell draws no window of its own for each visitor, and takes half the time.
_SHELL = "chromium-headless-shell"
_BROWSERS = (_SHELL, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def prepare() -> None:
    try:
        _install_packages()
        if not chromium():
            _install_chromium()
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"The tools that check the browser client could not be installed: {error}")


def command(script: str, *arguments: str) -> list[str]:
    """Runs a script from `node_modules`."""
    return [_node(), str(ROOT / "node_modules" / script), *arguments]


def compat_command(*folders: Path) -> list[str]:
    """Holds the CSS and JavaScript in these folders to the browsers that package.json names."""
    return [_node(), str(ROOT / "scripts" / "compat" / "main.js"), *map(str, folders)]


def unit_tests_command() -> list[str]:
    """Node passes a pattern that matches nothing, but fails on a named file that is missing."""
    files = sorted(ROOT.glob("tests/client/*.test.js")) or [ROOT / "tests/client/any.test.js"]
    return [_node(), "--test", "--test-reporter=dot", *map(str, files)]


def chromium() -> str | None:
    """The system's browser, or the one that CHROMIUM names. With None, Playwright uses its own."""
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, _BROWSERS)), None)


def _node() -> str:
    """Playwright comes with a recent Node, so none needs installing."""
    name = "node.exe" if os.name == "nt" else "node"
    return str(next(VENV.glob(f"[Ll]ib/**/playwright/driver/{name}")))


def _install_packages() -> None:
    state = hashlib.sha256((ROOT / "package-lock.json").read_bytes()).hexdigest()
    stamp = ROOT / "node_modules" / "matchbox.stamp"
    if not stamp.exists() or stamp.read_text() != state:
        options = ["--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]
        # Playwright's Node is not where the system's is, so it would miss that one's npmrc.
        options.append(f"--globalconfig={npm.global_file(npm.read_settings(ROOT))}")
        _run_node_tool(_node(), _npm(), "ci", *options)
        stamp.write_text(state)


def _npm() -> Path:
    folder = TOOLS / f"npm-{NPM_VERSION}"
    if not folder.exists():
        with tarfile.open(fileobj=io.BytesIO(_npm_package())) as archive:
            archive.extraction_filter = getattr(tarfile, "data_filter", None)  # new in 3.11.4
            archive.extractall(TOOLS)
        (TOOLS / "package").rename(folder)
    return folder / "bin" / "npm-cli.js"


def _npm_package() -> bytes:
    settings = npm.read_settings(ROOT)
    url = npm.tarball_url("npm", NPM_VERSION, settings)
    try:
        package = npm.download(url, settings)
    except OSError as error:
        advice = "Check registry, cafile and proxy in your .npmrc."
        raise OSError(f"{without_password(url)} ({error}). {advice}") from None
    if hashlib.sha256(package).hexdigest() != NPM_SHA256:
        raise OSError(f"{without_password(url)} has the wrong checksum")
    return package


def _install_chromium() -> None:
    """Debian's, where we may install it; otherwise Playwright's own, unless it has it already."""
    if not shutil.which("snap"):
        # With the packages that it recommends, whose fonts the screens are checked in.
        debian.try_to_install(_SHELL)
    if not chromium():
        _run_node_tool(PYTHON, "-m", "playwright", "install", "chromium")


def _run_node_tool(*command: str | Path) -> None:
    """Unless it is told to, Node does not trust the system's certificates."""
    subprocess.run(command, cwd=ROOT, env={"NODE_USE_SYSTEM_CA": "1"} | os.environ, check=True)
