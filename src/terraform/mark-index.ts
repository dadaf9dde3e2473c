import { groupBy } from "../model/collections";

/** Gives a function that finds the addresses which hold the same object, since they share one of its marks. */
export function markIndex<Holder extends { readonly marks: readonly string[] }>(
  holders: readonly Holder[],
): (marks: readonly string[]) => Holder[] {
  const byMark = groupBy(
    holders.flatMap((holder) => holder.marks.map((mark) => ({ mark, holder }))),
    ({ mark }) => mark,
  );
  return (marks) => marks.flatMap((mark) => byMark.get(mark) ?? []).map(({ holder }) => holder);
}
