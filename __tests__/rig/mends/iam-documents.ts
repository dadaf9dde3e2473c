import { child, defineMends, edit } from "../mend";

// The document is percent-encoded, as the reference says. moto sends it bare, so the provider read a plus as a space.
export default defineMends("iam", {
  GetPolicyVersion: edit((body) => {
    const version = child(body, "PolicyVersion");
    version.Document = encodeURIComponent(String(version.Document));
  }),
});
