// The top of the page, and the way from an address to what it shows.

const VERDICTS = { pass: "The agent passed", fail: "The agent failed", inconclusive: "Too little evidence to say" };
const lostLink = el("p.notice", { role: "status" });

function inPlainWords() {
  const failing = run.findings.filter((finding) => finding.fails);
  if (run.verdict !== "fail" || !failing.length) return run.reason;
  const serious = failing.length < run.findings.length
    ? `${failing.length.toLocaleString("en")} of the ${count(run.findings.length, "finding")}` : count(failing.length, "finding");
  const calls = new Set(failing.map((finding) => finding.call)).size;
  return `${serious}, in ${calls.toLocaleString("en")} of ${count(run.calls.length, "call")}, ${failing.length === 1 ? "fails" : "fail"} this run. The worst are first.`;
}

function banner() {
  const valid = run.calls.filter((call) => call.status === "valid").length;
  const started = new Date(run.started_at ?? NaN);
  const when = !Number.isNaN(+started) && started.toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  return el("header", {},
    el("p.masthead", {}, el("b", {}, "offhook"),
      el("span", {}, [run.targets.slice(0, 3).join(", "), when].filter(Boolean).join(" · ")),
      run.served && el("a", { href: "../../" }, "All runs")),
    el("div.card.verdict", { "data-verdict": run.verdict },
      el("div", {}, el("h1", {}, VERDICTS[run.verdict]), el("p", {}, inPlainWords()),
        [...run.odds, run.about_trades].filter(Boolean).map((note) => el("p.muted", {}, note))),
      el("dl.figures", {},
        figure("Valid calls", `${valid} of ${run.calls.length}`),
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
  if (finding || turn) visit(turn, finding ? momentOf(finding) : turn.start, plays, "center");
}

document.title = `${VERDICTS[run.verdict]} · offhook`;
document.body.append(
  el("main", {}, banner(), findingsSection(), gridSection(), ratesSection(), replySection(), costSection(), callsSection()), sheet, audio);
addEventListener("hashchange", () => showAddress(false));
showAddress(false);
