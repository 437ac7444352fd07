"""Makes profiles, signs devices in and out, and deletes profiles. Each is safe to ask twice."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import timedelta

from sqlalchemy import Connection

from binary_matchbox.protocol import Device, ProfileData, ProfileName
from binary_matchbox.rules import MatchboxError
from binary_matchbox.server.infra import jobs
from binary_matchbox.server.infra.identifiers import hashed, new_id, new_token
from binary_matchbox.server.infra.services import Services

from . import queries
from .attachments import Attachment
from .cookies import PREFIX
from .sealing import sealed
from .store import Store
from .vault import Vault, vault_row
from .visitor import NoProfileError, Visitor

LIFE = timedelta(days=365)  # of a profile that no device uses
VISIT_GAP = timedelta(days=1)  # so that most visits write nothing
SWEEP_SECONDS = 3600.0
SWEPT_AT_A_TIME = 100


class ProfileService:
    """It remembers nothing, so the host's command and other processes may change any profile."""

    def __init__(self, services: Services, attachments: Sequence[Attachment]) -> None:
        self.store, self._clock, self._attachments = Store(services), services.clock, attachments

    def jobs(self) -> list[jobs.Job]:
        return [jobs.every(SWEEP_SECONDS, self.delete_unused)]

    async def cookie_name(self) -> str:
        """Each database has its own, since a browser shares its cookies between ports."""
        while not (name := await self.store.read(queries.name_of_cookie)):
            await self.store.write(queries.name_the_cookie, PREFIX + new_id())
        return name

    async def visitor(self, secrets: Iterable[str]) -> Visitor | None:
        by_hash = {hashed(secret): secret for secret in secrets}
        row = await self.store.read(queries.signed_in, by_hash) if by_hash else None
        return Visitor.of(row, by_hash[row["secret_hash"]]) if row else None

    async def create(self, secret: str, name: str, label: str) -> Visitor:
        profile_id, link, now = new_id(), new_token(), self._clock()
        profile = {"id": profile_id, "name": name, "created_at": now, "seen_at": now}
        vault = {"profile_id": profile_id, **vault_row(link)}
        device = self._device_row(profile_id, link, secret, label)
        await self.store.write(
            lambda connection, _: queries.create(connection, profile, vault, device), profile_id
        )
        return await self._required(secret)

    async def note_visit(self, visitor: Visitor) -> bool:
        """Says whether it was the device's first for a day."""
        now = self._clock()
        return now - visitor.seen_at >= VISIT_GAP and await self.store.write(
            queries.note_visit, visitor.id, visitor.device_id, now
        )

    async def rename(self, visitor: Visitor, name: str) -> Visitor:
        await self.store.write(queries.change, visitor.id, name=name)
        return replace(visitor, name=name)

    async def owner_of(self, link: str) -> ProfileName:
        if not (row := await self.store.read(queries.by_link, hashed(link))):
            raise MatchboxError("profile.bad_link")
        return ProfileName(id=row["id"], name=row["name"])

    async def sign_in(self, link: str, secret: str, label: str, was: Visitor | None) -> Visitor:
        profile_id, still = (await self.owner_of(link))["id"], {"link_hash": hashed(link)}
        if was and was.id == profile_id:
            return was
        if (clash := await self.visitor([secret])) and clash.id != profile_id:
            raise MatchboxError("profile.spent_key")
        device = self._device_row(profile_id, link, secret, label)

        def add(connection: Connection, profile_id: str) -> bool:
            if is_valid := queries.swap_vault(connection, profile_id, still, still):
                queries.change(connection, profile_id, seen_at=self._clock())
                queries.add_device(connection, profile_id, device)
            return is_valid

        if not await self.store.write(add, profile_id):
            raise MatchboxError("profile.bad_link")
        if was:
            await self.sign_out(was, was.device_id)
        return await self._required(secret)

    async def sign_out(self, visitor: Visitor, device_id: str) -> None:
        await self.store.write(queries.remove_devices, visitor.id, id=device_id)

    async def renew(self, visitor: Visitor, vault: Vault, secret: str, label: str) -> Visitor:
        """Every old secret stops working: the link's and each device's, this one's included."""
        while not await self.visitor([secret]):
            seats, seats_stamp = await vault.read("seats")
            progress, progress_stamp = await vault.read("progress")
            stamps, link = (
                {"seats_stamp": seats_stamp, "progress_stamp": progress_stamp},
                new_token(),
            )
            device = self._device_row(visitor.id, link, secret, label)
            row = vault_row(link, seats, progress)
            await self.store.write(queries.replace_secrets, visitor.id, stamps, row, device)
        return await self._required(secret)

    async def devices(self, visitor: Visitor) -> list[Device]:
        return [
            Device(
                id=row["id"],
                label=row["label"],
                added_at=row["added_at"].isoformat(),
                seen_at=row["seen_at"].isoformat(),
                is_this=row["id"] == visitor.device_id,
            )
            for row in await self.store.read(queries.devices_of, visitor.id)
        ]

    async def data(self, visitor: Visitor, vault: Vault) -> ProfileData:
        def of_features(connection: Connection) -> dict[str, object]:
            return {each.name: each.export(connection, visitor.id) for each in self._attachments}

        if not (row := await self.store.read(queries.by_link, hashed(visitor.link))):
            raise NoProfileError
        return ProfileData(
            id=row["id"],
            name=row["name"],
            created_at=row["created_at"].isoformat(),
            seen_at=row["seen_at"].isoformat(),
            devices=await self.devices(visitor),
            seats=(await vault.add_seats([]))["seats"] or [],
            progress=(await vault.progress())["progress"],
            features=await self.store.read(of_features),
        )

    async def delete(self, visitor: Visitor) -> None:
        await self.store.write(queries.delete, visitor.id, self._attachments)

    async def delete_unused(self) -> None:
        since = self._clock() - LIFE
        while ids := await self.store.read(queries.unused, since, SWEPT_AT_A_TIME):
            for profile_id in ids:  # one at a time, since moves wait for each
                await self.store.write(queries.delete, profile_id, self._attachments, since)

    async def _required(self, secret: str) -> Visitor:
        if not (visitor := await self.visitor([secret])):
            raise NoProfileError
        return visitor

    def _device_row(self, profile_id: str, link: str, secret: str, label: str) -> queries.Row:
        now = self._clock()
        return {
            "secret_hash": hashed(secret),
            "id": new_id(),
            "profile_id": profile_id,
            "link": sealed(link, secret),
            "label": label,
            "added_at": now,
            "seen_at": now,
        }
