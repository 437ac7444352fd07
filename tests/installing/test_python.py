"""`matchbox` sets itself up behind a mirror or a TLS proxy, with the real uv and pip."""

from importlib.metadata import files

import pytest

from scripts.installer import UV
from scripts.mirror import Mirror
from tests.installing.project import Project, wheel

pytestmark = pytest.mark.fault

PLAYED = "dice 1\n"  # the locked version, though the mirror has a later one
WITHOUT_PIP = ("-S", "matchbox")


@pytest.fixture
def project(school, programs, tmp_path):
    return Project(tmp_path / "año 2 [b] #1", school, programs["uv"])


@pytest.fixture
def mirrored(school, monkeypatch):
    monkeypatch.setenv("PIP_INDEX_URL", f"{school.mirror_url}/simple")
    monkeypatch.setenv("PIP_CERT", "~/ca.pem")


@pytest.fixture
def no_uv(project, programs):
    """The mirror has a uv that hands over to the real one."""
    version = UV.partition("==")[2]
    script = f'#!/bin/sh\nexec "{programs["uv"]}" "$@"\n'
    project.publish(wheel("uv", {f"uv-{version}.data/scripts/uv": script}, version))
    project.path = [project.folder]


def write(file, text):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text)
    return str(file)


@pytest.mark.parametrize("variable", ["PIP_INDEX_URL", "UV_DEFAULT_INDEX", "UV_INDEX_URL"])
def test_a_mirror_in_a_variable_is_the_only_source(project, school, variable):
    assert project.run(PIP_CERT="~/ca.pem", **{variable: f"{school.mirror_url}/simple"}).endswith(
        PLAYED
    )
    assert not school.tunnels


def test_pips_file_gives_the_mirror_its_password_and_its_certificate(project, school, tmp_path):
    school.login = "ana:p@ss"
    index = school.mirror_url.replace("//", "//ana:p%40ss@") + "/simple/"
    file = write(tmp_path / "pip.conf", f"[global]\nindex_url = {index}\ncert = ~/ca.pem")
    assert project.run(PIP_CONFIG_FILE=file).endswith(PLAYED)
    assert not school.tunnels


def test_uvs_own_mirror_comes_before_pips(project, school, tmp_path, dead_end):
    settings = f'[[index]]\nurl = "{school.mirror_url}/simple"\ndefault = true'
    write(tmp_path / ".config/uv/uv.toml", settings)
    assert project.run(PIP_INDEX_URL=f"https://{dead_end}", PIP_CERT="~/ca.pem").endswith(PLAYED)
    assert not school.tunnels


def test_an_extra_index_is_asked_only_for_what_the_mirror_lacks(
    project, school, mirrored, dead_end
):
    school.files["/extra/dice/"] = school.files.pop("/simple/dice/")
    extras = f"{school.mirror_url}/extra https://{dead_end}"
    assert project.run(PIP_EXTRA_INDEX_URL=extras).endswith(PLAYED)


def test_a_folder_of_wheels_will_do(project, school, tmp_path):
    for path, contents in school.files.items():
        if path.startswith("/store/"):
            (tmp_path / path.removeprefix("/store/")).write_bytes(contents)
    assert project.run(PIP_NO_INDEX="1", PIP_FIND_LINKS=str(tmp_path)).endswith(PLAYED)
    assert not school.tunnels


@pytest.mark.parametrize("variable", ["SSL_CERT_FILE", "REQUESTS_CA_BUNDLE"])
def test_pypi_is_reached_through_a_tls_proxy(project, school, tmp_path, variable):
    assert project.run(**{variable: str(tmp_path / "ca.pem")}).endswith(PLAYED)
    assert school.tunnels == {"pypi.org"}


def test_pips_proxy_and_trusted_host_are_used(project, school, mirrored, monkeypatch):
    for name in ("HTTPS_PROXY", "NO_PROXY", "PIP_CERT"):
        monkeypatch.delenv(name)
    assert project.run(PIP_PROXY=school.proxy_url, PIP_TRUSTED_HOST="127.0.0.1").endswith(PLAYED)
    assert school.tunnels == {"127.0.0.1"}


def test_uv_is_told_to_trust_the_system_unless_that_trusts_nobody(school, tmp_path, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))
    assert Mirror(tmp_path).for_uv(tmp_path)["UV_SYSTEM_CERTS"] == "true"
    monkeypatch.setattr("sys.platform", "linux")
    for name in ("SSL_CERT_FILE", "SSL_CERT_DIR"):
        monkeypatch.setenv(name, str(tmp_path / "none"))
    assert "UV_SYSTEM_CERTS" not in Mirror(tmp_path).for_uv(tmp_path)


def test_pips_settings_rank_as_in_pip(school, tmp_path, monkeypatch):
    monkeypatch.delenv("PIP_CONFIG_FILE")
    for name in (".pip/pip.conf", ".config/pip/pip.conf"):
        write(tmp_path / name, f"[global]\nindex-url = {name}")
        assert Mirror(tmp_path).index == name
    chosen = write(tmp_path / "chosen", "[install]\nindex-url = this\n[global]\nindex-url = that")
    monkeypatch.setenv("PIP_CONFIG_FILE", chosen)
    assert Mirror(tmp_path).index == "this"
    monkeypatch.setenv("PIP_INDEX_URL", "variable")
    assert Mirror(tmp_path).index == "variable"


def test_pip_gets_uv_through_a_tls_proxy(project, school, no_uv, tmp_path):
    assert project.run(SSL_CERT_FILE=str(tmp_path / "ca.pem")).endswith(PLAYED)
    assert school.tunnels == {"pypi.org"}


def test_with_neither_pip_nor_uv_both_come_from_the_mirror(project, school, no_uv):
    real = {str(file): file.read_binary() for file in files("pip") if file.parts[0] == "pip"}
    project.lock(wheel("pip", {name: real[name] for name in real if not name.endswith(".pyc")}))
    school.login = "ana:p@ss"
    index = school.mirror_url.replace("//", "//ana:p%40ss@") + "/simple"
    assert project.run(*WITHOUT_PIP, UV_DEFAULT_INDEX=index, PIP_CERT="~/ca.pem").endswith(PLAYED)
    assert not school.tunnels


@pytest.fixture(params=["uv", "pip", "our downloader"])
def fail(request, project, mirrored):
    """Runs a set-up that fails in each of the three that download."""
    if request.param != "uv":
        request.getfixturevalue("no_uv")

    def fail(**settings):
        said = project.run(*WITHOUT_PIP if request.param == "our downloader" else (), **settings)
        assert not (project.folder / ".venv" / "matchbox.stamp").exists()
        return said

    return fail


def test_an_unknown_certificate_is_named(fail, school):
    assert f"certificate shown for {school.mirror_url}/simple is not trusted" in fail(PIP_CERT="")


def test_a_missing_certificate_file_is_named(fail):
    assert "lost.pem" in fail(PIP_CERT="~/lost.pem")


def test_a_dead_proxy_is_named(fail, dead_end):
    assert "could not be reached" in fail(HTTPS_PROXY=f"http://{dead_end}", NO_PROXY="")


def test_a_wrong_password_is_named_but_not_shown(fail, school):
    school.login = "ana:right"
    said = fail(PIP_INDEX_URL=school.mirror_url.replace("//", "//ana:secret@") + "/simple")
    assert "refused access" in said
    assert "secret" not in said


def test_an_empty_mirror_is_named(fail, school):
    school.files.clear()
    assert f"a {school.mirror_url}/simple le falta un paquete" in fail(LANGUAGE="es", LC_ALL="es")


@pytest.mark.parametrize("name", ["dice", "typst"])
def test_a_changed_package_is_refused(project, school, mirrored, name):
    project.publish(wheel(name, {f"{name}.py": "VERSION = 'changed'"}))
    assert "does not match its hash" in project.run()
    assert not list(project.folder.glob(f".venv/**/{name}.py"))


def test_a_changed_pip_is_not_run(project, school, mirrored, no_uv):
    project.publish(wheel("pip", {"pip/__main__.py": "raise SystemExit('it ran')"}))
    assert "does not match its hash" in project.run(*WITHOUT_PIP)


def test_the_game_is_set_up_where_typst_has_no_wheel(project, mirrored):
    project.lock(wheel("typst", {}, tag="py3-none-aix_ppc64"))
    said = project.run()
    assert "without printing" in said
    assert said.endswith(PLAYED)
    assert project.run() == PLAYED


def test_the_lock_is_checked_without_the_mirror(project, school, tmp_path):
    write(tmp_path / ".config/uv/uv.toml", f'index-url = "{school.mirror_url}/simple"')
    check, index = ("-m", "scripts.check_lock"), f"{school.mirror_url}/other"
    assert project.run(*check, UV_DEFAULT_INDEX=index) == ""
    file = project.folder / "pyproject.toml"
    file.write_text(file.read_text().replace('"dice"', '"dice>=2"'))
    assert "does not match pyproject.toml" in project.run(*check, UV_DEFAULT_INDEX=index)
    assert not school.tunnels
