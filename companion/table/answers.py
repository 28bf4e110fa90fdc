"""Answering an open question with the hardware buttons."""

from companion.base.errors import Refused
from companion.base.wording import dotted, listed
from companion.present.presenter import Seats
from companion.present.view import Effect, Question, suggested_key


def answer_by_next(question: Question) -> Effect:
    """Next takes the answer that is on offer."""
    key = suggested_key(question.keys)
    if key is None or key.effect is None:
        raise Refused(_how_to_answer(question))
    return key.effect


def answer_by_seat(question: Question, seats: Seats) -> Effect:
    """In a "who" question, a seat's button answers with that player."""
    theirs = [key for key in question.keys if key.effect and set(key.seats) & set(seats)]
    if len(theirs) > 1:
        names = listed(key.label for key in theirs)
        raise Refused(f"{names} share that button, so tap one, or hold Next to choose")
    if theirs and theirs[0].effect:
        return theirs[0].effect
    if asks_who(question):
        raise Refused("That button is not one of the answers. Tap a key, or Undo closes this")
    raise Refused(_how_to_answer(question))


def buttons_for(question: Question) -> str:
    """Say what the buttons do while this question is open."""
    offer = suggested_key(question.keys)
    parts = []
    if asks_who(question):
        parts.append("Press your button to answer")
    elif any(key is not offer for key in question.keys):
        parts.append("Press to move between the answers")
    if offer:
        parts.append(f"Next: {offer.label}")
    return dotted(*parts, "The Undo button closes this")


def keys_for(question: Question) -> str:
    """Say the same of a PC's keyboard."""
    offer = suggested_key(question.keys)
    parts = []
    if any(key.suit for key in question.keys):
        parts.append("Type a suit's letter, and then Enter")
    elif asks_who(question):
        parts.append("Press a seat's number, or use the arrows and Enter")
    elif any(key is not offer for key in question.keys):
        parts.append("Choose with the arrows and Enter")
    if offer:
        parts.append(f"Space: {offer.label}")
    return dotted(*parts, "Esc closes this")


def asks_who(question: Question) -> bool:
    return any(key.seats for key in question.keys)


def _how_to_answer(question: Question) -> str:
    if offer := suggested_key(question.keys):
        return f"Press Next for “{offer.label}”, or Undo to close this"
    if not question.keys:
        return "Press Undo to close this"
    how = (
        "Tap a name, or press that player's button"
        if asks_who(question)
        else "Tap an answer, or move to it with any seat's button"
    )
    return f"{how}. Undo closes this"
