type Attributes = Record<string, string | number>;

export function element(
  tag: string,
  attributes: Attributes = {},
  ...children: (Node | string)[]
): SVGElement {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

const pixel = document.createElement("canvas").getContext("2d", { willReadFrequently: true });

/** A colour as `fill`, `stroke` or `stop-color` with its opacity. Drawing programs know no oklab(). */
export function paint(name: string, colour: string, opacity = 1): Attributes {
  if (colour === "none" || !pixel) return { [name]: colour };
  pixel.clearRect(0, 0, 1, 1);
  pixel.fillStyle = colour;
  pixel.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha = 0] = pixel.getImageData(0, 0, 1, 1).data;
  if (alpha === 0) return { [name]: "none" };
  const solidity = Number(((opacity * alpha) / 255).toFixed(2));
  return { [name]: `rgb(${red},${green},${blue})`, [`${name.replace("-color", "")}-opacity`]: solidity };
}

export const copied = (style: CSSStyleDeclaration, names: string[]): Attributes =>
  Object.fromEntries(names.map((name) => [name, style.getPropertyValue(name)]));

export const FONT = ["font-family", "font-size", "font-style", "font-weight"];
