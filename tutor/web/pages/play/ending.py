"""The end of a deal: all hands, the score, and the coach's review."""

import time
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime

import streamlit as st

from puzzles.puzzle import id_of
from solver.cards import without
from solver.deadline import time_limit
from solver.errors import PositionError
from solver.game.deal import Deal
from solver.rules.melds import cards_of
from tutor.coach.words import points
from tutor.play import commentary
from tutor.play.contest import YOU, Contest
from tutor.play.review import Remark, Reviewed, review
from tutor.progress.attempt import Attempt, Source
from tutor.progress.games import SavedGame, StaleError
from tutor.web.pages.play.your_turn import Notes
from tutor.web.state import address, learner, solving
from tutor.web.state.links import can_be_linked, link_to
from tutor.web.ui import drawing, text
from tutor.web.views import turn_view


def show(game: SavedGame[Contest], notes: Notes) -> None:
    deal = game.contest.deal
    assert deal.result
    headline, *score = commentary.ending(deal)
    text.say(headline, "lead")
    for sentence in score:
        text.say(sentence, "good" if deal.result.winner == YOU else "note")
    _all_hands(deal)

    def deal_again() -> None:
        with learner.saving(), suppress(StaleError):
            game.contest.deal_again(time.time())
            game.save()
            vars(notes).update(vars(Notes(game.id, game.revision)))

    with st.container(horizontal=True):
        over = game.contest.match.is_over
        if not over:
            st.button("Next deal", type="primary", on_click=deal_again)
        st.button(
            "New game",
            type="primary" if over else "secondary",
            on_click=address.step_to,
        )
    _review(deal, f"{game.id}-{len(game.contest.match.deals)}")


def _all_hands(deal: Deal) -> None:
    assert deal.result
    defence, (knocker, position, turn, _) = deal.result.defence, deal.turns[-1]
    rows = [drawing.melds_row("Table", deal.table, deal.rules)]
    for seat, hand in enumerate(deal.hands):
        name = commentary.player(seat, deal.seats)
        if defence:
            own = turn.table if seat == knocker else defence.turn.table[len(turn.table) :]
            hand = turn.kept(position) if seat == knocker else defence.turn.kept(defence.position)
            piles = [drawing.pile(meld.cards, deal.rules) for meld in own]
            laid_off = (
                without(defence.turn.laid(defence.position), cards_of(own))
                if seat != knocker
                else ()
            )
            piles += [drawing.pile(laid_off, under="laid off")] if laid_off else []
            rows.append(
                drawing.row(
                    name, piles + [drawing.pile(hand, under=points(position, hand))] * bool(hand)
                )
            )
        else:
            cost = "" if deal.rules.melds_in_hand else f": {points(position, hand)}"
            rows.append(drawing.cards_row(f"{name}{cost}", sorted(hand)))
    drawing.felt(*rows)


def _review(deal: Deal, name: str) -> None:
    st.subheader("The coach's review", anchor=False)
    if st.session_state.get("reviewed") != name:
        with st.spinner("Looking through your turns…"), time_limit(None):  # each turn has its own
            turns = review(deal)
        st.session_state.update({"reviewed": name, "review": turns})
    turns = st.session_state["review"]
    notable = sum(turn.remark is not Remark.FINE for turn in turns)
    text.say(
        "What mattered most comes first. Each turn is judged by what you could see then."
        if notable
        else "The coach found nothing better in any of your turns."
        if turns
        else "You had no choice to make in this deal.",
    )
    for at, turn in enumerate(turns):
        with st.expander(f"Turn {turn.number}: {turn.remark}", expanded=at == 0 and notable > 0):
            _reviewed_turn(turn, f"{name}-{turn.number}")


def _reviewed_turn(reviewed: Reviewed, name: str) -> None:
    position, who = reviewed.position, learner.current()
    text.say(reviewed.text)
    turns = {"You played": reviewed.turn}
    if reviewed.best != reviewed.turn:
        turns["You could have played"] = reviewed.best
    for column, (title, turn) in zip(st.columns(2), turns.items(), strict=False):
        with column:
            text.say(title, "small")
            turn_view.draw_after(position, turn)

    with st.container(horizontal=True):
        if who.attempt(name):
            if st.button("In your review queue: try it now", key=f"{name}-try"):
                address.go_to("puzzles", mode="review", review=id_of(position))
        elif reviewed.makes_a_puzzle and st.button("Make this a puzzle", key=f"{name}-puzzle"):
            _queue(reviewed, name)
        if can_be_linked(position) and st.button("Open in Solve", key=f"{name}-solve"):
            address.go_to("solve", **link_to(replace(position, seen=reviewed.seen)))


def _queue(reviewed: Reviewed, name: str) -> None:
    position, who = reviewed.position, learner.current()
    try:
        puzzle, answer = solving.puzzle(position), reviewed.turn.to_dict(position)
        who.record(Attempt(name, datetime.now(UTC), Source.GAME, puzzle, answer, reviewed.score))
    except PositionError as refusal:
        text.refuse(refusal)
    else:
        st.rerun()
