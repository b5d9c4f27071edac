"""One deal, from the shuffle to the score."""

import random
from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import replace
from typing import Any, NamedTuple

from solver.cards import ACE, Card, Cards, without
from solver.errors import IllegalError, PositionError
from solver.game import scoring
from solver.game.moves import Act, Move, Play, read_move, write_move
from solver.game.view import Player, View
from solver.notation.settings import read_choice
from solver.rules.choices import UPCARD, Discard
from solver.rules.games import Game
from solver.rules.melds import Meld
from solver.rules.position import Position
from solver.rules.presets import read_full_rules
from solver.rules.referee import check_knock, check_turn
from solver.rules.ruleset import Rules
from solver.rules.standing import Standing
from solver.rules.turn import Turn
from solver.search.discards import with_discard

MAX_RESHUFFLES = 2
MAX_IDLE_ROUNDS = 20  # rounds in a row with no draw from the stock
SMALLEST_STOCK = 10
LAST_CARDS = 2  # with no more in the stock, nobody may still knock


class Played(NamedTuple):
    seat: int
    position: Position
    turn: Turn
    drew: bool  # from the stock


def check_seats(game: Game, rules: Rules, seats: int) -> None:
    most = rules.most_players
    if not 2 <= seats <= most:
        fault = "fault-seats-are-fixed" if most == 2 else "fault-wrong-seats"
        raise PositionError(fault, game=game.full_name, most=most, seats=seats)
    if rules.pack().total() - seats * rules.hand_size - rules.has_pile < SMALLEST_STOCK:
        raise PositionError("fault-no-stock", seats=seats, fewest=SMALLEST_STOCK, **rules.to_dict())


class Deal:
    """The seed decides every shuffle and the first player, so the moves replay the deal."""

    def __init__(self, game: Game, rules: Rules, seats: int, seed: int) -> None:
        check_seats(game, rules, seats)
        self.game, self.rules, self.seats, self.seed = game, rules, seats, seed
        self._random = random.Random(f"deal {seed}")
        self.stock = self._shuffled(list(rules.pack().elements()))  # drawn from the end
        self.hands = [tuple(self.stock.pop() for _ in range(rules.hand_size)) for _ in range(seats)]
        self.pile = [self.stock.pop()] if rules.has_pile and rules.first_upcard else []
        self.in_force = with_knock_limit(rules, self.pile)  # for positions; `rules` is as agreed
        self.seat = int(self._random.random() * seats)
        self.table: tuple[Meld, ...] = ()
        self.opened = [False] * seats
        self.shown: list[Cards] = [()] * seats  # taken cards that a hand still holds
        self.took: list[Cards] = [()] * seats
        self.threw: list[Cards] = [()] * seats
        self.standing: Standing | None = None  # of its match, by seat
        self.drawn: Card | None = None
        self.from_pile = False
        self.reshuffles = self.idle_turns = 0
        self.moves: list[Move] = []
        self.turns: list[Played] = []
        self.result: scoring.Result | None = None
        if not rules.first_upcard:
            self._draw(from_pile=False)  # the first player's one card more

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

    def __copy__(self) -> "Deal":
        """It can be played on without changing this one."""
        twin = Deal.__new__(Deal)
        for name, part in vars(self).items():
            vars(twin)[name] = copy(part) if isinstance(part, list | random.Random) else part
        return twin

    def position(self, seat: int, *, with_pile: bool = False) -> Position:
        """With the pile, it holds all that the seat has seen, as advice needs."""
        seen = (*self.pile[:-1], *self._shown_by_others(seat)) if with_pile else ()
        return Position(
            self.game,
            self.in_force,
            self.rules.goal,
            self.hands[seat],
            self.table,
            self.opened[seat],
            taken=self.drawn if self.from_pile and seat == self.seat else None,
            upcard=self.pile[-1] if self.pile and with_pile else None,
            seen=seen,
        )

    def view(self, seat: int) -> View:
        players = zip(
            map(len, self.hands), self.opened, self.shown, self.took, self.threw, strict=True
        )
        return View(
            self.position(seat, with_pile=True),
            seat,
            tuple(Player(*known) for known in players),
            tuple(self.pile),
            len(self.stock),
            turn_of=self.seat,
            has_drawn=bool(self.drawn),
            taken=self.drawn if self.from_pile else None,
            reshuffles=self.reshuffles,
            idle_turns=self.idle_turns,
            is_over=bool(self.result),
            standing=self.standing and self.standing.seen_from(seat),
        )

    def acts(self) -> list[Act]:
        """What the seat in turn may choose now, besides a play."""
        position = self.position(self.seat)
        if self.drawn:
            return [Act.PUT_BACK] if position.must_lay else []
        return [Act.DRAW, Act.TAKE] if self.pile and position.may_take else [Act.DRAW]

    @property
    def must_draw(self) -> bool:
        """Whether the seat in turn cannot play yet. With no pile, a draw is a whole turn."""
        return self.rules.has_pile and not self.drawn

    @property
    def is_dealt_one_more(self) -> bool:
        """Whether the present turn began with no draw, as the first does with no upcard."""
        return not self.rules.first_upcard and not any(self.threw) and not self.turns

    def hand_before_the_draw(self) -> Cards:
        """Of the seat in turn."""
        hand = self.hands[self.seat]
        return hand[:-1] if self.drawn else hand

    def apply(self, move: Move) -> None:
        """Makes the move for the seat whose turn it is. An illegal one changes nothing."""
        if self.result:
            raise IllegalError("fault-deal-over")
        if isinstance(move, Play):
            self._play(move)
        elif move is Act.TIME_OUT:
            self._time_out()
        elif move is Act.PUT_BACK:
            if move not in self.acts():
                raise IllegalError("fault-no-putting-back")
            self._put_back()
        elif move is Act.DRAW and not self.rules.has_pile:
            self._play(Play(Turn(self.table)))
        else:
            self._draw(from_pile=move is Act.TAKE)
        self.moves.append(move)

    def _draw(self, *, from_pile: bool) -> None:
        if self.drawn:
            raise IllegalError("fault-drawn-already")
        if from_pile and not self.pile:
            raise IllegalError("fault-empty-pile")
        if from_pile and Act.TAKE not in self.acts():
            raise IllegalError("fault-pile-closed", card=self.pile[-1])
        self.drawn, self.from_pile = (self.pile if from_pile else self.stock).pop(), from_pile
        self.hands[self.seat] += (self.drawn,)
        if from_pile:
            self.shown[self.seat] += (self.drawn,)

    def _put_back(self) -> None:
        seat = self.seat
        self.pile.append(self.hands[seat][-1])
        self.hands[seat], self.shown[seat] = self.hand_before_the_draw(), self.shown[seat][:-1]
        self.drawn = None
        self._draw(from_pile=False)

    def _time_out(self) -> None:
        if self.from_pile:
            self._put_back()
        elif self.must_draw:
            self._draw(from_pile=False)
        position, turn = self.position(self.seat), Turn(self.table)
        if position.discard_rule is not Discard.NONE:
            may_go = self.drawn in position.throwable(position.hand)
            turn = replace(turn, discard=self.drawn) if may_go else with_discard(position, turn)
        self._play(Play(turn))

    def _play(self, play: Play) -> None:
        if self.must_draw:
            raise IllegalError("fault-not-drawn")
        seat, position, turn = self.seat, self.position(self.seat), play.turn
        check_turn(position, turn)
        if play.knock:
            check_knock(position, turn)
        elif self.rules.knocks and not turn.discard:
            raise IllegalError("fault-must-knock")

        after, thrown = turn.leaves(position), (turn.discard,) if turn.discard else ()
        self.hands[seat], self.table, self.opened[seat] = after.hand, after.table, after.opened
        self.shown[seat] = without(self.shown[seat], without(position.hand, after.hand))
        self.took[seat] += (position.taken,) if position.taken else ()
        self.threw[seat] += thrown
        self.pile += thrown
        is_idle = self.from_pile
        drew = bool(self.drawn) and not is_idle and not self.is_dealt_one_more
        if not self.rules.has_pile and not turn.laid(position):
            is_idle, drew = not self.stock, bool(self.stock)
            self.hands[seat] += (self.stock.pop(),) if self.stock else ()
        self.idle_turns = self.idle_turns + 1 if is_idle else 0
        self.drawn, self.from_pile = None, False
        self.turns.append(Played(seat, position, turn, drew))

        penalties = [position.penalty(hand) for hand in self.hands]
        if play.knock:
            self.result = scoring.knocked(position, turn, seat, self.hands[1 - seat])
        elif not self.hands[seat]:
            self.result = scoring.gone_out(self.rules, penalties, seat, was_opened=position.opened)
        elif not self._can_go_on():
            self.result = scoring.stalled(self.rules, penalties)
        else:
            self.seat = (seat + 1) % self.seats

    def _can_go_on(self) -> bool:
        """Whether there is a stock to play on with, after a reshuffle if one is left."""
        if not self.rules.has_pile:
            return self.idle_turns < self.seats
        if self.idle_turns >= MAX_IDLE_ROUNDS * self.seats:
            return False
        if self.rules.knocks:
            return len(self.stock) > LAST_CARDS
        if not self.stock and self.reshuffles < MAX_RESHUFFLES:
            self.reshuffles += 1
            self.stock, self.pile = self._shuffled(self.pile[:-1]), self.pile[-1:]
        return bool(self.stock)

    def _shuffled(self, cards: Sequence[Card]) -> list[Card]:
        # Python promises that `random()` repeats across versions, but not that `shuffle` does.
        return sorted(cards, key=lambda _: self._random.random())

    def _shown_by_others(self, seat: int) -> tuple[Card, ...]:
        return tuple(c for other, cards in enumerate(self.shown) if other != seat for c in cards)


def with_knock_limit(rules: Rules, pile: Sequence[Card]) -> Rules:
    """Where the first upcard sets the limit, an ace allows only gin."""
    if rules.knock != UPCARD:
        return rules
    return replace(rules, knock=0 if pile[0].rank == ACE else rules.penalty(pile))
