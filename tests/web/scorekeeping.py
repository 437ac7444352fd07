"""What someone does at the scorekeeper."""

from playwright.sync_api import expect


def begin(player, **fields):
    page = player.page
    player.choose(**fields)
    page.click(".new-sheet .primary")
    page.wait_for_selector(".scorekeeper")


def tap_ones(page, **rows):
    for seat, row in rows.items():
        for index in (index for index, digit in enumerate(row) if digit == "1"):
            page.locator(f".tap-row[data-seat={seat}] button").nth(index).click()


def add_round(page, a, b):
    rounds = page.locator(".rounds tbody tr")
    before = rounds.count()
    tap_ones(page, A=a, B=b)
    page.click(".rows-to-tap > .primary")
    expect(rounds).to_have_count(before + 1)


def totals(page):
    return expect(page.locator(".runner b"))
