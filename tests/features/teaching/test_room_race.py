"""A race in the room, whose scoreboard is in the teacher's own chat."""

from tests.support.school import last, refusal, tap, to


async def open_race(class_):
    """Returns the picture of the code, and the lobby."""
    plan = await class_.page("Race", "Español", "Week 2", "Done")
    return to(class_.teacher, (await class_.teacher.taps(plan, "Invite the class")).shown)[-2:]


async def test_pupils_come_by_a_button_or_the_code_and_she_has_the_podium(
    class_, ann, world, clock
):
    await class_.join(bob := world.person(2, "xX_bob_Xx"), "Robert")
    await class_.enrol("Absent")
    picture, lobby = await open_race(class_)
    assert picture.file.data.startswith(b"\x89PNG") and lobby.labels == ["Start", "Cancel"]
    assert "Nobody has joined" in await refusal(ann, lobby, "Start")
    guest = world.person(3, "Guest")
    for pupil, url in [(bob, last(bob).button("Join")["url"]), (guest, picture.text.split()[-1])]:
        assert (
            "when your teacher starts"
            in to(pupil, await pupil.sends(f"/start {url.partition('=')[2]}"))[0]
        )
    await world.waits(clock, minutes=10)
    assert "Joined (2): Robert, Guest" in ann.current(lobby)
    assert "out of date" in await refusal(
        bob, last(bob), data=lobby.button("Start")["callback_data"]
    )
    await ann.taps(lobby, "Start")
    assert "Clue: " in last(bob)
    await bob.sends(world.secret(bob.id))
    assert "Robert – 🟩⬜" in ann.current(lobby)
    await bob.sends(world.secret(bob.id))
    await guest.sends("/giveup")
    await guest.sends(world.secret(guest.id))
    assert (
        "🥇 Robert – 2 of 2" in last(ann) and "🥈 Guest" in last(ann) and "Absent" not in last(ann)
    )
    assert "Your place: 1 of 2" in last(bob)
    assert not any("Guest" in each for each in world.server.shown_in(bob.id))
    assert "Homework" not in (await tap(ann, last(ann), "Classes", "7B")).labels


async def test_a_lobby_that_she_never_starts_closes(class_, ann, world, clock):
    _, lobby = await open_race(class_)
    await world.waits(clock, minutes=31)
    assert "closed before it began" in ann.current(lobby)


async def test_race_on_the_class_page_shows_the_race_that_is_on(class_, ann, world):
    (bob,) = await class_.enrol("Bob")
    first, _ = await open_race(class_)
    await bob.sends(f"/start {last(bob).button('Join')['url'].partition('=')[2]}")
    picture, lobby = (await ann.taps(await class_.page(), "Race")).shown[-2:]
    assert picture.text == first.text and "Joined (1): Bob" in lobby
    await ann.taps(lobby, "Start")
    scoreboard = await class_.page("Race")
    await bob.sends(world.secret(bob.id))
    assert "Bob – 🟩⬜" in ann.current(scoreboard)
    await ann.taps(scoreboard, "End the race")
    assert "Español" in str((await class_.page("Race")).labels)
    assert world.count("sets") == 1
