"""Two people at one match, each in a browser of their own."""

from time import monotonic, sleep

from playwright.sync_api import expect

ASKED = ".hand button:enabled, [data-key=pass], dialog[open]"


def invite(visitor, name="Ana", leader="A", **rules):
    """From Home to the wait for a friend. Gives the invitation."""
    page = visitor.page
    page.click("[href='#/friend']")
    visitor.choose(player=name, leader=leader, **rules)
    page.click(".name-form .primary")
    return page.input_value(".share input")


def join(visitor, name="Bea"):
    visitor.page.fill("[name=player]", name)
    visitor.page.click(".name-form .primary")
    visitor.page.wait_for_selector(".stage")


def route_of(link):
    return "#" + link.partition("#")[2]


def seated(visit, url=None, guest=None, **options):
    ana = visit(url=url)
    invitation = route_of(invite(ana, **options))
    bea = visit(invitation, url=url, **(guest or {}))
    join(bea)
    ana.page.wait_for_selector(".stage")
    return ana, bea, invitation


def play_until(selector, *players, everyone=True):
    """Until each of them sees it, or else until one does."""
    last_act = monotonic()
    while not (all if everyone else any)(player.sees(selector) for player in players):
        assert monotonic() - last_act < 20, "nobody is asked for anything"
        for player in players:
            if player.press_on(f"{selector}, .score-sheet", ASKED) == "pressed":
                last_act = monotonic()
                break
        else:
            sleep(0.03)


def expect_cards(visitor, count):
    expect(visitor.page.locator(".row .card")).to_have_count(count)


def points_on_sheet(visitor):
    """By seat, since each player has their own column first."""
    cells = (visitor.page.locator(f".score-sheet [data-seat={seat}]") for seat in "AB")
    return tuple(text for column in cells for text in column.all_inner_texts())
