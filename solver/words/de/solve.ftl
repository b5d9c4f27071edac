## The page

solve-heading = Stellung lösen
solve-view = Ansicht
solve-view-best = Bester Zug
solve-view-draw = Vor dem Ziehen
solve-view-own = Mein Zug
solve-view-try = Probieren
solve-empty = Tippe deine { Karten } an, dann kommt die Antwort.
solve-heap = Der Tisch war ein einziger Haufen, darum haben wir ihn so in Meldungen sortiert.
solve-house-rules = Hausregeln
solve-use-my-rules = Regeln meines Tisches nehmen
solve-goal = Am besten ist der Zug, der
solve-goal-cards = die wenigsten { Karten } übrig lässt
solve-goal-points = die wenigsten Minuspunkte übrig lässt

## The answer

solve-not-drawn =
    { $pieces ->
        [tiles] Falls du noch nicht gezogen hast, füge den gezogenen oder den offenen Stein hinzu.
       *[cards] Falls du noch nicht gezogen hast, füge die gezogene oder die offene Karte hinzu.
    }
solve-has-drawn = Du hast { eine-Karte-akk } mehr, als gegeben wurde. Falls du schon gezogen hast, wähle „Bester Zug“.
solve-working = Der beste Zug wird berechnet …
solve-warming-up = Der Trainer wärmt sich auf. Der beste Zug folgt in etwa { SECONDS($seconds, case: "dat") }. Er kann von dem abweichen, was du jetzt siehst.
solve-best-play =
    { $title ->
        [own] Der beste Zug · dein Zug
        [less] Besser ist aber dieser Zug
       *[plain] Der beste Zug
    }
solve-choice =
    { $most ->
        [yes]
            { $own ->
                [yes] Platz { $rank } · legt am meisten aus · dein Zug
               *[no] Platz { $rank } · legt am meisten aus
            }
       *[no]
            { $own ->
                [yes] Platz { $rank } · dein Zug
               *[no] Platz { $rank }
            }
    }
solve-too-close = Kaum ein Unterschied
solve-gives-up = Kostet { $gap }
solve-ends = Im Schnitt liegst du am Ende { $lead }
solve-wins =
    { $matches ->
        [yes] Gewinnt { $chance } der Partien
       *[no] Gewinnt { $chance } der Runden
    }
solve-see-how = Sieh dir an, wie es geht.
solve-think-longer = Es ist knapp. Länger nachdenken
solve-thought-longer =
    { $close ->
        [yes] Nach längerem Nachdenken ist dies der beste Zug: { $play } Ein anderer ist weiterhin ebenso gut.
       *[no] Nach längerem Nachdenken ist dies der beste Zug: { $play } Er liegt vor den anderen.
    }
solve-you-throw = Du wirfst { $card } ab.
solve-tap-their-hand = Tippe noch { CARDS($missing) } des Gegners an, damit das Klopfen abgerechnet werden kann.
solve-show-outs = Passende { Karten } zeigen
solve-explain = Genauer erklären
solve-least-deadwood = Die wenigsten Restpunkte
solve-laying-most = Möglichst viel auslegen
solve-not-advised = Wir raten zu einem anderen Zug, aber so geht dieser.

## A turn of the player's own

solve-make-a-turn = Mach deinen Zug, und sieh, wie er im Vergleich abschneidet.
solve-rank = Zug prüfen
solve-rank-knock = Mit Klopfen prüfen
solve-own-as-good = Dein Zug ist so gut wie der beste, soweit wir das sagen können.
solve-own-rank = Dein Zug liegt auf Platz { $rank } von { $of }.
solve-carry-on = Diesen Zug spielen und weiter

## The aim, the score and the other players

solve-aims = Dein Ziel, der Stand und die Gegner
solve-aim = Worauf spielst du?
solve-aim-win = Diese Runde gewinnen
solve-aim-match = Die Partie gewinnen
solve-aim-points = Möglichst viele Punkte holen
solve-score =
    { $penalty ->
        [yes] Die bisherigen Minuspunkte, deine zuerst
       *[no] Die bisherigen Punkte, deine zuerst
    }
solve-deals-left = Verbleibende Runden, diese mitgezählt
solve-target = Punktzahl, bei der die Partie endet
solve-style =
    { $several ->
        [yes] Wie spielt Gegner { $number }?
       *[no] Wie spielt dein Gegner?
    }
solve-style-of = Wie spielt { $name }?
solve-style-unknown = Weiß ich nicht
solve-style-eager = Legt alles aus, was geht
solve-style-patient = Hält { Karten } zurück
solve-style-expert = Wie ein Experte
solve-style-knocks = Klopft sofort
solve-style-waits = Wartet auf Gin

## Adding the position to a teacher's set

solve-set-add = Zu einem Aufgabenblatt hinzufügen
solve-set-which = Das Blatt
solve-set-new = Ein neues Blatt
solve-set-asked = Die Frage an deine Schüler
solve-set-name = Ein Name für das neue Blatt
solve-set-note = Eine Notiz für deine Schüler
solve-set-submit = Diese Stellung hinzufügen
solve-set-added = Diese Stellung steht jetzt auf dem Blatt { QUOTE($title) }.
solve-set-open = Das Blatt öffnen
