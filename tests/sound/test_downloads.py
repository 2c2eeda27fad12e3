"""Downloads from a web server and a model hub of the test's own, on loopback."""

import hashlib
import io
import json
import signal
import ssl
import subprocess
import sys
import threading
import zipfile
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import certifi
import pytest

from tests.command import refusal, voicegame
from tests.platforms import not_on_windows
from tests.virtual_room import VirtualRoom
from voicegame import places
from voicegame.app.commands import models as models_command
from voicegame.problem import Problem
from voicegame.weights import store
from voicegame.weights.manifest import ModelFile, known_models

REVISION = "0" * 40

# Runs the real command with one model's source replaced.
LAUNCHER = """
import dataclasses, json, sys
from voicegame.app.cli import main
from voicegame.weights.manifest import ModelFile, known_models
source = json.loads(sys.argv.pop(1))
source["files"] = [ModelFile(*file) for file in source["files"]]
known_models()["vosk"] = dataclasses.replace(known_models()["vosk"], **source)
main()
"""


def zipped_model():
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for path in ("am/final.mdl", "conf/mfcc.conf"):
            archive.writestr(f"{known_models()['vosk'].inside}/{path}", b"weights " * 50_000)
    return data.getvalue()


class Server(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.address = f"http://127.0.0.1:{self.server_port}"
        self.data = zipped_model()
        self.file = ("model.zip", len(self.data), hashlib.sha256(self.data).hexdigest())
        self.fault = ""
        self.downloads = 0
        self.half_sent, self.let_go = threading.Event(), threading.Event()


class Handler(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.send_response(404 if self.server.fault == "missing" else 200)
        self.send_header("Content-Length", len(self.server.data))
        self.send_header("ETag", f'"{self.server.file[2]}"')
        self.send_header("X-Repo-Commit", REVISION)
        self.end_headers()

    def do_GET(self):
        server, half = self.server, len(self.server.data) // 2
        server.downloads += "model.zip" in self.path
        self.do_HEAD()
        self.wfile.write(server.data[:half])
        if server.fault == "stall":
            server.half_sent.set()
            server.let_go.wait(60)
        elif server.fault == "damage":
            self.wfile.write(bytes(len(server.data) - half))
        elif server.fault != "drop":
            self.wfile.write(server.data[half:])

    def log_message(self, *_):
        pass


@pytest.fixture
def server(tmp_path, monkeypatch):
    server = Server()
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    monkeypatch.setenv("VOICEGAME_MODELS", str(tmp_path / "models"))
    monkeypatch.setenv("HF_HOME", str(tmp_path / "hub"))
    monkeypatch.setenv("HF_ENDPOINT", server.address)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.delenv("HF_HUB_OFFLINE", raising=False)
    for name, model in known_models().items():  # so that nothing can reach a real source
        local = {"hub": "", "url": server.address, "files": [ModelFile(*server.file)]}
        monkeypatch.setitem(known_models(), name, type(model)(**vars(model) | local))
    yield server
    server.let_go.set()
    server.shutdown()
    server.server_close()


def fetch_command(server, hub=False):
    source = {"hub": "test/model", "revision": REVISION} if hub else {"url": server.address}
    source = json.dumps(source | {"files": [server.file]})
    return [sys.executable, "-c", LAUNCHER, source, "models", "--fetch", "vosk"]


def test_a_download_is_checked_unpacked_and_not_repeated(server):
    folder = store.fetch("vosk")
    assert (folder / "am/final.mdl").read_bytes().startswith(b"weights")
    assert store.fetch("vosk") == store.find("vosk") == folder
    assert server.downloads == 1
    assert not list(places.models().rglob("*.zip"))


@pytest.mark.parametrize(
    ("fault", "words"),
    [("damage", "checksum"), ("drop", "internet connection"), ("missing", "internet connection")],
)
def test_a_bad_download_installs_nothing_and_the_next_one_works(server, fault, words):
    server.fault = fault
    with pytest.raises(Problem, match=words):
        store.fetch("vosk")
    assert store.find("vosk") is None
    server.fault = ""
    store.fetch("vosk")
    assert store.is_intact("vosk")


@not_on_windows
@pytest.mark.parametrize(("hub", "interruption"), [(False, "SIGINT"), (True, "SIGKILL")])
def test_an_interrupted_download_leaves_nothing_broken(server, hub, interruption):
    server.fault = "stall"
    command = fetch_command(server, hub)
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as download:
        assert server.half_sent.wait(60)
        download.send_signal(signal.Signals[interruption])
        said = download.communicate(timeout=60)[1]
    assert "Traceback" not in said
    assert interruption == "SIGKILL" or "Run the command again" in said
    assert store.find("vosk") is None
    server.fault = ""
    run = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert run.returncode == 0, run.stderr
    assert store.is_intact("vosk")


def test_with_no_network_the_first_game_says_what_to_do(server):
    server.shutdown()
    server.socket.shutdown(2)  # the port stays ours, and refuses connections
    with pytest.raises(Problem, match=r"Check the internet connection.*--typed") as refused:
        models_command.ensure_models("auto", piper=True)
    assert "\n" not in str(refused.value)


def test_an_optional_model_is_tried_once_only(server, capsys):
    server.fault = "missing"
    models_command.ensure_models(None, piper=False)
    assert "spaCy small English could not be downloaded" in capsys.readouterr().err
    models_command.ensure_models(None, piper=False)
    assert server.downloads == 1


def test_the_offline_switch_stops_every_download(server, monkeypatch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    with pytest.raises(Problem, match="HF_HUB_OFFLINE"):
        models_command.ensure_models("vosk", piper=True)
    models_command.ensure_models(None, piper=True)
    assert server.downloads == 0


@pytest.mark.parametrize("spoil", [lambda data: data[:-1], lambda data: data.upper()])
def test_repair_replaces_a_damaged_model(server, spoil):
    weights = store.fetch("vosk") / "am/final.mdl"
    whole = weights.read_bytes()
    weights.write_bytes(spoil(whole))
    models_command.models(["vosk"], repair=True)
    assert weights.read_bytes() == whole


def test_a_folder_can_be_adopted_and_a_wrong_one_changes_nothing(server, tmp_path):
    zipfile.ZipFile(io.BytesIO(server.data)).extractall(tmp_path / "stick")
    store.adopt("vosk", tmp_path / "stick")
    with pytest.raises(Problem, match="is not a vosk model"):
        store.adopt("vosk", tmp_path / "nothing")
    assert store.is_intact("vosk")


@pytest.mark.parametrize("files", ["one", "all"])
def test_a_game_with_a_damaged_model_says_how_to_repair_it(tmp_path, files):
    folder = tmp_path / "models" / "whisper"
    folder.mkdir(parents=True)
    for name in known_models()["whisper"].needs[: 1 if files == "one" else None]:
        (folder / name).write_text("not a model")
    with VirtualRoom() as room:
        env = room.env | {"VOICEGAME_MODELS": str(folder.parent), "HF_HUB_OFFLINE": "1"}
        assert "voicegame models --repair" in refusal(voicegame("play", "chattabox", env=env))


@not_on_windows
def test_a_python_with_no_certificates_of_its_own_can_download(server, tmp_path, monkeypatch):
    certificate = self_signed(tmp_path)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate)
    secure = Server()
    secure.socket = context.wrap_socket(secure.socket, server_side=True)
    threading.Thread(target=secure.serve_forever, args=[0.01], daemon=True).start()
    source = {"url": secure.address.replace("http", "https"), "files": [ModelFile(*secure.file)]}
    monkeypatch.setitem(known_models(), "vosk", replace(known_models()["vosk"], **source))
    for name in ("SSL_CERT_FILE", "SSL_CERT_DIR"):
        monkeypatch.setenv(name, str(tmp_path / "nothing"))
    try:
        with pytest.raises(Problem, match="Check this computer's date"):
            store.fetch("vosk")
        monkeypatch.setattr(certifi, "where", lambda: str(certificate))
        store.fetch("vosk")
    finally:
        secure.shutdown()
        secure.server_close()
    assert store.is_intact("vosk")


def self_signed(folder):
    path = folder / "loopback.pem"
    subject = ("-subj", "/CN=loopback", "-addext", "subjectAltName=IP:127.0.0.1")
    key = ("-newkey", "rsa:2048", "-nodes", "-keyout", path.with_suffix(".key"))
    command = ["openssl", "req", "-x509", *subject, *key]
    certificate = subprocess.run(command, check=True, capture_output=True).stdout
    path.write_bytes(certificate + path.with_suffix(".key").read_bytes())
    return path


def test_a_conversion_that_fails_says_why_and_installs_nothing(server):
    with pytest.raises(Problem, match=r"could not be prepared \(.*model\.safetensors"):
        store.fetch("whisper")
    assert store.find("whisper") is None


def test_the_second_opinion_is_fetched_only_by_name(server, capsys):
    server.fault = "missing"
    with pytest.raises(Problem):
        models_command.models(fetch=True)
    with pytest.raises(Problem):
        models_command.ensure_models("auto", piper=True)
    assert "Whisper small" not in capsys.readouterr().err
    with pytest.raises(Problem):
        models_command.models(["whisper-small"], fetch=True)
    assert "then run `voicegame models --fetch whisper-small`" in capsys.readouterr().err
