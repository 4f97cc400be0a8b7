// The toolbar and the keys.

import { html, svg } from "./dom.js";

const ICONS = {
  delete: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  left: "M19 12H5M11 6l-6 6 6 6",
  up: "M12 19V5M6 11l6-6 6 6",
  down: "M12 5v14M6 13l6 6 6-6",
  right: "M5 12h14M13 6l6 6-6 6",
  less: "M6 12h12",
  more: "M6 12h12M12 6v12",
  undo: "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  redo: "m15 4 5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3",
  area: "M4 8V4h4M16 4h4v4M20 16v4h-4M8 20H4v-4M11.5 4h1M11.5 20h1M4 11.5v1M20 11.5v1",
  link: "M3 5a3 3 0 1 0 6 0 3 3 0 0 0-6 0M15 19a3 3 0 1 0 6 0 3 3 0 0 0-6 0M6 8v4h12v4",
  overview: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M9 12a3 3 0 1 0 6 0 3 3 0 0 0-6 0",
  check: "m4 13 5 5L20 6",
  run: "M7 4v16l13-8z",
};
const STEPS = { left: [-1, 0], up: [0, -1], down: [0, 1], right: [1, 0] };
const SHORTCUTS = { delete: "Delete", link: "L", overview: "P", run: "G", undo: "Ctrl+Z", redo: "Ctrl+Y" };
// By `event.code`, the key's place, which is the same in every layout.
const KEYS = {
  ...{ ArrowLeft: "left", ArrowUp: "up", ArrowDown: "down", ArrowRight: "right" },
  ...{ Delete: "delete", Backspace: "delete", KeyL: "link", KeyP: "overview", KeyG: "run" },
  ...{ Minus: "less", NumpadSubtract: "less", Equal: "more", NumpadAdd: "more" },
};
const ZOOMS = { BracketRight: 1.25, BracketLeft: 0.8 };

export function createTools(state, view, actions, say) {
  const count = html("input", { class: "grid-count", inputmode: "numeric", "aria-label": say("number") });
  const nudge = (by) => () => actions.number(actions.counted()[0].count + by);
  const presses = {
    ...Object.fromEntries(Object.entries(STEPS).map(([name, step]) => [name, () => actions.step(...step)])),
    delete: actions.remove,
    less: nudge(-1),
    more: nudge(1),
    undo: actions.undo,
    redo: actions.redo,
    area: actions.frame,
    link: () => actions.switchTo("link"),
    overview: () => actions.switchTo("overview"),
    check: actions.check,
    run: actions.run,
  };

  const buttons = {};
  function tool(name, caption) {
    const title = SHORTCUTS[name] ? `${say(name)} (${SHORTCUTS[name]})` : say(name);
    const icon = svg("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: ICONS[name] }));
    const attributes = { type: "button", class: "grid-tool", "data-tool": name, "aria-label": say(name), title };
    buttons[name] = html("button", attributes, icon, ...(caption ? [html("span", {}, say(name))] : []));
    buttons[name].addEventListener("click", () => {
      count.blur(); // Safari leaves the focus, and so the typed number, in the field.
      presses[name]();
    });
    return buttons[name];
  }
  const bare = (...names) => names.map((name) => tool(name, false));
  const captioned = (...names) => names.map((name) => tool(name, true));
  const stepper = html("div", { class: "grid-stepper" }, ...bare("less"), count, ...bare("more"));
  const bar = html(
    "div",
    { class: "grid-tools", role: "group", "aria-label": say("tools") },
    html("div", { class: "grid-row" }, ...bare("delete", ...Object.keys(STEPS)), stepper),
    html("div", { class: "grid-row" }, ...bare("undo", "redo"), ...captioned("area", "link", "overview", "check", "run")),
  );

  count.addEventListener("focus", () => count.select());
  count.addEventListener("change", () => actions.number(/^\s*\d+\s*$/.test(count.value) ? Number(count.value) : NaN));
  count.addEventListener("blur", () => update());
  count.addEventListener("keydown", (event) => {
    if (event.key === "Escape") count.value = actions.counted()[0].count;
    if (event.key !== "Enter" && event.key !== "Escape") return;
    event.stopPropagation();
    view.sheet.focus({ preventScroll: true });
  });

  document.addEventListener("keydown", (event) => {
    const busy = document.querySelector("dialog[open]") || event.target.closest("input, textarea, select");
    if (busy || event.altKey) return;
    if (event.code in ZOOMS && !event.ctrlKey && !event.metaKey) view.zoomBy(ZOOMS[event.code]);
    if (state.locked) return;
    let name = KEYS[event.code];
    if (event.ctrlKey || event.metaKey) {
      name = { KeyZ: event.shiftKey ? "redo" : "undo", KeyY: "redo" }[event.code];
    }
    if (name in STEPS && state.mode !== "overview") actions.step(...STEPS[name], event.shiftKey);
    else if (event.code === "Escape") actions.escape();
    else if (event.key === "Enter" && event.target === view.sheet) actions.enter();
    else if (!name || buttons[name].disabled) return;
    else if (!event.repeat || !["link", "overview", "run"].includes(name)) presses[name]();
    event.preventDefault();
  });

  function update() {
    const drawing = actions.canDraw();
    const chosen = drawing && actions.chosen().length > 0;
    const [counted] = drawing ? actions.counted() : [];
    const usable = {
      ...Object.fromEntries(Object.keys(STEPS).map((name) => [name, drawing && state.selection !== null])),
      delete: chosen || state.pending !== null,
      less: counted?.count > 1,
      more: Boolean(counted),
      undo: state.mode !== "overview" && state.past.length > 0,
      redo: state.mode !== "overview" && state.future.length > 0,
      area: drawing,
    };
    for (const [name, button] of Object.entries(buttons)) button.disabled = state.locked || usable[name] === false;
    buttons.area.setAttribute("aria-pressed", state.framing !== null);
    for (const mode of ["link", "overview"]) buttons[mode].setAttribute("aria-pressed", state.mode === mode);
    count.disabled = !counted;
    if (document.activeElement !== count) count.value = counted?.count ?? "";
  }

  return { bar, update, askNumber: () => count.focus() };
}
