"""Serves on the loopback address, and writes its port to the file `port`. It ends when that file is gone.

`/` is 3 MB in 3 s. `/NUMBER` is that status. `/half` is the first half of 2 MB, and the rest once the file `go` is there;
`/half/unsized` tells no length, `/half/gzip` is compressed, and `/half/cut` never sends the rest. A POST is read whole.
`/moved` leads to `/`.
"""
import gzip, http.server, os, time


class Handler(http.server.BaseHTTPRequestHandler):
    def begin(self, status: int, headers: dict[str, object]) -> None:
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, str(value))
        self.end_headers()

    def do_GET(self) -> None:
        if self.path[1:].isdigit():
            self.begin(int(self.path[1:]), {"Content-Length": 0, "WWW-Authenticate": 'Basic realm="test"'})
        elif self.path == "/moved":
            self.begin(302, {"Content-Length": 150, "Location": "/"})
            self.wfile.write(b"x" * 150)
        elif self.path.startswith("/half"):
            self.send_in_halves(self.path.removeprefix("/half"))
        else:
            self.begin(200, {"Content-Length": 3_000_000})
            for _ in range(30):
                self.wfile.write(b"x" * 100_000)
                time.sleep(0.1)

    def do_POST(self) -> None:
        self.rfile.read(int(self.headers["Content-Length"]))
        self.begin(200, {"Content-Length": 0})

    def send_in_halves(self, way: str) -> None:
        body = gzip.compress(os.urandom(2_000_000)) if way == "/gzip" else bytes(2_000_000)
        headers = {} if way == "/unsized" else {"Content-Length": len(body)}
        self.begin(200, headers | ({"Content-Encoding": "gzip"} if way == "/gzip" else {}))
        self.wfile.write(body[:1_000_000])
        while not os.path.exists("go") and os.path.exists("port"):
            time.sleep(0.02)
        if way != "/cut":
            self.wfile.write(body[1_000_000:])

    def log_message(self, *_) -> None:
        pass


server = http.server.HTTPServer(("127.0.0.1", 0), Handler)
with open("port.new", "w") as file:
    file.write(str(server.server_port))
os.rename("port.new", "port")
server.timeout = 0.1
while os.path.exists("port"):
    server.handle_request()
