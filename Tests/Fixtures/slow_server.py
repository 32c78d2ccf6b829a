"""Serves 3 MB in 3 s on the loopback address, and writes its port to the file `port`."""
import http.server, os, time


class Handler(http.server.BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        self.send_response(200)
        self.send_header("Content-Length", "3000000")
        self.end_headers()
        for _ in range(30):
            self.wfile.write(b"x" * 100_000)
            time.sleep(0.1)

    def log_message(self, *_) -> None:
        pass


server = http.server.HTTPServer(("127.0.0.1", 0), Handler)
with open("port.new", "w") as file:
    file.write(str(server.server_port))
os.rename("port.new", "port")
server.handle_request()
