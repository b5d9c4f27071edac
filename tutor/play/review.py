"""The coach's review of a deal. It judges each turn by what the player could see then."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum

from solver.analysis.best import Solution, solve
from solver.cards import JOKER, Cards, without
from solver.deadline import USUAL_SECONDS, OutOfTimeError, time_limit
from solver.game.deal import Deal
from solver.game.moves import Act, Play
from solver.phrasing import counted, percent, spoken, the
from solver.rules.position import Position
from solver.rules.referee import key_of
from solver.rules.turn import Turn
from tutor.coach.advice import ONE_DRAW, advise_discard, all_counted
from tutor.coach.scoring import FULL, score
from tutor.coach.words import by_goal
from tutor.play.contest import YOU

_ON_PURPOSE = "If you held back on purpose, that can be good play."
_NOTABLE_CHANCE = 0.03  # a discard that gives up less is not worth a word


class Remark(StrEnum):
    WAY_OUT = "You could have ended the deal"
    OPENING = "An opening was there"
    MORE_CARDS = "More could have gone"
    DISCARD = "A costly discard"
    UNJUDGED = "Time ran out"
    FINE = "As good as the best turn"


@dataclass(frozen=True)
class Reviewed:
    number: int  # among the player's own turns
    position: Position
    turn: Turn
    best: Turn
    remark: Remark
    size: float  # in penalty points
    text: str
    seen: Cards = ()  # all that was out of the stock then

    @property
    def score(self) -> int:
        return score(
            self.position, key_of(self.position, self.turn), key_of(self.position, self.best)
        )

    @property
    def makes_a_puzzle(self) -> bool:
        return self.score < FULL


def review(deal: Deal, seconds: float = USUAL_SECONDS) -> list[Reviewed]:
    """The player's turns but for forced ones: a missed way out first, then the largest.

    Each turn gets so many seconds.
    """
    plays = enumerate(_own_plays(deal), 1)
    turns = (_in_time(number, *play, seconds) for number, play in plays if play)
    return sorted(filter(None, turns), key=lambda it: (it.remark is not Remark.WAY_OUT, -it.size))


def _own_plays(deal: Deal) -> Iterator[tuple[Position, Play] | None]:
    """Replays the deal, to see the pile as it was. A turn that the clock played is None."""
    again = Deal(deal.game, deal.rules, deal.seats, deal.seed)
    for move in deal.moves:
        seat, view, turns = again.seat, again.position(YOU, with_pile=True), len(again.turns)
        again.apply(move)
        if seat == YOU and len(again.turns) > turns:
            drew = Play(Turn(view.table)) if move is Act.DRAW else None  # with no pile, a turn
            play = move if isinstance(move, Play) else drew
            yield (view, play) if play else None


def _in_time(number: int, seen: Position, play: Play, seconds: float) -> Reviewed | None:
    position, turn = replace(seen, hand=tuple(sorted(seen.hand)), upcard=None, seen=()), play.turn
    try:
        with time_limit(seconds):
            reviewed = _reviewed(number, seen, play, solve(position, seconds))
    except OutOfTimeError:
        text = f"{_plainly(position, turn)} Time ran out before it could be judged."
        reviewed = Reviewed(number, position, turn, turn, Remark.UNJUDGED, 0, text)
    upcard = (seen.upcard,) if seen.upcard else ()
    return reviewed and replace(reviewed, seen=seen.seen + upcard)


def _reviewed(number: int, seen: Position, play: Play, best: Solution) -> Reviewed | None:
    position, turn = best.position, play.turn
    if not best.optimal:
        raise OutOfTimeError
    discards = position.throwable(position.hand) if best.turn.discard else []
    if not best.turn.laid(position) and len(discards) < 2:
        return None
    mine = Solution(seen, turn, key_of(position, turn), optimal=True)
    judge = _knocking if position.rules.knocks else _laying
    remark, size, text = judge(mine, best, play) or (
        Remark.FINE,
        0,
        _plainly(position, turn),
    )
    better = best.turn if mine.key.outcome > best.key.outcome else turn
    if remark is Remark.FINE and not position.rules.knocks and (costly := _discard(mine)):
        remark, (size, text, better) = Remark.DISCARD, costly
    return Reviewed(number, position, turn, better, remark, size, text)


def _plainly(position: Position, turn: Turn) -> str:
    return by_goal(position, turn, lays="Your turn lays {laid}.", keeps="Your turn keeps {kept}.")


def _laying(mine: Solution, best: Solution, _: Play) -> tuple[Remark, float, str] | None:
    if mine.key.outcome <= best.key.outcome:
        return None
    position = best.position
    kept, missed = (
        mine.turn.kept(position),
        without(best.turn.laid(position), mine.turn.laid(position)),
    )
    if not best.turn.kept(position):
        text = f"You could have gone out. You kept {counted(len(kept), 'card')} instead."
        return Remark.WAY_OUT, position.penalty(kept), text
    size = position.penalty(kept) - position.penalty(best.turn.kept(position))
    unopened = position.must_open and not mine.turn.opening
    cards, less = spoken(missed), counted(size, "penalty point")
    if unopened and size > 0:
        text = f"You could have opened, laying {cards}, and kept {less} less."
    elif unopened:
        text = f"You could have opened, laying {cards}."
    elif size > 0:
        text = f"You could have laid {cards}, and kept {less} less."
    else:
        text = f"You could have laid {cards}."
    text += f" {_ON_PURPOSE}"
    if mine.turn.discard == JOKER:
        text += " You also threw a joker."
    size = max(size, 1)
    return Remark.OPENING if unopened else Remark.MORE_CARDS, size, text


def _knocking(mine: Solution, best: Solution, play: Play) -> tuple[Remark, float, str] | None:
    least, held = best.key.first, mine.key.first
    rules = best.position.rules
    if mine.turn.discard and not best.turn.discard:
        return Remark.WAY_OUT, rules.big_gin, "You could have melded every card, for big gin."
    if rules.may_knock(least) and not play.knock:
        size = rules.knock_limit + 1 - least
        if not least:
            return Remark.WAY_OUT, size, "You could have gone gin."
        return Remark.WAY_OUT, size, f"You could have knocked with {least} deadwood. {_ON_PURPOSE}"
    if held <= least:
        return None
    text = f"Throwing {mine.turn.discard} left {held} deadwood; {best.turn.discard} leaves {least}."
    plan = "" if play.knock else " If you kept a card in the hope of a meld, that can pay."
    return Remark.DISCARD, held - least, text + plan


def _discard(mine: Solution) -> tuple[float, str, Turn] | None:
    """Its size is the chance given up, times the penalty that the hand still holds."""
    choices = advise_discard(mine)
    if not all_counted(choices):
        raise OutOfTimeError
    thrown = next((choice for choice in choices if choice.card == mine.turn.discard), None)
    if not thrown or (lost := choices[0].odds.chance - thrown.odds.chance) < _NOTABLE_CHANCE:
        return None
    better = choices[0]
    text = (
        f"After throwing {the([thrown.card])}, {percent(thrown.odds.chance)} of the unseen cards "
        f"helped you. After {the([better.card])} it would have been "
        f"{percent(better.odds.chance)}. {ONE_DRAW}"
    )
    size = lost * mine.position.penalty(mine.turn.kept(mine.position))
    return size, text, replace(mine.turn, discard=better.card)
