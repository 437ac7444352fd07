"""Finds or installs what the browser client is checked with: Node, its packages, and Chromium."""

import hashlib
import io
import os
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

from . import debian
from .environment import PYTHON, ROOT, TOOLS, VENV, download

NPM = "https://registry.npmjs.org/npm/-/npm-11.19.1.tgz"
NPM_SHA256 = "9f58bff01604cb1b14008fef14dceb14d836a49225e45c6c2e37de3be3e707f0"

_BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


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
        subprocess.run([_node(), str(_npm()), "ci", *options], cwd=ROOT, check=True)
        stamp.write_text(state)


def _npm() -> Path:
    folder = TOOLS / NPM.rpartition("/")[2].removesuffix(".tgz")
    if not folder.exists():
        with tarfile.open(fileobj=io.BytesIO(download(NPM, NPM_SHA256))) as archive:
            archive.extraction_filter = getattr(tarfile, "data_filter", None)  # new in 3.11.4
            archive.extractall(TOOLS)
        (TOOLS / "package").rename(folder)
    return folder / "bin" / "npm-cli.js"


def _install_chromium() -> None:
    """Debian's, where we may install it; otherwise Playwright's own, unless it has it already."""
    if not shutil.which("snap"):
        # With the packages that it recommends, whose fonts the screens are checked in.
        debian.try_to_install("chromium")
    if not chromium():
        subprocess.run([str(PYTHON), "-m", "playwright", "install", "chromium"], check=True)
