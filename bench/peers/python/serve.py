"""Makes a module's Peer, and answers each line of JSON by timing one of its methods."""

import importlib
import json
import sys
import time

CLOCKS = {"wall": time.perf_counter, "processor": time.process_time}


def main(module, clock):
    replies, sys.stdout = sys.stdout, sys.stderr
    now = CLOCKS[clock]
    peer = importlib.import_module(module).Peer()
    peer.now = now
    for line in sys.stdin:
        request = json.loads(line)
        start = now()
        result = getattr(peer, request["method"])(**request["named"])
        print(json.dumps({"result": result, "seconds": now() - start}), file=replies, flush=True)


main(*sys.argv[1:])
