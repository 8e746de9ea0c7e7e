// The little of Papa Parse that is used. Its published types would bring Node's globals into every package.
declare module 'papaparse' {
  interface Step {
    readonly data: string[];
    readonly errors: readonly { readonly code: string }[];
    /** `cursor` is the offset at which the next row starts. */
    readonly meta: { readonly cursor: number };
  }

  interface Config {
    readonly delimiter: string;
    readonly newline: string;
    step(row: Step, parser: { abort(): void }): void;
  }

  interface WriteConfig {
    readonly escapeFormulae: RegExp;
    quotes(cell: unknown): boolean;
  }

  const Papa: {
    parse(text: string, config: Config): void;
    unparse(rows: readonly (readonly unknown[])[], config: WriteConfig): string;
  };
  export default Papa;
}
