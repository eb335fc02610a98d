/** @param {unknown} text */
export function escapeHtml(text) {
  return String(text).replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** @param {string} name @param {Record<string, unknown>} [attributes] */
export function figureTag(name, attributes = {}) {
  const pairs = Object.entries({ name, ...attributes }).map(([key, value]) => `${key}="${escapeHtml(value)}"`);
  return `<surprisal-figure ${pairs.join(" ")}></surprisal-figure>`;
}
