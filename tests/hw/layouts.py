"""Keyboard layouts, and the keys that a reader strikes when it is set to one of them."""

from hw.key_names import key_name, us_key
from hw.keyboard.strokes import Stroke, TypedLine

# Each layout has what the keys type in these places, without Shift and then with it.
_PLACES = (*range(4, 40), 45, 48, 51, 52, 54, 55, 56)
US = "abcdefghijklmnopqrstuvwxyz1234567890-];',./", 'ABCDEFGHIJKLMNOPQRSTUVWXYZ!@#$%^&*()_}:"<>?'
FRENCH = (
    "qbcdefghijkl,noparstuvzxyw&é\"'(-è_çà)$mù;:!",
    "QBCDEFGHIJKL?NOPARSTUVZXYW1234567890°£M%./§",
)
GERMAN = (
    "abcdefghijklmnopqrstuvwxzy1234567890ß+öä,.-",
    'ABCDEFGHIJKLMNOPQRSTUVWXZY!"§$%&/()=?*ÖÄ;:_',
)
DVORAK = (
    "axje.uidchtnmbrl'poygk,qf;1234567890[=s-wvz",
    'AXJE>UIDCHTNMBRL"POYGK<QF:!@#$%^&*(){+S_WVZ',
)
BEPO = (
    "akxipe,cdtsrq'ljbouèv.éy^à\"«»()@+-/*=wnmghf",
    "AKXIPE;CDTSRQ?LJBOUÈV:ÉY!À1234567890°WNMGHF",
)
RUSSIAN = (
    "фисвуапршолдьтщзйкыегмцчня1234567890-ъжэбю.",
    'ФИСВУАПРШОЛДЬТЩЗЙКЫЕГМЦЧНЯ!"№;%:?*()_ЪЖЭБЮ,',
)
LAYOUTS = {"us": US, "fr": FRENCH, "de": GERMAN, "dvorak": DVORAK, "bepo": BEPO, "ru": RUSSIAN}


def keys_for(text, set_to, layout, *, on_a_console=False):
    """Each key's name, its US letter, whether it has Shift, and what it types under `layout`.

    With no desktop, SDL names the keys as a US keyboard's, and only the text follows the layout.
    """
    for character in text:
        shifted = character not in set_to[0]
        at = set_to[shifted].index(character)
        code, place = ord((US if on_a_console else layout)[0][at]), _PLACES[at]
        yield key_name(code, place), us_key(place), shifted, layout[shifted][at]


def line_of(text, set_to, layout):
    strokes = [
        Stroke(key, True, 0, 0, text=typed, us_key=us, shifted=shifted)
        for key, us, shifted, typed in keys_for(text, set_to, layout)
    ]
    return TypedLine(strokes, is_ended=True)
