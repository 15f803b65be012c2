-- A history of format 2 that a wall wrote, as a dump. Never change it.
PRAGMA application_id = 1128353111;
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE events (id INTEGER PRIMARY KEY, kind TEXT NOT NULL, started INTEGER NOT NULL, ended INTEGER, camera TEXT NOT NULL, text TEXT NOT NULL, outcome TEXT NOT NULL, count INTEGER NOT NULL, priority INTEGER NOT NULL, source TEXT NOT NULL, last INTEGER NOT NULL, by_whom TEXT NOT NULL, note TEXT NOT NULL, alarm INTEGER NOT NULL, file TEXT NOT NULL, search_camera TEXT NOT NULL, search_rest TEXT NOT NULL);
INSERT INTO "events" VALUES(1,'alarm',1798888554804,NULL,'Gate','Fire','open',1,90,'text Fire',1798888554804,'','',0,'','GATE:','FIRE  ALARM, OPEN ');
INSERT INTO "events" VALUES(2,'alarm',1798888554852,1798888554867,'Entrée','Door','snoozed',1,5,'text Door',1798888554852,'http','',0,'','ENTREE:','DOOR  ALARM, SNOOZED HTTP');
INSERT INTO "events" VALUES(3,'trouble',1798888554998,NULL,'','The alarm chime is switched off; B switches it on','open',1,0,'',1798888554998,'','',0,'','','THE ALARM CHIME IS SWITCHED OFF; B SWITCHES IT ON  TROUBLE, OPEN ');
CREATE TABLE progress (serial INTEGER NOT NULL, last_id INTEGER NOT NULL);
INSERT INTO "progress" VALUES(4,3);
CREATE TABLE settings (id INTEGER PRIMARY KEY, json TEXT NOT NULL);
INSERT INTO "settings" VALUES(1,'{"chime_switched":true,"snoozes":[{"camera":"Entrée","until":"2027-01-02T12:15:54.867Z","priority":5,"source":"text Door","text":"Door"}],"seen_ids":["Gate\npanel-1"],"screens":[{"start":"All cameras","layout":"All cameras","camera":null,"edits":[{"layout":"All cameras","tile":2,"every_ms":0,"from_tile":1,"was":["Entrée"],"cameras":["Gate"]}]}]}');
CREATE INDEX by_start ON events (started, id);
CREATE INDEX by_camera ON events (camera, started, id, kind, outcome);
CREATE INDEX by_kind ON events (kind, started, id);
CREATE INDEX by_outcome ON events (outcome, started, id, kind);
CREATE INDEX lasting ON events (started, id) WHERE (outcome = 'open' OR ended - started > 600000);
CREATE INDEX unread ON events (outcome, by_whom, ended, id) WHERE outcome = 'missed' AND by_whom = '';
COMMIT;
