import { ownedBy, type Row } from "../kit";

/**
 * For a row of accepted invitations. A service describes an administrator that the organization appointed just as it
 * does one whose invitation was accepted, so only an account outside any organization is known to have accepted.
 */
export const unlessInOrganization = {
  detail: { api: "organizations", operation: "DescribeOrganization", input: {} },
  rules: [
    {
      when: { present: "detail.Organization" },
      verdict: ownedBy(
        "AWS Organizations",
        "the account is in an organization, which can enroll it with no invitation",
      ),
    },
  ],
} satisfies Pick<Row, "detail" | "rules">;
