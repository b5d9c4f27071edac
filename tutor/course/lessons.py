"""The lessons. Their words follow the rules chosen, and hold no measured number."""

import random
from collections.abc import Callable
from dataclasses import dataclass, replace

from solver.cards import KING
from solver.rules.choices import UPCARD, Taking
from solver.rules.games import USUAL_GAME, Game
from solver.rules.presets import PRESETS
from solver.rules.ruleset import Rules
from tutor.course import drills
from tutor.course.dealing import Dealer
from tutor.course.drills import Drill, Quiz
from tutor.course.experiments import Advice
from tutor.course.measuring import KNOCKING


@dataclass(frozen=True)
class Lesson:
    title: str
    idea: Callable[[Rules], str]
    make_drill: Callable[[Dealer], Drill]
    advice: tuple[Advice, ...] = ()
    own_game: Game | None = None  # if it is about one game, whichever the learner chose
    needs_a_pile: bool = False

    def table_for(self, game: Game, rules: Rules) -> tuple[Game, Rules]:
        """The learner's own, unless this lesson is about something that it lacks."""
        if game == self.own_game or (not self.own_game and rules.has_opening):
            return game, rules
        other = self.own_game or USUAL_GAME
        return other, PRESETS[other]

    def drill(self, game: Game, rules: Rules, seed: int) -> Drill:
        drill = self.make_drill(
            Dealer(*self.table_for(game, rules), random.Random(f"{self.title} {seed}"))
        )
        if isinstance(drill, Quiz):
            return replace(drill, position=replace(drill.position, name=self.title))
        return replace(drill, name=self.title)

    def example(self, game: Game, rules: Rules) -> Drill:
        """Drills have seeds from 1 up, so the example is never one of them."""
        return self.drill(game, rules, 0)


def _counting(rules: Rules) -> str:
    if rules.tiles:
        return (
            f"Your first melds must add up to {rules.threshold}. Every tile counts its number. "
            "A joker counts as the tile that it stands for, so at the top of a run it is worth "
            "more than at the bottom."
        )
    ace = (
        "An ace counts 11 in a set or after the king, but only 1 before a two."
        if rules.top_place > KING
        else "An ace counts 11 in a set, but only 1 before a two."
    )
    return (
        f"Your first melds must add up to {rules.threshold}. A jack, queen or king counts 10. "
        f"{ace} A joker counts as the card that it stands for, so at the top of a run it is "
        "often worth more than at the bottom."
    )


def _can_it_open(rules: Rules) -> str:
    waiver = (
        "Melds that leave you one card or none open whatever they are worth: that is the waiver."
        if rules.waiver
        else "Under these rules even a whole hand of low melds must reach that sum."
    )
    if rules.pure_run:
        waiver += " Your table also needs a run with no joker in every opening."
    return (
        "Sort by suit to see the runs, then by rank to see the sets. Each card counts in one meld "
        f"only, and cards on the table never count towards your {rules.threshold}. {waiver}"
    )


def _which_opening(_rules: Rules) -> str:
    return (
        "Points beyond those needed to open earn nothing, so judge an opening by what it "
        "leaves. A joker added to a finished meld lays one card, itself. A joker that completes "
        "a pair lays three."
    )


def _one_card_short(rules: Rules) -> str:
    return (
        "An out is an unseen card that would let you open. Count them by copies: the game has "
        f"{rules.packs} of each card, less any that you can see. Then throw a card that none of "
        "your outs needs."
    )


def _the_upcard(rules: Rules) -> str:
    rule = (
        "At this table you may take it only to lay it at once, and before you have opened it "
        "must be part of your opening."
        if rules.pile is Taking.LAY
        else "At this table you may take it only after you have opened."
        if rules.pile is Taking.OPENED
        else "At this table you may always take it and keep it."
    )
    return (
        f"The upcard is the top card of the discard pile. {rule} "
        "It pays when it lets you lay more cards, or if you may keep it, when it brings you much "
        "nearer. Taking it also shows the others what you collect, and costs you a draw from the "
        "stock."
    )


def _open_or_wait(rules: Rules) -> str:
    prize = (
        "Opening and going out in one turn is Hand Rummy, which doubles your score."
        if rules.hand_rummy
        else "But every card that you lay is one that the others can rob."
    )
    if rules.tiles:
        return (
            "While you wait, your whole rack counts against you if someone goes out: a joker costs "
            f"{rules.joker_penalty}, and any other tile its number. {prize}"
        )
    return (
        "While you wait, your whole hand counts against you if someone goes out: an ace costs "
        f"{rules.ace_penalty}, a joker {rules.joker_penalty}, and any other card its value. {prize}"
    )


def _gin(rules: Rules) -> str:
    if rules.knock == UPCARD:
        limit = "You may knock with no more than the first upcard's value."
    elif rules.knock:
        limit = f"With {rules.knock} or less after your discard, you may knock."
    else:
        limit = "At your table only gin ends a deal."
    return (
        "Gin has no opening: melds stay in your hand, and what counts is the deadwood outside "
        f"them. When a card fits a set and a run, try both and add up what is left. {limit}"
    )


def lessons_for(rules: Rules) -> dict[str, Lesson]:
    return {name: it for name, it in LESSONS.items() if rules.has_pile or not it.needs_a_pile}


LESSONS = {
    "counting": Lesson("Counting", _counting, drills.counting),
    "can-it-open": Lesson("Can this hand open?", _can_it_open, drills.can_it_open),
    "which-opening": Lesson(
        "Which opening?", _which_opening, drills.which_opening, (Advice.RESERVE,)
    ),
    "one-card-short": Lesson(
        "One card short",
        _one_card_short,
        drills.one_card_short,
        (Advice.SHED_HEAVY,),
        needs_a_pile=True,
    ),
    "upcard": Lesson(
        "The upcard", _the_upcard, drills.the_upcard, (Advice.AVOID_TAKEN,), needs_a_pile=True
    ),
    "open-or-wait": Lesson(
        "Open now or wait?",
        _open_or_wait,
        drills.open_or_wait,
        (Advice.OPEN_EARLY, Advice.HAND_RUMMY, Advice.HOLD_BACK),
    ),
    "gin": Lesson(
        "Gin: when to knock", _gin, drills.gin, (Advice.KNOCK_EARLY,), KNOCKING, needs_a_pile=True
    ),
}
