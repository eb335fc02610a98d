/** @param {unknown} text */
export function escapeHtml(text) {
  return String(text).replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** @param {string} tag @param {Record<string, unknown>} attributes */
export function elementTag(tag, attributes) {
  const pairs = Object.entries(attributes).map(([key, value]) => `${key}="${escapeHtml(value)}"`);
  return `<${tag} ${pairs.join(" ")}></${tag}>`;
}

/** @param {string} name @param {Record<string, unknown>} [attributes] */
export function figureTag(name, attributes = {}) {
  return elementTag("surprisal-figure", { name, ...attributes });
}

/** The words of some HTML, still escaped. @param {string} html */
export function withoutTags(html) {
  return html.replace(/<[^>]*>/g, "").replace(/\s+/g, " ");
}
