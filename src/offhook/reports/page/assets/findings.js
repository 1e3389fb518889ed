// The findings, worst first, and their filters.

const turnOf = (cited) => callsById.get(cited.call)?.turns.find((turn) => turn.line === cited.line && turn.text.includes(cited.quote))
  ?? callsById.get(cited.call)?.turns.findLast((turn) => turn.line <= cited.line);
const momentOf = (cited) => cited.at ?? turnOf(cited)?.start;
const personaOf = (finding) => callsById.get(finding.call)?.persona ?? "";

function quotation(cited, place, role) {
  const at = momentOf(cited);
  const plays = callsById.get(cited.call)?.audio && known(at);
  const deed = callsById.get(cited.call)?.deeds?.find((one) => one.line === cited.line && one.text === cited.quote);
  const speaker = deed ? "agent" : turnOf(cited)?.speaker;
  return link(
    `a.quote.${speaker === "caller" ? "caller" : "agent"}`, place, {},
    el("span.source", {},
      el("b", {}, deed?.label || role || (speaker ? `The ${speaker}` : "Said")),
      el("span", {}, `${cited.call}, line ${cited.line}`),
      el(plays ? "span.action.plays" : "span.action", {}, plays ? `Play ${clock(at)}` : "Read")),
    el("q", { dir: "auto" }, cited.quote));
}

function findingCard(finding, besideItsLine = false) {
  const sources = (evidence) => evidence.map((cited) =>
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
  const words = (wanted.get("q") ?? "").toLowerCase();
  const matching = run.findings.filter((f) =>
    Object.entries(FILTERED_BY).every(([key, valueOf]) => !wanted.get(key) || valueOf(f) === wanted.get(key))
    && [f.message, f.quote, f.check, f.call].join(" ").toLowerCase().includes(words));
  const cards = el("div.stack");
  const clear = link("a", Object.fromEntries(FILTERS.map((key) => [key, ""])), {}, "Show all");
  findingList.replaceChildren(
    el("p.muted", { role: "status", hidden: filtersShown === "#" }, `${matching.length} of ${count(run.findings.length, "finding")}. `, clear),
    cards,
    paged(cards, matching, (finding) => findingCard(finding), 10));
}
