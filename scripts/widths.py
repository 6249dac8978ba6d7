"""Freeze Andika's measurements: python scripts/widths.py FOLDER_WITH_THE_FONTS"""

import sys
from math import ceil
from pathlib import Path

from fontTools.ttLib import TTFont

TABLE = Path(__file__).parents[1] / "app/mazesheets/layout/widths.tsv"
BLOCKS = [(0x20, 0x24F), (0x400, 0x45F), (0x2000, 0x209F), (0x20AC, 0x20AC), (0x2212, 0x2265)]

regular, bold = (TTFont(Path(sys.argv[1], f"Andika-{name}.ttf")) for name in ("Regular", "Bold"))
names, per_unit = regular.getBestCmap(), 1000 / regular["head"].unitsPerEm
rows = ["# From scripts/widths.py: code point, advance, in bold, ink above, below; 1000 to the em."]
for code in (code for first, last in BLOCKS for code in range(first, last + 1) if code in names):
    glyph = regular["glyf"][names[code]]
    advances = [font["hmtx"][font.getBestCmap()[code]][0] for font in (regular, bold)]
    ink = [glyph.yMax, -glyph.yMin] if glyph.numberOfContours else [0, 0]
    rows.append("\t".join([f"{code:04X}", *(str(ceil(n * per_unit)) for n in advances + ink)]))
TABLE.write_text("\n".join(rows) + "\n")
