// Loaded into the gateway, to tell what it has used. It does nothing until it is asked.
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { answer } from "./answer.mjs";

const BYTES_PER_MEGABYTE = 1e6;

answer({
  cpuMs() {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1000;
  },
  residentMegabytes: () => process.memoryUsage.rss() / BYTES_PER_MEGABYTE,
  liveMegabytes() {
    setFlagsFromString("--expose-gc");
    const collect = runInNewContext("gc");
    // Twice, because dead buffers are still counted until the collection after the one that found them.
    collect();
    collect();
    const { heapUsed, external } = process.memoryUsage();
    return (heapUsed + external) / BYTES_PER_MEGABYTE;
  },
});

// The server must be able to end by itself, since only then is its profile written.
process.channel.unref();
