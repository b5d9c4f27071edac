import pytest

from solver.analysis.best import solve
from solver.cards import without
from solver.game.deal import Deal
from solver.game.match import Match
from solver.game.moves import Act, Play
from solver.game.scoring import stalled
from solver.players.habits import PLAYERS
from solver.players.policy import choose_draw, choose_play
from solver.rules.choices import Scoring
from solver.rules.games import Game
from solver.rules.presets import PRESETS, read_rules
from solver.rules.referee import judge
from solver.rules.turn import Turn
from tests.learning import learner_in
from tests.making import card, melds, position
from tutor.play import commentary
from tutor.play.contest import YOU, Contest
from tutor.play.review import Remark, _reviewed, review
from tutor.progress.games import SavedGame, StaleError


def begin(game, seed=1, seats=2, clock=None):
    return Contest.begin(Match(game, PRESETS[game], seats, seed), "greedy", clock, now=0)


def played_out(game, seed, player=None, seats=2):
    """With no player, the person throws every card that they draw."""
    contest = begin(game, seed, seats)
    deal = contest.deal
    while not deal.result:
        if deal.must_draw:
            contest.move(choose_draw(deal.view(YOU), player) if player else Act.DRAW, 0)
        idle = Play(Turn(deal.table, (), deal.drawn))
        contest.move(choose_play(deal.view(YOU), player) if player else idle, 0)
    return deal


def test_the_clock_covers_the_whole_turn_and_a_late_move_is_not_made():
    contest = begin(Game.RUMMY, clock=30)
    contest.move(Act.DRAW, now=29)
    assert contest.deadline == 30
    contest.move(Play(Turn(contest.deal.table, (), contest.deal.hands[YOU][0])), now=31)
    assert Act.TIME_OUT in contest.deal.moves
    assert (contest.deadline, contest.deal.seat) == (61, YOU)


def test_two_tabs_cannot_both_play_a_turn(tmp_path):
    learner = learner_in(tmp_path / "progress.sqlite3")
    one = SavedGame.create(learner, begin(Game.ROBBER))
    other = SavedGame.latest(learner, Contest)
    one.contest.move(Act.DRAW, 0)
    one.save()
    other.contest.move(Act.TAKE, 0)
    with pytest.raises(StaleError):
        other.save()
    assert SavedGame.latest(learner, Contest).contest.to_dict() == one.contest.to_dict()


@pytest.mark.parametrize("game", Game)
def test_the_commentary_names_only_cards_that_everyone_saw(game):
    deal = played_out(game, 2, PLAYERS["greedy"], seats=2 if game is Game.GIN else 4)
    for played in deal.turns:
        seen, (_, at, turn, _) = commentary.as_seen(played, deal.seats), played
        laid = () if game is Game.GIN else turn.laid(at)
        assert not without(seen.position.hand, (*laid, turn.discard))
        public = set(map(str, (*at.table_cards, *laid, turn.discard, at.taken)))
        named = {word.strip(".,") for word in seen.summary.split()}
        assert not named & set(map(str, at.hand)) - public
    _, how = commentary.ending(deal)
    assert str(max(deal.result.points)) in how


@pytest.mark.parametrize("game", Game)
def test_the_review_ranks_misses_and_calls_none_an_error(game):
    turns = [turn for seed in range(3) for turn in review(played_out(game, seed))]
    missed = [turn for turn in turns if turn.makes_a_puzzle]
    assert missed
    assert all(judge(it.position, it.best) < judge(it.position, it.turn) for it in missed)
    assert all(it.remark is not Remark.FINE for it in missed)
    assert not any(word in it.text for it in turns for word in ("error", "mistake", "blunder"))
    order = [(it.remark is not Remark.WAY_OUT, -it.size) for it in review(played_out(game, 0))]
    assert order == sorted(order)


def test_best_turns_miss_nothing_though_their_discards_may_cost():
    turns = [
        it for seed in range(3) for it in review(played_out(Game.RUMMY, seed, PLAYERS["greedy"]))
    ]
    assert {it.remark for it in turns} == {Remark.FINE, Remark.DISCARD}


def test_turns_that_the_clock_played_are_skipped():
    contest = begin(Game.ROBBER)
    while not contest.deal.result:
        contest.move(Act.TIME_OUT, 0)
    assert review(contest.deal) == []


def test_a_turn_is_not_praised_if_time_ran_out():
    turns = review(played_out(Game.ROBBER, 0), seconds=0)
    assert {it.remark for it in turns} == {Remark.UNJUDGED}
    assert not any(it.makes_a_puzzle for it in turns)


@pytest.mark.parametrize("scoring", Scoring)
def test_a_blocked_deal_of_tiles_is_explained_by_the_excess(scoring):
    deal = Deal(Game.TILES, read_rules(Game.TILES, {"scoring": scoring}), 2, 0)
    deal.result = stalled(deal.rules, [6, 30])
    _, how = commentary.ending(deal)
    assert "beyond it: 24 for the computer" in how
    assert "30" not in how


def test_the_review_names_a_missed_big_gin():
    at = position("AS 2S 3S 7H 7D 7C 9D 10D JD QD KD", game="gin", rules={"big_gin": 31})
    plain = Turn(melds("AS-3S | 7H 7D 7C | 9D-QD"), (), card("KD"))
    assert "big gin" in _reviewed(1, at, Play(plain, knock=True), solve(at)).text
