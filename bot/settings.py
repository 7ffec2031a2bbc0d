"""The host's settings, from the environment or a `.env` file in the working folder."""

import io
import locale
import os
import re
from pathlib import Path
from typing import Annotated, Literal

from dotenv import dotenv_values
from platformdirs import user_cache_path, user_data_path
from pydantic import BaseModel, BeforeValidator, Field, SecretStr, ValidationError

from bot.encoding import text_of
from bot.host_error import HostError
from bot.language import language_of

# Notepad and TextEdit add an extension, which the system then hides.
_MISNAMED = (".env.txt", ".env.rtf", "env.txt")
# Windows' `echo "DISCORD_TOKEN=…" > .env` writes the quotes too.
_QUOTED_LINE = re.compile(r"""^\s*["'`“‘«]\s*DISCORD_TOKEN\s*=""", re.MULTILINE | re.IGNORECASE)


def _default_database() -> SecretStr:
    return SecretStr(f"sqlite:///{user_data_path('tenancier', appauthor=False) / 'tenancier.db'}")


class Settings(BaseModel):
    """The settings, as a plain model: pydantic-settings would add to every start for nothing."""

    discord_token: SecretStr | None = None
    database_url: SecretStr = Field(default_factory=_default_database)
    keep_ended_days: int = Field(90, ge=0)
    server_quota_mb: int = Field(500, ge=0)
    privacy_url: str | None = Field(None, pattern=r"^https?://[^\s<>]+$", max_length=500)
    log_level: Annotated[Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)] = "INFO"
    health_file: Path = Field(default_factory=lambda: user_cache_path("tenancier", appauthor=False) / "alive")


def read_settings() -> Settings:
    file = Path(".env")
    text = text_of(file.read_bytes()) if file.is_file() else ""
    if text is None:
        raise HostError("setting", name=file, cause="UTF-8")
    # The environment wins over the file, and an empty value is no value.
    given = (*dotenv_values(stream=io.StringIO(text)).items(), *os.environ.items())
    try:
        return Settings.model_validate({name.lower(): value for name, value in given if value})
    except ValidationError as error:
        first = error.errors()[0]
        raise HostError("setting", name=str(first["loc"][0]).upper(), cause=first["msg"]) from None


def misplaced_token() -> HostError | None:
    """Return the error that explains why a token that was written down is not found, if that can be told."""
    for name in _MISNAMED:
        if "DISCORD_TOKEN" in _text(Path(name)).upper():
            return HostError("env-misnamed", name=name)
    return HostError("env-quoted") if _QUOTED_LINE.search(_text(Path(".env"))) else None


def _text(file: Path) -> str:
    return (text_of(file.read_bytes()) or "") if file.is_file() else ""


def host_language() -> str:
    named = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    return language_of((next(filter(None, named), None) or locale.getlocale()[0] or "").lower())
