"""The token that a request may carry."""

from http import HTTPStatus
from typing import Annotated

from fastapi import Depends, HTTPException, Request
from fastapi.openapi.models import HTTPBearer
from fastapi.security.base import SecurityBase
from fastapi.security.utils import get_authorization_scheme_param


class Bearer(SecurityBase):
    """This hands a route the token of `Authorization: Bearer`, and tells OpenAPI that it does.

    FastAPI's own would need two more dependencies around it, and each costs every move some time.
    """

    def __init__(self, scheme_name: str, *, is_required: bool) -> None:
        self.model = HTTPBearer(description="The token that holds a seat.")
        self.scheme_name, self._is_required = scheme_name, is_required

    async def __call__(self, request: Request) -> str | None:
        scheme, token = get_authorization_scheme_param(request.headers.get("authorization"))
        if token and scheme.lower() == "bearer":
            return token
        if self._is_required:
            raise HTTPException(HTTPStatus.UNAUTHORIZED, headers={"WWW-Authenticate": "Bearer"})
        return None


REQUIRED_BEARER = Bearer("HTTPBearer", is_required=True)
OPTIONAL_BEARER = Bearer("OptionalBearer", is_required=False)

Token = Annotated[str, Depends(REQUIRED_BEARER)]
OptionalToken = Annotated[str | None, Depends(OPTIONAL_BEARER)]
