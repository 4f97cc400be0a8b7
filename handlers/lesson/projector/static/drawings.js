// The gallows grow and the snowman melts, in the same eight stages as on the board in the chat.

import { svg } from "./dom.js";

const path = (name, d) => ["path", { class: name, d }];
const circle = (name, cx, cy, r) => ["circle", { class: name, cx, cy, r }];

/** Each part, after the stage at which it comes. */
const GALLOWS = [
  [0, path("grass", "M8 190q30-16 92-16t92 16z")],
  [1, path("wood", "M52 178V18M32 178l20-26 20 26")],
  [2, path("wood", "M44 18h94M52 48l30-30")],
  [2, path("rope", "M132 23v23")],
  [3, circle("face", 132, 62, 16)],
  [3, circle("coal", 126, 59, 1.8)],
  [3, circle("coal", 138, 59, 1.8)],
  [3, path("mouth", "M127 70q5-4 10 0")],
  [4, path("limb", "M132 80v42")],
  [5, path("limb", "M132 90l-22 20")],
  [6, path("limb", "M132 90l22 20")],
  [7, path("limb", "M132 122l-17 32")],
  [8, path("limb", "M132 122l17 32")],
];

/** Each part, after the stage at which it goes. */
const SNOWMAN = [
  [9, path("puddle", "M20 186q0-12 80-12t80 12-80 10-80-10z")],
  [3, path("twig", "M74 100L40 78m10 6l-2-14m2 14l-15 2")],
  [4, path("twig", "M126 100l34-22m-10 6l2-14m-2 14l15 2")],
  [8, circle("snow", 100, 150, 38)],
  [7, circle("snow", 100, 102, 29)],
  [7, circle("coal", 100, 100, 2.6)],
  [7, circle("coal", 100, 113, 2.6)],
  [6, circle("snow", 100, 60, 22)],
  [6, path("scarf", "M81 78q19 11 38 0m-7 5l5 19")],
  [5, circle("coal", 92, 55, 2.4)],
  [5, circle("coal", 108, 55, 2.4)],
  [5, path("carrot", "M99 59l20 5-20 3z")],
  [5, path("mouth", "M91 70q8 6 16 1")],
  [1, path("hat", "M85 41V15h30v26z")],
  [2, path("brim", "M75 42h50")],
];

export function drawing({ name, stage }, label) {
  const melts = name === "snowman";
  // What is still to come, or has gone, is a faint outline: the class sees how near the end is.
  const parts = (melts ? SNOWMAN : GALLOWS).map(([at, [tag, attributes]]) => {
    const faint = at <= stage === melts ? " faint" : "";
    return svg(tag, { ...attributes, class: attributes.class + faint });
  });
  const named = { class: "drawing", viewBox: "0 0 200 200", role: "img", "aria-label": label };
  return svg("svg", named, ...parts);
}
