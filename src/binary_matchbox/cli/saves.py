"""Keeps terminal matches in the user's data folder, one numbered file each."""

from dataclasses import dataclass
from pathlib import Path

from binary_matchbox.records import write_record
from binary_matchbox.rules import MatchboxError
from binary_matchbox.table import SaveError, Table, dumps, loads

from .folders import data_folder, write_whole


def _file(number: int, suffix: str = ".json") -> Path:
    return data_folder() / "matches" / f"{number}{suffix}"


def saved_numbers() -> list[int]:
    """The saved matches, from the one played last."""
    files = [file for file in _file(0).parent.glob("*.json") if file.stem.isdecimal()]
    played = {int(file.stem): file.lstat().st_mtime_ns for file in files}
    return sorted(played, key=lambda number: (played[number], number), reverse=True)


@dataclass
class Slot:
    """Where one match is kept. It gets its number when it is first saved."""

    number: int | None = None
    _contents: bytes | None = None

    def load(self) -> Table:
        assert self.number is not None
        file = _file(self.number)
        try:
            self._contents = file.read_bytes()
            return loads(self._contents)
        except FileNotFoundError:
            raise MatchboxError("saved.no_such", number=self.number) from None
        except OSError as error:
            raise MatchboxError("file.unreadable", path=file, reason=error.strerror) from None
        except SaveError as cause:
            raise MatchboxError("file.refused", path=file, cause=cause) from None

    def save(self, table: Table) -> None:
        """Store the match, and beside it the record that is fit to share. May raise `OSError`."""
        # If another terminal has played this match meanwhile, its moves stay and ours move out.
        if self.number is None or self._was_changed(self.number):
            self.number, self._contents = _claim_number(), b""
        contents = dumps(table).encode()
        write_whole(_file(self.number), contents)
        self._contents = contents
        write_whole(self.record_file, write_record(table.public_record).encode())

    def _was_changed(self, number: int) -> bool:
        return not _file(number).exists() or _file(number).read_bytes() != self._contents

    @property
    def record_file(self) -> Path:
        assert self.number is not None
        return _file(self.number, ".txt")


def _claim_number() -> int:
    _file(0).parent.mkdir(parents=True, exist_ok=True)
    number = max(saved_numbers(), default=0) + 1
    while True:
        try:
            _file(number).touch(exist_ok=False)
        except FileExistsError:
            number += 1
        else:
            return number
