"""Edition 1: each function that has since been revised, beside the version that it had then."""

from mazesheets.booklets.pupils import options_in_part
from mazesheets.content.scenes import SCENES
from mazesheets.core.silhouette.rooms import LEAST_GAP
from mazesheets.documents.pupils import drawn_word, numbered
from mazesheets.documents.rising import rises_by_the_page
from mazesheets.links.editions.first import (
    boxes,
    hidden_names,
    letters,
    one_way,
    pupils,
    quiz,
    sorting,
    spelling,
    topics,
    tracing,
    widths,
)
from mazesheets.options.edition import edition_defaults
from mazesheets.options.level import levels_moved_into_span
from mazesheets.options.scene import SCENE, least_gap_of, scene_of
from mazesheets.options.view import ends_if_needed, forced_ends
from mazesheets.puzzles.boxes.board import varied_on_route
from mazesheets.puzzles.boxes.network import networks
from mazesheets.puzzles.boxes.options import suited_to_topic
from mazesheets.puzzles.common.carving import aim_of, aim_within_size
from mazesheets.puzzles.common.levelling import fitted_to_level
from mazesheets.puzzles.common.questions import topic_questions, topics_in
from mazesheets.puzzles.common.rejoining import rejoined
from mazesheets.puzzles.maze import is_misleading
from mazesheets.puzzles.multiples.numbers import near_misses, off_route
from mazesheets.puzzles.picture import with_name
from mazesheets.puzzles.picture.options import name_sizes, with_fresh_shape
from mazesheets.puzzles.quiz import answers_fit_cells, by_letter, circles
from mazesheets.puzzles.quiz.drafting import has_room, with_forks
from mazesheets.puzzles.sorting.dealing import is_winding, rude_tiles, width_of
from mazesheets.puzzles.sorting.options import follows_language, is_about_case
from mazesheets.puzzles.spelling import bare_cells, spelt_maze
from mazesheets.puzzles.spelling.decency import parted
from mazesheets.puzzles.spelling.letters import lettered
from mazesheets.puzzles.spelling.options import cells_of, settled_digraphs
from mazesheets.puzzles.tracing.options import width_at_level

edition_defaults.up_to(1, lambda _options: {"letters": "capitals", "lettering": "underlined"})

levels_moved_into_span.up_to(1, lambda _options: {})
fitted_to_level.up_to(1, lambda _options, _earlier: {})
aim_of.up_to(1, aim_within_size)
is_misleading.up_to(1, lambda _options: False)

rises_by_the_page.up_to(1, lambda _options, _kind: False)
with_fresh_shape.up_to(1, lambda options, _earlier: options)

scene_of.up_to(1, lambda options: SCENES[str(options[SCENE])])
least_gap_of.up_to(1, lambda _options: LEAST_GAP)

forced_ends.up_to(1, ends_if_needed)

name_sizes.up_to(1, hidden_names.sizes)
with_name.up_to(1, hidden_names.puzzle)

numbered.up_to(1, pupils.numbered_and_dealt)
drawn_word.up_to(1, pupils.word_in_capitals)
options_in_part.up_to(1, pupils.options_in_part)

is_about_case.up_to(1, sorting.capitals_tell_apart)
is_winding.up_to(1, sorting.any_chain)
rude_tiles.up_to(1, sorting.any_letters)
follows_language.up_to(1, sorting.english_alphabet)

cells_of.up_to(1, spelling.cells)
settled_digraphs.up_to(1, lambda _options: {})
spelt_maze.up_to(1, spelling.maze)
bare_cells.up_to(1, spelling.bare)
parted.up_to(1, lambda _options, words: list(words))
lettered.up_to(1, letters.with_filler)

rejoined.up_to(1, one_way.as_carved)
off_route.up_to(1, lambda _options, _turn, right, of, rng: near_misses(right, of, rng))
with_forks.up_to(1, quiz.with_forks)
has_room.up_to(1, quiz.has_room)
circles.up_to(1, quiz.circles)
by_letter.up_to(1, quiz.by_letter)

topics_in.up_to(1, topics.as_they_were)
topic_questions.up_to(1, topics.differently_worded)

networks.up_to(1, boxes.one_way_networks)
varied_on_route.up_to(1, lambda _options, order, _answers, _route: list(order))
suited_to_topic.up_to(1, lambda _options: {})

answers_fit_cells.up_to(1, widths.fit_cells)
width_of.up_to(1, widths.on_a_tile)

width_at_level.up_to(1, tracing.width)
