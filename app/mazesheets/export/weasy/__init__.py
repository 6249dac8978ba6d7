"""All that touches WeasyPrint. Much of that is undocumented, so its major version is pinned.

Importing this needs Pango, so only `pdf.py` does, and only when text is to be set.
"""

from importlib import import_module

from PIL import ImageFile

# Importing WeasyPrint makes Pillow accept truncated pictures in the whole process. Undo that.
_accepted_truncated = ImageFile.LOAD_TRUNCATED_IMAGES
try:
    import_module("weasyprint")
finally:
    ImageFile.LOAD_TRUNCATED_IMAGES = _accepted_truncated
