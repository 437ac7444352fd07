"""Finds the modules that a browser must have before it can run one of the client's."""

import posixpath
import re

from .contents import Files

# A statement starts a line or, in minified code, follows another. That leaves out `import()`, and
# the `@import` of a type in a comment.
_STATIC_IMPORT = re.compile(
    r"""(?:^|[;}]) \s* (?:import|export) \s* (?:[\w$\s{},*]*? \bfrom \s*)? ["'](\.[^"']*)["']""",
    re.MULTILINE | re.VERBOSE,
)


def static_imports(entry: str, files: Files) -> list[str]:
    """The module itself, and all that it imports statically, by way of any others."""
    found = [entry]
    for module in found:  # which grows meanwhile
        for relative in _STATIC_IMPORT.findall(files[module].decode()):
            name = posixpath.normpath(posixpath.join(posixpath.dirname(module), relative))
            if name in files and name not in found:
                found.append(name)
    return found
