BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE challenges (
	token TEXT NOT NULL, 
	setter_id BIGINT NOT NULL, 
	language TEXT NOT NULL, 
	word TEXT NOT NULL, 
	clue TEXT NOT NULL, 
	closes_at DOUBLE NOT NULL, 
	PRIMARY KEY (token)
)
 WITHOUT ROWID

;
INSERT INTO "challenges" VALUES('YmHTxEElx-fJQRVJ',1,'en','zebra','striped',1800619200.60151);
CREATE TABLE chats (
	chat_id BIGINT NOT NULL, 
	language TEXT NOT NULL, 
	lives INTEGER, 
	capitals INTEGER, 
	list_key TEXT NOT NULL, 
	category TEXT NOT NULL, 
	difficulty TEXT NOT NULL, 
	awaiting TEXT NOT NULL, 
	greeted INTEGER NOT NULL, 
	moved_to BIGINT, 
	PRIMARY KEY (chat_id)
)
 WITHOUT ROWID

;
INSERT INTO "chats" VALUES(-1001000000001,'en',NULL,NULL,'','','','',0,NULL);
INSERT INTO "chats" VALUES(-500,'',NULL,NULL,'','','','',0,-1001000000001);
INSERT INTO "chats" VALUES(1,'',5,1,'','Food','','',0,NULL);
INSERT INTO "chats" VALUES(2,'',NULL,NULL,'7J_JLHls5D4NUK9l','','','',0,NULL);
CREATE TABLE dailies (
	list_key TEXT NOT NULL, 
	day INTEGER NOT NULL, 
	round INTEGER NOT NULL, 
	word TEXT NOT NULL, 
	category TEXT NOT NULL, 
	clue TEXT NOT NULL, 
	PRIMARY KEY (list_key, day)
)
 WITHOUT ROWID

;
INSERT INTO "dailies" VALUES('main',20810,0,'lake','Places','still water');
CREATE TABLE daily_results (
	ticket TEXT NOT NULL, 
	won INTEGER NOT NULL, 
	mistakes INTEGER NOT NULL, 
	players INTEGER NOT NULL, 
	PRIMARY KEY (ticket, won, mistakes)
)
 WITHOUT ROWID

;
INSERT INTO "daily_results" VALUES('daily:main:20810',1,0,1);
CREATE TABLE daily_streaks (
	user_id BIGINT NOT NULL, 
	last_day INTEGER NOT NULL, 
	streak INTEGER NOT NULL, 
	PRIMARY KEY (user_id)
)
 WITHOUT ROWID

;
INSERT INTO "daily_streaks" VALUES(1,20810,1);
CREATE TABLE games (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	chat_id BIGINT NOT NULL, 
	thread_id BIGINT NOT NULL, 
	inline_id TEXT NOT NULL, 
	mode TEXT NOT NULL, 
	list_key TEXT NOT NULL, 
	ticket TEXT NOT NULL, 
	word TEXT NOT NULL, 
	category TEXT NOT NULL, 
	clue TEXT NOT NULL, 
	lives INTEGER NOT NULL, 
	moves TEXT NOT NULL, 
	finished INTEGER NOT NULL, 
	moved_at DOUBLE NOT NULL, 
	starter_id BIGINT, 
	setter_id BIGINT, 
	movers TEXT NOT NULL, 
	mover_name TEXT NOT NULL, 
	language TEXT NOT NULL, 
	buried INTEGER NOT NULL
);
INSERT INTO "games" VALUES(1,1,0,'','classic','main','','cake','Food','baked for birthdays',5,'? ! .',1,1.79802720045773172376e+09,NULL,NULL,'','','',0);
INSERT INTO "games" VALUES(2,1,0,'','daily','main','daily:main:20810','lake','Places','still water',7,'lake',1,1.79802720049589276306e+09,NULL,NULL,'','','',0);
INSERT INTO "games" VALUES(3,2,0,'','classic','7J_JLHls5D4NUK9l','','rhythm','','a beat',7,'a .',1,1.79802720058101058006e+09,NULL,NULL,'','','',0);
INSERT INTO "games" VALUES(4,2,0,'','challenge','','challenge:YmHTxEElx-fJQRVJ','zebra','','striped',7,'z',0,1.79802720063842272758e+09,NULL,NULL,'','','',0);
INSERT INTO "games" VALUES(5,3,0,'','evil','main','','cake','Food','baked for birthdays',2,'a',0,1.79802720069023823736e+09,NULL,NULL,'','','',0);
INSERT INTO "games" VALUES(6,-1001000000001,0,'','classic','main','','lake','Places','still water',7,'lake',1,1.79802720073309826856e+09,NULL,NULL,'','','',0);
INSERT INTO "games" VALUES(7,-1001000000001,77,'','classic','main','','cake','Food','baked for birthdays',7,'a',0,1.79802720079773211475e+09,2,NULL,'2','Bob','',0);
INSERT INTO "games" VALUES(8,0,0,'inline-board','inline','','','egg','','',7,'e',0,1.79802720084168219565e+09,1,1,'2','Bob','en',0);
INSERT INTO "games" VALUES(9,5,0,'','classic','main','','cake','Food','baked for birthdays',7,'',0,1.79802720086359500879e+09,NULL,NULL,'','','',0);
CREATE TABLE lanes (
	lane TEXT NOT NULL, 
	due_at DOUBLE, 
	holder TEXT, 
	paced_until DOUBLE NOT NULL, 
	failures INTEGER NOT NULL, 
	PRIMARY KEY (lane)
)
 WITHOUT ROWID

;
INSERT INTO "lanes" VALUES('-1001000000001',NULL,NULL,1.79802720081523609166e+09,0);
INSERT INTO "lanes" VALUES('1',NULL,NULL,1.79802720060595464706e+09,0);
INSERT INTO "lanes" VALUES('2',NULL,NULL,1.79802720064114451405e+09,0);
INSERT INTO "lanes" VALUES('3',NULL,NULL,1.79802720069505715368e+09,0);
INSERT INTO "lanes" VALUES('5',1.79802726086954188346e+09,NULL,1.79802726086954188346e+09,0);
INSERT INTO "lanes" VALUES('errands:3',NULL,NULL,1.79802720065796756742e+09,0);
INSERT INTO "lanes" VALUES('errands:6',1.79802722087099814416e+09,'a9361c9cd2b03e1a',0.0,0);
INSERT INTO "lanes" VALUES('inline:inline-board',NULL,NULL,1.79802720084581780426e+09,0);
CREATE TABLE list_followers (
	chat_id BIGINT NOT NULL, 
	list_key TEXT NOT NULL, 
	PRIMARY KEY (chat_id, list_key)
)
 WITHOUT ROWID

;
INSERT INTO "list_followers" VALUES(2,'7J_JLHls5D4NUK9l');
CREATE TABLE list_words (
	list_key TEXT NOT NULL, 
	word TEXT NOT NULL, 
	category TEXT NOT NULL, 
	clue TEXT NOT NULL, 
	games INTEGER NOT NULL, 
	losses INTEGER NOT NULL, 
	misses INTEGER NOT NULL, 
	PRIMARY KEY (list_key, word)
)
 WITHOUT ROWID

;
INSERT INTO "list_words" VALUES('7J_JLHls5D4NUK9l','rhythm','','a beat',1,1,1);
CREATE TABLE lists (
	list_key TEXT NOT NULL, 
	owner_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	size INTEGER NOT NULL, 
	PRIMARY KEY (list_key)
)
 WITHOUT ROWID

;
INSERT INTO "lists" VALUES('7J_JLHls5D4NUK9l',1,'My words',1);
CREATE TABLE members (
	chat_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	PRIMARY KEY (chat_id, user_id)
)
 WITHOUT ROWID

;
INSERT INTO "members" VALUES(-1001000000001,2,'Bob');
CREATE TABLE met_words (
	chat_id BIGINT NOT NULL, 
	word TEXT NOT NULL, 
	PRIMARY KEY (chat_id, word)
)
 WITHOUT ROWID

;
INSERT INTO "met_words" VALUES(-1001000000001,'cake');
INSERT INTO "met_words" VALUES(-1001000000001,'lake');
INSERT INTO "met_words" VALUES(1,'cake');
INSERT INTO "met_words" VALUES(1,'lake');
INSERT INTO "met_words" VALUES(2,'rhythm');
INSERT INTO "met_words" VALUES(5,'cake');
CREATE TABLE outbox (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	lane TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	body TEXT NOT NULL, 
	message_id BIGINT, 
	slot TEXT NOT NULL, 
	live INTEGER NOT NULL, 
	stored_at DOUBLE NOT NULL
);
INSERT INTO "outbox" VALUES(29,'5','notice','{"text": "\ud589\ub9e8 \uac8c\uc784\uc744 \uc2dc\uc791\ud569\ub2c8\ub2e4. \uc81c\uc2dc\ub41c \ub2e8\uc5b4\ub294 4\uae00\uc790 \uc785\ub2c8\ub2e4.\n<pre>+------+\n|      |\n|\n|\n|\n|\n|\n|\n|\n+==============</pre>\n<b>\ub2e8\uc5b4 : _ _ _ _</b>\n\ubaa9\uc228: 7/7\n\uc601\uc5b4 \ub2e8\uc5b4\uc785\ub2c8\ub2e4. \uc720\ucd94\ud560 \uc54c\ud30c\ubcb3 \ub610\ub294 \ub2e8\uc5b4\ub97c \uc785\ub825\ud574 \uc8fc\uc138\uc694.", "parse_mode": "HTML", "link_preview_options": {"is_disabled": true}, "reply_markup": {"inline_keyboard": [[{"text": "a", "callback_data": "key:9:0"}, {"text": "b", "callback_data": "key:9:1"}, {"text": "c", "callback_data": "key:9:2"}, {"text": "d", "callback_data": "key:9:3"}, {"text": "e", "callback_data": "key:9:4"}, {"text": "f", "callback_data": "key:9:5"}, {"text": "g", "callback_data": "key:9:6"}], [{"text": "h", "callback_data": "key:9:7"}, {"text": "i", "callback_data": "key:9:8"}, {"text": "j", "callback_data": "key:9:9"}, {"text": "k", "callback_data": "key:9::"}, {"text": "l", "callback_data": "key:9:;"}, {"text": "m", "callback_data": "key:9:<"}, {"text": "n", "callback_data": "key:9:="}], [{"text": "o", "callback_data": "key:9:>"}, {"text": "p", "callback_data": "key:9:?"}, {"text": "q", "callback_data": "key:9:@"}, {"text": "r", "callback_data": "key:9:A"}, {"text": "s", "callback_data": "key:9:B"}, {"text": "t", "callback_data": "key:9:C"}, {"text": "u", "callback_data": "key:9:D"}], [{"text": "v", "callback_data": "key:9:E"}, {"text": "w", "callback_data": "key:9:F"}, {"text": "x", "callback_data": "key:9:G"}, {"text": "y", "callback_data": "key:9:H"}, {"text": "z", "callback_data": "key:9:I"}], [{"text": "\ud78c\ud2b8 (\ubb34\ub8cc)", "callback_data": "hint:9:category"}, {"text": "\ud3ec\uae30", "callback_data": "quit:9"}], [{"text": "\ud55c\uad6d\uc5b4 \ub2e8\uc5b4\ub85c \ud558\uae30", "callback_data": "words:ko"}]]}}',NULL,'game:9',0,1.79802720086359500879e+09);
INSERT INTO "outbox" VALUES(30,'errands:6','errand','{"update": {"update_id": 1028, "message": {"message_id": 1, "date": 1798027200, "from": {"id": 6, "is_bot": false, "first_name": "Kim", "language_code": "en"}, "chat": {"id": 6, "type": "private"}, "document": {"file_id": "parked-file", "file_unique_id": "file8", "file_name": "rivers.txt", "file_size": 12}}}, "errand": ["read_upload", ["parked-file", "rivers.txt"]]}',NULL,'',0,1.79802720087057209012e+09);
INSERT INTO "outbox" VALUES(31,'errands:6','errand','{"update": {"update_id": 1029, "message": {"message_id": 2, "date": 1798027200, "from": {"id": 6, "is_bot": false, "first_name": "Kim", "language_code": "en"}, "chat": {"id": 6, "type": "private"}, "text": "/lists", "entities": [{"type": "bot_command", "offset": 0, "length": 6}]}}, "errand": null}',NULL,'',0,1.79802720087057209012e+09);
CREATE TABLE posts (
	lane TEXT NOT NULL, 
	slot TEXT NOT NULL, 
	message_id BIGINT NOT NULL, 
	PRIMARY KEY (lane, slot, message_id)
)
 WITHOUT ROWID

;
INSERT INTO "posts" VALUES('-1001000000001','game:7',2);
INSERT INTO "posts" VALUES('-1001000000001','game:7',4);
CREATE TABLE practice (
	user_id BIGINT NOT NULL, 
	word TEXT NOT NULL, 
	category TEXT NOT NULL, 
	clue TEXT NOT NULL, 
	list_key TEXT NOT NULL, 
	wins INTEGER NOT NULL, 
	due_at DOUBLE NOT NULL, 
	PRIMARY KEY (user_id, word)
)
 WITHOUT ROWID

;
INSERT INTO "practice" VALUES(1,'cake','Food','baked for birthdays','main',0,1.79802720045773172376e+09);
INSERT INTO "practice" VALUES(2,'rhythm','','a beat','7J_JLHls5D4NUK9l',0,1.79802720058101058006e+09);
CREATE TABLE records (
	chat_id BIGINT NOT NULL, 
	mode TEXT NOT NULL, 
	games INTEGER NOT NULL, 
	streak INTEGER NOT NULL, 
	best_streak INTEGER NOT NULL, 
	wins_by_mistakes TEXT NOT NULL, 
	PRIMARY KEY (chat_id, mode)
)
 WITHOUT ROWID

;
INSERT INTO "records" VALUES(-1001000000001,'classic',1,1,1,'1 0 0 0 0 0 0');
INSERT INTO "records" VALUES(1,'classic',2,1,1,'1 0 0 0 0 0 0');
INSERT INTO "records" VALUES(2,'classic',1,0,0,'0 0 0 0 0 0 0');
CREATE TABLE scores (
	chat_id BIGINT NOT NULL, 
	week INTEGER NOT NULL, 
	user_id BIGINT NOT NULL, 
	points INTEGER NOT NULL, 
	PRIMARY KEY (chat_id, week, user_id)
)
 WITHOUT ROWID

;
INSERT INTO "scores" VALUES(-1001000000001,0,2,7);
INSERT INTO "scores" VALUES(-1001000000001,2973,2,7);
CREATE TABLE seen (
	update_id BIGINT NOT NULL, 
	fingerprint BIGINT NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	PRIMARY KEY (update_id, fingerprint)
)
 WITHOUT ROWID

;
INSERT INTO "seen" VALUES(1000,2569694946,1.79802720023102402687e+09);
INSERT INTO "seen" VALUES(1001,4075630604,1.79802720031083655355e+09);
INSERT INTO "seen" VALUES(1002,1810129334,1.79802720033135366439e+09);
INSERT INTO "seen" VALUES(1003,484659488,1.79802720035193943975e+09);
INSERT INTO "seen" VALUES(1004,2189935747,1.79802720037274980542e+09);
INSERT INTO "seen" VALUES(1005,1998852046,1.79802720039355039597e+09);
INSERT INTO "seen" VALUES(1006,2655496955,1.79802720041506314272e+09);
INSERT INTO "seen" VALUES(1007,1883884503,1.79802720043711090087e+09);
INSERT INTO "seen" VALUES(1008,2549212880,1.79802720045773172376e+09);
INSERT INTO "seen" VALUES(1009,3443607181,1.79802720047829771039e+09);
INSERT INTO "seen" VALUES(1010,592390049,1.79802720049589276306e+09);
INSERT INTO "seen" VALUES(1011,3391914644,1.79802720051729154589e+09);
INSERT INTO "seen" VALUES(1012,2607599803,1.79802720053918886188e+09);
INSERT INTO "seen" VALUES(1013,1969402263,1.79802720056059408193e+09);
INSERT INTO "seen" VALUES(1014,2617316514,1.79802720058101058006e+09);
INSERT INTO "seen" VALUES(1015,606266296,1798027200.60151);
INSERT INTO "seen" VALUES(1016,1913615758,1.79802720062203550341e+09);
INSERT INTO "seen" VALUES(1017,2511820937,1.79802720063842272758e+09);
INSERT INTO "seen" VALUES(1018,2595142284,1.79802720065420579905e+09);
INSERT INTO "seen" VALUES(1019,1956699040,1.79802720069023823736e+09);
INSERT INTO "seen" VALUES(1020,4105414107,1.7980272007113075256e+09);
INSERT INTO "seen" VALUES(1021,448644343,1.79802720073309826856e+09);
INSERT INTO "seen" VALUES(1022,4091437506,1.7980272007685978412e+09);
INSERT INTO "seen" VALUES(1023,3568096283,1.79802720077502393722e+09);
INSERT INTO "seen" VALUES(1024,983741751,1.79802720079773211475e+09);
INSERT INTO "seen" VALUES(1026,462329145,1.79802720084168219565e+09);
INSERT INTO "seen" VALUES(1027,2653144638,1.79802720086359500879e+09);
INSERT INTO "seen" VALUES(1028,2623895655,1.79802720087057209012e+09);
INSERT INTO "seen" VALUES(1029,90974685,1.79802720087057209012e+09);
CREATE TABLE tries (
	player_id BIGINT NOT NULL, 
	ticket TEXT NOT NULL, 
	game_id BIGINT NOT NULL, 
	PRIMARY KEY (player_id, ticket)
)
 WITHOUT ROWID

;
INSERT INTO "tries" VALUES(1,'daily:main:20810',2);
INSERT INTO "tries" VALUES(2,'challenge:YmHTxEElx-fJQRVJ',4);
CREATE INDEX seen_by_seen_at ON seen (seen_at);
CREATE INDEX outbox_by_lane ON outbox (lane, id);
CREATE INDEX lanes_by_due_at ON lanes (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX games_by_chat_id ON games (chat_id, thread_id, inline_id, id);
CREATE INDEX games_by_starter_id ON games (starter_id) WHERE starter_id IS NOT NULL;
CREATE INDEX members_by_user_id ON members (user_id);
CREATE INDEX scores_by_chat_id ON scores (chat_id, week, points);
CREATE INDEX scores_by_user_id ON scores (user_id);
CREATE INDEX challenges_by_setter_id ON challenges (setter_id);
CREATE INDEX challenges_by_closes_at ON challenges (closes_at);
CREATE INDEX lists_by_owner_id ON lists (owner_id);
CREATE INDEX list_followers_by_list_key ON list_followers (list_key);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('outbox',31);
INSERT INTO "sqlite_sequence" VALUES('games',9);
COMMIT;
