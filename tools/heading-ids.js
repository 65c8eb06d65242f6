/** Returns a function that gives each heading of one page, in turn, the id that GitHub gives it. */
export function headingIds() {
  /** @type {Map<string, number>} */
  const seen = new Map();
  return (/** @type {string} */ heading) => {
    const id = heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-');
    const repeats = seen.get(id) ?? 0;
    seen.set(id, repeats + 1);
    return repeats ? `${id}-${repeats}` : id;
  };
}
