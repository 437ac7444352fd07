"""The parts of a request that several routes share."""

from http import HTTPStatus
from typing import Annotated

from fastapi import Depends, HTTPException, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel, ConfigDict, Field

from binary_matchbox.wording import LONGEST_NAME

from .host import Host

Short = Annotated[str, Field(max_length=200)]
Name = Annotated[str, Field(max_length=LONGEST_NAME)]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Names(Body):
    A: Name = ""
    B: Name = ""


class Command(Body):
    command: Short = Field(description="a move in record notation, next_round, help or resign")
    version: int = Field(description="of the report that this answers", strict=True)


async def _host(request: Request) -> Host:
    host: Host = request.app.state.host
    return host


async def _any_token(
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
) -> str | None:
    return bearer.credentials if bearer else None


TheHost = Annotated[Host, Depends(_host)]
AnyToken = Annotated[str | None, Depends(_any_token)]


async def _token(token: AnyToken) -> str:
    if token is None:
        raise HTTPException(HTTPStatus.UNAUTHORIZED, headers={"WWW-Authenticate": "Bearer"})
    return token


Token = Annotated[str, Depends(_token)]
