import { Construct } from "constructs";
import { usePlainAddresses } from "../lib/aws-stack";
import { addContainers } from "./environment/containers";
import { addDatabases } from "./environment/databases";
import { addDns } from "./environment/dns";
import { type LoadBalancers, addLoadBalancers } from "./environment/load-balancers";
import { addMessaging } from "./environment/messaging";
import { addNetwork } from "./environment/network";
import { type Operations, addOperations } from "./environment/operations";
import { addSecurity } from "./environment/security";
import { addSecurityGroups } from "./environment/security-groups";

export interface EnvironmentProps {
  readonly retentionInDays: number;
  readonly domain: string;
  readonly vpcCidrBlock: string;
  readonly cartsDeletionProtectionEnabled?: boolean;
  readonly databaseInstanceClass: string;
  readonly databaseAvailabilityZone?: string;
  readonly databaseMultiAz?: boolean;
  readonly desiredCount: number;
  readonly imageVersion: string;
}

export class Environment extends Construct {
  readonly loadBalancers: LoadBalancers;
  readonly operations: Operations;

  constructor(scope: Construct, name: string, props: EnvironmentProps) {
    super(scope, name);
    usePlainAddresses(this);

    const security = addSecurity(this, name, props);
    const network = addNetwork(this, name, props);
    const securityGroups = addSecurityGroups(this, name, network);
    const messaging = addMessaging(this, name);
    const databases = addDatabases(this, name, props, security, network, securityGroups);
    const loadBalancers = addLoadBalancers(this, name, security, network, securityGroups);
    addContainers(this, name, props, network, securityGroups, messaging, databases, loadBalancers);
    const operations = addOperations(this, name, messaging, databases);
    addDns(this, props, loadBalancers);

    this.loadBalancers = loadBalancers;
    this.operations = operations;
  }
}
