/** Parts of a body or of a place: drawn with their owner, so never a prop and never missed. */
export const SCENERY = `
ankle arm back beak beard belly body bottom braid brow cheek chin claw curl ear elbow eye eyebrow eyelash eyelid face
fang feet fin finger fingertip fist foot forehead fur hair hand head heel hip hoof jaw knee knuckle lap leg lip mane
moustache mouth muscle nail neck nose nostril paw pigtail ponytail scale shin shoulder skin smile snout spine stomach
tail talon tear teeth tentacle thigh throat thumb toe tongue trunk tummy tusk waist whisker wing wrist pocket sleeve

air aisle alley attic background balcony bank basement bay beach bedroom bathroom breeze brook burrow cafe canal canyon
cave ceiling cellar chimney city classroom clearing cliff coast corner corridor country countryside courtyard creek
current darkness dawn deck den desert dirt dock driveway dune dusk dust edge entrance exit farm farmyard field fireplace
floor fog foreground forest frost garage garden glacier grass grassland gravel ground hall hallway harbour hearth highway
hill hillside home horizon hospital ice jungle kitchen lagoon lake land landing lane lawn library light market marsh
meadow mist moonlight moss mountain oasis ocean office orchard palace park path pavement peak pitch plain platform
playground pond pool porch prairie rain reef ridge river riverbank road roadside roof rooftop room root sand savanna
savannah school sea seabed seaside shade shadow shop shore sidewalk sky slope snow soil space square stage station store
storm stream street summit sunlight sunrise sunset sunshine surface swamp theatre thunder tide town track trail tunnel
valley veranda village water waterfall wave weather wilderness wind windowsill woods workshop world yard
`;

/** Physical things that have no picture yet, which the editor lists so that they do not vanish silently. */
export const UNDRAWN = `
aardvark anteater armadillo barnacle chinchilla cub eel emu ferret flea koala meerkat mole
mongoose ostrich panda pangolin pelican pheasant platypus possum puffin raccoon seahorse slug stingray swordfish
tadpole toucan weasel wombat hornbill giant troll goblin fairy mermaid skeleton

almond artichoke asparagus batter cauliflower cinnamon cream gravy icing jackfruit
mustard nectar okra peel pomegranate popsicle rhubarb sugar tamarind tofu vinegar wafer yeast

anvil aquarium armour ashtray axle bagpipes bait balm banister barge bassinet bellows belt bib blender blind blueprint
bobbin bracket bridle brooch buckle bulldozer bunting cardboard cartridge catapult cement
chainsaw chandelier charcoal charm cheque cigar cigarette clay clip cork corkscrew crowbar cube cymbal dam dart decoration
detector dial digger doorbell doorknob drone dumbbell dummy dustpan eraser excavator fender figurine
filter fishbowl flare flipper float foil forklift frame funnel gadget gauge grater grenade grindstone
gutter hairpin handle handlebar hanger harmonica harness harp hatch headband headlight heater hinge holster hood
horseshoe hydrant icicle incense ink inhaler iron joist keyhole knob lace latch lead ledge lift lighter
loom mannequin mantelpiece match meter microwave mixer model mould nozzle ornament overalls pane panel patch peg
pedal pellet periscope pinecone plaque pliers pollen propeller prism pulley quiver radiator rail ramp
rein rifle roller rubber rudder safe sail sash scaffold scanner scrap seatbelt sensor sewer shard shutter sieve
silk silo siren slab slate sling slingshot socket spinner splinter spring sprinkler staple stapler
stilt stirrup strap suit switch tarpaulin thimble thorn tile till toaster treadmill
triangle tripod turban turbine tweezers vacuum valve veil vent visor wallpaper wax weapon weight whip
whisk wick wig wrapper xylophone yoke zip
buzzer chrysalis clippers drainpipe gramophone powder rangoli snowmobile sparkler urchin wreck
`;
