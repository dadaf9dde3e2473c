import type { SchemaTraitsObject } from "@smithy/types";
import type { Member, ServiceModel, Shape, Target } from "../../src/aws/service-model";
import { shapeOf, type BotoMember, type BotoService, type BotoShape, type Wire } from "./botocore";

/** The SDK's numbers for scalars. */
const scalars: Readonly<Record<string, number>> = {
  ...{ string: 0, integer: 1, long: 1, float: 1, double: 1, boolean: 2, blob: 21 },
  ...{ timestamp: 4, iso8601: 5, rfc822: 6, unixTimestamp: 7 },
};
const document = 15;

/** Translates botocore's shapes into the SDK's terms, and keeps those that were reached. */
export class ShapeMiner {
  readonly shapes: Record<string, Shape> = {};

  constructor(
    private readonly service: BotoService,
    private readonly protocol: ServiceModel["protocol"],
  ) {}

  target(member: BotoMember): Target {
    const shape = shapeOf(this.service, member);
    if (shape.document) return document;
    const scalar = scalars[member.timestampFormat ?? shape.timestampFormat ?? shape.type];
    if (scalar !== undefined) return scalar;
    if (!this.shapes[member.shape]) {
      // A shape may contain itself.
      this.shapes[member.shape] = { members: {} };
      this.shapes[member.shape] = { ...this.content(shape), traits: this.traits(shape) };
    }
    return member.shape;
  }

  private content({ member, key, value, members = {}, payload }: BotoShape): Shape {
    if (member) return { list: this.member(member, "member") };
    if (key && value) return { map: [this.member(key, "key"), this.member(value, "value")] };
    const mined = Object.entries(members).map(([name, one]) => [name, this.member(one, name, name === payload)]);
    return { members: Object.fromEntries(mined) };
  }

  private member(member: BotoMember, name: string, isPayload = false): Member {
    // botocore names the elements of a flattened list on the list, and the SDK on the member that holds it.
    const { flattened, member: element } = shapeOf(this.service, member);
    const locationName = member.locationName ?? (flattened ? element?.locationName : undefined);
    const traits = this.traits({ flattened, ...member, locationName }, name);
    const all: SchemaTraitsObject | undefined = isPayload ? { ...traits, httpPayload: 1 } : traits;
    return all ? [this.target(member), all] : this.target(member);
  }

  private traits(wire: Wire, name?: string): SchemaTraitsObject | undefined {
    const { location, locationName = name, queryName, flattened, xmlAttribute, xmlNamespace } = wire;
    if (location && this.protocol.startsWith("rest")) return httpBinding(location, locationName ?? "");
    const renamed = locationName === name ? undefined : locationName;
    if (this.protocol === "rest-json") return renamed && name ? { jsonName: renamed } : undefined;
    if (!["rest-xml", "query", "ec2"].includes(this.protocol)) return undefined;
    const ec2Name = queryName ?? renamed?.replace(/^./, (first) => first.toUpperCase());
    const traits: SchemaTraitsObject = {
      ...(renamed && { xmlName: renamed }),
      ...(this.protocol === "ec2" && ec2Name && ec2Name !== name && { ec2QueryName: ec2Name }),
      ...(flattened && { xmlFlattened: 1 }),
      ...(xmlAttribute && { xmlAttribute: 1 }),
      ...(xmlNamespace && { xmlNamespace: [xmlNamespace.prefix ?? "", xmlNamespace.uri] }),
    };
    return Object.keys(traits).length > 0 ? traits : undefined;
  }
}

function httpBinding(location: string, name: string): SchemaTraitsObject {
  if (location === "uri") return { httpLabel: 1 };
  if (location === "querystring") return { httpQuery: name };
  if (location === "header") return { httpHeader: name };
  return location === "headers" ? { httpPrefixHeaders: name } : { httpResponseCode: 1 };
}
