// The student's editor, which keeps a draft, submits, and shows each note at its line.
"use strict";
/* global CodeMirror, katex, byId, ask, keepFresh, show */

/** @typedef {{line: number | null, message: string}} Note */
/** @typedef {{id: number, filename: string, source: string, notes: Note[]}} Submission */

{
  const task = byId("desk").dataset.task || "";
  const language = /** @type {HTMLSelectElement} */ (byId("language"));
  const file = /** @type {HTMLInputElement} */ (byId("file"));
  // The next user of a lab's computer can read its storage, so the key has only the secret's start.
  const draftKey = `${location.pathname.slice(0, 9)}/${task}`;

  /** @type {Submission | null} */
  let opened = null;
  /** The id of the submission that the student chose, or 0 for the newest. */
  let chosen = 0;
  /** @type {(() => void)[]} */
  let noteRemovers = [];

  document.body.classList.add("desk");
  const editor = CodeMirror(byId("editor"), {
    lineNumbers: true,
    indentUnit: 4,
    matchBrackets: true,
    screenReaderLabel: byId("program").textContent || "",
    extraKeys: {
      "Ctrl-Enter": () => byId("submit").click(),
      "Esc": () => byId("submit").focus(),
      // Python refuses a mix of tabs and the spaces that the editor indents with.
      "Tab": (self) => self.execCommand(self.somethingSelected() ? "indentMore" : "insertSoftTab"),
      "Shift-Tab": "indentLess",
    },
  });

  const chosenMode = () => language.selectedOptions[0].dataset.mode;

  const saveDraft = () => {
    const mode = chosenMode();
    if (editor.getOption("mode") !== mode) editor.setOption("mode", mode);
    try {
      localStorage.setItem(draftKey, JSON.stringify([language.value, editor.getValue()]));
    } catch (error) {
      // The browser keeps nothing, and the page works without a draft.
    }
  };

  /**
   * Ctrl+Z brings the earlier text back.
   * @param {string} filename
   * @param {string} source
   */
  const edit = (filename, source) => {
    const name = filename.toLowerCase().replace(/\.txt$/, "");
    for (const option of language.options) {
      const extensions = (option.dataset.extensions || "").split(", ");
      if (extensions.some((extension) => name.endsWith(extension))) language.value = option.value;
    }
    editor.setValue(source);
  };

  /** Notes stay while the student mends the program, and move with their lines. */
  const showNotes = () => {
    noteRemovers.forEach((remove) => remove());
    noteRemovers = [];
    if (!opened || opened.source.replace(/\r\n?/g, "\n") !== editor.getValue()) return;
    for (const { line, message } of opened.notes) {
      if (!line || line > editor.lineCount()) continue;
      const note = document.createElement("div");
      note.className = "note";
      note.textContent = message;
      const handle = editor.addLineClass(line - 1, "background", "noted");
      const widget = editor.addLineWidget(line - 1, note, { noHScroll: true });
      if (noteRemovers.length === 0) editor.scrollIntoView({ line: line - 1, ch: 0 }, 120);
      noteRemovers.push(() => {
        widget.clear();
        editor.removeLineClass(handle, "background", "noted");
      });
    }
  };

  const refresh = keepFresh(() => ask("/view", { task, open: String(chosen) }), (view) => {
    for (const id of ["tabs", "result", "history"]) show(id, view[id] || "");
    if (view.opened && JSON.stringify(view.opened) !== JSON.stringify(opened)) {
      if (!opened && editor.getValue() === "") edit(view.opened.filename, view.opened.source);
      opened = view.opened;
      showNotes();
    }
    return view.busy;
  }, 700);

  /** @param {number} id */
  const choose = async (id) => {
    chosen = id;
    await refresh();
    byId("result").scrollIntoView({ block: "nearest" });
  };

  /** @param {string} path */
  const send = async (path) => {
    const filename = task + language.value;
    const answer = await ask(path, {}, { task, filename, source: editor.getValue() });
    if (answer) await choose(answer.id);
  };

  /** @type {Record<string, () => unknown>} */
  const actions = {
    submit: () => send("/submissions"),
    samples: () => send("/trials"),
    browse: () => file.click(),
    search: () => opened && ask(`/submissions/${opened.id}/counterexample`, {}, {}).then(refresh),
    load: () => {
      if (opened) edit(opened.filename, opened.source);
      showNotes();
      editor.focus();
    },
  };
  document.addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    if (target.dataset.open) choose(Number(target.dataset.open));
    else actions[target.id]();
  });

  file.addEventListener("change", () => {
    const [picked] = file.files || [];
    if (!picked) return;
    // The server refuses what is too large, so a huge file need not be read whole.
    const reader = new FileReader();
    reader.addEventListener("load", () => edit(picked.name, String(reader.result)));
    reader.readAsText(picked.slice(0, 1 << 20));
    file.value = "";
  });

  try {
    const [extension, source] = JSON.parse(localStorage.getItem(draftKey) || '[".cpp", ""]');
    edit(extension, source);
    editor.clearHistory();
  } catch (error) {
    // There is no draft to restore.
  }
  editor.setOption("mode", chosenMode());
  editor.on("change", saveDraft);
  language.addEventListener("change", saveDraft);

  // A formula that KaTeX does not know keeps the plain letters that the server gave it.
  for (const formula of document.querySelectorAll("[data-tex]")) {
    const typeset = document.createElement("span");
    try {
      katex.render(formula.getAttribute("data-tex") || "", typeset, {
        displayMode: formula.classList.contains("displayed"),
        macros: { "\\mbox": "\\textrm", "\\emph": "\\textit", "\\textsc": "\\textrm" },
        maxSize: 20,
        strict: false,
      });
      formula.replaceWith(typeset);
    } catch (error) {
      formula.setAttribute("title", String(error));
    }
  }
}
