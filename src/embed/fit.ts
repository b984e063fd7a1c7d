// Fits an iframe's height to its text. The frame reports its height, and `embed.js` on the page around it sets it.

/** The attribute with which an iframe asks for this. */
export const FITS = 'data-nw-fit';
const [HEIGHT, ASK] = ['nw-height', 'nw-ask-height'];

/** In the frame. A height is no secret, so any page around it may hear it. */
export function reportHeight(): void {
  const report = (): void => {
    const height = Math.ceil(document.body.getBoundingClientRect().height);
    parent.postMessage({ type: HEIGHT, height }, '*');
  };
  new ResizeObserver(report).observe(document.body);
  addEventListener('message', ({ data }) => data?.type === ASK && report());
}

/** In the page around it. */
export function fitFrames(): void {
  const frames = (): HTMLIFrameElement[] => [...document.querySelectorAll<HTMLIFrameElement>(`iframe[${FITS}]`)];
  addEventListener('message', ({ data, source }) => {
    if (data?.type !== HEIGHT || !(data.height > 0)) return;
    const frame = frames().find(({ contentWindow }) => contentWindow === source);
    if (!frame) return;
    // The page's styles may give the frame a border, which must not be taken from the text's room.
    frame.style.boxSizing = 'content-box';
    frame.style.height = `${data.height}px`;
  });
  // A frame may have finished before this script arrived.
  for (const frame of frames()) frame.contentWindow?.postMessage({ type: ASK }, '*');
}
