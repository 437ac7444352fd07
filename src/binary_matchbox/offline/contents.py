"""What the site is made of: the client with the Python that it runs, the icons, and the kits."""

import io
import json
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from binary_matchbox.locale import LANGUAGES, browser_catalogue
from binary_matchbox.printing import Options, Paper, make_documents, typesetter
from binary_matchbox.protocol.encoding import encode
from binary_matchbox.records import read_rules, write_rules
from binary_matchbox.rules import PRESETS, STANDARD, allowed_values
from binary_matchbox.strategy.last_round import FAMILIES, INDEX
from binary_matchbox.table import teaching_report
from binary_matchbox.table.journey import journey_report
from binary_matchbox.table.rule_book import rule_book

from . import vendor

Files = dict[str, bytes]
"""Contents by path, with forward slashes."""

PACKAGE = Path(__file__).parents[1]
WEB = PACKAGE / "web"
RED = "#c4301c"
ICON_SIZES = (192, 512)

_CORE = ("locale", "rules", "records", "strategy", "players", "coach", "daily", "protocol", "table")
_MODULES = ("__init__", "wording", "offline/__init__", "offline/engine", "offline/snapshot")
_OFFLINE_TRANSPORT = b'export * from "../offline/transport.js";\n'


def game_files() -> Files:
    files = _read(WEB, "art", "css", "js")
    del files["js/offline/service-worker.js"]  # its place is at the top of the site
    del files["art/preview.png"]  # only the server's page names it
    files |= {f"vendor/{name}": contents for name, contents in sorted(vendor.files().items())}
    for language in LANGUAGES:
        words = json.dumps(browser_catalogue(language), ensure_ascii=False)
        files[f"locale/{language}.json"] = words.encode()
    files["js/api/transport.js"] = _OFFLINE_TRANSPORT
    return files | {"answers.json": _ready_answers(), "python.zip": _python()}


def family_files() -> Files:
    """They are large and seldom needed, so the engine fetches each when it first wants it."""
    return {name: data for name, data in _read(FAMILIES, ".").items() if not name.endswith(INDEX)}


def icon_files() -> Files:
    # A launcher may crop an icon to a circle, so the picture keeps clear of the edges.
    source = (
        f'#set page(width: 1in, height: 1in, margin: 0.12in, fill: rgb("{RED}"))\n'
        "#image(bytes(sys.inputs.icon), width: 100%)"
    ).encode()
    inputs = {"icon": (WEB / "art" / "icon.svg").read_text("utf-8")}
    return {
        f"{size}.png": typesetter().compile(
            source, format="png", ppi=size, sys_inputs=inputs, ignore_system_fonts=True
        )
        for size in ICON_SIZES
    }


def kit_files() -> Files:
    return {
        f"{language}-{paper}/{name}": document
        for language in LANGUAGES
        for paper in Paper
        for name, document in make_documents(Options(language=language, paper=paper)).items()
    }


def _ready_answers() -> bytes:
    """What the lessons and the forms ask, by operation and then by rules, so they need no engine.

    The page takes the presets' titles from its catalogue, so one language will do.
    """
    presets = [write_rules(rules, only_changes=True) for rules in PRESETS.values()]
    lengths = [f"turns={turns}" for turns in allowed_values(STANDARD.turns)["turns"]]
    books = {text: rule_book(read_rules(text), "en") for text in (*PRESETS, *presets, *lengths)}
    lessons = {"teaching": {"": teaching_report()}, "journey": {"": journey_report()}}
    return encode({"rules": books, **lessons}).encode()


def _python() -> bytes:
    files = _read(PACKAGE, *_CORE, "operations")
    files |= {f"{module}.py": (PACKAGE / f"{module}.py").read_bytes() for module in _MODULES}
    for name in family_files():
        del files[(FAMILIES / name).relative_to(PACKAGE).as_posix()]
    with ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, contents in files.items():
            # A ZipInfo has a fixed date, so that the same code always makes the same site.
            archive.writestr(ZipInfo(f"{PACKAGE.name}/{name}"), contents, ZIP_DEFLATED)
    return packed.getvalue()


def _read(root: Path, *folders: str) -> Files:
    files = sorted(file for folder in folders for file in (root / folder).rglob("[!.]*"))
    return {
        file.relative_to(root).as_posix(): file.read_bytes()
        for file in files
        if file.is_file() and file.suffix not in (".pyc", ".po")
    }
