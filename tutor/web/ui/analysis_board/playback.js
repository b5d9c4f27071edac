// A choice, played on the board step by step. Within a step the cards go one after another.

const STEP_TIME = 1700, CARD_TIME = 380, CARD_GAP = 160; // ms
const SWIPE = 40; // px

const prefersStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Gives each card the tag that it had in the frame before, so that it is seen to travel. */
function carriedOn(before, { table, hand, thrown, text }) {
  const free = [...before.melds.flatMap((pile, at) => pile.map((card) => [card, at])), ...before.hand.map((card) => [card, "hand"])];
  const claim = (name, home) => {
    const at = free.findIndex(([card, from]) => nameOf(card) === name && (home === undefined || from === home));
    return at < 0 ? null : free.splice(at, 1)[0][0];
  };
  const stayed = [hand.map((name) => claim(name, "hand")), ...table.map((pile, at) => pile.map((name) => claim(name, at)))];
  const [held, ...melds] = [hand, ...table].map((pile, at) => pile.map((name, index) => stayed[at][index] ?? claim(name) ?? tagged(name)));
  return { melds, hand: held, thrown: thrown && (claim(thrown) ?? tagged(thrown)), text };
}

class Playback {
  at = 0;

  constructor(board, number) {
    const { frames, next } = board.setup.answer.lines[number];
    Object.assign(this, { board, number, next });
    const hand = board.layout.piles.hand.map((card) => tagged(nameOf(card), "h"));
    this.frames = [{ melds: board.layout.melds, hand, text: "This is how the turn begins." }];
    for (const frame of frames) this.frames.push(carriedOn(this.frames.at(-1), frame));
    if (prefersStill()) this.at = 1;
    else this.runOn(400);
  }

  get frame() {
    return this.frames[this.at];
  }

  runOn(wait) {
    this.timer = setTimeout(() => {
      this.step(1);
      if (this.at < this.frames.length - 1) this.runOn(STEP_TIME);
    }, wait);
  }

  step(by) {
    this.stop();
    this.at = Math.max(0, Math.min(this.frames.length - 1, this.at + by));
    this.board.draw();
  }

  stop() {
    clearTimeout(this.timer);
  }

  controls() {
    const last = this.frames.length - 1;
    const caption = withSuits(`${this.at ? `Step ${this.at} of ${last}: ` : ""}${this.frame.text}`, "p", "step");
    caption.setAttribute("role", "status");
    return [
      caption,
      tool("‹", "step", -1, { "aria-label": "Previous step", "aria-disabled": !this.at }),
      tool("›", "step", 1, { "aria-label": "Next step", "aria-disabled": this.at === last }),
      ...(this.next ? [tool(this.board.follow ? "I played this" : "Play it and carry on", "carryOn", "", { primary: true })] : []),
      tool("Close", "stopPlaying"),
    ];
  }
}

function listenToSteps(board) {
  let start = null;
  const { felt, root } = board.parts;
  felt.addEventListener("pointerdown", (event) => (start = board.playback && event));
  felt.addEventListener("pointerup", (event) => {
    const across = start ? event.clientX - start.clientX : 0;
    if (Math.abs(across) > SWIPE) board.playback?.step(across < 0 ? 1 : -1);
  });
  root.addEventListener("keydown", (event) => {
    const by = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
    if (board.playback && by) board.playback.step(by);
    else if (event.key === "Escape") board.use(board.playback ? "stopPlaying" : "done");
    else if (["Delete", "Backspace"].includes(event.key)) board.use("remove");
    else if (["Enter", " "].includes(event.key) && event.target.getAttribute("role") === "button") event.target.click();
    else return;
    event.preventDefault();
  });
}

/** Cards that change their pile go one by one; the others only make room. */
function travel(root, before) {
  if (prefersStill()) return;
  let turn = 0;
  for (const node of root.querySelectorAll("[data-card]")) {
    const [from, to] = [before.get(node.dataset.card), node.getBoundingClientRect()];
    if (!from || Math.hypot(from.x - to.x, from.y - to.y) < 4) continue;
    const delay = Math.abs(from.y - to.y) > to.height && !node.closest(".hand") ? CARD_GAP * turn++ : 0;
    node.animate({ translate: [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"] }, { duration: CARD_TIME, delay, fill: "backwards", easing: "ease-in-out" });
  }
}
