"""Our name for each picture, beside the character that Noto Emoji draws as it.

Links and stories use only the names, so the source of the drawings can change.
"""

_ANIMALS = """
ant 🐜 badger 🦡 bat 🦇 beaver 🦫 bee 🐝 beetle 🪲 bird 🐦 bison 🦬 butterfly 🦋 camel 🐪
cat 🐈 chick 🐤 chipmunk 🐿 cow 🐄 crocodile 🐊 deer 🦌 dinosaur 🦕 dog 🐕 dolphin 🐬
donkey 🫏 dove 🕊 dragon 🐉 duck 🦆 eagle 🦅 elephant 🐘 fish 🐟 flamingo 🦩 fly 🪰 giraffe 🦒
goat 🐐 goose 🪿 gorilla 🦍 grasshopper 🦗 hatching-chick 🐣 hippo 🦛 horse 🐎 jellyfish 🪼
kangaroo 🦘 leopard 🐆 lizard 🦎 llama 🦙 lobster 🦞 mammoth 🦣 monkey 🐒 moose 🫎 mouse 🐁
otter 🦦 owl 🦉 parrot 🦜 peacock 🦚 pig 🐖 poodle 🐩 pufferfish 🐡 rabbit 🐇 raccoon 🦝
rat 🐀 rhino 🦏 rooster 🐓 scorpion 🦂 seal 🦭 sheep 🐑 shrimp 🦐 skunk 🦨 sloth 🦥 snake 🐍
spider 🕷 squid 🦑 striped-fish 🐠 swan 🦢 t-rex 🦖 tiger 🐅 turkey 🦃 turtle 🐢 whale 🐳
wolf 🐺 worm 🪱 zebra 🦓
"""
_NATURE = """
blossom 🌼 bouquet 💐 bubbles 🫧 cactus 🌵 cloud ☁ clover 🍀 comet ☄ coral 🪸 drop 💧
earth 🌍 empty-nest 🪹 falling-leaves 🍂 feather 🪶 fir-tree 🌲 fire 🔥 flower 🌸 herb 🌿
hibiscus 🌺 hole 🕳 island 🏝 leaves 🍃 lightning ⚡ log 🪵 maple-leaf 🍁 moon 🌙 mountain 🏔
mushroom 🍄 palm-tree 🌴 paw-prints 🐾 planet 🪐 potted-plant 🪴 rain 🌧 rainbow 🌈 rock 🪨
rose 🌹 seedling 🌱 shamrock ☘ shell 🐚 snowflake ❄ snowman ⛄ splash 💦 star ⭐ sun ☀
sunflower 🌻 tornado 🌪 tulip 🌷 volcano 🌋 water-lily 🪷 wave 🌊 web 🕸 wheat 🌾
"""
_FOOD = """
apple 🍏 avocado 🥑 bacon 🥓 banana 🍌 beans 🫘 birthday-cake 🎂 blueberries 🫐 bone 🦴
bread 🍞 broccoli 🥦 burger 🍔 butter 🧈 cake 🍰 candy 🍬 carrot 🥕 cheese 🧀 cherries 🍒
chestnut 🌰 chocolate 🍫 coconut 🥥 cookie 🍪 corn 🌽 croissant 🥐 cucumber 🥒 cupcake 🧁
doughnut 🍩 egg 🥚 fries 🍟 garlic 🧄 grapes 🍇 honey 🍯 hot-dog 🌭 ice 🧊 ice-cream 🍦
juice 🧃 kiwi 🥝 lemon 🍋 lettuce 🥬 lollipop 🍭 meat 🍖 milk 🥛 moon-cake 🥮 noodles 🍜
onion 🧅 orange 🍊 pancakes 🥞 peach 🍑 peanuts 🥜 pear 🍐 peas 🫛 pepper 🫑 pie 🥧
pineapple 🍍 pizza 🍕 popcorn 🍿 potato 🥔 pretzel 🥨 rice 🍚 salad 🥗 salt 🧂 sandwich 🥪
soup 🍲 strawberry 🍓 taco 🌮 tomato 🍅 waffle 🧇 watermelon 🍉
"""
_VEHICLES = """
ambulance 🚑 bicycle 🚲 bus 🚌 cable-car 🚡 canoe 🛶 car 🚗 fire-engine 🚒 flying-saucer 🛸
helicopter 🚁 motorbike 🏍 parachute 🪂 pickup 🛻 plane ✈ police-car 🚓 racing-car 🏎
rocket 🚀 sailboat ⛵ satellite 🛰 scooter 🛴 ship 🚢 skateboard 🛹 sled 🛷 small-plane 🛩
speedboat 🚤 taxi 🚕 tractor 🚜 train 🚂 tram 🚋 truck 🚚 van 🚐 wheelchair 🦽
"""
_PLACES = """
barrier 🚧 beach 🏖 big-wheel 🎡 bridge 🌉 bus-stop 🚏 campsite 🏕 carousel 🎠 castle 🏰
circus 🎪 cottage 🏡 crane 🏗 factory 🏭 fountain ⛲ fuel-pump ⛽ goal 🥅 hospital 🏥
house 🏠 hut 🛖 postbox 📮 school 🏫 shop 🏪 slide 🛝 tent ⛺ traffic-light 🚦
"""
_PEOPLE = """
alien 👽 arm 💪 baby 👶 brain 🧠 ear 👂 elf 🧝 eye 👁 fairy 🧚 foot 🦶
footprints 👣 hand ✋ leg 🦵 mouth 👄 nose 👃 robot 🤖 runner 🏃 singer 🧑‍🎤 skier ⛷
superhero 🦸 surfer 🏄 swimmer 🏊 thumb 👍 tongue 👅 tooth 🦷 wizard 🧙 woman 👩
"""
_CLOTHES = """
backpack 🎒 boot 👢 cap 🧢 coat 🧥 crown 👑 dress 👗 glasses 👓 gloves 🧤 handbag 👜 helmet ⛑
jeans 👖 ribbon 🎀 ring 💍 sandal 🩴 scarf 🧣 shoe 👟 shorts 🩳 socks 🧦 sun-hat 👒
sunglasses 🕶 t-shirt 👕 tie 👔 top-hat 🎩 walking-boot 🥾 watch ⌚
"""
_THINGS = """
abacus 🧮 anchor ⚓ axe 🪓 balloon 🎈 basket 🧺 basketball 🏀 bath 🛁 battery 🔋 bed 🛏
bell 🔔 bin 🗑 book 📖 books 📚 bottle 🍼 bow-and-arrow 🏹 bowl 🥣 box 📦 bricks 🧱 broom 🧹
bucket 🪣 camera 📷 candle 🕯 chain ⛓ chair 🪑 chequered-flag 🏁 christmas-tree 🎄 clock ⏰
cog ⚙ coin 🪙 comb 🪮 compass 🧭 computer 💻 crayon 🖍 cup ☕ dice 🎲 diya 🪔 door 🚪 drum 🥁
envelope ✉ fan 🪭 fishing-rod 🎣 flag 🚩 flute 🪈 football ⚽ fork-and-knife 🍴 gem 💎
guitar 🎸 hammer 🔨 headphones 🎧 heart 🤍 hook 🪝 hourglass ⌛ ice-skate ⛸
jack-o-lantern 🎃 jar 🫙 jigsaw 🧩 key 🔑 kite 🪁 knife 🔪 knot 🪢 ladder 🪜 lantern 🏮
lifebuoy 🛟 light-bulb 💡 lock 🔒 magnet 🧲 magnifier 🔍 map 🗺 maracas 🪇 mask 🎭 medal 🏅
microphone 🎤 microscope 🔬 mirror 🪞 music 🎵 needle 🪡 newspaper 📰 paintbrush 🖌
palette 🎨 pan 🍳 paper-clip 📎 party-popper 🎉 pen 🖊 pencil ✏ phone 📱 piano 🎹 pin 📌
plate 🍽 plug 🔌 present 🎁 purse 👛 radio 📻 roller-skate 🛼 ruler 📏 saw 🪚 saxophone 🎷
scales ⚖ scissors ✂ screwdriver 🪛 shield 🛡 shower 🚿 skis 🎿 soap 🧼 sofa 🛋 spanner 🔧
sponge 🧽 spoon 🥄 suitcase 🧳 target 🎯 teapot 🫖 teddy 🧸 telephone ☎ telescope 🔭
television 📺 tennis 🎾 test-tube 🧪 thermometer 🌡 thread 🧵 ticket 🎫 toilet 🚽 toolbox 🧰
toothbrush 🪥 torch 🔦 trolley 🛒 trophy 🏆 trumpet 🎺 umbrella ☂ vase 🏺 violin 🎻 wand 🪄
wheel 🛞 window 🪟 wool 🧶 yo-yo 🪀
"""
_FOR_PHONICS = """
can 🥫 church ⛪ sword 🗡 wing 🪽 two 2⃣ three 3⃣ four 4⃣ five 5⃣ six 6⃣ seven 7⃣
eight 8⃣ nine 9⃣ ten 🔟
"""

_SHELVES = _ANIMALS, _NATURE, _FOOD, _VEHICLES, _PLACES, _PEOPLE, _CLOTHES, _THINGS, _FOR_PHONICS
_PAIRS = "".join(_SHELVES).split()
CHARACTERS = dict(zip(_PAIRS[::2], _PAIRS[1::2], strict=True))
