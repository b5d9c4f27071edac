## What a reason calls a choice. Other messages take these as $better and $rival.

choice-taking = taking { THE($card) }
choice-drawing-from-stock = drawing from the { stock }
choice-gin =
    { $big ->
        [yes] going big gin
       *[no] going gin
    }
choice-going-out = going out
choice-knocking = knocking
choice-playing-on = playing on
choice-throwing = throwing { THE($card) }
choice-drawing = drawing
choice-opening-with =
    { $cards ->
        [none] opening with { AND($melds) }
       *[other] opening with { AND($melds) } and then laying { AND($cards) }
    }
choice-opening-now = opening now
choice-waiting = waiting
choice-making = making { AND($melds) }
choice-laying-nothing = laying nothing
# The cards were named in the sentence before.
choice-those =
    { $lays ->
        [yes] laying them
       *[no] keeping them
    }
choice-in-short =
    { $way ->
        [now] laying now
        [more] laying more
       *[back] holding back
    }
choice-cards =
    { $lays ->
        [yes] laying { THE($cards) }
       *[no] keeping { THE($cards) }
    }
choice-laying-all = laying all { $count } ({ $cards })
choice-laying-many =
    { $is_all ->
        [yes] laying the most ({ CARDS($count) })
       *[no] laying { CARDS($count) }
    }
choice-keeping-back = keeping back { CARDS($count) }

## Cards that a reason counts

cards-named =
    { $jokers ->
        [yes]
            { $cards ->
                [none] the jokers
               *[other]
                    { $more ->
                        [0] the jokers and { $cards }
                       *[other] the jokers, { $cards } and { $more } more
                    }
            }
       *[no]
            { $more ->
                [0] { $cards }
               *[other] { $cards } and { $more } more
            }
    }
cards-unseen =
    { $cards ->
        [none]
            { $count ->
                [0] none of the { $total } unseen { cards }
               *[other] { $count } of the { $total } unseen { cards }
            }
       *[other]
            { $count ->
                [0] none of the { $total } unseen { cards } ({ $cards })
               *[other] { $count } of the { $total } unseen { cards } ({ $cards })
            }
    }
OR-NONE =
    { $it ->
        [0] none
       *[other] { $it }
    }

## The verdict

reason-better = { CAPITAL($better) } is better than { $rival }, by { $gap }.
reason-close =
    { $leaning ->
        [none] { CAPITAL($better) } and { $rival } are too close to tell apart.
       *[other] { CAPITAL($better) } and { $rival } are too close to tell apart, but we lean to { $leaning }.
    }
reason-judgement =
    { $is_tiny ->
        [yes] That tiny gap is only the computer's judgement, so you may choose either.
       *[no] No count that we know explains it, so this is the computer's judgement.
    }
reason-cut-short = Time ran out before the reason was found.
reason-either = Either will do.
reason-spare = The second { $card } is a spare.
reason-as-good-to-throw = Throwing { THE($card) } now is about as good as throwing { THE($thrown) }.
reason-breaks-no-more = { $card } is in { $meld }, but your { hand } melds as many { cards } without it.
reason-each-other = Either throw breaks up the pair { $cards }, so the question is only which half to keep.
reason-not-needed = Your melds can do without { $card }.
reason-loner =
    { $partners ->
        [none] { $card } has no partner among your loose { cards }.
       *[other] Throwing { $card } parts it from { AND($partners) }.
    }
reason-two-loners = Neither has a partner among your loose { cards }.
reason-either-way = Either way, { $outs } would { GAIN($gain) }.
reason-as-near = Already { $outs } would let you go out next turn, and { $rival } would not make that more likely.
reason-costs-deadwood = For now that costs { $more } more deadwood.
reason-costs-points = But if you lose, keeping { THE($kept) } costs you { POINTS($more) } more.
reason-costs-jokers = The price is { JOKERS($spent) }.
reason-costs-outs = The price is that { $outs } would { GAIN($gain) }, against { $more } after { $rival }, as you could then use { $cards }.
reason-costs-the-draw =
    { $gain ->
        [gin] You give up the draw, in which { $outs } would give you gin.
        [ending_draws] You give up the draw, in which { $outs } would let you go out.
       *[freeing_draws] You give up the draw, in which at least { $outs } would free a stuck { card }.
    }
reason-needs-several = We find no single draw that leaves you with fewer stuck { cards }, so you need several. { CAPITAL(THE($card)) }, for example, would be a step nearer with { OR($partners) }.
reason-must-lay =
    { $opens ->
        [yes] If you take { THE($upcard) } you must lay it at once, so you open, with { AND($melds) }.
       *[no] If you take { THE($upcard) } you must lay it at once, making { AND($melds) }.
    }
reason-then-make =
    { $way ->
        [joker] Then you can free a joker from the table, and make { AND($melds) }.
        [robbing] Then you can rearrange the table to make { AND($melds) }.
       *[plain] Then you can make { AND($melds) }.
    }
reason-still-left =
    { $is_far ->
        [yes] Even your fullest turn would leave { $cards } before your discard, so you would open long before you can go out.
       *[no] Before your discard you would still hold { $cards }.
    }
reason-upcard-lighter = Taking { THE($upcard) } would save you { $less } deadwood for now.
reason-can-knock = You have { $deadwood } deadwood, so you can knock after any draw from the stock. With { THE($upcard) } you would have { $then }.

## Laying, and holding back

reason-stuck =
    { $discard ->
        [after] Even your fullest turn leaves you with { $left } after the discard, so you cannot go out yet.
        [before] Even your fullest turn leaves you with { $left } before the discard, so you cannot go out yet.
       *[no] Even your fullest turn leaves you with { $left }, so you cannot go out yet.
    }
reason-left-over =
    { $later ->
        [yes] Even if you had opened, you would be stuck with at least { CARDS($count) }, so you are not ready to go out.
       *[no] However you lay, you are stuck with at least { CARDS($count) }, so you cannot go out yet.
    }
reason-fullest-leaves =
    { $later ->
        [yes] Your fullest turn would leave { $left }.
       *[no] Your fullest turn leaves { $left }.
    }
reason-can-wait =
    { $hoards ->
        [yes] What fits now will usually still fit later, so keep it until your whole { hand } can go down.
       *[no] What fits now can usually wait until you go out.
    }
reason-a-part-is-enough =
    { $opens ->
        [yes]
            { $melds ->
                [none] So open with only a part, and keep the rest away from the others.
               *[other] So open with just { AND($melds) }, and keep the rest away from the others.
            }
       *[no]
            { $melds ->
                [none] So lay only a part, which spares you a draw, and keep the rest away from the others.
               *[other] So make just { AND($melds) }, which spares you a draw, and keep the rest away from the others.
            }
    }
reason-loose-joker = The price is that anyone who has opened may take the joker from { $meld }.
reason-opens-nothing = That lay does little harm, as it opens no new place on the table.
reason-takes-the-joker = That also uses the loose joker in { $meld } before another player can take it.
reason-less-would-do = A smaller lay, of only { AND($cards) }, would do nearly as well.
reason-or-draw = You could also draw, which gives the others nothing. The computer rates that a little lower, by { $gap }.
reason-rival-makes =
    { $way ->
        [joker] { CAPITAL($rival) } would free a joker from the table, and make { AND($melds) }.
        [plain] { CAPITAL($rival) } would make { AND($melds) }.
       *[robbing] { CAPITAL($rival) } would rearrange the table to make { AND($melds) }.
    }
reason-no-more-stuck =
    { $melds ->
        [none] Laying ends your turn without a draw, and you already hold { CARDS($stuck) } that you cannot lay.
       *[other] Making { AND($melds) } ends your turn without a draw, and you already hold { CARDS($stuck) } that you cannot lay.
    }
reason-fine-point =
    { $choice ->
        [opening]
            { $stuck ->
                [none] The gap is small: while many { cards } are stuck, you may open now or later.
               *[other] The gap is small: even your fullest turn would leave { $stuck } stuck, so you may open now or later.
            }
        [waiting] The gap is small, so { $rival } would be no real mistake.
       *[laying] This far from going out, both are sound: a draw brings new { cards } to work with, and a lay keeps your { hand } light. Which is a little better is the computer's judgement.
    }
reason-opens-the-table = You may use the table only from the turn after your opening. Open now, and you can go out as soon as your whole { hand } fits.
reason-presses = With only { CARDS($cards) } left you threaten to go out. We expect a player who is holding back to start laying then, which gives you more to use.

## The knock

reason-undercut = We estimate that this knock is undercut { $often }, which gives your opponent { $bonus } more.
reason-knock-wins-little = The knock wins this deal more often, but only by the difference in deadwood. Gin and undercuts pay a bonus, so playing on scores about { POINTS($gain) } more on average.
reason-stock-runs-out = The stock is likely to run out before your next turn, and then nobody scores.
reason-out-in-the-last-deal = You can go out now, but this is the last deal. You would probably not gain enough to win the match.
reason-out-ends-the-match = You can go out now, but what the others hold would probably take somebody to { $target } penalty points. That ends the match, and another player would have the lowest total.
reason-out-now = You can go out now, and that wins this deal.
reason-out-passed-up = Playing on may cost you the deal, but we estimate that a different ending is worth that risk.
reason-knock-wins = We estimate that the knock wins the deal { $often }, and playing on { $later }.
reason-playing-on-pays = Playing on wins less often, but gin or an undercut would then score more.
reason-early = Your opponent has had only { TURNS($turns) } to get rid of deadwood.

## Waiting

reason-threat =
    { $assumed ->
        [yes]
            { $waits ->
                [yes] We assume that an opponent is down to { CARDS($cards) }, so anything new on the table may let them go out.
               *[no] We assume that an opponent is down to { CARDS($cards) }, so the end is near.
            }
       *[no]
            { $waits ->
                [yes] An opponent is down to { CARDS($cards) }, so anything new on the table may let them go out.
               *[no] An opponent is down to { CARDS($cards) }, so the end is near.
            }
    }
reason-hoarder = An opponent holds { CARDS($cards) } and seems to be saving up, so anything new on the table may let them go out.
reason-price-of-waiting =
    { $draws ->
        [yes] We expect you to lose { $often }. In a lost deal, { $waiting } costs you { POINTS($more) } more, besides the { card } that you draw.
       *[no] We expect you to lose { $often }. In a lost deal, { $waiting } costs you { POINTS($more) } more.
    }
reason-risk = The risk is that you lose the deal { $often }, against { $instead } after { $rival }.
reason-nearly-empty = With { CARDS($stock) } in the { stock }, be ready to lay before everyone has passed, as the lightest { hand } then wins.
reason-tips = Expect { $rival } to be better { $condition }.
reason-narrows = The two plays would be close { $condition }.
reason-holds = The answer is the same even { OR($conditions) }.
condition-aim =
    { $aim ->
        [points] if you play for points
       *[win] if you only want to win this deal
    }
condition-cards =
    { $for_points ->
        [yes] if you play for points and an opponent is down to { CARDS($cards) }
       *[no] if an opponent is down to { CARDS($cards) }
    }
condition-style = if your opponent waits for gin
condition-stock = if the { stock } is down to { CARDS($cards) }

## Outs. $gain says what they are good for.

GAIN =
    { $it ->
        [gin] give you gin next turn
        [ending_outs] let you go out next turn
        [opening_outs] let you open
        [knocking_outs] let you knock next turn
        [melding_outs] add to the melds { in-your-hand }
        [useful_outs] meld { in-your-hand } or find a free place on the table
       *[lowering_outs] lower your deadwood
    }
fact-outs-with-upcard = If you throw { THE($thrown) } for it, you also wait for { $cards }: { $outs } would then { GAIN($gain) }, instead of { OR-NONE($fewer) }.
fact-upcard-costs-outs = To keep { THE($upcard) } you would throw { THE($thrown) }, and could no longer use { $cards }. As it is, { $outs } would { GAIN($gain) }, and after that exchange { OR-NONE($fewer) }.
fact-deadwood-then = That exchange takes your deadwood from { $now } to { $then }.
fact-upcard-pairs = { CAPITAL(THE($upcard)) } goes with { AND($cards) }.
fact-upcard-second-meld = With { THE($upcard) } you have { $meld }, which gives your { cards } a second way to meld.
example-freeing =
    { $later ->
        [yes] With { THE($out) }, for example, { THE($freed) } would have a place once you have opened: you could make { AND($melds) }.
       *[no] With { THE($out) }, for example, you could lay { THE($freed) } by making { AND($melds) }.
    }
example-freeing-in-part =
    { $later ->
        [yes] With { THE($out) }, for example, your fullest turn after the opening would include { AND($melds) }, and leave only { $left }.
       *[no] With { THE($out) }, for example, your fullest turn would include { AND($melds) }, and leave only { $left }.
    }
example-drawing = Say that you draw { THE($out) }.
example-opening = You open with { AND($melds) }.
example-making =
    { $way ->
        [joker] You free a joker from the table, and make { AND($melds) }.
        [robbing] You rearrange the table to make { AND($melds) }.
       *[plain] You make { AND($melds) }.
    }
example-and-the-rest = Your other { cards } then find a place too.
example-throwing = Then you throw { THE($card) }.
fact-outs-playing-on =
    { $bonus ->
        [0] If you play on, { $outs } would { GAIN($gain) }.
       *[other] If you play on, { $outs } would { GAIN($gain) }, which scores { $bonus } more.
    }
fact-outs-or-none = After { $better }, { $outs } would { GAIN($gain) }, and after { $rival } none would.
fact-keeping-uses =
    { $meld ->
        [none] Keeping { THE($kept) } lets you wait for { $cards }.
       *[other] Keeping { THE($kept) } lets you wait for { $cards }, as in { $meld }.
    }
fact-keeping-frees = Keeping { THE($kept) } lets you wait for { $cards }: with { THE($out) } your { hand } can spare the { cards } for { $meld }.
fact-twin-is-melded = Your other { $kept } is needed in { $meld }, so this one is no spare.
fact-idle-pair =
    { $gone ->
        [none] You can use { AND($shared) } even without { THE($thrown) }.
       *[other]
            { $shared ->
                [none] { CAPITAL(THE($thrown)) } would wait for { OR($gone) }, which you can no longer draw.
               *[other] You can no longer draw { OR($gone) }, and you can use { AND($shared) } even without { THE($thrown) }.
            }
    }
fact-keeping-other =
    { $rarer ->
        [yes] Keeping { THE($thrown) } would add { $cards }, of which fewer copies are unseen.
       *[no] Keeping { THE($thrown) } would add only { $cards }.
    }
fact-keeping-sums-up = So { $outs } would { GAIN($gain) }, and after { $rival } only { $fewer }.
fact-outs = After { $better }, { $outs } would { GAIN($gain) }. After { $rival } only { $fewer } would, as drawing { $lost } would no longer do that.
fact-only-then = Only after { $choice } could you use { $cards }.
fact-outs-lost = In return you can no longer use { $cards }.

## The hand that a choice leaves

fact-bigger-gin =
    { $upcard ->
        [none] That is big gin, whose bonus is { $bonus } and not { $usual }.
       *[other] With { THE($upcard) } you have big gin, whose bonus is { $bonus } and not { $usual }.
    }
fact-gin =
    { $bonus ->
        [0]
            { $upcard ->
                [none]
                    { $big ->
                        [yes] That is big gin, which cannot be undercut.
                       *[no] That is gin, which cannot be undercut.
                    }
               *[other]
                    { $big ->
                        [yes] With { THE($upcard) } you have big gin, which cannot be undercut.
                       *[no] With { THE($upcard) } you have gin, which cannot be undercut.
                    }
            }
       *[other]
            { $upcard ->
                [none]
                    { $big ->
                        [yes] That is big gin, which cannot be undercut and scores { $bonus } more.
                       *[no] That is gin, which cannot be undercut and scores { $bonus } more.
                    }
               *[other]
                    { $big ->
                        [yes] With { THE($upcard) } you have big gin, which cannot be undercut and scores { $bonus } more.
                       *[no] With { THE($upcard) } you have gin, which cannot be undercut and scores { $bonus } more.
                    }
            }
    }
fact-out-with-upcard = With { THE($upcard) } you go out in this turn.
fact-goes-out = That wins the deal now, and after { $rival } it would go on.
fact-cards = You have { $ours } to get rid of after { $better }, and { $theirs } after { $rival }.
fact-deadwood-falls =
    { $knocks ->
        [yes] If you take { THE($upcard) } and throw { THE($thrown) }, your deadwood falls from { $theirs } to { $ours }, so you can knock.
       *[no] If you take { THE($upcard) } and throw { THE($thrown) }, your deadwood falls from { $theirs } to { $ours }.
    }
fact-deadwood = { CAPITAL($better) } leaves { $ours } deadwood, and { $rival } leaves { $theirs }.
fact-lighter-hand =
    { $use ->
        [knock] The lighter hand scores more, is harder to undercut, and costs less if you lose.
        [undercut] The lighter hand undercuts more knocks, and costs less if you lose.
       *[nearer] The lighter hand is nearer the { $limit } for a knock, and costs less if you lose.
    }
fact-cheaper-to-keep = If you lose the deal, keeping { THE($kept) } costs you { POINTS($less) } less.
fact-points =
    { $draws ->
        [yes] If another player goes out first, you are caught with { POINTS($ours) } after { $better }, and with more than { $theirs } after { $rival }.
       *[no] If another player goes out first, you are caught with { POINTS($ours) } after { $better }, and with { $theirs } after { $rival }.
    }
fact-joker-in-hand = A joker { in-your-hand } can complete any pair later.
fact-upcard-spends = That turn spends { JOKERS($spent) }, which in your hand could complete any pair.
fact-jokers = { CAPITAL($rival) } would spend { JOKERS($spent) }. { In-your-hand } a joker can stand in for any { card } that you lack at the end.
fact-melded-with-upcard = With { THE($upcard) } you have { $meld }, and { $ours } of your { cards } are in melds instead of { $theirs }.
fact-melded-more = Without { THE($upcard) } your { hand } melds { CARDS($more) } fewer.
fact-melded = { CAPITAL($rival) } would take a { card } from { $meld }, leaving { OR-NONE($theirs) } of your { cards } in melds instead of { $ours }.
fact-layable = With { THE($upcard) } you could lay { CARDS($ours) }, instead of { OR-NONE($theirs) }.
fact-sure-to-open = With it you are sure of an opening, which your hand does not hold yet.
fact-can-open = After { $better } your { hand } holds an opening, and after { $rival } it does not.
fact-may-lay-off = Once you have opened you may use the table, which can take at least { $cards }.
fact-hand-rummy = While you have not opened you can still go Hand Rummy, which scores double.

## A draw from the stock

fact-no-gin =
    { $outs ->
        [none] If you throw { THE($thrown) } and play on, no unseen card would give you gin next turn.
       *[other] If you throw { THE($thrown) } and play on, only { $outs } would give you gin next turn.
    }
fact-ending-draws =
    { $upcard ->
        [none]
            { $gain ->
                [gin] From the { stock }, { $outs } would give you gin.
                [later] From the { stock }, { $outs } would let you go out next turn.
               *[out] From the { stock }, { $outs } would let you go out.
            }
       *[other]
            { $gain ->
                [gin] From the { stock }, { $outs } would give you gin, and { THE($upcard) } does not.
                [later] From the { stock }, { $outs } would let you go out next turn, and { THE($upcard) } does not.
               *[out] From the { stock }, { $outs } would let you go out, and { THE($upcard) } does not.
            }
    }
fact-not-straight-back = That is because you may not throw { THE($upcard) } straight back.
fact-knocking-draws = You have { $deadwood } deadwood. From the stock, { $outs } would let you knock, and { THE($upcard) } does not.
fact-freeing-draws = You draw only if you lay nothing, and at least { $outs } would leave you with fewer stuck { cards }.
fact-useless-draws = A draw often adds a stuck { card }: at least { $outs } would, however the table is rearranged.
fact-useful-draws = With { THE($upcard) } you could lay nothing more. From the { stock }, at least { $outs } would meld { in-your-hand } or find a free place on the table.
fact-better-draws = From the { stock }, { $outs } would meld more of your { hand }.
fact-upcard-adds = Taking { THE($upcard) } adds only { CARDS($more) } to your melds.
fact-upcard-held = You hold { THE($upcard) } already, and a second one melds nothing more.
fact-upcard-no-gain = You could make { $meld }, but your hand would meld no more cards in all.
fact-upcard-no-meld = In your hand { THE($upcard) } makes no meld.
fact-as-good-draws = From the { stock }, only { $outs } would meld as much within your { hand }.
fact-upcard-not-lighter = Taking { THE($upcard) } would not lower your deadwood, but { $outs } would.
fact-lighter-draws = Most draws lower your deadwood by more than { THE($upcard) } does: { $outs }.
fact-as-light-draws = From the { stock }, only { $outs } would lower your deadwood as much.

## What the others get

fact-no-place = After { $better }, the others have no place for { $cards }.
fact-fits =
    { $rival ->
        [none] Taking it would let the others add { $cards } straight to the table.
       *[other] { CAPITAL($rival) } would let the others add { $cards } straight to the table.
    }
fact-opens = It opens new places only for { $cards }.
fact-fits-in-all = In all, { $outs } would then fit straight onto the table, instead of { OR-NONE($instead) }.
fact-joker-swaps = After { $rival }, another player could take a joker from the table with { $outs }, and after { $better } with { OR-NONE($fewer) }.
fact-table-cards =
    { $melds ->
        [none]
            { $more ->
                [one] { CAPITAL($rival) } would give the others { $more } more { card } to rearrange and rob.
               *[other] { CAPITAL($rival) } would give the others { $more } more { cards } to rearrange and rob.
            }
       *[other]
            { $more ->
                [one] { CAPITAL($rival) } would make { AND($melds) }, and so give the others { $more } more { card } to rearrange and rob.
               *[other] { CAPITAL($rival) } would make { AND($melds) }, and so give the others { $more } more { cards } to rearrange and rob.
            }
    }
fact-could-add = They could then add { $cards }.
fact-could-take = They could then take { OR($cards) } without breaking a meld.
fact-lay-offs = { CAPITAL($rival) } would let your opponent lay off { OR($cards) } on your melds.
fact-and-the-joker = That would also free the joker for them.

## The discard

fact-thrown-fits = You can lay { THE($kept) } on the table yourself later, and { THE($thrown) } fits none of its melds as they lie.
fact-bridges =
    { $others ->
        [none] If { OR($cards) } is laid off on { OR($onto) }, you can add { THE($kept) }. { CAPITAL(THE($thrown)) } has no such hope.
       *[other] If { OR($cards) } is laid off on { OR($onto) }, you can add { THE($kept) }. { CAPITAL(THE($thrown)) } needs { OR($others) }, which is rarer.
    }
fact-twins = You hold { THE($thrown) } twice, so you keep one for any meld that needs it, but { THE($kept) } is your only copy.
fact-partners =
    { $others ->
        [none] Among your loose cards { THE($kept) } has { AND($cards) } to build a meld with, and { THE($thrown) } has none.
       *[other] Among your loose cards { THE($kept) } has { AND($cards) } to build a meld with, and { THE($thrown) } has only { AND($others) }.
    }
fact-table-partners =
    { $others ->
        [none] With one more card, { THE($kept) } could meld with { OR($cards) }, which the table can spare. For { THE($thrown) } it can spare no such card.
       *[other] With one more card, { THE($kept) } could meld with { OR($cards) }, which the table can spare. For { THE($thrown) } it can spare only { AND($others) }.
    }
fact-meld-ways =
    { $gone ->
        [none]
            { $ours ->
                [0] { CAPITAL(THE($kept)) } can still end up in { MELDS($theirs) } of three cards, and { THE($thrown) } in none.
               *[other] { CAPITAL(THE($kept)) } can still end up in { MELDS($theirs) } of three cards, and { THE($thrown) } in only { $ours }.
            }
       *[other]
            { $ours ->
                [0] { CAPITAL(THE($kept)) } can still end up in { MELDS($theirs) } of three cards, and { THE($thrown) } in none, as you can no longer draw { OR($gone) }.
               *[other] { CAPITAL(THE($kept)) } can still end up in { MELDS($theirs) } of three cards, and { THE($thrown) } in only { $ours }, as you can no longer draw { OR($gone) }.
            }
    }
fact-opening-worth = You cannot open yet. Towards the { $needed } that you need, { THE($kept) } can count { $theirs } in a meld, and { THE($thrown) } only { $ours }.
fact-few-runs =
    { $runs ->
        [1] At the end of its suit, { THE($card) } fits only one run of three.
       *[other] Near the end of its suit, { THE($card) } fits only two runs of three.
    }
fact-worth-to-next = The next player may take your discard only to open with { $needed }. In a meld { THE($kept) } could give them { $theirs } towards that, and { THE($thrown) } only { $ours }.
fact-near-taken = The next player took { $cards }, so they may well want { THE($kept) }.
fact-like-thrown = The next player threw { AND($cards) }, so they are less likely to want { THE($thrown) }.
fact-safer-throw =
    { $gone ->
        [none] { CAPITAL(THE($thrown)) } is the safer throw.
       *[other] { CAPITAL(THE($thrown)) } is the safer throw, as no other player can hold { OR($gone) }.
    }
fact-live-melds =
    { $theirs ->
        [one]
            { $ours ->
                [0] An opponent could use { THE($kept) } in { $theirs } different three-card meld, and { THE($thrown) } in none.
               *[other] An opponent could use { THE($kept) } in { $theirs } different three-card meld, and { THE($thrown) } in only { $ours }.
            }
       *[other]
            { $ours ->
                [0] An opponent could use { THE($kept) } in { $theirs } different three-card melds, and { THE($thrown) } in none.
               *[other] An opponent could use { THE($kept) } in { $theirs } different three-card melds, and { THE($thrown) } in only { $ours }.
            }
    }
