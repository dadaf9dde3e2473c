import type { Construct } from "constructs";
import { accounts } from "../../constants";
import { AwsStack } from "../../lib/aws-stack";
import { addApis } from "./apis";
import { addBuckets } from "./buckets";
import { addCompute } from "./compute";
import { addConnectivity } from "./connectivity";
import { addContainers } from "./containers";
import { addCoreNetwork } from "./core-network";
import { addCoreSecurityGroups } from "./core-security-groups";
import { addDatabases } from "./databases";
import { addEntryLoadBalancers } from "./entry-load-balancers";
import { addEvents } from "./events";
import { addFileSystems } from "./file-systems";
import { addFunctions } from "./functions";
import { addKeys } from "./keys";
import { addLoadBalancers } from "./load-balancers";
import { addMessaging } from "./messaging";
import { addNetwork } from "./network";
import { addOperations } from "./operations";
import { addResources } from "./resources";
import { addSecurity } from "./security";
import { addSecurityGroups } from "./security-groups";
import { addServices } from "./services";

export default class Stack extends AwsStack {
  constructor(scope: Construct, id: string) {
    super(scope, id, { account: accounts.endingIn3333 });

    const keys = addKeys(this);
    const security = addSecurity(this, keys);
    const messaging = addMessaging(this, security);
    const buckets = addBuckets(this, keys, messaging);
    addOperations(this, keys, messaging, buckets);
    addResources(this);
    const network = addNetwork(this);
    const securityGroups = addSecurityGroups(this, network);
    const connectivity = addConnectivity(this, network);
    const coreNetwork = addCoreNetwork(this, buckets, network, connectivity);
    addCoreSecurityGroups(this, network, coreNetwork);
    const databases = addDatabases(this, keys, messaging, network, securityGroups);
    addFileSystems(this, keys, network, securityGroups);
    const loadBalancers = addLoadBalancers(this, network, securityGroups);
    addEntryLoadBalancers(this, security, network, securityGroups, loadBalancers);
    const compute = addCompute(this, network, securityGroups);
    addContainers(this, network, securityGroups, loadBalancers, compute);
    const services = addServices(this, security, messaging, databases);
    addEvents(this, security, messaging, services);
    const functions = addFunctions(this, messaging);
    addApis(this, functions);
  }
}
