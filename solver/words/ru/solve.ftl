## The page

solve-heading = Решить позицию
solve-view = Показать
solve-view-best = После добора
solve-view-draw = До добора
solve-view-own = Оценить мой ход
solve-view-try = Сначала попробую
solve-empty = Отметьте свои { karty }, и появится ответ.
solve-heap = Стол был записан без деления на комбинации, поэтому мы разложили его так.
solve-house-rules = Правила стола
solve-use-my-rules = Взять правила моего стола
solve-goal = Лучший ход — тот, который
solve-goal-cards = Оставляет меньше всего { kart }
solve-goal-points = Оставляет меньше штрафных очков

## The answer

solve-not-drawn = Если вы ещё не добирали, добавьте { kartu } из { kolody } или верхнюю { kartu } сброса.
solve-has-drawn = У вас на одну { kartu } больше, чем сдаётся. Если вы уже добрали, выберите «После добора».
solve-working = Ищем лучший ход…
solve-warming-up = Тренер разминается. Лучший ход появится примерно через { SECONDS($seconds, case: "acc") }. Он может отличаться от того, что вы видите сейчас.
solve-best-play =
    { $title ->
        [own] Лучший ход · ваш ход
        [less] Но лучше сыграть иначе
       *[plain] Лучший ход
    }
solve-choice =
    { $most ->
        [yes]
            { $own ->
                [yes] Вариант { $rank } · выкладывает больше всего · ваш ход
               *[no] Вариант { $rank } · выкладывает больше всего
            }
       *[no]
            { $own ->
                [yes] Вариант { $rank } · ваш ход
               *[no] Вариант { $rank }
            }
    }
solve-too-close = Разница слишком мала
solve-gives-up = Теряет { $gap }
solve-ends = В среднем вы заканчиваете { $lead }
solve-wins =
    { $matches ->
        [yes] Выигрывает { $chance } партий
       *[no] Выигрывает { $chance } раздач
    }
solve-see-how = Посмотрите, как это сделать.
solve-think-longer = Варианты близки. Подумать дольше
solve-thought-longer =
    { $close ->
        [yes] Компьютер подумал дольше, и вот лучший ход. { $play } Есть и другой вариант, по-прежнему не хуже.
       *[no] Компьютер подумал дольше, и вот лучший ход. { $play } Он сильнее остальных.
    }
solve-you-throw = Вы сбрасываете { $card }.
solve-tap-their-hand = Чтобы подсчитать очки за стук, отметьте ещё { CARDS($missing, case: "acc") } соперника.
solve-show-outs = Показать нужные { karty }
solve-explain = Объяснить подробнее
solve-least-deadwood = Наименьший остаток
solve-laying-most = Как выложить больше всего
solve-not-advised = Мы советуем другой ход, но этот делается так.

## A turn of the player's own

solve-make-a-turn = Сделайте ход и узнайте, какое место он займёт среди вариантов.
solve-rank = Оценить ход
solve-rank-knock = Оценить со стуком
solve-own-as-good = Насколько мы можем судить, ваш ход не хуже лучшего.
solve-own-rank = Ваш ход на { $rank }-м месте из { $of }.
solve-carry-on = Сделать этот ход и продолжить

## The aim, the score and the other players

solve-aims = Ваша цель, счёт и соперники
solve-aim = Какая у вас цель?
solve-aim-win = Выиграть эту раздачу
solve-aim-match = Выиграть партию
solve-aim-points = Набрать больше очков
solve-score =
    { $penalty ->
        [yes] Набранные штрафные очки, сначала ваши
       *[no] Набранные очки, сначала ваши
    }
solve-deals-left = Сколько раздач осталось, считая эту
solve-target = До скольких очков идёт партия
solve-style =
    { $several ->
        [yes] Как играет соперник { $number }?
       *[no] Как играет ваш соперник?
    }
solve-style-of = Как играет { $name }?
solve-style-unknown = Не знаю
solve-style-eager = Выкладывает всё, что может
solve-style-patient = Придерживает { karty }
solve-style-expert = Как эксперт
solve-style-knocks = Стучит сразу
solve-style-waits = Ждёт джина

## Adding the position to a teacher's set

solve-set-add = Добавить в подборку
solve-set-which = Подборка
solve-set-new = Новая подборка
solve-set-asked = Вопрос для учеников
solve-set-name = Название новой подборки
solve-set-note = Заметка для учеников
solve-set-submit = Добавить эту позицию
solve-set-added = Позиция добавлена в подборку { QUOTE($title) }.
solve-set-open = Открыть подборку
