import json
import shutil

from binary_matchbox import STANDARD
from binary_matchbox.offline import engine
from binary_matchbox.offline.engine import answer
from binary_matchbox.players import Level
from binary_matchbox.strategy import forecast, last_round, library
from tests.records.test_limits import ties

SETUP = {"level": "strong", "rules": "", "leader": "A", "names": {"A": "", "B": ""}}


def ask(name, /, **request):
    return json.loads(answer(name, json.dumps(request), "en"))


def replay(record, language="en"):
    return json.loads(answer("replays", json.dumps(list(record)), language))


def test_a_command_gives_what_to_store_and_acts_once():
    saved = ask("start", seed="1", setup=SETUP)["value"]["saved"]
    move = ask("report", saved=saved, seat="A")["value"]["choices"]["moves"][0]["notation"]
    after = ask("command", saved=saved, seat="A", command=move, version=1)["value"]
    assert after["report"] == ask("report", saved=after["saved"], seat="A")["value"]
    again = ask("command", saved=after["saved"], seat="A", command=move, version=1)
    assert again["refusal"]["code"] == "table.stale"


def test_an_export_hides_the_deal_of_the_round_in_play():
    saved = ask("start", seed="1", setup=SETUP)["value"]["saved"]
    assert "deal" in saved
    assert ask("record", saved=saved, seat="A")["value"].endswith("\n\nRound 1, A leads\n")


def test_unsolved_house_rules_leave_out_perfect_and_name_no_command():
    assert set(Level) - set(ask("levels", rules="burns=no")["value"]["levels"]) == {"perfect"}
    assert len(ask("levels", rules="target=100")["value"]["levels"]) == len(Level)
    refusal = ask("start", seed="1", setup=SETUP | {"rules": "burns=no", "level": "perfect"})[
        "refusal"
    ]
    assert refusal["code"] == "strategy.not_shipped"
    assert ask("levels", rules="burns=no")["value"]["message"] == refusal["message"]


def test_the_values_of_house_rules_are_worked_out_with_progress():
    library._kept.clear()
    forecast._kept.clear()
    done, question = [], {"record": "Rules: turns=5 burns=no\nRound 1", "hand": "01"}
    advice = json.loads(answer("coach/hint", json.dumps(question), "en", done.append))["value"]
    assert (len(advice["hints"]), advice["geometry"]["full_row"]) == (2, 31)
    assert 0 < done[0] < done[-1] == 1
    assert done.count(1) == 2  # the open-hand values, and then the forecast


def test_a_record_is_read_from_its_bytes_and_refused_in_the_readers_language():
    record = "A: Iñaki\nRound 1\n1. A R1, B R1\n2. A L1".encode("utf-16")
    assert replay(record[:-16])["value"]["names"]["A"] == "Iñaki"
    refusal = replay(record, "es")["refusal"]
    assert refusal["code"] == "illegal.restriction"
    assert refusal["message"].startswith("línea 4")


def test_a_record_may_have_as_many_rounds_as_on_the_server():
    assert len(replay(ties(100).encode())["value"]["rounds"]) == 100
    assert replay(ties(101).encode())["refusal"]["code"] == "record.too_many_rounds"


def test_a_damaged_save_is_refused():
    assert ask("report", saved="{", seat="A")["refusal"]["code"] == "save.damaged"


def test_a_file_for_the_last_round_is_asked_for_when_it_is_needed(tmp_path, monkeypatch):
    whole = last_round.shipped_family(STANDARD)
    (tmp_path / "standard").mkdir()
    shutil.copy(whole.folder / last_round.INDEX, tmp_path / "standard")
    monkeypatch.setitem(last_round.FOLDERS, STANDARD, tmp_path / "standard")
    monkeypatch.setattr(engine, "FAMILIES", tmp_path)
    setup = SETUP | {"level": "perfect", "leader": "B"}
    assert ask("start", seed="1", setup=setup)["value"]

    last, name = setup | {"rules": "rounds=1"}, whole.band_at(0).file_name
    for contents in (b"<html>Not found", (whole.folder / name).read_bytes()):
        assert ask("start", seed="1", setup=last) == {"needs": f"standard/{name}"}
        ask("supply", name=f"standard/{name}", contents=list(contents))
    assert ask("start", seed="1", setup=last)["value"]
