import { defineSeeds } from "../rig/seeds";

const clusterName = "platform";
const policyArn = "arn:aws:eks::aws:cluster-access-policy/AmazonEKSViewPolicy";
const nodeRole = "arn:aws:iam::{{account}}:role/nodes";

export default defineSeeds({
  seeds: [
    { call: "ec2 CreateVpc", input: { CidrBlock: "10.44.0.0/16" }, as: "vpc" },
    { call: "ec2 CreateSubnet", input: { VpcId: "{{vpc.Vpc.VpcId}}", CidrBlock: "10.44.1.0/24" }, as: "subnet" },
    {
      call: "eks CreateCluster",
      input: {
        name: clusterName,
        roleArn: "{{role}}",
        resourcesVpcConfig: { subnetIds: ["{{subnet.Subnet.SubnetId}}"] },
        accessConfig: { authenticationMode: "API" },
      },
    },
    {
      call: "eks CreateAccessEntry",
      input: { clusterName, principalArn: "{{role}}", kubernetesGroups: ["viewers"] },
      type: "aws_eks_access_entry",
      holds: { kubernetes_groups: ["viewers"] },
    },
    {
      call: "eks AssociateAccessPolicy",
      input: {
        clusterName,
        principalArn: "{{role}}",
        policyArn,
        accessScope: { type: "namespace", namespaces: ["shop"] },
      },
      type: "aws_eks_access_policy_association",
      holds: { access_scope: { type: "namespace", namespaces: ["shop"] } },
    },
    // This entry stands for the one that EKS makes for a managed node group, and must not be imported.
    {
      call: "eks CreateNodegroup",
      input: { clusterName, nodegroupName: "workers", nodeRole, subnets: ["{{subnet.Subnet.SubnetId}}"] },
    },
    { call: "eks CreateAccessEntry", input: { clusterName, principalArn: nodeRole, type: "EC2_LINUX" } },
  ],
});
