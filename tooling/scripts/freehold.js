// Runs the built program from a clone. `npm run play` with no arguments opens the menu.
if (process.argv.length === 3 && process.env.npm_lifecycle_event === 'play') process.argv.pop();
// npm moves to the top folder, but the paths were typed where it was started.
process.chdir(process.env.INIT_CWD ?? '.');

await import(new URL('../../dist/freehold.js', import.meta.url).href);
