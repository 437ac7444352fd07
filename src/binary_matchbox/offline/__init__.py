"""The offline edition: a static site, in which `table` runs under Pyodide.

`engine` is what runs there, so it needs only the standard library. The rest builds the site, and
fetches what either edition needs from the npm registry.
"""
