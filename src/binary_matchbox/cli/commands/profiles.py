"""`profiles`: lists the server's profiles, and renames or removes one."""

from typing import Annotated

import typer

from binary_matchbox.cli.screen import Screen
from binary_matchbox.rules import MatchboxError

from .options import AsJson, Database, chosen_database


def profiles(
    context: typer.Context,
    which: Annotated[str, typer.Argument(metavar="[PROFILE]", help="cli.profiles.which")] = "",
    new_name: Annotated[
        str | None, typer.Option("--rename", metavar="NAME", help="cli.profiles.rename")
    ] = None,
    remove: Annotated[bool, typer.Option("--remove", help="cli.profiles.remove")] = False,
    database: Database = None,
    as_json: AsJson = False,
) -> None:
    # Imported here, since the other commands would start a second later for them.
    from binary_matchbox.server.app import ATTACHMENTS  # noqa: PLC0415
    from binary_matchbox.server.profiles import hosting  # noqa: PLC0415

    screen: Screen = context.obj
    changes = remove + (new_name is not None)
    if changes > 1 or (changes and not which):
        raise MatchboxError("cli.profiles.usage")
    with hosting.opened(chosen_database(database)) as engine:
        if remove:
            code, found = "cli.profiles.removed", [hosting.the_one(engine, which)]
            hosting.remove(engine, found[0], ATTACHMENTS)
        elif new_name is not None:
            renamed = hosting.rename(engine, hosting.the_one(engine, which), new_name)
            code, found = "cli.profiles.renamed", [renamed]
        else:
            code, found = "cli.profiles.line", hosting.search(engine, which)
    if as_json:
        screen.show_json({"profiles": found})
        return
    for one in found:
        name = screen.quote(one["name"]) or screen.words("cli.profiles.nameless")
        day, count = one["seen_at"][:10], one["devices"]
        screen.say_unbroken(code, id=one["id"], name=name, day=day, count=count)
    if not found:
        screen.say("cli.profiles.none")
