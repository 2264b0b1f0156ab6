// What the student's and the coach's scripts share.
"use strict";
/* exported home, byId, ask, keepFresh, show */

/** The path that holds this page's secret. */
const home = (document.currentScript && document.currentScript.dataset.home) || "";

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

/**
 * Shows each of the server's times in the reader's zone.
 * @param {ParentNode} element
 */
function showTimes(element) {
  const format = new Intl.DateTimeFormat(document.documentElement.lang === "el" ? "el" : "en-GB", {
    weekday: "short", day: "numeric", month: "short", hour: "2-digit", minute: "2-digit",
    hour12: false,
  });
  for (const time of element.querySelectorAll("time")) {
    time.textContent = format.format(new Date(time.dateTime));
    time.title = new Date(time.dateTime).toString();
  }
}
showTimes(document);

/** @type {Map<string, string>} */
const shownMarkup = new Map();

/**
 * Puts the server's markup, in which all text is escaped, into an element. The keyboard's place
 * there is kept, and so are the open folds and how far each table is scrolled.
 * @param {string} id
 * @param {string} markup
 */
function show(id, markup) {
  if (shownMarkup.get(id) === markup) return;
  shownMarkup.set(id, markup);
  const element = byId(id);
  const controls = () => [...element.querySelectorAll("a, button")];
  const place = controls().findIndex((control) => control === document.activeElement);
  const folds = [...element.querySelectorAll("details")].map((fold) => fold.open);
  const boxes = () => [...element.querySelectorAll(".wide")];
  const scrolls = boxes().map((box) => [box.scrollLeft, box.scrollTop]);
  element.innerHTML = markup;
  showTimes(element);
  element.querySelectorAll("details").forEach((fold, index) => {
    fold.open = Boolean(folds[index]);
  });
  boxes().forEach((box, index) => {
    if (scrolls[index]) box.scrollTo(scrolls[index][0], scrolls[index][1]);
  });
  const successor = controls()[Math.min(place, controls().length - 1)];
  if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
}

/**
 * Asks for a view, and asks again after a pause. An answer that a later request has overtaken is
 * dropped.
 * @param {() => Promise<any>} request
 * @param {(view: any) => number} display Gives the pause, in milliseconds.
 * @returns {() => Promise<void>} A function that asks at once.
 */
function keepFresh(request, display) {
  let latest = 0;
  const refresh = async () => {
    const number = ++latest;
    const view = await request();
    if (number !== latest) return;
    setTimeout(() => number === latest && refresh(), view ? display(view) : 3000);
  };
  refresh();
  return refresh;
}
