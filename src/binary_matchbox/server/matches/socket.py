"""A match's news and a seat's commands over one WebSocket. `docs/api.md` describes it."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import TypeAdapter, ValidationError
from sqlalchemy.exc import SQLAlchemyError

from binary_matchbox.locale import Message
from binary_matchbox.operations.matches import command
from binary_matchbox.protocol import CommandMessage, GreetingMessage, PulseMessage, ServerMessage
from binary_matchbox.protocol.encoding import encode, merged
from binary_matchbox.rules import MatchboxError
from binary_matchbox.server.infra.http.computing import with_values
from binary_matchbox.server.infra.http.refusals import refusal_message, what_went_wrong

from .following import Follower, following
from .service import MatchService

GREETING_SECONDS = 10.0

_GREETING = TypeAdapter(GreetingMessage)
_AFTER_GREETING = TypeAdapter[CommandMessage | PulseMessage](CommandMessage | PulseMessage)

router = APIRouter(prefix="/api/v1")


@router.websocket("/matches/{match_id}/news")
async def stay_in_touch(socket: WebSocket, match_id: str) -> None:
    """The token is the first message, since a URL would reach the logs of any proxy."""
    matches: MatchService = socket.app.state.matches
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            async with asyncio.timeout(GREETING_SECONDS):
                token = _GREETING.validate_json(await _receive(socket)).get("token")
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
        await socket.send_text(merged('{"type":"news"}', await follower.news()))


async def _listen(socket: WebSocket, follower: Follower) -> None:
    """A command that is granted needs no answer: everyone gets the news, once it is saved."""
    while True:
        sent = _AFTER_GREETING.validate_json(await _receive(socket))
        if "command" not in sent:
            await _send(socket, sent)
            continue
        try:
            await _act(socket, follower, sent)
        except (MatchboxError, SQLAlchemyError) as error:
            await _refuse(socket, what_went_wrong(error))


async def _act(socket: WebSocket, follower: Follower, sent: CommandMessage) -> None:
    match_id, token = follower.match_id, follower.token or ""
    await with_values(socket, lambda _: follower.matches.act(match_id, token, command, sent))


async def _receive(socket: WebSocket) -> str:
    event = await socket.receive()
    if event["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return event.get("text") or ""


async def _refuse(socket: WebSocket, message: Message) -> None:
    await _send(socket, refusal_message(socket, message))


async def _send(socket: WebSocket, message: ServerMessage) -> None:
    await socket.send_text(encode(message))
