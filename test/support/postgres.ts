import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { eventually } from '../loopback/waiting.js';

const run = async (command, args, options = {}) => (await promisify(execFile)(command, args, options)).stdout.trim();

// PostgreSQL and PgBouncer refuse to run as root.
const unprivileged = async () => process.getuid() || Number(await run('id', ['-u', 'postgres']));

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/**
 * A PostgreSQL server of the test's own, to stop and start. It listens only on a socket in its folder. With `tls`, it
 * listens on loopback too, with a certificate for localhost that it has signed itself.
 */
export async function ownPostgres({ tls = false } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'leyline-pg-'));
  const programs = await run('pg_config', ['--bindir']);
  const uid = await unprivileged();
  chownSync(folder, uid, -1);
  const tool = (name, ...args) => run(join(programs, name), ['-D', 'data', ...args], { cwd: folder, uid });
  await tool('initdb', '--auth=trust', '--username=postgres', '--no-sync');
  const signing = 'req -x509 -newkey rsa:2048 -nodes -days 90 -subj /CN=localhost -keyout server.key -out server.crt';
  if (tls) await run('openssl', signing.split(' '), { cwd: join(folder, 'data'), uid });
  // Without TLS the port only names the socket, but left out it would follow PGPORT.
  const port = tls ? await freePort() : 5432;
  const listening = tls ? '-h 127.0.0.1 -l' : "-h ''";
  const start = () => tool('pg_ctl', 'start', '-l', 'log', '-o', `${listening} -p ${port} -k ${folder}`);
  const crash = () => tool('pg_ctl', 'stop', '-m', 'immediate');
  await start();
  return {
    url: `postgresql://postgres@localhost:${port}/postgres${tls ? '' : `?host=${folder}`}`,
    folder,
    certificate: join(folder, 'data', 'server.crt'),
    start,
    crash,
    async remove() {
      await crash();
      rmSync(folder, { recursive: true });
    },
  };
}

/** PgBouncer in transaction mode, in front of a server of `ownPostgres`, on another socket in its folder. */
export async function pgBouncer({ folder }) {
  const settings = `[databases]
postgres = host=${folder} port=5432 user=postgres
[pgbouncer]
unix_socket_dir = ${folder}
listen_port = 6432
auth_type = any
pool_mode = transaction
default_pool_size = 3
server_round_robin = 1
`;
  writeFileSync(join(folder, 'pgbouncer.ini'), settings);
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const child = spawn('pgbouncer', ['pgbouncer.ini'], { cwd: folder, uid: await unprivileged(), env, stdio: 'ignore' });
  await once(child, 'spawn');
  await eventually(() => existsSync(join(folder, '.s.PGSQL.6432')));
  return { url: `postgresql://postgres@localhost:6432/postgres?host=${folder}`, stop: () => child.kill('SIGKILL') };
}

/** The rows of one statement. */
export async function ask(url, sql) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(sql).finally(() => client.end())).rows;
}

/** A relay to PostgreSQL that can lose the connection before or after the next COMMIT reaches it, or without its knowing. */
export async function flakyRelay(url) {
  const { hostname, port } = new URL(url);
  const server = createServer((near) => {
    const far = connect(Number(port || 5432), hostname);
    for (const socket of [near, far]) socket.on('error', () => socket.destroy());
    let isSilent = false;
    near.on('close', () => isSilent || far.end());
    far.pipe(near);
    near.on('data', (bytes) => {
      const cut = bytes.includes('COMMIT') && relay.cuts.shift();
      isSilent ||= cut === 'silently';
      if (cut !== 'before' && !isSilent) far.write(bytes);
      if (cut) near.destroy();
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const relay = {
    url: Object.assign(new URL(url), { host: `127.0.0.1:${server.address().port}` }).href,
    cuts: [],
    close: () => server.close(),
  };
  return relay;
}
