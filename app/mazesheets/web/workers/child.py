"""What runs inside a worker. It imports no web framework, so that it is ready sooner."""

import gc
import os
import pickle
import signal
import sys
import traceback
from contextlib import suppress
from importlib import import_module
from multiprocessing.connection import Connection

from mazesheets.core.progress import watched
from mazesheets.export.formats import export
from mazesheets.export.pdf import PdfUnavailable, has_pango
from mazesheets.kinds import KINDS
from mazesheets.layout.site import Site
from mazesheets.options.reading import read


def serve(pipe: Connection, niceness: int) -> None:
    """Sends whether it can make PDFs. Then, for each call, any `Progress` and the outcome."""
    # Ctrl-C reaches the whole process group, and it is the server that ends its workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(niceness)
    _warm_up()
    with suppress(EOFError, ConnectionError):  # the server has gone
        pipe.send(has_pango())
        while True:
            call = pipe.recv_bytes()
            with watched(pipe.send):
                pipe.send(_outcome(call))


def _warm_up() -> None:
    # A job's options give their schema by name, so every schema must be loaded.
    list(KINDS.values())
    import_module("mazesheets.export.booklet")
    import_module("mazesheets.export.class_set")
    with suppress(PdfUnavailable):
        export("maze", read(KINDS["maze"].schema, [("size", "2")]), "pdf", Site())
    gc.freeze()
    gc.set_threshold(50_000)  # a large maze is a million small objects, and no cycles


def _outcome(call: bytes) -> bytes:
    """A result and an error, one of them None. Pickled, so that each asker gets its own copy."""
    try:
        return pickle.dumps((pickle.loads(call)(), None))
    except Exception as error:
        error.add_note("".join(traceback.format_tb(error.__traceback__)))  # pickling drops it
        return pickle.dumps((None, error))
