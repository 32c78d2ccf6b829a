"""Runs `sheen pipe` between two kinds of descriptor, with short writes and signals, and compares the bytes."""
import os, pty, random, signal, socket, subprocess, sys, threading, time, tty

source, sink, blocking = sys.argv[1], sys.argv[2], sys.argv[3] == "blocking"
data = random.Random(1).randbytes(3_000_000 if "terminal" not in (source, sink) else 200_000)


def channel(kind):
    """The end to read from, and the end to write to."""
    if kind == "pipe":
        return os.pipe()
    if kind == "socket":
        return tuple(end.detach() for end in socket.socketpair())
    master, slave = pty.openpty()
    tty.setraw(slave)
    return master, slave


def feed(descriptor):
    sizes, start = random.Random(2), 0
    while start < len(data):
        start += os.write(descriptor, data[start:start + sizes.choice([1, 100, 5000, 70000])])
        if sizes.random() < 0.1:
            for number in (signal.SIGWINCH, signal.SIGSTOP, signal.SIGCONT):
                process.send_signal(number)
    if source != "terminal":
        os.close(descriptor)


if source == "file":
    open("in", "wb").write(b"skipped" + data)
    stdin, feeder = os.open("in", os.O_RDONLY), None
    os.lseek(stdin, 7, os.SEEK_SET)
else:
    stdin, feeder = channel(source)[::-1 if source == "terminal" else 1]
open("out", "wb").write(b"kept" * (sink == "append"))
reader, stdout = (None, os.open("out", os.O_WRONLY | os.O_APPEND * (sink == "append"))) if sink in ("file", "append") else channel(sink)
for descriptor in (stdin, stdout):
    os.set_blocking(descriptor, blocking)

# A raw terminal has no end of input, so there the total stops the copy.
process = subprocess.Popen(["sheen", "pipe", "-f"] + ["-Ss", str(len(data))] * (source == "terminal"), stdin=stdin, stdout=stdout)
if feeder is not None:
    threading.Thread(target=feed, args=[feeder]).start()
received = bytearray()
time.sleep(0.05)
while reader is not None and len(received) < len(data):
    received += os.read(reader, 9001)
assert process.wait() == 0
assert os.get_blocking(stdin) == os.get_blocking(stdout) == blocking
assert (received or open("out", "rb").read()) == b"kept" * (sink == "append") + data
