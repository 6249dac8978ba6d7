"""A PDF's structure tree, which gives screen readers its text in order, and its links."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import pydyf

from mazesheets.core.grid import Box

_ELEMENT = b"<</Type /StructElem/S /%s/P %s/Pg %s/K [%s]%s>>"


class Link(NamedTuple):
    address: str
    box: Box


class Tag(NamedTuple):
    """What one block is. Boxes are in points from the page's bottom left, as in PDF."""

    role: bytes  # as PDF names it
    runs: int = 1  # of marked content. A page numbers its runs from 0, in the order of its tags
    links: Sequence[Link] = ()  # one for each line
    description: str = ""  # of a figure
    box: Box | None = None  # likewise


def add_tags(pdf: Any, pages: Sequence[Sequence[Tag]]) -> None:
    root = _added(pdf, Type="/StructTreeRoot")
    whole = _element(pdf, "Document", root, K=pydyf.Array())
    owners = []  # of each page's runs, and then of each link
    links = list[tuple[Any, bytes]]()
    for index, (number, tags) in enumerate(zip(pdf.pages["Kids"][::3], pages, strict=True)):
        page = pdf.objects[number]
        page.update(Tabs="/S", StructParents=index)
        section = _element(pdf, "Sect", whole, Pg=page.reference)
        whole["K"].append(section.reference)
        owners.append(_add_blocks(pdf, page, section, tags, links))
    for annotation, element in links:
        annotation["StructParent"] = len(owners)
        owners.append(element)
    numbered = pydyf.Array(b"%d %s" % each for each in enumerate(owners))
    root.update(K=pydyf.Array([whole.reference]), ParentTree=_added(pdf, Nums=numbered).reference)
    pdf.catalog.update(StructTreeRoot=root.reference, MarkInfo=pydyf.Dictionary({"Marked": "true"}))


def _add_blocks(
    pdf: Any, page: Any, section: Any, tags: Sequence[Tag], links: list[tuple[Any, bytes]]
) -> bytes:
    """Returns the array of the elements that own the page's runs."""

    def add(role: bytes, parent: bytes, children: bytes, more: bytes = b"") -> bytes:
        """As ready bytes: there may be 100,000, and a `pydyf.Dictionary` is ten times as large."""
        pdf.objects.append(_ELEMENT % (role, parent, on_page, children, more))
        return b"%d 0 R" % (len(pdf.objects) - 1)

    on_page, in_section = page.reference, section.reference
    blocks, owners = [], list[bytes]()
    for tag in tags:
        runs = b"%d " * tag.runs % tuple(range(len(owners), len(owners) + tag.runs))
        if tag.links:
            annotations = [_annotation(pdf, page, link) for link in tag.links]
            pointers = b"".join(b"<</Type /OBJR/Obj %s>>" % each.reference for each in annotations)
            block = add(tag.role, in_section, b"%d 0 R" % (len(pdf.objects) + 1))
            owner = add(b"Link", block, pointers + runs)
            links += ((annotation, owner) for annotation in annotations)
        else:
            block = owner = add(tag.role, in_section, runs, _attributes(tag) if tag.box else b"")
        blocks.append(block)
        owners += [owner] * tag.runs
    section["K"] = b"[%s]" % b" ".join(blocks)
    return b"[%s]" % b" ".join(owners)


def _attributes(figure: Tag) -> bytes:
    box, description = pydyf.Array(figure.box), pydyf.String(figure.description)
    return b"/A <</O /Layout/BBox %s>>/Alt %s" % (box.data, description.data)


def _annotation(pdf: Any, page: Any, link: Link) -> Any:
    address = pydyf.String(link.address)
    annotation = _added(
        pdf,
        Type="/Annot",
        Subtype="/Link",
        Rect=pydyf.Array(link.box),
        BS=pydyf.Dictionary({"W": 0}),
        Contents=address,
        A=pydyf.Dictionary({"Type": "/Action", "S": "/URI", "URI": address}),
    )
    page.setdefault("Annots", pydyf.Array()).append(annotation.reference)
    return annotation


def _element(pdf: Any, role: str, parent: Any, **entries: object) -> Any:
    return _added(pdf, Type="/StructElem", S=f"/{role}", P=parent.reference, **entries)


def _added(pdf: Any, **entries: object) -> Any:
    pdf.add_object(dictionary := pydyf.Dictionary(entries))
    return dictionary
