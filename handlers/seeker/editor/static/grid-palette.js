// The blocks and commands to choose from, grouped by shape.

import { html, svg } from "./dom.js";
import { span } from "./grid-chart.js";
import { follow } from "./grid-pointer.js";
import { figure, label } from "./grid-shapes.js";

function picture(kind) {
  const size = [116, kind.shape === "rhombus" ? 52 : 36];
  const [width, height] = [size[0] + 4, size[1] + 4];
  const viewBox = [-width / 2, -height / 2, width, height].join(" ");
  return svg("svg", { viewBox, "aria-hidden": true }, figure(kind, 1, size));
}

export function createPalette(commands, view, actions, say) {
  function choice(kind) {
    const attributes = { type: "button", "data-command": kind.command, "aria-label": label(kind, 1) };
    const button = html("button", { class: "grid-choice", ...attributes }, picture(kind));
    const cellOf = (event) => view.covers(event) && span(view.cellAt(view.point(event)));
    let pressedBy = null;

    button.addEventListener("pointerdown", (press) => {
      if (press.button !== 0 || !press.isPrimary) return;
      pressedBy = press.pointerType;
      const ghost = html("div", { class: "grid-ghost" }, picture(kind));
      follow(press, view, {
        move(event) {
          pressedBy = "drag";
          if (!actions.canDraw()) return;
          ghost.style.translate = `${event.clientX}px ${event.clientY}px`;
          document.body.append(ghost);
          view.preview({ frame: cellOf(event) });
        },
        drop: (event) => cellOf(event) && actions.put(kind.command, cellOf(event)),
        end: () => ghost.remove(),
      });
    });

    // A double click adds one block, as a single click does, but two quick taps add two.
    button.addEventListener("click", ({ detail }) => {
      const byKey = detail === 0;
      if (byKey || (pressedBy === "mouse" ? detail % 2 === 1 : pressedBy !== "drag")) actions.put(kind.command);
    });
    return button;
  }

  const groups = [...new Set(commands.map((kind) => kind.shape))].map((shape) =>
    html(
      "div",
      { class: "grid-group", role: "group", "aria-label": say(shape) },
      html("span", { "aria-hidden": true }, say(shape)),
      ...commands.filter((kind) => kind.shape === shape).map(choice),
    ),
  );
  return html("div", { class: "grid-palette", role: "group", "aria-label": say("palette") }, ...groups);
}
