"""What a route can spell, in each language: the name of a picture, or the answer to a riddle.

They are data and not translations, since links depend on each letter and on the order. All were
written by a model for this project. No Croatian answer has lj, nj or dž, which are single letters.
"""

from typing import NamedTuple


class Riddle(NamedTuple):
    question: str
    answer: str


_LANGUAGES = "en", "es", "pt", "hr"
_NAMES = {
    "apple": ("APPLE", "MANZANA", "MAÇÃ", "JABUKA"),
    "banana": ("BANANA", "PLÁTANO", "BANANA", "BANANA"),
    "balloon": ("BALLOON", "GLOBO", "BALÃO", "BALON"),
    "camel": ("CAMEL", "CAMELLO", "CAMELO", "DEVA"),
    "carrot": ("CARROT", "ZANAHORIA", "CENOURA", "MRKVA"),
    "castle": ("CASTLE", "CASTILLO", "CASTELO", "DVORAC"),
    "cloud": ("CLOUD", "NUBE", "NUVEM", "OBLAK"),
    "crown": ("CROWN", "CORONA", "COROA", "KRUNA"),
    "dolphin": ("DOLPHIN", "DELFÍN", "GOLFINHO", "DUPIN"),
    "duck": ("DUCK", "PATO", "PATO", "PATKA"),
    "elephant": ("ELEPHANT", "ELEFANTE", "ELEFANTE", "SLON"),
    "giraffe": ("GIRAFFE", "JIRAFA", "GIRAFA", "ŽIRAFA"),
    "house": ("HOUSE", "CASA", "CASA", "KUĆA"),
    "lemon": ("LEMON", "LIMÓN", "LIMÃO", "LIMUN"),
    "monkey": ("MONKEY", "MONO", "MACACO", "MAJMUN"),
    "pencil": ("PENCIL", "LÁPIZ", "LÁPIS", "OLOVKA"),
    "penguin": ("PENGUIN", "PINGÜINO", "PINGUIM", "PINGVIN"),
    "robot": ("ROBOT", "ROBOT", "ROBÔ", "ROBOT"),
    "rocket": ("ROCKET", "COHETE", "FOGUETE", "RAKETA"),
    "sheep": ("SHEEP", "OVEJA", "OVELHA", "OVCA"),
    "snail": ("SNAIL", "CARACOL", "CARACOL", "PUŽ"),
    "spider": ("SPIDER", "ARAÑA", "ARANHA", "PAUK"),
    "tomato": ("TOMATO", "TOMATE", "TOMATE", "RAJČICA"),
    "tractor": ("TRACTOR", "TRACTOR", "TRATOR", "TRAKTOR"),
    "whale": ("WHALE", "BALLENA", "BALEIA", "KIT"),
    "zebra": ("ZEBRA", "CEBRA", "ZEBRA", "ZEBRA"),
}
# By language, and then by picture.
PICTURE_WORDS = {
    lang: {picture: names[index] for picture, names in _NAMES.items()}
    for index, lang in enumerate(_LANGUAGES)
}

_RIDDLES = {
    "en": {
        "I live on your page, and I shrink when you are wrong.": "ERASER",
        "I have a tongue and many eyes, but all I do is walk.": "A SHOE",
        "I eat a little wood, so that you can make your point.": "SHARPENER",
        "I open when the sky cries, and sleep when it smiles.": "UMBRELLA",
        "I stand on one leg, and dance in rings with the other.": "COMPASS",
        "I am built in the cold, and a sunny day is the end of me.": "SNOWMAN",
        "I lose a page every month, and nobody minds.": "CALENDAR",
        "My two legs meet, and your paper parts.": "SCISSORS",
        "I am full of your breath, and afraid of a pin.": "BALLOON",
        "I ride to school every day, and never learn a thing.": "BACKPACK",
        "I am a bridge of seven stripes that nobody can cross.": "RAINBOW",
        "I carry my house, and leave a silver road behind me.": "SNAIL",
        "I knit all night, and then I wait for dinner to fly in.": "SPIDER",
        "I love iron so much that I never let it go.": "MAGNET",
        "I am a mountain with a very bad temper.": "VOLCANO",
        "Stories live on my shelves, and go home with you for a while.": "LIBRARY",
        "I wink at ships all night, and they keep away.": "LIGHTHOUSE",
        "I put Friday before Thursday, and I am always right.": "DICTIONARY",
        "I eat and eat, go to bed, and wake up with wings.": "CATERPILLAR",
        "The worse you feel, the higher I climb.": "A THERMOMETER",
        "What did the triangle tell the circle?": "YOU HAVE NO POINT",
        "Why did the two parallel lines write letters?": "THEY COULD NOT MEET",
        "Why did the fraction stay out of the argument?": "IT FELT DIVIDED",
        "Why is a square never wrong at the corners?": "ITS ANGLES ARE RIGHT",
    },
    "es": {
        "Vivo en tu estuche y encojo cuando te equivocas.": "GOMA",
        "Tengo lengua y no hablo; solo sé caminar.": "ZAPATO",
        "Como un poco de madera y te dejo el lápiz nuevo.": "SACAPUNTAS",
        "Me abro si el cielo llora y duermo si sonríe.": "PARAGUAS",
        "Clavo una pierna y con la otra bailo en redondo.": "COMPÁS",
        "Pierdo una hoja cada mes y no soy un árbol.": "CALENDARIO",
        "Cuando junto mis dos piernas, tu papel se separa.": "TIJERAS",
        "Vivo de tu aliento y temo a los alfileres.": "GLOBO",
        "Voy a clase cada día y nunca aprendo nada.": "MOCHILA",
        "Soy un puente de siete franjas que nadie cruza.": "ARCOÍRIS",
        "Llevo mi casa y dejo atrás un camino de plata.": "CARACOL",
        "Tejo toda la noche y la cena me llega volando.": "ARAÑA",
        "Soy una montaña con muy mal genio.": "VOLCÁN",
        "Siempre señalo el norte y nunca he estado allí.": "BRÚJULA",
        "Nací arrastrándome y desperté con alas.": "MARIPOSA",
        "Mis cuentos se van contigo y luego vuelven.": "BIBLIOTECA",
        "Pongo el jueves antes del lunes y no me equivoco.": "DICCIONARIO",
        "Cuanto peor te sientes, más alto subo.": "EL TERMÓMETRO",
        "Hago todas tus cuentas y no entiendo ninguna.": "LA CALCULADORA",
        "Viajamos siempre juntas y nunca nos tocamos.": "RECTAS PARALELAS",
        "Tengo tres lados y ninguno envidia a otro.": "TRIÁNGULO EQUILÁTERO",
    },
    "pt": {
        "Moro no seu estojo e encolho quando você erra.": "BORRACHA",
        "Tenho língua e não falo; só sei andar.": "SAPATO",
        "Como um pouco de madeira e deixo o lápis novo.": "APONTADOR",
        "Abro quando o céu chora e durmo quando ele sorri.": "GUARDA-CHUVA",
        "Finco uma perna e com a outra danço em roda.": "COMPASSO",
        "Perco uma folha por mês e não sou árvore.": "CALENDÁRIO",
        "Quando junto as duas pernas, o papel se separa.": "TESOURA",
        "Vivo do seu sopro e tenho medo de alfinete.": "BALÃO",
        "Vou à escola todo dia e nunca aprendo nada.": "MOCHILA",
        "Sou uma ponte de sete faixas que ninguém cruza.": "ARCO-ÍRIS",
        "Carrego a casa e deixo uma estrada de prata.": "CARACOL",
        "Teço a noite toda e o jantar chega voando.": "ARANHA",
        "Sou uma montanha de péssimo humor.": "VULCÃO",
        "Aponto sempre para o norte e nunca estive lá.": "BÚSSOLA",
        "Pisco para os navios e eles ficam longe.": "FAROL",
        "Minhas histórias vão com você e depois voltam.": "BIBLIOTECA",
        "Ponho a quinta antes da segunda e não erro.": "DICIONÁRIO",
        "Quanto pior você fica, mais alto eu subo.": "O TERMÔMETRO",
        "Faço todas as suas contas e não entendo nenhuma.": "UMA CALCULADORA",
        "Viajamos sempre juntas e nunca nos tocamos.": "RETAS PARALELAS",
        "Tenho três lados e nenhum inveja o outro.": "TRIÂNGULO EQUILÁTERO",
    },
    "hr": {
        "Živim u pernici i sve sam kraća kad griješiš.": "GUMICA",
        "Imam jezik, a ne govorim; znam samo hodati.": "CIPELA",
        "Otvorim se kad nebo plače, a spavam kad se smije.": "KIŠOBRAN",
        "Na jednoj nozi stojim, a drugom plešem ukrug.": "ŠESTAR",
        "Svaki mjesec izgubim list, a nisam stablo.": "KALENDAR",
        "Kad spojim svoje dvije noge, papir se razdvoji.": "ŠKARE",
        "Živim od tvoga daha i bojim se igle.": "BALON",
        "Svaki dan idem u školu i ništa ne naučim.": "RUKSAK",
        "Ja sam planina vrlo loše naravi.": "VULKAN",
        "Toliko volim željezo da ga ne puštam.": "MAGNET",
        "Cijelu noć namigujem brodovima, a oni me zaobilaze.": "SVJETIONIK",
        "Kod mene je petak prije srijede, i to je točno.": "RJEČNIK",
        "Jedem i jedem, zaspim, pa se probudim s krilima.": "GUSJENICA",
        "Nosim frak i imam krila, a samo plivam.": "PINGVIN",
        "Smiješ li se ti, smijem se i ja, ali bez glasa.": "OGLEDALO",
        "Što ti je gore, to se više penjem.": "TOPLOMJER",
        "Sve ti izračunam, a ništa ne razumijem.": "KALKULATOR",
        "Okreneš me naglavce, a ja ti prosipam minute.": "PJEŠČANI SAT",
        "Uvijek putujemo zajedno, a nikad se ne dotaknemo.": "USPOREDNI PRAVCI",
        "Imam tri stranice i jedan kut koji je uvijek u pravu.": "PRAVOKUTNI TROKUT",
    },
}
RIDDLES = {lang: [Riddle(*pair) for pair in own.items()] for lang, own in _RIDDLES.items()}
