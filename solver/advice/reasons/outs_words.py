"""A count of outs in words: which cards one choice waits for, and the other does not."""

from collections.abc import Iterator

from solver.advice.reasons.counts import is_a_spare
from solver.advice.reasons.examples import an_example
from solver.advice.reasons.facts import Kind, Reason
from solver.advice.reasons.naming import Sides, gain_of, named, names_in, of_the_unseen
from solver.advice.reasons.outs import kept_with_the_upcard
from solver.advice.reasons.places import fullest_split, meld_of, melded_in, melds_with
from solver.cards import Card, Cards, without
from solver.rules.melds import Meld, cards_of
from solver.rules.position import Position
from solver.search.discards import thirds_with
from solver.search.hand_splits import least_deadwood
from solver.words.message import Message, paragraph


def on_equal_outs(reason: Reason) -> Iterator[Message]:
    position, fact = reason.position, reason.outs
    if not fact or fact.better.number < fact.rival.number:
        return
    by_name = reason.waits or fact.better.cards == fact.rival.cards
    outs = of_the_unseen(fact.better, position, by_name=by_name)
    if reason.waits:
        example = an_example(fact.kind, reason.sides[0], fact.better.cards)
        yield paragraph(Message("reason-as-near", outs=outs, rival=names_in(reason)[1]), example)
        return
    gain = gain_of(fact.kind, position.rules)
    yield Message("reason-either-way", outs=outs, gain=gain)


def on_lost_outs(reason: Reason) -> Iterator[Message]:
    fact, position = reason.outs, reason.position
    if not fact or fact.better.number >= fact.rival.number:
        return
    if reason.sides[1].draws:
        gain = "gin" if position.rules.melds_in_hand else fact.kind
        outs = of_the_unseen(fact.rival, position, by_name=position.rules.has_pile)
        yield Message("reason-costs-the-draw", outs=outs, gain=gain)
    else:
        yield Message(
            "reason-costs-outs",
            rival=names_in(reason)[1],
            outs=of_the_unseen(fact.better, position, by_name=False),
            gain=gain_of(fact.kind, position.rules),
            more=fact.rival.number,
            cards=named(without(fact.rival.cards, fact.better.cards)),
        )
        if gained := named(without(fact.better.cards, fact.rival.cards)):
            yield Message("fact-only-then", choice=names_in(reason)[0], cards=gained)


class OutsWords(Sides):
    def in_full(self) -> Message:
        example = an_example(self.kind, self.after, self.cards_of_ours)
        return paragraph(self._the_outs(), example)

    def _the_outs(self) -> Message:
        gain, fewer = gain_of(self.kind, self.rules), self.theirs.number
        some, by_name = self.unseen(self.ours, by_name=False), self.unseen(self.ours)
        better, rival, ours, theirs = self.better, self.rival, self.only_ours, self.only_theirs
        taking = self.after if self.after.takes else self.instead
        if self.upcard and (kept := kept_with_the_upcard(taking.position)):
            return self._with_the_upcard(self.upcard, kept)
        if self.instead.option.knocks:
            bonus = self.rules.gin_bonus * (gain == "gin")
            return Message("fact-outs-playing-on", outs=by_name, gain=gain, bonus=bonus)
        if not fewer:
            return Message("fact-outs-or-none", better=better, rival=rival, outs=by_name, gain=gain)
        if self.after.differs_in_the_discard and gain in (Kind.MELDING_OUTS, "gin"):
            return paragraph(
                self._why_the_twin_is_no_spare(),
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
            theirs and Message("fact-only-then", choice=rival, cards=theirs),
        )

    def _with_the_upcard(self, upcard: Card, kept: Position) -> Message:
        outs = Message(
            "fact-outs-with-upcard" if self.after.takes else "fact-upcard-costs-outs",
            upcard=upcard,
            thrown=kept.seen[-1],
            cards=self.only_ours,
            outs=self.unseen(self.ours, by_name=False),
            gain=self.kind,
            fewer=self.theirs.number,
        )
        others = self.only_theirs
        if not self.after.takes:
            gained = others and Message("fact-only-then", choice=self.rival, cards=others)
            return paragraph(outs, gained, self._the_deadwood_in(kept))
        return paragraph(
            self._what_it_goes_with(upcard, kept.hand),
            outs,
            others and Message("fact-outs-lost", cards=others),
            self._the_deadwood_in(kept),
        )

    def _what_it_goes_with(self, upcard: Card, hand: Cards) -> Message | None:
        natural = (it for it in melds_with(upcard, self.position) if not it.jokers)
        if meld := max(natural, key=len, default=None):
            return Message("fact-upcard-second-meld", upcard=upcard, meld=meld)
        outs, held = set(self.cards_of_ours), sorted(set(hand))
        partners = [it for it in held if outs.intersection(thirds_with(it, upcard, self.rules))]
        return Message("fact-upcard-pairs", upcard=upcard, cards=partners) if partners else None

    def _the_deadwood_in(self, kept: Position) -> Message | None:
        if not self.rules.melds_in_hand:
            return None
        now, then = least_deadwood(self.position), least_deadwood(kept)
        is_said = self.after.draws and self.rules.may_knock(now)  # with the lightest discard
        return None if is_said or now == then else Message("fact-deadwood-then", now=now, then=then)

    def _why_the_twin_is_no_spare(self) -> Message | None:
        hand = self.instead.position.hand
        meld = meld_of(self.kept, hand, self.rules)
        return Message("fact-twin-is-melded", kept=self.kept, meld=meld) if meld else None

    def _what_keeping_gives(self) -> Message:
        """Its example is a meld of the kept card and one of the outs that it adds."""
        at, kept, cards = self.after.position, self.kept, self.only_ours
        made = (it for out in self.cards_of_ours for it in self._best_melds_with(out))
        meld = min(made, key=lambda it: (it.jokers, len(it)), default=None)
        others = ((out, meld_of(kept, (*at.hand, out), self.rules)) for out in self.cards_of_ours)
        if not meld and (freeing := next((it for it in others if it[1]), None)):
            out, freed = freeing
            return Message("fact-keeping-frees", kept=kept, cards=cards, out=out, meld=freed)
        return Message("fact-keeping-uses", kept=kept, cards=cards, meld=meld)

    def _best_melds_with(self, out: Card) -> list[Meld]:
        """Those that hold the kept card too, and cost no other meld."""
        hand, rules = (*self.after.position.hand, out), self.rules
        melds = (it for it in melds_with(out, self.after.position) if self.kept in it.cards)
        most = melded_in(hand, rules)
        return [it for it in melds if len(it) + melded_in(without(hand, it.cards), rules) == most]

    def _what_the_other_gives(self) -> Message:
        rarer = len(self.theirs.cards) >= len(self.ours.cards)
        return Message(
            "fact-keeping-other", thrown=self.thrown, cards=self.only_theirs, rarer=rarer
        )

    def _why_its_pairs_give_nothing(self) -> Message | None:
        hand, unseen = self.instead.position.hand, self.position.unseen()
        loose = without(hand, cards_of(fullest_split(hand, self.rules)))
        thirds = {it for card in loose for it in thirds_with(card, self.thrown, self.rules)}
        if self.thrown in self.after.position.hand:
            is_news = not self.reason.cites(Kind.TWINS) and is_a_spare(self.after)
            return Message("reason-spare", card=self.thrown) if is_news else None
        gone = sorted(it for it in thirds if it not in unseen and it not in hand)
        shared = sorted(thirds.intersection(self.ours.cards, self.theirs.cards))
        if not (gone or shared) or thirds.intersection(unseen).difference(shared):
            return None
        return Message("fact-idle-pair", thrown=self.thrown, gone=gone, shared=shared)
