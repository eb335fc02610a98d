// embed.html: the one figure that the fragment names.
import { type Figure, linkedFigure, openLinked } from "./fragment";

const main = document.querySelector("main") as HTMLElement;
const usage = [...main.childNodes];

function show(): void {
  const name = linkedFigure();
  if (!location.hash) return main.replaceChildren(...usage);
  // A fragment that names no figure still goes to the element, which says what is wrong with it.
  const figure = document.createElement("surprisal-figure") as Figure;
  if (name) figure.setAttribute("name", name);
  openLinked(figure);
  main.replaceChildren(figure);
  // An iframe is out of sight until its reader scrolls to it, but must know its height before then.
  figure.ready.catch(() => undefined);
}

show();
addEventListener("hashchange", show);

// Learning platforms fit the iframe to this message.
new ResizeObserver(() => {
  parent.postMessage({ subject: "lti.frameResize", height: Math.ceil(main.getBoundingClientRect().height) }, "*");
}).observe(main);
