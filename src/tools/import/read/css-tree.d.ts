// The library's parser alone, without its tables of all CSS. Its types leave this entry out.
declare module 'css-tree/parser' {
  export { parse as default } from 'css-tree';
}
