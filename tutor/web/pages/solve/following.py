"""Following a real game. The board sends edits of the notes, and this stores and answers them."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from threading import Lock

import streamlit as st

from solver.errors import PositionError
from solver.game.following import OWN_SEAT
from solver.playouts.plans import Option
from solver.rules.position import Position
from solver.words.message import Message, paragraph
from tutor.links import SETTINGS
from tutor.play.following.followed import Followed
from tutor.play.following.notes import Edit, Kind, Note, change_of
from tutor.play.following.sights import AIM_FIELDS
from tutor.play.following.stages import Stage
from tutor.progress.database import StorageError
from tutor.progress.deal_reviews import finished_deals
from tutor.progress.games import SavedGame, StaleError
from tutor.web.pages.solve import aims, answers, board, settings
from tutor.web.pages.solve.answers import Answer
from tutor.web.pages.solve.game_so_far import game_so_far
from tutor.web.pages.solve.starting import LAST_FOLLOWED
from tutor.web.state import address, learner, reviewing
from tutor.web.state.address import Parameters
from tutor.web.ui import browser, component, text
from tutor.web.ui.component import Press
from tutor.web.views import review
from tutor.web.views.fields import Fields


def show() -> None:
    here = address.here()
    wanted, line = here["follow"], f"follow-{here['follow']}"
    if "review" in here:
        _show_review(wanted, here["review"])
        return
    here.clear()
    here["follow"] = wanted
    # What the panels below were last drawn with, and what they have made of it since.
    shown, chosen, lock = st.session_state.setdefault(f"panels-{wanted}", ({}, {}, Lock()))
    with lock:  # a stopped run may still be refilling them, and half of that would read as a tap
        drawn, asked = dict(shown), dict(chosen)
    try:
        saved, refusal = _store(wanted, component.sent(line), drawn, asked)
    except PositionError:
        st.button(text.label("follow-solve-instead"), on_click=address.step_to)
        raise
    followed, stage = saved.contest, saved.contest.stage
    with lock:
        # If they differ, a tap has begun another run meanwhile, which has yet to store it.
        for values in (shown, chosen) if chosen == asked else ():
            if values != stage.fields:
                values.clear()
                values.update(stage.fields)
    fields = Fields("follow", chosen)
    text.speak_for(fields.rules)
    address.show()
    answer = _answer(stage)
    answer.refusal = refusal or answer.refusal
    game = game_so_far(followed)
    finished = finished_deals(saved)[::-1]
    _offer_reviews(wanted, [it for it in finished if it == stage.deal])  # the board fills a phone
    board.show(line, shown, fields.rules, answer, heard=followed.heard, follow=game)
    board.offer_to_think(answer)
    _offer_reviews(wanted, [it for it in finished if it < stage.deal])
    with st.container():  # always there, or the open panels below it would close
        learner.report_problem()
    aims.offer(fields, followed.called)
    settings.house_rules_and_more(fields, with_goal=False)
    st.session_state[LAST_FOLLOWED] = None if stage.is_stopped else wanted
    st.button(text.label("follow-leave"), on_click=_leave)
    board.finish(answer)


def _offer_reviews(wanted: str, deals: Sequence[int]) -> None:
    with st.container(horizontal=True):
        for number in deals:
            label = text.label("follow-see-review", number=number)
            st.button(label, on_click=address.step_to, kwargs={"follow": wanted, "review": number})


def _show_review(wanted: str, asked: str) -> None:
    address.show()
    st.button(text.label("follow-back"), on_click=address.step_to, kwargs={"follow": wanted})
    saved = learner.saved_game(wanted, Followed)
    if asked not in map(str, finished_deals(saved)):
        raise PositionError("follow-no-such-deal", asked=asked)
    text.speak_for(saved.contest.stage.position.rules)
    text.say(Message("follow-review-title", title=saved.contest.title, number=int(asked)), "small")
    review.show(saved, int(asked), "doubt")
    browser.scroll_to_top_when(f"{wanted} {asked}")


def _leave() -> None:
    st.session_state[LAST_FOLLOWED] = None
    address.step_to()


def _store(
    wanted: str, presses: Sequence[Press], shown: Parameters, chosen: Parameters
) -> tuple[SavedGame[Followed], Message | None]:
    """A press and its number are saved in one write, so it counts once whatever is cut short."""
    while True:
        saved, refusal = learner.saved_game(wanted, Followed), None
        followed, before = saved.contest, saved.contest.to_dict()
        deal = followed.stage.deal
        for press in presses:
            if press.number > followed.heard.get(press.sender, 0):
                followed.heard[press.sender] = press.number
                try:
                    followed.edit(Edit.from_dict(press.body, len(followed.names) + 1))
                except PositionError as fault:
                    refusal = fault.message
        if chosen != shown:
            followed.edit(_correction(followed.stage, shown, chosen))
        try:
            with suppress(StaleError):  # another tab was quicker, and these come after its notes
                if followed.to_dict() != before:
                    saved.save()
                    reviewing.keep_up(saved, min(deal, followed.stage.deal))
                return saved, refusal
        except StorageError as fault:
            return learner.saved_game(wanted, Followed), fault.message


def _correction(stage: Stage, shown: Parameters, chosen: Parameters) -> Edit:
    changed = {name for name in shown.keys() | chosen if shown.get(name) != chosen.get(name)}
    said = {name: chosen.get(name, "") for name in changed.intersection((*SETTINGS, *AIM_FIELDS))}
    if "others" in changed:
        others = aims.others_in(chosen, stage.position.rules) or ()
        said["styles"] = " ".join(other.style for other in others)
    ready = () if stage.is_being_set else (Note.of(Kind.READY),)
    return Edit((Note.of(Kind.SET, **said), *ready))


def _answer(stage: Stage) -> Answer:
    sight = stage.sight
    if stage.is_being_set:
        return Answer(refusal=stage.fault)
    if stage.ending or sight.turn_of != OWN_SEAT or (sight.must_draw and not sight.knows_the_top):
        return Answer()
    try:
        position = Position.from_dict(sight.for_advice().to_dict())
        if sight.must_draw:
            return answers.before_the_draw(position)
        return answers.after_the_draw(position, partial(_as_noted, position))
    except PositionError as refusal:
        return Answer(refusal=paragraph(refusal.message, Message("follow-mend")))


def _as_noted(position: Position, option: Option) -> Parameters | None:
    turn = option.turn
    if not turn or option.draws(position):
        return None  # the card that is drawn must be named
    table = change_of(position.table, turn.leaves(position).table)
    return table | {"threw": str(turn.discard or ""), "knocks": "1" * option.knocks}
