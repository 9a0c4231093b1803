const digitsOf = (number: string): string => number.replace(/\(0\)|\D/g, '');

export function query(fields: Record<string, string | undefined>): string {
  // Not URLSearchParams, whose "+" for a space shows as a plus sign in mail programs.
  const pairs = Object.entries(fields).flatMap(([name, value]) =>
    value ? [`${name}=${encodeURIComponent(value.replace(/\p{Surrogate}/gu, '\uFFFD'))}`] : [],
  );
  return pairs.length > 0 ? `?${pairs.join('&')}` : '';
}

export function phoneLink(number: string): string {
  return `tel:+${digitsOf(number)}`;
}

export function emailLink(
  address: string,
  draft: { subject?: string; body?: string } = {},
): string {
  return `mailto:${address}${query(draft)}`;
}

export function whatsappLink(number: string, text?: string): string {
  return `https://wa.me/${digitsOf(number)}${query({ text })}`;
}
