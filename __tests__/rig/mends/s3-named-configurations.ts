import { defineMends, type Call, type Handler, type Tree } from "../mend";

// The Put, Get and List calls for intelligent tiering, analytics and metrics in the Amazon S3 API Reference: a bucket
// keeps each document under its id, and returns it as it was put. moto lacks them all.
function handlersOf(kind: string): [string, Handler][] {
  const element = `${kind}Configuration`;
  const held = (call: Call) => call.state<Tree>(`s3-${element}-${call.params.Bucket}`);
  const put: Handler = (call) => {
    const fields = Object.entries(call.params).filter(([key]) => /^[A-Z]/.test(key) && key !== "Bucket");
    held(call).set(call.params.id, Object.fromEntries(fields));
    return call.answer();
  };
  const get: Handler = (call) => {
    const document = held(call).get(call.params.id);
    return document ? call.answer(document, element) : call.fail("NoSuchConfiguration", "It does not exist", 404);
  };
  const list: Handler = (call) =>
    call.answer({ IsTruncated: false, [element]: [...held(call).values()] }, `List${element}sResult`);
  return [
    [`PutBucket${element}`, put],
    [`GetBucket${element}`, get],
    [`ListBucket${element}s`, list],
  ];
}

export default defineMends("s3", {
  ...Object.fromEntries(["IntelligentTiering", "Analytics", "Metrics"].flatMap(handlersOf)),
  // GetBucketAbac and GetBucketMetadataConfiguration, for a bucket that has neither. moto would list its objects.
  GetBucketAbac: (call) => call.answer({ Status: "Disabled" }, "AbacStatus"),
  GetBucketMetadataConfiguration: (call) => call.fail("MetadataConfigurationNotFound", "It was not found", 404),
});
