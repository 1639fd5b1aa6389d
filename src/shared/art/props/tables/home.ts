export const FURNITURE = `
alarm clock      |                      | 0.14         | alarm
armchair         | drawn                | 0.95         | rocking chair, recliner
bath             | drawn                | 1.6          | bathtub
beanbag          | drawn                | 0.8          |
bed              | drawn                | 2            | bunk, mattress, bunk bed, stretcher, gurney
bench            | drawn                | 1.5          | pew, park bench
bin              | wastebasket          | 0.55         | dustbin, trash can, garbage can, wastebasket, rubbish bin, rubbish, trash, garbage
blackboard       | drawn                | 1.5          | chalkboard, whiteboard, board
blanket          | drawn                | 0.6          | quilt, duvet, cloth, sheet, fabric, tablecloth, rag
chair            | drawn                | 0.9          | seat, high chair
chest            | drawn                | 0.8          | treasure chest, treasure, toy box, coffer
clock            | mantelpiece-clock    | 0.3          |
cot              | drawn                | 1            | crib, cradle, manger
counter          | drawn                | 1.6          | worktop, checkout, altar, workbench, podium, lectern
cupboard         | drawn                | 1.7          | wardrobe, closet, cabinet, locker
curtain          | drawn                | 1.9          | drape
deckchair        | drawn                | 0.9          | lounger
desk             | drawn                | 1.3          |
door             | drawn                | 2            | doorway, front door
drawers          | drawn                | 0.9          | drawer, dresser, chest of drawers, nightstand
easel            | drawn                | 1.4          | canvas
filing cabinet   | file-cabinet         | 0.9          |
fridge           | drawn                | 1.6          | refrigerator, freezer
hammock          | drawn                | 2.3          |
lamp             | drawn                | 0.5          | reading lamp, nightlight
machine          | drawn                | 1.2          | engine, generator, contraption, console, invention, time machine
mat              | drawn                | 1.6          | rug, carpet, doormat, picnic blanket, sleeping bag
mirror           |                      | 0.6          | looking glass
piano            | drawn                | 1.4          | organ
picture          | framed-picture       | 0.45         | painting, photo, photograph, portrait, drawing, poster, sketch, artwork
pillow           | drawn                | 0.5          | cushion
shelf            | drawn                | 1.4          | shelves, bookshelf, bookcase, rack
sink             | drawn                | 0.9          | washbasin
sofa             | drawn                | 1.8          | couch, settee
stool            | drawn                | 0.45         | footstool
stove            | drawn                | 0.9          | oven, cooker, hob
table            | drawn                | 1.4          | picnic table, kitchen table, dining table
television       |                      | 0.7          | tv, telly
throne           | drawn                | 1.5          |
toilet           |                      | 0.75 <       | loo, potty
washing machine  | drawn                | 0.85         | dryer, dishwasher
window           | drawn                | 0.9 sky      |
`;

export const HOUSEHOLD = `
backpack         |                      | 0.45         | rucksack, schoolbag, satchel, knapsack, pack, kitbag
bag              | drawn                | 0.4          | shopping bag, tote, carrier bag, shopping, groceries, grocery
bandage          | adhesive-bandage     | 0.07         | plaster, band aid
barrel           | drawn                | 0.9          | cask, keg
basket           |                      | 0.45         | hamper, picnic basket
battery          |                      | 0.05         |
bell             |                      | 0.18         | cowbell, handbell
box              | drawn                | 0.6          | cardboard box, shoebox, cooler
briefcase        |                      | 0.42         | case
broom            | drawn                | 1.2          | broomstick
brush            | drawn                | 0.2          | hairbrush, scrubbing brush
bubbles          |                      | 0.35 sky     | bubble
bucket           |                      | 0.33         | pail
bulb             | light-bulb           | 0.11         | light bulb
button           | drawn                | 0.02         |
candle           |                      | 0.2          | candlestick
coffin           |                      | 1.5          | casket
coin             |                      | 0.03         | penny, gold, cent, dime, shilling, rupee, token, nugget
comb             | hair-pick            | 0.14         |
crate            | drawn                | 0.6          |
credit card      |                      | 0.08         |
crutch           |                      | 1            |
diya             | diya-lamp            | 0.1          | magic lamp
emerald          | drawn:gem            | 0.05 #2fb573 |
extinguisher     | fire-extinguisher    | 0.5          | fire extinguisher
fan              | folding-hand-fan     | 0.3          |
gem              | drawn                | 0.05         | jewel, diamond, crystal, sapphire, gemstone, jewellery, jewelry
handbag          |                      | 0.33         |
handkerchief     | drawn:blanket        | 0.2 #f4f1ea x0.5 | napkin, hanky, flannel
hourglass        | hourglass-not-done   | 0.18         |
key              |                      | 0.07         |
lantern          | drawn                | 0.3          | oil lamp
lipstick         |                      | 0.07         | makeup
lock             | locked               | 0.07         | padlock
lotion           | lotion-bottle        | 0.17         | shampoo, sunscreen, perfume, sun cream, glue
matchbox         | drawn                | 0.05         |
medicine         | drawn:bottle         | 0.14 #b5651d x0.75 | cough syrup, ointment
money            | dollar-banknote      | 0.15         | cash, banknote, dollar, bill
money bag        |                      | 0.3          | loot, pouch
mop              | drawn                | 1.2          |
mousetrap        | mouse-trap           | 0.2          |
needle           | sewing-needle        | 0.06         |
paper lantern    | red-paper-lantern    | 0.35         |
parasol          | umbrella-on-ground   | 1.7          | beach umbrella, sunshade
parcel           | package              | 0.35         | package, packet, bundle
pearl            | drawn:snowball       | 0.02 x0.6    | marble, bead
pill             |                      | 0.02         | capsule, vitamin
pin              | pushpin              | 0.02         | drawing pin, thumbtack
plug             | electric-plug        | 0.07         | charger
plunger          |                      | 0.45         |
potion           | drawn:bottle         | 0.18 #a45bd6 x0.8 | elixir, poison, vial
present          | wrapped-gift         | 0.3          | gift
purse            |                      | 0.13         | wallet
razor            |                      | 0.13         |
ribbon           |                      | 0.12 head    | bow, hair bow
ruby             | drawn:gem            | 0.05 #e0304f |
sack             | drawn                | 0.7          | flour, sandbag
safety pin       |                      | 0.03         |
scales           | balance-scale        | 0.4          | weighing scales
soap             |                      | 0.09         |
sponge           |                      | 0.12         |
stopwatch        |                      | 0.07         | timer
string           | drawn                | 0.1          | twine
suitcase         | luggage              | 0.65         | luggage, baggage
thread           |                      | 0.06         | spool, reel, cotton
tissue           | roll-of-paper        | 0.12         | toilet paper, toilet roll
toothbrush       |                      | 0.18         |
torch            | flashlight           | 0.2          | flashlight
towel            | drawn                | 0.6          | tea towel, duster
tub              | drawn                | 0.8          | washtub, trough
tube             | drawn                | 0.16         | toothpaste
umbrella         | drawn                | 0.9          | brolly
walking stick    | drawn                | 0.85         | cane, crook
watch            |                      | 0.06         | wristwatch
white cane       |                      | 0.9          |
wind chime       |                      | 0.3 sky      |
wool             | yarn                 | 0.12         | yarn, knitting
`;

export const CLOTHES = `
apron            | drawn                | 0.6 body     | pinafore
ballet shoes     |                      | 0.2          | ballet shoe
beanie           | drawn                | 0.22 head    | woolly hat, bobble hat, winter hat, wool hat, nightcap
beret            | drawn                | 0.26 head    |
bikini           |                      | 0.35 body    |
blouse           | womans-clothes       | 0.5 body     |
boot             | hiking-boot          | 0.28 <       |
cap              | drawn                | 0.27 head    | baseball cap
cape             | drawn                | 0.8 body     | cloak, robe
chef's hat       | drawn                | 0.3 head     | chef hat, toque
coat             |                      | 0.65 body    | jacket, raincoat, overcoat, blazer, anorak, parka, cardigan
cowboy hat       | drawn                | 0.4 head     | stetson, fedora
crown            | drawn                | 0.22 head    | tiara, coronet
dress            |                      | 0.7 body     | gown, frock, skirt, costume
fez              | drawn                | 0.18 head    | kufi
garland          | drawn                | 0.25 head    | wreath, daisy chain
glasses          | drawn                | 0.14 face    | spectacles, eyeglasses, specs
glove            | gloves               | 0.2          | mitten
goggles          |                      | 0.18 face    |
hard hat         | drawn:helmet         | 0.28 head #f7c531 |
hat              | drawn                | 0.35 head    | sun hat, straw hat, bonnet, sombrero
headphones       | headphone            | 0.2 head     | headphone, headset, earphones, earmuffs
helmet           | drawn                | 0.28 head    | bike helmet, crash helmet
high heel        | high-heeled-shoe     | 0.22 <       | stiletto
kimono           |                      | 0.8 body     | dressing gown, bathrobe
lab coat         |                      | 0.7 body     |
mask             | drawn                | 0.18 face    | blindfold
medal            | sports-medal         | 0.12 neck    | badge, rosette
mortarboard      | drawn                | 0.3 head     | graduation cap
necklace         | drawn                | 0.2 neck     | beads, pendant, locket, amulet, collar
party hat        | drawn                | 0.22 head    | paper hat
pirate hat       | drawn                | 0.4 head     | tricorn
ring             |                      | 0.02         | wedding ring, bracelet, bangle, earring
sandal           | thong-sandal         | 0.24         | flip flop
sari             |                      | 0.8 body     |
scarf            | drawn                | 0.3 neck     | shawl, muffler, headscarf
shirt            | t-shirt              | 0.5 body     | t shirt, jumper, sweater, jersey, clothes, uniform, hoodie, pyjamas, pajamas
shoe             | mans-shoe            | 0.26 <       |
shorts           |                      | 0.4 body     | trunks
slipper          | flat-shoe            | 0.24 <       |
snorkel          | diving-mask          | 0.25 face    | diving mask
sock             | socks                | 0.22         | stocking
stethoscope      |                      | 0.25 neck    |
sunglasses       | drawn                | 0.14 face    | shades
swimsuit         | one-piece-swimsuit   | 0.5 body     | swimming costume, bathing suit, leotard
tie              | drawn                | 0.3 neck     | necktie
top hat          | drawn                | 0.3 head     | bowler, bowler hat
trainer          | running-shoe         | 0.26 <       | sneaker, running shoe
trousers         | jeans                | 0.65 body    | jeans, pants, leggings
underpants       | briefs               | 0.25 body    | underwear, knickers, nappy, diaper
vest             | safety-vest          | 0.5 body     | life jacket, waistcoat
viking hat       | drawn                | 0.35 head    | viking helmet, horned helmet
wellington       | womans-boot          | 0.32 <       | welly, wellie, gumboot, rain boot
witch's hat      | drawn                | 0.45 head    | witch hat, wizard hat, pointed hat
`;
