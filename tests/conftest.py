import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """No test touches the developer's saved matches, or depends on their terminal or language."""
    folder = tmp_path / "data"
    monkeypatch.setenv("BINARY_MATCHBOX_DATA", str(folder))
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setenv("COLUMNS", "80")
    for name in ("FORCE_COLOR", "NO_COLOR", "TTY_COMPATIBLE", "BINARY_MATCHBOX_DATABASE"):
        monkeypatch.delenv(name, raising=False)
    return folder
