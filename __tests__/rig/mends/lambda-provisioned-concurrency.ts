import { type Call, defineMends } from "../mend";

const configs = (call: Call) => call.state(`provisioned concurrency of ${call.region} ${call.params.FunctionName}`);

// moto lacks these. They follow PutProvisionedConcurrencyConfig and its two reads in the AWS Lambda API Reference.
export default defineMends("lambda", {
  PutProvisionedConcurrencyConfig(call) {
    const { FunctionName, Qualifier, ProvisionedConcurrentExecutions: count } = call.params;
    const config = {
      FunctionArn: `arn:aws:lambda:${call.region}:${call.accountId}:function:${FunctionName}:${Qualifier}`,
      RequestedProvisionedConcurrentExecutions: count,
      AllocatedProvisionedConcurrentExecutions: count,
      AvailableProvisionedConcurrentExecutions: count,
      Status: "READY",
    };
    configs(call).set(Qualifier, config);
    return call.answer(config);
  },
  GetProvisionedConcurrencyConfig(call) {
    const config = configs(call).get(call.params.Qualifier);
    return config ? call.answer(config) : call.fail("ProvisionedConcurrencyConfigNotFoundException", "No config.", 404);
  },
  ListProvisionedConcurrencyConfigs: (call) =>
    call.answer({ ProvisionedConcurrencyConfigs: [...configs(call).values()] }),
});
