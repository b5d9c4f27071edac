## What a reason calls a choice. Other messages take these as $better and $rival.

choice-taking = взять { THE($card, case: "acc") }
choice-drawing-from-stock = добрать из { kolody }
choice-gin =
    { $big ->
        [yes] объявить большой джин
       *[no] объявить джин
    }
choice-going-out = выйти
choice-knocking = постучать
choice-playing-on = играть дальше
choice-throwing = сбросить { THE($card, case: "acc") }
choice-drawing = взять { kartu }
choice-opening-with =
    { $cards ->
        [none] открыться с { AND($melds) }
       *[other] открыться с { AND($melds) } и затем выложить { $cards }
    }
choice-opening-now = открыться сейчас
choice-waiting = подождать
choice-making = собрать { AND($melds) }
choice-laying-nothing = ничего не выкладывать
choice-those =
    { $lays ->
        [yes] их выложить
       *[no] их придержать
    }
choice-in-short =
    { $way ->
        [now] выложить сейчас
        [more] выложить больше
       *[back] придержать { karty }
    }
choice-cards =
    { $lays ->
        [yes] выложить { THE($cards, case: "acc") }
       *[no] придержать { THE($cards, case: "acc") }
    }
choice-laying-all = выложить все { CARDS($count, case: "acc") } ({ $cards })
choice-laying-many =
    { $is_all ->
        [yes] выложить всё возможное ({ CARDS($count, case: "acc") })
       *[no] выложить { CARDS($count, case: "acc") }
    }
choice-keeping-back = придержать { CARDS($count, case: "acc") }

## Cards that a reason counts

THE-JOKERS =
    { $case ->
        [gen] джокеров
        [acc] джокеров
       *[nom] джокеры
    }
cards-named =
    { $jokers ->
        [yes]
            { $cards ->
                [none] { THE-JOKERS }
               *[other]
                    { $more ->
                        [0] { THE-JOKERS } и { $cards }
                       *[other] { THE-JOKERS }, { $cards } и ещё { $more }
                    }
            }
       *[no]
            { $more ->
                [0] { $cards }
               *[other] { $cards } и ещё { $more }
            }
    }
cards-unseen =
    { $cards ->
        [none]
            { $total ->
                [one] { $count } из { $total } невышедшей { karty }
               *[other] { $count } из { $total } невышедших { kart }
            }
       *[other]
            { $total ->
                [one] { $count } из { $total } невышедшей { karty } ({ $cards })
               *[other] { $count } из { $total } невышедших { kart } ({ $cards })
            }
    }

## The verdict

reason-better = Лучше { $better }, чем { $rival }: разница — { $gap }.
reason-close =
    { $leaning ->
        [none] { CAPITAL($better) } или { $rival } — разницы почти нет.
       *[other] { CAPITAL($better) } или { $rival } — разницы почти нет, но мы бы предпочли { $leaning }.
    }
reason-judgement =
    { $is_tiny ->
        [yes] Эту крошечную разницу видит только компьютер, так что выбирайте любой вариант.
       *[no] Простого объяснения мы не нашли: так считает компьютер.
    }
reason-cut-short = Время вышло раньше, чем нашлось объяснение.
reason-either = Подойдёт любой вариант.
reason-spare = Вторая карта { $card } лишняя.
reason-as-good-to-throw = Сбросить сейчас { THE($card, case: "acc") } примерно так же хорошо, как { THE($thrown, case: "acc") }.
reason-breaks-no-more = { $card } входит в { $meld }, но и без этой карты в комбинациях будет столько же карт.
reason-each-other = Любой из этих сбросов разбивает связку { $cards }, так что вопрос лишь в том, какую её половину оставить.
reason-not-needed = Ваши комбинации обойдутся без { $card }.
reason-loner =
    { $partners ->
        [none] У { $card } нет пары среди ваших свободных карт.
       *[other] Сброс { $card } разобьёт связку с { AND($partners) }.
    }
reason-two-loners = Ни у одной из них нет пары среди ваших свободных { kart }.
reason-either-way = В обоих случаях { GAIN($gain) } подходит { $outs }.
reason-as-near = Для выхода следующим ходом уже подходит { $outs }, и если { $rival }, больше их не станет.
reason-costs-deadwood = Пока что остаток из-за этого больше на { $more }.
reason-costs-points = Правда, при проигрыше оставить { THE($kept, case: "acc") } обойдётся на { POINTS($more, case: "acc") } дороже.
reason-costs-jokers = Правда, вы потратите { JOKERS($spent, case: "acc") }.
reason-costs-outs = Правда, { GAIN($gain) } подходит { $outs }, а если { $rival } — { $more }, потому что тогда можно использовать { FORM($cards, case: "acc") }.
reason-costs-the-draw =
    { $gain ->
        [gin] Правда, вы отказываетесь от добора, при котором для джина подходит { $outs }.
        [ending_draws] Правда, вы отказываетесь от добора, при котором для выхода подходит { $outs }.
       *[freeing_draws] Правда, вы отказываетесь от добора, при котором уменьшить число застрявших поможет не меньше чем { $outs }.
    }
reason-needs-several = Одного добора, похоже, не хватит, чтобы застрявших стало меньше. Например, для { THE($card, case: "gen") } шагом вперёд будет { OR($partners) }.
reason-must-lay =
    { $opens ->
        [yes] Если взять { THE($upcard, case: "acc") }, эту карту придётся сразу выложить, то есть открыться с { AND($melds) }.
       *[no] Если взять { THE($upcard, case: "acc") }, эту карту придётся сразу выложить, собрав { AND($melds) }.
    }
reason-then-make =
    { $way ->
        [joker] Затем можно освободить джокера со стола и собрать { AND($melds) }.
        [robbing] Затем можно перестроить стол и собрать { AND($melds) }.
       *[plain] Затем можно собрать { AND($melds) }.
    }
reason-still-left =
    { $is_far ->
        [yes] Даже самая большая выкладка оставит на руке перед сбросом { $cards }, то есть вы откроетесь задолго до выхода.
       *[no] Перед сбросом на руке останется: { $cards }.
    }
reason-upcard-lighter = Если взять { THE($upcard, case: "acc") }, остаток пока уменьшится на { $less }.
reason-can-knock = Ваш остаток — { $deadwood }, так что после любого добора из колоды можно стучать. С { THE($upcard, case: "ins") } остаток составит { $then }.

## Laying, and holding back

reason-stuck =
    { $discard ->
        [after] Даже выложив всё возможное и сделав сброс, вы не пристроите { $left }, так что выйти пока нельзя.
        [before] Даже если выложить всё возможное, перед сбросом останется { $left }, так что выйти пока нельзя.
       *[no] Даже выложив всё возможное, вы не пристроите { $left }, так что выйти пока нельзя.
    }
reason-left-over =
    { $later ->
        [yes] Даже если бы вы уже открылись, пришлось бы оставить на руках как минимум { CARDS($count, case: "acc") }, так что выходить ещё рано.
       *[no] Как ни выкладывай, придётся оставить на руках как минимум { CARDS($count, case: "acc") }, так что выйти пока нельзя.
    }
reason-fullest-leaves =
    { $later ->
        [yes] Самая большая выкладка оставила бы на руках { $left }.
       *[no] Самая большая выкладка оставит на руках { $left }.
    }
reason-can-wait =
    { $hoards ->
        [yes] То, что подходит сейчас, обычно подойдёт и позже, так что придержите это, пока не сможете выложить всё.
       *[no] Остальное обычно можно выложить и при выходе.
    }
reason-a-part-is-enough =
    { $opens ->
        [yes]
            { $melds ->
                [none] Поэтому для открытия выложите лишь часть, а остальное не отдавайте соперникам.
               *[other] Поэтому откройтесь только с { AND($melds) }, а остальное не отдавайте соперникам.
            }
       *[no]
            { $melds ->
                [none] Поэтому выложите лишь часть, чтобы не добирать, а остальное не отдавайте соперникам.
               *[other] Поэтому соберите только { AND($melds) }, чтобы не добирать, а остальное не отдавайте соперникам.
            }
    }
reason-loose-joker = Правда, джокера из { $meld } сможет забрать любой, кто открылся.
reason-opens-nothing = Такая выкладка почти безвредна: новых мест на столе она не открывает.
reason-takes-the-joker = Заодно вы используете свободного джокера из { $meld }, пока его не забрал другой игрок.
reason-less-would-do = Можно выложить и только { AND($cards) }: это почти так же хорошо.
reason-or-draw = Можно и добрать: так соперники не получат ничего. Компьютер оценивает это чуть ниже, и разница составляет { $gap }.
reason-rival-makes =
    { $way ->
        [joker] Если { $rival }, вы освободите джокера со стола и соберёте { AND($melds) }.
        [plain] Если { $rival }, вы соберёте { AND($melds) }.
       *[robbing] Если { $rival }, вы перестроите стол и соберёте { AND($melds) }.
    }
reason-no-more-stuck =
    { $melds ->
        [none] Если что-то выложить, добирать не придётся, а вам и так не пристроить { CARDS($stuck, case: "acc") }.
       *[other] Если собрать { AND($melds) }, добирать не придётся, а вам и так не пристроить { CARDS($stuck, case: "acc") }.
    }
reason-fine-point =
    { $choice ->
        [opening]
            { $stuck ->
                [none] Разница мала: пока застрявших много, открыться можно и сейчас, и позже.
               *[other] Разница мала: даже самая большая выкладка оставила бы на руках { $stuck }, так что открыться можно и сейчас, и позже.
            }
        [waiting] Разница мала, так что, если { $rival }, большой ошибки не будет.
       *[laying] Пока до выхода далеко, разумно и то и другое: добор даёт новые { karty }, а выкладка уменьшает штраф. Что чуть лучше, решил компьютер.
    }
reason-opens-the-table = Столом можно пользоваться только со следующего хода после открытия. Откройтесь сейчас, и вы сможете выйти, как только подойдут все ваши { karty }.
reason-presses = У вас остаётся всего { CARDS($cards) }, и вы угрожаете выйти. Мы ожидаем, что тот, кто копит { karty }, начнёт выкладывать, и вам будет чем воспользоваться.

## The knock

reason-undercut = По нашей оценке, такой стук подрезают { $often }, и тогда соперник получает ещё { POINTS($bonus, case: "acc") }.
reason-knock-wins-little = Стук чаще выигрывает раздачу, но приносит лишь разницу остатков. За джин и подрезку дают премию, поэтому, играя дальше, вы в среднем набираете примерно на { POINTS($gain, case: "acc") } больше.
reason-stock-runs-out = Колода, скорее всего, кончится до вашего следующего хода, и тогда очков не получит никто.
reason-out-in-the-last-deal = Вы можете выйти сейчас, но это последняя раздача. Набранного, скорее всего, не хватит, чтобы выиграть партию.
reason-out-ends-the-match = Вы можете выйти сейчас, но тогда чей-то штраф, скорее всего, дойдёт до { $target }. На этом партия кончится, а наименьший штраф окажется у другого игрока.
reason-out-now = Вы можете выйти сейчас и выиграть раздачу.
reason-out-passed-up = Играя дальше, вы рискуете проиграть раздачу, но, по нашей оценке, ради другого исхода стоит рискнуть.
reason-knock-wins = По нашей оценке, со стуком вы выигрываете раздачу { $often }, а играя дальше — { $later }.
reason-playing-on-pays = Играя дальше, вы выигрываете реже, зато джин или подрезка приносят больше очков.
reason-early = Чтобы уменьшить остаток, соперник успел сделать только { TURNS($turns, case: "acc") }.

## Waiting

reason-threat =
    { $assumed ->
        [yes]
            { $waits ->
                [yes] Мы считаем, что у соперника всего { CARDS($cards) }, поэтому любая новая { karta } на столе может помочь ему выйти.
               *[no] Мы считаем, что у соперника всего { CARDS($cards) }, поэтому конец близок.
            }
       *[no]
            { $waits ->
                [yes] У соперника всего { CARDS($cards) }, поэтому любая новая { karta } на столе может помочь ему выйти.
               *[no] У соперника всего { CARDS($cards) }, поэтому конец близок.
            }
    }
reason-hoarder = У соперника { CARDS($cards) }, и он, похоже, копит их, так что любая новая комбинация на столе может помочь ему выйти.
reason-price-of-waiting =
    { $draws ->
        [yes] По нашей оценке, вы проиграете { $often }, и тогда решение { $waiting } обойдётся на { POINTS($more, case: "acc") } дороже, не считая добранной { karty }.
       *[no] По нашей оценке, вы проиграете { $often }, и тогда решение { $waiting } обойдётся на { POINTS($more, case: "acc") } дороже.
    }
reason-risk = Риск в том, что вы проигрываете раздачу { $often }, а если { $rival } — лишь { $instead }.
reason-nearly-empty = В { kolode } { CARDS($stock) }, так что будьте готовы выложиться: когда все спасуют, победит тот, у кого меньше очков.
reason-tips = Скорее всего, лучше { $rival }, { $condition }.
reason-narrows = Разницы почти нет, { $condition }.
reason-holds = Ответ не меняется, даже { OR($conditions) }.
condition-aim =
    { $aim ->
        [points] если вы играете на очки
       *[win] если вам важно лишь выиграть эту раздачу
    }
condition-cards =
    { $for_points ->
        [yes] если вы играете на очки и у соперника всего { CARDS($cards) }
       *[no] если у соперника всего { CARDS($cards) }
    }
condition-style = если соперник ждёт джина
condition-stock = если в { kolode } всего { CARDS($cards) }

## Outs. $gain says what they are good for.

GAIN =
    { $it ->
        [gin] для джина следующим ходом
        [ending_outs] для выхода следующим ходом
        [opening_outs] для открытия
        [knocking_outs] для стука следующим ходом
        [melding_outs] к комбинациям на { ruke }
        [useful_outs] к вашим { kartam } или к столу
       *[lowering_outs] для уменьшения остатка
    }
fact-outs-with-upcard = Если взамен сбросить { THE($thrown, case: "acc") }, вы будете ждать ещё и { FORM($cards, case: "acc") }: тогда { GAIN($gain) } подходит { $outs } вместо { $fewer }.
fact-upcard-costs-outs = Чтобы оставить { THE($upcard, case: "acc") }, пришлось бы сбросить { THE($thrown, case: "acc") }, и вы уже не смогли бы использовать { FORM($cards, case: "acc") }. Сейчас { GAIN($gain) } подходит { $outs }, а тогда — { $fewer }.
fact-deadwood-then = При таком обмене ваш остаток меняется с { $now } на { $then }.
fact-upcard-pairs = { CAPITAL(THE($upcard)) } образует связку с { AND($cards) }.
fact-upcard-second-meld = С { THE($upcard, case: "ins") } у вас есть { $meld }, и { karty } можно разложить ещё одним способом.
example-freeing =
    { $later ->
        [yes] Например, с { THE($out, case: "ins") } после открытия можно пристроить { THE($freed, case: "acc") }, собрав { AND($melds) }.
       *[no] Например, с { THE($out, case: "ins") } можно пристроить { THE($freed, case: "acc") }, собрав { AND($melds) }.
    }
example-freeing-in-part =
    { $later ->
        [yes] Например, с { THE($out, case: "ins") } после открытия можно среди прочего собрать { AND($melds) } и оставить на руках только { $left }.
       *[no] Например, с { THE($out, case: "ins") } можно среди прочего собрать { AND($melds) } и оставить на руках только { $left }.
    }
example-drawing = Допустим, вы добрали { THE($out, case: "acc") }.
example-opening = Вы открываетесь с { AND($melds) }.
example-making =
    { $way ->
        [joker] Вы освобождаете джокера со стола и собираете { AND($melds) }.
        [robbing] Вы перестраиваете стол и собираете { AND($melds) }.
       *[plain] Вы собираете { AND($melds) }.
    }
example-and-the-rest = После этого найдётся место и для остальных ваших { kart }.
example-throwing = Затем вы сбрасываете { THE($card, case: "acc") }.
fact-outs-playing-on =
    { $bonus ->
        [0] Если играть дальше, { GAIN($gain) } подходит { $outs }.
       *[other] Если играть дальше, { GAIN($gain) } подходит { $outs }, а это ещё { POINTS($bonus) }.
    }
fact-outs-or-none = Если { $better }, { GAIN($gain) } подходит { $outs }, а если { $rival } — ни одной.
fact-keeping-uses =
    { $meld ->
        [none] Если оставить { THE($kept, case: "acc") }, вы сможете использовать { FORM($cards, case: "acc") }.
       *[other] Если оставить { THE($kept, case: "acc") }, вы сможете использовать { FORM($cards, case: "acc") }, например в { $meld }.
    }
fact-keeping-frees = Если оставить { THE($kept, case: "acc") }, вы сможете использовать { FORM($cards, case: "acc") }: с { THE($out, case: "ins") } у вас освобождаются { karty } для { $meld }.
fact-twin-is-melded = Вторая карта { $kept } нужна для { $meld }, так что эта не лишняя.
fact-idle-pair =
    { $gone ->
        [none] Использовать { AND($shared) } можно и без { THE($thrown, case: "gen") }.
       *[other]
            { $shared ->
                [none] Для { THE($thrown, case: "gen") } пришлось бы ждать { OR($gone) }, а таких карт уже не добрать.
               *[other] Добрать { OR($gone) } уже нельзя, а использовать { AND($shared) } можно и без { THE($thrown, case: "gen") }.
            }
    }
fact-keeping-other =
    { $rarer ->
        [yes] Если оставить { THE($thrown, case: "acc") }, вы сможете использовать { FORM($cards, case: "acc") }, но таких { kart } осталось меньше.
       *[no] Если оставить { THE($thrown, case: "acc") }, вы сможете использовать только { FORM($cards, case: "acc") }.
    }
fact-keeping-sums-up = Поэтому { GAIN($gain) } подходит { $outs }, а если { $rival } — только { $fewer }.
fact-outs = Если { $better }, { GAIN($gain) } подходит { $outs }. Если { $rival } — только { $fewer }, потому что добирать { FORM($lost, case: "acc") } будет уже незачем.
fact-only-then = А { FORM($cards, case: "acc") } можно будет использовать, только если { $choice }.
fact-outs-lost = Вы перестанете ждать только { FORM($cards, case: "acc") }.

## The hand that a choice leaves

fact-bigger-gin =
    { $upcard ->
        [none] Это большой джин, а премия за него — { $bonus } вместо { $usual }.
       *[other] С { THE($upcard, case: "ins") } у вас большой джин, а премия за него — { $bonus } вместо { $usual }.
    }
fact-gin =
    { $bonus ->
        [0]
            { $upcard ->
                [none]
                    { $big ->
                        [yes] Это большой джин: его нельзя подрезать.
                       *[no] Это джин: его нельзя подрезать.
                    }
               *[other]
                    { $big ->
                        [yes] С { THE($upcard, case: "ins") } у вас большой джин: его нельзя подрезать.
                       *[no] С { THE($upcard, case: "ins") } у вас джин: его нельзя подрезать.
                    }
            }
       *[other]
            { $upcard ->
                [none]
                    { $big ->
                        [yes] Это большой джин: его нельзя подрезать, и он приносит ещё { POINTS($bonus, case: "acc") }.
                       *[no] Это джин: его нельзя подрезать, и он приносит ещё { POINTS($bonus, case: "acc") }.
                    }
               *[other]
                    С { THE($upcard, case: "ins") } у вас { $big ->
                        [yes] большой джин
                       *[no] джин
                    }: его нельзя подрезать, и он приносит ещё { POINTS($bonus, case: "acc") }.
            }
    }
fact-out-with-upcard = С { THE($upcard, case: "ins") } вы выходите этим же ходом.
fact-goes-out = Так вы выигрываете раздачу сразу, а если { $rival }, она продолжится.
fact-cards = Если { $better }, вам останется избавиться от { CARDS($ours, case: "gen") }, а если { $rival } — от { $theirs }.
fact-deadwood-falls =
    { $knocks ->
        [yes] Если взять { THE($upcard, case: "acc") } и сбросить { THE($thrown, case: "acc") }, ваш остаток падает с { $theirs } до { $ours }, и можно стучать.
       *[no] Если взять { THE($upcard, case: "acc") } и сбросить { THE($thrown, case: "acc") }, ваш остаток падает с { $theirs } до { $ours }.
    }
fact-deadwood = Если { $better }, остаток равен { $ours }, а если { $rival } — { $theirs }.
fact-lighter-hand =
    { $use ->
        [knock] С меньшим остатком вы набираете больше, вас труднее подрезать, а проигрыш обходится дешевле.
        [undercut] С меньшим остатком вы чаще подрезаете чужой стук, а проигрыш обходится дешевле.
       *[nearer] С меньшим остатком вы ближе к стуку (для него нужно не больше { $limit }), а проигрыш обходится дешевле.
    }
fact-cheaper-to-keep = Если оставить { THE($kept, case: "acc") }, проигрыш раздачи обойдётся на { POINTS($less, case: "acc") } дешевле.
fact-points =
    { $draws ->
        [yes] Другой игрок может выйти первым. Если { $better }, вы тогда останетесь с { POINTS($ours, case: "ins") }, а если { $rival } — больше чем с { $theirs }.
       *[no] Другой игрок может выйти первым. Если { $better }, вы тогда останетесь с { POINTS($ours, case: "ins") }, а если { $rival } — с { $theirs }.
    }
fact-joker-in-hand = Джокер на { ruke } позже дополнит любую пару.
fact-upcard-spends =
    { $spent ->
        [1] За этот ход уйдёт джокер, который на руке дополнил бы любую пару.
       *[other] За этот ход вы потратите { JOKERS($spent, case: "acc") }, а на руке джокер дополнил бы любую пару.
    }
fact-jokers =
    { $spent ->
        [1] Если { $rival }, вы потратите джокера. А на { ruke } джокер заменит любую { kartu }, которой не хватит в конце.
       *[other] Если { $rival }, вы потратите { JOKERS($spent, case: "acc") }. А на { ruke } джокер заменит любую { kartu }, которой не хватит в конце.
    }
fact-melded-with-upcard = С { THE($upcard, case: "ins") } у вас есть { $meld }, и в комбинациях { CARDS($ours) } вместо { $theirs }.
fact-melded-more = С { THE($upcard, case: "ins") } в комбинациях на { CARDS($more, case: "acc") } больше.
fact-melded = Если { $rival }, из { $meld } уйдёт { karta }, и в комбинациях будет { CARDS($theirs) } вместо { $ours }.
fact-layable = С { THE($upcard, case: "ins") } можно выложить { CARDS($ours, case: "acc") } вместо { $theirs }.
fact-sure-to-open = С этой картой вы точно сможете открыться, а пока открыться нечем.
fact-can-open = Если { $better }, вам будет чем открыться, а если { $rival } — нет.
fact-may-lay-off = Открывшись, вы сможете использовать { karty } на столе и подложить { FORM($cards, case: "acc") }.
fact-hand-rummy = Пока вы не открылись, ещё можно сделать рамми с руки, а за него очки удваиваются.

## A draw from the stock

fact-no-gin =
    { $outs ->
        [none] Если сбросить { THE($thrown, case: "acc") } и играть дальше, для джина следующим ходом не подходит ни одна невышедшая карта.
       *[other] Если сбросить { THE($thrown, case: "acc") } и играть дальше, для джина следующим ходом подходит лишь { $outs }.
    }
fact-ending-draws =
    { $upcard ->
        [none]
            { $gain ->
                [gin] При доборе из { kolody } для джина подходит { $outs }.
                [later] При доборе из { kolody } для выхода следующим ходом подходит { $outs }.
               *[out] При доборе из { kolody } для выхода подходит { $outs }.
            }
       *[other]
            { $gain ->
                [gin] При доборе из { kolody } для джина подходит { $outs }, а { THE($upcard) } не подходит.
                [later] При доборе из { kolody } для выхода следующим ходом подходит { $outs }, а { THE($upcard) } не подходит.
               *[out] При доборе из { kolody } для выхода подходит { $outs }, а { THE($upcard) } не подходит.
            }
    }
fact-not-straight-back = Дело в том, что взятую карту { $upcard } нельзя сразу сбросить.
fact-knocking-draws = Ваш остаток равен { $deadwood }. При доборе из колоды для стука подходит { $outs }, а { THE($upcard) } не подходит.
fact-freeing-draws = Чтобы выложить больше, нужны новые { karty }, а добрать можно, только если ничего не выкладывать. Уменьшить число застрявших поможет не меньше чем { $outs }.
fact-useless-draws = Добор часто прибавляет лишнюю { kartu }: как ни перестраивай стол, не пригодится как минимум { $outs }.
fact-useful-draws = С { THE($upcard, case: "ins") } вы не выложите ничего нового. При доборе из { kolody } к вашим { kartam } или к столу подходит не меньше чем { $outs }.
fact-better-draws = При доборе из { kolody } собрать в комбинации больше { kart } поможет { $outs }.
fact-upcard-adds = Если взять { THE($upcard, case: "acc") }, в комбинациях станет больше лишь на { CARDS($more, case: "acc") }.
fact-upcard-held = { CAPITAL(THE($upcard)) } у вас уже есть, и вторая такая карта ничего не добавит.
fact-upcard-no-gain = Можно собрать { $meld }, но карт в комбинациях от этого не прибавится.
fact-upcard-no-meld = С вашими картами { THE($upcard) } не даёт комбинации.
fact-as-good-draws = При доборе из { kolody } столько же даст на { ruke } лишь { $outs }.
fact-upcard-not-lighter = { CAPITAL(THE($upcard)) } не уменьшит ваш остаток, а из { kolody } для этого подходит { $outs }.
fact-lighter-draws = Добор из { kolody } обычно уменьшает остаток сильнее, чем { THE($upcard) }: для этого подходит { $outs }.
fact-as-light-draws = При доборе из { kolody } так же уменьшит остаток лишь { $outs }.

## What the others get

fact-no-place = Если { $better }, соперникам некуда будет подложить { FORM($cards, case: "acc") }.
fact-fits =
    { $rival ->
        [none] Тогда соперники смогут подложить { FORM($cards, case: "acc") }.
       *[other] Если { $rival }, соперники смогут подложить { FORM($cards, case: "acc") }.
    }
fact-opens = Зато можно будет подложить { FORM($cards, case: "acc") }.
fact-fits-in-all =
    { $instead ->
        [0] Всего к столу будет подходить { $outs }, а иначе — ни одной.
       *[other] Всего к столу будет подходить { $outs } вместо { $instead }.
    }
fact-joker-swaps =
    { $fewer ->
        [0] Если { $rival }, соперники смогут забрать джокера со стола: для этого подходит { $outs }. Если { $better }, не подходит ни одна.
       *[other] Если { $rival }, соперники смогут забрать джокера со стола: для этого подходит { $outs }. Если { $better }, таких только { $fewer }.
    }
fact-table-cards =
    { $melds ->
        [none] Если { $rival }, соперники получат для перестройки ещё { CARDS($more, case: "acc") }.
       *[other] Если { $rival }, на стол ляжет { AND($melds) }, и соперники получат для перестройки ещё { CARDS($more, case: "acc") }.
    }
fact-could-add = Тогда они смогут подложить { FORM($cards, case: "acc") }.
fact-could-take = Тогда они смогут забрать { OR($cards) }, не разрушив комбинацию.
fact-lay-offs = Если { $rival }, соперник сможет подложить { OR($cards) } к вашим комбинациям.
fact-and-the-joker = Заодно он освободил бы джокера.

## The discard

fact-thrown-fits = { CAPITAL(THE($kept, case: "acc")) } вы позже сможете подложить сами, а { THE($thrown) } к столу в нынешнем виде не подходит.
fact-bridges =
    { $others ->
        [none] Если к { OR($onto) } подложат { OR($cards) }, рядом можно будет подложить { THE($kept, case: "acc") }. Для { THE($thrown, case: "gen") } такой надежды нет.
       *[other] Если к { OR($onto) } подложат { OR($cards) }, рядом можно будет подложить { THE($kept, case: "acc") }. Для { THE($thrown, case: "gen") } надо дождаться { OR($others) }, а это бывает реже.
    }
fact-twins = { CAPITAL(THE($thrown)) } у вас дважды, так что одна такая карта для комбинации останется, а { THE($kept) } у вас в одном экземпляре.
fact-partners =
    { $others ->
        [none] Среди ваших свободных карт в пару к { THE($kept, case: "dat") } есть { AND($cards) }, а к { THE($thrown, case: "dat") } — ничего.
       *[other] Среди ваших свободных карт в пару к { THE($kept, case: "dat") } есть { AND($cards) }, а к { THE($thrown, case: "dat") } — только { AND($others) }.
    }
fact-table-partners =
    { $others ->
        [none] Со стола можно забрать { OR($cards) }, и тогда { THE($kept, case: "dat") } не хватит до комбинации одной карты. Для { THE($thrown, case: "gen") } на столе такой карты нет.
       *[other] Со стола можно забрать { OR($cards) }, и тогда { THE($kept, case: "dat") } не хватит до комбинации одной карты. Для { THE($thrown, case: "gen") } на столе есть только { AND($others) }.
    }
fact-meld-ways =
    { $gone ->
        [none]
            { $ours ->
                [0] { CAPITAL(THE($kept, case: "acc")) } ещё можно использовать в { MELDS($theirs, case: "prep") } из трёх карт, а { THE($thrown, case: "acc") } — ни в одной.
               *[other] { CAPITAL(THE($kept, case: "acc")) } ещё можно использовать в { MELDS($theirs, case: "prep") } из трёх карт, а { THE($thrown, case: "acc") } — только в { $ours }.
            }
       *[other]
            { $ours ->
                [0] { CAPITAL(THE($kept, case: "acc")) } ещё можно использовать в { MELDS($theirs, case: "prep") } из трёх карт, а { THE($thrown, case: "acc") } — ни в одной, потому что добрать { OR($gone) } уже нельзя.
               *[other] { CAPITAL(THE($kept, case: "acc")) } ещё можно использовать в { MELDS($theirs, case: "prep") } из трёх карт, а { THE($thrown, case: "acc") } — только в { $ours }, потому что добрать { OR($gone) } уже нельзя.
            }
    }
fact-opening-worth = Открыться пока нечем. Для открытия нужно { POINTS($needed, case: "acc") }, и в комбинации { THE($kept) } может дать { $theirs }, а { THE($thrown) } — только { $ours }.
fact-few-runs =
    { $runs ->
        [1] { CAPITAL(THE($card)) } — крайняя карта масти и входит только в одну последовательность из трёх карт.
       *[other] { CAPITAL(THE($card)) } стоит близко к краю масти и входит только в две последовательности из трёх карт.
    }
fact-worth-to-next = Следующий игрок может взять ваш сброс, только чтобы открыться, а для этого нужно { POINTS($needed, case: "acc") }. В комбинации { THE($kept) } может дать ему { $theirs }, а { THE($thrown) } — только { $ours }.
fact-near-taken = Следующий игрок брал { FORM($cards, case: "acc") }, так что ему вполне может пригодиться { THE($kept) }.
fact-like-thrown = Следующий игрок сбрасывал { AND($cards) }, так что { THE($thrown) } ему вряд ли пригодится.
fact-safer-throw =
    { $gone ->
        [none] Сбросить { THE($thrown, case: "acc") } безопаснее.
       *[other] Сбросить { THE($thrown, case: "acc") } безопаснее, потому что у соперников не может быть { OR($gone) }.
    }
fact-live-melds =
    { $ours ->
        [0] Соперник мог бы использовать { THE($kept, case: "acc") } в { MELDS($theirs, case: "prep") } из трёх карт, а { THE($thrown, case: "acc") } — ни в одной.
       *[other] Соперник мог бы использовать { THE($kept, case: "acc") } в { MELDS($theirs, case: "prep") } из трёх карт, а { THE($thrown, case: "acc") } — только в { $ours }.
    }
