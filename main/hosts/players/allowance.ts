/** Gives the function that says whether someone may have one more of `most` in a period. All start afresh together. */
export function allowance(most: number, milliseconds: number): (who: string) => boolean {
  const used = new Map<string, number>();
  let since = 0;
  return (who) => {
    if (Math.abs(Date.now() - since) >= milliseconds) {
      since = Date.now();
      used.clear();
    }
    const count = (used.get(who) ?? 0) + 1;
    used.set(who, count);
    return count <= most;
  };
}
