"""The answers about a round's course: is it fair, and when is it decided?"""

from binary_matchbox.reporting.document import (
    Answer,
    Entry,
    Exhibit,
    Figures,
    Paragraph,
)

from .voice import LabVoice

_TRIFLE = 0.5  # points a round, at the standard game's scale
_ENDS = ("perfect", "casual")  # of the ladder


def fairness(voice: LabVoice, figures: Figures) -> Answer:
    words, value, perfect = voice.words, figures["value"], figures["play"]["perfect"]
    is_fair = abs(value) < _TRIFLE * voice.rules.scale
    verdict = "yes" if is_fair else "leader" if value > 0 else "follower"
    hands = {
        level: {hand: (worth + play["hands"]["following"][hand]) / 2 for hand, worth in leading}
        for level, play in figures["play"].items()
        for leading in [play["hands"]["leading"].items()]
    }

    def best_and_worst(level: str) -> str:
        worst, *_, best = sorted(hands[level], key=hands[level].__getitem__)
        high, low = (voice.margin(hands[level][hand]) for hand in (best, worst))
        return words(f"lab.fair.hands.{level}", best=best, high=high, worst=worst, low=low)

    values = voice.paragraph(
        "lab.fair.values",
        hidden=voice.margin(value, 4),
        open=voice.margin(figures["open_hand_value"], 4),
        spread=voice.points(perfect["spread"], 0),
        matches=voice.rate(perfect["match"]["first_leader_wins"]),
    )
    hand_lines = [
        Entry(hand, [voice.margin(worth[hand]) for worth in hands.values()], cards=hand)
        for hand in hands["perfect"]
    ]
    lines = [
        voice.by_level(figures, "lab.fair.value", lambda play: voice.margin(play["value"], 2)),
        voice.by_level(figures, "lab.fair.wins", lambda p: voice.percent(p["leader_wins"], 1)),
        voice.by_level(figures, "lab.fair.loses", lambda p: voice.percent(p["leader_loses"], 1)),
        voice.by_level(figures, "lab.fair.ties", lambda play: voice.percent(play["ties"], 1)),
        voice.by_level(
            figures, "lab.fair.match", lambda play: voice.rate(play["match"]["first_leader_wins"])
        ),
    ]
    levels, note = voice.levels(figures), words("lab.self_play")
    return Answer(
        words("lab.fair"),
        words(f"lab.fair.verdict.{verdict}", points=voice.margin(value, 2)),
        [values, Paragraph(words("lab.fair.hands.topic"), " ".join(map(best_and_worst, _ENDS)))],
        [
            Exhibit("bars", words("lab.fair.hands"), levels, hand_lines, words("lab.fair.note")),
            Exhibit("table", words("lab.fair.leading"), levels, lines, note),
        ],
    )


def last_turns(voice: LabVoice, figures: Figures) -> Answer:
    words, play, duels = voice.words, figures["play"], figures["duels"]
    early, late = (duels["perfect"][name]["margin"] for name in ("last_two", "first_six"))
    trifle, last = _TRIFLE * voice.rules.scale, voice.rules.turns
    if early > trifle:
        verdict = "no" if early > late else "partly"
    else:
        verdict = "yes" if late > trifle else "neither"
    settled_late = {
        level: voice.share(sum(its["luck"][-2:] + its["error"][-2:])) for level, its in play.items()
    }
    lost = play["casual"]["points_lost"]
    errors = "lab.turns.errors" if max(lost) > voice.negligible else "lab.turns.no_errors"
    paragraphs = [
        voice.paragraph(
            "lab.turns.zero_then_one",
            **{level: voice.share(its["zero_then_one"]) for level, its in play.items()},
            left_one=voice.share(play["perfect"]["ends_with_left_one"]),
        ),
        voice.paragraph(
            "lab.turns.settled",
            **settled_late,
            errors=words(errors, turn=lost.index(max(lost)) + 1),
        ),
        voice.paragraph("lab.turns.cost", early=voice.points(early), late=voice.points(late)),
    ]
    labels = {
        "first_six": words("lab.turns.only", turns=voice.turns(1, last - 2)),
        "last_two": words("lab.turns.only", turns=voice.turns(last - 1, last)),
        "casual": voice.player("casual"),
    }
    costs = [
        Entry(label, [voice.points(duels["perfect"][name]["margin"])])
        for name, label in labels.items()
    ]
    headings = ["", words("lab.points_a_round")]
    return Answer(
        words("lab.turns"),
        words(f"lab.turns.verdict.{verdict}"),
        paragraphs,
        [
            *(_shares(voice, level, its) for level, its in play.items()),
            Exhibit("bars", words("lab.turns.costs"), headings, costs, words("lab.turns.note")),
        ],
    )


def _shares(voice: LabVoice, level: str, play: Figures) -> Exhibit:
    lines = [
        Entry(str(turn + 1), [voice.percent(play[part][turn]) for part in ("luck", "error")])
        for turn in range(voice.rules.turns)
    ]
    headings = [voice.words(code) for code in ("lab.turn", "lab.luck", "lab.error")]
    return Exhibit("stacks", voice.words(f"lab.turns.shares.{level}"), headings, lines)
