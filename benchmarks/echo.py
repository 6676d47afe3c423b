"""The baselines, with no storage: `python -m benchmarks.echo ptb|aiogram|bare`."""

import asyncio
import os
import sys


def ptb(token, url):
    from telegram.ext import Application, MessageHandler, filters

    async def echo(update, context):
        await update.message.reply_text(update.message.text)

    application = Application.builder().token(token).base_url(f"{url}/bot").build()
    application.add_handler(MessageHandler(filters.TEXT, echo))
    application.run_polling()


def aiogram(token, url):
    from aiogram import Bot, Dispatcher
    from aiogram.client.session.aiohttp import AiohttpSession
    from aiogram.client.telegram import TelegramAPIServer

    dispatcher = Dispatcher()

    @dispatcher.message()
    async def echo(message):
        await message.answer(message.text)

    bot = Bot(token, AiohttpSession(api=TelegramAPIServer.from_base(url)))
    asyncio.run(dispatcher.start_polling(bot))


def bare(token, url):
    """No library but aiohttp, and no parsing but JSON: the most that this rig can show."""
    import aiohttp

    async def call(session, method, **body):
        async with session.post(f"{url}/bot{token}/{method}", data=body) as response:
            return (await response.json())["result"]

    async def serve():
        async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
            async with asyncio.TaskGroup() as sends:
                offset = 0
                while True:
                    for update in await call(session, "getUpdates", offset=offset, timeout=25):
                        offset, message = update["update_id"] + 1, update["message"]
                        reply = {"chat_id": message["chat"]["id"], "text": message["text"]}
                        sends.create_task(call(session, "sendMessage", **reply))

    asyncio.run(serve())


if __name__ == "__main__":
    baseline = {"ptb": ptb, "aiogram": aiogram, "bare": bare}[sys.argv[1]]
    baseline(os.environ["TELEGRAM_BOT_TOKEN"], os.environ["TELEGRAM_API_URL"])
