"""Maps of a territory and plans of its sites: drawn as SVG, or typed as text."""
