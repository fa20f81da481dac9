"""Logging that holds no token and no card, even inside another library's error."""

import logging
import re

_CARD = re.compile(r"\b[2-9TJQKA][SHDC]\b")
_TAP_TOKEN = re.compile(r"(/(?:webhooks|interactions)/\d+/)[^/\s'\"]+")


class Discreet(logging.Formatter):
    def __init__(self, token: str | None) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        line = super().format(record)
        if self._token:
            line = line.replace(self._token, "[token]")
        return _CARD.sub("[card]", _TAP_TOKEN.sub(r"\1[token]", line))


def start(level: str, token: str | None) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Discreet(token))
    # Libraries stay at warnings: their finer levels print whole messages and queries.
    logging.basicConfig(
        level=logging.ERROR if level == "error" else logging.WARNING, handlers=[handler]
    )
    for package in ("bot", "cogs"):
        logging.getLogger(package).setLevel(level.upper())
    logging.getLogger("discord.client").addFilter(lambda line: "voice will NOT" not in line.msg)
