"""Outlines, lettering and the cutting of grids."""

import random
from statistics import mean

import pytest

from mazesheets.core.algorithms import ALGORITHMS
from mazesheets.core.grid import ENCLOSED, OUTSIDE
from mazesheets.core.grids.square import square
from mazesheets.core.masks.alphabet import LETTERS, parts
from mazesheets.core.masks.bitmap import Bitmap
from mazesheets.core.masks.blocks import BLOCKS, block_text
from mazesheets.core.masks.cutting import cut
from mazesheets.core.masks.islands import bridges, islands
from mazesheets.core.masks.lettering import STROKE, lettering
from mazesheets.core.masks.logo import stamped
from mazesheets.core.masks.outlines import OUTLINES, outline
from mazesheets.core.maze import Maze
from mazesheets.core.measure import dead_ends
from mazesheets.core.rng import Rng

PRINTING = sorted(LETTERS - {" ", "Ð"})  # the Icelandic Ð looks like the Croatian Đ


def sampled(bitmap, width, height):
    grid = square(width, height)
    cells = bitmap.cells_fitted(grid, width, height)
    return Bitmap.of([cell in cells for cell in row] for row in grid.rows()).rows


def written(text, thickness):
    bitmap = lettering(text)
    return sampled(bitmap, *(side * thickness // STROKE for side in bitmap.size))


@pytest.mark.parametrize("name", OUTLINES)
def test_an_outline_is_one_piece_at_level_four(name):
    grid = square(14, 18)
    [piece] = islands(grid, outline(name).cells_fitted(grid, 14, 18))
    assert len(piece) >= 80


@pytest.mark.parametrize("name", [name for name, each in OUTLINES.items() if each.mirrored])
def test_a_symmetrical_outline_stays_so_at_any_size(name):
    for width in range(5, 41):
        rows = Bitmap(sampled(outline(name), width, 60)).cropped().rows
        assert all(row == row[::-1] for row in rows), width


def test_the_alphabets_of_our_languages_are_whole():
    assert set("ÁÂÃÀÇÉÊÍÓÔÕÚ" + "ČĆĐŠŽ" + "ÑÜ" + "ÄÖ") | set(BLOCKS) <= LETTERS


def test_letters_differ_at_one_sample_to_a_stroke():
    assert len({written(f"H{letter}", 1) for letter in PRINTING}) == len(PRINTING)


def test_block_letters_differ_but_for_zero_and_o():
    assert len({block_text(letter) for letter in BLOCKS}) == len(BLOCKS) - 1 == 36
    assert block_text("0") == block_text("O")


def test_diagonals_are_filled_in():
    assert written("Z", 1)[1:4] == ("....#", "...#.", "..#..")
    assert written("Z", 2)[3:7] == (".......###", "......###.", ".....###..", "....###...")


@pytest.mark.parametrize("thickness", [2, 3, 4])
def test_a_letter_is_one_piece_apart_from_its_accent_and_its_neighbours(thickness):
    bare = [letter for letter in PRINTING if not parts(letter)[1]]
    for letter in [*bare, *"ÁÀÂÃÄÇČÅĂĀĖĄĘĮŲŞáäçąęįųş"]:
        bitmap = lettering(f"H{letter}H")
        size = [side * thickness // STROKE for side in bitmap.size]
        grid = square(*size)
        accents = 2 if letter in "Ää" else letter in "ÁÀÂÃČÅĂĀĖáijįĽďľť"
        assert len(islands(grid, bitmap.cells_fitted(grid, *size))) == 3 + accents, letter


def test_spare_room_leaves_strokes_as_they_are():
    for height in range(14, 20):
        assert Bitmap(sampled(lettering("E"), 10, height)).cropped().rows == written("E", 2)


def test_a_bridge_takes_the_shortest_way():
    assert bridges(square(5, 3), [[0, 5, 10], [4, 8, 9, 14]]) == {6, 7}


@pytest.mark.parametrize("seed", range(30))
def test_any_scatter_of_cells_becomes_one_walled_grid(seed):
    whole = square(12, 9)
    cells = set(random.Random(seed).sample(whole.cells, 2 + 3 * seed))
    grid = cut(whole, cells | bridges(whole, islands(whole, cells)))

    assert {whole.centres[cell] for cell in cells} <= set(grid.centres)
    assert len(islands(grid, grid.cells)) == 1
    assert {len(walls) for walls in grid.outlines(grid.cells)} == {4}
    assert len(grid.border.keys() & set(grid.corners)) == 2


def test_a_hole_is_not_the_outside():
    ring = cut(square(3, 3), set(range(9)) - {4})
    beyond = [wall.between[0] for wall in ring.walls]
    assert (beyond.count(OUTSIDE), beyond.count(ENCLOSED)) == (12, 4)


def test_holes_in_a_logo_are_closed_but_not_filled():
    grid = stamped(square(5, 7), block_text("0"), scale=1, x_weight=1)
    assert (len(grid), len(grid.solid)) == (35 - 15, 12)


def dead_ends_around_42(algorithm):
    grid = stamped(square(20, 15), block_text("42"), scale=1, x_weight=1)
    enclosed_by_the_two = {(11, 6), (11, 8)}
    for seed in range(1, 101):
        maze = Maze.of(grid, ALGORITHMS[algorithm].carve(grid, Rng(seed)))
        yield len({grid.centres[cell] for cell in dead_ends(maze)} - enclosed_by_the_two)


def test_the_published_dead_ends_around_42():
    backtracker = list(dead_ends_around_42("backtracker"))
    assert (min(backtracker), max(backtracker)) == (24, 37)
    assert mean(dead_ends_around_42("kruskal")) == pytest.approx(82, abs=3)
    assert mean(dead_ends_around_42("prim")) == pytest.approx(87, abs=3)
