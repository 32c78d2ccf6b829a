"""Everyday commands for the truth benchmark, and the material that they work on."""
import contextlib, http.server, os, subprocess, threading, time, typing


class Job(typing.NamedTuple):
    command: str
    # Puts things back as they were before it ran.
    reset: str = ""


PYTHON: str = "/usr/bin/python3"
POSTGRES: str = "$(ls -d /usr/lib/postgresql/*/bin | tail -1)"
AS_NOBODY: str = "$([ $(id -u) = 0 ] && echo setpriv --reuid 65534 --regid 65534 --clear-groups)"

MATERIAL: str = rf"""set -e
tar -cC / usr 2> /dev/null | head -c 30M > part || true; cat part part part > big; head -c 12M part > small; cat big big big > triple
head -c 800M /dev/urandom > huge; mkdir folder six; split -b 300K big folder/; split -n 5 big fifth
head -c 18M huge | split -b 3M - six/; split -n 6 --additional-suffix .csv small
truncate -s 6G sparse.img; dd if=big of=sparse.img bs=1M seek=3000 conv=notrunc status=none
ffmpeg -v error -f lavfi -i testsrc2=s=1280x720:d=60 -preset ultrafast in.mp4; printf "file in.mp4\n" > clips.txt
mkdir photos; ffmpeg -v error -f lavfi -i testsrc2=s=2400x1600:r=1:d=24 photos/%02d.jpg
awk 'BEGIN {{ for (i = 0; i < 2500000; i++) print int(rand() * 1e9) ",item" i "," rand() }}' > rows.txt
awk -F, 'NR <= 1200000 {{ print "{{\"id\":" $1 ",\"name\":\"" $2 "\"}}" }}' rows.txt > rows.jsonl
bzip2 -kc big > packed.bz2; tar -cjf packed.tbz folder; ls -d folder/* > list
for i in 1 2; do ln huge huge$i; done; sha256sum huge1 huge2 > sums

mkdir c; for i in $(seq 10 69); do
  seq 30 | sed "s/.*/int f$i&(int n) {{ int s = 0; for (int i = 0; i < n; i++) s += i * i % (& + n) ^ s; return s; }}/" > c/u$i.c
done
printf 'all: $(patsubst %%.c,%%.o,$(wildcard *.c))\nCFLAGS=-O2\n' > c/Makefile
printf 'cmake_minimum_required(VERSION 3.10)\nproject(p C)\nfile(GLOB s *.c)\nadd_library(p ${{s}})\nenable_testing()
foreach(i RANGE 1 16)\nadd_test(t${{i}} sh -c "gzip -c %s | wc -c")\nendforeach()\n' $PWD/small > c/CMakeLists.txt
for kind in "made Unix Makefiles" "ninja Ninja"; do cmake -S c -B ${{kind%% *}} -G "${{kind#* }}" -DCMAKE_BUILD_TYPE=Release > /dev/null; done
mkdir tests t; for i in $(seq 10 49); do
  printf 'import unittest\nclass T(unittest.TestCase):\n  def test(self): self.assertTrue(sum(i * i for i in range(4000000)))\n' > tests/test_$i.py
done
echo 'use Test::More tests => 60; for (1..60) {{ my $s; $s += $_ for 1..6000000; ok $s }}' > t/sum.t
git init -q origin; cp -r folder origin; split -b 20K part origin/p; git -C origin add .
git -C origin -c user.name=bench -c user.email=bench commit -qm Files

echo 'import sys; print(sum(sum(line) for line in open(sys.argv[1], "rb") for _ in range(4)))' > lines.py
echo 'import sys; [sum(sum(line) for line in open(sys.argv[1], "rb")) for _ in range(4)]' > passes.py
echo 'print(sum(i * i % 7 for i in range(120000000)))' > silent.py
echo 'import tqdm; [sum(range(2000000)) for _ in tqdm.tqdm(range(300))]' > with_tqdm.py
echo 'import rich.progress; [sum(range(2000000)) for _ in rich.progress.track(range(300))]' > with_rich.py
echo 'gzip -c part > /dev/null; echo Packed; sleep 2; echo Sent; xz -1 -c small > /dev/null; sleep 1' > release.sh
printf 'create table t(a, b, c);\n.mode csv\n.import rows.txt t\ncreate index i on t(a);\n' > fill.sql
(echo 'create table t(a int, b text, c float); copy t from stdin csv;'; cat rows.txt; echo '\.'
  echo 'create index on t(a);'; echo 'create index on t(b);') > dump.sql
sync"""

# Other jobs push the file out of the cache, and a job that has to fetch it again is not steady.
CACHE_HUGE: str = "cat huge > /dev/null"

# Detection was tuned on these. $URL is a server that sends 5 MB in 5 s, and PGHOST leads to a database.
TUNED: list[Job] = [
    Job("gzip -k big", "rm -f big.gz"), Job("gzip -k fiftha?", "rm -f fifth*.gz"), Job("bzip2 -k part", "rm -f part.bz2"),
    Job("xz -k small", "rm -f small.xz"), Job("xz -T0 -k -3 big", "rm -f big.xz"), Job("zstd -15 part", "rm -f part.zst"),
    Job("7z a out.7z part", "rm -f out.7z"), Job("zip -qr out.zip folder", "rm -f out.zip"), Job("sha256sum huge", CACHE_HUGE),
    Job("sha256sum -c sums"), Job("dd if=big of=/dev/null bs=32"), Job("tar -czf out.tgz folder"),
    Job("tar -czSf out.tgz sparse.img"), Job("tar --exclude 'a*' -czf out.tgz folder"),
    Job("tar -xf packed.tbz -C to", "rm -rf to; mkdir to"), Job("rsync -a --bwlimit=5M six/ to", "rm -rf to"),
    Job("sh -c 'cat big | gzip > /dev/null'"), Job("sh -c 'for f in *.csv; do xz -k $f; done'", "rm -f *.csv.xz"),
    Job("curl -o got $URL"), Job("curl -o got $URL/unsized"), Job("curl -fsSL -o got $URL"), Job("wget -O got $URL $URL"),
    Job("ffmpeg -y -i in.mp4 -preset fast out.mp4"), Job("ffmpeg -y -ss 4 -i in.mp4 -to 50 out.mp4"),
    Job(f"{PYTHON} lines.py triple"), Job(f"{PYTHON} passes.py triple"), Job(f"{PYTHON} silent.py"), Job(f"{PYTHON} with_tqdm.py"),
    Job("sort -o sorted rows.txt"), Job("sh release.sh"), Job("sqlite3 rows.db '.read fill.sql'", "rm -f rows.db"),
    Job("psql -f dump.sql", "psql -qc 'drop table if exists t'"), Job("git clone file://$PWD/origin to", "rm -rf to"),
    Job("make -j2 -C c", "rm -f c/*.o"), Job("cmake --build made", "cmake --build made -t clean"),
    Job("ninja -C ninja", "ninja -C ninja clean"), Job("ctest --test-dir made"), Job(f"{PYTHON} -m pytest tests"),
    Job("gcc -O2 -c c/*.c"), Job("mogrify -resize 50% to/*.jpg", "rm -rf to; cp -r photos to"),
    Job("xargs -a list -n1 gzip -kf", "rm -f folder/*.gz"),
    Job("pigz -9 -k triple", "rm -f triple.gz"), Job("brotli -q 9 -k part", "rm -f part.br"),
    Job("bunzip2 -k packed.bz2", "rm -f packed"), Job("b2sum huge huge1 huge2", CACHE_HUGE),
    Job("openssl dgst -sha3-512 huge", CACHE_HUGE), Job("tar -cJf out.txz small"), Job("wget2 -O got $URL"),
    Job("jq -c .name rows.jsonl > names"), Job("awk -F, '{ sums[$2] += $3 } END { print length(sums) }' rows.txt rows.txt"),
    Job("grep -rcE '(a.*){3}b.*[0-9]{4}.*c' origin folder triple big"), Job(f"{PYTHON} with_rich.py"),
    Job(f"{PYTHON} -m unittest discover tests"), Job("prove t"),
    Job("parallel --will-cite --bar convert {} -blur 0x2 null: ::: photos/*.jpg"),
    Job("ffmpeg -y -v error -f concat -i clips.txt -preset veryfast out.mp4"),
]
# These were chosen once tuning had stopped.
UNSEEN: list[Job] = [
    Job("sha512sum huge huge1 huge2", CACHE_HUGE), Job("tar -cjf out.tbz folder"), Job("zip -9 out.zip big", "rm -f out.zip"),
    Job("sh -c 'bzip2 -dc packed.bz2 | sha1sum'"), Job("wget -c -P to $URL/file", "rm -rf to"),
    Job("rsync -a --info=progress2 --bwlimit=20M folder/ to", "rm -rf to"),
    Job("sed -E 's/([0-9]+),(.*),/\\2 \\1 /' rows.txt > names"), Job("perl -ne '$n += () = /\\d/g' rows.txt"),
    Job("sh -c 'find photos -name \"*.jpg\" -exec convert {} -blur 0x1 null: \\;'"),
    Job("ffmpeg -y -v error -i in.mp4 -vf scale=960:-2 -preset fast out.mkv"),
    Job("ffmpeg -y -i in.mp4 -c:v prores out.mov"), Job("git -C origin repack -adF"),
    Job("cmake --build ninja", "ninja -C ninja clean"), Job(f"{PYTHON} -m pytest -v tests"),
    Job(f"{PYTHON} -m gzip big", "rm -f big.gz"),
]


class SlowHandler(http.server.BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        self.send_response(200)
        if not self.path.endswith("unsized"):
            self.send_header("Content-Length", "5000000")
        self.end_headers()
        for _ in range(100):
            self.wfile.write(bytes(50_000))
            time.sleep(0.05)

    def log_message(self, *_: object) -> None:
        pass


def shell(script: str) -> None:
    subprocess.run(["bash", "-c", script], check=True, stdout=subprocess.DEVNULL)


@contextlib.contextmanager
def servers() -> typing.Iterator[str]:
    """Gives the shell's words that tell a job where they are."""
    web = http.server.ThreadingHTTPServer(("127.0.0.1", 0), SlowHandler)
    threading.Thread(target=web.serve_forever, daemon=True).start()
    database = subprocess.check_output(["bash", "-c", f"{AS_NOBODY} mktemp -d"], text=True).strip()
    control = f"cd /; {AS_NOBODY} {POSTGRES}/pg_ctl -D {database}"
    shell(f"""{control} init -o '-U postgres -A trust' && {control} start -o "-h '' -k {database}" -l {database}/log""")
    try:
        yield f"export URL=http://127.0.0.1:{web.server_port} PGHOST={database} PGUSER=postgres;"
    finally:
        shell(f"{control} stop -m immediate; rm -rf {database}")
        web.shutdown()


def make_material() -> None:
    os.mkdir("jobs")
    os.chdir("jobs")
    shell(MATERIAL)
