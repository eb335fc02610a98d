// What the book adds to Markdown: `::: blocks`, $inline$ and $$displayed$$ mathematics. See docs/writing.md.
import MarkdownIt from "markdown-it";

/** @typedef {import("markdown-it").StateBlock} StateBlock */

/** @param {StateBlock} state @param {number} line */
function textOf(state, line) {
  return state.src.slice(state.bMarks[line] + state.tShift[line], state.eMarks[line]).trimEnd();
}

/** @param {StateBlock} state @param {number} start @param {number} end @param {boolean} silent */
function block(state, start, end, silent) {
  const opening = /^:{3,}\s*(\w+)\s*(.*)$/.exec(textOf(state, start));
  if (!opening || silent) return Boolean(opening);
  let [line, depth] = [start, 1];
  while (depth > 0 && ++line < end) {
    const text = textOf(state, line);
    if (/^:{3,}/.test(text)) depth += /^:+$/.test(text) ? -1 : 1;
  }
  const meta = { kind: opening[1], words: opening[2], isClosed: depth === 0 };
  Object.assign(state.push("block_open", "", 1), { meta, map: [start, line] });
  const { lineMax } = state;
  state.lineMax = line;
  state.md.block.tokenize(state, start + 1, line);
  state.lineMax = lineMax;
  state.push("block_close", "", -1).meta = meta;
  state.line = Math.min(line + 1, end);
  return true;
}

/** @param {StateBlock} state @param {number} start @param {number} end @param {boolean} silent */
function displayedMaths(state, start, end, silent) {
  if (!textOf(state, start).startsWith("$$")) return false;
  let text = "";
  for (let line = start; line < end && textOf(state, line); line++) {
    text += `${textOf(state, line)}\n`;
    const content = /^\$\$(.+)\$\$\n$/s.exec(text)?.[1];
    if (!content) continue;
    if (silent) return true;
    Object.assign(state.push("formula", "", 0), { content, map: [start, line], block: true });
    state.line = line + 1;
    return true;
  }
  return false;
}

/** @param {import("markdown-it").StateInline} state @param {boolean} silent */
function inlineMaths(state, silent) {
  if (state.src[state.pos] !== "$") return false;
  // Brackets and punctuation are taken along, so that a line never breaks between them and the formula.
  const match = /^\$((?:\\.|[^$\\])+)\$([.,;:?!)]*)/s.exec(state.src.slice(state.pos, state.posMax));
  if (!match) return false;
  if (!silent) {
    const before = state.pending.endsWith("(") ? "(" : "";
    state.pending = state.pending.slice(0, state.pending.length - before.length);
    Object.assign(state.push("maths", "", 0), { content: match[1], meta: { before, after: match[2] } });
  }
  state.pos += match[0].length;
  return true;
}

export const markdown = new MarkdownIt({ html: true, typographer: true });
// Of the typographer, only curly quotes: it would also turn "(c)" into "©".
markdown.disable("replacements");
const interrupts = { alt: ["paragraph", "reference", "blockquote", "list"] };
markdown.block.ruler.before("table", "block", block, interrupts);
markdown.block.ruler.before("table", "formula", displayedMaths, interrupts);
markdown.inline.ruler.after("escape", "maths", inlineMaths);
