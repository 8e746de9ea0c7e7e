export default {
  singleQuote: true,
  printWidth: 110,
  plugins: ['prettier-plugin-svelte'],
};
