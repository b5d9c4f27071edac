"""`advise`: the best play, as an estimate with a margin, and its reasons."""

from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from solver import deadline
from solver.advice import wording
from solver.advice.layings import for_showing
from solver.advice.reasons.facts import Reason
from solver.advice.reasons.rivals import reasons_for
from solver.advice.reasons.sentences import in_words
from solver.advice.weighing import Decision
from solver.analysis.layout import lay_out
from solver.deadline import USUAL_SECONDS
from solver.notation.settings import read_number
from solver.playouts.outlook import Outlook
from solver.playouts.plans import Estimate, Option
from solver.rules.position import Position
from solver.rules.referee import check_knock, check_turn
from solver.words.language import ENGLISH, Language
from solver.words.message import Message, paragraph

_MOST_PLAYOUTS = 10_000_000


class Ranking(NamedTuple):
    """Every verdict of the product comes from one of these."""

    position: Position  # as it was asked
    outlook: Outlook
    estimates: tuple[Estimate, ...]  # best first

    @property
    def best(self) -> Option:
        return self.estimates[0].option

    @property
    def playouts(self) -> int:
        return sum(estimate.playouts for estimate in self.estimates)


@dataclass(frozen=True)
class Advice:
    ranking: Ranking
    reasons: tuple[Reason, ...]
    play: Message
    why: tuple[Message, ...]  # a paragraph for each reason
    texts: tuple[Message, ...]  # for each choice
    is_cut_short: bool

    @property
    def headline(self) -> Message:
        return paragraph(self.play, *self.why)

    @property
    def method(self) -> Message:
        return paragraph(
            wording.the_method(self.ranking.playouts),
            *wording.approximations(self.ranking.position, self.ranking.estimates),
            Message("advice-cut-short") if self.is_cut_short else None,
        )

    @property
    def small_print(self) -> Message:
        position, outlook, _ = self.ranking
        return paragraph(wording.the_aim(position), *wording.assumptions(outlook), self.method)

    def to_dict(self, language: Language = ENGLISH) -> dict[str, Any]:
        position, _, estimates = self.ranking
        say = partial(language.say, tiles=position.rules.tiles)
        return {
            **position.labels,
            "position": position.to_dict(),
            "aim": position.aim_in_force.value,
            "playouts": self.ranking.playouts,
            "text": say(paragraph(self.headline, self.small_print)),
            "choices": [
                estimate.to_dict(position) | {"text": say(text)}
                for estimate, text in zip(estimates, self.texts, strict=True)
            ],
            "reasons": [{"rival": estimates.index(it.rival)} | it.to_dict() for it in self.reasons],
        }


def advise(
    position: Position,
    playouts: int | None = None,
    seed: int = 0,
    time_limit: float | None = USUAL_SECONDS,
) -> Advice:
    """Every choice worth weighing, for the position's aim. With an upcard, the choice is the draw.

    The same seed and playouts give the same answer, unless `time_limit` seconds are too few.
    """
    with deadline.time_limit(time_limit):
        return explained(rank(position, playouts=read_playouts(playouts), seed=seed))


def rank(
    position: Position, own: Option | None = None, playouts: int | None = None, seed: int = 0
) -> Ranking:
    """A player's `own` turn is ranked among the choices."""
    decision = Decision(position, for_showing)
    if own:
        decision.add(own)
    estimates = (checked(decision.position, it) for it in decision.ranked(playouts, seed))
    return Ranking(position, decision.outlook, tuple(estimates))


def explained(ranking: Ranking) -> Advice:
    position, estimates = ranking.outlook.position, ranking.estimates
    is_cut_short = not deadline.seconds_left()  # of the playouts; a reason speaks for itself
    reasons = reasons_for(position, estimates)
    why = list(map(in_words, reasons))
    if position.upcard and not estimates[1:]:
        why = [wording.why_no_taking(position)]
    texts = (wording.the_choice(position, it, is_first=it is estimates[0]) for it in estimates)
    play = wording.the_play(position, ranking.best)
    return Advice(ranking, tuple(reasons), play, tuple(why), tuple(texts), is_cut_short)


def read_playouts(value: object) -> int | None:
    return None if value is None else read_number("playouts", value, 1, _MOST_PLAYOUTS)


def checked(position: Position, estimate: Estimate) -> Estimate:
    """With whole runs, and checked by the referee."""
    option = estimate.option
    if position.upcard or not option.turn:
        return estimate
    turn = lay_out(position, option.turn) if position.rules.melds_in_hand else option.turn
    check_turn(position, turn)
    if option.knocks:
        check_knock(position, turn)
    return estimate._replace(option=option._replace(turn=turn))
