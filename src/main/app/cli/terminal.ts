/** Text for a terminal. */

/** A terminal would obey control characters in a story, or in a file's name. */
export const printable = (text: string): string => text.replace(/\p{Cc}/gu, ' ');

/** Indented lines, with every column but the last padded to one width. */
export function columns(rows: readonly (readonly string[])[]): string[] {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) => {
    const cells = row.map((cell, column) => (column < row.length - 1 ? cell.padEnd(widthOf(column)) : cell));
    return `  ${cells.join('   ')}`;
  });
}
