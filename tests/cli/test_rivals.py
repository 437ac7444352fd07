import pytest

from binary_matchbox.cli.commands.options import level_named
from binary_matchbox.locale import LANGUAGES, translate
from binary_matchbox.players import LADDER, Level


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_rivals_are_listed_in_order_with_their_habits(run, language):
    shown = " ".join(run("rivals", "--lang", language).out.split())
    places = [shown.index(translate(language, f"rival.{level}.habit")) for level in LADDER]
    assert places == sorted(places)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("kind", ["level", "rival"])
def test_a_level_is_chosen_by_any_name_that_is_shown(language, kind):
    assert [level_named(translate(language, f"{kind}.{level}")) for level in Level] == list(Level)


def test_a_match_against_a_new_rival_is_saved_and_resumed(run):
    assert run("play", "--level", "piña", "--rules", "quick", "--leader", "B").code == 0
    assert "pinecone" in run("play", "--resume").out
