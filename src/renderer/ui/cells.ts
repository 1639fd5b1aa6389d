/** SVG paths for cells of a token grid, in which a cell is one unit square. */

export function cellsPath(cells: readonly number[], columns: number): string {
  return cells.map((cell) => `M${cell % columns} ${Math.floor(cell / columns)}h1v1h-1z`).join('');
}

/** Only the sides that the cells do not share. */
export function outlinePath(cells: readonly number[], columns: number): string {
  const inside = new Set(cells);
  const sides = cells.flatMap((cell) => {
    const [x, y] = [cell % columns, Math.floor(cell / columns)];
    return [
      inside.has(cell - columns) ? '' : `M${x} ${y}h1`,
      inside.has(cell + columns) ? '' : `M${x} ${y + 1}h1`,
      x > 0 && inside.has(cell - 1) ? '' : `M${x} ${y}v1`,
      x < columns - 1 && inside.has(cell + 1) ? '' : `M${x + 1} ${y}v1`,
    ];
  });
  return sides.join('');
}
