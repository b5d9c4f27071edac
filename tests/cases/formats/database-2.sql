PRAGMA application_id = 1381322073;
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE attempts (
    learner TEXT NOT NULL, id TEXT NOT NULL, at REAL NOT NULL, attempt TEXT NOT NULL,
    rating REAL, change REAL, PRIMARY KEY (learner, id));
INSERT INTO "attempts" VALUES('Zoë','a',1798761600.0,'{"id": "a", "at": "2027-01-01T00:00:00+00:00", "source": "trainer", "puzzle": {"id": "02b4b15383", "kind": "partition", "themes": ["the joker''s best place"], "level": 1, "position": {"game": "rummy", "hand": ["6S", "7S", "AH", "AH", "2H", "6H", "6H", "JH", "AD", "5D", "9C", "10C", "JK", "JK"], "table": [], "opened": true, "goal": "cards", "rules": {"jokers": 4, "threshold": 40, "joker_limit": "spaced", "discard": "none", "waiver": true, "ace_high": true}}, "key": [8, 53, 0]}, "answer": {"discard": null}, "score": 100, "hints": 0, "retry": false, "review_of": null}',1.03844049173632674862e+03,38.0);
INSERT INTO "attempts" VALUES('Zoë','b',1798761660.0,'{"id": "b", "at": "2027-01-01T00:01:00+00:00", "source": "trainer", "puzzle": {"id": "5a8191b6b9", "kind": "rearrange", "themes": ["rob a set''s fourth card"], "level": 1, "position": {"game": "robber", "hand": ["2S", "3S", "4H", "2D"], "table": [["AS", "AD", "AC", "AH"], ["6S", "JK", "8S"], ["5H", "5D", "5C"]], "opened": true, "goal": "cards", "rules": {"jokers": 6, "threshold": 40, "joker_limit": "no_majority", "discard": "required", "waiver": false, "ace_high": true}}, "key": [1, 6, 1]}, "answer": {"discard": null}, "score": 0, "hints": 0, "retry": false, "review_of": null}',9.24976218363080874944e+02,-113.0);
INSERT INTO "attempts" VALUES('Zoë','c',1798761720.0,'{"id": "c", "at": "2027-01-01T00:02:00+00:00", "source": "drill", "puzzle": {"id": "0376c1597e", "kind": "partition", "themes": ["set or run"], "level": 1, "position": {"game": "rummy", "hand": ["3S", "7S", "10S", "KS", "KS", "AH", "7H", "9H", "2D", "3D", "4D", "5D", "3C", "7C"], "table": [], "opened": true, "goal": "cards", "rules": {"jokers": 4, "threshold": 40, "joker_limit": "spaced", "discard": "none", "waiver": true, "ace_high": true}}, "key": [7, 56, 0]}, "answer": {"question": "Q?", "chosen": "1", "explanation": "E."}, "score": 100, "hints": 0, "retry": false, "review_of": null}',NULL,NULL);
CREATE TABLE bookmarks (
    learner TEXT NOT NULL, name TEXT NOT NULL, value TEXT NOT NULL, PRIMARY KEY (learner, name));
INSERT INTO "bookmarks" VALUES('Zoë','upload','0d995de52c97 1');
INSERT INTO "bookmarks" VALUES('Zoë','stop me','yes');
INSERT INTO "bookmarks" VALUES('Zoë','streak','0ad310a4e0');
INSERT INTO "bookmarks" VALUES('Zoë','turn hints','cf526808c5d84eb9ab4ddab1e3d75abc 0 1');
CREATE TABLE games (
    id TEXT PRIMARY KEY, learner TEXT NOT NULL, revision INTEGER NOT NULL, at REAL NOT NULL,
    contest TEXT NOT NULL, finished INTEGER NOT NULL DEFAULT 0);
INSERT INTO "games" VALUES('09759dc9704f44138935478e05be982f','Zoë',0,1.79818440553407073016e+09,'{"match": {"length": 1, "deals": [{"game": "robber", "rules": {"jokers": 6, "threshold": 40, "joker_limit": "no_majority", "discard": "required", "waiver": false, "ace_high": true}, "seats": 2, "seed": 7, "moves": ["draw", {"table": [["10C", "JK", "QC"], ["6S", "6D", "6C"]], "opening": [["10C", "JK", "QC"], ["6S", "6D", "6C"]], "discard": "KH", "knock": false}, "draw", {"table": [["10C", "JK", "QC"], ["6S", "6D", "6C"]], "opening": [], "discard": "AC", "knock": false}, "draw", {"table": [["10C", "JK", "QC"], ["6S", "6D", "6C"]], "opening": [], "discard": "9H", "knock": false}, "draw", {"table": [["10C", "JK", "QC"], ["6S", "6D", "6C"]], "opening": [], "discard": "AD", "knock": false}]}]}, "opponent": "greedy", "clock": null, "deadline": null}',0);
INSERT INTO "games" VALUES('cf526808c5d84eb9ab4ddab1e3d75abc','Zoë',0,1.79819934015981721881e+09,'{"version": 2, "match": {"length": 1, "deals": [{"game": "gin", "rules": {"jokers": 0, "threshold": 0, "joker_limit": "spaced", "discard": "required", "waiver": false, "ace_high": false}, "seats": 2, "seed": 3, "moves": ["draw", {"table": [], "opening": [], "discard": "7D", "knock": false}, "draw", {"table": [["AD", "2D", "3D"]], "opening": [], "discard": "10C", "knock": false}, "draw", {"table": [], "opening": [], "discard": "7S", "knock": false}, "draw", {"table": [["AD", "2D", "3D"]], "opening": [], "discard": "KD", "knock": false}]}]}, "opponent": "greedy", "clock": null, "deadline": null}',0);
CREATE TABLE hints (
    learner TEXT NOT NULL, puzzle TEXT NOT NULL, count INTEGER NOT NULL,
    PRIMARY KEY (learner, puzzle));
INSERT INTO "hints" VALUES('Zoë','0ad310a4e0',1);
CREATE TABLE learners (
    learner TEXT PRIMARY KEY, rating REAL NOT NULL, rated INTEGER NOT NULL,
    attempts INTEGER NOT NULL, streak INTEGER NOT NULL, best_streak INTEGER NOT NULL);
INSERT INTO "learners" VALUES('Zoë',9.24976218363080874944e+02,2,3,0,0);
CREATE TABLE reviews (
    learner TEXT NOT NULL, id TEXT NOT NULL, puzzle TEXT NOT NULL, memory TEXT NOT NULL,
    due REAL NOT NULL, showings INTEGER NOT NULL, PRIMARY KEY (learner, id));
INSERT INTO "reviews" VALUES('Zoë','5a8191b6b9','{"id": "5a8191b6b9", "kind": "rearrange", "themes": ["rob a set''s fourth card"], "level": 1, "position": {"game": "robber", "hand": ["2S", "3S", "4H", "2D"], "table": [["AS", "AD", "AC", "AH"], ["6S", "JK", "8S"], ["5H", "5D", "5C"]], "opened": true, "goal": "cards", "rules": {"jokers": 6, "threshold": 40, "joker_limit": "no_majority", "discard": "required", "waiver": false, "ace_high": true}}, "key": [1, 6, 1]}','{"card_id": 0, "state": 1, "step": 0, "stability": 0.212, "difficulty": 6.4133, "due": "2027-01-01T00:11:00+00:00", "last_review": "2027-01-01T00:01:00+00:00"}',1798762260.0,0);
CREATE TABLE themes (
    learner TEXT NOT NULL, theme TEXT NOT NULL, tries INTEGER NOT NULL, solved INTEGER NOT NULL,
    form REAL NOT NULL, PRIMARY KEY (learner, theme));
INSERT INTO "themes" VALUES('Zoë','the joker''s best place',1,1,6.79999999999999937827e-01);
INSERT INTO "themes" VALUES('Zoë','rob a set''s fourth card',1,0,0.48);
INSERT INTO "themes" VALUES('Zoë','set or run',1,1,6.79999999999999937827e-01);
CREATE TABLE tried (
    learner TEXT NOT NULL, puzzle TEXT NOT NULL, finished INTEGER NOT NULL,
    PRIMARY KEY (learner, puzzle));
INSERT INTO "tried" VALUES('Zoë','02b4b15383',1);
INSERT INTO "tried" VALUES('Zoë','5a8191b6b9',0);
INSERT INTO "tried" VALUES('Zoë','0376c1597e',1);
CREATE TABLE uploads (id TEXT PRIMARY KEY, upload TEXT NOT NULL);
INSERT INTO "uploads" VALUES('0d995de52c97','{"positions": [{"game": "robber", "hand": ["6H", "2C"], "table": [["4H", "5H", "6H", "7H", "8H"]], "opened": true, "goal": "cards", "rules": {"jokers": 6, "threshold": 40, "joker_limit": "no_majority", "discard": "required", "waiver": false, "ace_high": true}, "name": "Week 1", "note": "Split the run."}], "refused": []}');
CREATE INDEX attempts_by_time ON attempts (learner, at, rating);
CREATE INDEX reviews_by_time ON reviews (learner, due);
CREATE INDEX games_by_time ON games (learner, at)
;
COMMIT;
