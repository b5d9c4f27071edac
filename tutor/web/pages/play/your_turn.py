"""The player's turn in a game: the draw, the card table, the coach and the clock."""

import math
import time
from collections.abc import Iterator
from dataclasses import dataclass, replace

import streamlit as st

from solver.cards import names, written
from solver.errors import PositionError
from solver.game.deal import Deal
from solver.game.moves import Act, Move, Play
from solver.phrasing import the
from solver.rules.choices import Discard
from solver.rules.melds import Meld
from solver.rules.position import Position
from solver.rules.turn import Turn
from tutor.coach.grading import Illegal
from tutor.coach.hints import hints
from tutor.play.contest import YOU, Contest, is_weak, turn_from
from tutor.progress.bookmarks import Bookmark
from tutor.progress.games import SavedGame
from tutor.web.state import learner, solving
from tutor.web.ui import text
from tutor.web.ui.card_table import Action, Submission, card_table
from tutor.web.views.exercise import HINT

END = Action("end", "End turn", primary=True)
KNOCK = Action("knock", "Knock", primary=True)
_LOOK_AGAIN = "You can do better. Look again, or end the turn once more to play it as it is."


@dataclass
class Notes:
    """What this tab has been told about the game at one revision."""

    game: str
    revision: int
    hints: int = 0
    warned: bool = False
    fault: Illegal | None = None
    news: str = ""

    @classmethod
    def recalled(cls, game: SavedGame[Contest]) -> "Notes":
        notes = cls(game.id, game.revision)
        match (learner.current().bookmark(Bookmark.TURN_HINTS) or "").split():
            case [game.id, revision, hints, *warned] if revision == str(game.revision):
                notes.hints, notes.warned = int(hints) if hints.isdecimal() else 0, bool(warned)
        return notes

    def keep(self) -> None:
        mark = [self.game, self.revision, self.hints, *["warned"] * self.warned]
        with learner.saving():
            learner.current().set_bookmark(Bookmark.TURN_HINTS, " ".join(map(str, mark)))


def show(game: SavedGame[Contest], notes: Notes, *, look_again: bool) -> None:
    deal = game.contest.deal
    position = deal.position(YOU)
    position = replace(position, hand=tuple(sorted(position.hand)))
    with st.container(gap="xsmall"):
        text.say(_prompt(game), "lead")
        if game.contest.deadline:
            _clock(game.contest.deadline)
        for hint in _hints(game, position)[: notes.hints][-1:] if notes.hints else ():
            text.say(hint, "note")
        if notes.fault:
            text.say(notes.fault.text, "bad")
        elif notes.warned:
            text.say(_LOOK_AGAIN, "note")
    submission = card_table(
        position,
        key=f"{game.id} {game.revision}",
        actions=[*_actions(game), HINT],
        fault=names(notes.fault.pile) if notes.fault else None,
        locked=deal.must_draw,
        grouped=_held_melds(deal),
    )
    if submission:
        notes.fault = None
        try:
            _act_on(submission, game, notes, position, look_again=look_again)
        except PositionError as refusal:
            notes.fault = Illegal(str(refusal))
        st.rerun()


def _prompt(game: SavedGame[Contest]) -> str:
    deal = game.contest.deal
    position = deal.position(YOU)
    if deal.must_draw:
        return "Your turn: draw a card."
    if not deal.drawn:
        return " ".join(_lay_or_draw(deal))
    if deal.is_dealt_one_more:
        return f"You begin, with one card more and no draw. {_what_to_do(position)}"
    card = the([deal.drawn])
    got = f"You took {card}." if deal.from_pile else f"You drew {card}."
    return f"{got} {_what_to_do(position)}"


def _lay_or_draw(deal: Deal) -> Iterator[str]:
    last = next((played for played in reversed(deal.turns) if played.seat == YOU), None)
    if last and last.drew:
        yield f"You drew {the(deal.hands[YOU][-1:])}."
    if deal.opened[YOU]:
        draws, passes = (
            "Your turn: lay cards, or draw one.",
            "Lay cards or pass: the stock is empty.",
        )
    else:
        draws = "Your turn: open with {} points, or draw a card."
        passes = "Open with {} points or pass: the stock is empty."
    yield (draws if deal.stock else passes).format(deal.rules.threshold)


def _what_to_do(position: Position) -> str:
    if position.rules.knocks:
        limit = position.rules.knock_limit
        knock = f"Discard, and knock if you wish with {limit} deadwood or less."
        knock = knock if limit else "Discard. In this deal you may knock only with gin."
        return knock + " For big gin, meld every card and knock." * bool(position.rules.big_gin)
    if position.must_lay and position.must_open:
        return "Open with it now, or put it back."
    if position.must_lay:
        return "Lay it now, or put it back."
    if position.discard_rule is Discard.NONE:
        return "Lay cards if you wish."
    return "Lay cards if you wish, then discard."


def _held_melds(deal: Deal) -> tuple[Meld, ...]:
    """Where melds stay in the hand, those among the cards held before the draw."""
    if not deal.rules.melds_in_hand:
        return ()
    held = replace(deal.position(YOU), hand=deal.hand_before_the_draw(), taken=None)
    return solving.best_turn(held).turn.table


def _actions(game: SavedGame[Contest]) -> list[Action]:
    deal = game.contest.deal
    instead_of_laying = "Draw a card" if deal.stock else "Pass"
    labels = {
        Act.DRAW: "Draw from stock" if deal.rules.has_pile else instead_of_laying,
        Act.TAKE: f"Take {text.as_label(written(deal.pile[-1:]))}",
        Act.PUT_BACK: "Put back and draw",
    }
    plays = [] if deal.must_draw else [END, *[KNOCK] * deal.rules.knocks]
    return plays + [Action(act, labels[act]) for act in deal.acts()]


def _hints(game: SavedGame[Contest], position: Position) -> list[str]:
    deal = game.contest.deal
    if deal.must_draw:
        return [solving.draw_advice(deal.view(YOU).position).text]
    try:
        best = solving.best_turn(position)
    except PositionError as no_turn:
        return [str(no_turn)]
    discards = solving.explained(deal.view(YOU).position, rank_discards=True).discards
    return [*hints(best), *(choice.text for choice in discards[:1])]


def _act_on(
    submission: Submission,
    game: SavedGame[Contest],
    notes: Notes,
    position: Position,
    *,
    look_again: bool,
) -> None:
    move: Move
    if submission.action == HINT.name:
        notes.hints += 1
        notes.keep()
        return
    if submission.action in (END.name, KNOCK.name):
        turn = turn_from(position, submission.answer)
        if isinstance(turn, Illegal):
            notes.fault = turn
            return
        if not position.rules.has_pile and not turn.laid(position):
            notes.fault = Illegal("You have laid nothing. Lay a card, or draw instead.")
            return
        move = Play(turn, knock=submission.action == KNOCK.name)
    else:
        move = Act(submission.action)
        turn = Turn(position.table)
    ends_turn = isinstance(move, Play) or not position.rules.has_pile
    if ends_turn and look_again and not notes.warned and is_weak(solving.best_turn(position), turn):
        notes.warned = True
        notes.keep()
        return
    play(game, notes, move)


def play(game: SavedGame[Contest], notes: Notes, move: Move) -> None:
    """Saves before it touches Streamlit, where a newer click could end the run."""
    now = time.time()
    late = game.contest.is_late(now)
    game.contest.move(move, now)
    game.save()
    vars(notes).update(
        vars(Notes(game.id, game.revision, news=_out_of_time(game.contest.deal) if late else ""))
    )


def _out_of_time(deal: Deal) -> str:
    last = next(played for played in reversed(deal.turns) if played.seat == YOU)
    if thrown := last.turn.discard:
        if last.drew and thrown == last.position.hand[-1]:
            return (
                "Your time ran out, so you drew from the stock and threw that card, "
                f"{the([thrown])}."
            )
        return f"Your time ran out, so {the([thrown])} was thrown for you."
    if last.drew:
        return "Your time ran out, so you drew from the stock."
    return "Your time ran out, so you passed."


@st.fragment(run_every=1)
def _clock(deadline: float) -> None:
    left = math.ceil(deadline - time.time())
    if left <= 0:
        st.rerun()
    text.say(f"Time left: {left // 60}:{left % 60:02}", "note" if left <= 10 else "plain")
