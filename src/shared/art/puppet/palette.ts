/** The colours that puppets are designed from, and that an editor can offer. */

// prettier-ignore
export const SKIN_COLOURS = [
  '#fde0c8', '#f7cba4', '#eebb8c', '#dfa573', '#c98d5c', '#b2764a', '#9a623e', '#8a5638', '#784a31',
] as const;

export const HAIR_COLOURS = {
  black: '#3b2f42',
  darkBrown: '#553629',
  brown: '#85532f',
  auburn: '#a8482a',
  ginger: '#dc7230',
  blond: '#efc65c',
  grey: '#b4b2bd',
  white: '#eeecf0',
} as const;

export const CLOTH_COLOURS = {
  red: '#e5534b',
  orange: '#f48a3c',
  yellow: '#f8c23c',
  lime: '#9cc84b',
  green: '#3fa568',
  teal: '#2bb0ad',
  sky: '#6bb8ee',
  blue: '#4478d4',
  purple: '#8d63cc',
  pink: '#f285b0',
} as const;

export const TROUSER_COLOURS = {
  denim: '#436cb2',
  navy: '#3f4a7c',
  slate: '#667088',
  khaki: '#c2a26c',
  brown: '#805a42',
  forest: '#41705c',
  plum: '#7c4670',
} as const;

export const PAPER = '#fffaf0';
export const GOLD = '#f7c443';
export const STEEL = '#b9c2d0';
export const CHARCOAL = '#4d4458';
export const WOOD = '#b9814c';
export const ROPE = '#dcb878';
export const WATER = '#8fd3f7';
export const ROSE = '#f5a3a8';
export const RED = CLOTH_COLOURS.red;
