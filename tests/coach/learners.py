"""For each of the journey's ideas, a model player without it and the same player with it."""

from binary_matchbox import STANDARD, Phase, Special
from binary_matchbox.players import player_at
from binary_matchbox.players.duel import mean_margin, round_margin
from binary_matchbox.players.habits import (
    STEALERS,
    Character,
    best,
    burns,
    counts,
    ducks,
    forgets,
    plans,
    plays,
    until,
)
from binary_matchbox.players.rivals import stays_low, waits
from binary_matchbox.rules.placement import placements
from binary_matchbox.strategy import shipped


def makes_room(view, moves):
    """At the last special it thinks of its own last card, but does not count for the rival's."""
    position = view.position
    if position.phase is not Phase.DECIDE or position.turns_left != 1:
        return ()

    def final(row, card):
        places = placements(row, card, position.rules.placement)
        return max(row.extended(place.end, place.digit).score for place in places)

    def margin(move):
        own, rival = view.seat.pair(*position.rows_after(move))
        return final(own, view.hand) - final(rival, "0")

    return best(moves, margin)


PATIENT = Character(waits, stays_low)
LEARNERS = {
    "steal": (Character(forgets(*STEALERS)), Character()),
    "stay_low": (Character(), Character(stays_low)),
    "save": (Character(waits), Character(waits, plays("0"))),
    "patience": (Character(stays_low), PATIENT),
    "room": (PATIENT, Character(waits, stays_low, makes_room)),
    "burn": (PATIENT, Character(until(2, burns(Special.DELTA)), waits, stays_low)),
    "count_ones": (PATIENT, Character(waits, stays_low, counts)),
    "last_special": (Character(waits, until(2, stays_low)), PATIENT),
    "sigma": (PATIENT, Character(waits, ducks(*STEALERS, Special.SIGMA))),
    "early": (PATIENT, Character(until(2, burns(*STEALERS)), waits, stays_low)),
    "plan": (Character(waits, stays_low, makes_room), Character(plans, waits, stays_low)),
}


def gain(idea, level, deals):
    """The margin a round that the idea adds against that rival, over the same deals."""
    rival = player_at(level, shipped())
    without, with_it = (
        [round_margin(player, rival, STANDARD, f"{deal}") for deal in range(deals)]
        for player in LEARNERS[idea]
    )
    return mean_margin([after - before for before, after in zip(without, with_it, strict=True)])
