import { defineMends, edit } from "../mend";

// DescribeDataSourcePermissions in the Amazon QuickSight API Reference gives the permissions set at creation.
export default defineMends("quicksight", {
  CreateDataSource: edit((_body, call) =>
    call.state("quicksight permissions").set(call.params.DataSourceId, call.params.Permissions),
  ),
  DescribeDataSourcePermissions: (call) =>
    call.answer({ Permissions: call.state("quicksight permissions").get(call.params.DataSourceId) ?? [] }),
});
