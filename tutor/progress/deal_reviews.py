"""Reviews of finished deals. They follow from the games, and are stored to spare the work."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any, NamedTuple

from puzzles.decisions.habits import find_the_way_out
from puzzles.decisions.mining import as_decision
from puzzles.decisions.pricing import Priced
from solver.advice.habits import Habit
from solver.rules.choices import Aim
from solver.rules.games import Game
from tutor.advancing import Advance, unwatched
from tutor.coach.decisions import score_of
from tutor.play import analyst, moments
from tutor.play.following import own_deals
from tutor.play.following.followed import Followed
from tutor.play.moments import OwnDeal
from tutor.play.review import Mistake, Review, Tally
from tutor.progress.attempt import Attempt, Source
from tutor.progress.database import UNREADABLE, Database, StorageError
from tutor.progress.games import SavedGame, UnreadableGameError
from tutor.progress.learner import Learner

_EDITION = 4  # of the judging; what another one stored is judged again


class Reviewed(NamedTuple):
    """A review in short, as Progress needs it."""

    game_id: str
    number: int  # of the deal, from 1
    at: datetime
    is_followed: bool
    game: Game
    aim: Aim  # which gives the unit of the tallies
    tallies: dict[Habit, Tally]


def finished_deals(game: SavedGame[Any]) -> list[int]:
    if isinstance(game.contest, Followed):
        return own_deals.finished_deals(game.contest)
    return [number for number, deal in enumerate(game.contest.deals, 1) if deal.result]


def own_deal(game: SavedGame[Any], number: int) -> OwnDeal:
    if isinstance(game.contest, Followed):
        return own_deals.own_deal(game.contest, number)
    contest = game.contest
    return moments.played(contest.deals[number - 1], contest.you, contest.turns_stood_in(number))


def review_of(
    game: SavedGame[Any], number: int, advance: Advance = unwatched, *, afresh: bool = False
) -> Review:
    """The stored one, unless the deal has been corrected since or another edition judged it."""
    review = None if afresh else _still_good(game, number)
    if not review:
        deal = own_deal(game, number)
        review = analyst.review(deal, advance)
        _store(game, number, deal, review)
    return review


def stored_review(database: Database, game_id: str, number: int) -> Review | None:
    query = "SELECT review FROM deal_reviews WHERE game = ? AND deal = ?"
    with suppress(*UNREADABLE):
        (text,) = database.run(lambda db: db.execute(query, [game_id, number]).fetchone())
        return Review.from_dict(json.loads(text))
    return None


def _still_good(game: SavedGame[Any], number: int) -> Review | None:
    query = "SELECT tallies FROM deal_reviews WHERE game = ? AND deal = ?"
    with suppress(*UNREADABLE):
        (text,) = game.database.run(lambda db: db.execute(query, [game.id, number]).fetchone())
        if json.loads(text)["of"] == _fingerprint(own_deal(game, number)):
            return stored_review(game.database, game.id, number)
    return None


def _fingerprint(deal: OwnDeal) -> str:
    choices = [
        [turn, at.to_dict(), own.plan.name, own.knocks, own.turn and own.turn.to_dict(at)]
        for turn, at, own in deal.moments
    ]
    facts = json.dumps([_EDITION, deal.has_won, deal.left_out, choices])
    return hashlib.sha256(facts.encode()).hexdigest()[:16]


def _store(game: SavedGame[Any], number: int, deal: OwnDeal, review: Review) -> None:
    in_short = {
        "edition": _EDITION,
        "of": _fingerprint(deal),
        "followed": isinstance(game.contest, Followed),
        "game": review.game,
        "aim": review.cost.aim,
        "habits": review.tallies if review.decisions else None,
    }
    row = [game.id, number, game.at, json.dumps(in_short), json.dumps(review.to_dict()), game.id]
    query = (  # the learner may have been deleted while it was made
        "INSERT INTO deal_reviews SELECT ?, ?, ?, ?, ? FROM games WHERE id = ? "
        "ON CONFLICT (game, deal) "
        "DO UPDATE SET tallies = excluded.tallies, review = excluded.review"
    )
    _write(game.database, query, row)


def _write(database: Database, query: str, values: list[object]) -> None:
    with suppress(StorageError):  # it can be made again
        database.run(lambda db: db.execute(query, values), writes=True)


def awaiting_review(learner: Learner) -> list[tuple[str, int]]:
    """The games' ids and the numbers of the deals that do not count yet, the latest game's first.

    A game with reviews is replayed only if it has changed since they were found complete.
    """
    stored = list(_in_short(learner))
    settled = {(game_id, it.get("settled")) for game_id, _, _, it in stored}
    reviewed, waiting = {game_id for game_id, *_ in stored}, []
    query = "SELECT id, revision, at FROM games WHERE learner = ? ORDER BY at DESC"
    for game_id, revision, at in learner.ask(query):
        with suppress(UnreadableGameError):
            if game_id not in reviewed:
                waiting += [(game_id, it) for it in _finished_in(learner, game_id, (revision, at))]
            elif (game_id, revision) not in settled:
                game = SavedGame.of_either_kind(learner, game_id)
                waiting += [(game_id, it) for it in _unreviewed(game)]
    return waiting


@lru_cache(maxsize=4096)
def _finished_in(learner: Learner, game_id: str, _as_of: object) -> list[int]:
    return finished_deals(SavedGame.of_either_kind(learner, game_id))


def _unreviewed(game: SavedGame[Any]) -> list[int]:
    """It drops the reviews of deals that have been corrected or taken back since."""
    finished = finished_deals(game)
    good = [it for it in finished if _still_good(game, it)]
    query = (
        "DELETE FROM deal_reviews WHERE game = ? AND deal NOT IN (SELECT value FROM json_each(?))"
    )
    _write(game.database, query, [game.id, json.dumps(good)])
    if good == finished:
        query = "UPDATE deal_reviews SET tallies = json_set(tallies, '$.settled', ?) WHERE game = ?"
        _write(game.database, query, [game.revision, game.id])
    return [it for it in finished if it not in good]


def reviewed_deals(learner: Learner) -> list[Reviewed]:
    """Oldest first. One with no decision to judge says nothing of habits, and is left out."""
    found = []
    for game_id, number, at, it in _in_short(learner):
        with suppress(*UNREADABLE):
            if it["habits"] is not None:
                tallies = {
                    Habit(habit): Tally(int(moments), int(mistakes), float(loss))
                    for habit, (moments, mistakes, loss) in it["habits"].items()
                }
                facts = bool(it["followed"]), Game(it["game"]), Aim(it["aim"]), tallies
                found.append(Reviewed(game_id, number, datetime.fromtimestamp(at, UTC), *facts))
    return found


def _in_short(learner: Learner) -> Iterator[tuple[str, int, float, dict[str, Any]]]:
    rows = learner.ask(
        "SELECT game, deal, deal_reviews.at, tallies FROM deal_reviews JOIN games ON id = game "
        "WHERE learner = ? ORDER BY deal_reviews.at, deal"
    )
    for game_id, number, at, text in rows:
        with suppress(*UNREADABLE):
            if (stored := json.loads(text))["edition"] == _EDITION:
                yield game_id, number, at, stored


def attempt_id(mistake: Mistake, game_id: str, number: int) -> str:
    return f"{game_id}-{number}-{mistake.moment.turn}-{mistake.slip.matter.name.lower()}"


def as_attempt(mistake: Mistake, name: str) -> Attempt:
    """A miss at a puzzle of this position, which puts that into the review queue."""
    position, slip = mistake.moment.position, mistake.slip
    now, score = datetime.now(UTC), score_of(slip.made)
    if mistake.habit is Habit.MISSED_GOING_OUT:
        return Attempt(name, now, Source.GAME, find_the_way_out(position), None, score)
    puzzle = as_decision(position, Priced(slip.better, slip.made))
    return Attempt(name, now, Source.GAME, puzzle, {"choice": 1}, score)
