from tests.tables import people_machine


def test_whatever_people_do_the_game_ends_and_its_result_is_fair(empty_database, errors):
    people_machine.run(empty_database, examples=8, steps=20)
