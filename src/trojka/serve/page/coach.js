// Sends the coach's forms, and keeps her tables up to date.
"use strict";
/* global byId, ask, keepFresh, show */

{
  /** @param {string} time A time of RFC 3339, or nothing. */
  const inOwnZone = (time) => {
    const date = new Date(time);
    return time && new Date(+date - 60000 * date.getTimezoneOffset()).toISOString().slice(0, 16);
  };

  /** @param {HTMLInputElement} field */
  const valueOf = (field) => {
    if (field.type === "checkbox") return field.checked;
    if (field.type === "number") return field.value === "" ? null : field.valueAsNumber;
    if (field.type !== "datetime-local") return field.value;
    if (field.value === "") return null;
    // A time that she left alone keeps its seconds.
    const { time } = field.dataset;
    return time && field.value === inOwnZone(time) ? time : new Date(field.value).toISOString();
  };

  for (const field of document.querySelectorAll("input")) {
    if (field.dataset.time) field.value = inOwnZone(field.dataset.time);
  }

  for (const form of document.forms) {
    const path = form.dataset.post;
    if (!path) continue;
    form.classList.toggle("saved", history.state === form.id);
    form.addEventListener("input", () => form.classList.remove("saved"));
    form.addEventListener("submit", async (event) => {
      event.preventDefault();
      if (form.dataset.confirm && !confirm(form.dataset.confirm)) return;
      const fields = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("[name]")]);
      const body = Object.fromEntries(fields.map((field) => [field.name, valueOf(field)]));
      if (!await ask(path, {}, body)) return;
      history.replaceState(form.id, "");
      location.reload();
    });
  }
  history.replaceState(null, "");

  const overview = document.getElementById("overview");
  const refresh = overview && keepFresh(() => ask(overview.dataset.view || "", {}), (view) => {
    show("overview", view.overview);
    return 2000;
  });

  if (refresh && document.getElementById("add")) {
    keepFresh(() => ask("/similar", {}), (view) => {
      show("similar", view.similar);
      return 20000;
    });

    const scale = /** @type {HTMLInputElement} */ (byId("scale"));
    const marks = /** @type {HTMLAnchorElement} */ (byId("marks"));
    const unscaled = marks.href;
    const followScale = () => {
      marks.href = `${unscaled}&out_of=${scale.value}`;
    };
    scale.addEventListener("input", followScale);
    window.addEventListener("pageshow", followScale);

    const name = /** @type {HTMLInputElement} */ (byId("name"));
    byId("add").addEventListener("submit", async (event) => {
      event.preventDefault();
      const student = await ask("/students", {}, { name: name.value });
      if (!student) return;
      byId("added").textContent = `${student.name}: ${student.url}`;
      /** @type {HTMLFormElement} */ (byId("add")).reset();
      await refresh();
    });
  }
}
