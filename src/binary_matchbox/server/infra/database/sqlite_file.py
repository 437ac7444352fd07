"""Looks after a SQLite file and the files that lie beside it.

SQLite keeps the latest changes in a journal, `NAME-wal`, which a killed server leaves behind. It
would apply that journal to any file that it later finds under the name, such as a restored backup,
and so corrupt it. To notice that, a server writes a random mark both into the database and into
`NAME-mark`.
"""

import os
import re
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from sqlalchemy import Connection

from binary_matchbox.rules import MatchboxError

OWNER_ONLY = 0o600  # a database holds every hand
BACKUP_MARK = -1  # of a backup that has never been served, and so can have no journal
CHECKPOINT_SECONDS = 1  # how long after its journal SQLite itself may write to a database

_JOURNALS = ("-wal", "-shm", "-journal")


def beside(file: Path, suffix: str) -> Path:
    return file.resolve().with_name(file.resolve().name + suffix)


def journals_of(file: Path) -> list[Path]:
    return [path for suffix in _JOURNALS if (path := beside(file, suffix)).exists()]


def create(file: Path) -> None:
    """SQLite gives a journal the permissions of its database."""
    file.parent.mkdir(parents=True, exist_ok=True)
    with suppress(FileExistsError):
        file.touch(OWNER_ONLY, exist_ok=False)


@contextmanager
def lock(file: Path) -> Iterator[bool]:
    """Whether this is the only server of the file. SQLite's locks work on every system."""
    create(path := beside(file, "-lock"))
    with closing(sqlite3.connect(path, timeout=0, check_same_thread=False)) as holder:
        try:
            holder.execute("PRAGMA journal_mode = OFF")
            holder.execute("BEGIN EXCLUSIVE")
            is_alone = True
        except sqlite3.OperationalError:
            is_alone = False
        yield is_alone


def check_journal_is_its_own(file: Path) -> None:
    journal, note = beside(file, "-wal"), beside(file, "-mark")
    if not (journal.exists() and journal.stat().st_size):
        return
    if not (file.exists() and file.stat().st_size):
        is_its_own = False
    elif note.exists():
        is_its_own = _mark_without_the_journal(file) in note.read_text(errors="replace").split()
    elif (mark := _mark_without_the_journal(file)) == "0":  # a release that made no marks left it
        is_its_own = _changed_at(file) < _changed_at(journal) + CHECKPOINT_SECONDS
    else:  # the two were copied here together
        is_its_own = mark != str(BACKUP_MARK)
    if not is_its_own:
        raise MatchboxError("database.stale_journal", path=file, journal=journal)


def _changed_at(file: Path) -> float:
    """A copy can keep the original's time of writing, but not its time of creation."""
    return max(file.stat().st_mtime, file.stat().st_ctime)


def _mark_without_the_journal(file: Path) -> str:
    # SQLite takes no host in a URI, so that of a Windows network path goes into the path.
    uri = re.sub("^file://(?!/)", "file:////", file.absolute().as_uri())
    with closing(sqlite3.connect(f"{uri}?immutable=1", uri=True)) as bare:
        return str(bare.execute("PRAGMA user_version").fetchone()[0])


def check_integrity(connection: Connection, file: Path) -> None:
    if (finding := connection.exec_driver_sql("PRAGMA integrity_check(1)").scalar_one()) != "ok":
        raise MatchboxError("database.damaged", path=file, reason=finding.splitlines()[-1])


def prepare_for_serving(connection: Connection, file: Path) -> None:
    for path in (file, *journals_of(file)):
        with suppress(PermissionError):  # it is somebody else's, who has chosen to share it
            path.chmod(OWNER_ONLY)
    connection.exec_driver_sql("PRAGMA journal_mode = WAL")


def renew_mark(connection: Connection, file: Path) -> None:
    """While it changes, either mark is accepted, so that a crash here refuses nothing."""
    note = beside(file, "-mark")
    old, new = _mark_without_the_journal(file), 1 + secrets.randbelow(2**31 - 1)
    _write(note, f"{old} {new}")
    connection.exec_driver_sql(f"PRAGMA user_version = {new}")
    is_held_up, _, _ = connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").one()
    if not is_held_up:
        _write(note, str(new))


def _write(note: Path, text: str) -> None:
    create(draft := note.with_name(f"{note.name}.new"))
    with draft.open("w") as file:
        file.write(text)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(note)
