"""`/`: what the tutor offers."""

import streamlit as st

from solver.rules.position import Position
from tutor.web.state import address, learner, solving
from tutor.web.ui import drawing, text

_WAYS_IN = {
    "puzzles": ("Try a puzzle", "Move the cards, get a score, and watch your rating grow."),
    "solve": ("Solve a hand", "Enter your cards and see the best play, or follow a real game."),
    "openings": ("Learn to open", "Short lessons and drills, with advice that we measured."),
    "play": ("Play a game", "Against the computer, with the coach's review afterwards."),
    "table": (
        "Set my table",
        "Choose your game and house rules once, and all of this follows them.",
    ),
    "rules": ("Read the rules", "Rummy, Robber's Rummy, tiles and gin, with pictures."),
}
_PICTURE = Position.from_dict({"hand": "AS", "table": "10H JH JK KH | 7S 7D 7C | AC 2C 3C"})


def show() -> None:
    solving.warm_up()
    st.title("Rummy Tutor", anchor=False)
    text.say(
        "Find the best turn in rummy, Robber's Rummy, gin and tiles (the game sold as Rummikub), "
        "and learn to see it yourself."
    )
    drawing.felt(drawing.melds_row("", _PICTURE.table, _PICTURE.rules))
    learner.speak_for_table()
    with st.container(key="rows-ways-in"):
        for path, (label, summary) in _WAYS_IN.items():
            with st.container(horizontal=True, vertical_alignment="center"):
                if st.button(
                    text.spoken(label),
                    type="primary" if path == "puzzles" else "secondary",
                    width=150,
                ):
                    address.go_to(path)
                text.say(summary)
