"""How near the percent that `run` shows keeps to the share of the time that has gone."""
import contextlib, json, os, re, shutil, statistics, subprocess, threading, time, typing
from jobs import TUNED, UNSEEN, Job, make_material, servers, shell
from measure import at_least, at_most, on_terminal, row, table

# Seconds and a percent, or None where there is none. Each stands until the next.
Reports = list[tuple[float, float | None]]
MOMENTS: int = 100
# A figure is false if it is this many points off for over this share of its time.
FALSE_POINTS, FALSE_SHARE = 25, 0.1
# A percent counts as shown if it is there for this share of the job's time.
LEAST_SHOWN: float = 1 / 3


class Row(typing.NamedTuple):
    reports: Reports
    start: float
    end: float

    def gaps(self) -> list[tuple[float, float | None]]:
        """The share of the time gone in points, and how far the figure is from it, at even moments."""
        shares = [100 * (index + 0.5) / MOMENTS for index in range(MOMENTS)]
        times = [self.start + share / 100 * (self.end - self.start) for share in shares]
        shown = [([None] + [percent for at, percent in self.reports if at <= moment])[-1] for moment in times]
        return [(share, None if percent is None else abs(percent - share)) for share, percent in zip(shares, shown)]

    def mean_gap(self) -> float:
        """No figure counts as 0%."""
        return statistics.mean(share if gap is None else gap for share, gap in self.gaps())

    def is_false(self) -> bool:
        return sum((gap or 0) > FALSE_POINTS for _, gap in self.gaps()) > FALSE_SHARE * MOMENTS

    def true_seconds(self) -> float:
        shown = sum(gap is not None for _, gap in self.gaps()) / MOMENTS
        return 0 if self.is_false() else shown * (self.end - self.start)

    def is_true(self) -> bool:
        return self.true_seconds() >= LEAST_SHOWN * (self.end - self.start)

    def __str__(self) -> str:
        return f"false ({self.mean_gap():.0f})" if self.is_false() else f"{self.mean_gap():.1f}" if self.is_true() else "none"


class Run(typing.NamedTuple):
    job: Row
    steps: list[Row]

    def has_true_percent(self) -> bool:
        return self.job.is_true() or sum(step.true_seconds() for step in self.steps) >= LEAST_SHOWN * self.job.end


def step_row(reports: Reports) -> Row:
    """A step gets its row a little after it has begun, so its start is worked out from its first percent."""
    known = [(at, percent) for at, percent in reports if percent is not None]
    (seen, first), end = known[0], reports[-1][0]
    return Row(reports, seen - (end - seen) * min(first, 50) / (100 - min(first, 50)), end)


def run(job: Job, setting: str) -> Run:
    shell(f"{setting} {job.reset or ':'}")
    on_terminal(f"{setting} XDG_CACHE_HOME=$PWD/cache sheen run --events events >&2 -- {job.command}")
    tasks: dict[int, Reports] = {}
    for event in map(json.loads, open("events")):
        fraction = event["fraction"]
        tasks.setdefault(event["id"], []).append((event["time"], None if fraction is None else 100 * fraction))
    whole = tasks.pop(1)
    steps = [step_row(reports) for reports in tasks.values() if any(percent is not None for _, percent in reports[:-1])]
    return Run(Row(whole, 0, whole[-1][0]), steps)


def beside_progress(job: Job, setting: str) -> tuple[Run, Row]:
    """`progress` is asked five times a second, about the programs that it knows and the job's own."""
    reports: Reports = []
    is_over = threading.Event()

    def ask() -> None:
        name = os.path.basename(job.command.split()[0])
        while not is_over.wait(0.2):
            answer = subprocess.run(["progress", "-qa", name], capture_output=True, text=True, errors="replace").stdout
            found = re.search(r"([\d.]+)% \(", answer)
            reports.append((time.monotonic(), float(found[1]) if found else None))

    peer = threading.Thread(target=ask)
    peer.start()
    ours = run(job, setting)
    end = time.monotonic()
    is_over.set()
    peer.join()
    return ours, Row(reports, end - ours.job.end, end)


@contextlib.contextmanager
def load() -> typing.Iterator[None]:
    """Enough busy processes to leave one more half a core."""
    spinners = [subprocess.Popen(["sh", "-c", "while :; do :; done"], start_new_session=True)
                for _ in range(2 * len(os.sched_getaffinity(0)) - 1)]
    try:
        yield
    finally:
        for spinner in spinners:
            spinner.kill()
            spinner.wait()


def measure(title: str, jobs: list[Job], setting: str) -> None:
    table(title, "Seconds", "First run", "progress", "Second run", "Loaded", "Slower by")
    results = []
    for job in jobs:
        shutil.rmtree("cache", ignore_errors=True)
        first, peer = beside_progress(job, setting)
        second = run(job, setting).job
        with load():
            loaded = run(job, setting).job
        results.append((first, peer, second, loaded))
        opening = "steps" if str(first.job) == "none" and first.has_true_percent() else str(first.job)
        row("`" + job.command.replace("/usr/bin/", "").replace("|", "\\|") + "`", f"{second.end:.1f}", opening, str(peer),
            str(second), str(loaded), f"{loaded.end / second.end:.1f}×")

    def share(marks: typing.Iterable[bool]) -> float:
        return 100 * statistics.mean(marks)

    firsts, peers, seconds, loadeds = zip(*results)
    false_count = sum(first.job.is_false() or second.is_false() for first, second in zip(firsts, seconds))
    table(f"Of these {len(jobs)}", "sheen", "progress")
    row("A false figure on the job's row", at_most(false_count, 0, ""), str(sum(map(Row.is_false, peers))))
    row("First run: a true percent", at_least(share(map(Run.has_true_percent, firsts)), 70, "%"), f"{share(map(Row.is_true, peers)):.0f}%")
    row("Second run: within 8 points", at_least(share(each.mean_gap() <= 8 for each in seconds), 90, "%"), "")
    row("Loaded: within 12 points", at_least(share(each.mean_gap() <= 12 for each in loadeds), 80, "%"), "")


def truth() -> None:
    make_material()
    with servers() as setting:
        measure("Mean gap in points", TUNED, setting)
        measure("Commands that nothing was tuned on", UNSEEN, setting)
    os.chdir("..")
    shutil.rmtree("jobs")
