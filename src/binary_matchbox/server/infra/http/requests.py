"""The parts of a request that several features share."""

from http import HTTPStatus
from typing import Annotated

from fastapi import Depends, HTTPException
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel, ConfigDict, Field

from binary_matchbox.wording import LONGEST_NAME

Short = Annotated[str, Field(max_length=200)]
Name = Annotated[str, Field(max_length=LONGEST_NAME)]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Names(Body):
    A: Name = ""
    B: Name = ""


async def _any_token(
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
) -> str | None:
    return bearer.credentials if bearer else None


AnyToken = Annotated[str | None, Depends(_any_token)]


async def _token(token: AnyToken) -> str:
    if token is None:
        raise HTTPException(HTTPStatus.UNAUTHORIZED, headers={"WWW-Authenticate": "Bearer"})
    return token


Token = Annotated[str, Depends(_token)]
