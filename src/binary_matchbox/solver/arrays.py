"""What the numerical modules share: array types, and how their functions are compiled."""

from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, TypeAlias, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

Flags: TypeAlias = NDArray[np.bool_]
Ints: TypeAlias = NDArray[np.int64]
Floats: TypeAlias = NDArray[np.float64]

Function = TypeVar("Function", bound=Callable[..., object])


def compiled(function: Function) -> Function:
    """Machine code that lets go of the GIL, so that plain threads use every core."""
    return cast(Function, numba.njit(nogil=True)(function))


def compiled_once(function: Function) -> Function:
    """The same, kept on disk for later runs if the solver's folder can be written to."""
    folder = cache_folder(Path(__file__).parent)
    if folder is None:
        return compiled(function)
    config: Any = numba.config
    usual, config.CACHE_DIR = config.CACHE_DIR, str(folder)
    try:
        return cast(Function, numba.njit(nogil=True, cache=True)(function))
    finally:
        config.CACHE_DIR = usual


def cache_folder(package: Path) -> Path | None:
    """It is named after the whole package's code, as numba notices a change in one file only."""
    try:
        code = b"".join(file.read_bytes() for file in sorted(package.glob("*.py")))
        folder = package / "__pycache__" / f"numba-{sha256(code).hexdigest()[:12]}"
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()
    except OSError:
        return None
    return folder
