"""Sends Ctrl-Z's signal to a `sheen run` just as it starts a process, and fails unless it stops."""
import os
import signal
import sys
import time

ROUNDS = 8
PATIENCE = 20


def eventually(condition) -> bool:
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        if condition():
            return True
    return False


for turn in range(ROUNDS):
    job = os.posix_spawnp("sheen", ["sheen", "run", "-f", "--", "sleep", "99"], os.environ, setpgroup=0)
    eventually(lambda: len(open(f"/proc/{job}/task/{job}/children").read().split()) > turn % 2)
    os.killpg(job, signal.SIGTSTP)
    has_stopped = eventually(lambda: os.waitpid(job, os.WUNTRACED | os.WNOHANG)[0] == job)
    os.killpg(job, signal.SIGKILL)
    os.waitpid(job, 0)
    if not has_stopped:
        sys.exit("sheen did not stop")
