/** The oldest versions in which the whole site works. The compiler and the tests derive theirs from it. */
export const oldestBrowsers = { chrome: 90, edge: 90, firefox: 89, safari: 15, ios: 15 };
