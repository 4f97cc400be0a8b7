// Everything a pupil can do to the chart, whether by pointer, button or key.

import { Refusal, blockAt, corner, holds, shifted, size, span } from "./grid-chart.js";

const MOST_UNDONE = 200;

/** `page` shows the outcome: render, reveal, changed, warn, askNumber, check and run. */
export function createActions(state, { kinds, rules }, page) {
  const canDraw = () => !state.locked && state.mode === "draw";
  const chosen = () => state.blocks.filter((block) => holds(state.selection, block));
  const explain = () => page.warn(state.mode === "link" ? "no-adding" : "hint-overview");

  /** The blocks whose number the toolbar shows: those selected, or the one just added. */
  const counted = () =>
    (state.stepped ? state.blocks.filter((block) => block.id === state.added) : chosen()).filter(
      (block) => kinds[block.command].counted,
    );

  function set(changes) {
    Object.assign(state, changes);
    page.render();
  }

  const selected = (selection) => ({ selection, stepped: false, added: null, framing: null });
  const select = (selection) => set(selected(selection));

  function recorded(blocks) {
    const past = [...state.past, { blocks: state.blocks, selection: state.selection }].slice(-MOST_UNDONE);
    return { blocks, past, future: [], faults: [], lit: null };
  }

  /** Makes an edit as one step of the history, or says why not. Gives whether it was allowed. */
  function edit(make, after = {}) {
    if (state.locked || state.mode === "overview") return false;
    let blocks;
    try {
      blocks = make(state.blocks);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      page.warn(error.message, error.value);
      return false;
    }
    if (JSON.stringify(blocks) === JSON.stringify(state.blocks)) {
      set(after);
      return true;
    }
    set({ ...recorded(blocks), ...after });
    page.changed();
    return true;
  }

  function travel(from, to) {
    const { blocks, selection } = state[from].pop();
    state[to].push({ blocks: state.blocks, selection: state.selection });
    set({ blocks, faults: [], lit: null, pending: null, ...selected(state.mode === "draw" ? selection : null) });
    if (state.selection) page.reveal(corner(selection));
    page.changed();
  }

  /** Fills the cell dropped on, or else the selection. After a new block the selection steps down. */
  function put(command, dropped) {
    if (state.locked) return;
    if (!canDraw()) return explain();
    const area = dropped ?? state.selection;
    if (!area) return page.warn("choose-cell");
    const fresh = size(area) === 1 && !blockAt(state.blocks, corner(area));
    if (!edit((blocks) => rules.fill(blocks, area, command), selected(area)) || !fresh) return;
    const below = shifted(area, 0, 1);
    const free = rules.onGrid(below) && !blockAt(state.blocks, corner(below));
    // With no room below nothing stays selected, or the next tap would replace a block.
    set({ selection: free ? below : null, stepped: true, added: blockAt(state.blocks, corner(area)).id });
    if (free && !dropped) page.reveal(corner(below));
  }

  function move(across, down) {
    const [area, moved] = [state.selection, shifted(state.selection, across, down)];
    const kept = { ...moved, left: Math.max(0, moved.left), top: Math.max(0, moved.top) };
    return edit((blocks) => rules.move(blocks, area, across, down), selected(kept));
  }

  /** An arrow moves the selected blocks; with none, or with `alone`, it moves only the selection. */
  function step(across, down, alone = false) {
    if (canDraw() && !alone && chosen().length) {
      move(across, down);
    } else {
      const first = span(state.blocks[0] ?? { column: 0, row: 0 });
      const next = state.selection ? shifted(span(corner(state.selection)), across, down) : first;
      if (rules.onGrid(next)) select(next);
    }
    if (state.selection) page.reveal(corner(state.selection));
  }

  function hold(port) {
    set({ pending: port ? { id: port.id, exit: port.exit } : null });
  }

  function link(port, target) {
    if (target && !rules.enters(target)) return page.warn("no-entry");
    edit((blocks) => rules.link(blocks, port, target), { pending: null });
  }

  function askNumber(cell) {
    if (!canDraw() || !kinds[blockAt(state.blocks, cell)?.command]?.counted) return;
    select(span(cell));
    page.askNumber();
  }

  /** The Enter key: a block's number, or in link mode each of its exits in turn, and then an entry. */
  function enter() {
    if (!state.selection) return;
    const block = blockAt(state.blocks, corner(state.selection));
    if (state.mode !== "link") return askNumber(corner(state.selection));
    if (state.pending && state.pending.id !== block?.id) return link(state.pending, block);
    const exits = block ? rules.exits(block) : [];
    const exit = exits[exits.indexOf(state.pending?.exit) + 1];
    hold(exit && { id: block.id, exit });
  }

  function switchTo(wanted) {
    const mode = state.mode === wanted ? "draw" : wanted;
    set({ mode, pending: null, ...selected(null) });
  }

  /** The name of the words that say what to do now, if the chart needs any. */
  function advice() {
    if (state.mode === "link" && state.pending) return "hint-held";
    if (state.mode !== "draw") return `hint-${state.mode}`;
    if (state.framing) return "hint-area";
    if (state.blocks.find((block) => block.id === state.added)?.command === "end") return "hint-ended";
  }

  return {
    ...{ canDraw, chosen, counted, explain, select, put, move, step, hold, link, askNumber, enter, switchTo },
    advice,
    chain: () => edit(rules.chain, selected(null)),
    /** Moves the rows from this one on `down`, and selects the cell, ready for the palette. */
    makeRoom({ column, row, down }) {
      const [cell, below] = [span({ column, row }), { left: 0, top: row, right: Infinity, bottom: Infinity }];
      set({ mode: "draw", pending: null });
      edit((blocks) => rules.move(blocks, below, 0, down), { ...selected(cell), stepped: true });
      page.reveal({ column, row });
    },
    /** Takes a chart that the server already has, as one step of the history. */
    adopt: (work) => set({ ...recorded(work.blocks), routes: work, pending: null, ...selected(null) }),
    check: page.check,
    run: page.run,
    undo: () => travel("past", "future"),
    redo: () => travel("future", "past"),
    // A cell that the selection stepped to was not chosen by the pupil: a tap on it chooses it.
    toggle: (cell) => select(holds(state.selection, cell) && !state.stepped ? null : span(cell)),
    number(count) {
      const ids = counted().map((block) => block.id);
      edit((blocks) => rules.number(blocks, ids, count));
    },
    remove() {
      if (state.pending) link(state.pending, null);
      else edit((blocks) => rules.remove(blocks, state.selection));
    },
    /** Selecting an area by touch: one drag, or a tap on each of two corners. */
    frame() {
      set({ ...selected(null), framing: state.framing ? null : {} });
    },
    frameTo(cell) {
      if (state.framing?.first) select(span(state.framing.first, cell));
      else set({ selection: span(cell), framing: { first: cell } });
    },
    escape() {
      if (state.pending) hold(null);
      else if (state.mode !== "draw") switchTo("draw");
      else select(null);
    },
  };
}
