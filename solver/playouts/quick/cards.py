"""Single cards: in pools, on the stock and on the pile."""

from solver.compiling.jit import compiled, count_bits, zeros_below
from solver.playouts.quick.state import STOCK_RING, Game, Seat, Terms
from solver.search.sweep.pools import Pool, less, put, together

WILD = 0  # the joker
_HALF = (1 << 32) - 1


@compiled
def just(card: int) -> Pool:
    return Pool(0, 0, 0, 1) if card == WILD else Pool(1 << card, 0, 0, 0)


@compiled
def with_card(pool: Pool, card: int) -> Pool:
    return together(pool, just(card))


@compiled
def less_card(pool: Pool, card: int) -> Pool:
    return less(pool, just(card).once, just(card).jokers)


@compiled
def copies(pool: Pool, card: int) -> int:
    if card == WILD:
        return pool.jokers
    return (pool.once >> card & 1) + (pool.twice >> card & 1) + (pool.thrice >> card & 1)


@compiled
def how_many(pool: Pool, cards: int) -> int:
    """Of these natural cards, with their copies."""
    return (
        count_bits(pool.once & cards)
        + count_bits(pool.twice & cards)
        + count_bits(pool.thrice & cards)
    )


@compiled
def weight(terms: Terms, cards: int) -> int:
    total = 0
    while cards:
        total += terms.penalty[zeros_below(cards)]
        cards &= cards - 1
    return total


@compiled
def penalty(terms: Terms, pool: Pool) -> int:
    naturals = weight(terms, pool.once) + weight(terms, pool.twice) + weight(terms, pool.thrice)
    return naturals + pool.jokers * terms.penalty[WILD]


@compiled
def roll(game: Game, sides: int) -> int:
    """A number below `sides`, by a counter that is scrambled with two multiplications."""
    game.chance += 0x1E3779B97F4A7C15
    mixed = (game.chance ^ game.chance >> 32 & _HALF) * 0x3F58476D1CE4E5B9
    mixed = (mixed ^ mixed >> 32 & _HALF) * 0x14D049BB133111EB
    return (mixed >> 32 & _HALF) * sides >> 32


@compiled
def draw(game: Game) -> int:
    card = game.stock[game.stock_top]
    game.stock_top, game.stock_size = (game.stock_top + 1) % STOCK_RING, game.stock_size - 1
    return card


@compiled
def draw_anywhere(game: Game) -> int:
    at = (game.stock_top + roll(game, game.stock_size)) % STOCK_RING
    game.stock[at], game.stock[game.stock_top] = game.stock[game.stock_top], game.stock[at]
    return draw(game)


@compiled
def put_under(game: Game, card: int) -> None:
    game.stock[(game.stock_top + game.stock_size) % STOCK_RING] = card
    game.stock_size += 1


@compiled
def skip_a_draw(game: Game) -> None:
    """Changes no odds, but gives each seat the same later draws whatever was chosen before."""
    if game.stock_size:
        put_under(game, draw(game))


@compiled
def shuffle(game: Game) -> None:
    for left in range(game.stock_size, 1, -1):
        one = (game.stock_top + left - 1) % STOCK_RING
        other = (game.stock_top + roll(game, left)) % STOCK_RING
        game.stock[one], game.stock[other] = game.stock[other], game.stock[one]


@compiled
def next_seat(game: Game) -> Seat:
    return game.seats[(game.turn_of + 1) % game.players]


@compiled
def upcard(game: Game) -> int:
    return game.pile[game.pile_size - 1]


@compiled
def take_upcard(game: Game) -> None:
    seat = game.seats[game.turn_of]
    put(seat.holds, with_card(seat.holds, upcard(game)))
    put(game.thrown, less_card(game.thrown, upcard(game)))
    game.pile_size -= 1
    skip_a_draw(game)


@compiled
def throw(game: Game, card: int) -> None:
    game.pile[game.pile_size] = card
    game.pile_size += 1
    seat = game.seats[game.turn_of]
    seat.threw, seat.threw_last = seat.threw | just(card).once, just(card).once
    put(game.thrown, with_card(game.thrown, card))


@compiled
def reshuffle(game: Game) -> None:
    top = upcard(game)
    for at in range(game.pile_size - 1):
        put_under(game, game.pile[at])
    shuffle(game)
    game.pile[0], game.pile_size, game.reshuffles = top, 1, game.reshuffles + 1
    put(game.thrown, just(top))
