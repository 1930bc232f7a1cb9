import { copied, element, FONT, paint } from "./markup";

/** What only works on the page. The numerals refer to captions beside the graph. */
const LEFT_OUT = "title, .handle, .departed, .numerals";
const GEOMETRY = ["d", "points", "x", "y", "x1", "y1", "x2", "y2", "cx", "cy", "r", "rx", "width", "height"];
const LINE = ["stroke-width", "stroke-linecap", "stroke-dasharray", "paint-order"];

/** A copy that looks the same without the page's style sheet. */
export function flatten(original: Element): SVGElement[] {
  const style = getComputedStyle(original);
  if (original.matches(LEFT_OUT) || style.display === "none") return [];
  const placing = style.transform === "none" ? {} : copied(style, ["transform"]);
  const fading = style.opacity === "1" ? {} : copied(style, ["opacity"]);
  if (original.matches("svg, g")) {
    return [element("g", { ...placing, ...fading }, ...[...original.children].flatMap(flatten))];
  }
  const colours = {
    ...paint("fill", style.fill, Number(style.fillOpacity)),
    ...paint("stroke", style.stroke, Number(style.strokeOpacity)),
  };
  if (colours.fill === "none" && colours.stroke === "none") return [];
  const geometry = [...original.attributes].filter(({ name }) => GEOMETRY.includes(name));
  const isText = original.matches("text");
  const attributes = {
    ...Object.fromEntries(geometry.map(({ name, value }) => [name, value])),
    ...placing,
    ...fading,
    ...colours,
    ...copied(style, [
      ...(colours.stroke === "none" ? [] : LINE),
      ...(isText ? [...FONT, "text-anchor"] : []),
    ]),
  };
  return [element(original.localName, attributes, isText ? original.textContent : "")];
}
