import { flatten } from "./flatten";
import { copied, element, FONT, paint } from "./markup";

/** A word or a swatch, drawn from x = 0 and centred on y = 0. */
export interface Piece {
  width: number;
  drawn: SVGElement;
  /** The space before it. */
  gap: number;
}

const CONTROLS = "button, select, input";
const COLOUR = /(?:rgba?|oklab|color)\([^)]*\)/g;
const ruler = document.createElement("canvas").getContext("2d");

export function words(text: string, style: CSSStyleDeclaration): Piece[] {
  if (ruler) ruler.font = `${style.fontStyle} ${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
  const widthOf = (part: string) => ruler?.measureText(part).width ?? 0;
  const lettering = { y: "0.35em", ...copied(style, FONT), ...paint("fill", style.color) };
  // Cut where a line may break, so that most sentences stay one text for those who edit the file.
  return (text.match(/\S.{0,36}(?=\s|$)|\S+/g) ?? [])
    .map((part) => part.trim())
    .map((part) => ({ width: widthOf(part), drawn: element("text", lettering, part), gap: widthOf(" ") }));
}

/** An empty element that shows its background: a colour, a ramp, or a wedge. */
function swatch(shown: Element, { width, height }: DOMRect): SVGElement {
  const style = getComputedStyle(shown);
  const shares = (style.clipPath.match(/[\d.]+/g) ?? [0, 0, 100, 0, 100, 100, 0, 100]).map(Number);
  const points = shares.map((share, index) => (share * (index % 2 ? height : width)) / 100).join(" ");
  const colours = style.backgroundImage.match(COLOUR);
  if (!colours) return element("polygon", { points, ...paint("fill", style.backgroundColor) });
  const id = `ramp-${colours.join().replace(/\D/g, "")}`;
  const stops = colours.map((colour, index) =>
    element("stop", { offset: index / (colours.length - 1), ...paint("stop-color", colour) }),
  );
  return element(
    "g",
    {},
    element("linearGradient", { id }, ...stops),
    element("polygon", { points, fill: `url(#${id})` }),
  );
}

/** A heading or a legend as it stands on the page, without its controls. */
export function piecesOf(shown: Element): Piece[] {
  if (shown.matches(CONTROLS)) return [];
  const box = shown.getBoundingClientRect();
  if (shown.matches("svg, :empty")) {
    const drawn = shown.matches("svg") ? flatten(shown) : [swatch(shown, box)];
    return [
      {
        width: box.width,
        gap: 6,
        drawn: element("g", { transform: `translate(0 ${-box.height / 2})` }, ...drawn),
      },
    ];
  }
  // Neighbouring text nodes are parts of one phrase.
  const parts = [...shown.childNodes].reduce<(Element | string)[]>((found, node) => {
    if (node instanceof Element) found.push(node);
    else found.push(`${typeof found.at(-1) === "string" ? found.pop() : ""}${node.textContent}`);
    return found;
  }, []);
  return parts.flatMap((part) => {
    const [first, ...rest] = typeof part === "string" ? words(part, getComputedStyle(shown)) : piecesOf(part);
    return first
      ? [{ ...first, gap: typeof part === "string" || part.matches(":empty") ? 6 : 12 }, ...rest]
      : [];
  });
}
