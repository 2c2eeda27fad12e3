"""The set-up script's steps, run on a scratch folder in place of the machine's own /etc."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.command import refusal, voicegame
from tests.platforms import linux_only

pytestmark = linux_only("systemd")

PROJECT = Path(__file__).parents[2]

# Packages and downloads are left out, and systemctl only edits the scratch folder.
STAND_INS = """
. scripts/setup-pi
UNIT=$ROOT$UNIT OPTIONS=$ROOT$OPTIONS environment=$PREFIX voicegame=$PREFIX/bin/voicegame
sudo() { "$@"; }
systemctl() {
    if [[ $1 == *able ]]; then command systemctl --root="$ROOT" "$@"; else echo "systemctl $1"; fi
}
check_machine() { :; }
install_packages() { :; }
make_environment() { :; }
fetch_models() { :; }
"""


class Pi:
    def __init__(self, root):
        self.root = root
        self.unit = root / "etc/systemd/system/voicegame.service"
        self.options = root / "etc/default/voicegame"
        self.at_boot = root / "etc/systemd/system/multi-user.target.wants/voicegame.service"
        self.models = root / "my models"

    def set_up(self, *arguments, small=False):
        script = f'{STAND_INS}is_small_board() {{ {str(small).lower()}; }}\nmain "$@"'
        variables = {"ROOT": self.root, "PREFIX": sys.prefix, "VOICEGAME_MODELS": self.models}
        return subprocess.run(
            ["bash", "-c", script, "test", *arguments],
            cwd=PROJECT,
            env=os.environ | variables,
            capture_output=True,
            text=True,
        )


@pytest.fixture
def pi(tmp_path):
    return Pi(tmp_path / "pi")


def test_the_script_passes_shellcheck():
    subprocess.run(["shellcheck", "-x", "scripts/setup-pi"], cwd=PROJECT, check=True)


def test_it_installs_a_sound_unit_can_be_run_again_and_can_be_undone(pi):
    first = pi.set_up("--speaker", "box.local", "--speaker-key=abc+/=", small=True)
    assert "systemctl restart" in first.stdout, first.stderr
    verified = subprocess.run(
        ["systemd-analyze", "verify", pi.unit], capture_output=True, text=True
    )
    assert verified.returncode == 0, verified.stderr
    assert "voicegame.service" not in verified.stderr  # it only warns of a line that it ignores
    assert f'"VOICEGAME_MODELS={pi.models}"' in pi.unit.read_text()
    assert pi.at_boot.is_symlink()
    assert pi.options.stat().st_mode & 0o777 == 0o600
    assert pi.options.read_text().splitlines() == [
        'VOICEGAME_OPTIONS="--speaker box.local --small-board"',
        "VOICEGAME_SPEAKER_KEY=abc+/=",
    ]

    written = pi.unit.read_text(), pi.options.read_text()
    assert pi.set_up(small=True).returncode == 0
    assert (pi.unit.read_text(), pi.options.read_text()) == written

    for _ in range(2):
        assert pi.set_up("--undo").returncode == 0
        assert [path for path in pi.root.rglob("*") if not path.is_dir()] == []


def test_models_are_copied_from_another_computers_folder(pi, tmp_path):
    for name in ("vosk/am/final.mdl", "photos/cat.jpg"):
        (tmp_path / "stick" / name).parent.mkdir(parents=True)
        (tmp_path / "stick" / name).write_text(name)
    assert pi.set_up("--models", tmp_path / "stick").returncode == 0
    assert [path.name for path in pi.models.iterdir()] == ["vosk"]
    assert (pi.models / "vosk/am/final.mdl").read_text() == "vosk/am/final.mdl"
    shutil.rmtree(tmp_path / "stick/vosk")
    assert "holds no models" in refusal(pi.set_up("--models", tmp_path / "stick"))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--fones"], "--fones"),
        (["--speaker", 'a" b'], "no spaces, quotes"),
        (["--models"], "needs the folder"),
    ],
)
def test_a_bad_option_installs_nothing(pi, arguments, cause):
    run = pi.set_up(*arguments)
    assert run.returncode != 0
    assert cause in run.stderr
    assert not pi.root.exists()


@pytest.mark.parametrize(
    ("arguments", "cause"), [(["--speaker", "a b"], "HOST:PORT"), (["--seconds", 0], "seconds")]
)
def test_serve_refuses_at_once_what_waiting_cannot_mend(arguments, cause):
    assert cause in refusal(voicegame("serve", *arguments))
