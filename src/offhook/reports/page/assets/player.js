// One call's audio: two lanes of waveform, with findings, interruptions and silences marked on them.

const audio = el("audio", { preload: "auto" });
const bytesOf = (base64) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));

function loadAudio(call) {
  audio.pause();
  if (audio.src.startsWith("blob:")) URL.revokeObjectURL(audio.src);
  audio.removeAttribute("src");
  if (call?.audio) audio.src = call.audio.url ?? URL.createObjectURL(new Blob([bytesOf(call.audio.mp3)], { type: "audio/mpeg" }));
  else audio.load();
}

function play() {
  audio.play().catch((error) => {
    // A pause, or another call, overtook it; a file that cannot be played is reported by the "error" event.
    if (!["AbortError", "NotSupportedError", "NotAllowedError"].includes(error.name)) throw error;
  });
}

const togglePlay = () => (audio.paused ? play() : audio.pause());

function lane(peaks, name) {
  const bars = [...bytesOf(peaks)].map((peak, index) => `M${index + 0.5} ${128 - peak / 2 - 2}v${peak + 4}`);
  return el(`div.lane.${name}`, {},
    el("span", {}, name),
    svg("svg", { viewBox: `0 0 ${bars.length} 256`, preserveAspectRatio: "none" }, svg("path", { d: bars.join("") })));
}

const gravity = (finding) => (counted(finding) ? ["low", "medium", "high", "critical"].indexOf(finding.severity) + 1 : 0);

// Findings at one moment share a pin, which is the worst one's. Where pins only crowd, the worst is drawn on top.
function pinsOf(call) {
  const timed = (findingsByCall.get(call.id) ?? []).filter((finding) => known(momentOf(finding)));
  return [...groupBy(timed.sort((a, b) => gravity(b) - gravity(a)), momentOf)].sort((a, b) => a[0] - b[0]);
}

// Returns its element, and `follow`, which brings it up to date with the audio.
function player(call, seek) {
  const length = call.audio.seconds || 1;
  const along = (time) => `${Math.min(100, (time / length) * 100)}%`;
  const names = call.audio.lanes.length === 2 ? ["agent", "caller"] : ["both"];
  const head = el("i.playhead");
  const time = el("span.time");
  const button = el("button.play", { onclick: togglePlay });
  const slider = el("input.seek", { type: "range", min: 0, max: length, step: "any", "aria-label": "Position in the call", oninput: () => seek(+slider.value) });
  const bands = call.moments.map((moment) =>
    el(`i.band.${moment.kind}`, { style: { left: along(moment.start), width: along(moment.end - moment.start) } }));
  const pins = pinsOf(call).map(([at, found]) => {
    const label = found.map((finding) => finding.message).join("\n");
    return link("a.pin", { finding: found[0].id }, {
      "data-severity": counted(found[0]) ? found[0].severity : "noted", "aria-label": label, title: label,
      style: { left: along(at), zIndex: 1 + gravity(found[0]) },
    }, found.length > 1 ? found.length : "!");
  });
  const speed = el("select", { "aria-label": "Speed", onchange: () => (audio.defaultPlaybackRate = audio.playbackRate = +speed.value) },
    [1, 1.5, 2].map((rate) => el("option", { value: rate, selected: rate === audio.defaultPlaybackRate }, `${rate}×`)));
  const node = el("div.player", {},
    el("div.wave", {}, bands, call.audio.lanes.map((peaks, index) => lane(peaks, names[index])), head, slider, pins),
    el("div.controls", {}, button, time, speed,
      el("span.legend", {}, ["finding", "interruption", "silence"].map((kind) => el("span", {}, el(`i.key.${kind}`), kind)))));
  function follow() {
    head.style.left = along(audio.currentTime);
    slider.value = audio.currentTime;
    slider.setAttribute("aria-valuetext", clock(audio.currentTime));
    time.textContent = `${clock(audio.currentTime)} / ${clock(length)}`;
    button.textContent = audio.paused ? "Play" : "Pause";
  }
  return { node, follow };
}
