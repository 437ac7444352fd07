"""Builds `.venv` from the lock file, for `matchbox` and `check`. It needs nothing but Python."""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
TOOLS = ROOT / ".tools"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")

UV = "uv==0.13.15"
PIP_WHEEL = (
    "https://files.pythonhosted.org/packages/81/58/"
    "267b69da183283de67d6f1567dca30b7725f556a5a96451a096e426097e4/pip-26.3.1-py3-none-any.whl"
)
PIP_SHA256 = "5a08f47025d7d2502ca1434017098ba9ad26ab253cbfde8065aa4accc0d22afb"


def prepare(*needs: str) -> None:
    """Install the game, and what these `uv sync` flags add, unless that was done before."""
    inputs = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "uv.lock"))
    here, locked = (hashlib.sha256(data).hexdigest() for data in (os.fsencode(ROOT), inputs))
    stamp = VENV / "matchbox.stamp"
    done = stamp.read_text().split() if stamp.exists() and PYTHON.exists() else []
    wanted = sorted({*needs, *done[2:]})
    if done == [here, locked, *wanted]:
        return
    print(_words("script.setting_up"), file=sys.stderr)
    try:
        if done and done[0] != here:  # after a move, its scripts would point at the old folder
            shutil.rmtree(VENV)
        _sync(wanted)
        stamp.write_text(" ".join([here, locked, *wanted]))
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(_words("script.failed", reason=error, path=ROOT))
    except KeyboardInterrupt:
        sys.exit(130)


def hand_over(*arguments: str) -> None:
    """Become the environment's Python. `-P` keeps the user's folder out of the import path."""
    command = [str(PYTHON), "-P", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    # Windows cannot replace a process, so wait for the child and leave Ctrl-C to it.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


def uv() -> str:
    """The user's own uv, or a private copy, which is installed on first use."""
    folder = TOOLS / UV.replace("==", "-")
    places = os.pathsep.join([*os.get_exec_path(), str(folder / "bin"), str(folder / "Scripts")])
    if not shutil.which("uv", path=places):
        TOOLS.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=TOOLS) as scratch:
            draft = Path(scratch, "uv")
            options = ["-qq", "--disable-pip-version-check", "--only-binary=:all:"]
            install = [*_pip(Path(scratch)), "install", *options, "--target", str(draft), UV]
            _run(install, PIP_ROOT_USER_ACTION="ignore", PIP_REQUIRE_VIRTUALENV="0", PIP_USER="0")
            if not folder.exists():  # another start may have been quicker
                draft.rename(folder)
    return shutil.which("uv", path=places) or "uv"


def _sync(needs: list[str]) -> None:
    options = ["--quiet", "--frozen", "--inexact", "--no-default-groups", "--compile-bytecode"]
    python = PYTHON if PYTHON.exists() else sys.executable
    command = [uv(), "sync", *options, "--project", str(ROOT), "--python", str(python), *needs]
    _run(command, UV_PROJECT_ENVIRONMENT=str(VENV))


def _pip(scratch: Path) -> list[str]:
    """A command that runs pip. Debian's Python comes without it, but it runs from its wheel."""
    if find_spec("pip"):
        return [sys.executable, "-P", "-m", "pip"]
    (scratch / "pip.whl").write_bytes(download(PIP_WHEEL, PIP_SHA256))
    return [sys.executable, str(scratch / "pip.whl" / "pip")]


def download(url: str, sha256: str) -> bytes:
    from urllib.request import urlopen  # noqa: PLC0415  (slow to import, and seldom needed)

    with urlopen(url, timeout=120) as response:
        contents: bytes = response.read()
    if hashlib.sha256(contents).hexdigest() != sha256:
        raise OSError(f"{url} has the wrong checksum")
    return contents


def _run(command: list[str], **settings: str) -> None:
    """Standard input and output belong to the game, so set-up touches neither."""
    environment = os.environ | settings
    subprocess.run(command, check=True, stdin=subprocess.DEVNULL, stdout=2, env=environment)


def _words(code: str, **params: object) -> str:
    """The catalogue needs only the standard library, so it can speak before anything is set up."""
    sys.path.insert(0, str(ROOT / "src"))
    from binary_matchbox.locale import system_language, translate  # noqa: PLC0415

    asked = " ".join(sys.argv).replace("=", " ").partition("--lang ")[2][:2]
    return translate(asked if asked in ("en", "es") else system_language(), code, **params)
