"""Wi-Fi that can go silent: a relay on loopback that holds traffic without closing anything."""

import socket
import threading
from contextlib import suppress


class Relay:
    def __init__(self, port):
        self._port = port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._flowing = threading.Event()
        self._sockets = [self._listener]
        self.site = f"http://127.0.0.1:{self._listener.getsockname()[1]}"

    def __enter__(self):
        self.release()
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.release()
        for one in self._sockets:
            with suppress(OSError):
                one.shutdown(socket.SHUT_RDWR)
            one.close()

    def hold(self):
        self._flowing.clear()

    def release(self):
        self._flowing.set()

    def _accept(self):
        with suppress(OSError):
            while True:
                phone, _ = self._listener.accept()
                game = socket.create_connection(("127.0.0.1", self._port))
                self._sockets += [phone, game]
                for ends in ((phone, game), (game, phone)):
                    threading.Thread(target=self._pass_on, args=ends, daemon=True).start()

    def _pass_on(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                self._flowing.wait()
                sink.sendall(data)
        self._flowing.wait()
        with suppress(OSError):
            sink.shutdown(socket.SHUT_WR)
