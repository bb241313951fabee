import pytest

from game.app.cli import main


@pytest.fixture
def own_game(tmp_path, capsys):
    assert main(["new", str(tmp_path / "my gäme")]) == 0
    capsys.readouterr()
    return tmp_path / "my gäme"
