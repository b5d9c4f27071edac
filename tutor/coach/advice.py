"""Advice before the draw and on what to throw. It looks one draw ahead."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from solver.analysis.best import Solution
from solver.analysis.outs import Odds, OutCounter, after_drawing, fullest_turn
from solver.cards import JOKER, Card, without, written
from solver.deadline import OutOfTimeError
from solver.errors import PositionError, counted
from solver.rules.position import Position
from solver.rules.referee import judge
from solver.rules.ruleset import GIN_HAND, Game
from solver.search.discards import equal_discards, prospects
from solver.search.hand_splits import least_deadwood
from solver.search.lay_offs import lay_offs
from tutor.coach.words import UNPROVEN, percent, points, the

ONE_DRAW = "These odds look one draw ahead, no further."
_UNCOUNTED = "Time ran out before all the cards that would help were counted."
_UNRANKED = (
    "Time ran out before all the cards that would help were counted, "
    "so the discards are ranked by a rule of thumb."
)


@dataclass(frozen=True)
class DrawAdvice:
    odds: Odds
    take: bool
    text: str

    def to_dict(self) -> dict[str, Any]:
        return _odds_dict(self.odds) | {"take": self.take, "text": self.text}


@dataclass(frozen=True)
class Choice:
    card: Card
    odds: Odds
    text: str

    def to_dict(self) -> dict[str, Any]:
        return {"card": str(self.card), **_odds_dict(self.odds), "text": self.text}


class _Merit(NamedTuple):
    """What ranks a discard, the weightiest first. Higher is better."""

    keeps_jokers: bool
    less_deadwood: int
    outs: int
    near_melds: tuple[int, int]
    shed: int
    safe: bool


def _odds_dict(odds: Odds) -> dict[str, Any]:
    outs = {str(card): copies for card, copies in odds.outs.items()}
    partial = {} if odds.complete else {"complete": False}
    return {"outs": outs, "unseen": odds.unseen, "chance": odds.chance, **partial}


def _helping(odds: Odds) -> str:
    bound = "" if odds.complete else "at least "
    return f"{bound}{odds.copies} of the {odds.unseen} unseen cards ({bound}{percent(odds.chance)})"


def advise_draw(position: Position) -> DrawAdvice:
    if position.game is Game.GIN and (len(position.hand) != GIN_HAND or position.table):
        raise PositionError("Before the draw, a gin position has 10 cards and no table.")
    position = replace(position, taken=None)
    try:
        present = fullest_turn(position) if position.game is not Game.GIN else None
        laid = len(present.laid(position)) if present else 0
        take, upcard = _weigh_upcard(position, laid)
    except OutOfTimeError:
        return _no_advice(position)
    odds = OutCounter().odds(position)
    aim = (
        f"lay more than the {counted(laid, 'card')} that you can lay now"
        if laid
        else _aim(position)
    )
    stock = f"If you draw from the stock, {_helping(odds)} let you {aim}."
    sentences = [upcard, stock, "" if odds.complete else _UNCOUNTED, ONE_DRAW]
    return DrawAdvice(odds, take, " ".join(filter(None, sentences)))


def _no_advice(position: Position) -> DrawAdvice:
    text = "Time ran out before any of the cards that would help were counted."
    if position.upcard:
        text += f" Whether to take {the([position.upcard])} was not worked out either."
    return DrawAdvice(Odds({}, position.unseen().total(), complete=False), False, text)


def _weigh_upcard(position: Position, laid: int) -> tuple[bool, str]:
    if not position.upcard:
        return False, ""
    if position.game is Game.GIN:
        return _gin_upcard(position, position.upcard)
    return _upcard(position, position.upcard, laid)


def _aim(position: Position) -> str:
    if position.game is Game.GIN:
        return "lower your deadwood"
    return "open" if position.must_open else "lay a card"


def _upcard(position: Position, card: Card, laid: int) -> tuple[bool, str]:
    drawn = after_drawing(position, card, from_pile=True)
    turn = fullest_turn(drawn)
    if not turn and drawn.must_lay:
        where = "be part of your opening" if position.must_open else "be laid"
        return (
            False,
            f"You may not take {the([card])}: it would have to {where} at once, and it cannot.",
        )
    most = len(turn.laid(drawn)) if turn else 0
    allowed = " That is allowed, as you lay it at once." if drawn.must_lay else ""
    if most > laid:
        return (
            True,
            f"Take {the([card])}: with it you lay {counted(most, 'card')}, not {laid}.{allowed}",
        )
    if card == JOKER and not drawn.must_lay:
        return (
            True,
            "Take the joker: it lays no more cards now, but it can stand for any card later.",
        )
    return False, f"You may take {the([card])}, but it lays no more cards, so draw from the stock."


def _gin_upcard(position: Position, card: Card) -> tuple[bool, str]:
    with_it = least_deadwood(after_drawing(position, card, from_pile=True))
    unseen = position.unseen()
    if not unseen:
        return True, f"Take {card}: no other card is left to draw."
    total = sum(least_deadwood(after_drawing(position, other)) for other in unseen)
    average = total / len(unseen)
    take = with_it < average
    return take, (
        f"{'Take' if take else 'Leave'} {card}: with it you keep {with_it} deadwood, "
        f"and a card from the stock leaves {average:.1f} on average."
    )


def advise_discard(best: Solution) -> list[Choice]:
    """The cards that may be thrown after this turn's melds are laid, best first."""
    position, turn = best.position, best.turn
    if not turn.discard:
        return []
    gin = position.game is Game.GIN
    cards = position.hand if gin else turn.unlaid(position)
    if len(cards) == 1:
        return [
            Choice(
                turn.discard, Odds({}, position.unseen().total()), f"Throw {the(cards)} to go out."
            )
        ]
    opened = position.opened or bool(turn.opening)
    waiting = replace(position, table=() if gin else turn.table, opened=opened, taken=None)
    counter, unseen = OutCounter(cards), position.unseen()
    ranked = []
    for card in sorted(filter(position.may_throw, set(cards))):
        after = replace(waiting, hand=without(cards, [card]), seen=(*position.seen, card))
        odds = counter.odds(after)
        deadwood = least_deadwood(after) if gin else 0
        feeds = lay_offs(card, after.table, position.rules, position.reach)
        text = f"Throwing {the([card])} {_effect(after, card, odds, deadwood)}."
        if not odds.complete:
            text += " Time ran out during that count."
        if feeds:
            text += f" Careful: the next player could lay it on {after.table[feeds[0][0]]}."
        near = prospects(position, after.hand, unseen)
        merit = _Merit(
            card != JOKER, -deadwood, odds.copies, near, position.penalty([card]), not feeds
        )
        ranked.append((merit, Choice(card, odds, text)))
    if not all_counted(choice for _, choice in ranked):  # it would favour those counted first
        ranked = [(merit._replace(outs=0), choice) for merit, choice in ranked]
    return [choice for _, choice in sorted(ranked, key=lambda pair: pair[0], reverse=True)]


def all_counted(choices: Iterable[Choice]) -> bool:
    return all(choice.odds.complete for choice in choices)


def ranking_note(choices: Iterable[Choice]) -> str:
    return ONE_DRAW if all_counted(choices) else f"{ONE_DRAW} {_UNRANKED}"


def discard_summary(best: Solution, choices: Iterable[Choice] = ()) -> str:
    """What the ranking of the discards assumes."""
    position, laid = best.position, best.turn.laid(best.position)
    unproven = "" if best.optimal else f" {UNPROVEN}"
    if not best.turn.discard:
        return f"No discard is due after this turn.{unproven}"
    first = f"First lay {written(laid)}. " if laid and position.game is not Game.GIN else ""
    return f"{first}Your discards, best first. {ranking_note(choices)}{unproven}"


def _effect(after: Position, card: Card, odds: Odds, deadwood: int) -> str:
    cost = (
        f"leaves {deadwood} deadwood"
        if after.game is Game.GIN
        else f"sheds {points(after, [card])}"
    )
    return f"{cost}, and {_helping(odds)} would then help you"


def with_informed_discard(best: Solution, choices: list[Choice]) -> tuple[Solution, str | None]:
    """The same turn with the best ranked discard that keeps its key, and the reason for it."""
    position = best.position
    equal = equal_discards(position, best.turn)
    rivals = [choice for choice in choices if choice.card in equal]
    if len(rivals) < 2 or not all_counted(choices):
        return best, None
    turn = replace(best.turn, discard=rivals[0].card)
    informed = replace(best, turn=turn, key=judge(position, turn))
    if rivals[0].odds.copies == rivals[-1].odds.copies:
        return informed, None
    among = "equally heavy " if len(rivals) < len([c for c in choices if c.card != JOKER]) else ""
    odds = rivals[0].odds
    joker = " but a joker" if JOKER in turn.kept(position) else ""
    return informed, (
        f": {odds.copies} of the {odds.unseen} unseen cards will then help you, "
        f"and no other {among}discard{joker} would keep more of them"
    )
