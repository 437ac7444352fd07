from pathlib import Path

from playwright.sync_api import expect

from binary_matchbox.printing import Options, make_document
from binary_matchbox.printing.options import LIMITS
from binary_matchbox.rules import PRESETS
from tests.web.inspection import in_every_way, problems_on


def downloaded(player, name):
    with player.page.expect_download() as download:
        player.page.click(f"[download='{name}']")
    assert download.value.suggested_filename == name
    return Path(download.value.path()).read_bytes()


@in_every_way
def test_the_page_is_accessible_and_fits(visit, size, theme, language):
    def tour():
        player.page.wait_for_selector(".kit-files")
        yield "print"
        player.page.click("summary")
        yield "print-options"

    player = visit("#/print", size=size, color_scheme=theme, locale=language)
    assert problems_on(tour(), player, (size, theme, language)) == []


def test_the_files_follow_the_choices_which_are_remembered(visit):
    player = visit("#/print", locale="es-MX")
    page = player.page
    assert downloaded(player, "box.pdf") == make_document("box", Options("es", "letter"))
    for choice in ("English", "A4", "Bolsillo, 31 × 46", "Poca tinta"):
        page.get_by_label(choice).check()
    page.click("summary")
    page.check("[name=bleed]")
    page.fill("[name=offset_x]", "-1.5")
    wanted = {"size": "pocket", "low_ink": True, "bleed": True}
    cards = make_document("cards", Options(**wanted, offset_x=-1.5))
    assert downloaded(player, "cards.pdf") == cards

    page.reload()
    page.get_by_label("Plegados").check()  # which takes no offset
    cards = make_document("cards", Options("en", **wanted, backs="fold"))
    assert downloaded(player, "cards.pdf") == cards


def test_a_number_out_of_range_is_pointed_out_in_place_of_a_download(visit):
    page = visit("#/print").page
    page.click("summary")
    for name, limits in LIMITS.items():
        field = page.locator(f"[name={name}]")
        assert tuple(float(field.get_attribute(end)) for end in ("min", "max")) == limits
    page.fill("[name=thickness]", "250")
    page.click("summary")
    page.click(".kit-downloads .primary")
    expect(page.locator("[name=thickness]")).to_be_focused()


def test_a_worksheet_number_is_read_as_the_browser_reads_it_or_refused_in_words(visit):
    player = visit("#/print")
    page = player.page
    page.click("summary")
    page.fill("[name=seed]", "1e3")
    assert downloaded(player, "worksheets.pdf") == make_document("worksheets", Options(seed=1000))
    page.fill("[name=seed]", "1.5")
    expect(page.locator(".problem")).to_contain_text("Worksheet number: type a whole number")


def test_a_kit_is_made_for_a_preset(visit):
    player = visit("#/print")
    player.choose(preset="kids")
    assert downloaded(player, "rules.pdf") == make_document("rules", Options(rules=PRESETS["kids"]))
