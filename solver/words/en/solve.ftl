## The page

solve-heading = Solve a { hand }
solve-view = Show
solve-view-best = After the draw
solve-view-draw = Before the draw
solve-view-own = Rank my turn
solve-view-try = Let me try first
solve-empty = Tap the { cards } that you hold, and the answer will follow.
solve-heap = The table was one heap, so we sorted it into melds like this.
solve-house-rules = House rules
solve-use-my-rules = Use my table's rules
solve-goal = The best turn is the one that
solve-goal-cards = Keeps the fewest { cards }
solve-goal-points = Keeps the fewest penalty points

## The answer

solve-not-drawn = If you have not drawn yet, add the { card } that you draw, or the top of the pile.
solve-has-drawn = You hold one { card } more than was dealt. If you have drawn, choose “After the draw”.
solve-working = Working out the best play…
solve-warming-up = The tutor is warming up, and the best play will follow in about { SECONDS($seconds) }. It may differ from what you see now.
solve-best-play =
    { $title ->
        [own] The best play · your turn
        [less] But it is better to hold back
       *[plain] The best play
    }
solve-choice =
    { $most ->
        [yes]
            { $own ->
                [yes] Choice { $rank } · lays the most · your turn
               *[no] Choice { $rank } · lays the most
            }
       *[no]
            { $own ->
                [yes] Choice { $rank } · your turn
               *[no] Choice { $rank }
            }
    }
solve-too-close = Too close to tell apart
solve-gives-up = Gives up { $gap }
solve-ends = On average you end { $lead }
solve-wins =
    { $matches ->
        [yes] Wins { $chance } of matches
       *[no] Wins { $chance } of deals
    }
solve-see-how = See how it is done.
solve-think-longer = Some choices are close. Think longer
solve-thought-longer =
    { $close ->
        [yes] After a longer think, the best play is this: { $play } Another choice is still as good.
       *[no] After a longer think, the best play is this: { $play } It leads the others.
    }
solve-you-throw = You throw { $card }.
solve-tap-their-hand =
    { $missing ->
        [one] To score the knock, tap { $missing } more card of their hand.
       *[other] To score the knock, tap { $missing } more cards of their hand.
    }
solve-show-outs = Show the { cards } that would help
solve-explain = Explain more
solve-least-deadwood = The least deadwood
solve-laying-most = Laying the most
solve-not-advised = This is not the play that we advise, but this is how it goes.

## A turn of the player's own

solve-make-a-turn = Make your turn, and see how it ranks among the choices.
solve-rank = Rank this turn
solve-rank-knock = Rank it as a knock
solve-own-as-good = Your turn is as good as the best play, as far as we can tell.
solve-own-rank = Your turn is choice { $rank } of { $of }.
solve-carry-on = Play this turn and carry on

## The aim, the score and the other players

solve-aims = Your aim, the score and the others
solve-aim = What are you playing for?
solve-aim-win = To win this deal
solve-aim-match = To win the match
solve-aim-points = To score the most points
solve-score =
    { $penalty ->
        [yes] The penalty points so far, your own first
       *[no] The points so far, your own first
    }
solve-deals-left = The deals that are left, with this one
solve-target = The target that ends the match
solve-style =
    { $several ->
        [yes] How does opponent { $number } play?
       *[no] How does your opponent play?
    }
solve-style-of = How does { $name } play?
solve-style-unknown = I do not know
solve-style-eager = Lays all that they can
solve-style-patient = Holds back
solve-style-expert = Like an expert
solve-style-knocks = Knocks at once
solve-style-waits = Waits for gin

## Adding the position to a teacher's set

solve-set-add = Add to a set
solve-set-which = The set
solve-set-new = A new set
solve-set-asked = What your pupils are asked
solve-set-name = A name for the new set
solve-set-note = A note for your pupils
solve-set-submit = Add this position
solve-set-added = This position is now in { QUOTE($title) }.
solve-set-open = Open that set
