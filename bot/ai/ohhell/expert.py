"""Oh Hell's expert."""

from bot.ai.expert import Expert
from bot.ai.ohhell.blunders import first_sound_moves, sound_moves
from bot.ai.ohhell.position import position
from bot.games.ohhell.rules import KEY

EXPERT = Expert(KEY, position, sound_moves, first_sound_moves)
