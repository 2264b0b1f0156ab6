// Loads the page that the address names after its #, and prints what the browser made of it.
"use strict";

function overlap(one, other) {
  const slack = 1;
  return one.left + slack < other.right && other.left + slack < one.right &&
         one.top + slack < other.bottom && other.top + slack < one.bottom;
}

function faultsOfPicture(svg) {
  const frame = svg.getBoundingClientRect();
  const faults = [];
  for (const shape of svg.children) {
    const box = shape.getBoundingClientRect();
    if (box.left < frame.left - 1 || box.right > frame.right + 1 ||
        box.top < frame.top - 1 || box.bottom > frame.bottom + 1) {
      faults.push(`outside: ${shape.outerHTML}`);
    }
  }
  const texts = [...svg.querySelectorAll("text")];
  texts.forEach((text, index) => {
    for (const other of texts.slice(0, index)) {
      if (overlap(text.getBoundingClientRect(), other.getBoundingClientRect())) {
        faults.push(`overlapping: ${text.textContent} and ${other.textContent}`);
      }
    }
  });
  return faults;
}

function inspect(page) {
  const all = (selector) => [...page.querySelectorAll(selector)];
  const headingAt = (link) => {
    const target = page.getElementById(link.hash.slice(1));
    return (target.querySelector("h2") || target).textContent;
  };
  return {
    language: page.documentElement.lang,
    text: page.body.textContent,
    tags: [...new Set(all("*").map((element) => element.localName))],
    attributes: [...new Set(all("*").flatMap((element) => element.getAttributeNames()))],
    first_table: [...(page.querySelector("table") || { rows: [] }).rows].map(
        (row) => [...row.cells].map((cell) => cell.textContent.trim())),
    links: all("a").map((link) => [link.textContent, headingAt(link)]),
    pictures: all("svg").length + all("img").filter((picture) => picture.naturalWidth > 0).length,
    picture_faults: all("svg").flatMap(faultsOfPicture),
    requests: page.defaultView.performance.getEntriesByType("resource").length,
    overflows: page.documentElement.scrollWidth > page.documentElement.clientWidth,
  };
}

const frame = document.querySelector("iframe");
frame.onload = () => {
  document.querySelector("pre").textContent = JSON.stringify(inspect(frame.contentDocument));
};
frame.src = location.hash.slice(1);
