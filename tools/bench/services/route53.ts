import { list, type Tree, type Value } from "../../../__tests__/rig/tree";
import type { Mix } from "../mix";
import { numberOf, page, tagList, times, type Handlers } from "./kit";

export function route53(mix: Mix): Handlers {
  const zones = times(mix.zones, (n) => ({
    Id: `/hostedzone/Z${String(n).padStart(13, "0")}`,
    Name: `zone${n}.example.com.`,
    CallerReference: String(n),
    Config: { Comment: "Public names", PrivateZone: false },
  }));
  // The first zone holds all the records, which makes one very large family.
  const records = times(mix.records, (n) => ({
    Name: `host-${String(n).padStart(6, "0")}.zone0.example.com.`,
    Type: "A",
    TTL: 300,
    ResourceRecords: { ResourceRecord: { Value: `192.0.2.${n % 256}` } },
  }));
  const tagSet = (ResourceId: Value): Tree => ({
    ResourceType: "hostedzone",
    ResourceId,
    Tags: { Tag: tagList(numberOf(ResourceId)) },
  });
  return {
    ListHostedZones({ marker, maxitems }) {
      const { items, next } = page(zones, marker, maxitems, 100);
      return { HostedZones: { HostedZone: items }, IsTruncated: Boolean(next), NextMarker: next };
    },
    GetHostedZone: ({ Id }) => ({
      HostedZone: zones[numberOf(Id)],
      DelegationSet: { NameServers: { NameServer: ["ns1.example.net", "ns2.example.net"] } },
    }),
    ListResourceRecordSets({ Id, name, maxitems }) {
      const start = /\d+/.exec(String(name))?.[0];
      const { items, next } = page(numberOf(Id) === 0 ? records : [], start, maxitems, 300);
      const following = records[Number(next)];
      return {
        ResourceRecordSets: { ResourceRecordSet: items },
        IsTruncated: Boolean(following),
        NextRecordName: following?.Name,
        NextRecordType: following?.Type,
      };
    },
    ListTagsForResource: ({ ResourceId }) => ({ ResourceTagSet: tagSet(ResourceId) }),
    ListTagsForResources: (params) => ({
      ResourceTagSets: { ResourceTagSet: list<Value>(params, "ResourceIds", "ResourceId").map(tagSet) },
    }),
  };
}
