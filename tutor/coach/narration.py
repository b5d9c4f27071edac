"""The steps of a turn in words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from solver.cards import JOKER, Card, Cards, names, without, written
from solver.errors import listed
from solver.rules.melds import as_it_lies, value_of
from solver.rules.position import Position
from solver.rules.ruleset import Game, Goal
from solver.rules.turn import Turn
from solver.search.discards import equal_discards, prospects
from solver.steps.sequence import Step, Take, steps_of
from solver.steps.techniques import Technique
from solver.steps.work_piles import is_remnant
from tutor.coach.words import it, points, spoken, the


@dataclass(frozen=True)
class Told:
    step: Step
    text: str

    def to_dict(self) -> dict[str, Any]:
        step = self.step
        return {
            "text": self.text,
            "technique": step.technique.value,
            "moves": [{"card": str(m.card), "from": m.source, "to": m.target} for m in step.moves],
            "table": [names(pile) for pile in step.table],
            "hand": names(step.hand),
        }


def tell(position: Position, turn: Turn, discard_reason: str | None = None) -> list[Told]:
    told = []
    for index, step in enumerate(steps_of(position, turn)):
        if step.technique is Technique.OPEN:
            text = _opening(position, turn, index)
        elif step.technique is Technique.DISCARD:
            card = step.from_hand[0]
            text = f"Discard {the([card])}{discard_reason or _why_thrown(position, turn, card)}."
        else:
            text = " ".join([_building(position, step), *_consequences(position, step)])
        told.append(Told(step, text))
    return told


def _opening(position: Position, turn: Turn, index: int) -> str:
    meld, threshold = turn.opening[index], position.rules.threshold
    verb = "Then lay" if index else "Begin your opening with" if turn.opening[1:] else "Open with"
    text = f"{verb} {meld}, worth {meld.value}."
    if index + 1 < len(turn.opening):
        return text
    total = value_of(turn.opening)
    parts = " + ".join(map(str, [m.value for m in turn.opening] if index else meld.values))
    if total >= threshold:
        return f"{text} That is {parts} = {total}, and you need {threshold}."
    return (
        f"{text} That is only {parts} = {total}, not {threshold}, but it counts "
        "because it leaves you one card at most."
    )


def _building(position: Position, step: Step) -> str:
    assert step.built is not None
    meld = written(step.table[step.built])
    own = f"your {'joker' if step.from_hand == (JOKER,) else spoken(step.from_hand)}"
    taken = [card for take in step.takes for card in take.cards]
    if not taken and not step.from_hand:
        return f"Move the joker in {written(step.onto)} to make {meld}."
    if not taken and not step.onto:
        return f"{'Meld' if position.game is Game.GIN else 'Lay'} {meld} from your hand."
    onto = written(step.onto)
    if not taken:
        if step.techniques == (Technique.LAY_OFF,) and not is_remnant(step.onto, position.rules):
            return f"Lay off {own} on {onto}, making {meld}."
        return f"Add {own} to {onto}, making {meld}."
    taking = f"Take {listed(_takings(position, step.takes))}"
    with_own = f" with {own}" if step.from_hand else ""
    if step.onto:
        return f"{taking}, and add {it(taken)}{with_own} to {onto}, making {meld}."
    if not step.from_hand and len(step.takes) == 1:
        return f"{taking}, and lay them as a meld of their own."
    return f"{taking}, and lay {it(taken)}{with_own or ' together'}: {meld}."


def _takings(position: Position, takes: Sequence[Take]) -> Iterator[str]:
    waiting: list[Card] = []
    for take in takes:
        if take.rest:
            yield f"{_as_they_lie(take.cards)} from {written(take.source)}"
        elif is_remnant(take.source, position.rules):
            waiting += take.cards
        else:
            yield f"all of {written(take.source)}"
    if waiting:
        yield f"the waiting {_as_they_lie(waiting).removeprefix('the ')}"


def _as_they_lie(cards: Sequence[Card]) -> str:
    return the(cards) if len(cards) == 1 else written(cards)


def _consequences(position: Position, step: Step) -> list[str]:
    said = []
    freed = Technique.FREE_JOKER in step.techniques
    if freed and JOKER not in step.aside:
        said.append("That frees the joker, which moves along this run.")
    elif _joker_shifts(position, step) and step.moves:
        said.append("Its joker moves to a new place for that.")
    for take in step.takes:
        if _is_reordered(position, take):
            said.append(f"Move the joker in what is left, to make {written(take.rest)}.")
    waiting: dict[int, list[Cards]] = {}
    for cards, until in step.remnants:
        if cards == step.aside and freed and set(cards) == {JOKER}:
            said.append(f"That frees the joker{'s' * (len(cards) > 1)} for step {until}.")
        elif cards == step.aside:
            said.append(f"Put {the(cards)} aside for step {until}.")
        else:
            waiting.setdefault(until, []).append(cards)
    for until, piles in waiting.items():
        said.append(f"Leave {listed(map(written, piles))} waiting for step {until}.")
    if step.spare:
        said.append(f"Now it can spare {the(step.spare)}.")
    return said


def _joker_shifts(position: Position, step: Step) -> bool:
    assert step.built is not None
    before, after = (as_it_lies(c, position.rules) for c in (step.onto, step.table[step.built]))
    return bool(before and after and before.jokers and not step.aside and not before.lies_in(after))


def _is_reordered(position: Position, take: Take) -> bool:
    """Whether the rest of a robbed run is a run only once its joker has moved."""
    rest = as_it_lies(take.rest, position.rules)
    if not rest or not rest.is_run or not rest.jokers:
        return False
    size = len(take.rest)
    return all(take.source[at : at + size] != take.rest for at in range(len(take.source)))


def _why_thrown(position: Position, turn: Turn, card: Card) -> str:
    kept, choices = turn.kept(position), equal_discards(position, turn)
    if not kept:
        return " to go out"
    if len({c for c in turn.unlaid(position) if position.may_throw(c)}) == 1:
        return ": you have no other card to throw"
    if position.goal is Goal.POINTS:
        return f": no card that you may throw sheds more than its {points(position, [card])}"
    if choices == [card] and JOKER in kept:
        return ", and keep your joker"
    return _why_missed_least(position, turn.unlaid(position), card, choices)


def _why_missed_least(position: Position, unlaid: Cards, card: Card, choices: list[Card]) -> str:
    unseen = position.unseen()

    def is_loose(other: Card) -> bool:
        rest = without(unlaid, [other])
        return prospects(position, rest, unseen) == prospects(position, unlaid, unseen)

    if not is_loose(card):
        return ": of the cards you may throw, it is the one that your other cards need least"
    reason = "you hold it twice" if unlaid.count(card) > 1 else "it is not near a meld in your hand"
    return f": {reason}, and it sheds {points(position, [card])}"
