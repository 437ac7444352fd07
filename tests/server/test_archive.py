"""`playtest` and `export` read a database that is being served."""

from binary_matchbox.server.matches.archive import every_match
from tests.server.clients import befriend, invite, start


def test_reading_sees_one_moment_and_holds_nobody_up(
    on_each_database, database, http, run, tmp_path
):
    invite(http)
    (seat,) = start(http, level="random", leader="A")
    befriend(http, leader="A")[0].play_on()
    reading = every_match(database, lambda done: None)
    first = next(reading)
    seat.play_on()
    invite(http)
    assert sorted(its.is_invitation for its in (first, *reading)) == [False, False, True]

    figures = run("playtest", "--database", database, "--json").json
    assert (figures["matches"], figures["left_out"]["invitations"]) == (2, 2)
    assert set(figures["rule_sets"][0]["people"]) == {"between_people", "against_computer"}
    assert (
        run("export", "--database", database, "--out", tmp_path / "out", "--json").json[
            "unfinished"
        ]
        == 4
    )
