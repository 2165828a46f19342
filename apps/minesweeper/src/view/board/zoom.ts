import { iconButton } from '@igroteka/ui-kit/controls';
import { html } from 'lit-html';
import { text } from '../../text/index.ts';
import type { App } from '../app.ts';
import { ZOOM_STEP } from './keyboard.ts';

export const zoomButtons = ({ board: { field: { camera } } }: App): unknown => html`
  ${iconButton({ icon: 'minus', label: text.value.zoomOut, onClick: () => camera.zoomBy(1 / ZOOM_STEP) })}
  ${iconButton({ icon: 'plus', label: text.value.zoomIn, onClick: () => camera.zoomBy(ZOOM_STEP) })}`;
