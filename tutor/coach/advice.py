"""Advice before the draw and on what to throw. It looks one draw ahead."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from solver.advice.gifts import gift_warning
from solver.analysis.best import NO_HURRY, Solution, solve
from solver.analysis.outs import Odds, OutCounter, after_drawing, fullest_turn, present_turn
from solver.cards import JOKER, Card, written
from solver.deadline import OutOfTimeError
from solver.errors import PositionError
from solver.phrasing import counted, percent, the
from solver.rules.choices import Taking
from solver.rules.position import Position
from solver.rules.referee import judge, key_of
from solver.rules.turn import Turn
from solver.search.discards import equal_discards, prospects, with_discard
from solver.search.hand_splits import least_deadwood
from tutor.coach.words import UNPROVEN, points

_A_STOCK_CARD = 0.05  # the chance of an out that a card from the stock is taken to add
ONE_DRAW = "These odds look one draw ahead, no further."
_UNCOUNTED = "Time ran out before all the cards that would help were counted."
_UNRANKED = (
    "Time ran out before all the cards that would help were counted, "
    "so the discards are ranked by the near melds that they keep, and then by their weight."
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

    is_best: bool  # by the key, so that the grader agrees
    keeps_jokers: bool
    less_deadwood: int
    outs: int
    safe: bool
    near_melds: tuple[int, int]
    shed: int


def _odds_dict(odds: Odds) -> dict[str, Any]:
    outs = {str(card): copies for card, copies in odds.outs.items()}
    partial = {} if odds.complete else {"complete": False}
    return {"outs": outs, "unseen": odds.unseen, "chance": odds.chance, **partial}


def _helping(odds: Odds) -> str:
    if odds.complete:
        return f"{odds.copies} of the {odds.unseen} unseen cards ({percent(odds.chance)})"
    return (
        f"at least {odds.copies} of the {odds.unseen} unseen cards "
        f"(at least {percent(odds.chance)})"
    )


def advise_draw(position: Position) -> DrawAdvice:
    rules = position.rules
    if rules.melds_in_hand and (len(position.hand) != rules.hand_size or position.table):
        raise PositionError(
            f"Before the draw, a gin position has {rules.hand_size} cards and no table."
        )
    position = replace(position, taken=None)
    try:
        present = None if rules.melds_in_hand else present_turn(position)
        laid = len(present.laid(position)) if present else 0
        take, upcard = _weigh_upcard(position, laid)
    except OutOfTimeError:
        return _no_advice(position)
    odds = OutCounter().odds(position, present)
    if present and not take and (kept := _worth_keeping(position, odds)):
        take, upcard = True, kept
    sentences = [
        upcard,
        _stock(position, odds, laid),
        "" if odds.complete else _UNCOUNTED,
        ONE_DRAW,
    ]
    return DrawAdvice(odds, take, " ".join(filter(None, sentences)))


def _stock(position: Position, odds: Odds, laid: int) -> str:
    outs = _helping(odds)
    if not position.rules.has_pile:
        now = f"You can lay {counted(laid, 'card')} now." if laid else "You can lay nothing now."
        return (
            f"{now} A draw ends your turn. If the table stays as it is, {outs} let you do better "
            "in your next."
        )
    if laid:
        return (
            f"If you draw from the stock, {outs} let you lay more than the "
            f"{counted(laid, 'card')} that you can lay now."
        )
    if position.rules.melds_in_hand:
        return f"If you draw from the stock, {outs} let you lower your deadwood."
    if position.must_open:
        return f"If you draw from the stock, {outs} let you open."
    return f"If you draw from the stock, {outs} let you lay a card."


def _no_advice(position: Position) -> DrawAdvice:
    text = "Time ran out before any of the cards that would help were counted."
    if position.upcard:
        text += f" Whether to take {the([position.upcard])} was not worked out either."
    return DrawAdvice(Odds({}, position.unseen().total(), complete=False), False, text)


def _weigh_upcard(position: Position, laid: int) -> tuple[bool, str]:
    if not position.upcard:
        return False, ""
    if not position.may_take:
        return False, (
            f"You may not take {the([position.upcard])}: at your table only a player who has "
            "opened may take from the pile."
        )
    if position.rules.melds_in_hand:
        return _upcard_for_deadwood(position, position.upcard)
    return _upcard(position, position.upcard, laid)


def _upcard(position: Position, card: Card, laid: int) -> tuple[bool, str]:
    drawn = after_drawing(position, card, from_pile=True)
    turn = fullest_turn(drawn)
    if not turn and drawn.must_lay:
        if position.must_open:
            return False, (
                f"You may not take {the([card])}: it would have to be part of your opening at "
                "once, and it cannot."
            )
        return False, (
            f"You may not take {the([card])}: it would have to be laid at once, and it cannot."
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


def _worth_keeping(position: Position, stock: Odds) -> str:
    """Taking it skips a draw, so its outs must clearly beat two draws from the stock."""
    card = position.upcard
    if not card or not position.may_take or position.rules.pile is Taking.LAY or not stock.complete:
        return ""
    drawn = after_drawing(position, card, from_pile=True)
    with suppress(OutOfTimeError):
        if turn := fullest_turn(drawn):
            odds = OutCounter().odds(with_discard(drawn, turn).leaves(drawn))
            if odds.chance >= 1 - (1 - stock.chance) ** 2 + _A_STOCK_CARD:
                return (
                    f"Take {the([card])}: it lays no more cards now, but you may keep it, "
                    f"and {_helping(odds)} would then help you."
                )
    return ""


def _upcard_for_deadwood(position: Position, card: Card) -> tuple[bool, str]:
    with_it = least_deadwood(after_drawing(position, card, from_pile=True))
    unseen = position.unseen()
    if not unseen:
        return True, f"Take {card}: no other card is left to draw."
    total = sum(least_deadwood(after_drawing(position, other)) for other in unseen)
    average = total / len(unseen)
    if with_it < average:
        return True, (
            f"Take {card}: with it you keep {with_it} deadwood, "
            f"and a card from the stock leaves {average:.1f} on average."
        )
    return False, (
        f"Leave {card}: with it you keep {with_it} deadwood, "
        f"and a card from the stock leaves {average:.1f} on average."
    )


def advise_discard(best: Solution) -> list[Choice]:
    """The cards that may be thrown after this turn's melds are laid, best first."""
    position, turn = best.position, best.turn
    if not turn.discard:
        return []
    cards = replace(turn, discard=None).leaves(position).hand
    if len(cards) == 1:
        return [
            Choice(
                turn.discard, Odds({}, position.unseen().total()), f"Throw {the(cards)} to go out."
            )
        ]
    counter, unseen = OutCounter(), position.unseen()
    ranked = []
    for card in position.throwable(cards):
        throwing = replace(turn, discard=card)
        after = throwing.leaves(position)
        odds = counter.odds(after)
        deadwood = least_deadwood(after) if position.rules.melds_in_hand else 0
        warning = gift_warning(position, throwing)
        cut_short = "Time ran out during that count." * (not odds.complete and bool(odds.outs))
        text = " ".join(filter(None, [_throwing(after, card, odds, deadwood), cut_short, warning]))
        merit = _Merit(
            _keeps_the_key(best, throwing),
            card != JOKER,
            -deadwood,
            odds.copies,
            not warning,
            prospects(position, after.hand, unseen),
            position.penalty([card]),
        )
        ranked.append((merit, Choice(card, odds, text)))
    if not all_counted(choice for _, choice in ranked):  # it would favour those counted first
        ranked = [(merit._replace(outs=0), choice) for merit, choice in ranked]
    return [choice for _, choice in sorted(ranked, key=lambda pair: pair[0], reverse=True)]


def _keeps_the_key(best: Solution, throwing: Turn) -> bool:
    position = best.position
    if not position.rules.melds_in_hand:
        return key_of(position, throwing).outcome <= best.key.outcome
    if not best.turn.kept(position):  # any other way to gin may cut a run in two
        return throwing.discard == best.turn.discard
    return solve(throwing.leaves(position), NO_HURRY).key.outcome <= best.key.outcome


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
    first = f"First lay {written(laid)}. " if laid and not position.rules.melds_in_hand else ""
    return f"{first}Your discards, best first. {ranking_note(choices)}{unproven}"


def _throwing(after: Position, card: Card, odds: Odds, deadwood: int) -> str:
    thrown, outs = the([card]), _helping(odds)
    if not odds.complete and not odds.outs:
        return f"Throwing {thrown} sheds {points(after, [card])}."
    if after.rules.melds_in_hand:
        return f"Throwing {thrown} leaves {deadwood} deadwood, and {outs} would then help you."
    return f"Throwing {thrown} sheds {points(after, [card])}, and {outs} would then help you."


def with_informed_discard(best: Solution, choices: list[Choice]) -> tuple[Solution, str | None]:
    """The same turn with the best ranked discard that keeps its key, and a sentence on why."""
    position = best.position
    equal = equal_discards(position, best.turn)
    rivals = [choice for choice in choices if choice.card in equal]
    if len(rivals) < 2 or not all_counted(choices):
        return best, None
    turn = replace(best.turn, discard=rivals[0].card)
    informed = replace(best, turn=turn, key=judge(position, turn))
    if rivals[0].odds.copies == rivals[-1].odds.copies:
        return informed, None
    card, odds = the([rivals[0].card]), rivals[0].odds
    only_the_heaviest = len(rivals) < sum(choice.card != JOKER for choice in choices)
    rival = "equally heavy discard" if only_the_heaviest else "discard"
    if JOKER in turn.kept(position):
        return informed, (
            f"Discard {card}: {odds.copies} of the {odds.unseen} unseen cards will then help you, "
            f"and no other {rival} but a joker would keep more of them."
        )
    return informed, (
        f"Discard {card}: {odds.copies} of the {odds.unseen} unseen cards will then help you, "
        f"and no other {rival} would keep more of them."
    )
