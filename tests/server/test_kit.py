from io import BytesIO
from zipfile import ZipFile

import pytest

from binary_matchbox import HouseRules
from binary_matchbox.printing import DOCUMENTS, Options, make_document
from tests.printing.typeset import typeset_once


def test_a_document_is_made_to_order(http):
    wanted = {"language": "es", "paper": "letter", "low_ink": True, "offset_x": -1.5}
    response = http.get("/api/v1/kit/cards.pdf", params=wanted | {"rules": "turns=4 ones=3"})
    options = Options(**wanted, rules=HouseRules(turns=4, ones=3))
    assert response.content == make_document("cards", options)
    assert response.headers["content-type"] == "application/pdf"
    assert response.headers["content-disposition"] == 'attachment; filename="cards.pdf"'


@typeset_once()
def test_the_archives_hold_the_whole_kit_and_the_images(http):
    whole, images = (
        ZipFile(BytesIO(http.get(f"/api/v1/kit/{name}.zip?rules=kids").content)).namelist()
        for name in ("binary-matchbox", "tabletop")
    )
    assert "tabletop/sheet-6x4.png" in images
    assert "tabletop/phi.png" not in images
    assert whole == [f"{name}.pdf" for name in DOCUMENTS] + images


@pytest.mark.parametrize(
    ("file", "status", "code"),
    [
        ("images.pdf", 404, "server.no_route"),  # a template, but not a document
        ("cards.zip", 404, "server.no_route"),
        ("cards.pdf?paper=a3", 422, "server.bad_field"),
        ("cards.pdf?language=fr", 422, "print.bad_language"),
        ("cards.pdf?rules=turns=9", 422, "setup.turns"),
        ("tabletop.zip?rules=long", 422, "unreadable.unexpected"),
        ("cards.pdf?rules=" + "x" * 201, 422, "server.too_long"),
        ("cards.pdf?seed=many", 422, "server.bad_field"),
        ("cards.pdf?thickness=nan", 422, "print.range"),
        ("cards.pdf?backs=none&offset_y=1", 422, "print.offset_needs_duplex"),
    ],
)
def test_a_bad_order_is_refused(shared_http, file, status, code):
    response = shared_http.get(f"/api/v1/kit/{file}")
    assert (response.status_code, response.json()["code"]) == (status, code)
