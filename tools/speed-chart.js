/**
 * An SVG of bars on a log scale, to either side of "as fast as the peer".
 * @param {[label: string, ratio: number][]} bars
 */
export function speedChart(bars) {
  const xOf = (/** @type {number} */ ratio) => Math.round(480 + 56 * Math.log2(ratio));
  const height = 24 * bars.length + 76;
  /** @type {(x: number, y: number, anchor: string, words: string) => string} */
  const text = (x, y, anchor, words) =>
    `<text x="${x}" y="${y}" text-anchor="${anchor}">${words.replaceAll('`', '')}</text>`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 900 ${height}" font-family="system-ui, sans-serif" font-size="13" fill="#e6ebf5">`,
    `<rect width="900" height="${height}" rx="10" fill="#0d1322"/>`,
    text(450, 26, 'middle', 'How many times faster than the peer (log scale)'),
    ...[1, 2, 4, 8, 16, 32, 64].flatMap((ratio) => [
      `<path d="M${xOf(ratio)} 40V${height - 30}" stroke="#2c3857"/>`,
      text(xOf(ratio), height - 12, 'middle', `${ratio}×`),
    ]),
    ...bars.flatMap(([label, ratio], k) => [
      text(460, 57 + 24 * k, 'end', label),
      `<path d="M${xOf(1)} ${52 + 24 * k}H${xOf(ratio)}" stroke="${ratio < 1 ? '#ff6b9d' : '#4fd6c8'}" stroke-width="16"/>`,
      text(xOf(Math.max(1, ratio)) + 6, 57 + 24 * k, 'start', `${ratio.toPrecision(2)}×`),
    ]),
    '</svg>\n',
  ].join('\n');
}
