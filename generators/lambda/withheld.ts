/** Lambda answers 200 when it may not show one part of a reply. Code without that part would erase it on apply. */
export function failIfWithheld(part: string, error: { ErrorCode?: string; Message?: string } | undefined): void {
  if (!error) return;
  throw new Error(`Lambda withheld its ${part} (${error.ErrorCode ?? "no error code"}). ${error.Message ?? ""}`.trim());
}
