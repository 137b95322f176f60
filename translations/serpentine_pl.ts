<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl">
<context>
    <name>BalanceAdvice</name>
    <message>
        <source>The goal cannot be met.</source>
        <translation>Tego celu nie da się osiągnąć.</translation>
    </message>
    <message>
        <source>One way out: %1</source>
        <extracomment>%1 is a remedy, such as &quot;Remove the goal&quot;.</extracomment>
        <translation>Możliwe wyjście: %1</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Wygrane</translation>
    </message>
    <message>
        <source>Moves needed</source>
        <translation>Liczba ruchów</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 z %L2</translation>
    </message>
    <message>
        <source>The list shows what a win usually takes. Four wins in five lie between the two numbers.</source>
        <translation>Lista pokazuje, ile zwykle potrzeba do wygranej. Cztery wygrane na pięć mieszczą się między tymi liczbami.</translation>
    </message>
    <message>
        <source>It is not easy with any limit, because games are lost in other ways too.</source>
        <translation>Przy żadnym limicie nie będzie łatwo, bo przegrać można też inaczej.</translation>
    </message>
    <message numerus="yes">
        <source>A limit of %Ln move(s), with two stars in %L1 and three in %L2.</source>
        <translation>
            <numerusform>Limit: %Ln ruch. Próg dwóch gwiazdek: %L1, a trzech: %L2.</numerusform>
            <numerusform>Limit: %Ln ruchy. Próg dwóch gwiazdek: %L1, a trzech: %L2.</numerusform>
            <numerusform>Limit: %Ln ruchów. Próg dwóch gwiazdek: %L1, a trzech: %L2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Belongings</name>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln gra</numerusform>
            <numerusform>%Ln gry</numerusform>
            <numerusform>%Ln gier</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln gwiazdka</numerusform>
            <numerusform>%Ln gwiazdki</numerusform>
            <numerusform>%Ln gwiazdek</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln badge(s)</source>
        <translation>
            <numerusform>%Ln odznaka</numerusform>
            <numerusform>%Ln odznaki</numerusform>
            <numerusform>%Ln odznak</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unfinished game(s)</source>
        <translation>
            <numerusform>%Ln niedokończona gra</numerusform>
            <numerusform>%Ln niedokończone gry</numerusform>
            <numerusform>%Ln niedokończonych gier</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is back.</source>
        <extracomment>%1 is a player who had been removed.</extracomment>
        <translation>%1 wraca.</translation>
    </message>
    <message>
        <source>%1 is back, with %2.</source>
        <extracomment>%1 is a player, and %2 a list such as &quot;3 games and 5 stars&quot;.</extracomment>
        <translation>%1 wraca ze swoimi rzeczami: %2.</translation>
    </message>
    <message>
        <source>%1 got back some progress.</source>
        <translation>%1 odzyskuje część postępów.</translation>
    </message>
    <message>
        <source>%1 got back %2.</source>
        <extracomment>%1 is a player, and %2 a list such as &quot;3 games and 5 stars&quot;.</extracomment>
        <translation>%1 odzyskuje swoje rzeczy: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s) came back.</source>
        <translation>
            <numerusform>Wraca %Ln gracz.</numerusform>
            <numerusform>Wraca %Ln graczy.</numerusform>
            <numerusform>Wraca %Ln graczy.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s) got back %1.</source>
        <translation>
            <numerusform>%Ln gracz odzyskuje swoje rzeczy: %1.</numerusform>
            <numerusform>%Ln graczy odzyskuje swoje rzeczy: %1.</numerusform>
            <numerusform>%Ln graczy odzyskuje swoje rzeczy: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) without a name came back.</source>
        <translation>
            <numerusform>Przywrócono %Ln grę bez imienia gracza.</numerusform>
            <numerusform>Przywrócono %Ln gry bez imienia gracza.</numerusform>
            <numerusform>Przywrócono %Ln gier bez imienia gracza.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) from My Boards</source>
        <translation>
            <numerusform>%Ln plik z Moich plansz</numerusform>
            <numerusform>%Ln pliki z Moich plansz</numerusform>
            <numerusform>%Ln plików z Moich plansz</numerusform>
        </translation>
    </message>
    <message>
        <source>the settings</source>
        <extracomment>The last item in the list of what a backup holds.</extracomment>
        <translation>ustawienia</translation>
    </message>
    <message>
        <source>The backup holds %1.</source>
        <extracomment>%1 is a list such as &quot;3 games and the settings&quot;.</extracomment>
        <translation>Zawartość kopii: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln gracz</numerusform>
            <numerusform>%Ln graczy</numerusform>
            <numerusform>%Ln graczy</numerusform>
        </translation>
    </message>
    <message>
        <source>The backup for %1 holds %2.</source>
        <extracomment>%1 is names or &quot;5 players&quot;, and %2 a list such as &quot;3 games and the settings&quot;.</extracomment>
        <translation>Zawartość kopii (%1): %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) came back to My Boards.</source>
        <translation>
            <numerusform>Do Moich plansz wrócił %Ln plik.</numerusform>
            <numerusform>Do Moich plansz wróciły %Ln pliki.</numerusform>
            <numerusform>Do Moich plansz wróciło %Ln plików.</numerusform>
        </translation>
    </message>
    <message>
        <source>The settings are back.</source>
        <translation>Przywrócono ustawienia.</translation>
    </message>
    <message>
        <source>All of that is here already.</source>
        <translation>To wszystko już tu jest.</translation>
    </message>
</context>
<context>
    <name>BoardFile</name>
    <message>
        <source>It is a replay, not a board.</source>
        <translation>To powtórka, a nie plansza.</translation>
    </message>
    <message>
        <source>It is not a board: it has no code, and no line such as “%1” or “%2”.</source>
        <translation>To nie plansza: nie ma tu kodu ani wiersza takiego jak „%1” czy „%2”.</translation>
    </message>
    <message>
        <source>It is a pack, not a single board.</source>
        <translation>To zestaw, a nie pojedyncza plansza.</translation>
    </message>
    <message>
        <source>It can be saved only as a “.%1” file.</source>
        <translation>Można to zapisać tylko jako plik „.%1”.</translation>
    </message>
    <message>
        <source>A pack holds at most %L1 boards.</source>
        <translation>Zestaw mieści najwyżej %L1 plansz.</translation>
    </message>
    <message>
        <source>It would be larger than the limit of %1.</source>
        <translation>Rozmiar przekroczyłby limit %1.</translation>
    </message>
</context>
<context>
    <name>Boards</name>
    <message>
        <source>Meadow</source>
        <extracomment>The title of a Snake arena.</extracomment>
        <translation>Łąka</translation>
    </message>
    <message>
        <source>Eat the fruit! Go off one edge, and you come back on the other side.</source>
        <translation>Jedz owoce! Wyjdź za jeden brzeg, a wrócisz z drugiej strony.</translation>
    </message>
    <message>
        <source>Rabbit Holes</source>
        <translation>Królicze nory</translation>
    </message>
    <message>
        <source>Dive into a portal, and pop out of its twin on the other side of the wall.</source>
        <translation>Wskocz w jeden portal, a wyskoczysz z drugiego, za murem.</translation>
    </message>
    <message>
        <source>Harvest</source>
        <translation>Zbiory</translation>
    </message>
    <message>
        <source>Fruit everywhere! A golden one is worth five points, but it soon goes away.</source>
        <translation>Wszędzie owoce! Złoty jest wart pięć punktów, ale szybko znika.</translation>
    </message>
    <message>
        <source>Table for Two</source>
        <translation>Wspólny stół</translation>
    </message>
    <message>
        <source>Meet Ziggy, who loves to zigzag. There is fruit for you both, so do not bump.</source>
        <translation>Oto Zyzio, który uwielbia zygzaki. Owoców nie zabraknie, tylko się nie zderzcie.</translation>
    </message>
    <message>
        <source>Kite Hill</source>
        <translation>Wzgórze latawców</translation>
    </message>
    <message>
        <source>This fruit can fly! Get close, and it stops to look at you.</source>
        <translation>Ten owoc umie latać! Zbliż się, a przystanie, by ci się przyjrzeć.</translation>
    </message>
    <message>
        <source>Munch&apos;s Lunch</source>
        <translation>Obiad Łasucha</translation>
    </message>
    <message>
        <source>Hungry Munch is on the way! Have more points than Munch when the moves run out.</source>
        <translation>Nadciąga głodny Łasuch! Gdy skończą się ruchy, musisz mieć więcej punktów niż on.</translation>
    </message>
    <message>
        <source>The First Gate</source>
        <translation>Pierwsza brama</translation>
    </message>
    <message>
        <source>Run over a switch to open the doors. Eat five fruit, then leave by the chequered exit.</source>
        <translation>Przejdź po przycisku, by otworzyć drzwi. Zjedz pięć owoców i uciekaj wyjściem w kratkę.</translation>
    </message>
    <message>
        <source>Sentry Go</source>
        <translation>Na warcie</translation>
    </message>
    <message>
        <source>Patrols march up and down the striped paths. Cross behind them.</source>
        <translation>Patrole maszerują po ścieżkach w paski. Przechodź za ich plecami.</translation>
    </message>
    <message>
        <source>Lost Keys</source>
        <translation>Zgubione klucze</translation>
    </message>
    <message>
        <source>The fruit is locked up. Fetch the key first, and then go and eat.</source>
        <translation>Owoc jest zamknięty. Najpierw weź klucz, a potem idź jeść.</translation>
    </message>
    <message>
        <source>Fireflies</source>
        <translation>Świetliki</translation>
    </message>
    <message>
        <source>In the fog, you see only what is near. Follow the glow of the fruit.</source>
        <translation>We mgle widzisz tylko to, co blisko. Kieruj się blaskiem owoców.</translation>
    </message>
    <message>
        <source>Toadstool Wood</source>
        <translation>Las muchomorów</translation>
    </message>
    <message>
        <source>A toadstool grows near each fruit. Eat the fruit, and never the toadstool!</source>
        <translation>Przy każdym owocu rośnie muchomor. Jedz owoce, a muchomory omijaj!</translation>
    </message>
    <message>
        <source>Fang&apos;s Den</source>
        <translation>Nora Kła</translation>
    </message>
    <message>
        <source>Fang tries to get in your way. Eat four fruit, and stay alive until the moves run out.</source>
        <translation>Kieł próbuje zajść ci drogę. Zjedz cztery owoce i przetrwaj, aż skończą się ruchy.</translation>
    </message>
    <message>
        <source>Standing Stones</source>
        <translation>Kamienny krąg</translation>
    </message>
    <message>
        <source>The stones are hard. Steer round them.</source>
        <translation>Kamienie są twarde. Omijaj je.</translation>
    </message>
    <message>
        <source>Hopscotch</source>
        <translation>Gra w klasy</translation>
    </message>
    <message>
        <source>Fruit grows in pairs here. Eat one, and you hop to the other.</source>
        <translation>Owoce rosną tu parami. Zjedz jeden, a przeskoczysz do drugiego.</translation>
    </message>
    <message>
        <source>Walled Garden</source>
        <translation>Ogród za murem</translation>
    </message>
    <message>
        <source>Go out by one gap in the wall, and come back in by the gap across from it.</source>
        <translation>Wyjdź jedną wyrwą w murze, a wrócisz tą naprzeciwko.</translation>
    </message>
    <message>
        <source>Orchard</source>
        <translation>Sad</translation>
    </message>
    <message>
        <source>You are quicker here. Two fruit grow among the trees, so go for the nearer one.</source>
        <translation>Tu pełzniesz szybciej. Wśród drzew rosną dwa owoce, więc wybieraj bliższy.</translation>
    </message>
    <message>
        <source>See-Saw</source>
        <translation>Huśtawka</translation>
    </message>
    <message>
        <source>The switch opens one wing and shuts the other.</source>
        <translation>Przycisk otwiera jedno skrzydło i zamyka drugie.</translation>
    </message>
    <message>
        <source>Ivy&apos;s Garden</source>
        <translation>Ogród Liany</translation>
    </message>
    <message>
        <source>Ivy creeps along the walls. Stay in the middle, and get more points than Ivy.</source>
        <translation>Liana pełznie wzdłuż murów. Trzymaj się środka i zdobądź więcej punktów niż ona.</translation>
    </message>
    <message>
        <source>Looking Glass</source>
        <translation>Zwierciadło</translation>
    </message>
    <message>
        <source>The two rooms are just alike. Cross by a gap, or jump through a portal.</source>
        <translation>Oba pokoje są takie same. Przejdź przez wyrwę albo skocz przez portal.</translation>
    </message>
    <message>
        <source>Night Watch</source>
        <translation>Nocna straż</translation>
    </message>
    <message>
        <source>Patrols go to and fro. Never run into one; your body turns them back.</source>
        <translation>Patrole chodzą tam i z powrotem. Nie wpadaj na nie! Gdy trafią na twój bok, zawracają.</translation>
    </message>
    <message>
        <source>Two Rivers</source>
        <translation>Dwie rzeki</translation>
    </message>
    <message>
        <source>Cross each river at its gap, or go off the edge to get round it.</source>
        <translation>Przejdź każdą rzekę brodem albo omiń ją, wychodząc za brzeg planszy.</translation>
    </message>
    <message>
        <source>Stepping Stones</source>
        <translation>Po kamykach</translation>
    </message>
    <message>
        <source>The way round is long. Go into one fruit, and come out of its twin.</source>
        <translation>Droga naokoło jest długa. Wejdź w jeden owoc, a wyjdziesz z drugiego.</translation>
    </message>
    <message>
        <source>Uninvited Guest</source>
        <translation>Nieproszony gość</translation>
    </message>
    <message>
        <source>Another snake wants your fruit. If it crashes, it leaves some behind.</source>
        <translation>Inny wąż chce twoich owoców. Gdy się rozbije, kilka po nim zostanie.</translation>
    </message>
    <message>
        <source>Lightning Lane</source>
        <translation>Aleja Błyskawic</translation>
    </message>
    <message>
        <source>Ziggy loses time on every bend. Run straight to the fruit, and get more points.</source>
        <translation>Zyzio traci czas na każdym zakręcie. Pędź prosto do owoców i zdobądź więcej punktów.</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>Rozdroże</translation>
    </message>
    <message>
        <source>Four roads meet at the stone. Keep to the wide roads, and turn early.</source>
        <translation>Przy kamieniu schodzą się cztery drogi. Trzymaj się szerokich i skręcaj wcześnie.</translation>
    </message>
    <message>
        <source>Airlock</source>
        <translation>Śluza</translation>
    </message>
    <message>
        <source>Each switch opens the door ahead and shuts the one behind. Be out in time.</source>
        <translation>Każdy przycisk otwiera drzwi przed tobą i zamyka te za tobą. Zdąż wyjść.</translation>
    </message>
    <message>
        <source>Rush Hour</source>
        <translation>Autostrada</translation>
    </message>
    <message>
        <source>The fruit grows on both sides of the road. Look for a gap in the traffic.</source>
        <translation>Owoce rosną po obu stronach drogi. Wypatruj luki w ruchu.</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Klepsydra</translation>
    </message>
    <message>
        <source>Squeeze through the middle, or take the portal. A slow-down gives you time to think.</source>
        <translation>Przeciśnij się środkiem albo użyj portalu. Hamulec da ci czas do namysłu.</translation>
    </message>
    <message>
        <source>The Gauntlet</source>
        <translation>Tor przeszkód</translation>
    </message>
    <message>
        <source>Four halls, all of them guarded. There is time to dodge, but be quick.</source>
        <translation>Cztery sale, każda strzeżona. Jest czas na uniki, ale się pospiesz.</translation>
    </message>
    <message>
        <source>Duke&apos;s Hill</source>
        <translation>Wzgórze Barona</translation>
    </message>
    <message>
        <source>Duke guards the middle. Eat your fruit round the outside, then slip past to the exit.</source>
        <translation>Baron pilnuje środka. Zjedz owoce na obrzeżach, a potem przemknij do wyjścia.</translation>
    </message>
    <message>
        <source>Lantern Walk</source>
        <translation>Spacer z latarnią</translation>
    </message>
    <message>
        <source>You see only what is near. Eat eight fruit, then find the exit in the far corner.</source>
        <translation>Widzisz tylko to, co blisko. Zjedz osiem owoców i znajdź wyjście w dalekim rogu.</translation>
    </message>
    <message>
        <source>Twin Lakes</source>
        <translation>Dwa jeziora</translation>
    </message>
    <message>
        <source>Only the portals join the two lakes. Line up before you dive.</source>
        <translation>Do drugiego jeziora wiodą tylko portale. Ustaw się, nim zanurkujesz.</translation>
    </message>
    <message>
        <source>Butterfly Garden</source>
        <translation>Ogród motyli</translation>
    </message>
    <message>
        <source>The fruit has wings. It hovers once you are close, so cut it off.</source>
        <translation>Owoc ma skrzydła. Zawisa, gdy jesteś blisko, więc zajdź mu drogę.</translation>
    </message>
    <message>
        <source>Will-o&apos;-the-Wisp</source>
        <translation>Błędny ognik</translation>
    </message>
    <message>
        <source>These portals can drop you anywhere. Be ready to turn!</source>
        <translation>Te portale mogą cię wyrzucić gdziekolwiek. Szykuj się do skrętu!</translation>
    </message>
    <message>
        <source>Fairy Ring</source>
        <translation>Czarci krąg</translation>
    </message>
    <message>
        <source>Eight fruit at once, each with a deadly toadstool. Pick a quick way through.</source>
        <translation>Osiem owoców naraz, a przy każdym trujący muchomor. Znajdź szybką drogę.</translation>
    </message>
    <message>
        <source>Hide and Seek</source>
        <translation>W chowanego</translation>
    </message>
    <message>
        <source>Fang is looking for you, but cannot see far in the fog. Ivy hides by the walls.</source>
        <translation>Kieł cię szuka, ale we mgle mało widzi. Liana chowa się przy murach.</translation>
    </message>
    <message>
        <source>Tripwire</source>
        <translation>Pułapka</translation>
    </message>
    <message>
        <source>Cross the middle, and every block trades places with a gap.</source>
        <translation>Przejdź przez środek, a każdy blok zamieni się miejscem z przejściem.</translation>
    </message>
    <message>
        <source>Four Chambers</source>
        <translation>Cztery komnaty</translation>
    </message>
    <message>
        <source>Gaps lead up and down. Portals lead left and right.</source>
        <translation>Przejścia wiodą w górę i w dół, a portale w lewo i w prawo.</translation>
    </message>
    <message>
        <source>Locksmith</source>
        <translation>Ślusarz</translation>
    </message>
    <message>
        <source>Each fruit needs its key. The switches join the rooms either across or down.</source>
        <translation>Każdy owoc ma swój klucz. Przyciski łączą pokoje w poziomie albo w pionie.</translation>
    </message>
    <message>
        <source>Cloister</source>
        <translation>Krużganek</translation>
    </message>
    <message>
        <source>A path runs round the yard, with a way in on every side.</source>
        <translation>Ścieżka okrąża dziedziniec, a wejście jest z każdej strony.</translation>
    </message>
    <message>
        <source>Hold the Door</source>
        <translation>Trzymaj drzwi</translation>
    </message>
    <message>
        <source>These doors swing back after 16 moves. Press, then run.</source>
        <translation>Te drzwi wracają po 16 ruchach. Naciśnij i pędź.</translation>
    </message>
    <message>
        <source>Fang at the Gate</source>
        <translation>Kieł u bram</translation>
    </message>
    <message>
        <source>Fang follows you everywhere. Slam the doors to get away, eat six fruit, and stay alive.</source>
        <translation>Kieł wszędzie za tobą chodzi. Zatrzaskuj przed nim drzwi, zjedz sześć owoców i przetrwaj.</translation>
    </message>
    <message>
        <source>Two Heads</source>
        <translation>Dwie głowy</translation>
    </message>
    <message>
        <source>Each fruit makes your tail your head. Mind where you leave it.</source>
        <translation>Każdy owoc zmienia twój ogon w głowę. Uważaj, gdzie go zostawiasz.</translation>
    </message>
    <message>
        <source>Wild Geese</source>
        <translation>Dzikie gęsi</translation>
    </message>
    <message>
        <source>Fly between the geese, and keep out from under their wings.</source>
        <translation>Leć między gęsiami i nie wpadaj im pod skrzydła.</translation>
    </message>
    <message>
        <source>Rockfall</source>
        <translation>Osuwisko</translation>
    </message>
    <message>
        <source>Each fruit brings down a stone. The open field will not stay open.</source>
        <translation>Każdy owoc strąca kamień. Puste pole nie zostanie puste na długo.</translation>
    </message>
    <message>
        <source>Waterfall</source>
        <translation>Wodospad</translation>
    </message>
    <message>
        <source>The portals at the bottom work only one way. They lift you back to the top.</source>
        <translation>Portale na dole działają w jedną stronę. Wynoszą cię z powrotem na górę.</translation>
    </message>
    <message>
        <source>Home Ground</source>
        <translation>U siebie</translation>
    </message>
    <message>
        <source>A careful rival has far to come. Build a lead, then keep it from the fruit.</source>
        <translation>Ostrożny rywal ma daleko. Zdobądź przewagę, a potem nie puszczaj go do owoców.</translation>
    </message>
    <message>
        <source>Double Trouble</source>
        <translation>Podwójny kłopot</translation>
    </message>
    <message>
        <source>Ziggy dances about, and Duke keeps to the middle. Go round them, and get the most points.</source>
        <translation>Zyzio tańczy dookoła, a Baron trzyma się środka. Omijaj ich i zdobądź najwięcej punktów.</translation>
    </message>
    <message>
        <source>Still Water</source>
        <translation>Cicha woda</translation>
    </message>
    <message>
        <source>Your reflection has walls of its own. They stand opposite your striped squares.</source>
        <translation>Twoje odbicie ma własne mury. Stoją naprzeciw twoich pól w paski.</translation>
    </message>
    <message>
        <source>Compass Rose</source>
        <translation>Róża wiatrów</translation>
    </message>
    <message>
        <source>Each portal throws you right across the compass.</source>
        <translation>Każdy portal przerzuca cię na drugą stronę kompasu.</translation>
    </message>
    <message>
        <source>Shed Skin</source>
        <translation>Stara skóra</translation>
    </message>
    <message>
        <source>You start out long. Grab a shrink to make your tail shorter.</source>
        <translation>Zaczynasz jako długi wąż. Złap skracacz, by skrócić ogon.</translation>
    </message>
    <message>
        <source>Switchback</source>
        <translation>Kręta droga</translation>
    </message>
    <message>
        <source>The path winds up and down. The portal jumps from one end to the other.</source>
        <translation>Ścieżka wije się w górę i w dół. Portal przenosi z jednego końca na drugi.</translation>
    </message>
    <message>
        <source>The Coil</source>
        <translation>Spirala</translation>
    </message>
    <message>
        <source>The path curls round and round. The portal joins its two ends.</source>
        <translation>Ścieżka kręci się w kółko. Portal łączy oba jej końce.</translation>
    </message>
    <message>
        <source>The Gorgon</source>
        <translation>Gorgona</translation>
    </message>
    <message>
        <source>Whoever eats turns to stone, and Munch eats a lot. Get ten fruit, then open the lair.</source>
        <translation>Kto je, ten kamienieje, a Łasuch je dużo. Zjedz dziesięć owoców i otwórz kryjówkę.</translation>
    </message>
    <message>
        <source>Thicket</source>
        <translation>Gęstwina</translation>
    </message>
    <message>
        <source>You are fast now! Find a clear row between the bushes.</source>
        <translation>Teraz pędzisz! Znajdź wolny rząd między krzakami.</translation>
    </message>
    <message>
        <source>Scavenger</source>
        <translation>Resztki</translation>
    </message>
    <message>
        <source>One fruit, and four careless rivals. Live on what they leave.</source>
        <translation>Jeden owoc i czterech niedbałych rywali. Żyw się tym, co zostawią.</translation>
    </message>
    <message>
        <source>Ribcage</source>
        <translation>Żebra</translation>
    </message>
    <message>
        <source>The gaps between the ribs are narrow. Go in along one side, and come out along the other.</source>
        <translation>Między żebrami jest ciasno. Wchodź jedną stroną, a wychodź drugą.</translation>
    </message>
    <message>
        <source>Picnic</source>
        <translation>Piknik</translation>
    </message>
    <message>
        <source>Have more points than your rival when the moves run out. A crash costs it half of them.</source>
        <translation>Gdy skończą się ruchy, musisz mieć więcej punktów niż rywal. Kraksa zabiera mu połowę.</translation>
    </message>
    <message>
        <source>The Pantry</source>
        <translation>Spiżarnia</translation>
    </message>
    <message>
        <source>Rivals press switches too. Send yours the long way round, and get more points.</source>
        <translation>Rywale też naciskają przyciski. Poślij swojego naokoło i zdobądź więcej punktów.</translation>
    </message>
    <message>
        <source>The Pack</source>
        <translation>Wataha</translation>
    </message>
    <message>
        <source>Munch, Fang and Ivy will try to cut you off. Eat three fruit, and stay alive.</source>
        <translation>Łasuch, Kieł i Liana spróbują odciąć ci drogę. Zjedz trzy owoce i przetrwaj.</translation>
    </message>
    <message>
        <source>Catacombs</source>
        <translation>Katakumby</translation>
    </message>
    <message>
        <source>Nine rooms lie under the ground. Learn where each portal goes.</source>
        <translation>Pod ziemią leży dziewięć komnat. Zapamiętaj, dokąd wiedzie każdy portal.</translation>
    </message>
    <message>
        <source>Ball of String</source>
        <translation>Kłębek</translation>
    </message>
    <message>
        <source>You will not stop growing. Lay yourself out tidily, and last to the end.</source>
        <translation>Rośniesz bez przerwy. Zwijaj się równo i wytrwaj do końca.</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>Labirynt</translation>
    </message>
    <message>
        <source>Find your way to the fruit with your eyes first. There is no time to get lost.</source>
        <translation>Najpierw znajdź drogę do owocu wzrokiem. Nie ma czasu na błądzenie.</translation>
    </message>
    <message>
        <source>Eye of the Storm</source>
        <translation>Oko cyklonu</translation>
    </message>
    <message>
        <source>Race round the rings. The portal leads straight to the middle.</source>
        <translation>Pędź po kręgach. Portal prowadzi prosto do środka.</translation>
    </message>
    <message>
        <source>Serpent&apos;s Crown</source>
        <translation>Wężowa korona</translation>
    </message>
    <message>
        <source>This is the hardest maze of all. The portals at the sides can send you anywhere.</source>
        <translation>To najtrudniejszy labirynt ze wszystkich. Portale po bokach mogą cię wysłać gdziekolwiek.</translation>
    </message>
    <message>
        <source>The Grand Feast</source>
        <translation>Wielka uczta</translation>
    </message>
    <message>
        <source>All five rivals have come! Eat your share, then get past Duke to the exit in the middle.</source>
        <translation>Przyszła cała piątka rywali! Zjedz swoją porcję, omiń Barona i dotrzyj do wyjścia na środku.</translation>
    </message>
    <message>
        <source>Cherry Picking</source>
        <translation>Wiśniobranie</translation>
    </message>
    <message>
        <source>Only red gems count. Match low on the board to make more gems fall.</source>
        <translation>Liczą się tylko czerwone klejnoty. Graj nisko, by spadało ich więcej.</translation>
    </message>
    <message>
        <source>Heart of Gold</source>
        <translation>Złote serce</translation>
    </message>
    <message>
        <source>The tip is narrow, so work in the wide middle.</source>
        <translation>Czubek jest wąski, więc graj w szerokim środku.</translation>
    </message>
    <message>
        <source>Brilliant Cut</source>
        <translation>Brylantowy szlif</translation>
    </message>
    <message>
        <source>When falling gems make matches in a row, each is worth more than the last.</source>
        <translation>Gdy spadające klejnoty tworzą kolejne linie, każda jest warta więcej od poprzedniej.</translation>
    </message>
    <message>
        <source>Wishing Well</source>
        <translation>Studnia życzeń</translation>
    </message>
    <message>
        <source>Gems fall straight through the well, and no line crosses it.</source>
        <translation>Klejnoty przelatują przez studnię, a żadna linia jej nie przetnie.</translation>
    </message>
    <message>
        <source>Rocks only get in the way. Blast them to make room for more matches.</source>
        <translation>Głazy tylko zawadzają. Wysadź je, by zrobić miejsce na więcej linii.</translation>
    </message>
    <message>
        <source>Quicksilver</source>
        <translation>Żywe srebro</translation>
    </message>
    <message>
        <source>The clock starts with your first move, so choose that one well.</source>
        <translation>Zegar rusza z twoim pierwszym ruchem, więc dobrze go wybierz.</translation>
    </message>
    <message>
        <source>Four Gardens</source>
        <translation>Cztery ogrody</translation>
    </message>
    <message>
        <source>A cross gem&apos;s blast passes over the paths, and a prism reaches every garden.</source>
        <translation>Wybuch krzyżyka przechodzi nad ścieżkami, a pryzmat sięga do każdego ogrodu.</translation>
    </message>
    <message>
        <source>Minefield</source>
        <translation>Pole minowe</translation>
    </message>
    <message>
        <source>The timers are on your side: every piece that they blast scores.</source>
        <translation>Liczniki są po twojej stronie: wszystko, co wysadzą, daje punkty.</translation>
    </message>
    <message>
        <source>Monarch</source>
        <translation>Rusałka</translation>
    </message>
    <message>
        <source>Keep both wings busy, and save each prism for the colour that is behind.</source>
        <translation>Graj na obu skrzydłach, a pryzmaty zachowuj na kolor, który zostaje w tyle.</translation>
    </message>
    <message>
        <source>The Vault</source>
        <translation>Skarbiec</translation>
    </message>
    <message>
        <source>Two prisms lie among the rocks. Take a colour with them, or take the rocks.</source>
        <translation>Wśród głazów leżą dwa pryzmaty. Zgarnij nimi kolor albo głazy.</translation>
    </message>
    <message>
        <source>Old School</source>
        <translation>Stara szkoła</translation>
    </message>
    <message>
        <source>No bombs, crosses or prisms here. Make matches in a row to score more.</source>
        <translation>Nie ma tu bomb, krzyżyków ani pryzmatów. Kilka linii z rzędu daje więcej punktów.</translation>
    </message>
    <message>
        <source>Shooting Star</source>
        <translation>Kometa</translation>
    </message>
    <message>
        <source>Do not hunt for the perfect move. A quick one is worth more.</source>
        <translation>Nie szukaj idealnego ruchu. Szybki jest wart więcej.</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Tęcza</translation>
    </message>
    <message>
        <source>Every colour counts, so watch the one that falls behind.</source>
        <translation>Liczy się każdy kolor, więc pilnuj tego, który zostaje w tyle.</translation>
    </message>
    <message>
        <source>Serpent&apos;s Coil</source>
        <translation>Wężowy splot</translation>
    </message>
    <message>
        <source>What you clear in the tail moves everything above it.</source>
        <translation>To, co usuniesz w ogonie, porusza wszystko nad nim.</translation>
    </message>
    <message>
        <source>First Steps</source>
        <translation>Pierwsze kroki</translation>
    </message>
    <message>
        <source>Swap two neighbours to line up three red gems.</source>
        <translation>Zamień sąsiednie klejnoty, by ułożyć trzy czerwone w linii.</translation>
    </message>
    <message>
        <source>Four in a Row</source>
        <translation>Cztery w linii</translation>
    </message>
    <message>
        <source>A line of four makes a bomb gem. Line the bomb up to set it off.</source>
        <translation>Cztery klejnoty w linii tworzą bombę. Wstaw ją do linii, by wybuchła.</translation>
    </message>
    <message>
        <source>Four-Leaf Clover</source>
        <translation>Koniczynka</translation>
    </message>
    <message>
        <source>Lines that cross make a cross gem, which blasts its row and column.</source>
        <translation>Skrzyżowane linie tworzą krzyżyk, który wysadza swój rząd i kolumnę.</translation>
    </message>
    <message>
        <source>After the Rain</source>
        <translation>Po deszczu</translation>
    </message>
    <message>
        <source>A line of five makes a prism. Swap it with a blue gem to take them all.</source>
        <translation>Pięć w linii tworzy pryzmat. Zamień go z niebieskim klejnotem, by zebrać wszystkie.</translation>
    </message>
    <message>
        <source>Twin Cherries</source>
        <translation>Dwie wisienki</translation>
    </message>
    <message>
        <source>Swap two bomb gems with each other for a much larger blast.</source>
        <translation>Zamień ze sobą dwie bomby, a wybuch będzie dużo większy.</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Wiatrak</translation>
    </message>
    <message>
        <source>Two cross gems swapped together take the diagonals too.</source>
        <translation>Dwa zamienione ze sobą krzyżyki wysadzają też przekątne.</translation>
    </message>
    <message>
        <source>Play low: everything above falls, and matches in a row score more.</source>
        <translation>Graj nisko: wszystko wyżej spada, a kilka linii z rzędu daje więcej punktów.</translation>
    </message>
    <message>
        <source>Tulip</source>
        <translation>Tulipan</translation>
    </message>
    <message>
        <source>The bomb and the cross are one row apart. Bring them together.</source>
        <translation>Bombę i krzyżyk dzieli jeden rząd. Zbliż je do siebie.</translation>
    </message>
    <message>
        <source>The Old Oak</source>
        <translation>Stary dąb</translation>
    </message>
    <message>
        <source>A sixth colour arrives. Swap the prism with a special gem, not a plain one.</source>
        <translation>Dochodzi szósty kolor. Zamień pryzmat ze specjalnym klejnotem, nie ze zwykłym.</translation>
    </message>
    <message>
        <source>First Frost</source>
        <translation>Pierwszy mróz</translation>
    </message>
    <message>
        <source>Remove the gem on a tile of ice to crack it. Clear all the ice.</source>
        <translation>Usuń klejnot leżący na lodzie, a lód pęknie. Skrusz cały lód.</translation>
    </message>
    <message>
        <source>Frozen Pond</source>
        <translation>Zamarznięty staw</translation>
    </message>
    <message>
        <source>Thick ice has to be cracked twice.</source>
        <translation>Gruby lód trzeba skruszyć dwa razy.</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>Płatek śniegu</translation>
    </message>
    <message>
        <source>The ice lies along a cross and its diagonals. One combo fits it exactly.</source>
        <translation>Lód leży na krzyż i na ukos. Jedno kombo pasuje tu idealnie.</translation>
    </message>
    <message>
        <source>Icicles</source>
        <translation>Sople</translation>
    </message>
    <message>
        <source>Only an upright line or a blast reaches the tip of an icicle.</source>
        <translation>Do czubka sopla sięgnie tylko pionowa linia lub wybuch.</translation>
    </message>
    <message>
        <source>Snowman</source>
        <translation>Bałwan</translation>
    </message>
    <message>
        <source>Start with his belly: what falls from there clears his head for free.</source>
        <translation>Zacznij od brzucha: gdy klejnoty spadną, głowa wyczyści się sama.</translation>
    </message>
    <message>
        <source>Igloo</source>
        <translation>Igloo</translation>
    </message>
    <message>
        <source>The walls are thick, and the room inside is where to build your blasts.</source>
        <translation>Ściany są grube, a wybuchy najlepiej szykować w środku.</translation>
    </message>
    <message>
        <source>Crevasse</source>
        <translation>Szczelina</translation>
    </message>
    <message>
        <source>No line crosses the gap, but a cross gem&apos;s blast does.</source>
        <translation>Linia nie przejdzie przez szczelinę, ale wybuch krzyżyka tak.</translation>
    </message>
    <message>
        <source>Polar Night</source>
        <translation>Noc polarna</translation>
    </message>
    <message>
        <source>Two goals at once: look for a white line that also cracks ice.</source>
        <translation>Dwa cele naraz: szukaj białej linii, która skruszy też lód.</translation>
    </message>
    <message>
        <source>Iceberg</source>
        <translation>Góra lodu</translation>
    </message>
    <message>
        <source>Most of it lies deep. Work the bottom, and the tip melts by itself.</source>
        <translation>Większość leży głęboko. Graj na dole, a czubek sam stopnieje.</translation>
    </message>
    <message>
        <source>Cargo</source>
        <translation>Ładunek</translation>
    </message>
    <message>
        <source>Make a line beside a crate to break it.</source>
        <translation>Ułóż linię obok skrzyni, by ją rozbić.</translation>
    </message>
    <message>
        <source>Heavy Goods</source>
        <translation>Ciężki towar</translation>
    </message>
    <message>
        <source>Count the silver dots: a crate takes one hit for each.</source>
        <translation>Policz srebrne kropki: każda to jedno uderzenie w skrzynię.</translation>
    </message>
    <message>
        <source>The Pier</source>
        <translation>Molo</translation>
    </message>
    <message>
        <source>Pieces rest on the pier, and the water below gets gems of its own.</source>
        <translation>Elementy zatrzymują się na molo, a woda pod nim ma własne klejnoty.</translation>
    </message>
    <message>
        <source>Sailing Boat</source>
        <translation>Żaglówka</translation>
    </message>
    <message>
        <source>Break into the boat from above. Dig straight down, then along the bottom.</source>
        <translation>Wedrzyj się do łodzi od góry. Przebijaj się prosto w dół, potem wzdłuż dna.</translation>
    </message>
    <message>
        <source>Cold Storage</source>
        <translation>Chłodnia</translation>
    </message>
    <message>
        <source>There is ice under the crates, and more around them.</source>
        <translation>Lód leży pod skrzyniami, a także wokół nich.</translation>
    </message>
    <message>
        <source>Lock Gates</source>
        <translation>Wrota śluzy</translation>
    </message>
    <message>
        <source>Two narrow pools make few lines. Open the gate between them first.</source>
        <translation>W dwóch wąskich basenach trudno o linie. Najpierw otwórz wrota między nimi.</translation>
    </message>
    <message>
        <source>Dropping Anchor</source>
        <translation>Na kotwicy</translation>
    </message>
    <message>
        <source>The anchor&apos;s tips are far from any line. Aim cross gems along the bottom rows.</source>
        <translation>Końce kotwicy są daleko od linii. Celuj krzyżykami wzdłuż dolnych rzędów.</translation>
    </message>
    <message>
        <source>Contraband</source>
        <translation>Przemyt</translation>
    </message>
    <message>
        <source>Someone has hidden special gems among the crates. Break in, and use them.</source>
        <translation>Ktoś ukrył wśród skrzyń specjalne klejnoty. Dostań się do nich i ich użyj.</translation>
    </message>
    <message>
        <source>The Beacon</source>
        <translation>Latarnik</translation>
    </message>
    <message>
        <source>Wear down the lamp room at the top, and the frozen stairs at the foot.</source>
        <translation>Rozbij latarnię na górze i oblodzone schody na dole.</translation>
    </message>
    <message>
        <source>In Irons</source>
        <translation>W kajdanach</translation>
    </message>
    <message>
        <source>A chained gem cannot move. Make a line through it to free it.</source>
        <translation>Klejnot w łańcuchach się nie rusza. Ułóż z nim linię, by go uwolnić.</translation>
    </message>
    <message>
        <source>Portcullis</source>
        <translation>Krata</translation>
    </message>
    <message>
        <source>Nothing falls past the bars until you free them.</source>
        <translation>Nic nie spadnie przez kratę, póki jej nie rozkujesz.</translation>
    </message>
    <message>
        <source>The Armoury</source>
        <translation>Zbrojownia</translation>
    </message>
    <message>
        <source>The special gems are chained too. Free one, then set it off.</source>
        <translation>Specjalne klejnoty też są w łańcuchach. Uwolnij któryś i go odpal.</translation>
    </message>
    <message>
        <source>The Key</source>
        <translation>Klucz</translation>
    </message>
    <message>
        <source>The key&apos;s round end has room for combos. Its long end has almost none.</source>
        <translation>W główce klucza jest miejsce na kombo. W długiej części prawie wcale.</translation>
    </message>
    <message>
        <source>The Moat</source>
        <translation>Fosa</translation>
    </message>
    <message>
        <source>A ring of ice lies outside the chained walls.</source>
        <translation>Za murami z łańcuchów leży pierścień lodu.</translation>
    </message>
    <message>
        <source>Watchtowers</source>
        <translation>Strażnice</translation>
    </message>
    <message>
        <source>Clear the gatehouse, and each line there will shake both towers.</source>
        <translation>Oczyść bramę, a każda linia w niej wstrząśnie obiema wieżami.</translation>
    </message>
    <message>
        <source>Coat of Arms</source>
        <translation>Herb</translation>
    </message>
    <message>
        <source>Only red and yellow count, and the chained stripe is made of both.</source>
        <translation>Liczą się tylko czerwone i żółte, a pas w łańcuchach ma oba kolory.</translation>
    </message>
    <message>
        <source>Oubliette</source>
        <translation>Loch</translation>
    </message>
    <message>
        <source>Open the trapdoor, then blast down into the dungeon.</source>
        <translation>Otwórz klapę, a potem przebij się wybuchami do lochu.</translation>
    </message>
    <message>
        <source>The Iron Crown</source>
        <translation>Żelazna korona</translation>
    </message>
    <message>
        <source>The band is chained, and frozen underneath. Every gem there must go twice.</source>
        <translation>Obręcz jest w łańcuchach i na lodzie. Każdy jej klejnot trzeba trafić dwa razy.</translation>
    </message>
    <message>
        <source>The First Find</source>
        <translation>Znalezisko</translation>
    </message>
    <message>
        <source>Remove the gems under a relic to bring it to the bottom.</source>
        <translation>Usuń klejnoty pod reliktem, by sprowadzić go na sam dół.</translation>
    </message>
    <message>
        <source>Colonnade</source>
        <translation>Kolumnada</translation>
    </message>
    <message>
        <source>A cross gem in a relic&apos;s column takes it down in one move.</source>
        <translation>Krzyżyk w kolumnie reliktu sprowadzi go na dół jednym ruchem.</translation>
    </message>
    <message>
        <source>Amphitheatre</source>
        <translation>Amfiteatr</translation>
    </message>
    <message>
        <source>The outer columns are short. Swap a relic sideways for a quicker way out.</source>
        <translation>Skrajne kolumny są krótkie. Przesuń relikt w bok, a szybciej wyjdzie.</translation>
    </message>
    <message>
        <source>Sealed Tomb</source>
        <translation>Grobowiec</translation>
    </message>
    <message>
        <source>Relics rest on crates. Break the seal under each.</source>
        <translation>Relikty stoją na skrzyniach. Złam pieczęć pod każdym.</translation>
    </message>
    <message>
        <source>Oasis</source>
        <translation>Oaza</translation>
    </message>
    <message>
        <source>Gems fall straight through the pool, and so do relics.</source>
        <translation>Klejnoty przelatują przez sadzawkę, a relikty też.</translation>
    </message>
    <message>
        <source>Sands of Time</source>
        <translation>Piaski czasu</translation>
    </message>
    <message>
        <source>Everything has to pass the chained neck.</source>
        <translation>Wszystko musi przejść przez szyjkę w łańcuchach.</translation>
    </message>
    <message>
        <source>Mosaic</source>
        <translation>Mozaika</translation>
    </message>
    <message>
        <source>Clear the floor as the relics come down. They crack the ice where they leave.</source>
        <translation>Czyść posadzkę, gdy relikty schodzą. Kruszą lód tam, gdzie wychodzą.</translation>
    </message>
    <message>
        <source>The Sphinx</source>
        <translation>Sfinks</translation>
    </message>
    <message>
        <source>A riddle: no line fits under the relic on the tail. What reaches it?</source>
        <translation>Zagadka: pod reliktem na ogonie nie zmieści się linia. Co tam sięgnie?</translation>
    </message>
    <message>
        <source>Temple of the Sun</source>
        <translation>Świątynia Słońca</translation>
    </message>
    <message>
        <source>Four relics, and under each a different lock.</source>
        <translation>Cztery relikty, a pod każdym inny zamek.</translation>
    </message>
    <message>
        <source>Green Shoots</source>
        <translation>Zielone pędy</translation>
    </message>
    <message>
        <source>Match gems next to moss to clear it. If you leave it alone, it grows!</source>
        <translation>Układaj linie obok mchu, by go usunąć. Zostawiony w spokoju rośnie!</translation>
    </message>
    <message>
        <source>Hanging Vines</source>
        <translation>Pnącza</translation>
    </message>
    <message>
        <source>Moss grows over the lowest gem next to it, so these vines grow downwards.</source>
        <translation>Mech zarasta najniższy klejnot obok siebie, więc te pnącza rosną w dół.</translation>
    </message>
    <message>
        <source>The ring can be cut from outside and from within.</source>
        <translation>Krąg można przeciąć z zewnątrz i od środka.</translation>
    </message>
    <message>
        <source>Rising Marsh</source>
        <translation>Bagno wzbiera</translation>
    </message>
    <message>
        <source>There is no need to clear the marsh. Hold it back, and collect.</source>
        <translation>Nie trzeba usuwać bagna. Powstrzymuj je i zbieraj.</translation>
    </message>
    <message>
        <source>Toadstools</source>
        <translation>Muchomory</translation>
    </message>
    <message>
        <source>The crates keep the moss in. Open one stalk at a time.</source>
        <translation>Skrzynie trzymają mech w środku. Otwieraj po jednej nóżce.</translation>
    </message>
    <message>
        <source>Overgrown Shrine</source>
        <translation>Zarosła kapliczka</translation>
    </message>
    <message>
        <source>The relics will not move until the moss under them is gone.</source>
        <translation>Relikty nie drgną, póki nie zniknie mech pod nimi.</translation>
    </message>
    <message>
        <source>Spider&apos;s Web</source>
        <translation>Pajęczyna</translation>
    </message>
    <message>
        <source>Moss cannot grow over a chained gem. Each chain that you break lets it out.</source>
        <translation>Mech nie zarasta klejnotów w łańcuchach. Każdy zerwany łańcuch go wypuszcza.</translation>
    </message>
    <message>
        <source>The Thaw</source>
        <translation>Odwilż</translation>
    </message>
    <message>
        <source>Ice under moss cracks when the moss goes, so let it spread if it helps.</source>
        <translation>Lód pod mchem pęka, gdy mech znika, więc czasem warto dać mu rosnąć.</translation>
    </message>
    <message>
        <source>Heart of the Wood</source>
        <translation>Serce puszczy</translation>
    </message>
    <message>
        <source>The moss grows from three sides. Clear some of it with every move.</source>
        <translation>Mech rośnie z trzech stron. Usuwaj trochę w każdym ruchu.</translation>
    </message>
    <message>
        <source>Slag</source>
        <translation>Żużel</translation>
    </message>
    <message>
        <source>Lines do nothing to a rock. Blast it, or swap a prism with one.</source>
        <translation>Linie nie szkodzą głazom. Wysadź głaz albo zamień go z pryzmatem.</translation>
    </message>
    <message>
        <source>Slow Match</source>
        <translation>Długi lont</translation>
    </message>
    <message>
        <source>Timers fall like any piece. Bring each beside the crates before it goes off.</source>
        <translation>Liczniki spadają jak wszystko inne. Sprowadź każdy do skrzyń, zanim wybuchnie.</translation>
    </message>
    <message>
        <source>Overtime</source>
        <translation>Nadgodziny</translation>
    </message>
    <message>
        <source>This one is against the clock. Each time gem adds five seconds.</source>
        <translation>Tu grasz na czas. Każdy klejnot czasu dodaje pięć sekund.</translation>
    </message>
    <message>
        <source>The Anvil</source>
        <translation>Kowadło</translation>
    </message>
    <message>
        <source>Rocks sink into the foot, where it is hard to aim. Strike while they are high.</source>
        <translation>Głazy opadają do podstawy, gdzie trudno trafić. Uderzaj, póki są wysoko.</translation>
    </message>
    <message>
        <source>Chain Reaction</source>
        <translation>Efekt domina</translation>
    </message>
    <message>
        <source>One blast on any timer sets off the whole row, and the ice under it.</source>
        <translation>Jeden wybuch przy liczniku odpala cały rząd i kruszy lód pod nim.</translation>
    </message>
    <message>
        <source>Cogwheel</source>
        <translation>Zębatka</translation>
    </message>
    <message>
        <source>Every tooth holds a crate, and the middle breaks up the long lines.</source>
        <translation>W każdym zębie tkwi skrzynia, a środek przerywa długie linie.</translation>
    </message>
    <message>
        <source>Quenching</source>
        <translation>Hartowanie</translation>
    </message>
    <message>
        <source>Crack the ice against the clock. The time gems lie right on it.</source>
        <translation>Krusz lód na czas. Klejnoty czasu leżą właśnie na nim.</translation>
    </message>
    <message>
        <source>The Crucible</source>
        <translation>Tygiel</translation>
    </message>
    <message>
        <source>Break the shelf, and the rocks drop in among your gems.</source>
        <translation>Rozbij półkę, a głazy wpadną między twoje klejnoty.</translation>
    </message>
    <message>
        <source>Blast Furnace</source>
        <translation>Wielki piec</translation>
    </message>
    <message>
        <source>Rocks block the relic&apos;s way down. The timers can do some of the work.</source>
        <translation>Głazy zagradzają reliktowi drogę w dół. Liczniki mogą cię trochę wyręczyć.</translation>
    </message>
    <message>
        <source>Breaking Ground</source>
        <translation>Pierwsza łopata</translation>
    </message>
    <message>
        <source>Lines beside earth dig it away. Dig out all the treasure.</source>
        <translation>Linie obok ziemi ją rozkopują. Wykop wszystkie skarby.</translation>
    </message>
    <message>
        <source>The Seam</source>
        <translation>Żyła złota</translation>
    </message>
    <message>
        <source>The gold runs downhill. Follow it, and leave the stony earth alone.</source>
        <translation>Złoto biegnie w dół. Idź za nim, a kamienistą ziemię zostaw.</translation>
    </message>
    <message>
        <source>Geode</source>
        <translation>Geoda</translation>
    </message>
    <message>
        <source>A hard shell, with a prism and gold inside. Crack it from any side.</source>
        <translation>Twarda skorupa, a w niej pryzmat i złoto. Rozłup ją z dowolnej strony.</translation>
    </message>
    <message>
        <source>Stalactites</source>
        <translation>Stalaktyty</translation>
    </message>
    <message>
        <source>Here you dig upwards, and falling gems will not do it for you.</source>
        <translation>Tu kopiesz w górę, a spadające klejnoty cię nie wyręczą.</translation>
    </message>
    <message>
        <source>Underground Lake</source>
        <translation>Podziemne jezioro</translation>
    </message>
    <message>
        <source>A frozen cavern lies under the earth, with gems of its own.</source>
        <translation>Pod ziemią leży lodowa grota z własnymi klejnotami.</translation>
    </message>
    <message>
        <source>Fossil Bed</source>
        <translation>Skamieliny</translation>
    </message>
    <message>
        <source>Dig the relics free, then dig their way down.</source>
        <translation>Odkop relikty, a potem wykop im drogę w dół.</translation>
    </message>
    <message>
        <source>Cave-In</source>
        <translation>Sypie się!</translation>
    </message>
    <message>
        <source>The roof is coming down. Get the gold out before the time is up.</source>
        <translation>Strop się wali. Wydobądź złoto, zanim minie czas.</translation>
    </message>
    <message>
        <source>The Dragon&apos;s Bed</source>
        <translation>Smocze leże</translation>
    </message>
    <message>
        <source>Moss guards the treasure, and fills every hole that you dig.</source>
        <translation>Mech strzeże skarbu i zarasta każdy dołek, który wykopiesz.</translation>
    </message>
    <message>
        <source>The Serpent&apos;s Egg</source>
        <translation>Wężowe jajo</translation>
    </message>
    <message>
        <source>All that you have met lies between the last relic and the way home.</source>
        <translation>Na drodze ostatniego reliktu do domu stoi wszystko, co już znasz.</translation>
    </message>
    <message>
        <source>First Light</source>
        <translation>Świt</translation>
    </message>
    <message>
        <source>Swap two neighbours to line up three of a colour. Empty the board to win.</source>
        <translation>Zamień sąsiednie klejnoty, by ułożyć trzy takie same. Wyczyść planszę, by wygrać.</translation>
    </message>
    <message>
        <source>Landslide</source>
        <translation>Osuwisko</translation>
    </message>
    <message>
        <source>Gems fall when those below them go, and may line up again by themselves.</source>
        <translation>Klejnoty spadają, gdy znikną te pod nimi, i same mogą ułożyć się w linię.</translation>
    </message>
    <message>
        <source>Side Step</source>
        <translation>Krok w bok</translation>
    </message>
    <message>
        <source>A gem may slide into an empty square, as long as that makes a line.</source>
        <translation>Klejnot może przesunąć się na puste pole, jeśli powstanie linia.</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>Cierpliwość</translation>
    </message>
    <message>
        <source>Not every line helps. If you get stuck, undo and try another order.</source>
        <translation>Nie każda linia pomaga. Gdy utkniesz, cofnij i spróbuj w innej kolejności.</translation>
    </message>
    <message>
        <source>Short Fuse</source>
        <translation>Krótki lont</translation>
    </message>
    <message>
        <source>Rocks never line up. A bomb gem in a line blasts everything next to it.</source>
        <translation>Głazy nie tworzą linii. Bomba w linii wysadza wszystko obok siebie.</translation>
    </message>
    <message>
        <source>Powder Keg</source>
        <translation>Prochownia</translation>
    </message>
    <message>
        <source>A line of four leaves a bomb gem in the square that you moved to.</source>
        <translation>Cztery w linii zostawiają bombę na polu, na które przesuwasz klejnot.</translation>
    </message>
    <message>
        <source>Two lines that meet leave a cross gem, which blasts its whole row and column.</source>
        <translation>Dwie stykające się linie zostawiają krzyżyk, który wysadza cały rząd i kolumnę.</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>Barwy</translation>
    </message>
    <message>
        <source>Swap a prism with a gem to take every gem of that colour.</source>
        <translation>Zamień pryzmat z klejnotem, by zebrać wszystkie w tym kolorze.</translation>
    </message>
    <message>
        <source>High Five</source>
        <translation>Przybij piątkę</translation>
    </message>
    <message>
        <source>A line of five leaves a prism. It can take rocks as well as gems.</source>
        <translation>Pięć w linii zostawia pryzmat. Zabiera on i klejnoty, i głazy.</translation>
    </message>
    <message>
        <source>Countdown</source>
        <translation>Odliczanie</translation>
    </message>
    <message>
        <source>A timer counts your moves, and at zero it blasts everything next to it.</source>
        <translation>Licznik odlicza twoje ruchy, a przy zerze wysadza wszystko obok siebie.</translation>
    </message>
    <message>
        <source>Trapdoor</source>
        <translation>Zapadnia</translation>
    </message>
    <message>
        <source>Lines stop at a hole in the board, but pieces fall straight past it.</source>
        <translation>Linie kończą się na dziurze w planszy, ale elementy przez nią przelatują.</translation>
    </message>
    <message>
        <source>Molehill</source>
        <translation>Kretowisko</translation>
    </message>
    <message>
        <source>Acorn</source>
        <translation>Żołądź</translation>
    </message>
    <message>
        <source>Cornerstones</source>
        <translation>Kamienie węgielne</translation>
    </message>
    <message>
        <source>Only a blast or a prism can shift a rock.</source>
        <translation>Głaz usuniesz tylko wybuchem lub pryzmatem.</translation>
    </message>
    <message>
        <source>Staircase</source>
        <translation>Schody</translation>
    </message>
    <message>
        <source>Goblet</source>
        <translation>Puchar</translation>
    </message>
    <message>
        <source>Buried Treasure</source>
        <translation>Zakopany skarb</translation>
    </message>
    <message>
        <source>Battlements</source>
        <translation>Mur obronny</translation>
    </message>
    <message>
        <source>On this board long lines earn nothing.</source>
        <translation>Na tej planszy długie linie nic nie dają.</translation>
    </message>
    <message>
        <source>Egg Timer</source>
        <translation>Minutnik</translation>
    </message>
    <message>
        <source>Have everything in place by the time it goes off.</source>
        <translation>Ustaw wszystko na miejscu, zanim wybuchnie.</translation>
    </message>
    <message>
        <source>Sweetheart</source>
        <translation>Serduszko</translation>
    </message>
    <message>
        <source>Two Towers</source>
        <translation>Dwie wieże</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>Latarnia</translation>
    </message>
    <message>
        <source>Keep the prism for the colour that needs it most.</source>
        <translation>Zachowaj pryzmat na najtrudniejszy kolor.</translation>
    </message>
    <message>
        <source>Viaduct</source>
        <translation>Wiadukt</translation>
    </message>
    <message>
        <source>Crown Jewels</source>
        <translation>Klejnoty koronne</translation>
    </message>
    <message>
        <source>Toadstool</source>
        <translation>Muchomor</translation>
    </message>
    <message>
        <source>Slow Burn</source>
        <translation>Mały ogień</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Motyl</translation>
    </message>
    <message>
        <source>Quarry</source>
        <translation>Kopalnia</translation>
    </message>
    <message>
        <source>Here crossing lines leave a bomb gem, and a new one is lost if a blast reaches it.</source>
        <translation>Tu skrzyżowane linie zostawiają bombę, a nowa bomba przepada, gdy dosięgnie jej wybuch.</translation>
    </message>
    <message>
        <source>Rough Diamond</source>
        <translation>Surowy diament</translation>
    </message>
    <message>
        <source>Twin Peaks</source>
        <translation>Dwa szczyty</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>Fajerwerki</translation>
    </message>
    <message>
        <source>A prism swapped with a special gem sets off every gem of that colour.</source>
        <translation>Pryzmat zamieniony ze specjalnym klejnotem odpala wszystkie w tym kolorze.</translation>
    </message>
    <message>
        <source>Keyhole</source>
        <translation>Kłódka</translation>
    </message>
    <message>
        <source>Ziggurat</source>
        <translation>Piramida</translation>
    </message>
    <message>
        <source>Night Owl</source>
        <translation>Sowa</translation>
    </message>
    <message>
        <source>Organ Pipes</source>
        <translation>Organy</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Kotwica</translation>
    </message>
    <message>
        <source>Rose Window</source>
        <translation>Witraż</translation>
    </message>
    <message>
        <source>Deep Mine</source>
        <translation>Głęboki szyb</translation>
    </message>
    <message>
        <source>Clock Tower</source>
        <translation>Wieża zegarowa</translation>
    </message>
    <message>
        <source>Cathedral</source>
        <translation>Katedra</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>Lawina</translation>
    </message>
    <message>
        <source>Citadel</source>
        <translation>Cytadela</translation>
    </message>
    <message>
        <source>Dragon&apos;s Hoard</source>
        <translation>Smoczy skarb</translation>
    </message>
    <message>
        <source>Great Wall</source>
        <translation>Wielki Mur</translation>
    </message>
    <message>
        <source>Mother Lode</source>
        <translation>Złote złoże</translation>
    </message>
    <message>
        <source>Serpentine</source>
        <translation>Serpentyna</translation>
    </message>
    <message>
        <source>Thin Ice</source>
        <translation>Cienki lód</translation>
    </message>
    <message>
        <source>The ice has to go too, so make a line on top of it.</source>
        <translation>Lód też musi zniknąć, więc ułóż na nim linię.</translation>
    </message>
    <message>
        <source>Packing Case</source>
        <translation>Pakunek</translation>
    </message>
    <message>
        <source>Each crate needs a line beside it before the gems run out.</source>
        <translation>Ułóż linię obok każdej skrzyni, zanim skończą się klejnoty.</translation>
    </message>
    <message>
        <source>Loose Links</source>
        <translation>Luźne ogniwa</translation>
    </message>
    <message>
        <source>A line frees a chained gem but leaves it there. It needs a second line.</source>
        <translation>Linia uwalnia klejnot z łańcuchów, ale go nie usuwa. Potrzeba drugiej.</translation>
    </message>
    <message>
        <source>Special Delivery</source>
        <translation>Pilna przesyłka</translation>
    </message>
    <message>
        <source>A relic leaves at the bottom, and all above it falls once more.</source>
        <translation>Relikt wychodzi dołem, a wszystko nad nim znów spada.</translation>
    </message>
    <message>
        <source>Weeding</source>
        <translation>Pielenie</translation>
    </message>
    <message>
        <source>If a move clears no moss, the moss grows over a gem. Sometimes that helps!</source>
        <translation>Jeśli ruch nie usunie mchu, mech zarasta klejnot. Czasem to pomaga!</translation>
    </message>
    <message>
        <source>Double Act</source>
        <translation>Duet</translation>
    </message>
    <message>
        <source>Only a combo reaches the corners. Bring the two bomb gems together.</source>
        <translation>Do rogów sięgnie tylko kombo. Zbliż do siebie obie bomby.</translation>
    </message>
    <message>
        <source>Top Shelf</source>
        <translation>Górna półka</translation>
    </message>
    <message>
        <source>What rests on a crate stays up until it breaks.</source>
        <translation>Co leży na skrzyni, nie spadnie, póki ona nie pęknie.</translation>
    </message>
    <message>
        <source>Cold Snap</source>
        <translation>Przymrozek</translation>
    </message>
    <message>
        <source>Crack the high ice first: nothing ever climbs back up.</source>
        <translation>Najpierw skrusz lód na górze: nic już tam nie wróci.</translation>
    </message>
    <message>
        <source>The Dig</source>
        <translation>Wykopaliska</translation>
    </message>
    <message>
        <source>The relic lies on the earth, and the earth on the gold.</source>
        <translation>Relikt leży na ziemi, a ziemia na złocie.</translation>
    </message>
    <message>
        <source>Drawbridge</source>
        <translation>Most zwodzony</translation>
    </message>
    <message>
        <source>Choose the moment to let the upper half come down.</source>
        <translation>Wybierz chwilę, w której górna połowa ma spaść.</translation>
    </message>
    <message>
        <source>Secret Garden</source>
        <translation>Tajemniczy ogród</translation>
    </message>
    <message>
        <source>Count what the moss will eat on the way.</source>
        <translation>Policz, co mech zje po drodze.</translation>
    </message>
    <message>
        <source>The Reliquary</source>
        <translation>Szkatułka</translation>
    </message>
    <message>
        <source>A little of everything, and you need every gem.</source>
        <translation>Wszystkiego po trochu, a przyda się każdy klejnot.</translation>
    </message>
    <message>
        <source>Open Field</source>
        <translation>Szczere pole</translation>
    </message>
    <message>
        <source>Colosseum</source>
        <translation>Koloseum</translation>
    </message>
    <message>
        <source>Gatehouse</source>
        <translation>Brama</translation>
    </message>
    <message>
        <source>Archipelago</source>
        <translation>Archipelag</translation>
    </message>
    <message>
        <source>Snake Pit</source>
        <translation>Kłębowisko węży</translation>
    </message>
    <message>
        <source>Pillared Hall</source>
        <translation>Sala kolumnowa</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <translation>Wiatraczek</translation>
    </message>
    <message>
        <source>Wormholes</source>
        <translation>Tajne tunele</translation>
    </message>
    <message>
        <source>Guard Yard</source>
        <translation>Plac straży</translation>
    </message>
    <message>
        <source>Sculpture Park</source>
        <translation>Park rzeźb</translation>
    </message>
    <message>
        <source>Aviary</source>
        <translation>Ptaszarnia</translation>
    </message>
</context>
<context>
    <name>BoosterTray</name>
    <message numerus="yes">
        <source>%n More Move(s)</source>
        <translation>
            <numerusform>Jeszcze %n ruch</numerusform>
            <numerusform>Jeszcze %n ruchy</numerusform>
            <numerusform>Jeszcze %n ruchów</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BoosterWords</name>
    <message>
        <source>Smashes any one piece.</source>
        <translation>Rozbija dowolny element.</translation>
    </message>
    <message>
        <source>Mixes all the gems.</source>
        <translation>Miesza wszystkie klejnoty.</translation>
    </message>
    <message>
        <source>Swaps two neighbours, even with no line.</source>
        <translation>Zamienia sąsiednie klejnoty, nawet bez linii.</translation>
    </message>
    <message numerus="yes">
        <source>Gives you %n more move(s).</source>
        <translation>
            <numerusform>Daje ci %n ruch więcej.</numerusform>
            <numerusform>Daje ci %n ruchy więcej.</numerusform>
            <numerusform>Daje ci %n ruchów więcej.</numerusform>
        </translation>
    </message>
    <message>
        <source>A small blast that is ready soon.</source>
        <translation>Mały wybuch, szybko się ładuje.</translation>
    </message>
    <message>
        <source>A huge blast that takes longer.</source>
        <translation>Wielki wybuch, dłużej się ładuje.</translation>
    </message>
    <message numerus="yes">
        <source>Steals your rival&apos;s blue gems, for %n point(s) each.</source>
        <translation>
            <numerusform>Kradnie rywalowi niebieskie klejnoty, każdy za %n punkt.</numerusform>
            <numerusform>Kradnie rywalowi niebieskie klejnoty, każdy za %n punkty.</numerusform>
            <numerusform>Kradnie rywalowi niebieskie klejnoty, każdy za %n punktów.</numerusform>
        </translation>
    </message>
    <message>
        <source>Swap any two neighbours.</source>
        <translation>Zamień dwa sąsiednie klejnoty.</translation>
    </message>
    <message>
        <source>Choose a piece to smash.</source>
        <translation>Wybierz, co rozbić.</translation>
    </message>
    <message>
        <source>Choose where it goes off.</source>
        <translation>Wybierz miejsce wybuchu.</translation>
    </message>
</context>
<context>
    <name>Button</name>
    <message>
        <source>Something is new</source>
        <translation>Jest coś nowego</translation>
    </message>
</context>
<context>
    <name>CardCommands</name>
    <message>
        <source>Continue</source>
        <translation>Kontynuuj</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>Od nowa</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Udostępnij</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Jeszcze raz</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Od nowa</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Rewanż</translation>
    </message>
    <message>
        <source>Next Rival</source>
        <translation>Nowy rywal</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>A button: the next board.</extracomment>
        <translation>Dalej</translation>
    </message>
    <message>
        <source>Missed Move</source>
        <extracomment>A button that shows a better move than the one that was played.</extracomment>
        <translation>Lepszy ruch</translation>
    </message>
    <message>
        <source>Watch</source>
        <extracomment>A button: watch the replay.</extracomment>
        <translation>Oglądaj</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Edytor</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Wróć</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Rywale</translation>
    </message>
    <message>
        <source>All Boards</source>
        <translation>Plansze</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Gra dnia</translation>
    </message>
    <message>
        <source>My Boards</source>
        <translation>Moje plansze</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Główna</translation>
    </message>
</context>
<context>
    <name>Cast</name>
    <message>
        <source>Player %1</source>
        <translation>Gracz %1</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Ty</translation>
    </message>
</context>
<context>
    <name>Catalogue</name>
    <message>
        <source>By %1</source>
        <extracomment>%1 is the author of a board.</extracomment>
        <translation>Autor: %1</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>Games: %1</source>
        <translation>Gry: %1</translation>
    </message>
    <message>
        <source>Won by %1: %2</source>
        <translation>Wygrane (%1): %2</translation>
    </message>
    <message>
        <source>Drawn: %1</source>
        <translation>Remisy: %1</translation>
    </message>
    <message>
        <source>Let a bot play, and report how it did.</source>
        <translation>Pozwól zagrać botowi i pokaż, jak mu poszło.</translation>
    </message>
    <message>
        <source>Gems is played on the usual board, which is reshuffled when it is stuck. Snake
is played by the autopilot, or by bots against each other. All use one thread.</source>
        <translation>W Klejnoty gra się na zwykłej planszy, mieszanej, gdy brak ruchów. W Węża gra
autopilot albo boty przeciw sobie. Wszystko działa w jednym wątku.</translation>
    </message>
    <message>
        <source>The game: gems or snake.</source>
        <translation>Gra: gems lub snake.</translation>
    </message>
    <message>
        <source>How many games to play (default: 1).</source>
        <translation>Ile gier rozegrać (domyślnie: 1).</translation>
    </message>
    <message>
        <source>The first game&apos;s seed (default: 1).</source>
        <translation>Ziarno pierwszej gry (domyślnie: 1).</translation>
    </message>
    <message>
        <source>Save the first game as a replay.</source>
        <translation>Zapisz pierwszą grę jako powtórkę.</translation>
    </message>
    <message>
        <source>Gems: random, best or strong (default: best).</source>
        <translation>Klejnoty: random, best lub strong (domyślnie: best).</translation>
    </message>
    <message>
        <source>Gems: none, bombs or full (default: full).</source>
        <translation>Klejnoty: none, bombs lub full (domyślnie: full).</translation>
    </message>
    <message>
        <source>Gems: the version of the rules (default: that of a new game).</source>
        <translation>Klejnoty: wersja zasad (domyślnie: taka jak w nowej grze).</translation>
    </message>
    <message>
        <source>Gems: moves in each game (default: 1000).</source>
        <translation>Klejnoty: liczba ruchów w każdej grze (domyślnie: 1000).</translation>
    </message>
    <message>
        <source>Gems: classic plays Classic to its end, or to --moves, and duel plays duels between --bots. Snake: versus plays rounds between --bots, and daily plays the Daily of --seed YYYYMMDD.</source>
        <translation>Klejnoty: classic to Klasyka do końca lub do --moves, a duel to pojedynki botów z --bots. Wąż: versus to rundy botów z --bots, a daily to Gra dnia z --seed YYYYMMDD.</translation>
    </message>
    <message>
        <source>Gems, with --mode classic: 5, 6 or 7 (default: 7).</source>
        <translation>Klejnoty, z --mode classic: 5, 6 lub 7 (domyślnie: 7).</translation>
    </message>
    <message>
        <source>Snake: the size of an open arena (default: 20x20).</source>
        <translation>Wąż: rozmiar pustej areny (domyślnie: 20x20).</translation>
    </message>
    <message>
        <source>Snake: wrap or solid (default: wrap).</source>
        <translation>Wąż: wrap lub solid (domyślnie: wrap).</translation>
    </message>
    <message>
        <source>Snake: play on the arena in this file.</source>
        <translation>Wąż: graj na arenie z tego pliku.</translation>
    </message>
    <message>
        <source>Snake: variants to play with, such as twin,fog.</source>
        <translation>Wąż: warianty gry, np. twin,fog.</translation>
    </message>
    <message>
        <source>Gems, with --mode duel: two of random, best, strong and the bots of the ladder. Snake, with --mode versus: two to six of easy, medium, hard and expert (default: expert,hard).</source>
        <translation>Klejnoty, z --mode duel: dwa spośród random, best, strong i botów z drabinki. Wąż, z --mode versus: od dwóch do sześciu spośród easy, medium, hard i expert (domyślnie: expert,hard).</translation>
    </message>
    <message>
        <source>Gems, with --mode duel: two of bomb, firework and magnet (default: every pair in turn).</source>
        <translation>Klejnoty, z --mode duel: dwa spośród bomb, firework i magnet (domyślnie: każda para po kolei).</translation>
    </message>
    <message>
        <source>--mode duel needs --bots, such as --bots strong,best.</source>
        <translation>--mode duel wymaga --bots, np. --bots strong,best.</translation>
    </message>
    <message>
        <source>--bots must name two bots.</source>
        <translation>--bots musi wskazywać dwa boty.</translation>
    </message>
    <message>
        <source>--boosters must name two boosters.</source>
        <translation>--boosters musi wskazywać dwa wzmacniacze.</translation>
    </message>
    <message>
        <source>Playing…</source>
        <translation>Trwa gra…</translation>
    </message>
    <message>
        <source>Won by the starter: %1</source>
        <translation>Wygrane zaczynającego: %1</translation>
    </message>
    <message>
        <source>--colours needs --mode classic.</source>
        <translation>--colours wymaga --mode classic.</translation>
    </message>
    <message>
        <source>Recording…</source>
        <translation>Nagrywanie…</translation>
    </message>
    <message>
        <source>--%1 needs --mode duel.</source>
        <translation>--%1 wymaga --mode duel.</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>Ruchy: %1</translation>
    </message>
    <message>
        <source>Mean score: %1</source>
        <translation>Średni wynik: %1</translation>
    </message>
    <message>
        <source>Gems a move: %1</source>
        <translation>Klejnoty na ruch: %1</translation>
    </message>
    <message>
        <source>Moves a second: %1</source>
        <translation>Ruchy na sekundę: %1</translation>
    </message>
    <message>
        <source>It is a Gems board, not a Snake arena.</source>
        <translation>To plansza Klejnotów, a nie arena Węża.</translation>
    </message>
    <message>
        <source>--size must be like 20x20, with sides from %1 to %2, not “%3”.</source>
        <translation>--size musi mieć postać 20x20, z bokami od %1 do %2, a nie „%3”.</translation>
    </message>
    <message>
        <source>Won: %1</source>
        <translation>Wygrane: %1</translation>
    </message>
    <message>
        <source>Mean steps: %1</source>
        <translation>Średnia liczba kroków: %1</translation>
    </message>
    <message>
        <source>The game is too long for a replay.</source>
        <translation>Gra jest za długa na powtórkę.</translation>
    </message>
    <message numerus="yes">
        <source>The arena has no room for %n snake(s).</source>
        <translation>
            <numerusform>Na arenie nie ma miejsca dla %n węża.</numerusform>
            <numerusform>Na arenie nie ma miejsca dla %n węży.</numerusform>
            <numerusform>Na arenie nie ma miejsca dla %n węży.</numerusform>
        </translation>
    </message>
    <message>
        <source>--bots must name from 2 to %1 bots.</source>
        <translation>--bots musi wskazywać od 2 do %1 botów.</translation>
    </message>
    <message>
        <source>With --mode daily, --seed must be a day, such as 20270131.</source>
        <translation>Z --mode daily opcja --seed musi być datą, np. 20270131.</translation>
    </message>
    <message>
        <source>Targets: bronze %1, silver %2, gold %3</source>
        <translation>Progi: brąz %1, srebro %2, złoto %3</translation>
    </message>
    <message>
        <source>--bots needs --mode versus.</source>
        <translation>--bots wymaga --mode versus.</translation>
    </message>
    <message>
        <source>A Gems board of %1×%2.</source>
        <translation>Plansza Klejnotów %1×%2.</translation>
    </message>
    <message numerus="yes">
        <source>A Snake arena of %1×%2 with %n start(s).</source>
        <translation>
            <numerusform>Arena Węża %1×%2, %n start.</numerusform>
            <numerusform>Arena Węża %1×%2, %n starty.</numerusform>
            <numerusform>Arena Węża %1×%2, %n startów.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is playable.</source>
        <translation>Nadaje się do gry.</translation>
    </message>
    <message>
        <source>It is not playable.</source>
        <translation>Nie nadaje się do gry.</translation>
    </message>
    <message>
        <source>Say whether boards can be played, and what is wrong with them.</source>
        <translation>Sprawdź, czy plansze nadają się do gry i co jest z nimi nie tak.</translation>
    </message>
    <message>
        <source>It reads these files: %1</source>
        <translation>Czyta te pliki: %1</translation>
    </message>
    <message>
        <source>The exit status is 1 if a board cannot be started or its goal is plainly out
of reach.</source>
        <translation>Kod wyjścia to 1, jeśli planszy nie da się uruchomić lub jej cel jest wyraźnie
nieosiągalny.</translation>
    </message>
    <message>
        <source>The output could not be written: %1.</source>
        <translation>Nie udało się zapisać danych wyjściowych: %1.</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Zapisano.</translation>
    </message>
    <message>
        <source>OUT is %1 if IN is one of these: %2</source>
        <translation>OUT to %1, jeśli IN to jeden z tych: %2</translation>
    </message>
    <message>
        <source>IN may also be a pack, or a message with the text or the code of any of these.</source>
        <translation>IN może też być zestawem albo wiadomością z tekstem lub kodem któregoś z nich.</translation>
    </message>
    <message>
        <source>Save a board in Serpentine&apos;s own format.</source>
        <translation>Zapisz planszę we własnym formacie Serpentine.</translation>
    </message>
    <message>
        <source>This pack has no boards.</source>
        <translation>W tym zestawie nie ma plansz.</translation>
    </message>
    <message>
        <source>Generating…</source>
        <translation>Generowanie…</translation>
    </message>
    <message>
        <source>Puzzle %1-%2</source>
        <translation>Zagadka %1-%2</translation>
    </message>
    <message numerus="yes">
        <source>Saved a puzzle of %n move(s).</source>
        <translation>
            <numerusform>Zapisano zagadkę na %n ruch.</numerusform>
            <numerusform>Zapisano zagadkę na %n ruchy.</numerusform>
            <numerusform>Zapisano zagadkę na %n ruchów.</numerusform>
        </translation>
    </message>
    <message>
        <source>Make a Gems puzzle whose shortest solution has a given length.</source>
        <translation>Utwórz zagadkę Klejnotów o danej długości rozwiązania.</translation>
    </message>
    <message>
        <source>The same length, seed and rules always give the same puzzle.</source>
        <translation>Ta sama długość, ziarno i zasady zawsze dają tę samą zagadkę.</translation>
    </message>
    <message>
        <source>The length, from %1 to %2.</source>
        <translation>Długość, od %1 do %2.</translation>
    </message>
    <message>
        <source>Any whole number from 0.</source>
        <translation>Dowolna liczba całkowita od 0.</translation>
    </message>
    <message>
        <source>The version of the rules (default: the newest).</source>
        <translation>Wersja zasad (domyślnie: najnowsza).</translation>
    </message>
    <message>
        <source>It is the file that is being read. Name another.</source>
        <translation>Ten plik jest właśnie czytany. Podaj inny.</translation>
    </message>
    <message>
        <source>Replace a file that is there already.</source>
        <translation>Zastąp istniejący plik.</translation>
    </message>
    <message>
        <source>An argument is missing.</source>
        <translation>Brakuje argumentu.</translation>
    </message>
    <message>
        <source>The argument “%1” was not expected.</source>
        <translation>Nieoczekiwany argument „%1”.</translation>
    </message>
    <message>
        <source>Name at least one file.</source>
        <translation>Podaj co najmniej jeden plik.</translation>
    </message>
    <message>
        <source>--%1 must be a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 musi być liczbą całkowitą od %2 do %3, a nie „%4”.</translation>
    </message>
    <message>
        <source>This file is there already. Add --force to replace it.</source>
        <translation>Ten plik już istnieje. Dodaj --force, by go zastąpić.</translation>
    </message>
    <message>
        <source>--%1 cannot be used with “%2”.</source>
        <translation>Nie można użyć --%1 z „%2”.</translation>
    </message>
    <message>
        <source>%1 See “%2”.</source>
        <translation>%1 Zobacz „%2”.</translation>
    </message>
    <message>
        <source>--%1 is required.</source>
        <translation>Opcja --%1 jest wymagana.</translation>
    </message>
    <message>
        <source>--%1 cannot be “%2”. The choices are: %3.</source>
        <translation>--%1 nie może mieć wartości „%2”. Do wyboru: %3.</translation>
    </message>
    <message>
        <source>Print one JSON object a line.</source>
        <translation>Wypisuj jeden obiekt JSON na wiersz.</translation>
    </message>
    <message>
        <source>Use this language: %1.</source>
        <translation>Użyj tego języka: %1.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Pokaż tę pomoc.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Pokaż wersję.</translation>
    </message>
    <message>
        <source>Commands, each with its own --help:</source>
        <translation>Polecenia, każde z własnym --help:</translation>
    </message>
    <message>
        <source>Serpentine&apos;s boards, replays and scores, without a window.</source>
        <translation>Plansze, powtórki i wyniki Serpentine, bez okna.</translation>
    </message>
    <message>
        <source>Exit status: 0 for yes, 1 for no, 2 for a wrong call or a file that cannot be
read or written.</source>
        <translation>Kod wyjścia: 0 to tak, 1 to nie, 2 to błędne wywołanie albo plik, którego nie
da się odczytać lub zapisać.</translation>
    </message>
    <message>
        <source>Name a command.</source>
        <translation>Podaj polecenie.</translation>
    </message>
    <message>
        <source>There is no command “%1”. See “%2”.</source>
        <translation>Nie ma polecenia „%1”. Zobacz „%2”.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Użycie: %1</translation>
    </message>
    <message>
        <source>--%1 is longer than the limit of %2 characters.</source>
        <translation>--%1 przekracza limit znaków (%2).</translation>
    </message>
    <message numerus="yes">
        <source>Saved a pack of %n board(s).</source>
        <translation>
            <numerusform>Zapisano zestaw %n planszy.</numerusform>
            <numerusform>Zapisano zestaw %n plansz.</numerusform>
            <numerusform>Zapisano zestaw %n plansz.</numerusform>
        </translation>
    </message>
    <message>
        <source>Put boards of either game into one pack, in order.</source>
        <translation>Złóż plansze z obu gier w jeden zestaw, po kolei.</translation>
    </message>
    <message>
        <source>A FILE may be a pack too. To add boards to a pack, name it as OUT and as a FILE.</source>
        <translation>FILE też może być zestawem. Aby dodać plansze do zestawu, podaj go jako OUT
i jako FILE.</translation>
    </message>
    <message>
        <source>The pack&apos;s title (default: the name of OUT).</source>
        <translation>Tytuł zestawu (domyślnie: nazwa OUT).</translation>
    </message>
    <message>
        <source>Who made it.</source>
        <translation>Kto go stworzył.</translation>
    </message>
    <message>
        <source>What the player reads first.</source>
        <translation>Co gracz czyta na początku.</translation>
    </message>
    <message>
        <source>What the player reads after the last board.</source>
        <translation>Co gracz czyta po ostatniej planszy.</translation>
    </message>
    <message>
        <source>The place behind the boards, such as harbour.</source>
        <translation>Miejsce w tle plansz, np. harbour.</translation>
    </message>
    <message>
        <source>Open each board only when the one before is won.</source>
        <translation>Otwieraj planszę dopiero po wygraniu poprzedniej.</translation>
    </message>
    <message>
        <source>%1 %2 of %3, %4 s</source>
        <extracomment>A task such as &quot;Solving…&quot;, how much of it is done, and the seconds so far.</extracomment>
        <translation>%1 %2 z %3, %4 s</translation>
    </message>
    <message>
        <source>%1 %2 s</source>
        <translation>%1 %2 s</translation>
    </message>
    <message>
        <source>It is not a Gems puzzle: its goal must be to clear the board.</source>
        <translation>To nie zagadka Klejnotów: jej celem musi być wyczyszczenie planszy.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Szukanie…</translation>
    </message>
    <message>
        <source>No recolouring was found that makes it solvable.</source>
        <translation>Nie znaleziono zmiany kolorów, która dałaby rozwiązanie.</translation>
    </message>
    <message>
        <source>It was solvable already.</source>
        <translation>Już miała rozwiązanie.</translation>
    </message>
    <message numerus="yes">
        <source>It is solvable with %n gem(s) recoloured: %1</source>
        <translation>
            <numerusform>Da się rozwiązać po zmianie koloru %n klejnotu: %1</numerusform>
            <numerusform>Da się rozwiązać po zmianie koloru %n klejnotów: %1</numerusform>
            <numerusform>Da się rozwiązać po zmianie koloru %n klejnotów: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Colour the ? cells of a shape to make a Gems puzzle.</source>
        <translation>Pokoloruj pola ? kształtu, by powstała zagadka Klejnotów.</translation>
    </message>
    <message>
        <source>Every other cell stays as it is. The exit status is 1, and nothing is written,
if no puzzle is found.</source>
        <translation>Pozostałe pola się nie zmieniają. Jeśli nie uda się znaleźć zagadki, kod
wyjścia to 1 i nic nie jest zapisywane.</translation>
    </message>
    <message>
        <source>The length of the shortest solution.</source>
        <translation>Długość najkrótszego rozwiązania.</translation>
    </message>
    <message>
        <source>easy, medium or hard. With this, --moves may be left out.</source>
        <translation>easy, medium lub hard. Z tą opcją można pominąć --moves.</translation>
    </message>
    <message>
        <source>Another seed gives another puzzle (default: 1).</source>
        <translation>Inne ziarno daje inną zagadkę (domyślnie: 1).</translation>
    </message>
    <message>
        <source>Recolour a few gems to make an impossible puzzle solvable.</source>
        <translation>Zmień kolor kilku klejnotów, by zagadka miała rozwiązanie.</translation>
    </message>
    <message>
        <source>The exit status is 1, and nothing is written, if no way is found.</source>
        <translation>Jeśli nie uda się znaleźć sposobu, kod wyjścia to 1 i nic nie jest zapisywane.</translation>
    </message>
    <message>
        <source>Not rated: it is not a Gems board that refills and has a goal.</source>
        <translation>Bez oceny: to nie plansza Klejnotów z dosypką i celem.</translation>
    </message>
    <message>
        <source>Games won: %L1% at random, %L2% by the one-move bot, %L3% by the strong bot.</source>
        <translation>Wygrane gry: losowo %L1%, bot jednego ruchu %L2%, silny bot %L3%.</translation>
    </message>
    <message>
        <source>Not rated: it cannot be played.</source>
        <translation>Bez oceny: nie nadaje się do gry.</translation>
    </message>
    <message>
        <source>Rounds won against each other: easy %L1%, medium %L2%, hard %L3%, expert %L4%.</source>
        <translation>Rundy wygrane między sobą: easy %L1%, medium %L2%, hard %L3%, expert %L4%.</translation>
    </message>
    <message>
        <source>Games won on one life: easy %L1%, medium %L2%, hard %L3%, expert %L4%.</source>
        <translation>Gry wygrane z jednym życiem: easy %L1%, medium %L2%, hard %L3%, expert %L4%.</translation>
    </message>
    <message>
        <source>Say how often each bot wins boards.</source>
        <translation>Pokaż, jak często każdy bot wygrywa plansze.</translation>
    </message>
    <message>
        <source>A Gems board that refills and has a goal is played by the random, the one-move
and the strong bot. An arena is played by the four Snake bots: each alone if it
has a goal, and otherwise against each other. All cores are used.</source>
        <translation>Na planszy Klejnotów z dosypką i celem grają: bot losowy, bot jednego ruchu
i silny bot. Na arenie grają cztery boty Węża: osobno, jeśli ma ona cel,
a jeśli nie, to przeciw sobie. Używane są wszystkie rdzenie.</translation>
    </message>
    <message>
        <source>How many games each bot plays (default: 100).</source>
        <translation>Ile gier rozgrywa każdy bot (domyślnie: 100).</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Z pomocą</translation>
    </message>
    <message>
        <source>There are no games to list.</source>
        <translation>Brak gier do pokazania.</translation>
    </message>
    <message>
        <source>Games: %L1. Stars: %L2. Badges: %L3. Streak: %L4.</source>
        <translation>Gry: %L1. Gwiazdki: %L2. Odznaki: %L3. Seria: %L4.</translation>
    </message>
    <message>
        <source>There are no players to list.</source>
        <translation>Brak graczy do pokazania.</translation>
    </message>
    <message>
        <source>--separator takes one character, such as “;”, or the word “tab”.</source>
        <translation>--separator przyjmuje jeden znak, np. „;”, albo słowo „tab”.</translation>
    </message>
    <message numerus="yes">
        <source>This would delete %Ln game(s). Add --yes to go ahead.</source>
        <translation>
            <numerusform>To usunęłoby %Ln grę. Dodaj --yes, by potwierdzić.</numerusform>
            <numerusform>To usunęłoby %Ln gry. Dodaj --yes, by potwierdzić.</numerusform>
            <numerusform>To usunęłoby %Ln gier. Dodaj --yes, by potwierdzić.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stars and badges would go too.</source>
        <translation>Zniknęłyby też gwiazdki i odznaki.</translation>
    </message>
    <message>
        <source>Stars and badges would stay.</source>
        <translation>Gwiazdki i odznaki by zostały.</translation>
    </message>
    <message numerus="yes">
        <source>Deleted %Ln game(s).</source>
        <translation>
            <numerusform>Usunięto %Ln grę.</numerusform>
            <numerusform>Usunięto %Ln gry.</numerusform>
            <numerusform>Usunięto %Ln gier.</numerusform>
        </translation>
    </message>
    <message>
        <source>All that has been deleted would be gone for good. Add --yes to go ahead.</source>
        <translation>Wszystko, co usunięto, zniknęłoby na zawsze. Dodaj --yes, by potwierdzić.</translation>
    </message>
    <message>
        <source>All that was deleted is gone for good.</source>
        <translation>Wszystko, co usunięto, zniknęło na zawsze.</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Przetwarzanie…</translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln game(s).</source>
        <translation>
            <numerusform>Wyeksportowano %Ln grę.</numerusform>
            <numerusform>Wyeksportowano %Ln gry.</numerusform>
            <numerusform>Wyeksportowano %Ln gier.</numerusform>
        </translation>
    </message>
    <message>
        <source>Name one of these actions: %1.</source>
        <translation>Podaj jedną z tych czynności: %1.</translation>
    </message>
    <message>
        <source>List, export, back up, restore or reset the score history.</source>
        <translation>Pokaż, eksportuj, kopiuj, przywróć lub wyzeruj historię wyników.</translation>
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
        <translation>Czynności:
  list          Gry, od najnowszej.
  players       Gracze i ich postępy.
  export FILE   Zapisz gry jako CSV.
  backup FILE   Zapisz gry, graczy, postępy, Moje plansze i ustawienia.
  restore FILE  Dodaj z kopii to, czego brakuje.
  reset --yes   Usuń gry.
  undo          Przywróć to, co usunięto ostatnio.
  purge --yes   Wymaż usunięte na zawsze.</translation>
    </message>
    <message>
        <source>Use the history in this folder.</source>
        <translation>Użyj historii z tego folderu.</translation>
    </message>
    <message>
        <source>Only this game: gems or snake.</source>
        <translation>Tylko ta gra: gems lub snake.</translation>
    </message>
    <message>
        <source>Only this mode.</source>
        <translation>Tylko ten tryb.</translation>
    </message>
    <message>
        <source>Only this player.</source>
        <translation>Tylko ten gracz.</translation>
    </message>
    <message>
        <source>Export with this between the fields, in place of a comma.</source>
        <translation>Przy eksporcie rozdzielaj pola tym znakiem zamiast przecinka.</translation>
    </message>
    <message>
        <source>Reset stars and badges too.</source>
        <translation>Wyzeruj też gwiazdki i odznaki.</translation>
    </message>
    <message>
        <source>Confirm a reset or a purge.</source>
        <translation>Potwierdź reset lub purge.</translation>
    </message>
    <message>
        <source>Pictures are drawn by the program “serpentine”, which is not in the same folder.</source>
        <translation>Obrazki rysuje program „serpentine”, którego nie ma w tym samym folderze.</translation>
    </message>
    <message>
        <source>The name of the picture must end in “.png”.</source>
        <translation>Nazwa obrazka musi kończyć się na „.png”.</translation>
    </message>
    <message>
        <source>Print a board, a pack or a replay as one line, for a chat.</source>
        <translation>Wypisz planszę, zestaw lub powtórkę w jednym wierszu, na czat.</translation>
    </message>
    <message>
        <source>Every command finds the code again in a message or in the picture.</source>
        <translation>Każde polecenie odnajdzie ten kod w wiadomości lub w obrazku.</translation>
    </message>
    <message>
        <source>Also save a PNG picture that carries it.</source>
        <translation>Zapisz też obrazek PNG, który go zawiera.</translation>
    </message>
    <message>
        <source>--seconds must be a number above 0 and up to %1, not “%2”.</source>
        <translation>--seconds musi być liczbą większą od 0 i nie większą niż %1, a nie „%2”.</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>Rozwiązywanie…</translation>
    </message>
    <message>
        <source>Impossible: no sequence of moves solves it.</source>
        <translation>Niemożliwa: nie rozwiązuje jej żaden ciąg ruchów.</translation>
    </message>
    <message>
        <source>Unknown: the time or the memory ran out first.</source>
        <translation>Nie wiadomo: wcześniej skończył się czas lub pamięć.</translation>
    </message>
    <message numerus="yes">
        <source>Solved in %n move(s), the fewest possible: %1</source>
        <translation>
            <numerusform>Rozwiązano w %n ruchu, krócej się nie da: %1</numerusform>
            <numerusform>Rozwiązano w %n ruchach, krócej się nie da: %1</numerusform>
            <numerusform>Rozwiązano w %n ruchach, krócej się nie da: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Solved in %n move(s), not proved to be the fewest: %1</source>
        <translation>
            <numerusform>Rozwiązano w %n ruchu, bez dowodu, że krócej się nie da: %1</numerusform>
            <numerusform>Rozwiązano w %n ruchach, bez dowodu, że krócej się nie da: %1</numerusform>
            <numerusform>Rozwiązano w %n ruchach, bez dowodu, że krócej się nie da: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Unknown: it is not a puzzle, as it refills or has another goal.</source>
        <translation>Nie wiadomo: to nie zagadka, bo ma dosypkę lub inny cel.</translation>
    </message>
    <message>
        <source>It is a Snake arena. Only Gems puzzles are solved.</source>
        <translation>To arena Węża. Rozwiązywane są tylko zagadki Klejnotów.</translation>
    </message>
    <message>
        <source>Find the fewest moves that empty Gems puzzles.</source>
        <translation>Znajdź najkrótsze rozwiązania zagadek Klejnotów.</translation>
    </message>
    <message>
        <source>Cells are named as in a spreadsheet, with a1 at the top left. The exit status
is 1 if a puzzle is impossible or was not solved in time.</source>
        <translation>Pola nazywają się jak w arkuszu, z a1 w lewym górnym rogu. Kod wyjścia to 1,
jeśli zagadka jest niemożliwa lub nie rozwiązano jej na czas.</translation>
    </message>
    <message>
        <source>The time allowed for each board (default: 60).</source>
        <translation>Czas na każdą planszę (domyślnie: 60).</translation>
    </message>
    <message>
        <source>Bringing the history up to date…</source>
        <translation>Aktualizowanie historii…</translation>
    </message>
    <message>
        <source>There is no score history here.</source>
        <translation>Nie ma tu historii wyników.</translation>
    </message>
    <message>
        <source>To bring back its games, restore %1.</source>
        <translation>Aby odzyskać jej gry, przywróć %1.</translation>
    </message>
    <message>
        <source>No match of this game can be played on it.</source>
        <translation>Nie da się na niej rozegrać meczu w tę grę.</translation>
    </message>
    <message>
        <source>Listening on UDP port %1. Send your friends this invite:</source>
        <translation>Nasłuchiwanie na porcie UDP %1. Wyślij znajomym to zaproszenie:</translation>
    </message>
    <message>
        <source>%1 has joined.</source>
        <translation>%1 dołącza.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 wychodzi.</translation>
    </message>
    <message>
        <source>Host matches for players on other computers.</source>
        <translation>Prowadź mecze dla graczy na innych komputerach.</translation>
    </message>
    <message>
        <source>It prints an invite, and runs until Ctrl+C. The first to join chooses what is
played, and starts each match unless --players is given.</source>
        <translation>Wypisuje zaproszenie i działa do Ctrl+C. Kto dołączy pierwszy, wybiera grę
i rozpoczyna każdy mecz, chyba że podano --players.</translation>
    </message>
    <message>
        <source>snake or gems.</source>
        <translation>snake lub gems.</translation>
    </message>
    <message>
        <source>Listen on this UDP port; 0 for any.</source>
        <translation>Nasłuchuj na tym porcie UDP; 0 to dowolny.</translation>
    </message>
    <message>
        <source>Listen only on this address of the computer.</source>
        <translation>Nasłuchuj tylko na tym adresie komputera.</translation>
    </message>
    <message>
        <source>Put this public address in the invite.</source>
        <translation>Umieść w zaproszeniu ten adres publiczny.</translation>
    </message>
    <message>
        <source>Start once so many have joined.</source>
        <translation>Zacznij, gdy dołączy tylu graczy.</translation>
    </message>
    <message>
        <source>Play on this board.</source>
        <translation>Graj na tej planszy.</translation>
    </message>
    <message>
        <source>Snake: the best of so many rounds.</source>
        <translation>Wąż: najwyżej tyle rund w meczu.</translation>
    </message>
    <message>
        <source>Snake: slow, normal or fast.</source>
        <translation>Wąż: slow, normal lub fast.</translation>
    </message>
    <message>
        <source>Snake: add so many bots.</source>
        <translation>Wąż: dodaj tyle botów.</translation>
    </message>
    <message>
        <source>Of the bots: easy, medium, hard or expert.</source>
        <translation>Poziom botów: easy, medium, hard lub expert.</translation>
    </message>
    <message>
        <source>End after so many matches.</source>
        <translation>Zakończ po tylu meczach.</translation>
    </message>
    <message>
        <source>Save each match as a replay.</source>
        <translation>Zapisuj każdy mecz jako powtórkę.</translation>
    </message>
    <message>
        <source>Stopped before a match began.</source>
        <translation>Zatrzymano przed początkiem meczu.</translation>
    </message>
    <message>
        <source>Turns: %1. Late: %2.</source>
        <extracomment>How often the bot steered or moved, and how often that came too late.</extracomment>
        <translation>Tury: %1. Spóźnione: %2.</translation>
    </message>
    <message>
        <source>Let a bot play one match on another computer.</source>
        <translation>Pozwól botowi rozegrać jeden mecz na innym komputerze.</translation>
    </message>
    <message>
        <source>The bot sees only what a person would. The status is 1 if the match was stopped,
and 2 if the bot got no seat.</source>
        <translation>Bot widzi tylko to, co widziałby człowiek. Kod wyjścia to 1, jeśli mecz
przerwano, i 2, jeśli bot nie dostał miejsca.</translation>
    </message>
    <message>
        <source>For Snake: easy, medium, hard or expert. For Gems: random, best, strong or a rival of the ladder.</source>
        <translation>Wąż: easy, medium, hard lub expert. Klejnoty: random, best, strong lub rywal z drabinki.</translation>
    </message>
    <message>
        <source>Call this address, and not the invite&apos;s.</source>
        <translation>Połącz się z tym adresem zamiast z adresem z zaproszenia.</translation>
    </message>
    <message>
        <source>Save the match as a replay.</source>
        <translation>Zapisz mecz jako powtórkę.</translation>
    </message>
    <message>
        <source>Its folder is missing, or cannot be written to.</source>
        <translation>Folder nie istnieje lub nie można w nim zapisywać.</translation>
    </message>
    <message>
        <source>The match is over. Scores: %1. Digest: %2.</source>
        <translation>Mecz zakończony. Wyniki: %1. Suma kontrolna: %2.</translation>
    </message>
    <message>
        <source>The match was stopped. Scores: %1. Digest: %2.</source>
        <translation>Mecz przerwany. Wyniki: %1. Suma kontrolna: %2.</translation>
    </message>
    <message>
        <source>Valid, with a score of %1.</source>
        <translation>Poprawna, z wynikiem %1.</translation>
    </message>
    <message>
        <source>Not valid. %1</source>
        <translation>Niepoprawna. %1</translation>
    </message>
    <message>
        <source>Not valid. It claims a score of %1, but its inputs give %2.</source>
        <translation>Niepoprawna. Podaje wynik %1, a jej akcje dają %2.</translation>
    </message>
    <message>
        <source>Not valid. Its inputs do not match its checksum.</source>
        <translation>Niepoprawna. Jej akcje nie zgadzają się z sumą kontrolną.</translation>
    </message>
    <message>
        <source>Play replays again and compare the scores that they claim.</source>
        <translation>Odtwórz powtórki i porównaj wyniki z tymi, które podają.</translation>
    </message>
    <message>
        <source>A FILE may also be a result: its code, its message or its picture.</source>
        <translation>FILE może też być wynikiem: jego kodem, wiadomością lub obrazkiem.</translation>
    </message>
    <message>
        <source>The exit status is 1 if a replay is not valid.</source>
        <translation>Kod wyjścia to 1, jeśli któraś powtórka jest niepoprawna.</translation>
    </message>
</context>
<context>
    <name>Desktop</name>
    <message>
        <source>English</source>
        <extracomment>The name of your language in your language, for the list in Settings.</extracomment>
        <translation>Polski</translation>
    </message>
    <message>
        <source>NSIS: English</source>
        <translation>NSIS: Polish</translation>
    </message>
    <message>
        <source>Gems and Snake</source>
        <translation>Klejnoty i Wąż</translation>
    </message>
    <message>
        <source>Match gems, steer a snake and design your own boards</source>
        <translation>Układaj klejnoty, steruj wężem i twórz własne plansze</translation>
    </message>
    <message>
        <source>match three;jewels;puzzle;snake;worm;editor;</source>
        <translation>dopasuj trzy;trzy w rzędzie;klejnoty;diamenty;zagadka;łamigłówka;wąż;snake;edytor;</translation>
    </message>
    <message>
        <source>Play Gems</source>
        <translation>Graj w Klejnoty</translation>
    </message>
    <message>
        <source>Play Snake</source>
        <translation>Graj w Węża</translation>
    </message>
    <message>
        <source>Design a Board</source>
        <translation>Stwórz planszę</translation>
    </message>
    <message>
        <source>Two games in one window. Gems is match three: on a journey of 72 boards, against the clock, at your own pace or as puzzles. Snake has a campaign of arenas, and matches between friends and bots.</source>
        <translation>Dwie gry w jednym oknie. W Klejnotach układasz po trzy w linii: w podróży przez 72 plansze, na czas, we własnym tempie albo w zagadkach. Wąż ma kampanię pełną aren oraz mecze ze znajomymi i botami.</translation>
    </message>
    <message>
        <source>The editor makes boards for both games, and solves your puzzle while you draw it. Every game is kept in a history, from which it can be watched again.</source>
        <translation>Edytor tworzy plansze do obu gier i rozwiązuje twoją zagadkę, gdy ją rysujesz. Każda gra trafia do historii, gdzie można ją obejrzeć jeszcze raz.</translation>
    </message>
    <message>
        <source>Serpentine Gems board</source>
        <translation>Plansza Klejnotów Serpentine</translation>
    </message>
    <message>
        <source>Serpentine Snake arena</source>
        <translation>Arena Węża Serpentine</translation>
    </message>
    <message>
        <source>Serpentine pack of boards</source>
        <translation>Zestaw plansz Serpentine</translation>
    </message>
    <message>
        <source>Serpentine replay</source>
        <translation>Powtórka Serpentine</translation>
    </message>
    <message>
        <source>Serpentine is running. Close it, and try again.</source>
        <translation>Program Serpentine jest uruchomiony. Zamknij go i spróbuj ponownie.</translation>
    </message>
    <message>
        <source>Serpentine will be removed. Your scores, boards and settings will stay.</source>
        <translation>Program Serpentine zostanie usunięty. Twoje wyniki, plansze i ustawienia zostaną zachowane.</translation>
    </message>
</context>
<context>
    <name>DrawingTool</name>
    <message>
        <source>Place %1</source>
        <extracomment>What Undo takes back. %1 is a piece, such as &quot;Portal&quot;.</extracomment>
        <translation>Wstawienie (%1)</translation>
    </message>
    <message>
        <source>Draw</source>
        <extracomment>What Undo takes back: drawing.</extracomment>
        <translation>Rysowanie</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Wymazanie</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Wypełnienie</translation>
    </message>
    <message>
        <source>Draw Rectangle</source>
        <translation>Rysowanie prostokąta</translation>
    </message>
</context>
<context>
    <name>DuelReport</name>
    <message>
        <source>Player</source>
        <translation>Gracz</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gość</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %Ln point(s).</source>
        <translation>
            <numerusform>%1 ma %Ln punkt.</numerusform>
            <numerusform>%1 ma %Ln punkty.</numerusform>
            <numerusform>%1 ma %Ln punktów.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) left.</source>
        <translation>
            <numerusform>Został %n ruch.</numerusform>
            <numerusform>Zostały %n ruchy.</numerusform>
            <numerusform>Zostało %n ruchów.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %L2 of %L3 blue gems.</source>
        <extracomment>%1 is a booster, which blue gems charge.</extracomment>
        <translation>%1: %L2 z %L3 niebieskich klejnotów.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Czas</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runda</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 z %L2</translation>
    </message>
    <message>
        <source>%1&apos;s turn</source>
        <translation>Teraz gra %1</translation>
    </message>
    <message>
        <source>Your booster is ready! It costs no move.</source>
        <translation>Wzmacniacz gotowy! Nie kosztuje ruchu.</translation>
    </message>
    <message numerus="yes">
        <source>Your last turn! You need %Ln more point(s) to lead.</source>
        <translation>
            <numerusform>Ostatnia tura! Do prowadzenia brakuje ci %Ln punktu.</numerusform>
            <numerusform>Ostatnia tura! Do prowadzenia brakuje ci %Ln punktów.</numerusform>
            <numerusform>Ostatnia tura! Do prowadzenia brakuje ci %Ln punktów.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your last turn, and you are in the lead!</source>
        <translation>Twoja ostatnia tura, a ty prowadzisz!</translation>
    </message>
    <message>
        <source>A line of four wins an extra move. Blue gems charge your booster.</source>
        <translation>Cztery w linii dają dodatkowy ruch. Niebieskie klejnoty ładują wzmacniacz.</translation>
    </message>
    <message>
        <source>Your turn!</source>
        <translation>Twoja tura!</translation>
    </message>
    <message>
        <source>Last round!</source>
        <translation>Ostatnia runda!</translation>
    </message>
    <message>
        <source>%1 used a booster: %2.</source>
        <translation>%1 używa wzmacniacza: %2.</translation>
    </message>
    <message>
        <source>%1 swapped %2 with %3.</source>
        <extracomment>%1 is a player; %2 and %3 are squares, such as b3.</extracomment>
        <translation>%1 zamienia %2 z %3.</translation>
    </message>
    <message>
        <source>The gems have been mixed.</source>
        <translation>Klejnoty zostały wymieszane.</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Wygrywasz!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>Wygrywa %1!</translation>
    </message>
    <message>
        <source>No move was left on this board.</source>
        <translation>Na tej planszy zabrakło ruchów.</translation>
    </message>
</context>
<context>
    <name>DuelTogether</name>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Rywal: %1</translation>
    </message>
</context>
<context>
    <name>EditorHelp</name>
    <message>
        <source>Editor</source>
        <translation>Edytor</translation>
    </message>
    <message>
        <source>Draw a shape</source>
        <translation>Narysuj kształt</translation>
    </message>
    <message>
        <source>Choose a piece, or press its number, and draw with the mouse or with the arrows and Space. H and V mirror what you draw. F5 plays the board.</source>
        <translation>Wybierz element lub naciśnij jego numer i rysuj myszą albo strzałkami i spacją. H i V włączają lustro. F5 uruchamia planszę.</translation>
    </message>
    <message>
        <source>Fill it</source>
        <translation>Pokoloruj</translation>
    </message>
    <message>
        <source>Fill Puzzle (F6) colours the ? squares to make an easy, a medium or a hard puzzle in the form that you drew. Without ? squares it colours every gem.</source>
        <translation>„Pokoloruj zagadkę” (F6) nadaje kolory polom ze znakiem ? i robi z twojego kształtu łatwą, średnią lub trudną zagadkę. Gdy takich pól nie ma, koloruje wszystkie klejnoty.</translation>
    </message>
    <message>
        <source>Repair it</source>
        <translation>Napraw</translation>
    </message>
    <message>
        <source>When the check says Impossible, Repair Puzzle (F7) recolours as few gems as it can. You see all help before it is applied, and one undo takes it back.</source>
        <translation>Gdy analiza pokazuje „Niemożliwa”, „Napraw zagadkę” (F7) zmienia kolor jak najmniejszej liczby klejnotów. Każdą zmianę najpierw widzisz, a potem możesz cofnąć jednym ruchem.</translation>
    </message>
    <message>
        <source>Balance a goal</source>
        <translation>Wyważ cel</translation>
    </message>
    <message>
        <source>The check says how hard a board is. If it has a goal, Balance (F8) suggests a limit and star marks for easy, medium or hard.</source>
        <translation>Analiza mówi, jak trudna jest plansza. Jeśli plansza ma cel, „Wyważ” (F8) proponuje limit i progi gwiazdek dla łatwej, średniej lub trudnej gry.</translation>
    </message>
    <message>
        <source>Arenas</source>
        <translation>Areny</translation>
    </message>
    <message>
        <source>Drag with the fruit to draw a heart or a name. Click a start to turn it. A portal takes a click for each end. With a mirror on, starts and portals get their images too, which keeps Versus fair.</source>
        <translation>Wybierz owoc i narysuj nim serce lub imię. Kliknij start, by go obrócić. Portal wymaga kliknięcia na każdym końcu. Lustro odbija też starty i portale, dzięki czemu Starcie jest sprawiedliwe.</translation>
    </message>
    <message>
        <source>Several boards</source>
        <translation>Kilka plansz</translation>
    </message>
    <message>
        <source>Each board that you open gets a tab. Ctrl+Tab goes to the next, and Ctrl+W closes one. Squares can be copied from one to another.</source>
        <translation>Każda otwarta plansza ma swoją kartę. Ctrl+Tab przechodzi do następnej, a Ctrl+W zamyka kartę. Pola można kopiować między planszami.</translation>
    </message>
    <message>
        <source>Send a present</source>
        <translation>Wyślij prezent</translation>
    </message>
    <message>
        <source>Give your board a greeting and a closing message, and press Share. Your friend copies the whole message and presses Ctrl+V on Home, or drops the picture on the window.</source>
        <translation>Dodaj do planszy powitanie i pożegnanie, a potem naciśnij „Udostępnij”. Druga osoba kopiuje całą wiadomość i naciska Ctrl+V na stronie głównej albo upuszcza obrazek na okno.</translation>
    </message>
    <message>
        <source>My Boards and packs</source>
        <translation>Moje plansze i zestawy</translation>
    </message>
    <message>
        <source>Drag one board onto another, or press Ctrl+P, to move them into a pack. Open a pack with F4 to order its boards, edit them, or write its greeting. The More button has the rest.</source>
        <translation>Przeciągnij jedną planszę na drugą lub naciśnij Ctrl+P, by przenieść je do zestawu. Otwórz zestaw klawiszem F4, by zmienić kolejność plansz, edytować je lub napisać powitanie. Resztę kryje przycisk „Więcej”.</translation>
    </message>
</context>
<context>
    <name>Emotes</name>
    <message>
        <source>Hello!</source>
        <translation>Cześć!</translation>
    </message>
    <message>
        <source>Good luck!</source>
        <translation>Powodzenia!</translation>
    </message>
    <message>
        <source>Nice one!</source>
        <translation>Nieźle!</translation>
    </message>
    <message>
        <source>Oops!</source>
        <translation>Ups!</translation>
    </message>
    <message>
        <source>Ha ha!</source>
        <translation>Ha, ha!</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>Dobra gra!</translation>
    </message>
    <message>
        <source>Say</source>
        <extracomment>A button that opens a list of short cheers.</extracomment>
        <translation>Powiedz</translation>
    </message>
</context>
<context>
    <name>FaultMessages</name>
    <message>
        <source>There is nothing in it.</source>
        <translation>W środku nic nie ma.</translation>
    </message>
    <message>
        <source>It is not in the expected format, “%1”.</source>
        <translation>To nie jest oczekiwany format „%1”.</translation>
    </message>
    <message>
        <source>It needs a newer Serpentine: it has version %1, and this program reads up to version %2.</source>
        <translation>Potrzeba nowszej wersji Serpentine: dane mają wersję %1, a ten program czyta najwyżej wersję %2.</translation>
    </message>
    <message>
        <source>“%1” is not understood here.</source>
        <translation>Nie wiadomo, co tu znaczy „%1”.</translation>
    </message>
    <message>
        <source>There is no setting called “%1”.</source>
        <translation>Nie ma ustawienia o nazwie „%1”.</translation>
    </message>
    <message>
        <source>There is no setting called “%1”. Did you mean “%2”?</source>
        <translation>Nie ma ustawienia o nazwie „%1”. Czy chodzi o „%2”?</translation>
    </message>
    <message>
        <source>“%1” is given twice.</source>
        <translation>„%1” podano dwa razy.</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>Brakuje „%1”.</translation>
    </message>
    <message>
        <source>“%1” must be a whole number in plain digits, not “%2”.</source>
        <translation>„%1” musi być liczbą całkowitą z samych cyfr, a nie „%2”.</translation>
    </message>
    <message>
        <source>“%1” is %2, but must be from %3 to %4.</source>
        <translation>„%1” wynosi %2, a musi wynosić od %3 do %4.</translation>
    </message>
    <message>
        <source>“%1” cannot be “%2”. The choices are: %3.</source>
        <translation>„%1” nie może mieć wartości „%2”. Do wyboru: %3.</translation>
    </message>
    <message>
        <source>“%2” is not a valid value for “%1”. An example of one is “%3”.</source>
        <translation>„%2” nie jest poprawną wartością dla „%1”. Poprawna to na przykład „%3”.</translation>
    </message>
    <message>
        <source>“%1” is longer than the limit of %2 characters.</source>
        <translation>„%1” przekracza limit znaków (%2).</translation>
    </message>
    <message>
        <source>The symbol “%1” at %2 is not known.</source>
        <translation>Nieznany symbol „%1” na polu %2.</translation>
    </message>
    <message>
        <source>This row has a width of %1, but the first row has a width of %2.</source>
        <translation>Ten rząd ma szerokość %1, a pierwszy ma szerokość %2.</translation>
    </message>
    <message>
        <source>The board is %1×%2, but each side must be from %3 to %4 cells.</source>
        <translation>Plansza ma rozmiar %1×%2, a każdy bok musi mieć od %3 do %4 pól.</translation>
    </message>
    <message>
        <source>The cell %1 is outside the board.</source>
        <translation>Pole %1 leży poza planszą.</translation>
    </message>
    <message>
        <source>The cell %1 already holds something else.</source>
        <translation>Na polu %1 jest już coś innego.</translation>
    </message>
    <message>
        <source>“%1” goes over the limit of %2.</source>
        <translation>„%1” przekracza limit %2.</translation>
    </message>
    <message>
        <source>It is cut short at byte %1.</source>
        <translation>Dane urywają się na bajcie %1.</translation>
    </message>
    <message>
        <source>It is damaged at byte %1: the value %2 does not belong there.</source>
        <translation>Dane są uszkodzone w bajcie %1: wartość %2 tam nie pasuje.</translation>
    </message>
    <message>
        <source>This board cannot be played as it is.</source>
        <translation>Na tej planszy nie da się grać bez poprawek.</translation>
    </message>
    <message>
        <source>The rules do not allow the input “%1” at tick %2.</source>
        <translation>Zasady nie pozwalają na akcję „%1” w takcie %2.</translation>
    </message>
    <message>
        <source>The input at tick %1 comes after a later one.</source>
        <translation>Akcja z taktu %1 występuje po późniejszej.</translation>
    </message>
    <message>
        <source>“%1” at %2 could be one timer or several. Put spaces between the cells of this row.</source>
        <translation>„%1” na polu %2 może oznaczać jeden licznik lub kilka. Rozdziel pola tego rzędu spacjami.</translation>
    </message>
    <message>
        <source>“%1” at %2 is not possible: only a gem can be chained, a hole has no ice, and ice has at most two layers.</source>
        <translation>„%1” na polu %2 jest niemożliwe: w łańcuchach może być tylko klejnot, dziura nie ma lodu, a lód ma najwyżej dwie warstwy.</translation>
    </message>
    <message>
        <source>The code has been cut short, or a part of it is missing. If it came in several messages, copy them all at once.</source>
        <translation>Kod jest ucięty lub brakuje jego części. Jeśli przyszedł w kilku wiadomościach, skopiuj je wszystkie naraz.</translation>
    </message>
    <message>
        <source>The parts of the code are in the wrong order, or one of them was changed. Put them in order, or ask for the code again.</source>
        <translation>Części kodu są w złej kolejności lub jedną z nich zmieniono. Ułóż je po kolei albo poproś o kod jeszcze raz.</translation>
    </message>
    <message>
        <source>The code has been altered or cut on its way. Copy all of it, or ask for it again.</source>
        <translation>Kod został po drodze zmieniony lub ucięty. Skopiuj go w całości albo poproś o niego jeszcze raz.</translation>
    </message>
    <message>
        <source>The code unpacks to more than the limit of %1 MiB.</source>
        <translation>Po rozpakowaniu kod przekracza limit %1 MiB.</translation>
    </message>
    <message>
        <source>The board has lost its line breaks on its way. Ask for it as a code.</source>
        <translation>Plansza zgubiła po drodze podział na wiersze. Poproś o nią w postaci kodu.</translation>
    </message>
    <message>
        <source>The picture is %1 × %2 squares, but its “size” says %3 × %4. A part of it may not have been copied.</source>
        <translation>Rysunek ma rozmiar %1 × %2, a jego „size” podaje %3 × %4. Być może nie skopiowano całości.</translation>
    </message>
    <message>
        <source>The board was changed on its way. Ask for it as a code. If you changed it yourself, remove the “checksum” line.</source>
        <translation>Plansza została po drodze zmieniona. Poproś o nią w postaci kodu. Jeśli to twoja zmiana, usuń wiersz „checksum”.</translation>
    </message>
    <message>
        <source>The number of boards in the pack is %1, but its “count” says %2. A part of it may not have been copied.</source>
        <translation>Liczba plansz w zestawie to %1, a jego „count” podaje %2. Być może nie skopiowano całości.</translation>
    </message>
    <message>
        <source>This is a different board from the one on line %1. Copy one at a time.</source>
        <translation>To inna plansza niż ta w wierszu %1. Kopiuj po jednej.</translation>
    </message>
    <message>
        <source>Combos cannot be off under rules 2 or later, or on a board with a piece or a goal of version 2. Remove this line.</source>
        <translation>Nie można wyłączyć kombo w zasadach 2 i nowszych ani na planszy z elementem lub celem z wersji 2. Usuń ten wiersz.</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) had to be padded or cut to a width of %1.</source>
        <translation>
            <numerusform>%n rząd trzeba było dopełnić lub przyciąć do szerokości %1.</numerusform>
            <numerusform>%n rzędy trzeba było dopełnić lub przyciąć do szerokości %1.</numerusform>
            <numerusform>%n rzędów trzeba było dopełnić lub przyciąć do szerokości %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n start(s) had to be left out.</source>
        <translation>
            <numerusform>Trzeba było pominąć %n start.</numerusform>
            <numerusform>Trzeba było pominąć %n starty.</numerusform>
            <numerusform>Trzeba było pominąć %n startów.</numerusform>
        </translation>
    </message>
    <message>
        <source>The level has no start, so one was put at %1.</source>
        <translation>Poziom nie ma startu, więc dodano go na polu %1.</translation>
    </message>
    <message>
        <source>Portal %1 has no exit, so it now leads to a random cell.</source>
        <translation>Portal %1 nie ma wyjścia, więc prowadzi teraz na losowe pole.</translation>
    </message>
    <message>
        <source>Portal %1 at %2 could not be linked, so it was left out.</source>
        <translation>Portalu %1 na polu %2 nie udało się połączyć, więc go pominięto.</translation>
    </message>
    <message>
        <source>“%1” was cut to %2 characters.</source>
        <translation>„%1” skrócono do %2 znaków.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Wiersz %1: %2</translation>
    </message>
</context>
<context>
    <name>FileAccess</name>
    <message>
        <source>It is larger than the limit of %1.</source>
        <translation>Rozmiar przekracza limit %1.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Nie ma takiego pliku.</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>To folder, a nie plik.</translation>
    </message>
    <message>
        <source>It is a device or a pipe. Only ordinary files are read, up to the limit of %1.</source>
        <translation>To urządzenie lub potok. Czytane są tylko zwykłe pliki o rozmiarze do %1.</translation>
    </message>
    <message>
        <source>It could not be read: %1.</source>
        <translation>Nie udało się odczytać: %1.</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save the file with the UTF-8 encoding.</source>
        <translation>To nie jest tekst UTF-8. Zapisz plik w kodowaniu UTF-8.</translation>
    </message>
</context>
<context>
    <name>FileChanges</name>
    <message>
        <source>“%1” has been changed since.</source>
        <translation>W międzyczasie zmieniono „%1”.</translation>
    </message>
    <message>
        <source>There is already something called “%1” there.</source>
        <translation>Jest tam już coś o nazwie „%1”.</translation>
    </message>
    <message>
        <source>“%1” could not be moved. %2</source>
        <translation>Nie udało się przenieść „%1”. %2</translation>
    </message>
</context>
<context>
    <name>FileNames</name>
    <message>
        <source>Untitled</source>
        <translation>Bez tytułu</translation>
    </message>
</context>
<context>
    <name>FileTypes</name>
    <message>
        <source>All files (%1)</source>
        <translation>Wszystkie pliki (%1)</translation>
    </message>
    <message>
        <source>Boards (%1)</source>
        <translation>Plansze (%1)</translation>
    </message>
    <message>
        <source>Boards, packs and replays (%1)</source>
        <translation>Plansze, zestawy i powtórki (%1)</translation>
    </message>
    <message>
        <source>Gems boards (%1)</source>
        <translation>Plansze Klejnotów (%1)</translation>
    </message>
    <message>
        <source>Snake arenas (%1)</source>
        <translation>Areny Węża (%1)</translation>
    </message>
</context>
<context>
    <name>FileWriting</name>
    <message>
        <source>It could not be written: %1.</source>
        <translation>Nie udało się zapisać: %1.</translation>
    </message>
    <message>
        <source>Its folder is read-only.</source>
        <translation>Folder jest tylko do odczytu.</translation>
    </message>
    <message>
        <source>It is a folder, a device or a pipe, not an ordinary file.</source>
        <translation>To folder, urządzenie lub potok, a nie zwykły plik.</translation>
    </message>
    <message>
        <source>It is read-only.</source>
        <translation>Plik jest tylko do odczytu.</translation>
    </message>
    <message>
        <source>“%1” cannot be read.</source>
        <translation>Nie można odczytać „%1”.</translation>
    </message>
</context>
<context>
    <name>Gains</name>
    <message>
        <source>You used a hint.</source>
        <translation>Użyto podpowiedzi.</translation>
    </message>
    <message>
        <source>You undid a move.</source>
        <translation>Cofnięto ruch.</translation>
    </message>
    <message>
        <source>You used a booster.</source>
        <translation>Użyto wzmacniacza.</translation>
    </message>
    <message>
        <source>This was another day&apos;s Daily.</source>
        <translation>To Gra dnia z inną datą.</translation>
    </message>
    <message>
        <source>You had seen this game before.</source>
        <translation>Znasz już tę grę.</translation>
    </message>
    <message>
        <source>That costs the third star.</source>
        <translation>To kosztuje trzecią gwiazdkę.</translation>
    </message>
    <message>
        <source>So it sets no record.</source>
        <translation>Dlatego nie ma rekordu.</translation>
    </message>
    <message numerus="yes">
        <source>Your streak is now %n day(s)</source>
        <translation>
            <numerusform>Twoja seria to już %n dzień</numerusform>
            <numerusform>Twoja seria to już %n dni</numerusform>
            <numerusform>Twoja seria to już %n dni</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new badge(s)</source>
        <translation>
            <numerusform>%n nowa odznaka</numerusform>
            <numerusform>%n nowe odznaki</numerusform>
            <numerusform>%n nowych odznak</numerusform>
        </translation>
    </message>
    <message>
        <source>New badge: %1</source>
        <translation>Nowa odznaka: %1</translation>
    </message>
    <message>
        <source>A new record, by %1!</source>
        <extracomment>%1 is how many points better it is.</extracomment>
        <translation>Rekord pobity o %1!</translation>
    </message>
    <message>
        <source>Your best yet, by %1</source>
        <extracomment>%1 is how many points better it is.</extracomment>
        <translation>Twój rekord rośnie o %1</translation>
    </message>
    <message>
        <source>%1 short of the record</source>
        <extracomment>%1 is a number of points.</extracomment>
        <translation>Do rekordu zabrakło %1</translation>
    </message>
    <message>
        <source>New booster: %1</source>
        <translation>Nowy wzmacniacz: %1</translation>
    </message>
    <message numerus="yes">
        <source>New rewards: %1 and %n more</source>
        <translation>
            <numerusform>Nowe nagrody: %1 i jeszcze %n</numerusform>
            <numerusform>Nowe nagrody: %1 i jeszcze %n</numerusform>
            <numerusform>Nowe nagrody: %1 i jeszcze %n</numerusform>
        </translation>
    </message>
    <message>
        <source>New rewards: %1</source>
        <translation>Nowe nagrody: %1</translation>
    </message>
    <message>
        <source>For a badge: %1 (%2 of %3)</source>
        <extracomment>%1 is the task, of which %2 of %3 are done.</extracomment>
        <translation>Do odznaki: %1 (%2 z %3)</translation>
    </message>
</context>
<context>
    <name>GemsAnalysis</name>
    <message>
        <source>A shape to fill</source>
        <translation>Kształt do pokolorowania</translation>
    </message>
    <message>
        <source>Its ? squares have no colours yet. Fill Puzzle chooses them for you.</source>
        <translation>Pola ze znakiem ? nie mają jeszcze kolorów. „Pokoloruj zagadkę” dobierze je za ciebie.</translation>
    </message>
</context>
<context>
    <name>GemsEnding</name>
    <message numerus="yes">
        <source>You lasted %n round(s).</source>
        <translation>
            <numerusform>Za tobą %n runda.</numerusform>
            <numerusform>Za tobą %n rundy.</numerusform>
            <numerusform>Za tobą %n rund.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You dug %n row(s) deep.</source>
        <translation>
            <numerusform>Głębokość wykopu: %n rząd.</numerusform>
            <numerusform>Głębokość wykopu: %n rzędy.</numerusform>
            <numerusform>Głębokość wykopu: %n rzędów.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You made %Ln move(s).</source>
        <translation>
            <numerusform>Za tobą %Ln ruch.</numerusform>
            <numerusform>Za tobą %Ln ruchy.</numerusform>
            <numerusform>Za tobą %Ln ruchów.</numerusform>
        </translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>Koniec czasu!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Koniec gry</translation>
    </message>
    <message>
        <source>No moves left</source>
        <translation>Brak ruchów</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Good try!</source>
        <translation>Niezła próba!</translation>
    </message>
    <message>
        <source>You beat the expert bot!</source>
        <translation>Bot-ekspert pokonany!</translation>
    </message>
    <message>
        <source>You beat the score!</source>
        <translation>Wynik pobity!</translation>
    </message>
    <message>
        <source>The score to beat was %1. The expert bot made %2.</source>
        <translation>Wynik do pobicia: %1. Bot-ekspert zdobył %2.</translation>
    </message>
    <message numerus="yes">
        <source>It took %n move(s).</source>
        <translation>
            <numerusform>Udało się w %n ruchu.</numerusform>
            <numerusform>Udało się w %n ruchach.</numerusform>
            <numerusform>Udało się w %n ruchach.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win in %n move(s) for another star.</source>
        <translation>
            <numerusform>Wygraj w %n ruchu, by zdobyć kolejną gwiazdkę.</numerusform>
            <numerusform>Wygraj w %n ruchach, by zdobyć kolejną gwiazdkę.</numerusform>
            <numerusform>Wygraj w %n ruchach, by zdobyć kolejną gwiazdkę.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win in %n second(s) for another star.</source>
        <translation>
            <numerusform>Wygraj w %n sekundę, by zdobyć kolejną gwiazdkę.</numerusform>
            <numerusform>Wygraj w %n sekundy, by zdobyć kolejną gwiazdkę.</numerusform>
            <numerusform>Wygraj w %n sekund, by zdobyć kolejną gwiazdkę.</numerusform>
        </translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Brawo!</translation>
    </message>
    <message numerus="yes">
        <source>Cleared in %n move(s).</source>
        <translation>
            <numerusform>Udało się w %n ruchu.</numerusform>
            <numerusform>Udało się w %n ruchach.</numerusform>
            <numerusform>Udało się w %n ruchach.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cleared in %n move(s): there is no shorter way.</source>
        <translation>
            <numerusform>Udało się w %n ruchu. Krócej się nie da.</numerusform>
            <numerusform>Udało się w %n ruchach. Krócej się nie da.</numerusform>
            <numerusform>Udało się w %n ruchach. Krócej się nie da.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cleared in %n move(s). It can be done in %1.</source>
        <translation>
            <numerusform>Udało się w %n ruchu. Da się w %1.</numerusform>
            <numerusform>Udało się w %n ruchach. Da się w %1.</numerusform>
            <numerusform>Udało się w %n ruchach. Da się w %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Rozwiązane!</translation>
    </message>
</context>
<context>
    <name>GemsKit</name>
    <message>
        <source>There are no ? squares, so every plain gem gets a new colour.</source>
        <translation>Nie ma pól ze znakiem ?, więc każdy zwykły klejnot dostanie nowy kolor.</translation>
    </message>
    <message numerus="yes">
        <source>%1: solvable in %n move(s).</source>
        <extracomment>%1 is Easy, Medium or Hard.</extracomment>
        <translation>
            <numerusform>%1: do rozwiązania w %n ruchu.</numerusform>
            <numerusform>%1: do rozwiązania w %n ruchach.</numerusform>
            <numerusform>%1: do rozwiązania w %n ruchach.</numerusform>
        </translation>
    </message>
    <message>
        <source>This puzzle is solvable as it is.</source>
        <translation>Tę zagadkę już da się rozwiązać.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <extracomment>The square %1, such as b3, gets the colour %2.</extracomment>
        <translation>%1 na %2</translation>
    </message>
    <message>
        <source>Recolour</source>
        <translation>Zmień kolory</translation>
    </message>
    <message numerus="yes">
        <source>It is solvable with %n gem(s) recoloured: %1.</source>
        <translation>
            <numerusform>Da się rozwiązać po zmianie koloru %n klejnotu: %1.</numerusform>
            <numerusform>Da się rozwiązać po zmianie koloru %n klejnotów: %1.</numerusform>
            <numerusform>Da się rozwiązać po zmianie koloru %n klejnotów: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Allow more moves</source>
        <translation>Daj więcej ruchów</translation>
    </message>
    <message numerus="yes">
        <source>Only the limit is in the way: it is solvable in %n move(s).</source>
        <translation>
            <numerusform>Przeszkadza tylko limit: da się rozwiązać w %n ruchu.</numerusform>
            <numerusform>Przeszkadza tylko limit: da się rozwiązać w %n ruchach.</numerusform>
            <numerusform>Przeszkadza tylko limit: da się rozwiązać w %n ruchach.</numerusform>
        </translation>
    </message>
    <message>
        <source>No recolouring was found that makes it solvable.</source>
        <translation>Nie znaleziono zmiany kolorów, która dałaby rozwiązanie.</translation>
    </message>
    <message numerus="yes">
        <source>No bot met the goal. The expert bot got %L1% of the way in %n move(s).</source>
        <translation>
            <numerusform>Żaden bot nie dotarł do celu. Bot-ekspert osiągnął %L1% w %n ruchu.</numerusform>
            <numerusform>Żaden bot nie dotarł do celu. Bot-ekspert osiągnął %L1% w %n ruchach.</numerusform>
            <numerusform>Żaden bot nie dotarł do celu. Bot-ekspert osiągnął %L1% w %n ruchach.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The bots played with up to %n move(s).</source>
        <translation>
            <numerusform>Boty miały najwyżej %n ruch.</numerusform>
            <numerusform>Boty miały najwyżej %n ruchy.</numerusform>
            <numerusform>Boty miały najwyżej %n ruchów.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The clock stays, and they take %n second(s) a move.</source>
        <translation>
            <numerusform>Zegar zostaje, a ruch zajmuje im %n sekundę.</numerusform>
            <numerusform>Zegar zostaje, a ruch zajmuje im %n sekundy.</numerusform>
            <numerusform>Zegar zostaje, a ruch zajmuje im %n sekund.</numerusform>
        </translation>
    </message>
    <message>
        <source>The search reached its limit without an answer. A smaller puzzle or a move limit is easier to settle.</source>
        <translation>Szukanie skończyło się bez odpowiedzi. Łatwiej sprawdzić mniejszą zagadkę albo taką z limitem ruchów.</translation>
    </message>
    <message numerus="yes">
        <source>The board cannot be cleared in %n move(s).</source>
        <translation>
            <numerusform>Planszy nie da się wyczyścić w %n ruchu.</numerusform>
            <numerusform>Planszy nie da się wyczyścić w %n ruchach.</numerusform>
            <numerusform>Planszy nie da się wyczyścić w %n ruchach.</numerusform>
        </translation>
    </message>
    <message>
        <source>No order of moves clears the board.</source>
        <translation>Żadna kolejność ruchów nie czyści planszy.</translation>
    </message>
    <message>
        <source>First moves that still win: at least %L1 of %L2.</source>
        <translation>Dobre pierwsze ruchy: co najmniej %L1 z %L2.</translation>
    </message>
    <message>
        <source>First moves that still win: %L1 of %L2.</source>
        <translation>Dobre pierwsze ruchy: %L1 z %L2.</translation>
    </message>
    <message numerus="yes">
        <source>Solvable in %n move(s).</source>
        <translation>
            <numerusform>Do rozwiązania w %n ruchu.</numerusform>
            <numerusform>Do rozwiązania w %n ruchach.</numerusform>
            <numerusform>Do rozwiązania w %n ruchach.</numerusform>
        </translation>
    </message>
    <message>
        <source>No shorter solution exists.</source>
        <translation>Nie ma krótszego rozwiązania.</translation>
    </message>
    <message>
        <source>A shorter solution may exist.</source>
        <translation>Może istnieć krótsze rozwiązanie.</translation>
    </message>
    <message>
        <source>Games won by moving at random: %L1 of %L2.</source>
        <translation>Gry wygrane losowymi ruchami: %L1 z %L2.</translation>
    </message>
    <message>
        <source>The expert bot usually scores %L1.</source>
        <translation>Bot-ekspert zdobywa zwykle %L1.</translation>
    </message>
    <message>
        <source>The beginner bot usually scores %L1.</source>
        <translation>Bot-nowicjusz zdobywa zwykle %L1.</translation>
    </message>
    <message numerus="yes">
        <source>The bots take %n second(s) a move.</source>
        <translation>
            <numerusform>Ruch zajmuje botom %n sekundę.</numerusform>
            <numerusform>Ruch zajmuje botom %n sekundy.</numerusform>
            <numerusform>Ruch zajmuje botom %n sekund.</numerusform>
        </translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Losowy</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Nowicjusz</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Ekspert</translation>
    </message>
    <message>
        <source>Alone</source>
        <extracomment>One way to try a board out.</extracomment>
        <translation>Solo</translation>
    </message>
    <message>
        <source>Duel with a bot</source>
        <translation>Pojedynek z botem</translation>
    </message>
    <message>
        <source>Blank Gems Puzzle</source>
        <translation>Pusta zagadka Klejnotów</translation>
    </message>
    <message>
        <source>Heart to Fill</source>
        <translation>Serce do pokolorowania</translation>
    </message>
    <message>
        <source>Gems Challenge</source>
        <translation>Wyzwanie Klejnotów</translation>
    </message>
    <message>
        <source>Random Gems Board</source>
        <translation>Losowa plansza Klejnotów</translation>
    </message>
    <message numerus="yes">
        <source>Generated Puzzle of %n Move(s)</source>
        <translation>
            <numerusform>Losowa zagadka na %n ruch</numerusform>
            <numerusform>Losowa zagadka na %n ruchy</numerusform>
            <numerusform>Losowa zagadka na %n ruchów</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear all: %1</source>
        <extracomment>%1 is a thing such as &quot;ice&quot; or &quot;crates&quot;.</extracomment>
        <translation>Wyczyść: %1</translation>
    </message>
    <message>
        <source>Today&apos;s rules</source>
        <translation>Obecne zasady</translation>
    </message>
    <message>
        <source>This board has earlier rules. Today&apos;s always have combos and Bonus time. A board that changes to them starts with no scores and no stars.</source>
        <translation>Ta plansza ma starsze zasady. W obecnych zawsze jest kombo i Czas na bonus. Po zmianie zasad plansza zaczyna bez wyników i gwiazdek.</translation>
    </message>
    <message>
        <source>No mark</source>
        <translation>Bez progu</translation>
    </message>
    <message>
        <source>The most moves that earn them. Without marks, the moves left earn stars.</source>
        <translation>W ilu najwyżej ruchach trzeba wygrać. Bez progów o gwiazdkach decydują pozostałe ruchy.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Cel</translation>
    </message>
    <message>
        <source>No goal</source>
        <translation>Bez celu</translation>
    </message>
    <message>
        <source>Clear the board</source>
        <translation>Wyczyść planszę</translation>
    </message>
    <message>
        <source>Reach a score</source>
        <translation>Zdobądź punkty</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>Zbierz</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Wynik</translation>
    </message>
    <message>
        <source>Collect: %1</source>
        <extracomment>%1 is a colour.</extracomment>
        <translation>Zbierz: %1</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ruchy</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Bez limitu</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekundy</translation>
    </message>
    <message>
        <source>The clock starts with the first move.</source>
        <translation>Zegar rusza z pierwszym ruchem.</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>Jak wygrać</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Plansza</translation>
    </message>
    <message>
        <source>Refill</source>
        <extracomment>A check box: new gems fall in.</extracomment>
        <translation>Dosypka</translation>
    </message>
    <message>
        <source>New gems fall in from above. A puzzle has no refill.</source>
        <translation>Z góry spadają nowe klejnoty. Zagadka nie ma dosypki.</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Kolory</translation>
    </message>
    <message>
        <source>How many colours new and random gems come in.</source>
        <translation>Ile kolorów mają nowe i losowe klejnoty.</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Więcej ustawień</translation>
    </message>
    <message>
        <source>Two stars in</source>
        <extracomment>The label of a number of moves.</extracomment>
        <translation>Próg 2 gwiazdek</translation>
    </message>
    <message>
        <source>Three stars in</source>
        <translation>Próg 3 gwiazdek</translation>
    </message>
    <message>
        <source>Special gems</source>
        <translation>Specjalne</translation>
    </message>
    <message>
        <source>None</source>
        <extracomment>These say which special gems a board has.</extracomment>
        <translation>Brak</translation>
    </message>
    <message>
        <source>Bombs and prisms</source>
        <translation>Bomby i pryzmaty</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Wszystkie</translation>
    </message>
    <message>
        <source>The special gems that long and crossing lines make.</source>
        <translation>Specjalne klejnoty, które powstają z długich i skrzyżowanych linii.</translation>
    </message>
    <message>
        <source>Game number</source>
        <translation>Numer gry</translation>
    </message>
    <message>
        <source>With a number here, every game has the same gems.</source>
        <translation>Gdy podasz numer, każda gra będzie miała te same klejnoty.</translation>
    </message>
</context>
<context>
    <name>GemsNames</name>
    <message>
        <source>Gems</source>
        <translation>Klejnoty</translation>
    </message>
    <message>
        <source>Timed</source>
        <translation>Na czas</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klasyka</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>Zen</translation>
    </message>
    <message>
        <source>Daily</source>
        <extracomment>A mode: the one game of each day.</extracomment>
        <translation>Gra dnia</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Zagadki</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Wyzwania</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>Podróż</translation>
    </message>
    <message>
        <source>Rush</source>
        <extracomment>A mode: quick rounds that win time for the next.</extracomment>
        <translation>Sprint</translation>
    </message>
    <message>
        <source>Quarry</source>
        <extracomment>A mode: digging for treasure.</extracomment>
        <translation>Kopalnia</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>Pojedynek</translation>
    </message>
    <message>
        <source>Pip</source>
        <extracomment>The bots have short names, which may be changed to suit your language.</extracomment>
        <translation>Pip</translation>
    </message>
    <message>
        <source>Momo</source>
        <translation>Momo</translation>
    </message>
    <message>
        <source>Fern</source>
        <translation>Fern</translation>
    </message>
    <message>
        <source>Bruno</source>
        <translation>Bruno</translation>
    </message>
    <message>
        <source>Kiki</source>
        <translation>Kiki</translation>
    </message>
    <message>
        <source>Rusty</source>
        <translation>Rusty</translation>
    </message>
    <message>
        <source>Olga</source>
        <translation>Olga</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>Ember</translation>
    </message>
    <message>
        <source>Expert bot</source>
        <translation>Bot-ekspert</translation>
    </message>
    <message>
        <source>Random bot</source>
        <translation>Losowy bot</translation>
    </message>
    <message>
        <source>Beginner bot</source>
        <translation>Bot-nowicjusz</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Zagadka %1</translation>
    </message>
    <message>
        <source>Challenge %1</source>
        <translation>Wyzwanie %1</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>Plansza %1</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Łatwy</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Średni</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Trudny</translation>
    </message>
    <message numerus="yes">
        <source>%n colour(s)</source>
        <translation>
            <numerusform>%n kolor</numerusform>
            <numerusform>%n kolory</numerusform>
            <numerusform>%n kolorów</numerusform>
        </translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Rywal: %1</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Dwóch graczy</translation>
    </message>
</context>
<context>
    <name>GemsPalette</name>
    <message>
        <source>Ice</source>
        <translation>Lód</translation>
    </message>
    <message>
        <source>Lies under any piece, in one or two layers. The eraser removes it.</source>
        <translation>Leży pod dowolnym elementem, w jednej lub dwóch warstwach. Usuwa go gumka.</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Łańcuchy</translation>
    </message>
    <message>
        <source>Hold a gem in place until a line or a blast frees it.</source>
        <translation>Trzymają klejnot, aż uwolni go linia lub wybuch.</translation>
    </message>
    <message>
        <source>Gem: %1</source>
        <extracomment>In these, %1 is a colour.</extracomment>
        <translation>Klejnot: %1</translation>
    </message>
    <message>
        <source>Three or more of one colour in a line are removed.</source>
        <translation>Trzy lub więcej w jednym kolorze znikają, gdy tworzą linię.</translation>
    </message>
    <message>
        <source>Bomb gem: %1</source>
        <translation>Bomba: %1</translation>
    </message>
    <message>
        <source>When removed, it blasts the squares around it.</source>
        <translation>Gdy znika, wysadza pola dookoła.</translation>
    </message>
    <message>
        <source>Cross gem: %1</source>
        <translation>Krzyżyk: %1</translation>
    </message>
    <message>
        <source>When removed, it blasts its row and its column.</source>
        <translation>Gdy znika, wysadza swój rząd i kolumnę.</translation>
    </message>
    <message>
        <source>Prism</source>
        <translation>Pryzmat</translation>
    </message>
    <message>
        <source>Swapped with a piece, it takes all of that kind.</source>
        <translation>Zamieniony z elementem zabiera wszystkie takie same.</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Głaz</translation>
    </message>
    <message>
        <source>Only a blast or a prism removes it.</source>
        <translation>Usunie go tylko wybuch lub pryzmat.</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Licznik</translation>
    </message>
    <message>
        <source>Blasts the squares around it after this many moves.</source>
        <translation>Po tylu ruchach wysadza pola dookoła.</translation>
    </message>
    <message>
        <source>Random gem</source>
        <translation>Losowy klejnot</translation>
    </message>
    <message>
        <source>Gets its colour when the game starts.</source>
        <translation>Dostaje kolor na początku gry.</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>Dziura</translation>
    </message>
    <message>
        <source>Not part of the board: pieces fall past it.</source>
        <translation>Nie należy do planszy: elementy przez nią przelatują.</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>Skrzynia</translation>
    </message>
    <message>
        <source>It never falls. It breaks after this many lines beside it or blasts.</source>
        <translation>Nie spada. Pęka po tylu wybuchach lub liniach obok niej.</translation>
    </message>
    <message>
        <source>Moss</source>
        <translation>Mech</translation>
    </message>
    <message>
        <source>It never falls. It grows over a gem after each move that clears no moss.</source>
        <translation>Nie spada. Zarasta klejnot po każdym ruchu, który nie usuwa mchu.</translation>
    </message>
    <message>
        <source>Relic</source>
        <translation>Relikt</translation>
    </message>
    <message>
        <source>Survives blasts, and is collected at the bottom.</source>
        <translation>Wytrzymuje wybuchy. Zbiera się go na samym dole.</translation>
    </message>
    <message>
        <source>Earth</source>
        <extracomment>Soil.</extracomment>
        <translation>Ziemia</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>Skarb</translation>
    </message>
    <message>
        <source>It never falls. A line beside it or a blast digs it out.</source>
        <translation>Nie spada. Do wykopania linią obok lub wybuchem.</translation>
    </message>
    <message>
        <source>Time gem</source>
        <translation>Klejnot czasu</translation>
    </message>
    <message>
        <source>Gives a gem a clock, which adds five seconds to a time limit.</source>
        <translation>Daje klejnotowi zegar, który dodaje pięć sekund do limitu czasu.</translation>
    </message>
    <message>
        <source>Empty square</source>
        <translation>Puste pole</translation>
    </message>
    <message>
        <source>Pieces above it fall into it.</source>
        <translation>Spadają na nie elementy z góry.</translation>
    </message>
</context>
<context>
    <name>GemsPlugin</name>
    <message>
        <source>Take turns against a friend or a bot</source>
        <translation>Na zmianę ze znajomym lub botem</translation>
    </message>
    <message>
        <source>All-Rounder</source>
        <translation>Omnibus</translation>
    </message>
    <message>
        <source>Finish a game in nine modes of Gems</source>
        <translation>Ukończ grę w dziewięciu trybach Klejnotów</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Odkrywca</translation>
    </message>
    <message>
        <source>Win 18 boards of the Journey</source>
        <translation>Wygraj 18 plansz Podróży</translation>
    </message>
    <message>
        <source>Journey&apos;s End</source>
        <translation>Kres podróży</translation>
    </message>
    <message>
        <source>Win every board of the Journey</source>
        <translation>Wygraj wszystkie plansze Podróży</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>Lawina</translation>
    </message>
    <message>
        <source>Get seven matches in a row with one move</source>
        <translation>Ułóż jednym ruchem siedem linii z rzędu</translation>
    </message>
    <message>
        <source>Clean Sweep</source>
        <translation>Do czysta</translation>
    </message>
    <message>
        <source>Remove 50 pieces with one move</source>
        <translation>Usuń 50 elementów jednym ruchem</translation>
    </message>
    <message>
        <source>Rainbow Maker</source>
        <translation>Twórca tęczy</translation>
    </message>
    <message>
        <source>Make three prisms in one game</source>
        <translation>Stwórz trzy pryzmaty w jednej grze</translation>
    </message>
    <message>
        <source>Chemist</source>
        <translation>Alchemik</translation>
    </message>
    <message>
        <source>Swap two bombs, two cross gems, and a bomb with a cross gem</source>
        <translation>Połącz dwie bomby, dwa krzyżyki i bombę z krzyżykiem</translation>
    </message>
    <message>
        <source>Quick Fingers</source>
        <translation>Zwinne palce</translation>
    </message>
    <message>
        <source>Score 10,000 in Timed with seven colours</source>
        <translation>Zdobądź 10 000 w trybie Na czas z 7 kolorami</translation>
    </message>
    <message>
        <source>Mountaineer</source>
        <translation>Alpinista</translation>
    </message>
    <message>
        <source>Reach level 10 in Classic</source>
        <translation>Dojdź do poziomu 10 w Klasyce</translation>
    </message>
    <message>
        <source>Extra Time</source>
        <translation>Dogrywka</translation>
    </message>
    <message>
        <source>Reach the fourth round of Rush</source>
        <translation>Dojdź do czwartej rundy Sprintu</translation>
    </message>
    <message>
        <source>Deep Down</source>
        <translation>Pod ziemią</translation>
    </message>
    <message>
        <source>Dig ten rows deep in Quarry</source>
        <translation>Wykop dziesięć rzędów w Kopalni</translation>
    </message>
    <message>
        <source>Puzzler</source>
        <translation>Tęga głowa</translation>
    </message>
    <message>
        <source>Solve 20 puzzles without a hint</source>
        <translation>Rozwiąż 20 zagadek bez podpowiedzi</translation>
    </message>
    <message>
        <source>Mind Reader</source>
        <translation>Jasnowidz</translation>
    </message>
    <message>
        <source>Solve a puzzle of six moves with no hint and no undo</source>
        <translation>Rozwiąż zagadkę na sześć ruchów bez podpowiedzi i cofania</translation>
    </message>
    <message>
        <source>Superstar</source>
        <translation>Supergwiazda</translation>
    </message>
    <message>
        <source>Win three stars in five Challenges</source>
        <translation>Zdobądź trzy gwiazdki w pięciu Wyzwaniach</translation>
    </message>
    <message>
        <source>Dragon Tamer</source>
        <translation>Pogromca smoka</translation>
    </message>
    <message>
        <source>Beat all eight bots in a Duel</source>
        <translation>Pokonaj osiem botów w Pojedynku</translation>
    </message>
    <message>
        <source>Jeweller</source>
        <translation>Jubiler</translation>
    </message>
    <message>
        <source>Design a board with a goal, and win it from My Boards</source>
        <translation>Stwórz planszę z celem i wygraj ją w Moich planszach</translation>
    </message>
    <message>
        <source>Riddler</source>
        <translation>Sfinks</translation>
    </message>
    <message>
        <source>Design a puzzle, and solve it in four moves or more</source>
        <translation>Stwórz zagadkę i rozwiąż ją w co najmniej czterech ruchach</translation>
    </message>
    <message>
        <source>Make lines</source>
        <translation>Układaj linie</translation>
    </message>
    <message>
        <source>Swap two neighbours to line up three or more gems of one colour. Drag a gem, or click one and then the other.</source>
        <translation>Zamień sąsiednie klejnoty, by ułożyć w linii trzy lub więcej takich samych. Przeciągnij klejnot albo kliknij jeden, potem drugi.</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>Of the keyboard.</extracomment>
        <translation>Klawisze</translation>
    </message>
    <message>
        <source>Arrows move the cursor. Space picks up a gem, an arrow swaps it and Backspace puts it down; Shift with an arrow swaps at once. %1 gives a hint, %2 undoes, and %3 or Esc pauses.</source>
        <translation>Strzałki przesuwają kursor. Spacja podnosi klejnot, strzałka go zamienia, a Backspace odkłada. Shift ze strzałką zamienia od razu. %1 daje podpowiedź, %2 cofa, a %3 lub Esc to pauza.</translation>
    </message>
    <message>
        <source>Game pad</source>
        <translation>Pad</translation>
    </message>
    <message>
        <source>The D-pad or the stick moves the cursor. A picks up a gem, a direction swaps it and B puts it down. X gives a hint, the shoulder buttons undo and redo, and Start pauses.</source>
        <translation>Krzyżak lub gałka przesuwa kursor. A podnosi klejnot, kierunek go zamienia, a B odkłada. X daje podpowiedź, górne przyciski cofają i ponawiają, a Start to pauza.</translation>
    </message>
    <message>
        <source>Bomb gem</source>
        <translation>Bomba</translation>
    </message>
    <message>
        <source>Line up four gems to make a bomb. Match the bomb to blast the gems around it.</source>
        <translation>Linia z czterech klejnotów tworzy bombę. Wstaw ją do linii, by wysadzić klejnoty dookoła.</translation>
    </message>
    <message>
        <source>Cross gem</source>
        <translation>Krzyżyk</translation>
    </message>
    <message>
        <source>Match gems in an L or a T to make a cross gem. Match it to blast its whole row and column.</source>
        <translation>Ułóż klejnoty w literę L lub T, a powstanie krzyżyk. Wstaw go do linii, by wysadzić cały rząd i kolumnę.</translation>
    </message>
    <message>
        <source>Prism</source>
        <translation>Pryzmat</translation>
    </message>
    <message>
        <source>Line up five gems to make a prism. Swap it with a gem to clear every gem of that colour.</source>
        <translation>Linia z pięciu klejnotów tworzy pryzmat. Zamień go z klejnotem, by usunąć wszystkie w tym kolorze.</translation>
    </message>
    <message>
        <source>Combos</source>
        <translation>Kombo</translation>
    </message>
    <message>
        <source>Swap two special gems with each other for a much bigger blast. In the first puzzles, this needs a prism.</source>
        <translation>Zamień ze sobą dwa specjalne klejnoty, a wybuch będzie dużo większy. W pierwszych zagadkach potrzeba do tego pryzmatu.</translation>
    </message>
    <message>
        <source>Bomb and bomb</source>
        <translation>Bomba i bomba</translation>
    </message>
    <message>
        <source>Together they make a huge blast.</source>
        <translation>Razem dają ogromny wybuch.</translation>
    </message>
    <message>
        <source>Bomb and cross</source>
        <translation>Bomba i krzyżyk</translation>
    </message>
    <message>
        <source>Together they blast three rows and three columns.</source>
        <translation>Razem wysadzają trzy rzędy i trzy kolumny.</translation>
    </message>
    <message>
        <source>Cross and cross</source>
        <translation>Dwa krzyżyki</translation>
    </message>
    <message>
        <source>Together they blast in all eight directions.</source>
        <translation>Razem wybuchają w ośmiu kierunkach.</translation>
    </message>
    <message>
        <source>Prism and gem</source>
        <translation>Pryzmat i klejnot</translation>
    </message>
    <message>
        <source>Every gem of that colour goes.</source>
        <translation>Znikają wszystkie klejnoty w tym kolorze.</translation>
    </message>
    <message>
        <source>Prism and bomb</source>
        <translation>Pryzmat i bomba</translation>
    </message>
    <message>
        <source>Every gem of that colour goes off like a bomb. It works with a cross gem too!</source>
        <translation>Każdy klejnot w tym kolorze wybucha jak bomba. Z krzyżykiem też to działa!</translation>
    </message>
    <message>
        <source>Prism and prism</source>
        <translation>Dwa pryzmaty</translation>
    </message>
    <message>
        <source>Together they clear the whole board.</source>
        <translation>Razem czyszczą całą planszę.</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Głaz</translation>
    </message>
    <message>
        <source>Rocks never match. Break them with a blast or a prism.</source>
        <translation>Głazy nie tworzą linii. Rozbij je wybuchem lub pryzmatem.</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Licznik</translation>
    </message>
    <message>
        <source>Its number drops with each move. At zero, it blasts the gems around it.</source>
        <translation>Jego liczba maleje z każdym ruchem. Przy zerze wysadza klejnoty dookoła.</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Lód</translation>
    </message>
    <message>
        <source>Match gems on top of ice to break it. Thick ice takes two matches.</source>
        <translation>Ułóż linię na lodzie, by go skruszyć. Na gruby lód potrzeba dwóch linii.</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>Skrzynia</translation>
    </message>
    <message>
        <source>Match gems next to a crate to hit it. It takes one hit for each silver dot.</source>
        <translation>Ułóż linię obok skrzyni, by ją uderzyć. Każda srebrna kropka to jedno uderzenie.</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Łańcuchy</translation>
    </message>
    <message>
        <source>A gem in chains cannot move. Put it in a line of its colour to set it free.</source>
        <translation>Klejnot w łańcuchach się nie rusza. Ułóż z nim linię w jego kolorze, by go uwolnić.</translation>
    </message>
    <message>
        <source>Things that stay put</source>
        <translation>Co nie spada</translation>
    </message>
    <message>
        <source>Crates, chains, moss and earth never fall. New gems come out from under them.</source>
        <translation>Skrzynie, łańcuchy, mech i ziemia nigdy nie spadają. Nowe klejnoty wypadają spod nich.</translation>
    </message>
    <message>
        <source>Relic</source>
        <translation>Relikt</translation>
    </message>
    <message>
        <source>A relic is a golden vase. Clear the gems under it to bring it to the bottom.</source>
        <translation>Relikt to złota waza. Usuń klejnoty pod nim, by sprowadzić go na sam dół.</translation>
    </message>
    <message>
        <source>Moss</source>
        <translation>Mech</translation>
    </message>
    <message>
        <source>Match gems next to moss to clear it. If a move clears no moss, it grows over a gem!</source>
        <translation>Ułóż linię obok mchu, by go usunąć. Jeśli ruch nie usunie mchu, mech zarośnie klejnot!</translation>
    </message>
    <message>
        <source>Earth and treasure</source>
        <translation>Ziemia i skarb</translation>
    </message>
    <message>
        <source>Match gems next to earth to dig it away and find treasure. Stony earth takes more digging.</source>
        <translation>Układaj linie obok ziemi, by ją rozkopać i znaleźć skarb. W kamienistej ziemi kopie się dłużej.</translation>
    </message>
    <message>
        <source>Time gem</source>
        <translation>Klejnot czasu</translation>
    </message>
    <message>
        <source>Match a gem with a clock to win five seconds. In Rush, you keep them for the next round.</source>
        <translation>Wstaw do linii klejnot z zegarem, by zyskać pięć sekund. W Sprincie zostają na następną rundę.</translation>
    </message>
    <message>
        <source>On fire</source>
        <translation>W ogniu</translation>
    </message>
    <message>
        <source>In Timed, quick moves fill the speed bar. When it is full, the board is on fire for a few seconds, and every line makes a blast!</source>
        <translation>W trybie Na czas szybkie ruchy ładują pasek tempa. Gdy jest pełny, plansza na kilka sekund staje w ogniu i każda linia wybucha!</translation>
    </message>
    <message>
        <source>Bonus time</source>
        <translation>Czas na bonus</translation>
    </message>
    <message>
        <source>When you win, each move you have left turns into a blast and points. Press any key or click to skip it.</source>
        <translation>Gdy wygrasz, każdy pozostały ruch zmienia się w wybuch i punkty. Kliknij lub naciśnij dowolny klawisz, by to pominąć.</translation>
    </message>
    <message>
        <source>Take turns of two moves, for five rounds. Each gem is a point. Try to leave your rival nothing good!</source>
        <translation>Gracie na zmianę po dwa ruchy, przez pięć rund. Każdy klejnot to punkt. Nie zostawiaj rywalowi nic dobrego!</translation>
    </message>
    <message>
        <source>Extra move</source>
        <translation>Dodatkowy ruch</translation>
    </message>
    <message>
        <source>In a duel, a line of four or more wins one extra move in that turn. So do two lines that cross.</source>
        <translation>W pojedynku co najmniej cztery klejnoty w linii dają jeden dodatkowy ruch w tej turze. Dwie skrzyżowane linie też.</translation>
    </message>
    <message>
        <source>Boosters in a duel</source>
        <translation>Wzmacniacze w pojedynku</translation>
    </message>
    <message>
        <source>Blue gems charge your booster. When it is full, press its button, the 1 key or the left shoulder button. It costs no move.</source>
        <translation>Niebieskie klejnoty ładują twój wzmacniacz. Gdy jest pełny, naciśnij jego przycisk, klawisz 1 lub lewy górny przycisk pada. Nie kosztuje to ruchu.</translation>
    </message>
    <message>
        <source>Boosters</source>
        <translation>Wzmacniacze</translation>
    </message>
    <message>
        <source>Stars earn boosters for the Journey. Press one when you are stuck. It costs no move, but it counts as help.</source>
        <translation>Za gwiazdki dostajesz wzmacniacze do Podróży. Naciśnij któryś, gdy utkniesz. Nie kosztuje ruchu, ale liczy się jako pomoc.</translation>
    </message>
    <message>
        <source>Empty the board in the fewest moves</source>
        <translation>Wyczyść planszę, oszczędzając ruchy</translation>
    </message>
    <message>
        <source>Score all you can in sixty seconds</source>
        <translation>Zbieraj punkty przez 60 sekund</translation>
    </message>
    <message>
        <source>Climb the levels until no move is left</source>
        <translation>Zdobywaj poziomy, póki są ruchy</translation>
    </message>
    <message>
        <source>Win seconds for the next round</source>
        <translation>Zbieraj sekundy na następną rundę</translation>
    </message>
    <message>
        <source>Dig for treasure against the clock</source>
        <translation>Wykop skarby, nim minie czas</translation>
    </message>
    <message>
        <source>No clock, no end, and you can undo</source>
        <translation>Bez zegara, bez końca, z cofaniem</translation>
    </message>
    <message>
        <source>A new board each day, the same for everyone</source>
        <translation>Co dzień nowa plansza, ta sama dla wszystkich</translation>
    </message>
    <message>
        <source>Tricky boards, in any order</source>
        <translation>Trudne plansze w dowolnej kolejności</translation>
    </message>
    <message>
        <source>Eight chapters, each with something new</source>
        <translation>Osiem rozdziałów pełnych nowości</translation>
    </message>
    <message>
        <source>The Meadow</source>
        <translation>Łąka</translation>
    </message>
    <message>
        <source>The Glacier</source>
        <translation>Lodowiec</translation>
    </message>
    <message>
        <source>The Harbour</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>The Keep</source>
        <translation>Twierdza</translation>
    </message>
    <message>
        <source>The Ruins</source>
        <translation>Ruiny</translation>
    </message>
    <message>
        <source>The Wildwood</source>
        <translation>Puszcza</translation>
    </message>
    <message>
        <source>The Foundry</source>
        <translation>Huta</translation>
    </message>
    <message>
        <source>The Deep</source>
        <translation>Głębiny</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Poziom</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n colour(s)</source>
        <translation>
            <numerusform>%1: %n kolor</numerusform>
            <numerusform>%1: %n kolory</numerusform>
            <numerusform>%1: %n kolorów</numerusform>
        </translation>
    </message>
    <message>
        <source>This move was worth at least %1 points. The one that was played got %2.</source>
        <translation>Ten ruch był wart co najmniej %1 pkt. Zagrany dał %2.</translation>
    </message>
    <message>
        <source>This move would have led to better ones.</source>
        <translation>Ten ruch otworzyłby drogę do lepszych.</translation>
    </message>
</context>
<context>
    <name>GemsProblems</name>
    <message>
        <source>Gems already form a line at %1, and will go before the first move.</source>
        <translation>Klejnoty na polu %1 już tworzą linię i znikną przed pierwszym ruchem.</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) at %1 will fall before the first move.</source>
        <translation>
            <numerusform>%n element (%1) spadnie przed pierwszym ruchem.</numerusform>
            <numerusform>%n elementy (%1) spadną przed pierwszym ruchem.</numerusform>
            <numerusform>%n elementów (%1) spadnie przed pierwszym ruchem.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no pieces to play with.</source>
        <translation>Nie ma żadnych elementów do gry.</translation>
    </message>
    <message>
        <source>There is no first move.</source>
        <translation>Nie ma pierwszego ruchu.</translation>
    </message>
    <message>
        <source>The goal is met before the first move.</source>
        <translation>Cel jest osiągnięty przed pierwszym ruchem.</translation>
    </message>
    <message>
        <source>A board that refills can never be emptied.</source>
        <translation>Planszy z dosypką nigdy nie da się wyczyścić.</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) at %1 can never be removed.</source>
        <translation>
            <numerusform>%n elementu (%1) nigdy nie da się usunąć.</numerusform>
            <numerusform>%n elementów (%1) nigdy nie da się usunąć.</numerusform>
            <numerusform>%n elementów (%1) nigdy nie da się usunąć.</numerusform>
        </translation>
    </message>
    <message>
        <source>The goal is a score of %1, but these pieces cannot make more than %2.</source>
        <translation>Celem jest wynik %1, a te elementy dadzą najwyżej %2.</translation>
    </message>
    <message>
        <source>Some gems get random colours, so the puzzle is different each time.</source>
        <translation>Niektóre klejnoty mają losowe kolory, więc zagadka jest za każdym razem inna.</translation>
    </message>
    <message>
        <source>The goal asks for something that the board does not have: %1.</source>
        <translation>Cel wymaga czegoś, czego nie ma na planszy: %1.</translation>
    </message>
    <message>
        <source>The relic at %1 can never come down: nothing can remove what is under it.</source>
        <translation>Relikt na polu %1 nigdy nie spadnie: nie da się usunąć tego, co jest pod nim.</translation>
    </message>
    <message>
        <source>The goal cannot be reached. Nothing can ever clear this at %1: %2.</source>
        <translation>Celu nie da się osiągnąć. Tego nic nie usunie z pola %1: %2.</translation>
    </message>
    <message>
        <source>Too few red gems: the goal needs %1, and the board has %2.</source>
        <translation>Za mało czerwonych klejnotów: cel wymaga %1, a plansza ma %2.</translation>
    </message>
    <message>
        <source>Too few yellow gems: the goal needs %1, and the board has %2.</source>
        <translation>Za mało żółtych klejnotów: cel wymaga %1, a plansza ma %2.</translation>
    </message>
    <message>
        <source>Too few blue gems: the goal needs %1, and the board has %2.</source>
        <translation>Za mało niebieskich klejnotów: cel wymaga %1, a plansza ma %2.</translation>
    </message>
    <message>
        <source>Too few green gems: the goal needs %1, and the board has %2.</source>
        <translation>Za mało zielonych klejnotów: cel wymaga %1, a plansza ma %2.</translation>
    </message>
    <message>
        <source>Too few purple gems: the goal needs %1, and the board has %2.</source>
        <translation>Za mało fioletowych klejnotów: cel wymaga %1, a plansza ma %2.</translation>
    </message>
    <message>
        <source>Too few white gems: the goal needs %1, and the board has %2.</source>
        <translation>Za mało białych klejnotów: cel wymaga %1, a plansza ma %2.</translation>
    </message>
    <message>
        <source>Too few orange gems: the goal needs %1, and the board has %2.</source>
        <translation>Za mało pomarańczowych klejnotów: cel wymaga %1, a plansza ma %2.</translation>
    </message>
    <message>
        <source>Break the lines</source>
        <translation>Przerwij linie</translation>
    </message>
    <message>
        <source>Drop the pieces</source>
        <translation>Zrzuć elementy</translation>
    </message>
    <message>
        <source>Remove the goal</source>
        <translation>Usuń cel</translation>
    </message>
    <message>
        <source>Turn refill off</source>
        <translation>Wyłącz dosypkę</translation>
    </message>
    <message>
        <source>Erase the pieces</source>
        <translation>Wymaż elementy</translation>
    </message>
    <message>
        <source>Make it reachable</source>
        <translation>Dopasuj cel</translation>
    </message>
    <message>
        <source>Turn refill on</source>
        <translation>Włącz dosypkę</translation>
    </message>
    <message>
        <source>Set a game number</source>
        <translation>Ustaw numer gry</translation>
    </message>
    <message>
        <source>Take it out of the goal</source>
        <translation>Usuń to z celu</translation>
    </message>
    <message>
        <source>Take it off the board</source>
        <translation>Usuń to z planszy</translation>
    </message>
    <message>
        <source>red</source>
        <extracomment>The colours stand alone, after a colon, and in &quot;%1 gem&quot;.</extracomment>
        <translation>czerwony</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>żółty</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>niebieski</translation>
    </message>
    <message>
        <source>green</source>
        <translation>zielony</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>fioletowy</translation>
    </message>
    <message>
        <source>white</source>
        <translation>biały</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>pomarańczowy</translation>
    </message>
    <message>
        <source>ice</source>
        <translation>lód</translation>
    </message>
    <message>
        <source>chains</source>
        <translation>łańcuchy</translation>
    </message>
    <message>
        <source>crates</source>
        <translation>skrzynie</translation>
    </message>
    <message>
        <source>moss</source>
        <translation>mech</translation>
    </message>
    <message>
        <source>relics</source>
        <translation>relikty</translation>
    </message>
    <message>
        <source>rocks</source>
        <translation>głazy</translation>
    </message>
    <message>
        <source>treasure</source>
        <translation>skarby</translation>
    </message>
</context>
<context>
    <name>GemsReport</name>
    <message>
        <source>%L1 s</source>
        <extracomment>Seconds.</extracomment>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>Now at %1: %2.</source>
        <extracomment>%1 is a square, such as b3, and %2 a piece.</extracomment>
        <translation>Teraz na polu %1: %2.</translation>
    </message>
    <message numerus="yes">
        <source>The board moves up by %n row(s).</source>
        <translation>
            <numerusform>Plansza przesuwa się w górę o %n rząd.</numerusform>
            <numerusform>Plansza przesuwa się w górę o %n rzędy.</numerusform>
            <numerusform>Plansza przesuwa się w górę o %n rzędów.</numerusform>
        </translation>
    </message>
    <message>
        <source>New: %1.</source>
        <extracomment>%1 is a piece, such as &quot;blue bomb gem&quot;.</extracomment>
        <translation>Nowy element: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) left.</source>
        <translation>
            <numerusform>Został %n ruch.</numerusform>
            <numerusform>Zostały %n ruchy.</numerusform>
            <numerusform>Zostało %n ruchów.</numerusform>
        </translation>
    </message>
    <message>
        <source>The gems have been mixed.</source>
        <translation>Klejnoty zostały wymieszane.</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) removed. Score: %1.</source>
        <translation>
            <numerusform>Usunięto %n element. Wynik: %1.</numerusform>
            <numerusform>Usunięto %n elementy. Wynik: %1.</numerusform>
            <numerusform>Usunięto %n elementów. Wynik: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runda %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Poziom %1</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Wynik</translation>
    </message>
    <message>
        <source>Score to beat</source>
        <translation>Wynik do pobicia</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Cel</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>Najmniej ruchów</translation>
    </message>
    <message>
        <source>Possible moves</source>
        <translation>Możliwe ruchy</translation>
    </message>
    <message>
        <source>Seconds left</source>
        <translation>Pozostałe sekundy</translation>
    </message>
    <message numerus="yes">
        <source>second(s)</source>
        <extracomment>The unit under a number, in a small circle. Leave the number out.</extracomment>
        <translation>
            <numerusform>sekunda</numerusform>
            <numerusform>sekundy</numerusform>
            <numerusform>sekund</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves left</source>
        <translation>Pozostałe ruchy</translation>
    </message>
    <message numerus="yes">
        <source>move(s)</source>
        <extracomment>The unit under a number, in a small circle. Leave the number out.</extracomment>
        <translation>
            <numerusform>ruch</numerusform>
            <numerusform>ruchy</numerusform>
            <numerusform>ruchów</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ruchy</translation>
    </message>
    <message>
        <source>Points ×%1</source>
        <translation>Punkty ×%1</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>W zapasie</translation>
    </message>
    <message>
        <source>Depth %L1</source>
        <translation>Głębokość %L1</translation>
    </message>
    <message>
        <source>Next row</source>
        <extracomment>The row of earth that comes up next.</extracomment>
        <translation>Nowy rząd</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Poziom</translation>
    </message>
    <message>
        <source>level</source>
        <extracomment>The unit under a number, in a small circle.</extracomment>
        <translation>poziom</translation>
    </message>
    <message>
        <source>On fire!</source>
        <translation>W ogniu!</translation>
    </message>
    <message>
        <source>Speed bonus</source>
        <translation>Bonus za tempo</translation>
    </message>
    <message>
        <source>Pieces left</source>
        <translation>Do usunięcia</translation>
    </message>
    <message numerus="yes">
        <source>Win in %n move(s)</source>
        <extracomment>The number is how many are left before the next star is lost.</extracomment>
        <translation>
            <numerusform>Wygraj w %n ruchu</numerusform>
            <numerusform>Wygraj w %n ruchach</numerusform>
            <numerusform>Wygraj w %n ruchach</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win in %n second(s)</source>
        <translation>
            <numerusform>Wygraj w %n sekundę</numerusform>
            <numerusform>Wygraj w %n sekundy</numerusform>
            <numerusform>Wygraj w %n sekund</numerusform>
        </translation>
    </message>
    <message>
        <source>Beat this score!</source>
        <translation>Pobij ten wynik!</translation>
    </message>
    <message>
        <source>Score this many points!</source>
        <translation>Zdobądź tyle punktów!</translation>
    </message>
    <message>
        <source>Clear the whole board!</source>
        <translation>Wyczyść całą planszę!</translation>
    </message>
    <message>
        <source>Collect them all!</source>
        <translation>Zbierz wszystko!</translation>
    </message>
    <message>
        <source>Time gems win seconds for the next round.</source>
        <translation>Klejnoty czasu dają sekundy na następną rundę.</translation>
    </message>
    <message>
        <source>Make lines beside the earth. Dig down to the dashed line to win time.</source>
        <translation>Układaj linie obok ziemi. Dokop się do przerywanej kreski, by zyskać czas.</translation>
    </message>
    <message>
        <source>Clear the whole board. No new gems will come.</source>
        <translation>Wyczyść całą planszę. Nowych klejnotów nie będzie.</translation>
    </message>
    <message>
        <source>The clock starts with your first move.</source>
        <translation>Zegar rusza z twoim pierwszym ruchem.</translation>
    </message>
    <message>
        <source>Nobody can win this board.</source>
        <translation>Tej planszy nie da się wygrać.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Myślę…</translation>
    </message>
    <message>
        <source>This puzzle has no solution.</source>
        <translation>Ta zagadka nie ma rozwiązania.</translation>
    </message>
    <message>
        <source>No move is left. Undo, and try another way.</source>
        <translation>Brak ruchów. Cofnij i spróbuj inaczej.</translation>
    </message>
    <message>
        <source>You cannot win from here. Undo, and try another way.</source>
        <translation>Stąd już nie wygrasz. Cofnij i spróbuj inaczej.</translation>
    </message>
    <message numerus="yes">
        <source>The board cannot be cleared from here. It still could %n move(s) ago.</source>
        <translation>
            <numerusform>Planszy nie da się już wyczyścić. Jeszcze %n ruch temu się dało.</numerusform>
            <numerusform>Planszy nie da się już wyczyścić. Jeszcze %n ruchy temu się dało.</numerusform>
            <numerusform>Planszy nie da się już wyczyścić. Jeszcze %n ruchów temu się dało.</numerusform>
        </translation>
    </message>
    <message>
        <source>This one is too hard for a hint.</source>
        <translation>To za trudne na podpowiedź.</translation>
    </message>
</context>
<context>
    <name>GemsSpotter</name>
    <message>
        <source>Round %L1!</source>
        <translation>Runda %L1!</translation>
    </message>
    <message>
        <source>Level %L1!</source>
        <translation>Poziom %L1!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>Wygrywa %1!</translation>
    </message>
    <message>
        <source>The winning move!</source>
        <translation>Zwycięski ruch!</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) with one move!</source>
        <translation>
            <numerusform>%n element jednym ruchem!</numerusform>
            <numerusform>%n elementy jednym ruchem!</numerusform>
            <numerusform>%n elementów jednym ruchem!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) in a row!</source>
        <translation>
            <numerusform>%n linia z rzędu!</numerusform>
            <numerusform>%n linie z rzędu!</numerusform>
            <numerusform>%n linii z rzędu!</numerusform>
        </translation>
    </message>
    <message>
        <source>Two special gems together!</source>
        <translation>Dwa specjalne klejnoty naraz!</translation>
    </message>
    <message>
        <source>A new prism!</source>
        <translation>Nowy pryzmat!</translation>
    </message>
</context>
<context>
    <name>GemsWords</name>
    <message>
        <source>%1 gem</source>
        <extracomment>In these, %1 is a colour. Put it in brackets if it would need another form.</extracomment>
        <translation>%1 klejnot</translation>
    </message>
    <message>
        <source>%1 bomb gem</source>
        <translation>%1 klejnot z bombą</translation>
    </message>
    <message>
        <source>%1 cross gem</source>
        <translation>%1 krzyżyk</translation>
    </message>
    <message>
        <source>prism</source>
        <translation>pryzmat</translation>
    </message>
    <message>
        <source>rock</source>
        <translation>głaz</translation>
    </message>
    <message numerus="yes">
        <source>timer with %n move(s) left</source>
        <translation>
            <numerusform>licznik, jeszcze %n ruch</numerusform>
            <numerusform>licznik, jeszcze %n ruchy</numerusform>
            <numerusform>licznik, jeszcze %n ruchów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>crate that takes %n hit(s)</source>
        <translation>
            <numerusform>skrzynia na %n uderzenie</numerusform>
            <numerusform>skrzynia na %n uderzenia</numerusform>
            <numerusform>skrzynia na %n uderzeń</numerusform>
        </translation>
    </message>
    <message>
        <source>moss</source>
        <translation>mech</translation>
    </message>
    <message>
        <source>relic</source>
        <translation>relikt</translation>
    </message>
    <message numerus="yes">
        <source>earth that takes %n hit(s)</source>
        <translation>
            <numerusform>ziemia na %n uderzenie</numerusform>
            <numerusform>ziemia na %n uderzenia</numerusform>
            <numerusform>ziemia na %n uderzeń</numerusform>
        </translation>
    </message>
    <message>
        <source>treasure</source>
        <translation>skarb</translation>
    </message>
    <message>
        <source>%1 time gem</source>
        <translation>%1 klejnot czasu</translation>
    </message>
    <message>
        <source>hole</source>
        <translation>dziura</translation>
    </message>
    <message>
        <source>random gem</source>
        <translation>losowy klejnot</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>puste</translation>
    </message>
    <message>
        <source>in chains</source>
        <translation>w łańcuchach</translation>
    </message>
    <message>
        <source>on thick ice</source>
        <translation>na grubym lodzie</translation>
    </message>
    <message>
        <source>on ice</source>
        <translation>na lodzie</translation>
    </message>
    <message>
        <source>Hammer</source>
        <translation>Młotek</translation>
    </message>
    <message>
        <source>Mix</source>
        <extracomment>A booster that shuffles the gems.</extracomment>
        <translation>Mikser</translation>
    </message>
    <message>
        <source>Swap</source>
        <extracomment>A booster.</extracomment>
        <translation>Zamiana</translation>
    </message>
    <message>
        <source>More Moves</source>
        <translation>Więcej ruchów</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>Bomba</translation>
    </message>
    <message>
        <source>Firework</source>
        <translation>Rakieta</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>Magnes</translation>
    </message>
</context>
<context>
    <name>Ghost</name>
    <message>
        <source>Rival</source>
        <translation>Rywal</translation>
    </message>
    <message>
        <source>Score to beat</source>
        <translation>Wynik do pobicia</translation>
    </message>
</context>
<context>
    <name>HeadingProperties</name>
    <message>
        <source>The usual</source>
        <translation>Zwykła</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>Sceneria</translation>
    </message>
    <message>
        <source>Make it yours</source>
        <translation>Coś od siebie</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Tytuł</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Greeting</source>
        <translation>Powitanie</translation>
    </message>
    <message>
        <source>Shown when the game begins</source>
        <translation>Widoczne na początku gry</translation>
    </message>
    <message>
        <source>Closing message</source>
        <translation>Pożegnanie</translation>
    </message>
    <message>
        <source>Shown at the end</source>
        <translation>Widoczne na końcu</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Rozmiar</translation>
    </message>
    <message>
        <source>Resize the board</source>
        <translation>Zmień rozmiar planszy</translation>
    </message>
</context>
<context>
    <name>Invite</name>
    <message>
        <source>That is not an invite. An invite is one long word that begins with “%1”.</source>
        <translation>To nie jest zaproszenie. Zaproszenie to jedno długie słowo, które zaczyna się od „%1”.</translation>
    </message>
    <message>
        <source>This invite is from a newer Serpentine. Get the newest one to join.</source>
        <translation>To zaproszenie z nowszej wersji Serpentine. Pobierz najnowszą, by dołączyć.</translation>
    </message>
    <message>
        <source>A piece of this invite is missing or changed. Copy all of it again.</source>
        <translation>Część zaproszenia zginęła lub została zmieniona. Skopiuj je jeszcze raz w całości.</translation>
    </message>
    <message>
        <source>“%1” is not an address. One looks like %2 or %3.</source>
        <translation>„%1” to nie adres. Adres wygląda tak: %2 lub %3.</translation>
    </message>
</context>
<context>
    <name>LaunchOptions</name>
    <message>
        <source>Gems and Snake, with a board editor and a score history.</source>
        <translation>Klejnoty i Wąż, z edytorem plansz i historią wyników.</translation>
    </message>
    <message>
        <source>A board to play or a replay to watch.</source>
        <translation>Plansza do gry lub powtórka do obejrzenia.</translation>
    </message>
    <message>
        <source>Open the editor.</source>
        <translation>Otwórz edytor.</translation>
    </message>
    <message>
        <source>Start this game: %1.</source>
        <translation>Uruchom tę grę: %1.</translation>
    </message>
    <message>
        <source>Start this mode, such as timed or classic.</source>
        <translation>Uruchom ten tryb, np. timed lub classic.</translation>
    </message>
    <message>
        <source>Play the game that has this number.</source>
        <translation>Zagraj w grę o tym numerze.</translation>
    </message>
    <message>
        <source>Use this language: %1.</source>
        <translation>Użyj tego języka: %1.</translation>
    </message>
    <message>
        <source>Keep scores, settings and boards in this folder.</source>
        <translation>Trzymaj wyniki, ustawienia i plansze w tym folderze.</translation>
    </message>
    <message>
        <source>Only one file can be opened.</source>
        <translation>Można otworzyć tylko jeden plik.</translation>
    </message>
    <message>
        <source>The game number must be a whole number, not “%1”.</source>
        <translation>Numer gry musi być liczbą całkowitą, a nie „%1”.</translation>
    </message>
    <message>
        <source>There is no such game or mode. These exist:</source>
        <translation>Nie ma takiej gry ani trybu. Do wyboru są:</translation>
    </message>
</context>
<context>
    <name>LengthValidator</name>
    <message>
        <source>That is too long. There is room for %L1 letters.</source>
        <translation>To za długie. Limit liter to %L1.</translation>
    </message>
</context>
<context>
    <name>LibraryItems</name>
    <message>
        <source>This folder cannot be read.</source>
        <translation>Nie można odczytać tego folderu.</translation>
    </message>
    <message>
        <source>“%1” cannot be changed.</source>
        <translation>Nie można zmienić „%1”.</translation>
    </message>
</context>
<context>
    <name>Look</name>
    <message>
        <source>Faces</source>
        <extracomment>Pictures that stand for a player.</extracomment>
        <translation>Buźki</translation>
    </message>
    <message>
        <source>Next face: %1</source>
        <translation>Następna buźka: %1</translation>
    </message>
    <message>
        <source>New face: %1</source>
        <translation>Nowa buźka: %1</translation>
    </message>
    <message>
        <source>Gem Sets</source>
        <translation>Klejnoty</translation>
    </message>
    <message>
        <source>Next gem set: %1</source>
        <translation>Następne klejnoty: %1</translation>
    </message>
    <message>
        <source>New gem set: %1</source>
        <translation>Nowe klejnoty: %1</translation>
    </message>
    <message>
        <source>Frames</source>
        <extracomment>Borders around the board.</extracomment>
        <translation>Ramki</translation>
    </message>
    <message>
        <source>Next frame: %1</source>
        <translation>Następna ramka: %1</translation>
    </message>
    <message>
        <source>New frame: %1</source>
        <translation>Nowa ramka: %1</translation>
    </message>
    <message>
        <source>Places</source>
        <extracomment>Backgrounds.</extracomment>
        <translation>Miejsca</translation>
    </message>
    <message>
        <source>Next place: %1</source>
        <translation>Następne miejsce: %1</translation>
    </message>
    <message>
        <source>New place: %1</source>
        <translation>Nowe miejsce: %1</translation>
    </message>
    <message>
        <source>Snakes</source>
        <translation>Węże</translation>
    </message>
    <message>
        <source>Next snake: %1</source>
        <translation>Następny wąż: %1</translation>
    </message>
    <message>
        <source>New snake: %1</source>
        <translation>Nowy wąż: %1</translation>
    </message>
    <message>
        <source>Fruit</source>
        <translation>Owoce</translation>
    </message>
    <message>
        <source>Next fruit: %1</source>
        <translation>Następny owoc: %1</translation>
    </message>
    <message>
        <source>New fruit: %1</source>
        <translation>Nowy owoc: %1</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Wąż</translation>
    </message>
    <message>
        <source>Bunny</source>
        <translation>Króliczek</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pingwin</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Świnka</translation>
    </message>
    <message>
        <source>Alien</source>
        <translation>Ufoludek</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Duszek</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>Jednorożec</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>Lew</translation>
    </message>
    <message>
        <source>Jewels</source>
        <translation>Brylanty</translation>
    </message>
    <message>
        <source>Sweets</source>
        <translation>Słodycze</translation>
    </message>
    <message>
        <source>Seaside</source>
        <translation>Plaża</translation>
    </message>
    <message>
        <source>Gold</source>
        <extracomment>A frame.</extracomment>
        <translation>Złoto</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Drewno</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Lód</translation>
    </message>
    <message>
        <source>Vines</source>
        <translation>Pnącza</translation>
    </message>
    <message>
        <source>Royal</source>
        <translation>Pałac</translation>
    </message>
    <message>
        <source>The Valley</source>
        <translation>Dolina</translation>
    </message>
    <message>
        <source>Grass</source>
        <extracomment>This and the next ones are the patterns of snakes.</extracomment>
        <translation>Trawa</translation>
    </message>
    <message>
        <source>Ocean</source>
        <translation>Ocean</translation>
    </message>
    <message>
        <source>Cow</source>
        <translation>Krówka</translation>
    </message>
    <message>
        <source>Candy</source>
        <translation>Cukierek</translation>
    </message>
    <message>
        <source>Tiger</source>
        <translation>Tygrys</translation>
    </message>
    <message>
        <source>Bee</source>
        <translation>Pszczoła</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>Szron</translation>
    </message>
    <message>
        <source>Starry</source>
        <translation>Gwiazdy</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Tęcza</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>Jabłko</translation>
    </message>
    <message>
        <source>Strawberry</source>
        <translation>Truskawka</translation>
    </message>
    <message>
        <source>Pear</source>
        <translation>Gruszka</translation>
    </message>
    <message>
        <source>Watermelon</source>
        <translation>Arbuz</translation>
    </message>
    <message>
        <source>Cherries</source>
        <translation>Wiśnie</translation>
    </message>
    <message>
        <source>Orange</source>
        <extracomment>The fruit.</extracomment>
        <translation>Pomarańcza</translation>
    </message>
    <message>
        <source>Peach</source>
        <translation>Brzoskwinia</translation>
    </message>
    <message>
        <source>Kiwi</source>
        <translation>Kiwi</translation>
    </message>
    <message>
        <source>The Glacier</source>
        <translation>Lodowiec</translation>
    </message>
    <message>
        <source>The Harbour</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>The Keep</source>
        <translation>Twierdza</translation>
    </message>
    <message>
        <source>The Ruins</source>
        <translation>Ruiny</translation>
    </message>
    <message>
        <source>The Wildwood</source>
        <translation>Puszcza</translation>
    </message>
    <message>
        <source>The Foundry</source>
        <translation>Huta</translation>
    </message>
    <message>
        <source>The Deep</source>
        <translation>Głębiny</translation>
    </message>
    <message>
        <source>The Desert</source>
        <translation>Pustynia</translation>
    </message>
    <message>
        <source>The Marsh</source>
        <translation>Bagno</translation>
    </message>
</context>
<context>
    <name>Losses</name>
    <message numerus="yes">
        <source>%Ln start(s)</source>
        <translation>
            <numerusform>%Ln start</numerusform>
            <numerusform>%Ln starty</numerusform>
            <numerusform>%Ln startów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln patrol(s)</source>
        <translation>
            <numerusform>%Ln patrol</numerusform>
            <numerusform>%Ln patrole</numerusform>
            <numerusform>%Ln patroli</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln portal(s)</source>
        <translation>
            <numerusform>%Ln portal</numerusform>
            <numerusform>%Ln portale</numerusform>
            <numerusform>%Ln portali</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln fruit</source>
        <translation>
            <numerusform>%Ln owoc</numerusform>
            <numerusform>%Ln owoce</numerusform>
            <numerusform>%Ln owoców</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln drawn square(s)</source>
        <translation>
            <numerusform>%Ln narysowane pole</numerusform>
            <numerusform>%Ln narysowane pola</numerusform>
            <numerusform>%Ln narysowanych pól</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MatchReport</name>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln punkt</numerusform>
            <numerusform>%Ln punkty</numerusform>
            <numerusform>%Ln punktów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s) won</source>
        <translation>
            <numerusform>%n wygrana runda</numerusform>
            <numerusform>%n wygrane rundy</numerusform>
            <numerusform>%n wygranych rund</numerusform>
        </translation>
    </message>
    <message>
        <source>out</source>
        <extracomment>Said of a snake that has crashed in this round.</extracomment>
        <translation>odpada</translation>
    </message>
    <message>
        <source>Tie-break</source>
        <translation>Dogrywka</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Runda %1 z %2</translation>
    </message>
    <message>
        <source>Seconds left</source>
        <translation>Pozostałe sekundy</translation>
    </message>
    <message>
        <source>%1 got tangled up.</source>
        <extracomment>%1 has crashed into their own body.</extracomment>
        <translation>%1 plącze się w supeł.</translation>
    </message>
    <message>
        <source>%1 got %2!</source>
        <extracomment>%2 has crashed into %1.</extracomment>
        <translation>%2 wpada na rywala (%1)!</translation>
    </message>
    <message>
        <source>%1 and %2 bumped heads.</source>
        <translation>%1 i %2 zderzają się głowami.</translation>
    </message>
    <message>
        <source>A patrol got %1.</source>
        <translation>%1 wpada na patrol.</translation>
    </message>
    <message>
        <source>%1 ate a toadstool.</source>
        <translation>%1 zjada muchomora.</translation>
    </message>
    <message>
        <source>%1 hit a wall.</source>
        <translation>%1 wpada na mur.</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>Rundę wygrywa %1</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>Remis w tej rundzie</translation>
    </message>
    <message>
        <source>Time is up, and the most points win.</source>
        <translation>Koniec czasu. Wygrywa ten, kto ma najwięcej punktów.</translation>
    </message>
    <message>
        <source>Snake</source>
        <extracomment>The headings of narrow columns. &quot;Longest&quot; is the snake&apos;s greatest length.</extracomment>
        <translation>Wąż</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rundy</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkty</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Długość</translation>
    </message>
    <message>
        <source>Crashes</source>
        <translation>Kraksy</translation>
    </message>
    <message>
        <source>The bots win</source>
        <translation>Wygrywają boty</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>Wygrywa %1</translation>
    </message>
</context>
<context>
    <name>Medals</name>
    <message>
        <source>Bronze medal!</source>
        <translation>Brązowy medal!</translation>
    </message>
    <message>
        <source>Silver medal!</source>
        <translation>Srebrny medal!</translation>
    </message>
    <message>
        <source>Gold medal!</source>
        <translation>Złoty medal!</translation>
    </message>
    <message numerus="yes">
        <source>Bronze takes %Ln point(s).</source>
        <translation>
            <numerusform>Na brąz trzeba %Ln punktu.</numerusform>
            <numerusform>Na brąz trzeba %Ln punktów.</numerusform>
            <numerusform>Na brąz trzeba %Ln punktów.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Silver takes %Ln point(s).</source>
        <translation>
            <numerusform>Na srebro trzeba %Ln punktu.</numerusform>
            <numerusform>Na srebro trzeba %Ln punktów.</numerusform>
            <numerusform>Na srebro trzeba %Ln punktów.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gold takes %Ln point(s).</source>
        <translation>
            <numerusform>Na złoto trzeba %Ln punktu.</numerusform>
            <numerusform>Na złoto trzeba %Ln punktów.</numerusform>
            <numerusform>Na złoto trzeba %Ln punktów.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>Brąz</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Srebro</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Złoto</translation>
    </message>
</context>
<context>
    <name>NextGame</name>
    <message>
        <source>%1 · unfinished</source>
        <extracomment>%1 is a mode or a board.</extracomment>
        <translation>%1 · w trakcie</translation>
    </message>
</context>
<context>
    <name>PackCopies</name>
    <message numerus="yes">
        <source>%n pack(s) still have the old version of this board. Change it there too?</source>
        <translation>
            <numerusform>W %n zestawie jest jeszcze stara wersja tej planszy. Zmienić ją także tam?</numerusform>
            <numerusform>W %n zestawach jest jeszcze stara wersja tej planszy. Zmienić ją także tam?</numerusform>
            <numerusform>W %n zestawach jest jeszcze stara wersja tej planszy. Zmienić ją także tam?</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>Nie udało się zapisać „%1”.</translation>
    </message>
</context>
<context>
    <name>Parcel</name>
    <message>
        <source>Untitled</source>
        <translation>Bez tytułu</translation>
    </message>
    <message numerus="yes">
        <source>%n board(s) to play</source>
        <translation>
            <numerusform>%n plansza do przejścia</numerusform>
            <numerusform>%n plansze do przejścia</numerusform>
            <numerusform>%n plansz do przejścia</numerusform>
        </translation>
    </message>
    <message>
        <source>Can you win it?</source>
        <translation>Dasz radę wygrać?</translation>
    </message>
    <message>
        <source>Come and play!</source>
        <translation>Chodź zagrać!</translation>
    </message>
    <message>
        <source>By %1</source>
        <extracomment>%1 is the author.</extracomment>
        <translation>Autor: %1</translation>
    </message>
    <message>
        <source>Made for you</source>
        <translation>Coś dla ciebie</translation>
    </message>
    <message>
        <source>Drop this picture on Serpentine to play</source>
        <translation>Upuść ten obrazek na Serpentine, by zagrać</translation>
    </message>
    <message>
        <source>“%1” by %2</source>
        <translation>„%1”, autor: %2</translation>
    </message>
    <message>
        <source>“%1”</source>
        <extracomment>A title, in the quotation marks of your language.</extracomment>
        <translation>„%1”</translation>
    </message>
    <message>
        <source>To play, copy this message and paste it into Serpentine.</source>
        <translation>Aby zagrać, skopiuj tę wiadomość i wklej ją do Serpentine.</translation>
    </message>
    <message>
        <source>Can you beat it? Drop this picture on Serpentine</source>
        <translation>Pobijesz to? Upuść ten obrazek na Serpentine</translation>
    </message>
    <message>
        <source>Can you beat it? Copy this message and paste it into Serpentine.</source>
        <translation>Pobijesz to? Skopiuj tę wiadomość i wklej ją do Serpentine.</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>Znajomy</translation>
    </message>
    <message>
        <source>%1 won!</source>
        <extracomment>In these, %1 is a player of any gender, and %2 a mode or a board.</extracomment>
        <translation>%1 wygrywa!</translation>
    </message>
    <message>
        <source>%1 did not win</source>
        <translation>%1 bez wygranej</translation>
    </message>
    <message>
        <source>%1 played</source>
        <translation>Gracz: %1</translation>
    </message>
    <message>
        <source>%1 won “%2”!</source>
        <translation>%1 wygrywa: „%2”!</translation>
    </message>
    <message>
        <source>%1 did not win “%2”.</source>
        <translation>%1 tym razem bez wygranej: „%2”.</translation>
    </message>
    <message>
        <source>%1 played “%2”.</source>
        <translation>%1 ma za sobą grę „%2”.</translation>
    </message>
    <message>
        <source>A guest</source>
        <translation>Gość</translation>
    </message>
    <message>
        <source>%1 won “%2” against %3!</source>
        <extracomment>%1 is a player, %2 a mode, and %3 a list such as &quot;Ana and 2 careful bots&quot;.</extracomment>
        <translation>%1 kontra %3: wygrana w grze „%2”!</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Kontra %1</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>%1 had a draw in “%2” against %3.</source>
        <translation>Remis w grze „%2”: %1 kontra %3.</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 kontra %2</translation>
    </message>
    <message>
        <source>%1 lost to %2</source>
        <extracomment>%2 is a bot&apos;s name, or bots such as &quot;2 careful bots&quot;.</extracomment>
        <translation>%1 kontra %2: przegrana</translation>
    </message>
    <message>
        <source>%1 lost “%2” to %3.</source>
        <translation>%1 kontra %3: przegrana w grze „%2”.</translation>
    </message>
    <message>
        <source>The rival scored %1</source>
        <translation>Wynik rywala: %1</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln move(s)</source>
        <translation>
            <numerusform>W %Ln ruchu</numerusform>
            <numerusform>W %Ln ruchach</numerusform>
            <numerusform>W %Ln ruchach</numerusform>
        </translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Z pomocą</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Niedokończona</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln punkt</numerusform>
            <numerusform>%Ln punkty</numerusform>
            <numerusform>%Ln punktów</numerusform>
        </translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Zestaw</translation>
    </message>
    <message>
        <source>%1 finished it!</source>
        <extracomment>%1 is a player, who has won every board of a pack.</extracomment>
        <translation>%1 na mecie!</translation>
    </message>
    <message numerus="yes">
        <source>%n board(s)</source>
        <translation>
            <numerusform>%n plansza</numerusform>
            <numerusform>%n plansze</numerusform>
            <numerusform>%n plansz</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln star(s)</source>
        <translation>
            <numerusform>%L1 z %Ln gwiazdki</numerusform>
            <numerusform>%L1 z %Ln gwiazdek</numerusform>
            <numerusform>%L1 z %Ln gwiazdek</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 finished “%2”!</source>
        <translation>%1 przechodzi cały zestaw „%2”!</translation>
    </message>
    <message>
        <source>The replay does not give the result that it claims.</source>
        <translation>Powtórka nie daje wyniku, który podaje.</translation>
    </message>
</context>
<context>
    <name>PriceWords</name>
    <message numerus="yes">
        <source>%n chapter(s)</source>
        <translation>
            <numerusform>%n rozdział</numerusform>
            <numerusform>%n rozdziały</numerusform>
            <numerusform>%n rozdziałów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n badge(s)</source>
        <translation>
            <numerusform>%n odznaka</numerusform>
            <numerusform>%n odznaki</numerusform>
            <numerusform>%n odznak</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n gwiazdka</numerusform>
            <numerusform>%n gwiazdki</numerusform>
            <numerusform>%n gwiazdek</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Finish %n more chapter(s) of the Journey</source>
        <translation>
            <numerusform>Ukończ jeszcze %n rozdział Podróży</numerusform>
            <numerusform>Ukończ jeszcze %n rozdziały Podróży</numerusform>
            <numerusform>Ukończ jeszcze %n rozdziałów Podróży</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win %n more badge(s)</source>
        <translation>
            <numerusform>Zdobądź jeszcze %n odznakę</numerusform>
            <numerusform>Zdobądź jeszcze %n odznaki</numerusform>
            <numerusform>Zdobądź jeszcze %n odznak</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win %n more star(s). Your own boards do not count.</source>
        <translation>
            <numerusform>Zdobądź jeszcze %n gwiazdkę. Własne plansze się nie liczą.</numerusform>
            <numerusform>Zdobądź jeszcze %n gwiazdki. Własne plansze się nie liczą.</numerusform>
            <numerusform>Zdobądź jeszcze %n gwiazdek. Własne plansze się nie liczą.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win %n more star(s)</source>
        <translation>
            <numerusform>Zdobądź jeszcze %n gwiazdkę</numerusform>
            <numerusform>Zdobądź jeszcze %n gwiazdki</numerusform>
            <numerusform>Zdobądź jeszcze %n gwiazdek</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ProgressHelp</name>
    <message>
        <source>Progress</source>
        <translation>Postępy</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Gracze</translation>
    </message>
    <message>
        <source>Press your name on Home to change whose turn it is. Each player has their own stars, badges, unfinished games and difficulty.</source>
        <translation>Naciśnij swoje imię na stronie głównej, by zmienić gracza. Każdy ma własne gwiazdki, odznaki, niedokończone gry i poziom trudności.</translation>
    </message>
    <message>
        <source>Rewards</source>
        <translation>Nagrody</translation>
    </message>
    <message>
        <source>Stars, chapters of the Journey and badges unlock faces, gem sets, frames, places, snakes and fruit. Open Rewards from the Menu or a map, and press one to use it. Stars on your own boards do not count.</source>
        <translation>Gwiazdki, rozdziały Podróży i odznaki odblokowują buźki, klejnoty, ramki, miejsca, węże i owoce. Otwórz Nagrody z Menu lub z mapy i naciśnij tę, której chcesz użyć. Gwiazdki z własnych plansz się nie liczą.</translation>
    </message>
    <message>
        <source>Boosters</source>
        <translation>Wzmacniacze</translation>
    </message>
    <message>
        <source>Every few stars earn a booster for the Journey, and each chapter that you finish earns a Hammer and More Moves. You can win every board without them.</source>
        <translation>Co kilka gwiazdek dostajesz wzmacniacz do Podróży, a za każdy ukończony rozdział Młotek i Więcej ruchów. Każdą planszę da się wygrać bez nich.</translation>
    </message>
    <message>
        <source>Games with help</source>
        <translation>Gry z pomocą</translation>
    </message>
    <message>
        <source>A hint, a booster, an undo outside a puzzle, a game that you have seen before and a Daily of another day all count as help. With help you can win two stars, but not the third, and you set no record.</source>
        <translation>Jako pomoc liczą się: podpowiedź, wzmacniacz, cofnięcie poza zagadką, znana ci już gra i Gra dnia z inną datą. Z pomocą możesz zdobyć dwie gwiazdki, ale nie trzecią, i nie ustanowisz rekordu.</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Seria</translation>
    </message>
    <message>
        <source>Finish either Daily on its own day to keep your streak, with or without help. You can play a day that you missed, but that does not mend the streak.</source>
        <translation>Aby utrzymać serię, ukończ dowolną Grę dnia w jej dniu, z pomocą lub bez. Opuszczoną grę możesz nadrobić, ale serii to nie naprawi.</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>Odznaki</translation>
    </message>
    <message>
        <source>They reward skill and trying things. Your earlier games count too.</source>
        <translation>To nagrody za umiejętności i próbowanie nowych rzeczy. Wcześniejsze gry też się liczą.</translation>
    </message>
    <message>
        <source>Medals</source>
        <translation>Medale</translation>
    </message>
    <message>
        <source>In Scores, a gold medal means that you hold a record on this computer. A record needs something to beat, and where there is a goal, only wins count.</source>
        <translation>Złoty medal w Wynikach oznacza, że masz rekord na tym komputerze. Do rekordu trzeba kogoś lub coś pobić, a tam, gdzie jest cel, liczą się tylko wygrane.</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Powtórki</translation>
    </message>
    <message>
        <source>The stars under a replay are its best moments. Press one, or use Page Up and Page Down, or a pad&apos;s shoulder buttons. Share &gt; Clip saves a moment as a moving picture for a chat.</source>
        <translation>Gwiazdki pod powtórką to jej najlepsze chwile. Naciśnij którąś albo użyj Page Up i Page Down lub górnych przycisków pada. Udostępnij &gt; Klip zapisuje chwilę jako ruchomy obrazek na czat.</translation>
    </message>
    <message>
        <source>Beat This</source>
        <translation>Pobij to</translation>
    </message>
    <message>
        <source>Play the same game as any replay, from Scores or from a friend&apos;s file, and try to do better. Play before you watch, and you can set a record.</source>
        <translation>Zagraj w tę samą grę co w dowolnej powtórce, z Wyników lub z pliku od znajomych, i spróbuj wypaść lepiej. Zagraj przed obejrzeniem, a możesz ustanowić rekord.</translation>
    </message>
    <message>
        <source>Send your result</source>
        <translation>Wyślij swój wynik</translation>
    </message>
    <message>
        <source>Press Share after a game. A friend who pastes your message sees how you did, and can try to beat it. A Daily&apos;s result gives nothing away.</source>
        <translation>Po grze naciśnij „Udostępnij”. Kto wklei twoją wiadomość, zobaczy, jak ci poszło, i może spróbować to pobić. Wynik Gry dnia niczego nie zdradza.</translation>
    </message>
    <message>
        <source>Deleting</source>
        <translation>Usuwanie</translation>
    </message>
    <message>
        <source>Undo brings back deleted games and players for 30 days. To be rid of them at once, tick Delete for good, or in Scores choose More &gt; Make All Deletions Final.</source>
        <translation>„Cofnij” przywraca usunięte gry i graczy przez 30 dni. Aby pozbyć się ich od razu, zaznacz „Usuń na zawsze” albo wybierz w Wynikach Więcej &gt; Wymaż usunięte na zawsze.</translation>
    </message>
    <message>
        <source>A new computer</source>
        <translation>Nowy komputer</translation>
    </message>
    <message>
        <source>In Settings, Back Up writes one file with every game, player and board. Restore adds what is missing, and overwrites nothing.</source>
        <translation>„Utwórz kopię” w Ustawieniach zapisuje jeden plik ze wszystkimi grami, graczami i planszami. „Przywróć” dodaje to, czego brakuje, i niczego nie nadpisuje.</translation>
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
        <translation>Linia wymaga trzech klejnotów w jednym kolorze, a niektórych jest mniej (%1).</translation>
    </message>
    <message>
        <source>It has no ? squares to colour.</source>
        <translation>Nie ma pól ? do pokolorowania.</translation>
    </message>
    <message numerus="yes">
        <source>Its own limit is %n move(s).</source>
        <translation>
            <numerusform>Jej własny limit to %n ruch.</numerusform>
            <numerusform>Jej własny limit to %n ruchy.</numerusform>
            <numerusform>Jej własny limit to %n ruchów.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This shape can be filled for %n move(s) at the most.</source>
        <translation>
            <numerusform>Z tego kształtu wyjdzie zagadka najwyżej na %n ruch.</numerusform>
            <numerusform>Z tego kształtu wyjdzie zagadka najwyżej na %n ruchy.</numerusform>
            <numerusform>Z tego kształtu wyjdzie zagadka najwyżej na %n ruchów.</numerusform>
        </translation>
    </message>
    <message>
        <source>No colours were found that make this shape solvable.</source>
        <translation>Nie znaleziono kolorów, z którymi ten kształt miałby rozwiązanie.</translation>
    </message>
    <message numerus="yes">
        <source>No colouring was found that takes exactly %n move(s). Try another number.</source>
        <translation>
            <numerusform>Nie znaleziono kolorów na dokładnie %n ruch. Spróbuj innej liczby.</numerusform>
            <numerusform>Nie znaleziono kolorów na dokładnie %n ruchy. Spróbuj innej liczby.</numerusform>
            <numerusform>Nie znaleziono kolorów na dokładnie %n ruchów. Spróbuj innej liczby.</numerusform>
        </translation>
    </message>
    <message>
        <source>No easy puzzle was found for this shape.</source>
        <translation>Nie znaleziono łatwej zagadki o tym kształcie.</translation>
    </message>
    <message>
        <source>No medium puzzle was found for this shape.</source>
        <translation>Nie znaleziono średniej zagadki o tym kształcie.</translation>
    </message>
    <message>
        <source>No hard puzzle was found for this shape.</source>
        <translation>Nie znaleziono trudnej zagadki o tym kształcie.</translation>
    </message>
</context>
<context>
    <name>ReplayFile</name>
    <message>
        <source>The game is too long for a replay. The limits are %1 inputs, %2 ticks and %3.</source>
        <translation>Gra jest za długa na powtórkę. Limity to %1 akcji, %2 taktów i %3.</translation>
    </message>
    <message>
        <source>Replays (%1)</source>
        <translation>Powtórki (%1)</translation>
    </message>
</context>
<context>
    <name>Resuming</name>
    <message>
        <source>Playing the game again up to where it stands…</source>
        <translation>Odtwarzanie gry do miejsca, w którym stanęła…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
</context>
<context>
    <name>Rival</name>
    <message>
        <source>Just hatched, and happy to lose</source>
        <translation>Prosto z jajka, chętnie przegrywa</translation>
    </message>
    <message>
        <source>Plays with both eyes shut</source>
        <translation>Gra z zamkniętymi oczami</translation>
    </message>
    <message>
        <source>Jumps first, looks later</source>
        <translation>Skacze, a potem patrzy</translation>
    </message>
    <message>
        <source>Good, when he is awake</source>
        <translation>Dobry, o ile nie śpi</translation>
    </message>
    <message>
        <source>Pounces on a line of four</source>
        <translation>Poluje na cztery w linii</translation>
    </message>
    <message>
        <source>Never misses a big move</source>
        <translation>Nie przegapi okazji</translation>
    </message>
    <message>
        <source>Leaves you nothing good</source>
        <translation>Nic ci nie zostawi</translation>
    </message>
    <message>
        <source>Thinks of everything</source>
        <translation>Myśli o wszystkim</translation>
    </message>
</context>
<context>
    <name>RivalWords</name>
    <message>
        <source>Munch</source>
        <extracomment>The rivals&apos; names say how they play, so translate them.</extracomment>
        <translation>Łasuch</translation>
    </message>
    <message>
        <source>Munch grabs all the fruit.</source>
        <translation>Łasuch zgarnia wszystkie owoce.</translation>
    </message>
    <message>
        <source>Fang</source>
        <translation>Kieł</translation>
    </message>
    <message>
        <source>Fang hunts other snakes.</source>
        <translation>Kieł poluje na inne węże.</translation>
    </message>
    <message>
        <source>Ivy</source>
        <translation>Liana</translation>
    </message>
    <message>
        <source>Ivy hugs the walls.</source>
        <translation>Liana trzyma się murów.</translation>
    </message>
    <message>
        <source>Ziggy</source>
        <translation>Zyzio</translation>
    </message>
    <message>
        <source>Ziggy zigzags.</source>
        <translation>Zyzio pełza zygzakiem.</translation>
    </message>
    <message>
        <source>Duke</source>
        <translation>Baron</translation>
    </message>
    <message>
        <source>Duke guards the middle.</source>
        <translation>Baron pilnuje środka.</translation>
    </message>
</context>
<context>
    <name>SaveDialog</name>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>„%1” już istnieje. Zastąpić?</translation>
    </message>
</context>
<context>
    <name>SeatCard</name>
    <message>
        <source>Free seat</source>
        <translation>Wolne miejsce</translation>
    </message>
</context>
<context>
    <name>ShareWarnings</name>
    <message>
        <source>Nobody can win this board.</source>
        <translation>Tej planszy nie da się wygrać.</translation>
    </message>
    <message>
        <source>Nobody can win board %L1.</source>
        <translation>Planszy %L1 nie da się wygrać.</translation>
    </message>
    <message>
        <source>Nobody can win board %L1, “%2”.</source>
        <translation>Planszy %L1, „%2”, nie da się wygrać.</translation>
    </message>
</context>
<context>
    <name>SharedText</name>
    <message>
        <source>This picture has no game in it. If it was made with Share, a chat may have taken the game out. Ask for it as a message.</source>
        <translation>W tym obrazku nie ma gry. Jeśli powstał przez „Udostępnij”, czat mógł ją z niego usunąć. Poproś o nią w wiadomości.</translation>
    </message>
    <message>
        <source>It is too large for a code. Send the file instead.</source>
        <translation>To za duże na kod. Wyślij plik.</translation>
    </message>
</context>
<context>
    <name>SnakeAnalysis</name>
    <message>
        <source>The careful bot usually scores %L1.</source>
        <translation>Ostrożny bot zdobywa zwykle %L1.</translation>
    </message>
    <message numerus="yes">
        <source>A careless bot crashes in %L1 of %n game(s).</source>
        <translation>
            <numerusform>Niedbały bot rozbija się w %L1 z %n gry.</numerusform>
            <numerusform>Niedbały bot rozbija się w %L1 z %n gier.</numerusform>
            <numerusform>Niedbały bot rozbija się w %L1 z %n gier.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) had to be cut short.</source>
        <translation>
            <numerusform>Trzeba było przerwać %n grę.</numerusform>
            <numerusform>Trzeba było przerwać %n gry.</numerusform>
            <numerusform>Trzeba było przerwać %n gier.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SnakeControls</name>
    <message>
        <source>Steer with the mouse or  %1</source>
        <translation>Steruj myszą lub klawiszami  %1</translation>
    </message>
    <message>
        <source>Swipe, tap or hold to steer</source>
        <translation>Przesuń, dotknij lub przytrzymaj, by sterować</translation>
    </message>
    <message>
        <source>Steer with the D-pad or the stick</source>
        <translation>Steruj krzyżakiem lub gałką</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Szybciej</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Wolniej</translation>
    </message>
    <message>
        <source>Fast-Forward</source>
        <translation>Przyspiesz</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Pomiń</translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>A button that ends the game now.</extracomment>
        <translation>Zakończ</translation>
    </message>
    <message>
        <source>Space</source>
        <extracomment>The key.</extracomment>
        <translation>spację</translation>
    </message>
    <message>
        <source>You are watching.</source>
        <translation>Tylko oglądasz.</translation>
    </message>
    <message>
        <source>Only bots are left. Press %1 to skip to the end of the round.</source>
        <translation>Zostały same boty. Naciśnij %1, by przejść do końca rundy.</translation>
    </message>
    <message>
        <source>Steer with the D-pad or the stick to start</source>
        <translation>Rusz krzyżakiem lub gałką, by zacząć</translation>
    </message>
    <message>
        <source>Swipe, tap or hold to start</source>
        <translation>Przesuń, dotknij lub przytrzymaj, by zacząć</translation>
    </message>
    <message>
        <source>To start, click or press  %1  or  %2</source>
        <translation>Aby zacząć, kliknij albo naciśnij  %1  lub  %2</translation>
    </message>
    <message>
        <source>pad %L1 or %2</source>
        <translation>pad %L1 lub %2</translation>
    </message>
    <message>
        <source>Tap or press %1 to start</source>
        <translation>Dotknij lub naciśnij %1, by zacząć</translation>
    </message>
    <message>
        <source>Click or press %1 to start</source>
        <translation>Kliknij lub naciśnij %1, by zacząć</translation>
    </message>
</context>
<context>
    <name>SnakeKit</name>
    <message>
        <source>No bot met the goal, however many moves it had. Ask for less fruit, or make more room.</source>
        <translation>Żaden bot nie dotarł do celu, bez względu na liczbę ruchów. Ustaw mniej owoców do celu lub zrób więcej miejsca.</translation>
    </message>
    <message>
        <source>The bots played on one life, with no limit.</source>
        <translation>Boty grały z jednym życiem, bez limitu.</translation>
    </message>
    <message>
        <source>The longer the snake must last, the harder it is.</source>
        <translation>Im dłużej wąż musi wytrwać, tym trudniej.</translation>
    </message>
    <message>
        <source>The stronger the rivals, the harder it is.</source>
        <translation>Im silniejsi rywale, tym trudniej.</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Wygrane gry</translation>
    </message>
    <message>
        <source>Careless bot</source>
        <translation>Niedbały bot</translation>
    </message>
    <message>
        <source>Careful bot</source>
        <translation>Ostrożny bot</translation>
    </message>
    <message>
        <source>Cunning bot</source>
        <translation>Sprytny bot</translation>
    </message>
    <message>
        <source>Careless</source>
        <translation>Niedbały</translation>
    </message>
    <message>
        <source>Careful</source>
        <translation>Ostrożny</translation>
    </message>
    <message>
        <source>Cunning</source>
        <translation>Sprytny</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message numerus="yes">
        <source>The game lasts %Ln move(s).</source>
        <translation>
            <numerusform>Gra trwa %Ln ruch.</numerusform>
            <numerusform>Gra trwa %Ln ruchy.</numerusform>
            <numerusform>Gra trwa %Ln ruchów.</numerusform>
        </translation>
    </message>
    <message>
        <source>The rivals are: %1.</source>
        <translation>Poziom rywali: %1.</translation>
    </message>
    <message>
        <source>No length of game suits it. Ask for less fruit, or make more room.</source>
        <translation>Żadna długość gry tu nie pasuje. Ustaw mniej owoców do celu lub zrób więcej miejsca.</translation>
    </message>
    <message>
        <source>The starts are not fair: start %1 leaves no time to steer.</source>
        <translation>Starty są niesprawiedliwe: start %1 nie daje czasu na skręt.</translation>
    </message>
    <message>
        <source>The starts are fair: each has about as much ground near it.</source>
        <translation>Starty są sprawiedliwe: każdy ma wokół prawie tyle samo miejsca.</translation>
    </message>
    <message>
        <source>The starts are not fair: start %1 has only %L2% of the ground of start %3.</source>
        <translation>Starty są niesprawiedliwe: start %1 ma tylko %L2% miejsca, które ma start %3.</translation>
    </message>
    <message>
        <source>The game is too long for the bots to play.</source>
        <translation>Gra jest za długa dla botów.</translation>
    </message>
    <message>
        <source>No bots</source>
        <translation>Bez botów</translation>
    </message>
    <message numerus="yes">
        <source>%n bot(s)</source>
        <translation>
            <numerusform>%n bot</numerusform>
            <numerusform>%n boty</numerusform>
            <numerusform>%n botów</numerusform>
        </translation>
    </message>
    <message>
        <source>Blank Snake Arena</source>
        <translation>Pusta arena Węża</translation>
    </message>
    <message>
        <source>Generated Snake Arena</source>
        <translation>Losowa arena Węża</translation>
    </message>
    <message>
        <source>Snake Challenge</source>
        <translation>Wyzwanie Węża</translation>
    </message>
    <message>
        <source>Versus Arena</source>
        <translation>Arena Starcia</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mur</translation>
    </message>
    <message>
        <source>A snake that runs into it crashes.</source>
        <translation>Wąż, który na niego wpadnie, rozbija się.</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Podłoga</translation>
    </message>
    <message>
        <source>Open ground, where fruit can appear.</source>
        <translation>Wolny teren, na którym mogą rosnąć owoce.</translation>
    </message>
    <message>
        <source>Bare floor</source>
        <translation>Goła podłoga</translation>
    </message>
    <message>
        <source>Open ground where no fruit appears.</source>
        <translation>Wolny teren, na którym nie rosną owoce.</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>The square where a snake begins.</extracomment>
        <translation>Start</translation>
    </message>
    <message>
        <source>Click a start again to turn it. An arena has up to six.</source>
        <translation>Kliknij start ponownie, by go obrócić. Arena ma ich najwyżej sześć.</translation>
    </message>
    <message>
        <source>An arena can have only %L1 starts.</source>
        <translation>Arena może mieć tylko %L1 startów.</translation>
    </message>
    <message>
        <source>Fruit</source>
        <translation>Owoce</translation>
    </message>
    <message>
        <source>Draw a shape or a name. More fruit grows once it is eaten.</source>
        <translation>Narysuj kształt lub imię. Po zjedzeniu wyrosną nowe owoce.</translation>
    </message>
    <message>
        <source>You can draw only %L1 fruit.</source>
        <translation>Limit rysowanych owoców to %L1.</translation>
    </message>
    <message>
        <source>Two-way portal</source>
        <translation>Portal dwustronny</translation>
    </message>
    <message>
        <source>Click one end, then the other.</source>
        <translation>Kliknij jeden koniec, a potem drugi.</translation>
    </message>
    <message>
        <source>One-way portal</source>
        <translation>Portal jednostronny</translation>
    </message>
    <message>
        <source>Click the way in, then the way out.</source>
        <translation>Kliknij wejście, a potem wyjście.</translation>
    </message>
    <message>
        <source>Random portal</source>
        <translation>Losowy portal</translation>
    </message>
    <message>
        <source>It leads to a random free square.</source>
        <translation>Prowadzi na losowe wolne pole.</translation>
    </message>
    <message>
        <source>Shut door</source>
        <translation>Zamknięte drzwi</translation>
    </message>
    <message>
        <source>A switch opens it.</source>
        <translation>Otwiera je przycisk.</translation>
    </message>
    <message>
        <source>Open door</source>
        <translation>Otwarte drzwi</translation>
    </message>
    <message>
        <source>A switch shuts it.</source>
        <translation>Zamyka je przycisk.</translation>
    </message>
    <message>
        <source>Switch</source>
        <extracomment>A plate that opens and shuts doors.</extracomment>
        <translation>Przycisk</translation>
    </message>
    <message>
        <source>It works every door. Those side by side act as one.</source>
        <translation>Steruje wszystkimi drzwiami. Sąsiednie przyciski działają jak jeden.</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Wyjście</translation>
    </message>
    <message>
        <source>If the goal is to get out, it opens once enough fruit is eaten.</source>
        <translation>Jeśli celem jest ucieczka, otwiera się, gdy wąż zje dość owoców.</translation>
    </message>
    <message>
        <source>Patrol</source>
        <translation>Patrol</translation>
    </message>
    <message>
        <source>It goes to and fro. Click it again to turn it.</source>
        <translation>Chodzi tam i z powrotem. Kliknij go ponownie, by go obrócić.</translation>
    </message>
    <message>
        <source>An arena can have only %L1 patrols.</source>
        <translation>Limit patroli na arenie to %L1.</translation>
    </message>
    <message>
        <source>All that I drew</source>
        <translation>Wszystkie narysowane</translation>
    </message>
    <message>
        <source>Sets the fruit to win to the number of fruit that you drew.</source>
        <translation>Ustawia „Owoce do celu” na liczbę narysowanych owoców.</translation>
    </message>
    <message>
        <source>Twists</source>
        <translation>Warianty</translation>
    </message>
    <message>
        <source>First rival</source>
        <translation>Pierwszy rywal</translation>
    </message>
    <message>
        <source>No mark</source>
        <translation>Bez progu</translation>
    </message>
    <message>
        <source>The most moves that earn them.</source>
        <translation>W ilu najwyżej ruchach trzeba wygrać.</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>Jak wygrać</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Cel</translation>
    </message>
    <message>
        <source>Eat the fruit</source>
        <translation>Zjedz owoce</translation>
    </message>
    <message>
        <source>Stay alive</source>
        <translation>Przetrwaj</translation>
    </message>
    <message>
        <source>Score the most</source>
        <translation>Wygraj na punkty</translation>
    </message>
    <message>
        <source>Get out</source>
        <translation>Ucieknij</translation>
    </message>
    <message>
        <source>What wins the arena, once the fruit to win is eaten.</source>
        <translation>Co daje wygraną, gdy wymagane owoce są już zjedzone.</translation>
    </message>
    <message>
        <source>Fruit to win</source>
        <translation>Owoce do celu</translation>
    </message>
    <message>
        <source>No goal</source>
        <translation>Bez celu</translation>
    </message>
    <message>
        <source>Move limit</source>
        <translation>Limit ruchów</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Bez limitu</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Brzegi</translation>
    </message>
    <message>
        <source>Wrap round</source>
        <extracomment>The edges either lead to the other side, or are walls.</extracomment>
        <translation>Otwarte</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Zamknięte</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Rywale</translation>
    </message>
    <message>
        <source>Bots on the starts after the first. They come back after a crash.</source>
        <translation>Boty na wszystkich startach poza pierwszym. Wracają po kraksie.</translation>
    </message>
    <message>
        <source>They are</source>
        <extracomment>The label of the rivals&apos; strength: careless, careful, cunning or expert.</extracomment>
        <translation>Poziom</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Ekspert</translation>
    </message>
    <message>
        <source>Doors swing back</source>
        <translation>Drzwi wracają</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nigdy</translation>
    </message>
    <message>
        <source>After this many moves.</source>
        <translation>Po tylu ruchach.</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Więcej ustawień</translation>
    </message>
    <message>
        <source>Two stars in</source>
        <extracomment>The label of a number of moves.</extracomment>
        <translation>Próg 2 gwiazdek</translation>
    </message>
    <message>
        <source>Three stars in</source>
        <translation>Próg 3 gwiazdek</translation>
    </message>
    <message>
        <source>Fruit at once</source>
        <translation>Owoce naraz</translation>
    </message>
    <message>
        <source>New fruit grows when fewer than this are left.</source>
        <translation>Nowe owoce rosną, gdy zostaje ich mniej niż tyle.</translation>
    </message>
    <message>
        <source>Snake length</source>
        <translation>Długość węża</translation>
    </message>
    <message>
        <source>How long a snake is at the start.</source>
        <translation>Jak długi jest wąż na starcie.</translation>
    </message>
    <message>
        <source>Golden fruit</source>
        <translation>Złoty owoc</translation>
    </message>
    <message>
        <source>A bonus worth extra points.</source>
        <translation>Bonus, który daje dodatkowe punkty.</translation>
    </message>
    <message>
        <source>Shrink</source>
        <extracomment>A bonus that makes the snake shorter.</extracomment>
        <translation>Skracacz</translation>
    </message>
    <message>
        <source>A bonus that shortens the snake.</source>
        <translation>Bonus, który skraca węża.</translation>
    </message>
    <message>
        <source>Slow-down</source>
        <translation>Hamulec</translation>
    </message>
    <message>
        <source>A bonus that lowers the speed.</source>
        <translation>Bonus, który zmniejsza tempo.</translation>
    </message>
</context>
<context>
    <name>SnakeNames</name>
    <message>
        <source>Snake</source>
        <translation>Wąż</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klasyka</translation>
    </message>
    <message>
        <source>Walled</source>
        <extracomment>A mode: walls stand all round.</extracomment>
        <translation>Mury</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Gra dnia</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Kampania</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Starcie</translation>
    </message>
    <message>
        <source>Watch</source>
        <extracomment>A mode: a bot plays.</extracomment>
        <translation>Pokaz</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Wolno</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Średnio</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Szybko</translation>
    </message>
    <message>
        <source>Small board</source>
        <translation>Mała plansza</translation>
    </message>
    <message>
        <source>Medium board</source>
        <translation>Średnia plansza</translation>
    </message>
    <message>
        <source>Large board</source>
        <translation>Duża plansza</translation>
    </message>
    <message>
        <source>Fruit race</source>
        <translation>Wyścig po owoce</translation>
    </message>
    <message>
        <source>Last one alive</source>
        <translation>Kto przetrwa</translation>
    </message>
    <message>
        <source>Careless bots</source>
        <translation>Niedbałe boty</translation>
    </message>
    <message>
        <source>Careful bots</source>
        <translation>Ostrożne boty</translation>
    </message>
    <message>
        <source>Cunning bots</source>
        <translation>Sprytne boty</translation>
    </message>
    <message>
        <source>Expert bots</source>
        <translation>Boty-eksperci</translation>
    </message>
    <message>
        <source>Arena %1</source>
        <translation>Arena %1</translation>
    </message>
    <message numerus="yes">
        <source>%n fruit</source>
        <translation>
            <numerusform>%n owoc</numerusform>
            <numerusform>%n owoce</numerusform>
            <numerusform>%n owoców</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n gracz</numerusform>
            <numerusform>%n graczy</numerusform>
            <numerusform>%n graczy</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n careless bot(s)</source>
        <translation>
            <numerusform>%n niedbały bot</numerusform>
            <numerusform>%n niedbałe boty</numerusform>
            <numerusform>%n niedbałych botów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n careful bot(s)</source>
        <translation>
            <numerusform>%n ostrożny bot</numerusform>
            <numerusform>%n ostrożne boty</numerusform>
            <numerusform>%n ostrożnych botów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cunning bot(s)</source>
        <translation>
            <numerusform>%n sprytny bot</numerusform>
            <numerusform>%n sprytne boty</numerusform>
            <numerusform>%n sprytnych botów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n expert bot(s)</source>
        <translation>
            <numerusform>%n bot-ekspert</numerusform>
            <numerusform>%n boty-eksperci</numerusform>
            <numerusform>%n botów-ekspertów</numerusform>
        </translation>
    </message>
    <message>
        <source>Best of %1</source>
        <extracomment>%1 is the number of rounds in a match.</extracomment>
        <translation>Rundy: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n Twist(s)</source>
        <extracomment>A twist is a rule that changes the game.</extracomment>
        <translation>
            <numerusform>%n wariant</numerusform>
            <numerusform>%n warianty</numerusform>
            <numerusform>%n wariantów</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SnakePlugin</name>
    <message>
        <source>Well Travelled</source>
        <translation>Obieżyświat</translation>
    </message>
    <message>
        <source>Finish Classic, Walled, Versus, a Daily and an arena</source>
        <translation>Ukończ Klasykę, Mury, Starcie, Grę dnia i arenę</translation>
    </message>
    <message>
        <source>Growing Up</source>
        <translation>Ale wyrósł!</translation>
    </message>
    <message>
        <source>Grow 40 squares long in Classic, Walled or a Daily</source>
        <translation>Urośnij do 40 pól w Klasyce, Murach lub Grze dnia</translation>
    </message>
    <message>
        <source>Sea Monster</source>
        <translation>Potwór morski</translation>
    </message>
    <message>
        <source>Grow 120 squares long in Classic, Walled or a Daily</source>
        <translation>Urośnij do 120 pól w Klasyce, Murach lub Grze dnia</translation>
    </message>
    <message>
        <source>Speedy Snake</source>
        <translation>Błyskawica</translation>
    </message>
    <message>
        <source>Eat 30 fruit in Walled at the fast speed</source>
        <translation>Zjedz 30 owoców w Murach w szybkim tempie</translation>
    </message>
    <message>
        <source>Taster</source>
        <translation>Smakosz</translation>
    </message>
    <message>
        <source>Eat five fruit with each twist</source>
        <translation>Zjedz pięć owoców w każdym wariancie</translation>
    </message>
    <message>
        <source>Fruit Salad</source>
        <translation>Sałatka owocowa</translation>
    </message>
    <message>
        <source>Eat 15 fruit with three twists at once</source>
        <translation>Zjedz 15 owoców z trzema wariantami naraz</translation>
    </message>
    <message>
        <source>Pathfinder</source>
        <translation>Tropiciel</translation>
    </message>
    <message>
        <source>Win 12 arenas of the Campaign</source>
        <translation>Wygraj 12 aren Kampanii</translation>
    </message>
    <message>
        <source>Homecoming</source>
        <translation>Powrót do domu</translation>
    </message>
    <message>
        <source>Win 48 arenas of the Campaign</source>
        <translation>Wygraj 48 aren Kampanii</translation>
    </message>
    <message>
        <source>Not a Scratch</source>
        <translation>Bez draśnięcia</translation>
    </message>
    <message>
        <source>Win ten Campaign arenas without a crash</source>
        <translation>Wygraj dziesięć aren Kampanii bez kraksy</translation>
    </message>
    <message>
        <source>Sly as a Fox</source>
        <translation>Chytry lis</translation>
    </message>
    <message>
        <source>Beat cunning bots in Versus</source>
        <translation>Pokonaj sprytne boty w Starciu</translation>
    </message>
    <message>
        <source>Giant Killer</source>
        <translation>Postrach botów</translation>
    </message>
    <message>
        <source>Beat expert bots in Versus</source>
        <translation>Wygraj Starcie z botami-ekspertami</translation>
    </message>
    <message>
        <source>Good Company</source>
        <translation>Zgrana paczka</translation>
    </message>
    <message>
        <source>Play Versus with a friend</source>
        <translation>Zagraj w Starcie z drugą osobą</translation>
    </message>
    <message>
        <source>Builder</source>
        <translation>Budowniczy</translation>
    </message>
    <message>
        <source>Design an arena with a goal, and win it from My Boards</source>
        <translation>Stwórz arenę z celem i wygraj ją w Moich planszach</translation>
    </message>
    <message>
        <source>Mazes, doors, patrols and rivals</source>
        <translation>Labirynty, drzwi, patrole i rywale</translation>
    </message>
    <message>
        <source>The Lowlands</source>
        <translation>Niziny</translation>
    </message>
    <message>
        <source>The Woodlands</source>
        <translation>Lasy</translation>
    </message>
    <message>
        <source>The Gardens</source>
        <translation>Ogrody</translation>
    </message>
    <message>
        <source>The Seashore</source>
        <translation>Wybrzeże</translation>
    </message>
    <message>
        <source>The Ramparts</source>
        <translation>Szańce</translation>
    </message>
    <message>
        <source>The Marshes</source>
        <translation>Mokradła</translation>
    </message>
    <message>
        <source>The Gatehouses</source>
        <translation>Bramy</translation>
    </message>
    <message>
        <source>The Highlands</source>
        <translation>Wyżyny</translation>
    </message>
    <message>
        <source>The Dreamlands</source>
        <translation>Kraina Snów</translation>
    </message>
    <message>
        <source>The Hunting Grounds</source>
        <translation>Tereny łowieckie</translation>
    </message>
    <message>
        <source>The Old Kingdom</source>
        <translation>Stare Królestwo</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Rywale</translation>
    </message>
    <message>
        <source>Eat and grow</source>
        <translation>Jedz i rośnij</translation>
    </message>
    <message>
        <source>Your snake never stops. Each fruit gives you a point, and makes you longer and faster. Do not hit a wall or a snake. A dotted edge takes you to the other side.</source>
        <translation>Twój wąż się nie zatrzymuje. Każdy owoc daje punkt, wydłuża węża i go przyspiesza. Nie wpadaj na mury ani na węże. Kropkowany brzeg przenosi na drugą stronę.</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>Of the keyboard.</extracomment>
        <translation>Klawisze</translation>
    </message>
    <message>
        <source>Steer with %1 or with %2. You can press two turns quickly, one after the other. To pause, press %3 or Esc.</source>
        <translation>Do sterowania służą %1 lub %2. Możesz szybko skręcić dwa razy z rzędu. Pauza to %3 lub Esc.</translation>
    </message>
    <message>
        <source>Mouse and touch</source>
        <translation>Mysz i dotyk</translation>
    </message>
    <message>
        <source>Swipe to turn, or tap where you want to go. Hold the button or your finger down, and the snake follows it. A touch screen also gets arrows.</source>
        <translation>Przesuń palcem, by skręcić, albo dotknij miejsca, do którego zmierzasz. Przytrzymaj palec lub przycisk myszy, a wąż za nim podąży. Na ekranie dotykowym są też strzałki.</translation>
    </message>
    <message>
        <source>Game pad</source>
        <translation>Pad</translation>
    </message>
    <message>
        <source>Steer with the D-pad or the stick, and pause with Start. In Versus, up to four people can use pads. The first pad that you plug in is the first player&apos;s.</source>
        <translation>Steruj krzyżakiem lub gałką, a Start to pauza. W Starciu na padach mogą grać nawet cztery osoby. Pierwszy podłączony pad należy do pierwszego gracza.</translation>
    </message>
    <message>
        <source>Portals</source>
        <translation>Portale</translation>
    </message>
    <message>
        <source>Go into a ring, and you come out of the other ring. A triangle takes you to a dotted circle. A question mark can take you anywhere.</source>
        <translation>Wejdź w jeden pierścień, a wyjdziesz z drugiego. Trójkąt przenosi do kropkowanego kółka, a znak zapytania w losowe miejsce.</translation>
    </message>
    <message>
        <source>Golden fruit</source>
        <translation>Złoty owoc</translation>
    </message>
    <message numerus="yes">
        <source>It gives you %n point(s). Be quick: it goes away when its ring runs out.</source>
        <translation>
            <numerusform>Daje ci %n punkt. Pospiesz się: znika, gdy skończy się jego obwódka.</numerusform>
            <numerusform>Daje ci %n punkty. Pospiesz się: znika, gdy skończy się jego obwódka.</numerusform>
            <numerusform>Daje ci %n punktów. Pospiesz się: znika, gdy skończy się jego obwódka.</numerusform>
        </translation>
    </message>
    <message>
        <source>Shrink</source>
        <extracomment>A bonus that makes the snake shorter.</extracomment>
        <translation>Skracacz</translation>
    </message>
    <message numerus="yes">
        <source>Eat it to make your snake %n square(s) shorter.</source>
        <translation>
            <numerusform>Zjedz go, a twój wąż skróci się o %n pole.</numerusform>
            <numerusform>Zjedz go, a twój wąż skróci się o %n pola.</numerusform>
            <numerusform>Zjedz go, a twój wąż skróci się o %n pól.</numerusform>
        </translation>
    </message>
    <message>
        <source>Slow-down</source>
        <translation>Hamulec</translation>
    </message>
    <message>
        <source>Eat it to slow the game down for a while.</source>
        <translation>Zjedz go, a gra na chwilę zwolni.</translation>
    </message>
    <message>
        <source>Doors</source>
        <translation>Drzwi</translation>
    </message>
    <message>
        <source>Go over a switch to open the shut doors and shut the open ones. Some doors swing back after a while.</source>
        <translation>Przejdź po przycisku, by otworzyć zamknięte drzwi i zamknąć otwarte. Niektóre po chwili same wracają.</translation>
    </message>
    <message>
        <source>Patrols</source>
        <translation>Patrole</translation>
    </message>
    <message>
        <source>Do not run into a patrol. It walks back and forth, and turns round when it meets anything, even your body.</source>
        <translation>Nie wpadnij na patrol. Chodzi tam i z powrotem, a zawraca, gdy na coś trafi, nawet na twojego węża.</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Cele</translation>
    </message>
    <message>
        <source>You may have to stay alive, get more points than the other snakes, or reach the exit before your moves run out. The exit opens when you have eaten enough.</source>
        <translation>Czasem trzeba przetrwać, zdobyć więcej punktów niż inne węże albo dotrzeć do wyjścia, nim skończą się ruchy. Wyjście otwiera się, gdy zjesz dość owoców.</translation>
    </message>
    <message>
        <source>Be the last snake left. In a fruit race, get the most points: there you come back after a crash. If two heads meet, both crash. A crashed snake leaves fruit.</source>
        <translation>Przetrwaj dłużej niż inne węże. W wyścigu po owoce zdobądź najwięcej punktów: tam po kraksie wracasz do gry. Gdy zderzą się dwie głowy, rozbijają się oba węże. Po rozbitym wężu zostają owoce.</translation>
    </message>
    <message>
        <source>Race the clock</source>
        <translation>Wyścig z czasem</translation>
    </message>
    <message>
        <source>Turn on the clock in the settings. In Classic and Walled it shows how fast you get to 25, 50 and 100 fruit, next to your best times.</source>
        <translation>Włącz zegar w ustawieniach. W Klasyce i Murach pokazuje, jak szybko zjadasz 25, 50 i 100 owoców, a obok twoje najlepsze czasy.</translation>
    </message>
    <message>
        <source>Medals</source>
        <translation>Medale</translation>
    </message>
    <message numerus="yes">
        <source>In the Daily you have one life and %n move(s). Eat all you can to win bronze, silver or gold.</source>
        <translation>
            <numerusform>W Grze dnia masz jedno życie i %n ruch. Zjedz jak najwięcej, by zdobyć brąz, srebro lub złoto.</numerusform>
            <numerusform>W Grze dnia masz jedno życie i %n ruchy. Zjedz jak najwięcej, by zdobyć brąz, srebro lub złoto.</numerusform>
            <numerusform>W Grze dnia masz jedno życie i %n ruchów. Zjedz jak najwięcej, by zdobyć brąz, srebro lub złoto.</numerusform>
        </translation>
    </message>
    <message>
        <source>Eat, grow and go through the edges</source>
        <translation>Jedz, rośnij i przechodź przez brzegi</translation>
    </message>
    <message>
        <source>Eat and grow, but keep off the edges</source>
        <translation>Jedz i rośnij, ale uważaj na brzegi</translation>
    </message>
    <message>
        <source>One arena, the same for everyone today</source>
        <translation>Jedna arena, dziś ta sama dla wszystkich</translation>
    </message>
    <message>
        <source>See a bot fill the whole board</source>
        <translation>Zobacz, jak bot zapełnia planszę</translation>
    </message>
    <message>
        <source>Twists</source>
        <translation>Warianty</translation>
    </message>
    <message>
        <source>Ten new rules to mix as you like</source>
        <translation>Dziesięć nowych zasad do mieszania</translation>
    </message>
    <message>
        <source>Up to four friends, and bots to beat</source>
        <translation>Nawet 4 osoby i boty do pokonania</translation>
    </message>
    <message>
        <source>Board size</source>
        <translation>Rozmiar planszy</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Fruit on the board</source>
        <translation>Owoce na planszy</translation>
    </message>
</context>
<context>
    <name>SnakeProblems</name>
    <message>
        <source>There is no start for a snake.</source>
        <translation>Nie ma startu dla węża.</translation>
    </message>
    <message>
        <source>Start %1, at %2, is on a wall, a portal or another start.</source>
        <translation>Start %1 (pole %2) leży na murze, portalu lub innym starcie.</translation>
    </message>
    <message>
        <source>The portal at %1 has no exit.</source>
        <translation>Portal na polu %1 nie ma wyjścia.</translation>
    </message>
    <message>
        <source>There is no square where fruit can appear.</source>
        <translation>Nie ma pola, na którym mógłby wyrosnąć owoc.</translation>
    </message>
    <message>
        <source>Start %1, at %2, faces a wall.</source>
        <translation>Start %1 (pole %2) jest zwrócony do muru.</translation>
    </message>
    <message>
        <source>The portal at %1 is on a wall or another portal.</source>
        <translation>Portal na polu %1 leży na murze lub innym portalu.</translation>
    </message>
    <message>
        <source>The exit of the portal at %1 is blocked.</source>
        <translation>Wyjście portalu z pola %1 jest zablokowane.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln square(s) at %1 cannot be reached.</source>
        <translation>
            <numerusform>Nie da się dotrzeć do %Ln pola (%1).</numerusform>
            <numerusform>Nie da się dotrzeć do %Ln pól (%1).</numerusform>
            <numerusform>Nie da się dotrzeć do %Ln pól (%1).</numerusform>
        </translation>
    </message>
    <message>
        <source>The fruit at %1 is not on a free square that a snake can reach.</source>
        <translation>Owoc na polu %1 nie leży w wolnym miejscu, do którego wąż może dotrzeć.</translation>
    </message>
    <message>
        <source>The fruit goal is %1, but there is room for only %2.</source>
        <translation>Owoce do celu: %1, a miejsca wystarczy tylko na %2.</translation>
    </message>
    <message>
        <source>Fruit may fall in a dead end, as at %1, where eating it means a crash.</source>
        <translation>Owoc może wyrosnąć w ślepym zaułku, np. na polu %1, gdzie zjedzenie go oznacza kraksę.</translation>
    </message>
    <message>
        <source>No switch within reach works the door at %1.</source>
        <translation>Żaden dostępny przycisk nie steruje drzwiami na polu %1.</translation>
    </message>
    <message>
        <source>The switch at %1 has no door to work.</source>
        <translation>Przycisk na polu %1 nie steruje żadnymi drzwiami.</translation>
    </message>
    <message>
        <source>The doors can shut a snake in at %1, away from every switch.</source>
        <translation>Drzwi mogą uwięzić węża na polu %1, z dala od przycisków.</translation>
    </message>
    <message>
        <source>The patrol at %1 is on something, or has nowhere to go.</source>
        <translation>Patrol na polu %1 na czymś stoi lub nie ma dokąd iść.</translation>
    </message>
    <message>
        <source>The exit at %1 does nothing, because the goal is not to get out.</source>
        <translation>Wyjście na polu %1 nic nie daje, bo celem nie jest ucieczka.</translation>
    </message>
    <message>
        <source>The move limit is %1, but the way to the exit takes %2.</source>
        <translation>Limit ruchów to %1, a droga do wyjścia wymaga %2.</translation>
    </message>
    <message>
        <source>The portal at %1 would stop the snake and its reflection from moving together.</source>
        <translation>Przez portal na polu %1 wąż i jego odbicie nie poruszałyby się razem.</translation>
    </message>
    <message numerus="yes">
        <source>The player and the rivals need %n start(s).</source>
        <translation>
            <numerusform>Gracz i rywale potrzebują %n startu.</numerusform>
            <numerusform>Gracz i rywale potrzebują %n startów.</numerusform>
            <numerusform>Gracz i rywale potrzebują %n startów.</numerusform>
        </translation>
    </message>
    <message>
        <source>The reflection would start at %1, which is not free.</source>
        <translation>Odbicie zaczynałoby na polu %1, które nie jest wolne.</translation>
    </message>
    <message>
        <source>The goal is to get out, but no exit is within reach.</source>
        <translation>Celem jest ucieczka, ale nie da się dotrzeć do żadnego wyjścia.</translation>
    </message>
    <message>
        <source>This goal needs a move limit.</source>
        <translation>Ten cel wymaga limitu ruchów.</translation>
    </message>
    <message>
        <source>There is no rival to beat.</source>
        <translation>Nie ma rywala do pokonania.</translation>
    </message>
    <message>
        <source>Add a start</source>
        <translation>Dodaj start</translation>
    </message>
    <message>
        <source>Clear the clash</source>
        <translation>Usuń kolizję</translation>
    </message>
    <message>
        <source>Turn the start</source>
        <translation>Obróć start</translation>
    </message>
    <message>
        <source>Remove the portal</source>
        <translation>Usuń portal</translation>
    </message>
    <message>
        <source>Open the exit</source>
        <translation>Odblokuj wyjście</translation>
    </message>
    <message>
        <source>Fill with wall</source>
        <translation>Wypełnij murem</translation>
    </message>
    <message>
        <source>Remove the fruit</source>
        <translation>Usuń owoc</translation>
    </message>
    <message>
        <source>Lower the goal</source>
        <translation>Obniż cel</translation>
    </message>
    <message>
        <source>Make it bare floor</source>
        <translation>Zrób gołą podłogę</translation>
    </message>
    <message>
        <source>Remove the switch</source>
        <translation>Usuń przycisk</translation>
    </message>
    <message>
        <source>Remove the patrol</source>
        <translation>Usuń patrol</translation>
    </message>
    <message>
        <source>Make it the goal</source>
        <translation>Ustaw jako cel</translation>
    </message>
    <message>
        <source>Add starts</source>
        <translation>Dodaj starty</translation>
    </message>
    <message>
        <source>Set a limit</source>
        <translation>Ustaw limit</translation>
    </message>
    <message>
        <source>Add a rival</source>
        <translation>Dodaj rywala</translation>
    </message>
</context>
<context>
    <name>SnakeReport</name>
    <message>
        <source>Stay alive!</source>
        <translation>Przetrwaj!</translation>
    </message>
    <message>
        <source>Score more than your rivals!</source>
        <translation>Pokonaj rywali na punkty!</translation>
    </message>
    <message>
        <source>Eat the fruit, then get out!</source>
        <translation>Zjedz owoce i uciekaj!</translation>
    </message>
    <message>
        <source>Get to the exit!</source>
        <translation>Dotrzyj do wyjścia!</translation>
    </message>
    <message>
        <source>Eat the fruit!</source>
        <translation>Zjedz owoce!</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Cel</translation>
    </message>
    <message>
        <source>Fruit</source>
        <translation>Owoce</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ruchy</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Rywal</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Rywale</translation>
    </message>
    <message>
        <source>Score to beat</source>
        <translation>Wynik do pobicia</translation>
    </message>
    <message>
        <source>Doors</source>
        <translation>Drzwi</translation>
    </message>
    <message>
        <source>Slowed</source>
        <extracomment>The label of how many more moves the game is slowed for.</extracomment>
        <translation>Hamulec</translation>
    </message>
    <message>
        <source>Eat all you can, and win a medal!</source>
        <translation>Zjedz jak najwięcej i zdobądź medal!</translation>
    </message>
    <message>
        <source>Moves left</source>
        <translation>Pozostałe ruchy</translation>
    </message>
    <message numerus="yes">
        <source>move(s)</source>
        <extracomment>The unit under a number, in a small circle. Leave the number out.</extracomment>
        <translation>
            <numerusform>ruch</numerusform>
            <numerusform>ruchy</numerusform>
            <numerusform>ruchów</numerusform>
        </translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Życia</translation>
    </message>
    <message numerus="yes">
        <source>life(s)</source>
        <extracomment>The unit under a number, in a small circle. Leave the number out.</extracomment>
        <translation>
            <numerusform>życie</numerusform>
            <numerusform>życia</numerusform>
            <numerusform>żyć</numerusform>
        </translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Wynik</translation>
    </message>
    <message numerus="yes">
        <source>point(s)</source>
        <extracomment>The unit under a number, in a small circle. Leave the number out.</extracomment>
        <translation>
            <numerusform>punkt</numerusform>
            <numerusform>punkty</numerusform>
            <numerusform>punktów</numerusform>
        </translation>
    </message>
    <message>
        <source>Fruit to go</source>
        <translation>Do zjedzenia</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Długość</translation>
    </message>
    <message>
        <source>Win without a crash</source>
        <translation>Wygraj bez kraksy</translation>
    </message>
    <message numerus="yes">
        <source>Win in %Ln move(s)</source>
        <extracomment>The number is how many are left before the next star is lost.</extracomment>
        <translation>
            <numerusform>Wygraj w %Ln ruchu</numerusform>
            <numerusform>Wygraj w %Ln ruchach</numerusform>
            <numerusform>Wygraj w %Ln ruchach</numerusform>
        </translation>
    </message>
    <message>
        <source>You ran out of moves before you had eaten enough.</source>
        <translation>Ruchy się skończyły, a owoców wciąż za mało.</translation>
    </message>
    <message>
        <source>You did not score more than every rival.</source>
        <translation>Nie udało się wyprzedzić wszystkich rywali.</translation>
    </message>
    <message>
        <source>You ran out of moves.</source>
        <translation>Skończyły ci się ruchy.</translation>
    </message>
    <message>
        <source>The snake bit itself.</source>
        <translation>Wąż ugryzł sam siebie.</translation>
    </message>
    <message>
        <source>%1 got you!</source>
        <extracomment>The player has crashed into %1, a rival.</extracomment>
        <translation>%1 cię dopada!</translation>
    </message>
    <message>
        <source>The snake ran into another.</source>
        <translation>Wąż wpadł na innego węża.</translation>
    </message>
    <message>
        <source>The snake ran into a patrol.</source>
        <translation>Wąż wpadł na patrol.</translation>
    </message>
    <message>
        <source>The snake ate a toadstool.</source>
        <translation>Wąż zjadł muchomora.</translation>
    </message>
    <message>
        <source>The snake hit a wall.</source>
        <translation>Wąż wpadł na mur.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln life(s) left</source>
        <translation>
            <numerusform>Zostało %Ln życie</numerusform>
            <numerusform>Zostały %Ln życia</numerusform>
            <numerusform>Zostało %Ln żyć</numerusform>
        </translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Koniec gry</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Gra zakończona</translation>
    </message>
    <message numerus="yes">
        <source>It took %Ln move(s).</source>
        <translation>
            <numerusform>Udało się w %Ln ruchu.</numerusform>
            <numerusform>Udało się w %Ln ruchach.</numerusform>
            <numerusform>Udało się w %Ln ruchach.</numerusform>
        </translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Brawo!</translation>
    </message>
    <message>
        <source>The board is full!</source>
        <translation>Plansza pełna!</translation>
    </message>
    <message>
        <source>You made more than %1, the score to beat!</source>
        <translation>Masz więcej niż %1. Wynik pobity!</translation>
    </message>
    <message>
        <source>The score to beat was %1.</source>
        <translation>Wynik do pobicia: %1.</translation>
    </message>
</context>
<context>
    <name>SnakeSpotter</name>
    <message>
        <source>A near miss!</source>
        <translation>O mały włos!</translation>
    </message>
    <message>
        <source>Golden fruit!</source>
        <translation>Złoty owoc!</translation>
    </message>
    <message numerus="yes">
        <source>%n fruit in a row!</source>
        <translation>
            <numerusform>%n owoc z rzędu!</numerusform>
            <numerusform>%n owoce z rzędu!</numerusform>
            <numerusform>%n owoców z rzędu!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln fruit eaten!</source>
        <translation>
            <numerusform>Już %Ln owoc!</numerusform>
            <numerusform>Już %Ln owoce!</numerusform>
            <numerusform>Już %Ln owoców!</numerusform>
        </translation>
    </message>
    <message>
        <source>The first fruit!</source>
        <translation>Pierwszy owoc!</translation>
    </message>
    <message>
        <source>%1 got %2!</source>
        <extracomment>%2 has crashed into %1.</extracomment>
        <translation>%2 wpada na rywala (%1)!</translation>
    </message>
    <message>
        <source>The winning move!</source>
        <translation>Zwycięski ruch!</translation>
    </message>
    <message>
        <source>The board is full!</source>
        <translation>Plansza pełna!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>Wygrywa %1!</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>Rundę wygrywa %1</translation>
    </message>
</context>
<context>
    <name>SoundSwitches</name>
    <message>
        <source>Music</source>
        <translation>Muzyka</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Dźwięk</translation>
    </message>
</context>
<context>
    <name>SystemNetwork</name>
    <message>
        <source>“%1” is not an address like %2.</source>
        <translation>„%1” to nie adres w rodzaju %2.</translation>
    </message>
    <message>
        <source>This computer does not have the address %1.</source>
        <translation>Ten komputer nie ma adresu %1.</translation>
    </message>
    <message>
        <source>Port %1 could not be opened. Another program may be using it.</source>
        <translation>Nie udało się otworzyć portu %1. Może używa go inny program.</translation>
    </message>
</context>
<context>
    <name>TableWords</name>
    <message>
        <source>Earlier rules (version %1)</source>
        <translation>Starsze zasady (wersja %1)</translation>
    </message>
    <message>
        <source>Newer rules (version %1)</source>
        <translation>Nowsze zasady (wersja %1)</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Plansze</translation>
    </message>
    <message>
        <source>Untitled board</source>
        <translation>Plansza bez tytułu</translation>
    </message>
</context>
<context>
    <name>TogetherHelp</name>
    <message>
        <source>Together</source>
        <translation>Razem</translation>
    </message>
    <message>
        <source>In one house</source>
        <translation>W jednym domu</translation>
    </message>
    <message>
        <source>One of you presses Play Together and hosts a game. The others press Play Together and pick that game, and the host lets them in.</source>
        <translation>Jedna osoba naciska „Wspólna gra” i zakłada grę. Pozostali też naciskają „Wspólna gra” i wybierają tę grę, a gospodarz ich wpuszcza.</translation>
    </message>
    <message>
        <source>With an invite</source>
        <translation>Z zaproszeniem</translation>
    </message>
    <message>
        <source>Press Invite in the lobby, and send it in a chat. Whoever pastes it into Serpentine comes straight in.</source>
        <translation>Naciśnij „Zaproś” w pokoju i wyślij zaproszenie na czacie. Kto wklei je do Serpentine, od razu wejdzie.</translation>
    </message>
    <message>
        <source>Far away</source>
        <translation>Z daleka</translation>
    </message>
    <message>
        <source>Friends must be able to reach the host. Use a VPN that you all share, or have the host&apos;s router pass on UDP port %1. A grown-up can help.</source>
        <translation>Znajomi muszą móc połączyć się z gospodarzem. Użyjcie wspólnej sieci VPN albo przekierujcie port UDP %1 na routerze gospodarza. Ktoś dorosły może pomóc.</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Miejsca</translation>
    </message>
    <message>
        <source>Snake has six seats, and Gems has two. Press your own to change your look or to only watch. Press a free one to add someone at your computer.</source>
        <translation>Wąż ma sześć miejsc, a Klejnoty dwa. Naciśnij swoje, by zmienić wygląd lub tylko oglądać. Naciśnij wolne, by dodać kogoś przy twoim komputerze.</translation>
    </message>
    <message>
        <source>No pause</source>
        <translation>Bez pauzy</translation>
    </message>
    <message>
        <source>The game never waits. If you lose your connection, a bot plays for you until you are back.</source>
        <translation>Gra na nikogo nie czeka. Jeśli stracisz połączenie, bot gra za ciebie, dopóki nie wrócisz.</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>Powiedz coś</translation>
    </message>
    <message>
        <source>Press Say to cheer with a few words. Nobody can type messages, and the leader can remove anyone.</source>
        <translation>Naciśnij „Powiedz”, by kibicować kilkoma słowami. Nikt nie może pisać własnych wiadomości, a lider może każdego wyprosić.</translation>
    </message>
</context>
<context>
    <name>TroubleWords</name>
    <message>
        <source>The game is there, but it does not answer</source>
        <translation>Gra tam jest, ale nie odpowiada</translation>
    </message>
    <message>
        <source>A firewall on the host&apos;s computer may be in the way. Ask the host to allow Serpentine, or UDP port %1.</source>
        <translation>Może przeszkadza zapora na komputerze gospodarza. Poproś go, by odblokował Serpentine lub port UDP %1.</translation>
    </message>
    <message>
        <source>Nobody answers</source>
        <translation>Nikt nie odpowiada</translation>
    </message>
    <message>
        <source>Check that the game is still open. Its computer must allow Serpentine through the firewall. From far away, its router must also pass on UDP port %1.</source>
        <translation>Sprawdź, czy gra jest nadal otwarta. Zapora na jej komputerze musi przepuszczać Serpentine. Przy grze z daleka router musi też przekierowywać port UDP %1.</translation>
    </message>
    <message>
        <source>You have different versions</source>
        <translation>Macie różne wersje</translation>
    </message>
    <message>
        <source>The host has Serpentine %1, and you have %2. Get the same one on both computers.</source>
        <translation>Gospodarz ma Serpentine %1, a ty masz %2. Zainstalujcie tę samą wersję na obu komputerach.</translation>
    </message>
    <message>
        <source>This invite does not work any more</source>
        <translation>To zaproszenie już nie działa</translation>
    </message>
    <message>
        <source>Ask for a new one.</source>
        <translation>Poproś o nowe.</translation>
    </message>
    <message>
        <source>This game is full</source>
        <translation>Brak wolnych miejsc</translation>
    </message>
    <message>
        <source>Try again when someone has left.</source>
        <translation>Spróbuj ponownie, gdy ktoś wyjdzie.</translation>
    </message>
    <message>
        <source>You were not let in</source>
        <translation>Nie wpuszczono cię</translation>
    </message>
    <message>
        <source>Ask for an invite, or try again.</source>
        <translation>Poproś o zaproszenie lub spróbuj ponownie.</translation>
    </message>
    <message>
        <source>You were removed from this game</source>
        <translation>Wyproszono cię z tej gry</translation>
    </message>
    <message>
        <source>You can host a game of your own.</source>
        <translation>Możesz założyć własną grę.</translation>
    </message>
    <message>
        <source>The host has left</source>
        <translation>Gospodarz wyszedł</translation>
    </message>
    <message>
        <source>To play on, one of you can host a new game.</source>
        <translation>Aby grać dalej, ktoś z was może założyć nową grę.</translation>
    </message>
    <message>
        <source>The connection was lost</source>
        <translation>Utracono połączenie</translation>
    </message>
    <message>
        <source>Serpentine keeps trying for a while. Check your network. The host may also have gone.</source>
        <translation>Serpentine jeszcze chwilę próbuje. Sprawdź swoją sieć. Możliwe też, że gospodarz wyszedł.</translation>
    </message>
    <message>
        <source>You joined again somewhere else</source>
        <translation>Grasz już z innego miejsca</translation>
    </message>
    <message>
        <source>Your place is there now.</source>
        <translation>Twoje miejsce jest teraz tam.</translation>
    </message>
    <message>
        <source>The two computers do not agree</source>
        <translation>Komputery się nie zgadzają</translation>
    </message>
    <message>
        <source>Check that both have the same version of Serpentine, then try again.</source>
        <translation>Sprawdź, czy oba mają tę samą wersję Serpentine, i spróbuj ponownie.</translation>
    </message>
</context>
<context>
    <name>VariantWords</name>
    <message>
        <source>Rubble</source>
        <translation>Gruz</translation>
    </message>
    <message>
        <source>Each fruit leaves a stone somewhere</source>
        <translation>Każdy owoc zostawia gdzieś kamień</translation>
    </message>
    <message>
        <source>The stones stay for good, so the board gets tighter with every fruit.</source>
        <translation>Kamienie zostają na zawsze, więc z każdym owocem robi się ciaśniej.</translation>
    </message>
    <message>
        <source>Statue</source>
        <translation>Posąg</translation>
    </message>
    <message>
        <source>Eat, and your shape stays as stone for a while</source>
        <translation>Jesz, a twój kształt na chwilę kamienieje</translation>
    </message>
    <message>
        <source>Eat while you lie straight, and the stones that you leave are easy to get round.</source>
        <translation>Jedz, gdy wąż jest wyprostowany, a łatwo ominiesz kamienie, które zostawi.</translation>
    </message>
    <message>
        <source>Poison</source>
        <translation>Trucizna</translation>
    </message>
    <message>
        <source>A deadly toadstool grows by each fruit</source>
        <translation>Przy każdym owocu rośnie muchomor</translation>
    </message>
    <message>
        <source>Look where the toadstool is before you go in, and plan your way out.</source>
        <translation>Najpierw zobacz, gdzie jest muchomor, i zaplanuj drogę odwrotu.</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>Keys for locks.</extracomment>
        <translation>Klucze</translation>
    </message>
    <message>
        <source>Take the key to unlock the fruit</source>
        <translation>Weź klucz, by odblokować owoc</translation>
    </message>
    <message>
        <source>You slide right over a locked fruit. Fetch its key first.</source>
        <translation>Po zamkniętym owocu tylko się prześlizgniesz. Najpierw weź klucz.</translation>
    </message>
    <message>
        <source>Winged</source>
        <translation>Skrzydła</translation>
    </message>
    <message>
        <source>The fruit flies about</source>
        <translation>Owoce fruwają</translation>
    </message>
    <message>
        <source>A flying fruit stops to hover when your head comes close.</source>
        <translation>Latający owoc zawisa w miejscu, gdy zbliżysz do niego głowę.</translation>
    </message>
    <message>
        <source>Twin</source>
        <extracomment>A twist, in which the snake has a head at either end.</extracomment>
        <translation>Dwugłowy</translation>
    </message>
    <message>
        <source>Each fruit swaps your head and tail</source>
        <translation>Owoc zamienia głowę z ogonem</translation>
    </message>
    <message>
        <source>Before you eat, look at your tail. That is where you will go on from.</source>
        <translation>Zanim zjesz, spójrz na ogon. To stamtąd ruszysz dalej.</translation>
    </message>
    <message>
        <source>Warp</source>
        <extracomment>A twist, in which the snake jumps from fruit to fruit.</extracomment>
        <translation>Skok</translation>
    </message>
    <message>
        <source>Go into one fruit, come out of the other</source>
        <translation>Wejdź w jeden owoc, wyjdź z drugiego</translation>
    </message>
    <message>
        <source>You keep going the same way, so look what lies behind the other fruit.</source>
        <translation>Kierunek się nie zmienia, więc zobacz, co jest za drugim owocem.</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Lustro</translation>
    </message>
    <message>
        <source>Your reflection must live too</source>
        <translation>Twoje odbicie też musi przeżyć</translation>
    </message>
    <message>
        <source>When you go left, the other snake goes right. Keep out of the middle, where you meet.</source>
        <translation>Gdy skręcasz w lewo, drugi wąż skręca w prawo. Unikaj środka, bo tam się spotkacie.</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Mgła</translation>
    </message>
    <message>
        <source>You see only what is near</source>
        <translation>Widzisz tylko to, co blisko</translation>
    </message>
    <message>
        <source>Fruit glows in the dark. Walls do not, so remember where they are.</source>
        <translation>Owoce świecą w ciemności. Mury nie, więc zapamiętaj, gdzie są.</translation>
    </message>
    <message>
        <source>Peaceful</source>
        <translation>Spokój</translation>
    </message>
    <message>
        <source>You cannot crash, so finish when you like</source>
        <translation>Nie ma kraks, więc kończysz, kiedy chcesz</translation>
    </message>
    <message>
        <source>Your snake just waits when something is in its way. Try to fill the board!</source>
        <translation>Gdy coś stoi na drodze, wąż po prostu czeka. Spróbuj zapełnić planszę!</translation>
    </message>
</context>
<context>
    <name>Verdicts</name>
    <message>
        <source>Easy</source>
        <translation>Łatwa</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Średnia</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Trudna</translation>
    </message>
    <message numerus="yes">
        <source>A win usually takes %Ln move(s).</source>
        <translation>
            <numerusform>Wygrana zajmuje zwykle %Ln ruch.</numerusform>
            <numerusform>Wygrana zajmuje zwykle %Ln ruchy.</numerusform>
            <numerusform>Wygrana zajmuje zwykle %Ln ruchów.</numerusform>
        </translation>
    </message>
    <message>
        <source>Too hard?</source>
        <translation>Za trudna?</translation>
    </message>
    <message>
        <source>No bot could win it.</source>
        <translation>Żaden bot nie dał rady.</translation>
    </message>
    <message>
        <source>Most players should win it in a try or two.</source>
        <translation>Większość graczy wygra za pierwszym lub drugim razem.</translation>
    </message>
    <message>
        <source>It may take a player a few tries.</source>
        <translation>Gracz może potrzebować kilku prób.</translation>
    </message>
    <message>
        <source>It may take a player many tries.</source>
        <translation>Gracz może potrzebować wielu prób.</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Swobodna gra</translation>
    </message>
    <message>
        <source>It has no goal, so players try for a high score.</source>
        <translation>Nie ma celu, więc gra się o jak najlepszy wynik.</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>Niemożliwa</translation>
    </message>
    <message>
        <source>Not known yet</source>
        <translation>Nie wiadomo</translation>
    </message>
    <message>
        <source>%1 %L2%</source>
        <extracomment>A bot, and the share of games that it won.</extracomment>
        <translation>%1 %L2%</translation>
    </message>
    <message>
        <source>Games won: %1.</source>
        <extracomment>%1 is a list such as &quot;Beginner 40%, Expert 90%&quot;.</extracomment>
        <translation>Wygrane gry: %1.</translation>
    </message>
    <message>
        <source>The goal cannot be met.</source>
        <translation>Tego celu nie da się osiągnąć.</translation>
    </message>
</context>
<context>
    <name>VersusTogether</name>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Slow speed</source>
        <translation>Wolne tempo</translation>
    </message>
    <message>
        <source>Normal speed</source>
        <translation>Średnie tempo</translation>
    </message>
    <message>
        <source>Fast speed</source>
        <translation>Szybkie tempo</translation>
    </message>
</context>
<context>
    <name>serpentine::AdviceDialog</name>
    <message>
        <source>Working…</source>
        <translation>Chwileczkę…</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>&amp;Zastosuj</translation>
    </message>
</context>
<context>
    <name>serpentine::ArrowPad</name>
    <message>
        <source>Up</source>
        <translation>W górę</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>W prawo</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>W dół</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>W lewo</translation>
    </message>
</context>
<context>
    <name>serpentine::BackupPage</name>
    <message>
        <source>A backup is one file with everything: all players and their games, My Boards and the settings.</source>
        <translation>Kopia zapasowa to jeden plik, w którym jest wszystko: gracze i ich gry, Moje plansze oraz ustawienia.</translation>
    </message>
    <message>
        <source>Back Up…</source>
        <translation>Utwórz kopię…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Przywróć…</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Chwileczkę…</translation>
    </message>
</context>
<context>
    <name>serpentine::BadgeTracker</name>
    <message>
        <source>Either game</source>
        <translation>Dowolna gra</translation>
    </message>
    <message>
        <source>Score Beater</source>
        <translation>Łowca wyników</translation>
    </message>
    <message>
        <source>Top the score to beat, or win silver, in five Dailies</source>
        <translation>Pobij wyznaczony wynik lub zdobądź srebro w pięciu Grach dnia</translation>
    </message>
    <message>
        <source>Regular</source>
        <extracomment>A badge, for someone who comes every day.</extracomment>
        <translation>Bywalec</translation>
    </message>
    <message>
        <source>Keep a streak of Dailies for seven days</source>
        <translation>Utrzymaj serię Gier dnia przez siedem dni</translation>
    </message>
    <message>
        <source>Super Fan</source>
        <translation>Superfan</translation>
    </message>
    <message>
        <source>Keep a streak of Dailies for thirty days</source>
        <translation>Utrzymaj serię Gier dnia przez trzydzieści dni</translation>
    </message>
    <message>
        <source>Guest of Honour</source>
        <translation>Gość honorowy</translation>
    </message>
    <message>
        <source>Win a board that someone else designed</source>
        <translation>Wygraj planszę stworzoną przez kogoś innego</translation>
    </message>
</context>
<context>
    <name>serpentine::BadgesPage</name>
    <message>
        <source>Won</source>
        <extracomment>Said of a badge.</extracomment>
        <translation>Zdobyta</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Jeszcze nie</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 z %2</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>Odznaki</translation>
    </message>
    <message>
        <source>%1 has won %2 of %3.</source>
        <extracomment>%1 is a player. The numbers count badges.</extracomment>
        <translation>%1 ma już %2 z %3.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln earlier game(s) are still being looked through.</source>
        <translation>
            <numerusform>Trwa jeszcze przeglądanie %Ln wcześniejszej gry.</numerusform>
            <numerusform>Trwa jeszcze przeglądanie %Ln wcześniejszych gier.</numerusform>
            <numerusform>Trwa jeszcze przeglądanie %Ln wcześniejszych gier.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::BoardPicker</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n gwiazdka</numerusform>
            <numerusform>%n gwiazdki</numerusform>
            <numerusform>%n gwiazdek</numerusform>
        </translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Plansze</translation>
    </message>
</context>
<context>
    <name>serpentine::BoosterView</name>
    <message>
        <source>Use it on a board of the Journey.</source>
        <translation>Użyj go na planszy w Podróży.</translation>
    </message>
    <message numerus="yes">
        <source>Next in %n star(s)</source>
        <extracomment>How many more stars earn the next booster.</extracomment>
        <translation>
            <numerusform>+1 za %n gwiazdkę</numerusform>
            <numerusform>+1 za %n gwiazdki</numerusform>
            <numerusform>+1 za %n gwiazdek</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n left</source>
        <extracomment>%1 is a booster.</extracomment>
        <translation>
            <numerusform>%1: masz %n</numerusform>
            <numerusform>%1: masz %n</numerusform>
            <numerusform>%1: masz %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::CalendarPage</name>
    <message>
        <source>Previous month</source>
        <translation>Poprzedni miesiąc</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Następny miesiąc</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Kalendarz</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Dziś</translation>
    </message>
    <message>
        <source>Finish either game today to keep your streak.</source>
        <translation>Ukończ dziś jedną z gier, by utrzymać serię.</translation>
    </message>
    <message>
        <source>Finish either game today to start a streak.</source>
        <translation>Ukończ dziś jedną z gier, by zacząć serię.</translation>
    </message>
    <message>
        <source>Your streak is safe for today.</source>
        <translation>Twoja seria jest dziś bezpieczna.</translation>
    </message>
    <message>
        <source>Another day&apos;s Daily does not mend your streak.</source>
        <translation>Gra dnia z inną datą nie naprawi serii.</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Seria: %n dzień</numerusform>
            <numerusform>Seria: %n dni</numerusform>
            <numerusform>Seria: %n dni</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Longest: %n day(s)</source>
        <translation>
            <numerusform>Najdłuższa: %n dzień</numerusform>
            <numerusform>Najdłuższa: %n dni</numerusform>
            <numerusform>Najdłuższa: %n dni</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::Canvas</name>
    <message>
        <source>Board</source>
        <translation>Plansza</translation>
    </message>
    <message>
        <source>The arrow keys move the cursor. Space uses the tool.</source>
        <translation>Strzałki przesuwają kursor. Spacja używa narzędzia.</translation>
    </message>
</context>
<context>
    <name>serpentine::CheckPanel</name>
    <message>
        <source>Show the numbers</source>
        <translation>Pokaż liczby</translation>
    </message>
    <message>
        <source>Show where bots crash</source>
        <translation>Pokaż kraksy botów</translation>
    </message>
    <message>
        <source>Show Solution</source>
        <translation>Rozwiązanie</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Poprzedni ruch</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Następny ruch</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Sprawdzanie…</translation>
    </message>
    <message>
        <source>Not playable yet</source>
        <translation>Jeszcze niegotowa</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <extracomment>%1 is a square, such as b3.</extracomment>
        <translation>Idź do %1</translation>
    </message>
    <message>
        <source>There is no obvious way to fix this on this board.</source>
        <translation>Na tej planszy nie widać prostego sposobu, by to naprawić.</translation>
    </message>
    <message numerus="yes">
        <source>…and %n more problem(s).</source>
        <translation>
            <numerusform>…i jeszcze %n problem.</numerusform>
            <numerusform>…i jeszcze %n problemy.</numerusform>
            <numerusform>…i jeszcze %n problemów.</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw any shape on the board, and Fill Puzzle will make a puzzle of it. Or start from another board with New.</source>
        <translation>Narysuj dowolny kształt, a „Pokoloruj zagadkę” zrobi z niego zagadkę. Możesz też nacisnąć „Nowa” i zacząć od innej planszy.</translation>
    </message>
    <message>
        <source>The board is clear.</source>
        <translation>Plansza jest czysta.</translation>
    </message>
    <message>
        <source>Move %L1 of %L2: swap %3 and %4.</source>
        <translation>Ruch %L1 z %L2: zamień %3 i %4.</translation>
    </message>
</context>
<context>
    <name>serpentine::ClipMaker</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>Za mało pamięci.</translation>
    </message>
</context>
<context>
    <name>serpentine::CurrentGame</name>
    <message>
        <source>Record</source>
        <extracomment>The best score so far.</extracomment>
        <translation>Rekord</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Z pomocą</translation>
    </message>
</context>
<context>
    <name>serpentine::DailyCard</name>
    <message>
        <source>Play %1</source>
        <extracomment>%1 is Gems or Snake.</extracomment>
        <translation>Graj: %1</translation>
    </message>
    <message>
        <source>Your score: %1</source>
        <translation>Twój wynik: %1</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Brak wyniku</translation>
    </message>
    <message>
        <source>With help: %1</source>
        <extracomment>%1 is a score.</extracomment>
        <translation>Z pomocą: %1</translation>
    </message>
    <message>
        <source>Score to beat: %1</source>
        <translation>Wynik do pobicia: %1</translation>
    </message>
    <message>
        <source>Again</source>
        <extracomment>A button: play again.</extracomment>
        <translation>Od nowa</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Graj</translation>
    </message>
</context>
<context>
    <name>serpentine::Database</name>
    <message>
        <source>It would pass the limit on the size of a file.</source>
        <translation>Plik przekroczyłby dozwolony rozmiar.</translation>
    </message>
    <message>
        <source>The disk refused it, and may be full.</source>
        <translation>Dysk odmówił zapisu. Może jest pełny.</translation>
    </message>
    <message>
        <source>%1 is damaged or is not a Serpentine score file.</source>
        <translation>Plik %1 jest uszkodzony lub nie jest plikiem wyników Serpentine.</translation>
    </message>
    <message>
        <source>%1 comes from a newer version of Serpentine and has been left untouched.</source>
        <translation>Plik %1 pochodzi z nowszej wersji Serpentine i pozostał nietknięty.</translation>
    </message>
    <message>
        <source>%1 is in use by another program.</source>
        <translation>Plik %1 jest używany przez inny program.</translation>
    </message>
    <message>
        <source>%1 cannot be written: it or its folder is read-only.</source>
        <translation>Nie można zapisać pliku %1: on lub jego folder jest tylko do odczytu.</translation>
    </message>
    <message>
        <source>%1 cannot be written: the disk is full.</source>
        <translation>Nie można zapisać pliku %1: dysk jest pełny.</translation>
    </message>
    <message>
        <source>%1 cannot be opened.</source>
        <translation>Nie można otworzyć pliku %1.</translation>
    </message>
    <message>
        <source>%1 was left in the middle of a change, which cannot be taken back while it or its folder is read-only.</source>
        <translation>W pliku %1 została niedokończona zmiana. Nie da się jej cofnąć, dopóki on lub jego folder jest tylko do odczytu.</translation>
    </message>
    <message>
        <source>%1 cannot be used: %2.</source>
        <translation>Nie można użyć pliku %1: %2.</translation>
    </message>
    <message>
        <source>%1 cannot be written. %2</source>
        <extracomment>%1 is a file, and %2 a sentence with the cause.</extracomment>
        <translation>Nie można zapisać pliku %1. %2</translation>
    </message>
</context>
<context>
    <name>serpentine::Document</name>
    <message>
        <source>Untitled</source>
        <translation>Bez tytułu</translation>
    </message>
</context>
<context>
    <name>serpentine::DuelPage</name>
    <message>
        <source>Play</source>
        <translation>Graj</translation>
    </message>
    <message>
        <source>My Boards</source>
        <translation>Moje plansze</translation>
    </message>
    <message>
        <source>Duel on a board of your own</source>
        <translation>Pojedynek na własnej planszy</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>Znajomy</translation>
    </message>
    <message>
        <source>Your booster.</source>
        <translation>Twój wzmacniacz.</translation>
    </message>
    <message>
        <source>Your friend&apos;s booster.</source>
        <translation>Wzmacniacz drugiej osoby.</translation>
    </message>
    <message>
        <source>Who is your friend?</source>
        <translation>Z kim grasz?</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gość</translation>
    </message>
    <message>
        <source>New Player…</source>
        <translation>Nowy gracz…</translation>
    </message>
    <message>
        <source>Beat %1 first</source>
        <extracomment>%1 is the name of a bot.</extracomment>
        <translation>Najpierw do pokonania: %1</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>Rywal pokonany</translation>
    </message>
    <message>
        <source>Clock On</source>
        <extracomment>A button that says whether turns have a time limit.</extracomment>
        <translation>Z zegarem</translation>
    </message>
    <message>
        <source>Clock Off</source>
        <translation>Bez zegara</translation>
    </message>
    <message>
        <source>Against %1, who has this booster: %2.</source>
        <translation>Twój rywal to %1, ze wzmacniaczem: %2.</translation>
    </message>
    <message>
        <source>No bot can see the gems that will come.</source>
        <translation>Żaden bot nie widzi, jakie klejnoty spadną.</translation>
    </message>
    <message>
        <source>Against a friend</source>
        <translation>Ze znajomym</translation>
    </message>
    <message>
        <source>VS</source>
        <extracomment>&quot;Versus&quot;, in two or three letters.</extracomment>
        <translation>VS</translation>
    </message>
    <message>
        <source>Take turns with the same mouse, keys or screen.</source>
        <translation>Grajcie na zmianę jedną myszą, klawiaturą lub na jednym ekranie.</translation>
    </message>
</context>
<context>
    <name>serpentine::EditActions</name>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Edycja</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Narzędzia</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Widok</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Cofnij</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Ponów</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <extracomment>%1 is a change, such as &quot;Draw&quot; or &quot;Cut&quot;.</extracomment>
        <translation>&amp;Cofnij: %1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Ponów: %1</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Wy&amp;tnij</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopiuj</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Wklej</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Usuń</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Zaznacz wszystko</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>&amp;Odznacz wszystko</translation>
    </message>
    <message>
        <source>&amp;Move Selection</source>
        <translation>Prze&amp;suń zaznaczenie</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>W &amp;lewo</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>W &amp;prawo</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>W &amp;górę</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>W &amp;dół</translation>
    </message>
    <message>
        <source>Flip &amp;Horizontally</source>
        <translation>Od&amp;bij poziomo</translation>
    </message>
    <message>
        <source>Flip &amp;Vertically</source>
        <translation>Odb&amp;ij pionowo</translation>
    </message>
    <message>
        <source>R&amp;otate Right</source>
        <translation>Obróć w p&amp;rawo</translation>
    </message>
    <message>
        <source>Rotate &amp;Left</source>
        <translation>Obróć w &amp;lewo</translation>
    </message>
    <message>
        <source>Re&amp;size Board…</source>
        <translation>Z&amp;mień rozmiar planszy…</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation>&amp;Pędzel</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>&amp;Wypełnij</translation>
    </message>
    <message>
        <source>&amp;Rectangle</source>
        <translation>P&amp;rostokąt</translation>
    </message>
    <message>
        <source>&amp;Eraser</source>
        <translation>&amp;Gumka</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>&amp;Zaznacz</translation>
    </message>
    <message>
        <source>&amp;Pick from the Board</source>
        <translation>Po&amp;bierz z planszy</translation>
    </message>
    <message>
        <source>Mirror Drawing &amp;Horizontally</source>
        <translation>&amp;Lustro poziome</translation>
    </message>
    <message>
        <source>Mirror Drawing &amp;Vertically</source>
        <translation>Lustro p&amp;ionowe</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Po&amp;większ</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Po&amp;mniejsz</translation>
    </message>
    <message>
        <source>&amp;Fit Board</source>
        <translation>&amp;Dopasuj do okna</translation>
    </message>
    <message>
        <source>&amp;Next Board</source>
        <translation>&amp;Następna plansza</translation>
    </message>
    <message>
        <source>&amp;Previous Board</source>
        <translation>&amp;Poprzednia plansza</translation>
    </message>
</context>
<context>
    <name>serpentine::EditNews</name>
    <message>
        <source>Removed: %1.</source>
        <extracomment>%1 is a list such as &quot;2 portals, 1 start&quot;.</extracomment>
        <translation>Usunięte: %1.</translation>
    </message>
    <message>
        <source>No room for: %1.</source>
        <translation>Nie mieści się: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln portal(s) lost the other end.</source>
        <translation>
            <numerusform>%Ln portal stracił drugi koniec.</numerusform>
            <numerusform>%Ln portale straciły drugi koniec.</numerusform>
            <numerusform>%Ln portali straciło drugi koniec.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo (%1) takes this back.</source>
        <extracomment>%1 is a key, such as Ctrl+Z.</extracomment>
        <translation>Możesz to cofnąć (%1).</translation>
    </message>
</context>
<context>
    <name>serpentine::EditorPage</name>
    <message>
        <source>Arrows move. Space draws. Tab goes to the pieces.</source>
        <translation>Strzałki przesuwają. Spacja rysuje. Tab prowadzi do elementów.</translation>
    </message>
    <message>
        <source>Click to place it. The eraser (E) removes it.</source>
        <translation>Kliknij, by wstawić. Gumka (E) usuwa.</translation>
    </message>
    <message>
        <source>Click to fill an area of squares that are the same.</source>
        <translation>Kliknij, by wypełnić obszar takich samych pól.</translation>
    </message>
    <message>
        <source>Drag to draw a rectangle. Shift draws only its outline.</source>
        <translation>Przeciągnij, by narysować prostokąt. Shift rysuje sam kontur.</translation>
    </message>
    <message>
        <source>Drag to erase. Shift erases a line.</source>
        <translation>Przeciągnij, by wymazać. Shift wymazuje linię.</translation>
    </message>
    <message>
        <source>Drag to select, then drag to move. X and Y flip, Z rotates.</source>
        <translation>Przeciągnij, by zaznaczyć, a potem, by przesunąć. X i Y odbijają, Z obraca.</translation>
    </message>
    <message>
        <source>Drag to draw. Shift draws a line. Right-click picks from the board.</source>
        <translation>Przeciągnij, by rysować. Shift rysuje linię. Prawy przycisk pobiera z planszy.</translation>
    </message>
    <message>
        <source>Editor tools</source>
        <translation>Narzędzia edytora</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Główna</translation>
    </message>
    <message>
        <source>Go to Home. The board stays open.</source>
        <translation>Idź na stronę główną. Plansza pozostanie otwarta.</translation>
    </message>
    <message>
        <source>&amp;Test Play</source>
        <translation>&amp;Testuj</translation>
    </message>
    <message>
        <source>Bots in a test play</source>
        <translation>Boty w teście</translation>
    </message>
    <message>
        <source>No safety copy of your work could be kept. %1</source>
        <translation>Nie udało się zachować kopii awaryjnej twojej pracy. %1</translation>
    </message>
    <message>
        <source>%1  (%L2 × %L3 selected)</source>
        <translation>%1  (zaznaczono %L2 × %L3)</translation>
    </message>
    <message>
        <source>This board cannot be played yet.</source>
        <translation>Na tej planszy nie da się jeszcze grać.</translation>
    </message>
</context>
<context>
    <name>serpentine::FileActions</name>
    <message>
        <source>New</source>
        <translation>Nowa</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Otwórz…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Zapisz</translation>
    </message>
    <message>
        <source>S&amp;hare…</source>
        <translation>&amp;Udostępnij…</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Zapisz &amp;jako…</translation>
    </message>
    <message>
        <source>C&amp;lose Board</source>
        <translation>Za&amp;mknij planszę</translation>
    </message>
    <message>
        <source>Copy as &amp;Text</source>
        <translation>&amp;Kopiuj jako tekst</translation>
    </message>
    <message>
        <source>Paste &amp;Board</source>
        <translation>Wklej p&amp;lanszę</translation>
    </message>
    <message>
        <source>&amp;New Board</source>
        <translation>&amp;Nowa plansza</translation>
    </message>
    <message>
        <source>From the Journey</source>
        <translation>Z Podróży</translation>
    </message>
    <message>
        <source>From a Puzzle</source>
        <translation>Z Zagadek</translation>
    </message>
    <message>
        <source>From a Challenge</source>
        <translation>Z Wyzwań</translation>
    </message>
    <message>
        <source>From a Campaign Arena</source>
        <translation>Z areny Kampanii</translation>
    </message>
    <message>
        <source>From a Versus Arena</source>
        <translation>Z areny Starcia</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>O&amp;twórz ostatnie</translation>
    </message>
    <message>
        <source>No Recent Boards</source>
        <translation>Brak ostatnich plansz</translation>
    </message>
</context>
<context>
    <name>serpentine::FileCommands</name>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Zapisać zmiany w „%1”?</translation>
    </message>
    <message>
        <source>Making a board…</source>
        <translation>Tworzenie planszy…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>“%1” could not be opened.</source>
        <translation>Nie udało się otworzyć „%1”.</translation>
    </message>
    <message>
        <source>“%1” was opened with these changes:</source>
        <translation>Otwarto „%1” z takimi zmianami:</translation>
    </message>
    <message>
        <source>Open Board</source>
        <translation>Otwórz planszę</translation>
    </message>
    <message>
        <source>Unsaved work on “%1” was left behind. Recover it?</source>
        <translation>Została niezapisana praca nad „%1”. Odzyskać ją?</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Odzyskaj</translation>
    </message>
    <message>
        <source>Throw It Away</source>
        <translation>Wyrzuć</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Nie teraz</translation>
    </message>
    <message>
        <source>Your unsaved work has been recovered.</source>
        <translation>Odzyskano twoją niezapisaną pracę.</translation>
    </message>
    <message>
        <source>The board is on the clipboard as text, ready to send.</source>
        <translation>Plansza jest w schowku jako tekst, gotowa do wysłania.</translation>
    </message>
    <message>
        <source>This text holds nothing that can be pasted here.</source>
        <translation>W tym tekście nie ma nic, co można tu wkleić.</translation>
    </message>
</context>
<context>
    <name>serpentine::FileFollower</name>
    <message>
        <source>Title</source>
        <translation>Tytuł</translation>
    </message>
    <message>
        <source>“%1” is no longer there. Your board is still here, but is not saved.</source>
        <translation>Pliku „%1” już nie ma. Twoja plansza wciąż tu jest, ale nie jest zapisana.</translation>
    </message>
</context>
<context>
    <name>serpentine::FillOptions</name>
    <message>
        <source>Any</source>
        <extracomment>Any number of moves.</extracomment>
        <translation>Dowolnie</translation>
    </message>
    <message>
        <source>Moves of the shortest solution</source>
        <translation>Ruchy w najkrótszym rozwiązaniu</translation>
    </message>
    <message>
        <source>&amp;Moves:</source>
        <translation>&amp;Ruchy:</translation>
    </message>
    <message>
        <source>A&amp;nother</source>
        <translation>&amp;Inna</translation>
    </message>
    <message>
        <source>&amp;Keep its form</source>
        <translation>Zachowaj &amp;kształt</translation>
    </message>
    <message>
        <source>The board is cut to the shape, so that it does not fall into a heap.</source>
        <translation>Plansza jest przycinana do kształtu, żeby się nie rozsypał.</translation>
    </message>
</context>
<context>
    <name>serpentine::GameCard</name>
    <message>
        <source>Play</source>
        <translation>Graj</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Więcej</translation>
    </message>
    <message>
        <source>Play %1</source>
        <extracomment>%1 is Gems or Snake.</extracomment>
        <translation>Graj: %1</translation>
    </message>
    <message>
        <source>More ways to play %1</source>
        <translation>Więcej trybów gry %1</translation>
    </message>
</context>
<context>
    <name>serpentine::GameColumns</name>
    <message>
        <source>With help</source>
        <translation>Z pomocą</translation>
    </message>
    <message>
        <source>Date</source>
        <extracomment>The headings of columns. &quot;Time&quot; is how long the game took.</extracomment>
        <translation>Data</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Gracz</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Gra</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Rezultat</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Wynik</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Czas</translation>
    </message>
</context>
<context>
    <name>serpentine::GameDialog</name>
    <message>
        <source>Watch</source>
        <translation>Oglądaj</translation>
    </message>
    <message>
        <source>Beat This</source>
        <translation>Pobij to</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Udostępnij</translation>
    </message>
    <message>
        <source>Top Scores</source>
        <translation>Ranking</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Usuń…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Z pomocą</translation>
    </message>
    <message>
        <source>Played for %1</source>
        <extracomment>%1 is a length of time, such as 2:05.</extracomment>
        <translation>Czas gry: %1</translation>
    </message>
    <message>
        <source>This game has no replay.</source>
        <translation>Ta gra nie ma powtórki.</translation>
    </message>
    <message>
        <source>Number %1 in the top scores</source>
        <translation>Miejsce %1 w rankingu</translation>
    </message>
</context>
<context>
    <name>serpentine::GamePage</name>
    <message>
        <source>Got It</source>
        <translation>Jasne</translation>
    </message>
</context>
<context>
    <name>serpentine::GameResults</name>
    <message>
        <source>So close!</source>
        <translation>Tak blisko!</translation>
    </message>
    <message>
        <source>This game does not count.</source>
        <translation>Ta gra się nie liczy.</translation>
    </message>
</context>
<context>
    <name>serpentine::GameStarter</name>
    <message>
        <source>This game cannot be continued.</source>
        <translation>Tej gry nie można kontynuować.</translation>
    </message>
    <message>
        <source>This game cannot be continued. Its file is kept as %1.</source>
        <translation>Tej gry nie można kontynuować. Jej plik zachowano jako %1.</translation>
    </message>
    <message>
        <source>It has been played to its end already, and is among the scores.</source>
        <translation>Została już rozegrana do końca i jest w wynikach.</translation>
    </message>
    <message>
        <source>This replay cannot be played.</source>
        <translation>Nie można odtworzyć tej powtórki.</translation>
    </message>
    <message>
        <source>This board cannot be played.</source>
        <translation>Na tej planszy nie da się grać.</translation>
    </message>
    <message>
        <source>The editor can show you why.</source>
        <translation>Edytor pokaże ci dlaczego.</translation>
    </message>
    <message numerus="yes">
        <source>You have an unfinished game in this mode, with %Ln point(s). A new game replaces it.</source>
        <translation>
            <numerusform>Masz w tym trybie niedokończoną grę z %Ln punktem. Nowa gra ją zastąpi.</numerusform>
            <numerusform>Masz w tym trybie niedokończoną grę z %Ln punktami. Nowa gra ją zastąpi.</numerusform>
            <numerusform>Masz w tym trybie niedokończoną grę z %Ln punktami. Nowa gra ją zastąpi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Continue It</source>
        <translation>Kontynuuj</translation>
    </message>
    <message>
        <source>Start a New Game</source>
        <translation>Zacznij nową grę</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
</context>
<context>
    <name>serpentine::GameText</name>
    <message>
        <source>No name</source>
        <translation>Bez imienia</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <extracomment>The two scores of a duel.</extracomment>
        <translation>%1 : %2</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>%L1 min</source>
        <translation>%L1 min</translation>
    </message>
    <message>
        <source>%L1 h %L2 min</source>
        <translation>%L1 h %L2 min</translation>
    </message>
    <message>
        <source>%L1% of the score to beat</source>
        <translation>%L1% wyniku do pobicia</translation>
    </message>
    <message numerus="yes">
        <source>depth %Ln</source>
        <translation>
            <numerusform>głębokość %Ln</numerusform>
            <numerusform>głębokość %Ln</numerusform>
            <numerusform>głębokość %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>level %Ln</source>
        <translation>
            <numerusform>poziom %Ln</numerusform>
            <numerusform>poziom %Ln</numerusform>
            <numerusform>poziom %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>length %Ln</source>
        <translation>
            <numerusform>długość %Ln</numerusform>
            <numerusform>długość %Ln</numerusform>
            <numerusform>długość %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es) in a row</source>
        <translation>
            <numerusform>%Ln linia z rzędu</numerusform>
            <numerusform>%Ln linie z rzędu</numerusform>
            <numerusform>%Ln linii z rzędu</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s) won</source>
        <translation>
            <numerusform>%Ln wygrana runda</numerusform>
            <numerusform>%Ln wygrane rundy</numerusform>
            <numerusform>%Ln wygranych rund</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln fruit(s)</source>
        <translation>
            <numerusform>%Ln owoc</numerusform>
            <numerusform>%Ln owoce</numerusform>
            <numerusform>%Ln owoców</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln ruch</numerusform>
            <numerusform>%Ln ruchy</numerusform>
            <numerusform>%Ln ruchów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln life(s) left</source>
        <translation>
            <numerusform>zostało %Ln życie</numerusform>
            <numerusform>zostały %Ln życia</numerusform>
            <numerusform>zostało %Ln żyć</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hint(s)</source>
        <translation>
            <numerusform>%Ln podpowiedź</numerusform>
            <numerusform>%Ln podpowiedzi</numerusform>
            <numerusform>%Ln podpowiedzi</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln undo(s)</source>
        <translation>
            <numerusform>%Ln cofnięcie</numerusform>
            <numerusform>%Ln cofnięcia</numerusform>
            <numerusform>%Ln cofnięć</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln booster(s)</source>
        <translation>
            <numerusform>%Ln wzmacniacz</numerusform>
            <numerusform>%Ln wzmacniacze</numerusform>
            <numerusform>%Ln wzmacniaczy</numerusform>
        </translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>Wynik: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln gwiazdka</numerusform>
            <numerusform>%Ln gwiazdki</numerusform>
            <numerusform>%Ln gwiazdek</numerusform>
        </translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Z pomocą</translation>
    </message>
</context>
<context>
    <name>serpentine::GameWords</name>
    <message>
        <source>Daily of %1</source>
        <extracomment>%1 is a date.</extracomment>
        <translation>Gra dnia: %1</translation>
    </message>
    <message>
        <source>a guest</source>
        <extracomment>An opponent without a name, as in &quot;Won against a guest&quot;.</extracomment>
        <translation>gość</translation>
    </message>
    <message numerus="yes">
        <source>%n guest(s)</source>
        <translation>
            <numerusform>%n gość</numerusform>
            <numerusform>%n gości</numerusform>
            <numerusform>%n gości</numerusform>
        </translation>
    </message>
    <message>
        <source>Not finished, against %1</source>
        <extracomment>%1 is a list such as &quot;Ana and 2 careful bots&quot;.</extracomment>
        <translation>Niedokończona (vs %1)</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Wygrana</translation>
    </message>
    <message>
        <source>Won against %1</source>
        <translation>Wygrana (vs %1)</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>A draw against %1</source>
        <translation>Remis (vs %1)</translation>
    </message>
    <message>
        <source>Lost</source>
        <extracomment>The result of a game.</extracomment>
        <translation>Przegrana</translation>
    </message>
    <message>
        <source>Lost to %1</source>
        <extracomment>%1 is the one opponent.</extracomment>
        <translation>Przegrana (vs %1)</translation>
    </message>
    <message>
        <source>Lost against %1</source>
        <translation>Przegrana (vs %1)</translation>
    </message>
    <message>
        <source>These were played with earlier rules, which scored differently, so they have their own list.</source>
        <translation>Te gry rozegrano według starszych zasad, z inną punktacją, więc mają osobną listę.</translation>
    </message>
    <message>
        <source>These were played in a newer Serpentine, which scores differently, so they have their own list.</source>
        <translation>Te gry rozegrano w nowszej wersji Serpentine, z inną punktacją, więc mają osobną listę.</translation>
    </message>
    <message>
        <source>Before it was changed</source>
        <extracomment>Said of the scores on an earlier version of a board.</extracomment>
        <translation>Przed zmianą</translation>
    </message>
</context>
<context>
    <name>serpentine::GamesTable</name>
    <message>
        <source>Games</source>
        <translation>Gry</translation>
    </message>
</context>
<context>
    <name>serpentine::GamesView</name>
    <message>
        <source>&amp;Sort</source>
        <translation>&amp;Sortuj</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Usuń…</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Gry</translation>
    </message>
    <message>
        <source>No games match</source>
        <translation>Brak pasujących gier</translation>
    </message>
    <message>
        <source>Try a mode, a board, or the name of one player.</source>
        <translation>Wpisz tryb, planszę lub imię jednego gracza.</translation>
    </message>
    <message>
        <source>Show &amp;All</source>
        <translation>Wszys&amp;tkie</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Strona</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln gra</numerusform>
            <numerusform>%Ln gry</numerusform>
            <numerusform>%Ln gier</numerusform>
        </translation>
    </message>
    <message>
        <source>Show &amp;Pictures</source>
        <translation>Pokaż o&amp;brazki</translation>
    </message>
    <message>
        <source>Show &amp;Columns</source>
        <translation>Pokaż &amp;kolumny</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Strona %1 z %2</translation>
    </message>
</context>
<context>
    <name>serpentine::GemsStage</name>
    <message>
        <source>You put it back.</source>
        <translation>Odłożono.</translation>
    </message>
    <message>
        <source>That would do nothing.</source>
        <translation>To by nic nie dało.</translation>
    </message>
    <message>
        <source>Extra move!</source>
        <translation>Dodatkowy ruch!</translation>
    </message>
    <message>
        <source>Bonus time!</source>
        <translation>Czas na bonus!</translation>
    </message>
    <message>
        <source>No moves! Mixing the gems.</source>
        <translation>Brak ruchów! Mieszam klejnoty.</translation>
    </message>
    <message>
        <source>Move %L1. Score: %L2.</source>
        <translation>Ruch %L1. Wynik: %L2.</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>Koniec czasu!</translation>
    </message>
    <message>
        <source>Point out a move</source>
        <extracomment>A setting: how soon a move is shown to an idle player.</extracomment>
        <translation>Wskazuj ruch</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nigdy</translation>
    </message>
    <message numerus="yes">
        <source>After %n second(s)</source>
        <translation>
            <numerusform>Po %n sekundzie</numerusform>
            <numerusform>Po %n sekundach</numerusform>
            <numerusform>Po %n sekundach</numerusform>
        </translation>
    </message>
    <message>
        <source>Dead ends in puzzles</source>
        <translation>Zagadka bez wyjścia</translation>
    </message>
    <message>
        <source>Let me find out</source>
        <extracomment>This and the next one are the choices for &quot;Dead ends in puzzles&quot;.</extracomment>
        <translation>Nie ostrzegaj</translation>
    </message>
    <message>
        <source>Tell me</source>
        <translation>Ostrzegaj</translation>
    </message>
    <message>
        <source>Your score</source>
        <translation>Twój wynik</translation>
    </message>
    <message>
        <source>Or press its button again to put it back.</source>
        <translation>Albo naciśnij jego przycisk ponownie, by go odłożyć.</translation>
    </message>
    <message>
        <source>%1, selected</source>
        <extracomment>%1 is a square and its piece, such as &quot;b3, blue gem&quot;.</extracomment>
        <translation>%1, zaznaczono</translation>
    </message>
    <message>
        <source>Go Back</source>
        <translation>Zawróć</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Podpowiedź</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Cofnij</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Ponów</translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>A button that ends the game now.</extracomment>
        <translation>Zakończ</translation>
    </message>
    <message>
        <source>That swap makes no line.</source>
        <translation>Ta zamiana nie tworzy linii.</translation>
    </message>
    <message>
        <source>Nice!</source>
        <translation>Nieźle!</translation>
    </message>
    <message>
        <source>Super!</source>
        <translation>Super!</translation>
    </message>
    <message>
        <source>Amazing!</source>
        <translation>Świetnie!</translation>
    </message>
    <message>
        <source>Fantastic!</source>
        <translation>Rewelacja!</translation>
    </message>
    <message>
        <source>Unstoppable!</source>
        <translation>Jak burza!</translation>
    </message>
    <message>
        <source>Wow!</source>
        <translation>Łał!</translation>
    </message>
    <message>
        <source>Deeper!</source>
        <translation>Głębiej!</translation>
    </message>
    <message>
        <source>The board is on fire! Every line makes a blast.</source>
        <translation>Plansza w ogniu! Każda linia wybucha.</translation>
    </message>
    <message>
        <source>On fire!</source>
        <translation>W ogniu!</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) left</source>
        <translation>
            <numerusform>Została %n sekunda</numerusform>
            <numerusform>Zostały %n sekundy</numerusform>
            <numerusform>Zostało %n sekund</numerusform>
        </translation>
    </message>
    <message>
        <source>Swap two neighbours to get three of a colour in a line.</source>
        <translation>Zamień sąsiednie klejnoty, by ułożyć trzy takie same w linii.</translation>
    </message>
    <message>
        <source>Drag a gem, or press Space and then an arrow.</source>
        <translation>Przeciągnij klejnot albo naciśnij spację i strzałkę.</translation>
    </message>
    <message>
        <source>Press %1 on a gem, and then a direction.</source>
        <translation>Naciśnij %1 na klejnocie, a potem kierunek.</translation>
    </message>
    <message>
        <source>Swap %1 with %2.</source>
        <extracomment>Each is a square and its piece, such as &quot;b3, blue gem&quot;.</extracomment>
        <translation>Zamień miejscami: %1 oraz %2.</translation>
    </message>
</context>
<context>
    <name>serpentine::GoalCard</name>
    <message>
        <source>Goal</source>
        <translation>Cel</translation>
    </message>
    <message>
        <source>For You</source>
        <translation>Dla ciebie</translation>
    </message>
</context>
<context>
    <name>serpentine::GoalView</name>
    <message>
        <source>Well done!</source>
        <translation>Brawo!</translation>
    </message>
    <message>
        <source>Locked: %1</source>
        <translation>Zablokowane: %1</translation>
    </message>
    <message>
        <source>You have unlocked everything.</source>
        <translation>Wszystko już odblokowane.</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 z %L2</translation>
    </message>
</context>
<context>
    <name>serpentine::GreetingDialog</name>
    <message>
        <source>New Pack</source>
        <translation>Nowy zestaw</translation>
    </message>
    <message>
        <source>Greeting and Scenery</source>
        <translation>Powitanie i sceneria</translation>
    </message>
    <message>
        <source>Make the Pack</source>
        <translation>Utwórz zestaw</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Gotowe</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nazwa</translation>
    </message>
    <message>
        <source>&amp;Greeting</source>
        <translation>&amp;Powitanie</translation>
    </message>
    <message>
        <source>Happy birthday, Ana!</source>
        <translation>Sto lat, Aniu!</translation>
    </message>
    <message>
        <source>&amp;Closing message</source>
        <translation>P&amp;ożegnanie</translation>
    </message>
    <message>
        <source>You did it! Time for cake.</source>
        <translation>Udało się! Pora na tort.</translation>
    </message>
    <message>
        <source>&amp;Author</source>
        <translation>&amp;Autor</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation>Na przykład: %1</translation>
    </message>
    <message>
        <source>The usual</source>
        <translation>Zwykła</translation>
    </message>
    <message>
        <source>The scenery behind the pack&apos;s boards</source>
        <translation>Sceneria w tle plansz z zestawu</translation>
    </message>
</context>
<context>
    <name>serpentine::HelpActions</name>
    <message>
        <source>Fill P&amp;uzzle…</source>
        <translation>Po&amp;koloruj zagadkę…</translation>
    </message>
    <message>
        <source>Colours the shape to make an easy, a medium or a hard puzzle.</source>
        <translation>Koloruje kształt tak, by powstała łatwa, średnia lub trudna zagadka.</translation>
    </message>
    <message>
        <source>Rep&amp;air Puzzle…</source>
        <translation>N&amp;apraw zagadkę…</translation>
    </message>
    <message>
        <source>Recolours as few gems as it can to make the puzzle solvable.</source>
        <translation>Zmienia kolor jak najmniejszej liczby klejnotów, by zagadka miała rozwiązanie.</translation>
    </message>
    <message>
        <source>Ba&amp;lance…</source>
        <translation>W&amp;yważ…</translation>
    </message>
    <message>
        <source>Lets the bots play, and suggests a limit and star marks.</source>
        <translation>Daje pograć botom i proponuje limit oraz progi gwiazdek.</translation>
    </message>
</context>
<context>
    <name>serpentine::Histogram</name>
    <message>
        <source>The bot’s scores</source>
        <translation>Wyniki bota</translation>
    </message>
    <message>
        <source>points</source>
        <translation>punkty</translation>
    </message>
</context>
<context>
    <name>serpentine::HistoryCommands</name>
    <message>
        <source>Serpentine backups (*.sqlite)</source>
        <translation>Kopie zapasowe Serpentine (*.sqlite)</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s)?</source>
        <translation>
            <numerusform>Usunąć %Ln grę?</numerusform>
            <numerusform>Usunąć %Ln gry?</numerusform>
            <numerusform>Usunąć %Ln gier?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reset “%1”? This deletes %Ln game(s), whoever played.</source>
        <translation>
            <numerusform>Wyzerować „%1”? To usunie %Ln grę, bez względu na gracza.</numerusform>
            <numerusform>Wyzerować „%1”? To usunie %Ln gry, bez względu na gracza.</numerusform>
            <numerusform>Wyzerować „%1”? To usunie %Ln gier, bez względu na gracza.</numerusform>
        </translation>
    </message>
    <message>
        <source>All that was deleted is gone for good.</source>
        <translation>Wszystko, co usunięto, zniknęło na zawsze.</translation>
    </message>
    <message>
        <source>Make All Deletions Final</source>
        <translation>Wymaż usunięte na zawsze</translation>
    </message>
    <message>
        <source>All the games, stars, players and boards that have been deleted will be gone for good.</source>
        <translation>Wszystko, co usunięto (gry, gwiazdki, gracze i plansze), zniknie na zawsze.</translation>
    </message>
    <message>
        <source>Delete for &amp;Good</source>
        <translation>Usuń na &amp;zawsze</translation>
    </message>
    <message>
        <source>Save Scores</source>
        <translation>Zapisz wyniki</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>Arkusze kalkulacyjne (*.csv)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) saved.</source>
        <translation>
            <numerusform>Zapisano %Ln grę.</numerusform>
            <numerusform>Zapisano %Ln gry.</numerusform>
            <numerusform>Zapisano %Ln gier.</numerusform>
        </translation>
    </message>
    <message>
        <source>Back Up</source>
        <translation>Utwórz kopię</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Przywróć</translation>
    </message>
    <message>
        <source>Delete for &amp;good</source>
        <translation>Usuń na &amp;zawsze</translation>
    </message>
    <message numerus="yes">
        <source>Stars and badges stay. You can undo this for %n day(s), unless you delete for good.</source>
        <translation>
            <numerusform>Gwiazdki i odznaki zostają. Możesz to cofnąć przez %n dzień, chyba że usuniesz na zawsze.</numerusform>
            <numerusform>Gwiazdki i odznaki zostają. Możesz to cofnąć przez %n dni, chyba że usuniesz na zawsze.</numerusform>
            <numerusform>Gwiazdki i odznaki zostają. Możesz to cofnąć przez %n dni, chyba że usuniesz na zawsze.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete Games</source>
        <translation>Usuń gry</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Usuń</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) deleted.</source>
        <translation>
            <numerusform>Usunięto %Ln grę.</numerusform>
            <numerusform>Usunięto %Ln gry.</numerusform>
            <numerusform>Usunięto %Ln gier.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) deleted, with the stars and badges.</source>
        <translation>
            <numerusform>Usunięto %Ln grę razem z gwiazdkami i odznakami.</numerusform>
            <numerusform>Usunięto %Ln gry razem z gwiazdkami i odznakami.</numerusform>
            <numerusform>Usunięto %Ln gier razem z gwiazdkami i odznakami.</numerusform>
        </translation>
    </message>
    <message>
        <source>The stars and badges are gone.</source>
        <translation>Usunięto gwiazdki i odznaki.</translation>
    </message>
    <message>
        <source>Score History</source>
        <translation>Historia wyników</translation>
    </message>
</context>
<context>
    <name>serpentine::HistoryPage</name>
    <message>
        <source>&amp;Undo</source>
        <translation>Co&amp;fnij</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Chwileczkę…</translation>
    </message>
    <message>
        <source>Brings back what was deleted last.</source>
        <translation>Przywraca to, co usunięto ostatnio.</translation>
    </message>
    <message>
        <source>The scores cannot be shown</source>
        <translation>Nie można pokazać wyników</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Nie ma jeszcze gier</translation>
    </message>
    <message>
        <source>Finish a game and it appears here, with its score and its replay.</source>
        <translation>Ukończ grę, a pojawi się tutaj z wynikiem i powtórką.</translation>
    </message>
</context>
<context>
    <name>serpentine::HomePage</name>
    <message>
        <source>Daily</source>
        <translation>Gra dnia</translation>
    </message>
    <message>
        <source>Play Together</source>
        <translation>Wspólna gra</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Edytor</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Wyniki</translation>
    </message>
    <message>
        <source>Music and Sound</source>
        <translation>Muzyka i dźwięk</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message numerus="yes">
        <source>Your streak is %n day(s)</source>
        <translation>
            <numerusform>Twoja seria to %n dzień</numerusform>
            <numerusform>Twoja seria to %n dni</numerusform>
            <numerusform>Twoja seria to %n dni</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n gwiazdka</numerusform>
            <numerusform>%n gwiazdki</numerusform>
            <numerusform>%n gwiazdek</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::Improvement</name>
    <message>
        <source>Play a mode a few more times to see how you are coming on.</source>
        <translation>Zagraj w jakimś trybie jeszcze kilka razy, by zobaczyć swoje postępy.</translation>
    </message>
    <message numerus="yes">
        <source>%1: your last %Ln game(s) scored %2% more than the %Ln before.</source>
        <translation>
            <numerusform>%1: w %Ln ostatniej grze masz wynik o %2% lepszy niż w %Ln poprzedniej.</numerusform>
            <numerusform>%1: w %Ln ostatnich grach masz wynik o %2% lepszy niż w %Ln poprzednich.</numerusform>
            <numerusform>%1: w %Ln ostatnich grach masz wynik o %2% lepszy niż w %Ln poprzednich.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: you won %2 of your last %Ln game(s), up from %3 of the %Ln before.</source>
        <translation>
            <numerusform>%1: wygrano %2 z %Ln ostatniej gry, a wcześniej %3 z %Ln.</numerusform>
            <numerusform>%1: wygrano %2 z %Ln ostatnich gier, a wcześniej %3 z %Ln.</numerusform>
            <numerusform>%1: wygrano %2 z %Ln ostatnich gier, a wcześniej %3 z %Ln.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: you won %2 of your last %Ln game(s).</source>
        <translation>
            <numerusform>%1: wygrano %2 z %Ln ostatniej gry.</numerusform>
            <numerusform>%1: wygrano %2 z %Ln ostatnich gier.</numerusform>
            <numerusform>%1: wygrano %2 z %Ln ostatnich gier.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: your last %Ln game(s) scored %2 on average.</source>
        <translation>
            <numerusform>%1: twoja średnia z %Ln ostatniej gry to %2.</numerusform>
            <numerusform>%1: twoja średnia z %Ln ostatnich gier to %2.</numerusform>
            <numerusform>%1: twoja średnia z %Ln ostatnich gier to %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::IniFile</name>
    <message>
        <source>It cannot be read.</source>
        <translation>Nie można odczytać pliku.</translation>
    </message>
    <message>
        <source>It could not be written whole. The disk may be full.</source>
        <translation>Nie udało się zapisać całego pliku. Dysk może być pełny.</translation>
    </message>
</context>
<context>
    <name>serpentine::InviteDialog</name>
    <message>
        <source>Invite Friends</source>
        <translation>Zaproś znajomych</translation>
    </message>
    <message>
        <source>Send the invite in a chat or an email. Your friend pastes it into Serpentine. Anyone who has it can join.</source>
        <translation>Wyślij zaproszenie na czacie lub e-mailem. Wystarczy wkleić je do Serpentine. Dołączyć może każdy, kto je ma.</translation>
    </message>
    <message>
        <source>Only for friends far away: type this computer&apos;s internet address. Its router must pass on UDP port %1.</source>
        <translation>Tylko dla znajomych z daleka: wpisz adres internetowy tego komputera. Jego router musi przekierowywać port UDP %1.</translation>
    </message>
    <message>
        <source>Internet address</source>
        <translation>Adres internetowy</translation>
    </message>
    <message>
        <source>Copy the Invite</source>
        <translation>Kopiuj zaproszenie</translation>
    </message>
    <message>
        <source>Far Away…</source>
        <translation>Z daleka…</translation>
    </message>
    <message>
        <source>Play with me in Serpentine: %1</source>
        <translation>Zagraj ze mną w Serpentine: %1</translation>
    </message>
    <message>
        <source>Copied! Now paste it into a chat or an email.</source>
        <translation>Skopiowano! Teraz wklej to na czacie lub w e-mailu.</translation>
    </message>
</context>
<context>
    <name>serpentine::KeysPage</name>
    <message>
        <source>Player %1</source>
        <translation>Gracz %1</translation>
    </message>
    <message>
        <source>Playing alone, you can steer with any of these.</source>
        <translation>Gdy grasz solo, działają wszystkie te klawisze.</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>W górę</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>W prawo</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>W dół</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>W lewo</translation>
    </message>
    <message>
        <source>Player %1: %2</source>
        <extracomment>A number and a direction.</extracomment>
        <translation>Gracz %1: %2</translation>
    </message>
    <message>
        <source>Press the new key, or Esc to keep the old one.</source>
        <translation>Naciśnij nowy klawisz lub Esc, by zostawić stary.</translation>
    </message>
    <message>
        <source>%1 is already taken (%2).</source>
        <extracomment>%1 is a key, and %2 its use, such as &quot;Player 1: Up&quot;.</extracomment>
        <translation>Klawisz %1 jest już zajęty (%2).</translation>
    </message>
    <message>
        <source>That key has another job in the game. Choose a different one.</source>
        <translation>Ten klawisz służy w grze do czegoś innego. Wybierz inny.</translation>
    </message>
</context>
<context>
    <name>serpentine::Library</name>
    <message>
        <source>Made the folder “%1”.</source>
        <translation>Utworzono folder „%1”.</translation>
    </message>
    <message>
        <source>Renamed “%1”.</source>
        <translation>Zmieniono nazwę „%1”.</translation>
    </message>
    <message>
        <source>Made a copy of “%1”.</source>
        <translation>Utworzono kopię „%1”.</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (kopia)</translation>
    </message>
    <message numerus="yes">
        <source>Moved %n item(s).</source>
        <translation>
            <numerusform>Przeniesiono %n element.</numerusform>
            <numerusform>Przeniesiono %n elementy.</numerusform>
            <numerusform>Przeniesiono %n elementów.</numerusform>
        </translation>
    </message>
    <message>
        <source>A folder cannot go inside itself.</source>
        <translation>Folderu nie można włożyć do niego samego.</translation>
    </message>
    <message>
        <source>Some of it is still in %1.</source>
        <translation>Część jest nadal w %1.</translation>
    </message>
    <message numerus="yes">
        <source>What is deleted stays for %n day(s) in %1.</source>
        <translation>
            <numerusform>To, co usuniesz, zostaje przez %n dzień w %1.</numerusform>
            <numerusform>To, co usuniesz, zostaje przez %n dni w %1.</numerusform>
            <numerusform>To, co usuniesz, zostaje przez %n dni w %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Deleted “%1”.</source>
        <translation>Usunięto „%1”.</translation>
    </message>
    <message numerus="yes">
        <source>Deleted %n item(s).</source>
        <translation>
            <numerusform>Usunięto %n element.</numerusform>
            <numerusform>Usunięto %n elementy.</numerusform>
            <numerusform>Usunięto %n elementów.</numerusform>
        </translation>
    </message>
    <message>
        <source>Made the pack “%1”.</source>
        <translation>Utworzono zestaw „%1”.</translation>
    </message>
    <message numerus="yes">
        <source>Added %n board(s) to “%1”.</source>
        <translation>
            <numerusform>Dodano %n planszę do zestawu „%1”.</numerusform>
            <numerusform>Dodano %n plansze do zestawu „%1”.</numerusform>
            <numerusform>Dodano %n plansz do zestawu „%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took %n board(s) out of the pack.</source>
        <translation>
            <numerusform>Wyjęto %n planszę z zestawu.</numerusform>
            <numerusform>Wyjęto %n plansze z zestawu.</numerusform>
            <numerusform>Wyjęto %n plansz z zestawu.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” has been changed since.</source>
        <translation>W międzyczasie zmieniono „%1”.</translation>
    </message>
</context>
<context>
    <name>serpentine::LibraryActions</name>
    <message>
        <source>Paste a Friend&apos;s Board</source>
        <translation>Wklej planszę od znajomych</translation>
    </message>
    <message>
        <source>&amp;Share…</source>
        <translation>Udostępni&amp;j…</translation>
    </message>
    <message>
        <source>Greeting and S&amp;cenery…</source>
        <translation>Powitanie i &amp;sceneria…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Zmień nazwę…</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>Powie&amp;l</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Usuń</translation>
    </message>
    <message>
        <source>Delete for G&amp;ood…</source>
        <translation>Usuń na za&amp;wsze…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Cofnij</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>&amp;Plansza</translation>
    </message>
    <message>
        <source>&amp;Pack of the Selected Boards…</source>
        <translation>&amp;Zestaw z zaznaczonych plansz…</translation>
    </message>
    <message>
        <source>&amp;Folder…</source>
        <translation>&amp;Folder…</translation>
    </message>
    <message>
        <source>Add to &amp;Pack…</source>
        <translation>Dodaj do z&amp;estawu…</translation>
    </message>
    <message>
        <source>Move to &amp;Folder…</source>
        <translation>Przenieś do &amp;folderu…</translation>
    </message>
    <message>
        <source>Move Ear&amp;lier</source>
        <translation>Przesuń w&amp;cześniej</translation>
    </message>
    <message>
        <source>Move La&amp;ter</source>
        <translation>Przesuń &amp;później</translation>
    </message>
    <message>
        <source>&amp;New Pack…</source>
        <translation>&amp;Nowy zestaw…</translation>
    </message>
    <message>
        <source>My Boards</source>
        <translation>Moje plansze</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>O&amp;twórz</translation>
    </message>
    <message>
        <source>Pl&amp;ay</source>
        <translation>Gr&amp;aj</translation>
    </message>
    <message>
        <source>Arran&amp;ge</source>
        <translation>U&amp;kładaj</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>E&amp;dytuj</translation>
    </message>
</context>
<context>
    <name>serpentine::LibraryCommands</name>
    <message>
        <source>Rename</source>
        <translation>Zmień nazwę</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nazwa:</translation>
    </message>
    <message>
        <source>Delete “%1” for good?</source>
        <translation>Usunąć „%1” na zawsze?</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n item(s) for good?</source>
        <translation>
            <numerusform>Usunąć %n element na zawsze?</numerusform>
            <numerusform>Usunąć %n elementy na zawsze?</numerusform>
            <numerusform>Usunąć %n elementów na zawsze?</numerusform>
        </translation>
    </message>
    <message>
        <source>Deleted for good.</source>
        <translation>Usunięto na zawsze.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>Delete for Good</source>
        <translation>Usuń na zawsze</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>Nowy folder</translation>
    </message>
    <message>
        <source>New Pack</source>
        <translation>Nowy zestaw</translation>
    </message>
    <message>
        <source>“%1” has changes in the editor that are not saved. Your friend would not get them.</source>
        <translation>„%1” ma w edytorze niezapisane zmiany. Druga osoba ich nie dostanie.</translation>
    </message>
    <message>
        <source>Go to the Editor</source>
        <translation>Idź do edytora</translation>
    </message>
    <message>
        <source>Share Anyway</source>
        <translation>Udostępnij mimo to</translation>
    </message>
    <message>
        <source>A pack holds at most %L1 boards.</source>
        <translation>Zestaw mieści najwyżej %L1 plansz.</translation>
    </message>
    <message>
        <source>Changed the pack.</source>
        <translation>Zmieniono zestaw.</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Cofnięto: %1</translation>
    </message>
    <message>
        <source>Moved to place %L1.</source>
        <translation>Przesunięto na miejsce %L1.</translation>
    </message>
</context>
<context>
    <name>serpentine::LibraryModel</name>
    <message numerus="yes">
        <source>%n board(s)</source>
        <translation>
            <numerusform>%n plansza</numerusform>
            <numerusform>%n plansze</numerusform>
            <numerusform>%n plansz</numerusform>
        </translation>
    </message>
    <message>
        <source>Best %L1</source>
        <extracomment>%L1 is a score.</extracomment>
        <translation>Rekord %L1</translation>
    </message>
    <message>
        <source>folder</source>
        <translation>folder</translation>
    </message>
    <message>
        <source>pack</source>
        <translation>zestaw</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n gwiazdka</numerusform>
            <numerusform>%n gwiazdki</numerusform>
            <numerusform>%n gwiazdek</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::LibraryPage</name>
    <message>
        <source>Unlock in order</source>
        <extracomment>A check box: each board opens once the one before it is won.</extracomment>
        <translation>Odblokowuj po kolei</translation>
    </message>
    <message>
        <source>Search titles and authors</source>
        <translation>Szukaj tytułu lub autora</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>Sortowanie</translation>
    </message>
    <message>
        <source>Newest first</source>
        <translation>Najnowsze</translation>
    </message>
    <message>
        <source>By title</source>
        <translation>Wg tytułu</translation>
    </message>
    <message>
        <source>By author</source>
        <translation>Wg autora</translation>
    </message>
    <message>
        <source>Most stars</source>
        <translation>Wg gwiazdek</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>Wg wyniku</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nowy</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Więcej</translation>
    </message>
    <message>
        <source>Drag the boards into order, or move them with More.</source>
        <translation>Ułóż plansze, przeciągając je, albo użyj przycisku „Więcej”.</translation>
    </message>
    <message>
        <source>Leave “%1”</source>
        <extracomment>%1 is a folder or a pack.</extracomment>
        <translation>Wyjdź z „%1”</translation>
    </message>
    <message>
        <source>Nothing here matches the search.</source>
        <translation>Nic tu nie pasuje do wyszukiwania.</translation>
    </message>
    <message>
        <source>There is nothing in here yet. Boards can be dragged onto it from outside.</source>
        <translation>Jeszcze nic tu nie ma. Plansze można tu przeciągnąć z zewnątrz.</translation>
    </message>
    <message>
        <source>Boards that you save in the editor appear here, each with its own scores. Make one with New, or paste a friend&apos;s with Ctrl+V.</source>
        <translation>Tu pojawią się plansze zapisane w edytorze, każda z własnymi wynikami. Stwórz swoją przyciskiem „Nowy” albo wklej planszę od znajomych (Ctrl+V).</translation>
    </message>
</context>
<context>
    <name>serpentine::LibraryView</name>
    <message>
        <source>Boards</source>
        <translation>Plansze</translation>
    </message>
</context>
<context>
    <name>serpentine::LineupForm</name>
    <message>
        <source>Player %1</source>
        <translation>Gracz %1</translation>
    </message>
    <message>
        <source>Keys can be changed in the settings.</source>
        <translation>Klawisze można zmienić w ustawieniach.</translation>
    </message>
    <message>
        <source>What wins a round</source>
        <translation>Jak wygrać rundę</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Gracze</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Boty</translation>
    </message>
    <message>
        <source>No bots</source>
        <translation>Bez botów</translation>
    </message>
    <message numerus="yes">
        <source>%n bot(s)</source>
        <translation>
            <numerusform>%n bot</numerusform>
            <numerusform>%n boty</numerusform>
            <numerusform>%n botów</numerusform>
        </translation>
    </message>
    <message>
        <source>Strength of the bots</source>
        <translation>Poziom botów</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rundy</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gość</translation>
    </message>
</context>
<context>
    <name>serpentine::LobbyPage</name>
    <message>
        <source>Invite</source>
        <extracomment>A button: invite friends.</extracomment>
        <translation>Zaproś</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Ponów próbę</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Wyjdź</translation>
    </message>
    <message>
        <source>Let In</source>
        <translation>Wpuść</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Knock, knock!</source>
        <translation>Puk, puk!</translation>
    </message>
    <message>
        <source>Wait for the host to let you in.</source>
        <translation>Poczekaj, aż gospodarz cię wpuści.</translation>
    </message>
    <message>
        <source>The connection is lost</source>
        <translation>Utracono połączenie</translation>
    </message>
    <message>
        <source>Trying to get back in…</source>
        <translation>Próbuję wrócić do gry…</translation>
    </message>
    <message>
        <source>Joining…</source>
        <translation>Dołączanie…</translation>
    </message>
    <message>
        <source>Friends on your network can see this game. Or send them an invite.</source>
        <translation>Znajomi w twojej sieci widzą tę grę. Możesz też wysłać im zaproszenie.</translation>
    </message>
    <message>
        <source>%1 wants to join.</source>
        <translation>%1 chce dołączyć.</translation>
    </message>
    <message>
        <source>Back to the Game</source>
        <translation>Wróć do gry</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>I Am Ready</source>
        <translation>Mogę grać</translation>
    </message>
</context>
<context>
    <name>serpentine::LookTile</name>
    <message>
        <source>Locked. %1</source>
        <translation>Zablokowane. %1</translation>
    </message>
</context>
<context>
    <name>serpentine::MainWindow</name>
    <message>
        <source>Restore the Latest Backup</source>
        <translation>Przywróć ostatnią kopię</translation>
    </message>
    <message>
        <source>This game cannot be saved for later.</source>
        <translation>Tej gry nie można zapisać na później.</translation>
    </message>
    <message>
        <source>Your settings were not saved. %1</source>
        <translation>Nie zapisano twoich ustawień. %1</translation>
    </message>
    <message>
        <source>A game could not be saved, and will be lost if you quit now.</source>
        <translation>Nie udało się zapisać gry. Przepadnie, jeśli teraz wyjdziesz.</translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation>Zakończ mimo to</translation>
    </message>
</context>
<context>
    <name>serpentine::MapPage</name>
    <message>
        <source>Back</source>
        <translation>Wróć</translation>
    </message>
    <message>
        <source>Rewards</source>
        <translation>Nagrody</translation>
    </message>
    <message>
        <source>Win the board before this one to open it.</source>
        <translation>Wygraj poprzednią planszę, by otworzyć tę.</translation>
    </message>
    <message>
        <source>Continue %L1</source>
        <extracomment>%L1 is the number of a board.</extracomment>
        <translation>Kontynuuj %L1</translation>
    </message>
    <message>
        <source>Play %L1</source>
        <translation>Graj: %L1</translation>
    </message>
    <message>
        <source>You finished %1!</source>
        <extracomment>%1 is a chapter, such as &quot;The Meadow&quot;.</extracomment>
        <translation>%1 za tobą!</translation>
    </message>
    <message>
        <source>You have come to the end of the road. Well done!</source>
        <translation>To już koniec drogi. Brawo!</translation>
    </message>
    <message>
        <source>The road goes on to %1.</source>
        <translation>Następny przystanek: %1.</translation>
    </message>
    <message>
        <source>Hooray!</source>
        <translation>Hura!</translation>
    </message>
    <message>
        <source>Let&apos;s Go</source>
        <translation>W drogę</translation>
    </message>
</context>
<context>
    <name>serpentine::MapStop</name>
    <message>
        <source>Locked</source>
        <translation>Zablokowana</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n gwiazdka</numerusform>
            <numerusform>%n gwiazdki</numerusform>
            <numerusform>%n gwiazdek</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::MapView</name>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
</context>
<context>
    <name>serpentine::MatchController</name>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Let In</source>
        <translation>Wpuść</translation>
    </message>
    <message>
        <source>The connection is lost. Trying to get back in…</source>
        <translation>Utracono połączenie. Próbuję wrócić do gry…</translation>
    </message>
    <message>
        <source>%1 wants to join.</source>
        <translation>%1 chce dołączyć.</translation>
    </message>
    <message>
        <source>A bot is playing for %1.</source>
        <translation>%1 ma zastępstwo: gra bot.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Kontynuuj</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Wyjdź</translation>
    </message>
    <message>
        <source>Stop this game for everyone? You all stay in the lobby.</source>
        <translation>Przerwać tę grę wszystkim? Zostaniecie w pokoju.</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Graj dalej</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Przerwij</translation>
    </message>
    <message>
        <source>The game goes on while this is open.</source>
        <translation>Gdy to okno jest otwarte, gra toczy się dalej.</translation>
    </message>
    <message>
        <source>Ready to play: %1</source>
        <translation>Chętni do gry: %1</translation>
    </message>
    <message>
        <source>The game was stopped</source>
        <translation>Gra została przerwana</translation>
    </message>
    <message>
        <source>You keep the game so far, in Scores.</source>
        <translation>Rozegrana część zostaje w Wynikach.</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Pokój</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Ponów próbę</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Rewanż</translation>
    </message>
</context>
<context>
    <name>serpentine::MedalRail</name>
    <message>
        <source>Medals</source>
        <translation>Medale</translation>
    </message>
    <message>
        <source>Your best in %1: %2</source>
        <extracomment>In these four, %1 is a mode and %2 a score.</extracomment>
        <translation>Twój rekord (%1): %2</translation>
    </message>
    <message>
        <source>Gold medal in %1: %2</source>
        <translation>Złoty medal (%1): %2</translation>
    </message>
    <message>
        <source>Silver medal in %1: %2</source>
        <translation>Srebrny medal (%1): %2</translation>
    </message>
    <message>
        <source>Bronze medal in %1: %2</source>
        <translation>Brązowy medal (%1): %2</translation>
    </message>
    <message>
        <source>Beat a score, and your first medal will hang here.</source>
        <translation>Pobij jakiś wynik, a zawiśnie tu twój pierwszy medal.</translation>
    </message>
</context>
<context>
    <name>serpentine::Menus</name>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Kontynuuj</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pauza</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Plik</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Otwórz…</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Wklej</translation>
    </message>
    <message>
        <source>Save R&amp;eplay…</source>
        <translation>Zapisz &amp;powtórkę…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Zakoń&amp;cz</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Gra</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Nowa gra</translation>
    </message>
    <message>
        <source>Same Game &amp;Again</source>
        <translation>&amp;Ta sama gra od nowa</translation>
    </message>
    <message>
        <source>Read the Score A&amp;loud</source>
        <translation>Przeczytaj &amp;wynik na głos</translation>
    </message>
    <message>
        <source>Copy Game N&amp;umber</source>
        <translation>Kopiuj n&amp;umer gry</translation>
    </message>
    <message>
        <source>Game number %1 is copied.</source>
        <translation>Skopiowano numer gry %1.</translation>
    </message>
    <message>
        <source>Play a &amp;Game Number…</source>
        <translation>&amp;Zagraj według numeru…</translation>
    </message>
    <message>
        <source>&amp;Edit This Board</source>
        <translation>&amp;Edytuj tę planszę</translation>
    </message>
    <message>
        <source>G&amp;o</source>
        <translation>&amp;Idź</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Wróć</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>&amp;Główna</translation>
    </message>
    <message>
        <source>&amp;Scores</source>
        <translation>W&amp;yniki</translation>
    </message>
    <message>
        <source>&amp;Editor</source>
        <translation>&amp;Edytor</translation>
    </message>
    <message>
        <source>M&amp;y Boards</source>
        <translation>&amp;Moje plansze</translation>
    </message>
    <message>
        <source>Play &amp;Together</source>
        <translation>W&amp;spólna gra</translation>
    </message>
    <message>
        <source>Dai&amp;ly</source>
        <translation>Gra &amp;dnia</translation>
    </message>
    <message>
        <source>&amp;Rewards</source>
        <translation>&amp;Nagrody</translation>
    </message>
    <message>
        <source>Ba&amp;dges</source>
        <translation>&amp;Odznaki</translation>
    </message>
    <message>
        <source>O&amp;ptions</source>
        <translation>&amp;Opcje</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Pełny ekran</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Wycisz</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Ustawienia…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Pomo&amp;c</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Jak grać</translation>
    </message>
    <message>
        <source>&amp;About Serpentine</source>
        <translation>&amp;O Serpentine</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Otwórz</translation>
    </message>
    <message>
        <source>Open the editor?</source>
        <translation>Otworzyć edytor?</translation>
    </message>
    <message>
        <source>The editor can solve this board, so opening it counts as a hint.</source>
        <translation>Edytor umie rozwiązać tę planszę, więc otwarcie go liczy się jako podpowiedź.</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Edytor</translation>
    </message>
    <message>
        <source>About Serpentine</source>
        <translation>O Serpentine</translation>
    </message>
    <message>
        <source>Gems and Snake, with a board editor and a score history.</source>
        <translation>Klejnoty i Wąż, z edytorem plansz i historią wyników.</translation>
    </message>
</context>
<context>
    <name>serpentine::ModeGrid</name>
    <message>
        <source>Modes</source>
        <translation>Tryby</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln gra</numerusform>
            <numerusform>%Ln gry</numerusform>
            <numerusform>%Ln gier</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::ModesPage</name>
    <message>
        <source>%L1 of %L2 stars</source>
        <translation>%L1 z %L2 gwiazdek</translation>
    </message>
    <message>
        <source>%L1 of %L2 beaten</source>
        <extracomment>The numbers count bots.</extracomment>
        <translation>Pokonano %L1 z %L2</translation>
    </message>
    <message>
        <source>Done today</source>
        <translation>Zaliczona</translation>
    </message>
    <message>
        <source>Best %1</source>
        <extracomment>%1 is a score.</extracomment>
        <translation>Rekord: %1</translation>
    </message>
    <message>
        <source>Just for fun</source>
        <translation>Dla zabawy</translation>
    </message>
    <message>
        <source>Continue %1</source>
        <extracomment>%1 is a mode or a board.</extracomment>
        <translation>Kontynuuj: %1</translation>
    </message>
    <message>
        <source>Continue…</source>
        <translation>Kontynuuj…</translation>
    </message>
</context>
<context>
    <name>serpentine::Narrator</name>
    <message>
        <source>Fill with %1</source>
        <extracomment>%1 is a piece, such as &quot;Wall&quot;.</extracomment>
        <translation>Wypełnij: %1</translation>
    </message>
    <message>
        <source>Rectangle of %1</source>
        <translation>Prostokąt: %1</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Gumka</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Zaznacz</translation>
    </message>
</context>
<context>
    <name>serpentine::NearbyPage</name>
    <message>
        <source>Start a game</source>
        <translation>Załóż grę</translation>
    </message>
    <message>
        <source>Host %1</source>
        <extracomment>A button: open a game of %1, Gems or Snake, for others to join.</extracomment>
        <translation>Załóż: %1</translation>
    </message>
    <message>
        <source>Looking for games…</source>
        <translation>Szukam gier…</translation>
    </message>
    <message>
        <source>When a friend on your network hosts one, it shows here.</source>
        <translation>Gdy ktoś w twojej sieci założy grę, pojawi się ona tutaj.</translation>
    </message>
    <message>
        <source>Paste an Invite</source>
        <translation>Wklej zaproszenie</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>Dołącz do gry</translation>
    </message>
    <message numerus="yes">
        <source>Join %1 · %n player(s)</source>
        <extracomment>%1 is the name of the host.</extracomment>
        <translation>
            <numerusform>Dołącz: %1 · %n gracz</numerusform>
            <numerusform>Dołącz: %1 · %n graczy</numerusform>
            <numerusform>Dołącz: %1 · %n graczy</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::NewPuzzleBar</name>
    <message>
        <source>Length of a new puzzle:</source>
        <translation>Długość nowej zagadki:</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n ruch</numerusform>
            <numerusform>%n ruchy</numerusform>
            <numerusform>%n ruchów</numerusform>
        </translation>
    </message>
    <message>
        <source>Making it…</source>
        <translation>Tworzenie…</translation>
    </message>
    <message>
        <source>Puzzle %1-%2</source>
        <translation>Zagadka %1-%2</translation>
    </message>
    <message>
        <source>New Puzzle</source>
        <translation>Nowa zagadka</translation>
    </message>
</context>
<context>
    <name>serpentine::Opener</name>
    <message>
        <source>%1 cannot be opened.</source>
        <translation>Nie można otworzyć %1.</translation>
    </message>
    <message>
        <source>This picture cannot be opened.</source>
        <translation>Nie można otworzyć tego obrazka.</translation>
    </message>
    <message>
        <source>This result cannot be opened.</source>
        <translation>Nie można otworzyć tego wyniku.</translation>
    </message>
    <message>
        <source>No board could be taken from this text.</source>
        <translation>Z tego tekstu nie udało się odczytać planszy.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Bez tytułu</translation>
    </message>
    <message>
        <source>“%1” is kept in My Boards.</source>
        <translation>„%1” jest teraz w Moich planszach.</translation>
    </message>
    <message>
        <source>“%1” could not be kept in My Boards. %2</source>
        <translation>Nie udało się zachować „%1” w Moich planszach. %2</translation>
    </message>
</context>
<context>
    <name>serpentine::OptionsPage</name>
    <message>
        <source>Play</source>
        <translation>Graj</translation>
    </message>
</context>
<context>
    <name>serpentine::OutsideChanges</name>
    <message>
        <source>“%1” can no longer be opened. %2</source>
        <translation>Nie można już otworzyć „%1”. %2</translation>
    </message>
    <message>
        <source>“%1” has been changed outside the editor, and you have unsaved changes to it.</source>
        <translation>Plik „%1” zmieniono poza edytorem, a ty masz w nim niezapisane zmiany.</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Zachowaj moje</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Wczytaj od nowa</translation>
    </message>
    <message>
        <source>“%1” was changed outside the editor, and has been reloaded.</source>
        <translation>Plik „%1” zmieniono poza edytorem, więc wczytano go od nowa.</translation>
    </message>
</context>
<context>
    <name>serpentine::PackPage</name>
    <message numerus="yes">
        <source>%n board(s)</source>
        <translation>
            <numerusform>%n plansza</numerusform>
            <numerusform>%n plansze</numerusform>
            <numerusform>%n plansz</numerusform>
        </translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Autor: %1</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln star(s)</source>
        <translation>
            <numerusform>%L1 z %Ln gwiazdki</numerusform>
            <numerusform>%L1 z %Ln gwiazdek</numerusform>
            <numerusform>%L1 z %Ln gwiazdek</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::PadControl</name>
    <message>
        <source>Draw (%1)    Next part (%2)</source>
        <extracomment>In the editor. %1 and %2 are buttons of a game pad.</extracomment>
        <translation>Rysuj (%1)    Dalej (%2)</translation>
    </message>
    <message>
        <source>Spell it with ↑ ↓ and →</source>
        <extracomment>In an empty field for a name. The arrows are those of a game pad.</extracomment>
        <translation>Wpisz strzałkami ↑ ↓ i →</translation>
    </message>
    <message>
        <source>Game pad %L1 is ready.</source>
        <translation>Pad %L1 jest gotowy.</translation>
    </message>
    <message>
        <source>Game pad %L1 is no longer connected.</source>
        <translation>Pad %L1 został odłączony.</translation>
    </message>
    <message>
        <source>Choose (%1)    Back (%2)</source>
        <extracomment>%1 and %2 are buttons of a game pad.</extracomment>
        <translation>Wybierz (%1)    Wróć (%2)</translation>
    </message>
</context>
<context>
    <name>serpentine::PalettePanel</name>
    <message>
        <source>Palette</source>
        <translation>Paleta</translation>
    </message>
    <message>
        <source>Number on the piece</source>
        <translation>Liczba na elemencie</translation>
    </message>
</context>
<context>
    <name>serpentine::PlanForm</name>
    <message>
        <source>Choose another board</source>
        <translation>Wybierz inną planszę</translation>
    </message>
    <message>
        <source>Keep This Board</source>
        <translation>Zachowaj planszę</translation>
    </message>
    <message>
        <source>The usual board</source>
        <translation>Zwykła plansza</translation>
    </message>
</context>
<context>
    <name>serpentine::Plate</name>
    <message numerus="yes">
        <source>%1 of %n star(s)</source>
        <translation>
            <numerusform>%1 z %n gwiazdki</numerusform>
            <numerusform>%1 z %n gwiazdek</numerusform>
            <numerusform>%1 z %n gwiazdek</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n gwiazdka</numerusform>
            <numerusform>%n gwiazdki</numerusform>
            <numerusform>%n gwiazdek</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::PlayController</name>
    <message>
        <source>Pause</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Rewards</source>
        <translation>Nagrody</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Jak grać</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Graj dalej</translation>
    </message>
    <message>
        <source>With help you can win only two stars, and no record.</source>
        <translation>Z pomocą zdobędziesz najwyżej dwie gwiazdki i nie ustanowisz rekordu.</translation>
    </message>
    <message>
        <source>With help this game cannot set a record.</source>
        <translation>Z pomocą nie ustanowisz w tej grze rekordu.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n booster(s) like this.</source>
        <translation>
            <numerusform>Masz %n taki wzmacniacz.</numerusform>
            <numerusform>Masz %n takie wzmacniacze.</numerusform>
            <numerusform>Masz %n takich wzmacniaczy.</numerusform>
        </translation>
    </message>
    <message>
        <source>No, Thanks</source>
        <translation>Nie, dzięki</translation>
    </message>
    <message>
        <source>Use a booster?</source>
        <translation>Użyć wzmacniacza?</translation>
    </message>
    <message>
        <source>Use It</source>
        <translation>Użyj</translation>
    </message>
    <message>
        <source>Want a hint?</source>
        <translation>Chcesz podpowiedź?</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Podpowiedź</translation>
    </message>
    <message>
        <source>Take it back?</source>
        <translation>Cofnąć ruch?</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Cofnij</translation>
    </message>
    <message>
        <source>So close!</source>
        <translation>Tak blisko!</translation>
    </message>
    <message>
        <source>Test Play</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Just for fun</source>
        <extracomment>Said of a game that sets no score.</extracomment>
        <translation>Dla zabawy</translation>
    </message>
    <message>
        <source>You beat %1 by %2</source>
        <extracomment>%1 is a player, and %2 a number of points.</extracomment>
        <translation>Masz o %2 więcej niż %1</translation>
    </message>
    <message>
        <source>%1 was ahead by %2</source>
        <translation>%1 ma o %2 więcej</translation>
    </message>
    <message>
        <source>A draw with %1</source>
        <translation>Ty i %1: remis</translation>
    </message>
</context>
<context>
    <name>serpentine::PlayerButton</name>
    <message>
        <source>Player: %1</source>
        <translation>Gracz: %1</translation>
    </message>
    <message>
        <source>Re&amp;wards</source>
        <translation>&amp;Nagrody</translation>
    </message>
    <message>
        <source>&amp;Add a Player…</source>
        <translation>&amp;Dodaj gracza…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Zmień imię…</translation>
    </message>
    <message>
        <source>&amp;Merge…</source>
        <translation>&amp;Połącz…</translation>
    </message>
    <message>
        <source>Remo&amp;ve…</source>
        <translation>&amp;Usuń…</translation>
    </message>
    <message>
        <source>&amp;Undo the Last Merge or Removal…</source>
        <translation>&amp;Cofnij ostatnie połączenie lub usunięcie…</translation>
    </message>
</context>
<context>
    <name>serpentine::PlayerDialog</name>
    <message>
        <source>Add a Player</source>
        <translation>Dodaj gracza</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Dodaj</translation>
    </message>
    <message>
        <source>What Is Your Name?</source>
        <translation>Jak masz na imię?</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Rename a Player</source>
        <translation>Zmień imię gracza</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Zmień imię</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Gracz</translation>
    </message>
    <message>
        <source>Merge Two Players</source>
        <translation>Połącz dwóch graczy</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Połącz</translation>
    </message>
    <message>
        <source>Into</source>
        <extracomment>The label of the player into whom another is merged.</extracomment>
        <translation>Z kim</translation>
    </message>
    <message>
        <source>Remove a Player</source>
        <translation>Usuń gracza</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Delete for &amp;good</source>
        <translation>Usuń na &amp;zawsze</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Cofnij</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Chwileczkę…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Imię</translation>
    </message>
    <message>
        <source>The games, stars, badges and unfinished games of %1 go to %2. You can undo this.</source>
        <translation>%1 oddaje swoje gry, gwiazdki, odznaki i niedokończone gry, a dostaje je %2. Można to cofnąć.</translation>
    </message>
    <message>
        <source>%1 goes, with all their games, stars and badges. My Boards stays.</source>
        <translation>%1 zniknie razem ze swoimi grami, gwiazdkami i odznakami. Moje plansze zostaną.</translation>
    </message>
    <message>
        <source>%1 plays here already.</source>
        <translation>%1 już tu gra.</translation>
    </message>
    <message>
        <source>Each player has their own stars, badges, unfinished games and difficulty.</source>
        <translation>Każdy gracz ma własne gwiazdki, odznaki, niedokończone gry i poziom trudności.</translation>
    </message>
    <message>
        <source>Your friends will see this name.</source>
        <translation>To imię zobaczą twoi znajomi.</translation>
    </message>
    <message>
        <source>%1 plays here already. If they are the same person, use Merge.</source>
        <translation>%1 już tu gra. Jeśli to ta sama osoba, wybierz „Połącz”.</translation>
    </message>
    <message>
        <source>Their games take the new name too.</source>
        <translation>Nowe imię pojawi się też przy grach tej osoby.</translation>
    </message>
    <message>
        <source>Choose two different players.</source>
        <translation>Wybierz dwóch różnych graczy.</translation>
    </message>
    <message>
        <source>This brings back the player who was last merged or removed, with their games and progress.</source>
        <translation>To przywróci ostatnio połączonego lub usuniętego gracza, razem z grami i postępami.</translation>
    </message>
    <message>
        <source>%1 has been merged into %2.</source>
        <translation>%1 to od teraz %2.</translation>
    </message>
    <message>
        <source>%1 has been removed.</source>
        <translation>Usunięto gracza: %1.</translation>
    </message>
</context>
<context>
    <name>serpentine::PodiumView</name>
    <message>
        <source>Number %1: %2, with %3.</source>
        <extracomment>A place, a player and a score.</extracomment>
        <translation>Miejsce %1: %2, wynik %3.</translation>
    </message>
</context>
<context>
    <name>serpentine::PropertyPanel</name>
    <message>
        <source>Random</source>
        <translation>Losowo</translation>
    </message>
    <message>
        <source>%L1 × %L2…</source>
        <translation>%L1 × %L2…</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <extracomment>What Undo takes back. %1 is a setting of the board.</extracomment>
        <translation>Zmiana „%1”</translation>
    </message>
</context>
<context>
    <name>serpentine::RankingPage</name>
    <message>
        <source>&amp;Reset…</source>
        <translation>Wy&amp;zeruj…</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Lista</translation>
    </message>
    <message>
        <source>Who leads</source>
        <translation>Kto prowadzi</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln gra</numerusform>
            <numerusform>%Ln gry</numerusform>
            <numerusform>%Ln gier</numerusform>
        </translation>
    </message>
    <message>
        <source>Games that were lost or had help set no top score.</source>
        <translation>Gry przegrane lub z pomocą nie trafiają do rankingu.</translation>
    </message>
    <message>
        <source>Best games</source>
        <translation>Najlepsze gry</translation>
    </message>
    <message>
        <source>Latest games</source>
        <translation>Ostatnie gry</translation>
    </message>
</context>
<context>
    <name>serpentine::ReplayBar</name>
    <message>
        <source>Best Moments</source>
        <translation>Najlepsze chwile</translation>
    </message>
    <message>
        <source>Missed Move</source>
        <translation>Lepszy ruch</translation>
    </message>
    <message>
        <source>One move back</source>
        <translation>Ruch do tyłu</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>Ruch do przodu</translation>
    </message>
    <message>
        <source>Show the next of the best moments</source>
        <translation>Pokaż następną z najlepszych chwil</translation>
    </message>
    <message>
        <source>Show the next missed move</source>
        <translation>Pokaż następny lepszy ruch</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 z %2</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>&quot;Play&quot; here starts a replay running.</extracomment>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Odtwórz</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>This replay has been changed. Its moves do not lead to its result.</source>
        <translation>Ta powtórka została zmieniona. Jej ruchy nie prowadzą do jej wyniku.</translation>
    </message>
</context>
<context>
    <name>serpentine::ReplayCaption</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n gwiazdka</numerusform>
            <numerusform>%n gwiazdki</numerusform>
            <numerusform>%n gwiazdek</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::ReplayController</name>
    <message>
        <source>Save Replay</source>
        <translation>Zapisz powtórkę</translation>
    </message>
    <message>
        <source>The replay was not saved.</source>
        <translation>Nie zapisano powtórki.</translation>
    </message>
    <message>
        <source>This replay cannot be played.</source>
        <translation>Nie można odtworzyć tej powtórki.</translation>
    </message>
    <message>
        <source>Missed Move</source>
        <translation>Lepszy ruch</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Powtórka</translation>
    </message>
    <message>
        <source>Try Beat This first! After you have watched, playing this game counts as with help.</source>
        <translation>Najpierw wybierz „Pobij to”! Gdy obejrzysz powtórkę, będzie to gra z pomocą.</translation>
    </message>
    <message>
        <source>Looking for a better move…</source>
        <translation>Szukam lepszego ruchu…</translation>
    </message>
    <message>
        <source>No better move was found.</source>
        <translation>Nie znaleziono lepszego ruchu.</translation>
    </message>
    <message>
        <source>A bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>just now</source>
        <translation>przed chwilą</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Niedokończona</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln punkt</numerusform>
            <numerusform>%Ln punkty</numerusform>
            <numerusform>%Ln punktów</numerusform>
        </translation>
    </message>
    <message>
        <source>Beat This</source>
        <extracomment>A button: play the same game, and try to do better.</extracomment>
        <translation>Pobij to</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <translation>Graj stąd</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Udostępnij</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Wróć</translation>
    </message>
</context>
<context>
    <name>serpentine::ReplayPlayer</name>
    <message>
        <source>One moment… %1%</source>
        <translation>Chwileczkę… %1%</translation>
    </message>
</context>
<context>
    <name>serpentine::ResetDialog</name>
    <message>
        <source>Their stars and badges too</source>
        <translation>Także gwiazdki i odznaki</translation>
    </message>
    <message>
        <source>Delete for &amp;good</source>
        <translation>Usuń na &amp;zawsze</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Wyzeruj</translation>
    </message>
    <message>
        <source>Games of</source>
        <extracomment>The label of a list of players.</extracomment>
        <translation>Czyje gry</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Wszyscy</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Wyzeruj</translation>
    </message>
    <message>
        <source>Goes</source>
        <extracomment>&quot;Goes&quot; heads what will be deleted, and &quot;Stays&quot; what will be kept.</extracomment>
        <translation>Znika</translation>
    </message>
    <message>
        <source>Stays</source>
        <translation>Zostaje</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s), with their replays, records and streaks.</source>
        <translation>
            <numerusform>%Ln gra razem z powtórkami, rekordami i seriami.</numerusform>
            <numerusform>%Ln gry razem z powtórkami, rekordami i seriami.</numerusform>
            <numerusform>%Ln gier razem z powtórkami, rekordami i seriami.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s), the boards that they open, and all badges.</source>
        <translation>
            <numerusform>%Ln gwiazdka, otwarte dzięki niej plansze i wszystkie odznaki.</numerusform>
            <numerusform>%Ln gwiazdki, otwarte dzięki nim plansze i wszystkie odznaki.</numerusform>
            <numerusform>%Ln gwiazdek, otwarte dzięki nim plansze i wszystkie odznaki.</numerusform>
        </translation>
    </message>
    <message>
        <source>All badges.</source>
        <translation>Wszystkie odznaki.</translation>
    </message>
    <message>
        <source>Names, unfinished games, My Boards and the settings.</source>
        <translation>Imiona, niedokończone gry, Moje plansze i ustawienia.</translation>
    </message>
    <message>
        <source>All that other players have.</source>
        <translation>Wszystko, co mają inni gracze.</translation>
    </message>
    <message>
        <source>There are no games to delete.</source>
        <translation>Nie ma gier do usunięcia.</translation>
    </message>
</context>
<context>
    <name>serpentine::ResizeDialog</name>
    <message>
        <source>Resize Board</source>
        <translation>Zmień rozmiar planszy</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Szerokość</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>&amp;Wysokość</translation>
    </message>
    <message>
        <source>Anchor</source>
        <extracomment>The corner or side at which the drawing stays.</extracomment>
        <translation>Kotwica</translation>
    </message>
    <message>
        <source>What you have drawn stays at the anchor.</source>
        <translation>Twój rysunek zostaje przy kotwicy.</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Lewy górny róg</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Góra</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Prawy górny róg</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Lewy bok</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Środek</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Prawy bok</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Lewy dolny róg</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Dół</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Prawy dolny róg</translation>
    </message>
</context>
<context>
    <name>serpentine::ResultView</name>
    <message>
        <source>You reached %L1% of the goal.</source>
        <translation>Udało się osiągnąć %L1% celu.</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s).</source>
        <translation>
            <numerusform>%n gwiazdka.</numerusform>
            <numerusform>%n gwiazdki.</numerusform>
            <numerusform>%n gwiazdek.</numerusform>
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
        <translation>Sprawdzanie…</translation>
    </message>
    <message>
        <source>Previous Game</source>
        <translation>Poprzednia gra</translation>
    </message>
    <message>
        <source>Next Game</source>
        <translation>Następna gra</translation>
    </message>
    <message>
        <source>Beat This</source>
        <translation>Pobij to</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Oglądaj</translation>
    </message>
    <message>
        <source>Game %L1 of %L2.</source>
        <translation>Gra %L1 z %L2.</translation>
    </message>
    <message>
        <source>Checked: this result is real.</source>
        <translation>Sprawdzone: ten wynik jest prawdziwy.</translation>
    </message>
    <message>
        <source>This result does not check out. The game does not end the way it says, or it needs a newer Serpentine.</source>
        <translation>Ten wynik się nie zgadza. Gra kończy się inaczej, niż podano, albo wymaga nowszej wersji Serpentine.</translation>
    </message>
    <message>
        <source>You can watch it once you have played.</source>
        <translation>Powtórkę obejrzysz po swojej grze.</translation>
    </message>
</context>
<context>
    <name>serpentine::SaveQueue</name>
    <message>
        <source>All that was waiting has now been saved.</source>
        <translation>Wszystko, co czekało, jest już zapisane.</translation>
    </message>
    <message>
        <source>Your games and stars are not saved yet. %1 Serpentine will keep trying while it runs.</source>
        <translation>Twoje gry i gwiazdki nie są jeszcze zapisane. %1 Serpentine będzie próbować, dopóki działa.</translation>
    </message>
</context>
<context>
    <name>serpentine::Saver</name>
    <message>
        <source>“%1” has been changed outside the editor. Saving here would replace those changes.</source>
        <translation>Plik „%1” zmieniono poza edytorem. Zapisanie go tutaj zastąpi tamte zmiany.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Zapisz jako…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Zastąp</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>Save Board</source>
        <translation>Zapisz planszę</translation>
    </message>
    <message>
        <source>Save in My Boards</source>
        <translation>Zapisz w Moich planszach</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Tytuł:</translation>
    </message>
    <message>
        <source>My Board</source>
        <translation>Moja plansza</translation>
    </message>
    <message>
        <source>Title and author</source>
        <translation>Tytuł i autor</translation>
    </message>
    <message>
        <source>“%1” could not be saved. Your work is still here.</source>
        <translation>Nie udało się zapisać „%1”. Twoja praca wciąż tu jest.</translation>
    </message>
    <message>
        <source>Saved “%1”.</source>
        <translation>Zapisano „%1”.</translation>
    </message>
</context>
<context>
    <name>serpentine::ScoreChart</name>
    <message>
        <source>Chart of scores over time</source>
        <translation>Wykres wyników w czasie</translation>
    </message>
    <message>
        <source>Play again to see a chart of your scores.</source>
        <translation>Zagraj jeszcze raz, by zobaczyć wykres wyników.</translation>
    </message>
    <message>
        <source>Each day against its score to beat</source>
        <translation>Każdy dzień na tle jego wyniku do pobicia</translation>
    </message>
    <message>
        <source>Dots are games, and a line is the average.</source>
        <translation>Kropki to gry, a linia to średnia.</translation>
    </message>
    <message>
        <source>%1 now averages %2.</source>
        <extracomment>A player and a score.</extracomment>
        <translation>%1 ma teraz średnią %2.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Best so far</source>
        <translation>Rekord</translation>
    </message>
</context>
<context>
    <name>serpentine::ScoresPage</name>
    <message>
        <source>View</source>
        <extracomment>The name of the row of tabs, for a screen reader.</extracomment>
        <translation>Widok</translation>
    </message>
    <message>
        <source>My Shelf</source>
        <translation>Moja półka</translation>
    </message>
    <message>
        <source>Top Scores</source>
        <translation>Ranking</translation>
    </message>
    <message>
        <source>All Games</source>
        <translation>Lista gier</translation>
    </message>
    <message>
        <source>&amp;Reset…</source>
        <translation>Wy&amp;zeruj…</translation>
    </message>
    <message>
        <source>&amp;More</source>
        <translation>Więce&amp;j</translation>
    </message>
    <message>
        <source>Save as a Spr&amp;eadsheet…</source>
        <translation>Zapisz jako &amp;arkusz…</translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <translation>Utwórz &amp;kopię…</translation>
    </message>
    <message>
        <source>&amp;Restore from a Backup…</source>
        <translation>&amp;Przywróć z kopii…</translation>
    </message>
    <message>
        <source>&amp;Undo the Last Deletion</source>
        <translation>&amp;Cofnij ostatnie usunięcie</translation>
    </message>
    <message>
        <source>Make All Deletions &amp;Final…</source>
        <translation>&amp;Wymaż usunięte na zawsze…</translation>
    </message>
</context>
<context>
    <name>serpentine::ScreenKeeper</name>
    <message>
        <source>A game is running</source>
        <translation>Trwa gra</translation>
    </message>
</context>
<context>
    <name>serpentine::Screens</name>
    <message>
        <source>You finished “%1”!</source>
        <translation>„%1” za tobą!</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Wyniki</translation>
    </message>
    <message>
        <source>The replay of this game cannot be read.</source>
        <translation>Nie można odczytać powtórki tej gry.</translation>
    </message>
    <message>
        <source>Rewards</source>
        <translation>Nagrody</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>My Boards</source>
        <translation>Moje plansze</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>Odznaki</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Jak grać</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Wklej</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Otwórz…</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ustawienia</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <translation>Pełny ekran</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Więcej…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Zakończ</translation>
    </message>
    <message>
        <source>Looks</source>
        <extracomment>A button that leads to the snake&apos;s patterns and fruit.</extracomment>
        <translation>Wygląd</translation>
    </message>
    <message>
        <source>Make a board that gets new gems in the Editor, and you will find it here.</source>
        <translation>Stwórz w Edytorze planszę z dosypką klejnotów, a znajdziesz ją tutaj.</translation>
    </message>
    <message>
        <source>That could not be done.</source>
        <translation>Nie udało się tego zrobić.</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Gra dnia</translation>
    </message>
    <message>
        <source>The End</source>
        <translation>Koniec</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Zestaw</translation>
    </message>
    <message>
        <source>You did it!</source>
        <translation>Udało się!</translation>
    </message>
    <message>
        <source>That was the last board. Well done!</source>
        <translation>To była ostatnia plansza. Brawo!</translation>
    </message>
    <message>
        <source>Send My Result</source>
        <translation>Wyślij mój wynik</translation>
    </message>
    <message>
        <source>All Boards</source>
        <translation>Plansze</translation>
    </message>
    <message>
        <source>A Challenge</source>
        <translation>Wyzwanie</translation>
    </message>
    <message>
        <source>You cannot join with this.</source>
        <translation>W ten sposób nie dołączysz.</translation>
    </message>
    <message>
        <source>You are in this game already.</source>
        <translation>Już jesteś w tej grze.</translation>
    </message>
    <message>
        <source>Play Together</source>
        <translation>Wspólna gra</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Pokój</translation>
    </message>
    <message>
        <source>This board cannot be played together.</source>
        <translation>Na tej planszy nie da się grać razem.</translation>
    </message>
    <message>
        <source>It needs room for two to play. The Editor shows what is wrong.</source>
        <translation>Potrzeba na niej miejsca dla dwóch graczy. Edytor pokaże, co jest nie tak.</translation>
    </message>
    <message>
        <source>The computer was too busy, so the game has been paused.</source>
        <translation>Komputer był zbyt zajęty, więc gra została wstrzymana.</translation>
    </message>
</context>
<context>
    <name>serpentine::SearchBar</name>
    <message>
        <source>Find a mode, board or player</source>
        <translation>Tryb, plansza lub gracz</translation>
    </message>
    <message>
        <source>Mine</source>
        <extracomment>A filter: only my games.</extracomment>
        <translation>Moje</translation>
    </message>
    <message>
        <source>Won</source>
        <extracomment>A filter: only games that were won.</extracomment>
        <translation>Wygrane</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>7 dni</translation>
    </message>
</context>
<context>
    <name>serpentine::SeatGrid</name>
    <message>
        <source>Who is watching</source>
        <translation>Kto ogląda</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Sit down</source>
        <translation>Usiądź</translation>
    </message>
    <message>
        <source>Add someone at this computer</source>
        <translation>Dodaj kogoś obok siebie</translation>
    </message>
    <message numerus="yes">
        <source>%n are watching</source>
        <translation>
            <numerusform>Ogląda %n osoba</numerusform>
            <numerusform>Oglądają %n osoby</numerusform>
            <numerusform>Ogląda %n osób</numerusform>
        </translation>
    </message>
    <message>
        <source>Watching: %1</source>
        <translation>Widzowie: %1</translation>
    </message>
    <message>
        <source>Away</source>
        <extracomment>Said of a player who has lost the connection.</extracomment>
        <translation>Poza grą</translation>
    </message>
    <message>
        <source>Leader</source>
        <extracomment>The player who chooses what is played.</extracomment>
        <translation>Lider</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Gotowe</translation>
    </message>
    <message>
        <source>Booster: %1</source>
        <translation>Wzmacniacz: %1</translation>
    </message>
    <message>
        <source>Leave This Seat</source>
        <translation>Zwolnij to miejsce</translation>
    </message>
    <message>
        <source>Change My Look</source>
        <translation>Zmień mój wygląd</translation>
    </message>
    <message>
        <source>Only Watch</source>
        <translation>Tylko oglądaj</translation>
    </message>
    <message>
        <source>Play Too</source>
        <translation>Też zagraj</translation>
    </message>
    <message>
        <source>Add %1</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>Dodaj: %1</translation>
    </message>
    <message>
        <source>Add a Guest</source>
        <translation>Dodaj gościa</translation>
    </message>
    <message>
        <source>Take Out the Last One Added Here</source>
        <translation>Usuń ostatnio dodaną tu osobę</translation>
    </message>
    <message>
        <source>Remove %1 from this game?</source>
        <translation>Czy %1 ma opuścić tę grę?</translation>
    </message>
    <message>
        <source>Their invite stops working, and you get a new one for everyone else.</source>
        <translation>Zaproszenie tej osoby przestanie działać, a ty dostaniesz nowe dla pozostałych.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Wyproś</translation>
    </message>
    <message>
        <source>Remove %1…</source>
        <translation>Wyproś: %1…</translation>
    </message>
</context>
<context>
    <name>serpentine::SeedDialog</name>
    <message>
        <source>Play a Game Number</source>
        <translation>Zagraj według numeru</translation>
    </message>
    <message>
        <source>The same as this game</source>
        <translation>Taki jak w tej grze</translation>
    </message>
    <message>
        <source>A whole number</source>
        <translation>Liczba całkowita</translation>
    </message>
    <message>
        <source>Game number</source>
        <translation>Numer gry</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Tryb</translation>
    </message>
</context>
<context>
    <name>serpentine::SeekBar</name>
    <message>
        <source>Position</source>
        <translation>Pozycja</translation>
    </message>
</context>
<context>
    <name>serpentine::SelectTool</name>
    <message>
        <source>Move</source>
        <extracomment>What Undo takes back: moving the selection.</extracomment>
        <translation>Przesunięcie</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Odbicie</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Obrót</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Zmiana rozmiaru</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Usunięcie</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Wycięcie</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Wklejenie</translation>
    </message>
</context>
<context>
    <name>serpentine::Settings</name>
    <message>
        <source>Theme</source>
        <translation>Motyw</translation>
    </message>
    <message>
        <source>Same as the computer</source>
        <translation>Jak w komputerze</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Ciemny</translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>A theme.</extracomment>
        <translation>Jasny</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Wysoki kontrast</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Język</translation>
    </message>
    <message>
        <source>Animation speed</source>
        <translation>Tempo animacji</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Wolne</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normalne</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Szybkie</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Muzyka</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Wyłączona</translation>
    </message>
    <message>
        <source>Zen only</source>
        <translation>Tylko w Zen</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Wszędzie</translation>
    </message>
</context>
<context>
    <name>serpentine::SettingsDialog</name>
    <message>
        <source>Put every setting back as it was at first, the keys too?</source>
        <translation>Przywrócić wszystkie ustawienia początkowe, razem z klawiszami?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>Reset Settings</source>
        <translation>Resetuj</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ustawienia</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Ogólne</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>Of the keyboard.</extracomment>
        <translation>Klawisze</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Dźwięk</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Kopia</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Ogranicz animacje</translation>
    </message>
    <message>
        <source>Sound volume</source>
        <translation>Głośność dźwięków</translation>
    </message>
    <message>
        <source>Music volume</source>
        <translation>Głośność muzyki</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Wycisz</translation>
    </message>
</context>
<context>
    <name>serpentine::ShareDialog</name>
    <message>
        <source>Copy Message</source>
        <translation>Kopiuj wiadomość</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Obrazek</translation>
    </message>
    <message>
        <source>Clip</source>
        <extracomment>A short moving picture of a game.</extracomment>
        <translation>Klip</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Plik</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Udostępnij</translation>
    </message>
    <message>
        <source>Getting it ready…</source>
        <translation>Przygotowywanie…</translation>
    </message>
    <message>
        <source>Save a picture that has the game in it</source>
        <translation>Zapisz obrazek z ukrytą w nim grą</translation>
    </message>
    <message>
        <source>A short moving picture of the game</source>
        <translation>Krótki ruchomy obrazek z gry</translation>
    </message>
    <message>
        <source>Save a file</source>
        <translation>Zapisz plik</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>There is no saved game to send. Play again, and then share it.</source>
        <translation>Nie ma zapisanej gry do wysłania. Zagraj jeszcze raz i wtedy ją udostępnij.</translation>
    </message>
    <message>
        <source>Send it to a friend as a message, a picture or a file.</source>
        <translation>Wyślij to znajomym jako wiadomość, obrazek lub plik.</translation>
    </message>
    <message>
        <source>The editor can show you why.</source>
        <translation>Edytor pokaże ci dlaczego.</translation>
    </message>
    <message>
        <source>Copied! Now paste it into a chat or an email.</source>
        <translation>Skopiowano! Teraz wklej to na czacie lub w e-mailu.</translation>
    </message>
    <message>
        <source>Saved “%1”. In a chat, send it as a file.</source>
        <translation>Zapisano „%1”. Na czacie wyślij to jako plik.</translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>Nie udało się zapisać „%1”.</translation>
    </message>
    <message>
        <source>A Daily gets its clip once its day is over.</source>
        <translation>Klip z Gry dnia zrobisz, gdy minie jej dzień.</translation>
    </message>
    <message>
        <source>Send it to a friend as a message, a picture, a clip or a file.</source>
        <translation>Wyślij to znajomym jako wiadomość, obrazek, klip lub plik.</translation>
    </message>
    <message>
        <source>No clip was saved.</source>
        <translation>Nie zapisano klipu.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stop</translation>
    </message>
    <message>
        <source>Making the clip…</source>
        <translation>Tworzenie klipu…</translation>
    </message>
    <message>
        <source>Making the clip… %L1%</source>
        <translation>Tworzenie klipu… %L1%</translation>
    </message>
    <message>
        <source>Saved “%1”. Drop it into a chat, and it plays.</source>
        <translation>Zapisano „%1”. Wrzuć klip na czat, a sam się odtworzy.</translation>
    </message>
</context>
<context>
    <name>serpentine::ShelfView</name>
    <message>
        <source>Latest games</source>
        <translation>Ostatnie gry</translation>
    </message>
    <message>
        <source>Finish a game to start your own shelf.</source>
        <translation>Ukończ grę, by zacząć zapełniać swoją półkę.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln rekord</numerusform>
            <numerusform>%Ln rekordy</numerusform>
            <numerusform>%Ln rekordów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln gra</numerusform>
            <numerusform>%Ln gry</numerusform>
            <numerusform>%Ln gier</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Seria: %n dzień</numerusform>
            <numerusform>Seria: %n dni</numerusform>
            <numerusform>Seria: %n dni</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::SidePanel</name>
    <message numerus="yes">
        <source>%n star(s) within reach</source>
        <translation>
            <numerusform>%n gwiazdka w zasięgu</numerusform>
            <numerusform>%n gwiazdki w zasięgu</numerusform>
            <numerusform>%n gwiazdek w zasięgu</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::Sidebar</name>
    <message>
        <source>Panels</source>
        <translation>Panele</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Właściwości</translation>
    </message>
    <message>
        <source>Check</source>
        <extracomment>A tab, with the result of checking the board.</extracomment>
        <translation>Analiza</translation>
    </message>
    <message>
        <source>Check (%L1)</source>
        <translation>Analiza (%L1)</translation>
    </message>
</context>
<context>
    <name>serpentine::SingleInstance</name>
    <message>
        <source>Another window is using %1, and does not answer.</source>
        <translation>Inne okno używa %1 i nie odpowiada.</translation>
    </message>
</context>
<context>
    <name>serpentine::SnakeStage</name>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>The exit is open.</source>
        <translation>Wyjście jest otwarte.</translation>
    </message>
    <message>
        <source>Eat the fruit to grow. Do not hit a wall or your own body.</source>
        <translation>Jedz owoce, by rosnąć. Nie wpadaj na mury ani na siebie.</translation>
    </message>
</context>
<context>
    <name>serpentine::SoundControls</name>
    <message>
        <source>Sound volume</source>
        <translation>Głośność dźwięków</translation>
    </message>
    <message>
        <source>Music volume</source>
        <translation>Głośność muzyki</translation>
    </message>
</context>
<context>
    <name>serpentine::SplitClock</name>
    <message>
        <source>Clock in Classic and Walled</source>
        <translation>Zegar w Klasyce i Murach</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Bez zegara</translation>
    </message>
    <message>
        <source>Race the clock</source>
        <translation>Wyścig z czasem</translation>
    </message>
    <message numerus="yes">
        <source>%n fruit</source>
        <translation>
            <numerusform>%n owoc</numerusform>
            <numerusform>%n owoce</numerusform>
            <numerusform>%n owoców</numerusform>
        </translation>
    </message>
    <message>
        <source>best %1</source>
        <extracomment>%1 is the best time so far.</extracomment>
        <translation>rek. %1</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Czas</translation>
    </message>
    <message>
        <source>Best time!</source>
        <translation>Rekordowy czas!</translation>
    </message>
</context>
<context>
    <name>serpentine::Stage</name>
    <message>
        <source>Finish this game? It cannot be continued afterwards.</source>
        <translation>Zakończyć tę grę? Potem nie da się jej kontynuować.</translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>A button that ends the game now.</extracomment>
        <translation>Zakończ</translation>
    </message>
</context>
<context>
    <name>serpentine::StageView</name>
    <message>
        <source>Board</source>
        <translation>Plansza</translation>
    </message>
</context>
<context>
    <name>serpentine::StandingList</name>
    <message>
        <source>Who leads</source>
        <translation>Kto prowadzi</translation>
    </message>
    <message>
        <source>%1 against %2: %3 won, %4 lost</source>
        <extracomment>Two players, and how many games the first has won and lost.</extracomment>
        <translation>%1 kontra %2. Wygrane: %3, przegrane: %4</translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s)</source>
        <translation>
            <numerusform>%Ln remis</numerusform>
            <numerusform>%Ln remisy</numerusform>
            <numerusform>%Ln remisów</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::Store</name>
    <message>
        <source>It has been kept as %1.</source>
        <translation>Plik zachowano jako %1.</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Tego nie da się cofnąć.</translation>
    </message>
    <message numerus="yes">
        <source>You can undo this for %n day(s).</source>
        <translation>
            <numerusform>Możesz to cofnąć przez %n dzień.</numerusform>
            <numerusform>Możesz to cofnąć przez %n dni.</numerusform>
            <numerusform>Możesz to cofnąć przez %n dni.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no deletion to undo.</source>
        <translation>Nie ma usunięcia do cofnięcia.</translation>
    </message>
    <message>
        <source>There is no file named %1.</source>
        <translation>Nie ma pliku o nazwie %1.</translation>
    </message>
    <message>
        <source>It is the score history itself.</source>
        <translation>To plik samej historii wyników.</translation>
    </message>
    <message>
        <source>Some of its players, boards or unfinished games could not be read.</source>
        <translation>Nie udało się odczytać części graczy, plansz lub niedokończonych gier.</translation>
    </message>
    <message>
        <source>%1 could not be deleted.</source>
        <translation>Nie udało się usunąć %1.</translation>
    </message>
    <message>
        <source>Other games may be lost.</source>
        <translation>Inne gry mogły przepaść.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could not be read.</source>
        <translation>
            <numerusform>Nie udało się odczytać %Ln gry.</numerusform>
            <numerusform>Nie udało się odczytać %Ln gier.</numerusform>
            <numerusform>Nie udało się odczytać %Ln gier.</numerusform>
        </translation>
    </message>
    <message>
        <source>No game is lost.</source>
        <translation>Żadna gra nie przepadła.</translation>
    </message>
    <message numerus="yes">
        <source>%1 is damaged. %Ln game(s) in it could be read.</source>
        <translation>
            <numerusform>Plik %1 jest uszkodzony. Udało się z niego odczytać %Ln grę.</numerusform>
            <numerusform>Plik %1 jest uszkodzony. Udało się z niego odczytać %Ln gry.</numerusform>
            <numerusform>Plik %1 jest uszkodzony. Udało się z niego odczytać %Ln gier.</numerusform>
        </translation>
    </message>
    <message>
        <source>Player</source>
        <extracomment>The name of the first player, until they choose one.</extracomment>
        <translation>Gracz</translation>
    </message>
    <message>
        <source>This folder cannot be read.</source>
        <translation>Nie można odczytać tego folderu.</translation>
    </message>
    <message>
        <source>Its name is not UTF-8 text. Please rename it.</source>
        <translation>Nazwa nie jest tekstem UTF-8. Zmień ją.</translation>
    </message>
    <message>
        <source>%1 is not in the backup. %2</source>
        <translation>W kopii nie ma %1. %2</translation>
    </message>
    <message>
        <source>The score history was damaged. It has been kept as %1.</source>
        <translation>Historia wyników była uszkodzona. Zachowano ją jako %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could be carried over into a new one.</source>
        <translation>
            <numerusform>Do nowej udało się przenieść %Ln grę.</numerusform>
            <numerusform>Do nowej udało się przenieść %Ln gry.</numerusform>
            <numerusform>Do nowej udało się przenieść %Ln gier.</numerusform>
        </translation>
    </message>
    <message>
        <source>The score history was missing or empty. Players and stars have been brought back from its latest backup.</source>
        <translation>Historia wyników zniknęła lub była pusta. Graczy i gwiazdki przywrócono z jej ostatniej kopii.</translation>
    </message>
    <message>
        <source>The file with the stars was damaged. It has been kept as %1. The stars of all stored games have been given back.</source>
        <translation>Plik z gwiazdkami był uszkodzony. Zachowano go jako %1. Przywrócono gwiazdki ze wszystkich zapisanych gier.</translation>
    </message>
    <message>
        <source>The name “%1” is taken.</source>
        <translation>Imię „%1” jest zajęte.</translation>
    </message>
    <message>
        <source>There is no player named “%1”.</source>
        <translation>Nie ma gracza o imieniu „%1”.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be created.</source>
        <translation>Nie można utworzyć folderu %1.</translation>
    </message>
</context>
<context>
    <name>serpentine::StoreKeeper</name>
    <message>
        <source>The score history is being brought up to date.</source>
        <translation>Trwa aktualizacja historii wyników.</translation>
    </message>
    <message>
        <source>The score history could not be brought up to date, and is as it was. %1</source>
        <translation>Nie udało się zaktualizować historii wyników, więc została bez zmian. %1</translation>
    </message>
</context>
<context>
    <name>serpentine::TabStrip</name>
    <message>
        <source>Open boards</source>
        <translation>Otwarte plansze</translation>
    </message>
    <message>
        <source>%1, not saved</source>
        <translation>%1, niezapisana</translation>
    </message>
</context>
<context>
    <name>serpentine::TimeWords</name>
    <message>
        <source>today, %1</source>
        <extracomment>%1 is a time.</extracomment>
        <translation>dziś, %1</translation>
    </message>
    <message>
        <source>yesterday, %1</source>
        <translation>wczoraj, %1</translation>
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
        <translation>Wróć</translation>
    </message>
</context>
<context>
    <name>serpentine::Together</name>
    <message>
        <source>The game could not be opened.</source>
        <translation>Nie udało się założyć gry.</translation>
    </message>
    <message>
        <source>Your game went wrong for a moment, and was put right.</source>
        <translation>Twoja gra na chwilę się rozjechała, ale już jest w porządku.</translation>
    </message>
    <message>
        <source>%1 wants to join.</source>
        <translation>%1 chce dołączyć.</translation>
    </message>
    <message>
        <source>%1 has joined.</source>
        <translation>%1 dołącza.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 wychodzi.</translation>
    </message>
    <message>
        <source>You are the host. If you leave, the game ends for everyone.</source>
        <translation>Jesteś gospodarzem. Jeśli wyjdziesz, gra skończy się dla wszystkich.</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Zostań</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Wyjdź</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gość</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for %n more player(s).</source>
        <translation>
            <numerusform>Czekamy jeszcze na %n gracza.</numerusform>
            <numerusform>Czekamy jeszcze na %n graczy.</numerusform>
            <numerusform>Czekamy jeszcze na %n graczy.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 starts the game.</source>
        <translation>Grę rozpoczyna %1.</translation>
    </message>
</context>
<context>
    <name>serpentine::UnfinishedGames</name>
    <message>
        <source>It is no longer there.</source>
        <translation>Już jej nie ma.</translation>
    </message>
</context>
<context>
    <name>serpentine::UpgradeBar</name>
    <message>
        <source>Bringing your scores up to date. You can play meanwhile.</source>
        <translation>Aktualizujemy twoje wyniki. W tym czasie możesz grać.</translation>
    </message>
</context>
<context>
    <name>serpentine::VariantsPage</name>
    <message>
        <source>Surprise Me</source>
        <translation>Zaskocz mnie</translation>
    </message>
    <message>
        <source>No Twists</source>
        <translation>Żadnych</translation>
    </message>
    <message>
        <source>Play Walled</source>
        <translation>Graj w Mury</translation>
    </message>
    <message>
        <source>Play Classic</source>
        <translation>Graj w Klasykę</translation>
    </message>
</context>
</TS>
