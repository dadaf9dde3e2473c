import {
  GetFunctionCodeSigningConfigCommand,
  LambdaClient,
  paginateListCodeSigningConfigs,
  type FunctionConfiguration,
} from "@aws-sdk/client-lambda";
import { listAll, shared, type Aws } from "../kit";

/** Elsewhere the call for a code signing config is refused as if it were denied. */
const SIGNING_REGIONS =
  /^(us-(gov-)?(east|west)-[12]|af-south-1|ap-(east-1|south-1|northeast-[12]|southeast-[12])|ca-central-1|eu-(central-1|north-1|south-1|west-[123])|me-south-1|sa-east-1)$/;

/** Most regions hold no config, and knowing so spares each function a call at Lambda's low shared rate. */
const mayHoldConfigs = shared((aws) =>
  listAll(
    aws.client(LambdaClient),
    paginateListCodeSigningConfigs,
    { MaxItems: 50 },
    (page) => page.CodeSigningConfigs,
  ).then(
    (configs) => configs.length > 0,
    // Asking each function gives the same answer, so this failure costs only time.
    () => true,
  ),
);

export async function signingConfigOf(
  aws: Aws,
  { FunctionName, PackageType }: FunctionConfiguration,
): Promise<string | undefined> {
  if (PackageType === "Image" || !SIGNING_REGIONS.test(aws.region) || !(await mayHoldConfigs(aws))) return undefined;
  const reply = await aws.client(LambdaClient).send(new GetFunctionCodeSigningConfigCommand({ FunctionName }));
  return reply.CodeSigningConfigArn;
}
