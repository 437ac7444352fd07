"""Finds or installs Firefox and WebKit, with their drivers, for `tests/engines/`."""

import os
import shutil
import subprocess
import sys

from . import debian
from .environment import TOOLS

GECKODRIVER_VERSION = "0.37.1"


def prepare() -> None:
    try:
        for find in (firefox, geckodriver, webkit_driver, xvfb):
            find()
    except FileNotFoundError as error:
        sys.exit(str(error))


def firefox() -> str:
    return os.environ.get("FIREFOX") or _from_debian("firefox-esr", "firefox-esr", "firefox")


def webkit_driver() -> str:
    return _from_debian("webkit2gtk-driver", "WebKitWebDriver")


def xvfb() -> str:
    """WebKitGTK has no headless mode, so it needs a display."""
    return _from_debian("xvfb", "Xvfb")


def geckodriver() -> str:
    """Debian has no package of it, so it comes from conda-forge."""
    folder = TOOLS / f"geckodriver-{GECKODRIVER_VERSION}"
    places = os.pathsep.join([*os.get_exec_path(), str(folder / "bin")])
    if not shutil.which("geckodriver", path=places) and shutil.which("micromamba"):
        options = ["--yes", "--quiet", "--override-channels", "--channel=conda-forge"]
        package = f"geckodriver={GECKODRIVER_VERSION}"
        subprocess.run(["micromamba", "create", *options, "--prefix", folder, package], check=False)
    if not (found := shutil.which("geckodriver", path=places)):
        raise FileNotFoundError(
            "The tests need geckodriver on the path: install it, "
            "or install micromamba, which then fetches it from conda-forge."
        )
    return found


def _from_debian(package: str, *names: str) -> str:
    if not _find(names):
        debian.try_to_install("--no-install-recommends", package)
    if not (found := _find(names)):
        raise FileNotFoundError(
            f"The tests need {' or '.join(names)} on the path: on Debian, install {package}."
        )
    return found


def _find(names: tuple[str, ...]) -> str | None:
    return next(filter(None, map(shutil.which, names)), None)
