"""A person's form in a season: their rating, by openskill, and their run of wins."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from openskill.models import PlackettLuce

from bot.model.results import Result

MODEL = PlackettLuce()
PROVISIONAL_GAMES = 5


class Form(NamedTuple):
    mu: float = MODEL.mu
    sigma: float = MODEL.sigma
    rated_games: int = 0
    streak: int = 0
    best_streak: int = 0

    @classmethod
    def of(cls, row: Any) -> "Form":
        return cls._make(getattr(row, field) for field in cls._fields)

    @property
    def rating(self) -> int:
        """As people see it: 1000 to begin with."""
        return round(1000 + 20 * (self.mu - MODEL.mu))

    @property
    def provisional(self) -> bool:
        return self.rated_games < PROVISIONAL_GAMES


def after_game(before: Mapping[int, Form], results: Sequence[Result], rated: bool) -> list[Form]:
    """Each result's form after the game. Computers are left out, so they give and take nothing."""
    forms = {}
    for result in results:
        form = before.get(result.person, Form())
        streak = form.streak + 1 if result.won else 0
        forms[result] = form._replace(streak=streak, best_streak=max(streak, form.best_streak))
    if rated:
        # Someone who walked out is a team apart, so that their partner is not dragged down.
        ordered = sorted(results, key=lambda result: (result.rank, result.side))
        teams = [list(team) for _, team in groupby(ordered, lambda each: (each.rank, each.side))]
        ranks = sorted({team[0].rank for team in teams})
        skills = MODEL.rate(
            [[_skill(forms[result], len(team)) for result in team] for team in teams],
            ranks=[ranks.index(team[0].rank) for team in teams],
        )
        for team, rated_team in zip(teams, skills, strict=True):
            for result, skill in zip(team, rated_team, strict=True):
                form = forms[result]
                mu = form.mu + skill.mu - form.mu / len(team)
                forms[result] = form._replace(
                    mu=mu, sigma=skill.sigma, rated_games=form.rated_games + 1
                )
    return [forms[result] for result in results]


def _skill(form: Form, partners: int) -> Any:
    # openskill adds up a team's skill. Two people are not twice one person with a computer.
    return MODEL.rating(form.mu / partners, form.sigma)
