import { generatorIndex } from "../../generators/index.generated";
import { iamAction } from "../../generators/tables/services";
import type { Call, Reply } from "../../src/aws/call";
import type { Connection } from "../../src/aws/connect";
import { Session } from "../../src/aws/session";
import { defaultCatalog } from "../../src/catalog/catalog";
import { sortedBy } from "../../src/model/collections";
import { entryKey } from "../../src/model/ledger";
import { keyOf } from "../../src/model/resource";
import { survey, type Survey } from "../../src/survey/survey";
import { account, loadRecording, recordedOrInvented, regions } from "./replies";

export interface Scanned extends Survey {
  calls: (Call & Reply)[];
  failures: Survey["ledger"];
}

/** Rows have checks of their own, in rows.test.ts. */
export const writtenEntries = generatorIndex.filter(({ isRow }) => !isRow);

const ignore = () => undefined;

/** Reads these types as `import` does, in this process, from whatever answers the calls. */
export async function scan(
  resources: string[],
  answer: (call: Call) => Reply | Promise<Reply>,
  where: Partial<Connection> = {},
): Promise<Scanned> {
  const session = new Session(async (call) => answer(call));
  const connection = { account, regions, unreachable: {}, session, ...where };
  const found = await survey({
    scopes: [{ connection, catalog: defaultCatalog, selection: { resources } }],
    listener: ignore,
  });
  const ledger = sortedBy(found.ledger, entryKey);
  return {
    ...found,
    resources: sortedBy(found.resources, keyOf),
    ledger,
    failures: ledger.filter(({ status }) => status === "failed"),
    calls: await session.recording(),
  };
}

/** Takes in the demo's replies, which `recorded` then gives. */
export async function loadDemo(): Promise<void> {
  // Only the full types: the demo has few of the others, whose invented replies reach more of their code.
  await loadRecording((connection) =>
    survey({
      scopes: [{ connection, catalog: defaultCatalog, selection: { ...connection.recorded, types: "full" } }],
      listener: ignore,
    }),
  );
}

/** The undisturbed scan of each type alone. */
export async function calmScans(): Promise<Map<string, Scanned>> {
  await loadDemo();
  const scans = new Map<string, Scanned>();
  for (const { type } of writtenEntries) scans.set(type, await scan([type], recordedOrInvented));
  return scans;
}

export const operationOf = ({ service, operation }: Call) => `${service} ${operation}`;
export const actionOf = ({ service, operation }: Call) => iamAction(service, operation);
