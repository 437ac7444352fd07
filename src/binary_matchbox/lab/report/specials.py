"""The answer about the specials, the burn ruling and the restriction."""

from binary_matchbox.lab.study import restriction_to_judge, variant_name
from binary_matchbox.reporting.document import (
    NOISE,
    Answer,
    Entry,
    Exhibit,
    Figures,
    Paragraph,
)
from binary_matchbox.rules import Placement, Special

from .voice import LabVoice

_SLIGHT = 2  # points, at the standard game's scale


def specials(voice: LabVoice, figures: Figures) -> Answer:
    words, worth = voice.words, figures["worth"]
    ranked = sorted(voice.rules.specials, key=lambda special: -worth[special])
    restriction = _restriction(voice, figures)
    if not ranked:
        verdict = words(
            "lab.specials.verdict.none",
            which=_which(voice),
            points=voice.points(worth["free_placement"]),
        )
        return Answer(words("lab.specials"), verdict, [restriction], [_variants(voice, figures)])
    verdict = words(
        "lab.specials.verdict.many" if len(ranked) > 1 else "lab.specials.verdict.one",
        best=ranked[0],
        high=voice.points(worth[ranked[0]]),
        worst=ranked[-1],
        low=voice.points(worth[ranked[-1]]),
    )
    uses = [_use(voice, special, figures["play"]["perfect"]) for special in ranked]
    burns = _ruling(voice, figures, ("burns", "no_burns"), worth["burns"])
    return Answer(
        words("lab.specials"),
        verdict,
        [*uses, voice.paragraph("lab.specials.burns", **burns), restriction],
        [*_special_exhibits(voice, figures, ranked), _variants(voice, figures)],
    )


def _use(voice: LabVoice, special: Special, play: Figures) -> Paragraph:
    its = play["specials"][special]
    code = (
        "never_used" if its["used"] < NOISE else "never_burnt" if its["burnt"] < NOISE else "burnt"
    )
    text = voice.words(
        f"lab.specials.use.{code}",
        used=voice.share(its["used"]),
        turn=its["by_turn"].index(max(its["by_turn"])) + 1,
        burnt=voice.share(its["burnt"]),
    )
    return Paragraph(voice.words(f"special.{special}"), text)


def _restriction(voice: LabVoice, figures: Figures) -> Paragraph:
    judged = restriction_to_judge(voice.rules)
    games = variant_name(judged), "no_restriction"
    ruling = _ruling(voice, figures, games, figures["worth"]["free_placement"])
    return voice.paragraph("lab.specials.restriction", which=_which(voice), **ruling)


def _which(voice: LabVoice) -> str:
    which = "own" if voice.rules.placement.bans else "absent"
    return voice.words(f"lab.specials.restriction.{which}")


def _ruling(
    voice: LabVoice, figures: Figures, games: tuple[str, str], worth: float
) -> dict[str, object]:
    """Of the games with it and without it, one is the game studied, and the other is a variant."""
    having, lacking = (figures["variants"].get(key, figures["profile"])["perfect"] for key in games)
    change = max(worth, *(abs(having[key] - lacking[key]) for key in ("mean_row", "spread")))
    is_slight = change < _SLIGHT * voice.rules.scale
    return {
        "effect": voice.words("lab.specials.slight" if is_slight else "lab.specials.matters"),
        "worth": voice.points(worth),
        "row": voice.points(having["mean_row"]),
        "spread": voice.points(having["spread"]),
        "other_row": voice.points(lacking["mean_row"]),
        "other_spread": voice.points(lacking["spread"]),
    }


def _special_exhibits(voice: LabVoice, figures: Figures, ranked: list[Special]) -> list[Exhibit]:
    words, play = voice.words, figures["play"]
    worth, uses, timing = [], [], []
    for special in ranked:
        name, found = words(f"special.{special}"), [p["specials"][special] for p in play.values()]
        worth.append(Entry(name, [voice.points(figures["worth"][special])], [special]))
        for key in ("used", "burnt"):
            label = words(f"lab.specials.{key}", special=special)
            uses.append(Entry(label, [voice.percent(its[key]) for its in found]))
        by_turn = play["perfect"]["specials"][special]["by_turn"]
        timing.append(Entry(name, [voice.percent(share) for share in by_turn]))
    points, turns = (
        ["", words("lab.points_a_round")],
        [words("lab.turn"), *map(str, range(1, voice.rules.turns))],
    )
    return [
        Exhibit("bars", words("lab.specials.worth"), points, worth, words("lab.specials.note")),
        Exhibit("heat", words("lab.specials.when"), turns, timing, words("lab.specials.ties")),
        Exhibit(
            "table", words("lab.specials.uses"), voice.levels(figures), uses, words("lab.self_play")
        ),
    ]


def _variant_label(voice: LabVoice, name: str) -> str:
    for placement in Placement:
        if name == variant_name(placement) and placement.bans:
            return voice.words("lab.variant.placement", name=voice.words(f"rule.{placement}"))
    return voice.words(f"lab.variant.{name}")


def _variants(voice: LabVoice, figures: Figures) -> Exhibit:
    words = voice.words
    lines = [
        Entry(
            _variant_label(voice, name),
            [
                voice.margin(its["perfect"]["value"], 2),
                voice.points(its["perfect"]["mean_row"], 0),
                voice.points(its["perfect"]["spread"], 0),
                voice.margin(its["edge"], 0),
            ],
        )
        for name, its in ({"same": figures["profile"]} | figures["variants"]).items()
    ]
    headings = ["", *(words(f"lab.variants.{key}") for key in ("value", "row", "spread", "edge"))]
    return Exhibit("table", words("lab.variants"), headings, lines, words("lab.variants.note"))
