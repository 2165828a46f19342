import { mountPuzzle } from '@igroteka/puzzle-kit/ui/mount';
import { definition } from './definition.ts';

void mountPuzzle(definition);
