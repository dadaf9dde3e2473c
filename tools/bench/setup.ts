export interface Setup {
  /** How many resources the large account holds. The small one holds a tenth. */
  readonly size: number;
  /** The pace at which the large account is read. */
  readonly pace: string;
  /** How often each short run is repeated. */
  readonly rounds: number;
}
