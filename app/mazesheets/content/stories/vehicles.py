"""Stories of vehicles."""

from mazesheets.content.stories import dead_ends as past
from mazesheets.content.stories import scenery as among
from mazesheets.content.stories.story import Story
from mazesheets.words import N_

VEHICLES = {
    "bus": Story("bus", "school", among.PARK, "crayon", past.ROADWORKS,
        N_("Off to school"), N_("Drive the bus to school.")),
    "car": Story("car", "fuel-pump", among.TOWN, "star", past.ROADWORKS,
        N_("Fill it up!"), N_("Drive the car to the petrol pump.")),
    "fire-engine": Story("fire-engine", "fire", among.TOWN, "drop", past.ROADWORKS,
        N_("To the rescue!"), N_("Drive the fire engine to the fire.")),
    "ambulance": Story("ambulance", "hospital", among.PARK, "heart", past.ROADWORKS,
        N_("Hurry, ambulance!"), N_("Drive the ambulance to the hospital.")),
    "train": Story("train", "station", among.HILLS, "star", past.ROADWORKS,
        N_("All aboard!"), N_("Drive the train to the station.")),
    "tractor": Story("tractor", "wheat", among.ORCHARD, "carrot", past.FENCES,
        N_("Off to the field"), N_("Drive the tractor to the wheat.")),
    "rocket": Story("rocket", "moon", among.SPACE, "star", past.ASTEROIDS,
        N_("To the moon!"), N_("Fly the rocket to the moon.")),
    "flying-saucer": Story("flying-saucer", "earth", among.SPACE, "star", past.ASTEROIDS,
        N_("Visitors from space"), N_("Fly the flying saucer to the Earth.")),
    "sailboat": Story("sailboat", "island", among.OCEAN, "shell", past.REEFS,
        N_("Land ahoy!"), N_("Sail the boat to the island.")),
    "speedboat": Story("speedboat", "lifebuoy", among.OCEAN, "shell", past.REEFS,
        N_("Rescue at sea"), N_("Steer the boat to the life ring.")),
    "plane": Story("plane", "island", among.SKY, "balloon", past.STORMS,
        N_("Off on holiday"), N_("Fly the plane to the island.")),
    "helicopter": Story("helicopter", "hospital", among.SKY, "star", past.STORMS,
        N_("The rescue helicopter"), N_("Fly the helicopter to the hospital.")),
    "racing-car": Story("racing-car", "trophy", among.RACE, "star", past.ROADWORKS,
        N_("The big race"), N_("Drive the racing car to the cup.")),
    "truck": Story("truck", "shop", among.PARK, "apple", past.ROADWORKS,
        N_("A big delivery"), N_("Drive the truck to the shop.")),
    "taxi": Story("taxi", "house", among.PARK, "key", past.ROADWORKS,
        N_("A taxi ride"), N_("Drive the taxi to the house.")),
    "bicycle": Story("bicycle", "slide", among.TOWN, "balloon", past.ROADWORKS,
        N_("A bike ride"), N_("Ride the bike to the slide.")),
}  # fmt: skip
