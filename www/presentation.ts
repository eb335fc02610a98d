/** Attributes, and keys of a link, that say how a figure is presented and not what it computes. */
export const PRESENTATION = ["controls", "panels", "theme", "autoplay", "caption"];
