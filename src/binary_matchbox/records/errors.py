"""What can go wrong in reading."""

from binary_matchbox.rules import MatchboxError, Pair


class UnreadableError(MatchboxError):
    """Text is not in the format. Whether a readable move is legal is a separate question."""


class RecordError(MatchboxError):
    """A record is refused. `line` counts from 1, and is None when the whole file is at fault."""

    def __init__(self, cause: MatchboxError, line: int | None, names: Pair[str]) -> None:
        super().__init__("record.at_line" if line else "record.whole", cause=cause, line=line)
        self.names = names  # as far as they were read, so that the cause can use them
        self.cause = cause
        self.line = line
