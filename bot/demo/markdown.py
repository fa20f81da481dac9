"""Discord's Markdown as HTML. Its blocks go by the line; what is within a line is CommonMark's."""

import re
from collections.abc import Mapping
from html import escape

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

JUMBO_LIMIT = 30  # emojis, in a text that has nothing else

_BLOCKS = {"# ": "h1", "## ": "h2", "### ": "h3", "-# ": "small", "> ": "blockquote"}
_BLOCKS |= {"- ": "li", "* ": "li"}
_TAG = re.compile(
    r"<a?:(?P<emoji>\w+):\d+>"
    r"|<(?P<sign>[@#])[!&]?(?P<id>\d+)>"
    r"|</(?P<command>[\w -]+):\d+>"
    r"|<t:(?P<time>-?\d+)(?::(?P<style>[a-zA-Z]))?>"
)
_EMOJI = re.compile(r"<a?:\w+:\d+>|(?:[\u2600-\u27bf\U0001f300-\U0001faff]\ufe0f?\u200d?)")


def as_html(text: str, names: Mapping[int, str]) -> str:
    """`names` has those of people and of channels, by id."""
    parts = re.split(r"```(?:\w*\n)?(.*?)```\n?", text, flags=re.DOTALL)
    drawn = "".join(
        f"<pre>{escape(part)}</pre>" if index % 2 else _lines(part, names)
        for index, part in enumerate(parts)
    )
    rest, emojis = _EMOJI.subn("", text)
    jumbo = 0 < emojis <= JUMBO_LIMIT and not rest.strip()
    return f'<div class="jumbo">{drawn}</div>' if jumbo else drawn


def _lines(text: str, names: Mapping[int, str]) -> str:
    return "".join(_line(line, names) for line in text.splitlines())


def _line(line: str, names: Mapping[int, str]) -> str:
    for mark, tag in _BLOCKS.items():
        if line.startswith(mark):
            return f"<{tag}>{_line(line.removeprefix(mark), names)}</{tag}>"
    return f"<p>{_INLINE.renderInline(line, {'names': names}) or '<br>'}</p>"


def _tag(state: StateInline, silent: bool) -> bool:
    """An emoji, a mention or a timestamp."""
    if not (found := _TAG.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.push("html_inline", "", 0).content = _drawn(found, state.env["names"])
    state.pos = found.end()
    return True


def _drawn(tag: re.Match[str], names: Mapping[int, str]) -> str:
    if name := tag["emoji"]:
        return f'<img class="emoji" src="/emojis/{name}" alt="{name}">'
    if tag["time"]:
        return f'<time data-at="{tag["time"]}" data-style="{tag["style"] or "f"}"></time>'
    if tag["command"]:
        return f'<a class="mention" data-command="{tag["command"]}">/{tag["command"]}</a>'
    link = f' data-channel="{tag["id"]}"' if tag["sign"] == "#" else ""
    name = escape(names.get(int(tag["id"]), "unknown"))
    return f'<a class="mention"{link}>{tag["sign"]}{name}</a>'


_INLINE = MarkdownIt("zero").enable(
    ["autolink", "backticks", "emphasis", "escape", "link", "strikethrough"]
)
_INLINE.inline.ruler.before("autolink", "tag", _tag)
