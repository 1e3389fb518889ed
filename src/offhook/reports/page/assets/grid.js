// Personas against checks.

const STATES = {
  passed: ["✓", "Passed"],
  failed: ["✕", "Failed"],
  noted: ["!", "Unsure or accepted"],
  skipped: ["–", "Skipped: it never came up"],
  void: ["∅", "Void or unreachable: no valid call"],
};
const MOST_COLUMNS = 24;

const badge = (state, text) => el(`span.state.${state}`, { "aria-hidden": "true" }, text ?? STATES[state][0]);

function troubleIn(call) {
  const found = findingsByCall.get(call.id) ?? [];
  return found.some((finding) => finding.fails) ? 2 : +Boolean(found.length || call.status !== "valid" || call.not_judged);
}

function stateOf(call, check) {
  const outcome = call.outcomes[check];
  if (outcome === "failed") {
    return findingsByCall.get(call.id)?.some((f) => f.check === check && counted(f)) ? "failed" : "noted";
  }
  return call.status !== "valid" ? "void" : outcome === "passed" && !call.not_judged ? "passed" : "skipped";
}

const whySkipped = (call, check) => run.skip_reasons[call.skipped[check]] ?? call.not_judged;

function gridCell(calls, check) {
  const byState = groupBy(calls, (call) => stateOf(call, check));
  const state = ["failed", "noted", "passed", "skipped", "void"].find((name) => byState.has(name));
  const [first] = byState.get(state);
  const why = state === "skipped" ? whySkipped(first, check) : state === "void" ? first.reason : null;
  const summary = [...byState].map(([name, some]) => `${some.length} ${name === "noted" ? "unsure or accepted" : name}`).join(", ");
  const label = `${check}: ${summary}. ${why ?? ""}`.trim();
  const judged = calls.length - (byState.get("skipped")?.length ?? 0) - (byState.get("void")?.length ?? 0);
  const shown = badge(state, judged > 1 ? `${STATES[state][0]} ${byState.get(state).length}/${judged}` : null);
  const finding = findingsByCall.get(first.id)?.find((f) => f.check === check);
  let inside = el("span", { role: "img", "aria-label": label }, shown);
  if (finding && byState.get(state).length === 1) inside = link("a", { finding: finding.id }, { "aria-label": label }, shown);
  else if (finding) inside = findingsLink("a", { check, persona: first.persona }, { "aria-label": label }, shown);
  return el("td", { title: label, "data-state": state }, inside);
}

function gridSection() {
  if (!run.checks.length) return null;
  const nameless = run.calls.filter((call) => !call.persona).length;
  let columns = [...groupBy(run.calls, (call) => call.persona ?? (nameless > MOST_COLUMNS ? "Imported calls" : call.id))];
  const leftOut = Math.max(0, columns.length - MOST_COLUMNS);
  const troubled = ([, calls]) => Math.max(...calls.map(troubleIn));
  if (leftOut) columns = columns.sort((a, b) => troubled(b) - troubled(a)).slice(0, MOST_COLUMNS);

  const failing = new Set(run.findings.map((finding) => finding.check));
  const checks = [...new Set([...failing, ...aboutCheck.keys()])];
  const idle = new Set(checks.filter((check) => run.calls.every((call) => stateOf(call, check) === "skipped")));
  const row = (check) => el("tr", {},
    el("th", { scope: "row", title: aboutCheck.get(check) }, el("span", {}, check)), columns.map(([, calls]) => gridCell(calls, check)));
  const body = el("tbody", {}, checks.filter((check) => !idle.has(check)).map(row));
  function showIdle(event) {
    body.append(...[...idle].map(row));
    event.target.remove();
  }
  return section(
    "Checks by persona",
    el("p.legend", {}, Object.entries(STATES).map(([state, [, meaning]]) => el("span", {}, badge(state), meaning))),
    el("div.card.scrolls", { tabindex: 0, role: "group", "aria-label": "Grid of checks" },
      el(columns.length > 8 ? "table.grid.many" : "table.grid", {},
        el("thead", {}, el("tr", {}, el("td"), columns.map(([name]) => el("th", { scope: "col", title: name }, el("span", {}, name))))),
        body)),
    idle.size > 0 && el("button.more", { onclick: showIdle }, `Show ${count(idle.size, "check")} that every call skipped`),
    leftOut > 0 && el("p.muted", {}, `${count(leftOut, "more persona")} did not fit. Their calls are listed below.`));
}
