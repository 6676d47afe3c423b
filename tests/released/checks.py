"""What a sample must bring about. A check takes the world, the messages shown, and the toast."""

from tests.support.server import Shown


def stores(sql, *row):
    return lambda world, shown, toast: world.rows(sql) == [row]


def moves(game_id, expected):
    return stores(f"SELECT moves FROM games WHERE id = {game_id}", expected)


def count(rows, expected):
    return stores(f"SELECT count(*) FROM {rows}", expected)


def offers(part):
    return lambda world, shown, toast: part in str([each.keyboard for each in shown])


def shows(part):
    return lambda world, shown, toast: part in " ".join([toast, *(each.text for each in shown)])


def both(*checks):
    return lambda *seen: all(check(*seen) for check in checks)


def old_message(world, chat_id, thread_id=None):
    number = 0 if isinstance(chat_id, str) else 900
    world.server.messages[chat_id, number] = Shown(chat_id, number, "old", "old", [], thread_id)
    return world.server.messages[chat_id, number]


def is_refused(shown, toast):
    return shows("[ERROR]")(None, shown, toast)


def chat_has(chat_id, column, expected):
    return stores(f"SELECT {column} FROM chats WHERE chat_id = {chat_id}", expected)


def plays(chat_id, columns, *expected):
    """Of the one game that is being played there."""
    running = f"chat_id = {chat_id} AND finished = 0 AND parked_at = 0"
    return stores(f"SELECT {columns} FROM games WHERE {running}", *expected)


def list_holds(owner_id, *words):
    sql = f"SELECT word FROM list_words JOIN lists USING (list_key) WHERE owner_id = {owner_id}"
    return lambda world, shown, toast: sorted(world.rows(sql)) == sorted((each,) for each in words)


def match_has(chat_id, columns, *expected):
    return stores(f"SELECT {columns} FROM matches WHERE chat_id = {chat_id}", *expected)


def state_is(token, expected):
    return stores(f"SELECT state FROM sets WHERE token = '{token}'", expected)


def timer_waits(chat_id, kind, how_many=1):
    return count(f"timers WHERE chat_id = {chat_id} AND kind = '{kind}'", how_many)


def sends_file(signature):
    def check(world, shown, toast):
        return any(each.file and each.file.data.startswith(signature) for each in shown)

    return check


def edits(message_id):
    return lambda world, shown, toast: any(
        (each.method, each.id) == ("editMessageText", message_id) for each in shown
    )


def in_chat(chat_id, *checks):
    """Judges only what that chat was shown."""

    def check(world, shown, toast):
        return both(*checks)(world, [each for each in shown if each.chat_id == chat_id], toast)

    return check


def never(check):
    return lambda *seen: not check(*seen)


WORKBOOK, PICTURE = b"PK", b"\x89PNG"
