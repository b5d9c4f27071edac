## What a reason calls a choice. Other messages take these as $better and $rival.

choice-taking =
    { $case ->
        [wenn] { THE($card, case: "acc") } nimmst
       *[inf] { THE($card, case: "acc") } nehmen
    }
choice-drawing-from-stock =
    { $case ->
        [wenn] vom { Talon } ziehst
       *[inf] vom { Talon } ziehen
    }
choice-gin =
    { $big ->
        [yes]
            { $case ->
                [wenn] Big Gin machst
               *[inf] Big Gin machen
            }
       *[no]
            { $case ->
                [wenn] Gin machst
               *[inf] Gin machen
            }
    }
choice-going-out =
    { $case ->
        [wenn] ausmachst
       *[inf] ausmachen
    }
choice-knocking =
    { $case ->
        [wenn] klopfst
       *[inf] klopfen
    }
choice-playing-on =
    { $case ->
        [wenn] weiterspielst
       *[inf] weiterspielen
    }
choice-throwing =
    { $case ->
        [wenn] { THE($card, case: "acc") } abwirfst
       *[inf] { THE($card, case: "acc") } abwerfen
    }
choice-drawing =
    { $case ->
        [wenn] ziehst
       *[inf] ziehen
    }
choice-opening-with =
    { $cards ->
        [none]
            { $case ->
                [wenn] mit { AND($melds) } herauskommst
               *[inf] mit { AND($melds) } herauskommen
            }
       *[other]
            { $case ->
                [wenn] mit { AND($melds) } herauskommst und danach { $cards } auslegst
               *[inf] mit { AND($melds) } herauskommen und danach { $cards } auslegen
            }
    }
choice-opening-now =
    { $case ->
        [wenn] jetzt herauskommst
       *[inf] jetzt herauskommen
    }
choice-waiting =
    { $case ->
        [wenn] wartest
       *[inf] warten
    }
choice-making =
    { $case ->
        [wenn] { AND($melds) } bildest
       *[inf] { AND($melds) } bilden
    }
choice-laying-nothing =
    { $case ->
        [wenn] nichts auslegst
       *[inf] nichts auslegen
    }
choice-those =
    { $lays ->
        [yes]
            { $case ->
                [wenn] sie auslegst
               *[inf] sie auslegen
            }
       *[no]
            { $case ->
                [wenn] sie behältst
               *[inf] sie behalten
            }
    }
choice-in-short =
    { $way ->
        [now]
            { $case ->
                [wenn] jetzt auslegst
               *[inf] jetzt auslegen
            }
        [more]
            { $case ->
                [wenn] mehr auslegst
               *[inf] mehr auslegen
            }
       *[back]
            { $case ->
                [wenn] die { Karten } zurückhältst
               *[inf] die { Karten } zurückhalten
            }
    }
choice-cards =
    { $lays ->
        [yes]
            { $case ->
                [wenn] { THE($cards, case: "acc") } auslegst
               *[inf] { THE($cards, case: "acc") } auslegen
            }
       *[no]
            { $case ->
                [wenn] { THE($cards, case: "acc") } behältst
               *[inf] { THE($cards, case: "acc") } behalten
            }
    }
choice-laying-all =
    { $case ->
        [wenn] alle { $count } ({ $cards }) auslegst
       *[inf] alle { $count } ({ $cards }) auslegen
    }
choice-laying-many =
    { $is_all ->
        [yes]
            { $case ->
                [wenn] möglichst viel ({ CARDS($count) }) auslegst
               *[inf] möglichst viel ({ CARDS($count) }) auslegen
            }
       *[no]
            { $case ->
                [wenn] { CARDS($count) } auslegst
               *[inf] { CARDS($count) } auslegen
            }
    }
choice-keeping-back =
    { $case ->
        [wenn] { CARDS($count) } zurückhältst
       *[inf] { CARDS($count) } zurückhalten
    }

## Cards that a reason counts

THE-JOKERS =
    { $case ->
        [dat] den Jokern
       *[nom] die Joker
    }
cards-named =
    { $jokers ->
        [yes]
            { $cards ->
                [none] { THE-JOKERS }
               *[other]
                    { $more ->
                        [0] { THE-JOKERS } und { $cards }
                       *[other] { THE-JOKERS }, { $cards } und { $more } mehr
                    }
            }
       *[no]
            { $more ->
                [0] { $cards }
               *[other] { $cards } und { $more } mehr
            }
    }
cards-unseen =
    { $cards ->
        [none] { $count } von { $total } unbekannten { Karten-dat }
       *[other] { $count } von { $total } unbekannten { Karten-dat } ({ $cards })
    }

## The verdict

reason-better = Lieber { $better } als { $rival }: Der Vorteil beträgt { $gap }.
reason-close =
    { $leaning ->
        [none] Ob du { FORM($better, case: "wenn") } oder { FORM($rival, case: "wenn") }, macht kaum einen Unterschied.
       *[other] Ob du { FORM($better, case: "wenn") } oder { FORM($rival, case: "wenn") }, macht kaum einen Unterschied, aber wir würden eher { $leaning }.
    }
reason-judgement =
    { $is_tiny ->
        [yes] Diesen winzigen Unterschied sieht nur der Computer, du kannst also frei wählen.
       *[no] Durch Abzählen lässt sich das nicht erklären. Es ist die Einschätzung des Computers.
    }
reason-cut-short = Die Zeit war um, bevor der Grund gefunden war.
reason-either = Beides ist in Ordnung.
reason-spare = Du hast { $card } doppelt und brauchst die Karte nur einmal.
reason-as-good-to-throw = Jetzt { THE($card, case: "acc") } abzuwerfen ist etwa so gut, wie { THE($thrown, case: "acc") } abzuwerfen.
reason-breaks-no-more = { $card } steckt in { $meld }, aber auch ohne diese Karte bringst du genauso viele in Meldungen unter.
reason-each-other = Beide Abwürfe trennen das Paar { $cards }, es geht also nur darum, welche Hälfte bleibt.
reason-not-needed = Deine Meldungen kommen ohne { $card } aus.
reason-loner =
    { $partners ->
        [none] { $card } hat unter deinen losen Karten keinen Partner.
       *[other] Wirfst du { $card } ab, trennst du die Karte von { AND($partners) }.
    }
reason-two-loners = Keine der beiden hat einen Partner unter deinen losen Karten.
reason-either-way = So oder so kannst du mit { $outs } { GAIN($gain) }.
reason-as-near = Schon jetzt kannst du mit { $outs } im nächsten Zug ausmachen, und wenn du { FORM($rival, case: "wenn") }, kommen keine hinzu.
reason-costs-deadwood = Vorerst hast du dadurch { DEADWOOD($more) } mehr.
reason-costs-points = Verlierst du aber, kostet es dich { POINTS($more) } mehr, { THE($kept, case: "acc") } zu behalten.
reason-costs-jokers = Das kostet dich allerdings { JOKERS($spent) }.
reason-costs-outs = Das hat seinen Preis: Du kannst mit { $outs } { GAIN($gain) }. Wenn du { FORM($rival, case: "wenn") }, mit { $more }, weil du dann { $cards } gebrauchen kannst.
reason-costs-the-draw =
    { $gain ->
        [gin] Dafür verzichtest du aufs Ziehen, bei dem du mit { $outs } Gin machen könntest.
        [ending_draws] Dafür verzichtest du aufs Ziehen, bei dem du mit { $outs } ausmachen könntest.
       *[freeing_draws] Dafür verzichtest du aufs Ziehen, bei dem du mit mindestens { $outs } etwas vom Rest loswürdest.
    }
reason-needs-several = Einmal zu ziehen reicht wohl nicht, um den Rest zu verkleinern. { CAPITAL(THE($card)) } zum Beispiel käme mit { OR($partners) } einen Schritt weiter.
reason-must-lay =
    { $opens ->
        [yes] Nimmst du { THE($upcard, case: "acc") }, musst du die Karte sofort auslegen, kommst also mit { AND($melds) } heraus.
       *[no] Nimmst du { THE($upcard, case: "acc") }, musst du die Karte sofort auslegen und bildest { AND($melds) }.
    }
reason-then-make =
    { $way ->
        [joker] Danach kannst du einen Joker vom Tisch austauschen und { AND($melds) } bilden.
        [robbing] Danach kannst du den Tisch umbauen und { AND($melds) } bilden.
       *[plain] Danach kannst du { AND($melds) } bilden.
    }
reason-still-left =
    { $is_far ->
        [yes] Selbst nach deinem größten Zug hättest du vor dem Abwurf noch { $cards }, kämst also lange vor dem Ausmachen heraus.
       *[no] Vor dem Abwurf hättest du immer noch { $cards }.
    }
reason-upcard-lighter = Mit { THE($upcard, case: "dat") } hättest du vorerst { DEADWOOD($less) } weniger.
reason-can-knock = Du hast { DEADWOOD($deadwood) } und kannst nach jedem Ziehen vom Talon klopfen. Mit { THE($upcard, case: "dat") } hättest du { $then }.

## Laying, and holding back

reason-stuck =
    { $discard ->
        [after] Selbst wenn du möglichst viel auslegst, behältst du nach dem Abwurf { $left }, also kannst du noch nicht ausmachen.
        [before] Selbst wenn du möglichst viel auslegst, hast du vor dem Abwurf noch { $left }, also kannst du noch nicht ausmachen.
       *[no] Selbst wenn du möglichst viel auslegst, behältst du { $left }, also kannst du noch nicht ausmachen.
    }
reason-left-over =
    { $later ->
        [yes] Selbst wenn du schon herausgekommen wärst, würdest du mindestens { CARDS($count) } behalten, also kannst du noch nicht ausmachen.
       *[no] Wie du auch auslegst, du behältst mindestens { CARDS($count) }, also kannst du noch nicht ausmachen.
    }
reason-fullest-leaves =
    { $later ->
        [yes] Dein größter Zug ließe { $left } übrig.
       *[no] Dein größter Zug lässt { $left } übrig.
    }
reason-can-wait =
    { $hoards ->
        [yes] Was jetzt passt, passt meist auch später. Behalte es also, bis du alles auslegen kannst.
       *[no] Alles andere kannst du meist auch beim Ausmachen noch auslegen.
    }
reason-a-part-is-enough =
    { $opens ->
        [yes]
            { $melds ->
                [none] Komm also mit wenig heraus und halte den Rest zurück.
               *[other] Komm also nur mit { AND($melds) } heraus und halte den Rest zurück.
            }
       *[no]
            { $melds ->
                [none] Leg also nur einen Teil aus, damit du nicht ziehen musst, und halte den Rest zurück.
               *[other] Bilde also nur { AND($melds) }, damit du nicht ziehen musst, und halte den Rest zurück.
            }
    }
reason-loose-joker = Dafür kann jeder, der herausgekommen ist, den Joker aus { $meld } nehmen.
reason-opens-nothing = Das schadet kaum, denn auf dem Tisch entsteht dadurch kein neuer Platz zum Anlegen.
reason-takes-the-joker = Damit nutzt du auch den freien Joker aus { $meld }, bevor ihn jemand anders nimmt.
reason-less-would-do = Nur { AND($cards) } auszulegen wäre fast genauso gut.
reason-or-draw = Du kannst auch ziehen, dann bekommen die anderen gar nichts. Der Computer hält das für etwas schwächer: Der Unterschied beträgt { $gap }.
reason-rival-makes =
    { $way ->
        [joker] Wenn du { FORM($rival, case: "wenn") }, tauschst du einen Joker vom Tisch aus und bildest { AND($melds) }.
        [plain] Wenn du { FORM($rival, case: "wenn") }, bildest du { AND($melds) }.
       *[robbing] Wenn du { FORM($rival, case: "wenn") }, baust du den Tisch um und bildest { AND($melds) }.
    }
reason-no-more-stuck =
    { $melds ->
        [none] Wenn du auslegst, musst du nicht ziehen, und du bleibst ohnehin schon auf { CARDS($stuck, case: "dat") } sitzen.
       *[other] Wenn du { AND($melds) } bildest, musst du nicht ziehen, und du bleibst ohnehin schon auf { CARDS($stuck, case: "dat") } sitzen.
    }
reason-fine-point =
    { $choice ->
        [opening]
            { $stuck ->
                [none] Der Unterschied ist klein: Solange vieles nicht passt, kannst du jetzt oder später herauskommen.
               *[other] Der Unterschied ist klein: Selbst dein größter Zug ließe { $stuck } übrig, also kannst du jetzt oder später herauskommen.
            }
        [waiting] Der Unterschied ist klein. Wenn du { FORM($rival, case: "wenn") }, ist das also kein echter Fehler.
       *[laying] So weit vom Ausmachen entfernt ist beides vernünftig: Ziehen bringt neue { Karten }, Auslegen spart Minuspunkte. Was etwas besser ist, hat der Computer geschätzt.
    }
reason-opens-the-table = Den Tisch darfst du erst ab dem Zug nach deiner Erstmeldung nutzen. Kommst du jetzt heraus, kannst du ausmachen, sobald alle deine { Karten } passen.
reason-presses = Du hast dann nur noch { CARDS($cards) } und drohst auszumachen. Wir erwarten, dass dann auch auslegt, wer bisher gesammelt hat, und das gibt dir neue Möglichkeiten.

## The knock

reason-undercut = Wir schätzen, dass dieses Klopfen { $often } unterboten wird, und dann bekommt dein Gegner { POINTS($bonus) } dazu.
reason-knock-wins-little = Klopfen gewinnt diese Runde öfter, bringt aber nur die Differenz der Restpunkte. Für Gin und fürs Unterbieten gibt es einen Bonus, deshalb bringt Weiterspielen im Schnitt etwa { POINTS($gain) } mehr.
reason-stock-runs-out = Der Talon ist wahrscheinlich vor deinem nächsten Zug aufgebraucht, und dann bekommt niemand Punkte.
reason-out-in-the-last-deal = Du kannst jetzt ausmachen, aber dies ist die letzte Runde. Für den Sieg in der Partie würde das wahrscheinlich nicht reichen.
reason-out-ends-the-match = Du kannst jetzt ausmachen, aber dann käme wahrscheinlich jemand auf { $target } Minuspunkte. Damit endet die Partie, und jemand anderes hätte die wenigsten.
reason-out-now = Du kannst jetzt ausmachen und die Runde gewinnen.
reason-out-passed-up = Weiterspielen kann dich die Runde kosten, aber wir schätzen, dass ein anderer Ausgang dieses Risiko wert ist.
reason-knock-wins = Wir schätzen, dass Klopfen die Runde { $often } gewinnt, Weiterspielen dagegen { $later }.
reason-playing-on-pays = Weiterspielen gewinnt seltener, aber Gin oder Unterbieten bringt dann mehr Punkte.
reason-early = Dein Gegner hatte erst { TURNS($turns) }, um Restpunkte loszuwerden.

## Waiting

reason-threat =
    { $assumed ->
        [yes]
            { $waits ->
                [yes] Wir nehmen an, ein Gegner hat nur noch { CARDS($cards) }, also kann ihm alles Neue auf dem Tisch zum Ausmachen verhelfen.
               *[no] Wir nehmen an, ein Gegner hat nur noch { CARDS($cards) }, also ist das Ende nah.
            }
       *[no]
            { $waits ->
                [yes] Ein Gegner hat nur noch { CARDS($cards) }, also kann ihm alles Neue auf dem Tisch zum Ausmachen verhelfen.
               *[no] Ein Gegner hat nur noch { CARDS($cards) }, also ist das Ende nah.
            }
    }
reason-hoarder = Ein Gegner hat { CARDS($cards) } und scheint zu sammeln. Alles Neue auf dem Tisch kann ihm also zum Ausmachen verhelfen.
reason-price-of-waiting =
    { $draws ->
        [yes] Du verlierst voraussichtlich { $often }. Wenn du { FORM($waiting, case: "wenn") }, kostet dich eine Niederlage { POINTS($more) } mehr, { die-gezogene-Karte-akk } nicht mitgerechnet.
       *[no] Du verlierst voraussichtlich { $often }. Wenn du { FORM($waiting, case: "wenn") }, kostet dich eine Niederlage { POINTS($more) } mehr.
    }
reason-risk = Das Risiko ist, dass du die Runde { $often } verlierst, und wenn du { FORM($rival, case: "wenn") }, nur { $instead }.
reason-nearly-empty = Mit { CARDS($stock, case: "dat") } im { Talon } solltest du auslegen, bevor alle gepasst haben, denn dann gewinnt die { Hand } mit den wenigsten Minuspunkten.
reason-tips = { CAPITAL($rival) } dürfte besser sein, { $condition }.
reason-narrows = Es wäre knapp, { $condition }.
reason-holds = Die Antwort bleibt dieselbe, selbst { OR($conditions) }.
condition-aim =
    { $aim ->
        [points] wenn du auf Punkte spielst
       *[win] wenn du nur diese Runde gewinnen willst
    }
condition-cards =
    { $for_points ->
        [yes] wenn du auf Punkte spielst und ein Gegner nur noch { CARDS($cards) } hat
       *[no] wenn ein Gegner nur noch { CARDS($cards) } hat
    }
condition-style = wenn dein Gegner auf Gin wartet
condition-stock = wenn der { Talon } nur noch { CARDS($cards) } hat

## Outs. $gain says what they are good for.

GAIN =
    { $it ->
        [gin] im nächsten Zug Gin machen
        [ending_outs] im nächsten Zug ausmachen
        [opening_outs] herauskommen
        [knocking_outs] im nächsten Zug klopfen
        [melding_outs] die Meldungen auf deiner { Hand } ausbauen
        [useful_outs] eine Meldung bilden oder anlegen
       *[lowering_outs] deine Restpunkte senken
    }
fact-outs-with-upcard = Wirfst du dafür { THE($thrown, case: "acc") } ab, wartest du auch auf { $cards }: Dann kannst du mit { $outs } { GAIN($gain) }, statt mit { $fewer }.
fact-upcard-costs-outs = Um { THE($upcard, case: "acc") } zu behalten, müsstest du { THE($thrown, case: "acc") } abwerfen und könntest { $cards } nicht mehr gebrauchen. Jetzt kannst du mit { $outs } { GAIN($gain) }, danach mit { $fewer }.
fact-deadwood-then = Durch diesen Tausch ändern sich deine Restpunkte von { $now } auf { $then }.
fact-upcard-pairs = { CAPITAL(THE($upcard)) } passt zu { AND($cards) }.
fact-upcard-second-meld = Mit { THE($upcard, case: "dat") } hast du { $meld } und kannst deine { Karten } auf eine zweite Art aufteilen.
example-freeing =
    { $later ->
        [yes] Mit { THE($out, case: "dat") } wirst du nach deiner Erstmeldung zum Beispiel { THE($freed, case: "acc") } los, indem du { AND($melds) } bildest.
       *[no] Mit { THE($out, case: "dat") } wirst du zum Beispiel { THE($freed, case: "acc") } los, indem du { AND($melds) } bildest.
    }
example-freeing-in-part =
    { $later ->
        [yes] Mit { THE($out, case: "dat") } kannst du nach deiner Erstmeldung zum Beispiel unter anderem { AND($melds) } bilden und behältst nur { $left }.
       *[no] Mit { THE($out, case: "dat") } kannst du zum Beispiel unter anderem { AND($melds) } bilden und behältst nur { $left }.
    }
example-drawing = Angenommen, du ziehst { THE($out, case: "acc") }.
example-opening = Du kommst mit { AND($melds) } heraus.
example-making =
    { $way ->
        [joker] Du tauschst einen Joker vom Tisch aus und bildest { AND($melds) }.
        [robbing] Du baust den Tisch um und bildest { AND($melds) }.
       *[plain] Du bildest { AND($melds) }.
    }
example-and-the-rest = Dann finden auch deine anderen { Karten } einen Platz.
example-throwing = Dann wirfst du { THE($card, case: "acc") } ab.
fact-outs-playing-on =
    { $bonus ->
        [0] Wenn du weiterspielst, kannst du mit { $outs } { GAIN($gain) }.
       *[other] Wenn du weiterspielst, kannst du mit { $outs } { GAIN($gain) }, und das bringt { POINTS($bonus) } mehr.
    }
fact-outs-or-none = Wenn du { FORM($better, case: "wenn") }, kannst du mit { $outs } { GAIN($gain) }. Wenn du { FORM($rival, case: "wenn") }, geht das gar nicht.
fact-keeping-uses =
    { $meld ->
        [none] Wenn du { THE($kept, case: "acc") } behältst, kannst du { $cards } gebrauchen.
       *[other] Wenn du { THE($kept, case: "acc") } behältst, kannst du { $cards } gebrauchen, etwa in { $meld }.
    }
fact-keeping-frees = Wenn du { THE($kept, case: "acc") } behältst, kannst du { $cards } gebrauchen: Mit { THE($out, case: "dat") } werden die { Karten } für { $meld } frei.
fact-twin-is-melded = Die andere Karte { $kept } steckt in { $meld }, also ist diese nicht überzählig.
fact-idle-pair =
    { $gone ->
        [none] { AND($shared) } kannst du auch ohne { THE($thrown, case: "acc") } gebrauchen.
       *[other]
            { $shared ->
                [none] { CAPITAL(THE($thrown)) } müsste auf { OR($gone) } warten, aber davon kannst du keine mehr ziehen.
               *[other] { OR($gone) } kannst du nicht mehr ziehen, und { AND($shared) } kannst du auch ohne { THE($thrown, case: "acc") } gebrauchen.
            }
    }
fact-keeping-other =
    { $rarer ->
        [yes] Behältst du { THE($thrown, case: "acc") }, kannst du { $cards } gebrauchen, aber davon sind weniger übrig.
       *[no] Behältst du { THE($thrown, case: "acc") }, kannst du nur { $cards } gebrauchen.
    }
fact-keeping-sums-up = So kannst du mit { $outs } { GAIN($gain) }. Wenn du { FORM($rival, case: "wenn") }, nur mit { $fewer }.
fact-outs = Wenn du { FORM($better, case: "wenn") }, kannst du mit { $outs } { GAIN($gain) }. Wenn du { FORM($rival, case: "wenn") }, nur mit { $fewer }, weil du { $lost } dann nicht mehr gebrauchen kannst.
fact-only-then = Nur wenn du { FORM($choice, case: "wenn") }, kannst du { $cards } gebrauchen.
fact-outs-lost = Nur { $cards } kannst du dann nicht mehr gebrauchen.

## The hand that a choice leaves

fact-bigger-gin =
    { $upcard ->
        [none] Das ist Big Gin, und dafür gibt es { $bonus } statt { $usual }.
       *[other] Mit { THE($upcard, case: "dat") } hast du Big Gin, und dafür gibt es { $bonus } statt { $usual }.
    }
fact-gin =
    { $bonus ->
        [0]
            { $upcard ->
                [none]
                    { $big ->
                        [yes] Das ist Big Gin. Das kann niemand unterbieten.
                       *[no] Das ist Gin. Das kann niemand unterbieten.
                    }
               *[other]
                    { $big ->
                        [yes] Mit { THE($upcard, case: "dat") } hast du Big Gin. Das kann niemand unterbieten.
                       *[no] Mit { THE($upcard, case: "dat") } hast du Gin. Das kann niemand unterbieten.
                    }
            }
       *[other]
            { $upcard ->
                [none]
                    { $big ->
                        [yes] Das ist Big Gin. Das kann niemand unterbieten, und es bringt { POINTS($bonus) } mehr.
                       *[no] Das ist Gin. Das kann niemand unterbieten, und es bringt { POINTS($bonus) } mehr.
                    }
               *[other]
                    Mit { THE($upcard, case: "dat") } hast du { $big ->
                        [yes] Big Gin
                       *[no] Gin
                    }. Das kann niemand unterbieten, und es bringt { POINTS($bonus) } mehr.
            }
    }
fact-out-with-upcard = Mit { THE($upcard, case: "dat") } machst du in diesem Zug aus.
fact-goes-out = Damit gewinnst du die Runde sofort. Wenn du { FORM($rival, case: "wenn") }, geht sie weiter.
fact-cards = Wenn du { FORM($better, case: "wenn") }, musst du noch { CARDS($ours) } loswerden, und wenn du { FORM($rival, case: "wenn") }, noch { $theirs }.
fact-deadwood-falls =
    { $knocks ->
        [yes] Nimmst du { THE($upcard, case: "acc") } und wirfst { THE($thrown, case: "acc") } ab, sinken deine Restpunkte von { $theirs } auf { $ours }, und du kannst klopfen.
       *[no] Nimmst du { THE($upcard, case: "acc") } und wirfst { THE($thrown, case: "acc") } ab, sinken deine Restpunkte von { $theirs } auf { $ours }.
    }
fact-deadwood = Wenn du { FORM($better, case: "wenn") }, hast du { DEADWOOD($ours) }, und wenn du { FORM($rival, case: "wenn") }, hast du { $theirs }.
fact-lighter-hand =
    { $use ->
        [knock] Die Hand mit weniger Restpunkten bringt mehr, ist schwerer zu unterbieten und kostet weniger, wenn du verlierst.
        [undercut] Die Hand mit weniger Restpunkten unterbietet öfter und kostet weniger, wenn du verlierst.
       *[nearer] Die Hand mit weniger Restpunkten ist näher an der Klopfgrenze von { $limit } und kostet weniger, wenn du verlierst.
    }
fact-cheaper-to-keep = Wenn du { THE($kept, case: "acc") } behältst, kostet eine verlorene Runde { POINTS($less) } weniger.
fact-points =
    { $draws ->
        [yes] Ein anderer kann zuerst ausmachen. Wenn du { FORM($better, case: "wenn") }, bleibst du dann auf { POINTS($ours, case: "dat") } sitzen, und wenn du { FORM($rival, case: "wenn") }, auf mehr als { $theirs }.
       *[no] Ein anderer kann zuerst ausmachen. Wenn du { FORM($better, case: "wenn") }, bleibst du dann auf { POINTS($ours, case: "dat") } sitzen, und wenn du { FORM($rival, case: "wenn") }, auf { $theirs }.
    }
fact-joker-in-hand = Ein Joker auf der { Hand } kann später jedes Paar ergänzen.
fact-upcard-spends = Dieser Zug kostet dich { JOKERS($spent) }, und auf der Hand könnte ein Joker jedes Paar ergänzen.
fact-jokers = Wenn du { FORM($rival, case: "wenn") }, verbrauchst du { JOKERS($spent) }. Auf der { Hand } kann ein Joker alles ersetzen, was dir am Ende fehlt.
fact-melded-with-upcard = Mit { THE($upcard, case: "dat") } hast du { $meld }, und { $ours } deiner { Karten } stecken in Meldungen statt { $theirs }.
fact-melded-more = Mit { THE($upcard, case: "dat") } bringst du { CARDS($more) } mehr in Meldungen unter.
fact-melded = Wenn du { FORM($rival, case: "wenn") }, fehlt in { $meld } { eine-Karte }, und in Meldungen stecken nur noch { $theirs } statt { $ours }.
fact-layable = Mit { THE($upcard, case: "dat") } wirst du { CARDS($ours) } los statt { $theirs }.
fact-sure-to-open = Damit kommst du sicher heraus, und bisher reicht deine Hand dafür nicht.
fact-can-open = Wenn du { FORM($better, case: "wenn") }, hast du eine Erstmeldung auf der { Hand }, und wenn du { FORM($rival, case: "wenn") }, nicht.
fact-may-lay-off = Sobald du herausgekommen bist, darfst du den Tisch nutzen und kannst dort { $cards } anlegen.
fact-hand-rummy = Solange du nicht herausgekommen bist, kannst du noch Handrommé machen, und das zählt doppelt.

## A draw from the stock

fact-no-gin =
    { $outs ->
        [none] Wenn du { THE($thrown, case: "acc") } abwirfst und weiterspielst, kannst du mit keiner unbekannten Karte im nächsten Zug Gin machen.
       *[other] Wenn du { THE($thrown, case: "acc") } abwirfst und weiterspielst, kannst du nur mit { $outs } im nächsten Zug Gin machen.
    }
fact-ending-draws =
    { $upcard ->
        [none]
            { $gain ->
                [gin] Vom { Talon } kannst du mit { $outs } Gin machen.
                [later] Vom { Talon } kannst du mit { $outs } im nächsten Zug ausmachen.
               *[out] Vom { Talon } kannst du mit { $outs } ausmachen.
            }
       *[other]
            { $gain ->
                [gin] Vom { Talon } kannst du mit { $outs } Gin machen, mit { THE($upcard, case: "dat") } dagegen nicht.
                [later] Vom { Talon } kannst du mit { $outs } im nächsten Zug ausmachen, mit { THE($upcard, case: "dat") } dagegen nicht.
               *[out] Vom { Talon } kannst du mit { $outs } ausmachen, mit { THE($upcard, case: "dat") } dagegen nicht.
            }
    }
fact-not-straight-back = Denn du darfst { THE($upcard, case: "acc") } nicht gleich wieder abwerfen.
fact-knocking-draws = Du hast { DEADWOOD($deadwood) }. Vom Talon kannst du mit { $outs } klopfen, mit { THE($upcard, case: "dat") } dagegen nicht.
fact-freeing-draws = Für den Rest brauchst du etwas Neues, und ziehen darfst du nur, wenn du nichts auslegst. Mit mindestens { $outs } wirst du etwas davon los.
fact-useless-draws = Ziehen bringt oft nur Ballast: Mit mindestens { $outs } bleibst du auf mehr sitzen, wie du den Tisch auch umbaust.
fact-useful-draws = Mit { THE($upcard, case: "dat") } kannst du nichts zusätzlich auslegen. Vom { Talon } kannst du mit mindestens { $outs } eine Meldung bilden oder anlegen.
fact-better-draws = Vom { Talon } bringst du mit { $outs } mehr in Meldungen unter.
fact-upcard-adds = Mit { THE($upcard, case: "dat") } wachsen deine Meldungen nur um { CARDS($more) }.
fact-upcard-held = Du hast { THE($upcard, case: "acc") } schon, und eine zweite solche Karte bringt nichts.
fact-upcard-no-gain = Du könntest { $meld } bilden, hättest aber insgesamt nicht mehr Karten in Meldungen.
fact-upcard-no-meld = Auf deiner Hand bildet { THE($upcard) } keine Meldung.
fact-as-good-draws = Vom { Talon } kämst du auf deiner { Hand } nur mit { $outs } genauso weit.
fact-upcard-not-lighter = { CAPITAL(THE($upcard)) } senkt deine Restpunkte nicht, aber mit { $outs } sinken sie.
fact-lighter-draws = Ziehen senkt deine Restpunkte meist stärker als { THE($upcard) }, nämlich mit { $outs }.
fact-as-light-draws = Vom { Talon } würden deine Restpunkte nur mit { $outs } genauso weit sinken.

## What the others get

fact-no-place = Wenn du { FORM($better, case: "wenn") }, hat niemand einen Platz für { $cards }.
fact-fits =
    { $rival ->
        [none] Die anderen können dann { $cards } anlegen.
       *[other] Wenn du { FORM($rival, case: "wenn") }, können die anderen { $cards } anlegen.
    }
fact-opens = Neu ist nur der Platz für { $cards }.
fact-fits-in-all = Insgesamt bietet der Tisch dann Platz für { $outs } statt für { $instead }.
fact-joker-swaps = Wenn du { FORM($rival, case: "wenn") }, können die anderen mit { $outs } einen Joker vom Tisch holen, und wenn du { FORM($better, case: "wenn") }, mit { $fewer }.
fact-table-cards =
    { $melds ->
        [none] Wenn du { FORM($rival, case: "wenn") }, gibst du den anderen { CARDS($more) } mehr zum Umbauen und Rauben.
       *[other] Wenn du { FORM($rival, case: "wenn") }, bildest du { AND($melds) } und gibst den anderen { CARDS($more) } mehr zum Umbauen und Rauben.
    }
fact-could-add = Sie können dann { $cards } anlegen.
fact-could-take = Sie können dann { OR($cards) } wegnehmen, ohne eine Meldung zu zerstören.
fact-lay-offs = Wenn du { FORM($rival, case: "wenn") }, kann dein Gegner { OR($cards) } an deine Meldungen anlegen.
fact-and-the-joker = Damit könnte er auch den Joker austauschen.

## The discard

fact-thrown-fits = Du kannst { THE($kept, case: "acc") } später selbst anlegen, und { THE($thrown) } passt so, wie der Tisch liegt, nirgends.
fact-bridges =
    { $others ->
        [none] Wenn { OR($cards) } an { OR($onto) } angelegt wird, kannst du { THE($kept, case: "acc") } daneben anlegen. { CAPITAL(THE($thrown)) } hat keine solche Aussicht.
       *[other] Wenn { OR($cards) } an { OR($onto) } angelegt wird, kannst du { THE($kept, case: "acc") } daneben anlegen. { CAPITAL(THE($thrown)) } braucht { OR($others) }, und das ist seltener.
    }
fact-twins = Du hast { THE($thrown, case: "acc") } doppelt, also bleibt dir eine solche Karte für deine Meldungen, aber { THE($kept, case: "acc") } hast du nur einmal.
fact-partners =
    { $others ->
        [none] Unter deinen losen Karten passt { THE($kept) } zu { AND($cards) }, { THE($thrown) } dagegen zu keiner.
       *[other] Unter deinen losen Karten passt { THE($kept) } zu { AND($cards) }, { THE($thrown) } dagegen nur zu { AND($others) }.
    }
fact-table-partners =
    { $others ->
        [none] Mit einer weiteren Karte könnte { THE($kept) } eine Meldung mit { OR($cards) } bilden, denn das kann der Tisch entbehren. Für { THE($thrown, case: "acc") } hat er keine solche Karte übrig.
       *[other] Mit einer weiteren Karte könnte { THE($kept) } eine Meldung mit { OR($cards) } bilden, denn das kann der Tisch entbehren. Für { THE($thrown, case: "acc") } hat er nur { AND($others) } übrig.
    }
fact-meld-ways =
    { $gone ->
        [none]
            { $ours ->
                [0] { CAPITAL(THE($kept, case: "acc")) } kannst du noch in { MELDS($theirs) } aus drei Karten verwenden, { THE($thrown, case: "acc") } in keiner.
               *[other] { CAPITAL(THE($kept, case: "acc")) } kannst du noch in { MELDS($theirs) } aus drei Karten verwenden, { THE($thrown, case: "acc") } nur in { $ours }.
            }
       *[other]
            { $ours ->
                [0] { CAPITAL(THE($kept, case: "acc")) } kannst du noch in { MELDS($theirs) } aus drei Karten verwenden, { THE($thrown, case: "acc") } in keiner, weil du { OR($gone) } nicht mehr ziehen kannst.
               *[other] { CAPITAL(THE($kept, case: "acc")) } kannst du noch in { MELDS($theirs) } aus drei Karten verwenden, { THE($thrown, case: "acc") } nur in { $ours }, weil du { OR($gone) } nicht mehr ziehen kannst.
            }
    }
fact-opening-worth = Du kannst noch nicht herauskommen. Dafür brauchst du { POINTS($needed) }, und in einer Meldung kann { THE($kept) } { $theirs } zählen, { THE($thrown) } nur { $ours }.
fact-few-runs =
    { $runs ->
        [1] Am Ende der Farbe passt { THE($card) } nur in eine Dreierfolge.
       *[other] So nah am Ende der Farbe passt { THE($card) } nur in zwei Dreierfolgen.
    }
fact-worth-to-next = Der nächste Spieler darf deinen Abwurf nur nehmen, um herauszukommen, und braucht dafür { POINTS($needed) }. In einer Meldung kann { THE($kept) } { $theirs } zählen, { THE($thrown) } nur { $ours }.
fact-near-taken = Der nächste Spieler hat { $cards } genommen und könnte { THE($kept, case: "acc") } also gut gebrauchen.
fact-like-thrown = Der nächste Spieler hat { AND($cards) } abgeworfen und will { THE($thrown, case: "acc") } also eher nicht.
fact-safer-throw =
    { $gone ->
        [none] { CAPITAL(THE($thrown)) } ist der sicherere Abwurf.
       *[other] { CAPITAL(THE($thrown)) } ist der sicherere Abwurf, weil kein anderer { OR($gone) } haben kann.
    }
fact-live-melds =
    { $ours ->
        [0] Ein Gegner könnte { THE($kept, case: "acc") } in { MELDS($theirs) } aus drei Karten verwenden, { THE($thrown, case: "acc") } dagegen in keiner.
       *[other] Ein Gegner könnte { THE($kept, case: "acc") } in { MELDS($theirs) } aus drei Karten verwenden, { THE($thrown, case: "acc") } dagegen nur in { $ours }.
    }
