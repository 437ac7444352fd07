"""A school's network on loopback: a mirror with its own certificate authority, and a proxy."""

import socket
import ssl
from base64 import b64encode
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import trustme

PUBLIC_HOSTS = ("pypi.org", "files.pythonhosted.org", "registry.npmjs.org")


class _Quiet(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def answer(self, status, contents=b"", **headers):
        self.send_response(status)
        for name, value in (headers | {"Content_Length": len(contents)}).items():
            self.send_header(name.replace("_", "-"), value)
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(contents)


class _Files(_Quiet):
    def do_GET(self):
        school = self.server.school
        wanted = school.login and f"Basic {b64encode(school.login.encode()).decode()}"
        if wanted and self.headers["Authorization"] != wanted:
            self.answer(401, WWW_Authenticate="Basic")
        elif self.path in school.files:
            self.answer(200, school.files[self.path], Content_Type="text/html")
        else:
            self.answer(404)

    def do_HEAD(self):
        self.do_GET()


class _Proxy(_Quiet):
    """Whichever host is asked for, the mirror answers in its name. Nothing leaves the machine."""

    def do_CONNECT(self):
        school = self.server.school
        school.tunnels.add(self.path.rpartition(":")[0])
        with socket.create_connection(school.mirror.server_address) as mirror:
            self.send_response(200)
            self.end_headers()
            outward = Thread(target=_relay, args=[self.connection, mirror])
            outward.start()
            _relay(mirror, self.connection)
            outward.join()


def _relay(source, sink):
    with suppress(OSError):
        while data := source.recv(65536):
            sink.sendall(data)
    with suppress(OSError):
        sink.shutdown(socket.SHUT_WR)


class _Server(ThreadingHTTPServer):
    request_queue_size = 128

    def handle_error(self, *_):
        """A client that does not trust the certificate hangs up."""


class School:
    def __init__(self):
        self.files, self.tunnels, self.login = {}, set(), None
        authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        authority.issue_cert("127.0.0.1", *PUBLIC_HOSTS).configure_cert(context)
        self.certificate = authority.cert_pem.bytes().decode()
        self.mirror, self.proxy = (_Server(("127.0.0.1", 0), kind) for kind in (_Files, _Proxy))
        self.mirror.socket = context.wrap_socket(
            self.mirror.socket, server_side=True, do_handshake_on_connect=False
        )
        self.mirror_url = f"https://127.0.0.1:{self.mirror.server_port}"
        self.proxy_url = f"http://127.0.0.1:{self.proxy.server_port}"
        for server in self.mirror, self.proxy:
            server.school = self
            Thread(target=server.serve_forever, args=[0.02]).start()

    def close(self):
        for server in self.mirror, self.proxy:
            server.shutdown()
            server.server_close()
