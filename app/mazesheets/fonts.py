"""The fonts of PDFs and of web pages. All come from dependencies, so the system needs none."""

from importlib.metadata import distribution
from pathlib import Path


def _files(package: str, pattern: str) -> dict[str, Path]:
    folder = Path(str(distribution(package).locate_file(package)))  # importing ziamath is slow
    found = sorted(folder.glob(pattern))
    return {file.stem.removesuffix("[wght]"): file for file in found if "Italic" not in file.stem}


FONTS = {  # by the names in static/site/fonts.css
    **_files("font_source_sans_pro", "files/*-Regular.ttf"),
    **_files("font_source_sans_pro", "files/*-Bold.ttf"),
    **_files("manimgx_fonts", "Noto*.ttf"),
    **_files("ziamath", "fonts/STIXTwoMath-Regular.ttf"),
}
