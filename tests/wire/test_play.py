"""One running bot, shared by these tests, each of which has tables of its own."""

import asyncio

import pytest
import pytest_asyncio

from tests.wire.audit import audit
from tests.wire.people import Group
from tests.wire.process import Bot, free_port, until
from tests.wire.standin import faults
from tests.wire.standin.faults import Fault
from tests.wire.standin.limits import Limits
from tests.wire.standin.server import CALLBACK, MESSAGES, StandIn

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def standin():
    async with StandIn(limits=Limits.for_fast_play()) as running:
        yield running


@pytest_asyncio.fixture(scope="module", loop_scope="module", autouse=True)
async def bot(standin, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wire")
    async with Bot(standin, folder, http_port=free_port(), pictures=True) as running:
        yield running
        assert "Traceback" not in running.output


async def short_game(standin, **manner):
    """Three hands: of two cards, one, and two."""
    return await Group(standin, size=3, **manner).sit_down(cards=2)


async def test_a_whole_game_needs_one_tap_a_move_and_few_messages(standin, bot):
    group = await (await short_game(standin, patience=60)).play()
    records = await bot.export()
    assert audit(records, [group]).clean
    assert group.refreshes == 0
    hands = len(records[group.game]["deals"])
    assert hands == 3
    assert len(group.public) <= 2 * hands
    assert any(message.json["attachments"] for message in group.public)


@pytest.mark.parametrize(
    "effect", [faults.rate_limited, faults.bad_gateway, faults.unavailable, faults.slow]
)
async def test_a_game_outlasts_a_fault_on_every_route(standin, effect):
    group = await short_game(standin)
    struck = [
        Fault(effect, lambda call, by=by: call.channel == group.channel.id and by in call.route)
        for by in ("/channels", "/webhooks", "/interactions")
    ]
    standin.faults += struck
    await group.play()
    assert [fault.times for fault in struck] == [0, 0, 0]


async def test_a_global_rate_limit_is_waited_out_and_counted(standin, bot):
    group = await short_game(standin)
    fault = Fault(faults.globally_limited, lambda call: call.route.startswith(MESSAGES))
    standin.faults.append(fault)
    await group.play()
    assert fault.times == 0
    assert 'cardnight_discord_errors_total{status="429"}' in (await bot.get("/metrics"))[1]


async def test_calls_that_are_never_answered_hold_up_no_move_and_no_other_table(standin):
    stricken, other = await short_game(standin, patience=0.2), await short_game(standin)

    def pushed(call):
        return call.channel == stricken.channel.id and call.route != CALLBACK

    standin.faults.append(Fault(faults.never_answered, pushed, times=1000))
    await asyncio.gather(stricken.play(moves=5), other.play())
    assert any(call.status is None and call.route.startswith(MESSAGES) for call in standin.calls)
    assert other.refreshes == 0


async def test_a_tap_made_while_the_gateway_is_down_arrives_when_it_resumes(standin, bot):
    group = await (await short_game(standin)).play(moves=2)
    await until(group.on_turn)
    tapped = len(group.taps)
    identifies, resumes = standin.gateway.identifies, standin.gateway.resumes
    await asyncio.gather(standin.gateway.drop(), group.play())
    missed = group.taps[tapped].interaction
    assert missed.token in (
        call.path["interaction_token"] for call in standin.called("POST", CALLBACK)
    )
    assert (standin.gateway.identifies, standin.gateway.resumes) == (identifies, resumes + 1)
    assert audit(await bot.export(), [group]).clean


async def test_the_health_and_metrics_port_tells_of_play(standin, bot):
    before = await bot.metric("cardnight_moves_total")
    await (await short_game(standin)).play(moves=2)
    assert await bot.metric("cardnight_moves_total") >= before + 2
    assert await bot.metric("cardnight_tables") >= 1
    assert await bot.metric("cardnight_acknowledge_seconds_count") >= 2
    async with asyncio.timeout(20):  # discord.py is ready two seconds after its last server
        while (await bot.get("/health"))[0] != 200:  # noqa: ASYNC110
            await asyncio.sleep(0.1)


async def test_a_second_process_on_the_same_file_is_refused(standin, bot, tmp_path):
    group = await short_game(standin)
    second = Bot(standin, tmp_path, database=bot.settings["database"])
    assert bot.settings["database"] in await second.refusal()
    await group.play()
