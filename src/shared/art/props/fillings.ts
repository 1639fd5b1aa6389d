/** Drinks and foods that are served in something, and what they are served in. */

const CUPS = ['cup', 'glass', 'goblet'];
const DISHES = ['bowl', 'plate'];
const POURERS = ['jug', 'bottle'];
const POTS = ['pot', 'pan'];

interface Filling {
  colour: string;
  /** Best first. */
  vessels: readonly string[];
}

const drink = (colour: string): Filling => ({ colour, vessels: [...CUPS, ...POURERS, 'bowl'] });
const dish = (colour: string): Filling => ({ colour, vessels: [...DISHES, ...POTS] });

export const FILLINGS: ReadonlyMap<string, Filling> = new Map(
  Object.entries({
    coffee: drink('#5a3a28'),
    juice: drink('#fbab3a'),
    milk: drink('#fffdf6'),
    soda: drink('#8a4a34'),
    tea: drink('#b9743c'),
    wine: drink('#a02c4c'),
    beans: dish('#b5563c'),
    curry: dish('#e0a030'),
    noodles: dish('#f3d98a'),
    porridge: dish('#f5e6c4'),
    rice: dish('#fffdf6'),
    salad: dish('#7cc45c'),
    soup: dish('#e8863a'),
    spaghetti: dish('#f0c060'),
    stew: dish('#b0602f'),
    honey: { colour: '#f5b82e', vessels: ['jar', 'pot'] },
    jam: { colour: '#d23c5a', vessels: ['jar'] },
  }),
);

/** One person eats or drinks from it, so it goes wherever its filling does. */
export function isPortion(vessel: string): boolean {
  return CUPS.includes(vessel) || DISHES.includes(vessel);
}
