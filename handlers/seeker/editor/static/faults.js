// Why a chart cannot run: the one fault to mend first, how to mend it, and an offer to do the linking.

import { ask } from "./dialogs.js";
import { html } from "./dom.js";
import { say } from "./words.js";

const REMEDIES = {
  no_start: "add",
  no_end: "add",
  several_starts: "delete",
  no_link: "link",
  no_yes_link: "answer",
  no_no_link: "answer",
  unreachable: "reach",
  never_ends: "leave",
};
const BY_LINKING = ["link", "answer", "leave"];

/** Resolves to "chain" if the pupil accepts, or to "link" if she will do it herself. */
export function offerChain() {
  return ask({
    name: "unlinked",
    title: say("unlinked"),
    lines: [say("unlinked-why")],
    choices: [
      { text: say("chain"), value: "chain", main: true },
      { text: say("link-myself"), value: "link" },
    ],
  });
}

/** Resolves to the mode in which the first fault is mended, or to nothing on Escape. */
export function explainFaults([first, ...others]) {
  const remedy = REMEDIES[first.kind];
  const lines = [html("p", { class: "fault" }, first.text)];
  if (remedy) lines.push(say(`remedy-${remedy}`));
  if (others.length) {
    const summary = html("summary", {}, say("other-faults", others.length));
    lines.push(html("details", {}, summary, ...others.map(({ text }) => html("p", {}, text))));
  }
  const value = BY_LINKING.includes(remedy) ? "link" : "draw";
  return ask({ name: "faults", title: say("faults"), lines, choices: [{ text: say("mend"), value, main: true }] });
}
