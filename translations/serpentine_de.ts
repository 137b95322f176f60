<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>BalanceAdvice</name>
    <message>
        <source>The goal cannot be met.</source>
        <translation>Das Ziel ist nicht zu schaffen.</translation>
    </message>
    <message>
        <source>One way out: %1</source>
        <extracomment>%1 is a remedy, such as &quot;Remove the goal&quot;.</extracomment>
        <translation>Ein Ausweg: %1</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Moves needed</source>
        <translation>Nötige Züge</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>The list shows what a win usually takes. Four wins in five lie between the two numbers.</source>
        <translation>Die Liste zeigt, was ein Sieg meist braucht. Vier von fünf Siegen liegen zwischen den beiden Zahlen.</translation>
    </message>
    <message>
        <source>It is not easy with any limit, because games are lost in other ways too.</source>
        <translation>Leicht wird es mit keinem Limit, denn man kann auch anders verlieren.</translation>
    </message>
    <message numerus="yes">
        <source>A limit of %Ln move(s), with two stars in %L1 and three in %L2.</source>
        <translation>
            <numerusform>Ein Limit von %Ln Zug, zwei Sterne bis %L1 und drei bis %L2.</numerusform>
            <numerusform>Ein Limit von %Ln Zügen, zwei Sterne bis %L1 und drei bis %L2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Belongings</name>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln Spiel</numerusform>
            <numerusform>%Ln Spiele</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln Stern</numerusform>
            <numerusform>%Ln Sterne</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln badge(s)</source>
        <translation>
            <numerusform>%Ln Abzeichen</numerusform>
            <numerusform>%Ln Abzeichen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unfinished game(s)</source>
        <translation>
            <numerusform>%Ln angefangenes Spiel</numerusform>
            <numerusform>%Ln angefangene Spiele</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is back.</source>
        <extracomment>%1 is a player who had been removed.</extracomment>
        <translation>%1 ist wieder da.</translation>
    </message>
    <message>
        <source>%1 is back, with %2.</source>
        <extracomment>%1 is a player, and %2 a list such as &quot;3 games and 5 stars&quot;.</extracomment>
        <translation>%1 ist wieder da und hat %2.</translation>
    </message>
    <message>
        <source>%1 got back some progress.</source>
        <translation>%1 hat einen Teil des Fortschritts zurück.</translation>
    </message>
    <message>
        <source>%1 got back %2.</source>
        <extracomment>%1 is a player, and %2 a list such as &quot;3 games and 5 stars&quot;.</extracomment>
        <translation>%1 hat %2 zurück.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s) came back.</source>
        <translation>
            <numerusform>%Ln Spieler ist wieder da.</numerusform>
            <numerusform>%Ln Spieler sind wieder da.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s) got back %1.</source>
        <translation>
            <numerusform>%Ln Spieler hat %1 zurück.</numerusform>
            <numerusform>%Ln Spieler haben %1 zurück.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) without a name came back.</source>
        <translation>
            <numerusform>%Ln Spiel ohne Namen ist wieder da.</numerusform>
            <numerusform>%Ln Spiele ohne Namen sind wieder da.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) from My Boards</source>
        <translation>
            <numerusform>%Ln Datei aus „Meine Level“</numerusform>
            <numerusform>%Ln Dateien aus „Meine Level“</numerusform>
        </translation>
    </message>
    <message>
        <source>the settings</source>
        <extracomment>The last item in the list of what a backup holds.</extracomment>
        <translation>die Einstellungen</translation>
    </message>
    <message>
        <source>The backup holds %1.</source>
        <extracomment>%1 is a list such as &quot;3 games and the settings&quot;.</extracomment>
        <translation>Die Sicherung enthält %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln Spieler</numerusform>
            <numerusform>%Ln Spieler</numerusform>
        </translation>
    </message>
    <message>
        <source>The backup for %1 holds %2.</source>
        <extracomment>%1 is names or &quot;5 players&quot;, and %2 a list such as &quot;3 games and the settings&quot;.</extracomment>
        <translation>Die Sicherung für %1 enthält %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) came back to My Boards.</source>
        <translation>
            <numerusform>%Ln Datei ist wieder in „Meine Level“.</numerusform>
            <numerusform>%Ln Dateien sind wieder in „Meine Level“.</numerusform>
        </translation>
    </message>
    <message>
        <source>The settings are back.</source>
        <translation>Die Einstellungen sind wieder da.</translation>
    </message>
    <message>
        <source>All of that is here already.</source>
        <translation>Das ist alles schon hier.</translation>
    </message>
</context>
<context>
    <name>BoardFile</name>
    <message>
        <source>It is a replay, not a board.</source>
        <translation>Das ist eine Wiederholung, kein Level.</translation>
    </message>
    <message>
        <source>It is not a board: it has no code, and no line such as “%1” or “%2”.</source>
        <translation>Das ist kein Level: Es gibt keinen Code und keine Zeile wie „%1“ oder „%2“.</translation>
    </message>
    <message>
        <source>It is a pack, not a single board.</source>
        <translation>Das ist ein Paket, kein einzelnes Level.</translation>
    </message>
    <message>
        <source>It can be saved only as a “.%1” file.</source>
        <translation>Das lässt sich nur als „.%1“-Datei speichern.</translation>
    </message>
    <message>
        <source>A pack holds at most %L1 boards.</source>
        <translation>In ein Paket passen höchstens %L1 Level.</translation>
    </message>
    <message>
        <source>It would be larger than the limit of %1.</source>
        <translation>Die Datei wäre größer als die erlaubten %1.</translation>
    </message>
</context>
<context>
    <name>Boards</name>
    <message>
        <source>Meadow</source>
        <extracomment>The title of a Snake arena.</extracomment>
        <translation>Wiese</translation>
    </message>
    <message>
        <source>Eat the fruit! Go off one edge, and you come back on the other side.</source>
        <translation>Friss die Früchte! Kriechst du über den Rand, kommst du gegenüber wieder herein.</translation>
    </message>
    <message>
        <source>Rabbit Holes</source>
        <translation>Hasenbau</translation>
    </message>
    <message>
        <source>Dive into a portal, and pop out of its twin on the other side of the wall.</source>
        <translation>Tauch in ein Portal, und du kommst hinter der Mauer aus seinem Zwilling heraus.</translation>
    </message>
    <message>
        <source>Harvest</source>
        <translation>Erntezeit</translation>
    </message>
    <message>
        <source>Fruit everywhere! A golden one is worth five points, but it soon goes away.</source>
        <translation>Überall Früchte! Eine goldene bringt fünf Punkte, ist aber bald wieder weg.</translation>
    </message>
    <message>
        <source>Table for Two</source>
        <translation>Tisch für zwei</translation>
    </message>
    <message>
        <source>Meet Ziggy, who loves to zigzag. There is fruit for you both, so do not bump.</source>
        <translation>Das ist Zacki, der Zickzack liebt. Die Früchte reichen für beide, also nicht rempeln.</translation>
    </message>
    <message>
        <source>Kite Hill</source>
        <translation>Drachenhügel</translation>
    </message>
    <message>
        <source>This fruit can fly! Get close, and it stops to look at you.</source>
        <translation>Diese Frucht fliegt! Kommst du nah, hält sie an und guckt dich an.</translation>
    </message>
    <message>
        <source>Munch&apos;s Lunch</source>
        <translation>Mampfs Mahlzeit</translation>
    </message>
    <message>
        <source>Hungry Munch is on the way! Have more points than Munch when the moves run out.</source>
        <translation>Mampf kommt und hat Hunger! Hol mehr Punkte als er, bevor die Schritte ausgehen.</translation>
    </message>
    <message>
        <source>The First Gate</source>
        <translation>Das erste Tor</translation>
    </message>
    <message>
        <source>Run over a switch to open the doors. Eat five fruit, then leave by the chequered exit.</source>
        <translation>Kriech über einen Schalter, um die Türen zu öffnen. Friss fünf Früchte, dann ab zum karierten Ausgang.</translation>
    </message>
    <message>
        <source>Sentry Go</source>
        <translation>Wachposten</translation>
    </message>
    <message>
        <source>Patrols march up and down the striped paths. Cross behind them.</source>
        <translation>Wächter marschieren auf den gestreiften Wegen. Husch hinter ihnen vorbei.</translation>
    </message>
    <message>
        <source>Lost Keys</source>
        <translation>Schlüsselsuche</translation>
    </message>
    <message>
        <source>The fruit is locked up. Fetch the key first, and then go and eat.</source>
        <translation>Die Frucht ist verschlossen. Hol erst den Schlüssel, dann friss sie.</translation>
    </message>
    <message>
        <source>Fireflies</source>
        <translation>Glühwürmchen</translation>
    </message>
    <message>
        <source>In the fog, you see only what is near. Follow the glow of the fruit.</source>
        <translation>Im Nebel siehst du nur, was nah ist. Folge dem Leuchten der Früchte.</translation>
    </message>
    <message>
        <source>Toadstool Wood</source>
        <translation>Giftpilzwald</translation>
    </message>
    <message>
        <source>A toadstool grows near each fruit. Eat the fruit, and never the toadstool!</source>
        <translation>Bei jeder Frucht wächst ein Giftpilz. Friss die Frucht, aber nie den Pilz!</translation>
    </message>
    <message>
        <source>Fang&apos;s Den</source>
        <translation>Beißers Höhle</translation>
    </message>
    <message>
        <source>Fang tries to get in your way. Eat four fruit, and stay alive until the moves run out.</source>
        <translation>Beißer stellt sich dir in den Weg. Friss vier Früchte und überlebe, bis die Schritte ausgehen.</translation>
    </message>
    <message>
        <source>Standing Stones</source>
        <translation>Hinkelsteine</translation>
    </message>
    <message>
        <source>The stones are hard. Steer round them.</source>
        <translation>Die Steine sind hart. Weich ihnen aus.</translation>
    </message>
    <message>
        <source>Hopscotch</source>
        <translation>Hüpfspiel</translation>
    </message>
    <message>
        <source>Fruit grows in pairs here. Eat one, and you hop to the other.</source>
        <translation>Hier wachsen Früchte zu zweit. Friss eine, und du hüpfst zur anderen.</translation>
    </message>
    <message>
        <source>Walled Garden</source>
        <translation>Burggarten</translation>
    </message>
    <message>
        <source>Go out by one gap in the wall, and come back in by the gap across from it.</source>
        <translation>Kriech durch eine Lücke der Mauer hinaus und durch die Lücke gegenüber herein.</translation>
    </message>
    <message>
        <source>Orchard</source>
        <translation>Obstwiese</translation>
    </message>
    <message>
        <source>You are quicker here. Two fruit grow among the trees, so go for the nearer one.</source>
        <translation>Hier bist du schneller. Zwischen den Bäumen wachsen zwei Früchte. Nimm die nähere.</translation>
    </message>
    <message>
        <source>See-Saw</source>
        <translation>Wippe</translation>
    </message>
    <message>
        <source>The switch opens one wing and shuts the other.</source>
        <translation>Der Schalter öffnet eine Seite und schließt die andere.</translation>
    </message>
    <message>
        <source>Ivy&apos;s Garden</source>
        <translation>Rankas Garten</translation>
    </message>
    <message>
        <source>Ivy creeps along the walls. Stay in the middle, and get more points than Ivy.</source>
        <translation>Ranka schleicht an den Mauern entlang. Bleib in der Mitte und hol mehr Punkte als sie.</translation>
    </message>
    <message>
        <source>Looking Glass</source>
        <translation>Spiegelsaal</translation>
    </message>
    <message>
        <source>The two rooms are just alike. Cross by a gap, or jump through a portal.</source>
        <translation>Beide Räume sind genau gleich. Wechsle durch eine Lücke oder spring durchs Portal.</translation>
    </message>
    <message>
        <source>Night Watch</source>
        <translation>Nachtwache</translation>
    </message>
    <message>
        <source>Patrols go to and fro. Never run into one; your body turns them back.</source>
        <translation>Wächter laufen hin und her. Stoß nie gegen einen. Vor deinem Körper kehren sie um.</translation>
    </message>
    <message>
        <source>Two Rivers</source>
        <translation>Zwei Flüsse</translation>
    </message>
    <message>
        <source>Cross each river at its gap, or go off the edge to get round it.</source>
        <translation>Überquere jeden Fluss an der Lücke oder umgeh ihn über den Rand.</translation>
    </message>
    <message>
        <source>Stepping Stones</source>
        <translation>Trittsteine</translation>
    </message>
    <message>
        <source>The way round is long. Go into one fruit, and come out of its twin.</source>
        <translation>Außen herum ist es weit. Kriech in eine Frucht und aus der anderen heraus.</translation>
    </message>
    <message>
        <source>Uninvited Guest</source>
        <translation>Ungebetener Gast</translation>
    </message>
    <message>
        <source>Another snake wants your fruit. If it crashes, it leaves some behind.</source>
        <translation>Eine Schlange will deine Früchte. Bei einem Crash lässt sie welche liegen.</translation>
    </message>
    <message>
        <source>Lightning Lane</source>
        <translation>Blitzgasse</translation>
    </message>
    <message>
        <source>Ziggy loses time on every bend. Run straight to the fruit, and get more points.</source>
        <translation>Zacki verliert in jeder Kurve Zeit. Kriech direkt zur Frucht und hol mehr Punkte.</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>Kreuzung</translation>
    </message>
    <message>
        <source>Four roads meet at the stone. Keep to the wide roads, and turn early.</source>
        <translation>Vier Straßen treffen sich am Stein. Bleib auf den breiten Wegen und bieg früh ab.</translation>
    </message>
    <message>
        <source>Airlock</source>
        <translation>Schleuse</translation>
    </message>
    <message>
        <source>Each switch opens the door ahead and shuts the one behind. Be out in time.</source>
        <translation>Jeder Schalter öffnet die Tür vor dir und schließt die hinter dir. Komm rechtzeitig raus.</translation>
    </message>
    <message>
        <source>Rush Hour</source>
        <translation>Stoßzeit</translation>
    </message>
    <message>
        <source>The fruit grows on both sides of the road. Look for a gap in the traffic.</source>
        <translation>Die Früchte wachsen auf beiden Seiten der Straße. Such eine Lücke im Verkehr.</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Sanduhr</translation>
    </message>
    <message>
        <source>Squeeze through the middle, or take the portal. A slow-down gives you time to think.</source>
        <translation>Zwäng dich durch die Mitte oder nimm das Portal. Eine Bremse gibt dir Zeit zum Denken.</translation>
    </message>
    <message>
        <source>The Gauntlet</source>
        <translation>Hindernislauf</translation>
    </message>
    <message>
        <source>Four halls, all of them guarded. There is time to dodge, but be quick.</source>
        <translation>Vier Hallen, alle bewacht. Zum Ausweichen bleibt Zeit, aber sei flink.</translation>
    </message>
    <message>
        <source>Duke&apos;s Hill</source>
        <translation>Barons Hügel</translation>
    </message>
    <message>
        <source>Duke guards the middle. Eat your fruit round the outside, then slip past to the exit.</source>
        <translation>Baron bewacht die Mitte. Friss außen deine Früchte und husch dann zum Ausgang.</translation>
    </message>
    <message>
        <source>Lantern Walk</source>
        <translation>Laternenzug</translation>
    </message>
    <message>
        <source>You see only what is near. Eat eight fruit, then find the exit in the far corner.</source>
        <translation>Du siehst nur, was nah ist. Friss acht Früchte und such den Ausgang in der fernen Ecke.</translation>
    </message>
    <message>
        <source>Twin Lakes</source>
        <translation>Zwillingsseen</translation>
    </message>
    <message>
        <source>Only the portals join the two lakes. Line up before you dive.</source>
        <translation>Nur Portale verbinden die zwei Seen. Ziele gut, bevor du tauchst.</translation>
    </message>
    <message>
        <source>Butterfly Garden</source>
        <translation>Faltergarten</translation>
    </message>
    <message>
        <source>The fruit has wings. It hovers once you are close, so cut it off.</source>
        <translation>Die Frucht hat Flügel. Bist du nah, hält sie an. Schneid ihr den Weg ab.</translation>
    </message>
    <message>
        <source>Will-o&apos;-the-Wisp</source>
        <translation>Irrlicht</translation>
    </message>
    <message>
        <source>These portals can drop you anywhere. Be ready to turn!</source>
        <translation>Diese Portale setzen dich irgendwo ab. Lenk dann schnell!</translation>
    </message>
    <message>
        <source>Fairy Ring</source>
        <translation>Hexenring</translation>
    </message>
    <message>
        <source>Eight fruit at once, each with a deadly toadstool. Pick a quick way through.</source>
        <translation>Acht Früchte auf einmal, jede mit einem Giftpilz. Such dir einen schnellen Weg.</translation>
    </message>
    <message>
        <source>Hide and Seek</source>
        <translation>Versteckspiel</translation>
    </message>
    <message>
        <source>Fang is looking for you, but cannot see far in the fog. Ivy hides by the walls.</source>
        <translation>Beißer sucht dich, sieht im Nebel aber nicht weit. Ranka versteckt sich an den Mauern.</translation>
    </message>
    <message>
        <source>Tripwire</source>
        <translation>Stolperdraht</translation>
    </message>
    <message>
        <source>Cross the middle, and every block trades places with a gap.</source>
        <translation>Kriech über die Mitte, und jeder Block tauscht mit einer Lücke.</translation>
    </message>
    <message>
        <source>Four Chambers</source>
        <translation>Vier Kammern</translation>
    </message>
    <message>
        <source>Gaps lead up and down. Portals lead left and right.</source>
        <translation>Lücken führen hoch und runter, Portale nach links und rechts.</translation>
    </message>
    <message>
        <source>Locksmith</source>
        <translation>Schlosserei</translation>
    </message>
    <message>
        <source>Each fruit needs its key. The switches join the rooms either across or down.</source>
        <translation>Jede Frucht braucht ihren Schlüssel. Schalter verbinden die Räume quer oder längs.</translation>
    </message>
    <message>
        <source>Cloister</source>
        <translation>Kreuzgang</translation>
    </message>
    <message>
        <source>A path runs round the yard, with a way in on every side.</source>
        <translation>Ein Weg führt um den Hof, mit einem Eingang auf jeder Seite.</translation>
    </message>
    <message>
        <source>Hold the Door</source>
        <translation>Tür aufhalten!</translation>
    </message>
    <message>
        <source>These doors swing back after 16 moves. Press, then run.</source>
        <translation>Die Türen fallen nach 16 Schritten zu. Drück und flitz los.</translation>
    </message>
    <message>
        <source>Fang at the Gate</source>
        <translation>Beißer am Tor</translation>
    </message>
    <message>
        <source>Fang follows you everywhere. Slam the doors to get away, eat six fruit, and stay alive.</source>
        <translation>Beißer folgt dir überallhin. Schlag ihm die Türen zu, friss sechs Früchte und bleib am Leben.</translation>
    </message>
    <message>
        <source>Two Heads</source>
        <translation>Zwei Köpfe</translation>
    </message>
    <message>
        <source>Each fruit makes your tail your head. Mind where you leave it.</source>
        <translation>Jede Frucht macht das Ende der Schlange zum Kopf. Pass auf, wo es liegt.</translation>
    </message>
    <message>
        <source>Wild Geese</source>
        <translation>Wildgänse</translation>
    </message>
    <message>
        <source>Fly between the geese, and keep out from under their wings.</source>
        <translation>Flieg zwischen den Gänsen durch, aber nie unter ihre Flügel.</translation>
    </message>
    <message>
        <source>Rockfall</source>
        <translation>Felssturz</translation>
    </message>
    <message>
        <source>Each fruit brings down a stone. The open field will not stay open.</source>
        <translation>Jede Frucht lässt einen Stein fallen. Die Wiese bleibt nicht frei.</translation>
    </message>
    <message>
        <source>Waterfall</source>
        <translation>Wasserfall</translation>
    </message>
    <message>
        <source>The portals at the bottom work only one way. They lift you back to the top.</source>
        <translation>Die Portale unten führen nur in eine Richtung. Sie bringen dich wieder nach oben.</translation>
    </message>
    <message>
        <source>Home Ground</source>
        <translation>Heimspiel</translation>
    </message>
    <message>
        <source>A careful rival has far to come. Build a lead, then keep it from the fruit.</source>
        <translation>Ein achtsamer Gegner hat es weit. Geh in Führung und halt ihn von den Früchten fern.</translation>
    </message>
    <message>
        <source>Double Trouble</source>
        <translation>Doppelter Ärger</translation>
    </message>
    <message>
        <source>Ziggy dances about, and Duke keeps to the middle. Go round them, and get the most points.</source>
        <translation>Zacki tanzt herum, und Baron bleibt in der Mitte. Umgeh beide und hol die meisten Punkte.</translation>
    </message>
    <message>
        <source>Still Water</source>
        <translation>Stilles Wasser</translation>
    </message>
    <message>
        <source>Your reflection has walls of its own. They stand opposite your striped squares.</source>
        <translation>Dein Spiegelbild hat eigene Mauern. Sie stehen gegenüber deinen gestreiften Feldern.</translation>
    </message>
    <message>
        <source>Compass Rose</source>
        <translation>Windrose</translation>
    </message>
    <message>
        <source>Each portal throws you right across the compass.</source>
        <translation>Jedes Portal wirft dich quer über den Kompass.</translation>
    </message>
    <message>
        <source>Shed Skin</source>
        <translation>Häutung</translation>
    </message>
    <message>
        <source>You start out long. Grab a shrink to make your tail shorter.</source>
        <translation>Deine Schlange ist von Anfang an lang. Ein Schrumpfer macht sie kürzer.</translation>
    </message>
    <message>
        <source>Switchback</source>
        <translation>Zickzackweg</translation>
    </message>
    <message>
        <source>The path winds up and down. The portal jumps from one end to the other.</source>
        <translation>Der Weg windet sich auf und ab. Das Portal führt von einem Ende zum anderen.</translation>
    </message>
    <message>
        <source>The Coil</source>
        <translation>Die Spirale</translation>
    </message>
    <message>
        <source>The path curls round and round. The portal joins its two ends.</source>
        <translation>Der Weg dreht sich im Kreis. Das Portal verbindet seine Enden.</translation>
    </message>
    <message>
        <source>The Gorgon</source>
        <translation>Medusa</translation>
    </message>
    <message>
        <source>Whoever eats turns to stone, and Munch eats a lot. Get ten fruit, then open the lair.</source>
        <translation>Wer frisst, wird zu Stein, und Mampf frisst viel. Hol zehn Früchte und öffne dann die Höhle.</translation>
    </message>
    <message>
        <source>Thicket</source>
        <translation>Dickicht</translation>
    </message>
    <message>
        <source>You are fast now! Find a clear row between the bushes.</source>
        <translation>Jetzt bist du schnell! Such freie Bahn zwischen den Büschen.</translation>
    </message>
    <message>
        <source>Scavenger</source>
        <translation>Resteessen</translation>
    </message>
    <message>
        <source>One fruit, and four careless rivals. Live on what they leave.</source>
        <translation>Eine Frucht, vier sorglose Gegner. Leb von dem, was sie hinterlassen.</translation>
    </message>
    <message>
        <source>Ribcage</source>
        <translation>Gerippe</translation>
    </message>
    <message>
        <source>The gaps between the ribs are narrow. Go in along one side, and come out along the other.</source>
        <translation>Zwischen den Rippen ist es eng. Kriech an einer Seite hinein und an der anderen heraus.</translation>
    </message>
    <message>
        <source>Picnic</source>
        <translation>Picknick</translation>
    </message>
    <message>
        <source>Have more points than your rival when the moves run out. A crash costs it half of them.</source>
        <translation>Lieg vor deinem Gegner, wenn die Schritte ausgehen. Ein Crash kostet ihn die Hälfte seiner Punkte.</translation>
    </message>
    <message>
        <source>The Pantry</source>
        <translation>Speisekammer</translation>
    </message>
    <message>
        <source>Rivals press switches too. Send yours the long way round, and get more points.</source>
        <translation>Auch Gegner drücken Schalter. Schick deinen auf einen Umweg und hol mehr Punkte.</translation>
    </message>
    <message>
        <source>The Pack</source>
        <translation>Das Rudel</translation>
    </message>
    <message>
        <source>Munch, Fang and Ivy will try to cut you off. Eat three fruit, and stay alive.</source>
        <translation>Mampf, Beißer und Ranka wollen dir den Weg abschneiden. Friss drei Früchte und überlebe.</translation>
    </message>
    <message>
        <source>Catacombs</source>
        <translation>Katakomben</translation>
    </message>
    <message>
        <source>Nine rooms lie under the ground. Learn where each portal goes.</source>
        <translation>Neun Räume liegen unter der Erde. Merk dir, wohin jedes Portal führt.</translation>
    </message>
    <message>
        <source>Ball of String</source>
        <translation>Wollknäuel</translation>
    </message>
    <message>
        <source>You will not stop growing. Lay yourself out tidily, and last to the end.</source>
        <translation>Du wächst und wächst. Roll dich ordentlich auf und halte bis zum Ende durch.</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>Labyrinth</translation>
    </message>
    <message>
        <source>Find your way to the fruit with your eyes first. There is no time to get lost.</source>
        <translation>Such den Weg zur Frucht erst mit den Augen. Zum Verirren fehlt die Zeit.</translation>
    </message>
    <message>
        <source>Eye of the Storm</source>
        <translation>Auge des Sturms</translation>
    </message>
    <message>
        <source>Race round the rings. The portal leads straight to the middle.</source>
        <translation>Flitz um die Ringe. Das Portal führt direkt in die Mitte.</translation>
    </message>
    <message>
        <source>Serpent&apos;s Crown</source>
        <translation>Schlangenkrone</translation>
    </message>
    <message>
        <source>This is the hardest maze of all. The portals at the sides can send you anywhere.</source>
        <translation>Der schwerste Irrgarten von allen. Die Portale an den Seiten schicken dich irgendwohin.</translation>
    </message>
    <message>
        <source>The Grand Feast</source>
        <translation>Das Festmahl</translation>
    </message>
    <message>
        <source>All five rivals have come! Eat your share, then get past Duke to the exit in the middle.</source>
        <translation>Alle fünf Gegner sind da! Friss deinen Teil und schlüpf an Baron vorbei zum Ausgang in der Mitte.</translation>
    </message>
    <message>
        <source>Cherry Picking</source>
        <translation>Kirschernte</translation>
    </message>
    <message>
        <source>Only red gems count. Match low on the board to make more gems fall.</source>
        <translation>Nur rote Juwelen zählen. Spiel weit unten, dann fallen mehr Juwelen.</translation>
    </message>
    <message>
        <source>Heart of Gold</source>
        <translation>Herz aus Gold</translation>
    </message>
    <message>
        <source>The tip is narrow, so work in the wide middle.</source>
        <translation>Die Spitze ist eng, also spiel in der breiten Mitte.</translation>
    </message>
    <message>
        <source>Brilliant Cut</source>
        <translation>Brillantschliff</translation>
    </message>
    <message>
        <source>When falling gems make matches in a row, each is worth more than the last.</source>
        <translation>Bilden fallende Juwelen Reihen in Folge, ist jede mehr wert als die davor.</translation>
    </message>
    <message>
        <source>Wishing Well</source>
        <translation>Wunschbrunnen</translation>
    </message>
    <message>
        <source>Gems fall straight through the well, and no line crosses it.</source>
        <translation>Juwelen fallen durch den Brunnen, und keine Reihe führt darüber.</translation>
    </message>
    <message>
        <source>Rocks only get in the way. Blast them to make room for more matches.</source>
        <translation>Felsen sind nur im Weg. Sprenge sie, dann ist Platz für mehr Reihen.</translation>
    </message>
    <message>
        <source>Quicksilver</source>
        <translation>Quecksilber</translation>
    </message>
    <message>
        <source>The clock starts with your first move, so choose that one well.</source>
        <translation>Die Uhr läuft ab deinem ersten Zug, also wähle ihn gut.</translation>
    </message>
    <message>
        <source>Four Gardens</source>
        <translation>Vier Gärten</translation>
    </message>
    <message>
        <source>A cross gem&apos;s blast passes over the paths, and a prism reaches every garden.</source>
        <translation>Ein Kreuzjuwel sprengt über die Wege hinweg, und ein Prisma erreicht jeden Garten.</translation>
    </message>
    <message>
        <source>Minefield</source>
        <translation>Minenfeld</translation>
    </message>
    <message>
        <source>The timers are on your side: every piece that they blast scores.</source>
        <translation>Die Zeitzünder helfen dir: Jeder gesprengte Stein bringt Punkte.</translation>
    </message>
    <message>
        <source>Monarch</source>
        <translation>Pfauenauge</translation>
    </message>
    <message>
        <source>Keep both wings busy, and save each prism for the colour that is behind.</source>
        <translation>Spiel auf beiden Flügeln und spar jedes Prisma für die Farbe, die zurückliegt.</translation>
    </message>
    <message>
        <source>The Vault</source>
        <translation>Der Tresor</translation>
    </message>
    <message>
        <source>Two prisms lie among the rocks. Take a colour with them, or take the rocks.</source>
        <translation>Zwei Prismen liegen zwischen den Felsen. Hol damit eine Farbe oder die Felsen.</translation>
    </message>
    <message>
        <source>Old School</source>
        <translation>Alte Schule</translation>
    </message>
    <message>
        <source>No bombs, crosses or prisms here. Make matches in a row to score more.</source>
        <translation>Hier gibt es keine Bomben, Kreuze oder Prismen. Reihen in Folge bringen mehr Punkte.</translation>
    </message>
    <message>
        <source>Shooting Star</source>
        <translation>Sternschnuppe</translation>
    </message>
    <message>
        <source>Do not hunt for the perfect move. A quick one is worth more.</source>
        <translation>Such nicht den perfekten Zug. Ein schneller ist mehr wert.</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Regenbogen</translation>
    </message>
    <message>
        <source>Every colour counts, so watch the one that falls behind.</source>
        <translation>Jede Farbe zählt, also achte auf die, die zurückliegt.</translation>
    </message>
    <message>
        <source>Serpent&apos;s Coil</source>
        <translation>Ringelnatter</translation>
    </message>
    <message>
        <source>What you clear in the tail moves everything above it.</source>
        <translation>Was du an der Schwanzspitze abräumst, bewegt alles darüber.</translation>
    </message>
    <message>
        <source>First Steps</source>
        <translation>Erste Schritte</translation>
    </message>
    <message>
        <source>Swap two neighbours to line up three red gems.</source>
        <translation>Tausche zwei Nachbarn und bilde eine Reihe aus drei roten Juwelen.</translation>
    </message>
    <message>
        <source>Four in a Row</source>
        <translation>Viererreihe</translation>
    </message>
    <message>
        <source>A line of four makes a bomb gem. Line the bomb up to set it off.</source>
        <translation>Eine Viererreihe ergibt ein Bombenjuwel. In einer Reihe geht es hoch.</translation>
    </message>
    <message>
        <source>Four-Leaf Clover</source>
        <translation>Glücksklee</translation>
    </message>
    <message>
        <source>Lines that cross make a cross gem, which blasts its row and column.</source>
        <translation>Gekreuzte Reihen ergeben ein Kreuzjuwel. Es sprengt Zeile und Spalte.</translation>
    </message>
    <message>
        <source>After the Rain</source>
        <translation>Nach dem Regen</translation>
    </message>
    <message>
        <source>A line of five makes a prism. Swap it with a blue gem to take them all.</source>
        <translation>Eine Fünferreihe ergibt ein Prisma. Tausche es mit Blau, und alle blauen sind weg.</translation>
    </message>
    <message>
        <source>Twin Cherries</source>
        <translation>Kirschenpaar</translation>
    </message>
    <message>
        <source>Swap two bomb gems with each other for a much larger blast.</source>
        <translation>Tausche zwei Bombenjuwelen miteinander, dann knallt es richtig.</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Windmühle</translation>
    </message>
    <message>
        <source>Two cross gems swapped together take the diagonals too.</source>
        <translation>Zwei getauschte Kreuzjuwelen sprengen auch schräg.</translation>
    </message>
    <message>
        <source>Play low: everything above falls, and matches in a row score more.</source>
        <translation>Spiel unten: Alles darüber fällt, und Reihen in Folge bringen mehr.</translation>
    </message>
    <message>
        <source>Tulip</source>
        <translation>Tulpe</translation>
    </message>
    <message>
        <source>The bomb and the cross are one row apart. Bring them together.</source>
        <translation>Bombe und Kreuz trennt nur eine Zeile. Bring sie zusammen.</translation>
    </message>
    <message>
        <source>The Old Oak</source>
        <translation>Die alte Eiche</translation>
    </message>
    <message>
        <source>A sixth colour arrives. Swap the prism with a special gem, not a plain one.</source>
        <translation>Eine sechste Farbe kommt dazu. Tausche das Prisma mit einem Spezialjuwel.</translation>
    </message>
    <message>
        <source>First Frost</source>
        <translation>Erster Frost</translation>
    </message>
    <message>
        <source>Remove the gem on a tile of ice to crack it. Clear all the ice.</source>
        <translation>Entferne ein Juwel auf dem Eis, dann bricht es. Räum das ganze Eis weg.</translation>
    </message>
    <message>
        <source>Frozen Pond</source>
        <translation>Eisweiher</translation>
    </message>
    <message>
        <source>Thick ice has to be cracked twice.</source>
        <translation>Dickes Eis musst du zweimal knacken.</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>Schneeflocke</translation>
    </message>
    <message>
        <source>The ice lies along a cross and its diagonals. One combo fits it exactly.</source>
        <translation>Das Eis liegt auf einem Kreuz und den Diagonalen. Eine Kombo passt genau.</translation>
    </message>
    <message>
        <source>Icicles</source>
        <translation>Eiszapfen</translation>
    </message>
    <message>
        <source>Only an upright line or a blast reaches the tip of an icicle.</source>
        <translation>Nur senkrechte Reihen oder Explosionen erreichen die Spitzen.</translation>
    </message>
    <message>
        <source>Snowman</source>
        <translation>Schneemann</translation>
    </message>
    <message>
        <source>Start with his belly: what falls from there clears his head for free.</source>
        <translation>Fang beim Bauch an: Was dort fällt, räumt den Kopf gleich mit ab.</translation>
    </message>
    <message>
        <source>Igloo</source>
        <translation>Iglu</translation>
    </message>
    <message>
        <source>The walls are thick, and the room inside is where to build your blasts.</source>
        <translation>Die Wände sind dick. Drinnen ist Platz, um Explosionen vorzubereiten.</translation>
    </message>
    <message>
        <source>Crevasse</source>
        <translation>Eisspalte</translation>
    </message>
    <message>
        <source>No line crosses the gap, but a cross gem&apos;s blast does.</source>
        <translation>Keine Reihe reicht über den Spalt, aber ein Kreuzjuwel schon.</translation>
    </message>
    <message>
        <source>Polar Night</source>
        <translation>Polarnacht</translation>
    </message>
    <message>
        <source>Two goals at once: look for a white line that also cracks ice.</source>
        <translation>Zwei Ziele auf einmal: Such eine weiße Reihe, die auch Eis knackt.</translation>
    </message>
    <message>
        <source>Iceberg</source>
        <translation>Eisberg</translation>
    </message>
    <message>
        <source>Most of it lies deep. Work the bottom, and the tip melts by itself.</source>
        <translation>Das meiste liegt tief. Spiel unten, und die Spitze schmilzt von selbst.</translation>
    </message>
    <message>
        <source>Cargo</source>
        <translation>Fracht</translation>
    </message>
    <message>
        <source>Make a line beside a crate to break it.</source>
        <translation>Eine Reihe neben einer Kiste zerbricht sie.</translation>
    </message>
    <message>
        <source>Heavy Goods</source>
        <translation>Schwere Ladung</translation>
    </message>
    <message>
        <source>Count the silver dots: a crate takes one hit for each.</source>
        <translation>Zähl die Silberpunkte: So viele Treffer braucht die Kiste.</translation>
    </message>
    <message>
        <source>The Pier</source>
        <translation>Der Steg</translation>
    </message>
    <message>
        <source>Pieces rest on the pier, and the water below gets gems of its own.</source>
        <translation>Steine bleiben auf dem Steg liegen. Das Wasser darunter hat eigene Juwelen.</translation>
    </message>
    <message>
        <source>Sailing Boat</source>
        <translation>Segelboot</translation>
    </message>
    <message>
        <source>Break into the boat from above. Dig straight down, then along the bottom.</source>
        <translation>Brich von oben ins Boot ein. Grabe gerade nach unten, dann am Boden entlang.</translation>
    </message>
    <message>
        <source>Cold Storage</source>
        <translation>Kühlhaus</translation>
    </message>
    <message>
        <source>There is ice under the crates, and more around them.</source>
        <translation>Unter den Kisten liegt Eis, und rundherum noch mehr.</translation>
    </message>
    <message>
        <source>Lock Gates</source>
        <translation>Schleusentor</translation>
    </message>
    <message>
        <source>Two narrow pools make few lines. Open the gate between them first.</source>
        <translation>In zwei engen Becken gelingen kaum Reihen. Öffne zuerst das Tor dazwischen.</translation>
    </message>
    <message>
        <source>Dropping Anchor</source>
        <translation>Vor Anker</translation>
    </message>
    <message>
        <source>The anchor&apos;s tips are far from any line. Aim cross gems along the bottom rows.</source>
        <translation>Kaum eine Reihe erreicht die Ankerspitzen. Zünde Kreuzjuwelen in den unteren Zeilen.</translation>
    </message>
    <message>
        <source>Contraband</source>
        <translation>Schmuggelgut</translation>
    </message>
    <message>
        <source>Someone has hidden special gems among the crates. Break in, and use them.</source>
        <translation>Jemand hat Spezialjuwelen zwischen den Kisten versteckt. Brich ein und nutze sie.</translation>
    </message>
    <message>
        <source>The Beacon</source>
        <translation>Leuchtfeuer</translation>
    </message>
    <message>
        <source>Wear down the lamp room at the top, and the frozen stairs at the foot.</source>
        <translation>Knack oben den Lampenraum und unten die vereiste Treppe.</translation>
    </message>
    <message>
        <source>In Irons</source>
        <translation>In Ketten</translation>
    </message>
    <message>
        <source>A chained gem cannot move. Make a line through it to free it.</source>
        <translation>Ein Juwel in Ketten sitzt fest. Eine Reihe hindurch befreit es.</translation>
    </message>
    <message>
        <source>Portcullis</source>
        <translation>Fallgitter</translation>
    </message>
    <message>
        <source>Nothing falls past the bars until you free them.</source>
        <translation>Nichts fällt durchs Gitter, bis du es öffnest.</translation>
    </message>
    <message>
        <source>The Armoury</source>
        <translation>Rüstkammer</translation>
    </message>
    <message>
        <source>The special gems are chained too. Free one, then set it off.</source>
        <translation>Auch die Spezialjuwelen sind angekettet. Befreie eins und zünde es.</translation>
    </message>
    <message>
        <source>The Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>The key&apos;s round end has room for combos. Its long end has almost none.</source>
        <translation>Am runden Ende des Schlüssels ist Platz für Kombos, am langen kaum.</translation>
    </message>
    <message>
        <source>The Moat</source>
        <translation>Burggraben</translation>
    </message>
    <message>
        <source>A ring of ice lies outside the chained walls.</source>
        <translation>Ein Ring aus Eis liegt um die Kettenmauern.</translation>
    </message>
    <message>
        <source>Watchtowers</source>
        <translation>Wachtürme</translation>
    </message>
    <message>
        <source>Clear the gatehouse, and each line there will shake both towers.</source>
        <translation>Räum das Torhaus frei. Dann rüttelt jede Reihe dort an beiden Türmen.</translation>
    </message>
    <message>
        <source>Coat of Arms</source>
        <translation>Das Wappen</translation>
    </message>
    <message>
        <source>Only red and yellow count, and the chained stripe is made of both.</source>
        <translation>Nur Rot und Gelb zählen, und der Kettenstreifen besteht aus beiden.</translation>
    </message>
    <message>
        <source>Oubliette</source>
        <translation>Verlies</translation>
    </message>
    <message>
        <source>Open the trapdoor, then blast down into the dungeon.</source>
        <translation>Öffne die Falltür und spreng dich hinab in den Kerker.</translation>
    </message>
    <message>
        <source>The Iron Crown</source>
        <translation>Die Eisenkrone</translation>
    </message>
    <message>
        <source>The band is chained, and frozen underneath. Every gem there must go twice.</source>
        <translation>Der Reif liegt in Ketten und auf Eis. Jedes Juwel dort muss zweimal weg.</translation>
    </message>
    <message>
        <source>The First Find</source>
        <translation>Der erste Fund</translation>
    </message>
    <message>
        <source>Remove the gems under a relic to bring it to the bottom.</source>
        <translation>Entferne die Juwelen unter einem Relikt, bis es unten ist.</translation>
    </message>
    <message>
        <source>Colonnade</source>
        <translation>Säulengang</translation>
    </message>
    <message>
        <source>A cross gem in a relic&apos;s column takes it down in one move.</source>
        <translation>Ein Kreuzjuwel in der Spalte des Relikts holt es mit einem Zug herunter.</translation>
    </message>
    <message>
        <source>Amphitheatre</source>
        <translation>Amphitheater</translation>
    </message>
    <message>
        <source>The outer columns are short. Swap a relic sideways for a quicker way out.</source>
        <translation>Die äußeren Spalten sind kurz. Tausche ein Relikt zur Seite, das geht schneller.</translation>
    </message>
    <message>
        <source>Sealed Tomb</source>
        <translation>Grabkammer</translation>
    </message>
    <message>
        <source>Relics rest on crates. Break the seal under each.</source>
        <translation>Die Relikte ruhen auf Kisten. Brich jedes Siegel auf.</translation>
    </message>
    <message>
        <source>Oasis</source>
        <translation>Oase</translation>
    </message>
    <message>
        <source>Gems fall straight through the pool, and so do relics.</source>
        <translation>Juwelen fallen glatt durch den Teich, Relikte auch.</translation>
    </message>
    <message>
        <source>Sands of Time</source>
        <translation>Sand der Zeit</translation>
    </message>
    <message>
        <source>Everything has to pass the chained neck.</source>
        <translation>Alles muss durch den Engpass mit den Ketten.</translation>
    </message>
    <message>
        <source>Mosaic</source>
        <translation>Mosaik</translation>
    </message>
    <message>
        <source>Clear the floor as the relics come down. They crack the ice where they leave.</source>
        <translation>Räum den Boden frei, während die Relikte sinken. Wo sie hinausfallen, bricht das Eis.</translation>
    </message>
    <message>
        <source>The Sphinx</source>
        <translation>Die Sphinx</translation>
    </message>
    <message>
        <source>A riddle: no line fits under the relic on the tail. What reaches it?</source>
        <translation>Ein Rätsel: Unter das Relikt hinten auf der Sphinx passt keine Reihe. Was reicht bis dorthin?</translation>
    </message>
    <message>
        <source>Temple of the Sun</source>
        <translation>Sonnentempel</translation>
    </message>
    <message>
        <source>Four relics, and under each a different lock.</source>
        <translation>Vier Relikte, unter jedem ein anderes Schloss.</translation>
    </message>
    <message>
        <source>Green Shoots</source>
        <translation>Erstes Grün</translation>
    </message>
    <message>
        <source>Match gems next to moss to clear it. If you leave it alone, it grows!</source>
        <translation>Eine Reihe neben dem Moos entfernt es. Lässt du es in Ruhe, wächst es!</translation>
    </message>
    <message>
        <source>Hanging Vines</source>
        <translation>Lianen</translation>
    </message>
    <message>
        <source>Moss grows over the lowest gem next to it, so these vines grow downwards.</source>
        <translation>Moos überwuchert das tiefste Juwel daneben. Darum wachsen die Lianen nach unten.</translation>
    </message>
    <message>
        <source>The ring can be cut from outside and from within.</source>
        <translation>Der Ring lässt sich von außen und innen knacken.</translation>
    </message>
    <message>
        <source>Rising Marsh</source>
        <translation>Das Moor steigt</translation>
    </message>
    <message>
        <source>There is no need to clear the marsh. Hold it back, and collect.</source>
        <translation>Das Moor muss nicht weg. Halt es in Schach und sammle.</translation>
    </message>
    <message>
        <source>Toadstools</source>
        <translation>Fliegenpilze</translation>
    </message>
    <message>
        <source>The crates keep the moss in. Open one stalk at a time.</source>
        <translation>Die Kisten sperren das Moos ein. Öffne Stiel für Stiel.</translation>
    </message>
    <message>
        <source>Overgrown Shrine</source>
        <translation>Tempel im Moos</translation>
    </message>
    <message>
        <source>The relics will not move until the moss under them is gone.</source>
        <translation>Die Relikte rühren sich erst, wenn das Moos darunter weg ist.</translation>
    </message>
    <message>
        <source>Spider&apos;s Web</source>
        <translation>Spinnennetz</translation>
    </message>
    <message>
        <source>Moss cannot grow over a chained gem. Each chain that you break lets it out.</source>
        <translation>Moos wächst nicht über Ketten. Jede Kette, die du sprengst, lässt es heraus.</translation>
    </message>
    <message>
        <source>The Thaw</source>
        <translation>Tauwetter</translation>
    </message>
    <message>
        <source>Ice under moss cracks when the moss goes, so let it spread if it helps.</source>
        <translation>Mit dem Moos bricht auch das Eis darunter. Lass es wachsen, wenn es hilft.</translation>
    </message>
    <message>
        <source>Heart of the Wood</source>
        <translation>Herz des Waldes</translation>
    </message>
    <message>
        <source>The moss grows from three sides. Clear some of it with every move.</source>
        <translation>Das Moos wächst von drei Seiten. Entferne mit jedem Zug etwas davon.</translation>
    </message>
    <message>
        <source>Slag</source>
        <translation>Schlacke</translation>
    </message>
    <message>
        <source>Lines do nothing to a rock. Blast it, or swap a prism with one.</source>
        <translation>Gegen Felsen helfen keine Reihen. Sprenge sie oder nimm ein Prisma.</translation>
    </message>
    <message>
        <source>Slow Match</source>
        <translation>Zündschnur</translation>
    </message>
    <message>
        <source>Timers fall like any piece. Bring each beside the crates before it goes off.</source>
        <translation>Auch Zeitzünder fallen. Bring jeden neben die Kisten, bevor er hochgeht.</translation>
    </message>
    <message>
        <source>Overtime</source>
        <translation>Überstunden</translation>
    </message>
    <message>
        <source>This one is against the clock. Each time gem adds five seconds.</source>
        <translation>Hier geht es gegen die Uhr. Jedes Zeitjuwel bringt fünf Sekunden.</translation>
    </message>
    <message>
        <source>The Anvil</source>
        <translation>Der Amboss</translation>
    </message>
    <message>
        <source>Rocks sink into the foot, where it is hard to aim. Strike while they are high.</source>
        <translation>Felsen sinken in den Fuß, wo man schlecht trifft. Schlag zu, solange sie oben sind.</translation>
    </message>
    <message>
        <source>Chain Reaction</source>
        <translation>Kettenreaktion</translation>
    </message>
    <message>
        <source>One blast on any timer sets off the whole row, and the ice under it.</source>
        <translation>Sprenge einen Zeitzünder, und die ganze Zeile geht hoch, samt Eis darunter.</translation>
    </message>
    <message>
        <source>Cogwheel</source>
        <translation>Zahnrad</translation>
    </message>
    <message>
        <source>Every tooth holds a crate, and the middle breaks up the long lines.</source>
        <translation>In jedem Zahn steckt eine Kiste, und die Mitte stört lange Reihen.</translation>
    </message>
    <message>
        <source>Quenching</source>
        <translation>Eisbad</translation>
    </message>
    <message>
        <source>Crack the ice against the clock. The time gems lie right on it.</source>
        <translation>Knack das Eis gegen die Uhr. Die Zeitjuwelen liegen genau darauf.</translation>
    </message>
    <message>
        <source>The Crucible</source>
        <translation>Der Tiegel</translation>
    </message>
    <message>
        <source>Break the shelf, and the rocks drop in among your gems.</source>
        <translation>Zerbrich den Zwischenboden, und die Felsen fallen zu deinen Juwelen.</translation>
    </message>
    <message>
        <source>Blast Furnace</source>
        <translation>Hochofen</translation>
    </message>
    <message>
        <source>Rocks block the relic&apos;s way down. The timers can do some of the work.</source>
        <translation>Felsen versperren dem Relikt den Weg. Die Zeitzünder nehmen dir Arbeit ab.</translation>
    </message>
    <message>
        <source>Breaking Ground</source>
        <translation>Spatenstich</translation>
    </message>
    <message>
        <source>Lines beside earth dig it away. Dig out all the treasure.</source>
        <translation>Reihen neben der Erde tragen sie ab. Grabe alle Schätze aus.</translation>
    </message>
    <message>
        <source>The Seam</source>
        <translation>Die Ader</translation>
    </message>
    <message>
        <source>The gold runs downhill. Follow it, and leave the stony earth alone.</source>
        <translation>Die Goldader führt bergab. Folge ihr und lass die steinige Erde liegen.</translation>
    </message>
    <message>
        <source>Geode</source>
        <translation>Geode</translation>
    </message>
    <message>
        <source>A hard shell, with a prism and gold inside. Crack it from any side.</source>
        <translation>Eine harte Schale, darin ein Prisma und Gold. Knack sie, wo du willst.</translation>
    </message>
    <message>
        <source>Stalactites</source>
        <translation>Tropfsteine</translation>
    </message>
    <message>
        <source>Here you dig upwards, and falling gems will not do it for you.</source>
        <translation>Hier gräbst du nach oben, und fallende Juwelen helfen dir nicht.</translation>
    </message>
    <message>
        <source>Underground Lake</source>
        <translation>Höhlensee</translation>
    </message>
    <message>
        <source>A frozen cavern lies under the earth, with gems of its own.</source>
        <translation>Unter der Erde liegt eine Eishöhle mit eigenen Juwelen.</translation>
    </message>
    <message>
        <source>Fossil Bed</source>
        <translation>Fossilien</translation>
    </message>
    <message>
        <source>Dig the relics free, then dig their way down.</source>
        <translation>Grabe die Relikte frei und bahne ihnen den Weg nach unten.</translation>
    </message>
    <message>
        <source>Cave-In</source>
        <translation>Einsturz</translation>
    </message>
    <message>
        <source>The roof is coming down. Get the gold out before the time is up.</source>
        <translation>Die Decke kommt herunter. Hol das Gold, bevor die Zeit um ist.</translation>
    </message>
    <message>
        <source>The Dragon&apos;s Bed</source>
        <translation>Drachenbett</translation>
    </message>
    <message>
        <source>Moss guards the treasure, and fills every hole that you dig.</source>
        <translation>Moos bewacht den Schatz und füllt jedes Loch, das du gräbst.</translation>
    </message>
    <message>
        <source>The Serpent&apos;s Egg</source>
        <translation>Das Schlangenei</translation>
    </message>
    <message>
        <source>All that you have met lies between the last relic and the way home.</source>
        <translation>Alles, was du schon kennst, versperrt dem letzten Relikt den Heimweg.</translation>
    </message>
    <message>
        <source>First Light</source>
        <translation>Morgenrot</translation>
    </message>
    <message>
        <source>Swap two neighbours to line up three of a colour. Empty the board to win.</source>
        <translation>Tausche zwei Nachbarn, sodass drei gleiche eine Reihe bilden. Räum das ganze Brett ab.</translation>
    </message>
    <message>
        <source>Landslide</source>
        <translation>Erdrutsch</translation>
    </message>
    <message>
        <source>Gems fall when those below them go, and may line up again by themselves.</source>
        <translation>Juwelen fallen, wenn die darunter weg sind, und bilden oft von selbst neue Reihen.</translation>
    </message>
    <message>
        <source>Side Step</source>
        <translation>Zur Seite</translation>
    </message>
    <message>
        <source>A gem may slide into an empty square, as long as that makes a line.</source>
        <translation>Ein Juwel darf auf ein leeres Feld rutschen, wenn das eine Reihe ergibt.</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>Geduld</translation>
    </message>
    <message>
        <source>Not every line helps. If you get stuck, undo and try another order.</source>
        <translation>Nicht jede Reihe hilft. Steckst du fest, drück „Zug zurück“ und ändere die Reihenfolge.</translation>
    </message>
    <message>
        <source>Short Fuse</source>
        <translation>Kurze Lunte</translation>
    </message>
    <message>
        <source>Rocks never line up. A bomb gem in a line blasts everything next to it.</source>
        <translation>Felsen bilden keine Reihen. Ein Bombenjuwel in einer Reihe sprengt alles ringsum.</translation>
    </message>
    <message>
        <source>Powder Keg</source>
        <translation>Pulverfass</translation>
    </message>
    <message>
        <source>A line of four leaves a bomb gem in the square that you moved to.</source>
        <translation>Eine Viererreihe hinterlässt ein Bombenjuwel dort, wohin du gezogen hast.</translation>
    </message>
    <message>
        <source>Two lines that meet leave a cross gem, which blasts its whole row and column.</source>
        <translation>Treffen sich zwei Reihen, entsteht ein Kreuzjuwel. Es sprengt seine Zeile und Spalte.</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>Spektrum</translation>
    </message>
    <message>
        <source>Swap a prism with a gem to take every gem of that colour.</source>
        <translation>Tausche ein Prisma mit einem Juwel, und alle dieser Farbe sind weg.</translation>
    </message>
    <message>
        <source>High Five</source>
        <translation>Gib mir fünf</translation>
    </message>
    <message>
        <source>A line of five leaves a prism. It can take rocks as well as gems.</source>
        <translation>Eine Fünferreihe ergibt ein Prisma. Es holt Juwelen und auch Felsen.</translation>
    </message>
    <message>
        <source>Countdown</source>
        <translation>Countdown</translation>
    </message>
    <message>
        <source>A timer counts your moves, and at zero it blasts everything next to it.</source>
        <translation>Ein Zeitzünder zählt deine Züge und sprengt bei null alles ringsum.</translation>
    </message>
    <message>
        <source>Trapdoor</source>
        <translation>Falltür</translation>
    </message>
    <message>
        <source>Lines stop at a hole in the board, but pieces fall straight past it.</source>
        <translation>Reihen enden an einem Loch im Brett, aber Steine fallen hindurch.</translation>
    </message>
    <message>
        <source>Molehill</source>
        <translation>Erdhügel</translation>
    </message>
    <message>
        <source>Acorn</source>
        <translation>Eichel</translation>
    </message>
    <message>
        <source>Cornerstones</source>
        <translation>Ecksteine</translation>
    </message>
    <message>
        <source>Only a blast or a prism can shift a rock.</source>
        <translation>Gegen Felsen helfen nur Explosion oder Prisma.</translation>
    </message>
    <message>
        <source>Staircase</source>
        <translation>Treppe</translation>
    </message>
    <message>
        <source>Goblet</source>
        <translation>Kelch</translation>
    </message>
    <message>
        <source>Buried Treasure</source>
        <translation>Schatzsuche</translation>
    </message>
    <message>
        <source>Battlements</source>
        <translation>Zinnen</translation>
    </message>
    <message>
        <source>On this board long lines earn nothing.</source>
        <translation>Hier bringen lange Reihen nichts ein.</translation>
    </message>
    <message>
        <source>Egg Timer</source>
        <translation>Eieruhr</translation>
    </message>
    <message>
        <source>Have everything in place by the time it goes off.</source>
        <translation>Wenn sie losgeht, muss alles an seinem Platz sein.</translation>
    </message>
    <message>
        <source>Sweetheart</source>
        <translation>Herzchen</translation>
    </message>
    <message>
        <source>Two Towers</source>
        <translation>Zwei Türme</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>Leuchtturm</translation>
    </message>
    <message>
        <source>Keep the prism for the colour that needs it most.</source>
        <translation>Spar das Prisma für die Farbe, die es am meisten braucht.</translation>
    </message>
    <message>
        <source>Viaduct</source>
        <translation>Viadukt</translation>
    </message>
    <message>
        <source>Crown Jewels</source>
        <translation>Kronjuwelen</translation>
    </message>
    <message>
        <source>Toadstool</source>
        <translation>Fliegenpilz</translation>
    </message>
    <message>
        <source>Slow Burn</source>
        <translation>Sparflamme</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Falter</translation>
    </message>
    <message>
        <source>Quarry</source>
        <translation>Steinbruch</translation>
    </message>
    <message>
        <source>Here crossing lines leave a bomb gem, and a new one is lost if a blast reaches it.</source>
        <translation>Hier ergeben gekreuzte Reihen ein Bombenjuwel. Trifft eine Explosion ein neues, ist es weg.</translation>
    </message>
    <message>
        <source>Rough Diamond</source>
        <translation>Rohdiamant</translation>
    </message>
    <message>
        <source>Twin Peaks</source>
        <translation>Doppelgipfel</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>Feuerwerk</translation>
    </message>
    <message>
        <source>A prism swapped with a special gem sets off every gem of that colour.</source>
        <translation>Ein Prisma, mit einem Spezialjuwel getauscht, zündet alle Juwelen dieser Farbe.</translation>
    </message>
    <message>
        <source>Keyhole</source>
        <translation>Türschloss</translation>
    </message>
    <message>
        <source>Ziggurat</source>
        <translation>Pyramide</translation>
    </message>
    <message>
        <source>Night Owl</source>
        <translation>Nachteule</translation>
    </message>
    <message>
        <source>Organ Pipes</source>
        <translation>Orgelpfeifen</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Anker</translation>
    </message>
    <message>
        <source>Rose Window</source>
        <translation>Fensterrose</translation>
    </message>
    <message>
        <source>Deep Mine</source>
        <translation>Tiefer Schacht</translation>
    </message>
    <message>
        <source>Clock Tower</source>
        <translation>Uhrturm</translation>
    </message>
    <message>
        <source>Cathedral</source>
        <translation>Kathedrale</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>Lawine</translation>
    </message>
    <message>
        <source>Citadel</source>
        <translation>Zitadelle</translation>
    </message>
    <message>
        <source>Dragon&apos;s Hoard</source>
        <translation>Drachenschatz</translation>
    </message>
    <message>
        <source>Great Wall</source>
        <translation>Große Mauer</translation>
    </message>
    <message>
        <source>Mother Lode</source>
        <translation>Goldader</translation>
    </message>
    <message>
        <source>Serpentine</source>
        <translation>Serpentine</translation>
    </message>
    <message>
        <source>Thin Ice</source>
        <translation>Dünnes Eis</translation>
    </message>
    <message>
        <source>The ice has to go too, so make a line on top of it.</source>
        <translation>Auch das Eis muss weg, also bilde eine Reihe darauf.</translation>
    </message>
    <message>
        <source>Packing Case</source>
        <translation>Umzugskiste</translation>
    </message>
    <message>
        <source>Each crate needs a line beside it before the gems run out.</source>
        <translation>Jede Kiste braucht eine Reihe daneben, bevor die Juwelen ausgehen.</translation>
    </message>
    <message>
        <source>Loose Links</source>
        <translation>Lose Glieder</translation>
    </message>
    <message>
        <source>A line frees a chained gem but leaves it there. It needs a second line.</source>
        <translation>Eine Reihe löst die Ketten, doch das Juwel bleibt. Es braucht eine zweite Reihe.</translation>
    </message>
    <message>
        <source>Special Delivery</source>
        <translation>Eilpost</translation>
    </message>
    <message>
        <source>A relic leaves at the bottom, and all above it falls once more.</source>
        <translation>Ein Relikt fällt unten heraus, und alles darüber rutscht nach.</translation>
    </message>
    <message>
        <source>Weeding</source>
        <translation>Unkraut</translation>
    </message>
    <message>
        <source>If a move clears no moss, the moss grows over a gem. Sometimes that helps!</source>
        <translation>Entfernt ein Zug kein Moos, überwuchert es ein Juwel. Manchmal hilft das!</translation>
    </message>
    <message>
        <source>Double Act</source>
        <translation>Duett</translation>
    </message>
    <message>
        <source>Only a combo reaches the corners. Bring the two bomb gems together.</source>
        <translation>Nur eine Kombo erreicht die Ecken. Bring die zwei Bombenjuwelen zusammen.</translation>
    </message>
    <message>
        <source>Top Shelf</source>
        <translation>Oberstes Fach</translation>
    </message>
    <message>
        <source>What rests on a crate stays up until it breaks.</source>
        <translation>Was auf einer Kiste liegt, bleibt oben, bis sie bricht.</translation>
    </message>
    <message>
        <source>Cold Snap</source>
        <translation>Kältewelle</translation>
    </message>
    <message>
        <source>Crack the high ice first: nothing ever climbs back up.</source>
        <translation>Knack zuerst das Eis oben: Nichts klettert wieder hinauf.</translation>
    </message>
    <message>
        <source>The Dig</source>
        <translation>Ausgrabung</translation>
    </message>
    <message>
        <source>The relic lies on the earth, and the earth on the gold.</source>
        <translation>Das Relikt liegt auf der Erde und die Erde auf dem Gold.</translation>
    </message>
    <message>
        <source>Drawbridge</source>
        <translation>Zugbrücke</translation>
    </message>
    <message>
        <source>Choose the moment to let the upper half come down.</source>
        <translation>Wähle gut, wann die obere Hälfte herunterkommt.</translation>
    </message>
    <message>
        <source>Secret Garden</source>
        <translation>Geheimer Garten</translation>
    </message>
    <message>
        <source>Count what the moss will eat on the way.</source>
        <translation>Zähl nach, was das Moos unterwegs frisst.</translation>
    </message>
    <message>
        <source>The Reliquary</source>
        <translation>Der Schrein</translation>
    </message>
    <message>
        <source>A little of everything, and you need every gem.</source>
        <translation>Von allem etwas, und du brauchst jedes Juwel.</translation>
    </message>
    <message>
        <source>Open Field</source>
        <translation>Freies Feld</translation>
    </message>
    <message>
        <source>Colosseum</source>
        <translation>Kolosseum</translation>
    </message>
    <message>
        <source>Gatehouse</source>
        <translation>Torhaus</translation>
    </message>
    <message>
        <source>Archipelago</source>
        <translation>Inselreich</translation>
    </message>
    <message>
        <source>Snake Pit</source>
        <translation>Schlangengrube</translation>
    </message>
    <message>
        <source>Pillared Hall</source>
        <translation>Säulenhalle</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <translation>Windrad</translation>
    </message>
    <message>
        <source>Wormholes</source>
        <translation>Wurmlöcher</translation>
    </message>
    <message>
        <source>Guard Yard</source>
        <translation>Burghof</translation>
    </message>
    <message>
        <source>Sculpture Park</source>
        <translation>Statuenpark</translation>
    </message>
    <message>
        <source>Aviary</source>
        <translation>Vogelhaus</translation>
    </message>
</context>
<context>
    <name>BoosterTray</name>
    <message numerus="yes">
        <source>%n More Move(s)</source>
        <translation>
            <numerusform>%n Zug mehr</numerusform>
            <numerusform>%n Züge mehr</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BoosterWords</name>
    <message>
        <source>Smashes any one piece.</source>
        <translation>Zerschlägt einen Stein deiner Wahl.</translation>
    </message>
    <message>
        <source>Mixes all the gems.</source>
        <translation>Mischt alle Juwelen.</translation>
    </message>
    <message>
        <source>Swaps two neighbours, even with no line.</source>
        <translation>Tauscht zwei Nachbarn, auch ohne Reihe.</translation>
    </message>
    <message numerus="yes">
        <source>Gives you %n more move(s).</source>
        <translation>
            <numerusform>Gibt dir %n Zug mehr.</numerusform>
            <numerusform>Gibt dir %n Züge mehr.</numerusform>
        </translation>
    </message>
    <message>
        <source>A small blast that is ready soon.</source>
        <translation>Ein kleiner Knall, schnell bereit.</translation>
    </message>
    <message>
        <source>A huge blast that takes longer.</source>
        <translation>Ein Riesenknall, der länger lädt.</translation>
    </message>
    <message numerus="yes">
        <source>Steals your rival&apos;s blue gems, for %n point(s) each.</source>
        <translation>
            <numerusform>Klaut dem Gegner blaue Juwelen, für je %n Punkt.</numerusform>
            <numerusform>Klaut dem Gegner blaue Juwelen, für je %n Punkte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Swap any two neighbours.</source>
        <translation>Tausche zwei beliebige Nachbarn.</translation>
    </message>
    <message>
        <source>Choose a piece to smash.</source>
        <translation>Wähle einen Stein zum Zerschlagen.</translation>
    </message>
    <message>
        <source>Choose where it goes off.</source>
        <translation>Wähle, wo es knallen soll.</translation>
    </message>
</context>
<context>
    <name>Button</name>
    <message>
        <source>Something is new</source>
        <translation>Es gibt Neues</translation>
    </message>
</context>
<context>
    <name>CardCommands</name>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Nochmal</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Nochmal</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Next Rival</source>
        <translation>Neuer Gegner</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>A button: the next board.</extracomment>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Missed Move</source>
        <extracomment>A button that shows a better move than the one that was played.</extracomment>
        <translation>Verpasster Zug</translation>
    </message>
    <message>
        <source>Watch</source>
        <extracomment>A button: watch the replay.</extracomment>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>All Boards</source>
        <translation>Alle Level</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Tagesspiel</translation>
    </message>
    <message>
        <source>My Boards</source>
        <translation>Meine Level</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Startseite</translation>
    </message>
</context>
<context>
    <name>Cast</name>
    <message>
        <source>Player %1</source>
        <translation>Spieler %1</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
</context>
<context>
    <name>Catalogue</name>
    <message>
        <source>By %1</source>
        <extracomment>%1 is the author of a board.</extracomment>
        <translation>Von %1</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>Games: %1</source>
        <translation>Spiele: %1</translation>
    </message>
    <message>
        <source>Won by %1: %2</source>
        <translation>Siege für %1: %2</translation>
    </message>
    <message>
        <source>Drawn: %1</source>
        <translation>Unentschieden: %1</translation>
    </message>
    <message>
        <source>Let a bot play, and report how it did.</source>
        <translation>Einen Bot spielen lassen und sein Ergebnis zeigen.</translation>
    </message>
    <message>
        <source>Gems is played on the usual board, which is reshuffled when it is stuck. Snake
is played by the autopilot, or by bots against each other. All use one thread.</source>
        <translation>Juwelen läuft auf dem üblichen Brett, das gemischt wird, wenn nichts mehr geht.
Snake spielt der Autopilot, oder Bots spielen gegeneinander. Alle nutzen einen
einzigen Thread.</translation>
    </message>
    <message>
        <source>The game: gems or snake.</source>
        <translation>Das Spiel: gems oder snake.</translation>
    </message>
    <message>
        <source>How many games to play (default: 1).</source>
        <translation>Anzahl der Spiele (Standard: 1).</translation>
    </message>
    <message>
        <source>The first game&apos;s seed (default: 1).</source>
        <translation>Startwert des ersten Spiels (Standard: 1).</translation>
    </message>
    <message>
        <source>Save the first game as a replay.</source>
        <translation>Das erste Spiel als Wiederholung speichern.</translation>
    </message>
    <message>
        <source>Gems: random, best or strong (default: best).</source>
        <translation>Juwelen: random, best oder strong (Standard: best).</translation>
    </message>
    <message>
        <source>Gems: none, bombs or full (default: full).</source>
        <translation>Juwelen: none, bombs oder full (Standard: full).</translation>
    </message>
    <message>
        <source>Gems: the version of the rules (default: that of a new game).</source>
        <translation>Juwelen: Version der Regeln (Standard: die eines neuen Spiels).</translation>
    </message>
    <message>
        <source>Gems: moves in each game (default: 1000).</source>
        <translation>Juwelen: Züge pro Spiel (Standard: 1000).</translation>
    </message>
    <message>
        <source>Gems: classic plays Classic to its end, or to --moves, and duel plays duels between --bots. Snake: versus plays rounds between --bots, and daily plays the Daily of --seed YYYYMMDD.</source>
        <translation>Juwelen: classic spielt Klassisch bis zum Ende oder bis --moves, duel spielt Duelle zwischen --bots. Snake: versus spielt Runden zwischen --bots, daily spielt das Tagesspiel von --seed YYYYMMDD.</translation>
    </message>
    <message>
        <source>Gems, with --mode classic: 5, 6 or 7 (default: 7).</source>
        <translation>Juwelen, mit --mode classic: 5, 6 oder 7 (Standard: 7).</translation>
    </message>
    <message>
        <source>Snake: the size of an open arena (default: 20x20).</source>
        <translation>Snake: Größe einer offenen Arena (Standard: 20x20).</translation>
    </message>
    <message>
        <source>Snake: wrap or solid (default: wrap).</source>
        <translation>Snake: wrap oder solid (Standard: wrap).</translation>
    </message>
    <message>
        <source>Snake: play on the arena in this file.</source>
        <translation>Snake: in der Arena aus dieser Datei spielen.</translation>
    </message>
    <message>
        <source>Snake: variants to play with, such as twin,fog.</source>
        <translation>Snake: die Varianten, etwa twin,fog.</translation>
    </message>
    <message>
        <source>Gems, with --mode duel: two of random, best, strong and the bots of the ladder. Snake, with --mode versus: two to six of easy, medium, hard and expert (default: expert,hard).</source>
        <translation>Juwelen, mit --mode duel: zwei aus random, best, strong und den Duell-Bots. Snake, mit --mode versus: zwei bis sechs aus easy, medium, hard und expert (Standard: expert,hard).</translation>
    </message>
    <message>
        <source>Gems, with --mode duel: two of bomb, firework and magnet (default: every pair in turn).</source>
        <translation>Juwelen, mit --mode duel: zwei aus bomb, firework und magnet (Standard: jedes Paar der Reihe nach).</translation>
    </message>
    <message>
        <source>--mode duel needs --bots, such as --bots strong,best.</source>
        <translation>--mode duel braucht --bots, etwa --bots strong,best.</translation>
    </message>
    <message>
        <source>--bots must name two bots.</source>
        <translation>--bots muss zwei Bots nennen.</translation>
    </message>
    <message>
        <source>--boosters must name two boosters.</source>
        <translation>--boosters muss zwei Booster nennen.</translation>
    </message>
    <message>
        <source>Playing…</source>
        <translation>Spiel läuft…</translation>
    </message>
    <message>
        <source>Won by the starter: %1</source>
        <translation>Siege für den, der anfängt: %1</translation>
    </message>
    <message>
        <source>--colours needs --mode classic.</source>
        <translation>--colours braucht --mode classic.</translation>
    </message>
    <message>
        <source>Recording…</source>
        <translation>Aufnahme läuft…</translation>
    </message>
    <message>
        <source>--%1 needs --mode duel.</source>
        <translation>--%1 braucht --mode duel.</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>Züge: %1</translation>
    </message>
    <message>
        <source>Mean score: %1</source>
        <translation>Punkte im Schnitt: %1</translation>
    </message>
    <message>
        <source>Gems a move: %1</source>
        <translation>Juwelen pro Zug: %1</translation>
    </message>
    <message>
        <source>Moves a second: %1</source>
        <translation>Züge pro Sekunde: %1</translation>
    </message>
    <message>
        <source>It is a Gems board, not a Snake arena.</source>
        <translation>Das ist ein Juwelen-Level, keine Snake-Arena.</translation>
    </message>
    <message>
        <source>--size must be like 20x20, with sides from %1 to %2, not “%3”.</source>
        <translation>--size muss wie 20x20 aussehen, mit Seiten von %1 bis %2, nicht „%3“.</translation>
    </message>
    <message>
        <source>Won: %1</source>
        <translation>Gewonnen: %1</translation>
    </message>
    <message>
        <source>Mean steps: %1</source>
        <translation>Schritte im Schnitt: %1</translation>
    </message>
    <message>
        <source>The game is too long for a replay.</source>
        <translation>Das Spiel ist zu lang für eine Wiederholung.</translation>
    </message>
    <message numerus="yes">
        <source>The arena has no room for %n snake(s).</source>
        <translation>
            <numerusform>Die Arena hat keinen Platz für %n Schlange.</numerusform>
            <numerusform>Die Arena hat keinen Platz für %n Schlangen.</numerusform>
        </translation>
    </message>
    <message>
        <source>--bots must name from 2 to %1 bots.</source>
        <translation>--bots muss 2 bis %1 Bots nennen.</translation>
    </message>
    <message>
        <source>With --mode daily, --seed must be a day, such as 20270131.</source>
        <translation>Mit --mode daily muss --seed ein Tag sein, etwa 20270131.</translation>
    </message>
    <message>
        <source>Targets: bronze %1, silver %2, gold %3</source>
        <translation>Ziele: Bronze %1, Silber %2, Gold %3</translation>
    </message>
    <message>
        <source>--bots needs --mode versus.</source>
        <translation>--bots braucht --mode versus.</translation>
    </message>
    <message>
        <source>A Gems board of %1×%2.</source>
        <translation>Ein Juwelen-Level der Größe %1×%2.</translation>
    </message>
    <message numerus="yes">
        <source>A Snake arena of %1×%2 with %n start(s).</source>
        <translation>
            <numerusform>Eine Snake-Arena der Größe %1×%2 mit %n Start.</numerusform>
            <numerusform>Eine Snake-Arena der Größe %1×%2 mit %n Starts.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is playable.</source>
        <translation>Das Level ist spielbar.</translation>
    </message>
    <message>
        <source>It is not playable.</source>
        <translation>Das Level ist nicht spielbar.</translation>
    </message>
    <message>
        <source>Say whether boards can be played, and what is wrong with them.</source>
        <translation>Prüfen, ob Level spielbar sind und was nicht stimmt.</translation>
    </message>
    <message>
        <source>It reads these files: %1</source>
        <translation>Diese Dateien werden gelesen: %1</translation>
    </message>
    <message>
        <source>The exit status is 1 if a board cannot be started or its goal is plainly out
of reach.</source>
        <translation>Der Exit-Status ist 1, wenn sich ein Level nicht starten lässt oder sein Ziel
offensichtlich unerreichbar ist.</translation>
    </message>
    <message>
        <source>The output could not be written: %1.</source>
        <translation>Die Ausgabe ließ sich nicht schreiben: %1.</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Gespeichert.</translation>
    </message>
    <message>
        <source>OUT is %1 if IN is one of these: %2</source>
        <translation>OUT ist %1, wenn IN eines hiervon ist: %2</translation>
    </message>
    <message>
        <source>IN may also be a pack, or a message with the text or the code of any of these.</source>
        <translation>IN darf auch ein Paket sein oder eine Nachricht mit deren Text oder Code.</translation>
    </message>
    <message>
        <source>Save a board in Serpentine&apos;s own format.</source>
        <translation>Ein Level im eigenen Format von Serpentine speichern.</translation>
    </message>
    <message>
        <source>This pack has no boards.</source>
        <translation>Dieses Paket enthält keine Level.</translation>
    </message>
    <message>
        <source>Generating…</source>
        <translation>Wird erzeugt…</translation>
    </message>
    <message>
        <source>Puzzle %1-%2</source>
        <translation>Rätsel %1-%2</translation>
    </message>
    <message numerus="yes">
        <source>Saved a puzzle of %n move(s).</source>
        <translation>
            <numerusform>Rätsel mit %n Zug gespeichert.</numerusform>
            <numerusform>Rätsel mit %n Zügen gespeichert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Make a Gems puzzle whose shortest solution has a given length.</source>
        <translation>Ein Juwelen-Rätsel mit vorgegebener Lösungslänge erzeugen.</translation>
    </message>
    <message>
        <source>The same length, seed and rules always give the same puzzle.</source>
        <translation>Sind Länge, Startwert und Regeln gleich, entsteht immer dasselbe Rätsel.</translation>
    </message>
    <message>
        <source>The length, from %1 to %2.</source>
        <translation>Die Länge, von %1 bis %2.</translation>
    </message>
    <message>
        <source>Any whole number from 0.</source>
        <translation>Eine beliebige ganze Zahl ab 0.</translation>
    </message>
    <message>
        <source>The version of the rules (default: the newest).</source>
        <translation>Version der Regeln (Standard: die neueste).</translation>
    </message>
    <message>
        <source>It is the file that is being read. Name another.</source>
        <translation>Das ist die Datei, die gerade gelesen wird. Nenne eine andere.</translation>
    </message>
    <message>
        <source>Replace a file that is there already.</source>
        <translation>Eine vorhandene Datei ersetzen.</translation>
    </message>
    <message>
        <source>An argument is missing.</source>
        <translation>Ein Argument fehlt.</translation>
    </message>
    <message>
        <source>The argument “%1” was not expected.</source>
        <translation>Das Argument „%1“ wurde nicht erwartet.</translation>
    </message>
    <message>
        <source>Name at least one file.</source>
        <translation>Nenne mindestens eine Datei.</translation>
    </message>
    <message>
        <source>--%1 must be a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 muss eine ganze Zahl von %2 bis %3 sein, nicht „%4“.</translation>
    </message>
    <message>
        <source>This file is there already. Add --force to replace it.</source>
        <translation>Diese Datei gibt es schon. Mit --force wird sie ersetzt.</translation>
    </message>
    <message>
        <source>--%1 cannot be used with “%2”.</source>
        <translation>--%1 geht nicht zusammen mit „%2“.</translation>
    </message>
    <message>
        <source>%1 See “%2”.</source>
        <translation>%1 Siehe „%2“.</translation>
    </message>
    <message>
        <source>--%1 is required.</source>
        <translation>--%1 ist erforderlich.</translation>
    </message>
    <message>
        <source>--%1 cannot be “%2”. The choices are: %3.</source>
        <translation>--%1 kann nicht „%2“ sein. Möglich sind: %3.</translation>
    </message>
    <message>
        <source>Print one JSON object a line.</source>
        <translation>Ein JSON-Objekt pro Zeile ausgeben.</translation>
    </message>
    <message>
        <source>Use this language: %1.</source>
        <translation>Diese Sprache verwenden: %1.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Die Version anzeigen.</translation>
    </message>
    <message>
        <source>Commands, each with its own --help:</source>
        <translation>Befehle, jeder mit eigenem --help:</translation>
    </message>
    <message>
        <source>Serpentine&apos;s boards, replays and scores, without a window.</source>
        <translation>Level, Wiederholungen und Ergebnisse von Serpentine, ohne Fenster.</translation>
    </message>
    <message>
        <source>Exit status: 0 for yes, 1 for no, 2 for a wrong call or a file that cannot be
read or written.</source>
        <translation>Exit-Status: 0 für Ja, 1 für Nein, 2 für einen falschen Aufruf oder eine Datei,
die sich nicht lesen oder schreiben lässt.</translation>
    </message>
    <message>
        <source>Name a command.</source>
        <translation>Nenne einen Befehl.</translation>
    </message>
    <message>
        <source>There is no command “%1”. See “%2”.</source>
        <translation>Einen Befehl „%1“ gibt es nicht. Siehe „%2“.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Aufruf: %1</translation>
    </message>
    <message>
        <source>--%1 is longer than the limit of %2 characters.</source>
        <translation>--%1 ist länger als die erlaubten %2 Zeichen.</translation>
    </message>
    <message numerus="yes">
        <source>Saved a pack of %n board(s).</source>
        <translation>
            <numerusform>Paket mit %n Level gespeichert.</numerusform>
            <numerusform>Paket mit %n Leveln gespeichert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Put boards of either game into one pack, in order.</source>
        <translation>Level beider Spiele der Reihe nach in ein Paket packen.</translation>
    </message>
    <message>
        <source>A FILE may be a pack too. To add boards to a pack, name it as OUT and as a FILE.</source>
        <translation>FILE darf auch ein Paket sein. Um einem Paket Level hinzuzufügen, nenne es als
OUT und als FILE.</translation>
    </message>
    <message>
        <source>The pack&apos;s title (default: the name of OUT).</source>
        <translation>Titel des Pakets (Standard: der Name von OUT).</translation>
    </message>
    <message>
        <source>Who made it.</source>
        <translation>Wer es gebaut hat.</translation>
    </message>
    <message>
        <source>What the player reads first.</source>
        <translation>Was man zuerst liest.</translation>
    </message>
    <message>
        <source>What the player reads after the last board.</source>
        <translation>Was man nach dem letzten Level liest.</translation>
    </message>
    <message>
        <source>The place behind the boards, such as harbour.</source>
        <translation>Der Ort hinter den Leveln, etwa harbour.</translation>
    </message>
    <message>
        <source>Open each board only when the one before is won.</source>
        <translation>Jedes Level erst öffnen, wenn das vorige gewonnen ist.</translation>
    </message>
    <message>
        <source>%1 %2 of %3, %4 s</source>
        <extracomment>A task such as &quot;Solving…&quot;, how much of it is done, and the seconds so far.</extracomment>
        <translation>%1 %2 von %3, %4 s</translation>
    </message>
    <message>
        <source>%1 %2 s</source>
        <translation>%1 %2 s</translation>
    </message>
    <message>
        <source>It is not a Gems puzzle: its goal must be to clear the board.</source>
        <translation>Das ist kein Juwelen-Rätsel: Das Ziel muss sein, das Brett abzuräumen.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>No recolouring was found that makes it solvable.</source>
        <translation>Es wurden keine neuen Farben gefunden, mit denen es lösbar ist.</translation>
    </message>
    <message>
        <source>It was solvable already.</source>
        <translation>Es war schon lösbar.</translation>
    </message>
    <message numerus="yes">
        <source>It is solvable with %n gem(s) recoloured: %1</source>
        <translation>
            <numerusform>Lösbar, wenn %n Juwel umgefärbt wird: %1</numerusform>
            <numerusform>Lösbar, wenn %n Juwelen umgefärbt werden: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Colour the ? cells of a shape to make a Gems puzzle.</source>
        <translation>Die ?-Felder einer Form zu einem Juwelen-Rätsel färben.</translation>
    </message>
    <message>
        <source>Every other cell stays as it is. The exit status is 1, and nothing is written,
if no puzzle is found.</source>
        <translation>Alle anderen Felder bleiben, wie sie sind. Wird kein Rätsel gefunden, ist der
Exit-Status 1, und nichts wird geschrieben.</translation>
    </message>
    <message>
        <source>The length of the shortest solution.</source>
        <translation>Die Länge der kürzesten Lösung.</translation>
    </message>
    <message>
        <source>easy, medium or hard. With this, --moves may be left out.</source>
        <translation>easy, medium oder hard. Damit darf --moves fehlen.</translation>
    </message>
    <message>
        <source>Another seed gives another puzzle (default: 1).</source>
        <translation>Ein anderer Startwert ergibt ein anderes Rätsel (Standard: 1).</translation>
    </message>
    <message>
        <source>Recolour a few gems to make an impossible puzzle solvable.</source>
        <translation>Wenige Juwelen umfärben, damit ein Rätsel lösbar wird.</translation>
    </message>
    <message>
        <source>The exit status is 1, and nothing is written, if no way is found.</source>
        <translation>Wird kein Weg gefunden, ist der Exit-Status 1, und nichts wird geschrieben.</translation>
    </message>
    <message>
        <source>Not rated: it is not a Gems board that refills and has a goal.</source>
        <translation>Nicht bewertet: kein Juwelen-Level mit Nachschub und Ziel.</translation>
    </message>
    <message>
        <source>Games won: %L1% at random, %L2% by the one-move bot, %L3% by the strong bot.</source>
        <translation>Siege: %L1&#xa0;% per Zufall, %L2&#xa0;% beim Ein-Zug-Bot, %L3&#xa0;% beim starken Bot.</translation>
    </message>
    <message>
        <source>Not rated: it cannot be played.</source>
        <translation>Nicht bewertet: nicht spielbar.</translation>
    </message>
    <message>
        <source>Rounds won against each other: easy %L1%, medium %L2%, hard %L3%, expert %L4%.</source>
        <translation>Rundensiege gegeneinander: easy %L1&#xa0;%, medium %L2&#xa0;%, hard %L3&#xa0;%, expert %L4&#xa0;%.</translation>
    </message>
    <message>
        <source>Games won on one life: easy %L1%, medium %L2%, hard %L3%, expert %L4%.</source>
        <translation>Siege mit einem Leben: easy %L1&#xa0;%, medium %L2&#xa0;%, hard %L3&#xa0;%, expert %L4&#xa0;%.</translation>
    </message>
    <message>
        <source>Say how often each bot wins boards.</source>
        <translation>Zeigen, wie oft jeder Bot ein Level gewinnt.</translation>
    </message>
    <message>
        <source>A Gems board that refills and has a goal is played by the random, the one-move
and the strong bot. An arena is played by the four Snake bots: each alone if it
has a goal, and otherwise against each other. All cores are used.</source>
        <translation>Ein Juwelen-Level mit Nachschub und Ziel spielen der Zufalls-Bot, der
Ein-Zug-Bot und der starke Bot. Eine Arena spielen die vier Snake-Bots: jeder
allein, wenn sie ein Ziel hat, sonst gegeneinander. Alle Kerne werden genutzt.</translation>
    </message>
    <message>
        <source>How many games each bot plays (default: 100).</source>
        <translation>Anzahl der Spiele pro Bot (Standard: 100).</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Mit Hilfe</translation>
    </message>
    <message>
        <source>There are no games to list.</source>
        <translation>Es gibt keine Spiele zum Auflisten.</translation>
    </message>
    <message>
        <source>Games: %L1. Stars: %L2. Badges: %L3. Streak: %L4.</source>
        <translation>Spiele: %L1. Sterne: %L2. Abzeichen: %L3. Serie: %L4.</translation>
    </message>
    <message>
        <source>There are no players to list.</source>
        <translation>Es gibt keine Spieler zum Auflisten.</translation>
    </message>
    <message>
        <source>--separator takes one character, such as “;”, or the word “tab”.</source>
        <translation>--separator erwartet ein Zeichen, etwa „;“, oder das Wort „tab“.</translation>
    </message>
    <message numerus="yes">
        <source>This would delete %Ln game(s). Add --yes to go ahead.</source>
        <translation>
            <numerusform>Das würde %Ln Spiel löschen. Bestätige mit --yes.</numerusform>
            <numerusform>Das würde %Ln Spiele löschen. Bestätige mit --yes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stars and badges would go too.</source>
        <translation>Auch Sterne und Abzeichen wären weg.</translation>
    </message>
    <message>
        <source>Stars and badges would stay.</source>
        <translation>Sterne und Abzeichen würden bleiben.</translation>
    </message>
    <message numerus="yes">
        <source>Deleted %Ln game(s).</source>
        <translation>
            <numerusform>%Ln Spiel gelöscht.</numerusform>
            <numerusform>%Ln Spiele gelöscht.</numerusform>
        </translation>
    </message>
    <message>
        <source>All that has been deleted would be gone for good. Add --yes to go ahead.</source>
        <translation>Alles Gelöschte wäre endgültig weg. Bestätige mit --yes.</translation>
    </message>
    <message>
        <source>All that was deleted is gone for good.</source>
        <translation>Alles Gelöschte ist endgültig weg.</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Einen Moment…</translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln game(s).</source>
        <translation>
            <numerusform>%Ln Spiel exportiert.</numerusform>
            <numerusform>%Ln Spiele exportiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Name one of these actions: %1.</source>
        <translation>Nenne eine dieser Aktionen: %1.</translation>
    </message>
    <message>
        <source>List, export, back up, restore or reset the score history.</source>
        <translation>Ergebnisse zeigen, exportieren, sichern, zurückholen, leeren.</translation>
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
        <translation>Aktionen:
  list          Die Spiele, die neuesten zuerst.
  players       Die Spieler und wie weit sie sind.
  export FILE   Die Spiele als CSV schreiben.
  backup FILE   Spiele, Spieler, Fortschritt, „Meine Level“ und Einstellungen
                sichern.
  restore FILE  Aus einer Sicherung ergänzen, was fehlt.
  reset --yes   Spiele löschen.
  undo          Zurückholen, was zuletzt gelöscht wurde.
  purge --yes   Gelöschtes endgültig entfernen.</translation>
    </message>
    <message>
        <source>Use the history in this folder.</source>
        <translation>Die Ergebnisliste in diesem Ordner verwenden.</translation>
    </message>
    <message>
        <source>Only this game: gems or snake.</source>
        <translation>Nur dieses Spiel: gems oder snake.</translation>
    </message>
    <message>
        <source>Only this mode.</source>
        <translation>Nur dieser Modus.</translation>
    </message>
    <message>
        <source>Only this player.</source>
        <translation>Nur dieser Spieler.</translation>
    </message>
    <message>
        <source>Export with this between the fields, in place of a comma.</source>
        <translation>Beim Export die Felder hiermit trennen statt mit Komma.</translation>
    </message>
    <message>
        <source>Reset stars and badges too.</source>
        <translation>Auch Sterne und Abzeichen löschen.</translation>
    </message>
    <message>
        <source>Confirm a reset or a purge.</source>
        <translation>reset oder purge bestätigen.</translation>
    </message>
    <message>
        <source>Pictures are drawn by the program “serpentine”, which is not in the same folder.</source>
        <translation>Bilder zeichnet das Programm „serpentine“, das nicht im selben Ordner liegt.</translation>
    </message>
    <message>
        <source>The name of the picture must end in “.png”.</source>
        <translation>Der Name des Bildes muss auf „.png“ enden.</translation>
    </message>
    <message>
        <source>Print a board, a pack or a replay as one line, for a chat.</source>
        <translation>Level, Paket oder Wiederholung als eine Chat-Zeile ausgeben.</translation>
    </message>
    <message>
        <source>Every command finds the code again in a message or in the picture.</source>
        <translation>Jeder Befehl findet den Code in einer Nachricht oder im Bild wieder.</translation>
    </message>
    <message>
        <source>Also save a PNG picture that carries it.</source>
        <translation>Auch ein PNG-Bild speichern, das ihn enthält.</translation>
    </message>
    <message>
        <source>--seconds must be a number above 0 and up to %1, not “%2”.</source>
        <translation>--seconds muss eine Zahl über 0 und bis %1 sein, nicht „%2“.</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>Wird gelöst…</translation>
    </message>
    <message>
        <source>Impossible: no sequence of moves solves it.</source>
        <translation>Unmöglich: Keine Zugfolge löst es.</translation>
    </message>
    <message>
        <source>Unknown: the time or the memory ran out first.</source>
        <translation>Unklar: Zeit oder Arbeitsspeicher gingen vorher aus.</translation>
    </message>
    <message numerus="yes">
        <source>Solved in %n move(s), the fewest possible: %1</source>
        <translation>
            <numerusform>Gelöst in %n Zug, kürzer geht es nicht: %1</numerusform>
            <numerusform>Gelöst in %n Zügen, kürzer geht es nicht: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Solved in %n move(s), not proved to be the fewest: %1</source>
        <translation>
            <numerusform>Gelöst in %n Zug, vielleicht geht es kürzer: %1</numerusform>
            <numerusform>Gelöst in %n Zügen, vielleicht geht es kürzer: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Unknown: it is not a puzzle, as it refills or has another goal.</source>
        <translation>Unklar: Das ist kein Rätsel, denn es hat Nachschub oder ein anderes Ziel.</translation>
    </message>
    <message>
        <source>It is a Snake arena. Only Gems puzzles are solved.</source>
        <translation>Das ist eine Snake-Arena. Gelöst werden nur Juwelen-Rätsel.</translation>
    </message>
    <message>
        <source>Find the fewest moves that empty Gems puzzles.</source>
        <translation>Die kürzeste Lösung für Juwelen-Rätsel finden.</translation>
    </message>
    <message>
        <source>Cells are named as in a spreadsheet, with a1 at the top left. The exit status
is 1 if a puzzle is impossible or was not solved in time.</source>
        <translation>Felder heißen wie in einer Tabelle, a1 liegt oben links. Der Exit-Status ist 1,
wenn ein Rätsel unmöglich ist oder nicht rechtzeitig gelöst wurde.</translation>
    </message>
    <message>
        <source>The time allowed for each board (default: 60).</source>
        <translation>Die erlaubte Zeit pro Level (Standard: 60).</translation>
    </message>
    <message>
        <source>Bringing the history up to date…</source>
        <translation>Die Ergebnisliste wird aktualisiert…</translation>
    </message>
    <message>
        <source>There is no score history here.</source>
        <translation>Hier gibt es keine Ergebnisliste.</translation>
    </message>
    <message>
        <source>To bring back its games, restore %1.</source>
        <translation>Ihre Spiele holst du mit restore aus %1 zurück.</translation>
    </message>
    <message>
        <source>No match of this game can be played on it.</source>
        <translation>Darauf lässt sich keine Partie dieses Spiels spielen.</translation>
    </message>
    <message>
        <source>Listening on UDP port %1. Send your friends this invite:</source>
        <translation>Bereit auf UDP-Port %1. Schicke deinen Freunden diese Einladung:</translation>
    </message>
    <message>
        <source>%1 has joined.</source>
        <translation>%1 ist jetzt dabei.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 ist gegangen.</translation>
    </message>
    <message>
        <source>Host matches for players on other computers.</source>
        <translation>Partien für Spieler an anderen Computern eröffnen.</translation>
    </message>
    <message>
        <source>It prints an invite, and runs until Ctrl+C. The first to join chooses what is
played, and starts each match unless --players is given.</source>
        <translation>Gibt eine Einladung aus und läuft bis Strg+C. Wer zuerst beitritt, wählt das
Spiel und startet jede Partie, sofern --players nicht angegeben ist.</translation>
    </message>
    <message>
        <source>snake or gems.</source>
        <translation>snake oder gems.</translation>
    </message>
    <message>
        <source>Listen on this UDP port; 0 for any.</source>
        <translation>Auf diesem UDP-Port warten; 0 für einen beliebigen.</translation>
    </message>
    <message>
        <source>Listen only on this address of the computer.</source>
        <translation>Nur auf dieser Adresse des Computers warten.</translation>
    </message>
    <message>
        <source>Put this public address in the invite.</source>
        <translation>Diese öffentliche Adresse in die Einladung schreiben.</translation>
    </message>
    <message>
        <source>Start once so many have joined.</source>
        <translation>Starten, sobald so viele dabei sind.</translation>
    </message>
    <message>
        <source>Play on this board.</source>
        <translation>In diesem Level spielen.</translation>
    </message>
    <message>
        <source>Snake: the best of so many rounds.</source>
        <translation>Snake: höchstens so viele Runden pro Partie.</translation>
    </message>
    <message>
        <source>Snake: slow, normal or fast.</source>
        <translation>Snake: slow, normal oder fast.</translation>
    </message>
    <message>
        <source>Snake: add so many bots.</source>
        <translation>Snake: so viele Bots hinzufügen.</translation>
    </message>
    <message>
        <source>Of the bots: easy, medium, hard or expert.</source>
        <translation>Stärke der Bots: easy, medium, hard oder expert.</translation>
    </message>
    <message>
        <source>End after so many matches.</source>
        <translation>Nach so vielen Partien enden.</translation>
    </message>
    <message>
        <source>Save each match as a replay.</source>
        <translation>Jede Partie als Wiederholung speichern.</translation>
    </message>
    <message>
        <source>Stopped before a match began.</source>
        <translation>Gestoppt, bevor eine Partie begann.</translation>
    </message>
    <message>
        <source>Turns: %1. Late: %2.</source>
        <extracomment>How often the bot steered or moved, and how often that came too late.</extracomment>
        <translation>Züge: %1. Verspätet: %2.</translation>
    </message>
    <message>
        <source>Let a bot play one match on another computer.</source>
        <translation>Einen Bot eine Partie an einem anderen Computer spielen lassen.</translation>
    </message>
    <message>
        <source>The bot sees only what a person would. The status is 1 if the match was stopped,
and 2 if the bot got no seat.</source>
        <translation>Der Bot sieht nur, was auch ein Mensch sähe. Der Status ist 1, wenn die Partie
gestoppt wurde, und 2, wenn der Bot keinen Platz bekam.</translation>
    </message>
    <message>
        <source>For Snake: easy, medium, hard or expert. For Gems: random, best, strong or a rival of the ladder.</source>
        <translation>Für Snake: easy, medium, hard oder expert. Für Juwelen: random, best, strong oder einer der Duell-Bots.</translation>
    </message>
    <message>
        <source>Call this address, and not the invite&apos;s.</source>
        <translation>Diese Adresse verwenden statt der aus der Einladung.</translation>
    </message>
    <message>
        <source>Save the match as a replay.</source>
        <translation>Die Partie als Wiederholung speichern.</translation>
    </message>
    <message>
        <source>Its folder is missing, or cannot be written to.</source>
        <translation>Der Ordner fehlt oder ist nicht beschreibbar.</translation>
    </message>
    <message>
        <source>The match is over. Scores: %1. Digest: %2.</source>
        <translation>Die Partie ist vorbei. Punkte: %1. Prüfsumme: %2.</translation>
    </message>
    <message>
        <source>The match was stopped. Scores: %1. Digest: %2.</source>
        <translation>Die Partie wurde gestoppt. Punkte: %1. Prüfsumme: %2.</translation>
    </message>
    <message>
        <source>Valid, with a score of %1.</source>
        <translation>Gültig, mit der Punktzahl %1.</translation>
    </message>
    <message>
        <source>Not valid. %1</source>
        <translation>Ungültig. %1</translation>
    </message>
    <message>
        <source>Not valid. It claims a score of %1, but its inputs give %2.</source>
        <translation>Ungültig. Angegeben ist die Punktzahl %1, die Eingaben ergeben aber %2.</translation>
    </message>
    <message>
        <source>Not valid. Its inputs do not match its checksum.</source>
        <translation>Ungültig. Die Eingaben passen nicht zur Prüfsumme.</translation>
    </message>
    <message>
        <source>Play replays again and compare the scores that they claim.</source>
        <translation>Wiederholungen nachspielen und ihre Punktzahlen prüfen.</translation>
    </message>
    <message>
        <source>A FILE may also be a result: its code, its message or its picture.</source>
        <translation>FILE darf auch ein Ergebnis sein: sein Code, seine Nachricht oder sein Bild.</translation>
    </message>
    <message>
        <source>The exit status is 1 if a replay is not valid.</source>
        <translation>Der Exit-Status ist 1, wenn eine Wiederholung ungültig ist.</translation>
    </message>
</context>
<context>
    <name>Desktop</name>
    <message>
        <source>English</source>
        <extracomment>The name of your language in your language, for the list in Settings.</extracomment>
        <translation>Deutsch</translation>
    </message>
    <message>
        <source>NSIS: English</source>
        <translation>NSIS: German</translation>
    </message>
    <message>
        <source>Gems and Snake</source>
        <translation>Juwelen und Snake</translation>
    </message>
    <message>
        <source>Match gems, steer a snake and design your own boards</source>
        <translation>Juwelen tauschen, eine Schlange steuern und eigene Level bauen</translation>
    </message>
    <message>
        <source>match three;jewels;puzzle;snake;worm;editor;</source>
        <translation>3-Gewinnt;Match 3;Juwelen;Edelsteine;Rätsel;Puzzle;Snake;Schlange;Wurm;Editor;</translation>
    </message>
    <message>
        <source>Play Gems</source>
        <translation>Juwelen spielen</translation>
    </message>
    <message>
        <source>Play Snake</source>
        <translation>Snake spielen</translation>
    </message>
    <message>
        <source>Design a Board</source>
        <translation>Ein Level bauen</translation>
    </message>
    <message>
        <source>Two games in one window. Gems is match three: on a journey of 72 boards, against the clock, at your own pace or as puzzles. Snake has a campaign of arenas, and matches between friends and bots.</source>
        <translation>Zwei Spiele in einem Fenster. Juwelen ist ein 3-Gewinnt-Spiel: auf einer Reise durch 72 Level, gegen die Uhr, ganz in Ruhe oder als Rätsel. Snake bietet eine Kampagne voller Arenen und Wettkämpfe mit Freunden und Bots.</translation>
    </message>
    <message>
        <source>The editor makes boards for both games, and solves your puzzle while you draw it. Every game is kept in a history, from which it can be watched again.</source>
        <translation>Der Editor baut Level für beide Spiele und löst dein Rätsel, während du es zeichnest. Jedes Spiel wird aufbewahrt, und du kannst es dir wieder ansehen.</translation>
    </message>
    <message>
        <source>Serpentine Gems board</source>
        <translation>Serpentine-Level für Juwelen</translation>
    </message>
    <message>
        <source>Serpentine Snake arena</source>
        <translation>Serpentine-Arena für Snake</translation>
    </message>
    <message>
        <source>Serpentine pack of boards</source>
        <translation>Serpentine-Levelpaket</translation>
    </message>
    <message>
        <source>Serpentine replay</source>
        <translation>Serpentine-Wiederholung</translation>
    </message>
    <message>
        <source>Serpentine is running. Close it, and try again.</source>
        <translation>Serpentine läuft noch. Schließe es und versuche es erneut.</translation>
    </message>
    <message>
        <source>Serpentine will be removed. Your scores, boards and settings will stay.</source>
        <translation>Serpentine wird entfernt. Deine Ergebnisse, Level und Einstellungen bleiben erhalten.</translation>
    </message>
</context>
<context>
    <name>DrawingTool</name>
    <message>
        <source>Place %1</source>
        <extracomment>What Undo takes back. %1 is a piece, such as &quot;Portal&quot;.</extracomment>
        <translation>%1 setzen</translation>
    </message>
    <message>
        <source>Draw</source>
        <extracomment>What Undo takes back: drawing.</extracomment>
        <translation>Zeichnen</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Draw Rectangle</source>
        <translation>Rechteck zeichnen</translation>
    </message>
</context>
<context>
    <name>DuelReport</name>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gast</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %Ln point(s).</source>
        <translation>
            <numerusform>%1 hat %Ln Punkt.</numerusform>
            <numerusform>%1 hat %Ln Punkte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) left.</source>
        <translation>
            <numerusform>Noch %n Zug.</numerusform>
            <numerusform>Noch %n Züge.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %L2 of %L3 blue gems.</source>
        <extracomment>%1 is a booster, which blue gems charge.</extracomment>
        <translation>%1: %L2 von %L3 blauen Juwelen.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>%1&apos;s turn</source>
        <translation>%1 ist dran</translation>
    </message>
    <message>
        <source>Your booster is ready! It costs no move.</source>
        <translation>Dein Booster ist bereit! Er kostet keinen Zug.</translation>
    </message>
    <message numerus="yes">
        <source>Your last turn! You need %Ln more point(s) to lead.</source>
        <translation>
            <numerusform>Deine letzte Runde! Dir fehlt %Ln Punkt zur Führung.</numerusform>
            <numerusform>Deine letzte Runde! Dir fehlen %Ln Punkte zur Führung.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your last turn, and you are in the lead!</source>
        <translation>Deine letzte Runde, und du liegst vorn!</translation>
    </message>
    <message>
        <source>A line of four wins an extra move. Blue gems charge your booster.</source>
        <translation>Eine Viererreihe bringt einen Extrazug. Blaue Juwelen laden deinen Booster.</translation>
    </message>
    <message>
        <source>Your turn!</source>
        <translation>Du bist dran!</translation>
    </message>
    <message>
        <source>Last round!</source>
        <translation>Letzte Runde!</translation>
    </message>
    <message>
        <source>%1 used a booster: %2.</source>
        <translation>%1 nutzt einen Booster: %2.</translation>
    </message>
    <message>
        <source>%1 swapped %2 with %3.</source>
        <extracomment>%1 is a player; %2 and %3 are squares, such as b3.</extracomment>
        <translation>%1 tauscht %2 mit %3.</translation>
    </message>
    <message>
        <source>The gems have been mixed.</source>
        <translation>Die Juwelen wurden gemischt.</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Gleichstand</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Du gewinnst!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gewinnt!</translation>
    </message>
    <message>
        <source>No move was left on this board.</source>
        <translation>Auf diesem Brett ging kein Zug mehr.</translation>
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
        <translation>Gegen %1</translation>
    </message>
</context>
<context>
    <name>EditorHelp</name>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>Draw a shape</source>
        <translation>Zeichne eine Form</translation>
    </message>
    <message>
        <source>Choose a piece, or press its number, and draw with the mouse or with the arrows and Space. H and V mirror what you draw. F5 plays the board.</source>
        <translation>Wähle ein Teil oder drücke seine Zahl. Zeichne mit der Maus oder mit Pfeiltasten und Leertaste. H und V spiegeln, was du zeichnest. F5 startet das Level.</translation>
    </message>
    <message>
        <source>Fill it</source>
        <translation>Färbe sie</translation>
    </message>
    <message>
        <source>Fill Puzzle (F6) colours the ? squares to make an easy, a medium or a hard puzzle in the form that you drew. Without ? squares it colours every gem.</source>
        <translation>„Rätsel färben“ (F6) färbt die ?-Felder so, dass aus deiner Form ein leichtes, mittleres oder schweres Rätsel wird. Ohne ?-Felder färbt es alle Juwelen.</translation>
    </message>
    <message>
        <source>Repair it</source>
        <translation>Repariere es</translation>
    </message>
    <message>
        <source>When the check says Impossible, Repair Puzzle (F7) recolours as few gems as it can. You see all help before it is applied, and one undo takes it back.</source>
        <translation>Sagt die Prüfung „Unmöglich“, färbt „Rätsel reparieren“ (F7) möglichst wenige Juwelen um. Du siehst jede Hilfe vorher, und einmal „Rückgängig“ nimmt sie zurück.</translation>
    </message>
    <message>
        <source>Balance a goal</source>
        <translation>Gleiche ein Ziel aus</translation>
    </message>
    <message>
        <source>The check says how hard a board is. If it has a goal, Balance (F8) suggests a limit and star marks for easy, medium or hard.</source>
        <translation>Die Prüfung sagt, wie schwer ein Level ist. Hat es ein Ziel, schlägt „Ausgleichen“ (F8) ein Limit und Sternvorgaben für leicht, mittel oder schwer vor.</translation>
    </message>
    <message>
        <source>Arenas</source>
        <translation>Arenen</translation>
    </message>
    <message>
        <source>Drag with the fruit to draw a heart or a name. Click a start to turn it. A portal takes a click for each end. With a mirror on, starts and portals get their images too, which keeps Versus fair.</source>
        <translation>Male mit Früchten ein Herz oder einen Namen. Klicke auf einen Start, um ihn zu drehen. Ein Portal braucht einen Klick pro Ende. Beim Spiegeln bekommen auch Starts und Portale ein Gegenstück. So bleibt Versus fair.</translation>
    </message>
    <message>
        <source>Several boards</source>
        <translation>Mehrere Level</translation>
    </message>
    <message>
        <source>Each board that you open gets a tab. Ctrl+Tab goes to the next, and Ctrl+W closes one. Squares can be copied from one to another.</source>
        <translation>Jedes offene Level bekommt einen Tab. Strg+Tab geht zum nächsten, Strg+W schließt einen. Felder kannst du von einem ins andere kopieren.</translation>
    </message>
    <message>
        <source>Send a present</source>
        <translation>Mach ein Geschenk</translation>
    </message>
    <message>
        <source>Give your board a greeting and a closing message, and press Share. Your friend copies the whole message and presses Ctrl+V on Home, or drops the picture on the window.</source>
        <translation>Gib deinem Level einen Gruß und ein Schlusswort und drücke „Teilen“. Dein Freund kopiert die ganze Nachricht und drückt auf der Startseite Strg+V oder zieht das Bild ins Fenster.</translation>
    </message>
    <message>
        <source>My Boards and packs</source>
        <translation>Meine Level und Pakete</translation>
    </message>
    <message>
        <source>Drag one board onto another, or press Ctrl+P, to move them into a pack. Open a pack with F4 to order its boards, edit them, or write its greeting. The More button has the rest.</source>
        <translation>Ziehe ein Level auf ein anderes oder drücke Strg+P, um sie in ein Paket zu packen. Öffne ein Paket mit F4, um seine Level zu ordnen, zu bearbeiten oder den Gruß zu schreiben. Der Rest steht unter „Mehr“.</translation>
    </message>
</context>
<context>
    <name>Emotes</name>
    <message>
        <source>Hello!</source>
        <translation>Hallo!</translation>
    </message>
    <message>
        <source>Good luck!</source>
        <translation>Viel Glück!</translation>
    </message>
    <message>
        <source>Nice one!</source>
        <translation>Stark!</translation>
    </message>
    <message>
        <source>Oops!</source>
        <translation>Hoppla!</translation>
    </message>
    <message>
        <source>Ha ha!</source>
        <translation>Haha!</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>Gut gespielt!</translation>
    </message>
    <message>
        <source>Say</source>
        <extracomment>A button that opens a list of short cheers.</extracomment>
        <translation>Zuruf</translation>
    </message>
</context>
<context>
    <name>FaultMessages</name>
    <message>
        <source>There is nothing in it.</source>
        <translation>Da steht nichts drin.</translation>
    </message>
    <message>
        <source>It is not in the expected format, “%1”.</source>
        <translation>Das ist nicht das erwartete Format „%1“.</translation>
    </message>
    <message>
        <source>It needs a newer Serpentine: it has version %1, and this program reads up to version %2.</source>
        <translation>Dafür ist ein neueres Serpentine nötig: Die Datei hat Version %1, dieses Programm liest bis Version %2.</translation>
    </message>
    <message>
        <source>“%1” is not understood here.</source>
        <translation>„%1“ wird hier nicht verstanden.</translation>
    </message>
    <message>
        <source>There is no setting called “%1”.</source>
        <translation>Eine Einstellung „%1“ gibt es nicht.</translation>
    </message>
    <message>
        <source>There is no setting called “%1”. Did you mean “%2”?</source>
        <translation>Eine Einstellung „%1“ gibt es nicht. Meinst du „%2“?</translation>
    </message>
    <message>
        <source>“%1” is given twice.</source>
        <translation>„%1“ kommt doppelt vor.</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>„%1“ fehlt.</translation>
    </message>
    <message>
        <source>“%1” must be a whole number in plain digits, not “%2”.</source>
        <translation>„%1“ muss eine ganze Zahl nur aus Ziffern sein, nicht „%2“.</translation>
    </message>
    <message>
        <source>“%1” is %2, but must be from %3 to %4.</source>
        <translation>„%1“ ist %2, muss aber zwischen %3 und %4 liegen.</translation>
    </message>
    <message>
        <source>“%1” cannot be “%2”. The choices are: %3.</source>
        <translation>„%1“ kann nicht „%2“ sein. Möglich sind: %3.</translation>
    </message>
    <message>
        <source>“%2” is not a valid value for “%1”. An example of one is “%3”.</source>
        <translation>„%2“ ist kein gültiger Wert für „%1“. Gültig wäre zum Beispiel „%3“.</translation>
    </message>
    <message>
        <source>“%1” is longer than the limit of %2 characters.</source>
        <translation>„%1“ ist länger als die erlaubten %2 Zeichen.</translation>
    </message>
    <message>
        <source>The symbol “%1” at %2 is not known.</source>
        <translation>Das Zeichen „%1“ auf %2 ist unbekannt.</translation>
    </message>
    <message>
        <source>This row has a width of %1, but the first row has a width of %2.</source>
        <translation>Diese Zeile hat die Breite %1, die erste aber die Breite %2.</translation>
    </message>
    <message>
        <source>The board is %1×%2, but each side must be from %3 to %4 cells.</source>
        <translation>Das Brett ist %1×%2 groß, doch jede Seite muss %3 bis %4 Felder haben.</translation>
    </message>
    <message>
        <source>The cell %1 is outside the board.</source>
        <translation>Das Feld %1 liegt außerhalb des Bretts.</translation>
    </message>
    <message>
        <source>The cell %1 already holds something else.</source>
        <translation>Auf dem Feld %1 liegt schon etwas anderes.</translation>
    </message>
    <message>
        <source>“%1” goes over the limit of %2.</source>
        <translation>„%1“ überschreitet die Grenze von %2.</translation>
    </message>
    <message>
        <source>It is cut short at byte %1.</source>
        <translation>Die Daten brechen bei Byte %1 ab.</translation>
    </message>
    <message>
        <source>It is damaged at byte %1: the value %2 does not belong there.</source>
        <translation>Die Daten sind bei Byte %1 beschädigt: Der Wert %2 gehört dort nicht hin.</translation>
    </message>
    <message>
        <source>This board cannot be played as it is.</source>
        <translation>So ist dieses Level nicht spielbar.</translation>
    </message>
    <message>
        <source>The rules do not allow the input “%1” at tick %2.</source>
        <translation>Die Regeln erlauben die Eingabe „%1“ bei Takt %2 nicht.</translation>
    </message>
    <message>
        <source>The input at tick %1 comes after a later one.</source>
        <translation>Die Eingabe bei Takt %1 steht hinter einer späteren.</translation>
    </message>
    <message>
        <source>“%1” at %2 could be one timer or several. Put spaces between the cells of this row.</source>
        <translation>„%1“ auf %2 könnte ein Zeitzünder sein oder mehrere. Setze Leerzeichen zwischen die Felder dieser Zeile.</translation>
    </message>
    <message>
        <source>“%1” at %2 is not possible: only a gem can be chained, a hole has no ice, and ice has at most two layers.</source>
        <translation>„%1“ auf %2 geht nicht: Nur Juwelen können Ketten tragen, ein Loch hat kein Eis, und Eis hat höchstens zwei Schichten.</translation>
    </message>
    <message>
        <source>The code has been cut short, or a part of it is missing. If it came in several messages, copy them all at once.</source>
        <translation>Der Code ist abgeschnitten, oder ein Teil fehlt. Kam er in mehreren Nachrichten, kopiere alle auf einmal.</translation>
    </message>
    <message>
        <source>The parts of the code are in the wrong order, or one of them was changed. Put them in order, or ask for the code again.</source>
        <translation>Die Teile des Codes sind vertauscht, oder einer wurde verändert. Bring sie in die richtige Reihenfolge oder lass dir den Code neu schicken.</translation>
    </message>
    <message>
        <source>The code has been altered or cut on its way. Copy all of it, or ask for it again.</source>
        <translation>Der Code wurde unterwegs verändert oder gekürzt. Kopiere ihn ganz oder lass ihn dir neu schicken.</translation>
    </message>
    <message>
        <source>The code unpacks to more than the limit of %1 MiB.</source>
        <translation>Entpackt ist der Code größer als die erlaubten %1 MiB.</translation>
    </message>
    <message>
        <source>The board has lost its line breaks on its way. Ask for it as a code.</source>
        <translation>Das Level hat unterwegs seine Zeilenumbrüche verloren. Lass es dir als Code schicken.</translation>
    </message>
    <message>
        <source>The picture is %1 × %2 squares, but its “size” says %3 × %4. A part of it may not have been copied.</source>
        <translation>Das Bild hat %1 × %2 Felder, aber bei „size“ steht %3 × %4. Vielleicht wurde nicht alles kopiert.</translation>
    </message>
    <message>
        <source>The board was changed on its way. Ask for it as a code. If you changed it yourself, remove the “checksum” line.</source>
        <translation>Das Level wurde unterwegs verändert. Lass es dir als Code schicken. Hast du es selbst geändert, entferne die Zeile „checksum“.</translation>
    </message>
    <message>
        <source>The number of boards in the pack is %1, but its “count” says %2. A part of it may not have been copied.</source>
        <translation>Das Paket enthält %1 Level, aber bei „count“ steht %2. Vielleicht wurde nicht alles kopiert.</translation>
    </message>
    <message>
        <source>This is a different board from the one on line %1. Copy one at a time.</source>
        <translation>Das ist ein anderes Level als das in Zeile %1. Kopiere immer nur eines.</translation>
    </message>
    <message>
        <source>Combos cannot be off under rules 2 or later, or on a board with a piece or a goal of version 2. Remove this line.</source>
        <translation>Kombos lassen sich nicht abschalten, wenn Regeln ab Version 2 gelten oder das Level ein Teil oder Ziel aus Version 2 hat. Entferne diese Zeile.</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) had to be padded or cut to a width of %1.</source>
        <translation>
            <numerusform>%n Zeile musste auf die Breite %1 aufgefüllt oder gekürzt werden.</numerusform>
            <numerusform>%n Zeilen mussten auf die Breite %1 aufgefüllt oder gekürzt werden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n start(s) had to be left out.</source>
        <translation>
            <numerusform>%n Start musste wegfallen.</numerusform>
            <numerusform>%n Starts mussten wegfallen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The level has no start, so one was put at %1.</source>
        <translation>Das Level hat keinen Start, darum wurde einer auf %1 gesetzt.</translation>
    </message>
    <message>
        <source>Portal %1 has no exit, so it now leads to a random cell.</source>
        <translation>Portal %1 hat keinen Ausgang und führt jetzt auf ein zufälliges Feld.</translation>
    </message>
    <message>
        <source>Portal %1 at %2 could not be linked, so it was left out.</source>
        <translation>Portal %1 auf %2 ließ sich nicht verbinden und wurde weggelassen.</translation>
    </message>
    <message>
        <source>“%1” was cut to %2 characters.</source>
        <translation>„%1“ wurde auf %2 Zeichen gekürzt.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
</context>
<context>
    <name>FileAccess</name>
    <message>
        <source>It is larger than the limit of %1.</source>
        <translation>Die Datei ist größer als die erlaubten %1.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>Das ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>It is a device or a pipe. Only ordinary files are read, up to the limit of %1.</source>
        <translation>Das ist ein Gerät oder eine Pipe. Gelesen werden nur normale Dateien bis %1.</translation>
    </message>
    <message>
        <source>It could not be read: %1.</source>
        <translation>Lesen nicht möglich: %1.</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save the file with the UTF-8 encoding.</source>
        <translation>Das ist kein UTF-8-Text. Speichere die Datei mit der Kodierung UTF-8.</translation>
    </message>
</context>
<context>
    <name>FileChanges</name>
    <message>
        <source>“%1” has been changed since.</source>
        <translation>„%1“ wurde inzwischen geändert.</translation>
    </message>
    <message>
        <source>There is already something called “%1” there.</source>
        <translation>Dort gibt es schon etwas namens „%1“.</translation>
    </message>
    <message>
        <source>“%1” could not be moved. %2</source>
        <translation>„%1“ ließ sich nicht verschieben. %2</translation>
    </message>
</context>
<context>
    <name>FileNames</name>
    <message>
        <source>Untitled</source>
        <translation>Ohne Titel</translation>
    </message>
</context>
<context>
    <name>FileTypes</name>
    <message>
        <source>All files (%1)</source>
        <translation>Alle Dateien (%1)</translation>
    </message>
    <message>
        <source>Boards (%1)</source>
        <translation>Level (%1)</translation>
    </message>
    <message>
        <source>Boards, packs and replays (%1)</source>
        <translation>Level, Pakete und Wiederholungen (%1)</translation>
    </message>
    <message>
        <source>Gems boards (%1)</source>
        <translation>Juwelen-Level (%1)</translation>
    </message>
    <message>
        <source>Snake arenas (%1)</source>
        <translation>Snake-Arenen (%1)</translation>
    </message>
</context>
<context>
    <name>FileWriting</name>
    <message>
        <source>It could not be written: %1.</source>
        <translation>Schreiben nicht möglich: %1.</translation>
    </message>
    <message>
        <source>Its folder is read-only.</source>
        <translation>Der Ordner ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>It is a folder, a device or a pipe, not an ordinary file.</source>
        <translation>Das ist ein Ordner, ein Gerät oder eine Pipe, keine normale Datei.</translation>
    </message>
    <message>
        <source>It is read-only.</source>
        <translation>Die Datei ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>“%1” cannot be read.</source>
        <translation>„%1“ lässt sich nicht lesen.</translation>
    </message>
</context>
<context>
    <name>Gains</name>
    <message>
        <source>You used a hint.</source>
        <translation>Du hast einen Tipp genutzt.</translation>
    </message>
    <message>
        <source>You undid a move.</source>
        <translation>Du hast einen Zug zurückgenommen.</translation>
    </message>
    <message>
        <source>You used a booster.</source>
        <translation>Du hast einen Booster genutzt.</translation>
    </message>
    <message>
        <source>This was another day&apos;s Daily.</source>
        <translation>Das Tagesspiel war nicht von heute.</translation>
    </message>
    <message>
        <source>You had seen this game before.</source>
        <translation>Du kanntest dieses Spiel schon.</translation>
    </message>
    <message>
        <source>That costs the third star.</source>
        <translation>Das kostet den dritten Stern.</translation>
    </message>
    <message>
        <source>So it sets no record.</source>
        <translation>Darum gibt es keinen Rekord.</translation>
    </message>
    <message numerus="yes">
        <source>Your streak is now %n day(s)</source>
        <translation>
            <numerusform>Deine Serie: jetzt %n Tag</numerusform>
            <numerusform>Deine Serie: jetzt %n Tage</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new badge(s)</source>
        <translation>
            <numerusform>%n neues Abzeichen</numerusform>
            <numerusform>%n neue Abzeichen</numerusform>
        </translation>
    </message>
    <message>
        <source>New badge: %1</source>
        <translation>Neues Abzeichen: %1</translation>
    </message>
    <message>
        <source>A new record, by %1!</source>
        <extracomment>%1 is how many points better it is.</extracomment>
        <translation>Neuer Rekord: +%1!</translation>
    </message>
    <message>
        <source>Your best yet, by %1</source>
        <extracomment>%1 is how many points better it is.</extracomment>
        <translation>Dein bestes Spiel: +%1</translation>
    </message>
    <message>
        <source>%1 short of the record</source>
        <extracomment>%1 is a number of points.</extracomment>
        <translation>Noch %1 bis zum Rekord</translation>
    </message>
    <message>
        <source>New booster: %1</source>
        <translation>Neuer Booster: %1</translation>
    </message>
    <message numerus="yes">
        <source>New rewards: %1 and %n more</source>
        <translation>
            <numerusform>Neue Extras: %1 und %n weiteres</numerusform>
            <numerusform>Neue Extras: %1 und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>New rewards: %1</source>
        <translation>Neue Extras: %1</translation>
    </message>
    <message>
        <source>For a badge: %1 (%2 of %3)</source>
        <extracomment>%1 is the task, of which %2 of %3 are done.</extracomment>
        <translation>Für ein Abzeichen: %1 (%2 von %3)</translation>
    </message>
</context>
<context>
    <name>GemsAnalysis</name>
    <message>
        <source>A shape to fill</source>
        <translation>Eine Form zum Färben</translation>
    </message>
    <message>
        <source>Its ? squares have no colours yet. Fill Puzzle chooses them for you.</source>
        <translation>Die ?-Felder haben noch keine Farben. „Rätsel färben“ wählt sie für dich.</translation>
    </message>
</context>
<context>
    <name>GemsEnding</name>
    <message numerus="yes">
        <source>You lasted %n round(s).</source>
        <translation>
            <numerusform>Du hast %n Runde durchgehalten.</numerusform>
            <numerusform>Du hast %n Runden durchgehalten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You dug %n row(s) deep.</source>
        <translation>
            <numerusform>Du hast %n Schicht tief gegraben.</numerusform>
            <numerusform>Du hast %n Schichten tief gegraben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You made %Ln move(s).</source>
        <translation>
            <numerusform>Du hast %Ln Zug gemacht.</numerusform>
            <numerusform>Du hast %Ln Züge gemacht.</numerusform>
        </translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>Die Zeit ist um!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Spiel vorbei</translation>
    </message>
    <message>
        <source>No moves left</source>
        <translation>Keine Züge mehr</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Gleichstand</translation>
    </message>
    <message>
        <source>Good try!</source>
        <translation>Guter Versuch!</translation>
    </message>
    <message>
        <source>You beat the expert bot!</source>
        <translation>Profi-Bot geschlagen!</translation>
    </message>
    <message>
        <source>You beat the score!</source>
        <translation>Zielmarke geknackt!</translation>
    </message>
    <message>
        <source>The score to beat was %1. The expert bot made %2.</source>
        <translation>Die Zielmarke war %1. Der Profi-Bot hat %2 geschafft.</translation>
    </message>
    <message numerus="yes">
        <source>It took %n move(s).</source>
        <translation>
            <numerusform>Geschafft in %n Zug.</numerusform>
            <numerusform>Geschafft in %n Zügen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win in %n move(s) for another star.</source>
        <translation>
            <numerusform>Ein Sieg in %n Zug bringt einen Stern mehr.</numerusform>
            <numerusform>Ein Sieg in %n Zügen bringt einen Stern mehr.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win in %n second(s) for another star.</source>
        <translation>
            <numerusform>Ein Sieg in %n Sekunde bringt einen Stern mehr.</numerusform>
            <numerusform>Ein Sieg in %n Sekunden bringt einen Stern mehr.</numerusform>
        </translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Gut gemacht!</translation>
    </message>
    <message numerus="yes">
        <source>Cleared in %n move(s).</source>
        <translation>
            <numerusform>Abgeräumt in %n Zug.</numerusform>
            <numerusform>Abgeräumt in %n Zügen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cleared in %n move(s): there is no shorter way.</source>
        <translation>
            <numerusform>Abgeräumt in %n Zug: Kürzer geht es nicht.</numerusform>
            <numerusform>Abgeräumt in %n Zügen: Kürzer geht es nicht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cleared in %n move(s). It can be done in %1.</source>
        <translation>
            <numerusform>Abgeräumt in %n Zug. Es geht auch in %1.</numerusform>
            <numerusform>Abgeräumt in %n Zügen. Es geht auch in %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Gelöst!</translation>
    </message>
</context>
<context>
    <name>GemsKit</name>
    <message>
        <source>There are no ? squares, so every plain gem gets a new colour.</source>
        <translation>Es gibt keine ?-Felder, darum bekommt jedes normale Juwel eine neue Farbe.</translation>
    </message>
    <message numerus="yes">
        <source>%1: solvable in %n move(s).</source>
        <extracomment>%1 is Easy, Medium or Hard.</extracomment>
        <translation>
            <numerusform>%1: lösbar in %n Zug.</numerusform>
            <numerusform>%1: lösbar in %n Zügen.</numerusform>
        </translation>
    </message>
    <message>
        <source>This puzzle is solvable as it is.</source>
        <translation>Dieses Rätsel ist schon lösbar.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <extracomment>The square %1, such as b3, gets the colour %2.</extracomment>
        <translation>%1 zu %2</translation>
    </message>
    <message>
        <source>Recolour</source>
        <translation>Umfärben</translation>
    </message>
    <message numerus="yes">
        <source>It is solvable with %n gem(s) recoloured: %1.</source>
        <translation>
            <numerusform>Lösbar, wenn %n Juwel umgefärbt wird: %1.</numerusform>
            <numerusform>Lösbar, wenn %n Juwelen umgefärbt werden: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Allow more moves</source>
        <translation>Mehr Züge erlauben</translation>
    </message>
    <message numerus="yes">
        <source>Only the limit is in the way: it is solvable in %n move(s).</source>
        <translation>
            <numerusform>Nur das Limit stört: Es ist in %n Zug lösbar.</numerusform>
            <numerusform>Nur das Limit stört: Es ist in %n Zügen lösbar.</numerusform>
        </translation>
    </message>
    <message>
        <source>No recolouring was found that makes it solvable.</source>
        <translation>Es wurden keine neuen Farben gefunden, mit denen es lösbar ist.</translation>
    </message>
    <message numerus="yes">
        <source>No bot met the goal. The expert bot got %L1% of the way in %n move(s).</source>
        <translation>
            <numerusform>Kein Bot hat das Ziel erreicht. Der Profi-Bot schaffte in %n Zug %L1&#xa0;% davon.</numerusform>
            <numerusform>Kein Bot hat das Ziel erreicht. Der Profi-Bot schaffte in %n Zügen %L1&#xa0;% davon.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The bots played with up to %n move(s).</source>
        <translation>
            <numerusform>Die Bots hatten höchstens %n Zug.</numerusform>
            <numerusform>Die Bots hatten höchstens %n Züge.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The clock stays, and they take %n second(s) a move.</source>
        <translation>
            <numerusform>Die Uhr bleibt, und sie brauchen %n Sekunde pro Zug.</numerusform>
            <numerusform>Die Uhr bleibt, und sie brauchen %n Sekunden pro Zug.</numerusform>
        </translation>
    </message>
    <message>
        <source>The search reached its limit without an answer. A smaller puzzle or a move limit is easier to settle.</source>
        <translation>Die Suche ist ohne Antwort an ihre Grenze gekommen. Ein kleineres Rätsel oder ein Zuglimit macht es ihr leichter.</translation>
    </message>
    <message numerus="yes">
        <source>The board cannot be cleared in %n move(s).</source>
        <translation>
            <numerusform>Das Brett lässt sich nicht in %n Zug abräumen.</numerusform>
            <numerusform>Das Brett lässt sich nicht in %n Zügen abräumen.</numerusform>
        </translation>
    </message>
    <message>
        <source>No order of moves clears the board.</source>
        <translation>Keine Zugfolge räumt das Brett ab.</translation>
    </message>
    <message>
        <source>First moves that still win: at least %L1 of %L2.</source>
        <translation>Erste Züge, mit denen man noch gewinnt: mindestens %L1 von %L2.</translation>
    </message>
    <message>
        <source>First moves that still win: %L1 of %L2.</source>
        <translation>Erste Züge, mit denen man noch gewinnt: %L1 von %L2.</translation>
    </message>
    <message numerus="yes">
        <source>Solvable in %n move(s).</source>
        <translation>
            <numerusform>Lösbar in %n Zug.</numerusform>
            <numerusform>Lösbar in %n Zügen.</numerusform>
        </translation>
    </message>
    <message>
        <source>No shorter solution exists.</source>
        <translation>Es gibt keine kürzere Lösung.</translation>
    </message>
    <message>
        <source>A shorter solution may exist.</source>
        <translation>Vielleicht geht es kürzer.</translation>
    </message>
    <message>
        <source>Games won by moving at random: %L1 of %L2.</source>
        <translation>Siege mit zufälligen Zügen: %L1 von %L2.</translation>
    </message>
    <message>
        <source>The expert bot usually scores %L1.</source>
        <translation>Der Profi-Bot schafft meist %L1.</translation>
    </message>
    <message>
        <source>The beginner bot usually scores %L1.</source>
        <translation>Der Anfänger-Bot schafft meist %L1.</translation>
    </message>
    <message numerus="yes">
        <source>The bots take %n second(s) a move.</source>
        <translation>
            <numerusform>Die Bots brauchen %n Sekunde pro Zug.</numerusform>
            <numerusform>Die Bots brauchen %n Sekunden pro Zug.</numerusform>
        </translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Anfänger</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Profi</translation>
    </message>
    <message>
        <source>Alone</source>
        <extracomment>One way to try a board out.</extracomment>
        <translation>Allein</translation>
    </message>
    <message>
        <source>Duel with a bot</source>
        <translation>Duell mit Bot</translation>
    </message>
    <message>
        <source>Blank Gems Puzzle</source>
        <translation>Leeres Juwelen-Rätsel</translation>
    </message>
    <message>
        <source>Heart to Fill</source>
        <translation>Herz zum Färben</translation>
    </message>
    <message>
        <source>Gems Challenge</source>
        <translation>Juwelen-Mission</translation>
    </message>
    <message>
        <source>Random Gems Board</source>
        <translation>Zufälliges Juwelen-Level</translation>
    </message>
    <message numerus="yes">
        <source>Generated Puzzle of %n Move(s)</source>
        <translation>
            <numerusform>Erzeugtes Rätsel mit %n Zug</numerusform>
            <numerusform>Erzeugtes Rätsel mit %n Zügen</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear all: %1</source>
        <extracomment>%1 is a thing such as &quot;ice&quot; or &quot;crates&quot;.</extracomment>
        <translation>Abräumen: %1</translation>
    </message>
    <message>
        <source>Today&apos;s rules</source>
        <translation>Aktuelle Regeln</translation>
    </message>
    <message>
        <source>This board has earlier rules. Today&apos;s always have combos and Bonus time. A board that changes to them starts with no scores and no stars.</source>
        <translation>Dieses Level hat ältere Regeln. Die aktuellen haben immer Kombos und die Bonuszeit. Wechselt ein Level zu ihnen, beginnt es ohne Ergebnisse und Sterne.</translation>
    </message>
    <message>
        <source>No mark</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>The most moves that earn them. Without marks, the moves left earn stars.</source>
        <translation>So viele Züge dürfen es höchstens sein. Ohne Vorgaben bringen übrige Züge die Sterne.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>No goal</source>
        <translation>Kein Ziel</translation>
    </message>
    <message>
        <source>Clear the board</source>
        <translation>Brett abräumen</translation>
    </message>
    <message>
        <source>Reach a score</source>
        <translation>Punkte erreichen</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>Sammeln</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Collect: %1</source>
        <extracomment>%1 is a colour.</extracomment>
        <translation>Sammeln: %1</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Kein Limit</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>The clock starts with the first move.</source>
        <translation>Die Uhr läuft ab dem ersten Zug.</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>Siegregeln</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Refill</source>
        <extracomment>A check box: new gems fall in.</extracomment>
        <translation>Nachschub</translation>
    </message>
    <message>
        <source>New gems fall in from above. A puzzle has no refill.</source>
        <translation>Neue Juwelen fallen von oben nach. Ein Rätsel hat keinen Nachschub.</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>How many colours new and random gems come in.</source>
        <translation>In wie vielen Farben es neue und zufällige Juwelen gibt.</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Mehr Optionen</translation>
    </message>
    <message>
        <source>Two stars in</source>
        <extracomment>The label of a number of moves.</extracomment>
        <translation>Zwei Sterne bis</translation>
    </message>
    <message>
        <source>Three stars in</source>
        <translation>Drei Sterne bis</translation>
    </message>
    <message>
        <source>Special gems</source>
        <translation>Spezialjuwelen</translation>
    </message>
    <message>
        <source>None</source>
        <extracomment>These say which special gems a board has.</extracomment>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Bombs and prisms</source>
        <translation>Bomben und Prismen</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>The special gems that long and crossing lines make.</source>
        <translation>Die Spezialjuwelen, die aus langen und gekreuzten Reihen entstehen.</translation>
    </message>
    <message>
        <source>Game number</source>
        <translation>Spielnummer</translation>
    </message>
    <message>
        <source>With a number here, every game has the same gems.</source>
        <translation>Steht hier eine Zahl, hat jedes Spiel dieselben Juwelen.</translation>
    </message>
</context>
<context>
    <name>GemsNames</name>
    <message>
        <source>Gems</source>
        <translation>Juwelen</translation>
    </message>
    <message>
        <source>Timed</source>
        <translation>Auf Zeit</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>Zen</translation>
    </message>
    <message>
        <source>Daily</source>
        <extracomment>A mode: the one game of each day.</extracomment>
        <translation>Tagesspiel</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Missionen</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>Reise</translation>
    </message>
    <message>
        <source>Rush</source>
        <extracomment>A mode: quick rounds that win time for the next.</extracomment>
        <translation>Sprint</translation>
    </message>
    <message>
        <source>Quarry</source>
        <extracomment>A mode: digging for treasure.</extracomment>
        <translation>Goldmine</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>Duell</translation>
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
        <translation>Profi-Bot</translation>
    </message>
    <message>
        <source>Random bot</source>
        <translation>Zufalls-Bot</translation>
    </message>
    <message>
        <source>Beginner bot</source>
        <translation>Anfänger-Bot</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Rätsel %1</translation>
    </message>
    <message>
        <source>Challenge %1</source>
        <translation>Mission %1</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message numerus="yes">
        <source>%n colour(s)</source>
        <translation>
            <numerusform>%n Farbe</numerusform>
            <numerusform>%n Farben</numerusform>
        </translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Gegen %1</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Zu zweit</translation>
    </message>
</context>
<context>
    <name>GemsPalette</name>
    <message>
        <source>Ice</source>
        <translation>Eis</translation>
    </message>
    <message>
        <source>Lies under any piece, in one or two layers. The eraser removes it.</source>
        <translation>Liegt unter einem Stein, in ein oder zwei Schichten. Der Radierer entfernt es.</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Ketten</translation>
    </message>
    <message>
        <source>Hold a gem in place until a line or a blast frees it.</source>
        <translation>Halten ein Juwel fest, bis eine Reihe oder Explosion es befreit.</translation>
    </message>
    <message>
        <source>Gem: %1</source>
        <extracomment>In these, %1 is a colour.</extracomment>
        <translation>Juwel: %1</translation>
    </message>
    <message>
        <source>Three or more of one colour in a line are removed.</source>
        <translation>Drei oder mehr gleiche in einer Reihe verschwinden.</translation>
    </message>
    <message>
        <source>Bomb gem: %1</source>
        <translation>Bombenjuwel: %1</translation>
    </message>
    <message>
        <source>When removed, it blasts the squares around it.</source>
        <translation>Verschwindet es, sprengt es die Felder ringsum.</translation>
    </message>
    <message>
        <source>Cross gem: %1</source>
        <translation>Kreuzjuwel: %1</translation>
    </message>
    <message>
        <source>When removed, it blasts its row and its column.</source>
        <translation>Verschwindet es, sprengt es Zeile und Spalte.</translation>
    </message>
    <message>
        <source>Prism</source>
        <translation>Prisma</translation>
    </message>
    <message>
        <source>Swapped with a piece, it takes all of that kind.</source>
        <translation>Mit einem Stein getauscht, holt es alle dieser Art.</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Fels</translation>
    </message>
    <message>
        <source>Only a blast or a prism removes it.</source>
        <translation>Nur eine Explosion oder ein Prisma entfernt ihn.</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Zeitzünder</translation>
    </message>
    <message>
        <source>Blasts the squares around it after this many moves.</source>
        <translation>Sprengt nach so vielen Zügen die Felder ringsum.</translation>
    </message>
    <message>
        <source>Random gem</source>
        <translation>Zufallsjuwel</translation>
    </message>
    <message>
        <source>Gets its colour when the game starts.</source>
        <translation>Bekommt seine Farbe beim Spielstart.</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>Loch</translation>
    </message>
    <message>
        <source>Not part of the board: pieces fall past it.</source>
        <translation>Gehört nicht zum Brett: Steine fallen hindurch.</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>Kiste</translation>
    </message>
    <message>
        <source>It never falls. It breaks after this many lines beside it or blasts.</source>
        <translation>Fällt nie. So viele Reihen daneben oder Explosionen zerbrechen sie.</translation>
    </message>
    <message>
        <source>Moss</source>
        <translation>Moos</translation>
    </message>
    <message>
        <source>It never falls. It grows over a gem after each move that clears no moss.</source>
        <translation>Fällt nie. Überwuchert ein Juwel nach jedem Zug, der kein Moos entfernt.</translation>
    </message>
    <message>
        <source>Relic</source>
        <translation>Relikt</translation>
    </message>
    <message>
        <source>Survives blasts, and is collected at the bottom.</source>
        <translation>Übersteht Explosionen und wird unten eingesammelt.</translation>
    </message>
    <message>
        <source>Earth</source>
        <extracomment>Soil.</extracomment>
        <translation>Erde</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>Schatz</translation>
    </message>
    <message>
        <source>It never falls. A line beside it or a blast digs it out.</source>
        <translation>Fällt nie. Eine Reihe daneben oder eine Explosion gräbt ihn aus.</translation>
    </message>
    <message>
        <source>Time gem</source>
        <translation>Zeitjuwel</translation>
    </message>
    <message>
        <source>Gives a gem a clock, which adds five seconds to a time limit.</source>
        <translation>Gibt einem Juwel eine Uhr, die das Zeitlimit um fünf Sekunden verlängert.</translation>
    </message>
    <message>
        <source>Empty square</source>
        <translation>Leeres Feld</translation>
    </message>
    <message>
        <source>Pieces above it fall into it.</source>
        <translation>Steine von oben fallen hinein.</translation>
    </message>
</context>
<context>
    <name>GemsPlugin</name>
    <message>
        <source>Take turns against a friend or a bot</source>
        <translation>Abwechselnd gegen Freund oder Bot</translation>
    </message>
    <message>
        <source>All-Rounder</source>
        <translation>Multitalent</translation>
    </message>
    <message>
        <source>Finish a game in nine modes of Gems</source>
        <translation>Spiele neun Juwelen-Modi bis zum Ende</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Wanderlust</translation>
    </message>
    <message>
        <source>Win 18 boards of the Journey</source>
        <translation>Gewinne 18 Level der Reise</translation>
    </message>
    <message>
        <source>Journey&apos;s End</source>
        <translation>Ende der Reise</translation>
    </message>
    <message>
        <source>Win every board of the Journey</source>
        <translation>Gewinne alle Level der Reise</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>Lawine</translation>
    </message>
    <message>
        <source>Get seven matches in a row with one move</source>
        <translation>Schaffe mit einem Zug sieben Reihen in Folge</translation>
    </message>
    <message>
        <source>Clean Sweep</source>
        <translation>Großputz</translation>
    </message>
    <message>
        <source>Remove 50 pieces with one move</source>
        <translation>Entferne 50 Steine mit einem Zug</translation>
    </message>
    <message>
        <source>Rainbow Maker</source>
        <translation>Regenbogen</translation>
    </message>
    <message>
        <source>Make three prisms in one game</source>
        <translation>Bilde drei Prismen in einem Spiel</translation>
    </message>
    <message>
        <source>Chemist</source>
        <translation>Alchemie</translation>
    </message>
    <message>
        <source>Swap two bombs, two cross gems, and a bomb with a cross gem</source>
        <translation>Tausche zwei Bomben, zwei Kreuzjuwelen und Bombe mit Kreuzjuwel</translation>
    </message>
    <message>
        <source>Quick Fingers</source>
        <translation>Flinke Finger</translation>
    </message>
    <message>
        <source>Score 10,000 in Timed with seven colours</source>
        <translation>Hole 10.000 Punkte in „Auf Zeit“ mit sieben Farben</translation>
    </message>
    <message>
        <source>Mountaineer</source>
        <translation>Gipfelsturm</translation>
    </message>
    <message>
        <source>Reach level 10 in Classic</source>
        <translation>Erreiche Stufe 10 in Klassisch</translation>
    </message>
    <message>
        <source>Extra Time</source>
        <translation>Verlängerung</translation>
    </message>
    <message>
        <source>Reach the fourth round of Rush</source>
        <translation>Erreiche die vierte Runde im Sprint</translation>
    </message>
    <message>
        <source>Deep Down</source>
        <translation>Maulwurf</translation>
    </message>
    <message>
        <source>Dig ten rows deep in Quarry</source>
        <translation>Grabe in der Goldmine zehn Schichten tief</translation>
    </message>
    <message>
        <source>Puzzler</source>
        <translation>Rätselfuchs</translation>
    </message>
    <message>
        <source>Solve 20 puzzles without a hint</source>
        <translation>Löse 20 Rätsel ohne Tipp</translation>
    </message>
    <message>
        <source>Mind Reader</source>
        <translation>Glaskugel</translation>
    </message>
    <message>
        <source>Solve a puzzle of six moves with no hint and no undo</source>
        <translation>Löse ein Rätsel mit sechs Zügen ohne Tipp und „Zug zurück“</translation>
    </message>
    <message>
        <source>Superstar</source>
        <translation>Superstar</translation>
    </message>
    <message>
        <source>Win three stars in five Challenges</source>
        <translation>Hole drei Sterne in fünf Missionen</translation>
    </message>
    <message>
        <source>Dragon Tamer</source>
        <translation>Drachenzähmer</translation>
    </message>
    <message>
        <source>Beat all eight bots in a Duel</source>
        <translation>Besiege alle acht Bots im Duell</translation>
    </message>
    <message>
        <source>Jeweller</source>
        <translation>Juwelier</translation>
    </message>
    <message>
        <source>Design a board with a goal, and win it from My Boards</source>
        <translation>Baue ein Level mit Ziel und gewinne es in „Meine Level“</translation>
    </message>
    <message>
        <source>Riddler</source>
        <translation>Sphinx</translation>
    </message>
    <message>
        <source>Design a puzzle, and solve it in four moves or more</source>
        <translation>Baue ein Rätsel und löse es in vier oder mehr Zügen</translation>
    </message>
    <message>
        <source>Make lines</source>
        <translation>Bilde Reihen</translation>
    </message>
    <message>
        <source>Swap two neighbours to line up three or more gems of one colour. Drag a gem, or click one and then the other.</source>
        <translation>Tausche zwei Nachbarn, sodass drei oder mehr Juwelen einer Farbe eine Reihe bilden. Ziehe ein Juwel oder klicke beide nacheinander an.</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>Of the keyboard.</extracomment>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Arrows move the cursor. Space picks up a gem, an arrow swaps it and Backspace puts it down; Shift with an arrow swaps at once. %1 gives a hint, %2 undoes, and %3 or Esc pauses.</source>
        <translation>Pfeiltasten bewegen den Rahmen. Die Leertaste nimmt ein Juwel, ein Pfeil tauscht es, die Rücktaste legt es ab. Umschalt mit Pfeil tauscht sofort. %1 gibt einen Tipp, %2 nimmt den Zug zurück, %3 oder Esc pausiert.</translation>
    </message>
    <message>
        <source>Game pad</source>
        <translation>Gamepad</translation>
    </message>
    <message>
        <source>The D-pad or the stick moves the cursor. A picks up a gem, a direction swaps it and B puts it down. X gives a hint, the shoulder buttons undo and redo, and Start pauses.</source>
        <translation>Steuerkreuz oder Stick bewegen den Rahmen. A nimmt ein Juwel, eine Richtung tauscht es, B legt es ab. X gibt einen Tipp, die Schultertasten gehen einen Zug zurück oder vor, Start pausiert.</translation>
    </message>
    <message>
        <source>Bomb gem</source>
        <translation>Bombenjuwel</translation>
    </message>
    <message>
        <source>Line up four gems to make a bomb. Match the bomb to blast the gems around it.</source>
        <translation>Vier Juwelen in einer Reihe ergeben eine Bombe. Bring sie in eine Reihe, und sie sprengt alles ringsum.</translation>
    </message>
    <message>
        <source>Cross gem</source>
        <translation>Kreuzjuwel</translation>
    </message>
    <message>
        <source>Match gems in an L or a T to make a cross gem. Match it to blast its whole row and column.</source>
        <translation>Ein L oder T aus Juwelen ergibt ein Kreuzjuwel. In einer Reihe sprengt es seine ganze Zeile und Spalte.</translation>
    </message>
    <message>
        <source>Prism</source>
        <translation>Prisma</translation>
    </message>
    <message>
        <source>Line up five gems to make a prism. Swap it with a gem to clear every gem of that colour.</source>
        <translation>Fünf Juwelen in einer Reihe ergeben ein Prisma. Tausche es mit einem Juwel, und alle dieser Farbe sind weg.</translation>
    </message>
    <message>
        <source>Combos</source>
        <translation>Kombos</translation>
    </message>
    <message>
        <source>Swap two special gems with each other for a much bigger blast. In the first puzzles, this needs a prism.</source>
        <translation>Tausche zwei Spezialjuwelen miteinander, dann knallt es richtig. In den ersten Rätseln geht das nur mit Prisma.</translation>
    </message>
    <message>
        <source>Bomb and bomb</source>
        <translation>Bombe und Bombe</translation>
    </message>
    <message>
        <source>Together they make a huge blast.</source>
        <translation>Zusammen gibt das einen Riesenknall.</translation>
    </message>
    <message>
        <source>Bomb and cross</source>
        <translation>Bombe und Kreuz</translation>
    </message>
    <message>
        <source>Together they blast three rows and three columns.</source>
        <translation>Zusammen sprengen sie drei Zeilen und drei Spalten.</translation>
    </message>
    <message>
        <source>Cross and cross</source>
        <translation>Kreuz und Kreuz</translation>
    </message>
    <message>
        <source>Together they blast in all eight directions.</source>
        <translation>Zusammen sprengen sie in alle acht Richtungen.</translation>
    </message>
    <message>
        <source>Prism and gem</source>
        <translation>Prisma und Juwel</translation>
    </message>
    <message>
        <source>Every gem of that colour goes.</source>
        <translation>Alle Juwelen dieser Farbe verschwinden.</translation>
    </message>
    <message>
        <source>Prism and bomb</source>
        <translation>Prisma und Bombe</translation>
    </message>
    <message>
        <source>Every gem of that colour goes off like a bomb. It works with a cross gem too!</source>
        <translation>Jedes Juwel dieser Farbe geht hoch wie eine Bombe. Das klappt auch mit einem Kreuzjuwel!</translation>
    </message>
    <message>
        <source>Prism and prism</source>
        <translation>Prisma und Prisma</translation>
    </message>
    <message>
        <source>Together they clear the whole board.</source>
        <translation>Zusammen räumen sie das ganze Brett ab.</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Fels</translation>
    </message>
    <message>
        <source>Rocks never match. Break them with a blast or a prism.</source>
        <translation>Felsen bilden keine Reihen. Sprenge sie oder nimm ein Prisma.</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Zeitzünder</translation>
    </message>
    <message>
        <source>Its number drops with each move. At zero, it blasts the gems around it.</source>
        <translation>Seine Zahl sinkt mit jedem Zug. Bei null sprengt er die Juwelen ringsum.</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Eis</translation>
    </message>
    <message>
        <source>Match gems on top of ice to break it. Thick ice takes two matches.</source>
        <translation>Bilde eine Reihe auf dem Eis, dann bricht es. Dickes Eis braucht zwei Reihen.</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>Kiste</translation>
    </message>
    <message>
        <source>Match gems next to a crate to hit it. It takes one hit for each silver dot.</source>
        <translation>Eine Reihe neben einer Kiste trifft sie. Sie braucht einen Treffer pro Silberpunkt.</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Ketten</translation>
    </message>
    <message>
        <source>A gem in chains cannot move. Put it in a line of its colour to set it free.</source>
        <translation>Ein Juwel in Ketten sitzt fest. Bring es in eine Reihe seiner Farbe, um es zu befreien.</translation>
    </message>
    <message>
        <source>Things that stay put</source>
        <translation>Was nicht fällt</translation>
    </message>
    <message>
        <source>Crates, chains, moss and earth never fall. New gems come out from under them.</source>
        <translation>Kisten, Ketten, Moos und Erde fallen nie. Neue Juwelen kommen unter ihnen hervor.</translation>
    </message>
    <message>
        <source>Relic</source>
        <translation>Relikt</translation>
    </message>
    <message>
        <source>A relic is a golden vase. Clear the gems under it to bring it to the bottom.</source>
        <translation>Ein Relikt ist eine goldene Vase. Räume die Juwelen darunter weg, bis es unten ankommt.</translation>
    </message>
    <message>
        <source>Moss</source>
        <translation>Moos</translation>
    </message>
    <message>
        <source>Match gems next to moss to clear it. If a move clears no moss, it grows over a gem!</source>
        <translation>Eine Reihe neben dem Moos entfernt es. Entfernt ein Zug kein Moos, überwuchert es ein Juwel!</translation>
    </message>
    <message>
        <source>Earth and treasure</source>
        <translation>Erde und Schätze</translation>
    </message>
    <message>
        <source>Match gems next to earth to dig it away and find treasure. Stony earth takes more digging.</source>
        <translation>Bilde Reihen neben der Erde, um zu graben und Schätze zu finden. Steinige Erde dauert länger.</translation>
    </message>
    <message>
        <source>Time gem</source>
        <translation>Zeitjuwel</translation>
    </message>
    <message>
        <source>Match a gem with a clock to win five seconds. In Rush, you keep them for the next round.</source>
        <translation>Ein Juwel mit Uhr bringt in einer Reihe fünf Sekunden. Im Sprint sparst du sie für die nächste Runde.</translation>
    </message>
    <message>
        <source>On fire</source>
        <translation>In Flammen</translation>
    </message>
    <message>
        <source>In Timed, quick moves fill the speed bar. When it is full, the board is on fire for a few seconds, and every line makes a blast!</source>
        <translation>In „Auf Zeit“ füllen schnelle Züge die Tempoleiste. Ist sie voll, steht das Brett ein paar Sekunden in Flammen, und jede Reihe explodiert!</translation>
    </message>
    <message>
        <source>Bonus time</source>
        <translation>Bonuszeit</translation>
    </message>
    <message>
        <source>When you win, each move you have left turns into a blast and points. Press any key or click to skip it.</source>
        <translation>Wenn du gewinnst, wird jeder übrige Zug zu einer Explosion und Punkten. Eine Taste oder ein Klick überspringt das.</translation>
    </message>
    <message>
        <source>Take turns of two moves, for five rounds. Each gem is a point. Try to leave your rival nothing good!</source>
        <translation>Ihr macht abwechselnd zwei Züge, fünf Runden lang. Jedes Juwel ist ein Punkt. Lass deinem Gegner nichts Gutes übrig!</translation>
    </message>
    <message>
        <source>Extra move</source>
        <translation>Extrazug</translation>
    </message>
    <message>
        <source>In a duel, a line of four or more wins one extra move in that turn. So do two lines that cross.</source>
        <translation>Im Duell bringt eine Reihe aus vier oder mehr einen Extrazug in dieser Runde. Zwei gekreuzte Reihen auch.</translation>
    </message>
    <message>
        <source>Boosters in a duel</source>
        <translation>Booster im Duell</translation>
    </message>
    <message>
        <source>Blue gems charge your booster. When it is full, press its button, the 1 key or the left shoulder button. It costs no move.</source>
        <translation>Blaue Juwelen laden deinen Booster. Ist er voll, drücke seinen Knopf, die Taste 1 oder die linke Schultertaste. Er kostet keinen Zug.</translation>
    </message>
    <message>
        <source>Boosters</source>
        <translation>Booster</translation>
    </message>
    <message>
        <source>Stars earn boosters for the Journey. Press one when you are stuck. It costs no move, but it counts as help.</source>
        <translation>Sterne bringen Booster für die Reise. Drücke einen, wenn du festsitzt. Er kostet keinen Zug, zählt aber als Hilfe.</translation>
    </message>
    <message>
        <source>Empty the board in the fewest moves</source>
        <translation>Räume das Brett mit wenigen Zügen ab</translation>
    </message>
    <message>
        <source>Score all you can in sixty seconds</source>
        <translation>Sammle Punkte, 60 Sekunden lang</translation>
    </message>
    <message>
        <source>Climb the levels until no move is left</source>
        <translation>Stufe um Stufe, bis kein Zug mehr geht</translation>
    </message>
    <message>
        <source>Win seconds for the next round</source>
        <translation>Hol Sekunden für die nächste Runde</translation>
    </message>
    <message>
        <source>Dig for treasure against the clock</source>
        <translation>Grabe Schätze aus, solange die Uhr läuft</translation>
    </message>
    <message>
        <source>No clock, no end, and you can undo</source>
        <translation>Ohne Uhr, ohne Ende, mit „Zug&#xa0;zurück“</translation>
    </message>
    <message>
        <source>A new board each day, the same for everyone</source>
        <translation>Jeden Tag ein neues Level, für alle gleich</translation>
    </message>
    <message>
        <source>Tricky boards, in any order</source>
        <translation>Knifflige Level, frei wählbar</translation>
    </message>
    <message>
        <source>Eight chapters, each with something new</source>
        <translation>Acht Kapitel, jedes mit etwas Neuem</translation>
    </message>
    <message>
        <source>The Meadow</source>
        <translation>Die Wiese</translation>
    </message>
    <message>
        <source>The Glacier</source>
        <translation>Der Gletscher</translation>
    </message>
    <message>
        <source>The Harbour</source>
        <translation>Der Hafen</translation>
    </message>
    <message>
        <source>The Keep</source>
        <translation>Die Burg</translation>
    </message>
    <message>
        <source>The Ruins</source>
        <translation>Die Ruinen</translation>
    </message>
    <message>
        <source>The Wildwood</source>
        <translation>Der Urwald</translation>
    </message>
    <message>
        <source>The Foundry</source>
        <translation>Die Schmiede</translation>
    </message>
    <message>
        <source>The Deep</source>
        <translation>Die Tiefe</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n colour(s)</source>
        <translation>
            <numerusform>%1: %n Farbe</numerusform>
            <numerusform>%1: %n Farben</numerusform>
        </translation>
    </message>
    <message>
        <source>This move was worth at least %1 points. The one that was played got %2.</source>
        <translation>Dieser Zug war mindestens %1 Punkte wert. Der gespielte brachte %2.</translation>
    </message>
    <message>
        <source>This move would have led to better ones.</source>
        <translation>Dieser Zug hätte zu besseren geführt.</translation>
    </message>
</context>
<context>
    <name>GemsProblems</name>
    <message>
        <source>Gems already form a line at %1, and will go before the first move.</source>
        <translation>Bei %1 bilden Juwelen schon eine Reihe und verschwinden vor dem ersten Zug.</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) at %1 will fall before the first move.</source>
        <translation>
            <numerusform>%n Stein bei %1 fällt schon vor dem ersten Zug.</numerusform>
            <numerusform>%n Steine bei %1 fallen schon vor dem ersten Zug.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no pieces to play with.</source>
        <translation>Es gibt keine Steine zum Spielen.</translation>
    </message>
    <message>
        <source>There is no first move.</source>
        <translation>Es gibt keinen ersten Zug.</translation>
    </message>
    <message>
        <source>The goal is met before the first move.</source>
        <translation>Das Ziel ist schon vor dem ersten Zug erreicht.</translation>
    </message>
    <message>
        <source>A board that refills can never be emptied.</source>
        <translation>Ein Brett mit Nachschub wird nie leer.</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) at %1 can never be removed.</source>
        <translation>
            <numerusform>%n Stein bei %1 lässt sich nie entfernen.</numerusform>
            <numerusform>%n Steine bei %1 lassen sich nie entfernen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The goal is a score of %1, but these pieces cannot make more than %2.</source>
        <translation>Das Ziel sind %1 Punkte, aber diese Steine bringen höchstens %2.</translation>
    </message>
    <message>
        <source>Some gems get random colours, so the puzzle is different each time.</source>
        <translation>Manche Juwelen bekommen Zufallsfarben, also ist das Rätsel jedes Mal anders.</translation>
    </message>
    <message>
        <source>The goal asks for something that the board does not have: %1.</source>
        <translation>Das Ziel verlangt etwas, das auf dem Brett fehlt: %1.</translation>
    </message>
    <message>
        <source>The relic at %1 can never come down: nothing can remove what is under it.</source>
        <translation>Das Relikt auf %1 kommt nie unten an: Was darunter liegt, lässt sich nicht entfernen.</translation>
    </message>
    <message>
        <source>The goal cannot be reached. Nothing can ever clear this at %1: %2.</source>
        <translation>Das Ziel ist unerreichbar. Das hier auf %1 lässt sich nie abräumen: %2.</translation>
    </message>
    <message>
        <source>Too few red gems: the goal needs %1, and the board has %2.</source>
        <translation>Zu wenige rote Juwelen: Das Ziel braucht %1, das Brett hat %2.</translation>
    </message>
    <message>
        <source>Too few yellow gems: the goal needs %1, and the board has %2.</source>
        <translation>Zu wenige gelbe Juwelen: Das Ziel braucht %1, das Brett hat %2.</translation>
    </message>
    <message>
        <source>Too few blue gems: the goal needs %1, and the board has %2.</source>
        <translation>Zu wenige blaue Juwelen: Das Ziel braucht %1, das Brett hat %2.</translation>
    </message>
    <message>
        <source>Too few green gems: the goal needs %1, and the board has %2.</source>
        <translation>Zu wenige grüne Juwelen: Das Ziel braucht %1, das Brett hat %2.</translation>
    </message>
    <message>
        <source>Too few purple gems: the goal needs %1, and the board has %2.</source>
        <translation>Zu wenige lila Juwelen: Das Ziel braucht %1, das Brett hat %2.</translation>
    </message>
    <message>
        <source>Too few white gems: the goal needs %1, and the board has %2.</source>
        <translation>Zu wenige weiße Juwelen: Das Ziel braucht %1, das Brett hat %2.</translation>
    </message>
    <message>
        <source>Too few orange gems: the goal needs %1, and the board has %2.</source>
        <translation>Zu wenige orange Juwelen: Das Ziel braucht %1, das Brett hat %2.</translation>
    </message>
    <message>
        <source>Break the lines</source>
        <translation>Reihen auflösen</translation>
    </message>
    <message>
        <source>Drop the pieces</source>
        <translation>Steine absenken</translation>
    </message>
    <message>
        <source>Remove the goal</source>
        <translation>Ziel entfernen</translation>
    </message>
    <message>
        <source>Turn refill off</source>
        <translation>Nachschub aus</translation>
    </message>
    <message>
        <source>Erase the pieces</source>
        <translation>Steine wegradieren</translation>
    </message>
    <message>
        <source>Make it reachable</source>
        <translation>Erreichbar machen</translation>
    </message>
    <message>
        <source>Turn refill on</source>
        <translation>Nachschub an</translation>
    </message>
    <message>
        <source>Set a game number</source>
        <translation>Spielnummer festlegen</translation>
    </message>
    <message>
        <source>Take it out of the goal</source>
        <translation>Aus dem Ziel nehmen</translation>
    </message>
    <message>
        <source>Take it off the board</source>
        <translation>Vom Brett nehmen</translation>
    </message>
    <message>
        <source>red</source>
        <extracomment>The colours stand alone, after a colon, and in &quot;%1 gem&quot;.</extracomment>
        <translation>Rot</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>Lila</translation>
    </message>
    <message>
        <source>white</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>ice</source>
        <translation>Eis</translation>
    </message>
    <message>
        <source>chains</source>
        <translation>Ketten</translation>
    </message>
    <message>
        <source>crates</source>
        <translation>Kisten</translation>
    </message>
    <message>
        <source>moss</source>
        <translation>Moos</translation>
    </message>
    <message>
        <source>relics</source>
        <translation>Relikte</translation>
    </message>
    <message>
        <source>rocks</source>
        <translation>Felsen</translation>
    </message>
    <message>
        <source>treasure</source>
        <translation>Schätze</translation>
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
        <translation>Jetzt auf %1: %2.</translation>
    </message>
    <message numerus="yes">
        <source>The board moves up by %n row(s).</source>
        <translation>
            <numerusform>Das Brett rückt %n Schicht nach oben.</numerusform>
            <numerusform>Das Brett rückt %n Schichten nach oben.</numerusform>
        </translation>
    </message>
    <message>
        <source>New: %1.</source>
        <extracomment>%1 is a piece, such as &quot;blue bomb gem&quot;.</extracomment>
        <translation>Neu: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) left.</source>
        <translation>
            <numerusform>Noch %n Zug.</numerusform>
            <numerusform>Noch %n Züge.</numerusform>
        </translation>
    </message>
    <message>
        <source>The gems have been mixed.</source>
        <translation>Die Juwelen wurden gemischt.</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) removed. Score: %1.</source>
        <translation>
            <numerusform>%n Stein entfernt. Punkte: %1.</numerusform>
            <numerusform>%n Steine entfernt. Punkte: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Score to beat</source>
        <translation>Zielmarke</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>Nötige Züge</translation>
    </message>
    <message>
        <source>Possible moves</source>
        <translation>Mögliche Züge</translation>
    </message>
    <message>
        <source>Seconds left</source>
        <translation>Sekunden übrig</translation>
    </message>
    <message numerus="yes">
        <source>second(s)</source>
        <extracomment>The unit under a number, in a small circle. Leave the number out.</extracomment>
        <translation>
            <numerusform>Sekunde</numerusform>
            <numerusform>Sekunden</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves left</source>
        <translation>Züge übrig</translation>
    </message>
    <message numerus="yes">
        <source>move(s)</source>
        <extracomment>The unit under a number, in a small circle. Leave the number out.</extracomment>
        <translation>
            <numerusform>Zug</numerusform>
            <numerusform>Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Points ×%1</source>
        <translation>Punkte ×%1</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Gespart</translation>
    </message>
    <message>
        <source>Depth %L1</source>
        <translation>Tiefe %L1</translation>
    </message>
    <message>
        <source>Next row</source>
        <extracomment>The row of earth that comes up next.</extracomment>
        <translation>Je Schicht</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>level</source>
        <extracomment>The unit under a number, in a small circle.</extracomment>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>On fire!</source>
        <translation>In Flammen!</translation>
    </message>
    <message>
        <source>Speed bonus</source>
        <translation>Tempobonus</translation>
    </message>
    <message>
        <source>Pieces left</source>
        <translation>Steine übrig</translation>
    </message>
    <message numerus="yes">
        <source>Win in %n move(s)</source>
        <extracomment>The number is how many are left before the next star is lost.</extracomment>
        <translation>
            <numerusform>Gewinne in %n Zug</numerusform>
            <numerusform>Gewinne in %n Zügen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win in %n second(s)</source>
        <translation>
            <numerusform>Gewinne in %n Sekunde</numerusform>
            <numerusform>Gewinne in %n Sekunden</numerusform>
        </translation>
    </message>
    <message>
        <source>Beat this score!</source>
        <translation>Knack diese Punktzahl!</translation>
    </message>
    <message>
        <source>Score this many points!</source>
        <translation>Hol so viele Punkte!</translation>
    </message>
    <message>
        <source>Clear the whole board!</source>
        <translation>Räum das ganze Brett ab!</translation>
    </message>
    <message>
        <source>Collect them all!</source>
        <translation>Sammle alles ein!</translation>
    </message>
    <message>
        <source>Time gems win seconds for the next round.</source>
        <translation>Zeitjuwelen bringen Sekunden für die nächste Runde.</translation>
    </message>
    <message>
        <source>Make lines beside the earth. Dig down to the dashed line to win time.</source>
        <translation>Bilde Reihen neben der Erde. Grabe bis zur Strichlinie, das bringt Zeit.</translation>
    </message>
    <message>
        <source>Clear the whole board. No new gems will come.</source>
        <translation>Räum das Brett ab. Es kommen keine neuen Juwelen.</translation>
    </message>
    <message>
        <source>The clock starts with your first move.</source>
        <translation>Die Uhr läuft ab deinem ersten Zug.</translation>
    </message>
    <message>
        <source>Nobody can win this board.</source>
        <translation>Dieses Level kann niemand gewinnen.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Moment…</translation>
    </message>
    <message>
        <source>This puzzle has no solution.</source>
        <translation>Dieses Rätsel hat keine Lösung.</translation>
    </message>
    <message>
        <source>No move is left. Undo, and try another way.</source>
        <translation>Es geht kein Zug mehr. Drück „Zug zurück“ und versuch es anders.</translation>
    </message>
    <message>
        <source>You cannot win from here. Undo, and try another way.</source>
        <translation>So gewinnst du nicht mehr. Drück „Zug zurück“ und versuch es anders.</translation>
    </message>
    <message numerus="yes">
        <source>The board cannot be cleared from here. It still could %n move(s) ago.</source>
        <translation>
            <numerusform>Das Brett lässt sich nicht mehr abräumen. Vor %n Zug ging es noch.</numerusform>
            <numerusform>Das Brett lässt sich nicht mehr abräumen. Vor %n Zügen ging es noch.</numerusform>
        </translation>
    </message>
    <message>
        <source>This one is too hard for a hint.</source>
        <translation>Das ist zu schwer für einen Tipp.</translation>
    </message>
</context>
<context>
    <name>GemsSpotter</name>
    <message>
        <source>Round %L1!</source>
        <translation>Runde %L1!</translation>
    </message>
    <message>
        <source>Level %L1!</source>
        <translation>Stufe %L1!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gewinnt!</translation>
    </message>
    <message>
        <source>The winning move!</source>
        <translation>Der Zug zum Sieg!</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) with one move!</source>
        <translation>
            <numerusform>%n Stein mit einem Zug!</numerusform>
            <numerusform>%n Steine mit einem Zug!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) in a row!</source>
        <translation>
            <numerusform>%n Reihe in Folge!</numerusform>
            <numerusform>%n Reihen in Folge!</numerusform>
        </translation>
    </message>
    <message>
        <source>Two special gems together!</source>
        <translation>Zwei Spezialjuwelen zusammen!</translation>
    </message>
    <message>
        <source>A new prism!</source>
        <translation>Ein neues Prisma!</translation>
    </message>
</context>
<context>
    <name>GemsWords</name>
    <message>
        <source>%1 gem</source>
        <extracomment>In these, %1 is a colour. Put it in brackets if it would need another form.</extracomment>
        <translation>Juwel in %1</translation>
    </message>
    <message>
        <source>%1 bomb gem</source>
        <translation>Bombenjuwel in %1</translation>
    </message>
    <message>
        <source>%1 cross gem</source>
        <translation>Kreuzjuwel in %1</translation>
    </message>
    <message>
        <source>prism</source>
        <translation>Prisma</translation>
    </message>
    <message>
        <source>rock</source>
        <translation>Fels</translation>
    </message>
    <message numerus="yes">
        <source>timer with %n move(s) left</source>
        <translation>
            <numerusform>Zeitzünder, noch %n Zug</numerusform>
            <numerusform>Zeitzünder, noch %n Züge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>crate that takes %n hit(s)</source>
        <translation>
            <numerusform>Kiste, braucht %n Treffer</numerusform>
            <numerusform>Kiste, braucht %n Treffer</numerusform>
        </translation>
    </message>
    <message>
        <source>moss</source>
        <translation>Moos</translation>
    </message>
    <message>
        <source>relic</source>
        <translation>Relikt</translation>
    </message>
    <message numerus="yes">
        <source>earth that takes %n hit(s)</source>
        <translation>
            <numerusform>Erde, braucht %n Treffer</numerusform>
            <numerusform>Erde, braucht %n Treffer</numerusform>
        </translation>
    </message>
    <message>
        <source>treasure</source>
        <translation>Schatz</translation>
    </message>
    <message>
        <source>%1 time gem</source>
        <translation>Zeitjuwel in %1</translation>
    </message>
    <message>
        <source>hole</source>
        <translation>Loch</translation>
    </message>
    <message>
        <source>random gem</source>
        <translation>Zufallsjuwel</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>in chains</source>
        <translation>in Ketten</translation>
    </message>
    <message>
        <source>on thick ice</source>
        <translation>auf dickem Eis</translation>
    </message>
    <message>
        <source>on ice</source>
        <translation>auf Eis</translation>
    </message>
    <message>
        <source>Hammer</source>
        <translation>Hammer</translation>
    </message>
    <message>
        <source>Mix</source>
        <extracomment>A booster that shuffles the gems.</extracomment>
        <translation>Mixer</translation>
    </message>
    <message>
        <source>Swap</source>
        <extracomment>A booster.</extracomment>
        <translation>Tausch</translation>
    </message>
    <message>
        <source>More Moves</source>
        <translation>Mehr Züge</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>Bombe</translation>
    </message>
    <message>
        <source>Firework</source>
        <translation>Rakete</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>Magnet</translation>
    </message>
</context>
<context>
    <name>Ghost</name>
    <message>
        <source>Rival</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Score to beat</source>
        <translation>Zielmarke</translation>
    </message>
</context>
<context>
    <name>HeadingProperties</name>
    <message>
        <source>The usual</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>Kulisse</translation>
    </message>
    <message>
        <source>Make it yours</source>
        <translation>Ganz persönlich</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Greeting</source>
        <translation>Gruß</translation>
    </message>
    <message>
        <source>Shown when the game begins</source>
        <translation>Erscheint beim Spielstart</translation>
    </message>
    <message>
        <source>Closing message</source>
        <translation>Schlusswort</translation>
    </message>
    <message>
        <source>Shown at the end</source>
        <translation>Erscheint am Ende</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Resize the board</source>
        <translation>Brettgröße ändern</translation>
    </message>
</context>
<context>
    <name>Invite</name>
    <message>
        <source>That is not an invite. An invite is one long word that begins with “%1”.</source>
        <translation>Das ist keine Einladung. Eine Einladung ist ein langes Wort, das mit „%1“ beginnt.</translation>
    </message>
    <message>
        <source>This invite is from a newer Serpentine. Get the newest one to join.</source>
        <translation>Diese Einladung kommt von einem neueren Serpentine. Hol dir das neueste, um mitzuspielen.</translation>
    </message>
    <message>
        <source>A piece of this invite is missing or changed. Copy all of it again.</source>
        <translation>Ein Stück der Einladung fehlt oder ist verändert. Kopiere sie noch einmal ganz.</translation>
    </message>
    <message>
        <source>“%1” is not an address. One looks like %2 or %3.</source>
        <translation>„%1“ ist keine Adresse. Eine Adresse sieht aus wie %2 oder %3.</translation>
    </message>
</context>
<context>
    <name>LaunchOptions</name>
    <message>
        <source>Gems and Snake, with a board editor and a score history.</source>
        <translation>Juwelen und Snake, mit Level-Editor und Ergebnisliste.</translation>
    </message>
    <message>
        <source>A board to play or a replay to watch.</source>
        <translation>Ein Level zum Spielen oder eine Wiederholung zum Ansehen.</translation>
    </message>
    <message>
        <source>Open the editor.</source>
        <translation>Den Editor öffnen.</translation>
    </message>
    <message>
        <source>Start this game: %1.</source>
        <translation>Dieses Spiel starten: %1.</translation>
    </message>
    <message>
        <source>Start this mode, such as timed or classic.</source>
        <translation>Diesen Modus starten, etwa timed oder classic.</translation>
    </message>
    <message>
        <source>Play the game that has this number.</source>
        <translation>Das Spiel mit dieser Nummer spielen.</translation>
    </message>
    <message>
        <source>Use this language: %1.</source>
        <translation>Diese Sprache verwenden: %1.</translation>
    </message>
    <message>
        <source>Keep scores, settings and boards in this folder.</source>
        <translation>Ergebnisse, Einstellungen und Level in diesem Ordner ablegen.</translation>
    </message>
    <message>
        <source>Only one file can be opened.</source>
        <translation>Es lässt sich nur eine Datei öffnen.</translation>
    </message>
    <message>
        <source>The game number must be a whole number, not “%1”.</source>
        <translation>Die Spielnummer muss eine ganze Zahl sein, nicht „%1“.</translation>
    </message>
    <message>
        <source>There is no such game or mode. These exist:</source>
        <translation>Dieses Spiel oder diesen Modus gibt es nicht. Zur Wahl stehen:</translation>
    </message>
</context>
<context>
    <name>LengthValidator</name>
    <message>
        <source>That is too long. There is room for %L1 letters.</source>
        <translation>Das ist zu lang. Es passen %L1 Zeichen hinein.</translation>
    </message>
</context>
<context>
    <name>LibraryItems</name>
    <message>
        <source>This folder cannot be read.</source>
        <translation>Dieser Ordner lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>“%1” cannot be changed.</source>
        <translation>„%1“ lässt sich nicht ändern.</translation>
    </message>
</context>
<context>
    <name>Look</name>
    <message>
        <source>Faces</source>
        <extracomment>Pictures that stand for a player.</extracomment>
        <translation>Figuren</translation>
    </message>
    <message>
        <source>Next face: %1</source>
        <translation>Nächste Figur: %1</translation>
    </message>
    <message>
        <source>New face: %1</source>
        <translation>Neue Figur: %1</translation>
    </message>
    <message>
        <source>Gem Sets</source>
        <translation>Juwelen</translation>
    </message>
    <message>
        <source>Next gem set: %1</source>
        <translation>Nächste Juwelen: %1</translation>
    </message>
    <message>
        <source>New gem set: %1</source>
        <translation>Neue Juwelen: %1</translation>
    </message>
    <message>
        <source>Frames</source>
        <extracomment>Borders around the board.</extracomment>
        <translation>Rahmen</translation>
    </message>
    <message>
        <source>Next frame: %1</source>
        <translation>Nächster Rahmen: %1</translation>
    </message>
    <message>
        <source>New frame: %1</source>
        <translation>Neuer Rahmen: %1</translation>
    </message>
    <message>
        <source>Places</source>
        <extracomment>Backgrounds.</extracomment>
        <translation>Orte</translation>
    </message>
    <message>
        <source>Next place: %1</source>
        <translation>Nächster Ort: %1</translation>
    </message>
    <message>
        <source>New place: %1</source>
        <translation>Neuer Ort: %1</translation>
    </message>
    <message>
        <source>Snakes</source>
        <translation>Schlangen</translation>
    </message>
    <message>
        <source>Next snake: %1</source>
        <translation>Nächste Schlange: %1</translation>
    </message>
    <message>
        <source>New snake: %1</source>
        <translation>Neue Schlange: %1</translation>
    </message>
    <message>
        <source>Fruit</source>
        <translation>Früchte</translation>
    </message>
    <message>
        <source>Next fruit: %1</source>
        <translation>Nächste Frucht: %1</translation>
    </message>
    <message>
        <source>New fruit: %1</source>
        <translation>Neue Frucht: %1</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Schlange</translation>
    </message>
    <message>
        <source>Bunny</source>
        <translation>Häschen</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pinguin</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Ferkel</translation>
    </message>
    <message>
        <source>Alien</source>
        <translation>Alien</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Roboter</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Gespenst</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>Einhorn</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>Löwe</translation>
    </message>
    <message>
        <source>Jewels</source>
        <translation>Schmuck</translation>
    </message>
    <message>
        <source>Sweets</source>
        <translation>Bonbons</translation>
    </message>
    <message>
        <source>Seaside</source>
        <translation>Strand</translation>
    </message>
    <message>
        <source>Gold</source>
        <extracomment>A frame.</extracomment>
        <translation>Gold</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Holz</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Eis</translation>
    </message>
    <message>
        <source>Vines</source>
        <translation>Ranken</translation>
    </message>
    <message>
        <source>Royal</source>
        <translation>Krone</translation>
    </message>
    <message>
        <source>The Valley</source>
        <translation>Das Tal</translation>
    </message>
    <message>
        <source>Grass</source>
        <extracomment>This and the next ones are the patterns of snakes.</extracomment>
        <translation>Gras</translation>
    </message>
    <message>
        <source>Ocean</source>
        <translation>Ozean</translation>
    </message>
    <message>
        <source>Cow</source>
        <translation>Kuh</translation>
    </message>
    <message>
        <source>Candy</source>
        <translation>Lolli</translation>
    </message>
    <message>
        <source>Tiger</source>
        <translation>Tiger</translation>
    </message>
    <message>
        <source>Bee</source>
        <translation>Biene</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>Frost</translation>
    </message>
    <message>
        <source>Starry</source>
        <translation>Sternchen</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Regenbogen</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>Apfel</translation>
    </message>
    <message>
        <source>Strawberry</source>
        <translation>Erdbeere</translation>
    </message>
    <message>
        <source>Pear</source>
        <translation>Birne</translation>
    </message>
    <message>
        <source>Watermelon</source>
        <translation>Melone</translation>
    </message>
    <message>
        <source>Cherries</source>
        <translation>Kirschen</translation>
    </message>
    <message>
        <source>Orange</source>
        <extracomment>The fruit.</extracomment>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Peach</source>
        <translation>Pfirsich</translation>
    </message>
    <message>
        <source>Kiwi</source>
        <translation>Kiwi</translation>
    </message>
    <message>
        <source>The Glacier</source>
        <translation>Der Gletscher</translation>
    </message>
    <message>
        <source>The Harbour</source>
        <translation>Der Hafen</translation>
    </message>
    <message>
        <source>The Keep</source>
        <translation>Die Burg</translation>
    </message>
    <message>
        <source>The Ruins</source>
        <translation>Die Ruinen</translation>
    </message>
    <message>
        <source>The Wildwood</source>
        <translation>Der Urwald</translation>
    </message>
    <message>
        <source>The Foundry</source>
        <translation>Die Schmiede</translation>
    </message>
    <message>
        <source>The Deep</source>
        <translation>Die Tiefe</translation>
    </message>
    <message>
        <source>The Desert</source>
        <translation>Die Wüste</translation>
    </message>
    <message>
        <source>The Marsh</source>
        <translation>Der Sumpf</translation>
    </message>
</context>
<context>
    <name>Losses</name>
    <message numerus="yes">
        <source>%Ln start(s)</source>
        <translation>
            <numerusform>%Ln Start</numerusform>
            <numerusform>%Ln Starts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln patrol(s)</source>
        <translation>
            <numerusform>%Ln Wächter</numerusform>
            <numerusform>%Ln Wächter</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln portal(s)</source>
        <translation>
            <numerusform>%Ln Portal</numerusform>
            <numerusform>%Ln Portale</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln fruit</source>
        <translation>
            <numerusform>%Ln Frucht</numerusform>
            <numerusform>%Ln Früchte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln drawn square(s)</source>
        <translation>
            <numerusform>%Ln gezeichnetes Feld</numerusform>
            <numerusform>%Ln gezeichnete Felder</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MatchReport</name>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln Punkt</numerusform>
            <numerusform>%Ln Punkte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s) won</source>
        <translation>
            <numerusform>%n Runde gewonnen</numerusform>
            <numerusform>%n Runden gewonnen</numerusform>
        </translation>
    </message>
    <message>
        <source>out</source>
        <extracomment>Said of a snake that has crashed in this round.</extracomment>
        <translation>raus</translation>
    </message>
    <message>
        <source>Tie-break</source>
        <translation>Stechen</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Runde %1 von %2</translation>
    </message>
    <message>
        <source>Seconds left</source>
        <translation>Sekunden übrig</translation>
    </message>
    <message>
        <source>%1 got tangled up.</source>
        <extracomment>%1 has crashed into their own body.</extracomment>
        <translation>%1 hat sich verknotet.</translation>
    </message>
    <message>
        <source>%1 got %2!</source>
        <extracomment>%2 has crashed into %1.</extracomment>
        <translation>%1 hat %2 erwischt!</translation>
    </message>
    <message>
        <source>%1 and %2 bumped heads.</source>
        <translation>%1 und %2 sind zusammengeprallt.</translation>
    </message>
    <message>
        <source>A patrol got %1.</source>
        <translation>Ein Wächter hat %1 erwischt.</translation>
    </message>
    <message>
        <source>%1 ate a toadstool.</source>
        <translation>%1 hat einen Giftpilz gefressen.</translation>
    </message>
    <message>
        <source>%1 hit a wall.</source>
        <translation>%1 ist gegen eine Mauer geprallt.</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 gewinnt die Runde</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>Keiner gewinnt die Runde</translation>
    </message>
    <message>
        <source>Time is up, and the most points win.</source>
        <translation>Die Zeit ist um, die meisten Punkte gewinnen.</translation>
    </message>
    <message>
        <source>Snake</source>
        <extracomment>The headings of narrow columns. &quot;Longest&quot; is the snake&apos;s greatest length.</extracomment>
        <translation>Schlange</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Crashes</source>
        <translation>Crashs</translation>
    </message>
    <message>
        <source>The bots win</source>
        <translation>Die Bots siegen</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Gleichstand</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gewinnt</translation>
    </message>
</context>
<context>
    <name>Medals</name>
    <message>
        <source>Bronze medal!</source>
        <translation>Bronzemedaille!</translation>
    </message>
    <message>
        <source>Silver medal!</source>
        <translation>Silbermedaille!</translation>
    </message>
    <message>
        <source>Gold medal!</source>
        <translation>Goldmedaille!</translation>
    </message>
    <message numerus="yes">
        <source>Bronze takes %Ln point(s).</source>
        <translation>
            <numerusform>Bronze gibt es ab %Ln Punkt.</numerusform>
            <numerusform>Bronze gibt es ab %Ln Punkten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Silver takes %Ln point(s).</source>
        <translation>
            <numerusform>Silber gibt es ab %Ln Punkt.</numerusform>
            <numerusform>Silber gibt es ab %Ln Punkten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gold takes %Ln point(s).</source>
        <translation>
            <numerusform>Gold gibt es ab %Ln Punkt.</numerusform>
            <numerusform>Gold gibt es ab %Ln Punkten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>Bronze</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Silber</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Gold</translation>
    </message>
</context>
<context>
    <name>NextGame</name>
    <message>
        <source>%1 · unfinished</source>
        <extracomment>%1 is a mode or a board.</extracomment>
        <translation>%1 · angefangen</translation>
    </message>
</context>
<context>
    <name>PackCopies</name>
    <message numerus="yes">
        <source>%n pack(s) still have the old version of this board. Change it there too?</source>
        <translation>
            <numerusform>%n Paket enthält noch die alte Version dieses Levels. Auch dort ändern?</numerusform>
            <numerusform>%n Pakete enthalten noch die alte Version dieses Levels. Auch dort ändern?</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>„%1“ ließ sich nicht speichern.</translation>
    </message>
</context>
<context>
    <name>Parcel</name>
    <message>
        <source>Untitled</source>
        <translation>Ohne Titel</translation>
    </message>
    <message numerus="yes">
        <source>%n board(s) to play</source>
        <translation>
            <numerusform>%n Level zum Spielen</numerusform>
            <numerusform>%n Level zum Spielen</numerusform>
        </translation>
    </message>
    <message>
        <source>Can you win it?</source>
        <translation>Schaffst du das?</translation>
    </message>
    <message>
        <source>Come and play!</source>
        <translation>Komm, spiel mit!</translation>
    </message>
    <message>
        <source>By %1</source>
        <extracomment>%1 is the author.</extracomment>
        <translation>Von %1</translation>
    </message>
    <message>
        <source>Made for you</source>
        <translation>Für dich gebaut</translation>
    </message>
    <message>
        <source>Drop this picture on Serpentine to play</source>
        <translation>Zum Spielen dieses Bild auf Serpentine ziehen</translation>
    </message>
    <message>
        <source>“%1” by %2</source>
        <translation>„%1“ von %2</translation>
    </message>
    <message>
        <source>“%1”</source>
        <extracomment>A title, in the quotation marks of your language.</extracomment>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>To play, copy this message and paste it into Serpentine.</source>
        <translation>Kopiere zum Spielen diese Nachricht und füge sie in Serpentine ein.</translation>
    </message>
    <message>
        <source>Can you beat it? Drop this picture on Serpentine</source>
        <translation>Schaffst du mehr? Zieh dieses Bild auf Serpentine</translation>
    </message>
    <message>
        <source>Can you beat it? Copy this message and paste it into Serpentine.</source>
        <translation>Schaffst du mehr? Kopiere diese Nachricht und füge sie in Serpentine ein.</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>Ein Freund</translation>
    </message>
    <message>
        <source>%1 won!</source>
        <extracomment>In these, %1 is a player of any gender, and %2 a mode or a board.</extracomment>
        <translation>%1 gewinnt!</translation>
    </message>
    <message>
        <source>%1 did not win</source>
        <translation>%1 hat verloren</translation>
    </message>
    <message>
        <source>%1 played</source>
        <translation>%1 hat gespielt</translation>
    </message>
    <message>
        <source>%1 won “%2”!</source>
        <translation>%1 hat „%2“ gewonnen!</translation>
    </message>
    <message>
        <source>%1 did not win “%2”.</source>
        <translation>%1 hat „%2“ nicht gewonnen.</translation>
    </message>
    <message>
        <source>%1 played “%2”.</source>
        <translation>%1 hat „%2“ gespielt.</translation>
    </message>
    <message>
        <source>A guest</source>
        <translation>Ein Gast</translation>
    </message>
    <message>
        <source>%1 won “%2” against %3!</source>
        <extracomment>%1 is a player, %2 a mode, and %3 a list such as &quot;Ana and 2 careful bots&quot;.</extracomment>
        <translation>%1 hat „%2“ gegen %3 gewonnen!</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Gegen %1</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Gleichstand</translation>
    </message>
    <message>
        <source>%1 had a draw in “%2” against %3.</source>
        <translation>%1 hat in „%2“ unentschieden gegen %3 gespielt.</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>%1 lost to %2</source>
        <extracomment>%2 is a bot&apos;s name, or bots such as &quot;2 careful bots&quot;.</extracomment>
        <translation>%1 verliert gegen %2</translation>
    </message>
    <message>
        <source>%1 lost “%2” to %3.</source>
        <translation>%1 hat „%2“ gegen %3 verloren.</translation>
    </message>
    <message>
        <source>The rival scored %1</source>
        <translation>Der Gegner hatte %1</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln move(s)</source>
        <translation>
            <numerusform>In %Ln Zug</numerusform>
            <numerusform>In %Ln Zügen</numerusform>
        </translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Mit Hilfe</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Nicht beendet</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln Punkt</numerusform>
            <numerusform>%Ln Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Paket</translation>
    </message>
    <message>
        <source>%1 finished it!</source>
        <extracomment>%1 is a player, who has won every board of a pack.</extracomment>
        <translation>%1 ist am Ziel!</translation>
    </message>
    <message numerus="yes">
        <source>%n board(s)</source>
        <translation>
            <numerusform>%n Level</numerusform>
            <numerusform>%n Level</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln star(s)</source>
        <translation>
            <numerusform>%L1 von %Ln Stern</numerusform>
            <numerusform>%L1 von %Ln Sternen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 finished “%2”!</source>
        <translation>%1 hat „%2“ geschafft!</translation>
    </message>
    <message>
        <source>The replay does not give the result that it claims.</source>
        <translation>Die Wiederholung führt nicht zum angegebenen Ergebnis.</translation>
    </message>
</context>
<context>
    <name>PriceWords</name>
    <message numerus="yes">
        <source>%n chapter(s)</source>
        <translation>
            <numerusform>%n Kapitel</numerusform>
            <numerusform>%n Kapitel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n badge(s)</source>
        <translation>
            <numerusform>%n Abzeichen</numerusform>
            <numerusform>%n Abzeichen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n Stern</numerusform>
            <numerusform>%n Sterne</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Finish %n more chapter(s) of the Journey</source>
        <translation>
            <numerusform>Schaffe noch %n Kapitel der Reise</numerusform>
            <numerusform>Schaffe noch %n Kapitel der Reise</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win %n more badge(s)</source>
        <translation>
            <numerusform>Hol noch %n Abzeichen</numerusform>
            <numerusform>Hol noch %n Abzeichen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win %n more star(s). Your own boards do not count.</source>
        <translation>
            <numerusform>Hol noch %n Stern. Eigene Level zählen nicht.</numerusform>
            <numerusform>Hol noch %n Sterne. Eigene Level zählen nicht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win %n more star(s)</source>
        <translation>
            <numerusform>Hol noch %n Stern</numerusform>
            <numerusform>Hol noch %n Sterne</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ProgressHelp</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Press your name on Home to change whose turn it is. Each player has their own stars, badges, unfinished games and difficulty.</source>
        <translation>Drücke auf der Startseite deinen Namen, um den Spieler zu wechseln. Sterne, Abzeichen, angefangene Spiele und Schwierigkeit hat jeder für sich.</translation>
    </message>
    <message>
        <source>Rewards</source>
        <translation>Extras</translation>
    </message>
    <message>
        <source>Stars, chapters of the Journey and badges unlock faces, gem sets, frames, places, snakes and fruit. Open Rewards from the Menu or a map, and press one to use it. Stars on your own boards do not count.</source>
        <translation>Sterne, Kapitel der Reise und Abzeichen schalten Figuren, Juwelen, Rahmen, Orte, Schlangen und Früchte frei. Öffne „Extras“ im Menü oder auf einer Karte und wähle dir etwas aus. Sterne aus eigenen Leveln zählen nicht.</translation>
    </message>
    <message>
        <source>Boosters</source>
        <translation>Booster</translation>
    </message>
    <message>
        <source>Every few stars earn a booster for the Journey, and each chapter that you finish earns a Hammer and More Moves. You can win every board without them.</source>
        <translation>Alle paar Sterne gibt es einen Booster für die Reise, und jedes fertige Kapitel bringt einen Hammer und „Mehr Züge“. Jedes Level ist auch ohne sie zu schaffen.</translation>
    </message>
    <message>
        <source>Games with help</source>
        <translation>Spiele mit Hilfe</translation>
    </message>
    <message>
        <source>A hint, a booster, an undo outside a puzzle, a game that you have seen before and a Daily of another day all count as help. With help you can win two stars, but not the third, and you set no record.</source>
        <translation>Als Hilfe zählen Tipps, Booster, „Zug zurück“ außerhalb von Rätseln, ein Spiel, das du schon kennst, und das Tagesspiel eines anderen Tages. Mit Hilfe gibt es höchstens zwei Sterne und keinen Rekord.</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Finish either Daily on its own day to keep your streak, with or without help. You can play a day that you missed, but that does not mend the streak.</source>
        <translation>Beende eines der Tagesspiele an seinem Tag, mit oder ohne Hilfe, dann hält deine Serie. Verpasste Tage kannst du nachspielen, aber das rettet die Serie nicht.</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>Abzeichen</translation>
    </message>
    <message>
        <source>They reward skill and trying things. Your earlier games count too.</source>
        <translation>Sie belohnen Können und Neugier. Deine früheren Spiele zählen mit.</translation>
    </message>
    <message>
        <source>Medals</source>
        <translation>Medaillen</translation>
    </message>
    <message>
        <source>In Scores, a gold medal means that you hold a record on this computer. A record needs something to beat, and where there is a goal, only wins count.</source>
        <translation>Eine Goldmedaille unter „Ergebnisse“ heißt: Du hältst einen Rekord auf diesem Computer. Für einen Rekord musst du etwas übertreffen, und wo es ein Ziel gibt, zählen nur Siege.</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Wiederholungen</translation>
    </message>
    <message>
        <source>The stars under a replay are its best moments. Press one, or use Page Up and Page Down, or a pad&apos;s shoulder buttons. Share &gt; Clip saves a moment as a moving picture for a chat.</source>
        <translation>Die Sterne unter einer Wiederholung sind ihre besten Momente. Drücke einen oder nimm Bild auf, Bild ab oder die Schultertasten. Teilen &gt; Clip speichert einen Moment als kleinen Film für den Chat.</translation>
    </message>
    <message>
        <source>Beat This</source>
        <translation>Überbieten</translation>
    </message>
    <message>
        <source>Play the same game as any replay, from Scores or from a friend&apos;s file, and try to do better. Play before you watch, and you can set a record.</source>
        <translation>Spiele dasselbe Spiel wie in einer Wiederholung aus „Ergebnisse“ oder von Freunden und mach es besser. Spielst du vor dem Ansehen, ist ein Rekord drin.</translation>
    </message>
    <message>
        <source>Send your result</source>
        <translation>Ergebnis senden</translation>
    </message>
    <message>
        <source>Press Share after a game. A friend who pastes your message sees how you did, and can try to beat it. A Daily&apos;s result gives nothing away.</source>
        <translation>Drücke nach einem Spiel „Teilen“. Wer deine Nachricht einfügt, sieht dein Ergebnis und kann es überbieten. Das Ergebnis eines Tagesspiels verrät nichts.</translation>
    </message>
    <message>
        <source>Deleting</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Undo brings back deleted games and players for 30 days. To be rid of them at once, tick Delete for good, or in Scores choose More &gt; Make All Deletions Final.</source>
        <translation>„Rückgängig“ holt gelöschte Spiele und Spieler 30 Tage lang zurück. Sollen sie sofort weg, hake „Endgültig löschen“ an oder wähle unter „Ergebnisse“ Mehr &gt; Gelöschtes endgültig entfernen.</translation>
    </message>
    <message>
        <source>A new computer</source>
        <translation>Neuer Computer</translation>
    </message>
    <message>
        <source>In Settings, Back Up writes one file with every game, player and board. Restore adds what is missing, and overwrites nothing.</source>
        <translation>„Sichern“ in den Einstellungen schreibt alle Spiele, Spieler und Level in eine Datei. „Zurückholen“ ergänzt, was fehlt, und überschreibt nichts.</translation>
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
        <translation>Eine Reihe braucht drei Juwelen einer Farbe, doch manche Farben haben weniger (%1).</translation>
    </message>
    <message>
        <source>It has no ? squares to colour.</source>
        <translation>Es gibt keine ?-Felder zum Färben.</translation>
    </message>
    <message numerus="yes">
        <source>Its own limit is %n move(s).</source>
        <translation>
            <numerusform>Sein eigenes Limit ist %n Zug.</numerusform>
            <numerusform>Sein eigenes Limit sind %n Züge.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This shape can be filled for %n move(s) at the most.</source>
        <translation>
            <numerusform>Diese Form reicht für höchstens %n Zug.</numerusform>
            <numerusform>Diese Form reicht für höchstens %n Züge.</numerusform>
        </translation>
    </message>
    <message>
        <source>No colours were found that make this shape solvable.</source>
        <translation>Es wurden keine Farben gefunden, mit denen diese Form lösbar ist.</translation>
    </message>
    <message numerus="yes">
        <source>No colouring was found that takes exactly %n move(s). Try another number.</source>
        <translation>
            <numerusform>Es wurden keine Farben für genau %n Zug gefunden. Versuch eine andere Zahl.</numerusform>
            <numerusform>Es wurden keine Farben für genau %n Züge gefunden. Versuch eine andere Zahl.</numerusform>
        </translation>
    </message>
    <message>
        <source>No easy puzzle was found for this shape.</source>
        <translation>Für diese Form wurde kein leichtes Rätsel gefunden.</translation>
    </message>
    <message>
        <source>No medium puzzle was found for this shape.</source>
        <translation>Für diese Form wurde kein mittleres Rätsel gefunden.</translation>
    </message>
    <message>
        <source>No hard puzzle was found for this shape.</source>
        <translation>Für diese Form wurde kein schweres Rätsel gefunden.</translation>
    </message>
</context>
<context>
    <name>ReplayFile</name>
    <message>
        <source>The game is too long for a replay. The limits are %1 inputs, %2 ticks and %3.</source>
        <translation>Das Spiel ist zu lang für eine Wiederholung. Erlaubt sind %1 Eingaben, %2 Takte und %3.</translation>
    </message>
    <message>
        <source>Replays (%1)</source>
        <translation>Wiederholungen (%1)</translation>
    </message>
</context>
<context>
    <name>Resuming</name>
    <message>
        <source>Playing the game again up to where it stands…</source>
        <translation>Das Spiel wird bis zum letzten Stand nachgespielt…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>Rival</name>
    <message>
        <source>Just hatched, and happy to lose</source>
        <translation>Frisch geschlüpft, verliert gern</translation>
    </message>
    <message>
        <source>Plays with both eyes shut</source>
        <translation>Spielt mit Augen zu</translation>
    </message>
    <message>
        <source>Jumps first, looks later</source>
        <translation>Hüpft erst, guckt später</translation>
    </message>
    <message>
        <source>Good, when he is awake</source>
        <translation>Gut, wenn er wach ist</translation>
    </message>
    <message>
        <source>Pounces on a line of four</source>
        <translation>Lauert auf Viererreihen</translation>
    </message>
    <message>
        <source>Never misses a big move</source>
        <translation>Sieht jeden guten Zug</translation>
    </message>
    <message>
        <source>Leaves you nothing good</source>
        <translation>Lässt dir nichts übrig</translation>
    </message>
    <message>
        <source>Thinks of everything</source>
        <translation>Denkt einfach an alles</translation>
    </message>
</context>
<context>
    <name>RivalWords</name>
    <message>
        <source>Munch</source>
        <extracomment>The rivals&apos; names say how they play, so translate them.</extracomment>
        <translation>Mampf</translation>
    </message>
    <message>
        <source>Munch grabs all the fruit.</source>
        <translation>Mampf holt sich alle Früchte.</translation>
    </message>
    <message>
        <source>Fang</source>
        <translation>Beißer</translation>
    </message>
    <message>
        <source>Fang hunts other snakes.</source>
        <translation>Beißer jagt die anderen.</translation>
    </message>
    <message>
        <source>Ivy</source>
        <translation>Ranka</translation>
    </message>
    <message>
        <source>Ivy hugs the walls.</source>
        <translation>Ranka mag die Mauern.</translation>
    </message>
    <message>
        <source>Ziggy</source>
        <translation>Zacki</translation>
    </message>
    <message>
        <source>Ziggy zigzags.</source>
        <translation>Zacki liebt Zickzack.</translation>
    </message>
    <message>
        <source>Duke</source>
        <translation>Baron</translation>
    </message>
    <message>
        <source>Duke guards the middle.</source>
        <translation>Baron bewacht die Mitte.</translation>
    </message>
</context>
<context>
    <name>SaveDialog</name>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>„%1“ gibt es schon. Ersetzen?</translation>
    </message>
</context>
<context>
    <name>SeatCard</name>
    <message>
        <source>Free seat</source>
        <translation>Freier Platz</translation>
    </message>
</context>
<context>
    <name>ShareWarnings</name>
    <message>
        <source>Nobody can win this board.</source>
        <translation>Dieses Level kann niemand gewinnen.</translation>
    </message>
    <message>
        <source>Nobody can win board %L1.</source>
        <translation>Level %L1 kann niemand gewinnen.</translation>
    </message>
    <message>
        <source>Nobody can win board %L1, “%2”.</source>
        <translation>Level %L1, „%2“, kann niemand gewinnen.</translation>
    </message>
</context>
<context>
    <name>SharedText</name>
    <message>
        <source>This picture has no game in it. If it was made with Share, a chat may have taken the game out. Ask for it as a message.</source>
        <translation>In diesem Bild steckt kein Spiel. Kommt es von „Teilen“, hat vielleicht ein Chat das Spiel entfernt. Lass es dir als Nachricht schicken.</translation>
    </message>
    <message>
        <source>It is too large for a code. Send the file instead.</source>
        <translation>Das ist zu groß für einen Code. Schick lieber die Datei.</translation>
    </message>
</context>
<context>
    <name>SnakeAnalysis</name>
    <message>
        <source>The careful bot usually scores %L1.</source>
        <translation>Der achtsame Bot schafft meist %L1.</translation>
    </message>
    <message numerus="yes">
        <source>A careless bot crashes in %L1 of %n game(s).</source>
        <translation>
            <numerusform>Ein sorgloser Bot hat in %L1 von %n Spiel einen Crash.</numerusform>
            <numerusform>Ein sorgloser Bot hat in %L1 von %n Spielen einen Crash.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) had to be cut short.</source>
        <translation>
            <numerusform>%n Spiel musste abgebrochen werden.</numerusform>
            <numerusform>%n Spiele mussten abgebrochen werden.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SnakeControls</name>
    <message>
        <source>Steer with the mouse or  %1</source>
        <translation>Lenke mit der Maus oder  %1</translation>
    </message>
    <message>
        <source>Swipe, tap or hold to steer</source>
        <translation>Zum Lenken wischen, tippen oder halten</translation>
    </message>
    <message>
        <source>Steer with the D-pad or the stick</source>
        <translation>Lenke mit Steuerkreuz oder Stick</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Schneller</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Langsamer</translation>
    </message>
    <message>
        <source>Fast-Forward</source>
        <translation>Vorspulen</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Zum Ende</translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>A button that ends the game now.</extracomment>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Space</source>
        <extracomment>The key.</extracomment>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>You are watching.</source>
        <translation>Du siehst zu.</translation>
    </message>
    <message>
        <source>Only bots are left. Press %1 to skip to the end of the round.</source>
        <translation>Nur noch Bots sind übrig. %1 springt zum Ende der Runde.</translation>
    </message>
    <message>
        <source>Steer with the D-pad or the stick to start</source>
        <translation>Zum Start mit Steuerkreuz oder Stick lenken</translation>
    </message>
    <message>
        <source>Swipe, tap or hold to start</source>
        <translation>Zum Start wischen, tippen oder halten</translation>
    </message>
    <message>
        <source>To start, click or press  %1  or  %2</source>
        <translation>Klicke zum Start oder drücke  %1  oder  %2</translation>
    </message>
    <message>
        <source>pad %L1 or %2</source>
        <translation>Pad %L1 oder %2</translation>
    </message>
    <message>
        <source>Tap or press %1 to start</source>
        <translation>Zum Start tippen oder %1 drücken</translation>
    </message>
    <message>
        <source>Click or press %1 to start</source>
        <translation>Zum Start klicken oder %1 drücken</translation>
    </message>
</context>
<context>
    <name>SnakeKit</name>
    <message>
        <source>No bot met the goal, however many moves it had. Ask for less fruit, or make more room.</source>
        <translation>Kein Bot hat das Ziel erreicht, egal mit wie vielen Schritten. Verlange weniger Früchte oder schaffe mehr Platz.</translation>
    </message>
    <message>
        <source>The bots played on one life, with no limit.</source>
        <translation>Die Bots hatten ein Leben und kein Limit.</translation>
    </message>
    <message>
        <source>The longer the snake must last, the harder it is.</source>
        <translation>Je länger die Schlange durchhalten muss, desto schwerer.</translation>
    </message>
    <message>
        <source>The stronger the rivals, the harder it is.</source>
        <translation>Je stärker die Gegner, desto schwerer.</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Careless bot</source>
        <translation>Sorgloser Bot</translation>
    </message>
    <message>
        <source>Careful bot</source>
        <translation>Achtsamer Bot</translation>
    </message>
    <message>
        <source>Cunning bot</source>
        <translation>Listiger Bot</translation>
    </message>
    <message>
        <source>Careless</source>
        <translation>Sorglos</translation>
    </message>
    <message>
        <source>Careful</source>
        <translation>Achtsam</translation>
    </message>
    <message>
        <source>Cunning</source>
        <translation>Listig</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1&#xa0;%</translation>
    </message>
    <message numerus="yes">
        <source>The game lasts %Ln move(s).</source>
        <translation>
            <numerusform>Das Spiel dauert %Ln Schritt.</numerusform>
            <numerusform>Das Spiel dauert %Ln Schritte.</numerusform>
        </translation>
    </message>
    <message>
        <source>The rivals are: %1.</source>
        <translation>Die Gegner sind: %1.</translation>
    </message>
    <message>
        <source>No length of game suits it. Ask for less fruit, or make more room.</source>
        <translation>Keine Spieldauer passt dazu. Verlange weniger Früchte oder schaffe mehr Platz.</translation>
    </message>
    <message>
        <source>The starts are not fair: start %1 leaves no time to steer.</source>
        <translation>Die Starts sind unfair: Start %1 lässt keine Zeit zum Lenken.</translation>
    </message>
    <message>
        <source>The starts are fair: each has about as much ground near it.</source>
        <translation>Die Starts sind fair: Jeder hat etwa gleich viel Platz um sich.</translation>
    </message>
    <message>
        <source>The starts are not fair: start %1 has only %L2% of the ground of start %3.</source>
        <translation>Die Starts sind unfair: Start %1 hat nur %L2&#xa0;% des Platzes von Start %3.</translation>
    </message>
    <message>
        <source>The game is too long for the bots to play.</source>
        <translation>Das Spiel ist zu lang für die Bots.</translation>
    </message>
    <message>
        <source>No bots</source>
        <translation>Keine Bots</translation>
    </message>
    <message numerus="yes">
        <source>%n bot(s)</source>
        <translation>
            <numerusform>%n Bot</numerusform>
            <numerusform>%n Bots</numerusform>
        </translation>
    </message>
    <message>
        <source>Blank Snake Arena</source>
        <translation>Leere Snake-Arena</translation>
    </message>
    <message>
        <source>Generated Snake Arena</source>
        <translation>Erzeugte Snake-Arena</translation>
    </message>
    <message>
        <source>Snake Challenge</source>
        <translation>Snake-Mission</translation>
    </message>
    <message>
        <source>Versus Arena</source>
        <translation>Versus-Arena</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mauer</translation>
    </message>
    <message>
        <source>A snake that runs into it crashes.</source>
        <translation>Stößt eine Schlange dagegen, gibt es einen Crash.</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Open ground, where fruit can appear.</source>
        <translation>Freier Boden, auf dem Früchte wachsen können.</translation>
    </message>
    <message>
        <source>Bare floor</source>
        <translation>Kahler Boden</translation>
    </message>
    <message>
        <source>Open ground where no fruit appears.</source>
        <translation>Freier Boden, auf dem keine Früchte wachsen.</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>The square where a snake begins.</extracomment>
        <translation>Start</translation>
    </message>
    <message>
        <source>Click a start again to turn it. An arena has up to six.</source>
        <translation>Noch ein Klick dreht den Start. Eine Arena hat bis zu sechs.</translation>
    </message>
    <message>
        <source>An arena can have only %L1 starts.</source>
        <translation>Eine Arena kann nur %L1 Starts haben.</translation>
    </message>
    <message>
        <source>Fruit</source>
        <translation>Früchte</translation>
    </message>
    <message>
        <source>Draw a shape or a name. More fruit grows once it is eaten.</source>
        <translation>Male eine Form oder einen Namen. Danach wachsen neue Früchte.</translation>
    </message>
    <message>
        <source>You can draw only %L1 fruit.</source>
        <translation>Du kannst nur %L1 Früchte malen.</translation>
    </message>
    <message>
        <source>Two-way portal</source>
        <translation>Zweiwegportal</translation>
    </message>
    <message>
        <source>Click one end, then the other.</source>
        <translation>Klicke auf ein Ende, dann aufs andere.</translation>
    </message>
    <message>
        <source>One-way portal</source>
        <translation>Einwegportal</translation>
    </message>
    <message>
        <source>Click the way in, then the way out.</source>
        <translation>Klicke auf den Eingang, dann auf den Ausgang.</translation>
    </message>
    <message>
        <source>Random portal</source>
        <translation>Zufallsportal</translation>
    </message>
    <message>
        <source>It leads to a random free square.</source>
        <translation>Es führt auf irgendein freies Feld.</translation>
    </message>
    <message>
        <source>Shut door</source>
        <translation>Geschlossene Tür</translation>
    </message>
    <message>
        <source>A switch opens it.</source>
        <translation>Ein Schalter öffnet sie.</translation>
    </message>
    <message>
        <source>Open door</source>
        <translation>Offene Tür</translation>
    </message>
    <message>
        <source>A switch shuts it.</source>
        <translation>Ein Schalter schließt sie.</translation>
    </message>
    <message>
        <source>Switch</source>
        <extracomment>A plate that opens and shuts doors.</extracomment>
        <translation>Schalter</translation>
    </message>
    <message>
        <source>It works every door. Those side by side act as one.</source>
        <translation>Er bewegt alle Türen. Schalter nebeneinander wirken wie einer.</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>If the goal is to get out, it opens once enough fruit is eaten.</source>
        <translation>Ist das Ziel „Entkommen“, öffnet er sich nach genug Früchten.</translation>
    </message>
    <message>
        <source>Patrol</source>
        <translation>Wächter</translation>
    </message>
    <message>
        <source>It goes to and fro. Click it again to turn it.</source>
        <translation>Er läuft hin und her. Noch ein Klick dreht ihn.</translation>
    </message>
    <message>
        <source>An arena can have only %L1 patrols.</source>
        <translation>Eine Arena kann nur %L1 Wächter haben.</translation>
    </message>
    <message>
        <source>All that I drew</source>
        <translation>Alle gemalten</translation>
    </message>
    <message>
        <source>Sets the fruit to win to the number of fruit that you drew.</source>
        <translation>Setzt das Fruchtziel auf die Zahl der Früchte, die du gemalt hast.</translation>
    </message>
    <message>
        <source>Twists</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>First rival</source>
        <translation>Erster Gegner</translation>
    </message>
    <message>
        <source>No mark</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>The most moves that earn them.</source>
        <translation>So viele Schritte dürfen es höchstens sein.</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>Siegregeln</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Eat the fruit</source>
        <translation>Früchte fressen</translation>
    </message>
    <message>
        <source>Stay alive</source>
        <translation>Überleben</translation>
    </message>
    <message>
        <source>Score the most</source>
        <translation>Die meisten Punkte</translation>
    </message>
    <message>
        <source>Get out</source>
        <translation>Entkommen</translation>
    </message>
    <message>
        <source>What wins the arena, once the fruit to win is eaten.</source>
        <translation>Womit man die Arena gewinnt, sobald das Fruchtziel erreicht ist.</translation>
    </message>
    <message>
        <source>Fruit to win</source>
        <translation>Fruchtziel</translation>
    </message>
    <message>
        <source>No goal</source>
        <translation>Kein Ziel</translation>
    </message>
    <message>
        <source>Move limit</source>
        <translation>Schrittlimit</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Kein Limit</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Ränder</translation>
    </message>
    <message>
        <source>Wrap round</source>
        <extracomment>The edges either lead to the other side, or are walls.</extracomment>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Fest</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Bots on the starts after the first. They come back after a crash.</source>
        <translation>Bots auf den Starts nach dem ersten. Nach einem Crash kommen sie wieder.</translation>
    </message>
    <message>
        <source>They are</source>
        <extracomment>The label of the rivals&apos; strength: careless, careful, cunning or expert.</extracomment>
        <translation>Sie sind</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Profis</translation>
    </message>
    <message>
        <source>Doors swing back</source>
        <translation>Tür klappt zurück</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>After this many moves.</source>
        <translation>Nach so vielen Schritten.</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Mehr Optionen</translation>
    </message>
    <message>
        <source>Two stars in</source>
        <extracomment>The label of a number of moves.</extracomment>
        <translation>Zwei Sterne bis</translation>
    </message>
    <message>
        <source>Three stars in</source>
        <translation>Drei Sterne bis</translation>
    </message>
    <message>
        <source>Fruit at once</source>
        <translation>Früchte zugleich</translation>
    </message>
    <message>
        <source>New fruit grows when fewer than this are left.</source>
        <translation>Sind weniger übrig, wachsen neue Früchte nach.</translation>
    </message>
    <message>
        <source>Snake length</source>
        <translation>Startlänge</translation>
    </message>
    <message>
        <source>How long a snake is at the start.</source>
        <translation>Wie lang eine Schlange am Anfang ist.</translation>
    </message>
    <message>
        <source>Golden fruit</source>
        <translation>Goldfrucht</translation>
    </message>
    <message>
        <source>A bonus worth extra points.</source>
        <translation>Ein Bonus, der Extrapunkte bringt.</translation>
    </message>
    <message>
        <source>Shrink</source>
        <extracomment>A bonus that makes the snake shorter.</extracomment>
        <translation>Schrumpfer</translation>
    </message>
    <message>
        <source>A bonus that shortens the snake.</source>
        <translation>Ein Bonus, der die Schlange kürzt.</translation>
    </message>
    <message>
        <source>Slow-down</source>
        <translation>Bremse</translation>
    </message>
    <message>
        <source>A bonus that lowers the speed.</source>
        <translation>Ein Bonus, der das Tempo senkt.</translation>
    </message>
</context>
<context>
    <name>SnakeNames</name>
    <message>
        <source>Snake</source>
        <translation>Snake</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Walled</source>
        <extracomment>A mode: walls stand all round.</extracomment>
        <translation>Ummauert</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Tagesspiel</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Kampagne</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Versus</translation>
    </message>
    <message>
        <source>Watch</source>
        <extracomment>A mode: a bot plays.</extracomment>
        <translation>Zusehen</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Small board</source>
        <translation>Kleine Arena</translation>
    </message>
    <message>
        <source>Medium board</source>
        <translation>Mittlere Arena</translation>
    </message>
    <message>
        <source>Large board</source>
        <translation>Große Arena</translation>
    </message>
    <message>
        <source>Fruit race</source>
        <translation>Wettfressen</translation>
    </message>
    <message>
        <source>Last one alive</source>
        <translation>Wer übrig bleibt</translation>
    </message>
    <message>
        <source>Careless bots</source>
        <translation>Sorglose Bots</translation>
    </message>
    <message>
        <source>Careful bots</source>
        <translation>Achtsame Bots</translation>
    </message>
    <message>
        <source>Cunning bots</source>
        <translation>Listige Bots</translation>
    </message>
    <message>
        <source>Expert bots</source>
        <translation>Profi-Bots</translation>
    </message>
    <message>
        <source>Arena %1</source>
        <translation>Arena %1</translation>
    </message>
    <message numerus="yes">
        <source>%n fruit</source>
        <translation>
            <numerusform>%n Frucht</numerusform>
            <numerusform>%n Früchte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n Spieler</numerusform>
            <numerusform>%n Spieler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n careless bot(s)</source>
        <translation>
            <numerusform>%n Bot (sorglos)</numerusform>
            <numerusform>%n sorglose Bots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n careful bot(s)</source>
        <translation>
            <numerusform>%n Bot (achtsam)</numerusform>
            <numerusform>%n achtsame Bots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cunning bot(s)</source>
        <translation>
            <numerusform>%n Bot (listig)</numerusform>
            <numerusform>%n listige Bots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n expert bot(s)</source>
        <translation>
            <numerusform>%n Profi-Bot</numerusform>
            <numerusform>%n Profi-Bots</numerusform>
        </translation>
    </message>
    <message>
        <source>Best of %1</source>
        <extracomment>%1 is the number of rounds in a match.</extracomment>
        <translation>Runden: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n Twist(s)</source>
        <extracomment>A twist is a rule that changes the game.</extracomment>
        <translation>
            <numerusform>%n Variante</numerusform>
            <numerusform>%n Varianten</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SnakePlugin</name>
    <message>
        <source>Well Travelled</source>
        <translation>Weit gereist</translation>
    </message>
    <message>
        <source>Finish Classic, Walled, Versus, a Daily and an arena</source>
        <translation>Beende Klassisch, Ummauert, Versus, ein Tagesspiel und eine Arena</translation>
    </message>
    <message>
        <source>Growing Up</source>
        <translation>Schon groß</translation>
    </message>
    <message>
        <source>Grow 40 squares long in Classic, Walled or a Daily</source>
        <translation>Werde 40 Felder lang in Klassisch, Ummauert oder im Tagesspiel</translation>
    </message>
    <message>
        <source>Sea Monster</source>
        <translation>Seeungeheuer</translation>
    </message>
    <message>
        <source>Grow 120 squares long in Classic, Walled or a Daily</source>
        <translation>Werde 120 Felder lang in Klassisch, Ummauert oder im Tagesspiel</translation>
    </message>
    <message>
        <source>Speedy Snake</source>
        <translation>Wie der Blitz</translation>
    </message>
    <message>
        <source>Eat 30 fruit in Walled at the fast speed</source>
        <translation>Friss in Ummauert 30 Früchte bei Tempo „Schnell“</translation>
    </message>
    <message>
        <source>Taster</source>
        <translation>Naschkatze</translation>
    </message>
    <message>
        <source>Eat five fruit with each twist</source>
        <translation>Friss fünf Früchte in jeder Variante</translation>
    </message>
    <message>
        <source>Fruit Salad</source>
        <translation>Obstsalat</translation>
    </message>
    <message>
        <source>Eat 15 fruit with three twists at once</source>
        <translation>Friss 15 Früchte mit drei Varianten zugleich</translation>
    </message>
    <message>
        <source>Pathfinder</source>
        <translation>Pfadfinder</translation>
    </message>
    <message>
        <source>Win 12 arenas of the Campaign</source>
        <translation>Gewinne 12 Arenen der Kampagne</translation>
    </message>
    <message>
        <source>Homecoming</source>
        <translation>Heimkehr</translation>
    </message>
    <message>
        <source>Win 48 arenas of the Campaign</source>
        <translation>Gewinne 48 Arenen der Kampagne</translation>
    </message>
    <message>
        <source>Not a Scratch</source>
        <translation>Ohne Kratzer</translation>
    </message>
    <message>
        <source>Win ten Campaign arenas without a crash</source>
        <translation>Gewinne zehn Arenen der Kampagne ohne Crash</translation>
    </message>
    <message>
        <source>Sly as a Fox</source>
        <translation>Schlauer Fuchs</translation>
    </message>
    <message>
        <source>Beat cunning bots in Versus</source>
        <translation>Besiege listige Bots in Versus</translation>
    </message>
    <message>
        <source>Giant Killer</source>
        <translation>Riesenschreck</translation>
    </message>
    <message>
        <source>Beat expert bots in Versus</source>
        <translation>Besiege Profi-Bots in Versus</translation>
    </message>
    <message>
        <source>Good Company</source>
        <translation>Gute Freunde</translation>
    </message>
    <message>
        <source>Play Versus with a friend</source>
        <translation>Spiele Versus mit einem Freund</translation>
    </message>
    <message>
        <source>Builder</source>
        <translation>Baumeister</translation>
    </message>
    <message>
        <source>Design an arena with a goal, and win it from My Boards</source>
        <translation>Baue eine Arena mit Ziel und gewinne sie in „Meine Level“</translation>
    </message>
    <message>
        <source>Mazes, doors, patrols and rivals</source>
        <translation>Irrgärten, Türen, Wächter und Gegner</translation>
    </message>
    <message>
        <source>The Lowlands</source>
        <translation>Das Tiefland</translation>
    </message>
    <message>
        <source>The Woodlands</source>
        <translation>Die Wälder</translation>
    </message>
    <message>
        <source>The Gardens</source>
        <translation>Die Gärten</translation>
    </message>
    <message>
        <source>The Seashore</source>
        <translation>Die Küste</translation>
    </message>
    <message>
        <source>The Ramparts</source>
        <translation>Die Wälle</translation>
    </message>
    <message>
        <source>The Marshes</source>
        <translation>Die Sümpfe</translation>
    </message>
    <message>
        <source>The Gatehouses</source>
        <translation>Die Torhäuser</translation>
    </message>
    <message>
        <source>The Highlands</source>
        <translation>Das Hochland</translation>
    </message>
    <message>
        <source>The Dreamlands</source>
        <translation>Das Traumland</translation>
    </message>
    <message>
        <source>The Hunting Grounds</source>
        <translation>Die Jagdgründe</translation>
    </message>
    <message>
        <source>The Old Kingdom</source>
        <translation>Das alte Reich</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Eat and grow</source>
        <translation>Friss und wachse</translation>
    </message>
    <message>
        <source>Your snake never stops. Each fruit gives you a point, and makes you longer and faster. Do not hit a wall or a snake. A dotted edge takes you to the other side.</source>
        <translation>Deine Schlange hält nie an. Jede Frucht bringt einen Punkt und macht dich länger und schneller. Meide Mauern und Schlangen. Ein gepunkteter Rand führt auf die andere Seite.</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>Of the keyboard.</extracomment>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Steer with %1 or with %2. You can press two turns quickly, one after the other. To pause, press %3 or Esc.</source>
        <translation>Lenke mit %1 oder mit %2. Du kannst auch zweimal kurz hintereinander abbiegen. Für eine Pause drücke %3 oder Esc.</translation>
    </message>
    <message>
        <source>Mouse and touch</source>
        <translation>Maus und Finger</translation>
    </message>
    <message>
        <source>Swipe to turn, or tap where you want to go. Hold the button or your finger down, and the snake follows it. A touch screen also gets arrows.</source>
        <translation>Wische zum Abbiegen oder tippe dorthin, wo du hinwillst. Halte Maustaste oder Finger gedrückt, und die Schlange folgt. Ein Touchscreen zeigt auch Pfeile.</translation>
    </message>
    <message>
        <source>Game pad</source>
        <translation>Gamepad</translation>
    </message>
    <message>
        <source>Steer with the D-pad or the stick, and pause with Start. In Versus, up to four people can use pads. The first pad that you plug in is the first player&apos;s.</source>
        <translation>Lenke mit Steuerkreuz oder Stick, Start pausiert. In Versus können bis zu vier Leute Gamepads nutzen. Das zuerst angeschlossene gehört Spieler 1.</translation>
    </message>
    <message>
        <source>Portals</source>
        <translation>Portale</translation>
    </message>
    <message>
        <source>Go into a ring, and you come out of the other ring. A triangle takes you to a dotted circle. A question mark can take you anywhere.</source>
        <translation>Kriech in einen Ring, und du kommst aus dem anderen heraus. Ein Dreieck führt zu einem gepunkteten Kreis. Ein Fragezeichen kann überallhin führen.</translation>
    </message>
    <message>
        <source>Golden fruit</source>
        <translation>Goldfrucht</translation>
    </message>
    <message numerus="yes">
        <source>It gives you %n point(s). Be quick: it goes away when its ring runs out.</source>
        <translation>
            <numerusform>Sie bringt %n Punkt. Beeil dich: Ist ihr Ring abgelaufen, verschwindet sie.</numerusform>
            <numerusform>Sie bringt %n Punkte. Beeil dich: Ist ihr Ring abgelaufen, verschwindet sie.</numerusform>
        </translation>
    </message>
    <message>
        <source>Shrink</source>
        <extracomment>A bonus that makes the snake shorter.</extracomment>
        <translation>Schrumpfer</translation>
    </message>
    <message numerus="yes">
        <source>Eat it to make your snake %n square(s) shorter.</source>
        <translation>
            <numerusform>Friss ihn, und deine Schlange wird %n Feld kürzer.</numerusform>
            <numerusform>Friss ihn, und deine Schlange wird %n Felder kürzer.</numerusform>
        </translation>
    </message>
    <message>
        <source>Slow-down</source>
        <translation>Bremse</translation>
    </message>
    <message>
        <source>Eat it to slow the game down for a while.</source>
        <translation>Friss sie, und das Spiel wird kurz langsamer.</translation>
    </message>
    <message>
        <source>Doors</source>
        <translation>Türen</translation>
    </message>
    <message>
        <source>Go over a switch to open the shut doors and shut the open ones. Some doors swing back after a while.</source>
        <translation>Kriech über einen Schalter: Geschlossene Türen gehen auf, offene zu. Manche klappen nach einer Weile zurück.</translation>
    </message>
    <message>
        <source>Patrols</source>
        <translation>Wächter</translation>
    </message>
    <message>
        <source>Do not run into a patrol. It walks back and forth, and turns round when it meets anything, even your body.</source>
        <translation>Stoß nicht gegen einen Wächter. Er läuft hin und her und kehrt vor jedem Hindernis um, auch vor deinem Körper.</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>You may have to stay alive, get more points than the other snakes, or reach the exit before your moves run out. The exit opens when you have eaten enough.</source>
        <translation>Mal musst du überleben, mal mehr Punkte holen als die anderen, mal den Ausgang erreichen, bevor die Schritte ausgehen. Er öffnet sich, wenn du genug gefressen hast.</translation>
    </message>
    <message>
        <source>Be the last snake left. In a fruit race, get the most points: there you come back after a crash. If two heads meet, both crash. A crashed snake leaves fruit.</source>
        <translation>Bleib als letzte Schlange übrig. Beim Wettfressen zählen die Punkte, und nach einem Crash kommst du wieder. Prallt Kopf auf Kopf, trifft es beide. Ein Crash hinterlässt Früchte.</translation>
    </message>
    <message>
        <source>Race the clock</source>
        <translation>Gegen die Uhr</translation>
    </message>
    <message>
        <source>Turn on the clock in the settings. In Classic and Walled it shows how fast you get to 25, 50 and 100 fruit, next to your best times.</source>
        <translation>Schalte in den Einstellungen die Uhr ein. In Klassisch und Ummauert zeigt sie neben deinen Bestzeiten, wie schnell du 25, 50 und 100 Früchte schaffst.</translation>
    </message>
    <message>
        <source>Medals</source>
        <translation>Medaillen</translation>
    </message>
    <message numerus="yes">
        <source>In the Daily you have one life and %n move(s). Eat all you can to win bronze, silver or gold.</source>
        <translation>
            <numerusform>Im Tagesspiel hast du ein Leben und %n Schritt. Friss, so viel du kannst, für Bronze, Silber oder Gold.</numerusform>
            <numerusform>Im Tagesspiel hast du ein Leben und %n Schritte. Friss, so viel du kannst, für Bronze, Silber oder Gold.</numerusform>
        </translation>
    </message>
    <message>
        <source>Eat, grow and go through the edges</source>
        <translation>Friss, wachse und kriech durch den Rand</translation>
    </message>
    <message>
        <source>Eat and grow, but keep off the edges</source>
        <translation>Friss und wachse, aber meide den Rand</translation>
    </message>
    <message>
        <source>One arena, the same for everyone today</source>
        <translation>Eine Arena, heute für alle gleich</translation>
    </message>
    <message>
        <source>See a bot fill the whole board</source>
        <translation>Sieh zu, wie ein Bot alles füllt</translation>
    </message>
    <message>
        <source>Twists</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>Ten new rules to mix as you like</source>
        <translation>Zehn neue Regeln zum freien Mischen</translation>
    </message>
    <message>
        <source>Up to four friends, and bots to beat</source>
        <translation>Bis zu vier Freunde, dazu Bots als Gegner</translation>
    </message>
    <message>
        <source>Board size</source>
        <translation>Größe der Arena</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Fruit on the board</source>
        <translation>Früchte in der Arena</translation>
    </message>
</context>
<context>
    <name>SnakeProblems</name>
    <message>
        <source>There is no start for a snake.</source>
        <translation>Es gibt keinen Start für eine Schlange.</translation>
    </message>
    <message>
        <source>Start %1, at %2, is on a wall, a portal or another start.</source>
        <translation>Start %1 bei %2 liegt auf einer Mauer, einem Portal oder einem anderen Start.</translation>
    </message>
    <message>
        <source>The portal at %1 has no exit.</source>
        <translation>Das Portal auf %1 hat keinen Ausgang.</translation>
    </message>
    <message>
        <source>There is no square where fruit can appear.</source>
        <translation>Es gibt kein Feld, auf dem Früchte wachsen können.</translation>
    </message>
    <message>
        <source>Start %1, at %2, faces a wall.</source>
        <translation>Start %1 bei %2 zeigt auf eine Mauer.</translation>
    </message>
    <message>
        <source>The portal at %1 is on a wall or another portal.</source>
        <translation>Das Portal bei %1 liegt auf einer Mauer oder einem anderen Portal.</translation>
    </message>
    <message>
        <source>The exit of the portal at %1 is blocked.</source>
        <translation>Der Ausgang des Portals auf %1 ist versperrt.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln square(s) at %1 cannot be reached.</source>
        <translation>
            <numerusform>%Ln Feld bei %1 ist nicht erreichbar.</numerusform>
            <numerusform>%Ln Felder bei %1 sind nicht erreichbar.</numerusform>
        </translation>
    </message>
    <message>
        <source>The fruit at %1 is not on a free square that a snake can reach.</source>
        <translation>Die Frucht bei %1 liegt auf keinem freien Feld, das eine Schlange erreicht.</translation>
    </message>
    <message>
        <source>The fruit goal is %1, but there is room for only %2.</source>
        <translation>Das Fruchtziel ist %1, aber der Platz reicht nur für %2.</translation>
    </message>
    <message>
        <source>Fruit may fall in a dead end, as at %1, where eating it means a crash.</source>
        <translation>Früchte können in einer Sackgasse landen, etwa auf %1. Wer sie dort frisst, hat einen Crash.</translation>
    </message>
    <message>
        <source>No switch within reach works the door at %1.</source>
        <translation>Kein erreichbarer Schalter bewegt die Tür auf %1.</translation>
    </message>
    <message>
        <source>The switch at %1 has no door to work.</source>
        <translation>Zum Schalter auf %1 gibt es keine Tür.</translation>
    </message>
    <message>
        <source>The doors can shut a snake in at %1, away from every switch.</source>
        <translation>Die Türen können eine Schlange bei %1 einsperren, fern von jedem Schalter.</translation>
    </message>
    <message>
        <source>The patrol at %1 is on something, or has nowhere to go.</source>
        <translation>Der Wächter bei %1 steht auf etwas oder kann nirgends hin.</translation>
    </message>
    <message>
        <source>The exit at %1 does nothing, because the goal is not to get out.</source>
        <translation>Der Ausgang auf %1 bewirkt nichts, denn das Ziel ist nicht „Entkommen“.</translation>
    </message>
    <message>
        <source>The move limit is %1, but the way to the exit takes %2.</source>
        <translation>Das Schrittlimit ist %1, aber der Weg zum Ausgang braucht %2.</translation>
    </message>
    <message>
        <source>The portal at %1 would stop the snake and its reflection from moving together.</source>
        <translation>Das Portal auf %1 würde die Schlange und ihr Spiegelbild aus dem Takt bringen.</translation>
    </message>
    <message numerus="yes">
        <source>The player and the rivals need %n start(s).</source>
        <translation>
            <numerusform>Spieler und Gegner brauchen %n Start.</numerusform>
            <numerusform>Spieler und Gegner brauchen %n Starts.</numerusform>
        </translation>
    </message>
    <message>
        <source>The reflection would start at %1, which is not free.</source>
        <translation>Das Spiegelbild würde auf %1 starten, aber dort ist kein Platz.</translation>
    </message>
    <message>
        <source>The goal is to get out, but no exit is within reach.</source>
        <translation>Das Ziel ist „Entkommen“, aber kein Ausgang ist erreichbar.</translation>
    </message>
    <message>
        <source>This goal needs a move limit.</source>
        <translation>Dieses Ziel braucht ein Schrittlimit.</translation>
    </message>
    <message>
        <source>There is no rival to beat.</source>
        <translation>Es gibt keinen Gegner zu besiegen.</translation>
    </message>
    <message>
        <source>Add a start</source>
        <translation>Start setzen</translation>
    </message>
    <message>
        <source>Clear the clash</source>
        <translation>Feld frei machen</translation>
    </message>
    <message>
        <source>Turn the start</source>
        <translation>Start drehen</translation>
    </message>
    <message>
        <source>Remove the portal</source>
        <translation>Portal entfernen</translation>
    </message>
    <message>
        <source>Open the exit</source>
        <translation>Ausgang öffnen</translation>
    </message>
    <message>
        <source>Fill with wall</source>
        <translation>Zumauern</translation>
    </message>
    <message>
        <source>Remove the fruit</source>
        <translation>Frucht entfernen</translation>
    </message>
    <message>
        <source>Lower the goal</source>
        <translation>Ziel senken</translation>
    </message>
    <message>
        <source>Make it bare floor</source>
        <translation>Boden kahl machen</translation>
    </message>
    <message>
        <source>Remove the switch</source>
        <translation>Schalter entfernen</translation>
    </message>
    <message>
        <source>Remove the patrol</source>
        <translation>Wächter entfernen</translation>
    </message>
    <message>
        <source>Make it the goal</source>
        <translation>Zum Ziel machen</translation>
    </message>
    <message>
        <source>Add starts</source>
        <translation>Starts setzen</translation>
    </message>
    <message>
        <source>Set a limit</source>
        <translation>Limit festlegen</translation>
    </message>
    <message>
        <source>Add a rival</source>
        <translation>Gegner hinzufügen</translation>
    </message>
</context>
<context>
    <name>SnakeReport</name>
    <message>
        <source>Stay alive!</source>
        <translation>Bleib am Leben!</translation>
    </message>
    <message>
        <source>Score more than your rivals!</source>
        <translation>Hol mehr Punkte als die Gegner!</translation>
    </message>
    <message>
        <source>Eat the fruit, then get out!</source>
        <translation>Friss die Früchte, dann raus!</translation>
    </message>
    <message>
        <source>Get to the exit!</source>
        <translation>Ab zum Ausgang!</translation>
    </message>
    <message>
        <source>Eat the fruit!</source>
        <translation>Friss die Früchte!</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Fruit</source>
        <translation>Früchte</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Score to beat</source>
        <translation>Zielmarke</translation>
    </message>
    <message>
        <source>Doors</source>
        <translation>Türen</translation>
    </message>
    <message>
        <source>Slowed</source>
        <extracomment>The label of how many more moves the game is slowed for.</extracomment>
        <translation>Gebremst</translation>
    </message>
    <message>
        <source>Eat all you can, and win a medal!</source>
        <translation>Friss viel und hol dir eine Medaille!</translation>
    </message>
    <message>
        <source>Moves left</source>
        <translation>Schritte übrig</translation>
    </message>
    <message numerus="yes">
        <source>move(s)</source>
        <extracomment>The unit under a number, in a small circle. Leave the number out.</extracomment>
        <translation>
            <numerusform>Schritt</numerusform>
            <numerusform>Schritte</numerusform>
        </translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Leben</translation>
    </message>
    <message numerus="yes">
        <source>life(s)</source>
        <extracomment>The unit under a number, in a small circle. Leave the number out.</extracomment>
        <translation>
            <numerusform>Leben</numerusform>
            <numerusform>Leben</numerusform>
        </translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message numerus="yes">
        <source>point(s)</source>
        <extracomment>The unit under a number, in a small circle. Leave the number out.</extracomment>
        <translation>
            <numerusform>Punkt</numerusform>
            <numerusform>Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>Fruit to go</source>
        <translation>Fehlende Früchte</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Win without a crash</source>
        <translation>Gewinne ohne Crash</translation>
    </message>
    <message numerus="yes">
        <source>Win in %Ln move(s)</source>
        <extracomment>The number is how many are left before the next star is lost.</extracomment>
        <translation>
            <numerusform>Sieg in %Ln Schritt</numerusform>
            <numerusform>Sieg in %Ln Schritten</numerusform>
        </translation>
    </message>
    <message>
        <source>You ran out of moves before you had eaten enough.</source>
        <translation>Die Schritte gingen aus, bevor du genug gefressen hattest.</translation>
    </message>
    <message>
        <source>You did not score more than every rival.</source>
        <translation>Du hattest nicht mehr Punkte als jeder Gegner.</translation>
    </message>
    <message>
        <source>You ran out of moves.</source>
        <translation>Deine Schritte sind aufgebraucht.</translation>
    </message>
    <message>
        <source>The snake bit itself.</source>
        <translation>Die Schlange hat sich gebissen.</translation>
    </message>
    <message>
        <source>%1 got you!</source>
        <extracomment>The player has crashed into %1, a rival.</extracomment>
        <translation>%1 hat dich erwischt!</translation>
    </message>
    <message>
        <source>The snake ran into another.</source>
        <translation>Die Schlange stieß gegen eine andere.</translation>
    </message>
    <message>
        <source>The snake ran into a patrol.</source>
        <translation>Die Schlange stieß gegen einen Wächter.</translation>
    </message>
    <message>
        <source>The snake ate a toadstool.</source>
        <translation>Die Schlange fraß einen Giftpilz.</translation>
    </message>
    <message>
        <source>The snake hit a wall.</source>
        <translation>Die Schlange stieß gegen eine Mauer.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln life(s) left</source>
        <translation>
            <numerusform>Noch %Ln Leben</numerusform>
            <numerusform>Noch %Ln Leben</numerusform>
        </translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Spiel vorbei</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Spiel beendet</translation>
    </message>
    <message numerus="yes">
        <source>It took %Ln move(s).</source>
        <translation>
            <numerusform>Geschafft in %Ln Schritt.</numerusform>
            <numerusform>Geschafft in %Ln Schritten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Gut gemacht!</translation>
    </message>
    <message>
        <source>The board is full!</source>
        <translation>Die Arena ist voll!</translation>
    </message>
    <message>
        <source>You made more than %1, the score to beat!</source>
        <translation>Du hast die Zielmarke von %1 geknackt!</translation>
    </message>
    <message>
        <source>The score to beat was %1.</source>
        <translation>Die Zielmarke war %1.</translation>
    </message>
</context>
<context>
    <name>SnakeSpotter</name>
    <message>
        <source>A near miss!</source>
        <translation>Das war knapp!</translation>
    </message>
    <message>
        <source>Golden fruit!</source>
        <translation>Goldfrucht!</translation>
    </message>
    <message numerus="yes">
        <source>%n fruit in a row!</source>
        <translation>
            <numerusform>%n Frucht in Folge!</numerusform>
            <numerusform>%n Früchte in Folge!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln fruit eaten!</source>
        <translation>
            <numerusform>%Ln Frucht gefressen!</numerusform>
            <numerusform>%Ln Früchte gefressen!</numerusform>
        </translation>
    </message>
    <message>
        <source>The first fruit!</source>
        <translation>Die erste Frucht!</translation>
    </message>
    <message>
        <source>%1 got %2!</source>
        <extracomment>%2 has crashed into %1.</extracomment>
        <translation>%1 erwischt %2!</translation>
    </message>
    <message>
        <source>The winning move!</source>
        <translation>Der Schritt zum Sieg!</translation>
    </message>
    <message>
        <source>The board is full!</source>
        <translation>Die Arena ist voll!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gewinnt!</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 gewinnt die Runde</translation>
    </message>
</context>
<context>
    <name>SoundSwitches</name>
    <message>
        <source>Music</source>
        <translation>Musik</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
</context>
<context>
    <name>SystemNetwork</name>
    <message>
        <source>“%1” is not an address like %2.</source>
        <translation>„%1“ ist keine Adresse wie %2.</translation>
    </message>
    <message>
        <source>This computer does not have the address %1.</source>
        <translation>Dieser Computer hat nicht die Adresse %1.</translation>
    </message>
    <message>
        <source>Port %1 could not be opened. Another program may be using it.</source>
        <translation>Port %1 ließ sich nicht öffnen. Vielleicht nutzt ihn ein anderes Programm.</translation>
    </message>
</context>
<context>
    <name>TableWords</name>
    <message>
        <source>Earlier rules (version %1)</source>
        <translation>Ältere Regeln (Version %1)</translation>
    </message>
    <message>
        <source>Newer rules (version %1)</source>
        <translation>Neuere Regeln (Version %1)</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Untitled board</source>
        <translation>Level ohne Titel</translation>
    </message>
</context>
<context>
    <name>TogetherHelp</name>
    <message>
        <source>Together</source>
        <translation>Zusammen</translation>
    </message>
    <message>
        <source>In one house</source>
        <translation>Im selben Haus</translation>
    </message>
    <message>
        <source>One of you presses Play Together and hosts a game. The others press Play Together and pick that game, and the host lets them in.</source>
        <translation>Jemand von euch drückt „Zusammen“ und eröffnet ein Spiel. Die anderen drücken „Zusammen“ und wählen dieses Spiel. Der Gastgeber lässt sie herein.</translation>
    </message>
    <message>
        <source>With an invite</source>
        <translation>Mit Einladung</translation>
    </message>
    <message>
        <source>Press Invite in the lobby, and send it in a chat. Whoever pastes it into Serpentine comes straight in.</source>
        <translation>Drücke in der Lobby „Einladen“ und schicke die Einladung per Chat. Wer sie in Serpentine einfügt, ist sofort dabei.</translation>
    </message>
    <message>
        <source>Far away</source>
        <translation>Weit weg</translation>
    </message>
    <message>
        <source>Friends must be able to reach the host. Use a VPN that you all share, or have the host&apos;s router pass on UDP port %1. A grown-up can help.</source>
        <translation>Freunde müssen den Gastgeber erreichen können. Nutzt ein gemeinsames VPN oder leitet an seinem Router den UDP-Port %1 weiter. Erwachsene können helfen.</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Plätze</translation>
    </message>
    <message>
        <source>Snake has six seats, and Gems has two. Press your own to change your look or to only watch. Press a free one to add someone at your computer.</source>
        <translation>Snake hat sechs Plätze, Juwelen zwei. Drücke deinen, um dein Aussehen zu ändern oder nur zuzusehen. Drücke einen freien, wenn jemand an deinem Computer mitspielt.</translation>
    </message>
    <message>
        <source>No pause</source>
        <translation>Keine Pause</translation>
    </message>
    <message>
        <source>The game never waits. If you lose your connection, a bot plays for you until you are back.</source>
        <translation>Das Spiel wartet nie. Reißt deine Verbindung ab, spielt ein Bot für dich, bis du zurück bist.</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>Sag was</translation>
    </message>
    <message>
        <source>Press Say to cheer with a few words. Nobody can type messages, and the leader can remove anyone.</source>
        <translation>Mit „Zuruf“ feuerst du die anderen an. Niemand kann Nachrichten tippen, und der Chef kann jeden entfernen.</translation>
    </message>
</context>
<context>
    <name>TroubleWords</name>
    <message>
        <source>The game is there, but it does not answer</source>
        <translation>Das Spiel ist da, antwortet aber nicht</translation>
    </message>
    <message>
        <source>A firewall on the host&apos;s computer may be in the way. Ask the host to allow Serpentine, or UDP port %1.</source>
        <translation>Vielleicht stört eine Firewall beim Gastgeber. Bitte ihn, Serpentine oder den UDP-Port %1 zu erlauben.</translation>
    </message>
    <message>
        <source>Nobody answers</source>
        <translation>Niemand antwortet</translation>
    </message>
    <message>
        <source>Check that the game is still open. Its computer must allow Serpentine through the firewall. From far away, its router must also pass on UDP port %1.</source>
        <translation>Prüfe, ob das Spiel noch offen ist. Die Firewall dort muss Serpentine durchlassen. Bist du weit weg, muss der Router dort auch den UDP-Port %1 weiterleiten.</translation>
    </message>
    <message>
        <source>You have different versions</source>
        <translation>Ihr habt verschiedene Versionen</translation>
    </message>
    <message>
        <source>The host has Serpentine %1, and you have %2. Get the same one on both computers.</source>
        <translation>Der Gastgeber hat Serpentine %1, du hast %2. Ihr braucht auf beiden Computern dieselbe Version.</translation>
    </message>
    <message>
        <source>This invite does not work any more</source>
        <translation>Diese Einladung gilt nicht mehr</translation>
    </message>
    <message>
        <source>Ask for a new one.</source>
        <translation>Bitte um eine neue.</translation>
    </message>
    <message>
        <source>This game is full</source>
        <translation>Dieses Spiel ist voll</translation>
    </message>
    <message>
        <source>Try again when someone has left.</source>
        <translation>Versuch es wieder, wenn jemand geht.</translation>
    </message>
    <message>
        <source>You were not let in</source>
        <translation>Du durftest nicht herein</translation>
    </message>
    <message>
        <source>Ask for an invite, or try again.</source>
        <translation>Bitte um eine Einladung oder versuch es nochmal.</translation>
    </message>
    <message>
        <source>You were removed from this game</source>
        <translation>Du wurdest aus dem Spiel entfernt</translation>
    </message>
    <message>
        <source>You can host a game of your own.</source>
        <translation>Du kannst ein eigenes Spiel eröffnen.</translation>
    </message>
    <message>
        <source>The host has left</source>
        <translation>Der Gastgeber ist weg</translation>
    </message>
    <message>
        <source>To play on, one of you can host a new game.</source>
        <translation>Zum Weiterspielen kann jemand von euch ein neues Spiel eröffnen.</translation>
    </message>
    <message>
        <source>The connection was lost</source>
        <translation>Die Verbindung ist weg</translation>
    </message>
    <message>
        <source>Serpentine keeps trying for a while. Check your network. The host may also have gone.</source>
        <translation>Serpentine versucht es noch eine Weile. Prüfe dein Netzwerk. Vielleicht ist auch der Gastgeber weg.</translation>
    </message>
    <message>
        <source>You joined again somewhere else</source>
        <translation>Du bist woanders neu beigetreten</translation>
    </message>
    <message>
        <source>Your place is there now.</source>
        <translation>Dein Platz ist jetzt dort.</translation>
    </message>
    <message>
        <source>The two computers do not agree</source>
        <translation>Die Computer sind sich nicht einig</translation>
    </message>
    <message>
        <source>Check that both have the same version of Serpentine, then try again.</source>
        <translation>Prüfe, ob beide dieselbe Version von Serpentine haben, und versuch es nochmal.</translation>
    </message>
</context>
<context>
    <name>VariantWords</name>
    <message>
        <source>Rubble</source>
        <translation>Geröll</translation>
    </message>
    <message>
        <source>Each fruit leaves a stone somewhere</source>
        <translation>Jede Frucht hinterlässt irgendwo Geröll</translation>
    </message>
    <message>
        <source>The stones stay for good, so the board gets tighter with every fruit.</source>
        <translation>Die Steine bleiben liegen, also wird es mit jeder Frucht enger.</translation>
    </message>
    <message>
        <source>Statue</source>
        <translation>Statue</translation>
    </message>
    <message>
        <source>Eat, and your shape stays as stone for a while</source>
        <translation>Friss, und dein Abbild bleibt kurz als Stein stehen</translation>
    </message>
    <message>
        <source>Eat while you lie straight, and the stones that you leave are easy to get round.</source>
        <translation>Friss, wenn du lang ausgestreckt bist. Dann kommst du leicht um die Steine herum.</translation>
    </message>
    <message>
        <source>Poison</source>
        <translation>Gift</translation>
    </message>
    <message>
        <source>A deadly toadstool grows by each fruit</source>
        <translation>Bei jeder Frucht wächst ein Giftpilz</translation>
    </message>
    <message>
        <source>Look where the toadstool is before you go in, and plan your way out.</source>
        <translation>Schau erst, wo der Giftpilz steht, und plane deinen Rückweg.</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>Keys for locks.</extracomment>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Take the key to unlock the fruit</source>
        <translation>Erst der Schlüssel, dann die Frucht</translation>
    </message>
    <message>
        <source>You slide right over a locked fruit. Fetch its key first.</source>
        <translation>Über verschlossene Früchte gleitest du hinweg. Hol erst den Schlüssel.</translation>
    </message>
    <message>
        <source>Winged</source>
        <translation>Flügel</translation>
    </message>
    <message>
        <source>The fruit flies about</source>
        <translation>Die Frucht fliegt umher</translation>
    </message>
    <message>
        <source>A flying fruit stops to hover when your head comes close.</source>
        <translation>Kommt dein Kopf nahe, bleibt die Frucht in der Luft stehen.</translation>
    </message>
    <message>
        <source>Twin</source>
        <extracomment>A twist, in which the snake has a head at either end.</extracomment>
        <translation>Zwilling</translation>
    </message>
    <message>
        <source>Each fruit swaps your head and tail</source>
        <translation>Jede Frucht tauscht Kopf und Schwanz</translation>
    </message>
    <message>
        <source>Before you eat, look at your tail. That is where you will go on from.</source>
        <translation>Schau vor dem Fressen aufs Ende der Schlange. Dort geht es danach weiter.</translation>
    </message>
    <message>
        <source>Warp</source>
        <extracomment>A twist, in which the snake jumps from fruit to fruit.</extracomment>
        <translation>Sprung</translation>
    </message>
    <message>
        <source>Go into one fruit, come out of the other</source>
        <translation>In eine Frucht hinein, aus der anderen heraus</translation>
    </message>
    <message>
        <source>You keep going the same way, so look what lies behind the other fruit.</source>
        <translation>Deine Richtung bleibt gleich. Schau also, was hinter der anderen Frucht liegt.</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegel</translation>
    </message>
    <message>
        <source>Your reflection must live too</source>
        <translation>Auch dein Spiegelbild muss leben</translation>
    </message>
    <message>
        <source>When you go left, the other snake goes right. Keep out of the middle, where you meet.</source>
        <translation>Kriechst du nach links, kriecht die andere nach rechts. Meide die Mitte, dort trefft ihr euch.</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Nebel</translation>
    </message>
    <message>
        <source>You see only what is near</source>
        <translation>Du siehst nur, was nah ist</translation>
    </message>
    <message>
        <source>Fruit glows in the dark. Walls do not, so remember where they are.</source>
        <translation>Früchte leuchten im Dunkeln, Mauern nicht. Merk dir also, wo sie stehen.</translation>
    </message>
    <message>
        <source>Peaceful</source>
        <translation>Friedlich</translation>
    </message>
    <message>
        <source>You cannot crash, so finish when you like</source>
        <translation>Es gibt keinen Crash. Hör auf, wann du willst</translation>
    </message>
    <message>
        <source>Your snake just waits when something is in its way. Try to fill the board!</source>
        <translation>Ist etwas im Weg, wartet deine Schlange einfach. Versuch, die Arena zu füllen!</translation>
    </message>
</context>
<context>
    <name>Verdicts</name>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message numerus="yes">
        <source>A win usually takes %Ln move(s).</source>
        <translation>
            <numerusform>Ein Sieg braucht meist %Ln Zug.</numerusform>
            <numerusform>Ein Sieg braucht meist %Ln Züge.</numerusform>
        </translation>
    </message>
    <message>
        <source>Too hard?</source>
        <translation>Zu schwer?</translation>
    </message>
    <message>
        <source>No bot could win it.</source>
        <translation>Kein Bot konnte gewinnen.</translation>
    </message>
    <message>
        <source>Most players should win it in a try or two.</source>
        <translation>Die meisten schaffen es wohl in ein, zwei Versuchen.</translation>
    </message>
    <message>
        <source>It may take a player a few tries.</source>
        <translation>Man braucht wohl ein paar Versuche.</translation>
    </message>
    <message>
        <source>It may take a player many tries.</source>
        <translation>Man braucht wohl viele Versuche.</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Freies Spiel</translation>
    </message>
    <message>
        <source>It has no goal, so players try for a high score.</source>
        <translation>Es gibt kein Ziel, also geht es um möglichst viele Punkte.</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>Unmöglich</translation>
    </message>
    <message>
        <source>Not known yet</source>
        <translation>Noch unklar</translation>
    </message>
    <message>
        <source>%1 %L2%</source>
        <extracomment>A bot, and the share of games that it won.</extracomment>
        <translation>%1 %L2&#xa0;%</translation>
    </message>
    <message>
        <source>Games won: %1.</source>
        <extracomment>%1 is a list such as &quot;Beginner 40%, Expert 90%&quot;.</extracomment>
        <translation>Siege: %1.</translation>
    </message>
    <message>
        <source>The goal cannot be met.</source>
        <translation>Das Ziel ist nicht zu schaffen.</translation>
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
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Normal speed</source>
        <translation>Normaltempo</translation>
    </message>
    <message>
        <source>Fast speed</source>
        <translation>Schnell</translation>
    </message>
</context>
<context>
    <name>serpentine::AdviceDialog</name>
    <message>
        <source>Working…</source>
        <translation>Einen Moment…</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>&amp;Anwenden</translation>
    </message>
</context>
<context>
    <name>serpentine::ArrowPad</name>
    <message>
        <source>Up</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Runter</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
</context>
<context>
    <name>serpentine::BackupPage</name>
    <message>
        <source>A backup is one file with everything: all players and their games, My Boards and the settings.</source>
        <translation>Eine Sicherung ist eine Datei mit allem: allen Spielern und ihren Spielen, „Meine Level“ und den Einstellungen.</translation>
    </message>
    <message>
        <source>Back Up…</source>
        <translation>Sichern…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Zurückholen…</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Einen Moment…</translation>
    </message>
</context>
<context>
    <name>serpentine::BadgeTracker</name>
    <message>
        <source>Either game</source>
        <translation>Beide Spiele</translation>
    </message>
    <message>
        <source>Score Beater</source>
        <translation>Punktejagd</translation>
    </message>
    <message>
        <source>Top the score to beat, or win silver, in five Dailies</source>
        <translation>Knacke in fünf Tagesspielen die Zielmarke oder hol Silber</translation>
    </message>
    <message>
        <source>Regular</source>
        <extracomment>A badge, for someone who comes every day.</extracomment>
        <translation>Stammgast</translation>
    </message>
    <message>
        <source>Keep a streak of Dailies for seven days</source>
        <translation>Halte deine Tagesspiel-Serie sieben Tage</translation>
    </message>
    <message>
        <source>Super Fan</source>
        <translation>Superfan</translation>
    </message>
    <message>
        <source>Keep a streak of Dailies for thirty days</source>
        <translation>Halte deine Tagesspiel-Serie dreißig Tage</translation>
    </message>
    <message>
        <source>Guest of Honour</source>
        <translation>Ehrengast</translation>
    </message>
    <message>
        <source>Win a board that someone else designed</source>
        <translation>Gewinne ein Level, das jemand anders gebaut hat</translation>
    </message>
</context>
<context>
    <name>serpentine::BadgesPage</name>
    <message>
        <source>Won</source>
        <extracomment>Said of a badge.</extracomment>
        <translation>Geschafft</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Noch nicht</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>Abzeichen</translation>
    </message>
    <message>
        <source>%1 has won %2 of %3.</source>
        <extracomment>%1 is a player. The numbers count badges.</extracomment>
        <translation>%1 hat %2 von %3 gesammelt.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln earlier game(s) are still being looked through.</source>
        <translation>
            <numerusform>%Ln früheres Spiel wird noch durchgesehen.</numerusform>
            <numerusform>%Ln frühere Spiele werden noch durchgesehen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::BoardPicker</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n Stern</numerusform>
            <numerusform>%n Sterne</numerusform>
        </translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Level</translation>
    </message>
</context>
<context>
    <name>serpentine::BoosterView</name>
    <message>
        <source>Use it on a board of the Journey.</source>
        <translation>Nutze ihn in einem Level der Reise.</translation>
    </message>
    <message numerus="yes">
        <source>Next in %n star(s)</source>
        <extracomment>How many more stars earn the next booster.</extracomment>
        <translation>
            <numerusform>+1 nach %n Stern</numerusform>
            <numerusform>+1 nach %n Sternen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n left</source>
        <extracomment>%1 is a booster.</extracomment>
        <translation>
            <numerusform>%1: noch %n</numerusform>
            <numerusform>%1: noch %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::CalendarPage</name>
    <message>
        <source>Previous month</source>
        <translation>Voriger Monat</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Nächster Monat</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Kalender</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Finish either game today to keep your streak.</source>
        <translation>Beende heute eines der Spiele, dann hält deine Serie.</translation>
    </message>
    <message>
        <source>Finish either game today to start a streak.</source>
        <translation>Beende heute eines der Spiele und starte eine Serie.</translation>
    </message>
    <message>
        <source>Your streak is safe for today.</source>
        <translation>Deine Serie ist für heute sicher.</translation>
    </message>
    <message>
        <source>Another day&apos;s Daily does not mend your streak.</source>
        <translation>Ein altes Tagesspiel rettet deine Serie nicht.</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Serie: %n Tag</numerusform>
            <numerusform>Serie: %n Tage</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Longest: %n day(s)</source>
        <translation>
            <numerusform>Längste: %n Tag</numerusform>
            <numerusform>Längste: %n Tage</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::Canvas</name>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>The arrow keys move the cursor. Space uses the tool.</source>
        <translation>Die Pfeiltasten bewegen den Rahmen. Die Leertaste nutzt das Werkzeug.</translation>
    </message>
</context>
<context>
    <name>serpentine::CheckPanel</name>
    <message>
        <source>Show the numbers</source>
        <translation>Zahlen zeigen</translation>
    </message>
    <message>
        <source>Show where bots crash</source>
        <translation>Crashs der Bots zeigen</translation>
    </message>
    <message>
        <source>Show Solution</source>
        <translation>Lösung zeigen</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Voriger Zug</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Nächster Zug</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Not playable yet</source>
        <translation>Noch nicht spielbar</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <extracomment>%1 is a square, such as b3.</extracomment>
        <translation>Gehe zu %1</translation>
    </message>
    <message>
        <source>There is no obvious way to fix this on this board.</source>
        <translation>In diesem Level lässt sich das nicht einfach beheben.</translation>
    </message>
    <message numerus="yes">
        <source>…and %n more problem(s).</source>
        <translation>
            <numerusform>…und %n weiteres Problem.</numerusform>
            <numerusform>…und %n weitere Probleme.</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw any shape on the board, and Fill Puzzle will make a puzzle of it. Or start from another board with New.</source>
        <translation>Zeichne irgendeine Form aufs Brett, und „Rätsel färben“ macht ein Rätsel daraus. Oder beginne über „Neu“ mit einem anderen Level.</translation>
    </message>
    <message>
        <source>The board is clear.</source>
        <translation>Das Brett ist leer.</translation>
    </message>
    <message>
        <source>Move %L1 of %L2: swap %3 and %4.</source>
        <translation>Zug %L1 von %L2: Tausche %3 und %4.</translation>
    </message>
</context>
<context>
    <name>serpentine::ClipMaker</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Arbeitsspeicher reicht nicht.</translation>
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
        <translation>Mit Hilfe</translation>
    </message>
</context>
<context>
    <name>serpentine::DailyCard</name>
    <message>
        <source>Play %1</source>
        <extracomment>%1 is Gems or Snake.</extracomment>
        <translation>%1 spielen</translation>
    </message>
    <message>
        <source>Your score: %1</source>
        <translation>Deine Punkte: %1</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Noch offen</translation>
    </message>
    <message>
        <source>With help: %1</source>
        <extracomment>%1 is a score.</extracomment>
        <translation>Mit Hilfe: %1</translation>
    </message>
    <message>
        <source>Score to beat: %1</source>
        <translation>Zielmarke: %1</translation>
    </message>
    <message>
        <source>Again</source>
        <extracomment>A button: play again.</extracomment>
        <translation>Nochmal</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
</context>
<context>
    <name>serpentine::Database</name>
    <message>
        <source>It would pass the limit on the size of a file.</source>
        <translation>Die Datei würde größer als erlaubt.</translation>
    </message>
    <message>
        <source>The disk refused it, and may be full.</source>
        <translation>Der Datenträger hat abgelehnt. Vielleicht ist er voll.</translation>
    </message>
    <message>
        <source>%1 is damaged or is not a Serpentine score file.</source>
        <translation>%1 ist beschädigt oder keine Ergebnisdatei von Serpentine.</translation>
    </message>
    <message>
        <source>%1 comes from a newer version of Serpentine and has been left untouched.</source>
        <translation>%1 stammt aus einer neueren Version von Serpentine und wurde nicht verändert.</translation>
    </message>
    <message>
        <source>%1 is in use by another program.</source>
        <translation>%1 wird von einem anderen Programm benutzt.</translation>
    </message>
    <message>
        <source>%1 cannot be written: it or its folder is read-only.</source>
        <translation>%1 lässt sich nicht schreiben: Datei oder Ordner sind schreibgeschützt.</translation>
    </message>
    <message>
        <source>%1 cannot be written: the disk is full.</source>
        <translation>%1 lässt sich nicht schreiben: Der Datenträger ist voll.</translation>
    </message>
    <message>
        <source>%1 cannot be opened.</source>
        <translation>%1 lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>%1 was left in the middle of a change, which cannot be taken back while it or its folder is read-only.</source>
        <translation>%1 blieb mitten in einer Änderung stehen. Sie lässt sich nicht zurücknehmen, solange Datei oder Ordner schreibgeschützt sind.</translation>
    </message>
    <message>
        <source>%1 cannot be used: %2.</source>
        <translation>%1 lässt sich nicht verwenden: %2.</translation>
    </message>
    <message>
        <source>%1 cannot be written. %2</source>
        <extracomment>%1 is a file, and %2 a sentence with the cause.</extracomment>
        <translation>%1 lässt sich nicht schreiben. %2</translation>
    </message>
</context>
<context>
    <name>serpentine::Document</name>
    <message>
        <source>Untitled</source>
        <translation>Ohne Titel</translation>
    </message>
</context>
<context>
    <name>serpentine::DuelPage</name>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>My Boards</source>
        <translation>Meine Level</translation>
    </message>
    <message>
        <source>Duel on a board of your own</source>
        <translation>Ein Duell in deinem eigenen Level</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>Zu zweit</translation>
    </message>
    <message>
        <source>Your booster.</source>
        <translation>Dein Booster.</translation>
    </message>
    <message>
        <source>Your friend&apos;s booster.</source>
        <translation>Der Booster deines Freundes.</translation>
    </message>
    <message>
        <source>Who is your friend?</source>
        <translation>Wer spielt mit dir?</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gast</translation>
    </message>
    <message>
        <source>New Player…</source>
        <translation>Neuer Spieler…</translation>
    </message>
    <message>
        <source>Beat %1 first</source>
        <extracomment>%1 is the name of a bot.</extracomment>
        <translation>Besiege erst %1</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>Besiegt</translation>
    </message>
    <message>
        <source>Clock On</source>
        <extracomment>A button that says whether turns have a time limit.</extracomment>
        <translation>Mit Uhr</translation>
    </message>
    <message>
        <source>Clock Off</source>
        <translation>Ohne Uhr</translation>
    </message>
    <message>
        <source>Against %1, who has this booster: %2.</source>
        <translation>Gegen %1 mit diesem Booster: %2.</translation>
    </message>
    <message>
        <source>No bot can see the gems that will come.</source>
        <translation>Kein Bot sieht, welche Juwelen noch kommen.</translation>
    </message>
    <message>
        <source>Against a friend</source>
        <translation>Gegen einen Freund</translation>
    </message>
    <message>
        <source>VS</source>
        <extracomment>&quot;Versus&quot;, in two or three letters.</extracomment>
        <translation>VS</translation>
    </message>
    <message>
        <source>Take turns with the same mouse, keys or screen.</source>
        <translation>Wechselt euch an Maus, Tasten oder Bildschirm ab.</translation>
    </message>
</context>
<context>
    <name>serpentine::EditActions</name>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <extracomment>%1 is a change, such as &quot;Draw&quot; or &quot;Cut&quot;.</extracomment>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>A&amp;usschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>&amp;Nichts auswählen</translation>
    </message>
    <message>
        <source>&amp;Move Selection</source>
        <translation>Auswahl &amp;verschieben</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>&amp;Links</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>&amp;Rechts</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>&amp;Hoch</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>R&amp;unter</translation>
    </message>
    <message>
        <source>Flip &amp;Horizontally</source>
        <translation>Waagerecht s&amp;piegeln</translation>
    </message>
    <message>
        <source>Flip &amp;Vertically</source>
        <translation>&amp;Senkrecht spiegeln</translation>
    </message>
    <message>
        <source>R&amp;otate Right</source>
        <translation>Nach rechts &amp;drehen</translation>
    </message>
    <message>
        <source>Rotate &amp;Left</source>
        <translation>Nach l&amp;inks drehen</translation>
    </message>
    <message>
        <source>Re&amp;size Board…</source>
        <translation>Brett&amp;größe ändern…</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation>&amp;Pinsel</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>&amp;Füllen</translation>
    </message>
    <message>
        <source>&amp;Rectangle</source>
        <translation>&amp;Rechteck</translation>
    </message>
    <message>
        <source>&amp;Eraser</source>
        <translation>Ra&amp;dierer</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>&amp;Auswählen</translation>
    </message>
    <message>
        <source>&amp;Pick from the Board</source>
        <translation>Vom Brett auf&amp;nehmen</translation>
    </message>
    <message>
        <source>Mirror Drawing &amp;Horizontally</source>
        <translation>&amp;Waagerecht gespiegelt zeichnen</translation>
    </message>
    <message>
        <source>Mirror Drawing &amp;Vertically</source>
        <translation>&amp;Senkrecht gespiegelt zeichnen</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Fit Board</source>
        <translation>&amp;Einpassen</translation>
    </message>
    <message>
        <source>&amp;Next Board</source>
        <translation>&amp;Nächstes Level</translation>
    </message>
    <message>
        <source>&amp;Previous Board</source>
        <translation>&amp;Voriges Level</translation>
    </message>
</context>
<context>
    <name>serpentine::EditNews</name>
    <message>
        <source>Removed: %1.</source>
        <extracomment>%1 is a list such as &quot;2 portals, 1 start&quot;.</extracomment>
        <translation>Entfernt: %1.</translation>
    </message>
    <message>
        <source>No room for: %1.</source>
        <translation>Kein Platz für: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln portal(s) lost the other end.</source>
        <translation>
            <numerusform>%Ln Portal hat sein anderes Ende verloren.</numerusform>
            <numerusform>%Ln Portale haben ihr anderes Ende verloren.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo (%1) takes this back.</source>
        <extracomment>%1 is a key, such as Ctrl+Z.</extracomment>
        <translation>„Rückgängig“ (%1) nimmt das zurück.</translation>
    </message>
</context>
<context>
    <name>serpentine::EditorPage</name>
    <message>
        <source>Arrows move. Space draws. Tab goes to the pieces.</source>
        <translation>Pfeiltasten bewegen. Leertaste zeichnet. Tab führt zu den Steinen.</translation>
    </message>
    <message>
        <source>Click to place it. The eraser (E) removes it.</source>
        <translation>Klicke zum Setzen. Der Radierer (E) entfernt es.</translation>
    </message>
    <message>
        <source>Click to fill an area of squares that are the same.</source>
        <translation>Klicke, um eine Fläche aus gleichen Feldern zu füllen.</translation>
    </message>
    <message>
        <source>Drag to draw a rectangle. Shift draws only its outline.</source>
        <translation>Ziehe ein Rechteck auf. Umschalt zeichnet nur den Umriss.</translation>
    </message>
    <message>
        <source>Drag to erase. Shift erases a line.</source>
        <translation>Ziehe zum Radieren. Umschalt radiert eine Linie.</translation>
    </message>
    <message>
        <source>Drag to select, then drag to move. X and Y flip, Z rotates.</source>
        <translation>Ziehe zum Auswählen, dann zum Verschieben. X und Y spiegeln, Z dreht.</translation>
    </message>
    <message>
        <source>Drag to draw. Shift draws a line. Right-click picks from the board.</source>
        <translation>Ziehe zum Zeichnen. Umschalt zieht eine Linie. Rechtsklick nimmt vom Brett auf.</translation>
    </message>
    <message>
        <source>Editor tools</source>
        <translation>Editor-Werkzeuge</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Go to Home. The board stays open.</source>
        <translation>Zur Startseite. Das Level bleibt offen.</translation>
    </message>
    <message>
        <source>&amp;Test Play</source>
        <translation>T&amp;esten</translation>
    </message>
    <message>
        <source>Bots in a test play</source>
        <translation>Bots im Testspiel</translation>
    </message>
    <message>
        <source>No safety copy of your work could be kept. %1</source>
        <translation>Von deiner Arbeit ließ sich keine Sicherheitskopie anlegen. %1</translation>
    </message>
    <message>
        <source>%1  (%L2 × %L3 selected)</source>
        <translation>%1  (%L2 × %L3 ausgewählt)</translation>
    </message>
    <message>
        <source>This board cannot be played yet.</source>
        <translation>Dieses Level ist noch nicht spielbar.</translation>
    </message>
</context>
<context>
    <name>serpentine::FileActions</name>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>S&amp;hare…</source>
        <translation>&amp;Teilen…</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>C&amp;lose Board</source>
        <translation>Level s&amp;chließen</translation>
    </message>
    <message>
        <source>Copy as &amp;Text</source>
        <translation>Als Text &amp;kopieren</translation>
    </message>
    <message>
        <source>Paste &amp;Board</source>
        <translation>&amp;Level einfügen</translation>
    </message>
    <message>
        <source>&amp;New Board</source>
        <translation>&amp;Neues Level</translation>
    </message>
    <message>
        <source>From the Journey</source>
        <translation>Aus der Reise</translation>
    </message>
    <message>
        <source>From a Puzzle</source>
        <translation>Aus einem Rätsel</translation>
    </message>
    <message>
        <source>From a Challenge</source>
        <translation>Aus einer Mission</translation>
    </message>
    <message>
        <source>From a Campaign Arena</source>
        <translation>Aus einer Kampagnen-Arena</translation>
    </message>
    <message>
        <source>From a Versus Arena</source>
        <translation>Aus einer Versus-Arena</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>No Recent Boards</source>
        <translation>Noch keine Level</translation>
    </message>
</context>
<context>
    <name>serpentine::FileCommands</name>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>Making a board…</source>
        <translation>Level wird gebaut…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>“%1” could not be opened.</source>
        <translation>„%1“ ließ sich nicht öffnen.</translation>
    </message>
    <message>
        <source>“%1” was opened with these changes:</source>
        <translation>„%1“ wurde mit diesen Änderungen geöffnet:</translation>
    </message>
    <message>
        <source>Open Board</source>
        <translation>Level öffnen</translation>
    </message>
    <message>
        <source>Unsaved work on “%1” was left behind. Recover it?</source>
        <translation>Von „%1“ ist noch ungespeicherte Arbeit da. Willst du sie retten?</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Retten</translation>
    </message>
    <message>
        <source>Throw It Away</source>
        <translation>Wegwerfen</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Nicht jetzt</translation>
    </message>
    <message>
        <source>Your unsaved work has been recovered.</source>
        <translation>Deine ungespeicherte Arbeit ist gerettet.</translation>
    </message>
    <message>
        <source>The board is on the clipboard as text, ready to send.</source>
        <translation>Das Level liegt als Text in der Zwischenablage, bereit zum Senden.</translation>
    </message>
    <message>
        <source>This text holds nothing that can be pasted here.</source>
        <translation>Dieser Text enthält nichts, was sich hier einfügen lässt.</translation>
    </message>
</context>
<context>
    <name>serpentine::FileFollower</name>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>“%1” is no longer there. Your board is still here, but is not saved.</source>
        <translation>„%1“ ist nicht mehr da. Dein Level ist noch hier, aber nicht gespeichert.</translation>
    </message>
</context>
<context>
    <name>serpentine::FillOptions</name>
    <message>
        <source>Any</source>
        <extracomment>Any number of moves.</extracomment>
        <translation>Egal</translation>
    </message>
    <message>
        <source>Moves of the shortest solution</source>
        <translation>Züge der kürzesten Lösung</translation>
    </message>
    <message>
        <source>&amp;Moves:</source>
        <translation>&amp;Züge:</translation>
    </message>
    <message>
        <source>A&amp;nother</source>
        <translation>&amp;Noch eins</translation>
    </message>
    <message>
        <source>&amp;Keep its form</source>
        <translation>&amp;Form behalten</translation>
    </message>
    <message>
        <source>The board is cut to the shape, so that it does not fall into a heap.</source>
        <translation>Das Brett wird auf die Form zugeschnitten, damit sie nicht in sich zusammenfällt.</translation>
    </message>
</context>
<context>
    <name>serpentine::GameCard</name>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Play %1</source>
        <extracomment>%1 is Gems or Snake.</extracomment>
        <translation>%1 spielen</translation>
    </message>
    <message>
        <source>More ways to play %1</source>
        <translation>Mehr Arten, %1 zu spielen</translation>
    </message>
</context>
<context>
    <name>serpentine::GameColumns</name>
    <message>
        <source>With help</source>
        <translation>Mit Hilfe</translation>
    </message>
    <message>
        <source>Date</source>
        <extracomment>The headings of columns. &quot;Time&quot; is how long the game took.</extracomment>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Dauer</translation>
    </message>
</context>
<context>
    <name>serpentine::GameDialog</name>
    <message>
        <source>Watch</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Beat This</source>
        <translation>Überbieten</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Top Scores</source>
        <translation>Bestenliste</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Mit Hilfe</translation>
    </message>
    <message>
        <source>Played for %1</source>
        <extracomment>%1 is a length of time, such as 2:05.</extracomment>
        <translation>Spielzeit: %1</translation>
    </message>
    <message>
        <source>This game has no replay.</source>
        <translation>Dieses Spiel hat keine Wiederholung.</translation>
    </message>
    <message>
        <source>Number %1 in the top scores</source>
        <translation>Platz %1 in der Bestenliste</translation>
    </message>
</context>
<context>
    <name>serpentine::GamePage</name>
    <message>
        <source>Got It</source>
        <translation>Alles klar</translation>
    </message>
</context>
<context>
    <name>serpentine::GameResults</name>
    <message>
        <source>So close!</source>
        <translation>So knapp!</translation>
    </message>
    <message>
        <source>This game does not count.</source>
        <translation>Dieses Spiel zählt nicht.</translation>
    </message>
</context>
<context>
    <name>serpentine::GameStarter</name>
    <message>
        <source>This game cannot be continued.</source>
        <translation>Dieses Spiel lässt sich nicht fortsetzen.</translation>
    </message>
    <message>
        <source>This game cannot be continued. Its file is kept as %1.</source>
        <translation>Dieses Spiel lässt sich nicht fortsetzen. Seine Datei bleibt als %1 erhalten.</translation>
    </message>
    <message>
        <source>It has been played to its end already, and is among the scores.</source>
        <translation>Es wurde schon zu Ende gespielt und steht bei den Ergebnissen.</translation>
    </message>
    <message>
        <source>This replay cannot be played.</source>
        <translation>Diese Wiederholung lässt sich nicht abspielen.</translation>
    </message>
    <message>
        <source>This board cannot be played.</source>
        <translation>Dieses Level ist nicht spielbar.</translation>
    </message>
    <message>
        <source>The editor can show you why.</source>
        <translation>Der Editor zeigt dir, warum.</translation>
    </message>
    <message numerus="yes">
        <source>You have an unfinished game in this mode, with %Ln point(s). A new game replaces it.</source>
        <translation>
            <numerusform>Du hast in diesem Modus ein angefangenes Spiel mit %Ln Punkt. Ein neues Spiel ersetzt es.</numerusform>
            <numerusform>Du hast in diesem Modus ein angefangenes Spiel mit %Ln Punkten. Ein neues Spiel ersetzt es.</numerusform>
        </translation>
    </message>
    <message>
        <source>Continue It</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Start a New Game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>serpentine::GameText</name>
    <message>
        <source>No name</source>
        <translation>Ohne Namen</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <extracomment>The two scores of a duel.</extracomment>
        <translation>%1 zu %2</translation>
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
        <translation>%L1&#xa0;% der Zielmarke</translation>
    </message>
    <message numerus="yes">
        <source>depth %Ln</source>
        <translation>
            <numerusform>Tiefe %Ln</numerusform>
            <numerusform>Tiefe %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>level %Ln</source>
        <translation>
            <numerusform>Stufe %Ln</numerusform>
            <numerusform>Stufe %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>length %Ln</source>
        <translation>
            <numerusform>Länge %Ln</numerusform>
            <numerusform>Länge %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es) in a row</source>
        <translation>
            <numerusform>%Ln Reihe in Folge</numerusform>
            <numerusform>%Ln Reihen in Folge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s) won</source>
        <translation>
            <numerusform>%Ln Runde gewonnen</numerusform>
            <numerusform>%Ln Runden gewonnen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln fruit(s)</source>
        <translation>
            <numerusform>%Ln Frucht</numerusform>
            <numerusform>%Ln Früchte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln Zug</numerusform>
            <numerusform>%Ln Züge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln life(s) left</source>
        <translation>
            <numerusform>%Ln Leben übrig</numerusform>
            <numerusform>%Ln Leben übrig</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hint(s)</source>
        <translation>
            <numerusform>%Ln Tipp</numerusform>
            <numerusform>%Ln Tipps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln undo(s)</source>
        <translation>
            <numerusform>%Ln Zug zurück</numerusform>
            <numerusform>%Ln Züge zurück</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln booster(s)</source>
        <translation>
            <numerusform>%Ln Booster</numerusform>
            <numerusform>%Ln Booster</numerusform>
        </translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>Punkte: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln Stern</numerusform>
            <numerusform>%Ln Sterne</numerusform>
        </translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Mit Hilfe</translation>
    </message>
</context>
<context>
    <name>serpentine::GameWords</name>
    <message>
        <source>Daily of %1</source>
        <extracomment>%1 is a date.</extracomment>
        <translation>Tagesspiel vom %1</translation>
    </message>
    <message>
        <source>a guest</source>
        <extracomment>An opponent without a name, as in &quot;Won against a guest&quot;.</extracomment>
        <translation>einen Gast</translation>
    </message>
    <message numerus="yes">
        <source>%n guest(s)</source>
        <translation>
            <numerusform>%n Gast</numerusform>
            <numerusform>%n Gäste</numerusform>
        </translation>
    </message>
    <message>
        <source>Not finished, against %1</source>
        <extracomment>%1 is a list such as &quot;Ana and 2 careful bots&quot;.</extracomment>
        <translation>Nicht beendet, gegen %1</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Won against %1</source>
        <translation>Sieg gegen %1</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Gleichstand</translation>
    </message>
    <message>
        <source>A draw against %1</source>
        <translation>Unentschieden gegen %1</translation>
    </message>
    <message>
        <source>Lost</source>
        <extracomment>The result of a game.</extracomment>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Lost to %1</source>
        <extracomment>%1 is the one opponent.</extracomment>
        <translation>Verloren gegen %1</translation>
    </message>
    <message>
        <source>Lost against %1</source>
        <translation>Verloren gegen %1</translation>
    </message>
    <message>
        <source>These were played with earlier rules, which scored differently, so they have their own list.</source>
        <translation>Diese Spiele liefen mit älteren Regeln, die anders zählten. Darum haben sie eine eigene Liste.</translation>
    </message>
    <message>
        <source>These were played in a newer Serpentine, which scores differently, so they have their own list.</source>
        <translation>Diese Spiele liefen in einem neueren Serpentine, das anders zählt. Darum haben sie eine eigene Liste.</translation>
    </message>
    <message>
        <source>Before it was changed</source>
        <extracomment>Said of the scores on an earlier version of a board.</extracomment>
        <translation>Vor der Änderung</translation>
    </message>
</context>
<context>
    <name>serpentine::GamesTable</name>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
</context>
<context>
    <name>serpentine::GamesView</name>
    <message>
        <source>&amp;Sort</source>
        <translation>So&amp;rtieren</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>Lös&amp;chen…</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>No games match</source>
        <translation>Kein Spiel passt</translation>
    </message>
    <message>
        <source>Try a mode, a board, or the name of one player.</source>
        <translation>Versuch es mit einem Modus, einem Level oder einem Spielernamen.</translation>
    </message>
    <message>
        <source>Show &amp;All</source>
        <translation>Alle &amp;zeigen</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln Spiel</numerusform>
            <numerusform>%Ln Spiele</numerusform>
        </translation>
    </message>
    <message>
        <source>Show &amp;Pictures</source>
        <translation>B&amp;ilder zeigen</translation>
    </message>
    <message>
        <source>Show &amp;Columns</source>
        <translation>S&amp;palten zeigen</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
</context>
<context>
    <name>serpentine::GemsStage</name>
    <message>
        <source>You put it back.</source>
        <translation>Du hast ihn zurückgelegt.</translation>
    </message>
    <message>
        <source>That would do nothing.</source>
        <translation>Das würde nichts bringen.</translation>
    </message>
    <message>
        <source>Extra move!</source>
        <translation>Extrazug!</translation>
    </message>
    <message>
        <source>Bonus time!</source>
        <translation>Bonuszeit!</translation>
    </message>
    <message>
        <source>No moves! Mixing the gems.</source>
        <translation>Kein Zug möglich! Es wird gemischt.</translation>
    </message>
    <message>
        <source>Move %L1. Score: %L2.</source>
        <translation>Zug %L1. Punkte: %L2.</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>Die Zeit ist um!</translation>
    </message>
    <message>
        <source>Point out a move</source>
        <extracomment>A setting: how soon a move is shown to an idle player.</extracomment>
        <translation>Einen Zug zeigen</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message numerus="yes">
        <source>After %n second(s)</source>
        <translation>
            <numerusform>Nach %n Sekunde</numerusform>
            <numerusform>Nach %n Sekunden</numerusform>
        </translation>
    </message>
    <message>
        <source>Dead ends in puzzles</source>
        <translation>Sackgassen in Rätseln</translation>
    </message>
    <message>
        <source>Let me find out</source>
        <extracomment>This and the next one are the choices for &quot;Dead ends in puzzles&quot;.</extracomment>
        <translation>Selbst herausfinden</translation>
    </message>
    <message>
        <source>Tell me</source>
        <translation>Sag es mir</translation>
    </message>
    <message>
        <source>Your score</source>
        <translation>Deine Punkte</translation>
    </message>
    <message>
        <source>Or press its button again to put it back.</source>
        <translation>Oder drücke seinen Knopf nochmal, um ihn zurückzulegen.</translation>
    </message>
    <message>
        <source>%1, selected</source>
        <extracomment>%1 is a square and its piece, such as &quot;b3, blue gem&quot;.</extracomment>
        <translation>%1, ausgewählt</translation>
    </message>
    <message>
        <source>Go Back</source>
        <translation>Umkehren</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zug zurück</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Zug vor</translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>A button that ends the game now.</extracomment>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>That swap makes no line.</source>
        <translation>Dieser Tausch ergibt keine Reihe.</translation>
    </message>
    <message>
        <source>Nice!</source>
        <translation>Prima!</translation>
    </message>
    <message>
        <source>Super!</source>
        <translation>Super!</translation>
    </message>
    <message>
        <source>Amazing!</source>
        <translation>Wahnsinn!</translation>
    </message>
    <message>
        <source>Fantastic!</source>
        <translation>Fantastisch!</translation>
    </message>
    <message>
        <source>Unstoppable!</source>
        <translation>Unaufhaltsam!</translation>
    </message>
    <message>
        <source>Wow!</source>
        <translation>Wow!</translation>
    </message>
    <message>
        <source>Deeper!</source>
        <translation>Tiefer!</translation>
    </message>
    <message>
        <source>The board is on fire! Every line makes a blast.</source>
        <translation>Das Brett steht in Flammen! Jede Reihe explodiert.</translation>
    </message>
    <message>
        <source>On fire!</source>
        <translation>In Flammen!</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) left</source>
        <translation>
            <numerusform>Noch %n Sekunde</numerusform>
            <numerusform>Noch %n Sekunden</numerusform>
        </translation>
    </message>
    <message>
        <source>Swap two neighbours to get three of a colour in a line.</source>
        <translation>Tausche zwei Nachbarn, sodass drei gleiche eine Reihe bilden.</translation>
    </message>
    <message>
        <source>Drag a gem, or press Space and then an arrow.</source>
        <translation>Ziehe ein Juwel oder drücke Leertaste und einen Pfeil.</translation>
    </message>
    <message>
        <source>Press %1 on a gem, and then a direction.</source>
        <translation>Drücke %1 auf einem Juwel, dann eine Richtung.</translation>
    </message>
    <message>
        <source>Swap %1 with %2.</source>
        <extracomment>Each is a square and its piece, such as &quot;b3, blue gem&quot;.</extracomment>
        <translation>Tausche %1 mit %2.</translation>
    </message>
</context>
<context>
    <name>serpentine::GoalCard</name>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>For You</source>
        <translation>Für dich</translation>
    </message>
</context>
<context>
    <name>serpentine::GoalView</name>
    <message>
        <source>Well done!</source>
        <translation>Gut gemacht!</translation>
    </message>
    <message>
        <source>Locked: %1</source>
        <translation>Gesperrt: %1</translation>
    </message>
    <message>
        <source>You have unlocked everything.</source>
        <translation>Du hast alles freigeschaltet.</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
</context>
<context>
    <name>serpentine::GreetingDialog</name>
    <message>
        <source>New Pack</source>
        <translation>Neues Paket</translation>
    </message>
    <message>
        <source>Greeting and Scenery</source>
        <translation>Gruß und Kulisse</translation>
    </message>
    <message>
        <source>Make the Pack</source>
        <translation>Paket packen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>&amp;Greeting</source>
        <translation>&amp;Gruß</translation>
    </message>
    <message>
        <source>Happy birthday, Ana!</source>
        <translation>Alles Gute, Anna!</translation>
    </message>
    <message>
        <source>&amp;Closing message</source>
        <translation>&amp;Schlusswort</translation>
    </message>
    <message>
        <source>You did it! Time for cake.</source>
        <translation>Geschafft! Jetzt gibt es Kuchen.</translation>
    </message>
    <message>
        <source>&amp;Author</source>
        <translation>A&amp;utor</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation>Zum Beispiel: %1</translation>
    </message>
    <message>
        <source>The usual</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>The scenery behind the pack&apos;s boards</source>
        <translation>Die Kulisse hinter den Leveln des Pakets</translation>
    </message>
</context>
<context>
    <name>serpentine::HelpActions</name>
    <message>
        <source>Fill P&amp;uzzle…</source>
        <translation>Rätse&amp;l färben…</translation>
    </message>
    <message>
        <source>Colours the shape to make an easy, a medium or a hard puzzle.</source>
        <translation>Färbt die Form so, dass ein leichtes, mittleres oder schweres Rätsel entsteht.</translation>
    </message>
    <message>
        <source>Rep&amp;air Puzzle…</source>
        <translation>Rätsel repar&amp;ieren…</translation>
    </message>
    <message>
        <source>Recolours as few gems as it can to make the puzzle solvable.</source>
        <translation>Färbt möglichst wenige Juwelen um, damit das Rätsel lösbar wird.</translation>
    </message>
    <message>
        <source>Ba&amp;lance…</source>
        <translation>A&amp;usgleichen…</translation>
    </message>
    <message>
        <source>Lets the bots play, and suggests a limit and star marks.</source>
        <translation>Lässt die Bots spielen und schlägt ein Limit und Sternvorgaben vor.</translation>
    </message>
</context>
<context>
    <name>serpentine::Histogram</name>
    <message>
        <source>The bot’s scores</source>
        <translation>Die Punkte des Bots</translation>
    </message>
    <message>
        <source>points</source>
        <translation>Punkte</translation>
    </message>
</context>
<context>
    <name>serpentine::HistoryCommands</name>
    <message>
        <source>Serpentine backups (*.sqlite)</source>
        <translation>Serpentine-Sicherungen (*.sqlite)</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s)?</source>
        <translation>
            <numerusform>%Ln Spiel löschen?</numerusform>
            <numerusform>%Ln Spiele löschen?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reset “%1”? This deletes %Ln game(s), whoever played.</source>
        <translation>
            <numerusform>„%1“ leeren? Das löscht %Ln Spiel, egal von wem.</numerusform>
            <numerusform>„%1“ leeren? Das löscht %Ln Spiele, egal von wem.</numerusform>
        </translation>
    </message>
    <message>
        <source>All that was deleted is gone for good.</source>
        <translation>Alles Gelöschte ist endgültig weg.</translation>
    </message>
    <message>
        <source>Make All Deletions Final</source>
        <translation>Gelöschtes endgültig entfernen</translation>
    </message>
    <message>
        <source>All the games, stars, players and boards that have been deleted will be gone for good.</source>
        <translation>Alle gelöschten Spiele, Sterne, Spieler und Level sind dann für immer weg.</translation>
    </message>
    <message>
        <source>Delete for &amp;Good</source>
        <translation>&amp;Endgültig löschen</translation>
    </message>
    <message>
        <source>Save Scores</source>
        <translation>Ergebnisse speichern</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>Tabellen (*.csv)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) saved.</source>
        <translation>
            <numerusform>%Ln Spiel gespeichert.</numerusform>
            <numerusform>%Ln Spiele gespeichert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Back Up</source>
        <translation>Sichern</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>Delete for &amp;good</source>
        <translation>&amp;Endgültig löschen</translation>
    </message>
    <message numerus="yes">
        <source>Stars and badges stay. You can undo this for %n day(s), unless you delete for good.</source>
        <translation>
            <numerusform>Sterne und Abzeichen bleiben. Du kannst das %n Tag lang rückgängig machen, außer du löschst endgültig.</numerusform>
            <numerusform>Sterne und Abzeichen bleiben. Du kannst das %n Tage lang rückgängig machen, außer du löschst endgültig.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete Games</source>
        <translation>Spiele löschen</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) deleted.</source>
        <translation>
            <numerusform>%Ln Spiel gelöscht.</numerusform>
            <numerusform>%Ln Spiele gelöscht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) deleted, with the stars and badges.</source>
        <translation>
            <numerusform>%Ln Spiel gelöscht, samt Sternen und Abzeichen.</numerusform>
            <numerusform>%Ln Spiele gelöscht, samt Sternen und Abzeichen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The stars and badges are gone.</source>
        <translation>Die Sterne und Abzeichen sind weg.</translation>
    </message>
    <message>
        <source>Score History</source>
        <translation>Ergebnisliste</translation>
    </message>
</context>
<context>
    <name>serpentine::HistoryPage</name>
    <message>
        <source>&amp;Undo</source>
        <translation>Rüc&amp;kgängig</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Einen Moment…</translation>
    </message>
    <message>
        <source>Brings back what was deleted last.</source>
        <translation>Holt zurück, was zuletzt gelöscht wurde.</translation>
    </message>
    <message>
        <source>The scores cannot be shown</source>
        <translation>Die Ergebnisse lassen sich nicht zeigen</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Noch keine Spiele</translation>
    </message>
    <message>
        <source>Finish a game and it appears here, with its score and its replay.</source>
        <translation>Beende ein Spiel, dann erscheint es hier mit Punkten und Wiederholung.</translation>
    </message>
</context>
<context>
    <name>serpentine::HomePage</name>
    <message>
        <source>Daily</source>
        <translation>Tagesspiel</translation>
    </message>
    <message>
        <source>Play Together</source>
        <translation>Zusammen</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Music and Sound</source>
        <translation>Musik und Ton</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message numerus="yes">
        <source>Your streak is %n day(s)</source>
        <translation>
            <numerusform>Deine Serie: %n Tag</numerusform>
            <numerusform>Deine Serie: %n Tage</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n Stern</numerusform>
            <numerusform>%n Sterne</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::Improvement</name>
    <message>
        <source>Play a mode a few more times to see how you are coming on.</source>
        <translation>Spiel einen Modus noch ein paarmal, dann siehst du deine Fortschritte.</translation>
    </message>
    <message numerus="yes">
        <source>%1: your last %Ln game(s) scored %2% more than the %Ln before.</source>
        <translation>
            <numerusform>%1: Zuletzt hattest du in %Ln Spiel %2&#xa0;% mehr Punkte als in %Ln davor.</numerusform>
            <numerusform>%1: Deine letzten %Ln Spiele brachten %2&#xa0;% mehr Punkte als die %Ln davor.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: you won %2 of your last %Ln game(s), up from %3 of the %Ln before.</source>
        <translation>
            <numerusform>%1: Zuletzt hast du %2 von %Ln Spiel gewonnen, davor %3 von %Ln.</numerusform>
            <numerusform>%1: Zuletzt hast du %2 von %Ln Spielen gewonnen, davor %3 von %Ln.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: you won %2 of your last %Ln game(s).</source>
        <translation>
            <numerusform>%1: Zuletzt hast du %2 von %Ln Spiel gewonnen.</numerusform>
            <numerusform>%1: Du hast %2 deiner letzten %Ln Spiele gewonnen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: your last %Ln game(s) scored %2 on average.</source>
        <translation>
            <numerusform>%1: Zuletzt hattest du in %Ln Spiel im Schnitt %2.</numerusform>
            <numerusform>%1: In deinen letzten %Ln Spielen hattest du im Schnitt %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::IniFile</name>
    <message>
        <source>It cannot be read.</source>
        <translation>Die Datei lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>It could not be written whole. The disk may be full.</source>
        <translation>Die Datei ließ sich nicht ganz schreiben. Vielleicht ist der Datenträger voll.</translation>
    </message>
</context>
<context>
    <name>serpentine::InviteDialog</name>
    <message>
        <source>Invite Friends</source>
        <translation>Freunde einladen</translation>
    </message>
    <message>
        <source>Send the invite in a chat or an email. Your friend pastes it into Serpentine. Anyone who has it can join.</source>
        <translation>Schicke die Einladung per Chat oder E-Mail. Dein Freund fügt sie in Serpentine ein. Wer sie hat, kann mitspielen.</translation>
    </message>
    <message>
        <source>Only for friends far away: type this computer&apos;s internet address. Its router must pass on UDP port %1.</source>
        <translation>Nur für Freunde, die weit weg sind: Gib die Internetadresse dieses Computers ein. Sein Router muss den UDP-Port %1 weiterleiten.</translation>
    </message>
    <message>
        <source>Internet address</source>
        <translation>Internetadresse</translation>
    </message>
    <message>
        <source>Copy the Invite</source>
        <translation>Einladung kopieren</translation>
    </message>
    <message>
        <source>Far Away…</source>
        <translation>Weit weg…</translation>
    </message>
    <message>
        <source>Play with me in Serpentine: %1</source>
        <translation>Spiel mit mir Serpentine: %1</translation>
    </message>
    <message>
        <source>Copied! Now paste it into a chat or an email.</source>
        <translation>Kopiert! Füge sie jetzt in einen Chat oder eine E-Mail ein.</translation>
    </message>
</context>
<context>
    <name>serpentine::KeysPage</name>
    <message>
        <source>Player %1</source>
        <translation>Spieler %1</translation>
    </message>
    <message>
        <source>Playing alone, you can steer with any of these.</source>
        <translation>Wenn du allein spielst, kannst du mit all diesen Tasten lenken.</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Runter</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Player %1: %2</source>
        <extracomment>A number and a direction.</extracomment>
        <translation>Spieler %1: %2</translation>
    </message>
    <message>
        <source>Press the new key, or Esc to keep the old one.</source>
        <translation>Drücke die neue Taste. Esc behält die alte.</translation>
    </message>
    <message>
        <source>%1 is already taken (%2).</source>
        <extracomment>%1 is a key, and %2 its use, such as &quot;Player 1: Up&quot;.</extracomment>
        <translation>%1 ist schon belegt (%2).</translation>
    </message>
    <message>
        <source>That key has another job in the game. Choose a different one.</source>
        <translation>Diese Taste hat im Spiel schon eine Aufgabe. Wähle eine andere.</translation>
    </message>
</context>
<context>
    <name>serpentine::Library</name>
    <message>
        <source>Made the folder “%1”.</source>
        <translation>Ordner „%1“ angelegt.</translation>
    </message>
    <message>
        <source>Renamed “%1”.</source>
        <translation>„%1“ umbenannt.</translation>
    </message>
    <message>
        <source>Made a copy of “%1”.</source>
        <translation>Kopie von „%1“ angelegt.</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (Kopie)</translation>
    </message>
    <message numerus="yes">
        <source>Moved %n item(s).</source>
        <translation>
            <numerusform>%n Eintrag verschoben.</numerusform>
            <numerusform>%n Einträge verschoben.</numerusform>
        </translation>
    </message>
    <message>
        <source>A folder cannot go inside itself.</source>
        <translation>Ein Ordner passt nicht in sich selbst.</translation>
    </message>
    <message>
        <source>Some of it is still in %1.</source>
        <translation>Ein Teil davon liegt noch in %1.</translation>
    </message>
    <message numerus="yes">
        <source>What is deleted stays for %n day(s) in %1.</source>
        <translation>
            <numerusform>Gelöschtes bleibt %n Tag in %1.</numerusform>
            <numerusform>Gelöschtes bleibt %n Tage in %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Deleted “%1”.</source>
        <translation>„%1“ gelöscht.</translation>
    </message>
    <message numerus="yes">
        <source>Deleted %n item(s).</source>
        <translation>
            <numerusform>%n Eintrag gelöscht.</numerusform>
            <numerusform>%n Einträge gelöscht.</numerusform>
        </translation>
    </message>
    <message>
        <source>Made the pack “%1”.</source>
        <translation>Paket „%1“ gepackt.</translation>
    </message>
    <message numerus="yes">
        <source>Added %n board(s) to “%1”.</source>
        <translation>
            <numerusform>%n Level zu „%1“ hinzugefügt.</numerusform>
            <numerusform>%n Level zu „%1“ hinzugefügt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took %n board(s) out of the pack.</source>
        <translation>
            <numerusform>%n Level aus dem Paket genommen.</numerusform>
            <numerusform>%n Level aus dem Paket genommen.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” has been changed since.</source>
        <translation>„%1“ wurde inzwischen geändert.</translation>
    </message>
</context>
<context>
    <name>serpentine::LibraryActions</name>
    <message>
        <source>Paste a Friend&apos;s Board</source>
        <translation>Level von Freunden einfügen</translation>
    </message>
    <message>
        <source>&amp;Share…</source>
        <translation>&amp;Teilen…</translation>
    </message>
    <message>
        <source>Greeting and S&amp;cenery…</source>
        <translation>&amp;Gruß und Kulisse…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>Ver&amp;doppeln</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Delete for G&amp;ood…</source>
        <translation>&amp;Endgültig löschen…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>&amp;Level</translation>
    </message>
    <message>
        <source>&amp;Pack of the Selected Boards…</source>
        <translation>&amp;Paket aus den ausgewählten Leveln…</translation>
    </message>
    <message>
        <source>&amp;Folder…</source>
        <translation>&amp;Ordner…</translation>
    </message>
    <message>
        <source>Add to &amp;Pack…</source>
        <translation>Zu &amp;Paket hinzufügen…</translation>
    </message>
    <message>
        <source>Move to &amp;Folder…</source>
        <translation>&amp;In Ordner verschieben…</translation>
    </message>
    <message>
        <source>Move Ear&amp;lier</source>
        <translation>Nach &amp;vorn</translation>
    </message>
    <message>
        <source>Move La&amp;ter</source>
        <translation>Nach &amp;hinten</translation>
    </message>
    <message>
        <source>&amp;New Pack…</source>
        <translation>&amp;Neues Paket…</translation>
    </message>
    <message>
        <source>My Boards</source>
        <translation>Meine Level</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>Ö&amp;ffnen</translation>
    </message>
    <message>
        <source>Pl&amp;ay</source>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>Arran&amp;ge</source>
        <translation>&amp;Ordnen</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
</context>
<context>
    <name>serpentine::LibraryCommands</name>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>Delete “%1” for good?</source>
        <translation>„%1“ endgültig löschen?</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n item(s) for good?</source>
        <translation>
            <numerusform>%n Eintrag endgültig löschen?</numerusform>
            <numerusform>%n Einträge endgültig löschen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Deleted for good.</source>
        <translation>Endgültig gelöscht.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Delete for Good</source>
        <translation>Endgültig löschen</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>Neuer Ordner</translation>
    </message>
    <message>
        <source>New Pack</source>
        <translation>Neues Paket</translation>
    </message>
    <message>
        <source>“%1” has changes in the editor that are not saved. Your friend would not get them.</source>
        <translation>„%1“ hat im Editor ungespeicherte Änderungen. Dein Freund würde sie nicht bekommen.</translation>
    </message>
    <message>
        <source>Go to the Editor</source>
        <translation>Zum Editor</translation>
    </message>
    <message>
        <source>Share Anyway</source>
        <translation>Trotzdem teilen</translation>
    </message>
    <message>
        <source>A pack holds at most %L1 boards.</source>
        <translation>In ein Paket passen höchstens %L1 Level.</translation>
    </message>
    <message>
        <source>Changed the pack.</source>
        <translation>Paket geändert.</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Rückgängig: %1</translation>
    </message>
    <message>
        <source>Moved to place %L1.</source>
        <translation>Auf Platz %L1 verschoben.</translation>
    </message>
</context>
<context>
    <name>serpentine::LibraryModel</name>
    <message numerus="yes">
        <source>%n board(s)</source>
        <translation>
            <numerusform>%n Level</numerusform>
            <numerusform>%n Level</numerusform>
        </translation>
    </message>
    <message>
        <source>Best %L1</source>
        <extracomment>%L1 is a score.</extracomment>
        <translation>Rekord %L1</translation>
    </message>
    <message>
        <source>folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>pack</source>
        <translation>Paket</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n Stern</numerusform>
            <numerusform>%n Sterne</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::LibraryPage</name>
    <message>
        <source>Unlock in order</source>
        <extracomment>A check box: each board opens once the one before it is won.</extracomment>
        <translation>Der Reihe nach öffnen</translation>
    </message>
    <message>
        <source>Search titles and authors</source>
        <translation>Titel und Autoren suchen</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>Sortierung</translation>
    </message>
    <message>
        <source>Newest first</source>
        <translation>Neueste zuerst</translation>
    </message>
    <message>
        <source>By title</source>
        <translation>Nach Titel</translation>
    </message>
    <message>
        <source>By author</source>
        <translation>Nach Autor</translation>
    </message>
    <message>
        <source>Most stars</source>
        <translation>Nach Sternen</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>Nach Punkten</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Drag the boards into order, or move them with More.</source>
        <translation>Ziehe die Level an ihren Platz oder verschiebe sie über „Mehr“.</translation>
    </message>
    <message>
        <source>Leave “%1”</source>
        <extracomment>%1 is a folder or a pack.</extracomment>
        <translation>„%1“ verlassen</translation>
    </message>
    <message>
        <source>Nothing here matches the search.</source>
        <translation>Hier passt nichts zur Suche.</translation>
    </message>
    <message>
        <source>There is nothing in here yet. Boards can be dragged onto it from outside.</source>
        <translation>Hier ist noch nichts drin. Du kannst Level von außen daraufziehen.</translation>
    </message>
    <message>
        <source>Boards that you save in the editor appear here, each with its own scores. Make one with New, or paste a friend&apos;s with Ctrl+V.</source>
        <translation>Level, die du im Editor speicherst, erscheinen hier mit ihren Ergebnissen. Baue eines mit „Neu“ oder füge mit Strg+V eines von Freunden ein.</translation>
    </message>
</context>
<context>
    <name>serpentine::LibraryView</name>
    <message>
        <source>Boards</source>
        <translation>Level</translation>
    </message>
</context>
<context>
    <name>serpentine::LineupForm</name>
    <message>
        <source>Player %1</source>
        <translation>Spieler %1</translation>
    </message>
    <message>
        <source>Keys can be changed in the settings.</source>
        <translation>Die Tasten änderst du in den Einstellungen.</translation>
    </message>
    <message>
        <source>What wins a round</source>
        <translation>Wer eine Runde gewinnt</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Bots</translation>
    </message>
    <message>
        <source>No bots</source>
        <translation>Keine Bots</translation>
    </message>
    <message numerus="yes">
        <source>%n bot(s)</source>
        <translation>
            <numerusform>%n Bot</numerusform>
            <numerusform>%n Bots</numerusform>
        </translation>
    </message>
    <message>
        <source>Strength of the bots</source>
        <translation>Stärke der Bots</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gast</translation>
    </message>
</context>
<context>
    <name>serpentine::LobbyPage</name>
    <message>
        <source>Invite</source>
        <extracomment>A button: invite friends.</extracomment>
        <translation>Einladen</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Nochmal</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Gehen</translation>
    </message>
    <message>
        <source>Let In</source>
        <translation>Reinlassen</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Knock, knock!</source>
        <translation>Klopf, klopf!</translation>
    </message>
    <message>
        <source>Wait for the host to let you in.</source>
        <translation>Warte, bis der Gastgeber dich reinlässt.</translation>
    </message>
    <message>
        <source>The connection is lost</source>
        <translation>Die Verbindung ist weg</translation>
    </message>
    <message>
        <source>Trying to get back in…</source>
        <translation>Neuer Versuch läuft…</translation>
    </message>
    <message>
        <source>Joining…</source>
        <translation>Verbinde…</translation>
    </message>
    <message>
        <source>Friends on your network can see this game. Or send them an invite.</source>
        <translation>Freunde in deinem Netzwerk sehen dieses Spiel. Oder schick ihnen eine Einladung.</translation>
    </message>
    <message>
        <source>%1 wants to join.</source>
        <translation>%1 will mitspielen.</translation>
    </message>
    <message>
        <source>Back to the Game</source>
        <translation>Zurück zum Spiel</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>I Am Ready</source>
        <translation>Bin bereit</translation>
    </message>
</context>
<context>
    <name>serpentine::LookTile</name>
    <message>
        <source>Locked. %1</source>
        <translation>Gesperrt. %1</translation>
    </message>
</context>
<context>
    <name>serpentine::MainWindow</name>
    <message>
        <source>Restore the Latest Backup</source>
        <translation>Letzte Sicherung zurückholen</translation>
    </message>
    <message>
        <source>This game cannot be saved for later.</source>
        <translation>Dieses Spiel lässt sich nicht für später speichern.</translation>
    </message>
    <message>
        <source>Your settings were not saved. %1</source>
        <translation>Deine Einstellungen wurden nicht gespeichert. %1</translation>
    </message>
    <message>
        <source>A game could not be saved, and will be lost if you quit now.</source>
        <translation>Ein Spiel ließ sich nicht speichern. Es geht verloren, wenn du jetzt beendest.</translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation>Trotzdem beenden</translation>
    </message>
</context>
<context>
    <name>serpentine::MapPage</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Rewards</source>
        <translation>Extras</translation>
    </message>
    <message>
        <source>Win the board before this one to open it.</source>
        <translation>Gewinne erst das Level davor.</translation>
    </message>
    <message>
        <source>Continue %L1</source>
        <extracomment>%L1 is the number of a board.</extracomment>
        <translation>Weiter: %L1</translation>
    </message>
    <message>
        <source>Play %L1</source>
        <translation>Start: %L1</translation>
    </message>
    <message>
        <source>You finished %1!</source>
        <extracomment>%1 is a chapter, such as &quot;The Meadow&quot;.</extracomment>
        <translation>%1: geschafft!</translation>
    </message>
    <message>
        <source>You have come to the end of the road. Well done!</source>
        <translation>Du bist am Ende des Weges. Gut gemacht!</translation>
    </message>
    <message>
        <source>The road goes on to %1.</source>
        <translation>Nächster Halt: %1.</translation>
    </message>
    <message>
        <source>Hooray!</source>
        <translation>Hurra!</translation>
    </message>
    <message>
        <source>Let&apos;s Go</source>
        <translation>Los geht’s</translation>
    </message>
</context>
<context>
    <name>serpentine::MapStop</name>
    <message>
        <source>Locked</source>
        <translation>Gesperrt</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n Stern</numerusform>
            <numerusform>%n Sterne</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::MapView</name>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
</context>
<context>
    <name>serpentine::MatchController</name>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Let In</source>
        <translation>Reinlassen</translation>
    </message>
    <message>
        <source>The connection is lost. Trying to get back in…</source>
        <translation>Die Verbindung ist weg. Neuer Versuch läuft…</translation>
    </message>
    <message>
        <source>%1 wants to join.</source>
        <translation>%1 will mitspielen.</translation>
    </message>
    <message>
        <source>A bot is playing for %1.</source>
        <translation>Ein Bot spielt für %1.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Gehen</translation>
    </message>
    <message>
        <source>Stop this game for everyone? You all stay in the lobby.</source>
        <translation>Dieses Spiel für alle stoppen? Ihr bleibt alle in der Lobby.</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stoppen</translation>
    </message>
    <message>
        <source>The game goes on while this is open.</source>
        <translation>Das Spiel läuft inzwischen weiter.</translation>
    </message>
    <message>
        <source>Ready to play: %1</source>
        <translation>Bereit: %1</translation>
    </message>
    <message>
        <source>The game was stopped</source>
        <translation>Das Spiel wurde gestoppt</translation>
    </message>
    <message>
        <source>You keep the game so far, in Scores.</source>
        <translation>Das bisherige Spiel findest du unter „Ergebnisse“.</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Lobby</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Nochmal</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
</context>
<context>
    <name>serpentine::MedalRail</name>
    <message>
        <source>Medals</source>
        <translation>Medaillen</translation>
    </message>
    <message>
        <source>Your best in %1: %2</source>
        <extracomment>In these four, %1 is a mode and %2 a score.</extracomment>
        <translation>Dein Bestwert in %1: %2</translation>
    </message>
    <message>
        <source>Gold medal in %1: %2</source>
        <translation>Goldmedaille in %1: %2</translation>
    </message>
    <message>
        <source>Silver medal in %1: %2</source>
        <translation>Silbermedaille in %1: %2</translation>
    </message>
    <message>
        <source>Bronze medal in %1: %2</source>
        <translation>Bronzemedaille in %1: %2</translation>
    </message>
    <message>
        <source>Beat a score, and your first medal will hang here.</source>
        <translation>Überbiete ein Ergebnis, dann hängt hier deine erste Medaille.</translation>
    </message>
</context>
<context>
    <name>serpentine::Menus</name>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Weiter</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Save R&amp;eplay…</source>
        <translation>&amp;Wiederholung speichern…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Neues Spiel</translation>
    </message>
    <message>
        <source>Same Game &amp;Again</source>
        <translation>&amp;Dasselbe Spiel nochmal</translation>
    </message>
    <message>
        <source>Read the Score A&amp;loud</source>
        <translation>Punkte &amp;vorlesen</translation>
    </message>
    <message>
        <source>Copy Game N&amp;umber</source>
        <translation>Spielnummer &amp;kopieren</translation>
    </message>
    <message>
        <source>Game number %1 is copied.</source>
        <translation>Spielnummer %1 ist kopiert.</translation>
    </message>
    <message>
        <source>Play a &amp;Game Number…</source>
        <translation>&amp;Spielnummer eingeben…</translation>
    </message>
    <message>
        <source>&amp;Edit This Board</source>
        <translation>Dieses Level &amp;bearbeiten</translation>
    </message>
    <message>
        <source>G&amp;o</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>&amp;Startseite</translation>
    </message>
    <message>
        <source>&amp;Scores</source>
        <translation>&amp;Ergebnisse</translation>
    </message>
    <message>
        <source>&amp;Editor</source>
        <translation>E&amp;ditor</translation>
    </message>
    <message>
        <source>M&amp;y Boards</source>
        <translation>&amp;Meine Level</translation>
    </message>
    <message>
        <source>Play &amp;Together</source>
        <translation>Z&amp;usammen</translation>
    </message>
    <message>
        <source>Dai&amp;ly</source>
        <translation>&amp;Tagesspiel</translation>
    </message>
    <message>
        <source>&amp;Rewards</source>
        <translation>E&amp;xtras</translation>
    </message>
    <message>
        <source>Ba&amp;dges</source>
        <translation>&amp;Abzeichen</translation>
    </message>
    <message>
        <source>O&amp;ptions</source>
        <translation>&amp;Optionen</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Stumm</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Anleitung</translation>
    </message>
    <message>
        <source>&amp;About Serpentine</source>
        <translation>Über &amp;Serpentine</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Open the editor?</source>
        <translation>Den Editor öffnen?</translation>
    </message>
    <message>
        <source>The editor can solve this board, so opening it counts as a hint.</source>
        <translation>Der Editor kann dieses Level lösen. Ihn zu öffnen zählt darum als Tipp.</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>About Serpentine</source>
        <translation>Über Serpentine</translation>
    </message>
    <message>
        <source>Gems and Snake, with a board editor and a score history.</source>
        <translation>Juwelen und Snake, mit Level-Editor und Ergebnisliste.</translation>
    </message>
</context>
<context>
    <name>serpentine::ModeGrid</name>
    <message>
        <source>Modes</source>
        <translation>Modi</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln Spiel</numerusform>
            <numerusform>%Ln Spiele</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::ModesPage</name>
    <message>
        <source>%L1 of %L2 stars</source>
        <translation>%L1 von %L2 Sternen</translation>
    </message>
    <message>
        <source>%L1 of %L2 beaten</source>
        <extracomment>The numbers count bots.</extracomment>
        <translation>%L1 von %L2 besiegt</translation>
    </message>
    <message>
        <source>Done today</source>
        <translation>Heute fertig</translation>
    </message>
    <message>
        <source>Best %1</source>
        <extracomment>%1 is a score.</extracomment>
        <translation>Rekord %1</translation>
    </message>
    <message>
        <source>Just for fun</source>
        <translation>Nur zum Spaß</translation>
    </message>
    <message>
        <source>Continue %1</source>
        <extracomment>%1 is a mode or a board.</extracomment>
        <translation>Weiter: %1</translation>
    </message>
    <message>
        <source>Continue…</source>
        <translation>Weiter…</translation>
    </message>
</context>
<context>
    <name>serpentine::Narrator</name>
    <message>
        <source>Fill with %1</source>
        <extracomment>%1 is a piece, such as &quot;Wall&quot;.</extracomment>
        <translation>Füllen: %1</translation>
    </message>
    <message>
        <source>Rectangle of %1</source>
        <translation>Rechteck: %1</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Radierer</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
</context>
<context>
    <name>serpentine::NearbyPage</name>
    <message>
        <source>Start a game</source>
        <translation>Spiel eröffnen</translation>
    </message>
    <message>
        <source>Host %1</source>
        <extracomment>A button: open a game of %1, Gems or Snake, for others to join.</extracomment>
        <translation>%1 eröffnen</translation>
    </message>
    <message>
        <source>Looking for games…</source>
        <translation>Suche nach Spielen…</translation>
    </message>
    <message>
        <source>When a friend on your network hosts one, it shows here.</source>
        <translation>Eröffnet jemand in deinem Netzwerk eines, erscheint es hier.</translation>
    </message>
    <message>
        <source>Paste an Invite</source>
        <translation>Einladung einfügen</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>Mitspielen</translation>
    </message>
    <message numerus="yes">
        <source>Join %1 · %n player(s)</source>
        <extracomment>%1 is the name of the host.</extracomment>
        <translation>
            <numerusform>Zu %1 · %n Spieler</numerusform>
            <numerusform>Zu %1 · %n Spieler</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::NewPuzzleBar</name>
    <message>
        <source>Length of a new puzzle:</source>
        <translation>Länge des neuen Rätsels:</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n Zug</numerusform>
            <numerusform>%n Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>Making it…</source>
        <translation>Wird gebaut…</translation>
    </message>
    <message>
        <source>Puzzle %1-%2</source>
        <translation>Rätsel %1-%2</translation>
    </message>
    <message>
        <source>New Puzzle</source>
        <translation>Neues Rätsel</translation>
    </message>
</context>
<context>
    <name>serpentine::Opener</name>
    <message>
        <source>%1 cannot be opened.</source>
        <translation>%1 lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>This picture cannot be opened.</source>
        <translation>Dieses Bild lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>This result cannot be opened.</source>
        <translation>Dieses Ergebnis lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>No board could be taken from this text.</source>
        <translation>Aus diesem Text ließ sich kein Level lesen.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Ohne Titel</translation>
    </message>
    <message>
        <source>“%1” is kept in My Boards.</source>
        <translation>„%1“ liegt jetzt in „Meine Level“.</translation>
    </message>
    <message>
        <source>“%1” could not be kept in My Boards. %2</source>
        <translation>„%1“ ließ sich nicht in „Meine Level“ ablegen. %2</translation>
    </message>
</context>
<context>
    <name>serpentine::OptionsPage</name>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
</context>
<context>
    <name>serpentine::OutsideChanges</name>
    <message>
        <source>“%1” can no longer be opened. %2</source>
        <translation>„%1“ lässt sich nicht mehr öffnen. %2</translation>
    </message>
    <message>
        <source>“%1” has been changed outside the editor, and you have unsaved changes to it.</source>
        <translation>„%1“ wurde außerhalb des Editors geändert, und du hast ungespeicherte Änderungen daran.</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Meine behalten</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>“%1” was changed outside the editor, and has been reloaded.</source>
        <translation>„%1“ wurde außerhalb des Editors geändert und ist neu geladen.</translation>
    </message>
</context>
<context>
    <name>serpentine::PackPage</name>
    <message numerus="yes">
        <source>%n board(s)</source>
        <translation>
            <numerusform>%n Level</numerusform>
            <numerusform>%n Level</numerusform>
        </translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Von %1</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln star(s)</source>
        <translation>
            <numerusform>%L1 von %Ln Stern</numerusform>
            <numerusform>%L1 von %Ln Sternen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::PadControl</name>
    <message>
        <source>Draw (%1)    Next part (%2)</source>
        <extracomment>In the editor. %1 and %2 are buttons of a game pad.</extracomment>
        <translation>Zeichnen (%1)    Weiter (%2)</translation>
    </message>
    <message>
        <source>Spell it with ↑ ↓ and →</source>
        <extracomment>In an empty field for a name. The arrows are those of a game pad.</extracomment>
        <translation>Buchstabiere mit ↑ ↓ und →</translation>
    </message>
    <message>
        <source>Game pad %L1 is ready.</source>
        <translation>Gamepad %L1 ist bereit.</translation>
    </message>
    <message>
        <source>Game pad %L1 is no longer connected.</source>
        <translation>Gamepad %L1 ist nicht mehr verbunden.</translation>
    </message>
    <message>
        <source>Choose (%1)    Back (%2)</source>
        <extracomment>%1 and %2 are buttons of a game pad.</extracomment>
        <translation>Wählen (%1)    Zurück (%2)</translation>
    </message>
</context>
<context>
    <name>serpentine::PalettePanel</name>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>Number on the piece</source>
        <translation>Zahl auf dem Teil</translation>
    </message>
</context>
<context>
    <name>serpentine::PlanForm</name>
    <message>
        <source>Choose another board</source>
        <translation>Anderes Level wählen</translation>
    </message>
    <message>
        <source>Keep This Board</source>
        <translation>Level behalten</translation>
    </message>
    <message>
        <source>The usual board</source>
        <translation>Standardlevel</translation>
    </message>
</context>
<context>
    <name>serpentine::Plate</name>
    <message numerus="yes">
        <source>%1 of %n star(s)</source>
        <translation>
            <numerusform>%1 von %n Stern</numerusform>
            <numerusform>%1 von %n Sternen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n Stern</numerusform>
            <numerusform>%n Sterne</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::PlayController</name>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Rewards</source>
        <translation>Extras</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>With help you can win only two stars, and no record.</source>
        <translation>Mit Hilfe gibt es höchstens zwei Sterne und keinen Rekord.</translation>
    </message>
    <message>
        <source>With help this game cannot set a record.</source>
        <translation>Mit Hilfe ist kein Rekord möglich.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n booster(s) like this.</source>
        <translation>
            <numerusform>Dein Vorrat: %n.</numerusform>
            <numerusform>Dein Vorrat: %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>No, Thanks</source>
        <translation>Nein, danke</translation>
    </message>
    <message>
        <source>Use a booster?</source>
        <translation>Booster nutzen?</translation>
    </message>
    <message>
        <source>Use It</source>
        <translation>Nutzen</translation>
    </message>
    <message>
        <source>Want a hint?</source>
        <translation>Tipp nutzen?</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Take it back?</source>
        <translation>Zug zurücknehmen?</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zug zurück</translation>
    </message>
    <message>
        <source>So close!</source>
        <translation>So knapp!</translation>
    </message>
    <message>
        <source>Test Play</source>
        <translation>Testspiel</translation>
    </message>
    <message>
        <source>Just for fun</source>
        <extracomment>Said of a game that sets no score.</extracomment>
        <translation>Nur zum Spaß</translation>
    </message>
    <message>
        <source>You beat %1 by %2</source>
        <extracomment>%1 is a player, and %2 a number of points.</extracomment>
        <translation>Du liegst um %2 vor %1</translation>
    </message>
    <message>
        <source>%1 was ahead by %2</source>
        <translation>%1 lag um %2 vorn</translation>
    </message>
    <message>
        <source>A draw with %1</source>
        <translation>Gleichstand mit %1</translation>
    </message>
</context>
<context>
    <name>serpentine::PlayerButton</name>
    <message>
        <source>Player: %1</source>
        <translation>Spieler: %1</translation>
    </message>
    <message>
        <source>Re&amp;wards</source>
        <translation>E&amp;xtras</translation>
    </message>
    <message>
        <source>&amp;Add a Player…</source>
        <translation>Spieler &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>&amp;Merge…</source>
        <translation>&amp;Vereinen…</translation>
    </message>
    <message>
        <source>Remo&amp;ve…</source>
        <translation>&amp;Entfernen…</translation>
    </message>
    <message>
        <source>&amp;Undo the Last Merge or Removal…</source>
        <translation>Letztes Vereinen oder Entfernen &amp;rückgängig…</translation>
    </message>
</context>
<context>
    <name>serpentine::PlayerDialog</name>
    <message>
        <source>Add a Player</source>
        <translation>Spieler hinzufügen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>What Is Your Name?</source>
        <translation>Wie heißt du?</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Rename a Player</source>
        <translation>Spieler umbenennen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Merge Two Players</source>
        <translation>Zwei Spieler vereinen</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Vereinen</translation>
    </message>
    <message>
        <source>Into</source>
        <extracomment>The label of the player into whom another is merged.</extracomment>
        <translation>Mit</translation>
    </message>
    <message>
        <source>Remove a Player</source>
        <translation>Spieler entfernen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Delete for &amp;good</source>
        <translation>&amp;Endgültig löschen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Einen Moment…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>The games, stars, badges and unfinished games of %1 go to %2. You can undo this.</source>
        <translation>Die Spiele, Sterne, Abzeichen und angefangenen Spiele von %1 gehen an %2. Du kannst das rückgängig machen.</translation>
    </message>
    <message>
        <source>%1 goes, with all their games, stars and badges. My Boards stays.</source>
        <translation>%1 wird entfernt, mit allen Spielen, Sternen und Abzeichen. „Meine Level“ bleibt.</translation>
    </message>
    <message>
        <source>%1 plays here already.</source>
        <translation>%1 spielt schon hier.</translation>
    </message>
    <message>
        <source>Each player has their own stars, badges, unfinished games and difficulty.</source>
        <translation>Sterne, Abzeichen, angefangene Spiele und Schwierigkeit hat jeder für sich.</translation>
    </message>
    <message>
        <source>Your friends will see this name.</source>
        <translation>Deine Freunde sehen diesen Namen.</translation>
    </message>
    <message>
        <source>%1 plays here already. If they are the same person, use Merge.</source>
        <translation>%1 spielt schon hier. Ist es dieselbe Person, nimm „Vereinen“.</translation>
    </message>
    <message>
        <source>Their games take the new name too.</source>
        <translation>Auch die Spiele bekommen den neuen Namen.</translation>
    </message>
    <message>
        <source>Choose two different players.</source>
        <translation>Wähle zwei verschiedene Spieler.</translation>
    </message>
    <message>
        <source>This brings back the player who was last merged or removed, with their games and progress.</source>
        <translation>Das holt den zuletzt vereinten oder entfernten Spieler zurück, mit Spielen und Fortschritt.</translation>
    </message>
    <message>
        <source>%1 has been merged into %2.</source>
        <translation>%1 wurde mit %2 vereint.</translation>
    </message>
    <message>
        <source>%1 has been removed.</source>
        <translation>%1 wurde entfernt.</translation>
    </message>
</context>
<context>
    <name>serpentine::PodiumView</name>
    <message>
        <source>Number %1: %2, with %3.</source>
        <extracomment>A place, a player and a score.</extracomment>
        <translation>Platz %1: %2 mit %3.</translation>
    </message>
</context>
<context>
    <name>serpentine::PropertyPanel</name>
    <message>
        <source>Random</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>%L1 × %L2…</source>
        <translation>%L1 × %L2…</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <extracomment>What Undo takes back. %1 is a setting of the board.</extracomment>
        <translation>„%1“ ändern</translation>
    </message>
</context>
<context>
    <name>serpentine::RankingPage</name>
    <message>
        <source>&amp;Reset…</source>
        <translation>L&amp;eeren…</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Who leads</source>
        <translation>Wer führt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln Spiel</numerusform>
            <numerusform>%Ln Spiele</numerusform>
        </translation>
    </message>
    <message>
        <source>Games that were lost or had help set no top score.</source>
        <translation>Verlorene Spiele und Spiele mit Hilfe kommen nicht in die Bestenliste.</translation>
    </message>
    <message>
        <source>Best games</source>
        <translation>Beste Spiele</translation>
    </message>
    <message>
        <source>Latest games</source>
        <translation>Letzte Spiele</translation>
    </message>
</context>
<context>
    <name>serpentine::ReplayBar</name>
    <message>
        <source>Best Moments</source>
        <translation>Beste Momente</translation>
    </message>
    <message>
        <source>Missed Move</source>
        <translation>Verpasster Zug</translation>
    </message>
    <message>
        <source>One move back</source>
        <translation>Einen Zug zurück</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>Einen Zug vor</translation>
    </message>
    <message>
        <source>Show the next of the best moments</source>
        <translation>Zum nächsten der besten Momente</translation>
    </message>
    <message>
        <source>Show the next missed move</source>
        <translation>Zum nächsten verpassten Zug</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>&quot;Play&quot; here starts a replay running.</extracomment>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>This replay has been changed. Its moves do not lead to its result.</source>
        <translation>Diese Wiederholung wurde verändert. Ihre Züge führen nicht zu ihrem Ergebnis.</translation>
    </message>
</context>
<context>
    <name>serpentine::ReplayCaption</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n Stern</numerusform>
            <numerusform>%n Sterne</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::ReplayController</name>
    <message>
        <source>Save Replay</source>
        <translation>Wiederholung speichern</translation>
    </message>
    <message>
        <source>The replay was not saved.</source>
        <translation>Die Wiederholung wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>This replay cannot be played.</source>
        <translation>Diese Wiederholung lässt sich nicht abspielen.</translation>
    </message>
    <message>
        <source>Missed Move</source>
        <translation>Verpasster Zug</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Wiederholung</translation>
    </message>
    <message>
        <source>Try Beat This first! After you have watched, playing this game counts as with help.</source>
        <translation>Versuch erst „Überbieten“! Nach dem Ansehen gilt dein Spiel als „Mit Hilfe“.</translation>
    </message>
    <message>
        <source>Looking for a better move…</source>
        <translation>Suche einen besseren Zug…</translation>
    </message>
    <message>
        <source>No better move was found.</source>
        <translation>Kein besserer Zug gefunden.</translation>
    </message>
    <message>
        <source>A bot</source>
        <translation>Ein Bot</translation>
    </message>
    <message>
        <source>just now</source>
        <translation>gerade eben</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Nicht beendet</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln Punkt</numerusform>
            <numerusform>%Ln Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>Beat This</source>
        <extracomment>A button: play the same game, and try to do better.</extracomment>
        <translation>Überbieten</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <translation>Ab hier spielen</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>serpentine::ReplayPlayer</name>
    <message>
        <source>One moment… %1%</source>
        <translation>Einen Moment… %1&#xa0;%</translation>
    </message>
</context>
<context>
    <name>serpentine::ResetDialog</name>
    <message>
        <source>Their stars and badges too</source>
        <translation>Auch die Sterne und Abzeichen</translation>
    </message>
    <message>
        <source>Delete for &amp;good</source>
        <translation>&amp;Endgültig löschen</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Games of</source>
        <extracomment>The label of a list of players.</extracomment>
        <translation>Spiele von</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Leeren</translation>
    </message>
    <message>
        <source>Goes</source>
        <extracomment>&quot;Goes&quot; heads what will be deleted, and &quot;Stays&quot; what will be kept.</extracomment>
        <translation>Kommt weg</translation>
    </message>
    <message>
        <source>Stays</source>
        <translation>Bleibt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s), with their replays, records and streaks.</source>
        <translation>
            <numerusform>%Ln Spiel, samt Wiederholung, Rekorden und Serien.</numerusform>
            <numerusform>%Ln Spiele, samt Wiederholungen, Rekorden und Serien.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s), the boards that they open, and all badges.</source>
        <translation>
            <numerusform>%Ln Stern, die damit geöffneten Level und alle Abzeichen.</numerusform>
            <numerusform>%Ln Sterne, die damit geöffneten Level und alle Abzeichen.</numerusform>
        </translation>
    </message>
    <message>
        <source>All badges.</source>
        <translation>Alle Abzeichen.</translation>
    </message>
    <message>
        <source>Names, unfinished games, My Boards and the settings.</source>
        <translation>Namen, angefangene Spiele, „Meine Level“ und die Einstellungen.</translation>
    </message>
    <message>
        <source>All that other players have.</source>
        <translation>Alles von den anderen Spielern.</translation>
    </message>
    <message>
        <source>There are no games to delete.</source>
        <translation>Es gibt keine Spiele zum Löschen.</translation>
    </message>
</context>
<context>
    <name>serpentine::ResizeDialog</name>
    <message>
        <source>Resize Board</source>
        <translation>Brettgröße ändern</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Breite</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>&amp;Höhe</translation>
    </message>
    <message>
        <source>Anchor</source>
        <extracomment>The corner or side at which the drawing stays.</extracomment>
        <translation>Anker</translation>
    </message>
    <message>
        <source>What you have drawn stays at the anchor.</source>
        <translation>Deine Zeichnung bleibt am Anker.</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Oben links</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Oben rechts</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Unten links</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Unten rechts</translation>
    </message>
</context>
<context>
    <name>serpentine::ResultView</name>
    <message>
        <source>You reached %L1% of the goal.</source>
        <translation>Du hast %L1&#xa0;% des Ziels geschafft.</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s).</source>
        <translation>
            <numerusform>%n Stern.</numerusform>
            <numerusform>%n Sterne.</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1&#xa0;%</translation>
    </message>
</context>
<context>
    <name>serpentine::ResultsPage</name>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Previous Game</source>
        <translation>Voriges Spiel</translation>
    </message>
    <message>
        <source>Next Game</source>
        <translation>Nächstes Spiel</translation>
    </message>
    <message>
        <source>Beat This</source>
        <translation>Überbieten</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Game %L1 of %L2.</source>
        <translation>Spiel %L1 von %L2.</translation>
    </message>
    <message>
        <source>Checked: this result is real.</source>
        <translation>Geprüft: Dieses Ergebnis ist echt.</translation>
    </message>
    <message>
        <source>This result does not check out. The game does not end the way it says, or it needs a newer Serpentine.</source>
        <translation>Mit diesem Ergebnis stimmt etwas nicht. Das Spiel endet anders als angegeben, oder es braucht ein neueres Serpentine.</translation>
    </message>
    <message>
        <source>You can watch it once you have played.</source>
        <translation>Du kannst es ansehen, sobald du gespielt hast.</translation>
    </message>
</context>
<context>
    <name>serpentine::SaveQueue</name>
    <message>
        <source>All that was waiting has now been saved.</source>
        <translation>Alles, was noch wartete, ist jetzt gespeichert.</translation>
    </message>
    <message>
        <source>Your games and stars are not saved yet. %1 Serpentine will keep trying while it runs.</source>
        <translation>Deine Spiele und Sterne sind noch nicht gespeichert. %1 Serpentine versucht es weiter, solange es läuft.</translation>
    </message>
</context>
<context>
    <name>serpentine::Saver</name>
    <message>
        <source>“%1” has been changed outside the editor. Saving here would replace those changes.</source>
        <translation>„%1“ wurde außerhalb des Editors geändert. Speichern würde diese Änderungen ersetzen.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Save Board</source>
        <translation>Level speichern</translation>
    </message>
    <message>
        <source>Save in My Boards</source>
        <translation>In „Meine Level“ speichern</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Titel:</translation>
    </message>
    <message>
        <source>My Board</source>
        <translation>Mein Level</translation>
    </message>
    <message>
        <source>Title and author</source>
        <translation>Titel und Autor</translation>
    </message>
    <message>
        <source>“%1” could not be saved. Your work is still here.</source>
        <translation>„%1“ ließ sich nicht speichern. Deine Arbeit ist noch da.</translation>
    </message>
    <message>
        <source>Saved “%1”.</source>
        <translation>„%1“ gespeichert.</translation>
    </message>
</context>
<context>
    <name>serpentine::ScoreChart</name>
    <message>
        <source>Chart of scores over time</source>
        <translation>Diagramm der Punkte im Lauf der Zeit</translation>
    </message>
    <message>
        <source>Play again to see a chart of your scores.</source>
        <translation>Spiel nochmal, dann siehst du deine Punkte als Kurve.</translation>
    </message>
    <message>
        <source>Each day against its score to beat</source>
        <translation>Jeder Tag im Vergleich zur Zielmarke</translation>
    </message>
    <message>
        <source>Dots are games, and a line is the average.</source>
        <translation>Jeder Punkt ist ein Spiel, die Linie der Schnitt.</translation>
    </message>
    <message>
        <source>%1 now averages %2.</source>
        <extracomment>A player and a score.</extracomment>
        <translation>%1 hat jetzt im Schnitt %2.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Best so far</source>
        <translation>Bestleistung</translation>
    </message>
</context>
<context>
    <name>serpentine::ScoresPage</name>
    <message>
        <source>View</source>
        <extracomment>The name of the row of tabs, for a screen reader.</extracomment>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>My Shelf</source>
        <translation>Mein Regal</translation>
    </message>
    <message>
        <source>Top Scores</source>
        <translation>Bestenliste</translation>
    </message>
    <message>
        <source>All Games</source>
        <translation>Alle Spiele</translation>
    </message>
    <message>
        <source>&amp;Reset…</source>
        <translation>&amp;Leeren…</translation>
    </message>
    <message>
        <source>&amp;More</source>
        <translation>&amp;Mehr</translation>
    </message>
    <message>
        <source>Save as a Spr&amp;eadsheet…</source>
        <translation>Als &amp;Tabelle speichern…</translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <translation>&amp;Sichern…</translation>
    </message>
    <message>
        <source>&amp;Restore from a Backup…</source>
        <translation>Aus Sicherung &amp;zurückholen…</translation>
    </message>
    <message>
        <source>&amp;Undo the Last Deletion</source>
        <translation>Letztes Löschen &amp;rückgängig</translation>
    </message>
    <message>
        <source>Make All Deletions &amp;Final…</source>
        <translation>Gelöschtes e&amp;ndgültig entfernen…</translation>
    </message>
</context>
<context>
    <name>serpentine::ScreenKeeper</name>
    <message>
        <source>A game is running</source>
        <translation>Ein Spiel läuft</translation>
    </message>
</context>
<context>
    <name>serpentine::Screens</name>
    <message>
        <source>You finished “%1”!</source>
        <translation>„%1“: geschafft!</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>The replay of this game cannot be read.</source>
        <translation>Die Wiederholung dieses Spiels lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>Rewards</source>
        <translation>Extras</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>My Boards</source>
        <translation>Meine Level</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>Abzeichen</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Mehr…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Looks</source>
        <extracomment>A button that leads to the snake&apos;s patterns and fruit.</extracomment>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Make a board that gets new gems in the Editor, and you will find it here.</source>
        <translation>Baue im Editor ein Level mit Nachschub, dann findest du es hier.</translation>
    </message>
    <message>
        <source>That could not be done.</source>
        <translation>Das hat nicht geklappt.</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Tagesspiel</translation>
    </message>
    <message>
        <source>The End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Paket</translation>
    </message>
    <message>
        <source>You did it!</source>
        <translation>Geschafft!</translation>
    </message>
    <message>
        <source>That was the last board. Well done!</source>
        <translation>Das war das letzte Level. Gut gemacht!</translation>
    </message>
    <message>
        <source>Send My Result</source>
        <translation>Ergebnis senden</translation>
    </message>
    <message>
        <source>All Boards</source>
        <translation>Alle Level</translation>
    </message>
    <message>
        <source>A Challenge</source>
        <translation>Wettstreit</translation>
    </message>
    <message>
        <source>You cannot join with this.</source>
        <translation>Damit kannst du nicht mitspielen.</translation>
    </message>
    <message>
        <source>You are in this game already.</source>
        <translation>Du bist schon in diesem Spiel.</translation>
    </message>
    <message>
        <source>Play Together</source>
        <translation>Zusammen</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Lobby</translation>
    </message>
    <message>
        <source>This board cannot be played together.</source>
        <translation>Dieses Level könnt ihr nicht zusammen spielen.</translation>
    </message>
    <message>
        <source>It needs room for two to play. The Editor shows what is wrong.</source>
        <translation>Es braucht Platz für zwei. Der Editor zeigt, was nicht stimmt.</translation>
    </message>
    <message>
        <source>The computer was too busy, so the game has been paused.</source>
        <translation>Der Computer war überlastet, darum macht das Spiel Pause.</translation>
    </message>
</context>
<context>
    <name>serpentine::SearchBar</name>
    <message>
        <source>Find a mode, board or player</source>
        <translation>Modus, Level oder Spieler</translation>
    </message>
    <message>
        <source>Mine</source>
        <extracomment>A filter: only my games.</extracomment>
        <translation>Meine</translation>
    </message>
    <message>
        <source>Won</source>
        <extracomment>A filter: only games that were won.</extracomment>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Letzte 7 Tage</translation>
    </message>
</context>
<context>
    <name>serpentine::SeatGrid</name>
    <message>
        <source>Who is watching</source>
        <translation>Wer zusieht</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Sit down</source>
        <translation>Hinsetzen</translation>
    </message>
    <message>
        <source>Add someone at this computer</source>
        <translation>Jemanden hier hinzufügen</translation>
    </message>
    <message numerus="yes">
        <source>%n are watching</source>
        <translation>
            <numerusform>%n sieht zu</numerusform>
            <numerusform>%n sehen zu</numerusform>
        </translation>
    </message>
    <message>
        <source>Watching: %1</source>
        <translation>Publikum: %1</translation>
    </message>
    <message>
        <source>Away</source>
        <extracomment>Said of a player who has lost the connection.</extracomment>
        <translation>Abwesend</translation>
    </message>
    <message>
        <source>Leader</source>
        <extracomment>The player who chooses what is played.</extracomment>
        <translation>Chef</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Booster: %1</source>
        <translation>Booster: %1</translation>
    </message>
    <message>
        <source>Leave This Seat</source>
        <translation>Platz freigeben</translation>
    </message>
    <message>
        <source>Change My Look</source>
        <translation>Aussehen ändern</translation>
    </message>
    <message>
        <source>Only Watch</source>
        <translation>Nur zusehen</translation>
    </message>
    <message>
        <source>Play Too</source>
        <translation>Mitspielen</translation>
    </message>
    <message>
        <source>Add %1</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Add a Guest</source>
        <translation>Gast hinzufügen</translation>
    </message>
    <message>
        <source>Take Out the Last One Added Here</source>
        <translation>Zuletzt Hinzugefügten entfernen</translation>
    </message>
    <message>
        <source>Remove %1 from this game?</source>
        <translation>%1 aus diesem Spiel entfernen?</translation>
    </message>
    <message>
        <source>Their invite stops working, and you get a new one for everyone else.</source>
        <translation>Die Einladung gilt dann nicht mehr, und du bekommst eine neue für alle anderen.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove %1…</source>
        <translation>%1 entfernen…</translation>
    </message>
</context>
<context>
    <name>serpentine::SeedDialog</name>
    <message>
        <source>Play a Game Number</source>
        <translation>Spielnummer eingeben</translation>
    </message>
    <message>
        <source>The same as this game</source>
        <translation>Wie in diesem Spiel</translation>
    </message>
    <message>
        <source>A whole number</source>
        <translation>Eine ganze Zahl</translation>
    </message>
    <message>
        <source>Game number</source>
        <translation>Spielnummer</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
</context>
<context>
    <name>serpentine::SeekBar</name>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
</context>
<context>
    <name>serpentine::SelectTool</name>
    <message>
        <source>Move</source>
        <extracomment>What Undo takes back: moving the selection.</extracomment>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Größe ändern</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
</context>
<context>
    <name>serpentine::Settings</name>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>Same as the computer</source>
        <translation>Wie der Computer</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>A theme.</extracomment>
        <translation>Hell</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Hoher Kontrast</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Animation speed</source>
        <translation>Animationen</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musik</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Zen only</source>
        <translation>Nur in Zen</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Überall</translation>
    </message>
</context>
<context>
    <name>serpentine::SettingsDialog</name>
    <message>
        <source>Put every setting back as it was at first, the keys too?</source>
        <translation>Alle Einstellungen zurücksetzen, auch die Tasten?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Reset Settings</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>Of the keyboard.</extracomment>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Sichern</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Weniger Bewegung</translation>
    </message>
    <message>
        <source>Sound volume</source>
        <translation>Tonlautstärke</translation>
    </message>
    <message>
        <source>Music volume</source>
        <translation>Musiklautstärke</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Stumm</translation>
    </message>
</context>
<context>
    <name>serpentine::ShareDialog</name>
    <message>
        <source>Copy Message</source>
        <translation>Text kopieren</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Clip</source>
        <extracomment>A short moving picture of a game.</extracomment>
        <translation>Clip</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Getting it ready…</source>
        <translation>Wird vorbereitet…</translation>
    </message>
    <message>
        <source>Save a picture that has the game in it</source>
        <translation>Ein Bild speichern, in dem das Spiel steckt</translation>
    </message>
    <message>
        <source>A short moving picture of the game</source>
        <translation>Ein kurzer Film vom Spiel</translation>
    </message>
    <message>
        <source>Save a file</source>
        <translation>Eine Datei speichern</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>There is no saved game to send. Play again, and then share it.</source>
        <translation>Es gibt kein gespeichertes Spiel zum Senden. Spiel nochmal und teile es dann.</translation>
    </message>
    <message>
        <source>Send it to a friend as a message, a picture or a file.</source>
        <translation>Schick es Freunden als Text, Bild oder Datei.</translation>
    </message>
    <message>
        <source>The editor can show you why.</source>
        <translation>Der Editor zeigt dir, warum.</translation>
    </message>
    <message>
        <source>Copied! Now paste it into a chat or an email.</source>
        <translation>Kopiert! Füge es jetzt in einen Chat oder eine E-Mail ein.</translation>
    </message>
    <message>
        <source>Saved “%1”. In a chat, send it as a file.</source>
        <translation>„%1“ gespeichert. Sende es im Chat als Datei.</translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>„%1“ ließ sich nicht speichern.</translation>
    </message>
    <message>
        <source>A Daily gets its clip once its day is over.</source>
        <translation>Den Clip zum Tagesspiel gibt es, wenn der Tag vorbei ist.</translation>
    </message>
    <message>
        <source>Send it to a friend as a message, a picture, a clip or a file.</source>
        <translation>Schick es Freunden als Text, Bild, Clip oder Datei.</translation>
    </message>
    <message>
        <source>No clip was saved.</source>
        <translation>Kein Clip gespeichert.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Making the clip…</source>
        <translation>Clip wird erstellt…</translation>
    </message>
    <message>
        <source>Making the clip… %L1%</source>
        <translation>Clip wird erstellt… %L1&#xa0;%</translation>
    </message>
    <message>
        <source>Saved “%1”. Drop it into a chat, and it plays.</source>
        <translation>„%1“ gespeichert. Zieh den Clip in einen Chat, und er läuft.</translation>
    </message>
</context>
<context>
    <name>serpentine::ShelfView</name>
    <message>
        <source>Latest games</source>
        <translation>Letzte Spiele</translation>
    </message>
    <message>
        <source>Finish a game to start your own shelf.</source>
        <translation>Beende ein Spiel, dann füllt sich dein Regal.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln Rekord</numerusform>
            <numerusform>%Ln Rekorde</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln Spiel</numerusform>
            <numerusform>%Ln Spiele</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Serie: %n Tag</numerusform>
            <numerusform>Serie: %n Tage</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::SidePanel</name>
    <message numerus="yes">
        <source>%n star(s) within reach</source>
        <translation>
            <numerusform>%n Stern noch möglich</numerusform>
            <numerusform>%n Sterne noch möglich</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::Sidebar</name>
    <message>
        <source>Panels</source>
        <translation>Bereiche</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Check</source>
        <extracomment>A tab, with the result of checking the board.</extracomment>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Check (%L1)</source>
        <translation>Prüfung (%L1)</translation>
    </message>
</context>
<context>
    <name>serpentine::SingleInstance</name>
    <message>
        <source>Another window is using %1, and does not answer.</source>
        <translation>Ein anderes Fenster benutzt %1 und antwortet nicht.</translation>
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
        <translation>Der Ausgang ist offen.</translation>
    </message>
    <message>
        <source>Eat the fruit to grow. Do not hit a wall or your own body.</source>
        <translation>Friss Früchte und wachse. Meide Mauern und deinen eigenen Körper.</translation>
    </message>
</context>
<context>
    <name>serpentine::SoundControls</name>
    <message>
        <source>Sound volume</source>
        <translation>Tonlautstärke</translation>
    </message>
    <message>
        <source>Music volume</source>
        <translation>Musiklautstärke</translation>
    </message>
</context>
<context>
    <name>serpentine::SplitClock</name>
    <message>
        <source>Clock in Classic and Walled</source>
        <translation>Uhr in Klassisch und Ummauert</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Keine Uhr</translation>
    </message>
    <message>
        <source>Race the clock</source>
        <translation>Gegen die Uhr</translation>
    </message>
    <message numerus="yes">
        <source>%n fruit</source>
        <translation>
            <numerusform>%n Frucht</numerusform>
            <numerusform>%n Früchte</numerusform>
        </translation>
    </message>
    <message>
        <source>best %1</source>
        <extracomment>%1 is the best time so far.</extracomment>
        <translation>Rekord %1</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Best time!</source>
        <translation>Bestzeit!</translation>
    </message>
</context>
<context>
    <name>serpentine::Stage</name>
    <message>
        <source>Finish this game? It cannot be continued afterwards.</source>
        <translation>Dieses Spiel beenden? Du kannst es danach nicht fortsetzen.</translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>A button that ends the game now.</extracomment>
        <translation>Beenden</translation>
    </message>
</context>
<context>
    <name>serpentine::StageView</name>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
</context>
<context>
    <name>serpentine::StandingList</name>
    <message>
        <source>Who leads</source>
        <translation>Wer führt</translation>
    </message>
    <message>
        <source>%1 against %2: %3 won, %4 lost</source>
        <extracomment>Two players, and how many games the first has won and lost.</extracomment>
        <translation>%1 gegen %2: %3 gewonnen, %4 verloren</translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s)</source>
        <translation>
            <numerusform>%Ln unentschieden</numerusform>
            <numerusform>%Ln unentschieden</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::Store</name>
    <message>
        <source>It has been kept as %1.</source>
        <translation>Die Datei bleibt als %1 erhalten.</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message numerus="yes">
        <source>You can undo this for %n day(s).</source>
        <translation>
            <numerusform>Du kannst das %n Tag lang rückgängig machen.</numerusform>
            <numerusform>Du kannst das %n Tage lang rückgängig machen.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no deletion to undo.</source>
        <translation>Es gibt nichts Gelöschtes zum Zurückholen.</translation>
    </message>
    <message>
        <source>There is no file named %1.</source>
        <translation>Es gibt keine Datei namens %1.</translation>
    </message>
    <message>
        <source>It is the score history itself.</source>
        <translation>Das ist die Ergebnisliste selbst.</translation>
    </message>
    <message>
        <source>Some of its players, boards or unfinished games could not be read.</source>
        <translation>Einige Spieler, Level oder angefangene Spiele darin ließen sich nicht lesen.</translation>
    </message>
    <message>
        <source>%1 could not be deleted.</source>
        <translation>%1 ließ sich nicht löschen.</translation>
    </message>
    <message>
        <source>Other games may be lost.</source>
        <translation>Andere Spiele sind vielleicht verloren gegangen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could not be read.</source>
        <translation>
            <numerusform>%Ln Spiel ließ sich nicht lesen.</numerusform>
            <numerusform>%Ln Spiele ließen sich nicht lesen.</numerusform>
        </translation>
    </message>
    <message>
        <source>No game is lost.</source>
        <translation>Kein Spiel ist verloren gegangen.</translation>
    </message>
    <message numerus="yes">
        <source>%1 is damaged. %Ln game(s) in it could be read.</source>
        <translation>
            <numerusform>%1 ist beschädigt. %Ln Spiel darin war lesbar.</numerusform>
            <numerusform>%1 ist beschädigt. %Ln Spiele darin waren lesbar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Player</source>
        <extracomment>The name of the first player, until they choose one.</extracomment>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>This folder cannot be read.</source>
        <translation>Dieser Ordner lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>Its name is not UTF-8 text. Please rename it.</source>
        <translation>Der Name ist kein UTF-8-Text. Bitte ändere ihn.</translation>
    </message>
    <message>
        <source>%1 is not in the backup. %2</source>
        <translation>%1 ist nicht in der Sicherung. %2</translation>
    </message>
    <message>
        <source>The score history was damaged. It has been kept as %1.</source>
        <translation>Die Ergebnisliste war beschädigt. Sie bleibt als %1 erhalten.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could be carried over into a new one.</source>
        <translation>
            <numerusform>%Ln Spiel wurde in eine neue übernommen.</numerusform>
            <numerusform>%Ln Spiele wurden in eine neue übernommen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The score history was missing or empty. Players and stars have been brought back from its latest backup.</source>
        <translation>Die Ergebnisliste fehlte oder war leer. Spieler und Sterne wurden aus der letzten Sicherung zurückgeholt.</translation>
    </message>
    <message>
        <source>The file with the stars was damaged. It has been kept as %1. The stars of all stored games have been given back.</source>
        <translation>Die Datei mit den Sternen war beschädigt. Sie bleibt als %1 erhalten. Die Sterne aller gespeicherten Spiele sind wieder da.</translation>
    </message>
    <message>
        <source>The name “%1” is taken.</source>
        <translation>Der Name „%1“ ist vergeben.</translation>
    </message>
    <message>
        <source>There is no player named “%1”.</source>
        <translation>Es gibt keinen Spieler namens „%1“.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be created.</source>
        <translation>Der Ordner %1 lässt sich nicht anlegen.</translation>
    </message>
</context>
<context>
    <name>serpentine::StoreKeeper</name>
    <message>
        <source>The score history is being brought up to date.</source>
        <translation>Die Ergebnisliste wird aktualisiert.</translation>
    </message>
    <message>
        <source>The score history could not be brought up to date, and is as it was. %1</source>
        <translation>Die Ergebnisliste ließ sich nicht aktualisieren und bleibt, wie sie war. %1</translation>
    </message>
</context>
<context>
    <name>serpentine::TabStrip</name>
    <message>
        <source>Open boards</source>
        <translation>Offene Level</translation>
    </message>
    <message>
        <source>%1, not saved</source>
        <translation>%1, nicht gespeichert</translation>
    </message>
</context>
<context>
    <name>serpentine::TimeWords</name>
    <message>
        <source>today, %1</source>
        <extracomment>%1 is a time.</extracomment>
        <translation>heute, %1</translation>
    </message>
    <message>
        <source>yesterday, %1</source>
        <translation>gestern, %1</translation>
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
        <translation>d. MMMM</translation>
    </message>
    <message>
        <source>MMMM d</source>
        <translation>d. MMMM</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <translation>d. MMMM yyyy</translation>
    </message>
    <message>
        <source>MMMM d, yyyy</source>
        <translation>d. MMMM yyyy</translation>
    </message>
</context>
<context>
    <name>serpentine::TitledPage</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>serpentine::Together</name>
    <message>
        <source>The game could not be opened.</source>
        <translation>Das Spiel ließ sich nicht eröffnen.</translation>
    </message>
    <message>
        <source>Your game went wrong for a moment, and was put right.</source>
        <translation>Dein Spiel kam kurz durcheinander und stimmt jetzt wieder.</translation>
    </message>
    <message>
        <source>%1 wants to join.</source>
        <translation>%1 will mitspielen.</translation>
    </message>
    <message>
        <source>%1 has joined.</source>
        <translation>%1 ist jetzt dabei.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 ist gegangen.</translation>
    </message>
    <message>
        <source>You are the host. If you leave, the game ends for everyone.</source>
        <translation>Du bist Gastgeber. Wenn du gehst, endet das Spiel für alle.</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Bleiben</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Gehen</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gast</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for %n more player(s).</source>
        <translation>
            <numerusform>Es fehlt noch %n Spieler.</numerusform>
            <numerusform>Es fehlen noch %n Spieler.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 starts the game.</source>
        <translation>%1 startet das Spiel.</translation>
    </message>
</context>
<context>
    <name>serpentine::UnfinishedGames</name>
    <message>
        <source>It is no longer there.</source>
        <translation>Es ist nicht mehr da.</translation>
    </message>
</context>
<context>
    <name>serpentine::UpgradeBar</name>
    <message>
        <source>Bringing your scores up to date. You can play meanwhile.</source>
        <translation>Deine Ergebnisse werden aktualisiert. Du kannst schon spielen.</translation>
    </message>
</context>
<context>
    <name>serpentine::VariantsPage</name>
    <message>
        <source>Surprise Me</source>
        <translation>Überraschung</translation>
    </message>
    <message>
        <source>No Twists</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Play Walled</source>
        <translation>Ummauert</translation>
    </message>
    <message>
        <source>Play Classic</source>
        <translation>Klassisch</translation>
    </message>
</context>
</TS>
