import { serve } from '@igroteka/game-core/search/worker';
import { jobs } from './jobs.ts';

serve(jobs);
