"""One person's figures, and their recent games."""

from collections.abc import Mapping, Sequence

from bot.model.results import Category
from bot.model.setup import Person
from bot.store.stats import Played, Stats
from bot.store.tallies import Tally
from bot.ui import words
from bot.ui.presenter import ShownGame
from bot.ui.screen import Attachment, Button, Choice, Menu, Row, Screen, key, lines

HISTORY_PAGE = 8


def stats(
    game: ShownGame,
    who: Person,
    kind: Category,
    figures: Stats,
    reader: int,
    chart: Attachment | None,
) -> Screen:
    practice, tally, form = kind is Category.PRACTICE, figures.overall, figures.form
    other = Category.TABLE if practice else Category.PRACTICE
    switch = Button(
        "Games with people" if practice else "Practice games", key("stats", game.key, other, who.id)
    )
    heading = f"### {words.plain(who.name)} · {game.title}{' practice' if practice else ''}"
    if not tally.games:
        return Screen(lines(heading, "No finished games here yet."), ((switch,),))
    provisional = " (provisional)" if form.provisional else ""
    text = lines(
        heading,
        f"Rating **{form.rating}**{provisional}" if form.rated_games else None,
        f"**{words.count(tally.wins, 'win')}** in {words.count(tally.games, 'game')}"
        f" · {tally.points / tally.hands:.1f} points a hand",
        f"Winning streak {form.streak}, best {form.best_streak}",
    )
    partner, duel = figures.best_partner, figures.rivals.get(reader)
    footer = lines(
        _bidding(figures) if tally.bids else None,
        partner
        and (
            f"**Best partner:** {words.plain(partner[0])}, "
            f"{words.count(partner[1].wins, 'win')} in {partner[1].games}"
        ),
        duel
        and (
            f"**Against you:** ahead in {duel.wins}, behind in {duel.losses}, of "
            f"{words.count(duel.games, 'game')}"
        ),
    )
    return Screen(text, ((switch,),), attachment=chart, footer=footer)


def _bidding(figures: Stats) -> list[str]:
    tally = figures.overall
    return [
        f"**Bids made:** {words.share(tally.made, tally.bids)} of {tally.bids:,}",
        f"Bid more than was taken {words.share(tally.over, tally.bids)} of the time, "
        f"and less {words.share(tally.under, tally.bids)}",
        f"**By bid:** {_shares(figures.by_bid)}",
        *([f"**By hand size:** {_shares(figures.by_size)}"] if len(figures.by_size) > 1 else []),
    ]


def _shares(tallies: Mapping[int, Tally]) -> str:
    return " · ".join(
        f"{n}:\u00a0{words.share(t.made, t.bids)}" for n, t in sorted(tallies.items())
    )


def history(game: ShownGame, person: int, games: Sequence[Played], page: int, more: bool) -> Screen:
    numbered = list(enumerate(games, page * HISTORY_PAGE + 1))
    listing = [
        f"**{number}.** {words.when(each.at, 'd')} · {_summary(each)}\n-# game {each.game_id}"
        for number, each in numbered
    ]
    rows: list[Row] = []
    if games:
        choices = (Choice(f"{number}. {_summary(each)}", each.game_id) for number, each in numbered)
        rows.append(
            Menu(
                key("history.open", game.key, person, page),
                "Open a score sheet and record",
                tuple(choices),
            )
        )
    if page or more:
        rows.append(
            (
                Button("◀", key("history", game.key, person, page - 1), enabled=page > 0),
                Button("▶", key("history", game.key, person, page + 1), enabled=more),
            )
        )
    heading = f"### {game.title} · Recent games of <@{person}>"
    return Screen(lines(heading, listing or "No finished games yet."), tuple(rows))


def _summary(played: Played) -> str:
    result = played.result
    if played.kind is Category.DAILY:
        summary = f"daily deal, {words.count(result.score, 'point')}"
    else:
        place = (
            "left" if result.walked_out else "won" if result.won else words.ordinal(result.place)
        )
        rating = f", rating {words.signed(played.change)}" if played.rated else ""
        practice = ", practice" if played.kind is Category.PRACTICE else ""
        summary = f"{place} with {words.number(result.score)}{rating}{practice}"
    return f"{summary} (void)" if played.void else summary
