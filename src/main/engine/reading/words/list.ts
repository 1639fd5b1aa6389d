/** Word lists are written as plain text. An underscore joins the words of one entry. */
function entries(list: string): string[] {
  return list.match(/\S+/g)?.map((entry) => entry.replaceAll('_', ' ')) ?? [];
}

export function wordSet(list: string): ReadonlySet<string> {
  return new Set(entries(list));
}

/** From each word to the heading that it is listed under. */
export function wordTable<Heading extends string>(
  lists: Partial<Record<Heading, string>>,
): ReadonlyMap<string, Heading> {
  const rows = Object.entries(lists) as [Heading, string][];
  return new Map(rows.flatMap(([heading, list]) => entries(list).map((word) => [word, heading] as const)));
}
