"""Pictures as SVG that needs no script."""
