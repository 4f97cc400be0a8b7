// What the mouse, a pen or a finger does on the grid.

import { holds, shifted, span } from "./grid-chart.js";

const EDGE = 28;
const DOT = 12;

/**
 * Follows one press to its end: `tap` if it stays put, or else `move` and then `drop`. `end` always
 * comes first. Near the grid's edge a drag scrolls it.
 */
export function follow(press, view, { tap, move, drop, end }) {
  const listening = new AbortController();
  const slack = press.pointerType === "mouse" ? 5 : 10;
  let last = null;
  let timer;
  const on = (name, handle) =>
    addEventListener(name, (event) => event.pointerId === press.pointerId && handle(event), {
      signal: listening.signal,
    });

  function creep() {
    const { left, right, top, bottom } = view.scroller.getBoundingClientRect();
    if (last.clientX < left) return;
    const push = (at, from, low, high) => (at > high - EDGE && at > from ? 8 : at < low + EDGE && at < from ? -8 : 0);
    const by = [push(last.clientX, press.clientX, left, right), push(last.clientY, press.clientY, top, bottom)];
    if (!by.some(Boolean)) return;
    view.scroller.scrollBy(...by);
    move(last);
  }

  function finish() {
    listening.abort();
    clearInterval(timer);
    view.preview();
    end?.();
  }

  on("pointermove", (event) => {
    if (!last && Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) < slack) return;
    last = event;
    if (!move) return;
    timer ??= setInterval(creep, 20);
    move(event);
  });
  on("pointerup", (event) => {
    finish();
    (last ? drop : tap)?.(event);
  });
  on("pointercancel", finish);
  // A second finger makes it a pinch.
  addEventListener("pointerdown", (event) => event.isPrimary || finish(), { signal: listening.signal });
}

export function watchPointer(state, view, actions) {
  const { sheet } = view;
  const cellOf = (event) => view.cellAt(view.point(event));
  let dragging = false;

  function selecting(press) {
    const first = cellOf(press);
    const tap = () => actions.toggle(first);
    if (!state.framing && holds(state.selection, first) && actions.chosen().length) {
      const area = state.selection;
      const offset = (event) => [cellOf(event).column - first.column, cellOf(event).row - first.row];
      return {
        tap,
        move: (event) => view.preview({ frame: shifted(area, ...offset(event)) }),
        drop: (event) => state.selection === area && actions.move(...offset(event)),
      };
    }
    if (state.framing) return { ...framing(first), tap: () => actions.frameTo(first) };
    return press.pointerType === "touch" ? { tap } : { ...framing(first), tap };
  }

  const framing = (first) => ({
    move: (event) => view.preview({ frame: span(first, cellOf(event)) }),
    drop: (event) => actions.select(span(first, cellOf(event))),
  });

  function linking(press) {
    const at = view.point(press);
    // Only a question may lead to itself, and only by its entry: anything else is a slip.
    const slip = (port, to) =>
      view.targetFor(to)?.id === port.id ? port.exit === "next" || !view.entryNear(to) : view.exitNear(to)?.id === port.id;
    const tap = () => {
      const { pending } = state;
      const dot = view.exitNear(at, DOT);
      if (!pending) actions.hold(view.exitFor(at));
      else if (dot && (dot.id !== pending.id || dot.exit !== pending.exit)) actions.hold(dot);
      else if (slip(pending, at)) actions.hold(null);
      else actions.link(pending, view.targetFor(at));
    };
    // A finger that starts anywhere but on an exit scrolls.
    const port = press.pointerType === "touch" ? view.exitNear(at) : view.exitFor(at);
    if (!port) return { tap };
    return {
      tap,
      move(event) {
        const to = view.point(event);
        view.preview({ line: [port.at, to], port: { id: view.targetFor(to)?.id, exit: "" } });
      },
      drop(event) {
        const to = view.point(event);
        if (slip(port, to)) tap();
        else actions.link(port, view.targetFor(to));
      },
    };
  }

  sheet.addEventListener("pointerdown", (press) => {
    if (press.button !== 0 || !press.isPrimary || state.locked) return;
    sheet.focus({ preventScroll: true });
    if (state.mode === "overview") return follow(press, view, { tap: actions.explain });
    const gesture = state.mode === "link" ? linking(press) : selecting(press);
    dragging = Boolean(gesture.move);
    follow(press, view, { ...gesture, end: () => (dragging = false) });
  });

  // Whether a finger drags or scrolls depends on where it lands, which `touch-action` cannot say.
  sheet.addEventListener("touchstart", (event) => dragging && event.preventDefault(), { passive: false });

  sheet.addEventListener("pointermove", (event) => {
    if (state.mode !== "link" || event.buttons) return;
    const at = view.point(event);
    view.preview({ port: state.pending ? { id: view.targetFor(at)?.id, exit: "" } : view.exitFor(at) });
  });

  sheet.addEventListener("dblclick", (event) => actions.askNumber(cellOf(event)));
}
