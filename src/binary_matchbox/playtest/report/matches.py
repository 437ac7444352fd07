"""The answers about whole matches: their length and who is ahead."""

from binary_matchbox.playtest.played import LONGEST_PAUSE_MINUTES
from binary_matchbox.reporting.document import Answer, Entry, Exhibit, Paragraph

from .reading import counted
from .reporter import Reporter
from .spans import spans, within


def length(voice: Reporter) -> Answer:
    words, people = voice.words, voice.people
    rounds, minutes = (voice.known(f"length/{unit}", people) for unit in ("rounds", "minutes"))

    def finding(name: str) -> str:
        if name not in minutes:
            return words("playtest.length.in_rounds", rounds=voice.average(rounds[name]))
        both = {"rounds": voice.average(rounds[name]), "minutes": voice.average(minutes[name])}
        return words("playtest.length.in_both", **both)

    paragraphs = [
        voice.paragraph("playtest.length.counted"),
        voice.paragraph("playtest.length.timed", minutes=LONGEST_PAUSE_MINUTES),
    ]
    if late := sum(its["started_late"] for its in people.values()):
        paragraphs.append(_counted(voice, "playtest.length.late", late))
    if draws := sum(its["draws"] for its in voice.figures["computer"].values()):
        paragraphs.append(_counted(voice, "playtest.length.draws", draws))
    columns = {
        "playtest.length.finished": ("length/rounds", lambda its: voice.count(its["matches"])),
        "playtest.rounds": ("length/rounds", voice.average),
        "playtest.minutes": ("length/minutes", voice.average),
    }
    exhibits = [voice.table("playtest.length.table", columns), *_lengths(voice)]
    verdict = voice.verdict({name: finding(name) for name in rounds})
    return Answer(words("playtest.length"), verdict, paragraphs, exhibits)


def _counted(voice: Reporter, code: str, number: int) -> Paragraph:
    return Paragraph(voice.words(f"{code}.topic"), counted(voice, code, number))


def _lengths(voice: Reporter) -> list[Exhibit]:
    if not (names := list(voice.known("length/rounds", voice.people))):
        return []
    names += list(voice.known("length/rounds", voice.figures["computer"]))[:1]
    counts = [dict(enumerate(voice.everybody[name]["length"]["counts"], 1)) for name in names]
    lines = [
        Entry(label, [voice.percent(within(its, span) / sum(its.values())) for its in counts])
        for label, span in spans(n for its in counts for n in its if its[n]).items()
    ]
    headings = [voice.words("playtest.rounds"), *map(voice.who, names)]
    return [Exhibit("columns", voice.words("playtest.length.chart"), headings, lines)]


def lead(voice: Reporter) -> Answer:
    words, people = voice.words, voice.people
    in_match, in_round = (voice.known(f"lead/{k}", people) for k in ("changes", "changes_in_round"))

    def finding(name: str) -> str:
        figures = {"in_round": voice.average(in_round[name])}
        if name not in in_match:
            return words("playtest.lead.finding.in_round", **figures)
        return words("playtest.lead.finding", in_match=voice.average(in_match[name]), **figures)

    columns = {
        "playtest.lead.in_match": ("lead/changes", voice.average),
        "playtest.lead.never": ("lead/never_changes", voice.rate),
        "playtest.lead.in_round": ("lead/changes_in_round", voice.average),
    }
    return Answer(
        words("playtest.lead"),
        voice.verdict({name: finding(name) for name in in_round}),
        [voice.paragraph("playtest.lead.counted")],
        [voice.table("playtest.lead.table", columns)],
    )
