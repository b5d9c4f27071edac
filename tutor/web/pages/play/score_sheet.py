"""The points of each deal of a match, and the way to its review."""

from itertools import accumulate

import streamlit as st

from tutor.play import commentary
from tutor.play.contest import Contest
from tutor.progress.games import SavedGame
from tutor.web.state import address
from tutor.web.ui import text


def show(game: SavedGame[Contest], on_show: int) -> None:
    match = game.contest.match
    points = [deal.result.points for deal in match.deals if deal.result]
    if not points or match.length == 1:
        return
    totals = accumulate(
        points, lambda so_far, more: tuple(map(sum, zip(so_far, more, strict=True)))
    )
    rows = [
        [str(number), *(f"{own} ({total})" for own, total in zip(scored, sums, strict=True))]
        for number, (scored, sums) in enumerate(zip(points, totals, strict=True), 1)
    ]
    names = [commentary.player(seat, match.deal.seats) for seat in range(match.deal.seats)]
    with st.expander("The score sheet, and earlier reviews", expanded=match.is_over):
        text.table(["Deal", *names], rows)
        text.say("The running total is in brackets.", "small")
        with st.container(horizontal=True):
            for number in range(1, len(points) + 1):
                where = {"id": game.id, "deal": number}
                label, is_here = f"Review deal {number}", number == on_show
                st.button(label, disabled=is_here, on_click=address.step_to, kwargs=where)
