"""Every choice worth weighing: each way to lay, with its sensible discards."""

from dataclasses import replace
from typing import TYPE_CHECKING

from solver.advice.knocking import safest_turn
from solver.advice.layings import Solver, in_bulk, layings
from solver.analysis.outs import after_drawing
from solver.cards import JOKER, Card, Cards
from solver.errors import IllegalError
from solver.playouts.outlook import Outlook
from solver.playouts.plans import Option, Plan
from solver.rules.choices import Discard
from solver.rules.position import Position
from solver.rules.turn import Turn

if TYPE_CHECKING:
    from solver.playouts.bench import Bench

_MAIN_DISCARDS, _OTHER_DISCARDS, _KNOCKS = 5, 2, 2
_AN_OUT = 0.25  # in points of doubt
_UNUSUAL = 3.0  # the doubt of a plan that the quick player would not follow


def draw_options(bench: "Bench") -> list[Option]:
    """The quick player plays on from a card that may be kept; the solver, from one that may not."""
    outlook, position, stock = bench.outlook, bench.outlook.position, Option(Plan.STOCK)
    if not position.upcard or not position.may_take:
        return [stock]
    taken = after_drawing(position, position.upcard, from_pile=True)
    try:
        then = min(turn_options(taken, bench, in_bulk), key=lambda option: option.doubt)
    except IllegalError:
        return [stock]
    if then.plan is Plan.GO_OUT:
        return [then._replace(plan=Plan.PILE), stock]
    pile = then._replace(plan=Plan.PILE) if taken.must_lay else Option(Plan.PILE)
    if bench.wants_upcard() and not (
        taken.must_lay and outlook.style.holds_back and outlook.is_calm
    ):
        return [pile._replace(doubt=0.0), stock._replace(doubt=_UNUSUAL)]
    return [stock, pile._replace(doubt=_UNUSUAL)]


def turn_options(position: Position, bench: "Bench", solver: Solver) -> list[Option]:
    """A turn that ends the deal with an empty hand has no rival."""
    if position.rules.melds_in_hand:
        return _hidden_options(position, bench)
    best = solver(position, position.reach).turn
    if not best.kept(position):
        return [Option(Plan.GO_OUT, best)]
    ways = list(layings(position, best, solver).values())
    usual, options = _usual_turn(bench.outlook, position, ways), []
    for plan, turn in ways:
        doubt = 0.0 if turn is usual else _UNUSUAL
        if position.discard_rule is Discard.NONE:
            options.append(Option(plan, turn, doubt=doubt))
            continue
        most = _MAIN_DISCARDS if turn is usual or plan is Plan.MOST else _OTHER_DISCARDS
        for card, behind in _discards(position, turn, _spare(position, best, turn), bench)[:most]:
            options.append(Option(plan, replace(turn, discard=card), doubt=doubt + behind))
    return options


def with_other_discards(own: Option, most: Turn, bench: "Bench") -> list[Option]:
    """A player's own melds with each sensible discard. `most` is the turn that lays the most."""
    position, turn = bench.outlook.position, own.turn
    if not turn or not turn.discard or position.rules.melds_in_hand:
        return []
    discards = _discards(position, turn, _spare(position, most, turn), bench)[:_MAIN_DISCARDS]
    return [own._replace(turn=replace(turn, discard=card), doubt=it) for card, it in discards]


def _spare(position: Position, most: Turn, turn: Turn) -> Cards:
    """The cards that are in no meld, laid or held back."""
    return tuple(card for card in most.unlaid(position) if card in turn.unlaid(position))


def _usual_turn(outlook: Outlook, position: Position, ways: list[tuple[Plan, Turn]]) -> Turn:
    """The way that is most like the quick player's. The first lays the most."""
    style, turn = outlook.style, ways[0][1]
    if not outlook.is_calm:
        return turn
    if style.keeps_jokers and not position.must_open:
        turn = min((it for _, it in ways), key=lambda it: _jokers_then_cards(it.laid(position)))
    if style.holds_back or (position.opened and len(turn.laid(position)) < style.saves_up):
        return next((it for _, it in ways if not it.laid(position)), turn)
    return turn


def _jokers_then_cards(laid: Cards) -> tuple[int, int]:
    return laid.count(JOKER), -len(laid)


def _discards(
    position: Position, turn: Turn, spare: Cards, bench: "Bench"
) -> list[tuple[Card, float]]:
    """Each with its doubt: the quick player's choice first, and the heaviest third at worst."""
    legal = position.throwable(turn.unlaid(position))
    naturals = [card for card in legal if card != JOKER]
    cards = [card for card in naturals if card in spare] or naturals
    if len(cards) < 2:
        return [(card, 0.0) for card in cards or legal]
    merits = bench.merits_of_throwing(turn.leaves(position).table, (*spare, *set(cards) - {*spare}))
    cards.sort(key=lambda card: -merits[card])
    heaviest = max(cards, key=lambda card: position.penalty([card]))
    ranked = dict.fromkeys([*cards[:2], heaviest, *cards])
    return [(card, _AN_OUT * (merits[cards[0]] - merits[card])) for card in ranked]


def _hidden_options(position: Position, bench: "Bench") -> list[Option]:
    """Knock or play on."""
    whole = safest_turn(position, None)
    if position.discard_rule is Discard.OPTIONAL and not whole.kept(position):
        return [Option(Plan.GO_OUT, whole, knocks=True)]
    loose = whole.kept(position)
    turns = {card: safest_turn(position, card) for card in position.throwable(position.hand)}
    deadwood = {card: position.penalty(turn.kept(position)) for card, turn in turns.items()}
    least = sorted(turns, key=deadwood.__getitem__)
    if not deadwood[least[0]]:
        return [Option(Plan.GO_OUT, turns[least[0]], knocks=True)]
    knocks = [
        Option(Plan.KNOCK, turns[card], knocks=True, doubt=deadwood[card] - deadwood[least[0]])
        for card in least[:_KNOCKS]
        if position.rules.may_knock(deadwood[card])
    ]
    sensible = [card for card in turns if card in loose or deadwood[card] <= deadwood[least[0]] + 2]
    ranked = _discards(position, Turn(()), (*loose, *set(sensible) - {*loose}), bench)
    plan = Plan.PLAY_ON if knocks else Plan.MOST
    others = [Option(plan, turns[card], doubt=behind) for card, behind in ranked]
    return knocks + others[:_MAIN_DISCARDS]
