"""The game over HTTP: a JSON API around `table`, and the files of the browser client.

Worker processes import parts of this package, so this file imports nothing.
"""
