"""Sets a decision up for the compiled code, and runs it. Import it after loading `PLAYOUTS`."""

import threading
from collections.abc import Sequence
from functools import lru_cache
from itertools import islice

import numpy

from solver.cards import JOKER
from solver.compiling.jit import blank
from solver.notation.others import Style
from solver.playouts.figures import Figures
from solver.playouts.match_odds import MatchOdds, match_odds
from solver.playouts.outlook import Opponent, Outlook
from solver.playouts.plans import Option, Plan
from solver.playouts.quick import study as compiled
from solver.playouts.quick.clues import Known
from solver.playouts.quick.judging import LEAST_GREED
from solver.playouts.quick.state import EAGER, EXPERT, NO_CARD, PATIENT, Game, Kit, Table
from solver.playouts.quick.study import BATCH, MOST_CHOICES, Start, Study
from solver.playouts.styles import THREAT
from solver.playouts.terms import kit_for, set_stakes
from solver.playouts.weights import learned, put_layers
from solver.rules.choices import Aim, Taking
from solver.rules.games import Game as GameName
from solver.rules.melds import Meld, cards_of
from solver.rules.position import Position
from solver.rules.ruleset import Rules
from solver.search.sweep.pools import BITS, pool_of, put

ROUNDS = 1  # that a playout lasts before the net values it
_ROUNDS_IN_A_RACE = 4  # with an opponent about to go out, the net is too hopeful of slow hands
_ROUNDS_TO_THE_END = 50  # hardly a deal lasts longer
_LATELY = 3  # discards; an older one says little about the hand
_DRAWS_IN_A_TAKE = 2  # besides its meld, a hand that wants an upcard is better by so many draws
_EARLY_TRUST = 0.5
_STYLES = {Style.EAGER: EAGER, Style.PATIENT: PATIENT}
_in_use = threading.local()


@lru_cache(maxsize=8)
def _memory(game: GameName, rules: Rules, thread: int) -> tuple[Kit, Study]:
    kit = kit_for(rules)
    put_layers(kit.nets[0], learned(game).layers)
    return kit, blank(Study)


class Bench:
    """Playouts reuse one buffer for each thread, so a second bench on a thread ends the first."""

    def __init__(self, outlook: Outlook) -> None:
        self.outlook = outlook
        self.position = position = outlook.position
        self.aim, players = position.aim_in_force, len(outlook.opponents) + 1
        self.kit, self.study = _memory(position.game, position.rules, threading.get_ident())
        self.study.seen, _in_use.bench = blank(Game), self
        set_stakes(self.kit, players)
        self.stakes = float(self.kit.mind.stake_ahead + self.kit.mind.stake_behind)
        self._odds = _odds_in(position, players) if self.aim is Aim.MATCH else None
        self.trust = _trust_in(outlook)
        self.plays_to_the_end = False
        self._seat_the_players(outlook)
        self._place_the_cards(outlook)

    def glance(self, options: Sequence[Option], position: Position) -> Figures:
        """The net's own figures, a row for each option."""
        rows, rest = [], iter(options)
        while some := list(islice(rest, MOST_CHOICES)):
            self.enter(some, position)
            compiled.glance(self.study, self.kit)
            rows.append(self._figures(list(range(len(some))), 1)[:, 0])
        return numpy.concatenate(rows)

    def enter(self, options: Sequence[Option], position: Position) -> None:
        """`position` is the one in which the options' turns are played.

        Whether going out serves a match hangs on exact scores, so its rivals are played to the end.
        """
        assert _in_use.bench is self, "a later decision has taken this thread's bench"
        is_for_a_match = self.aim is Aim.MATCH
        self.plays_to_the_end = is_for_a_match and any(it.goes_out(position) for it in options)
        self.study.count = len(options)
        starts = self.study.starts
        for at, option in enumerate(options):
            _set_start(starts[at], position if option.turn else self.position, option)

    def play(
        self, racing: Sequence[int], seed: int, guesses: int, turns: int | None = None
    ) -> tuple[Figures, int]:
        """The figures of each racing option on each guess, and the work that they took."""
        assert guesses <= BATCH
        starts = numpy.asarray(self.study.starts)
        starts["is_in_the_race"] = False
        starts["is_in_the_race"][racing] = True
        turns = self._usual_turns() if turns is None else turns
        work = compiled.play_out(self.study, self.kit, seed, guesses, turns)
        return self._figures(racing, guesses), work

    def _usual_turns(self) -> int:
        rounds = _ROUNDS_IN_A_RACE if self.outlook.is_a_race else ROUNDS
        rounds = _ROUNDS_TO_THE_END if self.plays_to_the_end else rounds
        return rounds * (len(self.outlook.opponents) + 1)

    def _figures(self, racing: Sequence[int], guesses: int) -> Figures:
        results = numpy.asarray(self.study.starts)["results"][racing, :guesses]
        wins, points = results["wins"], results["ahead"] - results["behind"]
        if self.aim is Aim.POINTS:
            return numpy.stack([points, wins, points, points / self.stakes], axis=-1)
        worth = self._odds.chance(wins, results["ahead"], results["behind"]) if self._odds else wins
        if self._odds and self.plays_to_the_end:
            endings = numpy.asarray(self.study.starts)["endings"][racing, :guesses]
            worth = self._odds.where_decided(worth, endings["is_over"], endings["gains"])
        return numpy.stack(
            [worth, wins, points, worth + LEAST_GREED * points / self.stakes], axis=-1
        )

    def _seat_the_players(self, outlook: Outlook) -> None:
        position, game, rules = self.position, self.study.seen, self.position.rules
        game.players, own = len(outlook.opponents) + 1, game.seats[0]
        put(own.hand, pool_of(position.hand))
        own.opened, own.style, own.greed = not position.must_open, EXPERT, self.aim is Aim.POINTS
        if self._odds:
            own.greed = self.stakes / (self.stakes + self._odds.points_for_a_win)
        for at, other in enumerate(outlook.opponents, 1):
            seat, holds = game.seats[at], pool_of(other.holds)
            put(seat.hand, holds)
            put(seat.holds, holds)
            seat.opened, seat.threw, seat.threat = other.opened, pool_of(other.threw).once, THREAT
            seat.style = _STYLES.get(other.style, EXPERT)
            seat.is_told, seat.greed = other.style is not Style.UNKNOWN, own.greed
            seat.threw_last = pool_of(other.threw[-1:]).once
            seat.passed = pool_of(other.passed).once
            _set_known(self.study.known[at], other, rules)

    def _place_the_cards(self, outlook: Outlook) -> None:
        position, game = self.position, self.study.seen
        _set_table(game.table, position.table, position.rules)
        unseen = sorted(position.unseen().elements())
        game.stock[: len(unseen)] = [card % BITS for card in unseen]
        game.stock_size = len(unseen)
        pile = position.seen + ((position.upcard,) if position.upcard else ())
        game.pile_size = outlook.buried + len(pile)
        game.pile[outlook.buried : game.pile_size] = [card % BITS for card in pile]
        put(game.thrown, pool_of(pile))
        self.study.buried = outlook.buried


def _trust_in(outlook: Outlook) -> float:
    """How much of what playouts add to the net's forecast proves true on the real hands.

    Until somebody opens, the playouts hang on guesses that only the pile can check.
    """
    position, rules = outlook.position, outlook.position.rules
    has_opened = position.table or any(it.opened for it in outlook.opponents)
    return 1.0 if has_opened or rules.melds_in_hand or not rules.has_pile else _EARLY_TRUST


def _odds_in(position: Position, players: int) -> MatchOdds:
    rules, standing = position.rules, position.standing
    score, ending = standing.score or (0,) * players, (standing.ends_at(rules), standing.deals_left)
    return match_odds(position.game, rules.scoring, score, *ending)


def _set_known(known: Known, other: Opponent, rules: Rules) -> None:
    known.cards, known.hidden = other.cards, other.cards - len(other.holds)
    known.draws = max(0, other.turns - len(other.holds)) * rules.has_pile
    known.thrown_lately = pool_of(other.threw[-_LATELY:]).once
    # Where a taken card must be laid, wanted cards are often left. Gin gains nothing by this.
    is_telling = rules.has_pile and rules.pile is Taking.KEEP and not rules.knocks
    known.draws += is_telling * _DRAWS_IN_A_TAKE * len(other.holds)
    for turns, since in enumerate(known.since, 1):
        since.passed = pool_of(other.passed[-turns:]).once * is_telling
        since.threw = pool_of(other.threw[-turns:]).once * is_telling


def _set_start(start: Start, position: Position, option: Option) -> None:
    rules, turn = position.rules, option.turn
    after = turn.leaves(position) if turn else position
    thrown = (turn.discard,) if turn and turn.discard else ()
    put(start.hand, pool_of(after.hand))
    put(start.unlaid, pool_of(after.hand + thrown))
    _set_table(start.table, after.table, rules)
    start.only_draws, start.took = not turn, option.plan is Plan.PILE
    start.opened, start.knocks = not after.must_open, option.knocks
    passes = not rules.has_pile and after.hand == position.hand
    start.draws = not turn or (passes and position.stock != 0)
    start.discard = thrown[0] % BITS if thrown else NO_CARD
    if turn and option.knocks:
        start.sets = sum(meld.naturals for meld in turn.table if not meld.is_run)
        start.runs = sum(meld.naturals for meld in turn.table if meld.is_run)


def _set_table(table: Table, melds: Sequence[Meld], rules: Rules) -> None:
    put(table.cards, pool_of(cards_of(melds)))
    table.count = count = len(melds) if rules.keeps_melds else 0
    if count:
        numpy.asarray(table.melds)[:count] = [
            (it.naturals >> BITS * rules.tiles, len(it), it.low, _jokers_places(it)) for it in melds
        ]


def _jokers_places(meld: Meld) -> int:
    return sum(1 << at for at, card in enumerate(meld.cards) if card == JOKER)
