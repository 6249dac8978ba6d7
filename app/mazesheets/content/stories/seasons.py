"""Stories of the four seasons."""

from mazesheets.content.stories import dead_ends as past
from mazesheets.content.stories import scenery as among
from mazesheets.content.stories.story import Story
from mazesheets.words import N_

SPRING = {
    "butterfly": Story("butterfly", "tulip", among.ORCHARD, "drop", past.WEBS,
        N_("The first butterfly"), N_("Help the butterfly fly to the tulip.")),
    "ladybird": Story("ladybird", "blossom", among.ORCHARD, "drop", past.WEBS,
        N_("The ladybird’s flower"), N_("Help the ladybird find the flower.")),
    "hatching": Story("hen", "hatching-chick", among.GARDEN, "egg", past.PUDDLES,
        N_("A chick has hatched"), N_("Help the hen find her new chick.")),
    "lamb": Story("sheep", "sheep", among.GARDEN, "heart", past.PUDDLES,
        N_("The little lamb"), N_("Help the lamb find its mother.")),
    "raindrop": Story("rain", "seedling", among.GARDEN, "drop", past.FENCES,
        N_("Spring rain"), N_("Take the rain to the little plant.")),
    "kite": Story("fox", "kite", among.PARK, "heart", past.PUDDLES,
        N_("A windy day"), N_("Help the fox find the kite.")),
    "swan": Story("swan", "nest", among.POND, "drop", past.FENCES,
        N_("The swan’s nest"), N_("Help the swan swim to its nest.")),
    "bouquet": Story("girl", "grandma", among.ORCHARD, "heart", past.PUDDLES,
        N_("A visit to Grandma"), N_("Help the girl get to her grandma.")),
}  # fmt: skip

SUMMER = {
    "ice-cream": Story("penguin", "ice-cream", among.BEACH, "strawberry", past.STORMS,
        N_("A hot day"), N_("Help the penguin find the ice cream.")),
    "beach": Story("dog", "beach", among.BEACH, "shell", past.STORMS,
        N_("A day at the beach"), N_("Help the puppy get to the beach.")),
    "camping": Story("van", "tent", among.FOREST, "star", past.ROADWORKS,
        N_("Let’s go camping"), N_("Drive the van to the tent.")),
    "picnic": Story("teddy", "basket", among.PARK, "strawberry", past.PUDDLES,
        N_("Teddy’s picnic"), N_("Help the teddy find the picnic basket.")),
    "flamingo": Story("flamingo", "pond", among.PLAINS, "fish", past.WILDS,
        N_("A sunny day"), N_("Help the flamingo find the pond.")),
    "mermaid": Story("mermaid", "seashell", among.SEA, "gem", past.HOOKS,
        N_("The mermaid’s shell"), N_("Help the mermaid find the seashell.")),
    "funfair": Story("monkey", "big-wheel", among.PARTY, "star", past.FENCES,
        N_("At the fair"), N_("Help the monkey get to the big wheel.")),
    "football": Story("football", "goal", among.PARK, "star", past.PUDDLES,
        N_("Goal!"), N_("Kick the ball into the goal.")),
}  # fmt: skip

AUTUMN = {
    "squirrel": Story("chipmunk", "chestnut", among.AUTUMN, "apple", past.PUDDLES,
        N_("A nut for the winter"), N_("Help the squirrel find the chestnut.")),
    "hedgehog": Story("hedgehog", "apple", among.AUTUMN, "pear", past.PUDDLES,
        N_("The hedgehog’s apple"), N_("Help the hedgehog find the apple.")),
    "badger": Story("badger", "mushroom", among.AUTUMN, "apple", past.PUDDLES,
        N_("A walk in the woods"), N_("Help the badger find the mushroom.")),
    "umbrella": Story("cat", "umbrella", among.RAIN, "drop", past.PUDDLES,
        N_("A rainy day"), N_("Help the cat find the umbrella.")),
    "worm": Story("worm", "apple", among.AUTUMN, "pear", past.FENCES,
        N_("The worm’s new home"), N_("Help the worm get to the apple.")),
    "harvest": Story("pear", "basket", among.AUTUMN, "apple", past.PUDDLES,
        N_("Harvest time"), N_("Take the pear to the basket.")),
    "goose": Story("goose", "island", among.AUTUMN, "apple", past.STORMS,
        N_("Off to warmer lands"), N_("Help the goose fly to the warm island.")),
    "hamster": Story("hamster", "corn", among.AUTUMN, "apple", past.PUDDLES,
        N_("The hamster’s store"), N_("Help the hamster find the corn.")),
}  # fmt: skip

WINTER = {
    "snowman": Story("snowman", "scarf", among.SNOW, "star", past.THAW,
        N_("The snowman’s scarf"), N_("Help the snowman find his scarf.")),
    "penguin": Story("penguin", "fish", among.ICE, "star", past.SHARKS,
        N_("The penguin’s dinner"), N_("Help the penguin find the fish.")),
    "seal": Story("seal", "fish", among.ICE, "star", past.SHARKS,
        N_("The hungry seal"), N_("Help the seal catch the fish.")),
    "sled": Story("dog", "sled", among.SNOW, "star", past.SNOW_FENCES,
        N_("Fun in the snow"), N_("Help the dog find the sledge.")),
    "gloves": Story("teddy", "gloves", among.SNOW, "star", past.SNOW_FENCES,
        N_("Cold hands"), N_("Help the teddy find the gloves.")),
    "deer": Story("deer", "carrot", among.SNOW, "apple", past.SNOW_FENCES,
        N_("The deer in the snow"), N_("Help the deer find the carrot.")),
    "winter-sleep": Story("bear", "bed", among.SNOW, "star", past.SNOW_FENCES,
        N_("A long winter sleep"), N_("Help the bear get to bed.")),
    "skates": Story("penguin", "ice-skate", among.ICE, "fish", past.SNOW_FENCES,
        N_("On the ice"), N_("Help the penguin find the ice skate.")),
}  # fmt: skip
