"""Works out the open-hand values and the forecast of house rules in a worker, when first needed.

Nothing else in a server works them out. Whatever needs them and finds none raises
`NotStudiedError`, and is run again once they are there.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

from binary_matchbox.rules import HouseRules, MatchboxError
from binary_matchbox.strategy import forecast
from binary_matchbox.strategy.forecast import Forecast, keep_forecast, kept_forecast

from .limits import Usage
from .workers.pool import STUDY, Workers
from .workers.studying import NotStudiedError

T = TypeVar("T")


class Studies:
    """Runs the studies in the workers' fair queue, and knows how far each has got."""

    def __init__(self, workers: Workers, usage: Usage) -> None:
        self._workers, self._usage = workers, usage
        # Each address queues for itself, or it could be left waiting in another's long queue.
        self._queued: dict[HouseRules, dict[str, asyncio.Task[Forecast]]] = {}
        self._done: dict[HouseRules, float] = {}

    async def supplying(
        self,
        attempt: Callable[[Forecast | None], Awaitable[T]],
        address: str,
        patience: float | None = None,
    ) -> T:
        """The attempt's result. If it lacks values, it is made once more, and is handed them.

        After `patience` seconds, the refusal says how far the study has got, and the study goes on.
        """
        try:
            return await attempt(None)
        except NotStudiedError as error:
            rules = error.rules
        if (values := kept_forecast(rules)) is None:
            study = self.begin(rules, address)
            await asyncio.wait([study], timeout=patience)
            if not study.done():
                raise NotStudiedError.of(rules, self._done.get(rules, 0))
            values = study.result()
        return await attempt(values)

    def begin(self, rules: HouseRules, address: str) -> asyncio.Task[Forecast]:
        if study := self._queued.get(rules, {}).get(address):
            return study
        self._usage.studies.take(address, 1)
        study = asyncio.create_task(self._study(rules, address))
        self._queued.setdefault(rules, {})[address] = study
        study.add_done_callback(partial(self._forget, rules, address))
        return study

    def prepare(self, rules: HouseRules, address: str) -> None:
        """Makes a start on values that will soon be needed, if the address's limit allows."""
        if kept_forecast(rules) is None:
            with suppress(MatchboxError):
                self.begin(rules, address)

    async def _study(self, rules: HouseRules, address: str) -> Forecast:
        loop = asyncio.get_running_loop()

        def note(done: float) -> None:
            loop.call_soon_threadsafe(self._note, rules, done)

        # The worker keeps its results too, so a second address's study is over at once.
        work = partial(forecast.study, rules)
        return keep_forecast(await self._workers.run(STUDY, address, work, note))

    def _note(self, rules: HouseRules, done: float) -> None:
        if rules in self._queued:
            self._done[rules] = done

    def _forget(self, rules: HouseRules, address: str, study: asyncio.Task[Forecast]) -> None:
        self._usage.studies.give_back(address, 1)
        del self._queued[rules][address]
        if not self._queued[rules]:
            del self._queued[rules]
            self._done.pop(rules, None)
        if not study.cancelled():
            study.exception()  # or asyncio would complain, if nobody was waiting for it
