import { AwsProvider } from "@cdktf/provider-aws/lib/provider";
import { TerraformStack } from "cdktf";
import type { Construct } from "constructs";
import { apis } from "./apis";
import { appsLoadBalancers } from "./apps-load-balancers";
import { appsNetwork } from "./apps-network";
import { appsSecurityGroups } from "./apps-security-groups";
import { backOfficeNetwork } from "./back-office-network";
import { backup } from "./backup";
import { buckets } from "./buckets";
import { certificates } from "./certificates";
import { cognito } from "./cognito";
import { compliance } from "./compliance";
import { compute } from "./compute";
import { connectivity } from "./connectivity";
import { containers } from "./containers";
import { coreEndpoints } from "./core-endpoints";
import { coreNetwork } from "./core-network";
import { coreSecurityGroups } from "./core-security-groups";
import { dataNetwork } from "./data-network";
import { dataProcessing } from "./data-processing";
import { dataSecurityGroups } from "./data-security-groups";
import { databases } from "./databases";
import { entryLoadBalancers } from "./entry-load-balancers";
import { entryNetwork } from "./entry-network";
import { entrySecurityGroups } from "./entry-security-groups";
import { events } from "./events";
import { fileSystems } from "./file-systems";
import { fulfilmentEndpoints } from "./fulfilment-endpoints";
import { fulfilmentNetwork } from "./fulfilment-network";
import { fulfilmentSecurityGroups } from "./fulfilment-security-groups";
import { functions } from "./functions";
import { inspectionNetwork } from "./inspection-network";
import { keys } from "./keys";
import { logs } from "./logs";
import { messaging } from "./messaging";
import { network } from "./network";
import { operations } from "./operations";
import { parameters } from "./parameters";
import { scaling } from "./scaling";
import { sharedServicesNetwork } from "./shared-services-network";
import { toolsNetwork } from "./tools-network";
import { waf } from "./waf";
import { workflows } from "./workflows";

export default class Stack extends TerraformStack {
  constructor(scope: Construct, id: string) {
    super(scope, id);

    new AwsProvider(this, "aws", {
      region: "us-east-1",
      allowedAccountIds: ["111122223333"],
      // Others put these tags on your resources and depend on them.
      ignoreTags: [{ keys: ["AmazonECSManaged", "AmazonFSx"], keyPrefixes: ["elasticbeanstalk:", "serverlessrepo:"] }],
    });

    this.addOverride("terraform.required_version", ">= 1.5");

    const { customerDataKey, paymentsKey, uploadsKey } = keys(this);

    const {
      ecsCheckout,
      shopApiAccess,
      shopCheckoutLogGroup,
      shopSessionsSlowLog,
      vendedlogsStatesOrderFulfilment,
      vpcCoreRejected,
      vpnWarehouse,
    } = logs(this, { paymentsKey });

    const { outletExampleCom, storeExampleCom } = certificates(this);
    const { flowLogs, shopTrail, shopUploads } = buckets(this, { uploadsKey });
    parameters(this, { paymentsKey });
    const { apps, appsPrivateA, appsPrivateB } = appsNetwork(this);
    backOfficeNetwork(this);
    const { corePrivate, corePrivateA, coreVpc } = coreNetwork(this, { flowLogs, vpcCoreRejected });
    const { tools, toolsMainTable } = toolsNetwork(this);
    const { data, dataA, dataB } = dataNetwork(this);
    const { entryPublicA, entryPublicB, entryVpc } = entryNetwork(this);
    const { bastionEip, fulfilmentA, fulfilmentVpc } = fulfilmentNetwork(this);
    const { inspectionA, inspectionVpc } = inspectionNetwork(this);
    const { carrierNetworks, offices, partnerEntryEip } = network(this);
    const { sharedServicesA, sharedServicesVpc } = sharedServicesNetwork(this);
    const { fulfilmentHosts } = fulfilmentSecurityGroups(this, { fulfilmentVpc });
    const { appsContainers } = appsSecurityGroups(this, { apps });
    const { coreApp } = coreSecurityGroups(this, { coreVpc, offices });
    const { dataStores } = dataSecurityGroups(this, { data });
    const { entryBalancers } = entrySecurityGroups(this, { entryVpc });
    coreEndpoints(this, { coreApp, corePrivate, corePrivateA, coreVpc });
    const { searchReplication } = fulfilmentEndpoints(this, { fulfilmentA, fulfilmentHosts });

    connectivity(this, {
      carrierNetworks,
      corePrivate,
      coreVpc,
      inspectionA,
      inspectionVpc,
      sharedServicesA,
      sharedServicesVpc,
      tools,
      toolsMainTable,
      vpnWarehouse,
    });

    const {
      cacheEvents,
      fulfilmentDlq,
      fulfilmentQueue,
      onCall,
      orderEvents,
      paymentCaptureFifo,
      restockQueue,
      storefrontFailures,
      thumbnailRequests,
    } = messaging(this, { shopCheckoutLogGroup, shopUploads });

    cognito(this);

    const { binLocations, stockLevels } = databases(this, {
      cacheEvents,
      customerDataKey,
      dataA,
      dataB,
      dataStores,
      shopSessionsSlowLog,
    });

    fileSystems(this, { customerDataKey, dataA, dataB, dataStores });
    dataProcessing(this);
    waf(this);
    const { checkoutTargetGroup } = appsLoadBalancers(this, { apps, appsContainers, appsPrivateA, appsPrivateB });

    entryLoadBalancers(this, {
      entryBalancers,
      entryPublicA,
      entryPublicB,
      entryVpc,
      outletExampleCom,
      partnerEntryEip,
      storeExampleCom,
    });

    const { shopAppsHostsAutoscalingGroup } = compute(this, {
      appsPrivateA,
      appsPrivateB,
      bastionEip,
      fulfilmentA,
      fulfilmentHosts,
      searchReplication,
    });

    containers(this, {
      appsContainers,
      appsPrivateA,
      appsPrivateB,
      checkoutTargetGroup,
      ecsCheckout,
      shopAppsHostsAutoscalingGroup,
    });

    const { checkSession, checkoutFunction, checkoutLive } = functions(this, { storefrontFailures, thumbnailRequests });
    const { orderFulfilment } = workflows(this, { orderEvents, vendedlogsStatesOrderFulfilment });
    apis(this, { checkSession, checkoutFunction, checkoutLive, shopApiAccess });
    events(this, { fulfilmentDlq, fulfilmentQueue, orderFulfilment, paymentCaptureFifo, restockQueue });
    scaling(this, { binLocations, stockLevels });
    operations(this, { onCall });
    compliance(this, { shopTrail });
    backup(this);
  }
}
