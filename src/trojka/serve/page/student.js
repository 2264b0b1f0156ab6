// The student's editor, which keeps a draft, runs, submits, and shows each note at its line.
"use strict";
/* global CodeMirror, katex, home, byId, ask, keepFresh, show */

/** @typedef {{line: number | null, message: string}} Note */
/** @typedef {{id?: number, filename: string, source: string, notes: Note[]}} Submission */

{
  const task = byId("desk").dataset.task || "";
  const language = /** @type {HTMLSelectElement} */ (byId("language"));
  const file = /** @type {HTMLInputElement} */ (byId("file"));
  // The next user of a lab's computer can read its storage, so the key has only the secret's start.
  const languageKey = home.slice(0, home.lastIndexOf("/") + 7);
  const draftKey = `${languageKey}/${task}`;
  const input = /** @type {HTMLTextAreaElement} */ (byId("input"));
  /** The draft as this tab last read or wrote it. */
  let knownDraft = "";
  let isTakingDraft = false;

  const coding = /^(?:.*\n)?[ \t]*#.*?coding[:=][ \t]*([-\w.]+)/;

  /** @type {Submission | null} */
  let opened = null;
  /** The id of the submission that the student chose, or 0 for the newest. */
  let chosen = 0;
  /** The id of the run that is shown in place of a submission, or else 0. */
  let shownRun = 0;
  /** @type {(() => void)[]} */
  let noteRemovers = [];

  document.body.classList.add("desk");
  const editor = CodeMirror(byId("editor"), {
    lineNumbers: true,
    indentUnit: 4,
    matchBrackets: true,
    // The last range stands for the bytes of a file that is not UTF-8.
    // eslint-disable-next-line no-control-regex
    specialChars: /[\u0000-\u001f\u007f-\u009f\u00ad\u200b\u200e\u200f\ufeff\uf780-\uf7ff]/g,
    screenReaderLabel: byId("program").textContent || "",
    extraKeys: {
      "Ctrl-Enter": () => byId("submit").click(),
      "Esc": () => byId("submit").focus(),
      // Python refuses a mix of tabs and the spaces that the editor indents with.
      "Tab": (self) => self.execCommand(self.somethingSelected() ? "indentMore" : "insertSoftTab"),
      "Shift-Tab": "indentLess",
    },
  });

  /**
   * Gives the stored text, after storing a new one if that is given. The page works without a draft
   * if the browser keeps nothing.
   * @param {string} key
   * @param {string} [text]
   */
  const stored = (key, text) => {
    try {
      if (text !== undefined) localStorage.setItem(key, text);
      return localStorage.getItem(key) || "";
    } catch (error) {
      return "";
    }
  };

  const followLanguage = () => {
    const { mode } = language.selectedOptions[0].dataset;
    if (editor.getOption("mode") !== mode) editor.setOption("mode", mode);
  };

  /** Takes up what another tab has written since, and tells whether there was any. */
  const takeNewerDraft = () => {
    const draft = stored(draftKey);
    if (draft === knownDraft || draft === "") return false;
    knownDraft = draft;
    const [extension, source] = JSON.parse(draft);
    isTakingDraft = true;
    edit(extension, source);
    isTakingDraft = false;
    return true;
  };

  const saveDraft = () => {
    followLanguage();
    if (isTakingDraft || takeNewerDraft()) return;
    knownDraft = stored(draftKey, JSON.stringify([language.value, editor.getValue()]));
    stored(languageKey, language.value);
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
    followLanguage();
    editor.setValue(source);
  };

  /** Notes stay while the student mends the program, and move with their lines. */
  const showNotes = () => {
    noteRemovers.forEach((remove) => remove());
    noteRemovers = [];
    // The server may have changed the encoding that a Python source names.
    const plain = (/** @type {string} */ text) => text.replace(/\r\n?/g, "\n").replace(coding, "");
    if (!opened || plain(opened.source) !== plain(editor.getValue())) return;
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
    for (const id of ["tabs", "terms", "history"]) show(id, view[id] || "");
    if (shownRun === 0) show("result", view.result || "");
    if (shownRun === 0 && view.opened && JSON.stringify(view.opened) !== JSON.stringify(opened)) {
      if (!opened && editor.getValue() === "") edit(view.opened.filename, view.opened.source);
      opened = view.opened;
      showNotes();
    }
    return view.busy ? 700 : 10000;
  });

  const bringResultIntoView = () => {
    byId("result").scrollIntoView({ block: "nearest" });
    byId("outcome").scrollTop = 0;
  };

  /** @param {number} id */
  const choose = async (id) => {
    chosen = id;
    shownRun = 0;
    await refresh();
    bringResultIntoView();
  };

  const program = () => ({ task, filename: task + language.value, source: editor.getValue() });

  /** @param {{input?: string}} given With no input, the program runs on the samples. */
  const run = async (given) => {
    const sent = program();
    let answer = await ask("/runs", {}, { ...sent, ...given });
    if (!answer) return;
    const id = shownRun = answer.id;
    show("result", "<p class='busy'></p>");
    byId("result").children[0].textContent = byId("desk").dataset.running || "";
    while (answer && answer.state !== "done" && shownRun === id) {
      await new Promise((resolve) => setTimeout(resolve, 300));
      answer = await ask(`/runs/${id}`, {});
    }
    if (shownRun !== id) return;
    show("result", answer ? answer.html : "");
    opened = { ...sent, notes: answer ? answer.notes : [] };
    showNotes();
    bringResultIntoView();
  };

  /**
   * Reads a file as UTF-8, or in the encoding that it names. No other is guessed: each byte past
   * ASCII then becomes a mark, which the server turns back into that byte.
   * @param {Uint8Array} bytes
   */
  const textOf = (bytes) => {
    const marked = new TextDecoder("x-user-defined").decode(bytes);
    const order = { "\uf7ff\uf7fe": "utf-16le", "\uf7fe\uf7ff": "utf-16be" }[marked.slice(0, 2)];
    try {
      const encoding = order || (marked.match(coding) || ["", "utf-8"])[1];
      return new TextDecoder(encoding, { fatal: true }).decode(bytes);
    } catch (error) {
      byId("problem").textContent = byId("desk").dataset.notUtf8 || "";
      return marked;
    }
  };

  /** @type {Record<string, () => unknown>} */
  const actions = {
    submit: () => ask("/submissions", {}, program()).then((answer) => answer && choose(answer.id)),
    run: () => run({ input: input.value }),
    samples: () => run({}),
    browse: () => file.click(),
    search: () => opened && ask(`/submissions/${opened.id}/counterexample`, {}, {}).then(refresh),
    load: () => {
      if (opened) edit(opened.filename, opened.source);
      showNotes();
      editor.focus();
    },
  };
  document.addEventListener("click", ({ target }) => {
    const button = target instanceof Element && target.closest("button");
    if (!button) return;
    if (button.dataset.open) choose(Number(button.dataset.open));
    else actions[button.id]();
  });

  file.addEventListener("change", async () => {
    const [picked] = file.files || [];
    file.value = "";
    if (!picked) return;
    // The server refuses what is too large, so a huge file need not be read whole.
    edit(picked.name, textOf(new Uint8Array(await picked.slice(0, 1 << 20).arrayBuffer())));
  });

  if (!takeNewerDraft()) edit(stored(languageKey), "");
  editor.clearHistory();
  editor.on("change", saveDraft);
  language.addEventListener("change", saveDraft);
  for (const event of ["storage", "pageshow", "focus"]) addEventListener(event, takeNewerDraft);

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
