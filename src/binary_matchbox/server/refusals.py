"""Every refusal has one shape: a status, a stable code, and a message in the reader's language."""

from http import HTTPStatus

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from sqlalchemy.exc import SQLAlchemyError
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection, Request
from starlette.responses import JSONResponse

from binary_matchbox.locale import Message, preferred_language
from binary_matchbox.rules import MatchboxError
from binary_matchbox.table import StaleError
from binary_matchbox.wording import Wording

from .host import ConflictError
from .hosted import NoSeatError
from .limits import LimitError
from .logs import warn_of_database

_STATUSES = {
    NoSeatError: HTTPStatus.NOT_FOUND,
    StaleError: HTTPStatus.CONFLICT,
    ConflictError: HTTPStatus.CONFLICT,
    LimitError: HTTPStatus.TOO_MANY_REQUESTS,
}
_HTTP_CODES = {
    HTTPStatus.UNAUTHORIZED: "server.no_token",
    HTTPStatus.NOT_FOUND: "server.no_route",
    HTTPStatus.METHOD_NOT_ALLOWED: "server.no_method",
    HTTPStatus.REQUEST_ENTITY_TOO_LARGE: "server.too_large",
}


def wording_for(request: HTTPConnection) -> Wording:
    return Wording(preferred_language(request.headers.get("accept-language", "").split(",")))


def refusal(request: HTTPConnection, status: int, message: Message) -> JSONResponse:
    headers = {"Retry-After": str(message.seconds)} if isinstance(message, LimitError) else None
    return JSONResponse(wording_for(request).refusal(message), status, headers)


def what_went_wrong(error: MatchboxError | SQLAlchemyError) -> Message:
    """A database's own words are for the log, and not for a player."""
    if isinstance(error, MatchboxError):
        return error
    warn_of_database(error)
    return Message("server.not_stored")


def answer_refusals(app: FastAPI) -> None:
    @app.exception_handler(MatchboxError)
    async def _refused(request: Request, error: MatchboxError) -> JSONResponse:
        return refusal(request, _STATUSES.get(type(error), 422), error)

    @app.exception_handler(RequestValidationError)
    async def _malformed(request: Request, error: RequestValidationError) -> JSONResponse:
        first = error.errors()[0]
        field = ".".join(map(str, first["loc"][1:]))[:60]
        if first["type"] == "json_invalid" or not field:
            return refusal(request, HTTPStatus.BAD_REQUEST, Message("server.not_json"))
        if first["type"] == "string_too_long":
            message = Message("server.too_long", field=field, most=first["ctx"]["max_length"])
            return refusal(request, 422, message)
        return refusal(request, 422, Message("server.bad_field", field=field))

    @app.exception_handler(HTTPException)
    async def _http(request: Request, error: HTTPException) -> JSONResponse:
        code = _HTTP_CODES.get(HTTPStatus(error.status_code), "server.not_json")
        response = refusal(request, error.status_code, Message(code))
        response.headers.update(error.headers or {})
        return response

    @app.exception_handler(SQLAlchemyError)
    async def _not_stored(request: Request, error: SQLAlchemyError) -> JSONResponse:
        return refusal(request, HTTPStatus.SERVICE_UNAVAILABLE, what_went_wrong(error))
