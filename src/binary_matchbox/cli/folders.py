"""Where the user's files are kept, and how one is written safely."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_data_path


def data_folder() -> Path:
    chosen = os.environ.get("BINARY_MATCHBOX_DATA")
    return Path(chosen) if chosen else user_data_path("binary-matchbox", appauthor=False)


def write_whole(file: Path, contents: bytes) -> None:
    """Write all or nothing, so that a crash leaves the previous file whole."""
    with TemporaryDirectory(dir=file.parent) as scratch:
        draft = Path(scratch, file.name)
        with draft.open("wb") as stream:
            stream.write(contents)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(file)
