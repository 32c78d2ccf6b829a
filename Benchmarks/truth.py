"""How near the percent that is shown keeps to the share of the time that has gone."""
import re, statistics, subprocess, threading, time
from measure import on_terminal, row, table

SETUP: str = """tar -cC / usr 2> /dev/null | head -c 30M > part; cat part part part part > big; rm part
head -c 1500M /dev/urandom > huge; head -c 40M big > small; mkdir folder; split -b 300K big folder/; split -n 5 big fifth
ffmpeg -v error -f lavfi -i testsrc2=s=1280x720:d=20 -preset ultrafast in.mp4; sync"""
SUM_LINES: str = "/usr/bin/python3 -c 'import sys; sum(map(sum, open(sys.argv[1], \"rb\")))'"
# Each command, and the name by which `progress` is told to look for it.
COMMANDS: list[tuple[str, str]] = [
    ("gzip -kf big", "gzip"), ("gzip -kf fiftha?", "gzip"), ("bzip2 -kf small", "bzip2"), ("xz -1 -kf big", "xz"),
    ("zstd -qf -15 small", "zstd"), ("zip -qr out.zip folder", "zip"), ("sha256sum huge", "sha256sum"),
    ("dd if=big of=/dev/null bs=16 status=none", "dd"), ("cp --reflink=never huge copy", "cp"), ("tar -czf out.tgz folder", "tar"),
    ("rsync -a --bwlimit=30M folder mirror", "rsync"), ("sh -c 'cat big | gzip > /dev/null'", "cat"),
    (f"{SUM_LINES} big", "python3"), ("ffmpeg -y -i in.mp4 -preset veryfast out.mp4", "ffmpeg"), ("sort -o /dev/null huge", "sort"),
]
SAMPLES: int = 50


def mean_gap(reports: list[tuple[float, float]], start: float, end: float) -> str:
    """The last report stands until the next. The time before the first counts as 0%."""
    if not reports:
        return "no figure"
    shares = [(index + 0.5) / SAMPLES for index in range(SAMPLES)]
    shown = [([0] + [percent for at, percent in reports if at <= start + share * (end - start)])[-1] for share in shares]
    return f"{statistics.mean(abs(percent - 100 * share) for percent, share in zip(shown, shares)):.1f}"


def ask_progress(name: str, reports: list[tuple[float, float]], is_over: threading.Event) -> None:
    while not is_over.wait(0.1):
        answer = subprocess.run(["progress", "-qc", name], capture_output=True, text=True, errors="replace").stdout
        reports += [(time.monotonic(), float(percent)) for percent in re.findall(r"([\d.]+)% \(", answer)[:1]]


def truth() -> None:
    table("Mean gap in points", "Seconds", "sheen", "progress")
    on_terminal(f"set +o pipefail; {SETUP}")
    near = 0
    for command, name in COMMANDS:
        ours: list[tuple[float, float]] = []
        theirs: list[tuple[float, float]] = []
        is_over = threading.Event()
        peer = threading.Thread(target=ask_progress, args=(name, theirs, is_over))
        peer.start()
        start = time.monotonic()
        log = on_terminal(f"CI=1 sheen run -i 0.05 --template '<{{percent}}> {{mark}}' -- {command}",
                          lambda text: ours.extend((time.monotonic(), int(found)) for found in re.findall(rb"<(\d\d?)%>", text)))
        is_over.set()
        peer.join()
        gaps = [mean_gap(reports, start, start + log.seconds) for reports in (ours, theirs)]
        near += bool(ours) and float(gaps[0]) < 5
        row("`" + command.replace(SUM_LINES, "python3 sum-lines.py").replace("|", "\\|") + "`", f"{log.seconds:.1f}", *gaps)
    row("Under 5 points", "", f"{near} (target ≥ 10{'' if near >= 10 else ': missed'})", "")
    on_terminal("rm -rf huge copy big* fifth* folder mirror")
