"""The coach's route. `docs/coach.md` describes it."""

from typing import Literal

from fastapi import APIRouter
from fastapi.responses import JSONResponse
from pydantic import Field

from binary_matchbox.table import ask_coach

from .requests import Body, Short, TheHost

router = APIRouter(prefix="/api/v1")


class About(Body):
    record: str | None = Field(default=None, description="for hint and review")
    finished_only: bool = Field(default=False, description="for review: not the round in play")
    hand: Short | None = Field(default=None, description="for hint, if the record has no deal")
    round: int | None = Field(default=None, description="for a hint at an earlier moment")
    move: int | None = Field(default=None, description="how many of its moves had been played")
    date: Short | None = Field(default=None, description="for puzzles: the asker's, as 2025-03-01")
    name: Short | None = Field(default=None, description="for puzzle")


@router.post("/coach/{question}")
def ask(
    host: TheHost, question: Literal["hint", "review", "puzzles", "puzzle"], about: About
) -> JSONResponse:
    """Ask the coach. Nothing is stored."""
    return JSONResponse(ask_coach(question, about.model_dump(), host.strategy_for))
