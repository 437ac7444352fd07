"""Compiles the modules in use, in the browser, so that later visits start in half the time.

Pyodide's standard library is a zip of source, which Python would compile again at every start.
The build cannot do this: bytecode is for one version of Python, and the builder's is another.
"""

import marshal
import sys
from collections.abc import Iterator
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile

# The flag 1 says that the code is not to be checked against its source (PEP 552).
_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def add_bytecode(library: str, copy: str) -> Iterator[str]:
    """Copy the zip, and add bytecode for what has been imported from it, one module a step."""
    Path(copy).write_bytes(Path(library).read_bytes())
    in_use = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    with ZipFile(copy, "a") as archive:
        for name in archive.namelist():
            path = str(Path(library, name))
            if path in in_use:
                code = compile(archive.read(name), path, "exec", dont_inherit=True)
                archive.writestr(f"{name}c", _HEADER + marshal.dumps(code))
                yield name
