"""The net's choice: it values what each move leaves, and `kit.choice` keeps the best."""

from solver.compiling.jit import compiled, copy, zeros_below
from solver.playouts.quick.cards import WILD, copies, less_card, roll
from solver.playouts.quick.deadwood import least_deadwood
from solver.playouts.quick.nearness import find_nearness
from solver.playouts.quick.net import forecast, note, share
from solver.playouts.quick.seeing import After, see_the_deal, see_the_move
from solver.playouts.quick.state import (
    ALL,
    EXPERT,
    MOST_WEIGHED,
    NO_CARD,
    NOTHING,
    STOCK,
    Game,
    Kit,
    Look,
    Table,
    Terms,
)
from solver.search.sweep.pools import Pool, held, size_of

SURE = 1e9  # the merit of a move that has no rival
_A_FORECAST, _WITH_DEADWOOD = 14, 48  # take as long as so many steps of the sweep
LEAST_GREED = 0.03  # so that a deal which is lost anyway is lost cheaply
_WHIMS = 12 * (STOCK + 1)  # a learner has one in every twelfth move
_A_WHIM = 30  # times the noise


@compiled
def begin_choosing(game: Game, kit: Kit) -> None:
    choice, style = kit.choice, game.seats[game.turn_of].style
    choice.merit, choice.top_merit, choice.is_weighed = -SURE, -SURE, False
    choice.weighed = 0
    if style >= EXPERT:
        see_the_deal(game, kit)
        share(kit.mind, kit.nets[style - EXPERT])
        kit.whim = roll(game, _WHIMS) if kit.noise else -1


@compiled
def settle(kit: Kit, way: int, discard: int, knocks: bool) -> None:
    """On a move that needs no weighing."""
    choice = kit.choice
    choice.way, choice.discard, choice.knocks = way, discard, knocks
    choice.merit, choice.is_weighed = SURE, False


@compiled
def weigh(game: Game, kit: Kit, way: int, after: After, table: Table) -> None:
    seat, choice, mind = game.seats[game.turn_of], kit.choice, kit.mind
    kit.work += _WITH_DEADWOOD if kit.terms.knocks else _A_FORECAST
    see_the_move(game, kit, after, table)
    expected, greed = forecast(mind, kit.nets[seat.style - EXPERT]), max(seat.greed, LEAST_GREED)
    lead = (expected.ahead - expected.behind) / (mind.stake_ahead + mind.stake_behind)
    merit = (1 - greed) * expected.wins + greed * lead
    if merit > choice.top_merit:
        choice.top_merit = merit
        note(choice.top_forecast, expected)
    if kit.noise:
        merit += kit.noise * (roll(game, 100) / 100 + _A_WHIM * (way == kit.whim))
    if choice.weighed < MOST_WEIGHED:
        choice.merits[choice.weighed] = merit
        choice.weighed += 1
        merit = SURE if choice.weighed == choice.forced else merit
    if merit > choice.merit:
        choice.way, choice.discard, choice.knocks = way, after.discard, after.knocks
        choice.merit, choice.is_weighed = merit, True
        note(choice.forecast, expected)
        copy(choice.sight, mind.sight)


@compiled
def weigh_layings(game: Game, kit: Kit, barred: int) -> None:
    """Each of `kit.ways`, with each discard that a split leaves over and is not `barred`."""
    look, size_before = kit.look, -1
    for at in range(STOCK):
        way = kit.ways[at]
        if not way.is_possible or size_of(way.hand) == size_before:
            continue
        hand, size_before = held(way.hand), size_of(way.hand)
        if not kit.terms.discards:
            draws = not kit.terms.has_pile and at == NOTHING and game.stock_size > 0
            weigh(game, kit, at, as_it_is(look, hand, way.opened, NO_CARD, draws), way.table)
            continue
        spare = look.loose.once | look.left.once
        if at == NOTHING:  # another split of the hand may leave other cards over
            spare |= find_nearness(kit.splitter, hand, way.table.fits | way.table.frees, 1).idle
        cards = spare & hand.once & ~barred or hand.once & ~barred
        cards = cards or (hand.jokers > 0) << WILD & ~barred
        while cards:
            card = zeros_below(cards)
            weigh(game, kit, at, less_a_card(look, hand, way.opened, card, False), way.table)
            cards &= cards - 1


@compiled
def weigh_deadwood(game: Game, kit: Kit, hand: int, barred: int) -> None:
    """Each discard that breaks no meld, with a knock and without."""
    terms = kit.terms
    shown, cards = least_deadwood(terms, hand), hand & ~barred
    while cards:
        card = zeros_below(cards)
        after = hidden_hand(terms, hand & ~(1 << card), card, False, False)
        if after.worth <= shown.deadwood or not shown.loose & ~barred:
            weigh(game, kit, NOTHING, after, game.table)
            if after.worth <= terms.knock_limit:
                weigh(
                    game,
                    kit,
                    ALL,
                    hidden_hand(terms, after.hand.once, card, False, True),
                    game.table,
                )
        cards &= cards - 1


@compiled
def as_it_is(look: Look, hand: Pool, opened: bool, discard: int, draws: bool) -> After:
    loose, alone, left = held(look.loose), held(look.alone), size_of(look.left)
    return After(hand, loose, left, alone, look.worth, look.opens, opened, discard, draws, False)


@compiled
def less_a_card(look: Look, hand: Pool, opened: bool, card: int, draws: bool) -> After:
    """With no second look: a card that was in a meld is taken to leave one more over."""
    left = size_of(look.left) + (-1 if copies(look.left, card) else 1)
    loose, alone = _less(look.loose, card), _less(look.alone, card)
    is_spare = copies(look.alone, card) > 0
    worth, opens = look.worth if is_spare else look.worth * 2 // 3, look.opens and is_spare
    discard = NO_CARD if draws else card
    return After(
        less_card(hand, card), loose, left, alone, worth, opens, opened, discard, draws, False
    )


@compiled
def hidden_hand(terms: Terms, hand: int, discard: int, draws: bool, knocks: bool) -> After:
    """Where melds stay in the hand. Its `worth` is its deadwood."""
    shown = least_deadwood(terms, hand)
    cards, loose = Pool(hand, 0, 0, 0), Pool(shown.loose, 0, 0, 0)
    return After(
        cards, loose, size_of(loose), loose, shown.deadwood, False, True, discard, draws, knocks
    )


@compiled
def _less(pool: Pool, card: int) -> Pool:
    return less_card(pool, card) if copies(pool, card) else held(pool)
