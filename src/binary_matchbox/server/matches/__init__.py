"""Matches that the server keeps: starting, joining, playing and following them."""
