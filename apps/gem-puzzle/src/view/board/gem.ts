import { html } from 'lit-html';

const OUTLINE = 'M15 5H85L95 15V83L85 93H15L5 83V15Z';

/** The facets are washes of white and `--deep` over `--face`: one drawing serves every colour. */
export const gem = html`
  <svg class="gem" viewBox="0 0 100 100" aria-hidden="true">
    <path class="gem-lip" d=${OUTLINE} transform="translate(0 3)" />
    <path class="gem-body" d=${OUTLINE} />
    <g class="gem-shade">
      <path opacity=".15" fill-rule="evenodd" d="M14 2.5H86L97.5 14V84L86 95.5H14L2.5 84V14ZM21 15L15 21V76L21 82H79L85 76V21L79 15Z" />
      <path opacity=".16" d="M96 14V84L86 94H14L21 82H79L85 76V21Z" />
      <path opacity=".22" d="M96 84L86 94H14L21 82H79L85 76Z" />
      <path opacity=".3" d="M96 84L86 94L79 82L85 76Z" />
    </g>
    <g fill="#fff">
      <path opacity=".36" d="M4 84V14L14 4H86L96 14L85 21L79 15H21L15 21V76Z" />
      <path opacity=".32" d="M4 14L14 4H86L79 15H21L15 21Z" />
      <path opacity=".5" d="M14 4L21 15L15 21L4 14Z" />
      <path opacity=".2" d="M21 15H56L15 56V21ZM63 15H69L15 69V63Z" />
    </g>
  </svg>
`;
