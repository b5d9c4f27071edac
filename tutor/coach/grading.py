"""Grades a player's answer: the table as they left it, and their discard."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from solver.analysis.best import Solution, solve
from solver.cards import JOKER, Card, without
from solver.deadline import USUAL_SECONDS, OutOfTimeError, grace, time_limit
from solver.errors import IllegalError, PositionError, counted, quoted, refuse_unknown
from solver.notation.inputs import read_card, read_piles
from solver.rules.melds import read_meld
from solver.rules.position import Position
from solver.rules.referee import check_cards, judge
from solver.rules.ruleset import Game, Goal
from solver.rules.turn import Key, Turn
from solver.search.find_opening import with_opening
from solver.steps.sequence import steps_of, techniques_of
from tutor.coach import scoring
from tutor.coach.reasons import why_no_opening
from tutor.coach.words import achieves, points, spoken


@dataclass(frozen=True)
class Illegal:
    text: str
    pile: tuple[Card, ...] = ()  # the one at fault, if it is a single pile


@dataclass(frozen=True)
class Grade:
    score: int
    turn: Turn
    best: Solution
    praise: str  # gives nothing away, so a player may still try again
    advice: str

    @property
    def is_best(self) -> bool:
        return self.score == scoring.FULL

    @property
    def text(self) -> str:
        return f"{self.praise} {self.advice}".strip()


def read_answer(position: Position, answer: object) -> Turn | Illegal:
    """The legal turn that an answer describes. Unreadable cards are refused, as anywhere."""
    if not isinstance(answer, Mapping):
        found = "there is none" if answer is None else f"this one is {quoted(answer)}"
        raise PositionError(f'An answer looks like {{"table": […], "discard": "KS"}}, but {found}.')
    refuse_unknown(answer, ("table", "discard", "opening", "kept"), "part of an answer")
    discard = read_card("discard", answer.get("discard"))
    piles = [meld.cards for meld in position.table]
    if answer.get("table") is not None:
        piles = read_piles("answer's table", answer["table"])
    at_fault: tuple[Card, ...] = ()
    try:
        check_cards(position, [card for pile in piles for card in pile], discard)
        table = []
        for at_fault in piles:
            table.append(read_meld(at_fault, position.rules))
        at_fault = ()
        turn = _with_its_opening(position, Turn(tuple(table), (), discard))
        judge(position, turn)
    except IllegalError as fault:
        if set(at_fault) == {JOKER}:
            return Illegal("A joker cannot lie alone: it must be laid again in a meld.", at_fault)
        return Illegal(str(fault), at_fault)
    return turn


def _with_its_opening(position: Position, turn: Turn) -> Turn:
    try:
        with grace():
            return with_opening(position, turn)
    except OutOfTimeError:
        raise OutOfTimeError(
            "Time ran out before it was clear whether the cards laid hold an opening, "
            "so this answer was not judged."
        ) from None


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
    advice = _remarks(key, best) if score == scoring.FULL else _what_was_missed(turn, key, best)
    return Grade(score, turn, best, _praise(turn, key, best), " ".join(advice))


def _praise(turn: Turn, key: Key, best: Solution) -> str:
    position = best.position
    laid = turn.laid(position)
    if not best.optimal:
        return f"Your turn is legal and {achieves(position, turn)}."
    if key.outcome == best.key.outcome:
        if not turn.kept(position):
            return (
                "Perfect: that is gin."
                if position.game is Game.GIN and not position.table
                else "Perfect: no card is left in your hand."
            )
        if not laid:
            return (
                "Right: this hand cannot open."
                if position.must_open
                else "Right: nothing can be laid."
            )
        return f"Perfect: your turn {achieves(position, turn)}, and none does better."
    if not laid:
        better = "cards can be laid" if best.turn.laid(position) else "there is a better discard"
        better = "this hand can open" if best.turn.opening else better
        return f"You laid nothing, but {better}."
    good = "You found an opening, and your turn" if turn.opening else "Your turn is legal and"
    if key.first == best.key.first:
        return (
            f"Very close: your turn {achieves(position, turn)}, as the best does, "
            "but another choice of cards is better."
        )
    return f"{good} {achieves(position, turn)}, but there is a better one."


def _remarks(key: Key, best: Solution) -> Iterator[str]:
    position = best.position
    if not best.optimal:
        yield "Time ran out before a best turn was proven; yours is as good as any that was found."
    elif position.must_open and not best.turn.opening:
        yield why_no_opening(position)
    elif key.broken > best.key.broken:
        fewest = f"only {best.key.broken}" if best.key.broken else "none"
        yield f"You broke {counted(key.broken, 'meld')}; it can be done by breaking {fewest}."


def _what_was_missed(turn: Turn, key: Key, best: Solution) -> Iterator[str]:
    position = best.position
    name = "The best turn" if best.optimal else "A better turn"
    if not best.optimal:
        yield "Time ran out before a best turn was proven, so the score may be too high."
    ours, theirs = best.turn.laid(position), turn.laid(position)
    missed, needless = without(ours, theirs), without(theirs, ours)
    if key.first > best.key.first or position.goal is Goal.POINTS:
        yield f"{name} {achieves(position, best.turn)}."
    else:
        yield f"{name} sheds {counted(key.second - best.key.second, 'penalty point')} more."
    if missed:
        instead = f", in place of {spoken(needless)}" if needless else ""
        yield f"{spoken(missed)} could {'have gone' if needless else 'still have gone'}{instead}."
    elif needless:
        yield f"It does not lay {spoken(needless)}."
    better, thrown = (list(filter(None, [each.discard])) for each in (best.turn, turn))
    if position.goal is Goal.POINTS and position.penalty(better) > position.penalty(thrown) > 0:
        yield f"It throws {better[0]}, shedding {points(position, better)}."
    used = techniques_of(steps_of(position, turn))
    needed = techniques_of(steps_of(position, best.turn))
    if unused := [t for t in needed if t not in used and t != t.DISCARD]:
        yield f"The move you missed: {unused[0]}."
