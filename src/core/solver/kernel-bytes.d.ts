/** The compiled kernel, in base64. scripts/build.js makes it from kernel/search.ts. */
declare const kernel: string;
export default kernel;
