import { child, defineMends, edit, list } from "../mend";

// Each follows its page in the Amazon EC2 API Reference.
export default defineMends("ec2", {
  // moto lists the snapshots of Amazon's images too, whichever owner is asked for.
  DescribeSnapshots: edit((body, { params, accountId }) => {
    if (params["Owner.1"] !== "self") return;
    child(body, "snapshotSet").item = list(body, "snapshotSet", "item").filter(({ ownerId }) => ownerId === accountId);
  }),
  // moto lists the attachments of every kind.
  DescribeTransitGatewayPeeringAttachments: edit((body) => {
    const all = list(body, "transitGatewayPeeringAttachments", "item");
    child(body, "transitGatewayPeeringAttachments").item = all.filter((one) => one.accepterTgwInfo?.transitGatewayId);
  }),
});
