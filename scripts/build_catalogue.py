"""Builds the JSON catalogues from the `.po` files. With `--check`, fails if one is out of date."""

import json
import sys
from pathlib import Path

from babel.messages.pofile import read_po

FOLDER = Path(__file__).resolve().parents[1] / "src" / "binary_matchbox" / "locale"


def compiled(source: Path) -> bytes:
    with source.open("rb") as file:
        messages = read_po(file, abort_invalid=True)
    templates = {
        message.id[0] if message.pluralizable else message.id: message.string
        for message in messages
        if message.id
    }
    return json.dumps(templates, ensure_ascii=False, indent=1, sort_keys=True).encode() + b"\n"


def main() -> None:
    for source in sorted(FOLDER.glob("*/*.po")):
        target = source.with_suffix(".json")
        if "--check" not in sys.argv:
            target.write_bytes(compiled(source))
        elif not target.exists() or target.read_bytes() != compiled(source):
            sys.exit(f"{target.relative_to(FOLDER)} is out of date: run scripts/build_catalogue.py")


if __name__ == "__main__":
    main()
