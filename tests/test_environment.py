"""When the set-up scripts install, and when they leave well alone."""

import pytest

from scripts import environment


@pytest.fixture
def syncs(tmp_path, monkeypatch):
    """What each install was asked for, in a project folder of the test's own."""
    asked, python = [], tmp_path / ".venv" / "python"

    def sync(needs):
        asked.append(needs)
        python.parent.mkdir(exist_ok=True)
        python.touch()

    for name, value in {"ROOT": tmp_path, "VENV": python.parent, "PYTHON": python}.items():
        monkeypatch.setattr(environment, name, value)
    monkeypatch.setattr(environment, "_sync", sync)
    for name in environment.INPUTS:
        (tmp_path / name).touch()
    return asked


def test_only_what_is_missing_causes_an_install(syncs):
    for needs in ([], [], ["--extra=lab"], [], ["--extra=lab"]):
        environment.prepare(*needs)
    assert syncs == [[], ["--extra=lab"]]


@pytest.mark.parametrize("lock", ["uv.lock", "package-lock.json"])
def test_an_update_refreshes_everything_in_place(syncs, tmp_path, lock):
    environment.prepare("--extra=lab")
    (tmp_path / ".venv" / "in use").touch()
    (tmp_path / lock).write_text("newer")
    environment.prepare()
    assert syncs == [["--extra=lab"], ["--extra=lab"]]
    assert (tmp_path / ".venv" / "in use").exists()


def test_a_failed_install_says_why_and_is_tried_again(syncs, monkeypatch):
    def fail(needs):
        raise OSError("The disk is full")

    with monkeypatch.context() as offline:
        offline.setattr(environment, "_sync", fail)
        with pytest.raises(SystemExit, match="The disk is full"):
            environment.prepare()
    environment.prepare()
    assert syncs == [[]]
