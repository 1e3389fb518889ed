// A person's word on a finding. Marks can be changed only when `offhook view` serves the page.

function markOf(finding) {
  if (run.served) return markForm(finding.id);
  const mark = marks.get(finding.id);
  const word = !known(mark?.right) ? "Note" : mark.right ? "Marked right" : "Marked wrong";
  return mark && el("p.marking", {}, el("b", {}, word), el("span", { dir: "auto" }, mark.note));
}

function markForm(id) {
  const choice = (right, label) => el("button", { "data-right": String(right), onclick: () => changeMark(id, { right }) }, label);
  function clear() {
    form.querySelector('[aria-pressed="true"]').focus();
    changeMark(id, { right: null });
  }
  const form = el("div.marking", { "data-finding": id },
    el("span", {}, "This finding is"), choice(true, "Right"), choice(false, "Wrong"),
    el("button.clear", { onclick: clear, title: "Take the mark back, and keep the note" }, "Clear"),
    el("input", { "aria-label": "Note", placeholder: "Add a note", maxlength: 2000, dir: "auto", autocomplete: "off", oninput: (event) => changeMark(id, { note: event.target.value }) }),
    el("span.muted", { role: "status" }));
  showMark(form);
  return form;
}

function showMark(form) {
  const { right, note } = markNow(form.dataset.finding);
  for (const button of form.querySelectorAll("[data-right]")) button.setAttribute("aria-pressed", String(button.dataset.right === String(right)));
  form.querySelector(".clear").disabled = !known(right);
  const field = form.querySelector("input");
  if (field.value !== note) field.value = note;
  const { text = "", failed = false } = saveStatus.get(form.dataset.finding) ?? {};
  const status = form.querySelector("[role=status]");
  if (status.textContent !== text) status.textContent = text;
  status.classList.toggle("unsaved", failed);
}

// A finding may be on show twice: in the list, and in its call.
const showMarks = () => document.querySelectorAll(".marking[data-finding]").forEach(showMark);
