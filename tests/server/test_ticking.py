"""A busy server reads the network in ticks. The clock here moves only when it is told to."""

import selectors
import socket

import pytest

from binary_matchbox.server.infra import ticking
from binary_matchbox.server.infra.database.writer import BUSY_WRITES_A_SECOND, Writer
from binary_matchbox.server.infra.ticking import TickingSelector


@pytest.fixture
def clock(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(ticking, "monotonic", lambda: now[0])
    monkeypatch.setattr(ticking, "TICK_SECONDS", 3600)
    return now


@pytest.fixture
def selector():
    """With a message waiting."""
    ours, theirs = socket.socketpair()
    with ours, theirs, TickingSelector() as selector:
        selector.register(ours, selectors.EVENT_READ)
        theirs.send(b"move")
        yield selector


def test_the_network_is_read_once_a_tick_and_only_while_the_server_is_busy(clock, selector):
    assert [len(selector.select(0)) for _ in range(3)] == [1, 1, 1]
    selector.tick_for(5000)
    assert [len(selector.select(0)) for _ in range(3)] == [1, 0, 0]
    clock[0] = 3600
    assert [len(selector.select(0)) for _ in range(3)] == [1, 0, 0]
    clock[0] = 7200
    assert [len(selector.select(0)) for _ in range(3)] == [1, 1, 1]


def test_a_thread_and_a_timer_need_not_wait_for_the_next_tick(clock, selector):
    selector.tick_for(5000)
    selector.select(0)
    selector.wake_up()
    assert selector.select(None) == []
    assert selector.select(0.001) == []


@pytest.mark.parametrize(("addresses", "is_busy"), [(1, False), (3, True)])
def test_no_address_can_make_the_server_busy_by_itself(addresses, is_busy):
    writer = Writer(engine=None)
    writer._has_many_writers(now=0)
    writer._writes_by_share.update(dict.fromkeys(range(addresses), 5 * BUSY_WRITES_A_SECOND))
    assert writer._has_many_writers(now=1) is is_busy
