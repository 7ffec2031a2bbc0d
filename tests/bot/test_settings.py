import pytest

from bot.settings import read_settings


@pytest.fixture
def env_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("DISCORD_TOKEN", "LOG_LEVEL"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path / ".env"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_file_is_read_however_it_was_saved(env_file, encoding):
    env_file.write_bytes(
        "DISCORD_TOKEN=abc.DEF\r\n# le jeton de l’été\r\nlog_level=debug\r\nHEALTH_FILE=".encode(encoding)
    )
    settings = read_settings()
    assert (settings.discord_token.get_secret_value(), settings.log_level) == ("abc.DEF", "DEBUG")


def test_the_environment_wins_over_the_file_unless_it_is_empty(env_file, monkeypatch):
    env_file.write_text("DISCORD_TOKEN=saved\nLOG_LEVEL=debug")
    monkeypatch.setenv("DISCORD_TOKEN", "")
    monkeypatch.setenv("LOG_LEVEL", "error")
    settings = read_settings()
    assert (settings.discord_token.get_secret_value(), settings.log_level) == ("saved", "ERROR")
