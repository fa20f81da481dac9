"""A party's private menus: the organiser's, and the choice of a partner."""

from collections.abc import Sequence

from bot.model.party import MOST_ROUNDS, Guest, Party
from bot.ui import words
from bot.ui.party import phrases
from bot.ui.screen import Button, Choice, Colour, Menu, Screen, Style, key, lines

MENU_LENGTH = 25


def organiser(party: Party, user: int, done: str | None = None) -> Screen:
    buttons = [] if party.dealt else [phrases.start_now(party)]
    if party.rounds < MOST_ROUNDS:
        buttons.append(Button("Add a round", key("party.rounds", party.id, party.rounds + 1)))
    if 0 < len(party.dealt) < party.rounds:
        label = "Finish now" if party.dealt[-1].finished else "Finish after this round"
        buttons.append(Button(label, key("party.finish", party.id)))
    buttons.append(Button("Cancel the party", key("party.cancelling", party.id), Style.DANGER))
    others = [guest for guest in party.guests if guest.is_in and guest.user != user]
    return Screen(
        lines("### Organise the party", done or f"It has {words.count(party.rounds, 'round')}."),
        (tuple(buttons), *_menus("party.removing", party, "Remove someone", others)),
        Colour.QUIET,
    )


def removing(party: Party, user: int) -> Screen:
    return _asking(
        party,
        f"Remove **{phrases.name(party, user)}**? They cannot come back to this party, and a "
        "computer plays out their seat.",
        Button("Remove them", key("party.remove", party.id, user), Style.DANGER),
    )


def cancelling(party: Party) -> Screen:
    lost = " Its tables stop at once, and it has no winner." if party.dealt else ""
    for_good = key("party.cancel", party.id, True)
    if party.weekly is None:
        return _asking(
            party, f"Cancel the party?{lost}", Button("Cancel it", for_good, Style.DANGER)
        )
    return _asking(
        party,
        f"Cancel this week's party, or every week's?{lost}",
        Button("This week's", key("party.cancel", party.id, False), Style.DANGER),
        Button("Every week's", for_good, Style.DANGER),
    )


def partners(party: Party, user: int) -> Screen:
    guests = [guest for guest in party.guests if guest.is_in]
    taken = {guest.partner for guest in guests}
    free = [guest for guest in guests if guest.user not in (user, *taken)]
    partner = next((guest.user for guest in guests if guest.partner == user), None)
    menus = _menus("party.couple", party, "Choose your partner", free)
    if partner is not None:
        split = Button("Split up", key("party.split", party.id))
        text = f"Your partner is **{phrases.name(party, partner)}**, in every round still to come."
        return Screen(text, (*menus, (split,)), Colour.QUIET)
    offer = "Choose a partner" if free else "Nobody else who is in is free. Ask a friend to come"
    return Screen(f"{offer}, or I'll pair you with another single.", tuple(menus), Colour.QUIET)


def _asking(party: Party, question: str, *answers: Button) -> Screen:
    back = Button("Back", key("party.organising", party.id))
    return Screen(question, ((*answers, back),), Colour.WARNING)


def _menus(handler: str, party: Party, prompt: str, guests: Sequence[Guest]) -> list[Menu]:
    by_name = sorted(guests, key=lambda guest: guest.name.casefold())
    choices = [Choice(words.label(guest.name), str(guest.user)) for guest in by_name]
    pages = [choices[at : at + MENU_LENGTH] for at in range(0, len(choices), MENU_LENGTH)]
    return [
        Menu(
            key(handler, party.id, number),
            f"{prompt}: {page[0].label} to {page[-1].label}" if len(pages) > 1 else prompt,
            tuple(page),
        )
        for number, page in enumerate(pages)
    ]
