"""The things to collect, which are plain even when small, and the sentence that asks for each."""

from mazesheets.words import N_

COUNTING = {
    "apple": N_("Count the apples on the way."),
    "balloon": N_("Count the balloons on the way."),
    "bone": N_("Count the bones on the way."),
    "candle": N_("Count the candles on the way."),
    "candy": N_("Count the sweets on the way."),
    "carrot": N_("Count the carrots on the way."),
    "cookie": N_("Count the biscuits on the way."),
    "crayon": N_("Count the crayons on the way."),
    "drop": N_("Count the drops on the way."),
    "egg": N_("Count the eggs on the way."),
    "fish": N_("Count the fish on the way."),
    "gem": N_("Count the jewels on the way."),
    "heart": N_("Count the hearts on the way."),
    "key": N_("Count the keys on the way."),
    "pear": N_("Count the pears on the way."),
    "shell": N_("Count the shells on the way."),
    "star": N_("Count the stars on the way."),
    "strawberry": N_("Count the strawberries on the way."),
}
