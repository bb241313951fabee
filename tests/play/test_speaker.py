import wave

import pygame
import pytest
from rooms import Player, objects, start, write_room

ROOM = ["....", ".@..", "...."]


@pytest.fixture
def tunes(monkeypatch):
    """The names of the tunes that the real mixer has been given, on a silent device."""
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    loaded, load = [], pygame.mixer.music.load
    monkeypatch.setattr(pygame.mixer.music, "load", lambda p: (load(p), loaded.append(p.name)))
    yield loaded
    pygame.mixer.quit()


def room_with(path, music):
    text = write_room(path, ROOM).read_text()
    properties = f'<properties><property name="Music" value="{music}"/></properties>'
    path.write_text(text.replace("<tileset", properties + "<tileset"))
    return path


def listen(path):
    player = Player(path)
    player.session.speaker.open()
    player.wait(2)
    return player


def test_the_tune_changes_only_where_the_next_map_names_another(tmp_path, tunes):
    names = {"a": "village", "b": " Village ", "c": "wilds"}
    for name, music in names.items():
        room_with(tmp_path / f"{name}.tmx", music)
    maps = ",".join(f'{{"fileName": "{name}.tmx", "x": {64 * n}}}' for n, name in enumerate(names))
    (tmp_path / "all.world").write_text(f'{{"maps": [{maps}]}}')
    player = listen(tmp_path / "all.world")
    player.hold("RIGHT")
    player.wait(150)
    assert tunes == ["village.ogg", "wilds.ogg"]
    assert pygame.mixer.music.get_busy()


def test_a_map_may_name_a_file_of_its_own(tmp_path, tunes):
    with wave.open(str(tmp_path / "mine.wav"), "wb") as file:
        file.setparams((1, 2, 22050, 0, "NONE", ""))
        file.writeframes(bytes(4000))
    listen(room_with(tmp_path / "room.tmx", "Mine.wav"))
    assert tunes == ["mine.wav"]


@pytest.mark.parametrize("music", ["vilage", "tiles.png"])
def test_a_tune_that_cannot_be_played_is_named_and_the_game_goes_on(tmp_path, tunes, music):
    player = listen(room_with(tmp_path / "room.tmx", music))
    assert player.session.note.startswith("room.tmx: music: ")
    assert music in player.session.note
    assert player.game.ticks == 2


def test_v_mutes_the_tune_and_the_effects(tmp_path, tunes):
    player = listen(room_with(tmp_path / "room.tmx", "village"))
    player.press("V", "TAB")
    assert (pygame.mixer.music.get_volume(), pygame.mixer.get_busy()) == (0, False)
    player.press("V", "TAB")
    assert (pygame.mixer.music.get_volume(), pygame.mixer.get_busy()) == (1, True)


def test_no_sound_device_means_silence(tmp_path, tunes, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    player = listen(room_with(tmp_path / "room.tmx", "village"))
    player.press("TAB", "V")
    assert (tunes, pygame.mixer.get_init()) == ([], None)


def test_the_title_has_a_tune_whose_volume_the_options_set(tunes):
    player = start()
    player.session.speaker.open()
    player.wait(1)
    player.choose("Options")
    player.press(*["LEFT"] * 5, "V", "V")
    assert (tunes, pygame.mixer.music.get_volume()) == (["title.ogg"], 0.5)


def test_an_alert_enemys_tune_plays_until_it_is_down(tmp_path, tunes):
    (tmp_path / "story").mkdir()
    (tmp_path / "story" / "ogre.toml").write_text(
        '[enemies.ogre]\nsprite = "slime"\nhealth = 1\n'
        'music = "boss"\nphases = [{attacks = ["hop"]}]'
    )
    ogre = objects(
        '<object id="5" type="enemy" x="56" y="24"><properties>'
        '<property name="kind" value="ogre"/></properties></object>'
    )
    path = room_with(tmp_path / "room.tmx", "village")
    path.write_text(path.read_text().replace("</map>", f"{ogre}</map>"))
    player = start(path)
    player.session.speaker.open()
    player.wait(5)
    player.session.journey.foes[0].strike(player.game, 1)
    player.wait(10)
    assert tunes[-2:] == ["boss.ogg", "village.ogg"]
