"""A match's news and a seat's commands over one WebSocket. `docs/api.md` describes it."""

import asyncio
import json
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError
from sqlalchemy.exc import SQLAlchemyError

from binary_matchbox.locale import Message
from binary_matchbox.rules import MatchboxError
from binary_matchbox.server.infra.http.refusals import what_went_wrong, wording_for
from binary_matchbox.server.infra.http.requests import Body, Short
from binary_matchbox.table import Json

from .following import Follower, following
from .routes import Command
from .service import MatchService

GREETING_SECONDS = 10.0

router = APIRouter(prefix="/api/v1")


class Greeting(Body):
    token: Short | None = None


@router.websocket("/matches/{match_id}/news")
async def stay_in_touch(socket: WebSocket, match_id: str) -> None:
    """The token is the first message, since a URL would reach the logs of any proxy."""
    matches: MatchService = socket.app.state.matches
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            async with asyncio.timeout(GREETING_SECONDS):
                token = Greeting.model_validate_json(await _receive(socket)).token
            async with following(matches, match_id, token) as follower:
                await _converse(socket, follower)
        except (MatchboxError, SQLAlchemyError) as error:
            await _refuse(socket, what_went_wrong(error))
        except (ValidationError, TimeoutError):
            await _refuse(socket, Message("server.bad_message"))
        await socket.close()


async def _converse(socket: WebSocket, follower: Follower) -> None:
    """Sends news and takes commands, until either of the two ends or fails."""
    tasks = [
        asyncio.create_task(_tell(socket, follower)),
        asyncio.create_task(_listen(socket, follower)),
    ]
    try:
        await next(asyncio.as_completed(tasks))
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


async def _tell(socket: WebSocket, follower: Follower) -> None:
    while not follower.matches.services.pubsub.is_closed:
        await _send(socket, await follower.news())


async def _listen(socket: WebSocket, follower: Follower) -> None:
    """A command that is obeyed needs no answer: everyone gets the news, once it is saved."""
    while True:
        text = await _receive(socket)
        if text == "{}":
            await _send(socket, {})
            continue
        sent = Command.model_validate_json(text)
        try:
            await follower.matches.command(
                follower.match_id, follower.token or "", sent.command, sent.version
            )
        except (MatchboxError, SQLAlchemyError) as error:
            await _refuse(socket, what_went_wrong(error))


async def _receive(socket: WebSocket) -> str:
    event = await socket.receive()
    if event["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return event.get("text") or ""


async def _refuse(socket: WebSocket, message: Message) -> None:
    await _send(socket, {"refusal": wording_for(socket).refusal(message)})


async def _send(socket: WebSocket, message: Json) -> None:
    await socket.send_text(json.dumps(message, separators=(",", ":")))
