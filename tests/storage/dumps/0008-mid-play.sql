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
INSERT INTO "activity" VALUES(14,20710,1,20710);
INSERT INTO "activity" VALUES(15,20710,1,20710);
INSERT INTO "activity" VALUES(21,20810,1,20810);
INSERT INTO "activity" VALUES(27,20810,1,20810);
INSERT INTO "activity" VALUES(31,20810,1,20810);
INSERT INTO "activity" VALUES(54,20810,1,20810);
INSERT INTO "activity" VALUES(56,20810,1,20810);
INSERT INTO "activity" VALUES(57,20810,1,20810);
INSERT INTO "activity" VALUES(111,20810,1,20810);
INSERT INTO "activity" VALUES(112,20810,1,20810);
INSERT INTO "activity" VALUES(120,20810,1,20810);
INSERT INTO "activity" VALUES(121,20810,1,20810);
CREATE TABLE admitted (
	chat_id BIGINT NOT NULL, 
	PRIMARY KEY (chat_id)
);
INSERT INTO "admitted" VALUES(10);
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
INSERT INTO "challenges" VALUES('QtCV87L7BWS3rwKi',1,'en','zebra','striped',1.8006192005049624443e+09,'','','Ann','');
INSERT INTO "challenges" VALUES('jDULXU0FKApSutj5',27,'en','melon','',1.8006192006503033638e+09,'','','P27','rILx_7E1a40HhxTk');
INSERT INTO "challenges" VALUES('rILx_7E1a40HhxTk',26,'en','ice','cream',1.80061920063526153569e+09,'','','P26','');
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
INSERT INTO "chats" VALUES(-1001000000025,'en',NULL,NULL,'','','','',0,NULL,'',0,NULL,NULL,0,0);
INSERT INTO "chats" VALUES(-1001000000024,'en',NULL,NULL,'','','','',0,NULL,'',0,NULL,125,0,0);
INSERT INTO "chats" VALUES(-1001000000023,'en',NULL,NULL,'','','','',0,NULL,'',0,NULL,122,0,0);
INSERT INTO "chats" VALUES(-1001000000022,'en',NULL,NULL,'','','','',0,NULL,'',0,NULL,109,0,0);
INSERT INTO "chats" VALUES(-1001000000021,'en',NULL,NULL,'','','','',0,NULL,'',0,NULL,108,0,0);
INSERT INTO "chats" VALUES(-1001000000020,'en',NULL,NULL,'','','','',0,NULL,'',0,NULL,107,0,0);
INSERT INTO "chats" VALUES(-1001000000019,'en',NULL,NULL,'','','','',0,NULL,'',0,NULL,104,0,0);
INSERT INTO "chats" VALUES(-1001000000018,'en',NULL,NULL,'','','','',0,NULL,'',0,NULL,102,0,0);
INSERT INTO "chats" VALUES(-1001000000017,'en',NULL,NULL,'','','','',0,NULL,'',0,NULL,100,0,0);
INSERT INTO "chats" VALUES(-1001000000015,'en',NULL,NULL,'','','','',0,NULL,'',0,0,0,0,1);
INSERT INTO "chats" VALUES(-1001000000014,'en',NULL,NULL,'','','','',0,NULL,'',0,NULL,70,0,0);
INSERT INTO "chats" VALUES(-1001000000013,'en',NULL,NULL,'','','','',0,NULL,'',0,NULL,NULL,0,0);
INSERT INTO "chats" VALUES(-1001000000012,'en',NULL,NULL,'','','','',0,NULL,'',0,NULL,70,0,0);
INSERT INTO "chats" VALUES(-1001000000011,'en',NULL,NULL,'','','','',0,NULL,'',0,NULL,52,0,0);
INSERT INTO "chats" VALUES(-1001000000010,'en',NULL,NULL,'','','','',0,NULL,'',0,NULL,50,0,0);
INSERT INTO "chats" VALUES(-1001000000009,'en',NULL,NULL,'','','','',0,NULL,'',0,NULL,46,0,0);
INSERT INTO "chats" VALUES(-1001000000008,'en',NULL,NULL,'','','','',0,NULL,'',0,NULL,44,0,0);
INSERT INTO "chats" VALUES(-1001000000007,'en',NULL,NULL,'','','','',0,NULL,'',0,NULL,42,0,0);
INSERT INTO "chats" VALUES(-1001000000006,'en',NULL,NULL,'','','','',0,NULL,'',0,NULL,40,0,0);
INSERT INTO "chats" VALUES(-1001000000005,'en',NULL,NULL,'','','','guess:657930',0,NULL,'',0,NULL,36,0,0);
INSERT INTO "chats" VALUES(-1001000000004,'en',NULL,NULL,'','','','',0,NULL,'',0,NULL,21,0,0);
INSERT INTO "chats" VALUES(-1001000000003,'en',NULL,NULL,'','','','',0,NULL,'',0,NULL,11,0,0);
INSERT INTO "chats" VALUES(-1001000000002,'en',NULL,NULL,'','','','',0,NULL,'',0,NULL,11,0,0);
INSERT INTO "chats" VALUES(-1001000000001,'en',NULL,NULL,'','','','',1,NULL,'',0,NULL,2,0,0);
INSERT INTO "chats" VALUES(-500,'',NULL,NULL,'','','','',0,-1001000000001,'',0,NULL,NULL,0,0);
INSERT INTO "chats" VALUES(1,'',5,1,'','Food','','',0,NULL,'',0,NULL,NULL,0,0);
INSERT INTO "chats" VALUES(2,'',NULL,NULL,'KRpxjYDu9ruA60sp','','','',0,NULL,'',0,NULL,NULL,0,0);
INSERT INTO "chats" VALUES(22,'',NULL,NULL,'','','','pupil:kaekWbxhVElqMTsk',0,NULL,'',0,NULL,NULL,0,0);
INSERT INTO "chats" VALUES(27,'',NULL,NULL,'','','','',0,NULL,'',0,NULL,NULL,0,0);
INSERT INTO "chats" VALUES(30,'',NULL,NULL,'','','','challenge',0,NULL,'',0,NULL,NULL,0,0);
INSERT INTO "chats" VALUES(31,'',NULL,NULL,'','','','challenge:rILx_7E1a40HhxTk',0,NULL,'',0,NULL,NULL,0,0);
INSERT INTO "chats" VALUES(32,'',NULL,NULL,'','','','words:',0,NULL,'',0,NULL,NULL,0,0);
INSERT INTO "chats" VALUES(33,'',NULL,NULL,'','','','words:0fwLP5YbXkqFxp0t',0,NULL,'',0,NULL,NULL,0,0);
INSERT INTO "chats" VALUES(34,'',NULL,NULL,'','','','replace:2W-E_Eaz35UmVlzJ',0,NULL,'',0,NULL,NULL,0,0);
INSERT INTO "chats" VALUES(35,'',NULL,NULL,'','','','rename:ckVg_UZq9jAfvE2e',0,NULL,'',0,NULL,NULL,0,0);
INSERT INTO "chats" VALUES(43,'',NULL,NULL,'','','','match-word:09tz7H7GLiO2',0,NULL,'',0,NULL,NULL,0,0);
INSERT INTO "chats" VALUES(45,'',NULL,NULL,'','','','match-word:p2_3t2KUjark:polar bear
white',0,NULL,'',0,NULL,NULL,0,0);
INSERT INTO "chats" VALUES(80,'',NULL,NULL,'','','','words:mfQ2pVx4mt5WLN2a',0,NULL,'',0,NULL,NULL,0,0);
INSERT INTO "chats" VALUES(101,'',NULL,NULL,'','','','',0,NULL,'',0,NULL,NULL,0,0);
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
INSERT INTO "dailies" VALUES('main',20710,0,'cake','Food','baked for birthdays','','');
INSERT INTO "dailies" VALUES('main',20810,0,'lake','Places','still water','','');
CREATE TABLE daily_results (
	ticket TEXT NOT NULL, 
	won INTEGER NOT NULL, 
	mistakes INTEGER NOT NULL, 
	players INTEGER NOT NULL, 
	PRIMARY KEY (ticket, won, mistakes)
)
 WITHOUT ROWID

;
INSERT INTO "daily_results" VALUES('daily:main:20710',1,0,1);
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
INSERT INTO "daily_streaks" VALUES(14,20710,1);
CREATE TABLE daily_wins (
	user_id BIGINT NOT NULL, 
	day INTEGER NOT NULL, 
	PRIMARY KEY (user_id, day)
)
 WITHOUT ROWID

;
INSERT INTO "daily_wins" VALUES(14,20710);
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
INSERT INTO "drafts" VALUES('f6c2jPOScDi5',1,'KRpxjYDu9ruA60sp','','add','rhythm - a beat
','','{}','["word", "clue"]','{"size": 0, "changed": []}',1,1.79802720049850130084e+09,0.0);
INSERT INTO "drafts" VALUES('wkMh0PnluKur',11,'bZ6WCmNOeYVJzG4S','Unit 3','add','# Unit 3
- kettle - boils
- ladder - has rungs
','','{}','["word", "clue"]','{"size": 0, "changed": []}',1,1.79802720052776408192e+09,0.0);
INSERT INTO "drafts" VALUES('BKl0Cmezg-53',20,'lMz3RoyW0091Hguy','Unit 4','add','# Unit 4
## Animals
- otter - swims
- zebra - striped
## Tools
- anvil - a tool
- axe - a tool
- brush - a tool
- chisel - a tool
- clamp - a tool
- crowbar - a tool
- drill - a tool
- file - a tool
- hammer - a tool
- hoe - a tool
- level - a tool
- mallet - a tool
- pliers - a tool
- rake - a tool
- ruler - a tool
- saw - a tool
- shovel - a tool
- spade - a tool
- trowel - a tool
- wrench - a tool
','','{}','["word", "clue", "category"]','{"size": 0, "changed": []}',1,1.79802720058800721164e+09,0.0);
INSERT INTO "drafts" VALUES('aOM8cKRYJa_N',23,'EvFree67isIIKWBF','','add','cat;gato;Pets
dog;perro;Pets
owl;lechuza;Birds
','','{}','["word", "clue", "category"]','{"size": 0, "changed": []}',1,1.79802720063004946703e+09,0.0);
INSERT INTO "drafts" VALUES('Cu7PkrVWIXX2',24,'B09vAuUz5-_cIlt0','','add','word;clue
cat;gato
dog;perro
','','{}','["word", "clue"]','{"size": 0, "changed": []}',1,1.79802720063166618347e+09,0.0);
INSERT INTO "drafts" VALUES('ef0dLZQ8SsJ0',25,'','','offer','apple, pear, plum
','','{}','[]','[]',0,1.79802720063345146178e+09,0.0);
INSERT INTO "drafts" VALUES('s3psQRco3EfG',33,'0fwLP5YbXkqFxp0t','Trees','add','# Trees
- birch
- maple
','','{}','["word"]','{"size": 0, "changed": []}',1,1.79802720065790295599e+09,0.0);
INSERT INTO "drafts" VALUES('bQu6yWdfa1U5',34,'2W-E_Eaz35UmVlzJ','Trees','add','# Trees
- birch
- maple
','','{}','["word"]','{"size": 0, "changed": []}',1,1.79802720066150021555e+09,0.0);
INSERT INTO "drafts" VALUES('ucru-FzWUnKr',35,'ckVg_UZq9jAfvE2e','Trees','add','# Trees
- birch
- maple
','','{}','["word"]','{"size": 0, "changed": []}',1,1.79802720066472148893e+09,0.0);
INSERT INTO "drafts" VALUES('6AGF7nvtYgaA',80,'mfQ2pVx4mt5WLN2a','Long','add','# Long
bar
bas
bat
bir
bis
bit
bor
bos
bot
dar
das
dat
dir
dis
dit
dor
dos
dot
far
fas
fat
fir
fis
fit
for
fos
fot
gar
gas
gat
gir
gis
git
gor
gos
got
lar
las
lat
lir
lis
lit
lor
los
lot
mar
mas
mat
mir
mis
mit
mor
mos
mot
nar
nas
nat
nir
nis
nit
nor
nos
not
par
pas
pat
pir
pis
pit
por
pos
pot
','','{}','["word"]','{"size": 0, "changed": []}',1,1.79802720076330423354e+09,0.0);
INSERT INTO "drafts" VALUES('mgF8sT772wsJ',82,'YX9yJiIRSKrkGXQe','Trees','add','# Trees
- birch
- maple
','','{}','["word"]','{"size": 0, "changed": []}',1,1.79802720077030730246e+09,0.0);
CREATE TABLE duel_wins (
	user_id BIGINT NOT NULL, 
	rival_id BIGINT NOT NULL, 
	wins INTEGER NOT NULL, 
	PRIMARY KEY (user_id, rival_id)
);
INSERT INTO "duel_wins" VALUES(56,57,1);
INSERT INTO "duel_wins" VALUES(111,112,1);
CREATE TABLE ended_inline (
	inline_id TEXT NOT NULL, 
	PRIMARY KEY (inline_id)
)
 WITHOUT ROWID

;
INSERT INTO "ended_inline" VALUES('pruned-board');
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
INSERT INTO "games" VALUES(3,10,0,'','classic','main','','cake','Food','baked for birthdays',7,'',0,1.79802720046258568764e+09,NULL,NULL,'','','',0,0,'','','','',0.0);
INSERT INTO "games" VALUES(4,1,0,'','classic','main','','cake','Food','baked for birthdays',5,'? ! .',1,1.79802720049345159526e+09,NULL,NULL,'','','',0,1,'','','','',0.0);
INSERT INTO "games" VALUES(5,1,0,'','daily','main','daily:main:20810','lake','Places','still water',7,'lake',1,1.7980272004967324733e+09,NULL,NULL,'','','',0,1,'','','','',0.0);
INSERT INTO "games" VALUES(6,2,0,'','classic','KRpxjYDu9ruA60sp','','rhythm','','a beat',7,'a .',1,1.79802720050359106061e+09,NULL,NULL,'','','',0,1,'','','','',0.0);
INSERT INTO "games" VALUES(7,2,0,'','challenge','','challenge:QtCV87L7BWS3rwKi','zebra','','striped',7,'z',0,1.79802720050906348226e+09,NULL,NULL,'','','',0,0,'','','','',0.0);
INSERT INTO "games" VALUES(8,3,0,'','evil','main','','cake','Food','baked for birthdays',2,'a',0,1.79802720051249885556e+09,NULL,NULL,'','','',0,0,'','','','',0.0);
INSERT INTO "games" VALUES(9,-1001000000001,0,'','classic','main','','lake','Places','still water',7,'lake',1,1.79802720051630234715e+09,NULL,NULL,'','','',0,1,'','','','',0.0);
INSERT INTO "games" VALUES(10,-1001000000001,77,'','classic','main','','cake','Food','baked for birthdays',7,'a',0,1.79802720052310442927e+09,2,NULL,'2','Bob','',0,0,'','','','',0.0);
INSERT INTO "games" VALUES(11,0,0,'inline-board','inline','','','egg','','',7,'e',0,1.79802720052591753002e+09,1,1,'2','Bob','en',0,0,'','','','',0.0);
INSERT INTO "games" VALUES(12,12,0,'','homework','bZ6WCmNOeYVJzG4S','set:ew18SMs5LKP-qKGf:1:1:2','ladder','','has rungs',7,'ladder',1,1.79802720054656291009e+09,NULL,NULL,'','','',0,1,'','','!','gallows',0.0);
INSERT INTO "games" VALUES(13,12,0,'','homework','bZ6WCmNOeYVJzG4S','set:ew18SMs5LKP-qKGf:0:2:2','kettle','','boils',7,'',0,1.79802720054842686656e+09,NULL,NULL,'','','',0,0,'','','!','gallows',0.0);
INSERT INTO "games" VALUES(14,-1001000000002,0,'','match','main','','lake','Places','still water',7,'z',0,1.79802720056590342517e+09,11,NULL,'11','P11','',0,0,'','','','',0.0);
INSERT INTO "games" VALUES(15,11,0,'','race','main','set:lklkPCM4eHGTzCuI:0:1:2','lake','Places','still water',7,'',0,1.79802720057650279993e+09,NULL,NULL,'','','',0,0,'','','','',0.0);
INSERT INTO "games" VALUES(17,21,0,'','classic','main','','cake','Food','baked for birthdays',7,'a',0,1.79802720061681175229e+09,NULL,NULL,'','','',0,0,'','','','',1.79802720061916732792e+09);
INSERT INTO "games" VALUES(18,21,0,'','homework','lMz3RoyW0091Hguy','set:kaekWbxhVElqMTsk:0:1:2','otter','Animals','swims',7,'e',0,1.79802720062197351463e+09,NULL,NULL,'','','',0,0,'','','!','gallows',0.0);
INSERT INTO "games" VALUES(19,-1001000000004,0,'','classic','lMz3RoyW0091Hguy','','otter','Animals','swims',7,'',0,1.79802720062879204752e+09,21,NULL,'','','',0,0,'','','','',0.0);
INSERT INTO "games" VALUES(20,27,0,'','challenge','','challenge:rILx_7E1a40HhxTk','ice','','cream',7,'ice',1,1.79802720063928508755e+09,NULL,NULL,'','','',0,1,'','','','',0.0);
INSERT INTO "games" VALUES(21,31,0,'','challenge','','challenge:rILx_7E1a40HhxTk','ice','','cream',7,'ice',1,1.79802720064573597902e+09,NULL,NULL,'','','',0,1,'','','','',0.0);
INSERT INTO "games" VALUES(22,-1001000000005,0,'','classic','main','','lake','Places','still water',7,'',0,1.79802720066799473757e+09,36,NULL,'','','',0,0,'','','','',0.0);
INSERT INTO "games" VALUES(23,-1001000000009,0,'','match','main','','lake','Places','still water',7,'',0,1.79802720069451546667e+09,46,NULL,'','','',0,0,'','','','',0.0);
INSERT INTO "games" VALUES(25,54,0,'','duel','main','set:t4teTJZBZKQ156m2:0:1:2','cake','Food','baked for birthdays',7,'cake',1,1.79802720073099350922e+09,NULL,NULL,'','','',0,1,'','','','',0.0);
INSERT INTO "games" VALUES(26,55,0,'','duel','main','set:t4teTJZBZKQ156m2:0:1:2','cake','Food','baked for birthdays',7,'',0,1.79802720072791218756e+09,NULL,NULL,'','','',0,0,'','','','',0.0);
INSERT INTO "games" VALUES(27,54,0,'','duel','main','set:t4teTJZBZKQ156m2:1:2:2','lake','Places','still water',7,'',0,1.79802720073099350922e+09,NULL,NULL,'','','',0,0,'','','','',0.0);
INSERT INTO "games" VALUES(28,56,0,'','duel','main','set:PUNgRgnrEIqhaTzG:0:1:1','cake','Food','baked for birthdays',7,'cake',1,1.79802720074269700052e+09,NULL,NULL,'','','',0,1,'','','','',0.0);
INSERT INTO "games" VALUES(29,57,0,'','duel','main','set:PUNgRgnrEIqhaTzG:0:1:1','cake','Food','baked for birthdays',7,'.',1,1.79802720074453425405e+09,NULL,NULL,'','','',0,1,'','','','',0.0);
INSERT INTO "games" VALUES(30,71,0,'','daily','main','daily:main:20810','lake','Places','still water',7,'',0,1.79802720075130414967e+09,NULL,NULL,'','','',0,0,'','','','',0.0);
INSERT INTO "games" VALUES(31,-1001000000019,0,'','match','main','','cake','Food','baked for birthdays',7,'',0,1.79802720080950522428e+09,104,NULL,'','','',1,0,'','','','',0.0);
INSERT INTO "games" VALUES(32,108,0,'','race','main','set:GcKsqCObNbaD8kDl:0:1:2','cake','Food','baked for birthdays',7,'',0,1.79802720082357668875e+09,NULL,NULL,'','','',0,0,'','','','',0.0);
INSERT INTO "games" VALUES(33,111,0,'','duel','main','set:_j2B3NJDlf2jKd-P:0:1:1','lake','Places','still water',7,'lake',1,1.7980272008403389454e+09,NULL,NULL,'','','',0,1,'','','','',0.0);
INSERT INTO "games" VALUES(34,112,0,'','duel','main','set:_j2B3NJDlf2jKd-P:0:1:1','lake','Places','still water',7,'.',1,1.79802720090044760702e+09,NULL,NULL,'','','',0,1,'','','','',0.0);
INSERT INTO "games" VALUES(35,120,0,'','classic','main','','cake','Food','baked for birthdays',7,'k',0,1.79802720090430617327e+09,NULL,NULL,'','','',0,0,'','','','',0.0);
INSERT INTO "games" VALUES(36,121,0,'','classic','main','','lake','Places','still water',7,'.',1,1.79802720090510296819e+09,NULL,NULL,'','','',0,1,'','','','',0.0);
INSERT INTO "games" VALUES(37,124,0,'','classic','main','','lake','Places','still water',7,'',0,1.79802720085086798667e+09,NULL,NULL,'','','',0,0,'','','','',0.0);
INSERT INTO "games" VALUES(38,73,0,'','daily','main','daily:main:20810','lake','Places','still water',7,'',0,1.79802720090230822567e+09,NULL,NULL,'','','',0,0,'','','','',0.0);
INSERT INTO "games" VALUES(39,5,0,'','classic','main','','lake','Places','still water',7,'',0,1.79802720090310263634e+09,NULL,NULL,'','','',0,0,'','','','',0.0);
INSERT INTO "games" VALUES(40,-1001000000023,0,'','match','main','','cake','Food','baked for birthdays',7,'',0,1.79802720090651130683e+09,122,NULL,'','','',0,0,'','','','',0.0);
INSERT INTO "games" VALUES(41,0,0,'waiting-board','inline','','','fig','','',7,'f',0,1.79802720091103434563e+09,20,20,'120','P120','en',0,0,'','','','',0.0);
CREATE TABLE inline_clues (
	user_id BIGINT NOT NULL, 
	word TEXT NOT NULL, 
	clue TEXT NOT NULL, 
	typed_at DOUBLE NOT NULL, 
	PRIMARY KEY (user_id, word)
)
 WITHOUT ROWID

;
INSERT INTO "inline_clues" VALUES(28,'walrus','a large sea animal with two long tusks and whiskers',1.79802720065353536602e+09);
CREATE TABLE invitations (
	code TEXT NOT NULL, 
	made_at DOUBLE NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "invitations" VALUES('fwd9UMVhTpouQD9LW7mMEq_L',1.79859928267886042593e+09);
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
INSERT INTO "lanes" VALUES('-1001000000018',1.79802720089473247531e+09,NULL,0.0,0);
INSERT INTO "lanes" VALUES('-1001000000020',1.79802720089707016946e+09,NULL,0.0,0);
INSERT INTO "lanes" VALUES('-1001000000021',1.798027200898198843e+09,NULL,0.0,0);
INSERT INTO "lanes" VALUES('-1001000000023',1.79802720090651130683e+09,NULL,0.0,0);
INSERT INTO "lanes" VALUES('-1001000000024',1.79802720090750050544e+09,NULL,0.0,0);
INSERT INTO "lanes" VALUES('-1001000000025',1.79802720091050982479e+09,NULL,0.0,0);
INSERT INTO "lanes" VALUES('101',1.79802720089378952981e+09,NULL,0.0,0);
INSERT INTO "lanes" VALUES('110',1.79802720089910936362e+09,NULL,0.0,0);
INSERT INTO "lanes" VALUES('112',1.79802720090044760702e+09,NULL,0.0,0);
INSERT INTO "lanes" VALUES('120',1.79802720090430617327e+09,NULL,0.0,0);
INSERT INTO "lanes" VALUES('121',1.79802720090510296819e+09,NULL,0.0,0);
INSERT INTO "lanes" VALUES('20',1.79802720090869832042e+09,NULL,0.0,0);
INSERT INTO "lanes" VALUES('5',1.79802720090310263634e+09,NULL,0.0,0);
INSERT INTO "lanes" VALUES('73',1.79802720090230822567e+09,NULL,0.0,0);
INSERT INTO "lanes" VALUES('83',1.79802720089079308505e+09,NULL,0.0,0);
INSERT INTO "lanes" VALUES('bulk:0',1.79802720090750050544e+09,NULL,0.0,0);
INSERT INTO "lanes" VALUES('errands:-1001000000014',1.79802720088999938964e+09,NULL,0.0,0);
INSERT INTO "lanes" VALUES('errands:-1001000000015',1.798027200892929554e+09,NULL,1.798027200892929554e+09,0);
INSERT INTO "lanes" VALUES('errands:-1001000000016',1.79802720089310240749e+09,NULL,0.0,0);
INSERT INTO "lanes" VALUES('errands:11',1.79802720088870263102e+09,NULL,0.0,0);
INSERT INTO "lanes" VALUES('errands:6',1.79802720087253737452e+09,NULL,0.0,0);
INSERT INTO "lanes" VALUES('errands:80',1.79802720087470388411e+09,NULL,0.0,0);
INSERT INTO "lanes" VALUES('errands:81',1.79802720088781929014e+09,NULL,0.0,0);
INSERT INTO "lanes" VALUES('errands:82',1.79802720088831043242e+09,NULL,0.0,0);
INSERT INTO "lanes" VALUES('errands:99',1.79802720088910388948e+09,NULL,0.0,0);
INSERT INTO "lanes" VALUES('inline:waiting-board',1.79802720091103434563e+09,NULL,0.0,0);
CREATE TABLE last_moves (
	user_id BIGINT NOT NULL, 
	moved_at DOUBLE NOT NULL, 
	PRIMARY KEY (user_id)
)
 WITHOUT ROWID

;
INSERT INTO "last_moves" VALUES(14,1.78938720021967363361e+09);
CREATE TABLE list_followers (
	chat_id BIGINT NOT NULL, 
	list_key TEXT NOT NULL, 
	PRIMARY KEY (chat_id, list_key)
)
 WITHOUT ROWID

;
INSERT INTO "list_followers" VALUES(2,'KRpxjYDu9ruA60sp');
INSERT INTO "list_followers" VALUES(-1001000000004,'lMz3RoyW0091Hguy');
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
INSERT INTO "list_words" VALUES('0fwLP5YbXkqFxp0t','birch','','',0,0,0,'','',1000);
INSERT INTO "list_words" VALUES('0fwLP5YbXkqFxp0t','maple','','',0,0,0,'','',2000);
INSERT INTO "list_words" VALUES('2W-E_Eaz35UmVlzJ','birch','','',0,0,0,'','',1000);
INSERT INTO "list_words" VALUES('2W-E_Eaz35UmVlzJ','maple','','',0,0,0,'','',2000);
INSERT INTO "list_words" VALUES('B09vAuUz5-_cIlt0','cat','','gato',0,0,0,'','',1000);
INSERT INTO "list_words" VALUES('B09vAuUz5-_cIlt0','dog','','perro',0,0,0,'','',2000);
INSERT INTO "list_words" VALUES('EvFree67isIIKWBF','cat','Pets','gato',0,0,0,'','',1000);
INSERT INTO "list_words" VALUES('EvFree67isIIKWBF','dog','Pets','perro',0,0,0,'','',2000);
INSERT INTO "list_words" VALUES('EvFree67isIIKWBF','owl','Birds','lechuza',0,0,0,'','',3000);
INSERT INTO "list_words" VALUES('KRpxjYDu9ruA60sp','rhythm','','a beat',1,1,1,'','',1000);
INSERT INTO "list_words" VALUES('YX9yJiIRSKrkGXQe','birch','','',0,0,0,'','',1000);
INSERT INTO "list_words" VALUES('YX9yJiIRSKrkGXQe','maple','','',0,0,0,'','',2000);
INSERT INTO "list_words" VALUES('bZ6WCmNOeYVJzG4S','kettle','','boils',0,0,0,'','',1000);
INSERT INTO "list_words" VALUES('bZ6WCmNOeYVJzG4S','ladder','','has rungs',1,0,0,'','',2000);
INSERT INTO "list_words" VALUES('ckVg_UZq9jAfvE2e','birch','','',0,0,0,'','',1000);
INSERT INTO "list_words" VALUES('ckVg_UZq9jAfvE2e','maple','','',0,0,0,'','',2000);
INSERT INTO "list_words" VALUES('lMz3RoyW0091Hguy','anvil','Tools','a tool',0,0,0,'','',3000);
INSERT INTO "list_words" VALUES('lMz3RoyW0091Hguy','axe','Tools','a tool',0,0,0,'','',4000);
INSERT INTO "list_words" VALUES('lMz3RoyW0091Hguy','brush','Tools','a tool',0,0,0,'','',5000);
INSERT INTO "list_words" VALUES('lMz3RoyW0091Hguy','chisel','Tools','a tool',0,0,0,'','',6000);
INSERT INTO "list_words" VALUES('lMz3RoyW0091Hguy','clamp','Tools','a tool',0,0,0,'','',7000);
INSERT INTO "list_words" VALUES('lMz3RoyW0091Hguy','crowbar','Tools','a tool',0,0,0,'','',8000);
INSERT INTO "list_words" VALUES('lMz3RoyW0091Hguy','drill','Tools','a tool',0,0,0,'','',9000);
INSERT INTO "list_words" VALUES('lMz3RoyW0091Hguy','file','Tools','a tool',0,0,0,'','',10000);
INSERT INTO "list_words" VALUES('lMz3RoyW0091Hguy','hammer','Tools','a tool',0,0,0,'','',11000);
INSERT INTO "list_words" VALUES('lMz3RoyW0091Hguy','hoe','Tools','a tool',0,0,0,'','',12000);
INSERT INTO "list_words" VALUES('lMz3RoyW0091Hguy','level','Tools','a tool',0,0,0,'','',13000);
INSERT INTO "list_words" VALUES('lMz3RoyW0091Hguy','mallet','Tools','a tool',0,0,0,'','',14000);
INSERT INTO "list_words" VALUES('lMz3RoyW0091Hguy','otter','Animals','swims',0,0,0,'','',1000);
INSERT INTO "list_words" VALUES('lMz3RoyW0091Hguy','pliers','Tools','a tool',0,0,0,'','',15000);
INSERT INTO "list_words" VALUES('lMz3RoyW0091Hguy','rake','Tools','a tool',0,0,0,'','',16000);
INSERT INTO "list_words" VALUES('lMz3RoyW0091Hguy','ruler','Tools','a tool',0,0,0,'','',17000);
INSERT INTO "list_words" VALUES('lMz3RoyW0091Hguy','saw','Tools','a tool',0,0,0,'','',18000);
INSERT INTO "list_words" VALUES('lMz3RoyW0091Hguy','shovel','Tools','a tool',0,0,0,'','',19000);
INSERT INTO "list_words" VALUES('lMz3RoyW0091Hguy','spade','Tools','a tool',0,0,0,'','',20000);
INSERT INTO "list_words" VALUES('lMz3RoyW0091Hguy','trowel','Tools','a tool',0,0,0,'','',21000);
INSERT INTO "list_words" VALUES('lMz3RoyW0091Hguy','wrench','Tools','a tool',0,0,0,'','',22000);
INSERT INTO "list_words" VALUES('lMz3RoyW0091Hguy','zebra','Animals','striped',0,0,0,'','',2000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','bar','','',0,0,0,'','',1000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','bas','','',0,0,0,'','',2000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','bat','','',0,0,0,'','',3000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','bir','','',0,0,0,'','',4000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','bis','','',0,0,0,'','',5000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','bit','','',0,0,0,'','',6000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','bor','','',0,0,0,'','',7000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','bos','','',0,0,0,'','',8000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','bot','','',0,0,0,'','',9000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','dar','','',0,0,0,'','',10000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','das','','',0,0,0,'','',11000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','dat','','',0,0,0,'','',12000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','dir','','',0,0,0,'','',13000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','dis','','',0,0,0,'','',14000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','dit','','',0,0,0,'','',15000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','dor','','',0,0,0,'','',16000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','dos','','',0,0,0,'','',17000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','dot','','',0,0,0,'','',18000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','far','','',0,0,0,'','',19000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','fas','','',0,0,0,'','',20000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','fat','','',0,0,0,'','',21000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','fir','','',0,0,0,'','',22000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','fis','','',0,0,0,'','',23000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','fit','','',0,0,0,'','',24000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','for','','',0,0,0,'','',25000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','fos','','',0,0,0,'','',26000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','fot','','',0,0,0,'','',27000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','gar','','',0,0,0,'','',28000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','gas','','',0,0,0,'','',29000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','gat','','',0,0,0,'','',30000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','gir','','',0,0,0,'','',31000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','gis','','',0,0,0,'','',32000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','git','','',0,0,0,'','',33000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','gor','','',0,0,0,'','',34000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','gos','','',0,0,0,'','',35000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','got','','',0,0,0,'','',36000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','lar','','',0,0,0,'','',37000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','las','','',0,0,0,'','',38000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','lat','','',0,0,0,'','',39000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','lir','','',0,0,0,'','',40000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','lis','','',0,0,0,'','',41000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','lit','','',0,0,0,'','',42000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','lor','','',0,0,0,'','',43000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','los','','',0,0,0,'','',44000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','lot','','',0,0,0,'','',45000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','mar','','',0,0,0,'','',46000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','mas','','',0,0,0,'','',47000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','mat','','',0,0,0,'','',48000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','mir','','',0,0,0,'','',49000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','mis','','',0,0,0,'','',50000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','mit','','',0,0,0,'','',51000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','mor','','',0,0,0,'','',52000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','mos','','',0,0,0,'','',53000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','mot','','',0,0,0,'','',54000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','nar','','',0,0,0,'','',55000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','nas','','',0,0,0,'','',56000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','nat','','',0,0,0,'','',57000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','nir','','',0,0,0,'','',58000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','nis','','',0,0,0,'','',59000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','nit','','',0,0,0,'','',60000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','nor','','',0,0,0,'','',61000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','nos','','',0,0,0,'','',62000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','not','','',0,0,0,'','',63000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','par','','',0,0,0,'','',64000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','pas','','',0,0,0,'','',65000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','pat','','',0,0,0,'','',66000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','pir','','',0,0,0,'','',67000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','pis','','',0,0,0,'','',68000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','pit','','',0,0,0,'','',69000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','por','','',0,0,0,'','',70000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','pos','','',0,0,0,'','',71000);
INSERT INTO "list_words" VALUES('mfQ2pVx4mt5WLN2a','pot','','',0,0,0,'','',72000);
CREATE TABLE lists (
	list_key TEXT NOT NULL, 
	owner_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	size INTEGER NOT NULL, picture TEXT DEFAULT '' NOT NULL, alphabet TEXT DEFAULT '' NOT NULL, version INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (list_key)
)
 WITHOUT ROWID

;
INSERT INTO "lists" VALUES('0fwLP5YbXkqFxp0t',33,'Trees',2,'','',1);
INSERT INTO "lists" VALUES('2W-E_Eaz35UmVlzJ',34,'Trees',2,'','',1);
INSERT INTO "lists" VALUES('B09vAuUz5-_cIlt0',24,'My words',2,'','',1);
INSERT INTO "lists" VALUES('EvFree67isIIKWBF',23,'My words',3,'','',1);
INSERT INTO "lists" VALUES('KRpxjYDu9ruA60sp',1,'My words',1,'','',1);
INSERT INTO "lists" VALUES('YX9yJiIRSKrkGXQe',82,'Trees',2,'','',1);
INSERT INTO "lists" VALUES('bZ6WCmNOeYVJzG4S',11,'Unit 3',2,'','',1);
INSERT INTO "lists" VALUES('ckVg_UZq9jAfvE2e',35,'Trees',2,'','',1);
INSERT INTO "lists" VALUES('lMz3RoyW0091Hguy',20,'Unit 4',22,'','',1);
INSERT INTO "lists" VALUES('mfQ2pVx4mt5WLN2a',80,'Long',72,'','',1);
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
INSERT INTO "match_players" VALUES('MqLGFuoEr-WO','P11','',11,1,-1,0,0);
INSERT INTO "match_players" VALUES('MqLGFuoEr-WO','P12','',12,2,0,0,0);
INSERT INTO "match_players" VALUES('mzQZz7MnyJXj','P40','',40,1,0,0,0);
INSERT INTO "match_players" VALUES('mzQZz7MnyJXj','P41','',41,2,0,0,0);
INSERT INTO "match_players" VALUES('09tz7H7GLiO2','P42','',42,1,0,0,0);
INSERT INTO "match_players" VALUES('09tz7H7GLiO2','P43','',43,2,0,0,0);
INSERT INTO "match_players" VALUES('p2_3t2KUjark','P44','',44,1,0,0,0);
INSERT INTO "match_players" VALUES('p2_3t2KUjark','P45','',45,2,0,0,0);
INSERT INTO "match_players" VALUES('itg0G72rJ11w','P46','',46,1,0,0,0);
INSERT INTO "match_players" VALUES('itg0G72rJ11w','P47','',47,2,0,0,0);
INSERT INTO "match_players" VALUES('itg0G72rJ11w','P48','',48,3,0,0,0);
INSERT INTO "match_players" VALUES('j445n-Z_mTHZ','P100','',100,1,0,0,0);
INSERT INTO "match_players" VALUES('j445n-Z_mTHZ','P101','',101,2,0,0,0);
INSERT INTO "match_players" VALUES('ebd7mqDs4WnM','P102','',102,1,0,0,0);
INSERT INTO "match_players" VALUES('ebd7mqDs4WnM','P103','',103,2,0,0,0);
INSERT INTO "match_players" VALUES('_d5nbD8m37GK','P104','',104,1,0,0,0);
INSERT INTO "match_players" VALUES('_d5nbD8m37GK','P105','',105,2,0,0,0);
INSERT INTO "match_players" VALUES('_d5nbD8m37GK','P106','',106,3,0,0,0);
INSERT INTO "match_players" VALUES('3EVOTksPkgEt','P122','',122,1,0,0,0);
INSERT INTO "match_players" VALUES('3EVOTksPkgEt','P123','',123,2,0,0,0);
INSERT INTO "match_players" VALUES('_4gyJn7_uVUE','P125','',125,1,0,0,0);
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
INSERT INTO "matches" VALUES(-1001000000002,0,0,'MqLGFuoEr-WO','','guessing',2,30,0,1,1,0,2,3);
INSERT INTO "matches" VALUES(-1001000000006,0,0,'mzQZz7MnyJXj','','lobby',3,30,0,0,0,0,0,0);
INSERT INTO "matches" VALUES(-1001000000007,0,0,'09tz7H7GLiO2','','choosing',3,30,1,0,1,2,0,1);
INSERT INTO "matches" VALUES(-1001000000008,0,0,'p2_3t2KUjark','','choosing',3,30,1,0,1,2,0,1);
INSERT INTO "matches" VALUES(-1001000000009,0,0,'itg0G72rJ11w','','guessing',3,30,0,1,1,0,1,2);
INSERT INTO "matches" VALUES(-1001000000017,0,0,'j445n-Z_mTHZ','penguin
','choosing',3,30,1,0,1,2,0,1);
INSERT INTO "matches" VALUES(-1001000000018,0,0,'ebd7mqDs4WnM','','choosing',3,30,1,0,1,2,0,1);
INSERT INTO "matches" VALUES(-1001000000019,0,0,'_d5nbD8m37GK','','guessing',3,30,0,1,1,0,1,2);
INSERT INTO "matches" VALUES(-1001000000023,0,0,'3EVOTksPkgEt','','guessing',3,30,0,1,1,0,1,2);
INSERT INTO "matches" VALUES(-1001000000024,0,0,'_4gyJn7_uVUE','','lobby',3,30,0,0,0,0,0,0);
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
INSERT INTO "met_words" VALUES(-1001000000023,'cake');
INSERT INTO "met_words" VALUES(-1001000000019,'cake');
INSERT INTO "met_words" VALUES(-1001000000009,'lake');
INSERT INTO "met_words" VALUES(-1001000000005,'lake');
INSERT INTO "met_words" VALUES(-1001000000004,'otter');
INSERT INTO "met_words" VALUES(-1001000000002,'lake');
INSERT INTO "met_words" VALUES(-1001000000001,'cake');
INSERT INTO "met_words" VALUES(-1001000000001,'lake');
INSERT INTO "met_words" VALUES(1,'cake');
INSERT INTO "met_words" VALUES(1,'lake');
INSERT INTO "met_words" VALUES(2,'rhythm');
INSERT INTO "met_words" VALUES(5,'lake');
INSERT INTO "met_words" VALUES(10,'cake');
INSERT INTO "met_words" VALUES(14,'cake');
INSERT INTO "met_words" VALUES(21,'cake');
INSERT INTO "met_words" VALUES(71,'lake');
INSERT INTO "met_words" VALUES(73,'lake');
INSERT INTO "met_words" VALUES(120,'cake');
INSERT INTO "met_words" VALUES(121,'lake');
INSERT INTO "met_words" VALUES(124,'lake');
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
INSERT INTO "outbox" VALUES(213,'errands:6','errand','{"update": {"update_id": 1174, "message": {"message_id": 1, "date": 1798027200, "from": {"id": 6, "is_bot": false, "first_name": "P6", "language_code": "en"}, "chat": {"id": 6, "type": "private"}, "document": {"file_id": "parked-file", "file_unique_id": "file72", "file_name": "rivers.txt", "file_size": 12}}}, "timer": null, "errand": ["read_upload", ["parked-file", "rivers.txt", "{}", ["", 0, false, 0, ""]]], "earlier": []}',NULL,'',0,1.79802720087253737452e+09);
INSERT INTO "outbox" VALUES(214,'errands:6','errand','{"update": {"update_id": 1175, "message": {"message_id": 2, "date": 1798027200, "from": {"id": 6, "is_bot": false, "first_name": "P6", "language_code": "en"}, "chat": {"id": 6, "type": "private"}, "text": "/lists", "entities": [{"type": "bot_command", "offset": 0, "length": 6}]}}, "timer": null, "errand": null, "earlier": []}',NULL,'',0,1.79802720087370276448e+09);
INSERT INTO "outbox" VALUES(215,'errands:80','errand','{"update": {"update_id": 1176, "message": {"message_id": 4, "date": 1798027200, "from": {"id": 80, "is_bot": false, "first_name": "P80", "language_code": "en"}, "chat": {"id": 80, "type": "private"}, "text": "walnut\nwillow"}}, "timer": null, "errand": ["read_draft", ["walnut\nwillow\n", "", "{\"columns\": [], \"first_row\": \"\", \"alphabet\": \"\"}", ["mfQ2pVx4mt5WLN2a", 1, false, 0, ""]]], "earlier": []}',NULL,'',0,1.79802720087470388411e+09);
INSERT INTO "outbox" VALUES(216,'errands:81','errand','{"update": {"update_id": 1177, "message": {"message_id": 1, "date": 1798027200, "from": {"id": 81, "is_bot": false, "first_name": "P81", "language_code": "en"}, "chat": {"id": 81, "type": "private"}, "text": "/start list_mfQ2pVx4mt5WLN2a", "entities": [{"type": "bot_command", "offset": 0, "length": 6}]}}, "timer": null, "errand": ["prepare", ["mfQ2pVx4mt5WLN2a", false]], "earlier": []}',NULL,'',0,1.79802720088781929014e+09);
INSERT INTO "outbox" VALUES(217,'errands:82','errand','{"update": {"update_id": 1178, "callback_query": {"id": "tap73", "from": {"id": 82, "is_bot": false, "first_name": "P82", "language_code": "en"}, "chat_instance": "1", "data": "download:YX9yJiIRSKrkGXQe", "message": {"message_id": 2, "date": 1798027200, "from": {"id": 4242, "is_bot": true, "first_name": "Hangman", "username": "HangmanTestBot"}, "text": "Added 2 words to \u201cTrees\u201d.\n\nWord \u2014 Clue\nbirch\nmaple\n\nDoes this look right? If not, mend it with the buttons below.", "chat": {"id": 82, "type": "private"}, "reply_markup": {"inline_keyboard": [[{"text": "Play these words", "callback_data": "start:list_YX9yJiIRSKrkGXQe", "style": "primary"}], [{"text": "Share", "url": "https://t.me/share/url?url=https%3A%2F%2Ft.me%2FHangmanTestBot%3Fstart%3Dlist_YX9yJiIRSKrkGXQe&text=Play%20hangman%20with%20the%20words%20of%20%E2%80%9CTrees%E2%80%9D."}, {"text": "Play in a group", "url": "https://t.me/HangmanTestBot?startgroup=list_YX9yJiIRSKrkGXQe"}], [{"text": "Set as homework", "callback_data": "assign:YX9yJiIRSKrkGXQe"}, {"text": "Race in a group", "url": "https://t.me/HangmanTestBot?startgroup=classrace_YX9yJiIRSKrkGXQe"}], [{"text": "Drop the first row", "callback_data": "first:mgF8sT772wsJ:drop"}], [{"text": "Alphabet: English", "callback_data": "alphabets:mgF8sT772wsJ"}], [{"text": "Open the list", "callback_data": "list:YX9yJiIRSKrkGXQe"}]]}}}}, "timer": null, "errand": ["export_list", ["YX9yJiIRSKrkGXQe", "Trees", ""]], "earlier": []}',NULL,'',0,1.79802720088831043242e+09);
INSERT INTO "outbox" VALUES(218,'errands:11','errand','{"update": {"update_id": 1179, "callback_query": {"id": "tap74", "from": {"id": 11, "is_bot": false, "first_name": "P11", "language_code": "en"}, "chat_instance": "1", "data": "hw-file:ew18SMs5LKP-qKGf", "message": {"message_id": 11, "date": 1798027200, "from": {"id": 4242, "is_bot": true, "first_name": "Hangman", "username": "HangmanTestBot"}, "text": "Pick an assignment. \u270f\ufe0f was given to you, and \ud83d\udccb was set by you.", "chat": {"id": 11, "type": "private"}, "reply_markup": {"inline_keyboard": [[{"text": "\ud83d\udccb Unit 3", "callback_data": "class:ew18SMs5LKP-qKGf:0"}], [{"text": "My lists", "callback_data": "do:lists"}, {"text": "New list", "callback_data": "do:addwords"}]]}}}}, "timer": null, "errand": ["export_results", ["ew18SMs5LKP-qKGf", "en"]], "earlier": []}',NULL,'',0,1.79802720088870263102e+09);
INSERT INTO "outbox" VALUES(219,'errands:99','errand','{"update": {"update_id": 1180, "message": {"message_id": 5, "date": 1798027200, "from": {"id": 99, "is_bot": false, "first_name": "P99", "language_code": "en"}, "chat": {"id": 99, "type": "private"}, "text": "/stats", "entities": [{"type": "bot_command", "offset": 0, "length": 6}]}}, "timer": null, "errand": ["read_usage", []], "earlier": []}',NULL,'',0,1.79802720088910388948e+09);
INSERT INTO "outbox" VALUES(220,'errands:-1001000000014','errand','{"update": {"update_id": 1181, "callback_query": {"id": "tap75", "from": {"id": 70, "is_bot": false, "first_name": "P70", "language_code": "en"}, "chat_instance": "1", "data": "set:lives:5", "message": {"message_id": 2, "date": 1798027200, "from": {"id": 4242, "is_bot": true, "first_name": "Hangman", "username": "HangmanTestBot"}, "text": "Settings\nTap an option to choose it. A game in progress keeps its word and lives.", "chat": {"id": -1001000000014, "type": "supergroup", "title": "Friends"}, "reply_markup": {"inline_keyboard": [[{"text": "\u2713 English", "callback_data": "set:language:en", "style": "success"}, {"text": "\u0420\u0443\u0441\u0441\u043a\u0438\u0439", "callback_data": "set:language:ru"}, {"text": "\ud55c\uad6d\uc5b4", "callback_data": "set:language:ko"}], [{"text": "Espa\u00f1ol", "callback_data": "set:language:es"}, {"text": "Portugu\u00eas", "callback_data": "set:language:pt"}], [{"text": "\u2713 7 lives", "callback_data": "set:lives:7", "style": "success"}, {"text": "5 lives", "callback_data": "set:lives:5"}], [{"text": "Lowercase only", "callback_data": "set:capitals:off"}, {"text": "\u2713 Allow uppercase", "callback_data": "set:capitals:on", "style": "success"}], [{"text": "\u2713 Gallows", "callback_data": "set:picture:gallows", "style": "success"}, {"text": "\u26c4 Snowman", "callback_data": "set:picture:snowman"}, {"text": "\ud83c\udf37 Flower", "callback_data": "set:picture:flower"}], [{"text": "\u2713 Hide the category", "callback_data": "set:shows_category:off", "style": "success"}, {"text": "Show the category", "callback_data": "set:shows_category:on"}], [{"text": "\u2713 Any", "callback_data": "set:difficulty:any", "style": "success"}, {"text": "Easy", "callback_data": "set:difficulty:easy"}, {"text": "Medium", "callback_data": "set:difficulty:medium"}, {"text": "Hard", "callback_data": "set:difficulty:hard"}], [{"text": "List: Main (English)", "callback_data": "page:lists:0"}], [{"text": "Category: Any", "callback_data": "page:categories:0"}], [{"text": "\u2713 Anyone starts games", "callback_data": "set:admins_start:off", "style": "success"}, {"text": "Only admins start", "callback_data": "set:admins_start:on"}], [{"text": "\u2713 Own words: anyone", "callback_data": "set:admins_bring:off", "style": "success"}, {"text": "Own words: admins", "callback_data": "set:admins_bring:on"}], [{"text": "New game", "callback_data": "do:new"}]]}}}}, "timer": null, "errand": ["is_admin", [-1001000000014, 70]], "earlier": []}',NULL,'',0,1.79802720088999938964e+09);
INSERT INTO "outbox" VALUES(221,'83','notice','{"text": "\ud83c\udfc1 You are in! Your first word will come here when the race begins. The group will see your name and score.", "parse_mode": "HTML", "link_preview_options": {"is_disabled": true}}',NULL,'',0,1.79802720089079308505e+09);
INSERT INTO "outbox" VALUES(222,'errands:-1001000000015','errand','{"update": {"update_id": 1183, "message": {"message_id": 3, "date": 1798027200, "from": {"id": 70, "is_bot": false, "first_name": "P70", "language_code": "en"}, "chat": {"id": -1001000000015, "type": "supergroup", "title": "Friends"}, "text": "/start list_mfQ2pVx4mt5WLN2a", "entities": [{"type": "bot_command", "offset": 0, "length": 6}]}}, "timer": null, "errand": ["is_admin", [-1001000000015, 70]], "earlier": [["prepare", ["mfQ2pVx4mt5WLN2a", false]]]}',NULL,'',0,1.79802720089196085926e+09);
INSERT INTO "outbox" VALUES(223,'errands:-1001000000014','errand','{"update": {}, "timer": [-1001000000014, 0, "race-update", "bBTGBJH2iCxP7PGO", "en", 1798027200.890793, 64], "errand": null, "earlier": []}',NULL,'',0,1.79802720089196085926e+09);
INSERT INTO "outbox" VALUES(224,'errands:-1001000000016','errand','{"update": {"update_id": 1184, "my_chat_member": {"chat": {"id": -1001000000016, "type": "supergroup", "title": "Friends"}, "from": {"id": 70, "is_bot": false, "first_name": "P70", "language_code": "en"}, "date": 1798027200, "old_chat_member": {"user": {"id": 4242, "is_bot": true, "first_name": "Hangman", "username": "HangmanTestBot"}, "status": "left"}, "new_chat_member": {"user": {"id": 4242, "is_bot": true, "first_name": "Hangman", "username": "HangmanTestBot"}, "status": "member"}}}, "timer": null, "errand": ["pause", []], "earlier": []}',NULL,'',0,1.79802720089310240749e+09);
INSERT INTO "outbox" VALUES(225,'101','notice','{"text": "Your word \u201cpenguin\u201d is on the board. Go back to the group and watch them guess!", "parse_mode": "HTML", "link_preview_options": {"is_disabled": true}, "reply_markup": {"inline_keyboard": []}}',NULL,'',0,1.79802720089378952981e+09);
INSERT INTO "outbox" VALUES(226,'-1001000000018','notice','{"text": "\u270d\ufe0f Your turn to set the word, <a href=\"tg://user?id=103\">P103</a>\n<b>\ud83c\udfaf Word 1 of 3</b>\nSend it to me in private. You sit this word out, and score if nobody solves it.\n\u23f1 Otherwise I pick one <tg-time unix=\"0\" format=\"r\">in 60 s</tg-time>", "parse_mode": "HTML", "link_preview_options": {"is_disabled": true}, "reply_markup": {"inline_keyboard": [[{"text": "P103: send your word", "url": "https://t.me/HangmanTestBot?start=setword_ebd7mqDs4WnM", "style": "primary"}], [{"text": "Leave", "callback_data": "match-leave:ebd7mqDs4WnM"}, {"text": "End (starter)", "callback_data": "match-end:ebd7mqDs4WnM"}]]}, "_clock": ["match-clock", "ebd7mqDs4WnM:1", "en", 60]}',NULL,'match:ebd7mqDs4WnM',1,1.79802720089473247531e+09);
INSERT INTO "outbox" VALUES(227,'-1001000000020','notice','{"text": "<b>\ud83c\udfc1 Word race</b>\n\u23f1 Ends <tg-time unix=\"1798027290\" format=\"r\">2026-12-23 12:01 UTC</tg-time>\nWords played: 0 of 2\n\n1. P107 \u2013 \u2b1c\u2b1c", "parse_mode": "HTML", "link_preview_options": {"is_disabled": true}, "reply_markup": {"inline_keyboard": [[{"text": "Join", "url": "https://t.me/HangmanTestBot?start=race_J9bhxgOPvJANku51", "style": "primary"}], [{"text": "End the race (starter)", "callback_data": "halt:J9bhxgOPvJANku51"}]]}}',-1,'set:J9bhxgOPvJANku51',1,1.79802720089707016946e+09);
INSERT INTO "outbox" VALUES(228,'-1001000000021','final','{"text": "<b>\ud83c\udfc1 The race is over!</b>\n\n1. P108 \u2013 0 of 2 solved, 0 mistakes\n\nThe words: cake, lake", "parse_mode": "HTML", "link_preview_options": {"is_disabled": true}, "reply_markup": {"inline_keyboard": [[{"text": "Rematch", "callback_data": "rerace:GcKsqCObNbaD8kDl", "style": "primary"}], [{"text": "\ud83d\udd14 Tell me about the next one", "callback_data": "watch"}]]}}',NULL,'set:GcKsqCObNbaD8kDl',1,1.798027200898198843e+09);
INSERT INTO "outbox" VALUES(229,'110','notice','{"text": "\ud83c\udfc1 You are in! Your first word will come here when the race begins. The group will see your name and score.", "parse_mode": "HTML", "link_preview_options": {"is_disabled": true}}',NULL,'',0,1.79802720089910936362e+09);
INSERT INTO "outbox" VALUES(230,'112','final','{"text": "<b>The word:</b> <code>_ _ _ _</code>\n<pre>+------+\n|\n|\n|\n|\n|\n|\n|____________</pre>\n<b>You gave up.</b>\nThe word was: lake\nClue: still water\nAttempts: 0\n\n<b>You have played every word!</b>\n0 of 1 solved, 7 mistakes\nI will send you the result when everyone is done.", "parse_mode": "HTML", "link_preview_options": {"is_disabled": true}, "reply_markup": {"inline_keyboard": [[{"text": "New game", "callback_data": "do:new"}, {"text": "Menu", "callback_data": "do:help"}]]}}',NULL,'game:34',0,1.79802720090044760702e+09);
INSERT INTO "outbox" VALUES(231,'73','notice','{"text": "Let\u2019s play hangman! The word has 4 letters.\n\n<b>The word:</b> <code>_ _ _ _</code>\n\n<pre>+------+\n|\n|\n|\n|\n|\n|\n|____________</pre>\n\u2764\ufe0f\u2764\ufe0f\u2764\ufe0f\u2764\ufe0f\u2764\ufe0f\u2764\ufe0f\u2764\ufe0f\n\ud83d\udcc5 Today\u2019s word: the same for everyone, one try.\nGuess a letter or the whole word:", "parse_mode": "HTML", "link_preview_options": {"is_disabled": true}, "reply_markup": {"inline_keyboard": [[{"text": "a", "callback_data": "key:38:0"}, {"text": "b", "callback_data": "key:38:1"}, {"text": "c", "callback_data": "key:38:2"}, {"text": "d", "callback_data": "key:38:3"}, {"text": "e", "callback_data": "key:38:4"}, {"text": "f", "callback_data": "key:38:5"}, {"text": "g", "callback_data": "key:38:6"}], [{"text": "h", "callback_data": "key:38:7"}, {"text": "i", "callback_data": "key:38:8"}, {"text": "j", "callback_data": "key:38:9"}, {"text": "k", "callback_data": "key:38::"}, {"text": "l", "callback_data": "key:38:;"}, {"text": "m", "callback_data": "key:38:<"}, {"text": "n", "callback_data": "key:38:="}], [{"text": "o", "callback_data": "key:38:>"}, {"text": "p", "callback_data": "key:38:?"}, {"text": "q", "callback_data": "key:38:@"}, {"text": "r", "callback_data": "key:38:A"}, {"text": "s", "callback_data": "key:38:B"}, {"text": "t", "callback_data": "key:38:C"}, {"text": "u", "callback_data": "key:38:D"}], [{"text": "v", "callback_data": "key:38:E"}, {"text": "w", "callback_data": "key:38:F"}, {"text": "x", "callback_data": "key:38:G"}, {"text": "y", "callback_data": "key:38:H"}, {"text": "z", "callback_data": "key:38:I"}], [{"text": "Category (free)", "callback_data": "hint:38:category"}, {"text": "Give up", "callback_data": "quit:38"}]]}}',NULL,'game:38',0,1.79802720090230822567e+09);
INSERT INTO "outbox" VALUES(232,'5','notice','{"text": "\ud589\ub9e8 \uac8c\uc784\uc744 \uc2dc\uc791\ud569\ub2c8\ub2e4. \uc81c\uc2dc\ub41c \ub2e8\uc5b4\ub294 4\uae00\uc790 \uc785\ub2c8\ub2e4.\n\n<b>\ub2e8\uc5b4 :</b> <code>_ _ _ _</code>\n\n<pre>+------+\n|\n|\n|\n|\n|\n|\n|____________</pre>\n\u2764\ufe0f\u2764\ufe0f\u2764\ufe0f\u2764\ufe0f\u2764\ufe0f\u2764\ufe0f\u2764\ufe0f\n\uc601\uc5b4 \ub2e8\uc5b4\uc785\ub2c8\ub2e4. \uc720\ucd94\ud560 \uc54c\ud30c\ubcb3 \ub610\ub294 \ub2e8\uc5b4\ub97c \uc785\ub825\ud574 \uc8fc\uc138\uc694.", "parse_mode": "HTML", "link_preview_options": {"is_disabled": true}, "reply_markup": {"inline_keyboard": [[{"text": "a", "callback_data": "key:39:0"}, {"text": "b", "callback_data": "key:39:1"}, {"text": "c", "callback_data": "key:39:2"}, {"text": "d", "callback_data": "key:39:3"}, {"text": "e", "callback_data": "key:39:4"}, {"text": "f", "callback_data": "key:39:5"}, {"text": "g", "callback_data": "key:39:6"}], [{"text": "h", "callback_data": "key:39:7"}, {"text": "i", "callback_data": "key:39:8"}, {"text": "j", "callback_data": "key:39:9"}, {"text": "k", "callback_data": "key:39::"}, {"text": "l", "callback_data": "key:39:;"}, {"text": "m", "callback_data": "key:39:<"}, {"text": "n", "callback_data": "key:39:="}], [{"text": "o", "callback_data": "key:39:>"}, {"text": "p", "callback_data": "key:39:?"}, {"text": "q", "callback_data": "key:39:@"}, {"text": "r", "callback_data": "key:39:A"}, {"text": "s", "callback_data": "key:39:B"}, {"text": "t", "callback_data": "key:39:C"}, {"text": "u", "callback_data": "key:39:D"}], [{"text": "v", "callback_data": "key:39:E"}, {"text": "w", "callback_data": "key:39:F"}, {"text": "x", "callback_data": "key:39:G"}, {"text": "y", "callback_data": "key:39:H"}, {"text": "z", "callback_data": "key:39:I"}], [{"text": "\ubd84\ub958 (\ubb34\ub8cc)", "callback_data": "hint:39:category"}, {"text": "\ud3ec\uae30", "callback_data": "quit:39"}], [{"text": "\ud55c\uad6d\uc5b4 \ub2e8\uc5b4\ub85c \ud558\uae30", "callback_data": "words:ko"}]]}}',NULL,'game:39',0,1.79802720090310263634e+09);
INSERT INTO "outbox" VALUES(233,'120','notice','{"text": "Hit!\n\n<b>The word:</b> <code>_ _ k _</code>\n\n<pre>+------+\n|\n|\n|\n|\n|\n|\n|____________</pre>\n\u2764\ufe0f\u2764\ufe0f\u2764\ufe0f\u2764\ufe0f\u2764\ufe0f\u2764\ufe0f\u2764\ufe0f\nWrong: \u2014", "parse_mode": "HTML", "link_preview_options": {"is_disabled": true}, "reply_markup": {"inline_keyboard": [[{"text": "a", "callback_data": "key:35:0"}, {"text": "b", "callback_data": "key:35:1"}, {"text": "c", "callback_data": "key:35:2"}, {"text": "d", "callback_data": "key:35:3"}, {"text": "e", "callback_data": "key:35:4"}, {"text": "f", "callback_data": "key:35:5"}, {"text": "g", "callback_data": "key:35:6"}], [{"text": "h", "callback_data": "key:35:7"}, {"text": "i", "callback_data": "key:35:8"}, {"text": "j", "callback_data": "key:35:9"}, {"text": "\u2713k", "style": "success", "callback_data": "key:35::"}, {"text": "l", "callback_data": "key:35:;"}, {"text": "m", "callback_data": "key:35:<"}, {"text": "n", "callback_data": "key:35:="}], [{"text": "o", "callback_data": "key:35:>"}, {"text": "p", "callback_data": "key:35:?"}, {"text": "q", "callback_data": "key:35:@"}, {"text": "r", "callback_data": "key:35:A"}, {"text": "s", "callback_data": "key:35:B"}, {"text": "t", "callback_data": "key:35:C"}, {"text": "u", "callback_data": "key:35:D"}], [{"text": "v", "callback_data": "key:35:E"}, {"text": "w", "callback_data": "key:35:F"}, {"text": "x", "callback_data": "key:35:G"}, {"text": "y", "callback_data": "key:35:H"}, {"text": "z", "callback_data": "key:35:I"}], [{"text": "Category (free)", "callback_data": "hint:35:category"}, {"text": "Give up", "callback_data": "quit:35"}]]}}',2,'game:35',0,1.79802720090430617327e+09);
INSERT INTO "outbox" VALUES(234,'121','final','{"text": "<b>The word:</b> <code>_ _ _ _</code>\n<pre>+------+\n|\n|\n|\n|\n|\n|\n|____________</pre>\n<b>You gave up.</b>\nThe word was: lake\nClue: still water\nAttempts: 0", "parse_mode": "HTML", "link_preview_options": {"is_disabled": true}, "reply_markup": {"inline_keyboard": [[{"text": "Play again", "callback_data": "start:new", "style": "primary"}, {"text": "Review", "callback_data": "review:36"}, {"text": "Menu", "callback_data": "do:help"}], [{"text": "\ud83d\udcc5 Daily word", "callback_data": "do:daily"}]]}}',NULL,'game:36',0,1.79802720090510296819e+09);
INSERT INTO "outbox" VALUES(235,'-1001000000023','retire','{}',NULL,'match:3EVOTksPkgEt',1,1.79802720090651130683e+09);
INSERT INTO "outbox" VALUES(236,'-1001000000023','notice','{"text": "<b>\ud83d\udc49 Your turn, <a href=\"tg://user?id=122\">P122</a></b>\n\u23f1 The turn ends <tg-time unix=\"0\" format=\"r\">in 30 s</tg-time>\n\ud83c\udfaf Word 1 of 3\n\nLet\u2019s play hangman! The word has 4 letters.\n\n<b>The word:</b> <code>_ _ _ _</code>\n\n<pre>+------+\n|\n|\n|\n|\n|\n|\n|____________</pre>\n\u2764\ufe0f\u2764\ufe0f\u2764\ufe0f\u2764\ufe0f\u2764\ufe0f\u2764\ufe0f\u2764\ufe0f\nGuess a letter or the whole word:", "parse_mode": "HTML", "link_preview_options": {"is_disabled": true}, "reply_markup": {"inline_keyboard": [[{"text": "a", "callback_data": "key:40:0"}, {"text": "b", "callback_data": "key:40:1"}, {"text": "c", "callback_data": "key:40:2"}, {"text": "d", "callback_data": "key:40:3"}, {"text": "e", "callback_data": "key:40:4"}, {"text": "f", "callback_data": "key:40:5"}, {"text": "g", "callback_data": "key:40:6"}], [{"text": "h", "callback_data": "key:40:7"}, {"text": "i", "callback_data": "key:40:8"}, {"text": "j", "callback_data": "key:40:9"}, {"text": "k", "callback_data": "key:40::"}, {"text": "l", "callback_data": "key:40:;"}, {"text": "m", "callback_data": "key:40:<"}, {"text": "n", "callback_data": "key:40:="}], [{"text": "o", "callback_data": "key:40:>"}, {"text": "p", "callback_data": "key:40:?"}, {"text": "q", "callback_data": "key:40:@"}, {"text": "r", "callback_data": "key:40:A"}, {"text": "s", "callback_data": "key:40:B"}, {"text": "t", "callback_data": "key:40:C"}, {"text": "u", "callback_data": "key:40:D"}], [{"text": "v", "callback_data": "key:40:E"}, {"text": "w", "callback_data": "key:40:F"}, {"text": "x", "callback_data": "key:40:G"}, {"text": "y", "callback_data": "key:40:H"}, {"text": "z", "callback_data": "key:40:I"}], [{"text": "Category (free)", "callback_data": "hint:40:category"}], [{"text": "Leave", "callback_data": "match-leave:3EVOTksPkgEt"}, {"text": "End (starter)", "callback_data": "match-end:3EVOTksPkgEt"}]]}, "_clock": ["match-clock", "3EVOTksPkgEt:2", "en", 30]}',NULL,'game:40',1,1.79802720090651130683e+09);
INSERT INTO "outbox" VALUES(237,'-1001000000024','notice','{"text": "<b>\ud83c\udfaf Match</b>\nTake turns at one board. A hit keeps your turn, and a miss passes it on.\nWords: 3. Each turn lasts 30 seconds.\n\nJoined (1): P125 (starter)\n\u23f1 With two or more, it begins <tg-time unix=\"0\" format=\"r\">in 60 s</tg-time>", "parse_mode": "HTML", "link_preview_options": {"is_disabled": true}, "reply_markup": {"inline_keyboard": [[{"text": "Join", "callback_data": "match-join:_4gyJn7_uVUE", "style": "primary"}, {"text": "Leave", "callback_data": "match-leave:_4gyJn7_uVUE"}], [{"text": "\u26a1 15 s", "callback_data": "match-clock:_4gyJn7_uVUE:15"}, {"text": "\u2713 30 s", "callback_data": "match-clock:_4gyJn7_uVUE:30", "style": "success"}, {"text": "\ud83d\udc22 60 s", "callback_data": "match-clock:_4gyJn7_uVUE:60"}], [{"text": "We set the words", "callback_data": "match-words:_4gyJn7_uVUE:1"}], [{"text": "Start (starter)", "callback_data": "match-go:_4gyJn7_uVUE"}, {"text": "Cancel (starter)", "callback_data": "match-end:_4gyJn7_uVUE"}], [{"text": "\ud83d\udd14 Tell me about the next one", "callback_data": "watch"}]]}, "_clock": ["match-clock", "_4gyJn7_uVUE:0", "en", 60]}',NULL,'match:_4gyJn7_uVUE',1,1.79802720090750050544e+09);
INSERT INTO "outbox" VALUES(238,'bulk:0','bulk','{"text": "\ud83c\udfaf A match is about to begin in \u201cFriends\u201d. Come and join!", "parse_mode": "HTML", "link_preview_options": {"is_disabled": true}, "reply_markup": {"inline_keyboard": [[{"text": "Open the group", "url": "https://t.me/c/1000000024/3"}]]}, "chat_id": 124}',NULL,'124:lobby',0,1.79802720090750050544e+09);
INSERT INTO "outbox" VALUES(239,'20','final','{"parse_mode": "HTML", "reply_markup": {"inline_keyboard": [[{"text": "Share", "url": "https://t.me/share/url?url=https%3A%2F%2Ft.me%2FHangmanTestBot%3Fstart%3Dhomework_kaekWbxhVElqMTsk&text=Homework%3A%20Unit%204%3A%20Animals"}, {"text": "Post in a group", "url": "https://t.me/HangmanTestBot?startgroup=homework_kaekWbxhVElqMTsk"}]]}, "caption": "<b>Homework: Unit 4: Animals</b>\nWords: 2\nDeadline: <tg-time unix=\"1798286400\" format=\"r\">2026-12-26 12:00 UTC</tg-time>\nPupils scan this code or open the link:\n<a href=\"https://t.me/HangmanTestBot?start=homework_kaekWbxhVElqMTsk\">https://t.me/HangmanTestBot?start=homework_kaekWbxhVElqMTsk</a>", "file": {"kind": "photo", "name": "homework.png", "data": "iVBORw0KGgoAAAANSUhEUgAAApAAAAKQAQAAAAAAznf9AAAFNUlEQVR4Ae2awW4cMQxDF/3/f96WYSjJs+kl1M0coJYsS1rMs4dwgL7e689rveM7LfeYhmVY2gRyiGyE1SAsC4XthKWNsBqEZaGwnbC0EVaDsCwUthOWNsJqEJaFwnbC0kZYDcKyUNhOWNoIq0FYFgrbCcvX8QBoB+ArQotxZiCXsff7TxdueWm5RfL1CsuwtAlce4hK5VrvqI5ASk08dXGuPmuomNeyzIvb32E1CMtCYTthaSPsBroVQvsYpSIy3nlTG5Xxc022Z1Lz/LD0+M3qsJw0PP9alsf9kgw/1RBx3jVlpaY/aey1LPPi3kc4q8Ny0vD8sPT4HdX/u18iiRpJ/eRdUqo515jJCNazPQdgaxKWFr6jOCwPHNbkWpbH/RJqh+ephkB73iQVYX7XwLuWZV7c+gaP4rA8cFiTsLTwncVSvGeUCnneLT9js0qdsj2TiueHpcdvVoflpOH517Ks+6XUri2JTsXULbNzfvKuZZkX9z7CWR2Wk4bnh6XH76iW4j3vjvz7WyOykCGLFj3rNcSyPQdgaxKWFr6jOCwPHNbkWpaP++VTNQl1qiQiUsr2p2JeyzIvzuOyMYblBkX2CMs9lkMv0ZTKyPZSyamF0z+zpKK5X5LLzpijvsMRXcIyLH0CvCtCB1stNevuitAyDp//NLJXzmVzc72wdAl2fVg2C9e7lmXdL0mw75fS0Y5IHVtXUSPVZBTZ17LMi7ufYdeHZbNwvbB0CY566aJCnGMmJYTlDBYPctrrPNZme8hmYwzLDYrsEZZh6ROgxmlsLTwjmOG3pjaeGspK5OVc+ruiDmEpEr4NS5+hOlzL8uuu2GooVaQuSh1bRaWRWkElnlbL6KXO1Ia99lzmxTeOD3uE5R7L0ktoHp9T/Z4KiZyZS72cY7bnG+SCCcsFiN8twjIsfQJSOt4Q0U8RWv4CfK5pXaqpbMVzvySxnTHf+A5HdAnLsPQJSO+oiLo5cqbuvaa4IrCzBrOcS3HzbVj6DNUhLEXCt9eyrNukGEL9WgN1a9SqbpWYT53kHHXRy2ble9eey7y4f3jUISxFYsFS46ZKTh8/wHkrJyqklvJVg3m2Z2FbvluEZVjaBHKIbITdAAo3H6xA/aiPms0IfWahEjl41CXbQx4bY1huUGSPsAxLn4BUTirJjtJBrrYWtm5Onewa5Odc+ruiDmEpEr4NS5+hOlzLsm6F0L/+J708lfK5ziyMXKF3Lcu8uD4n34alz1AdwlIkFiw1TnqHhvA1yussRWD5aE022yMyvg1Ln6E6hKVI+PZaluN+Kb2jBVN4bWdc0c/1/D0ONlvPtecyL751hPIfT/dI/utEFaTudeNWSsSUI8WUSvIWqlpl5ag3R9cLS5dg14dls3C9a1mWFk5VpE+mUEOpZ1NWtK3UMvfLpuR7157LvLh/eNQhLEViwUrneFdEQ2qgVBIzRqmaUkhGe435yMn2TDaeH5Yev1kdlpOG51/L8rhfkmErohSSFqtUz6mhp75GL71z+Ky+9lzmxZ9H4ffzsPw9u49KKBweaeFT/1DAdXoav4q+6rSuSLYHjHaesNzhiC5hGZY+AakcVY8z+eiOiH5Fq3OuDK5hzLkUH9+Gpc9QHcJSJHx7Lcvx9/ikKI08LdQQWRo57yi86OXk6PrXnsu8uHt0uj4sm4XtUeM2x5LgvaZpGZY2gRwiG2E1CMtCYTthaSOsBmFZKGwnLG2E1SAsC4XthKWNsBqEZaGwnbC0EVaDsCwUthOWNsJqEJaFwnbC0kZYDa5l+RdPuP1rTkxY7QAAAABJRU5ErkJggg=="}}',NULL,'',0,1.79802720090869832042e+09);
INSERT INTO "outbox" VALUES(240,'-1001000000025','notice','{"text": "<b>Homework: Unit 4: Animals</b>\nWords: 2\nDeadline: <tg-time unix=\"1798286400\" format=\"r\">2026-12-26 12:00 UTC</tg-time>\nTap below to do it in your own chat with me.", "parse_mode": "HTML", "link_preview_options": {"is_disabled": true}, "reply_markup": {"inline_keyboard": [[{"text": "Open the homework", "url": "https://t.me/HangmanTestBot?start=homework_kaekWbxhVElqMTsk"}], [{"text": "\ud83d\udea9 Report", "callback_data": "report-homework:kaekWbxhVElqMTsk"}]]}, "_shows": "homework_kaekWbxhVElqMTsk"}',NULL,'',0,1.79802720091050982479e+09);
INSERT INTO "outbox" VALUES(241,'inline:waiting-board','notice','{"text": "P120: f \u2014 Hit!\n\n<b>The word:</b> <code>f _ _</code>\n\n<pre>+------+\n|\n|\n|\n|\n|\n|\n|____________</pre>\n\u2764\ufe0f\u2764\ufe0f\u2764\ufe0f\u2764\ufe0f\u2764\ufe0f\u2764\ufe0f\u2764\ufe0f\nWrong: \u2014", "parse_mode": "HTML", "link_preview_options": {"is_disabled": true}, "reply_markup": {"inline_keyboard": [[{"text": "a", "callback_data": "key:41:0"}, {"text": "b", "callback_data": "key:41:1"}, {"text": "c", "callback_data": "key:41:2"}, {"text": "d", "callback_data": "key:41:3"}, {"text": "e", "callback_data": "key:41:4"}, {"text": "\u2713f", "style": "success", "callback_data": "key:41:5"}, {"text": "g", "callback_data": "key:41:6"}], [{"text": "h", "callback_data": "key:41:7"}, {"text": "i", "callback_data": "key:41:8"}, {"text": "j", "callback_data": "key:41:9"}, {"text": "k", "callback_data": "key:41::"}, {"text": "l", "callback_data": "key:41:;"}, {"text": "m", "callback_data": "key:41:<"}, {"text": "n", "callback_data": "key:41:="}], [{"text": "o", "callback_data": "key:41:>"}, {"text": "p", "callback_data": "key:41:?"}, {"text": "q", "callback_data": "key:41:@"}, {"text": "r", "callback_data": "key:41:A"}, {"text": "s", "callback_data": "key:41:B"}, {"text": "t", "callback_data": "key:41:C"}, {"text": "u", "callback_data": "key:41:D"}], [{"text": "v", "callback_data": "key:41:E"}, {"text": "w", "callback_data": "key:41:F"}, {"text": "x", "callback_data": "key:41:G"}, {"text": "y", "callback_data": "key:41:H"}, {"text": "z", "callback_data": "key:41:I"}], [{"text": "Give up (starter)", "callback_data": "quit:41"}], [{"text": "\ud83d\udea9 Report", "callback_data": "report:41"}]]}}',NULL,'game:41',0,1.79802720091103434563e+09);
CREATE TABLE posts (
	lane TEXT NOT NULL, 
	slot TEXT NOT NULL, 
	message_id BIGINT NOT NULL, 
	PRIMARY KEY (lane, slot, message_id)
)
 WITHOUT ROWID

;
INSERT INTO "posts" VALUES('-1001000000001','game:10',2);
INSERT INTO "posts" VALUES('-1001000000001','game:10',4);
INSERT INTO "posts" VALUES('-1001000000002','game:14',3);
INSERT INTO "posts" VALUES('-1001000000002','game:14',4);
INSERT INTO "posts" VALUES('-1001000000003','set:lklkPCM4eHGTzCuI',2);
INSERT INTO "posts" VALUES('-1001000000004','game:19',4);
INSERT INTO "posts" VALUES('-1001000000005','game:22',2);
INSERT INTO "posts" VALUES('-1001000000005','game:22',4);
INSERT INTO "posts" VALUES('-1001000000006','match:mzQZz7MnyJXj',2);
INSERT INTO "posts" VALUES('-1001000000007','match:09tz7H7GLiO2',2);
INSERT INTO "posts" VALUES('-1001000000007','match:09tz7H7GLiO2',3);
INSERT INTO "posts" VALUES('-1001000000008','match:p2_3t2KUjark',2);
INSERT INTO "posts" VALUES('-1001000000008','match:p2_3t2KUjark',3);
INSERT INTO "posts" VALUES('-1001000000009','game:23',3);
INSERT INTO "posts" VALUES('-1001000000010','set:H2ifKPEl2otu8A4F',2);
INSERT INTO "posts" VALUES('-1001000000012','set:vSRTSICpjfQdMIUm',2);
INSERT INTO "posts" VALUES('-1001000000013','panel:0',3);
INSERT INTO "posts" VALUES('-1001000000014','set:bBTGBJH2iCxP7PGO',4);
INSERT INTO "posts" VALUES('-1001000000017','match:j445n-Z_mTHZ',2);
INSERT INTO "posts" VALUES('-1001000000017','match:j445n-Z_mTHZ',3);
INSERT INTO "posts" VALUES('-1001000000018','match:ebd7mqDs4WnM',2);
INSERT INTO "posts" VALUES('-1001000000019','game:31',3);
INSERT INTO "posts" VALUES('-1001000000020','set:J9bhxgOPvJANku51',2);
INSERT INTO "posts" VALUES('-1001000000021','set:GcKsqCObNbaD8kDl',2);
INSERT INTO "posts" VALUES('-1001000000022','set:QHbDmhh06rAweqkD',2);
INSERT INTO "posts" VALUES('-1001000000023','match:3EVOTksPkgEt',2);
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
INSERT INTO "practice" VALUES(1,'cake','Food','baked for birthdays','main',0,1.79802720049345159526e+09,'','');
INSERT INTO "practice" VALUES(2,'rhythm','','a beat','KRpxjYDu9ruA60sp',0,1.79802720050359106061e+09,'','');
INSERT INTO "practice" VALUES(57,'cake','Food','baked for birthdays','main',0,1.79802720074453425405e+09,'','');
INSERT INTO "practice" VALUES(112,'lake','Places','still water','main',0,1.79802720090044760702e+09,'','');
INSERT INTO "practice" VALUES(121,'lake','Places','still water','main',0,1.79802720090510296819e+09,'','');
CREATE TABLE progress (
	user_id BIGINT NOT NULL, 
	state TEXT NOT NULL, 
	PRIMARY KEY (user_id)
)
 WITHOUT ROWID

;
INSERT INTO "progress" VALUES(1,'{"counts": {"won-daily": 1, "wins": 1, "flawless": 1, "bold": 1, "won-in-en": 1, "alphabets": 1, "days": 1, "last-day": 20810, "best-days": 1, "best-streak": 1}, "announced": {"first-win": 5, "flawless": 5, "bold": 5}}');
INSERT INTO "progress" VALUES(2,'{"counts": {}, "announced": {}}');
INSERT INTO "progress" VALUES(12,'{"counts": {"won-homework": 1, "wins": 1, "flawless": 1, "bold": 1, "won-in-en": 1, "alphabets": 1, "best-streak": 0, "best-days": 0}, "announced": {"first-win": 12, "flawless": 12, "bold": 12}}');
INSERT INTO "progress" VALUES(14,'{"counts": {"won-daily": 1, "wins": 1, "flawless": 1, "bold": 1, "won-in-en": 1, "alphabets": 1, "days": 1, "last-day": 20710, "best-days": 1, "best-streak": 1}, "announced": {"first-win": 1, "flawless": 1, "bold": 1}}');
INSERT INTO "progress" VALUES(27,'{"counts": {"won-challenge": 1, "wins": 1, "flawless": 1, "bold": 1, "won-in-en": 1, "alphabets": 1, "best-streak": 0, "best-days": 0}, "announced": {"first-win": 20, "challenge": 20, "flawless": 20, "bold": 20}}');
INSERT INTO "progress" VALUES(31,'{"counts": {"won-challenge": 1, "wins": 1, "flawless": 1, "bold": 1, "won-in-en": 1, "alphabets": 1, "best-streak": 0, "best-days": 0}, "announced": {"first-win": 21, "challenge": 21, "flawless": 21, "bold": 21}}');
INSERT INTO "progress" VALUES(54,'{"counts": {"won-duel": 1, "wins": 1, "flawless": 1, "bold": 1, "won-in-en": 1, "alphabets": 1, "best-streak": 0, "best-days": 0}, "announced": {"first-win": 25, "flawless": 25, "bold": 25}}');
INSERT INTO "progress" VALUES(56,'{"counts": {"won-duel": 1, "wins": 1, "flawless": 1, "bold": 1, "won-in-en": 1, "alphabets": 1, "best-streak": 0, "best-days": 0}, "announced": {"first-win": 28, "flawless": 28, "bold": 28}}');
INSERT INTO "progress" VALUES(57,'{"counts": {}, "announced": {}}');
INSERT INTO "progress" VALUES(111,'{"counts": {"won-duel": 1, "wins": 1, "flawless": 1, "bold": 1, "won-in-en": 1, "alphabets": 1, "best-streak": 0, "best-days": 0}, "announced": {"first-win": 33, "flawless": 33, "bold": 33}}');
INSERT INTO "progress" VALUES(112,'{"counts": {}, "announced": {}}');
INSERT INTO "progress" VALUES(121,'{"counts": {}, "announced": {}}');
CREATE TABLE pruned_games (
	day INTEGER NOT NULL, 
	mode TEXT NOT NULL, 
	games INTEGER NOT NULL, 
	PRIMARY KEY (day, mode)
)
 WITHOUT ROWID

;
INSERT INTO "pruned_games" VALUES(20710,'daily',1);
INSERT INTO "pruned_games" VALUES(20710,'inline',1);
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
INSERT INTO "records" VALUES(14,'classic',1,1,1,'1 0 0 0 0 0 0');
INSERT INTO "records" VALUES(121,'classic',1,0,0,'0 0 0 0 0 0 0');
CREATE TABLE reports (
	item TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	made_at DOUBLE NOT NULL, 
	PRIMARY KEY (item, version)
);
INSERT INTO "reports" VALUES('challenge_3P4xBnV9mvSm7Dzs',0,1.79802720058368873594e+09);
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
INSERT INTO "seen" VALUES(1005,242916639,1.79802720046258568764e+09);
INSERT INTO "seen" VALUES(1006,2569694946,1.79802720047997713088e+09);
INSERT INTO "seen" VALUES(1007,4118869013,1.79802720048245954511e+09);
INSERT INTO "seen" VALUES(1008,1820960175,1.79802720048406314851e+09);
INSERT INTO "seen" VALUES(1009,462329145,1.79802720048570728299e+09);
INSERT INTO "seen" VALUES(1010,2335279272,1.79802720048710823062e+09);
INSERT INTO "seen" VALUES(1011,1998852046,1.79802720048858022689e+09);
INSERT INTO "seen" VALUES(1012,2655496955,1.79802720049021458629e+09);
INSERT INTO "seen" VALUES(1013,1883884503,1.79802720049170231819e+09);
INSERT INTO "seen" VALUES(1014,2549212880,1.79802720049345159526e+09);
INSERT INTO "seen" VALUES(1015,3443607181,1.79802720049530887608e+09);
INSERT INTO "seen" VALUES(1016,592390049,1.7980272004967324733e+09);
INSERT INTO "seen" VALUES(1017,3391914644,1.79802720049850130084e+09);
INSERT INTO "seen" VALUES(1018,2607599803,1.79802720050059390067e+09);
INSERT INTO "seen" VALUES(1019,1969402263,1.79802720050210094451e+09);
INSERT INTO "seen" VALUES(1020,2617316514,1.79802720050359106061e+09);
INSERT INTO "seen" VALUES(1021,606266296,1.79802720050496244426e+09);
INSERT INTO "seen" VALUES(1022,1913615758,1.7980272005075018406e+09);
INSERT INTO "seen" VALUES(1023,2511820937,1.79802720050906348226e+09);
INSERT INTO "seen" VALUES(1024,2595142284,1.79802720051016044614e+09);
INSERT INTO "seen" VALUES(1025,1956699040,1.79802720051249885556e+09);
INSERT INTO "seen" VALUES(1026,4105414107,1.79802720051450109486e+09);
INSERT INTO "seen" VALUES(1027,448644343,1.79802720051630234715e+09);
INSERT INTO "seen" VALUES(1028,4091437506,1.79802720051910352701e+09);
INSERT INTO "seen" VALUES(1029,3568096283,1.79802720052034854889e+09);
INSERT INTO "seen" VALUES(1030,983741751,1.79802720052310442927e+09);
INSERT INTO "seen" VALUES(1032,2325237420,1.79802720052591753002e+09);
INSERT INTO "seen" VALUES(1033,263780136,1.79802720052776408192e+09);
INSERT INTO "seen" VALUES(1034,328277782,1.79802720053151512142e+09);
INSERT INTO "seen" VALUES(1035,1687564160,1.79802720053504729276e+09);
INSERT INTO "seen" VALUES(1036,234768753,1.79802720054191112518e+09);
INSERT INTO "seen" VALUES(1037,4210211363,1.79802720054377865787e+09);
INSERT INTO "seen" VALUES(1038,2106899966,1.79802720054656291009e+09);
INSERT INTO "seen" VALUES(1039,2381679285,1.79802720054842686656e+09);
INSERT INTO "seen" VALUES(1040,148190001,1.79802720055039787295e+09);
INSERT INTO "seen" VALUES(1041,352115471,1.79802720055231142048e+09);
INSERT INTO "seen" VALUES(1042,3605686850,1.79802720055410337443e+09);
INSERT INTO "seen" VALUES(1043,1677454233,1.79802720055786418914e+09);
INSERT INTO "seen" VALUES(1044,4081382920,1.79802720055950498575e+09);
INSERT INTO "seen" VALUES(1045,2219034270,1.79802720056180906295e+09);
INSERT INTO "seen" VALUES(1046,3602001401,1.79802720056590342517e+09);
INSERT INTO "seen" VALUES(1047,3609722997,1.79802720056920027733e+09);
INSERT INTO "seen" VALUES(1048,3873133085,1.79802720057110333447e+09);
INSERT INTO "seen" VALUES(1049,2713001327,1.79802720057482504851e+09);
INSERT INTO "seen" VALUES(1050,205267782,1.79802720057884526253e+09);
INSERT INTO "seen" VALUES(1051,3290402431,1.79802720058151125912e+09);
INSERT INTO "seen" VALUES(1052,951864533,1.79802720058368873594e+09);
INSERT INTO "seen" VALUES(1053,1337687107,1.79802720058585786822e+09);
INSERT INTO "seen" VALUES(1054,483341041,1.79802720058800721164e+09);
INSERT INTO "seen" VALUES(1055,3521112544,1.79802720059094500544e+09);
INSERT INTO "seen" VALUES(1056,2799229302,1.79802720059290337562e+09);
INSERT INTO "seen" VALUES(1057,1070696652,1.79802720059529781348e+09);
INSERT INTO "seen" VALUES(1058,1222031450,1.79802720059788632392e+09);
INSERT INTO "seen" VALUES(1059,3630802379,1.79802720060022115707e+09);
INSERT INTO "seen" VALUES(1060,2943259997,1.79802720060573506359e+09);
INSERT INTO "seen" VALUES(1061,3483966648,1.79802720060794901852e+09);
INSERT INTO "seen" VALUES(1062,3098422318,1.7980272006133656502e+09);
INSERT INTO "seen" VALUES(1063,487413958,1.79802720061528205873e+09);
INSERT INTO "seen" VALUES(1064,4077074922,1.79802720061681175229e+09);
INSERT INTO "seen" VALUES(1065,442539231,1.79802720061818099026e+09);
INSERT INTO "seen" VALUES(1066,564624788,1.79802720061916732792e+09);
INSERT INTO "seen" VALUES(1067,1691476066,1.79802720062197351463e+09);
INSERT INTO "seen" VALUES(1068,525067935,1798027200.62372);
INSERT INTO "seen" VALUES(1069,1453346050,1.79802720062494421002e+09);
INSERT INTO "seen" VALUES(1070,3529971440,1.79802720062629914276e+09);
INSERT INTO "seen" VALUES(1071,1013544924,1.79802720062770128245e+09);
INSERT INTO "seen" VALUES(1072,512330920,1.79802720063004946703e+09);
INSERT INTO "seen" VALUES(1073,466000429,1.79802720063166618347e+09);
INSERT INTO "seen" VALUES(1074,436531226,1.79802720063345146178e+09);
INSERT INTO "seen" VALUES(1075,406998595,1.79802720063526153566e+09);
INSERT INTO "seen" VALUES(1076,427828340,1.79802720063744688036e+09);
INSERT INTO "seen" VALUES(1077,4153296216,1.79802720063928508755e+09);
INSERT INTO "seen" VALUES(1078,3368343713,1.79802720064250326154e+09);
INSERT INTO "seen" VALUES(1079,2779856803,1.79802720064425802229e+09);
INSERT INTO "seen" VALUES(1080,1270832783,1.79802720064573597902e+09);
INSERT INTO "seen" VALUES(1081,3217287223,1.79802720064822554586e+09);
INSERT INTO "seen" VALUES(1082,2279911895,1.79802720065030336381e+09);
INSERT INTO "seen" VALUES(1084,2759021972,1.79802720065479516983e+09);
INSERT INTO "seen" VALUES(1085,2818015738,1.79802720065630650516e+09);
INSERT INTO "seen" VALUES(1086,2788551629,1.79802720065790295599e+09);
INSERT INTO "seen" VALUES(1087,1372424475,1.79802720065983605386e+09);
INSERT INTO "seen" VALUES(1088,2742746440,1.79802720066150021555e+09);
INSERT INTO "seen" VALUES(1089,3245511818,1.7980272006631104946e+09);
INSERT INTO "seen" VALUES(1090,2730006399,1.79802720066472148893e+09);
INSERT INTO "seen" VALUES(1091,3061163036,1.79802720066642594334e+09);
INSERT INTO "seen" VALUES(1092,3550837959,1.79802720066799473757e+09);
INSERT INTO "seen" VALUES(1093,1034624491,1.79802720066939592359e+09);
INSERT INTO "seen" VALUES(1094,3521364638,1.79802720067158079142e+09);
INSERT INTO "seen" VALUES(1095,2162723455,1.79802720067320227618e+09);
INSERT INTO "seen" VALUES(1096,3491866793,1.79802720067530059813e+09);
INSERT INTO "seen" VALUES(1097,4159683305,1.79802720067710113528e+09);
INSERT INTO "seen" VALUES(1098,1860627283,1.79802720067840123181e+09);
INSERT INTO "seen" VALUES(1099,434232261,1.79802720067999505996e+09);
INSERT INTO "seen" VALUES(1100,3682463636,1.79802720068295049664e+09);
INSERT INTO "seen" VALUES(1101,2273660518,1.79802720068401551247e+09);
INSERT INTO "seen" VALUES(1102,4035084016,1.79802720068535494806e+09);
INSERT INTO "seen" VALUES(1103,1770729290,1.79802720068633127212e+09);
INSERT INTO "seen" VALUES(1104,2791767676,1.79802720068846821777e+09);
INSERT INTO "seen" VALUES(1105,3669984675,1.79802720068970394136e+09);
INSERT INTO "seen" VALUES(1106,512499676,1.79802720069116377826e+09);
INSERT INTO "seen" VALUES(1107,2385707597,1.79802720069266462328e+09);
INSERT INTO "seen" VALUES(1108,4180947675,1.79802720069451546667e+09);
INSERT INTO "seen" VALUES(1109,2582887230,1.79802720069862866404e+09);
INSERT INTO "seen" VALUES(1110,4009003944,1.7980272006996560097e+09);
INSERT INTO "seen" VALUES(1111,1842534729,1.79802720070095777516e+09);
INSERT INTO "seen" VALUES(1112,2165836360,1.79802720070343160629e+09);
INSERT INTO "seen" VALUES(1113,2161795199,1.79802720070624685293e+09);
INSERT INTO "seen" VALUES(1114,1813033854,1.79802720070895266537e+09);
INSERT INTO "seen" VALUES(1115,2191318566,1.79802720071040368077e+09);
INSERT INTO "seen" VALUES(1116,2013125138,1.79802720071414661407e+09);
INSERT INTO "seen" VALUES(1117,16444036,1.79802720071833920479e+09);
INSERT INTO "seen" VALUES(1118,2204021777,1798027200.722);
INSERT INTO "seen" VALUES(1119,2249302676,1.79802720072415184973e+09);
INSERT INTO "seen" VALUES(1120,1746912184,1.79802720072621536251e+09);
INSERT INTO "seen" VALUES(1121,2278803619,1.79802720072791218756e+09);
INSERT INTO "seen" VALUES(1122,2172413581,1.79802720073099350922e+09);
INSERT INTO "seen" VALUES(1123,2241165050,1.79802720073520207405e+09);
INSERT INTO "seen" VALUES(1124,1805326294,1.79802720073822283747e+09);
INSERT INTO "seen" VALUES(1125,2220301517,1.79802720074021959301e+09);
INSERT INTO "seen" VALUES(1126,2197336803,1.79802720074269700052e+09);
INSERT INTO "seen" VALUES(1127,4097697858,1.79802720074453425405e+09);
INSERT INTO "seen" VALUES(1128,1851133223,1.79802720074750566484e+09);
INSERT INTO "seen" VALUES(1129,2661187367,1.7980272007486994266e+09);
INSERT INTO "seen" VALUES(1130,718514420,1.79802720075130414967e+09);
INSERT INTO "seen" VALUES(1131,1871996688,1.79802720075451278689e+09);
INSERT INTO "seen" VALUES(1132,3919138737,1.79802720075710988044e+09);
INSERT INTO "seen" VALUES(1133,1888493067,1.79802720075935530664e+09);
INSERT INTO "seen" VALUES(1134,536777631,1.79802720076190686226e+09);
INSERT INTO "seen" VALUES(1135,1936904853,1.79802720076330423354e+09);
INSERT INTO "seen" VALUES(1136,127348381,1.79802720076740050322e+09);
INSERT INTO "seen" VALUES(1137,1895171835,1.79802720077030730246e+09);
INSERT INTO "seen" VALUES(1138,3244412716,1.7980272007725052834e+09);
INSERT INTO "seen" VALUES(1139,1792766357,1.79802720077533960342e+09);
INSERT INTO "seen" VALUES(1140,2228555961,1.79802720077850580219e+09);
INSERT INTO "seen" VALUES(1141,1796807586,1.79802720078036093716e+09);
INSERT INTO "seen" VALUES(1142,2535994124,1.79802720078408312799e+09);
INSERT INTO "seen" VALUES(1143,1755172812,1.79802720078758168217e+09);
INSERT INTO "seen" VALUES(1144,3761177498,1.79802720078983187682e+09);
INSERT INTO "seen" VALUES(1145,3000953085,1798027200.79214);
INSERT INTO "seen" VALUES(1146,3319388267,1.79802720079409885409e+09);
INSERT INTO "seen" VALUES(1147,1673627889,1.79802720079731321329e+09);
INSERT INTO "seen" VALUES(1148,1557170641,1.79802720079930663113e+09);
INSERT INTO "seen" VALUES(1149,735557959,1.79802720080103611939e+09);
INSERT INTO "seen" VALUES(1150,1644421830,1.79802720080331063269e+09);
INSERT INTO "seen" VALUES(1151,3048418532,1.79802720080539202686e+09);
INSERT INTO "seen" VALUES(1152,3266583666,1.79802720080743241304e+09);
INSERT INTO "seen" VALUES(1153,1539132872,1.79802720080950522428e+09);
INSERT INTO "seen" VALUES(1154,2137487015,1.79802720081230068202e+09);
INSERT INTO "seen" VALUES(1155,3366868424,1.79802720081358623511e+09);
INSERT INTO "seen" VALUES(1156,2124749968,1798027200.81671);
INSERT INTO "seen" VALUES(1157,3287421685,1.79802720081870341306e+09);
INSERT INTO "seen" VALUES(1158,750419294,1.79802720082226014141e+09);
INSERT INTO "seen" VALUES(1159,2095293129,1.79802720082583928108e+09);
INSERT INTO "seen" VALUES(1160,3257956546,1.79802720082835030559e+09);
INSERT INTO "seen" VALUES(1161,1956597279,1.79802720083170914644e+09);
INSERT INTO "seen" VALUES(1162,2593206067,1.79802720083368086818e+09);
INSERT INTO "seen" VALUES(1163,1993994310,1.7980272008362748623e+09);
INSERT INTO "seen" VALUES(1164,1945274886,1.7980272008403389454e+09);
INSERT INTO "seen" VALUES(1165,1743293382,1.79802720084270334244e+09);
INSERT INTO "seen" VALUES(1166,1714086385,1.79802720084499812131e+09);
INSERT INTO "seen" VALUES(1167,2099366142,1.79802720084704160691e+09);
INSERT INTO "seen" VALUES(1168,3154469071,1.79802720084916472435e+09);
INSERT INTO "seen" VALUES(1169,1625367322,1.79802720085086798667e+09);
INSERT INTO "seen" VALUES(1170,2020531835,1.79802720085330367092e+09);
INSERT INTO "seen" VALUES(1171,3405926489,1.79802720085530233387e+09);
INSERT INTO "seen" VALUES(1172,4121728964,1.79802720085570502282e+09);
INSERT INTO "seen" VALUES(1174,2623895655,1.79802720087253737452e+09);
INSERT INTO "seen" VALUES(1175,90974685,1.79802720087370276448e+09);
INSERT INTO "seen" VALUES(1176,51914266,1.79802720087470388411e+09);
INSERT INTO "seen" VALUES(1177,1924184226,1.79802720088781929014e+09);
INSERT INTO "seen" VALUES(1178,852264966,1.79802720088831043242e+09);
INSERT INTO "seen" VALUES(1179,2896698789,1.79802720088870263102e+09);
INSERT INTO "seen" VALUES(1180,3279047270,1.79802720088910388948e+09);
INSERT INTO "seen" VALUES(1181,3685690675,1.79802720088999938964e+09);
INSERT INTO "seen" VALUES(1182,1899261132,1.79802720089079308505e+09);
INSERT INTO "seen" VALUES(1183,2232908430,1.79802720089196085926e+09);
INSERT INTO "seen" VALUES(1184,697692546,1.79802720089310240749e+09);
INSERT INTO "seen" VALUES(1185,1428846784,1.79802720089378952981e+09);
INSERT INTO "seen" VALUES(1186,1118207113,1.79802720089473247531e+09);
INSERT INTO "seen" VALUES(1188,899763231,1.79802720089707016946e+09);
INSERT INTO "seen" VALUES(1189,2770227598,1.798027200898198843e+09);
INSERT INTO "seen" VALUES(1190,1969038376,1.79802720089910936362e+09);
INSERT INTO "seen" VALUES(1191,112395465,1.79802720090044760702e+09);
INSERT INTO "seen" VALUES(1192,693599386,1.79802720090230822567e+09);
INSERT INTO "seen" VALUES(1193,2653144638,1.79802720090310263634e+09);
INSERT INTO "seen" VALUES(1194,3524878616,1.79802720090430617327e+09);
INSERT INTO "seen" VALUES(1195,2284093661,1.79802720090510296819e+09);
INSERT INTO "seen" VALUES(1196,744342899,1.79802720090651130683e+09);
INSERT INTO "seen" VALUES(1197,2522922839,1.79802720090750050544e+09);
INSERT INTO "seen" VALUES(1198,1532687845,1.79802720090869832042e+09);
INSERT INTO "seen" VALUES(1199,2041361484,1.79802720091050982479e+09);
INSERT INTO "seen" VALUES(1200,3260261471,1.79802720091103434563e+09);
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
INSERT INTO "set_players" VALUES('ew18SMs5LKP-qKGf','P12','','en','.a','',12,9,0,0,1.79802720054377865787e+09,1.79802720054656291009e+09);
INSERT INTO "set_players" VALUES('lklkPCM4eHGTzCuI','P11','','en','..','',11,0,0,0,1.79802720057110333447e+09,0.0);
INSERT INTO "set_players" VALUES('kaekWbxhVElqMTsk','P21','','en','..','',21,0,0,0,1.79802720061916732792e+09,0.0);
INSERT INTO "set_players" VALUES('H2ifKPEl2otu8A4F','P50','','en','..','',50,0,0,0,1.79802720070343160629e+09,0.0);
INSERT INTO "set_players" VALUES('H2ifKPEl2otu8A4F','P51','','en','..','',51,0,0,0,1.79802720070624685293e+09,0.0);
INSERT INTO "set_players" VALUES('XU1XMtAaGOsGHfJj','P52','','en','..','',52,0,0,0,1.79802720071040368077e+09,0.0);
INSERT INTO "set_players" VALUES('rqkNogg8qrot-EIn','P53','','en','..','',53,0,0,0,1798027200.722,0.0);
INSERT INTO "set_players" VALUES('t4teTJZBZKQ156m2','P54','','en','a.','',54,7,0,0,1.79802720072415184973e+09,1.79802720073099350922e+09);
INSERT INTO "set_players" VALUES('t4teTJZBZKQ156m2','P55','','en','..','',55,0,0,0,1.79802720072791218756e+09,0.0);
INSERT INTO "set_players" VALUES('PUNgRgnrEIqhaTzG','P56','','en','a','',56,7,0,0,1.79802720073520207405e+09,1.79802720074269700052e+09);
INSERT INTO "set_players" VALUES('PUNgRgnrEIqhaTzG','P57','','en','H','',57,0,0,0,1.79802720074021959301e+09,1.79802720074453425405e+09);
INSERT INTO "set_players" VALUES('vSRTSICpjfQdMIUm','P71','','en','.','',71,0,0,0,1.79802720075130414967e+09,0.0);
INSERT INTO "set_players" VALUES('J9bhxgOPvJANku51','P107','','en','..','',107,0,0,0,1.79802720081358623511e+09,0.0);
INSERT INTO "set_players" VALUES('GcKsqCObNbaD8kDl','P108','','en','..','',108,0,0,0,1.79802720081870341306e+09,0.0);
INSERT INTO "set_players" VALUES('QHbDmhh06rAweqkD','P109','','en','..','',109,0,0,0,1.79802720082835030559e+09,0.0);
INSERT INTO "set_players" VALUES('_j2B3NJDlf2jKd-P','P111','','en','a','',111,7,0,0,1.79802720083170914644e+09,1.7980272008403389454e+09);
INSERT INTO "set_players" VALUES('_j2B3NJDlf2jKd-P','P112','','en','H','',112,0,0,0,1.7980272008362748623e+09,1.79802720090044760702e+09);
INSERT INTO "set_players" VALUES('bBTGBJH2iCxP7PGO','P83','','en','..','',83,0,0,0,1.79802720089079308505e+09,0.0);
INSERT INTO "set_players" VALUES('QHbDmhh06rAweqkD','P110','','en','..','',110,0,0,0,1.79802720089910936362e+09,0.0);
INSERT INTO "set_players" VALUES('vSRTSICpjfQdMIUm','P73','','en','.','',73,0,0,0,1.79802720090230822567e+09,0.0);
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
INSERT INTO "set_words" VALUES('ew18SMs5LKP-qKGf','kettle','','boils','','',0);
INSERT INTO "set_words" VALUES('ew18SMs5LKP-qKGf','ladder','','has rungs','','',1);
INSERT INTO "set_words" VALUES('lklkPCM4eHGTzCuI','lake','Places','still water','','',0);
INSERT INTO "set_words" VALUES('lklkPCM4eHGTzCuI','cake','Food','baked for birthdays','','',1);
INSERT INTO "set_words" VALUES('kaekWbxhVElqMTsk','otter','Animals','swims','','',0);
INSERT INTO "set_words" VALUES('kaekWbxhVElqMTsk','zebra','Animals','striped','','',1);
INSERT INTO "set_words" VALUES('wWhiyDTj0lz5kk2E','otter','Animals','swims','','',0);
INSERT INTO "set_words" VALUES('wWhiyDTj0lz5kk2E','zebra','Animals','striped','','',1);
INSERT INTO "set_words" VALUES('wWhiyDTj0lz5kk2E','anvil','Tools','a tool','','',2);
INSERT INTO "set_words" VALUES('wWhiyDTj0lz5kk2E','axe','Tools','a tool','','',3);
INSERT INTO "set_words" VALUES('wWhiyDTj0lz5kk2E','brush','Tools','a tool','','',4);
INSERT INTO "set_words" VALUES('wWhiyDTj0lz5kk2E','chisel','Tools','a tool','','',5);
INSERT INTO "set_words" VALUES('wWhiyDTj0lz5kk2E','clamp','Tools','a tool','','',6);
INSERT INTO "set_words" VALUES('wWhiyDTj0lz5kk2E','crowbar','Tools','a tool','','',7);
INSERT INTO "set_words" VALUES('wWhiyDTj0lz5kk2E','drill','Tools','a tool','','',8);
INSERT INTO "set_words" VALUES('wWhiyDTj0lz5kk2E','file','Tools','a tool','','',9);
INSERT INTO "set_words" VALUES('wWhiyDTj0lz5kk2E','hammer','Tools','a tool','','',10);
INSERT INTO "set_words" VALUES('wWhiyDTj0lz5kk2E','hoe','Tools','a tool','','',11);
INSERT INTO "set_words" VALUES('wWhiyDTj0lz5kk2E','level','Tools','a tool','','',12);
INSERT INTO "set_words" VALUES('wWhiyDTj0lz5kk2E','mallet','Tools','a tool','','',13);
INSERT INTO "set_words" VALUES('wWhiyDTj0lz5kk2E','pliers','Tools','a tool','','',14);
INSERT INTO "set_words" VALUES('wWhiyDTj0lz5kk2E','rake','Tools','a tool','','',15);
INSERT INTO "set_words" VALUES('wWhiyDTj0lz5kk2E','ruler','Tools','a tool','','',16);
INSERT INTO "set_words" VALUES('wWhiyDTj0lz5kk2E','saw','Tools','a tool','','',17);
INSERT INTO "set_words" VALUES('wWhiyDTj0lz5kk2E','shovel','Tools','a tool','','',18);
INSERT INTO "set_words" VALUES('wWhiyDTj0lz5kk2E','spade','Tools','a tool','','',19);
INSERT INTO "set_words" VALUES('wWhiyDTj0lz5kk2E','trowel','Tools','a tool','','',20);
INSERT INTO "set_words" VALUES('wWhiyDTj0lz5kk2E','wrench','Tools','a tool','','',21);
INSERT INTO "set_words" VALUES('H2ifKPEl2otu8A4F','lake','Places','still water','','',0);
INSERT INTO "set_words" VALUES('H2ifKPEl2otu8A4F','cake','Food','baked for birthdays','','',1);
INSERT INTO "set_words" VALUES('XU1XMtAaGOsGHfJj','cake','Food','baked for birthdays','','',0);
INSERT INTO "set_words" VALUES('XU1XMtAaGOsGHfJj','lake','Places','still water','','',1);
INSERT INTO "set_words" VALUES('rqkNogg8qrot-EIn','cake','Food','baked for birthdays','','',0);
INSERT INTO "set_words" VALUES('rqkNogg8qrot-EIn','lake','Places','still water','','',1);
INSERT INTO "set_words" VALUES('t4teTJZBZKQ156m2','cake','Food','baked for birthdays','','',0);
INSERT INTO "set_words" VALUES('t4teTJZBZKQ156m2','lake','Places','still water','','',1);
INSERT INTO "set_words" VALUES('PUNgRgnrEIqhaTzG','cake','Food','baked for birthdays','','',0);
INSERT INTO "set_words" VALUES('bBTGBJH2iCxP7PGO','lake','Places','still water','','',0);
INSERT INTO "set_words" VALUES('bBTGBJH2iCxP7PGO','cake','Food','baked for birthdays','','',1);
INSERT INTO "set_words" VALUES('J9bhxgOPvJANku51','lake','Places','still water','','',0);
INSERT INTO "set_words" VALUES('J9bhxgOPvJANku51','cake','Food','baked for birthdays','','',1);
INSERT INTO "set_words" VALUES('GcKsqCObNbaD8kDl','cake','Food','baked for birthdays','','',0);
INSERT INTO "set_words" VALUES('GcKsqCObNbaD8kDl','lake','Places','still water','','',1);
INSERT INTO "set_words" VALUES('QHbDmhh06rAweqkD','lake','Places','still water','','',0);
INSERT INTO "set_words" VALUES('QHbDmhh06rAweqkD','cake','Food','baked for birthdays','','',1);
INSERT INTO "set_words" VALUES('_j2B3NJDlf2jKd-P','lake','Places','still water','','',0);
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
INSERT INTO "sets" VALUES('ew18SMs5LKP-qKGf','homework','open','en','Unit 3','bZ6WCmNOeYVJzG4S','gallows','',11,11,0,3,2,7,1,0,0,0,0,1.79802720053504729276e+09,0.0,0.0);
INSERT INTO "sets" VALUES('lklkPCM4eHGTzCuI','race','open','en','','main','','',11,-1001000000003,0,0,2,7,0,1,1,0,0,1.79802720056920027733e+09,1.79802720057482504851e+09,1.79802729057482504849e+09);
INSERT INTO "sets" VALUES('kaekWbxhVElqMTsk','homework','open','en','Unit 4: Animals','lMz3RoyW0091Hguy','gallows','',20,20,0,3,2,7,1,0,0,0,0,1.79802720060022115707e+09,0.0,1.79828640060022115713e+09);
INSERT INTO "sets" VALUES('wWhiyDTj0lz5kk2E','homework','over','en','Unit 4','lMz3RoyW0091Hguy','gallows','',20,20,0,5,22,7,1,0,0,0,0,1.79802720060794901852e+09,0.0,0.0);
INSERT INTO "sets" VALUES('H2ifKPEl2otu8A4F','race','lobby','en','','main','','',50,-1001000000010,0,0,2,7,0,1,1,0,0,1.79802720070095777516e+09,0.0,0.0);
INSERT INTO "sets" VALUES('XU1XMtAaGOsGHfJj','race','over','en','','main','','',52,-1001000000011,0,0,2,7,0,1,1,0,0,1.79802720070895266537e+09,1.79802720071414661407e+09,1.79802729071414661406e+09);
INSERT INTO "sets" VALUES('rqkNogg8qrot-EIn','duel','open','en','','main','','',53,53,0,0,2,7,0,0,0,0,0,1798027200.722,0.0,1798113600.722);
INSERT INTO "sets" VALUES('t4teTJZBZKQ156m2','duel','open','en','','main','','',54,54,0,0,2,7,0,0,0,0,0,1.79802720072415184973e+09,0.0,1.7981136007241518498e+09);
INSERT INTO "sets" VALUES('PUNgRgnrEIqhaTzG','duel','over','en','','main','','',56,56,0,0,1,7,0,0,0,0,0,1.79802720073520207405e+09,0.0,1.79811360073520207407e+09);
INSERT INTO "sets" VALUES('vSRTSICpjfQdMIUm','card','open','en','','main','','',0,-1001000000012,0,0,1,7,0,0,0,20810,0,1.79802720074750566484e+09,0.0,0.0);
INSERT INTO "sets" VALUES('bBTGBJH2iCxP7PGO','race','lobby','en','','main','','',70,-1001000000014,0,0,2,7,0,1,1,0,0,1.79802720077850580219e+09,0.0,0.0);
INSERT INTO "sets" VALUES('J9bhxgOPvJANku51','race','open','en','','main','','',107,-1001000000020,0,0,2,7,0,1,1,0,0,1.79802720081230068202e+09,1.79802720089707016946e+09,1.79802729089707016949e+09);
INSERT INTO "sets" VALUES('GcKsqCObNbaD8kDl','race','over','en','','main','','',108,-1001000000021,0,0,2,7,0,1,1,0,0,1798027200.81671,1.79802720082226014141e+09,1.79802729082226014139e+09);
INSERT INTO "sets" VALUES('QHbDmhh06rAweqkD','race','lobby','en','','main','','',109,-1001000000022,0,0,2,7,0,1,1,0,0,1.79802720082583928108e+09,0.0,0.0);
INSERT INTO "sets" VALUES('_j2B3NJDlf2jKd-P','duel','over','en','','main','','',111,111,0,0,1,7,0,0,0,0,0,1.79802720083170914644e+09,0.0,1.7981136008317091465e+09);
CREATE TABLE showings (
	item TEXT NOT NULL, 
	lane TEXT NOT NULL, 
	message_id BIGINT NOT NULL, 
	made_at DOUBLE NOT NULL, 
	PRIMARY KEY (item, lane, message_id)
);
INSERT INTO "showings" VALUES('homework_kaekWbxhVElqMTsk','-1001000000004',2,1.79802720062660336495e+09);
CREATE TABLE solved_words (
	user_id BIGINT NOT NULL, 
	list_key TEXT NOT NULL, 
	category TEXT NOT NULL, 
	word TEXT NOT NULL, 
	PRIMARY KEY (user_id, list_key, category, word)
)
 WITHOUT ROWID

;
INSERT INTO "solved_words" VALUES(1,'main','Places','lake');
INSERT INTO "solved_words" VALUES(14,'main','Food','cake');
INSERT INTO "solved_words" VALUES(54,'main','Food','cake');
INSERT INTO "solved_words" VALUES(56,'main','Food','cake');
INSERT INTO "solved_words" VALUES(111,'main','Places','lake');
CREATE TABLE timers (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	chat_id BIGINT NOT NULL, 
	thread_id BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	language TEXT NOT NULL, 
	due_at DOUBLE
);
INSERT INTO "timers" VALUES(1,11,0,'reminder','1798027200','en',1.79811360055231142041e+09);
INSERT INTO "timers" VALUES(2,-1001000000002,0,'match-clock','MqLGFuoEr-WO:0','en',1.79802726055527925487e+09);
INSERT INTO "timers" VALUES(3,-1001000000002,0,'match-clock','MqLGFuoEr-WO:2','en',1.79802723056443476681e+09);
INSERT INTO "timers" VALUES(4,-1001000000002,0,'match-clock','MqLGFuoEr-WO:3','en',1.79802723056666779524e+09);
INSERT INTO "timers" VALUES(8,-1001000000003,0,'race-clock','lklkPCM4eHGTzCuI','en',1.79802729057482504849e+09);
INSERT INTO "timers" VALUES(10,20,0,'homework-deadline','kaekWbxhVElqMTsk','en',1.79828640060022115713e+09);
INSERT INTO "timers" VALUES(11,21,0,'homework-reminder','kaekWbxhVElqMTsk','en',1.79822160060022115703e+09);
INSERT INTO "timers" VALUES(12,-1001000000006,0,'match-clock','mzQZz7MnyJXj:0','en',1.79802726067217302319e+09);
INSERT INTO "timers" VALUES(13,-1001000000007,0,'match-clock','09tz7H7GLiO2:0','en',1.79802726067582488065e+09);
INSERT INTO "timers" VALUES(15,-1001000000007,0,'match-clock','09tz7H7GLiO2:1','en',1.7980272606807134151e+09);
INSERT INTO "timers" VALUES(16,-1001000000008,0,'match-clock','p2_3t2KUjark:0','en',1.79802726068320536606e+09);
INSERT INTO "timers" VALUES(18,-1001000000008,0,'match-clock','p2_3t2KUjark:1','en',1.79802726068667840953e+09);
INSERT INTO "timers" VALUES(19,-1001000000009,0,'match-clock','itg0G72rJ11w:0','en',1.79802726069014930728e+09);
INSERT INTO "timers" VALUES(20,-1001000000009,0,'match-clock','itg0G72rJ11w:2','en',1.79802723069650959965e+09);
INSERT INTO "timers" VALUES(21,-1001000000009,0,'match-sure','match-leave-sure 197301','en',1.79802722069862866405e+09);
INSERT INTO "timers" VALUES(22,-1001000000009,0,'match-sure','match-end-sure 623172','en',1.79802722069965600967e+09);
INSERT INTO "timers" VALUES(27,-1001000000010,0,'race-clock','H2ifKPEl2otu8A4F','en',1.79802726070095777511e+09);
INSERT INTO "timers" VALUES(34,53,0,'duel-clock','rqkNogg8qrot-EIn','en',1798113600.722);
INSERT INTO "timers" VALUES(35,54,0,'duel-clock','t4teTJZBZKQ156m2','en',1.7981136007241518498e+09);
INSERT INTO "timers" VALUES(39,-1001000000012,0,'card-every-day','1798027200','en',1.79811360074959468834e+09);
INSERT INTO "timers" VALUES(41,-1001000000013,0,'panel','panel:0','en',1.79802732075710988042e+09);
INSERT INTO "timers" VALUES(42,-1001000000013,0,'panel-content','panel:0 3658959369','en',1.79802721575710988048e+09);
INSERT INTO "timers" VALUES(43,-1001000000013,0,'admin-code','665246','en',1.79803080076190686226e+09);
INSERT INTO "timers" VALUES(44,-1001000000014,0,'race-clock','bBTGBJH2iCxP7PGO','en',1.79802726077850580214e+09);
INSERT INTO "timers" VALUES(45,-1001000000017,0,'match-clock','j445n-Z_mTHZ:0','en',1.798027260788230896e+09);
INSERT INTO "timers" VALUES(47,-1001000000017,0,'match-clock','j445n-Z_mTHZ:1','en',1.79802726079485177988e+09);
INSERT INTO "timers" VALUES(48,-1001000000018,0,'match-clock','ebd7mqDs4WnM:0','en',1.79802726079809570315e+09);
INSERT INTO "timers" VALUES(49,-1001000000019,0,'match-clock','_d5nbD8m37GK:0','en',1.79802726080417323113e+09);
INSERT INTO "timers" VALUES(50,-1001000000019,0,'match-clock','_d5nbD8m37GK:2','en',1.79802723081123375895e+09);
INSERT INTO "timers" VALUES(61,-1001000000022,0,'race-clock','QHbDmhh06rAweqkD','en',1.79802726082583928107e+09);
INSERT INTO "timers" VALUES(63,-1001000000023,0,'match-clock','3EVOTksPkgEt:0','en',1.79802726084778499607e+09);
INSERT INTO "timers" VALUES(64,-1001000000014,0,'race-update','bBTGBJH2iCxP7PGO','en',NULL);
INSERT INTO "timers" VALUES(65,-1001000000017,0,'match-update','j445n-Z_mTHZ','en',1.79802720089378952981e+09);
INSERT INTO "timers" VALUES(66,103,0,'match-ask','ebd7mqDs4WnM','en',1.79802720089473247531e+09);
INSERT INTO "timers" VALUES(67,-1001000000019,0,'match-gone','_d5nbD8m37GK:3','en',1.79802720089630699157e+09);
INSERT INTO "timers" VALUES(68,-1001000000020,0,'race-clock','J9bhxgOPvJANku51','en',1.79802729089707016949e+09);
INSERT INTO "timers" VALUES(69,107,0,'race-deal','J9bhxgOPvJANku51','en',1.79802720089707016946e+09);
INSERT INTO "timers" VALUES(70,108,0,'race-result','GcKsqCObNbaD8kDl','en',1.798027200898198843e+09);
INSERT INTO "timers" VALUES(71,-1001000000022,0,'race-update','QHbDmhh06rAweqkD','en',1.79802720089910936362e+09);
INSERT INTO "timers" VALUES(72,111,0,'duel-result','_j2B3NJDlf2jKd-P','en',1.79802720090044760702e+09);
INSERT INTO "timers" VALUES(73,112,0,'duel-result','_j2B3NJDlf2jKd-P','en',1.79802720090044760702e+09);
INSERT INTO "timers" VALUES(74,-1001000000012,0,'card-update','vSRTSICpjfQdMIUm','en',1.79802720090230822567e+09);
CREATE TABLE tries (
	player_id BIGINT NOT NULL, 
	ticket TEXT NOT NULL, 
	game_id BIGINT NOT NULL, 
	PRIMARY KEY (player_id, ticket)
)
 WITHOUT ROWID

;
INSERT INTO "tries" VALUES(1,'daily:main:20810',5);
INSERT INTO "tries" VALUES(2,'challenge:QtCV87L7BWS3rwKi',7);
INSERT INTO "tries" VALUES(11,'set:lklkPCM4eHGTzCuI:0:1:2',15);
INSERT INTO "tries" VALUES(12,'set:ew18SMs5LKP-qKGf:0:2:2',13);
INSERT INTO "tries" VALUES(12,'set:ew18SMs5LKP-qKGf:1:1:2',12);
INSERT INTO "tries" VALUES(14,'daily:main:20710',1);
INSERT INTO "tries" VALUES(21,'set:kaekWbxhVElqMTsk:0:1:2',18);
INSERT INTO "tries" VALUES(27,'challenge:rILx_7E1a40HhxTk',20);
INSERT INTO "tries" VALUES(31,'challenge:rILx_7E1a40HhxTk',21);
INSERT INTO "tries" VALUES(52,'set:XU1XMtAaGOsGHfJj:0:1:2',24);
INSERT INTO "tries" VALUES(54,'set:t4teTJZBZKQ156m2:0:1:2',25);
INSERT INTO "tries" VALUES(54,'set:t4teTJZBZKQ156m2:1:2:2',27);
INSERT INTO "tries" VALUES(55,'set:t4teTJZBZKQ156m2:0:1:2',26);
INSERT INTO "tries" VALUES(56,'set:PUNgRgnrEIqhaTzG:0:1:1',28);
INSERT INTO "tries" VALUES(57,'set:PUNgRgnrEIqhaTzG:0:1:1',29);
INSERT INTO "tries" VALUES(71,'daily:main:20810',30);
INSERT INTO "tries" VALUES(73,'daily:main:20810',38);
INSERT INTO "tries" VALUES(99,'challenge:3P4xBnV9mvSm7Dzs',16);
INSERT INTO "tries" VALUES(108,'set:GcKsqCObNbaD8kDl:0:1:2',32);
INSERT INTO "tries" VALUES(111,'set:_j2B3NJDlf2jKd-P:0:1:1',33);
INSERT INTO "tries" VALUES(112,'set:_j2B3NJDlf2jKd-P:0:1:1',34);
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
INSERT INTO "sqlite_sequence" VALUES('games',41);
INSERT INTO "sqlite_sequence" VALUES('outbox',241);
INSERT INTO "sqlite_sequence" VALUES('timers',74);
COMMIT;
