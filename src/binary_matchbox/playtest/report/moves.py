"""The answers about people's moves: their specials and their errors."""

from collections import Counter

from binary_matchbox.coach import Grade
from binary_matchbox.coach.options import thresholds
from binary_matchbox.playtest.errors import UNEXPLAINED
from binary_matchbox.playtest.survey import MOST_STUDIED
from binary_matchbox.records import read_rules
from binary_matchbox.reporting.document import Answer, Cell, Entry, Exhibit, Figures, Paragraph

from .reading import counted
from .reporter import Reporter

_MOST_KINDS = 8


def specials(voice: Reporter) -> Answer:
    words, question = voice.words, voice.words("playtest.specials")
    if not (in_play := read_rules(voice.figures["rules"]).specials):
        return Answer(question, words("playtest.specials.none"), [], [])

    def finding(figures: Figures) -> str:
        used = figures["specials"]["used"]
        first, *others = sorted(in_play, key=lambda special: -used[special]["mean"])
        if not used[first]["mean"]:
            return words("playtest.specials.unused")
        code = "playtest.specials.finding" if others else "playtest.specials.only"
        text = words(code, special=first, share=voice.rate(used[first]))
        if others and _overlap(used[first], used[others[0]]):
            text += " " + words("playtest.specials.close", special=others[0])
        return text

    known = voice.known(f"specials/used/{in_play[0]}", voice.people)
    used = {f"special.{one}": (f"specials/used/{one}", voice.rate) for one in in_play}
    chances = {f"playtest.specials.{k}": (f"specials/{k}", voice.rate) for k in ("passes", "burns")}
    return Answer(
        question,
        voice.verdict({name: finding(voice.people[name]) for name in known}),
        _whose_moves(voice),
        [
            voice.table("playtest.specials.table", used),
            voice.table("playtest.specials.chances", chances),
        ],
    )


def _overlap(larger: Figures, smaller: Figures) -> bool:
    return bool(larger["ci95"][0] <= smaller["ci95"][1])


def _whose_moves(voice: Reporter) -> list[Paragraph]:
    topic, text = voice.paragraph("playtest.moves")
    if helped := sum(its["helped_seats"] for its in voice.people.values()):
        text += " " + counted(voice, "playtest.moves.helped", helped)
    return [Paragraph(topic, text)]


def errors(voice: Reporter) -> Answer:
    words, question = voice.words, voice.words("playtest.errors")
    if not voice.figures["computer"]:
        return Answer(question, words("playtest.errors.not_studied", most=MOST_STUDIED), [], [])
    known = voice.known("errors/a_round", voice.people)
    reviews = {name: its["errors"] for name, its in voice.people.items() if its["errors"]}
    at = thresholds(read_rules(voice.figures["rules"]))
    grades = {
        grade.value: voice.figure(at[grade], "g") for grade in (Grade.INACCURACY, Grade.BLUNDER)
    }
    paragraphs = [voice.paragraph("playtest.errors.counted", **grades), *_whose_moves(voice)]
    if reviews:
        keys = ("matches", "chosen_from", "rounds", "rounds_without_deal")
        total = {key: sum(its[key] for its in reviews.values()) for key in keys}
        shown = {key: voice.count(number) for key, number in total.items()}
        if total["matches"] < total["chosen_from"]:
            paragraphs.append(voice.paragraph("playtest.errors.sample", **shown))
        if undealt := total["rounds_without_deal"]:
            share = voice.share(undealt / total["rounds"])
            paragraphs.append(voice.paragraph("playtest.errors.no_deal", share=share))
    columns = {
        f"playtest.errors.{key}": (f"errors/{key}", voice.average)
        for key in ("a_round", "blunders", "points")
    }
    verdict = voice.verdict({name: _commonest(voice, reviews[name]) for name in known})
    exhibits = [*_kinds(voice, list(known)), voice.table("playtest.errors.table", columns)]
    return Answer(question, verdict, paragraphs, exhibits)


def _commonest(voice: Reporter, review: Figures) -> str:
    text = voice.words("playtest.errors.finding", errors=voice.average(review["a_round"]))
    match [its for its in review["kinds"] if its["kind"] != UNEXPLAINED]:
        case [first, second, *_] if _overlap(first["a_round"], second["a_round"]):
            kinds = {"first": _kind(voice, first["kind"]), "second": _kind(voice, second["kind"])}
            return f"{text} {voice.words('playtest.errors.close', **kinds)}"
        case [first, *_]:
            kind = _kind(voice, first["kind"])
            return f"{text} {voice.words('playtest.errors.commonest', kind=kind)}"
    return text


def _kind(voice: Reporter, kind: str) -> str:
    return voice.words(f"playtest.error.{kind}")


def _kinds(voice: Reporter, people: list[str]) -> list[Exhibit]:
    """People's commonest, beside the first of the computer's levels."""
    names, words = [*people, next(iter(voice.figures["computer"]))], voice.words
    kinds = {name: voice.everybody[name]["errors"]["kinds"] for name in names}
    counts: Counter[str] = Counter()
    for name in people:
        counts.update({its["kind"]: its["count"] for its in kinds[name]})

    def cell(name: str, kind: str) -> Cell:
        found = (voice.average(its["a_round"]) for its in kinds[name] if its["kind"] == kind)
        return next(found, Cell(0, words("playtest.never_seen")))

    lines = [
        Entry(_kind(voice, kind).capitalize(), [cell(name, kind) for name in names])
        for kind, _ in counts.most_common(_MOST_KINDS)
    ]
    title, note = words("playtest.errors.chart"), words("playtest.errors.chart.note")
    return [Exhibit("bars", title, ["", *map(voice.who, names)], lines, note)] if lines else []
