import { editEveryReply, type Tree } from "../mend";

const timeField = /^(created|lastModified|lastStarted|lastStopped|started|completed)$|Timestamp$/i;

function toSeconds(node: Tree): void {
  for (const [key, value] of Object.entries(node ?? {})) {
    if (typeof value === "object") toSeconds(value);
    else if (typeof value === "string" && timeField.test(key)) node[key] = Date.parse(value) / 1000;
  }
}

// The API References of AppSync, SES v2 and Synthetics give these times as numbers. moto writes them as text.
export default ["appsync GetApi", "sesv2 GetContactList", "synthetics GetCanary"].map((source) =>
  editEveryReply(source, toSeconds),
);
