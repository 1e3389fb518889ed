// One call, in a sheet over the report: the player, and a transcript that follows it.

const PARTS = {
  reply: "replied after", hearing: "hearing", preparing: "preparing", waiting: "waiting", pause: "pause", speaking: "speaking",
};
const READING_MS = 4000; // after someone scrolls the transcript, it stays put for this long

const sheet = el("dialog.sheet", { "aria-labelledby": "call-name" });
let opened = null;
let scrolledAt = -Infinity;

function timeBar(turn, longest) {
  if (turn.parts.every(([, time]) => !known(time))) return el("span.timing", {}, el("span.bar", {}, el("i.missing")), "not timed");
  const part = ([kind, time]) => (known(time) ? el(`i.${kind}`, { style: { width: `${(time / longest) * 100}%` } }) : el("i.missing"));
  return el("span.timing", {},
    el("span.bar", { "aria-hidden": "true" }, turn.parts.map(part)),
    turn.parts.map(([kind, time]) => `${PARTS[kind]} ${known(time) ? seconds(time) : "not measured"}`).join(" · "));
}

function turnRow(call, turn, longest) {
  function choose() {
    if (getSelection().toString()) return; // they are copying the words
    history.replaceState(null, "", fragment({ call: call.id, line: turn.line }));
    visit(turn, turn.start, true);
  }
  const plays = call.audio && known(turn.start);
  const when = known(turn.start) ? clock(turn.start) : `line ${turn.line}`;
  return el(`div.turn.${turn.speaker}`, { onclick: choose },
    el("button.when", { "aria-label": plays ? `Play the ${turn.speaker} from ${when}` : `Link to line ${turn.line}` }, el("b", {}, turn.speaker), when),
    el("div", {},
      el("p", { dir: "auto" }, turn.text),
      turn.own && el("p.again", { dir: "auto" }, `The agent's own text: ${turn.own}`),
      turn.again && findingsByCall.get(call.id)?.some((f) => turnOf(f) === turn) && el("p.again", { dir: "auto" }, `On a second listen: ${turn.again}`),
      longest > 0 && timeBar(turn, longest)));
}

function momentRow({ kind, by, start, end, has_aside: hasAside }, turn) {
  const what = kind === "silence" ? "Silence" : `The ${by} speaks over the ${by === "agent" ? "caller" : "agent"}`;
  return el("p.moment", {}, el(`i.key.${kind}`), `${what} for ${seconds(end - start)}, at ${clock(start)}`,
    kind === "silence" && turn?.end > end && ", in the middle of this line",
    hasAside && ", but for a short sound from the caller");
}

function deedRow({ label, text }) {
  return el("p.deed.tool", { tabindex: -1 }, el("b", {}, label), el("code", {}, text));
}

function outcomeList(call) {
  return el("details", {}, el("summary", {}, "Every check on this call"),
    el("ul.outcomes", {}, Object.keys(call.outcomes).map((check) => {
      const state = stateOf(call, check);
      return el("li", {}, badge(state), el("span", {}, el("b", {}, check), " ", (state === "skipped" && whySkipped(call, check)) || STATES[state][1]));
    })));
}

function openCall(call) {
  loadAudio(call);
  const longest = Math.max(0, ...call.turns.map((turn) => turn.parts.reduce((sum, [, time]) => sum + (time ?? 0), 0)));
  const rows = new Map(call.turns.map((turn) => [turn, turnRow(call, turn, longest)]));
  for (const deed of call.deeds ?? []) rows.set(deed, deedRow(deed));
  const found = groupBy(findingsByCall.get(call.id) ?? [], (finding) => deedOf(finding) ?? turnOf(finding));
  const cards = (turn) => (found.get(turn) ?? []).map((finding) => findingCard(finding, Boolean(turn)));
  const moments = groupBy(call.moments, (moment) => call.turns.findLast((turn) => known(turn.start) && turn.start < moment.start));
  const momentsIn = (turn) => moments.get(turn)?.map((moment) => momentRow(moment, turn));
  const deeds = groupBy(call.deeds ?? [], (deed) => deed.place);
  const deedsAt = (place) => deeds.get(place)?.map((deed) => [rows.get(deed), cards(deed)]);
  const controls = call.audio && player(call, (time) => (audio.currentTime = time));
  const notice = el("p.notice", { role: "status" }, [call.not_judged && `Not judged. ${call.not_judged}`, call.no_audio].filter(Boolean).join(" "));
  const facts = [call.persona, call.trade && `trade: ${call.trade}`, `${call.status}${call.reason ? `: ${call.reason}` : ""}`, known(call.seed) && `seed ${call.seed}`,
    call.cost && `cost\u00a0${call.cost}`, !call.audio && "no audio", !longest && "times not measured"];
  const touched = () => (scrolledAt = performance.now());
  sheet.replaceChildren(
    el("header", {},
      el("div.heading", {},
        el("div", {}, el("h2", { id: "call-name" }, call.id), el("p.muted", {}, facts.filter(Boolean).join(" · "))),
        el("button", { onclick: () => sheet.close() }, "Close")),
      controls?.node, notice),
    el("div.transcript", { tabindex: -1, onwheel: touched, ontouchmove: touched },
      cards(undefined),
      momentsIn(undefined),
      call.turns.map((turn, place) => [deedsAt(place), rows.get(turn), cards(turn), momentsIn(turn)]),
      deedsAt(call.turns.length),
      el("p.moment", {}, call.ended_by ? `The ${call.ended_by} hung up.` : !call.turns.length && "Nothing was said."),
      deeds.has(null) && [el("p.moment", {}, "From the suite's evidence:"), deedsAt(null)],
      outcomeList(call),
      el("p.muted", {}, call.file)));
  opened = { call, rows, controls, notice, current: null };
  if (!sheet.open) sheet.showModal();
  sheet.querySelector(".transcript").focus();
  controls?.follow();
}

function highlight(turn, block) {
  opened.rows.get(opened.current)?.removeAttribute("aria-current");
  opened.current = turn;
  opened.rows.get(turn)?.setAttribute("aria-current", "true");
  if (block) opened.rows.get(turn)?.scrollIntoView({ block });
}

const focusOn = (row) => (row?.querySelector(".when") ?? row)?.focus({ preventScroll: true });

function visit(turn, time, plays, block = null) {
  highlight(turn, block);
  focusOn(opened.rows.get(turn));
  if (!opened.controls || !known(time)) return;
  audio.currentTime = time;
  if (plays) play();
  opened.controls.follow();
}

function followAudio() {
  if (!opened?.controls) return;
  opened.controls.follow();
  if (audio.paused && !opened.call.turns.includes(opened.current) && opened.current) return; // they went to a tool call
  const turn = opened.call.turns.findLast((one) => known(one.start) && one.start <= audio.currentTime + 0.05);
  const isBusy = performance.now() - scrolledAt < READING_MS || document.activeElement.closest(".marking");
  if (turn !== opened.current) highlight(turn, isBusy ? null : "nearest");
}

for (const name of ["timeupdate", "play", "pause"]) audio.addEventListener(name, followAudio);
audio.addEventListener("error", () => {
  if (opened) opened.notice.textContent = "The recording cannot be played. Keep this page beside its calls folder, and unzip both first.";
});
// The second half of a double click that opened the call lands on whatever is now under the pointer.
let clickBeganInCall = false;
addEventListener("click", (event) => {
  if (event.detail <= 1) clickBeganInCall = sheet.open;
  else if (sheet.open && !clickBeganInCall) {
    event.preventDefault();
    event.stopPropagation();
  }
}, true);
sheet.addEventListener("click", (event) => event.target === sheet && sheet.close());
sheet.addEventListener("close", () => {
  if (sheet.open) return; // another call was opened before this event came
  opened = null;
  loadAudio(null);
  history.replaceState(null, "", fragment({}));
});
