"""Reads a file for about two seconds in one of several ways: in order, about, hoard, or idle."""
import os, random, sys, time

way, path = sys.argv[1:3]
size = os.path.getsize(path)
steps = 100
kept = []
random.seed(1)
with open(path, "rb", buffering=0) as file:
    for _ in range(steps):
        if way == "about":
            file.seek(random.randrange(size))
        block = file.read({"about": 100, "idle": 0}.get(way, size // steps + 1))
        if way == "hoard":
            kept.append(block)
        time.sleep(0.02)
