"""The keys, the seats and the limits, through real sockets to a server of the test's own."""

import asyncio
import json
import os
import socket
import time
from contextlib import ExitStack, closing, suppress
from dataclasses import replace

import psutil
import pytest
from aiohttp import WSCloseCode, WSServerHandshakeError

from tests.web.hosts import PATIENCE, Server, eventually
from tests.web.visitor import Visitors
from voicegame.dialogue.lobby import Lobby
from voicegame.dialogue.options import GameOptions
from voicegame.dialogue.scene import Button, Caption, Scene, Tap
from voicegame.games.chaos.board import ChaosBoard, ChaosHand, Face, Place
from voicegame.problem import Problem
from voicegame.web import limits
from voicegame.web.connection_limit import ConnectionLimit
from voicegame.web.messages import Goodbye

PERSON = Place((), tuple("CHAOS!"), 1, 0)
BOARD = ChaosBoard(
    ("Ana", "Ben", "Robo"),
    *("turn", "Ana's turn", (PERSON, PERSON, replace(PERSON, computer=True))),
    *(0, 0, 50, "yellow", 0, None, ()),
)
HANDS = {seat: ChaosHand(seat, (Face(f"card of seat {seat}", "lavender"),)) for seat in range(3)}
PAUSE, DRAW = Button("judge", "Pause", "pause"), Button(0, "Draw", "draw", "turn 1")
ANSWER = Button(0, "Answer", "answer", kind="text")
SCENE = Scene(
    BOARD, (PAUSE, DRAW, ANSWER, Button("room", "Peek", "peek")), HANDS, 0, frozenset({2})
)


@pytest.fixture
def visitors():
    with closing(Visitors()) as visitors:
        yield visitors


@pytest.fixture
def links(server):
    server.update(SCENE)
    return server.links


@pytest.mark.parametrize(("phones", "address"), [(False, "127.0.0.1"), (True, "0.0.0.0")])
def test_it_listens_on_loopback_unless_phones_are_asked_for(phones, address):
    with Server(phones) as server:
        ours = [c for c in psutil.Process().net_connections() if c.laddr.port == server.links.port]
        assert [connection.laddr.ip for connection in ours] == [address]


def test_only_home_network_devices_get_in_and_none_takes_every_place():
    limit = ConnectionLimit(server=None)
    assert not limit.admits("1.2.3.4")
    limit.connected["192.168.1.5"] = limits.MOST_CONNECTIONS_FROM_ONE_DEVICE
    assert not limit.admits("192.168.1.5")
    assert limit.admits("192.168.1.6")


def test_it_does_not_use_the_systems_usual_event_loop(visitors, monkeypatch):
    """On Windows that is the Proactor, which stops listening after one aborted connection."""
    monkeypatch.setattr(asyncio.get_event_loop_policy(), "new_event_loop", None)
    with Server() as server:
        assert visitors.get(server.links.site).status == 200


def test_the_join_code_appears_when_the_network_does(visitors, monkeypatch):
    monkeypatch.setattr("voicegame.web.server.ADDRESS_EVERY", 0.01)
    monkeypatch.setattr("voicegame.web.server.home_address", lambda: None)
    printed = []
    with Server(phones=True) as server:
        server.on_new_address = lambda: printed.extend(server.addresses())
        tv = visitors.enter(server.links, "stage", server.links.code)
        assert "no home network" in tv.view["join"]["hint"]
        monkeypatch.setattr("voicegame.web.server.home_address", lambda: "192.168.1.20")
        join = tv.until(lambda message: message["type"] == "view")["join"]
        assert (join["site"], join["hint"]) == (f"http://192.168.1.20:{server.links.port}", "")
        eventually(lambda: any(f"{join['site']}/join" in line for line in printed))


def test_a_port_in_use_is_explained(server):
    with pytest.raises(Problem, match="is in use"), Server(port=server.links.port):
        pass


@pytest.mark.parametrize("page", ["stage", "phone", "judge"])
def test_a_wrong_key_is_sent_nothing(visitors, links, page):
    visitor = visitors.knock(links, page, "AAAAAA")
    assert visitor.goodbye() == Goodbye.WRONG_KEY
    assert visitor.received == []


def test_the_join_code_does_not_admit_a_judge(visitors, links):
    assert visitors.knock(links, "judge", links.code).goodbye() == Goodbye.WRONG_KEY
    assert visitors.knock(links, "judge").goodbye() == Goodbye.WRONG_KEY
    assert visitors.knock(links, "phone").goodbye() == Goodbye.WRONG_KEY
    assert visitors.enter(links, "stage", links.code).view["buttons"] == []


def test_the_code_may_be_typed_in_small_letters_with_spaces(visitors, links):
    assert visitors.enter(links, "phone", " ".join(links.code.lower())).view["rank"] == "player"


def test_wrong_codes_are_slowed_without_locking_out_the_table(visitors, links):
    ana = visitors.seat(links, "Ana")
    goodbyes = [visitors.knock(links, "phone", "AAAAAA").goodbye() for _ in range(20)]
    assert goodbyes[:10] == [Goodbye.WRONG_KEY] * 10
    assert Goodbye.TOO_MANY_GUESSES in goodbyes[10:]
    assert visitors.enter(links, "phone", phone=ana.phone).view["name"] == "Ana"
    assert visitors.enter(links, "judge", links.secret).view["rank"] == "judge"


def test_each_page_reads_only_its_own(server, visitors, links):
    pages = {
        "viewer": visitors.enter(links, "stage"),
        "tv": visitors.enter(links, "stage", links.code),
        "unseated": visitors.enter(links, "phone", links.code),
        "ana": visitors.seat(links, "Ana"),
        "ben": visitors.seat(links, "Ben"),
        "judge": visitors.enter(links, "judge", links.secret),
    }
    draw, pause = pages["ana"].token("Draw"), pages["judge"].token("Pause")
    server.update(Scene(Lobby(options=GameOptions(seed=987654321, topic_files={"x": "/my/list"}))))
    for page in pages.values():
        page.until(lambda message: message.get("board", {}).get("kind") == "lobby")

    def readers_of(text):
        return {name for name, page in pages.items() if text in json.dumps(page.received)}

    assert readers_of("Ana's turn") == set(pages)
    assert readers_of("card of seat 0") == readers_of(draw) == {"ana"}
    assert readers_of("card of seat 1") == {"ben"}
    assert readers_of(links.secret) == readers_of(pause) == {"judge"}
    assert readers_of(links.code) == {"tv", "judge"}
    for nobodys in ("card of seat 2", "Peek", "987654321", "/my/list"):
        assert readers_of(nobodys) == set()


def test_a_change_in_one_hand_sends_nothing_to_anyone_else(server, visitors, links):
    ana, ben = visitors.seat(links, "Ana"), visitors.seat(links, "Ben")
    others = [ben, visitors.enter(links, "stage"), visitors.enter(links, "judge", links.secret)]
    for page in others:
        page.catch_up()
        page.received.clear()
    hands = HANDS | {0: ChaosHand(0, (Face("NOT!", "yellow"),))}
    server.update(replace(SCENE, secrets=hands, buttons=(*SCENE.buttons, Button(0, "NOT!", "not"))))
    ana.until(lambda message: "NOT!" in json.dumps(message))
    for page in others:
        page.catch_up()
        assert page.received == []


def test_a_button_works_only_for_its_owner(server, visitors, links):
    ana, judge = visitors.seat(links, "Ana"), visitors.enter(links, "judge", links.secret)
    others = [
        visitors.seat(links, "Ben"),
        visitors.enter(links, "phone", links.code),
        visitors.enter(links, "stage"),
        visitors.enter(links, "stage", links.code),
    ]
    for token, pages in ((ana.token("Answer"), [judge]), (judge.token("Pause"), [ana])):
        for page in pages + others:
            page.send(type="typing", token=token)
            page.send(type="tap", token=token, text="ant")
            assert "has gone" in page.problem()
    assert server.taps.empty()
    judge.send(type="tap", token=judge.token("Pause"))
    assert server.taps.get(timeout=PATIENCE) == Tap(PAUSE)


def test_only_the_judge_frees_a_seat_or_sets_the_sound(server, visitors, links):
    visitors.seat(links, "Ana")
    for page in (visitors.enter(links, "stage"), visitors.enter(links, "stage", links.code)):
        page.send(type="sit", name="Ben")
        page.catch_up()
    for page in (visitors.enter(links, "stage"), visitors.seat(links, "Ben")):
        page.send(type="free", name="Ana")
        page.send(type="sound", voice="system", volume=0)
        page.catch_up()
    assert server.seated() == {0, 1}
    assert server.sounds.empty()
    judge = visitors.enter(links, "judge", links.secret)
    judge.send(type="free", name="Ana")
    judge.send(type="sound", voice="system", volume=0.5)
    assert server.sounds.get(timeout=PATIENCE) == ("system", 0.5)
    assert server.seated() == {1}
    judge.send(type="sound", voice="no such voice", volume=0.5)
    assert "not installed" in judge.problem()


def test_a_phone_cannot_move_to_another_hand(visitors, links):
    ana, late = visitors.seat(links, "Ana"), visitors.enter(links, "phone", links.code)
    late.send(type="sit", name="ANA")
    assert "Another phone has" in late.problem()
    late.send(type="sit", name="Robo")
    ana.send(type="leave")
    ana.send(type="sit", name="Ben")
    assert "already Ana's" in ana.problem()
    late.catch_up()
    assert late.view["secret"] is None
    assert "card of seat 1" not in json.dumps(ana.received)


def test_a_doubled_tap_counts_once(server, visitors, links):
    ana = visitors.seat(links, "Ana")
    token = ana.token("Draw")
    ana.send(type="tap", token=token)
    ana.send(type="tap", token=token)
    assert "has gone" in ana.problem()
    assert [server.taps.get_nowait() for _ in range(server.taps.qsize())] == [Tap(DRAW)]


def test_a_tap_meant_for_the_last_turn_changes_nothing(server, visitors, links):
    ana = visitors.seat(links, "Ana")
    token = ana.token("Draw")
    server.update(replace(SCENE, buttons=(replace(DRAW, about="turn 2"),)))
    ana.until(lambda message: len(message["buttons"]) == 1)
    ana.send(type="tap", token=token)
    assert "has gone" in ana.problem()
    assert server.taps.empty()


def test_typing_is_passed_on_and_leaves_the_box_usable(server, visitors, links):
    ana = visitors.seat(links, "Ana")
    ana.send(type="typing", token=ana.token("Draw"))
    ana.send(type="typing", token=ana.token("Answer"))
    ana.send(type="tap", token=ana.token("Answer"), text=" red\x1b\npanda ")
    assert server.taps.get(timeout=PATIENCE) == Tap(ANSWER, typing=True)
    assert server.taps.get(timeout=PATIENCE) == Tap(ANSWER, "red panda")


def test_an_overlong_answer_or_name_is_refused(server, visitors, links):
    ana, late = visitors.seat(links, "Ana"), visitors.enter(links, "phone", links.code)
    ana.send(type="tap", token=ana.token("Answer"), text="a" * 201)
    assert "200 letters" in ana.problem()
    late.send(type="sit", name="B" * 31)
    assert "30 letters" in late.problem()
    assert server.taps.empty()


@pytest.mark.parametrize("origin", ["", "null", "http://another.invalid", "http://127.0.0.1:1"])
def test_only_our_own_pages_may_open_a_socket(visitors, links, origin):
    with pytest.raises(WSServerHandshakeError) as refusal:
        visitors.connect(links, Origin=origin)
    assert refusal.value.status == 403


def test_it_answers_only_to_its_own_names(visitors, links):
    assert visitors.get(links.site, Host=f"localhost:{links.port}").status == 200
    host = f"another.invalid:{links.port}"
    assert visitors.get(links.site, Host=host).status == 403
    with pytest.raises(WSServerHandshakeError):
        visitors.connect(links, Host=host, Origin=f"http://{host}")


def test_it_serves_its_pages_and_nothing_else(visitors, links):
    assert "default-src 'none'" in visitors.get(links.site).headers["Content-Security-Policy"]
    for path in ("/keys.py", "/js", "/web/keys.json"):
        assert visitors.get(links.site + path).status == 404


@pytest.mark.parametrize("text", ["", "[]", '{"type": "deal"}', '{"type": "sit", "name": 3}'])
def test_nonsense_closes_only_that_socket(visitors, links, text):
    for page in (visitors.connect(links), visitors.enter(links, "stage")):
        page.send_text(text)
        assert page.goodbye() == Goodbye.NOT_UNDERSTOOD
    assert visitors.seat(links, "Ana").view["seat"] == 0


def test_message_size_is_limited(visitors, links):
    page = visitors.enter(links, "stage")
    page.send(type="sit", name="a" * limits.LONGEST_MESSAGE)
    assert page.goodbye() == WSCloseCode.MESSAGE_TOO_BIG


def test_message_rate_is_limited(visitors, links):
    page = visitors.enter(links, "stage")
    with suppress(ConnectionError):
        for _ in range(400):
            page.send(type="leave")
    assert page.goodbye() == Goodbye.TOO_FAST


def test_a_crowd_of_viewers_is_limited_and_shuts_no_player_out(visitors, links):
    crowd = [visitors.enter(links, "stage") for _ in range(limits.MOST_PAGES["viewer"])]
    assert visitors.knock(links, "stage").goodbye() == Goodbye.FULL
    visitors.seat(links, "Ana")
    crowd[-1].until(lambda message: message["seated"] == [0])


def test_connections_are_limited_and_their_places_come_back(visitors, links, monkeypatch):
    monkeypatch.setattr(limits, "MOST_CONNECTIONS", 3)

    def is_let_in():
        with socket.create_connection(("127.0.0.1", links.port), PATIENCE) as caller:
            with suppress(ConnectionError):
                caller.sendall(b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n")
                return bool(caller.recv(1))
            return False

    with ExitStack() as idlers:
        for _ in range(3):
            idlers.enter_context(socket.create_connection(("127.0.0.1", links.port)))
        assert not is_let_in()
    eventually(is_let_in)


def test_a_page_that_stops_reading_is_dropped_and_the_rest_carry_on(server, visitors, links):
    stalled = visitors.enter(links, "stage")
    for _ in range(4 * limits.LONGEST_BACKLOG):
        server.update(Caption("a" * 30_000, "room"))
    server.update(Caption("The end.", "host"))
    assert visitors.enter(links, "stage").received[-1]["captions"][-1]["text"] == "The end."
    stalled.goodbye()
    assert len(stalled.received) < 3 * limits.LONGEST_BACKLOG


def test_a_phone_keeps_its_seat_and_code_when_the_game_starts_again(visitors, home):
    with Server() as first:
        first.update(SCENE)
        ana = visitors.seat(first.links, "Ana")
    assert ana.goodbye() == Goodbye.HOST_STOPPED
    with Server(port=first.links.port) as second:
        second.update(SCENE)
        assert second.links == first.links
        assert visitors.enter(second.links, "phone", phone=ana.phone).view["seat"] == 0
    for path in (home / "web").iterdir():
        assert ana.phone not in path.read_text()
        assert os.name != "posix" or path.stat().st_mode & 0o077 == 0


def test_yesterdays_phone_gives_way_to_a_new_one(visitors, monkeypatch):
    with Server() as first:
        old = visitors.seat(first.links, "Ana")
    tomorrow = time.time() + 24 * 3600
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    with Server(port=first.links.port) as second:
        visitors.seat(second.links, "Ana")
        assert visitors.knock(second.links, "phone", phone=old.phone).goodbye() == Goodbye.WRONG_KEY


def test_damaged_keys_are_set_aside_and_newer_ones_refused(home):
    keys = home / "web" / "keys.json"
    keys.parent.mkdir(parents=True)
    keys.write_text('{"join_co')
    with Server() as server:
        assert server.links.code in keys.read_text()
    assert [path.read_text() for path in keys.parent.glob("*.damaged-*")] == ['{"join_co']
    keys.write_text('{"format": 2}')
    with pytest.raises(Problem, match="newer voicegame"), Server():
        pass
