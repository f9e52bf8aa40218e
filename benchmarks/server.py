"""Answers `/API/WORKLOAD/...` on loopback: the whole reply at once, one HTTP chunk an event."""

import re
import threading
import time
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from workloads import BEDROCK, CALL_SIZES, MARK, SHORT_DELTAS, STREAMS, TEXT_DELTAS, call_deltas

from replies import frames

_TEXTS = {"text": TEXT_DELTAS, "paced": SHORT_DELTAS, "streams": SHORT_DELTAS}
_PAUSE_SECONDS = 0.001
_all_open = threading.Barrier(STREAMS, timeout=60)


@cache
def response(api, workload, marks):
    """The bytes of each write."""
    if workload in CALL_SIZES:
        events = frames(api, call_deltas(workload), is_call=True)
    else:
        events = frames(api, _TEXTS.get(workload, [str(marks)]), is_call=False)
    type = b"application/vnd.amazon.eventstream" if api == BEDROCK else b"text/event-stream"
    head = b"HTTP/1.1 200 OK\r\ncontent-type: %b\r\ntransfer-encoding: chunked\r\n" % type
    # Clients keep different numbers of idle connections. This way, each opens them all.
    head += b"connection: close\r\n\r\n" if workload == "streams" else b"\r\n"
    parts = [head, *(b"%x\r\n%b\r\n" % (len(each), each) for each in (*events, b""))]
    return parts if workload == "paced" else [b"".join(parts)]


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"]))
        _, api, workload, _ = self.path.split("/", 3)
        if workload == "named":  # A gateway has one URL for a model.
            workload = re.search(rb"workload=([a-z-]+)", body)[1].decode()
        if workload == "streams":
            self.close_connection = True
            _all_open.wait()
        for part in response(api, workload, body.count(MARK.encode())):
            self.wfile.write(part)
            if workload == "paced":
                time.sleep(_PAUSE_SECONDS)


class Server(ThreadingHTTPServer):
    request_queue_size = 2 * STREAMS


if __name__ == "__main__":
    with Server(("127.0.0.1", 0), Handler) as server:
        print(f"http://127.0.0.1:{server.server_port}", flush=True)
        server.serve_forever()
