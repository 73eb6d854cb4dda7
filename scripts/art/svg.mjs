// Everything is drawn in greys. The game tints it: middle grey takes the colour, and black and white stay.
export const [ink, deep, shade, base, light, bright, white] = [16, 64, 96, 128, 160, 208, 255].map(
  (grey) => `rgb(${grey},${grey},${grey})`,
);

export const oval = (x, y, rx, ry, fill) => `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${fill}"/>`;
export const box = (x, y, width, height, radius, fill) =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}" fill="${fill}"/>`;
export const shape = (d, fill) => `<path d="${d}" fill="${fill}"/>`;
export const line = (d, width, color, fill = "none") =>
  `<path d="${d}" fill="${fill}" stroke="${color}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"/>`;
export const group = (transform, ...parts) => `<g transform="${transform}">${parts.flat().join("")}</g>`;

/** Lays frames out in rows. Each is a list of parts, and is cut off at its own edges. */
export function sheet(width, height, columns, frames) {
  const cells = frames.map((parts, index) => {
    const place = `x="${(index % columns) * width}" y="${Math.floor(index / columns) * height}"`;
    return `<svg ${place} width="${width}" height="${height}">${parts.flat().join("")}</svg>`;
  });
  const size = `width="${columns * width}" height="${Math.ceil(frames.length / columns) * height}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${cells.join("")}</svg>`;
}
