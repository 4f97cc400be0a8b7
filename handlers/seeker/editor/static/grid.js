// The drawing half of the editor: the palette, the grid and the toolbar. It knows no server.

import { html } from "./dom.js";
import { createActions } from "./grid-actions.js";
import { createRules, span } from "./grid-chart.js";
import { createPalette } from "./grid-palette.js";
import { watchPointer } from "./grid-pointer.js";
import { createTools } from "./grid-tools.js";
import { createView } from "./grid-view.js";
import { watchZoom } from "./grid-zoom.js";

const WARNING_MS = 3500;

const opened = (blocks, routes) => ({
  blocks, // Never changed in place, so the history can hold old lists.
  routes,
  mode: "draw", // or "link" or "overview"
  selection: blocks.length ? null : span({ column: 0, row: 0 }),
  stepped: !blocks.length, // whether the editor, and not the pupil, placed the selection
  added: null, // the block that the selection stepped down from
  framing: null, // {first?: cell} while the Select tool is on
  pending: null, // the exit, {id, exit}, that waits for an entry
  past: [],
  future: [],
  faults: [],
  lit: null,
});

export function createEditor(element, { words, commands, extents, limits, onChange, onCheck, onRun, onAdvice }) {
  const say = (name, value = "") => words[`editor-grid-${name}`].replace("%s", value);
  const kinds = Object.fromEntries(commands.map((kind) => [kind.command, kind]));
  const setting = { kinds, rules: createRules(kinds, limits), extents, limits, words, say };
  const state = { ...opened([], { links: [], exits: {} }), locked: false };
  const blocks = () => structuredClone(state.blocks);

  const view = createView(state, setting);
  const warning = html("div", { class: "grid-warning", role: "alert" });
  let warningTimer, advised;
  const actions = createActions(state, setting, {
    render() {
      warning.replaceChildren();
      render();
    },
    reveal: view.reveal,
    changed: () => onChange(blocks()),
    check: () => onCheck(),
    run: () => onRun(),
    askNumber: () => tools.askNumber(),
    warn(name, value) {
      warning.textContent = say(name, value);
      clearTimeout(warningTimer);
      warningTimer = setTimeout(() => warning.replaceChildren(), WARNING_MS);
    },
  });
  const tools = createTools(state, view, actions, say);
  const palette = createPalette(commands, view, actions, say);
  const root = html("div", { class: "grid-editor" }, palette, view.scroller, warning, tools.bar);
  element.replaceChildren(html("div", { class: "grid-host" }, root));
  watchPointer(state, view, actions);
  watchZoom(view);
  new ResizeObserver(view.fit).observe(view.scroller, { box: "border-box" });
  render();

  function render() {
    root.dataset.mode = state.mode;
    root.classList.toggle("grid-locked", state.locked);
    palette.inert = state.locked;
    view.draw();
    tools.update();
    if (advised === actions.advice()) return;
    advised = actions.advice();
    onAdvice();
  }

  function show(changes) {
    Object.assign(state, changes);
    render();
  }

  function reveal(id) {
    const block = state.blocks.find((block) => block.id === id);
    if (block) view.reveal(block);
  }

  return {
    blocks,
    load(work) {
      show(opened(structuredClone(work.blocks), work));
      view.scroller.scrollTo(0, 0);
      const first = work.blocks.find((block) => block.command === "start") ?? work.blocks[0];
      if (first) view.reveal(first);
    },
    adopt: (work) => actions.adopt(structuredClone(work)),
    /** What to do now, if the chart has anything to say. */
    advice: () => advised && say(advised),
    /** Whether `chain` would link this block. */
    chains: (id) => setting.rules.chain(state.blocks).some((block, at) => block.id === id && block !== state.blocks[at]),
    chain: actions.chain,
    makeRoom: actions.makeRoom,
    mode: () => state.mode,
    setMode: (mode) => mode !== state.mode && actions.switchTo(mode),
    /** A picture of any chart. Without its own routes it borrows those that fit. */
    sketch: (work) => createView(opened(work.blocks, work.links ? work : state.routes), setting).sketch(),
    setRoutes: (work) => show({ routes: work }),
    light(id) {
      state.lit = id;
      view.light();
      reveal(id);
    },
    markFaults(ids) {
      show({ faults: ids });
      reveal(ids[0]);
    },
    lock: (locked) => show({ locked, pending: null, framing: null, added: null }),
  };
}
