export const FOOD = `
apple            | red-apple            | 0.09         | fruit
aubergine        | eggplant             | 0.2          | eggplant, brinjal
avocado          |                      | 0.1          |
baby bottle      |                      | 0.17         |
bacon            |                      | 0.15         | rasher
bagel            |                      | 0.12         |
baguette         | baguette-bread       | 0.45         |
banana           | drawn                | 0.18         | plantain, banana skin, banana peel
beans            |                      | 0.08         | bean, lentil, cowpea, cocoa bean
beer             | beer-mug             | 0.16         | ale, pint, tankard, cider, lager
berries          | blueberries          | 0.06         | berry, blueberry, blackberry, blackcurrant, currant
biscuit          | cookie               | 0.07         | cookie, gingerbread, shortbread
bottle           | drawn                | 0.28         | water bottle, flask, thermos, oil, ketchup
bowl             | drawn                | 0.2          | basin, colander
bread            |                      | 0.22         | loaf, loaves
broccoli         |                      | 0.14         |
bubble tea       |                      | 0.18         |
bun              | drawn                | 0.1          | bread roll, scone, dough, teacake
burger           | hamburger            | 0.13         | hamburger, cheeseburger
burrito          |                      | 0.18         | shawarma
butter           |                      | 0.12         | margarine
cabbage          | leafy-green          | 0.22         | lettuce, spinach, kale, greens, vegetable, veggie, chard
cake             | birthday-cake        | 0.3          | birthday cake, gateau, wedding cake
cake slice       | shortcake            | 0.12         | cheesecake, shortcake, dessert
calabash         | drawn                | 0.35         | gourd
can              | canned-food          | 0.11         | tin, tin can
carrot           |                      | 0.18         |
champagne        | bottle-with-popping-cork | 0.32         |
cheese           | cheese-wedge         | 0.14         | cheddar
cherries         |                      | 0.06         | cherry
chestnut         |                      | 0.03         | conker, hazelnut, walnut
chilli           | hot-pepper           | 0.09         | chili, chile
chips            | french-fries         | 0.14         | fries, fry, french fries, chip
chocolate        | chocolate-bar        | 0.14         | chocolate bar, candy bar, fudge, brownie
chopsticks       |                      | 0.22         | chopstick
clay pot         | drawn                | 0.4          | water pot, crock, pottery
cocktail         | cocktail-glass       | 0.16         | martini
coconut          |                      | 0.16         |
coffee           | drawn                | 0.1          | cocoa, hot chocolate, latte, espresso, cappuccino
corn             | ear-of-corn          | 0.22         | maize, sweetcorn, cob, corncob, mealie
cracker          | rice-cracker         | 0.07         | rice cracker
crisps           | drawn                | 0.18         | crisp
croissant        |                      | 0.14         | pastry
cucumber         |                      | 0.22         | pickle, gherkin, courgette, zucchini, marrow
cup              | drawn                | 0.1          | mug, beaker, teacup
cupcake          |                      | 0.09         | muffin, fairy cake
curry            | curry-rice           | 0.25         | dal, dhal, biryani, jollof
cutlery          | fork-and-knife       | 0.2          | silverware
date             | drawn                | 0.04         | raisin
doughnut         |                      | 0.1          | donut
drumstick        | poultry-leg          | 0.15         | chicken leg, fried chicken, roast chicken
dumpling         |                      | 0.08         | pasty, empanada, samosa, momo, pierogi
egg              |                      | 0.06         |
falafel          |                      | 0.08         | meatball
flatbread        |                      | 0.22         | chapati, roti, naan, tortilla, pitta, pita, injera, dosa, paratha
fondue           |                      | 0.3          |
fork             | drawn                | 0.18         |
fortune cookie   |                      | 0.06         |
fried egg        | cooking              | 0.35         | omelette, omelet, breakfast
garlic           |                      | 0.06         |
ginger           | ginger-root          | 0.1          |
glass            | drawn                | 0.14         | tumbler
goblet           | drawn                | 0.18         | chalice
grapes           |                      | 0.16         | grape
ham              | meat-on-bone         | 0.25         | roast
honey            | honey-pot            | 0.16         | honeypot, syrup, honeycomb
hot dog          |                      | 0.18         | frankfurter
ice cream        | soft-ice-cream       | 0.17         | cone, ice cream cone, gelato, cornet
ice cube         | ice                  | 0.05         |
jam              | drawn                | 0.12         | marmalade, chutney, jam jar, sauce
jar              |                      | 0.16         |
jerrycan         | drawn                | 0.45         | canister, churn
jug              | drawn                | 0.25         | pitcher
juice            | drawn                | 0.14         | orange juice, lemonade, drink, smoothie
juice box        | beverage-box         | 0.12         | carton
kebab            | oden                 | 0.22         | skewer, kabob
kettle           | drawn                | 0.25         |
kiwi             | kiwi-fruit           | 0.07         | kiwi fruit
knife            | kitchen-knife        | 0.25         | knives, blade, machete, panga, cleaver
leek             | drawn                | 0.3          | spring onion, celery
lemon            |                      | 0.08         |
lid              | drawn                | 0.25         |
lime             |                      | 0.06         |
lollipop         |                      | 0.16         | lolly
lunchbox         | bento-box            | 0.22         | bento, packed lunch, tiffin
mango            |                      | 0.12         | papaya, pawpaw
marshmallow      | drawn                | 0.04         |
meal             | drawn                | 0.28         | food, dinner, lunch, supper, feast, leftovers
meat             | cut-of-meat          | 0.18         | steak, beef, pork, mutton, chop
melon            |                      | 0.2          | cantaloupe
milk             | glass-of-milk        | 0.14         |
mooncake         | moon-cake            | 0.08         |
noodles          | steaming-bowl        | 0.2          | noodle, ramen, pho
olive            |                      | 0.03         |
onion            |                      | 0.08         | shallot
orange           | tangerine            | 0.08         | tangerine, satsuma, clementine, mandarin, grapefruit
paella           | shallow-pan-of-food  | 0.35         | stir fry
pan              | drawn                | 0.4          | frying pan, saucepan, skillet, wok
pancakes         |                      | 0.18         | pancake, crepe, flapjack
parsnip          | carrot               | 0.18 #f0e0b4 | daikon
peach            |                      | 0.08         | apricot, nectarine
peanuts          |                      | 0.05         | peanut, nut, groundnut
pear             |                      | 0.1          | guava, quince
peas             | pea-pod              | 0.09         | pea, pod, pea pod
pepper           | bell-pepper          | 0.1          | capsicum, bell pepper
pie              | drawn                | 0.25         | tart, quiche, apple pie, crumble
pineapple        |                      | 0.3          |
pizza            |                      | 0.22         |
plate            | drawn                | 0.25         | dish, saucer, platter
plum             | peach                | 0.06 #8047a0 | fig, damson
popcorn          |                      | 0.2          |
porridge         | drawn                | 0.2          | oatmeal, cereal, ugali, fufu, gruel, cornflakes, muesli, yoghurt, yogurt, sadza
pot              | drawn                | 0.4          | cooking pot, cauldron, stewpot
potato           |                      | 0.1          | spud
pretzel          |                      | 0.13         |
pudding          | custard              | 0.13         | custard, flan, jelly, trifle
pumpkin          | drawn                | 0.35         | squash
rice             | cooked-rice          | 0.16         | couscous
rice ball        |                      | 0.08         | onigiri
salad            | green-salad          | 0.22         |
salt             |                      | 0.1          | salt shaker, spice
sandwich         |                      | 0.14         | snack, toastie
sausage          | drawn                | 0.15         | salami
snow cone        | shaved-ice           | 0.15         | slushy, sorbet
soda             | cup-with-straw       | 0.2          | cola, milkshake, fizzy drink
soup             | drawn:porridge       | 0.2 #e8863a  | broth, chowder
spaghetti        |                      | 0.25         | pasta, macaroni
spoon            |                      | 0.18         | ladle, teaspoon, wooden spoon, spatula
stew             | pot-of-food          | 0.35         | casserole, hotpot, goulash
strawberry       |                      | 0.04         | raspberry
sundae           | ice-cream            | 0.15         |
sushi            |                      | 0.1          |
sweet            | candy                | 0.05         | candy, toffee, bonbon, sweetie, gum
taco             |                      | 0.15         |
takeaway         | takeout-box          | 0.15         | takeout
tamale           |                      | 0.15         |
tea              | drawn                | 0.1          | chai
teapot           |                      | 0.22         | coffee pot
toast            | drawn                | 0.11         | slice, crust
tomato           |                      | 0.08         |
tray             | drawn                | 0.45         |
turnip           | drawn                | 0.18         | swede, radish, beet, beetroot
vase             | amphora              | 0.35         | urn, amphora
waffle           |                      | 0.15         |
watermelon       |                      | 0.28         |
whisky           | tumbler-glass        | 0.09         | whiskey, brandy, rum
wine             | wine-glass           | 0.18         | wine glass
yam              | drawn                | 0.2          | sweet potato, cassava, tuber, taro, manioc
`;
