"""Pictured topics of number and measure."""

from mazesheets.content.topics.everyday import (
    clocks,
    counting,
    fractions,
    instruments,
    money,
    number_lines,
    wholes,
)

TOPICS = (
    counting.count_things,
    counting.ten_frames,
    counting.add_pictures,
    counting.subtract_pictures,
    counting.base_ten_blocks,
    counting.equal_groups,
    counting.arrays,
    wholes.part_whole,
    wholes.bar_models,
    number_lines.number_line,
    number_lines.fraction_number_line,
    number_lines.decimal_number_line,
    fractions.fraction_pictures,
    fractions.fraction_bars,
    fractions.hundred_square,
    clocks.time,
    clocks.elapsed_time,
    clocks.twenty_four_hours,
    money.money,
    money.change,
    instruments.rulers,
    instruments.scales,
    instruments.jugs,
    instruments.thermometers,
)
