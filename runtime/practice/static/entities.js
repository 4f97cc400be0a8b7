// A message's text with its Bot API entities. Their UTF-16 offsets are JavaScript's own.

import { follow, sendCommand } from "./actions.js";
import { el } from "./dom.js";
import { copy } from "./popups.js";
import { canPost, openChat } from "./state.js";
import { word } from "./words.js";

const TAGS = {
  bold: "strong",
  italic: "em",
  underline: "u",
  strikethrough: "s",
  blockquote: "blockquote",
  expandable_blockquote: "blockquote",
};
const BLOCKS = ["pre", "blockquote", "expandable_blockquote"];

/** Unlike a <button>, this wraps with the text around it. */
function tappable(tag, className, role, action) {
  const node = el(tag, { className, role, tabIndex: 0 });
  node.onclick = (event) => {
    event.stopPropagation();
    action(node);
  };
  node.onkeydown = (event) => {
    if (event.target !== node || !["Enter", " "].includes(event.key)) return;
    event.preventDefault();
    node.click();
  };
  return node;
}

function spoiler() {
  const node = tappable("span", "spoiler", "button", () => node.replaceWith(...node.childNodes));
  node.ariaLabel = word("spoiler");
  return node;
}

function wrapper(entity, text) {
  switch (entity.type) {
    case "code":
    case "pre":
      return tappable(entity.type, "copyable", "button", () => copy(text));
    case "url":
    case "text_link":
      return tappable("span", "link", "link", () => follow(entity.url ?? text));
    case "bot_command":
      return tappable("span", "link", "button", () =>
        canPost(openChat()) ? sendCommand(text) : copy(text),
      );
    case "spoiler":
      return spoiler();
    default:
      return el(TAGS[entity.type] ?? "span");
  }
}

function nest(text, entities, start, end) {
  const nodes = [];
  let position = start;
  while (entities.length && entities[0].offset < end) {
    const entity = entities.shift();
    const stop = Math.min(entity.offset + entity.length, end);
    const node = wrapper(entity, text.slice(entity.offset, stop));
    node.append(...nest(text, entities, entity.offset, stop));
    nodes.push(text.slice(position, entity.offset), node);
    // A block ends its own line.
    position = BLOCKS.includes(entity.type) && text[stop] === "\n" ? stop + 1 : stop;
  }
  return [...nodes, text.slice(position, end)];
}

export function richText(text, entities) {
  const outerFirst = entities.toSorted((a, b) => a.offset - b.offset || b.length - a.length);
  return nest(text, outerFirst, 0, text.length);
}

/** A message in one line, for the chat list and for quotes. Spoilers stay hidden. */
export function summary({ text, entities, attachment }) {
  for (const { type, offset, length } of entities) {
    if (type === "spoiler") text = text.slice(0, offset) + "░".repeat(length) + text.slice(offset + length);
  }
  // A block is often a drawing, which means nothing on one line.
  const blocks = entities.filter((entity) => entity.type === "pre");
  const prose = blocks.reduceRight(
    (rest, { offset, length }) => rest.slice(0, offset) + rest.slice(offset + length),
    text,
  );
  if (text) return (prose.trim() || text).replace(/\s+/g, " ");
  if (!attachment) return "";
  return attachment.kind === "document" ? attachment.name : word(attachment.kind);
}
