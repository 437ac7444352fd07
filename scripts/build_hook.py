"""Hatchling runs this while it builds a wheel, to fetch the client's third-party files."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

SOURCE = Path(__file__).resolve().parents[1] / "src"
sys.path.insert(0, str(SOURCE))

from binary_matchbox.offline import vendor  # noqa: E402  (it is not installed yet)
from binary_matchbox.rules import MatchboxError  # noqa: E402


class VendorHook(BuildHookInterface):  # type: ignore[misc]
    """With no registry in reach the build goes on, and `serve` and `site` try again later."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._scratch = TemporaryDirectory()
        try:
            files = vendor.files()  # which also leaves them in the checkout, if it may
        except MatchboxError as error:
            self.app.display_warning(str(error))
            files = {}
        if version != "editable":
            vendor.write(files, Path(self._scratch.name))
            build_data["force_include"] |= {
                self._scratch.name: vendor.FOLDER.relative_to(SOURCE).as_posix(),
                str(vendor.CHECKOUT_LOCK): vendor.WHEEL_LOCK.relative_to(SOURCE).as_posix(),
            }

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()
