"""A tiny project that is set up by the real scripts, and the wheels that it needs."""

import io
import os
import shutil
import subprocess
import sys
from hashlib import sha256
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from tests.games import ROOT

_PYPROJECT = """
[project]
name = "game"
version = "1"
requires-python = ">=3.11"
dependencies = ["dice", "typst"]
[dependency-groups]
dev = ["pip"]
[build-system]
requires = ["builder"]
build-backend = "builder"
"""
_LOCK = """
version = 1
requires-python = ">=3.11"
[[package]]
name = "game"
version = "1"
source = { editable = "." }
dependencies = [{ name = "dice" }, { name = "typst" }]
dev-dependencies = { dev = [{ name = "pip" }] }
metadata.requires-dist = [{ name = "dice" }, { name = "typst" }]
metadata.requires-dev = { dev = [{ name = "pip" }] }
"""
_LOCKED = """
[[package]]
name = "{name}"
version = "1"
source = {{ registry = "https://pypi.org/simple" }}
wheels = [{{ url = "https://files.pythonhosted.org/packages/{file}", hash = "sha256:{hash}" }}]
"""
_BUILDER = """
def build_editable(folder, *_, **__):
    with open(folder + "/{0}", "wb") as file:
        file.write({1})
    return "{0}"
"""


def wheel(name, files, version="1", tag="py3-none-any"):
    """Its file's name, and its contents."""
    about = f"{name}-{version}.dist-info"
    files = files | {
        f"{about}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n",
        f"{about}/WHEEL": f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {tag}\n",
        f"{about}/RECORD": "",
    }
    with ZipFile(packed := io.BytesIO(), "w") as archive:
        for path, contents in files.items():
            entry = ZipInfo(path)
            entry.external_attr = 0o100755 << 16
            archive.writestr(entry, contents)
    return f"{name}-{version}-{tag}.whl", packed.getvalue()


class Project:
    def __init__(self, folder, school, uv):
        self.folder, self.school, self.path = folder, school, [Path(uv).parent]
        shutil.copytree(ROOT / "scripts", folder / "scripts")
        shutil.copy(ROOT / "matchbox", folder)
        (folder / "src").symlink_to(ROOT / "src")
        (folder / "pyproject.toml").write_text(_PYPROJECT)
        (folder / "package-lock.json").write_text("{}")
        game = wheel("game", {"binary_matchbox.py": "import dice; print('dice', dice.VERSION)"})
        self.publish(wheel("builder", {"builder.py": _BUILDER.format(*game)}))
        self._locked = {}
        for name in "dice", "pip", "typst":
            self.lock(wheel(name, {f"{name}.py": "VERSION = 1"}))
        self.publish(wheel("dice", {"dice.py": "VERSION = 2"}, version="2"))

    def publish(self, built):
        """The mirror has a layout of its own."""
        file, contents = built
        files, page = self.school.files, f"/simple/{file.partition('-')[0]}/"
        files[f"/store/{file}"] = contents
        files[page] = files.get(page, b"") + f'<a href="../../store/{file}">{file}</a>'.encode()

    def lock(self, built):
        file, contents = built
        name, digest = file.partition("-")[0], sha256(contents).hexdigest()
        self.school.files.pop(f"/simple/{name}/", None)
        self.publish(built)
        self.school.files[f"/packages/{file}"] = contents
        self._locked[name] = _LOCKED.format(name=name, file=file, hash=digest)
        (self.folder / "uv.lock").write_text("".join([_LOCK, *self._locked.values()]))

    def run(self, *arguments, **settings):
        """All that Python prints. It may not touch the lock."""
        lock = (self.folder / "uv.lock").read_bytes()
        done = subprocess.run(
            [sys.executable, *(arguments or ["matchbox"])],
            cwd=self.folder,
            env=os.environ
            | {"PATH": os.pathsep.join(map(str, self.path)), "PYTHONPATH": ""}
            | settings,
            capture_output=True,
            text=True,
            check=False,
        )
        assert (self.folder / "uv.lock").read_bytes() == lock
        assert "Traceback" not in done.stderr
        return done.stderr + done.stdout
