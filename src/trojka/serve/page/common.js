// What the student's and the coach's scripts share.
"use strict";
/* exported byId, ask, keepFresh, show */

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Sends a request below this page's secret. A refusal is shown on the page, and gives null.
 * @param {string} path
 * @param {Record<string, string>} query
 * @param {object} [body] A request with a body is a POST.
 * @returns {Promise<any>}
 */
async function ask(path, query, body) {
  const problem = byId("problem");
  const home = location.pathname.replace(/\/$/, "");
  const parameters = new URLSearchParams({ ...query, lang: document.documentElement.lang });
  try {
    const response = await fetch(`${home}${path}?${parameters}`, body && {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
    });
    const answer = await response.json();
    // The reason for a refusal stays until the next thing that the visitor does.
    if (body || !response.ok || problem.textContent === problem.dataset.offline) {
      problem.textContent = response.ok ? "" : answer.message;
    }
    return response.ok ? answer : null;
  } catch (error) {
    problem.textContent = problem.dataset.offline || "";
    return null;
  }
}

/** @type {Map<string, string>} */
const shownMarkup = new Map();

/**
 * Puts the server's markup, in which all text is escaped, into an element. The keyboard's place
 * there is kept.
 * @param {string} id
 * @param {string} markup
 */
function show(id, markup) {
  if (shownMarkup.get(id) === markup) return;
  shownMarkup.set(id, markup);
  const element = byId(id);
  const controls = () => [...element.querySelectorAll("a, button")];
  const place = controls().findIndex((control) => control === document.activeElement);
  element.innerHTML = markup;
  const successor = controls()[Math.min(place, controls().length - 1)];
  if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
}

/**
 * Asks for a view, and asks again after a pause for as long as the view may change. An answer that
 * a later request has overtaken is dropped.
 * @param {() => Promise<any>} request
 * @param {(view: any) => boolean} display Tells whether the view may still change.
 * @param {number} pause In milliseconds.
 * @returns {() => Promise<void>} A function that asks at once.
 */
function keepFresh(request, display, pause) {
  let latest = 0;
  const refresh = async () => {
    const number = ++latest;
    const view = await request();
    if (number !== latest || (view && !display(view))) return;
    setTimeout(() => number === latest && refresh(), pause);
  };
  refresh();
  return refresh;
}
