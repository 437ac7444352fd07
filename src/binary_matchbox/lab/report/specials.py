"""The answer about the specials, the burn ruling and the restriction."""

from binary_matchbox.lab.contest import Figures
from binary_matchbox.records import read_rules
from binary_matchbox.reporting.document import NOISE, Answer, Entry, Exhibit, Paragraph, Voice
from binary_matchbox.rules import TURNS, Special

_SLIGHT = 2  # points


def specials(voice: Voice, figures: Figures) -> Answer:
    words, worth = voice.words, figures["worth"]
    ranked = sorted(read_rules(figures["rules"]).specials, key=lambda special: -worth[special])
    restriction = _ruling(voice, figures, "restriction", worth["free_placement"])
    if not ranked:
        verdict = words("lab.specials.verdict.none", points=voice.number(worth["free_placement"]))
        return Answer(words("lab.specials"), verdict, [restriction], [_variants(voice, figures)])
    verdict = words(
        "lab.specials.verdict.many" if len(ranked) > 1 else "lab.specials.verdict.one",
        best=ranked[0],
        high=voice.number(worth[ranked[0]]),
        worst=ranked[-1],
        low=voice.number(worth[ranked[-1]]),
    )
    uses = [_use(voice, special, figures["play"]["perfect"]) for special in ranked]
    return Answer(
        words("lab.specials"),
        verdict,
        [*uses, _ruling(voice, figures, "burns", worth["burns"]), restriction],
        [*_special_exhibits(voice, figures, ranked), _variants(voice, figures)],
    )


def _use(voice: Voice, special: Special, play: Figures) -> Paragraph:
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


def _ruling(voice: Voice, figures: Figures, name: str, worth: float) -> Paragraph:
    """One of the two games is the one studied, and the other is a variant."""
    having, lacking = (
        figures["variants"].get(key, figures["profile"])["perfect"] for key in (name, f"no_{name}")
    )
    change = max(worth, *(abs(having[key] - lacking[key]) for key in ("mean_row", "spread")))
    return voice.paragraph(
        f"lab.specials.{name}",
        effect=voice.words("lab.specials.slight" if change < _SLIGHT else "lab.specials.matters"),
        worth=voice.number(worth),
        row=voice.number(having["mean_row"]),
        spread=voice.number(having["spread"]),
        other_row=voice.number(lacking["mean_row"]),
        other_spread=voice.number(lacking["spread"]),
    )


def _special_exhibits(voice: Voice, figures: Figures, ranked: list[Special]) -> list[Exhibit]:
    words, play = voice.words, figures["play"]
    worth, uses, timing = [], [], []
    for special in ranked:
        name, found = words(f"special.{special}"), [p["specials"][special] for p in play.values()]
        worth.append(Entry(name, [voice.number(figures["worth"][special])], [special]))
        for key in ("used", "burnt"):
            label = words(f"lab.specials.{key}", special=special)
            uses.append(Entry(label, [voice.percent(its[key]) for its in found]))
        by_turn = play["perfect"]["specials"][special]["by_turn"]
        timing.append(Entry(name, [voice.percent(share) for share in by_turn]))
    points, turns = (
        ["", words("lab.points_a_round")],
        [words("lab.turn"), *map(str, range(1, TURNS))],
    )
    return [
        Exhibit("bars", words("lab.specials.worth"), points, worth, words("lab.specials.note")),
        Exhibit("heat", words("lab.specials.when"), turns, timing, words("lab.specials.ties")),
        Exhibit(
            "table", words("lab.specials.uses"), voice.levels(figures), uses, words("lab.self_play")
        ),
    ]


def _variants(voice: Voice, figures: Figures) -> Exhibit:
    words = voice.words
    lines = [
        Entry(
            words(f"lab.variant.{name}"),
            [
                voice.margin(its["perfect"]["value"], 2),
                voice.number(its["perfect"]["mean_row"], 0),
                voice.number(its["perfect"]["spread"], 0),
                voice.margin(its["edge"], 0),
            ],
        )
        for name, its in ({"same": figures["profile"]} | figures["variants"]).items()
    ]
    headings = ["", *(words(f"lab.variants.{key}") for key in ("value", "row", "spread", "edge"))]
    return Exhibit("table", words("lab.variants"), headings, lines, words("lab.variants.note"))
