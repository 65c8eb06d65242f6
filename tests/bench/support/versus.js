import { garbage, race } from './measure.js';

/**
 * One row of a table for each peer. A peer is a function, or several ways of using it, of which the
 * fastest counts. `larger` is our frame with ten times the rows.
 */
export function versus(work, ours, peers, larger) {
  const ways = Object.entries(peers).flatMap(([peer, calls]) =>
    Object.values(typeof calls === 'function' ? [calls] : calls).map((call) => ({ peer, call })),
  );
  const times = race({ ours, ...ways.map(({ call }) => call), ...(larger && { larger }) });
  const bytes = garbage(ours, 20);
  return Object.keys(peers).map((peer) => {
    const theirs = Math.min(...ways.flatMap((way, k) => (way.peer === peer ? times[k] : [])));
    return {
      Work: work,
      Peer: peer,
      'Ours, ms': times.ours,
      'Peer, ms': theirs,
      'Peer ÷ ours': theirs / times.ours,
      'Ten times the rows': larger ? times.larger / times.ours : '',
      'Garbage, bytes': bytes,
    };
  });
}
