// A person's word on a finding. Marks can be changed only when `offhook view` serves the page.

const marks = new Map(Object.entries(run.marks ?? {}));

function markOf(finding) {
  const mark = marks.get(finding.id);
  if (run.served) return markForm(finding, mark);
  return mark && el("p.marking", {}, el("b", {}, mark.right ? "Marked right" : "Marked wrong"), el("span", {}, mark.note));
}

function markForm(finding, mark) {
  const status = el("span.muted", { role: "status" });
  const note = el("input", { "aria-label": "Note", placeholder: "Add a note", maxlength: 2000, value: mark?.note });
  const chosen = () => marks.get(finding.id)?.right;
  const choice = (right, label) =>
    el("button", { "aria-pressed": String(chosen() === right), onclick: () => save(() => (chosen() === right ? null : right)) }, label);
  const form = el("div.marking", { "data-finding": finding.id }, el("span", {}, "This finding is"), choice(true, "Right"), choice(false, "Wrong"), note, status);

  // One at a time, so that a note and the click that follows it are saved in that order.
  let saving = Promise.resolve();
  function save(decide) {
    saving = saving.then(async () => {
      const right = decide();
      if (right === undefined) {
        status.textContent = "Choose Right or Wrong to save the note.";
        return;
      }
      try {
        await sendMark(finding, right, note.value);
        status.textContent = right === null ? "Mark removed" : "Saved";
      } catch (error) {
        status.textContent = `Not saved: ${error instanceof TypeError ? "offhook view is not running." : error.message}`;
      }
    });
  }
  note.addEventListener("change", () => save(chosen));
  return form;
}

async function sendMark(finding, right, note) {
  const put = { method: "PUT", headers: { "Content-Type": "application/json" }, body: JSON.stringify({ right, note }) };
  const response = await fetch(`marks/${finding.id}`, right === null ? { method: "DELETE" } : put);
  if (!response.ok) throw new Error(await response.text());
  if (right === null) marks.delete(finding.id);
  else marks.set(finding.id, await response.json());
  // The finding may be on show twice: in the list, and in its call.
  for (const form of document.querySelectorAll(`.marking[data-finding="${CSS.escape(finding.id)}"]`)) {
    const [yes, no] = form.querySelectorAll("button");
    yes.setAttribute("aria-pressed", String(right === true));
    no.setAttribute("aria-pressed", String(right === false));
    const field = form.querySelector("input");
    if (field !== document.activeElement) field.value = note;
  }
}
