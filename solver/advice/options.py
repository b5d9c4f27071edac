"""Every choice worth weighing: the net looks at each way to lay and discard, and keeps the best."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from solver.advice.knocking import safest_turn
from solver.advice.layings import Solver, in_bulk, layings, tidied
from solver.cards import JOKER, Cards
from solver.errors import IllegalError
from solver.playouts.outlook import outlook_of
from solver.playouts.plans import Option, Plan
from solver.playouts.styles import LAST_DRAWS
from solver.rules.choices import Discard
from solver.rules.position import Position
from solver.rules.turn import Turn
from solver.search.discards import partners_of

Instinct = Callable[[Sequence[Option]], list[Option]]  # sorts options, the net's favourite first
_MAIN_DISCARDS, _OTHER_DISCARDS = 5, 2
_LAYINGS = 3  # besides those that a player always wants to see
_ALWAYS_SHOWN = (Plan.MOST, Plan.LIGHTEST, Plan.NOTHING, Plan.KNOCK, Plan.PLAY_ON)


def draw_options(taken: Position, instinct: Instinct) -> list[Option]:
    """`taken` has the upcard in the hand. Its turn goes on as the net likes best."""
    stock = Option(Plan.STOCK)
    try:
        turns = turn_options(taken, instinct, in_bulk) if taken.may_take else []
    except IllegalError:
        return [stock]
    takes = (
        it._replace(plan=Plan.PILE, is_pointless=_gains_nothing(taken, it)) for it in turns[:1]
    )
    return [*takes, stock]


def _gains_nothing(taken: Position, option: Option) -> bool:
    """The upcard goes with no card and replaces one that is no heavier, so any draw would do.

    The net never meets such a take in training. Near the end of the stock it may serve to stall.
    """
    card, turn = taken.taken, option.turn
    if not (card and turn and turn.discard) or card not in turn.kept(taken) or card == JOKER:
        return False
    at_hand = taken.hand + taken.table_cards
    has_a_use = partners_of(card, at_hand, taken.rules) or at_hand.count(JOKER) > 1
    is_lighter = taken.penalty([card]) < taken.penalty([turn.discard])
    return not (has_a_use or is_lighter) and outlook_of(taken).stock > LAST_DRAWS


def turn_options(position: Position, instinct: Instinct, solver: Solver) -> list[Option]:
    """The net's favourite first. A turn that ends the deal with an empty hand stands alone."""
    if position.rules.melds_in_hand:
        return _hidden_options(position, instinct)
    best = solver(position, position.reach).turn
    if not best.kept(position):
        return [Option(Plan.GO_OUT, best)]
    return options_that_play_on(position, best, instinct, solver)


def options_that_play_on(
    position: Position, best: Turn, instinct: Instinct, solver: Solver
) -> list[Option]:
    """The net's favourite first. The turn `best` lays the most, and may go out."""
    options = [it for way in layings(position, best) for it in with_discards(position, way, best)]
    options = [it for it in options if not it.goes_out(position)]
    kept = _worth_a_race(position, _ranked_with_any_discard(position, options, instinct))
    if solver is in_bulk:
        return kept
    shown = {
        it.laid(position): it.turn if it.plan is Plan.MOST else tidied(position, it.turn, solver)
        for it in {each.laid(position): each for each in kept}.values()
        if it.turn
    }
    return [
        it._replace(turn=replace(shown[it.laid(position)], discard=it.turn.discard))
        for it in kept
        if it.turn
    ]


def with_discards(position: Position, way: Option, most: Turn) -> list[Option]:
    """With each card that is in no meld, laid or held back. The turn `most` lays the most."""
    turn = way.turn
    if not turn or position.discard_rule is Discard.NONE:
        return [way]
    legal = position.throwable(turn.unlaid(position))
    naturals = [card for card in legal if card != JOKER]
    spare = [card for card in naturals if card in most.unlaid(position)]
    cards = (spare if spare[1:] and way.plan is not Plan.LIGHTEST else naturals) or legal
    return [way._replace(turn=replace(turn, discard=card)) for card in cards]


def _ranked_with_any_discard(
    position: Position, options: list[Option], instinct: Instinct
) -> list[Option]:
    """A hand that lays nothing may throw a melded card too, if the net likes that one best."""
    waiting = [it for it in options if it.turn and it.turn.discard and not it.laid(position)]
    nothing_laid = Turn(position.table)
    any_discard = with_discards(position, waiting[0], nothing_laid) if waiting else []
    melded = [it for it in any_discard if it not in waiting]
    ranked = instinct(options + melded)
    favourite = next((it for it in ranked if it in any_discard), None)
    return [it for it in ranked if it is favourite or it not in melded]


def _worth_a_race(position: Position, ranked: list[Option]) -> list[Option]:
    by_laying: dict[tuple[Cards, bool], list[Option]] = {}
    for option in ranked:
        by_laying.setdefault((option.laid(position), option.knocks), []).append(option)
    kept: list[Option] = []
    for place, options in enumerate(by_laying.values()):
        if place < _LAYINGS or options[0].plan in _ALWAYS_SHOWN:
            is_main = not options[0].knocks and (not place or options[0].plan is Plan.MOST)
            kept += options[: _MAIN_DISCARDS if is_main else _OTHER_DISCARDS]
            if options[0].plan in (Plan.MOST, Plan.LIGHTEST):
                kept.append(min(options, key=lambda it: _points_kept(position, it)))
    return [option for option in ranked if option in kept]


def _points_kept(position: Position, option: Option) -> int:
    return position.penalty(option.turn.kept(position) if option.turn else position.hand)


def _hidden_options(position: Position, instinct: Instinct) -> list[Option]:
    """Knock or play on."""
    whole = safest_turn(position, None)
    if position.discard_rule is Discard.OPTIONAL and not whole.kept(position):
        return [Option(Plan.GO_OUT, whole, knocks=True)]
    turns = [safest_turn(position, card) for card in position.throwable(position.hand)]
    deadwood = {turn: position.penalty(turn.kept(position)) for turn in turns}
    least = min(turns, key=deadwood.__getitem__)
    if not deadwood[least]:
        return [Option(Plan.GO_OUT, least, knocks=True)]
    most = max(deadwood[least], position.penalty(whole.kept(position)))  # more breaks a meld
    sensible = [turn for turn in turns if deadwood[turn] <= most]
    # Of two knocks that show the same melds, the heavier can only do worse.
    shown = {frozenset(it.table): it for it in sorted(sensible, key=lambda it: -deadwood[it])}
    lightest = (it for it in shown.values() if position.rules.may_knock(deadwood[it]))
    knocks = [Option(Plan.KNOCK, it, True) for it in lightest]
    others = [Option(Plan.PLAY_ON if knocks else Plan.MOST, turn) for turn in sensible]
    return _worth_a_race(position, instinct(knocks + others))
