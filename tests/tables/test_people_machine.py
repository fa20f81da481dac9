import pytest

from bot.model.setup import Pace
from tests.tables import people_machine


def test_whatever_people_do_the_game_ends_and_its_result_is_fair(errors):
    people_machine.run(examples=8, steps=20)


@pytest.mark.parametrize("rules", [people_machine.GAMES[0], people_machine.GAMES[3]], ids=str)
def test_the_same_holds_of_a_rated_game_that_two_walk_out_of(errors, rules):
    evening = people_machine.People()
    evening.sit_down(rules, count=4, seed=1, pace=Pace.RELAXED, moves=12)
    for user in (1, 2):
        evening.walk_out(user)
        evening.restart(down=3600)
        evening.move(10)
    evening.sit(user=5, place=0)
    evening.move(500)
    evening.teardown()
    assert evening.ratings[1].points < 1000 > evening.ratings[2].points and 5 not in evening.ratings
