"""What the table and every panel say about the people: pauses, votes and news."""

from bot.model.setup import Setup
from bot.tables import voting
from bot.ui import words
from bot.ui.sight import Sight


def for_all(sight: Sight) -> list[str]:
    lines = [f"⚠️ {sight.news}"] if sight.news else []
    votes, needed = voting.to_end(sight.setup)
    if votes:
        lines.append(f"🏁 Votes to finish now: {votes} of {needed} needed. Vote under More.")
    return lines + hurrying(sight.setup)


def paused(sight: Sight) -> str:
    """In place of whose turn it is. It names no button, since a leaver's panel has none."""
    assert sight.closing is not None
    return f"⏸️ **Paused.** Unless someone plays on, the game closes {words.when(sight.closing)}."


def hurrying(setup: Setup) -> list[str]:
    return [
        f"⏩ Votes for the {pace} pace: {votes} of {needed} needed. Choose it under More to agree."
        for pace, (votes, needed) in voting.paces_asked_for(setup).items()
    ]
