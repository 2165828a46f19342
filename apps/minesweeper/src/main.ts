import { mountPuzzle } from '@igroteka/puzzle-kit/ui/mount';
import { definition } from './definition.ts';

mountPuzzle(definition);
