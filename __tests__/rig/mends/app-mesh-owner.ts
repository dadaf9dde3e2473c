import { defineMends } from "../mend";

// In App Mesh's API Reference, DescribeMesh's `meshOwner` is the owner's account id. moto refuses the caller's own.
export default defineMends("appmesh", {
  DescribeMesh: (call) => void (call.path = call.path.replace(`?meshOwner=${call.accountId}`, "")),
});
