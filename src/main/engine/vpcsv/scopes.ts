/**
 * What each attention head may see. Where a window is several whole frames of a grid, a head's tokens are cut into
 * tiles that see nothing of each other, and only the tiles are multiplied. Otherwise a scope is a mask.
 */
import { concat, type Graph, type Value } from '../tensor';
import type { Codebook, Scope } from './codebook';
import type { Inputs } from './inputs';
import { UNTILED, type Layers, type Sightline, type Tiling } from './layers';
import { cellsOf } from './positions';

/** The cells that `local` reaches in each direction. */
const LOCAL_REACH = 1;

function tilingOf(scope: Scope, frames: number, { columns = 1 }: Codebook): Tiling {
  const regrouped = (x: Value, groups: number[]): Value =>
    x.reshape([...x.shape.slice(0, 2), ...groups, x.shape.at(-1) ?? 1]);
  const byFrame = (x: Value): Value => regrouped(x, [frames, -1]);
  const byColumn = (x: Value): Value => regrouped(x, [-1, columns]).transpose([0, 1, 3, 2, 4]);
  // The first frame gets the last one beside it, which its mask hides.
  const withFrameBefore = (own: Value): Value =>
    concat([concat([own.slice(2, -1, frames), own.slice(2, 0, -1)], 2), own], 3);
  const joined = (tiles: Value): Value => regrouped(tiles, [-1]);
  const tilings: Partial<Record<Scope, Tiling>> = {
    frame: { seeing: byFrame, seen: byFrame, joined },
    local: { seeing: byFrame, seen: (x) => withFrameBefore(byFrame(x)), joined },
    strided: {
      seeing: byColumn,
      seen: byColumn,
      joined: (tiles) => joined(tiles.transpose([0, 1, 3, 2, 4])),
    },
  };
  return tilings[scope] ?? UNTILED;
}

/** Each scope's bias over the tokens, cached or new, as [B, 1, …tiles, seeing, seen]. */
function biasesOf(
  g: Graph,
  layers: Layers,
  { codebook, sizes }: Inputs,
  tiling: Tiling,
): Record<Scope, Value> {
  const { windows: B, tokens: N, past } = sizes;
  const sides = (
    name: string,
    of = (numbers: Value): Value => numbers.toFloat(),
  ): [seeing: Value, seen: Value] => {
    const own = g.input(name, [B, N], 'int32');
    const all = past ? concat([g.input(`past.${name}`, [B, past], 'int32'), own], 1) : own;
    const seen = tiling.seen(of(all).reshape([B, 1, -1, 1]));
    return [tiling.seeing(of(own).reshape([B, 1, N, 1])), seen.reshape([...seen.shape.slice(0, -2), 1, -1])];
  };
  const apart = (...given: Parameters<typeof sides>): Value =>
    sides(...given).reduce((seeing, seen) => seeing.sub(seen));
  const within = (distance: Value, reach: number): Value =>
    layers.allow(distance.mul(distance).less(reach ** 2 + 0.5));

  const frames = apart('tokenFrames');
  const rows = apart('tokenSeats', (seats) => cellsOf(g, codebook, seats)[0]);
  const columns = apart('tokenSeats', (seats) => cellsOf(g, codebook, seats)[1]);
  // Nothing sees what is decoded after it: a later frame, or left to right a later token.
  const window = layers.allow((codebook.leftToRight ? apart('tokenRanks') : frames).greater(-1));
  return {
    window,
    frame: codebook.leftToRight ? within(frames, 0).add(window) : within(frames, 0),
    track: within(apart('tokenTracks'), 0).add(window),
    local: within(rows, LOCAL_REACH).add(within(columns, LOCAL_REACH)).add(within(frames, 1)).add(window),
    strided: within(columns, 0).add(window),
  };
}

/** For all the heads, in order. A bias is [B·P, …]. */
export function sightlinesOf(g: Graph, layers: Layers, inputs: Inputs): Sightline[] {
  const { codebook, sizes } = inputs;
  const eachPass = (bias: Value): Value => inputs.eachPass(bias, 1).reshape([-1, ...bias.shape.slice(1)]);
  const { wholeFrames = 0 } = sizes;
  if (wholeFrames < 2) {
    const biases = biasesOf(g, layers, inputs, UNTILED);
    const bias = concat(
      codebook.scopes.map((scope) => biases[scope]),
      1,
    );
    return [{ heads: codebook.scopes.length, bias: eachPass(bias), tiling: UNTILED }];
  }
  const sightlines: Sightline[] = [];
  for (const [head, scope] of codebook.scopes.entries()) {
    const last = sightlines.at(-1);
    const tiling = tilingOf(scope, wholeFrames, codebook);
    if (last && scope === codebook.scopes[head - 1]) last.heads++;
    else sightlines.push({ heads: 1, bias: eachPass(biasesOf(g, layers, inputs, tiling)[scope]), tiling });
  }
  return sightlines;
}
