// Draws a table. Nothing here changes the game, and all text goes in as text.

const KEY_HELP =
  "Arrows move. Space picks a card up, Enter puts it down. " +
  "N new meld, S split, D discard, H back to hand, Z undo, Y redo.";

const CARD_IN_TEXT = /\b(JK|(?:10|[2-9AJQK])[SHDC]|[KROB](?:1[0-3]|[1-9]))\b/;

const prefersStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

let inGameWords = (text) => text;

/** The tile game has its own words, which Python sends along. */
function speakFor({ words }) {
  const [pattern, instead] = words ?? [];
  inGameWords = (text) => (words ? text.replace(new RegExp(pattern, "g"), (word) => instead[word] ?? word) : text);
}

function element(tag, classes, attributes = {}, ...children) {
  const node = document.createElement(tag);
  node.className = classes;
  for (const [name, value] of Object.entries(attributes)) {
    node.setAttribute(name, name === "aria-label" ? inGameWords(value) : value);
  }
  node.append(...children.filter(Boolean).map((child) => (typeof child === "string" ? inGameWords(child) : child)));
  return node;
}

const classList = (flags) => Object.keys(flags).filter((name) => flags[name]).join(" ");

function button(label, classes, attributes) {
  return element("button", classes, { type: "button", ...attributes }, label);
}

function tool(label, name, value = "", more = {}) {
  const { primary, ...attributes } = more;
  return button(label, classList({ primary }), { "data-tool": name, "data-value": value, "data-focus": `${name}-${value}`, ...attributes });
}

/** Our own words, with `7S` shown as 7♠. */
function withSuits(words, tag = "p", classes = "") {
  const pip = (card) => element("b", `pip ${isJoker(card) ? "joker" : `suit-${suitOf(card)}`}`, {}, isJoker(card) ? "★" : `${symbolOf(card)}\ufe0e`);
  return element(tag, classes, {}, ...words.split(CARD_IN_TEXT).map((part, at) => (at % 2 ? pip(part) : part)));
}

/** The parts that stay. The rest is drawn anew after each move. */
function drawFrame() {
  const parts = {
    across: element("div", "across"),
    notes: element("div", "notes"),
    clock: element("span", "clock", { role: "timer" }),
    melds: element("div", "melds", { role: "group", "aria-label": "Table", "data-zone": "new" }),
    tally: element("span", "tally"),
    message: element("span", "message"),
    hand: element("div", "hand", { role: "group", "aria-label": "Your hand", "data-zone": "hand" }),
    discard: element("div", "discard", { role: "group", "aria-label": "Discard", "data-zone": "discard" }),
    tools: element("div", "tools"),
    carrying: element("div", "spot carrying", { "data-zone": "new" }, "+ New meld"),
    actions: element("div", "actions"),
    voice: element("div", "voice", { role: "status" }),
  };
  parts.dock = element(
    "div", "dock", {},
    parts.notes,
    element("div", "status", {}, parts.tally, parts.message, parts.clock),
    element("div", "holding", {}, parts.hand, parts.discard),
    element("div", "buttons", {}, parts.tools, parts.carrying, parts.actions),
  );
  const about = { role: "application", "aria-label": "Card table", "aria-description": KEY_HELP };
  parts.root = element("div", "felt card-table", about, parts.across, parts.melds, parts.dock, parts.voice);
  return parts;
}

function drawFace(card) {
  const [letter, symbol, kind] = isJoker(card)
    ? ["JK", "★", "joker"]
    : [letterOf(card), SUIT_SYMBOLS[suitOf(card)], `suit-${suitOf(card)}${isTile(card) ? " tile" : ""}`];
  const index = element("span", "index", {}, letter, element("i", "", {}, symbol));
  return element("span", `card ${kind}`, {}, index, element("span", "face", {}, symbol));
}

function drawCard(table, card, { onTable = false, meanings = [] } = {}) {
  const node = drawFace(card);
  const words = [spoken(card)];
  if (meanings.length) {
    const label = meanings.length > 1 && rankOf(meanings[0]) === rankOf(meanings[1]) ? letterOf(meanings[0]) : symbolOf(meanings[0]);
    node.append(element("span", "stands-for", {}, label));
    words[0] += ` for the ${meanings.map(spoken).join(" or ")}`;
  }
  if (onTable && isOwn(card)) {
    node.classList.add("from-hand");
    words.push("from your hand");
  }
  if (table.markedCards?.includes(card)) node.classList.add("marked");
  if (card === table.takenCard) {
    node.append(element("span", "taken", {}, "taken"));
    words.push("taken from the discard pile");
  }
  Object.assign(node.dataset, { card, stop: card });
  node.setAttribute("role", "button");
  node.setAttribute("aria-label", inGameWords(words.join(", ")));
  node.setAttribute("aria-pressed", table.selected.includes(card));
  node.setAttribute("aria-disabled", Boolean(table.setup.locked));
  return node;
}

function verdictOn(pile, { rules, fault }) {
  const meld = asItLies(pile, rules);
  if (fault?.length && signature(fault) === signature(pile)) {
    return { meld, kind: "fault", sign: "✗", text: meld ? "Not allowed" : whyNoMeld(pile, rules) };
  }
  if (meld) return { meld, kind: "legal", sign: "✓", text: !meld.low ? "Set" : meld.isSet ? "Run or set" : "Run" };
  if (pile.length >= MIN_MELD) return { kind: "illegal", sign: "✗", text: whyNoMeld(pile, rules) };
  const isLooseJoker = pile.length === 1 && isJoker(pile[0]);
  return { kind: "short", sign: "○", text: isLooseJoker ? "Free joker" : whyNoMeld(pile, rules) };
}

function drawMeld(table, pile, number) {
  const { meld, kind, sign, text } = verdictOn(pile, table.setup);
  const cards = pile.map((card, at) =>
    drawCard(table, card, { onTable: true, meanings: meld && isJoker(card) ? standsFor(meld, at) : [] }),
  );
  const counts = meld && table.setup.mustOpen && pile.every(isOwn);
  const caption = `${sign} ${text}${counts ? ` · ${meld.value}` : ""}`;
  return element(
    "div", `meld ${kind}`,
    { role: "group", "aria-label": `Meld ${number + 1}: ${text}`, "data-zone": "meld", "data-meld": number },
    element("div", "pile", {}, ...cards),
    element("div", "caption", { "aria-hidden": true }, caption),
  );
}

function drawSpot(zone, label) {
  return element("div", "spot", { role: "button", "data-zone": zone, "data-stop": zone }, label);
}

function drawTool({ name, label, icon, disabled = false, pressed }) {
  const attributes = { "data-tool": name, "data-focus": name, "aria-disabled": disabled };
  if (icon) Object.assign(attributes, { "aria-label": label, title: label });
  if (pressed !== undefined) attributes["aria-pressed"] = pressed;
  return button(icon ?? label, classList({ icon }), attributes);
}

function suitsIcon() {
  const pips = SUITS.map((suit) => element("i", `pip-${suit}`, {}, SUIT_SYMBOLS[suit]));
  return element("span", "pips", {}, ...pips);
}

function drawActions({ parts, setup }) {
  const draw = ({ name, label, primary, look }) => button(label, `${classList({ primary })} ${look}`, { "data-action": name });
  parts.actions.replaceChildren(...setup.actions.map(draw));
}

/** The stock, the pile and the other players. A tap on a pile draws from it, or discards onto it. */
function drawAcross({ parts, setup: { across, actions, locked, discard } }) {
  const pile = (name, face, caption) => {
    const action = actions.find((it) => it.pile === name);
    const shown = [face, element("span", "under", {}, caption)];
    if (action) return element("button", "heap", { type: "button", "data-action": action.name, "aria-label": `The ${name}` }, ...shown);
    const takesADiscard = name === "pile" && !locked && discard !== "none";
    return element("div", "heap", takesADiscard ? { "data-zone": "discard" } : {}, ...shown);
  };
  const { stock, upcard, facts } = across ?? {};
  const piles = across ? [pile("stock", element("span", "card back"), `Stock ${stock}`), upcard && pile("pile", drawFace(upcard), "Pile")] : [];
  const known = across && element("div", "facts", {}, ...facts.map((fact) => withSuits(fact, "div")));
  parts.across.replaceChildren(...[...piles, known].filter(Boolean));
}

function drawTable(table) {
  const { parts, board, setup } = table;
  const before = cardBoxes(parts.root);
  const focused = parts.root.getRootNode().activeElement;
  parts.root.className = classList({
    "felt card-table": true,
    "four-colour": fourColour,
    tiles: setup.rules.tiles,
    locked: setup.locked,
    answered: setup.outcome,
    decision: setup.locked && setup.across,
    asking: setup.actions.some(({ look }) => look === "answer"),
    "may-knock": tally(board, setup)?.met,
    choosing: table.selected.length,
  });
  const melds = board.melds.map((pile, number) => drawMeld(table, pile, number));
  parts.melds.replaceChildren(...melds, ...(setup.locked ? [] : [drawSpot("new", "+ New meld")]));
  const hand = board.hand.map((card) => drawCard(table, card));
  parts.hand.replaceChildren(...(hand.length ? hand : [drawSpot("hand", "Your hand is empty")]));
  parts.discard.hidden = setup.discard === "none" || (setup.locked && !board.discard.length);
  parts.discard.classList.toggle("wanted", Boolean(table.notice?.wantsDiscard));
  const [thrown] = board.discard;
  parts.discard.replaceChildren(thrown ? drawCard(table, thrown) : drawSpot("discard", "Discard"));
  parts.tools.replaceChildren(...(table.playback?.controls() ?? []), ...table.tools().map(drawTool));
  drawStatus(table);
  // On a table that needs scrolling, a swipe across its cards has to scroll.
  parts.root.classList.toggle("crowded", parts.root.offsetHeight > innerHeight * 0.8);
  parts.root.style.setProperty("--dock", `${parts.dock.offsetHeight}px`);
  keepFocus(table, focused);
  (table.playback ? travel : glide)(parts.root, before);
}

function drawStatus(table) {
  const { parts, notice } = table;
  const count = !table.setup.outcome && !(table.setup.locked && (table.setup.mustOpen || table.setup.discard !== "none")) && tally(table.board, table.setup);
  parts.tally.textContent = count ? `${count.met ? "✓ " : ""}${count.text}` : "";
  parts.tally.classList.toggle("met", Boolean(count?.met));
  const warning = !table.setup.locked && (notice?.text ?? tableFault(table.board, table.setup));
  parts.message.textContent = inGameWords(warning || (table.byKeyboard && !table.setup.locked ? KEY_HELP : table.advice()));
  parts.message.classList.toggle("warning", Boolean(warning));
}

function cardBoxes(root) {
  const cards = [...root.querySelectorAll("[data-card]")];
  return new Map(cards.map((node) => [node.dataset.card, node.getBoundingClientRect()]));
}

/** Cards slide from where they were, so that the eye can follow a move. */
function glide(root, before) {
  if (prefersStill()) return;
  const after = cardBoxes(root);
  for (const node of root.querySelectorAll("[data-card]")) {
    const [from, to] = [before, after].map((boxes) => boxes.get(node.dataset.card));
    if (!from || Math.hypot(from.x - to.x, from.y - to.y) < 12) continue;
    const translate = [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"];
    node.animate({ translate }, { duration: 140, easing: "ease-out" });
  }
}
