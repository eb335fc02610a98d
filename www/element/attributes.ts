import { type FigureInfo, LiveFigure } from "../../pkg/surprisal.js";
import { failure } from "../api/failure";
import { PRESENTATION } from "../presentation";
import { openLink } from "./links";

/** A change to one of these opens the figure afresh. */
export const IDENTITY = ["name", "link", "src", "step"];
/** Attributes of every element, and those that site generators and frameworks add. */
const FOREIGN = /^(class|exportparts|tabindex|markdown|(data-|aria-|ng-|item|_).*|.*:.*)$/;

export function isSetting(attribute: string): boolean {
  const isForeign = FOREIGN.test(attribute) || attribute in HTMLElement.prototype;
  return !isForeign && !PRESENTATION.includes(attribute) && !IDENTITY.includes(attribute);
}

function camelCase(name: string): string {
  return name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
}

export function kebabCase(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

export function badSetting(message: string): Error {
  return failure("bad-setting", message);
}

/** The names in a list attribute, or `undefined` where it is absent. */
export function listed(element: Element, attribute: string): string[] | undefined {
  return element.getAttribute(attribute)?.match(/[^\s,"[\]]+/g)?.map(camelCase);
}

export function checkListed(element: Element, attribute: string, allowed: string[]): void {
  const unknown = listed(element, attribute)?.find((name) => !allowed.includes(name));
  if (unknown === undefined) return;
  const choices = allowed.map(kebabCase).join(", ");
  throw badSetting(`The attribute ${attribute} cannot hold “${kebabCase(unknown)}”. It takes ${choices}.`);
}

export function checkPresentation(element: Element, { controls }: FigureInfo): void {
  checkListed(element, "theme", ["light", "dark", "auto"]);
  checkListed(element, "controls", ["none", "actions", ...controls.map(({ name }) => name)]);
}

/** Sets one attribute's setting. A failure speaks of attributes, as the page's author wrote them. */
export function applyAttribute(element: Element, figure: LiveFigure, attribute: string): void {
  try {
    figure.set({ [camelCase(attribute)]: element.getAttribute(attribute) });
  } catch (error) {
    const { message } = error as Error;
    throw badSetting(message.replace(/\bsetting/g, "attribute").replace(/\b[a-z]+[A-Z]\w*/g, kebabCase));
  }
}

/** The figure that an element's markup describes. */
export async function openFromMarkup(element: Element, link: string | null): Promise<LiveFigure> {
  const csv = await ownData(element);
  const figure = link ? openLink(link, csv !== undefined) : new LiveFigure(element.getAttribute("name") ?? "");
  // A link that was assigned is a whole state. One in the markup gives way to the attributes beside it.
  const isAssigned = link && link !== element.getAttribute("link");
  for (const attribute of isAssigned ? [] : element.getAttributeNames().filter(isSetting)) applyAttribute(element, figure, attribute);
  if (csv !== undefined && !figure.hasData()) figure.load(new TextEncoder().encode(csv));
  const step = element.getAttribute("step");
  if (step !== null && !/^\s*\d{1,9}\s*$/.test(step)) {
    throw badSetting(`The attribute step cannot be “${step}”. It must be a whole number, 0 or more.`);
  }
  if (step !== null && !isAssigned) figure.seek(Number(step));
  figure.beginHere();
  return figure;
}

async function ownData(element: Element): Promise<string | undefined> {
  const src = element.getAttribute("src");
  if (src === null) return element.querySelector('script[type="text/csv"]')?.textContent;
  const response = await fetch(src).catch(() => undefined);
  if (response?.ok) return response.text();
  throw badSetting(
    `The attribute src names “${src}”, which could not be fetched. Check the address. ` +
      'A page opened from disk cannot fetch files: put the rows in a child <script type="text/csv"> instead.',
  );
}
