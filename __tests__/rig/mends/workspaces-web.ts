import { defineMends, edit } from "../mend";

// Portal in the Amazon WorkSpaces Secure Browser API Reference: its status is Incomplete, Pending or Active.
export default defineMends("workspaces-web", {
  GetPortal: edit(({ portal }) => void (portal.portalStatus = "Active")),
});
