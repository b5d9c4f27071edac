"""Stands between the browser and a test's own server, to drop the connection or hold it up."""

import socket
import threading
import time
from contextlib import suppress

HEARTBEAT = 16  # bytes; so short a message only keeps a connection alive


class Way:
    """One direction of all connections. It notes when each was last heard."""

    def __init__(self):
        self._lock, self._held, self.heard_at = threading.Lock(), None, {}

    def hold(self):
        with self._lock:
            self._held, self.heard_at = [], {}

    def release(self):
        with self._lock:
            held, self._held = self._held, None
            for sink, data in held:
                with suppress(OSError):
                    sink.sendall(data)

    def carry(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                with self._lock:
                    if len(data) > HEARTBEAT:
                        self.heard_at[sink] = time.perf_counter()
                    if self._held is not None:
                        self._held.append((sink, data))
                        continue
                sink.sendall(data)
        _close(sink)


class Relay:
    def __init__(self, server):
        self.data_dir, self._target = server.data_dir, ("127.0.0.1", server.port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        self._open, self._is_down = [], False
        self.presses, self.replies = Way(), Way()
        threading.Thread(target=self._accept, daemon=True).start()

    def drop(self):
        self._is_down = True
        while self._open:
            _close(self._open.pop())

    def restore(self):
        self._is_down = False

    def _accept(self):
        with suppress(OSError):
            while True:
                near = self._listener.accept()[0]
                try:
                    far = None if self._is_down else socket.create_connection(self._target)
                except OSError:
                    far = None
                if not far:
                    _close(near)
                    continue
                self._open += [near, far]
                for way, *ends in ((self.presses, near, far), (self.replies, far, near)):
                    threading.Thread(target=way.carry, args=ends, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.drop()
        _close(self._listener)


def _close(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
    end.close()
