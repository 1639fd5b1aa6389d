export const NATURE = `
acacia           | drawn                | 5            | thorn tree, baobab
acorn            | drawn                | 0.03         |
apple tree       | drawn                | 4            | fruit tree, cherry tree
bamboo           | drawn                | 2            | sugarcane
beanstalk        | drawn                | 4            | vine, creeper, ivy
blossom          | cherry-blossom       | 0.08         | petal, cherry blossom
bone             |                      | 0.2          |
bouquet          |                      | 0.4          | posy, bunch of flowers
branch           | drawn                | 1            | bough
bush             | drawn                | 1.2          | shrub, thicket, bramble, rosebush
cactus           |                      | 1.3          | cacti
christmas tree   |                      | 1.9          |
cloud            | drawn                | 1.2 sky      |
clover           | four-leaf-clover     | 0.05         | shamrock
comet            |                      | 0.8 sky      | meteor, asteroid, meteorite, shooting star
coral            |                      | 0.7          |
daisy            | blossom              | 0.25         | snowdrop
drop             | droplet              | 0.03         | droplet, raindrop, dewdrop
earth            | globe-showing-europe-africa | 0.6 sky      | globe
feather          |                      | 0.18         | quill, plume
fern             | drawn                | 0.6          | bracken
fire             | drawn                | 0.7          | campfire, bonfire, cooking fire, ember
firewood         | drawn                | 0.6          | wood, kindling, woodpile
fireworks        | drawn                | 1.2 sky      | firework
flame            | fire                 | 0.5          | blaze
flower           | drawn                | 0.35         | wildflower, poppy, bloom, marigold, dandelion, buttercup, daffodil, pansy
footprints       |                      | 0.25         | footprint
full moon        |                      | 0.6 sky      |
haystack         | drawn                | 1.4          | hay, straw, bale
hedge            | drawn                | 1.5          | hedgerow
herb             |                      | 0.25         | weed, sprig, mint, basil, parsley, nettle, thistle
hibiscus         |                      | 0.12         | orchid
hive             | drawn                | 0.5          | beehive
hole             | drawn                | 1            | pit, ditch, trench, crater
hyacinth         |                      | 0.3          | lavender, bluebell, lilac
iceberg          | drawn                | 8            | floe
island           | desert-island        | 4            |
leaf             | drawn                | 0.1          | leaves
lightning        | high-voltage         | 0.9 sky      | thunderbolt, lightning bolt
log              | drawn                | 1.3          | tree trunk, driftwood, timber
lotus            |                      | 0.2          | water lily, lily, lily pad
mango tree       | drawn:apple tree     | 4 #f5a623    | orange tree, lemon tree, peach tree, pear tree
maple leaf       |                      | 0.12         |
moon             | drawn                | 0.6 sky      |
mound            | drawn                | 0.9          | anthill, molehill, heap, termite mound
mud              | drawn:puddle         | 1 #8a6242    | mud puddle
mushroom         |                      | 0.12         | toadstool, fungus
nest             | drawn                | 0.35         |
palm tree        | drawn                | 4            | palm, coconut tree, coconut palm, banana tree, date palm
paw prints       |                      | 0.2          | paw print
pine tree        | drawn                | 4            | pine, fir, fir tree, spruce, evergreen, cedar
planet           | ringed-planet        | 0.9 sky      | saturn
plant            | potted-plant         | 0.55         | houseplant, pot plant, flowerpot
poo              | pile-of-poo          | 0.12         | poop, dung
puddle           | drawn                | 1            |
rain cloud       | drawn                | 1.2 sky      | storm cloud
rainbow          | drawn                | 3 sky        |
reeds            | drawn                | 1            | reed, bulrush, papyrus
rock             | drawn                | 0.9          | boulder
rose             |                      | 0.35         |
seaweed          | drawn                | 0.55         | kelp
seedling         |                      | 0.25         | sprout, shoot, sapling
seeds            | drawn                | 0.05         | seed, grain, crumb, pip, kernel, birdseed
shell            | spiral-shell         | 0.1          | seashell, conch, cowrie
skull            |                      | 0.2          |
smoke            | drawn                | 1 sky        | steam
snowball         | drawn                | 0.1          |
snowdrift        | drawn                | 1.5          |
snowflake        |                      | 0.05 sky     |
snowman          | snowman-without-snow | 1.3          | snowmen
sparkles         |                      | 0.3 sky      | sparkle, spark, glitter
star             |                      | 0.25 sky     |
stick            | drawn                | 0.7          | twig, club, baton
stone            | rock                 | 0.12         | pebble, flint, coal, fossil
stump            | drawn                | 0.6          | tree stump
sun              | drawn                | 0.7 sky      |
sunflower        |                      | 0.8          |
tooth            |                      | 0.02         |
tornado          |                      | 3            | whirlwind, twister
tree             | drawn                | 5            | oak, oak tree, elm, maple, willow, beech, birch, sycamore, banyan, fig tree
tulip            |                      | 0.35         | crocus
volcano          |                      | 6            |
web              | spider-web           | 0.6 sky      | cobweb, spiderweb
wheat            | sheaf-of-rice        | 0.7          | millet, barley, sorghum, oat, sheaf, crop, rye
`;

export const VEHICLES = `
aeroplane        | drawn                | 9 sky        | airplane, plane, jet, aircraft, airliner, glider
ambulance        | drawn                | 5            |
bicycle          | drawn                | 1.5 x1.08    | bike, cycle, tricycle, trike
boat             | drawn                | 2.4          | rowboat, rowing boat, dinghy, fishing boat, lifeboat, skiff
bus              | drawn                | 9            | school bus
cable car        | aerial-tramway       | 2 sky        | gondola
canoe            | drawn                | 2.6          | kayak, dugout, pirogue
car              | drawn                | 3.5          | automobile, motorcar, sedan, vehicle, convertible
cart             | drawn                | 1.8          | wagon, handcart, carriage, chariot, trailer, oxcart
crane            | building-construction | 8            |
fire engine      | drawn                | 7            | fire truck
flying saucer    |                      | 2 sky        | ufo
helicopter       | drawn                | 5 sky        | chopper
hot-air balloon  | drawn                | 6 sky        | airship
jeep             | drawn                | 4            | suv, land rover
minibus          | drawn                | 5            | matatu, camper, campervan, minivan, caravan
moped            | motor-scooter        | 1.5 <        |
motorbike        | motorcycle           | 1.7 <        | motorcycle, boda boda
parachute        | drawn                | 2 sky        |
pickup           | drawn                | 4.5          | pickup truck
police car       | drawn                | 4            | patrol car, squad car
pram             | drawn                | 0.9          | pushchair, stroller, buggy
racing car       |                      | 3 <          | race car, go kart, kart
raft             | drawn                | 2            |
rickshaw         | auto-rickshaw        | 2.4 <        | tuk tuk, auto rickshaw
rocket           | drawn                | 6            | spaceship, spacecraft, shuttle, rocket ship, starship
sailing boat     | drawn                | 4            | sailboat, yacht, dhow, pirate ship, galleon, longship
satellite        |                      | 1.3 sky      | space station
scooter          | drawn                | 0.9          |
ship             | drawn                | 30           | liner, cruise ship, steamer, tanker, ferry, trawler
skateboard       | drawn                | 0.8          |
sledge           | drawn                | 1.1          | sled, sleigh, toboggan
speedboat        | drawn:boat           | 3 #f2f4f8    | motorboat
submarine        | drawn                | 6            |
surfboard        | drawn                | 1.7          | snowboard
taxi             | drawn                | 4            | cab, taxicab
toy boat         | drawn:sailing boat   | 0.3 x0.22    | paper boat
toy car          | automobile           | 0.2 <        |
toy train        | locomotive           | 0.3 <        | train set
tractor          | drawn                | 3            | harvester
train            | drawn                | 9            | locomotive, steam train, steam engine
tram             | tram-car             | 8            | streetcar, railway carriage
trolley          | shopping-cart        | 0.95 <       | shopping cart, shopping trolley
truck            | drawn                | 6            | van, lorry
wheel            |                      | 0.6          | tyre, tire, cartwheel
wheelbarrow      | drawn                | 1.3          | barrow
wheelchair       | manual-wheelchair    | 1 <          |
`;

export const STRUCTURES = `
arch             | drawn                | 2.6          | archway, gateway
barbecue         | drawn                | 0.9          | grill, barbeque, bbq, brazier
barrier          | construction         | 1.1          | roadblock, barricade, hurdle
bridge           | drawn                | 3            | footbridge, drawbridge
building         | office-building      | 20           | skyscraper, tower block
bus stop         | drawn:sign           | 1.6 #4f8fd6  |
cage             | drawn                | 1.2          | birdcage, hutch, coop
carousel         | carousel-horse       | 1.8 <        | merry go round, rocking horse
castle           |                      | 20           | fort
church           |                      | 15           | chapel, cathedral
circus tent      |                      | 8            | big top, marquee
doll's house     | house                | 0.6          | dollhouse, playhouse, birdhouse
drain            | drawn                | 0.55         | grating, manhole
factory          |                      | 15           |
fence            | drawn                | 1.8          | railing, paddock, stile
ferris wheel     |                      | 15           | big wheel
flag             | drawn                | 1.6          | banner, pennant, flagpole
fountain         |                      | 1.5          |
gate             | drawn                | 1.3          |
goal             | drawn                | 2.4          | goalpost
gravestone       | headstone            | 0.8          | grave, tombstone, headstone, tomb
greenhouse       | drawn                | 2.5          |
hoop             | drawn                | 2.4          | basketball hoop
hotel            |                      | 15           |
house            | drawn                | 7            | cottage, bungalow, farmhouse, cabin, lodge
hut              | drawn                | 3            | shack, rondavel, granary
igloo            | drawn                | 2.2          |
jetty            | drawn                | 3            | pier
kennel           | drawn                | 0.9          | doghouse
lamp post        | drawn                | 2.6          | streetlight, street lamp
lighthouse       | drawn                | 15           |
mailbox          | closed-mailbox-with-raised-flag | 0.9          | letterbox
mosque           |                      | 15           |
petrol pump      | fuel-pump            | 1.5          | gas pump
pillar           | drawn                | 2.4          | column, pedestal
pole             | drawn                | 1.7          | post, staff, rod, mast, stake
postbox          |                      | 1.1          |
pyramid          | drawn                | 50           |
roller coaster   |                      | 10           |
ruin             | derelict-house       | 7            | haunted house
sandbox          | drawn                | 1.6          | sandpit
sandcastle       | drawn                | 0.6          |
scarecrow        | drawn                | 1.6          |
seesaw           | drawn                | 2.2          | teeter totter
shed             | drawn:kennel         | 2.2 x2.3     | barn
shrine           | shinto-shrine        | 4            | torii
sign             | drawn                | 1.3          | signpost, notice, noticeboard, billboard
slide            | drawn                | 2.2          | climbing frame, jungle gym
stall            | drawn                | 2            | kiosk, booth, market stall
statue           | drawn                | 1.9          | sculpture, monument, idol
steps            | drawn                | 1            | step, stair, staircase, doorstep
stop sign        |                      | 0.6          |
swing            | drawn                | 2.2          | swing set
synagogue        |                      | 15           |
tap              | drawn                | 0.8          | faucet, pump, standpipe, water pump
temple           | hindu-temple         | 15           | pagoda
tent             | drawn                | 2            |
tower            | drawn                | 12           | turret, watchtower
traffic light    | vertical-traffic-light | 0.8 sky      | stoplight
trampoline       | drawn                | 1.6          |
treehouse        | drawn                | 5            |
wall             | drawn                | 1.7          |
washing line     | drawn                | 2.2          | clothesline, laundry, washing
well             | drawn                | 1.8          | borehole
windmill         | drawn                | 10           | mill
`;
