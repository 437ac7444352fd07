"""What a kit says that depends on its rules. The templates ask for each text by its name here."""

from binary_matchbox.coach.examples import restricted_rows
from binary_matchbox.rules import (
    DIGITS,
    STANDARD,
    Ban,
    HouseRules,
    Move,
    Place,
    Row,
    Scoring,
    Special,
    Swap,
    placements,
    swaps,
)
from binary_matchbox.rules.presets import preset_of

from .deck import cards_in_play, sheets_needed
from .examples import example_steps
from .options import Options
from .sample_play import designers_round, usual_minutes
from .score_tables import score_tables
from .speaker import Speaker


def sentences(language: str, rules: HouseRules) -> dict[str, str]:
    """A list has a line for each item."""
    say = Speaker(language, rules)
    parts = (_box, _rules, _helper, _scores, _lesson, _room)
    return {name: text for part in parts for name, text in part(say, rules).items()}


def _joined(*parts: str, by: str = " ") -> str:
    return by.join(filter(None, parts))


def _lines(*parts: str) -> str:
    return _joined(*parts, by="\n")


def _box(say: Speaker, rules: HouseRules) -> dict[str, str]:
    preset = preset_of(rules)
    return {
        "house_rules": say.keys,
        "house_rules_title": (
            say("kit.house_rules.preset", name=say(f"preset.{preset}"))
            if preset
            else say("web.option.house_rules")
        ),
        "tagline": say("kit.tagline", all=say.numbers[cards_in_play(rules)].capitalize()),
        "facts": say("kit.facts", minutes=usual_minutes(rules)),
        "blurb": say("kit.blurb", swap=say("kit.blurb.swap", rules.specials)),
    }


def _rules(say: Speaker, rules: HouseRules) -> dict[str, str]:
    specials, bans = len(rules.specials), rules.placement.bans
    banned = [(ban, row) for row, shown in restricted_rows(rules).items() for ban in shown]
    exempt = say("rules.specials.exempt", bans, count=len(bans))
    ending = _joined(
        say("help.win_by_rounds" if rules.rounds else "help.win", count=rules.rounds),
        say("help.full_row"),
        say("help.next_leader"),
    )
    return {
        "lead": say("rules.lead"),
        "setup": _joined(say("kit.setup"), say("kit.setup.specials", specials, count=specials)),
        "turns": say("kit.turns"),
        "turn": _lines(say("rules.turn"), say("rules.turn.end" if specials else "kit.turn.end")),
        "bans_title": say("rules.restriction.title" if bans else "kit.free.title", count=len(bans)),
        "bans": _joined(*(say.ban("rules.ban.{end}", ban) for ban in bans)) or say("kit.free"),
        "bans_explained": _joined(*(_explained(say, *each, rules) for each in banned))
        or say("kit.free"),
        "specials": say("rules.specials", specials, count=specials, exempt=exempt),
        "burns": say("help.burns" if rules.burns else "help.no_burns", specials),
        "win": _joined(say(f"help.scoring_{rules.scoring}"), ending),
        "example": _joined(
            say("kit.example" if designers_round(rules) else "kit.example.other"),
            say("kit.example.names", specials),
        ),
        "rulings_lead": say("rules.rulings.lead" if rules == STANDARD else "kit.rulings.lead"),
        "rulings": _rulings(say, rules),
    }


def _explained(say: Speaker, ban: Ban, row: Row, rules: HouseRules) -> str:
    """The ban, and the card that lifts it from this row, if there is one."""
    allowed = placements(row, DIGITS, rules.placement)
    lifting = (p.digit for p in allowed if not ban.applies_to(row.extended(p.end, p.digit)))
    digit = next(lifting, None)
    return _joined(say.ban("rules.ban.{end}", ban), say("kit.reopen", digit, digit=digit))


def _rulings(say: Speaker, rules: HouseRules) -> str:
    both_bank, rows_can_tie = rules.scoring is Scoring.BOTH, rules.ones % 2 == 0
    totals_can_tie = both_bank and not rules.rounds  # at the target
    late = [say(f"special.{special}") for special in rules.specials if not swaps((special,), (1,))]
    carry_over = {0: "kit.ruling.carry_over", len(Special): "rules.ruling.carry_over"}
    return _lines(
        say("rules.ruling.first_lead"),
        say("rules.ruling.both_bank", both_bank),
        say("kit.ruling.nobody_banks", rows_can_tie and not both_bank),
        say(carry_over.get(len(rules.specials), "kit.ruling.carry_over_some")),
        say("rules.ruling.tied_round", rows_can_tie),
        say("rules.ruling.target", not rules.rounds),
        say("rules.ruling.equal_totals" if totals_can_tie else "kit.ruling.full_row"),
        say("rules.ruling.burn", rules.specials and rules.burns),
        say("rules.ruling.two_cards", late, count=len(late), names=say.all_of(late)),
        say("rules.ruling.skipped", rules.specials),
        say("rules.ruling.sides"),
    )


def _helper(say: Speaker, rules: HouseRules) -> dict[str, str]:
    bans, also = rules.placement.bans, say("kit.helper.full_row")
    ending = "kit.helper.rounds" if rules.rounds else "kit.helper.target"
    return {
        "helper_bans": _lines(
            *(say.ban("kit.helper.ban.{end}", ban, count=len(bans)) for ban in bans)
        )
        or say("kit.helper.free"),
        "helper_turn": _lines(
            say("kit.helper.turn"),
            say("kit.helper.turn.special", rules.specials),
            say("kit.helper.turn.lead"),
        ),
        "helper_win": _lines(
            say("kit.helper.no_draw"),
            say("kit.helper.no_special", rules.specials),
            say("kit.helper.no_burns", rules.specials and not rules.burns),
            say("kit.helper.winner", rules.scoring is Scoring.WINNER),
            say(ending, count=rules.rounds, also=also),
        ),
    }


def _scores(say: Speaker, rules: HouseRules) -> dict[str, str]:
    first, second, *_ = score_tables(rules)
    turns = (
        f"{number}. " + ", ".join(f"{step.seat} {_notation(say, step.move)}" for step in steps)
        for number, steps in enumerate(example_steps(rules)[:2], 1)
    )
    naming = say("kit.scores.naming", rules.specials)
    return {
        "scores_totals": _joined(
            say(f"kit.scores.{rules.scoring}"),
            say("kit.scores.rounds" if rules.rounds else "kit.scores.target", count=rules.rounds),
            say("kit.scores.one_table" if first == second else "kit.scores.two_tables"),
        ),
        "scores_columns": _joined(
            say("kit.scores.columns"), say("kit.scores.columns.special", rules.specials), by=" · "
        ),
        "scores_how": say("kit.scores.how", naming=naming, open=say("web.open")),
        "scores_sample": _lines(
            say("kit.scores.sample.rules", rules != STANDARD), say("kit.scores.sample"), *turns
        ),
    }


def _notation(say: Speaker, move: Move) -> str:
    if isinstance(move, Place):
        return say(f"notation.{move.end}") + move.digit
    if isinstance(move, Swap):
        return _joined(say(f"rule.{move.special}"), *map(str, move.places))
    return say("kit.scores.sample.pass")


def _lesson(say: Speaker, rules: HouseRules) -> dict[str, str]:
    specials, bans = len(rules.specials), rules.placement.bans
    count = sheets_needed(Options(rules=rules))
    tablet = say("kit.lesson.needs.tablet", rules == STANDARD, two=say("web.two_players"))
    banned = say.all_of([say.ban("kit.lesson.play.ban.{end}", ban) for ban in bans])
    return {
        "lesson_aims": say("kit.lesson.aims"),
        "lesson_needs": say(
            "kit.lesson.needs", count=count, sheets=say.numbers[count], tablet=tablet
        ),
        "lesson_count": say("kit.lesson.count", highest=2 ** (rules.turns - 1)),
        "lesson_double": say("kit.lesson.double"),
        "lesson_play": say(
            "kit.lesson.play",
            restriction=say("kit.lesson.play.bans", bans, count=len(bans), bans=banned),
            two_rounds=say("kit.lesson.play.specials", specials, count=specials)
            or say("kit.lesson.play.twice"),
        ),
        "lesson_work": say("kit.lesson.work"),
        "lesson_close": say(
            "kit.lesson.close",
            largest=say("kit.lesson.largest", say.can_fill_a_row)
            or say("kit.lesson.largest.imagined"),
        ),
        "lesson_easier": say(
            "kit.lesson.easier",
            shorter=say("kit.lesson.easier.shorter", rules.turns > 4),
            counters=say("kit.lesson.easier.specials", specials)
            or say("kit.lesson.easier.counters"),
        ),
        "lesson_harder": say(
            "kit.lesson.harder", rows=2**rules.turns, digits=rules.target.bit_length()
        ),
        "worksheet_read": say("kit.worksheet.read"),
        "worksheet_make": say("kit.worksheet.make"),
        "worksheet_choose": _joined(
            say("kit.worksheet.choose"), *(say.ban("kit.worksheet.ban.{end}", ban) for ban in bans)
        ),
    }


def _room(say: Speaker, _: HouseRules) -> dict[str, str]:
    """Buttons and tabs are called by the screens' own words."""
    controls = (
        "open", "for_a_class", "projector", "start", "pause", "readmit", "format.continuous",
        "option.reads_rows", "option.asks_opinions", "option.hides_rankings",
        "tab.players", "tab.matches", "tab.reading", "tab.results",
    )  # fmt: skip
    labels = {name.rpartition(".")[2]: say(f"rooms.{name}") for name in controls}
    labels |= {"room": say("web.room"), "kids": say("preset.kids"), "quick": say("preset.quick")}
    parts = ("open", "join", "play", "look", "end", "server", "lost")
    return {f"lesson_room_{part}": say(f"kit.lesson.room.{part}", **labels) for part in parts}
