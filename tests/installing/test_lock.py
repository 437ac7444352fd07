"""What the lock file must hold, whoever last wrote it and on whatever network."""

import re
import tomllib

import pytest
from packaging.markers import Marker
from packaging.tags import compatible_tags, cpython_tags, mac_platforms
from packaging.utils import parse_wheel_filename

from tests.games import ROOT

LOCK = (ROOT / "uv.lock").read_text("utf-8")
PACKAGES = {package["name"]: package for package in tomllib.loads(LOCK)["package"]}


def needed_by(name, computer):
    for need in PACKAGES[name].get("dependencies", []):
        if "marker" not in need or Marker(need["marker"]).evaluate(computer):
            yield need["name"]
            yield from needed_by(need["name"], computer)


def tags_of(name):
    files = (wheel["url"].rpartition("/")[2] for wheel in PACKAGES[name]["wheels"])
    return {tag for file in files for tag in parse_wheel_filename(file)[3]}


def test_it_names_no_mirror():
    assert set(re.findall(r"://([^/]+)", LOCK)) == {"pypi.org", "files.pythonhosted.org"}


@pytest.mark.parametrize("minor", [11, 12, 13, 14])
@pytest.mark.parametrize(
    ("system", "machine", "platform", "prints"),
    [
        ("win32", "ARM64", "win_arm64", False),
        ("win32", "x86", "win32", False),
        ("win32", "AMD64", "win_amd64", True),
        ("darwin", "arm64", "macosx_11_0_arm64", True),
        ("linux", "x86_64", "manylinux_2_17_x86_64", True),
        ("linux", "aarch64", "manylinux_2_17_aarch64", True),
    ],
)
def test_playing_needs_no_compiler(system, machine, platform, prints, minor):
    computer = {"sys_platform": system, "platform_machine": machine}
    needed = set(needed_by("binary-matchbox", computer | {"python_full_version": f"3.{minor}.0"}))
    # A Mac also takes a wheel that was built for both its kinds of processor.
    platforms = [*mac_platforms((11, 0), machine)] if system == "darwin" else [platform]
    usable = {*cpython_tags((3, minor), [f"cp3{minor}"], platforms)}
    usable |= {*compatible_tags((3, minor), platforms=platforms)}
    assert [name for name in needed if not tags_of(name) & usable] == []
    assert ("typst" in needed) == prints
