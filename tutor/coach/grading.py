"""Grades a player's answer: the table as they left it, and their discard."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass

from solver.advice.layings import best_of, for_showing
from solver.analysis.best import Solution, solve
from solver.cards import JOKER, Card, without
from solver.deadline import USUAL_SECONDS, OutOfTimeError, grace, time_limit
from solver.errors import IllegalError, PositionError
from solver.notation.inputs import read_card
from solver.notation.settings import refuse_unknown
from solver.rules.choices import Goal
from solver.rules.melds import read_meld
from solver.rules.position import Position
from solver.rules.reading import read_piles
from solver.rules.referee import check_cards, check_turn, judge
from solver.rules.turn import Key, Turn
from solver.search.find_opening import with_opening
from solver.steps.sequence import steps_of, techniques_of
from solver.steps.techniques import Technique
from solver.words.message import Message, paragraph
from tutor.coach import scoring
from tutor.coach.openings import why_no_opening
from tutor.coach.titles import technique_title
from tutor.coach.words import achieved, points

_KEYS = ("table", "discard", "opening", "kept")


@dataclass(frozen=True)
class Illegal:
    text: Message
    pile: tuple[Card, ...] = ()  # the one at fault, if it is a single pile


@dataclass(frozen=True)
class Grade:
    score: int
    turn: Turn
    best: Solution
    praise: Message  # gives nothing away, so a player may still try again
    advice: tuple[Message, ...]

    @property
    def is_best(self) -> bool:
        return self.score == scoring.FULL

    @property
    def text(self) -> Message:
        return paragraph(self.praise, *self.advice)


def read_answer(position: Position, answer: object) -> Turn | Illegal:
    """The legal turn that an answer describes. Unreadable cards are refused, as anywhere."""
    if answer is None:
        raise PositionError("answer-missing")
    if not isinstance(answer, Mapping):
        raise PositionError("answer-misshapen", value=answer)
    refuse_unknown(answer, _KEYS, "answer-unknown-key")
    discard = read_card("discard", answer.get("discard"), tiles=position.rules.tiles)
    piles = [meld.cards for meld in position.table]
    if answer.get("table") is not None:
        piles = read_piles("answer", answer["table"], position.rules)
    at_fault: tuple[Card, ...] = ()
    try:
        check_cards(position, [card for pile in piles for card in pile], discard)
        table = []
        for at_fault in piles:
            table.append(read_meld(at_fault, position.rules))
        at_fault = ()
        turn = _with_its_opening(position, Turn(tuple(table), (), discard))
        check_turn(position, turn)
    except IllegalError as fault:
        if set(at_fault) == {JOKER}:
            return Illegal(Message("answer-lone-joker"), at_fault)
        return Illegal(fault.message, at_fault)
    return turn


def _with_its_opening(position: Position, turn: Turn) -> Turn:
    try:
        with grace():
            return with_opening(position, turn)
    except OutOfTimeError:
        raise PositionError("answer-out-of-time") from None


def grade(
    position: Position, answer: object, best: Solution | None = None, seconds: float = USUAL_SECONDS
) -> Grade | Illegal:
    with time_limit(seconds):
        turn = read_answer(position, answer)
        best = best or solve(position, seconds)
        return turn if isinstance(turn, Illegal) else _graded(position, turn, best)


def _graded(position: Position, turn: Turn, best: Solution) -> Grade:
    key = judge(position, turn)
    score = scoring.score(position, key, best.key)
    praise = _praise(turn, key, best)
    if score == scoring.FULL:
        advice = list(_remarks(key, best))
    elif _only_keeps_jokers(position, turn, best):
        praise, advice = Message("grade-keeps-joker"), [Message("grade-joker-often-better")]
    else:
        advice = list(_what_was_missed(turn, key, best))
    if turn.discard == JOKER and set(position.throwable(turn.unlaid(position))) != {JOKER}:
        advice.append(Message("grade-threw-joker"))
    return Grade(score, turn, best, praise, tuple(advice))


def _only_keeps_jokers(position: Position, turn: Turn, best: Solution) -> bool:
    """No excuse if the best turn goes out, or if the joker was needed to open."""
    laid = turn.laid(position)
    jokers = [JOKER] * turn.kept(position).count(JOKER)
    if JOKER not in without(best.turn.laid(position), laid) or not jokers:
        return False
    if not best.turn.kept(position) or (position.must_open and not laid):
        return False
    with suppress(OutOfTimeError):
        other = best_of(position, without(position.hand, jokers), for_showing)
        return not other or len(other.laid(position)) <= len(laid)
    return False


def _praise(turn: Turn, key: Key, best: Solution) -> Message:
    position = best.position
    if not best.optimal:
        return Message("grade-legal", **achieved(position, turn))
    if key.outcome == best.key.outcome:
        return _for_a_best_turn(position, turn)
    if not turn.laid(position):
        missed = "cards" if best.turn.laid(position) else "discard"
        return Message("grade-laid-nothing", missed="opening" if best.turn.opening else missed)
    if key.first == best.key.first:
        return Message("grade-very-close", **achieved(position, turn))
    return Message(
        "grade-found-opening" if turn.opening else "grade-better-exists", **achieved(position, turn)
    )


def _for_a_best_turn(position: Position, turn: Turn) -> Message:
    if not turn.kept(position):
        return Message("grade-gin" if position.rules.knocks and not position.table else "grade-out")
    if not turn.laid(position):
        return Message("grade-cannot-open" if position.must_open else "grade-nothing")
    return Message("grade-perfect", **achieved(position, turn))


def _remarks(key: Key, best: Solution) -> Iterator[Message]:
    position = best.position
    if not best.optimal:
        yield Message("grade-as-good-as-found")
    elif position.must_open and not best.turn.opening:
        yield why_no_opening(position)
    elif key.broken > best.key.broken:
        yield Message("grade-broke", broken=key.broken, fewest=best.key.broken)


def _what_was_missed(turn: Turn, key: Key, best: Solution) -> Iterator[Message]:
    position = best.position
    if not best.optimal:
        yield Message("grade-may-be-high")
    ours, theirs = best.turn.laid(position), turn.laid(position)
    missed, needless = without(ours, theirs), without(theirs, ours)
    if key.first > best.key.first or position.goal is Goal.POINTS:
        yield Message("grade-best-does", proven=best.optimal, **achieved(position, best.turn))
    else:
        yield Message("grade-best-sheds", proven=best.optimal, more=key.second - best.key.second)
    if missed and needless:
        yield Message("grade-in-place-of", missed=missed, needless=needless)
    elif missed:
        yield Message("grade-missed", missed=missed)
    elif needless:
        yield Message("grade-needless", needless=needless)
    better, thrown = (list(filter(None, [each.discard])) for each in (best.turn, turn))
    if position.goal is Goal.POINTS and position.penalty(better) > position.penalty(thrown) > 0:
        yield Message("grade-better-throw", card=better[0], sheds=points(position, better))
    used = techniques_of(steps_of(position, turn))
    needed = techniques_of(steps_of(position, best.turn))
    if unused := [it for it in needed if it not in (*used, Technique.DISCARD)]:
        yield Message("grade-missed-move", move=technique_title(unused[0]))
