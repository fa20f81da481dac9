// The message box: chat, and slash commands with their options.

import {ask, shown} from "./connection.js";
import {$, h} from "./dom.js";
import {follow} from "./messages.js";
import {openModal} from "./modals.js";

const INTEGER = 4, BOOLEAN = 5, PERSON = 6, CHANNEL = 7, NUMBER = 10;
let command = null;
let readers = {};

$("slash").onclick = () => {
  $("typed").value = $("suggestions").children.length ? "" : "/";
  $("typed").oninput();
};
$("typed").oninput = () => {
  setCommand(null);
  suggest(matching().map((each) => [`/${each.name}`, each.description, () => begin(each.name)]));
};
$("composer").addEventListener("keydown", ({key}) => key === "Escape" && clear());
$("composer").onsubmit = (event) => {
  event.preventDefault();
  const text = $("typed").value.trim();
  if (command) run();
  else if (matching().length) begin(matching()[0].name);
  else if (text.startsWith("/")) $("notice").textContent = "No such command. Type / to see them all.";
  else if (text) send({do: "say", text});
};

export function begin(name) {
  const found = shown.commands.find((each) => each.name === name);
  if (!found) return;
  $("typed").value = `/${name}`;
  setCommand(found);
  if (found.options.length) $("send").focus();
  else run();
}

export function clear() {
  $("typed").value = "";
  setCommand(null);
}

function matching() {
  const text = $("typed").value;
  if (!text.startsWith("/")) return [];
  const words = text.slice(1).toLowerCase().split(" ");
  return shown.commands.filter((each) => words.every((word) => each.name.includes(word)));
}

function suggest(rows) {
  $("suggestions").replaceChildren(...rows.map(([label, detail, onclick]) => h(
    "button.option",
    {type: "button", role: "option", onclick},
    h("span", {}, label, detail && h("small", {}, detail)),
  )));
}

function setCommand(chosen) {
  [command, readers] = [chosen, {}];
  suggest([]);
  $("notice").textContent = "";
  $("options").replaceChildren(...(chosen?.options ?? []).map((option) => {
    const [element, read] = input(option);
    readers[option.name] = () => (element.value === "" ? undefined : read());
    element.required = Boolean(option.required);
    element.name = option.name;
    return h("label", {}, h("b", {}, option.name), element, h("small", {}, option.description));
  }));
}

function choicesOf(option) {
  const handles = (list) => list.map(({label, value}) => ({name: label, value: {handle: value}}));
  if (option.type === PERSON) return handles(shown.people);
  if (option.type === CHANNEL) return handles(shown.channels.filter((each) => !each.direct));
  if (option.type === BOOLEAN) return [{name: "True", value: true}, {name: "False", value: false}];
  return option.choices ?? [];
}

// Gives the element, and a function that reads its value.
function input(option) {
  const choices = choicesOf(option);
  if (choices.length) {
    const listed = choices.map((choice, at) => h("option", {value: at}, choice.name));
    const select = h("select", {}, h("option"), listed);
    return [select, () => choices[select.value].value];
  }
  const numeric = [INTEGER, NUMBER].includes(option.type);
  const box = h("input", {
    type: numeric && "number",
    step: option.type === NUMBER && "any",
    min: option.min_value,
    max: option.max_value,
    maxlength: option.max_length,
  });
  let picked = null;
  box.onfocus = box.oninput = async () => {
    suggest([]);
    if (!option.autocomplete) return;
    const answer = await ask({do: "suggest", name: command.name, option: option.name, text: box.value});
    if (document.activeElement !== box) return;
    suggest((answer.choices ?? []).map((choice) => [choice.name, null, () => {
      picked = choice;
      box.value = choice.name;
      suggest([]);
    }]));
  };
  const typed = () => (numeric ? Number(box.value) : box.value);
  return [box, () => (picked?.name === box.value ? picked.value : typed())];
}

function run() {
  const options = Object.entries(readers).map(([name, read]) => [name, read()]);
  send({do: "command", name: command.name, options: Object.fromEntries(options)});
}

async function send(request) {
  clear();
  follow();
  const {failed, modal} = await ask(request);
  if (failed) $("notice").textContent = failed;
  if (modal) openModal(modal);
}
