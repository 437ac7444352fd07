"""Packs the print kit into one file. It runs in a worker."""

from io import BytesIO
from zipfile import ZipFile

from binary_matchbox.printing import Options, make_images, make_kit

ARCHIVES = {"binary-matchbox": make_kit, "tabletop": make_images}


def make_archive(name: str, options: Options) -> bytes:
    archive = BytesIO()
    with ZipFile(archive, "w") as writer:  # PDF and PNG are compressed already
        for file, contents in ARCHIVES[name](options).items():
            writer.writestr(file, contents)
    return archive.getvalue()
