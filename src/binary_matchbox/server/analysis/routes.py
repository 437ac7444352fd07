"""The routes that work something out from what they are sent, and store nothing."""

import datetime
from contextlib import suppress
from functools import partial
from typing import Literal

from fastapi import APIRouter, Request, Response
from pydantic import Field

from binary_matchbox.records import read_rules
from binary_matchbox.rules import MatchboxError
from binary_matchbox.server.infra.http.computing import compute_json
from binary_matchbox.server.infra.http.requests import Body, Names, Short
from binary_matchbox.server.infra.workers.pool import QUICK, SLOW, Workers
from binary_matchbox.table import Strategies, ask_coach
from binary_matchbox.table.scorekeeping import score_report

from .work import load_the_coach, replay_of

router = APIRouter(prefix="/api/v1")


class About(Body):
    record: str | None = Field(default=None, description="for hint and review")
    finished_only: bool = Field(default=False, description="for review: not the round in play")
    hand: Short | None = Field(default=None, description="for hint, if the record has no deal")
    round: int | None = Field(default=None, description="for a hint at an earlier moment")
    move: int | None = Field(default=None, description="how many of its moves had been played")
    date: Short | None = Field(default=None, description="for puzzles: the asker's, as 2025-03-01")
    name: Short | None = Field(default=None, description="for puzzle")


class Sheet(Body):
    rules: Short = ""
    names: Names = Names()
    date: datetime.date | None = None
    entries: list[Short] = Field(default=[], max_length=5000)


@router.post("/coach/{question}")
async def ask(
    request: Request, question: Literal["hint", "review", "puzzles", "puzzle"], about: About
) -> Response:
    """Ask the coach. Nothing is stored."""
    lane, strategies = SLOW if question == "review" else QUICK, request.app.state.strategy_for
    return await compute_json(request, lane, ask_coach, question, about.model_dump(), strategies)


@router.post("/replays")
async def read_replay(request: Request) -> Response:
    """Check the record that is the request's body, and give every move of it."""
    return await compute_json(request, QUICK, replay_of, await request.body())


@router.post("/scores")
async def keep_score(request: Request, sheet: Sheet) -> Response:
    """How a match with real cards stands after these entries."""
    rules, names = read_rules(sheet.rules), (sheet.names.A, sheet.names.B)
    return await compute_json(request, QUICK, score_report, sheet.entries, rules, names, sheet.date)


async def warm_up(workers: Workers, strategy_for: Strategies) -> None:
    """Starts the quick worker and loads its strategy, so that the first hint need not wait."""
    with suppress(MatchboxError):
        await workers.run(QUICK, "", partial(load_the_coach, strategy_for))
