"""The misconceptions that many topics share, as the key words them."""

from mazesheets.words import N_

ADDED = N_("Added instead")
SUBTRACTED = N_("Subtracted instead")
MULTIPLIED = N_("Multiplied instead")
DIVIDED = N_("Divided instead")
WRONG_WAY = N_("Went the wrong way")
WRONG_SIGN = N_("Got the sign wrong")
WRONG_ORDER = N_("Worked in the wrong order")
STOPPED_EARLY = N_("Stopped a step early")
COPIED = N_("Copied a number from the question")
SWAPPED = N_("Swapped the two numbers")
MISCOUNTED = N_("Miscounted")
COUNTED_TWICE = N_("Counted one twice")
MISSED_ONE = N_("Missed one out")
GROUP_TOO_MANY = N_("Counted a group too many")
GROUP_TOO_FEW = N_("Counted a group too few")
WRONG_PLACE = N_("Mixed up the place values")
NOT_HALVED = N_("Forgot to halve")
THE_REST = N_("Found the other part")
MISREAD_SCALE = N_("Misread the scale")
MIXED_UP_NAMES = N_("Mixed up the names")
