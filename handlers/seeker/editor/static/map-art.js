// Paints a drawing as the game will show it. The page does this itself, so it needs no connection.

import { loadImage, loadSprites, paint, picture } from "./art.js";
import { at, beside, CELLS, FLOOR, SIZE, sealed } from "./map-plan.js";

/** From the back to the front. */
const THINGS = { L: "lift", X: "swords", F: "fire-1", S: "snake-1", "*": "diamond-1", ">": "hero-stand", "<": "hero-stand" };
const WALLS = { I: "ice", "?": "wall-maybe" };
let empty, walled, earth, tile, stone;

export async function loadArt(art) {
  ({ stone } = art);
  ({ tile } = art.sprites);
  [empty, walled, earth] = await Promise.all([...art.layers.map(loadImage), loadSprites(art.sprites)]);
}

const corner = ({ column, row }) => [stone + column * tile, stone / 2 + row * tile];

/** A point of the picture, given as parts of its side, in cells from the top left. */
export const inCells = (part) => (part * (SIZE * tile + 2 * stone) - stone) / tile;

export function paintMap(canvas, lines) {
  canvas.width = canvas.height = empty.width;
  const pen = canvas.getContext("2d");
  const copy = (layer, ...box) => pen.drawImage(layer, ...box, ...box);
  pen.drawImage(empty, 0, 0);
  for (const [x, y] of sealed(lines).map(corner)) copy(earth, x, y + stone / 2, tile, tile);
  const inner = empty.width - stone - 2;
  for (const box of [[0, 0, inner, stone + 2], [0, 0, stone + 2, empty.width], [inner, 0, stone + 2, empty.width]]) {
    copy(walled, ...box);
  }
  const things = [];
  const walls = [];
  for (const cell of CELLS) {
    const [x, y] = corner(cell);
    const wall = at(lines, beside(cell, "wall"));
    if (at(lines, beside(cell, "floor"))) copy(walled, x - 2, y + tile, tile + 4, stone);
    if (wall === "|") copy(walled, x + tile - 2, y, 4, tile + stone);
    else if (wall) walls.push([WALLS[wall], x + tile / 2, y, false]);
    for (const [sign, name] of Object.entries(THINGS)) {
      if (at(lines, cell).includes(sign)) things.push([name, x, y, sign === "<"]);
    }
  }
  paint(canvas, [...things, ...walls]);
}

/** One tile, for a tool's button. With no sign, the eraser's cross. */
export function icon(sign) {
  const canvas = picture("lift");
  const pen = canvas.getContext("2d");
  pen.clearRect(0, 0, tile, tile);
  const [x, y] = corner({ column: 1, row: 1 });
  if (sign === FLOOR) pen.drawImage(walled, x, y, tile, stone, 0, tile - 9, tile, stone);
  else if (sign === "|") pen.drawImage(walled, x - 2, y, 4, tile, tile / 2 - 2, 0, 4, tile);
  else if (sign) paint(canvas, [[THINGS[sign] ?? WALLS[sign], 0, 0, sign === "<"]]);
  else {
    pen.fillStyle = "#ff8585";
    for (let step = 5; step < tile - 7; step++) {
      pen.fillRect(step, step, 3, 3);
      pen.fillRect(tile - 3 - step, step, 3, 3);
    }
  }
  return canvas;
}
