"""Starting a game."""

import secrets
import time
from datetime import datetime
from itertools import islice

import streamlit as st

from solver.game.match import Match
from solver.phrasing import counted
from solver.rules.games import Game
from solver.rules.presets import PRESETS, house_rules_of
from tutor.play.contest import CLOCKS, YOU, Contest
from tutor.progress.games import SavedGame
from tutor.web.state import address, learner
from tutor.web.ui import text
from tutor.web.views.fields import Fields

_OPPONENTS = {
    "beginner": "Beginner: lays melds and lays off",
    "greedy": "Middling: lays all it can, discards carelessly",
    "strong": "Strong: plans its discards and holds cards back",
}
_DEFAULTS = {"opponent": "greedy", "seats": "2", "length": "1", "clock": "0"}
_MATCH_LENGTHS = (3, 5, 10)
_GAMES_LISTED = 3


def show() -> None:
    st.title("Play the computer", anchor=False)
    fields = Fields("play", address.here())
    fields.game_picker()
    who, menus = learner.current(), _menus(fields.game)
    chosen = {
        name: fields.values[name] if fields.values.get(name) in menus[name] else usual
        for name, usual in _DEFAULTS.items()
    }
    with st.container(horizontal=True):
        st.button("Start a game", type="primary", on_click=_start, args=(fields, chosen))
        if (latest := SavedGame.latest(who)) and latest.contest.match.is_over:
            st.button("See your last game", on_click=address.step_to, kwargs={"id": latest.id})
    _unfinished_games()
    learner.report_problem()
    learner.report_unreadable()
    _options(fields, menus, chosen)


def _start(fields: Fields, chosen: dict[str, str]) -> None:
    seats, length, clock = (int(chosen[name]) for name in ("seats", "length", "clock"))
    match = Match(fields.game, fields.rules, seats, secrets.randbits(62), length or None)
    contest = Contest.begin(match, chosen["opponent"], clock or None, time.time())
    with learner.saving():
        address.step_to(id=SavedGame.create(learner.current(), contest).id)


def _unfinished_games() -> None:
    here = address.here()
    most = None if here.get("games") == "all" else _GAMES_LISTED
    games = list(islice(SavedGame.unfinished(learner.current()), most and most + 1))
    if not games:
        return
    st.subheader("Your unfinished games", anchor=False)
    rows = st.container(key="games")
    for game in games[:most]:
        with rows.container(horizontal=True, vertical_alignment="center"):
            st.button(
                "Go on with your game",
                key=f"resume-{game.id}",
                on_click=address.step_to,
                kwargs={"id": game.id},
            )
            text.say(_summary(game))
    if most and games[most:]:
        st.button("Show the older ones too", on_click=here.update, kwargs={"games": "all"})


def _summary(game: SavedGame) -> str:
    deal, at = game.contest.deal, datetime.fromtimestamp(game.at)
    parts = [f"{deal.game.full_name} for {deal.seats}"]
    if game.contest.match.length != 1:
        parts.append(f"deal {len(game.contest.match.deals)} of a match")
    if not deal.result:
        parts.append(f"turn {1 + sum(played.seat == YOU for played in deal.turns)}")
        parts.append(f"you hold {counted(len(deal.hands[YOU]), 'card')}")
    return " · ".join([*parts, f"{at:%d %b, %H:%M}"])


def _menus(game: Game) -> dict[str, dict[str, str]]:
    rules = PRESETS[game]
    lengths = (
        {str(n): counted(n, "deal") for n in _MATCH_LENGTHS}
        if rules.match_total is None
        else {"0": f"A match to {rules.match_total}"}
    )
    seats = range(2, rules.most_players + 1)
    return {
        "opponent": _OPPONENTS,
        "seats": {str(n): f"{n}: you and {counted(n - 1, 'computer')}" for n in seats},
        "length": {"1": "One deal"} | lengths,
        "clock": {"0": "Off"} | {str(seconds): f"{seconds} seconds a turn" for seconds in CLOCKS},
    }


def _options(fields: Fields, menus: dict[str, dict[str, str]], chosen: dict[str, str]) -> None:
    st.subheader("Options for a new game", anchor=False)
    labels = {"opponent": "Opponents", "seats": "Players", "length": "Length", "clock": "Clock"}
    left, right = st.columns(2)
    for column, (name, label) in zip((left, left, right, right), labels.items(), strict=True):
        if len(menus[name]) > 1:
            with column:
                fields.choice(label, name, menus[name], chosen[name])
    if chosen["clock"] != "0":
        text.say("The clock runs on while you are away, and can then cost you one turn.", "small")
    if house_rules_of(fields.game):
        with st.expander("Points to open, and house rules"):
            fields.house_rules()
    text.say(
        "The game is saved after every move. When a deal ends, the coach reviews your turns.",
        "small",
    )
