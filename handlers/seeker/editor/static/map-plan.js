// A map's drawing, held as the lines of its text form. No change makes it one that the bot refuses:
// there is always one hero and one lift, and everything has a floor.
// A spot is {kind, column, row}: a "cell", the "floor" under it, or the "wall" on its right.

export const SIZE = 6;
export const FLOOR = "---";
const HEROES = "><";
const UNIQUE = "><L";
const CELL_WIDTH = 3;

/** A change that cannot be made. Its message is the id of the words that say why. */
export class Refusal extends Error {}

function span({ kind, column, row }) {
  if (kind === "wall") return [2 * row + 1, 4 * column + 4, 1];
  return [2 * row + (kind === "floor" ? 2 : 1), 4 * column + 1, CELL_WIDTH];
}

/** The signs at a spot. */
export function at(lines, spot) {
  const [line, start, width] = span(spot);
  return lines[line].slice(start, start + width).replaceAll(" ", "");
}

function set(lines, spot, signs) {
  const [line, start, width] = span(spot);
  const padded = (signs.length < width ? ` ${signs}` : signs).padEnd(width);
  return lines.map((text, index) => (index === line ? text.slice(0, start) + padded + text.slice(start + width) : text));
}

export const CELLS = Array.from({ length: SIZE * SIZE }, (_, index) => ({
  kind: "cell",
  column: index % SIZE,
  row: Math.floor(index / SIZE),
}));

export const beside = (cell, kind) => ({ ...cell, kind });
export const isBorder = ({ kind, column, row }) => (kind === "wall" ? column : kind === "floor" && row) === SIZE - 1;
export const isUnique = (sign) => UNIQUE.includes(sign);
const only = (signs, wanted) => [...signs].filter(wanted).join("");

export function put(lines, spot, sign) {
  if (isBorder(spot)) throw new Refusal("border");
  if (spot.kind !== "cell") return set(lines, spot, sign);
  if (at(lines, spot).includes(sign)) return lines;
  if (isUnique(sign)) {
    const moved = HEROES.includes(sign) ? HEROES : sign;
    for (const cell of CELLS) lines = set(lines, cell, only(at(lines, cell), (each) => !moved.includes(each)));
  }
  if (at(lines, spot).length === CELL_WIDTH) throw new Refusal("full");
  return set(set(lines, spot, at(lines, spot) + sign), beside(spot, "floor"), FLOOR);
}

/** With no sign, whatever can be taken from the spot. A floor takes with it what stands there. */
export function erase(lines, spot, sign) {
  if (isBorder(spot)) throw new Refusal("border");
  if (spot.kind === "wall") return set(lines, spot, "");
  const cell = beside(spot, "cell");
  const staying = only(at(lines, cell), isUnique);
  if (spot.kind === "floor") {
    if (staying) throw new Refusal("needs-floor");
    return set(set(lines, cell, ""), spot, "");
  }
  if (staying && staying === at(lines, cell)) throw new Refusal("stays");
  return set(lines, cell, sign ? at(lines, cell).replace(sign, "") : staying);
}

/** The cells that stone and floors shut off from the hero, which the game shows as rock. */
export function sealed(lines) {
  const reached = new Set([CELLS.findIndex((cell) => /[><]/.test(at(lines, cell)))]);
  const open = (index, kind) => index >= 0 && !["|", FLOOR].includes(at(lines, beside(CELLS[index], kind)));
  for (const index of reached) {
    for (const [step, kind] of [[1, "wall"], [SIZE, "floor"]]) {
      if (open(index, kind)) reached.add(index + step);
      if (open(index - step, kind)) reached.add(index - step);
    }
  }
  return CELLS.filter((_, index) => !reached.has(index));
}

export function asText({ title, hint, par, lines }) {
  const header = Object.entries({ title, hint, par })
    .map(([name, value]) => [name, value.replace(/\s+/g, " ").trim()])
    .filter(([, value]) => value);
  return [...header.map((entry) => entry.join(": ")), ...lines].join("\n");
}
