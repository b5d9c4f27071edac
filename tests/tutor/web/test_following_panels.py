"""Streamlit begins a tap's run while the one before it is still going."""

from streamlit.testing.v1 import AppTest

from solver.rules.presets import read_game
from tutor.play.following.followed import Followed
from tutor.progress.games import SavedGame
from tutor.progress.learner import Learner
from tutor.progress.names import GUEST
from tutor.web.pages.solve import following
from tutor.web.state import learner


def page(wanted):
    from tutor.web.pages.solve import following
    from tutor.web.state import address

    address.arrive("solve")
    address.step_to(follow=wanted)
    following.show()


def test_a_house_rule_that_is_tapped_while_the_game_is_stored_is_not_lost(monkeypatch):
    followed = Followed.begin(*read_game("rummy", None, {}), ["Anna"])
    wanted = SavedGame.create(Learner(learner.database(), GUEST), followed).id
    app, store = AppTest.from_function(page, args=[wanted], default_timeout=60), following._store
    app.session_state["browser-key"] = "laptop"
    _, chosen, _ = app.run().session_state[f"panels-{wanted}"]

    def store_and_be_overtaken(*arguments):
        stored = store(*arguments)
        chosen["wrap"] = "1"
        return stored

    with monkeypatch.context() as patched:
        patched.setattr(following, "_store", store_and_be_overtaken)
        app.run()
    app.run()
    assert SavedGame.load(learner.database(), wanted, Followed, bool).contest.stage.fields["wrap"]


def test_the_panels_are_emptied_only_to_change_them_and_while_no_other_run_can_look():
    followed = Followed.begin(*read_game("rummy", None, {"packs": 3}), ["Anna"])
    wanted = SavedGame.create(Learner(learner.database(), GUEST), followed).id
    app = AppTest.from_function(page, args=[wanted], default_timeout=60)
    app.session_state["browser-key"] = "laptop"
    shown, chosen, lock = app.run().session_state[f"panels-{wanted}"]
    was_locked = []

    class Watched(dict):
        def clear(self):
            was_locked.append(lock.locked())
            super().clear()

    app.session_state[f"panels-{wanted}"] = Watched(shown), chosen, lock
    app.run()
    assert was_locked == []
    chosen["wrap"] = "1"
    app.run()
    assert was_locked == [True]
