"""The training command."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

from bot.ai.network import home, save
from bot.ai.training.school import COURSES, School

READING_SHARE = 0.05
REPORTS = 40


def train(
    game: Annotated[str, typer.Argument(help=" or ".join(COURSES))],
    minutes: Annotated[float, typer.Option(min=0.01, help="How long to train.")] = 45,
    seed: Annotated[int, typer.Option(min=0)] = 0,
    out: Annotated[
        Path | None, typer.Option(dir_okay=False, help="Write here, not over the shipped weights.")
    ] = None,
) -> None:
    """Train a game's expert from nothing, by self-play."""
    if game not in COURSES:
        raise typer.BadParameter(f"the games are {' and '.join(COURSES)}")
    path = out or home(game)
    if not path.parent.is_dir():
        raise typer.BadParameter(f"there is no folder {path.parent}")
    school = School(COURSES[game], seed)

    def run(title: str, share: float, one_round: Callable[[float], dict[str, float]]) -> None:
        start, reported = time.monotonic(), 0
        while (done := (time.monotonic() - start) / (60 * minutes * share)) < 1:
            figures = ", ".join(f"{name} {value:.2f}" for name, value in one_round(done).items())
            if done * REPORTS * share >= reported:
                reported += 1
                typer.echo(f"{done:4.0%} {school.decisions:>13,} decisions; {title}: {figures}")
                if out:
                    save(school.networks, out)

    run("entropy", 1 - READING_SHARE, school.play_round)
    run("belief in the true hand", READING_SHARE, school.reading_round)
    save(school.networks, path)
    typer.echo(f"Wrote {path} after {school.decisions:,} decisions")


if __name__ == "__main__":
    typer.run(train)
