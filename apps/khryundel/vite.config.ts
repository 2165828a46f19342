import { mergeConfig } from 'vite';
import { gameConfig } from '../../packages/dev-kit/src/vite/game-config.ts';
import { trimSnap } from './patches/trim-snap.ts';

export default mergeConfig(gameConfig(import.meta.dirname), { plugins: [trimSnap()] });
