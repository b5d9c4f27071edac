"""The figures in words. Whatever was found is what is said."""

from solver.phrasing import counted
from solver.rules.presets import PRESETS
from tutor.course.experiments import BIG_OPENING, CLOSE, Advice
from tutor.course.figures import Effect, Figures, FirstOpener
from tutor.course.thumb_trials import Record
from tutor.course.thumbs import RULES_OF_THUMB, SITUATIONS, Sum
from tutor.intervals import Estimate

BETWEEN_COMPUTERS = "This was measured between computer players; people may play differently."
_IN_FULL = {
    Advice.SHED_HEAVY: "Shed heavy cards first, even if that spoils a pair",
    Advice.RESERVE: "Keep a card that can be laid off in reserve, rather than adding it to a meld "
    "on the table at once",
    Advice.OPEN_EARLY: "Open as soon as you can, rather than saving up for an opening of "
    f"{BIG_OPENING} cards",
    Advice.HAND_RUMMY: "Wait for Hand Rummy when you are close "
    f"({CLOSE} cards from going out, or 1)",
    Advice.KNOCK_EARLY: "Knock as soon as you may, rather than waiting for gin",
}
# By the signs of the change in wins and in points.
_CONCLUSIONS = {
    (0, 0): "With {} players: no clear difference.",
    (1, 1): "With {} players: it wins more deals, and it gains points.",
    (1, -1): "With {} players: it wins more deals, but it costs points.",
    (-1, 1): "With {} players: it wins fewer deals, but it gains points.",
    (-1, -1): "With {} players: it wins fewer deals, and it costs points.",
    (1, 0): "With {} players: it wins more deals, with no clear difference in points.",
    (-1, 0): "With {} players: it wins fewer deals, with no clear difference in points.",
    (0, 1): "With {} players: it gains points, with no clear difference in wins.",
    (0, -1): "With {} players: it costs points, with no clear difference in wins.",
}


def in_full(advice: Advice) -> str:
    return _IN_FULL.get(advice, advice.value)


def conclusion(effect: Effect) -> str:
    return _CONCLUSIONS[effect.win_rate.sign, effect.points.sign].format(effect.seats)


def finding(effect: Effect) -> str:
    return (
        f"{conclusion(effect)} Wins per 100 deals: "
        f"{_change(effect.win_rate, 100)}. Points a deal: {_change(effect.points, 1)}."
    )


def first_to_open(opener: FirstOpener) -> str:
    rate = "{:.0%} of deals ({:.0%} to {:.0%})".format(*opener.win_rate)
    return (
        f"With {opener.seats} players, the first to open wins {rate}, where an even share is "
        f"{1 / opener.seats:.0%}. Points a deal against each opponent: {_change(opener.points, 1)}."
    )


def on_a_rule(lesson: str, record: Record) -> str:
    """How often it is right, and when it fails."""
    if not record.positions:
        return "Under these rules the question hardly ever comes up, so it could not be measured."
    rule, spot = RULES_OF_THUMB[lesson], record.weak_spot
    finds = rule.finds if isinstance(rule, Sum) else "finds the best play"
    said = f"This rule {finds} {record.found.value:.0%} of the time."
    if not spot:
        return said if record.count("missed") else f"{said} We never saw it fail."
    if isinstance(rule, Sum) or not rule.answers:
        return f"{said} It fails most {SITUATIONS[spot]}."
    is_bold = 2 * record.count("missed bold", spot) > record.count("missed", spot)
    return (
        f"{said} It fails most {SITUATIONS[spot]}, where {rule.answers[not is_bold]} can be better."
    )


def the_method(record: Record) -> str:
    if not record.positions:
        return ""
    _, low, high = record.found
    said = (
        f"We tried the rule on {record.positions} fresh positions, so its true share lies between "
        f"{low:.0%} and {high:.0%}."
    )
    if not record.cost:
        return said
    return (
        f"{said} A play within a point of the best counts as found. "
        f"The misses cost {counted(round(record.cost), 'point')} on average."
    )


def chart_title(answers: tuple[str, str] | None) -> str:
    if not answers:
        return "How often the rule is right:"
    return "How often {} is better than {}:".format(*answers)


def table_name(figures: Figures) -> str:
    game = figures.game.full_name
    return f"{game}, opening at {figures.threshold}" if PRESETS[figures.game].has_opening else game


def _change(estimate: Estimate, scale: int) -> str:
    return "{:+z.1f} ({:+z.1f} to {:+z.1f})".format(*(scale * part for part in estimate))
