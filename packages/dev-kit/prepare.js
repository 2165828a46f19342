// npm runs this to pack the project, and to install it from git. pnpm runs it on every install,
// where a build would start pnpm again without end.
import { execSync } from 'node:child_process';

if (process.env.npm_config_user_agent?.startsWith('npm/')) {
  // `npm pack` keeps standard output for the tarball's name. CI lets pnpm replace npm's tree.
  execSync('npm run build', { stdio: ['ignore', 2, 2], env: { ...process.env, CI: 'true' } });
}
