"""Forty-Five's expert."""

from bot.ai.expert import Expert
from bot.ai.fortyfive.blunders import first_sound_moves, sound_moves
from bot.ai.fortyfive.position import position
from bot.games.fortyfive.rules import KEY

EXPERT = Expert(KEY, position, sound_moves, first_sound_moves)
