"""The `binary-matchbox` command."""

from .app import main

__all__ = ["main"]
