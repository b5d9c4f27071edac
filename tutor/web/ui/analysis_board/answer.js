// The answer beside the board: the best turn, the best play, and the choices as bars.

/** What is quoted was typed, and stays as it is. */
const refusalParts = (text) => text.split(/("[^"]*")/).map((part, at) => (at % 2 ? asIs(part) : withSuits(part, "span")));

function bar(kind, share, caption) {
  const fill = element("span", "fill");
  fill.style.width = `${Math.round(100 * Math.min(1, share))}%`;
  return element("span", `bar ${kind}`, {}, element("span", "track", {}, fill), element("span", "figure", {}, caption));
}

function drawLine(board, line, number, worstLoss) {
  const bars = line.wins === undefined ? [] : [bar("wins", line.wins, line.winning), bar("loss", line.loss / worstLoss, line.losing)];
  const parts = [line.title && element("span", "title", {}, line.title), withSuits(line.text, "span", "play"), ...bars];
  if (!line.frames) return element("div", "line", {}, ...parts);
  const node = tool("", "play", number, { "aria-pressed": Boolean(board.playback) && board.line.number === number });
  node.append(...parts.filter(Boolean));
  return Object.assign(node, { className: "line" });
}

/** Nothing is shown while the cards have changed and Python has not yet answered. */
function drawAnswer(board) {
  const { answer, refusal } = board.setup;
  if (board.isStale) return [element("p", "small", {}, "Working it out…")];
  if (refusal) return [element("p", "refusal", { role: "alert" }, ...refusalParts(refusal))];
  if (!answer) return [];
  const worstLoss = Math.max(10, ...answer.lines.map((line) => line.loss ?? 0));
  return [
    ...answer.said.map(({ text, tone }) => withSuits(text, "p", tone)),
    element("div", "lines", {}, ...answer.lines.map((line, number) => drawLine(board, line, number, worstLoss))),
    ...answer.notes.map((text) => withSuits(text, "p", "small")),
  ];
}
