"""Generates the client's types from the server's OpenAPI document.

With `--check` it writes nothing, and fails if they are out of date.
"""

import json
import subprocess
import sys

from binary_matchbox.protocol import Saved, SavedWithReport, Standing
from binary_matchbox.server.app import FEATURES
from binary_matchbox.server.infra.http.openapi import Api

from . import web_tools
from .environment import ROOT

# Beside the folders that are served, since no browser needs it.
FILE = ROOT / "src" / "binary_matchbox" / "web" / "protocol.d.ts"
COMMAND = "python -m scripts.build_client_types"


def generated() -> str:
    app = Api([feature.router for feature in FEATURES])
    app.unrouted |= {shape.__name__: shape for shape in (Saved, SavedWithReport, Standing)}
    options = ["--root-types", "--root-types-no-schema-prefix"]
    command = web_tools.command("openapi-typescript/bin/cli.js", *options)
    types = subprocess.check_output(command, input=json.dumps(app.openapi()), encoding="utf-8")
    return f"// To bring this up to date with `protocol/`, run `{COMMAND}`.\n\n{types}"


def main() -> None:
    if "--check" not in sys.argv:
        FILE.write_text(generated(), "utf-8", newline="\n")
    elif FILE.read_text("utf-8") != generated():
        sys.exit(f"{FILE.name} is out of date: run {COMMAND}")


if __name__ == "__main__":
    main()
