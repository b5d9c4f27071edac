"""Is this turn legal, and what is its key? Plain Python that knows no model."""

from collections import Counter
from collections.abc import Callable, Sequence

from solver.cards import JOKER, Card, without, written
from solver.errors import IllegalError, listed
from solver.rules.melds import Meld, as_it_lies, cards_of, read_meld, value_of
from solver.rules.position import Position
from solver.rules.ruleset import Discard, Game, Goal, Reach
from solver.rules.turn import Key, Turn


def judge(position: Position, turn: Turn) -> Key:
    """The turn's key, or an `IllegalError` that names the rule it breaks."""
    check_cards(position, cards_of(turn.table), turn.discard)
    _check_melds(position, turn)
    check_table(position, turn)
    _check_opening(position, turn)
    _check_taken_card(position, turn)
    _check_discard(position, turn)
    return key_of(position, turn)


def key_of(position: Position, turn: Turn) -> Key:
    kept = turn.kept(position)
    broken = len(position.table) - len(unbroken(position.table, turn.table))
    if position.goal is Goal.POINTS:
        return Key(position.penalty(kept), len(kept), broken)
    return Key(len(kept), position.penalty(turn.unlaid(position)) if kept else 0, broken)


def unbroken(before: Sequence[Meld], after: Sequence[Meld]) -> dict[int, int]:
    """Old meld → the new meld that contains it as it lay, each new meld serving one only."""
    return pair_up(before, after, Meld.lies_in)


def pair_up(
    before: Sequence[Meld], after: Sequence[Meld], fits: Callable[[Meld, Meld], bool]
) -> dict[int, int]:
    """As many pairs as possible, by index. Equal melds are paired where that costs nothing."""
    by_length = sorted(range(len(after)), key=lambda at: len(after[at]))
    shortest_first = [(at, after[at].naturals) for at in by_length]
    options = [
        [
            at
            for at, naturals in shortest_first
            if not old.naturals & ~naturals and fits(old, after[at])
        ]
        for old in before
    ]
    served: dict[int, int] = {}

    def seat(old: int, tried: set[int]) -> bool:
        for new in sorted(options[old], key=served.__contains__):
            if new not in tried:
                tried.add(new)
                if new not in served or seat(served[new], tried):
                    served[new] = old
                    return True
        return False

    for old in range(len(before)):
        seat(old, set())
    return {old: new for new, old in served.items()}


def check_cards(position: Position, on_table: Sequence[Card], discard: Card | None) -> None:
    """No card comes from nowhere, and none leaves the table."""
    played = [*on_table, discard] if discard else on_table
    faults = []
    if strangers := without(played, position.table_cards + position.hand):
        there = set(position.table_cards + position.hand)
        if there.isdisjoint(strangers):
            faults.append(f"there is no {listed(strangers, 'or')} in the hand or on the table")
        else:
            faults.append(f"it uses {listed(strangers)} more often than the hand and table allow")
    if lost := without(position.table_cards, on_table):
        rule = (
            "a freed joker must be laid again" if set(lost) == {JOKER} else "no card may leave it"
        )
        faults.append(f"{listed(lost)} went missing from the table, and {rule}")
    if faults:
        raise IllegalError(f"The cards do not add up: {'; '.join(faults)}.")


def _check_melds(position: Position, turn: Turn) -> None:
    for meld in {*turn.table, *turn.opening}.difference(position.table):
        lying = as_it_lies(meld.cards, position.rules)
        if not lying or lying.low != meld.low:
            raise IllegalError(f"{meld} must lie as {read_meld(meld.cards, position.rules)}.")


def check_table(position: Position, turn: Turn) -> None:
    """The melds on the table change only as far as the game allows."""
    if position.reach is Reach.REARRANGE:
        if not turn.laid(position) and Counter(turn.table) != Counter(position.table):
            raise IllegalError("The table may be rearranged only if a card comes from the hand.")
        return
    grown = pair_up(position.table, turn.table, Meld.grows_into)
    for index, meld in enumerate(position.table):
        if index not in grown:
            raise IllegalError(
                f"{meld} was taken apart or joined to another meld, but in {position.game} a meld "
                "keeps its natural cards, and a joker stays in place until its card replaces it."
            )
        if position.reach is Reach.HAND and meld not in turn.table:
            raise IllegalError(f"Nothing may be laid off on {meld}, because the knocker has gin.")


def _check_opening(position: Position, turn: Turn) -> None:
    laid = turn.laid(position)
    if not position.must_open:
        if turn.opening:
            raise IllegalError("No opening is due in this turn.")
        return
    if not laid and not turn.opening:
        return
    if not turn.opening:
        raise IllegalError(
            f"{written(laid)} cannot be laid yet: you must first open with melds from your hand "
            f"alone, worth {position.rules.threshold} or more."
        )
    cards = cards_of(turn.opening)
    if borrowed := without(cards, laid):
        raise IllegalError(
            f"An opening is laid from the hand alone, and {listed(borrowed)} was not."
        )
    value = value_of(turn.opening)
    if not position.opens_with(value, len(cards)):
        raise IllegalError(
            f"The opening {listed(turn.opening)} is worth {value}, "
            f"and {position.rules.threshold} is needed."
        )
    melds = position.table + turn.opening
    if position.game is Game.RUMMY and len(pair_up(melds, turn.table, Meld.grows_into)) < len(
        melds
    ):
        raise IllegalError(
            f"In rummy the opening ({listed(turn.opening)}) may not be split or joined to a meld."
        )


def _check_taken_card(position: Position, turn: Turn) -> None:
    card = position.must_lay
    if card and position.must_open and card not in cards_of(turn.opening):
        raise IllegalError(f"{card} was taken from the discard pile, so it must be in the opening.")
    if card and card not in turn.laid(position):
        raise IllegalError(f"{card} was taken from the discard pile, so it must be laid.")


def _check_discard(position: Position, turn: Turn) -> None:
    rule = position.discard_rule
    if turn.discard:
        if rule is Discard.NONE:
            raise IllegalError(f"No discard is due here, so {turn.discard} may not be thrown.")
        if not position.may_throw(turn.discard):
            raise IllegalError(f"{turn.discard} was just taken, so it may not be thrown back.")
    elif rule is not Discard.NONE and turn.unlaid(position):
        raise IllegalError("The turn must end with a discard.")
    elif rule is Discard.REQUIRED:
        raise IllegalError("Every turn must end with a discard, so a card must be kept for it.")
