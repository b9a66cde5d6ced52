const MAX_DESCRIPTION = 4096;

/** Joins blocks of text into as few embed descriptions as will hold them, and splits none. */
export function paginate(blocks: string[], separator: string): string[] {
  const pages: string[] = [];
  for (const block of blocks) {
    const last = pages.at(-1);
    const fits = last !== undefined && last.length + separator.length + block.length <= MAX_DESCRIPTION;
    pages.push(fits ? pages.pop() + separator + block : block);
  }
  return pages;
}
