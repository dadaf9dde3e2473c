import { type Call, child, defineMends, edit, list, type Tree } from "../mend";

/** moto drops most routing policies and health check settings, so records and checks are kept here as they were sent. */

const recordsOf = (call: Call) => call.state(`route53 records ${String(call.params.Id).split("/").at(-1)}`);
const escaped = (character: string) => `\\${character.charCodeAt(0).toString(8).padStart(3, "0")}`;
const asStored = (name: unknown) =>
  String(name)
    .toLowerCase()
    .replace(/[^\w.\\-]/g, escaped)
    .replace(/\.?$/, ".");

/** Route 53 orders records by their labels reversed, then by type. */
function position({ Name, Type = "", SetIdentifier = "" }: Tree): string {
  return [asStored(Name).split(".").reverse().join("."), Type, SetIdentifier].join("\0");
}

function withDefaults(config: Tree): Tree {
  const type = String(config.Type);
  const probing = {
    Port: type.startsWith("HTTPS") ? 443 : 80,
    RequestInterval: 30,
    FailureThreshold: 3,
    MeasureLatency: false,
    EnableSNI: type.startsWith("HTTPS"),
  };
  return { Inverted: false, Disabled: false, ...(/^(HTTP|TCP)/.test(type) ? probing : {}), ...config };
}

function restoreCheck(check: Tree, call: Call) {
  check.HealthCheckConfig = call.state("route53 checks").get(String(check.Id)) ?? check.HealthCheckConfig;
}

export default defineMends("route53", {
  ChangeResourceRecordSets(call) {
    for (const change of list(call.input, "ChangeBatch", "Changes", "Change")) {
      const record = child(change, "ResourceRecordSet");
      record.Name = asStored(record.Name);
      if (record.AliasTarget) child(record, "AliasTarget").DNSName = asStored(child(record, "AliasTarget").DNSName);
      if (change.Action === "DELETE") recordsOf(call).delete(position(record));
      else recordsOf(call).set(position(record), record);
    }
    return call.answer({ ChangeInfo: { Id: "/change/C1", Status: "INSYNC", SubmittedAt: "2025-01-01T00:00:00Z" } });
  },
  async ListResourceRecordSets(call, next) {
    const { name, type, identifier, maxitems = 300 } = call.params;
    call.path = call.path.split("?")[0]!;
    const reply = await next();
    if (!reply.ok) return;
    const ofMoto = list(reply.body, "ResourceRecordSets", "ResourceRecordSet");
    const all = new Map([...ofMoto.map((record) => [position(record), record] as const), ...recordsOf(call)]);
    const start = name ? position({ Name: name, Type: type, SetIdentifier: identifier }) : "";
    const rest = [...all.keys()].filter((at) => at >= start).sort();
    const size = Math.min(Number(maxitems), 300);
    const following = all.get(rest[size] ?? "");
    return call.answer({
      ResourceRecordSets: { ResourceRecordSet: rest.slice(0, size).map((at) => all.get(at)) },
      IsTruncated: following !== undefined,
      NextRecordName: following?.Name,
      NextRecordType: following?.Type,
      NextRecordIdentifier: following?.SetIdentifier,
      MaxItems: size,
    });
  },
  CreateHealthCheck: edit((body, call) => {
    const check = child(body, "HealthCheck");
    call.state("route53 checks").set(String(check.Id), withDefaults(child(call.input, "HealthCheckConfig")));
    restoreCheck(check, call);
  }),
  UpdateHealthCheck: edit((_body, call) => {
    const { HealthCheckId, HealthCheckVersion, ...changes } = call.input;
    Object.assign(call.state("route53 checks").get(String(HealthCheckId)) ?? {}, changes);
  }),
  GetHealthCheck: edit((body, call) => restoreCheck(child(body, "HealthCheck"), call)),
  ListHealthChecks: edit((body, call) => {
    for (const check of list(body, "HealthChecks", "HealthCheck")) restoreCheck(check, call);
  }),
});
