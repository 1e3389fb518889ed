// Marks on their way to `offhook view`. A change is sent at once, and is kept in the tab until it is acknowledged.

const RETRY_MS = 2000;
const marks = new Map(Object.entries(run.marks ?? {})); // by finding, as they are stored
const unsaved = new Map(); // by finding: { fields, at }
const saveStatus = new Map();
const underWay = new Set();
const writer = `${performance.timeOrigin}-${Math.random()}`;
const unsavedKey = `unsaved ${location.pathname}`;
const otherTabs = run.served && new BroadcastChannel(location.pathname);
let changesSent = 0;
let changesSaved = 0;
let refreshesAsked = 0;

const markNow = (id) => ({ right: null, note: "", ...marks.get(id), ...unsaved.get(id)?.fields });

function changeMark(id, fields, at = Date.now()) {
  unsaved.set(id, { fields: { ...unsaved.get(id)?.fields, ...fields }, at });
  save(id);
  keepUnsaved();
}

async function ask(path, options) {
  const response = await fetch(path, options);
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

function send(id) {
  const body = JSON.stringify({ ...unsaved.get(id).fields, writer, number: ++changesSent });
  return ask(`marks/${id}`, { method: "PATCH", headers: { "Content-Type": "application/json" }, body, keepalive: true });
}

// One request at a time for each finding. What is typed meanwhile goes in the next.
async function save(id) {
  if (!unsaved.has(id)) return;
  if (!saveStatus.get(id)?.failed) saveStatus.set(id, { text: "Saving…" });
  showMarks();
  if (underWay.has(id)) return;
  underWay.add(id);
  try {
    while (unsaved.has(id)) {
      const change = unsaved.get(id);
      marks.set(id, await send(id));
      changesSaved += 1;
      if (unsaved.get(id) === change) unsaved.delete(id);
      otherTabs.postMessage(null);
    }
    saveStatus.set(id, { text: "Saved" });
  } catch (error) {
    const isDown = error instanceof TypeError;
    saveStatus.set(id, { failed: true, text: `Not saved: ${isDown ? "offhook view is not running. Start it again, and keep this tab open." : error.message}` });
    if (isDown) setTimeout(save, RETRY_MS, id);
  }
  underWay.delete(id);
  showMarks();
  keepUnsaved();
}

const keepUnsaved = () => sessionStorage.setItem(unsavedKey, JSON.stringify([...unsaved]));

async function refreshMarks() {
  const [asked, saved] = [++refreshesAsked, changesSaved];
  // With the viewer stopped there is nothing newer to show, and the next change says that it is not running.
  const stored = await ask("marks").catch(() => null);
  if (!stored) return;
  if (asked !== refreshesAsked) return; // a later answer is on its way
  if (saved !== changesSaved) return refreshMarks(); // this one may lack our own last change
  marks.clear();
  for (const [id, mark] of Object.entries(stored)) marks.set(id, mark);
  showMarks();
}

function startSaving() {
  // A reload can fetch the page before the last keystroke is stored. A later change from elsewhere still wins.
  for (const [id, { fields, at }] of JSON.parse(sessionStorage.getItem(unsavedKey) ?? "[]")) {
    if (!(Date.parse(marks.get(id)?.marked_at) > at + RETRY_MS)) changeMark(id, fields, at);
  }
  keepUnsaved();
  otherTabs.addEventListener("message", refreshMarks);
  addEventListener("focus", refreshMarks);
  addEventListener("pageshow", (event) => event.persisted && refreshMarks());
  addEventListener("pagehide", () => [...unsaved.keys()].forEach(send));
  addEventListener("beforeunload", (event) => [...unsaved.keys()].some((id) => saveStatus.get(id)?.failed) && event.preventDefault());
}
