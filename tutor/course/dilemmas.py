"""The decision that each lesson is about, and where it comes up in play under any rules."""

import random
from collections.abc import Callable, Iterator
from typing import NamedTuple

from puzzles.decisions.mining import decisions_of_a_deal, fits_a_phone, may_pose
from puzzles.decisions.pricing import Answers, answers_to, best_among
from puzzles.decisions.topics import Topic, at_stake
from solver.advice.weighing import Decision
from solver.cards import JOKER
from solver.playouts.plans import Option, Plan
from solver.rules.choices import Taking
from solver.rules.games import Game
from solver.rules.position import Position
from solver.rules.ruleset import Rules

_CHOOSING = 1  # a seed
_A_GLANCE, _FEWEST_PLAYOUTS = 8, 100  # so many glances take the usual playouts
_LOOKS_A_DEAL, _MOST_BARREN_DEALS = 25, 40


class Dilemma(NamedTuple):
    may_arise: Callable[[Position], bool]  # at a glance
    answers: Callable[[Decision, int], Answers | None]


class Posed(NamedTuple):
    """It must be weighed before the next is asked for."""

    decision: Decision
    answers: Answers
    playouts: int  # for a glance


def posed(dilemma: Dilemma, game: Game, rules: Rules, chance: random.Random) -> Iterator[Posed]:
    """One from each deal. It ends only under rules in which the decision hardly ever comes up."""
    barren = 0
    while (barren := barren + 1) <= _MOST_BARREN_DEALS:
        positions = decisions_of_a_deal(game, rules, chance)
        likely = [it for it in positions if dilemma.may_arise(it) and fits_a_phone(it)]
        for decision in map(Decision, likely[:_LOOKS_A_DEAL]):
            if not decision.options[1:]:
                continue
            usual = decision.usual_playouts(decision.options)
            playouts = max(_FEWEST_PLAYOUTS, usual // _A_GLANCE)
            if answers := dilemma.answers(decision, playouts):
                barren = 0
                yield Posed(decision, answers, playouts)
                break


def _on(topic: Topic) -> Callable[[Decision, int], Answers | None]:
    return lambda decision, playouts: answers_to(topic, decision, playouts, _CHOOSING)


def _laying_less(*, keeping_a_joker: bool) -> Callable[[Decision, int], Answers | None]:
    """The turn that lays the most, against a smaller one that opens too if that one does."""

    def answers(decision: Decision, playouts: int) -> Answers | None:
        position = decision.position
        most = [it for it in decision.options if it.plan is Plan.MOST]

        def is_a_rival(option: Option) -> bool:
            kept = at_stake(position, most[0], option)
            opens = bool(option.laid(position)) or not position.must_open
            return bool(kept) and opens and (JOKER in kept) == keeping_a_joker

        rivals = [it for it in decision.options if most and is_a_rival(it)]
        if not rivals:
            return None
        fullest = max(rivals, key=lambda it: len(it.laid(position)))
        rivals = [it for it in rivals if not keeping_a_joker or it.lays_like(fullest, position)]
        bold, other = (best_among(decision, it, playouts // 2, _CHOOSING) for it in (most, rivals))
        return bold, other

    return answers


def _short_of_opening(decision: Decision, playouts: int) -> Answers | None:
    can_open = any(option.laid(decision.position) for option in decision.options)
    return None if can_open else answers_to(Topic.DISCARD, decision, playouts, _CHOOSING)


def _may_open(position: Position) -> bool:
    return may_pose(Topic.OPEN, position)


def _sees_an_upcard(position: Position) -> bool:
    """Before opening, unless the pile is closed until then."""
    return bool(position.upcard) and position.opened == (position.rules.pile is Taking.OPENED)


def _holds_a_joker(position: Position) -> bool:
    return not position.upcard and JOKER in position.hand


WHICH_OPENING = Dilemma(_may_open, _laying_less(keeping_a_joker=False))
DISCARD = Dilemma(_may_open, _short_of_opening)
UPCARD = Dilemma(_sees_an_upcard, _on(Topic.UPCARD))
OPEN_OR_WAIT = Dilemma(_may_open, _on(Topic.OPEN))
JOKER_SPENT = Dilemma(_holds_a_joker, _laying_less(keeping_a_joker=True))
KNOCK = Dilemma(lambda position: may_pose(Topic.KNOCK, position), _on(Topic.KNOCK))
