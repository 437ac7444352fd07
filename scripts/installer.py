"""Installs the lock file's packages with uv, from wherever this machine gets its packages."""

import hashlib
import html
import os
import re
import shutil
import subprocess
import sys
import tomllib
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urldefrag, urljoin, urlsplit

from binary_matchbox.offline.downloading import download, without_password

from .environment import PYTHON, ROOT, TOOLS, VENV, words
from .mirror import PYPI, Mirror

UV = "uv==0.13.15"

# What uv, pip and urllib say of each. A later cause often follows from an earlier one.
_CAUSES = {
    "install.wrong_hash": r"hash mismatch",
    "install.untrusted": r"certificate",
    "install.refused": r"\b40[137] |authorization required",
    "install.unreachable": r"connect|dns error|name resolution|not known|timed out|tunnel",
    "install.missing": r"no solution found|no matching distribution|\b404 ",
}


class InstallError(OSError):
    """A step failed. It holds what the tool said."""

    @property
    def cause(self) -> str | None:
        said = " ".join(str(self).lower().split())
        return next((code for code, signs in _CAUSES.items() if re.search(signs, said)), None)

    def explained(self) -> str:
        if self.cause is None:
            return words("script.failed", reason=self, path=ROOT)
        mirror = Mirror(ROOT)
        source = ", ".join(map(without_password, mirror.folders or [mirror.index]))
        return f"{self}\n\n{words(self.cause, source=source)}\n{words('install.see')}"


def install(needs: list[str]) -> None:
    """`uv sync` would fetch from the lock's own addresses, so only versions and hashes are used."""
    if not PYTHON.exists():
        uv("venv", "--allow-existing", "--python", sys.executable, VENV)
    try:
        _install_locked(needs)
    except InstallError as error:
        if error.cause != "install.missing" or "typst" not in str(error):
            raise
        _install_locked([*needs, "--no-emit-package=typst"])
        print(words("install.without_typst", path=VENV), file=sys.stderr)
    _install("--directory", ROOT, "--editable", ".")  # uv misreads a path that has a [ or a #


def uv(*arguments: str | Path) -> None:
    """Runs uv with this machine's mirror, proxy and certificates."""
    with TemporaryDirectory() as scratch:
        command = [uv_program(), "--quiet", "--project", ROOT, *arguments]
        _run(command, Mirror(ROOT).for_uv(Path(scratch)))


def uv_program() -> str:
    """The user's own uv, or a private copy, which is installed on first use."""
    folder = TOOLS / UV.replace("==", "-")
    places = os.pathsep.join([*os.get_exec_path(), str(folder / "bin"), str(folder / "Scripts")])
    if not shutil.which("uv", path=places):
        TOOLS.mkdir(exist_ok=True)
        with TemporaryDirectory(dir=TOOLS) as name:
            scratch, mirror = Path(name), Mirror(ROOT)
            options = ["-q", "--no-input", "--disable-pip-version-check", "--only-binary=:all:"]
            plain = {"PIP_REQUIRE_VIRTUALENV": "0", "PIP_USER": "0"}
            command = [*_pip(mirror, scratch), "install", *options, "--target", scratch / "uv", UV]
            _run(command, plain | mirror.for_pip(scratch))
            if not folder.exists():  # another start may have been quicker
                (scratch / "uv").rename(folder)
    return shutil.which("uv", path=places) or "uv"


def _install_locked(needs: list[str]) -> None:
    with TemporaryDirectory() as scratch:
        pins = Path(scratch, "pins.txt")
        options = ["--frozen", "--no-default-groups", "--no-emit-project", "--python", str(PYTHON)]
        uv("export", *options, *needs, "--output-file", pins)
        # Building Typst would need Rust and a long wait.
        _install("--require-hashes", "--only-binary=typst", "--requirement", pins)


def _install(*arguments: str | Path) -> None:
    folders = [f"--find-links={folder}" for folder in Mirror(ROOT).folders]
    options = ["--no-deps", "--compile-bytecode", *(["--no-index", *folders] if folders else [])]
    uv("pip", "install", "--python", PYTHON, *options, *arguments)


def _pip(mirror: Mirror, scratch: Path) -> list[str | Path]:
    """A command that runs pip. Debian's Python comes without it, but it runs from its wheel."""
    if find_spec("pip"):
        return [sys.executable, "-P", "-m", "pip"]
    packages = tomllib.loads((ROOT / "uv.lock").read_text("utf-8"))["package"]
    locked = next(package["wheels"][0] for package in packages if package["name"] == "pip")
    url = _on_mirror(locked["url"], mirror)
    wheel = _download(url, mirror)
    if f"sha256:{hashlib.sha256(wheel).hexdigest()}" != locked["hash"]:
        raise InstallError(f"{without_password(url)}: hash mismatch")
    (scratch / "pip.whl").write_bytes(wheel)
    return [sys.executable, scratch / "pip.whl" / "pip"]


def _on_mirror(url: str, mirror: Mirror) -> str:
    """A mirror lays its files out as it likes, so its page for the package has to be read."""
    name = url.rpartition("/")[2]
    if mirror.folders:
        return f"{mirror.folders[0].rstrip('/')}/{name}"
    if mirror.index == PYPI:
        return url
    page = f"{mirror.index.rstrip('/')}/{name.partition('-')[0]}/"
    listing = _download(page + "index.html" * page.startswith("file:"), mirror)
    for link in re.findall(r"""href=["']([^"']+)""", listing.decode(errors="replace")):
        found = urlsplit(urldefrag(urljoin(page, html.unescape(link))).url)
        if found.path.endswith(f"/{name}"):
            # A link to the mirror itself needs the mirror's password.
            is_here = found.netloc == urlsplit(without_password(page)).netloc
            return (found._replace(netloc=urlsplit(page).netloc) if is_here else found).geturl()
    raise InstallError(f"{without_password(page)}: no matching distribution for {name}")


def _download(url: str, mirror: Mirror) -> bytes:
    try:
        return download(url, mirror.trust(url), mirror.proxies())
    except OSError as error:
        raise InstallError(f"{without_password(url)}: {error}") from None


def _run(command: list[str | Path], settings: dict[str, str]) -> None:
    """Standard input and output belong to the game, so set-up touches neither."""
    done = subprocess.run(
        command,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        env=os.environ | settings,
        check=False,
    )
    if done.returncode:
        said = done.stderr.decode(errors="replace").strip()
        raise InstallError(said or f"{command[0]}: exit status {done.returncode}")
