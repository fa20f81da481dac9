"""Finding rules by name: a game's presets, and those that a server has saved."""

from bot.games.options import Options
from bot.model.choices import SavedRules
from bot.store import choices
from bot.store.database import Database
from bot.tables.game import Game
from bot.tables.state import Refused

MOST_SAVED = 15
LONGEST_NAME = 32


async def look_up(
    db: Database, game: Game, guild: int, name: str | None
) -> tuple[Options, str | None]:
    """The options, and their saved name if they have one. With no name, the server's default."""
    if name is not None and (preset := _preset(game, name)):
        return game.options.read({"preset": preset}), None
    saved = await choices.house_rules(db, guild, game.key)
    for each in saved:
        if each.usual if name is None else _folded(each.name) == _folded(name):
            return game.options.read(each.options), each.name
    if name is None:
        return game.options.read({}), None
    own = ", or one of this server's own" if saved else ""
    raise Refused(f"There is no preset of that name. Try {', '.join(game.options.presets)}{own}.")


async def save(
    db: Database, game: Game, guild: int, name: str, options: Options, usual: bool
) -> str:
    """Returns the name as kept. Saving over the default leaves it the default."""
    name = " ".join(name.split())
    if not 0 < len(name) <= LONGEST_NAME or not name.isprintable():
        raise Refused(f"A name takes 1 to {LONGEST_NAME} ordinary characters.")
    if _preset(game, name):
        raise Refused("A built-in preset has that name. Please choose another.")
    saved = await choices.house_rules(db, guild, game.key)
    same = next((each for each in saved if _folded(each.name) == _folded(name)), None)
    if same is None and len(saved) >= MOST_SAVED:
        raise Refused(
            f"A server may save {MOST_SAVED} sets of rules. Delete one with `/{game.key} "
            "houserules`."
        )
    kept = (
        SavedRules(same.name, options.written(), usual or same.usual)
        if same
        else SavedRules(name, options.written(), usual)
    )
    await choices.save_house_rules(db, guild, game.key, kept)
    return kept.name


def _preset(game: Game, name: str) -> str | None:
    """By its key or its title."""
    presets = game.options.presets.items()
    return next(
        (key for key, p in presets if _folded(name) in (_folded(key), _folded(p.title))), None
    )


def _folded(name: str) -> str:
    return " ".join(name.replace("_", " ").casefold().split())
