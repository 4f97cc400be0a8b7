// Changing only what has changed, so that focus, scrolling and sound carry on.

const drawnFrom = new WeakMap();

/** Rebuilds a node's children only if `data` differs from last time, which keeps focus and sound. */
export function redraw(node, data, build) {
  const signature = JSON.stringify([document.documentElement.lang, data]);
  if (drawnFrom.get(node) === signature) return;
  drawnFrom.set(node, signature);
  node.replaceChildren(...build().filter(Boolean));
}

/** Gives `parent` one child for each item, and leaves in place the children whose key remains. */
export function syncChildren(parent, items, keyOf, create, update) {
  const keys = items.map((item, index) => String(keyOf(item, index)));
  const kept = new Map();
  for (const child of [...parent.children]) {
    if (keys.includes(child.dataset.key)) kept.set(child.dataset.key, child);
    else child.remove();
  }
  items.forEach((item, index) => {
    const child = kept.get(keys[index]) ?? create(item);
    child.dataset.key = keys[index];
    update(child, item, index);
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
  });
}
