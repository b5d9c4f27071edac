"""Stands between the browser and a test's own server, so that the connection can be dropped."""

import socket
import threading
from contextlib import suppress


class Relay:
    def __init__(self, server):
        self.data_dir, self._target = server.data_dir, ("127.0.0.1", server.port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        self._open, self._is_down = [], False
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
                for ends in ((near, far), (far, near)):
                    threading.Thread(target=_carry, args=ends, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.drop()
        _close(self._listener)


def _carry(source, sink):
    with suppress(OSError):
        while data := source.recv(65536):
            sink.sendall(data)
    _close(sink)


def _close(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
    end.close()
