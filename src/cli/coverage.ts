import type { Coverage } from '#project/locales/publishing.ts';

const outdatedShown = 5;

/** A line for each language, and under it its first outdated texts. */
export function coverageLines(all: Coverage[]): string[] {
  return all.flatMap(({ language: { tag, name, draft }, translated, total, outdated }) => {
    const share = Math.floor((100 * translated) / (total || 1));
    const remark = draft ? '. It is a draft, which a release leaves out' : '';
    const more = outdated.length - outdatedShown;
    return [
      `${tag}  ${name}: ${translated} of ${total} texts translated (${share}%), ${outdated.length} outdated${remark}`,
      ...outdated.slice(0, outdatedShown).map((key) => `  ${key}`),
      ...(more > 0 ? [`  and ${more} more: npm run locales -- status ${tag}`] : []),
    ];
  });
}
