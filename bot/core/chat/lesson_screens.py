"""What a lesson says around its games: how far it is, what comes next, and what was gained."""

from bot.core import lessons, moves
from bot.core.chat import boards, keyboards, new_games
from bot.core.chat.button import PRIMARY, Button, Key, Keyboard
from bot.core.chat.chat_context import ChatContext
from bot.core.chat.screens import Frame, Screens
from bot.core.mode import GameRequest
from bot.core.queries.games import Game
from bot.view.markup import bold

NEXT = Button[GameRequest]("next")
PAUSE = Button[int]("pause")


class LessonScreens(Screens):
    has_usual_buttons = False
    heading = "lesson-heading"
    """The id of a message that takes `$done` and `$size`."""

    def after_session(self, context: ChatContext, token: str) -> tuple[list[str], Keyboard]:
        """The lines and the buttons below what was gained."""
        return [], [boards.way_on(context)]

    def when_paused(self, context: ChatContext, token: str) -> Keyboard:
        """The rows below Continue."""
        return [boards.way_on(context)]

    def frame(self, context: ChatContext, game: Game) -> Frame:
        texts = context.texts
        heading = bold(texts(self.heading, **_how_far(context, game.lesson)))
        actions = [keyboards.do_not_know(texts, game), PAUSE(texts("button-pause"), game.id)]
        if game.session.is_typed:
            return Frame([heading, ""], [actions])
        return Frame([heading], [actions])

    def below_ending(self, context: ChatContext, game: Game) -> tuple[list[str], Keyboard]:
        left = lessons.words_left(context, game.lesson)
        if not left:
            lines, keyboard = self.after_session(context, lessons.token_of(game))
            return ["", *_gained(context, game.lesson), *lines], keyboard
        lines = []
        if not game.session.won:
            lines = [context.texts("lesson-word-returns")]
        if _goes_on(game, left):
            return lines, []
        return lines, [[NEXT(context.texts("button-next-word"), game.lesson) | PRIMARY]]

    def after_ending(self, context: ChatContext, game: Game) -> None:
        if _goes_on(game, lessons.words_left(context, game.lesson)):
            new_games.start(context, game.lesson)


def _goes_on(game: Game, left: list[str]) -> bool:
    """A board's ending is there to be read, and no word is asked right below its own answer."""
    return game.session.is_typed and bool(left) and left[0] != game.session.entry.text


def _how_far(context: ChatContext, lesson: str) -> dict[str, int]:
    tasks = lessons.tasks(context, lesson)
    return {"done": sum(task.is_done for task in tasks), "size": max(1, len(tasks))}


def _gained(context: ChatContext, lesson: str) -> list[str]:
    texts = context.texts
    gain = lessons.gain(context, lesson)
    lines: list[str] = [bold(texts("lesson-done"))]
    counts = {
        "lesson-new": gain.new,
        "lesson-reviewed": gain.words - gain.new,
        "lesson-won-back": gain.missed,
        "lesson-now-known": gain.now_known,
    }
    return lines + [texts(key, count=count) for key, count in counts.items() if count]


def continue_key(context: ChatContext, lesson: GameRequest) -> Key:
    return keyboards.START(context.texts("button-continue-lesson"), lesson) | PRIMARY


def go_on(context: ChatContext, lesson: GameRequest) -> None:
    """The next word takes the place of the ending, which may show its answer."""
    new_games.start(context, lesson, anew=False)


def pause(context: ChatContext, game_id: int) -> None:
    game = moves.running(context, game_id)
    lessons.pause(context, game)
    screens = context.screens_of(game)
    others = [boards.way_on(context)]
    if isinstance(screens, LessonScreens):
        others = screens.when_paused(context, lessons.token_of(game))
    text = context.texts("lesson-paused", **_how_far(context, game.lesson))
    context.show(text, [[continue_key(context, game.lesson)], *others])
