from types import SimpleNamespace

import pytest

from binary_matchbox.playtest.report import page
from tests.playtest.generated import surveyed
from tests.web.inspection import problems_on
from tests.web.test_lab_report import BURSTING


@pytest.mark.parametrize(
    ("size", "theme", "language"), [((320, 568), "dark", "es"), ((1280, 800), "light", "en")]
)
def test_the_page_is_accessible_and_fits(browser, size, theme, language):
    viewport = {"width": size[0], "height": size[1]}
    with browser.new_context(viewport=viewport, color_scheme=theme) as context:
        reader = SimpleNamespace(page=context.new_page(), sees=lambda selector: False)
        reader.page.set_content(page(*surveyed(), language))
        assert reader.page.evaluate(BURSTING) == []
        assert problems_on(["playtest"], reader, (size, theme, language)) == []
