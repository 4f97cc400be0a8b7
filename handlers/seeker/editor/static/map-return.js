// In the chart's editor, leads a teacher who is trying her map back to drawing it.

import { $ } from "./dom.js";
import { query } from "./opening.js";

if (query.has("drawing")) {
  const address = new URLSearchParams({ map: query.get("drawing"), language: query.get("language") });
  $("#redraw").onclick = () => location.assign(`map?${address}${location.hash}`);
  $("#redraw").hidden = false;
  $("#previous").hidden = $("#next").hidden = true;
}
