import type { PaginationConfiguration, Paginator } from "@smithy/types";

/** What the engine needs of an SDK client class. */
export type ClientClass<Client> = new (config: { region: string }) => Client;

export interface ApiRequest {
  /** botocore's name for the API. */
  readonly api: string;
  readonly operation: string;
  /** The IAM action to name if the call is denied. */
  readonly action: string;
  readonly input: object;
  readonly region: string;
}

/** A generator's only way to AWS: one account and region. Its clients can only read, and make each distinct call once. */
export interface Aws {
  readonly account: string;
  /** For a global generator, the region that serves the partition's global services. */
  readonly region: string;
  /** `aws`, `aws-cn` or `aws-us-gov`: the second field of an ARN. */
  readonly partition: string;
  /** If an unfinished scan's replies may answer this port's calls: the port whose calls always reach AWS. */
  readonly live?: Aws;
  client<Client extends object>(clientClass: ClientClass<Client>, region?: string): Client;
  /** Every page of a call that needs no SDK client, because catalog/services describes it. */
  pages(request: ApiRequest): AsyncIterable<object>;
}

const laterPageErrors = new WeakSet<Error>();

/** Whether a listing met this error after AWS had answered its first page. */
export function struckLaterPage(error: unknown): boolean {
  return error instanceof Error && laterPageErrors.has(error);
}

async function itemsOf<Page, Item>(
  pages: AsyncIterable<Page>,
  items: (page: Page) => readonly Item[] | undefined,
): Promise<Item[]> {
  const found: (readonly Item[])[] = [];
  try {
    for await (const page of pages) found.push(items(page) ?? []);
  } catch (error) {
    if (found.length > 0 && error instanceof Error) laterPageErrors.add(error);
    throw error;
  }
  return found.flat();
}

/** Every item of every page. Give the input a page size: some APIs page only when they have one. */
export async function listAll<Client, Input extends object, Page, Item>(
  client: Client,
  paginate: (config: Omit<PaginationConfiguration, "client"> & { client: Client }, input: Input) => Paginator<Page>,
  input: NoInfer<Input>,
  items: (page: Page) => readonly Item[] | undefined,
): Promise<Item[]> {
  // The SDK's paginators write the token into their input.
  return itemsOf(paginate({ client, stopOnSameToken: true }, { ...input }), items);
}

/** Like `listAll`, for an operation that has no SDK paginator. */
export async function listByToken<Page, Item>(
  fetch: (token: string | undefined) => Promise<Page>,
  items: (page: Page) => readonly Item[] | undefined,
  next: (page: Page) => string | undefined,
): Promise<Item[]> {
  async function* pages(): AsyncGenerator<Page> {
    const used = new Set<string | undefined>();
    let token: string | undefined;
    while (!used.has(token)) {
      used.add(token);
      const page = await fetch(token);
      yield page;
      token = next(page) || undefined;
    }
  }
  return itemsOf(pages(), items);
}

/** Calls a bulk API with at most `size` keys at a time. It never sends an empty list, which many APIs read as "all". */
export async function inBatches<Key, Item>(
  keys: readonly Key[],
  size: number,
  fetch: (batch: Key[]) => Promise<readonly Item[] | undefined>,
): Promise<Item[]> {
  const batches = Array.from({ length: Math.ceil(keys.length / size) }, (_, n) => keys.slice(n * size, (n + 1) * size));
  return (await Promise.all(batches.map(fetch))).flatMap((items) => items ?? []);
}

/** For APIs that answer "not set" with an error. Only the named errors mean absence; a denial never does. */
export async function unlessAbsent<Reply>(call: Promise<Reply>, ...errors: string[]): Promise<Reply | undefined> {
  try {
    return await call;
  } catch (error) {
    if (error instanceof Error && errors.includes(error.name)) return undefined;
    throw error;
  }
}

/** Whether the error says that the object named in the call does not exist. */
export function meansMissing({ name }: Error): boolean {
  return /NotFound|NoSuch|DoesNotExist|Non[Ee]xistent|^InvalidResourceId$/.test(name);
}

/** Wraps a call about another object, so that its "not found" does not make the object being read look deleted. */
export async function related<Reply>(what: string, call: Promise<Reply>): Promise<Reply> {
  try {
    return await call;
  } catch (error) {
    if (!(error instanceof Error && meansMissing(error))) throw error;
    throw new Error(`${what} is being created or deleted; import again later`, { cause: error });
  }
}

/** Computes a listing or an index once per account and region, however many generators ask for it. */
export function shared<Result>(compute: (aws: Aws) => Promise<Result>): (aws: Aws) => Promise<Result> {
  const results = new WeakMap<Aws, Promise<Result>>();
  return (port) => {
    // An index from an earlier run would lack the objects that were made since.
    const aws = port.live ?? port;
    const result = results.get(aws) ?? compute(aws);
    results.set(aws, result);
    return result;
  };
}

export function groupBy<Item, Key>(items: Iterable<Item>, key: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const name = key(item);
    const group = groups.get(name);
    if (group) group.push(item);
    else groups.set(name, [item]);
  }
  return groups;
}

export function indexBy<Item, Key>(items: readonly Item[], key: (item: Item) => Key): Map<Key, Item> {
  return new Map(items.map((item) => [key(item), item]));
}
