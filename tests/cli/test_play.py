import re

import pytest
from hypothesis import given

from binary_matchbox import A, B, Ending, read_record
from binary_matchbox.cli.saves import Slot
from binary_matchbox.cli.terminal.menu import short_list
from tests.games import round_states
from tests.tables import after, table_of

TO_THE_END = "a\n" * 400
SHORT = ("--rules", "rounds=2")  # for what needs a whole match, of any length


def saved(number=1):
    return Slot(number).load().match


def test_a_seed_repeats_a_match_and_without_one_matches_differ(run):
    outs = [
        run("play", *SHORT, *seed, typed=TO_THE_END).out
        for seed in (["--seed", 0], ["--seed", 0], [], [])
    ]
    assert outs[0] == outs[1]
    assert saved(1).outcome
    assert saved(1) == saved(2)
    assert len({saved(2), saved(3), saved(4)}) == 3


@pytest.mark.parametrize("leave", ["quit\n", "salir\n", ""])
def test_a_match_that_was_left_goes_on_as_if_it_had_not_been(run, leave):
    left = run("play", *SHORT, "--seed", 5, typed="a\n" * 15 + leave)
    assert left.code == 0
    assert "play --resume 1" in left.err
    run("play", *SHORT, "--seed", 5, typed=TO_THE_END)
    assert saved(1) != saved(2)
    run("play", "--resume", typed=TO_THE_END)
    assert saved(1) == saved(2)


def test_a_typo_or_an_illegal_move_asks_again_and_changes_nothing(run):
    out = run("play", "--seed", 1, "--leader", "A", typed="R7\n2\npass\nphi 1\n\x1b[2J\n").out
    assert " ".join(out.split()).count("Try again") == 5
    assert "You cannot pass now" in out
    assert "\x1b" not in out
    assert saved().round.history == ()


def test_moves_can_be_typed_in_either_language_or_picked_with_their_scores_in_sight(run):
    options = ("--two-players", "--seed", 3, "--leader", "A")
    out = run("play", *options, typed="r1\nD0\nall\nc\n").out
    assert [str(step.move) for step in saved().round.history] == ["R1", "R0", "phi 1"]
    assert re.search(r"c\) +phi 1 +swap your 1 with their 1 +you 1, rival 0", out)


def test_rows_are_drawn_over_their_place_values(run):
    lines = run("play", "--seed", 3, "--leader", "A", typed="R1\n").out.split("\n")
    card = next(number for number, line in enumerate(lines) if "│ 1 │" in line)
    assert lines[card + 2][lines[card].index("│ 1 │") + 2] == "1"
    assert lines[card + 2].split()[:8] == ["128", "64", "32", "16", "8", "4", "2", "1"]


def test_a_digit_means_that_card_and_never_a_line_of_the_list(run):
    out = run("--two-players", "--seed", 3, "--leader", "A", typed="1\n0\npass\n0\n").out
    assert [str(step.move) for step in saved().round.history] == ["R1", "R0", "pass"]
    assert "At which end? L0 puts the 0 on the left" in out


@given(round_states())
def test_the_short_list_is_short_and_offers_no_swap_that_only_hurts(states):
    for round in states[:-1]:
        seat, position = round.to_move, round.position
        moves = short_list(round.view(seat)).values()
        assert 1 <= len(moves) <= 5
        assert all(position.play(move).margin(seat) >= position.margin(seat) for move in moves)


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_table_and_the_list_fit_a_screen_of_24_lines(run, language):
    out = run("play", "--lang", language, "--seed", 3, typed=TO_THE_END).out
    choices = re.findall(r"^Ro\w+ \d+, turn.*?^> ", out, re.M | re.S)
    assert max(choice.count("\n") + 1 for choice in choices) <= 20  # leaving room for the news


def test_a_narrow_terminal_keeps_each_move_on_one_line(run, monkeypatch):
    monkeypatch.setenv("COLUMNS", "45")
    out = run("play", "--lang", "es", "--seed", 3, typed=TO_THE_END).out
    listed = re.findall(r"^[a-e]\) .*", out, re.M)
    assert len(listed) > 100
    assert all(re.search(r"(= \d+|rival \d+|nada cambia) *$", line) for line in listed)


def test_commands_work_at_a_pause_and_show_no_hand(run):
    out = run("play", "--two-players", typed="board\nmoves\nresign\nyes\n").out
    assert "Specials left" in out
    assert "hand:" not in out
    assert saved().outcome.reason is Ending.RESIGNATION


def test_an_untouched_match_does_not_hide_the_one_being_played(run):
    run("play", typed="a\na\n")
    assert "Your last match is unfinished" in run("play").err
    assert "--resume 1" in run("--resume").err


def test_house_rules_are_shown_as_they_can_be_typed_in_that_language(run):
    rules = "objetivo=500 puntuación=ganador quemas=no colocación=libre"
    assert rules in run("play", "--lang", "es", "--rules", rules).out


def test_help_explains_the_rules_in_force(run):
    standard = run("play", typed="help\n").out
    assert "8 + 2 + 1 = 11" in standard
    assert "may not go on the left" in standard
    assert "omega 4 2" in standard
    house = run("play", "--rules", "placement=free specials=phi target=300", typed="?\n").out
    assert "300 points" in house
    assert "may not go on the left" not in house
    assert "omega 4 2" not in house
    short = run("play", "--rules", "turns=5 ones=4 placement=mirror rounds=2", typed="?\n").out
    for words in ("turn 1 of 5", "row of 5 cards", "4 with a 1", "After 2 rounds"):
        assert words in " ".join(short.split())
    assert "may not go on the right" in short
    assert "128" not in short
    assert "A row of 255" in standard
    assert "all 1s" not in short  # four 1s cannot fill a row of five


@pytest.mark.parametrize("language", ["en", "es"])
def test_a_match_of_another_shape_is_played_coached_and_reviewed(run, data_folder, language):
    rules = "turns=5 placement=strict rounds=2"
    options = ("--level", "strong", "--rules", rules, "--seed", 1, "--lang", language)
    assert run("play", *options, typed="hint\na\n" * 40).code == 0
    [record] = (data_folder / "matches").glob("*.txt")
    assert run("replay", record, "--json").json["ending"] == "rounds"
    assert len(run("review", record, "--json").json["rounds"]) == 2


@pytest.mark.parametrize("players", [[], ["--two-players"]])
def test_a_whole_match_in_spanish_has_no_english(run, players):
    typed = "ayuda\ntodas\njugadas\nmesa\nx\n" + "b\na\n" * 400
    out = run("play", "--lang", "es", "--seed", 2, *players, typed=typed).out
    assert saved().outcome
    assert not re.search(r"\b(you|the|round|turn|pass|phi|wins|player)\b", out, re.I)


def test_the_record_of_a_match_resigned_in_mid_round_has_its_deal(run):
    run("play", "--leader", "A", typed="a\nresign\nyes\n")
    file = Slot(1).record_file
    assert read_record(file.read_bytes()).match == saved()
    assert run("review", file, "--json").json["rounds"][0]["deal"]


def test_equal_totals_are_given_as_the_reason_for_another_round(run):
    rules, extra_rounds = "specials=none turns=4 rounds=1", []
    for seed in (1, 2, 3):
        out = run(
            "play", "--level", "strong", "--rules", rules, "--seed", seed, typed=TO_THE_END
        ).out
        extra_rounds.append(saved(seed).round_number - 1)
        assert out.count("The totals are equal") == extra_rounds[-1]
    assert any(extra_rounds)
    assert run("saved").out.count(f"House rules: {rules}") == 3
    assert run("saved", "--lang", "es").out.count("turnos=4 rondas=1") == 3


def test_resigning_asks_first(run):
    run("play", typed="resign\nno\n")
    run("play", typed="resign\nyes\n")
    assert saved(1).outcome is None
    assert (saved(2).outcome.winner, saved(2).outcome.reason) == (B, Ending.RESIGNATION)
    assert re.search(r"2 .* won by Computer\n +1 .* unfinished", run("saved").out)


def test_the_screen_is_the_same_whatever_the_rival_holds(run):
    tables = {seed: table_of(seed).match.round for seed in range(40)}
    seeds = [seed for seed, round in tables.items() if round.hands[A] == "01"]
    assert len({tables[seed].hands[B] for seed in seeds}) > 1
    typed = "all\nmoves\nboard\n"
    screens = {run("play", "--seed", seed, "--leader", "A", typed=typed).out for seed in seeds}
    assert len(screens) == 1


def test_the_record_beside_a_save_hides_the_deal_of_the_round_in_play(run, data_folder):
    run("play", "--seed", 5, typed="a\n" * 15)
    rounds = read_record((data_folder / "matches" / "1.txt").read_bytes()).match.rounds
    assert [bool(round.deal) for round in rounds.values()] == [True, False]


def test_a_damaged_save_is_reported_and_left_alone(run, data_folder):
    run("play")
    run("play")
    damaged = data_folder / "matches" / "2.json"
    damaged.write_text('{"format": 1, "se')
    assert run("play", "--resume", 2).code == 2
    resumed = run("play", "--resume")
    assert "damaged" in resumed.err
    assert "--resume 1" in resumed.err
    assert damaged.read_text() == '{"format": 1, "se'


def test_when_nothing_can_be_saved_play_goes_on_and_the_record_is_printed(run, data_folder):
    data_folder.write_text("a file where the folder should be")
    result = run("play", *SHORT, "--seed", 1, typed=TO_THE_END)
    assert result.err.count("cannot be saved") == 1
    assert read_record(result.out.partition("to copy:")[2]).match.outcome


def test_two_terminals_on_one_match_do_not_overwrite_each_other():
    Slot().save(table_of(1))
    one, other = Slot(1), Slot(1)
    table, _ = one.load(), other.load()
    one.save(after(table, A, "resign"))
    other.save(after(table, B, "resign"))
    assert (saved(1).outcome.winner, saved(2).outcome.winner) == (B, A)
