import { svg } from "./dom.js";

export function icon(name) {
  const shape = svg("use", { href: `/practice/static/icons.svg#${name}` });
  return svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, shape);
}
