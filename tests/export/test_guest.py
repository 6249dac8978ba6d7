"""A program that uses WeasyPrint, Pillow or ziamath itself finds them as it left them."""

import subprocess
import sys
from textwrap import dedent

import pytest


def run(program: str) -> str:
    """In a new process, since imports are among the things that change globals."""
    done = subprocess.run([sys.executable, "-c", dedent(program)], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_the_hosts_document_keeps_its_page_header():
    text = run("""
        import mazesheets, pypdfium2, weasyprint

        mazesheets.maze(seed=1).pdf()
        html = "<style>@page { @top-center { content: 'Annual report' } }</style>Body"
        pdf = weasyprint.HTML(string=html).write_pdf()
        print(pypdfium2.PdfDocument(pdf)[0].get_textpage().get_text_range())
    """)
    assert "Annual report" in text


def test_the_hosts_missing_glyphs_are_logged_during_and_after_a_sheet_but_ours_never():
    log = run("""
        import logging, sys, threading
        import mazesheets, weasyprint

        def host(character):
            weasyprint.HTML(string=character).write_pdf()

        class DuringOurRender(logging.Handler):
            def emit(self, record):
                progress.removeHandler(self)
                progress.setLevel(logging.WARNING)
                thread = threading.Thread(target=host, args=[chr(0x10FF01)])
                thread.start()
                thread.join()

        mazesheets.maze(seed=1).pdf()
        logging.basicConfig(stream=sys.stdout)
        progress = logging.getLogger("weasyprint.progress")
        progress.setLevel(logging.INFO)
        progress.addHandler(DuringOurRender())
        try:
            mazesheets.maze(seed=1, title=chr(0x10FF02)).pdf()
        except ValueError:
            print("refused")
        host(chr(0x10FF03))
        print("filters:", weasyprint.LOGGER.filters)
    """)
    assert "refused" in log
    assert "U+10FF01" in log
    assert "U+10FF02" not in log
    assert "U+10FF03" in log
    assert "filters: []" in log


def test_reading_pictures_adds_no_opener_to_pillow():
    printed = run("""
        from PIL import Image

        Image.init()
        before = dict(Image.OPEN)
        import mazesheets.readers.pictures.opening
        print(Image.OPEN == before)
    """)
    assert printed.split() == ["True"]


@pytest.mark.parametrize("accepts_truncated", [False, True])
def test_pillow_keeps_its_setting_and_truncated_pictures_are_refused(accepts_truncated):
    printed = run(f"""
        from io import BytesIO
        from PIL import Image, ImageFile

        ImageFile.LOAD_TRUNCATED_IMAGES = {accepts_truncated}
        import mazesheets
        from mazesheets.readers.pictures.opening import opened

        mazesheets.maze(seed=1).pdf()
        for format in ("PNG", "JPEG", "WEBP"):
            Image.radial_gradient("L").save(file := BytesIO(), format)
            opened(whole := file.getvalue())
            try:
                opened(whole[: len(whole) // 2])
            except ValueError:
                print("refused")
        print(ImageFile.LOAD_TRUNCATED_IMAGES)
    """)
    assert printed.split() == ["refused"] * 3 + [str(accepts_truncated)]


def test_ziamath_keeps_its_settings_and_they_do_not_move_our_formulas():
    printed = run(r"""
        import ziamath
        from mazesheets.draw.latex import formula

        ziamath.config.numbering.autonumber = True
        for svg2 in True, False:
            ziamath.config.svg2 = svg2
            shapes, box = formula.__wrapped__(r"\sqrt{x}-1")
            print(ziamath.config.svg2, len(shapes), [round(side, 2) for side in box])
        print(ziamath.Latex("x").eqnumber)
    """)
    first, second, number = printed.splitlines()
    assert first.startswith("True 5 ")
    assert second == first.replace("True", "False")
    assert number == "(1)"
