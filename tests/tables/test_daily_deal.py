from bot.ai.computer import Level
from bot.catalog import GAMES
from bot.tables import daily_deal, play, results
from tests.store.playing import GUILD
from tests.tables.sitting import ANN, seat


async def test_someone_who_plays_as_expert_would_gets_experts_score(sitting):
    game = GAMES["ohhell"]
    sitting.table = await daily_deal.attempt(sitting.room, game, GUILD, seat(ANN))
    expert, kind = await daily_deal.expert_score(game, sitting.setup), sitting.setup.kind

    await sitting.wait()
    while sitting.setup.open:
        view = sitting.state.dealt.view(0)
        await sitting.move(ANN, game.computer.choose(view, Level.EXPERT, kind.seed))
    assert results.daily_score(sitting.state) == expert and play.played_out(sitting.state)
