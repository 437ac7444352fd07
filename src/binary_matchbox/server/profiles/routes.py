"""The routes that read and change what a profile holds. `docs/api.md` describes them."""

from http import HTTPStatus

from fastapi import APIRouter
from fastapi.responses import JSONResponse

from binary_matchbox.protocol import (
    Devices,
    HeldProgress,
    HeldSeats,
    Profile,
    ProfileData,
    ProfileName,
    ProfileSecret,
    ProgressRequest,
    ProgressStamp,
    RenameRequest,
    SeatsRequest,
)
from binary_matchbox.server.infra.http.refusals import refuses

from . import names
from .dependencies import NEEDS_PROFILE, ChangeAllowed, OwnVault, Profiles, SignedIn

# Compressing a full vault would cost more than all the rest of its request.
_AS_IT_IS = {"Content-Encoding": "identity"}

router = APIRouter(prefix="/api/v1/profile", responses=NEEDS_PROFILE)


@router.post("/name", response_model=Profile, dependencies=[ChangeAllowed])
async def rename_profile(
    profiles: Profiles, visitor: SignedIn, sent: RenameRequest
) -> JSONResponse:
    """Give the profile another name. Matches keep the names that they were played under."""
    return JSONResponse((await profiles.rename(visitor, names.required(sent["name"]))).profile)


@router.post("/seats", response_model=HeldSeats, dependencies=[ChangeAllowed])
async def hold_seats(vault: OwnVault, sent: SeatsRequest) -> JSONResponse:
    """Add tickets to the profile, and get those that it holds."""
    held = await vault.add_seats(sent.get("seats", []), sent.get("known"))
    return JSONResponse(held, headers=_AS_IT_IS)


@router.get("/progress", response_model=HeldProgress)
async def read_progress(vault: OwnVault) -> JSONResponse:
    """The progress that the profile holds, which is empty at first."""
    return JSONResponse(await vault.progress(), headers=_AS_IT_IS)


@router.post(
    "/progress",
    response_model=ProgressStamp,
    responses=refuses(HTTPStatus.CONFLICT),
    dependencies=[ChangeAllowed],
)
async def hold_progress(vault: OwnVault, sent: ProgressRequest) -> JSONResponse:
    """Replace the progress, unless another device has done so since it was read."""
    stamp = await vault.replace_progress(sent["progress"], sent["replaces"])
    return JSONResponse(ProgressStamp(stamp=stamp))


@router.get("/link", response_model=ProfileSecret)
async def read_secret(visitor: SignedIn) -> JSONResponse:
    """The secret of the private link, which is `#/profile/SECRET`."""
    return JSONResponse(ProfileSecret(secret=visitor.link))


@router.post("/owner", response_model=ProfileName, responses=refuses(HTTPStatus.NOT_FOUND))
async def find_owner(profiles: Profiles, sent: ProfileSecret) -> JSONResponse:
    """Whose private link this is. It needs no cookie, and changes nothing."""
    return JSONResponse(await profiles.owner_of(sent["secret"]))


@router.get("/devices", response_model=Devices)
async def list_devices(profiles: Profiles, visitor: SignedIn) -> JSONResponse:
    """The devices that are signed in."""
    return JSONResponse(Devices(devices=await profiles.devices(visitor)))


@router.get("/data", response_model=ProfileData)
async def download_data(profiles: Profiles, visitor: SignedIn, vault: OwnVault) -> JSONResponse:
    """All that the server keeps for the profile."""
    return JSONResponse(await profiles.data(visitor, vault), headers=_AS_IT_IS)
