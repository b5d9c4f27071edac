"""One deal, from the shuffle to the score."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from solver.cards import Card, without
from solver.errors import IllegalError, PositionError
from solver.game import scoring
from solver.game.moves import Act, Move, Play, read_move, write_move
from solver.rules.melds import Meld
from solver.rules.position import Position, pack_of
from solver.rules.referee import judge
from solver.rules.ruleset import (
    DEFAULT_GOALS,
    GIN_HAND,
    KNOCK_LIMIT,
    Discard,
    Game,
    Rules,
    read_choice,
    read_full_rules,
)
from solver.rules.turn import Turn

HAND_SIZE = 13
MAX_SEATS = 6
MAX_RESHUFFLES = 2
MAX_IDLE_ROUNDS = 20  # rounds in a row with no draw from the stock
GIN_LAST_CARDS = 2


class Played(NamedTuple):
    seat: int
    position: Position
    turn: Turn


@dataclass(frozen=True)
class View:
    """All that one seat may know."""

    position: Position  # its `seen` cards are those in the pile or known to be in other hands
    taken_by_others: tuple[Card, ...]  # from the discard pile, in this deal
    stock: int


def check_seats(game: Game, seats: int) -> None:
    if game is Game.GIN and seats != 2:
        raise PositionError(f"Gin is played by 2 players, not {seats}.")
    if not 2 <= seats <= MAX_SEATS:
        raise PositionError(f"A deal takes 2 to {MAX_SEATS} players, not {seats}.")


class Deal:
    """The seed decides every shuffle and the first player, so the moves replay the deal."""

    def __init__(self, game: Game, rules: Rules, seats: int, seed: int) -> None:
        check_seats(game, seats)
        self.game, self.rules, self.seats, self.seed = game, rules, seats, seed
        self._random = random.Random(f"deal {seed}")
        self.stock = self._shuffled(list(pack_of(game, rules).elements()))  # drawn from the end
        size = GIN_HAND if game is Game.GIN else HAND_SIZE
        self.hands = [tuple(self.stock.pop() for _ in range(size)) for _ in range(seats)]
        self.pile = [self.stock.pop()]
        self.seat = int(self._random.random() * seats)
        self.table: tuple[Meld, ...] = ()
        self.opened = [False] * seats
        self.shown: list[tuple[Card, ...]] = [()] * seats  # taken cards that a hand still holds
        self.drawn: Card | None = None
        self.from_pile = False
        self.reshuffles = self.idle_turns = 0
        self.moves: list[Move] = []
        self.turns: list[Played] = []
        self.result: scoring.Result | None = None

    @classmethod
    def from_dict(cls, saved: Mapping[str, Any]) -> "Deal":
        game = read_choice("game", saved["game"], Game)
        deal = cls(game, read_full_rules(game, saved["rules"]), saved["seats"], saved["seed"])
        for move in saved["moves"]:
            deal.apply(read_move(move, deal.rules))
        return deal

    def to_dict(self) -> dict[str, Any]:
        return {
            "game": self.game.value,
            "rules": self.rules.to_dict(),
            "seats": self.seats,
            "seed": self.seed,
            "moves": [write_move(move) for move in self.moves],
        }

    def position(self, seat: int, *, with_pile: bool = False) -> Position:
        """With the pile, it holds all that the seat has seen, as advice needs."""
        seen = (*self.pile[:-1], *self._shown_by_others(seat)) if with_pile else ()
        return Position(
            self.game,
            self.rules,
            DEFAULT_GOALS[self.game],
            self.hands[seat],
            self.table,
            self.opened[seat],
            taken=self.drawn if self.from_pile and seat == self.seat else None,
            upcard=self.pile[-1] if self.pile and with_pile else None,
            seen=seen,
        )

    def view(self, seat: int) -> View:
        position = self.position(seat, with_pile=True)
        others = (played.position.taken for played in self.turns if played.seat != seat)
        return View(position, tuple(filter(None, others)), len(self.stock))

    def apply(self, move: Move) -> None:
        """Makes the move for the seat whose turn it is. An illegal one changes nothing."""
        if self.result:
            raise IllegalError("The deal is over.")
        if isinstance(move, Play):
            self._play(move)
        elif move is Act.TIME_OUT:
            self._time_out()
        elif move is Act.PUT_BACK:
            if self.game is not Game.RUMMY or not self.from_pile:
                raise IllegalError("Only in rummy may a card just taken from the pile be put back.")
            self._put_back()
        else:
            self._draw(from_pile=move is Act.TAKE)
        self.moves.append(move)

    def _draw(self, *, from_pile: bool) -> None:
        if self.drawn:
            raise IllegalError("You have already drawn in this turn.")
        if from_pile and not self.pile:
            raise IllegalError("The discard pile is empty.")
        self.drawn, self.from_pile = (self.pile if from_pile else self.stock).pop(), from_pile
        self.hands[self.seat] += (self.drawn,)

    def _put_back(self) -> None:
        *rest, card = self.hands[self.seat]
        self.hands[self.seat], self.drawn = tuple(rest), None
        self.pile.append(card)
        self._draw(from_pile=False)

    def _time_out(self) -> None:
        if self.from_pile:
            self._put_back()
        elif not self.drawn:
            self._draw(from_pile=False)
        discard = None if self.rules.discard is Discard.NONE else self.drawn
        self._play(Play(Turn(self.table, (), discard)))

    def _play(self, play: Play) -> None:
        if not self.drawn:
            raise IllegalError("A turn begins with a draw.")
        seat, position, turn = self.seat, self.position(self.seat), play.turn
        judge(position, turn)
        if play.knock:
            _check_knock(position, turn)

        thrown = (turn.discard,) if turn.discard else ()
        gone = thrown if self.game is Game.GIN else turn.laid(position) + thrown
        self.hands[seat] = without(position.hand, gone)
        self.shown[seat] = without(self.shown[seat] + (self.drawn,) * self.from_pile, gone)
        self.pile += thrown
        if self.game is not Game.GIN:
            self.table = turn.table
            self.opened[seat] |= bool(turn.opening)
        self.idle_turns = self.idle_turns + 1 if self.from_pile else 0
        self.drawn, self.from_pile = None, False
        self.turns.append(Played(seat, position, turn))

        penalties = [position.penalty(hand) for hand in self.hands]
        if play.knock:
            self.result = scoring.knocked(position, turn, seat, self.hands[1 - seat])
        elif not self.hands[seat]:
            self.result = scoring.gone_out(self.game, penalties, seat, was_opened=position.opened)
        elif not self._can_go_on():
            self.result = scoring.stalled(self.game, penalties)
        else:
            self.seat = (seat + 1) % self.seats

    def _can_go_on(self) -> bool:
        """Whether there is a stock to play on with, after a reshuffle if one is left."""
        if self.idle_turns >= MAX_IDLE_ROUNDS * self.seats:
            return False
        if self.game is Game.GIN:
            return len(self.stock) > GIN_LAST_CARDS
        if not self.stock and self.reshuffles < MAX_RESHUFFLES:
            self.reshuffles += 1
            self.stock, self.pile = self._shuffled(self.pile[:-1]), self.pile[-1:]
        return bool(self.stock)

    def _shuffled(self, cards: Sequence[Card]) -> list[Card]:
        # Python promises that `random()` repeats across versions, but not that `shuffle` does.
        return sorted(cards, key=lambda _: self._random.random())

    def _shown_by_others(self, seat: int) -> tuple[Card, ...]:
        return tuple(c for other, cards in enumerate(self.shown) if other != seat for c in cards)


def _check_knock(position: Position, turn: Turn) -> None:
    if position.game is not Game.GIN:
        raise IllegalError("There is no knocking outside gin.")
    deadwood = position.penalty(turn.kept(position))
    if deadwood > KNOCK_LIMIT:
        raise IllegalError(
            f"A knock needs {KNOCK_LIMIT} deadwood or less, and your melds leave {deadwood}."
        )
