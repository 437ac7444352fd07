"""The answer about matches that are abandoned or resigned."""

from collections import Counter
from collections.abc import Iterable

from binary_matchbox.playtest.estimates import LEAST_MATCHES
from binary_matchbox.playtest.played import IDLE_HOURS, Fate
from binary_matchbox.playtest.stops import STANDINGS
from binary_matchbox.reporting.document import Answer, Entry, Exhibit, Figures

from .reporter import Reporter
from .spans import spans, within

_STOPPED = (Fate.ABANDONED, Fate.RESIGNED)


def stops(voice: Reporter) -> Answer:
    words, people = voice.words, voice.people
    findings = {
        name: words(
            "playtest.stops.finding",
            abandoned=voice.rate(abandoned),
            resigned=voice.rate(people[name]["resigned"]["share"]),
        )
        + _where(voice, people[name]["abandoned"])
        for name, abandoned in voice.known("abandoned/share", people).items()
    }
    paragraphs = [
        voice.paragraph("playtest.stops.saved", hours=IDLE_HOURS),
        voice.paragraph("playtest.stops.records"),
        voice.paragraph("playtest.stops.who"),
    ]
    columns = {f"playtest.fate.{fate}": (f"{fate}/share", voice.rate) for fate in _STOPPED}
    exhibits = [fates(voice)]
    if findings:
        exhibits.append(voice.table("playtest.stops.table", columns, people))
    if any(its["fates"][Fate.ABANDONED] for its in people.values()):
        exhibits += _abandoned(voice)
    if any(its["fates"][Fate.RESIGNED] for its in people.values()):
        exhibits.append(_resigned(voice))
    verdict = voice.verdict(findings)
    if any(its["abandoned"]["share"]["matches"] < its["matches"] for its in people.values()):
        verdict += "\n" + words("playtest.stops.too_recent", hours=IDLE_HOURS)
    return Answer(words("playtest.stops"), verdict, paragraphs, exhibits)


def fates(voice: Reporter) -> Exhibit:
    people = voice.people
    lines = [
        Entry(voice.words(f"playtest.fate.{fate}"), [*map(voice.count, counts)])
        for fate in Fate
        if any(counts := [its["fates"][fate] for its in people.values()]) or fate != Fate.IN_PLAY
    ]
    return Exhibit("table", voice.words("playtest.fates"), ["", *map(voice.who, people)], lines)


def _where(voice: Reporter, abandoned: Figures) -> str:
    """The round in which most were left, once there are enough of them to say."""
    rounds = _by_round(abandoned)
    if rounds.total() < LEAST_MATCHES:
        return ""
    ((round, most),) = rounds.most_common(1)
    counts = {"number": voice.count(most), "total": voice.count(rounds.total())}
    return " " + voice.words("playtest.stops.mostly", round=round, **counts)


def _by_round(stopped: Figures) -> Counter[int]:
    return Counter({its["round"]: its["matches"] for its in stopped["rounds"]})


def _places(voice: Reporter, fate: Fate) -> tuple[list[Entry], list[Entry], list[Entry]]:
    """By round, by turn and by standing. They are counts, which are true however few."""
    stopped = [its[fate] for its in voice.people.values()]
    rounds = [*map(_by_round, stopped)]
    turns = zip(*([*its["turns"], its["between_rounds"]] for its in stopped), strict=True)

    def line(label: str, counts: Iterable[int]) -> Entry:
        return Entry(label, [*map(voice.count, counts)])

    labelled = spans(n for its in rounds for n in its)
    return (
        [line(label, (within(its, span) for its in rounds)) for label, span in labelled.items()],
        [line(str(turn), counts) for turn, counts in enumerate(turns, 1)],
        [
            line(voice.words(f"playtest.standing.{key}"), (its["standing"][key] for its in stopped))
            for key in STANDINGS
        ],
    )


def _abandoned(voice: Reporter) -> list[Exhibit]:
    words, who = voice.words, [*map(voice.who, voice.people)]
    rounds, (*turns, between), standings = _places(voice, Fate.ABANDONED)
    turns.append(between._replace(label=words("playtest.stops.end")))
    by_round, by_turn = ([words(f"playtest.stops.{key}_axis"), *who] for key in ("round", "turn"))
    note = words("playtest.abandoned.by_turn.note")
    return [
        Exhibit("columns", words("playtest.abandoned.by_round"), by_round, rounds),
        Exhibit("columns", words("playtest.abandoned.by_turn"), by_turn, turns, note),
        Exhibit("table", words("playtest.abandoned.by_standing"), ["", *who], standings),
    ]


def _resigned(voice: Reporter) -> Exhibit:
    words = voice.words
    rounds, (*turns, between), standings = _places(voice, Fate.RESIGNED)
    lines = [
        *(its._replace(label=words("playtest.stops.round", round=its.label)) for its in rounds),
        *(its._replace(label=words("playtest.stops.turn", turn=its.label)) for its in turns),
        between._replace(label=words("playtest.stops.between_rounds")),
        *standings,
    ]
    seen = [line for line in lines if any(cell.value for cell in line.cells)]
    headings = ["", *map(voice.who, voice.people)]
    return Exhibit("table", words("playtest.resigned.where"), headings, seen)
