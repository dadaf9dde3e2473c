import { defineMends, edit } from "../mend";
import { success } from "../reply";

// The block is on in a new account, for every port but 22.
export const emr = defineMends(
  "emr",
  {
    GetBlockPublicAccessConfiguration: edit((body) => {
      if (body.BlockPublicAccessConfiguration?.BlockPublicSecurityGroupRules !== undefined) return;
      body.BlockPublicAccessConfiguration = {
        BlockPublicSecurityGroupRules: true,
        PermittedPublicSecurityGroupRuleRanges: [{ MinRange: 22, MaxRange: 22 }],
      };
    }),
  },
  "https://docs.aws.amazon.com/emr/latest/ManagementGuide/emr-block-public-access.html",
);

// moto has no directory buckets, and would answer with the ordinary ones.
export const directoryBuckets = defineMends(
  "s3express",
  {
    "*": (call) => success({ ...call, protocol: "rest-xml" }, {}, "Result"),
  },
  "s3 ListDirectoryBuckets",
  "s3control ListAccessPointsForDirectoryBuckets",
);
