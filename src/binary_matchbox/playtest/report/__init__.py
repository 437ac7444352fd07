"""Puts a survey's figures into words and charts."""

from .page import lists, page, summaries
from .reading import counted, what_was_read

__all__ = ["counted", "lists", "page", "summaries", "what_was_read"]
