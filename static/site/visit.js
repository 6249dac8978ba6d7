// How the browser came to this page.

/** Its `type` is "navigate", unless the page was reloaded or reached by Back or Forward. */
export const visit = /** @type {PerformanceNavigationTiming} */ (
  performance.getEntriesByType("navigation")[0]
);
