"""The store for the event loop: it never blocks, and moves that arrive together share a commit.

What it remembers only saves work. Every change is a compare-and-swap against the database, so a
memory that is out of date costs one more attempt.
"""

import asyncio
import re
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from binary_matchbox.rules import MatchboxError

from .hosted import ID_PATTERN, Hosted, NoSeatError
from .store import Change, Store

REMEMBERED = 3000
GATHERING_SECONDS = 0.01  # after a commit, so that a busy server makes fewer and larger ones


class AsyncStore:
    def __init__(self, store: Store, on_change: Callable[[str], None]) -> None:
        self._store, self._on_change = store, on_change
        self._recent: OrderedDict[str, Hosted] = OrderedDict()
        self._lately_used: set[str] = set()
        self._unsaved: asyncio.Queue[tuple[Change, asyncio.Future[bool]]] = asyncio.Queue()

    async def read(self, match_id: str) -> Hosted:
        """The match as the database has it now."""
        if not re.fullmatch(ID_PATTERN, match_id):
            raise NoSeatError
        hosted = await asyncio.to_thread(self._store.load, match_id, self._recent.get(match_id))
        self._note(match_id, hosted)
        if hosted is None:
            raise NoSeatError
        return self._recent[match_id]

    async def recall(self, match_id: str) -> Hosted:
        """The match as this process last saw it."""
        return self._recent.get(match_id) or await self.read(match_id)

    def is_behind(self, match_id: str, revision: int | None) -> bool:
        """Whether the database, at this revision or without the match, has news."""
        known = self._recent.get(match_id)
        return known is None or revision is None or known.revision < revision

    async def behind(self, ids: Collection[str]) -> list[str]:
        stored = await asyncio.to_thread(self._store.revisions, ids)
        return [match_id for match_id in ids if self.is_behind(match_id, stored.get(match_id))]

    def forget_the_idle(self, followed: Collection[str]) -> None:
        """Those that nobody follows, and nobody has used since this was last called."""
        for match_id in self._recent.keys() - followed - self._lately_used:
            del self._recent[match_id]
        self._lately_used.clear()

    async def add(self, hosted: Hosted) -> None:
        await self._save(Change(None, hosted))

    async def change(self, match_id: str, edit: Callable[[Hosted], Awaitable[Change]]) -> Hosted:
        """Save what `edit` makes of the match, asking it again if somebody else got in first."""
        old = await self.recall(match_id)
        while True:
            try:
                change = await edit(old)
            except MatchboxError:
                if (latest := await self.read(match_id)).revision == old.revision:
                    raise
                old = latest
                continue
            if change.new is old:
                return old
            new = change.new and replace(change.new, revision=old.revision + 1)
            if await self._save(change._replace(new=new)):
                return new or old
            old = await self.read(match_id)

    async def _save(self, change: Change) -> bool:
        saved = asyncio.get_running_loop().create_future()
        self._unsaved.put_nowait((change, saved))
        return bool(await asyncio.shield(saved))

    async def keep_saving(self) -> None:
        """Commit, all at once, whatever arrived during the last commit."""
        loop = asyncio.get_running_loop()
        with ThreadPoolExecutor(1, "saving") as thread:
            while True:
                batch = [await self._unsaved.get()]
                batch += (self._unsaved.get_nowait() for _ in range(self._unsaved.qsize()))
                changes = [change for change, _ in batch]
                try:
                    results = await loop.run_in_executor(thread, self._store.save, changes)
                except Exception as error:
                    for _, saved in batch:
                        saved.set_exception(error)
                    continue
                for (change, saved), is_made in zip(batch, results, strict=True):
                    saved.set_result(is_made)
                    if is_made:
                        self._note(change.id, change.new)
                await asyncio.sleep(GATHERING_SECONDS)

    def _note(self, match_id: str, hosted: Hosted | None) -> None:
        known = self._recent.pop(match_id, None)
        # A slow read can bring an older revision than a save has brought meanwhile.
        latest = known if known and hosted and known.revision >= hosted.revision else hosted
        if latest:
            self._recent[match_id] = latest
            self._lately_used.add(match_id)
        if len(self._recent) > REMEMBERED:
            self._recent.popitem(last=False)
        if latest is not known:
            self._on_change(match_id)
