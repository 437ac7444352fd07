"""What a route asks FastAPI for, to know whose profile a request comes from.

A route that changes anything must be a POST: `OriginCheck` then keeps other sites from using it.
"""

from http import HTTPStatus
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from binary_matchbox.server.infra.http.refusals import refuses
from binary_matchbox.server.infra.limits import Usage, address_of

from .cookies import secrets_in
from .service import ProfileService
from .vault import Vault
from .visitor import NoProfileError, Visitor

NEEDS_PROFILE = refuses(HTTPStatus.UNAUTHORIZED)
"""The `responses` of a route that takes `SignedIn`."""


async def _service(request: HTTPConnection) -> ProfileService:
    profiles: ProfileService = request.app.state.profiles
    return profiles


Profiles = Annotated[ProfileService, Depends(_service)]


async def _visitor(request: HTTPConnection, profiles: Profiles) -> Visitor | None:
    return await profiles.visitor(secrets_in(request))


MaybeSignedIn = Annotated[Visitor | None, Depends(_visitor)]


async def _required_visitor(visitor: MaybeSignedIn) -> Visitor:
    if visitor is None:
        raise NoProfileError
    return visitor


SignedIn = Annotated[Visitor, Depends(_required_visitor)]
"""Has the profile's `id` and `name`. Without a profile, the request is refused."""


def vault_of(request: HTTPConnection, profiles: ProfileService, visitor: Visitor) -> Vault:
    usage: Usage = request.app.state.usage
    address = address_of(request.client)
    return Vault(profiles.store, visitor, lambda size: usage.profile_bytes.take(address, size))


async def _vault(request: HTTPConnection, profiles: Profiles, visitor: SignedIn) -> Vault:
    return vault_of(request, profiles, visitor)


async def allow_change(request: HTTPConnection) -> None:
    usage: Usage = request.app.state.usage
    usage.profile_changes.take(address_of(request.client))


OwnVault = Annotated[Vault, Depends(_vault)]
ChangeAllowed = Depends(allow_change)
