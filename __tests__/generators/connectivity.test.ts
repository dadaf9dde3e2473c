import { EC2 } from "@aws-sdk/client-ec2";
import {
  type Account,
  edit,
  expectCleanImport,
  importProject,
  list,
  type Plan,
  type Project,
  startAccount,
} from "../rig";
import { named, seed, seedVpc } from "../seeds/connectivity";

const GATEWAY = "aws_ec2_transit_gateway";
const ATTACHMENT = `${GATEWAY}_vpc_attachment`;
const ROUTE = `${GATEWAY}_route`;
const ASSOCIATION = `${GATEWAY}_route_table_association`;
const PROPAGATION = `${GATEWAY}_route_table_propagation`;
const STRANGER = "210987654321";
const presharedKey = "planted_Psk.4f9a7c1e";

let account: Account;
let project: Project;
let plan: Plan;
let ids: Awaited<ReturnType<typeof seed>> & Awaited<ReturnType<typeof seedOddities>>;

async function seedOddities({ office }: Awaited<ReturnType<typeof seed>>) {
  const ec2 = account.client(EC2);
  const gatewayWithVpc = async (name: string, prefix: string, Options = {}) => {
    const { TransitGateway } = await ec2.createTransitGateway({
      Options,
      TagSpecifications: named("transit-gateway", name),
    });
    const gatewayId = TransitGateway!.TransitGatewayId!;
    const { vpcId, subnetId } = await seedVpc(ec2, name, prefix);
    const made = await ec2.createTransitGatewayVpcAttachment({
      TransitGatewayId: gatewayId,
      VpcId: vpcId,
      SubnetIds: [subnetId],
    });
    return { gatewayId, attachmentId: made.TransitGatewayVpcAttachment!.TransitGatewayAttachmentId! };
  };
  const manual = await gatewayWithVpc("manual", "10.62", {
    DefaultRouteTableAssociation: "disable",
    DefaultRouteTablePropagation: "disable",
  });
  const borrowed = await gatewayWithVpc("borrowed", "10.63");
  const lent = await gatewayWithVpc("lent", "10.64");
  account.intercept(
    edit((body, { action }) => {
      if (action === "DescribeTransitGateways") {
        for (const gateway of list(body, "transitGatewaySet", "item")) {
          if (gateway.transitGatewayId === borrowed.gatewayId) gateway.ownerId = STRANGER;
        }
      }
      if (action === "DescribeTransitGatewayVpcAttachments") {
        for (const attachment of list(body, "transitGatewayVpcAttachments", "item")) {
          if (attachment.transitGatewayAttachmentId === lent.attachmentId) attachment.vpcOwnerId = STRANGER;
        }
      }
    }),
  );

  const { CustomerGateway: router } = await ec2.createCustomerGateway({
    Type: "ipsec.1",
    IpAddress: "198.51.100.30",
    BgpAsnExtended: 4200000001,
  });
  const connect = async (Options = {}) => {
    const request = { Type: "ipsec.1", CustomerGatewayId: router!.CustomerGatewayId, VpnGatewayId: office.gatewayId };
    return (await ec2.createVpnConnection({ ...request, Options })).VpnConnection!.VpnConnectionId!;
  };
  const staticVpnId = await connect({ StaticRoutesOnly: true, TunnelOptions: [{ PreSharedKey: presharedKey }] });
  await ec2.createVpnConnectionRoute({ VpnConnectionId: staticVpnId, DestinationCidrBlock: "192.168.8.0/24" });
  const deletedVpnId = await connect();
  await ec2.deleteVpnConnection({ VpnConnectionId: deletedVpnId });
  return { manual, borrowed, lent, routerId: router!.CustomerGatewayId!, staticVpnId, deletedVpnId };
}

beforeAll(async () => {
  account = await startAccount();
  const seeded = await seed(account);
  ids = { ...seeded, ...(await seedOddities(seeded)) };
  project = await importProject(account, [
    "--types",
    "full",
    "--resources",
    "vpc,subnet,transit_gateway,vpn_gateway,customer_gateway,vpn_connection",
  ]);
  plan = await expectCleanImport(project);
});
afterAll(() => account.close());

const ref = (type: string, id: string, attribute = "id") => `\${${project.address(type, id)}.${attribute}}`;
const entry = (type: string, id: string) => project.manifest().ledger.find((e) => e.type === type && e.id === id);

describe("transit gateways", () => {
  test("a gateway holds what was chosen, and no defaults", () => {
    expect(project.config(GATEWAY, ids.gatewayId)).toEqual({
      description: "Joins the shop's networks",
      amazon_side_asn: 64600,
      auto_accept_shared_attachments: "enable",
      transit_gateway_cidr_blocks: ["10.99.0.0/24"],
      tags: { Name: "hub" },
    });
    expect(project.config(GATEWAY, ids.manual.gatewayId)).toMatchObject({
      default_route_table_association: "disable",
      default_route_table_propagation: "disable",
    });
  });

  test("an attachment says so only when it departs from its gateway's default tables", () => {
    expect(project.config(ATTACHMENT, ids.shared.attachmentId)).toEqual({
      transit_gateway_id: ref(GATEWAY, ids.gatewayId),
      vpc_id: ref("aws_vpc", ids.shared.vpcId),
      subnet_ids: [ref("aws_subnet", ids.shared.subnetId)],
      tags: { Name: "shared-services" },
    });
    expect(project.config(ATTACHMENT, ids.inspection.attachmentId)).toMatchObject({
      appliance_mode_support: "enable",
      dns_support: "disable",
      transit_gateway_default_route_table_association: false,
      transit_gateway_default_route_table_propagation: false,
    });
  });

  test("the default table and its automatic entries are the gateway's, and its static routes the user's", () => {
    const owned = { status: "skipped", owner: `transit gateway ${ids.gatewayId}` };
    const automatic = `${ids.defaultTableId}_${ids.shared.attachmentId}`;
    expect(entry(`${GATEWAY}_route_table`, ids.defaultTableId)).toMatchObject(owned);
    expect(entry(ASSOCIATION, automatic)).toMatchObject(owned);
    expect(entry(PROPAGATION, automatic)).toMatchObject(owned);
    expect(project.config(ROUTE, `${ids.defaultTableId}_0.0.0.0/0`)).toEqual({
      transit_gateway_route_table_id: ref(GATEWAY, ids.gatewayId, "association_default_route_table_id"),
      destination_cidr_block: "0.0.0.0/0",
      transit_gateway_attachment_id: ref(ATTACHMENT, ids.inspection.attachmentId),
    });
  });

  test("a table of the user's comes with its routes, associations and propagations", () => {
    const table = { transit_gateway_route_table_id: ref(`${GATEWAY}_route_table`, ids.tableId) };
    const inTable = (type: string, id: string) => project.config(type, `${ids.tableId}_${id}`);
    const to = (id: string) => ({ ...table, transit_gateway_attachment_id: ref(ATTACHMENT, id) });
    expect(project.config(`${GATEWAY}_route_table`, ids.tableId)).toEqual({
      transit_gateway_id: ref(GATEWAY, ids.gatewayId),
      tags: { Name: "inspected" },
    });
    expect(inTable(ROUTE, "10.66.0.0/16")).toEqual({
      ...table,
      destination_cidr_block: "10.66.0.0/16",
      blackhole: true,
    });
    expect(inTable(ASSOCIATION, ids.inspection.attachmentId)).toEqual(to(ids.inspection.attachmentId));
    expect(inTable(PROPAGATION, ids.shared.attachmentId)).toEqual(to(ids.shared.attachmentId));
    expect(inTable(PROPAGATION, ids.warehouse.attachmentId)).toEqual({
      ...table,
      transit_gateway_attachment_id: ref("aws_vpn_connection", ids.warehouse.vpnId, "transit_gateway_attachment_id"),
    });
    expect(plan.planned(`${GATEWAY}_prefix_list_reference`, `${ids.tableId}_${ids.prefixListId}`)).toMatchObject({
      prefix_list_id: ids.prefixListId,
      transit_gateway_attachment_id: ids.shared.attachmentId,
    });
  });

  test("across accounts, an attachment belongs to the owner of its VPC", () => {
    const theirs = { status: "skipped", owner: `account ${STRANGER}` };
    expect(entry(GATEWAY, ids.borrowed.gatewayId)).toMatchObject(theirs);
    expect(project.config(ATTACHMENT, ids.borrowed.attachmentId).transit_gateway_id).toBe(ids.borrowed.gatewayId);
    expect(entry(ATTACHMENT, ids.lent.attachmentId)).toMatchObject(theirs);
  });
});

describe("VPNs", () => {
  test("gateways hold their live values", () => {
    expect(project.config("aws_vpn_gateway", ids.office.gatewayId)).toEqual({
      vpc_id: ref("aws_vpc", ids.shared.vpcId),
      amazon_side_asn: "64700",
      tags: { Name: "head-office" },
    });
    expect(project.config("aws_customer_gateway", ids.warehouse.routerId)).toEqual({
      type: "ipsec.1",
      ip_address: "198.51.100.20",
      bgp_asn: "65020",
      device_name: "warehouse-edge-1",
      tags: { Name: "warehouse" },
    });
    expect(project.config("aws_customer_gateway", ids.routerId).bgp_asn_extended).toBe("4200000001");
  });

  test("each tunnel keeps its own options", () => {
    expect(project.config("aws_vpn_connection", ids.warehouse.vpnId)).toEqual({
      type: "ipsec.1",
      customer_gateway_id: ref("aws_customer_gateway", ids.warehouse.routerId),
      transit_gateway_id: ref(GATEWAY, ids.gatewayId),
      enable_acceleration: true,
      tunnel1_inside_cidr: "169.254.10.0/30",
      tunnel1_ike_versions: ["ikev2"],
      tunnel1_phase1_dh_group_numbers: [14, 20],
      tunnel1_phase1_encryption_algorithms: ["AES256-GCM-16"],
      tunnel1_phase2_integrity_algorithms: ["SHA2-384"],
      tunnel1_phase2_lifetime_seconds: 1800,
      tunnel1_dpd_timeout_action: "restart",
      tunnel1_startup_action: "start",
      tunnel1_log_options: {
        cloudwatch_log_options: {
          log_enabled: true,
          log_group_arn: `arn:aws:logs:us-east-1:${account.id}:log-group:/vpn/warehouse`,
          log_output_format: "json",
        },
      },
      tunnel2_inside_cidr: "169.254.11.0/30",
      tunnel2_dpd_timeout_seconds: 45,
      tunnel2_enable_tunnel_lifecycle_control: true,
      tags: { Name: "warehouse" },
    });
    expect(project.config("aws_vpn_connection", ids.office.vpnId)).toMatchObject({
      vpn_gateway_id: ref("aws_vpn_gateway", ids.office.gatewayId),
      local_ipv4_network_cidr: "192.168.0.0/16",
    });
  });

  test("a pre-shared key reaches neither the code nor the report, which warns of the state", () => {
    const config = project.config("aws_vpn_connection", ids.staticVpnId);
    expect(config.static_routes_only).toBe(true);
    expect(config).not.toHaveProperty("tunnel1_preshared_key");
    expect(project.source() + project.read("REPORT.md") + project.read("reimport.json")).not.toContain(presharedKey);
    expect(project.read("REPORT.md")).toContain("pre-shared keys");
  });

  test("static routes and deleted connections are accounted for", () => {
    expect(entry("aws_vpn_connection_route", `192.168.8.0/24:${ids.staticVpnId}`)?.status).toBe("unsupported");
    expect(entry("aws_vpn_connection", ids.deletedVpnId)).toMatchObject({ status: "skipped", owner: "nobody" });
  });
});
