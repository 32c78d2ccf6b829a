#!/usr/bin/python3
"""Measures sheen beside its peers, and prints Markdown tables. Name sections to run only those."""
import glob, gzip, itertools, json, os, shlex, shutil, statistics, subprocess, sys, tempfile, time
from measure import at_least, at_most, on_terminal, peak_megabytes, race, row, start_milliseconds, table

from truth import truth

ROOT: str = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
sys.path.append(f"{ROOT}/Tests/Fixtures")
import pictures

HEADER: tuple[str, ...] = ("Work", "sheen", "Peers", "Result")


def python_peer(setup: str, loop: str, steps: int) -> float:
    script = f"import time, sys\n{setup}\nt = time.perf_counter()\n{loop}\nprint((time.perf_counter() - t) * 1e9 / {steps})"
    open("peer.py", "w").write(script.replace("STEPS", str(steps)))
    return float(on_terminal("/usr/bin/python3 peer.py").output)


def indicatif() -> str:
    if not shutil.which("cargo"):
        return "indicatif skipped, as there is no cargo"
    shutil.copytree(f"{ROOT}/Benchmarks/indicatif", "peer")
    subprocess.run(["cargo", "build", "--release", "--quiet", "--config", 'source.crates-io.replace-with="debian"',
                    "--config", 'source.debian.directory="/usr/share/cargo/registry"'], cwd="peer", check=True)
    return f"indicatif {float(on_terminal('peer/target/release/indicatif-peer').output):.0f} ns"


def counting() -> None:
    table(*HEADER)
    lines = on_terminal("SheenBenchmarks counting").output.splitlines()
    times = {name: (float(limit), float(sheen)) for name, limit, sheen in map(str.split, lines)}
    tqdm = python_peer("import tqdm; bar = tqdm.tqdm(total=STEPS)", "for _ in range(STEPS): bar.update()", 3_000_000)
    rich = python_peer("from rich import console, progress\n"
                       "bars = progress.Progress(console=console.Console(stderr=True), redirect_stdout=False)\n"
                       "bars.start(); task = bars.add_task('', total=STEPS)",
                       "for _ in range(STEPS): bars.advance(task)", 500_000)
    wrapped = python_peer("import tqdm", "for _ in tqdm.tqdm(range(STEPS)): pass", 5_000_000)
    for key, work, limit, peers, target in [
        ("1", "Count a step", "atomic add", f", {indicatif()}, tqdm {tqdm:.0f} ns, rich {rich:.0f} ns", 1.5),
        ("2", "Count a step, 2 threads", "atomic add", "", 1.5),
        ("child", "Count a step of a child task", "atomic add", "", 1.5),
        ("loop", "An element of a wrapped loop", "plain store", f", tqdm {wrapped:.0f} ns", 2),
    ]:
        least, sheen = times[key]
        row(work, f"{sheen:.2f} ns", f"{limit} {least:.2f} ns{peers}", at_most(sheen / least, target))
    row("Make and finish 100,000 child tasks", "", "", at_most(float(on_terminal("SheenBenchmarks children 100000").output), 1, " s"))
    few, many = (peak_megabytes(f"SheenBenchmarks children {count}") for count in (100_000, 1_000_000))
    row("Memory, a million child tasks", f"{many:.1f} MB", f"100,000 tasks {few:.1f} MB", at_most(many / few, 1.1))


def copying() -> None:
    table(*HEADER)
    on_terminal("head -c 1G /dev/urandom > big; seq 60000000 > lines; seq 1000000 | sed 's|$|/1000000|' > updates; sync")
    for work, shape, peers, target in [
        ("1 GiB between pipes", "cat big | {} | cat", ["pv", "cat"], 1),
        ("The same, where pv copies too", "cat big | {} | cat", ["pv -C"], 1.5),
        ("1 GiB from a file into a file", "{{ {} big > copy; rm copy; }}", ["cat", "pv"], 1),
        ("1 GiB from a file", "{} big | cat", ["cat", "pv"], 1),
        ("60 M lines between pipes", "cat lines | {} -l | cat", ["pv"], 3),
    ]:
        sheen, *others = race(*(shape.format(tool) + " > /dev/null" for tool in ["sheen pipe"] + peers), turns=15)
        row(work, f"{sheen:.2f} s", ", ".join(f"{name} {time:.2f} s" for name, time in zip(peers, others)),
            at_least(others[0] / sheen, target, f"× {peers[0]}"))
    sheen, pv = start_milliseconds("sheen pipe", "pv")
    row("Start and exit, drawing a bar", f"{sheen:.1f} ms", f"pv {pv:.1f} ms", at_most(sheen / pv, 3))
    row("Memory, 1 GiB copied", "", "", at_most(peak_megabytes("sheen pipe", "cat big |", "| cat > /dev/null"), 30, " MB"))
    row("A million lines into `gauge`", "", "", at_most(race("sheen gauge < updates")[0], 1, " s"))
    row("Memory, a 1 GiB line into `gauge`", "", "",
        at_most(peak_megabytes("sheen gauge", "head -c 1G /dev/zero | tr '\\0' 7 |", "> /dev/null"), 30, " MB"))
    os.remove("big")
    os.remove("lines")


def relaying() -> None:
    table(*HEADER)
    open("build", "w").writelines(f"\x1b[32m[{index}/500000]\x1b[0m \x1b[1mBuilding\x1b[0m src/part{index % 97}/unit{index}.o\x1b[K\n"
                                  for index in range(500_000))
    on_terminal("seq 2000000 > numbers; head -c 60M /dev/urandom | base64 -w 2000 > long")
    for name, work in [("build", "coloured build lines"), ("numbers", "`seq`"), ("long", "long lines")]:
        shown, held, script = race(f"sheen run -- cat {name} >&2", f"sheen run --show errors -- cat {name} >&2",
                                   f"script -qc 'cat {name}' /dev/null >&2", turns=3)
        row(f"`run` relaying {work}", f"{shown:.2f} s", f"script {script:.2f} s", at_least(script / shown, 1))
        row("The same under `--show errors`", f"{held:.2f} s", "", at_least(script / held, 1))
    sheen, timeout = start_milliseconds("sheen run -- true", "timeout 9 true")
    row("`run -- true`", f"{sheen:.1f} ms", f"timeout {timeout:.1f} ms", at_most(sheen / timeout, 2.5))
    open("named", "w").writelines(f"@job{index} 1/2\n@job{index} done\n" for index in range(10_000))
    row("10,000 named bars that start and end, in processor time", "", "", at_most(on_terminal("sheen gauge < named").cpu, 1, " s"))


def live() -> None:
    table("An 80-column bar for 9 s", "Frames a second", "Share of a core", "To the terminal")
    harness = on_terminal("sleep 0.1").cpu
    for graphics, cpu, rate in [("cells", 0.5, 40), ("kitty", 2, 200), ("sixel", 2, 200), ("iterm", 2, 200)]:
        for style in ("retro", "rainbow", "zip"):
            cost = on_terminal(f"sheen run --style {style} --graphics {graphics} -- sleep 9")
            frames = cost.screen.count(b"\x1b[?2026h") / cost.seconds
            row(f"{style}, {graphics}", f"{frames:.0f}", at_most(100 * (cost.cpu - harness) / cost.seconds, cpu, "%"),
                at_most(len(cost.screen) / cost.seconds / 1000, rate, " KB/s"))
    # A value that moves leaves no loop to use again.
    for graphics, cpu in [("cells", 0.5), ("kitty", 2)]:
        cost = on_terminal(f"sheen run --expect 9s --graphics {graphics} -- sleep 9")
        frames = cost.screen.count(b"\x1b[?2026h") / cost.seconds
        row(f"retro filling, {graphics}", f"{frames:.0f}", at_most(100 * (cost.cpu - harness) / cost.seconds, cpu, "%"),
            f"{len(cost.screen) / cost.seconds / 1000:.3g} KB/s")
    costs = [on_terminal(f"while ((SECONDS < 9)); do echo; sleep 1; done | {tool} > /dev/null") for tool in ("sheen pipe", "pv", "cat")]
    ours, pvs = (100 * (cost.cpu - costs[2].cpu) / cost.seconds for cost in costs[:2])
    row(f"`pipe`, cells, where pv takes {pvs:.1f}%", "", at_most(ours, 0.5, "%"), "")
    sleepers = "bash -c 'for _ in {1..49}; do sleep 9 < /etc/passwd & done; wait'"
    idle = on_terminal(sleepers).cpu
    for name, command in [("run", f"sheen run --no-motion -- {sleepers}"), ("watch", f"{sleepers} & sheen watch --no-motion $!; wait")]:
        cost = on_terminal(command)
        row(f"`{name}` sampling 50 processes", "", at_most(100 * (cost.cpu - idle) / cost.seconds, 1, "%"), "")


SPEED_TARGETS: dict[str, float] = {"png": 2, "gif": 2.5, "apng": 4, "webp": 2}
PILLOW: str = """import sys
from PIL import Image
frames = [Image.frombytes("RGBA", (800, 80), sys.stdin.buffer.read(256000)) for _ in range(300)]
frames[0].save(sys.argv[1], save_all=True, append_images=frames[1:], duration=33, lossless=True)"""


def exports() -> None:
    table("300 frames of 800×80", "sheen", "Piped to ffmpeg", "Piped to Pillow", "Speed", "Size")
    open("pillow.py", "w").write(PILLOW)
    ffmpeg = "ffmpeg -v error -y -f rawvideo -pix_fmt rgba -s 800x80 -r 30 -i -"
    palette = "-vf 'split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none'"

    def kilobytes(pattern: str) -> float:
        return sum(map(os.path.getsize, glob.glob(pattern))) / 1000

    for style in ("retro", "rainbow", "zip"):
        for ending, flags in [("png", ""), ("gif", palette), ("apng", "-plays 0"), ("webp", "-lossless 1")]:
            export = f"sheen export {style} -q --size 800x80 --frames 300" + " --background white" * (ending == "gif")
            name = "%04d.png" if ending == "png" else "x." + ending
            on_terminal("rm -rf ours theirs; mkdir ours theirs")
            raw = f"{export} --format rgba -o - |"
            ours, theirs = race(f"{export} -o ours/{name} --force", f"{raw} {ffmpeg} {flags} theirs/{name}",
                                turns=1 if ending == "webp" else 5)
            if ending == "gif":
                on_terminal("gifsicle -O3 --batch theirs/x.gif")
            pillow = ""
            if ending != "png":
                seconds = on_terminal(f"{raw} /usr/bin/python3 pillow.py {name}").seconds
                pillow = f"{300 / seconds:.0f}/s, {kilobytes(name):.0f} KB"
            sizes = kilobytes("ours/*"), kilobytes("theirs/*")
            speed, size = theirs / ours, sizes[0] / sizes[1]
            results = at_least(speed, SPEED_TARGETS[ending]), at_most(size, 1.02 if ending == "webp" else 1)
            fidelity = ["", ""]
            if ending == "gif":
                on_terminal(f"{raw} cat > frames.rgba")
                exact = pictures.raw("frames.rgba", 800, 80)
                fidelity = [f", {pictures.psnr(exact, pictures.frames(side + '/x.gif')):.0f} dB" for side in ("ours", "theirs")]
            cells = (f"{300 / taken:.0f}/s, {kb:.0f} KB{db}" for taken, kb, db in zip((ours, theirs), sizes, fidelity))
            row(f"{style}, {ending}", *cells, pillow, *results)
    export = "sheen export fire -q --size 1920x120 --frames 60"
    ours, theirs = race(f"{export} --force -o ours.webp",
                        f"{export} --format rgba -o - | {ffmpeg.replace('800x80', '1920x120')} -lossless 1 theirs.webp", turns=1)
    row("fire, webp, 60 frames of 1920×120", f"{60 / ours:.0f}/s, {kilobytes('ours.webp'):.0f} KB",
        f"{60 / theirs:.0f}/s, {kilobytes('theirs.webp'):.0f} KB", "", at_least(theirs / ours, 2),
        at_most(kilobytes("ours.webp") / kilobytes("theirs.webp"), 1.02))


def scaling() -> None:
    table(*HEADER)
    megabytes = peak_megabytes("sheen export retro -q --size 1920x48 --frames 18000 --format rgba -o -", after="> /dev/null")
    row("Memory, 18,000 frames of 1920×48", "", "", at_most(megabytes, 100, " MB"))
    os.mkdir("twin")
    source = open(f"{ROOT}/Sources/Drawing/SheenStyles/Retro.swift").read().replace('"retro"', '"twin"')
    entry = '@_cdecl("sheen_plugin") public func entry() -> UnsafeRawPointer { exportPlugin(Retro()) }'
    open("twin/Twin.swift", "w").write(source + entry)
    on_terminal("sheen plugin build twin")
    export = "sheen export -q --size 800x80 --frames 900 --force -o frames/"
    plugin, built_in = race(f"{export} twin --plugin twin/twin.so", f"{export} retro")
    row("retro as an isolated plugin, 900 PNGs", f"{plugin:.2f} s", f"built in {built_in:.2f} s", at_least(built_in / plugin, 0.8))
    for count in (10_000, 100_000):
        data = "".join(f"L{index * 1000 / count:.3f} {500 + 400 * (index * 7919 % 1000) / 100_000:.3f}" for index in range(count))
        open(f"{count}.svg", "w").write(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1000 1000">'
                                        f'<path d="M0 500{data}" fill="none" stroke="red" stroke-width="8"/></svg>')
    short, long = race(*(f"sheen export path --set shape={count}.svg --force -o path.png" for count in (10_000, 100_000)), turns=3)
    row("A path of 100,000 segments", f"{long:.2f} s", f"10,000 segments {short:.2f} s", at_most(long / short, 15))


LINE_IN_LUA: str = """return { name = "twin", summary = "line", draw = function(canvas, frame)
  local middle, pen = frame.height / 2, { width = frame.height / 3, cap = "round" }
  local left, length = pen.width / 2, frame.width - pen.width
  canvas:move_to(left, middle):line_to(left + length, middle):stroke("#7c7c824d", pen)
  canvas:move_to(left, middle):line_to(left + length * frame.value, middle):stroke("#007aff", pen)
end }"""


def reload_seconds() -> float:
    open("word.lua", "w").write('return { name = "word", draw = function(canvas) canvas:text("###", 0, 0, 8, 16, "red") end }')
    seen = []
    saved = on_terminal("sheen preview word.lua --watch >&2 & sleep 1; date +%s.%N; sed -i s/###/@@@/ word.lua; sleep 1; kill $!",
                        listen=lambda chunk: seen.append(time.time()) if b"@@@" in chunk else None).output
    return seen[0] - float(saved)


def composing() -> None:
    table(*HEADER)
    for frames, ending in itertools.product((300, 90), ("apng", "gif")):
        export = f"sheen export retro -q --size 480x24 --frames {frames} --background black --force -o splash.{ending}"
        placed, alone = race(f"{export} --canvas 1920x1080", export, turns=9)
        row(f"A small bar on a 1920×1080 canvas, {frames} frames of {ending}", f"{placed:.3f} s", f"alone {alone:.3f} s",
            at_most(placed / alone, 2))

    on_terminal("ffmpeg -v error -nostdin -f lavfi -i testsrc2=s=1920x1080:d=3 -preset ultrafast talk.mp4")
    sheen, ffmpeg = race("sheen export slim -q --over talk.mp4 --force -o over.mp4",
                         "ffmpeg -v error -nostdin -y -i talk.mp4 -crf 16 again.mp4", turns=5)
    row("`--over` 3 s of 1080p", f"{sheen:.2f} s", f"ffmpeg re-encoding {ffmpeg:.2f} s", at_most(sheen / ffmpeg, 1.2))

    on_terminal("sheen export ring -q --frames 90 -o ring.svg")
    row("Animated SVG of `ring`, 90 frames", "", "", at_most(os.path.getsize("ring.svg") / 1000, 10, " KB"))

    styles = [style["name"] for style in json.loads(subprocess.check_output(["sheen", "list", "--json"]))]
    for title, words, pack, targets in [("Animated SVG, `--loop`", "--loop -o a.svg", bytes, (15, 100)),
                                        ("Lottie with all states, gzipped", "-o a.json", gzip.compress, (15, 100)),
                                        ("Web element, gzipped", "-o a-bar.js", gzip.compress, (30, 150))]:
        sizes = []
        for style in styles:
            on_terminal(f"sheen export {style} -q --force {words}")
            sizes.append(len(pack(open(words.split()[-1], "rb").read())) / 1000)
        row(f"{title}: the median built-in", "", "", at_most(statistics.median(sizes), targets[0], " KB"))
        row(f"{title}: the largest", "", "", at_most(max(sizes), targets[1], " KB"))

    open("twin.lua", "w").write(LINE_IN_LUA)
    export = "sheen export -q --size 800x80 --frames 900 --force -o lua/"
    lua, built_in = race(f"{export} twin --plugin twin.lua", f"{export} line", turns=9)
    row("`line` in Lua, 900 PNGs", f"{lua:.2f} s", f"built in {built_in:.2f} s", at_least(built_in / lua, 0.8))

    row("`preview --watch`, from saving Lua to seeing it", "", "", at_most(reload_seconds(), 0.3, " s"))

    rows = 1_750_000
    open("long.csv", "w").writelines(f"{index / 100:.2f},{index / rows:.7f}\n" for index in range(rows))
    still = "sheen export slim -q --timeline long.csv --frames 1 --force -o long.png"
    row("A 32 MB timeline", "", "", at_most(race(still, turns=1)[0], 2, " s"))
    row("Memory, a 32 MB timeline", "", "", at_most(peak_megabytes(still), 150, " MB"))


APP_MANIFEST: str = """// swift-tools-version: 6.0
import PackageDescription
let package = Package(
  name: "app", dependencies: [.package(path: "../sheen")],
  targets: [.executableTarget(name: "app", dependencies: [.product(name: "PRODUCT", package: "sheen")])])"""
# swift-argument-parser is no Debian package, so its cold debug build is not timed here. It took this much processor time.
ARGUMENT_PARSER_SECONDS: float = 13


def building() -> None:
    table(*HEADER)
    on_terminal(f"git -C {shlex.quote(ROOT)} archive --prefix sheen/ HEAD | tar -x")
    for product, target in [("SheenProgress", 2), ("SheenTasks", 0.5)]:
        os.makedirs(f"{product}/Sources/app")
        open(f"{product}/Package.swift", "w").write(APP_MANIFEST.replace("PRODUCT", product))
        open(f"{product}/Sources/app/main.swift", "w").write(f"import {product}\nProgressBar.unshown().finish()\n")
        seconds = on_terminal(f"cd {product} && swift build --product app").cpu
        row(f"Cold debug build of an app with `{product}`, in processor time", f"{seconds:.0f} s",
            f"ArgumentParser {ARGUMENT_PARSER_SECONDS} s, as recorded", at_most(seconds / ARGUMENT_PARSER_SECONDS, target))
    row("`make release` with nothing changed", "", "", at_most(race(f"make -C {shlex.quote(ROOT)} release", turns=3)[0], 3, " s"))


def estimates() -> None:
    table("Error in the ETA", "sheen, median", "90th percentile", "indicatif, median", "90th percentile", "sheen shows none")
    for line in on_terminal("SheenBenchmarks estimates").output.splitlines():
        row(*line.split("\t"))


with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    # sheen is measured as it is installed, like its peers.
    subprocess.run([f"{ROOT}/scripts/install", f"{ROOT}/.build/release/sheen", "prefix"], check=True)
    os.environ["PATH"] = f"{folder}/prefix/bin:{ROOT}/.build/release:{os.environ['PATH']}"
    for section in (counting, copying, relaying, live, exports, scaling, composing, building, estimates, truth):
        if section.__name__ in sys.argv or len(sys.argv) == 1:
            section()
