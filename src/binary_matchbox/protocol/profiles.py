"""A profile: a name, the devices that are signed in to it, and what it holds for them."""

from typing import Annotated, NotRequired, TypeAlias

from .fields import Closed, Limit, Name, Shape

LONGEST_PROGRESS = 600_000

_Word: TypeAlias = Annotated[str, Limit(pattern=r"^[A-Za-z0-9_-]{1,100}$")]
_Key: TypeAlias = Annotated[str, Limit(min_length=32, max_length=200)]


class ProfileRequest(Closed, total=False):
    """This asks which profile the device has, and may make one."""

    key: _Key
    """A random secret, from which the device's next cookie is made. If an answer that set the
    cookie is lost, asking with the same key sets it again."""
    make: bool
    """Whether to make a profile if the device has none."""
    name: Name
    """For a profile that has no name yet."""


class ProfileName(Shape):
    """This is who a profile is."""

    id: str
    name: str
    """Empty until one is given."""


class Profile(ProfileName):
    """This is a profile, with stamps that tell whether what it holds has changed."""

    seats_stamp: str
    progress_stamp: str


class ProfileStatus(Shape):
    """This says which profile a device has."""

    profile: Profile | None
    key_is_spent: bool
    """True once the cookie that was made from the key has come back. Forget that key."""


class RenameRequest(Closed):
    """This gives a profile another name."""

    name: Name


class HeldTokens(Closed, total=False):
    """These are the tokens of one match's seats."""

    A: _Word
    B: _Word


class HeldSeat(Closed):
    """This is a ticket that a profile holds. The server does not check it against the match."""

    id: _Word
    tokens: HeldTokens
    notes: NotRequired[Annotated[str, Limit(max_length=1000)]]
    """Whatever else the client keeps about the match."""


class SeatsRequest(Closed, total=False):
    """This hands tickets to a profile, and asks for those that it holds."""

    seats: Annotated[list[HeldSeat], Limit(max_length=100)]
    """From the latest. A ticket that is held already keeps its tokens, and takes the new notes."""
    known: _Word | None
    """The stamp of the last answer."""


class HeldSeats(Shape):
    """These are the tickets that a profile holds."""

    stamp: str
    seats: list[HeldSeat] | None
    """From the latest. Null if nothing but this request has changed them since `known`."""


class ProgressRequest(Closed):
    """This replaces the progress that a profile holds."""

    progress: Annotated[str, Limit(max_length=LONGEST_PROGRESS)]
    replaces: _Word
    """The stamp of the progress that this one includes. Any other is refused."""


class ProgressStamp(Shape):
    """This tells one state of a profile's progress from any other."""

    stamp: str


class HeldProgress(ProgressStamp):
    """This is the journey and the rest of a player's progress, as their client wrote it."""

    progress: str


class ProfileSecret(Closed):
    """This is the secret of a profile's private link."""

    secret: _Word


class RenewalRequest(Closed):
    """This asks for a new cookie."""

    key: _Key
    """A new random secret. Asking again with the same key changes nothing more."""


class SignInRequest(RenewalRequest):
    """This asks for the device to use the profile of a private link."""

    secret: _Word


class SignOutRequest(Closed, total=False):
    """This names the device to sign out."""

    device: _Word
    """If it is left out, the one that asks."""


class Device(Shape):
    """A device is a browser that is signed in to a profile."""

    id: str
    label: str
    """Its browser and system, such as `Firefox · Android`. Empty if neither is known."""
    added_at: str
    seen_at: str
    """It is brought up to date once a day."""
    is_this: bool


class Devices(Shape):
    """These are a profile's devices, from the one that was seen last."""

    devices: list[Device]


class ProfileData(ProfileName, Devices):
    """This is all that the server keeps for a profile, other than its secrets."""

    created_at: str
    seen_at: str
    seats: list[HeldSeat]
    progress: str
    features: dict[str, object]
    """What other parts of the game keep about it, by their names."""
