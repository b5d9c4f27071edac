"""Each kind of fact in words."""

from collections.abc import Callable

from solver.advice.gifts import the_gift
from solver.advice.reasons.counts import meld_of
from solver.advice.reasons.examples import melds_that_free
from solver.advice.reasons.facts import Count, Fact, Kind, Reason
from solver.advice.reasons.naming import gain_of, melds_only_in, named, names_in, of_the_unseen
from solver.advice.reasons.outs import melded_by, melds_with
from solver.cards import JOKER, Card, Cards, without
from solver.rules.position import Position
from solver.search.discards import thirds_with
from solver.search.hand_splits import least_deadwood
from solver.words.message import Message, paragraph


def fact_in_words(reason: Reason, fact: Fact) -> Message:
    method = "outs" if fact.kind.endswith("_outs") else fact.kind
    say: Callable[[], Message] = getattr(_Words(reason, fact), method)
    return say()


def _an_example(position: Position, outs: Cards, stuck: Cards, to_lay: int) -> Message | None:
    found = melds_that_free(position, outs, stuck, to_lay)
    return found and Message("fact-for-example", **found._asdict())


class _Words:
    """A method for each kind of fact, with its name."""

    def __init__(self, reason: Reason, fact: Fact) -> None:
        self.reason, self.position, self.rules = reason, reason.position, reason.position.rules
        self.kind, self.ours, self.theirs = fact
        self.better, self.rival = names_in(reason)
        self.after, self.instead = reason.sides
        self.upcard, self.cited = self.position.upcard, {it.kind for it in reason.facts}
        self.cards_of_ours = without(self.ours.cards, self.theirs.cards)
        self.only_ours = named(self.cards_of_ours)
        self.only_theirs = named(without(self.theirs.cards, self.ours.cards))

    @property
    def thrown(self) -> Card:
        return self.after.thrown

    @property
    def kept(self) -> Card:
        return self.instead.thrown

    def unseen(self, count: Count, *, by_name: bool = True) -> Message:
        return of_the_unseen(count, self.position, by_name=by_name)

    def outs(self) -> Message:
        gain, fewer = gain_of(self.kind, self.rules), self.theirs.number
        some, by_name = self.unseen(self.ours, by_name=False), self.unseen(self.ours)
        better, rival, ours, theirs = self.better, self.rival, self.only_ours, self.only_theirs
        if self.upcard and (kept := self.after.kept_with_the_upcard):
            waits = Message(
                "fact-outs-with-upcard",
                thrown=kept.seen[-1],
                cards=ours,
                outs=some,
                gain=gain,
                fewer=fewer,
            )
            pairs = self._what_it_pairs_with(self.upcard, kept.hand)
            return paragraph(pairs, waits, self._the_deadwood_in(kept))
        if self.instead.option.knocks:
            bonus = self.rules.gin_bonus * (gain == "gin")
            return Message("fact-outs-playing-on", outs=by_name, gain=gain, bonus=bonus)
        if not fewer:
            return Message("fact-outs-or-none", better=better, rival=rival, outs=by_name, gain=gain)
        if self.after.differs_in_the_discard:
            return paragraph(
                self._what_keeping_gives(),
                self._what_the_other_gives() if theirs else self._why_its_pairs_give_nothing(),
                Message("fact-keeping-sums-up", outs=some, gain=gain, fewer=fewer, rival=rival),
            )
        return paragraph(
            Message(
                "fact-outs",
                better=better,
                rival=rival,
                outs=some,
                gain=gain,
                fewer=fewer,
                lost=ours,
            ),
            theirs and Message("fact-outs-gained", cards=theirs),
        )

    def _what_it_pairs_with(self, upcard: Card, hand: Cards) -> Message | None:
        outs, held = set(self.cards_of_ours), sorted(set(hand))
        partners = [it for it in held if outs.intersection(thirds_with(it, upcard, self.rules))]
        return Message("fact-upcard-pairs", upcard=upcard, cards=partners) if partners else None

    def _the_deadwood_in(self, kept: Position) -> Message | None:
        if not self.rules.melds_in_hand:
            return None
        now, then = least_deadwood(self.position), least_deadwood(kept)
        return Message("fact-deadwood-then", now=now, then=then) if now != then else None

    def _what_keeping_gives(self) -> Message:
        """Its example is a meld of the kept card and one of the outs that it adds."""
        hand, outs = self.after.position.hand, self.cards_of_ours
        melds = [(out, meld_of(self.kept, (*hand, out), self.rules)) for out in outs]
        made, cards = (meld for out, meld in melds if out in meld), self.only_ours
        meld = min(made, key=lambda it: it.count(JOKER), default=())
        if not meld and (freeing := next((it for it in melds if it[1]), None)):
            out, freed = freeing
            return Message("fact-keeping-frees", kept=self.kept, cards=cards, out=out, meld=freed)
        with_table = self.kind is Kind.ENDING_OUTS and bool(self.after.table)
        uses = Message(
            "fact-keeping-uses", kept=self.kept, cards=cards, meld=meld, with_table=with_table
        )
        if meld or not with_table:
            return uses
        return paragraph(uses, _an_example(self.after.position, outs, (self.kept,), len(hand)))

    def _what_the_other_gives(self) -> Message:
        rarer = len(self.theirs.cards) >= len(self.ours.cards)
        return Message(
            "fact-keeping-other", thrown=self.thrown, cards=self.only_theirs, rarer=rarer
        )

    def _why_its_pairs_give_nothing(self) -> Message | None:
        hand, unseen = self.instead.position.hand, self.position.unseen()
        thirds = {it for card in hand for it in thirds_with(card, self.thrown, self.rules)}
        if self.thrown in self.after.position.hand:
            return None if Kind.TWINS in self.cited else Message("reason-spare", card=self.thrown)
        gone = sorted(it for it in thirds if it not in unseen and it not in hand)
        shared = sorted(thirds.intersection(self.ours.cards))
        if not (gone or shared) or thirds.intersection(unseen).difference(shared):
            return None
        return Message("fact-idle-pair", thrown=self.thrown, gone=gone, shared=shared)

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
            return Message("fact-out-with-upcard", upcard=self.upcard, melds=self.after.new_melds)
        return Message("fact-goes-out", rival=self.rival)

    def cards(self) -> Message:
        ours, theirs = self.ours.number, self.theirs.number
        return Message("fact-cards", better=self.better, rival=self.rival, ours=ours, theirs=theirs)

    def points(self) -> Message:
        better, rival, ours, theirs = self.better, self.rival, self.ours.number, self.theirs.number
        if self.rules.melds_in_hand and (card := self.upcard):
            knocks = self.rules.may_knock(ours) > self.rules.may_knock(theirs)
            return Message(
                "fact-deadwood-falls", upcard=card, ours=ours, theirs=theirs, knocks=knocks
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

    def jokers(self) -> Message:
        if self.after.takes or self.after.differs_in_the_discard:
            return Message("fact-joker-in-hand")
        spent = self.ours.number - self.theirs.number
        if self.upcard:
            return Message("fact-upcard-spends", spent=spent)
        return Message("fact-jokers", rival=self.rival, spent=spent)

    def melded(self) -> Message:
        meld, ours, theirs = self.ours.cards, self.ours.number, self.theirs.number
        if card := self.upcard:
            return Message(
                "fact-melded-with-upcard", upcard=card, meld=meld, ours=ours, theirs=theirs
            )
        return Message("fact-melded", rival=self.rival, meld=meld, ours=ours, theirs=theirs)

    def layable(self) -> Message:
        meld = next((it for it in self.after.new_melds if self.upcard in it.cards), None)
        ours, theirs = self.ours.number, self.theirs.number
        return Message("fact-layable", upcard=self.upcard, meld=meld, ours=ours, theirs=theirs)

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
        return Message("fact-no-gin", outs=self.unseen(gin) if gin.cards else None)

    def ending_draws(self) -> Message:
        gain = "gin" if self.rules.melds_in_hand else "out" if self.rules.has_pile else "later"
        return Message(
            "fact-ending-draws", outs=self.unseen(self.ours), gain=gain, upcard=self.upcard
        )

    def knocking_draws(self) -> Message:
        outs, now = self.unseen(self.ours), least_deadwood(self.position)
        return Message("fact-knocking-draws", deadwood=now, outs=outs, upcard=self.upcard)

    def freeing_draws(self) -> Message:
        after = self.after
        example = _an_example(after.at_liberty, self.ours.cards, after.stuck, after.to_free_one)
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
        cards, fewer = self.only_theirs, self.ours.number
        some = self.unseen(self.theirs, by_name=False)
        if self.upcard:
            return Message("fact-fits-with-upcard", cards=cards, outs=some, fewer=fewer)
        if not self.reason.waits:
            few, more = self.unseen(self.ours, by_name=False), self.theirs.number
            return Message("fact-no-place", better=self.better, cards=cards, outs=few, more=more)
        return Message("fact-fits", rival=self.rival, cards=cards, outs=some, fewer=fewer)

    def joker_swaps(self) -> Message:
        outs, fewer = self.unseen(self.theirs), self.ours.number
        return Message(
            "fact-joker-swaps", rival=self.rival, outs=outs, better=self.better, fewer=fewer
        )

    def table_cards(self) -> Message:
        more = self.theirs.number - self.ours.number
        melds = melds_only_in(self.position, self.instead.option, self.after.option)
        return Message(
            "fact-table-cards", rival=self.rival, melds=[] if melds[2:] else melds, more=more
        )

    def lay_offs(self) -> Message:
        cards = without(self.theirs.cards, self.ours.cards)
        return Message("fact-lay-offs", rival=self.rival, cards=cards)

    def gift(self) -> Message | None:
        return the_gift(self.position, self.instead.option.turn)

    def thrown_fits(self) -> Message:
        return Message("fact-thrown-fits", kept=self.kept, thrown=self.thrown)

    def bridges(self) -> Message:
        return self._for_each_card("fact-bridges")

    def twins(self) -> Message:
        return Message("fact-twins", thrown=self.thrown)

    def partners(self) -> Message:
        return self._for_each_card("fact-partners")

    def table_partners(self) -> Message:
        return self._for_each_card("fact-table-partners")

    def _for_each_card(self, id: str) -> Message:
        cards, others = self.theirs.cards, self.ours.cards
        return Message(id, kept=self.kept, cards=cards, thrown=self.thrown, others=others)

    def meld_ways(self) -> Message:
        return self._for_each_number("fact-meld-ways", gone=self.cards_of_ours)

    def opening_worth(self) -> Message:
        return self._for_each_number("fact-opening-worth", needed=self.rules.threshold)

    def _for_each_number(self, id: str, **more: object) -> Message:
        ours, theirs = self.ours.number, self.theirs.number
        return Message(id, kept=self.kept, theirs=theirs, thrown=self.thrown, ours=ours, **more)

    def near_taken(self) -> Message:
        return Message("fact-near-taken", cards=self.only_theirs, kept=self.kept)

    def like_thrown(self) -> Message:
        return Message("fact-like-thrown", cards=self.ours.cards, thrown=self.thrown)

    def live_melds(self) -> Message:
        safer = Message("fact-safer-throw", thrown=self.thrown, gone=self.cards_of_ours)
        return paragraph(safer, self._for_each_number("fact-live-melds"))
