// Finding the elements that a script relies on, with their types.

/**
 * The first element in `root` that matches `selector`. Throws if it is missing or not a `Type`.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} Type
 * @param {ParentNode} [root]
 */
export function find(selector, Type, root = document) {
  const found = root.querySelector(selector);
  if (found instanceof Type) return found;
  throw new TypeError(`${selector} finds no ${Type.name}`);
}

/**
 * Every `Type` in `root` that matches `selector`.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} Type
 * @param {ParentNode} [root]
 * @returns {T[]}
 */
export function findAll(selector, Type, root = document) {
  return [...root.querySelectorAll(selector)].flatMap((each) => (each instanceof Type ? each : []));
}

/**
 * The `data-` attributes of `element`, for reading those that its template always writes.
 * @param {HTMLElement | SVGElement} element
 */
export const dataOf = (element) => /** @type {Record<string, string>} */ (element.dataset);
