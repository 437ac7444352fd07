"""The loop's clocks are replaced here, so that nothing depends on the machine's speed."""

import asyncio

import pytest
from fastapi import Request

from binary_matchbox.server.infra import fair_loop, stopwatch
from binary_matchbox.server.infra.fair_loop import BURST_SECONDS, FairLoop, running_loop
from tests.server.clients import from_address

STEP = 0.001


class Clock:
    """Time passes only when somebody works, or when the loop has nothing to do but wait."""

    def __init__(self):
        self.now = 0.0

    def work(self, seconds):
        self.now += seconds


@pytest.fixture
def clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr(fair_loop, "thread_time", lambda: clock.now)
    for name in ("thread_time", "perf_counter"):
        monkeypatch.setattr(stopwatch, name, lambda: clock.now)
    return clock


@pytest.fixture
def loop(clock):
    def select_without_waiting(timeout):
        clock.work(timeout or 0)
        return select(0)

    loop = FairLoop()
    select = loop._selector.select
    loop.time, loop._selector.select = lambda: clock.now, select_without_waiting
    yield loop
    loop.close()


async def visit(address, work):
    await running_loop().share_of(address).enter()
    return await work


async def busy(clock, steps, step=STEP):
    for _ in range(steps):
        clock.work(step)
        await asyncio.sleep(0)
    return clock.now


def run(loop, *visits):
    async def together():
        return await asyncio.gather(*visits)

    return loop.run_until_complete(together())


def test_a_hundred_tasks_of_one_address_take_one_turn_between_them(loop, clock):
    crowd = [visit("crowd", busy(clock, 3)) for _ in range(100)]
    *_, finished = run(loop, *crowd, visit("other", busy(clock, 5)))
    assert finished < 12 * STEP


def test_an_address_gets_half_the_time_after_its_burst_and_all_of_it_when_alone(loop, clock):
    assert run(loop, visit("busy", busy(clock, 2000))) == [pytest.approx(2)]
    loop.share_of("other")
    assert run(loop, visit("busy", busy(clock, 2000))) == [
        pytest.approx(2 + 4 - 2 * BURST_SECONDS, abs=0.01)
    ]


def test_long_steps_get_much_less_time_but_one_alone_is_forgiven(loop, clock):
    loop.share_of("other")
    assert run(loop, visit("unlucky", busy(clock, 1, step=0.3))) == [pytest.approx(0.3)]
    (finished,) = run(loop, visit("heavy", busy(clock, 100, step=0.02)))
    assert 100 * 0.02 / finished < 0.11


@pytest.mark.parametrize("place", ["task", "thread"])
def test_work_that_a_request_hands_on_counts_against_its_address(place, loop, clock):
    async def hand_on():
        if place == "task":
            await asyncio.create_task(busy(clock, 1, step=0.1))
        else:
            await asyncio.to_thread(clock.work, 0.1)

    other, share = loop.share_of("other"), loop.share_of("busy")
    run(loop, visit("busy", hand_on()))
    assert share.time.full_at > clock.now > other.time.full_at


def test_a_route_that_is_added_later_is_covered(site, http):
    async def later(request: Request):
        return fair_loop.current_share() is running_loop().share_of(request.client.host)

    site.app.get("/later")(later)
    assert http.get("/later", headers=from_address("192.0.2.1")).json() is True


def test_an_idle_address_is_forgotten(loop, clock):
    run(loop, visit("one", busy(clock, 1)), visit("two", busy(clock, 1)))
    assert loop.is_contested
    clock.work(1)
    loop.forget_idle()
    assert not loop.is_contested
