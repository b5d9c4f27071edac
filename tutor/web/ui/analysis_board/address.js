// The address is the board's only message to Python, so Back and a reload need no help.

const ASK_AFTER = 120; // ms; quick taps are answered together
const ASK_AGAIN_AFTER = 3000;

function addressNow() {
  const given = new URLSearchParams(location.search);
  const repeatable = ["hand", "table", "seen"];
  const valueOf = (name) => (repeatable.includes(name) ? given.getAll(name).join(" | ") : given.getAll(name).at(-1));
  return Object.fromEntries([...given.keys()].map((name) => [name, valueOf(name)]));
}

/** Streamlit keeps a few parameters to itself, so only ours are compared. */
function sameAddress(one, other, names) {
  return names.every((name) => one[name] === other[name]);
}

class Address {
  awaited = null; // what Python has yet to answer

  constructor(onBack) {
    this.page = location.pathname;
    this.listener = () => this.isOwnEvent || onBack();
    addEventListener("popstate", this.listener);
  }

  go(parameters, { hurry = false } = {}) {
    this.awaited = parameters;
    history.pushState({}, "", `?${new URLSearchParams(parameters)}`);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.ask(), hurry ? 0 : ASK_AFTER);
  }

  /** The rest of an answer comes unasked, but must not be waited for for ever. */
  askAgainIf(isPartial) {
    clearTimeout(this.reminder);
    if (isPartial) this.reminder = setTimeout(() => location.pathname === this.page && this.ask(), ASK_AGAIN_AFTER);
  }

  ask() {
    this.isOwnEvent = true;
    dispatchEvent(new PopStateEvent("popstate"));
    this.isOwnEvent = false;
  }

  close() {
    clearTimeout(this.reminder);
    clearTimeout(this.timer);
    removeEventListener("popstate", this.listener);
  }
}
