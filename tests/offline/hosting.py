"""The site, built once for all the tests, and a plain file host on loopback to serve it."""

from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

from binary_matchbox.offline.site import PARTS, assemble
from tests.printing.typeset import typeset_once

SUB_PATH = "games/matchbox"

ONCE = {name: cache(typeset_once()(make)) for name, make in PARTS.items()}


def parts():
    return {name: make() for name, make in ONCE.items()}


def _assembled(parts, changed, friend_link=None):
    return assemble({name: f | changed.get(name, {}) for name, f in parts.items()}, friend_link)


def built(friend_link=None, **changed):
    """The site's files. `game={...}` adds files to that part, or replaces them."""
    return _assembled(parts(), changed, friend_link)


def lightly_built(**changed):
    """Without the last round's strategies and the kits, which are a third of what is copied."""
    families = {n: f for n, f in parts()["families"].items() if not n.endswith(".strategy")}
    kits = {name: pdf for name, pdf in parts()["kits"].items() if name == "en-a4/cards.pdf"}
    return _assembled(parts() | {"families": families, "kits": kits}, changed)


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        host = self.server.host
        path, mark, query = self.path.partition("?")
        if host.slash == "strips" and path == f"/{SUB_PATH}/":
            self.send_response(302)
            self.send_header("Location", f"/{SUB_PATH}{mark}{query}")
            self.end_headers()
            return
        if host.slash != "adds" and path == f"/{SUB_PATH}":
            self.path = f"{path}/"
        super().do_GET()

    def copyfile(self, source, outputfile):
        host = self.server.host
        if self.path.endswith(host.stalling):
            outputfile.write(source.read(10))
            host.closed.wait()
        else:
            super().copyfile(source, outputfile)

    def end_headers(self):
        self.send_header("Cache-Control", self.server.host.caching)
        super().end_headers()

    def log_request(self, code="-", size="-"):
        self.server.host.requests.append((self.path, int(code), self.headers["Authorization"]))

    def log_error(self, *_):
        pass

    def guess_type(self, path):
        """Like many real hosts, it has never heard of WebAssembly."""
        return "application/octet-stream" if path.endswith(".wasm") else super().guess_type(path)


class _Server(ThreadingHTTPServer):
    request_queue_size = 128

    def handle_error(self, *_):
        """A browser that leaves a page hangs up on its downloads."""


class FileHost:
    """Unless told otherwise it forbids caching, so that only the site itself can work offline."""

    def __init__(self, root):
        self.root, self.caching, self.requests = root, "no-store", []
        self.stalling = ()  # the endings of the paths whose downloads start, and never end
        self.slash = "adds"  # or "ignores" or "strips", at the end of the site's address
        self.closed = Event()
        root.mkdir(exist_ok=True)
        self._server = _Server(("127.0.0.1", 0), partial(_Handler, directory=root))
        self._server.host = self
        self.origin = f"http://127.0.0.1:{self._server.server_port}"
        self.url = f"{self.origin}/{SUB_PATH}/"
        Thread(target=self._server.serve_forever, args=[0.02]).start()

    def publish(self, files):
        for name, contents in files.items():
            file = self.root / SUB_PATH / name
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(contents)

    def close(self):
        self.closed.set()
        self._server.shutdown()
        self._server.server_close()
