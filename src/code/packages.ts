import type { Catalog } from "../model/schema";
import type { Settings } from "../model/selection";
import type { Imported } from "../model/value";

/** The packages that a generated project stands on. CDKTF is archived upstream, and CDK Terrain continues it. */
export interface Framework {
  readonly core: string;
  readonly provider: string;
  readonly dependencies: Readonly<Record<string, string>>;
  readonly cli: Readonly<Record<string, string>>;
  readonly node: string;
  /** Set where the bindings are for a later provider than the one that the catalog was mined from. */
  readonly pinsProvider?: true;
  readonly catalog: Catalog;
  /** What to import in place of each of these names. */
  readonly substitutes?: ReadonlyMap<string, Imported>;
}

const frameworks: Record<NonNullable<Settings["target"]>, Omit<Framework, "catalog">> = {
  cdktf: {
    core: "cdktf",
    provider: "@cdktf/provider-aws",
    dependencies: { "@cdktf/provider-aws": "21.22.1", cdktf: "0.21.0", constructs: "10.4.5" },
    cli: { "cdktf-cli": "0.21.0" },
    node: ">=20.9",
  },
  cdktn: {
    core: "cdktn",
    provider: "@cdktn/provider-aws",
    dependencies: { "@cdktn/provider-aws": "25.7.0", cdktn: "0.24.0", constructs: "10.6.0" },
    cli: { "cdktn-cli": "0.24.0" },
    node: ">=22.19",
    pinsProvider: true,
  },
};

export const buildTools = { "@types/node": "20.19.43", tsx: "4.23.16", typescript: "6.0.3" };

export function frameworkOf({ target = "cdktf" }: Settings, catalog: Catalog): Framework {
  return { ...frameworks[target], catalog };
}
