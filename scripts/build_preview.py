"""Draws `web/art/preview.png`, the picture in a link's preview, from the game's own artwork."""

import io
from base64 import b64encode

from PIL import Image
from playwright.sync_api import sync_playwright

from binary_matchbox.offline import vendor
from binary_matchbox.offline.contents import RED, WEB

from .web_tools import chromium

CARDS = ("one", "zero", "one", "one", "phi")
COLOURS = 96  # a palette keeps the file small


def embedded(kind: str, contents: bytes) -> str:
    return f"data:{kind};base64,{b64encode(contents).decode()}"


def page() -> str:
    """It has no words but the name, so it suits both languages."""
    font = embedded("font/woff2", vendor.files()["bevan.woff2"])
    art = (embedded("image/svg+xml", (WEB / "art" / f"{name}.svg").read_bytes()) for name in CARDS)
    return f"""
    <style>
      @font-face {{ font-family: Bevan; src: url({font}) }}
      body {{ margin: 0; height: 630px; background: {RED}; text-align: center }}
      h1 {{ margin: 0; padding: 62px 0 44px; font: 104px/1.2 Bevan; color: #fffaf0 }}
      img {{ width: 198px; margin: 0 9px }}
    </style>
    <h1>Binary Matchbox</h1>{"".join(f'<img src="{source}">' for source in art)}"""


def main() -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium())
        tab = browser.new_page(viewport={"width": 1200, "height": 630})
        tab.set_content(page())
        picture = Image.open(io.BytesIO(tab.screenshot())).convert("RGB")
    small = picture.quantize(COLOURS, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
    small.save(WEB / "art" / "preview.png", optimize=True)


if __name__ == "__main__":
    main()
