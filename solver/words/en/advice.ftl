## Figures, which other messages take as facts

AMOUNT =
    { $case ->
        [win] { WINS($it) } in 100 deals
        [match] { WINS($it) } in 100 matches
       *[points] { POINTS($it) }
    }
figure-at-most =
    { $aim ->
        [win] at most { AMOUNT($high, case: "win") }
        [match] at most { AMOUNT($high, case: "match") }
       *[points] at most { AMOUNT($high) }
    }
figure-about =
    { $aim ->
        [win] about { AMOUNT($high, case: "win") }
        [match] about { AMOUNT($high, case: "match") }
       *[points] about { AMOUNT($high) }
    }
figure-range =
    { $aim ->
        [win] { $low } to { AMOUNT($high, case: "win") }
        [match] { $low } to { AMOUNT($high, case: "match") }
       *[points] { $low } to { AMOUNT($high) }
    }
figure-chance =
    { $side ->
        [exactly] { PERCENT($chance) }
        [under] under { PERCENT($chance) }
        [over] over { PERCENT($chance) }
       *[about] about { PERCENT($chance) }
    }
figure-in-ten =
    { $tenths ->
        [0] less than 1 time in 10
        [10] nearly always
       *[other] about { TIMES($tenths) } in 10
    }
figure-lead =
    { $points ->
        [0] about level
       *[other]
            { $ahead ->
                [yes] about { POINTS($points) } ahead
               *[no] about { POINTS($points) } behind
            }
    }

## A discard that the next player could use

gift-pair =
    { $warns ->
        [yes] Careful: the next player holds { AND($beside) }, and { THE($card) } makes them a meld.
       *[no] The next player holds { AND($beside) }, and { THE($card) } makes them a meld.
    }
gift-lay-off =
    { $opened ->
        [yes]
            { $warns ->
                [yes]
                    { $onto ->
                        [none] Careful: the next player could lay { THE($card) } by rearranging the table.
                       *[other] Careful: the next player could lay { THE($card) } on { $onto }.
                    }
               *[no]
                    { $onto ->
                        [none] The next player could lay { THE($card) } by rearranging the table.
                       *[other] The next player could lay { THE($card) } on { $onto }.
                    }
            }
       *[no]
            { $warns ->
                [yes]
                    { $onto ->
                        [none] Careful: a next player who has opened could lay { THE($card) } by rearranging the table.
                       *[other] Careful: a next player who has opened could lay { THE($card) } on { $onto }.
                    }
               *[no]
                    { $onto ->
                        [none] A next player who has opened could lay { THE($card) } by rearranging the table.
                       *[other] A next player who has opened could lay { THE($card) } on { $onto }.
                    }
            }
    }

## The play

play-take = Take { THE($card) }.
play-draw = Draw from the { stock }.
play-only-discard = Lay nothing, and discard { THE($card) }.
play-nothing =
    { $draws ->
        [yes] Lay nothing, and draw.
       *[no] Lay nothing.
    }
play-open = Open with { AND($melds) }.
play-lay =
    { $then ->
        [yes] Then lay { THE($cards) }.
       *[no] Lay { THE($cards) }.
    }
play-go-out =
    { $card ->
        [none] That goes out.
       *[other] Discard { THE($card) } and go out.
    }
play-discard = Discard { THE($card) }.
play-melds-leave = Your melds leave { $deadwood } deadwood.
play-big-gin = Show { AND($melds) } for big gin.
play-gin = Discard { $card }, and show { AND($melds) } for gin.
play-knock =
    { $melds ->
        [none] Discard { $card }, and knock with { $deadwood } deadwood, showing no meld.
       *[other] Discard { $card }, and knock with { $deadwood } deadwood, showing { AND($melds) }.
    }
play-on = Discard { $card }, and play on with { $deadwood } deadwood.
play-discard-leaves = Discard { $card }, which leaves { $deadwood } deadwood.

## What a play is worth

worth-match = You win { $chance } of matches.
worth-sure = That wins the deal, and you end { $lead }.
worth-deals = You win { $chance } of deals, and on average you end { $lead }.
# $of is the play itself, the play with its best discard, or one discard.
worth-as-good =
    { $of ->
        [mended] Even with the best discard, that is too close to the best play to tell apart.
        [discard] That discard is too close to the best play to tell apart.
       *[play] That is too close to the best play to tell apart.
    }
worth-less =
    { $of ->
        [mended] Even with the best discard, that gives up { $gap }.
        [discard] That discard gives up { $gap }.
       *[play] That gives up { $gap }.
    }
advice-no-taking-yet = You may not take { THE($card) } before you have opened.
advice-no-taking =
    { $must_open ->
        [yes] You may not take { THE($card) }: it would have to be in your opening, and it cannot be.
       *[no] You may not take { THE($card) }: it would have to be laid at once, and it cannot be.
    }

## The small print

advice-aim-win = The aim is to win this deal.
advice-aim-points =
    { $opponents ->
        [1] The aim is to end the deal as many points ahead of your opponent as you can.
       *[other] The aim is to end the deal as many points ahead of the average opponent as you can.
    }
advice-aim-deals = The aim is to win the match, with { DEALS($left) } left.
advice-aim-target = The aim is to win a match to { $target }.
advice-score = You have { $own }, against { AND($others) }.
advice-first-impression = This is an estimate: it is the computer's first impression.
advice-method =
    { $playouts ->
        [1] This is an estimate: the hidden { cards } were guessed once, and the computer judged each guess after a little more play. It supposes that you keep to your aim.
       *[other] This is an estimate: the hidden { cards } were guessed { $playouts } times, and the computer judged each guess after a little more play. It supposes that you keep to your aim.
    }
advice-cut-short = Time ran out, so the hidden { cards } were guessed fewer times than asked for.
OPPONENTS =
    { $it ->
        [0] your one opponent
        [1] opponent { $it }
       *[other] each of opponents { AND($it) }
    }
# $opponents holds their numbers, and none if there is only one.
advice-assumes-opened =
    { $cards ->
        [none]
            { $opened ->
                [yes] We assume that { OPPONENTS($opponents) } has opened.
               *[no] We assume that { OPPONENTS($opponents) } has not opened.
            }
       *[other]
            { $opened ->
                [yes] We assume that { OPPONENTS($opponents) } has opened, and holds { CARDS($cards) }.
               *[no] We assume that { OPPONENTS($opponents) } has not opened, and holds { CARDS($cards) }.
            }
    }
advice-assumes-cards = We assume that { OPPONENTS($opponents) } holds { CARDS($cards) }.
advice-unknown-style = An opponent of unknown style may lay at once, hold back, or play like an expert.
advice-rough-rearranging = The look ahead misses hard rearrangements, and lets a spare joker fit anywhere.
advice-only-gin = Only gin counts as a knock here; give the first upcard's value as the knock rule.
advice-no-bonuses = The bonuses at the end of the match are not counted.
advice-like-losses = The chance of the match is rough, because we suppose that all who lose this deal lose about as much.
