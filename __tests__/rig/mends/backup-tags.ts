import { defineMends } from "../mend";

// The provider sends ListTags to /tags/ARN, and AWS Backup answers it. moto finds the ARN only before a closing slash,
// which is how the Backup API Reference prints the path.
export default defineMends("backup", {
  ListTags: (call) => void (call.path = call.path.replace(/\/?(\?|$)/, "/$1")),
});
