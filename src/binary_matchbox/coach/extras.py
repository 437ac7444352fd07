"""Lets a released tuple gain attributes without gaining fields, as `os.stat_result` does."""

from typing import Any, Self


class WithExtras:
    """Put it before a named tuple among a class's bases. Unpacking still gives the fields alone."""

    def having(self, **extras: object) -> Self:
        """A copy with these attributes."""
        copy = self._replace()
        vars(copy).update(extras)
        return copy

    def _replace(self, **fields: Any) -> Self:  # noqa: ANN401
        copy: Self = super()._replace(**fields)  # type: ignore[misc]
        vars(copy).update(vars(self))
        return copy
