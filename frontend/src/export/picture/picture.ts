import { writeView } from "../../view/query-string";
import { story, view } from "../../view/store";
import { flatten } from "./flatten";
import { embeddedFonts } from "./fonts";
import { element, paint } from "./markup";
import { type Piece, piecesOf, words } from "./pieces";

const MARGIN = 20;
const PNG_SCALE = 2;
/** XML has no way to write these. */
const NOT_XML = /[^\t\n\r -\uFFFD]/g;

/** Pieces set in lines, from the top down. */
class Sheet {
  readonly drawn: SVGElement[] = [];
  height = MARGIN / 2;

  constructor(readonly width: number) {}

  write(pieces: Piece[], leading: number): void {
    let x = Number.POSITIVE_INFINITY;
    for (const { width, gap, drawn } of pieces) {
      x += gap;
      if (x + width > this.width - MARGIN) [x, this.height] = [MARGIN, this.height + leading];
      this.drawn.push(
        element("g", { transform: `translate(${x.toFixed(1)} ${this.height - leading / 2})` }, drawn),
      );
      x += width;
    }
  }

  /** Only what the canvas shows, also when it is zoomed. */
  draw(canvas: SVGElement): void {
    const [y, width, height] = [this.height, this.width, canvas.clientHeight];
    this.drawn.push(element("svg", { y, width, height }, ...flatten(canvas)));
    this.height += height;
  }
}

/** The graph's panel as it stands, whichever kind of graph it shows. */
async function picture() {
  const canvas = document.querySelector<SVGElement>(".graph .canvas > svg");
  const panel = canvas?.closest(".graph");
  if (!canvas || !panel) throw new Error("No graph is on screen.");
  for (const animation of canvas.getAnimations({ subtree: true })) animation.finish();
  const { name, scope, as_of, version } = story.value;
  const { track } = view.value;
  const made = document.querySelector<HTMLMetaElement>("meta[name=generator]")?.content;
  const shown = (selector: string) => [...panel.querySelectorAll(selector)].flatMap(piecesOf);
  const small = (...parts: unknown[]) =>
    words(parts.filter(Boolean).join(" · "), getComputedStyle(panel.querySelector(".legend") ?? panel));

  const sheet = new Sheet(canvas.clientWidth);
  sheet.write(
    small(name, scope && `Scope: ${scope}`, as_of && `As known on ${as_of}`, track && `Tracking ${track}`),
    18,
  );
  sheet.write(shown(".graph-head h2"), 28);
  sheet.write(shown(".graph-head p"), 18);
  sheet.draw(canvas);
  sheet.write(shown(".legend"), 20);
  sheet.write(
    small(...[...panel.querySelectorAll(".threshold label")].map((label) => label.textContent), made),
    18,
  );

  const size = { width: sheet.width, height: sheet.height + MARGIN / 2 };
  const root = element(
    "svg",
    { ...size, viewBox: `0 0 ${size.width} ${size.height}`, "text-rendering": "geometricPrecision" },
    element("title", {}, `${name}: ${canvas.ariaLabel}`),
    element(
      "metadata",
      {},
      JSON.stringify({ story: name, view: writeView(view.value), version: made, story_version: version }),
    ),
    element("style", {}, await embeddedFonts()),
    element("rect", { ...size, ...paint("fill", getComputedStyle(document.body).backgroundColor) }),
    ...sheet.drawn,
  );
  const { from, to } = view.value.window;
  const stem = [...(name.match(/[\p{L}\p{N}]+/gu) ?? []), from, "to", to].join("-");
  return { ...size, stem, markup: new XMLSerializer().serializeToString(root).replace(NOT_XML, "\uFFFD") };
}

export async function svgFile(): Promise<File> {
  const { markup, stem } = await picture();
  return new File([markup], `${stem}.svg`);
}

export async function pngFile(): Promise<File> {
  const { markup, stem, width, height } = await picture();
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(markup)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(PNG_SCALE * width, PNG_SCALE * height);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new File([await canvas.convertToBlob()], `${stem}.png`);
}
