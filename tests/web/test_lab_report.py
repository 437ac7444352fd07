from types import SimpleNamespace

import pytest

from binary_matchbox.lab import page
from scripts.build_findings import stored
from tests.web.inspection import problems_on

BURSTING = """[...document.querySelectorAll("figure")]
    .filter((figure) => figure.scrollWidth > figure.clientWidth).map((e) => e.textContent)"""


@pytest.mark.parametrize(
    ("size", "theme", "language"), [((320, 568), "dark", "es"), ((1280, 800), "light", "en")]
)
def test_the_report_is_accessible_and_fits(browser, size, theme, language):
    figures = stored()
    other = figures | {"rules": "target=500 scoring=winner specials=delta,sigma,omega"}
    viewport = {"width": size[0], "height": size[1]}
    with browser.new_context(viewport=viewport, color_scheme=theme) as context:
        reader = SimpleNamespace(page=context.new_page(), sees=lambda selector: False)

        def tour():
            for name, studies in {"lab": [figures], "lab-compared": [figures, other]}.items():
                reader.page.set_content(page(studies, language))
                assert reader.page.evaluate(BURSTING) == []
                yield name

        assert problems_on(tour(), reader, (size, theme, language)) == []
