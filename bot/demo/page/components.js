// A message's components. `act` sends a tap or a choice.

import {h} from "./dom.js";
import {MENUS, defaults, drawMenu, emoji, sendable} from "./menus.js";

const GALLERY_HEIGHT = 350, GALLERY_WIDTH = 550;

// By Discord's numbers for the types.
const DRAW = {
  1: (row, act) => h("div.row", {}, drawAll(row.components, act)),
  2: button,
  9: (section, act) => h(
    "div.section", {},
    h("div.stack", {}, drawAll(section.components, act)),
    drawAll([section.accessory], act),
  ),
  10: (text) => h("div.text", {html: text.html}),
  11: (thumbnail) => h("img.thumbnail", {src: thumbnail.media.url, alt: thumbnail.description}),
  12: ({items}) => h("div.gallery", {}, items.map((each) => picture(each.media, each.description))),
  13: (part) => drawFile(part.file),
  14: (gap) => h(`hr.spacing${gap.spacing ?? 1}${gap.divider === false ? ".blank" : ""}`),
  17: (box, act) => h(
    "div.container.stack",
    {style: box.accent_color != null && `--accent:#${box.accent_color.toString(16).padStart(6, "0")}`},
    drawAll(box.components, act),
  ),
};

export function drawAll(parts, act) {
  return parts.map((part) => (MENUS.includes(part.type) ? menu : DRAW[part.type])(part, act));
}

export function drawFile(file) {
  if (file.width) return h("div.gallery", {}, picture(file, file.name));
  const size = h("small", {}, `${(file.size / 1024).toFixed(2)} KB`);
  return h("div.file", {}, h("a", {href: file.url, download: file.name}, file.name), size);
}

function picture({url, width, height}, alt) {
  const widest = Math.min(width, GALLERY_WIDTH, (GALLERY_HEIGHT * width) / height);
  return h("img", {src: url, alt, title: alt, width, height, style: `max-width:${widest}px`});
}

function button(part, act) {
  const face = [emoji(part.emoji), part.label && h("span", {}, part.label)];
  if (part.url) return h("a.button", {href: part.url}, face, h("span", {"aria-hidden": "true"}, "↗"));
  const onclick = () => act({do: "tap", id: part.custom_id});
  const attributes = {"data-id": part.custom_id, disabled: part.disabled, onclick};
  return h(`button.button.style${part.style}`, attributes, face);
}

function menu(part, act) {
  const send = (values) => act({do: "choose", id: part.custom_id, values: sendable(part, values)});
  return drawMenu(part, defaults(part), send);
}
