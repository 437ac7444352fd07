"""Firefox, WebKit and their drivers are installed if they can be, and asked for if not."""

import pytest

from scripts import debian, engines


@pytest.fixture(autouse=True)
def bare_machine(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("FIREFOX", raising=False)
    monkeypatch.setattr(engines, "TOOLS", tmp_path)
    monkeypatch.setattr(debian, "IS_ROOT", False)


@pytest.mark.parametrize(
    ("find", "advice"),
    [
        (engines.firefox, "install firefox-esr"),
        (engines.geckodriver, "install micromamba"),
        (engines.webkit_driver, "install webkit2gtk-driver"),
        (engines.xvfb, "install xvfb"),
    ],
)
def test_what_cannot_be_installed_is_named(find, advice):
    with pytest.raises(FileNotFoundError, match=advice):
        find()


def test_a_missing_package_is_installed_once(tmp_path, monkeypatch):
    asked = []

    def install(*arguments):
        asked.append(arguments[-1])
        (tmp_path / "Xvfb").touch(0o755)

    monkeypatch.setattr(debian, "try_to_install", install)
    assert engines.xvfb() == engines.xvfb() == str(tmp_path / "Xvfb")
    assert asked == ["xvfb"]
