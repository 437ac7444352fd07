"""The manual's own nginx configuration, in front of a real server, under a sub-path."""

import re
import shutil
import socket
import subprocess
from contextlib import contextmanager

import httpx
import pytest
import trustme

from scripts import debian
from tests.games import ROOT
from tests.server.clients import client, wait_until
from tests.server.test_preview import preview_of
from tests.serving import served

pytestmark = pytest.mark.fault


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def nginx(folder, upstream, plain, secure):
    if not shutil.which("nginx"):
        debian.try_to_install("--no-install-recommends", "nginx")
    certificate = trustme.CA().issue_cert("127.0.0.1")
    certificate.private_key_and_cert_chain_pem.write_to_path(folder / "key.pem")
    manual = (ROOT / "docs" / "hosting.md").read_text("utf-8")
    block = re.sub(r"/etc/\S+\.pem", "key.pem", re.search("```nginx(.*?)```", manual, re.S)[1])
    for old, new in {
        "127.0.0.1:8255": f"127.0.0.1:{upstream}",
        "listen 80": f"listen 127.0.0.1:{plain}",
        "listen 443": f"listen 127.0.0.1:{secure}",
        "location / ": "location /game/ ",
        "http://matchbox;": "http://matchbox/;",
    }.items():
        assert old in block
        block = block.replace(old, new)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; error_log error.log; events {} http {"
        + "".join(f"{kind}_temp_path {kind};" for kind in kinds)
        + f"access_log access.log; {block} }}"
    )
    command = ["nginx", "-p", folder, "-c", "nginx.conf", "-e", "error.log"]
    with (
        (folder / "stderr.log").open("w") as errors,
        subprocess.Popen(command, stderr=errors) as proxy,
    ):
        try:
            wait_until(lambda: (folder / "nginx.pid").exists() or proxy.poll())
            assert proxy.poll() is None, (folder / "stderr.log").read_text()
            yield
        finally:
            proxy.terminate()


def test_the_example_logs_no_id_and_a_slash_keeps_the_scheme_and_the_path(database, tmp_path):
    plain, secure = free_port(), free_port()
    api = f"https://127.0.0.1:{secure}/game/api/v1"
    with served(database) as site:
        upstream = httpx.URL(site.url).port
        with nginx(tmp_path, upstream, plain, secure), client(api, follow_redirects=True) as http:
            invited = http.post("invitations/")
            assert (invited.status_code, invited.url) == (201, f"{api}/invitations")
            assert http.get("levels/?rules=burns%3Dno").url == f"{api}/levels?rules=burns%3Dno"
            page = f"https://127.0.0.1:{secure}/game/"
            assert preview_of(http.get(f"{page}?from=chat"))["og:image"] == f"{page}art/preview.png"
            assert http.get(f"{page}room").url == f"{page}#/room"
            made = http.post("profile", json={"make": True}).json()
            [cookie] = http.cookies.jar
            assert (cookie.path, cookie.secure) == ("/game/api/v1", True)
            assert http.get("profile/data").json()["id"] == made["profile"]["id"]
            match = f"matches/{invited.json()['id']}"
            assert http.get(match).status_code == 200
    with nginx(tmp_path, upstream, plain, secure), client(api) as http:
        assert http.get(match).status_code == 502
        assert http.get(f"http://127.0.0.1:{plain}/game/api/v1/{match}").status_code == 301
    logs = [file.read_text() for file in tmp_path.glob("*.log")]
    assert len(logs) == 3
    assert match not in "".join(logs)
