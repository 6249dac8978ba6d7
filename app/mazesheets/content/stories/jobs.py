"""Stories of people at work."""

from mazesheets.content.stories import dead_ends as past
from mazesheets.content.stories import scenery as among
from mazesheets.content.stories.story import Story
from mazesheets.words import N_

JOBS = {
    "farmer": Story("farmer", "tractor", among.FARM, "egg", past.PUDDLES,
        N_("On the farm"), N_("Help the farmer find the tractor.")),
    "firefighter": Story("firefighter", "fire-engine", among.TOWN, "drop", past.ROADWORKS,
        N_("The brave firefighter"), N_("Help the firefighter get to the fire engine.")),
    "doctor": Story("doctor", "hospital", among.PARK, "heart", past.ROADWORKS,
        N_("The doctor is coming"), N_("Help the doctor get to the hospital.")),
    "astronaut": Story("astronaut", "rocket", among.SPACE, "star", past.ASTEROIDS,
        N_("A walk in space"), N_("Help the astronaut get back to the rocket.")),
    "cook": Story("cook", "soup", among.KITCHEN, "carrot", past.LOCKS,
        N_("The soup is ready"), N_("Help the cook get to the soup.")),
    "builder": Story("builder", "crane", among.TOOLS, "star", past.ROADWORKS,
        N_("On the building site"), N_("Help the builder get to the crane.")),
    "teacher": Story("teacher", "school", among.PARK, "apple", past.ROADWORKS,
        N_("Time for school"), N_("Help the teacher get to school.")),
    "pilot": Story("pilot", "plane", among.AIRPORT, "star", past.ROADWORKS,
        N_("Ready for take-off"), N_("Help the pilot get to the plane.")),
    "police-officer": Story("police-officer", "police-car", among.TOWN, "key", past.ROADWORKS,
        N_("On patrol"), N_("Help the police officer find the police car.")),
    "artist": Story("artist", "crayon", among.STUDIO, "star", past.LOCKS,
        N_("The lost crayon"), N_("Help the artist find the crayon.")),
    "mechanic": Story("mechanic", "car", among.TOOLS, "key", past.ROADWORKS,
        N_("The car has broken down"), N_("Help the mechanic get to the car.")),
    "scientist": Story("scientist", "microscope", among.LAB, "drop", past.LOCKS,
        N_("A closer look"), N_("Help the scientist find the microscope.")),
    "detective": Story("detective", "key", among.PARK, "gem", past.PUDDLES,
        N_("The missing key"), N_("Help the detective find the key.")),
    "clown": Story("clown", "circus", among.PARTY, "star", past.PUDDLES,
        N_("The circus is here"), N_("Help the clown get to the circus.")),
}  # fmt: skip
