"""Outs in words: before the draw, and after each discard. They are facts, and rank nothing."""

from dataclasses import replace
from typing import Any, NamedTuple

from solver.advice.best_play import Ranking
from solver.advice.gifts import the_gift
from solver.advice.knocking import safest_turn
from solver.advice.weighing import Decision
from solver.advice.wording import the_price
from solver.analysis.best import Solution
from solver.analysis.outs import Odds, OutCounter, present_turn
from solver.cards import Card
from solver.deadline import OutOfTimeError
from solver.errors import PositionError
from solver.playouts.plans import Option, Plan
from solver.rules.position import Position
from solver.rules.referee import check_turn, key_of
from solver.rules.turn import Turn
from solver.words.language import ENGLISH, Language
from solver.words.message import Message, paragraph
from tutor.coach.words import points

_UNCOUNTED = Message("outs-uncounted")
_NOT_WEIGHED = Message("outs-not-weighed")


class Outs(NamedTuple):
    odds: Odds
    text: Message
    card: Card | None = None  # the discard that leaves them

    def to_dict(self, language: Language = ENGLISH) -> dict[str, Any]:
        odds = self.odds
        outs = {str(card): copies for card, copies in odds.outs.items()}
        counts = {"outs": outs, "unseen": odds.unseen, "chance": odds.chance}
        thrown = {"card": str(self.card)} if self.card else {}
        incomplete = {} if odds.complete else {"complete": False}
        return thrown | counts | incomplete | {"text": language.say(self.text)}


def outs_of_the_draw(position: Position) -> Outs:
    check_a_draw_is_due(position)
    position = replace(position, taken=None)
    try:
        present = None if position.rules.melds_in_hand else present_turn(position)
    except OutOfTimeError:
        return Outs(
            Odds({}, position.unseen().total(), complete=False), _UNCOUNTED.for_game(position.rules)
        )
    odds = OutCounter().odds(position, present)
    said = _from_the_stock(position, odds, len(present.laid(position)) if present else 0)
    return Outs(
        odds, paragraph(said, None if odds.complete else _UNCOUNTED).for_game(position.rules)
    )


def check_a_draw_is_due(position: Position) -> None:
    rules = position.rules
    if rules.melds_in_hand and (len(position.hand) != rules.hand_size or position.table):
        raise PositionError("outs-no-draw-due", cards=rules.hand_size)


def _from_the_stock(position: Position, odds: Odds, laid: int) -> Message:
    gain = "lower" if position.rules.melds_in_hand else "open" if position.must_open else "lay"
    if odds.complete and not odds.copies:
        return Message("outs-none", gain="more" if laid else gain)
    outs = _helping(odds)
    if not position.rules.has_pile:
        return Message("outs-no-pile", laid=laid, outs=outs)
    if laid:
        return Message("outs-lay-more", laid=laid, outs=outs)
    return Message("outs-draw", outs=outs, gain=gain)


def _helping(odds: Odds) -> Message:
    if odds.complete:
        return Message("outs-counted", copies=odds.copies, unseen=odds.unseen, chance=odds.chance)
    return Message("outs-at-least", copies=odds.copies, unseen=odds.unseen)


def outs_of_the_discards(ranking: Ranking) -> list[Outs]:
    """Each card that may be thrown after the best play's melds, in the advice's order."""
    position, turn = ranking.outlook.position, ranking.best.turn
    if not turn or not turn.discard or position.upcard:
        return []
    if not turn.kept(position) and not position.rules.melds_in_hand:
        none = Odds({}, position.unseen().total())
        return [Outs(none, Message("outs-throw-to-go-out", card=turn.discard), turn.discard)]
    verdicts: dict[Card, tuple[Turn, Message]] = {}
    for estimate in ranking.estimates:
        its = estimate.option.turn
        if its and its.discard and estimate.option.laid(position) == ranking.best.laid(position):
            said = the_price(estimate) if verdicts else Message("outs-best-play")
            verdicts.setdefault(its.discard, (its, said))
    rest = [it for it in _every_discard(position, turn) if it.discard not in verdicts]
    ranked = Decision(position).by_instinct([Option(Plan.OWN, it) for it in rest])
    turns = [*verdicts.values(), *((it.turn, _NOT_WEIGHED) for it in ranked if it.turn)]
    counter = OutCounter()
    return [_after_throwing(position, its, counter, said) for its, said in turns]


def _every_discard(position: Position, turn: Turn) -> list[Turn]:
    if position.rules.melds_in_hand:
        return [safest_turn(position, card) for card in position.throwable(position.hand)]
    return [replace(turn, discard=card) for card in position.throwable(turn.unlaid(position))]


def _after_throwing(position: Position, turn: Turn, counter: OutCounter, verdict: Message) -> Outs:
    assert turn.discard
    odds, in_hand = counter.odds(turn.leaves(position)), position.rules.melds_in_hand
    penalty = points(position, turn.kept(position) if in_hand else [turn.discard])
    outs = _helping(odds) if odds.copies else None
    said = paragraph(
        Message("outs-throwing", card=turn.discard, in_hand=in_hand, penalty=penalty, outs=outs),
        Message("outs-none-then") if odds.complete and not odds.copies else None,
        verdict,
        the_gift(position, turn, warns=True),
        None if odds.complete else _UNCOUNTED,
    )
    return Outs(odds, said, turn.discard)


def with_the_advised_discard(best: Solution, ranking: Ranking) -> Solution | None:
    """The best turn, with the discard that the advice puts first among those that keep its key."""
    position, laid = best.position, sorted(best.turn.laid(best.position))
    for turn in (estimate.option.turn for estimate in ranking.estimates):
        if turn and turn.discard and best.turn.discard and sorted(turn.laid(position)) == laid:
            advised = replace(best.turn, discard=turn.discard)
            if key_of(position, advised) == best.key:
                check_turn(position, advised)
                return replace(best, turn=advised)
    return None
