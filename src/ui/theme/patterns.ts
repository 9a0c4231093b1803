function mask(width: number, shapes: string): string {
  const svg = `<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 ${width} 24' fill='none' stroke='black' stroke-width='1.5'>${shapes}</svg>`;
  return `url("data:image/svg+xml,${svg.replaceAll('<', '%3C').replaceAll('>', '%3E')}")`;
}

/** A strip of adire motifs, as a mask: rings, stripes, a diamond and dots. */
export const adireStrip = mask(
  96,
  "<circle cx='12' cy='12' r='8'/><circle cx='12' cy='12' r='3.5'/><path d='M29 4v16M34 4v16M39 4v16M44 4v16M60 3l9 9-9 9-9-9zM60 9l3 3-3 3-3-3z'/><path stroke-width='3' stroke-linecap='round' stroke-dasharray='0 6' d='M78 6h13M78 12h13M78 18h13'/>",
);
