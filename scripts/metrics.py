"""Freeze Andika's measurements: python scripts/metrics.py PATH/Andika-Regular.ttf"""

import sys
from math import ceil
from pathlib import Path

from fontTools.ttLib import TTFont

TABLE = Path(__file__).parents[1] / "app/mazesheets/layout/maths/andika.tsv"
BLOCKS = [(0x20, 0x17F), (0x400, 0x45F), (0x2000, 0x209F), (0x20AC, 0x20AC), (0x2212, 0x2265)]

font = TTFont(sys.argv[1])
names, per_unit = font.getBestCmap(), 1000 / font["head"].unitsPerEm
rows = ["# From scripts/metrics.py: code point, advance, ink above and below; 1000 to the em."]
for code in (code for first, last in BLOCKS for code in range(first, last + 1) if code in names):
    glyph, (advance, _) = font["glyf"][names[code]], font["hmtx"][names[code]]
    ink = (glyph.yMax, -glyph.yMin) if glyph.numberOfContours else (0, 0)
    rows.append("\t".join([f"{code:04X}", *(str(ceil(n * per_unit)) for n in (advance, *ink))]))
TABLE.write_text("\n".join(rows) + "\n")
