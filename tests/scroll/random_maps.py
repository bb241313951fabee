"""Seeded tilesets, maps, camera paths and sprites, and a way to compare frames."""

import json

import numpy as np
import pygame

OPAQUE, CUT_OUT, TRANSLUCENT = range(1, 9), range(9, 17), range(17, 25)
ANIMATED = range(25, 31)  # each mixes frames of all three kinds
ALL = range(1, 31)


def picture(random, size, kind):
    pixels = random.integers(0, 256, (size[1], size[0], 4), np.uint8)
    if kind is not TRANSLUCENT:
        pixels[..., 3] = 255 if kind is OPAQUE else 255 * (pixels[..., 3] > 100)
    return pygame.image.frombytes(pixels.tobytes(), size, "RGBA")


def write_tileset(folder, random, cell):
    sheet = pygame.Surface((cell[0] * len(ALL), cell[1]), pygame.SRCALPHA)
    for kind in (OPAQUE, CUT_OUT, TRANSLUCENT):
        for gid in kind:
            sheet.blit(picture(random, cell, kind), ((gid - 1) * cell[0], 0))
    pygame.image.save(sheet, folder / "tiles.png")
    tiles = [
        {
            "id": gid - 1,
            "animation": [
                {"tileid": int(random.integers(24)), "duration": int(random.choice([50, 70, 200]))}
                for _ in range(random.integers(2, 5))
            ],
        }
        for gid in ANIMATED
    ]
    return {
        "firstgid": 1,
        "name": "tiles",
        "image": "tiles.png",
        "tilewidth": cell[0],
        "tileheight": cell[1],
        "tiles": tiles,
    }


def tile_layer(name, gids, **more):
    rows, columns = np.shape(gids)
    data = np.ravel(gids).tolist()
    return {
        "type": "tilelayer",
        "name": name,
        "width": columns,
        "height": rows,
        "data": data,
    } | more


def random_layer(random, name, size, flips=4, **more):
    shape = size[::-1]
    gids = random.choice(ALL, shape) | random.integers(0, flips, shape) * (1 << 32) // flips
    return tile_layer(name, gids * (random.random(shape) < random.uniform(0.2, 1)), **more)


def write_map(path, tileset, size, layers, **more):
    content = {
        "type": "map",
        "orientation": "orthogonal",
        "width": size[0],
        "height": size[1],
        "tilewidth": tileset["tilewidth"],
        "tileheight": tileset["tileheight"],
        "tilesets": [tileset],
        "layers": layers,
    }
    path.write_text(json.dumps(content | more))
    return path


def plain_map(folder, random):
    """Tile layers alone, below the sprites and overhead."""
    cell = [(16, 16), (8, 8), (32, 32), (12, 7), (5, 9)][random.integers(5)]
    size = random.integers(3, 45, 2).tolist()
    names = ["Ground", "Props", "More"][: random.integers(1, 4)]
    names += ["Over", "Top"][: random.integers(3)]
    layers = [random_layer(random, name, size, 8 if cell[0] == cell[1] else 4) for name in names]
    tileset = write_tileset(folder, random, cell)
    return write_map(folder / "plain.tmj", tileset, size, layers, backgroundcolor="#204060")


def rich_map(path, random, tileset, size):
    """With parallax, offsets, tints, blend modes, a repeating picture and tile objects."""

    def style():
        choices = {
            "parallaxx": 0.5,
            "parallaxy": 1.25,
            "offsetx": 5,
            "offsety": -3,
            "opacity": 0.6,
            "tintcolor": "#ff8040",
            "mode": "multiply",
        }
        return {key: value for key, value in choices.items() if random.random() < 0.15}

    objects = [
        {"id": n, "gid": int(random.choice(ALL)), "width": 20, "height": 30, "x": x, "y": y}
        for n, (x, y) in enumerate(random.integers(0, np.multiply(size, 16), (25, 2)).tolist(), 1)
    ]
    layers = [
        {"type": "imagelayer", "image": "tiles.png", "repeatx": True, "repeaty": True} | style(),
        random_layer(random, "Ground", size, **style()),
        random_layer(random, "Props", size, **style()),
        {"type": "objectgroup", "draworder": "topdown", "objects": objects},
        random_layer(random, "Over", size, **style()),
    ]
    return write_map(path, tileset, size, layers[random.integers(2) :])


def rich_world(folder, random):
    tileset = write_tileset(folder, random, (16, 16))
    places = [(0, 0), (320, 0), (0, 240), (-320, 37)]
    maps = [
        {"fileName": rich_map(folder / f"{n}.tmj", random, tileset, (20, 15)).name}
        | {"x": x, "y": y, "width": 320, "height": 240}
        for n, (x, y) in enumerate(places)
    ]
    (folder / "all.world").write_text(json.dumps({"type": "world", "maps": maps}))
    return folder / "all.world"


def camera_path(random, bounds, frames):
    """Stands, walks, runs and jumps, on the map and off it, while the clock runs and jumps."""
    camera, step, time_ms = np.array(bounds.topleft), np.zeros(2, int), 0
    for _ in range(frames):
        luck = random.random()
        if luck < 0.1:
            camera = random.integers(np.subtract(bounds.topleft, 60), bounds.bottomright)
        elif luck < 0.3:
            step = random.integers(-1, 2, 2) * random.choice([1, 2, 23])
        time_ms = int(random.integers(5000)) if luck > 0.95 else time_ms + 17
        camera = camera + step
        yield tuple(camera.tolist()), time_ms


def sprite_images(random):
    sizes = [(16, 24), (16, 24), (1, 1), (70, 90), (9, 3)]
    images = [picture(random, size, kind) for size in sizes for kind in (CUT_OUT, TRANSLUCENT)]
    keyed, faded = picture(random, (16, 16), OPAQUE).convert(), images[0].copy()
    keyed.fill("magenta", (4, 4, 8, 8))
    keyed.set_colorkey("magenta")
    faded.set_alpha(128)
    return [*images, keyed, faded, pygame.Surface((0, 0))]


def sprites_near(random, images, camera, view):
    count = random.choice([0, 1, 5, 40])
    places = random.integers(np.subtract(camera, 80), np.add(camera, view) + 40, (count, 2))
    return [(images[random.integers(len(images))], (x, y)) for x, y in places.tolist()]


def colours(frame):
    return pygame.surfarray.array3d(frame).astype(int)


def worst_difference(first, second):
    return abs(colours(first) - colours(second)).max()
