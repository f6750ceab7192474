import { execFileSync } from 'node:child_process'

/** Has the system refuse a process any write beyond that many bytes of a file, as a full disk would. */
export function limitFiles(bytes, pid = process.pid) {
  execFileSync('prlimit', [`--pid=${pid}`, `--fsize=${bytes}:`])
}
