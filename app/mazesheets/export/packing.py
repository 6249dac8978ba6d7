"""A PDF's objects as its bytes.

pydyf would gather them into one stream, which takes many times the file's size in memory, and
which a viewer must inflate whole before it can show a page.
"""

import struct
import zlib
from io import BytesIO
from itertools import accumulate
from typing import Any

import pydyf

OBJECTS_TO_A_STREAM = 500
_ROW = struct.Struct(">BIH")  # of the cross-reference table: one of these, and two numbers
_FREE, _AT_OFFSET, _IN_STREAM = range(3)


def deflated(content: bytes) -> bytes:
    return zlib.compress(content, 5)  # 9 is far slower over walls, and saves nothing


def packed(pdf: Any) -> bytes:
    """Among the objects of this `pydyf.PDF`, some may be ready bytes."""
    file, trailer = BytesIO(), {"Type": "/XRef", "Root": pdf.catalog.reference}
    if pdf.info:
        pdf.add_object(pdf.info)
        trailer["Info"] = pdf.info.reference
    table = bytearray(_ROW.pack(_FREE, 0, 65535) * len(pdf.objects))
    waiting: dict[int, bytes] = {}

    def list_as(number: int, *row: int) -> None:
        table[number * _ROW.size : (number + 1) * _ROW.size] = _ROW.pack(*row)

    def write(number: int, stream: Any) -> None:
        list_as(number, _AT_OFFSET, file.tell(), 0)
        file.write(b"%d 0 obj\n%s\nendobj\n" % (number, stream.data))

    def write_waiting() -> None:
        holder = len(table) // _ROW.size
        for index, number in enumerate(waiting):
            list_as(number, _IN_STREAM, holder, index)
        write(holder, _object_stream(waiting))
        waiting.clear()

    file.write(b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n")
    for number, each in enumerate(pdf.objects[1:], 1):
        if isinstance(each, pydyf.Stream):
            write(number, each)
            continue
        if len(waiting) == OBJECTS_TO_A_STREAM:
            write_waiting()
        waiting[number] = each if isinstance(each, bytes) else each.data
    write_waiting()
    last, start = len(table) // _ROW.size, file.tell()
    list_as(last, _AT_OFFSET, start, 0)
    write(last, _stream(bytes(table), Size=last + 1, W="[1 4 2]", **trailer))
    file.write(b"startxref\n%d\n%%%%EOF\n" % start)
    return file.getvalue()


def _object_stream(objects: dict[int, bytes]) -> Any:
    offsets = accumulate((len(data) + 1 for data in objects.values()), initial=0)
    index = b" ".join([b"%d %d" % pair for pair in zip(objects, offsets, strict=False)])
    content = b"\n".join([index, *objects.values()])
    return _stream(content, Type="/ObjStm", N=len(objects), First=len(index) + 1)


def _stream(content: bytes, **entries: object) -> Any:
    return pydyf.Stream([deflated(content)], entries | {"Filter": "/FlateDecode"})
