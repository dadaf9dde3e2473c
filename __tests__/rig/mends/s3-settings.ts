import { child, defineMends, edit, type Handler, list, type Tree } from "../mend";

interface Setting {
  root: string;
  /** The operation that removes it, and the error that then answers a read. Without them it reads as `initial`. */
  unset?: { by: string; error: string };
  /** What a new bucket has. */
  initial?: Tree;
}

const blockAll = {
  BlockPublicAcls: true,
  IgnorePublicAcls: true,
  BlockPublicPolicy: true,
  RestrictPublicBuckets: true,
};

/** S3 returns these as they were put; moto lacks them, drops fields of them, or gives a new bucket none. */
const settings: Record<string, Setting> = {
  BucketCors: { root: "CORSConfiguration", unset: { by: "DeleteBucketCors", error: "NoSuchCORSConfiguration" } },
  BucketEncryption: {
    root: "ServerSideEncryptionConfiguration",
    initial: { Rule: { ApplyServerSideEncryptionByDefault: { SSEAlgorithm: "AES256" }, BucketKeyEnabled: false } },
  },
  BucketLifecycleConfiguration: {
    root: "LifecycleConfiguration",
    unset: { by: "DeleteBucketLifecycle", error: "NoSuchLifecycleConfiguration" },
  },
  BucketLogging: { root: "BucketLoggingStatus", initial: {} },
  BucketNotificationConfiguration: { root: "NotificationConfiguration", initial: {} },
  BucketOwnershipControls: {
    root: "OwnershipControls",
    unset: { by: "DeleteBucketOwnershipControls", error: "OwnershipControlsNotFoundError" },
    initial: { Rule: { ObjectOwnership: "BucketOwnerEnforced" } },
  },
  BucketReplication: {
    root: "ReplicationConfiguration",
    unset: { by: "DeleteBucketReplication", error: "ReplicationConfigurationNotFoundError" },
  },
  BucketRequestPayment: { root: "RequestPaymentConfiguration", initial: { Payer: "BucketOwner" } },
  PublicAccessBlock: {
    root: "PublicAccessBlockConfiguration",
    unset: { by: "DeletePublicAccessBlock", error: "NoSuchPublicAccessBlockConfiguration" },
    initial: blockAll,
  },
};

const MINIMUM_SIZE = "x-amz-transition-default-minimum-object-size";

type Held = Map<string, { document: Tree; minimumSize?: string }>;

function ofBucket(handle: (held: Held, ...call: Parameters<Handler>) => unknown): Handler {
  return (call, next) => {
    const held = call.state<Held>("s3-settings").get(String(call.params.Bucket));
    return held ? handle(held, call, next) : call.fail("NoSuchBucket", "The specified bucket does not exist", 404);
  };
}

function handlersOf([name, { root, unset }]: [string, Setting]): [string, Handler][] {
  const put = ofBucket((held, call) => {
    // The rest of the parameters come from the URL.
    const fields = Object.entries(call.params).filter(([key]) => /^[A-Z]/.test(key) && key !== "Bucket");
    held.set(name, { document: Object.fromEntries(fields), minimumSize: call.headers[MINIMUM_SIZE]?.toString() });
    return call.answer();
  });
  const get = ofBucket((held, call) => {
    const found = held.get(name);
    if (!found) return call.fail(unset!.error, "The setting does not exist", 404);
    const reply = call.answer(found.document, root);
    if (root === "LifecycleConfiguration")
      reply.headers[MINIMUM_SIZE] = found.minimumSize ?? "all_storage_classes_128K";
    return reply;
  });
  const remove = ofBucket((held, call) => {
    held.delete(name);
    return call.answer();
  });
  const handlers: [string, Handler][] = [
    [`Put${name}`, put],
    [`Get${name}`, get],
  ];
  return unset ? [...handlers, [unset.by, remove]] : handlers;
}

export const heldSettings = defineMends("s3", {
  ...Object.fromEntries(Object.entries(settings).flatMap(handlersOf)),
  async CreateBucket(call, next) {
    const buckets = call.state<Held>("s3-settings");
    const name = String(call.params.Bucket);
    if (!(await next()).ok || buckets.has(name)) return;
    const initial = Object.entries(settings).flatMap(([key, { initial: document }]) =>
      document ? [[key, { document }] as const] : [],
    );
    buckets.set(name, new Map(initial));
    call.state<string>("s3-regions").set(name, String(call.params.LocationConstraint ?? "us-east-1"));
  },
  async DeleteBucket(call, next) {
    if ((await next()).ok) call.state("s3-settings").delete(String(call.params.Bucket));
  },
  // S3 names each bucket's region when the request has any parameter.
  ListBuckets: edit((body, call) => {
    if (!call.params["max-buckets"]) return;
    for (const bucket of list(child(body, "Buckets"), "Bucket")) {
      bucket.BucketRegion = call.state<string>("s3-regions").get(String(bucket.Name));
    }
  }),
});
