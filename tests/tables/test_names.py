import pytest

from bot.model.setup import Person, Seat, Setup
from bot.tables import names
from bot.ui.sight import name_of


def table(*called):
    people = (Seat(name=name, user=user) for user, name in enumerate(called, 1))
    seats = (*people, Seat(name="Wren"))
    return Setup(id="g", guild=1, channel=1, game="ohhell", options={}, seats=seats)


def shown(setup):
    return [seat.name for seat in setup.seats]


@pytest.mark.parametrize(
    "alike",
    [
        ("Sam", "Sam", "Sam"),
        ("Sam", "SAM", "S\u200bam"),
        ("Sam", "Sam (2)", "Sam"),
        ("Maximiliana the Great I", "Maximiliana the Great II", "Maximiliana the Great III"),
        ("Wren 🤖", "\u200b", "\u2060"),
    ],
)
def test_no_two_at_a_table_look_alike(alike):
    apart = names.told_apart(table(*alike))
    looks = {name_of(seat).casefold().replace("\u200b", "") for seat in apart.seats}
    assert len(looks) == len(apart.seats) and names.told_apart(apart) is apart


def test_whoever_takes_a_name_that_is_at_the_table_gets_the_number():
    assert shown(names.renamed(table("Ann", "Bo"), {1: "Bo"})) == ["Bo (2)", "Bo", "Wren"]


def test_a_newcomer_is_told_from_the_person_whose_seat_they_took():
    setup = table("Sam").with_seat(0, owner=Person(9, "Sam"), takers=(Person(1, "Sam"),))
    seat = names.told_apart(setup).seats[0]
    assert (seat.owner.name, seat.name, seat.takers[0].name) == ("Sam", "Sam (2)", "Sam (2)")
