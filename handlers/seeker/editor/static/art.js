// Draws the server's sprites. A canvas has one pixel for each of the art's, and CSS enlarges it.

let sheet, names, tile;

export function loadImage(address) {
  return new Promise((resolve, reject) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = reject;
    image.src = address;
  });
}

export async function loadSprites(sprites) {
  ({ names, tile } = sprites);
  sheet = await loadImage(sprites.sheet);
}

export function paint(canvas, frame, background) {
  const pen = canvas.getContext("2d");
  if (background) pen.drawImage(background, 0, 0);
  for (const [name, x, y, flipped] of frame) {
    pen.setTransform(flipped ? -1 : 1, 0, 0, 1, flipped ? x + tile : x, y);
    pen.drawImage(sheet, names.indexOf(name) * tile, 0, tile, tile, 0, 0, tile, tile);
  }
  pen.resetTransform();
}

/** The named sprites in a row. */
export function picture(...row) {
  const canvas = document.createElement("canvas");
  canvas.width = row.length * tile;
  canvas.height = tile;
  canvas.className = "sprites";
  paint(canvas, row.map((name, place) => [name, place * tile, 0, false]));
  return canvas;
}
