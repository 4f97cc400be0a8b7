// What Telegram tells the page in the address, and the little that the page asks of Telegram.

const SCRIPT = "https://telegram.org/js/telegram-web-app.js";
const launch = new URLSearchParams(location.hash.slice(1));
const systemDark = matchMedia("(prefers-color-scheme: dark)");

export const initData = launch.get("tgWebAppData") ?? "";
/** Unchecked, so good only for naming drafts and guessing the language. */
export const user = parsed(new URLSearchParams(initData).get("user"));

let theme = parsed(launch.get("tgWebAppThemeParams"));
let app = null;
let unsaved = false;

function parsed(text) {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}

function paint() {
  const colour = /^#(\w\w)(\w\w)(\w\w)$/.exec(theme.bg_color);
  const [red, green, blue] = colour?.slice(1).map((part) => parseInt(part, 16)) ?? [];
  const dark = colour ? 0.3 * red + 0.59 * green + 0.11 * blue < 128 : systemDark.matches;
  document.documentElement.dataset.theme = dark ? "dark" : "light";
}

export function greetTelegram() {
  paint();
  systemDark.addEventListener("change", paint);
  addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
  if (!initData || launch.get("tgWebAppPlatform") === "practice") return;
  // Nothing waits for the script: a school's network may block it.
  const script = document.createElement("script");
  script.src = SCRIPT;
  script.onload = () => {
    app = window.Telegram?.WebApp;
    if (!app) return;
    app.ready();
    app.expand();
    app.disableVerticalSwipes?.();
    app.onEvent("themeChanged", () => {
      theme = app.themeParams;
      paint();
    });
    confirmClosing(unsaved);
  };
  document.head.append(script);
}

export function confirmClosing(wanted) {
  unsaved = wanted;
  if (wanted) app?.enableClosingConfirmation();
  else app?.disableClosingConfirmation();
}
