// A picture that Python drew.

import { html } from "./view.js";

/** @param {{svg: string, alt?: string} & Record<string, any>} props */
export function Picture({ svg, alt = "", ...rest }) {
  return html`<img src="data:image/svg+xml,${encodeURIComponent(svg)}" alt=${alt} ...${rest} />`;
}
