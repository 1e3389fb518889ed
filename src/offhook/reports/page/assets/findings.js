// The findings, worst first, and their filters.

const turnOf = (cited) => callsById.get(cited.call)?.turns.find((turn) => turn.line === cited.line && turn.text.includes(cited.quote))
  ?? callsById.get(cited.call)?.turns.findLast((turn) => turn.line <= cited.line);
const momentOf = (cited) => cited.at ?? turnOf(cited)?.start;
const personaOf = (finding) => callsById.get(finding.call)?.persona ?? "";

// A tool call, its result or the end state. An imported file may have one on the same line as a turn.
function deedOf({ call, line, quote }) {
  const { deeds, turns } = callsById.get(call) ?? {};
  const isMeant = (deed) => (known(quote) ? deed.text === quote : !turns.some((turn) => turn.line === line));
  return deeds?.find((deed) => deed.line === line && line > 0 && isMeant(deed));
}

function quotation(cited, place, role) {
  const deed = deedOf(cited);
  const at = deed && !place.finding ? null : momentOf(cited);
  const plays = callsById.get(cited.call)?.audio && known(at);
  const speaker = deed ? "tool" : turnOf(cited)?.speaker;
  return link(
    `a.quote.${speaker ?? "agent"}`, place, {},
    el("span.source", {},
      el("b", {}, deed?.label || role || (speaker ? `The ${speaker}` : "Said")),
      el("span.place", {}, el("span", { title: cited.call }, cited.call), el("span", {}, `,\u00a0line\u00a0${cited.line}`)),
      el(plays ? "span.action.plays" : "span.action", {}, plays ? `Play ${clock(at)}` : "Read")),
    el(deed ? "code" : "q", { dir: "auto" }, cited.quote));
}

function findingCard(finding, besideItsLine = false) {
  const asSaid = (a, b) => (a.call === b.call ? a.line - b.line : 0);
  const sources = (evidence) => evidence.sort(asSaid).map((cited) =>
    quotation(cited, { call: cited.call, line: cited.line }, cited.call === finding.call ? "" : "The source"));
  // What led to the fault is read first, as it was said.
  const ledToIt = (cited) => cited.call === finding.call && cited.line < finding.line;
  return el(
    "article.card.finding", { "data-severity": counted(finding) ? finding.severity : "noted" },
    el("div.tags", {},
      el("span.severity", {}, finding.severity),
      el("code", { title: aboutCheck.get(finding.check) }, finding.check),
      !finding.sure && el("span.tag", {}, "Unsure, so not counted"),
      finding.accepted && el("span.tag", {}, `Accepted: ${finding.accepted}`),
      finding.fails && el("span.tag", {}, "Fails the run")),
    el("h3", {}, link("a", { finding: finding.id }, {}, finding.message)),
    el("div.quotes", {},
      sources(finding.evidence.filter(ledToIt)),
      !besideItsLine && quotation(finding, { finding: finding.id }, ""),
      sources(finding.evidence.filter((cited) => !ledToIt(cited)))),
    markOf(finding));
}

const FILTERED_BY = { severity: (f) => f.severity, check: (f) => f.check, persona: personaOf };
const findingList = el("div");
const filterFields = new Map();
let filtersShown = null;

// To the findings, with these filters and no others.
function findingsLink(tag, filters, attributes, ...children) {
  const node = link(tag, { ...Object.fromEntries(FILTERS.map((key) => [key, ""])), ...filters }, attributes, children);
  node.addEventListener("click", () => document.getElementById("findings").focus());
  return node;
}

const plain = (text) => text.toLowerCase().replace(/[‘’]/g, "'").replace(/[“”"]/g, "");

function textOf(finding) {
  const quotes = [finding, ...finding.evidence].flatMap((cited) => [cited.quote, cited.call]);
  return plain([finding.message, finding.check, finding.severity, finding.accepted, markNow(finding.id).note, ...quotes].join(" "));
}

function findingsSection() {
  if (!run.findings.length) return null;
  function changed() {
    history.replaceState(null, "", fragment(Object.fromEntries([...filterFields].map(([key, field]) => [key, field.value]))));
    showFindings();
  }
  filterFields.set("q", el("input", { type: "search", placeholder: "Search findings", "aria-label": "Search findings", oninput: changed }));
  for (const [key, valueOf] of Object.entries(FILTERED_BY)) {
    const options = [...groupBy(run.findings, valueOf)].filter(([value]) => value);
    filterFields.set(key, el(
      "select", { "aria-label": `Filter by ${key}`, onchange: changed, hidden: !options.length },
      el("option", { value: "" }, `Any ${key}`),
      options.map(([value, found]) => el("option", { value }, `${value} (${found.length})`))));
  }
  return el("section", { id: "findings", "aria-label": "Findings", tabindex: -1 },
    el("div.heading", {}, el("h2", {}, "Findings"), el("div.filters", {}, [...filterFields.values()])), findingList);
}

function showFindings() {
  if (filtersShown === fragment({})) return;
  filtersShown = fragment({});
  const wanted = address();
  for (const [key, field] of filterFields) field.value = wanted.get(key) ?? "";
  const words = plain(wanted.get("q") ?? "").split(/\s+/).filter(Boolean);
  const matching = run.findings.filter((f) =>
    Object.entries(FILTERED_BY).every(([key, valueOf]) => !wanted.get(key) || valueOf(f) === wanted.get(key))
    && words.every((word) => textOf(f).includes(word)));
  const cards = el("div.stack");
  const clear = findingsLink("a", {}, {}, "Show all");
  findingList.replaceChildren(
    el("p.muted", { role: "status", hidden: filtersShown === "#" }, `${matching.length} of ${count(run.findings.length, "finding")}. `, clear),
    cards,
    paged(cards, matching, (finding) => findingCard(finding), 10));
}
