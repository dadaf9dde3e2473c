import { isUtf8 } from "node:buffer";

interface UserData {
  readonly userData: string | undefined;
  readonly userDataBase64: string | undefined;
}

/** Text where it is text. Anything else, such as gzipped cloud-init, stays in base64. */
export function userDataArguments(base64: string | undefined): UserData {
  const bytes = Buffer.from(base64 ?? "", "base64");
  return isUtf8(bytes)
    ? { userData: bytes.toString() || undefined, userDataBase64: undefined }
    : { userData: undefined, userDataBase64: base64 };
}

export function binaryUserDataIgnores(base64: string | undefined): Record<string, string> {
  const reason = "import reads binary user data into user_data, which cannot hold it";
  return userDataArguments(base64).userDataBase64 ? { user_data: reason, user_data_base64: reason } : {};
}
