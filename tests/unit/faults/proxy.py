"""A link to the shim, on loopback, that can be made slow or be cut."""

import asyncio
from contextlib import suppress


class Proxy:
    """Passes bytes both ways. With `chance`, they go in small pieces that each take their time."""

    def __init__(self, port):
        self._port = port
        self._writers = set()
        self._tasks = set()
        self.chance = None
        self.cut_after = None
        """How many more reads are passed on. The next one is lost, with the connection."""

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_):
        self._server.close()
        self.cut()
        await asyncio.gather(*self._tasks)

    def cut(self):
        self.cut_after = None
        while self._writers:
            self._writers.pop().transport.abort()

    async def _serve(self, reader, writer):
        self._tasks.add(asyncio.current_task())
        self._writers.add(writer)
        from_shim, to_shim = await asyncio.open_connection("127.0.0.1", self._port)
        self._writers.add(to_shim)
        await asyncio.gather(self._pass(reader, to_shim), self._pass(from_shim, writer))

    async def _pass(self, reader, writer):
        with suppress(ConnectionError):
            while data := await reader.read(1 << 20):
                if self.cut_after == 0:
                    self.cut()
                    break
                if self.cut_after:
                    self.cut_after -= 1
                while self.chance and len(data) > 1 and not writer.is_closing():
                    size = self.chance.randrange(1, len(data))
                    writer.write(data[:size])
                    data = data[size:]
                    await asyncio.sleep(self.chance.uniform(0, 0.01))
                writer.write(data)
        writer.close()
