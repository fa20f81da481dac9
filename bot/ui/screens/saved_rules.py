"""A server's saved rules: naming a set, listing them, and asking before one is lost."""

from collections.abc import Sequence

from bot.games.options import CLASSIC, Options
from bot.model.choices import SavedRules
from bot.tables.saved_rules import LONGEST_NAME, mark
from bot.ui import words
from bot.ui.form import Field, Form
from bot.ui.presenter import ShownGame
from bot.ui.screen import Button, Choice, Colour, Menu, Row, Screen, Style, key, lines
from bot.ui.screens.house_rules import differences


def listing(
    game: ShownGame, saved: Sequence[SavedRules], may_manage: bool, notice: str | None = None
) -> Screen:
    told = [
        f"{name(each.name)}{' (the default)' if each.usual else ''}: {_summary(game, each)}"
        for each in saved
    ]
    rows: tuple[Row, ...] = ()
    if saved and may_manage:
        names = tuple(Choice(words.label(each.name, LONGEST_NAME), each.name) for each in saved)
        rows = (
            Menu(
                key("saved.default", game.key),
                "Make the default",
                (*names, Choice("Classic", CLASSIC)),
            ),
            Menu(key("saved.delete", game.key), "Delete", names),
        )
    how = "-# To save rules, open a table and tap House rules. It takes Manage Server."
    heading = f"### This server's rules for {game.title}"
    return Screen(lines(heading, told or "None are saved yet.", how, notice), rows)


def naming(table_id: str, options: Options, usual: bool) -> Form:
    field = Field(
        "name", "A name for these rules", detail=differences(options, 100), longest=LONGEST_NAME
    )
    title = "Save as this server's default" if usual else "Save for this server"
    return Form(key("rules.named", table_id, usual, mark(options.written())), title, (field,))


def confirm_replacing(
    game: ShownGame, old: SavedRules, table_id: str, options: Options, usual: bool
) -> Screen:
    replace = key(
        "rules.replace", table_id, usual, mark(options.written()), mark([old.name, old.options])
    )
    text = lines(
        f"### Replace {name(old.name)}?",
        f"What it has now will be lost: {_summary(game, old)}.",
        f"It would become: {differences(options, 300)}.",
    )
    keep = Button("Keep it", key("rules.edit", table_id))
    return Screen(text, ((Button("Replace it", replace, Style.DANGER), keep),), Colour.WARNING)


def confirm_deleting(game: ShownGame, old: SavedRules) -> Screen:
    text = lines(
        f"### Delete {name(old.name)}?",
        f"This will be lost: {_summary(game, old)}.",
        "New tables will go back to the classic rules." if old.usual else None,
        "-# Games that are under way keep their rules.",
    )
    delete = Button(
        "Delete it", key("saved.remove", game.key, mark([old.name, old.options])), Style.DANGER
    )
    return Screen(text, ((delete, Button("Keep it", key("saved.list", game.key))),), Colour.WARNING)


def name(saved_as: str) -> str:
    return f"**{words.plain(saved_as, LONGEST_NAME)}**"


def _summary(game: ShownGame, saved: SavedRules) -> str:
    return differences(game.options.read(saved.options), 150)
