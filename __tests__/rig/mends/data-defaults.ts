import { defineMends, edit } from "../mend";
import { success } from "../reply";

// "Using Amazon EMR block public access" in the Management Guide: it is on in a new account, for every port but 22.
export const emr = defineMends("emr", {
  GetBlockPublicAccessConfiguration: edit((body) => {
    if (body.BlockPublicAccessConfiguration?.BlockPublicSecurityGroupRules !== undefined) return;
    body.BlockPublicAccessConfiguration = {
      BlockPublicSecurityGroupRules: true,
      PermittedPublicSecurityGroupRuleRanges: [{ MinRange: 22, MaxRange: 22 }],
    };
  }),
});

// ListDirectoryBuckets and ListAccessPointsForDirectoryBuckets in the Amazon S3 API Reference. moto has no directory
// buckets, and would answer with the ordinary ones.
export const directoryBuckets = defineMends("s3express", {
  "*": (call) => success({ ...call, protocol: "rest-xml" }, {}, "Result"),
});
