// Turns the pages of `.paged` boxes. A page is a CSS column, so the browser decides where one ends.

import { $ } from "./dom.js";

// As fast as a quiz allows for reading, so that every page comes before the time is up.
const LETTERS_A_SECOND = 20;
const LEAST_SECONDS = 4;
const KEYS = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };

let label = "";
let turned = 0;
let byHand = false;
let timer = null;

const stride = (box) => box.clientWidth + parseFloat(getComputedStyle(box).columnGap);
const count = (box) => Math.ceil(box.scrollWidth / stride(box));

/** An answer opens at the page that tells it. */
function firstPage(box) {
  const right = box.querySelector(".right");
  if (!right) return 0;
  const from = right.getBoundingClientRect().left - box.getBoundingClientRect().left;
  return Math.floor((from + box.scrollLeft + 1) / stride(box));
}

function pageOf(box) {
  const pages = count(box);
  return (((firstPage(box) + turned) % pages) + pages) % pages;
}

export function showPage() {
  const boxes = [...document.querySelectorAll(".paged")].filter((box) => count(box) > 1);
  const [longest] = boxes.sort((a, b) => count(b) - count(a));
  $("#page").hidden = !longest;
  if (!longest) return;
  for (const box of boxes) box.scrollLeft = pageOf(box) * stride(box);
  $("#page").textContent = `${label} ${pageOf(longest) + 1}/${count(longest)} ›`;
  const seconds = longest.textContent.length / count(longest) / LETTERS_A_SECOND;
  if (!byHand) timer ??= setTimeout(turn, 1000 * Math.max(LEAST_SECONDS, seconds), 1);
}

function turn(by) {
  clearTimeout(timer);
  timer = null;
  turned += by;
  showPage();
}

/** The pages then stay where she puts them, until the next scene. */
function turnByHand(by) {
  byHand = true;
  turn(by);
}

export function startPages(pageWord) {
  clearTimeout(timer);
  [label, turned, byHand, timer] = [pageWord, 0, false, null];
}

$("#page").onclick = () => turnByHand(1);
addEventListener("keydown", ({ key }) => key in KEYS && turnByHand(KEYS[key]));
