// The socket to the simulated server, and the latest that it has shown.

import {$} from "./dom.js";

export const shown = {people: [], channels: [], commands: [], messages: []};
const waiting = new Map();
let socket;
let asked = 0;

export function connect(onSnapshot) {
  socket = new WebSocket(`ws://${location.host}/socket${location.search}`);
  socket.onmessage = ({data}) => {
    const sent = JSON.parse(data);
    if (!sent.answers) return onSnapshot(sent);
    waiting.get(sent.answers)(sent);
    waiting.delete(sent.answers);
  };
  socket.onclose = () => {
    $("notice").textContent = "The demo has stopped. Start it again, and open its new address.";
    for (const part of [$("scroller"), $("typed"), $("slash"), $("send")]) part.inert = true;
  };
}

export function ask(request) {
  socket.send(JSON.stringify({...request, n: ++asked}));
  return new Promise((resolve) => waiting.set(asked, resolve));
}

export function look(person, channel) {
  history.replaceState(null, "", `?person=${person}&channel=${channel}`);
  socket.send(JSON.stringify({do: "look", person, channel}));
}
