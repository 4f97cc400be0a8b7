// Charts that the server does not have yet: {revision, blocks, sent} for each map, kept in the browser.

import { Failure, post } from "./api.js";
import { recall, recallNames, remember } from "./storage.js";

const PREFIX = "draft:";

export function recallDraft(map) {
  const draft = recall(PREFIX + map);
  return Array.isArray(draft?.blocks) ? draft : null;
}

/** Returns whether it worked. */
export const keepDraft = (map, draft) => remember(PREFIX + map, draft);

export function forgetDraft(map, draft) {
  // Another window may have put its own draft there.
  if (JSON.stringify(recallDraft(map)) === JSON.stringify(draft)) remember(PREFIX + map, null);
}

async function send(map, draft) {
  const { revision, blocks, sent } = draft;
  // What was sent but not answered may have arrived, so it goes again before anything newer.
  const before = sent ? (await post("save", { map, revision, blocks: sent })).work.revision : revision;
  if (sent) keepDraft(map, (draft = { revision: before, blocks, sent: blocks }));
  await post("save", { map, revision: before, blocks });
  forgetDraft(map, draft);
}

/**
 * Sends the drafts of all maps but the open one, and resolves to whether to try again.
 * A draft that conflicts stays until its map is opened, where the pupil is asked.
 */
export async function sendOtherDrafts(open) {
  for (const map of recallNames(PREFIX)) {
    const draft = recallDraft(map);
    try {
      if (draft && map !== open) await send(map, draft);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      if (error.temporary) return true;
    }
  }
  return false;
}
