BEGIN TRANSACTION;
CREATE TABLE activity (
	chat_id BIGINT NOT NULL, 
	last_day INTEGER NOT NULL, 
	recent INTEGER NOT NULL, 
	first_day INTEGER, 
	PRIMARY KEY (chat_id)
)
 WITHOUT ROWID

;
INSERT INTO "activity" VALUES(-1001000000002,20810,1,20810);
INSERT INTO "activity" VALUES(-1001000000001,20810,1,20810);
INSERT INTO "activity" VALUES(1,20810,1,20810);
INSERT INTO "activity" VALUES(2,20810,1,20810);
INSERT INTO "activity" VALUES(3,20810,1,20810);
INSERT INTO "activity" VALUES(11,20810,1,20810);
INSERT INTO "activity" VALUES(12,20810,1,20810);
CREATE TABLE admitted (
	chat_id BIGINT NOT NULL, 
	PRIMARY KEY (chat_id)
);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0008');
CREATE TABLE bans (
	chat_id BIGINT NOT NULL, 
	PRIMARY KEY (chat_id)
);
INSERT INTO "bans" VALUES(13);
CREATE TABLE challenges (
	token TEXT NOT NULL, 
	setter_id BIGINT NOT NULL, 
	language TEXT NOT NULL, 
	word TEXT NOT NULL, 
	clue TEXT NOT NULL, 
	closes_at DOUBLE NOT NULL, spelling TEXT DEFAULT '' NOT NULL, alphabet TEXT DEFAULT '' NOT NULL, setter_name TEXT DEFAULT '' NOT NULL, answers TEXT DEFAULT '' NOT NULL, 
	PRIMARY KEY (token)
)
 WITHOUT ROWID

;
INSERT INTO "challenges" VALUES('q0Y_f7tyfXznyI4V',1,'en','zebra','striped',1.80061920163793468471e+09,'','','Ann','');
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
	moved_to BIGINT, picture TEXT DEFAULT '' NOT NULL, shows_category INTEGER DEFAULT '0' NOT NULL, adder_id BIGINT, first_starter_id BIGINT, admins_start INTEGER DEFAULT '0' NOT NULL, admins_bring INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (chat_id)
)
 WITHOUT ROWID

;
INSERT INTO "chats" VALUES(-1001000000003,'en',NULL,NULL,'','','','',0,NULL,'',0,NULL,11,0,0);
INSERT INTO "chats" VALUES(-1001000000002,'en',NULL,NULL,'','','','',0,NULL,'',0,NULL,11,0,0);
INSERT INTO "chats" VALUES(-1001000000001,'en',NULL,NULL,'','','','',1,NULL,'',0,NULL,2,0,0);
INSERT INTO "chats" VALUES(-500,'',NULL,NULL,'','','','',0,-1001000000001,'',0,NULL,NULL,0,0);
INSERT INTO "chats" VALUES(1,'',5,1,'','Food','','',0,NULL,'',0,NULL,NULL,0,0);
INSERT INTO "chats" VALUES(2,'',NULL,NULL,'6XPL6EvzdTV7D7Rt','','','',0,NULL,'',0,NULL,NULL,0,0);
CREATE TABLE dailies (
	list_key TEXT NOT NULL, 
	day INTEGER NOT NULL, 
	round INTEGER NOT NULL, 
	word TEXT NOT NULL, 
	category TEXT NOT NULL, 
	clue TEXT NOT NULL, spelling TEXT DEFAULT '' NOT NULL, alphabet TEXT DEFAULT '' NOT NULL, 
	PRIMARY KEY (list_key, day)
)
 WITHOUT ROWID

;
INSERT INTO "dailies" VALUES('main',20810,0,'cake','Food','baked for birthdays','','');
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
CREATE TABLE daily_wins (
	user_id BIGINT NOT NULL, 
	day INTEGER NOT NULL, 
	PRIMARY KEY (user_id, day)
)
 WITHOUT ROWID

;
CREATE TABLE drafts (
	token TEXT NOT NULL, 
	user_id BIGINT NOT NULL, 
	list_key TEXT NOT NULL, 
	name TEXT NOT NULL, 
	purpose TEXT NOT NULL, 
	pasted TEXT NOT NULL, 
	source TEXT NOT NULL, 
	choices TEXT NOT NULL, 
	roles TEXT NOT NULL, 
	earlier TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	made_at DOUBLE NOT NULL, 
	continues_until DOUBLE NOT NULL, 
	PRIMARY KEY (token)
);
INSERT INTO "drafts" VALUES('PakDSSxJ6Xs4',1,'6XPL6EvzdTV7D7Rt','','add','rhythm - a beat
','','{}','["word", "clue"]','{"size": 0, "changed": []}',1,1.7980272015426669121e+09,0.0);
INSERT INTO "drafts" VALUES('vDSFSBn7qu6N',11,'nurm-v1fzx96aBpV','Unit 3','add','# Unit 3
- kettle - boils
- ladder - has rungs
','','{}','["word", "clue"]','{"size": 0, "changed": []}',1,1.79802720193498826025e+09,0.0);
CREATE TABLE duel_wins (
	user_id BIGINT NOT NULL, 
	rival_id BIGINT NOT NULL, 
	wins INTEGER NOT NULL, 
	PRIMARY KEY (user_id, rival_id)
);
CREATE TABLE ended_inline (
	inline_id TEXT NOT NULL, 
	PRIMARY KEY (inline_id)
)
 WITHOUT ROWID

;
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
, counted INTEGER DEFAULT '1' NOT NULL, spelling TEXT DEFAULT '' NOT NULL, alphabet TEXT DEFAULT '' NOT NULL, given TEXT DEFAULT '' NOT NULL, picture TEXT DEFAULT '' NOT NULL, parked_at DOUBLE DEFAULT '0' NOT NULL);
INSERT INTO "games" VALUES(1,1,0,'','classic','main','','cake','Food','baked for birthdays',5,'? ! .',1,1.79802720147288537023e+09,NULL,NULL,'','','',0,1,'','','','',0.0);
INSERT INTO "games" VALUES(2,1,0,'','daily','main','daily:main:20810','cake','Food','baked for birthdays',7,'cake',1,1.79802720151530289654e+09,NULL,NULL,'','','',0,1,'','','','',0.0);
INSERT INTO "games" VALUES(3,2,0,'','classic','6XPL6EvzdTV7D7Rt','','rhythm','','a beat',7,'a .',1,1.7980272016166629791e+09,NULL,NULL,'','','',0,1,'','','','',0.0);
INSERT INTO "games" VALUES(4,2,0,'','challenge','','challenge:q0Y_f7tyfXznyI4V','zebra','','striped',7,'z',0,1.79802720169713330274e+09,NULL,NULL,'','','',0,0,'','','','',0.0);
INSERT INTO "games" VALUES(5,3,0,'','evil','main','','cake','Food','baked for birthdays',2,'a',0,1.79802720175585675236e+09,NULL,NULL,'','','',0,0,'','','','',0.0);
INSERT INTO "games" VALUES(6,-1001000000001,0,'','classic','main','','lake','Places','still water',7,'lake',1,1.7980272017995948792e+09,NULL,NULL,'','','',0,1,'','','','',0.0);
INSERT INTO "games" VALUES(7,-1001000000001,77,'','classic','main','','cake','Food','baked for birthdays',7,'a',0,1.79802720186742711065e+09,2,NULL,'2','Bob','',0,0,'','','','',0.0);
INSERT INTO "games" VALUES(8,0,0,'inline-board','inline','','','egg','','',7,'e',0,1.7980272019136662483e+09,1,1,'2','Bob','en',0,0,'','','','',0.0);
INSERT INTO "games" VALUES(9,12,0,'','homework','nurm-v1fzx96aBpV','set:NQSsL-81t0YilbHK:1:1:2','ladder','','has rungs',7,'ladder',1,1.79802720208556890491e+09,NULL,NULL,'','','',0,1,'','','!','gallows',0.0);
INSERT INTO "games" VALUES(10,12,0,'','homework','nurm-v1fzx96aBpV','set:NQSsL-81t0YilbHK:0:2:2','kettle','','boils',7,'',0,1.79802720210796689991e+09,NULL,NULL,'','','',0,0,'','','!','gallows',0.0);
INSERT INTO "games" VALUES(11,-1001000000002,0,'','match','main','','lake','Places','still water',7,'z',0,1.79802720226703143121e+09,11,NULL,'11','P11','',0,0,'','','','',0.0);
INSERT INTO "games" VALUES(12,11,0,'','race','main','set:gX4iQxqdt6K_7i0G:0:1:2','lake','Places','still water',7,'',0,1.79802720237803316115e+09,NULL,NULL,'','','',0,0,'','','','',0.0);
INSERT INTO "games" VALUES(14,5,0,'','classic','main','','lake','Places','still water',7,'',0,1.79802720250251674648e+09,NULL,NULL,'','','',0,0,'','','','',0.0);
CREATE TABLE inline_clues (
	user_id BIGINT NOT NULL, 
	word TEXT NOT NULL, 
	clue TEXT NOT NULL, 
	typed_at DOUBLE NOT NULL, 
	PRIMARY KEY (user_id, word)
)
 WITHOUT ROWID

;
CREATE TABLE invitations (
	code TEXT NOT NULL, 
	made_at DOUBLE NOT NULL, 
	PRIMARY KEY (code)
);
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
INSERT INTO "lanes" VALUES('-1001000000001',NULL,NULL,1.79802720188649344445e+09,0);
INSERT INTO "lanes" VALUES('-1001000000002',NULL,NULL,1.79802720228849196434e+09,0);
INSERT INTO "lanes" VALUES('-1001000000003',NULL,NULL,1.79802720236789774889e+09,0);
INSERT INTO "lanes" VALUES('1',NULL,NULL,1.79802720165760135653e+09,0);
INSERT INTO "lanes" VALUES('11',NULL,NULL,1.79802720238500237468e+09,0);
INSERT INTO "lanes" VALUES('12',NULL,NULL,1.79802720211304664608e+09,0);
INSERT INTO "lanes" VALUES('13',NULL,NULL,1.79802720241876983647e+09,0);
INSERT INTO "lanes" VALUES('2',NULL,NULL,1.79802720170075058933e+09,0);
INSERT INTO "lanes" VALUES('3',NULL,NULL,1.79802720176019477848e+09,0);
INSERT INTO "lanes" VALUES('5',1.79802726250795125964e+09,NULL,1.79802726250795125964e+09,0);
INSERT INTO "lanes" VALUES('99',NULL,NULL,1.79802720248515844345e+09,0);
INSERT INTO "lanes" VALUES('errands:3',NULL,NULL,1.79802720172350764273e+09,0);
INSERT INTO "lanes" VALUES('errands:6',1.79802722250984144212e+09,'b76bf28bc18ddc9b',0.0,0);
INSERT INTO "lanes" VALUES('inline:inline-board',NULL,NULL,1.79802720191939830775e+09,0);
CREATE TABLE last_moves (
	user_id BIGINT NOT NULL, 
	moved_at DOUBLE NOT NULL, 
	PRIMARY KEY (user_id)
)
 WITHOUT ROWID

;
CREATE TABLE list_followers (
	chat_id BIGINT NOT NULL, 
	list_key TEXT NOT NULL, 
	PRIMARY KEY (chat_id, list_key)
)
 WITHOUT ROWID

;
INSERT INTO "list_followers" VALUES(2,'6XPL6EvzdTV7D7Rt');
CREATE TABLE list_words (
	list_key TEXT NOT NULL, 
	word TEXT NOT NULL, 
	category TEXT NOT NULL, 
	clue TEXT NOT NULL, 
	games INTEGER NOT NULL, 
	losses INTEGER NOT NULL, 
	misses INTEGER NOT NULL, spelling TEXT DEFAULT '' NOT NULL, alphabet TEXT DEFAULT '' NOT NULL, place INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (list_key, word)
)
 WITHOUT ROWID

;
INSERT INTO "list_words" VALUES('6XPL6EvzdTV7D7Rt','rhythm','','a beat',1,1,1,'','',1000);
INSERT INTO "list_words" VALUES('nurm-v1fzx96aBpV','kettle','','boils',0,0,0,'','',1000);
INSERT INTO "list_words" VALUES('nurm-v1fzx96aBpV','ladder','','has rungs',1,0,0,'','',2000);
CREATE TABLE lists (
	list_key TEXT NOT NULL, 
	owner_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	size INTEGER NOT NULL, picture TEXT DEFAULT '' NOT NULL, alphabet TEXT DEFAULT '' NOT NULL, version INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (list_key)
)
 WITHOUT ROWID

;
INSERT INTO "lists" VALUES('6XPL6EvzdTV7D7Rt',1,'My words',1,'','',1);
INSERT INTO "lists" VALUES('nurm-v1fzx96aBpV',11,'Unit 3',2,'','',1);
CREATE TABLE lobby_watchers (
	chat_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	language TEXT NOT NULL, 
	PRIMARY KEY (chat_id, user_id)
);
INSERT INTO "lobby_watchers" VALUES(-1001000000002,12,'en');
CREATE TABLE match_players (
	token TEXT NOT NULL, 
	name TEXT NOT NULL, 
	account TEXT NOT NULL, 
	user_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	points INTEGER NOT NULL, 
	silences INTEGER NOT NULL, 
	is_out INTEGER NOT NULL, 
	PRIMARY KEY (token, user_id)
);
INSERT INTO "match_players" VALUES('NSSMWmctTwyW','P11','',11,1,-1,0,0);
INSERT INTO "match_players" VALUES('NSSMWmctTwyW','P12','',12,2,0,0,0);
CREATE TABLE matches (
	chat_id BIGINT NOT NULL, 
	thread_id BIGINT NOT NULL, 
	message_id BIGINT NOT NULL, 
	token TEXT NOT NULL, 
	word TEXT NOT NULL, 
	phase TEXT NOT NULL, 
	words INTEGER NOT NULL, 
	seconds INTEGER NOT NULL, 
	own_words INTEGER NOT NULL, 
	dealt INTEGER NOT NULL, 
	opener INTEGER NOT NULL, 
	setter INTEGER NOT NULL, 
	on_turn INTEGER NOT NULL, 
	step INTEGER NOT NULL, 
	PRIMARY KEY (chat_id, thread_id)
);
INSERT INTO "matches" VALUES(-1001000000002,0,0,'NSSMWmctTwyW','','guessing',2,30,0,1,1,0,2,3);
CREATE TABLE members (
	chat_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	name TEXT NOT NULL, account TEXT DEFAULT '' NOT NULL, 
	PRIMARY KEY (chat_id, user_id)
)
 WITHOUT ROWID

;
INSERT INTO "members" VALUES(-1001000000002,11,'P11','');
INSERT INTO "members" VALUES(-1001000000001,2,'Bob','');
CREATE TABLE met_words (
	chat_id BIGINT NOT NULL, 
	word TEXT NOT NULL, 
	PRIMARY KEY (chat_id, word)
)
 WITHOUT ROWID

;
INSERT INTO "met_words" VALUES(-1001000000002,'lake');
INSERT INTO "met_words" VALUES(-1001000000001,'cake');
INSERT INTO "met_words" VALUES(-1001000000001,'lake');
INSERT INTO "met_words" VALUES(1,'cake');
INSERT INTO "met_words" VALUES(2,'rhythm');
INSERT INTO "met_words" VALUES(5,'lake');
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
INSERT INTO "outbox" VALUES(56,'5','notice','{"text": "\ud589\ub9e8 \uac8c\uc784\uc744 \uc2dc\uc791\ud569\ub2c8\ub2e4. \uc81c\uc2dc\ub41c \ub2e8\uc5b4\ub294 4\uae00\uc790 \uc785\ub2c8\ub2e4.\n\n<b>\ub2e8\uc5b4 :</b> <code>_ _ _ _</code>\n\n<pre>+------+\n|\n|\n|\n|\n|\n|\n|____________</pre>\n\u2764\ufe0f\u2764\ufe0f\u2764\ufe0f\u2764\ufe0f\u2764\ufe0f\u2764\ufe0f\u2764\ufe0f\n\uc601\uc5b4 \ub2e8\uc5b4\uc785\ub2c8\ub2e4. \uc720\ucd94\ud560 \uc54c\ud30c\ubcb3 \ub610\ub294 \ub2e8\uc5b4\ub97c \uc785\ub825\ud574 \uc8fc\uc138\uc694.", "parse_mode": "HTML", "link_preview_options": {"is_disabled": true}, "reply_markup": {"inline_keyboard": [[{"text": "a", "callback_data": "key:14:0"}, {"text": "b", "callback_data": "key:14:1"}, {"text": "c", "callback_data": "key:14:2"}, {"text": "d", "callback_data": "key:14:3"}, {"text": "e", "callback_data": "key:14:4"}, {"text": "f", "callback_data": "key:14:5"}, {"text": "g", "callback_data": "key:14:6"}], [{"text": "h", "callback_data": "key:14:7"}, {"text": "i", "callback_data": "key:14:8"}, {"text": "j", "callback_data": "key:14:9"}, {"text": "k", "callback_data": "key:14::"}, {"text": "l", "callback_data": "key:14:;"}, {"text": "m", "callback_data": "key:14:<"}, {"text": "n", "callback_data": "key:14:="}], [{"text": "o", "callback_data": "key:14:>"}, {"text": "p", "callback_data": "key:14:?"}, {"text": "q", "callback_data": "key:14:@"}, {"text": "r", "callback_data": "key:14:A"}, {"text": "s", "callback_data": "key:14:B"}, {"text": "t", "callback_data": "key:14:C"}, {"text": "u", "callback_data": "key:14:D"}], [{"text": "v", "callback_data": "key:14:E"}, {"text": "w", "callback_data": "key:14:F"}, {"text": "x", "callback_data": "key:14:G"}, {"text": "y", "callback_data": "key:14:H"}, {"text": "z", "callback_data": "key:14:I"}], [{"text": "\ubd84\ub958 (\ubb34\ub8cc)", "callback_data": "hint:14:category"}, {"text": "\ud3ec\uae30", "callback_data": "quit:14"}], [{"text": "\ud55c\uad6d\uc5b4 \ub2e8\uc5b4\ub85c \ud558\uae30", "callback_data": "words:ko"}]]}}',NULL,'game:14',0,1.79802720250251674648e+09);
INSERT INTO "outbox" VALUES(57,'errands:6','errand','{"update": {"update_id": 1049, "message": {"message_id": 1, "date": 1798027202, "from": {"id": 6, "is_bot": false, "first_name": "Kim", "language_code": "en"}, "chat": {"id": 6, "type": "private"}, "document": {"file_id": "parked-file", "file_unique_id": "file20", "file_name": "rivers.txt", "file_size": 12}}}, "timer": null, "errand": ["read_upload", ["parked-file", "rivers.txt", "{}", ["", 0, false, 0, ""]]], "earlier": []}',NULL,'',0,1.79802720250927829744e+09);
INSERT INTO "outbox" VALUES(58,'errands:6','errand','{"update": {"update_id": 1050, "message": {"message_id": 2, "date": 1798027202, "from": {"id": 6, "is_bot": false, "first_name": "Kim", "language_code": "en"}, "chat": {"id": 6, "type": "private"}, "text": "/lists", "entities": [{"type": "bot_command", "offset": 0, "length": 6}]}}, "timer": null, "errand": null, "earlier": []}',NULL,'',0,1.79802720250927829744e+09);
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
INSERT INTO "posts" VALUES('-1001000000002','game:11',3);
INSERT INTO "posts" VALUES('-1001000000002','game:11',4);
INSERT INTO "posts" VALUES('-1001000000003','set:gX4iQxqdt6K_7i0G',2);
CREATE TABLE practice (
	user_id BIGINT NOT NULL, 
	word TEXT NOT NULL, 
	category TEXT NOT NULL, 
	clue TEXT NOT NULL, 
	list_key TEXT NOT NULL, 
	wins INTEGER NOT NULL, 
	due_at DOUBLE NOT NULL, spelling TEXT DEFAULT '' NOT NULL, alphabet TEXT DEFAULT '' NOT NULL, 
	PRIMARY KEY (user_id, word)
)
 WITHOUT ROWID

;
INSERT INTO "practice" VALUES(1,'cake','Food','baked for birthdays','main',0,1.79802720147288537023e+09,'','');
INSERT INTO "practice" VALUES(2,'rhythm','','a beat','6XPL6EvzdTV7D7Rt',0,1.7980272016166629791e+09,'','');
CREATE TABLE progress (
	user_id BIGINT NOT NULL, 
	state TEXT NOT NULL, 
	PRIMARY KEY (user_id)
)
 WITHOUT ROWID

;
INSERT INTO "progress" VALUES(1,'{"counts": {"won-daily": 1, "wins": 1, "flawless": 1, "bold": 1, "won-in-en": 1, "alphabets": 1, "days": 1, "last-day": 20810, "best-days": 1, "best-streak": 1}, "announced": {"first-win": 2, "flawless": 2, "bold": 2}}');
INSERT INTO "progress" VALUES(2,'{"counts": {}, "announced": {}}');
INSERT INTO "progress" VALUES(12,'{"counts": {"won-homework": 1, "wins": 1, "flawless": 1, "bold": 1, "won-in-en": 1, "alphabets": 1, "best-streak": 0, "best-days": 0}, "announced": {"first-win": 9, "flawless": 9, "bold": 9}}');
CREATE TABLE pruned_games (
	day INTEGER NOT NULL, 
	mode TEXT NOT NULL, 
	games INTEGER NOT NULL, 
	PRIMARY KEY (day, mode)
)
 WITHOUT ROWID

;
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
CREATE TABLE reports (
	item TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	made_at DOUBLE NOT NULL, 
	PRIMARY KEY (item, version)
);
INSERT INTO "reports" VALUES('challenge_MwEkNC0pKshJoVHT',0,1.79802720245890212055e+09);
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
INSERT INTO "seen" VALUES(1000,2569694946,1.79802720107787942886e+09);
INSERT INTO "seen" VALUES(1001,4075630604,1.798027201316272974e+09);
INSERT INTO "seen" VALUES(1002,1810129334,1.7980272013368487358e+09);
INSERT INTO "seen" VALUES(1003,484659488,1.79802720136005473143e+09);
INSERT INTO "seen" VALUES(1004,2189935747,1.79802720138281273837e+09);
INSERT INTO "seen" VALUES(1005,1998852046,1.79802720140365886692e+09);
INSERT INTO "seen" VALUES(1006,2655496955,1.79802720142704677581e+09);
INSERT INTO "seen" VALUES(1007,1883884503,1.79802720144930410382e+09);
INSERT INTO "seen" VALUES(1008,2549212880,1.79802720147288537023e+09);
INSERT INTO "seen" VALUES(1009,3443607181,1798027201.49396);
INSERT INTO "seen" VALUES(1010,592390049,1.79802720151530289654e+09);
INSERT INTO "seen" VALUES(1011,3391914644,1.7980272015426669121e+09);
INSERT INTO "seen" VALUES(1012,2607599803,1.79802720157199072839e+09);
INSERT INTO "seen" VALUES(1013,1969402263,1.79802720159369111064e+09);
INSERT INTO "seen" VALUES(1014,2617316514,1.7980272016166629791e+09);
INSERT INTO "seen" VALUES(1015,606266296,1.79802720163793468472e+09);
INSERT INTO "seen" VALUES(1016,1913615758,1.79802720167611718182e+09);
INSERT INTO "seen" VALUES(1017,2511820937,1.79802720169713330274e+09);
INSERT INTO "seen" VALUES(1018,2595142284,1.79802720171872591975e+09);
INSERT INTO "seen" VALUES(1019,1956699040,1.79802720175585675236e+09);
INSERT INTO "seen" VALUES(1020,4105414107,1.79802720177744889263e+09);
INSERT INTO "seen" VALUES(1021,448644343,1.7980272017995948792e+09);
INSERT INTO "seen" VALUES(1022,4091437506,1.79802720183668255805e+09);
INSERT INTO "seen" VALUES(1023,3568096283,1.7980272018455555439e+09);
INSERT INTO "seen" VALUES(1024,983741751,1.79802720186742711065e+09);
INSERT INTO "seen" VALUES(1026,462329145,1.7980272019136662483e+09);
INSERT INTO "seen" VALUES(1027,263780136,1.79802720193498826025e+09);
INSERT INTO "seen" VALUES(1028,2335279272,1.79802720196187758444e+09);
INSERT INTO "seen" VALUES(1029,4231444542,1.79802720198369479177e+09);
INSERT INTO "seen" VALUES(1030,234768753,1.79802720203720903398e+09);
INSERT INTO "seen" VALUES(1031,4255088186,1.7980272020601203442e+09);
INSERT INTO "seen" VALUES(1032,2106899966,1.79802720208556890491e+09);
INSERT INTO "seen" VALUES(1033,2325237420,1.79802720210796689991e+09);
INSERT INTO "seen" VALUES(1034,148190001,1.79802720212919735906e+09);
INSERT INTO "seen" VALUES(1035,328277782,1.79802720215210247046e+09);
INSERT INTO "seen" VALUES(1036,3605686850,1.79802720217394399644e+09);
INSERT INTO "seen" VALUES(1037,1687564160,1.79802720219839549066e+09);
INSERT INTO "seen" VALUES(1038,4210211363,1.79802720220783519749e+09);
INSERT INTO "seen" VALUES(1039,2381679285,1.7980272022298831939e+09);
INSERT INTO "seen" VALUES(1040,352115471,1.79802720226703143121e+09);
INSERT INTO "seen" VALUES(1041,3609722997,1.79802720230334544182e+09);
INSERT INTO "seen" VALUES(1042,3873133085,1.79802720232485795017e+09);
INSERT INTO "seen" VALUES(1043,1677454233,1.79802720236206459991e+09);
INSERT INTO "seen" VALUES(1044,205267782,1.79802720239994144437e+09);
INSERT INTO "seen" VALUES(1045,3290402431,1.79802720243743133546e+09);
INSERT INTO "seen" VALUES(1046,4081382920,1.79802720245890212055e+09);
INSERT INTO "seen" VALUES(1047,2219034270,1.79802720248047757153e+09);
INSERT INTO "seen" VALUES(1048,2653144638,1.79802720250251674648e+09);
INSERT INTO "seen" VALUES(1049,2623895655,1.79802720250927829744e+09);
INSERT INTO "seen" VALUES(1050,90974685,1.79802720250927829744e+09);
CREATE TABLE set_players (
	token TEXT NOT NULL, 
	name TEXT NOT NULL, 
	account TEXT NOT NULL, 
	language TEXT NOT NULL, 
	results TEXT NOT NULL, 
	squares TEXT NOT NULL, 
	user_id BIGINT NOT NULL, 
	points INTEGER NOT NULL, 
	is_late INTEGER NOT NULL, 
	has_left INTEGER NOT NULL, 
	joined_at DOUBLE NOT NULL, 
	played_at DOUBLE NOT NULL, 
	PRIMARY KEY (token, user_id)
);
INSERT INTO "set_players" VALUES('NQSsL-81t0YilbHK','P12','','en','.a','',12,9,0,0,1.7980272020601203442e+09,1.79802720208556890491e+09);
INSERT INTO "set_players" VALUES('gX4iQxqdt6K_7i0G','P11','','en','..','',11,0,0,0,1.79802720232485795017e+09,0.0);
CREATE TABLE set_words (
	token TEXT NOT NULL, 
	word TEXT NOT NULL, 
	category TEXT NOT NULL, 
	clue TEXT NOT NULL, 
	spelling TEXT NOT NULL, 
	alphabet TEXT NOT NULL, 
	place INTEGER NOT NULL, 
	PRIMARY KEY (token, place)
);
INSERT INTO "set_words" VALUES('NQSsL-81t0YilbHK','kettle','','boils','','',0);
INSERT INTO "set_words" VALUES('NQSsL-81t0YilbHK','ladder','','has rungs','','',1);
INSERT INTO "set_words" VALUES('gX4iQxqdt6K_7i0G','lake','Places','still water','','',0);
INSERT INTO "set_words" VALUES('gX4iQxqdt6K_7i0G','cake','Food','baked for birthdays','','',1);
CREATE TABLE sets (
	token TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	state TEXT NOT NULL, 
	language TEXT NOT NULL, 
	name TEXT NOT NULL, 
	list_key TEXT NOT NULL, 
	picture TEXT NOT NULL, 
	rematch TEXT NOT NULL, 
	owner_id BIGINT NOT NULL, 
	chat_id BIGINT NOT NULL, 
	thread_id BIGINT NOT NULL, 
	message_id BIGINT NOT NULL, 
	size INTEGER NOT NULL, 
	lives INTEGER NOT NULL, 
	shows_clue INTEGER NOT NULL, 
	by_time INTEGER NOT NULL, 
	scores INTEGER NOT NULL, 
	day INTEGER NOT NULL, 
	streak INTEGER NOT NULL, 
	made_at DOUBLE NOT NULL, 
	began_at DOUBLE NOT NULL, 
	ends_at DOUBLE NOT NULL, 
	PRIMARY KEY (token)
);
INSERT INTO "sets" VALUES('NQSsL-81t0YilbHK','homework','open','en','Unit 3','nurm-v1fzx96aBpV','gallows','',11,11,0,3,2,7,1,0,0,0,0,1.79802720198369479177e+09,0.0,0.0);
INSERT INTO "sets" VALUES('gX4iQxqdt6K_7i0G','race','open','en','','main','','',11,-1001000000003,0,0,2,7,0,1,1,0,0,1.79802720230334544182e+09,1.79802720236206459991e+09,1.79802729236206459994e+09);
CREATE TABLE showings (
	item TEXT NOT NULL, 
	lane TEXT NOT NULL, 
	message_id BIGINT NOT NULL, 
	made_at DOUBLE NOT NULL, 
	PRIMARY KEY (item, lane, message_id)
);
CREATE TABLE solved_words (
	user_id BIGINT NOT NULL, 
	list_key TEXT NOT NULL, 
	category TEXT NOT NULL, 
	word TEXT NOT NULL, 
	PRIMARY KEY (user_id, list_key, category, word)
)
 WITHOUT ROWID

;
INSERT INTO "solved_words" VALUES(1,'main','Food','cake');
CREATE TABLE timers (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	chat_id BIGINT NOT NULL, 
	thread_id BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	language TEXT NOT NULL, 
	due_at DOUBLE
);
INSERT INTO "timers" VALUES(1,11,0,'reminder','1798027202','en',1.79811360215210247039e+09);
INSERT INTO "timers" VALUES(2,-1001000000002,0,'match-clock','NSSMWmctTwyW:0','en',1.79802726217936682698e+09);
INSERT INTO "timers" VALUES(3,-1001000000002,0,'match-clock','NSSMWmctTwyW:2','en',1.79802723224935293196e+09);
INSERT INTO "timers" VALUES(4,-1001000000002,0,'match-clock','NSSMWmctTwyW:3','en',1.79802723227396845815e+09);
INSERT INTO "timers" VALUES(8,-1001000000003,0,'race-clock','gX4iQxqdt6K_7i0G','en',1.79802729236206459994e+09);
CREATE TABLE tries (
	player_id BIGINT NOT NULL, 
	ticket TEXT NOT NULL, 
	game_id BIGINT NOT NULL, 
	PRIMARY KEY (player_id, ticket)
)
 WITHOUT ROWID

;
INSERT INTO "tries" VALUES(1,'daily:main:20810',2);
INSERT INTO "tries" VALUES(2,'challenge:q0Y_f7tyfXznyI4V',4);
INSERT INTO "tries" VALUES(11,'set:gX4iQxqdt6K_7i0G:0:1:2',12);
INSERT INTO "tries" VALUES(12,'set:NQSsL-81t0YilbHK:0:2:2',10);
INSERT INTO "tries" VALUES(12,'set:NQSsL-81t0YilbHK:1:1:2',9);
INSERT INTO "tries" VALUES(99,'challenge:MwEkNC0pKshJoVHT',13);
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
CREATE UNIQUE INDEX timers_by_chat_id ON timers (chat_id, thread_id, kind, subject);
CREATE INDEX timers_by_due_at ON timers (due_at);
CREATE INDEX games_unfinished ON games (chat_id, thread_id, inline_id, parked_at, id) WHERE finished = 0;
CREATE INDEX outbox_bulk ON outbox (slot) WHERE kind = 'bulk';
CREATE INDEX inline_clues_by_typed_at ON inline_clues (typed_at);
CREATE INDEX drafts_by_user_id ON drafts (user_id);
CREATE INDEX drafts_by_made_at ON drafts (made_at);
CREATE INDEX sets_by_owner_id ON sets (owner_id, kind);
CREATE INDEX sets_by_chat_id ON sets (chat_id, kind);
CREATE INDEX sets_by_kind ON sets (kind, made_at);
CREATE INDEX set_players_by_user_id ON set_players (user_id);
CREATE INDEX duel_wins_by_rival_id ON duel_wins (rival_id);
CREATE INDEX games_finished ON games (mode, moved_at, finished) WHERE finished = 1;
CREATE INDEX chats_by_adder_id ON chats (adder_id) WHERE adder_id <> 0;
CREATE INDEX chats_by_first_starter_id ON chats (first_starter_id) WHERE first_starter_id <> 0;
CREATE UNIQUE INDEX matches_by_token ON matches (token);
CREATE INDEX match_players_by_user_id ON match_players (user_id);
CREATE INDEX lobby_watchers_by_user_id ON lobby_watchers (user_id);
CREATE INDEX showings_by_made_at ON showings (made_at);
CREATE INDEX games_by_setter_id ON games (setter_id) WHERE setter_id IS NOT NULL;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('outbox',58);
INSERT INTO "sqlite_sequence" VALUES('games',14);
INSERT INTO "sqlite_sequence" VALUES('timers',9);
COMMIT;
