"""Says what was read, and lists what was not, for the page and the terminal alike."""

from binary_matchbox.locale import Message
from binary_matchbox.playtest.played import Unread
from binary_matchbox.playtest.survey import Survey
from binary_matchbox.reporting.document import Figures
from binary_matchbox.wording import Wording


def what_was_read(wording: Wording, figures: Figures) -> str:
    keys = ("matches", "rounds")
    return ", ".join(counted(wording, f"playtest.count.{key}", figures[key]) for key in keys)


def passed_over(wording: Wording, survey: Survey) -> dict[str, list[str]]:
    """Lists by their headings. An empty one is not given."""
    lists = {
        "unreadable": [wording.tell(refusal_of(unread)) for unread in survey.unread],
        "copies": [
            wording.words(
                "playtest.copy.begins" if iscounted else "playtest.copy.same",
                file=file,
                original=original,
            )
            for file, original, iscounted in survey.copies
        ],
        "left_out": [
            counted(wording, f"playtest.left_out.{reason}", count)
            for reason, count in survey.left_out.items()
            if count
        ],
    }
    return {wording.words(f"playtest.{key}"): lines for key, lines in lists.items() if lines}


def refusal_of(unread: Unread) -> Message:
    source, cause, line = unread
    placed = Message("record.at_line", line=line, cause=cause) if line else cause
    return Message("file.refused", path=source, cause=placed)


def counted(wording: Wording, code: str, number: int) -> str:
    """A message with a plural, whose `number` has its thousands marked."""
    return wording.words(code, count=number, number=wording.figure(number, ","))
