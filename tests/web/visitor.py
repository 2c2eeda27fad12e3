"""A page with no browser: just its socket, and a record of all that it was sent."""

import asyncio
import json
import secrets

from aiohttp import ClientSession, WSMsgType

from tests.web.hosts import PATIENCE


class Visitors:
    def __init__(self):
        self._runner = asyncio.Runner()
        self._session = self.run(self._start())

    async def _start(self):
        return ClientSession()

    def run(self, awaitable):
        return self._runner.run(asyncio.wait_for(awaitable, PATIENCE))

    def get(self, url, **headers):
        response = self.run(self._session.get(url, headers=headers))
        self.run(response.read())
        return response

    def connect(self, links, **headers):
        headers = {"Origin": links.site} | headers
        headers = {name: value for name, value in headers.items() if value}
        socket = self.run(self._session.ws_connect(f"{links.site}/socket", headers=headers))
        return Visitor(self.run, socket)

    def knock(self, links, page, key="", phone=None):
        visitor = self.connect(links)
        visitor.phone = phone or secrets.token_hex(16)
        visitor.send(type="hello", page=page, key=key, phone=visitor.phone)
        return visitor

    def enter(self, links, page, key="", phone=None):
        visitor = self.knock(links, page, key, phone)
        visitor.until(lambda message: message["type"] == "welcome")
        return visitor

    def seat(self, links, name):
        phone = self.enter(links, "phone", links.code)
        phone.send(type="sit", name=name)
        phone.until(lambda message: message.get("name") == name)
        return phone

    def close(self):
        self.run(self._session.close())
        self._runner.close()


class Visitor:
    def __init__(self, run, socket):
        self._run, self._socket = run, socket
        self.received = []

    @property
    def view(self):
        return [message for message in self.received if message["type"] == "view"][-1]

    def token(self, label):
        return next(button["token"] for button in self.view["buttons"] if button["label"] == label)

    def send(self, **message):
        self.send_text(json.dumps(message))

    def send_text(self, text):
        self._run(self._socket.send_str(text))

    def until(self, wanted):
        while True:
            received = self._run(self._socket.receive())
            assert received.type is WSMsgType.TEXT, f"Closed with {received.data}"
            self.received.append(json.loads(received.data))
            if wanted(self.received[-1]):
                return self.received[-1]

    def problem(self):
        return self.until(lambda message: message["type"] == "problem")["text"]

    def catch_up(self):
        """A page's messages are handled in order, so this refusal follows all that came before."""
        self.send(type="tap", token="none")
        assert "has gone" in self.problem()
        self.received.pop()

    def goodbye(self):
        while (received := self._run(self._socket.receive())).type is WSMsgType.TEXT:
            self.received.append(json.loads(received.data))
        return received.data if received.type is WSMsgType.CLOSE else None
