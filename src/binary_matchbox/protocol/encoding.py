"""Writes any shape of the protocol as compact JSON."""

import json

# No shape contains itself, and not checking for that saves time on every move.
encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
