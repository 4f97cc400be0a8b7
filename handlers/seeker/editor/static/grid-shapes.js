// How a block looks, on the grid and in the palette.

import { svg } from "./dom.js";

/** A cell's size in the drawing's own units. */
export const CELL = { width: 168, height: 84 };

export const label = (kind, count) => kind.label.replace("%s", count);

function outline(shape, x, y) {
  const box = { class: "grid-outline", x: -x, y: -y, width: 2 * x, height: 2 * y };
  if (shape === "oval") return svg("rect", { ...box, rx: y });
  if (shape === "rectangle") return svg("rect", { ...box, rx: 2 });
  const points = shape === "rhombus" ? [0, -y, x, 0, 0, y, -x, 0] : [12 - x, -y, x, -y, x - 12, y, -x, y];
  return svg("polygon", { class: "grid-outline", points: points.join(" ") });
}

const ruler = document.createElement("canvas").getContext("2d");

/** The label in one line or two, as large as fits `room`. */
function caption(text, room, wraps) {
  ruler.font = "600 15px system-ui, sans-serif";
  const widest = (lines) => Math.max(...lines.map((line) => ruler.measureText(line).width));
  const lines = wraps && widest([text]) > room ? text.replace(" ", "\n").split("\n") : [text];
  const size = Math.min(lines.length > 1 ? 13 : 15, (15 * room) / widest(lines));
  return lines.map((line, index) =>
    svg("text", { class: "grid-label", y: (index - (lines.length - 1) / 2) * size, "font-size": size }, line),
  );
}

/** A block with its middle at the origin. */
export function figure(kind, count, [width, height]) {
  const room = width * { oval: 0.8, parallelogram: 0.78, rectangle: 0.92, rhombus: 0.54 }[kind.shape];
  return svg(
    "g",
    { class: `grid-${kind.shape}` },
    outline(kind.shape, width / 2, height / 2),
    ...caption(label(kind, count), room, kind.shape === "rhombus" || kind.shape === "parallelogram"),
  );
}
