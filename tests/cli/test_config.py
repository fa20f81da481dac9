"""The configuration, as people really save it, and what is said when it is wrong."""

import logging
import re
from pathlib import Path

import pytest

from bot.cli.logs import Discreet
from bot.config import Config, load_config

EXAMPLE = Path(__file__).parents[2] / "config.example.toml"
TOKEN = "sEcReT.tOkEn"
GOOD = f'token = "{TOKEN}"\n'


def test_the_example_has_every_key_at_its_default():
    assert load_config(EXAMPLE) == Config.model_construct()
    assert set(re.findall(r"^(?:# )?(\w+) = ", EXAMPLE.read_text(), re.M)) == set(
        Config.model_fields
    )


def test_a_file_from_notepad_reads_like_a_clean_one(tmp_path):
    text = f"# Café\n{GOOD}turn_seconds = 60\n"
    (tmp_path / "clean.toml").write_bytes(text.encode())
    (tmp_path / "notepad.toml").write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    assert load_config(tmp_path / "notepad.toml") == load_config(tmp_path / "clean.toml")


@pytest.mark.parametrize("pasted", [f"  {TOKEN}\n", f"Bot {TOKEN}", f" bot  {TOKEN}\u00a0"])
def test_a_token_is_taken_as_pasted_and_the_environment_wins(tmp_path, monkeypatch, pasted):
    (tmp_path / "c.toml").write_text('token = "other"\nturn_seconds = 5')
    monkeypatch.setenv("DISCORD_TOKEN", pasted)
    monkeypatch.setenv("CARDNIGHT_TURN_SECONDS", "7")
    config = load_config(tmp_path / "c.toml")
    assert (config.required_token(), config.turn_seconds) == (TOKEN, 7)
    assert TOKEN not in repr(config)


def test_the_log_level_may_be_written_as_python_writes_it(monkeypatch):
    monkeypatch.setenv("CARDNIGHT_LOG_LEVEL", "DEBUG")
    assert load_config(EXAMPLE).log_level == "debug"


@pytest.mark.parametrize("command", ["check", "run"])
@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "There is no bot token"),
        (f"{GOOD}turn_second = 5", "unknown key `turn_second`: did you mean `turn_seconds`?"),
        (f"[bot]\n{GOOD}", "unknown key `bot`"),
        (f'{GOOD}pause_seconds = "fast"', "`pause_seconds` is wrong: it should be a valid number"),
        (f"{GOOD}turn_seconds = true", "`turn_seconds` is wrong"),
        (f"{GOOD}turn_seconds = 604801", "less than or equal to 604800"),
        (f"{GOOD}pause_seconds = nan", "`pause_seconds` is wrong"),
        (f"token = {TOKEN}", "not valid TOML"),
        (f'token = "{TOKEN} and more"', "`token` is wrong"),
        (f'{GOOD}database = "no/such/folder/x.db"', "cannot be kept in no/such/folder"),
        (f'{GOOD}database = "."', "not a file that can be written"),
        (f'{GOOD}database = "config.toml"', "file is not a database"),
        (f'{GOOD}database = "mysql://u:{TOKEN}@h/d"', "a file's path or postgresql://"),
        (f'{GOOD}shard_count = 2\nshards = "1-2"', "within 0-1"),
        (f"{GOOD}shard_count = 2\nshards = 1", "cannot share SQLite"),
        (rf'{GOOD}database = "D:\bots\night.db"', "put a path in single quotes"),
        (rf'{GOOD}database = "C:\Users\ann\x.db"', "put a path in single quotes"),
        (rf'{GOOD}database = "D:\games\x.db"', "put a path in single quotes"),
        (f"{GOOD}turn_seconds = {'9' * 5000}", "5,015 of them on line 2"),
        (f"{GOOD}turn_seconds = {'9' * 3000}", "`turn_seconds` is wrong"),
        (f"{GOOD}{'a.' * 40_000}b = 1", "over 4,000 characters of settings"),
        (GOOD + "#" * 200_000, "over 100,000 bytes"),
    ],
    ids=lambda text: text[-24:],
)
def test_a_bad_configuration_gets_one_sentence_from_check_and_run_alike(
    cardnight, command, text, cause
):
    Path("config.toml").write_text(text)
    ran = cardnight(command)
    assert ran.code == 2 and cause in ran.err
    assert ran.err.count("\n") == 1 and TOKEN not in ran.err + ran.out


def test_a_missing_file_and_one_that_is_not_utf8_are_named(cardnight):
    assert "nope.toml cannot be read" in cardnight("check", "--config", "nope.toml").err
    Path("wide.toml").write_text(GOOD, "utf-16")
    assert "save it again as UTF-8" in cardnight("check", "--config", "wide.toml").err


def test_check_passes_a_good_configuration_and_creates_nothing(cardnight, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    assert cardnight("check").code == 0 and not list(Path().iterdir())


def test_a_log_line_keeps_its_game_but_no_token_and_no_card():
    error = KeyError(f"AS TD {TOKEN} https://discord.com/api/v10/webhooks/1/aW50ZXJh/messages/2")
    line = logging.makeLogRecord({"msg": "game abc: failed", "exc_info": (KeyError, error, None)})
    written = Discreet(TOKEN).format(line)
    assert "game abc" in written and "KeyError" in written
    assert not any(secret in written for secret in ("AS", "TD", TOKEN, "aW50ZXJh"))


@pytest.mark.parametrize("path", ["a\\u0000b.db", "~nobody-here/games.db"])
def test_a_database_path_that_cannot_exist_is_named(cardnight, path):
    Path("config.toml").write_text(f'token = "a.b.c"\ndatabase = "{path}"\n')
    ran = cardnight("check")
    assert ran.code == 2 and "`database`" in ran.err


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DISCORD_TOKEN", f'"{TOKEN}"'),
        ("DISCORD_TOKEN", f"'Bot {TOKEN}'"),
        ("CARDNIGHT_DATABASE", '"games.db"'),
        ("CARDNIGHT_TURN_SECONDS", '"60"'),
    ],
)
def test_quotes_left_by_an_env_file_are_named(cardnight, monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    ran = cardnight("check")
    assert ran.code == 2 and "quotes" in ran.err and "--env-file" in ran.err
    assert TOKEN not in ran.err


@pytest.mark.parametrize("name", [".env", "config.toml.txt"])
def test_a_file_that_is_not_read_is_named_when_there_is_no_token(cardnight, name):
    Path(name).write_text(GOOD)
    assert f"does not read the {name}" in cardnight("check").err


def test_a_windows_path_in_single_quotes_is_read_as_written(tmp_path):
    (tmp_path / "c.toml").write_text(r"database = 'D:\bots\night.db'")
    assert load_config(tmp_path / "c.toml").database == r"D:\bots\night.db"


def test_a_number_of_5000_digits_in_the_environment_is_named(cardnight, monkeypatch):
    monkeypatch.setenv("CARDNIGHT_HTTP_PORT", "9" * 5000)
    assert "`http_port` is wrong: the number has too many digits" in cardnight("check").err
