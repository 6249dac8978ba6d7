"""A worker's first moments. It imports no web framework, so that it is ready sooner."""

import gc
import os
import signal
import sys
from contextlib import suppress

from mazesheets.export.formats import export
from mazesheets.export.pdf import PdfUnavailable
from mazesheets.kinds import KINDS
from mazesheets.layout.site import Site
from mazesheets.options.reading import read


def warm_up() -> None:
    # Ctrl-C reaches the whole process group, and it is the server that ends its workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(10)  # with every core busy, pages still come first
    with suppress(PdfUnavailable):
        export("maze", read(KINDS["maze"].schema, [("size", "2")]), "pdf", Site())
    gc.freeze()
    gc.set_threshold(50_000)  # a large maze is a million small objects, and no cycles
