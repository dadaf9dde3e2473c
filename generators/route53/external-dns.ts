import type { ResourceRecordSet } from "@aws-sdk/client-route-53";

const ADDRESS_TYPES = ["A", "AAAA", "CNAME"];

/** A marker's name since external-dns 0.12: an optional prefix, the record's type, a dash and the record's name. */
const TYPED_MARKER = /(?:^|[-._])(aaaa|a|cname)-(.+)$/;

/** The records of one zone that external-dns manages: its TXT markers, and the address record that each one claims. */
export function externalDnsRecords(records: readonly ResourceRecordSet[]): Set<ResourceRecordSet> {
  const byKey = new Map(records.map((record) => [key(record.Name, record.Type, record.SetIdentifier), record]));
  return new Set(
    records.filter(isMarker).flatMap((marker) => {
      const find = (name: string | undefined, types: string[]): ResourceRecordSet[] =>
        types.flatMap((type) => byKey.get(key(name, type, marker.SetIdentifier)) ?? []);
      const sameName = find(marker.Name, ADDRESS_TYPES);
      const [, type, name] = TYPED_MARKER.exec(marker.Name ?? "") ?? [];
      if (sameName.length > 0 || !type) return [marker, ...sameName];
      // external-dns files an alias, which Route 53 stores as A or AAAA, under CNAME.
      const aliases = type === "cname" ? find(name, ["A", "AAAA"]).filter((record) => record.AliasTarget) : [];
      return [marker, ...find(name, [type.toUpperCase()]), ...aliases];
    }),
  );
}

function isMarker({ Type, ResourceRecords = [] }: ResourceRecordSet): boolean {
  return Type === "TXT" && ResourceRecords.some(({ Value }) => Value?.includes("heritage=external-dns"));
}

function key(name: string | undefined, type: string | undefined, setIdentifier: string | undefined): string {
  return JSON.stringify([name, type, setIdentifier]);
}
