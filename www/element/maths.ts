// Formulas are written in plain Unicode between ⟦ and ⟧, and set here as MathML. All of it is built as nodes,
// so no text is ever read as markup.
import { html, mathml } from "lit/html.js";

const RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻ᵀᵗ";
const LOWERED = "₀₁₂₃₄₅₆₇₈₉";
/** A number, a word, a letter with its bar, a script, or one sign. Two Latin letters are a product. */
const TOKEN = /\d(?:[.,]?\d)*|[A-Za-z]{3,}(?: [a-z]{3,})?|ln|KL|\p{L}\u0304|[⁰¹²³⁴-⁹⁻ᵀᵗ]+|[₀-₉]+|\S/gu;
const BETWEEN = /^[=+−×,≥]$/;
/** A formula of more letters than this may break before an equals sign. */
const LONG = 22;

/** The text, for where there can be no MathML. */
export const plain = (text: string): string => text.replace(/[⟦⟧]/g, "");

/** A printed number, which is a formula if it has a power of ten. */
export function numeral(text: string): unknown {
  return /^(−?[\d.]+ × )?10[⁻⁰¹²³⁴-⁹]+$/.test(text) ? typeset(`⟦${text}⟧`) : text;
}

/** Text with its formulas typeset. Where `flat`, a fraction stays on the line, as it should in small print. */
export function typeset(text: string, flat = false): unknown {
  if (!text.includes("⟦")) return text;
  // Punctuation stays on its formula's line.
  return text.split(/⟦(.*?⟧[.,:?]?)/).map((part, index) => {
    if (index % 2 === 0) return part;
    const [formula = "", stop] = part.split("⟧");
    return (formula.length > LONG ? formula.split(/(?= = )/) : [formula]).map(
      (piece, place, all) =>
        html`<span class="maths"><math>${row(piece.normalize("NFD").match(TOKEN) ?? [], flat)}</math>${place + 1 < all.length ? "" : stop}</span><wbr />`,
    );
  });
}

/** Uses up the tokens, as far as a closing bracket. */
function row(tokens: string[], flat: boolean): unknown[] {
  const nodes: unknown[] = [];
  const sign = (text: string): unknown => mathml`<mo stretchy="false" lspace=${text === "," ? 0 : "0.25em"} rspace="0.25em">${text}</mo>`;
  const tight = (text: string): unknown => mathml`<mo stretchy="false" lspace="0" rspace="0">${text}</mo>`;
  /** What the last factor held, if it was a bracket and no more. */
  let inside: unknown;

  function factor(): unknown {
    const token = tokens.shift() ?? "";
    inside = undefined;
    if (token === "√") return mathml`<msqrt><mrow>${factor()}</mrow></msqrt>`;
    let node: unknown;
    if (token === "(") node = mathml`<mrow>${tight("(")}${(inside = row(tokens, flat))}${tight(")")}</mrow>`;
    else if (token === "½") node = flat ? mathml`<mn>½</mn>` : mathml`<mfrac displaystyle="true"><mn>1</mn><mn>2</mn></mfrac>`;
    else if (/^\d/.test(token)) node = mathml`<mn>${token}</mn>`;
    else if (/^(ln|log|hinge)$/.test(token)) node = mathml`<mo lspace="0.15em" rspace="0.15em">${token}</mo>`;
    else if (/^[A-Za-z]{2}/.test(token)) node = mathml`<mi>${token}</mi>`;
    else if (/[^\P{L}Σ]/u.test(token)) node = letter(token);
    // A bar that has no partner stands between two things.
    else node = /[|‖]/.test(token) && bars % 2 ? sign(token) : tight(token);
    const [low, high] = [script(LOWERED), script(RAISED)];
    if (!low && !high) return node;
    inside = undefined;
    // Without a font for mathematics, a subscript would hang from the tail of a letter such as β.
    if (low) node = mathml`<mpadded depth="0">${node}</mpadded>`;
    if (low && high) return mathml`<msubsup>${node}${low}${high}</msubsup>`;
    return low ? mathml`<msub>${node}${low}</msub>` : mathml`<msup>${node}${high}</msup>`;
  }

  function script(letters: string): unknown {
    if (!letters.includes(tokens[0]?.[0] ?? "none")) return undefined;
    return mathml`<mrow>${row(tokens.shift()?.normalize("NFKC").match(TOKEN) ?? [], true)}</mrow>`;
  }

  /** Factors side by side. Above or below a fraction's rule, a lone bracket is not needed. */
  function product(isBelow = false): unknown {
    const factors = [];
    while (tokens[0] && !BETWEEN.test(tokens[0]) && tokens[0] !== ")" && (flat || tokens[0] !== "/")) factors.push(factor());
    return factors.length === 1 && (isBelow || tokens[0] === "/") ? (inside ?? factors) : factors;
  }

  const bars = tokens.filter((token) => /[|‖]/.test(token)).length;
  for (let isAfterSign = true, token; (token = tokens[0]) && token !== ")"; isAfterSign = BETWEEN.test(token)) {
    if (BETWEEN.test(token)) nodes.push((isAfterSign && token === "−" ? tight : sign)(tokens.shift() as string));
    else {
      const top = product();
      nodes.push(tokens[0] === "/" && tokens.shift() ? mathml`<mfrac displaystyle="true"><mrow>${top}</mrow><mrow>${product(true)}</mrow></mfrac>` : top);
    }
  }
  tokens.shift();
  return nodes;
}

/** Slanted by the style sheet, since a host page may have no font with the mathematical italics. */
function letter(text: string): unknown {
  return mathml`<mi mathvariant="normal" class="letter">${text}</mi>`;
}
