// How both pages start, and what they show if they cannot.

import { Failure } from "./api.js";
import { $ } from "./dom.js";
import { greetTelegram, initData, user } from "./telegram.js";
import { loadWords, say, words } from "./words.js";

export const query = new URLSearchParams(location.search);

/** Calls `start` once the words are there. `explain(failure)` says why it did not get through. */
export async function openPage(start, explain) {
  greetTelegram();
  try {
    await loadWords(query.get("language") || user.language_code || navigator.language);
    if (!initData) throw new Failure(401);
    await start();
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    // If even the words did not arrive, the button's sign has to do.
    if (words["editor-retry"]) {
      $("#trouble").textContent = explain(error);
      $("#retry").textContent = say("retry");
    }
    $("#retry").hidden = !error.temporary;
    $("#retry").onclick = () => location.reload();
    if (error.temporary) addEventListener("online", $("#retry").onclick);
  }
}
