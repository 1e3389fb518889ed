// The top of the page, and the way from an address to what it shows.

const VERDICTS = { pass: "The agent passed", fail: "The agent failed", inconclusive: "Too little evidence to say" };
const MOST_CAUSES = 3;
const lostLink = el("p.notice", { role: "status" });

function inPlainWords() {
  const failing = run.findings.filter((finding) => finding.fails);
  if (run.verdict !== "fail" || !failing.length) return run.reason;
  const serious = failing.length < run.findings.length
    ? `${failing.length.toLocaleString("en")} of the ${count(run.findings.length, "finding")}` : count(failing.length, "finding");
  const calls = new Set(failing.map((finding) => finding.call)).size;
  return `${serious}, in ${calls.toLocaleString("en")} of ${count(run.calls.length, "call")}, ${failing.length === 1 ? "fails" : "fail"} this run. The worst are first.`;
}

// Why calls did not count. With no valid call, this is all that there is to know.
function causes() {
  const lost = groupBy(run.calls.filter((call) => call.status !== "valid"), (call) => `${call.status}: ${call.reason ?? "no reason was recorded."}`);
  const commonest = [...lost].sort((a, b) => b[1].length - a[1].length);
  const row = ([cause, calls]) => el("li", {},
    link("a", { call: calls[0].id }, {}, calls.length > 1 ? count(calls.length, "call") : calls[0].id), ` ${calls.length > 1 ? "were" : "was"} ${cause}`);
  return lost.size > 0 && el(validCalls.length ? "ul.causes.muted" : "ul.causes", {},
    commonest.slice(0, MOST_CAUSES).map(row),
    lost.size > MOST_CAUSES && el("li", {}, `The list of calls has ${count(lost.size - MOST_CAUSES, "more cause")}.`));
}

function failedChecks() {
  const failing = groupBy(run.findings.filter((finding) => finding.fails), (finding) => finding.check);
  const chip = ([check, found]) => findingsLink("a.chip", { check }, {}, check, found.length > 1 && ` ×${found.length}`);
  return failing.size > 0 && el("p.chips", {}, [...failing].map(chip));
}

const withOptionsAsCode = (text) => text.split(/(--[a-z-]+|`[^`]+`)/).map((part, at) => (at % 2 ? el("code", {}, part.replaceAll("`", "")) : part));

function when() {
  const wasPlaced = run.calls.some((call) => ["audio", "text"].includes(call.medium));
  const date = new Date((wasPlaced ? run.started_at : run.checked_at) ?? NaN);
  return !Number.isNaN(+date) && `${wasPlaced ? "" : "checked "}${date.toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })}`;
}

function banner() {
  return el("header", {},
    el("p.masthead", {}, el("b", {}, "offhook"), el("strong", {}, run.name),
      el("span", {}, [run.targets.slice(0, 3).join(", "), when()].filter(Boolean).join(" · ")),
      run.served && el("a", { href: "../../" }, "All runs")),
    el("div.card.verdict", { "data-verdict": run.verdict },
      el("div", {}, el("h1", {}, VERDICTS[run.verdict]), el("p", {}, inPlainWords()), failedChecks(), causes(),
        [...run.odds, run.about_trades].filter(Boolean).map((note) => el("p.muted", {}, withOptionsAsCode(note)))),
      el("dl.figures", {},
        figure("Valid calls", `${validCalls.length} of ${run.calls.length}`),
        figure("Findings", run.findings.length),
        timedReplies.length > 0 && figure("Median reply", seconds(replyTime(0.5))),
        run.cost && figure("Cost", known(run.cost.dollars) ? run.cost.shown : "Unknown"))),
    lostLink);
}

function showAddress(plays) {
  showFindings();
  const place = address();
  const finding = run.findings.find((one) => one.id === place.get("finding"));
  const call = callsById.get(finding?.call ?? place.get("call"));
  lostLink.textContent = !call && (place.has("finding") || place.has("call")) ? "This link points at something that is not in this run." : "";
  if (!call) {
    if (sheet.open) sheet.close();
    return;
  }
  if (opened?.call !== call || !sheet.open) openCall(call);
  const turn = finding ? turnOf(finding) : call.turns.find((one) => String(one.line) === place.get("line"));
  const deed = deedOf(finding ?? { call: call.id, line: +place.get("line") });
  const line = deed ?? turn;
  if (finding || line) visit(line, finding ? momentOf(finding) : line.start, plays, "center");
}

document.title = [VERDICTS[run.verdict], run.name, "offhook"].filter(Boolean).join(" · ");
document.body.append(
  el("main", {}, banner(), findingsSection(),
    validCalls.length > 0 && [gridSection(), ratesSection(), replySection()], costSection(), callsSection()),
  sheet, audio);
if (run.served) startSaving();
addEventListener("hashchange", () => showAddress(false));
showAddress(false);
