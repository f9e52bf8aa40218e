"""Answers `/API/WORKLOAD/...` on loopback: the whole reply at once, one HTTP chunk an event."""

from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from replies import frames
from workloads import BEDROCK, CALL_SIZES, MARK, TEXT_DELTAS, call_deltas


@cache
def response(api, workload, marks):
    if workload in CALL_SIZES:
        events = frames(api, call_deltas(workload), is_call=True)
    else:
        events = frames(api, TEXT_DELTAS if workload == "text" else [str(marks)], is_call=False)
    type = b"application/vnd.amazon.eventstream" if api == BEDROCK else b"text/event-stream"
    head = b"HTTP/1.1 200 OK\r\ncontent-type: %b\r\ntransfer-encoding: chunked\r\n\r\n" % type
    return head + b"".join(b"%x\r\n%b\r\n" % (len(each), each) for each in (*events, b""))


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"]))
        _, api, workload, _ = self.path.split("/", 3)
        self.wfile.write(response(api, workload, body.count(MARK.encode())))


if __name__ == "__main__":
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        print(f"http://127.0.0.1:{server.server_port}", flush=True)
        server.serve_forever()
