// Finding and making elements, for every page. Strings among the children always stay text.

export const $ = (selector) => document.querySelector(selector);

/**
 * `el("li.chosen", { onclick }, ...children)`. The classes and the object of properties are
 * optional. Children that are null, false or "" are left out.
 */
export function el(name, ...children) {
  const [tag, ...classes] = name.split(".");
  const node = document.createElement(tag);
  if (children[0]?.constructor === Object) Object.assign(node, children.shift());
  node.classList.add(...classes);
  node.append(...children.flat().filter(Boolean));
  return node;
}

export function set(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  return node;
}

/** Like `el`, but with attributes in place of properties. */
export const html = (name, attributes = {}, ...children) => set(el(name, ...children), attributes);

export function svg(tag, attributes = {}, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  node.append(...children);
  return set(node, attributes);
}
