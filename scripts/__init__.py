"""Tools for setting the project up and keeping it in order."""
