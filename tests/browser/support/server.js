import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.css': 'text/css',
};

/** Serves a folder on localhost until the process ends. A request for /report?text resolves `reported`. */
export async function serve(folder, headers = {}) {
  let report;
  const reported = new Promise((resolve) => (report = resolve));
  const server = createServer((request, response) => {
    const { pathname, search } = new URL(request.url, 'http://localhost');
    if (pathname === '/report') report(decodeURIComponent(search.slice(1)));
    const file = join(folder, pathname === '/' ? 'index.html' : pathname);
    if (!existsSync(file)) return response.writeHead(/report|favicon/.test(pathname) ? 204 : 404).end();
    response.writeHead(200, { 'content-type': TYPES[extname(file)], ...headers }).end(readFileSync(file));
  });
  await once(server.listen(0, 'localhost').unref(), 'listening');
  return { url: `http://localhost:${server.address().port}/`, reported };
}
