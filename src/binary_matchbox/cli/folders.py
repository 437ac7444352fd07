"""Where the user's files are kept, and how one is written safely."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile

from platformdirs import user_data_path

from binary_matchbox.rules import MatchboxError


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


def save(file: Path, data: bytes) -> None:
    try:
        write_whole(file, data)
    except OSError as error:
        raise MatchboxError("file.unwritable", path=file, reason=error.strerror) from None


def check_writable(file: Path, suffix: str, refusal: str) -> None:
    """Find out now, and not after a minute's work. Only a file with this suffix is replaced."""
    if file.is_dir():
        raise MatchboxError("file.folder", path=file)
    if file.exists() and file.suffix != suffix:
        raise MatchboxError(refusal, path=file)
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=file.parent).close()
    except OSError as error:
        raise MatchboxError("file.unwritable", path=file, reason=error.strerror) from None
