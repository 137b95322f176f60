<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>BalanceAdvice</name>
    <message>
        <source>The goal cannot be met.</source>
        <translation>Цель недостижима.</translation>
    </message>
    <message>
        <source>One way out: %1</source>
        <extracomment>%1 is a remedy, such as &quot;Remove the goal&quot;.</extracomment>
        <translation>Совет: %1</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Бот</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Победы</translation>
    </message>
    <message>
        <source>Moves needed</source>
        <translation>Нужно ходов</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 из %L2</translation>
    </message>
    <message>
        <source>The list shows what a win usually takes. Four wins in five lie between the two numbers.</source>
        <translation>В списке — сколько обычно нужно для победы. Четыре победы из пяти укладываются в эти границы.</translation>
    </message>
    <message>
        <source>It is not easy with any limit, because games are lost in other ways too.</source>
        <translation>Лёгким поле не станет ни при каком лимите: проигрывают тут и по другим причинам.</translation>
    </message>
    <message numerus="yes">
        <source>A limit of %Ln move(s), with two stars in %L1 and three in %L2.</source>
        <translation>
            <numerusform>Лимит — %Ln ход, две звезды за %L1, три — за %L2.</numerusform>
            <numerusform>Лимит — %Ln хода, две звезды за %L1, три — за %L2.</numerusform>
            <numerusform>Лимит — %Ln ходов, две звезды за %L1, три — за %L2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Belongings</name>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln игра</numerusform>
            <numerusform>%Ln игры</numerusform>
            <numerusform>%Ln игр</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln звезда</numerusform>
            <numerusform>%Ln звезды</numerusform>
            <numerusform>%Ln звёзд</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln badge(s)</source>
        <translation>
            <numerusform>%Ln значок</numerusform>
            <numerusform>%Ln значка</numerusform>
            <numerusform>%Ln значков</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unfinished game(s)</source>
        <translation>
            <numerusform>%Ln начатая игра</numerusform>
            <numerusform>%Ln начатые игры</numerusform>
            <numerusform>%Ln начатых игр</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is back.</source>
        <extracomment>%1 is a player who had been removed.</extracomment>
        <translation>%1 снова с нами.</translation>
    </message>
    <message>
        <source>%1 is back, with %2.</source>
        <extracomment>%1 is a player, and %2 a list such as &quot;3 games and 5 stars&quot;.</extracomment>
        <translation>%1 снова с нами. Восстановлено: %2.</translation>
    </message>
    <message>
        <source>%1 got back some progress.</source>
        <translation>%1: часть успехов восстановлена.</translation>
    </message>
    <message>
        <source>%1 got back %2.</source>
        <extracomment>%1 is a player, and %2 a list such as &quot;3 games and 5 stars&quot;.</extracomment>
        <translation>%1 получает обратно своё: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s) came back.</source>
        <translation>
            <numerusform>Вернулся %Ln игрок.</numerusform>
            <numerusform>Вернулись %Ln игрока.</numerusform>
            <numerusform>Вернулись %Ln игроков.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s) got back %1.</source>
        <translation>
            <numerusform>%Ln игрок получил обратно своё: %1.</numerusform>
            <numerusform>%Ln игрока получили обратно своё: %1.</numerusform>
            <numerusform>%Ln игроков получили обратно своё: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) without a name came back.</source>
        <translation>
            <numerusform>Вернулась %Ln игра без имени игрока.</numerusform>
            <numerusform>Вернулись %Ln игры без имени игрока.</numerusform>
            <numerusform>Вернулись %Ln игр без имени игрока.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) from My Boards</source>
        <translation>
            <numerusform>%Ln файл из «Моих полей»</numerusform>
            <numerusform>%Ln файла из «Моих полей»</numerusform>
            <numerusform>%Ln файлов из «Моих полей»</numerusform>
        </translation>
    </message>
    <message>
        <source>the settings</source>
        <extracomment>The last item in the list of what a backup holds.</extracomment>
        <translation>настройки</translation>
    </message>
    <message>
        <source>The backup holds %1.</source>
        <extracomment>%1 is a list such as &quot;3 games and the settings&quot;.</extracomment>
        <translation>В копии есть %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln игрок</numerusform>
            <numerusform>%Ln игрока</numerusform>
            <numerusform>%Ln игроков</numerusform>
        </translation>
    </message>
    <message>
        <source>The backup for %1 holds %2.</source>
        <extracomment>%1 is names or &quot;5 players&quot;, and %2 a list such as &quot;3 games and the settings&quot;.</extracomment>
        <translation>В копии (%1) есть %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) came back to My Boards.</source>
        <translation>
            <numerusform>В «Мои поля» вернулся %Ln файл.</numerusform>
            <numerusform>В «Мои поля» вернулись %Ln файла.</numerusform>
            <numerusform>В «Мои поля» вернулись %Ln файлов.</numerusform>
        </translation>
    </message>
    <message>
        <source>The settings are back.</source>
        <translation>Настройки восстановлены.</translation>
    </message>
    <message>
        <source>All of that is here already.</source>
        <translation>Всё это здесь уже есть.</translation>
    </message>
</context>
<context>
    <name>BoardFile</name>
    <message>
        <source>It is a replay, not a board.</source>
        <translation>Это повтор, а не поле.</translation>
    </message>
    <message>
        <source>It is not a board: it has no code, and no line such as “%1” or “%2”.</source>
        <translation>Это не поле: здесь нет ни кода, ни строки вроде «%1» или «%2».</translation>
    </message>
    <message>
        <source>It is a pack, not a single board.</source>
        <translation>Это набор, а не одно поле.</translation>
    </message>
    <message>
        <source>It can be saved only as a “.%1” file.</source>
        <translation>Сохранить можно только в файл «.%1».</translation>
    </message>
    <message>
        <source>A pack holds at most %L1 boards.</source>
        <translation>Полей в наборе может быть не больше %L1.</translation>
    </message>
    <message>
        <source>It would be larger than the limit of %1.</source>
        <translation>Размер превысил бы предел: %1.</translation>
    </message>
</context>
<context>
    <name>Boards</name>
    <message>
        <source>Meadow</source>
        <extracomment>The title of a Snake arena.</extracomment>
        <translation>Лужайка</translation>
    </message>
    <message>
        <source>Eat the fruit! Go off one edge, and you come back on the other side.</source>
        <translation>Ешь фрукты! Уползёшь за край — вернёшься с другой стороны.</translation>
    </message>
    <message>
        <source>Rabbit Holes</source>
        <translation>Кроличьи норы</translation>
    </message>
    <message>
        <source>Dive into a portal, and pop out of its twin on the other side of the wall.</source>
        <translation>Нырни в портал и вынырни из его близнеца по ту сторону стены.</translation>
    </message>
    <message>
        <source>Harvest</source>
        <translation>Урожай</translation>
    </message>
    <message>
        <source>Fruit everywhere! A golden one is worth five points, but it soon goes away.</source>
        <translation>Фрукты повсюду! Золотой даёт пять очков, но быстро исчезает.</translation>
    </message>
    <message>
        <source>Table for Two</source>
        <translation>Столик на двоих</translation>
    </message>
    <message>
        <source>Meet Ziggy, who loves to zigzag. There is fruit for you both, so do not bump.</source>
        <translation>Знакомься: Зигги, любитель зигзагов. Фруктов хватит обоим, не толкайтесь.</translation>
    </message>
    <message>
        <source>Kite Hill</source>
        <translation>Холм ветров</translation>
    </message>
    <message>
        <source>This fruit can fly! Get close, and it stops to look at you.</source>
        <translation>Этот фрукт летает! Подползи ближе, и он замрёт, глядя на тебя.</translation>
    </message>
    <message>
        <source>Munch&apos;s Lunch</source>
        <translation>Обед Хрума</translation>
    </message>
    <message>
        <source>Hungry Munch is on the way! Have more points than Munch when the moves run out.</source>
        <translation>Голодный Хрум уже в пути! Когда кончатся ходы, у тебя должно быть больше очков.</translation>
    </message>
    <message>
        <source>The First Gate</source>
        <translation>Первые ворота</translation>
    </message>
    <message>
        <source>Run over a switch to open the doors. Eat five fruit, then leave by the chequered exit.</source>
        <translation>Проползи по кнопке, и двери откроются. Съешь пять фруктов и ползи к клетчатому выходу.</translation>
    </message>
    <message>
        <source>Sentry Go</source>
        <translation>Часовые</translation>
    </message>
    <message>
        <source>Patrols march up and down the striped paths. Cross behind them.</source>
        <translation>Патрули шагают по полосатым дорожкам. Проползай у них за спиной.</translation>
    </message>
    <message>
        <source>Lost Keys</source>
        <translation>Где ключи?</translation>
    </message>
    <message>
        <source>The fruit is locked up. Fetch the key first, and then go and eat.</source>
        <translation>Фрукт под замком. Сначала возьми ключ, а потом ешь.</translation>
    </message>
    <message>
        <source>Fireflies</source>
        <translation>Светлячки</translation>
    </message>
    <message>
        <source>In the fog, you see only what is near. Follow the glow of the fruit.</source>
        <translation>В тумане видно только то, что рядом. Ползи на свет фруктов.</translation>
    </message>
    <message>
        <source>Toadstool Wood</source>
        <translation>Грибной лес</translation>
    </message>
    <message>
        <source>A toadstool grows near each fruit. Eat the fruit, and never the toadstool!</source>
        <translation>Возле каждого фрукта растёт мухомор. Фрукт ешь, а мухомор — ни за что!</translation>
    </message>
    <message>
        <source>Fang&apos;s Den</source>
        <translation>Логово Клыка</translation>
    </message>
    <message>
        <source>Fang tries to get in your way. Eat four fruit, and stay alive until the moves run out.</source>
        <translation>Клык лезет наперерез. Съешь четыре фрукта и продержись, пока не кончатся ходы.</translation>
    </message>
    <message>
        <source>Standing Stones</source>
        <translation>Стоячие камни</translation>
    </message>
    <message>
        <source>The stones are hard. Steer round them.</source>
        <translation>Камни твёрдые. Обползай их.</translation>
    </message>
    <message>
        <source>Hopscotch</source>
        <translation>Классики</translation>
    </message>
    <message>
        <source>Fruit grows in pairs here. Eat one, and you hop to the other.</source>
        <translation>Фрукты тут растут парами. Съешь один — и прыгнешь к другому.</translation>
    </message>
    <message>
        <source>Walled Garden</source>
        <translation>Сад за стеной</translation>
    </message>
    <message>
        <source>Go out by one gap in the wall, and come back in by the gap across from it.</source>
        <translation>Выползи в один проём в стене и вернись через проём напротив.</translation>
    </message>
    <message>
        <source>Orchard</source>
        <translation>Яблони</translation>
    </message>
    <message>
        <source>You are quicker here. Two fruit grow among the trees, so go for the nearer one.</source>
        <translation>Здесь ты быстрее. Среди деревьев растут два фрукта — выбирай ближний.</translation>
    </message>
    <message>
        <source>See-Saw</source>
        <translation>Качели</translation>
    </message>
    <message>
        <source>The switch opens one wing and shuts the other.</source>
        <translation>Кнопка открывает одно крыло и закрывает другое.</translation>
    </message>
    <message>
        <source>Ivy&apos;s Garden</source>
        <translation>Сад Плюща</translation>
    </message>
    <message>
        <source>Ivy creeps along the walls. Stay in the middle, and get more points than Ivy.</source>
        <translation>Плющ стелется вдоль стен. Держись середины и набери больше очков, чем он.</translation>
    </message>
    <message>
        <source>Looking Glass</source>
        <translation>Зазеркалье</translation>
    </message>
    <message>
        <source>The two rooms are just alike. Cross by a gap, or jump through a portal.</source>
        <translation>Две комнаты совсем одинаковые. Ползи через проём или прыгай в портал.</translation>
    </message>
    <message>
        <source>Night Watch</source>
        <translation>Ночной дозор</translation>
    </message>
    <message>
        <source>Patrols go to and fro. Never run into one; your body turns them back.</source>
        <translation>Патрули ходят туда-сюда. Не врезайся в них! А наткнувшись на твой хвост, они повернут.</translation>
    </message>
    <message>
        <source>Two Rivers</source>
        <translation>Две реки</translation>
    </message>
    <message>
        <source>Cross each river at its gap, or go off the edge to get round it.</source>
        <translation>Переползай реки вброд или огибай их через край поля.</translation>
    </message>
    <message>
        <source>Stepping Stones</source>
        <translation>С камня на камень</translation>
    </message>
    <message>
        <source>The way round is long. Go into one fruit, and come out of its twin.</source>
        <translation>В обход далеко. Нырни в один фрукт и вынырни из его близнеца.</translation>
    </message>
    <message>
        <source>Uninvited Guest</source>
        <translation>Незваный гость</translation>
    </message>
    <message>
        <source>Another snake wants your fruit. If it crashes, it leaves some behind.</source>
        <translation>Другая змейка хочет твои фрукты. Если разобьётся, оставит немного тебе.</translation>
    </message>
    <message>
        <source>Lightning Lane</source>
        <translation>Тропа молний</translation>
    </message>
    <message>
        <source>Ziggy loses time on every bend. Run straight to the fruit, and get more points.</source>
        <translation>Зигги теряет время на поворотах. Мчись прямо к фруктам и набери больше очков.</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>Перекрёсток</translation>
    </message>
    <message>
        <source>Four roads meet at the stone. Keep to the wide roads, and turn early.</source>
        <translation>У камня сходятся четыре дороги. Держись широких и поворачивай заранее.</translation>
    </message>
    <message>
        <source>Airlock</source>
        <translation>Шлюз</translation>
    </message>
    <message>
        <source>Each switch opens the door ahead and shuts the one behind. Be out in time.</source>
        <translation>Каждая кнопка открывает дверь впереди и закрывает позади. Успей выбраться.</translation>
    </message>
    <message>
        <source>Rush Hour</source>
        <translation>Час пик</translation>
    </message>
    <message>
        <source>The fruit grows on both sides of the road. Look for a gap in the traffic.</source>
        <translation>Фрукты растут по обе стороны дороги. Ищи просвет в потоке.</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Песочные часы</translation>
    </message>
    <message>
        <source>Squeeze through the middle, or take the portal. A slow-down gives you time to think.</source>
        <translation>Протиснись посередине или нырни в портал. Бонус «Тормоз» даст время подумать.</translation>
    </message>
    <message>
        <source>The Gauntlet</source>
        <translation>Сквозь строй</translation>
    </message>
    <message>
        <source>Four halls, all of them guarded. There is time to dodge, but be quick.</source>
        <translation>Четыре зала, и во всех стража. Увернуться успеешь, но не зевай.</translation>
    </message>
    <message>
        <source>Duke&apos;s Hill</source>
        <translation>Холм Графа</translation>
    </message>
    <message>
        <source>Duke guards the middle. Eat your fruit round the outside, then slip past to the exit.</source>
        <translation>Граф стережёт середину. Съешь фрукты по краям и проскользни к выходу.</translation>
    </message>
    <message>
        <source>Lantern Walk</source>
        <translation>С фонариком</translation>
    </message>
    <message>
        <source>You see only what is near. Eat eight fruit, then find the exit in the far corner.</source>
        <translation>Видно только то, что рядом. Съешь восемь фруктов и найди выход в дальнем углу.</translation>
    </message>
    <message>
        <source>Twin Lakes</source>
        <translation>Два озера</translation>
    </message>
    <message>
        <source>Only the portals join the two lakes. Line up before you dive.</source>
        <translation>Озёра связаны только порталами. Прицелься, прежде чем нырять.</translation>
    </message>
    <message>
        <source>Butterfly Garden</source>
        <translation>Сад бабочек</translation>
    </message>
    <message>
        <source>The fruit has wings. It hovers once you are close, so cut it off.</source>
        <translation>У фруктов крылья. Вблизи они замирают, так что ползи наперерез.</translation>
    </message>
    <message>
        <source>Will-o&apos;-the-Wisp</source>
        <translation>Болотный огонёк</translation>
    </message>
    <message>
        <source>These portals can drop you anywhere. Be ready to turn!</source>
        <translation>Эти порталы забросят куда угодно. Готовься повернуть!</translation>
    </message>
    <message>
        <source>Fairy Ring</source>
        <translation>Хоровод фей</translation>
    </message>
    <message>
        <source>Eight fruit at once, each with a deadly toadstool. Pick a quick way through.</source>
        <translation>Восемь фруктов сразу, и возле каждого ядовитый мухомор. Найди быстрый путь.</translation>
    </message>
    <message>
        <source>Hide and Seek</source>
        <translation>Прятки</translation>
    </message>
    <message>
        <source>Fang is looking for you, but cannot see far in the fog. Ivy hides by the walls.</source>
        <translation>Клык ищет тебя, но в тумане видит плохо. Плющ прячется у стен.</translation>
    </message>
    <message>
        <source>Tripwire</source>
        <translation>Ловушка</translation>
    </message>
    <message>
        <source>Cross the middle, and every block trades places with a gap.</source>
        <translation>Пересеки середину, и все стенки поменяются местами с проёмами.</translation>
    </message>
    <message>
        <source>Four Chambers</source>
        <translation>Четыре зала</translation>
    </message>
    <message>
        <source>Gaps lead up and down. Portals lead left and right.</source>
        <translation>Проёмы ведут вверх и вниз, порталы — влево и вправо.</translation>
    </message>
    <message>
        <source>Locksmith</source>
        <translation>Ключник</translation>
    </message>
    <message>
        <source>Each fruit needs its key. The switches join the rooms either across or down.</source>
        <translation>Каждому фрукту нужен ключ. Кнопки соединяют комнаты то вдоль, то поперёк.</translation>
    </message>
    <message>
        <source>Cloister</source>
        <translation>Дворик</translation>
    </message>
    <message>
        <source>A path runs round the yard, with a way in on every side.</source>
        <translation>Вокруг двора бежит дорожка, и с каждой стороны есть вход.</translation>
    </message>
    <message>
        <source>Hold the Door</source>
        <translation>Придержи дверь</translation>
    </message>
    <message>
        <source>These doors swing back after 16 moves. Press, then run.</source>
        <translation>Эти двери захлопнутся через 16 ходов. Жми на кнопку и мчись!</translation>
    </message>
    <message>
        <source>Fang at the Gate</source>
        <translation>Клык у ворот</translation>
    </message>
    <message>
        <source>Fang follows you everywhere. Slam the doors to get away, eat six fruit, and stay alive.</source>
        <translation>Клык всюду идёт по пятам. Захлопывай двери, съешь шесть фруктов и продержись.</translation>
    </message>
    <message>
        <source>Two Heads</source>
        <translation>Две головы</translation>
    </message>
    <message>
        <source>Each fruit makes your tail your head. Mind where you leave it.</source>
        <translation>Каждый фрукт делает хвост головой. Следи, где он остаётся.</translation>
    </message>
    <message>
        <source>Wild Geese</source>
        <translation>Дикие гуси</translation>
    </message>
    <message>
        <source>Fly between the geese, and keep out from under their wings.</source>
        <translation>Лети между гусями и не попадай им под крылья.</translation>
    </message>
    <message>
        <source>Rockfall</source>
        <translation>Камнепад</translation>
    </message>
    <message>
        <source>Each fruit brings down a stone. The open field will not stay open.</source>
        <translation>С каждым фруктом падает камень. Простор тут ненадолго.</translation>
    </message>
    <message>
        <source>Waterfall</source>
        <translation>Водопад</translation>
    </message>
    <message>
        <source>The portals at the bottom work only one way. They lift you back to the top.</source>
        <translation>Порталы внизу работают в один конец. Они поднимут тебя наверх.</translation>
    </message>
    <message>
        <source>Home Ground</source>
        <translation>Родные стены</translation>
    </message>
    <message>
        <source>A careful rival has far to come. Build a lead, then keep it from the fruit.</source>
        <translation>Осторожному сопернику далеко ползти. Вырвись вперёд и не пускай его к фруктам.</translation>
    </message>
    <message>
        <source>Double Trouble</source>
        <translation>Двойная беда</translation>
    </message>
    <message>
        <source>Ziggy dances about, and Duke keeps to the middle. Go round them, and get the most points.</source>
        <translation>Зигги пляшет, а Граф держит середину. Обойди их и набери больше всех очков.</translation>
    </message>
    <message>
        <source>Still Water</source>
        <translation>Тихая вода</translation>
    </message>
    <message>
        <source>Your reflection has walls of its own. They stand opposite your striped squares.</source>
        <translation>У отражения свои стены. Они стоят напротив твоих полосатых клеток.</translation>
    </message>
    <message>
        <source>Compass Rose</source>
        <translation>Роза ветров</translation>
    </message>
    <message>
        <source>Each portal throws you right across the compass.</source>
        <translation>Каждый портал бросает на другой конец света.</translation>
    </message>
    <message>
        <source>Shed Skin</source>
        <translation>Линька</translation>
    </message>
    <message>
        <source>You start out long. Grab a shrink to make your tail shorter.</source>
        <translation>Змейка длинная с самого старта. Хватай бонус «Сжатие», чтобы укоротить хвост.</translation>
    </message>
    <message>
        <source>Switchback</source>
        <translation>Зигзаг</translation>
    </message>
    <message>
        <source>The path winds up and down. The portal jumps from one end to the other.</source>
        <translation>Тропа петляет вверх и вниз. Портал ведёт из конца в конец.</translation>
    </message>
    <message>
        <source>The Coil</source>
        <translation>Спираль</translation>
    </message>
    <message>
        <source>The path curls round and round. The portal joins its two ends.</source>
        <translation>Тропа вьётся круг за кругом. Портал соединяет её концы.</translation>
    </message>
    <message>
        <source>The Gorgon</source>
        <translation>Горгона</translation>
    </message>
    <message>
        <source>Whoever eats turns to stone, and Munch eats a lot. Get ten fruit, then open the lair.</source>
        <translation>Кто ест, тот каменеет, а Хрум ест много. Съешь десять фруктов и открой логово.</translation>
    </message>
    <message>
        <source>Thicket</source>
        <translation>Заросли</translation>
    </message>
    <message>
        <source>You are fast now! Find a clear row between the bushes.</source>
        <translation>Вот это скорость! Найди свободную полосу между кустами.</translation>
    </message>
    <message>
        <source>Scavenger</source>
        <translation>Крошки</translation>
    </message>
    <message>
        <source>One fruit, and four careless rivals. Live on what they leave.</source>
        <translation>Один фрукт и четыре беспечных соперника. Доедай за ними.</translation>
    </message>
    <message>
        <source>Ribcage</source>
        <translation>Рёбра</translation>
    </message>
    <message>
        <source>The gaps between the ribs are narrow. Go in along one side, and come out along the other.</source>
        <translation>Между рёбрами тесно. Вползай по одной стороне, а выползай по другой.</translation>
    </message>
    <message>
        <source>Picnic</source>
        <translation>Пикник</translation>
    </message>
    <message>
        <source>Have more points than your rival when the moves run out. A crash costs it half of them.</source>
        <translation>Когда кончатся ходы, у тебя должно быть больше очков. При аварии соперник теряет половину.</translation>
    </message>
    <message>
        <source>The Pantry</source>
        <translation>Кладовка</translation>
    </message>
    <message>
        <source>Rivals press switches too. Send yours the long way round, and get more points.</source>
        <translation>Соперник тоже жмёт на кнопки. Отправь его в обход и набери больше очков.</translation>
    </message>
    <message>
        <source>The Pack</source>
        <translation>Стая</translation>
    </message>
    <message>
        <source>Munch, Fang and Ivy will try to cut you off. Eat three fruit, and stay alive.</source>
        <translation>Хрум, Клык и Плющ будут тебя подрезать. Съешь три фрукта и продержись.</translation>
    </message>
    <message>
        <source>Catacombs</source>
        <translation>Катакомбы</translation>
    </message>
    <message>
        <source>Nine rooms lie under the ground. Learn where each portal goes.</source>
        <translation>Под землёй девять комнат. Запомни, куда ведёт каждый портал.</translation>
    </message>
    <message>
        <source>Ball of String</source>
        <translation>Клубок</translation>
    </message>
    <message>
        <source>You will not stop growing. Lay yourself out tidily, and last to the end.</source>
        <translation>Ты растёшь без остановки. Укладывайся поровнее и продержись до конца.</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>Лабиринт</translation>
    </message>
    <message>
        <source>Find your way to the fruit with your eyes first. There is no time to get lost.</source>
        <translation>Сначала проследи взглядом путь к фрукту. Блуждать некогда.</translation>
    </message>
    <message>
        <source>Eye of the Storm</source>
        <translation>Око бури</translation>
    </message>
    <message>
        <source>Race round the rings. The portal leads straight to the middle.</source>
        <translation>Мчись по кольцам. Портал ведёт прямо в середину.</translation>
    </message>
    <message>
        <source>Serpent&apos;s Crown</source>
        <translation>Змеиная корона</translation>
    </message>
    <message>
        <source>This is the hardest maze of all. The portals at the sides can send you anywhere.</source>
        <translation>Это самый трудный лабиринт. Порталы по бокам забросят куда угодно.</translation>
    </message>
    <message>
        <source>The Grand Feast</source>
        <translation>Пир горой</translation>
    </message>
    <message>
        <source>All five rivals have come! Eat your share, then get past Duke to the exit in the middle.</source>
        <translation>Все пять соперников здесь! Съешь свою долю и прорвись мимо Графа к выходу в середине.</translation>
    </message>
    <message>
        <source>Cherry Picking</source>
        <translation>Спелые вишни</translation>
    </message>
    <message>
        <source>Only red gems count. Match low on the board to make more gems fall.</source>
        <translation>Считаются только красные. Собирай ряды внизу, чтобы падало больше алмазов.</translation>
    </message>
    <message>
        <source>Heart of Gold</source>
        <translation>Золотое сердце</translation>
    </message>
    <message>
        <source>The tip is narrow, so work in the wide middle.</source>
        <translation>Кончик узкий, так что играй в широкой середине.</translation>
    </message>
    <message>
        <source>Brilliant Cut</source>
        <translation>Бриллиант</translation>
    </message>
    <message>
        <source>When falling gems make matches in a row, each is worth more than the last.</source>
        <translation>Когда алмазы падают каскадом, каждый новый ряд дороже прежнего.</translation>
    </message>
    <message>
        <source>Wishing Well</source>
        <translation>Колодец желаний</translation>
    </message>
    <message>
        <source>Gems fall straight through the well, and no line crosses it.</source>
        <translation>Алмазы падают сквозь колодец, а ряд через него не собрать.</translation>
    </message>
    <message>
        <source>Rocks only get in the way. Blast them to make room for more matches.</source>
        <translation>Валуны только мешают. Взорви их, и места для рядов станет больше.</translation>
    </message>
    <message>
        <source>Quicksilver</source>
        <translation>Ртуть</translation>
    </message>
    <message>
        <source>The clock starts with your first move, so choose that one well.</source>
        <translation>Время пойдёт с первым ходом, так что выбери его с умом.</translation>
    </message>
    <message>
        <source>Four Gardens</source>
        <translation>Четыре сада</translation>
    </message>
    <message>
        <source>A cross gem&apos;s blast passes over the paths, and a prism reaches every garden.</source>
        <translation>Крест бьёт через дорожки, а призма достаёт до каждого сада.</translation>
    </message>
    <message>
        <source>Minefield</source>
        <translation>Минное поле</translation>
    </message>
    <message>
        <source>The timers are on your side: every piece that they blast scores.</source>
        <translation>Таймеры за тебя: каждая взорванная ими фишка даёт очки.</translation>
    </message>
    <message>
        <source>Monarch</source>
        <translation>Махаон</translation>
    </message>
    <message>
        <source>Keep both wings busy, and save each prism for the colour that is behind.</source>
        <translation>Играй на обоих крыльях, а призмы береги для отстающего цвета.</translation>
    </message>
    <message>
        <source>The Vault</source>
        <translation>Тайник</translation>
    </message>
    <message>
        <source>Two prisms lie among the rocks. Take a colour with them, or take the rocks.</source>
        <translation>Среди валунов две призмы. Убери ими один цвет или сами валуны.</translation>
    </message>
    <message>
        <source>Old School</source>
        <translation>По старинке</translation>
    </message>
    <message>
        <source>No bombs, crosses or prisms here. Make matches in a row to score more.</source>
        <translation>Ни бомб, ни крестов, ни призм. Больше очков дадут каскады.</translation>
    </message>
    <message>
        <source>Shooting Star</source>
        <translation>Комета</translation>
    </message>
    <message>
        <source>Do not hunt for the perfect move. A quick one is worth more.</source>
        <translation>Не ищи идеальный ход. Быстрый принесёт больше.</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Радуга</translation>
    </message>
    <message>
        <source>Every colour counts, so watch the one that falls behind.</source>
        <translation>Важны все цвета, так что следи за отстающим.</translation>
    </message>
    <message>
        <source>Serpent&apos;s Coil</source>
        <translation>Змеиные кольца</translation>
    </message>
    <message>
        <source>What you clear in the tail moves everything above it.</source>
        <translation>Уберёшь что-то в хвосте — сдвинется всё, что выше.</translation>
    </message>
    <message>
        <source>First Steps</source>
        <translation>Первые шаги</translation>
    </message>
    <message>
        <source>Swap two neighbours to line up three red gems.</source>
        <translation>Поменяй соседние алмазы и собери три красных в ряд.</translation>
    </message>
    <message>
        <source>Four in a Row</source>
        <translation>Четыре в ряд</translation>
    </message>
    <message>
        <source>A line of four makes a bomb gem. Line the bomb up to set it off.</source>
        <translation>Ряд из четырёх даёт бомбу. Поставь её в ряд, и она взорвётся.</translation>
    </message>
    <message>
        <source>Four-Leaf Clover</source>
        <translation>Клевер на удачу</translation>
    </message>
    <message>
        <source>Lines that cross make a cross gem, which blasts its row and column.</source>
        <translation>Скрещённые ряды дают крест: он взрывает строку и столбец.</translation>
    </message>
    <message>
        <source>After the Rain</source>
        <translation>После дождя</translation>
    </message>
    <message>
        <source>A line of five makes a prism. Swap it with a blue gem to take them all.</source>
        <translation>Ряд из пяти даёт призму. Поменяй её с синим алмазом — и собери их все.</translation>
    </message>
    <message>
        <source>Twin Cherries</source>
        <translation>Две вишенки</translation>
    </message>
    <message>
        <source>Swap two bomb gems with each other for a much larger blast.</source>
        <translation>Поменяй местами две бомбы — взрыв будет куда сильнее.</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Мельница</translation>
    </message>
    <message>
        <source>Two cross gems swapped together take the diagonals too.</source>
        <translation>Два креста вместе бьют ещё и по диагоналям.</translation>
    </message>
    <message>
        <source>Play low: everything above falls, and matches in a row score more.</source>
        <translation>Играй внизу: всё сверху упадёт, а каскады дают больше очков.</translation>
    </message>
    <message>
        <source>Tulip</source>
        <translation>Тюльпан</translation>
    </message>
    <message>
        <source>The bomb and the cross are one row apart. Bring them together.</source>
        <translation>Бомбу и крест разделяет одна строка. Сведи их вместе.</translation>
    </message>
    <message>
        <source>The Old Oak</source>
        <translation>Старый дуб</translation>
    </message>
    <message>
        <source>A sixth colour arrives. Swap the prism with a special gem, not a plain one.</source>
        <translation>Вот и шестой цвет. Меняй призму с особым алмазом, а не с обычным.</translation>
    </message>
    <message>
        <source>First Frost</source>
        <translation>Первый иней</translation>
    </message>
    <message>
        <source>Remove the gem on a tile of ice to crack it. Clear all the ice.</source>
        <translation>Убери алмаз со льдинки, и она треснет. Разбей весь лёд.</translation>
    </message>
    <message>
        <source>Frozen Pond</source>
        <translation>Замёрзший пруд</translation>
    </message>
    <message>
        <source>Thick ice has to be cracked twice.</source>
        <translation>Толстый лёд надо бить дважды.</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>Снежинка</translation>
    </message>
    <message>
        <source>The ice lies along a cross and its diagonals. One combo fits it exactly.</source>
        <translation>Лёд лежит крестом и по диагоналям. Одно комбо подходит точь-в-точь.</translation>
    </message>
    <message>
        <source>Icicles</source>
        <translation>Сосульки</translation>
    </message>
    <message>
        <source>Only an upright line or a blast reaches the tip of an icicle.</source>
        <translation>До кончика сосульки достанет только вертикальный ряд или взрыв.</translation>
    </message>
    <message>
        <source>Snowman</source>
        <translation>Снеговик</translation>
    </message>
    <message>
        <source>Start with his belly: what falls from there clears his head for free.</source>
        <translation>Начни с живота: алмазы посыплются и сами очистят голову.</translation>
    </message>
    <message>
        <source>Igloo</source>
        <translation>Иглу</translation>
    </message>
    <message>
        <source>The walls are thick, and the room inside is where to build your blasts.</source>
        <translation>Стены толстые, а внутри есть место, чтобы готовить взрывы.</translation>
    </message>
    <message>
        <source>Crevasse</source>
        <translation>Трещина</translation>
    </message>
    <message>
        <source>No line crosses the gap, but a cross gem&apos;s blast does.</source>
        <translation>Ряд через трещину не собрать, а вот крест бьёт и через неё.</translation>
    </message>
    <message>
        <source>Polar Night</source>
        <translation>Полярная ночь</translation>
    </message>
    <message>
        <source>Two goals at once: look for a white line that also cracks ice.</source>
        <translation>Две цели сразу: ищи белый ряд, который заодно разобьёт лёд.</translation>
    </message>
    <message>
        <source>Iceberg</source>
        <translation>Айсберг</translation>
    </message>
    <message>
        <source>Most of it lies deep. Work the bottom, and the tip melts by itself.</source>
        <translation>Он почти весь в глубине. Играй внизу, а верхушка растает сама.</translation>
    </message>
    <message>
        <source>Cargo</source>
        <translation>Груз</translation>
    </message>
    <message>
        <source>Make a line beside a crate to break it.</source>
        <translation>Собери ряд возле ящика, чтобы сломать его.</translation>
    </message>
    <message>
        <source>Heavy Goods</source>
        <translation>Тяжёлый груз</translation>
    </message>
    <message>
        <source>Count the silver dots: a crate takes one hit for each.</source>
        <translation>Считай серебряные точки: по удару на каждую.</translation>
    </message>
    <message>
        <source>The Pier</source>
        <translation>Причал</translation>
    </message>
    <message>
        <source>Pieces rest on the pier, and the water below gets gems of its own.</source>
        <translation>Фишки лежат на причале, а в воду под ним падают свои алмазы.</translation>
    </message>
    <message>
        <source>Sailing Boat</source>
        <translation>Парусник</translation>
    </message>
    <message>
        <source>Break into the boat from above. Dig straight down, then along the bottom.</source>
        <translation>Пробейся в лодку сверху. Иди прямо вниз, а потом вдоль дна.</translation>
    </message>
    <message>
        <source>Cold Storage</source>
        <translation>Холодильник</translation>
    </message>
    <message>
        <source>There is ice under the crates, and more around them.</source>
        <translation>Лёд и под ящиками, и вокруг них.</translation>
    </message>
    <message>
        <source>Lock Gates</source>
        <translation>Плотина</translation>
    </message>
    <message>
        <source>Two narrow pools make few lines. Open the gate between them first.</source>
        <translation>В двух узких заводях мало рядов. Сначала открой ворота между ними.</translation>
    </message>
    <message>
        <source>Dropping Anchor</source>
        <translation>Отдать якорь!</translation>
    </message>
    <message>
        <source>The anchor&apos;s tips are far from any line. Aim cross gems along the bottom rows.</source>
        <translation>До лап якоря рядами не достать. Бей крестами вдоль нижних строк.</translation>
    </message>
    <message>
        <source>Contraband</source>
        <translation>Контрабанда</translation>
    </message>
    <message>
        <source>Someone has hidden special gems among the crates. Break in, and use them.</source>
        <translation>Кто-то спрятал среди ящиков особые алмазы. Пробейся к ним и пусти в дело.</translation>
    </message>
    <message>
        <source>The Beacon</source>
        <translation>Огонь маяка</translation>
    </message>
    <message>
        <source>Wear down the lamp room at the top, and the frozen stairs at the foot.</source>
        <translation>Разбей фонарь наверху и обледенелую лестницу внизу.</translation>
    </message>
    <message>
        <source>In Irons</source>
        <translation>В оковах</translation>
    </message>
    <message>
        <source>A chained gem cannot move. Make a line through it to free it.</source>
        <translation>Алмаз в цепях не сдвинуть. Собери с ним ряд, чтобы освободить.</translation>
    </message>
    <message>
        <source>Portcullis</source>
        <translation>Решётка</translation>
    </message>
    <message>
        <source>Nothing falls past the bars until you free them.</source>
        <translation>Пока решётка в цепях, сквозь неё ничего не упадёт.</translation>
    </message>
    <message>
        <source>The Armoury</source>
        <translation>Арсенал</translation>
    </message>
    <message>
        <source>The special gems are chained too. Free one, then set it off.</source>
        <translation>Особые алмазы тоже в цепях. Освободи один и взорви.</translation>
    </message>
    <message>
        <source>The Key</source>
        <translation>Ключ</translation>
    </message>
    <message>
        <source>The key&apos;s round end has room for combos. Its long end has almost none.</source>
        <translation>В головке ключа есть место для комбо. В стержне его почти нет.</translation>
    </message>
    <message>
        <source>The Moat</source>
        <translation>Ров</translation>
    </message>
    <message>
        <source>A ring of ice lies outside the chained walls.</source>
        <translation>За стенами из цепей лежит кольцо льда.</translation>
    </message>
    <message>
        <source>Watchtowers</source>
        <translation>Башни стражи</translation>
    </message>
    <message>
        <source>Clear the gatehouse, and each line there will shake both towers.</source>
        <translation>Расчисти ворота, и каждый ряд там встряхнёт обе башни.</translation>
    </message>
    <message>
        <source>Coat of Arms</source>
        <translation>Герб</translation>
    </message>
    <message>
        <source>Only red and yellow count, and the chained stripe is made of both.</source>
        <translation>Считаются только красные и жёлтые, а полоса в цепях как раз из них.</translation>
    </message>
    <message>
        <source>Oubliette</source>
        <translation>Темница</translation>
    </message>
    <message>
        <source>Open the trapdoor, then blast down into the dungeon.</source>
        <translation>Открой люк и пробивайся взрывами в подземелье.</translation>
    </message>
    <message>
        <source>The Iron Crown</source>
        <translation>Железная корона</translation>
    </message>
    <message>
        <source>The band is chained, and frozen underneath. Every gem there must go twice.</source>
        <translation>Обруч в цепях, а под ним лёд. Каждый алмаз там надо собрать дважды.</translation>
    </message>
    <message>
        <source>The First Find</source>
        <translation>Первая находка</translation>
    </message>
    <message>
        <source>Remove the gems under a relic to bring it to the bottom.</source>
        <translation>Убирай алмазы под реликвией, чтобы опустить её вниз.</translation>
    </message>
    <message>
        <source>Colonnade</source>
        <translation>Колоннада</translation>
    </message>
    <message>
        <source>A cross gem in a relic&apos;s column takes it down in one move.</source>
        <translation>Крест в столбце с реликвией опустит её за один ход.</translation>
    </message>
    <message>
        <source>Amphitheatre</source>
        <translation>Амфитеатр</translation>
    </message>
    <message>
        <source>The outer columns are short. Swap a relic sideways for a quicker way out.</source>
        <translation>Крайние столбцы короче. Сдвинь реликвию вбок — так выйдет быстрее.</translation>
    </message>
    <message>
        <source>Sealed Tomb</source>
        <translation>Гробница</translation>
    </message>
    <message>
        <source>Relics rest on crates. Break the seal under each.</source>
        <translation>Реликвии стоят на ящиках. Сломай печать под каждой.</translation>
    </message>
    <message>
        <source>Oasis</source>
        <translation>Оазис</translation>
    </message>
    <message>
        <source>Gems fall straight through the pool, and so do relics.</source>
        <translation>Алмазы падают прямо сквозь пруд, и реликвии тоже.</translation>
    </message>
    <message>
        <source>Sands of Time</source>
        <translation>Пески времени</translation>
    </message>
    <message>
        <source>Everything has to pass the chained neck.</source>
        <translation>Всё должно пройти через горлышко в цепях.</translation>
    </message>
    <message>
        <source>Mosaic</source>
        <translation>Мозаика</translation>
    </message>
    <message>
        <source>Clear the floor as the relics come down. They crack the ice where they leave.</source>
        <translation>Очищай пол, пока опускаются реликвии. Уходя, они разбивают лёд.</translation>
    </message>
    <message>
        <source>The Sphinx</source>
        <translation>Сфинкс</translation>
    </message>
    <message>
        <source>A riddle: no line fits under the relic on the tail. What reaches it?</source>
        <translation>Загадка: под реликвией на хвосте ряд не собрать. Что туда достанет?</translation>
    </message>
    <message>
        <source>Temple of the Sun</source>
        <translation>Храм Солнца</translation>
    </message>
    <message>
        <source>Four relics, and under each a different lock.</source>
        <translation>Четыре реликвии, и под каждой свой замок.</translation>
    </message>
    <message>
        <source>Green Shoots</source>
        <translation>Ростки</translation>
    </message>
    <message>
        <source>Match gems next to moss to clear it. If you leave it alone, it grows!</source>
        <translation>Собери ряд возле мха, чтобы убрать его. Если его не трогать, он растёт!</translation>
    </message>
    <message>
        <source>Hanging Vines</source>
        <translation>Лианы</translation>
    </message>
    <message>
        <source>Moss grows over the lowest gem next to it, so these vines grow downwards.</source>
        <translation>Мох покрывает самый нижний из соседних алмазов, вот лианы и растут вниз.</translation>
    </message>
    <message>
        <source>The ring can be cut from outside and from within.</source>
        <translation>Кольцо можно разорвать и снаружи, и изнутри.</translation>
    </message>
    <message>
        <source>Rising Marsh</source>
        <translation>Трясина</translation>
    </message>
    <message>
        <source>There is no need to clear the marsh. Hold it back, and collect.</source>
        <translation>Убирать всё болото не нужно. Сдерживай его и собирай.</translation>
    </message>
    <message>
        <source>Toadstools</source>
        <translation>Мухоморы</translation>
    </message>
    <message>
        <source>The crates keep the moss in. Open one stalk at a time.</source>
        <translation>Ящики держат мох взаперти. Открывай ножки по одной.</translation>
    </message>
    <message>
        <source>Overgrown Shrine</source>
        <translation>Заросший храм</translation>
    </message>
    <message>
        <source>The relics will not move until the moss under them is gone.</source>
        <translation>Реликвии не сдвинутся, пока под ними мох.</translation>
    </message>
    <message>
        <source>Spider&apos;s Web</source>
        <translation>Паутина</translation>
    </message>
    <message>
        <source>Moss cannot grow over a chained gem. Each chain that you break lets it out.</source>
        <translation>Мох не растёт на алмазах в цепях. Каждая разбитая цепь даёт ему дорогу.</translation>
    </message>
    <message>
        <source>The Thaw</source>
        <translation>Оттепель</translation>
    </message>
    <message>
        <source>Ice under moss cracks when the moss goes, so let it spread if it helps.</source>
        <translation>Лёд подо мхом трескается, когда мох убирают. Если выгодно, дай ему расти.</translation>
    </message>
    <message>
        <source>Heart of the Wood</source>
        <translation>Сердце леса</translation>
    </message>
    <message>
        <source>The moss grows from three sides. Clear some of it with every move.</source>
        <translation>Мох растёт с трёх сторон. Убирай понемногу каждым ходом.</translation>
    </message>
    <message>
        <source>Slag</source>
        <translation>Шлак</translation>
    </message>
    <message>
        <source>Lines do nothing to a rock. Blast it, or swap a prism with one.</source>
        <translation>Ряды валуну нипочём. Взорви его или поменяй с призмой.</translation>
    </message>
    <message>
        <source>Slow Match</source>
        <translation>Долгий фитиль</translation>
    </message>
    <message>
        <source>Timers fall like any piece. Bring each beside the crates before it goes off.</source>
        <translation>Таймеры падают, как все фишки. Подведи каждый к ящикам до взрыва.</translation>
    </message>
    <message>
        <source>Overtime</source>
        <translation>Сверхурочно</translation>
    </message>
    <message>
        <source>This one is against the clock. Each time gem adds five seconds.</source>
        <translation>Тут игра на время. Каждый алмаз с часами даёт пять секунд.</translation>
    </message>
    <message>
        <source>The Anvil</source>
        <translation>Наковальня</translation>
    </message>
    <message>
        <source>Rocks sink into the foot, where it is hard to aim. Strike while they are high.</source>
        <translation>Валуны оседают вниз, а там трудно попасть. Бей, пока они высоко.</translation>
    </message>
    <message>
        <source>Chain Reaction</source>
        <translation>Цепная реакция</translation>
    </message>
    <message>
        <source>One blast on any timer sets off the whole row, and the ice under it.</source>
        <translation>Один взрыв по любому таймеру снесёт всю строку и лёд под ней.</translation>
    </message>
    <message>
        <source>Cogwheel</source>
        <translation>Шестерёнка</translation>
    </message>
    <message>
        <source>Every tooth holds a crate, and the middle breaks up the long lines.</source>
        <translation>В каждом зубце ящик, а середина разрывает длинные ряды.</translation>
    </message>
    <message>
        <source>Quenching</source>
        <translation>Закалка</translation>
    </message>
    <message>
        <source>Crack the ice against the clock. The time gems lie right on it.</source>
        <translation>Разбей лёд, пока есть время. Алмазы с часами лежат прямо на нём.</translation>
    </message>
    <message>
        <source>The Crucible</source>
        <translation>Плавильня</translation>
    </message>
    <message>
        <source>Break the shelf, and the rocks drop in among your gems.</source>
        <translation>Сломай полку, и валуны посыплются к твоим алмазам.</translation>
    </message>
    <message>
        <source>Blast Furnace</source>
        <translation>Жаркая печь</translation>
    </message>
    <message>
        <source>Rocks block the relic&apos;s way down. The timers can do some of the work.</source>
        <translation>Валуны не пускают реликвию вниз. Часть работы сделают таймеры.</translation>
    </message>
    <message>
        <source>Breaking Ground</source>
        <translation>За лопату!</translation>
    </message>
    <message>
        <source>Lines beside earth dig it away. Dig out all the treasure.</source>
        <translation>Ряды возле земли раскапывают её. Выкопай все клады.</translation>
    </message>
    <message>
        <source>The Seam</source>
        <translation>Жила</translation>
    </message>
    <message>
        <source>The gold runs downhill. Follow it, and leave the stony earth alone.</source>
        <translation>Золото уходит под уклон. Иди за ним, а каменистую землю не трогай.</translation>
    </message>
    <message>
        <source>Geode</source>
        <translation>Орешек</translation>
    </message>
    <message>
        <source>A hard shell, with a prism and gold inside. Crack it from any side.</source>
        <translation>Скорлупа крепкая, а внутри призма и золото. Раскалывай с любой стороны.</translation>
    </message>
    <message>
        <source>Stalactites</source>
        <translation>Сталактиты</translation>
    </message>
    <message>
        <source>Here you dig upwards, and falling gems will not do it for you.</source>
        <translation>Здесь копают вверх, и падающие алмазы за тебя этого не сделают.</translation>
    </message>
    <message>
        <source>Underground Lake</source>
        <translation>Подземное озеро</translation>
    </message>
    <message>
        <source>A frozen cavern lies under the earth, with gems of its own.</source>
        <translation>Под землёй лежит ледяная пещера со своими алмазами.</translation>
    </message>
    <message>
        <source>Fossil Bed</source>
        <translation>Окаменелости</translation>
    </message>
    <message>
        <source>Dig the relics free, then dig their way down.</source>
        <translation>Откопай реликвии, а потом пророй им путь вниз.</translation>
    </message>
    <message>
        <source>Cave-In</source>
        <translation>Обвал</translation>
    </message>
    <message>
        <source>The roof is coming down. Get the gold out before the time is up.</source>
        <translation>Свод рушится. Достань золото, пока не вышло время.</translation>
    </message>
    <message>
        <source>The Dragon&apos;s Bed</source>
        <translation>Ложе дракона</translation>
    </message>
    <message>
        <source>Moss guards the treasure, and fills every hole that you dig.</source>
        <translation>Мох стережёт клад и заполняет каждую вырытую яму.</translation>
    </message>
    <message>
        <source>The Serpent&apos;s Egg</source>
        <translation>Змеиное яйцо</translation>
    </message>
    <message>
        <source>All that you have met lies between the last relic and the way home.</source>
        <translation>На пути последней реликвии — все знакомые тебе преграды.</translation>
    </message>
    <message>
        <source>First Light</source>
        <translation>Рассвет</translation>
    </message>
    <message>
        <source>Swap two neighbours to line up three of a colour. Empty the board to win.</source>
        <translation>Меняй соседние алмазы и собирай три одинаковых в ряд. Для победы очисти поле.</translation>
    </message>
    <message>
        <source>Landslide</source>
        <translation>Оползень</translation>
    </message>
    <message>
        <source>Gems fall when those below them go, and may line up again by themselves.</source>
        <translation>Алмазы падают, когда исчезают нижние, и могут сами встать в ряд.</translation>
    </message>
    <message>
        <source>Side Step</source>
        <translation>Шаг вбок</translation>
    </message>
    <message>
        <source>A gem may slide into an empty square, as long as that makes a line.</source>
        <translation>Алмаз можно сдвинуть в пустую клетку, если получится ряд.</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>Терпение</translation>
    </message>
    <message>
        <source>Not every line helps. If you get stuck, undo and try another order.</source>
        <translation>Не всякий ряд полезен. Не выходит — отмени ходы и попробуй в другом порядке.</translation>
    </message>
    <message>
        <source>Short Fuse</source>
        <translation>Фитилёк</translation>
    </message>
    <message>
        <source>Rocks never line up. A bomb gem in a line blasts everything next to it.</source>
        <translation>Валуны не собираются в ряд. Бомба в ряду взрывает всё вокруг.</translation>
    </message>
    <message>
        <source>Powder Keg</source>
        <translation>Бочка пороха</translation>
    </message>
    <message>
        <source>A line of four leaves a bomb gem in the square that you moved to.</source>
        <translation>Ряд из четырёх оставляет бомбу в клетке, куда сделан ход.</translation>
    </message>
    <message>
        <source>Two lines that meet leave a cross gem, which blasts its whole row and column.</source>
        <translation>Два скрещённых ряда оставляют крест: он взрывает всю строку и столбец.</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>Спектр</translation>
    </message>
    <message>
        <source>Swap a prism with a gem to take every gem of that colour.</source>
        <translation>Поменяй призму с алмазом, и исчезнут все алмазы этого цвета.</translation>
    </message>
    <message>
        <source>High Five</source>
        <translation>Дай пять!</translation>
    </message>
    <message>
        <source>A line of five leaves a prism. It can take rocks as well as gems.</source>
        <translation>Ряд из пяти оставляет призму. Она убирает и алмазы, и валуны.</translation>
    </message>
    <message>
        <source>Countdown</source>
        <translation>Отсчёт</translation>
    </message>
    <message>
        <source>A timer counts your moves, and at zero it blasts everything next to it.</source>
        <translation>Таймер считает твои ходы, а на нуле взрывает всё вокруг.</translation>
    </message>
    <message>
        <source>Trapdoor</source>
        <translation>Люк</translation>
    </message>
    <message>
        <source>Lines stop at a hole in the board, but pieces fall straight past it.</source>
        <translation>Дыра в поле обрывает ряды, но фишки пролетают сквозь неё.</translation>
    </message>
    <message>
        <source>Molehill</source>
        <translation>Холмик</translation>
    </message>
    <message>
        <source>Acorn</source>
        <translation>Жёлудь</translation>
    </message>
    <message>
        <source>Cornerstones</source>
        <translation>Угловые камни</translation>
    </message>
    <message>
        <source>Only a blast or a prism can shift a rock.</source>
        <translation>Валун уберёт только взрыв или призма.</translation>
    </message>
    <message>
        <source>Staircase</source>
        <translation>Лестница</translation>
    </message>
    <message>
        <source>Goblet</source>
        <translation>Кубок</translation>
    </message>
    <message>
        <source>Buried Treasure</source>
        <translation>Зарытый клад</translation>
    </message>
    <message>
        <source>Battlements</source>
        <translation>Бойницы</translation>
    </message>
    <message>
        <source>On this board long lines earn nothing.</source>
        <translation>На этом поле длинные ряды ничего не дают.</translation>
    </message>
    <message>
        <source>Egg Timer</source>
        <translation>Будильник</translation>
    </message>
    <message>
        <source>Have everything in place by the time it goes off.</source>
        <translation>Расставь всё по местам, пока он не сработал.</translation>
    </message>
    <message>
        <source>Sweetheart</source>
        <translation>Сердечко</translation>
    </message>
    <message>
        <source>Two Towers</source>
        <translation>Две башни</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>Маяк</translation>
    </message>
    <message>
        <source>Keep the prism for the colour that needs it most.</source>
        <translation>Береги призму для цвета, которому она нужнее.</translation>
    </message>
    <message>
        <source>Viaduct</source>
        <translation>Виадук</translation>
    </message>
    <message>
        <source>Crown Jewels</source>
        <translation>Царские камни</translation>
    </message>
    <message>
        <source>Toadstool</source>
        <translation>Мухомор</translation>
    </message>
    <message>
        <source>Slow Burn</source>
        <translation>Тихий огонь</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Бабочка</translation>
    </message>
    <message>
        <source>Quarry</source>
        <translation>Шахта</translation>
    </message>
    <message>
        <source>Here crossing lines leave a bomb gem, and a new one is lost if a blast reaches it.</source>
        <translation>Здесь скрещённые ряды дают бомбу, но новая бомба пропадёт, если её заденет взрыв.</translation>
    </message>
    <message>
        <source>Rough Diamond</source>
        <translation>Без огранки</translation>
    </message>
    <message>
        <source>Twin Peaks</source>
        <translation>Две вершины</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>Фейерверк</translation>
    </message>
    <message>
        <source>A prism swapped with a special gem sets off every gem of that colour.</source>
        <translation>Призма с особым алмазом взрывает все алмазы его цвета.</translation>
    </message>
    <message>
        <source>Keyhole</source>
        <translation>Замочек</translation>
    </message>
    <message>
        <source>Ziggurat</source>
        <translation>Пирамида</translation>
    </message>
    <message>
        <source>Night Owl</source>
        <translation>Сова</translation>
    </message>
    <message>
        <source>Organ Pipes</source>
        <translation>Трубы органа</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Якорь</translation>
    </message>
    <message>
        <source>Rose Window</source>
        <translation>Витраж</translation>
    </message>
    <message>
        <source>Deep Mine</source>
        <translation>Глубокий рудник</translation>
    </message>
    <message>
        <source>Clock Tower</source>
        <translation>Куранты</translation>
    </message>
    <message>
        <source>Cathedral</source>
        <translation>Собор</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>Лавина</translation>
    </message>
    <message>
        <source>Citadel</source>
        <translation>Цитадель</translation>
    </message>
    <message>
        <source>Dragon&apos;s Hoard</source>
        <translation>Клад дракона</translation>
    </message>
    <message>
        <source>Great Wall</source>
        <translation>Великая стена</translation>
    </message>
    <message>
        <source>Mother Lode</source>
        <translation>Золотая жила</translation>
    </message>
    <message>
        <source>Serpentine</source>
        <translation>Серпантин</translation>
    </message>
    <message>
        <source>Thin Ice</source>
        <translation>Тонкий лёд</translation>
    </message>
    <message>
        <source>The ice has to go too, so make a line on top of it.</source>
        <translation>Лёд тоже надо убрать, так что собери ряд прямо на нём.</translation>
    </message>
    <message>
        <source>Packing Case</source>
        <translation>Посылка</translation>
    </message>
    <message>
        <source>Each crate needs a line beside it before the gems run out.</source>
        <translation>Собери ряд возле каждого ящика, пока не кончились алмазы.</translation>
    </message>
    <message>
        <source>Loose Links</source>
        <translation>Слабое звено</translation>
    </message>
    <message>
        <source>A line frees a chained gem but leaves it there. It needs a second line.</source>
        <translation>Ряд снимает с алмаза цепи, но не убирает его. Нужен второй ряд.</translation>
    </message>
    <message>
        <source>Special Delivery</source>
        <translation>Срочная доставка</translation>
    </message>
    <message>
        <source>A relic leaves at the bottom, and all above it falls once more.</source>
        <translation>Внизу реликвия исчезает, и всё над ней падает ещё раз.</translation>
    </message>
    <message>
        <source>Weeding</source>
        <translation>Прополка</translation>
    </message>
    <message>
        <source>If a move clears no moss, the moss grows over a gem. Sometimes that helps!</source>
        <translation>Если за ход не тронуть мох, он покроет один алмаз. Иногда это на руку!</translation>
    </message>
    <message>
        <source>Double Act</source>
        <translation>Дуэт</translation>
    </message>
    <message>
        <source>Only a combo reaches the corners. Bring the two bomb gems together.</source>
        <translation>До углов достанет только комбо. Сведи две бомбы вместе.</translation>
    </message>
    <message>
        <source>Top Shelf</source>
        <translation>Верхняя полка</translation>
    </message>
    <message>
        <source>What rests on a crate stays up until it breaks.</source>
        <translation>Что лежит на ящике, не упадёт, пока он цел.</translation>
    </message>
    <message>
        <source>Cold Snap</source>
        <translation>Заморозки</translation>
    </message>
    <message>
        <source>Crack the high ice first: nothing ever climbs back up.</source>
        <translation>Сначала разбей верхний лёд: обратно ничто не поднимется.</translation>
    </message>
    <message>
        <source>The Dig</source>
        <translation>Раскопки</translation>
    </message>
    <message>
        <source>The relic lies on the earth, and the earth on the gold.</source>
        <translation>Реликвия лежит на земле, а земля — на золоте.</translation>
    </message>
    <message>
        <source>Drawbridge</source>
        <translation>Подъёмный мост</translation>
    </message>
    <message>
        <source>Choose the moment to let the upper half come down.</source>
        <translation>Выбери момент, когда опустить верхнюю половину.</translation>
    </message>
    <message>
        <source>Secret Garden</source>
        <translation>Тайный сад</translation>
    </message>
    <message>
        <source>Count what the moss will eat on the way.</source>
        <translation>Посчитай, что мох съест по пути.</translation>
    </message>
    <message>
        <source>The Reliquary</source>
        <translation>Ларец</translation>
    </message>
    <message>
        <source>A little of everything, and you need every gem.</source>
        <translation>Всего понемногу, и каждый алмаз на счету.</translation>
    </message>
    <message>
        <source>Open Field</source>
        <translation>Чистое поле</translation>
    </message>
    <message>
        <source>Colosseum</source>
        <translation>Колизей</translation>
    </message>
    <message>
        <source>Gatehouse</source>
        <translation>Застава</translation>
    </message>
    <message>
        <source>Archipelago</source>
        <translation>Архипелаг</translation>
    </message>
    <message>
        <source>Snake Pit</source>
        <translation>Змеиная яма</translation>
    </message>
    <message>
        <source>Pillared Hall</source>
        <translation>Колонный зал</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <translation>Вертушка</translation>
    </message>
    <message>
        <source>Wormholes</source>
        <translation>Кротовые норы</translation>
    </message>
    <message>
        <source>Guard Yard</source>
        <translation>Двор стражи</translation>
    </message>
    <message>
        <source>Sculpture Park</source>
        <translation>Парк скульптур</translation>
    </message>
    <message>
        <source>Aviary</source>
        <translation>Птичник</translation>
    </message>
</context>
<context>
    <name>BoosterTray</name>
    <message numerus="yes">
        <source>%n More Move(s)</source>
        <translation>
            <numerusform>Ещё %n ход</numerusform>
            <numerusform>Ещё %n хода</numerusform>
            <numerusform>Ещё %n ходов</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BoosterWords</name>
    <message>
        <source>Smashes any one piece.</source>
        <translation>Разбивает любую фишку.</translation>
    </message>
    <message>
        <source>Mixes all the gems.</source>
        <translation>Перемешивает все алмазы.</translation>
    </message>
    <message>
        <source>Swaps two neighbours, even with no line.</source>
        <translation>Меняет соседние фишки даже без ряда.</translation>
    </message>
    <message numerus="yes">
        <source>Gives you %n more move(s).</source>
        <translation>
            <numerusform>Даёт ещё %n ход.</numerusform>
            <numerusform>Даёт ещё %n хода.</numerusform>
            <numerusform>Даёт ещё %n ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>A small blast that is ready soon.</source>
        <translation>Взрыв небольшой, зато готов быстро.</translation>
    </message>
    <message>
        <source>A huge blast that takes longer.</source>
        <translation>Взрыв огромный, но ждать дольше.</translation>
    </message>
    <message numerus="yes">
        <source>Steals your rival&apos;s blue gems, for %n point(s) each.</source>
        <translation>
            <numerusform>Крадёт у соперника синие алмазы: %n очко за каждый.</numerusform>
            <numerusform>Крадёт у соперника синие алмазы: %n очка за каждый.</numerusform>
            <numerusform>Крадёт у соперника синие алмазы: %n очков за каждый.</numerusform>
        </translation>
    </message>
    <message>
        <source>Swap any two neighbours.</source>
        <translation>Поменяй любые соседние фишки.</translation>
    </message>
    <message>
        <source>Choose a piece to smash.</source>
        <translation>Выбери, что разбить.</translation>
    </message>
    <message>
        <source>Choose where it goes off.</source>
        <translation>Выбери место взрыва.</translation>
    </message>
</context>
<context>
    <name>Button</name>
    <message>
        <source>Something is new</source>
        <translation>Есть новое</translation>
    </message>
</context>
<context>
    <name>CardCommands</name>
    <message>
        <source>Continue</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>Заново</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Поделиться</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Реванш</translation>
    </message>
    <message>
        <source>Next Rival</source>
        <translation>Следующий</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>A button: the next board.</extracomment>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>Missed Move</source>
        <extracomment>A button that shows a better move than the one that was played.</extracomment>
        <translation>Упущенный ход</translation>
    </message>
    <message>
        <source>Watch</source>
        <extracomment>A button: watch the replay.</extracomment>
        <translation>Повтор</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Редактор</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Соперники</translation>
    </message>
    <message>
        <source>All Boards</source>
        <translation>Все поля</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Карта</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Игра дня</translation>
    </message>
    <message>
        <source>My Boards</source>
        <translation>Мои поля</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Главная</translation>
    </message>
</context>
<context>
    <name>Cast</name>
    <message>
        <source>Player %1</source>
        <translation>Игрок %1</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Ты</translation>
    </message>
</context>
<context>
    <name>Catalogue</name>
    <message>
        <source>By %1</source>
        <extracomment>%1 is the author of a board.</extracomment>
        <translation>Автор: %1</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>Games: %1</source>
        <translation>Игр: %1</translation>
    </message>
    <message>
        <source>Won by %1: %2</source>
        <translation>Побед у %1: %2</translation>
    </message>
    <message>
        <source>Drawn: %1</source>
        <translation>Ничьих: %1</translation>
    </message>
    <message>
        <source>Let a bot play, and report how it did.</source>
        <translation>Дать боту сыграть и показать его результат.</translation>
    </message>
    <message>
        <source>Gems is played on the usual board, which is reshuffled when it is stuck. Snake
is played by the autopilot, or by bots against each other. All use one thread.</source>
        <translation>В «Алмазах» игра идёт на обычном поле, которое перемешивается, если нет ходов.
В «Змейке» играет автопилот или боты друг против друга. Всё идёт в одном
потоке.</translation>
    </message>
    <message>
        <source>The game: gems or snake.</source>
        <translation>Игра: gems или snake.</translation>
    </message>
    <message>
        <source>How many games to play (default: 1).</source>
        <translation>Сколько игр сыграть (по умолчанию 1).</translation>
    </message>
    <message>
        <source>The first game&apos;s seed (default: 1).</source>
        <translation>Номер первой игры (по умолчанию 1).</translation>
    </message>
    <message>
        <source>Save the first game as a replay.</source>
        <translation>Сохранить первую игру как повтор.</translation>
    </message>
    <message>
        <source>Gems: random, best or strong (default: best).</source>
        <translation>Алмазы: random, best или strong (по умолчанию best).</translation>
    </message>
    <message>
        <source>Gems: none, bombs or full (default: full).</source>
        <translation>Алмазы: none, bombs или full (по умолчанию full).</translation>
    </message>
    <message>
        <source>Gems: the version of the rules (default: that of a new game).</source>
        <translation>Алмазы: версия правил (по умолчанию как в новой игре).</translation>
    </message>
    <message>
        <source>Gems: moves in each game (default: 1000).</source>
        <translation>Алмазы: число ходов в каждой игре (по умолчанию 1000).</translation>
    </message>
    <message>
        <source>Gems: classic plays Classic to its end, or to --moves, and duel plays duels between --bots. Snake: versus plays rounds between --bots, and daily plays the Daily of --seed YYYYMMDD.</source>
        <translation>Алмазы: classic — «Классика» до конца или до --moves, duel — дуэли между --bots. Змейка: versus — раунды между --bots, daily — «Игра дня» за --seed YYYYMMDD.</translation>
    </message>
    <message>
        <source>Gems, with --mode classic: 5, 6 or 7 (default: 7).</source>
        <translation>Алмазы, с --mode classic: 5, 6 или 7 (по умолчанию 7).</translation>
    </message>
    <message>
        <source>Snake: the size of an open arena (default: 20x20).</source>
        <translation>Змейка: размер открытой арены (по умолчанию 20x20).</translation>
    </message>
    <message>
        <source>Snake: wrap or solid (default: wrap).</source>
        <translation>Змейка: wrap или solid (по умолчанию wrap).</translation>
    </message>
    <message>
        <source>Snake: play on the arena in this file.</source>
        <translation>Змейка: играть на арене из этого файла.</translation>
    </message>
    <message>
        <source>Snake: variants to play with, such as twin,fog.</source>
        <translation>Змейка: причуды для игры, например twin,fog.</translation>
    </message>
    <message>
        <source>Gems, with --mode duel: two of random, best, strong and the bots of the ladder. Snake, with --mode versus: two to six of easy, medium, hard and expert (default: expert,hard).</source>
        <translation>Алмазы, с --mode duel: два бота из random, best, strong и соперников «Дуэли». Змейка, с --mode versus: от двух до шести из easy, medium, hard и expert (по умолчанию expert,hard).</translation>
    </message>
    <message>
        <source>Gems, with --mode duel: two of bomb, firework and magnet (default: every pair in turn).</source>
        <translation>Алмазы, с --mode duel: два из bomb, firework и magnet (по умолчанию все пары по очереди).</translation>
    </message>
    <message>
        <source>--mode duel needs --bots, such as --bots strong,best.</source>
        <translation>Для --mode duel нужен --bots, например --bots strong,best.</translation>
    </message>
    <message>
        <source>--bots must name two bots.</source>
        <translation>В --bots нужно указать двух ботов.</translation>
    </message>
    <message>
        <source>--boosters must name two boosters.</source>
        <translation>В --boosters нужно указать два бустера.</translation>
    </message>
    <message>
        <source>Playing…</source>
        <translation>Идёт игра…</translation>
    </message>
    <message>
        <source>Won by the starter: %1</source>
        <translation>Побед у начинавшего: %1</translation>
    </message>
    <message>
        <source>--colours needs --mode classic.</source>
        <translation>Для --colours нужен --mode classic.</translation>
    </message>
    <message>
        <source>Recording…</source>
        <translation>Запись…</translation>
    </message>
    <message>
        <source>--%1 needs --mode duel.</source>
        <translation>Для --%1 нужен --mode duel.</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>Ходов: %1</translation>
    </message>
    <message>
        <source>Mean score: %1</source>
        <translation>Средний счёт: %1</translation>
    </message>
    <message>
        <source>Gems a move: %1</source>
        <translation>Алмазов за ход: %1</translation>
    </message>
    <message>
        <source>Moves a second: %1</source>
        <translation>Ходов в секунду: %1</translation>
    </message>
    <message>
        <source>It is a Gems board, not a Snake arena.</source>
        <translation>Это поле «Алмазов», а не арена «Змейки».</translation>
    </message>
    <message>
        <source>--size must be like 20x20, with sides from %1 to %2, not “%3”.</source>
        <translation>--size задаётся как 20x20, со сторонами от %1 до %2, а не «%3».</translation>
    </message>
    <message>
        <source>Won: %1</source>
        <translation>Побед: %1</translation>
    </message>
    <message>
        <source>Mean steps: %1</source>
        <translation>Ходов в среднем: %1</translation>
    </message>
    <message>
        <source>The game is too long for a replay.</source>
        <translation>Игра слишком длинная для повтора.</translation>
    </message>
    <message numerus="yes">
        <source>The arena has no room for %n snake(s).</source>
        <translation>
            <numerusform>На арене нет места для %n змейки.</numerusform>
            <numerusform>На арене нет места для %n змеек.</numerusform>
            <numerusform>На арене нет места для %n змеек.</numerusform>
        </translation>
    </message>
    <message>
        <source>--bots must name from 2 to %1 bots.</source>
        <translation>В --bots нужно указать от 2 до %1 ботов.</translation>
    </message>
    <message>
        <source>With --mode daily, --seed must be a day, such as 20270131.</source>
        <translation>С --mode daily в --seed нужна дата, например 20270131.</translation>
    </message>
    <message>
        <source>Targets: bronze %1, silver %2, gold %3</source>
        <translation>Пороги: бронза %1, серебро %2, золото %3</translation>
    </message>
    <message>
        <source>--bots needs --mode versus.</source>
        <translation>Для --bots нужен --mode versus.</translation>
    </message>
    <message>
        <source>A Gems board of %1×%2.</source>
        <translation>Поле «Алмазов» %1×%2.</translation>
    </message>
    <message numerus="yes">
        <source>A Snake arena of %1×%2 with %n start(s).</source>
        <translation>
            <numerusform>Арена «Змейки» %1×%2, %n старт.</numerusform>
            <numerusform>Арена «Змейки» %1×%2, %n старта.</numerusform>
            <numerusform>Арена «Змейки» %1×%2, %n стартов.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is playable.</source>
        <translation>Играть можно.</translation>
    </message>
    <message>
        <source>It is not playable.</source>
        <translation>Играть нельзя.</translation>
    </message>
    <message>
        <source>Say whether boards can be played, and what is wrong with them.</source>
        <translation>Проверить, можно ли играть на полях и что с ними не так.</translation>
    </message>
    <message>
        <source>It reads these files: %1</source>
        <translation>Читаются такие файлы: %1</translation>
    </message>
    <message>
        <source>The exit status is 1 if a board cannot be started or its goal is plainly out
of reach.</source>
        <translation>Код завершения — 1, если поле нельзя запустить или его цель явно недостижима.</translation>
    </message>
    <message>
        <source>The output could not be written: %1.</source>
        <translation>Не удалось записать вывод: %1.</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Сохранено.</translation>
    </message>
    <message>
        <source>OUT is %1 if IN is one of these: %2</source>
        <translation>OUT — это %1, если IN — одно из: %2</translation>
    </message>
    <message>
        <source>IN may also be a pack, or a message with the text or the code of any of these.</source>
        <translation>IN может быть и набором, и сообщением с текстом или кодом любого из них.</translation>
    </message>
    <message>
        <source>Save a board in Serpentine&apos;s own format.</source>
        <translation>Сохранить поле в собственном формате Serpentine.</translation>
    </message>
    <message>
        <source>This pack has no boards.</source>
        <translation>В этом наборе нет полей.</translation>
    </message>
    <message>
        <source>Generating…</source>
        <translation>Создание…</translation>
    </message>
    <message>
        <source>Puzzle %1-%2</source>
        <translation>Задача %1-%2</translation>
    </message>
    <message numerus="yes">
        <source>Saved a puzzle of %n move(s).</source>
        <translation>
            <numerusform>Сохранена задача на %n ход.</numerusform>
            <numerusform>Сохранена задача на %n хода.</numerusform>
            <numerusform>Сохранена задача на %n ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Make a Gems puzzle whose shortest solution has a given length.</source>
        <translation>Создать задачу «Алмазов» с заданной длиной решения.</translation>
    </message>
    <message>
        <source>The same length, seed and rules always give the same puzzle.</source>
        <translation>Одни и те же длина, номер и правила всегда дают одну и ту же задачу.</translation>
    </message>
    <message>
        <source>The length, from %1 to %2.</source>
        <translation>Длина кратчайшего решения, от %1 до %2.</translation>
    </message>
    <message>
        <source>Any whole number from 0.</source>
        <translation>Любое целое число от 0.</translation>
    </message>
    <message>
        <source>The version of the rules (default: the newest).</source>
        <translation>Версия правил (по умолчанию новейшая).</translation>
    </message>
    <message>
        <source>It is the file that is being read. Name another.</source>
        <translation>Этот файл сейчас читается. Укажи другой.</translation>
    </message>
    <message>
        <source>Replace a file that is there already.</source>
        <translation>Заменить файл, если он уже есть.</translation>
    </message>
    <message>
        <source>An argument is missing.</source>
        <translation>Не хватает аргумента.</translation>
    </message>
    <message>
        <source>The argument “%1” was not expected.</source>
        <translation>Лишний аргумент «%1».</translation>
    </message>
    <message>
        <source>Name at least one file.</source>
        <translation>Укажи хотя бы один файл.</translation>
    </message>
    <message>
        <source>--%1 must be a whole number from %2 to %3, not “%4”.</source>
        <translation>В --%1 нужно целое число от %2 до %3, а не «%4».</translation>
    </message>
    <message>
        <source>This file is there already. Add --force to replace it.</source>
        <translation>Такой файл уже есть. Добавь --force, чтобы заменить его.</translation>
    </message>
    <message>
        <source>--%1 cannot be used with “%2”.</source>
        <translation>--%1 нельзя использовать с «%2».</translation>
    </message>
    <message>
        <source>%1 See “%2”.</source>
        <translation>%1 См. «%2».</translation>
    </message>
    <message>
        <source>--%1 is required.</source>
        <translation>Нужно указать --%1.</translation>
    </message>
    <message>
        <source>--%1 cannot be “%2”. The choices are: %3.</source>
        <translation>--%1 не может быть «%2». Варианты: %3.</translation>
    </message>
    <message>
        <source>Print one JSON object a line.</source>
        <translation>Выводить по одному объекту JSON в строке.</translation>
    </message>
    <message>
        <source>Use this language: %1.</source>
        <translation>Использовать этот язык: %1.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Показать эту справку.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Показать версию.</translation>
    </message>
    <message>
        <source>Commands, each with its own --help:</source>
        <translation>Команды (у каждой есть свой --help):</translation>
    </message>
    <message>
        <source>Serpentine&apos;s boards, replays and scores, without a window.</source>
        <translation>Поля, повторы и результаты Serpentine без окна.</translation>
    </message>
    <message>
        <source>Exit status: 0 for yes, 1 for no, 2 for a wrong call or a file that cannot be
read or written.</source>
        <translation>Код завершения: 0 — да, 1 — нет, 2 — неверный вызов или файл, который не
удаётся прочитать или записать.</translation>
    </message>
    <message>
        <source>Name a command.</source>
        <translation>Укажи команду.</translation>
    </message>
    <message>
        <source>There is no command “%1”. See “%2”.</source>
        <translation>Команды «%1» нет. См. «%2».</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Использование: %1</translation>
    </message>
    <message>
        <source>--%1 is longer than the limit of %2 characters.</source>
        <translation>В --%1 слишком много знаков: предел — %2.</translation>
    </message>
    <message numerus="yes">
        <source>Saved a pack of %n board(s).</source>
        <translation>
            <numerusform>Сохранён набор из %n поля.</numerusform>
            <numerusform>Сохранён набор из %n полей.</numerusform>
            <numerusform>Сохранён набор из %n полей.</numerusform>
        </translation>
    </message>
    <message>
        <source>Put boards of either game into one pack, in order.</source>
        <translation>Собрать поля любой из игр в один набор, по порядку.</translation>
    </message>
    <message>
        <source>A FILE may be a pack too. To add boards to a pack, name it as OUT and as a FILE.</source>
        <translation>FILE тоже может быть набором. Чтобы добавить поля в набор, укажи его и как OUT,
и как FILE.</translation>
    </message>
    <message>
        <source>The pack&apos;s title (default: the name of OUT).</source>
        <translation>Название набора (по умолчанию имя OUT).</translation>
    </message>
    <message>
        <source>Who made it.</source>
        <translation>Кто его создал.</translation>
    </message>
    <message>
        <source>What the player reads first.</source>
        <translation>Что игрок прочтёт в начале.</translation>
    </message>
    <message>
        <source>What the player reads after the last board.</source>
        <translation>Что игрок прочтёт после последнего поля.</translation>
    </message>
    <message>
        <source>The place behind the boards, such as harbour.</source>
        <translation>Фон для полей, например harbour.</translation>
    </message>
    <message>
        <source>Open each board only when the one before is won.</source>
        <translation>Открывать поле, только когда пройдено предыдущее.</translation>
    </message>
    <message>
        <source>%1 %2 of %3, %4 s</source>
        <extracomment>A task such as &quot;Solving…&quot;, how much of it is done, and the seconds so far.</extracomment>
        <translation>%1 %2 из %3, %4 с</translation>
    </message>
    <message>
        <source>%1 %2 s</source>
        <translation>%1 %2 с</translation>
    </message>
    <message>
        <source>It is not a Gems puzzle: its goal must be to clear the board.</source>
        <translation>Это не задача «Алмазов»: целью должно быть очистить поле.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Поиск…</translation>
    </message>
    <message>
        <source>No recolouring was found that makes it solvable.</source>
        <translation>Не удалось перекрасить задачу так, чтобы она решалась.</translation>
    </message>
    <message>
        <source>It was solvable already.</source>
        <translation>Задача и так решалась.</translation>
    </message>
    <message numerus="yes">
        <source>It is solvable with %n gem(s) recoloured: %1</source>
        <translation>
            <numerusform>Решается, если перекрасить %n алмаз: %1</numerusform>
            <numerusform>Решается, если перекрасить %n алмаза: %1</numerusform>
            <numerusform>Решается, если перекрасить %n алмазов: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Colour the ? cells of a shape to make a Gems puzzle.</source>
        <translation>Сделать задачу «Алмазов», раскрасив клетки с «?».</translation>
    </message>
    <message>
        <source>Every other cell stays as it is. The exit status is 1, and nothing is written,
if no puzzle is found.</source>
        <translation>Остальные клетки не меняются. Если задача не найдена, ничего не записывается,
а код завершения — 1.</translation>
    </message>
    <message>
        <source>The length of the shortest solution.</source>
        <translation>Длина кратчайшего решения.</translation>
    </message>
    <message>
        <source>easy, medium or hard. With this, --moves may be left out.</source>
        <translation>easy, medium или hard. Тогда --moves можно не указывать.</translation>
    </message>
    <message>
        <source>Another seed gives another puzzle (default: 1).</source>
        <translation>Другой номер даёт другую задачу (по умолчанию 1).</translation>
    </message>
    <message>
        <source>Recolour a few gems to make an impossible puzzle solvable.</source>
        <translation>Перекрасить несколько алмазов, чтобы задача решалась.</translation>
    </message>
    <message>
        <source>The exit status is 1, and nothing is written, if no way is found.</source>
        <translation>Если способ не найден, ничего не записывается, а код завершения — 1.</translation>
    </message>
    <message>
        <source>Not rated: it is not a Gems board that refills and has a goal.</source>
        <translation>Без оценки: это не поле «Алмазов» с досыпкой и целью.</translation>
    </message>
    <message>
        <source>Games won: %L1% at random, %L2% by the one-move bot, %L3% by the strong bot.</source>
        <translation>Победы: наугад — %L1%, бот на один ход — %L2%, сильный бот — %L3%.</translation>
    </message>
    <message>
        <source>Not rated: it cannot be played.</source>
        <translation>Без оценки: играть нельзя.</translation>
    </message>
    <message>
        <source>Rounds won against each other: easy %L1%, medium %L2%, hard %L3%, expert %L4%.</source>
        <translation>Победы в раундах между ботами: easy %L1%, medium %L2%, hard %L3%, expert %L4%.</translation>
    </message>
    <message>
        <source>Games won on one life: easy %L1%, medium %L2%, hard %L3%, expert %L4%.</source>
        <translation>Победы с одной жизнью: easy %L1%, medium %L2%, hard %L3%, expert %L4%.</translation>
    </message>
    <message>
        <source>Say how often each bot wins boards.</source>
        <translation>Показать, как часто каждый бот проходит поля.</translation>
    </message>
    <message>
        <source>A Gems board that refills and has a goal is played by the random, the one-move
and the strong bot. An arena is played by the four Snake bots: each alone if it
has a goal, and otherwise against each other. All cores are used.</source>
        <translation>На поле «Алмазов» с досыпкой и целью играют случайный бот, бот на один ход и
сильный бот. На арене играют четыре бота «Змейки»: поодиночке, если есть цель,
а иначе друг против друга. Используются все ядра.</translation>
    </message>
    <message>
        <source>How many games each bot plays (default: 100).</source>
        <translation>Сколько игр играет каждый бот (по умолчанию 100).</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>С помощью</translation>
    </message>
    <message>
        <source>There are no games to list.</source>
        <translation>Игр нет.</translation>
    </message>
    <message>
        <source>Games: %L1. Stars: %L2. Badges: %L3. Streak: %L4.</source>
        <translation>Игр: %L1. Звёзд: %L2. Значков: %L3. Серия: %L4.</translation>
    </message>
    <message>
        <source>There are no players to list.</source>
        <translation>Игроков нет.</translation>
    </message>
    <message>
        <source>--separator takes one character, such as “;”, or the word “tab”.</source>
        <translation>В --separator нужен один символ, например «;», или слово «tab».</translation>
    </message>
    <message numerus="yes">
        <source>This would delete %Ln game(s). Add --yes to go ahead.</source>
        <translation>
            <numerusform>Это удалит %Ln игру. Чтобы продолжить, добавь --yes.</numerusform>
            <numerusform>Это удалит %Ln игры. Чтобы продолжить, добавь --yes.</numerusform>
            <numerusform>Это удалит %Ln игр. Чтобы продолжить, добавь --yes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stars and badges would go too.</source>
        <translation>Звёзды и значки тоже будут удалены.</translation>
    </message>
    <message>
        <source>Stars and badges would stay.</source>
        <translation>Звёзды и значки останутся.</translation>
    </message>
    <message numerus="yes">
        <source>Deleted %Ln game(s).</source>
        <translation>
            <numerusform>Удалена %Ln игра.</numerusform>
            <numerusform>Удалено %Ln игры.</numerusform>
            <numerusform>Удалено %Ln игр.</numerusform>
        </translation>
    </message>
    <message>
        <source>All that has been deleted would be gone for good. Add --yes to go ahead.</source>
        <translation>Всё удалённое исчезнет навсегда. Чтобы продолжить, добавь --yes.</translation>
    </message>
    <message>
        <source>All that was deleted is gone for good.</source>
        <translation>Всё удалённое стёрто навсегда.</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Обработка…</translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln game(s).</source>
        <translation>
            <numerusform>Экспортирована %Ln игра.</numerusform>
            <numerusform>Экспортировано %Ln игры.</numerusform>
            <numerusform>Экспортировано %Ln игр.</numerusform>
        </translation>
    </message>
    <message>
        <source>Name one of these actions: %1.</source>
        <translation>Укажи одно из действий: %1.</translation>
    </message>
    <message>
        <source>List, export, back up, restore or reset the score history.</source>
        <translation>История результатов: список, экспорт, копия, восстановление, сброс.</translation>
    </message>
    <message>
        <source>Actions:
  list          The games, newest first.
  players       The players, and how far they have come.
  export FILE   Write the games as CSV.
  backup FILE   Save games, players, progress, My Boards and settings.
  restore FILE  Add whatever of a backup is missing.
  reset --yes   Delete games.
  undo          Bring back what was deleted last.
  purge --yes   Make all deletions final.</source>
        <translation>Действия:
  list          Игры, начиная с новых.
  players       Игроки и их успехи.
  export FILE   Записать игры в CSV.
  backup FILE   Сохранить игры, игроков, успехи, «Мои поля» и настройки.
  restore FILE  Добавить из копии то, чего не хватает.
  reset --yes   Удалить игры.
  undo          Вернуть то, что удалили последним.
  purge --yes   Стереть удалённое навсегда.</translation>
    </message>
    <message>
        <source>Use the history in this folder.</source>
        <translation>Использовать историю из этой папки.</translation>
    </message>
    <message>
        <source>Only this game: gems or snake.</source>
        <translation>Только эта игра: gems или snake.</translation>
    </message>
    <message>
        <source>Only this mode.</source>
        <translation>Только этот режим.</translation>
    </message>
    <message>
        <source>Only this player.</source>
        <translation>Только этот игрок.</translation>
    </message>
    <message>
        <source>Export with this between the fields, in place of a comma.</source>
        <translation>Разделитель для экспорта вместо запятой.</translation>
    </message>
    <message>
        <source>Reset stars and badges too.</source>
        <translation>Сбросить также звёзды и значки.</translation>
    </message>
    <message>
        <source>Confirm a reset or a purge.</source>
        <translation>Подтвердить reset или purge.</translation>
    </message>
    <message>
        <source>Pictures are drawn by the program “serpentine”, which is not in the same folder.</source>
        <translation>Картинки рисует программа «serpentine», а её нет в той же папке.</translation>
    </message>
    <message>
        <source>The name of the picture must end in “.png”.</source>
        <translation>Имя картинки должно оканчиваться на «.png».</translation>
    </message>
    <message>
        <source>Print a board, a pack or a replay as one line, for a chat.</source>
        <translation>Вывести поле, набор или повтор одной строкой для чата.</translation>
    </message>
    <message>
        <source>Every command finds the code again in a message or in the picture.</source>
        <translation>Любая команда найдёт этот код в сообщении или на картинке.</translation>
    </message>
    <message>
        <source>Also save a PNG picture that carries it.</source>
        <translation>Сохранить также картинку PNG с этим кодом.</translation>
    </message>
    <message>
        <source>--seconds must be a number above 0 and up to %1, not “%2”.</source>
        <translation>В --seconds нужно число больше 0 и не больше %1, а не «%2».</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>Решение…</translation>
    </message>
    <message>
        <source>Impossible: no sequence of moves solves it.</source>
        <translation>Невозможно: задачу не решить никакими ходами.</translation>
    </message>
    <message>
        <source>Unknown: the time or the memory ran out first.</source>
        <translation>Неизвестно: не хватило времени или памяти.</translation>
    </message>
    <message numerus="yes">
        <source>Solved in %n move(s), the fewest possible: %1</source>
        <translation>
            <numerusform>Решено за %n ход, короче нельзя: %1</numerusform>
            <numerusform>Решено за %n хода, короче нельзя: %1</numerusform>
            <numerusform>Решено за %n ходов, короче нельзя: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Solved in %n move(s), not proved to be the fewest: %1</source>
        <translation>
            <numerusform>Решено за %n ход, но минимум не доказан: %1</numerusform>
            <numerusform>Решено за %n хода, но минимум не доказан: %1</numerusform>
            <numerusform>Решено за %n ходов, но минимум не доказан: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Unknown: it is not a puzzle, as it refills or has another goal.</source>
        <translation>Неизвестно: это не задача, у поля есть досыпка или другая цель.</translation>
    </message>
    <message>
        <source>It is a Snake arena. Only Gems puzzles are solved.</source>
        <translation>Это арена «Змейки». Решаются только задачи «Алмазов».</translation>
    </message>
    <message>
        <source>Find the fewest moves that empty Gems puzzles.</source>
        <translation>Найти кратчайшие решения задач «Алмазов».</translation>
    </message>
    <message>
        <source>Cells are named as in a spreadsheet, with a1 at the top left. The exit status
is 1 if a puzzle is impossible or was not solved in time.</source>
        <translation>Клетки называются как в электронной таблице: a1 — слева вверху. Код
завершения — 1, если задача не имеет решения или не решена вовремя.</translation>
    </message>
    <message>
        <source>The time allowed for each board (default: 60).</source>
        <translation>Время на каждое поле (по умолчанию 60).</translation>
    </message>
    <message>
        <source>Bringing the history up to date…</source>
        <translation>Обновление истории…</translation>
    </message>
    <message>
        <source>There is no score history here.</source>
        <translation>Здесь нет истории результатов.</translation>
    </message>
    <message>
        <source>To bring back its games, restore %1.</source>
        <translation>Чтобы вернуть её игры, восстанови %1.</translation>
    </message>
    <message>
        <source>No match of this game can be played on it.</source>
        <translation>На этом поле нельзя провести матч этой игры.</translation>
    </message>
    <message>
        <source>Listening on UDP port %1. Send your friends this invite:</source>
        <translation>Открыт UDP-порт %1. Отправь друзьям это приглашение:</translation>
    </message>
    <message>
        <source>%1 has joined.</source>
        <translation>%1 входит в игру.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 выходит из игры.</translation>
    </message>
    <message>
        <source>Host matches for players on other computers.</source>
        <translation>Проводить матчи для игроков с других компьютеров.</translation>
    </message>
    <message>
        <source>It prints an invite, and runs until Ctrl+C. The first to join chooses what is
played, and starts each match unless --players is given.</source>
        <translation>Выводит приглашение и работает до Ctrl+C. Кто вошёл первым, выбирает, во что
играть, и начинает каждый матч, если не указан --players.</translation>
    </message>
    <message>
        <source>snake or gems.</source>
        <translation>snake или gems.</translation>
    </message>
    <message>
        <source>Listen on this UDP port; 0 for any.</source>
        <translation>Слушать этот UDP-порт; 0 — любой.</translation>
    </message>
    <message>
        <source>Listen only on this address of the computer.</source>
        <translation>Слушать только этот адрес компьютера.</translation>
    </message>
    <message>
        <source>Put this public address in the invite.</source>
        <translation>Указать в приглашении этот внешний адрес.</translation>
    </message>
    <message>
        <source>Start once so many have joined.</source>
        <translation>Начать, когда войдёт столько игроков.</translation>
    </message>
    <message>
        <source>Play on this board.</source>
        <translation>Играть на этом поле.</translation>
    </message>
    <message>
        <source>Snake: the best of so many rounds.</source>
        <translation>Змейка: наибольшее число раундов в матче.</translation>
    </message>
    <message>
        <source>Snake: slow, normal or fast.</source>
        <translation>Змейка: slow, normal или fast.</translation>
    </message>
    <message>
        <source>Snake: add so many bots.</source>
        <translation>Змейка: добавить столько ботов.</translation>
    </message>
    <message>
        <source>Of the bots: easy, medium, hard or expert.</source>
        <translation>Сила ботов: easy, medium, hard или expert.</translation>
    </message>
    <message>
        <source>End after so many matches.</source>
        <translation>Закончить после стольких матчей.</translation>
    </message>
    <message>
        <source>Save each match as a replay.</source>
        <translation>Сохранять каждый матч как повтор.</translation>
    </message>
    <message>
        <source>Stopped before a match began.</source>
        <translation>Остановлено до начала матча.</translation>
    </message>
    <message>
        <source>Turns: %1. Late: %2.</source>
        <extracomment>How often the bot steered or moved, and how often that came too late.</extracomment>
        <translation>Ходов: %1. С опозданием: %2.</translation>
    </message>
    <message>
        <source>Let a bot play one match on another computer.</source>
        <translation>Дать боту сыграть один матч на другом компьютере.</translation>
    </message>
    <message>
        <source>The bot sees only what a person would. The status is 1 if the match was stopped,
and 2 if the bot got no seat.</source>
        <translation>Бот видит только то, что видел бы человек. Код завершения — 1, если матч
остановлен, и 2, если боту не досталось места.</translation>
    </message>
    <message>
        <source>For Snake: easy, medium, hard or expert. For Gems: random, best, strong or a rival of the ladder.</source>
        <translation>Змейка: easy, medium, hard или expert. Алмазы: random, best, strong или соперник из «Дуэли».</translation>
    </message>
    <message>
        <source>Call this address, and not the invite&apos;s.</source>
        <translation>Подключаться к этому адресу, а не к адресу из приглашения.</translation>
    </message>
    <message>
        <source>Save the match as a replay.</source>
        <translation>Сохранить матч как повтор.</translation>
    </message>
    <message>
        <source>Its folder is missing, or cannot be written to.</source>
        <translation>Папки нет, или в неё нельзя записывать.</translation>
    </message>
    <message>
        <source>The match is over. Scores: %1. Digest: %2.</source>
        <translation>Матч окончен. Счёт: %1. Хеш: %2.</translation>
    </message>
    <message>
        <source>The match was stopped. Scores: %1. Digest: %2.</source>
        <translation>Матч остановлен. Счёт: %1. Хеш: %2.</translation>
    </message>
    <message>
        <source>Valid, with a score of %1.</source>
        <translation>Повтор верен, счёт — %1.</translation>
    </message>
    <message>
        <source>Not valid. %1</source>
        <translation>Повтор неверен. %1</translation>
    </message>
    <message>
        <source>Not valid. It claims a score of %1, but its inputs give %2.</source>
        <translation>Повтор неверен. Заявлен счёт %1, а его действия дают %2.</translation>
    </message>
    <message>
        <source>Not valid. Its inputs do not match its checksum.</source>
        <translation>Повтор неверен. Его действия не сходятся с контрольной суммой.</translation>
    </message>
    <message>
        <source>Play replays again and compare the scores that they claim.</source>
        <translation>Воспроизвести повторы и сверить заявленный счёт.</translation>
    </message>
    <message>
        <source>A FILE may also be a result: its code, its message or its picture.</source>
        <translation>FILE может быть и результатом: его кодом, сообщением или картинкой.</translation>
    </message>
    <message>
        <source>The exit status is 1 if a replay is not valid.</source>
        <translation>Код завершения — 1, если повтор неверен.</translation>
    </message>
</context>
<context>
    <name>Desktop</name>
    <message>
        <source>English</source>
        <extracomment>The name of your language in your language, for the list in Settings.</extracomment>
        <translation>Русский</translation>
    </message>
    <message>
        <source>NSIS: English</source>
        <translation>NSIS: Russian</translation>
    </message>
    <message>
        <source>Gems and Snake</source>
        <translation>Алмазы и Змейка</translation>
    </message>
    <message>
        <source>Match gems, steer a snake and design your own boards</source>
        <translation>Собирай алмазы, води змейку и придумывай свои поля</translation>
    </message>
    <message>
        <source>match three;jewels;puzzle;snake;worm;editor;</source>
        <translation>три в ряд;алмазы;самоцветы;кристаллы;головоломка;змейка;червяк;редактор;</translation>
    </message>
    <message>
        <source>Play Gems</source>
        <translation>Играть в «Алмазы»</translation>
    </message>
    <message>
        <source>Play Snake</source>
        <translation>Играть в «Змейку»</translation>
    </message>
    <message>
        <source>Design a Board</source>
        <translation>Создать поле</translation>
    </message>
    <message>
        <source>Two games in one window. Gems is match three: on a journey of 72 boards, against the clock, at your own pace or as puzzles. Snake has a campaign of arenas, and matches between friends and bots.</source>
        <translation>Две игры в одном окне. «Алмазы» — это три в ряд: поход по 72 полям, игра на время, игра без спешки и задачи. В «Змейке» есть кампания из арен и битвы с друзьями и ботами.</translation>
    </message>
    <message>
        <source>The editor makes boards for both games, and solves your puzzle while you draw it. Every game is kept in a history, from which it can be watched again.</source>
        <translation>Редактор создаёт поля для обеих игр и решает твою задачу, пока ты её рисуешь. Каждая игра остаётся в истории, и её можно пересмотреть.</translation>
    </message>
    <message>
        <source>Serpentine Gems board</source>
        <translation>Поле «Алмазов» Serpentine</translation>
    </message>
    <message>
        <source>Serpentine Snake arena</source>
        <translation>Арена «Змейки» Serpentine</translation>
    </message>
    <message>
        <source>Serpentine pack of boards</source>
        <translation>Набор полей Serpentine</translation>
    </message>
    <message>
        <source>Serpentine replay</source>
        <translation>Повтор Serpentine</translation>
    </message>
    <message>
        <source>Serpentine is running. Close it, and try again.</source>
        <translation>Игра Serpentine запущена. Закрой её и попробуй снова.</translation>
    </message>
    <message>
        <source>Serpentine will be removed. Your scores, boards and settings will stay.</source>
        <translation>Игра Serpentine будет удалена. Твои результаты, поля и настройки останутся.</translation>
    </message>
</context>
<context>
    <name>DrawingTool</name>
    <message>
        <source>Place %1</source>
        <extracomment>What Undo takes back. %1 is a piece, such as &quot;Portal&quot;.</extracomment>
        <translation>Поставить «%1»</translation>
    </message>
    <message>
        <source>Draw</source>
        <extracomment>What Undo takes back: drawing.</extracomment>
        <translation>Рисование</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Стирание</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Заливка</translation>
    </message>
    <message>
        <source>Draw Rectangle</source>
        <translation>Прямоугольник</translation>
    </message>
</context>
<context>
    <name>DuelReport</name>
    <message>
        <source>Player</source>
        <translation>Игрок</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Гость</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %Ln point(s).</source>
        <translation>
            <numerusform>%1: %Ln очко.</numerusform>
            <numerusform>%1: %Ln очка.</numerusform>
            <numerusform>%1: %Ln очков.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) left.</source>
        <translation>
            <numerusform>Остался %n ход.</numerusform>
            <numerusform>Осталось %n хода.</numerusform>
            <numerusform>Осталось %n ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %L2 of %L3 blue gems.</source>
        <extracomment>%1 is a booster, which blue gems charge.</extracomment>
        <translation>%1: синих алмазов — %L2 из %L3.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Раунд</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 из %L2</translation>
    </message>
    <message>
        <source>%1&apos;s turn</source>
        <translation>Ходит %1</translation>
    </message>
    <message>
        <source>Your booster is ready! It costs no move.</source>
        <translation>Бустер готов! Ход на него не тратится.</translation>
    </message>
    <message numerus="yes">
        <source>Your last turn! You need %Ln more point(s) to lead.</source>
        <translation>
            <numerusform>Последний шанс! Чтобы выйти вперёд, набери ещё %Ln очко.</numerusform>
            <numerusform>Последний шанс! Чтобы выйти вперёд, набери ещё %Ln очка.</numerusform>
            <numerusform>Последний шанс! Чтобы выйти вперёд, набери ещё %Ln очков.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your last turn, and you are in the lead!</source>
        <translation>Последний раунд, и ты впереди!</translation>
    </message>
    <message>
        <source>A line of four wins an extra move. Blue gems charge your booster.</source>
        <translation>Ряд из четырёх даёт ещё ход. Синие алмазы заряжают бустер.</translation>
    </message>
    <message>
        <source>Your turn!</source>
        <translation>Твой ход!</translation>
    </message>
    <message>
        <source>Last round!</source>
        <translation>Последний раунд!</translation>
    </message>
    <message>
        <source>%1 used a booster: %2.</source>
        <translation>%1 применяет бустер: %2.</translation>
    </message>
    <message>
        <source>%1 swapped %2 with %3.</source>
        <extracomment>%1 is a player; %2 and %3 are squares, such as b3.</extracomment>
        <translation>%1 меняет местами %2 и %3.</translation>
    </message>
    <message>
        <source>The gems have been mixed.</source>
        <translation>Алмазы перемешаны.</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Ничья</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Победа!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>Побеждает %1!</translation>
    </message>
    <message>
        <source>No move was left on this board.</source>
        <translation>На поле не осталось ходов.</translation>
    </message>
</context>
<context>
    <name>DuelTogether</name>
    <message>
        <source>Bot</source>
        <translation>Бот</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Соперник: %1</translation>
    </message>
</context>
<context>
    <name>EditorHelp</name>
    <message>
        <source>Editor</source>
        <translation>Редактор</translation>
    </message>
    <message>
        <source>Draw a shape</source>
        <translation>Нарисуй фигуру</translation>
    </message>
    <message>
        <source>Choose a piece, or press its number, and draw with the mouse or with the arrows and Space. H and V mirror what you draw. F5 plays the board.</source>
        <translation>Выбери фишку или нажми её цифру и рисуй мышью либо стрелками и пробелом. H и V включают зеркало. F5 запускает игру.</translation>
    </message>
    <message>
        <source>Fill it</source>
        <translation>Раскрась её</translation>
    </message>
    <message>
        <source>Fill Puzzle (F6) colours the ? squares to make an easy, a medium or a hard puzzle in the form that you drew. Without ? squares it colours every gem.</source>
        <translation>«Раскрасить задачу» (F6) подбирает цвета клеткам с «?», и твоя фигура становится лёгкой, средней или трудной задачей. Если таких клеток нет, перекрашиваются все алмазы.</translation>
    </message>
    <message>
        <source>Repair it</source>
        <translation>Почини её</translation>
    </message>
    <message>
        <source>When the check says Impossible, Repair Puzzle (F7) recolours as few gems as it can. You see all help before it is applied, and one undo takes it back.</source>
        <translation>Если проверка говорит «Невозможно», «Починить задачу» (F7) перекрасит как можно меньше алмазов. Любую помощь видно заранее, и отменяется она за один шаг.</translation>
    </message>
    <message>
        <source>Balance a goal</source>
        <translation>Настрой баланс</translation>
    </message>
    <message>
        <source>The check says how hard a board is. If it has a goal, Balance (F8) suggests a limit and star marks for easy, medium or hard.</source>
        <translation>Проверка показывает, насколько поле трудное. Если есть цель, «Баланс» (F8) предложит лимит и пороги звёзд для лёгкой, средней или трудной игры.</translation>
    </message>
    <message>
        <source>Arenas</source>
        <translation>Арены</translation>
    </message>
    <message>
        <source>Drag with the fruit to draw a heart or a name. Click a start to turn it. A portal takes a click for each end. With a mirror on, starts and portals get their images too, which keeps Versus fair.</source>
        <translation>Нарисуй фруктами сердце или имя. Щёлкни по старту, чтобы повернуть его. Порталу нужно по щелчку на каждый конец. Зеркало отражает и старты с порталами, чтобы «Битва» была честной.</translation>
    </message>
    <message>
        <source>Several boards</source>
        <translation>Несколько полей</translation>
    </message>
    <message>
        <source>Each board that you open gets a tab. Ctrl+Tab goes to the next, and Ctrl+W closes one. Squares can be copied from one to another.</source>
        <translation>Каждое поле открывается в своей вкладке. Ctrl+Tab ведёт к следующей, а Ctrl+W закрывает. Клетки можно копировать из одной в другую.</translation>
    </message>
    <message>
        <source>Send a present</source>
        <translation>Отправь подарок</translation>
    </message>
    <message>
        <source>Give your board a greeting and a closing message, and press Share. Your friend copies the whole message and presses Ctrl+V on Home, or drops the picture on the window.</source>
        <translation>Добавь к полю приветствие и послесловие и нажми «Поделиться». Друг скопирует всё сообщение и нажмёт Ctrl+V на «Главной» или перетащит картинку в окно.</translation>
    </message>
    <message>
        <source>My Boards and packs</source>
        <translation>«Мои поля» и наборы</translation>
    </message>
    <message>
        <source>Drag one board onto another, or press Ctrl+P, to move them into a pack. Open a pack with F4 to order its boards, edit them, or write its greeting. The More button has the rest.</source>
        <translation>Перетащи одно поле на другое или нажми Ctrl+P, чтобы собрать их в набор. F4 откроет набор: там можно расставить поля, изменить их и написать приветствие. Остальное — под кнопкой «Ещё».</translation>
    </message>
</context>
<context>
    <name>Emotes</name>
    <message>
        <source>Hello!</source>
        <translation>Привет!</translation>
    </message>
    <message>
        <source>Good luck!</source>
        <translation>Удачи!</translation>
    </message>
    <message>
        <source>Nice one!</source>
        <translation>Класс!</translation>
    </message>
    <message>
        <source>Oops!</source>
        <translation>Ой!</translation>
    </message>
    <message>
        <source>Ha ha!</source>
        <translation>Ха-ха!</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>Отличная игра!</translation>
    </message>
    <message>
        <source>Say</source>
        <extracomment>A button that opens a list of short cheers.</extracomment>
        <translation>Сказать</translation>
    </message>
</context>
<context>
    <name>FaultMessages</name>
    <message>
        <source>There is nothing in it.</source>
        <translation>Внутри ничего нет.</translation>
    </message>
    <message>
        <source>It is not in the expected format, “%1”.</source>
        <translation>Формат не тот: ожидался «%1».</translation>
    </message>
    <message>
        <source>It needs a newer Serpentine: it has version %1, and this program reads up to version %2.</source>
        <translation>Нужна Serpentine поновее: здесь версия %1, а эта программа читает версии до %2.</translation>
    </message>
    <message>
        <source>“%1” is not understood here.</source>
        <translation>Непонятно, что здесь значит «%1».</translation>
    </message>
    <message>
        <source>There is no setting called “%1”.</source>
        <translation>Параметра «%1» не существует.</translation>
    </message>
    <message>
        <source>There is no setting called “%1”. Did you mean “%2”?</source>
        <translation>Параметра «%1» не существует. Может быть, «%2»?</translation>
    </message>
    <message>
        <source>“%1” is given twice.</source>
        <translation>«%1» указано дважды.</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>Не хватает «%1».</translation>
    </message>
    <message>
        <source>“%1” must be a whole number in plain digits, not “%2”.</source>
        <translation>В «%1» нужно целое число из одних цифр, а не «%2».</translation>
    </message>
    <message>
        <source>“%1” is %2, but must be from %3 to %4.</source>
        <translation>«%1» равно %2, а должно быть от %3 до %4.</translation>
    </message>
    <message>
        <source>“%1” cannot be “%2”. The choices are: %3.</source>
        <translation>«%1» не может быть «%2». Варианты: %3.</translation>
    </message>
    <message>
        <source>“%2” is not a valid value for “%1”. An example of one is “%3”.</source>
        <translation>Значение «%2» не подходит для «%1». Подойдёт, например, «%3».</translation>
    </message>
    <message>
        <source>“%1” is longer than the limit of %2 characters.</source>
        <translation>В «%1» слишком много знаков: предел — %2.</translation>
    </message>
    <message>
        <source>The symbol “%1” at %2 is not known.</source>
        <translation>Неизвестный символ «%1» в клетке %2.</translation>
    </message>
    <message>
        <source>This row has a width of %1, but the first row has a width of %2.</source>
        <translation>Ширина этой строки — %1, а первой — %2.</translation>
    </message>
    <message>
        <source>The board is %1×%2, but each side must be from %3 to %4 cells.</source>
        <translation>Размер поля — %1×%2, а каждая сторона должна быть от %3 до %4.</translation>
    </message>
    <message>
        <source>The cell %1 is outside the board.</source>
        <translation>Клетка %1 лежит за краем поля.</translation>
    </message>
    <message>
        <source>The cell %1 already holds something else.</source>
        <translation>Клетка %1 уже занята.</translation>
    </message>
    <message>
        <source>“%1” goes over the limit of %2.</source>
        <translation>«%1» превышает предел: %2.</translation>
    </message>
    <message>
        <source>It is cut short at byte %1.</source>
        <translation>Данные обрываются на байте %1.</translation>
    </message>
    <message>
        <source>It is damaged at byte %1: the value %2 does not belong there.</source>
        <translation>Повреждён байт %1: значения %2 там быть не может.</translation>
    </message>
    <message>
        <source>This board cannot be played as it is.</source>
        <translation>В таком виде на этом поле играть нельзя.</translation>
    </message>
    <message>
        <source>The rules do not allow the input “%1” at tick %2.</source>
        <translation>Правила не допускают действие «%1» на такте %2.</translation>
    </message>
    <message>
        <source>The input at tick %1 comes after a later one.</source>
        <translation>Действие на такте %1 стоит после более позднего.</translation>
    </message>
    <message>
        <source>“%1” at %2 could be one timer or several. Put spaces between the cells of this row.</source>
        <translation>«%1» в клетке %2 — это один таймер или несколько? Раздели клетки этой строки пробелами.</translation>
    </message>
    <message>
        <source>“%1” at %2 is not possible: only a gem can be chained, a hole has no ice, and ice has at most two layers.</source>
        <translation>«%1» в клетке %2 невозможно: в цепях бывает только алмаз, в дыре нет льда, а у льда не больше двух слоёв.</translation>
    </message>
    <message>
        <source>The code has been cut short, or a part of it is missing. If it came in several messages, copy them all at once.</source>
        <translation>Код оборван или в нём не хватает части. Если он пришёл в нескольких сообщениях, скопируй их все сразу.</translation>
    </message>
    <message>
        <source>The parts of the code are in the wrong order, or one of them was changed. Put them in order, or ask for the code again.</source>
        <translation>Части кода перепутаны или одна из них изменена. Расставь их по порядку или попроси код ещё раз.</translation>
    </message>
    <message>
        <source>The code has been altered or cut on its way. Copy all of it, or ask for it again.</source>
        <translation>Код по дороге изменился или оборвался. Скопируй его целиком или попроси ещё раз.</translation>
    </message>
    <message>
        <source>The code unpacks to more than the limit of %1 MiB.</source>
        <translation>После распаковки код превышает предел в %1 МиБ.</translation>
    </message>
    <message>
        <source>The board has lost its line breaks on its way. Ask for it as a code.</source>
        <translation>При пересылке у поля пропали переносы строк. Попроси прислать его кодом.</translation>
    </message>
    <message>
        <source>The picture is %1 × %2 squares, but its “size” says %3 × %4. A part of it may not have been copied.</source>
        <translation>Размер рисунка — %1 × %2, а в «size» указано %3 × %4. Возможно, скопировано не всё.</translation>
    </message>
    <message>
        <source>The board was changed on its way. Ask for it as a code. If you changed it yourself, remove the “checksum” line.</source>
        <translation>Поле по дороге изменилось. Попроси прислать его кодом. Если это твои правки, удали строку «checksum».</translation>
    </message>
    <message>
        <source>The number of boards in the pack is %1, but its “count” says %2. A part of it may not have been copied.</source>
        <translation>Полей в наборе — %1, а в «count» указано %2. Возможно, скопировано не всё.</translation>
    </message>
    <message>
        <source>This is a different board from the one on line %1. Copy one at a time.</source>
        <translation>Это не то же поле, что в строке %1. Копируй по одному.</translation>
    </message>
    <message>
        <source>Combos cannot be off under rules 2 or later, or on a board with a piece or a goal of version 2. Remove this line.</source>
        <translation>Комбо нельзя отключить в правилах версии 2 и новее, а также на поле с фишкой или целью версии 2. Удали эту строку.</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) had to be padded or cut to a width of %1.</source>
        <translation>
            <numerusform>Пришлось дополнить или обрезать %n строку до ширины %1.</numerusform>
            <numerusform>Пришлось дополнить или обрезать %n строки до ширины %1.</numerusform>
            <numerusform>Пришлось дополнить или обрезать %n строк до ширины %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n start(s) had to be left out.</source>
        <translation>
            <numerusform>Пришлось пропустить %n старт.</numerusform>
            <numerusform>Пришлось пропустить %n старта.</numerusform>
            <numerusform>Пришлось пропустить %n стартов.</numerusform>
        </translation>
    </message>
    <message>
        <source>The level has no start, so one was put at %1.</source>
        <translation>На уровне не было старта, и он поставлен в клетку %1.</translation>
    </message>
    <message>
        <source>Portal %1 has no exit, so it now leads to a random cell.</source>
        <translation>У портала %1 нет выхода, и теперь он ведёт в случайную клетку.</translation>
    </message>
    <message>
        <source>Portal %1 at %2 could not be linked, so it was left out.</source>
        <translation>Портал %1 в клетке %2 не удалось связать, и он пропущен.</translation>
    </message>
    <message>
        <source>“%1” was cut to %2 characters.</source>
        <translation>Текст «%1» обрезан. Осталось знаков: %2.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Строка %1: %2</translation>
    </message>
</context>
<context>
    <name>FileAccess</name>
    <message>
        <source>It is larger than the limit of %1.</source>
        <translation>Размер превышает предел: %1.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Такого файла нет.</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>Это папка, а не файл.</translation>
    </message>
    <message>
        <source>It is a device or a pipe. Only ordinary files are read, up to the limit of %1.</source>
        <translation>Это устройство или канал. Читаются только обычные файлы размером до %1.</translation>
    </message>
    <message>
        <source>It could not be read: %1.</source>
        <translation>Не удалось прочитать: %1.</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save the file with the UTF-8 encoding.</source>
        <translation>Это не текст UTF-8. Сохрани файл в кодировке UTF-8.</translation>
    </message>
</context>
<context>
    <name>FileChanges</name>
    <message>
        <source>“%1” has been changed since.</source>
        <translation>В «%1» с тех пор внесены изменения.</translation>
    </message>
    <message>
        <source>There is already something called “%1” there.</source>
        <translation>Имя «%1» там уже занято.</translation>
    </message>
    <message>
        <source>“%1” could not be moved. %2</source>
        <translation>Не удалось переместить «%1». %2</translation>
    </message>
</context>
<context>
    <name>FileNames</name>
    <message>
        <source>Untitled</source>
        <translation>Без названия</translation>
    </message>
</context>
<context>
    <name>FileTypes</name>
    <message>
        <source>All files (%1)</source>
        <translation>Все файлы (%1)</translation>
    </message>
    <message>
        <source>Boards (%1)</source>
        <translation>Поля (%1)</translation>
    </message>
    <message>
        <source>Boards, packs and replays (%1)</source>
        <translation>Поля, наборы и повторы (%1)</translation>
    </message>
    <message>
        <source>Gems boards (%1)</source>
        <translation>Поля «Алмазов» (%1)</translation>
    </message>
    <message>
        <source>Snake arenas (%1)</source>
        <translation>Арены «Змейки» (%1)</translation>
    </message>
</context>
<context>
    <name>FileWriting</name>
    <message>
        <source>It could not be written: %1.</source>
        <translation>Не удалось записать: %1.</translation>
    </message>
    <message>
        <source>Its folder is read-only.</source>
        <translation>Папка доступна только для чтения.</translation>
    </message>
    <message>
        <source>It is a folder, a device or a pipe, not an ordinary file.</source>
        <translation>Это папка, устройство или канал, а не обычный файл.</translation>
    </message>
    <message>
        <source>It is read-only.</source>
        <translation>Файл доступен только для чтения.</translation>
    </message>
    <message>
        <source>“%1” cannot be read.</source>
        <translation>Не удаётся прочитать «%1».</translation>
    </message>
</context>
<context>
    <name>Gains</name>
    <message>
        <source>You used a hint.</source>
        <translation>Была взята подсказка.</translation>
    </message>
    <message>
        <source>You undid a move.</source>
        <translation>Был отменён ход.</translation>
    </message>
    <message>
        <source>You used a booster.</source>
        <translation>Был применён бустер.</translation>
    </message>
    <message>
        <source>This was another day&apos;s Daily.</source>
        <translation>Это «Игра дня» за другой день.</translation>
    </message>
    <message>
        <source>You had seen this game before.</source>
        <translation>Эта игра была тебе знакома.</translation>
    </message>
    <message>
        <source>That costs the third star.</source>
        <translation>Поэтому третьей звезды не будет.</translation>
    </message>
    <message>
        <source>So it sets no record.</source>
        <translation>Поэтому рекорд не считается.</translation>
    </message>
    <message numerus="yes">
        <source>Your streak is now %n day(s)</source>
        <translation>
            <numerusform>Твоя серия — уже %n день</numerusform>
            <numerusform>Твоя серия — уже %n дня</numerusform>
            <numerusform>Твоя серия — уже %n дней</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new badge(s)</source>
        <translation>
            <numerusform>%n новый значок</numerusform>
            <numerusform>%n новых значка</numerusform>
            <numerusform>%n новых значков</numerusform>
        </translation>
    </message>
    <message>
        <source>New badge: %1</source>
        <translation>Новый значок: %1</translation>
    </message>
    <message>
        <source>A new record, by %1!</source>
        <extracomment>%1 is how many points better it is.</extracomment>
        <translation>Новый рекорд: +%1!</translation>
    </message>
    <message>
        <source>Your best yet, by %1</source>
        <extracomment>%1 is how many points better it is.</extracomment>
        <translation>Твой лучший счёт: +%1</translation>
    </message>
    <message>
        <source>%1 short of the record</source>
        <extracomment>%1 is a number of points.</extracomment>
        <translation>До рекорда — %1</translation>
    </message>
    <message>
        <source>New booster: %1</source>
        <translation>Новый бустер: %1</translation>
    </message>
    <message numerus="yes">
        <source>New rewards: %1 and %n more</source>
        <translation>
            <numerusform>Новые награды: %1 и ещё %n</numerusform>
            <numerusform>Новые награды: %1 и ещё %n</numerusform>
            <numerusform>Новые награды: %1 и ещё %n</numerusform>
        </translation>
    </message>
    <message>
        <source>New rewards: %1</source>
        <translation>Новые награды: %1</translation>
    </message>
    <message>
        <source>For a badge: %1 (%2 of %3)</source>
        <extracomment>%1 is the task, of which %2 of %3 are done.</extracomment>
        <translation>На значок: %1 (%2 из %3)</translation>
    </message>
</context>
<context>
    <name>GemsAnalysis</name>
    <message>
        <source>A shape to fill</source>
        <translation>Фигура-раскраска</translation>
    </message>
    <message>
        <source>Its ? squares have no colours yet. Fill Puzzle chooses them for you.</source>
        <translation>У клеток с «?» ещё нет цвета. «Раскрасить задачу» подберёт его за тебя.</translation>
    </message>
</context>
<context>
    <name>GemsEnding</name>
    <message numerus="yes">
        <source>You lasted %n round(s).</source>
        <translation>
            <numerusform>Позади %n раунд.</numerusform>
            <numerusform>Позади %n раунда.</numerusform>
            <numerusform>Позади %n раундов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You dug %n row(s) deep.</source>
        <translation>
            <numerusform>Глубина — %n слой.</numerusform>
            <numerusform>Глубина — %n слоя.</numerusform>
            <numerusform>Глубина — %n слоёв.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You made %Ln move(s).</source>
        <translation>
            <numerusform>Сделан %Ln ход.</numerusform>
            <numerusform>Сделано %Ln хода.</numerusform>
            <numerusform>Сделано %Ln ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>Время вышло!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Конец игры</translation>
    </message>
    <message>
        <source>No moves left</source>
        <translation>Ходов нет</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Ничья</translation>
    </message>
    <message>
        <source>Good try!</source>
        <translation>Неплохо!</translation>
    </message>
    <message>
        <source>You beat the expert bot!</source>
        <translation>Бот-эксперт побеждён!</translation>
    </message>
    <message>
        <source>You beat the score!</source>
        <translation>Планка взята!</translation>
    </message>
    <message>
        <source>The score to beat was %1. The expert bot made %2.</source>
        <translation>Планка: %1. Счёт бота-эксперта: %2.</translation>
    </message>
    <message numerus="yes">
        <source>It took %n move(s).</source>
        <translation>
            <numerusform>Пройдено за %n ход.</numerusform>
            <numerusform>Пройдено за %n хода.</numerusform>
            <numerusform>Пройдено за %n ходов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win in %n move(s) for another star.</source>
        <translation>
            <numerusform>Ещё звезда — за победу в %n ход.</numerusform>
            <numerusform>Ещё звезда — за победу в %n хода.</numerusform>
            <numerusform>Ещё звезда — за победу в %n ходов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win in %n second(s) for another star.</source>
        <translation>
            <numerusform>Ещё звезда — если уложишься в %n секунду.</numerusform>
            <numerusform>Ещё звезда — если уложишься в %n секунды.</numerusform>
            <numerusform>Ещё звезда — если уложишься в %n секунд.</numerusform>
        </translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Молодец!</translation>
    </message>
    <message numerus="yes">
        <source>Cleared in %n move(s).</source>
        <translation>
            <numerusform>Решено за %n ход.</numerusform>
            <numerusform>Решено за %n хода.</numerusform>
            <numerusform>Решено за %n ходов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cleared in %n move(s): there is no shorter way.</source>
        <translation>
            <numerusform>Решено за %n ход: короче не бывает.</numerusform>
            <numerusform>Решено за %n хода: короче не бывает.</numerusform>
            <numerusform>Решено за %n ходов: короче не бывает.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cleared in %n move(s). It can be done in %1.</source>
        <translation>
            <numerusform>Решено за %n ход. А можно за %1.</numerusform>
            <numerusform>Решено за %n хода. А можно за %1.</numerusform>
            <numerusform>Решено за %n ходов. А можно за %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Решено!</translation>
    </message>
</context>
<context>
    <name>GemsKit</name>
    <message>
        <source>There are no ? squares, so every plain gem gets a new colour.</source>
        <translation>Клеток с «?» нет, поэтому все обычные алмазы получат новый цвет.</translation>
    </message>
    <message numerus="yes">
        <source>%1: solvable in %n move(s).</source>
        <extracomment>%1 is Easy, Medium or Hard.</extracomment>
        <translation>
            <numerusform>%1: решается за %n ход.</numerusform>
            <numerusform>%1: решается за %n хода.</numerusform>
            <numerusform>%1: решается за %n ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>This puzzle is solvable as it is.</source>
        <translation>Эта задача и так решается.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <extracomment>The square %1, such as b3, gets the colour %2.</extracomment>
        <translation>%1 — %2</translation>
    </message>
    <message>
        <source>Recolour</source>
        <translation>Перекрасить</translation>
    </message>
    <message numerus="yes">
        <source>It is solvable with %n gem(s) recoloured: %1.</source>
        <translation>
            <numerusform>Решается, если перекрасить %n алмаз: %1.</numerusform>
            <numerusform>Решается, если перекрасить %n алмаза: %1.</numerusform>
            <numerusform>Решается, если перекрасить %n алмазов: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Allow more moves</source>
        <translation>Добавить ходов</translation>
    </message>
    <message numerus="yes">
        <source>Only the limit is in the way: it is solvable in %n move(s).</source>
        <translation>
            <numerusform>Мешает только лимит: задача решается за %n ход.</numerusform>
            <numerusform>Мешает только лимит: задача решается за %n хода.</numerusform>
            <numerusform>Мешает только лимит: задача решается за %n ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>No recolouring was found that makes it solvable.</source>
        <translation>Не удалось перекрасить задачу так, чтобы она решалась.</translation>
    </message>
    <message numerus="yes">
        <source>No bot met the goal. The expert bot got %L1% of the way in %n move(s).</source>
        <translation>
            <numerusform>Ни один бот не достиг цели. Бот-эксперт прошёл %L1% пути за %n ход.</numerusform>
            <numerusform>Ни один бот не достиг цели. Бот-эксперт прошёл %L1% пути за %n хода.</numerusform>
            <numerusform>Ни один бот не достиг цели. Бот-эксперт прошёл %L1% пути за %n ходов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The bots played with up to %n move(s).</source>
        <translation>
            <numerusform>У ботов был лимит в %n ход.</numerusform>
            <numerusform>У ботов был лимит в %n хода.</numerusform>
            <numerusform>У ботов был лимит в %n ходов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The clock stays, and they take %n second(s) a move.</source>
        <translation>
            <numerusform>Часы остаются, а боты тратят на ход %n секунду.</numerusform>
            <numerusform>Часы остаются, а боты тратят на ход %n секунды.</numerusform>
            <numerusform>Часы остаются, а боты тратят на ход %n секунд.</numerusform>
        </translation>
    </message>
    <message>
        <source>The search reached its limit without an answer. A smaller puzzle or a move limit is easier to settle.</source>
        <translation>Поиск дошёл до предела, но ответа нет. С задачей поменьше или с лимитом ходов разобраться проще.</translation>
    </message>
    <message numerus="yes">
        <source>The board cannot be cleared in %n move(s).</source>
        <translation>
            <numerusform>Поле не очистить за %n ход.</numerusform>
            <numerusform>Поле не очистить за %n хода.</numerusform>
            <numerusform>Поле не очистить за %n ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>No order of moves clears the board.</source>
        <translation>Поле не очистить, как ни ходи.</translation>
    </message>
    <message>
        <source>First moves that still win: at least %L1 of %L2.</source>
        <translation>Первых ходов, ведущих к победе: не меньше %L1 из %L2.</translation>
    </message>
    <message>
        <source>First moves that still win: %L1 of %L2.</source>
        <translation>Первых ходов, ведущих к победе: %L1 из %L2.</translation>
    </message>
    <message numerus="yes">
        <source>Solvable in %n move(s).</source>
        <translation>
            <numerusform>Решается за %n ход.</numerusform>
            <numerusform>Решается за %n хода.</numerusform>
            <numerusform>Решается за %n ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>No shorter solution exists.</source>
        <translation>Решения короче нет.</translation>
    </message>
    <message>
        <source>A shorter solution may exist.</source>
        <translation>Возможно, есть решение короче.</translation>
    </message>
    <message>
        <source>Games won by moving at random: %L1 of %L2.</source>
        <translation>Побед при ходах наугад: %L1 из %L2.</translation>
    </message>
    <message>
        <source>The expert bot usually scores %L1.</source>
        <translation>Бот-эксперт обычно набирает %L1.</translation>
    </message>
    <message>
        <source>The beginner bot usually scores %L1.</source>
        <translation>Бот-новичок обычно набирает %L1.</translation>
    </message>
    <message numerus="yes">
        <source>The bots take %n second(s) a move.</source>
        <translation>
            <numerusform>Боты тратят на ход %n секунду.</numerusform>
            <numerusform>Боты тратят на ход %n секунды.</numerusform>
            <numerusform>Боты тратят на ход %n секунд.</numerusform>
        </translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Наугад</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Новичок</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Эксперт</translation>
    </message>
    <message>
        <source>Alone</source>
        <extracomment>One way to try a board out.</extracomment>
        <translation>Соло</translation>
    </message>
    <message>
        <source>Duel with a bot</source>
        <translation>Дуэль с ботом</translation>
    </message>
    <message>
        <source>Blank Gems Puzzle</source>
        <translation>Пустая задача «Алмазов»</translation>
    </message>
    <message>
        <source>Heart to Fill</source>
        <translation>Сердце-раскраска</translation>
    </message>
    <message>
        <source>Gems Challenge</source>
        <translation>Испытание «Алмазов»</translation>
    </message>
    <message>
        <source>Random Gems Board</source>
        <translation>Случайное поле «Алмазов»</translation>
    </message>
    <message numerus="yes">
        <source>Generated Puzzle of %n Move(s)</source>
        <translation>
            <numerusform>Готовая задача на %n ход</numerusform>
            <numerusform>Готовая задача на %n хода</numerusform>
            <numerusform>Готовая задача на %n ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear all: %1</source>
        <extracomment>%1 is a thing such as &quot;ice&quot; or &quot;crates&quot;.</extracomment>
        <translation>Убрать всё: %1</translation>
    </message>
    <message>
        <source>Today&apos;s rules</source>
        <translation>Новые правила</translation>
    </message>
    <message>
        <source>This board has earlier rules. Today&apos;s always have combos and Bonus time. A board that changes to them starts with no scores and no stars.</source>
        <translation>У этого поля старые правила. В новых всегда есть комбо и «Время бонусов». После перехода на них результаты и звёзды поля начнутся с нуля.</translation>
    </message>
    <message>
        <source>No mark</source>
        <translation>Без порога</translation>
    </message>
    <message>
        <source>The most moves that earn them. Without marks, the moves left earn stars.</source>
        <translation>Во сколько ходов надо уложиться. Без порогов звёзды дают за оставшиеся ходы.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Цель</translation>
    </message>
    <message>
        <source>No goal</source>
        <translation>Без цели</translation>
    </message>
    <message>
        <source>Clear the board</source>
        <translation>Очистить поле</translation>
    </message>
    <message>
        <source>Reach a score</source>
        <translation>Набрать очки</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>Собрать</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Счёт</translation>
    </message>
    <message>
        <source>Collect: %1</source>
        <extracomment>%1 is a colour.</extracomment>
        <translation>Собрать: %1</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Без лимита</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Секунды</translation>
    </message>
    <message>
        <source>The clock starts with the first move.</source>
        <translation>Время пойдёт с первым ходом.</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>Как победить</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Поле</translation>
    </message>
    <message>
        <source>Refill</source>
        <extracomment>A check box: new gems fall in.</extracomment>
        <translation>Досыпка</translation>
    </message>
    <message>
        <source>New gems fall in from above. A puzzle has no refill.</source>
        <translation>Сверху падают новые алмазы. В задачах досыпки нет.</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Цвета</translation>
    </message>
    <message>
        <source>How many colours new and random gems come in.</source>
        <translation>Сколько цветов у новых и случайных алмазов.</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Ещё настройки</translation>
    </message>
    <message>
        <source>Two stars in</source>
        <extracomment>The label of a number of moves.</extracomment>
        <translation>Две звезды за</translation>
    </message>
    <message>
        <source>Three stars in</source>
        <translation>Три звезды за</translation>
    </message>
    <message>
        <source>Special gems</source>
        <translation>Особые алмазы</translation>
    </message>
    <message>
        <source>None</source>
        <extracomment>These say which special gems a board has.</extracomment>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Bombs and prisms</source>
        <translation>Бомбы и призмы</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Все</translation>
    </message>
    <message>
        <source>The special gems that long and crossing lines make.</source>
        <translation>Особые алмазы получаются из длинных и скрещённых рядов.</translation>
    </message>
    <message>
        <source>Game number</source>
        <translation>Номер игры</translation>
    </message>
    <message>
        <source>With a number here, every game has the same gems.</source>
        <translation>Если задать номер, алмазы в каждой игре будут одни и те же.</translation>
    </message>
</context>
<context>
    <name>GemsNames</name>
    <message>
        <source>Gems</source>
        <translation>Алмазы</translation>
    </message>
    <message>
        <source>Timed</source>
        <translation>На время</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Классика</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>Дзен</translation>
    </message>
    <message>
        <source>Daily</source>
        <extracomment>A mode: the one game of each day.</extracomment>
        <translation>Игра дня</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Задачи</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Испытания</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>Поход</translation>
    </message>
    <message>
        <source>Rush</source>
        <extracomment>A mode: quick rounds that win time for the next.</extracomment>
        <translation>Спринт</translation>
    </message>
    <message>
        <source>Quarry</source>
        <extracomment>A mode: digging for treasure.</extracomment>
        <translation>Шахта</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>Дуэль</translation>
    </message>
    <message>
        <source>Pip</source>
        <extracomment>The bots have short names, which may be changed to suit your language.</extracomment>
        <translation>Пип</translation>
    </message>
    <message>
        <source>Momo</source>
        <translation>Момо</translation>
    </message>
    <message>
        <source>Fern</source>
        <translation>Ферн</translation>
    </message>
    <message>
        <source>Bruno</source>
        <translation>Бруно</translation>
    </message>
    <message>
        <source>Kiki</source>
        <translation>Кики</translation>
    </message>
    <message>
        <source>Rusty</source>
        <translation>Рыжик</translation>
    </message>
    <message>
        <source>Olga</source>
        <translation>Ольга</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>Эмбер</translation>
    </message>
    <message>
        <source>Expert bot</source>
        <translation>Бот-эксперт</translation>
    </message>
    <message>
        <source>Random bot</source>
        <translation>Случайный бот</translation>
    </message>
    <message>
        <source>Beginner bot</source>
        <translation>Бот-новичок</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Задача %1</translation>
    </message>
    <message>
        <source>Challenge %1</source>
        <translation>Испытание %1</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>Поле %1</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Легко</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Средне</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Трудно</translation>
    </message>
    <message numerus="yes">
        <source>%n colour(s)</source>
        <translation>
            <numerusform>%n цвет</numerusform>
            <numerusform>%n цвета</numerusform>
            <numerusform>%n цветов</numerusform>
        </translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Соперник: %1</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Вдвоём</translation>
    </message>
</context>
<context>
    <name>GemsPalette</name>
    <message>
        <source>Ice</source>
        <translation>Лёд</translation>
    </message>
    <message>
        <source>Lies under any piece, in one or two layers. The eraser removes it.</source>
        <translation>Лежит под любой фишкой в один или два слоя. Стирается ластиком.</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Цепи</translation>
    </message>
    <message>
        <source>Hold a gem in place until a line or a blast frees it.</source>
        <translation>Держат алмаз, пока его не освободит ряд или взрыв.</translation>
    </message>
    <message>
        <source>Gem: %1</source>
        <extracomment>In these, %1 is a colour.</extracomment>
        <translation>Алмаз: %1</translation>
    </message>
    <message>
        <source>Three or more of one colour in a line are removed.</source>
        <translation>Ряд из трёх и более алмазов одного цвета исчезает.</translation>
    </message>
    <message>
        <source>Bomb gem: %1</source>
        <translation>Алмаз-бомба: %1</translation>
    </message>
    <message>
        <source>When removed, it blasts the squares around it.</source>
        <translation>Исчезая, взрывает клетки вокруг.</translation>
    </message>
    <message>
        <source>Cross gem: %1</source>
        <translation>Алмаз-крест: %1</translation>
    </message>
    <message>
        <source>When removed, it blasts its row and its column.</source>
        <translation>Исчезая, взрывает свою строку и столбец.</translation>
    </message>
    <message>
        <source>Prism</source>
        <translation>Призма</translation>
    </message>
    <message>
        <source>Swapped with a piece, it takes all of that kind.</source>
        <translation>При обмене с фишкой убирает все такие же.</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Валун</translation>
    </message>
    <message>
        <source>Only a blast or a prism removes it.</source>
        <translation>Его уберёт только взрыв или призма.</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Таймер</translation>
    </message>
    <message>
        <source>Blasts the squares around it after this many moves.</source>
        <translation>Через столько ходов взрывает клетки вокруг.</translation>
    </message>
    <message>
        <source>Random gem</source>
        <translation>Любой алмаз</translation>
    </message>
    <message>
        <source>Gets its colour when the game starts.</source>
        <translation>Получает цвет в начале игры.</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>Дыра</translation>
    </message>
    <message>
        <source>Not part of the board: pieces fall past it.</source>
        <translation>Это не часть поля: фишки пролетают мимо.</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>Ящик</translation>
    </message>
    <message>
        <source>It never falls. It breaks after this many lines beside it or blasts.</source>
        <translation>Не падает. Ломается после стольких взрывов или рядов по соседству.</translation>
    </message>
    <message>
        <source>Moss</source>
        <translation>Мох</translation>
    </message>
    <message>
        <source>It never falls. It grows over a gem after each move that clears no moss.</source>
        <translation>Не падает. Если за ход не тронуть мох, он покроет один алмаз.</translation>
    </message>
    <message>
        <source>Relic</source>
        <translation>Реликвия</translation>
    </message>
    <message>
        <source>Survives blasts, and is collected at the bottom.</source>
        <translation>Не боится взрывов. Её надо опустить вниз.</translation>
    </message>
    <message>
        <source>Earth</source>
        <extracomment>Soil.</extracomment>
        <translation>Земля</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>Клад</translation>
    </message>
    <message>
        <source>It never falls. A line beside it or a blast digs it out.</source>
        <translation>Не падает. Раскапывается взрывом или соседним рядом.</translation>
    </message>
    <message>
        <source>Time gem</source>
        <translation>Алмаз с часами</translation>
    </message>
    <message>
        <source>Gives a gem a clock, which adds five seconds to a time limit.</source>
        <translation>Даёт алмазу часы: они добавляют к лимиту пять секунд.</translation>
    </message>
    <message>
        <source>Empty square</source>
        <translation>Пустая клетка</translation>
    </message>
    <message>
        <source>Pieces above it fall into it.</source>
        <translation>В неё падают фишки сверху.</translation>
    </message>
</context>
<context>
    <name>GemsPlugin</name>
    <message>
        <source>Take turns against a friend or a bot</source>
        <translation>Ходи по очереди с другом или ботом</translation>
    </message>
    <message>
        <source>All-Rounder</source>
        <translation>На все руки</translation>
    </message>
    <message>
        <source>Finish a game in nine modes of Gems</source>
        <translation>Заверши игру в 9 режимах «Алмазов»</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Турист</translation>
    </message>
    <message>
        <source>Win 18 boards of the Journey</source>
        <translation>Пройди 18 полей «Похода»</translation>
    </message>
    <message>
        <source>Journey&apos;s End</source>
        <translation>Конец пути</translation>
    </message>
    <message>
        <source>Win every board of the Journey</source>
        <translation>Пройди все поля «Похода»</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>Лавина</translation>
    </message>
    <message>
        <source>Get seven matches in a row with one move</source>
        <translation>Устрой одним ходом каскад из семи рядов</translation>
    </message>
    <message>
        <source>Clean Sweep</source>
        <translation>Под метёлку</translation>
    </message>
    <message>
        <source>Remove 50 pieces with one move</source>
        <translation>Убери 50 фишек одним ходом</translation>
    </message>
    <message>
        <source>Rainbow Maker</source>
        <translation>Радуга</translation>
    </message>
    <message>
        <source>Make three prisms in one game</source>
        <translation>Создай три призмы за одну игру</translation>
    </message>
    <message>
        <source>Chemist</source>
        <translation>Алхимик</translation>
    </message>
    <message>
        <source>Swap two bombs, two cross gems, and a bomb with a cross gem</source>
        <translation>Соедини две бомбы, два креста и бомбу с крестом</translation>
    </message>
    <message>
        <source>Quick Fingers</source>
        <translation>Ловкие пальцы</translation>
    </message>
    <message>
        <source>Score 10,000 in Timed with seven colours</source>
        <translation>Набери 10 000 в режиме «На время» с семью цветами</translation>
    </message>
    <message>
        <source>Mountaineer</source>
        <translation>Альпинист</translation>
    </message>
    <message>
        <source>Reach level 10 in Classic</source>
        <translation>Дойди до 10-го уровня в «Классике»</translation>
    </message>
    <message>
        <source>Extra Time</source>
        <translation>Запас времени</translation>
    </message>
    <message>
        <source>Reach the fourth round of Rush</source>
        <translation>Дойди до четвёртого раунда «Спринта»</translation>
    </message>
    <message>
        <source>Deep Down</source>
        <translation>Всё глубже</translation>
    </message>
    <message>
        <source>Dig ten rows deep in Quarry</source>
        <translation>Прокопай десять слоёв в «Шахте»</translation>
    </message>
    <message>
        <source>Puzzler</source>
        <translation>Умница</translation>
    </message>
    <message>
        <source>Solve 20 puzzles without a hint</source>
        <translation>Реши 20 задач без подсказок</translation>
    </message>
    <message>
        <source>Mind Reader</source>
        <translation>Телепат</translation>
    </message>
    <message>
        <source>Solve a puzzle of six moves with no hint and no undo</source>
        <translation>Реши задачу в шесть ходов без подсказок и отмен</translation>
    </message>
    <message>
        <source>Superstar</source>
        <translation>Суперзвезда</translation>
    </message>
    <message>
        <source>Win three stars in five Challenges</source>
        <translation>Пройди пять «Испытаний» на три звезды</translation>
    </message>
    <message>
        <source>Dragon Tamer</source>
        <translation>Гроза драконов</translation>
    </message>
    <message>
        <source>Beat all eight bots in a Duel</source>
        <translation>Победи всех восьмерых ботов в «Дуэли»</translation>
    </message>
    <message>
        <source>Jeweller</source>
        <translation>Ювелир</translation>
    </message>
    <message>
        <source>Design a board with a goal, and win it from My Boards</source>
        <translation>Создай поле с целью и пройди его из «Моих полей»</translation>
    </message>
    <message>
        <source>Riddler</source>
        <translation>Сфинкс</translation>
    </message>
    <message>
        <source>Design a puzzle, and solve it in four moves or more</source>
        <translation>Придумай задачу и реши её за четыре хода или больше</translation>
    </message>
    <message>
        <source>Make lines</source>
        <translation>Собирай ряды</translation>
    </message>
    <message>
        <source>Swap two neighbours to line up three or more gems of one colour. Drag a gem, or click one and then the other.</source>
        <translation>Меняй местами соседние алмазы, чтобы собрать в ряд три и более одного цвета. Перетащи алмаз или щёлкни по одному, а потом по другому.</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>Of the keyboard.</extracomment>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>Arrows move the cursor. Space picks up a gem, an arrow swaps it and Backspace puts it down; Shift with an arrow swaps at once. %1 gives a hint, %2 undoes, and %3 or Esc pauses.</source>
        <translation>Стрелки двигают курсор. Пробел берёт алмаз, стрелка меняет его с соседом, Backspace кладёт обратно; Shift со стрелкой меняет сразу. %1 — подсказка, %2 — отмена, %3 или Esc — пауза.</translation>
    </message>
    <message>
        <source>Game pad</source>
        <translation>Геймпад</translation>
    </message>
    <message>
        <source>The D-pad or the stick moves the cursor. A picks up a gem, a direction swaps it and B puts it down. X gives a hint, the shoulder buttons undo and redo, and Start pauses.</source>
        <translation>Крестовина или стик двигают курсор. A берёт алмаз, направление меняет его с соседом, B кладёт обратно. X — подсказка, бамперы отменяют и возвращают ход, Start — пауза.</translation>
    </message>
    <message>
        <source>Bomb gem</source>
        <translation>Бомба</translation>
    </message>
    <message>
        <source>Line up four gems to make a bomb. Match the bomb to blast the gems around it.</source>
        <translation>Собери четыре в ряд — получишь бомбу. Поставь её в ряд, и она взорвёт алмазы вокруг.</translation>
    </message>
    <message>
        <source>Cross gem</source>
        <translation>Крест</translation>
    </message>
    <message>
        <source>Match gems in an L or a T to make a cross gem. Match it to blast its whole row and column.</source>
        <translation>Собери алмазы буквой Г или Т — получишь крест. Поставь его в ряд, и он взорвёт всю строку и столбец.</translation>
    </message>
    <message>
        <source>Prism</source>
        <translation>Призма</translation>
    </message>
    <message>
        <source>Line up five gems to make a prism. Swap it with a gem to clear every gem of that colour.</source>
        <translation>Собери пять в ряд — получишь призму. Поменяй её с алмазом, и исчезнут все алмазы этого цвета.</translation>
    </message>
    <message>
        <source>Combos</source>
        <translation>Комбо</translation>
    </message>
    <message>
        <source>Swap two special gems with each other for a much bigger blast. In the first puzzles, this needs a prism.</source>
        <translation>Поменяй местами два особых алмаза — взрыв будет куда сильнее. В первых задачах для этого нужна призма.</translation>
    </message>
    <message>
        <source>Bomb and bomb</source>
        <translation>Бомба и бомба</translation>
    </message>
    <message>
        <source>Together they make a huge blast.</source>
        <translation>Вместе они дают огромный взрыв.</translation>
    </message>
    <message>
        <source>Bomb and cross</source>
        <translation>Бомба и крест</translation>
    </message>
    <message>
        <source>Together they blast three rows and three columns.</source>
        <translation>Вместе они взрывают три строки и три столбца.</translation>
    </message>
    <message>
        <source>Cross and cross</source>
        <translation>Крест и крест</translation>
    </message>
    <message>
        <source>Together they blast in all eight directions.</source>
        <translation>Вместе они бьют во все восемь сторон.</translation>
    </message>
    <message>
        <source>Prism and gem</source>
        <translation>Призма и алмаз</translation>
    </message>
    <message>
        <source>Every gem of that colour goes.</source>
        <translation>Исчезают все алмазы этого цвета.</translation>
    </message>
    <message>
        <source>Prism and bomb</source>
        <translation>Призма и бомба</translation>
    </message>
    <message>
        <source>Every gem of that colour goes off like a bomb. It works with a cross gem too!</source>
        <translation>Все алмазы этого цвета взрываются, как бомбы. С крестом тоже работает!</translation>
    </message>
    <message>
        <source>Prism and prism</source>
        <translation>Призма и призма</translation>
    </message>
    <message>
        <source>Together they clear the whole board.</source>
        <translation>Вместе они очищают всё поле.</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Валун</translation>
    </message>
    <message>
        <source>Rocks never match. Break them with a blast or a prism.</source>
        <translation>Валуны не собираются в ряд. Разбивай их взрывом или призмой.</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Таймер</translation>
    </message>
    <message>
        <source>Its number drops with each move. At zero, it blasts the gems around it.</source>
        <translation>Число на нём убывает с каждым ходом. На нуле он взрывает алмазы вокруг.</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Лёд</translation>
    </message>
    <message>
        <source>Match gems on top of ice to break it. Thick ice takes two matches.</source>
        <translation>Собери ряд на льду, чтобы разбить его. Толстому льду нужно два ряда.</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>Ящик</translation>
    </message>
    <message>
        <source>Match gems next to a crate to hit it. It takes one hit for each silver dot.</source>
        <translation>Собери ряд возле ящика, чтобы ударить его. Сколько серебряных точек, столько нужно ударов.</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Цепи</translation>
    </message>
    <message>
        <source>A gem in chains cannot move. Put it in a line of its colour to set it free.</source>
        <translation>Алмаз в цепях не сдвинуть. Собери с ним ряд его цвета, и он освободится.</translation>
    </message>
    <message>
        <source>Things that stay put</source>
        <translation>Что не падает</translation>
    </message>
    <message>
        <source>Crates, chains, moss and earth never fall. New gems come out from under them.</source>
        <translation>Ящики, цепи, мох и земля не падают. Новые алмазы появляются из-под них.</translation>
    </message>
    <message>
        <source>Relic</source>
        <translation>Реликвия</translation>
    </message>
    <message>
        <source>A relic is a golden vase. Clear the gems under it to bring it to the bottom.</source>
        <translation>Реликвия — это золотая ваза. Убирай алмазы под ней, чтобы опустить её вниз.</translation>
    </message>
    <message>
        <source>Moss</source>
        <translation>Мох</translation>
    </message>
    <message>
        <source>Match gems next to moss to clear it. If a move clears no moss, it grows over a gem!</source>
        <translation>Собери ряд возле мха, чтобы убрать его. Если за ход не тронуть мох, он покроет один алмаз!</translation>
    </message>
    <message>
        <source>Earth and treasure</source>
        <translation>Земля и клад</translation>
    </message>
    <message>
        <source>Match gems next to earth to dig it away and find treasure. Stony earth takes more digging.</source>
        <translation>Собирай ряды возле земли, чтобы копать и находить клады. Каменистую землю копать дольше.</translation>
    </message>
    <message>
        <source>Time gem</source>
        <translation>Алмаз с часами</translation>
    </message>
    <message>
        <source>Match a gem with a clock to win five seconds. In Rush, you keep them for the next round.</source>
        <translation>Поставь алмаз с часами в ряд — получишь пять секунд. В «Спринте» они идут в следующий раунд.</translation>
    </message>
    <message>
        <source>On fire</source>
        <translation>В огне</translation>
    </message>
    <message>
        <source>In Timed, quick moves fill the speed bar. When it is full, the board is on fire for a few seconds, and every line makes a blast!</source>
        <translation>В режиме «На время» быстрые ходы заполняют шкалу скорости. Когда она полна, поле ненадолго вспыхивает и каждый ряд взрывается!</translation>
    </message>
    <message>
        <source>Bonus time</source>
        <translation>Время бонусов</translation>
    </message>
    <message>
        <source>When you win, each move you have left turns into a blast and points. Press any key or click to skip it.</source>
        <translation>После победы каждый оставшийся ход превращается во взрыв и очки. Чтобы пропустить, щёлкни или нажми любую клавишу.</translation>
    </message>
    <message>
        <source>Take turns of two moves, for five rounds. Each gem is a point. Try to leave your rival nothing good!</source>
        <translation>Ходите по очереди, по два хода, пять раундов. Каждый алмаз — очко. Не оставляй сопернику хороших ходов!</translation>
    </message>
    <message>
        <source>Extra move</source>
        <translation>Ещё ход</translation>
    </message>
    <message>
        <source>In a duel, a line of four or more wins one extra move in that turn. So do two lines that cross.</source>
        <translation>В дуэли ряд из четырёх и более даёт ещё один ход, но лишь раз за раунд. Два скрещённых ряда — тоже.</translation>
    </message>
    <message>
        <source>Boosters in a duel</source>
        <translation>Бустеры в дуэли</translation>
    </message>
    <message>
        <source>Blue gems charge your booster. When it is full, press its button, the 1 key or the left shoulder button. It costs no move.</source>
        <translation>Синие алмазы заряжают бустер. Когда он готов, нажми его кнопку, клавишу 1 или левый бампер. Ход на это не тратится.</translation>
    </message>
    <message>
        <source>Boosters</source>
        <translation>Бустеры</translation>
    </message>
    <message>
        <source>Stars earn boosters for the Journey. Press one when you are stuck. It costs no move, but it counts as help.</source>
        <translation>За звёзды дают бустеры для «Похода». Не получается — нажми на бустер. Ход не тратится, но это считается помощью.</translation>
    </message>
    <message>
        <source>Empty the board in the fewest moves</source>
        <translation>Очисти поле за минимум ходов</translation>
    </message>
    <message>
        <source>Score all you can in sixty seconds</source>
        <translation>Набери побольше очков за минуту</translation>
    </message>
    <message>
        <source>Climb the levels until no move is left</source>
        <translation>Проходи уровни, пока есть ходы</translation>
    </message>
    <message>
        <source>Win seconds for the next round</source>
        <translation>Копи секунды на следующий раунд</translation>
    </message>
    <message>
        <source>Dig for treasure against the clock</source>
        <translation>Ищи клады, пока есть время</translation>
    </message>
    <message>
        <source>No clock, no end, and you can undo</source>
        <translation>Без часов, без конца, с отменой ходов</translation>
    </message>
    <message>
        <source>A new board each day, the same for everyone</source>
        <translation>Каждый день новое поле, одно на всех</translation>
    </message>
    <message>
        <source>Tricky boards, in any order</source>
        <translation>Хитрые поля в любом порядке</translation>
    </message>
    <message>
        <source>Eight chapters, each with something new</source>
        <translation>Восемь глав, и в каждой что-то новое</translation>
    </message>
    <message>
        <source>The Meadow</source>
        <translation>Луг</translation>
    </message>
    <message>
        <source>The Glacier</source>
        <translation>Ледник</translation>
    </message>
    <message>
        <source>The Harbour</source>
        <translation>Гавань</translation>
    </message>
    <message>
        <source>The Keep</source>
        <translation>Крепость</translation>
    </message>
    <message>
        <source>The Ruins</source>
        <translation>Руины</translation>
    </message>
    <message>
        <source>The Wildwood</source>
        <translation>Чаща</translation>
    </message>
    <message>
        <source>The Foundry</source>
        <translation>Кузница</translation>
    </message>
    <message>
        <source>The Deep</source>
        <translation>Недра</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Сложность</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n colour(s)</source>
        <translation>
            <numerusform>%1: %n цвет</numerusform>
            <numerusform>%1: %n цвета</numerusform>
            <numerusform>%1: %n цветов</numerusform>
        </translation>
    </message>
    <message>
        <source>This move was worth at least %1 points. The one that was played got %2.</source>
        <translation>Очков за этот ход было бы не меньше %1, а за сделанный — %2.</translation>
    </message>
    <message>
        <source>This move would have led to better ones.</source>
        <translation>Этот ход открыл бы ходы получше.</translation>
    </message>
</context>
<context>
    <name>GemsProblems</name>
    <message>
        <source>Gems already form a line at %1, and will go before the first move.</source>
        <translation>В клетке %1 уже есть ряд: он исчезнет до первого хода.</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) at %1 will fall before the first move.</source>
        <translation>
            <numerusform>%n фишка (%1) упадёт до первого хода.</numerusform>
            <numerusform>%n фишки (%1) упадут до первого хода.</numerusform>
            <numerusform>%n фишек (%1) упадут до первого хода.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no pieces to play with.</source>
        <translation>На поле нет фишек для игры.</translation>
    </message>
    <message>
        <source>There is no first move.</source>
        <translation>Нет первого хода.</translation>
    </message>
    <message>
        <source>The goal is met before the first move.</source>
        <translation>Цель достигнута ещё до первого хода.</translation>
    </message>
    <message>
        <source>A board that refills can never be emptied.</source>
        <translation>Поле с досыпкой невозможно очистить.</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) at %1 can never be removed.</source>
        <translation>
            <numerusform>%n фишку (%1) никак не убрать.</numerusform>
            <numerusform>%n фишки (%1) никак не убрать.</numerusform>
            <numerusform>%n фишек (%1) никак не убрать.</numerusform>
        </translation>
    </message>
    <message>
        <source>The goal is a score of %1, but these pieces cannot make more than %2.</source>
        <translation>Цель — набрать %1, но эти фишки дадут не больше %2.</translation>
    </message>
    <message>
        <source>Some gems get random colours, so the puzzle is different each time.</source>
        <translation>У некоторых алмазов случайный цвет, поэтому задача каждый раз другая.</translation>
    </message>
    <message>
        <source>The goal asks for something that the board does not have: %1.</source>
        <translation>Цель требует того, чего на поле нет: %1.</translation>
    </message>
    <message>
        <source>The relic at %1 can never come down: nothing can remove what is under it.</source>
        <translation>Реликвию в клетке %1 не опустить: то, что под ней, ничем не убрать.</translation>
    </message>
    <message>
        <source>The goal cannot be reached. Nothing can ever clear this at %1: %2.</source>
        <translation>Цель недостижима. В клетке %1 это ничем не убрать: %2.</translation>
    </message>
    <message>
        <source>Too few red gems: the goal needs %1, and the board has %2.</source>
        <translation>Мало красных алмазов: для цели нужно %1, а на поле — %2.</translation>
    </message>
    <message>
        <source>Too few yellow gems: the goal needs %1, and the board has %2.</source>
        <translation>Мало жёлтых алмазов: для цели нужно %1, а на поле — %2.</translation>
    </message>
    <message>
        <source>Too few blue gems: the goal needs %1, and the board has %2.</source>
        <translation>Мало синих алмазов: для цели нужно %1, а на поле — %2.</translation>
    </message>
    <message>
        <source>Too few green gems: the goal needs %1, and the board has %2.</source>
        <translation>Мало зелёных алмазов: для цели нужно %1, а на поле — %2.</translation>
    </message>
    <message>
        <source>Too few purple gems: the goal needs %1, and the board has %2.</source>
        <translation>Мало фиолетовых алмазов: для цели нужно %1, а на поле — %2.</translation>
    </message>
    <message>
        <source>Too few white gems: the goal needs %1, and the board has %2.</source>
        <translation>Мало белых алмазов: для цели нужно %1, а на поле — %2.</translation>
    </message>
    <message>
        <source>Too few orange gems: the goal needs %1, and the board has %2.</source>
        <translation>Мало оранжевых алмазов: для цели нужно %1, а на поле — %2.</translation>
    </message>
    <message>
        <source>Break the lines</source>
        <translation>Разбить ряды</translation>
    </message>
    <message>
        <source>Drop the pieces</source>
        <translation>Опустить фишки</translation>
    </message>
    <message>
        <source>Remove the goal</source>
        <translation>Убрать цель</translation>
    </message>
    <message>
        <source>Turn refill off</source>
        <translation>Выключить досыпку</translation>
    </message>
    <message>
        <source>Erase the pieces</source>
        <translation>Стереть фишки</translation>
    </message>
    <message>
        <source>Make it reachable</source>
        <translation>Сделать достижимой</translation>
    </message>
    <message>
        <source>Turn refill on</source>
        <translation>Включить досыпку</translation>
    </message>
    <message>
        <source>Set a game number</source>
        <translation>Задать номер игры</translation>
    </message>
    <message>
        <source>Take it out of the goal</source>
        <translation>Убрать из цели</translation>
    </message>
    <message>
        <source>Take it off the board</source>
        <translation>Убрать с поля</translation>
    </message>
    <message>
        <source>red</source>
        <extracomment>The colours stand alone, after a colon, and in &quot;%1 gem&quot;.</extracomment>
        <translation>красный</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>жёлтый</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>синий</translation>
    </message>
    <message>
        <source>green</source>
        <translation>зелёный</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>фиолетовый</translation>
    </message>
    <message>
        <source>white</source>
        <translation>белый</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>оранжевый</translation>
    </message>
    <message>
        <source>ice</source>
        <translation>лёд</translation>
    </message>
    <message>
        <source>chains</source>
        <translation>цепи</translation>
    </message>
    <message>
        <source>crates</source>
        <translation>ящики</translation>
    </message>
    <message>
        <source>moss</source>
        <translation>мох</translation>
    </message>
    <message>
        <source>relics</source>
        <translation>реликвии</translation>
    </message>
    <message>
        <source>rocks</source>
        <translation>валуны</translation>
    </message>
    <message>
        <source>treasure</source>
        <translation>клады</translation>
    </message>
</context>
<context>
    <name>GemsReport</name>
    <message>
        <source>%L1 s</source>
        <extracomment>Seconds.</extracomment>
        <translation>%L1 с</translation>
    </message>
    <message>
        <source>Now at %1: %2.</source>
        <extracomment>%1 is a square, such as b3, and %2 a piece.</extracomment>
        <translation>Теперь в клетке %1: %2.</translation>
    </message>
    <message numerus="yes">
        <source>The board moves up by %n row(s).</source>
        <translation>
            <numerusform>Поле поднимается на %n слой.</numerusform>
            <numerusform>Поле поднимается на %n слоя.</numerusform>
            <numerusform>Поле поднимается на %n слоёв.</numerusform>
        </translation>
    </message>
    <message>
        <source>New: %1.</source>
        <extracomment>%1 is a piece, such as &quot;blue bomb gem&quot;.</extracomment>
        <translation>Новое: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) left.</source>
        <translation>
            <numerusform>Остался %n ход.</numerusform>
            <numerusform>Осталось %n хода.</numerusform>
            <numerusform>Осталось %n ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>The gems have been mixed.</source>
        <translation>Алмазы перемешаны.</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) removed. Score: %1.</source>
        <translation>
            <numerusform>Убрана %n фишка. Счёт: %1.</numerusform>
            <numerusform>Убрано %n фишки. Счёт: %1.</numerusform>
            <numerusform>Убрано %n фишек. Счёт: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Раунд %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Уровень %1</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Счёт</translation>
    </message>
    <message>
        <source>Score to beat</source>
        <translation>Планка</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Цель</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>Минимум ходов</translation>
    </message>
    <message>
        <source>Possible moves</source>
        <translation>Доступно ходов</translation>
    </message>
    <message>
        <source>Seconds left</source>
        <translation>Осталось секунд</translation>
    </message>
    <message numerus="yes">
        <source>second(s)</source>
        <extracomment>The unit under a number, in a small circle. Leave the number out.</extracomment>
        <translation>
            <numerusform>секунда</numerusform>
            <numerusform>секунды</numerusform>
            <numerusform>секунд</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves left</source>
        <translation>Осталось ходов</translation>
    </message>
    <message numerus="yes">
        <source>move(s)</source>
        <extracomment>The unit under a number, in a small circle. Leave the number out.</extracomment>
        <translation>
            <numerusform>ход</numerusform>
            <numerusform>хода</numerusform>
            <numerusform>ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>Points ×%1</source>
        <translation>Очки ×%1</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>След. раунд</translation>
    </message>
    <message>
        <source>Depth %L1</source>
        <translation>Глубина %L1</translation>
    </message>
    <message>
        <source>Next row</source>
        <extracomment>The row of earth that comes up next.</extracomment>
        <translation>След. слой</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>level</source>
        <extracomment>The unit under a number, in a small circle.</extracomment>
        <translation>уровень</translation>
    </message>
    <message>
        <source>On fire!</source>
        <translation>В огне!</translation>
    </message>
    <message>
        <source>Speed bonus</source>
        <translation>Бонус скорости</translation>
    </message>
    <message>
        <source>Pieces left</source>
        <translation>Осталось фишек</translation>
    </message>
    <message numerus="yes">
        <source>Win in %n move(s)</source>
        <extracomment>The number is how many are left before the next star is lost.</extracomment>
        <translation>
            <numerusform>Пройди за %n ход</numerusform>
            <numerusform>Пройди за %n хода</numerusform>
            <numerusform>Пройди за %n ходов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win in %n second(s)</source>
        <translation>
            <numerusform>Пройди за %n секунду</numerusform>
            <numerusform>Пройди за %n секунды</numerusform>
            <numerusform>Пройди за %n секунд</numerusform>
        </translation>
    </message>
    <message>
        <source>Beat this score!</source>
        <translation>Побей этот счёт!</translation>
    </message>
    <message>
        <source>Score this many points!</source>
        <translation>Набери столько очков!</translation>
    </message>
    <message>
        <source>Clear the whole board!</source>
        <translation>Очисти всё поле!</translation>
    </message>
    <message>
        <source>Collect them all!</source>
        <translation>Собери их все!</translation>
    </message>
    <message>
        <source>Time gems win seconds for the next round.</source>
        <translation>Алмазы с часами дают секунды на следующий раунд.</translation>
    </message>
    <message>
        <source>Make lines beside the earth. Dig down to the dashed line to win time.</source>
        <translation>Собирай ряды возле земли. Докопай до пунктира — получишь время.</translation>
    </message>
    <message>
        <source>Clear the whole board. No new gems will come.</source>
        <translation>Очисти всё поле. Новых алмазов не будет.</translation>
    </message>
    <message>
        <source>The clock starts with your first move.</source>
        <translation>Время пойдёт с первым ходом.</translation>
    </message>
    <message>
        <source>Nobody can win this board.</source>
        <translation>Это поле невозможно пройти.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Думаю…</translation>
    </message>
    <message>
        <source>This puzzle has no solution.</source>
        <translation>У этой задачи нет решения.</translation>
    </message>
    <message>
        <source>No move is left. Undo, and try another way.</source>
        <translation>Ходов нет. Отмени ход и попробуй иначе.</translation>
    </message>
    <message>
        <source>You cannot win from here. Undo, and try another way.</source>
        <translation>Так уже не победить. Отмени ход и попробуй иначе.</translation>
    </message>
    <message numerus="yes">
        <source>The board cannot be cleared from here. It still could %n move(s) ago.</source>
        <translation>
            <numerusform>Поле уже не очистить. %n ход назад ещё было можно.</numerusform>
            <numerusform>Поле уже не очистить. %n хода назад ещё было можно.</numerusform>
            <numerusform>Поле уже не очистить. %n ходов назад ещё было можно.</numerusform>
        </translation>
    </message>
    <message>
        <source>This one is too hard for a hint.</source>
        <translation>Тут слишком трудно даже для подсказки.</translation>
    </message>
</context>
<context>
    <name>GemsSpotter</name>
    <message>
        <source>Round %L1!</source>
        <translation>Раунд %L1!</translation>
    </message>
    <message>
        <source>Level %L1!</source>
        <translation>Уровень %L1!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>Побеждает %1!</translation>
    </message>
    <message>
        <source>The winning move!</source>
        <translation>Победный ход!</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) with one move!</source>
        <translation>
            <numerusform>%n фишка одним ходом!</numerusform>
            <numerusform>%n фишки одним ходом!</numerusform>
            <numerusform>%n фишек одним ходом!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) in a row!</source>
        <translation>
            <numerusform>Каскад из %n ряда!</numerusform>
            <numerusform>Каскад из %n рядов!</numerusform>
            <numerusform>Каскад из %n рядов!</numerusform>
        </translation>
    </message>
    <message>
        <source>Two special gems together!</source>
        <translation>Два особых алмаза вместе!</translation>
    </message>
    <message>
        <source>A new prism!</source>
        <translation>Новая призма!</translation>
    </message>
</context>
<context>
    <name>GemsWords</name>
    <message>
        <source>%1 gem</source>
        <extracomment>In these, %1 is a colour. Put it in brackets if it would need another form.</extracomment>
        <translation>%1 алмаз</translation>
    </message>
    <message>
        <source>%1 bomb gem</source>
        <translation>%1 алмаз-бомба</translation>
    </message>
    <message>
        <source>%1 cross gem</source>
        <translation>%1 алмаз-крест</translation>
    </message>
    <message>
        <source>prism</source>
        <translation>призма</translation>
    </message>
    <message>
        <source>rock</source>
        <translation>валун</translation>
    </message>
    <message numerus="yes">
        <source>timer with %n move(s) left</source>
        <translation>
            <numerusform>таймер, до взрыва %n ход</numerusform>
            <numerusform>таймер, до взрыва %n хода</numerusform>
            <numerusform>таймер, до взрыва %n ходов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>crate that takes %n hit(s)</source>
        <translation>
            <numerusform>ящик на %n удар</numerusform>
            <numerusform>ящик на %n удара</numerusform>
            <numerusform>ящик на %n ударов</numerusform>
        </translation>
    </message>
    <message>
        <source>moss</source>
        <translation>мох</translation>
    </message>
    <message>
        <source>relic</source>
        <translation>реликвия</translation>
    </message>
    <message numerus="yes">
        <source>earth that takes %n hit(s)</source>
        <translation>
            <numerusform>земля на %n удар</numerusform>
            <numerusform>земля на %n удара</numerusform>
            <numerusform>земля на %n ударов</numerusform>
        </translation>
    </message>
    <message>
        <source>treasure</source>
        <translation>клад</translation>
    </message>
    <message>
        <source>%1 time gem</source>
        <translation>%1 алмаз с часами</translation>
    </message>
    <message>
        <source>hole</source>
        <translation>дыра</translation>
    </message>
    <message>
        <source>random gem</source>
        <translation>любой алмаз</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>пусто</translation>
    </message>
    <message>
        <source>in chains</source>
        <translation>в цепях</translation>
    </message>
    <message>
        <source>on thick ice</source>
        <translation>на толстом льду</translation>
    </message>
    <message>
        <source>on ice</source>
        <translation>на льду</translation>
    </message>
    <message>
        <source>Hammer</source>
        <translation>Молоток</translation>
    </message>
    <message>
        <source>Mix</source>
        <extracomment>A booster that shuffles the gems.</extracomment>
        <translation>Миксер</translation>
    </message>
    <message>
        <source>Swap</source>
        <extracomment>A booster.</extracomment>
        <translation>Обмен</translation>
    </message>
    <message>
        <source>More Moves</source>
        <translation>Ещё ходы</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>Бомба</translation>
    </message>
    <message>
        <source>Firework</source>
        <translation>Ракета</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>Магнит</translation>
    </message>
</context>
<context>
    <name>Ghost</name>
    <message>
        <source>Rival</source>
        <translation>Соперник</translation>
    </message>
    <message>
        <source>Score to beat</source>
        <translation>Планка</translation>
    </message>
</context>
<context>
    <name>HeadingProperties</name>
    <message>
        <source>The usual</source>
        <translation>Обычный</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>Фон</translation>
    </message>
    <message>
        <source>Make it yours</source>
        <translation>Добавь своё</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Автор</translation>
    </message>
    <message>
        <source>Greeting</source>
        <translation>Приветствие</translation>
    </message>
    <message>
        <source>Shown when the game begins</source>
        <translation>Видно в начале игры</translation>
    </message>
    <message>
        <source>Closing message</source>
        <translation>Послесловие</translation>
    </message>
    <message>
        <source>Shown at the end</source>
        <translation>Видно в конце игры</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Resize the board</source>
        <translation>Изменить размер поля</translation>
    </message>
</context>
<context>
    <name>Invite</name>
    <message>
        <source>That is not an invite. An invite is one long word that begins with “%1”.</source>
        <translation>Это не приглашение. Приглашение — одно длинное слово, которое начинается с «%1».</translation>
    </message>
    <message>
        <source>This invite is from a newer Serpentine. Get the newest one to join.</source>
        <translation>Это приглашение из более новой Serpentine. Обнови игру, чтобы войти.</translation>
    </message>
    <message>
        <source>A piece of this invite is missing or changed. Copy all of it again.</source>
        <translation>Часть приглашения потерялась или изменилась. Скопируй его ещё раз целиком.</translation>
    </message>
    <message>
        <source>“%1” is not an address. One looks like %2 or %3.</source>
        <translation>«%1» — не адрес. Адрес выглядит так: %2 или %3.</translation>
    </message>
</context>
<context>
    <name>LaunchOptions</name>
    <message>
        <source>Gems and Snake, with a board editor and a score history.</source>
        <translation>«Алмазы» и «Змейка» с редактором полей и историей результатов.</translation>
    </message>
    <message>
        <source>A board to play or a replay to watch.</source>
        <translation>Поле для игры или повтор для просмотра.</translation>
    </message>
    <message>
        <source>Open the editor.</source>
        <translation>Открыть редактор.</translation>
    </message>
    <message>
        <source>Start this game: %1.</source>
        <translation>Запустить эту игру: %1.</translation>
    </message>
    <message>
        <source>Start this mode, such as timed or classic.</source>
        <translation>Запустить этот режим, например timed или classic.</translation>
    </message>
    <message>
        <source>Play the game that has this number.</source>
        <translation>Сыграть игру с этим номером.</translation>
    </message>
    <message>
        <source>Use this language: %1.</source>
        <translation>Использовать этот язык: %1.</translation>
    </message>
    <message>
        <source>Keep scores, settings and boards in this folder.</source>
        <translation>Хранить результаты, настройки и поля в этой папке.</translation>
    </message>
    <message>
        <source>Only one file can be opened.</source>
        <translation>Открыть можно только один файл.</translation>
    </message>
    <message>
        <source>The game number must be a whole number, not “%1”.</source>
        <translation>Номер игры должен быть целым числом, а не «%1».</translation>
    </message>
    <message>
        <source>There is no such game or mode. These exist:</source>
        <translation>Такой игры или режима нет. Есть такие:</translation>
    </message>
</context>
<context>
    <name>LengthValidator</name>
    <message>
        <source>That is too long. There is room for %L1 letters.</source>
        <translation>Слишком длинно. Помещается букв: %L1.</translation>
    </message>
</context>
<context>
    <name>LibraryItems</name>
    <message>
        <source>This folder cannot be read.</source>
        <translation>Не удаётся прочитать эту папку.</translation>
    </message>
    <message>
        <source>“%1” cannot be changed.</source>
        <translation>«%1» нельзя изменить.</translation>
    </message>
</context>
<context>
    <name>Look</name>
    <message>
        <source>Faces</source>
        <extracomment>Pictures that stand for a player.</extracomment>
        <translation>Аватары</translation>
    </message>
    <message>
        <source>Next face: %1</source>
        <translation>Следующий аватар: %1</translation>
    </message>
    <message>
        <source>New face: %1</source>
        <translation>Новый аватар: %1</translation>
    </message>
    <message>
        <source>Gem Sets</source>
        <translation>Алмазы</translation>
    </message>
    <message>
        <source>Next gem set: %1</source>
        <translation>Следующие алмазы: %1</translation>
    </message>
    <message>
        <source>New gem set: %1</source>
        <translation>Новые алмазы: %1</translation>
    </message>
    <message>
        <source>Frames</source>
        <extracomment>Borders around the board.</extracomment>
        <translation>Рамки</translation>
    </message>
    <message>
        <source>Next frame: %1</source>
        <translation>Следующая рамка: %1</translation>
    </message>
    <message>
        <source>New frame: %1</source>
        <translation>Новая рамка: %1</translation>
    </message>
    <message>
        <source>Places</source>
        <extracomment>Backgrounds.</extracomment>
        <translation>Фоны</translation>
    </message>
    <message>
        <source>Next place: %1</source>
        <translation>Следующий фон: %1</translation>
    </message>
    <message>
        <source>New place: %1</source>
        <translation>Новый фон: %1</translation>
    </message>
    <message>
        <source>Snakes</source>
        <translation>Змейки</translation>
    </message>
    <message>
        <source>Next snake: %1</source>
        <translation>Следующая змейка: %1</translation>
    </message>
    <message>
        <source>New snake: %1</source>
        <translation>Новая змейка: %1</translation>
    </message>
    <message>
        <source>Fruit</source>
        <translation>Фрукты</translation>
    </message>
    <message>
        <source>Next fruit: %1</source>
        <translation>Следующий фрукт: %1</translation>
    </message>
    <message>
        <source>New fruit: %1</source>
        <translation>Новый фрукт: %1</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Змейка</translation>
    </message>
    <message>
        <source>Bunny</source>
        <translation>Зайка</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Панда</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Пингвин</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Хрюшка</translation>
    </message>
    <message>
        <source>Alien</source>
        <translation>Пришелец</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Робот</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Призрак</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>Единорог</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>Лев</translation>
    </message>
    <message>
        <source>Jewels</source>
        <translation>Самоцветы</translation>
    </message>
    <message>
        <source>Sweets</source>
        <translation>Конфеты</translation>
    </message>
    <message>
        <source>Seaside</source>
        <translation>Пляж</translation>
    </message>
    <message>
        <source>Gold</source>
        <extracomment>A frame.</extracomment>
        <translation>Золото</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Дерево</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Лёд</translation>
    </message>
    <message>
        <source>Vines</source>
        <translation>Лоза</translation>
    </message>
    <message>
        <source>Royal</source>
        <translation>Царская</translation>
    </message>
    <message>
        <source>The Valley</source>
        <translation>Долина</translation>
    </message>
    <message>
        <source>Grass</source>
        <extracomment>This and the next ones are the patterns of snakes.</extracomment>
        <translation>Травка</translation>
    </message>
    <message>
        <source>Ocean</source>
        <translation>Океан</translation>
    </message>
    <message>
        <source>Cow</source>
        <translation>Корова</translation>
    </message>
    <message>
        <source>Candy</source>
        <translation>Леденец</translation>
    </message>
    <message>
        <source>Tiger</source>
        <translation>Тигр</translation>
    </message>
    <message>
        <source>Bee</source>
        <translation>Пчела</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>Иней</translation>
    </message>
    <message>
        <source>Starry</source>
        <translation>Звёзды</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Радуга</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>Яблоко</translation>
    </message>
    <message>
        <source>Strawberry</source>
        <translation>Клубника</translation>
    </message>
    <message>
        <source>Pear</source>
        <translation>Груша</translation>
    </message>
    <message>
        <source>Watermelon</source>
        <translation>Арбуз</translation>
    </message>
    <message>
        <source>Cherries</source>
        <translation>Вишня</translation>
    </message>
    <message>
        <source>Orange</source>
        <extracomment>The fruit.</extracomment>
        <translation>Апельсин</translation>
    </message>
    <message>
        <source>Peach</source>
        <translation>Персик</translation>
    </message>
    <message>
        <source>Kiwi</source>
        <translation>Киви</translation>
    </message>
    <message>
        <source>The Glacier</source>
        <translation>Ледник</translation>
    </message>
    <message>
        <source>The Harbour</source>
        <translation>Гавань</translation>
    </message>
    <message>
        <source>The Keep</source>
        <translation>Крепость</translation>
    </message>
    <message>
        <source>The Ruins</source>
        <translation>Руины</translation>
    </message>
    <message>
        <source>The Wildwood</source>
        <translation>Чаща</translation>
    </message>
    <message>
        <source>The Foundry</source>
        <translation>Кузница</translation>
    </message>
    <message>
        <source>The Deep</source>
        <translation>Недра</translation>
    </message>
    <message>
        <source>The Desert</source>
        <translation>Пустыня</translation>
    </message>
    <message>
        <source>The Marsh</source>
        <translation>Болото</translation>
    </message>
</context>
<context>
    <name>Losses</name>
    <message numerus="yes">
        <source>%Ln start(s)</source>
        <translation>
            <numerusform>%Ln старт</numerusform>
            <numerusform>%Ln старта</numerusform>
            <numerusform>%Ln стартов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln patrol(s)</source>
        <translation>
            <numerusform>%Ln патруль</numerusform>
            <numerusform>%Ln патруля</numerusform>
            <numerusform>%Ln патрулей</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln portal(s)</source>
        <translation>
            <numerusform>%Ln портал</numerusform>
            <numerusform>%Ln портала</numerusform>
            <numerusform>%Ln порталов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln fruit</source>
        <translation>
            <numerusform>%Ln фрукт</numerusform>
            <numerusform>%Ln фрукта</numerusform>
            <numerusform>%Ln фруктов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln drawn square(s)</source>
        <translation>
            <numerusform>%Ln клетка рисунка</numerusform>
            <numerusform>%Ln клетки рисунка</numerusform>
            <numerusform>%Ln клеток рисунка</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MatchReport</name>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln очко</numerusform>
            <numerusform>%Ln очка</numerusform>
            <numerusform>%Ln очков</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s) won</source>
        <translation>
            <numerusform>выигран %n раунд</numerusform>
            <numerusform>выиграно %n раунда</numerusform>
            <numerusform>выиграно %n раундов</numerusform>
        </translation>
    </message>
    <message>
        <source>out</source>
        <extracomment>Said of a snake that has crashed in this round.</extracomment>
        <translation>аут</translation>
    </message>
    <message>
        <source>Tie-break</source>
        <translation>Доп. раунд</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Раунд %1 из %2</translation>
    </message>
    <message>
        <source>Seconds left</source>
        <translation>Осталось секунд</translation>
    </message>
    <message>
        <source>%1 got tangled up.</source>
        <extracomment>%1 has crashed into their own body.</extracomment>
        <translation>%1 кусает себя за хвост.</translation>
    </message>
    <message>
        <source>%1 got %2!</source>
        <extracomment>%2 has crashed into %1.</extracomment>
        <translation>%1 подрезает — %2 вылетает!</translation>
    </message>
    <message>
        <source>%1 and %2 bumped heads.</source>
        <translation>%1 и %2 стукнулись лбами.</translation>
    </message>
    <message>
        <source>A patrol got %1.</source>
        <translation>%1 попадается патрулю.</translation>
    </message>
    <message>
        <source>%1 ate a toadstool.</source>
        <translation>%1 съедает мухомор.</translation>
    </message>
    <message>
        <source>%1 hit a wall.</source>
        <translation>%1 врезается в стену.</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 выигрывает раунд</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>В раунде ничья</translation>
    </message>
    <message>
        <source>Time is up, and the most points win.</source>
        <translation>Время вышло: побеждает тот, у кого больше очков.</translation>
    </message>
    <message>
        <source>Snake</source>
        <extracomment>The headings of narrow columns. &quot;Longest&quot; is the snake&apos;s greatest length.</extracomment>
        <translation>Змейка</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Раунды</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Очки</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Длина</translation>
    </message>
    <message>
        <source>Crashes</source>
        <translation>Аварии</translation>
    </message>
    <message>
        <source>The bots win</source>
        <translation>Победили боты</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Ничья</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>Побеждает %1</translation>
    </message>
</context>
<context>
    <name>Medals</name>
    <message>
        <source>Bronze medal!</source>
        <translation>Бронзовая медаль!</translation>
    </message>
    <message>
        <source>Silver medal!</source>
        <translation>Серебряная медаль!</translation>
    </message>
    <message>
        <source>Gold medal!</source>
        <translation>Золотая медаль!</translation>
    </message>
    <message numerus="yes">
        <source>Bronze takes %Ln point(s).</source>
        <translation>
            <numerusform>Бронза — за %Ln очко.</numerusform>
            <numerusform>Бронза — за %Ln очка.</numerusform>
            <numerusform>Бронза — за %Ln очков.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Silver takes %Ln point(s).</source>
        <translation>
            <numerusform>Серебро — за %Ln очко.</numerusform>
            <numerusform>Серебро — за %Ln очка.</numerusform>
            <numerusform>Серебро — за %Ln очков.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gold takes %Ln point(s).</source>
        <translation>
            <numerusform>Золото — за %Ln очко.</numerusform>
            <numerusform>Золото — за %Ln очка.</numerusform>
            <numerusform>Золото — за %Ln очков.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>Бронза</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Серебро</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Золото</translation>
    </message>
</context>
<context>
    <name>NextGame</name>
    <message>
        <source>%1 · unfinished</source>
        <extracomment>%1 is a mode or a board.</extracomment>
        <translation>%1 · не доиграно</translation>
    </message>
</context>
<context>
    <name>PackCopies</name>
    <message numerus="yes">
        <source>%n pack(s) still have the old version of this board. Change it there too?</source>
        <translation>
            <numerusform>В %n наборе осталась старая версия этого поля. Изменить и там?</numerusform>
            <numerusform>В %n наборах осталась старая версия этого поля. Изменить и там?</numerusform>
            <numerusform>В %n наборах осталась старая версия этого поля. Изменить и там?</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>Не удалось сохранить «%1».</translation>
    </message>
</context>
<context>
    <name>Parcel</name>
    <message>
        <source>Untitled</source>
        <translation>Без названия</translation>
    </message>
    <message numerus="yes">
        <source>%n board(s) to play</source>
        <translation>
            <numerusform>Тебя ждёт %n поле</numerusform>
            <numerusform>Тебя ждут %n поля</numerusform>
            <numerusform>Тебя ждут %n полей</numerusform>
        </translation>
    </message>
    <message>
        <source>Can you win it?</source>
        <translation>Сможешь пройти?</translation>
    </message>
    <message>
        <source>Come and play!</source>
        <translation>Давай играть!</translation>
    </message>
    <message>
        <source>By %1</source>
        <extracomment>%1 is the author.</extracomment>
        <translation>Автор: %1</translation>
    </message>
    <message>
        <source>Made for you</source>
        <translation>Для тебя</translation>
    </message>
    <message>
        <source>Drop this picture on Serpentine to play</source>
        <translation>Перетащи картинку в Serpentine и играй</translation>
    </message>
    <message>
        <source>“%1” by %2</source>
        <translation>«%1», автор: %2</translation>
    </message>
    <message>
        <source>“%1”</source>
        <extracomment>A title, in the quotation marks of your language.</extracomment>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>To play, copy this message and paste it into Serpentine.</source>
        <translation>Чтобы сыграть, скопируй это сообщение и вставь в Serpentine.</translation>
    </message>
    <message>
        <source>Can you beat it? Drop this picture on Serpentine</source>
        <translation>Сможешь лучше? Перетащи картинку в Serpentine</translation>
    </message>
    <message>
        <source>Can you beat it? Copy this message and paste it into Serpentine.</source>
        <translation>Сможешь лучше? Скопируй это сообщение и вставь в Serpentine.</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>Друг</translation>
    </message>
    <message>
        <source>%1 won!</source>
        <extracomment>In these, %1 is a player of any gender, and %2 a mode or a board.</extracomment>
        <translation>%1: победа!</translation>
    </message>
    <message>
        <source>%1 did not win</source>
        <translation>%1: без победы</translation>
    </message>
    <message>
        <source>%1 played</source>
        <translation>%1: результат</translation>
    </message>
    <message>
        <source>%1 won “%2”!</source>
        <translation>%1 побеждает в игре «%2»!</translation>
    </message>
    <message>
        <source>%1 did not win “%2”.</source>
        <translation>%1 остаётся без победы в игре «%2».</translation>
    </message>
    <message>
        <source>%1 played “%2”.</source>
        <translation>%1 делится результатом игры «%2».</translation>
    </message>
    <message>
        <source>A guest</source>
        <translation>Гость</translation>
    </message>
    <message>
        <source>%1 won “%2” against %3!</source>
        <extracomment>%1 is a player, %2 a mode, and %3 a list such as &quot;Ana and 2 careful bots&quot;.</extracomment>
        <translation>%1 vs %3: победа в игре «%2»!</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Против: %1</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Ничья</translation>
    </message>
    <message>
        <source>%1 had a draw in “%2” against %3.</source>
        <translation>%1 vs %3: ничья в игре «%2».</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 vs %2</translation>
    </message>
    <message>
        <source>%1 lost to %2</source>
        <extracomment>%2 is a bot&apos;s name, or bots such as &quot;2 careful bots&quot;.</extracomment>
        <translation>%1 уступает, впереди %2</translation>
    </message>
    <message>
        <source>%1 lost “%2” to %3.</source>
        <translation>%1 уступает в игре «%2», впереди %3.</translation>
    </message>
    <message>
        <source>The rival scored %1</source>
        <translation>Счёт соперника: %1</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln move(s)</source>
        <translation>
            <numerusform>За %Ln ход</numerusform>
            <numerusform>За %Ln хода</numerusform>
            <numerusform>За %Ln ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>With help</source>
        <translation>С помощью</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Не доиграно</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln очко</numerusform>
            <numerusform>%Ln очка</numerusform>
            <numerusform>%Ln очков</numerusform>
        </translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Набор</translation>
    </message>
    <message>
        <source>%1 finished it!</source>
        <extracomment>%1 is a player, who has won every board of a pack.</extracomment>
        <translation>%1: всё пройдено!</translation>
    </message>
    <message numerus="yes">
        <source>%n board(s)</source>
        <translation>
            <numerusform>%n поле</numerusform>
            <numerusform>%n поля</numerusform>
            <numerusform>%n полей</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln star(s)</source>
        <translation>
            <numerusform>%L1 из %Ln звезды</numerusform>
            <numerusform>%L1 из %Ln звёзд</numerusform>
            <numerusform>%L1 из %Ln звёзд</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 finished “%2”!</source>
        <translation>%1: набор «%2» пройден!</translation>
    </message>
    <message>
        <source>The replay does not give the result that it claims.</source>
        <translation>Повтор не даёт заявленного результата.</translation>
    </message>
</context>
<context>
    <name>PriceWords</name>
    <message numerus="yes">
        <source>%n chapter(s)</source>
        <translation>
            <numerusform>%n глава</numerusform>
            <numerusform>%n главы</numerusform>
            <numerusform>%n глав</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n badge(s)</source>
        <translation>
            <numerusform>%n значок</numerusform>
            <numerusform>%n значка</numerusform>
            <numerusform>%n значков</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n звезда</numerusform>
            <numerusform>%n звезды</numerusform>
            <numerusform>%n звёзд</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Finish %n more chapter(s) of the Journey</source>
        <translation>
            <numerusform>Пройди ещё %n главу «Похода»</numerusform>
            <numerusform>Пройди ещё %n главы «Похода»</numerusform>
            <numerusform>Пройди ещё %n глав «Похода»</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win %n more badge(s)</source>
        <translation>
            <numerusform>Получи ещё %n значок</numerusform>
            <numerusform>Получи ещё %n значка</numerusform>
            <numerusform>Получи ещё %n значков</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win %n more star(s). Your own boards do not count.</source>
        <translation>
            <numerusform>Получи ещё %n звезду. Свои поля не в счёт.</numerusform>
            <numerusform>Получи ещё %n звезды. Свои поля не в счёт.</numerusform>
            <numerusform>Получи ещё %n звёзд. Свои поля не в счёт.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win %n more star(s)</source>
        <translation>
            <numerusform>Получи ещё %n звезду</numerusform>
            <numerusform>Получи ещё %n звезды</numerusform>
            <numerusform>Получи ещё %n звёзд</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ProgressHelp</name>
    <message>
        <source>Progress</source>
        <translation>Успехи</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Игроки</translation>
    </message>
    <message>
        <source>Press your name on Home to change whose turn it is. Each player has their own stars, badges, unfinished games and difficulty.</source>
        <translation>Нажми своё имя на «Главной», чтобы сменить игрока. У каждого свои звёзды, значки, начатые игры и сложность.</translation>
    </message>
    <message>
        <source>Rewards</source>
        <translation>Награды</translation>
    </message>
    <message>
        <source>Stars, chapters of the Journey and badges unlock faces, gem sets, frames, places, snakes and fruit. Open Rewards from the Menu or a map, and press one to use it. Stars on your own boards do not count.</source>
        <translation>За звёзды, главы «Похода» и значки дают аватары, алмазы, рамки, фоны, змеек и фрукты. Зайди в «Награды» из «Меню» или с карты и нажми на то, что нравится. Звёзды на своих полях не в счёт.</translation>
    </message>
    <message>
        <source>Boosters</source>
        <translation>Бустеры</translation>
    </message>
    <message>
        <source>Every few stars earn a booster for the Journey, and each chapter that you finish earns a Hammer and More Moves. You can win every board without them.</source>
        <translation>За каждые несколько звёзд дают бустер для «Похода», а за каждую пройденную главу — «Молоток» и «Ещё ходы». Любое поле можно пройти и без них.</translation>
    </message>
    <message>
        <source>Games with help</source>
        <translation>Игры с помощью</translation>
    </message>
    <message>
        <source>A hint, a booster, an undo outside a puzzle, a game that you have seen before and a Daily of another day all count as help. With help you can win two stars, but not the third, and you set no record.</source>
        <translation>Помощь — это подсказка, бустер, отмена хода (кроме задач), уже знакомая игра и «Игра дня» за другой день. В игре с помощью можно получить две звезды, но не третью, и рекорд не считается.</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Серия</translation>
    </message>
    <message>
        <source>Finish either Daily on its own day to keep your streak, with or without help. You can play a day that you missed, but that does not mend the streak.</source>
        <translation>Чтобы серия не прервалась, доиграй любую «Игру дня» в её день, с помощью или без. Пропущенный день можно сыграть потом, но серию это не вернёт.</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>Значки</translation>
    </message>
    <message>
        <source>They reward skill and trying things. Your earlier games count too.</source>
        <translation>Их дают за мастерство и любопытство. Прошлые игры тоже считаются.</translation>
    </message>
    <message>
        <source>Medals</source>
        <translation>Медали</translation>
    </message>
    <message>
        <source>In Scores, a gold medal means that you hold a record on this computer. A record needs something to beat, and where there is a goal, only wins count.</source>
        <translation>Золотая медаль в «Результатах» значит, что рекорд на этом компьютере твой. Для рекорда нужно побить прежний счёт, а там, где есть цель, считаются только победы.</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Повторы</translation>
    </message>
    <message>
        <source>The stars under a replay are its best moments. Press one, or use Page Up and Page Down, or a pad&apos;s shoulder buttons. Share &gt; Clip saves a moment as a moving picture for a chat.</source>
        <translation>Звёзды под повтором — его лучшие моменты. Нажми на звезду, на Page Up и Page Down или на бамперы геймпада. «Поделиться» &gt; «Клип» сохранит момент как живую картинку для чата.</translation>
    </message>
    <message>
        <source>Beat This</source>
        <translation>Обыграть</translation>
    </message>
    <message>
        <source>Play the same game as any replay, from Scores or from a friend&apos;s file, and try to do better. Play before you watch, and you can set a record.</source>
        <translation>Сыграй ту же игру, что в любом повторе из «Результатов» или из файла друга, и постарайся сделать лучше. Сыграешь до просмотра — сможешь поставить рекорд.</translation>
    </message>
    <message>
        <source>Send your result</source>
        <translation>Отправь результат</translation>
    </message>
    <message>
        <source>Press Share after a game. A friend who pastes your message sees how you did, and can try to beat it. A Daily&apos;s result gives nothing away.</source>
        <translation>После игры нажми «Поделиться». Друг вставит твоё сообщение, увидит результат и попробует его побить. Результат «Игры дня» не выдаёт её секретов.</translation>
    </message>
    <message>
        <source>Deleting</source>
        <translation>Удаление</translation>
    </message>
    <message>
        <source>Undo brings back deleted games and players for 30 days. To be rid of them at once, tick Delete for good, or in Scores choose More &gt; Make All Deletions Final.</source>
        <translation>В течение 30 дней кнопка «Отменить» вернёт удалённые игры и игроков. Чтобы стереть их сразу, отметь «Удалить навсегда» или выбери в «Результатах» «Ещё» &gt; «Стереть удалённое навсегда».</translation>
    </message>
    <message>
        <source>A new computer</source>
        <translation>Новый компьютер</translation>
    </message>
    <message>
        <source>In Settings, Back Up writes one file with every game, player and board. Restore adds what is missing, and overwrites nothing.</source>
        <translation>В «Настройках» кнопка «Создать копию» запишет в один файл все игры, игроков и поля. «Восстановить» добавит недостающее и ничего не затрёт.</translation>
    </message>
</context>
<context>
    <name>Prose</name>
    <message>
        <source>%1.</source>
        <extracomment>Ends a sentence.</extracomment>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>Two whole sentences, one after the other.</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <extracomment>Two items of a list.</extracomment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A label and its value, or a name and what that player says.</extracomment>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>PuzzleMessages</name>
    <message>
        <source>A line takes three gems of a colour, and some have fewer (%1).</source>
        <extracomment>%1 is a list of colours with their numbers, such as &quot;red: 2, blue: 1&quot;.</extracomment>
        <translation>Для ряда нужно три алмаза одного цвета, а некоторых меньше (%1).</translation>
    </message>
    <message>
        <source>It has no ? squares to colour.</source>
        <translation>Здесь нет клеток с «?» для раскраски.</translation>
    </message>
    <message numerus="yes">
        <source>Its own limit is %n move(s).</source>
        <translation>
            <numerusform>Лимит самого поля — %n ход.</numerusform>
            <numerusform>Лимит самого поля — %n хода.</numerusform>
            <numerusform>Лимит самого поля — %n ходов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This shape can be filled for %n move(s) at the most.</source>
        <translation>
            <numerusform>Эту фигуру можно раскрасить самое большее на %n ход.</numerusform>
            <numerusform>Эту фигуру можно раскрасить самое большее на %n хода.</numerusform>
            <numerusform>Эту фигуру можно раскрасить самое большее на %n ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>No colours were found that make this shape solvable.</source>
        <translation>Не нашлось цветов, с которыми эта фигура решается.</translation>
    </message>
    <message numerus="yes">
        <source>No colouring was found that takes exactly %n move(s). Try another number.</source>
        <translation>
            <numerusform>Не нашлось раскраски ровно на %n ход. Попробуй другое число.</numerusform>
            <numerusform>Не нашлось раскраски ровно на %n хода. Попробуй другое число.</numerusform>
            <numerusform>Не нашлось раскраски ровно на %n ходов. Попробуй другое число.</numerusform>
        </translation>
    </message>
    <message>
        <source>No easy puzzle was found for this shape.</source>
        <translation>Лёгкой задачи для этой фигуры не нашлось.</translation>
    </message>
    <message>
        <source>No medium puzzle was found for this shape.</source>
        <translation>Средней задачи для этой фигуры не нашлось.</translation>
    </message>
    <message>
        <source>No hard puzzle was found for this shape.</source>
        <translation>Трудной задачи для этой фигуры не нашлось.</translation>
    </message>
</context>
<context>
    <name>ReplayFile</name>
    <message>
        <source>The game is too long for a replay. The limits are %1 inputs, %2 ticks and %3.</source>
        <translation>Игра слишком длинная для повтора. Пределы: действий — %1, тактов — %2, размер — %3.</translation>
    </message>
    <message>
        <source>Replays (%1)</source>
        <translation>Повторы (%1)</translation>
    </message>
</context>
<context>
    <name>Resuming</name>
    <message>
        <source>Playing the game again up to where it stands…</source>
        <translation>Игра повторяется до места остановки…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
</context>
<context>
    <name>Rival</name>
    <message>
        <source>Just hatched, and happy to lose</source>
        <translation>Только вылупился и рад проиграть</translation>
    </message>
    <message>
        <source>Plays with both eyes shut</source>
        <translation>Играет с закрытыми глазами</translation>
    </message>
    <message>
        <source>Jumps first, looks later</source>
        <translation>Прыгает не глядя</translation>
    </message>
    <message>
        <source>Good, when he is awake</source>
        <translation>Хорош, когда не спит</translation>
    </message>
    <message>
        <source>Pounces on a line of four</source>
        <translation>Ловит ряды из четырёх</translation>
    </message>
    <message>
        <source>Never misses a big move</source>
        <translation>Не упустит сильный ход</translation>
    </message>
    <message>
        <source>Leaves you nothing good</source>
        <translation>Не оставит хороших ходов</translation>
    </message>
    <message>
        <source>Thinks of everything</source>
        <translation>Продумывает всё</translation>
    </message>
</context>
<context>
    <name>RivalWords</name>
    <message>
        <source>Munch</source>
        <extracomment>The rivals&apos; names say how they play, so translate them.</extracomment>
        <translation>Хрум</translation>
    </message>
    <message>
        <source>Munch grabs all the fruit.</source>
        <translation>Хрум хватает все фрукты.</translation>
    </message>
    <message>
        <source>Fang</source>
        <translation>Клык</translation>
    </message>
    <message>
        <source>Fang hunts other snakes.</source>
        <translation>Клык охотится на змеек.</translation>
    </message>
    <message>
        <source>Ivy</source>
        <translation>Плющ</translation>
    </message>
    <message>
        <source>Ivy hugs the walls.</source>
        <translation>Плющ жмётся к стенам.</translation>
    </message>
    <message>
        <source>Ziggy</source>
        <translation>Зигги</translation>
    </message>
    <message>
        <source>Ziggy zigzags.</source>
        <translation>Зигги петляет.</translation>
    </message>
    <message>
        <source>Duke</source>
        <translation>Граф</translation>
    </message>
    <message>
        <source>Duke guards the middle.</source>
        <translation>Граф стережёт середину.</translation>
    </message>
</context>
<context>
    <name>SaveDialog</name>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>Файл «%1» уже есть. Заменить?</translation>
    </message>
</context>
<context>
    <name>SeatCard</name>
    <message>
        <source>Free seat</source>
        <translation>Свободно</translation>
    </message>
</context>
<context>
    <name>ShareWarnings</name>
    <message>
        <source>Nobody can win this board.</source>
        <translation>Это поле невозможно пройти.</translation>
    </message>
    <message>
        <source>Nobody can win board %L1.</source>
        <translation>Поле %L1 невозможно пройти.</translation>
    </message>
    <message>
        <source>Nobody can win board %L1, “%2”.</source>
        <translation>Поле %L1, «%2», невозможно пройти.</translation>
    </message>
</context>
<context>
    <name>SharedText</name>
    <message>
        <source>This picture has no game in it. If it was made with Share, a chat may have taken the game out. Ask for it as a message.</source>
        <translation>В этой картинке нет игры. Если её сделали кнопкой «Поделиться», игру мог вырезать чат. Попроси прислать сообщением.</translation>
    </message>
    <message>
        <source>It is too large for a code. Send the file instead.</source>
        <translation>В код не помещается. Отправь файлом.</translation>
    </message>
</context>
<context>
    <name>SnakeAnalysis</name>
    <message>
        <source>The careful bot usually scores %L1.</source>
        <translation>Осторожный бот обычно набирает %L1.</translation>
    </message>
    <message numerus="yes">
        <source>A careless bot crashes in %L1 of %n game(s).</source>
        <translation>
            <numerusform>Беспечный бот разбивается в %L1 из %n игры.</numerusform>
            <numerusform>Беспечный бот разбивается в %L1 из %n игр.</numerusform>
            <numerusform>Беспечный бот разбивается в %L1 из %n игр.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) had to be cut short.</source>
        <translation>
            <numerusform>Пришлось прервать %n игру.</numerusform>
            <numerusform>Пришлось прервать %n игры.</numerusform>
            <numerusform>Пришлось прервать %n игр.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SnakeControls</name>
    <message>
        <source>Steer with the mouse or  %1</source>
        <translation>Управляй мышью или клавишами  %1</translation>
    </message>
    <message>
        <source>Swipe, tap or hold to steer</source>
        <translation>Для поворота коснись экрана или проведи по нему</translation>
    </message>
    <message>
        <source>Steer with the D-pad or the stick</source>
        <translation>Управляй крестовиной или стиком</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Быстрее</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Медленнее</translation>
    </message>
    <message>
        <source>Fast-Forward</source>
        <translation>Ускорить</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>A button that ends the game now.</extracomment>
        <translation>Закончить</translation>
    </message>
    <message>
        <source>Space</source>
        <extracomment>The key.</extracomment>
        <translation>Пробел</translation>
    </message>
    <message>
        <source>You are watching.</source>
        <translation>Ты зритель.</translation>
    </message>
    <message>
        <source>Only bots are left. Press %1 to skip to the end of the round.</source>
        <translation>Остались только боты. Нажми %1, чтобы перейти к концу раунда.</translation>
    </message>
    <message>
        <source>Steer with the D-pad or the stick to start</source>
        <translation>Чтобы начать, нажми на крестовину или стик</translation>
    </message>
    <message>
        <source>Swipe, tap or hold to start</source>
        <translation>Для старта коснись экрана или проведи по нему</translation>
    </message>
    <message>
        <source>To start, click or press  %1  or  %2</source>
        <translation>Для старта щёлкни или нажми  %1  или  %2</translation>
    </message>
    <message>
        <source>pad %L1 or %2</source>
        <translation>геймпад %L1 или %2</translation>
    </message>
    <message>
        <source>Tap or press %1 to start</source>
        <translation>Для старта коснись или нажми %1</translation>
    </message>
    <message>
        <source>Click or press %1 to start</source>
        <translation>Для старта щёлкни или нажми %1</translation>
    </message>
</context>
<context>
    <name>SnakeKit</name>
    <message>
        <source>No bot met the goal, however many moves it had. Ask for less fruit, or make more room.</source>
        <translation>Ни один бот не достиг цели, сколько ходов ни давай. Нужно меньше фруктов или больше места.</translation>
    </message>
    <message>
        <source>The bots played on one life, with no limit.</source>
        <translation>Боты играли с одной жизнью и без лимита.</translation>
    </message>
    <message>
        <source>The longer the snake must last, the harder it is.</source>
        <translation>Чем дольше змейке надо продержаться, тем труднее.</translation>
    </message>
    <message>
        <source>The stronger the rivals, the harder it is.</source>
        <translation>Чем сильнее соперники, тем труднее.</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Победы</translation>
    </message>
    <message>
        <source>Careless bot</source>
        <translation>Беспечный бот</translation>
    </message>
    <message>
        <source>Careful bot</source>
        <translation>Осторожный бот</translation>
    </message>
    <message>
        <source>Cunning bot</source>
        <translation>Хитрый бот</translation>
    </message>
    <message>
        <source>Careless</source>
        <translation>Беспечные</translation>
    </message>
    <message>
        <source>Careful</source>
        <translation>Осторожные</translation>
    </message>
    <message>
        <source>Cunning</source>
        <translation>Хитрые</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message numerus="yes">
        <source>The game lasts %Ln move(s).</source>
        <translation>
            <numerusform>Игра длится %Ln ход.</numerusform>
            <numerusform>Игра длится %Ln хода.</numerusform>
            <numerusform>Игра длится %Ln ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>The rivals are: %1.</source>
        <translation>Соперники: %1.</translation>
    </message>
    <message>
        <source>No length of game suits it. Ask for less fruit, or make more room.</source>
        <translation>Никакая длина игры не подходит. Нужно меньше фруктов или больше места.</translation>
    </message>
    <message>
        <source>The starts are not fair: start %1 leaves no time to steer.</source>
        <translation>Старты нечестные: на старте %1 не успеть повернуть.</translation>
    </message>
    <message>
        <source>The starts are fair: each has about as much ground near it.</source>
        <translation>Старты честные: места возле каждого примерно поровну.</translation>
    </message>
    <message>
        <source>The starts are not fair: start %1 has only %L2% of the ground of start %3.</source>
        <translation>Старты нечестные: у старта %1 лишь %L2% места по сравнению со стартом %3.</translation>
    </message>
    <message>
        <source>The game is too long for the bots to play.</source>
        <translation>Игра слишком длинная для ботов.</translation>
    </message>
    <message>
        <source>No bots</source>
        <translation>Без ботов</translation>
    </message>
    <message numerus="yes">
        <source>%n bot(s)</source>
        <translation>
            <numerusform>%n бот</numerusform>
            <numerusform>%n бота</numerusform>
            <numerusform>%n ботов</numerusform>
        </translation>
    </message>
    <message>
        <source>Blank Snake Arena</source>
        <translation>Пустая арена «Змейки»</translation>
    </message>
    <message>
        <source>Generated Snake Arena</source>
        <translation>Случайная арена «Змейки»</translation>
    </message>
    <message>
        <source>Snake Challenge</source>
        <translation>Испытание «Змейки»</translation>
    </message>
    <message>
        <source>Versus Arena</source>
        <translation>Арена «Битвы»</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Стена</translation>
    </message>
    <message>
        <source>A snake that runs into it crashes.</source>
        <translation>Змейка об неё разбивается.</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Пол</translation>
    </message>
    <message>
        <source>Open ground, where fruit can appear.</source>
        <translation>Свободное место, где растут фрукты.</translation>
    </message>
    <message>
        <source>Bare floor</source>
        <translation>Голый пол</translation>
    </message>
    <message>
        <source>Open ground where no fruit appears.</source>
        <translation>Свободное место, где фрукты не растут.</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>The square where a snake begins.</extracomment>
        <translation>Старт</translation>
    </message>
    <message>
        <source>Click a start again to turn it. An arena has up to six.</source>
        <translation>Щёлкни по старту ещё раз, чтобы повернуть. Их может быть до шести.</translation>
    </message>
    <message>
        <source>An arena can have only %L1 starts.</source>
        <translation>Стартов на арене может быть не больше %L1.</translation>
    </message>
    <message>
        <source>Fruit</source>
        <translation>Фрукты</translation>
    </message>
    <message>
        <source>Draw a shape or a name. More fruit grows once it is eaten.</source>
        <translation>Нарисуй фигуру или имя. Когда эти фрукты съедят, вырастут новые.</translation>
    </message>
    <message>
        <source>You can draw only %L1 fruit.</source>
        <translation>Фруктов можно нарисовать не больше %L1.</translation>
    </message>
    <message>
        <source>Two-way portal</source>
        <translation>Портал в обе стороны</translation>
    </message>
    <message>
        <source>Click one end, then the other.</source>
        <translation>Щёлкни, где один конец, потом — где другой.</translation>
    </message>
    <message>
        <source>One-way portal</source>
        <translation>Портал в один конец</translation>
    </message>
    <message>
        <source>Click the way in, then the way out.</source>
        <translation>Щёлкни, где вход, потом — где выход.</translation>
    </message>
    <message>
        <source>Random portal</source>
        <translation>Случайный портал</translation>
    </message>
    <message>
        <source>It leads to a random free square.</source>
        <translation>Ведёт в случайную свободную клетку.</translation>
    </message>
    <message>
        <source>Shut door</source>
        <translation>Закрытая дверь</translation>
    </message>
    <message>
        <source>A switch opens it.</source>
        <translation>Её открывает кнопка.</translation>
    </message>
    <message>
        <source>Open door</source>
        <translation>Открытая дверь</translation>
    </message>
    <message>
        <source>A switch shuts it.</source>
        <translation>Её закрывает кнопка.</translation>
    </message>
    <message>
        <source>Switch</source>
        <extracomment>A plate that opens and shuts doors.</extracomment>
        <translation>Кнопка</translation>
    </message>
    <message>
        <source>It works every door. Those side by side act as one.</source>
        <translation>Управляет всеми дверями. Соседние кнопки работают как одна.</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Выход</translation>
    </message>
    <message>
        <source>If the goal is to get out, it opens once enough fruit is eaten.</source>
        <translation>Если цель — выбраться, он откроется, когда змейка съест достаточно фруктов.</translation>
    </message>
    <message>
        <source>Patrol</source>
        <translation>Патруль</translation>
    </message>
    <message>
        <source>It goes to and fro. Click it again to turn it.</source>
        <translation>Ходит туда-сюда. Щёлкни ещё раз, чтобы повернуть.</translation>
    </message>
    <message>
        <source>An arena can have only %L1 patrols.</source>
        <translation>Патрулей на арене может быть не больше %L1.</translation>
    </message>
    <message>
        <source>All that I drew</source>
        <translation>Все нарисованные</translation>
    </message>
    <message>
        <source>Sets the fruit to win to the number of fruit that you drew.</source>
        <translation>Для победы нужно будет столько фруктов, сколько нарисовано.</translation>
    </message>
    <message>
        <source>Twists</source>
        <translation>Причуды</translation>
    </message>
    <message>
        <source>First rival</source>
        <translation>Первый соперник</translation>
    </message>
    <message>
        <source>No mark</source>
        <translation>Без порога</translation>
    </message>
    <message>
        <source>The most moves that earn them.</source>
        <translation>Во сколько ходов надо уложиться.</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>Как победить</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Цель</translation>
    </message>
    <message>
        <source>Eat the fruit</source>
        <translation>Съесть фрукты</translation>
    </message>
    <message>
        <source>Stay alive</source>
        <translation>Выжить</translation>
    </message>
    <message>
        <source>Score the most</source>
        <translation>Больше всех очков</translation>
    </message>
    <message>
        <source>Get out</source>
        <translation>Выбраться</translation>
    </message>
    <message>
        <source>What wins the arena, once the fruit to win is eaten.</source>
        <translation>Что ещё нужно для победы, когда фрукты съедены.</translation>
    </message>
    <message>
        <source>Fruit to win</source>
        <translation>Нужно фруктов</translation>
    </message>
    <message>
        <source>No goal</source>
        <translation>Без цели</translation>
    </message>
    <message>
        <source>Move limit</source>
        <translation>Лимит ходов</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Без лимита</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>Арена</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Края</translation>
    </message>
    <message>
        <source>Wrap round</source>
        <extracomment>The edges either lead to the other side, or are walls.</extracomment>
        <translation>Сквозные</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Глухие</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Соперники</translation>
    </message>
    <message>
        <source>Bots on the starts after the first. They come back after a crash.</source>
        <translation>Боты на всех стартах, кроме первого. После аварии они возвращаются.</translation>
    </message>
    <message>
        <source>They are</source>
        <extracomment>The label of the rivals&apos; strength: careless, careful, cunning or expert.</extracomment>
        <translation>Какие</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Эксперты</translation>
    </message>
    <message>
        <source>Doors swing back</source>
        <translation>Возврат дверей</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Никогда</translation>
    </message>
    <message>
        <source>After this many moves.</source>
        <translation>Через столько ходов.</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Ещё настройки</translation>
    </message>
    <message>
        <source>Two stars in</source>
        <extracomment>The label of a number of moves.</extracomment>
        <translation>Две звезды за</translation>
    </message>
    <message>
        <source>Three stars in</source>
        <translation>Три звезды за</translation>
    </message>
    <message>
        <source>Fruit at once</source>
        <translation>Фруктов сразу</translation>
    </message>
    <message>
        <source>New fruit grows when fewer than this are left.</source>
        <translation>Когда фруктов остаётся меньше, вырастают новые.</translation>
    </message>
    <message>
        <source>Snake length</source>
        <translation>Длина змейки</translation>
    </message>
    <message>
        <source>How long a snake is at the start.</source>
        <translation>Какой длины змейка на старте.</translation>
    </message>
    <message>
        <source>Golden fruit</source>
        <translation>Золотой фрукт</translation>
    </message>
    <message>
        <source>A bonus worth extra points.</source>
        <translation>Бонус, который даёт больше очков.</translation>
    </message>
    <message>
        <source>Shrink</source>
        <extracomment>A bonus that makes the snake shorter.</extracomment>
        <translation>Сжатие</translation>
    </message>
    <message>
        <source>A bonus that shortens the snake.</source>
        <translation>Бонус, который укорачивает змейку.</translation>
    </message>
    <message>
        <source>Slow-down</source>
        <translation>Тормоз</translation>
    </message>
    <message>
        <source>A bonus that lowers the speed.</source>
        <translation>Бонус, который снижает скорость.</translation>
    </message>
</context>
<context>
    <name>SnakeNames</name>
    <message>
        <source>Snake</source>
        <translation>Змейка</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Классика</translation>
    </message>
    <message>
        <source>Walled</source>
        <extracomment>A mode: walls stand all round.</extracomment>
        <translation>Со стенами</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Игра дня</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Кампания</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Битва</translation>
    </message>
    <message>
        <source>Watch</source>
        <extracomment>A mode: a bot plays.</extracomment>
        <translation>Показ</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Медленно</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Средне</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Быстро</translation>
    </message>
    <message>
        <source>Small board</source>
        <translation>Малое поле</translation>
    </message>
    <message>
        <source>Medium board</source>
        <translation>Среднее поле</translation>
    </message>
    <message>
        <source>Large board</source>
        <translation>Большое поле</translation>
    </message>
    <message>
        <source>Fruit race</source>
        <translation>Гонка за фруктами</translation>
    </message>
    <message>
        <source>Last one alive</source>
        <translation>На выживание</translation>
    </message>
    <message>
        <source>Careless bots</source>
        <translation>Беспечные боты</translation>
    </message>
    <message>
        <source>Careful bots</source>
        <translation>Осторожные боты</translation>
    </message>
    <message>
        <source>Cunning bots</source>
        <translation>Хитрые боты</translation>
    </message>
    <message>
        <source>Expert bots</source>
        <translation>Боты-эксперты</translation>
    </message>
    <message>
        <source>Arena %1</source>
        <translation>Арена %1</translation>
    </message>
    <message numerus="yes">
        <source>%n fruit</source>
        <translation>
            <numerusform>%n фрукт</numerusform>
            <numerusform>%n фрукта</numerusform>
            <numerusform>%n фруктов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n игрок</numerusform>
            <numerusform>%n игрока</numerusform>
            <numerusform>%n игроков</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n careless bot(s)</source>
        <translation>
            <numerusform>%n беспечный бот</numerusform>
            <numerusform>%n беспечных бота</numerusform>
            <numerusform>%n беспечных ботов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n careful bot(s)</source>
        <translation>
            <numerusform>%n осторожный бот</numerusform>
            <numerusform>%n осторожных бота</numerusform>
            <numerusform>%n осторожных ботов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cunning bot(s)</source>
        <translation>
            <numerusform>%n хитрый бот</numerusform>
            <numerusform>%n хитрых бота</numerusform>
            <numerusform>%n хитрых ботов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n expert bot(s)</source>
        <translation>
            <numerusform>%n бот-эксперт</numerusform>
            <numerusform>%n бота-эксперта</numerusform>
            <numerusform>%n ботов-экспертов</numerusform>
        </translation>
    </message>
    <message>
        <source>Best of %1</source>
        <extracomment>%1 is the number of rounds in a match.</extracomment>
        <translation>Раундов: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n Twist(s)</source>
        <extracomment>A twist is a rule that changes the game.</extracomment>
        <translation>
            <numerusform>%n причуда</numerusform>
            <numerusform>%n причуды</numerusform>
            <numerusform>%n причуд</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SnakePlugin</name>
    <message>
        <source>Well Travelled</source>
        <translation>Везде как дома</translation>
    </message>
    <message>
        <source>Finish Classic, Walled, Versus, a Daily and an arena</source>
        <translation>Доиграй «Классику», «Со стенами», «Битву», «Игру дня» и арену</translation>
    </message>
    <message>
        <source>Growing Up</source>
        <translation>Подрастаем</translation>
    </message>
    <message>
        <source>Grow 40 squares long in Classic, Walled or a Daily</source>
        <translation>Дорасти до 40 клеток в «Классике», «Со стенами» или «Игре дня»</translation>
    </message>
    <message>
        <source>Sea Monster</source>
        <translation>Морской змей</translation>
    </message>
    <message>
        <source>Grow 120 squares long in Classic, Walled or a Daily</source>
        <translation>Дорасти до 120 клеток в «Классике», «Со стенами» или «Игре дня»</translation>
    </message>
    <message>
        <source>Speedy Snake</source>
        <translation>Молния</translation>
    </message>
    <message>
        <source>Eat 30 fruit in Walled at the fast speed</source>
        <translation>Съешь 30 фруктов в режиме «Со стенами» на скорости «Быстро»</translation>
    </message>
    <message>
        <source>Taster</source>
        <translation>Гурман</translation>
    </message>
    <message>
        <source>Eat five fruit with each twist</source>
        <translation>Съешь по пять фруктов с каждой причудой</translation>
    </message>
    <message>
        <source>Fruit Salad</source>
        <translation>Фруктовый салат</translation>
    </message>
    <message>
        <source>Eat 15 fruit with three twists at once</source>
        <translation>Съешь 15 фруктов с тремя причудами сразу</translation>
    </message>
    <message>
        <source>Pathfinder</source>
        <translation>Следопыт</translation>
    </message>
    <message>
        <source>Win 12 arenas of the Campaign</source>
        <translation>Пройди 12 арен «Кампании»</translation>
    </message>
    <message>
        <source>Homecoming</source>
        <translation>Снова дома</translation>
    </message>
    <message>
        <source>Win 48 arenas of the Campaign</source>
        <translation>Пройди 48 арен «Кампании»</translation>
    </message>
    <message>
        <source>Not a Scratch</source>
        <translation>Ни царапины</translation>
    </message>
    <message>
        <source>Win ten Campaign arenas without a crash</source>
        <translation>Пройди десять арен «Кампании» без аварий</translation>
    </message>
    <message>
        <source>Sly as a Fox</source>
        <translation>Хитрее лисы</translation>
    </message>
    <message>
        <source>Beat cunning bots in Versus</source>
        <translation>Победи хитрых ботов в «Битве»</translation>
    </message>
    <message>
        <source>Giant Killer</source>
        <translation>Богатырь</translation>
    </message>
    <message>
        <source>Beat expert bots in Versus</source>
        <translation>Победи ботов-экспертов в «Битве»</translation>
    </message>
    <message>
        <source>Good Company</source>
        <translation>Вместе веселей</translation>
    </message>
    <message>
        <source>Play Versus with a friend</source>
        <translation>Сыграй в «Битву» с другом</translation>
    </message>
    <message>
        <source>Builder</source>
        <translation>Строитель</translation>
    </message>
    <message>
        <source>Design an arena with a goal, and win it from My Boards</source>
        <translation>Создай арену с целью и пройди её из «Моих полей»</translation>
    </message>
    <message>
        <source>Mazes, doors, patrols and rivals</source>
        <translation>Лабиринты, двери, патрули и соперники</translation>
    </message>
    <message>
        <source>The Lowlands</source>
        <translation>Равнины</translation>
    </message>
    <message>
        <source>The Woodlands</source>
        <translation>Леса</translation>
    </message>
    <message>
        <source>The Gardens</source>
        <translation>Сады</translation>
    </message>
    <message>
        <source>The Seashore</source>
        <translation>Побережье</translation>
    </message>
    <message>
        <source>The Ramparts</source>
        <translation>Бастионы</translation>
    </message>
    <message>
        <source>The Marshes</source>
        <translation>Болота</translation>
    </message>
    <message>
        <source>The Gatehouses</source>
        <translation>Заставы</translation>
    </message>
    <message>
        <source>The Highlands</source>
        <translation>Горы</translation>
    </message>
    <message>
        <source>The Dreamlands</source>
        <translation>Страна снов</translation>
    </message>
    <message>
        <source>The Hunting Grounds</source>
        <translation>Охотничьи тропы</translation>
    </message>
    <message>
        <source>The Old Kingdom</source>
        <translation>Древнее царство</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Соперники</translation>
    </message>
    <message>
        <source>Eat and grow</source>
        <translation>Ешь и расти</translation>
    </message>
    <message>
        <source>Your snake never stops. Each fruit gives you a point, and makes you longer and faster. Do not hit a wall or a snake. A dotted edge takes you to the other side.</source>
        <translation>Змейка ползёт без остановки. Каждый фрукт даёт очко, а она растёт и ускоряется. Не врезайся ни в стены, ни в змеек. Пунктирный край ведёт на другую сторону.</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>Of the keyboard.</extracomment>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>Steer with %1 or with %2. You can press two turns quickly, one after the other. To pause, press %3 or Esc.</source>
        <translation>Управление: %1 или %2. Можно быстро нажать два поворота подряд. Пауза — %3 или Esc.</translation>
    </message>
    <message>
        <source>Mouse and touch</source>
        <translation>Мышь и касания</translation>
    </message>
    <message>
        <source>Swipe to turn, or tap where you want to go. Hold the button or your finger down, and the snake follows it. A touch screen also gets arrows.</source>
        <translation>Проведи в нужную сторону или коснись места, куда ползти. Удерживай кнопку или палец, и змейка поползёт следом. На сенсорном экране есть и стрелки.</translation>
    </message>
    <message>
        <source>Game pad</source>
        <translation>Геймпад</translation>
    </message>
    <message>
        <source>Steer with the D-pad or the stick, and pause with Start. In Versus, up to four people can use pads. The first pad that you plug in is the first player&apos;s.</source>
        <translation>Управляй крестовиной или стиком, пауза — Start. В «Битве» с геймпадами могут играть до четырёх человек. Первый подключённый геймпад — у первого игрока.</translation>
    </message>
    <message>
        <source>Portals</source>
        <translation>Порталы</translation>
    </message>
    <message>
        <source>Go into a ring, and you come out of the other ring. A triangle takes you to a dotted circle. A question mark can take you anywhere.</source>
        <translation>Заползи в кольцо — и выползешь из другого. Треугольник ведёт к кругу из точек. А знак вопроса — куда угодно.</translation>
    </message>
    <message>
        <source>Golden fruit</source>
        <translation>Золотой фрукт</translation>
    </message>
    <message numerus="yes">
        <source>It gives you %n point(s). Be quick: it goes away when its ring runs out.</source>
        <translation>
            <numerusform>Даёт %n очко. Поспеши: он исчезнет, когда растает его кольцо.</numerusform>
            <numerusform>Даёт %n очка. Поспеши: он исчезнет, когда растает его кольцо.</numerusform>
            <numerusform>Даёт %n очков. Поспеши: он исчезнет, когда растает его кольцо.</numerusform>
        </translation>
    </message>
    <message>
        <source>Shrink</source>
        <extracomment>A bonus that makes the snake shorter.</extracomment>
        <translation>Сжатие</translation>
    </message>
    <message numerus="yes">
        <source>Eat it to make your snake %n square(s) shorter.</source>
        <translation>
            <numerusform>Съешь, и змейка станет короче на %n клетку.</numerusform>
            <numerusform>Съешь, и змейка станет короче на %n клетки.</numerusform>
            <numerusform>Съешь, и змейка станет короче на %n клеток.</numerusform>
        </translation>
    </message>
    <message>
        <source>Slow-down</source>
        <translation>Тормоз</translation>
    </message>
    <message>
        <source>Eat it to slow the game down for a while.</source>
        <translation>Съешь, и игра ненадолго замедлится.</translation>
    </message>
    <message>
        <source>Doors</source>
        <translation>Двери</translation>
    </message>
    <message>
        <source>Go over a switch to open the shut doors and shut the open ones. Some doors swing back after a while.</source>
        <translation>Проползи по кнопке: закрытые двери откроются, а открытые закроются. Некоторые вскоре сами переключаются обратно.</translation>
    </message>
    <message>
        <source>Patrols</source>
        <translation>Патрули</translation>
    </message>
    <message>
        <source>Do not run into a patrol. It walks back and forth, and turns round when it meets anything, even your body.</source>
        <translation>Не врезайся в патруль. Он ходит туда-сюда и разворачивается перед любой преградой, даже перед твоим хвостом.</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Цели</translation>
    </message>
    <message>
        <source>You may have to stay alive, get more points than the other snakes, or reach the exit before your moves run out. The exit opens when you have eaten enough.</source>
        <translation>Иногда нужно выжить, набрать больше очков, чем другие змейки, или добраться до выхода, пока есть ходы. Выход откроется, когда съешь достаточно.</translation>
    </message>
    <message>
        <source>Be the last snake left. In a fruit race, get the most points: there you come back after a crash. If two heads meet, both crash. A crashed snake leaves fruit.</source>
        <translation>Продержись дольше всех. В гонке за фруктами набери больше всех очков: там после аварии ты снова в игре. Лоб в лоб — разбиваются обе змейки. После аварии остаются фрукты.</translation>
    </message>
    <message>
        <source>Race the clock</source>
        <translation>Секундомер</translation>
    </message>
    <message>
        <source>Turn on the clock in the settings. In Classic and Walled it shows how fast you get to 25, 50 and 100 fruit, next to your best times.</source>
        <translation>Включи секундомер в настройках. В режимах «Классика» и «Со стенами» он покажет, как быстро ты съешь 25, 50 и 100 фруктов, и твоё лучшее время.</translation>
    </message>
    <message>
        <source>Medals</source>
        <translation>Медали</translation>
    </message>
    <message numerus="yes">
        <source>In the Daily you have one life and %n move(s). Eat all you can to win bronze, silver or gold.</source>
        <translation>
            <numerusform>В «Игре дня» у тебя одна жизнь и %n ход. Съешь побольше и получи бронзу, серебро или золото.</numerusform>
            <numerusform>В «Игре дня» у тебя одна жизнь и %n хода. Съешь побольше и получи бронзу, серебро или золото.</numerusform>
            <numerusform>В «Игре дня» у тебя одна жизнь и %n ходов. Съешь побольше и получи бронзу, серебро или золото.</numerusform>
        </translation>
    </message>
    <message>
        <source>Eat, grow and go through the edges</source>
        <translation>Ешь, расти и проходи сквозь края</translation>
    </message>
    <message>
        <source>Eat and grow, but keep off the edges</source>
        <translation>Ешь и расти, но не задевай края</translation>
    </message>
    <message>
        <source>One arena, the same for everyone today</source>
        <translation>Сегодня одна арена на всех</translation>
    </message>
    <message>
        <source>See a bot fill the whole board</source>
        <translation>Смотри, как бот заполняет всё поле</translation>
    </message>
    <message>
        <source>Twists</source>
        <translation>Причуды</translation>
    </message>
    <message>
        <source>Ten new rules to mix as you like</source>
        <translation>Десять новых правил — смешивай любые</translation>
    </message>
    <message>
        <source>Up to four friends, and bots to beat</source>
        <translation>До четырёх друзей и боты-соперники</translation>
    </message>
    <message>
        <source>Board size</source>
        <translation>Размер поля</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>Fruit on the board</source>
        <translation>Фруктов на поле</translation>
    </message>
</context>
<context>
    <name>SnakeProblems</name>
    <message>
        <source>There is no start for a snake.</source>
        <translation>Для змейки нет старта.</translation>
    </message>
    <message>
        <source>Start %1, at %2, is on a wall, a portal or another start.</source>
        <translation>Старт %1 в клетке %2 стоит на стене, портале или другом старте.</translation>
    </message>
    <message>
        <source>The portal at %1 has no exit.</source>
        <translation>У портала в клетке %1 нет выхода.</translation>
    </message>
    <message>
        <source>There is no square where fruit can appear.</source>
        <translation>Нет ни одной клетки, где может вырасти фрукт.</translation>
    </message>
    <message>
        <source>Start %1, at %2, faces a wall.</source>
        <translation>Старт %1 в клетке %2 смотрит в стену.</translation>
    </message>
    <message>
        <source>The portal at %1 is on a wall or another portal.</source>
        <translation>Портал в клетке %1 стоит на стене или другом портале.</translation>
    </message>
    <message>
        <source>The exit of the portal at %1 is blocked.</source>
        <translation>У портала в клетке %1 перекрыт выход.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln square(s) at %1 cannot be reached.</source>
        <translation>
            <numerusform>Не добраться до %Ln клетки (%1).</numerusform>
            <numerusform>Не добраться до %Ln клеток (%1).</numerusform>
            <numerusform>Не добраться до %Ln клеток (%1).</numerusform>
        </translation>
    </message>
    <message>
        <source>The fruit at %1 is not on a free square that a snake can reach.</source>
        <translation>Фрукт в клетке %1 лежит на занятом или недоступном месте.</translation>
    </message>
    <message>
        <source>The fruit goal is %1, but there is room for only %2.</source>
        <translation>Фруктов для цели нужно %1, а места хватает только на %2.</translation>
    </message>
    <message>
        <source>Fruit may fall in a dead end, as at %1, where eating it means a crash.</source>
        <translation>Фрукт может вырасти в тупике, например в клетке %1: съешь — и разобьёшься.</translation>
    </message>
    <message>
        <source>No switch within reach works the door at %1.</source>
        <translation>Для двери в клетке %1 нет доступной кнопки.</translation>
    </message>
    <message>
        <source>The switch at %1 has no door to work.</source>
        <translation>Для кнопки в клетке %1 нет ни одной двери.</translation>
    </message>
    <message>
        <source>The doors can shut a snake in at %1, away from every switch.</source>
        <translation>Двери могут запереть змейку в клетке %1, вдали от всех кнопок.</translation>
    </message>
    <message>
        <source>The patrol at %1 is on something, or has nowhere to go.</source>
        <translation>Патруль в клетке %1 стоит на чём-то, или ему некуда идти.</translation>
    </message>
    <message>
        <source>The exit at %1 does nothing, because the goal is not to get out.</source>
        <translation>Выход в клетке %1 не работает: цель не в том, чтобы выбраться.</translation>
    </message>
    <message>
        <source>The move limit is %1, but the way to the exit takes %2.</source>
        <translation>Лимит ходов — %1, а до выхода их нужно %2.</translation>
    </message>
    <message>
        <source>The portal at %1 would stop the snake and its reflection from moving together.</source>
        <translation>Портал в клетке %1 помешает змейке и отражению двигаться вместе.</translation>
    </message>
    <message numerus="yes">
        <source>The player and the rivals need %n start(s).</source>
        <translation>
            <numerusform>Игроку и соперникам нужен %n старт.</numerusform>
            <numerusform>Игроку и соперникам нужно %n старта.</numerusform>
            <numerusform>Игроку и соперникам нужно %n стартов.</numerusform>
        </translation>
    </message>
    <message>
        <source>The reflection would start at %1, which is not free.</source>
        <translation>Отражение появилось бы в клетке %1, а она занята.</translation>
    </message>
    <message>
        <source>The goal is to get out, but no exit is within reach.</source>
        <translation>Цель — выбраться, но доступного выхода нет.</translation>
    </message>
    <message>
        <source>This goal needs a move limit.</source>
        <translation>Для этой цели нужен лимит ходов.</translation>
    </message>
    <message>
        <source>There is no rival to beat.</source>
        <translation>Нет ни одного соперника.</translation>
    </message>
    <message>
        <source>Add a start</source>
        <translation>Добавить старт</translation>
    </message>
    <message>
        <source>Clear the clash</source>
        <translation>Убрать помеху</translation>
    </message>
    <message>
        <source>Turn the start</source>
        <translation>Повернуть старт</translation>
    </message>
    <message>
        <source>Remove the portal</source>
        <translation>Убрать портал</translation>
    </message>
    <message>
        <source>Open the exit</source>
        <translation>Открыть выход</translation>
    </message>
    <message>
        <source>Fill with wall</source>
        <translation>Заложить стеной</translation>
    </message>
    <message>
        <source>Remove the fruit</source>
        <translation>Убрать фрукт</translation>
    </message>
    <message>
        <source>Lower the goal</source>
        <translation>Снизить цель</translation>
    </message>
    <message>
        <source>Make it bare floor</source>
        <translation>Сделать голым полом</translation>
    </message>
    <message>
        <source>Remove the switch</source>
        <translation>Убрать кнопку</translation>
    </message>
    <message>
        <source>Remove the patrol</source>
        <translation>Убрать патруль</translation>
    </message>
    <message>
        <source>Make it the goal</source>
        <translation>Сделать целью</translation>
    </message>
    <message>
        <source>Add starts</source>
        <translation>Добавить старты</translation>
    </message>
    <message>
        <source>Set a limit</source>
        <translation>Задать лимит</translation>
    </message>
    <message>
        <source>Add a rival</source>
        <translation>Добавить соперника</translation>
    </message>
</context>
<context>
    <name>SnakeReport</name>
    <message>
        <source>Stay alive!</source>
        <translation>Продержись!</translation>
    </message>
    <message>
        <source>Score more than your rivals!</source>
        <translation>Обгони соперников по очкам!</translation>
    </message>
    <message>
        <source>Eat the fruit, then get out!</source>
        <translation>Съешь фрукты — и к выходу!</translation>
    </message>
    <message>
        <source>Get to the exit!</source>
        <translation>Доберись до выхода!</translation>
    </message>
    <message>
        <source>Eat the fruit!</source>
        <translation>Съешь фрукты!</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Цель</translation>
    </message>
    <message>
        <source>Fruit</source>
        <translation>Фрукты</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Соперник</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Соперники</translation>
    </message>
    <message>
        <source>Score to beat</source>
        <translation>Планка</translation>
    </message>
    <message>
        <source>Doors</source>
        <translation>Двери</translation>
    </message>
    <message>
        <source>Slowed</source>
        <extracomment>The label of how many more moves the game is slowed for.</extracomment>
        <translation>Тормоз</translation>
    </message>
    <message>
        <source>Eat all you can, and win a medal!</source>
        <translation>Съешь побольше и получи медаль!</translation>
    </message>
    <message>
        <source>Moves left</source>
        <translation>Осталось ходов</translation>
    </message>
    <message numerus="yes">
        <source>move(s)</source>
        <extracomment>The unit under a number, in a small circle. Leave the number out.</extracomment>
        <translation>
            <numerusform>ход</numerusform>
            <numerusform>хода</numerusform>
            <numerusform>ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Жизни</translation>
    </message>
    <message numerus="yes">
        <source>life(s)</source>
        <extracomment>The unit under a number, in a small circle. Leave the number out.</extracomment>
        <translation>
            <numerusform>жизнь</numerusform>
            <numerusform>жизни</numerusform>
            <numerusform>жизней</numerusform>
        </translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Счёт</translation>
    </message>
    <message numerus="yes">
        <source>point(s)</source>
        <extracomment>The unit under a number, in a small circle. Leave the number out.</extracomment>
        <translation>
            <numerusform>очко</numerusform>
            <numerusform>очка</numerusform>
            <numerusform>очков</numerusform>
        </translation>
    </message>
    <message>
        <source>Fruit to go</source>
        <translation>Осталось съесть</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Длина</translation>
    </message>
    <message>
        <source>Win without a crash</source>
        <translation>Пройди без аварий</translation>
    </message>
    <message numerus="yes">
        <source>Win in %Ln move(s)</source>
        <extracomment>The number is how many are left before the next star is lost.</extracomment>
        <translation>
            <numerusform>Пройди за %Ln ход</numerusform>
            <numerusform>Пройди за %Ln хода</numerusform>
            <numerusform>Пройди за %Ln ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>You ran out of moves before you had eaten enough.</source>
        <translation>Ходы кончились, а съедено слишком мало.</translation>
    </message>
    <message>
        <source>You did not score more than every rival.</source>
        <translation>Обогнать всех соперников не вышло.</translation>
    </message>
    <message>
        <source>You ran out of moves.</source>
        <translation>Ходы кончились.</translation>
    </message>
    <message>
        <source>The snake bit itself.</source>
        <translation>Змейка укусила себя.</translation>
    </message>
    <message>
        <source>%1 got you!</source>
        <extracomment>The player has crashed into %1, a rival.</extracomment>
        <translation>%1 поймал тебя!</translation>
    </message>
    <message>
        <source>The snake ran into another.</source>
        <translation>Змейка врезалась в другую.</translation>
    </message>
    <message>
        <source>The snake ran into a patrol.</source>
        <translation>Змейка врезалась в патруль.</translation>
    </message>
    <message>
        <source>The snake ate a toadstool.</source>
        <translation>Змейка съела мухомор.</translation>
    </message>
    <message>
        <source>The snake hit a wall.</source>
        <translation>Змейка врезалась в стену.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln life(s) left</source>
        <translation>
            <numerusform>Осталась %Ln жизнь</numerusform>
            <numerusform>Осталось %Ln жизни</numerusform>
            <numerusform>Осталось %Ln жизней</numerusform>
        </translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Конец игры</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Игра окончена</translation>
    </message>
    <message numerus="yes">
        <source>It took %Ln move(s).</source>
        <translation>
            <numerusform>Сделан %Ln ход.</numerusform>
            <numerusform>Сделано %Ln хода.</numerusform>
            <numerusform>Сделано %Ln ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Молодец!</translation>
    </message>
    <message>
        <source>The board is full!</source>
        <translation>Поле заполнено!</translation>
    </message>
    <message>
        <source>You made more than %1, the score to beat!</source>
        <translation>Планка взята: у тебя больше, чем %1!</translation>
    </message>
    <message>
        <source>The score to beat was %1.</source>
        <translation>Нужно было побить счёт %1.</translation>
    </message>
</context>
<context>
    <name>SnakeSpotter</name>
    <message>
        <source>A near miss!</source>
        <translation>На волоске!</translation>
    </message>
    <message>
        <source>Golden fruit!</source>
        <translation>Золотой фрукт!</translation>
    </message>
    <message numerus="yes">
        <source>%n fruit in a row!</source>
        <translation>
            <numerusform>%n фрукт подряд!</numerusform>
            <numerusform>%n фрукта подряд!</numerusform>
            <numerusform>%n фруктов подряд!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln fruit eaten!</source>
        <translation>
            <numerusform>Съеден %Ln фрукт!</numerusform>
            <numerusform>Съедено %Ln фрукта!</numerusform>
            <numerusform>Съедено %Ln фруктов!</numerusform>
        </translation>
    </message>
    <message>
        <source>The first fruit!</source>
        <translation>Первый фрукт!</translation>
    </message>
    <message>
        <source>%1 got %2!</source>
        <extracomment>%2 has crashed into %1.</extracomment>
        <translation>%1 подрезает — %2 вылетает!</translation>
    </message>
    <message>
        <source>The winning move!</source>
        <translation>Победный ход!</translation>
    </message>
    <message>
        <source>The board is full!</source>
        <translation>Поле заполнено!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>Побеждает %1!</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 выигрывает раунд</translation>
    </message>
</context>
<context>
    <name>SoundSwitches</name>
    <message>
        <source>Music</source>
        <translation>Музыка</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Звук</translation>
    </message>
</context>
<context>
    <name>SystemNetwork</name>
    <message>
        <source>“%1” is not an address like %2.</source>
        <translation>«%1» — не адрес вида %2.</translation>
    </message>
    <message>
        <source>This computer does not have the address %1.</source>
        <translation>У этого компьютера нет адреса %1.</translation>
    </message>
    <message>
        <source>Port %1 could not be opened. Another program may be using it.</source>
        <translation>Не удалось открыть порт %1. Возможно, его заняла другая программа.</translation>
    </message>
</context>
<context>
    <name>TableWords</name>
    <message>
        <source>Earlier rules (version %1)</source>
        <translation>Старые правила (версия %1)</translation>
    </message>
    <message>
        <source>Newer rules (version %1)</source>
        <translation>Правила новее (версия %1)</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Поля</translation>
    </message>
    <message>
        <source>Untitled board</source>
        <translation>Поле без названия</translation>
    </message>
</context>
<context>
    <name>TogetherHelp</name>
    <message>
        <source>Together</source>
        <translation>Вместе</translation>
    </message>
    <message>
        <source>In one house</source>
        <translation>В одном доме</translation>
    </message>
    <message>
        <source>One of you presses Play Together and hosts a game. The others press Play Together and pick that game, and the host lets them in.</source>
        <translation>Один из вас нажимает «Играть вместе» и создаёт игру: он хозяин. Остальные нажимают «Играть вместе» и выбирают эту игру, а хозяин их впускает.</translation>
    </message>
    <message>
        <source>With an invite</source>
        <translation>По приглашению</translation>
    </message>
    <message>
        <source>Press Invite in the lobby, and send it in a chat. Whoever pastes it into Serpentine comes straight in.</source>
        <translation>Нажми в комнате «Позвать» и отправь приглашение в чат. Кто вставит его в Serpentine, сразу войдёт.</translation>
    </message>
    <message>
        <source>Far away</source>
        <translation>Издалека</translation>
    </message>
    <message>
        <source>Friends must be able to reach the host. Use a VPN that you all share, or have the host&apos;s router pass on UDP port %1. A grown-up can help.</source>
        <translation>Друзьям нужна связь с хозяином. Подключитесь к общей VPN или пробросьте на роутере хозяина UDP-порт %1. Попросите взрослых помочь.</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Места</translation>
    </message>
    <message>
        <source>Snake has six seats, and Gems has two. Press your own to change your look or to only watch. Press a free one to add someone at your computer.</source>
        <translation>В «Змейке» шесть мест, в «Алмазах» два. Нажми на своё, чтобы сменить облик или только смотреть. Нажми на свободное, чтобы добавить игрока за своим компьютером.</translation>
    </message>
    <message>
        <source>No pause</source>
        <translation>Без паузы</translation>
    </message>
    <message>
        <source>The game never waits. If you lose your connection, a bot plays for you until you are back.</source>
        <translation>Игра никого не ждёт. Если связь пропадёт, за тебя поиграет бот, пока ты не вернёшься.</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>Скажи что-нибудь</translation>
    </message>
    <message>
        <source>Press Say to cheer with a few words. Nobody can type messages, and the leader can remove anyone.</source>
        <translation>Нажми «Сказать», чтобы подбодрить других парой слов. Писать сообщения нельзя, а ведущий может исключить любого.</translation>
    </message>
</context>
<context>
    <name>TroubleWords</name>
    <message>
        <source>The game is there, but it does not answer</source>
        <translation>Игра на месте, но не отвечает</translation>
    </message>
    <message>
        <source>A firewall on the host&apos;s computer may be in the way. Ask the host to allow Serpentine, or UDP port %1.</source>
        <translation>Возможно, мешает брандмауэр на компьютере хозяина. Попроси хозяина разрешить Serpentine или UDP-порт %1.</translation>
    </message>
    <message>
        <source>Nobody answers</source>
        <translation>Никто не отвечает</translation>
    </message>
    <message>
        <source>Check that the game is still open. Its computer must allow Serpentine through the firewall. From far away, its router must also pass on UDP port %1.</source>
        <translation>Проверь, открыта ли ещё игра. Брандмауэр на её компьютере должен пропускать Serpentine. Для игры издалека там нужно ещё пробросить на роутере UDP-порт %1.</translation>
    </message>
    <message>
        <source>You have different versions</source>
        <translation>У вас разные версии</translation>
    </message>
    <message>
        <source>The host has Serpentine %1, and you have %2. Get the same one on both computers.</source>
        <translation>У хозяина Serpentine %1, а у тебя — %2. Поставьте одну версию на оба компьютера.</translation>
    </message>
    <message>
        <source>This invite does not work any more</source>
        <translation>Приглашение больше не действует</translation>
    </message>
    <message>
        <source>Ask for a new one.</source>
        <translation>Попроси новое.</translation>
    </message>
    <message>
        <source>This game is full</source>
        <translation>Все места заняты</translation>
    </message>
    <message>
        <source>Try again when someone has left.</source>
        <translation>Попробуй снова, когда кто-нибудь выйдет.</translation>
    </message>
    <message>
        <source>You were not let in</source>
        <translation>Тебя не впустили</translation>
    </message>
    <message>
        <source>Ask for an invite, or try again.</source>
        <translation>Попроси приглашение или попробуй снова.</translation>
    </message>
    <message>
        <source>You were removed from this game</source>
        <translation>Тебя исключили из игры</translation>
    </message>
    <message>
        <source>You can host a game of your own.</source>
        <translation>Ты можешь создать свою игру.</translation>
    </message>
    <message>
        <source>The host has left</source>
        <translation>Хозяин вышел</translation>
    </message>
    <message>
        <source>To play on, one of you can host a new game.</source>
        <translation>Вы можете создать новую игру.</translation>
    </message>
    <message>
        <source>The connection was lost</source>
        <translation>Связь пропала</translation>
    </message>
    <message>
        <source>Serpentine keeps trying for a while. Check your network. The host may also have gone.</source>
        <translation>Serpentine ещё пробует подключиться. Проверь сеть. А может быть, хозяин вышел.</translation>
    </message>
    <message>
        <source>You joined again somewhere else</source>
        <translation>Ты в игре с другого компьютера</translation>
    </message>
    <message>
        <source>Your place is there now.</source>
        <translation>Теперь твоё место там.</translation>
    </message>
    <message>
        <source>The two computers do not agree</source>
        <translation>Компьютеры не поняли друг друга</translation>
    </message>
    <message>
        <source>Check that both have the same version of Serpentine, then try again.</source>
        <translation>Проверь, что на обоих одна версия Serpentine, и попробуй снова.</translation>
    </message>
</context>
<context>
    <name>VariantWords</name>
    <message>
        <source>Rubble</source>
        <translation>Обвал</translation>
    </message>
    <message>
        <source>Each fruit leaves a stone somewhere</source>
        <translation>Съешь фрукт — где-то упадёт камень</translation>
    </message>
    <message>
        <source>The stones stay for good, so the board gets tighter with every fruit.</source>
        <translation>Камни остаются навсегда, и с каждым фруктом на поле всё теснее.</translation>
    </message>
    <message>
        <source>Statue</source>
        <translation>Статуя</translation>
    </message>
    <message>
        <source>Eat, and your shape stays as stone for a while</source>
        <translation>Съешь — и твой след на время окаменеет</translation>
    </message>
    <message>
        <source>Eat while you lie straight, and the stones that you leave are easy to get round.</source>
        <translation>Ешь, вытянувшись в струнку: такие камни легко обползти.</translation>
    </message>
    <message>
        <source>Poison</source>
        <translation>Яд</translation>
    </message>
    <message>
        <source>A deadly toadstool grows by each fruit</source>
        <translation>Возле фрукта растёт ядовитый мухомор</translation>
    </message>
    <message>
        <source>Look where the toadstool is before you go in, and plan your way out.</source>
        <translation>Сначала посмотри, где мухомор, и придумай, как выбраться.</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>Keys for locks.</extracomment>
        <translation>Ключи</translation>
    </message>
    <message>
        <source>Take the key to unlock the fruit</source>
        <translation>Возьми ключ, чтобы отпереть фрукт</translation>
    </message>
    <message>
        <source>You slide right over a locked fruit. Fetch its key first.</source>
        <translation>Запертый фрукт не съесть, ты проползёшь мимо. Сначала возьми ключ.</translation>
    </message>
    <message>
        <source>Winged</source>
        <translation>Крылья</translation>
    </message>
    <message>
        <source>The fruit flies about</source>
        <translation>Фрукты летают</translation>
    </message>
    <message>
        <source>A flying fruit stops to hover when your head comes close.</source>
        <translation>Летучий фрукт замирает, когда твоя голова близко.</translation>
    </message>
    <message>
        <source>Twin</source>
        <extracomment>A twist, in which the snake has a head at either end.</extracomment>
        <translation>Реверс</translation>
    </message>
    <message>
        <source>Each fruit swaps your head and tail</source>
        <translation>Фрукт меняет местами голову и хвост</translation>
    </message>
    <message>
        <source>Before you eat, look at your tail. That is where you will go on from.</source>
        <translation>Перед едой посмотри на хвост: оттуда ты поползёшь дальше.</translation>
    </message>
    <message>
        <source>Warp</source>
        <extracomment>A twist, in which the snake jumps from fruit to fruit.</extracomment>
        <translation>Прыжок</translation>
    </message>
    <message>
        <source>Go into one fruit, come out of the other</source>
        <translation>Нырни в один фрукт, вынырни из другого</translation>
    </message>
    <message>
        <source>You keep going the same way, so look what lies behind the other fruit.</source>
        <translation>Направление не меняется, так что смотри, что там за другим фруктом.</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Зеркало</translation>
    </message>
    <message>
        <source>Your reflection must live too</source>
        <translation>Отражение тоже должно выжить</translation>
    </message>
    <message>
        <source>When you go left, the other snake goes right. Keep out of the middle, where you meet.</source>
        <translation>Ты налево, а другая змейка — направо. Держись подальше от середины: там вы столкнётесь.</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Туман</translation>
    </message>
    <message>
        <source>You see only what is near</source>
        <translation>Видно только то, что рядом</translation>
    </message>
    <message>
        <source>Fruit glows in the dark. Walls do not, so remember where they are.</source>
        <translation>Фрукты светятся в темноте, а стены нет. Запоминай, где они.</translation>
    </message>
    <message>
        <source>Peaceful</source>
        <translation>Покой</translation>
    </message>
    <message>
        <source>You cannot crash, so finish when you like</source>
        <translation>Аварий нет, играй сколько хочешь</translation>
    </message>
    <message>
        <source>Your snake just waits when something is in its way. Try to fill the board!</source>
        <translation>Перед преградой змейка просто ждёт. Попробуй заполнить всё поле!</translation>
    </message>
</context>
<context>
    <name>Verdicts</name>
    <message>
        <source>Easy</source>
        <translation>Легко</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Средне</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Трудно</translation>
    </message>
    <message numerus="yes">
        <source>A win usually takes %Ln move(s).</source>
        <translation>
            <numerusform>Для победы обычно нужен %Ln ход.</numerusform>
            <numerusform>Для победы обычно нужно %Ln хода.</numerusform>
            <numerusform>Для победы обычно нужно %Ln ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Too hard?</source>
        <translation>Слишком трудно?</translation>
    </message>
    <message>
        <source>No bot could win it.</source>
        <translation>Ни один бот не справился.</translation>
    </message>
    <message>
        <source>Most players should win it in a try or two.</source>
        <translation>Почти все пройдут с первой или второй попытки.</translation>
    </message>
    <message>
        <source>It may take a player a few tries.</source>
        <translation>Может понадобиться несколько попыток.</translation>
    </message>
    <message>
        <source>It may take a player many tries.</source>
        <translation>Может понадобиться много попыток.</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Свободная игра</translation>
    </message>
    <message>
        <source>It has no goal, so players try for a high score.</source>
        <translation>Цели нет, поэтому играют на рекорд.</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>Невозможно</translation>
    </message>
    <message>
        <source>Not known yet</source>
        <translation>Пока неясно</translation>
    </message>
    <message>
        <source>%1 %L2%</source>
        <extracomment>A bot, and the share of games that it won.</extracomment>
        <translation>%1 %L2%</translation>
    </message>
    <message>
        <source>Games won: %1.</source>
        <extracomment>%1 is a list such as &quot;Beginner 40%, Expert 90%&quot;.</extracomment>
        <translation>Победы: %1.</translation>
    </message>
    <message>
        <source>The goal cannot be met.</source>
        <translation>Цель недостижима.</translation>
    </message>
</context>
<context>
    <name>VersusTogether</name>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>Slow speed</source>
        <translation>Низкий темп</translation>
    </message>
    <message>
        <source>Normal speed</source>
        <translation>Средний темп</translation>
    </message>
    <message>
        <source>Fast speed</source>
        <translation>Высокий темп</translation>
    </message>
</context>
<context>
    <name>serpentine::AdviceDialog</name>
    <message>
        <source>Working…</source>
        <translation>Минутку…</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>&amp;Применить</translation>
    </message>
</context>
<context>
    <name>serpentine::ArrowPad</name>
    <message>
        <source>Up</source>
        <translation>Вверх</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Вправо</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Вниз</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Влево</translation>
    </message>
</context>
<context>
    <name>serpentine::BackupPage</name>
    <message>
        <source>A backup is one file with everything: all players and their games, My Boards and the settings.</source>
        <translation>Резервная копия — это один файл, где есть всё: игроки и их игры, «Мои поля» и настройки.</translation>
    </message>
    <message>
        <source>Back Up…</source>
        <translation>Создать копию…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Восстановить…</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Минутку…</translation>
    </message>
</context>
<context>
    <name>serpentine::BadgeTracker</name>
    <message>
        <source>Either game</source>
        <translation>Любая игра</translation>
    </message>
    <message>
        <source>Score Beater</source>
        <translation>Выше планки</translation>
    </message>
    <message>
        <source>Top the score to beat, or win silver, in five Dailies</source>
        <translation>Возьми планку или серебро в пяти «Играх дня»</translation>
    </message>
    <message>
        <source>Regular</source>
        <extracomment>A badge, for someone who comes every day.</extracomment>
        <translation>Завсегдатай</translation>
    </message>
    <message>
        <source>Keep a streak of Dailies for seven days</source>
        <translation>Продержи серию «Игр дня» семь дней</translation>
    </message>
    <message>
        <source>Super Fan</source>
        <translation>Суперфанат</translation>
    </message>
    <message>
        <source>Keep a streak of Dailies for thirty days</source>
        <translation>Продержи серию «Игр дня» тридцать дней</translation>
    </message>
    <message>
        <source>Guest of Honour</source>
        <translation>Почётный гость</translation>
    </message>
    <message>
        <source>Win a board that someone else designed</source>
        <translation>Пройди поле, которое создал кто-то другой</translation>
    </message>
</context>
<context>
    <name>serpentine::BadgesPage</name>
    <message>
        <source>Won</source>
        <extracomment>Said of a badge.</extracomment>
        <translation>Получен</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Пока нет</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 из %2</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>Значки</translation>
    </message>
    <message>
        <source>%1 has won %2 of %3.</source>
        <extracomment>%1 is a player. The numbers count badges.</extracomment>
        <translation>%1: получено %2 из %3.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln earlier game(s) are still being looked through.</source>
        <translation>
            <numerusform>Ещё проверяется %Ln прошлая игра.</numerusform>
            <numerusform>Ещё проверяются %Ln прошлые игры.</numerusform>
            <numerusform>Ещё проверяются %Ln прошлых игр.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::BoardPicker</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n звезда</numerusform>
            <numerusform>%n звезды</numerusform>
            <numerusform>%n звёзд</numerusform>
        </translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Поля</translation>
    </message>
</context>
<context>
    <name>serpentine::BoosterView</name>
    <message>
        <source>Use it on a board of the Journey.</source>
        <translation>Пригодится на полях «Похода».</translation>
    </message>
    <message numerus="yes">
        <source>Next in %n star(s)</source>
        <extracomment>How many more stars earn the next booster.</extracomment>
        <translation>
            <numerusform>Ещё %n звезда</numerusform>
            <numerusform>Ещё %n звезды</numerusform>
            <numerusform>Ещё %n звёзд</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n left</source>
        <extracomment>%1 is a booster.</extracomment>
        <translation>
            <numerusform>%1: в запасе %n</numerusform>
            <numerusform>%1: в запасе %n</numerusform>
            <numerusform>%1: в запасе %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::CalendarPage</name>
    <message>
        <source>Previous month</source>
        <translation>Предыдущий месяц</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Следующий месяц</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Календарь</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Сегодня</translation>
    </message>
    <message>
        <source>Finish either game today to keep your streak.</source>
        <translation>Доиграй сегодня любую игру, чтобы продлить серию.</translation>
    </message>
    <message>
        <source>Finish either game today to start a streak.</source>
        <translation>Доиграй сегодня любую игру, чтобы начать серию.</translation>
    </message>
    <message>
        <source>Your streak is safe for today.</source>
        <translation>На сегодня серия продлена.</translation>
    </message>
    <message>
        <source>Another day&apos;s Daily does not mend your streak.</source>
        <translation>«Игра дня» за другой день серию не вернёт.</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Серия: %n день</numerusform>
            <numerusform>Серия: %n дня</numerusform>
            <numerusform>Серия: %n дней</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Longest: %n day(s)</source>
        <translation>
            <numerusform>Рекорд: %n день</numerusform>
            <numerusform>Рекорд: %n дня</numerusform>
            <numerusform>Рекорд: %n дней</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::Canvas</name>
    <message>
        <source>Board</source>
        <translation>Поле</translation>
    </message>
    <message>
        <source>The arrow keys move the cursor. Space uses the tool.</source>
        <translation>Стрелки двигают курсор. Пробел применяет инструмент.</translation>
    </message>
</context>
<context>
    <name>serpentine::CheckPanel</name>
    <message>
        <source>Show the numbers</source>
        <translation>Показать числа</translation>
    </message>
    <message>
        <source>Show where bots crash</source>
        <translation>Показать аварии ботов</translation>
    </message>
    <message>
        <source>Show Solution</source>
        <translation>Решение</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Предыдущий ход</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Следующий ход</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Проверка…</translation>
    </message>
    <message>
        <source>Not playable yet</source>
        <translation>Играть пока нельзя</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <extracomment>%1 is a square, such as b3.</extracomment>
        <translation>Перейти к %1</translation>
    </message>
    <message>
        <source>There is no obvious way to fix this on this board.</source>
        <translation>На этом поле нет простого способа это исправить.</translation>
    </message>
    <message numerus="yes">
        <source>…and %n more problem(s).</source>
        <translation>
            <numerusform>…и ещё %n ошибка.</numerusform>
            <numerusform>…и ещё %n ошибки.</numerusform>
            <numerusform>…и ещё %n ошибок.</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw any shape on the board, and Fill Puzzle will make a puzzle of it. Or start from another board with New.</source>
        <translation>Нарисуй на поле любую фигуру, и «Раскрасить задачу» сделает из неё задачу. Или нажми «Создать» и начни с другого поля.</translation>
    </message>
    <message>
        <source>The board is clear.</source>
        <translation>Поле очищено.</translation>
    </message>
    <message>
        <source>Move %L1 of %L2: swap %3 and %4.</source>
        <translation>Ход %L1 из %L2: поменяй %3 и %4.</translation>
    </message>
</context>
<context>
    <name>serpentine::ClipMaker</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>Не хватает памяти.</translation>
    </message>
</context>
<context>
    <name>serpentine::CurrentGame</name>
    <message>
        <source>Record</source>
        <extracomment>The best score so far.</extracomment>
        <translation>Рекорд</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>С помощью</translation>
    </message>
</context>
<context>
    <name>serpentine::DailyCard</name>
    <message>
        <source>Play %1</source>
        <extracomment>%1 is Gems or Snake.</extracomment>
        <translation>Играть: %1</translation>
    </message>
    <message>
        <source>Your score: %1</source>
        <translation>Твой счёт: %1</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Ещё не сыграно</translation>
    </message>
    <message>
        <source>With help: %1</source>
        <extracomment>%1 is a score.</extracomment>
        <translation>С помощью: %1</translation>
    </message>
    <message>
        <source>Score to beat: %1</source>
        <translation>Планка: %1</translation>
    </message>
    <message>
        <source>Again</source>
        <extracomment>A button: play again.</extracomment>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
</context>
<context>
    <name>serpentine::Database</name>
    <message>
        <source>It would pass the limit on the size of a file.</source>
        <translation>Был бы превышен предельный размер файла.</translation>
    </message>
    <message>
        <source>The disk refused it, and may be full.</source>
        <translation>Диск отказал в записи. Возможно, он заполнен.</translation>
    </message>
    <message>
        <source>%1 is damaged or is not a Serpentine score file.</source>
        <translation>Файл %1 повреждён или не является файлом результатов Serpentine.</translation>
    </message>
    <message>
        <source>%1 comes from a newer version of Serpentine and has been left untouched.</source>
        <translation>Файл %1 создан более новой версией Serpentine и оставлен без изменений.</translation>
    </message>
    <message>
        <source>%1 is in use by another program.</source>
        <translation>Файл %1 занят другой программой.</translation>
    </message>
    <message>
        <source>%1 cannot be written: it or its folder is read-only.</source>
        <translation>Не удаётся записать %1: файл или его папка доступны только для чтения.</translation>
    </message>
    <message>
        <source>%1 cannot be written: the disk is full.</source>
        <translation>Не удаётся записать %1: диск заполнен.</translation>
    </message>
    <message>
        <source>%1 cannot be opened.</source>
        <translation>Не удаётся открыть %1.</translation>
    </message>
    <message>
        <source>%1 was left in the middle of a change, which cannot be taken back while it or its folder is read-only.</source>
        <translation>В файле %1 осталось незавершённое изменение. Его не отменить, пока файл или его папка доступны только для чтения.</translation>
    </message>
    <message>
        <source>%1 cannot be used: %2.</source>
        <translation>Не удаётся использовать %1: %2.</translation>
    </message>
    <message>
        <source>%1 cannot be written. %2</source>
        <extracomment>%1 is a file, and %2 a sentence with the cause.</extracomment>
        <translation>Не удаётся записать %1. %2</translation>
    </message>
</context>
<context>
    <name>serpentine::Document</name>
    <message>
        <source>Untitled</source>
        <translation>Без названия</translation>
    </message>
</context>
<context>
    <name>serpentine::DuelPage</name>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>My Boards</source>
        <translation>Мои поля</translation>
    </message>
    <message>
        <source>Duel on a board of your own</source>
        <translation>Дуэль на своём поле</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>Друг</translation>
    </message>
    <message>
        <source>Your booster.</source>
        <translation>Твой бустер.</translation>
    </message>
    <message>
        <source>Your friend&apos;s booster.</source>
        <translation>Бустер друга.</translation>
    </message>
    <message>
        <source>Who is your friend?</source>
        <translation>Кто твой друг?</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Гость</translation>
    </message>
    <message>
        <source>New Player…</source>
        <translation>Новый игрок…</translation>
    </message>
    <message>
        <source>Beat %1 first</source>
        <extracomment>%1 is the name of a bot.</extracomment>
        <translation>Сначала победи: %1</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>Победа за тобой</translation>
    </message>
    <message>
        <source>Clock On</source>
        <extracomment>A button that says whether turns have a time limit.</extracomment>
        <translation>С часами</translation>
    </message>
    <message>
        <source>Clock Off</source>
        <translation>Без часов</translation>
    </message>
    <message>
        <source>Against %1, who has this booster: %2.</source>
        <translation>Соперник — %1, бустер соперника — %2.</translation>
    </message>
    <message>
        <source>No bot can see the gems that will come.</source>
        <translation>Боты не видят, какие алмазы упадут.</translation>
    </message>
    <message>
        <source>Against a friend</source>
        <translation>Против друга</translation>
    </message>
    <message>
        <source>VS</source>
        <extracomment>&quot;Versus&quot;, in two or three letters.</extracomment>
        <translation>VS</translation>
    </message>
    <message>
        <source>Take turns with the same mouse, keys or screen.</source>
        <translation>Ходите по очереди: мышь, клавиши и экран общие.</translation>
    </message>
</context>
<context>
    <name>serpentine::EditActions</name>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Правка</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Инструменты</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Отменить</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>Ве&amp;рнуть</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <extracomment>%1 is a change, such as &quot;Draw&quot; or &quot;Cut&quot;.</extracomment>
        <translation>&amp;Отменить: %1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>Ве&amp;рнуть: %1</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Вырезать</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Копировать</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>В&amp;ставить</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Удалить</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>В&amp;ыделить всё</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>С&amp;нять выделение</translation>
    </message>
    <message>
        <source>&amp;Move Selection</source>
        <translation>С&amp;двинуть выделение</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>В&amp;лево</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>В&amp;право</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>&amp;Вверх</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>В&amp;низ</translation>
    </message>
    <message>
        <source>Flip &amp;Horizontally</source>
        <translation>Отразить по &amp;горизонтали</translation>
    </message>
    <message>
        <source>Flip &amp;Vertically</source>
        <translation>Отразить по вер&amp;тикали</translation>
    </message>
    <message>
        <source>R&amp;otate Right</source>
        <translation>Повернуть в&amp;право</translation>
    </message>
    <message>
        <source>Rotate &amp;Left</source>
        <translation>Повернуть в&amp;лево</translation>
    </message>
    <message>
        <source>Re&amp;size Board…</source>
        <translation>Ра&amp;змер поля…</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation>&amp;Кисть</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>&amp;Заливка</translation>
    </message>
    <message>
        <source>&amp;Rectangle</source>
        <translation>&amp;Прямоугольник</translation>
    </message>
    <message>
        <source>&amp;Eraser</source>
        <translation>&amp;Ластик</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>&amp;Выделение</translation>
    </message>
    <message>
        <source>&amp;Pick from the Board</source>
        <translation>Взять &amp;с поля</translation>
    </message>
    <message>
        <source>Mirror Drawing &amp;Horizontally</source>
        <translation>Зеркало по &amp;горизонтали</translation>
    </message>
    <message>
        <source>Mirror Drawing &amp;Vertically</source>
        <translation>Зеркало по вер&amp;тикали</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Крупнее</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Мельче</translation>
    </message>
    <message>
        <source>&amp;Fit Board</source>
        <translation>Всё п&amp;оле</translation>
    </message>
    <message>
        <source>&amp;Next Board</source>
        <translation>&amp;Следующее поле</translation>
    </message>
    <message>
        <source>&amp;Previous Board</source>
        <translation>&amp;Предыдущее поле</translation>
    </message>
</context>
<context>
    <name>serpentine::EditNews</name>
    <message>
        <source>Removed: %1.</source>
        <extracomment>%1 is a list such as &quot;2 portals, 1 start&quot;.</extracomment>
        <translation>Убрано: %1.</translation>
    </message>
    <message>
        <source>No room for: %1.</source>
        <translation>Не поместилось: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln portal(s) lost the other end.</source>
        <translation>
            <numerusform>%Ln портал остался без второго конца.</numerusform>
            <numerusform>%Ln портала остались без второго конца.</numerusform>
            <numerusform>%Ln порталов остались без второго конца.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo (%1) takes this back.</source>
        <extracomment>%1 is a key, such as Ctrl+Z.</extracomment>
        <translation>«Отменить» (%1) вернёт всё как было.</translation>
    </message>
</context>
<context>
    <name>serpentine::EditorPage</name>
    <message>
        <source>Arrows move. Space draws. Tab goes to the pieces.</source>
        <translation>Стрелки двигают. Пробел рисует. Tab ведёт к фишкам.</translation>
    </message>
    <message>
        <source>Click to place it. The eraser (E) removes it.</source>
        <translation>Щёлкни, чтобы поставить. Убрать можно ластиком (E).</translation>
    </message>
    <message>
        <source>Click to fill an area of squares that are the same.</source>
        <translation>Щёлкни, чтобы залить область из одинаковых клеток.</translation>
    </message>
    <message>
        <source>Drag to draw a rectangle. Shift draws only its outline.</source>
        <translation>Тяни, чтобы нарисовать прямоугольник. С Shift — только контур.</translation>
    </message>
    <message>
        <source>Drag to erase. Shift erases a line.</source>
        <translation>Тяни, чтобы стирать. С Shift — по прямой.</translation>
    </message>
    <message>
        <source>Drag to select, then drag to move. X and Y flip, Z rotates.</source>
        <translation>Выдели область и тяни её. X и Y отражают, Z поворачивает.</translation>
    </message>
    <message>
        <source>Drag to draw. Shift draws a line. Right-click picks from the board.</source>
        <translation>Тяни, чтобы рисовать. С Shift — по прямой. Правый щелчок — взять с поля.</translation>
    </message>
    <message>
        <source>Editor tools</source>
        <translation>Инструменты редактора</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Главная</translation>
    </message>
    <message>
        <source>Go to Home. The board stays open.</source>
        <translation>На «Главную». Поле останется открытым.</translation>
    </message>
    <message>
        <source>&amp;Test Play</source>
        <translation>&amp;Опробовать</translation>
    </message>
    <message>
        <source>Bots in a test play</source>
        <translation>Боты в пробной игре</translation>
    </message>
    <message>
        <source>No safety copy of your work could be kept. %1</source>
        <translation>Не удалось сохранить запасную копию работы. %1</translation>
    </message>
    <message>
        <source>%1  (%L2 × %L3 selected)</source>
        <translation>%1  (выделено %L2 × %L3)</translation>
    </message>
    <message>
        <source>This board cannot be played yet.</source>
        <translation>На этом поле пока нельзя играть.</translation>
    </message>
</context>
<context>
    <name>serpentine::FileActions</name>
    <message>
        <source>New</source>
        <translation>Создать</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Открыть…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Сохранить</translation>
    </message>
    <message>
        <source>S&amp;hare…</source>
        <translation>По&amp;делиться…</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Сохранить &amp;как…</translation>
    </message>
    <message>
        <source>C&amp;lose Board</source>
        <translation>&amp;Закрыть поле</translation>
    </message>
    <message>
        <source>Copy as &amp;Text</source>
        <translation>Копировать как &amp;текст</translation>
    </message>
    <message>
        <source>Paste &amp;Board</source>
        <translation>Вст&amp;авить поле</translation>
    </message>
    <message>
        <source>&amp;New Board</source>
        <translation>&amp;Новое поле</translation>
    </message>
    <message>
        <source>From the Journey</source>
        <translation>Из «Похода»</translation>
    </message>
    <message>
        <source>From a Puzzle</source>
        <translation>Из задачи</translation>
    </message>
    <message>
        <source>From a Challenge</source>
        <translation>Из испытания</translation>
    </message>
    <message>
        <source>From a Campaign Arena</source>
        <translation>Из арены «Кампании»</translation>
    </message>
    <message>
        <source>From a Versus Arena</source>
        <translation>Из арены «Битвы»</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Н&amp;едавние</translation>
    </message>
    <message>
        <source>No Recent Boards</source>
        <translation>Недавних полей нет</translation>
    </message>
</context>
<context>
    <name>serpentine::FileCommands</name>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Сохранить изменения в «%1»?</translation>
    </message>
    <message>
        <source>Making a board…</source>
        <translation>Поле создаётся…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>“%1” could not be opened.</source>
        <translation>Не удалось открыть «%1».</translation>
    </message>
    <message>
        <source>“%1” was opened with these changes:</source>
        <translation>Файл «%1» открыт с такими изменениями:</translation>
    </message>
    <message>
        <source>Open Board</source>
        <translation>Открыть поле</translation>
    </message>
    <message>
        <source>Unsaved work on “%1” was left behind. Recover it?</source>
        <translation>Осталась несохранённая работа над полем «%1». Восстановить?</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Восстановить</translation>
    </message>
    <message>
        <source>Throw It Away</source>
        <translation>Выбросить</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Не сейчас</translation>
    </message>
    <message>
        <source>Your unsaved work has been recovered.</source>
        <translation>Несохранённая работа восстановлена.</translation>
    </message>
    <message>
        <source>The board is on the clipboard as text, ready to send.</source>
        <translation>Поле скопировано как текст, можно отправлять.</translation>
    </message>
    <message>
        <source>This text holds nothing that can be pasted here.</source>
        <translation>В этом тексте нет ничего, что можно сюда вставить.</translation>
    </message>
</context>
<context>
    <name>serpentine::FileFollower</name>
    <message>
        <source>Title</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>“%1” is no longer there. Your board is still here, but is not saved.</source>
        <translation>Файла «%1» больше нет. Твоё поле на месте, но не сохранено.</translation>
    </message>
</context>
<context>
    <name>serpentine::FillOptions</name>
    <message>
        <source>Any</source>
        <extracomment>Any number of moves.</extracomment>
        <translation>Неважно</translation>
    </message>
    <message>
        <source>Moves of the shortest solution</source>
        <translation>Ходов в кратчайшем решении</translation>
    </message>
    <message>
        <source>&amp;Moves:</source>
        <translation>&amp;Ходы:</translation>
    </message>
    <message>
        <source>A&amp;nother</source>
        <translation>&amp;Другая</translation>
    </message>
    <message>
        <source>&amp;Keep its form</source>
        <translation>Сохранить &amp;форму</translation>
    </message>
    <message>
        <source>The board is cut to the shape, so that it does not fall into a heap.</source>
        <translation>Поле обрезается по фигуре, чтобы она не рассыпалась.</translation>
    </message>
</context>
<context>
    <name>serpentine::GameCard</name>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Ещё</translation>
    </message>
    <message>
        <source>Play %1</source>
        <extracomment>%1 is Gems or Snake.</extracomment>
        <translation>Играть: %1</translation>
    </message>
    <message>
        <source>More ways to play %1</source>
        <translation>%1: другие режимы</translation>
    </message>
</context>
<context>
    <name>serpentine::GameColumns</name>
    <message>
        <source>With help</source>
        <translation>С помощью</translation>
    </message>
    <message>
        <source>Date</source>
        <extracomment>The headings of columns. &quot;Time&quot; is how long the game took.</extracomment>
        <translation>Дата</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Игрок</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Итог</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Счёт</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
</context>
<context>
    <name>serpentine::GameDialog</name>
    <message>
        <source>Watch</source>
        <translation>Повтор</translation>
    </message>
    <message>
        <source>Beat This</source>
        <translation>Обыграть</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Поделиться</translation>
    </message>
    <message>
        <source>Top Scores</source>
        <translation>Рекорды</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Удалить…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>С помощью</translation>
    </message>
    <message>
        <source>Played for %1</source>
        <extracomment>%1 is a length of time, such as 2:05.</extracomment>
        <translation>Время игры: %1</translation>
    </message>
    <message>
        <source>This game has no replay.</source>
        <translation>У этой игры нет повтора.</translation>
    </message>
    <message>
        <source>Number %1 in the top scores</source>
        <translation>%1-е место среди рекордов</translation>
    </message>
</context>
<context>
    <name>serpentine::GamePage</name>
    <message>
        <source>Got It</source>
        <translation>Понятно</translation>
    </message>
</context>
<context>
    <name>serpentine::GameResults</name>
    <message>
        <source>So close!</source>
        <translation>Почти!</translation>
    </message>
    <message>
        <source>This game does not count.</source>
        <translation>Эта игра не в счёт.</translation>
    </message>
</context>
<context>
    <name>serpentine::GameStarter</name>
    <message>
        <source>This game cannot be continued.</source>
        <translation>Эту игру нельзя продолжить.</translation>
    </message>
    <message>
        <source>This game cannot be continued. Its file is kept as %1.</source>
        <translation>Эту игру нельзя продолжить. Её файл сохранён как %1.</translation>
    </message>
    <message>
        <source>It has been played to its end already, and is among the scores.</source>
        <translation>Она уже доиграна и есть в результатах.</translation>
    </message>
    <message>
        <source>This replay cannot be played.</source>
        <translation>Этот повтор нельзя показать.</translation>
    </message>
    <message>
        <source>This board cannot be played.</source>
        <translation>На этом поле нельзя играть.</translation>
    </message>
    <message>
        <source>The editor can show you why.</source>
        <translation>Редактор покажет почему.</translation>
    </message>
    <message numerus="yes">
        <source>You have an unfinished game in this mode, with %Ln point(s). A new game replaces it.</source>
        <translation>
            <numerusform>В этом режиме есть начатая игра, в ней %Ln очко. Новая игра её заменит.</numerusform>
            <numerusform>В этом режиме есть начатая игра, в ней %Ln очка. Новая игра её заменит.</numerusform>
            <numerusform>В этом режиме есть начатая игра, в ней %Ln очков. Новая игра её заменит.</numerusform>
        </translation>
    </message>
    <message>
        <source>Continue It</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Start a New Game</source>
        <translation>Новая игра</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
</context>
<context>
    <name>serpentine::GameText</name>
    <message>
        <source>No name</source>
        <translation>Без имени</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <extracomment>The two scores of a duel.</extracomment>
        <translation>%1 : %2</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 с</translation>
    </message>
    <message>
        <source>%L1 min</source>
        <translation>%L1 мин</translation>
    </message>
    <message>
        <source>%L1 h %L2 min</source>
        <translation>%L1 ч %L2 мин</translation>
    </message>
    <message>
        <source>%L1% of the score to beat</source>
        <translation>%L1% от планки</translation>
    </message>
    <message numerus="yes">
        <source>depth %Ln</source>
        <translation>
            <numerusform>глубина %Ln</numerusform>
            <numerusform>глубина %Ln</numerusform>
            <numerusform>глубина %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>level %Ln</source>
        <translation>
            <numerusform>уровень %Ln</numerusform>
            <numerusform>уровень %Ln</numerusform>
            <numerusform>уровень %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>length %Ln</source>
        <translation>
            <numerusform>длина %Ln</numerusform>
            <numerusform>длина %Ln</numerusform>
            <numerusform>длина %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es) in a row</source>
        <translation>
            <numerusform>каскад из %Ln ряда</numerusform>
            <numerusform>каскад из %Ln рядов</numerusform>
            <numerusform>каскад из %Ln рядов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s) won</source>
        <translation>
            <numerusform>выигран %Ln раунд</numerusform>
            <numerusform>выиграно %Ln раунда</numerusform>
            <numerusform>выиграно %Ln раундов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln fruit(s)</source>
        <translation>
            <numerusform>%Ln фрукт</numerusform>
            <numerusform>%Ln фрукта</numerusform>
            <numerusform>%Ln фруктов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln ход</numerusform>
            <numerusform>%Ln хода</numerusform>
            <numerusform>%Ln ходов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln life(s) left</source>
        <translation>
            <numerusform>осталась %Ln жизнь</numerusform>
            <numerusform>осталось %Ln жизни</numerusform>
            <numerusform>осталось %Ln жизней</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hint(s)</source>
        <translation>
            <numerusform>%Ln подсказка</numerusform>
            <numerusform>%Ln подсказки</numerusform>
            <numerusform>%Ln подсказок</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln undo(s)</source>
        <translation>
            <numerusform>%Ln отмена</numerusform>
            <numerusform>%Ln отмены</numerusform>
            <numerusform>%Ln отмен</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln booster(s)</source>
        <translation>
            <numerusform>%Ln бустер</numerusform>
            <numerusform>%Ln бустера</numerusform>
            <numerusform>%Ln бустеров</numerusform>
        </translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>Счёт: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln звезда</numerusform>
            <numerusform>%Ln звезды</numerusform>
            <numerusform>%Ln звёзд</numerusform>
        </translation>
    </message>
    <message>
        <source>With help</source>
        <translation>С помощью</translation>
    </message>
</context>
<context>
    <name>serpentine::GameWords</name>
    <message>
        <source>Daily of %1</source>
        <extracomment>%1 is a date.</extracomment>
        <translation>Игра дня: %1</translation>
    </message>
    <message>
        <source>a guest</source>
        <extracomment>An opponent without a name, as in &quot;Won against a guest&quot;.</extracomment>
        <translation>гость</translation>
    </message>
    <message numerus="yes">
        <source>%n guest(s)</source>
        <translation>
            <numerusform>%n гость</numerusform>
            <numerusform>%n гостя</numerusform>
            <numerusform>%n гостей</numerusform>
        </translation>
    </message>
    <message>
        <source>Not finished, against %1</source>
        <extracomment>%1 is a list such as &quot;Ana and 2 careful bots&quot;.</extracomment>
        <translation>Не доиграно vs %1</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Победа</translation>
    </message>
    <message>
        <source>Won against %1</source>
        <translation>Победа vs %1</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Ничья</translation>
    </message>
    <message>
        <source>A draw against %1</source>
        <translation>Ничья vs %1</translation>
    </message>
    <message>
        <source>Lost</source>
        <extracomment>The result of a game.</extracomment>
        <translation>Проигрыш</translation>
    </message>
    <message>
        <source>Lost to %1</source>
        <extracomment>%1 is the one opponent.</extracomment>
        <translation>Проигрыш vs %1</translation>
    </message>
    <message>
        <source>Lost against %1</source>
        <translation>Проигрыш vs %1</translation>
    </message>
    <message>
        <source>These were played with earlier rules, which scored differently, so they have their own list.</source>
        <translation>Эти игры шли по старым правилам с другим подсчётом очков, поэтому у них свой список.</translation>
    </message>
    <message>
        <source>These were played in a newer Serpentine, which scores differently, so they have their own list.</source>
        <translation>Эти игры шли в более новой Serpentine с другим подсчётом очков, поэтому у них свой список.</translation>
    </message>
    <message>
        <source>Before it was changed</source>
        <extracomment>Said of the scores on an earlier version of a board.</extracomment>
        <translation>До изменения</translation>
    </message>
</context>
<context>
    <name>serpentine::GamesTable</name>
    <message>
        <source>Games</source>
        <translation>Игры</translation>
    </message>
</context>
<context>
    <name>serpentine::GamesView</name>
    <message>
        <source>&amp;Sort</source>
        <translation>По&amp;рядок</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Удалить…</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Игры</translation>
    </message>
    <message>
        <source>No games match</source>
        <translation>Таких игр нет</translation>
    </message>
    <message>
        <source>Try a mode, a board, or the name of one player.</source>
        <translation>Введи режим, поле или имя одного игрока.</translation>
    </message>
    <message>
        <source>Show &amp;All</source>
        <translation>Пока&amp;зать все</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Страница</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln игра</numerusform>
            <numerusform>%Ln игры</numerusform>
            <numerusform>%Ln игр</numerusform>
        </translation>
    </message>
    <message>
        <source>Show &amp;Pictures</source>
        <translation>&amp;Картинки</translation>
    </message>
    <message>
        <source>Show &amp;Columns</source>
        <translation>&amp;Таблица</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Стр. %1 из %2</translation>
    </message>
</context>
<context>
    <name>serpentine::GemsStage</name>
    <message>
        <source>You put it back.</source>
        <translation>Бустер отложен.</translation>
    </message>
    <message>
        <source>That would do nothing.</source>
        <translation>Это ничего не даст.</translation>
    </message>
    <message>
        <source>Extra move!</source>
        <translation>Ещё ход!</translation>
    </message>
    <message>
        <source>Bonus time!</source>
        <translation>Время бонусов!</translation>
    </message>
    <message>
        <source>No moves! Mixing the gems.</source>
        <translation>Ходов нет! Перемешиваем.</translation>
    </message>
    <message>
        <source>Move %L1. Score: %L2.</source>
        <translation>Ход %L1. Счёт: %L2.</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>Время вышло!</translation>
    </message>
    <message>
        <source>Point out a move</source>
        <extracomment>A setting: how soon a move is shown to an idle player.</extracomment>
        <translation>Показывать ход</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Никогда</translation>
    </message>
    <message numerus="yes">
        <source>After %n second(s)</source>
        <translation>
            <numerusform>Через %n секунду</numerusform>
            <numerusform>Через %n секунды</numerusform>
            <numerusform>Через %n секунд</numerusform>
        </translation>
    </message>
    <message>
        <source>Dead ends in puzzles</source>
        <translation>Тупики в задачах</translation>
    </message>
    <message>
        <source>Let me find out</source>
        <extracomment>This and the next one are the choices for &quot;Dead ends in puzzles&quot;.</extracomment>
        <translation>Не сообщать</translation>
    </message>
    <message>
        <source>Tell me</source>
        <translation>Сообщать</translation>
    </message>
    <message>
        <source>Your score</source>
        <translation>Твой счёт</translation>
    </message>
    <message>
        <source>Or press its button again to put it back.</source>
        <translation>Или снова нажми его кнопку, чтобы убрать.</translation>
    </message>
    <message>
        <source>%1, selected</source>
        <extracomment>%1 is a square and its piece, such as &quot;b3, blue gem&quot;.</extracomment>
        <translation>%1, выбрано</translation>
    </message>
    <message>
        <source>Go Back</source>
        <translation>Отмотать</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Вернуть</translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>A button that ends the game now.</extracomment>
        <translation>Закончить</translation>
    </message>
    <message>
        <source>That swap makes no line.</source>
        <translation>Так ряд не получится.</translation>
    </message>
    <message>
        <source>Nice!</source>
        <translation>Класс!</translation>
    </message>
    <message>
        <source>Super!</source>
        <translation>Супер!</translation>
    </message>
    <message>
        <source>Amazing!</source>
        <translation>Шикарно!</translation>
    </message>
    <message>
        <source>Fantastic!</source>
        <translation>Блестяще!</translation>
    </message>
    <message>
        <source>Unstoppable!</source>
        <translation>Невероятно!</translation>
    </message>
    <message>
        <source>Wow!</source>
        <translation>Ух ты!</translation>
    </message>
    <message>
        <source>Deeper!</source>
        <translation>Глубже!</translation>
    </message>
    <message>
        <source>The board is on fire! Every line makes a blast.</source>
        <translation>Поле в огне! Каждый ряд взрывается.</translation>
    </message>
    <message>
        <source>On fire!</source>
        <translation>В огне!</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) left</source>
        <translation>
            <numerusform>Осталась %n секунда</numerusform>
            <numerusform>Осталось %n секунды</numerusform>
            <numerusform>Осталось %n секунд</numerusform>
        </translation>
    </message>
    <message>
        <source>Swap two neighbours to get three of a colour in a line.</source>
        <translation>Поменяй соседние алмазы и собери три одинаковых в ряд.</translation>
    </message>
    <message>
        <source>Drag a gem, or press Space and then an arrow.</source>
        <translation>Перетащи алмаз или нажми пробел, а потом стрелку.</translation>
    </message>
    <message>
        <source>Press %1 on a gem, and then a direction.</source>
        <translation>Нажми %1 на алмазе, а потом направление.</translation>
    </message>
    <message>
        <source>Swap %1 with %2.</source>
        <extracomment>Each is a square and its piece, such as &quot;b3, blue gem&quot;.</extracomment>
        <translation>Поменяй местами: %1 и %2.</translation>
    </message>
</context>
<context>
    <name>serpentine::GoalCard</name>
    <message>
        <source>Goal</source>
        <translation>Цель</translation>
    </message>
    <message>
        <source>For You</source>
        <translation>Для тебя</translation>
    </message>
</context>
<context>
    <name>serpentine::GoalView</name>
    <message>
        <source>Well done!</source>
        <translation>Молодец!</translation>
    </message>
    <message>
        <source>Locked: %1</source>
        <translation>Закрыто: %1</translation>
    </message>
    <message>
        <source>You have unlocked everything.</source>
        <translation>У тебя открыто всё.</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 из %L2</translation>
    </message>
</context>
<context>
    <name>serpentine::GreetingDialog</name>
    <message>
        <source>New Pack</source>
        <translation>Новый набор</translation>
    </message>
    <message>
        <source>Greeting and Scenery</source>
        <translation>Приветствие и фон</translation>
    </message>
    <message>
        <source>Make the Pack</source>
        <translation>Создать набор</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Название</translation>
    </message>
    <message>
        <source>&amp;Greeting</source>
        <translation>&amp;Приветствие</translation>
    </message>
    <message>
        <source>Happy birthday, Ana!</source>
        <translation>С днём рождения, Аня!</translation>
    </message>
    <message>
        <source>&amp;Closing message</source>
        <translation>По&amp;слесловие</translation>
    </message>
    <message>
        <source>You did it! Time for cake.</source>
        <translation>Получилось! Пора есть торт.</translation>
    </message>
    <message>
        <source>&amp;Author</source>
        <translation>&amp;Автор</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation>Например: %1</translation>
    </message>
    <message>
        <source>The usual</source>
        <translation>Обычный</translation>
    </message>
    <message>
        <source>The scenery behind the pack&apos;s boards</source>
        <translation>Фон для полей этого набора</translation>
    </message>
</context>
<context>
    <name>serpentine::HelpActions</name>
    <message>
        <source>Fill P&amp;uzzle…</source>
        <translation>&amp;Раскрасить задачу…</translation>
    </message>
    <message>
        <source>Colours the shape to make an easy, a medium or a hard puzzle.</source>
        <translation>Раскрашивает фигуру в лёгкую, среднюю или трудную задачу.</translation>
    </message>
    <message>
        <source>Rep&amp;air Puzzle…</source>
        <translation>По&amp;чинить задачу…</translation>
    </message>
    <message>
        <source>Recolours as few gems as it can to make the puzzle solvable.</source>
        <translation>Перекрашивает как можно меньше алмазов, чтобы задача решалась.</translation>
    </message>
    <message>
        <source>Ba&amp;lance…</source>
        <translation>&amp;Баланс…</translation>
    </message>
    <message>
        <source>Lets the bots play, and suggests a limit and star marks.</source>
        <translation>Даёт сыграть ботам и предлагает лимит и пороги звёзд.</translation>
    </message>
</context>
<context>
    <name>serpentine::Histogram</name>
    <message>
        <source>The bot’s scores</source>
        <translation>Результаты бота</translation>
    </message>
    <message>
        <source>points</source>
        <translation>очки</translation>
    </message>
</context>
<context>
    <name>serpentine::HistoryCommands</name>
    <message>
        <source>Serpentine backups (*.sqlite)</source>
        <translation>Резервные копии Serpentine (*.sqlite)</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s)?</source>
        <translation>
            <numerusform>Удалить %Ln игру?</numerusform>
            <numerusform>Удалить %Ln игры?</numerusform>
            <numerusform>Удалить %Ln игр?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reset “%1”? This deletes %Ln game(s), whoever played.</source>
        <translation>
            <numerusform>Сбросить «%1»? Это удалит %Ln игру, кто бы ни играл.</numerusform>
            <numerusform>Сбросить «%1»? Это удалит %Ln игры, кто бы ни играл.</numerusform>
            <numerusform>Сбросить «%1»? Это удалит %Ln игр, кто бы ни играл.</numerusform>
        </translation>
    </message>
    <message>
        <source>All that was deleted is gone for good.</source>
        <translation>Всё удалённое стёрто навсегда.</translation>
    </message>
    <message>
        <source>Make All Deletions Final</source>
        <translation>Стереть удалённое навсегда</translation>
    </message>
    <message>
        <source>All the games, stars, players and boards that have been deleted will be gone for good.</source>
        <translation>Все удалённые игры, звёзды, игроки и поля исчезнут навсегда.</translation>
    </message>
    <message>
        <source>Delete for &amp;Good</source>
        <translation>Удалить &amp;навсегда</translation>
    </message>
    <message>
        <source>Save Scores</source>
        <translation>Сохранить результаты</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>Таблицы (*.csv)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) saved.</source>
        <translation>
            <numerusform>Сохранена %Ln игра.</numerusform>
            <numerusform>Сохранено %Ln игры.</numerusform>
            <numerusform>Сохранено %Ln игр.</numerusform>
        </translation>
    </message>
    <message>
        <source>Back Up</source>
        <translation>Создать копию</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Восстановить</translation>
    </message>
    <message>
        <source>Delete for &amp;good</source>
        <translation>Удалить &amp;навсегда</translation>
    </message>
    <message numerus="yes">
        <source>Stars and badges stay. You can undo this for %n day(s), unless you delete for good.</source>
        <translation>
            <numerusform>Звёзды и значки останутся. Если не удалять навсегда, на отмену будет %n день.</numerusform>
            <numerusform>Звёзды и значки останутся. Если не удалять навсегда, на отмену будет %n дня.</numerusform>
            <numerusform>Звёзды и значки останутся. Если не удалять навсегда, на отмену будет %n дней.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete Games</source>
        <translation>Удалить игры</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Удалить</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) deleted.</source>
        <translation>
            <numerusform>Удалена %Ln игра.</numerusform>
            <numerusform>Удалено %Ln игры.</numerusform>
            <numerusform>Удалено %Ln игр.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) deleted, with the stars and badges.</source>
        <translation>
            <numerusform>Удалена %Ln игра вместе со звёздами и значками.</numerusform>
            <numerusform>Удалено %Ln игры вместе со звёздами и значками.</numerusform>
            <numerusform>Удалено %Ln игр вместе со звёздами и значками.</numerusform>
        </translation>
    </message>
    <message>
        <source>The stars and badges are gone.</source>
        <translation>Звёзды и значки удалены.</translation>
    </message>
    <message>
        <source>Score History</source>
        <translation>История результатов</translation>
    </message>
</context>
<context>
    <name>serpentine::HistoryPage</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Отменить</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Минутку…</translation>
    </message>
    <message>
        <source>Brings back what was deleted last.</source>
        <translation>Возвращает то, что удалили последним.</translation>
    </message>
    <message>
        <source>The scores cannot be shown</source>
        <translation>Не удаётся показать результаты</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Игр пока нет</translation>
    </message>
    <message>
        <source>Finish a game and it appears here, with its score and its replay.</source>
        <translation>Доиграй игру, и она появится здесь со счётом и повтором.</translation>
    </message>
</context>
<context>
    <name>serpentine::HomePage</name>
    <message>
        <source>Daily</source>
        <translation>Игра дня</translation>
    </message>
    <message>
        <source>Play Together</source>
        <translation>Играть вместе</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Редактор</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Результаты</translation>
    </message>
    <message>
        <source>Music and Sound</source>
        <translation>Музыка и звук</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Меню</translation>
    </message>
    <message numerus="yes">
        <source>Your streak is %n day(s)</source>
        <translation>
            <numerusform>Твоя серия — %n день</numerusform>
            <numerusform>Твоя серия — %n дня</numerusform>
            <numerusform>Твоя серия — %n дней</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n звезда</numerusform>
            <numerusform>%n звезды</numerusform>
            <numerusform>%n звёзд</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::Improvement</name>
    <message>
        <source>Play a mode a few more times to see how you are coming on.</source>
        <translation>Сыграй в одном режиме ещё несколько раз, и увидишь свои успехи.</translation>
    </message>
    <message numerus="yes">
        <source>%1: your last %Ln game(s) scored %2% more than the %Ln before.</source>
        <translation>
            <numerusform>%1: за последнюю %Ln игру очков на %2% больше, чем за %Ln до того.</numerusform>
            <numerusform>%1: за последние %Ln игры очков на %2% больше, чем за %Ln до того.</numerusform>
            <numerusform>%1: за последние %Ln игр очков на %2% больше, чем за %Ln до того.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: you won %2 of your last %Ln game(s), up from %3 of the %Ln before.</source>
        <translation>
            <numerusform>%1: побед за последнюю %Ln игру — %2, а до того было %3 из %Ln.</numerusform>
            <numerusform>%1: побед за последние %Ln игры — %2, а до того было %3 из %Ln.</numerusform>
            <numerusform>%1: побед за последние %Ln игр — %2, а до того было %3 из %Ln.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: you won %2 of your last %Ln game(s).</source>
        <translation>
            <numerusform>%1: побед за последнюю %Ln игру — %2.</numerusform>
            <numerusform>%1: побед за последние %Ln игры — %2.</numerusform>
            <numerusform>%1: побед за последние %Ln игр — %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: your last %Ln game(s) scored %2 on average.</source>
        <translation>
            <numerusform>%1: средний счёт за последнюю %Ln игру — %2.</numerusform>
            <numerusform>%1: средний счёт за последние %Ln игры — %2.</numerusform>
            <numerusform>%1: средний счёт за последние %Ln игр — %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::IniFile</name>
    <message>
        <source>It cannot be read.</source>
        <translation>Файл не удаётся прочитать.</translation>
    </message>
    <message>
        <source>It could not be written whole. The disk may be full.</source>
        <translation>Не удалось записать файл целиком. Возможно, диск заполнен.</translation>
    </message>
</context>
<context>
    <name>serpentine::InviteDialog</name>
    <message>
        <source>Invite Friends</source>
        <translation>Позвать друзей</translation>
    </message>
    <message>
        <source>Send the invite in a chat or an email. Your friend pastes it into Serpentine. Anyone who has it can join.</source>
        <translation>Отправь приглашение в чат или по почте. Друг вставит его в Serpentine. Войти сможет любой, у кого оно есть.</translation>
    </message>
    <message>
        <source>Only for friends far away: type this computer&apos;s internet address. Its router must pass on UDP port %1.</source>
        <translation>Только для друзей издалека: введи адрес этого компьютера в интернете. На роутере нужно пробросить UDP-порт %1.</translation>
    </message>
    <message>
        <source>Internet address</source>
        <translation>Адрес в интернете</translation>
    </message>
    <message>
        <source>Copy the Invite</source>
        <translation>Копировать приглашение</translation>
    </message>
    <message>
        <source>Far Away…</source>
        <translation>Издалека…</translation>
    </message>
    <message>
        <source>Play with me in Serpentine: %1</source>
        <translation>Сыграй со мной в Serpentine: %1</translation>
    </message>
    <message>
        <source>Copied! Now paste it into a chat or an email.</source>
        <translation>Скопировано! Теперь вставь в чат или письмо.</translation>
    </message>
</context>
<context>
    <name>serpentine::KeysPage</name>
    <message>
        <source>Player %1</source>
        <translation>Игрок %1</translation>
    </message>
    <message>
        <source>Playing alone, you can steer with any of these.</source>
        <translation>В одиночной игре подойдут любые из этих клавиш.</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Вверх</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Вправо</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Вниз</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Влево</translation>
    </message>
    <message>
        <source>Player %1: %2</source>
        <extracomment>A number and a direction.</extracomment>
        <translation>Игрок %1: %2</translation>
    </message>
    <message>
        <source>Press the new key, or Esc to keep the old one.</source>
        <translation>Нажми новую клавишу или Esc, чтобы оставить старую.</translation>
    </message>
    <message>
        <source>%1 is already taken (%2).</source>
        <extracomment>%1 is a key, and %2 its use, such as &quot;Player 1: Up&quot;.</extracomment>
        <translation>Клавиша %1 уже занята (%2).</translation>
    </message>
    <message>
        <source>That key has another job in the game. Choose a different one.</source>
        <translation>Эта клавиша уже используется в игре. Выбери другую.</translation>
    </message>
</context>
<context>
    <name>serpentine::Library</name>
    <message>
        <source>Made the folder “%1”.</source>
        <translation>Создана папка «%1».</translation>
    </message>
    <message>
        <source>Renamed “%1”.</source>
        <translation>Переименовано: «%1».</translation>
    </message>
    <message>
        <source>Made a copy of “%1”.</source>
        <translation>Создана копия «%1».</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (копия)</translation>
    </message>
    <message numerus="yes">
        <source>Moved %n item(s).</source>
        <translation>
            <numerusform>Перемещён %n объект.</numerusform>
            <numerusform>Перемещено %n объекта.</numerusform>
            <numerusform>Перемещено %n объектов.</numerusform>
        </translation>
    </message>
    <message>
        <source>A folder cannot go inside itself.</source>
        <translation>Папку нельзя положить в неё же.</translation>
    </message>
    <message>
        <source>Some of it is still in %1.</source>
        <translation>Часть осталась в %1.</translation>
    </message>
    <message numerus="yes">
        <source>What is deleted stays for %n day(s) in %1.</source>
        <translation>
            <numerusform>Удалённое хранится %n день в %1.</numerusform>
            <numerusform>Удалённое хранится %n дня в %1.</numerusform>
            <numerusform>Удалённое хранится %n дней в %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Deleted “%1”.</source>
        <translation>Удалено: «%1».</translation>
    </message>
    <message numerus="yes">
        <source>Deleted %n item(s).</source>
        <translation>
            <numerusform>Удалён %n объект.</numerusform>
            <numerusform>Удалено %n объекта.</numerusform>
            <numerusform>Удалено %n объектов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Made the pack “%1”.</source>
        <translation>Создан набор «%1».</translation>
    </message>
    <message numerus="yes">
        <source>Added %n board(s) to “%1”.</source>
        <translation>
            <numerusform>В набор «%1» добавлено %n поле.</numerusform>
            <numerusform>В набор «%1» добавлено %n поля.</numerusform>
            <numerusform>В набор «%1» добавлено %n полей.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took %n board(s) out of the pack.</source>
        <translation>
            <numerusform>Из набора вынуто %n поле.</numerusform>
            <numerusform>Из набора вынуто %n поля.</numerusform>
            <numerusform>Из набора вынуто %n полей.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” has been changed since.</source>
        <translation>В «%1» с тех пор внесены изменения.</translation>
    </message>
</context>
<context>
    <name>serpentine::LibraryActions</name>
    <message>
        <source>Paste a Friend&apos;s Board</source>
        <translation>Вставить поле друга</translation>
    </message>
    <message>
        <source>&amp;Share…</source>
        <translation>Поде&amp;литься…</translation>
    </message>
    <message>
        <source>Greeting and S&amp;cenery…</source>
        <translation>Приветствие и &amp;фон…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>Пере&amp;именовать…</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Копия</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Удалить</translation>
    </message>
    <message>
        <source>Delete for G&amp;ood…</source>
        <translation>Удалить &amp;навсегда…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>&amp;Поле</translation>
    </message>
    <message>
        <source>&amp;Pack of the Selected Boards…</source>
        <translation>&amp;Набор из выбранных полей…</translation>
    </message>
    <message>
        <source>&amp;Folder…</source>
        <translation>П&amp;апка…</translation>
    </message>
    <message>
        <source>Add to &amp;Pack…</source>
        <translation>Добавить в на&amp;бор…</translation>
    </message>
    <message>
        <source>Move to &amp;Folder…</source>
        <translation>Пере&amp;местить в папку…</translation>
    </message>
    <message>
        <source>Move Ear&amp;lier</source>
        <translation>Сдвинуть к на&amp;чалу</translation>
    </message>
    <message>
        <source>Move La&amp;ter</source>
        <translation>Сдвинуть к кон&amp;цу</translation>
    </message>
    <message>
        <source>&amp;New Pack…</source>
        <translation>&amp;Новый набор…</translation>
    </message>
    <message>
        <source>My Boards</source>
        <translation>Мои поля</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Открыть</translation>
    </message>
    <message>
        <source>Pl&amp;ay</source>
        <translation>Игра&amp;ть</translation>
    </message>
    <message>
        <source>Arran&amp;ge</source>
        <translation>Поря&amp;док</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>И&amp;зменить</translation>
    </message>
</context>
<context>
    <name>serpentine::LibraryCommands</name>
    <message>
        <source>Rename</source>
        <translation>Переименовать</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Название:</translation>
    </message>
    <message>
        <source>Delete “%1” for good?</source>
        <translation>Удалить «%1» навсегда?</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n item(s) for good?</source>
        <translation>
            <numerusform>Удалить %n объект навсегда?</numerusform>
            <numerusform>Удалить %n объекта навсегда?</numerusform>
            <numerusform>Удалить %n объектов навсегда?</numerusform>
        </translation>
    </message>
    <message>
        <source>Deleted for good.</source>
        <translation>Удалено навсегда.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Delete for Good</source>
        <translation>Удалить навсегда</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>Новая папка</translation>
    </message>
    <message>
        <source>New Pack</source>
        <translation>Новый набор</translation>
    </message>
    <message>
        <source>“%1” has changes in the editor that are not saved. Your friend would not get them.</source>
        <translation>У «%1» есть несохранённые изменения в редакторе. Друг их не получит.</translation>
    </message>
    <message>
        <source>Go to the Editor</source>
        <translation>В редактор</translation>
    </message>
    <message>
        <source>Share Anyway</source>
        <translation>Всё равно поделиться</translation>
    </message>
    <message>
        <source>A pack holds at most %L1 boards.</source>
        <translation>Полей в наборе может быть не больше %L1.</translation>
    </message>
    <message>
        <source>Changed the pack.</source>
        <translation>Набор изменён.</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Отменено: %1</translation>
    </message>
    <message>
        <source>Moved to place %L1.</source>
        <translation>Перемещено на место %L1.</translation>
    </message>
</context>
<context>
    <name>serpentine::LibraryModel</name>
    <message numerus="yes">
        <source>%n board(s)</source>
        <translation>
            <numerusform>%n поле</numerusform>
            <numerusform>%n поля</numerusform>
            <numerusform>%n полей</numerusform>
        </translation>
    </message>
    <message>
        <source>Best %L1</source>
        <extracomment>%L1 is a score.</extracomment>
        <translation>Рекорд %L1</translation>
    </message>
    <message>
        <source>folder</source>
        <translation>папка</translation>
    </message>
    <message>
        <source>pack</source>
        <translation>набор</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n звезда</numerusform>
            <numerusform>%n звезды</numerusform>
            <numerusform>%n звёзд</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::LibraryPage</name>
    <message>
        <source>Unlock in order</source>
        <extracomment>A check box: each board opens once the one before it is won.</extracomment>
        <translation>Открывать по порядку</translation>
    </message>
    <message>
        <source>Search titles and authors</source>
        <translation>Название или автор</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>Порядок</translation>
    </message>
    <message>
        <source>Newest first</source>
        <translation>Сначала новые</translation>
    </message>
    <message>
        <source>By title</source>
        <translation>По названию</translation>
    </message>
    <message>
        <source>By author</source>
        <translation>По автору</translation>
    </message>
    <message>
        <source>Most stars</source>
        <translation>По звёздам</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>По рекорду</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Создать</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Ещё</translation>
    </message>
    <message>
        <source>Drag the boards into order, or move them with More.</source>
        <translation>Расставь поля мышью или через кнопку «Ещё».</translation>
    </message>
    <message>
        <source>Leave “%1”</source>
        <extracomment>%1 is a folder or a pack.</extracomment>
        <translation>Выйти из «%1»</translation>
    </message>
    <message>
        <source>Nothing here matches the search.</source>
        <translation>Здесь ничего не нашлось.</translation>
    </message>
    <message>
        <source>There is nothing in here yet. Boards can be dragged onto it from outside.</source>
        <translation>Здесь пока пусто. Поля можно перетащить сюда снаружи.</translation>
    </message>
    <message>
        <source>Boards that you save in the editor appear here, each with its own scores. Make one with New, or paste a friend&apos;s with Ctrl+V.</source>
        <translation>Здесь появятся поля, сохранённые в редакторе, каждое со своими результатами. Нажми «Создать» или вставь поле друга через Ctrl+V.</translation>
    </message>
</context>
<context>
    <name>serpentine::LibraryView</name>
    <message>
        <source>Boards</source>
        <translation>Поля</translation>
    </message>
</context>
<context>
    <name>serpentine::LineupForm</name>
    <message>
        <source>Player %1</source>
        <translation>Игрок %1</translation>
    </message>
    <message>
        <source>Keys can be changed in the settings.</source>
        <translation>Клавиши можно сменить в настройках.</translation>
    </message>
    <message>
        <source>What wins a round</source>
        <translation>Как выиграть раунд</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Игроки</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Боты</translation>
    </message>
    <message>
        <source>No bots</source>
        <translation>Без ботов</translation>
    </message>
    <message numerus="yes">
        <source>%n bot(s)</source>
        <translation>
            <numerusform>%n бот</numerusform>
            <numerusform>%n бота</numerusform>
            <numerusform>%n ботов</numerusform>
        </translation>
    </message>
    <message>
        <source>Strength of the bots</source>
        <translation>Сила ботов</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Раунды</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Гость</translation>
    </message>
</context>
<context>
    <name>serpentine::LobbyPage</name>
    <message>
        <source>Invite</source>
        <extracomment>A button: invite friends.</extracomment>
        <translation>Позвать</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Выйти</translation>
    </message>
    <message>
        <source>Let In</source>
        <translation>Впустить</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Knock, knock!</source>
        <translation>Тук-тук!</translation>
    </message>
    <message>
        <source>Wait for the host to let you in.</source>
        <translation>Подожди, пока хозяин тебя впустит.</translation>
    </message>
    <message>
        <source>The connection is lost</source>
        <translation>Связь пропала</translation>
    </message>
    <message>
        <source>Trying to get back in…</source>
        <translation>Пробуем вернуться…</translation>
    </message>
    <message>
        <source>Joining…</source>
        <translation>Входим…</translation>
    </message>
    <message>
        <source>Friends on your network can see this game. Or send them an invite.</source>
        <translation>Друзья в твоей сети видят эту игру. Или отправь им приглашение.</translation>
    </message>
    <message>
        <source>%1 wants to join.</source>
        <translation>%1 хочет войти.</translation>
    </message>
    <message>
        <source>Back to the Game</source>
        <translation>Вернуться в игру</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начать</translation>
    </message>
    <message>
        <source>I Am Ready</source>
        <translation>Я в игре!</translation>
    </message>
</context>
<context>
    <name>serpentine::LookTile</name>
    <message>
        <source>Locked. %1</source>
        <translation>Закрыто. %1</translation>
    </message>
</context>
<context>
    <name>serpentine::MainWindow</name>
    <message>
        <source>Restore the Latest Backup</source>
        <translation>Вернуть последнюю копию</translation>
    </message>
    <message>
        <source>This game cannot be saved for later.</source>
        <translation>Эту игру нельзя отложить на потом.</translation>
    </message>
    <message>
        <source>Your settings were not saved. %1</source>
        <translation>Настройки не сохранены. %1</translation>
    </message>
    <message>
        <source>A game could not be saved, and will be lost if you quit now.</source>
        <translation>Игру не удалось сохранить. Если выйти сейчас, она пропадёт.</translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation>Всё равно выйти</translation>
    </message>
</context>
<context>
    <name>serpentine::MapPage</name>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Rewards</source>
        <translation>Награды</translation>
    </message>
    <message>
        <source>Win the board before this one to open it.</source>
        <translation>Чтобы открыть, пройди предыдущее поле.</translation>
    </message>
    <message>
        <source>Continue %L1</source>
        <extracomment>%L1 is the number of a board.</extracomment>
        <translation>Продолжить: %L1</translation>
    </message>
    <message>
        <source>Play %L1</source>
        <translation>Играть: %L1</translation>
    </message>
    <message>
        <source>You finished %1!</source>
        <extracomment>%1 is a chapter, such as &quot;The Meadow&quot;.</extracomment>
        <translation>%1 позади!</translation>
    </message>
    <message>
        <source>You have come to the end of the road. Well done!</source>
        <translation>Вот и конец пути. Молодец!</translation>
    </message>
    <message>
        <source>The road goes on to %1.</source>
        <translation>Впереди — %1.</translation>
    </message>
    <message>
        <source>Hooray!</source>
        <translation>Ура!</translation>
    </message>
    <message>
        <source>Let&apos;s Go</source>
        <translation>Вперёд!</translation>
    </message>
</context>
<context>
    <name>serpentine::MapStop</name>
    <message>
        <source>Locked</source>
        <translation>Закрыто</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n звезда</numerusform>
            <numerusform>%n звезды</numerusform>
            <numerusform>%n звёзд</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::MapView</name>
    <message>
        <source>Map</source>
        <translation>Карта</translation>
    </message>
</context>
<context>
    <name>serpentine::MatchController</name>
    <message>
        <source>Menu</source>
        <translation>Меню</translation>
    </message>
    <message>
        <source>Let In</source>
        <translation>Впустить</translation>
    </message>
    <message>
        <source>The connection is lost. Trying to get back in…</source>
        <translation>Связь пропала. Пробуем вернуться…</translation>
    </message>
    <message>
        <source>%1 wants to join.</source>
        <translation>%1 хочет войти.</translation>
    </message>
    <message>
        <source>A bot is playing for %1.</source>
        <translation>%1: пока играет бот.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Выйти</translation>
    </message>
    <message>
        <source>Stop this game for everyone? You all stay in the lobby.</source>
        <translation>Остановить игру для всех? Вы все останетесь в комнате.</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Играть дальше</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Стоп</translation>
    </message>
    <message>
        <source>The game goes on while this is open.</source>
        <translation>Это не пауза: игра продолжается.</translation>
    </message>
    <message>
        <source>Ready to play: %1</source>
        <translation>Готовы играть: %1</translation>
    </message>
    <message>
        <source>The game was stopped</source>
        <translation>Игра остановлена</translation>
    </message>
    <message>
        <source>You keep the game so far, in Scores.</source>
        <translation>Сыгранное останется в «Результатах».</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Комната</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Реванш</translation>
    </message>
</context>
<context>
    <name>serpentine::MedalRail</name>
    <message>
        <source>Medals</source>
        <translation>Медали</translation>
    </message>
    <message>
        <source>Your best in %1: %2</source>
        <extracomment>In these four, %1 is a mode and %2 a score.</extracomment>
        <translation>%1, твой лучший счёт: %2</translation>
    </message>
    <message>
        <source>Gold medal in %1: %2</source>
        <translation>%1, золотая медаль: %2</translation>
    </message>
    <message>
        <source>Silver medal in %1: %2</source>
        <translation>%1, серебряная медаль: %2</translation>
    </message>
    <message>
        <source>Bronze medal in %1: %2</source>
        <translation>%1, бронзовая медаль: %2</translation>
    </message>
    <message>
        <source>Beat a score, and your first medal will hang here.</source>
        <translation>Побей рекорд, и здесь появится твоя первая медаль.</translation>
    </message>
</context>
<context>
    <name>serpentine::Menus</name>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Продолжить</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Пауза</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Открыть…</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Вставить</translation>
    </message>
    <message>
        <source>Save R&amp;eplay…</source>
        <translation>Сохранить &amp;повтор…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>В&amp;ыход</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>И&amp;гра</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Новая игра</translation>
    </message>
    <message>
        <source>Same Game &amp;Again</source>
        <translation>&amp;Та же игра заново</translation>
    </message>
    <message>
        <source>Read the Score A&amp;loud</source>
        <translation>Прочитать счёт &amp;вслух</translation>
    </message>
    <message>
        <source>Copy Game N&amp;umber</source>
        <translation>&amp;Копировать номер игры</translation>
    </message>
    <message>
        <source>Game number %1 is copied.</source>
        <translation>Номер игры %1 скопирован.</translation>
    </message>
    <message>
        <source>Play a &amp;Game Number…</source>
        <translation>&amp;Игра по номеру…</translation>
    </message>
    <message>
        <source>&amp;Edit This Board</source>
        <translation>Изменить &amp;это поле</translation>
    </message>
    <message>
        <source>G&amp;o</source>
        <translation>П&amp;ереход</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Назад</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>&amp;Главная</translation>
    </message>
    <message>
        <source>&amp;Scores</source>
        <translation>&amp;Результаты</translation>
    </message>
    <message>
        <source>&amp;Editor</source>
        <translation>Ре&amp;дактор</translation>
    </message>
    <message>
        <source>M&amp;y Boards</source>
        <translation>&amp;Мои поля</translation>
    </message>
    <message>
        <source>Play &amp;Together</source>
        <translation>Играть &amp;вместе</translation>
    </message>
    <message>
        <source>Dai&amp;ly</source>
        <translation>&amp;Игра дня</translation>
    </message>
    <message>
        <source>&amp;Rewards</source>
        <translation>Н&amp;аграды</translation>
    </message>
    <message>
        <source>Ba&amp;dges</source>
        <translation>&amp;Значки</translation>
    </message>
    <message>
        <source>O&amp;ptions</source>
        <translation>П&amp;араметры</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Во весь экран</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Без звука</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Настройки…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Как играть</translation>
    </message>
    <message>
        <source>&amp;About Serpentine</source>
        <translation>&amp;Об игре Serpentine</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Open the editor?</source>
        <translation>Открыть редактор?</translation>
    </message>
    <message>
        <source>The editor can solve this board, so opening it counts as a hint.</source>
        <translation>Редактор умеет решать это поле, поэтому он считается подсказкой.</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Редактор</translation>
    </message>
    <message>
        <source>About Serpentine</source>
        <translation>Об игре Serpentine</translation>
    </message>
    <message>
        <source>Gems and Snake, with a board editor and a score history.</source>
        <translation>«Алмазы» и «Змейка» с редактором полей и историей результатов.</translation>
    </message>
</context>
<context>
    <name>serpentine::ModeGrid</name>
    <message>
        <source>Modes</source>
        <translation>Режимы</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln игра</numerusform>
            <numerusform>%Ln игры</numerusform>
            <numerusform>%Ln игр</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::ModesPage</name>
    <message>
        <source>%L1 of %L2 stars</source>
        <translation>Звёзд: %L1 из %L2</translation>
    </message>
    <message>
        <source>%L1 of %L2 beaten</source>
        <extracomment>The numbers count bots.</extracomment>
        <translation>Побеждено %L1 из %L2</translation>
    </message>
    <message>
        <source>Done today</source>
        <translation>Уже сыграно</translation>
    </message>
    <message>
        <source>Best %1</source>
        <extracomment>%1 is a score.</extracomment>
        <translation>Рекорд %1</translation>
    </message>
    <message>
        <source>Just for fun</source>
        <translation>Просто так</translation>
    </message>
    <message>
        <source>Continue %1</source>
        <extracomment>%1 is a mode or a board.</extracomment>
        <translation>Продолжить: %1</translation>
    </message>
    <message>
        <source>Continue…</source>
        <translation>Продолжить…</translation>
    </message>
</context>
<context>
    <name>serpentine::Narrator</name>
    <message>
        <source>Fill with %1</source>
        <extracomment>%1 is a piece, such as &quot;Wall&quot;.</extracomment>
        <translation>Заливка: %1</translation>
    </message>
    <message>
        <source>Rectangle of %1</source>
        <translation>Прямоугольник: %1</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Ластик</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Выделение</translation>
    </message>
</context>
<context>
    <name>serpentine::NearbyPage</name>
    <message>
        <source>Start a game</source>
        <translation>Создай игру</translation>
    </message>
    <message>
        <source>Host %1</source>
        <extracomment>A button: open a game of %1, Gems or Snake, for others to join.</extracomment>
        <translation>Создать: %1</translation>
    </message>
    <message>
        <source>Looking for games…</source>
        <translation>Ищем игры…</translation>
    </message>
    <message>
        <source>When a friend on your network hosts one, it shows here.</source>
        <translation>Когда друг в твоей сети создаст игру, она появится здесь.</translation>
    </message>
    <message>
        <source>Paste an Invite</source>
        <translation>Вставить приглашение</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>Войди в игру</translation>
    </message>
    <message numerus="yes">
        <source>Join %1 · %n player(s)</source>
        <extracomment>%1 is the name of the host.</extracomment>
        <translation>
            <numerusform>Войти: %1 · %n игрок</numerusform>
            <numerusform>Войти: %1 · %n игрока</numerusform>
            <numerusform>Войти: %1 · %n игроков</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::NewPuzzleBar</name>
    <message>
        <source>Length of a new puzzle:</source>
        <translation>Длина новой задачи:</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n ход</numerusform>
            <numerusform>%n хода</numerusform>
            <numerusform>%n ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>Making it…</source>
        <translation>Создаём…</translation>
    </message>
    <message>
        <source>Puzzle %1-%2</source>
        <translation>Задача %1-%2</translation>
    </message>
    <message>
        <source>New Puzzle</source>
        <translation>Новая задача</translation>
    </message>
</context>
<context>
    <name>serpentine::Opener</name>
    <message>
        <source>%1 cannot be opened.</source>
        <translation>Не удаётся открыть %1.</translation>
    </message>
    <message>
        <source>This picture cannot be opened.</source>
        <translation>Не удаётся открыть эту картинку.</translation>
    </message>
    <message>
        <source>This result cannot be opened.</source>
        <translation>Не удаётся открыть этот результат.</translation>
    </message>
    <message>
        <source>No board could be taken from this text.</source>
        <translation>В этом тексте не нашлось поля.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Без названия</translation>
    </message>
    <message>
        <source>“%1” is kept in My Boards.</source>
        <translation>«%1» теперь в «Моих полях».</translation>
    </message>
    <message>
        <source>“%1” could not be kept in My Boards. %2</source>
        <translation>Не удалось сохранить «%1» в «Моих полях». %2</translation>
    </message>
</context>
<context>
    <name>serpentine::OptionsPage</name>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
</context>
<context>
    <name>serpentine::OutsideChanges</name>
    <message>
        <source>“%1” can no longer be opened. %2</source>
        <translation>«%1» больше не открывается. %2</translation>
    </message>
    <message>
        <source>“%1” has been changed outside the editor, and you have unsaved changes to it.</source>
        <translation>Файл «%1» изменён вне редактора, а у тебя есть несохранённые правки.</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Оставить мои</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Загрузить</translation>
    </message>
    <message>
        <source>“%1” was changed outside the editor, and has been reloaded.</source>
        <translation>Файл «%1» изменён вне редактора и загружен заново.</translation>
    </message>
</context>
<context>
    <name>serpentine::PackPage</name>
    <message numerus="yes">
        <source>%n board(s)</source>
        <translation>
            <numerusform>%n поле</numerusform>
            <numerusform>%n поля</numerusform>
            <numerusform>%n полей</numerusform>
        </translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Автор: %1</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln star(s)</source>
        <translation>
            <numerusform>%L1 из %Ln звезды</numerusform>
            <numerusform>%L1 из %Ln звёзд</numerusform>
            <numerusform>%L1 из %Ln звёзд</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::PadControl</name>
    <message>
        <source>Draw (%1)    Next part (%2)</source>
        <extracomment>In the editor. %1 and %2 are buttons of a game pad.</extracomment>
        <translation>Рисовать (%1)    Дальше (%2)</translation>
    </message>
    <message>
        <source>Spell it with ↑ ↓ and →</source>
        <extracomment>In an empty field for a name. The arrows are those of a game pad.</extracomment>
        <translation>Набери стрелками ↑ ↓ и →</translation>
    </message>
    <message>
        <source>Game pad %L1 is ready.</source>
        <translation>Геймпад %L1 готов.</translation>
    </message>
    <message>
        <source>Game pad %L1 is no longer connected.</source>
        <translation>Геймпад %L1 отключён.</translation>
    </message>
    <message>
        <source>Choose (%1)    Back (%2)</source>
        <extracomment>%1 and %2 are buttons of a game pad.</extracomment>
        <translation>Выбрать (%1)    Назад (%2)</translation>
    </message>
</context>
<context>
    <name>serpentine::PalettePanel</name>
    <message>
        <source>Palette</source>
        <translation>Палитра</translation>
    </message>
    <message>
        <source>Number on the piece</source>
        <translation>Число на фишке</translation>
    </message>
</context>
<context>
    <name>serpentine::PlanForm</name>
    <message>
        <source>Choose another board</source>
        <translation>Выбрать другое поле</translation>
    </message>
    <message>
        <source>Keep This Board</source>
        <translation>Сохранить поле</translation>
    </message>
    <message>
        <source>The usual board</source>
        <translation>Обычное поле</translation>
    </message>
</context>
<context>
    <name>serpentine::Plate</name>
    <message numerus="yes">
        <source>%1 of %n star(s)</source>
        <translation>
            <numerusform>%1 из %n звезды</numerusform>
            <numerusform>%1 из %n звёзд</numerusform>
            <numerusform>%1 из %n звёзд</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n звезда</numerusform>
            <numerusform>%n звезды</numerusform>
            <numerusform>%n звёзд</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::PlayController</name>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Rewards</source>
        <translation>Награды</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Меню</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Как играть</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Играть дальше</translation>
    </message>
    <message>
        <source>With help you can win only two stars, and no record.</source>
        <translation>Если взять помощь, не будет третьей звезды и рекорда.</translation>
    </message>
    <message>
        <source>With help this game cannot set a record.</source>
        <translation>Если взять помощь, рекорда не будет.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n booster(s) like this.</source>
        <translation>
            <numerusform>В запасе: %n.</numerusform>
            <numerusform>В запасе: %n.</numerusform>
            <numerusform>В запасе: %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>No, Thanks</source>
        <translation>Нет, спасибо</translation>
    </message>
    <message>
        <source>Use a booster?</source>
        <translation>Нужен бустер?</translation>
    </message>
    <message>
        <source>Use It</source>
        <translation>Давай!</translation>
    </message>
    <message>
        <source>Want a hint?</source>
        <translation>Нужна подсказка?</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Take it back?</source>
        <translation>Отменить ход?</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>So close!</source>
        <translation>Почти!</translation>
    </message>
    <message>
        <source>Test Play</source>
        <translation>Проба</translation>
    </message>
    <message>
        <source>Just for fun</source>
        <extracomment>Said of a game that sets no score.</extracomment>
        <translation>Просто так</translation>
    </message>
    <message>
        <source>You beat %1 by %2</source>
        <extracomment>%1 is a player, and %2 a number of points.</extracomment>
        <translation>%1 отстаёт от тебя на %2</translation>
    </message>
    <message>
        <source>%1 was ahead by %2</source>
        <translation>%1 впереди на %2</translation>
    </message>
    <message>
        <source>A draw with %1</source>
        <translation>Ты и %1: ничья</translation>
    </message>
</context>
<context>
    <name>serpentine::PlayerButton</name>
    <message>
        <source>Player: %1</source>
        <translation>Игрок: %1</translation>
    </message>
    <message>
        <source>Re&amp;wards</source>
        <translation>&amp;Награды</translation>
    </message>
    <message>
        <source>&amp;Add a Player…</source>
        <translation>&amp;Добавить игрока…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Переименовать…</translation>
    </message>
    <message>
        <source>&amp;Merge…</source>
        <translation>О&amp;бъединить…</translation>
    </message>
    <message>
        <source>Remo&amp;ve…</source>
        <translation>&amp;Удалить…</translation>
    </message>
    <message>
        <source>&amp;Undo the Last Merge or Removal…</source>
        <translation>&amp;Отменить объединение или удаление…</translation>
    </message>
</context>
<context>
    <name>serpentine::PlayerDialog</name>
    <message>
        <source>Add a Player</source>
        <translation>Добавить игрока</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>What Is Your Name?</source>
        <translation>Как тебя зовут?</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ОК</translation>
    </message>
    <message>
        <source>Rename a Player</source>
        <translation>Переименовать игрока</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Сменить имя</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Игрок</translation>
    </message>
    <message>
        <source>Merge Two Players</source>
        <translation>Объединить игроков</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Объединить</translation>
    </message>
    <message>
        <source>Into</source>
        <extracomment>The label of the player into whom another is merged.</extracomment>
        <translation>С кем</translation>
    </message>
    <message>
        <source>Remove a Player</source>
        <translation>Удалить игрока</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Delete for &amp;good</source>
        <translation>Удалить &amp;навсегда</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Минутку…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>The games, stars, badges and unfinished games of %1 go to %2. You can undo this.</source>
        <translation>%1 отдаёт игры, звёзды, значки и начатые игры, а %2 их получает. Это можно отменить.</translation>
    </message>
    <message>
        <source>%1 goes, with all their games, stars and badges. My Boards stays.</source>
        <translation>%1 исчезнет со всеми своими играми, звёздами и значками. «Мои поля» останутся.</translation>
    </message>
    <message>
        <source>%1 plays here already.</source>
        <translation>%1 здесь уже играет.</translation>
    </message>
    <message>
        <source>Each player has their own stars, badges, unfinished games and difficulty.</source>
        <translation>У каждого игрока свои звёзды, значки, начатые игры и сложность.</translation>
    </message>
    <message>
        <source>Your friends will see this name.</source>
        <translation>Это имя увидят твои друзья.</translation>
    </message>
    <message>
        <source>%1 plays here already. If they are the same person, use Merge.</source>
        <translation>%1 здесь уже играет. Если это один человек, выбери «Объединить».</translation>
    </message>
    <message>
        <source>Their games take the new name too.</source>
        <translation>Имя сменится и в прошлых играх.</translation>
    </message>
    <message>
        <source>Choose two different players.</source>
        <translation>Выбери двух разных игроков.</translation>
    </message>
    <message>
        <source>This brings back the player who was last merged or removed, with their games and progress.</source>
        <translation>Последний объединённый или удалённый игрок вернётся со своими играми и успехами.</translation>
    </message>
    <message>
        <source>%1 has been merged into %2.</source>
        <translation>%1 и %2 теперь один игрок.</translation>
    </message>
    <message>
        <source>%1 has been removed.</source>
        <translation>Игрок удалён: %1.</translation>
    </message>
</context>
<context>
    <name>serpentine::PodiumView</name>
    <message>
        <source>Number %1: %2, with %3.</source>
        <extracomment>A place, a player and a score.</extracomment>
        <translation>%1-е место: %2, счёт %3.</translation>
    </message>
</context>
<context>
    <name>serpentine::PropertyPanel</name>
    <message>
        <source>Random</source>
        <translation>Наугад</translation>
    </message>
    <message>
        <source>%L1 × %L2…</source>
        <translation>%L1 × %L2…</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <extracomment>What Undo takes back. %1 is a setting of the board.</extracomment>
        <translation>Изменить «%1»</translation>
    </message>
</context>
<context>
    <name>serpentine::RankingPage</name>
    <message>
        <source>&amp;Reset…</source>
        <translation>С&amp;бросить…</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Список</translation>
    </message>
    <message>
        <source>Who leads</source>
        <translation>Кто впереди</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln игра</numerusform>
            <numerusform>%Ln игры</numerusform>
            <numerusform>%Ln игр</numerusform>
        </translation>
    </message>
    <message>
        <source>Games that were lost or had help set no top score.</source>
        <translation>Проигрыши и игры с помощью в рекорды не идут.</translation>
    </message>
    <message>
        <source>Best games</source>
        <translation>Лучшие игры</translation>
    </message>
    <message>
        <source>Latest games</source>
        <translation>Последние игры</translation>
    </message>
</context>
<context>
    <name>serpentine::ReplayBar</name>
    <message>
        <source>Best Moments</source>
        <translation>Лучшие моменты</translation>
    </message>
    <message>
        <source>Missed Move</source>
        <translation>Упущенный ход</translation>
    </message>
    <message>
        <source>One move back</source>
        <translation>На ход назад</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>На ход вперёд</translation>
    </message>
    <message>
        <source>Show the next of the best moments</source>
        <translation>К следующему из лучших моментов</translation>
    </message>
    <message>
        <source>Show the next missed move</source>
        <translation>К следующему упущенному ходу</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 из %2</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>&quot;Play&quot; here starts a replay running.</extracomment>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Смотреть</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>This replay has been changed. Its moves do not lead to its result.</source>
        <translation>Этот повтор изменён. Его ходы не приводят к его результату.</translation>
    </message>
</context>
<context>
    <name>serpentine::ReplayCaption</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n звезда</numerusform>
            <numerusform>%n звезды</numerusform>
            <numerusform>%n звёзд</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::ReplayController</name>
    <message>
        <source>Save Replay</source>
        <translation>Сохранить повтор</translation>
    </message>
    <message>
        <source>The replay was not saved.</source>
        <translation>Повтор не сохранён.</translation>
    </message>
    <message>
        <source>This replay cannot be played.</source>
        <translation>Этот повтор нельзя показать.</translation>
    </message>
    <message>
        <source>Missed Move</source>
        <translation>Упущенный ход</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Повтор</translation>
    </message>
    <message>
        <source>Try Beat This first! After you have watched, playing this game counts as with help.</source>
        <translation>Сначала нажми «Обыграть»! Просмотр считается помощью.</translation>
    </message>
    <message>
        <source>Looking for a better move…</source>
        <translation>Ищем ход получше…</translation>
    </message>
    <message>
        <source>No better move was found.</source>
        <translation>Хода лучше не нашлось.</translation>
    </message>
    <message>
        <source>A bot</source>
        <translation>Бот</translation>
    </message>
    <message>
        <source>just now</source>
        <translation>только что</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Не доиграно</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln очко</numerusform>
            <numerusform>%Ln очка</numerusform>
            <numerusform>%Ln очков</numerusform>
        </translation>
    </message>
    <message>
        <source>Beat This</source>
        <extracomment>A button: play the same game, and try to do better.</extracomment>
        <translation>Обыграть</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <translation>Играть отсюда</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Поделиться</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
</context>
<context>
    <name>serpentine::ReplayPlayer</name>
    <message>
        <source>One moment… %1%</source>
        <translation>Минутку… %1%</translation>
    </message>
</context>
<context>
    <name>serpentine::ResetDialog</name>
    <message>
        <source>Their stars and badges too</source>
        <translation>А также звёзды и значки</translation>
    </message>
    <message>
        <source>Delete for &amp;good</source>
        <translation>Удалить &amp;навсегда</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Сброс</translation>
    </message>
    <message>
        <source>Games of</source>
        <extracomment>The label of a list of players.</extracomment>
        <translation>Чьи игры</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Все</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Сбросить</translation>
    </message>
    <message>
        <source>Goes</source>
        <extracomment>&quot;Goes&quot; heads what will be deleted, and &quot;Stays&quot; what will be kept.</extracomment>
        <translation>Удалится</translation>
    </message>
    <message>
        <source>Stays</source>
        <translation>Останется</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s), with their replays, records and streaks.</source>
        <translation>
            <numerusform>%Ln игра с повторами, рекордами и сериями.</numerusform>
            <numerusform>%Ln игры с повторами, рекордами и сериями.</numerusform>
            <numerusform>%Ln игр с повторами, рекордами и сериями.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s), the boards that they open, and all badges.</source>
        <translation>
            <numerusform>%Ln звезда, открытые за звёзды поля и все значки.</numerusform>
            <numerusform>%Ln звезды, открытые за звёзды поля и все значки.</numerusform>
            <numerusform>%Ln звёзд, открытые за звёзды поля и все значки.</numerusform>
        </translation>
    </message>
    <message>
        <source>All badges.</source>
        <translation>Все значки.</translation>
    </message>
    <message>
        <source>Names, unfinished games, My Boards and the settings.</source>
        <translation>Имена, начатые игры, «Мои поля» и настройки.</translation>
    </message>
    <message>
        <source>All that other players have.</source>
        <translation>Всё, что есть у других игроков.</translation>
    </message>
    <message>
        <source>There are no games to delete.</source>
        <translation>Игр для удаления нет.</translation>
    </message>
</context>
<context>
    <name>serpentine::ResizeDialog</name>
    <message>
        <source>Resize Board</source>
        <translation>Размер поля</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Ширина</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>&amp;Высота</translation>
    </message>
    <message>
        <source>Anchor</source>
        <extracomment>The corner or side at which the drawing stays.</extracomment>
        <translation>Якорь</translation>
    </message>
    <message>
        <source>What you have drawn stays at the anchor.</source>
        <translation>Рисунок останется у якоря.</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Слева вверху</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Вверху</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Справа вверху</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Слева</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>В центре</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Справа</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Слева внизу</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Внизу</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Справа внизу</translation>
    </message>
</context>
<context>
    <name>serpentine::ResultView</name>
    <message>
        <source>You reached %L1% of the goal.</source>
        <translation>Цель выполнена на %L1%.</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s).</source>
        <translation>
            <numerusform>%n звезда.</numerusform>
            <numerusform>%n звезды.</numerusform>
            <numerusform>%n звёзд.</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
</context>
<context>
    <name>serpentine::ResultsPage</name>
    <message>
        <source>Checking…</source>
        <translation>Проверка…</translation>
    </message>
    <message>
        <source>Previous Game</source>
        <translation>Предыдущая игра</translation>
    </message>
    <message>
        <source>Next Game</source>
        <translation>Следующая игра</translation>
    </message>
    <message>
        <source>Beat This</source>
        <translation>Обыграть</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Повтор</translation>
    </message>
    <message>
        <source>Game %L1 of %L2.</source>
        <translation>Игра %L1 из %L2.</translation>
    </message>
    <message>
        <source>Checked: this result is real.</source>
        <translation>Проверено: результат настоящий.</translation>
    </message>
    <message>
        <source>This result does not check out. The game does not end the way it says, or it needs a newer Serpentine.</source>
        <translation>Результат не прошёл проверку. Игра кончается не так, как в нём сказано, или нужна Serpentine поновее.</translation>
    </message>
    <message>
        <source>You can watch it once you have played.</source>
        <translation>Сначала сыграй, а потом сможешь посмотреть.</translation>
    </message>
</context>
<context>
    <name>serpentine::SaveQueue</name>
    <message>
        <source>All that was waiting has now been saved.</source>
        <translation>Всё, что ждало записи, сохранено.</translation>
    </message>
    <message>
        <source>Your games and stars are not saved yet. %1 Serpentine will keep trying while it runs.</source>
        <translation>Твои игры и звёзды пока не сохранены. %1 Serpentine будет пробовать снова, пока работает.</translation>
    </message>
</context>
<context>
    <name>serpentine::Saver</name>
    <message>
        <source>“%1” has been changed outside the editor. Saving here would replace those changes.</source>
        <translation>Файл «%1» изменён вне редактора. Если сохранить сюда, те изменения пропадут.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Сохранить как…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Save Board</source>
        <translation>Сохранить поле</translation>
    </message>
    <message>
        <source>Save in My Boards</source>
        <translation>Сохранить в «Мои поля»</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Название:</translation>
    </message>
    <message>
        <source>My Board</source>
        <translation>Моё поле</translation>
    </message>
    <message>
        <source>Title and author</source>
        <translation>Название и автор</translation>
    </message>
    <message>
        <source>“%1” could not be saved. Your work is still here.</source>
        <translation>Не удалось сохранить «%1». Твоя работа никуда не делась.</translation>
    </message>
    <message>
        <source>Saved “%1”.</source>
        <translation>Сохранено: «%1».</translation>
    </message>
</context>
<context>
    <name>serpentine::ScoreChart</name>
    <message>
        <source>Chart of scores over time</source>
        <translation>График результатов по времени</translation>
    </message>
    <message>
        <source>Play again to see a chart of your scores.</source>
        <translation>Сыграй ещё, и появится график результатов.</translation>
    </message>
    <message>
        <source>Each day against its score to beat</source>
        <translation>Каждый день в сравнении с его планкой</translation>
    </message>
    <message>
        <source>Dots are games, and a line is the average.</source>
        <translation>Точки — это игры, а линия — среднее.</translation>
    </message>
    <message>
        <source>%1 now averages %2.</source>
        <extracomment>A player and a score.</extracomment>
        <translation>%1: средний счёт теперь %2.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Best so far</source>
        <translation>Лучший счёт</translation>
    </message>
</context>
<context>
    <name>serpentine::ScoresPage</name>
    <message>
        <source>View</source>
        <extracomment>The name of the row of tabs, for a screen reader.</extracomment>
        <translation>Вид</translation>
    </message>
    <message>
        <source>My Shelf</source>
        <translation>Моя полка</translation>
    </message>
    <message>
        <source>Top Scores</source>
        <translation>Рекорды</translation>
    </message>
    <message>
        <source>All Games</source>
        <translation>Все игры</translation>
    </message>
    <message>
        <source>&amp;Reset…</source>
        <translation>С&amp;бросить…</translation>
    </message>
    <message>
        <source>&amp;More</source>
        <translation>Е&amp;щё</translation>
    </message>
    <message>
        <source>Save as a Spr&amp;eadsheet…</source>
        <translation>Сохранить как &amp;таблицу…</translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <translation>Создать &amp;копию…</translation>
    </message>
    <message>
        <source>&amp;Restore from a Backup…</source>
        <translation>&amp;Восстановить из копии…</translation>
    </message>
    <message>
        <source>&amp;Undo the Last Deletion</source>
        <translation>&amp;Отменить последнее удаление</translation>
    </message>
    <message>
        <source>Make All Deletions &amp;Final…</source>
        <translation>Стереть удалённое &amp;навсегда…</translation>
    </message>
</context>
<context>
    <name>serpentine::ScreenKeeper</name>
    <message>
        <source>A game is running</source>
        <translation>Идёт игра</translation>
    </message>
</context>
<context>
    <name>serpentine::Screens</name>
    <message>
        <source>You finished “%1”!</source>
        <translation>«%1»: пройдено!</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Результаты</translation>
    </message>
    <message>
        <source>The replay of this game cannot be read.</source>
        <translation>Не удаётся прочитать повтор этой игры.</translation>
    </message>
    <message>
        <source>Rewards</source>
        <translation>Награды</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Меню</translation>
    </message>
    <message>
        <source>My Boards</source>
        <translation>Мои поля</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>Значки</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Как играть</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Вставить</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Открыть…</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <translation>Во весь экран</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Ещё…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Выход</translation>
    </message>
    <message>
        <source>Looks</source>
        <extracomment>A button that leads to the snake&apos;s patterns and fruit.</extracomment>
        <translation>Облик</translation>
    </message>
    <message>
        <source>Make a board that gets new gems in the Editor, and you will find it here.</source>
        <translation>Создай в «Редакторе» поле с досыпкой алмазов, и оно появится здесь.</translation>
    </message>
    <message>
        <source>That could not be done.</source>
        <translation>Не получилось.</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Игра дня</translation>
    </message>
    <message>
        <source>The End</source>
        <translation>Конец</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Набор</translation>
    </message>
    <message>
        <source>You did it!</source>
        <translation>Получилось!</translation>
    </message>
    <message>
        <source>That was the last board. Well done!</source>
        <translation>Это было последнее поле. Молодец!</translation>
    </message>
    <message>
        <source>Send My Result</source>
        <translation>Отправить результат</translation>
    </message>
    <message>
        <source>All Boards</source>
        <translation>Все поля</translation>
    </message>
    <message>
        <source>A Challenge</source>
        <translation>Вызов</translation>
    </message>
    <message>
        <source>You cannot join with this.</source>
        <translation>Так войти не получится.</translation>
    </message>
    <message>
        <source>You are in this game already.</source>
        <translation>Ты уже в этой игре.</translation>
    </message>
    <message>
        <source>Play Together</source>
        <translation>Играть вместе</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Комната</translation>
    </message>
    <message>
        <source>This board cannot be played together.</source>
        <translation>На этом поле нельзя играть вместе.</translation>
    </message>
    <message>
        <source>It needs room for two to play. The Editor shows what is wrong.</source>
        <translation>Нужно место для двоих. «Редактор» покажет, что не так.</translation>
    </message>
    <message>
        <source>The computer was too busy, so the game has been paused.</source>
        <translation>Компьютер был слишком занят, поэтому игра на паузе.</translation>
    </message>
</context>
<context>
    <name>serpentine::SearchBar</name>
    <message>
        <source>Find a mode, board or player</source>
        <translation>Режим, поле или игрок</translation>
    </message>
    <message>
        <source>Mine</source>
        <extracomment>A filter: only my games.</extracomment>
        <translation>Мои</translation>
    </message>
    <message>
        <source>Won</source>
        <extracomment>A filter: only games that were won.</extracomment>
        <translation>Победы</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>За 7 дней</translation>
    </message>
</context>
<context>
    <name>serpentine::SeatGrid</name>
    <message>
        <source>Who is watching</source>
        <translation>Зрители</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Бот</translation>
    </message>
    <message>
        <source>Sit down</source>
        <translation>Сесть</translation>
    </message>
    <message>
        <source>Add someone at this computer</source>
        <translation>Ещё игрок за этим ПК</translation>
    </message>
    <message numerus="yes">
        <source>%n are watching</source>
        <translation>
            <numerusform>%n зритель</numerusform>
            <numerusform>%n зрителя</numerusform>
            <numerusform>%n зрителей</numerusform>
        </translation>
    </message>
    <message>
        <source>Watching: %1</source>
        <translation>Зрители: %1</translation>
    </message>
    <message>
        <source>Away</source>
        <extracomment>Said of a player who has lost the connection.</extracomment>
        <translation>Нет связи</translation>
    </message>
    <message>
        <source>Leader</source>
        <extracomment>The player who chooses what is played.</extracomment>
        <translation>Ведущий</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Booster: %1</source>
        <translation>Бустер: %1</translation>
    </message>
    <message>
        <source>Leave This Seat</source>
        <translation>Освободить место</translation>
    </message>
    <message>
        <source>Change My Look</source>
        <translation>Сменить облик</translation>
    </message>
    <message>
        <source>Only Watch</source>
        <translation>Только смотреть</translation>
    </message>
    <message>
        <source>Play Too</source>
        <translation>Тоже играть</translation>
    </message>
    <message>
        <source>Add %1</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>Добавить: %1</translation>
    </message>
    <message>
        <source>Add a Guest</source>
        <translation>Добавить гостя</translation>
    </message>
    <message>
        <source>Take Out the Last One Added Here</source>
        <translation>Убрать последнего добавленного здесь</translation>
    </message>
    <message>
        <source>Remove %1 from this game?</source>
        <translation>%1: исключить из игры?</translation>
    </message>
    <message>
        <source>Their invite stops working, and you get a new one for everyone else.</source>
        <translation>Старое приглашение перестанет действовать, а для остальных ты получишь новое.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Исключить</translation>
    </message>
    <message>
        <source>Remove %1…</source>
        <translation>Исключить: %1…</translation>
    </message>
</context>
<context>
    <name>serpentine::SeedDialog</name>
    <message>
        <source>Play a Game Number</source>
        <translation>Игра по номеру</translation>
    </message>
    <message>
        <source>The same as this game</source>
        <translation>Как в этой игре</translation>
    </message>
    <message>
        <source>A whole number</source>
        <translation>Целое число</translation>
    </message>
    <message>
        <source>Game number</source>
        <translation>Номер игры</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Режим</translation>
    </message>
</context>
<context>
    <name>serpentine::SeekBar</name>
    <message>
        <source>Position</source>
        <translation>Позиция</translation>
    </message>
</context>
<context>
    <name>serpentine::SelectTool</name>
    <message>
        <source>Move</source>
        <extracomment>What Undo takes back: moving the selection.</extracomment>
        <translation>Сдвиг</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Отражение</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Поворот</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Смена размера</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удаление</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Вырезание</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Вставка</translation>
    </message>
</context>
<context>
    <name>serpentine::Settings</name>
    <message>
        <source>Theme</source>
        <translation>Тема</translation>
    </message>
    <message>
        <source>Same as the computer</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Тёмная</translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>A theme.</extracomment>
        <translation>Светлая</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Контрастная</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>Animation speed</source>
        <translation>Анимация</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Медленная</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Обычная</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Быстрая</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Музыка</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Выключена</translation>
    </message>
    <message>
        <source>Zen only</source>
        <translation>Только «Дзен»</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Везде</translation>
    </message>
</context>
<context>
    <name>serpentine::SettingsDialog</name>
    <message>
        <source>Put every setting back as it was at first, the keys too?</source>
        <translation>Вернуть все настройки к исходным, и клавиши тоже?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Reset Settings</source>
        <translation>По умолчанию</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Общие</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>Of the keyboard.</extracomment>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Звук</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Копия</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Меньше движения</translation>
    </message>
    <message>
        <source>Sound volume</source>
        <translation>Громкость звука</translation>
    </message>
    <message>
        <source>Music volume</source>
        <translation>Громкость музыки</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Без звука</translation>
    </message>
</context>
<context>
    <name>serpentine::ShareDialog</name>
    <message>
        <source>Copy Message</source>
        <translation>Копировать текст</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Картинка</translation>
    </message>
    <message>
        <source>Clip</source>
        <extracomment>A short moving picture of a game.</extracomment>
        <translation>Клип</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Файл</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Поделиться</translation>
    </message>
    <message>
        <source>Getting it ready…</source>
        <translation>Готовим…</translation>
    </message>
    <message>
        <source>Save a picture that has the game in it</source>
        <translation>Сохранить картинку с игрой внутри</translation>
    </message>
    <message>
        <source>A short moving picture of the game</source>
        <translation>Короткий ролик из игры</translation>
    </message>
    <message>
        <source>Save a file</source>
        <translation>Сохранить файл</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>There is no saved game to send. Play again, and then share it.</source>
        <translation>Нет сохранённой игры для отправки. Сыграй ещё раз и поделись.</translation>
    </message>
    <message>
        <source>Send it to a friend as a message, a picture or a file.</source>
        <translation>Отправь другу сообщением, картинкой или файлом.</translation>
    </message>
    <message>
        <source>The editor can show you why.</source>
        <translation>Редактор покажет почему.</translation>
    </message>
    <message>
        <source>Copied! Now paste it into a chat or an email.</source>
        <translation>Скопировано! Теперь вставь в чат или письмо.</translation>
    </message>
    <message>
        <source>Saved “%1”. In a chat, send it as a file.</source>
        <translation>Сохранено: «%1». В чат отправляй как файл.</translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>Не удалось сохранить «%1».</translation>
    </message>
    <message>
        <source>A Daily gets its clip once its day is over.</source>
        <translation>Клип «Игры дня» будет доступен, когда её день закончится.</translation>
    </message>
    <message>
        <source>Send it to a friend as a message, a picture, a clip or a file.</source>
        <translation>Отправь другу сообщением, картинкой, клипом или файлом.</translation>
    </message>
    <message>
        <source>No clip was saved.</source>
        <translation>Клип не сохранён.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Стоп</translation>
    </message>
    <message>
        <source>Making the clip…</source>
        <translation>Создаём клип…</translation>
    </message>
    <message>
        <source>Making the clip… %L1%</source>
        <translation>Создаём клип… %L1%</translation>
    </message>
    <message>
        <source>Saved “%1”. Drop it into a chat, and it plays.</source>
        <translation>Сохранено: «%1». Перетащи клип в чат, и он оживёт.</translation>
    </message>
</context>
<context>
    <name>serpentine::ShelfView</name>
    <message>
        <source>Latest games</source>
        <translation>Последние игры</translation>
    </message>
    <message>
        <source>Finish a game to start your own shelf.</source>
        <translation>Доиграй игру, и у тебя появится своя полка.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln рекорд</numerusform>
            <numerusform>%Ln рекорда</numerusform>
            <numerusform>%Ln рекордов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln игра</numerusform>
            <numerusform>%Ln игры</numerusform>
            <numerusform>%Ln игр</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Серия: %n день</numerusform>
            <numerusform>Серия: %n дня</numerusform>
            <numerusform>Серия: %n дней</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::SidePanel</name>
    <message numerus="yes">
        <source>%n star(s) within reach</source>
        <translation>
            <numerusform>Можно получить %n звезду</numerusform>
            <numerusform>Можно получить %n звезды</numerusform>
            <numerusform>Можно получить %n звёзд</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::Sidebar</name>
    <message>
        <source>Panels</source>
        <translation>Панели</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Свойства</translation>
    </message>
    <message>
        <source>Check</source>
        <extracomment>A tab, with the result of checking the board.</extracomment>
        <translation>Проверка</translation>
    </message>
    <message>
        <source>Check (%L1)</source>
        <translation>Проверка (%L1)</translation>
    </message>
</context>
<context>
    <name>serpentine::SingleInstance</name>
    <message>
        <source>Another window is using %1, and does not answer.</source>
        <translation>Другое окно использует %1 и не отвечает.</translation>
    </message>
</context>
<context>
    <name>serpentine::SnakeStage</name>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>The exit is open.</source>
        <translation>Выход открыт.</translation>
    </message>
    <message>
        <source>Eat the fruit to grow. Do not hit a wall or your own body.</source>
        <translation>Ешь фрукты и расти. Не врезайся в стены и в свой хвост.</translation>
    </message>
</context>
<context>
    <name>serpentine::SoundControls</name>
    <message>
        <source>Sound volume</source>
        <translation>Громкость звука</translation>
    </message>
    <message>
        <source>Music volume</source>
        <translation>Громкость музыки</translation>
    </message>
</context>
<context>
    <name>serpentine::SplitClock</name>
    <message>
        <source>Clock in Classic and Walled</source>
        <translation>Часы («Классика», «Со стенами»)</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Без часов</translation>
    </message>
    <message>
        <source>Race the clock</source>
        <translation>Секундомер</translation>
    </message>
    <message numerus="yes">
        <source>%n fruit</source>
        <translation>
            <numerusform>%n фрукт</numerusform>
            <numerusform>%n фрукта</numerusform>
            <numerusform>%n фруктов</numerusform>
        </translation>
    </message>
    <message>
        <source>best %1</source>
        <extracomment>%1 is the best time so far.</extracomment>
        <translation>рекорд %1</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Best time!</source>
        <translation>Лучшее время!</translation>
    </message>
</context>
<context>
    <name>serpentine::Stage</name>
    <message>
        <source>Finish this game? It cannot be continued afterwards.</source>
        <translation>Закончить игру? Продолжить её будет нельзя.</translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>A button that ends the game now.</extracomment>
        <translation>Закончить</translation>
    </message>
</context>
<context>
    <name>serpentine::StageView</name>
    <message>
        <source>Board</source>
        <translation>Поле</translation>
    </message>
</context>
<context>
    <name>serpentine::StandingList</name>
    <message>
        <source>Who leads</source>
        <translation>Кто впереди</translation>
    </message>
    <message>
        <source>%1 against %2: %3 won, %4 lost</source>
        <extracomment>Two players, and how many games the first has won and lost.</extracomment>
        <translation>%1 — %2. Побед: %3, поражений: %4</translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s)</source>
        <translation>
            <numerusform>%Ln ничья</numerusform>
            <numerusform>%Ln ничьи</numerusform>
            <numerusform>%Ln ничьих</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::Store</name>
    <message>
        <source>It has been kept as %1.</source>
        <translation>Файл сохранён как %1.</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Это нельзя отменить.</translation>
    </message>
    <message numerus="yes">
        <source>You can undo this for %n day(s).</source>
        <translation>
            <numerusform>На отмену есть %n день.</numerusform>
            <numerusform>На отмену есть %n дня.</numerusform>
            <numerusform>На отмену есть %n дней.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no deletion to undo.</source>
        <translation>Нет удалений, которые можно отменить.</translation>
    </message>
    <message>
        <source>There is no file named %1.</source>
        <translation>Файла с именем %1 нет.</translation>
    </message>
    <message>
        <source>It is the score history itself.</source>
        <translation>Это и есть история результатов.</translation>
    </message>
    <message>
        <source>Some of its players, boards or unfinished games could not be read.</source>
        <translation>Часть игроков, полей или начатых игр прочитать не удалось.</translation>
    </message>
    <message>
        <source>%1 could not be deleted.</source>
        <translation>Не удалось удалить %1.</translation>
    </message>
    <message>
        <source>Other games may be lost.</source>
        <translation>Остальные игры могли пропасть.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could not be read.</source>
        <translation>
            <numerusform>Не удалось прочитать %Ln игру.</numerusform>
            <numerusform>Не удалось прочитать %Ln игры.</numerusform>
            <numerusform>Не удалось прочитать %Ln игр.</numerusform>
        </translation>
    </message>
    <message>
        <source>No game is lost.</source>
        <translation>Ни одна игра не пропала.</translation>
    </message>
    <message numerus="yes">
        <source>%1 is damaged. %Ln game(s) in it could be read.</source>
        <translation>
            <numerusform>Файл %1 повреждён. Из него удалось прочитать %Ln игру.</numerusform>
            <numerusform>Файл %1 повреждён. Из него удалось прочитать %Ln игры.</numerusform>
            <numerusform>Файл %1 повреждён. Из него удалось прочитать %Ln игр.</numerusform>
        </translation>
    </message>
    <message>
        <source>Player</source>
        <extracomment>The name of the first player, until they choose one.</extracomment>
        <translation>Игрок</translation>
    </message>
    <message>
        <source>This folder cannot be read.</source>
        <translation>Не удаётся прочитать эту папку.</translation>
    </message>
    <message>
        <source>Its name is not UTF-8 text. Please rename it.</source>
        <translation>Имя записано не в UTF-8. Его нужно изменить.</translation>
    </message>
    <message>
        <source>%1 is not in the backup. %2</source>
        <translation>%1 не входит в копию. %2</translation>
    </message>
    <message>
        <source>The score history was damaged. It has been kept as %1.</source>
        <translation>История результатов была повреждена. Она сохранена как %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could be carried over into a new one.</source>
        <translation>
            <numerusform>В новую удалось перенести %Ln игру.</numerusform>
            <numerusform>В новую удалось перенести %Ln игры.</numerusform>
            <numerusform>В новую удалось перенести %Ln игр.</numerusform>
        </translation>
    </message>
    <message>
        <source>The score history was missing or empty. Players and stars have been brought back from its latest backup.</source>
        <translation>История результатов пропала или была пуста. Игроки и звёзды восстановлены из её последней копии.</translation>
    </message>
    <message>
        <source>The file with the stars was damaged. It has been kept as %1. The stars of all stored games have been given back.</source>
        <translation>Файл со звёздами был повреждён. Он сохранён как %1. Звёзды за все записанные игры возвращены.</translation>
    </message>
    <message>
        <source>The name “%1” is taken.</source>
        <translation>Имя «%1» занято.</translation>
    </message>
    <message>
        <source>There is no player named “%1”.</source>
        <translation>Игрока с именем «%1» нет.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be created.</source>
        <translation>Не удаётся создать папку %1.</translation>
    </message>
</context>
<context>
    <name>serpentine::StoreKeeper</name>
    <message>
        <source>The score history is being brought up to date.</source>
        <translation>История результатов обновляется.</translation>
    </message>
    <message>
        <source>The score history could not be brought up to date, and is as it was. %1</source>
        <translation>Историю результатов не удалось обновить, она осталась прежней. %1</translation>
    </message>
</context>
<context>
    <name>serpentine::TabStrip</name>
    <message>
        <source>Open boards</source>
        <translation>Открытые поля</translation>
    </message>
    <message>
        <source>%1, not saved</source>
        <translation>%1, не сохранено</translation>
    </message>
</context>
<context>
    <name>serpentine::TimeWords</name>
    <message>
        <source>today, %1</source>
        <extracomment>%1 is a time.</extracomment>
        <translation>сегодня, %1</translation>
    </message>
    <message>
        <source>yesterday, %1</source>
        <translation>вчера, %1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <extracomment>A day, such as &quot;Monday&quot; or &quot;3 May&quot;, and a time.</extracomment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <extracomment>A month and its year. M alone is the month&apos;s number.</extracomment>
        <translation>MMMM yyyy</translation>
    </message>
    <message>
        <source>dddd, %1</source>
        <extracomment>A whole date with its weekday, which is dddd. %1 is the format of the date.</extracomment>
        <translation>dddd, %1</translation>
    </message>
    <message>
        <source>d MMMM</source>
        <extracomment>A format of Qt&apos;s: d is the day, MMMM the month and yyyy the year. Words go in single quotes. This one is for regions that put the day first, and the next for the others.</extracomment>
        <translation>d MMMM</translation>
    </message>
    <message>
        <source>MMMM d</source>
        <translation>d MMMM</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <translation>d MMMM yyyy</translation>
    </message>
    <message>
        <source>MMMM d, yyyy</source>
        <translation>d MMMM yyyy</translation>
    </message>
</context>
<context>
    <name>serpentine::TitledPage</name>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
</context>
<context>
    <name>serpentine::Together</name>
    <message>
        <source>The game could not be opened.</source>
        <translation>Не удалось создать игру.</translation>
    </message>
    <message>
        <source>Your game went wrong for a moment, and was put right.</source>
        <translation>В игре был небольшой сбой, но всё исправлено.</translation>
    </message>
    <message>
        <source>%1 wants to join.</source>
        <translation>%1 хочет войти.</translation>
    </message>
    <message>
        <source>%1 has joined.</source>
        <translation>%1 теперь с нами.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 выходит из игры.</translation>
    </message>
    <message>
        <source>You are the host. If you leave, the game ends for everyone.</source>
        <translation>Ты хозяин. Если выйдешь, игра закончится для всех.</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Остаться</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Выйти</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Гость</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for %n more player(s).</source>
        <translation>
            <numerusform>Ждём ещё %n игрока.</numerusform>
            <numerusform>Ждём ещё %n игроков.</numerusform>
            <numerusform>Ждём ещё %n игроков.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 starts the game.</source>
        <translation>Игру начинает %1.</translation>
    </message>
</context>
<context>
    <name>serpentine::UnfinishedGames</name>
    <message>
        <source>It is no longer there.</source>
        <translation>Её больше нет.</translation>
    </message>
</context>
<context>
    <name>serpentine::UpgradeBar</name>
    <message>
        <source>Bringing your scores up to date. You can play meanwhile.</source>
        <translation>Результаты обновляются. Пока можно играть.</translation>
    </message>
</context>
<context>
    <name>serpentine::VariantsPage</name>
    <message>
        <source>Surprise Me</source>
        <translation>Удиви меня</translation>
    </message>
    <message>
        <source>No Twists</source>
        <translation>Без причуд</translation>
    </message>
    <message>
        <source>Play Walled</source>
        <translation>Со стенами</translation>
    </message>
    <message>
        <source>Play Classic</source>
        <translation>Классика</translation>
    </message>
</context>
</TS>
