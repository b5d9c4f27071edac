"""The end of a deal: all hands, and the score."""

import time
from contextlib import suppress

import streamlit as st

from solver.cards import without
from solver.game.deal import Deal
from solver.rules.melds import cards_of
from tutor.coach.words import points
from tutor.play import commentary
from tutor.play.contest import YOU, Contest
from tutor.progress.games import SavedGame, StaleError
from tutor.web.pages.play.notes import Notes
from tutor.web.state import address, learner
from tutor.web.ui import drawing, text


def show(game: SavedGame[Contest], number: int, notes: Notes) -> None:
    deal = game.contest.match.deals[number - 1]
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
            notes.start_afresh(game)
            address.here().pop("deal", None)

    with st.container(horizontal=True):
        over = game.contest.is_over
        if deal is not game.contest.deal:
            st.button("Back to the game", on_click=address.step_to, kwargs={"id": game.id})
        elif not over:
            st.button("Next deal", type="primary", on_click=deal_again)
        st.button(
            "New game",
            type="primary" if over else "secondary",
            on_click=address.step_to,
        )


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
