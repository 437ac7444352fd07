"""What chances of winning are worked out from: shipped for a preset, and otherwise studied."""

from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from binary_matchbox.rules import HouseRules, round_rules

from .last_round import SPREADS, Family, shipped_family
from .library import MOST_VALUES_KEPT, Knowledge, Unsolved, keep_open_hand, open_hand_for, shipped
from .open_hand import OpenHand
from .pace import Pace
from .spreads import Spreads

_PACE_ROUNDS = 48  # enough to know a mean row within a few points


class Forecast(NamedTuple):
    """A forecast says how a round can end, and how quickly a match does."""

    spreads: Spreads
    pace: Pace


_kept: dict[HouseRules, Forecast] = {}


def forecast_of(known: Knowledge) -> Forecast:
    """If it has to be worked out, the library that this came from is told how far it has got."""
    open_hand = known.open_hand
    if isinstance(known, Unsolved) and known.rules not in _kept:
        with known.forecast_meter(known.rules) as progress:
            return forecast_for(open_hand, progress)
    return forecast_for(open_hand)


def forecast_for(
    open_hand: OpenHand, progress: Callable[[float], object] = lambda done: None
) -> Forecast:
    """Works it out, unless it is shipped or has been kept."""
    if family := shipped_family(open_hand.rules):
        return _shipped(family)
    return kept_forecast(open_hand.rules) or keep_forecast(
        Forecast(Spreads.worked_out(open_hand, progress), Pace.sampled(open_hand, _PACE_ROUNDS))
    )


def study(rules: HouseRules, progress: Callable[[float], object] = lambda done: None) -> Forecast:
    """The forecast, and on the way the open-hand values."""
    open_hand = open_hand_for(rules, lambda done: progress(done / 2))
    return forecast_for(open_hand, lambda done: progress((1 + done) / 2))


def kept_forecast(rules: HouseRules) -> Forecast | None:
    forecast = _kept.get(round_rules(rules))
    return forecast and keep_forecast(forecast)


def keep_forecast(forecast: Forecast) -> Forecast:
    """It keeps the forecast's open-hand values too. What was used longest ago makes room."""
    rules = keep_open_hand(forecast.spreads.open_hand).rules
    _kept.pop(rules, None)
    _kept[rules] = forecast
    while sum(len(one.spreads.stored) for one in _kept.values()) > MOST_VALUES_KEPT:
        del _kept[next(iter(_kept))]
    return forecast


@cache
def _shipped(family: Family) -> Forecast:
    open_hand = shipped(family.rules).open_hand
    return Forecast(family.read(SPREADS, partial(Spreads.from_bytes, open_hand)), family.pace)
