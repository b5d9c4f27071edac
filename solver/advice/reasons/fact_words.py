"""Each kind of fact in words."""

from collections.abc import Callable
from dataclasses import replace

from solver.advice.gifts import the_gift
from solver.advice.reasons.counts import runs_of_three
from solver.advice.reasons.examples import a_way_to_free_one, an_example, the_best_turn
from solver.advice.reasons.facts import OUTS, Fact, Kind, Reason
from solver.advice.reasons.naming import Sides, melds_only_in, named, names_its_melds
from solver.advice.reasons.outs import bridges_to
from solver.advice.reasons.outs_words import OutsWords
from solver.advice.reasons.places import (
    joker_places,
    melded_by,
    melds_with,
    newly_fitting,
    spare_cards,
)
from solver.cards import Card, without
from solver.rules.choices import Taking
from solver.search.hand_splits import least_deadwood
from solver.words.message import Message, paragraph


def fact_in_words(reason: Reason, fact: Fact) -> Message:
    if fact.kind in OUTS:
        return OutsWords(reason, fact).in_full()
    say: Callable[[], Message] = getattr(_Words(reason, fact), fact.kind)
    return say()


class _Words(Sides):
    """A method for each kind of fact, with its name."""

    def goes_out(self) -> Message:
        rules, is_big = self.rules, self.ours.number > 1
        if rules.melds_in_hand:
            bonus = rules.big_gin if is_big else rules.gin_bonus
            if self.theirs.number:
                return Message(
                    "fact-bigger-gin", upcard=self.upcard, bonus=bonus, usual=rules.gin_bonus
                )
            return Message("fact-gin", upcard=self.upcard, big=is_big, bonus=bonus)
        if self.upcard:
            way = the_best_turn(self.after.position, self.upcard)
            return paragraph(Message("fact-out-with-upcard", upcard=self.upcard), way)
        return Message("fact-goes-out", rival=self.rival)

    def cards(self) -> Message:
        ours, theirs = self.ours.number, self.theirs.number
        return Message("fact-cards", better=self.better, rival=self.rival, ours=ours, theirs=theirs)

    def points(self) -> Message:
        better, rival, ours, theirs = self.better, self.rival, self.ours.number, self.theirs.number
        if self.rules.melds_in_hand and (card := self.upcard):
            knocks = self.rules.may_knock(ours) > self.rules.may_knock(theirs)
            return Message(
                "fact-deadwood-falls",
                upcard=card,
                thrown=self._heaviest_deadwood(),
                ours=ours,
                theirs=theirs,
                knocks=knocks,
            )
        if self.rules.melds_in_hand:
            limit = self.rules.knock_limit
            use = "knock" if self.after.option.knocks else "undercut" if ours <= limit else "nearer"
            return paragraph(
                Message("fact-deadwood", better=better, rival=rival, ours=ours, theirs=theirs),
                Message("fact-lighter-hand", use=use, limit=limit),
            )
        if self.after.differs_in_the_discard:
            return Message("fact-cheaper-to-keep", kept=self.kept, less=theirs - ours)
        draws = self.instead.draws
        return Message(
            "fact-points", better=better, rival=rival, ours=ours, theirs=theirs, draws=draws
        )

    def _heaviest_deadwood(self) -> Card:
        at = self.after.position
        left = {it: replace(at, hand=without(at.hand, [it])) for it in at.throwable(at.hand)}
        return min(left, key=lambda card: least_deadwood(left[card]))

    def jokers(self) -> Message:
        if self.after.takes or self.after.differs_in_the_discard:
            return Message("fact-joker-in-hand")
        spent = self.ours.number - self.theirs.number
        if self.upcard:
            return Message("fact-upcard-spends", spent=spent)
        return Message("fact-jokers", rival=self.rival, spent=spent)

    def melded(self) -> Message:
        meld, ours, theirs = self.ours.cards, self.ours.number, self.theirs.number
        if self.upcard and self.reason.forced and self.position.must_open:
            return Message(
                "fact-melded-more", upcard=self.upcard, more=ours - theirs
            )  # the opening is named
        if card := self.upcard:
            return Message(
                "fact-melded-with-upcard", upcard=card, meld=meld, ours=ours, theirs=theirs
            )
        return Message("fact-melded", rival=self.rival, meld=meld, ours=ours, theirs=theirs)

    def layable(self) -> Message:
        assert self.upcard
        ours, theirs = self.ours.number, self.theirs.number
        return paragraph(
            Message("fact-layable", upcard=self.upcard, ours=ours, theirs=theirs),
            the_best_turn(self.after.position, self.upcard),
        )

    def can_open(self) -> Message:
        if self.upcard:
            return Message("fact-sure-to-open")
        return Message("fact-can-open", better=self.better, rival=self.rival)

    def may_lay_off(self) -> Message:
        return Message("fact-may-lay-off", cards=self.only_ours)

    def hand_rummy(self) -> Message:
        return Message("fact-hand-rummy")

    def no_gin(self) -> Message:
        gin = self.theirs._replace(number=self.position.unseen().total() - self.theirs.number)
        return Message(
            "fact-no-gin", thrown=self.kept, outs=self.unseen(gin) if gin.cards else None
        )

    def ending_draws(self) -> Message:
        gain = "gin" if self.rules.melds_in_hand else "out" if self.rules.has_pile else "later"
        outs, is_the_only_fact = self.unseen(self.ours), not self.reason.facts[1:]
        return paragraph(
            self._what_the_upcard_adds() if gain == "gin" and is_the_only_fact else None,
            Message("fact-ending-draws", outs=outs, gain=gain, upcard=self.upcard),
            self._why_only_its_twin_goes_out(),
            an_example(self.kind, self.after, self.ours.cards),
        )

    def _why_only_its_twin_goes_out(self) -> Message | None:
        is_barred = self.upcard in self.ours.cards and self.rules.pile is not Taking.LAY
        return Message("fact-not-straight-back", upcard=self.upcard) if is_barred else None

    def knocking_draws(self) -> Message:
        outs, now = self.unseen(self.ours), least_deadwood(self.position)
        return Message("fact-knocking-draws", deadwood=now, outs=outs, upcard=self.upcard)

    def freeing_draws(self) -> Message:
        example = a_way_to_free_one(self.after, self.ours.cards)
        return paragraph(Message("fact-freeing-draws", outs=self.unseen(self.ours)), example)

    def useless_draws(self) -> Message:
        return Message("fact-useless-draws", outs=self.unseen(self.theirs, by_name=False))

    def useful_draws(self) -> Message:
        return Message("fact-useful-draws", upcard=self.upcard, outs=self.unseen(self.ours))

    def better_draws(self) -> Message:
        draws = Message("fact-better-draws", outs=self.unseen(self.ours))
        return paragraph(self._what_the_upcard_adds(), draws)

    def _what_the_upcard_adds(self) -> Message:
        card = self.upcard
        assert card
        if more := melded_by(card, self.position):
            return Message("fact-upcard-adds", upcard=card, more=more)
        if card in self.position.hand:
            return Message("fact-upcard-held", upcard=card)
        if melds := melds_with(card, self.position):
            return Message(
                "fact-upcard-no-gain", meld=min(melds, key=lambda it: (it.jokers, len(it)))
            )
        return Message("fact-upcard-no-meld", upcard=card)

    def as_good_draws(self) -> Message:
        return Message("fact-as-good-draws", outs=self.unseen(self.theirs))

    def lighter_draws(self) -> Message:
        outs = self.unseen(self.ours, by_name=False)
        if least_deadwood(self.instead.position) >= least_deadwood(self.position):
            return Message("fact-upcard-not-lighter", upcard=self.upcard, outs=outs)
        return Message("fact-lighter-draws", upcard=self.upcard, outs=outs)

    def as_light_draws(self) -> Message:
        return Message("fact-as-light-draws", outs=self.unseen(self.theirs))

    def fits(self) -> Message:
        new, old = self.only_theirs, self.only_ours
        if self.upcard or self.reason.waits:
            return Message("fact-fits", rival=None if self.upcard else self.rival, cards=new)
        outs = self.unseen(self.ours, by_name=False)
        return paragraph(
            Message("fact-no-place", better=self.better, cards=new),
            old and Message("fact-opens", cards=old),
            Message("fact-fits-in-all", outs=outs, instead=self.theirs.number),
        )

    def joker_swaps(self) -> Message:
        outs, fewer = self.unseen(self.theirs), self.ours.number
        return Message(
            "fact-joker-swaps", rival=self.rival, outs=outs, better=self.better, fewer=fewer
        )

    def table_cards(self) -> Message:
        more = self.theirs.number - self.ours.number
        melds = melds_only_in(self.position, self.instead.option, self.after.option)
        is_named = melds[2:] or self.rival.id == "choice-making" or names_its_melds(self.reason)
        return paragraph(
            Message("fact-table-cards", rival=self.rival, melds=melds * (not is_named), more=more),
            None if self.reason.cites(Kind.FITS) else self._what_the_others_could_do(),
        )

    def _what_the_others_could_do(self) -> Message | None:
        ours, theirs = self.after.table, self.instead.table
        if places := newly_fitting(self.position, ours, theirs):
            return Message("fact-could-add", cards=named(places))
        spare = sorted(spare_cards(theirs) - spare_cards(ours))
        return Message("fact-could-take", cards=spare) if spare else None

    def lay_offs(self) -> Message:
        cards = without(self.theirs.cards, self.ours.cards)
        return Message("fact-lay-offs", rival=self.rival, cards=cards)

    def gift(self) -> Message:
        onto = (it for it in self.instead.table if it.cards == self.theirs.cards)
        frees = not self.rules.completes_sets and self.kept in joker_places(onto)
        given = the_gift(self.position, self.instead.option.turn)
        return paragraph(given, Message("fact-and-the-joker") if frees else None)

    def thrown_fits(self) -> Message:
        return Message("fact-thrown-fits", kept=self.kept, thrown=self.thrown)

    def bridges(self) -> Message:
        runs = (it for it in self.instead.table if it.is_run and it.suit == self.kept.suit)
        onto = [
            it
            for it in runs
            if any(bridges_to(self.kept, card, (it,), self.rules) for card in self.theirs.cards)
        ]
        return self._for_each_card("fact-bridges", onto=onto)

    def twins(self) -> Message:
        return Message("fact-twins", thrown=self.thrown, kept=self.kept)

    def partners(self) -> Message:
        return self._for_each_card("fact-partners")

    def table_partners(self) -> Message:
        return self._for_each_card("fact-table-partners")

    def _for_each_card(self, id: str, **more: object) -> Message:
        cards, others = self.theirs.cards, self.ours.cards
        return Message(id, kept=self.kept, cards=cards, thrown=self.thrown, others=others, **more)

    def meld_ways(self) -> Message:
        ways = self._for_each_number("fact-meld-ways", gone=self.cards_of_ours or self.ours.cards)
        return paragraph(ways, self._near_the_end_of_a_suit())

    def _near_the_end_of_a_suit(self) -> Message | None:
        thrown, kept = (runs_of_three(it, self.rules) for it in (self.thrown, self.kept))
        ours, theirs = self.ours.number, self.theirs.number
        is_the_cause = kept - thrown == theirs - ours and ours > thrown and not self.ours.cards
        return Message("fact-few-runs", card=self.thrown, runs=thrown) if is_the_cause else None

    def opening_worth(self) -> Message:
        return self._for_each_number("fact-opening-worth", needed=self.rules.threshold)

    def worth_to_next(self) -> Message:
        return self._for_each_number("fact-worth-to-next", needed=self.rules.threshold)

    def _for_each_number(self, id: str, **more: object) -> Message:
        ours, theirs = self.ours.number, self.theirs.number
        return Message(id, kept=self.kept, theirs=theirs, thrown=self.thrown, ours=ours, **more)

    def near_taken(self) -> Message:
        return Message("fact-near-taken", cards=self.only_theirs, kept=self.kept)

    def like_thrown(self) -> Message:
        return Message("fact-like-thrown", cards=self.ours.cards, thrown=self.thrown)

    def live_melds(self) -> Message:
        return paragraph(
            Message("fact-safer-throw", thrown=self.thrown, gone=self.cards_of_ours),
            self._for_each_number("fact-live-melds"),
            self._near_the_end_of_a_suit(),
        )
