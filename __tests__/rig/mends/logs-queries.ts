import { type Call, defineMends } from "../mend";

const queries = (call: Call) => call.state(`saved log queries of ${call.region}`);

// moto lacks these. They follow PutQueryDefinition and DescribeQueryDefinitions in the CloudWatch Logs API Reference.
export default defineMends("logs", {
  PutQueryDefinition(call) {
    const queryDefinitionId = crypto.randomUUID();
    queries(call).set(queryDefinitionId, { queryLanguage: "CWLI", ...call.params, queryDefinitionId });
    return call.answer({ queryDefinitionId });
  },
  DescribeQueryDefinitions(call) {
    const prefix = call.params.queryDefinitionNamePrefix ?? "";
    return call.answer({ queryDefinitions: [...queries(call).values()].filter(({ name }) => name.startsWith(prefix)) });
  },
});
