"""The strategy file: a line of JSON, and then columns of whole numbers, compressed together."""

from __future__ import annotations

import json
import struct
import sys
import zlib
from array import array
from collections.abc import Callable, Sequence
from hashlib import sha256
from itertools import accumulate, chain, pairwise
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from binary_matchbox.records import read_rules, write_rules
from binary_matchbox.rules import HouseRules, MatchboxError, round_rules

from .payoffs import Payoff, fingerprint
from .spots import Spot, endgame_stage, slots

T = TypeVar("T")

FORMAT = 1
PAYOFF_FORMAT = 2
"""The same, for a payoff other than the margin. Its header has that payoff's fingerprint."""
ONE = 2**31
"""Beliefs and shares are stored as whole numbers of parts of this."""

_WIDTH = 4  # bytes in a number


class StrategyError(MatchboxError):
    """A strategy cannot be had, or is not fit to play from."""


class Columns(NamedTuple):
    """This holds a strategy as its file does.

    Nodes are in order of `node_slot`, then of belief. A rank is a node's place in its slot.
    """

    node_counts: Sequence[int]  # for each `node_slot`
    # For each node:
    beliefs: Sequence[int]
    first_branches: Sequence[int]  # a mover's node mixes two moves, each a branch and a rank
    first_ranks: Sequence[int]
    second_branches: Sequence[int]  # stored as its XOR with the first, since most are the same
    second_ranks: Sequence[int]
    detour_counts: Sequence[int]
    # For each detour, where a waiting node does not go on to the nodes nearest to its belief:
    detour_branches: Sequence[int]
    detour_ranks: Sequence[int]  # four each: a pair, and a second pair
    detour_shares: Sequence[int]  # of the second pair
    # For each `open_slot`, four open-hand sums, with the sign in the lowest bit.
    # A file for another payoff may leave them out:
    open_sums: Sequence[int]


class Layout(NamedTuple):
    """A layout gives each spot its place in the columns, in a game of some number of turns."""

    first_slots: list[int]  # of each stage
    first_open_slots: list[int]  # of each turn

    @staticmethod
    def of(rules: HouseRules) -> Layout:
        end = endgame_stage(rules)
        return Layout(
            [0, *accumulate(map(slots, range(end)))],
            [0, *accumulate(map(slots, range(0, end + 1, 3)))],
        )

    @property
    def node_slots(self) -> int:
        return 2 * self.first_slots[-1]

    @property
    def open_slots(self) -> int:
        return self.first_open_slots[-1]

    def node_slot(self, spot: Spot, moving: bool) -> int:
        return (0 if moving else self.first_slots[-1]) + self.first_slots[spot.stage] + spot.slot

    def open_slot(self, spot: Spot) -> int:
        """Only spots at the start of a turn have one."""
        return self.first_open_slots[spot.stage // 3] + spot.slot


def read_file(file: Path, reader: Callable[[bytes], T]) -> T:
    """What the reader makes of a file's bytes. Raises `StrategyError`, which names the file."""
    try:
        return reader(file.read_bytes())
    except OSError as error:
        raise StrategyError("file.unreadable", path=file, reason=error.strerror) from None
    except (ValueError, zlib.error) as error:
        cause = error if isinstance(error, StrategyError) else StrategyError("strategy.damaged")
        raise StrategyError("file.refused", path=file, cause=cause) from None


def encode(rules: HouseRules, columns: Columns, payoff: Payoff | None = None) -> bytes:
    # All the numbers' first bytes, then all their second bytes, and so on, compress far better.
    packed = (struct.pack(f"<{len(column)}I", *column) for column in columns)
    body = b"".join(column[byte::_WIDTH] for column in packed for byte in range(_WIDTH))
    rules_text, lengths = write_rules(round_rules(rules)), [len(column) for column in columns]
    header = {"format": FORMAT, "rules": rules_text, "lengths": lengths}
    if payoff:
        header |= {"format": PAYOFF_FORMAT, "payoff": fingerprint(rules, payoff)}
    header["sha256"] = _checksum(header, body)
    # zlib, since some builds of Python lack lzma and bz2.
    return json.dumps(header).encode() + b"\n" + zlib.compress(body, level=9)


def decode(data: bytes, payoff: Payoff | None = None) -> tuple[HouseRules, Columns, str]:
    """The rules, the columns and the checksum, which does not depend on the compression.

    The file must have been solved for this payoff, or with none for the margin.
    """
    header, rules, columns = _read(data)
    if header.get("payoff") != (payoff and fingerprint(rules, payoff)):
        raise StrategyError("strategy.other_payoff")
    return rules, columns, header["sha256"]


def _read(data: bytes) -> tuple[dict[str, Any], HouseRules, Columns]:
    line, _, compressed = data.partition(b"\n")
    try:
        header = json.loads(line)
        is_known = header["format"] == (PAYOFF_FORMAT if "payoff" in header else FORMAT)
        if is_known:
            body = zlib.decompress(compressed)
            if header["sha256"] == _checksum(header, body):
                columns = _split(body, header["lengths"])
                rules = read_rules(header["rules"])
                if _hang_together(columns, Layout.of(rules), needs_sums="payoff" not in header):
                    return header, rules, columns
    except (ValueError, KeyError, TypeError, RecursionError, zlib.error):
        raise StrategyError("strategy.damaged") from None
    raise StrategyError("strategy.damaged" if is_known else "strategy.other_format")


def _hang_together(columns: Columns, layout: Layout, needs_sums: bool) -> bool:
    """Whether the columns have the right lengths, and every belief and share is a probability."""
    nodes, detours = sum(columns.node_counts), sum(columns.detour_counts)
    lengths = [
        layout.node_slots,
        *[nodes] * 6,
        detours,
        4 * detours,
        detours,
        4 * layout.open_slots if needs_sums or columns.open_sums else 0,
    ]
    odds = max(chain(columns.beliefs, columns.detour_shares), default=0)
    return list(map(len, columns)) == lengths and odds <= ONE


def _checksum(header: dict[str, Any], body: bytes) -> str:
    covered = f"{header['rules']} {header['lengths']} {header.get('payoff', '')}"
    return sha256(covered.encode() + body).hexdigest()


def _split(body: bytes, lengths: list[int]) -> Columns:
    bounds = pairwise(accumulate((_WIDTH * length for length in lengths), initial=0))
    return Columns(*(_column(body[start:stop]) for start, stop in bounds))


def _column(planes: bytes) -> Sequence[int]:
    """As an array, since a tuple would take ten times the memory. Most need a byte a number."""
    length = len(planes) // _WIDTH
    if planes.endswith(bytes(len(planes) - length)):
        return array("B", planes[:length])
    packed = bytearray(len(planes))
    for byte in range(_WIDTH):
        packed[byte::_WIDTH] = planes[byte * length : (byte + 1) * length]
    column = array("I", packed)
    if sys.byteorder == "big":
        column.byteswap()
    return column
