## What things are called

card-joker = joker
# $rank is 1 to 13. $suit is 0 to 3 for cards, and 4 to 7 for tiles.
card-title =
    { $suit ->
        [0] { RANK($rank) } of spades
        [1] { RANK($rank) } of hearts
        [2] { RANK($rank) } of diamonds
        [3] { RANK($rank) } of clubs
        [4] black { $rank }
        [5] red { $rank }
        [6] orange { $rank }
       *[7] blue { $rank }
    }
RANK =
    { $it ->
        [1] ace
        [11] jack
        [12] queen
        [13] king
       *[other] { $it }
    }
card-joker-for = joker for the { OR($cards) }
card-marked =
    { $mark ->
        [moved] { $card }, moved on the table
       *[from-hand] { $card }, from the { hand }
    }
amount-penalty = { PENALTY($total) }
amount-deadwood = { $total } deadwood
kind-name =
    { $kind ->
        [partition] Split a { hand }
        [opening] Open
        [layoff] Lay off and free jokers
        [rearrange] Rearrange the table
        [gin] Gin
       *[decision] Decide
    }
variant-name =
    { $variant ->
        [tournament] Tournament (German Rommé)
        [family] Family (German Rommé at home)
        [fifty_one] Fifty-one
        [basic] Basic (one pack, no opening)
        [oklahoma] Oklahoma (the upcard sets the knock)
       *[straight] Straight (only gin ends a deal)
    }

## Techniques, themes and decisions

theme-discard = discard
theme-open = open
theme-lay-a-meld = lay a meld
theme-lay-off = lay off
theme-swap-cards = swap { cards }
theme-rob-a-set-s-fourth-card = rob a { set }'s fourth { card }
theme-rob-a-run-s-end = rob a run's end
theme-free-a-joker = free a joker
theme-move-a-joker = move a joker
theme-split-a-run = split a run
theme-extend-one-end-to-rob-the-other = extend one end to rob the other
theme-dissolve-a-meld = dissolve a meld
theme-turn-runs-into-sets = turn runs into { sets }
theme-turn-sets-into-runs = turn { sets } into runs
theme-the-ace-s-value = the ace's value
theme-set-or-run = { set } or run
theme-the-joker-s-best-place = the joker's best place
theme-the-waiver = the waiver
theme-hand-rummy = Hand Rummy
theme-going-out = going out
theme-cannot-open = cannot open
theme-the-upcard = the upcard
theme-open-or-wait = open or wait
theme-spend-or-keep = spend or keep
theme-the-discard = the discard
theme-the-knock = the knock

## The best turn, as a fact

best-goes-out =
    { $laid ->
        [0] Discard and go out.
       *[other] Lay { CARDS($laid) } and go out.
    }
best-lays = Lay { CARDS($laid) } and keep { $kept } ({ $penalty }).
best-none-in-time = No way to lay a { card } was found in time.
best-cannot-open = This { hand } cannot open yet.
best-nothing =
    { $draws ->
        [yes] No { card } can be laid, so draw one.
       *[no] No { card } can be laid.
    }
best-melds =
    { $laid ->
        [0] Nothing melds, so you keep { $kept }.
       *[other] Meld { CARDS($laid) } and keep { $kept }.
    }
best-is-big-gin = That is big gin.
best-is-gin = That is gin.
best-may-knock = You can knock.
can-go-out = You can go out.
can-reach =
    { $in_all ->
        [yes]
            { $goal ->
                [points] In all you can get down to { $kept }.
               *[cards] In all you can lay { CARDS($laid) }.
            }
       *[no]
            { $goal ->
                [points] You can get down to { $kept }.
               *[cards] You can lay { CARDS($laid) }.
            }
    }
can-open = You can open with { $worth }: { AND($melds) }.
can-gin =
    { $big ->
        [yes] You have big gin.
       *[no] You have gin.
    }
can-knock = You can knock, with { $deadwood } deadwood.
can-lower = You can get down to { $deadwood } deadwood.
proof-unproven = Time ran out, so this turn is legal but not proven to be the best.
proof-verdict =
    { $by ->
        [nothing] Proven best for this turn: no legal turn lays a { card }.
        [cards] Proven best for this turn: no legal turn keeps fewer { cards }.
        [deadwood] Proven best for this turn: no legal turn keeps less deadwood.
       *[points] Proven best for this turn: no legal turn keeps fewer penalty points.
    }
proof-nothing-stays = It is proven that you can get rid of every { card } in this turn.
proof-limit =
    { $goal ->
        [points] It is proven that you cannot get below { $kept } in this turn.
       *[cards]
            { $laid ->
                [0] It is proven that you cannot lay a { card } in this turn.
               *[other] It is proven that you cannot lay more than { CARDS($laid) } in this turn.
            }
    }

## What a puzzle asks

task-lay =
    { $discards ->
        [yes]
            { $goal ->
                [points] Keep as few penalty points as you can, then discard.
               *[cards] Lay as many { cards } as you can, the heavier the better, then discard.
            }
       *[no]
            { $goal ->
                [points] Keep as few penalty points as you can.
               *[cards] Lay as many { cards } as you can, the heavier the better.
            }
    }
task-meld =
    { $then ->
        [discard]
            { $goal ->
                [points] Meld your { cards } and discard, to keep as little deadwood as you can.
               *[cards] Meld your { cards } and discard, to keep as few { cards } as you can.
            }
        [lay-off]
            { $goal ->
                [points] Meld your { cards }, and lay off, to keep as little deadwood as you can.
               *[cards] Meld your { cards }, and lay off, to keep as few { cards } as you can.
            }
       *[nothing]
            { $goal ->
                [points] Meld your { cards }, to keep as little deadwood as you can.
               *[cards] Meld your { cards }, to keep as few { cards } as you can.
            }
    }
task-open =
    { $threshold ->
        [0] Can you open with a run with no joker?
       *[other]
            { $pure_run ->
                [yes] Can you open with { POINTS($threshold) } and a run with no joker?
               *[no] Can you open with { POINTS($threshold) }?
            }
    }
task-split = Split the { hand } into melds.
task-rearrange = You may rearrange the table.
task-lay-off = You may lay off and free jokers.

## Hints, and the coach's warnings

hint-cannot-open = This { hand } cannot open.
hint-nothing = No { card } can be laid in this turn.
hint-melded = { CARDS($laid) } can be laid in melds, leaving { $kept }.
hint-laid = { CARDS($laid) } can be laid.
hint-to-open =
    { $threshold ->
        [0] You have not opened, so first look for melds { in-your-hand } alone.
       *[other] You have not opened, so first look for { POINTS($threshold) } of melds { in-your-hand } alone.
    }
hint-waiver = You have not opened. Melds that leave you one { card } at most open at any value.
coach-wait =
    { $matter ->
        [draw] Wait: that draw gives up { $gap }.
        [lay] Wait: laying just these { cards } gives up { $gap }.
        [nothing] Wait: laying nothing gives up { $gap }.
        [discard] Wait: that discard gives up { $gap }.
        [knock] Wait: you can knock, and playing on gives up { $gap }.
       *[early] Wait: this knock gives up { $gap }.
    }
coach-once-more = Look again, or press the same button once more to play it as it is.
coach-threw = You threw { THE($card) }.
coach-throw-instead = This was better: Throw { THE($card) }.
coach-played = Your play was this: { $play }
coach-better = This was better: { $play }

## Grading an answer

answer-missing = An answer looks like { "{" }"table": […], "discard": "KS"{ "}" }, but there is none.
answer-misshapen = An answer looks like { "{" }"table": […], "discard": "KS"{ "}" }, but this one is { QUOTE($value) }.
answer-unknown-key =
    { $near ->
        [none] { QUOTE($key) } is not part of an answer.
       *[other] { QUOTE($key) } is not part of an answer; the nearest is "{ $near }".
    }
answer-lone-joker = A joker cannot lie alone: it must be laid again in a meld.
answer-out-of-time = Time ran out before it was clear whether the { cards } laid hold an opening, so this answer was not judged.
ACHIEVES =
    { $goal ->
        [points] keeps { $kept }
       *[cards]
            { $laid ->
                [0] lays no { card }
               *[other] lays { CARDS($laid) }
            }
    }
grade-keeps-joker = Your turn is legal, and does all that it can without the joker.
grade-joker-often-better = The score counts only this turn, in which the joker could be laid too, but keeping a joker is often the better play.
grade-threw-joker = Careful: you threw a joker, which the next player can use in any meld.
grade-legal = Your turn is legal and { ACHIEVES }.
grade-laid-nothing =
    { $missed ->
        [opening] You laid nothing, but this { hand } can open.
        [cards] You laid nothing, but { cards } can be laid.
       *[discard] You laid nothing, but there is a better discard.
    }
grade-very-close = Very close: your turn { ACHIEVES }, as the best does, but another choice of { cards } is better.
grade-found-opening = You found an opening, and your turn { ACHIEVES }, but there is a better one.
grade-better-exists = Your turn is legal and { ACHIEVES }, but there is a better one.
grade-gin = Perfect: that is gin.
grade-out = Perfect: no { card } is left { in-your-hand }.
grade-cannot-open = Right: this { hand } cannot open.
grade-nothing = Right: nothing can be laid.
grade-perfect = Perfect: your turn { ACHIEVES }, and none does better.
grade-as-good-as-found = Time ran out before a best turn was proven; yours is as good as any that was found.
grade-broke =
    { $fewest ->
        [0] You broke { MELDS($broken) }; it can be done by breaking none.
       *[other] You broke { MELDS($broken) }; it can be done by breaking only { $fewest }.
    }
grade-may-be-high = Time ran out before a best turn was proven, so the score may be too high.
grade-best-does =
    { $proven ->
        [yes] The best turn { ACHIEVES }.
       *[no] A better turn { ACHIEVES }.
    }
grade-best-sheds =
    { $proven ->
        [yes] The best turn sheds { PENALTY($more) } more.
       *[no] A better turn sheds { PENALTY($more) } more.
    }
grade-in-place-of = { CAPITAL(THE($missed)) } could have gone, in place of { THE($needless) }.
grade-missed = { CAPITAL(THE($missed)) } could still have gone.
grade-needless = It does not lay { THE($needless) }.
grade-better-throw = It throws { THE($card) }, shedding { $sheds }.
grade-missed-move = The move you missed: { $move }.
