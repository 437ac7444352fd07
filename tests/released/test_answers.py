"""The server and the commands still give every key that they ever gave, with the same type."""

import pytest

from tests.released import answers
from tests.released.command_tour import RUNS, SOLVER_RUNS
from tests.released.ledger import HOW_TO_ADD


def hold(given, promised):
    assert sorted(promised - given) == [], "these promises are broken"
    assert sorted(given - promised) == [], f"these are new: {HOW_TO_ADD}"


@pytest.fixture
def of_commands():
    return {line for line in answers.PROMISED.read() if line.startswith(answers.COMMAND)}


@pytest.fixture
def of_the_solver(of_commands):
    names = {line.split()[0] for line, _ in SOLVER_RUNS}
    return {line for line in of_commands if line.split()[1] in names}


def test_the_server_answers_as_promised(of_commands):
    hold(answers.from_the_server(), answers.PROMISED.read() - of_commands)


def test_the_commands_answer_as_promised(of_commands, of_the_solver):
    hold(answers.from_the_commands(RUNS), of_commands - of_the_solver)


@pytest.mark.solver
def test_the_commands_that_solve_answer_as_promised(of_the_solver):
    hold(answers.from_the_commands(SOLVER_RUNS), of_the_solver)
