"""Stories of festivals."""

from mazesheets.content.stories import dead_ends as past
from mazesheets.content.stories import scenery as among
from mazesheets.content.stories.story import Story
from mazesheets.words import N_

FESTIVALS = {
    "birthday": Story("mouse", "birthday-cake", among.PARTY, "candle", past.LOCKS,
        N_("Happy birthday!"), N_("Help the mouse get to the birthday cake.")),
    "christmas": Story("santa", "christmas-tree", among.YULE, "star", past.SNOW_FENCES,
        N_("Merry Christmas!"), N_("Help Santa get to the Christmas tree.")),
    "reindeer": Story("deer", "santa", among.YULE, "star", past.SNOW_FENCES,
        N_("Santa’s reindeer"), N_("Help the reindeer find Santa.")),
    "easter": Story("rabbit", "basket", among.GARDEN, "egg", past.PUDDLES,
        N_("The Easter bunny"), N_("Help the bunny find the Easter basket.")),
    "halloween": Story("ghost", "jack-o-lantern", among.NIGHT, "candy", past.FENCES,
        N_("Happy Halloween!"), N_("Help the little ghost find the pumpkin.")),
    "diwali": Story("elephant", "diya", among.DIWALI, "candy", past.FENCES,
        N_("Happy Diwali!"), N_("Help the elephant find the lamp.")),
    "eid": Story("cat", "moon", among.EID, "candy", past.FENCES,
        N_("Happy Eid!"), N_("Help the kitten find the moon.")),
    "hanukkah": Story("girl", "menorah", among.HANUKKAH, "candle", past.LOCKS,
        N_("Happy Hanukkah!"), N_("Help the girl find the menorah.")),
    "lunar-new-year": Story("dragon", "lantern", among.NEW_YEAR, "star", past.STORMS,
        N_("The dragon dance"), N_("Help the dragon find the lantern.")),
    "valentine": Story("teddy", "heart", among.PARTY, "star", past.LOCKS,
        N_("With love"), N_("Help the teddy find the heart.")),
    "carnival": Story("clown", "balloon", among.PARTY, "candy", past.LOCKS,
        N_("Carnival time"), N_("Help the clown catch the balloon.")),
}  # fmt: skip
