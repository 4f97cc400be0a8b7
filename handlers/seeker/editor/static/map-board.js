// The tools and the cave: turns a finger, a mouse or keys into changes of the drawing.

import { $, html } from "./dom.js";
import { icon, inCells, paintMap } from "./map-art.js";
import { at, beside, CELLS, erase, FLOOR, isBorder, isUnique, put, Refusal, SIZE } from "./map-plan.js";
import { say } from "./words.js";

const TOOLS = [
  ["floor", "floor", FLOOR],
  ["stone", "wall", "|"],
  ["ice", "wall", "I"],
  ["random", "wall", "?"],
  ["diamond", "cell", "*"],
  ["eraser", null, null],
  ["right", "cell", ">"],
  ["left", "cell", "<"],
  ["lift", "cell", "L"],
  ["snake", "cell", "S"],
  ["swords", "cell", "X"],
  ["fire", "cell", "F"],
].map(([name, kind, sign]) => ({ name, kind, sign }));
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** How near to an edge, in cells, counts as on it. */
const NEAR = 0.25;

let tool = TOOLS[0];
let lines, onChange;
/** The drag that is under way. */
let stroke = null;

const within = (value, last = SIZE - 1) => Math.max(0, Math.min(last, Math.floor(value)));
const nameOf = (sign) => say(`map-tool-${TOOLS.find((each) => each.sign === sign).name}`);
const cellElement = ({ column, row }) => $("#cells").children[row].children[column];

export function showTip(text, tone = "") {
  const how = tool.sign && isUnique(tool.sign) ? "move" : (tool.kind ?? "eraser");
  $("#tip").textContent = text ?? `${nameOf(tool.sign)}. ${say(`map-how-${how}`)}`;
  $("#tip").className = tone;
}

function describe(cell) {
  const wall = at(lines, beside(cell, "wall"));
  const parts = [...at(lines, cell)].map(nameOf);
  if (at(lines, beside(cell, "floor"))) parts.push(nameOf(FLOOR));
  if (wall) parts.push(say("map-on-right", nameOf(wall)));
  return [say("map-cell", cell.column + 1, cell.row + 1), ...parts].join(", ");
}

export function showBoard(drawn) {
  lines = drawn;
  paintMap($("#cave"), lines);
  for (const cell of CELLS) cellElement(cell).setAttribute("aria-label", describe(cell));
}

/** Every point has a spot for the tool, so that a finger need not hit a thin edge. */
function spotAt({ x, y }, kind) {
  if (kind === "wall") return { kind, column: within(x - 0.5, SIZE - 2), row: within(y) };
  if (kind === "floor") return { kind, column: within(x), row: within(y - NEAR, SIZE - 2) };
  return { kind, column: within(x), row: within(y) };
}

function spotToErase(point) {
  const [wall, floor, cell] = ["wall", "floor", "cell"].map((kind) => spotAt(point, kind));
  const edges = [[wall, Math.abs(point.x - wall.column - 1)], [floor, Math.abs(point.y - floor.row - 1)]];
  const reach = at(lines, cell) ? NEAR / 2 : NEAR;
  const near = edges.filter(([edge, away]) => away < reach && at(lines, edge)).sort((a, b) => a[1] - b[1]);
  return near[0]?.[0] ?? cell;
}

const removes = (spot) => !tool.sign || (!isUnique(tool.sign) && at(lines, spot).includes(tool.sign));

/** Changes with the same `gesture` are undone together. */
function apply(spot, removing, gesture, sign = tool.sign) {
  if (removing && !at(lines, spot).includes(sign ?? "")) return;
  // A dragged hero or lift leaves no trail of floors.
  const base = gesture && sign && isUnique(sign) ? gesture.before : lines;
  try {
    onChange(removing ? erase(base, spot, sign) : put(base, spot, sign), gesture);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    showTip(say(`map-refused-${error.message}`), "bad");
  }
}

function pointOf(event) {
  const box = $("#cave").getBoundingClientRect();
  return { x: inCells((event.clientX - box.left) / box.width), y: inCells((event.clientY - box.top) / box.height) };
}

function press(event) {
  if (!event.isPrimary || event.button) return;
  $("#board").setPointerCapture(event.pointerId);
  const point = pointOf(event);
  const spot = tool.kind ? spotAt(point, tool.kind) : spotToErase(point);
  stroke = { start: point, last: point, removing: removes(spot), before: lines };
  showTip();
  apply(spot, stroke.removing, stroke);
}

function drag(event) {
  if (!stroke || !event.isPrimary) return;
  const { start, last } = stroke;
  const end = pointOf(event);
  // A hand wobbles: a floor keeps to its row and a wall to its column, and a tap stays a tap.
  if (tool.kind === "floor") end.y = start.y;
  if (tool.kind === "wall") end.x = start.x;
  const steps = Math.floor(Math.hypot(end.x - last.x, end.y - last.y) / NEAR);
  for (let step = 1; step <= steps; step++) {
    const point = { x: last.x + ((end.x - last.x) * step) / steps, y: last.y + ((end.y - last.y) * step) / steps };
    apply(tool.kind ? spotAt(point, tool.kind) : spotToErase(point), stroke.removing, stroke);
    stroke.last = point;
  }
}

function onKey(event, cell) {
  if (event.key in ARROWS) {
    const [across, down] = ARROWS[event.key];
    cellElement({ column: within(cell.column + across), row: within(cell.row + down) }).focus();
  } else if (["Enter", " ", "Delete", "Backspace"].includes(event.key)) {
    showTip();
    if (tool.kind && ["Enter", " "].includes(event.key)) {
      const spot = beside(cell, tool.kind);
      apply(spot, removes(spot));
    } else {
      const erasable = (spot) => !isBorder(spot) && [...at(lines, spot)].some((sign) => !isUnique(sign));
      apply(["cell", "wall", "floor"].map((kind) => beside(cell, kind)).find(erasable) ?? cell, true, null, null);
    }
  } else return;
  event.preventDefault();
}

function toolButton(each) {
  const name = nameOf(each.sign);
  const radio = html("input", { type: "radio", name: "tool", value: each.name, "aria-label": name });
  radio.checked = each === tool;
  radio.onchange = () => {
    tool = each;
    showTip();
  };
  return html("label", { title: name }, icon(each.sign), html("span", {}, name), radio);
}

/** `changed(lines, gesture)` is to call `showBoard`. */
export function createBoard(changed) {
  onChange = changed;
  $("#tools").append(...TOOLS.map(toolButton));
  $("#cells").setAttribute("aria-label", say("map-heading"));
  for (const cell of CELLS) {
    if (!cell.column) $("#cells").append(html("div", { role: "row" }));
    const element = html("div", { role: "gridcell", tabindex: cell.row === SIZE - 1 && !cell.column ? 0 : -1 });
    element.onkeydown = (event) => onKey(event, cell);
    element.onfocus = () => {
      $("#cells").querySelector("[tabindex='0']").tabIndex = -1;
      element.tabIndex = 0;
    };
    $("#cells").lastChild.append(element);
  }
  $("#board").onpointerdown = press;
  $("#board").onpointermove = drag;
  $("#board").onlostpointercapture = () => (stroke = null);
  showTip();
}
