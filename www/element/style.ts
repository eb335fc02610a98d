import controls from "./controls.css";
import exercise from "./exercise.css";
import figure from "./figure.css";
import intake from "./intake.css";
import share from "./share.css";

let sheet: CSSStyleSheet | undefined;

/** An adopted sheet, unlike a style element, passes a page's strict content policy. */
export function styleSheet(): CSSStyleSheet {
  if (!sheet) (sheet = new CSSStyleSheet()).replaceSync(figure + controls + intake + share + exercise);
  return sheet;
}
