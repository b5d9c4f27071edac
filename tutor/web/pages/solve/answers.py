"""What the board says of a position: the proven fact, one play with its reason, and the others."""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from solver import compiling
from solver.advice import wording
from solver.advice.best_play import Advice, Ranking
from solver.advice.figures import about, the_gap, the_lead
from solver.advice.wording import the_play
from solver.analysis.best import Solution
from solver.cards import without
from solver.errors import PositionError
from solver.game.following import placed
from solver.notation.inputs import read_pile
from solver.playouts.plans import Estimate, Option, Plan
from solver.rules.choices import Aim
from solver.rules.melds import cards_of
from solver.rules.position import Position
from solver.rules.reading import read_piles
from solver.words.message import Message, in_portions, paragraph
from tutor.coach import words
from tutor.coach.knocks import AGAINST_GIN, is_against_gin, scored_knock
from tutor.coach.narration import tell
from tutor.coach.rules_line import rules_line
from tutor.web.state import solving
from tutor.web.state.address import Parameters
from tutor.web.ui import text
from tutor.web.views.turn_view import frame_after, frames_of

CarryOn = Callable[[Option], Parameters | None]  # what the board sends once it is played
_SHOWN = 3
_A_PARAGRAPH = 5  # sentences; a longer one is a wall of text on a phone
_CLOSE = 0.5  # points beyond the margin, or as grave a loss of chance


@dataclass
class Answer:
    said: list[tuple[Message, text.Tone]] = field(default_factory=list)
    lines: list[dict[str, Any]] = field(default_factory=list)  # the best play first
    notes: list[Message] = field(default_factory=list)
    refusal: Message | None = None
    advice: Advice | None = None
    still_to_do: Callable[[], object] | None = None  # once the rest is on the screen
    waits_for_the_compiler: bool = False
    think_longer: Callable[[], None] | None = None  # where choices are close
    second_thought: Message | None = None  # what came of that

    @property
    def ranking(self) -> Ranking | None:
        return self.advice.ranking if self.advice else None

    def say(self, message: Message, tone: text.Tone = "plain") -> "Answer":
        self.said.append((message, tone))
        return self

    def for_the_board(self) -> dict[str, Any]:
        return {
            "said": [{"text": it, "tone": tone} for it, tone in self.said],
            "lines": self.lines,
            "notes": self.notes,
            "grounds": self.advice and _grounds(self.advice),
        }


def after_the_draw(position: Position, carry_on: CarryOn, own: Option | None = None) -> Answer:
    best = solving.best_turn(position)
    answer = Answer(notes=[words.proof(best), rules_line(position)])
    answer.say(words.what_can_be_done(best), "lead")
    if is_against_gin(position):
        answer.say(AGAINST_GIN)
    if position.has_a_choice and (advice := _advice(answer, position, own)):
        for title, estimate in _worth_showing(advice, best, own):
            line = _playable(position, estimate.option, carry_on) | _bar(estimate, advice.ranking)
            answer.lines.append(line | {"title": title})
        if own:
            answer.said.insert(0, (_on_own_turn(advice.ranking, own), "note"))
    elif best.turn.laid(position):
        answer.lines.append(_the_melds_of(best))
    if _is_as_dealt(position):
        answer.say(Message("solve-not-drawn"), "small")
    return answer


def before_the_draw(position: Position) -> Answer:
    answer, rules = Answer(notes=[rules_line(position)]), position.rules
    if position.must_open and rules.has_pile and len(position.hand) > rules.hand_size:
        answer.say(Message("solve-has-drawn"), "small")
    if advice := position.upcard and _advice(answer, position, None):
        for at, estimate in enumerate(advice.ranking.estimates):
            line = {
                "title": None if at else Message("solve-best-play", title="plain"),
                "text": the_play(position, estimate.option),
                "takes": estimate.option.plan is Plan.PILE,
            }
            answer.lines.append(line | _bar(estimate, advice.ranking))
    elif not answer.still_to_do:
        answer.said.insert(0, (solving.outs_of_the_draw(position).text, "plain"))
    return answer


def after_a_knock(position: Position, values: Mapping[str, str]) -> Answer:
    """A knocker who has yet to discard throws the card that the advice would knock with."""
    shown, own = read_pile("shown", values.get("shown", "")), values.get("knocker") == "me"
    answer, thrown = Answer(), []
    if own and len(position.hand) > position.rules.hand_size:
        if not (advice := _advice(answer, position, None)):
            return answer
        knocks = (it.option.turn for it in advice.ranking.estimates if it.option.knocks)
        turn = next(knocks, None) or solving.best_turn(position).turn
        thrown = [turn.discard] if turn.discard else []
        position = replace(position, hand=without(position.hand, thrown), taken=None)
    said = [Message("solve-you-throw", card=card) for card in thrown]
    table = placed(position, read_piles("table", values.get("table", ""), position.rules), ())
    if (missing := position.rules.hand_size - len(shown) - len(cards_of(table))) > 0:
        return Answer().say(paragraph(*said, Message("solve-tap-their-hand", missing=missing)))
    _, (score, *rest) = scored_knock(replace(position, table=table), shown, own=own)
    return Answer().say(score, "lead").say(paragraph(*said, *rest))


def _advice(answer: Answer, position: Position, own: Option | None) -> Advice | None:
    """If it is not at hand, the answer says so, and knows how to get it."""
    if not compiling.is_at_hand(compiling.PLAYOUTS):
        seconds = 5 * math.ceil(compiling.seconds_to_go() / 5)
        answer.say(
            Message("solve-warming-up", seconds=seconds), "small"
        ).waits_for_the_compiler = True
        return None
    ready = solving.advice_at_hand(position, own)
    if isinstance(ready, PositionError):
        answer.say(ready.message, "note")
        return None
    if ready:
        answer.advice, estimates = ready, ready.ranking.estimates
        if estimates[0].option.plan is not Plan.GO_OUT or estimates[0].match is not None:
            answer.notes.insert(0, ready.method)
        if not solving.may_think_longer(position, own):
            is_close = any(it.is_as_good for it in estimates[1:])
            answer.second_thought = Message("solve-thought-longer", play=ready.play, close=is_close)
        elif any(it.sure_gravity < _CLOSE for it in estimates[1:]):
            answer.think_longer = lambda: solving.think_longer(position, own)
    else:
        answer.say(Message("solve-working"), "small").still_to_do = lambda: solving.work_out_advice(
            position, own
        )
    return ready


def _grounds(advice: Advice) -> dict[str, Any]:
    """What follows the best play: its reasons, and what they rest on."""
    position, outlook, _ = advice.ranking
    return {
        "why": [part for reason in advice.why for part in in_portions(reason, _A_PARAGRAPH)],
        "aim": wording.the_aim(position),
        "assumed": paragraph(*wording.assumptions(outlook)) if advice.reasons else None,
        "seats": [{"cards": it.cards, "opened": it.opened} for it in outlook.opponents],
    }


def _on_own_turn(ranking: Ranking, own: Option) -> Message:
    position, estimates = ranking.outlook.position, ranking.estimates
    estimate = next(it for it in estimates if own.is_like(it.option, position))
    if estimate.is_as_good:
        return Message("solve-own-as-good")
    why = solving.why_it_leads(position, estimates[0], estimate)
    return paragraph(
        Message("solve-own-rank", rank=estimates.index(estimate) + 1, of=len(estimates)), why
    )


def _is_as_dealt(position: Position) -> bool:
    rules = position.rules
    untouched = position.must_open or (rules.melds_in_hand and not position.table)
    return rules.has_pile and untouched and len(position.hand) == rules.hand_size


def _worth_showing(
    advice: Advice, best: Solution, own: Option | None
) -> Iterator[tuple[Message, Estimate]]:
    """The top three, the player's own, the first that lays the most, and those in the reasons."""
    ranking, rivals = advice.ranking, [reason.rival for reason in advice.reasons]
    position, most = best.position, tuple(sorted(best.turn.laid(best.position)))
    fullest = (it for it in ranking.estimates if most and it.option.laid(position) == most)
    first_fullest = next(fullest, None)
    for rank, estimate in enumerate(ranking.estimates, 1):
        lays_most = estimate is first_fullest and rank > 1
        is_own = bool(own and own.is_like(estimate.option, position))
        if rank == 1:
            leads = first_fullest and not (first_fullest.is_as_good or position.rules.melds_in_hand)
            holds_back = leads and not without(estimate.option.laid(position), most)
            title = "own" if is_own else "less" if holds_back else "plain"
            yield Message("solve-best-play", title=title), estimate
        elif rank <= _SHOWN or lays_most or is_own or estimate in rivals:
            yield Message("solve-choice", rank=rank, most=lays_most, own=is_own), estimate


def _bar(estimate: Estimate, ranking: Ranking) -> dict[str, Any]:
    """The best play shows how it stands, and every other choice how far behind it is."""
    if estimate is not ranking.estimates[0]:
        if estimate.is_as_good:
            return {"figure": Message("solve-too-close")}
        return {"figure": Message("solve-gives-up", gap=the_gap(estimate))}
    if estimate.aim is Aim.POINTS:
        return {"figure": Message("solve-ends", lead=the_lead(estimate.points))}
    wins = estimate.wins if estimate.match is None else estimate.match
    figure = Message("solve-wins", chance=about(wins), matches=estimate.match is not None)
    return {"wins": wins, "figure": figure}


def _playable(position: Position, option: Option, carry_on: CarryOn) -> dict[str, Any]:
    turn = option.turn
    assert turn
    play, told = the_play(position, option), tell(position, turn, is_chosen=True)
    return {
        "text": play,
        "steps": [it.text for it in told] if option.laid(position) else [],
        "frames": frames_of(told) or [frame_after(position, turn, play)],
        "next": carry_on(option),
    }


def _the_melds_of(best: Solution) -> dict[str, Any]:
    """With no advice at hand, no discard is named."""
    told = tell(best.position, replace(best.turn, discard=None))
    return {"text": Message("solve-see-how"), "frames": frames_of(told)}
