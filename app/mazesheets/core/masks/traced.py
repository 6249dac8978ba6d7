"""Outlines traced from the picture library. They are frozen, so that no font decides a cell."""

from typing import NamedTuple

from mazesheets.core.masks.bitmap import Bitmap
from mazesheets.core.masks.packing import unpack
from mazesheets.words import N_


class Traced(NamedTuple):
    label: str
    mask: str  # as `POST /api/v1/mask` gives it
    mirrored: bool = False

    def bitmap(self) -> Bitmap:
        bitmap = unpack(self.mask)
        assert bitmap
        return bitmap


TRACED = {
    "swan": Traced(
        N_("Swan"),
        "24x21.DwAAP4AAP4AAP4AAP4AAd4AA74AAHwAAHgAAPj_4ff_8f___f_____"
        "_________-___-f__8P__4H__gA_8A",
    ),
    "bird": Traced(
        N_("Bird"),
        "24x21.DwAAH8AAP-AAf-BAf_D8f_H-__v_f__-P__8P__wP__gP__AH__gH_"
        "_AD_8AB_4AAFAAAFAAANAAARAAACAA",
    ),
    "bell": Traced(
        N_("Bell"),
        "23x24.ADgAAPgAAfAAA-AAA4AAP-AA_-AD_-AH_8Af_8A__4B__wD__gH__A"
        "P_-A__-B__8H__8f__9___________3___A__g",
    ),
    "t-shirt": Traced(
        N_("T-shirt"),
        "24x21.AeeAB__gH__4P__8f__-____f__-f__-P__8E__IA__AA__AA__AA_"
        "_AA__AA__AA__AA__AA__AA__AAf-A",
    ),
}
