import { defineMends } from "../mend";
import type { Tree } from "../tree";

// The operations of the same names in the Amazon QuickSight API Reference. moto keeps groups by namespace, but has no
// namespaces themselves.
export default defineMends("quicksight", {
  CreateNamespace(call) {
    const { Namespace: Name, IdentityStore } = call.params;
    const Arn = `arn:aws:quicksight:${call.region}:${call.accountId}:namespace/${Name}`;
    const namespace = { Name, Arn, IdentityStore, CapacityRegion: call.region, CreationStatus: "CREATED" };
    call.state(`quicksight namespaces ${call.region}`).set(Name, namespace);
    return call.answer(namespace);
  },
  DescribeNamespace: (call) =>
    call.answer({ Namespace: call.state(`quicksight namespaces ${call.region}`).get(call.params.Namespace) }),
  ListNamespaces: (call) =>
    call.answer({ Namespaces: [...call.state<Tree>(`quicksight namespaces ${call.region}`).values()] }),
});
