/** Bounds what a long-lived program holds on to. */
const maxResults = 2000;

/** A pure function of a text, with its recent results kept. A large account repeats the same few names. */
export function memoized<Result>(compute: (text: string) => Result): (text: string) => Result {
  const results = new Map<string, Result>();
  return (text) => {
    const known = results.get(text);
    if (known !== undefined) return known;
    if (results.size >= maxResults) results.clear();
    const result = compute(text);
    results.set(text, result);
    return result;
  };
}
