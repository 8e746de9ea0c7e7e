// What the command line draws its reports with.
export * from './bar.ts';
export * from './ansi.ts';
export * from './ascii.ts';
export * from './block.ts';
export * from './display.ts';
export * from './graph.ts';
export * from './line.ts';
export * from './printable.ts';
export * from './style.ts';
