"""Is this turn legal, and what is its key? Plain Python that knows no model."""

from collections import Counter
from collections.abc import Callable, Sequence

from solver.cards import JOKER, Card, Cards, without
from solver.errors import IllegalError
from solver.rules.choices import Discard, Goal, Reach
from solver.rules.guarded import Release, releases
from solver.rules.melds import Meld, cards_of, codes_of, read_meld, readings, worth_of
from solver.rules.position import Position
from solver.rules.ruleset import Rules
from solver.rules.turn import Key, Turn
from solver.words.message import Message


def judge(position: Position, turn: Turn) -> Key:
    """The key of a turn that passes `check_turn`."""
    return _key(position, turn, check_turn(position, turn))


def check_turn(position: Position, turn: Turn) -> Cards:
    """An `IllegalError` names the rule that the turn breaks. Else returns the cards not laid."""
    laid, unlaid = _laid_and_unlaid(position, turn)
    if turn.table is not position.table or turn.opening:
        _check_melds(position, turn)
        _check_table(position, turn, laid)
    _check_opening(position, turn, laid)
    if position.taken:
        _check_taken_card(position, turn, laid)
    _check_discard(position, turn, unlaid)
    return unlaid


def is_legal(position: Position, turn: Turn) -> bool:
    try:
        check_turn(position, turn)
    except IllegalError:
        return False
    return True


def check_knock(position: Position, turn: Turn) -> None:
    rules, deadwood = position.rules, position.penalty(turn.kept(position))
    if not rules.knocks:
        raise IllegalError("fault-no-knocking")
    if not rules.may_knock(deadwood):
        raise IllegalError("fault-too-much-deadwood", limit=rules.knock_limit, deadwood=deadwood)


def key_of(position: Position, turn: Turn) -> Key:
    return _key(position, turn, turn.unlaid(position))


def _key(position: Position, turn: Turn, unlaid: Cards) -> Key:
    untouched = turn.table is position.table
    broken = 0 if untouched else len(position.table) - len(unbroken(position.table, turn.table))
    return Key(*_outcome(position, unlaid, turn.discard), broken)


def outcome_of(position: Position, turn: Turn) -> tuple[int, int]:
    return _outcome(position, turn.unlaid(position), turn.discard)


def _outcome(position: Position, unlaid: Cards, discard: Card | None) -> tuple[int, int]:
    kept = without(unlaid, [discard]) if discard else unlaid
    if position.goal is Goal.POINTS:
        return position.penalty(kept), len(kept)
    return len(kept), position.penalty(unlaid) if kept else 0


def unbroken(before: Sequence[Meld], after: Sequence[Meld]) -> dict[int, int]:
    """Old meld → the new meld that contains it as it lay, each new meld serving one only."""
    return pair_up(before, after, Meld.lies_in)


def grown_into(before: Sequence[Meld], after: Sequence[Meld], rules: Rules) -> dict[int, int]:
    """Old meld → the new meld that lay-offs and freed jokers have made of it."""
    return pair_up(before, after, lambda old, new: old.may_become(new, rules))


def pair_up(
    before: Sequence[Meld], after: Sequence[Meld], fits: Callable[[Meld, Meld], bool]
) -> dict[int, int]:
    """As many pairs as possible, by index. Equal melds are paired where that costs nothing."""
    shortest_first = sorted([(len(new.cards), at, new.naturals) for at, new in enumerate(after)])
    options = [
        [
            at
            for _, at, naturals in shortest_first
            if wanted & naturals == wanted and fits(old, after[at])
        ]
        for old in before
        for wanted in [old.naturals]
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

    for old, news in enumerate(options):
        if news and news[0] not in served:
            served[news[0]] = old
        elif news:
            seat(old, set())
    return {old: new for new, old in served.items()}


def check_cards(position: Position, on_table: Sequence[Card], discard: Card | None) -> None:
    """No card comes from nowhere, and none leaves the table."""
    played = [*on_table, discard] if discard else on_table
    reasons = []
    if strangers := without(played, position.table_cards + position.hand):
        unknown = set(position.table_cards + position.hand).isdisjoint(strangers)
        fault = "fault-strangers" if unknown else "fault-used-too-often"
        reasons.append(Message(fault, cards=strangers))
    if lost := without(position.table_cards, on_table):
        fault = "fault-joker-not-laid" if set(lost) == {JOKER} else "fault-left-the-table"
        reasons.append(Message(fault, cards=lost))
    if reasons:
        raise IllegalError("fault-cards-do-not-add-up", reasons=reasons)


def _laid_and_unlaid(position: Position, turn: Turn) -> tuple[Cards, Cards]:
    laid: Cards = ()
    unlaid, adds_up = position.hand, True
    if turn.table is not position.table:
        on_table = codes_of(turn.table)
        laid = without(on_table, position.table_cards)
        unlaid = without(position.hand, laid)
        added = len(on_table) - len(position.table_cards)
        adds_up = added == len(position.hand) - len(unlaid) == len(laid)
    if not adds_up or (turn.discard and turn.discard not in unlaid):
        check_cards(position, cards_of(turn.table), turn.discard)
    return laid, unlaid


def _check_melds(position: Position, turn: Turn) -> None:
    known = readings(position.rules.joker_limit, position.rules.top_place)
    for meld in (*turn.table, *turn.opening):
        lying = known[meld.codes]
        if (lying is None or lying.low != meld.low) and meld not in position.table:
            raise IllegalError(
                "fault-out-of-order", meld=meld, ordered=read_meld(meld.cards, position.rules)
            )


def _check_table(position: Position, turn: Turn, laid: Cards) -> None:
    """The melds on the table change only as far as the game allows."""
    if position.must_open and not position.rules.play_on:
        if Counter(turn.table) != Counter(position.table + turn.opening) or without(
            cards_of(turn.opening), laid
        ):
            raise IllegalError("fault-played-on")
        return
    if position.reach is Reach.REARRANGE:
        if not laid and Counter(turn.table) != Counter(position.table):
            raise IllegalError("fault-idle-rearranging")
        if position.rules.jokers_guard and not _is_released(position, turn):
            guarded = [position.table[at] for at in position.guarded]
            _check_growth(position, guarded, turn, "fault-guarded-taken-apart")
            raise IllegalError("fault-not-freed-from-hand")
        return
    _check_growth(position, position.table, turn, "fault-taken-apart")
    for meld in position.table:
        if position.reach is Reach.HAND and meld not in turn.table:
            raise IllegalError("fault-laid-off-on-gin", meld=meld)


def _is_released(position: Position, turn: Turn) -> bool:
    return not position.guarded or bool(releases_in(position, turn))


def releases_in(position: Position, turn: Turn) -> dict[int, Release]:
    """What the turn makes of each guarded meld. The opening's cards have left the hand."""
    if not position.guarded:
        return {}
    spare = turn.beyond_the_opening(position)
    return next(releases(position, turn.table, spare), {})


def _check_growth(position: Position, melds: Sequence[Meld], turn: Turn, fault: str) -> None:
    grown = grown_into(melds, turn.table, position.rules)
    for index, meld in enumerate(melds):
        if index not in grown:
            but_for_the_rule = index in pair_up(melds, turn.table, Meld.grows_into)
            fault = "fault-set-incomplete" if but_for_the_rule else fault
            raise IllegalError(fault, meld=meld, game=position.game)


def _check_opening(position: Position, turn: Turn, laid: Cards) -> None:
    threshold = position.rules.threshold
    if not position.must_open:
        if turn.opening:
            raise IllegalError("fault-no-opening-due")
        return
    if not laid and not turn.opening:
        return
    if not turn.opening:
        raise IllegalError("fault-not-opened", cards=laid, threshold=threshold)
    cards = cards_of(turn.opening)
    if borrowed := without(cards, laid):
        raise IllegalError("fault-borrowed", cards=borrowed)
    value = worth_of(turn.opening, position.rules)
    if not position.opens_with(value, len(cards)):
        raise IllegalError(
            "fault-opening-too-low", melds=turn.opening, value=value, threshold=threshold
        )
    if position.rules.pure_run and not any(meld.is_pure_run for meld in turn.opening):
        raise IllegalError("fault-no-pure-run", melds=turn.opening, value=value)
    melds = position.table + turn.opening
    if position.rules.rearranges:
        return
    if len(grown_into(melds, turn.table, position.rules)) < len(melds):
        raise IllegalError("fault-opening-taken-apart", melds=turn.opening, game=position.game)


def _check_taken_card(position: Position, turn: Turn, laid: Cards) -> None:
    if not position.may_take:
        raise IllegalError("fault-pile-closed", card=position.taken)
    card = position.must_lay
    if card and position.must_open and card not in cards_of(turn.opening):
        raise IllegalError("fault-taken-not-in-opening", card=card)
    if card and card not in laid:
        raise IllegalError("fault-taken-not-laid", card=card)


def _check_discard(position: Position, turn: Turn, unlaid: Cards) -> None:
    rule = position.discard_rule
    if turn.discard:
        if rule is Discard.NONE:
            raise IllegalError("fault-no-discard-due", card=turn.discard)
        if not position.may_throw(turn.discard):
            raise IllegalError("fault-thrown-back", card=turn.discard)
        if turn.discard not in position.throwable(unlaid):
            raise IllegalError("fault-joker-thrown")
    elif rule is not Discard.NONE and unlaid:
        raise IllegalError("fault-no-discard")
    elif rule is Discard.REQUIRED:
        raise IllegalError("fault-nothing-to-discard")
