import pLimit from "p-limit";
import { type Daemon, startDaemon } from "../../tools/rig/daemon";
import { rig } from "./env";

// What Terraform itself tells a plugin when it starts one.
export const HANDSHAKE = {
  TF_PLUGIN_MAGIC_COOKIE: "d602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2",
  PLUGIN_PROTOCOL_VERSIONS: "5",
};

/**
 * One process of the real provider for many Terraform commands, each of which would start several.
 * It holds one configuration at a time, so its users take turns.
 */
export class SharedProvider {
  private daemon?: Daemon;
  private readonly inTurn = pLimit(1);

  constructor(
    private readonly env: NodeJS.ProcessEnv,
    private readonly version?: string,
  ) {}

  use<Result>(work: (env: NodeJS.ProcessEnv) => Promise<Result>): Promise<Result> {
    return this.inTurn(async () => {
      if (!this.daemon?.running()) {
        this.daemon = await startDaemon([(await rig(this.version)).provider], { ...this.env, ...HANDSHAKE });
      }
      const [, version, Network, address, Protocol] = this.daemon.greeting.split("|");
      const Addr = { Network, String: address };
      const aws = { Protocol, ProtocolVersion: Number(version), Pid: this.daemon.pid, Test: true, Addr };
      return work({ TF_REATTACH_PROVIDERS: JSON.stringify({ "registry.terraform.io/hashicorp/aws": aws }) });
    });
  }

  /** The stack trace, if the provider has panicked. */
  panic(): string | undefined {
    return /^panic: (.*\n){1,16}/m.exec(this.daemon?.log() ?? "")?.[0];
  }

  async stop(): Promise<void> {
    await this.daemon?.stop();
  }
}
