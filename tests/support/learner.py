"""A person who goes through lessons."""

from tests.support.people import Person

SPANISH = """el perro - dog
el gato - cat
la vaca - cow
el caballo - horse
el árbol - tree
la casa - house
el libro - book
la mesa - table
el agua - water
la leche - milk
el queso - cheese
la noche - night"""


def list_key(world, name="My words"):
    return world.rows("SELECT list_key FROM lists WHERE name = :name", name=name)[0][0]


class Learner(Person):
    @property
    def last(self):
        return self.server.shown_in(self.chat_id)[-1]

    async def begins(self, words):
        await self.says(f"/addwords {words}")
        return await self.learns()

    async def learns(self, name="My words"):
        return await self.clicks(await self.says("/learn"), name)

    async def goes_on(self):
        return await self.clicks(self.last, "Next ›")

    async def reaches_typing(self, words):
        """Wins boards until a word is to be typed."""
        await self.begins(words)
        while "❓" not in self.last:
            await self.says(self.world.secret(self.id))
            await self.goes_on()
        return self.last

    async def finishes(self, slips=0):
        """Answers until the session is over, and returns the words that were asked. `slips` is the
        number of wrong letters on each board."""
        asked = []
        while "🏁" not in self.last:
            if "Next ›" in self.last.labels:
                await self.goes_on()
            if "❓" not in self.last:
                for letter in "wxk"[:slips]:
                    await self.says(letter)
            asked.append(self.world.secret(self.id))
            await self.sends(asked[-1])
        return asked
