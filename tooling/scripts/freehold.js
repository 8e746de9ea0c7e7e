// `npm run play` opens the menu; with arguments it is `freehold play`.
if (process.argv.length > 2) process.argv.splice(2, 0, 'play');
// npm moves to the top folder, but the paths were typed where it was started.
process.chdir(process.env.INIT_CWD ?? '.');

await import(new URL('../../dist/freehold.js', import.meta.url).href);
