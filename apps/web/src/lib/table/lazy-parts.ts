export { default as LiveWorth } from './LiveWorth.svelte';
export { default as Sheets } from './sheets/Sheets.svelte';
