/** Where each text appears, by its key without a plural suffix. */
export async function pagesOfTexts(_root: string): Promise<Map<string, string>> {
  return new Map();
}
