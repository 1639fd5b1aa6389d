/** The two cases in which a prop changes places with the figures round it. */
import type { Wardrobe } from '../document/project';
import { piecesOf, type Figure, type Prop, type Staging } from '../document/staging';
import type { Pose } from '../vocabulary';
import { AT_TABLE, isTable } from './cues';
import { propCutout } from './cutouts/prop';

const ADDRESSING: readonly Pose[] = ['talk', 'hug', 'give', 'point'];

/** Nobody sees over a prop this tall. */
const EYE_LEVEL = 340;

function standing({ figures }: Staging): Figure[] {
  return figures.filter(({ anchor }) => anchor === 'ground').sort((a, b) => a.x - b.x);
}

/** Two who talk stand on one side of a tree. */
function withClearView(staging: Staging, wardrobe: Wardrobe): Staging {
  const row = standing(staging);
  const [first, last] = [row[0], row.at(-1)];
  if (!first || !last || !row.some(({ pose, speaking }) => speaking || ADDRESSING.includes(pose)))
    return staging;
  const aside = (prop: Prop): Prop => {
    const isBetween = prop.anchor === 'ground' && prop.x > first.x && prop.x < last.x;
    if (!isBetween || (propCutout(prop, wardrobe)?.box.height ?? 0) < EYE_LEVEL) return prop;
    return { ...prop, x: prop.x - first.x < last.x - prop.x ? first.x - 1 : last.x + 1 };
  };
  return { ...staging, props: staging.props.map(aside) };
}

/** Those who eat sit on both sides of the table, and face it. */
function withTableLaid(staging: Staging): Staging {
  const table = staging.props.find((prop) => isTable(prop) && prop.anchor === 'ground');
  const diners = standing(staging).filter(({ pose }) => AT_TABLE.includes(pose));
  if (!table || diners.every(({ pose }) => pose === 'sit')) return staging;
  const half = Math.ceil(diners.length / 2);
  const [left, right] = [diners[half - 1], diners[half]];
  const x = left && right && (table.x <= left.x || table.x >= right.x) ? (left.x + right.x) / 2 : table.x;
  const turned = (figure: Figure): Figure =>
    diners.includes(figure) && !figure.pins.includes('facing')
      ? { ...figure, facing: figure.x < x ? 'right' : 'left' }
      : figure;
  return {
    ...staging,
    figures: staging.figures.map(turned),
    props: staging.props.map((prop) => (prop === table ? { ...prop, x } : prop)),
  };
}

/** Once the author has placed a piece, the order is theirs. */
export function blocked(staging: Staging, wardrobe: Wardrobe): Staging {
  const isPlaced = piecesOf(staging).some(({ pins }) => pins.includes('position'));
  return isPlaced ? staging : withTableLaid(withClearView(staging, wardrobe));
}
