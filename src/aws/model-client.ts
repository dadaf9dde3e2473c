import { STSClient, type STSClientConfig, type STSClientResolvedConfig } from "@aws-sdk/client-sts";
import {
  AwsEc2QueryProtocol,
  AwsJson1_0Protocol,
  AwsJson1_1Protocol,
  AwsQueryProtocol,
  AwsRestJsonProtocol,
  AwsRestXmlProtocol,
  AwsSmithyRpcV2CborProtocol,
} from "@aws-sdk/core/protocols";
import { Command } from "@smithy/core/client";
import { getEndpointPlugin, resolveEndpoint, type EndpointParameterInstructions } from "@smithy/core/endpoints";
import type { EndpointParams, EndpointV2, MetadataBearer, Pluggable } from "@smithy/types";
import type { ClientClass } from "../../generators/kit";
import { namespace, operationSchema } from "./model-schemas";
import { operationOf, type Operation, type ServiceModel } from "./service-model";

const protocols = {
  "json1.0": AwsJson1_0Protocol,
  "json1.1": AwsJson1_1Protocol,
  "rest-json": AwsRestJsonProtocol,
  "rest-xml": AwsRestXmlProtocol,
  query: AwsQueryProtocol,
  ec2: AwsEc2QueryProtocol,
  cbor: AwsSmithyRpcV2CborProtocol,
};

export interface ModelClient {
  call(operation: string, input: object): Promise<object>;
}

const classes = new WeakMap<ServiceModel, ClientClass<ModelClient>>();

/**
 * A client for any service. The SDK's clients differ only in their protocol, endpoints and signing name, so this is
 * STS's with those replaced. Credentials, profiles, retries and custom endpoints then work as in every other client.
 */
export function modelClient(model: ServiceModel): ClientClass<ModelClient> {
  const clientClass =
    classes.get(model) ??
    class extends STSClient {
      constructor(config: { region: string }) {
        super({ ...config, ...serviceConfig(model, config.region) });
      }

      call(operation: string, input: object): Promise<object> {
        return this.send(new (commandClass(model, operation, input))(input));
      }
    };
  classes.set(model, clientClass);
  return clientClass;
}

function serviceConfig(model: ServiceModel, region: string): STSClientConfig {
  return {
    serviceId: model.serviceId,
    customUserAgent: [["cdktf-reimport", "listed"]],
    protocol: new protocols[model.protocol]({
      defaultNamespace: namespace,
      version: model.version,
      serviceTarget: model.target ?? "",
      xmlNamespace: model.xmlNamespace ?? "",
      awsQueryCompatible: model.queryCompatible,
    }),
    signingEscapePath: model.signingName !== "s3",
    endpointProvider: (parameters) => endpointOf(model, region, Object(parameters)),
    httpAuthSchemeProvider: () => [
      {
        schemeId: "aws.auth#sigv4",
        propertiesExtractor: (config, context) => ({ signingProperties: { config, context } }),
      },
    ],
  };
}

function endpointOf(model: ServiceModel, region: string, parameters: EndpointParams): EndpointV2 {
  // A custom endpoint is one host, so nothing is put before its name.
  const { HostPrefix = "", ...endpointParams } = parameters.Endpoint
    ? { ...parameters, HostPrefix: "", RequiresAccountId: false, ForcePathStyle: true }
    : parameters;
  const { url, properties } = resolveEndpoint(model.endpointRules, { endpointParams });
  url.hostname = `${String(HostPrefix)}${url.hostname}`;
  const stated = properties?.authSchemes?.find(({ name }) => name === "sigv4");
  const { signingName = model.signingName, signingRegion = region } = stated ?? {};
  const signing = { name: "sigv4", signingName, signingRegion, properties: {} };
  const headers = Object.fromEntries(Object.entries(model.headers ?? {}).map(([name, value]) => [name, [value]]));
  return { url, headers, properties: { authSchemes: [signing] } };
}

function endpointParameters(operation: Operation, input: object): EndpointParameterInstructions {
  const member = (name: string): string => Reflect.get(input, name);
  const values: [string, string | boolean][] = [
    ...Object.entries(operation.fixedParameters ?? {}),
    ...Object.entries(operation.inputParameters ?? {}).map(([name, from]): [string, string] => [name, member(from)]),
    ["HostPrefix", operation.hostPrefix?.replace(/\{(\w+)\}/g, (_, name: string) => member(name)) ?? ""],
  ];
  return {
    Region: { type: "builtInParams", name: "region" },
    Endpoint: { type: "builtInParams", name: "endpoint" },
    UseFIPS: { type: "builtInParams", name: "useFipsEndpoint" },
    UseDualStack: { type: "builtInParams", name: "useDualstackEndpoint" },
    ...Object.fromEntries(values.map(([name, value]) => [name, { type: "staticContextParams", value }])),
  };
}

type ModelCommand = Command<object, MetadataBearer, STSClientResolvedConfig, object, MetadataBearer>;

function commandClass(model: ServiceModel, operation: string, input: object): new (input: object) => ModelCommand {
  const parameters = endpointParameters(operationOf(model, operation), input);
  return Command.classBuilder<object, MetadataBearer, STSClientResolvedConfig, object, MetadataBearer>()
    .ep(parameters)
    .m((_command: unknown, _stack: unknown, config: STSClientResolvedConfig) => [
      getEndpointPlugin(config, parameters),
      sdkErrorNames(model),
    ])
    .s(model.target ?? model.serviceId, operation, {})
    .n(model.serviceId, operation)
    .sc(operationSchema(model, operation))
    .build();
}

/** An SDK client may make the same call and share its reply, so an error must have the same name for both. */
function sdkErrorNames({ errors }: ServiceModel): Pluggable<object, MetadataBearer> {
  return {
    applyToStack: (stack) =>
      stack.add(
        (next) => (args) =>
          next(args).catch((error: unknown) => {
            if (error instanceof Error) error.name = errors[error.name] ?? error.name;
            throw error;
          }),
        { step: "initialize", priority: "low" },
      ),
  };
}
