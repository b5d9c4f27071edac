## Figures, which other messages take as facts

AMOUNT =
    { $case ->
        [win] { WINS($it) } in 100 Runden
        [match] { WINS($it) } in 100 Partien
       *[points] { POINTS($it) }
    }
figure-at-most =
    { $aim ->
        [win] höchstens { AMOUNT($high, case: "win") }
        [match] höchstens { AMOUNT($high, case: "match") }
       *[points] höchstens { AMOUNT($high) }
    }
figure-about =
    { $aim ->
        [win] etwa { AMOUNT($high, case: "win") }
        [match] etwa { AMOUNT($high, case: "match") }
       *[points] etwa { AMOUNT($high) }
    }
figure-range =
    { $aim ->
        [win] { $low } bis { AMOUNT($high, case: "win") }
        [match] { $low } bis { AMOUNT($high, case: "match") }
       *[points] { $low } bis { AMOUNT($high) }
    }
figure-chance =
    { $side ->
        [exactly] { PERCENT($chance) }
        [under] unter { PERCENT($chance) }
        [over] über { PERCENT($chance) }
       *[about] etwa { PERCENT($chance) }
    }
figure-in-ten =
    { $tenths ->
        [0] in weniger als 1 von 10 Fällen
        [10] fast immer
       *[other] in etwa { $tenths } von 10 Fällen
    }
figure-lead =
    { $points ->
        [0] etwa gleichauf
       *[other]
            { $ahead ->
                [yes] etwa { POINTS($points) } vorn
               *[no] etwa { POINTS($points) } hinten
            }
    }

## A discard that the next player could use

gift-pair =
    { $warns ->
        [yes] Vorsicht: Der nächste Spieler hat { AND($beside) } und kann mit { THE($card, case: "dat") } eine Meldung bilden.
       *[no] Der nächste Spieler hat { AND($beside) } und kann mit { THE($card, case: "dat") } eine Meldung bilden.
    }
gift-lay-off =
    { $warns ->
        [yes]
            { $opened ->
                [yes]
                    { $onto ->
                        [none] Vorsicht: Der nächste Spieler könnte { THE($card, case: "acc") } durch einen Umbau auslegen.
                       *[other] Vorsicht: Der nächste Spieler könnte { THE($card, case: "acc") } an { $onto } anlegen.
                    }
               *[no]
                    Vorsicht: Wenn der nächste Spieler herausgekommen ist, könnte er { THE($card, case: "acc") } { $onto ->
                        [none] durch einen Umbau auslegen
                       *[other] an { $onto } anlegen
                    }.
            }
       *[no]
            { $opened ->
                [yes]
                    { $onto ->
                        [none] Der nächste Spieler könnte { THE($card, case: "acc") } durch einen Umbau auslegen.
                       *[other] Der nächste Spieler könnte { THE($card, case: "acc") } an { $onto } anlegen.
                    }
               *[no]
                    { $onto ->
                        [none] Wenn der nächste Spieler herausgekommen ist, könnte er { THE($card, case: "acc") } durch einen Umbau auslegen.
                       *[other] Wenn der nächste Spieler herausgekommen ist, könnte er { THE($card, case: "acc") } an { $onto } anlegen.
                    }
            }
    }

## The play

play-take = Nimm { THE($card, case: "acc") }.
play-draw = Ziehe vom { Talon }.
play-only-discard = Lege nichts aus, und wirf { THE($card, case: "acc") } ab.
play-nothing =
    { $draws ->
        [yes] Lege nichts aus, und ziehe.
       *[no] Lege nichts aus.
    }
play-open = Komm mit { AND($melds) } heraus.
play-lay =
    { $then ->
        [yes] Lege dann { THE($cards, case: "acc") } aus.
       *[no] Lege { THE($cards, case: "acc") } aus.
    }
play-go-out =
    { $card ->
        [none] Damit machst du aus.
       *[other] Wirf { THE($card, case: "acc") } ab, und mach aus.
    }
play-discard = Wirf { THE($card, case: "acc") } ab.
play-melds-leave = Deine Meldungen lassen { DEADWOOD($deadwood) } übrig.
play-big-gin = Zeige { AND($melds) }: Das ist Big Gin.
play-gin = Wirf { $card } ab, und zeige { AND($melds) }: Das ist Gin.
play-knock =
    { $melds ->
        [none] Wirf { $card } ab, und klopfe mit { DEADWOOD($deadwood, case: "dat") }, ohne Meldung.
       *[other] Wirf { $card } ab, und klopfe mit { DEADWOOD($deadwood, case: "dat") }. Zeige { AND($melds) }.
    }
play-on = Wirf { $card } ab, und spiele mit { DEADWOOD($deadwood, case: "dat") } weiter.
play-discard-leaves = Wirf { $card } ab, dann hast du { DEADWOOD($deadwood) }.

## What a play is worth

worth-match = Du gewinnst { $chance } der Partien.
worth-sure = Damit gewinnst du die Runde und liegst { $lead }.
worth-deals = Du gewinnst { $chance } der Runden und liegst am Ende im Schnitt { $lead }.
worth-as-good =
    { $of ->
        [mended] Mit dem besten Abwurf ist das vom besten Zug kaum zu unterscheiden.
        [discard] Dieser Abwurf ist vom besten Zug kaum zu unterscheiden.
       *[play] Das ist vom besten Zug kaum zu unterscheiden.
    }
worth-less =
    { $of ->
        [mended] Selbst mit dem besten Abwurf kostet das { $gap }.
        [discard] Dieser Abwurf kostet { $gap }.
       *[play] Das kostet { $gap }.
    }
advice-no-taking-yet = Du darfst { THE($card, case: "acc") } nicht nehmen, bevor du herausgekommen bist.
advice-no-taking =
    { $must_open ->
        [yes] Du darfst { THE($card, case: "acc") } nicht nehmen: Die Karte müsste in deine Erstmeldung, und das geht nicht.
       *[no] Du darfst { THE($card, case: "acc") } nicht nehmen: Die Karte müsste sofort auf den Tisch, und das geht nicht.
    }

## The small print

advice-aim-win = Das Ziel ist, diese Runde zu gewinnen.
advice-aim-points =
    { $opponents ->
        [1] Das Ziel ist, die Runde mit möglichst vielen Punkten Vorsprung vor deinem Gegner zu beenden.
       *[other] Das Ziel ist, die Runde mit möglichst vielen Punkten Vorsprung vor dem Schnitt der Gegner zu beenden.
    }
advice-aim-deals =
    { $left ->
        [one] Das Ziel ist, die Partie zu gewinnen. Es bleibt noch { DEALS($left) }.
       *[other] Das Ziel ist, die Partie zu gewinnen. Es bleiben noch { DEALS($left) }.
    }
advice-aim-target = Das Ziel ist, eine Partie bis { $target } zu gewinnen.
advice-score =
    { $others ->
        [1] Spielstand: { $own } für dich, { AND($others) } für den Gegner.
       *[other] Spielstand: { $own } für dich, { AND($others) } für die Gegner.
    }
advice-first-impression = Das ist eine Schätzung, und zwar der erste Eindruck des Computers.
advice-method = Das ist eine Schätzung: Der Computer hat die verdeckten { Karten } { $playouts }-mal geraten, jeweils ein Stück weitergespielt und das Ergebnis bewertet. Er nimmt an, dass du bei deinem Ziel bleibst.
advice-cut-short = Die Zeit war um, deshalb wurden die verdeckten { Karten } seltener geraten als verlangt.
OPPONENTS =
    { $it ->
        [0] dein einziger Gegner
        [1] Gegner { $it }
       *[other] jeder der Gegner { AND($it) }
    }
advice-assumes-opened =
    { $cards ->
        [none]
            { $opened ->
                [yes] Wir nehmen an, dass { OPPONENTS($opponents) } schon herausgekommen ist.
               *[no] Wir nehmen an, dass { OPPONENTS($opponents) } noch nicht herausgekommen ist.
            }
       *[other]
            { $opened ->
                [yes] Wir nehmen an, dass { OPPONENTS($opponents) } schon herausgekommen ist und { CARDS($cards) } hat.
               *[no] Wir nehmen an, dass { OPPONENTS($opponents) } noch nicht herausgekommen ist und { CARDS($cards) } hat.
            }
    }
advice-assumes-cards = Wir nehmen an, dass { OPPONENTS($opponents) } { CARDS($cards) } hat.
advice-unknown-style = Ein Gegner mit unbekanntem Stil kann sofort auslegen, abwarten oder wie ein Experte spielen.
advice-rough-rearranging = Beim Vorausschauen übersieht der Computer schwierige Umbauten und nimmt an, dass ein übriger Joker überall passt.
advice-only-gin = Als Klopfen zählt hier nur Gin. Gib als Klopfregel den Wert der ersten offenen Karte an.
advice-no-bonuses = Die Boni am Ende der Partie sind nicht mitgerechnet.
advice-like-losses = Die Chance auf die Partie ist grob geschätzt, denn wir nehmen an, dass alle Verlierer dieser Runde etwa gleich viel verlieren.
