import os
import time

from longbox.runtime.scratch import PREFIX, scratch_folder


def test_only_what_a_killed_process_left_is_swept(tmp_path):
    left, users_own = tmp_path / f"{PREFIX}left", tmp_path / "photos"
    for folder in (left, users_own):
        folder.mkdir()
        (folder / "draft.zip").touch()
        os.utime(folder, (last_night := time.time() - 23 * 3600, last_night))
    with scratch_folder(tmp_path) as busy, scratch_folder(tmp_path):
        assert busy.exists()
    assert [*tmp_path.iterdir()] == [users_own]
