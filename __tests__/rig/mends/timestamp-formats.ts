import { editEveryReply, type Tree } from "../mend";

// Each service's API Reference says whether it sends a time as seconds or as ISO 8601 text. For these services moto
// sends the other form, which the SDKs refuse.

const asDate = (time: string | number) => new Date(typeof time === "number" ? time * 1000 : time);
const seconds = (time: string | number) => asDate(time).getTime() / 1000;
const isoText = (time: string | number) => asDate(time).toISOString();

function rewrite(body: Tree, members: RegExp, format: (time: string | number) => unknown): void {
  for (const [name, value] of Object.entries<Tree>(body)) {
    if (value && typeof value === "object") rewrite(value, members, format);
    else if (value && members.test(name)) body[name] = format(value);
  }
}

const sendTimes = (source: string, members: RegExp, format: (time: string | number) => unknown) =>
  editEveryReply(source, (body) => rewrite(body, members, format));

export default [
  sendTimes("bedrock GetCustomModel", /^((creation|lastModified|end)Time|(created|updated|prepared)At)$/, isoText),
  sendTimes("connect DescribeInstance", /^CreatedTime$/, seconds),
  sendTimes("lexv2-models DescribeBot", /DateTime$/, seconds),
  sendTimes("pinpoint GetApplicationSettings", /^(Creation|LastModified)Date$/, isoText),
  sendTimes("quicksight DescribeDashboard", /^(Created|LastUpdated|LastPublished)Time$/, seconds),
  sendTimes("workspaces-web GetPortal", /^creationDate$/, seconds),
];
