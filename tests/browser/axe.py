from pathlib import Path

SCHEMES = ("light", "dark")

_AXE = Path(__file__).parents[2] / "frontend/node_modules/axe-core/axe.min.js"
_VIOLATIONS = """async () => {
  const { violations } = await axe.run({ resultTypes: ["violations"] });
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(node => `${id} at ${node.target}: ${node.failureSummary}`));
}"""


def violations(page, scheme):
    """What axe-core finds serious or critical in the page as it stands."""
    page.emulate_media(color_scheme=scheme)
    if not page.evaluate("'axe' in window"):
        page.evaluate(_AXE.read_text(encoding="utf-8"))
    return page.evaluate(_VIOLATIONS)
