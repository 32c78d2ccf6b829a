"""Runs commands on a pty, and reports what they cost."""
import collections, fcntl, json, os, pty, shlex, statistics, struct, subprocess, termios, threading, time, typing

Cost = collections.namedtuple("Cost", "seconds cpu screen output")
TERMINAL: dict[str, str] = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LANG": "C.UTF-8"}


def on_terminal(command: str, listen: typing.Callable[[bytes], None] = lambda _: None) -> Cost:
    """Standard error is an 80x24 terminal with cells of 9x19 pixels, which is read as fast as it is written."""
    master, slave = pty.openpty()
    fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 720, 456))
    received = bytearray()

    def drain() -> None:
        try:
            while True:
                chunk = os.read(master, 1 << 16)
                received.extend(chunk)
                listen(chunk)
        except OSError:
            pass

    def take_terminal() -> None:
        os.setsid()
        fcntl.ioctl(2, termios.TIOCSCTTY, 0)

    environment = {**TERMINAL, "XDG_CACHE_HOME": f"{os.getcwd()}/cache", **{name: os.environ[name] for name in ("PATH", "HOME")}}
    start = time.monotonic()
    process = subprocess.Popen(["bash", "-o", "pipefail", "-c", command], stdin=subprocess.DEVNULL,
                               stdout=subprocess.PIPE, stderr=slave, env=environment, preexec_fn=take_terminal)
    os.close(slave)
    reader = threading.Thread(target=drain)
    reader.start()
    output = process.stdout.read().decode()
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.monotonic() - start
    reader.join()
    os.close(master)
    if status != 0:
        raise SystemExit(f"failed: {command}\n{bytes(received[-500:])}")
    return Cost(seconds, usage.ru_utime + usage.ru_stime, bytes(received), output)


def race(*commands: str, turns: int = 5) -> list[float]:
    """Each command's median seconds. They take turns, so that drift in the machine hits all alike."""
    times = zip(*([on_terminal(command).seconds for command in commands] for _ in range(turns)))
    return [sorted(column)[turns // 2] for column in times]


def start_milliseconds(*commands: str) -> list[float]:
    """For commands too short to time through a shell. They take turns too."""
    words = " ".join(map(shlex.quote, commands * 15))
    on_terminal(f"hyperfine -N --warmup 3 --runs 30 --output inherit --export-json start.json {words}")
    results = json.load(open("start.json"))["results"]
    return [1000 * statistics.median(result["median"] for result in results[index::len(commands)]) for index in range(len(commands))]


def peak_megabytes(command: str, before: str = "", after: str = "") -> float:
    on_terminal(f"{before} /usr/bin/time -f %M -o peak {command} {after}")
    return int(open("peak").read()) / 1024


def table(*header: str) -> None:
    print("\n| " + " | ".join(header) + " |\n|" + " --- |" * len(header))


def row(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def at_least(value: float, target: float, unit: str = "×") -> str:
    return f"{value:.2f}{unit} (target ≥ {target:g}{unit}{'' if value >= target else ': missed'})"


def at_most(value: float, target: float, unit: str = "×") -> str:
    return f"{value:.3g}{unit} (target ≤ {target:g}{unit}{'' if value <= target else ': missed'})"
