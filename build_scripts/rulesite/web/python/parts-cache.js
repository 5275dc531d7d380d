// Apart from parts.js, so that the page can look in the cache without carrying the xz decoder.

/** @param {URL} root */
export const partsCacheName = (root) => `rulesite:${root.pathname}:python`;
