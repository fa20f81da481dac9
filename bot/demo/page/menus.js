// Select menus, in a message or a modal.

import {shown} from "./connection.js";
import {$, h} from "./dom.js";

const STRINGS = 3, PEOPLE = [5, 7], CHANNELS = 8;
export const MENUS = [STRINGS, 5, 6, 7, CHANNELS];

export function emoji(given) {
  if (!given) return null;
  if (!given.id) return h("span.emoji", {}, given.name);
  return h("img.emoji", {src: `/emojis/${given.name}`, alt: given.name});
}

function optionsOf(menu) {
  if (menu.type === STRINGS) return menu.options;
  if (menu.type === CHANNELS) return shown.channels.filter((each) => !each.direct);
  return PEOPLE.includes(menu.type) ? shown.people : [];
}

export function defaults(menu) {
  if (menu.type !== STRINGS) return (menu.default_values ?? []).map((each) => each.id);
  return menu.options.filter((each) => each.default).map((each) => each.value);
}

export function sendable(menu, values) {
  return menu.type === STRINGS ? values : values.map((handle) => ({handle}));
}

export function drawMenu(menu, values, onChoice) {
  const chosen = optionsOf(menu).filter((each) => values.includes(each.value));
  const text = chosen.map((each) => each.label).join(", ");
  return h(
    text ? "button.menu" : "button.menu.empty",
    {
      type: "button",
      "aria-haspopup": "listbox",
      "data-id": menu.custom_id,
      disabled: menu.disabled,
      onclick: () => open(menu, values, onChoice),
    },
    chosen.length === 1 && emoji(chosen[0].emoji),
    h("span", {}, text || menu.placeholder || "Make a selection"),
  );
}

function open(menu, values, onChoice) {
  const [least, most] = [menu.min_values ?? 1, menu.max_values ?? 1];
  const finish = (chosen) => {
    $("menu").close();
    onChoice(chosen);
  };
  const draw = (chosen) => {
    const pick = (value) => {
      const next = chosen.includes(value) ? chosen.filter((v) => v !== value) : [...chosen, value];
      if (most > 1) draw(next);
      else finish(least || next.length > chosen.length ? [value] : []);
    };
    const options = optionsOf(menu).map((option) =>
      h(
        "button.option",
        {
          role: "option",
          "aria-selected": String(chosen.includes(option.value)),
          onclick: () => pick(option.value),
        },
        emoji(option.emoji),
        h("span", {}, option.label, option.description && h("small", {}, option.description)),
      ),
    );
    const disabled = chosen.length < least || chosen.length > most;
    const done = h("button.button.style1", {disabled, onclick: () => finish(chosen)}, "Select");
    const title = h("h2", {}, menu.placeholder || "Make a selection");
    $("menu").replaceChildren(h("div", {role: "listbox"}, title, options, most > 1 && done));
  };
  draw(values);
  $("menu").showModal();
}
