"""The parts of the ready book, which fill 100 pages with its front matter, answers and award.

Scenes, roads and other grids take turns, and no two share a story. Each seed was picked so that its
puzzle is at least as hard as the one before, which holds only in the edition that is named.
"""

_PUZZLES = """
    maze?level=2&scene=fish&difficulty=easy&seed=5
    roads?level=2&forks=3&story=picnic&seed=44
    maze?level=2&theme=chick&seed=83
    maze?level=2&scene=apple&difficulty=none&seed=1110
    roads?level=2&forks=3&story=truck&seed=163
    maze?level=2&theme=bird&grid=hex&difficulty=none&seed=1109
    maze?level=2&scene=cat&difficulty=easy&seed=241
    roads?level=2&forks=3&story=hippo&seed=282
    maze?level=2&theme=scientist&style=corridors&difficulty=none&seed=1107
    maze?level=2&scene=car&seed=363
    roads?level=2&forks=3&story=lion&seed=410
    maze?level=2&theme=tractor&shape=heart&seed=445
    maze?level=2&scene=snail&difficulty=hard&seed=490
    roads?level=2&forks=3&story=football&seed=533
    maze?level=2&theme=dolphin&grid=polar&seed=561
    maze?level=2&scene=ice-cream&difficulty=hard&seed=603
    roads?level=2&forks=3&story=bicycle&seed=646
    maze?level=2&theme=cow&grid=triangle&seed=685
    maze?level=2&scene=sun&seed=725
    roads?level=2&forks=4&story=sloth&seed=764
    maze?level=2&theme=clown&shape=hexagon&grid=hex&difficulty=hard&seed=1019
    maze?level=2&scene=bus&difficulty=hard&seed=841
    roads?level=2&forks=4&story=camel&seed=883
    maze?level=2&theme=speedboat&grid=octagon&difficulty=hard&seed=936
    maze?level=3&scene=turtle&seed=14
    roads?level=3&forks=5&story=bouquet&seed=46
    maze?level=3&theme=fox&weave=60&seed=88
    maze?level=3&scene=flower&difficulty=easy&seed=129
    roads?level=3&forks=5&story=builder&seed=162
    maze?level=3&theme=sheep&shape=star&seed=205
    maze?level=3&scene=owl&seed=249
    roads?level=3&forks=5&story=dragon&seed=284
    maze?level=3&theme=raindrop&grid=cairo&seed=333
    maze?level=3&scene=cupcake&seed=362
    roads?level=3&forks=5&story=caterpillar&seed=415
    maze?level=3&theme=racing-car&grid=brick&difficulty=easy&seed=442
    maze?level=3&scene=sailboat&difficulty=hard&seed=485
    roads?level=3&forks=6&story=panda&seed=521
    maze?level=3&theme=parrot&shape=circle&seed=561
    maze?level=3&scene=pencil&difficulty=hard&seed=608
    roads?level=3&forks=6&story=artist&seed=647
    maze?level=3&theme=giraffe&seed=686
    maze?level=3&scene=elephant&seed=735
    roads?level=3&forks=6&story=ambulance&seed=762
    maze?level=3&theme=dog&grid=hex&difficulty=hard&seed=801
    maze?level=3&scene=umbrella&difficulty=hard&seed=854
    roads?level=3&forks=6&story=camping&seed=882
    maze?level=3&theme=taxi&shape=house&difficulty=hard&seed=81
    maze?level=3&scene=whale&seed=1
    roads?level=3&forks=6&story=frog&seed=47
    maze?level=3&theme=poodle&grid=kite&difficulty=hard&seed=1128
    maze?level=3&scene=strawberry&difficulty=hard&seed=133
    roads?level=4&forks=8&story=detective&seed=166
    maze?level=4&theme=tiger&style=corridors&difficulty=easy&seed=211
    maze?level=4&scene=train&difficulty=easy&seed=246
    roads?level=4&forks=8&story=flying-saucer&seed=287
    maze?level=4&theme=squirrel&grid=triangle&difficulty=easy&seed=334
    maze?level=4&scene=butterfly&seed=365
    roads?level=4&forks=8&story=badger&seed=405
    maze?level=4&theme=cook&shape=diamond&grid=hex&seed=1
    maze?level=4&scene=backpack&seed=485
    roads?level=4&forks=9&story=pig&seed=525
    maze?level=4&theme=unicorn&grid=octagon&seed=573
    maze?level=4&scene=dinosaur&seed=608
    roads?level=4&forks=9&story=ladybird&seed=652
    maze?level=4&theme=spider&weave=60&seed=695
    maze?level=4&scene=snowman&seed=725
    roads?level=4&forks=9&story=plane&seed=764
    maze?level=4&theme=bear&shape=egg&seed=2
    maze?level=4&scene=schoolhouse&seed=854
    roads?level=4&forks=10&story=beaver&seed=881
    maze?level=4&theme=police-officer&grid=cairo&seed=923
    maze?level=4&scene=pumpkin&seed=2
    roads?level=4&forks=10&story=goat&seed=43
    maze?level=4&theme=fire-engine&grid=brick&difficulty=hard&seed=87
    maze?level=4&scene=rocket&difficulty=hard&seed=122
"""

# Level 2 would have large print, and so larger titles than the rest of the book.
BOOK_PARTS = [
    f"{part}&edition=2" + "&large_print=false" * ("level=2" in part) for part in _PUZZLES.split()
]
# Bound pages need no blank between the answers and the certificate.
BOOK_SETTINGS = {
    "for_sale": "true",
    "certificate": "true",
    "answers_per_page": "4",
    "two_sided": "false",
}
