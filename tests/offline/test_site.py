import io
import json
import re
import struct
import subprocess
import sys
import zlib
from zipfile import ZipFile

from binary_matchbox.offline import contents, site
from binary_matchbox.offline.site import FOLDER
from binary_matchbox.strategy.last_round import FAMILIES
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
    assert len(named) > 5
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
        absent = [file for file in data if not (package / file.relative_to(source)).exists()]
        fetched_later = [FAMILIES / name for name in parts()["families"]]
        assert sorted(absent) == sorted(file for file in fetched_later if source in file.parents)


def test_the_page_preloads_only_what_home_and_the_table_import_statically():
    modules = {
        "js/main.js": """
            import { a,
              b as c } from "./parts/a.js";
            import "./effect.js";
            /** @import { Type } from "./types.js" */
            // import { gone } from "./types.js";
            export const later = () => import("./lazy.js");""",
        "js/parts/a.js": 'export * from "../../vendor/small.js";\nimport * as m from "../main.js";',
        "vendor/small.js": "import{h as $}from'./core.js';let x;export{x as y}from'./more.js'",
    }
    modules |= dict.fromkeys(("js/effect.js", "vendor/core.js", "vendor/more.js"), "")
    modules |= {f"js/features/{name}/screen.js": "" for name in ("home", "match")}
    unused = dict.fromkeys(("js/types.js", "js/lazy.js"), "")
    files = built(game={name: text.encode() for name, text in (modules | unused).items()})
    preloaded = re.findall(r'"modulepreload" href="game-\w+/(.*?)"', files["index.html"].decode())
    assert sorted(preloaded) == sorted(modules)


def test_the_page_may_name_a_file_in_the_vendor_folder(tmp_path, monkeypatch):
    worker = tmp_path / "js/offline/service-worker.js"
    worker.parent.mkdir(parents=True)
    worker.touch()
    (tmp_path / "index.html").write_text('<link rel="preload" href="vendor/type.woff2" />')
    monkeypatch.setattr(site, "WEB", tmp_path)
    assert re.search(rb'href="game-\w{12}/vendor/type.woff2"', built()["index.html"])


def test_a_snapshots_address_changes_with_the_game_and_with_pyodide():
    builds = (built(), built(game={"new": b""}), built(pyodide={"new": b""}))
    addresses = {re.search(rb"snapshots/[\w/-]+", files["index.html"])[0] for files in builds}
    assert len(addresses) == 3
