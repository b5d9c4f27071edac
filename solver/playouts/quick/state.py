"""A deal as compiled code holds it. A card is the number of its bit, and a joker is 0."""

from typing import Annotated

from solver.playouts.quick.nearness import Splitter
from solver.playouts.quick.net import Forecast, Mind, Net, Sight
from solver.search.sweep.book import Book
from solver.search.sweep.pools import BITS, Pool
from solver.search.sweep.ranks import MOST_MELDS, Sweep

NO_CARD = -1
MOST_SEATS = 6
MOST_WEIGHED = 64  # moves whose merits are kept; only a very large hand has more
STOCK_RING = 256  # more than three packs, and a power of two
EAGER, PATIENT, EXPERT, RIVAL = range(4)  # two scripts, the net, and in training another net
ALL, ALL_BUT_JOKERS, LEAST, NOTHING, STOCK = range(5)  # ways to lay; or not to take


class Terms:
    """The house rules, as numbers."""

    pack: Pool
    packs: int
    hand_size: int
    threshold: int
    waiver: bool
    pure_run: bool
    joker_counts: bool
    play_on: bool
    top_place: int
    corner: int  # the cards that may follow the king
    jokers_apart: bool
    no_joker_majority: bool
    one_joker: bool
    completes_sets: bool  # only a set's fourth suit frees its joker
    rearranges: bool
    keeps_melds: bool  # whether the table is known meld by meld, as some may not be taken apart
    has_pile: bool
    lays_taken: bool
    takes_unopened: bool
    discards: bool
    spares_a_discard: bool  # even in going out
    winner_scores: bool
    losers_pay: bool
    hand_rummy: bool
    knocks: bool
    knock_limit: int
    gin_bonus: int
    undercut_bonus: int
    big_gin: int
    penalty: Annotated[list[int], BITS]
    value: Annotated[list[int], 16]  # of each rank in a set; the low ace is worth 1


class Seat:
    hand: Pool
    opened: bool
    holds: Pool  # seen to be taken, and still in the hand
    threw: int  # a bit for each card
    threw_last: int  # its bit
    passed: int  # a bit for each upcard that it left
    style: int
    is_told: bool  # whether the others know its style
    greed: float  # a net plays for the win at 0, and for points at 1
    threat: int  # a patient script lays when an opened hand is down to so many cards
    keeps_jokers: bool  # a script's
    is_careful: bool  # a script's: it takes only what it could lay, and feeds no taken card
    gets_jokers: int  # a learner's: so many of its cards turn into jokers once it is pressed
    sheds_heavy: bool  # a script's, where deadwood counts: it does not look at its outs


class Laid:
    """A meld."""

    cards: int  # the natural ones
    size: int
    low: int  # a run's first place; 0 in a set
    wild: int  # a bit for each joker, at its distance from that place


class Table:
    cards: Pool
    # The rest is kept only under `keeps_melds`.
    fits: int  # the cards that can be laid off
    frees: int  # and those that a joker stands for
    takes_a_joker: bool
    count: int
    melds: Annotated[list[Laid], MOST_MELDS]


class Split:
    """A hand, sorted into melds."""

    left: Pool
    value: int
    count: int
    melds: Annotated[list[Laid], MOST_MELDS]


class Way:
    """One way to lay, by what it leaves."""

    is_possible: bool
    hand: Pool
    opened: bool
    table: Table


class Look:
    """What a hand could lay, had it opened, and how near it is to opening."""

    left: Pool  # the natural cards that cannot be laid
    loose: Pool  # the same, if its jokers are not used
    alone: Pool  # the same, with its jokers but without the table
    worth: int  # of its richest melds
    opens: bool


class Choice:
    """The best of the moves that have been weighed."""

    way: int
    discard: int
    knocks: bool
    merit: float  # with the noise that makes a learner try things
    is_weighed: bool  # by a net, which leaves the rest
    sight: Sight
    forecast: Forecast
    top_merit: float  # with no noise
    top_forecast: Forecast
    weighed: int
    merits: Annotated[list[float], MOST_WEIGHED]  # of each move, in the order of weighing
    forced: int  # a learner makes this move, counted from 1, to see what comes of it


class Game:
    seats: Annotated[list[Seat], MOST_SEATS]
    players: int
    turn_of: int
    table: Table
    thrown: Pool  # the pile, as cards
    pile: Annotated[list[int], STOCK_RING]
    pile_size: int
    stock: Annotated[list[int], STOCK_RING]
    stock_top: int
    stock_size: int
    reshuffles: int
    idle_turns: int
    chance: int
    is_over: bool
    winner: int  # -1 for nobody
    gains: Annotated[list[int], MOST_SEATS]


class Kit:
    """The rules, and working memory."""

    terms: Terms
    book: Book
    opening_book: Book
    nets: Annotated[list[Net], 2]  # the expert's and the rival's
    noise: float
    sweep: Sweep
    split: Split
    rival_split: Split
    opening: Split
    ways: Annotated[list[Way], STOCK]
    chosen_way: Way
    look: Look
    splitter: Splitter
    unseen: Pool
    odds: Annotated[list[float], BITS]  # the copies of each card that the next player may hold
    mind: Mind
    whim: int  # the way that a learner tries in this move, whatever the net says
    choice: Choice
    work: int  # besides the sweep's, and in its steps
