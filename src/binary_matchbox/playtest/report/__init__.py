"""Puts a survey's figures into words and charts."""

from .page import page, summaries
from .reading import counted, passed_over, what_was_read

__all__ = ["counted", "page", "passed_over", "summaries", "what_was_read"]
