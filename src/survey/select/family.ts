import { vpcAnchors, vpcType } from "../../../generators/layout";
import { dependenciesFirst, groupBy } from "../../model/collections";
import { keyOf, type Sighting } from "../../model/resource";
import { LinkIndex } from "../../shape/link-index";

/** How one account's sightings relate: by parent, and by what their configs refer to. */
export class Family {
  private readonly byKey: Map<string, Sighting>;
  private readonly vpcs = new Map<Sighting, string[]>();
  private index: LinkIndex | undefined;

  constructor(private readonly sightings: readonly Sighting[]) {
    this.byKey = new Map(sightings.map((sighting) => [keyOf(sighting), sighting]));
  }

  parentOf({ parent }: Sighting): Sighting | undefined {
    return parent === undefined ? undefined : this.byKey.get(parent);
  }

  /** A child's tags over its parent's, so that one which has none goes where its parent goes. */
  tagsOf(sighting: Sighting): ReadonlyMap<string, string> {
    const parent = this.parentOf(sighting);
    return parent ? new Map([...this.tagsOf(parent), ...sighting.tags]) : sighting.tags;
  }

  vpcsOf(sighting: Sighting): string[] {
    const known = this.vpcs.get(sighting);
    if (known) return known;
    const own = sighting.type === vpcType ? sighting.importId : sighting.vpcId;
    this.vpcs.set(sighting, own ? [own] : []);
    if (own) return [own];
    const anchors = this.targetsOf(sighting).filter(({ type }) => vpcAnchors.includes(type));
    const found = [this.parentOf(sighting) ?? [], anchors].flat().flatMap((other) => this.vpcsOf(other));
    this.vpcs.set(sighting, found);
    return found;
  }

  /** With all that they refer to, and the children of those, which are their settings and rules. */
  withDependencies(chosen: readonly Sighting[], free: (sighting: Sighting) => boolean): Sighting[] {
    const children = groupBy(this.sightings, ({ parent }) => parent);
    const all = new Set(chosen);
    for (const sighting of all) {
      if (!free(sighting)) continue;
      for (const needed of [this.parentOf(sighting) ?? [], this.targetsOf(sighting)].flat()) {
        if (all.has(needed)) continue;
        for (const member of dependenciesFirst([needed], (one) => children.get(keyOf(one)) ?? [])) all.add(member);
      }
    }
    return [...all];
  }

  private targetsOf({ body, ...identity }: Sighting): Sighting[] {
    this.index ??= new LinkIndex(this.sightings);
    return body ? this.index.edges({ ...identity, ...body }).flatMap(({ target }) => this.byKey.get(target) ?? []) : [];
  }
}
