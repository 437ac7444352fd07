"""The answers about whole matches: full rows, ties, their length, and skill against luck."""

from math import ceil

from binary_matchbox.reporting.document import (
    NOISE,
    Answer,
    Cell,
    Entry,
    Exhibit,
    Figures,
    Paragraph,
)
from binary_matchbox.rules import MOST_ROUNDS_BETWEEN_COMPUTERS, HouseRules

from .voice import LabVoice

_MOST_COLUMNS = 7
_EVEN = 0.5
_COMMON = 0.1  # above this chance, "1 in 3" would be too rough
_MANY_TIES = 0.2  # of rounds. A designer must not miss that many, so the verdict names them.
_RARE = 0.005  # match lengths less common than this stay off the ends of the chart


def matches(voice: LabVoice, figures: Figures) -> Answer:
    words, play = voice.words, figures["play"]
    perfect, casual = play["perfect"], play["casual"]
    reach, forcing = _reach(voice.rules, figures), _one_in(voice, figures["perfect_score_forced"])
    facts = {"deals": voice.number(voice.rules.orders, 0), "chance": forcing}
    full_rows = [words(f"lab.match.{reach}", **facts)]
    if reach != "impossible":
        chances = (casual["perfect_score"], figures["duels"]["perfect"]["casual"]["perfect_score"])
        full_rows.append(
            words(
                "lab.match.full_row",
                casual=_one_in(voice, chances[0]),
                perfect=_one_in(voice, chances[1]),
                ends_perfect=voice.share(perfect["match"]["perfect_score"]["mean"]),
                ends_casual=voice.share(casual["match"]["perfect_score"]["mean"]),
            )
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
    if _has_draws(figures):
        sampled["draws"] = voice.rate
    lines = [
        Entry(words(f"lab.match.{key}"), [write(its["match"][key]) for its in play.values()])
        for key, write in sampled.items()
    ]
    lines += [
        voice.by_level(figures, "lab.match.tied", lambda play: voice.percent(play["ties"], 1)),
        voice.by_level(figures, "lab.match.in_round", lambda p: voice.number(p["lead_changes"], 2)),
        voice.by_level(figures, "lab.match.row", lambda p: voice.points(p["mean_row"])),
    ]
    levels, note = voice.levels(figures), words("lab.self_play")
    verdict = [
        words(f"lab.match.verdict.{reach}", **facts),
        words("lab.match.verdict", rounds=voice.number(perfect["match"]["rounds"]["mean"])),
    ]
    if perfect["ties"] >= _MANY_TIES:
        verdict.append(words("lab.match.verdict.ties", share=voice.share(perfect["ties"])))
    return Answer(
        words("lab.match"),
        " ".join(verdict),
        [
            Paragraph(words("lab.match.full_row.topic"), " ".join(full_rows)),
            _ties(voice, figures),
            course,
        ],
        [_lengths(voice, figures), Exhibit("table", words("lab.match.table"), levels, lines, note)],
    )


def _reach(rules: HouseRules, figures: Figures) -> str:
    """How far a full row is within a player's reach."""
    can_be_forced = figures["perfect_score_can_be_forced"]
    if rules.ones < rules.turns:
        return "impossible"
    if rules.ones == rules.turns:
        return "forced" if can_be_forced else "never"
    return "spare_forced" if can_be_forced else "spare_never"


def _one_in(voice: LabVoice, chance: float) -> str:
    if chance < NOISE:
        return voice.words("lab.match.in_no_round")
    if chance > _COMMON:
        return voice.words("lab.match.in_many_rounds", share=voice.share(chance))
    return voice.words("lab.match.one_round_in", rounds=voice.number(1 / chance, 0))


def _has_draws(figures: Figures) -> bool:
    return any(play["match"]["draws"]["mean"] for play in figures["play"].values())


def _ties(voice: LabVoice, figures: Figures) -> Paragraph:
    play = figures["play"]
    ties = {level: voice.share(its["ties"]) for level, its in play.items()}
    text = voice.words("lab.match.no_ties" if voice.rules.ones % 2 else "lab.match.ties", **ties)
    if _has_draws(figures):
        draws = {level: voice.share(its["match"]["draws"]["mean"]) for level, its in play.items()}
        text += " " + voice.words("lab.match.drawn", most=MOST_ROUNDS_BETWEEN_COMPUTERS, **draws)
    return Paragraph(voice.words("lab.match.ties.topic"), text)


def _lengths(voice: LabVoice, figures: Figures) -> Exhibit:
    shares = [play["match"]["lengths"] for play in figures["play"].values()]
    usual = [index for its in shares for index, share in enumerate(its) if share >= _RARE]
    width = ceil((max(usual) + 1 - min(usual)) / _MOST_COLUMNS)
    lines = []
    for start in range(min(usual), max(usual) + 1, width):
        end = min(start + width, MOST_ROUNDS_BETWEEN_COMPUTERS)
        label = f"{start + 1}\N{EN DASH}{end}" if end > start + 1 else str(end)
        lines.append(Entry(label, [voice.percent(sum(its[start:end])) for its in shares]))
    headings = [voice.words("lab.match.rounds"), *voice.levels(figures)[1:]]
    note = voice.words("lab.match.lengths.note", matches=voice.number(figures["matches"], 0))
    return Exhibit("columns", voice.words("lab.match.lengths"), headings, lines, note)


def skill(voice: LabVoice, figures: Figures) -> Answer:
    words, duels = voice.words, figures["duels"]["perfect"]
    rivals = {rival: duels[rival] for rival in ("strong", "guide", "casual")}

    def decided(rival: str) -> dict[str, Cell]:
        rounds, matches = _decided_by_skill(duels[rival])
        return {"rounds": voice.share(rounds), "matches": voice.share(matches["mean"])}

    def bars(rival: str) -> Entry:
        rounds, matches = _decided_by_skill(duels[rival])
        return Entry(voice.player(rival), [voice.percent(rounds, 1), voice.rate(matches)])

    def gap(rival: str) -> Paragraph:
        margin, wins = voice.points(duels[rival]["margin"]), voice.rate(duels[rival]["match_wins"])
        return voice.paragraph(f"lab.skill.{rival}", margin=margin, wins=wins, **decided(rival))

    def results(its: Figures) -> list[Cell]:
        rounds = (voice.percent(its[key], 1) for key in ("wins", "losses"))
        return [*rounds, voice.rate(its["match_wins"])]

    luck = {level: voice.share(sum(play["luck"])) for level, play in figures["play"].items()}
    low, high = duels["strong"]["match_wins"]["ci95"]
    if low <= _EVEN <= high:
        verdict = words("lab.skill.verdict.luck", matches=voice.number(figures["matches"], 0))
    else:
        verdict = words("lab.skill.verdict", **decided("strong"))
    return Answer(
        words("lab.skill"),
        verdict,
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
