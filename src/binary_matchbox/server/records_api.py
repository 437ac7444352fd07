"""The routes that work something out from what they are sent, and store nothing."""

import datetime

from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse
from pydantic import Field

from binary_matchbox.records import read_record, read_rules
from binary_matchbox.table import replay_report
from binary_matchbox.table.scorekeeping import score_report

from .requests import Body, Names, Short

router = APIRouter(prefix="/api/v1")


class Sheet(Body):
    rules: Short = ""
    names: Names = Names()
    date: datetime.date | None = None
    entries: list[Short] = Field(default=[], max_length=5000)


@router.post("/replays")
async def read_replay(request: Request) -> JSONResponse:
    """Check the record that is the request's body, and give every move of it."""
    data = await request.body()
    return await run_in_threadpool(lambda: JSONResponse(replay_report(read_record(data))))


@router.post("/scores")
def keep_score(sheet: Sheet) -> JSONResponse:
    """How a match with real cards stands after these entries."""
    names = sheet.names.A, sheet.names.B
    return JSONResponse(score_report(sheet.entries, read_rules(sheet.rules), names, sheet.date))
