"""Reads the records in a folder and below it, and the terminal's saves among them."""

import os
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from pathlib import Path

from binary_matchbox.locale import Message
from binary_matchbox.records import MAX_BYTES, Record, RecordError, read_record
from binary_matchbox.rules import MatchboxError
from binary_matchbox.table import Table, loads
from binary_matchbox.tournament.takeaway import OPINIONS_FILE

from .anonymity import Names, without_quotes
from .copies import Copies
from .opinions import Opinions
from .played import Copy, Played, Reading, Unread


def read_folder(
    folder: Path, now: datetime, progress: Callable[[float], object], report: Path | None = None
) -> Iterator[Reading]:
    """Hidden files are passed over, and so is the `report` of an earlier run."""
    if not folder.is_dir():
        code = "playtest.not_a_folder" if folder.exists() else "playtest.no_folder"
        raise MatchboxError(code, path=folder)
    return _Reader(folder, now).read(progress, report)


class _Reader:
    def __init__(self, folder: Path, now: datetime) -> None:
        self._folder, self._now = folder, now
        self._names, self._copies = Names(), Copies()
        self._unread: list[Unread] = []

    def read(self, progress: Callable[[float], object], report: Path | None) -> Iterator[Reading]:
        files, copies = list(self._files(report)), []
        for done, file in enumerate(files):
            progress(done / len(files))
            found = self._open(file)
            if isinstance(found, Opinions):
                yield found
            elif found:
                record, played = found
                self._names.learn(record.names)
                if original := self._copies.original_of(file, record):
                    copies.append(Copy(file, original, is_counted=False))
                else:
                    yield played
        # These come last, when every name is known.
        hide, unread = self._names.hidden_in, sorted(self._unread, key=lambda one: one.source)
        yield from (one._replace(source=hide(one.source)) for one in unread)
        for file, original, is_counted in (*copies, *self._copies.beginnings()):
            yield Copy(hide(file), hide(original), is_counted)

    def _files(self, report: Path | None) -> Iterator[str]:
        def refuse(error: OSError) -> None:
            self._unread.append(Unread(self._relative(error.filename), _cause_of(error)))

        visited, report = set(), report and report.resolve()
        for parent, folders, files in os.walk(self._folder, onerror=refuse, followlinks=True):
            if (real := Path(parent).resolve()) in visited:  # a link has led back here
                folders.clear()
                continue
            visited.add(real)
            folders[:] = sorted(name for name in folders if not name.startswith("."))
            for name in sorted(files, key=lambda name: (len(name), name)):  # before "name (copy)"
                if not name.startswith(".") and real / name != report:
                    yield self._relative(Path(parent, name))

    def _relative(self, path: str | Path) -> str:
        return Path(path).relative_to(self._folder).as_posix()

    def _open(self, file: str) -> tuple[Record, Played] | Opinions | None:
        try:
            if Path(file).name == OPINIONS_FILE:
                return Opinions.of_file(_contents(self._folder / file))
            return self._match_in(self._folder / file)
        except RecordError as error:
            self._names.learn(error.names)
            self._unread.append(Unread(file, without_quotes(error.cause), error.line))
        except MatchboxError as error:
            self._unread.append(Unread(file, without_quotes(error)))
        except OSError as error:
            self._unread.append(Unread(file, _cause_of(error)))
        return None

    def _match_in(self, path: Path) -> tuple[Record, Played] | None:
        if path.suffix == ".json":
            table = loads(_contents(path))
            return table.record, Played.of_table(table, self._now - _last_played(table, path))
        record = read_record(_contents(path))
        return None if _is_beside_its_save(path, record) else (record, Played.of_record(record))


def _contents(path: Path) -> bytes:
    if path.exists() and not path.is_file():  # opening a pipe would wait for ever
        raise MatchboxError("record.not_text")
    with path.open("rb") as stream:
        return stream.read(MAX_BYTES + 1)


def _is_beside_its_save(path: Path, record: Record) -> bool:
    """The terminal writes both, and the save says more."""
    try:
        return loads(_contents(path.with_suffix(".json"))).public_record == record
    except (OSError, MatchboxError):
        return False


def _last_played(table: Table, path: Path) -> datetime:
    """Copying a file can change its time, so that is used only for a save that kept none."""
    try:
        return datetime.fromtimestamp(table.events.last["at"] / 1000, UTC)  # type: ignore[operator]
    except (LookupError, TypeError, ValueError, OverflowError, OSError):
        return datetime.fromtimestamp(path.stat().st_mtime, UTC)


def _cause_of(error: OSError) -> Message:
    return Message("playtest.cannot_open", reason=error.strerror)
