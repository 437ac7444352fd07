"""Puts the lab's figures into words and charts. Every verdict is chosen by the figures."""

from .page import page
from .sections import answers

__all__ = ["answers", "page"]
