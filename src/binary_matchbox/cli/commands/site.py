"""`site`: builds the offline edition into a folder, or over an earlier build of it."""

import re
import shutil
import sys
import zlib
from pathlib import Path
from tempfile import TemporaryFile
from typing import Annotated

import typer

from binary_matchbox.cli.folders import write_whole
from binary_matchbox.cli.progress import progress_bar
from binary_matchbox.cli.screen import Screen, quoted
from binary_matchbox.printing import typesetter
from binary_matchbox.rules import MatchboxError

from .options import AsJson

_ADDRESS = re.compile(r"https?://([\w.-]+|\[[\da-f:]+\])(:\d{1,5})?(/[\w.~%/-]*)?", re.IGNORECASE)


def site(
    context: typer.Context,
    out: Annotated[Path, typer.Option(metavar="DIR", help="cli.site.out")],
    server: Annotated[str | None, typer.Option(metavar="URL", help="cli.site.server")] = None,
    as_json: AsJson = False,
) -> None:
    from binary_matchbox.offline import site as builder  # noqa: PLC0415  (slow to import)

    screen: Screen = context.obj
    friend_link = None if server is None else _friend_link(server)
    typesetter()  # if it is missing, say so before the download
    try:
        _check_folder(out, builder.foreign_files(out))
        parts = {}
        with progress_bar(screen, "offline.building") as progress:
            for name, make in builder.PARTS.items():
                parts[name] = make()
                progress(len(parts) / len(builder.PARTS))
        files = builder.assemble(parts, friend_link)
        _replace(out, files, builder.FOLDER)
    except OSError as error:
        path = error.filename or out
        raise MatchboxError("file.unwritable", path=path, reason=error.strerror) from None

    compressed = sum(len(zlib.compress(contents)) for contents in files.values())
    if as_json:
        size = {"bytes": sum(map(len, files.values())), "compressed_bytes": compressed}
        screen.show_json({"folder": str(out), "files": len(files), **size, "server": server})
    else:
        megabytes = round(compressed / 1e6)
        screen.say_unbroken(
            "offline.built",
            path=out,
            megabytes=megabytes,
            folder=quoted(out),
            python=quoted(sys.executable),
        )


def _friend_link(server: str) -> str:
    if not _ADDRESS.fullmatch(server):
        raise MatchboxError("travel.bad_server", text=server)
    return f"{server.rstrip('/')}/#/friend"


def _check_folder(folder: Path, in_the_way: list[Path]) -> None:
    """Find out before the download. Other files may share the folder, but none is overwritten."""
    if folder.exists() and not folder.is_dir():
        raise MatchboxError("travel.not_a_folder", path=folder)
    if in_the_way:
        raise MatchboxError("travel.in_the_way", path=in_the_way[0])
    folder.mkdir(parents=True, exist_ok=True)
    TemporaryFile(dir=folder).close()


def _replace(folder: Path, files: dict[str, bytes], ours: re.Pattern[str]) -> None:
    """The earlier build stays whole until the new one is, so the folder may be a live site."""
    for name, contents in files.items():
        file = folder / name
        if not file.exists() or file.read_bytes() != contents:
            file.parent.mkdir(parents=True, exist_ok=True)
            write_whole(file, contents)
    in_use = {name.partition("/")[0] for name in files}
    for entry in folder.iterdir():
        if ours.fullmatch(entry.name) and entry.name not in in_use:
            shutil.rmtree(entry)
