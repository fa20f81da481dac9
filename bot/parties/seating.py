"""Which movement a party's next round takes."""

from bot.model.party import Party, Seating
from bot.parties import movement
from bot.parties.meetings import Pair, opposite
from bot.parties.tally import tally


def next_round(party: Party, in_pairs: bool) -> Seating:
    """This can take a few tenths of a second: keep it off the event loop."""
    people, history = party.here, [each.seating for each in party.dealt]
    entries = [entry for entry in tally(party) if entry.user in people]
    if party.fixed_partners:
        points = {entry.user: entry.half_points for entry in entries}
        return movement.winners_meet(couples(party), points, history, party.id)
    if in_pairs:
        return movement.changing_partners(people, history, party.rounds, party.id)
    if entries and len(history) + 1 == party.rounds:
        ranked = dict.fromkeys([*(entry.user for entry in entries), *people])
        return movement.leaders_together(list(ranked), history, party.id)
    return movement.mixed(people, history, party.rounds, party.id)


def couples(party: Party) -> list[Pair]:
    """Those who chose each other; then those who have played together; then singles, paired.

    An odd one out has a computer. Two people by themselves play against each other, unless they
    chose each other.
    """
    chosen = [(guest.user, guest.partner) for guest in party.guests]
    played = [
        (person, four[opposite(seat)])
        for each in reversed(party.dealt)
        for four in each.seating
        for seat, person in enumerate(four)
    ]
    single, paired = party.here, list[Pair]()
    for one, other in (*chosen, *played):
        if one in single and other in single:
            paired.append((one, other))
            single = [person for person in single if person not in (one, other)]
    if not paired and len(single) == 2:
        return [(person, None) for person in single]
    partners: list[int | None] = [*single[1::2], None]
    return [*paired, *zip(single[::2], partners, strict=False)]
