"""The host's settings, from the environment or a `.env` file in the working folder."""

import codecs
import locale
import os
from pathlib import Path
from typing import Annotated, Literal

from platformdirs import user_cache_path, user_data_path
from pydantic import BeforeValidator, Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.host_error import HostError
from bot.language import language_of

KEEP_ENDED_DAYS = 90


def _default_database() -> SecretStr:
    return SecretStr(f"sqlite:///{user_data_path('tenancier', appauthor=False) / 'tenancier.db'}")


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_ignore_empty=True, extra="ignore")

    discord_token: SecretStr | None = None
    database_url: SecretStr = Field(default_factory=_default_database)
    keep_ended_days: int = Field(KEEP_ENDED_DAYS, ge=0)
    log_level: Annotated[Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)] = "INFO"
    health_file: Path = Field(default_factory=lambda: user_cache_path("tenancier", appauthor=False) / "alive")


def read_settings() -> Settings:
    file = Path(".env")
    # Windows PowerShell's `>` writes UTF-16, and Notepad may put a mark before UTF-8.
    utf16 = file.is_file() and file.read_bytes().startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return Settings(_env_file=file, _env_file_encoding="utf-16" if utf16 else "utf-8-sig")
    except ValidationError as error:
        first = error.errors()[0]
        raise HostError("setting", name=str(first["loc"][0]).upper(), cause=first["msg"]) from None
    except UnicodeError:
        raise HostError("setting", name=file, cause="UTF-8") from None


def host_language() -> str:
    named = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    return language_of((next(filter(None, named), None) or locale.getlocale()[0] or "").lower())
