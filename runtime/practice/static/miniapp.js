// A Mini App, in a sheet over the chat.

import { $, el } from "./dom.js";
import { hideToast, popup } from "./popups.js";
import { post } from "./server.js";
import { me, world } from "./state.js";
import { word } from "./words.js";

// Telegram's names for the colours in page.css.
const THEME = {
  bg_color: "--panel",
  secondary_bg_color: "--bar",
  header_bg_color: "--panel",
  section_bg_color: "--panel",
  section_separator_color: "--line",
  text_color: "--ink",
  hint_color: "--faint",
  link_color: "--accent",
  accent_text_color: "--accent",
  button_color: "--filled",
};
const sheet = $("#app");

/** A colour variable as #rrggbb. Only an element resolves light-dark(). */
function hex(variable) {
  const probe = document.body.appendChild(el("i", { hidden: true }));
  probe.style.color = `var(${variable})`;
  const channels = getComputedStyle(probe).color.match(/\d+/g);
  probe.remove();
  return `#${channels.map((value) => Number(value).toString(16).padStart(2, "0")).join("")}`;
}

function launchParameters(initData) {
  const colours = Object.entries(THEME).map(([name, variable]) => [name, hex(variable)]);
  const theme = { ...Object.fromEntries(colours), button_text_color: "#ffffff" };
  return new URLSearchParams({
    tgWebAppData: initData,
    tgWebAppVersion: "8.0",
    tgWebAppPlatform: "practice",
    tgWebAppThemeParams: JSON.stringify(theme),
  });
}

export async function openMiniApp(address) {
  if (!address.startsWith("http://127.0.0.1")) return popup(word("outside-link"), address);
  const signed = await post("launch", { person: me().id });
  if (!signed || sheet.open) return;
  // The bot names its own port, but the browser may have come through a forwarded one.
  const { pathname, search } = new URL(address);
  const src = `${location.origin}${pathname}${search}#${launchParameters(signed.init_data)}`;
  const frame = el("iframe", { src, title: word("mini-app"), onload: () => frame.focus() });
  hideToast();
  $("#app-title").textContent = world.bot.name;
  sheet.append(frame);
  sheet.showModal();
}

$("#app-close").onclick = () => sheet.close();
sheet.onclose = () => $("#app iframe").remove();
