import pytest

from tests.support.school import SPANISH, Class


@pytest.fixture
async def ann(clock, world):
    return (await world.start()).person(1, "Ms Ann")


@pytest.fixture
async def class_(ann):
    """7B, whose teacher has a Spanish list."""
    await ann.says(SPANISH)
    return await Class.made(ann)
