"""npm's packages come through a mirror or a TLS proxy, to our downloader and to npm itself."""

import io
import json
import tarfile
from hashlib import sha256

import pytest
import trustme

from binary_matchbox.offline import npm
from scripts import web_tools

pytestmark = pytest.mark.fault


def package(path, text):
    with tarfile.open(fileobj=(packed := io.BytesIO()), mode="w:gz") as archive:
        entry = tarfile.TarInfo(f"package/{path}")
        entry.size = len(text)
        archive.addfile(entry, io.BytesIO(text.encode()))
    return packed.getvalue()


@pytest.fixture
def fetch(school, tmp_path):
    school.files["/dice/-/dice-1.tgz"] = b"dice"

    def fetch(npmrc):
        (tmp_path / ".npmrc").write_text(npmrc)
        settings = npm.read_settings(tmp_path / "project")
        return npm.download(npm.tarball_url("dice", "1", settings), settings)

    return fetch


@pytest.mark.parametrize(
    "lines",
    [
        "cafile=~/ca.pem",
        "cafile=${{HOME}}/ca.pem\nca={other}",
        "ca={ours}",
        "ca[]={ours}\nca[]={other}",
        "cafile=null\nca[]={other}\nca[] = {ours}",
    ],
)
def test_a_certificate_is_given_in_any_of_npms_ways(fetch, school, lines):
    other = trustme.CA().cert_pem.bytes().decode()
    ours = school.certificate.replace("\n", "\r\n")
    assert fetch(lines.format(ours=json.dumps(ours), other=json.dumps(other))) == b"dice"
    assert school.tunnels == {"registry.npmjs.org"}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("ca=null", "certificate verify failed"),
        ("ca=nonsense", "^ca: "),
        ("ca=ñ", "^ca: "),
        ("cafile=~/lost.pem", "lost.pem: .*No such file"),
        ("https-proxy=http://ana:secret@{dead_end}", "refused.*, via http://{dead_end}"),
    ],
)
def test_a_failure_names_its_cause(fetch, dead_end, line, cause):
    with pytest.raises(OSError, match=cause.format(dead_end=dead_end)):
        fetch(line.format(dead_end=dead_end))


@pytest.fixture
def root(school, tmp_path, monkeypatch):
    """The checks' own folder, for a user whose registry is the mirror."""
    root = tmp_path / "project"
    root.mkdir()
    monkeypatch.setattr(web_tools, "ROOT", root)
    monkeypatch.setattr(web_tools, "TOOLS", root / ".tools")
    (tmp_path / ".npmrc").write_text(f"registry={school.mirror_url}/npm/\ncafile=~/ca.pem")
    return root


def test_npm_itself_comes_from_the_mirror_and_is_checked(root, school, monkeypatch):
    with pytest.raises(OSError, match=rf"{school.mirror_url}/npm/.*404.*\.npmrc"):
        web_tools._npm()
    contents = package("bin/npm-cli.js", "npm")
    school.files[f"/npm/npm/-/npm-{web_tools.NPM_VERSION}.tgz"] = contents
    with pytest.raises(OSError, match="wrong checksum"):
        web_tools._npm()
    monkeypatch.setattr(web_tools, "NPM_SHA256", sha256(contents).hexdigest())
    assert web_tools._npm().read_text() == "npm"
    assert not school.tunnels


def test_npm_installs_from_the_mirror(root, school, programs, monkeypatch):
    monkeypatch.setattr(web_tools, "_npm", lambda: programs["npm"])
    dice, needs = {"name": "dice", "version": "1.0.0"}, {"dependencies": {"dice": "1.0.0"}}
    listed = dice | {"dist": {"tarball": f"{school.mirror_url}/dice.tgz"}}
    school.files["/dice.tgz"] = package("package.json", json.dumps(dice))
    school.files["/npm/dice"] = json.dumps({"name": "dice", "versions": {"1.0.0": listed}}).encode()
    lock = {"lockfileVersion": 3, "packages": {"": needs, "node_modules/dice": dice}}
    (root / "package.json").write_text(json.dumps(needs))
    (root / "package-lock.json").write_text(json.dumps(lock))
    web_tools._install_packages()
    assert json.loads((root / "node_modules/dice/package.json").read_text()) == dice
    assert not school.tunnels
