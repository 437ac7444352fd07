import io
import json
import re
import struct
import subprocess
import sys
import zlib
from zipfile import ZipFile

from binary_matchbox.offline import contents
from binary_matchbox.offline.bytecode import add_bytecode
from binary_matchbox.offline.site import FOLDER
from tests.offline.hosting import built, parts


def folders(files):
    return {name.partition("/")[0] for name in files if FOLDER.match(name)}


def test_the_whole_site_is_at_most_15_mb_compressed():
    assert sum(len(zlib.compress(file, 1)) for file in built().values()) <= 15_000_000


def test_the_same_code_makes_the_same_files():
    assert contents.game_files() == parts()["game"]
    assert contents.icon_files() == parts()["icons"]


def test_a_change_renames_only_its_own_folder():
    before, after = built(), built(game={"css/base.css": b""})
    assert [name[:5] for name in folders(before) ^ folders(after)] == ["game-", "game-"]
    assert before["service-worker.js"] != after["service-worker.js"]


def test_the_page_names_only_files_of_the_site_and_by_relative_paths():
    files = built()
    named = re.findall(r'\b(?:href|src)="([^"]*)"', files["index.html"].decode())
    assert len(named) > 30
    assert set(named) <= set(files)


def test_the_icons_are_the_size_that_the_manifest_says():
    files = built()
    icons = json.loads(files["manifest.webmanifest"])["icons"]
    sizes = ["{}x{}".format(*struct.unpack(">II", files[icon["src"]][16:24])) for icon in icons]
    assert sizes == [icon["sizes"] for icon in icons]
    assert set(sizes) == {"192x192", "512x512"}


def test_the_shipped_python_has_every_data_file_and_needs_nothing_else(tmp_path):
    ZipFile(io.BytesIO(parts()["game"]["python.zip"])).extractall(tmp_path)
    script = """if True:
        import json
        from binary_matchbox.offline.engine import answer
        setup = {"seed": "1", "setup": {"level": "perfect", "leader": "B"}}
        print(json.loads(answer("start", json.dumps(setup), "es"))["value"]["summary"]["version"])
    """
    # -S leaves out site-packages, where the whole game is installed.
    assert subprocess.check_output([sys.executable, "-S", "-c", script], cwd=tmp_path) == b"2\n"
    for package in (tmp_path / "binary_matchbox").glob("*/"):
        source = contents.PACKAGE / package.name
        data = [f for f in source.rglob("*.*") if f.suffix not in (".py", ".pyc", ".po")]
        assert all((package / file.relative_to(source)).exists() for file in data)


def test_bytecode_is_added_for_the_modules_in_use_and_python_prefers_it(tmp_path, monkeypatch):
    library, copy = tmp_path / "library.zip", tmp_path / "copy.zip"
    with ZipFile(library, "w") as archive:
        archive.writestr("in_use.py", "ANSWER = 42")
        archive.writestr("not_in_use.py", "")
    monkeypatch.syspath_prepend(library)
    __import__("in_use")
    assert list(add_bytecode(str(library), str(copy))) == ["in_use.py"]
    del sys.modules["in_use"]
    monkeypatch.syspath_prepend(copy)
    module = __import__("in_use")
    del sys.modules["in_use"]
    assert (module.ANSWER, module.__file__) == (42, str(copy / "in_use.pyc"))
