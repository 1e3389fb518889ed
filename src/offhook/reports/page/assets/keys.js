// The keyboard, in an open call.

const isTyping = (event) => event.target.matches("input:not(.seek)");

// Tab goes on from what is on the screen, and not from the top of the call or from a line that has scrolled away.
function keepPlace(event) {
  const transcript = sheet.querySelector(".transcript");
  const focused = document.activeElement;
  scrolledAt = performance.now();
  function isOnScreen(node) {
    const [box, frame] = [node, transcript].map((one) => one.getBoundingClientRect());
    return box.bottom > Math.max(frame.top, 0) && box.top < Math.min(frame.bottom, innerHeight);
  }
  if (!transcript.contains(focused) || (focused !== transcript && isOnScreen(focused))) return;
  const rows = [opened.current, ...opened.call.turns].map((line) => opened.rows.get(line));
  const row = rows.find((one) => one && isOnScreen(one));
  if (!row) return;
  event.preventDefault();
  focusOn(row);
}

addEventListener("keydown", (event) => {
  if (!opened || event.altKey || event.ctrlKey || event.metaKey) return;
  if (event.key === "Tab") return keepPlace(event);
  if (!opened.controls || isTyping(event)) return;
  const step = !event.target.matches("select") && { ArrowLeft: -5, ArrowRight: 5 }[event.key];
  if (!step && event.key !== " ") return;
  event.preventDefault();
  if (step) audio.currentTime = Math.max(0, audio.currentTime + step);
  else if (!event.repeat) togglePlay();
});
// A button is pressed when Space comes up.
addEventListener("keyup", (event) => event.key === " " && opened?.controls && !isTyping(event) && event.preventDefault());
