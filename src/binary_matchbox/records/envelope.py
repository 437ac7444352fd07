"""What chat apps, mail and word processors put around the lines of a record."""

import re
from collections.abc import Iterable, Iterator

from .characters import fold, plain
from .decoding import Line
from .lookalikes import heading_like, holds_a_move
from .vocabulary import KEYWORDS, MOVE_WORDS, PLACES, RESIGNS
from .words import Words

# These patterns are for `plain` text with single spaces.
_TIME = r"\d\d?:\d\d(?::\d\d)?(?: ?[ap]\.? ?m\b\.?)?"
_DAY = r"\d{1,4}[/.-]\d\d?(?:[/.-]\d{1,4})?"
_IN_BRACKETS = r"[\[(][\w ,./-]{0,24}?\d[:.]\d\d[\w ,./:-]{0,24}[\])]"
_STAMP = re.compile(rf"(?:{_IN_BRACKETS}|(?:{_DAY},? )?{_TIME}(?: -)?(?= )) ?", re.IGNORECASE)
_SPEAKER = re.compile(r"<[^<>]{1,40}> ?|[^:]{1,60}: ?")
_BYLINE = re.compile(
    rf"(?![AB] )(?:[^ ]{{1,30}} ){{0,5}}(?:{_IN_BRACKETS}|(?:a las )?{_TIME}):?", re.IGNORECASE
)
_EDITED = re.compile(
    r" ?(?:\(edited\)|\(editado\)|<This message was edited>|<Se editó este mensaje\.?>)$"
)
_BULLETS = "\xb7\u2022\u2023\u2043\u2219\u25a0-\u25b2\u25b6-\u25ff\u27a2\u27a4\uf0a7\uf0b7"
# Quoting and bullets. `ï"?` is a byte-order mark that was read as Windows-1252.
_MARGIN = re.compile(rf"(?:[ >\ufe0f{_BULLETS}]|ï\"\?|(?:--?|[+*o]) )*")
_EMPHASIS = "*_`\"'"
_LIST_NUMBER = re.compile(r"(?:[0-9]{1,4}[.)]|\([0-9]{1,4}\)) ")
_NAME_LABEL = re.compile(r"(?:(?:player|jugadora?) )?([AB])[*_]{0,2} ?:", re.IGNORECASE)
_RULED = re.compile(r"[-=_*~\u2500-\u257f ]{3,}|```\w*")
_SIGN_OFF = re.compile(
    r"--?|_{8,}|(?:sent from|get outlook|enviado desde|obtener outlook) .*"
    r"|(?:(?:best |kind )?regards|best(?: wishes)?|cheers|thanks|thank you"
    r"|saludos|un saludo|un abrazo|gracias)(?:[,.!].*)?"
)
_MAIL_HEADER = re.compile(r"(?:from|to|subject|de|para|asunto) ?:")
_MAIL_DATE = re.compile(rf"(?:date|fecha) ?:.{{0,60}}{_TIME}")


def unwrapped(lines: Iterable[Line]) -> Iterator[tuple[Line, str]]:
    """Each line's text without quoting, a chat's stamp, a bullet, a list's number or emphasis."""
    in_a_list = False
    for line in lines:
        if name_in(line.text):  # a name may hold anything at all
            in_a_list = False
            yield line, line.text
            continue
        text = _without_stamp(_after(_MARGIN, _EDITED.sub("", line.text)))
        item = _after(_LIST_NUMBER, text)
        # Outside a list, the number before a resignation is its turn's.
        in_a_list = item != text and (_opens_a_line(item) or (in_a_list and _is_resignation(item)))
        yield line, _without_emphasis(item if in_a_list else text)


def name_in(text: str) -> tuple[str, str] | None:
    """The seat's letter and the name as it was typed, if this line gives one."""
    label = _NAME_LABEL.match(plain(text))
    return (label[1].upper(), text[label.end() :]) if label else None


def is_ruled(text: str) -> bool:
    """A line across the page, or the fence around a block of code."""
    return bool(_RULED.fullmatch(plain(text)))


def is_byline(line: str) -> bool:
    """Who wrote the next message, and when: `Noa, [25.12.2026 10:02]`."""
    return bool(_BYLINE.fullmatch(plain(line)))


def is_sign_off(text: str) -> bool:
    return bool(_SIGN_OFF.fullmatch(fold(text[:80])))


def is_mail_date(text: str, above: str) -> bool:
    """When a forwarded mail was sent, which need not be when the match was played."""
    return bool(_MAIL_DATE.match(fold(text)) and _MAIL_HEADER.match(fold(above)))


def _after(prefix: re.Pattern[str], text: str) -> str:
    found = prefix.match(plain(text))
    return text[found.end() :] if found else text


def _is_meant(text: str) -> bool:
    return holds_a_move(text) or bool(heading_like(text))


def _without_stamp(text: str) -> str:
    stamp = _STAMP.match(plain(text))
    if not stamp or _is_meant(stamp[0]):
        return text
    return _after(_MARGIN, _without_speaker(text[stamp.end() :]))


def _without_speaker(text: str) -> str:
    """`Date:` and `A:` look like speakers, and a speaker may be called Ronda."""
    message = _after(_SPEAKER, text)
    speaker = text.removesuffix(message).rstrip(": ")
    if _is_meant(speaker) or (_opens_a_line(speaker) and speaker[-1].isdecimal()):
        return text
    if _opens_a_line(_after(_MARGIN, message)) or _is_resignation(message):
        return message
    return text if _opens_a_line(text) or heading_like(text[:80]) else message


def _is_resignation(text: str) -> bool:
    return Words(text[:80]).peek(1) in RESIGNS


def _opens_a_line(text: str) -> bool:
    """It starts as a name, a heading or a turn does, and not as a player's move."""
    words = Words(text[:80])
    if name_in(_without_emphasis(text)):
        return words.peek(2) not in PLACES
    opens = words.peek() in KEYWORDS or _LIST_NUMBER.match(words.peek() + " ")
    return bool(opens) and words.peek(1) not in MOVE_WORDS


def _without_emphasis(text: str) -> str:
    """`**A: Ana**` and `**A:** Ana` lose the marks that they open with."""
    flat = plain(text)
    start = len(flat) - len(flat.lstrip(_EMPHASIS))
    if start == 0 or is_ruled(text):
        return text
    closing = flat[:start][::-1]
    end = len(flat) - start if flat.endswith(closing) else flat.find(closing, start, start + 40)
    return text[start:end] + text[end + start :] if end >= 0 else text[start:]
