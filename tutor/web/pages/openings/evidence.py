"""What was measured, as a lesson shows it: a chart, and the figures in words."""

from collections.abc import Iterable

import altair as alt
import streamlit as st

from puzzles.sources import THRESHOLDS
from solver.phrasing import counted, listed
from solver.rules.games import Game
from solver.rules.ruleset import Rules
from tutor.course import findings
from tutor.course.experiments import Advice
from tutor.course.figures import Effect, Figures, figures_for
from tutor.course.lessons import LESSONS
from tutor.course.measuring import JOKERS_HELD, SHUFFLES, USUAL_THRESHOLD, advice_tried
from tutor.web.ui import charts, text

_TURNS_SHOWN = 10


def show(name: str, game: Game, rules: Rules) -> None:
    advice = [it for it in LESSONS[name].advice if it in advice_tried(game, USUAL_THRESHOLD)]
    own = {
        "can-it-open": _first_turns,
        "one-card-short": _opened_by,
        "open-or-wait": _opening_first,
    }
    if name not in own and not advice:
        return
    st.subheader("What we measured", anchor=False)
    figures = figures_for(game, rules)
    if not figures:
        text.say(
            "We have no figures for these rules, only for the card games' usual rules with an "
            "opening "
            f"at {listed(THRESHOLDS, 'or')}. The drills work all the same.",
            "note",
        )
        return
    if name in own:
        own[name](figures)
    for each in advice:
        _advice(each, figures)
    if name != "can-it-open":
        text.say(
            f"{findings.table_name(figures)}. {findings.BETWEEN_COMPUTERS}",
            "small",
        )


def _first_turns(figures: Figures) -> None:
    text.say(
        f"Of {figures.hands():,} first hands, {figures.first_turn().value:.1%} could open at "
        f"{figures.threshold} after the first draw. Jokers decide most of it:"
    )
    shares = {counted(held, "joker"): figures.first_turn(held).value for held in JOKERS_HELD}
    charts.shares({held: (share, f"{share:.0%}") for held, share in shares.items()})


def _opened_by(figures: Figures) -> None:
    curve = figures.opened_by()[:_TURNS_SHOWN]
    half = next(turn for turn, share in enumerate(figures.opened_by(), 1) if share >= 0.5)
    text.say(
        f"With two players who keep their outs, half have opened by their turn {half}. They also "
        "take the upcard when it opens, so turn 1 beats the figure for a blind draw in lesson 2."
    )
    charts.shares({f"by turn {n}": (share, f"{share:.0%}") for n, share in enumerate(curve, 1)})


def _opening_first(figures: Figures) -> None:
    text.say("What opening first is worth", "lead")
    openers = [figures.first_opener(seats) for seats in SHUFFLES]
    rates = {}
    for opener in openers:
        rates[f"first to open of {opener.seats}"] = opener.win_rate.value
        rates[f"an even share of {opener.seats}"] = 1 / opener.seats
    charts.shares({who: (rate, f"wins {rate:.0%}") for who, rate in rates.items()})
    _numbers(map(findings.first_to_open, openers))
    text.say(
        "The first to open often has the better hand, so this is not all due to opening.", "small"
    )


def _advice(advice: Advice, figures: Figures) -> None:
    text.say(f"Is this good advice? “{findings.in_full(advice)}”", "lead")
    effects = figures.effects(advice)
    if not effects:
        text.say(
            f"Choose {USUAL_THRESHOLD} points to open at the top to see: we tested it only there."
        )
        return
    text.say_each(map(findings.conclusion, effects))
    _chart(effects)
    _numbers(map(findings.finding, effects))


def _numbers(sentences: Iterable[str]) -> None:
    with st.expander("The numbers"):
        text.say_each(sentences)
        text.say("Brackets, like the bars in a chart, show the margin of error (95%).", "small")


def _chart(effects: list[Effect]) -> None:
    rows = [
        {"players": f"{it.seats} players"} | {k: 100 * v for k, v in it.win_rate._asdict().items()}
        for it in effects
    ]
    reach = 5 + max(abs(100 * end) for effect in effects for end in effect.win_rate)
    title, scale = "Change in wins per 100 deals", alt.Scale(domain=[-reach, reach])
    base = charts.of(rows).encode(alt.Y("players:N", title=None), tooltip=alt.value(None))
    bars = base.mark_rule(color=charts.GREEN, size=4).encode(
        alt.X("low:Q", title=title, scale=scale, axis=alt.Axis(tickCount=5, labelFlush=True)),
        alt.X2("high:Q"),
    )
    dots = base.mark_circle(color=charts.GREEN, size=130, opacity=1).encode(alt.X("value:Q"))
    zero = charts.of([{"value": 0}]).mark_rule(color=charts.GREY).encode(alt.X("value:Q"))
    charts.show(zero + bars + dots, 70 + 35 * len(rows))
