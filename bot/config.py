"""The configuration: a TOML file, and the environment over it."""

import tomllib
from difflib import get_close_matches
from os import PathLike
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import (
    BeforeValidator,
    Field,
    SecretStr,
    ValidationError,
    field_validator,
    model_validator,
)
from pydantic_core import ErrorDetails
from pydantic_settings import BaseSettings, EnvSettingsSource, SettingsConfigDict

USUAL_FILE = Path("config.toml")
MAX_BYTES = 100_000
WEEK = 7 * 86400


class BadConfig(Exception):
    """The message is one sentence that names the cause and the cure."""


def _not_a_switch(value: Any) -> Any:
    if isinstance(value, bool):  # which Python would take for 0 or 1
        raise ValueError("it should be a number")
    return value


Number = Annotated[float, BeforeValidator(_not_a_switch), Field(allow_inf_nan=False)]
Whole = Annotated[int, BeforeValidator(_not_a_switch)]


class Config(BaseSettings):
    """Each key is explained in `config.example.toml`."""

    model_config = SettingsConfigDict(
        env_prefix="CARDNIGHT_",
        env_ignore_empty=True,
        extra="forbid",
        frozen=True,
        hide_input_in_errors=True,
    )

    token: SecretStr | None = None
    database: str = Field("cardnight.db", min_length=1, repr=False)
    pause_seconds: Number = Field(1, ge=0, le=60)
    turn_seconds: Number = Field(90, gt=0, le=WEEK)
    lobby_minutes: Number = Field(60, gt=0, le=WEEK / 60)
    paused_days: Number = Field(7, gt=0, le=365)
    retention_days: Number = Field(30, ge=0, le=3650)
    tables_per_person: Whole = Field(10, ge=1)
    pictures: bool = True
    card_emojis: bool = True
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    http_port: Whole | None = Field(None, ge=1, le=65535)
    http_host: str = "127.0.0.1"
    shard_count: Whole = Field(1, ge=1, le=10_000)
    shards: str | None = Field(None, pattern=r"^\d{1,4}(-\d{1,4})?$", coerce_numbers_to_str=True)
    requests_per_second: Number = Field(45, ge=1)
    api_url: str | None = Field(None, pattern=r"^https?://")
    gateway_url: str | None = Field(None, pattern=r"^wss?://")

    @field_validator("token")
    @classmethod
    def _as_pasted(cls, token: SecretStr | None) -> SecretStr | None:
        words = token.get_secret_value().split() if token else []
        if words and words[0].lower() == "bot":
            del words[0]
        if len(words) > 1 or not all(word.isascii() and word.isprintable() for word in words):
            raise ValueError("it should be one word of plain letters, copied whole")
        return SecretStr(words[0]) if words else None

    @field_validator("database")
    @classmethod
    def _a_possible_path(cls, database: str) -> str:
        try:
            Path(database).expanduser().resolve()
        except (ValueError, RuntimeError):
            raise ValueError("no file on this machine can have that name") from None
        return database

    @model_validator(mode="after")
    def _shards_exist(self) -> Self:
        if not self.shard_ids or self.shard_ids[-1] >= self.shard_count:
            raise ValueError(f"`shards` should be a rising range within 0-{self.shard_count - 1}")
        return self

    @property
    def shard_ids(self) -> range:
        first, _, last = (self.shards or f"0-{self.shard_count - 1}").partition("-")
        return range(int(first), int(last or first) + 1)

    def required_token(self) -> str:
        if self.token is None:
            raise BadConfig(
                "There is no bot token: set DISCORD_TOKEN, or `token` in config.toml, to the one "
                "on your application's Bot page in Discord's Developer Portal."
            )
        return self.token.get_secret_value()


class _DiscordToken(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="DISCORD_", env_ignore_empty=True)

    token: str | None = None


def load_config(path: str | PathLike[str] | None = None, **overrides: Any) -> Config:
    """With no path, `config.toml` is read if it is there. Raises `BadConfig`."""
    file = Path(path) if path is not None else USUAL_FILE if USUAL_FILE.exists() else None
    written = _read(file) if file else {}
    for key in written.keys() - Config.model_fields.keys():
        near = get_close_matches(key.lower(), Config.model_fields, 1)
        cure = f"did you mean `{near[0]}`?" if near else "remove it."
        raise BadConfig(f"{file} has an unknown key `{key[:40]}`: {cure}")
    environment = EnvSettingsSource(Config)() | _DiscordToken().model_dump(exclude_none=True)
    try:
        return Config(**written | environment | overrides)
    except ValidationError as error:
        raise BadConfig(_explain(error.errors()[0])) from None


def _read(file: Path) -> dict[str, Any]:
    try:
        with file.open("rb") as opened:
            data = opened.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise BadConfig(f"{file} is over {MAX_BYTES:,} bytes: check that it is the right file.")
        return tomllib.loads(data.decode("utf-8-sig"))
    except OSError as error:
        raise BadConfig(f"{file} cannot be read ({error.strerror}): check the path.") from None
    except UnicodeDecodeError:
        raise BadConfig(f"{file} is not UTF-8 text: save it again as UTF-8.") from None
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise BadConfig(
            f"{file} is not valid TOML, {error}: mend that line, and put text in straight quotes."
        ) from None


def _explain(error: ErrorDetails) -> str:
    problem = error["msg"].removeprefix("Value error, ").replace("Input should", "it should")
    if error["type"] == "string_pattern_mismatch":
        problem = "it should be written as in config.example.toml"
    subject = f"The setting `{error['loc'][0]}`" if error["loc"] else "The configuration"
    return f"{subject} is wrong: {problem}."
