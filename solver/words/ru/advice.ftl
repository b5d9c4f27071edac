## Figures, which other messages take as facts

AMOUNT =
    { $case ->
        [win] { WINS($it, case: "gen") } на 100 раздач
        [match] { WINS($it, case: "gen") } на 100 партий
       *[points] { POINTS($it, case: "gen") }
    }
figure-at-most =
    { $aim ->
        [win] не больше { AMOUNT($high, case: "win") }
        [match] не больше { AMOUNT($high, case: "match") }
       *[points] не больше { AMOUNT($high) }
    }
figure-about =
    { $aim ->
        [win] около { AMOUNT($high, case: "win") }
        [match] около { AMOUNT($high, case: "match") }
       *[points] около { AMOUNT($high) }
    }
figure-range =
    { $aim ->
        [win] от { $low } до { AMOUNT($high, case: "win") }
        [match] от { $low } до { AMOUNT($high, case: "match") }
       *[points] от { $low } до { AMOUNT($high) }
    }
figure-chance =
    { $side ->
        [exactly] { PERCENT($chance) }
        [under] меньше { PERCENT($chance) }
        [over] больше { PERCENT($chance) }
       *[about] около { PERCENT($chance) }
    }
figure-in-ten =
    { $tenths ->
        [0] реже чем в 1 случае из 10
        [1] примерно в 1 случае из 10
        [10] почти всегда
       *[other] примерно в { $tenths } случаях из 10
    }
figure-lead =
    { $points ->
        [0] примерно вровень
       *[other]
            { $ahead ->
                [yes] впереди примерно на { POINTS($points, case: "acc") }
               *[no] позади примерно на { POINTS($points, case: "acc") }
            }
    }

## A discard that the next player could use

gift-pair =
    { $warns ->
        [yes] Осторожно: у следующего игрока есть { AND($beside) }, и { THE($card) } даст ему комбинацию.
       *[no] У следующего игрока есть { AND($beside) }, и { THE($card) } даст ему комбинацию.
    }
gift-lay-off =
    { $opened ->
        [yes]
            { $warns ->
                [yes]
                    { $onto ->
                        [none] Осторожно: следующий игрок может выложить { THE($card, case: "acc") }, перестроив стол.
                       *[other] Осторожно: следующий игрок может подложить { THE($card, case: "acc") } к { $onto }.
                    }
               *[no]
                    { $onto ->
                        [none] Следующий игрок может выложить { THE($card, case: "acc") }, перестроив стол.
                       *[other] Следующий игрок может подложить { THE($card, case: "acc") } к { $onto }.
                    }
            }
       *[no]
            { $warns ->
                [yes]
                    { $onto ->
                        [none] Осторожно: следующий игрок, если он открылся, может выложить { THE($card, case: "acc") }, перестроив стол.
                       *[other] Осторожно: следующий игрок, если он открылся, может подложить { THE($card, case: "acc") } к { $onto }.
                    }
               *[no]
                    { $onto ->
                        [none] Следующий игрок, если он открылся, может выложить { THE($card, case: "acc") }, перестроив стол.
                       *[other] Следующий игрок, если он открылся, может подложить { THE($card, case: "acc") } к { $onto }.
                    }
            }
    }

## The play

play-take = Возьмите { THE($card, case: "acc") }.
play-draw = Доберите из { kolody }.
play-only-discard = Ничего не выкладывайте и сбросьте { THE($card, case: "acc") }.
play-nothing =
    { $draws ->
        [yes] Ничего не выкладывайте и возьмите { kartu }.
       *[no] Ничего не выкладывайте.
    }
play-open = Откройтесь, выложив { AND($melds) }.
play-lay =
    { $then ->
        [yes] Затем выложите { THE($cards, case: "acc") }.
       *[no] Выложите { THE($cards, case: "acc") }.
    }
play-go-out =
    { $card ->
        [none] Так вы выходите.
       *[other] Сбросьте { THE($card, case: "acc") } и выходите.
    }
play-discard = Сбросьте { THE($card, case: "acc") }.
play-melds-leave = При ваших комбинациях остаток равен { $deadwood }.
play-big-gin = Покажите { AND($melds) }: это большой джин.
play-gin = Сбросьте { $card } и покажите { AND($melds) }: это джин.
play-knock =
    { $melds ->
        [none] Сбросьте { $card } и постучите с остатком { $deadwood }, без комбинаций.
       *[other] Сбросьте { $card } и постучите с остатком { $deadwood }, показав { AND($melds) }.
    }
play-on = Сбросьте { $card } и играйте дальше с остатком { $deadwood }.
play-discard-leaves = Сбросьте { $card }: остаток будет равен { $deadwood }.

## What a play is worth

worth-match = Вы выигрываете { $chance } партий.
worth-sure = Так вы выигрываете раздачу и оказываетесь { $lead }.
worth-deals = Вы выигрываете { $chance } раздач и в среднем оказываетесь { $lead }.
worth-as-good =
    { $of ->
        [mended] С лучшим сбросом это почти не отличается от лучшего хода.
        [discard] Такой сброс почти не отличается от лучшего хода.
       *[play] Это почти не отличается от лучшего хода.
    }
worth-less =
    { $of ->
        [mended] Даже с лучшим сбросом так вы теряете { $gap }.
        [discard] С таким сбросом вы теряете { $gap }.
       *[play] Так вы теряете { $gap }.
    }
advice-no-taking-yet = Пока вы не открылись, брать { THE($card, case: "acc") } нельзя.
advice-no-taking =
    { $must_open ->
        [yes] Брать { THE($card, case: "acc") } нельзя: с этой картой пришлось бы открыться, а это невозможно.
       *[no] Брать { THE($card, case: "acc") } нельзя: эту карту пришлось бы сразу выложить, а это невозможно.
    }

## The small print

advice-aim-win = Цель — выиграть эту раздачу.
advice-aim-points =
    { $opponents ->
        [1] Цель — закончить раздачу с как можно большим отрывом по очкам от соперника.
       *[other] Цель — закончить раздачу с как можно большим отрывом по очкам от соперников в среднем.
    }
advice-aim-deals = Цель — выиграть партию, до конца которой { DEALS($left) }.
advice-aim-target = Цель — выиграть партию до { POINTS($target, case: "gen") }.
advice-score = У вас { $own } против { AND($others) }.
advice-first-impression = Это лишь первая прикидка компьютера.
advice-method = Расчёт приблизительный: компьютер { TIMES($playouts) } разложил скрытые { karty } наугад, сыграл несколько ходов вперёд и оценил каждый расклад. Он исходит из того, что вы не меняете цель.
advice-cut-short = Время вышло, поэтому раскладов скрытых { kart } проверено меньше, чем было задано.
OPPONENTS =
    { $it ->
        [0] ваш единственный соперник
        [1] соперник { $it }
       *[other] каждый из соперников { AND($it) }
    }
advice-assumes-opened =
    { $cards ->
        [none]
            { $opened ->
                [yes] Мы считаем, что { OPPONENTS($opponents) } уже открылся.
               *[no] Мы считаем, что { OPPONENTS($opponents) } ещё не открылся.
            }
       *[other]
            { $opened ->
                [yes] Мы считаем, что { OPPONENTS($opponents) } уже открылся и держит { CARDS($cards, case: "acc") }.
               *[no] Мы считаем, что { OPPONENTS($opponents) } ещё не открылся и держит { CARDS($cards, case: "acc") }.
            }
    }
advice-assumes-cards = Мы считаем, что { OPPONENTS($opponents) } держит { CARDS($cards, case: "acc") }.
advice-unknown-style = Соперник, чья манера неизвестна, может выкладываться сразу, придерживать { karty } или играть как эксперт.
advice-rough-rearranging = Заглядывая вперёд, компьютер не видит сложных перестроек и считает, что лишнего джокера всегда есть куда подложить.
advice-only-gin = Здесь стуком считается только джин. Укажите в правиле стука, сколько стоит первая открытая карта.
advice-no-bonuses = Премии в конце партии не учтены.
advice-like-losses = Шанс на партию посчитан грубо: мы считаем, что все проигравшие эту раздачу проиграют примерно поровну.
