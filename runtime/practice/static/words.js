// The page's own text, from the catalogue's practice-* messages.

const catalogue = await (await fetch("/practice/words")).json();

export const languages = Object.keys(catalogue);
export const languageName = (code) => catalogue[code]["practice-language-name"] ?? code;
export const language = () => document.documentElement.lang;
export const word = (id) => catalogue[language()][`practice-${id}`] ?? catalogue.en[`practice-${id}`];

export function preferredLanguage(chosen) {
  const wanted = [chosen, ...navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]])];
  return wanted.find((code) => languages.includes(code)) ?? "en";
}

export function translatePage(code) {
  document.documentElement.lang = code;
  for (const node of document.querySelectorAll("[data-text]")) {
    node.textContent = word(node.dataset.text);
  }
  for (const node of document.querySelectorAll("[data-label]")) {
    node.ariaLabel = word(node.dataset.label);
    if (node.matches("button, summary")) node.title = node.ariaLabel;
    if (node.matches("textarea")) node.placeholder = node.ariaLabel;
  }
}

export const clock = (seconds) =>
  new Date(seconds * 1000).toLocaleTimeString(language(), { timeStyle: "short", hourCycle: "h23" });

export const minutes = (seconds) =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;

export function fileSize(bytes) {
  const [unit, size] = bytes < 1e6 ? ["kilobyte", 1e3] : ["megabyte", 1e6];
  return (Math.ceil((bytes / size) * 10) / 10).toLocaleString(language(), { style: "unit", unit });
}
