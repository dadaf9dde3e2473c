import { APIGateway } from "@aws-sdk/client-api-gateway";
import { ECS } from "@aws-sdk/client-ecs";
import { Lambda } from "@aws-sdk/client-lambda";
import { RDS } from "@aws-sdk/client-rds";
import type { Account } from "../../__tests__/rig";
import { type Environment, functionArchive } from "./build";

// What a team's pipelines and AWS itself do to an environment, through the SDK and unknown to Terraform.

const UPGRADED_ENGINE = "16.4";

async function currentTaskDefinition(ecs: ECS, { cluster, service }: Environment): Promise<string | undefined> {
  const { services } = await ecs.describeServices({ cluster, services: [service] });
  return services?.[0]?.taskDefinition;
}

async function deployService(ecs: ECS, environment: Environment, release: number): Promise<void> {
  const { taskDefinition: current, tags } = await ecs.describeTaskDefinition({
    taskDefinition: await currentTaskDefinition(ecs, environment),
    include: ["TAGS"],
  });
  const { taskDefinition: next } = await ecs.registerTaskDefinition({
    ...current,
    family: current?.family,
    containerDefinitions: current?.containerDefinitions?.map((container) => ({
      ...container,
      image: container.image?.replace(/\d+$/, String(release)),
    })),
    tags,
  });
  const { cluster, service } = environment;
  await ecs.updateService({ cluster, service, taskDefinition: next?.taskDefinitionArn });
}

async function deployFunction(lambda: Lambda, { functionName, alias }: Environment, release: number): Promise<void> {
  await lambda.updateFunctionCode({ FunctionName: functionName, ZipFile: functionArchive(release) });
  const { Version } = await lambda.publishVersion({ FunctionName: functionName });
  await lambda.updateAlias({ FunctionName: functionName, Name: alias, FunctionVersion: Version });
}

async function deployApi(gateway: APIGateway, { restApiId, stageName }: Environment): Promise<void> {
  const { id } = await gateway.createDeployment({ restApiId });
  await gateway.updateStage({
    restApiId,
    stageName,
    patchOperations: [{ op: "replace", path: "/deploymentId", value: id }],
  });
}

export async function deploy(account: Account, environment: Environment, release: number): Promise<void> {
  await deployService(account.client(ECS), environment, release);
  await deployFunction(account.client(Lambda), environment, release);
  await deployApi(account.client(APIGateway), environment);
}

export async function upgradeDatabase(account: Account, { database }: Environment): Promise<void> {
  const upgrade = { DBInstanceIdentifier: database, EngineVersion: UPGRADED_ENGINE, ApplyImmediately: true };
  await account.client(RDS).modifyDBInstance(upgrade);
}

/** Everything that `deploy` and `upgradeDatabase` move, as the account has it now. */
export async function liveVersions(account: Account, environment: Environment): Promise<Record<string, unknown>> {
  const { functionName, alias, database, restApiId, stageName } = environment;
  const lambda = account.client(Lambda);
  const { DBInstances } = await account.client(RDS).describeDBInstances({ DBInstanceIdentifier: database });
  return {
    "task definition": await currentTaskDefinition(account.client(ECS), environment),
    "function code": (await lambda.getFunction({ FunctionName: functionName })).Configuration?.CodeSha256,
    "alias version": (await lambda.getAlias({ FunctionName: functionName, Name: alias })).FunctionVersion,
    "stage deployment": (await account.client(APIGateway).getStage({ restApiId, stageName })).deploymentId,
    "engine version": DBInstances?.[0]?.EngineVersion,
  };
}
