export const ANIMALS = `
alien            | puppet               | 1            | martian
ant              |                      | 0.01 <       | termite
badger           |                      | 0.7 <        |
bat              |                      | 0.3 sky      | fruit bat, vampire bat
bear             | puppet               | 1.7          | grizzly, grizzly bear, brown bear, bear cub
beaver           |                      | 0.6 <        |
bee              | honeybee             | 0.02 < sky   | honeybee, bumblebee, wasp, hornet
beetle           |                      | 0.03         | bug, insect, dung beetle, weevil, firefly
bird             | drawn                | 0.18         | birdie, songbird, bluebird, finch, swallow, kingfisher, jay, hummingbird, sunbird, starling, cuckoo, woodpecker
bison            |                      | 2.4 < x0.75  | yak
black cat        |                      | 0.45 <       |
boar             | puppet:warthog       | 1            | warthog, wild boar
buffalo          | water-buffalo        | 2.2 < x0.72  | water buffalo, wildebeest, gnu
butterfly        |                      | 0.08 sky     | moth
calf             | puppet:cow           | 1.1 x0.65    |
camel            |                      | 2.4 < x0.9   | dromedary
canary           | drawn:bird           | 0.15 #f7cf3d | weaver, weaverbird
cat              | puppet               | 0.45         | kitty, pussycat, tomcat, tabby, kitty cat
caterpillar      | bug                  | 0.05 <       | grub, centipede, millipede, larva, silkworm
chick            | baby-chick           | 0.1 <        | duckling, gosling, nestling, fledgling, baby bird
cockroach        |                      | 0.04         | roach
cow              | puppet               | 1.9          | cattle, heifer
crab             | drawn                | 0.25         | hermit crab
crocodile        | drawn                | 2.4          | alligator, croc, gator, caiman
crow             | blackbird            | 0.4 <        | raven, blackbird, rook, magpie, jackdaw
deer             | puppet               | 1.6          | stag, reindeer, doe, fawn, antelope, gazelle, impala, elk, buck, kudu, springbok, moose, caribou
dinosaur         | puppet               | 6 x1.3       | sauropod, brontosaurus, diplodocus, dino
dodo             |                      | 0.7 <        |
dog              | puppet               | 0.7          | hound, doggy, doggie, mutt, sheepdog, terrier, labrador, spaniel, collie, beagle, retriever, husky, pooch
dolphin          |                      | 1.5 <        | porpoise
donkey           | puppet               | 1.6          | mule, burro
dove             |                      | 0.3 < sky    |
dragon           | puppet               | 2.4          |
dragonfly        | drawn                | 0.07 sky     |
duck             |                      | 0.4 <        | mallard, drake
eagle            |                      | 0.9 < sky    | hawk, falcon, vulture, buzzard, condor
elephant         | puppet               | 3            |
fish             |                      | 0.3 <        | trout, salmon, cod, tuna, tilapia, sardine, herring, mackerel, carp, catfish, minnow, perch, pike
flamingo         |                      | 1.1 <        |
fly              |                      | 0.01 sky     | housefly, horsefly
fox              | puppet               | 0.8          | vixen, jackal, fox cub
frog             | drawn                | 0.12         | toad, bullfrog
germ             | microbe              | 0.02         | microbe, virus
ghost            |                      | 1 sky        | spook, phantom
giraffe          | puppet               | 4.5          |
goat             | puppet               | 0.95         | billy goat, nanny goat
goldfish         | fish                 | 0.12 < #f7902d | koi, clownfish
goose            |                      | 0.7 <        | gander, geese
gorilla          |                      | 1.4          | ape
grasshopper      | cricket              | 0.05 <       | locust, cicada, mantis
guide dog        |                      | 0.8 <        | service dog
gull             | drawn:bird           | 0.4 #f2f2f6  | seagull, albatross, tern, seabird
hamster          | mouse                | 0.1 < #e6aa68 | gerbil, guinea pig
hare             | rabbit               | 0.45 < #c79a6b |
hatchling        | hatching-chick       | 0.1          |
hedgehog         |                      | 0.25 <       | porcupine
hen              | drawn                | 0.4          | chicken, fowl, guinea fowl
heron            | drawn                | 1.1          | stork, egret, ibis
hippo            | puppet               | 2.4          | hippopotamus
horse            | puppet               | 2            | mare, stallion, steed, racehorse
hyena            | puppet               | 1.2          |
jellyfish        |                      | 0.4          |
kangaroo         |                      | 1.4 <        | wallaby, joey
kitten           | cat                  | 0.25 <       |
ladybird         | lady-beetle          | 0.01         | ladybug
lamb             | puppet:sheep         | 0.6 x0.65    |
leopard          |                      | 1.4 <        | cheetah, jaguar, lynx
lion             | puppet               | 1.7          | lioness, lion cub
lizard           |                      | 0.25         | gecko, chameleon, iguana, newt, salamander
llama            |                      | 1.6 <        | alpaca
lobster          |                      | 0.35         | crayfish
mammoth          |                      | 3 <          |
monkey           |                      | 0.65 <       | chimp, chimpanzee, baboon, macaque, lemur
monster          | puppet               | 1.6          |
mosquito         |                      | 0.01 < sky   | gnat, midge, mozzie
mouse            |                      | 0.08 <       | mice, dormouse, shrew, vole
octopus          |                      | 0.7          |
orangutan        |                      | 1.1          |
otter            |                      | 0.6          |
owl              |                      | 0.4          | owlet
ox               |                      | 2 < x0.72    | bull, bullock, oxen, zebu
oyster           |                      | 0.1          | clam, mussel, scallop
panther          | black-cat            | 1.3 <        |
parrot           |                      | 0.4 <        | macaw, parakeet, budgie, cockatoo
peacock          |                      | 0.9          | peahen
penguin          |                      | 0.7          |
phoenix          | phoenix-bird         | 1 sky        | firebird
pig              | puppet               | 0.95         | hog, sow, piggy, swine
pigeon           | drawn:bird           | 0.3 #9aa3b8  |
piglet           | puppet:pig           | 0.45 x0.6    |
pony             | puppet:horse         | 1.4 x0.75    | foal, colt
poodle           |                      | 0.6 <        |
pufferfish       | blowfish             | 0.25 <       | blowfish
puppy            | puppet:dog           | 0.42 x0.7    | pup
rabbit           |                      | 0.35 <       | bunny, bunny rabbit
ram              |                      | 1.05 <       |
rat              |                      | 0.2 <        |
rhino            | rhinoceros           | 2.4 < x0.85  | rhinoceros
robot            | puppet               | 1.3          | android
rooster          |                      | 0.5 <        | cockerel, cock
rubber duck      | baby-chick           | 0.1 <        |
scorpion         |                      | 0.1          |
seal             |                      | 1.1 <        | sea lion, walrus
shark            |                      | 1.9 <        |
sheep            | puppet               | 0.95         | ewe
shrimp           |                      | 0.07         | prawn
skunk            |                      | 0.5 <        |
sloth            |                      | 0.6          |
snail            |                      | 0.04 <       |
snake            | puppet               | 0.6          | serpent, python, cobra, viper, adder, mamba, rattlesnake, boa
sparrow          | drawn:bird           | 0.15 #a8774f | robin, wren, thrush, lark, nightingale, quail, partridge
spider           |                      | 0.05         | tarantula
squid            |                      | 0.6          |
squirrel         | chipmunk             | 0.25 <       | chipmunk
starfish         | drawn                | 0.15         | sea star
swan             |                      | 0.8 <        | cygnet
tiger            | puppet               | 1.7          | tigress
tropical fish    |                      | 0.2 <        | angelfish
turkey           |                      | 0.7 <        |
turtle           |                      | 0.45 <       | tortoise, terrapin, sea turtle
tyrannosaurus    | t-rex                | 5 <          | t rex, raptor
unicorn          | puppet               | 2            |
whale            |                      | 6 <          |
wolf             | puppet               | 1.1          | wolves, coyote
worm             |                      | 0.08         | earthworm, maggot
zebra            | puppet               | 1.9          |
`;
