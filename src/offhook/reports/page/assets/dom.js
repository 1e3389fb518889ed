// The run, and the few helpers that every part of the page is built with. Strings only ever become text nodes.

const run = JSON.parse(document.getElementById("content").textContent);
const callsById = new Map(run.calls.map((call) => [call.id, call]));
// What fails the run comes first, and then what counts. Within each, the order is the report's: the worst first.
const counted = (finding) => finding.sure && !finding.accepted;
run.findings.sort((a, b) => b.fails - a.fails || counted(b) - counted(a));
const findingsByCall = groupBy(run.findings, (finding) => finding.call);
const aboutCheck = new Map(run.checks);

function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return groups;
}

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (name === "style") Object.assign(node.style, value);
    else if (value !== null && value !== undefined && value !== false) node.setAttribute(name, value);
  }
  node.append(...children.flat(Infinity).filter((child) => child || child === 0));
  return node;
}

function el(tag, attributes = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const node = fill(document.createElement(name), attributes, children);
  node.classList.add(...classes);
  return node;
}

function svg(name, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", name), attributes, children);
}

const count = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
const clock = (time) => `${Math.floor(time / 60)}:${String(Math.floor(time % 60)).padStart(2, "0")}`;
// In a finding's message Python rounds an exact tie, such as 7.25, to even. The same pause must read the same here.
const seconds = (time) => `${time < 1 ? time.toFixed(2) : (time % 1 === 0.25 ? time - 0.01 : time).toFixed(1)}\u00a0s`;
const percent = (share) => `${Math.round(share * 100)}%`;
const known = (value) => value !== null && value !== undefined;
const section = (title, ...children) => el("section", { "aria-label": title }, el("h2", {}, title), children);

function table(headings, body) {
  const head = el("thead", {}, el("tr", {}, headings.map((heading) => el("th", { scope: "col" }, heading))));
  return el("div.card.scrolls", {}, el("table.list", {}, head, body));
}

// A narrow screen has no room for a row of headings, so it shows each cell's label beside it.
const cell = (label, ...children) => el("td", { "data-label": label }, children);

// Only a page's worth is drawn at a time, which keeps a run of thousands of calls quick. Returns the "more" button.
function paged(container, items, draw, size, atLeast = 0) {
  let shown = 0;
  const more = el("button.more", { onclick: () => addPage()?.querySelector("a, button")?.focus() });
  function addPage() {
    const page = items.slice(shown, Math.max(shown + size, atLeast)).map(draw);
    container.append(...page);
    shown += page.length;
    more.textContent = `Show more (${(items.length - shown).toLocaleString("en")} left)`;
    more.hidden = shown >= items.length;
    return page[0];
  }
  addPage();
  return more;
}

// All that can be linked to is in the address's fragment: the filters, and the open call, finding or line.
const FILTERS = ["q", "severity", "check", "persona"];
const address = () => new URLSearchParams(location.hash.slice(1));

function fragment(values, keepFilters = true) {
  const kept = keepFilters ? [...address()].filter(([key]) => FILTERS.includes(key)) : [];
  const all = Object.entries({ ...Object.fromEntries(kept), ...values });
  return `#${new URLSearchParams(all.filter(([, value]) => known(value) && value !== ""))}`;
}

function link(tag, place, attributes, ...children) {
  function follow(event) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(place);
  }
  return el(tag, { href: fragment(place, false), onclick: follow, ...attributes }, children);
}

// Playing starts inside the click itself, since phones allow no other way.
function go(place) {
  if (fragment(place) !== location.hash) history.pushState(null, "", fragment(place));
  showAddress(true);
}
