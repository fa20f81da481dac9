"""The rules in force, the House rules editor, and a server's saved rules."""

import json
from collections.abc import Sequence

from bot.games.options import CLASSIC, Options
from bot.model.choices import SavedRules
from bot.tables.saved_rules import LONGEST_NAME
from bot.ui import words
from bot.ui.presenter import ShownGame
from bot.ui.screen import Button, Choice, Menu, Row, Screen, key, lines
from bot.ui.screens.lobby import rules_name
from bot.ui.sight import Sight

MENU = 25  # choices


def in_force(game: ShownGame, options: Options, saved_as: str | None, players: int) -> Screen:
    heading = f"### {game.title} · {rules_name(options, saved_as)}"
    return Screen(lines(heading, game.presenter.rules(options, players)))


def editor(sight: Sight, editing: str | None, may_save: bool, notice: str | None = None) -> Screen:
    options, game_id = sight.options, sight.setup.id
    choices = (
        Choice(option.title, name, words.label(options.say(name), 100), name == editing)
        for name, option in options.menu.items()
    )
    rows: list[Row] = [
        Menu(key("rules.choose", game_id), "Choose a rule to change", tuple(choices))
    ]
    if editing is not None:
        values = [
            Choice(text, json.dumps(value), chosen=value == getattr(options, editing))
            for value, text in options.menu[editing].values.items()
        ]
        for start in range(0, len(values), MENU):
            part = tuple(values[start : start + MENU])
            prompt = "…or a higher one" if start else "A lower one…"
            rows.append(Menu(key("rules.set", game_id, editing, start), prompt, part))
    if may_save:
        save = Button("Save for this server", key("rules.name", game_id, False))
        rows.append((save, Button("Save as the default", key("rules.name", game_id, True))))
    differences = [f"- {difference}" for difference in options.differences()]
    return Screen(
        lines(
            f"### House rules · {sight.game.title}",
            "This table differs from classic:"
            if differences
            else "This table plays the classic rules.",
            differences,
            None if may_save else "-# Someone with Manage Server can save these under a name.",
            notice,
        ),
        tuple(rows),
    )


def saved_rules(game: ShownGame, saved: Sequence[SavedRules], may_manage: bool) -> Screen:
    listing = [
        f"**{words.plain(each.name, LONGEST_NAME)}**{' (the default)' if each.usual else ''}: "
        + words.label("; ".join(game.options.read(each.options).differences()) or "classic", 150)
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
    return Screen(lines(heading, listing or "None are saved yet.", how), rows)
