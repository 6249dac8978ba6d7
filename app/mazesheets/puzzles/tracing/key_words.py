"""A is for apple: a word for each letter in each language, and its picture if that differs."""

_WORDS = {
    "en": """apple bus cat dog egg fish goat house insect:beetle jar key lion moon nest octopus
        pig quack:duck rabbit sun tent umbrella van web yo-yo zebra""",
    "es": """abeja:bee ballena:whale casa:house delfín:dolphin elefante:elephant flor:tulip
        gato:cat helado:ice-cream isla:island jirafa:giraffe koala luna:moon manzana:apple
        nube:cloud oveja:sheep perro:dog queso:cheese ratón:mouse sol:sun tortuga:turtle
        uvas:grapes vaca:cow yoyó:yo-yo zanahoria:carrot""",
    "pt": """abelha:bee bola:basketball casa:house dado:dice elefante:elephant flor:tulip gato:cat
        hipopótamo:hippo ilha:island jacaré:crocodile kiwi lua:moon maçã:apple navio:ship ovo:egg
        pato:duck queijo:cheese rato:mouse sol:sun tartaruga:turtle uva:grapes vaca:cow
        xícara:cup zebra""",
    "hr": """auto:car banana cvijet:tulip čekić:hammer dupin:dolphin flamingo gitara:guitar
        helikopter:helicopter igla:needle jabuka:apple kuća:house lav:lion miš:mouse nos:nose
        ovca:sheep pas:dog riba:fish sunce:sun šator:tent traktor:tractor uho:ear vlak:train
        zec:rabbit žaba:frog""",
}


def key_word(letter: str, lang: str) -> tuple[str, str] | None:
    """The word that begins with `letter`, and the name of its picture."""
    for entry in _WORDS.get(lang.partition("-")[0], "").split():
        word, _, picture = entry.partition(":")
        if word[0] == letter.lower():
            return word, picture or word
    return None
