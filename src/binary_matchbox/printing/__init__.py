"""The print-and-play kit. Python works out the facts, and Typst lays them out from `templates`.

>>> list(make_documents(Options(language="es", paper=Paper.LETTER)))[:2]
['cards.pdf', 'box.pdf']
"""

from .deck import cards_in_play
from .dimensions import MATCHBOX_DEPTH, Box
from .documents import DOCUMENTS, make_document, make_documents, make_images, make_kit
from .options import Backs, Options, Paper, PlainOptions, Size
from .typesetter import NoTypstError, typesetter

__all__ = [
    "DOCUMENTS", "MATCHBOX_DEPTH", "Backs", "Box", "NoTypstError", "Options", "Paper",
    "PlainOptions", "Size",
    "cards_in_play", "make_document", "make_documents", "make_images", "make_kit",
    "typesetter",
]  # fmt: skip
