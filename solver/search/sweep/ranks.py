"""The sweep itself. It goes through the ranks, and puts each card in a meld or leaves it."""

from typing import Annotated, NamedTuple

from solver.compiling.jit import compiled, copy, zeros_below
from solver.search.sweep.book import Book, Entry
from solver.search.sweep.pools import (
    Pool,
    beyond,
    highest_card,
    in_pairs,
    in_runs,
    in_sets,
    less,
    less_all_copies,
    lowest_card,
    put,
    slot_of,
    together,
)

IMPOSSIBLE = 1 << 30  # a cost
_NOTE_BITS, _FEW_NOTE_BITS = 15, 11
MOST_MELDS = 60  # three packs and six jokers make 54
_FIRST_PASS = 500  # steps; each pass gets half as many more
_SHORT_PASS = 2000  # steps; up to here few notes are used, which stay in the processor's cache


class Task(NamedTuple):
    """A card that is left costs `per_card`, and `per_point` for each of its points."""

    per_card: int
    per_point: int
    below: int  # only a lower cost is of use
    enough: int  # and none lower than this is sought
    effort: int  # in steps


class _SoFar(NamedTuple):
    cost: int
    melds: int


class Note:
    """What is known of one pool: it costs at least so much."""

    once: int
    twice: int
    thrice: int
    stamp: int  # the search that wrote it, and the pool's jokers
    at_least: int


class Sweep:
    """One search's working memory, and afterwards its result."""

    cost: int  # of the best melds found; the task's `below` if none were
    is_settled: bool  # whether the effort was enough
    melds: Annotated[list[Entry], MOST_MELDS]
    count: int
    spare_jokers: int  # those that no meld needs

    hand: Pool  # only these cards may be left
    per_card: int
    per_point: int
    enough: int
    steps_left: int
    upwards: bool
    trying: Annotated[list[int], MOST_MELDS]  # entries of the book
    searches: int
    steps: int  # in all of them
    last_note: int  # that is in use
    notes: Annotated[list[Note], 1 << _NOTE_BITS]


@compiled
def lay_most(sweep: Sweep, book: Book, hand: Pool, table: Pool, task: Task) -> bool:
    """Whether all of the table can be melded with enough of the hand.

    What is hard near the kings is found at once from above, so the passes take turns, and each
    gains from the notes of the last.
    """
    _begin(sweep, hand, task)
    pool, steps, effort = together(hand, table), _FIRST_PASS, task.effort
    while effort > 0 and not sweep.is_settled:
        sweep.steps_left, sweep.upwards = min(steps, effort), not sweep.upwards
        sweep.last_note = (1 << (_NOTE_BITS if steps > _SHORT_PASS else _FEW_NOTE_BITS)) - 1
        _search(sweep, book, pool, _SoFar(0, 0))
        sweep.is_settled = sweep.steps_left > 0 or sweep.cost <= task.enough
        sweep.steps += min(steps, effort) - sweep.steps_left
        effort, steps = effort - steps, steps + steps // 2
    return sweep.cost < task.below


@compiled
def leaving(spare: int, effort: int) -> Task:
    """To lay all but `spare` cards. Most hands are refuted in the first step."""
    return Task(1, 0, spare + 1, spare, effort)


@compiled
def _begin(sweep: Sweep, hand: Pool, task: Task) -> None:
    put(sweep.hand, hand)
    sweep.per_card, sweep.per_point, sweep.enough = task.per_card, task.per_point, task.enough
    sweep.cost, sweep.is_settled, sweep.upwards = task.below, False, False
    sweep.searches += 1


@compiled
def _search(sweep: Sweep, book: Book, pool: Pool, so_far: _SoFar) -> int:
    """Looks for melds that beat the best yet. Returns what this pool costs at least."""
    sweep.steps_left -= 1
    lonely = pool.once & ~(in_runs(pool.once, book.corner) | in_sets(pool.once))
    stuck, owed = _stuck(book, pool, lonely), beyond(pool, sweep.hand)
    if stuck & owed:
        return IMPOSSIBLE
    lost = _cost_of_leaving(sweep, book, pool, stuck)
    pool, spent, laid = less_all_copies(pool, stuck), so_far.cost + lost, so_far.melds
    if spent >= sweep.cost or not pool.once:
        _keep_if_best(sweep, book, _SoFar(spent, laid), pool.jokers)
        return lost
    known = _recall(sweep, pool)
    if spent + known >= sweep.cost:
        return lost + known

    card, least = _next_card(sweep, pool, lonely & ~stuck, owed), IMPOSSIBLE
    for at in range(book.start[card], book.start[card + 1]):
        meld = book.entries[at]
        if meld.jokers > pool.jokers or _must_stop(sweep):
            break
        if not meld.cards & ~pool.once:
            sweep.trying[laid] = at
            rest, after = less(pool, meld.cards, meld.jokers), _SoFar(spent + meld.points, laid + 1)
            least = min(least, meld.points + _search(sweep, book, rest, after))
    if not owed >> card & 1 and not _must_stop(sweep):
        left, rest = (
            _cost_of_leaving(sweep, book, pool, 1 << card),
            less_all_copies(pool, 1 << card),
        )
        least = min(least, left + _search(sweep, book, rest, _SoFar(spent + left, laid)))
    if not _must_stop(sweep):
        _note(sweep, pool, least)
    return lost + least


@compiled
def _stuck(book: Book, pool: Pool, lonely: int) -> int:
    """Cards that are seen at a glance to be in no meld."""
    if pool.jokers == 1:
        return lonely & ~in_pairs(pool.once, book.corner)
    return 0 if pool.jokers else lonely


@compiled
def _next_card(sweep: Sweep, pool: Pool, lonely: int, owed: int) -> int:
    """Cards that need a joker go first, as they decide how many the others have."""
    cards = lonely & owed or lonely or pool.once
    return lowest_card(cards) if sweep.upwards else highest_card(cards)


@compiled
def _cost_of_leaving(sweep: Sweep, book: Book, pool: Pool, cards: int) -> int:
    cost = 0
    while cards:
        card = zeros_below(cards)
        copies = 1 + (pool.twice >> card & 1) + (pool.thrice >> card & 1)
        cost += copies * (sweep.per_card + sweep.per_point * book.points[card])
        cards &= cards - 1
    return cost


@compiled
def _keep_if_best(sweep: Sweep, book: Book, so_far: _SoFar, spare_jokers: int) -> None:
    if so_far.cost < sweep.cost:
        sweep.cost, sweep.count, sweep.spare_jokers = so_far.cost, so_far.melds, spare_jokers
        for at in range(so_far.melds):
            copy(sweep.melds[at], book.entries[sweep.trying[at]])


@compiled
def _must_stop(sweep: Sweep) -> bool:
    return sweep.steps_left <= 0 or sweep.cost <= sweep.enough


@compiled
def _note(sweep: Sweep, pool: Pool, at_least: int) -> None:
    note = sweep.notes[slot_of(pool, _NOTE_BITS) & sweep.last_note]
    note.once, note.twice, note.thrice = pool.once, pool.twice, pool.thrice
    note.stamp, note.at_least = _stamp(sweep, pool), at_least


@compiled
def _recall(sweep: Sweep, pool: Pool) -> int:
    note = sweep.notes[slot_of(pool, _NOTE_BITS) & sweep.last_note]
    same = note.once == pool.once and note.twice == pool.twice and note.thrice == pool.thrice
    return note.at_least if same and note.stamp == _stamp(sweep, pool) else 0


@compiled
def _stamp(sweep: Sweep, pool: Pool) -> int:
    return sweep.searches * 8 + pool.jokers
