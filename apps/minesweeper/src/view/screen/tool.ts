import { segmented } from '@igroteka/ui-kit/controls';
import { text } from '../../text/index.ts';
import type { App } from '../app.ts';

export const toolSwitch = ({ play }: App, look: string): unknown => segmented({
  label: text.value.tool,
  look: `tool ${look}`,
  options: [
    { value: false, label: text.value.dig, icon: 'dig' }, { value: true, label: text.value.flag, icon: 'flag' },
  ],
  value: play.flagging.value,
  onChange: play.setFlagging,
});
