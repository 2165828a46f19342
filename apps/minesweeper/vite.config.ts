import { gameConfig } from '../../packages/dev-kit/src/vite/game-config.ts';

export default gameConfig(import.meta.dirname);
