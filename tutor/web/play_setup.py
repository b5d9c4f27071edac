"""Starting a game."""

import secrets
import time

import streamlit as st

from solver.errors import counted
from solver.game.deal import MAX_SEATS
from solver.game.match import TARGETS, Match
from solver.rules import Game
from tutor.play.contest import CLOCKS, Contest
from tutor.progress.games import SavedGame
from tutor.web import learner, text
from tutor.web.fields import Fields

_OPPONENTS = {
    "beginner": "Beginner: lays melds and lays off",
    "greedy": "Middling: lays all it can, discards carelessly",
    "strong": "Strong: plans its discards and holds cards back",
}
_DEFAULTS = {"opponent": "greedy", "seats": "2", "length": "1", "clock": "0"}
_ROBBER_MATCHES = (3, 5, 10)


def show() -> SavedGame | None:
    """The game that the player starts or takes up again."""
    st.title("Play the computer", anchor=False)
    fields = Fields("play", st.session_state.setdefault("play-setup", dict(_DEFAULTS)))
    fields.game_picker(then=lambda: fields.values.update(length="1"))
    who, game = learner.current(), fields.game
    latest = SavedGame.latest(who)
    with st.container(horizontal=True):
        start = st.button("Start a game", type="primary")
        if latest and st.button(
            "See your last game" if latest.contest.match.is_over else "Go on with your game"
        ):
            return latest
    _options(fields)
    learner.report_problem()
    if not start:
        return None
    seats, length, clock = (int(fields.values[name]) for name in ("seats", "length", "clock"))
    match = Match(
        game, fields.rules, 2 if game is Game.GIN else seats, secrets.randbits(62), length or None
    )
    return SavedGame.create(
        who, Contest.begin(match, fields.values["opponent"], clock or None, time.time())
    )


def _options(fields: Fields) -> None:
    game, values = fields.game, fields.values
    lengths = (
        {n: counted(n, "deal") for n in _ROBBER_MATCHES}
        if game is Game.ROBBER
        else {0: f"A match to {TARGETS[game]}"}
    )
    clocks = {0: "Off"} | {seconds: f"{seconds} seconds a turn" for seconds in CLOCKS}
    left, right = st.columns(2)
    with left:
        fields.choice("Opponents", "opponent", _OPPONENTS, values["opponent"])
        if game is not Game.GIN:
            seats = {
                n: f"{n}: you and {counted(n - 1, 'computer')}" for n in range(2, MAX_SEATS + 1)
            }
            fields.choice("Players", "seats", seats, values["seats"])
    with right:
        fields.choice("Length", "length", {1: "One deal"} | lengths, values["length"])
        fields.choice("Clock", "clock", clocks, values["clock"])
    if game is not Game.GIN:
        with st.expander("Points to open, and house rules"):
            fields.house_rules()
    text.say(
        "The game is saved after every move. When a deal ends, the coach reviews your turns.",
        "small",
    )
