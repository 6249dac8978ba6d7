"""Ready lists of English words. A tuple has its easiest list first."""

# In each word the grapheme has its usual sound. A code holds its position, so new ones go last.
_GRAPHEMES = {
    "sh": "ship shop shed shell shut fish dish wish cash rush brush shelf",
    "ch": "chip chop chin chat chest rich much such lunch bench chick check",
    "th": "thin thick thud moth bath with cloth thank tenth this that then",
    "ng": "ring sing king wing song long bang hang lung swing sting strong",
    "ai": "rain tail wait pain sail main paid snail train paint chain nail",
    "ee": "see bee feet seed week keep tree green sheep sleep teeth queen",
    "igh": "high sigh night light right might tight sight bright fright flight thigh",
    "oa": "boat coat goat road soap load toad oak loaf toast float coach",
    "oo": "moon food boot roof zoo cool soon spoon tooth pool room hoop",
    "ar": "car jar far park farm card dark star hard sharp barn start",
    "or": "for fork corn born sort torn cord horn short storm torch north",
    "ur": "fur burn turn hurt curl surf turf burst church curb blur slurp",
    "ow": "cow now how owl down town brown clown crown howl growl crowd",
    "oi": "oil boil coin join soil foil coil point spoil joint moist noise",
    "ear": "ear dear fear hear near year tear gear clear beard spear rear",
    "air": "air fair hair pair chair stair lair flair fairy dairy repair unfair",
    "er": "her fern herd term verb letter ladder hammer dinner summer sister under",
    "ay": "day say may way pay play stay tray clay spray away today",
    "ou": "out loud shout cloud found round sound mouth count proud house ground",
    "ie": "pie tie lie cried tried fried dried spied flies cries tries skies",
    "ea": "sea tea eat meat seat leaf team bean beach dream clean peach",
    "oy": "boy toy joy soy enjoy annoy royal loyal oyster cowboy employ destroy",
    "ir": "sir girl bird dirt stir first shirt skirt third birth twirl firm",
    "ue": "blue glue clue true due cue value rescue argue statue tissue avenue",
    "aw": "saw paw jaw raw law claw draw lawn yawn crawl straw hawk",
    "ew": "new few dew chew flew grew drew blew crew stew screw threw",
    "a-e": "cake make name game gate late cave wave snake plane grape shape",
    "i-e": "bike like time five kite line ride nine slide smile white prize",
    "o-e": "bone home nose rope hole note joke rose stone smoke those globe",
    "u-e": "cube tube tune cute huge rule mule rude flute prune fuse dune",
}
GRAPHEMES = {grapheme: words.split() for grapheme, words in _GRAPHEMES.items()}


def _graded(*lists: str) -> tuple[list[str], ...]:
    return tuple(each.split() for each in lists)


REAL = _graded(
    "cat dog sun pig hen bus map red leg cup hat box jam net mud van zip bed fox log pin rug web "
    "ten",
    "ship chat moth ring rain feet night boat moon farm fork burn town coin chair frog jump hand "
    "clap nest drum shed spin tent",
    "snake slide stone flute spray cloud dream shirt crawl threw splash string bright shelf twist "
    "crunch plant storm groan sweet blame prize scrap throat",
)
MADE_UP = _graded(
    "vap zot jub fep teg yub nuv pib dut kiv zat lom hig vud mep wup bup gux sef tiv zep fod lub "
    "yed",
    "shup chab thop ving zail veeb jight poat zoon zarp jork murt fowd toin zair frup jund yemp "
    "clab nust drep shom spog tweb",
    "snabe slipe stome flupe splaz cloub dreab smirt crawp threwp splosk strimp dright shemp twisp "
    "crunth plamp storb groab sweeb blafe prive scrug throap",
)
SIGHT = _graded(
    "the to no go into he she we me be was you they all are my her said have like so do some come "
    "were there little one when out what of",
    "oh their people called looked asked could would should water where who again thought through "
    "work many laughed because any eyes friends once please two does your here why want",
    "although answer believe breath build busy caught certain early earth eight enough guard "
    "heard heart height island learn minute often quarter special straight though weight woman",
)
# Each word is of one class only, as far as a child uses it.
NOUNS = _graded(
    "cat girl apple car door teacher kitchen rabbit pencil sister hat lion shirt desk banana king "
    "town ear window lake frog sofa tiger village",
    "courage island library mountain kindness ocean engine museum freedom visitor ceiling "
    "childhood country insect idea audience planet poem accident castle danger village hero truth",
)
VERBS = _graded(
    "eat sing sit write bring give grow hear ask speak learn teach send bake carry forget listen "
    "begin see come tell follow choose draw",
    "arrive believe decide describe explore imagine borrow discover explain forgive invent "
    "remember behave compare destroy enjoy prepare protect receive vanish admire obey seek earn",
)
ADJECTIVES = _graded(
    "big sad tall happy soft hot tiny loud angry funny hungry old shiny sleepy ugly wide young "
    "small lazy pretty noisy new heavy proud",
    "ancient careful curious enormous famous fierce gentle honest nervous polite useful strange "
    "anxious clever delicious fragile generous gloomy jealous peaceful clumsy eager wise vast",
)
