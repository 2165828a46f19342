import { serve } from '@igroteka/game-core/worker';
import { jobs } from './jobs.ts';

serve(jobs);
