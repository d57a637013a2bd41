import { setFlagsFromString } from 'node:v8';

/** Sets V8 up for a process that runs for months. */
export function tuneForServing(): void {
  // Where memory is plentiful, V8 would let garbage grow to several times what is live.
  setFlagsFromString('--heap-growing-percent=110');
  // A command runs much code once, which Node 20 would take ten thousand commands to optimise. Later versions have a
  // quicker compiler in between, and no such budget.
  if (!process.versions.node.startsWith('20.')) return;
  setFlagsFromString('--interrupt-budget=8000');
  setFlagsFromString('--no-lazy-feedback-allocation');
}
