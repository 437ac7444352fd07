"""The routes that set or remove a device's cookie. `cookies.py` says why their paths are flat."""

from http import HTTPStatus

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse

from binary_matchbox.protocol import (
    Empty,
    Profile,
    ProfileRequest,
    ProfileStatus,
    RenewalRequest,
    SignInRequest,
    SignOutRequest,
)
from binary_matchbox.records.record import short_name
from binary_matchbox.rules import MatchboxError
from binary_matchbox.server.infra.http.refusals import refuses
from binary_matchbox.server.infra.identifiers import new_token
from binary_matchbox.server.infra.limits import address_of

from .cookies import secrets_in, set_cookie
from .dependencies import NEEDS_PROFILE, ChangeAllowed, MaybeSignedIn, Profiles, vault_of
from .labels import label_of
from .sealing import device_secret
from .service import ProfileService
from .visitor import NoProfileError

router = APIRouter(prefix="/api/v1")


@router.post("/profile", response_model=ProfileStatus)
async def find_profile(
    request: Request, profiles: Profiles, visitor: MaybeSignedIn, sent: ProfileRequest | None = None
) -> JSONResponse:
    """The device's profile, which is made if that is asked. Once a day, it renews the cookie."""
    sent = sent or {}
    secret, name = (
        device_secret(sent.get("key") or new_token()),
        short_name(sent.get("name", "")),
    )
    lacks_cookie = visitor is None
    visitor = visitor or await profiles.visitor([secret])
    if not visitor and sent.get("make"):
        request.app.state.usage.new_profiles.take(address_of(request.client))
        visitor = await profiles.create(secret, name, _label(request))
    if visitor and name and not visitor.name:
        visitor = await profiles.rename(visitor, name)
    status = ProfileStatus(
        profile=visitor.profile if visitor else None, key_is_spent=secret in secrets_in(request)
    )
    if visitor and (await profiles.note_visit(visitor) or lacks_cookie):
        return await _with_cookie(request, profiles, status, visitor.secret)
    return JSONResponse(status)


@router.post(
    "/profile-sign-in",
    response_model=Profile,
    responses=refuses(HTTPStatus.NOT_FOUND, HTTPStatus.CONFLICT),
    dependencies=[ChangeAllowed],
)
async def sign_in(
    request: Request, profiles: Profiles, was: MaybeSignedIn, sent: SignInRequest
) -> JSONResponse:
    """Use the profile of a private link on this device, which leaves any other that it had."""
    secret = device_secret(sent["key"])
    visitor = await profiles.sign_in(sent["secret"], secret, _label(request), was)
    return await _with_cookie(request, profiles, visitor.profile, visitor.secret)


@router.post(
    "/profile-sign-out", response_model=Empty, responses=NEEDS_PROFILE, dependencies=[ChangeAllowed]
)
async def sign_out(
    request: Request, profiles: Profiles, visitor: MaybeSignedIn, sent: SignOutRequest | None = None
) -> JSONResponse:
    """Sign out this device, or another of its profile. Seat tokens that it has still work."""
    device_id = (sent or {}).get("device")
    if not visitor:
        if device_id:
            raise NoProfileError
        return JSONResponse(Empty())
    await profiles.sign_out(visitor, device_id or visitor.device_id)
    if device_id in (None, visitor.device_id):
        return await _with_cookie(request, profiles, Empty(), "")
    return JSONResponse(Empty())


@router.post(
    "/profile-renewal",
    response_model=Profile,
    responses=NEEDS_PROFILE | refuses(HTTPStatus.CONFLICT),
    dependencies=[ChangeAllowed],
)
async def renew_secret(
    request: Request, profiles: Profiles, visitor: MaybeSignedIn, sent: RenewalRequest
) -> JSONResponse:
    """Replace the private link and this device's cookie, and sign out every other device."""
    secret = device_secret(sent["key"])
    renewed = await profiles.visitor([secret])
    if renewed and visitor and renewed.id != visitor.id:
        raise MatchboxError("profile.spent_key")
    if not renewed:
        if not visitor:
            raise NoProfileError
        vault = vault_of(request, profiles, visitor)
        renewed = await profiles.renew(visitor, vault, secret, _label(request))
    return await _with_cookie(request, profiles, renewed.profile, secret)


@router.post("/profile-deletion", response_model=Empty, dependencies=[ChangeAllowed])
async def delete_profile(
    request: Request, profiles: Profiles, visitor: MaybeSignedIn
) -> JSONResponse:
    """Delete the device's profile, if it has one, with all that it holds. Matches are kept."""
    if not visitor:
        return JSONResponse(Empty())
    await profiles.delete(visitor)
    return await _with_cookie(request, profiles, Empty(), "")


def _label(request: Request) -> str:
    return label_of(request.headers.get("user-agent", ""))


async def _with_cookie(
    request: Request, profiles: ProfileService, answer: object, secret: str
) -> JSONResponse:
    response = JSONResponse(answer)
    set_cookie(request, response, await profiles.cookie_name(), secret)
    return response
