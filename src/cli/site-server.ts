// Answers with the files of the built site, under the headers that a host should send.

import { createServer, type RequestListener, type Server } from 'node:http';
import sirv from 'sirv';
import { percentDecode } from '../rdf/names.ts';
import { POLICY } from '../site/policy.ts';

/** A link may hold a playground's 6,000 characters in its query, at up to nine bytes each. Node allows 16 KB. */
const MAX_HEADER_BYTES = 128 * 1024;

export function siteServer(folder: string): Server {
  return createServer({ maxHeaderSize: MAX_HEADER_BYTES }, siteIn(folder));
}

export function siteIn(folder: string): RequestListener {
  const serve = sirv(folder, { dev: true });
  return (request, response) => {
    if (/\/\./.test(percentDecode(request.url?.split('?')[0] ?? ''))) return void response.writeHead(404).end();
    // Pages on other origins load the element and its models from here.
    response.setHeader('Access-Control-Allow-Origin', '*').setHeader('Content-Security-Policy', POLICY);
    serve(request, response);
  };
}
