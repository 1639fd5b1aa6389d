export const ANIMALS = `
ant           |               | 0.01 <     | termite
badger        |               | 0.7 <      |
bat           |               | 0.3 sky    | fruit bat, vampire bat
bear          | puppet        | 1.7        | grizzly, grizzly bear, brown bear, bear cub
beaver        |               | 0.6 <      |
bee           | honeybee      | 0.02 < sky | honeybee, bumblebee, wasp, hornet
beetle        |               | 0.03       | bug, insect, dung beetle, weevil, firefly
bird          | drawn         | 0.18       | birdie, songbird, bluebird, finch, swallow, kingfisher, jay, hummingbird, sunbird, starling, cuckoo, woodpecker
sparrow       | drawn:bird    | 0.15 #a8774f | robin, wren, thrush, lark, nightingale, quail, partridge
canary        | drawn:bird    | 0.15 #f7cf3d | weaver, weaverbird
pigeon        | drawn:bird    | 0.3 #9aa3b8 |
gull          | drawn:bird    | 0.4 #f2f2f6 | seagull, albatross, tern, seabird
bison         |               | 2.4 <      | yak
buffalo       | water-buffalo | 2.2 <      | water buffalo, wildebeest, gnu
butterfly     |               | 0.08 sky   | moth
camel         |               | 2.4 <      | dromedary
cat           |               | 0.45 <     | kitty, pussycat, tomcat, tabby, kitty cat
kitten        | cat           | 0.25 <     |
black cat     |               | 0.45 <     |
panther       | black-cat     | 1.3 <      |
caterpillar   | bug           | 0.05 <     | grub, centipede, millipede, larva, silkworm
chick         | baby-chick    | 0.1 <      | duckling, gosling, nestling, fledgling, baby bird
hatchling     | hatching-chick | 0.1       |
cockroach     |               | 0.04       | roach
cow           |               | 1.9 <      | cattle, heifer
calf          | cow           | 1.1 <      |
crab          |               | 0.25       | hermit crab
crocodile     | drawn         | 2.4        | alligator, croc, gator, caiman
crow          | blackbird     | 0.4 <      | raven, blackbird, rook, magpie, jackdaw
deer          |               | 1.6 <      | stag, reindeer, doe, fawn, antelope, gazelle, impala, elk, buck, kudu, springbok, moose, caribou
dinosaur      | sauropod      | 6 <        | sauropod, brontosaurus, diplodocus, dino
tyrannosaurus | t-rex         | 5 <        | t rex, raptor
dodo          |               | 0.7 <      |
dog           |               | 0.7 <      | hound, doggy, doggie, mutt, sheepdog, terrier, labrador, spaniel, collie, beagle, retriever, husky, pooch
puppy         | dog           | 0.42 <     | pup
guide dog     |               | 0.8 <      | service dog
poodle        |               | 0.6 <      |
dolphin       |               | 1.5 <      | porpoise
donkey        |               | 1.6 <      | mule, burro
dove          |               | 0.3 < sky  |
dragon        |               | 2.4 <      |
duck          |               | 0.4 <      | mallard, drake
rubber duck   | baby-chick    | 0.1 <      |
eagle         |               | 0.9 < sky  | hawk, falcon, vulture, buzzard, condor
elephant      |               | 3 <        |
fish          |               | 0.3 <      | trout, salmon, cod, tuna, tilapia, sardine, herring, mackerel, carp, catfish, minnow, perch, pike
goldfish      | fish          | 0.12 < #f7902d | koi, clownfish
tropical fish |               | 0.2 <      | angelfish
pufferfish    | blowfish      | 0.25 <     | blowfish
flamingo      |               | 1.1 <      |
heron         | flamingo      | 1.1 < #c9cfdd | stork, egret, ibis
fly           |               | 0.01 sky   | housefly, horsefly
fox           | puppet        | 0.8        | vixen, jackal, fox cub
frog          | drawn         | 0.12       | toad, bullfrog
giraffe       |               | 4.5 <      |
goat          |               | 0.95 <     | billy goat, nanny goat
goose         |               | 0.7 <      | gander, geese
gorilla       |               | 1.4        | ape
grasshopper   | cricket       | 0.05 <     | locust, cicada, mantis
hamster       | mouse         | 0.1 < #e6aa68 | gerbil, guinea pig
hedgehog      |               | 0.25 <     | porcupine
hen           | drawn         | 0.4        | chicken, fowl, guinea fowl
hippo         | hippopotamus  | 2.4 <      | hippopotamus
horse         |               | 2 <        | mare, stallion, steed, racehorse
pony          | horse         | 1.4 <      | foal, colt
jellyfish     |               | 0.4        |
kangaroo      |               | 1.4 <      | wallaby, joey
ladybird      | lady-beetle   | 0.01       | ladybug
leopard       |               | 1.4 <      | cheetah, jaguar, lynx
lion          | puppet        | 1.7        | lioness, lion cub
lizard        |               | 0.25       | gecko, chameleon, iguana, newt, salamander
llama         |               | 1.6 <      | alpaca
lobster       |               | 0.35       | crayfish
mammoth       |               | 3 <        |
monkey        |               | 0.65 <     | chimp, chimpanzee, baboon, macaque, lemur
mosquito      |               | 0.01 < sky | gnat, midge, mozzie
mouse         |               | 0.08 <     | mice, dormouse, shrew, vole
octopus       |               | 0.7        |
orangutan     |               | 1.1        |
otter         |               | 0.6        |
owl           |               | 0.4        | owlet
ox            |               | 2 <        | bull, bullock, oxen, zebu
oyster        |               | 0.1        | clam, mussel, scallop
parrot        |               | 0.4 <      | macaw, parakeet, budgie, cockatoo
peacock       |               | 0.9        | peahen
penguin       |               | 0.7        |
phoenix       | phoenix-bird  | 1 sky      | firebird
pig           |               | 0.95 <     | hog, sow, piggy, swine
piglet        | pig           | 0.45 <     |
boar          | pig           | 1 < #8a6a55 | warthog, wild boar
rabbit        |               | 0.35 <     | bunny, bunny rabbit
hare          | rabbit        | 0.45 < #c79a6b |
ram           |               | 1.05 <     |
rat           |               | 0.2 <      |
rhino         | rhinoceros    | 2.4 <      | rhinoceros
rooster       |               | 0.5 <      | cockerel, cock
scorpion      |               | 0.1        |
seal          |               | 1.1 <      | sea lion, walrus
shark         |               | 1.9 <      |
sheep         | ewe           | 0.95 <     | ewe
lamb          | ewe           | 0.6 <      |
shrimp        |               | 0.07       | prawn
skunk         |               | 0.5 <      |
sloth         |               | 0.6        |
snail         |               | 0.04 <     |
snake         |               | 0.6 <      | serpent, python, cobra, viper, adder, mamba, rattlesnake, boa
spider        |               | 0.05       | tarantula
squid         |               | 0.6        |
squirrel      | chipmunk      | 0.25 <     | chipmunk
swan          |               | 0.8 <      | cygnet
tiger         |               | 1.7 <      | tigress
turkey        |               | 0.7 <      |
turtle        |               | 0.45 <     | tortoise, terrapin, sea turtle
whale         |               | 6 <        |
wolf          | puppet        | 1.1        | wolves, coyote
worm          |               | 0.08       | earthworm, maggot
zebra         |               | 1.9 <      |
ghost         |               | 1 sky      | spook, phantom
alien         | alien-monster | 0.8        | martian
germ          | microbe       | 0.02       | microbe, virus
starfish      | drawn         | 0.15       | sea star
`;
