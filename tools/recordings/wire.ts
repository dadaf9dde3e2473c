import type { Call } from "../../__tests__/rig/mend";
import { Reply } from "../../__tests__/rig/reply";
import { isTree, type Tree, type Value } from "../../__tests__/rig/tree";
import { shapeOf, type BotoMember, type BotoService } from "../services/botocore";

/** Turns a reply as boto3 parsed it back into what AWS sent, in the caller's protocol. */
export function toWire(call: Call, service: BotoService, data: Tree): Reply {
  const output = service.operations[call.action]?.output;
  const { members = {}, payload } = shapeOf(service, output);
  const isXml = ["ec2", "query", "rest-xml"].includes(call.protocol);

  function encode(member: BotoMember | undefined, value: Value): Value {
    const shape = shapeOf(service, member);
    if (value === undefined || shape.document) return value;
    const isFlat = member?.flattened ?? shape.flattened;
    switch (shape.type) {
      case "structure":
        return isTree(value) ? encodeMembers(shape.members ?? {}, value) : undefined;
      case "list": {
        const items = [value].flat().map((item) => encode(shape.member, item));
        return !isXml || isFlat ? items : { [shape.member?.locationName ?? "member"]: items };
      }
      case "map": {
        const entries = Object.entries(isTree(value) ? value : {}).map(([key, item]): [string, Value] => [
          key,
          encode(shape.value, item),
        ]);
        if (!isXml) return Object.fromEntries(entries);
        const [keyName, valueName] = [shape.key?.locationName ?? "key", shape.value?.locationName ?? "value"];
        const entry = entries.map(([key, item]) => ({ [keyName]: key, [valueName]: item }));
        return isFlat ? entry : { entry };
      }
      case "timestamp": {
        const time = new Date(typeof value === "number" ? value * 1000 : String(value));
        if (Number.isNaN(time.getTime())) return undefined;
        const isText = isXml || (member?.timestampFormat ?? shape.timestampFormat) === "iso8601";
        return isText ? time.toISOString() : time.getTime() / 1000;
      }
      case "string": {
        if (typeof value !== "object") return String(value);
        // boto3 parses some JSON documents, and IAM sends its own percent-encoded.
        const text = JSON.stringify(value);
        return call.api === "iam" ? encodeURIComponent(text) : text;
      }
      default:
        return value;
    }
  }

  function encodeMembers(fields: Readonly<Record<string, BotoMember>>, value: Tree): Tree {
    const inBody = Object.entries(fields).filter(([name, { location }]) => !location && value[name] !== undefined);
    return Object.fromEntries(
      inBody.map(([name, member]) => {
        const wireName = call.protocol === "json" ? name : (member.locationName ?? name);
        return [isXml && member.xmlAttribute ? `@_${wireName}` : wireName, encode(member, value[name])];
      }),
    );
  }

  const body = payload ? encode(members[payload], data[payload]) : encodeMembers(members, data);
  const reply =
    typeof body === "string"
      ? new Reply(call, 200, {}, Buffer.from(body))
      : call.answer(isTree(body) ? body : {}, call.protocol === "rest-xml" ? payload : undefined);
  for (const [name, { location, locationName = name }] of Object.entries(members)) {
    if (location === "header" && typeof data[name] === "string") reply.headers[locationName] = data[name];
  }
  return reply;
}
