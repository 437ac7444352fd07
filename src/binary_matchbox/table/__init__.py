"""One match as a service: it deals, seats the computer, and can be put away and taken out again.

It does no I/O. Whoever hosts a table stores it, and shows each seat only its view.
"""

from .saving import SaveError, dumps, loads
from .table import Computer, Table

__all__ = ["Computer", "SaveError", "Table", "dumps", "loads"]
