"""Words that must not appear by chance among letters on a child's sheet.

The list decides labels, so it is frozen here and not taken from a package. A stem stands for all
the words that contain it.
"""

_ENGLISH = """
anal anus arse ass bitch boob bugger bum butt clit cock coon crap cum cunt dago damn dick dildo
dyke fag fanny fart fck fuc fuk gook homo jap jew jiz kike kkk nazi negro nig paki penis piss poo
porn prick pube puss rape retard sex shag shit slag slut spaz spic tit turd twat vagina wank whore
wog wop wtf
"""
_OTHERS = {
    "en": "",
    "es": "caca caga cojon cono culo folla joder marica mear mierda pedo pene picha pija polla "
    "puta puto teta verga zorra",
    "pt": "anus bicha bosta bunda buceta caga caralho corno cuzao foda fode merda mijo peido "
    "penis pica porra puta puto rola teta viado xota",
    "hr": "cigan dupe drolj govn guz jeb kita kurac kurc kurv peder picka pisa pizd sere sisa "
    "sise sranj srat supak",
}
_WORDS = {language: f"{_ENGLISH} {own}".split() for language, own in _OTHERS.items()}
_IN_ANY = sorted({word for words in _WORDS.values() for word in words})
_PLAIN = str.maketrans("áâãàéêíóôõúüçñčćđšž", "aaaaeeiooouucnccdsz")


def offences(language: str | None, text: str) -> list[slice]:
    """Where `text` holds one. English ones count in every language, and `None` means any."""
    plain = text.lower().translate(_PLAIN)
    return [
        slice(at, at + len(word))
        for word in (_WORDS[language] if language else _IN_ANY)
        if word in plain
        for at in range(len(plain))
        if plain.startswith(word, at)
    ]
