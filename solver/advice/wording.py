"""The choices in words, with what was assumed and what is only approximated."""

from collections.abc import Iterator

from solver.advice.gifts import gift_warning
from solver.cards import without
from solver.notation.others import Other
from solver.phrasing import counted, listed, percent, the
from solver.playouts.outlook import Outlook
from solver.playouts.plans import Estimate, Option, Plan
from solver.rules.choices import UPCARD, Discard, JokerLimit
from solver.rules.melds import cards_of
from solver.rules.position import Position
from solver.rules.turn import Turn

CUT_SHORT = "Time ran out, so there were fewer playouts than asked for."


def the_play(position: Position, option: Option) -> str:
    if position.upcard:
        taking = option.plan is Plan.PILE
        return f"Take {the([position.upcard])}." if taking else "Draw from the stock."
    turn = option.turn
    assert turn
    if position.rules.melds_in_hand:
        return _with_a_hidden_hand(position, option, turn)
    laid, thrown = turn.laid(position), turn.discard and the([turn.discard])
    if not laid:
        if not turn.kept(position):
            return f"Discard {thrown} and go out."
        if thrown:
            return f"Lay nothing, and discard {thrown}."
        draws = not position.rules.has_pile and position.stock != 0
        return "Lay nothing, and draw." if draws else "Lay nothing."
    sentences = [f"Open with {listed(turn.opening)}."] if turn.opening else []
    if rest := without(laid, cards_of(turn.opening)):
        sentences.append(f"{'Then lay' if turn.opening else 'Lay'} {the(sorted(rest))}.")
    if not turn.kept(position):
        sentences.append(f"Discard {thrown} and go out." if thrown else "That goes out.")
    elif thrown:
        sentences.append(f"Discard {thrown}.")
    return " ".join(sentences)


def _with_a_hidden_hand(position: Position, option: Option, turn: Turn) -> str:
    deadwood = position.penalty(turn.kept(position))
    if position.discard_rule is Discard.NONE:
        return f"Your melds leave {deadwood} deadwood."
    if not turn.discard:
        return f"Show {listed(turn.table)} for big gin."
    if option.knocks and not deadwood:
        return f"Discard {turn.discard}, and show {listed(turn.table)} for gin."
    if option.knocks:
        melds = listed(turn.table) if turn.table else "no meld"
        return f"Discard {turn.discard}, and knock with {deadwood} deadwood, showing {melds}."
    if option.plan is Plan.PLAY_ON:
        return f"Discard {turn.discard}, and play on with {deadwood} deadwood."
    return f"Discard {turn.discard}, which leaves {deadwood} deadwood."


def the_choice(position: Position, estimate: Estimate, *, is_first: bool) -> str:
    option, wins = estimate.option, percent(estimate.wins)
    behind = f"{estimate.loss:.1f} ± {estimate.margin:.1f}"
    if option.plan is Plan.GO_OUT and estimate.wins == 1:
        worth = f"That wins the deal, by about {estimate.points:.0f} points."
    elif is_first:
        worth = f"Your expected lead is {estimate.points:+.1f} points, and you win {wins} of deals."
    elif estimate.is_as_good:
        worth = f"As far as we can tell that is equal to the first choice ({behind} points behind)."
    else:
        worth = f"That gives up {behind} points, and wins {wins} of deals."
    turn = None if position.upcard or option.knocks else option.turn
    warning = gift_warning(position, turn) if turn else ""
    return " ".join(filter(None, [the_play(position, option), worth, warning]))


def the_equals(estimates: list[Estimate]) -> str:
    equals = sum(estimate.is_as_good for estimate in estimates[1:])
    if equals > 1:
        return f"As far as we can tell, {equals} other choices are equal to it."
    return "As far as we can tell, one other choice is equal to it." if equals else ""


def the_method(playouts: int) -> str:
    times = "once" if playouts == 1 else f"{playouts:,} times"
    return (
        f"This is an estimate: the hidden cards were guessed, and the deal was played out {times} "
        "against ordinary players. Your lead is your points less the average opponent's."
    )


def assumptions(outlook: Outlook) -> Iterator[str]:
    if outlook.position.rules.melds_in_hand:
        return
    given = outlook.position.others or (Other(),)
    guessed: dict[str, list[int]] = {}
    for number, (said, other) in enumerate(zip(given, outlook.opponents, strict=True), 1):
        opened = ["has opened" if other.opened else "has not opened"] * (said.opened is None)
        holds = [f"holds {counted(other.cards, 'card')}"] * (said.cards is None)
        if opened or holds:
            guessed.setdefault(", and ".join(opened + holds), []).append(number)
    for guess, numbers in guessed.items():
        who = f"each of opponents {listed(numbers)}" if numbers[1:] else f"opponent {numbers[0]}"
        yield f"It is assumed that {who if given[1:] else 'your one opponent'} {guess}."


def approximations(position: Position) -> Iterator[str]:
    rules = position.rules
    if rules.rearranges:
        yield "The playouts miss the hardest rearrangements, and let a spare joker fit anywhere."
    if rules.joker_limit is JokerLimit.ANY and rules.jokers > 1:
        yield (
            "In the playouts nobody opens with a meld that is mostly jokers."
            if rules.rearranges
            else "In the playouts nobody starts a meld that is mostly jokers."
        )
    if rules.knock == UPCARD:
        yield "Only gin counts as a knock here; give the first upcard's value as the knock rule."
    if rules.game_bonus or rules.box_bonus:
        yield "The playouts count this deal only, without the bonuses of the match."
