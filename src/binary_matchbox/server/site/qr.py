"""Draws a QR code as rows of 0 and 1. It runs in a worker."""

import segno


def qr_rows(url: str) -> list[str]:
    return ["".join(map(str, row)) for row in segno.make_qr(url, error="m").matrix]
