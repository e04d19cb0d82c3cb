"""Playing by post needs nothing of Kolmogorov World: `toy.py` plays another game on it."""

import json
import subprocess
import sys

from tests.support.wire.process import ROOT


def test_another_game_is_played_undone_exported_and_erased(tmp_path):
    command = [sys.executable, "-m", "tests.bot.campaign.toy", tmp_path]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr) == (0, "")
    seen = json.loads(done.stdout)
    assert seen["modules"] == []
    assert "Burglar · awaited" in seen["opened"]
    assert "Burglar · posted" in seen["posted"]
    assert "Burglar · awaited · to answer #4" in seen["riddled"]
    assert "Burglar · posted" in seen["guessed"]
    assert "#5 guessed: Time" in seen["preview"]
    assert "Burglar" in seen["todo"]
    assert "Burglar" in seen["desk"]
    assert "Round 2" in seen["thread"]
    assert "Burglar (bilbo)" in seen["imported"]
    assert "The water ripples." in seen["chronicle"]
    assert not [one for one in ("pocket", "Time", "bilbo") if one in seen["chronicle"]]
