"""Adds puzzles from seeded rounds to each theme that has room. It keeps those that the file has."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from hashlib import sha256
from math import exp, inf, log
from typing import NamedTuple

from binary_matchbox.coach import Grade
from binary_matchbox.coach.blame import AS_GOOD, is_as_good
from binary_matchbox.coach.decision import Decision
from binary_matchbox.coach.facts import decides
from binary_matchbox.coach.options import CHANCE_THRESHOLDS, THRESHOLDS, Option
from binary_matchbox.coach.outlook import odds_of
from binary_matchbox.coach.puzzles import PUZZLES_FILE, Difficulty, Puzzle, Theme, as_added
from binary_matchbox.players import Dice, Level, player_at
from binary_matchbox.rules import PASS, STANDARD, A, B, Deal, Match, Move, Phase, Round, Swap, View
from binary_matchbox.rules.luck import Luck, Seeded
from binary_matchbox.strategy import shipped
from binary_matchbox.strategy.endgame import Endgame
from binary_matchbox.strategy.forecast import forecast_for
from binary_matchbox.strategy.open_hand import UNREAD, Likelihood
from binary_matchbox.strategy.spots import Spot, hands_are_known

EACH_THEME = 60  # at most: a burn is seldom clearly best
MOST_ROUNDS = 8000
CLEAR = THRESHOLDS[Grade.INACCURACY]
CLEARLY_LIKELIER = CHANCE_THRESHOLDS[Grade.MISTAKE]
STAKE = CLEAR / 2  # the points that a gamble gives up, at least
AT_BEST = 0.75  # with a better chance than this, a move is no gamble
GAMBLES_FROM = 5  # before this turn, a person cannot see far enough
DEFICITS = range(4, 100, 3)
TEMPTATION = 16  # points on the table that make a move e times as tempting


class Find(NamedTuple):
    """A find pairs a candidate puzzle with how hard it is."""

    hardness: float
    puzzle: Puzzle


# Judging a position


def found_in(view: View, theme: Theme) -> Find | None:
    decision = Decision.of(view, shipped())
    best, is_gamble = decision.best, theme is Theme.GAMBLE
    answers = [option for option in decision.options if is_as_good(option, best)]
    others = decision.options[len(answers) :]
    if not others or best.is_for_the_match != is_gamble:
        return None
    gap = others[0].loss_to(best)
    if is_gamble:  # on the scale of points
        gap = others[0].chance_lost_to(best) / CLEARLY_LIKELIER * CLEAR
    if gap < CLEAR or not all(_SHOWS[theme](decision, answer) for answer in answers):
        return None
    if any(other in answers for other in others) or not _needs_no_guess(decision, len(answers)):
        return None
    return Find(_hardness(decision, len(answers), gap), _puzzle(view, theme, answers))


def _puzzle(view: View, theme: Theme, answers: list[Option]) -> Puzzle:
    position, hand = view.position, "".join(sorted(view.hand or ""))
    # Named after its cards, so that near twins count as one.
    shown = (*position.rows, position.phase.value, hand)
    name = sha256(" ".join(shown).encode()).hexdigest()[:5]
    solutions = dict.fromkeys(
        move
        for answer in answers
        for move in (answer.move, *view.legal_moves)
        if position.play(move) == answer.after
    )
    play = view.history[0].seat, tuple(step.move for step in view.history), tuple(solutions)
    return Puzzle(name, Difficulty.EASY, theme, hand, *play, view.round_number, view.totals)


def _needs_no_guess(decision: Decision, right: int) -> bool:
    """Whether the answers stay ahead whichever card the rival holds.

    A gamble may fail against one card, if every move does. It must be clear with no card read.
    """
    leads: dict[Likelihood, float] = {(1, 0): CLEAR / 2, (0, 1): CLEAR / 2}
    if is_gamble := decision.best.is_for_the_match:
        leads = {(1, 0): 0, (0, 1): 0, UNREAD: CLEARLY_LIKELIER}
    for rival, lead in () if decision.is_exact else leads.items():
        options = replace(decision, rival=rival).options
        worths = {one.move: one.chance if is_gamble else one.margin for one in options}
        ranked = [worths[one.move] for one in decision.options if one.move in worths]
        if ranked and min(ranked[:right]) < max(ranked[right:]) + lead:
            return False
    return True


def _hardness(decision: Decision, right: int, gap: float) -> float:
    """It is harder the less the table tempts one to the answer, and the closer the next move is."""
    if len(decision.options) == right + 1:
        return -inf  # a guess would do
    appeal = [exp(option.after.margin(A) / TEMPTATION) for option in decision.options]
    return -log(sum(appeal[:right]) / sum(appeal)) - log(gap) / 2


# The themes


def _steals(decision: Decision, answer: Option) -> bool:
    """The rival's top card."""
    return 2 * answer.after.scores[B] < decision.position.scores[B]


def _ducks(decision: Decision, answer: Option) -> bool:
    ducking = [o for o in decision.options if decides(o.after, A)]
    return answer in ducking and len(ducking) < len(decision.options)


def _saves(decision: Decision, answer: Option) -> bool:
    return "1" in decision.hand and answer.after.unplayed("0") < decision.position.unplayed("0")


def _burns(decision: Decision, answer: Option) -> bool:
    return answer.move is not PASS and answer.after.rows == decision.position.rows


def _counts(decision: Decision, _: Option) -> bool:
    """The best move is not the plain one, and would be an error had the rival a 1 more or fewer."""
    position, ones, best = decision.position, decision.hand.count("1"), decision.best
    is_plain = best.after.margin(A) == max(one.after.margin(A) for one in decision.options)
    theirs = position.unplayed("1") - ones
    most = 2 if position.phase is Phase.PLACE and position.leader is A else 1
    for miscount in (-1, 1) if decision.is_exact and not is_plain else ():
        if 0 <= theirs + miscount <= most:
            choices = Endgame(position.rules).choices(Spot.of(position), ones, miscount)
            margins = {move: margin for margin, move in choices}
            if max(margins.values()) - margins[best.move] >= CLEAR:
                return True
    return False


def _gambles(decision: Decision, answer: Option) -> bool:
    most = max(option.plain_margin for option in decision.options)
    return answer.chance <= AT_BEST and answer.plain_margin <= most - STAKE


_SHOWS: dict[Theme, Callable[[Decision, Option], bool]] = {
    Theme.STEAL: _steals,
    Theme.DUCK: _ducks,
    Theme.SAVE: _saves,
    Theme.BURN: _burns,
    Theme.COUNT: _counts,
    Theme.GAMBLE: _gambles,
}


# Searching


def views_in(seed: int) -> Iterator[View]:
    """Both seats' choices from turn 3 to turn 7, as A's, with each hand that A could hold."""
    players = [player_at(level, shipped()) for level in (Level.RANDOM, Level.CASUAL, Level.STRONG)]
    seated = players[seed % 3], players[seed // 3 % 3]
    match = Match.start(Deal.seeded(f"puzzles/{seed}"))
    as_a = Round.start(leader=A), Round.start(leader=B)
    while (seat := match.to_move) and (position := as_a[seat].position).turns_left:
        is_deciding = position.phase is Phase.DECIDE
        for hand in () if position.turn < 3 else "01" if is_deciding else ("00", "01", "11"):
            if all(hand.count(digit) <= position.unplayed(digit) for digit in hand):
                view = as_a[seat].view(A)
                yield replace(view, hand=hand, legal_moves=position.legal_moves(hand))
        view, dice = match.view(seat), Dice(f"{seed}/{seat}")
        move = _with_any_special(view, dice) if is_deciding else seated[seat](view, dice)
        match, as_a = match.play(move), (as_a[A].play(move), as_a[B].play(move))


def _with_any_special(view: View, dice: Dice) -> Move:
    """The best use of one that is chosen by lot. Good players leave the same few, and few burns."""
    special = Luck(dice.now(view)).pick([None, *view.position.specials])
    moves: list[Move] = [PASS]
    moves += (m for m in view.legal_moves if isinstance(m, Swap) and m.special is special)
    return max(moves, key=lambda move: view.position.play(move).margin(view.seat))


def _promising(view: View, theme: Theme, luck: Luck) -> Iterator[View]:
    """The view, if a quick look leaves hope of a puzzle. For a gamble, with totals that suit it."""
    position, spot, ones = view.position, Spot.of(view.position), (view.hand or "").count("1")
    if hands_are_known(position):
        if theme is Theme.COUNT and _stands_out(
            margin for margin, _ in Endgame(STANDARD).choices(spot, ones)
        ):
            yield view
    elif theme is Theme.GAMBLE:
        deficits = _deficits_to_gamble_at(spot, ones) if position.turn >= GAMBLES_FROM else ()
        for deficit in luck.drawn(deficits)[:1]:
            ahead = STANDARD.target - luck.pick(range(1, 16))
            yield replace(view, round_number=luck.pick((7, 8)), totals=(ahead - deficit, ahead))
    elif theme is not Theme.COUNT and (theme is not Theme.BURN or position.phase is Phase.DECIDE):
        margins = shipped().open_hand.estimates(spot, ones)
        if _stands_out(margins.values()):
            rows = position.rows_after(max(margins, key=margins.__getitem__))
            if (rows == position.rows) == (theme is Theme.BURN):
                yield view


def _stands_out(margins: Iterable[float]) -> bool:
    best, *others = sorted(margins, reverse=True) or [0]
    return best - next((one for one in others if best - one >= AS_GOOD), best) >= CLEAR - 1


def _deficits_to_gamble_at(spot: Spot, ones: int) -> Iterator[int]:
    """Those at which some move is clearly likelier to catch up than the best one for points."""
    open_hand = shipped().open_hand
    if not (margins := open_hand.estimates(spot, ones)):
        return
    spreads = forecast_for(open_hand).spreads.of_moves(spot, ones)
    odds = {move: odds_of(spreads[move], UNREAD) for move in margins}
    stakes = [move for move in margins if margins[move] <= max(margins.values()) - STAKE]
    for deficit in DEFICITS if stakes else ():
        chances = {
            move: sum(n for margin, n in ends.items() if margin > deficit) / ends.total()
            for move, ends in odds.items()
        }
        best = max(chances[move] for move in stakes)
        safe = max(chances[move] for move in margins if move not in stakes)
        if safe + CLEARLY_LIKELIER <= best <= AT_BEST:
            yield deficit


def more_than(kept: Iterable[Puzzle]) -> list[Puzzle]:
    """Each has rows of its own. A round gives a theme one at most, as its positions are alike."""
    found = list(kept)
    rows = {puzzle.view.position.rows for puzzle in found}
    for seed in range(MOST_ROUNDS):
        counts = Counter(puzzle.theme for puzzle in found)
        if not (wanted := [theme for theme in Theme if counts[theme] < EACH_THEME]):
            break
        luck = Luck(Seeded(f"puzzles/{seed}"))
        views = luck.drawn(views_in(seed))
        for theme in wanted:
            fresh = (view for view in views if view.position.rows not in rows)
            finds = (found_in(one, theme) for v in fresh for one in _promising(v, theme, luck))
            if new := next(filter(None, finds), None):
                found.append(new.puzzle)
                rows.add(new.puzzle.view.position.rows)
    return found


def graded(puzzles: list[Puzzle]) -> list[Puzzle]:
    """Each theme in thirds."""
    grades, difficulty = list(Difficulty), {}
    for theme in Theme:
        finds = [found_in(one.view, theme) for one in puzzles if one.theme is theme]
        for rank, (_, puzzle) in enumerate(sorted(filter(None, finds))):
            difficulty[puzzle.name] = grades[len(grades) * rank // len(finds)]
    return [one._replace(difficulty=difficulty[one.name]) for one in puzzles]


def text_of(puzzles: Iterable[Puzzle]) -> str:
    def cell(value: object) -> str:
        return ", ".join(map(str, value)) if isinstance(value, tuple) else str(value)

    return "".join("\t".join(map(cell, row)) + "\n" for row in [Puzzle._fields, *puzzles])


if __name__ == "__main__":
    PUZZLES_FILE.write_bytes(text_of(graded(more_than(as_added()))).encode())
