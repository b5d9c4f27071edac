"""Which of the facts that favour a choice are worth telling."""

from collections.abc import Collection, Iterator
from itertools import islice

from solver.advice.reasons import counts
from solver.advice.reasons.concerns import concerns_of
from solver.advice.reasons.facts import A_SMALL_GAP, OUTS, Count, Fact, Kind, Reason
from solver.advice.reasons.measures import count_of, fact_of, is_for_the_better
from solver.playouts.outlook import outlook_of
from solver.rules.choices import Aim

_BY_THE_DEADWOOD = (Kind.POINTS, Kind.AS_LIGHT_DRAWS, Kind.LIGHTER_DRAWS)
_OTHER_GAINS = {Kind.ENDING_DRAWS, Kind.KNOCKING_DRAWS, Kind.USEFUL_DRAWS}
# A second fact like these ends the reason: any fact after it would be weaker still.
_ADDS_NOTHING_TO: dict[Kind, Collection[Kind]] = {
    **dict.fromkeys((Kind.LIVE_MELDS, Kind.MELD_WAYS, Kind.OPENING_WORTH), tuple(Kind)),
    Kind.PARTNERS: OUTS,
    Kind.MELDING_OUTS: [Kind.GIFT],
    Kind.TABLE_CARDS: [Kind.FITS],
    Kind.BETTER_DRAWS: [Kind.KNOCKING_DRAWS],
    Kind.FITS: [Kind.JOKER_SWAPS, Kind.USELESS_DRAWS],
}
_MOST_FACTS = 2
_FEWEST_POINTS, _MORE_CARDS, _A_WIDE_GAP = 3, 1.15, 5  # a smaller difference explains little
_OFTEN = 1 / 3  # of the draws


def facts_to_tell(reason: Reason) -> Iterator[Fact]:
    told = set[Kind]()
    for fact in islice(facts_of(reason), 1 if reason.rival.is_as_good else _MOST_FACTS):
        if told.isdisjoint(_ADDS_NOTHING_TO.get(fact.kind, ())):
            told.add(fact.kind)
            yield fact


def facts_of(reason: Reason) -> Iterator[Fact]:
    """That speak for its better choice, the weightiest first. Each is counted when asked for."""
    known: dict[Kind, Fact | None] = {}
    cited = set[Kind]()
    for concern in concerns_of(reason):
        for kind in concern:
            is_new = kind not in known and not _repeats(kind, cited, reason)
            if fact := known.setdefault(kind, fact_of(kind, *reason.sides) if is_new else None):
                if is_new and is_for_the_better(fact) and _bears_on_the_gap(reason, fact):
                    cited.add(kind)
                    yield fact
                break


def _repeats(kind: Kind, cited: set[Kind], reason: Reason) -> bool:
    """A second count of outs names much the same cards, and a hand's size adds to nothing."""
    position = reason.position
    if position.upcard and kind in _BY_THE_DEADWOOD and position.rules.knocks:
        return Kind.MELDING_OUTS in cited  # each count may need another discard
    if position.upcard and kind is Kind.MELDING_OUTS:
        return bool(cited if reason.sides[0].takes else reason.forced or cited & _OTHER_GAINS)
    if kind is Kind.TABLE_CARDS and not position.rules.has_pile:
        return bool(cited) and reason.rival.gravity <= A_SMALL_GAP
    if kind is Kind.USEFUL_OUTS and reason.waits:
        # Where the table may be robbed, a card that is laid can still serve the hand.
        return position.rules.rearranges or bool(count_of(Kind.ENDING_OUTS, reason.sides[0]))
    return bool(cited & OUTS if kind in OUTS else cited and kind is Kind.CARDS)


def _bears_on_the_gap(reason: Reason, fact: Fact) -> bool:
    if fact.kind is Kind.FITS:
        is_plain = len(fact.better.cards) <= len(fact.rival.cards)  # else only the copies decide
        return is_plain and _is_enough_to_wait_for(reason, fact)
    if fact.kind in OUTS:
        return _outs_matter(reason, fact)
    if fact.kind is Kind.USELESS_DRAWS:
        return _a_draw_is_bad(reason, fact)
    if fact.kind is Kind.POINTS:
        return _points_matter(reason, fact)
    if fact.kind is Kind.OPENING_WORTH:
        return _is_many_points(fact)
    if fact.kind is Kind.WORTH_TO_NEXT:
        was_passed = reason.sides[1].thrown in reason.position.seen
        return _is_many_points(fact) and reason.rival.gravity <= _A_WIDE_GAP and not was_passed
    return True


def _is_enough_to_wait_for(reason: Reason, fact: Fact) -> bool:
    """One card more or less explains no wide gap, unless it may end the deal."""
    is_wide = reason.rival.gravity > _A_WIDE_GAP or not reason.position.rules.has_pile
    is_a_race = outlook_of(reason.position).is_a_race
    return not (reason.waits and is_wide) or is_a_race or _is_many_cards(fact)


def _outs_matter(reason: Reason, fact: Fact) -> bool:
    position, (ours, theirs) = reason.position, reason.sides
    if (
        fact.kind is Kind.USEFUL_OUTS
        and reason.waits
        and set(fact.rival.cards) - {*fact.better.cards}
    ):
        return False  # a card that is held back could still make room for those
    if fact.kind is Kind.USEFUL_OUTS and (outlook_of(position).is_a_race or not reason.waits):
        return reason.rival.gravity <= A_SMALL_GAP or _is_many_cards(fact)
    if fact.kind is Kind.MELDING_OUTS and theirs.takes:
        return _is_many_cards(fact)
    if fact.kind is Kind.MELDING_OUTS and ours.takes and position.rules.knocks:
        return not position.rules.may_knock(counts.points(ours).number)
    return _is_enough_to_wait_for(reason, fact)


def _a_draw_is_bad(reason: Reason, useless: Fact) -> bool:
    freeing = count_of(Kind.FREEING_DRAWS, reason.sides[1]) or Count(0)
    fewest = max(freeing.number, _OFTEN * reason.position.unseen().total())
    return reason.rival.gravity > A_SMALL_GAP and useless.rival.number > fewest


def _points_matter(reason: Reason, fact: Fact) -> bool:
    """Penalty points do not win a deal. They decide between choices that win it as often."""
    position, rival = reason.position, reason.rival
    if position.rules.melds_in_hand:
        may_knock = position.rules.may_knock(fact.better.number)
        return _is_many_points(fact) or not position.upcard or may_knock
    is_close = outlook_of(position).is_a_race and rival.gravity <= A_SMALL_GAP
    return _is_many_points(fact) and (rival.aim is not Aim.WIN or rival.is_as_good or is_close)


def _is_many_points(fact: Fact) -> bool:
    return fact.rival.number - fact.better.number >= _FEWEST_POINTS


def _is_many_cards(fact: Fact) -> bool:
    fewer, more = sorted((fact.better.number, fact.rival.number))
    return more > _MORE_CARDS * fewer
