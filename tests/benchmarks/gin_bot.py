"""The advice against OpenSpiel's SimpleGinRummyBot, in OpenSpiel's own game and with its scores."""

import random
from dataclasses import replace
from statistics import mean

import pyspiel
from pyspiel import gin_rummy as gin

from solver import Position, solve
from solver.advice.weighing import Decision
from solver.cards import Card, without
from solver.notation.others import Other, Style
from solver.playouts.plans import Plan
from solver.rules.choices import Aim
from solver.rules.games import Game
from solver.rules.melds import read_meld
from solver.rules.presets import PRESETS
from tests.benchmarks.advice import SEED, with_margin
from tutor.cli.workers import in_order

PLAYOUTS, SHUFFLES = 800, 1800
RULES = PRESETS[Game.GIN]
BOT = Other(10, style=Style.EAGER)
SUITS = (0, 3, 2, 1)  # theirs are spades, clubs, diamonds, hearts
UTILS = gin.GinRummyUtils(13, 4, 10)


def ours(numbers):
    return tuple(Card.of(number % 13 + 1, SUITS[number // 13]) for number in numbers)


def theirs(card):
    return 13 * SUITS.index(card.suit) + card.rank - 1


def meld_actions(melds):
    """Their runs have five cards at most."""
    for meld in melds:
        cards = sorted(map(theirs, meld.cards))
        while cards:
            size = len(cards) if len(cards) <= 5 else 3
            yield gin.MELD_ACTION_BASE + UTILS.meld_to_int(cards[:size])
            cards = cards[size:]


class Seat:
    """Reads only its own hand and what lies face up."""

    def __init__(self, number):
        self.number, self.other, self.taken, self.planned = number, BOT, None, []

    def watch(self, state, action):
        if action == gin.DRAW_UPCARD_ACTION:
            self.other = self.other._replace(holds=self.other.holds + ours([state.upcard()]))
        elif state.current_phase() == gin.Phase.DISCARD and action < 52:
            holds, threw = without(self.other.holds, ours([action])), self.other.threw
            self.other = BOT._replace(holds=holds, threw=threw + ours([action]))

    def step(self, state):
        self.planned = self.planned or self.plan(state)
        return self.planned.pop(0)

    def plan(self, state):
        phase, legal = state.current_phase(), state.legal_actions()
        hand, upcard = ours(state.hands()[self.number]), state.upcard()
        at = Position(Game.GIN, RULES, RULES.goal, hand)
        if phase == gin.Phase.LAYOFF:
            return self.defence(state, at)
        at = replace(at, seen=ours(state.discard_pile()), others=(self.other,))
        at = replace(at, stock=state.stock_size())
        if phase == gin.Phase.WALL:  # our rules have no last knock with the upcard
            return [gin.PASS_ACTION]
        if phase == gin.Phase.DISCARD:
            face_up = ours([upcard] if upcard is not None else [])
            best = self.best(replace(at, taken=self.taken, seen=at.seen + face_up))
            thrown, melds = theirs(best.turn.discard), meld_actions(best.turn.table)
            return [gin.KNOCK_ACTION, thrown, *melds, gin.PASS_ACTION] if best.knocks else [thrown]
        at = replace(at, upcard=ours([upcard])[0])
        takes = gin.DRAW_UPCARD_ACTION in legal and self.best(at).plan is Plan.PILE
        self.taken = at.upcard if takes else None
        leaves = gin.DRAW_STOCK_ACTION if gin.DRAW_STOCK_ACTION in legal else gin.PASS_ACTION
        return [gin.DRAW_UPCARD_ACTION if takes else leaves]

    def best(self, position):
        return Decision(replace(position, aim=Aim.POINTS)).best(PLAYOUTS, seed=position.stock)

    def defence(self, state, position):
        shown = (ours(UTILS.int_to_meld[it]) for it in state.layed_melds()[1 - self.number])
        position = replace(position, table=tuple(read_meld(sorted(it), RULES) for it in shown))
        table, knockers = solve(position).turn.table, len(position.table)
        laid_off = {theirs(card) for meld in table[:knockers] for card in meld.cards}
        if not state.finished_layoffs():
            return [min(laid_off.intersection(state.legal_actions()), default=gin.PASS_ACTION)]
        alone = solve(
            replace(position, table=(), rules=replace(RULES, hand_size=len(position.hand)))
        )
        return [*meld_actions(alone.turn.table), gin.PASS_ACTION]


def play_shuffle(seed):
    game, results = pyspiel.load_game("gin_rummy"), []
    for number in range(2):
        deck = random.Random(f"gin {seed}").sample(range(52), 52)
        state, seat = game.new_initial_state(), Seat(number)
        bot = pyspiel.make_simple_gin_rummy_bot(game.get_parameters(), 1 - number)
        while not state.is_terminal():
            if state.is_chance_node():
                action = deck.pop()
            elif state.current_player() == number:
                action = seat.step(state)
            else:
                seat.watch(state, action := bot.step(state))
            state.apply_action_with_legality_check(action)
        results.append(state.returns()[number])
    return results


def report(shuffles):
    wins = mean(lead > 0 for leads in shuffles for lead in leads)
    lead = with_margin([mean(leads) for leads in shuffles])
    print(f"SimpleGinRummyBot, {len(shuffles)} shuffles: lead {lead}, wins {wins:.1%}")


def main():
    report(list(in_order(play_shuffle, [f"{SEED} {n}" for n in range(SHUFFLES)], alone=1)))
