"""The pictures at which wrong turns end. A story takes a set that its character would avoid."""

ASTEROIDS = ("asteroid",)
FENCES = "fence", "thorns"
HOOKS = "shark", "hook"
LOCKS = "bricks", "barrier"
PUDDLES = "puddle", "fence", "thorns"
REEFS = "storm", "shark"
ROADWORKS = "barrier", "cone", "stop-sign"
SHARKS = ("shark",)
SNOW_FENCES = "fence", "barrier"
STORMS = ("storm",)
THAW = "fire", "puddle"
VOLCANOES = "volcano", "thorns"
WEBS = "web", "storm"
WILDS = "thorns", "storm"
