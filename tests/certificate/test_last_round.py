import json

import pytest

from binary_matchbox import STANDARD
from binary_matchbox.certificate import BestReply, certify_leads
from binary_matchbox.rules import PRESETS, Seat, round_rules
from binary_matchbox.strategy import Strategy, shipped
from binary_matchbox.strategy.forecast import forecast_for
from binary_matchbox.strategy.last_round import result, shipped_family
from binary_matchbox.strategy.pace import Pace
from scripts import build_families


@pytest.mark.parametrize("name", [name for name in PRESETS if name != "standard"])
def test_a_short_game_is_within_2_points_of_best_play_at_every_lead(run, name):
    ran = run("verify", "--rules", name, "--last-round", "--json")
    found = json.loads(ran.out)
    assert ran.code == 0
    assert found["shortfall"] <= 0.02
    assert len(found["leads"]) > 30
    for lead in found["leads"]:
        assert all(low <= high + 1e-9 for low, high in zip(lead["low"], lead["high"], strict=True))


def test_the_standard_game_is_too_at_a_sample_of_leads():
    family = shipped_family(STANDARD)
    found = certify_leads(family.strategy_at, [39, 40])
    assert max(one.shortfall for one in found) <= 0.02
    assert found[0].lead == -40
    assert 0.14 < found[0].low[0] <= found[0].high[0] < 0.18


def test_playing_for_points_falls_short_by_what_the_plain_certificate_finds():
    rules = PRESETS["family"]
    margin = shipped(rules)
    behind, _ = certify_leads(lambda lead: margin, [4])
    reply = BestReply(margin, payoff=lambda own, rival: result(-4, own - rival, rules))
    assert behind.low == pytest.approx([reply.least(leader) for leader in Seat])
    assert behind.shortfall > 0.02


def test_verify_tells_of_one_lead_and_refuses_rules_that_have_no_family(run):
    said = run("verify", "--rules", "kids", "--lead", "-3").out
    assert "Lead -3, going first: sure of 34.52%" in said
    assert run("solve", "--rules", "turns=4").code == 0
    assert "Only the presets" in run("verify", "--rules", "turns=4", "--last-round").err


@pytest.mark.parametrize("name", PRESETS)
def test_a_family_is_what_its_script_would_build(name):
    rules = round_rules(PRESETS[name])
    family, values = shipped_family(rules), shipped(rules).open_hand
    assert [*build_families.bands(forecast_for(values).spreads)] == family.bands
    assert Pace.sampled(values, build_families.PACE_ROUNDS) == family.pace
    band = family.bands[len(family.bands) // 3]
    rebuilt = Strategy(build_families.solved(rules, band), band.payoff(rules))
    assert rebuilt.version == family.member(band).version
