export { compileLanguage, compileLanguages } from './compile.ts';
export { readEnglish, readLanguage, translatedCodes } from './files.ts';
export { nodesIn, type Node } from './syntax.ts';
