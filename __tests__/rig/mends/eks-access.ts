import { type Call, defineMends } from "../mend";

const entries = (call: Call) => call.state(`EKS access entries of ${call.region} ${call.params.name}`);
const policies = (call: Call) =>
  call.state(`EKS access policies of ${call.region} ${call.params.name} ${call.params.principalArn}`);

// moto has no access entries. These follow CreateAccessEntry, AssociateAccessPolicy and their reads in the Amazon EKS API Reference.
export default defineMends("eks", {
  CreateAccessEntry(call) {
    const { name: clusterName, principalArn, kubernetesGroups = [], type = "STANDARD", tags = {} } = call.params;
    const accessEntry = {
      ...{ clusterName, principalArn, kubernetesGroups, type, tags },
      accessEntryArn: `arn:aws:eks:${call.region}:${call.accountId}:access-entry/${clusterName}/${crypto.randomUUID()}`,
      username: call.params.username ?? principalArn,
      createdAt: Date.now() / 1000,
      modifiedAt: Date.now() / 1000,
    };
    entries(call).set(principalArn, accessEntry);
    return call.answer({ accessEntry });
  },
  ListAccessEntries: (call) => call.answer({ accessEntries: [...entries(call).keys()] }),
  DescribeAccessEntry(call) {
    const accessEntry = entries(call).get(call.params.principalArn);
    return accessEntry ? call.answer({ accessEntry }) : call.fail("ResourceNotFoundException", "No such entry.", 404);
  },
  AssociateAccessPolicy(call) {
    const { policyArn, accessScope } = call.params;
    const associatedAccessPolicy = {
      policyArn,
      accessScope,
      associatedAt: Date.now() / 1000,
      modifiedAt: Date.now() / 1000,
    };
    policies(call).set(policyArn, associatedAccessPolicy);
    return call.answer({ associatedAccessPolicy });
  },
  ListAssociatedAccessPolicies: (call) => call.answer({ associatedAccessPolicies: [...policies(call).values()] }),
});
