// Draws the grid and says what lies under a pointer. Points are [x, y] in the drawing's own units.

import { html, svg } from "./dom.js";
import { blockAt, field } from "./grid-chart.js";
import { CELL, figure, label } from "./grid-shapes.js";

const MARGIN = { x: 30, y: 6 }; // Links may run round the outside of the first column and row.
const SPARE = { columns: 3, rows: 6 };
const REACH = 24;
const ZOOM = { least: 0.3, most: 2, sketch: 0.55 };

const scaled = ([x, y]) => [x * CELL.width, y * CELL.height];
const middle = (cell) => scaled([cell.column + 0.5, cell.row + 0.5]);
const distance = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);
const same = (one, other) => Boolean(one && other) && one.id === other.id && one.exit === other.exit;
const box = (area) => ({
  x: area.left * CELL.width,
  y: area.top * CELL.height,
  width: (area.right - area.left + 1) * CELL.width,
  height: (area.bottom - area.top + 1) * CELL.height,
});

export function createView(state, { kinds, rules, extents, limits, words, say }) {
  const paper = svg("rect", { fill: "url(#grid-cells)" });
  const [under, chart, over] = [svg("g"), svg("g"), svg("g")];
  const cells = svg(
    "pattern",
    { id: "grid-cells", ...CELL, patternUnits: "userSpaceOnUse" },
    svg("rect", { class: "grid-rule", ...CELL }),
  );
  const sheet = svg(
    "svg",
    { class: "grid-sheet", tabindex: 0, role: "application", "aria-label": say("sheet") },
    ...[cells, paper, under, chart, over],
  );
  const scroller = html("div", { class: "grid-scroller" }, sheet);
  // The cells on offer. They only grow: shrinking would scroll the grid under the pupil's hand.
  let [across, down] = [1, 1];
  let scrolled = null; // Where the grid stood before the overview.
  let zoom = 1;
  const chosenZoom = { grid: null, overview: null }; // Until the pupil zooms, the screen decides.
  let previewed = {}; // A save's answer redraws the grid, and may come in the middle of a gesture.

  const extent = (block) => scaled(extents[kinds[block.command].shape]);
  const entry = (block) => [middle(block)[0], middle(block)[1] - extent(block)[1] / 2];

  function exitPoint(block, exit) {
    const [[x, y], [width, height]] = [middle(block), extent(block)];
    if (exit === "next") return [x, y + height / 2];
    const routed = state.routes.exits[block.id];
    const yesLeft = !routed?.yes || routed.yes[0] < routed.no[0];
    return [x + (yesLeft === (exit === "yes") ? -width : width) / 2, y];
  }

  const ports = (block) => rules.exits(block).map((exit) => ({ id: block.id, exit, at: exitPoint(block, exit) }));

  /** The server's way while it still fits both ends, and until then a straight line. */
  function way({ id, exit, at }, target) {
    const points = state.routes.links.find((link) => link.source === id && link.exit === exit)?.points.map(scaled);
    const fits = points && distance(points[0], at) + distance(points.at(-1), entry(target)) < 2;
    return fits ? points : [at, [entry(target)[0], entry(target)[1] - 14], entry(target)];
  }

  function drawLink(port, target) {
    const [x, y] = entry(target);
    const tip = state.mode === "link" ? y - 6 : y;
    return svg(
      "g",
      { class: same(port, state.pending) ? "grid-link grid-held" : "grid-link" },
      svg("polyline", { points: way(port, target).join(" ") }),
      svg("path", { d: `M${x} ${tip}l-5.5 -10h11z` }),
    );
  }

  function drawBlock(block) {
    const [kind, [width, height]] = [kinds[block.command], extent(block)];
    const faulty = state.faults.includes(block.id);
    const name = `${say("block", block.id)}, ${label(kind, block.count)}`;
    const node = svg(
      "g",
      { class: "grid-block", "data-id": block.id, transform: `translate(${middle(block)})`, role: "img" },
      figure(kind, block.count, [width, height]),
    );
    node.setAttribute("aria-label", faulty ? `${name}, ${say("faulty")}` : name);
    node.classList.toggle("grid-faulty", faulty);
    const [x, y] = kind.shape === "rhombus" ? [-32, -height / 2 + 4] : [-width / 2 + 8, -height / 2 - 8];
    node.append(svg("text", { class: "grid-id", x, y }, block.id));
    if (faulty) {
      const badge = [svg("circle", { r: 10 }), svg("text", {}, "!")];
      node.append(svg("g", { class: "grid-badge", transform: `translate(${-x} ${y + 2})` }, ...badge));
    }
    for (const { exit, at } of ports(block).filter((port) => port.exit !== "next")) {
      const x = (at[0] - middle(block)[0]) * 1.15;
      node.append(svg("text", { class: "grid-answer", x, y: -21 }, words[`seeker-${exit}`]));
    }
    return node;
  }

  function drawPorts(block) {
    const dot = (name, [cx, cy], exit) =>
      svg("circle", { class: name, cx, cy, r: 8, "data-id": block.id, "data-exit": exit });
    const exits = ports(block).map((port) => dot("grid-exit", port.at, port.exit));
    return rules.enters(block) ? [dot("grid-entry", entry(block), ""), ...exits] : exits;
  }

  /** The area that the blocks take. */
  function bounds() {
    const cells = state.blocks.length ? state.blocks : [{ column: 0, row: 0 }];
    const [columns, rows] = ["column", "row"].map((axis) => cells.map((cell) => cell[axis]));
    return { left: Math.min(...columns), top: Math.min(...rows), right: Math.max(...columns), bottom: Math.max(...rows) };
  }

  /** Sizes the sheet: round the whole chart in the overview, and otherwise with room to grow. */
  function fit() {
    const overview = state.mode === "overview" && state.blocks.length > 0;
    const used = bounds();
    zoom = chosenZoom.grid ?? (scroller.clientWidth < 440 ? 0.8 : 1);
    const reach = (...wanted) => Math.min(limits.grid, Math.ceil(Math.max(...wanted)));
    const [lastColumn, lastRow] = [state.selection?.right ?? 0, state.selection?.bottom ?? 0];
    across = reach(across, Math.max(used.right, lastColumn) + 1 + SPARE.columns, scroller.clientWidth / zoom / CELL.width);
    down = reach(down, Math.max(used.bottom, lastRow) + 1 + SPARE.rows, scroller.clientHeight / zoom / CELL.height);
    const { x, y, width, height } = box(overview ? bounds() : { left: 0, top: 0, right: across - 1, bottom: down - 1 });
    const whole = [width + 2 * MARGIN.x, height + 2 * MARGIN.y];
    if (overview) {
      const fitting = Math.min(1, (scroller.offsetWidth - 4) / whole[0], (scroller.offsetHeight - 4) / whole[1]);
      zoom = Math.max(fitting, chosenZoom.overview ?? 0);
    }
    sheet.setAttribute("viewBox", [x - MARGIN.x, y - MARGIN.y, ...whole].join(" "));
    sheet.setAttribute("width", Math.max(0, whole[0] * zoom));
    sheet.setAttribute("height", Math.max(0, whole[1] * zoom));
    paper.setAttribute("width", overview ? 0 : width);
    paper.setAttribute("height", height);
  }

  /** Zooms so that what is under `from` on the screen ends up under `to`. */
  function zoomBy(factor, from = centre(), to = from) {
    const held = point(from);
    if (state.mode === "overview" && state.blocks.length) chosenZoom.overview = Math.min(ZOOM.most, zoom * factor);
    else chosenZoom.grid = Math.max(ZOOM.least, Math.min(ZOOM.most, zoom * factor));
    fit();
    const { x, y } = new DOMPoint(...held).matrixTransform(sheet.getScreenCTM());
    scroller.scrollBy(x - to.clientX, y - to.clientY);
  }

  function centre() {
    const { x, y, width, height } = scroller.getBoundingClientRect();
    return { clientX: x + width / 2, clientY: y + height / 2 };
  }

  /** The chart alone, as a small picture. */
  function sketch() {
    draw();
    const { x, y, width, height } = box(bounds());
    const whole = [width + 2 * MARGIN.x, height + 2 * MARGIN.y];
    const size = { width: whole[0] * ZOOM.sketch, height: whole[1] * ZOOM.sketch };
    return svg("svg", { class: "grid-sketch", viewBox: [x - MARGIN.x, y - MARGIN.y, ...whole].join(" "), ...size }, chart);
  }

  function draw() {
    if (state.mode === "overview") scrolled ??= [scroller.scrollLeft, scroller.scrollTop];
    fit();
    if (scrolled && state.mode !== "overview") {
      scroller.scrollTo(...scrolled);
      scrolled = chosenZoom.overview = null;
    }
    const byId = new Map(state.blocks.map((block) => [block.id, block]));
    const links = state.blocks.flatMap((block) =>
      ports(block).flatMap((port) => {
        const target = byId.get(block[field(port.exit)]);
        return target ? [drawLink(port, target)] : [];
      }),
    );
    const selected = state.selection && !state.locked && state.mode !== "overview";
    under.replaceChildren(...(selected ? [svg("rect", { class: "grid-selection", ...box(state.selection) })] : []));
    const dots = state.mode === "link" && !state.locked ? state.blocks.flatMap(drawPorts) : [];
    chart.replaceChildren(...links, ...state.blocks.map(drawBlock), ...dots);
    light();
    preview(previewed);
  }

  function light() {
    chart.querySelector(".grid-lit")?.classList.remove("grid-lit");
    chart.querySelector(`.grid-block[data-id="${state.lit}"]`)?.classList.add("grid-lit");
  }

  /** What a gesture would do: a frame, a link on its way, and the port under the pointer. */
  function preview({ frame, line, port } = {}) {
    previewed = { frame, line, port };
    over.replaceChildren();
    if (frame) over.append(svg("rect", { class: "grid-frame", ...box(frame) }));
    if (line) over.append(svg("polyline", { class: "grid-thread", points: line.join(" ") }));
    for (const dot of chart.querySelectorAll("circle[data-id]")) {
      const it = { id: Number(dot.dataset.id), exit: dot.dataset.exit };
      dot.classList.toggle("grid-grown", same(it, port) || same(it, state.pending));
    }
  }

  /** Scrolls a cell into view, moving nothing but the grid. */
  function reveal(cell) {
    const matrix = sheet.getScreenCTM();
    if (!matrix) return;
    const { x, y } = new DOMPoint(...middle(cell)).matrixTransform(matrix);
    const { left, top } = scroller.getBoundingClientRect();
    const beyond = (at, half, room) => Math.min(0, at - half) || Math.max(0, at + half - room);
    scroller.scrollBy(
      beyond(x - left, CELL.width * matrix.a * 0.5, scroller.clientWidth),
      beyond(y - top, CELL.height * matrix.d * 0.8, scroller.clientHeight),
    );
  }

  function point({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(sheet.getScreenCTM().inverse());
    return [x, y];
  }

  function cellAt([x, y]) {
    const within = (value) => Math.max(0, Math.min(limits.grid - 1, Math.floor(value)));
    return { column: within(x / CELL.width), row: within(y / CELL.height) };
  }

  /** The block whose shape, or the space just round it, is at a point. */
  function blockNear(at) {
    const block = blockAt(state.blocks, cellAt(at));
    const near = (axis) => Math.abs(at[axis] - middle(block)[axis]) <= extent(block)[axis] / 2 + 6;
    return block && near(0) && near(1) ? block : undefined;
  }

  const nearest = (among, at) => among.sort((one, other) => distance(one.at, at) - distance(other.at, at))[0];

  function exitNear(at, reach = REACH) {
    const port = nearest(state.blocks.flatMap(ports), at);
    return port && distance(port.at, at) <= reach ? port : undefined;
  }

  const entryNear = (at) => state.blocks.find((block) => rules.enters(block) && distance(entry(block), at) <= REACH);

  return {
    ...{ scroller, sheet, fit, zoomBy, sketch, draw, light, preview, reveal, point, cellAt, exitNear, entryNear },
    /** A whole block stands for its nearest exit, and for its entry: a finger needs the room. */
    exitFor: (at) => exitNear(at) ?? (blockNear(at) && nearest(ports(blockNear(at)), at)),
    targetFor: (at) => entryNear(at) ?? blockNear(at),
    covers: ({ clientX, clientY }) => document.elementFromPoint(clientX, clientY) === sheet,
  };
}
