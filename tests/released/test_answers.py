"""The server and the commands still give every key that they ever gave, with the same type."""

import pytest

from tests.released import answers
from tests.released.ledger import HOW_TO_ADD


def hold(given, promised):
    assert sorted(promised - given) == [], "these promises are broken"
    assert sorted(given - promised) == [], f"these are new: {HOW_TO_ADD}"


@pytest.fixture
def of_commands():
    return {line for line in answers.PROMISED.read() if line.startswith(answers.COMMAND)}


def test_the_server_answers_as_promised(of_commands):
    hold(answers.from_the_server(), answers.PROMISED.read() - of_commands)


def test_the_commands_answer_as_promised(of_commands):
    hold(answers.from_the_commands(), of_commands)
