import type { OutgoingHttpHeaders } from "node:http";
import type { AwsRequest } from "./request";
import { child, isTree, parseXml, printXml, type Tree, type Value } from "./tree";

type Asked = Pick<AwsRequest, "protocol" | "action" | "service">;

const speaksXml = ({ protocol }: Asked) => ["ec2", "query", "rest-xml"].includes(protocol);

/** Empty values do not count, because `child` and `list` make them as they read. */
function leavesOf(value: Value, path = ""): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => leavesOf(item, path));
  if (isTree(value)) return Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, `${path}.${key}`));
  return String(value ?? "").trim() ? [`${path}=${value}`] : [];
}

/** An answer that stays bytes until someone reads its `body`. */
export class Reply {
  private document?: Tree;

  constructor(
    private readonly asked: Asked,
    public status: number,
    public headers: OutgoingHttpHeaders,
    private readonly original: Buffer,
  ) {}

  get ok(): boolean {
    return this.status < 300;
  }

  /** The result, to edit in place, without XML's `...Response` and `...Result` wrappers. */
  get body(): Tree {
    const { protocol, action } = this.asked;
    const text = this.original.toString();
    if (!speaksXml(this.asked)) return (this.document ??= JSON.parse(text.trim() || "{}") ?? {});
    this.document ??= parseXml(text);
    const root = child(this.document, Object.keys(this.document)[0] ?? `${action}Response`);
    return protocol === "query" && this.ok ? child(root, `${action}Result`) : root;
  }

  /** Whether the body now holds other values than it came with. */
  get isEdited(): boolean {
    if (!this.document) return false;
    const asSent = new Reply(this.asked, this.status, this.headers, this.original);
    return leavesOf(this.body).sort().join("\n") !== leavesOf(asSent.body).sort().join("\n");
  }

  get bytes(): Buffer {
    if (!this.document) return this.original;
    return Buffer.from(speaksXml(this.asked) ? printXml(this.document) : JSON.stringify(this.document));
  }
}

function reply(asked: Asked, status: number, document: Tree, headers: OutgoingHttpHeaders = {}): Reply {
  const json = asked.protocol === "json" ? "application/x-amz-json-1.1" : "application/json";
  const [type, text] = speaksXml(asked) ? ["text/xml", printXml(document)] : [json, JSON.stringify(document)];
  return new Reply(asked, status, { "content-type": type, ...headers }, Buffer.from(text));
}

export function success(asked: Asked, body: Tree, root = `${asked.action}Response`): Reply {
  if (!speaksXml(asked)) return reply(asked, 200, body);
  return reply(asked, 200, { [root]: asked.protocol === "query" ? { [`${asked.action}Result`]: body } : body });
}

export function failure(asked: Asked, code: string, message: string, status = 400): Reply {
  if (!speaksXml(asked)) return reply(asked, status, { __type: code, message }, { "x-amzn-errortype": code });
  const error = { Error: { Code: code, Message: message } };
  if (asked.protocol === "ec2") return reply(asked, status, { Response: { Errors: error } });
  return reply(asked, status, asked.service === "s3" ? error : { ErrorResponse: error });
}

export function denial(asked: Asked, accountId: string): Reply {
  const message = `User: arn:aws:iam::${accountId}:user/test is not authorized to perform: ${asked.service}:${asked.action}`;
  if (asked.protocol === "ec2") return failure(asked, "UnauthorizedOperation", message, 403);
  if (speaksXml(asked)) return failure(asked, "AccessDenied", message, 403);
  return failure(asked, "AccessDeniedException", message, asked.protocol === "json" ? 400 : 403);
}
