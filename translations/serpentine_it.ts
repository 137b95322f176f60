<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it">
<context>
    <name>BalanceAdvice</name>
    <message>
        <source>The goal cannot be met.</source>
        <translation>L&apos;obiettivo è irraggiungibile.</translation>
    </message>
    <message>
        <source>One way out: %1</source>
        <extracomment>%1 is a remedy, such as &quot;Remove the goal&quot;.</extracomment>
        <translation>Un rimedio: %1</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Vittorie</translation>
    </message>
    <message>
        <source>Moves needed</source>
        <translation>Mosse usate</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 su %L2</translation>
    </message>
    <message>
        <source>The list shows what a win usually takes. Four wins in five lie between the two numbers.</source>
        <translation>L&apos;elenco mostra quanto serve di solito per vincere. Quattro vittorie su cinque stanno tra i due numeri.</translation>
    </message>
    <message>
        <source>It is not easy with any limit, because games are lost in other ways too.</source>
        <translation>Non diventa facile con nessun limite, perché si può perdere anche in altri modi.</translation>
    </message>
    <message numerus="yes">
        <source>A limit of %Ln move(s), with two stars in %L1 and three in %L2.</source>
        <translation>
            <numerusform>Un limite di %Ln mossa, con due stelle entro %L1 e tre entro %L2.</numerusform>
            <numerusform>Un limite di %Ln mosse, con due stelle entro %L1 e tre entro %L2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Belongings</name>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partita</numerusform>
            <numerusform>%Ln partite</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln stella</numerusform>
            <numerusform>%Ln stelle</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln badge(s)</source>
        <translation>
            <numerusform>%Ln distintivo</numerusform>
            <numerusform>%Ln distintivi</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unfinished game(s)</source>
        <translation>
            <numerusform>%Ln partita in sospeso</numerusform>
            <numerusform>%Ln partite in sospeso</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is back.</source>
        <extracomment>%1 is a player who had been removed.</extracomment>
        <translation>%1 è di nuovo qui.</translation>
    </message>
    <message>
        <source>%1 is back, with %2.</source>
        <extracomment>%1 is a player, and %2 a list such as &quot;3 games and 5 stars&quot;.</extracomment>
        <translation>%1 è di nuovo qui, con %2.</translation>
    </message>
    <message>
        <source>%1 got back some progress.</source>
        <translation>%1 ha recuperato parte dei progressi.</translation>
    </message>
    <message>
        <source>%1 got back %2.</source>
        <extracomment>%1 is a player, and %2 a list such as &quot;3 games and 5 stars&quot;.</extracomment>
        <translation>%1 ha recuperato %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s) came back.</source>
        <translation>
            <numerusform>È tornato %Ln giocatore.</numerusform>
            <numerusform>Sono tornati %Ln giocatori.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s) got back %1.</source>
        <translation>
            <numerusform>%Ln giocatore ha recuperato %1.</numerusform>
            <numerusform>%Ln giocatori hanno recuperato %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) without a name came back.</source>
        <translation>
            <numerusform>È tornata %Ln partita senza nome.</numerusform>
            <numerusform>Sono tornate %Ln partite senza nome.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) from My Boards</source>
        <translation>
            <numerusform>%Ln file da «I miei schemi»</numerusform>
            <numerusform>%Ln file da «I miei schemi»</numerusform>
        </translation>
    </message>
    <message>
        <source>the settings</source>
        <extracomment>The last item in the list of what a backup holds.</extracomment>
        <translation>le impostazioni</translation>
    </message>
    <message>
        <source>The backup holds %1.</source>
        <extracomment>%1 is a list such as &quot;3 games and the settings&quot;.</extracomment>
        <translation>Il backup contiene %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln giocatore</numerusform>
            <numerusform>%Ln giocatori</numerusform>
        </translation>
    </message>
    <message>
        <source>The backup for %1 holds %2.</source>
        <extracomment>%1 is names or &quot;5 players&quot;, and %2 a list such as &quot;3 games and the settings&quot;.</extracomment>
        <translation>Il backup di %1 contiene %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) came back to My Boards.</source>
        <translation>
            <numerusform>%Ln file è tornato in «I miei schemi».</numerusform>
            <numerusform>%Ln file sono tornati in «I miei schemi».</numerusform>
        </translation>
    </message>
    <message>
        <source>The settings are back.</source>
        <translation>Impostazioni ripristinate.</translation>
    </message>
    <message>
        <source>All of that is here already.</source>
        <translation>È già tutto qui.</translation>
    </message>
</context>
<context>
    <name>BoardFile</name>
    <message>
        <source>It is a replay, not a board.</source>
        <translation>È un replay, non uno schema.</translation>
    </message>
    <message>
        <source>It is not a board: it has no code, and no line such as “%1” or “%2”.</source>
        <translation>Non è uno schema: non ha un codice né una riga come «%1» o «%2».</translation>
    </message>
    <message>
        <source>It is a pack, not a single board.</source>
        <translation>È un pacchetto, non un singolo schema.</translation>
    </message>
    <message>
        <source>It can be saved only as a “.%1” file.</source>
        <translation>Si può salvare solo come file «.%1».</translation>
    </message>
    <message>
        <source>A pack holds at most %L1 boards.</source>
        <translation>Un pacchetto contiene al massimo %L1 schemi.</translation>
    </message>
    <message>
        <source>It would be larger than the limit of %1.</source>
        <translation>Supererebbe il limite di %1.</translation>
    </message>
</context>
<context>
    <name>Boards</name>
    <message>
        <source>Meadow</source>
        <extracomment>The title of a Snake arena.</extracomment>
        <translation>Il prato</translation>
    </message>
    <message>
        <source>Eat the fruit! Go off one edge, and you come back on the other side.</source>
        <translation>Mangia i frutti! Se esci da un bordo, rientri dall&apos;altra parte.</translation>
    </message>
    <message>
        <source>Rabbit Holes</source>
        <translation>Le tane</translation>
    </message>
    <message>
        <source>Dive into a portal, and pop out of its twin on the other side of the wall.</source>
        <translation>Tuffati in un portale e sbuca dal suo gemello, dall&apos;altra parte del muro.</translation>
    </message>
    <message>
        <source>Harvest</source>
        <translation>Il raccolto</translation>
    </message>
    <message>
        <source>Fruit everywhere! A golden one is worth five points, but it soon goes away.</source>
        <translation>Frutta ovunque! Un frutto d&apos;oro vale cinque punti, ma sparisce presto.</translation>
    </message>
    <message>
        <source>Table for Two</source>
        <translation>Tavolo per due</translation>
    </message>
    <message>
        <source>Meet Ziggy, who loves to zigzag. There is fruit for you both, so do not bump.</source>
        <translation>Ecco Zigo, che adora andare a zigzag. C&apos;è frutta per tutti e due: non scontratevi.</translation>
    </message>
    <message>
        <source>Kite Hill</source>
        <translation>Colle degli aquiloni</translation>
    </message>
    <message>
        <source>This fruit can fly! Get close, and it stops to look at you.</source>
        <translation>Questo frutto vola! Avvicinati, e si ferma a guardarti.</translation>
    </message>
    <message>
        <source>Munch&apos;s Lunch</source>
        <translation>Il pranzo di Gnam</translation>
    </message>
    <message>
        <source>Hungry Munch is on the way! Have more points than Munch when the moves run out.</source>
        <translation>Arriva Gnam, e ha fame! Quando finiscono le mosse devi avere più punti di lui.</translation>
    </message>
    <message>
        <source>The First Gate</source>
        <translation>La prima porta</translation>
    </message>
    <message>
        <source>Run over a switch to open the doors. Eat five fruit, then leave by the chequered exit.</source>
        <translation>Passa su una pedana per aprire le porte. Mangia cinque frutti, poi vai all&apos;uscita a scacchi.</translation>
    </message>
    <message>
        <source>Sentry Go</source>
        <translation>Sentinelle</translation>
    </message>
    <message>
        <source>Patrols march up and down the striped paths. Cross behind them.</source>
        <translation>Le guardie marciano sui sentieri a strisce. Passa alle loro spalle.</translation>
    </message>
    <message>
        <source>Lost Keys</source>
        <translation>Chiavi perdute</translation>
    </message>
    <message>
        <source>The fruit is locked up. Fetch the key first, and then go and eat.</source>
        <translation>Il frutto è sotto chiave. Prima prendi la chiave, poi vai a mangiare.</translation>
    </message>
    <message>
        <source>Fireflies</source>
        <translation>Lucciole</translation>
    </message>
    <message>
        <source>In the fog, you see only what is near. Follow the glow of the fruit.</source>
        <translation>Nella nebbia vedi solo ciò che è vicino. Segui il bagliore dei frutti.</translation>
    </message>
    <message>
        <source>Toadstool Wood</source>
        <translation>Il bosco dei funghi</translation>
    </message>
    <message>
        <source>A toadstool grows near each fruit. Eat the fruit, and never the toadstool!</source>
        <translation>Accanto a ogni frutto cresce un fungo. Mangia il frutto, mai il fungo!</translation>
    </message>
    <message>
        <source>Fang&apos;s Den</source>
        <translation>La tana di Zanna</translation>
    </message>
    <message>
        <source>Fang tries to get in your way. Eat four fruit, and stay alive until the moves run out.</source>
        <translation>Zanna prova a tagliarti la strada. Mangia quattro frutti e resta in vita fino all&apos;ultima mossa.</translation>
    </message>
    <message>
        <source>Standing Stones</source>
        <translation>Menhir</translation>
    </message>
    <message>
        <source>The stones are hard. Steer round them.</source>
        <translation>Le pietre sono dure. Giraci intorno.</translation>
    </message>
    <message>
        <source>Hopscotch</source>
        <translation>Campana</translation>
    </message>
    <message>
        <source>Fruit grows in pairs here. Eat one, and you hop to the other.</source>
        <translation>Qui i frutti crescono a coppie. Mangiane uno e salti all&apos;altro.</translation>
    </message>
    <message>
        <source>Walled Garden</source>
        <translation>Giardino murato</translation>
    </message>
    <message>
        <source>Go out by one gap in the wall, and come back in by the gap across from it.</source>
        <translation>Esci da un varco nel muro e rientra da quello di fronte.</translation>
    </message>
    <message>
        <source>Orchard</source>
        <translation>Frutteto</translation>
    </message>
    <message>
        <source>You are quicker here. Two fruit grow among the trees, so go for the nearer one.</source>
        <translation>Qui vai più veloce. Tra gli alberi crescono due frutti: punta al più vicino.</translation>
    </message>
    <message>
        <source>See-Saw</source>
        <translation>Altalena</translation>
    </message>
    <message>
        <source>The switch opens one wing and shuts the other.</source>
        <translation>La pedana apre un&apos;ala e chiude l&apos;altra.</translation>
    </message>
    <message>
        <source>Ivy&apos;s Garden</source>
        <translation>L&apos;orto di Edera</translation>
    </message>
    <message>
        <source>Ivy creeps along the walls. Stay in the middle, and get more points than Ivy.</source>
        <translation>Edera striscia lungo i muri. Resta al centro e fai più punti di lei.</translation>
    </message>
    <message>
        <source>Looking Glass</source>
        <translation>Allo specchio</translation>
    </message>
    <message>
        <source>The two rooms are just alike. Cross by a gap, or jump through a portal.</source>
        <translation>Le due stanze sono identiche. Passa da un varco o salta in un portale.</translation>
    </message>
    <message>
        <source>Night Watch</source>
        <translation>Ronda di notte</translation>
    </message>
    <message>
        <source>Patrols go to and fro. Never run into one; your body turns them back.</source>
        <translation>Le guardie vanno su e giù. Non urtarle: il tuo corpo le fa tornare indietro.</translation>
    </message>
    <message>
        <source>Two Rivers</source>
        <translation>Due fiumi</translation>
    </message>
    <message>
        <source>Cross each river at its gap, or go off the edge to get round it.</source>
        <translation>Attraversa ogni fiume al guado, o esci dal bordo per aggirarlo.</translation>
    </message>
    <message>
        <source>Stepping Stones</source>
        <translation>Di sasso in sasso</translation>
    </message>
    <message>
        <source>The way round is long. Go into one fruit, and come out of its twin.</source>
        <translation>Il giro è lungo. Entra in un frutto ed esci dal suo gemello.</translation>
    </message>
    <message>
        <source>Uninvited Guest</source>
        <translation>Ospite inatteso</translation>
    </message>
    <message>
        <source>Another snake wants your fruit. If it crashes, it leaves some behind.</source>
        <translation>Un altro serpente vuole la tua frutta. Se si schianta, ne lascia un po&apos;.</translation>
    </message>
    <message>
        <source>Lightning Lane</source>
        <translation>La via del lampo</translation>
    </message>
    <message>
        <source>Ziggy loses time on every bend. Run straight to the fruit, and get more points.</source>
        <translation>Zigo perde tempo a ogni curva. Fila dritto ai frutti e fai più punti.</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>Crocevia</translation>
    </message>
    <message>
        <source>Four roads meet at the stone. Keep to the wide roads, and turn early.</source>
        <translation>Quattro strade portano alla pietra. Resta su quelle larghe e gira per tempo.</translation>
    </message>
    <message>
        <source>Airlock</source>
        <translation>Doppia porta</translation>
    </message>
    <message>
        <source>Each switch opens the door ahead and shuts the one behind. Be out in time.</source>
        <translation>Ogni pedana apre la porta davanti e chiude quella dietro. Esci in tempo.</translation>
    </message>
    <message>
        <source>Rush Hour</source>
        <translation>Ora di punta</translation>
    </message>
    <message>
        <source>The fruit grows on both sides of the road. Look for a gap in the traffic.</source>
        <translation>I frutti crescono ai due lati della strada. Cerca un varco nel traffico.</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Clessidra</translation>
    </message>
    <message>
        <source>Squeeze through the middle, or take the portal. A slow-down gives you time to think.</source>
        <translation>Infilati nel mezzo o prendi il portale. Un bonus Rallenta ti dà il tempo di pensare.</translation>
    </message>
    <message>
        <source>The Gauntlet</source>
        <translation>Corsa a ostacoli</translation>
    </message>
    <message>
        <source>Four halls, all of them guarded. There is time to dodge, but be quick.</source>
        <translation>Quattro sale, tutte sorvegliate. C&apos;è tempo per schivare, ma fai presto.</translation>
    </message>
    <message>
        <source>Duke&apos;s Hill</source>
        <translation>Il colle di Duca</translation>
    </message>
    <message>
        <source>Duke guards the middle. Eat your fruit round the outside, then slip past to the exit.</source>
        <translation>Duca difende il centro. Mangia girando al largo, poi sguscia fino all&apos;uscita.</translation>
    </message>
    <message>
        <source>Lantern Walk</source>
        <translation>Con la lanterna</translation>
    </message>
    <message>
        <source>You see only what is near. Eat eight fruit, then find the exit in the far corner.</source>
        <translation>Vedi solo ciò che è vicino. Mangia otto frutti, poi trova l&apos;uscita nell&apos;angolo lontano.</translation>
    </message>
    <message>
        <source>Twin Lakes</source>
        <translation>Laghi gemelli</translation>
    </message>
    <message>
        <source>Only the portals join the two lakes. Line up before you dive.</source>
        <translation>Solo i portali uniscono i due laghi. Prendi la mira, poi tuffati.</translation>
    </message>
    <message>
        <source>Butterfly Garden</source>
        <translation>Tra le farfalle</translation>
    </message>
    <message>
        <source>The fruit has wings. It hovers once you are close, so cut it off.</source>
        <translation>Il frutto ha le ali. Si ferma se ti avvicini: tagliagli la strada.</translation>
    </message>
    <message>
        <source>Will-o&apos;-the-Wisp</source>
        <translation>Fuoco fatuo</translation>
    </message>
    <message>
        <source>These portals can drop you anywhere. Be ready to turn!</source>
        <translation>Questi portali ti lasciano dove capita. Preparati a girare!</translation>
    </message>
    <message>
        <source>Fairy Ring</source>
        <translation>Cerchio fatato</translation>
    </message>
    <message>
        <source>Eight fruit at once, each with a deadly toadstool. Pick a quick way through.</source>
        <translation>Otto frutti insieme, ognuno con un fungo velenoso. Scegli la via più rapida.</translation>
    </message>
    <message>
        <source>Hide and Seek</source>
        <translation>Nascondino</translation>
    </message>
    <message>
        <source>Fang is looking for you, but cannot see far in the fog. Ivy hides by the walls.</source>
        <translation>Zanna ti cerca, ma nella nebbia non vede lontano. Edera si nasconde lungo i muri.</translation>
    </message>
    <message>
        <source>Tripwire</source>
        <translation>Trabocchetto</translation>
    </message>
    <message>
        <source>Cross the middle, and every block trades places with a gap.</source>
        <translation>Attraversa il centro, e blocchi e varchi si scambiano di posto.</translation>
    </message>
    <message>
        <source>Four Chambers</source>
        <translation>Quattro stanze</translation>
    </message>
    <message>
        <source>Gaps lead up and down. Portals lead left and right.</source>
        <translation>I varchi portano su e giù, i portali a destra e sinistra.</translation>
    </message>
    <message>
        <source>Locksmith</source>
        <translation>Il fabbro</translation>
    </message>
    <message>
        <source>Each fruit needs its key. The switches join the rooms either across or down.</source>
        <translation>Ogni frutto ha la sua chiave. Le pedane uniscono le stanze per lungo o per largo.</translation>
    </message>
    <message>
        <source>Cloister</source>
        <translation>Chiostro</translation>
    </message>
    <message>
        <source>A path runs round the yard, with a way in on every side.</source>
        <translation>Un sentiero gira intorno al cortile, con un ingresso per lato.</translation>
    </message>
    <message>
        <source>Hold the Door</source>
        <translation>Tieni la porta</translation>
    </message>
    <message>
        <source>These doors swing back after 16 moves. Press, then run.</source>
        <translation>Queste porte si richiudono dopo 16 mosse. Passa sulla pedana e corri.</translation>
    </message>
    <message>
        <source>Fang at the Gate</source>
        <translation>Zanna alle porte</translation>
    </message>
    <message>
        <source>Fang follows you everywhere. Slam the doors to get away, eat six fruit, and stay alive.</source>
        <translation>Zanna ti segue ovunque. Sbatti le porte per scappare, mangia sei frutti e resta in vita.</translation>
    </message>
    <message>
        <source>Two Heads</source>
        <translation>Due teste</translation>
    </message>
    <message>
        <source>Each fruit makes your tail your head. Mind where you leave it.</source>
        <translation>A ogni frutto la coda diventa testa. Occhio a dove la lasci.</translation>
    </message>
    <message>
        <source>Wild Geese</source>
        <translation>Oche selvatiche</translation>
    </message>
    <message>
        <source>Fly between the geese, and keep out from under their wings.</source>
        <translation>Vola tra le oche, ma non finire sotto le loro ali.</translation>
    </message>
    <message>
        <source>Rockfall</source>
        <translation>La frana</translation>
    </message>
    <message>
        <source>Each fruit brings down a stone. The open field will not stay open.</source>
        <translation>Ogni frutto fa cadere un sasso. Il campo non resterà libero a lungo.</translation>
    </message>
    <message>
        <source>Waterfall</source>
        <translation>Cascata</translation>
    </message>
    <message>
        <source>The portals at the bottom work only one way. They lift you back to the top.</source>
        <translation>I portali in basso sono a senso unico. Ti riportano su in cima.</translation>
    </message>
    <message>
        <source>Home Ground</source>
        <translation>In casa</translation>
    </message>
    <message>
        <source>A careful rival has far to come. Build a lead, then keep it from the fruit.</source>
        <translation>Un rivale prudente arriva da lontano. Vai in testa, poi sbarragli la via dei frutti.</translation>
    </message>
    <message>
        <source>Double Trouble</source>
        <translation>Doppio guaio</translation>
    </message>
    <message>
        <source>Ziggy dances about, and Duke keeps to the middle. Go round them, and get the most points.</source>
        <translation>Zigo balla qua e là, Duca resta al centro. Aggirali e fai più punti di tutti.</translation>
    </message>
    <message>
        <source>Still Water</source>
        <translation>Acque calme</translation>
    </message>
    <message>
        <source>Your reflection has walls of its own. They stand opposite your striped squares.</source>
        <translation>Il tuo riflesso ha i suoi muri. Dal tuo lato li vedi come caselle a strisce.</translation>
    </message>
    <message>
        <source>Compass Rose</source>
        <translation>Rosa dei venti</translation>
    </message>
    <message>
        <source>Each portal throws you right across the compass.</source>
        <translation>Ogni portale ti lancia dal lato opposto della rosa.</translation>
    </message>
    <message>
        <source>Shed Skin</source>
        <translation>La muta</translation>
    </message>
    <message>
        <source>You start out long. Grab a shrink to make your tail shorter.</source>
        <translation>Parti con la coda lunga. Prendi un bonus Accorcia per ridurla.</translation>
    </message>
    <message>
        <source>Switchback</source>
        <translation>Tornanti</translation>
    </message>
    <message>
        <source>The path winds up and down. The portal jumps from one end to the other.</source>
        <translation>Il sentiero va su e giù. Il portale salta da un capo all&apos;altro.</translation>
    </message>
    <message>
        <source>The Coil</source>
        <translation>La spirale</translation>
    </message>
    <message>
        <source>The path curls round and round. The portal joins its two ends.</source>
        <translation>Il sentiero gira e rigira. Il portale ne unisce i due capi.</translation>
    </message>
    <message>
        <source>The Gorgon</source>
        <translation>Medusa</translation>
    </message>
    <message>
        <source>Whoever eats turns to stone, and Munch eats a lot. Get ten fruit, then open the lair.</source>
        <translation>Chi mangia diventa di pietra, e Gnam mangia tanto. Prendi dieci frutti, poi apri la tana.</translation>
    </message>
    <message>
        <source>Thicket</source>
        <translation>Boscaglia</translation>
    </message>
    <message>
        <source>You are fast now! Find a clear row between the bushes.</source>
        <translation>Ora vai forte! Trova una riga libera tra i cespugli.</translation>
    </message>
    <message>
        <source>Scavenger</source>
        <translation>Gli avanzi</translation>
    </message>
    <message>
        <source>One fruit, and four careless rivals. Live on what they leave.</source>
        <translation>Un frutto e quattro rivali distratti. Vivi di ciò che lasciano.</translation>
    </message>
    <message>
        <source>Ribcage</source>
        <translation>Costole</translation>
    </message>
    <message>
        <source>The gaps between the ribs are narrow. Go in along one side, and come out along the other.</source>
        <translation>Tra le costole si sta stretti. Entra lungo un lato ed esci lungo l&apos;altro.</translation>
    </message>
    <message>
        <source>Picnic</source>
        <translation>Picnic</translation>
    </message>
    <message>
        <source>Have more points than your rival when the moves run out. A crash costs it half of them.</source>
        <translation>A mosse finite devi avere più punti del rivale. Se si schianta, ne perde la metà.</translation>
    </message>
    <message>
        <source>The Pantry</source>
        <translation>La dispensa</translation>
    </message>
    <message>
        <source>Rivals press switches too. Send yours the long way round, and get more points.</source>
        <translation>Anche i rivali premono le pedane. Fai fare al tuo il giro lungo, e fai più punti.</translation>
    </message>
    <message>
        <source>The Pack</source>
        <translation>Il branco</translation>
    </message>
    <message>
        <source>Munch, Fang and Ivy will try to cut you off. Eat three fruit, and stay alive.</source>
        <translation>Gnam, Zanna ed Edera ti taglieranno la strada. Mangia tre frutti e resta in vita.</translation>
    </message>
    <message>
        <source>Catacombs</source>
        <translation>Catacombe</translation>
    </message>
    <message>
        <source>Nine rooms lie under the ground. Learn where each portal goes.</source>
        <translation>Sottoterra ci sono nove stanze. Scopri dove va ogni portale.</translation>
    </message>
    <message>
        <source>Ball of String</source>
        <translation>Gomitolo</translation>
    </message>
    <message>
        <source>You will not stop growing. Lay yourself out tidily, and last to the end.</source>
        <translation>Non smetterai di crescere. Avvolgiti con ordine e resisti fino alla fine.</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>Labirinto</translation>
    </message>
    <message>
        <source>Find your way to the fruit with your eyes first. There is no time to get lost.</source>
        <translation>Prima studia la strada per il frutto. Non c&apos;è tempo per perdersi.</translation>
    </message>
    <message>
        <source>Eye of the Storm</source>
        <translation>Occhio del ciclone</translation>
    </message>
    <message>
        <source>Race round the rings. The portal leads straight to the middle.</source>
        <translation>Corri lungo gli anelli. Il portale va dritto al centro.</translation>
    </message>
    <message>
        <source>Serpent&apos;s Crown</source>
        <translation>Corona di serpe</translation>
    </message>
    <message>
        <source>This is the hardest maze of all. The portals at the sides can send you anywhere.</source>
        <translation>È il labirinto più difficile di tutti. I portali ai lati possono mandarti ovunque.</translation>
    </message>
    <message>
        <source>The Grand Feast</source>
        <translation>Il gran banchetto</translation>
    </message>
    <message>
        <source>All five rivals have come! Eat your share, then get past Duke to the exit in the middle.</source>
        <translation>Ci sono tutti e cinque i rivali! Mangia la tua parte, poi supera Duca ed esci al centro.</translation>
    </message>
    <message>
        <source>Cherry Picking</source>
        <translation>Ciliegie mature</translation>
    </message>
    <message>
        <source>Only red gems count. Match low on the board to make more gems fall.</source>
        <translation>Contano solo le gemme rosse. Fai linee in basso per farne cadere di più.</translation>
    </message>
    <message>
        <source>Heart of Gold</source>
        <translation>Cuore d&apos;oro</translation>
    </message>
    <message>
        <source>The tip is narrow, so work in the wide middle.</source>
        <translation>La punta è stretta: gioca al centro, dov&apos;è largo.</translation>
    </message>
    <message>
        <source>Brilliant Cut</source>
        <translation>Taglio brillante</translation>
    </message>
    <message>
        <source>When falling gems make matches in a row, each is worth more than the last.</source>
        <translation>Se cadendo le gemme fanno linee a catena, ognuna vale più della precedente.</translation>
    </message>
    <message>
        <source>Wishing Well</source>
        <translation>Pozzo dei desideri</translation>
    </message>
    <message>
        <source>Gems fall straight through the well, and no line crosses it.</source>
        <translation>Le gemme cadono dritte nel pozzo, e nessuna linea lo attraversa.</translation>
    </message>
    <message>
        <source>Rocks only get in the way. Blast them to make room for more matches.</source>
        <translation>Le rocce sono solo d&apos;intralcio. Falle saltare per fare spazio alle linee.</translation>
    </message>
    <message>
        <source>Quicksilver</source>
        <translation>Argento vivo</translation>
    </message>
    <message>
        <source>The clock starts with your first move, so choose that one well.</source>
        <translation>Il tempo parte alla prima mossa, quindi sceglila bene.</translation>
    </message>
    <message>
        <source>Four Gardens</source>
        <translation>Quattro giardini</translation>
    </message>
    <message>
        <source>A cross gem&apos;s blast passes over the paths, and a prism reaches every garden.</source>
        <translation>Una gemma croce colpisce oltre i vialetti, e un prisma arriva in ogni giardino.</translation>
    </message>
    <message>
        <source>Minefield</source>
        <translation>Campo minato</translation>
    </message>
    <message>
        <source>The timers are on your side: every piece that they blast scores.</source>
        <translation>I timer sono dalla tua parte: ogni pezzo che fanno saltare dà punti.</translation>
    </message>
    <message>
        <source>Monarch</source>
        <translation>Monarca</translation>
    </message>
    <message>
        <source>Keep both wings busy, and save each prism for the colour that is behind.</source>
        <translation>Gioca su tutte e due le ali, e tieni i prismi per il colore rimasto indietro.</translation>
    </message>
    <message>
        <source>The Vault</source>
        <translation>Il caveau</translation>
    </message>
    <message>
        <source>Two prisms lie among the rocks. Take a colour with them, or take the rocks.</source>
        <translation>Tra le rocce ci sono due prismi. Usali per togliere un colore, o le rocce.</translation>
    </message>
    <message>
        <source>Old School</source>
        <translation>Vecchia scuola</translation>
    </message>
    <message>
        <source>No bombs, crosses or prisms here. Make matches in a row to score more.</source>
        <translation>Qui niente bombe, croci o prismi. Fai linee a catena per avere più punti.</translation>
    </message>
    <message>
        <source>Shooting Star</source>
        <translation>Stella cadente</translation>
    </message>
    <message>
        <source>Do not hunt for the perfect move. A quick one is worth more.</source>
        <translation>Non cercare la mossa perfetta. Una veloce vale di più.</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Arcobaleno</translation>
    </message>
    <message>
        <source>Every colour counts, so watch the one that falls behind.</source>
        <translation>Ogni colore conta: occhio a quello che resta indietro.</translation>
    </message>
    <message>
        <source>Serpent&apos;s Coil</source>
        <translation>Spire di serpente</translation>
    </message>
    <message>
        <source>What you clear in the tail moves everything above it.</source>
        <translation>Ciò che togli nella coda muove tutto quello che sta sopra.</translation>
    </message>
    <message>
        <source>First Steps</source>
        <translation>Primi passi</translation>
    </message>
    <message>
        <source>Swap two neighbours to line up three red gems.</source>
        <translation>Scambia due gemme vicine per allinearne tre rosse.</translation>
    </message>
    <message>
        <source>Four in a Row</source>
        <translation>Quattro in fila</translation>
    </message>
    <message>
        <source>A line of four makes a bomb gem. Line the bomb up to set it off.</source>
        <translation>Una linea da quattro crea una gemma bomba. Allineala per farla esplodere.</translation>
    </message>
    <message>
        <source>Four-Leaf Clover</source>
        <translation>Quadrifoglio</translation>
    </message>
    <message>
        <source>Lines that cross make a cross gem, which blasts its row and column.</source>
        <translation>Due linee incrociate creano una gemma croce, che fa saltare riga e colonna.</translation>
    </message>
    <message>
        <source>After the Rain</source>
        <translation>Dopo la pioggia</translation>
    </message>
    <message>
        <source>A line of five makes a prism. Swap it with a blue gem to take them all.</source>
        <translation>Una linea da cinque crea un prisma. Scambialo con una gemma blu per prenderle tutte.</translation>
    </message>
    <message>
        <source>Twin Cherries</source>
        <translation>Ciliegie gemelle</translation>
    </message>
    <message>
        <source>Swap two bomb gems with each other for a much larger blast.</source>
        <translation>Scambia tra loro due gemme bomba per un&apos;esplosione enorme.</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Mulino a vento</translation>
    </message>
    <message>
        <source>Two cross gems swapped together take the diagonals too.</source>
        <translation>Due gemme croce scambiate tra loro prendono anche le diagonali.</translation>
    </message>
    <message>
        <source>Play low: everything above falls, and matches in a row score more.</source>
        <translation>Gioca in basso: sopra cade tutto, e le linee a catena valgono di più.</translation>
    </message>
    <message>
        <source>Tulip</source>
        <translation>Tulipano</translation>
    </message>
    <message>
        <source>The bomb and the cross are one row apart. Bring them together.</source>
        <translation>Tra la bomba e la croce c&apos;è una riga. Falle incontrare.</translation>
    </message>
    <message>
        <source>The Old Oak</source>
        <translation>L&apos;antica quercia</translation>
    </message>
    <message>
        <source>A sixth colour arrives. Swap the prism with a special gem, not a plain one.</source>
        <translation>Arriva un sesto colore. Scambia il prisma con una gemma speciale, non con una normale.</translation>
    </message>
    <message>
        <source>First Frost</source>
        <translation>Prima brina</translation>
    </message>
    <message>
        <source>Remove the gem on a tile of ice to crack it. Clear all the ice.</source>
        <translation>Togli la gemma che sta sul ghiaccio per romperlo. Rompilo tutto.</translation>
    </message>
    <message>
        <source>Frozen Pond</source>
        <translation>Stagno gelato</translation>
    </message>
    <message>
        <source>Thick ice has to be cracked twice.</source>
        <translation>Il ghiaccio spesso va rotto due volte.</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>Fiocco di neve</translation>
    </message>
    <message>
        <source>The ice lies along a cross and its diagonals. One combo fits it exactly.</source>
        <translation>Il ghiaccio segue una croce e le sue diagonali. C&apos;è una combo fatta apposta.</translation>
    </message>
    <message>
        <source>Icicles</source>
        <translation>Ghiaccioli</translation>
    </message>
    <message>
        <source>Only an upright line or a blast reaches the tip of an icicle.</source>
        <translation>Solo una linea verticale o un&apos;esplosione arriva alle punte.</translation>
    </message>
    <message>
        <source>Snowman</source>
        <translation>Pupazzo di neve</translation>
    </message>
    <message>
        <source>Start with his belly: what falls from there clears his head for free.</source>
        <translation>Parti dalla pancia: facendo cadere le gemme liberi gratis la testa.</translation>
    </message>
    <message>
        <source>Igloo</source>
        <translation>Igloo</translation>
    </message>
    <message>
        <source>The walls are thick, and the room inside is where to build your blasts.</source>
        <translation>I muri sono spessi: prepara le esplosioni nella stanza all&apos;interno.</translation>
    </message>
    <message>
        <source>Crevasse</source>
        <translation>Crepaccio</translation>
    </message>
    <message>
        <source>No line crosses the gap, but a cross gem&apos;s blast does.</source>
        <translation>Le linee non passano il crepaccio, l&apos;esplosione di una gemma croce sì.</translation>
    </message>
    <message>
        <source>Polar Night</source>
        <translation>Notte polare</translation>
    </message>
    <message>
        <source>Two goals at once: look for a white line that also cracks ice.</source>
        <translation>Due obiettivi insieme: cerca una linea bianca che rompa anche il ghiaccio.</translation>
    </message>
    <message>
        <source>Iceberg</source>
        <translation>Iceberg</translation>
    </message>
    <message>
        <source>Most of it lies deep. Work the bottom, and the tip melts by itself.</source>
        <translation>Il grosso sta sotto. Gioca sul fondo, e la punta si scioglie da sé.</translation>
    </message>
    <message>
        <source>Cargo</source>
        <translation>Il carico</translation>
    </message>
    <message>
        <source>Make a line beside a crate to break it.</source>
        <translation>Per rompere una cassa, fai una linea accanto.</translation>
    </message>
    <message>
        <source>Heavy Goods</source>
        <translation>Merce pesante</translation>
    </message>
    <message>
        <source>Count the silver dots: a crate takes one hit for each.</source>
        <translation>Conta i pallini d&apos;argento: serve un colpo per ognuno.</translation>
    </message>
    <message>
        <source>The Pier</source>
        <translation>Il molo</translation>
    </message>
    <message>
        <source>Pieces rest on the pier, and the water below gets gems of its own.</source>
        <translation>I pezzi poggiano sul molo, e l&apos;acqua sotto ha gemme tutte sue.</translation>
    </message>
    <message>
        <source>Sailing Boat</source>
        <translation>Barca a vela</translation>
    </message>
    <message>
        <source>Break into the boat from above. Dig straight down, then along the bottom.</source>
        <translation>Entra nella barca dall&apos;alto. Scava dritto in giù, poi lungo il fondo.</translation>
    </message>
    <message>
        <source>Cold Storage</source>
        <translation>Cella frigorifera</translation>
    </message>
    <message>
        <source>There is ice under the crates, and more around them.</source>
        <translation>C&apos;è ghiaccio sotto le casse, e altro tutto intorno.</translation>
    </message>
    <message>
        <source>Lock Gates</source>
        <translation>La chiusa</translation>
    </message>
    <message>
        <source>Two narrow pools make few lines. Open the gate between them first.</source>
        <translation>Due vasche strette danno poche linee. Prima apri la chiusa tra le due.</translation>
    </message>
    <message>
        <source>Dropping Anchor</source>
        <translation>Giù l&apos;ancora</translation>
    </message>
    <message>
        <source>The anchor&apos;s tips are far from any line. Aim cross gems along the bottom rows.</source>
        <translation>Le punte dell&apos;ancora sono lontane da ogni linea. Usa le gemme croce nelle righe in basso.</translation>
    </message>
    <message>
        <source>Contraband</source>
        <translation>Contrabbando</translation>
    </message>
    <message>
        <source>Someone has hidden special gems among the crates. Break in, and use them.</source>
        <translation>Qualcuno ha nascosto gemme speciali tra le casse. Trovale e usale.</translation>
    </message>
    <message>
        <source>The Beacon</source>
        <translation>La lanterna</translation>
    </message>
    <message>
        <source>Wear down the lamp room at the top, and the frozen stairs at the foot.</source>
        <translation>Butta giù la lanterna in cima e le scale ghiacciate alla base.</translation>
    </message>
    <message>
        <source>In Irons</source>
        <translation>In catene</translation>
    </message>
    <message>
        <source>A chained gem cannot move. Make a line through it to free it.</source>
        <translation>Una gemma in catene non si muove. Mettila in una linea per liberarla.</translation>
    </message>
    <message>
        <source>Portcullis</source>
        <translation>La grata</translation>
    </message>
    <message>
        <source>Nothing falls past the bars until you free them.</source>
        <translation>Niente cade oltre le sbarre finché non le liberi.</translation>
    </message>
    <message>
        <source>The Armoury</source>
        <translation>L&apos;armeria</translation>
    </message>
    <message>
        <source>The special gems are chained too. Free one, then set it off.</source>
        <translation>Anche le gemme speciali sono in catene. Liberane una e falla esplodere.</translation>
    </message>
    <message>
        <source>The Key</source>
        <translation>La chiave</translation>
    </message>
    <message>
        <source>The key&apos;s round end has room for combos. Its long end has almost none.</source>
        <translation>Nella parte tonda della chiave c&apos;è posto per le combo. Nel gambo, ben poco.</translation>
    </message>
    <message>
        <source>The Moat</source>
        <translation>Il fossato</translation>
    </message>
    <message>
        <source>A ring of ice lies outside the chained walls.</source>
        <translation>Fuori dalle mura in catene c&apos;è un anello di ghiaccio.</translation>
    </message>
    <message>
        <source>Watchtowers</source>
        <translation>Le vedette</translation>
    </message>
    <message>
        <source>Clear the gatehouse, and each line there will shake both towers.</source>
        <translation>Libera il portone: ogni linea fatta lì scuoterà le due torri.</translation>
    </message>
    <message>
        <source>Coat of Arms</source>
        <translation>Lo stemma</translation>
    </message>
    <message>
        <source>Only red and yellow count, and the chained stripe is made of both.</source>
        <translation>Contano solo rosso e giallo, e la fascia in catene li ha entrambi.</translation>
    </message>
    <message>
        <source>Oubliette</source>
        <translation>Le segrete</translation>
    </message>
    <message>
        <source>Open the trapdoor, then blast down into the dungeon.</source>
        <translation>Apri la botola, poi scendi nelle segrete a suon di botti.</translation>
    </message>
    <message>
        <source>The Iron Crown</source>
        <translation>La corona di ferro</translation>
    </message>
    <message>
        <source>The band is chained, and frozen underneath. Every gem there must go twice.</source>
        <translation>La fascia è in catene, con il ghiaccio sotto. Lì ogni gemma va presa due volte.</translation>
    </message>
    <message>
        <source>The First Find</source>
        <translation>La prima scoperta</translation>
    </message>
    <message>
        <source>Remove the gems under a relic to bring it to the bottom.</source>
        <translation>Togli le gemme sotto una reliquia per portarla in fondo.</translation>
    </message>
    <message>
        <source>Colonnade</source>
        <translation>Colonnato</translation>
    </message>
    <message>
        <source>A cross gem in a relic&apos;s column takes it down in one move.</source>
        <translation>Una gemma croce nella colonna di una reliquia la porta giù in un colpo.</translation>
    </message>
    <message>
        <source>Amphitheatre</source>
        <translation>Anfiteatro</translation>
    </message>
    <message>
        <source>The outer columns are short. Swap a relic sideways for a quicker way out.</source>
        <translation>Le colonne esterne sono corte. Sposta di lato una reliquia per fare prima.</translation>
    </message>
    <message>
        <source>Sealed Tomb</source>
        <translation>Tomba sigillata</translation>
    </message>
    <message>
        <source>Relics rest on crates. Break the seal under each.</source>
        <translation>Le reliquie poggiano su casse. Rompi ogni sigillo.</translation>
    </message>
    <message>
        <source>Oasis</source>
        <translation>Oasi</translation>
    </message>
    <message>
        <source>Gems fall straight through the pool, and so do relics.</source>
        <translation>Le gemme cadono dritte attraverso la pozza, e anche le reliquie.</translation>
    </message>
    <message>
        <source>Sands of Time</source>
        <translation>Sabbie del tempo</translation>
    </message>
    <message>
        <source>Everything has to pass the chained neck.</source>
        <translation>Tutto deve passare dalla strettoia in catene.</translation>
    </message>
    <message>
        <source>Mosaic</source>
        <translation>Mosaico</translation>
    </message>
    <message>
        <source>Clear the floor as the relics come down. They crack the ice where they leave.</source>
        <translation>Libera il pavimento mentre scendono le reliquie. Uscendo, rompono il ghiaccio.</translation>
    </message>
    <message>
        <source>The Sphinx</source>
        <translation>La sfinge</translation>
    </message>
    <message>
        <source>A riddle: no line fits under the relic on the tail. What reaches it?</source>
        <translation>Un enigma: sotto la reliquia sulla coda non ci sta una linea. Come arrivarci?</translation>
    </message>
    <message>
        <source>Temple of the Sun</source>
        <translation>Tempio del Sole</translation>
    </message>
    <message>
        <source>Four relics, and under each a different lock.</source>
        <translation>Quattro reliquie, e sotto ognuna un ostacolo diverso.</translation>
    </message>
    <message>
        <source>Green Shoots</source>
        <translation>Germogli</translation>
    </message>
    <message>
        <source>Match gems next to moss to clear it. If you leave it alone, it grows!</source>
        <translation>Allinea le gemme accanto al muschio per toglierlo. Se lo lasci stare, cresce!</translation>
    </message>
    <message>
        <source>Hanging Vines</source>
        <translation>Liane</translation>
    </message>
    <message>
        <source>Moss grows over the lowest gem next to it, so these vines grow downwards.</source>
        <translation>Il muschio copre la gemma vicina più bassa, così queste liane crescono in giù.</translation>
    </message>
    <message>
        <source>The ring can be cut from outside and from within.</source>
        <translation>L&apos;anello si può tagliare da fuori e da dentro.</translation>
    </message>
    <message>
        <source>Rising Marsh</source>
        <translation>La palude sale</translation>
    </message>
    <message>
        <source>There is no need to clear the marsh. Hold it back, and collect.</source>
        <translation>Non serve ripulire la palude. Tienila a bada e raccogli.</translation>
    </message>
    <message>
        <source>Toadstools</source>
        <translation>Funghi</translation>
    </message>
    <message>
        <source>The crates keep the moss in. Open one stalk at a time.</source>
        <translation>Le casse trattengono il muschio. Apri un gambo alla volta.</translation>
    </message>
    <message>
        <source>Overgrown Shrine</source>
        <translation>Tempio nel verde</translation>
    </message>
    <message>
        <source>The relics will not move until the moss under them is gone.</source>
        <translation>Le reliquie non si muovono finché hanno muschio sotto.</translation>
    </message>
    <message>
        <source>Spider&apos;s Web</source>
        <translation>Ragnatela</translation>
    </message>
    <message>
        <source>Moss cannot grow over a chained gem. Each chain that you break lets it out.</source>
        <translation>Il muschio non copre le gemme in catene. Ogni catena che spezzi gli apre la via.</translation>
    </message>
    <message>
        <source>The Thaw</source>
        <translation>Il disgelo</translation>
    </message>
    <message>
        <source>Ice under moss cracks when the moss goes, so let it spread if it helps.</source>
        <translation>Tolto il muschio, il ghiaccio sotto si rompe: se ti aiuta, lascialo crescere.</translation>
    </message>
    <message>
        <source>Heart of the Wood</source>
        <translation>Cuore del bosco</translation>
    </message>
    <message>
        <source>The moss grows from three sides. Clear some of it with every move.</source>
        <translation>Il muschio avanza da tre lati. Togline un po&apos; a ogni mossa.</translation>
    </message>
    <message>
        <source>Slag</source>
        <translation>Scorie</translation>
    </message>
    <message>
        <source>Lines do nothing to a rock. Blast it, or swap a prism with one.</source>
        <translation>Le linee non rompono le rocce. Falle saltare, o scambiale con un prisma.</translation>
    </message>
    <message>
        <source>Slow Match</source>
        <translation>Miccia lenta</translation>
    </message>
    <message>
        <source>Timers fall like any piece. Bring each beside the crates before it goes off.</source>
        <translation>I timer cadono come gli altri pezzi. Portali accanto alle casse prima che esplodano.</translation>
    </message>
    <message>
        <source>Overtime</source>
        <translation>Straordinari</translation>
    </message>
    <message>
        <source>This one is against the clock. Each time gem adds five seconds.</source>
        <translation>Qui si gioca a tempo. Ogni gemma orologio aggiunge cinque secondi.</translation>
    </message>
    <message>
        <source>The Anvil</source>
        <translation>L&apos;incudine</translation>
    </message>
    <message>
        <source>Rocks sink into the foot, where it is hard to aim. Strike while they are high.</source>
        <translation>Le rocce scendono nella base, dov&apos;è difficile mirare. Colpiscile finché sono in alto.</translation>
    </message>
    <message>
        <source>Chain Reaction</source>
        <translation>Reazione a catena</translation>
    </message>
    <message>
        <source>One blast on any timer sets off the whole row, and the ice under it.</source>
        <translation>Colpisci un timer qualsiasi e salta tutta la riga, con il ghiaccio sotto.</translation>
    </message>
    <message>
        <source>Cogwheel</source>
        <translation>Ingranaggio</translation>
    </message>
    <message>
        <source>Every tooth holds a crate, and the middle breaks up the long lines.</source>
        <translation>Ogni dente ha una cassa, e il centro spezza le linee lunghe.</translation>
    </message>
    <message>
        <source>Quenching</source>
        <translation>La tempra</translation>
    </message>
    <message>
        <source>Crack the ice against the clock. The time gems lie right on it.</source>
        <translation>Rompi il ghiaccio in tempo. Le gemme orologio ci stanno proprio sopra.</translation>
    </message>
    <message>
        <source>The Crucible</source>
        <translation>Il crogiolo</translation>
    </message>
    <message>
        <source>Break the shelf, and the rocks drop in among your gems.</source>
        <translation>Rompi il ripiano, e le rocce cadono tra le tue gemme.</translation>
    </message>
    <message>
        <source>Blast Furnace</source>
        <translation>Altoforno</translation>
    </message>
    <message>
        <source>Rocks block the relic&apos;s way down. The timers can do some of the work.</source>
        <translation>Le rocce bloccano la discesa della reliquia. I timer possono darti una mano.</translation>
    </message>
    <message>
        <source>Breaking Ground</source>
        <translation>Primo scavo</translation>
    </message>
    <message>
        <source>Lines beside earth dig it away. Dig out all the treasure.</source>
        <translation>Le linee accanto alla terra la scavano. Tira fuori tutti i tesori.</translation>
    </message>
    <message>
        <source>The Seam</source>
        <translation>Il filone</translation>
    </message>
    <message>
        <source>The gold runs downhill. Follow it, and leave the stony earth alone.</source>
        <translation>L&apos;oro corre in discesa. Seguilo e lascia stare la terra sassosa.</translation>
    </message>
    <message>
        <source>Geode</source>
        <translation>Geode</translation>
    </message>
    <message>
        <source>A hard shell, with a prism and gold inside. Crack it from any side.</source>
        <translation>Un guscio duro, con dentro oro e un prisma. Rompilo da dove vuoi.</translation>
    </message>
    <message>
        <source>Stalactites</source>
        <translation>Stalattiti</translation>
    </message>
    <message>
        <source>Here you dig upwards, and falling gems will not do it for you.</source>
        <translation>Qui si scava in su, e le gemme che cadono non lo faranno per te.</translation>
    </message>
    <message>
        <source>Underground Lake</source>
        <translation>Lago sotterraneo</translation>
    </message>
    <message>
        <source>A frozen cavern lies under the earth, with gems of its own.</source>
        <translation>Sotto la terra c&apos;è una grotta di ghiaccio, con gemme tutte sue.</translation>
    </message>
    <message>
        <source>Fossil Bed</source>
        <translation>I fossili</translation>
    </message>
    <message>
        <source>Dig the relics free, then dig their way down.</source>
        <translation>Libera le reliquie, poi scava per farle scendere.</translation>
    </message>
    <message>
        <source>Cave-In</source>
        <translation>Il crollo</translation>
    </message>
    <message>
        <source>The roof is coming down. Get the gold out before the time is up.</source>
        <translation>La volta sta cedendo. Tira fuori l&apos;oro prima che scada il tempo.</translation>
    </message>
    <message>
        <source>The Dragon&apos;s Bed</source>
        <translation>Il letto del drago</translation>
    </message>
    <message>
        <source>Moss guards the treasure, and fills every hole that you dig.</source>
        <translation>Il muschio difende il tesoro e riempie ogni buca che scavi.</translation>
    </message>
    <message>
        <source>The Serpent&apos;s Egg</source>
        <translation>L&apos;uovo del serpente</translation>
    </message>
    <message>
        <source>All that you have met lies between the last relic and the way home.</source>
        <translation>Tra l&apos;ultima reliquia e la via di casa c&apos;è tutto ciò che hai incontrato.</translation>
    </message>
    <message>
        <source>First Light</source>
        <translation>Prime luci</translation>
    </message>
    <message>
        <source>Swap two neighbours to line up three of a colour. Empty the board to win.</source>
        <translation>Scambia due gemme vicine per allinearne tre uguali. Svuota lo schema per vincere.</translation>
    </message>
    <message>
        <source>Landslide</source>
        <translation>Caduta libera</translation>
    </message>
    <message>
        <source>Gems fall when those below them go, and may line up again by themselves.</source>
        <translation>Le gemme cadono se spariscono quelle sotto, e possono riallinearsi da sole.</translation>
    </message>
    <message>
        <source>Side Step</source>
        <translation>Passo di lato</translation>
    </message>
    <message>
        <source>A gem may slide into an empty square, as long as that makes a line.</source>
        <translation>Una gemma può scivolare in una casella vuota, purché formi una linea.</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>Pazienza</translation>
    </message>
    <message>
        <source>Not every line helps. If you get stuck, undo and try another order.</source>
        <translation>Non tutte le linee aiutano. Se ti blocchi, annulla e cambia ordine.</translation>
    </message>
    <message>
        <source>Short Fuse</source>
        <translation>Miccia corta</translation>
    </message>
    <message>
        <source>Rocks never line up. A bomb gem in a line blasts everything next to it.</source>
        <translation>Le rocce non fanno linee. Una gemma bomba in linea fa saltare tutto intorno.</translation>
    </message>
    <message>
        <source>Powder Keg</source>
        <translation>Polveriera</translation>
    </message>
    <message>
        <source>A line of four leaves a bomb gem in the square that you moved to.</source>
        <translation>Una linea da quattro lascia una gemma bomba nella casella di arrivo.</translation>
    </message>
    <message>
        <source>Two lines that meet leave a cross gem, which blasts its whole row and column.</source>
        <translation>Due linee che si incontrano lasciano una gemma croce, che fa saltare riga e colonna.</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>Iride</translation>
    </message>
    <message>
        <source>Swap a prism with a gem to take every gem of that colour.</source>
        <translation>Scambia un prisma con una gemma per togliere tutte quelle uguali.</translation>
    </message>
    <message>
        <source>High Five</source>
        <translation>Batti cinque</translation>
    </message>
    <message>
        <source>A line of five leaves a prism. It can take rocks as well as gems.</source>
        <translation>Una linea da cinque lascia un prisma. Toglie sia gemme sia rocce.</translation>
    </message>
    <message>
        <source>Countdown</source>
        <translation>Tre, due, uno</translation>
    </message>
    <message>
        <source>A timer counts your moves, and at zero it blasts everything next to it.</source>
        <translation>Un timer conta le tue mosse e a zero fa saltare tutto intorno.</translation>
    </message>
    <message>
        <source>Trapdoor</source>
        <translation>Botola</translation>
    </message>
    <message>
        <source>Lines stop at a hole in the board, but pieces fall straight past it.</source>
        <translation>Le linee si fermano a un buco, ma i pezzi cadono dritti oltre.</translation>
    </message>
    <message>
        <source>Molehill</source>
        <translation>La talpa</translation>
    </message>
    <message>
        <source>Acorn</source>
        <translation>Ghianda</translation>
    </message>
    <message>
        <source>Cornerstones</source>
        <translation>Pietre angolari</translation>
    </message>
    <message>
        <source>Only a blast or a prism can shift a rock.</source>
        <translation>Solo un&apos;esplosione o un prisma smuove una roccia.</translation>
    </message>
    <message>
        <source>Staircase</source>
        <translation>Scalinata</translation>
    </message>
    <message>
        <source>Goblet</source>
        <translation>Calice</translation>
    </message>
    <message>
        <source>Buried Treasure</source>
        <translation>Tesoro sepolto</translation>
    </message>
    <message>
        <source>Battlements</source>
        <translation>Mura merlate</translation>
    </message>
    <message>
        <source>On this board long lines earn nothing.</source>
        <translation>Qui le linee lunghe non danno premi.</translation>
    </message>
    <message>
        <source>Egg Timer</source>
        <translation>Contaminuti</translation>
    </message>
    <message>
        <source>Have everything in place by the time it goes off.</source>
        <translation>Metti tutto al suo posto prima che esploda.</translation>
    </message>
    <message>
        <source>Sweetheart</source>
        <translation>Cuoricino</translation>
    </message>
    <message>
        <source>Two Towers</source>
        <translation>Due torri</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>Faro</translation>
    </message>
    <message>
        <source>Keep the prism for the colour that needs it most.</source>
        <translation>Tieni il prisma per il colore che ne ha più bisogno.</translation>
    </message>
    <message>
        <source>Viaduct</source>
        <translation>Viadotto</translation>
    </message>
    <message>
        <source>Crown Jewels</source>
        <translation>Gioielli reali</translation>
    </message>
    <message>
        <source>Toadstool</source>
        <translation>Funghetto</translation>
    </message>
    <message>
        <source>Slow Burn</source>
        <translation>Fuoco lento</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Farfalla</translation>
    </message>
    <message>
        <source>Quarry</source>
        <translation>La cava</translation>
    </message>
    <message>
        <source>Here crossing lines leave a bomb gem, and a new one is lost if a blast reaches it.</source>
        <translation>Qui le linee incrociate lasciano una gemma bomba, che si perde se viene colpita appena nata.</translation>
    </message>
    <message>
        <source>Rough Diamond</source>
        <translation>Diamante grezzo</translation>
    </message>
    <message>
        <source>Twin Peaks</source>
        <translation>Cime gemelle</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>I botti</translation>
    </message>
    <message>
        <source>A prism swapped with a special gem sets off every gem of that colour.</source>
        <translation>Scambia un prisma con una gemma speciale: esplode ogni gemma di quel colore.</translation>
    </message>
    <message>
        <source>Keyhole</source>
        <translation>Serratura</translation>
    </message>
    <message>
        <source>Ziggurat</source>
        <translation>Ziggurat</translation>
    </message>
    <message>
        <source>Night Owl</source>
        <translation>Il gufo</translation>
    </message>
    <message>
        <source>Organ Pipes</source>
        <translation>Canne d&apos;organo</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>L&apos;ancora</translation>
    </message>
    <message>
        <source>Rose Window</source>
        <translation>Rosone</translation>
    </message>
    <message>
        <source>Deep Mine</source>
        <translation>In miniera</translation>
    </message>
    <message>
        <source>Clock Tower</source>
        <translation>Il campanile</translation>
    </message>
    <message>
        <source>Cathedral</source>
        <translation>Cattedrale</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>Valanga</translation>
    </message>
    <message>
        <source>Citadel</source>
        <translation>Cittadella</translation>
    </message>
    <message>
        <source>Dragon&apos;s Hoard</source>
        <translation>Tesoro del drago</translation>
    </message>
    <message>
        <source>Great Wall</source>
        <translation>La Muraglia</translation>
    </message>
    <message>
        <source>Mother Lode</source>
        <translation>Vena d&apos;oro</translation>
    </message>
    <message>
        <source>Serpentine</source>
        <translation>Serpentina</translation>
    </message>
    <message>
        <source>Thin Ice</source>
        <translation>Velo di gelo</translation>
    </message>
    <message>
        <source>The ice has to go too, so make a line on top of it.</source>
        <translation>Va tolto anche il ghiaccio: facci sopra una linea.</translation>
    </message>
    <message>
        <source>Packing Case</source>
        <translation>Imballaggio</translation>
    </message>
    <message>
        <source>Each crate needs a line beside it before the gems run out.</source>
        <translation>Ogni cassa vuole una linea accanto, prima che finiscano le gemme.</translation>
    </message>
    <message>
        <source>Loose Links</source>
        <translation>Anelli sciolti</translation>
    </message>
    <message>
        <source>A line frees a chained gem but leaves it there. It needs a second line.</source>
        <translation>Una linea libera una gemma in catene, ma la lascia lì. Ne serve una seconda.</translation>
    </message>
    <message>
        <source>Special Delivery</source>
        <translation>Consegna speciale</translation>
    </message>
    <message>
        <source>A relic leaves at the bottom, and all above it falls once more.</source>
        <translation>Una reliquia esce dal fondo, e tutto ciò che ha sopra cade ancora.</translation>
    </message>
    <message>
        <source>Weeding</source>
        <translation>Erbacce</translation>
    </message>
    <message>
        <source>If a move clears no moss, the moss grows over a gem. Sometimes that helps!</source>
        <translation>Se una mossa non toglie muschio, il muschio copre una gemma. A volte aiuta!</translation>
    </message>
    <message>
        <source>Double Act</source>
        <translation>Duetto</translation>
    </message>
    <message>
        <source>Only a combo reaches the corners. Bring the two bomb gems together.</source>
        <translation>Solo una combo arriva agli angoli. Fai incontrare le due gemme bomba.</translation>
    </message>
    <message>
        <source>Top Shelf</source>
        <translation>Ultimo ripiano</translation>
    </message>
    <message>
        <source>What rests on a crate stays up until it breaks.</source>
        <translation>Ciò che sta su una cassa resta su finché non si rompe.</translation>
    </message>
    <message>
        <source>Cold Snap</source>
        <translation>Gran freddo</translation>
    </message>
    <message>
        <source>Crack the high ice first: nothing ever climbs back up.</source>
        <translation>Rompi prima il ghiaccio in alto: niente torna mai su.</translation>
    </message>
    <message>
        <source>The Dig</source>
        <translation>Gli scavi</translation>
    </message>
    <message>
        <source>The relic lies on the earth, and the earth on the gold.</source>
        <translation>La reliquia sta sulla terra, e la terra sull&apos;oro.</translation>
    </message>
    <message>
        <source>Drawbridge</source>
        <translation>Ponte levatoio</translation>
    </message>
    <message>
        <source>Choose the moment to let the upper half come down.</source>
        <translation>Scegli il momento per far scendere la metà di sopra.</translation>
    </message>
    <message>
        <source>Secret Garden</source>
        <translation>Giardino segreto</translation>
    </message>
    <message>
        <source>Count what the moss will eat on the way.</source>
        <translation>Conta ciò che il muschio mangerà per strada.</translation>
    </message>
    <message>
        <source>The Reliquary</source>
        <translation>Il reliquiario</translation>
    </message>
    <message>
        <source>A little of everything, and you need every gem.</source>
        <translation>Un po&apos; di tutto, e ti serve ogni gemma.</translation>
    </message>
    <message>
        <source>Open Field</source>
        <translation>Campo aperto</translation>
    </message>
    <message>
        <source>Colosseum</source>
        <translation>Colosseo</translation>
    </message>
    <message>
        <source>Gatehouse</source>
        <translation>Il portone</translation>
    </message>
    <message>
        <source>Archipelago</source>
        <translation>Arcipelago</translation>
    </message>
    <message>
        <source>Snake Pit</source>
        <translation>Covo di vipere</translation>
    </message>
    <message>
        <source>Pillared Hall</source>
        <translation>Sala a colonne</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <translation>Girandola</translation>
    </message>
    <message>
        <source>Wormholes</source>
        <translation>Tunnel spaziali</translation>
    </message>
    <message>
        <source>Guard Yard</source>
        <translation>Piazza d&apos;armi</translation>
    </message>
    <message>
        <source>Sculpture Park</source>
        <translation>Parco delle statue</translation>
    </message>
    <message>
        <source>Aviary</source>
        <translation>Voliera</translation>
    </message>
</context>
<context>
    <name>BoosterTray</name>
    <message numerus="yes">
        <source>%n More Move(s)</source>
        <translation>
            <numerusform>%n mossa in più</numerusform>
            <numerusform>%n mosse in più</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BoosterWords</name>
    <message>
        <source>Smashes any one piece.</source>
        <translation>Rompe il pezzo che vuoi.</translation>
    </message>
    <message>
        <source>Mixes all the gems.</source>
        <translation>Mescola tutte le gemme.</translation>
    </message>
    <message>
        <source>Swaps two neighbours, even with no line.</source>
        <translation>Scambia due gemme vicine, anche senza linea.</translation>
    </message>
    <message numerus="yes">
        <source>Gives you %n more move(s).</source>
        <translation>
            <numerusform>Ti dà %n mossa in più.</numerusform>
            <numerusform>Ti dà %n mosse in più.</numerusform>
        </translation>
    </message>
    <message>
        <source>A small blast that is ready soon.</source>
        <translation>Piccola esplosione, carica rapida.</translation>
    </message>
    <message>
        <source>A huge blast that takes longer.</source>
        <translation>Esplosione enorme, carica lenta.</translation>
    </message>
    <message numerus="yes">
        <source>Steals your rival&apos;s blue gems, for %n point(s) each.</source>
        <translation>
            <numerusform>Ruba le gemme blu al rivale: %n punto l&apos;una.</numerusform>
            <numerusform>Ruba le gemme blu al rivale: %n punti l&apos;una.</numerusform>
        </translation>
    </message>
    <message>
        <source>Swap any two neighbours.</source>
        <translation>Scambia due gemme vicine.</translation>
    </message>
    <message>
        <source>Choose a piece to smash.</source>
        <translation>Scegli un pezzo da rompere.</translation>
    </message>
    <message>
        <source>Choose where it goes off.</source>
        <translation>Scegli dove esplode.</translation>
    </message>
</context>
<context>
    <name>Button</name>
    <message>
        <source>Something is new</source>
        <translation>Ci sono novità</translation>
    </message>
</context>
<context>
    <name>CardCommands</name>
    <message>
        <source>Continue</source>
        <translation>Continua</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>Ricomincia</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Condividi</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Rigioca</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Riprova</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Rivincita</translation>
    </message>
    <message>
        <source>Next Rival</source>
        <translation>Altro rivale</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>A button: the next board.</extracomment>
        <translation>Avanti</translation>
    </message>
    <message>
        <source>Missed Move</source>
        <extracomment>A button that shows a better move than the one that was played.</extracomment>
        <translation>Occasione persa</translation>
    </message>
    <message>
        <source>Watch</source>
        <extracomment>A button: watch the replay.</extracomment>
        <translation>Guarda</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Indietro</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Rivali</translation>
    </message>
    <message>
        <source>All Boards</source>
        <translation>Schemi</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mappa</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Giornaliera</translation>
    </message>
    <message>
        <source>My Boards</source>
        <translation>I miei schemi</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Home</translation>
    </message>
</context>
<context>
    <name>Cast</name>
    <message>
        <source>Player %1</source>
        <translation>Giocatore %1</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tu</translation>
    </message>
</context>
<context>
    <name>Catalogue</name>
    <message>
        <source>By %1</source>
        <extracomment>%1 is the author of a board.</extracomment>
        <translation>Di %1</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>Games: %1</source>
        <translation>Partite: %1</translation>
    </message>
    <message>
        <source>Won by %1: %2</source>
        <translation>Vinte da %1: %2</translation>
    </message>
    <message>
        <source>Drawn: %1</source>
        <translation>Pareggiate: %1</translation>
    </message>
    <message>
        <source>Let a bot play, and report how it did.</source>
        <translation>Fa giocare un bot e riferisce com&apos;è andata.</translation>
    </message>
    <message>
        <source>Gems is played on the usual board, which is reshuffled when it is stuck. Snake
is played by the autopilot, or by bots against each other. All use one thread.</source>
        <translation>Gemme si gioca sullo schema normale, che viene rimescolato quando si blocca.
A Snake gioca il pilota automatico, o i bot tra loro. Si usa un solo thread.</translation>
    </message>
    <message>
        <source>The game: gems or snake.</source>
        <translation>Il gioco: gems o snake.</translation>
    </message>
    <message>
        <source>How many games to play (default: 1).</source>
        <translation>Quante partite giocare (predefinito: 1).</translation>
    </message>
    <message>
        <source>The first game&apos;s seed (default: 1).</source>
        <translation>Il seme della prima partita (predefinito: 1).</translation>
    </message>
    <message>
        <source>Save the first game as a replay.</source>
        <translation>Salva la prima partita come replay.</translation>
    </message>
    <message>
        <source>Gems: random, best or strong (default: best).</source>
        <translation>Gemme: random, best o strong (predefinito: best).</translation>
    </message>
    <message>
        <source>Gems: none, bombs or full (default: full).</source>
        <translation>Gemme: none, bombs o full (predefinito: full).</translation>
    </message>
    <message>
        <source>Gems: the version of the rules (default: that of a new game).</source>
        <translation>Gemme: la versione delle regole (predefinita: quella di una nuova partita).</translation>
    </message>
    <message>
        <source>Gems: moves in each game (default: 1000).</source>
        <translation>Gemme: mosse per partita (predefinito: 1000).</translation>
    </message>
    <message>
        <source>Gems: classic plays Classic to its end, or to --moves, and duel plays duels between --bots. Snake: versus plays rounds between --bots, and daily plays the Daily of --seed YYYYMMDD.</source>
        <translation>Gemme: classic gioca Classica fino alla fine, o fino a --moves, e duel gioca duelli tra --bots. Snake: versus gioca round tra --bots, e daily gioca la Giornaliera di --seed YYYYMMDD.</translation>
    </message>
    <message>
        <source>Gems, with --mode classic: 5, 6 or 7 (default: 7).</source>
        <translation>Gemme, con --mode classic: 5, 6 o 7 (predefinito: 7).</translation>
    </message>
    <message>
        <source>Snake: the size of an open arena (default: 20x20).</source>
        <translation>Snake: le misure di un&apos;arena aperta (predefinito: 20x20).</translation>
    </message>
    <message>
        <source>Snake: wrap or solid (default: wrap).</source>
        <translation>Snake: wrap o solid (predefinito: wrap).</translation>
    </message>
    <message>
        <source>Snake: play on the arena in this file.</source>
        <translation>Snake: gioca nell&apos;arena di questo file.</translation>
    </message>
    <message>
        <source>Snake: variants to play with, such as twin,fog.</source>
        <translation>Snake: le varianti da usare, ad esempio twin,fog.</translation>
    </message>
    <message>
        <source>Gems, with --mode duel: two of random, best, strong and the bots of the ladder. Snake, with --mode versus: two to six of easy, medium, hard and expert (default: expert,hard).</source>
        <translation>Gemme, con --mode duel: due tra random, best, strong e i bot del Duello. Snake, con --mode versus: da due a sei tra easy, medium, hard ed expert (predefinito: expert,hard).</translation>
    </message>
    <message>
        <source>Gems, with --mode duel: two of bomb, firework and magnet (default: every pair in turn).</source>
        <translation>Gemme, con --mode duel: due tra bomb, firework e magnet (predefinito: ogni coppia a turno).</translation>
    </message>
    <message>
        <source>--mode duel needs --bots, such as --bots strong,best.</source>
        <translation>--mode duel richiede --bots, ad esempio --bots strong,best.</translation>
    </message>
    <message>
        <source>--bots must name two bots.</source>
        <translation>--bots deve indicare due bot.</translation>
    </message>
    <message>
        <source>--boosters must name two boosters.</source>
        <translation>--boosters deve indicare due booster.</translation>
    </message>
    <message>
        <source>Playing…</source>
        <translation>Partita in corso…</translation>
    </message>
    <message>
        <source>Won by the starter: %1</source>
        <translation>Vinte da chi inizia: %1</translation>
    </message>
    <message>
        <source>--colours needs --mode classic.</source>
        <translation>--colours richiede --mode classic.</translation>
    </message>
    <message>
        <source>Recording…</source>
        <translation>Registrazione…</translation>
    </message>
    <message>
        <source>--%1 needs --mode duel.</source>
        <translation>--%1 richiede --mode duel.</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>Mosse: %1</translation>
    </message>
    <message>
        <source>Mean score: %1</source>
        <translation>Punteggio medio: %1</translation>
    </message>
    <message>
        <source>Gems a move: %1</source>
        <translation>Gemme per mossa: %1</translation>
    </message>
    <message>
        <source>Moves a second: %1</source>
        <translation>Mosse al secondo: %1</translation>
    </message>
    <message>
        <source>It is a Gems board, not a Snake arena.</source>
        <translation>È uno schema di Gemme, non un&apos;arena di Snake.</translation>
    </message>
    <message>
        <source>--size must be like 20x20, with sides from %1 to %2, not “%3”.</source>
        <translation>--size deve essere come 20x20, con lati da %1 a %2, non «%3».</translation>
    </message>
    <message>
        <source>Won: %1</source>
        <translation>Vinte: %1</translation>
    </message>
    <message>
        <source>Mean steps: %1</source>
        <translation>Passi in media: %1</translation>
    </message>
    <message>
        <source>The game is too long for a replay.</source>
        <translation>La partita è troppo lunga per un replay.</translation>
    </message>
    <message numerus="yes">
        <source>The arena has no room for %n snake(s).</source>
        <translation>
            <numerusform>L&apos;arena non ha posto per %n serpente.</numerusform>
            <numerusform>L&apos;arena non ha posto per %n serpenti.</numerusform>
        </translation>
    </message>
    <message>
        <source>--bots must name from 2 to %1 bots.</source>
        <translation>--bots deve indicare da 2 a %1 bot.</translation>
    </message>
    <message>
        <source>With --mode daily, --seed must be a day, such as 20270131.</source>
        <translation>Con --mode daily, --seed deve essere un giorno, ad esempio 20270131.</translation>
    </message>
    <message>
        <source>Targets: bronze %1, silver %2, gold %3</source>
        <translation>Traguardi: bronzo %1, argento %2, oro %3</translation>
    </message>
    <message>
        <source>--bots needs --mode versus.</source>
        <translation>--bots richiede --mode versus.</translation>
    </message>
    <message>
        <source>A Gems board of %1×%2.</source>
        <translation>Uno schema di Gemme %1×%2.</translation>
    </message>
    <message numerus="yes">
        <source>A Snake arena of %1×%2 with %n start(s).</source>
        <translation>
            <numerusform>Un&apos;arena di Snake %1×%2 con %n partenza.</numerusform>
            <numerusform>Un&apos;arena di Snake %1×%2 con %n partenze.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is playable.</source>
        <translation>È giocabile.</translation>
    </message>
    <message>
        <source>It is not playable.</source>
        <translation>Non è giocabile.</translation>
    </message>
    <message>
        <source>Say whether boards can be played, and what is wrong with them.</source>
        <translation>Dice se gli schemi sono giocabili e che cosa non va.</translation>
    </message>
    <message>
        <source>It reads these files: %1</source>
        <translation>Legge questi file: %1</translation>
    </message>
    <message>
        <source>The exit status is 1 if a board cannot be started or its goal is plainly out
of reach.</source>
        <translation>Il codice di uscita è 1 se uno schema non si può avviare o il suo obiettivo è
chiaramente irraggiungibile.</translation>
    </message>
    <message>
        <source>The output could not be written: %1.</source>
        <translation>Impossibile scrivere l&apos;output: %1.</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Salvato.</translation>
    </message>
    <message>
        <source>OUT is %1 if IN is one of these: %2</source>
        <translation>OUT è %1 se IN è uno di questi: %2</translation>
    </message>
    <message>
        <source>IN may also be a pack, or a message with the text or the code of any of these.</source>
        <translation>IN può anche essere un pacchetto, o un messaggio con il testo o il codice di
uno di questi.</translation>
    </message>
    <message>
        <source>Save a board in Serpentine&apos;s own format.</source>
        <translation>Salva uno schema nel formato di Serpentine.</translation>
    </message>
    <message>
        <source>This pack has no boards.</source>
        <translation>Questo pacchetto non ha schemi.</translation>
    </message>
    <message>
        <source>Generating…</source>
        <translation>Generazione…</translation>
    </message>
    <message>
        <source>Puzzle %1-%2</source>
        <translation>Puzzle %1-%2</translation>
    </message>
    <message numerus="yes">
        <source>Saved a puzzle of %n move(s).</source>
        <translation>
            <numerusform>Salvato un puzzle da %n mossa.</numerusform>
            <numerusform>Salvato un puzzle da %n mosse.</numerusform>
        </translation>
    </message>
    <message>
        <source>Make a Gems puzzle whose shortest solution has a given length.</source>
        <translation>Crea un puzzle di Gemme con una soluzione minima di lunghezza data.</translation>
    </message>
    <message>
        <source>The same length, seed and rules always give the same puzzle.</source>
        <translation>Con lunghezza, seme e regole uguali si ottiene sempre lo stesso puzzle.</translation>
    </message>
    <message>
        <source>The length, from %1 to %2.</source>
        <translation>La lunghezza, da %1 a %2.</translation>
    </message>
    <message>
        <source>Any whole number from 0.</source>
        <translation>Un numero intero da 0 in su.</translation>
    </message>
    <message>
        <source>The version of the rules (default: the newest).</source>
        <translation>La versione delle regole (predefinita: la più recente).</translation>
    </message>
    <message>
        <source>It is the file that is being read. Name another.</source>
        <translation>È il file che si sta leggendo. Indicane un altro.</translation>
    </message>
    <message>
        <source>Replace a file that is there already.</source>
        <translation>Sostituisce un file già esistente.</translation>
    </message>
    <message>
        <source>An argument is missing.</source>
        <translation>Manca un argomento.</translation>
    </message>
    <message>
        <source>The argument “%1” was not expected.</source>
        <translation>L&apos;argomento «%1» non era previsto.</translation>
    </message>
    <message>
        <source>Name at least one file.</source>
        <translation>Indica almeno un file.</translation>
    </message>
    <message>
        <source>--%1 must be a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 deve essere un numero intero da %2 a %3, non «%4».</translation>
    </message>
    <message>
        <source>This file is there already. Add --force to replace it.</source>
        <translation>Questo file esiste già. Aggiungi --force per sostituirlo.</translation>
    </message>
    <message>
        <source>--%1 cannot be used with “%2”.</source>
        <translation>--%1 non si può usare con «%2».</translation>
    </message>
    <message>
        <source>%1 See “%2”.</source>
        <translation>%1 Vedi «%2».</translation>
    </message>
    <message>
        <source>--%1 is required.</source>
        <translation>--%1 è obbligatorio.</translation>
    </message>
    <message>
        <source>--%1 cannot be “%2”. The choices are: %3.</source>
        <translation>--%1 non può essere «%2». Valori possibili: %3.</translation>
    </message>
    <message>
        <source>Print one JSON object a line.</source>
        <translation>Stampa un oggetto JSON per riga.</translation>
    </message>
    <message>
        <source>Use this language: %1.</source>
        <translation>Usa questa lingua: %1.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Mostra questo aiuto.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Mostra la versione.</translation>
    </message>
    <message>
        <source>Commands, each with its own --help:</source>
        <translation>Comandi, ognuno con il suo --help:</translation>
    </message>
    <message>
        <source>Serpentine&apos;s boards, replays and scores, without a window.</source>
        <translation>Schemi, replay e punteggi di Serpentine, senza finestra.</translation>
    </message>
    <message>
        <source>Exit status: 0 for yes, 1 for no, 2 for a wrong call or a file that cannot be
read or written.</source>
        <translation>Codice di uscita: 0 per sì, 1 per no, 2 per una chiamata errata o un file che
non si può leggere o scrivere.</translation>
    </message>
    <message>
        <source>Name a command.</source>
        <translation>Indica un comando.</translation>
    </message>
    <message>
        <source>There is no command “%1”. See “%2”.</source>
        <translation>Il comando «%1» non esiste. Vedi «%2».</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Uso: %1</translation>
    </message>
    <message>
        <source>--%1 is longer than the limit of %2 characters.</source>
        <translation>--%1 supera il limite di %2 caratteri.</translation>
    </message>
    <message numerus="yes">
        <source>Saved a pack of %n board(s).</source>
        <translation>
            <numerusform>Salvato un pacchetto di %n schema.</numerusform>
            <numerusform>Salvato un pacchetto di %n schemi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Put boards of either game into one pack, in order.</source>
        <translation>Mette in un pacchetto, in ordine, schemi dei due giochi.</translation>
    </message>
    <message>
        <source>A FILE may be a pack too. To add boards to a pack, name it as OUT and as a FILE.</source>
        <translation>Un FILE può essere anche un pacchetto. Per aggiungere schemi a un pacchetto,
indicalo sia come OUT sia come FILE.</translation>
    </message>
    <message>
        <source>The pack&apos;s title (default: the name of OUT).</source>
        <translation>Il titolo del pacchetto (predefinito: il nome di OUT).</translation>
    </message>
    <message>
        <source>Who made it.</source>
        <translation>Chi l&apos;ha creato.</translation>
    </message>
    <message>
        <source>What the player reads first.</source>
        <translation>Ciò che il giocatore legge all&apos;inizio.</translation>
    </message>
    <message>
        <source>What the player reads after the last board.</source>
        <translation>Ciò che il giocatore legge dopo l&apos;ultimo schema.</translation>
    </message>
    <message>
        <source>The place behind the boards, such as harbour.</source>
        <translation>Il luogo dietro gli schemi, ad esempio harbour.</translation>
    </message>
    <message>
        <source>Open each board only when the one before is won.</source>
        <translation>Apre ogni schema solo quando il precedente è stato vinto.</translation>
    </message>
    <message>
        <source>%1 %2 of %3, %4 s</source>
        <extracomment>A task such as &quot;Solving…&quot;, how much of it is done, and the seconds so far.</extracomment>
        <translation>%1 %2 di %3, %4 s</translation>
    </message>
    <message>
        <source>%1 %2 s</source>
        <translation>%1 %2 s</translation>
    </message>
    <message>
        <source>It is not a Gems puzzle: its goal must be to clear the board.</source>
        <translation>Non è un puzzle di Gemme: l&apos;obiettivo deve essere svuotare lo schema.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Ricerca…</translation>
    </message>
    <message>
        <source>No recolouring was found that makes it solvable.</source>
        <translation>Non è stato trovato un cambio di colori che lo renda risolvibile.</translation>
    </message>
    <message>
        <source>It was solvable already.</source>
        <translation>Era già risolvibile.</translation>
    </message>
    <message numerus="yes">
        <source>It is solvable with %n gem(s) recoloured: %1</source>
        <translation>
            <numerusform>Si risolve ricolorando %n gemma: %1</numerusform>
            <numerusform>Si risolve ricolorando %n gemme: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Colour the ? cells of a shape to make a Gems puzzle.</source>
        <translation>Colora le caselle ? di una forma per farne un puzzle di Gemme.</translation>
    </message>
    <message>
        <source>Every other cell stays as it is. The exit status is 1, and nothing is written,
if no puzzle is found.</source>
        <translation>Le altre caselle restano come sono. Se non si trova un puzzle, il codice di
uscita è 1 e non viene scritto nulla.</translation>
    </message>
    <message>
        <source>The length of the shortest solution.</source>
        <translation>La lunghezza della soluzione più breve.</translation>
    </message>
    <message>
        <source>easy, medium or hard. With this, --moves may be left out.</source>
        <translation>easy, medium o hard. Con questo si può omettere --moves.</translation>
    </message>
    <message>
        <source>Another seed gives another puzzle (default: 1).</source>
        <translation>Un altro seme dà un altro puzzle (predefinito: 1).</translation>
    </message>
    <message>
        <source>Recolour a few gems to make an impossible puzzle solvable.</source>
        <translation>Ricolora poche gemme per rendere risolvibile un puzzle.</translation>
    </message>
    <message>
        <source>The exit status is 1, and nothing is written, if no way is found.</source>
        <translation>Se non si trova un modo, il codice di uscita è 1 e non viene scritto nulla.</translation>
    </message>
    <message>
        <source>Not rated: it is not a Gems board that refills and has a goal.</source>
        <translation>Non valutato: non è uno schema di Gemme con ricarica e obiettivo.</translation>
    </message>
    <message>
        <source>Games won: %L1% at random, %L2% by the one-move bot, %L3% by the strong bot.</source>
        <translation>Partite vinte: %L1% a caso, %L2% dal bot a una mossa, %L3% dal bot forte.</translation>
    </message>
    <message>
        <source>Not rated: it cannot be played.</source>
        <translation>Non valutato: non è giocabile.</translation>
    </message>
    <message>
        <source>Rounds won against each other: easy %L1%, medium %L2%, hard %L3%, expert %L4%.</source>
        <translation>Round vinti tra loro: easy %L1%, medium %L2%, hard %L3%, expert %L4%.</translation>
    </message>
    <message>
        <source>Games won on one life: easy %L1%, medium %L2%, hard %L3%, expert %L4%.</source>
        <translation>Partite vinte con una vita: easy %L1%, medium %L2%, hard %L3%, expert %L4%.</translation>
    </message>
    <message>
        <source>Say how often each bot wins boards.</source>
        <translation>Dice quanto spesso ogni bot vince gli schemi.</translation>
    </message>
    <message>
        <source>A Gems board that refills and has a goal is played by the random, the one-move
and the strong bot. An arena is played by the four Snake bots: each alone if it
has a goal, and otherwise against each other. All cores are used.</source>
        <translation>Uno schema di Gemme con ricarica e obiettivo è giocato dal bot casuale, da
quello a una mossa e da quello forte. Un&apos;arena è giocata dai quattro bot di
Snake: ognuno da solo se ha un obiettivo, altrimenti tra loro. Si usano tutti
i core.</translation>
    </message>
    <message>
        <source>How many games each bot plays (default: 100).</source>
        <translation>Quante partite gioca ogni bot (predefinito: 100).</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Con aiuto</translation>
    </message>
    <message>
        <source>There are no games to list.</source>
        <translation>Non ci sono partite da elencare.</translation>
    </message>
    <message>
        <source>Games: %L1. Stars: %L2. Badges: %L3. Streak: %L4.</source>
        <translation>Partite: %L1. Stelle: %L2. Distintivi: %L3. Serie: %L4.</translation>
    </message>
    <message>
        <source>There are no players to list.</source>
        <translation>Non ci sono giocatori da elencare.</translation>
    </message>
    <message>
        <source>--separator takes one character, such as “;”, or the word “tab”.</source>
        <translation>--separator accetta un solo carattere, come «;», o la parola «tab».</translation>
    </message>
    <message numerus="yes">
        <source>This would delete %Ln game(s). Add --yes to go ahead.</source>
        <translation>
            <numerusform>Verrebbe eliminata %Ln partita. Aggiungi --yes per procedere.</numerusform>
            <numerusform>Verrebbero eliminate %Ln partite. Aggiungi --yes per procedere.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stars and badges would go too.</source>
        <translation>Sparirebbero anche stelle e distintivi.</translation>
    </message>
    <message>
        <source>Stars and badges would stay.</source>
        <translation>Stelle e distintivi resterebbero.</translation>
    </message>
    <message numerus="yes">
        <source>Deleted %Ln game(s).</source>
        <translation>
            <numerusform>%Ln partita eliminata.</numerusform>
            <numerusform>%Ln partite eliminate.</numerusform>
        </translation>
    </message>
    <message>
        <source>All that has been deleted would be gone for good. Add --yes to go ahead.</source>
        <translation>Ciò che è stato eliminato sparirebbe per sempre. Aggiungi --yes per procedere.</translation>
    </message>
    <message>
        <source>All that was deleted is gone for good.</source>
        <translation>Tutto ciò che era stato eliminato è sparito per sempre.</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Elaborazione…</translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln game(s).</source>
        <translation>
            <numerusform>%Ln partita esportata.</numerusform>
            <numerusform>%Ln partite esportate.</numerusform>
        </translation>
    </message>
    <message>
        <source>Name one of these actions: %1.</source>
        <translation>Indica una di queste azioni: %1.</translation>
    </message>
    <message>
        <source>List, export, back up, restore or reset the score history.</source>
        <translation>Elenca, esporta, salva, ripristina o azzera lo storico dei punteggi.</translation>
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
        <translation>Azioni:
  list          Le partite, dalla più recente.
  players       I giocatori e i loro progressi.
  export FILE   Scrive le partite in CSV.
  backup FILE   Salva partite, giocatori, progressi, «I miei schemi» e
                impostazioni.
  restore FILE  Aggiunge da un backup ciò che manca.
  reset --yes   Elimina le partite.
  undo          Recupera l&apos;ultima cosa eliminata.
  purge --yes   Rende definitive le eliminazioni.</translation>
    </message>
    <message>
        <source>Use the history in this folder.</source>
        <translation>Usa lo storico in questa cartella.</translation>
    </message>
    <message>
        <source>Only this game: gems or snake.</source>
        <translation>Solo questo gioco: gems o snake.</translation>
    </message>
    <message>
        <source>Only this mode.</source>
        <translation>Solo questa modalità.</translation>
    </message>
    <message>
        <source>Only this player.</source>
        <translation>Solo questo giocatore.</translation>
    </message>
    <message>
        <source>Export with this between the fields, in place of a comma.</source>
        <translation>Esporta con questo tra i campi, al posto della virgola.</translation>
    </message>
    <message>
        <source>Reset stars and badges too.</source>
        <translation>Azzera anche stelle e distintivi.</translation>
    </message>
    <message>
        <source>Confirm a reset or a purge.</source>
        <translation>Conferma reset o purge.</translation>
    </message>
    <message>
        <source>Pictures are drawn by the program “serpentine”, which is not in the same folder.</source>
        <translation>Le immagini le disegna il programma «serpentine», che non è nella stessa
cartella.</translation>
    </message>
    <message>
        <source>The name of the picture must end in “.png”.</source>
        <translation>Il nome dell&apos;immagine deve finire con «.png».</translation>
    </message>
    <message>
        <source>Print a board, a pack or a replay as one line, for a chat.</source>
        <translation>Stampa uno schema, un pacchetto o un replay in una riga, per le chat.</translation>
    </message>
    <message>
        <source>Every command finds the code again in a message or in the picture.</source>
        <translation>Ogni comando ritrova il codice in un messaggio o nell&apos;immagine.</translation>
    </message>
    <message>
        <source>Also save a PNG picture that carries it.</source>
        <translation>Salva anche un&apos;immagine PNG che lo contiene.</translation>
    </message>
    <message>
        <source>--seconds must be a number above 0 and up to %1, not “%2”.</source>
        <translation>--seconds deve essere un numero maggiore di 0 e fino a %1, non «%2».</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>Risoluzione…</translation>
    </message>
    <message>
        <source>Impossible: no sequence of moves solves it.</source>
        <translation>Impossibile: nessuna sequenza di mosse lo risolve.</translation>
    </message>
    <message>
        <source>Unknown: the time or the memory ran out first.</source>
        <translation>Esito ignoto: il tempo o la memoria sono finiti prima.</translation>
    </message>
    <message numerus="yes">
        <source>Solved in %n move(s), the fewest possible: %1</source>
        <translation>
            <numerusform>Risolto in %n mossa, il minimo possibile: %1</numerusform>
            <numerusform>Risolto in %n mosse, il minimo possibile: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Solved in %n move(s), not proved to be the fewest: %1</source>
        <translation>
            <numerusform>Risolto in %n mossa, senza prova che sia il minimo: %1</numerusform>
            <numerusform>Risolto in %n mosse, senza prova che sia il minimo: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Unknown: it is not a puzzle, as it refills or has another goal.</source>
        <translation>Esito ignoto: non è un puzzle, perché ha la ricarica o un altro obiettivo.</translation>
    </message>
    <message>
        <source>It is a Snake arena. Only Gems puzzles are solved.</source>
        <translation>È un&apos;arena di Snake. Si risolvono solo i puzzle di Gemme.</translation>
    </message>
    <message>
        <source>Find the fewest moves that empty Gems puzzles.</source>
        <translation>Trova il minimo di mosse per svuotare i puzzle di Gemme.</translation>
    </message>
    <message>
        <source>Cells are named as in a spreadsheet, with a1 at the top left. The exit status
is 1 if a puzzle is impossible or was not solved in time.</source>
        <translation>Le caselle si chiamano come in un foglio di calcolo, con a1 in alto a sinistra.
Il codice di uscita è 1 se un puzzle è impossibile o non è risolto in tempo.</translation>
    </message>
    <message>
        <source>The time allowed for each board (default: 60).</source>
        <translation>Il tempo concesso per ogni schema (predefinito: 60).</translation>
    </message>
    <message>
        <source>Bringing the history up to date…</source>
        <translation>Aggiornamento dello storico…</translation>
    </message>
    <message>
        <source>There is no score history here.</source>
        <translation>Qui non c&apos;è uno storico dei punteggi.</translation>
    </message>
    <message>
        <source>To bring back its games, restore %1.</source>
        <translation>Per recuperarne le partite, ripristina %1.</translation>
    </message>
    <message>
        <source>No match of this game can be played on it.</source>
        <translation>Non ci si può giocare nessuna partita di questo gioco.</translation>
    </message>
    <message>
        <source>Listening on UDP port %1. Send your friends this invite:</source>
        <translation>In ascolto sulla porta UDP %1. Manda agli amici questo invito:</translation>
    </message>
    <message>
        <source>%1 has joined.</source>
        <translation>È qui anche %1.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 ha lasciato la partita.</translation>
    </message>
    <message>
        <source>Host matches for players on other computers.</source>
        <translation>Ospita partite per giocatori su altri computer.</translation>
    </message>
    <message>
        <source>It prints an invite, and runs until Ctrl+C. The first to join chooses what is
played, and starts each match unless --players is given.</source>
        <translation>Stampa un invito e resta attivo fino a Ctrl+C. Chi entra per primo sceglie a
cosa si gioca e avvia ogni partita, a meno che sia indicato --players.</translation>
    </message>
    <message>
        <source>snake or gems.</source>
        <translation>snake o gems.</translation>
    </message>
    <message>
        <source>Listen on this UDP port; 0 for any.</source>
        <translation>Ascolta su questa porta UDP; 0 per una qualsiasi.</translation>
    </message>
    <message>
        <source>Listen only on this address of the computer.</source>
        <translation>Ascolta solo su questo indirizzo del computer.</translation>
    </message>
    <message>
        <source>Put this public address in the invite.</source>
        <translation>Mette questo indirizzo pubblico nell&apos;invito.</translation>
    </message>
    <message>
        <source>Start once so many have joined.</source>
        <translation>Inizia con questo numero di giocatori.</translation>
    </message>
    <message>
        <source>Play on this board.</source>
        <translation>Gioca su questo schema.</translation>
    </message>
    <message>
        <source>Snake: the best of so many rounds.</source>
        <translation>Snake: al meglio di questo numero di round.</translation>
    </message>
    <message>
        <source>Snake: slow, normal or fast.</source>
        <translation>Snake: slow, normal o fast.</translation>
    </message>
    <message>
        <source>Snake: add so many bots.</source>
        <translation>Snake: aggiunge questo numero di bot.</translation>
    </message>
    <message>
        <source>Of the bots: easy, medium, hard or expert.</source>
        <translation>Per i bot: easy, medium, hard o expert.</translation>
    </message>
    <message>
        <source>End after so many matches.</source>
        <translation>Termina dopo questo numero di partite.</translation>
    </message>
    <message>
        <source>Save each match as a replay.</source>
        <translation>Salva ogni partita come replay.</translation>
    </message>
    <message>
        <source>Stopped before a match began.</source>
        <translation>Interrotto prima dell&apos;inizio di una partita.</translation>
    </message>
    <message>
        <source>Turns: %1. Late: %2.</source>
        <extracomment>How often the bot steered or moved, and how often that came too late.</extracomment>
        <translation>Mosse: %1. In ritardo: %2.</translation>
    </message>
    <message>
        <source>Let a bot play one match on another computer.</source>
        <translation>Fa giocare a un bot una partita su un altro computer.</translation>
    </message>
    <message>
        <source>The bot sees only what a person would. The status is 1 if the match was stopped,
and 2 if the bot got no seat.</source>
        <translation>Il bot vede solo ciò che vedrebbe una persona. Il codice di uscita è 1 se la
partita è stata interrotta, 2 se il bot non ha trovato posto.</translation>
    </message>
    <message>
        <source>For Snake: easy, medium, hard or expert. For Gems: random, best, strong or a rival of the ladder.</source>
        <translation>Per Snake: easy, medium, hard o expert. Per Gemme: random, best, strong o un rivale del Duello.</translation>
    </message>
    <message>
        <source>Call this address, and not the invite&apos;s.</source>
        <translation>Chiama questo indirizzo, non quello dell&apos;invito.</translation>
    </message>
    <message>
        <source>Save the match as a replay.</source>
        <translation>Salva la partita come replay.</translation>
    </message>
    <message>
        <source>Its folder is missing, or cannot be written to.</source>
        <translation>La sua cartella manca o non è scrivibile.</translation>
    </message>
    <message>
        <source>The match is over. Scores: %1. Digest: %2.</source>
        <translation>La partita è finita. Punteggi: %1. Impronta: %2.</translation>
    </message>
    <message>
        <source>The match was stopped. Scores: %1. Digest: %2.</source>
        <translation>La partita è stata interrotta. Punteggi: %1. Impronta: %2.</translation>
    </message>
    <message>
        <source>Valid, with a score of %1.</source>
        <translation>Valido, con un punteggio di %1.</translation>
    </message>
    <message>
        <source>Not valid. %1</source>
        <translation>Non valido. %1</translation>
    </message>
    <message>
        <source>Not valid. It claims a score of %1, but its inputs give %2.</source>
        <translation>Non valido. Dichiara un punteggio di %1, ma i suoi comandi danno %2.</translation>
    </message>
    <message>
        <source>Not valid. Its inputs do not match its checksum.</source>
        <translation>Non valido. I suoi comandi non corrispondono al checksum.</translation>
    </message>
    <message>
        <source>Play replays again and compare the scores that they claim.</source>
        <translation>Riesegue i replay e confronta i punteggi che dichiarano.</translation>
    </message>
    <message>
        <source>A FILE may also be a result: its code, its message or its picture.</source>
        <translation>Un FILE può essere anche un risultato: il suo codice, messaggio o immagine.</translation>
    </message>
    <message>
        <source>The exit status is 1 if a replay is not valid.</source>
        <translation>Il codice di uscita è 1 se un replay non è valido.</translation>
    </message>
</context>
<context>
    <name>Desktop</name>
    <message>
        <source>English</source>
        <extracomment>The name of your language in your language, for the list in Settings.</extracomment>
        <translation>Italiano</translation>
    </message>
    <message>
        <source>NSIS: English</source>
        <translation>NSIS: Italian</translation>
    </message>
    <message>
        <source>Gems and Snake</source>
        <translation>Gemme e Snake</translation>
    </message>
    <message>
        <source>Match gems, steer a snake and design your own boards</source>
        <translation>Allinea le gemme, guida un serpente e crea i tuoi schemi</translation>
    </message>
    <message>
        <source>match three;jewels;puzzle;snake;worm;editor;</source>
        <translation>match 3;tris;gemme;gioielli;puzzle;rompicapo;snake;serpente;editor;</translation>
    </message>
    <message>
        <source>Play Gems</source>
        <translation>Gioca a Gemme</translation>
    </message>
    <message>
        <source>Play Snake</source>
        <translation>Gioca a Snake</translation>
    </message>
    <message>
        <source>Design a Board</source>
        <translation>Crea uno schema</translation>
    </message>
    <message>
        <source>Two games in one window. Gems is match three: on a journey of 72 boards, against the clock, at your own pace or as puzzles. Snake has a campaign of arenas, and matches between friends and bots.</source>
        <translation>Due giochi in una finestra. In Gemme ne allinei tre alla volta: in un viaggio di 72 schemi, contro il tempo, con calma o risolvendo puzzle. Snake ha una campagna di arene e partite tra amici e bot.</translation>
    </message>
    <message>
        <source>The editor makes boards for both games, and solves your puzzle while you draw it. Every game is kept in a history, from which it can be watched again.</source>
        <translation>L&apos;editor crea schemi per entrambi i giochi e risolve il tuo puzzle mentre lo disegni. Ogni partita resta nello storico, dove puoi rivederla.</translation>
    </message>
    <message>
        <source>Serpentine Gems board</source>
        <translation>Schema di Gemme per Serpentine</translation>
    </message>
    <message>
        <source>Serpentine Snake arena</source>
        <translation>Arena di Snake per Serpentine</translation>
    </message>
    <message>
        <source>Serpentine pack of boards</source>
        <translation>Pacchetto di schemi per Serpentine</translation>
    </message>
    <message>
        <source>Serpentine replay</source>
        <translation>Replay di Serpentine</translation>
    </message>
    <message>
        <source>Serpentine is running. Close it, and try again.</source>
        <translation>Serpentine è in esecuzione. Chiudilo e riprova.</translation>
    </message>
    <message>
        <source>Serpentine will be removed. Your scores, boards and settings will stay.</source>
        <translation>Serpentine verrà rimosso. Punteggi, schemi e impostazioni resteranno.</translation>
    </message>
</context>
<context>
    <name>DrawingTool</name>
    <message>
        <source>Place %1</source>
        <extracomment>What Undo takes back. %1 is a piece, such as &quot;Portal&quot;.</extracomment>
        <translation>Metti %1</translation>
    </message>
    <message>
        <source>Draw</source>
        <extracomment>What Undo takes back: drawing.</extracomment>
        <translation>Disegna</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Cancella</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Riempi</translation>
    </message>
    <message>
        <source>Draw Rectangle</source>
        <translation>Disegna rettangolo</translation>
    </message>
</context>
<context>
    <name>DuelReport</name>
    <message>
        <source>Player</source>
        <translation>Giocatore</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Ospite</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %Ln point(s).</source>
        <translation>
            <numerusform>%1 ha %Ln punto.</numerusform>
            <numerusform>%1 ha %Ln punti.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) left.</source>
        <translation>
            <numerusform>Resta %n mossa.</numerusform>
            <numerusform>Restano %n mosse.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %L2 of %L3 blue gems.</source>
        <extracomment>%1 is a booster, which blue gems charge.</extracomment>
        <translation>%1: %L2 su %L3 gemme blu.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Round</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 di %L2</translation>
    </message>
    <message>
        <source>%1&apos;s turn</source>
        <translation>Tocca a %1</translation>
    </message>
    <message>
        <source>Your booster is ready! It costs no move.</source>
        <translation>Il tuo booster è pronto! Non costa mosse.</translation>
    </message>
    <message numerus="yes">
        <source>Your last turn! You need %Ln more point(s) to lead.</source>
        <translation>
            <numerusform>Ultimo turno! Ti manca %Ln punto per andare in testa.</numerusform>
            <numerusform>Ultimo turno! Ti mancano %Ln punti per andare in testa.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your last turn, and you are in the lead!</source>
        <translation>Ultimo turno, e sei in testa!</translation>
    </message>
    <message>
        <source>A line of four wins an extra move. Blue gems charge your booster.</source>
        <translation>Una linea da quattro vale una mossa extra. Le gemme blu caricano il booster.</translation>
    </message>
    <message>
        <source>Your turn!</source>
        <translation>Tocca a te!</translation>
    </message>
    <message>
        <source>Last round!</source>
        <translation>Ultimo round!</translation>
    </message>
    <message>
        <source>%1 used a booster: %2.</source>
        <translation>%1 ha usato un booster: %2.</translation>
    </message>
    <message>
        <source>%1 swapped %2 with %3.</source>
        <extracomment>%1 is a player; %2 and %3 are squares, such as b3.</extracomment>
        <translation>%1 ha scambiato %2 con %3.</translation>
    </message>
    <message>
        <source>The gems have been mixed.</source>
        <translation>Le gemme sono state mescolate.</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Pareggio</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Hai vinto!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>Vince %1!</translation>
    </message>
    <message>
        <source>No move was left on this board.</source>
        <translation>Non c&apos;erano più mosse possibili.</translation>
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
        <translation>Contro %1</translation>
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
        <translation>Disegna una forma</translation>
    </message>
    <message>
        <source>Choose a piece, or press its number, and draw with the mouse or with the arrows and Space. H and V mirror what you draw. F5 plays the board.</source>
        <translation>Scegli un pezzo, o premi il suo numero, e disegna con il mouse o con le frecce e Spazio. H e V specchiano il disegno. Con F5 provi lo schema.</translation>
    </message>
    <message>
        <source>Fill it</source>
        <translation>Colorala</translation>
    </message>
    <message>
        <source>Fill Puzzle (F6) colours the ? squares to make an easy, a medium or a hard puzzle in the form that you drew. Without ? squares it colours every gem.</source>
        <translation>«Colora puzzle» (F6) colora le caselle ? e crea un puzzle facile, medio o difficile con la forma che hai disegnato. Senza caselle ? colora tutte le gemme.</translation>
    </message>
    <message>
        <source>Repair it</source>
        <translation>Riparalo</translation>
    </message>
    <message>
        <source>When the check says Impossible, Repair Puzzle (F7) recolours as few gems as it can. You see all help before it is applied, and one undo takes it back.</source>
        <translation>Se la verifica dice «Impossibile», «Ripara puzzle» (F7) ricolora meno gemme possibile. Vedi ogni aiuto prima di applicarlo, e basta un Annulla per toglierlo.</translation>
    </message>
    <message>
        <source>Balance a goal</source>
        <translation>Bilancia l&apos;obiettivo</translation>
    </message>
    <message>
        <source>The check says how hard a board is. If it has a goal, Balance (F8) suggests a limit and star marks for easy, medium or hard.</source>
        <translation>La verifica dice quanto è difficile uno schema. Se c&apos;è un obiettivo, «Bilancia» (F8) propone limite e soglie delle stelle per renderlo facile, medio o difficile.</translation>
    </message>
    <message>
        <source>Arenas</source>
        <translation>Arene</translation>
    </message>
    <message>
        <source>Drag with the fruit to draw a heart or a name. Click a start to turn it. A portal takes a click for each end. With a mirror on, starts and portals get their images too, which keeps Versus fair.</source>
        <translation>Scegli Frutta e trascina per disegnare un cuore o un nome. Clicca una partenza per girarla. Per un portale serve un clic a ogni capo. Con lo specchio attivo si riflettono anche partenze e portali, così Versus resta alla pari.</translation>
    </message>
    <message>
        <source>Several boards</source>
        <translation>Più schemi</translation>
    </message>
    <message>
        <source>Each board that you open gets a tab. Ctrl+Tab goes to the next, and Ctrl+W closes one. Squares can be copied from one to another.</source>
        <translation>Ogni schema aperto ha la sua scheda. Ctrl+Tab passa alla successiva e Ctrl+W ne chiude una. Puoi copiare caselle da una all&apos;altra.</translation>
    </message>
    <message>
        <source>Send a present</source>
        <translation>Fai un regalo</translation>
    </message>
    <message>
        <source>Give your board a greeting and a closing message, and press Share. Your friend copies the whole message and presses Ctrl+V on Home, or drops the picture on the window.</source>
        <translation>Dai al tuo schema un saluto e un messaggio finale, poi premi Condividi. Chi lo riceve copia tutto il messaggio e preme Ctrl+V nella Home, o trascina l&apos;immagine sulla finestra.</translation>
    </message>
    <message>
        <source>My Boards and packs</source>
        <translation>I miei schemi e i pacchetti</translation>
    </message>
    <message>
        <source>Drag one board onto another, or press Ctrl+P, to move them into a pack. Open a pack with F4 to order its boards, edit them, or write its greeting. The More button has the rest.</source>
        <translation>Trascina uno schema su un altro, o premi Ctrl+P, per metterli in un pacchetto. Apri un pacchetto con F4 per ordinare gli schemi, modificarli o scrivere il saluto. Il resto è in Altro.</translation>
    </message>
</context>
<context>
    <name>Emotes</name>
    <message>
        <source>Hello!</source>
        <translation>Ciao!</translation>
    </message>
    <message>
        <source>Good luck!</source>
        <translation>Buona fortuna!</translation>
    </message>
    <message>
        <source>Nice one!</source>
        <translation>Grande!</translation>
    </message>
    <message>
        <source>Oops!</source>
        <translation>Ops!</translation>
    </message>
    <message>
        <source>Ha ha!</source>
        <translation>Ah ah!</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>Bella partita!</translation>
    </message>
    <message>
        <source>Say</source>
        <extracomment>A button that opens a list of short cheers.</extracomment>
        <translation>Parla</translation>
    </message>
</context>
<context>
    <name>FaultMessages</name>
    <message>
        <source>There is nothing in it.</source>
        <translation>Non contiene nulla.</translation>
    </message>
    <message>
        <source>It is not in the expected format, “%1”.</source>
        <translation>Non è nel formato previsto, «%1».</translation>
    </message>
    <message>
        <source>It needs a newer Serpentine: it has version %1, and this program reads up to version %2.</source>
        <translation>Serve un Serpentine più recente: la versione è la %1, e questo programma legge fino alla %2.</translation>
    </message>
    <message>
        <source>“%1” is not understood here.</source>
        <translation>«%1» non è riconosciuto qui.</translation>
    </message>
    <message>
        <source>There is no setting called “%1”.</source>
        <translation>Non esiste l&apos;impostazione «%1».</translation>
    </message>
    <message>
        <source>There is no setting called “%1”. Did you mean “%2”?</source>
        <translation>Non esiste l&apos;impostazione «%1». Intendevi «%2»?</translation>
    </message>
    <message>
        <source>“%1” is given twice.</source>
        <translation>«%1» compare due volte.</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>Manca «%1».</translation>
    </message>
    <message>
        <source>“%1” must be a whole number in plain digits, not “%2”.</source>
        <translation>«%1» deve essere un numero intero in sole cifre, non «%2».</translation>
    </message>
    <message>
        <source>“%1” is %2, but must be from %3 to %4.</source>
        <translation>«%1» vale %2, ma deve essere tra %3 e %4.</translation>
    </message>
    <message>
        <source>“%1” cannot be “%2”. The choices are: %3.</source>
        <translation>«%1» non può essere «%2». Valori possibili: %3.</translation>
    </message>
    <message>
        <source>“%2” is not a valid value for “%1”. An example of one is “%3”.</source>
        <translation>«%2» non è un valore valido per «%1». Un esempio valido è «%3».</translation>
    </message>
    <message>
        <source>“%1” is longer than the limit of %2 characters.</source>
        <translation>«%1» supera il limite di %2 caratteri.</translation>
    </message>
    <message>
        <source>The symbol “%1” at %2 is not known.</source>
        <translation>Il simbolo «%1» in %2 è sconosciuto.</translation>
    </message>
    <message>
        <source>This row has a width of %1, but the first row has a width of %2.</source>
        <translation>Questa riga è larga %1, ma la prima è larga %2.</translation>
    </message>
    <message>
        <source>The board is %1×%2, but each side must be from %3 to %4 cells.</source>
        <translation>Lo schema è %1×%2, ma ogni lato deve avere da %3 a %4 caselle.</translation>
    </message>
    <message>
        <source>The cell %1 is outside the board.</source>
        <translation>La casella %1 è fuori dallo schema.</translation>
    </message>
    <message>
        <source>The cell %1 already holds something else.</source>
        <translation>La casella %1 contiene già altro.</translation>
    </message>
    <message>
        <source>“%1” goes over the limit of %2.</source>
        <translation>«%1» supera il limite di %2.</translation>
    </message>
    <message>
        <source>It is cut short at byte %1.</source>
        <translation>È troncato al byte %1.</translation>
    </message>
    <message>
        <source>It is damaged at byte %1: the value %2 does not belong there.</source>
        <translation>È danneggiato al byte %1: il valore %2 è fuori posto.</translation>
    </message>
    <message>
        <source>This board cannot be played as it is.</source>
        <translation>Così com&apos;è, questo schema non è giocabile.</translation>
    </message>
    <message>
        <source>The rules do not allow the input “%1” at tick %2.</source>
        <translation>Le regole non ammettono il comando «%1» al tick %2.</translation>
    </message>
    <message>
        <source>The input at tick %1 comes after a later one.</source>
        <translation>Il comando al tick %1 viene dopo uno successivo.</translation>
    </message>
    <message>
        <source>“%1” at %2 could be one timer or several. Put spaces between the cells of this row.</source>
        <translation>«%1» in %2 può essere un solo timer o più di uno. Separa con spazi le caselle di questa riga.</translation>
    </message>
    <message>
        <source>“%1” at %2 is not possible: only a gem can be chained, a hole has no ice, and ice has at most two layers.</source>
        <translation>«%1» in %2 non è possibile: solo le gemme si incatenano, un buco non ha ghiaccio e il ghiaccio ha al massimo due strati.</translation>
    </message>
    <message>
        <source>The code has been cut short, or a part of it is missing. If it came in several messages, copy them all at once.</source>
        <translation>Il codice è troncato o ne manca una parte. Se è arrivato in più messaggi, copiali tutti insieme.</translation>
    </message>
    <message>
        <source>The parts of the code are in the wrong order, or one of them was changed. Put them in order, or ask for the code again.</source>
        <translation>Le parti del codice sono nell&apos;ordine sbagliato, o una è stata modificata. Riordinale o fatti rimandare il codice.</translation>
    </message>
    <message>
        <source>The code has been altered or cut on its way. Copy all of it, or ask for it again.</source>
        <translation>Il codice è stato alterato o tagliato per strada. Copialo tutto o fattelo rimandare.</translation>
    </message>
    <message>
        <source>The code unpacks to more than the limit of %1 MiB.</source>
        <translation>Una volta decompresso, il codice supera il limite di %1 MiB.</translation>
    </message>
    <message>
        <source>The board has lost its line breaks on its way. Ask for it as a code.</source>
        <translation>Lo schema ha perso gli a capo per strada. Fattelo mandare come codice.</translation>
    </message>
    <message>
        <source>The picture is %1 × %2 squares, but its “size” says %3 × %4. A part of it may not have been copied.</source>
        <translation>Il disegno è di %1 × %2 caselle, ma «size» indica %3 × %4. Forse una parte non è stata copiata.</translation>
    </message>
    <message>
        <source>The board was changed on its way. Ask for it as a code. If you changed it yourself, remove the “checksum” line.</source>
        <translation>Lo schema è stato modificato per strada. Fattelo mandare come codice. Se l&apos;hai modificato tu, togli la riga «checksum».</translation>
    </message>
    <message>
        <source>The number of boards in the pack is %1, but its “count” says %2. A part of it may not have been copied.</source>
        <translation>Il numero di schemi nel pacchetto è %1, ma «count» indica %2. Forse una parte non è stata copiata.</translation>
    </message>
    <message>
        <source>This is a different board from the one on line %1. Copy one at a time.</source>
        <translation>Questo schema è diverso da quello alla riga %1. Copiane uno alla volta.</translation>
    </message>
    <message>
        <source>Combos cannot be off under rules 2 or later, or on a board with a piece or a goal of version 2. Remove this line.</source>
        <translation>Le combo non si possono disattivare con le regole 2 o successive, né in uno schema con un pezzo o un obiettivo della versione 2. Togli questa riga.</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) had to be padded or cut to a width of %1.</source>
        <translation>
            <numerusform>%n riga è stata allungata o tagliata alla larghezza %1.</numerusform>
            <numerusform>%n righe sono state allungate o tagliate alla larghezza %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n start(s) had to be left out.</source>
        <translation>
            <numerusform>%n partenza è stata esclusa.</numerusform>
            <numerusform>%n partenze sono state escluse.</numerusform>
        </translation>
    </message>
    <message>
        <source>The level has no start, so one was put at %1.</source>
        <translation>Il livello non ha partenze: ne è stata messa una in %1.</translation>
    </message>
    <message>
        <source>Portal %1 has no exit, so it now leads to a random cell.</source>
        <translation>Il portale %1 non ha uscita, quindi ora porta a una casella a caso.</translation>
    </message>
    <message>
        <source>Portal %1 at %2 could not be linked, so it was left out.</source>
        <translation>Il portale %1 in %2 non si poteva collegare ed è stato escluso.</translation>
    </message>
    <message>
        <source>“%1” was cut to %2 characters.</source>
        <translation>«%1» è stato ridotto a %2 caratteri.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Riga %1: %2</translation>
    </message>
</context>
<context>
    <name>FileAccess</name>
    <message>
        <source>It is larger than the limit of %1.</source>
        <translation>Supera il limite di %1.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Il file non esiste.</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>È una cartella, non un file.</translation>
    </message>
    <message>
        <source>It is a device or a pipe. Only ordinary files are read, up to the limit of %1.</source>
        <translation>È un dispositivo o una pipe. Si leggono solo file normali, fino al limite di %1.</translation>
    </message>
    <message>
        <source>It could not be read: %1.</source>
        <translation>Impossibile leggerlo: %1.</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save the file with the UTF-8 encoding.</source>
        <translation>Non è testo UTF-8. Salva il file con la codifica UTF-8.</translation>
    </message>
</context>
<context>
    <name>FileChanges</name>
    <message>
        <source>“%1” has been changed since.</source>
        <translation>«%1» è cambiato nel frattempo.</translation>
    </message>
    <message>
        <source>There is already something called “%1” there.</source>
        <translation>Lì c&apos;è già qualcosa che si chiama «%1».</translation>
    </message>
    <message>
        <source>“%1” could not be moved. %2</source>
        <translation>Impossibile spostare «%1». %2</translation>
    </message>
</context>
<context>
    <name>FileNames</name>
    <message>
        <source>Untitled</source>
        <translation>Senza titolo</translation>
    </message>
</context>
<context>
    <name>FileTypes</name>
    <message>
        <source>All files (%1)</source>
        <translation>Tutti i file (%1)</translation>
    </message>
    <message>
        <source>Boards (%1)</source>
        <translation>Schemi (%1)</translation>
    </message>
    <message>
        <source>Boards, packs and replays (%1)</source>
        <translation>Schemi, pacchetti e replay (%1)</translation>
    </message>
    <message>
        <source>Gems boards (%1)</source>
        <translation>Schemi di Gemme (%1)</translation>
    </message>
    <message>
        <source>Snake arenas (%1)</source>
        <translation>Arene di Snake (%1)</translation>
    </message>
</context>
<context>
    <name>FileWriting</name>
    <message>
        <source>It could not be written: %1.</source>
        <translation>Impossibile scriverlo: %1.</translation>
    </message>
    <message>
        <source>Its folder is read-only.</source>
        <translation>La sua cartella è di sola lettura.</translation>
    </message>
    <message>
        <source>It is a folder, a device or a pipe, not an ordinary file.</source>
        <translation>È una cartella, un dispositivo o una pipe, non un file normale.</translation>
    </message>
    <message>
        <source>It is read-only.</source>
        <translation>È di sola lettura.</translation>
    </message>
    <message>
        <source>“%1” cannot be read.</source>
        <translation>Impossibile leggere «%1».</translation>
    </message>
</context>
<context>
    <name>Gains</name>
    <message>
        <source>You used a hint.</source>
        <translation>Hai usato un indizio.</translation>
    </message>
    <message>
        <source>You undid a move.</source>
        <translation>Hai annullato una mossa.</translation>
    </message>
    <message>
        <source>You used a booster.</source>
        <translation>Hai usato un booster.</translation>
    </message>
    <message>
        <source>This was another day&apos;s Daily.</source>
        <translation>Era la Giornaliera di un&apos;altra data.</translation>
    </message>
    <message>
        <source>You had seen this game before.</source>
        <translation>Avevi già visto questa partita.</translation>
    </message>
    <message>
        <source>That costs the third star.</source>
        <translation>Ti costa la terza stella.</translation>
    </message>
    <message>
        <source>So it sets no record.</source>
        <translation>Quindi non vale come record.</translation>
    </message>
    <message numerus="yes">
        <source>Your streak is now %n day(s)</source>
        <translation>
            <numerusform>La tua serie è ora di %n giorno</numerusform>
            <numerusform>La tua serie è ora di %n giorni</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new badge(s)</source>
        <translation>
            <numerusform>%n nuovo distintivo</numerusform>
            <numerusform>%n nuovi distintivi</numerusform>
        </translation>
    </message>
    <message>
        <source>New badge: %1</source>
        <translation>Nuovo distintivo: %1</translation>
    </message>
    <message>
        <source>A new record, by %1!</source>
        <extracomment>%1 is how many points better it is.</extracomment>
        <translation>Record battuto di %1!</translation>
    </message>
    <message>
        <source>Your best yet, by %1</source>
        <extracomment>%1 is how many points better it is.</extracomment>
        <translation>Record personale: +%1</translation>
    </message>
    <message>
        <source>%1 short of the record</source>
        <extracomment>%1 is a number of points.</extracomment>
        <translation>A %1 dal record</translation>
    </message>
    <message>
        <source>New booster: %1</source>
        <translation>Nuovo booster: %1</translation>
    </message>
    <message numerus="yes">
        <source>New rewards: %1 and %n more</source>
        <translation>
            <numerusform>Nuovi premi: %1 e %n altro</numerusform>
            <numerusform>Nuovi premi: %1 e altri %n</numerusform>
        </translation>
    </message>
    <message>
        <source>New rewards: %1</source>
        <translation>Nuovi premi: %1</translation>
    </message>
    <message>
        <source>For a badge: %1 (%2 of %3)</source>
        <extracomment>%1 is the task, of which %2 of %3 are done.</extracomment>
        <translation>Per un distintivo: %1 (%2 su %3)</translation>
    </message>
</context>
<context>
    <name>GemsAnalysis</name>
    <message>
        <source>A shape to fill</source>
        <translation>Una forma da colorare</translation>
    </message>
    <message>
        <source>Its ? squares have no colours yet. Fill Puzzle chooses them for you.</source>
        <translation>Le caselle ? non hanno ancora un colore. «Colora puzzle» lo sceglie per te.</translation>
    </message>
</context>
<context>
    <name>GemsEnding</name>
    <message numerus="yes">
        <source>You lasted %n round(s).</source>
        <translation>
            <numerusform>Hai resistito %n round.</numerusform>
            <numerusform>Hai resistito %n round.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You dug %n row(s) deep.</source>
        <translation>
            <numerusform>Hai scavato %n riga.</numerusform>
            <numerusform>Hai scavato %n righe.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You made %Ln move(s).</source>
        <translation>
            <numerusform>Hai fatto %Ln mossa.</numerusform>
            <numerusform>Hai fatto %Ln mosse.</numerusform>
        </translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>Tempo scaduto!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fine partita</translation>
    </message>
    <message>
        <source>No moves left</source>
        <translation>Mosse finite</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Pareggio</translation>
    </message>
    <message>
        <source>Good try!</source>
        <translation>Bel tentativo!</translation>
    </message>
    <message>
        <source>You beat the expert bot!</source>
        <translation>Hai battuto il bot esperto!</translation>
    </message>
    <message>
        <source>You beat the score!</source>
        <translation>Punteggio battuto!</translation>
    </message>
    <message>
        <source>The score to beat was %1. The expert bot made %2.</source>
        <translation>Punti da battere: %1. Il bot esperto ne ha fatti %2.</translation>
    </message>
    <message numerus="yes">
        <source>It took %n move(s).</source>
        <translation>
            <numerusform>Ci hai messo %n mossa.</numerusform>
            <numerusform>Ci hai messo %n mosse.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win in %n move(s) for another star.</source>
        <translation>
            <numerusform>Vinci in %n mossa per un&apos;altra stella.</numerusform>
            <numerusform>Vinci in %n mosse per un&apos;altra stella.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win in %n second(s) for another star.</source>
        <translation>
            <numerusform>Vinci in %n secondo per un&apos;altra stella.</numerusform>
            <numerusform>Vinci in %n secondi per un&apos;altra stella.</numerusform>
        </translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Ben fatto!</translation>
    </message>
    <message numerus="yes">
        <source>Cleared in %n move(s).</source>
        <translation>
            <numerusform>Risolto in %n mossa.</numerusform>
            <numerusform>Risolto in %n mosse.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cleared in %n move(s): there is no shorter way.</source>
        <translation>
            <numerusform>Risolto in %n mossa: meglio non si può.</numerusform>
            <numerusform>Risolto in %n mosse: meglio non si può.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cleared in %n move(s). It can be done in %1.</source>
        <translation>
            <numerusform>Risolto in %n mossa. Si può fare in %1.</numerusform>
            <numerusform>Risolto in %n mosse. Si può fare in %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Risolto!</translation>
    </message>
</context>
<context>
    <name>GemsKit</name>
    <message>
        <source>There are no ? squares, so every plain gem gets a new colour.</source>
        <translation>Non ci sono caselle ?, quindi ogni gemma normale avrà un nuovo colore.</translation>
    </message>
    <message numerus="yes">
        <source>%1: solvable in %n move(s).</source>
        <extracomment>%1 is Easy, Medium or Hard.</extracomment>
        <translation>
            <numerusform>%1: si risolve in %n mossa.</numerusform>
            <numerusform>%1: si risolve in %n mosse.</numerusform>
        </translation>
    </message>
    <message>
        <source>This puzzle is solvable as it is.</source>
        <translation>Questo puzzle si risolve già così.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <extracomment>The square %1, such as b3, gets the colour %2.</extracomment>
        <translation>%1 diventa %2</translation>
    </message>
    <message>
        <source>Recolour</source>
        <translation>Ricolora</translation>
    </message>
    <message numerus="yes">
        <source>It is solvable with %n gem(s) recoloured: %1.</source>
        <translation>
            <numerusform>Si risolve ricolorando %n gemma: %1.</numerusform>
            <numerusform>Si risolve ricolorando %n gemme: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Allow more moves</source>
        <translation>Concedi più mosse</translation>
    </message>
    <message numerus="yes">
        <source>Only the limit is in the way: it is solvable in %n move(s).</source>
        <translation>
            <numerusform>L&apos;unico ostacolo è il limite: si risolve in %n mossa.</numerusform>
            <numerusform>L&apos;unico ostacolo è il limite: si risolve in %n mosse.</numerusform>
        </translation>
    </message>
    <message>
        <source>No recolouring was found that makes it solvable.</source>
        <translation>Non è stato trovato un cambio di colori che lo renda risolvibile.</translation>
    </message>
    <message numerus="yes">
        <source>No bot met the goal. The expert bot got %L1% of the way in %n move(s).</source>
        <translation>
            <numerusform>Nessun bot ha raggiunto l&apos;obiettivo. Progresso del bot esperto: %L1% in %n mossa.</numerusform>
            <numerusform>Nessun bot ha raggiunto l&apos;obiettivo. Progresso del bot esperto: %L1% in %n mosse.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The bots played with up to %n move(s).</source>
        <translation>
            <numerusform>I bot avevano al massimo %n mossa.</numerusform>
            <numerusform>I bot avevano al massimo %n mosse.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The clock stays, and they take %n second(s) a move.</source>
        <translation>
            <numerusform>Il limite di tempo resta, e ci mettono %n secondo a mossa.</numerusform>
            <numerusform>Il limite di tempo resta, e ci mettono %n secondi a mossa.</numerusform>
        </translation>
    </message>
    <message>
        <source>The search reached its limit without an answer. A smaller puzzle or a move limit is easier to settle.</source>
        <translation>La ricerca si è fermata senza risposta. È più facile con un puzzle più piccolo o un limite di mosse.</translation>
    </message>
    <message numerus="yes">
        <source>The board cannot be cleared in %n move(s).</source>
        <translation>
            <numerusform>Lo schema non si può svuotare in %n mossa.</numerusform>
            <numerusform>Lo schema non si può svuotare in %n mosse.</numerusform>
        </translation>
    </message>
    <message>
        <source>No order of moves clears the board.</source>
        <translation>Nessuna sequenza di mosse svuota lo schema.</translation>
    </message>
    <message>
        <source>First moves that still win: at least %L1 of %L2.</source>
        <translation>Prime mosse vincenti: almeno %L1 su %L2.</translation>
    </message>
    <message>
        <source>First moves that still win: %L1 of %L2.</source>
        <translation>Prime mosse vincenti: %L1 su %L2.</translation>
    </message>
    <message numerus="yes">
        <source>Solvable in %n move(s).</source>
        <translation>
            <numerusform>Si risolve in %n mossa.</numerusform>
            <numerusform>Si risolve in %n mosse.</numerusform>
        </translation>
    </message>
    <message>
        <source>No shorter solution exists.</source>
        <translation>Non c&apos;è una soluzione più breve.</translation>
    </message>
    <message>
        <source>A shorter solution may exist.</source>
        <translation>Forse c&apos;è una soluzione più breve.</translation>
    </message>
    <message>
        <source>Games won by moving at random: %L1 of %L2.</source>
        <translation>Partite vinte muovendo a caso: %L1 su %L2.</translation>
    </message>
    <message>
        <source>The expert bot usually scores %L1.</source>
        <translation>Il bot esperto di solito fa %L1.</translation>
    </message>
    <message>
        <source>The beginner bot usually scores %L1.</source>
        <translation>Il bot principiante di solito fa %L1.</translation>
    </message>
    <message numerus="yes">
        <source>The bots take %n second(s) a move.</source>
        <translation>
            <numerusform>I bot ci mettono %n secondo a mossa.</numerusform>
            <numerusform>I bot ci mettono %n secondi a mossa.</numerusform>
        </translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Casuale</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Principiante</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Esperto</translation>
    </message>
    <message>
        <source>Alone</source>
        <extracomment>One way to try a board out.</extracomment>
        <translation>Singolo</translation>
    </message>
    <message>
        <source>Duel with a bot</source>
        <translation>Duello con un bot</translation>
    </message>
    <message>
        <source>Blank Gems Puzzle</source>
        <translation>Puzzle di Gemme vuoto</translation>
    </message>
    <message>
        <source>Heart to Fill</source>
        <translation>Cuore da colorare</translation>
    </message>
    <message>
        <source>Gems Challenge</source>
        <translation>Sfida di Gemme</translation>
    </message>
    <message>
        <source>Random Gems Board</source>
        <translation>Schema di Gemme casuale</translation>
    </message>
    <message numerus="yes">
        <source>Generated Puzzle of %n Move(s)</source>
        <translation>
            <numerusform>Puzzle generato da %n mossa</numerusform>
            <numerusform>Puzzle generato da %n mosse</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear all: %1</source>
        <extracomment>%1 is a thing such as &quot;ice&quot; or &quot;crates&quot;.</extracomment>
        <translation>Togli tutto: %1</translation>
    </message>
    <message>
        <source>Today&apos;s rules</source>
        <translation>Regole attuali</translation>
    </message>
    <message>
        <source>This board has earlier rules. Today&apos;s always have combos and Bonus time. A board that changes to them starts with no scores and no stars.</source>
        <translation>Questo schema usa regole precedenti. Quelle attuali hanno sempre le combo e il Gran finale. Uno schema che le adotta riparte senza punteggi né stelle.</translation>
    </message>
    <message>
        <source>No mark</source>
        <translation>Non fissata</translation>
    </message>
    <message>
        <source>The most moves that earn them. Without marks, the moves left earn stars.</source>
        <translation>Il massimo di mosse per ottenerle. Senza soglie, le stelle dipendono dalle mosse rimaste.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Obiettivo</translation>
    </message>
    <message>
        <source>No goal</source>
        <translation>Nessuno</translation>
    </message>
    <message>
        <source>Clear the board</source>
        <translation>Svuota lo schema</translation>
    </message>
    <message>
        <source>Reach a score</source>
        <translation>Fai punti</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>Raccogli</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punti</translation>
    </message>
    <message>
        <source>Collect: %1</source>
        <extracomment>%1 is a colour.</extracomment>
        <translation>Gemma %1</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Mosse</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Senza limite</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Secondi</translation>
    </message>
    <message>
        <source>The clock starts with the first move.</source>
        <translation>Il tempo parte alla prima mossa.</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>Come vincere</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Schema</translation>
    </message>
    <message>
        <source>Refill</source>
        <extracomment>A check box: new gems fall in.</extracomment>
        <translation>Ricarica</translation>
    </message>
    <message>
        <source>New gems fall in from above. A puzzle has no refill.</source>
        <translation>Dall&apos;alto cadono nuove gemme. Un puzzle non ha ricarica.</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colori</translation>
    </message>
    <message>
        <source>How many colours new and random gems come in.</source>
        <translation>Quanti colori hanno le gemme nuove e quelle casuali.</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Altre opzioni</translation>
    </message>
    <message>
        <source>Two stars in</source>
        <extracomment>The label of a number of moves.</extracomment>
        <translation>Due stelle in</translation>
    </message>
    <message>
        <source>Three stars in</source>
        <translation>Tre stelle in</translation>
    </message>
    <message>
        <source>Special gems</source>
        <translation>Gemme speciali</translation>
    </message>
    <message>
        <source>None</source>
        <extracomment>These say which special gems a board has.</extracomment>
        <translation>Nessuna</translation>
    </message>
    <message>
        <source>Bombs and prisms</source>
        <translation>Bombe e prismi</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tutte</translation>
    </message>
    <message>
        <source>The special gems that long and crossing lines make.</source>
        <translation>Le gemme speciali create da linee lunghe o incrociate.</translation>
    </message>
    <message>
        <source>Game number</source>
        <translation>N. di partita</translation>
    </message>
    <message>
        <source>With a number here, every game has the same gems.</source>
        <translation>Con un numero qui, ogni partita ha le stesse gemme.</translation>
    </message>
</context>
<context>
    <name>GemsNames</name>
    <message>
        <source>Gems</source>
        <translation>Gemme</translation>
    </message>
    <message>
        <source>Timed</source>
        <translation>A tempo</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classica</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>Zen</translation>
    </message>
    <message>
        <source>Daily</source>
        <extracomment>A mode: the one game of each day.</extracomment>
        <translation>Giornaliera</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Puzzle</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Sfide</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>Viaggio</translation>
    </message>
    <message>
        <source>Rush</source>
        <extracomment>A mode: quick rounds that win time for the next.</extracomment>
        <translation>Sprint</translation>
    </message>
    <message>
        <source>Quarry</source>
        <extracomment>A mode: digging for treasure.</extracomment>
        <translation>Miniera</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>Duello</translation>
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
        <translation>Bot esperto</translation>
    </message>
    <message>
        <source>Random bot</source>
        <translation>Bot casuale</translation>
    </message>
    <message>
        <source>Beginner bot</source>
        <translation>Bot principiante</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Puzzle %1</translation>
    </message>
    <message>
        <source>Challenge %1</source>
        <translation>Sfida %1</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>Schema %1</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message numerus="yes">
        <source>%n colour(s)</source>
        <translation>
            <numerusform>%n colore</numerusform>
            <numerusform>%n colori</numerusform>
        </translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Contro %1</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Due giocatori</translation>
    </message>
</context>
<context>
    <name>GemsPalette</name>
    <message>
        <source>Ice</source>
        <translation>Ghiaccio</translation>
    </message>
    <message>
        <source>Lies under any piece, in one or two layers. The eraser removes it.</source>
        <translation>Sta sotto qualsiasi pezzo, in uno o due strati. La gomma lo toglie.</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Catene</translation>
    </message>
    <message>
        <source>Hold a gem in place until a line or a blast frees it.</source>
        <translation>Bloccano una gemma finché una linea o un&apos;esplosione la libera.</translation>
    </message>
    <message>
        <source>Gem: %1</source>
        <extracomment>In these, %1 is a colour.</extracomment>
        <translation>Gemma %1</translation>
    </message>
    <message>
        <source>Three or more of one colour in a line are removed.</source>
        <translation>Tre o più dello stesso colore in linea spariscono.</translation>
    </message>
    <message>
        <source>Bomb gem: %1</source>
        <translation>Gemma bomba %1</translation>
    </message>
    <message>
        <source>When removed, it blasts the squares around it.</source>
        <translation>Quando sparisce, fa saltare le caselle intorno.</translation>
    </message>
    <message>
        <source>Cross gem: %1</source>
        <translation>Gemma croce %1</translation>
    </message>
    <message>
        <source>When removed, it blasts its row and its column.</source>
        <translation>Quando sparisce, fa saltare riga e colonna.</translation>
    </message>
    <message>
        <source>Prism</source>
        <translation>Prisma</translation>
    </message>
    <message>
        <source>Swapped with a piece, it takes all of that kind.</source>
        <translation>Scambiato con un pezzo, toglie tutti quelli uguali.</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Roccia</translation>
    </message>
    <message>
        <source>Only a blast or a prism removes it.</source>
        <translation>La toglie solo un&apos;esplosione o un prisma.</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Timer</translation>
    </message>
    <message>
        <source>Blasts the squares around it after this many moves.</source>
        <translation>Dopo questo numero di mosse fa saltare le caselle intorno.</translation>
    </message>
    <message>
        <source>Random gem</source>
        <translation>Gemma casuale</translation>
    </message>
    <message>
        <source>Gets its colour when the game starts.</source>
        <translation>Prende colore a inizio partita.</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>Buco</translation>
    </message>
    <message>
        <source>Not part of the board: pieces fall past it.</source>
        <translation>È fuori dallo schema: i pezzi cadono oltre.</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>Cassa</translation>
    </message>
    <message>
        <source>It never falls. It breaks after this many lines beside it or blasts.</source>
        <translation>Non cade mai. Si rompe dopo questo numero di linee vicine o esplosioni.</translation>
    </message>
    <message>
        <source>Moss</source>
        <translation>Muschio</translation>
    </message>
    <message>
        <source>It never falls. It grows over a gem after each move that clears no moss.</source>
        <translation>Non cade mai. Copre una gemma dopo ogni mossa che non toglie muschio.</translation>
    </message>
    <message>
        <source>Relic</source>
        <translation>Reliquia</translation>
    </message>
    <message>
        <source>Survives blasts, and is collected at the bottom.</source>
        <translation>Resiste alle esplosioni e si raccoglie in fondo.</translation>
    </message>
    <message>
        <source>Earth</source>
        <extracomment>Soil.</extracomment>
        <translation>Terra</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>Tesoro</translation>
    </message>
    <message>
        <source>It never falls. A line beside it or a blast digs it out.</source>
        <translation>Non cade mai. Si scava con una linea vicina o un&apos;esplosione.</translation>
    </message>
    <message>
        <source>Time gem</source>
        <translation>Gemma orologio</translation>
    </message>
    <message>
        <source>Gives a gem a clock, which adds five seconds to a time limit.</source>
        <translation>Dà a una gemma un orologio, che aggiunge cinque secondi al tempo.</translation>
    </message>
    <message>
        <source>Empty square</source>
        <translation>Casella vuota</translation>
    </message>
    <message>
        <source>Pieces above it fall into it.</source>
        <translation>Ci cadono i pezzi che stanno sopra.</translation>
    </message>
</context>
<context>
    <name>GemsPlugin</name>
    <message>
        <source>Take turns against a friend or a bot</source>
        <translation>Sfida a turno un amico o un bot</translation>
    </message>
    <message>
        <source>All-Rounder</source>
        <translation>Tuttofare</translation>
    </message>
    <message>
        <source>Finish a game in nine modes of Gems</source>
        <translation>Finisci una partita in nove modalità di Gemme</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>In cammino</translation>
    </message>
    <message>
        <source>Win 18 boards of the Journey</source>
        <translation>Vinci 18 schemi del Viaggio</translation>
    </message>
    <message>
        <source>Journey&apos;s End</source>
        <translation>Fine del viaggio</translation>
    </message>
    <message>
        <source>Win every board of the Journey</source>
        <translation>Vinci tutti gli schemi del Viaggio</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>Valanga</translation>
    </message>
    <message>
        <source>Get seven matches in a row with one move</source>
        <translation>Fai sette linee a catena con una mossa</translation>
    </message>
    <message>
        <source>Clean Sweep</source>
        <translation>Piazza pulita</translation>
    </message>
    <message>
        <source>Remove 50 pieces with one move</source>
        <translation>Togli 50 pezzi con una mossa</translation>
    </message>
    <message>
        <source>Rainbow Maker</source>
        <translation>Arcobaleno</translation>
    </message>
    <message>
        <source>Make three prisms in one game</source>
        <translation>Crea tre prismi in una partita</translation>
    </message>
    <message>
        <source>Chemist</source>
        <translation>Alchimista</translation>
    </message>
    <message>
        <source>Swap two bombs, two cross gems, and a bomb with a cross gem</source>
        <translation>Scambia due bombe, due croci e una bomba con una croce</translation>
    </message>
    <message>
        <source>Quick Fingers</source>
        <translation>Dita veloci</translation>
    </message>
    <message>
        <source>Score 10,000 in Timed with seven colours</source>
        <translation>Fai 10.000 punti in «A&#xa0;tempo» con sette colori</translation>
    </message>
    <message>
        <source>Mountaineer</source>
        <translation>Alpinista</translation>
    </message>
    <message>
        <source>Reach level 10 in Classic</source>
        <translation>Arriva al livello 10 in Classica</translation>
    </message>
    <message>
        <source>Extra Time</source>
        <translation>Tempo extra</translation>
    </message>
    <message>
        <source>Reach the fourth round of Rush</source>
        <translation>Arriva al quarto round di Sprint</translation>
    </message>
    <message>
        <source>Deep Down</source>
        <translation>Sottoterra</translation>
    </message>
    <message>
        <source>Dig ten rows deep in Quarry</source>
        <translation>Scava dieci righe in Miniera</translation>
    </message>
    <message>
        <source>Puzzler</source>
        <translation>Rompicapo</translation>
    </message>
    <message>
        <source>Solve 20 puzzles without a hint</source>
        <translation>Risolvi 20 puzzle senza indizi</translation>
    </message>
    <message>
        <source>Mind Reader</source>
        <translation>Telepatia</translation>
    </message>
    <message>
        <source>Solve a puzzle of six moves with no hint and no undo</source>
        <translation>Risolvi un puzzle da sei mosse senza indizi e senza annullare</translation>
    </message>
    <message>
        <source>Superstar</source>
        <translation>Superstar</translation>
    </message>
    <message>
        <source>Win three stars in five Challenges</source>
        <translation>Vinci tre stelle in cinque Sfide</translation>
    </message>
    <message>
        <source>Dragon Tamer</source>
        <translation>Domadraghi</translation>
    </message>
    <message>
        <source>Beat all eight bots in a Duel</source>
        <translation>Batti tutti e otto i bot in Duello</translation>
    </message>
    <message>
        <source>Jeweller</source>
        <translation>Mani d&apos;oro</translation>
    </message>
    <message>
        <source>Design a board with a goal, and win it from My Boards</source>
        <translation>Crea uno schema con un obiettivo e vincilo da «I miei schemi»</translation>
    </message>
    <message>
        <source>Riddler</source>
        <translation>Enigmista</translation>
    </message>
    <message>
        <source>Design a puzzle, and solve it in four moves or more</source>
        <translation>Crea un puzzle e risolvilo in quattro mosse o più</translation>
    </message>
    <message>
        <source>Make lines</source>
        <translation>Forma linee</translation>
    </message>
    <message>
        <source>Swap two neighbours to line up three or more gems of one colour. Drag a gem, or click one and then the other.</source>
        <translation>Scambia due gemme vicine per allinearne tre o più dello stesso colore. Trascina una gemma, o clicca prima una e poi l&apos;altra.</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>Of the keyboard.</extracomment>
        <translation>Tasti</translation>
    </message>
    <message>
        <source>Arrows move the cursor. Space picks up a gem, an arrow swaps it and Backspace puts it down; Shift with an arrow swaps at once. %1 gives a hint, %2 undoes, and %3 or Esc pauses.</source>
        <translation>Le frecce muovono il cursore. Spazio prende una gemma, una freccia la scambia e Backspace la posa; Maiusc con una freccia scambia subito. %1 dà un indizio, %2 annulla, %3 o Esc mette in pausa.</translation>
    </message>
    <message>
        <source>Game pad</source>
        <translation>Gamepad</translation>
    </message>
    <message>
        <source>The D-pad or the stick moves the cursor. A picks up a gem, a direction swaps it and B puts it down. X gives a hint, the shoulder buttons undo and redo, and Start pauses.</source>
        <translation>La croce direzionale o la levetta muove il cursore. A prende una gemma, una direzione la scambia e B la posa. X dà un indizio, i tasti dorsali annullano e ripetono, Start mette in pausa.</translation>
    </message>
    <message>
        <source>Bomb gem</source>
        <translation>Gemma bomba</translation>
    </message>
    <message>
        <source>Line up four gems to make a bomb. Match the bomb to blast the gems around it.</source>
        <translation>Allinea quattro gemme per creare una bomba. Mettila in una linea per far saltare le gemme intorno.</translation>
    </message>
    <message>
        <source>Cross gem</source>
        <translation>Gemma croce</translation>
    </message>
    <message>
        <source>Match gems in an L or a T to make a cross gem. Match it to blast its whole row and column.</source>
        <translation>Allinea le gemme a L o a T per creare una gemma croce. Mettila in una linea per far saltare riga e colonna.</translation>
    </message>
    <message>
        <source>Prism</source>
        <translation>Prisma</translation>
    </message>
    <message>
        <source>Line up five gems to make a prism. Swap it with a gem to clear every gem of that colour.</source>
        <translation>Allinea cinque gemme per creare un prisma. Scambialo con una gemma per togliere tutte quelle di quel colore.</translation>
    </message>
    <message>
        <source>Combos</source>
        <translation>Combo</translation>
    </message>
    <message>
        <source>Swap two special gems with each other for a much bigger blast. In the first puzzles, this needs a prism.</source>
        <translation>Scambia tra loro due gemme speciali per un&apos;esplosione molto più grande. Nei primi puzzle serve un prisma.</translation>
    </message>
    <message>
        <source>Bomb and bomb</source>
        <translation>Bomba e bomba</translation>
    </message>
    <message>
        <source>Together they make a huge blast.</source>
        <translation>Insieme fanno un&apos;esplosione enorme.</translation>
    </message>
    <message>
        <source>Bomb and cross</source>
        <translation>Bomba e croce</translation>
    </message>
    <message>
        <source>Together they blast three rows and three columns.</source>
        <translation>Insieme fanno saltare tre righe e tre colonne.</translation>
    </message>
    <message>
        <source>Cross and cross</source>
        <translation>Croce e croce</translation>
    </message>
    <message>
        <source>Together they blast in all eight directions.</source>
        <translation>Insieme esplodono in tutte e otto le direzioni.</translation>
    </message>
    <message>
        <source>Prism and gem</source>
        <translation>Prisma e gemma</translation>
    </message>
    <message>
        <source>Every gem of that colour goes.</source>
        <translation>Via tutte le gemme di quel colore.</translation>
    </message>
    <message>
        <source>Prism and bomb</source>
        <translation>Prisma e bomba</translation>
    </message>
    <message>
        <source>Every gem of that colour goes off like a bomb. It works with a cross gem too!</source>
        <translation>Ogni gemma di quel colore esplode come una bomba. Vale anche con una gemma croce!</translation>
    </message>
    <message>
        <source>Prism and prism</source>
        <translation>Prisma e prisma</translation>
    </message>
    <message>
        <source>Together they clear the whole board.</source>
        <translation>Insieme svuotano tutto lo schema.</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Roccia</translation>
    </message>
    <message>
        <source>Rocks never match. Break them with a blast or a prism.</source>
        <translation>Le rocce non fanno linee. Rompile con un&apos;esplosione o un prisma.</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Timer</translation>
    </message>
    <message>
        <source>Its number drops with each move. At zero, it blasts the gems around it.</source>
        <translation>Il numero cala a ogni mossa. A zero, fa saltare le gemme intorno.</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Ghiaccio</translation>
    </message>
    <message>
        <source>Match gems on top of ice to break it. Thick ice takes two matches.</source>
        <translation>Allinea le gemme sul ghiaccio per romperlo. Se è spesso, servono due linee.</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>Cassa</translation>
    </message>
    <message>
        <source>Match gems next to a crate to hit it. It takes one hit for each silver dot.</source>
        <translation>Allinea le gemme accanto a una cassa per colpirla. Serve un colpo per ogni pallino d&apos;argento.</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Catene</translation>
    </message>
    <message>
        <source>A gem in chains cannot move. Put it in a line of its colour to set it free.</source>
        <translation>Una gemma in catene non si muove. Mettila in una linea del suo colore per liberarla.</translation>
    </message>
    <message>
        <source>Things that stay put</source>
        <translation>Cose che non cadono</translation>
    </message>
    <message>
        <source>Crates, chains, moss and earth never fall. New gems come out from under them.</source>
        <translation>Casse, catene, muschio e terra non cadono mai. Da sotto escono nuove gemme.</translation>
    </message>
    <message>
        <source>Relic</source>
        <translation>Reliquia</translation>
    </message>
    <message>
        <source>A relic is a golden vase. Clear the gems under it to bring it to the bottom.</source>
        <translation>La reliquia è un vaso d&apos;oro. Togli le gemme che ha sotto per portarla in fondo.</translation>
    </message>
    <message>
        <source>Moss</source>
        <translation>Muschio</translation>
    </message>
    <message>
        <source>Match gems next to moss to clear it. If a move clears no moss, it grows over a gem!</source>
        <translation>Allinea le gemme accanto al muschio per toglierlo. Se una mossa non ne toglie, copre una gemma!</translation>
    </message>
    <message>
        <source>Earth and treasure</source>
        <translation>Terra e tesori</translation>
    </message>
    <message>
        <source>Match gems next to earth to dig it away and find treasure. Stony earth takes more digging.</source>
        <translation>Allinea le gemme accanto alla terra per scavare e trovare tesori. Tra i sassi c&apos;è da scavare di più.</translation>
    </message>
    <message>
        <source>Time gem</source>
        <translation>Gemma orologio</translation>
    </message>
    <message>
        <source>Match a gem with a clock to win five seconds. In Rush, you keep them for the next round.</source>
        <translation>Allinea una gemma con l&apos;orologio per guadagnare cinque secondi. In Sprint valgono per il round dopo.</translation>
    </message>
    <message>
        <source>On fire</source>
        <translation>In fiamme</translation>
    </message>
    <message>
        <source>In Timed, quick moves fill the speed bar. When it is full, the board is on fire for a few seconds, and every line makes a blast!</source>
        <translation>In «A tempo» le mosse veloci riempiono la barra. Quando è piena, lo schema va in fiamme per qualche secondo e ogni linea esplode!</translation>
    </message>
    <message>
        <source>Bonus time</source>
        <translation>Gran finale</translation>
    </message>
    <message>
        <source>When you win, each move you have left turns into a blast and points. Press any key or click to skip it.</source>
        <translation>Quando vinci, ogni mossa rimasta diventa un&apos;esplosione e dà punti. Premi un tasto o clicca per saltarlo.</translation>
    </message>
    <message>
        <source>Take turns of two moves, for five rounds. Each gem is a point. Try to leave your rival nothing good!</source>
        <translation>Due mosse a turno, per cinque round. Ogni gemma vale un punto. Cerca di non lasciare nulla di buono al rivale!</translation>
    </message>
    <message>
        <source>Extra move</source>
        <translation>Mossa extra</translation>
    </message>
    <message>
        <source>In a duel, a line of four or more wins one extra move in that turn. So do two lines that cross.</source>
        <translation>In duello, una linea da quattro o più vale una mossa extra in quel turno. Anche due linee incrociate.</translation>
    </message>
    <message>
        <source>Boosters in a duel</source>
        <translation>Booster in duello</translation>
    </message>
    <message>
        <source>Blue gems charge your booster. When it is full, press its button, the 1 key or the left shoulder button. It costs no move.</source>
        <translation>Le gemme blu caricano il booster. Quando è pieno, premi il suo pulsante, il tasto 1 o il dorsale sinistro. Non costa mosse.</translation>
    </message>
    <message>
        <source>Boosters</source>
        <translation>Booster</translation>
    </message>
    <message>
        <source>Stars earn boosters for the Journey. Press one when you are stuck. It costs no move, but it counts as help.</source>
        <translation>Con le stelle ottieni booster per il Viaggio. Premine uno se sei in difficoltà. Non costa mosse, ma conta come aiuto.</translation>
    </message>
    <message>
        <source>Empty the board in the fewest moves</source>
        <translation>Svuota lo schema in poche mosse</translation>
    </message>
    <message>
        <source>Score all you can in sixty seconds</source>
        <translation>Fai più punti che puoi in un minuto</translation>
    </message>
    <message>
        <source>Climb the levels until no move is left</source>
        <translation>Sali di livello finché hai mosse</translation>
    </message>
    <message>
        <source>Win seconds for the next round</source>
        <translation>Guadagna secondi per il round dopo</translation>
    </message>
    <message>
        <source>Dig for treasure against the clock</source>
        <translation>Scava in fretta e trova i tesori</translation>
    </message>
    <message>
        <source>No clock, no end, and you can undo</source>
        <translation>Senza fretta né fine, e puoi annullare</translation>
    </message>
    <message>
        <source>A new board each day, the same for everyone</source>
        <translation>Uno schema nuovo al giorno, uguale per tutti</translation>
    </message>
    <message>
        <source>Tricky boards, in any order</source>
        <translation>Schemi tosti, in ordine libero</translation>
    </message>
    <message>
        <source>Eight chapters, each with something new</source>
        <translation>Otto capitoli, ognuno con una novità</translation>
    </message>
    <message>
        <source>The Meadow</source>
        <translation>Il prato</translation>
    </message>
    <message>
        <source>The Glacier</source>
        <translation>Il ghiacciaio</translation>
    </message>
    <message>
        <source>The Harbour</source>
        <translation>Il porto</translation>
    </message>
    <message>
        <source>The Keep</source>
        <translation>La fortezza</translation>
    </message>
    <message>
        <source>The Ruins</source>
        <translation>Le rovine</translation>
    </message>
    <message>
        <source>The Wildwood</source>
        <translation>La selva</translation>
    </message>
    <message>
        <source>The Foundry</source>
        <translation>La fonderia</translation>
    </message>
    <message>
        <source>The Deep</source>
        <translation>Le profondità</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Difficoltà</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n colour(s)</source>
        <translation>
            <numerusform>%1: %n colore</numerusform>
            <numerusform>%1: %n colori</numerusform>
        </translation>
    </message>
    <message>
        <source>This move was worth at least %1 points. The one that was played got %2.</source>
        <translation>Questa mossa valeva almeno %1 punti. Quella giocata ne ha fatti %2.</translation>
    </message>
    <message>
        <source>This move would have led to better ones.</source>
        <translation>Questa mossa ne avrebbe aperte di migliori.</translation>
    </message>
</context>
<context>
    <name>GemsProblems</name>
    <message>
        <source>Gems already form a line at %1, and will go before the first move.</source>
        <translation>In %1 c&apos;è già una linea di gemme, che sparirà prima della prima mossa.</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) at %1 will fall before the first move.</source>
        <translation>
            <numerusform>%n pezzo in %1 cadrà prima della prima mossa.</numerusform>
            <numerusform>%n pezzi in %1 cadranno prima della prima mossa.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no pieces to play with.</source>
        <translation>Non ci sono pezzi con cui giocare.</translation>
    </message>
    <message>
        <source>There is no first move.</source>
        <translation>Manca una prima mossa possibile.</translation>
    </message>
    <message>
        <source>The goal is met before the first move.</source>
        <translation>L&apos;obiettivo è raggiunto prima ancora di muovere.</translation>
    </message>
    <message>
        <source>A board that refills can never be emptied.</source>
        <translation>Uno schema con ricarica non si può mai svuotare.</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) at %1 can never be removed.</source>
        <translation>
            <numerusform>%n pezzo in %1 non si potrà mai togliere.</numerusform>
            <numerusform>%n pezzi in %1 non si potranno mai togliere.</numerusform>
        </translation>
    </message>
    <message>
        <source>The goal is a score of %1, but these pieces cannot make more than %2.</source>
        <translation>L&apos;obiettivo è di %1 punti, ma questi pezzi ne danno al massimo %2.</translation>
    </message>
    <message>
        <source>Some gems get random colours, so the puzzle is different each time.</source>
        <translation>Alcune gemme hanno colori casuali, quindi il puzzle cambia ogni volta.</translation>
    </message>
    <message>
        <source>The goal asks for something that the board does not have: %1.</source>
        <translation>L&apos;obiettivo chiede qualcosa che nello schema non c&apos;è: %1.</translation>
    </message>
    <message>
        <source>The relic at %1 can never come down: nothing can remove what is under it.</source>
        <translation>La reliquia in %1 non potrà mai scendere: niente può togliere ciò che ha sotto.</translation>
    </message>
    <message>
        <source>The goal cannot be reached. Nothing can ever clear this at %1: %2.</source>
        <translation>L&apos;obiettivo è irraggiungibile. In %1 c&apos;è qualcosa che non si potrà mai togliere: %2.</translation>
    </message>
    <message>
        <source>Too few red gems: the goal needs %1, and the board has %2.</source>
        <translation>Poche gemme rosse: l&apos;obiettivo ne chiede %1 e lo schema ne ha %2.</translation>
    </message>
    <message>
        <source>Too few yellow gems: the goal needs %1, and the board has %2.</source>
        <translation>Poche gemme gialle: l&apos;obiettivo ne chiede %1 e lo schema ne ha %2.</translation>
    </message>
    <message>
        <source>Too few blue gems: the goal needs %1, and the board has %2.</source>
        <translation>Poche gemme blu: l&apos;obiettivo ne chiede %1 e lo schema ne ha %2.</translation>
    </message>
    <message>
        <source>Too few green gems: the goal needs %1, and the board has %2.</source>
        <translation>Poche gemme verdi: l&apos;obiettivo ne chiede %1 e lo schema ne ha %2.</translation>
    </message>
    <message>
        <source>Too few purple gems: the goal needs %1, and the board has %2.</source>
        <translation>Poche gemme viola: l&apos;obiettivo ne chiede %1 e lo schema ne ha %2.</translation>
    </message>
    <message>
        <source>Too few white gems: the goal needs %1, and the board has %2.</source>
        <translation>Poche gemme bianche: l&apos;obiettivo ne chiede %1 e lo schema ne ha %2.</translation>
    </message>
    <message>
        <source>Too few orange gems: the goal needs %1, and the board has %2.</source>
        <translation>Poche gemme arancioni: l&apos;obiettivo ne chiede %1 e lo schema ne ha %2.</translation>
    </message>
    <message>
        <source>Break the lines</source>
        <translation>Spezza le linee</translation>
    </message>
    <message>
        <source>Drop the pieces</source>
        <translation>Fai cadere i pezzi</translation>
    </message>
    <message>
        <source>Remove the goal</source>
        <translation>Togli l&apos;obiettivo</translation>
    </message>
    <message>
        <source>Turn refill off</source>
        <translation>Togli la ricarica</translation>
    </message>
    <message>
        <source>Erase the pieces</source>
        <translation>Cancella i pezzi</translation>
    </message>
    <message>
        <source>Make it reachable</source>
        <translation>Rendilo possibile</translation>
    </message>
    <message>
        <source>Turn refill on</source>
        <translation>Attiva la ricarica</translation>
    </message>
    <message>
        <source>Set a game number</source>
        <translation>Fissa un n. di partita</translation>
    </message>
    <message>
        <source>Take it out of the goal</source>
        <translation>Togli dall&apos;obiettivo</translation>
    </message>
    <message>
        <source>Take it off the board</source>
        <translation>Togli dallo schema</translation>
    </message>
    <message>
        <source>red</source>
        <extracomment>The colours stand alone, after a colon, and in &quot;%1 gem&quot;.</extracomment>
        <translation>rossa</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>gialla</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>blu</translation>
    </message>
    <message>
        <source>green</source>
        <translation>verde</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>viola</translation>
    </message>
    <message>
        <source>white</source>
        <translation>bianca</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>arancione</translation>
    </message>
    <message>
        <source>ice</source>
        <translation>ghiaccio</translation>
    </message>
    <message>
        <source>chains</source>
        <translation>catene</translation>
    </message>
    <message>
        <source>crates</source>
        <translation>casse</translation>
    </message>
    <message>
        <source>moss</source>
        <translation>muschio</translation>
    </message>
    <message>
        <source>relics</source>
        <translation>reliquie</translation>
    </message>
    <message>
        <source>rocks</source>
        <translation>rocce</translation>
    </message>
    <message>
        <source>treasure</source>
        <translation>tesori</translation>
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
        <translation>Ora in %1: %2.</translation>
    </message>
    <message numerus="yes">
        <source>The board moves up by %n row(s).</source>
        <translation>
            <numerusform>Lo schema sale di %n riga.</numerusform>
            <numerusform>Lo schema sale di %n righe.</numerusform>
        </translation>
    </message>
    <message>
        <source>New: %1.</source>
        <extracomment>%1 is a piece, such as &quot;blue bomb gem&quot;.</extracomment>
        <translation>Compare: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) left.</source>
        <translation>
            <numerusform>Resta %n mossa.</numerusform>
            <numerusform>Restano %n mosse.</numerusform>
        </translation>
    </message>
    <message>
        <source>The gems have been mixed.</source>
        <translation>Le gemme sono state mescolate.</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) removed. Score: %1.</source>
        <translation>
            <numerusform>%n pezzo tolto. Punti: %1.</numerusform>
            <numerusform>%n pezzi tolti. Punti: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Round %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Livello %1</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punti</translation>
    </message>
    <message>
        <source>Score to beat</source>
        <translation>Punti da battere</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Obiettivo</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>Mosse minime</translation>
    </message>
    <message>
        <source>Possible moves</source>
        <translation>Mosse possibili</translation>
    </message>
    <message>
        <source>Seconds left</source>
        <translation>Secondi rimasti</translation>
    </message>
    <message numerus="yes">
        <source>second(s)</source>
        <extracomment>The unit under a number, in a small circle. Leave the number out.</extracomment>
        <translation>
            <numerusform>secondo</numerusform>
            <numerusform>secondi</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves left</source>
        <translation>Mosse rimaste</translation>
    </message>
    <message numerus="yes">
        <source>move(s)</source>
        <extracomment>The unit under a number, in a small circle. Leave the number out.</extracomment>
        <translation>
            <numerusform>mossa</numerusform>
            <numerusform>mosse</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Mosse</translation>
    </message>
    <message>
        <source>Points ×%1</source>
        <translation>Punti ×%1</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Round dopo</translation>
    </message>
    <message>
        <source>Depth %L1</source>
        <translation>Profondità %L1</translation>
    </message>
    <message>
        <source>Next row</source>
        <extracomment>The row of earth that comes up next.</extracomment>
        <translation>Nuova riga</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Livello</translation>
    </message>
    <message>
        <source>level</source>
        <extracomment>The unit under a number, in a small circle.</extracomment>
        <translation>livello</translation>
    </message>
    <message>
        <source>On fire!</source>
        <translation>In fiamme!</translation>
    </message>
    <message>
        <source>Speed bonus</source>
        <translation>Bonus velocità</translation>
    </message>
    <message>
        <source>Pieces left</source>
        <translation>Pezzi rimasti</translation>
    </message>
    <message numerus="yes">
        <source>Win in %n move(s)</source>
        <extracomment>The number is how many are left before the next star is lost.</extracomment>
        <translation>
            <numerusform>Vinci in %n mossa</numerusform>
            <numerusform>Vinci in %n mosse</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win in %n second(s)</source>
        <translation>
            <numerusform>Vinci in %n secondo</numerusform>
            <numerusform>Vinci in %n secondi</numerusform>
        </translation>
    </message>
    <message>
        <source>Beat this score!</source>
        <translation>Batti questo punteggio!</translation>
    </message>
    <message>
        <source>Score this many points!</source>
        <translation>Ecco i punti da fare!</translation>
    </message>
    <message>
        <source>Clear the whole board!</source>
        <translation>Svuota tutto lo schema!</translation>
    </message>
    <message>
        <source>Collect them all!</source>
        <translation>Raccogli tutto!</translation>
    </message>
    <message>
        <source>Time gems win seconds for the next round.</source>
        <translation>Le gemme orologio danno secondi al round dopo.</translation>
    </message>
    <message>
        <source>Make lines beside the earth. Dig down to the dashed line to win time.</source>
        <translation>Fai linee accanto alla terra. Scava fino al tratteggio per guadagnare tempo.</translation>
    </message>
    <message>
        <source>Clear the whole board. No new gems will come.</source>
        <translation>Svuota tutto lo schema. Non arrivano nuove gemme.</translation>
    </message>
    <message>
        <source>The clock starts with your first move.</source>
        <translation>Il tempo parte alla tua prima mossa.</translation>
    </message>
    <message>
        <source>Nobody can win this board.</source>
        <translation>Nessuno può vincere questo schema.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Ci penso…</translation>
    </message>
    <message>
        <source>This puzzle has no solution.</source>
        <translation>Questo puzzle non ha soluzione.</translation>
    </message>
    <message>
        <source>No move is left. Undo, and try another way.</source>
        <translation>Non ci sono più mosse. Annulla e cambia strada.</translation>
    </message>
    <message>
        <source>You cannot win from here. Undo, and try another way.</source>
        <translation>Da qui non puoi vincere. Annulla e cambia strada.</translation>
    </message>
    <message numerus="yes">
        <source>The board cannot be cleared from here. It still could %n move(s) ago.</source>
        <translation>
            <numerusform>Da qui lo schema non si può svuotare. %n mossa fa si poteva ancora.</numerusform>
            <numerusform>Da qui lo schema non si può svuotare. %n mosse fa si poteva ancora.</numerusform>
        </translation>
    </message>
    <message>
        <source>This one is too hard for a hint.</source>
        <translation>Questo è troppo difficile per un indizio.</translation>
    </message>
</context>
<context>
    <name>GemsSpotter</name>
    <message>
        <source>Round %L1!</source>
        <translation>Round %L1!</translation>
    </message>
    <message>
        <source>Level %L1!</source>
        <translation>Livello %L1!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>Vince %1!</translation>
    </message>
    <message>
        <source>The winning move!</source>
        <translation>La mossa vincente!</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) with one move!</source>
        <translation>
            <numerusform>%n pezzo con una mossa!</numerusform>
            <numerusform>%n pezzi con una mossa!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) in a row!</source>
        <translation>
            <numerusform>%n linea a catena!</numerusform>
            <numerusform>%n linee a catena!</numerusform>
        </translation>
    </message>
    <message>
        <source>Two special gems together!</source>
        <translation>Due gemme speciali insieme!</translation>
    </message>
    <message>
        <source>A new prism!</source>
        <translation>Un nuovo prisma!</translation>
    </message>
</context>
<context>
    <name>GemsWords</name>
    <message>
        <source>%1 gem</source>
        <extracomment>In these, %1 is a colour. Put it in brackets if it would need another form.</extracomment>
        <translation>gemma %1</translation>
    </message>
    <message>
        <source>%1 bomb gem</source>
        <translation>gemma bomba %1</translation>
    </message>
    <message>
        <source>%1 cross gem</source>
        <translation>gemma croce %1</translation>
    </message>
    <message>
        <source>prism</source>
        <translation>prisma</translation>
    </message>
    <message>
        <source>rock</source>
        <translation>roccia</translation>
    </message>
    <message numerus="yes">
        <source>timer with %n move(s) left</source>
        <translation>
            <numerusform>timer con %n mossa rimasta</numerusform>
            <numerusform>timer con %n mosse rimaste</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>crate that takes %n hit(s)</source>
        <translation>
            <numerusform>cassa da %n colpo</numerusform>
            <numerusform>cassa da %n colpi</numerusform>
        </translation>
    </message>
    <message>
        <source>moss</source>
        <translation>muschio</translation>
    </message>
    <message>
        <source>relic</source>
        <translation>reliquia</translation>
    </message>
    <message numerus="yes">
        <source>earth that takes %n hit(s)</source>
        <translation>
            <numerusform>terra da %n colpo</numerusform>
            <numerusform>terra da %n colpi</numerusform>
        </translation>
    </message>
    <message>
        <source>treasure</source>
        <translation>tesoro</translation>
    </message>
    <message>
        <source>%1 time gem</source>
        <translation>gemma orologio %1</translation>
    </message>
    <message>
        <source>hole</source>
        <translation>buco</translation>
    </message>
    <message>
        <source>random gem</source>
        <translation>gemma casuale</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vuota</translation>
    </message>
    <message>
        <source>in chains</source>
        <translation>in catene</translation>
    </message>
    <message>
        <source>on thick ice</source>
        <translation>su ghiaccio spesso</translation>
    </message>
    <message>
        <source>on ice</source>
        <translation>su ghiaccio</translation>
    </message>
    <message>
        <source>Hammer</source>
        <translation>Martello</translation>
    </message>
    <message>
        <source>Mix</source>
        <extracomment>A booster that shuffles the gems.</extracomment>
        <translation>Mescola</translation>
    </message>
    <message>
        <source>Swap</source>
        <extracomment>A booster.</extracomment>
        <translation>Scambio</translation>
    </message>
    <message>
        <source>More Moves</source>
        <translation>Più mosse</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>Bomba</translation>
    </message>
    <message>
        <source>Firework</source>
        <translation>Razzo</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>Calamita</translation>
    </message>
</context>
<context>
    <name>Ghost</name>
    <message>
        <source>Rival</source>
        <translation>Rivale</translation>
    </message>
    <message>
        <source>Score to beat</source>
        <translation>Punti da battere</translation>
    </message>
</context>
<context>
    <name>HeadingProperties</name>
    <message>
        <source>The usual</source>
        <translation>Il solito</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>Scenario</translation>
    </message>
    <message>
        <source>Make it yours</source>
        <translation>Il tuo tocco</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titolo</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autore</translation>
    </message>
    <message>
        <source>Greeting</source>
        <translation>Saluto</translation>
    </message>
    <message>
        <source>Shown when the game begins</source>
        <translation>Compare a inizio partita</translation>
    </message>
    <message>
        <source>Closing message</source>
        <translation>Messaggio finale</translation>
    </message>
    <message>
        <source>Shown at the end</source>
        <translation>Compare alla fine</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Misure</translation>
    </message>
    <message>
        <source>Resize the board</source>
        <translation>Ridimensiona lo schema</translation>
    </message>
</context>
<context>
    <name>Invite</name>
    <message>
        <source>That is not an invite. An invite is one long word that begins with “%1”.</source>
        <translation>Questo non è un invito. Un invito è una sola lunga parola che inizia con «%1».</translation>
    </message>
    <message>
        <source>This invite is from a newer Serpentine. Get the newest one to join.</source>
        <translation>Questo invito viene da un Serpentine più recente. Aggiorna il gioco per entrare.</translation>
    </message>
    <message>
        <source>A piece of this invite is missing or changed. Copy all of it again.</source>
        <translation>Un pezzo di questo invito manca o è cambiato. Copialo di nuovo tutto.</translation>
    </message>
    <message>
        <source>“%1” is not an address. One looks like %2 or %3.</source>
        <translation>«%1» non è un indirizzo. Un indirizzo è fatto così: %2 o %3.</translation>
    </message>
</context>
<context>
    <name>LaunchOptions</name>
    <message>
        <source>Gems and Snake, with a board editor and a score history.</source>
        <translation>Gemme e Snake, con un editor di schemi e uno storico dei punteggi.</translation>
    </message>
    <message>
        <source>A board to play or a replay to watch.</source>
        <translation>Uno schema da giocare o un replay da guardare.</translation>
    </message>
    <message>
        <source>Open the editor.</source>
        <translation>Apre l&apos;editor.</translation>
    </message>
    <message>
        <source>Start this game: %1.</source>
        <translation>Avvia questo gioco: %1.</translation>
    </message>
    <message>
        <source>Start this mode, such as timed or classic.</source>
        <translation>Avvia questa modalità, ad esempio timed o classic.</translation>
    </message>
    <message>
        <source>Play the game that has this number.</source>
        <translation>Avvia la partita con questo numero.</translation>
    </message>
    <message>
        <source>Use this language: %1.</source>
        <translation>Usa questa lingua: %1.</translation>
    </message>
    <message>
        <source>Keep scores, settings and boards in this folder.</source>
        <translation>Tiene punteggi, impostazioni e schemi in questa cartella.</translation>
    </message>
    <message>
        <source>Only one file can be opened.</source>
        <translation>Si può aprire un solo file.</translation>
    </message>
    <message>
        <source>The game number must be a whole number, not “%1”.</source>
        <translation>Il numero di partita deve essere un numero intero, non «%1».</translation>
    </message>
    <message>
        <source>There is no such game or mode. These exist:</source>
        <translation>Gioco o modalità inesistente. Ci sono questi:</translation>
    </message>
</context>
<context>
    <name>LengthValidator</name>
    <message>
        <source>That is too long. There is room for %L1 letters.</source>
        <translation>È troppo lungo. C&apos;è posto per %L1 lettere.</translation>
    </message>
</context>
<context>
    <name>LibraryItems</name>
    <message>
        <source>This folder cannot be read.</source>
        <translation>Impossibile leggere questa cartella.</translation>
    </message>
    <message>
        <source>“%1” cannot be changed.</source>
        <translation>«%1» non si può modificare.</translation>
    </message>
</context>
<context>
    <name>Look</name>
    <message>
        <source>Faces</source>
        <extracomment>Pictures that stand for a player.</extracomment>
        <translation>Facce</translation>
    </message>
    <message>
        <source>Next face: %1</source>
        <translation>Prossima faccia: %1</translation>
    </message>
    <message>
        <source>New face: %1</source>
        <translation>Nuova faccia: %1</translation>
    </message>
    <message>
        <source>Gem Sets</source>
        <translation>Gemme</translation>
    </message>
    <message>
        <source>Next gem set: %1</source>
        <translation>Prossime gemme: %1</translation>
    </message>
    <message>
        <source>New gem set: %1</source>
        <translation>Nuove gemme: %1</translation>
    </message>
    <message>
        <source>Frames</source>
        <extracomment>Borders around the board.</extracomment>
        <translation>Cornici</translation>
    </message>
    <message>
        <source>Next frame: %1</source>
        <translation>Prossima cornice: %1</translation>
    </message>
    <message>
        <source>New frame: %1</source>
        <translation>Nuova cornice: %1</translation>
    </message>
    <message>
        <source>Places</source>
        <extracomment>Backgrounds.</extracomment>
        <translation>Luoghi</translation>
    </message>
    <message>
        <source>Next place: %1</source>
        <translation>Prossimo luogo: %1</translation>
    </message>
    <message>
        <source>New place: %1</source>
        <translation>Nuovo luogo: %1</translation>
    </message>
    <message>
        <source>Snakes</source>
        <translation>Serpenti</translation>
    </message>
    <message>
        <source>Next snake: %1</source>
        <translation>Prossimo serpente: %1</translation>
    </message>
    <message>
        <source>New snake: %1</source>
        <translation>Nuovo serpente: %1</translation>
    </message>
    <message>
        <source>Fruit</source>
        <translation>Frutti</translation>
    </message>
    <message>
        <source>Next fruit: %1</source>
        <translation>Prossimo frutto: %1</translation>
    </message>
    <message>
        <source>New fruit: %1</source>
        <translation>Nuovo frutto: %1</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Serpente</translation>
    </message>
    <message>
        <source>Bunny</source>
        <translation>Coniglio</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pinguino</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Maialino</translation>
    </message>
    <message>
        <source>Alien</source>
        <translation>Alieno</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Fantasma</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>Unicorno</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>Leone</translation>
    </message>
    <message>
        <source>Jewels</source>
        <translation>Gioielli</translation>
    </message>
    <message>
        <source>Sweets</source>
        <translation>Dolcetti</translation>
    </message>
    <message>
        <source>Seaside</source>
        <translation>Spiaggia</translation>
    </message>
    <message>
        <source>Gold</source>
        <extracomment>A frame.</extracomment>
        <translation>Oro</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Legno</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Ghiaccio</translation>
    </message>
    <message>
        <source>Vines</source>
        <translation>Edera</translation>
    </message>
    <message>
        <source>Royal</source>
        <translation>Reale</translation>
    </message>
    <message>
        <source>The Valley</source>
        <translation>La valle</translation>
    </message>
    <message>
        <source>Grass</source>
        <extracomment>This and the next ones are the patterns of snakes.</extracomment>
        <translation>Erba</translation>
    </message>
    <message>
        <source>Ocean</source>
        <translation>Oceano</translation>
    </message>
    <message>
        <source>Cow</source>
        <translation>Mucca</translation>
    </message>
    <message>
        <source>Candy</source>
        <translation>Caramella</translation>
    </message>
    <message>
        <source>Tiger</source>
        <translation>Tigre</translation>
    </message>
    <message>
        <source>Bee</source>
        <translation>Ape</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>Brina</translation>
    </message>
    <message>
        <source>Starry</source>
        <translation>Stellato</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Arcobaleno</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>Mela</translation>
    </message>
    <message>
        <source>Strawberry</source>
        <translation>Fragola</translation>
    </message>
    <message>
        <source>Pear</source>
        <translation>Pera</translation>
    </message>
    <message>
        <source>Watermelon</source>
        <translation>Anguria</translation>
    </message>
    <message>
        <source>Cherries</source>
        <translation>Ciliegie</translation>
    </message>
    <message>
        <source>Orange</source>
        <extracomment>The fruit.</extracomment>
        <translation>Arancia</translation>
    </message>
    <message>
        <source>Peach</source>
        <translation>Pesca</translation>
    </message>
    <message>
        <source>Kiwi</source>
        <translation>Kiwi</translation>
    </message>
    <message>
        <source>The Glacier</source>
        <translation>Il ghiacciaio</translation>
    </message>
    <message>
        <source>The Harbour</source>
        <translation>Il porto</translation>
    </message>
    <message>
        <source>The Keep</source>
        <translation>La fortezza</translation>
    </message>
    <message>
        <source>The Ruins</source>
        <translation>Le rovine</translation>
    </message>
    <message>
        <source>The Wildwood</source>
        <translation>La selva</translation>
    </message>
    <message>
        <source>The Foundry</source>
        <translation>La fonderia</translation>
    </message>
    <message>
        <source>The Deep</source>
        <translation>Le profondità</translation>
    </message>
    <message>
        <source>The Desert</source>
        <translation>Il deserto</translation>
    </message>
    <message>
        <source>The Marsh</source>
        <translation>La palude</translation>
    </message>
</context>
<context>
    <name>Losses</name>
    <message numerus="yes">
        <source>%Ln start(s)</source>
        <translation>
            <numerusform>%Ln partenza</numerusform>
            <numerusform>%Ln partenze</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln patrol(s)</source>
        <translation>
            <numerusform>%Ln guardia</numerusform>
            <numerusform>%Ln guardie</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln portal(s)</source>
        <translation>
            <numerusform>%Ln portale</numerusform>
            <numerusform>%Ln portali</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln fruit</source>
        <translation>
            <numerusform>%Ln frutto</numerusform>
            <numerusform>%Ln frutti</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln drawn square(s)</source>
        <translation>
            <numerusform>%Ln casella disegnata</numerusform>
            <numerusform>%Ln caselle disegnate</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MatchReport</name>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln punto</numerusform>
            <numerusform>%Ln punti</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s) won</source>
        <translation>
            <numerusform>%n round vinto</numerusform>
            <numerusform>%n round vinti</numerusform>
        </translation>
    </message>
    <message>
        <source>out</source>
        <extracomment>Said of a snake that has crashed in this round.</extracomment>
        <translation>fuori</translation>
    </message>
    <message>
        <source>Tie-break</source>
        <translation>Spareggio</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Round %1 di %2</translation>
    </message>
    <message>
        <source>Seconds left</source>
        <translation>Secondi rimasti</translation>
    </message>
    <message>
        <source>%1 got tangled up.</source>
        <extracomment>%1 has crashed into their own body.</extracomment>
        <translation>%1 si morde la coda.</translation>
    </message>
    <message>
        <source>%1 got %2!</source>
        <extracomment>%2 has crashed into %1.</extracomment>
        <translation>%1 ha preso %2!</translation>
    </message>
    <message>
        <source>%1 and %2 bumped heads.</source>
        <translation>Testata tra %1 e %2.</translation>
    </message>
    <message>
        <source>A patrol got %1.</source>
        <translation>Una guardia ha preso %1.</translation>
    </message>
    <message>
        <source>%1 ate a toadstool.</source>
        <translation>%1 ha mangiato un fungo.</translation>
    </message>
    <message>
        <source>%1 hit a wall.</source>
        <translation>%1 ha urtato un muro.</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 vince il round</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>Il round finisce pari</translation>
    </message>
    <message>
        <source>Time is up, and the most points win.</source>
        <translation>Tempo scaduto: vince chi ha più punti.</translation>
    </message>
    <message>
        <source>Snake</source>
        <extracomment>The headings of narrow columns. &quot;Longest&quot; is the snake&apos;s greatest length.</extracomment>
        <translation>Serpente</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Round</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punti</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Lungh.</translation>
    </message>
    <message>
        <source>Crashes</source>
        <translation>Scontri</translation>
    </message>
    <message>
        <source>The bots win</source>
        <translation>Vincono i bot</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Pareggio</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>Vince %1</translation>
    </message>
</context>
<context>
    <name>Medals</name>
    <message>
        <source>Bronze medal!</source>
        <translation>Medaglia di bronzo!</translation>
    </message>
    <message>
        <source>Silver medal!</source>
        <translation>Medaglia d&apos;argento!</translation>
    </message>
    <message>
        <source>Gold medal!</source>
        <translation>Medaglia d&apos;oro!</translation>
    </message>
    <message numerus="yes">
        <source>Bronze takes %Ln point(s).</source>
        <translation>
            <numerusform>Per il bronzo serve %Ln punto.</numerusform>
            <numerusform>Per il bronzo servono %Ln punti.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Silver takes %Ln point(s).</source>
        <translation>
            <numerusform>Per l&apos;argento serve %Ln punto.</numerusform>
            <numerusform>Per l&apos;argento servono %Ln punti.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gold takes %Ln point(s).</source>
        <translation>
            <numerusform>Per l&apos;oro serve %Ln punto.</numerusform>
            <numerusform>Per l&apos;oro servono %Ln punti.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>Bronzo</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Argento</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Oro</translation>
    </message>
</context>
<context>
    <name>NextGame</name>
    <message>
        <source>%1 · unfinished</source>
        <extracomment>%1 is a mode or a board.</extracomment>
        <translation>%1 · in sospeso</translation>
    </message>
</context>
<context>
    <name>PackCopies</name>
    <message numerus="yes">
        <source>%n pack(s) still have the old version of this board. Change it there too?</source>
        <translation>
            <numerusform>%n pacchetto ha ancora la vecchia versione di questo schema. Cambiarla anche lì?</numerusform>
            <numerusform>%n pacchetti hanno ancora la vecchia versione di questo schema. Cambiarla anche lì?</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>Impossibile salvare «%1».</translation>
    </message>
</context>
<context>
    <name>Parcel</name>
    <message>
        <source>Untitled</source>
        <translation>Senza titolo</translation>
    </message>
    <message numerus="yes">
        <source>%n board(s) to play</source>
        <translation>
            <numerusform>%n schema da giocare</numerusform>
            <numerusform>%n schemi da giocare</numerusform>
        </translation>
    </message>
    <message>
        <source>Can you win it?</source>
        <translation>Riesci a vincere?</translation>
    </message>
    <message>
        <source>Come and play!</source>
        <translation>Vieni a giocare!</translation>
    </message>
    <message>
        <source>By %1</source>
        <extracomment>%1 is the author.</extracomment>
        <translation>Di %1</translation>
    </message>
    <message>
        <source>Made for you</source>
        <translation>Fatto per te</translation>
    </message>
    <message>
        <source>Drop this picture on Serpentine to play</source>
        <translation>Per giocare, trascina l&apos;immagine su Serpentine</translation>
    </message>
    <message>
        <source>“%1” by %2</source>
        <translation>«%1» di %2</translation>
    </message>
    <message>
        <source>“%1”</source>
        <extracomment>A title, in the quotation marks of your language.</extracomment>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>To play, copy this message and paste it into Serpentine.</source>
        <translation>Per giocare, copia questo messaggio e incollalo in Serpentine.</translation>
    </message>
    <message>
        <source>Can you beat it? Drop this picture on Serpentine</source>
        <translation>Sai fare meglio? Trascina l&apos;immagine su Serpentine</translation>
    </message>
    <message>
        <source>Can you beat it? Copy this message and paste it into Serpentine.</source>
        <translation>Sai fare meglio? Copia questo messaggio e incollalo in Serpentine.</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>Un amico</translation>
    </message>
    <message>
        <source>%1 won!</source>
        <extracomment>In these, %1 is a player of any gender, and %2 a mode or a board.</extracomment>
        <translation>%1 ha vinto!</translation>
    </message>
    <message>
        <source>%1 did not win</source>
        <translation>%1 non ha vinto</translation>
    </message>
    <message>
        <source>%1 played</source>
        <translation>%1 ha giocato</translation>
    </message>
    <message>
        <source>%1 won “%2”!</source>
        <translation>%1 ha vinto a «%2»!</translation>
    </message>
    <message>
        <source>%1 did not win “%2”.</source>
        <translation>%1 non ha vinto a «%2».</translation>
    </message>
    <message>
        <source>%1 played “%2”.</source>
        <translation>%1 ha giocato a «%2».</translation>
    </message>
    <message>
        <source>A guest</source>
        <translation>Un ospite</translation>
    </message>
    <message>
        <source>%1 won “%2” against %3!</source>
        <extracomment>%1 is a player, %2 a mode, and %3 a list such as &quot;Ana and 2 careful bots&quot;.</extracomment>
        <translation>%1 ha vinto a «%2» contro %3!</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Contro %1</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Pareggio</translation>
    </message>
    <message>
        <source>%1 had a draw in “%2” against %3.</source>
        <translation>%1 ha pareggiato a «%2» contro %3.</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contro %2</translation>
    </message>
    <message>
        <source>%1 lost to %2</source>
        <extracomment>%2 is a bot&apos;s name, or bots such as &quot;2 careful bots&quot;.</extracomment>
        <translation>%1 ha perso contro %2</translation>
    </message>
    <message>
        <source>%1 lost “%2” to %3.</source>
        <translation>%1 ha perso a «%2» contro %3.</translation>
    </message>
    <message>
        <source>The rival scored %1</source>
        <translation>Il rivale ha fatto %1</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln move(s)</source>
        <translation>
            <numerusform>In %Ln mossa</numerusform>
            <numerusform>In %Ln mosse</numerusform>
        </translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Con aiuto</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Non finita</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln punto</numerusform>
            <numerusform>%Ln punti</numerusform>
        </translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Pacchetto</translation>
    </message>
    <message>
        <source>%1 finished it!</source>
        <extracomment>%1 is a player, who has won every board of a pack.</extracomment>
        <translation>%1 l&apos;ha finito!</translation>
    </message>
    <message numerus="yes">
        <source>%n board(s)</source>
        <translation>
            <numerusform>%n schema</numerusform>
            <numerusform>%n schemi</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln star(s)</source>
        <translation>
            <numerusform>%L1/%Ln stella</numerusform>
            <numerusform>%L1/%Ln stelle</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 finished “%2”!</source>
        <translation>%1 ha finito «%2»!</translation>
    </message>
    <message>
        <source>The replay does not give the result that it claims.</source>
        <translation>Il replay non dà il risultato che dichiara.</translation>
    </message>
</context>
<context>
    <name>PriceWords</name>
    <message numerus="yes">
        <source>%n chapter(s)</source>
        <translation>
            <numerusform>%n capitolo</numerusform>
            <numerusform>%n capitoli</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n badge(s)</source>
        <translation>
            <numerusform>%n distintivo</numerusform>
            <numerusform>%n distintivi</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n stella</numerusform>
            <numerusform>%n stelle</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Finish %n more chapter(s) of the Journey</source>
        <translation>
            <numerusform>Finisci ancora %n capitolo del Viaggio</numerusform>
            <numerusform>Finisci ancora %n capitoli del Viaggio</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win %n more badge(s)</source>
        <translation>
            <numerusform>Vinci ancora %n distintivo</numerusform>
            <numerusform>Vinci ancora %n distintivi</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win %n more star(s). Your own boards do not count.</source>
        <translation>
            <numerusform>Vinci ancora %n stella. I tuoi schemi non contano.</numerusform>
            <numerusform>Vinci ancora %n stelle. I tuoi schemi non contano.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win %n more star(s)</source>
        <translation>
            <numerusform>Vinci ancora %n stella</numerusform>
            <numerusform>Vinci ancora %n stelle</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ProgressHelp</name>
    <message>
        <source>Progress</source>
        <translation>Progressi</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Giocatori</translation>
    </message>
    <message>
        <source>Press your name on Home to change whose turn it is. Each player has their own stars, badges, unfinished games and difficulty.</source>
        <translation>Premi il tuo nome nella Home per cambiare giocatore. Ognuno ha le sue stelle, i suoi distintivi, le sue partite in sospeso e la sua difficoltà.</translation>
    </message>
    <message>
        <source>Rewards</source>
        <translation>Premi</translation>
    </message>
    <message>
        <source>Stars, chapters of the Journey and badges unlock faces, gem sets, frames, places, snakes and fruit. Open Rewards from the Menu or a map, and press one to use it. Stars on your own boards do not count.</source>
        <translation>Stelle, capitoli del Viaggio e distintivi sbloccano facce, gemme, cornici, luoghi, serpenti e frutti. Apri «Premi» dal Menu o da una mappa e scegline uno. Le stelle dei tuoi schemi non contano.</translation>
    </message>
    <message>
        <source>Boosters</source>
        <translation>Booster</translation>
    </message>
    <message>
        <source>Every few stars earn a booster for the Journey, and each chapter that you finish earns a Hammer and More Moves. You can win every board without them.</source>
        <translation>Ogni tanto le stelle ti danno un booster per il Viaggio, e ogni capitolo finito ti dà un Martello e un «Più mosse». Puoi vincere ogni schema anche senza.</translation>
    </message>
    <message>
        <source>Games with help</source>
        <translation>Partite con aiuto</translation>
    </message>
    <message>
        <source>A hint, a booster, an undo outside a puzzle, a game that you have seen before and a Daily of another day all count as help. With help you can win two stars, but not the third, and you set no record.</source>
        <translation>Contano come aiuto: un indizio, un booster, una mossa annullata fuori dai puzzle, una partita già vista e la Giornaliera di un&apos;altra data. Con un aiuto puoi vincere due stelle, ma non la terza, e non fai record.</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Finish either Daily on its own day to keep your streak, with or without help. You can play a day that you missed, but that does not mend the streak.</source>
        <translation>Finisci una delle due Giornaliere nel suo giorno per continuare la serie, con o senza aiuto. Puoi giocare quella di un giorno saltato, ma non salva la serie.</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>Distintivi</translation>
    </message>
    <message>
        <source>They reward skill and trying things. Your earlier games count too.</source>
        <translation>Premiano la bravura e la voglia di provare. Contano anche le partite già fatte.</translation>
    </message>
    <message>
        <source>Medals</source>
        <translation>Medaglie</translation>
    </message>
    <message>
        <source>In Scores, a gold medal means that you hold a record on this computer. A record needs something to beat, and where there is a goal, only wins count.</source>
        <translation>In Punteggi, una medaglia d&apos;oro vuol dire che hai un record su questo computer. Per un record serve qualcosa da battere e, se c&apos;è un obiettivo, contano solo le vittorie.</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Replay</translation>
    </message>
    <message>
        <source>The stars under a replay are its best moments. Press one, or use Page Up and Page Down, or a pad&apos;s shoulder buttons. Share &gt; Clip saves a moment as a moving picture for a chat.</source>
        <translation>Le stelle sotto un replay sono i momenti migliori. Premine una, o usa Pag su e Pag giù o i tasti dorsali del gamepad. Condividi &gt; Clip salva un momento come immagine animata per una chat.</translation>
    </message>
    <message>
        <source>Beat This</source>
        <translation>Fai meglio</translation>
    </message>
    <message>
        <source>Play the same game as any replay, from Scores or from a friend&apos;s file, and try to do better. Play before you watch, and you can set a record.</source>
        <translation>Gioca la stessa partita di un replay, da Punteggi o dal file di un amico, e prova a fare meglio. Se giochi prima di guardarlo, puoi fare un record.</translation>
    </message>
    <message>
        <source>Send your result</source>
        <translation>Invia il risultato</translation>
    </message>
    <message>
        <source>Press Share after a game. A friend who pastes your message sees how you did, and can try to beat it. A Daily&apos;s result gives nothing away.</source>
        <translation>Premi Condividi dopo una partita. Chi incolla il tuo messaggio vede com&apos;è andata e può provare a batterti. Il risultato di una Giornaliera non svela nulla.</translation>
    </message>
    <message>
        <source>Deleting</source>
        <translation>Eliminare</translation>
    </message>
    <message>
        <source>Undo brings back deleted games and players for 30 days. To be rid of them at once, tick Delete for good, or in Scores choose More &gt; Make All Deletions Final.</source>
        <translation>Annulla recupera partite e giocatori eliminati per 30 giorni. Per liberartene subito, spunta «Elimina per sempre», o in Punteggi scegli Altro &gt; Rendi definitive le eliminazioni.</translation>
    </message>
    <message>
        <source>A new computer</source>
        <translation>Un nuovo computer</translation>
    </message>
    <message>
        <source>In Settings, Back Up writes one file with every game, player and board. Restore adds what is missing, and overwrites nothing.</source>
        <translation>In Impostazioni, «Crea backup» scrive un solo file con tutte le partite, i giocatori e gli schemi. «Ripristina» aggiunge ciò che manca e non sovrascrive nulla.</translation>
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
        <translation>Per una linea servono tre gemme di un colore, e alcuni colori ne hanno meno (%1).</translation>
    </message>
    <message>
        <source>It has no ? squares to colour.</source>
        <translation>Non ha caselle ? da colorare.</translation>
    </message>
    <message numerus="yes">
        <source>Its own limit is %n move(s).</source>
        <translation>
            <numerusform>Il suo limite è di %n mossa.</numerusform>
            <numerusform>Il suo limite è di %n mosse.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This shape can be filled for %n move(s) at the most.</source>
        <translation>
            <numerusform>Questa forma si può colorare per %n mossa al massimo.</numerusform>
            <numerusform>Questa forma si può colorare per %n mosse al massimo.</numerusform>
        </translation>
    </message>
    <message>
        <source>No colours were found that make this shape solvable.</source>
        <translation>Non sono stati trovati colori che rendano risolvibile questa forma.</translation>
    </message>
    <message numerus="yes">
        <source>No colouring was found that takes exactly %n move(s). Try another number.</source>
        <translation>
            <numerusform>Non sono stati trovati colori che richiedano esattamente %n mossa. Prova un altro numero.</numerusform>
            <numerusform>Non sono stati trovati colori che richiedano esattamente %n mosse. Prova un altro numero.</numerusform>
        </translation>
    </message>
    <message>
        <source>No easy puzzle was found for this shape.</source>
        <translation>Nessun puzzle facile trovato per questa forma.</translation>
    </message>
    <message>
        <source>No medium puzzle was found for this shape.</source>
        <translation>Nessun puzzle medio trovato per questa forma.</translation>
    </message>
    <message>
        <source>No hard puzzle was found for this shape.</source>
        <translation>Nessun puzzle difficile trovato per questa forma.</translation>
    </message>
</context>
<context>
    <name>ReplayFile</name>
    <message>
        <source>The game is too long for a replay. The limits are %1 inputs, %2 ticks and %3.</source>
        <translation>La partita è troppo lunga per un replay. I limiti sono %1 comandi, %2 tick e %3.</translation>
    </message>
    <message>
        <source>Replays (%1)</source>
        <translation>Replay (%1)</translation>
    </message>
</context>
<context>
    <name>Resuming</name>
    <message>
        <source>Playing the game again up to where it stands…</source>
        <translation>Riporto la partita al punto in cui era…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
</context>
<context>
    <name>Rival</name>
    <message>
        <source>Just hatched, and happy to lose</source>
        <translation>Appena nato, perde col sorriso</translation>
    </message>
    <message>
        <source>Plays with both eyes shut</source>
        <translation>Gioca a occhi chiusi</translation>
    </message>
    <message>
        <source>Jumps first, looks later</source>
        <translation>Prima salta, poi guarda</translation>
    </message>
    <message>
        <source>Good, when he is awake</source>
        <translation>Bravo, quando è sveglio</translation>
    </message>
    <message>
        <source>Pounces on a line of four</source>
        <translation>Balza sulle linee da quattro</translation>
    </message>
    <message>
        <source>Never misses a big move</source>
        <translation>Non perde mai un colpo</translation>
    </message>
    <message>
        <source>Leaves you nothing good</source>
        <translation>Ti lascia le briciole</translation>
    </message>
    <message>
        <source>Thinks of everything</source>
        <translation>Pensa a tutto</translation>
    </message>
</context>
<context>
    <name>RivalWords</name>
    <message>
        <source>Munch</source>
        <extracomment>The rivals&apos; names say how they play, so translate them.</extracomment>
        <translation>Gnam</translation>
    </message>
    <message>
        <source>Munch grabs all the fruit.</source>
        <translation>Gnam arraffa tutta la frutta.</translation>
    </message>
    <message>
        <source>Fang</source>
        <translation>Zanna</translation>
    </message>
    <message>
        <source>Fang hunts other snakes.</source>
        <translation>Zanna dà la caccia a tutti.</translation>
    </message>
    <message>
        <source>Ivy</source>
        <translation>Edera</translation>
    </message>
    <message>
        <source>Ivy hugs the walls.</source>
        <translation>Edera striscia lungo i muri.</translation>
    </message>
    <message>
        <source>Ziggy</source>
        <translation>Zigo</translation>
    </message>
    <message>
        <source>Ziggy zigzags.</source>
        <translation>Zigo va a zigzag.</translation>
    </message>
    <message>
        <source>Duke</source>
        <translation>Duca</translation>
    </message>
    <message>
        <source>Duke guards the middle.</source>
        <translation>Duca difende il centro.</translation>
    </message>
</context>
<context>
    <name>SaveDialog</name>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>«%1» esiste già. Vuoi sostituirlo?</translation>
    </message>
</context>
<context>
    <name>SeatCard</name>
    <message>
        <source>Free seat</source>
        <translation>Posto libero</translation>
    </message>
</context>
<context>
    <name>ShareWarnings</name>
    <message>
        <source>Nobody can win this board.</source>
        <translation>Nessuno può vincere questo schema.</translation>
    </message>
    <message>
        <source>Nobody can win board %L1.</source>
        <translation>Nessuno può vincere lo schema %L1.</translation>
    </message>
    <message>
        <source>Nobody can win board %L1, “%2”.</source>
        <translation>Nessuno può vincere lo schema %L1, «%2».</translation>
    </message>
</context>
<context>
    <name>SharedText</name>
    <message>
        <source>This picture has no game in it. If it was made with Share, a chat may have taken the game out. Ask for it as a message.</source>
        <translation>In questa immagine non c&apos;è un gioco. Se è stata fatta con Condividi, forse la chat l&apos;ha tolto. Fattelo mandare come messaggio.</translation>
    </message>
    <message>
        <source>It is too large for a code. Send the file instead.</source>
        <translation>È troppo grande per un codice. Invia il file.</translation>
    </message>
</context>
<context>
    <name>SnakeAnalysis</name>
    <message>
        <source>The careful bot usually scores %L1.</source>
        <translation>Il bot prudente di solito fa %L1.</translation>
    </message>
    <message numerus="yes">
        <source>A careless bot crashes in %L1 of %n game(s).</source>
        <translation>
            <numerusform>Partite in cui un bot distratto sbatte: %L1 su %n.</numerusform>
            <numerusform>Partite in cui un bot distratto sbatte: %L1 su %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) had to be cut short.</source>
        <translation>
            <numerusform>%n partita è stata interrotta.</numerusform>
            <numerusform>%n partite sono state interrotte.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SnakeControls</name>
    <message>
        <source>Steer with the mouse or  %1</source>
        <translation>Guida con il mouse o con  %1</translation>
    </message>
    <message>
        <source>Swipe, tap or hold to steer</source>
        <translation>Per guidare, scorri, tocca o tieni premuto</translation>
    </message>
    <message>
        <source>Steer with the D-pad or the stick</source>
        <translation>Guida con la croce direzionale o la levetta</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Più veloce</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Più lento</translation>
    </message>
    <message>
        <source>Fast-Forward</source>
        <translation>Accelera</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Salta</translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>A button that ends the game now.</extracomment>
        <translation>Termina</translation>
    </message>
    <message>
        <source>Space</source>
        <extracomment>The key.</extracomment>
        <translation>Spazio</translation>
    </message>
    <message>
        <source>You are watching.</source>
        <translation>Stai guardando.</translation>
    </message>
    <message>
        <source>Only bots are left. Press %1 to skip to the end of the round.</source>
        <translation>Restano solo i bot. Premi %1 per saltare a fine round.</translation>
    </message>
    <message>
        <source>Steer with the D-pad or the stick to start</source>
        <translation>Per partire, usa la croce direzionale o la levetta</translation>
    </message>
    <message>
        <source>Swipe, tap or hold to start</source>
        <translation>Per partire, scorri, tocca o tieni premuto</translation>
    </message>
    <message>
        <source>To start, click or press  %1  or  %2</source>
        <translation>Per partire, clicca o premi  %1  o  %2</translation>
    </message>
    <message>
        <source>pad %L1 or %2</source>
        <translation>gamepad %L1 o %2</translation>
    </message>
    <message>
        <source>Tap or press %1 to start</source>
        <translation>Tocca o premi %1 per partire</translation>
    </message>
    <message>
        <source>Click or press %1 to start</source>
        <translation>Clicca o premi %1 per partire</translation>
    </message>
</context>
<context>
    <name>SnakeKit</name>
    <message>
        <source>No bot met the goal, however many moves it had. Ask for less fruit, or make more room.</source>
        <translation>Nessun bot ha raggiunto l&apos;obiettivo, neanche con tante mosse. Chiedi meno frutti o fai più spazio.</translation>
    </message>
    <message>
        <source>The bots played on one life, with no limit.</source>
        <translation>I bot hanno giocato con una vita, senza limite.</translation>
    </message>
    <message>
        <source>The longer the snake must last, the harder it is.</source>
        <translation>Più a lungo deve resistere il serpente, più è difficile.</translation>
    </message>
    <message>
        <source>The stronger the rivals, the harder it is.</source>
        <translation>Più forti sono i rivali, più è difficile.</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Vittorie</translation>
    </message>
    <message>
        <source>Careless bot</source>
        <translation>Bot distratto</translation>
    </message>
    <message>
        <source>Careful bot</source>
        <translation>Bot prudente</translation>
    </message>
    <message>
        <source>Cunning bot</source>
        <translation>Bot astuto</translation>
    </message>
    <message>
        <source>Careless</source>
        <translation>Distratti</translation>
    </message>
    <message>
        <source>Careful</source>
        <translation>Prudenti</translation>
    </message>
    <message>
        <source>Cunning</source>
        <translation>Astuti</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message numerus="yes">
        <source>The game lasts %Ln move(s).</source>
        <translation>
            <numerusform>La partita dura %Ln mossa.</numerusform>
            <numerusform>La partita dura %Ln mosse.</numerusform>
        </translation>
    </message>
    <message>
        <source>The rivals are: %1.</source>
        <translation>I rivali sono: %1.</translation>
    </message>
    <message>
        <source>No length of game suits it. Ask for less fruit, or make more room.</source>
        <translation>Nessuna durata va bene. Chiedi meno frutti o fai più spazio.</translation>
    </message>
    <message>
        <source>The starts are not fair: start %1 leaves no time to steer.</source>
        <translation>Le partenze non sono alla pari: la partenza %1 non dà il tempo di girare.</translation>
    </message>
    <message>
        <source>The starts are fair: each has about as much ground near it.</source>
        <translation>Le partenze sono alla pari: hanno tutte più o meno lo stesso spazio.</translation>
    </message>
    <message>
        <source>The starts are not fair: start %1 has only %L2% of the ground of start %3.</source>
        <translation>Le partenze non sono alla pari: la partenza %1 ha poco spazio (%L2% di quello della partenza %3).</translation>
    </message>
    <message>
        <source>The game is too long for the bots to play.</source>
        <translation>La partita è troppo lunga per i bot.</translation>
    </message>
    <message>
        <source>No bots</source>
        <translation>Senza bot</translation>
    </message>
    <message numerus="yes">
        <source>%n bot(s)</source>
        <translation>
            <numerusform>%n bot</numerusform>
            <numerusform>%n bot</numerusform>
        </translation>
    </message>
    <message>
        <source>Blank Snake Arena</source>
        <translation>Arena di Snake vuota</translation>
    </message>
    <message>
        <source>Generated Snake Arena</source>
        <translation>Arena di Snake generata</translation>
    </message>
    <message>
        <source>Snake Challenge</source>
        <translation>Sfida di Snake</translation>
    </message>
    <message>
        <source>Versus Arena</source>
        <translation>Arena Versus</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Muro</translation>
    </message>
    <message>
        <source>A snake that runs into it crashes.</source>
        <translation>Un serpente che lo tocca si schianta.</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Terreno</translation>
    </message>
    <message>
        <source>Open ground, where fruit can appear.</source>
        <translation>Spazio libero, dove può spuntare la frutta.</translation>
    </message>
    <message>
        <source>Bare floor</source>
        <translation>Terreno spoglio</translation>
    </message>
    <message>
        <source>Open ground where no fruit appears.</source>
        <translation>Spazio libero dove non spunta frutta.</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>The square where a snake begins.</extracomment>
        <translation>Partenza</translation>
    </message>
    <message>
        <source>Click a start again to turn it. An arena has up to six.</source>
        <translation>Clicca ancora una partenza per girarla. Un&apos;arena ne ha fino a sei.</translation>
    </message>
    <message>
        <source>An arena can have only %L1 starts.</source>
        <translation>Un&apos;arena può avere solo %L1 partenze.</translation>
    </message>
    <message>
        <source>Fruit</source>
        <translation>Frutta</translation>
    </message>
    <message>
        <source>Draw a shape or a name. More fruit grows once it is eaten.</source>
        <translation>Disegna una forma o un nome. Finita questa frutta, ne cresce altra.</translation>
    </message>
    <message>
        <source>You can draw only %L1 fruit.</source>
        <translation>Puoi disegnare solo %L1 frutti.</translation>
    </message>
    <message>
        <source>Two-way portal</source>
        <translation>Portale a doppio senso</translation>
    </message>
    <message>
        <source>Click one end, then the other.</source>
        <translation>Clicca un capo, poi l&apos;altro.</translation>
    </message>
    <message>
        <source>One-way portal</source>
        <translation>Portale d&apos;andata</translation>
    </message>
    <message>
        <source>Click the way in, then the way out.</source>
        <translation>Clicca l&apos;entrata, poi l&apos;uscita.</translation>
    </message>
    <message>
        <source>Random portal</source>
        <translation>Portale casuale</translation>
    </message>
    <message>
        <source>It leads to a random free square.</source>
        <translation>Porta a una casella libera a caso.</translation>
    </message>
    <message>
        <source>Shut door</source>
        <translation>Porta chiusa</translation>
    </message>
    <message>
        <source>A switch opens it.</source>
        <translation>Una pedana la apre.</translation>
    </message>
    <message>
        <source>Open door</source>
        <translation>Porta aperta</translation>
    </message>
    <message>
        <source>A switch shuts it.</source>
        <translation>Una pedana la chiude.</translation>
    </message>
    <message>
        <source>Switch</source>
        <extracomment>A plate that opens and shuts doors.</extracomment>
        <translation>Pedana</translation>
    </message>
    <message>
        <source>It works every door. Those side by side act as one.</source>
        <translation>Aziona tutte le porte. Più pedane affiancate valgono come una.</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Uscita</translation>
    </message>
    <message>
        <source>If the goal is to get out, it opens once enough fruit is eaten.</source>
        <translation>Se l&apos;obiettivo è uscire, si apre quando hai mangiato abbastanza.</translation>
    </message>
    <message>
        <source>Patrol</source>
        <translation>Guardia</translation>
    </message>
    <message>
        <source>It goes to and fro. Click it again to turn it.</source>
        <translation>Va avanti e indietro. Cliccala ancora per girarla.</translation>
    </message>
    <message>
        <source>An arena can have only %L1 patrols.</source>
        <translation>Un&apos;arena può avere solo %L1 guardie.</translation>
    </message>
    <message>
        <source>All that I drew</source>
        <translation>Tutti quelli disegnati</translation>
    </message>
    <message>
        <source>Sets the fruit to win to the number of fruit that you drew.</source>
        <translation>Per vincere servono tanti frutti quanti ne hai disegnati.</translation>
    </message>
    <message>
        <source>Twists</source>
        <translation>Varianti</translation>
    </message>
    <message>
        <source>First rival</source>
        <translation>Primo rivale</translation>
    </message>
    <message>
        <source>No mark</source>
        <translation>Non fissata</translation>
    </message>
    <message>
        <source>The most moves that earn them.</source>
        <translation>Il massimo di mosse per ottenerle.</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>Come vincere</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Obiettivo</translation>
    </message>
    <message>
        <source>Eat the fruit</source>
        <translation>Mangia i frutti</translation>
    </message>
    <message>
        <source>Stay alive</source>
        <translation>Resta in vita</translation>
    </message>
    <message>
        <source>Score the most</source>
        <translation>Fai più punti</translation>
    </message>
    <message>
        <source>Get out</source>
        <translation>Esci</translation>
    </message>
    <message>
        <source>What wins the arena, once the fruit to win is eaten.</source>
        <translation>Che cosa fa vincere l&apos;arena, una volta mangiati i frutti richiesti.</translation>
    </message>
    <message>
        <source>Fruit to win</source>
        <translation>Frutti richiesti</translation>
    </message>
    <message>
        <source>No goal</source>
        <translation>Nessuno</translation>
    </message>
    <message>
        <source>Move limit</source>
        <translation>Limite di mosse</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Senza limite</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Bordi</translation>
    </message>
    <message>
        <source>Wrap round</source>
        <extracomment>The edges either lead to the other side, or are walls.</extracomment>
        <translation>Aperti</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Chiusi</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocità</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Rivali</translation>
    </message>
    <message>
        <source>Bots on the starts after the first. They come back after a crash.</source>
        <translation>Bot sulle partenze dopo la prima. Dopo uno scontro tornano in gioco.</translation>
    </message>
    <message>
        <source>They are</source>
        <extracomment>The label of the rivals&apos; strength: careless, careful, cunning or expert.</extracomment>
        <translation>Sono</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Esperti</translation>
    </message>
    <message>
        <source>Doors swing back</source>
        <translation>Ritorno delle porte</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Mai</translation>
    </message>
    <message>
        <source>After this many moves.</source>
        <translation>Dopo questo numero di mosse.</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Altre opzioni</translation>
    </message>
    <message>
        <source>Two stars in</source>
        <extracomment>The label of a number of moves.</extracomment>
        <translation>Due stelle in</translation>
    </message>
    <message>
        <source>Three stars in</source>
        <translation>Tre stelle in</translation>
    </message>
    <message>
        <source>Fruit at once</source>
        <translation>Frutti insieme</translation>
    </message>
    <message>
        <source>New fruit grows when fewer than this are left.</source>
        <translation>Se ne restano meno di così, ne crescono altri.</translation>
    </message>
    <message>
        <source>Snake length</source>
        <translation>Lunghezza</translation>
    </message>
    <message>
        <source>How long a snake is at the start.</source>
        <translation>Quanto è lungo un serpente all&apos;inizio.</translation>
    </message>
    <message>
        <source>Golden fruit</source>
        <translation>Frutto d&apos;oro</translation>
    </message>
    <message>
        <source>A bonus worth extra points.</source>
        <translation>Un bonus che dà punti extra.</translation>
    </message>
    <message>
        <source>Shrink</source>
        <extracomment>A bonus that makes the snake shorter.</extracomment>
        <translation>Accorcia</translation>
    </message>
    <message>
        <source>A bonus that shortens the snake.</source>
        <translation>Un bonus che accorcia il serpente.</translation>
    </message>
    <message>
        <source>Slow-down</source>
        <translation>Rallenta</translation>
    </message>
    <message>
        <source>A bonus that lowers the speed.</source>
        <translation>Un bonus che riduce la velocità.</translation>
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
        <translation>Classica</translation>
    </message>
    <message>
        <source>Walled</source>
        <extracomment>A mode: walls stand all round.</extracomment>
        <translation>Recinto</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Giornaliera</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campagna</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Versus</translation>
    </message>
    <message>
        <source>Watch</source>
        <extracomment>A mode: a bot plays.</extracomment>
        <translation>Guarda</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lenta</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Veloce</translation>
    </message>
    <message>
        <source>Small board</source>
        <translation>Arena piccola</translation>
    </message>
    <message>
        <source>Medium board</source>
        <translation>Arena media</translation>
    </message>
    <message>
        <source>Large board</source>
        <translation>Arena grande</translation>
    </message>
    <message>
        <source>Fruit race</source>
        <translation>Corsa alla frutta</translation>
    </message>
    <message>
        <source>Last one alive</source>
        <translation>Ultimo in vita</translation>
    </message>
    <message>
        <source>Careless bots</source>
        <translation>Bot distratti</translation>
    </message>
    <message>
        <source>Careful bots</source>
        <translation>Bot prudenti</translation>
    </message>
    <message>
        <source>Cunning bots</source>
        <translation>Bot astuti</translation>
    </message>
    <message>
        <source>Expert bots</source>
        <translation>Bot esperti</translation>
    </message>
    <message>
        <source>Arena %1</source>
        <translation>Arena %1</translation>
    </message>
    <message numerus="yes">
        <source>%n fruit</source>
        <translation>
            <numerusform>%n frutto</numerusform>
            <numerusform>%n frutti</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n giocatore</numerusform>
            <numerusform>%n giocatori</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n careless bot(s)</source>
        <translation>
            <numerusform>%n bot distratto</numerusform>
            <numerusform>%n bot distratti</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n careful bot(s)</source>
        <translation>
            <numerusform>%n bot prudente</numerusform>
            <numerusform>%n bot prudenti</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cunning bot(s)</source>
        <translation>
            <numerusform>%n bot astuto</numerusform>
            <numerusform>%n bot astuti</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n expert bot(s)</source>
        <translation>
            <numerusform>%n bot esperto</numerusform>
            <numerusform>%n bot esperti</numerusform>
        </translation>
    </message>
    <message>
        <source>Best of %1</source>
        <extracomment>%1 is the number of rounds in a match.</extracomment>
        <translation>Al meglio di %1</translation>
    </message>
    <message numerus="yes">
        <source>%n Twist(s)</source>
        <extracomment>A twist is a rule that changes the game.</extracomment>
        <translation>
            <numerusform>%n variante</numerusform>
            <numerusform>%n varianti</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SnakePlugin</name>
    <message>
        <source>Well Travelled</source>
        <translation>Giramondo</translation>
    </message>
    <message>
        <source>Finish Classic, Walled, Versus, a Daily and an arena</source>
        <translation>Finisci Classica, Recinto, Versus, una Giornaliera e un&apos;arena</translation>
    </message>
    <message>
        <source>Growing Up</source>
        <translation>Come cresci!</translation>
    </message>
    <message>
        <source>Grow 40 squares long in Classic, Walled or a Daily</source>
        <translation>Cresci fino a 40 caselle in Classica, Recinto o Giornaliera</translation>
    </message>
    <message>
        <source>Sea Monster</source>
        <translation>Mostro marino</translation>
    </message>
    <message>
        <source>Grow 120 squares long in Classic, Walled or a Daily</source>
        <translation>Cresci fino a 120 caselle in Classica, Recinto o Giornaliera</translation>
    </message>
    <message>
        <source>Speedy Snake</source>
        <translation>Saetta</translation>
    </message>
    <message>
        <source>Eat 30 fruit in Walled at the fast speed</source>
        <translation>Mangia 30 frutti in Recinto alla velocità massima</translation>
    </message>
    <message>
        <source>Taster</source>
        <translation>Assaggini</translation>
    </message>
    <message>
        <source>Eat five fruit with each twist</source>
        <translation>Mangia cinque frutti con ogni variante</translation>
    </message>
    <message>
        <source>Fruit Salad</source>
        <translation>Macedonia</translation>
    </message>
    <message>
        <source>Eat 15 fruit with three twists at once</source>
        <translation>Mangia 15 frutti con tre varianti insieme</translation>
    </message>
    <message>
        <source>Pathfinder</source>
        <translation>Apripista</translation>
    </message>
    <message>
        <source>Win 12 arenas of the Campaign</source>
        <translation>Vinci 12 arene della Campagna</translation>
    </message>
    <message>
        <source>Homecoming</source>
        <translation>Ritorno a casa</translation>
    </message>
    <message>
        <source>Win 48 arenas of the Campaign</source>
        <translation>Vinci 48 arene della Campagna</translation>
    </message>
    <message>
        <source>Not a Scratch</source>
        <translation>Senza un graffio</translation>
    </message>
    <message>
        <source>Win ten Campaign arenas without a crash</source>
        <translation>Vinci dieci arene della Campagna senza scontri</translation>
    </message>
    <message>
        <source>Sly as a Fox</source>
        <translation>Vecchia volpe</translation>
    </message>
    <message>
        <source>Beat cunning bots in Versus</source>
        <translation>Batti i bot astuti in Versus</translation>
    </message>
    <message>
        <source>Giant Killer</source>
        <translation>Ammazzagiganti</translation>
    </message>
    <message>
        <source>Beat expert bots in Versus</source>
        <translation>Batti i bot esperti in Versus</translation>
    </message>
    <message>
        <source>Good Company</source>
        <translation>In compagnia</translation>
    </message>
    <message>
        <source>Play Versus with a friend</source>
        <translation>Gioca a Versus con un amico</translation>
    </message>
    <message>
        <source>Builder</source>
        <translation>Lavori in corso</translation>
    </message>
    <message>
        <source>Design an arena with a goal, and win it from My Boards</source>
        <translation>Crea un&apos;arena con un obiettivo e vincila da «I miei schemi»</translation>
    </message>
    <message>
        <source>Mazes, doors, patrols and rivals</source>
        <translation>Labirinti, porte, guardie e rivali</translation>
    </message>
    <message>
        <source>The Lowlands</source>
        <translation>La pianura</translation>
    </message>
    <message>
        <source>The Woodlands</source>
        <translation>I boschi</translation>
    </message>
    <message>
        <source>The Gardens</source>
        <translation>I giardini</translation>
    </message>
    <message>
        <source>The Seashore</source>
        <translation>La costa</translation>
    </message>
    <message>
        <source>The Ramparts</source>
        <translation>I bastioni</translation>
    </message>
    <message>
        <source>The Marshes</source>
        <translation>Le paludi</translation>
    </message>
    <message>
        <source>The Gatehouses</source>
        <translation>I portoni</translation>
    </message>
    <message>
        <source>The Highlands</source>
        <translation>Gli altipiani</translation>
    </message>
    <message>
        <source>The Dreamlands</source>
        <translation>Il paese dei sogni</translation>
    </message>
    <message>
        <source>The Hunting Grounds</source>
        <translation>Le terre di caccia</translation>
    </message>
    <message>
        <source>The Old Kingdom</source>
        <translation>L&apos;antico regno</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Rivali</translation>
    </message>
    <message>
        <source>Eat and grow</source>
        <translation>Mangia e cresci</translation>
    </message>
    <message>
        <source>Your snake never stops. Each fruit gives you a point, and makes you longer and faster. Do not hit a wall or a snake. A dotted edge takes you to the other side.</source>
        <translation>Il serpente non si ferma mai. Ogni frutto ti dà un punto, ti allunga e ti fa accelerare. Non urtare muri o serpenti. Un bordo a puntini ti porta dall&apos;altra parte.</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>Of the keyboard.</extracomment>
        <translation>Tasti</translation>
    </message>
    <message>
        <source>Steer with %1 or with %2. You can press two turns quickly, one after the other. To pause, press %3 or Esc.</source>
        <translation>Guida con %1 o con %2. Puoi premere in fretta due direzioni, una dopo l&apos;altra. Per la pausa, premi %3 o Esc.</translation>
    </message>
    <message>
        <source>Mouse and touch</source>
        <translation>Mouse e touch</translation>
    </message>
    <message>
        <source>Swipe to turn, or tap where you want to go. Hold the button or your finger down, and the snake follows it. A touch screen also gets arrows.</source>
        <translation>Scorri per girare, o tocca dove vuoi andare. Tieni premuto il pulsante o il dito, e il serpente lo segue. Sul touch screen compaiono anche le frecce.</translation>
    </message>
    <message>
        <source>Game pad</source>
        <translation>Gamepad</translation>
    </message>
    <message>
        <source>Steer with the D-pad or the stick, and pause with Start. In Versus, up to four people can use pads. The first pad that you plug in is the first player&apos;s.</source>
        <translation>Guida con la croce direzionale o la levetta, e metti in pausa con Start. In Versus si possono usare fino a quattro gamepad. Il primo collegato è del primo giocatore.</translation>
    </message>
    <message>
        <source>Portals</source>
        <translation>Portali</translation>
    </message>
    <message>
        <source>Go into a ring, and you come out of the other ring. A triangle takes you to a dotted circle. A question mark can take you anywhere.</source>
        <translation>Entra in un anello ed esci dall&apos;altro. Un triangolo ti porta a un cerchio a puntini. Un punto interrogativo può portarti ovunque.</translation>
    </message>
    <message>
        <source>Golden fruit</source>
        <translation>Frutto d&apos;oro</translation>
    </message>
    <message numerus="yes">
        <source>It gives you %n point(s). Be quick: it goes away when its ring runs out.</source>
        <translation>
            <numerusform>Ti dà %n punto. Fai presto: sparisce quando il suo anello si esaurisce.</numerusform>
            <numerusform>Ti dà %n punti. Fai presto: sparisce quando il suo anello si esaurisce.</numerusform>
        </translation>
    </message>
    <message>
        <source>Shrink</source>
        <extracomment>A bonus that makes the snake shorter.</extracomment>
        <translation>Accorcia</translation>
    </message>
    <message numerus="yes">
        <source>Eat it to make your snake %n square(s) shorter.</source>
        <translation>
            <numerusform>Mangialo per accorciare il serpente di %n casella.</numerusform>
            <numerusform>Mangialo per accorciare il serpente di %n caselle.</numerusform>
        </translation>
    </message>
    <message>
        <source>Slow-down</source>
        <translation>Rallenta</translation>
    </message>
    <message>
        <source>Eat it to slow the game down for a while.</source>
        <translation>Mangialo per rallentare il gioco per un po&apos;.</translation>
    </message>
    <message>
        <source>Doors</source>
        <translation>Porte</translation>
    </message>
    <message>
        <source>Go over a switch to open the shut doors and shut the open ones. Some doors swing back after a while.</source>
        <translation>Passa su una pedana per aprire le porte chiuse e chiudere quelle aperte. Alcune dopo un po&apos; tornano com&apos;erano.</translation>
    </message>
    <message>
        <source>Patrols</source>
        <translation>Guardie</translation>
    </message>
    <message>
        <source>Do not run into a patrol. It walks back and forth, and turns round when it meets anything, even your body.</source>
        <translation>Non urtare le guardie. Vanno avanti e indietro, e si girano quando incontrano qualcosa, anche il tuo corpo.</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Obiettivi</translation>
    </message>
    <message>
        <source>You may have to stay alive, get more points than the other snakes, or reach the exit before your moves run out. The exit opens when you have eaten enough.</source>
        <translation>Potresti dover restare in vita, fare più punti degli altri serpenti o raggiungere l&apos;uscita prima di finire le mosse. L&apos;uscita si apre quando hai mangiato abbastanza.</translation>
    </message>
    <message>
        <source>Be the last snake left. In a fruit race, get the most points: there you come back after a crash. If two heads meet, both crash. A crashed snake leaves fruit.</source>
        <translation>Vince l&apos;ultimo serpente in vita. Nella corsa alla frutta vince chi fa più punti, e dopo uno scontro si torna in gioco. Se due teste si toccano, si schiantano entrambe. Chi si schianta lascia frutta.</translation>
    </message>
    <message>
        <source>Race the clock</source>
        <translation>Contro il tempo</translation>
    </message>
    <message>
        <source>Turn on the clock in the settings. In Classic and Walled it shows how fast you get to 25, 50 and 100 fruit, next to your best times.</source>
        <translation>Attiva il cronometro nelle impostazioni. In Classica e Recinto mostra quanto ci metti ad arrivare a 25, 50 e 100 frutti, accanto ai tuoi tempi migliori.</translation>
    </message>
    <message>
        <source>Medals</source>
        <translation>Medaglie</translation>
    </message>
    <message numerus="yes">
        <source>In the Daily you have one life and %n move(s). Eat all you can to win bronze, silver or gold.</source>
        <translation>
            <numerusform>Nella Giornaliera hai una vita e %n mossa. Mangia più che puoi per vincere bronzo, argento o oro.</numerusform>
            <numerusform>Nella Giornaliera hai una vita e %n mosse. Mangia più che puoi per vincere bronzo, argento o oro.</numerusform>
        </translation>
    </message>
    <message>
        <source>Eat, grow and go through the edges</source>
        <translation>Mangia, cresci e attraversa i bordi</translation>
    </message>
    <message>
        <source>Eat and grow, but keep off the edges</source>
        <translation>Mangia e cresci, ma occhio ai bordi</translation>
    </message>
    <message>
        <source>One arena, the same for everyone today</source>
        <translation>L&apos;arena di oggi, uguale per tutti</translation>
    </message>
    <message>
        <source>See a bot fill the whole board</source>
        <translation>Guarda un bot riempire l&apos;arena</translation>
    </message>
    <message>
        <source>Twists</source>
        <translation>Varianti</translation>
    </message>
    <message>
        <source>Ten new rules to mix as you like</source>
        <translation>Dieci nuove regole da combinare</translation>
    </message>
    <message>
        <source>Up to four friends, and bots to beat</source>
        <translation>Fino a quattro amici, e bot da battere</translation>
    </message>
    <message>
        <source>Board size</source>
        <translation>Dimensioni</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocità</translation>
    </message>
    <message>
        <source>Fruit on the board</source>
        <translation>Frutti nell&apos;arena</translation>
    </message>
</context>
<context>
    <name>SnakeProblems</name>
    <message>
        <source>There is no start for a snake.</source>
        <translation>Manca una partenza per il serpente.</translation>
    </message>
    <message>
        <source>Start %1, at %2, is on a wall, a portal or another start.</source>
        <translation>La partenza %1, in %2, è su un muro, un portale o un&apos;altra partenza.</translation>
    </message>
    <message>
        <source>The portal at %1 has no exit.</source>
        <translation>Il portale in %1 non ha uscita.</translation>
    </message>
    <message>
        <source>There is no square where fruit can appear.</source>
        <translation>Non c&apos;è una casella dove possa spuntare la frutta.</translation>
    </message>
    <message>
        <source>Start %1, at %2, faces a wall.</source>
        <translation>La partenza %1, in %2, guarda un muro.</translation>
    </message>
    <message>
        <source>The portal at %1 is on a wall or another portal.</source>
        <translation>Il portale in %1 è su un muro o su un altro portale.</translation>
    </message>
    <message>
        <source>The exit of the portal at %1 is blocked.</source>
        <translation>L&apos;uscita del portale in %1 è bloccata.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln square(s) at %1 cannot be reached.</source>
        <translation>
            <numerusform>%Ln casella in %1 è irraggiungibile.</numerusform>
            <numerusform>%Ln caselle in %1 sono irraggiungibili.</numerusform>
        </translation>
    </message>
    <message>
        <source>The fruit at %1 is not on a free square that a snake can reach.</source>
        <translation>Il frutto in %1 non è su una casella libera e raggiungibile.</translation>
    </message>
    <message>
        <source>The fruit goal is %1, but there is room for only %2.</source>
        <translation>I frutti richiesti sono %1, ma c&apos;è posto solo per %2.</translation>
    </message>
    <message>
        <source>Fruit may fall in a dead end, as at %1, where eating it means a crash.</source>
        <translation>Un frutto può finire in un vicolo cieco, come in %1, dove chi lo mangia si schianta.</translation>
    </message>
    <message>
        <source>No switch within reach works the door at %1.</source>
        <translation>Nessuna pedana raggiungibile aziona la porta in %1.</translation>
    </message>
    <message>
        <source>The switch at %1 has no door to work.</source>
        <translation>La pedana in %1 non ha porte da azionare.</translation>
    </message>
    <message>
        <source>The doors can shut a snake in at %1, away from every switch.</source>
        <translation>Le porte possono chiudere un serpente in %1, lontano da ogni pedana.</translation>
    </message>
    <message>
        <source>The patrol at %1 is on something, or has nowhere to go.</source>
        <translation>La guardia in %1 è sopra qualcosa, o non ha dove andare.</translation>
    </message>
    <message>
        <source>The exit at %1 does nothing, because the goal is not to get out.</source>
        <translation>L&apos;uscita in %1 non serve, perché l&apos;obiettivo non è uscire.</translation>
    </message>
    <message>
        <source>The move limit is %1, but the way to the exit takes %2.</source>
        <translation>Il limite di mosse è %1, ma per arrivare all&apos;uscita ne servono %2.</translation>
    </message>
    <message>
        <source>The portal at %1 would stop the snake and its reflection from moving together.</source>
        <translation>Il portale in %1 impedirebbe al serpente e al suo riflesso di muoversi insieme.</translation>
    </message>
    <message numerus="yes">
        <source>The player and the rivals need %n start(s).</source>
        <translation>
            <numerusform>Al giocatore e ai rivali serve %n partenza.</numerusform>
            <numerusform>Al giocatore e ai rivali servono %n partenze.</numerusform>
        </translation>
    </message>
    <message>
        <source>The reflection would start at %1, which is not free.</source>
        <translation>Il riflesso partirebbe dalla casella %1, che non è libera.</translation>
    </message>
    <message>
        <source>The goal is to get out, but no exit is within reach.</source>
        <translation>L&apos;obiettivo è uscire, ma nessuna uscita è raggiungibile.</translation>
    </message>
    <message>
        <source>This goal needs a move limit.</source>
        <translation>Questo obiettivo richiede un limite di mosse.</translation>
    </message>
    <message>
        <source>There is no rival to beat.</source>
        <translation>Non ci sono rivali da battere.</translation>
    </message>
    <message>
        <source>Add a start</source>
        <translation>Aggiungi partenza</translation>
    </message>
    <message>
        <source>Clear the clash</source>
        <translation>Risolvi il conflitto</translation>
    </message>
    <message>
        <source>Turn the start</source>
        <translation>Gira la partenza</translation>
    </message>
    <message>
        <source>Remove the portal</source>
        <translation>Togli il portale</translation>
    </message>
    <message>
        <source>Open the exit</source>
        <translation>Apri l&apos;uscita</translation>
    </message>
    <message>
        <source>Fill with wall</source>
        <translation>Riempi di muro</translation>
    </message>
    <message>
        <source>Remove the fruit</source>
        <translation>Togli il frutto</translation>
    </message>
    <message>
        <source>Lower the goal</source>
        <translation>Riduci obiettivo</translation>
    </message>
    <message>
        <source>Make it bare floor</source>
        <translation>Metti terreno spoglio</translation>
    </message>
    <message>
        <source>Remove the switch</source>
        <translation>Togli la pedana</translation>
    </message>
    <message>
        <source>Remove the patrol</source>
        <translation>Togli la guardia</translation>
    </message>
    <message>
        <source>Make it the goal</source>
        <translation>Rendila l&apos;obiettivo</translation>
    </message>
    <message>
        <source>Add starts</source>
        <translation>Aggiungi partenze</translation>
    </message>
    <message>
        <source>Set a limit</source>
        <translation>Metti un limite</translation>
    </message>
    <message>
        <source>Add a rival</source>
        <translation>Aggiungi rivale</translation>
    </message>
</context>
<context>
    <name>SnakeReport</name>
    <message>
        <source>Stay alive!</source>
        <translation>Resta in vita!</translation>
    </message>
    <message>
        <source>Score more than your rivals!</source>
        <translation>Fai più punti dei rivali!</translation>
    </message>
    <message>
        <source>Eat the fruit, then get out!</source>
        <translation>Mangia i frutti, poi esci!</translation>
    </message>
    <message>
        <source>Get to the exit!</source>
        <translation>Raggiungi l&apos;uscita!</translation>
    </message>
    <message>
        <source>Eat the fruit!</source>
        <translation>Mangia i frutti!</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Obiettivo</translation>
    </message>
    <message>
        <source>Fruit</source>
        <translation>Frutti</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Mosse</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Rivale</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Rivali</translation>
    </message>
    <message>
        <source>Score to beat</source>
        <translation>Punti da battere</translation>
    </message>
    <message>
        <source>Doors</source>
        <translation>Porte</translation>
    </message>
    <message>
        <source>Slowed</source>
        <extracomment>The label of how many more moves the game is slowed for.</extracomment>
        <translation>Rallenta</translation>
    </message>
    <message>
        <source>Eat all you can, and win a medal!</source>
        <translation>Mangia più che puoi e vinci una medaglia!</translation>
    </message>
    <message>
        <source>Moves left</source>
        <translation>Mosse rimaste</translation>
    </message>
    <message numerus="yes">
        <source>move(s)</source>
        <extracomment>The unit under a number, in a small circle. Leave the number out.</extracomment>
        <translation>
            <numerusform>mossa</numerusform>
            <numerusform>mosse</numerusform>
        </translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Vite</translation>
    </message>
    <message numerus="yes">
        <source>life(s)</source>
        <extracomment>The unit under a number, in a small circle. Leave the number out.</extracomment>
        <translation>
            <numerusform>vita</numerusform>
            <numerusform>vite</numerusform>
        </translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punti</translation>
    </message>
    <message numerus="yes">
        <source>point(s)</source>
        <extracomment>The unit under a number, in a small circle. Leave the number out.</extracomment>
        <translation>
            <numerusform>punto</numerusform>
            <numerusform>punti</numerusform>
        </translation>
    </message>
    <message>
        <source>Fruit to go</source>
        <translation>Frutti mancanti</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Lunghezza</translation>
    </message>
    <message>
        <source>Win without a crash</source>
        <translation>Vinci senza scontri</translation>
    </message>
    <message numerus="yes">
        <source>Win in %Ln move(s)</source>
        <extracomment>The number is how many are left before the next star is lost.</extracomment>
        <translation>
            <numerusform>Vinci in %Ln mossa</numerusform>
            <numerusform>Vinci in %Ln mosse</numerusform>
        </translation>
    </message>
    <message>
        <source>You ran out of moves before you had eaten enough.</source>
        <translation>Hai finito le mosse prima di mangiare abbastanza.</translation>
    </message>
    <message>
        <source>You did not score more than every rival.</source>
        <translation>Non hai fatto più punti di tutti i rivali.</translation>
    </message>
    <message>
        <source>You ran out of moves.</source>
        <translation>Hai finito le mosse.</translation>
    </message>
    <message>
        <source>The snake bit itself.</source>
        <translation>Il serpente si è morso.</translation>
    </message>
    <message>
        <source>%1 got you!</source>
        <extracomment>The player has crashed into %1, a rival.</extracomment>
        <translation>Hai urtato %1!</translation>
    </message>
    <message>
        <source>The snake ran into another.</source>
        <translation>Il serpente ne ha urtato un altro.</translation>
    </message>
    <message>
        <source>The snake ran into a patrol.</source>
        <translation>Il serpente ha urtato una guardia.</translation>
    </message>
    <message>
        <source>The snake ate a toadstool.</source>
        <translation>Il serpente ha mangiato un fungo.</translation>
    </message>
    <message>
        <source>The snake hit a wall.</source>
        <translation>Il serpente ha urtato un muro.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln life(s) left</source>
        <translation>
            <numerusform>%Ln vita rimasta</numerusform>
            <numerusform>%Ln vite rimaste</numerusform>
        </translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fine partita</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Partita finita</translation>
    </message>
    <message numerus="yes">
        <source>It took %Ln move(s).</source>
        <translation>
            <numerusform>Ci hai messo %Ln mossa.</numerusform>
            <numerusform>Ci hai messo %Ln mosse.</numerusform>
        </translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Ben fatto!</translation>
    </message>
    <message>
        <source>The board is full!</source>
        <translation>L&apos;arena è piena!</translation>
    </message>
    <message>
        <source>You made more than %1, the score to beat!</source>
        <translation>Hai superato %1, il punteggio da battere!</translation>
    </message>
    <message>
        <source>The score to beat was %1.</source>
        <translation>Il punteggio da battere era %1.</translation>
    </message>
</context>
<context>
    <name>SnakeSpotter</name>
    <message>
        <source>A near miss!</source>
        <translation>Per un pelo!</translation>
    </message>
    <message>
        <source>Golden fruit!</source>
        <translation>Frutto d&apos;oro!</translation>
    </message>
    <message numerus="yes">
        <source>%n fruit in a row!</source>
        <translation>
            <numerusform>%n frutto di fila!</numerusform>
            <numerusform>%n frutti di fila!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln fruit eaten!</source>
        <translation>
            <numerusform>%Ln frutto mangiato!</numerusform>
            <numerusform>%Ln frutti mangiati!</numerusform>
        </translation>
    </message>
    <message>
        <source>The first fruit!</source>
        <translation>Il primo frutto!</translation>
    </message>
    <message>
        <source>%1 got %2!</source>
        <extracomment>%2 has crashed into %1.</extracomment>
        <translation>%1 ha preso %2!</translation>
    </message>
    <message>
        <source>The winning move!</source>
        <translation>La mossa vincente!</translation>
    </message>
    <message>
        <source>The board is full!</source>
        <translation>L&apos;arena è piena!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>Vince %1!</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 vince il round</translation>
    </message>
</context>
<context>
    <name>SoundSwitches</name>
    <message>
        <source>Music</source>
        <translation>Musica</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Suoni</translation>
    </message>
</context>
<context>
    <name>SystemNetwork</name>
    <message>
        <source>“%1” is not an address like %2.</source>
        <translation>«%1» non è un indirizzo come %2.</translation>
    </message>
    <message>
        <source>This computer does not have the address %1.</source>
        <translation>Questo computer non ha l&apos;indirizzo %1.</translation>
    </message>
    <message>
        <source>Port %1 could not be opened. Another program may be using it.</source>
        <translation>Impossibile aprire la porta %1. Forse la usa un altro programma.</translation>
    </message>
</context>
<context>
    <name>TableWords</name>
    <message>
        <source>Earlier rules (version %1)</source>
        <translation>Regole precedenti (versione %1)</translation>
    </message>
    <message>
        <source>Newer rules (version %1)</source>
        <translation>Regole più recenti (versione %1)</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Schemi</translation>
    </message>
    <message>
        <source>Untitled board</source>
        <translation>Schema senza titolo</translation>
    </message>
</context>
<context>
    <name>TogetherHelp</name>
    <message>
        <source>Together</source>
        <translation>Insieme</translation>
    </message>
    <message>
        <source>In one house</source>
        <translation>Nella stessa casa</translation>
    </message>
    <message>
        <source>One of you presses Play Together and hosts a game. The others press Play Together and pick that game, and the host lets them in.</source>
        <translation>Uno di voi preme «Gioca insieme» e ospita una partita. Gli altri premono «Gioca insieme» e la scelgono, e chi ospita li fa entrare.</translation>
    </message>
    <message>
        <source>With an invite</source>
        <translation>Con un invito</translation>
    </message>
    <message>
        <source>Press Invite in the lobby, and send it in a chat. Whoever pastes it into Serpentine comes straight in.</source>
        <translation>Premi Invita nella sala e manda l&apos;invito in una chat. Chi lo incolla in Serpentine entra subito.</translation>
    </message>
    <message>
        <source>Far away</source>
        <translation>Da lontano</translation>
    </message>
    <message>
        <source>Friends must be able to reach the host. Use a VPN that you all share, or have the host&apos;s router pass on UDP port %1. A grown-up can help.</source>
        <translation>Gli amici devono poter raggiungere chi ospita. Usate tutti la stessa VPN, o fate inoltrare la porta UDP %1 dal router di chi ospita. Un adulto può aiutarvi.</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Posti</translation>
    </message>
    <message>
        <source>Snake has six seats, and Gems has two. Press your own to change your look or to only watch. Press a free one to add someone at your computer.</source>
        <translation>Snake ha sei posti e Gemme ne ha due. Premi il tuo per cambiare aspetto o per guardare soltanto. Premine uno libero per aggiungere qualcuno al tuo computer.</translation>
    </message>
    <message>
        <source>No pause</source>
        <translation>Niente pausa</translation>
    </message>
    <message>
        <source>The game never waits. If you lose your connection, a bot plays for you until you are back.</source>
        <translation>La partita non aspetta. Se perdi la connessione, un bot gioca per te finché non torni.</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>Di&apos; qualcosa</translation>
    </message>
    <message>
        <source>Press Say to cheer with a few words. Nobody can type messages, and the leader can remove anyone.</source>
        <translation>Premi Parla per fare il tifo in due parole. Nessuno può scrivere messaggi, e il capo può allontanare chiunque.</translation>
    </message>
</context>
<context>
    <name>TroubleWords</name>
    <message>
        <source>The game is there, but it does not answer</source>
        <translation>La partita c&apos;è, ma non risponde</translation>
    </message>
    <message>
        <source>A firewall on the host&apos;s computer may be in the way. Ask the host to allow Serpentine, or UDP port %1.</source>
        <translation>Forse la blocca un firewall sul computer di chi ospita. Chiedi di autorizzare Serpentine, o la porta UDP %1.</translation>
    </message>
    <message>
        <source>Nobody answers</source>
        <translation>Nessuno risponde</translation>
    </message>
    <message>
        <source>Check that the game is still open. Its computer must allow Serpentine through the firewall. From far away, its router must also pass on UDP port %1.</source>
        <translation>Controlla che la partita sia ancora aperta. Il firewall di quel computer deve autorizzare Serpentine. Da lontano, il suo router deve anche inoltrare la porta UDP %1.</translation>
    </message>
    <message>
        <source>You have different versions</source>
        <translation>Avete versioni diverse</translation>
    </message>
    <message>
        <source>The host has Serpentine %1, and you have %2. Get the same one on both computers.</source>
        <translation>Chi ospita ha Serpentine %1, tu hai la versione %2. Mettete la stessa su entrambi i computer.</translation>
    </message>
    <message>
        <source>This invite does not work any more</source>
        <translation>Questo invito non vale più</translation>
    </message>
    <message>
        <source>Ask for a new one.</source>
        <translation>Chiedine uno nuovo.</translation>
    </message>
    <message>
        <source>This game is full</source>
        <translation>Posti esauriti</translation>
    </message>
    <message>
        <source>Try again when someone has left.</source>
        <translation>Riprova quando esce qualcuno.</translation>
    </message>
    <message>
        <source>You were not let in</source>
        <translation>Non ti hanno fatto entrare</translation>
    </message>
    <message>
        <source>Ask for an invite, or try again.</source>
        <translation>Chiedi un invito o riprova.</translation>
    </message>
    <message>
        <source>You were removed from this game</source>
        <translation>Ti hanno fatto uscire dalla partita</translation>
    </message>
    <message>
        <source>You can host a game of your own.</source>
        <translation>Puoi ospitarne una tu.</translation>
    </message>
    <message>
        <source>The host has left</source>
        <translation>Partita chiusa</translation>
    </message>
    <message>
        <source>To play on, one of you can host a new game.</source>
        <translation>Chi ospitava ha lasciato la partita. Uno di voi può ospitarne un&apos;altra.</translation>
    </message>
    <message>
        <source>The connection was lost</source>
        <translation>Connessione persa</translation>
    </message>
    <message>
        <source>Serpentine keeps trying for a while. Check your network. The host may also have gone.</source>
        <translation>Serpentine riprova per un po&apos;. Controlla la rete. Può anche darsi che chi ospita abbia lasciato la partita.</translation>
    </message>
    <message>
        <source>You joined again somewhere else</source>
        <translation>Ora giochi da un&apos;altra parte</translation>
    </message>
    <message>
        <source>Your place is there now.</source>
        <translation>Il tuo posto adesso è lì.</translation>
    </message>
    <message>
        <source>The two computers do not agree</source>
        <translation>I due computer non vanno d&apos;accordo</translation>
    </message>
    <message>
        <source>Check that both have the same version of Serpentine, then try again.</source>
        <translation>Controlla che abbiano la stessa versione di Serpentine, poi riprova.</translation>
    </message>
</context>
<context>
    <name>VariantWords</name>
    <message>
        <source>Rubble</source>
        <translation>Macerie</translation>
    </message>
    <message>
        <source>Each fruit leaves a stone somewhere</source>
        <translation>Ogni frutto lascia un sasso in giro</translation>
    </message>
    <message>
        <source>The stones stay for good, so the board gets tighter with every fruit.</source>
        <translation>I sassi restano per sempre, quindi a ogni frutto c&apos;è meno spazio.</translation>
    </message>
    <message>
        <source>Statue</source>
        <translation>Statua</translation>
    </message>
    <message>
        <source>Eat, and your shape stays as stone for a while</source>
        <translation>Mangi, e per un po&apos; la tua forma resta di pietra</translation>
    </message>
    <message>
        <source>Eat while you lie straight, and the stones that you leave are easy to get round.</source>
        <translation>Mangia col corpo dritto: i sassi che lasci saranno facili da aggirare.</translation>
    </message>
    <message>
        <source>Poison</source>
        <translation>Veleno</translation>
    </message>
    <message>
        <source>A deadly toadstool grows by each fruit</source>
        <translation>Un fungo velenoso accanto a ogni frutto</translation>
    </message>
    <message>
        <source>Look where the toadstool is before you go in, and plan your way out.</source>
        <translation>Guarda dov&apos;è il fungo prima di avvicinarti, e pensa a come uscire.</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>Keys for locks.</extracomment>
        <translation>Chiavi</translation>
    </message>
    <message>
        <source>Take the key to unlock the fruit</source>
        <translation>Prendi la chiave e libera il frutto</translation>
    </message>
    <message>
        <source>You slide right over a locked fruit. Fetch its key first.</source>
        <translation>Il frutto col lucchetto non si mangia. Prima prendi la chiave.</translation>
    </message>
    <message>
        <source>Winged</source>
        <translation>Ali</translation>
    </message>
    <message>
        <source>The fruit flies about</source>
        <translation>La frutta svolazza</translation>
    </message>
    <message>
        <source>A flying fruit stops to hover when your head comes close.</source>
        <translation>Un frutto volante si ferma a mezz&apos;aria quando ti avvicini.</translation>
    </message>
    <message>
        <source>Twin</source>
        <extracomment>A twist, in which the snake has a head at either end.</extracomment>
        <translation>Bifronte</translation>
    </message>
    <message>
        <source>Each fruit swaps your head and tail</source>
        <translation>Ogni frutto scambia testa e coda</translation>
    </message>
    <message>
        <source>Before you eat, look at your tail. That is where you will go on from.</source>
        <translation>Prima di mangiare, guarda la coda: è da lì che ripartirai.</translation>
    </message>
    <message>
        <source>Warp</source>
        <extracomment>A twist, in which the snake jumps from fruit to fruit.</extracomment>
        <translation>Salto</translation>
    </message>
    <message>
        <source>Go into one fruit, come out of the other</source>
        <translation>Entra in un frutto, esci dall&apos;altro</translation>
    </message>
    <message>
        <source>You keep going the same way, so look what lies behind the other fruit.</source>
        <translation>La direzione non cambia, quindi guarda cosa c&apos;è dietro l&apos;altro frutto.</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Specchio</translation>
    </message>
    <message>
        <source>Your reflection must live too</source>
        <translation>Salva anche il tuo riflesso</translation>
    </message>
    <message>
        <source>When you go left, the other snake goes right. Keep out of the middle, where you meet.</source>
        <translation>Se vai a sinistra, l&apos;altro serpente va a destra. Evita il centro, dove vi incontrate.</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Nebbia</translation>
    </message>
    <message>
        <source>You see only what is near</source>
        <translation>Vedi solo ciò che è vicino</translation>
    </message>
    <message>
        <source>Fruit glows in the dark. Walls do not, so remember where they are.</source>
        <translation>La frutta brilla al buio. I muri no, quindi ricorda dove sono.</translation>
    </message>
    <message>
        <source>Peaceful</source>
        <translation>Relax</translation>
    </message>
    <message>
        <source>You cannot crash, so finish when you like</source>
        <translation>Niente scontri: smetti quando vuoi</translation>
    </message>
    <message>
        <source>Your snake just waits when something is in its way. Try to fill the board!</source>
        <translation>Davanti a un ostacolo il serpente aspetta. Prova a riempire l&apos;arena!</translation>
    </message>
</context>
<context>
    <name>Verdicts</name>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message numerus="yes">
        <source>A win usually takes %Ln move(s).</source>
        <translation>
            <numerusform>Per vincere di solito serve %Ln mossa.</numerusform>
            <numerusform>Per vincere di solito servono %Ln mosse.</numerusform>
        </translation>
    </message>
    <message>
        <source>Too hard?</source>
        <translation>Troppo difficile?</translation>
    </message>
    <message>
        <source>No bot could win it.</source>
        <translation>Nessun bot è riuscito a vincere.</translation>
    </message>
    <message>
        <source>Most players should win it in a try or two.</source>
        <translation>Quasi tutti dovrebbero vincere in uno o due tentativi.</translation>
    </message>
    <message>
        <source>It may take a player a few tries.</source>
        <translation>Può servire qualche tentativo.</translation>
    </message>
    <message>
        <source>It may take a player many tries.</source>
        <translation>Possono servire molti tentativi.</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Gioco libero</translation>
    </message>
    <message>
        <source>It has no goal, so players try for a high score.</source>
        <translation>Non c&apos;è un obiettivo: si gioca per il punteggio.</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>Impossibile</translation>
    </message>
    <message>
        <source>Not known yet</source>
        <translation>Ancora non si sa</translation>
    </message>
    <message>
        <source>%1 %L2%</source>
        <extracomment>A bot, and the share of games that it won.</extracomment>
        <translation>%1 %L2%</translation>
    </message>
    <message>
        <source>Games won: %1.</source>
        <extracomment>%1 is a list such as &quot;Beginner 40%, Expert 90%&quot;.</extracomment>
        <translation>Partite vinte: %1.</translation>
    </message>
    <message>
        <source>The goal cannot be met.</source>
        <translation>L&apos;obiettivo è irraggiungibile.</translation>
    </message>
</context>
<context>
    <name>VersusTogether</name>
    <message>
        <source>Speed</source>
        <translation>Velocità</translation>
    </message>
    <message>
        <source>Slow speed</source>
        <translation>Vel. bassa</translation>
    </message>
    <message>
        <source>Normal speed</source>
        <translation>Vel. normale</translation>
    </message>
    <message>
        <source>Fast speed</source>
        <translation>Vel. alta</translation>
    </message>
</context>
<context>
    <name>serpentine::AdviceDialog</name>
    <message>
        <source>Working…</source>
        <translation>Un momento…</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>&amp;Applica</translation>
    </message>
</context>
<context>
    <name>serpentine::ArrowPad</name>
    <message>
        <source>Up</source>
        <translation>Su</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Destra</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Giù</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Sinistra</translation>
    </message>
</context>
<context>
    <name>serpentine::BackupPage</name>
    <message>
        <source>A backup is one file with everything: all players and their games, My Boards and the settings.</source>
        <translation>Un backup è un solo file con tutto: i giocatori e le loro partite, «I miei schemi» e le impostazioni.</translation>
    </message>
    <message>
        <source>Back Up…</source>
        <translation>Crea backup…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Ripristina…</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Un momento…</translation>
    </message>
</context>
<context>
    <name>serpentine::BadgeTracker</name>
    <message>
        <source>Either game</source>
        <translation>Gemme o Snake</translation>
    </message>
    <message>
        <source>Score Beater</source>
        <translation>Sorpasso</translation>
    </message>
    <message>
        <source>Top the score to beat, or win silver, in five Dailies</source>
        <translation>Supera i punti da battere, o vinci l&apos;argento, in cinque Giornaliere</translation>
    </message>
    <message>
        <source>Regular</source>
        <extracomment>A badge, for someone who comes every day.</extracomment>
        <translation>Di casa</translation>
    </message>
    <message>
        <source>Keep a streak of Dailies for seven days</source>
        <translation>Fai una serie di Giornaliere per sette giorni</translation>
    </message>
    <message>
        <source>Super Fan</source>
        <translation>Superfan</translation>
    </message>
    <message>
        <source>Keep a streak of Dailies for thirty days</source>
        <translation>Fai una serie di Giornaliere per trenta giorni</translation>
    </message>
    <message>
        <source>Guest of Honour</source>
        <translation>Ospite d&apos;onore</translation>
    </message>
    <message>
        <source>Win a board that someone else designed</source>
        <translation>Vinci uno schema creato da qualcun altro</translation>
    </message>
</context>
<context>
    <name>serpentine::BadgesPage</name>
    <message>
        <source>Won</source>
        <extracomment>Said of a badge.</extracomment>
        <translation>Ottenuto</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Non ancora</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 su %2</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>Distintivi</translation>
    </message>
    <message>
        <source>%1 has won %2 of %3.</source>
        <extracomment>%1 is a player. The numbers count badges.</extracomment>
        <translation>%1 ne ha ottenuti %2 su %3.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln earlier game(s) are still being looked through.</source>
        <translation>
            <numerusform>Resta da esaminare %Ln partita precedente.</numerusform>
            <numerusform>Restano da esaminare %Ln partite precedenti.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::BoardPicker</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n stella</numerusform>
            <numerusform>%n stelle</numerusform>
        </translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Schemi</translation>
    </message>
</context>
<context>
    <name>serpentine::BoosterView</name>
    <message>
        <source>Use it on a board of the Journey.</source>
        <translation>Usalo in uno schema del Viaggio.</translation>
    </message>
    <message numerus="yes">
        <source>Next in %n star(s)</source>
        <extracomment>How many more stars earn the next booster.</extracomment>
        <translation>
            <numerusform>Un altro tra %n&#xa0;stella</numerusform>
            <numerusform>Un altro tra %n&#xa0;stelle</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n left</source>
        <extracomment>%1 is a booster.</extracomment>
        <translation>
            <numerusform>%1: ancora %n</numerusform>
            <numerusform>%1: ancora %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::CalendarPage</name>
    <message>
        <source>Previous month</source>
        <translation>Mese precedente</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Mese successivo</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendario</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Oggi</translation>
    </message>
    <message>
        <source>Finish either game today to keep your streak.</source>
        <translation>Finisci oggi uno dei due giochi per continuare la serie.</translation>
    </message>
    <message>
        <source>Finish either game today to start a streak.</source>
        <translation>Finisci oggi uno dei due giochi per iniziare una serie.</translation>
    </message>
    <message>
        <source>Your streak is safe for today.</source>
        <translation>Per oggi la tua serie è salva.</translation>
    </message>
    <message>
        <source>Another day&apos;s Daily does not mend your streak.</source>
        <translation>La Giornaliera di un&apos;altra data non salva la serie.</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Serie: %n giorno</numerusform>
            <numerusform>Serie: %n giorni</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Longest: %n day(s)</source>
        <translation>
            <numerusform>La più lunga: %n giorno</numerusform>
            <numerusform>La più lunga: %n giorni</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::Canvas</name>
    <message>
        <source>Board</source>
        <translation>Schema</translation>
    </message>
    <message>
        <source>The arrow keys move the cursor. Space uses the tool.</source>
        <translation>Le frecce muovono il cursore. Spazio usa lo strumento.</translation>
    </message>
</context>
<context>
    <name>serpentine::CheckPanel</name>
    <message>
        <source>Show the numbers</source>
        <translation>Mostra i numeri</translation>
    </message>
    <message>
        <source>Show where bots crash</source>
        <translation>Mostra dove sbattono i bot</translation>
    </message>
    <message>
        <source>Show Solution</source>
        <translation>Vedi soluzione</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Mossa precedente</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Mossa successiva</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Verifico…</translation>
    </message>
    <message>
        <source>Not playable yet</source>
        <translation>Non giocabile</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <extracomment>%1 is a square, such as b3.</extracomment>
        <translation>Vai a %1</translation>
    </message>
    <message>
        <source>There is no obvious way to fix this on this board.</source>
        <translation>In questo schema non c&apos;è un rimedio evidente.</translation>
    </message>
    <message numerus="yes">
        <source>…and %n more problem(s).</source>
        <translation>
            <numerusform>…e %n altro problema.</numerusform>
            <numerusform>…e altri %n problemi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw any shape on the board, and Fill Puzzle will make a puzzle of it. Or start from another board with New.</source>
        <translation>Disegna una forma qualsiasi e «Colora puzzle» ne farà un puzzle. Oppure parti da un altro schema con Nuovo.</translation>
    </message>
    <message>
        <source>The board is clear.</source>
        <translation>Lo schema è vuoto.</translation>
    </message>
    <message>
        <source>Move %L1 of %L2: swap %3 and %4.</source>
        <translation>Mossa %L1 di %L2: scambia %3 e %4.</translation>
    </message>
</context>
<context>
    <name>serpentine::ClipMaker</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>La memoria non basta.</translation>
    </message>
</context>
<context>
    <name>serpentine::CurrentGame</name>
    <message>
        <source>Record</source>
        <extracomment>The best score so far.</extracomment>
        <translation>Record</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Con aiuto</translation>
    </message>
</context>
<context>
    <name>serpentine::DailyCard</name>
    <message>
        <source>Play %1</source>
        <extracomment>%1 is Gems or Snake.</extracomment>
        <translation>Gioca a %1</translation>
    </message>
    <message>
        <source>Your score: %1</source>
        <translation>I tuoi punti: %1</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Da giocare</translation>
    </message>
    <message>
        <source>With help: %1</source>
        <extracomment>%1 is a score.</extracomment>
        <translation>Con aiuto: %1</translation>
    </message>
    <message>
        <source>Score to beat: %1</source>
        <translation>Punti da battere: %1</translation>
    </message>
    <message>
        <source>Again</source>
        <extracomment>A button: play again.</extracomment>
        <translation>Rigioca</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Gioca</translation>
    </message>
</context>
<context>
    <name>serpentine::Database</name>
    <message>
        <source>It would pass the limit on the size of a file.</source>
        <translation>Supererebbe la dimensione massima di un file.</translation>
    </message>
    <message>
        <source>The disk refused it, and may be full.</source>
        <translation>Il disco l&apos;ha rifiutato e potrebbe essere pieno.</translation>
    </message>
    <message>
        <source>%1 is damaged or is not a Serpentine score file.</source>
        <translation>%1 è danneggiato o non è un file di punteggi di Serpentine.</translation>
    </message>
    <message>
        <source>%1 comes from a newer version of Serpentine and has been left untouched.</source>
        <translation>%1 viene da una versione più recente di Serpentine e non è stato toccato.</translation>
    </message>
    <message>
        <source>%1 is in use by another program.</source>
        <translation>%1 è in uso da un altro programma.</translation>
    </message>
    <message>
        <source>%1 cannot be written: it or its folder is read-only.</source>
        <translation>Impossibile scrivere %1: il file o la sua cartella è di sola lettura.</translation>
    </message>
    <message>
        <source>%1 cannot be written: the disk is full.</source>
        <translation>Impossibile scrivere %1: il disco è pieno.</translation>
    </message>
    <message>
        <source>%1 cannot be opened.</source>
        <translation>Impossibile aprire %1.</translation>
    </message>
    <message>
        <source>%1 was left in the middle of a change, which cannot be taken back while it or its folder is read-only.</source>
        <translation>%1 è rimasto a metà di una modifica, che non si può annullare finché il file o la sua cartella è di sola lettura.</translation>
    </message>
    <message>
        <source>%1 cannot be used: %2.</source>
        <translation>Impossibile usare %1: %2.</translation>
    </message>
    <message>
        <source>%1 cannot be written. %2</source>
        <extracomment>%1 is a file, and %2 a sentence with the cause.</extracomment>
        <translation>Impossibile scrivere %1. %2</translation>
    </message>
</context>
<context>
    <name>serpentine::Document</name>
    <message>
        <source>Untitled</source>
        <translation>Senza titolo</translation>
    </message>
</context>
<context>
    <name>serpentine::DuelPage</name>
    <message>
        <source>Play</source>
        <translation>Gioca</translation>
    </message>
    <message>
        <source>My Boards</source>
        <translation>I miei schemi</translation>
    </message>
    <message>
        <source>Duel on a board of your own</source>
        <translation>Un duello su uno schema tuo</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>Un amico</translation>
    </message>
    <message>
        <source>Your booster.</source>
        <translation>Il tuo booster.</translation>
    </message>
    <message>
        <source>Your friend&apos;s booster.</source>
        <translation>Il booster del tuo amico.</translation>
    </message>
    <message>
        <source>Who is your friend?</source>
        <translation>Con chi giochi?</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Ospite</translation>
    </message>
    <message>
        <source>New Player…</source>
        <translation>Nuovo giocatore…</translation>
    </message>
    <message>
        <source>Beat %1 first</source>
        <extracomment>%1 is the name of a bot.</extracomment>
        <translation>Prima batti %1</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>Battuto</translation>
    </message>
    <message>
        <source>Clock On</source>
        <extracomment>A button that says whether turns have a time limit.</extracomment>
        <translation>Tempo: sì</translation>
    </message>
    <message>
        <source>Clock Off</source>
        <translation>Tempo: no</translation>
    </message>
    <message>
        <source>Against %1, who has this booster: %2.</source>
        <translation>Contro %1, che ha questo booster: %2.</translation>
    </message>
    <message>
        <source>No bot can see the gems that will come.</source>
        <translation>Nessun bot vede le gemme in arrivo.</translation>
    </message>
    <message>
        <source>Against a friend</source>
        <translation>Contro un amico</translation>
    </message>
    <message>
        <source>VS</source>
        <extracomment>&quot;Versus&quot;, in two or three letters.</extracomment>
        <translation>VS</translation>
    </message>
    <message>
        <source>Take turns with the same mouse, keys or screen.</source>
        <translation>Usate a turno lo stesso mouse, i tasti o lo schermo.</translation>
    </message>
</context>
<context>
    <name>serpentine::EditActions</name>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Modifica</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Strumenti</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Visualizza</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annulla</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Ripeti</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <extracomment>%1 is a change, such as &quot;Draw&quot; or &quot;Cut&quot;.</extracomment>
        <translation>&amp;Annulla: %1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Ripeti: %1</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Taglia</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copia</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Incolla</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Elimina</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Seleziona tutto</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>Dese&amp;leziona</translation>
    </message>
    <message>
        <source>&amp;Move Selection</source>
        <translation>S&amp;posta selezione</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>&amp;Sinistra</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>&amp;Destra</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>S&amp;u</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>&amp;Giù</translation>
    </message>
    <message>
        <source>Flip &amp;Horizontally</source>
        <translation>Ribalta in &amp;orizzontale</translation>
    </message>
    <message>
        <source>Flip &amp;Vertically</source>
        <translation>Ribalta in &amp;verticale</translation>
    </message>
    <message>
        <source>R&amp;otate Right</source>
        <translation>Ruota a &amp;destra</translation>
    </message>
    <message>
        <source>Rotate &amp;Left</source>
        <translation>R&amp;uota a sinistra</translation>
    </message>
    <message>
        <source>Re&amp;size Board…</source>
        <translation>Ridi&amp;mensiona schema…</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation>&amp;Pennello</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>&amp;Riempi</translation>
    </message>
    <message>
        <source>&amp;Rectangle</source>
        <translation>Re&amp;ttangolo</translation>
    </message>
    <message>
        <source>&amp;Eraser</source>
        <translation>&amp;Gomma</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>&amp;Seleziona</translation>
    </message>
    <message>
        <source>&amp;Pick from the Board</source>
        <translation>Pr&amp;eleva dallo schema</translation>
    </message>
    <message>
        <source>Mirror Drawing &amp;Horizontally</source>
        <translation>Disegna a specchio in &amp;orizzontale</translation>
    </message>
    <message>
        <source>Mirror Drawing &amp;Vertically</source>
        <translation>Disegna a specchio in &amp;verticale</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Ingrandisci</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Riduci</translation>
    </message>
    <message>
        <source>&amp;Fit Board</source>
        <translation>&amp;Adatta alla finestra</translation>
    </message>
    <message>
        <source>&amp;Next Board</source>
        <translation>Schema &amp;successivo</translation>
    </message>
    <message>
        <source>&amp;Previous Board</source>
        <translation>Schema &amp;precedente</translation>
    </message>
</context>
<context>
    <name>serpentine::EditNews</name>
    <message>
        <source>Removed: %1.</source>
        <extracomment>%1 is a list such as &quot;2 portals, 1 start&quot;.</extracomment>
        <translation>Elementi tolti: %1.</translation>
    </message>
    <message>
        <source>No room for: %1.</source>
        <translation>Non c&apos;è posto per: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln portal(s) lost the other end.</source>
        <translation>
            <numerusform>%Ln portale ha perso l&apos;altro capo.</numerusform>
            <numerusform>%Ln portali hanno perso l&apos;altro capo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo (%1) takes this back.</source>
        <extracomment>%1 is a key, such as Ctrl+Z.</extracomment>
        <translation>Annulla (%1) rimette tutto com&apos;era.</translation>
    </message>
</context>
<context>
    <name>serpentine::EditorPage</name>
    <message>
        <source>Arrows move. Space draws. Tab goes to the pieces.</source>
        <translation>Le frecce spostano. Spazio disegna. Tab va ai pezzi.</translation>
    </message>
    <message>
        <source>Click to place it. The eraser (E) removes it.</source>
        <translation>Clicca per metterlo. La gomma (E) lo toglie.</translation>
    </message>
    <message>
        <source>Click to fill an area of squares that are the same.</source>
        <translation>Clicca per riempire un&apos;area di caselle uguali.</translation>
    </message>
    <message>
        <source>Drag to draw a rectangle. Shift draws only its outline.</source>
        <translation>Trascina per disegnare un rettangolo. Con Maiusc fai solo il contorno.</translation>
    </message>
    <message>
        <source>Drag to erase. Shift erases a line.</source>
        <translation>Trascina per cancellare. Con Maiusc cancelli una linea.</translation>
    </message>
    <message>
        <source>Drag to select, then drag to move. X and Y flip, Z rotates.</source>
        <translation>Trascina per selezionare, poi per spostare. X e Y ribaltano, Z ruota.</translation>
    </message>
    <message>
        <source>Drag to draw. Shift draws a line. Right-click picks from the board.</source>
        <translation>Trascina per disegnare. Maiusc fa una linea. Il clic destro preleva un pezzo.</translation>
    </message>
    <message>
        <source>Editor tools</source>
        <translation>Strumenti dell&apos;editor</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Home</translation>
    </message>
    <message>
        <source>Go to Home. The board stays open.</source>
        <translation>Vai alla Home. Lo schema resta aperto.</translation>
    </message>
    <message>
        <source>&amp;Test Play</source>
        <translation>Prov&amp;a</translation>
    </message>
    <message>
        <source>Bots in a test play</source>
        <translation>Bot nella prova</translation>
    </message>
    <message>
        <source>No safety copy of your work could be kept. %1</source>
        <translation>Impossibile tenere una copia di sicurezza del tuo lavoro. %1</translation>
    </message>
    <message>
        <source>%1  (%L2 × %L3 selected)</source>
        <translation>%1  (selezione di %L2 × %L3)</translation>
    </message>
    <message>
        <source>This board cannot be played yet.</source>
        <translation>Questo schema non è ancora giocabile.</translation>
    </message>
</context>
<context>
    <name>serpentine::FileActions</name>
    <message>
        <source>New</source>
        <translation>Nuovo</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Apri…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Salva</translation>
    </message>
    <message>
        <source>S&amp;hare…</source>
        <translation>Con&amp;dividi…</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Salva con n&amp;ome…</translation>
    </message>
    <message>
        <source>C&amp;lose Board</source>
        <translation>C&amp;hiudi schema</translation>
    </message>
    <message>
        <source>Copy as &amp;Text</source>
        <translation>Copia come &amp;testo</translation>
    </message>
    <message>
        <source>Paste &amp;Board</source>
        <translation>Inco&amp;lla schema</translation>
    </message>
    <message>
        <source>&amp;New Board</source>
        <translation>&amp;Nuovo schema</translation>
    </message>
    <message>
        <source>From the Journey</source>
        <translation>Dal Viaggio</translation>
    </message>
    <message>
        <source>From a Puzzle</source>
        <translation>Da un puzzle</translation>
    </message>
    <message>
        <source>From a Challenge</source>
        <translation>Da una sfida</translation>
    </message>
    <message>
        <source>From a Campaign Arena</source>
        <translation>Da un&apos;arena della Campagna</translation>
    </message>
    <message>
        <source>From a Versus Arena</source>
        <translation>Da un&apos;arena Versus</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Apri re&amp;centi</translation>
    </message>
    <message>
        <source>No Recent Boards</source>
        <translation>Nessuno schema recente</translation>
    </message>
</context>
<context>
    <name>serpentine::FileCommands</name>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Salvare le modifiche a «%1»?</translation>
    </message>
    <message>
        <source>Making a board…</source>
        <translation>Creo uno schema…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>“%1” could not be opened.</source>
        <translation>Impossibile aprire «%1».</translation>
    </message>
    <message>
        <source>“%1” was opened with these changes:</source>
        <translation>«%1» è stato aperto con queste modifiche:</translation>
    </message>
    <message>
        <source>Open Board</source>
        <translation>Apri schema</translation>
    </message>
    <message>
        <source>Unsaved work on “%1” was left behind. Recover it?</source>
        <translation>È rimasto del lavoro non salvato su «%1». Vuoi recuperarlo?</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Recupera</translation>
    </message>
    <message>
        <source>Throw It Away</source>
        <translation>Butta via</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Non ora</translation>
    </message>
    <message>
        <source>Your unsaved work has been recovered.</source>
        <translation>Il lavoro non salvato è stato recuperato.</translation>
    </message>
    <message>
        <source>The board is on the clipboard as text, ready to send.</source>
        <translation>Lo schema è negli appunti come testo, pronto da inviare.</translation>
    </message>
    <message>
        <source>This text holds nothing that can be pasted here.</source>
        <translation>In questo testo non c&apos;è nulla da incollare qui.</translation>
    </message>
</context>
<context>
    <name>serpentine::FileFollower</name>
    <message>
        <source>Title</source>
        <translation>Titolo</translation>
    </message>
    <message>
        <source>“%1” is no longer there. Your board is still here, but is not saved.</source>
        <translation>«%1» non c&apos;è più. Il tuo schema è ancora qui, ma non è salvato.</translation>
    </message>
</context>
<context>
    <name>serpentine::FillOptions</name>
    <message>
        <source>Any</source>
        <extracomment>Any number of moves.</extracomment>
        <translation>Qualsiasi</translation>
    </message>
    <message>
        <source>Moves of the shortest solution</source>
        <translation>Mosse della soluzione più breve</translation>
    </message>
    <message>
        <source>&amp;Moves:</source>
        <translation>&amp;Mosse:</translation>
    </message>
    <message>
        <source>A&amp;nother</source>
        <translation>&amp;Un altro</translation>
    </message>
    <message>
        <source>&amp;Keep its form</source>
        <translation>Mantieni la &amp;forma</translation>
    </message>
    <message>
        <source>The board is cut to the shape, so that it does not fall into a heap.</source>
        <translation>Lo schema viene ritagliato sulla forma, così non crolla in un mucchio.</translation>
    </message>
</context>
<context>
    <name>serpentine::GameCard</name>
    <message>
        <source>Play</source>
        <translation>Gioca</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Altro</translation>
    </message>
    <message>
        <source>Play %1</source>
        <extracomment>%1 is Gems or Snake.</extracomment>
        <translation>Gioca a %1</translation>
    </message>
    <message>
        <source>More ways to play %1</source>
        <translation>Altri modi di giocare a %1</translation>
    </message>
</context>
<context>
    <name>serpentine::GameColumns</name>
    <message>
        <source>With help</source>
        <translation>Con aiuto</translation>
    </message>
    <message>
        <source>Date</source>
        <extracomment>The headings of columns. &quot;Time&quot; is how long the game took.</extracomment>
        <translation>Data</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Giocatore</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Gioco</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Risultato</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punti</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Durata</translation>
    </message>
</context>
<context>
    <name>serpentine::GameDialog</name>
    <message>
        <source>Watch</source>
        <translation>Guarda</translation>
    </message>
    <message>
        <source>Beat This</source>
        <translation>Fai meglio</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Condividi</translation>
    </message>
    <message>
        <source>Top Scores</source>
        <translation>Classifica</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Elimina…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Con aiuto</translation>
    </message>
    <message>
        <source>Played for %1</source>
        <extracomment>%1 is a length of time, such as 2:05.</extracomment>
        <translation>Durata: %1</translation>
    </message>
    <message>
        <source>This game has no replay.</source>
        <translation>Questa partita non ha un replay.</translation>
    </message>
    <message>
        <source>Number %1 in the top scores</source>
        <translation>Numero %1 in classifica</translation>
    </message>
</context>
<context>
    <name>serpentine::GamePage</name>
    <message>
        <source>Got It</source>
        <translation>Ho capito</translation>
    </message>
</context>
<context>
    <name>serpentine::GameResults</name>
    <message>
        <source>So close!</source>
        <translation>Per poco!</translation>
    </message>
    <message>
        <source>This game does not count.</source>
        <translation>Questa partita non conta.</translation>
    </message>
</context>
<context>
    <name>serpentine::GameStarter</name>
    <message>
        <source>This game cannot be continued.</source>
        <translation>Impossibile continuare questa partita.</translation>
    </message>
    <message>
        <source>This game cannot be continued. Its file is kept as %1.</source>
        <translation>Impossibile continuare questa partita. Il suo file è conservato come %1.</translation>
    </message>
    <message>
        <source>It has been played to its end already, and is among the scores.</source>
        <translation>È già stata giocata fino alla fine, ed è tra i punteggi.</translation>
    </message>
    <message>
        <source>This replay cannot be played.</source>
        <translation>Impossibile riprodurre questo replay.</translation>
    </message>
    <message>
        <source>This board cannot be played.</source>
        <translation>Questo schema non è giocabile.</translation>
    </message>
    <message>
        <source>The editor can show you why.</source>
        <translation>L&apos;editor può mostrarti perché.</translation>
    </message>
    <message numerus="yes">
        <source>You have an unfinished game in this mode, with %Ln point(s). A new game replaces it.</source>
        <translation>
            <numerusform>In questa modalità hai una partita in sospeso, con %Ln punto. Una nuova partita la sostituisce.</numerusform>
            <numerusform>In questa modalità hai una partita in sospeso, con %Ln punti. Una nuova partita la sostituisce.</numerusform>
        </translation>
    </message>
    <message>
        <source>Continue It</source>
        <translation>Continuala</translation>
    </message>
    <message>
        <source>Start a New Game</source>
        <translation>Nuova partita</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
</context>
<context>
    <name>serpentine::GameText</name>
    <message>
        <source>No name</source>
        <translation>Senza nome</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <extracomment>The two scores of a duel.</extracomment>
        <translation>%1 a %2</translation>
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
        <translation>%L1% dei punti da battere</translation>
    </message>
    <message numerus="yes">
        <source>depth %Ln</source>
        <translation>
            <numerusform>profondità %Ln</numerusform>
            <numerusform>profondità %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>level %Ln</source>
        <translation>
            <numerusform>livello %Ln</numerusform>
            <numerusform>livello %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>length %Ln</source>
        <translation>
            <numerusform>lunghezza %Ln</numerusform>
            <numerusform>lunghezza %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es) in a row</source>
        <translation>
            <numerusform>%Ln linea a catena</numerusform>
            <numerusform>%Ln linee a catena</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s) won</source>
        <translation>
            <numerusform>%Ln round vinto</numerusform>
            <numerusform>%Ln round vinti</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln fruit(s)</source>
        <translation>
            <numerusform>%Ln frutto</numerusform>
            <numerusform>%Ln frutti</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln mossa</numerusform>
            <numerusform>%Ln mosse</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln life(s) left</source>
        <translation>
            <numerusform>%Ln vita rimasta</numerusform>
            <numerusform>%Ln vite rimaste</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hint(s)</source>
        <translation>
            <numerusform>%Ln indizio</numerusform>
            <numerusform>%Ln indizi</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln undo(s)</source>
        <translation>
            <numerusform>%Ln mossa annullata</numerusform>
            <numerusform>%Ln mosse annullate</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln booster(s)</source>
        <translation>
            <numerusform>%Ln booster</numerusform>
            <numerusform>%Ln booster</numerusform>
        </translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>Punti: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln stella</numerusform>
            <numerusform>%Ln stelle</numerusform>
        </translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Con aiuto</translation>
    </message>
</context>
<context>
    <name>serpentine::GameWords</name>
    <message>
        <source>Daily of %1</source>
        <extracomment>%1 is a date.</extracomment>
        <translation>Giornaliera: %1</translation>
    </message>
    <message>
        <source>a guest</source>
        <extracomment>An opponent without a name, as in &quot;Won against a guest&quot;.</extracomment>
        <translation>un ospite</translation>
    </message>
    <message numerus="yes">
        <source>%n guest(s)</source>
        <translation>
            <numerusform>%n ospite</numerusform>
            <numerusform>%n ospiti</numerusform>
        </translation>
    </message>
    <message>
        <source>Not finished, against %1</source>
        <extracomment>%1 is a list such as &quot;Ana and 2 careful bots&quot;.</extracomment>
        <translation>Non finita, contro %1</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Vittoria</translation>
    </message>
    <message>
        <source>Won against %1</source>
        <translation>Vittoria contro %1</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Pareggio</translation>
    </message>
    <message>
        <source>A draw against %1</source>
        <translation>Pareggio contro %1</translation>
    </message>
    <message>
        <source>Lost</source>
        <extracomment>The result of a game.</extracomment>
        <translation>Sconfitta</translation>
    </message>
    <message>
        <source>Lost to %1</source>
        <extracomment>%1 is the one opponent.</extracomment>
        <translation>Sconfitta contro %1</translation>
    </message>
    <message>
        <source>Lost against %1</source>
        <translation>Sconfitta contro %1</translation>
    </message>
    <message>
        <source>These were played with earlier rules, which scored differently, so they have their own list.</source>
        <translation>Sono state giocate con regole precedenti, che contavano i punti in altro modo, quindi hanno un elenco a parte.</translation>
    </message>
    <message>
        <source>These were played in a newer Serpentine, which scores differently, so they have their own list.</source>
        <translation>Sono state giocate in un Serpentine più recente, che conta i punti in altro modo, quindi hanno un elenco a parte.</translation>
    </message>
    <message>
        <source>Before it was changed</source>
        <extracomment>Said of the scores on an earlier version of a board.</extracomment>
        <translation>Prima della modifica</translation>
    </message>
</context>
<context>
    <name>serpentine::GamesTable</name>
    <message>
        <source>Games</source>
        <translation>Partite</translation>
    </message>
</context>
<context>
    <name>serpentine::GamesView</name>
    <message>
        <source>&amp;Sort</source>
        <translation>O&amp;rdina</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Elimina…</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partite</translation>
    </message>
    <message>
        <source>No games match</source>
        <translation>Nessuna partita trovata</translation>
    </message>
    <message>
        <source>Try a mode, a board, or the name of one player.</source>
        <translation>Prova con una modalità, uno schema o il nome di un giocatore.</translation>
    </message>
    <message>
        <source>Show &amp;All</source>
        <translation>Vedi &amp;tutte</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Pagina</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partita</numerusform>
            <numerusform>%Ln partite</numerusform>
        </translation>
    </message>
    <message>
        <source>Show &amp;Pictures</source>
        <translation>Vedi imma&amp;gini</translation>
    </message>
    <message>
        <source>Show &amp;Columns</source>
        <translation>Vedi &amp;colonne</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Pagina %1 di %2</translation>
    </message>
</context>
<context>
    <name>serpentine::GemsStage</name>
    <message>
        <source>You put it back.</source>
        <translation>L&apos;hai messo via.</translation>
    </message>
    <message>
        <source>That would do nothing.</source>
        <translation>Non avrebbe effetto.</translation>
    </message>
    <message>
        <source>Extra move!</source>
        <translation>Mossa extra!</translation>
    </message>
    <message>
        <source>Bonus time!</source>
        <translation>Gran finale!</translation>
    </message>
    <message>
        <source>No moves! Mixing the gems.</source>
        <translation>Niente mosse! Mescolo le gemme.</translation>
    </message>
    <message>
        <source>Move %L1. Score: %L2.</source>
        <translation>Mossa %L1. Punti: %L2.</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>Tempo scaduto!</translation>
    </message>
    <message>
        <source>Point out a move</source>
        <extracomment>A setting: how soon a move is shown to an idle player.</extracomment>
        <translation>Indica una mossa</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Mai</translation>
    </message>
    <message numerus="yes">
        <source>After %n second(s)</source>
        <translation>
            <numerusform>Dopo %n secondo</numerusform>
            <numerusform>Dopo %n secondi</numerusform>
        </translation>
    </message>
    <message>
        <source>Dead ends in puzzles</source>
        <translation>Puzzle senza uscita</translation>
    </message>
    <message>
        <source>Let me find out</source>
        <extracomment>This and the next one are the choices for &quot;Dead ends in puzzles&quot;.</extracomment>
        <translation>Li scopro io</translation>
    </message>
    <message>
        <source>Tell me</source>
        <translation>Avvisami</translation>
    </message>
    <message>
        <source>Your score</source>
        <translation>I tuoi punti</translation>
    </message>
    <message>
        <source>Or press its button again to put it back.</source>
        <translation>O premi ancora il suo pulsante per metterlo via.</translation>
    </message>
    <message>
        <source>%1, selected</source>
        <extracomment>%1 is a square and its piece, such as &quot;b3, blue gem&quot;.</extracomment>
        <translation>Selezione: %1</translation>
    </message>
    <message>
        <source>Go Back</source>
        <translation>Torna</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indizio</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Ripeti</translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>A button that ends the game now.</extracomment>
        <translation>Termina</translation>
    </message>
    <message>
        <source>That swap makes no line.</source>
        <translation>Questo scambio non fa una linea.</translation>
    </message>
    <message>
        <source>Nice!</source>
        <translation>Bene!</translation>
    </message>
    <message>
        <source>Super!</source>
        <translation>Super!</translation>
    </message>
    <message>
        <source>Amazing!</source>
        <translation>Incredibile!</translation>
    </message>
    <message>
        <source>Fantastic!</source>
        <translation>Fantastico!</translation>
    </message>
    <message>
        <source>Unstoppable!</source>
        <translation>Inarrestabile!</translation>
    </message>
    <message>
        <source>Wow!</source>
        <translation>Wow!</translation>
    </message>
    <message>
        <source>Deeper!</source>
        <translation>Più giù!</translation>
    </message>
    <message>
        <source>The board is on fire! Every line makes a blast.</source>
        <translation>Lo schema è in fiamme! Ogni linea esplode.</translation>
    </message>
    <message>
        <source>On fire!</source>
        <translation>In fiamme!</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) left</source>
        <translation>
            <numerusform>Resta %n secondo</numerusform>
            <numerusform>Restano %n secondi</numerusform>
        </translation>
    </message>
    <message>
        <source>Swap two neighbours to get three of a colour in a line.</source>
        <translation>Scambia due gemme vicine per allinearne tre dello stesso colore.</translation>
    </message>
    <message>
        <source>Drag a gem, or press Space and then an arrow.</source>
        <translation>Trascina una gemma, o premi Spazio e una freccia.</translation>
    </message>
    <message>
        <source>Press %1 on a gem, and then a direction.</source>
        <translation>Premi %1 su una gemma, poi una direzione.</translation>
    </message>
    <message>
        <source>Swap %1 with %2.</source>
        <extracomment>Each is a square and its piece, such as &quot;b3, blue gem&quot;.</extracomment>
        <translation>Scambia %1 con %2.</translation>
    </message>
</context>
<context>
    <name>serpentine::GoalCard</name>
    <message>
        <source>Goal</source>
        <translation>Obiettivo</translation>
    </message>
    <message>
        <source>For You</source>
        <translation>Per te</translation>
    </message>
</context>
<context>
    <name>serpentine::GoalView</name>
    <message>
        <source>Well done!</source>
        <translation>Ben fatto!</translation>
    </message>
    <message>
        <source>Locked: %1</source>
        <translation>Da sbloccare: %1</translation>
    </message>
    <message>
        <source>You have unlocked everything.</source>
        <translation>Hai sbloccato tutto.</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 su %L2</translation>
    </message>
</context>
<context>
    <name>serpentine::GreetingDialog</name>
    <message>
        <source>New Pack</source>
        <translation>Nuovo pacchetto</translation>
    </message>
    <message>
        <source>Greeting and Scenery</source>
        <translation>Saluto e scenario</translation>
    </message>
    <message>
        <source>Make the Pack</source>
        <translation>Crea il pacchetto</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fatto</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nome</translation>
    </message>
    <message>
        <source>&amp;Greeting</source>
        <translation>&amp;Saluto</translation>
    </message>
    <message>
        <source>Happy birthday, Ana!</source>
        <translation>Buon compleanno, Anna!</translation>
    </message>
    <message>
        <source>&amp;Closing message</source>
        <translation>&amp;Messaggio finale</translation>
    </message>
    <message>
        <source>You did it! Time for cake.</source>
        <translation>Ce l&apos;hai fatta! Ora la torta.</translation>
    </message>
    <message>
        <source>&amp;Author</source>
        <translation>&amp;Autore</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation>Per esempio: %1</translation>
    </message>
    <message>
        <source>The usual</source>
        <translation>Il solito</translation>
    </message>
    <message>
        <source>The scenery behind the pack&apos;s boards</source>
        <translation>Lo scenario dietro gli schemi del pacchetto</translation>
    </message>
</context>
<context>
    <name>serpentine::HelpActions</name>
    <message>
        <source>Fill P&amp;uzzle…</source>
        <translation>Colora p&amp;uzzle…</translation>
    </message>
    <message>
        <source>Colours the shape to make an easy, a medium or a hard puzzle.</source>
        <translation>Colora la forma per creare un puzzle facile, medio o difficile.</translation>
    </message>
    <message>
        <source>Rep&amp;air Puzzle…</source>
        <translation>Ripara pu&amp;zzle…</translation>
    </message>
    <message>
        <source>Recolours as few gems as it can to make the puzzle solvable.</source>
        <translation>Ricolora meno gemme possibile per rendere risolvibile il puzzle.</translation>
    </message>
    <message>
        <source>Ba&amp;lance…</source>
        <translation>&amp;Bilancia…</translation>
    </message>
    <message>
        <source>Lets the bots play, and suggests a limit and star marks.</source>
        <translation>Fa giocare i bot e propone un limite e le soglie delle stelle.</translation>
    </message>
</context>
<context>
    <name>serpentine::Histogram</name>
    <message>
        <source>The bot’s scores</source>
        <translation>I punteggi del bot</translation>
    </message>
    <message>
        <source>points</source>
        <translation>punti</translation>
    </message>
</context>
<context>
    <name>serpentine::HistoryCommands</name>
    <message>
        <source>Serpentine backups (*.sqlite)</source>
        <translation>Backup di Serpentine (*.sqlite)</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s)?</source>
        <translation>
            <numerusform>Eliminare %Ln partita?</numerusform>
            <numerusform>Eliminare %Ln partite?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reset “%1”? This deletes %Ln game(s), whoever played.</source>
        <translation>
            <numerusform>Azzerare «%1»? Verrà eliminata %Ln partita, di chiunque sia.</numerusform>
            <numerusform>Azzerare «%1»? Verranno eliminate %Ln partite, di chiunque siano.</numerusform>
        </translation>
    </message>
    <message>
        <source>All that was deleted is gone for good.</source>
        <translation>Tutto ciò che era stato eliminato è sparito per sempre.</translation>
    </message>
    <message>
        <source>Make All Deletions Final</source>
        <translation>Rendi definitive le eliminazioni</translation>
    </message>
    <message>
        <source>All the games, stars, players and boards that have been deleted will be gone for good.</source>
        <translation>Le partite, le stelle, i giocatori e gli schemi eliminati spariranno per sempre.</translation>
    </message>
    <message>
        <source>Delete for &amp;Good</source>
        <translation>Elimina per &amp;sempre</translation>
    </message>
    <message>
        <source>Save Scores</source>
        <translation>Salva i punteggi</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>Fogli di calcolo (*.csv)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) saved.</source>
        <translation>
            <numerusform>%Ln partita salvata.</numerusform>
            <numerusform>%Ln partite salvate.</numerusform>
        </translation>
    </message>
    <message>
        <source>Back Up</source>
        <translation>Crea backup</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Ripristina</translation>
    </message>
    <message>
        <source>Delete for &amp;good</source>
        <translation>Elimina per &amp;sempre</translation>
    </message>
    <message numerus="yes">
        <source>Stars and badges stay. You can undo this for %n day(s), unless you delete for good.</source>
        <translation>
            <numerusform>Stelle e distintivi restano. Puoi annullare entro %n giorno, se non elimini per sempre.</numerusform>
            <numerusform>Stelle e distintivi restano. Puoi annullare entro %n giorni, se non elimini per sempre.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete Games</source>
        <translation>Elimina partite</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Elimina</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) deleted.</source>
        <translation>
            <numerusform>%Ln partita eliminata.</numerusform>
            <numerusform>%Ln partite eliminate.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) deleted, with the stars and badges.</source>
        <translation>
            <numerusform>%Ln partita eliminata, con stelle e distintivi.</numerusform>
            <numerusform>%Ln partite eliminate, con stelle e distintivi.</numerusform>
        </translation>
    </message>
    <message>
        <source>The stars and badges are gone.</source>
        <translation>Stelle e distintivi eliminati.</translation>
    </message>
    <message>
        <source>Score History</source>
        <translation>Storico dei punteggi</translation>
    </message>
</context>
<context>
    <name>serpentine::HistoryPage</name>
    <message>
        <source>&amp;Undo</source>
        <translation>A&amp;nnulla</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Un momento…</translation>
    </message>
    <message>
        <source>Brings back what was deleted last.</source>
        <translation>Recupera l&apos;ultima cosa eliminata.</translation>
    </message>
    <message>
        <source>The scores cannot be shown</source>
        <translation>Impossibile mostrare i punteggi</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Nessuna partita</translation>
    </message>
    <message>
        <source>Finish a game and it appears here, with its score and its replay.</source>
        <translation>Finisci una partita e comparirà qui, con il punteggio e il replay.</translation>
    </message>
</context>
<context>
    <name>serpentine::HomePage</name>
    <message>
        <source>Daily</source>
        <translation>Giornaliera</translation>
    </message>
    <message>
        <source>Play Together</source>
        <translation>Gioca insieme</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Punteggi</translation>
    </message>
    <message>
        <source>Music and Sound</source>
        <translation>Musica e suoni</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message numerus="yes">
        <source>Your streak is %n day(s)</source>
        <translation>
            <numerusform>La tua serie è di %n giorno</numerusform>
            <numerusform>La tua serie è di %n giorni</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n stella</numerusform>
            <numerusform>%n stelle</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::Improvement</name>
    <message>
        <source>Play a mode a few more times to see how you are coming on.</source>
        <translation>Gioca ancora un po&apos; a una modalità per vedere i tuoi progressi.</translation>
    </message>
    <message numerus="yes">
        <source>%1: your last %Ln game(s) scored %2% more than the %Ln before.</source>
        <translation>
            <numerusform>%1: +%2% di punti nell&apos;ultima partita (%Ln) rispetto alla precedente (%Ln).</numerusform>
            <numerusform>%1: +%2% di punti nelle ultime %Ln partite rispetto alle %Ln precedenti.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: you won %2 of your last %Ln game(s), up from %3 of the %Ln before.</source>
        <translation>
            <numerusform>%1: vittorie nell&apos;ultima partita (%Ln): %2, contro %3 nella precedente (%Ln).</numerusform>
            <numerusform>%1: vinte %2 delle ultime %Ln partite, solo %3 delle %Ln prima.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: you won %2 of your last %Ln game(s).</source>
        <translation>
            <numerusform>%1: vittorie nell&apos;ultima partita (%Ln): %2.</numerusform>
            <numerusform>%1: hai vinto %2 delle ultime %Ln partite.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: your last %Ln game(s) scored %2 on average.</source>
        <translation>
            <numerusform>%1: nell&apos;ultima partita (%Ln) hai fatto %2.</numerusform>
            <numerusform>%1: nelle ultime %Ln partite hai una media di %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::IniFile</name>
    <message>
        <source>It cannot be read.</source>
        <translation>Impossibile leggerlo.</translation>
    </message>
    <message>
        <source>It could not be written whole. The disk may be full.</source>
        <translation>Impossibile scriverlo per intero. Forse il disco è pieno.</translation>
    </message>
</context>
<context>
    <name>serpentine::InviteDialog</name>
    <message>
        <source>Invite Friends</source>
        <translation>Invita gli amici</translation>
    </message>
    <message>
        <source>Send the invite in a chat or an email. Your friend pastes it into Serpentine. Anyone who has it can join.</source>
        <translation>Manda l&apos;invito in una chat o per email. Chi lo riceve lo incolla in Serpentine. Chiunque lo abbia può entrare.</translation>
    </message>
    <message>
        <source>Only for friends far away: type this computer&apos;s internet address. Its router must pass on UDP port %1.</source>
        <translation>Solo per gli amici lontani: scrivi l&apos;indirizzo internet di questo computer. Il suo router deve inoltrare la porta UDP %1.</translation>
    </message>
    <message>
        <source>Internet address</source>
        <translation>Indirizzo internet</translation>
    </message>
    <message>
        <source>Copy the Invite</source>
        <translation>Copia l&apos;invito</translation>
    </message>
    <message>
        <source>Far Away…</source>
        <translation>Da lontano…</translation>
    </message>
    <message>
        <source>Play with me in Serpentine: %1</source>
        <translation>Gioca con me a Serpentine: %1</translation>
    </message>
    <message>
        <source>Copied! Now paste it into a chat or an email.</source>
        <translation>Copiato! Ora incollalo in una chat o in un&apos;email.</translation>
    </message>
</context>
<context>
    <name>serpentine::KeysPage</name>
    <message>
        <source>Player %1</source>
        <translation>Giocatore %1</translation>
    </message>
    <message>
        <source>Playing alone, you can steer with any of these.</source>
        <translation>Se giochi solo tu, puoi guidare con tutti questi tasti.</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Su</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Destra</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Giù</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Sinistra</translation>
    </message>
    <message>
        <source>Player %1: %2</source>
        <extracomment>A number and a direction.</extracomment>
        <translation>Giocatore %1: %2</translation>
    </message>
    <message>
        <source>Press the new key, or Esc to keep the old one.</source>
        <translation>Premi il nuovo tasto, o Esc per tenere il vecchio.</translation>
    </message>
    <message>
        <source>%1 is already taken (%2).</source>
        <extracomment>%1 is a key, and %2 its use, such as &quot;Player 1: Up&quot;.</extracomment>
        <translation>%1 è già in uso (%2).</translation>
    </message>
    <message>
        <source>That key has another job in the game. Choose a different one.</source>
        <translation>Quel tasto serve già ad altro nel gioco. Scegline uno diverso.</translation>
    </message>
</context>
<context>
    <name>serpentine::Library</name>
    <message>
        <source>Made the folder “%1”.</source>
        <translation>Cartella «%1» creata.</translation>
    </message>
    <message>
        <source>Renamed “%1”.</source>
        <translation>Nome cambiato: «%1».</translation>
    </message>
    <message>
        <source>Made a copy of “%1”.</source>
        <translation>Creata una copia di «%1».</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (copia)</translation>
    </message>
    <message numerus="yes">
        <source>Moved %n item(s).</source>
        <translation>
            <numerusform>%n elemento spostato.</numerusform>
            <numerusform>%n elementi spostati.</numerusform>
        </translation>
    </message>
    <message>
        <source>A folder cannot go inside itself.</source>
        <translation>Una cartella non può stare dentro se stessa.</translation>
    </message>
    <message>
        <source>Some of it is still in %1.</source>
        <translation>Una parte è ancora in %1.</translation>
    </message>
    <message numerus="yes">
        <source>What is deleted stays for %n day(s) in %1.</source>
        <translation>
            <numerusform>Ciò che elimini resta per %n giorno in %1.</numerusform>
            <numerusform>Ciò che elimini resta per %n giorni in %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Deleted “%1”.</source>
        <translation>Hai eliminato «%1».</translation>
    </message>
    <message numerus="yes">
        <source>Deleted %n item(s).</source>
        <translation>
            <numerusform>%n elemento eliminato.</numerusform>
            <numerusform>%n elementi eliminati.</numerusform>
        </translation>
    </message>
    <message>
        <source>Made the pack “%1”.</source>
        <translation>Pacchetto «%1» creato.</translation>
    </message>
    <message numerus="yes">
        <source>Added %n board(s) to “%1”.</source>
        <translation>
            <numerusform>%n schema aggiunto a «%1».</numerusform>
            <numerusform>%n schemi aggiunti a «%1».</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took %n board(s) out of the pack.</source>
        <translation>
            <numerusform>%n schema tolto dal pacchetto.</numerusform>
            <numerusform>%n schemi tolti dal pacchetto.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” has been changed since.</source>
        <translation>«%1» è cambiato nel frattempo.</translation>
    </message>
</context>
<context>
    <name>serpentine::LibraryActions</name>
    <message>
        <source>Paste a Friend&apos;s Board</source>
        <translation>Incolla lo schema di un amico</translation>
    </message>
    <message>
        <source>&amp;Share…</source>
        <translation>&amp;Condividi…</translation>
    </message>
    <message>
        <source>Greeting and S&amp;cenery…</source>
        <translation>Sal&amp;uto e scenario…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Rinomina…</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Duplica</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Elimina</translation>
    </message>
    <message>
        <source>Delete for G&amp;ood…</source>
        <translation>Elimina per &amp;sempre…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>&amp;Schema</translation>
    </message>
    <message>
        <source>&amp;Pack of the Selected Boards…</source>
        <translation>&amp;Pacchetto degli schemi selezionati…</translation>
    </message>
    <message>
        <source>&amp;Folder…</source>
        <translation>&amp;Cartella…</translation>
    </message>
    <message>
        <source>Add to &amp;Pack…</source>
        <translation>Aggiungi a un &amp;pacchetto…</translation>
    </message>
    <message>
        <source>Move to &amp;Folder…</source>
        <translation>Sposta in una car&amp;tella…</translation>
    </message>
    <message>
        <source>Move Ear&amp;lier</source>
        <translation>Sposta pr&amp;ima</translation>
    </message>
    <message>
        <source>Move La&amp;ter</source>
        <translation>Sposta d&amp;opo</translation>
    </message>
    <message>
        <source>&amp;New Pack…</source>
        <translation>&amp;Nuovo pacchetto…</translation>
    </message>
    <message>
        <source>My Boards</source>
        <translation>I miei schemi</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Apri</translation>
    </message>
    <message>
        <source>Pl&amp;ay</source>
        <translation>&amp;Gioca</translation>
    </message>
    <message>
        <source>Arran&amp;ge</source>
        <translation>Ordi&amp;na</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Modifica</translation>
    </message>
</context>
<context>
    <name>serpentine::LibraryCommands</name>
    <message>
        <source>Rename</source>
        <translation>Rinomina</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nome:</translation>
    </message>
    <message>
        <source>Delete “%1” for good?</source>
        <translation>Eliminare «%1» per sempre?</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n item(s) for good?</source>
        <translation>
            <numerusform>Eliminare %n elemento per sempre?</numerusform>
            <numerusform>Eliminare %n elementi per sempre?</numerusform>
        </translation>
    </message>
    <message>
        <source>Deleted for good.</source>
        <translation>Eliminato per sempre.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Delete for Good</source>
        <translation>Elimina per sempre</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>Nuova cartella</translation>
    </message>
    <message>
        <source>New Pack</source>
        <translation>Nuovo pacchetto</translation>
    </message>
    <message>
        <source>“%1” has changes in the editor that are not saved. Your friend would not get them.</source>
        <translation>«%1» ha modifiche non salvate nell&apos;editor. Chi lo riceve non le avrà.</translation>
    </message>
    <message>
        <source>Go to the Editor</source>
        <translation>Vai all&apos;editor</translation>
    </message>
    <message>
        <source>Share Anyway</source>
        <translation>Condividi lo stesso</translation>
    </message>
    <message>
        <source>A pack holds at most %L1 boards.</source>
        <translation>Un pacchetto contiene al massimo %L1 schemi.</translation>
    </message>
    <message>
        <source>Changed the pack.</source>
        <translation>Pacchetto modificato.</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Annullato: %1</translation>
    </message>
    <message>
        <source>Moved to place %L1.</source>
        <translation>Nuova posizione: %L1.</translation>
    </message>
</context>
<context>
    <name>serpentine::LibraryModel</name>
    <message numerus="yes">
        <source>%n board(s)</source>
        <translation>
            <numerusform>%n schema</numerusform>
            <numerusform>%n schemi</numerusform>
        </translation>
    </message>
    <message>
        <source>Best %L1</source>
        <extracomment>%L1 is a score.</extracomment>
        <translation>Record %L1</translation>
    </message>
    <message>
        <source>folder</source>
        <translation>cartella</translation>
    </message>
    <message>
        <source>pack</source>
        <translation>pacchetto</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n stella</numerusform>
            <numerusform>%n stelle</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::LibraryPage</name>
    <message>
        <source>Unlock in order</source>
        <extracomment>A check box: each board opens once the one before it is won.</extracomment>
        <translation>Sblocca in ordine</translation>
    </message>
    <message>
        <source>Search titles and authors</source>
        <translation>Cerca titoli e autori</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>Ordina per</translation>
    </message>
    <message>
        <source>Newest first</source>
        <translation>Più recenti</translation>
    </message>
    <message>
        <source>By title</source>
        <translation>Per titolo</translation>
    </message>
    <message>
        <source>By author</source>
        <translation>Per autore</translation>
    </message>
    <message>
        <source>Most stars</source>
        <translation>Più stelle</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>Miglior punteggio</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nuovo</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Altro</translation>
    </message>
    <message>
        <source>Drag the boards into order, or move them with More.</source>
        <translation>Trascina gli schemi per ordinarli, o spostali con Altro.</translation>
    </message>
    <message>
        <source>Leave “%1”</source>
        <extracomment>%1 is a folder or a pack.</extracomment>
        <translation>Esci da «%1»</translation>
    </message>
    <message>
        <source>Nothing here matches the search.</source>
        <translation>La ricerca non ha trovato nulla qui.</translation>
    </message>
    <message>
        <source>There is nothing in here yet. Boards can be dragged onto it from outside.</source>
        <translation>Qui non c&apos;è ancora nulla. Puoi trascinarci degli schemi da fuori.</translation>
    </message>
    <message>
        <source>Boards that you save in the editor appear here, each with its own scores. Make one with New, or paste a friend&apos;s with Ctrl+V.</source>
        <translation>Gli schemi che salvi nell&apos;editor compaiono qui, ognuno con i suoi punteggi. Creane uno con Nuovo, o incolla quello di un amico con Ctrl+V.</translation>
    </message>
</context>
<context>
    <name>serpentine::LibraryView</name>
    <message>
        <source>Boards</source>
        <translation>Schemi</translation>
    </message>
</context>
<context>
    <name>serpentine::LineupForm</name>
    <message>
        <source>Player %1</source>
        <translation>Giocatore %1</translation>
    </message>
    <message>
        <source>Keys can be changed in the settings.</source>
        <translation>I tasti si cambiano nelle impostazioni.</translation>
    </message>
    <message>
        <source>What wins a round</source>
        <translation>Come si vince un round</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Giocatori</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>No bots</source>
        <translation>Senza bot</translation>
    </message>
    <message numerus="yes">
        <source>%n bot(s)</source>
        <translation>
            <numerusform>%n bot</numerusform>
            <numerusform>%n bot</numerusform>
        </translation>
    </message>
    <message>
        <source>Strength of the bots</source>
        <translation>Bravura dei bot</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Round</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Ospite</translation>
    </message>
</context>
<context>
    <name>serpentine::LobbyPage</name>
    <message>
        <source>Invite</source>
        <extracomment>A button: invite friends.</extracomment>
        <translation>Invita</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Riprova</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Esci</translation>
    </message>
    <message>
        <source>Let In</source>
        <translation>Fai entrare</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Knock, knock!</source>
        <translation>Toc toc!</translation>
    </message>
    <message>
        <source>Wait for the host to let you in.</source>
        <translation>Aspetta che chi ospita ti faccia entrare.</translation>
    </message>
    <message>
        <source>The connection is lost</source>
        <translation>Connessione persa</translation>
    </message>
    <message>
        <source>Trying to get back in…</source>
        <translation>Provo a rientrare…</translation>
    </message>
    <message>
        <source>Joining…</source>
        <translation>Si entra…</translation>
    </message>
    <message>
        <source>Friends on your network can see this game. Or send them an invite.</source>
        <translation>Gli amici sulla tua rete vedono questa partita. Oppure manda un invito.</translation>
    </message>
    <message>
        <source>%1 wants to join.</source>
        <translation>%1 vuole entrare.</translation>
    </message>
    <message>
        <source>Back to the Game</source>
        <translation>Torna alla partita</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inizia</translation>
    </message>
    <message>
        <source>I Am Ready</source>
        <translation>Ci sono!</translation>
    </message>
</context>
<context>
    <name>serpentine::LookTile</name>
    <message>
        <source>Locked. %1</source>
        <translation>Da sbloccare. %1</translation>
    </message>
</context>
<context>
    <name>serpentine::MainWindow</name>
    <message>
        <source>Restore the Latest Backup</source>
        <translation>Ripristina l&apos;ultimo backup</translation>
    </message>
    <message>
        <source>This game cannot be saved for later.</source>
        <translation>Impossibile salvare questa partita per dopo.</translation>
    </message>
    <message>
        <source>Your settings were not saved. %1</source>
        <translation>Le impostazioni non sono state salvate. %1</translation>
    </message>
    <message>
        <source>A game could not be saved, and will be lost if you quit now.</source>
        <translation>Una partita non è stata salvata e andrà persa se esci ora.</translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation>Esci lo stesso</translation>
    </message>
</context>
<context>
    <name>serpentine::MapPage</name>
    <message>
        <source>Back</source>
        <translation>Indietro</translation>
    </message>
    <message>
        <source>Rewards</source>
        <translation>Premi</translation>
    </message>
    <message>
        <source>Win the board before this one to open it.</source>
        <translation>Per aprirlo, vinci lo schema precedente.</translation>
    </message>
    <message>
        <source>Continue %L1</source>
        <extracomment>%L1 is the number of a board.</extracomment>
        <translation>Continua %L1</translation>
    </message>
    <message>
        <source>Play %L1</source>
        <translation>Gioca %L1</translation>
    </message>
    <message>
        <source>You finished %1!</source>
        <extracomment>%1 is a chapter, such as &quot;The Meadow&quot;.</extracomment>
        <translation>Hai finito «%1»!</translation>
    </message>
    <message>
        <source>You have come to the end of the road. Well done!</source>
        <translation>La strada finisce qui. Ben fatto!</translation>
    </message>
    <message>
        <source>The road goes on to %1.</source>
        <translation>Prossima tappa: %1.</translation>
    </message>
    <message>
        <source>Hooray!</source>
        <translation>Evviva!</translation>
    </message>
    <message>
        <source>Let&apos;s Go</source>
        <translation>Andiamo!</translation>
    </message>
</context>
<context>
    <name>serpentine::MapStop</name>
    <message>
        <source>Locked</source>
        <translation>Bloccato</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n stella</numerusform>
            <numerusform>%n stelle</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::MapView</name>
    <message>
        <source>Map</source>
        <translation>Mappa</translation>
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
        <translation>Fai entrare</translation>
    </message>
    <message>
        <source>The connection is lost. Trying to get back in…</source>
        <translation>Connessione persa. Provo a rientrare…</translation>
    </message>
    <message>
        <source>%1 wants to join.</source>
        <translation>%1 vuole entrare.</translation>
    </message>
    <message>
        <source>A bot is playing for %1.</source>
        <translation>Un bot gioca al posto di %1.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continua</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Esci</translation>
    </message>
    <message>
        <source>Stop this game for everyone? You all stay in the lobby.</source>
        <translation>Fermare la partita per tutti? Resterete tutti nella sala.</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Continua</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Ferma</translation>
    </message>
    <message>
        <source>The game goes on while this is open.</source>
        <translation>Intanto la partita va avanti.</translation>
    </message>
    <message>
        <source>Ready to play: %1</source>
        <translation>In attesa di giocare: %1</translation>
    </message>
    <message>
        <source>The game was stopped</source>
        <translation>Partita interrotta</translation>
    </message>
    <message>
        <source>You keep the game so far, in Scores.</source>
        <translation>La parte giocata resta in Punteggi.</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Sala</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Riprova</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Rivincita</translation>
    </message>
</context>
<context>
    <name>serpentine::MedalRail</name>
    <message>
        <source>Medals</source>
        <translation>Medaglie</translation>
    </message>
    <message>
        <source>Your best in %1: %2</source>
        <extracomment>In these four, %1 is a mode and %2 a score.</extracomment>
        <translation>Il tuo record in %1: %2</translation>
    </message>
    <message>
        <source>Gold medal in %1: %2</source>
        <translation>Medaglia d&apos;oro in %1: %2</translation>
    </message>
    <message>
        <source>Silver medal in %1: %2</source>
        <translation>Medaglia d&apos;argento in %1: %2</translation>
    </message>
    <message>
        <source>Bronze medal in %1: %2</source>
        <translation>Medaglia di bronzo in %1: %2</translation>
    </message>
    <message>
        <source>Beat a score, and your first medal will hang here.</source>
        <translation>Batti un punteggio e qui avrai la tua prima medaglia.</translation>
    </message>
</context>
<context>
    <name>serpentine::Menus</name>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Continua</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausa</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;File</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Apri…</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Incolla</translation>
    </message>
    <message>
        <source>Save R&amp;eplay…</source>
        <translation>Salva &amp;replay…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Esci</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partita</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Nuova partita</translation>
    </message>
    <message>
        <source>Same Game &amp;Again</source>
        <translation>&amp;Rigioca questa partita</translation>
    </message>
    <message>
        <source>Read the Score A&amp;loud</source>
        <translation>&amp;Leggi i punti ad alta voce</translation>
    </message>
    <message>
        <source>Copy Game N&amp;umber</source>
        <translation>C&amp;opia il numero di partita</translation>
    </message>
    <message>
        <source>Game number %1 is copied.</source>
        <translation>Numero di partita %1 copiato.</translation>
    </message>
    <message>
        <source>Play a &amp;Game Number…</source>
        <translation>&amp;Gioca un numero di partita…</translation>
    </message>
    <message>
        <source>&amp;Edit This Board</source>
        <translation>&amp;Modifica questo schema</translation>
    </message>
    <message>
        <source>G&amp;o</source>
        <translation>Va&amp;i</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Indietro</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>&amp;Home</translation>
    </message>
    <message>
        <source>&amp;Scores</source>
        <translation>&amp;Punteggi</translation>
    </message>
    <message>
        <source>&amp;Editor</source>
        <translation>&amp;Editor</translation>
    </message>
    <message>
        <source>M&amp;y Boards</source>
        <translation>I miei &amp;schemi</translation>
    </message>
    <message>
        <source>Play &amp;Together</source>
        <translation>&amp;Gioca insieme</translation>
    </message>
    <message>
        <source>Dai&amp;ly</source>
        <translation>Giorna&amp;liera</translation>
    </message>
    <message>
        <source>&amp;Rewards</source>
        <translation>P&amp;remi</translation>
    </message>
    <message>
        <source>Ba&amp;dges</source>
        <translation>&amp;Distintivi</translation>
    </message>
    <message>
        <source>O&amp;ptions</source>
        <translation>&amp;Opzioni</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Schermo intero</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Muto</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Impostazioni…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aiuto</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Come si gioca</translation>
    </message>
    <message>
        <source>&amp;About Serpentine</source>
        <translation>&amp;Informazioni su Serpentine</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Apri</translation>
    </message>
    <message>
        <source>Open the editor?</source>
        <translation>Aprire l&apos;editor?</translation>
    </message>
    <message>
        <source>The editor can solve this board, so opening it counts as a hint.</source>
        <translation>L&apos;editor sa risolvere questo schema, quindi aprirlo conta come un indizio.</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>About Serpentine</source>
        <translation>Informazioni su Serpentine</translation>
    </message>
    <message>
        <source>Gems and Snake, with a board editor and a score history.</source>
        <translation>Gemme e Snake, con un editor di schemi e uno storico dei punteggi.</translation>
    </message>
</context>
<context>
    <name>serpentine::ModeGrid</name>
    <message>
        <source>Modes</source>
        <translation>Modalità</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partita</numerusform>
            <numerusform>%Ln partite</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::ModesPage</name>
    <message>
        <source>%L1 of %L2 stars</source>
        <translation>Stelle: %L1 su %L2</translation>
    </message>
    <message>
        <source>%L1 of %L2 beaten</source>
        <extracomment>The numbers count bots.</extracomment>
        <translation>Battuti: %L1 su %L2</translation>
    </message>
    <message>
        <source>Done today</source>
        <translation>Fatta oggi</translation>
    </message>
    <message>
        <source>Best %1</source>
        <extracomment>%1 is a score.</extracomment>
        <translation>Record %1</translation>
    </message>
    <message>
        <source>Just for fun</source>
        <translation>Solo per divertirsi</translation>
    </message>
    <message>
        <source>Continue %1</source>
        <extracomment>%1 is a mode or a board.</extracomment>
        <translation>Continua %1</translation>
    </message>
    <message>
        <source>Continue…</source>
        <translation>Continua…</translation>
    </message>
</context>
<context>
    <name>serpentine::Narrator</name>
    <message>
        <source>Fill with %1</source>
        <extracomment>%1 is a piece, such as &quot;Wall&quot;.</extracomment>
        <translation>Riempi con %1</translation>
    </message>
    <message>
        <source>Rectangle of %1</source>
        <translation>Rettangolo di %1</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Gomma</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Seleziona</translation>
    </message>
</context>
<context>
    <name>serpentine::NearbyPage</name>
    <message>
        <source>Start a game</source>
        <translation>Crea una partita</translation>
    </message>
    <message>
        <source>Host %1</source>
        <extracomment>A button: open a game of %1, Gems or Snake, for others to join.</extracomment>
        <translation>Ospita %1</translation>
    </message>
    <message>
        <source>Looking for games…</source>
        <translation>Cerco partite…</translation>
    </message>
    <message>
        <source>When a friend on your network hosts one, it shows here.</source>
        <translation>Se un amico sulla tua rete ne ospita una, compare qui.</translation>
    </message>
    <message>
        <source>Paste an Invite</source>
        <translation>Incolla un invito</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>Entra in una partita</translation>
    </message>
    <message numerus="yes">
        <source>Join %1 · %n player(s)</source>
        <extracomment>%1 is the name of the host.</extracomment>
        <translation>
            <numerusform>Con %1 · %n giocatore</numerusform>
            <numerusform>Con %1 · %n giocatori</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::NewPuzzleBar</name>
    <message>
        <source>Length of a new puzzle:</source>
        <translation>Lunghezza del nuovo puzzle:</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n mossa</numerusform>
            <numerusform>%n mosse</numerusform>
        </translation>
    </message>
    <message>
        <source>Making it…</source>
        <translation>Lo creo…</translation>
    </message>
    <message>
        <source>Puzzle %1-%2</source>
        <translation>Puzzle %1-%2</translation>
    </message>
    <message>
        <source>New Puzzle</source>
        <translation>Nuovo puzzle</translation>
    </message>
</context>
<context>
    <name>serpentine::Opener</name>
    <message>
        <source>%1 cannot be opened.</source>
        <translation>Impossibile aprire %1.</translation>
    </message>
    <message>
        <source>This picture cannot be opened.</source>
        <translation>Impossibile aprire questa immagine.</translation>
    </message>
    <message>
        <source>This result cannot be opened.</source>
        <translation>Impossibile aprire questo risultato.</translation>
    </message>
    <message>
        <source>No board could be taken from this text.</source>
        <translation>Da questo testo non si ricava nessuno schema.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Senza titolo</translation>
    </message>
    <message>
        <source>“%1” is kept in My Boards.</source>
        <translation>Trovi «%1» in «I miei schemi».</translation>
    </message>
    <message>
        <source>“%1” could not be kept in My Boards. %2</source>
        <translation>Impossibile salvare «%1» in «I miei schemi». %2</translation>
    </message>
</context>
<context>
    <name>serpentine::OptionsPage</name>
    <message>
        <source>Play</source>
        <translation>Gioca</translation>
    </message>
</context>
<context>
    <name>serpentine::OutsideChanges</name>
    <message>
        <source>“%1” can no longer be opened. %2</source>
        <translation>«%1» non si può più aprire. %2</translation>
    </message>
    <message>
        <source>“%1” has been changed outside the editor, and you have unsaved changes to it.</source>
        <translation>«%1» è stato modificato fuori dall&apos;editor, e tu hai modifiche non salvate.</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Tieni le mie</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Ricarica</translation>
    </message>
    <message>
        <source>“%1” was changed outside the editor, and has been reloaded.</source>
        <translation>«%1» è stato modificato fuori dall&apos;editor, quindi è stato ricaricato.</translation>
    </message>
</context>
<context>
    <name>serpentine::PackPage</name>
    <message numerus="yes">
        <source>%n board(s)</source>
        <translation>
            <numerusform>%n schema</numerusform>
            <numerusform>%n schemi</numerusform>
        </translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Di %1</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln star(s)</source>
        <translation>
            <numerusform>%L1/%Ln stella</numerusform>
            <numerusform>%L1/%Ln stelle</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::PadControl</name>
    <message>
        <source>Draw (%1)    Next part (%2)</source>
        <extracomment>In the editor. %1 and %2 are buttons of a game pad.</extracomment>
        <translation>Disegna (%1)    Avanti (%2)</translation>
    </message>
    <message>
        <source>Spell it with ↑ ↓ and →</source>
        <extracomment>In an empty field for a name. The arrows are those of a game pad.</extracomment>
        <translation>Scrivilo con ↑ ↓ e →</translation>
    </message>
    <message>
        <source>Game pad %L1 is ready.</source>
        <translation>Il gamepad %L1 è pronto.</translation>
    </message>
    <message>
        <source>Game pad %L1 is no longer connected.</source>
        <translation>Il gamepad %L1 non è più collegato.</translation>
    </message>
    <message>
        <source>Choose (%1)    Back (%2)</source>
        <extracomment>%1 and %2 are buttons of a game pad.</extracomment>
        <translation>Scegli (%1)    Indietro (%2)</translation>
    </message>
</context>
<context>
    <name>serpentine::PalettePanel</name>
    <message>
        <source>Palette</source>
        <translation>Tavolozza</translation>
    </message>
    <message>
        <source>Number on the piece</source>
        <translation>Numero sul pezzo</translation>
    </message>
</context>
<context>
    <name>serpentine::PlanForm</name>
    <message>
        <source>Choose another board</source>
        <translation>Scegli un altro schema</translation>
    </message>
    <message>
        <source>Keep This Board</source>
        <translation>Salva lo schema</translation>
    </message>
    <message>
        <source>The usual board</source>
        <translation>Schema normale</translation>
    </message>
</context>
<context>
    <name>serpentine::Plate</name>
    <message numerus="yes">
        <source>%1 of %n star(s)</source>
        <translation>
            <numerusform>Stelle: %1 su %n</numerusform>
            <numerusform>Stelle: %1 su %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n stella</numerusform>
            <numerusform>%n stelle</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::PlayController</name>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Rewards</source>
        <translation>Premi</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Come si gioca</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>In pausa</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Continua</translation>
    </message>
    <message>
        <source>With help you can win only two stars, and no record.</source>
        <translation>Con un aiuto vinci al massimo due stelle, e niente record.</translation>
    </message>
    <message>
        <source>With help this game cannot set a record.</source>
        <translation>Con un aiuto non puoi fare un record.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n booster(s) like this.</source>
        <translation>
            <numerusform>Hai %n booster così.</numerusform>
            <numerusform>Hai %n booster così.</numerusform>
        </translation>
    </message>
    <message>
        <source>No, Thanks</source>
        <translation>No, grazie</translation>
    </message>
    <message>
        <source>Use a booster?</source>
        <translation>Usi un booster?</translation>
    </message>
    <message>
        <source>Use It</source>
        <translation>Usalo</translation>
    </message>
    <message>
        <source>Want a hint?</source>
        <translation>Vuoi un indizio?</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indizio</translation>
    </message>
    <message>
        <source>Take it back?</source>
        <translation>Annulli la mossa?</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>So close!</source>
        <translation>Per poco!</translation>
    </message>
    <message>
        <source>Test Play</source>
        <translation>Prova</translation>
    </message>
    <message>
        <source>Just for fun</source>
        <extracomment>Said of a game that sets no score.</extracomment>
        <translation>Solo per divertirsi</translation>
    </message>
    <message>
        <source>You beat %1 by %2</source>
        <extracomment>%1 is a player, and %2 a number of points.</extracomment>
        <translation>Hai battuto %1 di %2</translation>
    </message>
    <message>
        <source>%1 was ahead by %2</source>
        <translation>%1 ti batte di %2</translation>
    </message>
    <message>
        <source>A draw with %1</source>
        <translation>Pareggio con %1</translation>
    </message>
</context>
<context>
    <name>serpentine::PlayerButton</name>
    <message>
        <source>Player: %1</source>
        <translation>Giocatore: %1</translation>
    </message>
    <message>
        <source>Re&amp;wards</source>
        <translation>&amp;Premi</translation>
    </message>
    <message>
        <source>&amp;Add a Player…</source>
        <translation>&amp;Aggiungi giocatore…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Rinomina…</translation>
    </message>
    <message>
        <source>&amp;Merge…</source>
        <translation>&amp;Unisci…</translation>
    </message>
    <message>
        <source>Remo&amp;ve…</source>
        <translation>Ri&amp;muovi…</translation>
    </message>
    <message>
        <source>&amp;Undo the Last Merge or Removal…</source>
        <translation>A&amp;nnulla l&apos;ultima unione o rimozione…</translation>
    </message>
</context>
<context>
    <name>serpentine::PlayerDialog</name>
    <message>
        <source>Add a Player</source>
        <translation>Aggiungi giocatore</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Aggiungi</translation>
    </message>
    <message>
        <source>What Is Your Name?</source>
        <translation>Come ti chiami?</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Rename a Player</source>
        <translation>Rinomina giocatore</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Rinomina</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Giocatore</translation>
    </message>
    <message>
        <source>Merge Two Players</source>
        <translation>Unisci due giocatori</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Unisci</translation>
    </message>
    <message>
        <source>Into</source>
        <extracomment>The label of the player into whom another is merged.</extracomment>
        <translation>Con</translation>
    </message>
    <message>
        <source>Remove a Player</source>
        <translation>Rimuovi giocatore</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Rimuovi</translation>
    </message>
    <message>
        <source>Delete for &amp;good</source>
        <translation>Elimina per &amp;sempre</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Recupera</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Un momento…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>The games, stars, badges and unfinished games of %1 go to %2. You can undo this.</source>
        <translation>Partite, stelle, distintivi e partite in sospeso di %1 passano a %2. Potrai annullare.</translation>
    </message>
    <message>
        <source>%1 goes, with all their games, stars and badges. My Boards stays.</source>
        <translation>%1 se ne va, con tutte le sue partite, le stelle e i distintivi. «I miei schemi» resta.</translation>
    </message>
    <message>
        <source>%1 plays here already.</source>
        <translation>%1 gioca già qui.</translation>
    </message>
    <message>
        <source>Each player has their own stars, badges, unfinished games and difficulty.</source>
        <translation>Ogni giocatore ha le sue stelle, i suoi distintivi, le sue partite in sospeso e la sua difficoltà.</translation>
    </message>
    <message>
        <source>Your friends will see this name.</source>
        <translation>I tuoi amici vedranno questo nome.</translation>
    </message>
    <message>
        <source>%1 plays here already. If they are the same person, use Merge.</source>
        <translation>%1 gioca già qui. Se è la stessa persona, usa Unisci.</translation>
    </message>
    <message>
        <source>Their games take the new name too.</source>
        <translation>Anche le sue partite prendono il nuovo nome.</translation>
    </message>
    <message>
        <source>Choose two different players.</source>
        <translation>Scegli due giocatori diversi.</translation>
    </message>
    <message>
        <source>This brings back the player who was last merged or removed, with their games and progress.</source>
        <translation>Recupera l&apos;ultimo giocatore unito o rimosso, con le sue partite e i suoi progressi.</translation>
    </message>
    <message>
        <source>%1 has been merged into %2.</source>
        <translation>Tutto ciò che era di %1 è passato a %2.</translation>
    </message>
    <message>
        <source>%1 has been removed.</source>
        <translation>Hai rimosso %1.</translation>
    </message>
</context>
<context>
    <name>serpentine::PodiumView</name>
    <message>
        <source>Number %1: %2, with %3.</source>
        <extracomment>A place, a player and a score.</extracomment>
        <translation>Numero %1: %2, con %3.</translation>
    </message>
</context>
<context>
    <name>serpentine::PropertyPanel</name>
    <message>
        <source>Random</source>
        <translation>Casuale</translation>
    </message>
    <message>
        <source>%L1 × %L2…</source>
        <translation>%L1 × %L2…</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <extracomment>What Undo takes back. %1 is a setting of the board.</extracomment>
        <translation>Cambia «%1»</translation>
    </message>
</context>
<context>
    <name>serpentine::RankingPage</name>
    <message>
        <source>&amp;Reset…</source>
        <translation>A&amp;zzera…</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Elenco</translation>
    </message>
    <message>
        <source>Who leads</source>
        <translation>Chi è in testa</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partita</numerusform>
            <numerusform>%Ln partite</numerusform>
        </translation>
    </message>
    <message>
        <source>Games that were lost or had help set no top score.</source>
        <translation>Le partite perse o con aiuto non entrano in classifica.</translation>
    </message>
    <message>
        <source>Best games</source>
        <translation>Partite migliori</translation>
    </message>
    <message>
        <source>Latest games</source>
        <translation>Ultime partite</translation>
    </message>
</context>
<context>
    <name>serpentine::ReplayBar</name>
    <message>
        <source>Best Moments</source>
        <translation>Momenti migliori</translation>
    </message>
    <message>
        <source>Missed Move</source>
        <translation>Occasione persa</translation>
    </message>
    <message>
        <source>One move back</source>
        <translation>Una mossa indietro</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>Una mossa avanti</translation>
    </message>
    <message>
        <source>Show the next of the best moments</source>
        <translation>Mostra il prossimo dei momenti migliori</translation>
    </message>
    <message>
        <source>Show the next missed move</source>
        <translation>Mostra la prossima occasione persa</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocità</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 di %2</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>&quot;Play&quot; here starts a replay running.</extracomment>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Riproduci</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>This replay has been changed. Its moves do not lead to its result.</source>
        <translation>Questo replay è stato modificato. Le sue mosse non portano al suo risultato.</translation>
    </message>
</context>
<context>
    <name>serpentine::ReplayCaption</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n stella</numerusform>
            <numerusform>%n stelle</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::ReplayController</name>
    <message>
        <source>Save Replay</source>
        <translation>Salva replay</translation>
    </message>
    <message>
        <source>The replay was not saved.</source>
        <translation>Il replay non è stato salvato.</translation>
    </message>
    <message>
        <source>This replay cannot be played.</source>
        <translation>Impossibile riprodurre questo replay.</translation>
    </message>
    <message>
        <source>Missed Move</source>
        <translation>Occasione persa</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Try Beat This first! After you have watched, playing this game counts as with help.</source>
        <translation>Prima prova «Fai&#xa0;meglio»! Se guardi il replay, poi la partita conta come «con&#xa0;aiuto».</translation>
    </message>
    <message>
        <source>Looking for a better move…</source>
        <translation>Cerco una mossa migliore…</translation>
    </message>
    <message>
        <source>No better move was found.</source>
        <translation>Nessuna mossa migliore trovata.</translation>
    </message>
    <message>
        <source>A bot</source>
        <translation>Un bot</translation>
    </message>
    <message>
        <source>just now</source>
        <translation>poco fa</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Non finita</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln punto</numerusform>
            <numerusform>%Ln punti</numerusform>
        </translation>
    </message>
    <message>
        <source>Beat This</source>
        <extracomment>A button: play the same game, and try to do better.</extracomment>
        <translation>Fai meglio</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <translation>Gioca da qui</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Condividi</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Indietro</translation>
    </message>
</context>
<context>
    <name>serpentine::ReplayPlayer</name>
    <message>
        <source>One moment… %1%</source>
        <translation>Un momento… %1%</translation>
    </message>
</context>
<context>
    <name>serpentine::ResetDialog</name>
    <message>
        <source>Their stars and badges too</source>
        <translation>Anche stelle e distintivi</translation>
    </message>
    <message>
        <source>Delete for &amp;good</source>
        <translation>Elimina per &amp;sempre</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Azzera</translation>
    </message>
    <message>
        <source>Games of</source>
        <extracomment>The label of a list of players.</extracomment>
        <translation>Partite di</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Tutti</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>A&amp;zzera</translation>
    </message>
    <message>
        <source>Goes</source>
        <extracomment>&quot;Goes&quot; heads what will be deleted, and &quot;Stays&quot; what will be kept.</extracomment>
        <translation>Sparisce</translation>
    </message>
    <message>
        <source>Stays</source>
        <translation>Resta</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s), with their replays, records and streaks.</source>
        <translation>
            <numerusform>%Ln partita, con replay, record e serie.</numerusform>
            <numerusform>%Ln partite, con replay, record e serie.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s), the boards that they open, and all badges.</source>
        <translation>
            <numerusform>%Ln stella, gli schemi che apre e tutti i distintivi.</numerusform>
            <numerusform>%Ln stelle, gli schemi che aprono e tutti i distintivi.</numerusform>
        </translation>
    </message>
    <message>
        <source>All badges.</source>
        <translation>Tutti i distintivi.</translation>
    </message>
    <message>
        <source>Names, unfinished games, My Boards and the settings.</source>
        <translation>Nomi, partite in sospeso, «I miei schemi» e impostazioni.</translation>
    </message>
    <message>
        <source>All that other players have.</source>
        <translation>Tutto ciò che è degli altri.</translation>
    </message>
    <message>
        <source>There are no games to delete.</source>
        <translation>Non ci sono partite da eliminare.</translation>
    </message>
</context>
<context>
    <name>serpentine::ResizeDialog</name>
    <message>
        <source>Resize Board</source>
        <translation>Ridimensiona schema</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Larghezza</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>Al&amp;tezza</translation>
    </message>
    <message>
        <source>Anchor</source>
        <extracomment>The corner or side at which the drawing stays.</extracomment>
        <translation>Àncora</translation>
    </message>
    <message>
        <source>What you have drawn stays at the anchor.</source>
        <translation>Il tuo disegno resta ancorato al punto scelto.</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>In alto a sinistra</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>In alto</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>In alto a destra</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>A sinistra</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>A destra</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>In basso a sinistra</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>In basso</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>In basso a destra</translation>
    </message>
</context>
<context>
    <name>serpentine::ResultView</name>
    <message>
        <source>You reached %L1% of the goal.</source>
        <translation>Obiettivo completato: %L1%.</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s).</source>
        <translation>
            <numerusform>%n stella.</numerusform>
            <numerusform>%n stelle.</numerusform>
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
        <translation>Verifico…</translation>
    </message>
    <message>
        <source>Previous Game</source>
        <translation>Partita precedente</translation>
    </message>
    <message>
        <source>Next Game</source>
        <translation>Partita successiva</translation>
    </message>
    <message>
        <source>Beat This</source>
        <translation>Fai meglio</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Guarda</translation>
    </message>
    <message>
        <source>Game %L1 of %L2.</source>
        <translation>Partita %L1 di %L2.</translation>
    </message>
    <message>
        <source>Checked: this result is real.</source>
        <translation>Verificato: il risultato è vero.</translation>
    </message>
    <message>
        <source>This result does not check out. The game does not end the way it says, or it needs a newer Serpentine.</source>
        <translation>Questo risultato non torna. La partita non finisce come dice, o serve un Serpentine più recente.</translation>
    </message>
    <message>
        <source>You can watch it once you have played.</source>
        <translation>Potrai vedere il replay dopo aver giocato.</translation>
    </message>
</context>
<context>
    <name>serpentine::SaveQueue</name>
    <message>
        <source>All that was waiting has now been saved.</source>
        <translation>Tutto ciò che era in attesa ora è salvato.</translation>
    </message>
    <message>
        <source>Your games and stars are not saved yet. %1 Serpentine will keep trying while it runs.</source>
        <translation>Partite e stelle non sono ancora salvate. %1 Serpentine riproverà finché resta aperto.</translation>
    </message>
</context>
<context>
    <name>serpentine::Saver</name>
    <message>
        <source>“%1” has been changed outside the editor. Saving here would replace those changes.</source>
        <translation>«%1» è stato modificato fuori dall&apos;editor. Se salvi qui, sostituisci quelle modifiche.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Salva con nome…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Sostituisci</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Save Board</source>
        <translation>Salva schema</translation>
    </message>
    <message>
        <source>Save in My Boards</source>
        <translation>Salva in «I miei schemi»</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Titolo:</translation>
    </message>
    <message>
        <source>My Board</source>
        <translation>Il mio schema</translation>
    </message>
    <message>
        <source>Title and author</source>
        <translation>Titolo e autore</translation>
    </message>
    <message>
        <source>“%1” could not be saved. Your work is still here.</source>
        <translation>Impossibile salvare «%1». Il tuo lavoro è ancora qui.</translation>
    </message>
    <message>
        <source>Saved “%1”.</source>
        <translation>Hai salvato «%1».</translation>
    </message>
</context>
<context>
    <name>serpentine::ScoreChart</name>
    <message>
        <source>Chart of scores over time</source>
        <translation>Grafico dei punteggi nel tempo</translation>
    </message>
    <message>
        <source>Play again to see a chart of your scores.</source>
        <translation>Gioca ancora per vedere il grafico dei tuoi punteggi.</translation>
    </message>
    <message>
        <source>Each day against its score to beat</source>
        <translation>Ogni giorno rispetto ai punti da battere</translation>
    </message>
    <message>
        <source>Dots are games, and a line is the average.</source>
        <translation>I pallini sono le partite, la linea è la media.</translation>
    </message>
    <message>
        <source>%1 now averages %2.</source>
        <extracomment>A player and a score.</extracomment>
        <translation>Ora %1 ha una media di %2.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Best so far</source>
        <translation>Record finora</translation>
    </message>
</context>
<context>
    <name>serpentine::ScoresPage</name>
    <message>
        <source>View</source>
        <extracomment>The name of the row of tabs, for a screen reader.</extracomment>
        <translation>Vista</translation>
    </message>
    <message>
        <source>My Shelf</source>
        <translation>Bacheca</translation>
    </message>
    <message>
        <source>Top Scores</source>
        <translation>Classifica</translation>
    </message>
    <message>
        <source>All Games</source>
        <translation>Partite</translation>
    </message>
    <message>
        <source>&amp;Reset…</source>
        <translation>A&amp;zzera…</translation>
    </message>
    <message>
        <source>&amp;More</source>
        <translation>A&amp;ltro</translation>
    </message>
    <message>
        <source>Save as a Spr&amp;eadsheet…</source>
        <translation>Salva come &amp;foglio di calcolo…</translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <translation>Crea &amp;backup…</translation>
    </message>
    <message>
        <source>&amp;Restore from a Backup…</source>
        <translation>&amp;Ripristina da un backup…</translation>
    </message>
    <message>
        <source>&amp;Undo the Last Deletion</source>
        <translation>&amp;Annulla l&apos;ultima eliminazione</translation>
    </message>
    <message>
        <source>Make All Deletions &amp;Final…</source>
        <translation>Rendi &amp;definitive le eliminazioni…</translation>
    </message>
</context>
<context>
    <name>serpentine::ScreenKeeper</name>
    <message>
        <source>A game is running</source>
        <translation>C&apos;è una partita in corso</translation>
    </message>
</context>
<context>
    <name>serpentine::Screens</name>
    <message>
        <source>You finished “%1”!</source>
        <translation>Hai finito «%1»!</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Punteggi</translation>
    </message>
    <message>
        <source>The replay of this game cannot be read.</source>
        <translation>Impossibile leggere il replay di questa partita.</translation>
    </message>
    <message>
        <source>Rewards</source>
        <translation>Premi</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>My Boards</source>
        <translation>I miei schemi</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>Distintivi</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Come si gioca</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Incolla</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Apri…</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Impostazioni</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <translation>Schermo intero</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Altro…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Esci</translation>
    </message>
    <message>
        <source>Looks</source>
        <extracomment>A button that leads to the snake&apos;s patterns and fruit.</extracomment>
        <translation>Aspetto</translation>
    </message>
    <message>
        <source>Make a board that gets new gems in the Editor, and you will find it here.</source>
        <translation>Crea nell&apos;Editor uno schema con la ricarica di gemme, e lo troverai qui.</translation>
    </message>
    <message>
        <source>That could not be done.</source>
        <translation>Non è stato possibile.</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Giornaliera</translation>
    </message>
    <message>
        <source>The End</source>
        <translation>Fine</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Pacchetto</translation>
    </message>
    <message>
        <source>You did it!</source>
        <translation>Ce l&apos;hai fatta!</translation>
    </message>
    <message>
        <source>That was the last board. Well done!</source>
        <translation>Era l&apos;ultimo schema. Ben fatto!</translation>
    </message>
    <message>
        <source>Send My Result</source>
        <translation>Invia il risultato</translation>
    </message>
    <message>
        <source>All Boards</source>
        <translation>Schemi</translation>
    </message>
    <message>
        <source>A Challenge</source>
        <translation>Una sfida</translation>
    </message>
    <message>
        <source>You cannot join with this.</source>
        <translation>Con questo non puoi entrare.</translation>
    </message>
    <message>
        <source>You are in this game already.</source>
        <translation>Sei già in questa partita.</translation>
    </message>
    <message>
        <source>Play Together</source>
        <translation>Gioca insieme</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Sala</translation>
    </message>
    <message>
        <source>This board cannot be played together.</source>
        <translation>Questo schema non si può giocare insieme.</translation>
    </message>
    <message>
        <source>It needs room for two to play. The Editor shows what is wrong.</source>
        <translation>Serve spazio per giocare in due. L&apos;Editor mostra cosa non va.</translation>
    </message>
    <message>
        <source>The computer was too busy, so the game has been paused.</source>
        <translation>Il computer era troppo occupato, così la partita è in pausa.</translation>
    </message>
</context>
<context>
    <name>serpentine::SearchBar</name>
    <message>
        <source>Find a mode, board or player</source>
        <translation>Modalità, schema o giocatore</translation>
    </message>
    <message>
        <source>Mine</source>
        <extracomment>A filter: only my games.</extracomment>
        <translation>Mie</translation>
    </message>
    <message>
        <source>Won</source>
        <extracomment>A filter: only games that were won.</extracomment>
        <translation>Vinte</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>7 giorni</translation>
    </message>
</context>
<context>
    <name>serpentine::SeatGrid</name>
    <message>
        <source>Who is watching</source>
        <translation>Chi guarda</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Sit down</source>
        <translation>Siediti</translation>
    </message>
    <message>
        <source>Add someone at this computer</source>
        <translation>Aggiungi qualcuno qui</translation>
    </message>
    <message numerus="yes">
        <source>%n are watching</source>
        <translation>
            <numerusform>%n spettatore</numerusform>
            <numerusform>%n spettatori</numerusform>
        </translation>
    </message>
    <message>
        <source>Watching: %1</source>
        <translation>Pubblico: %1</translation>
    </message>
    <message>
        <source>Away</source>
        <extracomment>Said of a player who has lost the connection.</extracomment>
        <translation>Assente</translation>
    </message>
    <message>
        <source>Leader</source>
        <extracomment>The player who chooses what is played.</extracomment>
        <translation>Capo</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Ci sono</translation>
    </message>
    <message>
        <source>Booster: %1</source>
        <translation>Booster: %1</translation>
    </message>
    <message>
        <source>Leave This Seat</source>
        <translation>Lascia il posto</translation>
    </message>
    <message>
        <source>Change My Look</source>
        <translation>Cambia aspetto</translation>
    </message>
    <message>
        <source>Only Watch</source>
        <translation>Guarda solo</translation>
    </message>
    <message>
        <source>Play Too</source>
        <translation>Gioca anche tu</translation>
    </message>
    <message>
        <source>Add %1</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>Aggiungi %1</translation>
    </message>
    <message>
        <source>Add a Guest</source>
        <translation>Aggiungi un ospite</translation>
    </message>
    <message>
        <source>Take Out the Last One Added Here</source>
        <translation>Togli l&apos;ultimo aggiunto qui</translation>
    </message>
    <message>
        <source>Remove %1 from this game?</source>
        <translation>Allontanare %1 dalla partita?</translation>
    </message>
    <message>
        <source>Their invite stops working, and you get a new one for everyone else.</source>
        <translation>Il suo invito non varrà più, e ne avrai uno nuovo per tutti gli altri.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Allontana</translation>
    </message>
    <message>
        <source>Remove %1…</source>
        <translation>Allontana %1…</translation>
    </message>
</context>
<context>
    <name>serpentine::SeedDialog</name>
    <message>
        <source>Play a Game Number</source>
        <translation>Gioca un numero di partita</translation>
    </message>
    <message>
        <source>The same as this game</source>
        <translation>Lo stesso di questa partita</translation>
    </message>
    <message>
        <source>A whole number</source>
        <translation>Un numero intero</translation>
    </message>
    <message>
        <source>Game number</source>
        <translation>Numero di partita</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modalità</translation>
    </message>
</context>
<context>
    <name>serpentine::SeekBar</name>
    <message>
        <source>Position</source>
        <translation>Posizione</translation>
    </message>
</context>
<context>
    <name>serpentine::SelectTool</name>
    <message>
        <source>Move</source>
        <extracomment>What Undo takes back: moving the selection.</extracomment>
        <translation>Sposta</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Ribalta</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Ruota</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Ridimensiona</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Elimina</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Taglia</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Incolla</translation>
    </message>
</context>
<context>
    <name>serpentine::Settings</name>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Same as the computer</source>
        <translation>Come il computer</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Scuro</translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>A theme.</extracomment>
        <translation>Chiaro</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contrasto</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Lingua</translation>
    </message>
    <message>
        <source>Animation speed</source>
        <translation>Animazioni</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lente</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normali</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Veloci</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musica</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Spenta</translation>
    </message>
    <message>
        <source>Zen only</source>
        <translation>Solo in Zen</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Ovunque</translation>
    </message>
</context>
<context>
    <name>serpentine::SettingsDialog</name>
    <message>
        <source>Put every setting back as it was at first, the keys too?</source>
        <translation>Rimettere tutte le impostazioni com&apos;erano all&apos;inizio, anche i tasti?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Reset Settings</source>
        <translation>Reimposta tutto</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Impostazioni</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Generali</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>Of the keyboard.</extracomment>
        <translation>Tasti</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Audio</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Backup</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Riduci il movimento</translation>
    </message>
    <message>
        <source>Sound volume</source>
        <translation>Volume dei suoni</translation>
    </message>
    <message>
        <source>Music volume</source>
        <translation>Volume della musica</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Muto</translation>
    </message>
</context>
<context>
    <name>serpentine::ShareDialog</name>
    <message>
        <source>Copy Message</source>
        <translation>Copia messaggio</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Immagine</translation>
    </message>
    <message>
        <source>Clip</source>
        <extracomment>A short moving picture of a game.</extracomment>
        <translation>Clip</translation>
    </message>
    <message>
        <source>File</source>
        <translation>File</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Condividi</translation>
    </message>
    <message>
        <source>Getting it ready…</source>
        <translation>Preparo tutto…</translation>
    </message>
    <message>
        <source>Save a picture that has the game in it</source>
        <translation>Salva un&apos;immagine con dentro il gioco</translation>
    </message>
    <message>
        <source>A short moving picture of the game</source>
        <translation>Una breve animazione della partita</translation>
    </message>
    <message>
        <source>Save a file</source>
        <translation>Salva un file</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>There is no saved game to send. Play again, and then share it.</source>
        <translation>Non c&apos;è una partita salvata da inviare. Gioca ancora, poi condividila.</translation>
    </message>
    <message>
        <source>Send it to a friend as a message, a picture or a file.</source>
        <translation>Invia a un amico come messaggio, immagine o file.</translation>
    </message>
    <message>
        <source>The editor can show you why.</source>
        <translation>L&apos;editor può mostrarti perché.</translation>
    </message>
    <message>
        <source>Copied! Now paste it into a chat or an email.</source>
        <translation>Copiato! Ora incollalo in una chat o in un&apos;email.</translation>
    </message>
    <message>
        <source>Saved “%1”. In a chat, send it as a file.</source>
        <translation>Hai salvato «%1». In chat, invialo come file.</translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>Impossibile salvare «%1».</translation>
    </message>
    <message>
        <source>A Daily gets its clip once its day is over.</source>
        <translation>La clip di una Giornaliera arriva a giornata finita.</translation>
    </message>
    <message>
        <source>Send it to a friend as a message, a picture, a clip or a file.</source>
        <translation>Invia a un amico come messaggio, immagine, clip o file.</translation>
    </message>
    <message>
        <source>No clip was saved.</source>
        <translation>Nessuna clip salvata.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Ferma</translation>
    </message>
    <message>
        <source>Making the clip…</source>
        <translation>Creo la clip…</translation>
    </message>
    <message>
        <source>Making the clip… %L1%</source>
        <translation>Creo la clip… %L1%</translation>
    </message>
    <message>
        <source>Saved “%1”. Drop it into a chat, and it plays.</source>
        <translation>Hai salvato «%1». Trascinala in una chat e parte da sola.</translation>
    </message>
</context>
<context>
    <name>serpentine::ShelfView</name>
    <message>
        <source>Latest games</source>
        <translation>Ultime partite</translation>
    </message>
    <message>
        <source>Finish a game to start your own shelf.</source>
        <translation>Finisci una partita per inaugurare la bacheca.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln record</numerusform>
            <numerusform>%Ln record</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partita</numerusform>
            <numerusform>%Ln partite</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Serie: %n giorno</numerusform>
            <numerusform>Serie: %n giorni</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::SidePanel</name>
    <message numerus="yes">
        <source>%n star(s) within reach</source>
        <translation>
            <numerusform>%n stella alla tua portata</numerusform>
            <numerusform>%n stelle alla tua portata</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::Sidebar</name>
    <message>
        <source>Panels</source>
        <translation>Pannelli</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Proprietà</translation>
    </message>
    <message>
        <source>Check</source>
        <extracomment>A tab, with the result of checking the board.</extracomment>
        <translation>Verifica</translation>
    </message>
    <message>
        <source>Check (%L1)</source>
        <translation>Verifica (%L1)</translation>
    </message>
</context>
<context>
    <name>serpentine::SingleInstance</name>
    <message>
        <source>Another window is using %1, and does not answer.</source>
        <translation>Un&apos;altra finestra sta usando %1 e non risponde.</translation>
    </message>
</context>
<context>
    <name>serpentine::SnakeStage</name>
    <message>
        <source>Speed</source>
        <translation>Velocità</translation>
    </message>
    <message>
        <source>The exit is open.</source>
        <translation>L&apos;uscita è aperta.</translation>
    </message>
    <message>
        <source>Eat the fruit to grow. Do not hit a wall or your own body.</source>
        <translation>Mangia i frutti per crescere. Non urtare i muri o il tuo corpo.</translation>
    </message>
</context>
<context>
    <name>serpentine::SoundControls</name>
    <message>
        <source>Sound volume</source>
        <translation>Volume dei suoni</translation>
    </message>
    <message>
        <source>Music volume</source>
        <translation>Volume della musica</translation>
    </message>
</context>
<context>
    <name>serpentine::SplitClock</name>
    <message>
        <source>Clock in Classic and Walled</source>
        <translation>Cronometro in Classica e Recinto</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Spento</translation>
    </message>
    <message>
        <source>Race the clock</source>
        <translation>Contro il tempo</translation>
    </message>
    <message numerus="yes">
        <source>%n fruit</source>
        <translation>
            <numerusform>%n frutto</numerusform>
            <numerusform>%n frutti</numerusform>
        </translation>
    </message>
    <message>
        <source>best %1</source>
        <extracomment>%1 is the best time so far.</extracomment>
        <translation>rec. %1</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Best time!</source>
        <translation>Tempo record!</translation>
    </message>
</context>
<context>
    <name>serpentine::Stage</name>
    <message>
        <source>Finish this game? It cannot be continued afterwards.</source>
        <translation>Terminare la partita? Poi non potrai continuarla.</translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>A button that ends the game now.</extracomment>
        <translation>Termina</translation>
    </message>
</context>
<context>
    <name>serpentine::StageView</name>
    <message>
        <source>Board</source>
        <translation>Schema</translation>
    </message>
</context>
<context>
    <name>serpentine::StandingList</name>
    <message>
        <source>Who leads</source>
        <translation>Chi è in testa</translation>
    </message>
    <message>
        <source>%1 against %2: %3 won, %4 lost</source>
        <extracomment>Two players, and how many games the first has won and lost.</extracomment>
        <translation>%1 contro %2. Vinte: %3. Perse: %4</translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s)</source>
        <translation>
            <numerusform>%Ln pareggio</numerusform>
            <numerusform>%Ln pareggi</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::Store</name>
    <message>
        <source>It has been kept as %1.</source>
        <translation>È stato conservato come %1.</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Non si potrà annullare.</translation>
    </message>
    <message numerus="yes">
        <source>You can undo this for %n day(s).</source>
        <translation>
            <numerusform>Puoi annullare entro %n giorno.</numerusform>
            <numerusform>Puoi annullare entro %n giorni.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no deletion to undo.</source>
        <translation>Non ci sono eliminazioni da annullare.</translation>
    </message>
    <message>
        <source>There is no file named %1.</source>
        <translation>Non esiste un file chiamato %1.</translation>
    </message>
    <message>
        <source>It is the score history itself.</source>
        <translation>È proprio lo storico dei punteggi.</translation>
    </message>
    <message>
        <source>Some of its players, boards or unfinished games could not be read.</source>
        <translation>Impossibile leggere una parte dei suoi giocatori, schemi o partite in sospeso.</translation>
    </message>
    <message>
        <source>%1 could not be deleted.</source>
        <translation>Impossibile eliminare %1.</translation>
    </message>
    <message>
        <source>Other games may be lost.</source>
        <translation>Altre partite potrebbero essere perdute.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could not be read.</source>
        <translation>
            <numerusform>Impossibile leggere %Ln partita.</numerusform>
            <numerusform>Impossibile leggere %Ln partite.</numerusform>
        </translation>
    </message>
    <message>
        <source>No game is lost.</source>
        <translation>Nessuna partita è andata perduta.</translation>
    </message>
    <message numerus="yes">
        <source>%1 is damaged. %Ln game(s) in it could be read.</source>
        <translation>
            <numerusform>%1 è danneggiato. È stato possibile leggerne %Ln partita.</numerusform>
            <numerusform>%1 è danneggiato. È stato possibile leggerne %Ln partite.</numerusform>
        </translation>
    </message>
    <message>
        <source>Player</source>
        <extracomment>The name of the first player, until they choose one.</extracomment>
        <translation>Giocatore</translation>
    </message>
    <message>
        <source>This folder cannot be read.</source>
        <translation>Impossibile leggere questa cartella.</translation>
    </message>
    <message>
        <source>Its name is not UTF-8 text. Please rename it.</source>
        <translation>Il suo nome non è testo UTF-8. Cambialo.</translation>
    </message>
    <message>
        <source>%1 is not in the backup. %2</source>
        <translation>%1 non è nel backup. %2</translation>
    </message>
    <message>
        <source>The score history was damaged. It has been kept as %1.</source>
        <translation>Lo storico dei punteggi era danneggiato. È stato conservato come %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could be carried over into a new one.</source>
        <translation>
            <numerusform>%Ln partita è stata trasferita in uno nuovo.</numerusform>
            <numerusform>%Ln partite sono state trasferite in uno nuovo.</numerusform>
        </translation>
    </message>
    <message>
        <source>The score history was missing or empty. Players and stars have been brought back from its latest backup.</source>
        <translation>Lo storico dei punteggi mancava o era vuoto. Giocatori e stelle sono stati recuperati dall&apos;ultimo backup.</translation>
    </message>
    <message>
        <source>The file with the stars was damaged. It has been kept as %1. The stars of all stored games have been given back.</source>
        <translation>Il file delle stelle era danneggiato. È stato conservato come %1. Le stelle di tutte le partite salvate sono state restituite.</translation>
    </message>
    <message>
        <source>The name “%1” is taken.</source>
        <translation>Il nome «%1» è già in uso.</translation>
    </message>
    <message>
        <source>There is no player named “%1”.</source>
        <translation>Nessun giocatore si chiama «%1».</translation>
    </message>
    <message>
        <source>The folder %1 cannot be created.</source>
        <translation>Impossibile creare la cartella %1.</translation>
    </message>
</context>
<context>
    <name>serpentine::StoreKeeper</name>
    <message>
        <source>The score history is being brought up to date.</source>
        <translation>Lo storico dei punteggi è in aggiornamento.</translation>
    </message>
    <message>
        <source>The score history could not be brought up to date, and is as it was. %1</source>
        <translation>Impossibile aggiornare lo storico dei punteggi, che è rimasto com&apos;era. %1</translation>
    </message>
</context>
<context>
    <name>serpentine::TabStrip</name>
    <message>
        <source>Open boards</source>
        <translation>Schemi aperti</translation>
    </message>
    <message>
        <source>%1, not saved</source>
        <translation>%1, da salvare</translation>
    </message>
</context>
<context>
    <name>serpentine::TimeWords</name>
    <message>
        <source>today, %1</source>
        <extracomment>%1 is a time.</extracomment>
        <translation>oggi, %1</translation>
    </message>
    <message>
        <source>yesterday, %1</source>
        <translation>ieri, %1</translation>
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
        <translation>dddd %1</translation>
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
        <translation>Indietro</translation>
    </message>
</context>
<context>
    <name>serpentine::Together</name>
    <message>
        <source>The game could not be opened.</source>
        <translation>Impossibile creare la partita.</translation>
    </message>
    <message>
        <source>Your game went wrong for a moment, and was put right.</source>
        <translation>La partita ha avuto un intoppo, ma ora è a posto.</translation>
    </message>
    <message>
        <source>%1 wants to join.</source>
        <translation>%1 vuole entrare.</translation>
    </message>
    <message>
        <source>%1 has joined.</source>
        <translation>È qui anche %1.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 ha lasciato la partita.</translation>
    </message>
    <message>
        <source>You are the host. If you leave, the game ends for everyone.</source>
        <translation>Stai ospitando tu. Se esci, la partita finisce per tutti.</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Resta</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Esci</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Ospite</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for %n more player(s).</source>
        <translation>
            <numerusform>Manca ancora %n giocatore.</numerusform>
            <numerusform>Mancano ancora %n giocatori.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 starts the game.</source>
        <translation>Sarà %1 a dare il via.</translation>
    </message>
</context>
<context>
    <name>serpentine::UnfinishedGames</name>
    <message>
        <source>It is no longer there.</source>
        <translation>Non c&apos;è più.</translation>
    </message>
</context>
<context>
    <name>serpentine::UpgradeBar</name>
    <message>
        <source>Bringing your scores up to date. You can play meanwhile.</source>
        <translation>Aggiorno i tuoi punteggi. Intanto puoi giocare.</translation>
    </message>
</context>
<context>
    <name>serpentine::VariantsPage</name>
    <message>
        <source>Surprise Me</source>
        <translation>Sorprendimi</translation>
    </message>
    <message>
        <source>No Twists</source>
        <translation>Nessuna</translation>
    </message>
    <message>
        <source>Play Walled</source>
        <translation>Gioca Recinto</translation>
    </message>
    <message>
        <source>Play Classic</source>
        <translation>Gioca Classica</translation>
    </message>
</context>
</TS>
