"""Settings: from the environment, else a `.env` file, else what `chalkbot setup` saved.

`.env.example` explains each.
"""

import os
import re
from pathlib import Path
from typing import Annotated, Any, Literal
from zoneinfo import ZoneInfo

from platformdirs import user_config_path, user_data_path
from pydantic import AfterValidator, BeforeValidator, Field, FilePath, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict
from tzlocal import get_localzone

NO_TOKEN = "BOT_TOKEN is not set. Run `chalkbot setup`."


class StartupError(Exception):
    """The bot cannot run. The message is one line that tells the operator what to do."""


def _shaped(pattern: str, advice: str) -> AfterValidator:
    def check(value: str) -> str:
        if value and not re.fullmatch(pattern, value):
            raise ValueError(advice)
        return value

    return AfterValidator(check)


def _read_zone(value: object) -> ZoneInfo | None:
    name = str(value or "").strip().removeprefix(":")
    # Some systems set TZ to this file, which chooses nothing: it is the computer's own zone.
    if name in ("", "/etc/localtime"):
        return None
    try:
        return ZoneInfo(name)
    except (LookupError, ValueError, OSError):
        raise ValueError("name a time zone, like Europe/Kyiv or UTC") from None


Token = Annotated[str, _shaped(r"\d+:[\w-]+", "copy it whole from @BotFather, like 123456:ABC-def")]
WebAddress = Annotated[str, _shaped(r"https?://[^\s/]+\S*", "write it like https://example.org")]
Secret = Annotated[str, _shaped(r"[A-Za-z0-9_-]{1,256}", "use up to 256 of A-Z, a-z, 0-9, _ and -")]
SecureAddress = Annotated[
    str, _shaped(r"https://[^\s/?#]+[^\s?#]*", "Telegram needs HTTPS, like https://example.org")
]
DatabaseAddress = Annotated[
    str,
    _shaped(
        r"sqlite:///[^:].*|postgres(ql)?(\+\w+)?://.*",
        "write it like sqlite:///chalk.db or postgresql://user:password@host/name",
    ),
]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        str_strip_whitespace=True,
    )

    bot_token: Token = Field(default="", repr=False)
    bot_api_url: WebAddress = "https://api.telegram.org"
    database_url: DatabaseAddress = Field(
        default=f"sqlite:///{user_data_path('chalkbot', appauthor=False) / 'chalkbot.db'}",
        repr=False,
    )
    tz: Annotated[ZoneInfo | None, BeforeValidator(_read_zone)] = None
    words_file: FilePath | None = None
    host: str = "127.0.0.1"
    port: int = Field(default=8080, ge=0, le=65535)
    public_url: SecureAddress = ""
    webhook_url: WebAddress = ""
    webhook_secret: Secret = Field(default="", repr=False)
    metrics_token: Secret = Field(default="", repr=False)
    messages_per_second: float = Field(default=25, ge=1, le=1000)
    pacing: Literal["on", "off"] = "on"

    @property
    def zone(self) -> ZoneInfo:
        """The operator's, or else the computer's."""
        return self.tz or get_localzone()


def saved_file() -> Path:
    return user_config_path("chalkbot", appauthor=False) / "settings.env"


def read_settings(**given: Any) -> Settings:
    # Unlike `Path.exists`, this does not fail when the home folder is another user's.
    files = [file for file in (saved_file(), Path(".env")) if os.access(file, os.F_OK)]
    try:
        return Settings(_env_file=files, **given)  # type: ignore[call-arg]
    except ValidationError as error:
        # The value itself is left out: it may be the token.
        fault = error.errors()[0]
        advice = fault["msg"].removeprefix("Value error, ")
        raise StartupError(f"{str(fault['loc'][0]).upper()} is wrong: {advice}.") from None
    except UnicodeError:
        names = " or ".join(map(str, files))
        raise StartupError(f"The file {names} cannot be read: save it as UTF-8.") from None
    except OSError as error:
        raise StartupError(f"{error.filename} cannot be read ({error.strerror}).") from None
