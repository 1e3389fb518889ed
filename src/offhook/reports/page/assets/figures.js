// Rates, reply times, cost, and the list of calls.

function rateRow(rate) {
  const [low, high] = rate.interval;
  const judged = rate.passed + rate.failed;
  const range = el("span.range", { "aria-hidden": "true" },
    el("i", { style: { left: percent(low), width: percent(high - low) } }),
    el("b", { style: { left: percent(rate.passed / judged) } }));
  const result = { pass: "passed", fail: "failed", inconclusive: "noted" }[rate.result];
  return el("tr", {},
    el("td.wraps", {}, rate.check), cell("Persona", rate.persona ?? "any"), cell("Calls", `${rate.passed} of ${judged} passed`),
    cell("95% interval", range, `${percent(low)} to ${percent(high)}`),
    cell("Gate", result ? [el("span", { role: "img", "aria-label": rate.result }, badge(result)), rate.gate === "no failure" ? " Must never fail" : ` Needs ${rate.gate}`] : el("span.muted", {}, "Not gated")));
}

function ratesSection() {
  if (!run.rates.length) return null;
  const trouble = (rate) => ({ fail: 3, inconclusive: 2 })[rate.result] ?? +(rate.failed > 0);
  const rates = [...run.rates].sort((a, b) => trouble(b) - trouble(a));
  const body = el("tbody");
  return section(
    "Pass rates",
    el("p.muted", {}, rates.every((rate) => rate.passed + rate.failed === 1)
      ? "Each was tried in one call, which says little about how often it goes wrong. Repeated calls narrow the interval."
      : "The true rate is likely to lie within the interval. More calls narrow it."),
    table(["Check", "Persona", "Calls", "95% interval", "Gate"], body),
    paged(body, rates, rateRow, 8, rates.filter((rate) => rate.result === "fail").length));
}

const validCalls = run.calls.filter((call) => call.status === "valid");
const replies = validCalls.flatMap((call) =>
  call.turns.filter((turn) => turn.parts[0][0] === "reply").map((turn) => ({ call, turn, gap: turn.parts[0][1] })));
const timedReplies = replies.filter((reply) => known(reply.gap)).sort((a, b) => a.gap - b.gap);

function replyTime(share) {
  const position = share * (timedReplies.length - 1);
  const [below, above] = [Math.floor(position), Math.ceil(position)].map((index) => timedReplies[index].gap);
  return below + (above - below) * (position % 1);
}

function histogram() {
  const BINS = 20;
  const width = [0.1, 0.2, 0.4, 1].find((step) => step * BINS > replyTime(0.99)) ?? 2;
  const bins = Array(BINS).fill(0);
  for (const { gap } of timedReplies) bins[Math.min(BINS - 1, Math.floor(gap / width + 1e-9))] += 1;
  const most = Math.max(...bins);
  const bars = bins.map((number, index) => {
    const to = index === BINS - 1 ? "or more" : `to ${seconds((index + 1) * width)}`;
    return el("div", { title: `${seconds(index * width)} ${to}: ${number}` },
      number > 0 && [el("small", {}, number), el("i", { style: { height: `${(number / most) * 110}px` } })]);
  });
  const label = `Reply times: median ${seconds(replyTime(0.5))}, 95th percentile ${seconds(replyTime(0.95))}`;
  return el("div", { role: "img", "aria-label": label },
    el("div.histogram", {}, bars),
    el("div.axis", {}, [0, 5, 10, 15, 20].map((bin) => el("span", {}, `${+(bin * width).toFixed(1)} s${bin === BINS ? "+" : ""}`))));
}

function replySection() {
  const title = "The agent's reply times";
  if (!timedReplies.length) return section(title, el("p.muted", {}, "Not measured: no valid call has timed replies."));
  const slowest = timedReplies.at(-1);
  const untimed = replies.length - timedReplies.length;
  return section(title,
    el("p.muted", {}, `From the end of the caller's speech to the agent's first sound, over ${timedReplies.length.toLocaleString("en")} of its turns.`,
      untimed > 0 && ` ${count(untimed, "more turn")} had no times.`),
    el("div.card.plot", {}, histogram(),
      el("dl.figures", {},
        figure("Median", seconds(replyTime(0.5))),
        figure("95th percentile", seconds(replyTime(0.95))),
        figure("Slowest", link("a", { call: slowest.call.id, line: slowest.turn.line }, {}, seconds(slowest.gap))))));
}

const figure = (name, value) => el("div", {}, el("dt", {}, name), el("dd", {}, value));

function costSection() {
  if (!run.cost) return section("Cost", el("p.muted", {}, "Not known: offhook did not place these calls."));
  const rows = run.cost.charges.map((charge) => el("tr", {},
    el("td", {}, charge.service),
    cell("Used", `${charge.quantity.toLocaleString("en", { maximumFractionDigits: 1 })} ${charge.unit.replaceAll("_", " ")}`),
    cell("Cost", charge.shown)));
  const prices = run.cost.known_dollars > 0 ? `, at the suite's prices or else list prices of ${run.cost.prices_as_of}` : "";
  return section("Cost",
    el("p.muted", {}, `What offhook spent: ${run.cost.shown}${prices}. What the agent itself spent is not included.`),
    rows.length > 0 && table(["Service", "Used", "Cost"], el("tbody", {}, rows)));
}

function callRow(call) {
  const found = findingsByCall.get(call.id) ?? [];
  const state = found.some(counted) ? "failed" : call.status !== "valid" ? "void" : found.length || call.not_judged ? "noted" : "passed";
  const why = call.reason ?? call.not_judged;
  return el("tr", {},
    el("td.wraps", {}, link("a", { call: call.id }, {}, call.id)),
    el("td", {}, badge(state), " ", found.length ? count(found.length, "finding") : state === "passed" ? "No findings" : "Not judged"),
    cell("Length", known(call.duration) ? clock(call.duration) : el("span.muted", {}, "not timed")),
    el("td.wraps", { "data-label": "Status" }, call.status, why && `: ${why}`));
}

function callsSection() {
  if (!run.calls.length) return null;
  const list = el("div");
  const PAGE = 25;
  const calls = run.calls.length > PAGE ? [...run.calls].sort((a, b) => troubleIn(b) - troubleIn(a)) : run.calls;
  function show(words) {
    const body = el("tbody");
    const matching = calls.filter((call) => `${call.id} ${call.status}`.toLowerCase().includes(words.toLowerCase()));
    list.replaceChildren(table(["Call", "Result", "Length", "Status"], body), paged(body, matching, callRow, PAGE));
  }
  show("");
  const search = el("input", { type: "search", placeholder: "Name or status", "aria-label": "Search calls", oninput: () => show(search.value) });
  return el("section", { "aria-label": "Calls" }, el("div.heading", {}, el("h2", {}, "Calls"), el("div.filters", {}, search)), list);
}
