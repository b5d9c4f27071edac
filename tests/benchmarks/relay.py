"""Stands between the tabs and the server, and can hold back what goes either way."""

import asyncio
import threading
import time
from contextlib import suppress

HEARTBEAT = 16  # bytes; so short a message only keeps a connection alive


class Way:
    def __init__(self, loop):
        self.loop, self.held, self.heard_at = loop, None, {}

    def hold(self):
        self.held, self.heard_at = [], {}

    def release(self):
        def pass_on():
            held, self.held = self.held, None
            for writer, data in held:
                writer.write(data)

        self.loop.call_soon_threadsafe(pass_on)

    async def carry(self, reader, writer):
        with suppress(ConnectionError):
            while data := await reader.read(1 << 20):
                if len(data) > HEARTBEAT:
                    self.heard_at[writer] = time.perf_counter()
                if self.held is None:
                    writer.write(data)
                else:
                    self.held.append((writer, data))
        writer.close()


class Relay:
    def __init__(self, server):
        loop = asyncio.new_event_loop()
        self.presses, self.replies = Way(loop), Way(loop)

        async def connect(from_tab, to_tab):
            from_server, to_server = await asyncio.open_connection("127.0.0.1", server.port)
            await asyncio.gather(
                self.presses.carry(from_tab, to_server), self.replies.carry(from_server, to_tab)
            )

        threading.Thread(target=loop.run_forever, daemon=True).start()
        starting = asyncio.start_server(connect, "127.0.0.1", 0)
        listener = asyncio.run_coroutine_threadsafe(starting, loop).result()
        self.url = f"http://127.0.0.1:{listener.sockets[0].getsockname()[1]}"
