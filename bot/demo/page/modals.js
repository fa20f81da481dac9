// A modal: labelled text fields, menus, radio groups and checkboxes.

import {ask} from "./connection.js";
import {$, h} from "./dom.js";
import {MENUS, defaults, drawMenu, sendable} from "./menus.js";
import {fillTimes} from "./times.js";

const ROW = 1, TEXT_INPUT = 4, TEXT = 10, RADIO_GROUP = 21, CHECKBOX_GROUP = 22, CHECKBOX = 23;
const PARAGRAPH = 2;

export function openModal(modal) {
  const readers = {};
  const problem = h("p.failed", {role: "alert"});
  const onsubmit = async (event) => {
    event.preventDefault();
    const values = Object.entries(readers).map(([id, read]) => [id, read()]);
    const {failed} = await ask({do: "submit", values: Object.fromEntries(values)});
    if (failed) problem.textContent = failed;
    else $("modal").close();
  };
  const cancel = h("button.button", {type: "button", onclick: () => $("modal").close()}, "Cancel");
  const fields = modal.components.map((part) => field(part, readers));
  const buttons = h("div.row", {}, cancel, h("button.button.style1", {}, "Submit"));
  const form = h("form", {onsubmit}, h("h2", {}, modal.title), fields, problem, buttons);
  $("modal").replaceChildren(fillTimes(form));
  $("modal").showModal();
}

function field(part, readers) {
  if (part.type === TEXT) return h("div.text", {html: part.html});
  const control = part.type === ROW ? part.components[0] : part.component;
  const label = part.label ?? control.label;
  const [element, read] = input(control, label);
  readers[control.custom_id] = read;
  const detail = part.description && h("small", {}, part.description);
  return h("fieldset", {}, h("legend", {}, label), detail, element);
}

// Gives the element, and a function that reads its value.
function input(control, label) {
  if (MENUS.includes(control.type)) {
    const place = h("div");
    let chosen;
    const draw = (values) => place.replaceChildren(drawMenu(control, (chosen = values), draw));
    draw(defaults(control));
    return [place, () => sendable(control, chosen)];
  }
  if (control.type === TEXT_INPUT) {
    const box = h(control.style === PARAGRAPH ? "textarea" : "input", {
      "aria-label": label,
      placeholder: control.placeholder,
      minlength: control.min_length,
      maxlength: control.max_length,
      required: control.required !== false,
    });
    box.value = control.value ?? "";
    return [box, () => box.value];
  }
  if (control.type === CHECKBOX) {
    const box = h("input", {type: "checkbox", "aria-label": label, checked: control.default});
    return [box, () => box.checked];
  }
  if (![RADIO_GROUP, CHECKBOX_GROUP].includes(control.type)) {
    return [h("small", {}, "The demo cannot show this field."), () => undefined];
  }
  const type = control.type === RADIO_GROUP ? "radio" : "checkbox";
  const group = h("div", {}, control.options.map((option) => h(
    "label.choice", {},
    h("input", {type, name: control.custom_id, value: option.value, checked: option.default}),
    h("span", {}, option.label, option.description && h("small", {}, option.description)),
  )));
  const ticked = () => [...group.querySelectorAll(":checked")].map((each) => each.value);
  return [group, () => (type === "radio" ? ticked()[0] : ticked())];
}
