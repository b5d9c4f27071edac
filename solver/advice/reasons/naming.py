"""What a reason calls its two choices, and the cards that it counts."""

from collections import Counter

from solver.advice.reasons.facts import Count, Fact, Kind, Reason
from solver.cards import JOKER, Card, Cards, without
from solver.playouts.plans import Option, Plan
from solver.rules.melds import Meld
from solver.rules.position import Position
from solver.rules.ruleset import Rules
from solver.words.message import Message

_FEW_CARDS, _MOST_NAMED = 3, 8


def names_in(reason: Reason, *, in_full: bool = False) -> tuple[Message, Message]:
    """Of the better choice and its rival. Several cards are named only at the first mention."""
    position, better, rival = reason.position, reason.better.option, reason.rival.option
    if reason.passes_up_going_out and not position.upcard:
        return Message("choice-playing-on"), Message("choice-going-out")
    return _doing(position, better, rival, in_full), _doing(position, rival, better, in_full)


def _doing(position: Position, option: Option, other: Option, in_full: bool) -> Message:
    """What sets this choice apart from the other."""
    if position.upcard and option.plan is Plan.PILE:
        return Message("choice-taking", card=position.upcard)
    if position.upcard:
        return Message("choice-drawing-from-stock")
    own = option.turn
    assert own
    laid, others = option.laid(position), other.laid(position)
    if not own.kept(position):
        gin = Message("choice-gin", big=not own.discard)
        return gin if position.rules.melds_in_hand else Message("choice-going-out")
    if option.knocks != other.knocks:
        return Message("choice-knocking" if option.knocks else "choice-playing-on")
    more, less = without(laid, others), without(others, laid)
    kept = without(less, without(less, own.kept(position)))  # one of them may be the discard
    if own.discard and not more and not kept:
        return Message("choice-throwing", card=own.discard)
    if option.draws(position):
        return Message("choice-drawing")
    beyond = sorted(own.beyond_the_opening(position))
    opening = Message("choice-opening-with", melds=own.opening, cards=beyond)
    if position.must_open and laid and not others:
        return opening if in_full else Message("choice-opening-now")
    if position.must_open and not laid:
        return Message("choice-waiting")
    if position.must_open and more and kept and other.turn and other.turn.opening != own.opening:
        return opening
    melds = melds_only_in(position, option, other)
    if more and kept and 0 < len(melds) < _FEW_CARDS:
        return Message("choice-making", melds=melds)
    if not (cards := more or kept):
        return Message("choice-laying-nothing")
    if cards[1:] and not in_full and not (more and kept):
        return Message("choice-in-short", way="back" if kept else "more" if others else "now")
    is_half_a_pair = not more and any(card in laid for card in cards)
    if (len(cards) <= _FEW_CARDS and not is_half_a_pair) or (more and kept):
        return Message("choice-cards", lays=bool(more), cards=cards)
    if more and _lays_too_many_to_list(position):
        return Message("choice-laying-many", count=len(laid), is_all=option.plan is Plan.MOST)
    if more:
        return Message("choice-laying-all", count=len(laid), cards=laid)
    return Message("choice-keeping-back", count=len(kept))


def _lays_too_many_to_list(position: Position) -> bool:
    """Where racks are hoarded. The melds of such a lay say more than its tiles."""
    return not (position.rules.has_pile or position.must_open)


def names_its_melds(reason: Reason) -> bool:
    """Of the rival, in a sentence of their own."""
    return reason.waits and _lays_too_many_to_list(reason.position)


def melds_only_in(position: Position, option: Option, other: Option) -> list[Meld]:
    """Those that this choice makes or changes, and the other does not."""
    ours, theirs = (
        Counter(it.turn.new_melds(position) if it.turn else ()) for it in (option, other)
    )
    return list((ours - theirs).elements())


def gain_of(outs: Kind, rules: Rules) -> str:
    return "gin" if outs is Kind.ENDING_OUTS and rules.melds_in_hand else outs


def of_the_unseen(count: Count, position: Position, *, by_name: bool = True) -> Message:
    cards = named(count.cards) if by_name else None
    return Message("cards-unseen", count=count.number, total=position.unseen().total(), cards=cards)


def named(cards: Cards) -> Message | None:
    """The jokers come first, as they are the outs that people forget."""
    naturals = without(cards, [JOKER])
    shown = naturals if len(naturals) <= _MOST_NAMED + 1 else naturals[:_MOST_NAMED]
    more = len(naturals) - len(shown)
    return Message("cards-named", jokers=JOKER in cards, cards=shown, more=more) if cards else None


class Sides:
    """The two sides of one fact, as its sentences name them."""

    def __init__(self, reason: Reason, fact: Fact) -> None:
        self.reason, self.position, self.rules = reason, reason.position, reason.position.rules
        self.kind, self.ours, self.theirs = fact
        self.better, self.rival = names_in(reason)
        self.after, self.instead = reason.sides
        self.upcard = self.position.upcard
        self.cards_of_ours = without(self.ours.cards, self.theirs.cards)
        self.only_ours = named(self.cards_of_ours)
        self.only_theirs = named(without(self.theirs.cards, self.ours.cards))

    @property
    def thrown(self) -> Card:
        return self.after.thrown

    @property
    def kept(self) -> Card:
        return self.instead.thrown

    def unseen(self, count: Count, *, by_name: bool = True) -> Message:
        return of_the_unseen(count, self.position, by_name=by_name)
