"""The figures in words. Whatever was found is what is said."""

from solver.analysis.best import Solution
from solver.rules.ruleset import GAME_NAMES, Game
from tutor.course.experiments import BIG_OPENING, CLOSE, Advice
from tutor.course.figures import Effect, Figures, FirstOpener, figures_for
from tutor.intervals import Estimate

BETWEEN_COMPUTERS = "This was measured between computer players; people may play differently."
_AGAINST = {
    Advice.SHED_HEAVY: ", even if that spoils a pair",
    Advice.RESERVE: ", rather than adding it to a meld on the table at once",
    Advice.OPEN_EARLY: f", rather than saving up for an opening of {BIG_OPENING} cards",
    Advice.HAND_RUMMY: f" ({CLOSE} cards from going out, or 1)",
    Advice.KNOCK_EARLY: ", rather than waiting for gin",
}


def in_full(advice: Advice) -> str:
    return f"{advice}{_AGAINST.get(advice, '')}"


def conclusion(effect: Effect) -> str:
    wins, points = effect.win_rate.sign, effect.points.sign
    if wins == points == 0:
        return "no clear difference"
    deals, score = (
        ("wins more deals", "wins fewer deals")[wins < 0],
        ("gains points", "costs points")[points < 0],
    )
    if wins and points:
        return f"it {deals}, {'and' if wins == points else 'but'} it {score}"
    return (
        f"it {deals if wins else score}, with no clear difference in {'points' if wins else 'wins'}"
    )


def finding(effect: Effect) -> str:
    return (
        f"With {effect.seats} players: {conclusion(effect)}. Wins per 100 deals: "
        f"{_change(effect.win_rate, 100)}. Points a deal: {_change(effect.points, 1)}."
    )


def first_to_open(opener: FirstOpener) -> str:
    rate = "{:.0%} of deals ({:.0%} to {:.0%})".format(*opener.win_rate)
    return (
        f"With {opener.seats} players, the first to open wins {rate}, where an even share is "
        f"{1 / opener.seats:.0%}. Points a deal against each opponent: {_change(opener.points, 1)}."
    )


def table_name(figures: Figures) -> str:
    threshold = f", opening at {figures.threshold}" if figures.game is not Game.GIN else ""
    return f"{GAME_NAMES[figures.game]}{threshold}"


def holding_back(best: Solution) -> str | None:
    """A caution for a turn that lays cards where waiting was measured to do better."""
    position, kept = best.position, len(best.turn.kept(best.position))
    figures = figures_for(position.game, position.rules)
    if not figures or not kept or not best.turn.laid(position) or position.must_lay:
        return None
    advice = Advice.HOLD_BACK if position.game is Game.ROBBER else Advice.HAND_RUMMY
    if advice is Advice.HAND_RUMMY and (kept > CLOSE or not position.must_open):
        return None
    effects = figures.effects(advice)
    if not any(effect.win_rate.sign > 0 or effect.points.sign > 0 for effect in effects):
        return None
    results = " ".join(f"With {effect.seats} players: {conclusion(effect)}." for effect in effects)
    if any(effect.points.sign < 0 for effect in effects):
        results += " So wait if you play to win the deal, and lay cards if you play for points."
    return (
        f"The best single turn is not always the best plan. We tested “{advice}” "
        f"over whole deals between computer players. {results}"
    )


def _change(estimate: Estimate, scale: int) -> str:
    return "{:+z.1f} ({:+z.1f} to {:+z.1f})".format(*(scale * part for part in estimate))
