// Runs a command with TEST_REDIS_URL set to a Redis server of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { scratchFolder } from './child.js';
import { RedisServer } from './redis-server.js';

const [command = '', ...args] = process.argv.slice(2);
const { url } = await RedisServer.start(scratchFolder(), ['--appendfsync', 'no']);
const child = spawn(command, args, { stdio: 'inherit', env: { ...process.env, TEST_REDIS_URL: url } });
const [code] = (await once(child, 'exit')) as [number | null];
process.exit(code ?? 1);
