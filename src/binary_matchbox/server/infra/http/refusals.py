"""Every refusal has one shape: a status, a stable code, and a message in the reader's language."""

from http import HTTPStatus
from typing import Any

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from sqlalchemy.exc import SQLAlchemyError
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection, Request
from starlette.responses import JSONResponse

from binary_matchbox.locale import Message, accepted_language
from binary_matchbox.protocol import RefusalMessage
from binary_matchbox.rules import MatchboxError
from binary_matchbox.server.infra.database.engine import log_failure
from binary_matchbox.server.infra.limits import LimitError
from binary_matchbox.wording import Wording

MEANINGS = {
    HTTPStatus.BAD_REQUEST: "The body is not a JSON object.",
    HTTPStatus.UNAUTHORIZED: "There is no token, or no profile's cookie.",
    HTTPStatus.FORBIDDEN: "The `Host` or the `Origin` is not allowed.",
    HTTPStatus.NOT_FOUND: "There is no such thing, or the token is not for it.",
    HTTPStatus.REQUEST_TIMEOUT: "The body took too long to arrive.",
    HTTPStatus.CONFLICT: "The version is out of date, the seat is taken, or it is too early.",
    HTTPStatus.REQUEST_ENTITY_TOO_LARGE: "The body is over 1 MB, or has over 10,000 values.",
    HTTPStatus.UNPROCESSABLE_ENTITY: "A field, a move, a record or a house rule is wrong.",
    HTTPStatus.TOO_MANY_REQUESTS: "A limit is reached.",
    HTTPStatus.NOT_IMPLEMENTED: "This server has no Typst, so it cannot print.",
    HTTPStatus.SERVICE_UNAVAILABLE: "Something failed, is stopping, or is not ready yet.",
}
# By a refusal's code, or by its first word. Any other refusal is a 422.
_STATUSES: dict[str, int] = {
    "server.not_json": HTTPStatus.BAD_REQUEST,
    "server.no_token": HTTPStatus.UNAUTHORIZED,
    "server.bad_host": HTTPStatus.FORBIDDEN,
    "server.bad_origin": HTTPStatus.FORBIDDEN,
    "server.no_route": HTTPStatus.NOT_FOUND,
    "server.no_seat": HTTPStatus.NOT_FOUND,
    "server.no_method": HTTPStatus.METHOD_NOT_ALLOWED,
    "server.too_slow": HTTPStatus.REQUEST_TIMEOUT,
    "table": HTTPStatus.CONFLICT,
    "invitation": HTTPStatus.CONFLICT,
    "room": HTTPStatus.CONFLICT,
    "room.unknown": HTTPStatus.NOT_FOUND,
    "room.not_yours": HTTPStatus.NOT_FOUND,
    "room.bad_passcode": HTTPStatus.NOT_FOUND,
    "server.too_large": HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
    "server.too_many_values": HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
    "profile.none": HTTPStatus.UNAUTHORIZED,
    "profile.bad_link": HTTPStatus.NOT_FOUND,
    "profile.stale": HTTPStatus.CONFLICT,
    "profile.spent_key": HTTPStatus.CONFLICT,
    "rating.off": HTTPStatus.NOT_FOUND,
    "phrase.not_here": HTTPStatus.CONFLICT,
    "limit": HTTPStatus.TOO_MANY_REQUESTS,
    "print.no_typst": HTTPStatus.NOT_IMPLEMENTED,
    "server.not_stored": HTTPStatus.SERVICE_UNAVAILABLE,
    "server.studying": HTTPStatus.SERVICE_UNAVAILABLE,
    "server.stopping": HTTPStatus.SERVICE_UNAVAILABLE,
    "server.worker_died": HTTPStatus.SERVICE_UNAVAILABLE,
}
_FRAMEWORK_CODES: dict[int, str] = {
    HTTPStatus.UNAUTHORIZED: "server.no_token",
    HTTPStatus.NOT_FOUND: "server.no_route",
    HTTPStatus.METHOD_NOT_ALLOWED: "server.no_method",
}


def refuses(*statuses: HTTPStatus) -> dict[int | str, dict[str, Any]]:
    """A route's `responses`, for the refusals that `openapi.py` cannot tell from what it takes."""
    return {status.value: {} for status in statuses}


def wording_for(request: HTTPConnection) -> Wording:
    return Wording(accepted_language(request.headers.get("accept-language", "")))


def refusal(request: HTTPConnection, message: Message) -> JSONResponse:
    status = _STATUSES.get(message.code) or _STATUSES.get(message.code.partition(".")[0], 422)
    headers = {"Retry-After": str(message.seconds)} if isinstance(message, LimitError) else None
    return JSONResponse(wording_for(request).refusal(message), status, headers)


def refusal_message(socket: HTTPConnection, message: Message) -> RefusalMessage:
    return {"type": "refusal", "refusal": wording_for(socket).refusal(message)}


def what_went_wrong(error: MatchboxError | SQLAlchemyError) -> Message:
    """A database's own words are for the log, and not for a player."""
    if isinstance(error, MatchboxError):
        return error
    log_failure(error)
    return Message("server.not_stored")


def answer_refusals(app: FastAPI) -> None:
    @app.exception_handler(MatchboxError)
    @app.exception_handler(SQLAlchemyError)
    async def _refused(request: Request, error: MatchboxError | SQLAlchemyError) -> JSONResponse:
        return refusal(request, what_went_wrong(error))

    @app.exception_handler(RequestValidationError)
    async def _malformed(request: Request, error: RequestValidationError) -> JSONResponse:
        first = error.errors()[0]
        field = ".".join(map(str, first["loc"][1:]))[:60]
        if first["type"] == "json_invalid" or not field:
            return refusal(request, Message("server.not_json"))
        if first["type"] == "string_too_long":
            most = first["ctx"]["max_length"]
            return refusal(request, Message("server.too_long", field=field, most=most))
        return refusal(request, Message("server.bad_field", field=field))

    @app.exception_handler(HTTPException)
    async def _http(request: Request, error: HTTPException) -> JSONResponse:
        code = _FRAMEWORK_CODES.get(error.status_code, "server.not_json")
        response = refusal(request, Message(code))
        response.headers.update(error.headers or {})
        return response
