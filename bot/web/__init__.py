"""The browser, a second way in and out. The page sends what a Telegram app would, and draws what
the features reply, so it has no screen of its own beyond signing in."""
