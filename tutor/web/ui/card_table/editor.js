// The same table with a card picker, for entering a position.

class Editor extends Table {
  // Where picked cards go: "hand", "new", or a card of the chosen meld.
  target = "hand";

  get suits() {
    return this.setup.rules.tiles ? COLOURS : SUITS;
  }

  /** The one that a narrow screen shows. */
  get suit() {
    return this.suits.includes(this.chosenSuit) ? this.chosenSuit : this.suits[0];
  }

  get place() {
    const meld = meldWith(this.board, this.target);
    if (meld >= 0) return { zone: "meld", meld };
    return { zone: this.target === "hand" ? "hand" : "new" };
  }

  advice() {
    const names = { hand: "your hand", meld: "the marked meld", new: "a new meld" };
    return `Adding to ${names[this.place.zone]}.`;
  }

  resetTool() {
    return { name: "clear", label: "Clear all", disabled: !cardsOn(this.board).length };
  }

  selectionTools() {
    const ends = this.otherEnd(this.selected) ? [{ name: "otherEnd", label: "Other end" }] : [];
    return [{ name: "remove", label: "Remove" }, ...ends];
  }

  /** Here a tap chooses a pile, and never moves cards. */
  tap({ zone, meld, on }) {
    const pile = { meld: this.board.melds[meld], hand: this.board.hand }[zone] ?? [];
    this.target = zone === "meld" ? pile[0] : zone;
    this.selected = this.selected.filter((card) => pile.includes(card));
    if (on) return this.toggle(on);
    this.settle(this.advice());
  }

  isUsedUp(name) {
    const { rules } = this.setup;
    const copies = name === JOKER ? rules.jokers : rules.packs;
    return copiesOf(name, cardsOn(this.board)) >= copies;
  }

  add(name) {
    const { place } = this;
    if (place.zone === "hand" && this.board.hand.length >= this.setup.mostInHand) {
      return this.warn({ text: `A hand holds ${this.setup.mostInHand} cards at most.` });
    }
    const card = `${name}#h${randomId().slice(0, 8)}`;
    const board = moved(this.board, [card], place, this.setup);
    if (place.zone === "new") this.target = card;
    this.commit(board, `${spoken(card)} ${this.whereTo(board, card, place)}`);
    this.parts.melds.querySelector(".target")?.scrollIntoView({ block: "nearest" });
  }

  remove(cards) {
    if (!cards.length) return;
    const { zone, meld } = this.place;
    if (zone === "meld") this.target = except(this.board.melds[meld], cards)[0] ?? "new";
    this.commit(lifted(this.board, cards, this.setup.rules), `${spokenAll(cards)} removed.`);
  }

  commands(cards, value) {
    return {
      ...super.commands(cards),
      pick: () => this.add(value),
      remove: () => this.remove(cards),
      suit: () => {
        this.chosenSuit = value;
        this.draw();
      },
      clear: () => {
        this.target = "hand";
        this.commit({ hand: [], melds: [], discard: [] }, "All cards removed.");
      },
    };
  }

  decorate() {
    const { melds, hand, picker } = this.parts;
    const { zone, meld } = this.place;
    hand.classList.toggle("target", zone === "hand");
    if (zone !== "hand") melds.children[meld ?? melds.children.length - 1].classList.add("target");
    const names = [...this.suits.flatMap((suit) => range(ACE, KING + 1).map((rank) => cardAt(rank, suit))), JOKER];
    picker.replaceChildren(
      element("div", "suits", {}, ...this.suits.map((suit) => this.drawSuit(suit))),
      element("div", "keys", { role: "group", "aria-label": "Cards to add" }, ...names.map((name) => this.drawKey(name))),
    );
  }

  drawSuit(suit) {
    return button(SUIT_SYMBOLS[suit], `pip-${suit}`, {
      "data-tool": "suit",
      "data-value": suit,
      "data-focus": `suit-${suit}`,
      "aria-label": `Show ${SUIT_NAMES[suit]}`,
      "aria-pressed": suit === this.suit,
    });
  }

  drawKey(name) {
    const [label, look] = name === JOKER ? ["JK★", "joker"] : [symbolOf(name), `pip-${suitOf(name)}`];
    return button(label, classList({ [look]: true, away: name !== JOKER && suitOf(name) !== this.suit }), {
      "data-tool": "pick",
      "data-value": name,
      "data-stop": `pick-${name}`,
      "aria-label": `Add the ${spoken(name)}`,
      "aria-disabled": this.isUsedUp(name),
    });
  }
}
