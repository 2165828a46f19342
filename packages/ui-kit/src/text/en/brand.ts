import type ru from '../ru/brand.ts';

export default {
  accent: 'It must be a colour such as #rrggbb; in an address, leave out the #.',
  background: 'It must be a colour such as #rrggbb, or transparent; in an address, leave out the #.',
} satisfies typeof ru;
