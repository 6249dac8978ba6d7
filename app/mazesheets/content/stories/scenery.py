"""The pictures of each place. They have little black in them, so they can be coloured in."""

AIRPORT = "cloud", "sun", "suitcase", "tree", "grass"
AUTUMN = "tree", "falling-leaves", "maple-leaf", "cloud", "mushroom", "grass", "fir-tree"
BEACH = "palm-tree", "sun", "sandcastle", "seashell", "starfish", "bucket", "cloud"
BUSH = "sun", "cloud", "grass", "butterfly", "blossom"
DESERT = "cactus", "sun", "palm-tree", "lizard", "grass"
DIWALI = "laddoos", "star", "present", "blossom", "flower"
EID = "dates", "present", "palm-tree", "teapot", "star"
FARM = "tree", "sunflower", "barn", "grass", "sun", "cloud", "butterfly"
FOREST = "fir-tree", "tree", "mushroom", "grass", "butterfly", "sun", "cloud"
GARDEN = "sunflower", "tulip", "butterfly", "blossom", "sun", "cloud", "grass"
HANUKKAH = "present", "coins", "doughnut", "star", "balloon"
HILLS = "fir-tree", "tree", "cloud", "sun", "tulip", "grass", "butterfly"
HOME = "sofa", "teddy", "clock", "chair", "teapot", "books"
ICE = "igloo", "snowflake", "mountain", "cloud", "snowman"
JUNGLE = "palm-tree", "tree", "flower", "grass", "butterfly", "sun", "cloud"
KITCHEN = "teapot", "cup", "milk", "bowl", "jar", "salt"
LAB = "test-tube", "magnet", "books", "light-bulb", "thermometer"
NEW_YEAR = "orange", "coins", "drum", "fan", "flower"
NIGHT = "fir-tree", "moon", "star", "cloud", "grass", "tree"
OCEAN = "cloud", "sun", "lighthouse", "dolphin", "turtle"
ORCHARD = "tree", "sun", "cloud", "butterfly", "grass", "bird"
PARK = "tree", "tulip", "bird", "sun", "cloud", "grass"
PARTY = "present", "balloon", "drum", "party-popper", "ribbon"
PLAINS = "palm-tree", "tree", "sun", "grass", "cloud"
POND = "grass", "butterfly", "tree", "sun", "cloud", "snail"
RACE = "flag", "grass", "tree", "sun", "cloud"
RAIN = "rain", "tree", "falling-leaves", "maple-leaf", "grass"
SEA = "seaweed", "bubbles", "fish", "starfish", "coral", "jellyfish"
SEABED = "seaweed", "bubbles", "starfish", "coral", "crab"
SKY = "cloud", "sun", "dove", "rainbow"
SNOW = "fir-tree", "snowflake", "snowman", "cottage", "cloud"
SPACE = "planet", "star", "satellite", "sun", "comet"
STUDIO = "scissors", "ruler", "vase", "jar", "books", "clock"
TOOLS = "toolbox", "hammer", "saw", "screwdriver", "bucket", "spanner"
TOWN = "cottage", "tree", "house", "traffic-light", "sun", "cloud", "grass"
YULE = "present", "bell", "snowman", "snowflake", "cottage"

# How the pictures above are placed. Any that is not listed is of middle size and goes anywhere.
HIGH = {"cloud", "moon", "rain", "rainbow", "sun"}
LOW = {
    "barn", "bird", "blossom", "bucket", "cactus", "coral", "cottage", "crab", "dolphin",
    "fir-tree", "flag", "grass", "house", "igloo", "lighthouse", "lizard", "mountain", "mushroom",
    "palm-tree", "sandcastle", "seashell", "seaweed", "snail", "snowman", "starfish", "suitcase",
    "sunflower", "traffic-light", "tree", "tulip", "turtle",
}  # fmt: skip
LARGE = {
    "barn", "cactus", "cottage", "fir-tree", "house", "igloo", "lighthouse", "mountain",
    "palm-tree", "rainbow", "sofa", "tree",
}  # fmt: skip
SMALL = {
    "bird", "blossom", "butterfly", "falling-leaves", "flower", "grass", "lizard", "maple-leaf",
    "mushroom", "seashell", "snail", "snowflake", "star", "starfish", "tulip",
}  # fmt: skip
ONE_OF_A_KIND = {"barn", "clock", "lighthouse", "moon", "rainbow", "sofa", "sun"}
