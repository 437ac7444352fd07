"""The messages of a match's WebSocket. `type` tells them apart, and a client may leave it out."""

from typing import Literal, NotRequired, TypeAlias, final

from .fields import Closed, Shape, ShortText
from .matches import CommandRequest
from .online import News
from .refusals import Refusal


class GreetingMessage(Closed, total=False):
    """A greeting is the client's first message, and is answered with news."""

    type: Literal["greeting"]
    token: ShortText | None
    """Null for an onlooker."""


class CommandMessage(CommandRequest):
    """A command is answered with news to everyone once it is saved, or else with a refusal."""

    type: NotRequired[Literal["command"]]


@final  # so that mypy can tell it from a command by its keys
class PulseMessage(Closed, total=False):
    """A pulse is sent back as it came, with or without its type, to show that the socket lives."""

    type: Literal["pulse"]


class NewsMessage(News):
    """News is sent after the greeting, and then at every change."""

    type: Literal["news"]


class RefusalMessage(Shape):
    """A refusal goes only to the client whose message was not granted."""

    type: Literal["refusal"]
    refusal: Refusal


ClientMessage: TypeAlias = GreetingMessage | CommandMessage | PulseMessage
ServerMessage: TypeAlias = NewsMessage | RefusalMessage | PulseMessage
