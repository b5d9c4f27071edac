"""The net's inputs: counts that a player could make from their own seat, and a peek.

A name alone is one number. `_each(n)` is a small count, with one input for each value it can have.
The weights are stored in this order, so any change here means training again.
"""

from itertools import count

_places = count()


def _one() -> int:
    return next(_places)


def _each(values: int) -> tuple[int, int]:
    places = [next(_places) for _ in range(values)]
    return places[0], places[-1]


# The house rules
PACKS, PLAYERS = _each(3), _each(5)
JOKERS_IN_ALL, HAND_SIZE, THRESHOLD, JOKER_PENALTY, ACE_PENALTY = (_one() for _ in range(5))
WAIVER, PURE_RUN, JOKER_COUNTS, PLAY_ON, ACE_HIGH, WRAP = (_one() for _ in range(6))
JOKERS_APART, NO_JOKER_MAJORITY, ONE_JOKER, KEEPS_MELDS, COMPLETES_SETS = (_one() for _ in range(5))
LAYS_TAKEN, TAKES_UNOPENED, DISCARDS, SPARES_A_DISCARD = (_one() for _ in range(4))
WINNER_SCORES, LOSERS_PAY = _one(), _one()
KNOCK_LIMIT, GIN_BONUS, UNDERCUT_BONUS, BIG_GIN = (_one() for _ in range(4))

# The deal, and what the player is after
GREED, STOCK, ROUNDS, UNSEEN_LOW, UNSEEN_JOKERS, JOKERS_ABOUT = (_one() for _ in range(6))
ROUNDS_PLAYED, ROUNDS_LEFT = _each(14), _each(9)

# The other players
NEXT_OPENED, NEXT_CARDS, NEXT_HOLDS, NEXT_HOLDS_POINTS, NEXT_THREW_POINTS = (
    _one() for _ in range(5)
)
OTHERS_OPENED, OTHERS_CARDS, MOST_CARDS, OTHERS_HOLD, OTHERS_HOLD_JOKERS = (
    _one() for _ in range(5)
)
NEXT_THREW_LAST, NEXT_THREW_LOWEST = _one(), _one()  # the lighter, the higher
NEXT_HAS, SHORTEST_HAS, MOST_HELD = _each(12), _each(16), _each(5)
STYLE = _each(3)  # the share of the others who are known to be eager, patient or expert

# The move
DRAWS, KNOCKS, OPENED = _one(), _one(), _one()
THROWN_POINTS, THROWS_A_JOKER, THROWN_FITS, THROWN_IS_LIVE = (_one() for _ in range(4))
THROWN_MELDS_WITH_HELD, THROWN_NEAR_HELD = _one(), _one()
THREW_ITS_RANK, THREW_ITS_NEIGHBOUR, THREW_ITS_TWIN = _one(), _one(), _one()
PILE_HAS_ITS_RANK, PILE_HAS_ITS_NEIGHBOURS, PILE_HAS_ITS_TWIN = _one(), _one(), _one()

# The hand after it
CARDS, POINTS, LOOSE, LOOSE_POINTS, HEAVIEST, LEFT, TWINS, STRANDED = (_one() for _ in range(8))
HAS_CARDS, HAS_JOKERS, HAS_LOOSE, HAS_LEFT = _each(16), _each(5), _each(14), _each(12)
HAS_PAIRS, HAS_SINGLES = _each(6), _each(9)
ALONE, WORTH, CAN_OPEN, OPENING_OUTS, HIGH_OUTS = (_one() for _ in range(5))
MELD_OUTS, FIT_OUTS, BRIDGE_OUTS, PAIR_OUTS, TABLE_OUTS, HEAVY_OUTS = (_one() for _ in range(6))
SPARE_PAIRS, SPARE_OUTS = _one(), _one()  # with the cards that long melds can spare
IDLE_JOKERS, SINGLES_POINTS, LOOSE_NEAR_HELD = _one(), _one(), _one()
GIN_OUTS, KNOCK_OUTS, DEADWOOD_SHED = _one(), _one(), _one()
HAS_DEADWOOD = _each(13)

# How far that hand is from melding whole. Its outs have an input for each distance.
DISTANCES = 5
AWAY, IS_AWAY = _one(), _each(8)
COMPLETING, HELPING, ANY_OUTS = (_each(DISTANCES) for _ in range(3))
OUTS_HIGH, OUTS_LOW, OUTS_NEAR_HELD, OUTS_NEAR_THROWN = (_one() for _ in range(4))

# The table after it
TABLE_CARDS, TABLE_JOKERS, TABLE_TAKES, TABLE_TAKES_HELD, TABLE_FREES = (_one() for _ in range(5))

# What the next player is likely to hold. The pairs are those that meld the discard.
HOLDS_ITS_TWIN, HOLDS_ITS_RANK, HOLDS_IN_ITS_SUIT = _one(), _one(), _each(3)  # by the distance
PAIRS, WAITING_PAIRS, MELDED_PAIRS = (_each(2) for _ in range(3))  # for a set, and for a run
THROWN_RANK, THROWN_NEAR_THEIR_LAST = _each(13), _one()
HOLDS_COMPLETING, HOLDS_HELPING, WANTS_COMPLETING = _one(), _one(), _one()
SAFEST_IDLE, RISK_OF_IDLE = _one(), _one()  # the cards that will have to go later

# The next player's own hand, which only `peeking` fills in. These must come last.
PEEKS, THEY_ARE_AWAY = _one(), _each(8)
THEIR_COMPLETING, THEIR_HELPING = _each(DISTANCES), _each(DISTANCES)
THEIR_JOKERS, THEIR_POINTS, THEIR_DEADWOOD = _each(4), _one(), _each(12)

INPUTS = next(_places)
