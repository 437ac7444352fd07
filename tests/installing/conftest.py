import os
import re
import socket
from contextlib import closing

import pytest

from scripts import web_tools
from scripts.installer import uv_program
from tests.installing.school import School


@pytest.fixture(scope="session")
def programs():
    """Found before a test hides the machine's settings."""
    return {"uv": uv_program(), "npm": web_tools._npm()}


@pytest.fixture
def school(programs, tmp_path, monkeypatch):
    """A user with no settings but the proxy, who has the school's certificate in `~/ca.pem`."""
    for name in list(os.environ):
        if re.match(r"(pip|uv|npm_config|node|ssl|xdg)_|.*_(proxy|ca_bundle)$", name.lower()):
            monkeypatch.delenv(name)
    with closing(School()) as school:
        (tmp_path / "ca.pem").write_text(school.certificate)
        settings = {
            "HOME": tmp_path,
            "USERPROFILE": tmp_path,
            "PIP_CONFIG_FILE": os.devnull,
            "PIP_RETRIES": 1,  # it gives the cause only when it tries again
            "UV_HTTP_RETRIES": 0,
            "npm_config_globalconfig": tmp_path / "npmrc",
            "npm_config_fetch_retries": 0,
            "npm_config_update_notifier": "false",
            "HTTPS_PROXY": school.proxy_url,
            "NO_PROXY": "127.0.0.1",
        }
        for name, value in settings.items():
            monkeypatch.setenv(name, str(value))
        yield school


@pytest.fixture
def dead_end():
    """An address of the test's own at which nothing answers."""
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{unused.getsockname()[1]}"
