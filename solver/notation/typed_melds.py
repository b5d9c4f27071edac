"""Cuts a line of a typed table into melds, and puts each joker where it was said to be."""

from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise

from solver.cards import JOKER, Card, written
from solver.errors import AmbiguousError, IllegalError, listed
from solver.notation.parser import Reading, cards_in
from solver.notation.phrases import Typed
from solver.notation.spellings import Mark
from solver.rules.melds import MIN_MELD, arrangements, read_meld
from solver.rules.ruleset import DEFAULT_RULES, Game, JokerLimit

# A meld is placed here under any house rules, and held to the real ones later.
_ANY_RULES = [
    replace(DEFAULT_RULES[Game.RUMMY], joker_limit=limit, ace_high=True) for limit in JokerLimit
]


def _after(*marks: Mark) -> Callable[[Typed, Typed], bool]:
    return lambda _, typed: any(mark in typed.gap for mark in marks)


def _after_a_suit_and_comma(before: Typed, typed: Typed) -> bool:
    """The middle comma of `3, 4, 5 of spades, 6, 7, 8 of spades`."""
    return Mark.COMMA in typed.gap and Mark.COMMA not in before.sign.gap_after


def _after_a_spaced_dash(_: Typed, typed: Typed) -> bool:
    return Mark.DASH in typed.gap and Mark.SPACE in typed.gap and not typed.ends_range


_CUTS = (  # the strongest first
    _after(Mark.OPEN, Mark.CLOSE, Mark.LABEL),
    _after(Mark.STOP),
    _after(Mark.SLASH),
    _after(Mark.COMMA),
    _after_a_suit_and_comma,
    _after_a_spaced_dash,
)


def cut_into_melds(line: Reading) -> list[Reading]:
    """Cuts at one kind of punctuation at a time, if every part is long enough for a meld."""
    for is_cut in _CUTS:
        cuts = [at for at, pair in enumerate(pairwise(line), 1) if is_cut(*pair)]
        parts = [line[start:end] for start, end in pairwise([0, *cuts, len(line)])]
        if cuts and all(len(part) >= MIN_MELD for part in parts):
            return [meld for part in parts for meld in cut_into_melds(part)]
    _check_dashes(line)
    return [line]


def _check_dashes(line: Reading) -> None:
    """`4C 5C 6C - 8C 9C 10C` is a run with a range in it, or two runs."""
    for at, typed in enumerate(line):
        if typed.ends_range and Mark.DASH in typed.gap and Mark.SPACE in typed.gap:
            before = [it for it in line[:at] if it.sign.word]
            if min(len(before), len(line) - at) >= MIN_MELD:
                raise AmbiguousError(
                    f"The table could hold {written(cards_in(line))} or "
                    f"{written(cards_in(before))} | {written(cards_in(line[at:]))}; "
                    "put | between melds, and no spaces in a range."
                )


def with_jokers_placed(meld: Reading) -> tuple[Card, ...]:
    """`5H 6H JK(4H)` is JK 5H 6H."""
    cards = cards_in(meld)
    roles = [typed.sign.stands_for for typed in meld if typed.sign.stands_for]
    if not roles:
        return cards
    meant = [typed.sign.stands_for or typed.card for typed in meld]
    for rules in _ANY_RULES:
        if arrangements(meant, rules):
            return tuple(JOKER if card in roles else card for card in read_meld(meant, rules).cards)
    if any(arrangements(cards, rules) for rules in _ANY_RULES):
        raise IllegalError(f"{written(cards)} is not a meld with JK standing for {listed(roles)}.")
    return cards  # no meld in any case: whoever reads it as one will say why
