export const TOOLS = `
anchor           |                      | 0.8          |
arrow            | drawn                | 0.7          |
axe              |                      | 0.65 <       | ax, hatchet
binoculars       | drawn                | 0.18         |
bolt             | nut-and-bolt         | 0.05         | screw
bomb             |                      | 0.25         |
bow and arrow    |                      | 0.8          | longbow, crossbow
brick            | drawn                | 0.22         |
cannon           | drawn                | 1            |
chain            | chains               | 0.4          | handcuffs, shackle
clamp            |                      | 0.18         | vice
compass          |                      | 0.08         |
dagger           |                      | 0.3          |
drill            | drawn                | 0.25         |
dynamite         | firecracker          | 0.2          | firecracker
fishing rod      | drawn                | 1.5          | fishing pole, fishing line
gear             |                      | 0.14         | cog
hammer           |                      | 0.32 <       | mallet, gavel
hoe              | drawn                | 1.3          | jembe
hook             |                      | 0.08         | fish hook
hose             | drawn:rope           | 0.6 #4fae62  | hosepipe, cable, wire, cord
ladder           | drawn                | 2            | stepladder
lawnmower        | drawn                | 1            | mower
lever            | drawn                | 0.7          |
lifebuoy         | ring-buoy            | 0.65         | life ring, lifebelt, rubber ring, buoy
magnet           |                      | 0.12         |
magnifying glass | magnifying-glass-tilted-right | 0.18         | magnifier, lens
microscope       |                      | 0.35         |
mortar           | drawn                | 0.7          | pestle
net              | drawn                | 1            | fishing net, butterfly net
oar              | drawn                | 1.4          | paddle
oil drum         |                      | 0.9          | tank
paint            | drawn                | 0.22         | paint pot, paint tin
pickaxe          | pick                 | 0.7          | pick
pistol           | water-pistol         | 0.2 < #5a5f6e | gun, revolver, handgun, blaster
pitchfork        | drawn                | 1.4          | trident, garden fork
plank            | drawn                | 1.5          | beam, lumber
plough           | drawn                | 1.2          | plow
rake             | drawn                | 1.4          |
rope             | drawn                | 0.6          | lasso, skipping rope, jump rope, leash
saddle           | drawn                | 0.5          |
satellite dish   | satellite-antenna    | 1.1          | antenna, aerial, radar
saw              | carpentry-saw        | 0.5          |
scissors         |                      | 0.18         | scissor, shears
screwdriver      |                      | 0.2          | chisel
shield           |                      | 0.6          |
sickle           | drawn                | 0.4          | scythe
spade            | drawn                | 1            | shovel, trowel
spanner          | wrench               | 0.22         | wrench, tool
spear            | drawn                | 1.7          | javelin, harpoon, lance
sword            | drawn                | 0.85         | sabre, saber, cutlass
syringe          |                      | 0.13         | injection
telescope        |                      | 1.1          | spyglass
test tube        |                      | 0.15         |
thermometer      |                      | 0.14         |
toolbox          |                      | 0.45         | toolkit, first aid kit, kit
trap             | drawn                | 0.8          | snare
wand             | magic-wand           | 0.35         | magic wand, sceptre
water pistol     |                      | 0.22 <       | water gun, squirt gun
watering can     | drawn                | 0.42         |
whistle          | drawn                | 0.05         |
x-ray            |                      | 0.35         |
`;

export const STUDY = `
abacus           |                      | 0.3          |
book             | closed-book          | 0.25         | storybook, textbook, novel, dictionary, bible, album, atlas, manual, cookbook, comic, picture book, schoolbook
bookmark         |                      | 0.12         |
books            |                      | 0.35         |
calculator       | drawn                | 0.15         | remote, remote control
calendar         |                      | 0.3          |
camera           |                      | 0.15         |
card             | love-letter          | 0.15         | birthday card, valentine, invitation
cassette         | videocassette        | 0.18         | tape, videotape
chart            | bar-chart            | 0.5          | graph, diagram
clapperboard     | clapper-board        | 0.28         |
clipboard        |                      | 0.3          | checklist
computer         | desktop-computer     | 0.55         | monitor, screen, pc, terminal
crayon           |                      | 0.1          | chalk, marker, felt tip
disc             | optical-disk         | 0.12         | cd, dvd, disk, record
film camera      | movie-camera         | 0.5          | movie camera
folder           | file-folder          | 0.3          | file, dossier
identity card    | identification-card  | 0.09         | id, licence, license, id card
keyboard         |                      | 0.42         |
label            |                      | 0.08         | tag, price tag
laptop           |                      | 0.36         |
letter           | envelope             | 0.2          | envelope, mail, telegram
map              | world-map            | 0.4          | treasure map
megaphone        |                      | 0.33         | loudhailer, bullhorn
microphone       |                      | 0.2          | mic
newspaper        |                      | 0.38         | magazine
notebook         |                      | 0.22         | diary, journal, exercise book, sketchbook, passport, ledger
notepad          | spiral-notepad       | 0.18         | pad
open book        |                      | 0.35         |
paintbrush       |                      | 0.22         |
palette          | artist-palette       | 0.33         |
paper            | page-facing-up       | 0.28         | page, note, document, homework, list, report, form, essay, recipe, contract, menu, certificate, script, leaflet, worksheet, timetable
paperclip        |                      | 0.03         |
pen              |                      | 0.14         | biro, fountain pen
pencil           |                      | 0.17         |
phone            | mobile-phone         | 0.13         | mobile, smartphone, cellphone, mobile phone, walkie talkie
placard          |                      | 0.7          |
postcard         | drawn                | 0.15         |
printer          |                      | 0.45         | photocopier
projector        | film-projector       | 0.45         |
radio            |                      | 0.3          | stereo, speaker
receipt          |                      | 0.14         |
ruler            | straight-ruler       | 0.3          |
scroll           |                      | 0.33         | parchment, decree
stamp            | drawn                | 0.03         | sticker
tablet           | mobile-phone         | 0.25         | ipad, e reader
telephone        |                      | 0.24         | receiver, landline
ticket           |                      | 0.1          | coupon, voucher
typewriter       | drawn                | 0.4          |
video camera     |                      | 0.25 <       | camcorder
`;

export const PLAY = `
accordion        |                      | 0.5          | concertina
american football |                      | 0.28         |
ball             | drawn                | 0.24         | beach ball
balloon          | drawn                | 0.8          |
banjo            |                      | 0.8          | lute, sitar, kora
baseball         |                      | 0.07         | cricket ball, golf ball
baseball bat     | drawn                | 0.8          |
baseball glove   | drawn                | 0.28         | mitt
basketball       |                      | 0.24         | netball
blocks           | drawn                | 0.3          | block, building block, lego
board game       | drawn                | 0.4          | chessboard, backgammon, draughts, checkers
boomerang        |                      | 0.4          |
boxing glove     |                      | 0.28         |
cello            | violin               | 1.1          | double bass
chess piece      | chess-pawn           | 0.07         | chess, pawn
confetti         | party-popper         | 0.3          | party popper, streamer
controller       | video-game           | 0.16         | video game, gamepad
cricket bat      | cricket-game         | 0.7          |
crystal ball     |                      | 0.25         | orb
dice             | game-die             | 0.03         |
djembe           | long-drum            | 0.6          | bongo, conga, talking drum
doll             | drawn                | 0.35         | dolly, rag doll, puppet
drum             |                      | 0.45         | tambourine
flute            |                      | 0.45         | recorder, pipe, clarinet
football         | soccer-ball          | 0.22         | soccer ball
frisbee          | drawn                | 0.27         | flying disc
gong             | drawn                | 0.9          |
guitar           |                      | 0.85         | ukulele
heart            | red-heart            | 0.12         |
hockey stick     | field-hockey         | 0.8          | golf club
horn             | postal-horn          | 0.4          | bugle, tuba
jack-o'-lantern  | jack-o-lantern       | 0.35         |
joystick         |                      | 0.18         |
kite             | drawn                | 0.9 sky      |
maracas          |                      | 0.25         | maraca, rattle, shaker
music notes      | musical-notes        | 0.3 sky      |
nesting doll     | nesting-dolls        | 0.2          | matryoshka
piñata           | piata                | 0.55 <       |
playing card     | joker                | 0.09         |
puzzle           | puzzle-piece         | 0.1          | jigsaw
racket           | tennis               | 0.62         | racquet, tennis racket, tennis racquet
roller skate     |                      | 0.26         | rollerblade
rugby ball       | rugby-football       | 0.28         |
saxophone        |                      | 0.65         | sax
shuttlecock      | badminton            | 0.55         | badminton racket
skate            | ice-skate            | 0.28         | ice skate
skis             |                      | 0.9          | ski
skittles         | bowling              | 0.4          | skittle, bowling ball, bowling pin
table tennis bat | ping-pong            | 0.25         |
target           | bullseye             | 0.6          | dartboard, bullseye
teddy            | teddy-bear           | 0.35         | teddy bear, toy, stuffed animal, soft toy
tennis ball      | softball             | 0.07         | softball
toy robot        | puppet:robot         | 0.25 x0.4    |
trophy           |                      | 0.35         | prize, award
trumpet          |                      | 0.48         | trombone
violin           |                      | 0.58         | fiddle, viola
volleyball       |                      | 0.21         |
yo-yo            |                      | 0.07         |
`;
