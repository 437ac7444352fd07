"""The answers about whole matches: 255, their length, and skill against luck."""

from math import ceil

from binary_matchbox.lab.contest import Figures
from binary_matchbox.reporting.document import NOISE, Answer, Cell, Entry, Exhibit, Paragraph, Voice
from binary_matchbox.rules import ORDERS

_MOST_COLUMNS = 7
_RARE = 0.005  # match lengths less common than this stay off the ends of the chart


def matches(voice: Voice, figures: Figures) -> Answer:
    words, play = voice.words, figures["play"]
    perfect, casual = play["perfect"], play["casual"]
    forced = "forced" if figures["perfect_score_can_be_forced"] else "never"
    deals = voice.number(ORDERS, 0)

    def how_often(chance: float) -> str:
        if chance < NOISE:
            return words("lab.match.in_no_round")
        return words("lab.match.one_round_in", rounds=voice.number(1 / chance, 0))

    perfect_scores = voice.paragraph(
        "lab.match.255",
        resisted=words(f"lab.match.{forced}", deals=deals),
        casual=how_often(casual["perfect_score"]),
        perfect=how_often(figures["duels"]["perfect"]["casual"]["perfect_score"]),
    )
    course = voice.paragraph(
        "lab.match.course",
        perfect=voice.number(perfect["match"]["rounds"]["mean"]),
        casual=voice.number(casual["match"]["rounds"]["mean"]),
        changes=voice.number(perfect["match"]["lead_changes"]["mean"]),
        never=voice.share(perfect["match"]["lead_never_changes"]["mean"]),
        in_round=voice.number(perfect["lead_changes"]),
    )
    sampled = {
        "rounds": voice.average,
        "lead_changes": voice.average,
        "lead_never_changes": voice.rate,
        "perfect_score": voice.rate,
    }
    lines = [
        Entry(words(f"lab.match.{key}"), [write(its["match"][key]) for its in play.values()])
        for key, write in sampled.items()
    ]
    lines += [
        voice.by_level(figures, "lab.match.in_round", lambda p: voice.number(p["lead_changes"], 2)),
        voice.by_level(figures, "lab.match.row", lambda p: voice.number(p["mean_row"])),
    ]
    levels, note = voice.levels(figures), words("lab.self_play")
    rounds = voice.number(perfect["match"]["rounds"]["mean"])
    return Answer(
        words("lab.match"),
        words(f"lab.match.verdict.{forced}", rounds=rounds, deals=deals),
        [perfect_scores, course],
        [_lengths(voice, figures), Exhibit("table", words("lab.match.table"), levels, lines, note)],
    )


def _lengths(voice: Voice, figures: Figures) -> Exhibit:
    shares = [play["match"]["lengths"] for play in figures["play"].values()]
    usual = [index for its in shares for index, share in enumerate(its) if share >= _RARE]
    width = ceil((max(usual) + 1 - min(usual)) / _MOST_COLUMNS)
    lines = [
        Entry(
            f"{start + 1}\N{EN DASH}{start + width}" if width > 1 else str(start + 1),
            [voice.percent(sum(its[start : start + width])) for its in shares],
        )
        for start in range(min(usual), max(usual) + 1, width)
    ]
    headings = [voice.words("lab.match.rounds"), *voice.levels(figures)[1:]]
    note = voice.words("lab.match.lengths.note", matches=voice.number(figures["matches"], 0))
    return Exhibit("columns", voice.words("lab.match.lengths"), headings, lines, note)


def skill(voice: Voice, figures: Figures) -> Answer:
    words, duels = voice.words, figures["duels"]["perfect"]
    rivals = {rival: duels[rival] for rival in ("strong", "guide", "casual")}

    def decided(rival: str) -> dict[str, Cell]:
        rounds, matches = _decided_by_skill(duels[rival])
        return {"rounds": voice.share(rounds), "matches": voice.share(matches["mean"])}

    def bars(rival: str) -> Entry:
        rounds, matches = _decided_by_skill(duels[rival])
        return Entry(voice.player(rival), [voice.percent(rounds, 1), voice.rate(matches)])

    def gap(rival: str) -> Paragraph:
        margin, wins = voice.number(duels[rival]["margin"]), voice.rate(duels[rival]["match_wins"])
        return voice.paragraph(f"lab.skill.{rival}", margin=margin, wins=wins, **decided(rival))

    def results(its: Figures) -> list[Cell]:
        rounds = (voice.percent(its[key], 1) for key in ("wins", "losses"))
        return [*rounds, voice.rate(its["match_wins"])]

    luck = {level: voice.share(sum(play["luck"])) for level, play in figures["play"].items()}
    return Answer(
        words("lab.skill"),
        words("lab.skill.verdict", **decided("strong")),
        [gap("strong"), gap("casual"), voice.paragraph("lab.skill.equals", **luck)],
        [
            Exhibit(
                "bars",
                words("lab.skill.decided"),
                ["", words("lab.match.rounds"), words("lab.matches")],
                [*map(bars, rivals)],
                words("lab.skill.note"),
            ),
            Exhibit(
                "table",
                words("lab.skill.wins"),
                [words(f"lab.{key}") for key in ("against", "won", "lost", "matches_won")],
                [Entry(voice.player(rival), results(its)) for rival, its in rivals.items()],
            ),
        ],
    )


def _decided_by_skill(duel: Figures) -> tuple[float, Figures]:
    """If skill decided a share of the rounds, or matches, and a coin the rest: that share."""
    wins = duel["match_wins"]
    mean, *interval = (max(2 * rate - 1, 0) for rate in (wins["mean"], *wins["ci95"]))
    return max(duel["wins"] - duel["losses"], 0), {"mean": mean, "ci95": interval}
