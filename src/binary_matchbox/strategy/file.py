"""The strategy file: a line of JSON, and then columns of whole numbers, compressed together."""

import json
import struct
import zlib
from collections.abc import Sequence
from dataclasses import replace
from hashlib import sha256
from itertools import accumulate
from typing import NamedTuple

from binary_matchbox.records import read_rules, write_rules
from binary_matchbox.rules import STANDARD, HouseRules, MatchboxError

from .spots import ENDGAME, Spot, slots

FORMAT = 1
ONE = 2**31
"""Beliefs and shares are stored as whole numbers of parts of this."""

_WIDTH = 4  # bytes in a number
_FIRST_SLOT = [0, *accumulate(slots(stage) for stage in range(ENDGAME))]
_FIRST_OPEN_SLOT = [0, *accumulate(slots(stage) for stage in range(0, ENDGAME + 1, 3))]
NODE_SLOTS = 2 * _FIRST_SLOT[-1]
OPEN_SLOTS = _FIRST_OPEN_SLOT[-1]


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
    # For each `open_slot`, four open-hand sums, with the sign in the lowest bit:
    open_sums: Sequence[int]


def node_slot(spot: Spot, moving: bool) -> int:
    return (0 if moving else _FIRST_SLOT[-1]) + _FIRST_SLOT[spot.stage] + spot.slot


def open_slot(spot: Spot) -> int:
    """Only spots at the start of a turn have one."""
    return _FIRST_OPEN_SLOT[spot.stage // 3] + spot.slot


def round_rules(rules: HouseRules) -> HouseRules:
    """The rules that a strategy depends on, which is all but the target."""
    return replace(rules, target=STANDARD.target)


def encode(rules: HouseRules, columns: Columns) -> bytes:
    # All the numbers' first bytes, then all their second bytes, and so on, compress far better.
    packed = (struct.pack(f"<{len(column)}I", *column) for column in columns)
    body = b"".join(column[byte::_WIDTH] for column in packed for byte in range(_WIDTH))
    rules_text, lengths = write_rules(round_rules(rules)), [len(column) for column in columns]
    checksum = _checksum(rules_text, lengths, body)
    header = {"format": FORMAT, "rules": rules_text, "lengths": lengths, "sha256": checksum}
    # zlib, since some builds of Python lack lzma and bz2.
    return json.dumps(header).encode() + b"\n" + zlib.compress(body, level=9)


def decode(data: bytes) -> tuple[HouseRules, Columns, str]:
    """The rules, the columns and the checksum, which does not depend on the compression."""
    line, _, compressed = data.partition(b"\n")
    try:
        header = json.loads(line)
        is_known = header["format"] == FORMAT
        if is_known:
            body = zlib.decompress(compressed)
            if header["sha256"] == _checksum(header["rules"], header["lengths"], body):
                columns = _split(body, header["lengths"])
                if _hang_together(columns):
                    return read_rules(header["rules"]), columns, header["sha256"]
    except (ValueError, KeyError, TypeError, RecursionError, zlib.error):
        raise StrategyError("strategy.damaged") from None
    raise StrategyError("strategy.damaged" if is_known else "strategy.other_format")


def _hang_together(columns: Columns) -> bool:
    """Whether the columns have the right lengths, and every belief and share is a probability."""
    nodes, detours = sum(columns.node_counts), sum(columns.detour_counts)
    lengths = [NODE_SLOTS, *[nodes] * 6, detours, 4 * detours, detours, 4 * OPEN_SLOTS]
    odds = max((*columns.beliefs, *columns.detour_shares), default=0)
    return list(map(len, columns)) == lengths and odds <= ONE


def _checksum(rules: str, lengths: list[int], body: bytes) -> str:
    return sha256(f"{rules} {lengths} ".encode() + body).hexdigest()


def _split(body: bytes, lengths: list[int]) -> Columns:
    columns, start = [], 0
    for length in lengths:
        packed = bytearray(_WIDTH * length)
        for byte in range(_WIDTH):
            packed[byte::_WIDTH] = body[start : start + length]
            start += length
        columns.append(struct.unpack(f"<{length}I", packed))
    return Columns(*columns)
