import { type Call, defineMends, type Tree } from "../mend";
import { Reply } from "../reply";

// moto has no functions and no origin access identities. These follow the actions of the same names in the
// Amazon CloudFront API Reference. No function is ever published.

const functions = (call: Call) => call.state("cloudfront functions");
const identities = (call: Call) => call.state("cloudfront identities");

function tagged(call: Call, body: Tree, root: string): Reply {
  const reply = call.answer(body, root);
  reply.headers.etag = "E1";
  return reply;
}

function withFunction(answer: (found: Tree, call: Call) => Reply) {
  return (call: Call) => {
    const found = call.params.Stage !== "LIVE" && functions(call).get(call.params.Name);
    return found ? answer(found, call) : call.fail("NoSuchFunctionExists", "The function does not exist.", 404);
  };
}

export default defineMends("cloudfront", {
  CreateFunction(call) {
    const { Name, FunctionConfig, FunctionCode } = call.params;
    const FunctionMetadata = {
      FunctionARN: `arn:aws:cloudfront::${call.accountId}:function/${Name}`,
      Stage: "DEVELOPMENT",
    };
    const summary = { Name, Status: "UNPUBLISHED", FunctionConfig, FunctionMetadata };
    functions(call).set(Name, { summary, code: Buffer.from(FunctionCode, "base64") });
    return tagged(call, summary, "FunctionSummary");
  },
  DescribeFunction: withFunction(({ summary }, call) => tagged(call, summary, "FunctionSummary")),
  GetFunction: withFunction(({ code }, call) => new Reply(call, 200, { etag: "E1" }, code)),
  ListFunctions(call) {
    const FunctionSummary = [...functions(call).values()].map(({ summary }) => summary);
    return call.answer({ Quantity: FunctionSummary.length, Items: { FunctionSummary } }, "FunctionList");
  },
  CreateCloudFrontOriginAccessIdentity(call) {
    const { CallerReference, Comment } = call.params;
    const Id = `E${String(identities(call).size).padStart(13, "A")}`;
    const identity = {
      Id,
      S3CanonicalUserId: "ab".repeat(48),
      CloudFrontOriginAccessIdentityConfig: { CallerReference, Comment },
    };
    identities(call).set(Id, identity);
    return tagged(call, identity, "CloudFrontOriginAccessIdentity");
  },
  GetCloudFrontOriginAccessIdentity(call) {
    const identity = identities(call).get(call.params.Id);
    if (!identity) return call.fail("NoSuchCloudFrontOriginAccessIdentity", "The identity does not exist.", 404);
    return tagged(call, identity, "CloudFrontOriginAccessIdentity");
  },
  ListCloudFrontOriginAccessIdentities(call) {
    const summaries = [...identities(call).values()].map(
      ({ CloudFrontOriginAccessIdentityConfig: { Comment }, ...ids }) => ({ ...ids, Comment }),
    );
    const Items = { CloudFrontOriginAccessIdentitySummary: summaries };
    return call.answer({ IsTruncated: false, Quantity: summaries.length, Items }, "CloudFrontOriginAccessIdentityList");
  },
});
