// Building elements, and changing them in place.

export const $ = (id) => document.getElementById(id);

// h("div.row", {title: "…"}, child, …). `html` is only ever what the server's Markdown gave.
export function h(name, attributes = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.className = classes.join(" ");
  for (const [key, value] of Object.entries(attributes)) {
    if (key === "html") element.innerHTML = value;
    else if (key.startsWith("on")) element[key] = value;
    else if (value || value === 0) element.setAttribute(key, value === true ? "" : value);
  }
  element.append(...children.flat().filter(Boolean));
  return element;
}

// Replacing a button between a finger's press and its release would lose the tap.
export function morph(shown, wanted) {
  if (shown.nodeName !== wanted.nodeName || !shown.tagName) {
    if (!shown.isEqualNode(wanted)) shown.replaceWith(wanted);
    return;
  }
  for (const name of shown.getAttributeNames()) {
    if (!wanted.hasAttribute(name)) shown.removeAttribute(name);
  }
  for (const {name, value} of wanted.attributes) {
    if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  }
  shown.onclick = wanted.onclick;
  const [before, after] = [[...shown.childNodes], [...wanted.childNodes]];
  after.forEach((child, at) => (before[at] ? morph(before[at], child) : shown.append(child)));
  before.slice(after.length).forEach((child) => child.remove());
}
