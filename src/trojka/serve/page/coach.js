// Keeps the coach's table up to date, and adds students.
"use strict";
/* global byId, ask, keepFresh, show */

{
  const refresh = keepFresh(() => ask("/view", {}), (view) => {
    show("overview", view.overview);
    return true;
  }, 2000);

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
