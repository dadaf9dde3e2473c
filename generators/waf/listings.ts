import { listByToken } from "../kit";

/** What WAF Classic's two APIs and WAFv2 have in common. */

export interface PageRequest {
  readonly Limit: number;
  readonly NextMarker: string | undefined;
}

export interface Marked {
  readonly NextMarker?: string;
}

/** WAF gives a marker with every page that holds something, the last one too. */
export function byMarker<Page extends Marked, Item>(
  fetch: (input: PageRequest) => Promise<Page>,
  items: (page: Page) => readonly Item[] | undefined,
): Promise<Item[]> {
  return listByToken(
    (NextMarker) => fetch({ Limit: 100, NextMarker }),
    items,
    (page) => page.NextMarker,
  );
}
