"""Opens a script in Chromium under a strict content security policy, and prints what it posts to /done.

Usage: browse.py SCRIPT... [--CHROMIUM-FLAG...]. The page is served from the working folder on a loopback port. What is
posted to /save/NAME becomes that file, and what is posted to /upload is read slowly.
"""
import http.server, os, signal, subprocess, sys, tempfile, threading, time

POLICY = "default-src 'none'; script-src 'self'; connect-src 'self'; require-trusted-types-for 'script'"
HELPERS = """
const post = (path, body) => fetch(path, { method: "POST", body });
const done = text => post("/done", String(text));
const frames = async count => { while (count--) await new Promise(requestAnimationFrame); };
const until = async condition => { while (!condition()) await frames(1); };
const canvasOf = bar => bar.shadowRoot.querySelector("canvas");
const save = async (bar, name) => post("/save/" + name, await new Promise(give => canvasOf(bar).toBlob(give)));
const add = name => document.body.appendChild(document.createElement(name));
for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"])
  addEventListener(kind, event => done(`${kind}: ${event.message || event.reason || event.violatedDirective}`));
"""
scripts = ["helpers"] + [word for word in sys.argv[1:] if not word.startswith("--")]
PAGES = {"/": "<!doctype html><body>" + "".join(f'<script src="{name}"></script>' for name in scripts), "/helpers": HELPERS}
is_done = threading.Event()


class Handler(http.server.SimpleHTTPRequestHandler):
    def reply(self, text="", kind="text/javascript"):
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Security-Policy", POLICY)
        self.end_headers()
        self.wfile.write(text.encode())

    def do_GET(self):
        if self.path not in PAGES:
            return super().do_GET()
        self.reply(PAGES[self.path], "text/html" if self.path == "/" else "text/javascript")

    def do_POST(self):
        left, body = int(self.headers["Content-Length"]), b""
        while left:
            chunk = self.rfile.read(min(left, 1 << 18))
            left -= len(chunk)
            if self.path == "/upload":
                time.sleep(0.02)
            else:
                body += chunk
        if self.path.startswith("/save/"):
            open(os.path.basename(self.path), "wb").write(body)
        self.reply()
        if self.path == "/done" and not is_done.is_set():
            print(body.decode())
            is_done.set()

    def log_message(self, *_):
        pass


server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler)
threading.Thread(target=server.serve_forever, daemon=True).start()
with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
    flags = ["--headless", "--no-sandbox", "--disable-gpu", "--window-size=1300,1000", "--remote-debugging-port=0", f"--user-data-dir={profile}"]
    browser = subprocess.Popen(["chromium", *flags, *(word for word in sys.argv if word.startswith("--")), f"http://127.0.0.1:{server.server_port}/"],
                               stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, start_new_session=True)
    has_ended = is_done.wait(200)
    os.killpg(browser.pid, signal.SIGKILL)
    browser.wait()
sys.exit(0 if has_ended else "the page never finished")
