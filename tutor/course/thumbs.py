"""The rules of thumb: each in words, and as the choice that it makes."""

from collections.abc import Callable
from typing import NamedTuple

from puzzles.decisions.pricing import Answers
from solver.advice.reasons.places import melded_by
from solver.cards import ACE, JACK, JOKER, Card, without
from solver.playouts.plans import Option
from solver.rules.choices import Taking
from solver.rules.melds import Meld, cards_of, worth_of
from solver.rules.position import Position
from solver.rules.referee import is_legal
from solver.rules.ruleset import Rules
from solver.rules.turn import Turn
from solver.search.candidates import Supply, every_meld
from solver.search.discards import partners_of, with_discard
from solver.search.hand_splits import can_open, richest_split
from solver.words.message import Message, paragraph
from tutor.course import dilemmas
from tutor.course.dilemmas import Dilemma

_SHORT, _SHORTISH = 3, 6  # cards in a hand that has opened
_EARLY, _MANY_LOOSE, _WORTH_WAITING = 5, 3, 20  # discards; cards; bonuses together
_CLOSE = 10  # points from the threshold

# Each situation's key in the tallies, which are stored, and its variant in the messages.
SITUATIONS = {
    "nobody has opened": "unopened",
    "opponent holds 7+": "long",
    "opponent holds 4 to 6": "middling",
    "opponent holds 1 to 3": "short",
    "you go out": "out",
    "it makes a meld": "meld",
    "it has a partner": "partner",
    "it has no partner": "no-partner",
    "no loner": "no-loner",
    "one loner": "one-loner",
    "several loners": "loners",
    "early, 3+ loose": "early-far",
    "early, 1 or 2 loose": "early-near",
    "later, 3+ loose": "later-far",
    "later, 1 or 2 loose": "later-near",
    "no joker": "no-joker",
    "one joker": "one-joker",
    "more jokers": "jokers",
    "plain melds": "plain",
    "a run with a court card": "court",
    "a run with an ace": "ace",
}


class Sum(NamedTuple):
    """A rule for a question that has an exact answer."""

    words: Callable[[Rules], Message]
    trial: Callable[[Position], tuple[str, bool] | None]  # the situation, and whether it is right


class Thumb(NamedTuple):
    """A rule for a decision."""

    words: Callable[[Rules], Message]
    dilemma: Dilemma
    choice: Callable[[Position, Answers], Option]
    situation: Callable[[Position, Answers], str]


def _counting(rules: Rules) -> Message:
    return paragraph(
        Message("thumb-counting"), None if rules.joker_counts else Message("thumb-less-jokers")
    )


def _quick_count(position: Position) -> tuple[str, bool] | None:
    melds, threshold = richest_split(position).melds, position.rules.threshold
    if not melds or abs(worth_of(melds, position.rules) - threshold) > _CLOSE:
        return None
    middles = ((it.values[len(it) // 2] + it.values[(len(it) - 1) // 2]) * len(it) for it in melds)
    unpaid = sum(meld.value - meld.worth(position.rules) for meld in melds)
    is_right = (sum(middles) >= 2 * (threshold + unpaid)) == (
        worth_of(melds, position.rules) >= threshold
    )
    places = [at for it in melds if it.is_run and not position.rules.tiles for at in it.places]
    if any(Card.of(place, 0).rank == ACE for place in places):
        return "a run with an ace", is_right
    return "a run with a court card" if max(places, default=0) >= JACK else "plain melds", is_right


def _can_it_open(_rules: Rules) -> Message:
    return Message("thumb-richest-first")


def _richest_first(position: Position) -> tuple[str, bool] | None:
    if not can_open(position):
        return None
    melds, opens = tuple[Meld, ...](), False
    while not opens and (
        found := every_meld(Supply.of(without(position.hand, cards_of(melds))), position.rules)
    ):
        melds += (max(found, key=lambda meld: (meld.worth(position.rules), -meld.jokers)),)
        opens = is_legal(position, with_discard(position, Turn(melds, melds)))
    return ("no joker", "one joker", "more jokers")[min(2, position.hand.count(JOKER))], opens


def _which_opening(_rules: Rules) -> Message:
    return Message("thumb-which-opening")


def _discarding(_rules: Rules) -> Message:
    return Message("thumb-discarding")


def _partners_of(position: Position, card: Card) -> int:
    return len(partners_of(card, position.hand, position.rules))


def _loneliest(position: Position, answers: Answers) -> Option:
    def worth(card: Card) -> tuple[bool, int, int]:
        return card == JOKER, _partners_of(position, card), position.penalty([card])

    card = min(position.throwable(position.hand), key=worth)
    return answers[0]._replace(turn=Turn(position.table, discard=card))


def _loners(position: Position, _: Answers) -> str:
    count = sum(not _partners_of(position, card) for card in set(position.hand) - {JOKER})
    return ("no loner", "one loner", "several loners")[min(2, count)]


def _the_upcard(rules: Rules) -> Message:
    if rules.pile is Taking.LAY:
        return Message("thumb-upcard-to-go-out")
    return Message("thumb-upcard", jokers=bool(rules.jokers))


def _take_or_leave(position: Position, answers: Answers) -> Option:
    does = _what_the_upcard_does(position, answers)
    may_keep = position.rules.pile is not Taking.LAY
    return answers[not (does == "you go out" or (may_keep and does == "it makes a meld"))]


def _what_the_upcard_does(position: Position, answers: Answers) -> str:
    card, taking = position.upcard, answers[0].turn
    assert card
    if taking and len(taking.laid(position)) + bool(taking.discard) > len(position.hand):
        return "you go out"
    if card == JOKER or melded_by(card, position):
        return "it makes a meld"
    return "it has a partner" if _partners_of(position, card) else "it has no partner"


def _open_or_wait(rules: Rules) -> Message:
    return (
        Message("thumb-wait") if rules.has_pile else Message("thumb-open-cheaply", cards=_SHORTISH)
    )


def _opens_cheaply(position: Position, answers: Answers) -> Option:
    rules, naturals = position.rules, [card for card in position.hand if card != JOKER]
    is_cheap = any(
        it.worth(rules) >= rules.threshold for it in every_meld(Supply.of(naturals), rules)
    )
    return answers[rules.has_pile or not (is_cheap or _shortest(position) <= _SHORTISH)]


def _holding_back(rules: Rules) -> Message:
    return Message("thumb-hold-back" if rules.has_pile else "thumb-hoard")


def _jokers(_rules: Rules) -> Message:
    return Message("thumb-jokers")


def _holds_back(_position: Position, answers: Answers) -> Option:
    return answers[1]


def _shortest(position: Position) -> float:
    return min((it.cards or 0 for it in position.others if it.opened), default=float("inf"))


def _danger(position: Position, _: Answers) -> str:
    cards = _shortest(position)
    if cards <= _SHORTISH:
        return "opponent holds 1 to 3" if cards <= _SHORT else "opponent holds 4 to 6"
    return "opponent holds 7+" if any(it.opened for it in position.others) else "nobody has opened"


def _pays_to_wait(rules: Rules) -> bool:
    return rules.gin_bonus + rules.undercut_bonus >= _WORTH_WAITING


def _knocking(rules: Rules) -> Message:
    if not _pays_to_wait(rules):
        return Message("thumb-knock-at-once")
    return Message("thumb-knock-early", loose=_MANY_LOOSE, thrown=_EARLY)


def _knocks_early(position: Position, answers: Answers) -> Option:
    waits = _pays_to_wait(position.rules) and _stage(position, answers) != "early, 3+ loose"
    return answers[waits]


def _stage(position: Position, answers: Answers) -> str:
    assert answers[0].turn
    when = "early" if len(position.others[0].threw) < _EARLY else "later"
    is_far = len(answers[0].turn.kept(position)) >= _MANY_LOOSE
    return f"{when}, 3+ loose" if is_far else f"{when}, 1 or 2 loose"


# By the names of their lessons.
RULES_OF_THUMB: dict[str, Sum | Thumb] = {
    "counting": Sum(_counting, _quick_count),
    "can-it-open": Sum(_can_it_open, _richest_first),
    "which-opening": Thumb(_which_opening, dilemmas.WHICH_OPENING, _holds_back, _danger),
    "one-card-short": Thumb(_discarding, dilemmas.DISCARD, _loneliest, _loners),
    "upcard": Thumb(_the_upcard, dilemmas.UPCARD, _take_or_leave, _what_the_upcard_does),
    "open-or-wait": Thumb(_open_or_wait, dilemmas.OPEN_OR_WAIT, _opens_cheaply, _danger),
    "holding-back": Thumb(_holding_back, dilemmas.LAY_OR_HOLD, _holds_back, _danger),
    "jokers": Thumb(_jokers, dilemmas.JOKER_SPENT, _holds_back, _danger),
    "gin": Thumb(_knocking, dilemmas.KNOCK, _knocks_early, _stage),
}


def has_two_answers(lesson: str) -> bool:
    rule = RULES_OF_THUMB[lesson]
    return isinstance(rule, Thumb) and bool(rule.dilemma.sides)
