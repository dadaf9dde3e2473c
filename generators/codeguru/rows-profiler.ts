import { defineListed } from "../kit";

const profiler = { service: "codeguruprofiler", api: "codeguruprofiler" };

export const profilingGroup = defineListed({
  type: "aws_codeguruprofiler_profiling_group",
  ...profiler,
  operation: "ListProfilingGroups",
  input: { includeDescription: true },
  items: "profilingGroups",
  id: "{name}",
  name: "{name}",
  exposes: { name: "{name}", arn: "{arn}" },
  tags: "tags",
});
