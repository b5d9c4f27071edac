// The address is the board's only message to Python, so Back and a reload need no help.

const ASK_AFTER = 120; // ms; quick taps are answered together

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
    this.listener = () => this.isOwnEvent || onBack();
    addEventListener("popstate", this.listener);
  }

  go(parameters, { hurry = false } = {}) {
    this.awaited = parameters;
    history.pushState({}, "", `?${new URLSearchParams(parameters)}`);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.ask(), hurry ? 0 : ASK_AFTER);
  }

  ask() {
    this.isOwnEvent = true;
    dispatchEvent(new PopStateEvent("popstate"));
    this.isOwnEvent = false;
  }

  close() {
    clearTimeout(this.timer);
    removeEventListener("popstate", this.listener);
  }
}
