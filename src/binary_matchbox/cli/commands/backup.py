"""`backup`: copies the server's matches to a new database."""

from typing import Annotated

import typer

from binary_matchbox.cli.screen import Screen

from .options import AsJson, Database, chosen_database


def backup(
    context: typer.Context,
    target: Annotated[str, typer.Argument(metavar="FILE", help="cli.backup.file")],
    database: Database = None,
    as_json: AsJson = False,
) -> None:
    # Imported here, since the other commands would start a second later for them.
    from binary_matchbox.server.infra.database.backup import copy_database  # noqa: PLC0415
    from binary_matchbox.server.infra.database.engine import database_url, shown  # noqa: PLC0415

    screen: Screen = context.obj
    copy = database_url(target)
    count = copy_database(database_url(chosen_database(database)), copy)
    if as_json:
        screen.show_json({"matches": count, "copy": shown(copy)})
    else:
        screen.say_unbroken("backup.done", count=count, path=shown(copy))
