"""The SQL of profiles. Each change locks the profile's row first, which rules out deadlocks."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime

from sqlalchemy import Connection, RowMapping, Table, func, select
from sqlalchemy.dialects import postgresql, sqlite

from binary_matchbox.server.infra.database.schema import cookie_name, devices, profiles, vaults

from .attachments import Attachment

MOST_DEVICES = 20

Row = Mapping[str, object]


def signed_in(connection: Connection, secret_hashes: Iterable[str]) -> RowMapping | None:
    """The device that has one of these secrets, with its profile's name and stamps."""
    query = (
        select(devices, profiles.c.name, vaults.c.seats_stamp, vaults.c.progress_stamp)
        .join(profiles, profiles.c.id == devices.c.profile_id)
        .join(vaults, vaults.c.profile_id == devices.c.profile_id)
        .where(devices.c.secret_hash.in_(secret_hashes))
        .order_by(devices.c.added_at.desc())
    )
    return connection.execute(query).mappings().first()


def by_link(connection: Connection, link_hash: str, *contents: str) -> RowMapping | None:
    """A profile, with these columns of its vault."""
    query = (
        select(profiles, *(vaults.c[column] for column in contents))
        .join(vaults, vaults.c.profile_id == profiles.c.id)
        .where(vaults.c.link_hash == link_hash)
    )
    return connection.execute(query).mappings().first()


def devices_of(connection: Connection, profile_id: str) -> Sequence[RowMapping]:
    query = devices.select().where(devices.c.profile_id == profile_id)
    order = devices.c.seen_at.desc(), devices.c.id
    return connection.execute(query.order_by(*order)).mappings().all()


def listed(connection: Connection) -> Sequence[RowMapping]:
    """Every profile with its number of devices, from the one that was used last."""
    count = select(func.count()).where(devices.c.profile_id == profiles.c.id).scalar_subquery()
    query = select(profiles, count.label("devices"))
    order = profiles.c.seen_at.desc(), profiles.c.id
    return connection.execute(query.order_by(*order)).mappings().all()


def unused(connection: Connection, since: datetime, most: int) -> Sequence[str]:
    query = select(profiles.c.id).where(profiles.c.seen_at < since)
    return connection.scalars(query.limit(most)).all()


def name_of_cookie(connection: Connection) -> str | None:
    name: str | None = connection.scalar(select(cookie_name.c.name))
    return name


def name_the_cookie(connection: Connection, name: str) -> bool:
    return insert_once(connection, cookie_name, {"id": 1, "name": name})


def create(connection: Connection, profile: Row, vault: Row, device: Row) -> bool:
    """Makes nothing if the device is there already, as when two tabs ask at once."""
    if is_new := insert_once(connection, devices, device):
        connection.execute(profiles.insert(), profile)
        connection.execute(vaults.insert(), vault)
    return is_new


def lock(connection: Connection, profile_id: str) -> bool:
    """Says whether there is such a profile."""
    return change(connection, profile_id, id=profile_id)


def change(connection: Connection, profile_id: str, /, **values: object) -> bool:
    query = profiles.update().where(profiles.c.id == profile_id).values(values)
    return bool(connection.execute(query).rowcount)


def note_visit(connection: Connection, profile_id: str, device_id: str, now: datetime) -> bool:
    change(connection, profile_id, seen_at=now)
    this = devices.c.profile_id == profile_id, devices.c.id == device_id
    return bool(connection.execute(devices.update().where(*this), {"seen_at": now}).rowcount)


def swap_vault(connection: Connection, profile_id: str, expected: Row, values: Row) -> bool:
    """Changes the vault only if it is still as expected."""
    lock(connection, profile_id)
    query = vaults.update().filter_by(profile_id=profile_id, **expected).values(values)
    return bool(connection.execute(query).rowcount)


def add_device(connection: Connection, profile_id: str, device: Row) -> None:
    """The one that was seen longest ago makes room, since it may well be lost."""
    if insert_once(connection, devices, device):
        others = [row for row in devices_of(connection, profile_id) if row["id"] != device["id"]]
        for row in others[MOST_DEVICES - 1 :]:
            remove_devices(connection, profile_id, id=row["id"])


def replace_secrets(
    connection: Connection, profile_id: str, expected: Row, vault: Row, device: Row
) -> bool:
    if is_made := swap_vault(connection, profile_id, expected, vault):
        remove_devices(connection, profile_id)
        add_device(connection, profile_id, device)
    return is_made


def remove_devices(connection: Connection, profile_id: str, /, **which: str) -> bool:
    lock(connection, profile_id)
    query = devices.delete().filter_by(profile_id=profile_id, **which)
    return bool(connection.execute(query).rowcount)


def delete(
    connection: Connection,
    profile_id: str,
    attachments: Iterable[Attachment],
    unless_seen_since: datetime | None = None,
) -> bool:
    if not lock(connection, profile_id):
        return False
    this = profiles.c.id == profile_id
    seen_at = connection.execute(select(profiles.c.seen_at).where(this)).scalar_one()
    if unless_seen_since and seen_at >= unless_seen_since:
        return False
    for attachment in attachments:
        attachment.erase(connection, profile_id)
    for table in devices, vaults:
        connection.execute(table.delete().filter_by(profile_id=profile_id))
    connection.execute(profiles.delete().where(this))
    return True


def insert_once(connection: Connection, table: Table, row: Row) -> bool:
    """A clash must not be an error, which would fail the moves that share the transaction."""
    dialect = postgresql if connection.dialect.name == "postgresql" else sqlite
    query = dialect.insert(table).values(row).on_conflict_do_nothing()
    return bool(connection.execute(query.execution_options(preserve_rowcount=True)).rowcount)
