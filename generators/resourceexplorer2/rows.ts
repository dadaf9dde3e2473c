import { awsDefault, defineListed } from "../kit";

// Never search here: a search makes an index in a region that has none.
const explorer = { service: "resourceexplorer2", api: "resource-explorer-2" };

export const index = defineListed({
  type: "aws_resourceexplorer2_index",
  ...explorer,
  operation: "ListIndexes",
  input: { Regions: ["{region}"] },
  items: "Indexes",
  id: "{Arn}",
  name: "index",
  exposes: { arn: "{Arn}" },
  rules: [
    {
      when: { field: "Type", equals: "LOCAL" },
      verdict: awsDefault("AWS makes a local index when someone first searches"),
    },
  ],
});

export const view = defineListed({
  type: "aws_resourceexplorer2_view",
  ...explorer,
  operation: "ListViews",
  noneOn: [{ name: "UnauthorizedException", message: /^Unauthorized$|index/i }],
  items: "Views",
  id: "{item}",
  name: "{item|after view/|before /}",
  exposes: { arn: "{item}" },
  rules: [
    {
      when: {
        field: "item",
        prefix: ["all-resources", "{region}"].map(
          (name) => `arn:{partition}:resource-explorer-2:{region}:{account}:view/${name}/`,
        ),
      },
      verdict: awsDefault("it has the name that AWS gives the view that comes with an index"),
    },
  ],
});
