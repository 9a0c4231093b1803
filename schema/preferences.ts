export const preferenceNames = ['theme', 'motion'] as const;
export type PreferenceName = (typeof preferenceNames)[number];

/** Visitors' browsers hold these keys, so they must not change. */
export function preferenceStorageKey(name: PreferenceName): string {
  return `afara:${name}`;
}
