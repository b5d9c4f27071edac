"""Reads tiles as people type them: `r7`, `7r`, `b9-11`, `5 red`, `blue 4 6 7`, `7 red blue`."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace

from solver.cards import COLOURS, JOKER, RANKS, Card
from solver.errors import AmbiguousError, UnreadableError
from solver.faults import Fault
from solver.notation import spellings
from solver.notation.spellings import Mark
from solver.notation.strain import (
    LAST_RESORT,
    MOST_JOKERS,
    SLIGHT,
    Typed,
    cards_in,
    parting,
    reach_across,
)
from solver.notation.tokens import PIECE, Sign, joins, with_gaps

_COLOURS = spellings.numbered(
    [
        "k black blacks schwarz schwarze черный черная черные",
        "r red reds rot rote красный красная красные",
        "o y orange oranges yellow yellows gelb gelbe оранжевый оранжевая желтый желтая желтые",
        "b blue blues blau blaue синий синяя синие",
    ],
    first=COLOURS[0],
)
_JOKERS = {"j", "jk", "joker", "jolly", "*", "🃏", "джокер"} | spellings.PLURAL_JOKERS
_NUMBERS = spellings.NUMBERS | {"one": 1, "eleven": 11, "twelve": 12, "thirteen": 13}
_NUMBERS |= {written: rank for rank in RANKS for written in (f"{rank}", f"{rank:02}")}
_SMALL_WORDS = spellings.SMALL_WORDS | dict.fromkeys(
    ("a", "an", "ein", "einen", "rack", "tile", "tiles", "group", "steine"), Mark.SPACE
)
_SPELLINGS = sorted({*_COLOURS, *_JOKERS} - {"jk"}, key=len, reverse=True)
_PART = re.compile(rf"\d+[x×]|\d+|jk(?!\d)|{'|'.join(map(re.escape, _SPELLINGS))}")

Way = tuple[int, tuple[Typed, ...], int]  # where it ends, its tiles, and its strain


def read_tiles(text: str) -> tuple[Typed, ...]:
    """The least strained reading, with its ranges still to be filled. A tie is refused."""
    signs = list(_with_stand_ins(with_gaps(_pieces(text))))
    # For each place in the signs: the least strain to get there, and up to two readings with it.
    reached: dict[int, tuple[int, list[tuple[Typed, ...]]]] = {0: (0, [()])}
    for at in range(len(signs)):
        for end, tiles, strain in _ways(signs, at) if at in reached else ():
            strain += reached[at][0]
            least, known = reached.get(end, (strain, []))
            if strain <= least:
                rivals = known * (strain == least) + [so_far + tiles for so_far in reached[at][1]]
                reached[end] = strain, list({cards_in(it): it for it in rivals}.values())[:2]
    if len(signs) not in reached:
        stuck = signs[max(reached)]
        fault = Fault.NO_NUMBER if stuck.spelling in _COLOURS else Fault.NO_COLOUR
        raise UnreadableError(fault, word=stuck.word)
    first, *others = reached[len(signs)][1]
    for other in others:
        one, other_tiles = cards_in(first), cards_in(other)
        raise AmbiguousError(Fault.TWO_TILE_READINGS, text=text, one=one, other=other_tiles)
    return first


def _pieces(text: str) -> Iterator[Sign | Mark]:
    visible = (it for it in text if unicodedata.category(it) != "Cf" and it not in "\ufe0e\ufe0f")
    for word in PIECE.findall(unicodedata.normalize("NFKC", "".join(visible))):
        plain = word.casefold().replace("ё", "е")
        if mark := spellings.PUNCTUATION.get(plain[:2]) or _SMALL_WORDS.get(plain):
            yield mark
        elif word.isspace():
            yield Mark.SPACE
        else:
            parts = _parts(plain, word)
            for at, part in enumerate(parts):
                yield Sign(part, word, at == 0, at == len(parts) - 1, gap=())


def _parts(plain: str, word: str) -> list[str]:
    parts: list[str] = [plain] if plain in _NUMBERS else _PART.findall(plain)
    if "".join(parts) != plain:
        raise UnreadableError(Fault.NOT_A_TILE, word=word)
    if any(part.isdecimal() and _NUMBERS.get(part) is None for part in parts):
        raise UnreadableError(Fault.NO_SUCH_NUMBER, word=word)
    return parts


def _with_stand_ins(signs: list[Sign]) -> Iterator[Sign]:
    """`JK(r7)` and `JK=r7` become one sign."""
    while signs:
        sign, *signs = signs
        role = signs[:2]
        bracketed = Mark.OPEN in sign.gap_after and role and Mark.CLOSE in role[-1].gap_after
        if sign.spelling in _JOKERS and (bracketed or Mark.STANDS_FOR in sign.gap_after):
            tiles = [tiles for end, tiles, _ in _ways(role, 0) if end == 2] if role else []
            if not tiles or len(tiles[0]) != 1 or tiles[0][0].card == JOKER:
                raise UnreadableError(Fault.BAD_TILE_STAND_IN)
            after = tuple(mark for mark in role[-1].gap_after if mark is not Mark.CLOSE)
            sign = replace(sign, stands_for=tiles[0][0].card, gap_after=after)
            signs = [replace(it, gap=after) for it in signs[2:3]] + signs[3:]
        yield sign


def _ways(signs: list[Sign], at: int) -> Iterator[Way]:
    sign = signs[at]
    if sign.spelling in _JOKERS and not sign.is_plural:
        yield at + 1, (Typed(JOKER, sign, sign.gap),), 0
    yield from _counted(signs, at)
    yield from _colour_first(signs, at)
    yield from _numbers_first(signs, at)


def _counted(signs: list[Sign], at: int) -> Iterator[Way]:
    """`2x r7` and `two jokers`. In `red 1 2 joker` the 2 is a tile."""
    sign, crossed = signs[at], signs[at].spelling[-1] in "x×" and signs[at].spelling[0].isdigit()
    times = _NUMBERS.get(sign.spelling[:-1] if crossed else sign.spelling)
    if not times or times > MOST_JOKERS or not sign.starts_word or at + 1 == len(signs):
        return
    following = signs[at + 1]
    if following.spelling in _JOKERS and (crossed or following.is_spelled_out):
        jokers = (Typed(JOKER, following, sign.gap), *[Typed(JOKER, following, ())] * (times - 1))
        yield at + 2, jokers, SLIGHT + parting(following.gap)
    elif crossed:
        for end, tiles, strain in (*_colour_first(signs, at + 1), *_numbers_first(signs, at + 1)):
            if len(tiles) == 1:
                tile = tiles[0]._replace(gap=(), counted=True)
                yield end, (tile._replace(gap=sign.gap), *[tile] * (times - 1)), strain


def _colour_first(signs: list[Sign], at: int) -> Iterator[Way]:
    """A colour and its numbers, or several colours and their one number."""
    colours = _stretch(signs, at, is_colour=True)
    start = at + len(colours)
    numbers = _stretch(signs, start, is_colour=False)
    if colours and (colours[0].starts_word or not colours[0].ends_word):
        for count in range(1, min(len(numbers), 1 if colours[1:] else len(numbers)) + 1):
            yield from _phrase(colours, numbers[:count], colours + numbers[:count], start + count)


def _numbers_first(signs: list[Sign], at: int) -> Iterator[Way]:
    numbers = _stretch(signs, at, is_colour=False)
    start = at + len(numbers)
    colours = _stretch(signs, start, is_colour=True)
    if numbers and numbers[0].spelling not in _JOKERS:
        for count in range(1, min(len(colours), 1 if numbers[1:] else len(colours)) + 1):
            yield from _phrase(colours[:count], numbers, numbers + colours[:count], start + count)


def _stretch(signs: list[Sign], at: int, *, is_colour: bool) -> list[Sign]:
    """The colours from here on, or the numbers with any jokers among them."""
    found = []
    for sign in signs[at : at + 2 * len(RANKS)]:
        among_numbers = _NUMBERS.get(sign.spelling) or (
            sign.spelling in _JOKERS and not sign.is_plural
        )
        if not (sign.spelling in _COLOURS if is_colour else among_numbers):
            break
        found.append(sign)
    return found


def _phrase(colours: list[Sign], numbers: list[Sign], typed: list[Sign], end: int) -> Iterator[Way]:
    if numbers[-1].spelling in _JOKERS:
        return
    tiles: list[Typed] = []
    for colour in colours:
        for number in numbers:
            rank = _NUMBERS.get(number.spelling)
            tile = Card.of(rank, _COLOURS[colour.spelling]) if rank else JOKER
            own = colour if colours[1:] else number
            tiles.append(Typed(tile, number, own.gap if tiles else typed[0].gap))
    turn = len(colours) if typed[0] is colours[0] else len(numbers)
    strain = sum(
        (parting if at == turn else reach_across)(sign.gap) for at, sign in enumerate(typed) if at
    )
    yield end, tuple(tiles), strain + SLIGHT * bool(colours[1:]) + _tearing(typed[0], typed[-1])


def _tearing(first: Sign, last: Sign) -> int:
    """`r7 8r` is not cut inside its words, nor `r7-9 b` at its dash."""
    inside_a_range = _NUMBERS.get(last.spelling) and joins(last.gap_after)
    return LAST_RESORT * ((not first.starts_word) + (not last.ends_word)) + SLIGHT * bool(
        inside_a_range
    )
