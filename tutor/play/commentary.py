"""What happened in a deal, in words. Until the deal ends, only what everyone could see."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from solver.cards import written
from solver.errors import counted, listed
from solver.game.deal import Deal, Played
from solver.game.match import TARGETS, Match
from solver.game.scoring import GIN_BONUS, UNDERCUT_BONUS, End, Result
from solver.rules.position import Position
from solver.rules.ruleset import Game
from solver.rules.turn import Turn
from solver.steps.sequence import Step, Take, steps_of
from solver.steps.techniques import Technique
from tutor.coach.narration import Told
from tutor.coach.words import spoken, the
from tutor.play.contest import YOU


class Seen(NamedTuple):
    """A turn as the others saw it: the hand holds only the cards that left it."""

    player: str
    position: Position
    told: list[Told]
    summary: str


def player(seat: int, seats: int) -> str:
    return "You" if seat == YOU else "The computer" if seats == 2 else f"Computer {seat}"


def _mid_sentence(name: str) -> str:
    return name if name[-1].isdigit() else name.lower()


def as_seen(played: Played, seats: int) -> Seen:
    seat, position, turn = played
    if position.game is Game.GIN:
        turn = Turn((), (), turn.discard)
    shown = turn.laid(position) + ((turn.discard,) if turn.discard else ())
    public = replace(position, hand=tuple(sorted(shown)), taken=None)
    name, steps = player(seat, seats), steps_of(public, turn)
    drew = f"took {the([position.taken])}" if position.taken else "drew from the stock"
    told = [Told(step, f"{name} {_did(step)}.") for step in steps]
    opening = [f"opened with {listed(turn.opening)}"] if turn.opening else []
    *most, last = [drew, *opening, *map(_did, steps[len(turn.opening) :])]
    summary = f"{name} {', '.join(most)}{', then ' * bool(most)}{last}."
    return Seen(name, public, told, summary)


def _did(step: Step) -> str:
    if step.built is None:
        return f"discarded {the(step.from_hand)}"
    meld = written(step.table[step.built])
    if step.technique is Technique.OPEN:
        return f"opened with {meld}"
    if step.takes:
        taken = listed(map(_source, step.takes))
        return f"moved {taken} to make {meld}"
    if step.onto and step.from_hand:
        freed = " and freed the joker" * (Technique.FREE_JOKER in step.techniques)
        return f"laid {spoken(step.from_hand)} on {written(step.onto)}{freed}"
    return f"moved a joker to make {meld}" if step.onto else f"laid {meld}"


def _source(take: Take) -> str:
    return f"{written(take.cards)} from {written(take.source)}" if take.rest else the(take.cards)


def ending(deal: Deal) -> Iterator[str]:
    """How the deal ended, and then how the score came about."""
    result = deal.result
    assert result
    names = [player(seat, deal.seats) for seat in range(deal.seats)]
    if result.winner is None:
        cause = (
            "nobody knocked in time"
            if result.end is End.VOID
            else "it was blocked, and the lightest hands tie"
        )
        yield f"Nobody wins this deal: {cause}."
        return
    winner = names[result.winner]
    wins = f"{winner} {'win' if result.winner == YOU else 'wins'}"
    if deal.game is Game.GIN:
        yield from _gin_ending(result, result.winner, wins)
        return
    yield (
        f"{wins} by going out."
        if result.end is End.OUT
        else f"The deal is blocked. {wins} with the lightest hand."
    )
    losers = [seat for seat in range(deal.seats) if seat != result.winner]
    if deal.game is Game.ROBBER:
        charges = listed(
            f"{result.points[seat]} for {_mid_sentence(names[seat])}" for seat in losers
        )
        yield f"Each loser is charged the penalty points left in their hand: {charges}."
        return
    hands = " + ".join(str(result.penalties[seat]) for seat in losers)
    double = ", doubled for Hand Rummy" * result.hand_rummy
    total = f", which makes {result.points[result.winner]}" * (result.hand_rummy or len(losers) > 1)
    yield f"The winner scores the penalty points left in the other hands: {hands}{double}{total}."


def _gin_ending(result: Result, winner: int, wins: str) -> Iterator[str]:
    own, other, score = (
        result.penalties[winner],
        result.penalties[1 - winner],
        result.points[winner],
    )
    if result.end is End.GIN:
        yield f"{wins} with gin."
        yield f"That scores {GIN_BONUS} plus the other hand's {other} deadwood: {score}."
    elif result.end is End.UNDERCUT:
        yield f"{wins} by undercutting the knock."
        yield (
            f"That scores the difference in deadwood plus {UNDERCUT_BONUS}: "
            f"{other} − {own} + {UNDERCUT_BONUS} = {score}."
        )
    else:
        yield f"{wins} by knocking."
        yield f"That scores the difference in deadwood after lay-offs: {other} − {own} = {score}."


def standing(match: Match) -> str:
    """Nothing for a single deal."""
    deal = match.deal
    if match.length == 1:
        return ""
    totals = ", ".join(
        f"{total} for {_mid_sentence(player(seat, deal.seats))}"
        for seat, total in enumerate(match.totals)
    )
    if match.is_over:
        winner = "Nobody" if match.winner is None else player(match.winner, deal.seats)
        return f"{winner} won the match. Totals: {totals}."
    goal = (
        f"{counted(match.length, 'deal')}, lowest total wins"
        if match.length
        else f"to {TARGETS[deal.game]}"
    )
    return f"Deal {len(match.deals)} of a match ({goal}). Totals: {totals}."
