"""A reason in words: the verdict, its facts, and for waiting the price and what would change it."""

from collections.abc import Iterator

from solver.advice.figures import in_ten, the_gap
from solver.advice.reasons.discard_words import on_the_discards
from solver.advice.reasons.examples import melds_beyond_the_opening, way_of
from solver.advice.reasons.fact_words import fact_in_words
from solver.advice.reasons.facts import A_SMALL_GAP, A_TINY_GAP, Change, Kind, Reason
from solver.advice.reasons.naming import names_in
from solver.advice.reasons.outs_words import on_equal_outs, on_lost_outs
from solver.advice.reasons.places import melded_by
from solver.advice.reasons.plan_words import (
    is_a_fine_point,
    largest_hoard,
    on_laying_a_part,
    on_the_last_draws,
    on_the_plan,
)
from solver.game.deal import LAST_CARDS
from solver.playouts.outlook import others_in, outlook_of
from solver.playouts.plans import Estimate
from solver.rules.choices import Aim, Scoring
from solver.rules.position import Position
from solver.search.hand_splits import is_quick, least_deadwood
from solver.words.message import Message, paragraph

_FEW_CARDS, _EARLY = 3, 3
_SELDOM_UNDERCUT, _EVEN = 0.05, 0.5
_FEEDS = (Kind.FITS, Kind.TABLE_CARDS)
_SAID_FIRST = (Kind.ENDING_DRAWS, Kind.FREEING_DRAWS)


def in_words(reason: Reason) -> Message:
    if reason.passes_up_going_out:
        return paragraph(_the_verdict(reason), *_on_not_going_out(reason.position, reason.rival))
    first = [fact_in_words(reason, it) for it in reason.facts if it.kind in _SAID_FIRST]
    facts = [fact_in_words(reason, it) for it in reason.facts if it.kind not in _SAID_FIRST]
    said = [*on_the_plan(reason), *first, *_on_the_upcard(reason), *facts]
    better, rival, position = reason.better.option, reason.rival.option, reason.position
    kinds, besides = {fact.kind for fact in reason.facts}, list[Message]()
    if better.knocks != rival.knocks and not position.upcard and Kind.GOES_OUT not in kinds:
        besides += _on_the_knock(reason)
    if is_a_fine_point(reason):
        is_about_opening = position.must_open and reason.sides[0].draws != reason.sides[1].draws
        choice = "opening" if is_about_opening else "waiting" if reason.waits else "laying"
        stuck = () if reason.waits else reason.stuck  # else they have been named
        besides.append(
            Message("reason-fine-point", choice=choice, rival=names_in(reason)[1], stuck=stuck)
        )
    if not (kinds or besides):
        besides.append(_with_no_facts(reason))
    said = [
        *on_the_discards(reason),
        *on_equal_outs(reason),
        *said,
        *on_lost_outs(reason),
        *besides,
    ]
    turns_on_the_end = reason.waits or reason.cites(Kind.POINTS, Kind.FITS, Kind.GIFT)
    if turns_on_the_end and not is_a_fine_point(reason):
        said += _the_threat(reason)
    said += on_laying_a_part(reason)
    if reason.waits:
        said += [*_the_price_of_waiting(reason), *_what_would_change_it(reason)]
    elif reason.risk and not position.upcard:
        more = reason.risk.better.number - reason.risk.rival.number
        id = "reason-costs-deadwood" if position.rules.melds_in_hand else "reason-costs-points"
        said.append(Message(id, more=more, kept=reason.sides[1].thrown))
    if reason.as_good and reason.sides[0].differs_in_the_discard:
        thrown = reason.sides[0].thrown
        said.append(Message("reason-as-good-to-throw", card=reason.as_good[0], thrown=thrown))
    return paragraph(_the_verdict(reason), *said)


def _the_verdict(reason: Reason) -> Message:
    better, rival = names_in(reason, in_full=True)
    is_plain = better.id == rival.id == "choice-cards" and names_in(reason)[1] != rival
    if is_plain and rival.facts["cards"] == better.facts["cards"] and not reason.rival.is_as_good:
        rival = Message("choice-those", lays=rival.facts["lays"])
    if reason.rival.is_as_good:
        leaning = names_in(reason)[0] if reason.facts else None
        return Message("reason-close", better=better, rival=rival, leaning=leaning)
    return Message("reason-better", better=better, rival=rival, gap=the_gap(reason.rival))


def _on_not_going_out(position: Position, out: Estimate) -> Iterator[Message]:
    rules, standing = position.rules, position.standing
    is_lost = out.match is not None and out.match < _EVEN
    if is_lost and standing.deals_left == 1:
        yield Message("reason-out-in-the-last-deal")
    elif is_lost and rules.scoring is Scoring.LOSERS and (target := standing.ends_at(rules)):
        yield Message("reason-out-ends-the-match", target=target)
    else:
        yield Message("reason-out-now")
    if not out.is_as_good:
        yield Message("reason-out-passed-up")


def _with_no_facts(reason: Reason) -> Message:
    if reason.is_cut_short:
        return Message("reason-cut-short")
    if reason.rival.is_as_good:
        return Message("reason-either")
    return Message("reason-judgement", is_tiny=reason.rival.gravity <= A_TINY_GAP)


def _on_the_upcard(reason: Reason) -> Iterator[Message]:
    """What taking it involves, before the facts that decide."""
    position, kinds = reason.position, {fact.kind for fact in reason.facts}
    if not (upcard := position.upcard) or not kinds or Kind.GOES_OUT in kinds:
        return
    if position.rules.melds_in_hand and reason.risk and Kind.MELDING_OUTS not in kinds:
        less = reason.risk.better.number - reason.risk.rival.number
        yield Message("reason-upcard-lighter", upcard=upcard, less=less)
    if position.rules.knocks and reason.better.option.draws(position):
        now, then = (least_deadwood(side.position) for side in reason.sides)
        if position.rules.may_knock(now) > position.rules.may_knock(then):
            yield Message("reason-can-knock", deadwood=now, upcard=upcard, then=then)
    is_held = upcard in position.hand and is_quick(position) and not melded_by(upcard, position)
    if is_held and reason.waits and not {Kind.BETTER_DRAWS, Kind.ENDING_DRAWS} & kinds:
        yield Message("fact-upcard-held", upcard=upcard)
    if (turn := reason.forced) and (position.must_open or {Kind.JOKERS, Kind.FITS} & kinds):
        melds = turn.opening or turn.new_melds(position)
        yield Message("reason-must-lay", upcard=upcard, opens=position.must_open, melds=melds)
        taking = reason.sides[not reason.sides[0].takes]
        taken = taking.position
        if position.must_open and (more := melds_beyond_the_opening(taken, turn)):
            yield Message("reason-then-make", way=way_of(taken, turn), melds=more)
        if position.must_open and Kind.ENDING_DRAWS not in kinds:
            left, fewest = (sorted(it.unlaid(taken)) for it in (turn, taking.fullest or turn))
            if reason.waits and len(fewest) > _FEW_CARDS:
                yield Message("reason-still-left", cards=fewest, is_far=True)
            elif left == fewest or not reason.waits:
                yield Message("reason-still-left", cards=left, is_far=False)


def _on_the_knock(reason: Reason) -> Iterator[Message]:
    """The chances are the advice's estimates."""
    position, better, rival = reason.position, reason.better, reason.rival
    if rival.option.knocks:
        if rival.wins < 1 - _SELDOM_UNDERCUT:
            bonus = position.rules.undercut_bonus
            yield Message("reason-undercut", often=in_ten(1 - rival.wins), bonus=bonus)
        wins_more = rival.wins > better.wins and Change(aim=Aim.WIN) not in reason.withstood
        if wins_more and better.points > rival.points:
            yield Message(
                "reason-knock-wins-little", gain=max(1, round(better.points - rival.points))
            )
        return
    wins, later = in_ten(better.wins), in_ten(rival.wins)
    if outlook_of(position).stock <= LAST_CARDS + 1:
        yield Message("reason-stock-runs-out")
    elif better.wins > rival.wins and wins != later:
        yield Message("reason-knock-wins", often=wins, later=later)
        pays = position.rules.gin_bonus and position.rules.undercut_bonus
        if rival.is_as_good and pays and rival.aim is not Aim.WIN:
            yield Message("reason-playing-on-pays")
    if position.others and 0 < (turns := len(position.others[0].threw)) <= _EARLY:
        yield Message("reason-early", turns=turns)


def _the_threat(reason: Reason) -> Iterator[Message]:
    position = reason.position
    seats = zip(outlook_of(position).opponents, others_in(position), strict=True)
    opened = [(it.cards, given.cards is None) for it, given in seats if it.opened]
    cards, is_assumed = min(opened, default=(_FEW_CARDS + 1, False))
    if cards <= _FEW_CARDS and not position.rules.melds_in_hand:
        yield Message("reason-threat", assumed=is_assumed, cards=cards, waits=reason.waits)
    elif reason.waits and reason.cites(*_FEEDS) and (hoard := largest_hoard(position)):
        yield Message("reason-hoarder", cards=hoard)


def _the_price_of_waiting(reason: Reason) -> Iterator[Message]:
    position, (waiting, rival) = reason.position, names_in(reason)
    loses, instead = (in_ten(1 - it.wins) for it in (reason.better, reason.rival))
    if reason.risk:
        more = reason.risk.better.number - reason.risk.rival.number
        draws = not position.rules.has_pile and reason.better.option.draws(position)
        yield Message(
            "reason-price-of-waiting", often=loses, waiting=waiting, more=more, draws=draws
        )
    elif position.rules.knocks and reason.better.wins < reason.rival.wins and loses != instead:
        yield Message("reason-risk", often=loses, rival=rival, instead=instead)
    yield from on_the_last_draws(position)


def _what_would_change_it(reason: Reason) -> Iterator[Message]:
    if reason.tipping:
        yield Message(
            "reason-tips", rival=names_in(reason)[1], condition=_condition(reason.tipping)
        )
    elif reason.rival.gravity <= A_SMALL_GAP:  # it is close already
        return
    elif reason.narrowing:
        yield Message("reason-narrows", condition=_condition(reason.narrowing[0]))
    elif reason.withstood:
        alone = [change for change in reason.withstood if len(change.to_dict()) == 1]
        yield Message("reason-holds", conditions=map(_condition, alone))


def _condition(change: Change) -> Message:
    if change.cards:
        return Message("condition-cards", cards=change.cards, for_points=change.aim is Aim.POINTS)
    if change.stock:
        return Message("condition-stock", cards=change.stock)
    return Message("condition-aim", aim=change.aim) if change.aim else Message("condition-style")
