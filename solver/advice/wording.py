"""The choices in words, with what was assumed and what is only approximated."""

from collections.abc import Iterator, Sequence
from typing import Literal

from solver.advice.figures import about, the_gap, the_lead
from solver.advice.gifts import the_gift
from solver.notation.others import Style
from solver.playouts.outlook import Outlook, others_in
from solver.playouts.plans import Estimate, Option, Plan
from solver.rules.choices import UPCARD, Aim, Discard
from solver.rules.position import Position
from solver.rules.turn import Turn
from solver.words.message import Message, paragraph


def the_play(position: Position, option: Option) -> Message:
    if position.upcard:
        taking = option.plan is Plan.PILE
        return Message("play-take", card=position.upcard) if taking else Message("play-draw")
    turn = option.turn
    assert turn
    if position.rules.melds_in_hand:
        return _with_a_hidden_hand(position, option, turn)
    laid, thrown = turn.laid(position), turn.discard
    going_out = None if turn.kept(position) else Message("play-go-out", card=thrown)
    if not laid:
        if thrown:
            return going_out or Message("play-only-discard", card=thrown)
        return Message("play-nothing", draws=not position.rules.has_pile and position.stock != 0)
    rest = sorted(turn.beyond_the_opening(position))
    return paragraph(
        Message("play-open", melds=turn.opening) if turn.opening else None,
        Message("play-lay", cards=rest, then=bool(turn.opening)) if rest else None,
        going_out or (Message("play-discard", card=thrown) if thrown else None),
    )


def _with_a_hidden_hand(position: Position, option: Option, turn: Turn) -> Message:
    card, deadwood = turn.discard, position.penalty(turn.kept(position))
    if position.discard_rule is Discard.NONE:
        return Message("play-melds-leave", deadwood=deadwood)
    if not card:
        return Message("play-big-gin", melds=turn.table)
    if option.knocks and not deadwood:
        return Message("play-gin", card=card, melds=turn.table)
    if option.knocks:
        return Message("play-knock", card=card, deadwood=deadwood, melds=turn.table)
    if option.plan is Plan.PLAY_ON:
        return Message("play-on", card=card, deadwood=deadwood)
    return Message("play-discard-leaves", card=card, deadwood=deadwood)


def the_worth(estimate: Estimate) -> Message:
    """Of the first choice."""
    match = None if estimate.match is None else Message("worth-match", chance=about(estimate.match))
    lead = the_lead(estimate.points)
    if estimate.option.plan is Plan.GO_OUT and estimate.wins == 1:
        return paragraph(match, Message("worth-sure", lead=lead))
    return paragraph(match, Message("worth-deals", chance=about(estimate.wins), lead=lead))


def the_price(worse: Estimate, of: Literal["play", "mended", "discard"] = "play") -> Message:
    """A play is `mended` if it is weighed with its best discard."""
    if worse.is_as_good:
        return Message("worth-as-good", of=of)
    return Message("worth-less", of=of, gap=the_gap(worse))


def the_choice(position: Position, estimate: Estimate, *, is_first: bool) -> Message:
    option = estimate.option
    worth = the_worth(estimate) if is_first else the_price(estimate)
    turn = None if position.upcard or option.knocks else option.turn
    return paragraph(the_play(position, option), worth, the_gift(position, turn, warns=True))


def why_no_taking(position: Position) -> Message:
    if not position.may_take:
        return Message("advice-no-taking-yet", card=position.upcard)
    return Message("advice-no-taking", card=position.upcard, must_open=position.must_open)


def the_aim(position: Position) -> Message:
    aim, standing = position.aim_in_force, position.standing
    if aim is Aim.WIN:
        return Message("advice-aim-win")
    if aim is Aim.POINTS:
        return Message("advice-aim-points", opponents=len(others_in(position)))
    own, *others = standing.score or (0, 0)
    score = Message("advice-score", own=own, others=others)
    if standing.deals_left:
        return paragraph(Message("advice-aim-deals", left=standing.deals_left), score)
    return paragraph(Message("advice-aim-target", target=standing.ends_at(position.rules)), score)


def the_method(playouts: int) -> Message:
    return (
        Message("advice-method", playouts=playouts)
        if playouts
        else Message("advice-first-impression")
    )


def assumptions(outlook: Outlook) -> Iterator[Message]:
    given = others_in(outlook.position)
    if outlook.position.rules.melds_in_hand:
        return
    guessed: dict[tuple[bool | None, int | None], list[int]] = {}
    for number, (said, other) in enumerate(zip(given, outlook.opponents, strict=True), 1):
        opened = bool(other.opened) if said.opened is None else None
        cards = other.cards if said.cards is None else None
        guessed.setdefault((opened, cards), []).append(number)
    for (opened, cards), numbers in guessed.items():
        who = numbers if given[1:] else []
        if opened is not None:
            yield Message("advice-assumes-opened", opponents=who, opened=opened, cards=cards)
        elif cards is not None:
            yield Message("advice-assumes-cards", opponents=who, cards=cards)


def approximations(position: Position, estimates: Sequence[Estimate]) -> Iterator[Message]:
    rules = position.rules
    if any(other.style is Style.UNKNOWN for other in others_in(position)):
        yield Message("advice-unknown-style")
    if rules.rearranges:
        yield Message("advice-rough-rearranging")
    if rules.knock == UPCARD:
        yield Message("advice-only-gin")
    is_exact = any(it.option.goes_out(position) for it in estimates)  # see `Bench.enter`
    if position.aim_in_force is Aim.MATCH and others_in(position)[1:] and not is_exact:
        yield Message("advice-like-losses")
    if rules.game_bonus or rules.box_bonus:
        yield Message("advice-no-bonuses")
