declare module 'opencc-js/dict/*' {
  /** Pairs written as `from to`, joined by `|`. */
  const pairs: string;
  export default pairs;
}
