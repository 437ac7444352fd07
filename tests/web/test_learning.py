from playwright.sync_api import expect

from binary_matchbox.coach.lessons import LESSONS
from binary_matchbox.table.frames import described
from tests.games import EXAMPLE
from tests.web.friends import invite, route_of


def make(player, position, move):
    facts = described(position, move)
    if facts["kind"] == "place":
        player.page.click(f".hand [data-face='{move.digit}']")
        player.page.click(f"[data-key={move.end}]")
    elif facts["kind"] == "pass":
        player.page.click("[data-key=pass]")
    else:
        player.page.click(f"[data-key={move.special}]")
        for card in facts["cards"]:
            if not player.sees("[data-key=confirm]"):
                player.page.click(f"[data-key={card}]")
        player.page.click("[data-key=confirm]")


def test_the_lessons_are_finished_by_making_each_move_and_lead_to_a_match(visit):
    player = visit()
    player.page.click(".hero")
    for lesson in LESSONS:
        view = lesson.view
        player.page.wait_for_selector(f"[href$={lesson.name}][aria-current=true]")
        make(player, view.position, next(m for m in view.legal_moves if m not in lesson.answers))
        expect(player.page.locator(".teacher")).to_contain_text("Try again")
        make(player, view.position, lesson.answers[0])
        expect(player.page.locator(".teacher")).to_contain_text("That's it!")
        player.page.click(".actions .primary")
    for name in ("Meet Tinder", "Skip the lesson and play"):
        player.press(name)
    player.page.wait_for_selector(".race")


def test_an_invited_newcomer_gets_back_from_the_lessons_to_the_invitation(visit):
    player = visit(route_of(invite(visit())))
    page, invitation, last = player.page, player.page.url, LESSONS[-1]
    player.press("New to it? Learn in two minutes")
    player.press("Where a 1 may go")
    page.wait_for_selector("[href*=restriction][aria-current=true]")
    page.click(".hand [data-face='1']")
    expect(page.locator(".prompt")).to_contain_text("Now pick your 0")
    assert invitation.endswith(page.get_attribute(".top-bar a", "href"))
    page.locator(".steps a").last.click()
    page.wait_for_selector(".steps a:last-child[aria-current=true]")
    make(player, last.view.position, last.answers[0])
    player.press("Finish")
    player.press("Back to the invitation")
    expect(page).to_have_url(invitation)


def test_the_example_round_is_a_guided_replay(visit):
    player, notes = visit("#/example"), set()
    for step in range(1, 23):
        player.press("Next move")
        player.page.wait_for_selector(f"[data-step='{step}'][aria-current=true]")
        notes.add(player.page.inner_text(".prompt"))
    assert len(notes) == 22
    expect(player.page.locator(".score")).to_have_text(["193", "174"])


def test_a_match_in_play_is_stepped_through_with_the_rivals_hand_hidden(visit):
    player = visit()
    player.start()
    player.step_until(".sum:not(:empty)")
    for name in ("Menu", "Replay the moves", "Start of the round"):
        player.press(name)
    expect(player.page.locator(".row .card")).to_have_count(0)
    player.page.keyboard.press("ArrowRight")
    expect(player.page.locator(".row .card")).to_have_count(1)
    assert not player.sees("[data-hand=B] .card:not([data-face='?'])")
    player.press("Back")
    player.rest()


def test_a_record_is_pasted_mended_and_viewed(visit):
    player = visit("#/open")
    player.page.fill("textarea", EXAMPLE.replace("5. A R1", "5. A L1"))
    player.press("View it")
    expect(player.page.locator(".problem")).to_contain_text("line 7: A 1 may not go on the left")
    player.forgive("422")
    player.page.fill("textarea", EXAMPLE)
    for name in ("View it", "End of the round"):
        player.press(name)
    expect(player.page.locator(".prompt")).to_have_text("Player B wins round 1, 193 to 174.")
    player.press("Back")
    expect(player.page.locator("textarea")).to_have_value(EXAMPLE)


def test_a_record_is_uploaded_as_windows_would_save_it(visit):
    player = visit("#/open")
    data = f"A: Begoña\n{EXAMPLE}".replace("\n", "\r\n").encode("cp1252")
    player.page.set_input_files(
        "[type=file]", {"name": "a.txt", "mimeType": "text/plain", "buffer": data}
    )
    expect(player.page.locator(".plate[data-seat=A] .name")).to_have_text("Begoña")
