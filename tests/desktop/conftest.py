import pytest
from rooms import field, start


@pytest.fixture
def sit(room):
    """A new player on an open field, and the one before has quit."""
    players = []

    def begin(*things, **options):
        for earlier in players:
            earlier.session.close()
        players.append(start(room(field(40, 40), *things), "--at", "328,328", **options))
        return players[-1]

    yield begin
    for player in players:
        player.session.close()
