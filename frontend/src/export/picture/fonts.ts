function dataAddress(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), {
      onload: () => resolve(String(reader.result)),
      onerror: reject,
    });
    reader.readAsDataURL(blob);
  });
}

const keyOf = (...parts: string[]) => parts.join().replaceAll('"', "");

/** CSS that carries the fonts which the page has loaded, so that the picture needs none installed. */
export async function embeddedFonts(): Promise<string> {
  const loaded = [...document.fonts]
    .filter((face) => face.status === "loaded")
    .map((face) => keyOf(face.family, face.style, face.unicodeRange));
  const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
  const faces = rules.map(async (rule) => {
    if (!(rule instanceof CSSFontFaceRule)) return "";
    const parts = ["font-family", "font-style", "unicode-range"].map((name) =>
      rule.style.getPropertyValue(name),
    );
    const file = rule.cssText.match(/url\("([^"]+)"\)/)?.[1];
    if (!file || !loaded.includes(keyOf(...parts))) return "";
    const font = await fetch(new URL(file, rule.parentStyleSheet?.href ?? location.href));
    return rule.cssText.replace(file, await dataAddress(await font.blob()));
  });
  return (await Promise.all(faces)).join("");
}
