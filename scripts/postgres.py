"""Finds or installs PostgreSQL, and runs a throwaway server of it on loopback, for the tests."""

import os
import shutil
import socket
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from . import debian

PASSWORD = "a-password-for-no-log"

_USER = "nobody" if debian.IS_ROOT else None  # PostgreSQL refuses to run as root
_USUAL_PLACES = (
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
    "Program Files/PostgreSQL/*/bin",
)


def programs() -> Path:
    """The folder of PostgreSQL's programs. As root on Debian, they are installed if need be."""
    if not _find():
        debian.try_to_install("--no-install-recommends", "postgresql")
    if not (initdb := _find()):
        raise FileNotFoundError("The tests need PostgreSQL: install it, with initdb on the path.")
    return Path(initdb).resolve().parent


def _find() -> str | None:
    usual = (str(folder) for place in _USUAL_PLACES for folder in Path("/").glob(place))
    folders = [*sorted(usual, reverse=True), *os.get_exec_path()]
    return shutil.which("initdb", path=os.pathsep.join(folders))


class Cluster:
    """A cluster runs one throwaway PostgreSQL server, and makes new databases in it."""

    def __init__(self, folder: Path) -> None:
        self._programs, self._folder, self._numbers = programs(), folder, count()
        self._port = _free_port()
        if _USER:
            shutil.chown(folder, _USER)
        options = ["--username=matchbox", "--auth=trust", "--encoding=UTF8", "--no-locale"]
        self._run("initdb", "--pgdata=data", "--no-sync", *options)
        with (folder / "data" / "postgresql.conf").open("a") as settings:
            settings.write(f"listen_addresses = '127.0.0.1'\nport = {self._port}\n")
            settings.write("unix_socket_directories = ''\ntimezone = 'Pacific/Auckland'\n")
            settings.write("fsync = off\n")  # only its processes ever crash, and not the machine

    def start(self) -> None:
        self._run("pg_ctl", "start", "--pgdata=data", "--log=log", "--wait")

    def crash(self) -> None:
        """Stops it with no checkpoint, so that it must recover from its log."""
        self._run("pg_ctl", "stop", "--pgdata=data", "--mode=immediate", "--wait")

    def new_database(self) -> str:
        """Its URL."""
        name = f"matchbox_{next(self._numbers)}"
        self._run("createdb", "-h127.0.0.1", f"-p{self._port}", "-Umatchbox", name)
        return f"postgresql://matchbox:{PASSWORD}@127.0.0.1:{self._port}/{name}"

    def _run(self, program: str, *arguments: str) -> None:
        command = [str(self._programs / program), *arguments]
        subprocess.run(command, check=True, cwd=self._folder, user=_USER, stdout=subprocess.DEVNULL)


def _free_port() -> int:
    """Below those that the system hands out, so that it is still free after a restart."""
    for port in range(20_000 + os.getpid() % 10_000, 32_000):
        try:
            socket.create_server(("127.0.0.1", port)).close()
        except OSError:
            continue
        return port
    raise OSError("no port is free")


@contextmanager
def running() -> Iterator[Cluster]:
    with TemporaryDirectory(prefix="matchbox-postgres-") as folder:
        cluster = Cluster(Path(folder))
        cluster.start()
        try:
            yield cluster
        finally:
            cluster.crash()
