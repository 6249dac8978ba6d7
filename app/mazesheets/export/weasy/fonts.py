"""The fonts that WeasyPrint sets text in, and embeds."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from io import BytesIO
from logging import LogRecord
from pathlib import Path
from threading import Lock, get_ident
from typing import Any

from fontTools.ttLib import TTFont
from weasyprint import LOGGER
from weasyprint.text.ffi import ffi, fontconfig, pangoft2
from weasyprint.text.fonts import FontConfiguration

from mazesheets.fonts import FONTS

# Our fonts count as newer than the system's copies. As in fonts.css, all of Noto is one family, and
# Source Sans is enlarged. Our outline emoji pass for the colour ones that Fontconfig prefers.
_FONT_RULES = b"""<fontconfig>
  <match target="scan"><edit name="fontversion"><int>2147483647</int></edit></match>
  <match target="scan">
    <test name="family" compare="contains"><string>Noto</string></test>
    <edit name="family" mode="append_last"><string>Noto Sans</string></edit>
  </match>
  <match target="font">
    <test name="family"><string>Source Sans Pro</string></test>
    <edit name="pixelsize"><times><name>pixelsize</name><double>1.1</double></times></edit>
  </match>
  <match target="scan">
    <test name="family"><string>Noto Emoji</string></test>
    <edit name="family" mode="append_last"><string>Noto Color Emoji</string></edit>
    <edit name="color"><bool>true</bool></edit>
  </match>
</fontconfig>"""


def _narrow(file: Path) -> bytes:
    """On Windows, Fontconfig cannot open a path with accents. Its short form has none."""
    if sys.platform == "win32":
        import win32api  # type: ignore[import-untyped]

        file = Path(win32api.GetShortPathName(str(file)))
    return bytes(file)


def _with_our_fonts(fonts: Any) -> Any:
    """`@font-face` would copy each to a temporary folder, which a killed worker leaves behind."""
    fontconfig.FcConfigParseAndLoadFromMemory(fonts._config, _FONT_RULES, True)
    for file in FONTS.values():
        fontconfig.FcConfigAppFontAddFile(fonts._config, _narrow(file))
    pangoft2.pango_fc_font_map_config_changed(ffi.cast("PangoFcFontMap *", fonts.font_map))
    return fonts


# A configuration for each render would leak, and one used by two threads at once would crash.
CONFIGURATION = _with_our_fonts(FontConfiguration())
_ONE_AT_A_TIME = Lock()


@contextmanager
def in_use() -> Iterator[None]:
    """By this thread alone. Its warnings of missing glyphs, which quote names, are not logged."""
    thread = get_ident()

    def may_be_logged(record: LogRecord) -> bool:
        return get_ident() != thread or not str(record.msg).startswith(".notdef")

    with _ONE_AT_A_TIME:
        LOGGER.addFilter(may_be_logged)
        try:
            yield
        finally:
            LOGGER.removeFilter(may_be_logged)


def undate(fonts: Iterable[Any], pdf: Any) -> None:
    """WeasyPrint saves emoji fonts and variable fonts anew, which stamps them with the time."""
    stamped = [[f.file_content] for f in fonts if f.png or f.svg or f.colr or "fvar" in f.tables]
    for each in pdf.objects if stamped else ():
        if getattr(each, "stream", None) in stamped:
            font = TTFont(BytesIO(each.stream[0]), recalcBBoxes=False, recalcTimestamp=False)
            font["head"].modified = font["head"].created
            font.save(undated := BytesIO())
            each.stream = [undated.getvalue()]
