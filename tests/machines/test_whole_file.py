import os
import sys

import pytest

from voicegame.whole_file import replacing, write_whole


def test_a_failed_write_leaves_the_old_file_and_no_draft(tmp_path):
    path = tmp_path / "new folder" / "scores"
    write_whole(path, b"old")
    with pytest.raises(OSError, match="full"), replacing(path) as draft:
        draft.write_bytes(b"ha")
        raise OSError("full")
    assert list(path.parent.iterdir()) == [path]
    assert path.read_bytes() == b"old"


def test_the_bytes_reach_the_disk_before_the_name_changes(tmp_path, monkeypatch):
    path, at_each_sync = tmp_path / "scores", []
    path.write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", lambda _: at_each_sync.append(path.read_bytes()))
    write_whole(path, b"new")
    assert at_each_sync == ([b"old"] if sys.platform == "win32" else [b"old", b"new"])


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no permission bits")
def test_a_private_file_is_never_readable_by_others(tmp_path):
    with replacing(tmp_path / "keys", private=True) as draft:
        assert draft.stat().st_mode & 0o077 == 0
    assert (tmp_path / "keys").stat().st_mode & 0o077 == 0
