<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name>BalanceAdvice</name>
    <message>
        <source>The goal cannot be met.</source>
        <translation>L’objectif est impossible à atteindre.</translation>
    </message>
    <message>
        <source>One way out: %1</source>
        <extracomment>%1 is a remedy, such as &quot;Remove the goal&quot;.</extracomment>
        <translation>Une solution&#xa0;: %1</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>Moves needed</source>
        <translation>Coups requis</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 sur %L2</translation>
    </message>
    <message>
        <source>The list shows what a win usually takes. Four wins in five lie between the two numbers.</source>
        <translation>La liste montre ce qu’il faut en général pour gagner. Quatre victoires sur cinq se situent entre les deux nombres.</translation>
    </message>
    <message>
        <source>It is not easy with any limit, because games are lost in other ways too.</source>
        <translation>Aucune limite ne le rend facile, car on peut aussi perdre autrement.</translation>
    </message>
    <message numerus="yes">
        <source>A limit of %Ln move(s), with two stars in %L1 and three in %L2.</source>
        <translation>
            <numerusform>Une limite de %Ln coup, avec deux étoiles en %L1 et trois en %L2.</numerusform>
            <numerusform>Une limite de %Ln coups, avec deux étoiles en %L1 et trois en %L2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Belongings</name>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partie</numerusform>
            <numerusform>%Ln parties</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln étoile</numerusform>
            <numerusform>%Ln étoiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln badge(s)</source>
        <translation>
            <numerusform>%Ln badge</numerusform>
            <numerusform>%Ln badges</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unfinished game(s)</source>
        <translation>
            <numerusform>%Ln partie en cours</numerusform>
            <numerusform>%Ln parties en cours</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is back.</source>
        <extracomment>%1 is a player who had been removed.</extracomment>
        <translation>%1 est de retour.</translation>
    </message>
    <message>
        <source>%1 is back, with %2.</source>
        <extracomment>%1 is a player, and %2 a list such as &quot;3 games and 5 stars&quot;.</extracomment>
        <translation>%1 est de retour, avec %2.</translation>
    </message>
    <message>
        <source>%1 got back some progress.</source>
        <translation>%1 a retrouvé une partie de ses progrès.</translation>
    </message>
    <message>
        <source>%1 got back %2.</source>
        <extracomment>%1 is a player, and %2 a list such as &quot;3 games and 5 stars&quot;.</extracomment>
        <translation>%1 a retrouvé %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s) came back.</source>
        <translation>
            <numerusform>%Ln joueur est de retour.</numerusform>
            <numerusform>%Ln joueurs sont de retour.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s) got back %1.</source>
        <translation>
            <numerusform>%Ln joueur a retrouvé %1.</numerusform>
            <numerusform>%Ln joueurs ont retrouvé %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) without a name came back.</source>
        <translation>
            <numerusform>%Ln partie sans nom est de retour.</numerusform>
            <numerusform>%Ln parties sans nom sont de retour.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) from My Boards</source>
        <translation>
            <numerusform>%Ln fichier de Mes plateaux</numerusform>
            <numerusform>%Ln fichiers de Mes plateaux</numerusform>
        </translation>
    </message>
    <message>
        <source>the settings</source>
        <extracomment>The last item in the list of what a backup holds.</extracomment>
        <translation>les réglages</translation>
    </message>
    <message>
        <source>The backup holds %1.</source>
        <extracomment>%1 is a list such as &quot;3 games and the settings&quot;.</extracomment>
        <translation>La sauvegarde contient %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln joueur</numerusform>
            <numerusform>%Ln joueurs</numerusform>
        </translation>
    </message>
    <message>
        <source>The backup for %1 holds %2.</source>
        <extracomment>%1 is names or &quot;5 players&quot;, and %2 a list such as &quot;3 games and the settings&quot;.</extracomment>
        <translation>La sauvegarde pour %1 contient %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) came back to My Boards.</source>
        <translation>
            <numerusform>%Ln fichier est de retour dans Mes plateaux.</numerusform>
            <numerusform>%Ln fichiers sont de retour dans Mes plateaux.</numerusform>
        </translation>
    </message>
    <message>
        <source>The settings are back.</source>
        <translation>Les réglages sont de retour.</translation>
    </message>
    <message>
        <source>All of that is here already.</source>
        <translation>Tout cela est déjà ici.</translation>
    </message>
</context>
<context>
    <name>BoardFile</name>
    <message>
        <source>It is a replay, not a board.</source>
        <translation>C’est un replay, pas un plateau.</translation>
    </message>
    <message>
        <source>It is not a board: it has no code, and no line such as “%1” or “%2”.</source>
        <translation>Ce n’est pas un plateau&#xa0;: il n’y a ni code, ni ligne comme «&#xa0;%1&#xa0;» ou «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>It is a pack, not a single board.</source>
        <translation>C’est un pack, pas un plateau seul.</translation>
    </message>
    <message>
        <source>It can be saved only as a “.%1” file.</source>
        <translation>Il ne peut être enregistré que dans un fichier «&#xa0;.%1&#xa0;».</translation>
    </message>
    <message>
        <source>A pack holds at most %L1 boards.</source>
        <translation>Un pack contient %L1 plateaux au maximum.</translation>
    </message>
    <message>
        <source>It would be larger than the limit of %1.</source>
        <translation>Il dépasserait la limite de %1.</translation>
    </message>
</context>
<context>
    <name>Boards</name>
    <message>
        <source>Meadow</source>
        <extracomment>The title of a Snake arena.</extracomment>
        <translation>Prairie</translation>
    </message>
    <message>
        <source>Eat the fruit! Go off one edge, and you come back on the other side.</source>
        <translation>Mange les fruits&#xa0;! Sors par un bord, et tu reviens de l’autre côté.</translation>
    </message>
    <message>
        <source>Rabbit Holes</source>
        <translation>Terriers</translation>
    </message>
    <message>
        <source>Dive into a portal, and pop out of its twin on the other side of the wall.</source>
        <translation>Plonge dans un portail, et ressors par son jumeau de l’autre côté du mur.</translation>
    </message>
    <message>
        <source>Harvest</source>
        <translation>La récolte</translation>
    </message>
    <message>
        <source>Fruit everywhere! A golden one is worth five points, but it soon goes away.</source>
        <translation>Des fruits partout&#xa0;! Un fruit d’or vaut cinq points, mais il disparaît vite.</translation>
    </message>
    <message>
        <source>Table for Two</source>
        <translation>Table pour deux</translation>
    </message>
    <message>
        <source>Meet Ziggy, who loves to zigzag. There is fruit for you both, so do not bump.</source>
        <translation>Voici Ziggy, qui adore les zigzags. Il y a des fruits pour deux&#xa0;: ne vous cognez pas.</translation>
    </message>
    <message>
        <source>Kite Hill</source>
        <translation>Cerfs-volants</translation>
    </message>
    <message>
        <source>This fruit can fly! Get close, and it stops to look at you.</source>
        <translation>Ce fruit sait voler&#xa0;! Approche, et il s’arrête pour te regarder.</translation>
    </message>
    <message>
        <source>Munch&apos;s Lunch</source>
        <translation>Le goûter de Miam</translation>
    </message>
    <message>
        <source>Hungry Munch is on the way! Have more points than Munch when the moves run out.</source>
        <translation>Miam arrive, le ventre vide&#xa0;! À ton dernier pas, il te faut plus de points que lui.</translation>
    </message>
    <message>
        <source>The First Gate</source>
        <translation>La première porte</translation>
    </message>
    <message>
        <source>Run over a switch to open the doors. Eat five fruit, then leave by the chequered exit.</source>
        <translation>Passe sur un bouton pour ouvrir les portes. Mange cinq fruits, puis prends la sortie à damier.</translation>
    </message>
    <message>
        <source>Sentry Go</source>
        <translation>Sentinelles</translation>
    </message>
    <message>
        <source>Patrols march up and down the striped paths. Cross behind them.</source>
        <translation>Des patrouilles arpentent les chemins rayés. Traverse derrière elles.</translation>
    </message>
    <message>
        <source>Lost Keys</source>
        <translation>Clés perdues</translation>
    </message>
    <message>
        <source>The fruit is locked up. Fetch the key first, and then go and eat.</source>
        <translation>Le fruit est sous clé. Va d’abord chercher la clé, puis régale-toi.</translation>
    </message>
    <message>
        <source>Fireflies</source>
        <translation>Lucioles</translation>
    </message>
    <message>
        <source>In the fog, you see only what is near. Follow the glow of the fruit.</source>
        <translation>Dans la brume, tu ne vois que de près. Suis la lueur des fruits.</translation>
    </message>
    <message>
        <source>Toadstool Wood</source>
        <translation>Le bois aux champignons</translation>
    </message>
    <message>
        <source>A toadstool grows near each fruit. Eat the fruit, and never the toadstool!</source>
        <translation>Un champignon pousse près de chaque fruit. Mange le fruit, jamais le champignon&#xa0;!</translation>
    </message>
    <message>
        <source>Fang&apos;s Den</source>
        <translation>L’antre de Croc</translation>
    </message>
    <message>
        <source>Fang tries to get in your way. Eat four fruit, and stay alive until the moves run out.</source>
        <translation>Croc veut te barrer la route. Mange quatre fruits et reste en vie jusqu’au dernier pas.</translation>
    </message>
    <message>
        <source>Standing Stones</source>
        <translation>Menhirs</translation>
    </message>
    <message>
        <source>The stones are hard. Steer round them.</source>
        <translation>Les pierres sont dures. Contourne-les.</translation>
    </message>
    <message>
        <source>Hopscotch</source>
        <translation>Marelle</translation>
    </message>
    <message>
        <source>Fruit grows in pairs here. Eat one, and you hop to the other.</source>
        <translation>Ici, les fruits vont par deux. Manges-en un, et tu sautes à l’autre.</translation>
    </message>
    <message>
        <source>Walled Garden</source>
        <translation>Jardin clos</translation>
    </message>
    <message>
        <source>Go out by one gap in the wall, and come back in by the gap across from it.</source>
        <translation>Sors par une brèche du mur, et reviens par celle d’en face.</translation>
    </message>
    <message>
        <source>Orchard</source>
        <translation>Verger</translation>
    </message>
    <message>
        <source>You are quicker here. Two fruit grow among the trees, so go for the nearer one.</source>
        <translation>Ici, tu vas plus vite. Deux fruits poussent entre les arbres&#xa0;: vise le plus proche.</translation>
    </message>
    <message>
        <source>See-Saw</source>
        <translation>Bascule</translation>
    </message>
    <message>
        <source>The switch opens one wing and shuts the other.</source>
        <translation>Le bouton ouvre une aile et ferme l’autre.</translation>
    </message>
    <message>
        <source>Ivy&apos;s Garden</source>
        <translation>Le jardin de Liane</translation>
    </message>
    <message>
        <source>Ivy creeps along the walls. Stay in the middle, and get more points than Ivy.</source>
        <translation>Liane rampe le long des murs. Reste au centre, et marque plus de points qu’elle.</translation>
    </message>
    <message>
        <source>Looking Glass</source>
        <translation>Miroir, miroir</translation>
    </message>
    <message>
        <source>The two rooms are just alike. Cross by a gap, or jump through a portal.</source>
        <translation>Les deux salles sont pareilles. Passe par une brèche, ou saute dans un portail.</translation>
    </message>
    <message>
        <source>Night Watch</source>
        <translation>Ronde de nuit</translation>
    </message>
    <message>
        <source>Patrols go to and fro. Never run into one; your body turns them back.</source>
        <translation>Les patrouilles vont et viennent. Ne fonce pas dedans&#xa0;; ton corps les repousse.</translation>
    </message>
    <message>
        <source>Two Rivers</source>
        <translation>Les deux gués</translation>
    </message>
    <message>
        <source>Cross each river at its gap, or go off the edge to get round it.</source>
        <translation>Traverse chaque rivière au gué, ou contourne-la en passant par le bord.</translation>
    </message>
    <message>
        <source>Stepping Stones</source>
        <translation>Ricochets</translation>
    </message>
    <message>
        <source>The way round is long. Go into one fruit, and come out of its twin.</source>
        <translation>Le détour est long. Entre dans un fruit, et ressors par son jumeau.</translation>
    </message>
    <message>
        <source>Uninvited Guest</source>
        <translation>Pique-assiette</translation>
    </message>
    <message>
        <source>Another snake wants your fruit. If it crashes, it leaves some behind.</source>
        <translation>Un autre serpent veut tes fruits. S’il se cogne, il en laisse derrière lui.</translation>
    </message>
    <message>
        <source>Lightning Lane</source>
        <translation>L’allée de l’éclair</translation>
    </message>
    <message>
        <source>Ziggy loses time on every bend. Run straight to the fruit, and get more points.</source>
        <translation>Ziggy perd du temps à chaque virage. File droit aux fruits, et marque plus de points.</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>Carrefour</translation>
    </message>
    <message>
        <source>Four roads meet at the stone. Keep to the wide roads, and turn early.</source>
        <translation>Quatre routes se croisent à la pierre. Reste sur les plus larges, et tourne tôt.</translation>
    </message>
    <message>
        <source>Airlock</source>
        <translation>Le sas</translation>
    </message>
    <message>
        <source>Each switch opens the door ahead and shuts the one behind. Be out in time.</source>
        <translation>Chaque bouton ouvre la porte de devant et ferme celle de derrière. Sors à temps.</translation>
    </message>
    <message>
        <source>Rush Hour</source>
        <translation>Bouchons</translation>
    </message>
    <message>
        <source>The fruit grows on both sides of the road. Look for a gap in the traffic.</source>
        <translation>Les fruits poussent des deux côtés de la route. Faufile-toi dans la circulation.</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Sablier</translation>
    </message>
    <message>
        <source>Squeeze through the middle, or take the portal. A slow-down gives you time to think.</source>
        <translation>Glisse-toi par le milieu, ou prends le portail. Un ralenti te laisse le temps de réfléchir.</translation>
    </message>
    <message>
        <source>The Gauntlet</source>
        <translation>Parcours d’obstacles</translation>
    </message>
    <message>
        <source>Four halls, all of them guarded. There is time to dodge, but be quick.</source>
        <translation>Quatre salles, toutes gardées. Tu as le temps d’esquiver, mais fais vite.</translation>
    </message>
    <message>
        <source>Duke&apos;s Hill</source>
        <translation>La butte de Baron</translation>
    </message>
    <message>
        <source>Duke guards the middle. Eat your fruit round the outside, then slip past to the exit.</source>
        <translation>Baron garde le centre. Mange tes fruits tout autour, puis faufile-toi jusqu’à la sortie.</translation>
    </message>
    <message>
        <source>Lantern Walk</source>
        <translation>À la lanterne</translation>
    </message>
    <message>
        <source>You see only what is near. Eat eight fruit, then find the exit in the far corner.</source>
        <translation>Tu ne vois que de près. Mange huit fruits, puis trouve la sortie dans le coin opposé.</translation>
    </message>
    <message>
        <source>Twin Lakes</source>
        <translation>Lacs jumeaux</translation>
    </message>
    <message>
        <source>Only the portals join the two lakes. Line up before you dive.</source>
        <translation>Seuls les portails relient les deux lacs. Vise bien avant de plonger.</translation>
    </message>
    <message>
        <source>Butterfly Garden</source>
        <translation>Aux papillons</translation>
    </message>
    <message>
        <source>The fruit has wings. It hovers once you are close, so cut it off.</source>
        <translation>Le fruit a des ailes. Il s’arrête quand tu approches&#xa0;: coupe-lui la route.</translation>
    </message>
    <message>
        <source>Will-o&apos;-the-Wisp</source>
        <translation>Feu follet</translation>
    </message>
    <message>
        <source>These portals can drop you anywhere. Be ready to turn!</source>
        <translation>Ces portails te déposent n’importe où. Prépare-toi à tourner&#xa0;!</translation>
    </message>
    <message>
        <source>Fairy Ring</source>
        <translation>Ronde des fées</translation>
    </message>
    <message>
        <source>Eight fruit at once, each with a deadly toadstool. Pick a quick way through.</source>
        <translation>Huit fruits à la fois, chacun avec son champignon mortel. Trouve un chemin rapide.</translation>
    </message>
    <message>
        <source>Hide and Seek</source>
        <translation>Cache-cache</translation>
    </message>
    <message>
        <source>Fang is looking for you, but cannot see far in the fog. Ivy hides by the walls.</source>
        <translation>Croc te cherche, mais ne voit pas loin dans la brume. Liane se cache près des murs.</translation>
    </message>
    <message>
        <source>Tripwire</source>
        <translation>Le fil piège</translation>
    </message>
    <message>
        <source>Cross the middle, and every block trades places with a gap.</source>
        <translation>Traverse le milieu, et chaque bloc change de place avec un passage.</translation>
    </message>
    <message>
        <source>Four Chambers</source>
        <translation>Quatre salles</translation>
    </message>
    <message>
        <source>Gaps lead up and down. Portals lead left and right.</source>
        <translation>Les brèches mènent en haut et en bas, les portails sur les côtés.</translation>
    </message>
    <message>
        <source>Locksmith</source>
        <translation>Serrurier</translation>
    </message>
    <message>
        <source>Each fruit needs its key. The switches join the rooms either across or down.</source>
        <translation>À chaque fruit sa clé. Les boutons relient les salles en largeur ou en hauteur.</translation>
    </message>
    <message>
        <source>Cloister</source>
        <translation>Cloître</translation>
    </message>
    <message>
        <source>A path runs round the yard, with a way in on every side.</source>
        <translation>Une allée fait le tour de la cour, avec une entrée de chaque côté.</translation>
    </message>
    <message>
        <source>Hold the Door</source>
        <translation>Tiens la porte</translation>
    </message>
    <message>
        <source>These doors swing back after 16 moves. Press, then run.</source>
        <translation>Ces portes se referment après 16 pas. Appuie, puis file.</translation>
    </message>
    <message>
        <source>Fang at the Gate</source>
        <translation>Croc aux portes</translation>
    </message>
    <message>
        <source>Fang follows you everywhere. Slam the doors to get away, eat six fruit, and stay alive.</source>
        <translation>Croc te suit partout. Claque les portes pour le semer, mange six fruits et reste en vie.</translation>
    </message>
    <message>
        <source>Two Heads</source>
        <translation>Tête-à-queue</translation>
    </message>
    <message>
        <source>Each fruit makes your tail your head. Mind where you leave it.</source>
        <translation>À chaque fruit, ta queue devient ta tête. Regarde où tu la laisses.</translation>
    </message>
    <message>
        <source>Wild Geese</source>
        <translation>Oies sauvages</translation>
    </message>
    <message>
        <source>Fly between the geese, and keep out from under their wings.</source>
        <translation>Vole entre les oies, sans te glisser sous leurs ailes.</translation>
    </message>
    <message>
        <source>Rockfall</source>
        <translation>Éboulement</translation>
    </message>
    <message>
        <source>Each fruit brings down a stone. The open field will not stay open.</source>
        <translation>Chaque fruit fait tomber une pierre. Le champ ne restera pas libre.</translation>
    </message>
    <message>
        <source>Waterfall</source>
        <translation>Cascade</translation>
    </message>
    <message>
        <source>The portals at the bottom work only one way. They lift you back to the top.</source>
        <translation>Les portails du bas sont à sens unique. Ils te remontent tout en haut.</translation>
    </message>
    <message>
        <source>Home Ground</source>
        <translation>À domicile</translation>
    </message>
    <message>
        <source>A careful rival has far to come. Build a lead, then keep it from the fruit.</source>
        <translation>Un rival prudent vient de loin. Prends de l’avance, puis barre-lui l’accès aux fruits.</translation>
    </message>
    <message>
        <source>Double Trouble</source>
        <translation>Drôle de paire</translation>
    </message>
    <message>
        <source>Ziggy dances about, and Duke keeps to the middle. Go round them, and get the most points.</source>
        <translation>Ziggy danse partout et Baron reste au centre. Contourne-les, et marque le plus de points.</translation>
    </message>
    <message>
        <source>Still Water</source>
        <translation>Eau dormante</translation>
    </message>
    <message>
        <source>Your reflection has walls of its own. They stand opposite your striped squares.</source>
        <translation>Ton reflet a ses propres murs. Ils sont en face de tes cases rayées.</translation>
    </message>
    <message>
        <source>Compass Rose</source>
        <translation>Rose des vents</translation>
    </message>
    <message>
        <source>Each portal throws you right across the compass.</source>
        <translation>Chaque portail te lance à l’autre bout de la boussole.</translation>
    </message>
    <message>
        <source>Shed Skin</source>
        <translation>La mue</translation>
    </message>
    <message>
        <source>You start out long. Grab a shrink to make your tail shorter.</source>
        <translation>Ton serpent est déjà long. Attrape un réducteur pour le raccourcir.</translation>
    </message>
    <message>
        <source>Switchback</source>
        <translation>Lacets</translation>
    </message>
    <message>
        <source>The path winds up and down. The portal jumps from one end to the other.</source>
        <translation>Le chemin monte et descend. Le portail saute d’un bout à l’autre.</translation>
    </message>
    <message>
        <source>The Coil</source>
        <translation>La spirale</translation>
    </message>
    <message>
        <source>The path curls round and round. The portal joins its two ends.</source>
        <translation>Le chemin tourne et tourne encore. Le portail relie ses deux bouts.</translation>
    </message>
    <message>
        <source>The Gorgon</source>
        <translation>La Gorgone</translation>
    </message>
    <message>
        <source>Whoever eats turns to stone, and Munch eats a lot. Get ten fruit, then open the lair.</source>
        <translation>Qui mange se change en pierre, et Miam mange beaucoup. Prends dix fruits, puis ouvre l’antre.</translation>
    </message>
    <message>
        <source>Thicket</source>
        <translation>Fourré</translation>
    </message>
    <message>
        <source>You are fast now! Find a clear row between the bushes.</source>
        <translation>Tu vas vite, maintenant&#xa0;! Trouve un couloir entre les buissons.</translation>
    </message>
    <message>
        <source>Scavenger</source>
        <translation>Les restes</translation>
    </message>
    <message>
        <source>One fruit, and four careless rivals. Live on what they leave.</source>
        <translation>Un fruit, et quatre rivaux étourdis. Mange ce qu’ils laissent.</translation>
    </message>
    <message>
        <source>Ribcage</source>
        <translation>Squelette</translation>
    </message>
    <message>
        <source>The gaps between the ribs are narrow. Go in along one side, and come out along the other.</source>
        <translation>Les côtes sont serrées. Entre en longeant l’une, et ressors en longeant l’autre.</translation>
    </message>
    <message>
        <source>Picnic</source>
        <translation>Dînette</translation>
    </message>
    <message>
        <source>Have more points than your rival when the moves run out. A crash costs it half of them.</source>
        <translation>À ton dernier pas, il te faut plus de points que ton rival. Un choc lui en coûte la moitié.</translation>
    </message>
    <message>
        <source>The Pantry</source>
        <translation>Garde-manger</translation>
    </message>
    <message>
        <source>Rivals press switches too. Send yours the long way round, and get more points.</source>
        <translation>Les rivaux aussi pressent les boutons. Impose un détour au tien, et marque plus que lui.</translation>
    </message>
    <message>
        <source>The Pack</source>
        <translation>La meute</translation>
    </message>
    <message>
        <source>Munch, Fang and Ivy will try to cut you off. Eat three fruit, and stay alive.</source>
        <translation>Miam, Croc et Liane veulent te couper la route. Mange trois fruits et reste en vie.</translation>
    </message>
    <message>
        <source>Catacombs</source>
        <translation>Catacombes</translation>
    </message>
    <message>
        <source>Nine rooms lie under the ground. Learn where each portal goes.</source>
        <translation>Neuf salles se cachent sous terre. Apprends où mène chaque portail.</translation>
    </message>
    <message>
        <source>Ball of String</source>
        <translation>Pelote de laine</translation>
    </message>
    <message>
        <source>You will not stop growing. Lay yourself out tidily, and last to the end.</source>
        <translation>Tu grandis sans arrêt. Enroule-toi avec soin, et tiens jusqu’au bout.</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>Labyrinthe</translation>
    </message>
    <message>
        <source>Find your way to the fruit with your eyes first. There is no time to get lost.</source>
        <translation>Cherche d’abord des yeux le chemin du fruit. Pas le temps de se perdre.</translation>
    </message>
    <message>
        <source>Eye of the Storm</source>
        <translation>L’œil du cyclone</translation>
    </message>
    <message>
        <source>Race round the rings. The portal leads straight to the middle.</source>
        <translation>File autour des anneaux. Le portail mène droit au centre.</translation>
    </message>
    <message>
        <source>Serpent&apos;s Crown</source>
        <translation>Le roi serpent</translation>
    </message>
    <message>
        <source>This is the hardest maze of all. The portals at the sides can send you anywhere.</source>
        <translation>Voici le plus dur des labyrinthes. Les portails des côtés t’envoient n’importe où.</translation>
    </message>
    <message>
        <source>The Grand Feast</source>
        <translation>Le grand festin</translation>
    </message>
    <message>
        <source>All five rivals have come! Eat your share, then get past Duke to the exit in the middle.</source>
        <translation>Les cinq rivaux sont là&#xa0;! Mange ta part, puis évite Baron pour gagner la sortie, au centre.</translation>
    </message>
    <message>
        <source>Cherry Picking</source>
        <translation>La cueillette</translation>
    </message>
    <message>
        <source>Only red gems count. Match low on the board to make more gems fall.</source>
        <translation>Seules les rouges comptent. Joue en bas pour faire tomber plus de gemmes.</translation>
    </message>
    <message>
        <source>Heart of Gold</source>
        <translation>Cœur d’or</translation>
    </message>
    <message>
        <source>The tip is narrow, so work in the wide middle.</source>
        <translation>La pointe est étroite&#xa0;: joue au milieu, c’est large.</translation>
    </message>
    <message>
        <source>Brilliant Cut</source>
        <translation>Mille éclats</translation>
    </message>
    <message>
        <source>When falling gems make matches in a row, each is worth more than the last.</source>
        <translation>Quand les gemmes font des lignes en tombant, chaque ligne vaut plus que celle d’avant.</translation>
    </message>
    <message>
        <source>Wishing Well</source>
        <translation>Puits aux vœux</translation>
    </message>
    <message>
        <source>Gems fall straight through the well, and no line crosses it.</source>
        <translation>Les gemmes tombent à travers le puits, et aucune ligne ne le franchit.</translation>
    </message>
    <message>
        <source>Rocks only get in the way. Blast them to make room for more matches.</source>
        <translation>Les rochers ne font que gêner. Fais-les sauter pour avoir plus de place.</translation>
    </message>
    <message>
        <source>Quicksilver</source>
        <translation>Vif-argent</translation>
    </message>
    <message>
        <source>The clock starts with your first move, so choose that one well.</source>
        <translation>Le chrono démarre à ton premier coup&#xa0;: choisis-le bien.</translation>
    </message>
    <message>
        <source>Four Gardens</source>
        <translation>Quatre jardins</translation>
    </message>
    <message>
        <source>A cross gem&apos;s blast passes over the paths, and a prism reaches every garden.</source>
        <translation>L’explosion d’une gemme croix franchit les allées, et un prisme atteint tous les jardins.</translation>
    </message>
    <message>
        <source>Minefield</source>
        <translation>Champ de mines</translation>
    </message>
    <message>
        <source>The timers are on your side: every piece that they blast scores.</source>
        <translation>Les minuteurs sont tes alliés&#xa0;: chaque pièce qu’ils font sauter rapporte.</translation>
    </message>
    <message>
        <source>Monarch</source>
        <translation>Monarque</translation>
    </message>
    <message>
        <source>Keep both wings busy, and save each prism for the colour that is behind.</source>
        <translation>Joue sur les deux ailes, et garde chaque prisme pour la couleur en retard.</translation>
    </message>
    <message>
        <source>The Vault</source>
        <translation>Le coffre</translation>
    </message>
    <message>
        <source>Two prisms lie among the rocks. Take a colour with them, or take the rocks.</source>
        <translation>Deux prismes dorment parmi les rochers. Ils peuvent enlever une couleur, ou les rochers.</translation>
    </message>
    <message>
        <source>Old School</source>
        <translation>À l’ancienne</translation>
    </message>
    <message>
        <source>No bombs, crosses or prisms here. Make matches in a row to score more.</source>
        <translation>Ni bombes, ni croix, ni prismes. Fais des lignes d’affilée pour marquer plus.</translation>
    </message>
    <message>
        <source>Shooting Star</source>
        <translation>Étoile filante</translation>
    </message>
    <message>
        <source>Do not hunt for the perfect move. A quick one is worth more.</source>
        <translation>Ne cherche pas le coup parfait. Un coup rapide rapporte plus.</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Arc-en-ciel</translation>
    </message>
    <message>
        <source>Every colour counts, so watch the one that falls behind.</source>
        <translation>Chaque couleur compte&#xa0;: surveille celle qui traîne.</translation>
    </message>
    <message>
        <source>Serpent&apos;s Coil</source>
        <translation>Serpent enroulé</translation>
    </message>
    <message>
        <source>What you clear in the tail moves everything above it.</source>
        <translation>Ce que tu enlèves dans la queue fait tout bouger au-dessus.</translation>
    </message>
    <message>
        <source>First Steps</source>
        <translation>Premiers pas</translation>
    </message>
    <message>
        <source>Swap two neighbours to line up three red gems.</source>
        <translation>Échange deux gemmes voisines pour aligner trois rouges.</translation>
    </message>
    <message>
        <source>Four in a Row</source>
        <translation>Quatre d’un coup</translation>
    </message>
    <message>
        <source>A line of four makes a bomb gem. Line the bomb up to set it off.</source>
        <translation>Une ligne de quatre crée une gemme bombe. Aligne-la pour la faire exploser.</translation>
    </message>
    <message>
        <source>Four-Leaf Clover</source>
        <translation>Trèfle à quatre feuilles</translation>
    </message>
    <message>
        <source>Lines that cross make a cross gem, which blasts its row and column.</source>
        <translation>Deux lignes croisées créent une gemme croix, qui rase sa rangée et sa colonne.</translation>
    </message>
    <message>
        <source>After the Rain</source>
        <translation>Après la pluie</translation>
    </message>
    <message>
        <source>A line of five makes a prism. Swap it with a blue gem to take them all.</source>
        <translation>Une ligne de cinq crée un prisme. Échange-le avec une bleue pour toutes les prendre.</translation>
    </message>
    <message>
        <source>Twin Cherries</source>
        <translation>Cerises jumelles</translation>
    </message>
    <message>
        <source>Swap two bomb gems with each other for a much larger blast.</source>
        <translation>Échange deux gemmes bombes entre elles pour une énorme explosion.</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Moulin à vent</translation>
    </message>
    <message>
        <source>Two cross gems swapped together take the diagonals too.</source>
        <translation>Deux gemmes croix échangées prennent aussi les diagonales.</translation>
    </message>
    <message>
        <source>Play low: everything above falls, and matches in a row score more.</source>
        <translation>Joue en bas&#xa0;: tout le dessus tombe, et les lignes d’affilée rapportent plus.</translation>
    </message>
    <message>
        <source>Tulip</source>
        <translation>Tulipe</translation>
    </message>
    <message>
        <source>The bomb and the cross are one row apart. Bring them together.</source>
        <translation>Une rangée sépare la bombe et la croix. Rapproche-les.</translation>
    </message>
    <message>
        <source>The Old Oak</source>
        <translation>Le vieux chêne</translation>
    </message>
    <message>
        <source>A sixth colour arrives. Swap the prism with a special gem, not a plain one.</source>
        <translation>Voici une sixième couleur. Échange le prisme avec une gemme spéciale, pas une simple.</translation>
    </message>
    <message>
        <source>First Frost</source>
        <translation>Premier gel</translation>
    </message>
    <message>
        <source>Remove the gem on a tile of ice to crack it. Clear all the ice.</source>
        <translation>Enlève la gemme posée sur la glace pour la briser. Brise toute la glace.</translation>
    </message>
    <message>
        <source>Frozen Pond</source>
        <translation>Étang gelé</translation>
    </message>
    <message>
        <source>Thick ice has to be cracked twice.</source>
        <translation>La glace épaisse se brise en deux fois.</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>Flocon</translation>
    </message>
    <message>
        <source>The ice lies along a cross and its diagonals. One combo fits it exactly.</source>
        <translation>La glace dessine une croix et ses diagonales. Un combo a pile cette forme.</translation>
    </message>
    <message>
        <source>Icicles</source>
        <translation>Glaçons</translation>
    </message>
    <message>
        <source>Only an upright line or a blast reaches the tip of an icicle.</source>
        <translation>Seule une ligne verticale ou une explosion atteint le bout d’un glaçon.</translation>
    </message>
    <message>
        <source>Snowman</source>
        <translation>Bonhomme de neige</translation>
    </message>
    <message>
        <source>Start with his belly: what falls from there clears his head for free.</source>
        <translation>Commence par son ventre&#xa0;: ce qui tombe dégage sa tête sans effort.</translation>
    </message>
    <message>
        <source>Igloo</source>
        <translation>Igloo</translation>
    </message>
    <message>
        <source>The walls are thick, and the room inside is where to build your blasts.</source>
        <translation>Les murs sont épais&#xa0;: prépare tes explosions à l’intérieur.</translation>
    </message>
    <message>
        <source>Crevasse</source>
        <translation>Crevasse</translation>
    </message>
    <message>
        <source>No line crosses the gap, but a cross gem&apos;s blast does.</source>
        <translation>Aucune ligne ne franchit le vide, mais une gemme croix, si.</translation>
    </message>
    <message>
        <source>Polar Night</source>
        <translation>Nuit polaire</translation>
    </message>
    <message>
        <source>Two goals at once: look for a white line that also cracks ice.</source>
        <translation>Deux objectifs&#xa0;: cherche une ligne blanche qui brise aussi la glace.</translation>
    </message>
    <message>
        <source>Iceberg</source>
        <translation>Iceberg</translation>
    </message>
    <message>
        <source>Most of it lies deep. Work the bottom, and the tip melts by itself.</source>
        <translation>Presque tout est sous l’eau. Attaque le bas, et la pointe fondra toute seule.</translation>
    </message>
    <message>
        <source>Cargo</source>
        <translation>Cargaison</translation>
    </message>
    <message>
        <source>Make a line beside a crate to break it.</source>
        <translation>Fais une ligne près d’une caisse pour la casser.</translation>
    </message>
    <message>
        <source>Heavy Goods</source>
        <translation>Poids lourd</translation>
    </message>
    <message>
        <source>Count the silver dots: a crate takes one hit for each.</source>
        <translation>Compte les clous argentés&#xa0;: frappe la caisse une fois par clou.</translation>
    </message>
    <message>
        <source>The Pier</source>
        <translation>La jetée</translation>
    </message>
    <message>
        <source>Pieces rest on the pier, and the water below gets gems of its own.</source>
        <translation>Les pièces reposent sur la jetée, et l’eau en dessous a ses propres gemmes.</translation>
    </message>
    <message>
        <source>Sailing Boat</source>
        <translation>Voilier</translation>
    </message>
    <message>
        <source>Break into the boat from above. Dig straight down, then along the bottom.</source>
        <translation>Entre dans le bateau par le haut. Creuse tout droit, puis le long du fond.</translation>
    </message>
    <message>
        <source>Cold Storage</source>
        <translation>Chambre froide</translation>
    </message>
    <message>
        <source>There is ice under the crates, and more around them.</source>
        <translation>Il y a de la glace sous les caisses, et tout autour aussi.</translation>
    </message>
    <message>
        <source>Lock Gates</source>
        <translation>L’écluse</translation>
    </message>
    <message>
        <source>Two narrow pools make few lines. Open the gate between them first.</source>
        <translation>Deux bassins étroits donnent peu de lignes. Ouvre d’abord la porte entre eux.</translation>
    </message>
    <message>
        <source>Dropping Anchor</source>
        <translation>Jeter l’ancre</translation>
    </message>
    <message>
        <source>The anchor&apos;s tips are far from any line. Aim cross gems along the bottom rows.</source>
        <translation>Les pointes de l’ancre sont loin de tout. Lance des gemmes croix dans les rangées du bas.</translation>
    </message>
    <message>
        <source>Contraband</source>
        <translation>Contrebande</translation>
    </message>
    <message>
        <source>Someone has hidden special gems among the crates. Break in, and use them.</source>
        <translation>Quelqu’un a caché des gemmes spéciales parmi les caisses. Entre et sers-toi.</translation>
    </message>
    <message>
        <source>The Beacon</source>
        <translation>Le phare</translation>
    </message>
    <message>
        <source>Wear down the lamp room at the top, and the frozen stairs at the foot.</source>
        <translation>Viens à bout de la lanterne, en haut, et de l’escalier gelé, en bas.</translation>
    </message>
    <message>
        <source>In Irons</source>
        <translation>Aux fers</translation>
    </message>
    <message>
        <source>A chained gem cannot move. Make a line through it to free it.</source>
        <translation>Une gemme enchaînée ne bouge pas. Aligne-la pour la libérer.</translation>
    </message>
    <message>
        <source>Portcullis</source>
        <translation>La herse</translation>
    </message>
    <message>
        <source>Nothing falls past the bars until you free them.</source>
        <translation>Rien ne passe les barreaux tant qu’ils sont enchaînés.</translation>
    </message>
    <message>
        <source>The Armoury</source>
        <translation>L’armurerie</translation>
    </message>
    <message>
        <source>The special gems are chained too. Free one, then set it off.</source>
        <translation>Les gemmes spéciales aussi sont enchaînées. Libères-en une, et boum&#xa0;!</translation>
    </message>
    <message>
        <source>The Key</source>
        <translation>La clé</translation>
    </message>
    <message>
        <source>The key&apos;s round end has room for combos. Its long end has almost none.</source>
        <translation>L’anneau de la clé a de la place pour des combos. Sa tige, presque pas.</translation>
    </message>
    <message>
        <source>The Moat</source>
        <translation>Les douves</translation>
    </message>
    <message>
        <source>A ring of ice lies outside the chained walls.</source>
        <translation>Un anneau de glace entoure les murs enchaînés.</translation>
    </message>
    <message>
        <source>Watchtowers</source>
        <translation>Tours de guet</translation>
    </message>
    <message>
        <source>Clear the gatehouse, and each line there will shake both towers.</source>
        <translation>Dégage l’entrée, et chaque ligne y fera trembler les deux tours.</translation>
    </message>
    <message>
        <source>Coat of Arms</source>
        <translation>Blason</translation>
    </message>
    <message>
        <source>Only red and yellow count, and the chained stripe is made of both.</source>
        <translation>Seuls le rouge et le jaune comptent, et la bande enchaînée a les deux.</translation>
    </message>
    <message>
        <source>Oubliette</source>
        <translation>Oubliettes</translation>
    </message>
    <message>
        <source>Open the trapdoor, then blast down into the dungeon.</source>
        <translation>Ouvre la trappe, puis fais tout sauter jusqu’au cachot.</translation>
    </message>
    <message>
        <source>The Iron Crown</source>
        <translation>La couronne de fer</translation>
    </message>
    <message>
        <source>The band is chained, and frozen underneath. Every gem there must go twice.</source>
        <translation>Le bandeau est enchaîné, et gelé dessous. Il faut frapper chaque case deux fois.</translation>
    </message>
    <message>
        <source>The First Find</source>
        <translation>Première trouvaille</translation>
    </message>
    <message>
        <source>Remove the gems under a relic to bring it to the bottom.</source>
        <translation>Enlève les gemmes sous une relique pour l’amener tout en bas.</translation>
    </message>
    <message>
        <source>Colonnade</source>
        <translation>Colonnade</translation>
    </message>
    <message>
        <source>A cross gem in a relic&apos;s column takes it down in one move.</source>
        <translation>Une gemme croix dans sa colonne fait descendre une relique d’un coup.</translation>
    </message>
    <message>
        <source>Amphitheatre</source>
        <translation>Amphithéâtre</translation>
    </message>
    <message>
        <source>The outer columns are short. Swap a relic sideways for a quicker way out.</source>
        <translation>Les colonnes du bord sont courtes. Décale une relique pour qu’elle sorte plus vite.</translation>
    </message>
    <message>
        <source>Sealed Tomb</source>
        <translation>Tombeau scellé</translation>
    </message>
    <message>
        <source>Relics rest on crates. Break the seal under each.</source>
        <translation>Les reliques sont sur des caisses. Brise chaque sceau.</translation>
    </message>
    <message>
        <source>Oasis</source>
        <translation>Oasis</translation>
    </message>
    <message>
        <source>Gems fall straight through the pool, and so do relics.</source>
        <translation>Les gemmes tombent à travers le bassin, et les reliques aussi.</translation>
    </message>
    <message>
        <source>Sands of Time</source>
        <translation>Sables du temps</translation>
    </message>
    <message>
        <source>Everything has to pass the chained neck.</source>
        <translation>Tout doit passer par le goulot enchaîné.</translation>
    </message>
    <message>
        <source>Mosaic</source>
        <translation>Mosaïque</translation>
    </message>
    <message>
        <source>Clear the floor as the relics come down. They crack the ice where they leave.</source>
        <translation>Dégage le sol pendant que les reliques descendent. Elles brisent la glace en sortant.</translation>
    </message>
    <message>
        <source>The Sphinx</source>
        <translation>Le sphinx</translation>
    </message>
    <message>
        <source>A riddle: no line fits under the relic on the tail. What reaches it?</source>
        <translation>Énigme&#xa0;: pas de ligne possible sous la relique de la queue. Comment l’atteindre&#xa0;?</translation>
    </message>
    <message>
        <source>Temple of the Sun</source>
        <translation>Temple du Soleil</translation>
    </message>
    <message>
        <source>Four relics, and under each a different lock.</source>
        <translation>Quatre reliques, et sous chacune un verrou différent.</translation>
    </message>
    <message>
        <source>Green Shoots</source>
        <translation>Jeunes pousses</translation>
    </message>
    <message>
        <source>Match gems next to moss to clear it. If you leave it alone, it grows!</source>
        <translation>Fais une ligne près de la mousse pour l’enlever. Si tu la laisses, elle pousse&#xa0;!</translation>
    </message>
    <message>
        <source>Hanging Vines</source>
        <translation>Lierre tombant</translation>
    </message>
    <message>
        <source>Moss grows over the lowest gem next to it, so these vines grow downwards.</source>
        <translation>La mousse couvre sa voisine la plus basse&#xa0;: ce lierre pousse donc vers le bas.</translation>
    </message>
    <message>
        <source>The ring can be cut from outside and from within.</source>
        <translation>Le cercle se coupe du dehors comme du dedans.</translation>
    </message>
    <message>
        <source>Rising Marsh</source>
        <translation>Le marais monte</translation>
    </message>
    <message>
        <source>There is no need to clear the marsh. Hold it back, and collect.</source>
        <translation>Inutile de vider le marais. Retiens-le, et récolte.</translation>
    </message>
    <message>
        <source>Toadstools</source>
        <translation>Champignons</translation>
    </message>
    <message>
        <source>The crates keep the moss in. Open one stalk at a time.</source>
        <translation>Les caisses retiennent la mousse. Ouvre un pied à la fois.</translation>
    </message>
    <message>
        <source>Overgrown Shrine</source>
        <translation>Temple envahi</translation>
    </message>
    <message>
        <source>The relics will not move until the moss under them is gone.</source>
        <translation>Les reliques ne bougeront pas tant qu’il y a de la mousse dessous.</translation>
    </message>
    <message>
        <source>Spider&apos;s Web</source>
        <translation>L’araignée</translation>
    </message>
    <message>
        <source>Moss cannot grow over a chained gem. Each chain that you break lets it out.</source>
        <translation>La mousse ne couvre pas une gemme enchaînée. Chaque chaîne brisée la laisse sortir.</translation>
    </message>
    <message>
        <source>The Thaw</source>
        <translation>Le dégel</translation>
    </message>
    <message>
        <source>Ice under moss cracks when the moss goes, so let it spread if it helps.</source>
        <translation>La glace sous la mousse se brise avec elle&#xa0;: laisse-la pousser si ça t’aide.</translation>
    </message>
    <message>
        <source>Heart of the Wood</source>
        <translation>Au cœur du bois</translation>
    </message>
    <message>
        <source>The moss grows from three sides. Clear some of it with every move.</source>
        <translation>La mousse pousse de trois côtés. Enlèves-en à chaque coup.</translation>
    </message>
    <message>
        <source>Slag</source>
        <translation>Gravats</translation>
    </message>
    <message>
        <source>Lines do nothing to a rock. Blast it, or swap a prism with one.</source>
        <translation>Les lignes ne font rien aux rochers. Fais-les sauter, ou utilise un prisme.</translation>
    </message>
    <message>
        <source>Slow Match</source>
        <translation>Mèche lente</translation>
    </message>
    <message>
        <source>Timers fall like any piece. Bring each beside the crates before it goes off.</source>
        <translation>Les minuteurs tombent comme le reste. Amène-les près des caisses avant qu’ils explosent.</translation>
    </message>
    <message>
        <source>Overtime</source>
        <translation>Heures sup</translation>
    </message>
    <message>
        <source>This one is against the clock. Each time gem adds five seconds.</source>
        <translation>Ici, c’est contre la montre. Chaque gemme chrono ajoute cinq secondes.</translation>
    </message>
    <message>
        <source>The Anvil</source>
        <translation>L’enclume</translation>
    </message>
    <message>
        <source>Rocks sink into the foot, where it is hard to aim. Strike while they are high.</source>
        <translation>Les rochers glissent dans le pied, où il est dur de viser. Frappe tant qu’ils sont en haut.</translation>
    </message>
    <message>
        <source>Chain Reaction</source>
        <translation>Réaction en chaîne</translation>
    </message>
    <message>
        <source>One blast on any timer sets off the whole row, and the ice under it.</source>
        <translation>Une explosion sur un minuteur fait sauter toute la rangée, et la glace dessous.</translation>
    </message>
    <message>
        <source>Cogwheel</source>
        <translation>Engrenage</translation>
    </message>
    <message>
        <source>Every tooth holds a crate, and the middle breaks up the long lines.</source>
        <translation>Chaque dent porte une caisse, et le centre coupe les longues lignes.</translation>
    </message>
    <message>
        <source>Quenching</source>
        <translation>La trempe</translation>
    </message>
    <message>
        <source>Crack the ice against the clock. The time gems lie right on it.</source>
        <translation>Brise la glace contre la montre. Les gemmes chrono sont juste dessus.</translation>
    </message>
    <message>
        <source>The Crucible</source>
        <translation>Le creuset</translation>
    </message>
    <message>
        <source>Break the shelf, and the rocks drop in among your gems.</source>
        <translation>Casse l’étagère, et les rochers tombent parmi tes gemmes.</translation>
    </message>
    <message>
        <source>Blast Furnace</source>
        <translation>Haut fourneau</translation>
    </message>
    <message>
        <source>Rocks block the relic&apos;s way down. The timers can do some of the work.</source>
        <translation>Des rochers barrent la route à la relique. Les minuteurs peuvent t’aider.</translation>
    </message>
    <message>
        <source>Breaking Ground</source>
        <translation>Coup de pioche</translation>
    </message>
    <message>
        <source>Lines beside earth dig it away. Dig out all the treasure.</source>
        <translation>Les lignes près de la terre la creusent. Déterre tous les trésors.</translation>
    </message>
    <message>
        <source>The Seam</source>
        <translation>Le filon</translation>
    </message>
    <message>
        <source>The gold runs downhill. Follow it, and leave the stony earth alone.</source>
        <translation>L’or descend en pente. Suis-le, sans toucher à la terre à cailloux.</translation>
    </message>
    <message>
        <source>Geode</source>
        <translation>Géode</translation>
    </message>
    <message>
        <source>A hard shell, with a prism and gold inside. Crack it from any side.</source>
        <translation>Une coque dure, qui cache un prisme et de l’or. Casse-la par où tu veux.</translation>
    </message>
    <message>
        <source>Stalactites</source>
        <translation>Stalactites</translation>
    </message>
    <message>
        <source>Here you dig upwards, and falling gems will not do it for you.</source>
        <translation>Ici, tu creuses vers le haut, et les gemmes qui tombent ne t’aideront pas.</translation>
    </message>
    <message>
        <source>Underground Lake</source>
        <translation>Lac souterrain</translation>
    </message>
    <message>
        <source>A frozen cavern lies under the earth, with gems of its own.</source>
        <translation>Une grotte gelée se cache sous la terre, avec ses propres gemmes.</translation>
    </message>
    <message>
        <source>Fossil Bed</source>
        <translation>Fossiles</translation>
    </message>
    <message>
        <source>Dig the relics free, then dig their way down.</source>
        <translation>Déterre les reliques, puis creuse leur chemin.</translation>
    </message>
    <message>
        <source>Cave-In</source>
        <translation>Éboulis</translation>
    </message>
    <message>
        <source>The roof is coming down. Get the gold out before the time is up.</source>
        <translation>Le plafond s’effondre. Sors l’or avant la fin du chrono.</translation>
    </message>
    <message>
        <source>The Dragon&apos;s Bed</source>
        <translation>Le lit du dragon</translation>
    </message>
    <message>
        <source>Moss guards the treasure, and fills every hole that you dig.</source>
        <translation>La mousse garde le trésor et bouche chaque trou que tu creuses.</translation>
    </message>
    <message>
        <source>The Serpent&apos;s Egg</source>
        <translation>L’œuf du serpent</translation>
    </message>
    <message>
        <source>All that you have met lies between the last relic and the way home.</source>
        <translation>Tous les obstacles du Voyage se dressent entre la dernière relique et la sortie.</translation>
    </message>
    <message>
        <source>First Light</source>
        <translation>Petit jour</translation>
    </message>
    <message>
        <source>Swap two neighbours to line up three of a colour. Empty the board to win.</source>
        <translation>Échange deux gemmes voisines pour en aligner trois pareilles. Vide le plateau pour gagner.</translation>
    </message>
    <message>
        <source>Landslide</source>
        <translation>Glissade</translation>
    </message>
    <message>
        <source>Gems fall when those below them go, and may line up again by themselves.</source>
        <translation>Les gemmes tombent quand celles du dessous partent, et peuvent s’aligner seules.</translation>
    </message>
    <message>
        <source>Side Step</source>
        <translation>Pas de côté</translation>
    </message>
    <message>
        <source>A gem may slide into an empty square, as long as that makes a line.</source>
        <translation>Une gemme peut glisser sur une case vide, si cela fait une ligne.</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>Patience</translation>
    </message>
    <message>
        <source>Not every line helps. If you get stuck, undo and try another order.</source>
        <translation>Toutes les lignes n’aident pas. Si tu bloques, annule et change l’ordre.</translation>
    </message>
    <message>
        <source>Short Fuse</source>
        <translation>Mèche courte</translation>
    </message>
    <message>
        <source>Rocks never line up. A bomb gem in a line blasts everything next to it.</source>
        <translation>Les rochers ne s’alignent pas. Une gemme bombe alignée fait tout sauter autour.</translation>
    </message>
    <message>
        <source>Powder Keg</source>
        <translation>Poudrière</translation>
    </message>
    <message>
        <source>A line of four leaves a bomb gem in the square that you moved to.</source>
        <translation>Une ligne de quatre laisse une gemme bombe sur la case d’arrivée.</translation>
    </message>
    <message>
        <source>Two lines that meet leave a cross gem, which blasts its whole row and column.</source>
        <translation>Deux lignes croisées laissent une gemme croix, qui fait sauter sa rangée et sa colonne.</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>Swap a prism with a gem to take every gem of that colour.</source>
        <translation>Échange un prisme avec une gemme pour enlever toutes celles de sa couleur.</translation>
    </message>
    <message>
        <source>High Five</source>
        <translation>Tope là</translation>
    </message>
    <message>
        <source>A line of five leaves a prism. It can take rocks as well as gems.</source>
        <translation>Une ligne de cinq laisse un prisme. Il prend aussi les rochers.</translation>
    </message>
    <message>
        <source>Countdown</source>
        <translation>Tic-tac</translation>
    </message>
    <message>
        <source>A timer counts your moves, and at zero it blasts everything next to it.</source>
        <translation>Un minuteur compte tes coups et, à zéro, fait tout sauter autour de lui.</translation>
    </message>
    <message>
        <source>Trapdoor</source>
        <translation>Trappe</translation>
    </message>
    <message>
        <source>Lines stop at a hole in the board, but pieces fall straight past it.</source>
        <translation>Les lignes s’arrêtent aux trous, mais les pièces tombent au travers.</translation>
    </message>
    <message>
        <source>Molehill</source>
        <translation>Taupinière</translation>
    </message>
    <message>
        <source>Acorn</source>
        <translation>Noix</translation>
    </message>
    <message>
        <source>Cornerstones</source>
        <translation>Pierres d’angle</translation>
    </message>
    <message>
        <source>Only a blast or a prism can shift a rock.</source>
        <translation>Seuls un prisme ou une explosion ôtent un rocher.</translation>
    </message>
    <message>
        <source>Staircase</source>
        <translation>Escalier</translation>
    </message>
    <message>
        <source>Goblet</source>
        <translation>Calice</translation>
    </message>
    <message>
        <source>Buried Treasure</source>
        <translation>Trésor enfoui</translation>
    </message>
    <message>
        <source>Battlements</source>
        <translation>Créneaux</translation>
    </message>
    <message>
        <source>On this board long lines earn nothing.</source>
        <translation>Ici, les longues lignes ne donnent rien.</translation>
    </message>
    <message>
        <source>Egg Timer</source>
        <translation>Œuf à la coque</translation>
    </message>
    <message>
        <source>Have everything in place by the time it goes off.</source>
        <translation>Que tout soit en place quand le minuteur explosera&#xa0;!</translation>
    </message>
    <message>
        <source>Sweetheart</source>
        <translation>Petit cœur</translation>
    </message>
    <message>
        <source>Two Towers</source>
        <translation>Deux tours</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>Phare</translation>
    </message>
    <message>
        <source>Keep the prism for the colour that needs it most.</source>
        <translation>Garde le prisme pour la couleur qui en a le plus besoin.</translation>
    </message>
    <message>
        <source>Viaduct</source>
        <translation>Viaduc</translation>
    </message>
    <message>
        <source>Crown Jewels</source>
        <translation>Joyaux du roi</translation>
    </message>
    <message>
        <source>Toadstool</source>
        <translation>Amanite</translation>
    </message>
    <message>
        <source>Slow Burn</source>
        <translation>À petit feu</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Papillon</translation>
    </message>
    <message>
        <source>Quarry</source>
        <translation>Carrière</translation>
    </message>
    <message>
        <source>Here crossing lines leave a bomb gem, and a new one is lost if a blast reaches it.</source>
        <translation>Ici, les lignes croisées laissent une gemme bombe, perdue si une explosion l’atteint aussitôt.</translation>
    </message>
    <message>
        <source>Rough Diamond</source>
        <translation>Diamant brut</translation>
    </message>
    <message>
        <source>Twin Peaks</source>
        <translation>Pics jumeaux</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>Feu de joie</translation>
    </message>
    <message>
        <source>A prism swapped with a special gem sets off every gem of that colour.</source>
        <translation>Échangé avec une gemme spéciale, un prisme fait exploser chaque gemme de sa couleur.</translation>
    </message>
    <message>
        <source>Keyhole</source>
        <translation>Serrure</translation>
    </message>
    <message>
        <source>Ziggurat</source>
        <translation>Ziggourat</translation>
    </message>
    <message>
        <source>Night Owl</source>
        <translation>Hibou</translation>
    </message>
    <message>
        <source>Organ Pipes</source>
        <translation>Grandes orgues</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Ancre</translation>
    </message>
    <message>
        <source>Rose Window</source>
        <translation>Rosace</translation>
    </message>
    <message>
        <source>Deep Mine</source>
        <translation>Mine profonde</translation>
    </message>
    <message>
        <source>Clock Tower</source>
        <translation>Beffroi</translation>
    </message>
    <message>
        <source>Cathedral</source>
        <translation>Cathédrale</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>Avalanche</translation>
    </message>
    <message>
        <source>Citadel</source>
        <translation>Citadelle</translation>
    </message>
    <message>
        <source>Dragon&apos;s Hoard</source>
        <translation>Trésor du dragon</translation>
    </message>
    <message>
        <source>Great Wall</source>
        <translation>La Muraille</translation>
    </message>
    <message>
        <source>Mother Lode</source>
        <translation>Filon d’or</translation>
    </message>
    <message>
        <source>Serpentine</source>
        <translation>Serpentine</translation>
    </message>
    <message>
        <source>Thin Ice</source>
        <translation>Glace fine</translation>
    </message>
    <message>
        <source>The ice has to go too, so make a line on top of it.</source>
        <translation>La glace doit partir aussi&#xa0;: fais une ligne dessus.</translation>
    </message>
    <message>
        <source>Packing Case</source>
        <translation>Bien emballé</translation>
    </message>
    <message>
        <source>Each crate needs a line beside it before the gems run out.</source>
        <translation>Fais une ligne près de chaque caisse tant qu’il reste des gemmes.</translation>
    </message>
    <message>
        <source>Loose Links</source>
        <translation>Maillon faible</translation>
    </message>
    <message>
        <source>A line frees a chained gem but leaves it there. It needs a second line.</source>
        <translation>Une ligne libère une gemme enchaînée, mais la laisse là. Il en faut une deuxième.</translation>
    </message>
    <message>
        <source>Special Delivery</source>
        <translation>Colis express</translation>
    </message>
    <message>
        <source>A relic leaves at the bottom, and all above it falls once more.</source>
        <translation>Une relique sort par le bas, et tout ce qui est dessus retombe.</translation>
    </message>
    <message>
        <source>Weeding</source>
        <translation>Jardinage</translation>
    </message>
    <message>
        <source>If a move clears no moss, the moss grows over a gem. Sometimes that helps!</source>
        <translation>Si un coup n’enlève pas de mousse, elle couvre une gemme. Parfois, ça aide&#xa0;!</translation>
    </message>
    <message>
        <source>Double Act</source>
        <translation>En duo</translation>
    </message>
    <message>
        <source>Only a combo reaches the corners. Bring the two bomb gems together.</source>
        <translation>Seul un combo atteint les coins. Rapproche les deux gemmes bombes.</translation>
    </message>
    <message>
        <source>Top Shelf</source>
        <translation>L’étagère du haut</translation>
    </message>
    <message>
        <source>What rests on a crate stays up until it breaks.</source>
        <translation>Ce qui est sur une caisse y reste tant qu’elle tient.</translation>
    </message>
    <message>
        <source>Cold Snap</source>
        <translation>Coup de froid</translation>
    </message>
    <message>
        <source>Crack the high ice first: nothing ever climbs back up.</source>
        <translation>Brise d’abord la glace du haut&#xa0;: rien ne remonte jamais.</translation>
    </message>
    <message>
        <source>The Dig</source>
        <translation>Les fouilles</translation>
    </message>
    <message>
        <source>The relic lies on the earth, and the earth on the gold.</source>
        <translation>La relique est sur la terre, et la terre sur l’or.</translation>
    </message>
    <message>
        <source>Drawbridge</source>
        <translation>Pont-levis</translation>
    </message>
    <message>
        <source>Choose the moment to let the upper half come down.</source>
        <translation>Choisis le bon moment pour faire tomber le haut.</translation>
    </message>
    <message>
        <source>Secret Garden</source>
        <translation>Jardin secret</translation>
    </message>
    <message>
        <source>Count what the moss will eat on the way.</source>
        <translation>Compte ce que la mousse mangera en route.</translation>
    </message>
    <message>
        <source>The Reliquary</source>
        <translation>Le reliquaire</translation>
    </message>
    <message>
        <source>A little of everything, and you need every gem.</source>
        <translation>Un peu de tout, et chaque gemme compte.</translation>
    </message>
    <message>
        <source>Open Field</source>
        <translation>Plein champ</translation>
    </message>
    <message>
        <source>Colosseum</source>
        <translation>Colisée</translation>
    </message>
    <message>
        <source>Gatehouse</source>
        <translation>Le porche</translation>
    </message>
    <message>
        <source>Archipelago</source>
        <translation>Archipel</translation>
    </message>
    <message>
        <source>Snake Pit</source>
        <translation>Nid de vipères</translation>
    </message>
    <message>
        <source>Pillared Hall</source>
        <translation>Salle à colonnes</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <translation>Moulinet</translation>
    </message>
    <message>
        <source>Wormholes</source>
        <translation>Trous de ver</translation>
    </message>
    <message>
        <source>Guard Yard</source>
        <translation>Cour des gardes</translation>
    </message>
    <message>
        <source>Sculpture Park</source>
        <translation>Parc aux statues</translation>
    </message>
    <message>
        <source>Aviary</source>
        <translation>Volière</translation>
    </message>
</context>
<context>
    <name>BoosterTray</name>
    <message numerus="yes">
        <source>%n More Move(s)</source>
        <translation>
            <numerusform>%n coup en plus</numerusform>
            <numerusform>%n coups en plus</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BoosterWords</name>
    <message>
        <source>Smashes any one piece.</source>
        <translation>Casse la pièce de ton choix.</translation>
    </message>
    <message>
        <source>Mixes all the gems.</source>
        <translation>Mélange toutes les gemmes.</translation>
    </message>
    <message>
        <source>Swaps two neighbours, even with no line.</source>
        <translation>Échange deux pièces voisines, même sans ligne.</translation>
    </message>
    <message numerus="yes">
        <source>Gives you %n more move(s).</source>
        <translation>
            <numerusform>Te donne %n coup en plus.</numerusform>
            <numerusform>Te donne %n coups en plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>A small blast that is ready soon.</source>
        <translation>Une petite explosion, vite prête.</translation>
    </message>
    <message>
        <source>A huge blast that takes longer.</source>
        <translation>Une énorme explosion, moins vite prête.</translation>
    </message>
    <message numerus="yes">
        <source>Steals your rival&apos;s blue gems, for %n point(s) each.</source>
        <translation>
            <numerusform>Vole les gemmes bleues de ton rival&#xa0;: %n point chacune.</numerusform>
            <numerusform>Vole les gemmes bleues de ton rival&#xa0;: %n points chacune.</numerusform>
        </translation>
    </message>
    <message>
        <source>Swap any two neighbours.</source>
        <translation>Échange deux pièces voisines.</translation>
    </message>
    <message>
        <source>Choose a piece to smash.</source>
        <translation>Choisis une pièce à casser.</translation>
    </message>
    <message>
        <source>Choose where it goes off.</source>
        <translation>Choisis où ça explose.</translation>
    </message>
</context>
<context>
    <name>Button</name>
    <message>
        <source>Something is new</source>
        <translation>Il y a du nouveau</translation>
    </message>
</context>
<context>
    <name>CardCommands</name>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Partager</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Next Rival</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>A button: the next board.</extracomment>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Missed Move</source>
        <extracomment>A button that shows a better move than the one that was played.</extracomment>
        <translation>Coup manqué</translation>
    </message>
    <message>
        <source>Watch</source>
        <extracomment>A button: watch the replay.</extracomment>
        <translation>Voir</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Éditeur</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Rivaux</translation>
    </message>
    <message>
        <source>All Boards</source>
        <translation>Plateaux</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Quotidien</translation>
    </message>
    <message>
        <source>My Boards</source>
        <translation>Mes plateaux</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
</context>
<context>
    <name>Cast</name>
    <message>
        <source>Player %1</source>
        <translation>Joueur %1</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Toi</translation>
    </message>
</context>
<context>
    <name>Catalogue</name>
    <message>
        <source>By %1</source>
        <extracomment>%1 is the author of a board.</extracomment>
        <translation>Par %1</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>Games: %1</source>
        <translation>Parties&#xa0;: %1</translation>
    </message>
    <message>
        <source>Won by %1: %2</source>
        <translation>Gagnées par %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Drawn: %1</source>
        <translation>Nulles&#xa0;: %1</translation>
    </message>
    <message>
        <source>Let a bot play, and report how it did.</source>
        <translation>Faire jouer un bot et afficher ses résultats.</translation>
    </message>
    <message>
        <source>Gems is played on the usual board, which is reshuffled when it is stuck. Snake
is played by the autopilot, or by bots against each other. All use one thread.</source>
        <translation>Gemmes se joue sur le plateau habituel, mélangé quand il est bloqué. Serpent
est joué par le pilote automatique, ou par des bots qui s’affrontent. Tous
utilisent un seul thread.</translation>
    </message>
    <message>
        <source>The game: gems or snake.</source>
        <translation>Le jeu&#xa0;: gems ou snake.</translation>
    </message>
    <message>
        <source>How many games to play (default: 1).</source>
        <translation>Le nombre de parties à jouer (par défaut&#xa0;: 1).</translation>
    </message>
    <message>
        <source>The first game&apos;s seed (default: 1).</source>
        <translation>La graine de la première partie (par défaut&#xa0;: 1).</translation>
    </message>
    <message>
        <source>Save the first game as a replay.</source>
        <translation>Enregistrer le replay de la première partie.</translation>
    </message>
    <message>
        <source>Gems: random, best or strong (default: best).</source>
        <translation>Gemmes&#xa0;: random, best ou strong (par défaut&#xa0;: best).</translation>
    </message>
    <message>
        <source>Gems: none, bombs or full (default: full).</source>
        <translation>Gemmes&#xa0;: none, bombs ou full (par défaut&#xa0;: full).</translation>
    </message>
    <message>
        <source>Gems: the version of the rules (default: that of a new game).</source>
        <translation>Gemmes&#xa0;: la version des règles (par défaut&#xa0;: celle d’une nouvelle partie).</translation>
    </message>
    <message>
        <source>Gems: moves in each game (default: 1000).</source>
        <translation>Gemmes&#xa0;: les coups par partie (par défaut&#xa0;: 1000).</translation>
    </message>
    <message>
        <source>Gems: classic plays Classic to its end, or to --moves, and duel plays duels between --bots. Snake: versus plays rounds between --bots, and daily plays the Daily of --seed YYYYMMDD.</source>
        <translation>Gemmes&#xa0;: classic joue en Classique jusqu’au bout, ou jusqu’à --moves, et duel joue des duels entre les --bots. Serpent&#xa0;: versus joue des manches entre les --bots, et daily joue le défi quotidien de --seed YYYYMMDD.</translation>
    </message>
    <message>
        <source>Gems, with --mode classic: 5, 6 or 7 (default: 7).</source>
        <translation>Gemmes, avec --mode classic&#xa0;: 5, 6 ou 7 (par défaut&#xa0;: 7).</translation>
    </message>
    <message>
        <source>Snake: the size of an open arena (default: 20x20).</source>
        <translation>Serpent&#xa0;: la taille d’une arène vide (par défaut&#xa0;: 20x20).</translation>
    </message>
    <message>
        <source>Snake: wrap or solid (default: wrap).</source>
        <translation>Serpent&#xa0;: wrap ou solid (par défaut&#xa0;: wrap).</translation>
    </message>
    <message>
        <source>Snake: play on the arena in this file.</source>
        <translation>Serpent&#xa0;: jouer dans l’arène de ce fichier.</translation>
    </message>
    <message>
        <source>Snake: variants to play with, such as twin,fog.</source>
        <translation>Serpent&#xa0;: les variantes à utiliser, par exemple twin,fog.</translation>
    </message>
    <message>
        <source>Gems, with --mode duel: two of random, best, strong and the bots of the ladder. Snake, with --mode versus: two to six of easy, medium, hard and expert (default: expert,hard).</source>
        <translation>Gemmes, avec --mode duel&#xa0;: deux parmi random, best, strong et les bots du Duel. Serpent, avec --mode versus&#xa0;: de deux à six parmi easy, medium, hard et expert (par défaut&#xa0;: expert,hard).</translation>
    </message>
    <message>
        <source>Gems, with --mode duel: two of bomb, firework and magnet (default: every pair in turn).</source>
        <translation>Gemmes, avec --mode duel&#xa0;: deux parmi bomb, firework et magnet (par défaut&#xa0;: chaque paire à tour de rôle).</translation>
    </message>
    <message>
        <source>--mode duel needs --bots, such as --bots strong,best.</source>
        <translation>--mode duel demande --bots, par exemple --bots strong,best.</translation>
    </message>
    <message>
        <source>--bots must name two bots.</source>
        <translation>--bots doit nommer deux bots.</translation>
    </message>
    <message>
        <source>--boosters must name two boosters.</source>
        <translation>--boosters doit nommer deux boosters.</translation>
    </message>
    <message>
        <source>Playing…</source>
        <translation>Partie en cours…</translation>
    </message>
    <message>
        <source>Won by the starter: %1</source>
        <translation>Gagnées par celui qui commence&#xa0;: %1</translation>
    </message>
    <message>
        <source>--colours needs --mode classic.</source>
        <translation>--colours demande --mode classic.</translation>
    </message>
    <message>
        <source>Recording…</source>
        <translation>Enregistrement…</translation>
    </message>
    <message>
        <source>--%1 needs --mode duel.</source>
        <translation>--%1 demande --mode duel.</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>Coups&#xa0;: %1</translation>
    </message>
    <message>
        <source>Mean score: %1</source>
        <translation>Score moyen&#xa0;: %1</translation>
    </message>
    <message>
        <source>Gems a move: %1</source>
        <translation>Gemmes par coup&#xa0;: %1</translation>
    </message>
    <message>
        <source>Moves a second: %1</source>
        <translation>Coups par seconde&#xa0;: %1</translation>
    </message>
    <message>
        <source>It is a Gems board, not a Snake arena.</source>
        <translation>C’est un plateau de Gemmes, pas une arène de Serpent.</translation>
    </message>
    <message>
        <source>--size must be like 20x20, with sides from %1 to %2, not “%3”.</source>
        <translation>--size s’écrit comme 20x20, avec des côtés de %1 à %2, et non «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>Won: %1</source>
        <translation>Gagnées&#xa0;: %1</translation>
    </message>
    <message>
        <source>Mean steps: %1</source>
        <translation>Pas en moyenne&#xa0;: %1</translation>
    </message>
    <message>
        <source>The game is too long for a replay.</source>
        <translation>La partie est trop longue pour un replay.</translation>
    </message>
    <message numerus="yes">
        <source>The arena has no room for %n snake(s).</source>
        <translation>
            <numerusform>L’arène n’a pas de place pour %n serpent.</numerusform>
            <numerusform>L’arène n’a pas de place pour %n serpents.</numerusform>
        </translation>
    </message>
    <message>
        <source>--bots must name from 2 to %1 bots.</source>
        <translation>--bots doit nommer de 2 à %1 bots.</translation>
    </message>
    <message>
        <source>With --mode daily, --seed must be a day, such as 20270131.</source>
        <translation>Avec --mode daily, --seed doit être un jour, par exemple 20270131.</translation>
    </message>
    <message>
        <source>Targets: bronze %1, silver %2, gold %3</source>
        <translation>Seuils&#xa0;: bronze %1, argent %2, or %3</translation>
    </message>
    <message>
        <source>--bots needs --mode versus.</source>
        <translation>--bots demande --mode versus.</translation>
    </message>
    <message>
        <source>A Gems board of %1×%2.</source>
        <translation>Un plateau de Gemmes de %1×%2.</translation>
    </message>
    <message numerus="yes">
        <source>A Snake arena of %1×%2 with %n start(s).</source>
        <translation>
            <numerusform>Une arène de Serpent de %1×%2 avec %n départ.</numerusform>
            <numerusform>Une arène de Serpent de %1×%2 avec %n départs.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is playable.</source>
        <translation>C’est jouable.</translation>
    </message>
    <message>
        <source>It is not playable.</source>
        <translation>Ce n’est pas jouable.</translation>
    </message>
    <message>
        <source>Say whether boards can be played, and what is wrong with them.</source>
        <translation>Dire si des plateaux sont jouables, et ce qui ne va pas.</translation>
    </message>
    <message>
        <source>It reads these files: %1</source>
        <translation>Fichiers acceptés&#xa0;: %1</translation>
    </message>
    <message>
        <source>The exit status is 1 if a board cannot be started or its goal is plainly out
of reach.</source>
        <translation>Le code de sortie est 1 si un plateau ne peut pas être lancé ou si son objectif
est clairement hors d’atteinte.</translation>
    </message>
    <message>
        <source>The output could not be written: %1.</source>
        <translation>Impossible d’écrire la sortie&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Enregistré.</translation>
    </message>
    <message>
        <source>OUT is %1 if IN is one of these: %2</source>
        <translation>OUT est %1 si IN est l’un de ceux-ci&#xa0;: %2</translation>
    </message>
    <message>
        <source>IN may also be a pack, or a message with the text or the code of any of these.</source>
        <translation>IN peut aussi être un pack, ou un message avec le texte ou le code de l’un
d’eux.</translation>
    </message>
    <message>
        <source>Save a board in Serpentine&apos;s own format.</source>
        <translation>Enregistrer un plateau au format de Serpentine.</translation>
    </message>
    <message>
        <source>This pack has no boards.</source>
        <translation>Ce pack ne contient aucun plateau.</translation>
    </message>
    <message>
        <source>Generating…</source>
        <translation>Génération…</translation>
    </message>
    <message>
        <source>Puzzle %1-%2</source>
        <translation>Puzzle %1-%2</translation>
    </message>
    <message numerus="yes">
        <source>Saved a puzzle of %n move(s).</source>
        <translation>
            <numerusform>Puzzle de %n coup enregistré.</numerusform>
            <numerusform>Puzzle de %n coups enregistré.</numerusform>
        </translation>
    </message>
    <message>
        <source>Make a Gems puzzle whose shortest solution has a given length.</source>
        <translation>Créer un puzzle de Gemmes qui demande un nombre de coups donné.</translation>
    </message>
    <message>
        <source>The same length, seed and rules always give the same puzzle.</source>
        <translation>La même longueur, la même graine et les mêmes règles donnent toujours le même
puzzle.</translation>
    </message>
    <message>
        <source>The length, from %1 to %2.</source>
        <translation>La longueur, de %1 à %2.</translation>
    </message>
    <message>
        <source>Any whole number from 0.</source>
        <translation>N’importe quel nombre entier à partir de 0.</translation>
    </message>
    <message>
        <source>The version of the rules (default: the newest).</source>
        <translation>La version des règles (par défaut&#xa0;: la plus récente).</translation>
    </message>
    <message>
        <source>It is the file that is being read. Name another.</source>
        <translation>C’est le fichier en cours de lecture. Indiques-en un autre.</translation>
    </message>
    <message>
        <source>Replace a file that is there already.</source>
        <translation>Remplacer un fichier qui existe déjà.</translation>
    </message>
    <message>
        <source>An argument is missing.</source>
        <translation>Il manque un argument.</translation>
    </message>
    <message>
        <source>The argument “%1” was not expected.</source>
        <translation>L’argument «&#xa0;%1&#xa0;» n’était pas attendu.</translation>
    </message>
    <message>
        <source>Name at least one file.</source>
        <translation>Indique au moins un fichier.</translation>
    </message>
    <message>
        <source>--%1 must be a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 doit être un nombre entier de %2 à %3, pas «&#xa0;%4&#xa0;».</translation>
    </message>
    <message>
        <source>This file is there already. Add --force to replace it.</source>
        <translation>Ce fichier existe déjà. Ajoute --force pour le remplacer.</translation>
    </message>
    <message>
        <source>--%1 cannot be used with “%2”.</source>
        <translation>--%1 ne peut pas s’utiliser avec «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>%1 See “%2”.</source>
        <translation>%1 Voir «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>--%1 is required.</source>
        <translation>--%1 est obligatoire.</translation>
    </message>
    <message>
        <source>--%1 cannot be “%2”. The choices are: %3.</source>
        <translation>--%1 ne peut pas valoir «&#xa0;%2&#xa0;». Les choix possibles&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Print one JSON object a line.</source>
        <translation>Afficher un objet JSON par ligne.</translation>
    </message>
    <message>
        <source>Use this language: %1.</source>
        <translation>Utiliser cette langue&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Afficher cette aide.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Afficher la version.</translation>
    </message>
    <message>
        <source>Commands, each with its own --help:</source>
        <translation>Commandes, chacune avec son --help&#xa0;:</translation>
    </message>
    <message>
        <source>Serpentine&apos;s boards, replays and scores, without a window.</source>
        <translation>Les plateaux, replays et scores de Serpentine, sans fenêtre.</translation>
    </message>
    <message>
        <source>Exit status: 0 for yes, 1 for no, 2 for a wrong call or a file that cannot be
read or written.</source>
        <translation>Code de sortie&#xa0;: 0 pour oui, 1 pour non, 2 pour un appel incorrect ou un
fichier impossible à lire ou à écrire.</translation>
    </message>
    <message>
        <source>Name a command.</source>
        <translation>Indique une commande.</translation>
    </message>
    <message>
        <source>There is no command “%1”. See “%2”.</source>
        <translation>La commande «&#xa0;%1&#xa0;» n’existe pas. Voir «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Utilisation&#xa0;: %1</translation>
    </message>
    <message>
        <source>--%1 is longer than the limit of %2 characters.</source>
        <translation>--%1 dépasse la limite de %2 caractères.</translation>
    </message>
    <message numerus="yes">
        <source>Saved a pack of %n board(s).</source>
        <translation>
            <numerusform>Pack de %n plateau enregistré.</numerusform>
            <numerusform>Pack de %n plateaux enregistré.</numerusform>
        </translation>
    </message>
    <message>
        <source>Put boards of either game into one pack, in order.</source>
        <translation>Réunir des plateaux des deux jeux dans un pack, dans l’ordre.</translation>
    </message>
    <message>
        <source>A FILE may be a pack too. To add boards to a pack, name it as OUT and as a FILE.</source>
        <translation>Un FILE peut aussi être un pack. Pour ajouter des plateaux à un pack,
indique-le à la fois comme OUT et comme FILE.</translation>
    </message>
    <message>
        <source>The pack&apos;s title (default: the name of OUT).</source>
        <translation>Le titre du pack (par défaut&#xa0;: le nom de OUT).</translation>
    </message>
    <message>
        <source>Who made it.</source>
        <translation>Qui l’a créé.</translation>
    </message>
    <message>
        <source>What the player reads first.</source>
        <translation>Ce que le joueur lit en premier.</translation>
    </message>
    <message>
        <source>What the player reads after the last board.</source>
        <translation>Ce que le joueur lit après le dernier plateau.</translation>
    </message>
    <message>
        <source>The place behind the boards, such as harbour.</source>
        <translation>Le lieu derrière les plateaux, par exemple harbour.</translation>
    </message>
    <message>
        <source>Open each board only when the one before is won.</source>
        <translation>N’ouvrir chaque plateau qu’une fois le précédent gagné.</translation>
    </message>
    <message>
        <source>%1 %2 of %3, %4 s</source>
        <extracomment>A task such as &quot;Solving…&quot;, how much of it is done, and the seconds so far.</extracomment>
        <translation>%1 %2 sur %3, %4 s</translation>
    </message>
    <message>
        <source>%1 %2 s</source>
        <translation>%1 %2 s</translation>
    </message>
    <message>
        <source>It is not a Gems puzzle: its goal must be to clear the board.</source>
        <translation>Ce n’est pas un puzzle de Gemmes&#xa0;: son objectif doit être de vider le plateau.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Recherche…</translation>
    </message>
    <message>
        <source>No recolouring was found that makes it solvable.</source>
        <translation>Aucun coloriage n’a été trouvé pour le rendre faisable.</translation>
    </message>
    <message>
        <source>It was solvable already.</source>
        <translation>Il était déjà faisable.</translation>
    </message>
    <message numerus="yes">
        <source>It is solvable with %n gem(s) recoloured: %1</source>
        <translation>
            <numerusform>Il est faisable en recoloriant %n gemme&#xa0;: %1</numerusform>
            <numerusform>Il est faisable en recoloriant %n gemmes&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Colour the ? cells of a shape to make a Gems puzzle.</source>
        <translation>Colorier les cases «&#xa0;?&#xa0;» d’une forme pour en faire un puzzle.</translation>
    </message>
    <message>
        <source>Every other cell stays as it is. The exit status is 1, and nothing is written,
if no puzzle is found.</source>
        <translation>Les autres cases ne changent pas. Si aucun puzzle n’est trouvé, le code de
sortie est 1 et rien n’est écrit.</translation>
    </message>
    <message>
        <source>The length of the shortest solution.</source>
        <translation>La longueur de la solution la plus courte.</translation>
    </message>
    <message>
        <source>easy, medium or hard. With this, --moves may be left out.</source>
        <translation>easy, medium ou hard. Avec cette option, --moves est facultatif.</translation>
    </message>
    <message>
        <source>Another seed gives another puzzle (default: 1).</source>
        <translation>Une autre graine donne un autre puzzle (par défaut&#xa0;: 1).</translation>
    </message>
    <message>
        <source>Recolour a few gems to make an impossible puzzle solvable.</source>
        <translation>Recolorier quelques gemmes pour rendre un puzzle faisable.</translation>
    </message>
    <message>
        <source>The exit status is 1, and nothing is written, if no way is found.</source>
        <translation>Si aucun moyen n’est trouvé, le code de sortie est 1 et rien n’est écrit.</translation>
    </message>
    <message>
        <source>Not rated: it is not a Gems board that refills and has a goal.</source>
        <translation>Non évalué&#xa0;: ce n’est pas un plateau de Gemmes avec recharge et objectif.</translation>
    </message>
    <message>
        <source>Games won: %L1% at random, %L2% by the one-move bot, %L3% by the strong bot.</source>
        <translation>Victoires&#xa0;: %L1&#xa0;% au hasard, %L2&#xa0;% pour le bot à un coup, %L3&#xa0;% pour le fort.</translation>
    </message>
    <message>
        <source>Not rated: it cannot be played.</source>
        <translation>Non évalué&#xa0;: ce n’est pas jouable.</translation>
    </message>
    <message>
        <source>Rounds won against each other: easy %L1%, medium %L2%, hard %L3%, expert %L4%.</source>
        <translation>Manches gagnées entre eux&#xa0;: easy %L1&#xa0;%, medium %L2&#xa0;%, hard %L3&#xa0;%, expert %L4&#xa0;%.</translation>
    </message>
    <message>
        <source>Games won on one life: easy %L1%, medium %L2%, hard %L3%, expert %L4%.</source>
        <translation>Victoires avec une vie&#xa0;: easy %L1&#xa0;%, medium %L2&#xa0;%, hard %L3&#xa0;%, expert %L4&#xa0;%.</translation>
    </message>
    <message>
        <source>Say how often each bot wins boards.</source>
        <translation>Dire à quelle fréquence chaque bot gagne des plateaux.</translation>
    </message>
    <message>
        <source>A Gems board that refills and has a goal is played by the random, the one-move
and the strong bot. An arena is played by the four Snake bots: each alone if it
has a goal, and otherwise against each other. All cores are used.</source>
        <translation>Un plateau de Gemmes avec recharge et objectif est joué par le bot hasard, le
bot à un coup et le bot fort. Une arène est jouée par les quatre bots de
Serpent&#xa0;: chacun seul si elle a un objectif, sinon les uns contre les autres.
Tous les cœurs sont utilisés.</translation>
    </message>
    <message>
        <source>How many games each bot plays (default: 100).</source>
        <translation>Le nombre de parties de chaque bot (par défaut&#xa0;: 100).</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Avec aide</translation>
    </message>
    <message>
        <source>There are no games to list.</source>
        <translation>Il n’y a aucune partie à afficher.</translation>
    </message>
    <message>
        <source>Games: %L1. Stars: %L2. Badges: %L3. Streak: %L4.</source>
        <translation>Parties&#xa0;: %L1. Étoiles&#xa0;: %L2. Badges&#xa0;: %L3. Série&#xa0;: %L4.</translation>
    </message>
    <message>
        <source>There are no players to list.</source>
        <translation>Il n’y a aucun joueur à afficher.</translation>
    </message>
    <message>
        <source>--separator takes one character, such as “;”, or the word “tab”.</source>
        <translation>--separator attend un seul caractère, comme «&#xa0;;&#xa0;», ou le mot «&#xa0;tab&#xa0;».</translation>
    </message>
    <message numerus="yes">
        <source>This would delete %Ln game(s). Add --yes to go ahead.</source>
        <translation>
            <numerusform>Cela supprimerait %Ln partie. Ajoute --yes pour confirmer.</numerusform>
            <numerusform>Cela supprimerait %Ln parties. Ajoute --yes pour confirmer.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stars and badges would go too.</source>
        <translation>Les étoiles et les badges seraient supprimés aussi.</translation>
    </message>
    <message>
        <source>Stars and badges would stay.</source>
        <translation>Les étoiles et les badges resteraient.</translation>
    </message>
    <message numerus="yes">
        <source>Deleted %Ln game(s).</source>
        <translation>
            <numerusform>%Ln partie supprimée.</numerusform>
            <numerusform>%Ln parties supprimées.</numerusform>
        </translation>
    </message>
    <message>
        <source>All that has been deleted would be gone for good. Add --yes to go ahead.</source>
        <translation>Tout ce qui est supprimé disparaîtrait pour de bon. Confirme avec --yes.</translation>
    </message>
    <message>
        <source>All that was deleted is gone for good.</source>
        <translation>Tout ce qui était supprimé a disparu pour de bon.</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Traitement…</translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln game(s).</source>
        <translation>
            <numerusform>%Ln partie exportée.</numerusform>
            <numerusform>%Ln parties exportées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Name one of these actions: %1.</source>
        <translation>Indique l’une de ces actions&#xa0;: %1.</translation>
    </message>
    <message>
        <source>List, export, back up, restore or reset the score history.</source>
        <translation>Lister, exporter, sauvegarder, restaurer ou effacer les scores.</translation>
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
        <translation>Actions&#xa0;:
  list          Les parties, en commençant par la plus récente.
  players       Les joueurs et leurs progrès.
  export FILE   Écrire les parties au format CSV.
  backup FILE   Sauvegarder parties, joueurs, progrès, Mes plateaux, réglages.
  restore FILE  Reprendre d’une sauvegarde tout ce qui manque.
  reset --yes   Supprimer des parties.
  undo          Ramener ce qui a été supprimé en dernier.
  purge --yes   Rendre les suppressions définitives.</translation>
    </message>
    <message>
        <source>Use the history in this folder.</source>
        <translation>Utiliser l’historique de ce dossier.</translation>
    </message>
    <message>
        <source>Only this game: gems or snake.</source>
        <translation>Seulement ce jeu&#xa0;: gems ou snake.</translation>
    </message>
    <message>
        <source>Only this mode.</source>
        <translation>Seulement ce mode.</translation>
    </message>
    <message>
        <source>Only this player.</source>
        <translation>Seulement ce joueur.</translation>
    </message>
    <message>
        <source>Export with this between the fields, in place of a comma.</source>
        <translation>Exporter avec ce séparateur de champs, au lieu de la virgule.</translation>
    </message>
    <message>
        <source>Reset stars and badges too.</source>
        <translation>Effacer aussi les étoiles et les badges.</translation>
    </message>
    <message>
        <source>Confirm a reset or a purge.</source>
        <translation>Confirmer reset ou purge.</translation>
    </message>
    <message>
        <source>Pictures are drawn by the program “serpentine”, which is not in the same folder.</source>
        <translation>Les images sont dessinées par le programme «&#xa0;serpentine&#xa0;», absent de ce
dossier.</translation>
    </message>
    <message>
        <source>The name of the picture must end in “.png”.</source>
        <translation>Le nom de l’image doit finir par «&#xa0;.png&#xa0;».</translation>
    </message>
    <message>
        <source>Print a board, a pack or a replay as one line, for a chat.</source>
        <translation>Afficher un plateau, un pack ou un replay en une ligne à envoyer.</translation>
    </message>
    <message>
        <source>Every command finds the code again in a message or in the picture.</source>
        <translation>Chaque commande retrouve le code dans un message ou dans l’image.</translation>
    </message>
    <message>
        <source>Also save a PNG picture that carries it.</source>
        <translation>Enregistrer aussi une image PNG qui le contient.</translation>
    </message>
    <message>
        <source>--seconds must be a number above 0 and up to %1, not “%2”.</source>
        <translation>--seconds doit être un nombre supérieur à 0, jusqu’à %1, pas «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>Résolution…</translation>
    </message>
    <message>
        <source>Impossible: no sequence of moves solves it.</source>
        <translation>Impossible&#xa0;: aucune suite de coups ne le résout.</translation>
    </message>
    <message>
        <source>Unknown: the time or the memory ran out first.</source>
        <translation>Inconnu&#xa0;: le temps ou la mémoire a manqué.</translation>
    </message>
    <message numerus="yes">
        <source>Solved in %n move(s), the fewest possible: %1</source>
        <translation>
            <numerusform>Résolu en %n coup, le minimum possible&#xa0;: %1</numerusform>
            <numerusform>Résolu en %n coups, le minimum possible&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Solved in %n move(s), not proved to be the fewest: %1</source>
        <translation>
            <numerusform>Résolu en %n coup, sans preuve que c’est le minimum&#xa0;: %1</numerusform>
            <numerusform>Résolu en %n coups, sans preuve que c’est le minimum&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Unknown: it is not a puzzle, as it refills or has another goal.</source>
        <translation>Inconnu&#xa0;: ce n’est pas un puzzle, car il se recharge ou a un autre objectif.</translation>
    </message>
    <message>
        <source>It is a Snake arena. Only Gems puzzles are solved.</source>
        <translation>C’est une arène de Serpent. Seuls les puzzles de Gemmes sont résolus.</translation>
    </message>
    <message>
        <source>Find the fewest moves that empty Gems puzzles.</source>
        <translation>Trouver le minimum de coups qui vide des puzzles de Gemmes.</translation>
    </message>
    <message>
        <source>Cells are named as in a spreadsheet, with a1 at the top left. The exit status
is 1 if a puzzle is impossible or was not solved in time.</source>
        <translation>Les cases sont nommées comme dans un tableur, avec a1 en haut à gauche. Le code
de sortie est 1 si un puzzle est impossible ou n’a pas été résolu à temps.</translation>
    </message>
    <message>
        <source>The time allowed for each board (default: 60).</source>
        <translation>Le temps accordé à chaque plateau (par défaut&#xa0;: 60).</translation>
    </message>
    <message>
        <source>Bringing the history up to date…</source>
        <translation>Mise à jour de l’historique…</translation>
    </message>
    <message>
        <source>There is no score history here.</source>
        <translation>Il n’y a pas d’historique des scores ici.</translation>
    </message>
    <message>
        <source>To bring back its games, restore %1.</source>
        <translation>Pour retrouver ses parties, restaure %1.</translation>
    </message>
    <message>
        <source>No match of this game can be played on it.</source>
        <translation>Aucun match de ce jeu ne peut s’y jouer.</translation>
    </message>
    <message>
        <source>Listening on UDP port %1. Send your friends this invite:</source>
        <translation>À l’écoute sur le port UDP %1. Envoie cette invitation à tes amis&#xa0;:</translation>
    </message>
    <message>
        <source>%1 has joined.</source>
        <translation>%1 a rejoint la partie.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 a quitté la partie.</translation>
    </message>
    <message>
        <source>Host matches for players on other computers.</source>
        <translation>Héberger des matchs pour des joueurs sur d’autres ordinateurs.</translation>
    </message>
    <message>
        <source>It prints an invite, and runs until Ctrl+C. The first to join chooses what is
played, and starts each match unless --players is given.</source>
        <translation>Affiche une invitation et tourne jusqu’à Ctrl+C. Le premier arrivé choisit le
jeu et lance chaque match, sauf si --players est indiqué.</translation>
    </message>
    <message>
        <source>snake or gems.</source>
        <translation>snake ou gems.</translation>
    </message>
    <message>
        <source>Listen on this UDP port; 0 for any.</source>
        <translation>Écouter sur ce port UDP&#xa0;; 0 pour n’importe lequel.</translation>
    </message>
    <message>
        <source>Listen only on this address of the computer.</source>
        <translation>Écouter seulement sur cette adresse de l’ordinateur.</translation>
    </message>
    <message>
        <source>Put this public address in the invite.</source>
        <translation>Mettre cette adresse publique dans l’invitation.</translation>
    </message>
    <message>
        <source>Start once so many have joined.</source>
        <translation>Commencer dès que ce nombre de joueurs est atteint.</translation>
    </message>
    <message>
        <source>Play on this board.</source>
        <translation>Jouer sur ce plateau.</translation>
    </message>
    <message>
        <source>Snake: the best of so many rounds.</source>
        <translation>Serpent&#xa0;: au meilleur de ce nombre de manches.</translation>
    </message>
    <message>
        <source>Snake: slow, normal or fast.</source>
        <translation>Serpent&#xa0;: slow, normal ou fast.</translation>
    </message>
    <message>
        <source>Snake: add so many bots.</source>
        <translation>Serpent&#xa0;: ajouter ce nombre de bots.</translation>
    </message>
    <message>
        <source>Of the bots: easy, medium, hard or expert.</source>
        <translation>Niveau des bots&#xa0;: easy, medium, hard ou expert.</translation>
    </message>
    <message>
        <source>End after so many matches.</source>
        <translation>S’arrêter après ce nombre de matchs.</translation>
    </message>
    <message>
        <source>Save each match as a replay.</source>
        <translation>Enregistrer le replay de chaque match.</translation>
    </message>
    <message>
        <source>Stopped before a match began.</source>
        <translation>Arrêté avant le début d’un match.</translation>
    </message>
    <message>
        <source>Turns: %1. Late: %2.</source>
        <extracomment>How often the bot steered or moved, and how often that came too late.</extracomment>
        <translation>Virages&#xa0;: %1. En retard&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Let a bot play one match on another computer.</source>
        <translation>Faire jouer un match à un bot sur un autre ordinateur.</translation>
    </message>
    <message>
        <source>The bot sees only what a person would. The status is 1 if the match was stopped,
and 2 if the bot got no seat.</source>
        <translation>Le bot ne voit que ce que verrait une personne. Le code de sortie est 1 si le
match a été arrêté, et 2 si le bot n’a pas eu de place.</translation>
    </message>
    <message>
        <source>For Snake: easy, medium, hard or expert. For Gems: random, best, strong or a rival of the ladder.</source>
        <translation>Pour Serpent&#xa0;: easy, medium, hard ou expert. Pour Gemmes&#xa0;: random, best, strong ou un rival du Duel.</translation>
    </message>
    <message>
        <source>Call this address, and not the invite&apos;s.</source>
        <translation>Appeler cette adresse, et non celle de l’invitation.</translation>
    </message>
    <message>
        <source>Save the match as a replay.</source>
        <translation>Enregistrer le replay du match.</translation>
    </message>
    <message>
        <source>Its folder is missing, or cannot be written to.</source>
        <translation>Son dossier n’existe pas, ou il est impossible d’y écrire.</translation>
    </message>
    <message>
        <source>The match is over. Scores: %1. Digest: %2.</source>
        <translation>Le match est terminé. Scores&#xa0;: %1. Empreinte&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The match was stopped. Scores: %1. Digest: %2.</source>
        <translation>Le match a été arrêté. Scores&#xa0;: %1. Empreinte&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Valid, with a score of %1.</source>
        <translation>Valide, avec un score de %1.</translation>
    </message>
    <message>
        <source>Not valid. %1</source>
        <translation>Non valide. %1</translation>
    </message>
    <message>
        <source>Not valid. It claims a score of %1, but its inputs give %2.</source>
        <translation>Non valide. Il annonce un score de %1, mais ses actions donnent %2.</translation>
    </message>
    <message>
        <source>Not valid. Its inputs do not match its checksum.</source>
        <translation>Non valide. Ses actions ne correspondent pas à sa somme de contrôle.</translation>
    </message>
    <message>
        <source>Play replays again and compare the scores that they claim.</source>
        <translation>Rejouer des replays et vérifier les scores qu’ils annoncent.</translation>
    </message>
    <message>
        <source>A FILE may also be a result: its code, its message or its picture.</source>
        <translation>Un FILE peut aussi être un résultat&#xa0;: son code, son message ou son image.</translation>
    </message>
    <message>
        <source>The exit status is 1 if a replay is not valid.</source>
        <translation>Le code de sortie est 1 si un replay n’est pas valide.</translation>
    </message>
</context>
<context>
    <name>Desktop</name>
    <message>
        <source>English</source>
        <extracomment>The name of your language in your language, for the list in Settings.</extracomment>
        <translation>Français</translation>
    </message>
    <message>
        <source>NSIS: English</source>
        <translation>NSIS: French</translation>
    </message>
    <message>
        <source>Gems and Snake</source>
        <translation>Gemmes et Serpent</translation>
    </message>
    <message>
        <source>Match gems, steer a snake and design your own boards</source>
        <translation>Aligne des gemmes, guide un serpent et crée tes plateaux</translation>
    </message>
    <message>
        <source>match three;jewels;puzzle;snake;worm;editor;</source>
        <translation>match 3;gemmes;joyaux;puzzle;casse-tête;serpent;snake;ver;éditeur;</translation>
    </message>
    <message>
        <source>Play Gems</source>
        <translation>Jouer à Gemmes</translation>
    </message>
    <message>
        <source>Play Snake</source>
        <translation>Jouer à Serpent</translation>
    </message>
    <message>
        <source>Design a Board</source>
        <translation>Créer un plateau</translation>
    </message>
    <message>
        <source>Two games in one window. Gems is match three: on a journey of 72 boards, against the clock, at your own pace or as puzzles. Snake has a campaign of arenas, and matches between friends and bots.</source>
        <translation>Deux jeux dans une seule fenêtre. Dans Gemmes, tu alignes les gemmes par trois&#xa0;: au fil d’un voyage de 72 plateaux, contre la montre, à ton rythme ou dans des puzzles. Serpent propose une campagne d’arènes et des matchs entre amis et bots.</translation>
    </message>
    <message>
        <source>The editor makes boards for both games, and solves your puzzle while you draw it. Every game is kept in a history, from which it can be watched again.</source>
        <translation>L’éditeur crée des plateaux pour les deux jeux et résout ton puzzle pendant que tu le dessines. Chaque partie est gardée dans un historique, où tu peux la revoir.</translation>
    </message>
    <message>
        <source>Serpentine Gems board</source>
        <translation>Plateau de Gemmes Serpentine</translation>
    </message>
    <message>
        <source>Serpentine Snake arena</source>
        <translation>Arène de Serpent Serpentine</translation>
    </message>
    <message>
        <source>Serpentine pack of boards</source>
        <translation>Pack de plateaux Serpentine</translation>
    </message>
    <message>
        <source>Serpentine replay</source>
        <translation>Replay Serpentine</translation>
    </message>
    <message>
        <source>Serpentine is running. Close it, and try again.</source>
        <translation>Serpentine est ouvert. Ferme-le, puis réessaie.</translation>
    </message>
    <message>
        <source>Serpentine will be removed. Your scores, boards and settings will stay.</source>
        <translation>Serpentine va être désinstallé. Tes scores, tes plateaux et tes réglages seront conservés.</translation>
    </message>
</context>
<context>
    <name>DrawingTool</name>
    <message>
        <source>Place %1</source>
        <extracomment>What Undo takes back. %1 is a piece, such as &quot;Portal&quot;.</extracomment>
        <translation>Placer&#xa0;: %1</translation>
    </message>
    <message>
        <source>Draw</source>
        <extracomment>What Undo takes back: drawing.</extracomment>
        <translation>Dessiner</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Remplir</translation>
    </message>
    <message>
        <source>Draw Rectangle</source>
        <translation>Tracer un rectangle</translation>
    </message>
</context>
<context>
    <name>DuelReport</name>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invité</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %Ln point(s).</source>
        <translation>
            <numerusform>%1 a %Ln point.</numerusform>
            <numerusform>%1 a %Ln points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) left.</source>
        <translation>
            <numerusform>Il reste %n coup.</numerusform>
            <numerusform>Il reste %n coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %L2 of %L3 blue gems.</source>
        <extracomment>%1 is a booster, which blue gems charge.</extracomment>
        <translation>%1&#xa0;: gemmes bleues, %L2 sur %L3.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Manche</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 sur %L2</translation>
    </message>
    <message>
        <source>%1&apos;s turn</source>
        <translation>À %1 de jouer</translation>
    </message>
    <message>
        <source>Your booster is ready! It costs no move.</source>
        <translation>Ton booster est prêt&#xa0;! Il ne coûte aucun coup.</translation>
    </message>
    <message numerus="yes">
        <source>Your last turn! You need %Ln more point(s) to lead.</source>
        <translation>
            <numerusform>Ton dernier tour&#xa0;! Encore %Ln point pour passer en tête.</numerusform>
            <numerusform>Ton dernier tour&#xa0;! Encore %Ln points pour passer en tête.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your last turn, and you are in the lead!</source>
        <translation>Ton dernier tour, et tu es en tête&#xa0;!</translation>
    </message>
    <message>
        <source>A line of four wins an extra move. Blue gems charge your booster.</source>
        <translation>Une ligne de quatre donne un coup bonus. Le bleu charge ton booster.</translation>
    </message>
    <message>
        <source>Your turn!</source>
        <translation>À toi&#xa0;!</translation>
    </message>
    <message>
        <source>Last round!</source>
        <translation>Ultime manche&#xa0;!</translation>
    </message>
    <message>
        <source>%1 used a booster: %2.</source>
        <translation>%1 a utilisé un booster&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 swapped %2 with %3.</source>
        <extracomment>%1 is a player; %2 and %3 are squares, such as b3.</extracomment>
        <translation>%1 a échangé %2 et %3.</translation>
    </message>
    <message>
        <source>The gems have been mixed.</source>
        <translation>Les gemmes ont été mélangées.</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Égalité</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Tu as gagné&#xa0;!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gagne&#xa0;!</translation>
    </message>
    <message>
        <source>No move was left on this board.</source>
        <translation>Il n’y avait plus aucun coup à jouer.</translation>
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
        <translation>Contre %1</translation>
    </message>
</context>
<context>
    <name>EditorHelp</name>
    <message>
        <source>Editor</source>
        <translation>Éditeur</translation>
    </message>
    <message>
        <source>Draw a shape</source>
        <translation>Dessine une forme</translation>
    </message>
    <message>
        <source>Choose a piece, or press its number, and draw with the mouse or with the arrows and Space. H and V mirror what you draw. F5 plays the board.</source>
        <translation>Choisis une pièce ou tape son numéro, puis dessine à la souris, ou avec les flèches et Espace. H et V dessinent en miroir. F5 lance le plateau.</translation>
    </message>
    <message>
        <source>Fill it</source>
        <translation>Colorie-la</translation>
    </message>
    <message>
        <source>Fill Puzzle (F6) colours the ? squares to make an easy, a medium or a hard puzzle in the form that you drew. Without ? squares it colours every gem.</source>
        <translation>Colorier le puzzle (F6) donne une couleur aux cases «&#xa0;?&#xa0;» pour faire de ta forme un puzzle facile, moyen ou difficile. Sans case «&#xa0;?&#xa0;», toutes les gemmes sont coloriées.</translation>
    </message>
    <message>
        <source>Repair it</source>
        <translation>Répare-la</translation>
    </message>
    <message>
        <source>When the check says Impossible, Repair Puzzle (F7) recolours as few gems as it can. You see all help before it is applied, and one undo takes it back.</source>
        <translation>Si l’analyse dit Impossible, Réparer le puzzle (F7) recolorie le moins de gemmes possible. Tu vois chaque aide avant de l’appliquer, et il suffit d’annuler une fois pour la retirer.</translation>
    </message>
    <message>
        <source>Balance a goal</source>
        <translation>Équilibre un objectif</translation>
    </message>
    <message>
        <source>The check says how hard a board is. If it has a goal, Balance (F8) suggests a limit and star marks for easy, medium or hard.</source>
        <translation>L’analyse indique la difficulté d’un plateau. S’il a un objectif, Équilibrer (F8) propose une limite et des seuils d’étoiles pour le rendre facile, moyen ou difficile.</translation>
    </message>
    <message>
        <source>Arenas</source>
        <translation>Arènes</translation>
    </message>
    <message>
        <source>Drag with the fruit to draw a heart or a name. Click a start to turn it. A portal takes a click for each end. With a mirror on, starts and portals get their images too, which keeps Versus fair.</source>
        <translation>Choisis le fruit, puis glisse pour dessiner un cœur ou un prénom. Clique sur un départ pour le tourner. Pour un portail, clique à chaque bout. Avec un miroir, les départs et les portails ont aussi leur reflet&#xa0;: le Versus reste équitable.</translation>
    </message>
    <message>
        <source>Several boards</source>
        <translation>Plusieurs plateaux</translation>
    </message>
    <message>
        <source>Each board that you open gets a tab. Ctrl+Tab goes to the next, and Ctrl+W closes one. Squares can be copied from one to another.</source>
        <translation>Chaque plateau ouvert a son onglet. Ctrl+Tab passe au suivant et Ctrl+W en ferme un. Tu peux copier des cases de l’un à l’autre.</translation>
    </message>
    <message>
        <source>Send a present</source>
        <translation>Offre un cadeau</translation>
    </message>
    <message>
        <source>Give your board a greeting and a closing message, and press Share. Your friend copies the whole message and presses Ctrl+V on Home, or drops the picture on the window.</source>
        <translation>Ajoute à ton plateau un mot de bienvenue et un mot de la fin, puis appuie sur Partager. Ton ami copie tout le message et fait Ctrl+V sur l’Accueil, ou dépose l’image sur la fenêtre.</translation>
    </message>
    <message>
        <source>My Boards and packs</source>
        <translation>Mes plateaux et les packs</translation>
    </message>
    <message>
        <source>Drag one board onto another, or press Ctrl+P, to move them into a pack. Open a pack with F4 to order its boards, edit them, or write its greeting. The More button has the rest.</source>
        <translation>Fais glisser un plateau sur un autre, ou fais Ctrl+P, pour les mettre dans un pack. Ouvre un pack avec F4 pour ranger ses plateaux, les modifier ou écrire son mot de bienvenue. Le reste est sous le bouton Plus.</translation>
    </message>
</context>
<context>
    <name>Emotes</name>
    <message>
        <source>Hello!</source>
        <translation>Salut&#xa0;!</translation>
    </message>
    <message>
        <source>Good luck!</source>
        <translation>Bonne chance&#xa0;!</translation>
    </message>
    <message>
        <source>Nice one!</source>
        <translation>Joli&#xa0;!</translation>
    </message>
    <message>
        <source>Oops!</source>
        <translation>Oups&#xa0;!</translation>
    </message>
    <message>
        <source>Ha ha!</source>
        <translation>Ha ha&#xa0;!</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>Bien joué&#xa0;!</translation>
    </message>
    <message>
        <source>Say</source>
        <extracomment>A button that opens a list of short cheers.</extracomment>
        <translation>Réagir</translation>
    </message>
</context>
<context>
    <name>FaultMessages</name>
    <message>
        <source>There is nothing in it.</source>
        <translation>Il n’y a rien dedans.</translation>
    </message>
    <message>
        <source>It is not in the expected format, “%1”.</source>
        <translation>Ce n’est pas le format attendu, «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>It needs a newer Serpentine: it has version %1, and this program reads up to version %2.</source>
        <translation>Il faut un Serpentine plus récent&#xa0;: c’est la version %1, et ce programme lit jusqu’à la version %2.</translation>
    </message>
    <message>
        <source>“%1” is not understood here.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas reconnu ici.</translation>
    </message>
    <message>
        <source>There is no setting called “%1”.</source>
        <translation>Il n’y a pas de réglage nommé «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>There is no setting called “%1”. Did you mean “%2”?</source>
        <translation>Il n’y a pas de réglage nommé «&#xa0;%1&#xa0;». Voulais-tu dire «&#xa0;%2&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>“%1” is given twice.</source>
        <translation>«&#xa0;%1&#xa0;» apparaît deux fois.</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>Il manque «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” must be a whole number in plain digits, not “%2”.</source>
        <translation>«&#xa0;%1&#xa0;» doit être un nombre entier écrit en chiffres, pas «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” is %2, but must be from %3 to %4.</source>
        <translation>«&#xa0;%1&#xa0;» vaut %2, mais doit être entre %3 et %4.</translation>
    </message>
    <message>
        <source>“%1” cannot be “%2”. The choices are: %3.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas valoir «&#xa0;%2&#xa0;». Les choix possibles&#xa0;: %3.</translation>
    </message>
    <message>
        <source>“%2” is not a valid value for “%1”. An example of one is “%3”.</source>
        <translation>«&#xa0;%2&#xa0;» n’est pas une valeur valide pour «&#xa0;%1&#xa0;». Voici un exemple&#xa0;: «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” is longer than the limit of %2 characters.</source>
        <translation>«&#xa0;%1&#xa0;» dépasse la limite de %2 caractères.</translation>
    </message>
    <message>
        <source>The symbol “%1” at %2 is not known.</source>
        <translation>Le symbole «&#xa0;%1&#xa0;» en %2 est inconnu.</translation>
    </message>
    <message>
        <source>This row has a width of %1, but the first row has a width of %2.</source>
        <translation>Cette rangée a une largeur de %1, mais la première a une largeur de %2.</translation>
    </message>
    <message>
        <source>The board is %1×%2, but each side must be from %3 to %4 cells.</source>
        <translation>Le plateau mesure %1×%2, mais chaque côté doit faire de %3 à %4 cases.</translation>
    </message>
    <message>
        <source>The cell %1 is outside the board.</source>
        <translation>La case %1 est hors du plateau.</translation>
    </message>
    <message>
        <source>The cell %1 already holds something else.</source>
        <translation>La case %1 contient déjà autre chose.</translation>
    </message>
    <message>
        <source>“%1” goes over the limit of %2.</source>
        <translation>«&#xa0;%1&#xa0;» dépasse la limite de %2.</translation>
    </message>
    <message>
        <source>It is cut short at byte %1.</source>
        <translation>Il est coupé à l’octet %1.</translation>
    </message>
    <message>
        <source>It is damaged at byte %1: the value %2 does not belong there.</source>
        <translation>Il est abîmé à l’octet %1&#xa0;: la valeur %2 n’a rien à y faire.</translation>
    </message>
    <message>
        <source>This board cannot be played as it is.</source>
        <translation>Ce plateau n’est pas jouable tel quel.</translation>
    </message>
    <message>
        <source>The rules do not allow the input “%1” at tick %2.</source>
        <translation>Les règles n’autorisent pas l’action «&#xa0;%1&#xa0;» à l’instant %2.</translation>
    </message>
    <message>
        <source>The input at tick %1 comes after a later one.</source>
        <translation>L’action de l’instant %1 vient après une action plus tardive.</translation>
    </message>
    <message>
        <source>“%1” at %2 could be one timer or several. Put spaces between the cells of this row.</source>
        <translation>«&#xa0;%1&#xa0;» en %2 peut désigner un minuteur ou plusieurs. Mets des espaces entre les cases de cette rangée.</translation>
    </message>
    <message>
        <source>“%1” at %2 is not possible: only a gem can be chained, a hole has no ice, and ice has at most two layers.</source>
        <translation>«&#xa0;%1&#xa0;» en %2 est impossible&#xa0;: seule une gemme peut être enchaînée, un trou n’a pas de glace, et la glace a deux couches au maximum.</translation>
    </message>
    <message>
        <source>The code has been cut short, or a part of it is missing. If it came in several messages, copy them all at once.</source>
        <translation>Le code est coupé, ou il en manque un morceau. S’il est arrivé en plusieurs messages, copie-les tous d’un coup.</translation>
    </message>
    <message>
        <source>The parts of the code are in the wrong order, or one of them was changed. Put them in order, or ask for the code again.</source>
        <translation>Les morceaux du code sont dans le désordre, ou l’un d’eux a été modifié. Remets-les dans l’ordre, ou redemande le code.</translation>
    </message>
    <message>
        <source>The code has been altered or cut on its way. Copy all of it, or ask for it again.</source>
        <translation>Le code a été modifié ou coupé en route. Copie-le en entier, ou redemande-le.</translation>
    </message>
    <message>
        <source>The code unpacks to more than the limit of %1 MiB.</source>
        <translation>Une fois décompressé, le code dépasse la limite de %1 Mio.</translation>
    </message>
    <message>
        <source>The board has lost its line breaks on its way. Ask for it as a code.</source>
        <translation>Le plateau a perdu ses retours à la ligne en route. Demande-le sous forme de code.</translation>
    </message>
    <message>
        <source>The picture is %1 × %2 squares, but its “size” says %3 × %4. A part of it may not have been copied.</source>
        <translation>Le dessin fait %1 × %2 cases, mais «&#xa0;size&#xa0;» indique %3 × %4. Il n’a peut-être pas été copié en entier.</translation>
    </message>
    <message>
        <source>The board was changed on its way. Ask for it as a code. If you changed it yourself, remove the “checksum” line.</source>
        <translation>Le plateau a été modifié en route. Demande-le sous forme de code. Si c’est toi qui l’as modifié, retire la ligne «&#xa0;checksum&#xa0;».</translation>
    </message>
    <message>
        <source>The number of boards in the pack is %1, but its “count” says %2. A part of it may not have been copied.</source>
        <translation>Le nombre de plateaux du pack est %1, mais «&#xa0;count&#xa0;» indique %2. Il n’a peut-être pas été copié en entier.</translation>
    </message>
    <message>
        <source>This is a different board from the one on line %1. Copy one at a time.</source>
        <translation>Ce plateau n’est pas le même que celui de la ligne %1. Copies-en un seul à la fois.</translation>
    </message>
    <message>
        <source>Combos cannot be off under rules 2 or later, or on a board with a piece or a goal of version 2. Remove this line.</source>
        <translation>Les combos ne peuvent pas être désactivés avec les règles 2 ou suivantes, ni sur un plateau qui a une pièce ou un objectif de la version 2. Retire cette ligne.</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) had to be padded or cut to a width of %1.</source>
        <translation>
            <numerusform>%n rangée a dû être complétée ou coupée à une largeur de %1.</numerusform>
            <numerusform>%n rangées ont dû être complétées ou coupées à une largeur de %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n start(s) had to be left out.</source>
        <translation>
            <numerusform>%n départ a dû être retiré.</numerusform>
            <numerusform>%n départs ont dû être retirés.</numerusform>
        </translation>
    </message>
    <message>
        <source>The level has no start, so one was put at %1.</source>
        <translation>Le niveau n’avait pas de départ&#xa0;: il en a maintenant un en %1.</translation>
    </message>
    <message>
        <source>Portal %1 has no exit, so it now leads to a random cell.</source>
        <translation>Le portail %1 n’a pas de sortie&#xa0;: il mène maintenant à une case au hasard.</translation>
    </message>
    <message>
        <source>Portal %1 at %2 could not be linked, so it was left out.</source>
        <translation>Le portail %1 en %2 n’a pas pu être relié&#xa0;: il a été retiré.</translation>
    </message>
    <message>
        <source>“%1” was cut to %2 characters.</source>
        <translation>«&#xa0;%1&#xa0;» a été réduit à %2 caractères.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>FileAccess</name>
    <message>
        <source>It is larger than the limit of %1.</source>
        <translation>Il dépasse la limite de %1.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Ce fichier n’existe pas.</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>C’est un dossier, pas un fichier.</translation>
    </message>
    <message>
        <source>It is a device or a pipe. Only ordinary files are read, up to the limit of %1.</source>
        <translation>C’est un périphérique ou un tube. Seuls les fichiers ordinaires sont lus, dans la limite de %1.</translation>
    </message>
    <message>
        <source>It could not be read: %1.</source>
        <translation>Lecture impossible&#xa0;: %1.</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save the file with the UTF-8 encoding.</source>
        <translation>Ce n’est pas du texte UTF-8. Enregistre le fichier avec l’encodage UTF-8.</translation>
    </message>
</context>
<context>
    <name>FileChanges</name>
    <message>
        <source>“%1” has been changed since.</source>
        <translation>«&#xa0;%1&#xa0;» a changé depuis.</translation>
    </message>
    <message>
        <source>There is already something called “%1” there.</source>
        <translation>Il y a déjà un élément nommé «&#xa0;%1&#xa0;» à cet endroit.</translation>
    </message>
    <message>
        <source>“%1” could not be moved. %2</source>
        <translation>Impossible de déplacer «&#xa0;%1&#xa0;». %2</translation>
    </message>
</context>
<context>
    <name>FileNames</name>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
</context>
<context>
    <name>FileTypes</name>
    <message>
        <source>All files (%1)</source>
        <translation>Tous les fichiers (%1)</translation>
    </message>
    <message>
        <source>Boards (%1)</source>
        <translation>Plateaux (%1)</translation>
    </message>
    <message>
        <source>Boards, packs and replays (%1)</source>
        <translation>Plateaux, packs et replays (%1)</translation>
    </message>
    <message>
        <source>Gems boards (%1)</source>
        <translation>Plateaux de Gemmes (%1)</translation>
    </message>
    <message>
        <source>Snake arenas (%1)</source>
        <translation>Arènes de Serpent (%1)</translation>
    </message>
</context>
<context>
    <name>FileWriting</name>
    <message>
        <source>It could not be written: %1.</source>
        <translation>Écriture impossible&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Its folder is read-only.</source>
        <translation>Son dossier est en lecture seule.</translation>
    </message>
    <message>
        <source>It is a folder, a device or a pipe, not an ordinary file.</source>
        <translation>C’est un dossier, un périphérique ou un tube, pas un fichier ordinaire.</translation>
    </message>
    <message>
        <source>It is read-only.</source>
        <translation>Il est en lecture seule.</translation>
    </message>
    <message>
        <source>“%1” cannot be read.</source>
        <translation>Impossible de lire «&#xa0;%1&#xa0;».</translation>
    </message>
</context>
<context>
    <name>Gains</name>
    <message>
        <source>You used a hint.</source>
        <translation>Tu as pris un indice.</translation>
    </message>
    <message>
        <source>You undid a move.</source>
        <translation>Tu as annulé un coup.</translation>
    </message>
    <message>
        <source>You used a booster.</source>
        <translation>Tu as utilisé un booster.</translation>
    </message>
    <message>
        <source>This was another day&apos;s Daily.</source>
        <translation>C’était le défi d’un autre jour.</translation>
    </message>
    <message>
        <source>You had seen this game before.</source>
        <translation>Tu avais déjà vu cette partie.</translation>
    </message>
    <message>
        <source>That costs the third star.</source>
        <translation>Cela coûte la troisième étoile.</translation>
    </message>
    <message>
        <source>So it sets no record.</source>
        <translation>Donc pas de record.</translation>
    </message>
    <message numerus="yes">
        <source>Your streak is now %n day(s)</source>
        <translation>
            <numerusform>Ta série est de %n jour</numerusform>
            <numerusform>Ta série passe à %n jours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new badge(s)</source>
        <translation>
            <numerusform>%n nouveau badge</numerusform>
            <numerusform>%n nouveaux badges</numerusform>
        </translation>
    </message>
    <message>
        <source>New badge: %1</source>
        <translation>Nouveau badge&#xa0;: %1</translation>
    </message>
    <message>
        <source>A new record, by %1!</source>
        <extracomment>%1 is how many points better it is.</extracomment>
        <translation>Record battu de %1&#xa0;!</translation>
    </message>
    <message>
        <source>Your best yet, by %1</source>
        <extracomment>%1 is how many points better it is.</extracomment>
        <translation>Record perso battu de %1</translation>
    </message>
    <message>
        <source>%1 short of the record</source>
        <extracomment>%1 is a number of points.</extracomment>
        <translation>À %1 du record</translation>
    </message>
    <message>
        <source>New booster: %1</source>
        <translation>Booster gagné&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>New rewards: %1 and %n more</source>
        <translation>
            <numerusform>Cadeaux&#xa0;: %1 et %n autre</numerusform>
            <numerusform>Cadeaux&#xa0;: %1 et %n autres</numerusform>
        </translation>
    </message>
    <message>
        <source>New rewards: %1</source>
        <translation>Nouveaux cadeaux&#xa0;: %1</translation>
    </message>
    <message>
        <source>For a badge: %1 (%2 of %3)</source>
        <extracomment>%1 is the task, of which %2 of %3 are done.</extracomment>
        <translation>Pour un badge&#xa0;: %1 (%2 sur %3)</translation>
    </message>
</context>
<context>
    <name>GemsAnalysis</name>
    <message>
        <source>A shape to fill</source>
        <translation>Une forme à colorier</translation>
    </message>
    <message>
        <source>Its ? squares have no colours yet. Fill Puzzle chooses them for you.</source>
        <translation>Ses cases «&#xa0;?&#xa0;» n’ont pas encore de couleur. «&#xa0;Colorier le puzzle&#xa0;» s’en charge pour toi.</translation>
    </message>
</context>
<context>
    <name>GemsEnding</name>
    <message numerus="yes">
        <source>You lasted %n round(s).</source>
        <translation>
            <numerusform>Tu as tenu %n manche.</numerusform>
            <numerusform>Tu as tenu %n manches.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You dug %n row(s) deep.</source>
        <translation>
            <numerusform>Tu as creusé %n rangée.</numerusform>
            <numerusform>Tu as creusé %n rangées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You made %Ln move(s).</source>
        <translation>
            <numerusform>Tu as joué %Ln coup.</numerusform>
            <numerusform>Tu as joué %Ln coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>Temps écoulé&#xa0;!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Partie terminée</translation>
    </message>
    <message>
        <source>No moves left</source>
        <translation>Plus aucun coup</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Égalité</translation>
    </message>
    <message>
        <source>Good try!</source>
        <translation>Bien essayé&#xa0;!</translation>
    </message>
    <message>
        <source>You beat the expert bot!</source>
        <translation>Tu as battu le bot expert&#xa0;!</translation>
    </message>
    <message>
        <source>You beat the score!</source>
        <translation>Score battu&#xa0;!</translation>
    </message>
    <message>
        <source>The score to beat was %1. The expert bot made %2.</source>
        <translation>Le score à battre était de %1. Le bot expert a fait %2.</translation>
    </message>
    <message numerus="yes">
        <source>It took %n move(s).</source>
        <translation>
            <numerusform>Il t’a fallu %n coup.</numerusform>
            <numerusform>Il t’a fallu %n coups.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win in %n move(s) for another star.</source>
        <translation>
            <numerusform>Gagne en %n coup pour une étoile de plus.</numerusform>
            <numerusform>Gagne en %n coups pour une étoile de plus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win in %n second(s) for another star.</source>
        <translation>
            <numerusform>Gagne en %n seconde pour une étoile de plus.</numerusform>
            <numerusform>Gagne en %n secondes pour une étoile de plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Bravo&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>Cleared in %n move(s).</source>
        <translation>
            <numerusform>Vidé en %n coup.</numerusform>
            <numerusform>Vidé en %n coups.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cleared in %n move(s): there is no shorter way.</source>
        <translation>
            <numerusform>Vidé en %n coup&#xa0;: il n’y a pas plus court.</numerusform>
            <numerusform>Vidé en %n coups&#xa0;: il n’y a pas plus court.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cleared in %n move(s). It can be done in %1.</source>
        <translation>
            <numerusform>Vidé en %n coup. C’est faisable en %1.</numerusform>
            <numerusform>Vidé en %n coups. C’est faisable en %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Résolu&#xa0;!</translation>
    </message>
</context>
<context>
    <name>GemsKit</name>
    <message>
        <source>There are no ? squares, so every plain gem gets a new colour.</source>
        <translation>Il n’y a pas de case «&#xa0;?&#xa0;»&#xa0;: chaque gemme simple reçoit donc une nouvelle couleur.</translation>
    </message>
    <message numerus="yes">
        <source>%1: solvable in %n move(s).</source>
        <extracomment>%1 is Easy, Medium or Hard.</extracomment>
        <translation>
            <numerusform>%1&#xa0;: faisable en %n coup.</numerusform>
            <numerusform>%1&#xa0;: faisable en %n coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>This puzzle is solvable as it is.</source>
        <translation>Ce puzzle est faisable tel quel.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <extracomment>The square %1, such as b3, gets the colour %2.</extracomment>
        <translation>%1 devient %2</translation>
    </message>
    <message>
        <source>Recolour</source>
        <translation>Recolorier</translation>
    </message>
    <message numerus="yes">
        <source>It is solvable with %n gem(s) recoloured: %1.</source>
        <translation>
            <numerusform>Il est faisable en recoloriant %n gemme&#xa0;: %1.</numerusform>
            <numerusform>Il est faisable en recoloriant %n gemmes&#xa0;: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Allow more moves</source>
        <translation>Ajouter des coups</translation>
    </message>
    <message numerus="yes">
        <source>Only the limit is in the way: it is solvable in %n move(s).</source>
        <translation>
            <numerusform>Seule la limite gêne&#xa0;: il est faisable en %n coup.</numerusform>
            <numerusform>Seule la limite gêne&#xa0;: il est faisable en %n coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>No recolouring was found that makes it solvable.</source>
        <translation>Aucun coloriage n’a été trouvé pour le rendre faisable.</translation>
    </message>
    <message numerus="yes">
        <source>No bot met the goal. The expert bot got %L1% of the way in %n move(s).</source>
        <translation>
            <numerusform>Aucun bot n’a atteint l’objectif. Le bot expert a fait %L1&#xa0;% du chemin en %n coup.</numerusform>
            <numerusform>Aucun bot n’a atteint l’objectif. Le bot expert a fait %L1&#xa0;% du chemin en %n coups.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The bots played with up to %n move(s).</source>
        <translation>
            <numerusform>Les bots ont joué avec %n coup au maximum.</numerusform>
            <numerusform>Les bots ont joué avec %n coups au maximum.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The clock stays, and they take %n second(s) a move.</source>
        <translation>
            <numerusform>Le chrono reste, et ils mettent %n seconde par coup.</numerusform>
            <numerusform>Le chrono reste, et ils mettent %n secondes par coup.</numerusform>
        </translation>
    </message>
    <message>
        <source>The search reached its limit without an answer. A smaller puzzle or a move limit is easier to settle.</source>
        <translation>La recherche a atteint sa limite sans réponse. Ce sera plus simple avec un puzzle plus petit ou une limite de coups.</translation>
    </message>
    <message numerus="yes">
        <source>The board cannot be cleared in %n move(s).</source>
        <translation>
            <numerusform>Impossible de vider le plateau en %n coup.</numerusform>
            <numerusform>Impossible de vider le plateau en %n coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>No order of moves clears the board.</source>
        <translation>Aucune suite de coups ne vide le plateau.</translation>
    </message>
    <message>
        <source>First moves that still win: at least %L1 of %L2.</source>
        <translation>Premiers coups gagnants&#xa0;: au moins %L1 sur %L2.</translation>
    </message>
    <message>
        <source>First moves that still win: %L1 of %L2.</source>
        <translation>Premiers coups gagnants&#xa0;: %L1 sur %L2.</translation>
    </message>
    <message numerus="yes">
        <source>Solvable in %n move(s).</source>
        <translation>
            <numerusform>Faisable en %n coup.</numerusform>
            <numerusform>Faisable en %n coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>No shorter solution exists.</source>
        <translation>Il n’y a pas plus court.</translation>
    </message>
    <message>
        <source>A shorter solution may exist.</source>
        <translation>Il y a peut-être plus court.</translation>
    </message>
    <message>
        <source>Games won by moving at random: %L1 of %L2.</source>
        <translation>Parties gagnées en jouant au hasard&#xa0;: %L1 sur %L2.</translation>
    </message>
    <message>
        <source>The expert bot usually scores %L1.</source>
        <translation>Le bot expert marque en général %L1.</translation>
    </message>
    <message>
        <source>The beginner bot usually scores %L1.</source>
        <translation>Le bot débutant marque en général %L1.</translation>
    </message>
    <message numerus="yes">
        <source>The bots take %n second(s) a move.</source>
        <translation>
            <numerusform>Les bots mettent %n seconde par coup.</numerusform>
            <numerusform>Les bots mettent %n secondes par coup.</numerusform>
        </translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Hasard</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Débutant</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>Alone</source>
        <extracomment>One way to try a board out.</extracomment>
        <translation>En solo</translation>
    </message>
    <message>
        <source>Duel with a bot</source>
        <translation>Duel contre un bot</translation>
    </message>
    <message>
        <source>Blank Gems Puzzle</source>
        <translation>Puzzle de Gemmes vierge</translation>
    </message>
    <message>
        <source>Heart to Fill</source>
        <translation>Cœur à colorier</translation>
    </message>
    <message>
        <source>Gems Challenge</source>
        <translation>Épreuve de Gemmes</translation>
    </message>
    <message>
        <source>Random Gems Board</source>
        <translation>Gemmes au hasard</translation>
    </message>
    <message numerus="yes">
        <source>Generated Puzzle of %n Move(s)</source>
        <translation>
            <numerusform>Puzzle généré en %n coup</numerusform>
            <numerusform>Puzzle généré en %n coups</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear all: %1</source>
        <extracomment>%1 is a thing such as &quot;ice&quot; or &quot;crates&quot;.</extracomment>
        <translation>Tout ôter&#xa0;: %1</translation>
    </message>
    <message>
        <source>Today&apos;s rules</source>
        <translation>Règles actuelles</translation>
    </message>
    <message>
        <source>This board has earlier rules. Today&apos;s always have combos and Bonus time. A board that changes to them starts with no scores and no stars.</source>
        <translation>Ce plateau suit d’anciennes règles. Les règles actuelles ont toujours les combos et le Bouquet final. Un plateau qui les adopte repart sans scores ni étoiles.</translation>
    </message>
    <message>
        <source>No mark</source>
        <translation>Sans seuil</translation>
    </message>
    <message>
        <source>The most moves that earn them. Without marks, the moves left earn stars.</source>
        <translation>Le maximum de coups pour les gagner. Sans seuil, les coups restants donnent les étoiles.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objectif</translation>
    </message>
    <message>
        <source>No goal</source>
        <translation>Sans objectif</translation>
    </message>
    <message>
        <source>Clear the board</source>
        <translation>Vider le plateau</translation>
    </message>
    <message>
        <source>Reach a score</source>
        <translation>Faire un score</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>Récolter</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Collect: %1</source>
        <extracomment>%1 is a colour.</extracomment>
        <translation>Récolter&#xa0;: %1</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sans limite</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Secondes</translation>
    </message>
    <message>
        <source>The clock starts with the first move.</source>
        <translation>Le chrono démarre au premier coup.</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>Pour gagner</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>Refill</source>
        <extracomment>A check box: new gems fall in.</extracomment>
        <translation>Recharge</translation>
    </message>
    <message>
        <source>New gems fall in from above. A puzzle has no refill.</source>
        <translation>De nouvelles gemmes tombent d’en haut. Un puzzle n’a pas de recharge.</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Couleurs</translation>
    </message>
    <message>
        <source>How many colours new and random gems come in.</source>
        <translation>Le nombre de couleurs des gemmes nouvelles ou tirées au hasard.</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Autres réglages</translation>
    </message>
    <message>
        <source>Two stars in</source>
        <extracomment>The label of a number of moves.</extracomment>
        <translation>Deux étoiles en</translation>
    </message>
    <message>
        <source>Three stars in</source>
        <translation>Trois étoiles en</translation>
    </message>
    <message>
        <source>Special gems</source>
        <translation>Spéciales</translation>
    </message>
    <message>
        <source>None</source>
        <extracomment>These say which special gems a board has.</extracomment>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Bombs and prisms</source>
        <translation>Bombes et prismes</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Toutes</translation>
    </message>
    <message>
        <source>The special gems that long and crossing lines make.</source>
        <translation>Les gemmes spéciales que créent les lignes longues ou croisées.</translation>
    </message>
    <message>
        <source>Game number</source>
        <translation>N°&#xa0;de partie</translation>
    </message>
    <message>
        <source>With a number here, every game has the same gems.</source>
        <translation>Avec un numéro ici, chaque partie a les mêmes gemmes.</translation>
    </message>
</context>
<context>
    <name>GemsNames</name>
    <message>
        <source>Gems</source>
        <translation>Gemmes</translation>
    </message>
    <message>
        <source>Timed</source>
        <translation>Chrono</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>Zen</translation>
    </message>
    <message>
        <source>Daily</source>
        <extracomment>A mode: the one game of each day.</extracomment>
        <translation>Quotidien</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Puzzles</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Épreuves</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>Voyage</translation>
    </message>
    <message>
        <source>Rush</source>
        <extracomment>A mode: quick rounds that win time for the next.</extracomment>
        <translation>Sprint</translation>
    </message>
    <message>
        <source>Quarry</source>
        <extracomment>A mode: digging for treasure.</extracomment>
        <translation>Mine</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>Duel</translation>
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
        <translation>Bot expert</translation>
    </message>
    <message>
        <source>Random bot</source>
        <translation>Bot hasard</translation>
    </message>
    <message>
        <source>Beginner bot</source>
        <translation>Bot débutant</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Puzzle %1</translation>
    </message>
    <message>
        <source>Challenge %1</source>
        <translation>Épreuve %1</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>Plateau %1</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message numerus="yes">
        <source>%n colour(s)</source>
        <translation>
            <numerusform>%n couleur</numerusform>
            <numerusform>%n couleurs</numerusform>
        </translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Contre %1</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Deux joueurs</translation>
    </message>
</context>
<context>
    <name>GemsPalette</name>
    <message>
        <source>Ice</source>
        <translation>Glace</translation>
    </message>
    <message>
        <source>Lies under any piece, in one or two layers. The eraser removes it.</source>
        <translation>Se place sous une pièce, en une ou deux couches. La gomme l’enlève.</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Chaînes</translation>
    </message>
    <message>
        <source>Hold a gem in place until a line or a blast frees it.</source>
        <translation>Retiennent une gemme jusqu’à ce qu’une ligne ou une explosion la libère.</translation>
    </message>
    <message>
        <source>Gem: %1</source>
        <extracomment>In these, %1 is a colour.</extracomment>
        <translation>Gemme %1</translation>
    </message>
    <message>
        <source>Three or more of one colour in a line are removed.</source>
        <translation>Alignes-en trois ou plus de la même couleur pour les enlever.</translation>
    </message>
    <message>
        <source>Bomb gem: %1</source>
        <translation>Gemme bombe %1</translation>
    </message>
    <message>
        <source>When removed, it blasts the squares around it.</source>
        <translation>Une fois enlevée, elle fait sauter les cases voisines.</translation>
    </message>
    <message>
        <source>Cross gem: %1</source>
        <translation>Gemme croix %1</translation>
    </message>
    <message>
        <source>When removed, it blasts its row and its column.</source>
        <translation>Une fois enlevée, elle fait sauter sa rangée et sa colonne.</translation>
    </message>
    <message>
        <source>Prism</source>
        <translation>Prisme</translation>
    </message>
    <message>
        <source>Swapped with a piece, it takes all of that kind.</source>
        <translation>Échangé avec une pièce, il enlève toutes celles du même type.</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Rocher</translation>
    </message>
    <message>
        <source>Only a blast or a prism removes it.</source>
        <translation>Seuls un prisme ou une explosion l’enlèvent.</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Minuteur</translation>
    </message>
    <message>
        <source>Blasts the squares around it after this many moves.</source>
        <translation>Fait sauter les cases voisines après ce nombre de coups.</translation>
    </message>
    <message>
        <source>Random gem</source>
        <translation>Gemme surprise</translation>
    </message>
    <message>
        <source>Gets its colour when the game starts.</source>
        <translation>Reçoit sa couleur au début de la partie.</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>Trou</translation>
    </message>
    <message>
        <source>Not part of the board: pieces fall past it.</source>
        <translation>Hors du plateau&#xa0;: les pièces tombent au travers.</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>Caisse</translation>
    </message>
    <message>
        <source>It never falls. It breaks after this many lines beside it or blasts.</source>
        <translation>Ne tombe jamais. Casse après ce nombre de lignes voisines ou d’explosions.</translation>
    </message>
    <message>
        <source>Moss</source>
        <translation>Mousse</translation>
    </message>
    <message>
        <source>It never falls. It grows over a gem after each move that clears no moss.</source>
        <translation>Ne tombe jamais. Couvre une gemme après chaque coup qui n’enlève pas de mousse.</translation>
    </message>
    <message>
        <source>Relic</source>
        <translation>Relique</translation>
    </message>
    <message>
        <source>Survives blasts, and is collected at the bottom.</source>
        <translation>Résiste aux explosions et se récolte tout en bas.</translation>
    </message>
    <message>
        <source>Earth</source>
        <extracomment>Soil.</extracomment>
        <translation>Terre</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>Trésor</translation>
    </message>
    <message>
        <source>It never falls. A line beside it or a blast digs it out.</source>
        <translation>Ne tombe jamais. Se creuse avec une ligne voisine ou une explosion.</translation>
    </message>
    <message>
        <source>Time gem</source>
        <translation>Gemme chrono</translation>
    </message>
    <message>
        <source>Gives a gem a clock, which adds five seconds to a time limit.</source>
        <translation>Donne à une gemme un chrono, qui ajoute cinq secondes au temps limite.</translation>
    </message>
    <message>
        <source>Empty square</source>
        <translation>Case vide</translation>
    </message>
    <message>
        <source>Pieces above it fall into it.</source>
        <translation>Les pièces du dessus y tombent.</translation>
    </message>
</context>
<context>
    <name>GemsPlugin</name>
    <message>
        <source>Take turns against a friend or a bot</source>
        <translation>Affronte un ami ou un bot</translation>
    </message>
    <message>
        <source>All-Rounder</source>
        <translation>Touche-à-tout</translation>
    </message>
    <message>
        <source>Finish a game in nine modes of Gems</source>
        <translation>Finis une partie dans neuf modes de Gemmes</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>En balade</translation>
    </message>
    <message>
        <source>Win 18 boards of the Journey</source>
        <translation>Gagne 18 plateaux du Voyage</translation>
    </message>
    <message>
        <source>Journey&apos;s End</source>
        <translation>Fin du voyage</translation>
    </message>
    <message>
        <source>Win every board of the Journey</source>
        <translation>Gagne tous les plateaux du Voyage</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>Avalanche</translation>
    </message>
    <message>
        <source>Get seven matches in a row with one move</source>
        <translation>Fais sept lignes d’affilée en un seul coup</translation>
    </message>
    <message>
        <source>Clean Sweep</source>
        <translation>Coup de balai</translation>
    </message>
    <message>
        <source>Remove 50 pieces with one move</source>
        <translation>Enlève 50 pièces en un seul coup</translation>
    </message>
    <message>
        <source>Rainbow Maker</source>
        <translation>Arc-en-ciel</translation>
    </message>
    <message>
        <source>Make three prisms in one game</source>
        <translation>Crée trois prismes en une partie</translation>
    </message>
    <message>
        <source>Chemist</source>
        <translation>Chimiste</translation>
    </message>
    <message>
        <source>Swap two bombs, two cross gems, and a bomb with a cross gem</source>
        <translation>Échange deux bombes, deux gemmes croix, et une de chaque</translation>
    </message>
    <message>
        <source>Quick Fingers</source>
        <translation>Doigts de fée</translation>
    </message>
    <message>
        <source>Score 10,000 in Timed with seven colours</source>
        <translation>Marque 10&#xa0;000 en Chrono avec sept couleurs</translation>
    </message>
    <message>
        <source>Mountaineer</source>
        <translation>Alpiniste</translation>
    </message>
    <message>
        <source>Reach level 10 in Classic</source>
        <translation>Va au niveau 10 en Classique</translation>
    </message>
    <message>
        <source>Extra Time</source>
        <translation>Prolongations</translation>
    </message>
    <message>
        <source>Reach the fourth round of Rush</source>
        <translation>Atteins la manche 4 de Sprint</translation>
    </message>
    <message>
        <source>Deep Down</source>
        <translation>Sous terre</translation>
    </message>
    <message>
        <source>Dig ten rows deep in Quarry</source>
        <translation>Creuse dix rangées dans la Mine</translation>
    </message>
    <message>
        <source>Puzzler</source>
        <translation>Casse-tête</translation>
    </message>
    <message>
        <source>Solve 20 puzzles without a hint</source>
        <translation>Résous 20 puzzles sans indice</translation>
    </message>
    <message>
        <source>Mind Reader</source>
        <translation>Télépathe</translation>
    </message>
    <message>
        <source>Solve a puzzle of six moves with no hint and no undo</source>
        <translation>Résous un puzzle de six coups sans indice et sans annuler</translation>
    </message>
    <message>
        <source>Superstar</source>
        <translation>Superstar</translation>
    </message>
    <message>
        <source>Win three stars in five Challenges</source>
        <translation>Gagne trois étoiles dans cinq Épreuves</translation>
    </message>
    <message>
        <source>Dragon Tamer</source>
        <translation>Dompte-dragon</translation>
    </message>
    <message>
        <source>Beat all eight bots in a Duel</source>
        <translation>Bats les huit bots en Duel</translation>
    </message>
    <message>
        <source>Jeweller</source>
        <translation>Orfèvre</translation>
    </message>
    <message>
        <source>Design a board with a goal, and win it from My Boards</source>
        <translation>Crée un plateau à objectif et gagne-le depuis Mes plateaux</translation>
    </message>
    <message>
        <source>Riddler</source>
        <translation>Sphinx</translation>
    </message>
    <message>
        <source>Design a puzzle, and solve it in four moves or more</source>
        <translation>Crée un puzzle et résous-le en quatre coups ou plus</translation>
    </message>
    <message>
        <source>Make lines</source>
        <translation>Aligne-les</translation>
    </message>
    <message>
        <source>Swap two neighbours to line up three or more gems of one colour. Drag a gem, or click one and then the other.</source>
        <translation>Échange deux gemmes voisines pour en aligner trois ou plus de la même couleur. Fais-en glisser une, ou clique sur l’une puis sur l’autre.</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>Of the keyboard.</extracomment>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Arrows move the cursor. Space picks up a gem, an arrow swaps it and Backspace puts it down; Shift with an arrow swaps at once. %1 gives a hint, %2 undoes, and %3 or Esc pauses.</source>
        <translation>Les flèches déplacent le curseur. Espace prend une gemme, une flèche l’échange et Retour arrière la repose&#xa0;; Maj et une flèche l’échangent aussitôt. %1 donne un indice, %2 annule, et %3 ou Échap met en pause.</translation>
    </message>
    <message>
        <source>Game pad</source>
        <translation>Manette</translation>
    </message>
    <message>
        <source>The D-pad or the stick moves the cursor. A picks up a gem, a direction swaps it and B puts it down. X gives a hint, the shoulder buttons undo and redo, and Start pauses.</source>
        <translation>La croix ou le stick déplace le curseur. A prend une gemme, une direction l’échange et B la repose. X donne un indice, les boutons de tranche annulent et rétablissent, et Start met en pause.</translation>
    </message>
    <message>
        <source>Bomb gem</source>
        <translation>Gemme bombe</translation>
    </message>
    <message>
        <source>Line up four gems to make a bomb. Match the bomb to blast the gems around it.</source>
        <translation>Aligne quatre gemmes pour créer une bombe. Aligne la bombe pour faire sauter ses voisines.</translation>
    </message>
    <message>
        <source>Cross gem</source>
        <translation>Gemme croix</translation>
    </message>
    <message>
        <source>Match gems in an L or a T to make a cross gem. Match it to blast its whole row and column.</source>
        <translation>Une ligne en L ou en T crée une gemme croix. Aligne-la pour faire sauter sa rangée et sa colonne.</translation>
    </message>
    <message>
        <source>Prism</source>
        <translation>Prisme</translation>
    </message>
    <message>
        <source>Line up five gems to make a prism. Swap it with a gem to clear every gem of that colour.</source>
        <translation>Aligne cinq gemmes pour créer un prisme. Échange-le avec une gemme pour enlever toutes celles de sa couleur.</translation>
    </message>
    <message>
        <source>Combos</source>
        <translation>Combos</translation>
    </message>
    <message>
        <source>Swap two special gems with each other for a much bigger blast. In the first puzzles, this needs a prism.</source>
        <translation>Échange deux gemmes spéciales entre elles pour une explosion bien plus forte. Dans les premiers puzzles, il faut un prisme.</translation>
    </message>
    <message>
        <source>Bomb and bomb</source>
        <translation>Bombe et bombe</translation>
    </message>
    <message>
        <source>Together they make a huge blast.</source>
        <translation>À deux, elles font un énorme boum.</translation>
    </message>
    <message>
        <source>Bomb and cross</source>
        <translation>Bombe et croix</translation>
    </message>
    <message>
        <source>Together they blast three rows and three columns.</source>
        <translation>À deux, elles rasent trois rangées et trois colonnes.</translation>
    </message>
    <message>
        <source>Cross and cross</source>
        <translation>Croix et croix</translation>
    </message>
    <message>
        <source>Together they blast in all eight directions.</source>
        <translation>Ensemble, elles explosent dans les huit directions.</translation>
    </message>
    <message>
        <source>Prism and gem</source>
        <translation>Prisme et gemme</translation>
    </message>
    <message>
        <source>Every gem of that colour goes.</source>
        <translation>Toutes les gemmes de cette couleur disparaissent.</translation>
    </message>
    <message>
        <source>Prism and bomb</source>
        <translation>Prisme et bombe</translation>
    </message>
    <message>
        <source>Every gem of that colour goes off like a bomb. It works with a cross gem too!</source>
        <translation>Chaque gemme de cette couleur explose comme une bombe. Ça marche aussi avec une gemme croix&#xa0;!</translation>
    </message>
    <message>
        <source>Prism and prism</source>
        <translation>Prisme et prisme</translation>
    </message>
    <message>
        <source>Together they clear the whole board.</source>
        <translation>Ensemble, ils vident tout le plateau.</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Rocher</translation>
    </message>
    <message>
        <source>Rocks never match. Break them with a blast or a prism.</source>
        <translation>Il ne s’aligne pas. Casse-le avec une explosion ou un prisme.</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Minuteur</translation>
    </message>
    <message>
        <source>Its number drops with each move. At zero, it blasts the gems around it.</source>
        <translation>Son nombre baisse à chaque coup. À zéro, il fait sauter les gemmes voisines.</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Glace</translation>
    </message>
    <message>
        <source>Match gems on top of ice to break it. Thick ice takes two matches.</source>
        <translation>Fais une ligne sur la glace pour la briser, ou deux si elle est épaisse.</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>Caisse</translation>
    </message>
    <message>
        <source>Match gems next to a crate to hit it. It takes one hit for each silver dot.</source>
        <translation>Aligne des gemmes près d’une caisse pour la frapper. Frappe-la une fois par clou argenté.</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Chaînes</translation>
    </message>
    <message>
        <source>A gem in chains cannot move. Put it in a line of its colour to set it free.</source>
        <translation>Une gemme enchaînée ne bouge pas. Mets-la dans une ligne de sa couleur pour la libérer.</translation>
    </message>
    <message>
        <source>Things that stay put</source>
        <translation>Ce qui ne tombe pas</translation>
    </message>
    <message>
        <source>Crates, chains, moss and earth never fall. New gems come out from under them.</source>
        <translation>Caisses, chaînes, mousse et terre ne tombent jamais. Des gemmes sortent par-dessous.</translation>
    </message>
    <message>
        <source>Relic</source>
        <translation>Relique</translation>
    </message>
    <message>
        <source>A relic is a golden vase. Clear the gems under it to bring it to the bottom.</source>
        <translation>Une relique est un vase d’or. Enlève les gemmes du dessous pour l’amener tout en bas.</translation>
    </message>
    <message>
        <source>Moss</source>
        <translation>Mousse</translation>
    </message>
    <message>
        <source>Match gems next to moss to clear it. If a move clears no moss, it grows over a gem!</source>
        <translation>Fais une ligne près de la mousse pour l’enlever. Si un coup n’en enlève pas, elle couvre une gemme&#xa0;!</translation>
    </message>
    <message>
        <source>Earth and treasure</source>
        <translation>Terre et trésors</translation>
    </message>
    <message>
        <source>Match gems next to earth to dig it away and find treasure. Stony earth takes more digging.</source>
        <translation>Aligne des gemmes près de la terre pour creuser et trouver des trésors. La terre à cailloux est plus dure.</translation>
    </message>
    <message>
        <source>Time gem</source>
        <translation>Gemme chrono</translation>
    </message>
    <message>
        <source>Match a gem with a clock to win five seconds. In Rush, you keep them for the next round.</source>
        <translation>Aligne une gemme chrono pour gagner cinq secondes. En Sprint, tu les gardes pour la manche suivante.</translation>
    </message>
    <message>
        <source>On fire</source>
        <translation>En feu</translation>
    </message>
    <message>
        <source>In Timed, quick moves fill the speed bar. When it is full, the board is on fire for a few seconds, and every line makes a blast!</source>
        <translation>En Chrono, les coups rapides remplissent la jauge de vitesse. Une fois pleine, elle met le plateau en feu quelques secondes, et chaque ligne explose&#xa0;!</translation>
    </message>
    <message>
        <source>Bonus time</source>
        <translation>Bouquet final</translation>
    </message>
    <message>
        <source>When you win, each move you have left turns into a blast and points. Press any key or click to skip it.</source>
        <translation>Quand tu gagnes, chaque coup restant explose et rapporte des points. Clique ou appuie sur une touche pour passer.</translation>
    </message>
    <message>
        <source>Take turns of two moves, for five rounds. Each gem is a point. Try to leave your rival nothing good!</source>
        <translation>Chacun joue deux coups à son tour, pendant cinq manches. Une gemme vaut un point. Ne laisse rien de bon à ton rival&#xa0;!</translation>
    </message>
    <message>
        <source>Extra move</source>
        <translation>Coup bonus</translation>
    </message>
    <message>
        <source>In a duel, a line of four or more wins one extra move in that turn. So do two lines that cross.</source>
        <translation>En duel, une ligne de quatre ou plus donne un coup bonus pour ce tour. Deux lignes qui se croisent aussi.</translation>
    </message>
    <message>
        <source>Boosters in a duel</source>
        <translation>Boosters en duel</translation>
    </message>
    <message>
        <source>Blue gems charge your booster. When it is full, press its button, the 1 key or the left shoulder button. It costs no move.</source>
        <translation>Les gemmes bleues chargent ton booster. Une fois plein, lance-le avec son bouton, la touche 1 ou le bouton de tranche gauche. Il ne coûte aucun coup.</translation>
    </message>
    <message>
        <source>Boosters</source>
        <translation>Boosters</translation>
    </message>
    <message>
        <source>Stars earn boosters for the Journey. Press one when you are stuck. It costs no move, but it counts as help.</source>
        <translation>Les étoiles donnent des boosters pour le Voyage. Prends-en un si tu bloques. Il ne coûte aucun coup, mais c’est une aide.</translation>
    </message>
    <message>
        <source>Empty the board in the fewest moves</source>
        <translation>Vide le plateau en peu de coups</translation>
    </message>
    <message>
        <source>Score all you can in sixty seconds</source>
        <translation>Fais le plein de points en une minute</translation>
    </message>
    <message>
        <source>Climb the levels until no move is left</source>
        <translation>Monte de niveau tant qu’il reste un coup</translation>
    </message>
    <message>
        <source>Win seconds for the next round</source>
        <translation>Gagne du temps pour la suite</translation>
    </message>
    <message>
        <source>Dig for treasure against the clock</source>
        <translation>Déterre les trésors contre la montre</translation>
    </message>
    <message>
        <source>No clock, no end, and you can undo</source>
        <translation>Ni chrono ni fin, et tu peux annuler</translation>
    </message>
    <message>
        <source>A new board each day, the same for everyone</source>
        <translation>Un plateau par jour, le même pour tous</translation>
    </message>
    <message>
        <source>Tricky boards, in any order</source>
        <translation>Des plateaux corsés, au choix</translation>
    </message>
    <message>
        <source>Eight chapters, each with something new</source>
        <translation>Huit chapitres pleins de surprises</translation>
    </message>
    <message>
        <source>The Meadow</source>
        <translation>La Prairie</translation>
    </message>
    <message>
        <source>The Glacier</source>
        <translation>Le Glacier</translation>
    </message>
    <message>
        <source>The Harbour</source>
        <translation>Le Port</translation>
    </message>
    <message>
        <source>The Keep</source>
        <translation>Le Donjon</translation>
    </message>
    <message>
        <source>The Ruins</source>
        <translation>Les Ruines</translation>
    </message>
    <message>
        <source>The Wildwood</source>
        <translation>La Forêt</translation>
    </message>
    <message>
        <source>The Foundry</source>
        <translation>La Forge</translation>
    </message>
    <message>
        <source>The Deep</source>
        <translation>Les Profondeurs</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Difficulté</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n colour(s)</source>
        <translation>
            <numerusform>%1&#xa0;: %n couleur</numerusform>
            <numerusform>%1&#xa0;: %n couleurs</numerusform>
        </translation>
    </message>
    <message>
        <source>This move was worth at least %1 points. The one that was played got %2.</source>
        <translation>Ce coup valait au moins %1 points. Celui qui a été joué en a rapporté %2.</translation>
    </message>
    <message>
        <source>This move would have led to better ones.</source>
        <translation>Ce coup en aurait amené de meilleurs.</translation>
    </message>
</context>
<context>
    <name>GemsProblems</name>
    <message>
        <source>Gems already form a line at %1, and will go before the first move.</source>
        <translation>Des gemmes forment déjà une ligne en %1 et partiront avant le premier coup.</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) at %1 will fall before the first move.</source>
        <translation>
            <numerusform>%n pièce en %1 tombera avant le premier coup.</numerusform>
            <numerusform>%n pièces en %1 tomberont avant le premier coup.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no pieces to play with.</source>
        <translation>Il n’y a aucune pièce pour jouer.</translation>
    </message>
    <message>
        <source>There is no first move.</source>
        <translation>Aucun premier coup n’est possible.</translation>
    </message>
    <message>
        <source>The goal is met before the first move.</source>
        <translation>L’objectif est atteint avant le premier coup.</translation>
    </message>
    <message>
        <source>A board that refills can never be emptied.</source>
        <translation>Un plateau qui se recharge ne peut jamais être vidé.</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) at %1 can never be removed.</source>
        <translation>
            <numerusform>%n pièce en %1 ne pourra jamais être enlevée.</numerusform>
            <numerusform>%n pièces en %1 ne pourront jamais être enlevées.</numerusform>
        </translation>
    </message>
    <message>
        <source>The goal is a score of %1, but these pieces cannot make more than %2.</source>
        <translation>L’objectif est un score de %1, mais ces pièces ne peuvent pas rapporter plus de %2.</translation>
    </message>
    <message>
        <source>Some gems get random colours, so the puzzle is different each time.</source>
        <translation>Certaines gemmes ont une couleur au hasard&#xa0;: le puzzle change donc à chaque fois.</translation>
    </message>
    <message>
        <source>The goal asks for something that the board does not have: %1.</source>
        <translation>L’objectif demande quelque chose que le plateau n’a pas&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The relic at %1 can never come down: nothing can remove what is under it.</source>
        <translation>La relique en %1 ne pourra jamais descendre&#xa0;: rien ne peut enlever ce qui est dessous.</translation>
    </message>
    <message>
        <source>The goal cannot be reached. Nothing can ever clear this at %1: %2.</source>
        <translation>L’objectif est impossible à atteindre. Rien ne peut enlever ceci en %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Too few red gems: the goal needs %1, and the board has %2.</source>
        <translation>Trop peu de gemmes rouges&#xa0;: l’objectif en demande %1, et le plateau en a %2.</translation>
    </message>
    <message>
        <source>Too few yellow gems: the goal needs %1, and the board has %2.</source>
        <translation>Trop peu de gemmes jaunes&#xa0;: l’objectif en demande %1, et le plateau en a %2.</translation>
    </message>
    <message>
        <source>Too few blue gems: the goal needs %1, and the board has %2.</source>
        <translation>Trop peu de gemmes bleues&#xa0;: l’objectif en demande %1, et le plateau en a %2.</translation>
    </message>
    <message>
        <source>Too few green gems: the goal needs %1, and the board has %2.</source>
        <translation>Trop peu de gemmes vertes&#xa0;: l’objectif en demande %1, et le plateau en a %2.</translation>
    </message>
    <message>
        <source>Too few purple gems: the goal needs %1, and the board has %2.</source>
        <translation>Trop peu de gemmes violettes&#xa0;: l’objectif en demande %1, et le plateau en a %2.</translation>
    </message>
    <message>
        <source>Too few white gems: the goal needs %1, and the board has %2.</source>
        <translation>Trop peu de gemmes blanches&#xa0;: l’objectif en demande %1, et le plateau en a %2.</translation>
    </message>
    <message>
        <source>Too few orange gems: the goal needs %1, and the board has %2.</source>
        <translation>Trop peu de gemmes orange&#xa0;: l’objectif en demande %1, et le plateau en a %2.</translation>
    </message>
    <message>
        <source>Break the lines</source>
        <translation>Casser les lignes</translation>
    </message>
    <message>
        <source>Drop the pieces</source>
        <translation>Lâcher les pièces</translation>
    </message>
    <message>
        <source>Remove the goal</source>
        <translation>Retirer l’objectif</translation>
    </message>
    <message>
        <source>Turn refill off</source>
        <translation>Couper la recharge</translation>
    </message>
    <message>
        <source>Erase the pieces</source>
        <translation>Effacer les pièces</translation>
    </message>
    <message>
        <source>Make it reachable</source>
        <translation>Le rendre possible</translation>
    </message>
    <message>
        <source>Turn refill on</source>
        <translation>Activer la recharge</translation>
    </message>
    <message>
        <source>Set a game number</source>
        <translation>Fixer un n°&#xa0;de partie</translation>
    </message>
    <message>
        <source>Take it out of the goal</source>
        <translation>Retirer de l’objectif</translation>
    </message>
    <message>
        <source>Take it off the board</source>
        <translation>Retirer du plateau</translation>
    </message>
    <message>
        <source>red</source>
        <extracomment>The colours stand alone, after a colon, and in &quot;%1 gem&quot;.</extracomment>
        <translation>rouge</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>jaune</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>bleue</translation>
    </message>
    <message>
        <source>green</source>
        <translation>verte</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>violette</translation>
    </message>
    <message>
        <source>white</source>
        <translation>blanche</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>orange</translation>
    </message>
    <message>
        <source>ice</source>
        <translation>glace</translation>
    </message>
    <message>
        <source>chains</source>
        <translation>chaînes</translation>
    </message>
    <message>
        <source>crates</source>
        <translation>caisses</translation>
    </message>
    <message>
        <source>moss</source>
        <translation>mousse</translation>
    </message>
    <message>
        <source>relics</source>
        <translation>reliques</translation>
    </message>
    <message>
        <source>rocks</source>
        <translation>rochers</translation>
    </message>
    <message>
        <source>treasure</source>
        <translation>trésors</translation>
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
        <translation>Maintenant en %1&#xa0;: %2.</translation>
    </message>
    <message numerus="yes">
        <source>The board moves up by %n row(s).</source>
        <translation>
            <numerusform>Le plateau monte de %n rangée.</numerusform>
            <numerusform>Le plateau monte de %n rangées.</numerusform>
        </translation>
    </message>
    <message>
        <source>New: %1.</source>
        <extracomment>%1 is a piece, such as &quot;blue bomb gem&quot;.</extracomment>
        <translation>Nouveau&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) left.</source>
        <translation>
            <numerusform>Il reste %n coup.</numerusform>
            <numerusform>Il reste %n coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>The gems have been mixed.</source>
        <translation>Les gemmes ont été mélangées.</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) removed. Score: %1.</source>
        <translation>
            <numerusform>%n pièce enlevée. Score&#xa0;: %1.</numerusform>
            <numerusform>%n pièces enlevées. Score&#xa0;: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Manche %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Niveau %1</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Score to beat</source>
        <translation>Score à battre</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objectif</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>Minimum de coups</translation>
    </message>
    <message>
        <source>Possible moves</source>
        <translation>Coups possibles</translation>
    </message>
    <message>
        <source>Seconds left</source>
        <translation>Secondes restantes</translation>
    </message>
    <message numerus="yes">
        <source>second(s)</source>
        <extracomment>The unit under a number, in a small circle. Leave the number out.</extracomment>
        <translation>
            <numerusform>seconde</numerusform>
            <numerusform>secondes</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves left</source>
        <translation>Coups restants</translation>
    </message>
    <message numerus="yes">
        <source>move(s)</source>
        <extracomment>The unit under a number, in a small circle. Leave the number out.</extracomment>
        <translation>
            <numerusform>coup</numerusform>
            <numerusform>coups</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Points ×%1</source>
        <translation>Points ×%1</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Manche suiv.</translation>
    </message>
    <message>
        <source>Depth %L1</source>
        <translation>Profondeur %L1</translation>
    </message>
    <message>
        <source>Next row</source>
        <extracomment>The row of earth that comes up next.</extracomment>
        <translation>À creuser</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>level</source>
        <extracomment>The unit under a number, in a small circle.</extracomment>
        <translation>niveau</translation>
    </message>
    <message>
        <source>On fire!</source>
        <translation>En feu&#xa0;!</translation>
    </message>
    <message>
        <source>Speed bonus</source>
        <translation>Bonus de vitesse</translation>
    </message>
    <message>
        <source>Pieces left</source>
        <translation>Pièces restantes</translation>
    </message>
    <message numerus="yes">
        <source>Win in %n move(s)</source>
        <extracomment>The number is how many are left before the next star is lost.</extracomment>
        <translation>
            <numerusform>Gagne en %n coup</numerusform>
            <numerusform>Gagne en %n coups</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win in %n second(s)</source>
        <translation>
            <numerusform>Gagne en %n seconde</numerusform>
            <numerusform>Gagne en %n secondes</numerusform>
        </translation>
    </message>
    <message>
        <source>Beat this score!</source>
        <translation>Bats ce score&#xa0;!</translation>
    </message>
    <message>
        <source>Score this many points!</source>
        <translation>Atteins ce score&#xa0;!</translation>
    </message>
    <message>
        <source>Clear the whole board!</source>
        <translation>Vide tout le plateau&#xa0;!</translation>
    </message>
    <message>
        <source>Collect them all!</source>
        <translation>Récolte tout&#xa0;!</translation>
    </message>
    <message>
        <source>Time gems win seconds for the next round.</source>
        <translation>Les gemmes chrono allongent la manche suivante.</translation>
    </message>
    <message>
        <source>Make lines beside the earth. Dig down to the dashed line to win time.</source>
        <translation>Fais des lignes près de la terre. Creuse jusqu’aux pointillés pour gagner du temps.</translation>
    </message>
    <message>
        <source>Clear the whole board. No new gems will come.</source>
        <translation>Vide tout le plateau. Il n’y aura pas d’autres gemmes.</translation>
    </message>
    <message>
        <source>The clock starts with your first move.</source>
        <translation>Le chrono démarre à ton premier coup.</translation>
    </message>
    <message>
        <source>Nobody can win this board.</source>
        <translation>Personne ne peut gagner ce plateau.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Je cherche…</translation>
    </message>
    <message>
        <source>This puzzle has no solution.</source>
        <translation>Ce puzzle n’a pas de solution.</translation>
    </message>
    <message>
        <source>No move is left. Undo, and try another way.</source>
        <translation>Plus aucun coup. Annule et essaie autrement.</translation>
    </message>
    <message>
        <source>You cannot win from here. Undo, and try another way.</source>
        <translation>Tu ne peux plus gagner. Annule et essaie autrement.</translation>
    </message>
    <message numerus="yes">
        <source>The board cannot be cleared from here. It still could %n move(s) ago.</source>
        <translation>
            <numerusform>Impossible de vider le plateau d’ici. C’était encore possible il y a %n coup.</numerusform>
            <numerusform>Impossible de vider le plateau d’ici. C’était encore possible il y a %n coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>This one is too hard for a hint.</source>
        <translation>Celui-ci est trop dur pour un indice.</translation>
    </message>
</context>
<context>
    <name>GemsSpotter</name>
    <message>
        <source>Round %L1!</source>
        <translation>Manche %L1&#xa0;!</translation>
    </message>
    <message>
        <source>Level %L1!</source>
        <translation>Niveau %L1&#xa0;!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gagne&#xa0;!</translation>
    </message>
    <message>
        <source>The winning move!</source>
        <translation>Le coup gagnant&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) with one move!</source>
        <translation>
            <numerusform>%n pièce d’un seul coup&#xa0;!</numerusform>
            <numerusform>%n pièces d’un seul coup&#xa0;!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) in a row!</source>
        <translation>
            <numerusform>%n ligne d’affilée&#xa0;!</numerusform>
            <numerusform>%n lignes d’affilée&#xa0;!</numerusform>
        </translation>
    </message>
    <message>
        <source>Two special gems together!</source>
        <translation>Deux gemmes spéciales réunies&#xa0;!</translation>
    </message>
    <message>
        <source>A new prism!</source>
        <translation>Un nouveau prisme&#xa0;!</translation>
    </message>
</context>
<context>
    <name>GemsWords</name>
    <message>
        <source>%1 gem</source>
        <extracomment>In these, %1 is a colour. Put it in brackets if it would need another form.</extracomment>
        <translation>gemme %1</translation>
    </message>
    <message>
        <source>%1 bomb gem</source>
        <translation>gemme bombe %1</translation>
    </message>
    <message>
        <source>%1 cross gem</source>
        <translation>gemme croix %1</translation>
    </message>
    <message>
        <source>prism</source>
        <translation>prisme</translation>
    </message>
    <message>
        <source>rock</source>
        <translation>rocher</translation>
    </message>
    <message numerus="yes">
        <source>timer with %n move(s) left</source>
        <translation>
            <numerusform>minuteur à %n coup de la fin</numerusform>
            <numerusform>minuteur à %n coups de la fin</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>crate that takes %n hit(s)</source>
        <translation>
            <numerusform>caisse à frapper %n fois</numerusform>
            <numerusform>caisse à frapper %n fois</numerusform>
        </translation>
    </message>
    <message>
        <source>moss</source>
        <translation>mousse</translation>
    </message>
    <message>
        <source>relic</source>
        <translation>relique</translation>
    </message>
    <message numerus="yes">
        <source>earth that takes %n hit(s)</source>
        <translation>
            <numerusform>terre à creuser %n fois</numerusform>
            <numerusform>terre à creuser %n fois</numerusform>
        </translation>
    </message>
    <message>
        <source>treasure</source>
        <translation>trésor</translation>
    </message>
    <message>
        <source>%1 time gem</source>
        <translation>gemme chrono %1</translation>
    </message>
    <message>
        <source>hole</source>
        <translation>trou</translation>
    </message>
    <message>
        <source>random gem</source>
        <translation>gemme surprise</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>in chains</source>
        <translation>enchaînée</translation>
    </message>
    <message>
        <source>on thick ice</source>
        <translation>sur glace épaisse</translation>
    </message>
    <message>
        <source>on ice</source>
        <translation>sur glace</translation>
    </message>
    <message>
        <source>Hammer</source>
        <translation>Marteau</translation>
    </message>
    <message>
        <source>Mix</source>
        <extracomment>A booster that shuffles the gems.</extracomment>
        <translation>Mélange</translation>
    </message>
    <message>
        <source>Swap</source>
        <extracomment>A booster.</extracomment>
        <translation>Échange</translation>
    </message>
    <message>
        <source>More Moves</source>
        <translation>Coups en plus</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>Bombe</translation>
    </message>
    <message>
        <source>Firework</source>
        <translation>Fusée</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>Aimant</translation>
    </message>
</context>
<context>
    <name>Ghost</name>
    <message>
        <source>Rival</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Score to beat</source>
        <translation>Score à battre</translation>
    </message>
</context>
<context>
    <name>HeadingProperties</name>
    <message>
        <source>The usual</source>
        <translation>Habituel</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>Décor</translation>
    </message>
    <message>
        <source>Make it yours</source>
        <translation>Ta touche perso</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Auteur</translation>
    </message>
    <message>
        <source>Greeting</source>
        <translation>Bienvenue</translation>
    </message>
    <message>
        <source>Shown when the game begins</source>
        <translation>S’affiche au début du jeu</translation>
    </message>
    <message>
        <source>Closing message</source>
        <translation>Mot de la fin</translation>
    </message>
    <message>
        <source>Shown at the end</source>
        <translation>S’affiche à la fin</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Resize the board</source>
        <translation>Redimensionner le plateau</translation>
    </message>
</context>
<context>
    <name>Invite</name>
    <message>
        <source>That is not an invite. An invite is one long word that begins with “%1”.</source>
        <translation>Ce n’est pas une invitation. Une invitation est un seul long mot qui commence par «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>This invite is from a newer Serpentine. Get the newest one to join.</source>
        <translation>Cette invitation vient d’un Serpentine plus récent. Installe le dernier pour entrer.</translation>
    </message>
    <message>
        <source>A piece of this invite is missing or changed. Copy all of it again.</source>
        <translation>Un bout de cette invitation manque ou a changé. Copie-la de nouveau, en entier.</translation>
    </message>
    <message>
        <source>“%1” is not an address. One looks like %2 or %3.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une adresse. Une adresse ressemble à %2 ou à %3.</translation>
    </message>
</context>
<context>
    <name>LaunchOptions</name>
    <message>
        <source>Gems and Snake, with a board editor and a score history.</source>
        <translation>Gemmes et Serpent, avec un éditeur de plateaux et un historique des scores.</translation>
    </message>
    <message>
        <source>A board to play or a replay to watch.</source>
        <translation>Un plateau à jouer ou un replay à voir.</translation>
    </message>
    <message>
        <source>Open the editor.</source>
        <translation>Ouvrir l’éditeur.</translation>
    </message>
    <message>
        <source>Start this game: %1.</source>
        <translation>Lancer ce jeu&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Start this mode, such as timed or classic.</source>
        <translation>Lancer ce mode, par exemple timed ou classic.</translation>
    </message>
    <message>
        <source>Play the game that has this number.</source>
        <translation>Jouer la partie qui porte ce numéro.</translation>
    </message>
    <message>
        <source>Use this language: %1.</source>
        <translation>Utiliser cette langue&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Keep scores, settings and boards in this folder.</source>
        <translation>Garder les scores, les réglages et les plateaux dans ce dossier.</translation>
    </message>
    <message>
        <source>Only one file can be opened.</source>
        <translation>On ne peut ouvrir qu’un seul fichier.</translation>
    </message>
    <message>
        <source>The game number must be a whole number, not “%1”.</source>
        <translation>Le numéro de partie doit être un nombre entier, pas «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>There is no such game or mode. These exist:</source>
        <translation>Ce jeu ou ce mode n’existe pas. Voici ceux qui existent&#xa0;:</translation>
    </message>
</context>
<context>
    <name>LengthValidator</name>
    <message>
        <source>That is too long. There is room for %L1 letters.</source>
        <translation>C’est trop long. Il y a de la place pour %L1 lettres.</translation>
    </message>
</context>
<context>
    <name>LibraryItems</name>
    <message>
        <source>This folder cannot be read.</source>
        <translation>Impossible de lire ce dossier.</translation>
    </message>
    <message>
        <source>“%1” cannot be changed.</source>
        <translation>Impossible de modifier «&#xa0;%1&#xa0;».</translation>
    </message>
</context>
<context>
    <name>Look</name>
    <message>
        <source>Faces</source>
        <extracomment>Pictures that stand for a player.</extracomment>
        <translation>Avatars</translation>
    </message>
    <message>
        <source>Next face: %1</source>
        <translation>Prochain avatar&#xa0;: %1</translation>
    </message>
    <message>
        <source>New face: %1</source>
        <translation>Nouvel avatar&#xa0;: %1</translation>
    </message>
    <message>
        <source>Gem Sets</source>
        <translation>Gemmes</translation>
    </message>
    <message>
        <source>Next gem set: %1</source>
        <translation>Prochaines gemmes&#xa0;: %1</translation>
    </message>
    <message>
        <source>New gem set: %1</source>
        <translation>Nouvelles gemmes&#xa0;: %1</translation>
    </message>
    <message>
        <source>Frames</source>
        <extracomment>Borders around the board.</extracomment>
        <translation>Cadres</translation>
    </message>
    <message>
        <source>Next frame: %1</source>
        <translation>Prochain cadre&#xa0;: %1</translation>
    </message>
    <message>
        <source>New frame: %1</source>
        <translation>Nouveau cadre&#xa0;: %1</translation>
    </message>
    <message>
        <source>Places</source>
        <extracomment>Backgrounds.</extracomment>
        <translation>Lieux</translation>
    </message>
    <message>
        <source>Next place: %1</source>
        <translation>Prochain lieu&#xa0;: %1</translation>
    </message>
    <message>
        <source>New place: %1</source>
        <translation>Nouveau lieu&#xa0;: %1</translation>
    </message>
    <message>
        <source>Snakes</source>
        <translation>Serpents</translation>
    </message>
    <message>
        <source>Next snake: %1</source>
        <translation>Prochain serpent&#xa0;: %1</translation>
    </message>
    <message>
        <source>New snake: %1</source>
        <translation>Nouveau serpent&#xa0;: %1</translation>
    </message>
    <message>
        <source>Fruit</source>
        <translation>Fruits</translation>
    </message>
    <message>
        <source>Next fruit: %1</source>
        <translation>Prochain fruit&#xa0;: %1</translation>
    </message>
    <message>
        <source>New fruit: %1</source>
        <translation>Nouveau fruit&#xa0;: %1</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Serpent</translation>
    </message>
    <message>
        <source>Bunny</source>
        <translation>Lapin</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pingouin</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Cochon</translation>
    </message>
    <message>
        <source>Alien</source>
        <translation>Martien</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Fantôme</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>Licorne</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>Lion</translation>
    </message>
    <message>
        <source>Jewels</source>
        <translation>Joyaux</translation>
    </message>
    <message>
        <source>Sweets</source>
        <translation>Bonbons</translation>
    </message>
    <message>
        <source>Seaside</source>
        <translation>Plage</translation>
    </message>
    <message>
        <source>Gold</source>
        <extracomment>A frame.</extracomment>
        <translation>Or</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Bois</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Glace</translation>
    </message>
    <message>
        <source>Vines</source>
        <translation>Lierre</translation>
    </message>
    <message>
        <source>Royal</source>
        <translation>Royal</translation>
    </message>
    <message>
        <source>The Valley</source>
        <translation>La Vallée</translation>
    </message>
    <message>
        <source>Grass</source>
        <extracomment>This and the next ones are the patterns of snakes.</extracomment>
        <translation>Herbe</translation>
    </message>
    <message>
        <source>Ocean</source>
        <translation>Océan</translation>
    </message>
    <message>
        <source>Cow</source>
        <translation>Vache</translation>
    </message>
    <message>
        <source>Candy</source>
        <translation>Berlingot</translation>
    </message>
    <message>
        <source>Tiger</source>
        <translation>Tigre</translation>
    </message>
    <message>
        <source>Bee</source>
        <translation>Abeille</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>Givre</translation>
    </message>
    <message>
        <source>Starry</source>
        <translation>Étoilé</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Arc-en-ciel</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>Pomme</translation>
    </message>
    <message>
        <source>Strawberry</source>
        <translation>Fraise</translation>
    </message>
    <message>
        <source>Pear</source>
        <translation>Poire</translation>
    </message>
    <message>
        <source>Watermelon</source>
        <translation>Pastèque</translation>
    </message>
    <message>
        <source>Cherries</source>
        <translation>Cerises</translation>
    </message>
    <message>
        <source>Orange</source>
        <extracomment>The fruit.</extracomment>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Peach</source>
        <translation>Pêche</translation>
    </message>
    <message>
        <source>Kiwi</source>
        <translation>Kiwi</translation>
    </message>
    <message>
        <source>The Glacier</source>
        <translation>Le Glacier</translation>
    </message>
    <message>
        <source>The Harbour</source>
        <translation>Le Port</translation>
    </message>
    <message>
        <source>The Keep</source>
        <translation>Le Donjon</translation>
    </message>
    <message>
        <source>The Ruins</source>
        <translation>Les Ruines</translation>
    </message>
    <message>
        <source>The Wildwood</source>
        <translation>La Forêt</translation>
    </message>
    <message>
        <source>The Foundry</source>
        <translation>La Forge</translation>
    </message>
    <message>
        <source>The Deep</source>
        <translation>Les Profondeurs</translation>
    </message>
    <message>
        <source>The Desert</source>
        <translation>Le Désert</translation>
    </message>
    <message>
        <source>The Marsh</source>
        <translation>Le Marais</translation>
    </message>
</context>
<context>
    <name>Losses</name>
    <message numerus="yes">
        <source>%Ln start(s)</source>
        <translation>
            <numerusform>%Ln départ</numerusform>
            <numerusform>%Ln départs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln patrol(s)</source>
        <translation>
            <numerusform>%Ln patrouille</numerusform>
            <numerusform>%Ln patrouilles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln portal(s)</source>
        <translation>
            <numerusform>%Ln portail</numerusform>
            <numerusform>%Ln portails</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln fruit</source>
        <translation>
            <numerusform>%Ln fruit</numerusform>
            <numerusform>%Ln fruits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln drawn square(s)</source>
        <translation>
            <numerusform>%Ln case dessinée</numerusform>
            <numerusform>%Ln cases dessinées</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MatchReport</name>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln point</numerusform>
            <numerusform>%Ln points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s) won</source>
        <translation>
            <numerusform>%n manche gagnée</numerusform>
            <numerusform>%n manches gagnées</numerusform>
        </translation>
    </message>
    <message>
        <source>out</source>
        <extracomment>Said of a snake that has crashed in this round.</extracomment>
        <translation>K.-O.</translation>
    </message>
    <message>
        <source>Tie-break</source>
        <translation>La belle</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Manche %1 sur %2</translation>
    </message>
    <message>
        <source>Seconds left</source>
        <translation>Secondes restantes</translation>
    </message>
    <message>
        <source>%1 got tangled up.</source>
        <extracomment>%1 has crashed into their own body.</extracomment>
        <translation>%1 a fait un nœud.</translation>
    </message>
    <message>
        <source>%1 got %2!</source>
        <extracomment>%2 has crashed into %1.</extracomment>
        <translation>%1 a eu %2&#xa0;!</translation>
    </message>
    <message>
        <source>%1 and %2 bumped heads.</source>
        <translation>Choc de têtes entre %1 et %2.</translation>
    </message>
    <message>
        <source>A patrol got %1.</source>
        <translation>Une patrouille a eu %1.</translation>
    </message>
    <message>
        <source>%1 ate a toadstool.</source>
        <translation>%1 a mangé un champignon.</translation>
    </message>
    <message>
        <source>%1 hit a wall.</source>
        <translation>%1 a heurté un mur.</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 gagne la manche</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>Manche nulle</translation>
    </message>
    <message>
        <source>Time is up, and the most points win.</source>
        <translation>Temps écoulé&#xa0;: le meilleur score gagne.</translation>
    </message>
    <message>
        <source>Snake</source>
        <extracomment>The headings of narrow columns. &quot;Longest&quot; is the snake&apos;s greatest length.</extracomment>
        <translation>Serpent</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Manches</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Crashes</source>
        <translation>Chocs</translation>
    </message>
    <message>
        <source>The bots win</source>
        <translation>Les bots gagnent</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Égalité</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gagne</translation>
    </message>
</context>
<context>
    <name>Medals</name>
    <message>
        <source>Bronze medal!</source>
        <translation>Médaille de bronze&#xa0;!</translation>
    </message>
    <message>
        <source>Silver medal!</source>
        <translation>Médaille d’argent&#xa0;!</translation>
    </message>
    <message>
        <source>Gold medal!</source>
        <translation>Médaille d’or&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>Bronze takes %Ln point(s).</source>
        <translation>
            <numerusform>Il faut %Ln point pour le bronze.</numerusform>
            <numerusform>Il faut %Ln points pour le bronze.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Silver takes %Ln point(s).</source>
        <translation>
            <numerusform>Il faut %Ln point pour l’argent.</numerusform>
            <numerusform>Il faut %Ln points pour l’argent.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gold takes %Ln point(s).</source>
        <translation>
            <numerusform>Il faut %Ln point pour l’or.</numerusform>
            <numerusform>Il faut %Ln points pour l’or.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>Bronze</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Argent</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Or</translation>
    </message>
</context>
<context>
    <name>NextGame</name>
    <message>
        <source>%1 · unfinished</source>
        <extracomment>%1 is a mode or a board.</extracomment>
        <translation>%1 · en cours</translation>
    </message>
</context>
<context>
    <name>PackCopies</name>
    <message numerus="yes">
        <source>%n pack(s) still have the old version of this board. Change it there too?</source>
        <translation>
            <numerusform>%n pack contient encore l’ancienne version de ce plateau. La changer là aussi&#xa0;?</numerusform>
            <numerusform>%n packs contiennent encore l’ancienne version de ce plateau. La changer là aussi&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>Impossible d’enregistrer «&#xa0;%1&#xa0;».</translation>
    </message>
</context>
<context>
    <name>Parcel</name>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
    <message numerus="yes">
        <source>%n board(s) to play</source>
        <translation>
            <numerusform>%n plateau à jouer</numerusform>
            <numerusform>%n plateaux à jouer</numerusform>
        </translation>
    </message>
    <message>
        <source>Can you win it?</source>
        <translation>Vas-tu gagner&#xa0;?</translation>
    </message>
    <message>
        <source>Come and play!</source>
        <translation>Viens jouer&#xa0;!</translation>
    </message>
    <message>
        <source>By %1</source>
        <extracomment>%1 is the author.</extracomment>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>Made for you</source>
        <translation>Fait pour toi</translation>
    </message>
    <message>
        <source>Drop this picture on Serpentine to play</source>
        <translation>Dépose cette image sur Serpentine pour jouer</translation>
    </message>
    <message>
        <source>“%1” by %2</source>
        <translation>«&#xa0;%1&#xa0;», par %2</translation>
    </message>
    <message>
        <source>“%1”</source>
        <extracomment>A title, in the quotation marks of your language.</extracomment>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>To play, copy this message and paste it into Serpentine.</source>
        <translation>Pour jouer, copie ce message et colle-le dans Serpentine.</translation>
    </message>
    <message>
        <source>Can you beat it? Drop this picture on Serpentine</source>
        <translation>Feras-tu mieux&#xa0;? Dépose cette image sur Serpentine</translation>
    </message>
    <message>
        <source>Can you beat it? Copy this message and paste it into Serpentine.</source>
        <translation>Feras-tu mieux&#xa0;? Copie ce message et colle-le dans Serpentine.</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>Un ami</translation>
    </message>
    <message>
        <source>%1 won!</source>
        <extracomment>In these, %1 is a player of any gender, and %2 a mode or a board.</extracomment>
        <translation>%1 a gagné&#xa0;!</translation>
    </message>
    <message>
        <source>%1 did not win</source>
        <translation>%1 n’a pas gagné</translation>
    </message>
    <message>
        <source>%1 played</source>
        <translation>%1 a joué</translation>
    </message>
    <message>
        <source>%1 won “%2”!</source>
        <translation>%1 a gagné à «&#xa0;%2&#xa0;»&#xa0;!</translation>
    </message>
    <message>
        <source>%1 did not win “%2”.</source>
        <translation>%1 n’a pas gagné à «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>%1 played “%2”.</source>
        <translation>%1 a joué à «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>A guest</source>
        <translation>Un invité</translation>
    </message>
    <message>
        <source>%1 won “%2” against %3!</source>
        <extracomment>%1 is a player, %2 a mode, and %3 a list such as &quot;Ana and 2 careful bots&quot;.</extracomment>
        <translation>%1 a gagné à «&#xa0;%2&#xa0;» contre %3&#xa0;!</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Contre %1</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Égalité</translation>
    </message>
    <message>
        <source>%1 had a draw in “%2” against %3.</source>
        <translation>%1 a fait match nul à «&#xa0;%2&#xa0;» contre %3.</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contre %2</translation>
    </message>
    <message>
        <source>%1 lost to %2</source>
        <extracomment>%2 is a bot&apos;s name, or bots such as &quot;2 careful bots&quot;.</extracomment>
        <translation>%1 a perdu contre %2</translation>
    </message>
    <message>
        <source>%1 lost “%2” to %3.</source>
        <translation>%1 a perdu à «&#xa0;%2&#xa0;» contre %3.</translation>
    </message>
    <message>
        <source>The rival scored %1</source>
        <translation>Son rival a marqué %1</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln move(s)</source>
        <translation>
            <numerusform>En %Ln coup</numerusform>
            <numerusform>En %Ln coups</numerusform>
        </translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Avec aide</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Non terminée</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln point</numerusform>
            <numerusform>%Ln points</numerusform>
        </translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Pack</translation>
    </message>
    <message>
        <source>%1 finished it!</source>
        <extracomment>%1 is a player, who has won every board of a pack.</extracomment>
        <translation>%1 l’a terminé&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>%n board(s)</source>
        <translation>
            <numerusform>%n plateau</numerusform>
            <numerusform>%n plateaux</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln star(s)</source>
        <translation>
            <numerusform>%L1/%Ln étoile</numerusform>
            <numerusform>%L1/%Ln étoiles</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 finished “%2”!</source>
        <translation>%1 a terminé «&#xa0;%2&#xa0;»&#xa0;!</translation>
    </message>
    <message>
        <source>The replay does not give the result that it claims.</source>
        <translation>Le replay ne donne pas le résultat annoncé.</translation>
    </message>
</context>
<context>
    <name>PriceWords</name>
    <message numerus="yes">
        <source>%n chapter(s)</source>
        <translation>
            <numerusform>%n chapitre</numerusform>
            <numerusform>%n chapitres</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n badge(s)</source>
        <translation>
            <numerusform>%n badge</numerusform>
            <numerusform>%n badges</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n étoile</numerusform>
            <numerusform>%n étoiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Finish %n more chapter(s) of the Journey</source>
        <translation>
            <numerusform>Finis encore %n chapitre du Voyage</numerusform>
            <numerusform>Finis encore %n chapitres du Voyage</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win %n more badge(s)</source>
        <translation>
            <numerusform>Gagne encore %n badge</numerusform>
            <numerusform>Gagne encore %n badges</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win %n more star(s). Your own boards do not count.</source>
        <translation>
            <numerusform>Gagne encore %n étoile. Tes propres plateaux ne comptent pas.</numerusform>
            <numerusform>Gagne encore %n étoiles. Tes propres plateaux ne comptent pas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win %n more star(s)</source>
        <translation>
            <numerusform>Gagne encore %n étoile</numerusform>
            <numerusform>Gagne encore %n étoiles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ProgressHelp</name>
    <message>
        <source>Progress</source>
        <translation>Progrès</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Press your name on Home to change whose turn it is. Each player has their own stars, badges, unfinished games and difficulty.</source>
        <translation>Appuie sur ton nom à l’Accueil pour changer de joueur. Chacun a ses étoiles, ses badges, ses parties en cours et sa difficulté.</translation>
    </message>
    <message>
        <source>Rewards</source>
        <translation>Cadeaux</translation>
    </message>
    <message>
        <source>Stars, chapters of the Journey and badges unlock faces, gem sets, frames, places, snakes and fruit. Open Rewards from the Menu or a map, and press one to use it. Stars on your own boards do not count.</source>
        <translation>Les étoiles, les chapitres du Voyage et les badges débloquent des avatars, gemmes, cadres, lieux, serpents et fruits. Ouvre Cadeaux depuis le Menu ou une carte, et appuie sur celui que tu veux. Les étoiles de tes propres plateaux ne comptent pas.</translation>
    </message>
    <message>
        <source>Boosters</source>
        <translation>Boosters</translation>
    </message>
    <message>
        <source>Every few stars earn a booster for the Journey, and each chapter that you finish earns a Hammer and More Moves. You can win every board without them.</source>
        <translation>Il suffit de quelques étoiles pour gagner un booster pour le Voyage, et chaque chapitre terminé donne un Marteau et des Coups en plus. Tu peux gagner tous les plateaux sans eux.</translation>
    </message>
    <message>
        <source>Games with help</source>
        <translation>Parties avec aide</translation>
    </message>
    <message>
        <source>A hint, a booster, an undo outside a puzzle, a game that you have seen before and a Daily of another day all count as help. With help you can win two stars, but not the third, and you set no record.</source>
        <translation>Un indice, un booster, un coup annulé hors d’un puzzle, une partie déjà vue ou le défi quotidien d’un autre jour&#xa0;: tout cela compte comme une aide. Avec aide, tu peux gagner deux étoiles, mais ni la troisième ni un record.</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Série</translation>
    </message>
    <message>
        <source>Finish either Daily on its own day to keep your streak, with or without help. You can play a day that you missed, but that does not mend the streak.</source>
        <translation>Finis l’un des deux défis quotidiens le jour même pour garder ta série, avec ou sans aide. Tu peux jouer un jour manqué, mais cela ne répare pas la série.</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>Badges</translation>
    </message>
    <message>
        <source>They reward skill and trying things. Your earlier games count too.</source>
        <translation>Ils récompensent le talent et la curiosité. Tes anciennes parties comptent aussi.</translation>
    </message>
    <message>
        <source>Medals</source>
        <translation>Médailles</translation>
    </message>
    <message>
        <source>In Scores, a gold medal means that you hold a record on this computer. A record needs something to beat, and where there is a goal, only wins count.</source>
        <translation>Dans Scores, une médaille d’or veut dire que tu détiens un record sur cet ordinateur. Pour un record, il faut un score à battre, et s’il y a un objectif, seules les victoires comptent.</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Replays</translation>
    </message>
    <message>
        <source>The stars under a replay are its best moments. Press one, or use Page Up and Page Down, or a pad&apos;s shoulder buttons. Share &gt; Clip saves a moment as a moving picture for a chat.</source>
        <translation>Les étoiles sous un replay sont ses temps forts. Appuie sur l’une d’elles, ou utilise Page préc. et Page suiv., ou les boutons de tranche d’une manette. Partager &gt; Clip fait d’un moment une image animée à envoyer.</translation>
    </message>
    <message>
        <source>Beat This</source>
        <translation>Fais mieux</translation>
    </message>
    <message>
        <source>Play the same game as any replay, from Scores or from a friend&apos;s file, and try to do better. Play before you watch, and you can set a record.</source>
        <translation>Joue la même partie que n’importe quel replay, tiré de Scores ou du fichier d’un ami, et essaie de faire mieux. Joue avant de le regarder, et tu pourras battre un record.</translation>
    </message>
    <message>
        <source>Send your result</source>
        <translation>Envoie ton résultat</translation>
    </message>
    <message>
        <source>Press Share after a game. A friend who pastes your message sees how you did, and can try to beat it. A Daily&apos;s result gives nothing away.</source>
        <translation>Appuie sur Partager après une partie. L’ami qui colle ton message voit ton résultat et peut essayer de le battre. Celui d’un défi quotidien ne dévoile rien.</translation>
    </message>
    <message>
        <source>Deleting</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Undo brings back deleted games and players for 30 days. To be rid of them at once, tick Delete for good, or in Scores choose More &gt; Make All Deletions Final.</source>
        <translation>Pendant 30 jours, Annuler ramène les parties et les joueurs supprimés. Pour t’en débarrasser tout de suite, coche «&#xa0;Supprimer pour de bon&#xa0;» ou, dans Scores, choisis Plus &gt; Rendre les suppressions définitives.</translation>
    </message>
    <message>
        <source>A new computer</source>
        <translation>Nouvel ordinateur</translation>
    </message>
    <message>
        <source>In Settings, Back Up writes one file with every game, player and board. Restore adds what is missing, and overwrites nothing.</source>
        <translation>Dans Réglages, Sauvegarder crée un seul fichier avec toutes les parties, les joueurs et les plateaux. Restaurer ajoute ce qui manque, sans rien écraser.</translation>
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
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>PuzzleMessages</name>
    <message>
        <source>A line takes three gems of a colour, and some have fewer (%1).</source>
        <extracomment>%1 is a list of colours with their numbers, such as &quot;red: 2, blue: 1&quot;.</extracomment>
        <translation>Il faut trois gemmes d’une couleur pour une ligne, et certaines couleurs en ont moins (%1).</translation>
    </message>
    <message>
        <source>It has no ? squares to colour.</source>
        <translation>Il n’y a pas de case «&#xa0;?&#xa0;» à colorier.</translation>
    </message>
    <message numerus="yes">
        <source>Its own limit is %n move(s).</source>
        <translation>
            <numerusform>Sa propre limite est de %n coup.</numerusform>
            <numerusform>Sa propre limite est de %n coups.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This shape can be filled for %n move(s) at the most.</source>
        <translation>
            <numerusform>Cette forme peut être coloriée pour %n coup au maximum.</numerusform>
            <numerusform>Cette forme peut être coloriée pour %n coups au maximum.</numerusform>
        </translation>
    </message>
    <message>
        <source>No colours were found that make this shape solvable.</source>
        <translation>Aucun coloriage n’a été trouvé pour rendre cette forme faisable.</translation>
    </message>
    <message numerus="yes">
        <source>No colouring was found that takes exactly %n move(s). Try another number.</source>
        <translation>
            <numerusform>Aucun coloriage trouvé ne demande exactement %n coup. Essaie un autre nombre.</numerusform>
            <numerusform>Aucun coloriage trouvé ne demande exactement %n coups. Essaie un autre nombre.</numerusform>
        </translation>
    </message>
    <message>
        <source>No easy puzzle was found for this shape.</source>
        <translation>Aucun puzzle facile n’a été trouvé pour cette forme.</translation>
    </message>
    <message>
        <source>No medium puzzle was found for this shape.</source>
        <translation>Aucun puzzle moyen n’a été trouvé pour cette forme.</translation>
    </message>
    <message>
        <source>No hard puzzle was found for this shape.</source>
        <translation>Aucun puzzle difficile n’a été trouvé pour cette forme.</translation>
    </message>
</context>
<context>
    <name>ReplayFile</name>
    <message>
        <source>The game is too long for a replay. The limits are %1 inputs, %2 ticks and %3.</source>
        <translation>La partie est trop longue pour un replay. Les limites sont de %1 actions, %2 instants et %3.</translation>
    </message>
    <message>
        <source>Replays (%1)</source>
        <translation>Replays (%1)</translation>
    </message>
</context>
<context>
    <name>Resuming</name>
    <message>
        <source>Playing the game again up to where it stands…</source>
        <translation>Reprise de la partie là où elle en était…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>Rival</name>
    <message>
        <source>Just hatched, and happy to lose</source>
        <translation>À peine éclos, et ravi de perdre</translation>
    </message>
    <message>
        <source>Plays with both eyes shut</source>
        <translation>Joue les yeux fermés</translation>
    </message>
    <message>
        <source>Jumps first, looks later</source>
        <translation>Saute avant de regarder</translation>
    </message>
    <message>
        <source>Good, when he is awake</source>
        <translation>Doué, quand il ne dort pas</translation>
    </message>
    <message>
        <source>Pounces on a line of four</source>
        <translation>Guette les lignes de quatre</translation>
    </message>
    <message>
        <source>Never misses a big move</source>
        <translation>Ne rate aucun gros coup</translation>
    </message>
    <message>
        <source>Leaves you nothing good</source>
        <translation>Ne te laisse rien de bon</translation>
    </message>
    <message>
        <source>Thinks of everything</source>
        <translation>Pense à tout</translation>
    </message>
</context>
<context>
    <name>RivalWords</name>
    <message>
        <source>Munch</source>
        <extracomment>The rivals&apos; names say how they play, so translate them.</extracomment>
        <translation>Miam</translation>
    </message>
    <message>
        <source>Munch grabs all the fruit.</source>
        <translation>Miam rafle tous les fruits.</translation>
    </message>
    <message>
        <source>Fang</source>
        <translation>Croc</translation>
    </message>
    <message>
        <source>Fang hunts other snakes.</source>
        <translation>Croc chasse les autres serpents.</translation>
    </message>
    <message>
        <source>Ivy</source>
        <translation>Liane</translation>
    </message>
    <message>
        <source>Ivy hugs the walls.</source>
        <translation>Liane rase les murs.</translation>
    </message>
    <message>
        <source>Ziggy</source>
        <translation>Ziggy</translation>
    </message>
    <message>
        <source>Ziggy zigzags.</source>
        <translation>Ziggy fait des zigzags.</translation>
    </message>
    <message>
        <source>Duke</source>
        <translation>Baron</translation>
    </message>
    <message>
        <source>Duke guards the middle.</source>
        <translation>Baron garde le centre.</translation>
    </message>
</context>
<context>
    <name>SaveDialog</name>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>«&#xa0;%1&#xa0;» existe déjà. Le remplacer&#xa0;?</translation>
    </message>
</context>
<context>
    <name>SeatCard</name>
    <message>
        <source>Free seat</source>
        <translation>Place libre</translation>
    </message>
</context>
<context>
    <name>ShareWarnings</name>
    <message>
        <source>Nobody can win this board.</source>
        <translation>Personne ne peut gagner ce plateau.</translation>
    </message>
    <message>
        <source>Nobody can win board %L1.</source>
        <translation>Personne ne peut gagner le plateau %L1.</translation>
    </message>
    <message>
        <source>Nobody can win board %L1, “%2”.</source>
        <translation>Personne ne peut gagner le plateau %L1, «&#xa0;%2&#xa0;».</translation>
    </message>
</context>
<context>
    <name>SharedText</name>
    <message>
        <source>This picture has no game in it. If it was made with Share, a chat may have taken the game out. Ask for it as a message.</source>
        <translation>Cette image ne contient pas de jeu. Si elle vient de Partager, une messagerie l’en a peut-être retiré. Demande-le sous forme de message.</translation>
    </message>
    <message>
        <source>It is too large for a code. Send the file instead.</source>
        <translation>C’est trop gros pour un code. Envoie plutôt le fichier.</translation>
    </message>
</context>
<context>
    <name>SnakeAnalysis</name>
    <message>
        <source>The careful bot usually scores %L1.</source>
        <translation>Le bot prudent marque en général %L1.</translation>
    </message>
    <message numerus="yes">
        <source>A careless bot crashes in %L1 of %n game(s).</source>
        <translation>
            <numerusform>Chocs d’un bot étourdi&#xa0;: %L1 sur %n partie.</numerusform>
            <numerusform>Un bot étourdi se cogne dans %L1 des %n parties.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) had to be cut short.</source>
        <translation>
            <numerusform>%n partie a dû être écourtée.</numerusform>
            <numerusform>%n parties ont dû être écourtées.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SnakeControls</name>
    <message>
        <source>Steer with the mouse or  %1</source>
        <translation>Dirige avec la souris ou  %1</translation>
    </message>
    <message>
        <source>Swipe, tap or hold to steer</source>
        <translation>Glisse, touche ou maintiens pour diriger</translation>
    </message>
    <message>
        <source>Steer with the D-pad or the stick</source>
        <translation>Dirige avec la croix ou le stick</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Plus vite</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Moins vite</translation>
    </message>
    <message>
        <source>Fast-Forward</source>
        <translation>Accélérer</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>A button that ends the game now.</extracomment>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>Space</source>
        <extracomment>The key.</extracomment>
        <translation>Espace</translation>
    </message>
    <message>
        <source>You are watching.</source>
        <translation>Tu regardes.</translation>
    </message>
    <message>
        <source>Only bots are left. Press %1 to skip to the end of the round.</source>
        <translation>Il ne reste que des bots. Appuie sur %1 pour passer à la fin de la manche.</translation>
    </message>
    <message>
        <source>Steer with the D-pad or the stick to start</source>
        <translation>Utilise la croix ou le stick pour démarrer</translation>
    </message>
    <message>
        <source>Swipe, tap or hold to start</source>
        <translation>Glisse, touche ou maintiens pour démarrer</translation>
    </message>
    <message>
        <source>To start, click or press  %1  or  %2</source>
        <translation>Pour démarrer, clique ou appuie sur  %1  ou  %2</translation>
    </message>
    <message>
        <source>pad %L1 or %2</source>
        <translation>manette %L1 ou %2</translation>
    </message>
    <message>
        <source>Tap or press %1 to start</source>
        <translation>Touche l’écran ou %1 pour démarrer</translation>
    </message>
    <message>
        <source>Click or press %1 to start</source>
        <translation>Clique ou appuie sur %1 pour démarrer</translation>
    </message>
</context>
<context>
    <name>SnakeKit</name>
    <message>
        <source>No bot met the goal, however many moves it had. Ask for less fruit, or make more room.</source>
        <translation>Aucun bot n’a atteint l’objectif, quel que soit le nombre de pas. Demande moins de fruits, ou fais plus de place.</translation>
    </message>
    <message>
        <source>The bots played on one life, with no limit.</source>
        <translation>Les bots ont joué avec une seule vie, sans limite.</translation>
    </message>
    <message>
        <source>The longer the snake must last, the harder it is.</source>
        <translation>Plus le serpent doit tenir longtemps, plus c’est difficile.</translation>
    </message>
    <message>
        <source>The stronger the rivals, the harder it is.</source>
        <translation>Plus les rivaux sont forts, plus c’est difficile.</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>Careless bot</source>
        <translation>Bot étourdi</translation>
    </message>
    <message>
        <source>Careful bot</source>
        <translation>Bot prudent</translation>
    </message>
    <message>
        <source>Cunning bot</source>
        <translation>Bot rusé</translation>
    </message>
    <message>
        <source>Careless</source>
        <translation>Étourdis</translation>
    </message>
    <message>
        <source>Careful</source>
        <translation>Prudents</translation>
    </message>
    <message>
        <source>Cunning</source>
        <translation>Rusés</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1&#xa0;%</translation>
    </message>
    <message numerus="yes">
        <source>The game lasts %Ln move(s).</source>
        <translation>
            <numerusform>La partie dure %Ln pas.</numerusform>
            <numerusform>La partie dure %Ln pas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The rivals are: %1.</source>
        <translation>Les rivaux sont&#xa0;: %1.</translation>
    </message>
    <message>
        <source>No length of game suits it. Ask for less fruit, or make more room.</source>
        <translation>Aucune durée de partie ne convient. Demande moins de fruits, ou fais plus de place.</translation>
    </message>
    <message>
        <source>The starts are not fair: start %1 leaves no time to steer.</source>
        <translation>Les départs ne sont pas équitables&#xa0;: le départ %1 ne laisse pas le temps de tourner.</translation>
    </message>
    <message>
        <source>The starts are fair: each has about as much ground near it.</source>
        <translation>Les départs sont équitables&#xa0;: chacun a à peu près autant de terrain.</translation>
    </message>
    <message>
        <source>The starts are not fair: start %1 has only %L2% of the ground of start %3.</source>
        <translation>Les départs ne sont pas équitables&#xa0;: le départ %1 n’a que %L2&#xa0;% du terrain du départ %3.</translation>
    </message>
    <message>
        <source>The game is too long for the bots to play.</source>
        <translation>La partie est trop longue pour que les bots la jouent.</translation>
    </message>
    <message>
        <source>No bots</source>
        <translation>Aucun bot</translation>
    </message>
    <message numerus="yes">
        <source>%n bot(s)</source>
        <translation>
            <numerusform>%n bot</numerusform>
            <numerusform>%n bots</numerusform>
        </translation>
    </message>
    <message>
        <source>Blank Snake Arena</source>
        <translation>Arène de Serpent vierge</translation>
    </message>
    <message>
        <source>Generated Snake Arena</source>
        <translation>Arène de Serpent générée</translation>
    </message>
    <message>
        <source>Snake Challenge</source>
        <translation>Épreuve de Serpent</translation>
    </message>
    <message>
        <source>Versus Arena</source>
        <translation>Arène de Versus</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mur</translation>
    </message>
    <message>
        <source>A snake that runs into it crashes.</source>
        <translation>Un serpent qui fonce dedans se cogne.</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>Open ground, where fruit can appear.</source>
        <translation>Terrain libre, où des fruits peuvent pousser.</translation>
    </message>
    <message>
        <source>Bare floor</source>
        <translation>Sol nu</translation>
    </message>
    <message>
        <source>Open ground where no fruit appears.</source>
        <translation>Terrain libre, où aucun fruit ne pousse.</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>The square where a snake begins.</extracomment>
        <translation>Départ</translation>
    </message>
    <message>
        <source>Click a start again to turn it. An arena has up to six.</source>
        <translation>Reclique sur un départ pour le tourner. Six au plus par arène.</translation>
    </message>
    <message>
        <source>An arena can have only %L1 starts.</source>
        <translation>Une arène ne peut avoir que %L1 départs.</translation>
    </message>
    <message>
        <source>Fruit</source>
        <translation>Fruits</translation>
    </message>
    <message>
        <source>Draw a shape or a name. More fruit grows once it is eaten.</source>
        <translation>Dessine une forme ou un prénom. D’autres fruits pousseront ensuite.</translation>
    </message>
    <message>
        <source>You can draw only %L1 fruit.</source>
        <translation>Tu ne peux dessiner que %L1 fruits.</translation>
    </message>
    <message>
        <source>Two-way portal</source>
        <translation>Portail aller-retour</translation>
    </message>
    <message>
        <source>Click one end, then the other.</source>
        <translation>Clique sur un bout, puis sur l’autre.</translation>
    </message>
    <message>
        <source>One-way portal</source>
        <translation>Portail aller</translation>
    </message>
    <message>
        <source>Click the way in, then the way out.</source>
        <translation>Clique sur l’entrée, puis sur la sortie.</translation>
    </message>
    <message>
        <source>Random portal</source>
        <translation>Portail surprise</translation>
    </message>
    <message>
        <source>It leads to a random free square.</source>
        <translation>Il mène à une case libre au hasard.</translation>
    </message>
    <message>
        <source>Shut door</source>
        <translation>Porte fermée</translation>
    </message>
    <message>
        <source>A switch opens it.</source>
        <translation>Un bouton l’ouvre.</translation>
    </message>
    <message>
        <source>Open door</source>
        <translation>Porte ouverte</translation>
    </message>
    <message>
        <source>A switch shuts it.</source>
        <translation>Un bouton la ferme.</translation>
    </message>
    <message>
        <source>Switch</source>
        <extracomment>A plate that opens and shuts doors.</extracomment>
        <translation>Bouton</translation>
    </message>
    <message>
        <source>It works every door. Those side by side act as one.</source>
        <translation>Il agit sur toutes les portes. Des boutons voisins n’en font qu’un.</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Sortie</translation>
    </message>
    <message>
        <source>If the goal is to get out, it opens once enough fruit is eaten.</source>
        <translation>Si l’objectif est de sortir, elle s’ouvre quand le serpent a assez mangé.</translation>
    </message>
    <message>
        <source>Patrol</source>
        <translation>Patrouille</translation>
    </message>
    <message>
        <source>It goes to and fro. Click it again to turn it.</source>
        <translation>Elle va et vient. Reclique dessus pour la tourner.</translation>
    </message>
    <message>
        <source>An arena can have only %L1 patrols.</source>
        <translation>Une arène ne peut avoir que %L1 patrouilles.</translation>
    </message>
    <message>
        <source>All that I drew</source>
        <translation>Tous ceux du dessin</translation>
    </message>
    <message>
        <source>Sets the fruit to win to the number of fruit that you drew.</source>
        <translation>Demande de manger autant de fruits que tu en as dessiné.</translation>
    </message>
    <message>
        <source>Twists</source>
        <translation>Variantes</translation>
    </message>
    <message>
        <source>First rival</source>
        <translation>Premier rival</translation>
    </message>
    <message>
        <source>No mark</source>
        <translation>Sans seuil</translation>
    </message>
    <message>
        <source>The most moves that earn them.</source>
        <translation>Le maximum de pas pour les gagner.</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>Pour gagner</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objectif</translation>
    </message>
    <message>
        <source>Eat the fruit</source>
        <translation>Manger les fruits</translation>
    </message>
    <message>
        <source>Stay alive</source>
        <translation>Rester en vie</translation>
    </message>
    <message>
        <source>Score the most</source>
        <translation>Marquer le plus</translation>
    </message>
    <message>
        <source>Get out</source>
        <translation>Sortir</translation>
    </message>
    <message>
        <source>What wins the arena, once the fruit to win is eaten.</source>
        <translation>Ce qui fait gagner l’arène, une fois les fruits requis mangés.</translation>
    </message>
    <message>
        <source>Fruit to win</source>
        <translation>Fruits requis</translation>
    </message>
    <message>
        <source>No goal</source>
        <translation>Sans objectif</translation>
    </message>
    <message>
        <source>Move limit</source>
        <translation>Limite de pas</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sans limite</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>Arène</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Bords</translation>
    </message>
    <message>
        <source>Wrap round</source>
        <extracomment>The edges either lead to the other side, or are walls.</extracomment>
        <translation>Ouverts</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Fermés</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Rivaux</translation>
    </message>
    <message>
        <source>Bots on the starts after the first. They come back after a crash.</source>
        <translation>Des bots sur les départs après le premier. Ils reviennent après un choc.</translation>
    </message>
    <message>
        <source>They are</source>
        <extracomment>The label of the rivals&apos; strength: careless, careful, cunning or expert.</extracomment>
        <translation>Ils sont</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experts</translation>
    </message>
    <message>
        <source>Doors swing back</source>
        <translation>Retour des portes</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Jamais</translation>
    </message>
    <message>
        <source>After this many moves.</source>
        <translation>Après ce nombre de pas.</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Autres réglages</translation>
    </message>
    <message>
        <source>Two stars in</source>
        <extracomment>The label of a number of moves.</extracomment>
        <translation>Deux étoiles en</translation>
    </message>
    <message>
        <source>Three stars in</source>
        <translation>Trois étoiles en</translation>
    </message>
    <message>
        <source>Fruit at once</source>
        <translation>Fruits à la fois</translation>
    </message>
    <message>
        <source>New fruit grows when fewer than this are left.</source>
        <translation>Un fruit pousse dès qu’il en reste moins que cela.</translation>
    </message>
    <message>
        <source>Snake length</source>
        <translation>Longueur</translation>
    </message>
    <message>
        <source>How long a snake is at the start.</source>
        <translation>La longueur d’un serpent au départ.</translation>
    </message>
    <message>
        <source>Golden fruit</source>
        <translation>Fruit d’or</translation>
    </message>
    <message>
        <source>A bonus worth extra points.</source>
        <translation>Un bonus qui rapporte plus de points.</translation>
    </message>
    <message>
        <source>Shrink</source>
        <extracomment>A bonus that makes the snake shorter.</extracomment>
        <translation>Réducteur</translation>
    </message>
    <message>
        <source>A bonus that shortens the snake.</source>
        <translation>Un bonus qui raccourcit le serpent.</translation>
    </message>
    <message>
        <source>Slow-down</source>
        <translation>Ralenti</translation>
    </message>
    <message>
        <source>A bonus that lowers the speed.</source>
        <translation>Un bonus qui réduit la vitesse.</translation>
    </message>
</context>
<context>
    <name>SnakeNames</name>
    <message>
        <source>Snake</source>
        <translation>Serpent</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Walled</source>
        <extracomment>A mode: walls stand all round.</extracomment>
        <translation>Enclos</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Quotidien</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campagne</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Versus</translation>
    </message>
    <message>
        <source>Watch</source>
        <extracomment>A mode: a bot plays.</extracomment>
        <translation>Démo</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lent</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Small board</source>
        <translation>Petit plateau</translation>
    </message>
    <message>
        <source>Medium board</source>
        <translation>Plateau moyen</translation>
    </message>
    <message>
        <source>Large board</source>
        <translation>Grand plateau</translation>
    </message>
    <message>
        <source>Fruit race</source>
        <translation>Course aux fruits</translation>
    </message>
    <message>
        <source>Last one alive</source>
        <translation>Dernier en vie</translation>
    </message>
    <message>
        <source>Careless bots</source>
        <translation>Bots étourdis</translation>
    </message>
    <message>
        <source>Careful bots</source>
        <translation>Bots prudents</translation>
    </message>
    <message>
        <source>Cunning bots</source>
        <translation>Bots rusés</translation>
    </message>
    <message>
        <source>Expert bots</source>
        <translation>Bots experts</translation>
    </message>
    <message>
        <source>Arena %1</source>
        <translation>Arène %1</translation>
    </message>
    <message numerus="yes">
        <source>%n fruit</source>
        <translation>
            <numerusform>%n fruit</numerusform>
            <numerusform>%n fruits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n joueur</numerusform>
            <numerusform>%n joueurs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n careless bot(s)</source>
        <translation>
            <numerusform>%n bot étourdi</numerusform>
            <numerusform>%n bots étourdis</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n careful bot(s)</source>
        <translation>
            <numerusform>%n bot prudent</numerusform>
            <numerusform>%n bots prudents</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cunning bot(s)</source>
        <translation>
            <numerusform>%n bot rusé</numerusform>
            <numerusform>%n bots rusés</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n expert bot(s)</source>
        <translation>
            <numerusform>%n bot expert</numerusform>
            <numerusform>%n bots experts</numerusform>
        </translation>
    </message>
    <message>
        <source>Best of %1</source>
        <extracomment>%1 is the number of rounds in a match.</extracomment>
        <translation>Manches&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n Twist(s)</source>
        <extracomment>A twist is a rule that changes the game.</extracomment>
        <translation>
            <numerusform>%n variante</numerusform>
            <numerusform>%n variantes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SnakePlugin</name>
    <message>
        <source>Well Travelled</source>
        <translation>Tour du monde</translation>
    </message>
    <message>
        <source>Finish Classic, Walled, Versus, a Daily and an arena</source>
        <translation>Finis Classique, Enclos, Versus, un Quotidien et une arène</translation>
    </message>
    <message>
        <source>Growing Up</source>
        <translation>Ça pousse</translation>
    </message>
    <message>
        <source>Grow 40 squares long in Classic, Walled or a Daily</source>
        <translation>Atteins 40 cases de long en Classique, Enclos ou Quotidien</translation>
    </message>
    <message>
        <source>Sea Monster</source>
        <translation>Serpent de mer</translation>
    </message>
    <message>
        <source>Grow 120 squares long in Classic, Walled or a Daily</source>
        <translation>Atteins 120 cases de long en Classique, Enclos ou Quotidien</translation>
    </message>
    <message>
        <source>Speedy Snake</source>
        <translation>Comme l’éclair</translation>
    </message>
    <message>
        <source>Eat 30 fruit in Walled at the fast speed</source>
        <translation>Mange 30 fruits en Enclos à vitesse rapide</translation>
    </message>
    <message>
        <source>Taster</source>
        <translation>Dégustation</translation>
    </message>
    <message>
        <source>Eat five fruit with each twist</source>
        <translation>Mange cinq fruits avec chaque variante</translation>
    </message>
    <message>
        <source>Fruit Salad</source>
        <translation>Salade de fruits</translation>
    </message>
    <message>
        <source>Eat 15 fruit with three twists at once</source>
        <translation>Mange 15 fruits avec trois variantes réunies</translation>
    </message>
    <message>
        <source>Pathfinder</source>
        <translation>Sur la piste</translation>
    </message>
    <message>
        <source>Win 12 arenas of the Campaign</source>
        <translation>Gagne 12 arènes de la Campagne</translation>
    </message>
    <message>
        <source>Homecoming</source>
        <translation>À la maison</translation>
    </message>
    <message>
        <source>Win 48 arenas of the Campaign</source>
        <translation>Gagne 48 arènes de la Campagne</translation>
    </message>
    <message>
        <source>Not a Scratch</source>
        <translation>Sans un bobo</translation>
    </message>
    <message>
        <source>Win ten Campaign arenas without a crash</source>
        <translation>Gagne dix arènes de la Campagne sans te cogner</translation>
    </message>
    <message>
        <source>Sly as a Fox</source>
        <translation>Ruse de renard</translation>
    </message>
    <message>
        <source>Beat cunning bots in Versus</source>
        <translation>Bats des bots rusés en Versus</translation>
    </message>
    <message>
        <source>Giant Killer</source>
        <translation>Sans peur</translation>
    </message>
    <message>
        <source>Beat expert bots in Versus</source>
        <translation>Bats des bots experts en Versus</translation>
    </message>
    <message>
        <source>Good Company</source>
        <translation>Entre amis</translation>
    </message>
    <message>
        <source>Play Versus with a friend</source>
        <translation>Joue en Versus avec un ami</translation>
    </message>
    <message>
        <source>Builder</source>
        <translation>Architecte</translation>
    </message>
    <message>
        <source>Design an arena with a goal, and win it from My Boards</source>
        <translation>Crée une arène à objectif et gagne-la depuis Mes plateaux</translation>
    </message>
    <message>
        <source>Mazes, doors, patrols and rivals</source>
        <translation>Dédales, portes, patrouilles et rivaux</translation>
    </message>
    <message>
        <source>The Lowlands</source>
        <translation>Les Plaines</translation>
    </message>
    <message>
        <source>The Woodlands</source>
        <translation>Les Bois</translation>
    </message>
    <message>
        <source>The Gardens</source>
        <translation>Les Jardins</translation>
    </message>
    <message>
        <source>The Seashore</source>
        <translation>Le Rivage</translation>
    </message>
    <message>
        <source>The Ramparts</source>
        <translation>Les Remparts</translation>
    </message>
    <message>
        <source>The Marshes</source>
        <translation>Les Marais</translation>
    </message>
    <message>
        <source>The Gatehouses</source>
        <translation>Les Portes</translation>
    </message>
    <message>
        <source>The Highlands</source>
        <translation>Les Hautes Terres</translation>
    </message>
    <message>
        <source>The Dreamlands</source>
        <translation>Le Pays des rêves</translation>
    </message>
    <message>
        <source>The Hunting Grounds</source>
        <translation>Le Terrain de chasse</translation>
    </message>
    <message>
        <source>The Old Kingdom</source>
        <translation>Le Vieux Royaume</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Rivaux</translation>
    </message>
    <message>
        <source>Eat and grow</source>
        <translation>Mange, grandis</translation>
    </message>
    <message>
        <source>Your snake never stops. Each fruit gives you a point, and makes you longer and faster. Do not hit a wall or a snake. A dotted edge takes you to the other side.</source>
        <translation>Ton serpent ne s’arrête jamais. Chaque fruit te donne un point, t’allonge et t’accélère. Évite les murs et les serpents. Un bord en pointillés te mène de l’autre côté.</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>Of the keyboard.</extracomment>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Steer with %1 or with %2. You can press two turns quickly, one after the other. To pause, press %3 or Esc.</source>
        <translation>Dirige ton serpent avec %1 ou %2. Tu peux enchaîner très vite deux virages. Pour faire une pause, appuie sur %3 ou Échap.</translation>
    </message>
    <message>
        <source>Mouse and touch</source>
        <translation>Souris et écran tactile</translation>
    </message>
    <message>
        <source>Swipe to turn, or tap where you want to go. Hold the button or your finger down, and the snake follows it. A touch screen also gets arrows.</source>
        <translation>Glisse pour tourner, ou touche là où tu veux aller. Garde le bouton ou le doigt appuyé, et le serpent le suit. Un écran tactile a aussi des flèches.</translation>
    </message>
    <message>
        <source>Game pad</source>
        <translation>Manette</translation>
    </message>
    <message>
        <source>Steer with the D-pad or the stick, and pause with Start. In Versus, up to four people can use pads. The first pad that you plug in is the first player&apos;s.</source>
        <translation>Dirige ton serpent avec la croix ou le stick, et mets en pause avec Start. En Versus, on peut jouer à quatre manettes. La première branchée est celle du premier joueur.</translation>
    </message>
    <message>
        <source>Portals</source>
        <translation>Portails</translation>
    </message>
    <message>
        <source>Go into a ring, and you come out of the other ring. A triangle takes you to a dotted circle. A question mark can take you anywhere.</source>
        <translation>Entre dans un anneau, et tu ressors par l’autre. Un triangle te mène à un cercle en pointillés. Un point d’interrogation peut te mener n’importe où.</translation>
    </message>
    <message>
        <source>Golden fruit</source>
        <translation>Fruit d’or</translation>
    </message>
    <message numerus="yes">
        <source>It gives you %n point(s). Be quick: it goes away when its ring runs out.</source>
        <translation>
            <numerusform>Il te donne %n point. Fais vite&#xa0;: il disparaît quand son anneau est vide.</numerusform>
            <numerusform>Il te donne %n points. Fais vite&#xa0;: il disparaît quand son anneau est vide.</numerusform>
        </translation>
    </message>
    <message>
        <source>Shrink</source>
        <extracomment>A bonus that makes the snake shorter.</extracomment>
        <translation>Réducteur</translation>
    </message>
    <message numerus="yes">
        <source>Eat it to make your snake %n square(s) shorter.</source>
        <translation>
            <numerusform>Mange-le pour raccourcir ton serpent de %n case.</numerusform>
            <numerusform>Mange-le pour raccourcir ton serpent de %n cases.</numerusform>
        </translation>
    </message>
    <message>
        <source>Slow-down</source>
        <translation>Ralenti</translation>
    </message>
    <message>
        <source>Eat it to slow the game down for a while.</source>
        <translation>Mange-le pour ralentir le jeu un moment.</translation>
    </message>
    <message>
        <source>Doors</source>
        <translation>Portes</translation>
    </message>
    <message>
        <source>Go over a switch to open the shut doors and shut the open ones. Some doors swing back after a while.</source>
        <translation>Passe sur un bouton pour ouvrir les portes fermées et fermer les autres. Certaines se remettent en place après un moment.</translation>
    </message>
    <message>
        <source>Patrols</source>
        <translation>Patrouilles</translation>
    </message>
    <message>
        <source>Do not run into a patrol. It walks back and forth, and turns round when it meets anything, even your body.</source>
        <translation>Ne fonce pas dans une patrouille. Elle va et vient, et fait demi-tour au moindre obstacle, même ton corps.</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Objectifs</translation>
    </message>
    <message>
        <source>You may have to stay alive, get more points than the other snakes, or reach the exit before your moves run out. The exit opens when you have eaten enough.</source>
        <translation>Il faudra parfois rester en vie, marquer plus que les autres serpents, ou atteindre la sortie avant ton dernier pas. La sortie s’ouvre quand tu as assez mangé.</translation>
    </message>
    <message>
        <source>Be the last snake left. In a fruit race, get the most points: there you come back after a crash. If two heads meet, both crash. A crashed snake leaves fruit.</source>
        <translation>Sois le dernier serpent en vie. Dans une course aux fruits, marque le plus de points&#xa0;: là, tu reviens après un choc. Tête contre tête, les deux se cognent. Un serpent K.-O. laisse des fruits.</translation>
    </message>
    <message>
        <source>Race the clock</source>
        <translation>Contre la montre</translation>
    </message>
    <message>
        <source>Turn on the clock in the settings. In Classic and Walled it shows how fast you get to 25, 50 and 100 fruit, next to your best times.</source>
        <translation>Active le chrono dans les réglages. En Classique et en Enclos, il montre ton temps à 25, 50 et 100 fruits, à côté de tes meilleurs temps.</translation>
    </message>
    <message>
        <source>Medals</source>
        <translation>Médailles</translation>
    </message>
    <message numerus="yes">
        <source>In the Daily you have one life and %n move(s). Eat all you can to win bronze, silver or gold.</source>
        <translation>
            <numerusform>En Quotidien, tu as une vie et %n pas. Mange tout ce que tu peux pour gagner le bronze, l’argent ou l’or.</numerusform>
            <numerusform>En Quotidien, tu as une vie et %n pas. Mange tout ce que tu peux pour gagner le bronze, l’argent ou l’or.</numerusform>
        </translation>
    </message>
    <message>
        <source>Eat, grow and go through the edges</source>
        <translation>Mange, grandis et traverse les bords</translation>
    </message>
    <message>
        <source>Eat and grow, but keep off the edges</source>
        <translation>Mange et grandis, mais évite les bords</translation>
    </message>
    <message>
        <source>One arena, the same for everyone today</source>
        <translation>Une arène par jour, la même pour tous</translation>
    </message>
    <message>
        <source>See a bot fill the whole board</source>
        <translation>Regarde un bot remplir le plateau</translation>
    </message>
    <message>
        <source>Twists</source>
        <translation>Variantes</translation>
    </message>
    <message>
        <source>Ten new rules to mix as you like</source>
        <translation>Dix règles à mélanger à ton goût</translation>
    </message>
    <message>
        <source>Up to four friends, and bots to beat</source>
        <translation>Jusqu’à quatre amis, et des bots à battre</translation>
    </message>
    <message>
        <source>Board size</source>
        <translation>Taille du plateau</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Fruit on the board</source>
        <translation>Fruits sur le plateau</translation>
    </message>
</context>
<context>
    <name>SnakeProblems</name>
    <message>
        <source>There is no start for a snake.</source>
        <translation>Il n’y a pas de départ pour un serpent.</translation>
    </message>
    <message>
        <source>Start %1, at %2, is on a wall, a portal or another start.</source>
        <translation>Le départ %1, en %2, est sur un mur, un portail ou un autre départ.</translation>
    </message>
    <message>
        <source>The portal at %1 has no exit.</source>
        <translation>Le portail en %1 n’a pas de sortie.</translation>
    </message>
    <message>
        <source>There is no square where fruit can appear.</source>
        <translation>Il n’y a aucune case où un fruit peut pousser.</translation>
    </message>
    <message>
        <source>Start %1, at %2, faces a wall.</source>
        <translation>Le départ %1, en %2, fait face à un mur.</translation>
    </message>
    <message>
        <source>The portal at %1 is on a wall or another portal.</source>
        <translation>Le portail en %1 est sur un mur ou un autre portail.</translation>
    </message>
    <message>
        <source>The exit of the portal at %1 is blocked.</source>
        <translation>La sortie du portail en %1 est bloquée.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln square(s) at %1 cannot be reached.</source>
        <translation>
            <numerusform>%Ln case en %1 est hors d’atteinte.</numerusform>
            <numerusform>%Ln cases en %1 sont hors d’atteinte.</numerusform>
        </translation>
    </message>
    <message>
        <source>The fruit at %1 is not on a free square that a snake can reach.</source>
        <translation>Le fruit en %1 n’est pas sur une case libre qu’un serpent peut atteindre.</translation>
    </message>
    <message>
        <source>The fruit goal is %1, but there is room for only %2.</source>
        <translation>Le nombre de fruits requis est %1, mais il n’y a de place que pour %2.</translation>
    </message>
    <message>
        <source>Fruit may fall in a dead end, as at %1, where eating it means a crash.</source>
        <translation>Un fruit peut pousser dans une impasse, comme en %1, où l’on se cogne en le mangeant.</translation>
    </message>
    <message>
        <source>No switch within reach works the door at %1.</source>
        <translation>Aucun bouton accessible n’agit sur la porte en %1.</translation>
    </message>
    <message>
        <source>The switch at %1 has no door to work.</source>
        <translation>Le bouton en %1 n’agit sur aucune porte.</translation>
    </message>
    <message>
        <source>The doors can shut a snake in at %1, away from every switch.</source>
        <translation>Les portes peuvent enfermer un serpent en %1, loin de tout bouton.</translation>
    </message>
    <message>
        <source>The patrol at %1 is on something, or has nowhere to go.</source>
        <translation>La patrouille en %1 est sur quelque chose, ou n’a nulle part où aller.</translation>
    </message>
    <message>
        <source>The exit at %1 does nothing, because the goal is not to get out.</source>
        <translation>La sortie en %1 ne sert à rien, car l’objectif n’est pas de sortir.</translation>
    </message>
    <message>
        <source>The move limit is %1, but the way to the exit takes %2.</source>
        <translation>La limite de pas est de %1, mais il en faut %2 jusqu’à la sortie.</translation>
    </message>
    <message>
        <source>The portal at %1 would stop the snake and its reflection from moving together.</source>
        <translation>Le portail en %1 empêcherait le serpent et son reflet d’avancer ensemble.</translation>
    </message>
    <message numerus="yes">
        <source>The player and the rivals need %n start(s).</source>
        <translation>
            <numerusform>Il faut %n départ pour le joueur et les rivaux.</numerusform>
            <numerusform>Il faut %n départs pour le joueur et les rivaux.</numerusform>
        </translation>
    </message>
    <message>
        <source>The reflection would start at %1, which is not free.</source>
        <translation>Le reflet partirait de la case %1, qui n’est pas libre.</translation>
    </message>
    <message>
        <source>The goal is to get out, but no exit is within reach.</source>
        <translation>L’objectif est de sortir, mais aucune sortie n’est accessible.</translation>
    </message>
    <message>
        <source>This goal needs a move limit.</source>
        <translation>Cet objectif demande une limite de pas.</translation>
    </message>
    <message>
        <source>There is no rival to beat.</source>
        <translation>Il n’y a aucun rival à battre.</translation>
    </message>
    <message>
        <source>Add a start</source>
        <translation>Ajouter un départ</translation>
    </message>
    <message>
        <source>Clear the clash</source>
        <translation>Libérer la case</translation>
    </message>
    <message>
        <source>Turn the start</source>
        <translation>Tourner le départ</translation>
    </message>
    <message>
        <source>Remove the portal</source>
        <translation>Retirer le portail</translation>
    </message>
    <message>
        <source>Open the exit</source>
        <translation>Dégager la sortie</translation>
    </message>
    <message>
        <source>Fill with wall</source>
        <translation>Remplir de murs</translation>
    </message>
    <message>
        <source>Remove the fruit</source>
        <translation>Retirer le fruit</translation>
    </message>
    <message>
        <source>Lower the goal</source>
        <translation>Viser moins haut</translation>
    </message>
    <message>
        <source>Make it bare floor</source>
        <translation>Mettre du sol nu</translation>
    </message>
    <message>
        <source>Remove the switch</source>
        <translation>Retirer le bouton</translation>
    </message>
    <message>
        <source>Remove the patrol</source>
        <translation>Ôter la patrouille</translation>
    </message>
    <message>
        <source>Make it the goal</source>
        <translation>En faire l’objectif</translation>
    </message>
    <message>
        <source>Add starts</source>
        <translation>En ajouter</translation>
    </message>
    <message>
        <source>Set a limit</source>
        <translation>Fixer une limite</translation>
    </message>
    <message>
        <source>Add a rival</source>
        <translation>Ajouter un rival</translation>
    </message>
</context>
<context>
    <name>SnakeReport</name>
    <message>
        <source>Stay alive!</source>
        <translation>Reste en vie&#xa0;!</translation>
    </message>
    <message>
        <source>Score more than your rivals!</source>
        <translation>Marque plus que tes rivaux&#xa0;!</translation>
    </message>
    <message>
        <source>Eat the fruit, then get out!</source>
        <translation>Mange les fruits, puis sors&#xa0;!</translation>
    </message>
    <message>
        <source>Get to the exit!</source>
        <translation>Atteins la sortie&#xa0;!</translation>
    </message>
    <message>
        <source>Eat the fruit!</source>
        <translation>Mange les fruits&#xa0;!</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objectif</translation>
    </message>
    <message>
        <source>Fruit</source>
        <translation>Fruits</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Pas</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Rivaux</translation>
    </message>
    <message>
        <source>Score to beat</source>
        <translation>Score à battre</translation>
    </message>
    <message>
        <source>Doors</source>
        <translation>Portes</translation>
    </message>
    <message>
        <source>Slowed</source>
        <extracomment>The label of how many more moves the game is slowed for.</extracomment>
        <translation>Ralenti</translation>
    </message>
    <message>
        <source>Eat all you can, and win a medal!</source>
        <translation>Mange un maximum et gagne une médaille&#xa0;!</translation>
    </message>
    <message>
        <source>Moves left</source>
        <translation>Pas restants</translation>
    </message>
    <message numerus="yes">
        <source>move(s)</source>
        <extracomment>The unit under a number, in a small circle. Leave the number out.</extracomment>
        <translation>
            <numerusform>pas</numerusform>
            <numerusform>pas</numerusform>
        </translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Vies</translation>
    </message>
    <message numerus="yes">
        <source>life(s)</source>
        <extracomment>The unit under a number, in a small circle. Leave the number out.</extracomment>
        <translation>
            <numerusform>vie</numerusform>
            <numerusform>vies</numerusform>
        </translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message numerus="yes">
        <source>point(s)</source>
        <extracomment>The unit under a number, in a small circle. Leave the number out.</extracomment>
        <translation>
            <numerusform>point</numerusform>
            <numerusform>points</numerusform>
        </translation>
    </message>
    <message>
        <source>Fruit to go</source>
        <translation>Fruits à manger</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longueur</translation>
    </message>
    <message>
        <source>Win without a crash</source>
        <translation>Gagne sans te cogner</translation>
    </message>
    <message numerus="yes">
        <source>Win in %Ln move(s)</source>
        <extracomment>The number is how many are left before the next star is lost.</extracomment>
        <translation>
            <numerusform>Gagne en %Ln pas</numerusform>
            <numerusform>Gagne en %Ln pas</numerusform>
        </translation>
    </message>
    <message>
        <source>You ran out of moves before you had eaten enough.</source>
        <translation>Limite de pas atteinte&#xa0;: il restait des fruits à manger.</translation>
    </message>
    <message>
        <source>You did not score more than every rival.</source>
        <translation>Tu n’as pas marqué plus que tous tes rivaux.</translation>
    </message>
    <message>
        <source>You ran out of moves.</source>
        <translation>Limite de pas atteinte.</translation>
    </message>
    <message>
        <source>The snake bit itself.</source>
        <translation>Le serpent s’est mordu.</translation>
    </message>
    <message>
        <source>%1 got you!</source>
        <extracomment>The player has crashed into %1, a rival.</extracomment>
        <translation>Choc avec %1&#xa0;!</translation>
    </message>
    <message>
        <source>The snake ran into another.</source>
        <translation>Le serpent en a heurté un autre.</translation>
    </message>
    <message>
        <source>The snake ran into a patrol.</source>
        <translation>Le serpent a heurté une patrouille.</translation>
    </message>
    <message>
        <source>The snake ate a toadstool.</source>
        <translation>Le serpent a mangé un champignon.</translation>
    </message>
    <message>
        <source>The snake hit a wall.</source>
        <translation>Le serpent a heurté un mur.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln life(s) left</source>
        <translation>
            <numerusform>Il reste %Ln vie</numerusform>
            <numerusform>Il reste %Ln vies</numerusform>
        </translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Partie terminée</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminé</translation>
    </message>
    <message numerus="yes">
        <source>It took %Ln move(s).</source>
        <translation>
            <numerusform>Il t’a fallu %Ln pas.</numerusform>
            <numerusform>Il t’a fallu %Ln pas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>The board is full!</source>
        <translation>Le plateau est plein&#xa0;!</translation>
    </message>
    <message>
        <source>You made more than %1, the score to beat!</source>
        <translation>Tu as dépassé %1, le score à battre&#xa0;!</translation>
    </message>
    <message>
        <source>The score to beat was %1.</source>
        <translation>Le score à battre était de %1.</translation>
    </message>
</context>
<context>
    <name>SnakeSpotter</name>
    <message>
        <source>A near miss!</source>
        <translation>De justesse&#xa0;!</translation>
    </message>
    <message>
        <source>Golden fruit!</source>
        <translation>Fruit d’or&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>%n fruit in a row!</source>
        <translation>
            <numerusform>%n fruit d’affilée&#xa0;!</numerusform>
            <numerusform>%n fruits d’affilée&#xa0;!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln fruit eaten!</source>
        <translation>
            <numerusform>%Ln fruit mangé&#xa0;!</numerusform>
            <numerusform>%Ln fruits mangés&#xa0;!</numerusform>
        </translation>
    </message>
    <message>
        <source>The first fruit!</source>
        <translation>Le premier fruit&#xa0;!</translation>
    </message>
    <message>
        <source>%1 got %2!</source>
        <extracomment>%2 has crashed into %1.</extracomment>
        <translation>%1 a eu %2&#xa0;!</translation>
    </message>
    <message>
        <source>The winning move!</source>
        <translation>Le coup gagnant&#xa0;!</translation>
    </message>
    <message>
        <source>The board is full!</source>
        <translation>Le plateau est plein&#xa0;!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gagne&#xa0;!</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 gagne la manche</translation>
    </message>
</context>
<context>
    <name>SoundSwitches</name>
    <message>
        <source>Music</source>
        <translation>Musique</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Son</translation>
    </message>
</context>
<context>
    <name>SystemNetwork</name>
    <message>
        <source>“%1” is not an address like %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une adresse comme %2.</translation>
    </message>
    <message>
        <source>This computer does not have the address %1.</source>
        <translation>Cet ordinateur n’a pas l’adresse %1.</translation>
    </message>
    <message>
        <source>Port %1 could not be opened. Another program may be using it.</source>
        <translation>Impossible d’ouvrir le port %1. Un autre programme l’utilise peut-être.</translation>
    </message>
</context>
<context>
    <name>TableWords</name>
    <message>
        <source>Earlier rules (version %1)</source>
        <translation>Anciennes règles (version %1)</translation>
    </message>
    <message>
        <source>Newer rules (version %1)</source>
        <translation>Règles plus récentes (version %1)</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Plateaux</translation>
    </message>
    <message>
        <source>Untitled board</source>
        <translation>Plateau sans titre</translation>
    </message>
</context>
<context>
    <name>TogetherHelp</name>
    <message>
        <source>Together</source>
        <translation>Ensemble</translation>
    </message>
    <message>
        <source>In one house</source>
        <translation>Sous le même toit</translation>
    </message>
    <message>
        <source>One of you presses Play Together and hosts a game. The others press Play Together and pick that game, and the host lets them in.</source>
        <translation>L’un de vous appuie sur Jouer ensemble et crée une partie. Les autres appuient sur Jouer ensemble et la choisissent, puis l’hôte les fait entrer.</translation>
    </message>
    <message>
        <source>With an invite</source>
        <translation>Avec une invitation</translation>
    </message>
    <message>
        <source>Press Invite in the lobby, and send it in a chat. Whoever pastes it into Serpentine comes straight in.</source>
        <translation>Appuie sur Inviter dans le salon, et envoie l’invitation par message. Il suffit de la coller dans Serpentine pour entrer.</translation>
    </message>
    <message>
        <source>Far away</source>
        <translation>À distance</translation>
    </message>
    <message>
        <source>Friends must be able to reach the host. Use a VPN that you all share, or have the host&apos;s router pass on UDP port %1. A grown-up can help.</source>
        <translation>Tes amis doivent pouvoir joindre l’hôte. Utilisez tous le même VPN, ou faites rediriger le port UDP %1 par la box de l’hôte. Un adulte peut vous aider.</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Places</translation>
    </message>
    <message>
        <source>Snake has six seats, and Gems has two. Press your own to change your look or to only watch. Press a free one to add someone at your computer.</source>
        <translation>Serpent a six places, et Gemmes en a deux. Appuie sur la tienne pour changer de look ou juste regarder. Appuie sur une place libre pour ajouter quelqu’un sur ton ordinateur.</translation>
    </message>
    <message>
        <source>No pause</source>
        <translation>Pas de pause</translation>
    </message>
    <message>
        <source>The game never waits. If you lose your connection, a bot plays for you until you are back.</source>
        <translation>La partie n’attend jamais. Si tu perds la connexion, un bot joue pour toi jusqu’à ton retour.</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>Dis un mot</translation>
    </message>
    <message>
        <source>Press Say to cheer with a few words. Nobody can type messages, and the leader can remove anyone.</source>
        <translation>Appuie sur «&#xa0;Réagir&#xa0;» pour lancer un petit mot. Personne ne peut écrire de message, et le chef peut exclure n’importe qui.</translation>
    </message>
</context>
<context>
    <name>TroubleWords</name>
    <message>
        <source>The game is there, but it does not answer</source>
        <translation>La partie est là, mais elle ne répond pas</translation>
    </message>
    <message>
        <source>A firewall on the host&apos;s computer may be in the way. Ask the host to allow Serpentine, or UDP port %1.</source>
        <translation>Un pare-feu bloque peut-être l’ordinateur de l’hôte. Demande-lui d’autoriser Serpentine, ou le port UDP %1.</translation>
    </message>
    <message>
        <source>Nobody answers</source>
        <translation>Personne ne répond</translation>
    </message>
    <message>
        <source>Check that the game is still open. Its computer must allow Serpentine through the firewall. From far away, its router must also pass on UDP port %1.</source>
        <translation>Vérifie que la partie est toujours ouverte. Le pare-feu de son ordinateur doit autoriser Serpentine. De loin, sa box doit aussi rediriger le port UDP %1.</translation>
    </message>
    <message>
        <source>You have different versions</source>
        <translation>Vos versions sont différentes</translation>
    </message>
    <message>
        <source>The host has Serpentine %1, and you have %2. Get the same one on both computers.</source>
        <translation>L’hôte a Serpentine %1, et toi %2. Installez la même version sur les deux ordinateurs.</translation>
    </message>
    <message>
        <source>This invite does not work any more</source>
        <translation>Cette invitation ne marche plus</translation>
    </message>
    <message>
        <source>Ask for a new one.</source>
        <translation>Demandes-en une autre.</translation>
    </message>
    <message>
        <source>This game is full</source>
        <translation>La partie est complète</translation>
    </message>
    <message>
        <source>Try again when someone has left.</source>
        <translation>Réessaie quand quelqu’un sera parti.</translation>
    </message>
    <message>
        <source>You were not let in</source>
        <translation>On ne t’a pas ouvert</translation>
    </message>
    <message>
        <source>Ask for an invite, or try again.</source>
        <translation>Demande une invitation, ou réessaie.</translation>
    </message>
    <message>
        <source>You were removed from this game</source>
        <translation>On t’a fait sortir de la partie</translation>
    </message>
    <message>
        <source>You can host a game of your own.</source>
        <translation>Tu peux créer ta propre partie.</translation>
    </message>
    <message>
        <source>The host has left</source>
        <translation>L’hôte n’est plus là</translation>
    </message>
    <message>
        <source>To play on, one of you can host a new game.</source>
        <translation>Pour continuer, l’un de vous peut créer une autre partie.</translation>
    </message>
    <message>
        <source>The connection was lost</source>
        <translation>La connexion a été perdue</translation>
    </message>
    <message>
        <source>Serpentine keeps trying for a while. Check your network. The host may also have gone.</source>
        <translation>Serpentine réessaie pendant un moment. Vérifie ton réseau. Il se peut aussi que l’hôte ne soit plus là.</translation>
    </message>
    <message>
        <source>You joined again somewhere else</source>
        <translation>Tu as rejoint la partie ailleurs</translation>
    </message>
    <message>
        <source>Your place is there now.</source>
        <translation>Ta place est là-bas, maintenant.</translation>
    </message>
    <message>
        <source>The two computers do not agree</source>
        <translation>Ordinateurs en désaccord</translation>
    </message>
    <message>
        <source>Check that both have the same version of Serpentine, then try again.</source>
        <translation>Vérifie que les deux ont la même version de Serpentine, puis réessaie.</translation>
    </message>
</context>
<context>
    <name>VariantWords</name>
    <message>
        <source>Rubble</source>
        <translation>Éboulis</translation>
    </message>
    <message>
        <source>Each fruit leaves a stone somewhere</source>
        <translation>Chaque fruit fait tomber une pierre</translation>
    </message>
    <message>
        <source>The stones stay for good, so the board gets tighter with every fruit.</source>
        <translation>Les pierres restent pour de bon&#xa0;: à chaque fruit, tu as moins de place.</translation>
    </message>
    <message>
        <source>Statue</source>
        <translation>Statue</translation>
    </message>
    <message>
        <source>Eat, and your shape stays as stone for a while</source>
        <translation>Mange, et ta forme reste un moment en pierre</translation>
    </message>
    <message>
        <source>Eat while you lie straight, and the stones that you leave are easy to get round.</source>
        <translation>Mange en ligne droite&#xa0;: les pierres que tu laisses seront faciles à contourner.</translation>
    </message>
    <message>
        <source>Poison</source>
        <translation>Poison</translation>
    </message>
    <message>
        <source>A deadly toadstool grows by each fruit</source>
        <translation>Un champignon mortel près de chaque fruit</translation>
    </message>
    <message>
        <source>Look where the toadstool is before you go in, and plan your way out.</source>
        <translation>Repère le champignon avant d’y aller, et prévois par où ressortir.</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>Keys for locks.</extracomment>
        <translation>Clés</translation>
    </message>
    <message>
        <source>Take the key to unlock the fruit</source>
        <translation>Prends la clé pour libérer le fruit</translation>
    </message>
    <message>
        <source>You slide right over a locked fruit. Fetch its key first.</source>
        <translation>Impossible de manger un fruit verrouillé. Va d’abord chercher sa clé.</translation>
    </message>
    <message>
        <source>Winged</source>
        <translation>Ailes</translation>
    </message>
    <message>
        <source>The fruit flies about</source>
        <translation>Les fruits s’envolent</translation>
    </message>
    <message>
        <source>A flying fruit stops to hover when your head comes close.</source>
        <translation>Un fruit volant fait du surplace quand ta tête approche.</translation>
    </message>
    <message>
        <source>Twin</source>
        <extracomment>A twist, in which the snake has a head at either end.</extracomment>
        <translation>Inversé</translation>
    </message>
    <message>
        <source>Each fruit swaps your head and tail</source>
        <translation>Chaque fruit inverse tête et queue</translation>
    </message>
    <message>
        <source>Before you eat, look at your tail. That is where you will go on from.</source>
        <translation>Avant de manger, regarde ta queue. C’est de là que tu repartiras.</translation>
    </message>
    <message>
        <source>Warp</source>
        <extracomment>A twist, in which the snake jumps from fruit to fruit.</extracomment>
        <translation>Saut</translation>
    </message>
    <message>
        <source>Go into one fruit, come out of the other</source>
        <translation>Entre dans un fruit, sors par l’autre</translation>
    </message>
    <message>
        <source>You keep going the same way, so look what lies behind the other fruit.</source>
        <translation>Tu gardes ta direction&#xa0;: regarde ce qu’il y a derrière l’autre fruit.</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Miroir</translation>
    </message>
    <message>
        <source>Your reflection must live too</source>
        <translation>Ton reflet doit survivre aussi</translation>
    </message>
    <message>
        <source>When you go left, the other snake goes right. Keep out of the middle, where you meet.</source>
        <translation>Quand tu vas à gauche, l’autre serpent va à droite. Évite le milieu, où vous vous croisez.</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Brume</translation>
    </message>
    <message>
        <source>You see only what is near</source>
        <translation>Tu ne vois que de près</translation>
    </message>
    <message>
        <source>Fruit glows in the dark. Walls do not, so remember where they are.</source>
        <translation>Les fruits brillent dans le noir. Pas les murs&#xa0;: retiens où ils sont.</translation>
    </message>
    <message>
        <source>Peaceful</source>
        <translation>Paisible</translation>
    </message>
    <message>
        <source>You cannot crash, so finish when you like</source>
        <translation>Aucun choc&#xa0;: arrête quand tu veux</translation>
    </message>
    <message>
        <source>Your snake just waits when something is in its way. Try to fill the board!</source>
        <translation>Devant un obstacle, ton serpent attend, c’est tout. Essaie de remplir le plateau&#xa0;!</translation>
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
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message numerus="yes">
        <source>A win usually takes %Ln move(s).</source>
        <translation>
            <numerusform>Il faut en général %Ln coup pour gagner.</numerusform>
            <numerusform>Il faut en général %Ln coups pour gagner.</numerusform>
        </translation>
    </message>
    <message>
        <source>Too hard?</source>
        <translation>Trop difficile&#xa0;?</translation>
    </message>
    <message>
        <source>No bot could win it.</source>
        <translation>Aucun bot n’a pu gagner.</translation>
    </message>
    <message>
        <source>Most players should win it in a try or two.</source>
        <translation>La plupart des joueurs devraient gagner en un ou deux essais.</translation>
    </message>
    <message>
        <source>It may take a player a few tries.</source>
        <translation>Il faudra peut-être quelques essais.</translation>
    </message>
    <message>
        <source>It may take a player many tries.</source>
        <translation>Il faudra peut-être beaucoup d’essais.</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Jeu libre</translation>
    </message>
    <message>
        <source>It has no goal, so players try for a high score.</source>
        <translation>Il n’y a pas d’objectif&#xa0;: on joue pour le meilleur score.</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>Impossible</translation>
    </message>
    <message>
        <source>Not known yet</source>
        <translation>Encore inconnu</translation>
    </message>
    <message>
        <source>%1 %L2%</source>
        <extracomment>A bot, and the share of games that it won.</extracomment>
        <translation>%1 %L2&#xa0;%</translation>
    </message>
    <message>
        <source>Games won: %1.</source>
        <extracomment>%1 is a list such as &quot;Beginner 40%, Expert 90%&quot;.</extracomment>
        <translation>Parties gagnées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The goal cannot be met.</source>
        <translation>L’objectif est impossible à atteindre.</translation>
    </message>
</context>
<context>
    <name>VersusTogether</name>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Slow speed</source>
        <translation>Vit. lente</translation>
    </message>
    <message>
        <source>Normal speed</source>
        <translation>Vit. normale</translation>
    </message>
    <message>
        <source>Fast speed</source>
        <translation>Vit. rapide</translation>
    </message>
</context>
<context>
    <name>serpentine::AdviceDialog</name>
    <message>
        <source>Working…</source>
        <translation>Un instant…</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>A&amp;ppliquer</translation>
    </message>
</context>
<context>
    <name>serpentine::ArrowPad</name>
    <message>
        <source>Up</source>
        <translation>Haut</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Droite</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Bas</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Gauche</translation>
    </message>
</context>
<context>
    <name>serpentine::BackupPage</name>
    <message>
        <source>A backup is one file with everything: all players and their games, My Boards and the settings.</source>
        <translation>Une sauvegarde est un seul fichier qui contient tout&#xa0;: les joueurs et leurs parties, Mes plateaux et les réglages.</translation>
    </message>
    <message>
        <source>Back Up…</source>
        <translation>Sauvegarder…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Restaurer…</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Un instant…</translation>
    </message>
</context>
<context>
    <name>serpentine::BadgeTracker</name>
    <message>
        <source>Either game</source>
        <translation>Les deux jeux</translation>
    </message>
    <message>
        <source>Score Beater</source>
        <translation>Brise-score</translation>
    </message>
    <message>
        <source>Top the score to beat, or win silver, in five Dailies</source>
        <translation>Score battu ou médaille d’argent dans cinq défis quotidiens</translation>
    </message>
    <message>
        <source>Regular</source>
        <extracomment>A badge, for someone who comes every day.</extracomment>
        <translation>Fidèle</translation>
    </message>
    <message>
        <source>Keep a streak of Dailies for seven days</source>
        <translation>Fais une série de sept jours en Quotidien</translation>
    </message>
    <message>
        <source>Super Fan</source>
        <translation>Super fan</translation>
    </message>
    <message>
        <source>Keep a streak of Dailies for thirty days</source>
        <translation>Fais une série de trente jours en Quotidien</translation>
    </message>
    <message>
        <source>Guest of Honour</source>
        <translation>Place d’honneur</translation>
    </message>
    <message>
        <source>Win a board that someone else designed</source>
        <translation>Gagne un plateau créé par quelqu’un d’autre</translation>
    </message>
</context>
<context>
    <name>serpentine::BadgesPage</name>
    <message>
        <source>Won</source>
        <extracomment>Said of a badge.</extracomment>
        <translation>Gagné</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>À gagner</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>Badges</translation>
    </message>
    <message>
        <source>%1 has won %2 of %3.</source>
        <extracomment>%1 is a player. The numbers count badges.</extracomment>
        <translation>%1 en a gagné %2 sur %3.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln earlier game(s) are still being looked through.</source>
        <translation>
            <numerusform>Il reste %Ln ancienne partie à examiner.</numerusform>
            <numerusform>Il reste %Ln anciennes parties à examiner.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::BoardPicker</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n étoile</numerusform>
            <numerusform>%n étoiles</numerusform>
        </translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Plateaux</translation>
    </message>
</context>
<context>
    <name>serpentine::BoosterView</name>
    <message>
        <source>Use it on a board of the Journey.</source>
        <translation>Utilise-le sur un plateau du Voyage.</translation>
    </message>
    <message numerus="yes">
        <source>Next in %n star(s)</source>
        <extracomment>How many more stars earn the next booster.</extracomment>
        <translation>
            <numerusform>Dans %n étoile</numerusform>
            <numerusform>Dans %n étoiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n left</source>
        <extracomment>%1 is a booster.</extracomment>
        <translation>
            <numerusform>%1&#xa0;: encore %n</numerusform>
            <numerusform>%1&#xa0;: encore %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::CalendarPage</name>
    <message>
        <source>Previous month</source>
        <translation>Mois précédent</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Mois suivant</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendrier</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Aujourd’hui</translation>
    </message>
    <message>
        <source>Finish either game today to keep your streak.</source>
        <translation>Finis un des deux jeux aujourd’hui pour garder ta série.</translation>
    </message>
    <message>
        <source>Finish either game today to start a streak.</source>
        <translation>Finis un des deux jeux aujourd’hui pour lancer une série.</translation>
    </message>
    <message>
        <source>Your streak is safe for today.</source>
        <translation>Ta série est assurée aujourd’hui.</translation>
    </message>
    <message>
        <source>Another day&apos;s Daily does not mend your streak.</source>
        <translation>Le défi d’un autre jour ne répare pas ta série.</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Série&#xa0;: %n jour</numerusform>
            <numerusform>Série&#xa0;: %n jours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Longest: %n day(s)</source>
        <translation>
            <numerusform>Record&#xa0;: %n jour</numerusform>
            <numerusform>Record&#xa0;: %n jours</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::Canvas</name>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>The arrow keys move the cursor. Space uses the tool.</source>
        <translation>Les flèches déplacent le curseur. Espace utilise l’outil.</translation>
    </message>
</context>
<context>
    <name>serpentine::CheckPanel</name>
    <message>
        <source>Show the numbers</source>
        <translation>Voir les chiffres</translation>
    </message>
    <message>
        <source>Show where bots crash</source>
        <translation>Voir où les bots se cognent</translation>
    </message>
    <message>
        <source>Show Solution</source>
        <translation>Solution</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Coup précédent</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Coup suivant</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Analyse…</translation>
    </message>
    <message>
        <source>Not playable yet</source>
        <translation>Pas encore jouable</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <extracomment>%1 is a square, such as b3.</extracomment>
        <translation>Aller en %1</translation>
    </message>
    <message>
        <source>There is no obvious way to fix this on this board.</source>
        <translation>Il n’y a pas de moyen simple de corriger cela sur ce plateau.</translation>
    </message>
    <message numerus="yes">
        <source>…and %n more problem(s).</source>
        <translation>
            <numerusform>… et %n autre problème.</numerusform>
            <numerusform>… et %n autres problèmes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw any shape on the board, and Fill Puzzle will make a puzzle of it. Or start from another board with New.</source>
        <translation>Dessine la forme que tu veux, et «&#xa0;Colorier le puzzle&#xa0;» fera le reste. Ou pars d’un autre plateau avec Nouveau.</translation>
    </message>
    <message>
        <source>The board is clear.</source>
        <translation>Le plateau est vide.</translation>
    </message>
    <message>
        <source>Move %L1 of %L2: swap %3 and %4.</source>
        <translation>Coup %L1 sur %L2&#xa0;: échange %3 et %4.</translation>
    </message>
</context>
<context>
    <name>serpentine::ClipMaker</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>Il n’y a pas assez de mémoire.</translation>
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
        <translation>Avec aide</translation>
    </message>
</context>
<context>
    <name>serpentine::DailyCard</name>
    <message>
        <source>Play %1</source>
        <extracomment>%1 is Gems or Snake.</extracomment>
        <translation>Jouer à %1</translation>
    </message>
    <message>
        <source>Your score: %1</source>
        <translation>Ton score&#xa0;: %1</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Pas encore joué</translation>
    </message>
    <message>
        <source>With help: %1</source>
        <extracomment>%1 is a score.</extracomment>
        <translation>Avec aide&#xa0;: %1</translation>
    </message>
    <message>
        <source>Score to beat: %1</source>
        <translation>Score à battre&#xa0;: %1</translation>
    </message>
    <message>
        <source>Again</source>
        <extracomment>A button: play again.</extracomment>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
</context>
<context>
    <name>serpentine::Database</name>
    <message>
        <source>It would pass the limit on the size of a file.</source>
        <translation>La taille limite d’un fichier serait dépassée.</translation>
    </message>
    <message>
        <source>The disk refused it, and may be full.</source>
        <translation>Le disque a refusé&#xa0;: il est peut-être plein.</translation>
    </message>
    <message>
        <source>%1 is damaged or is not a Serpentine score file.</source>
        <translation>%1 est abîmé ou n’est pas un fichier de scores de Serpentine.</translation>
    </message>
    <message>
        <source>%1 comes from a newer version of Serpentine and has been left untouched.</source>
        <translation>%1 vient d’une version plus récente de Serpentine et n’a pas été modifié.</translation>
    </message>
    <message>
        <source>%1 is in use by another program.</source>
        <translation>%1 est utilisé par un autre programme.</translation>
    </message>
    <message>
        <source>%1 cannot be written: it or its folder is read-only.</source>
        <translation>Impossible d’écrire %1&#xa0;: ce fichier ou son dossier est en lecture seule.</translation>
    </message>
    <message>
        <source>%1 cannot be written: the disk is full.</source>
        <translation>Impossible d’écrire %1&#xa0;: le disque est plein.</translation>
    </message>
    <message>
        <source>%1 cannot be opened.</source>
        <translation>Impossible d’ouvrir %1.</translation>
    </message>
    <message>
        <source>%1 was left in the middle of a change, which cannot be taken back while it or its folder is read-only.</source>
        <translation>%1 est resté au milieu d’une modification, impossible à annuler tant que ce fichier ou son dossier est en lecture seule.</translation>
    </message>
    <message>
        <source>%1 cannot be used: %2.</source>
        <translation>Impossible d’utiliser %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 cannot be written. %2</source>
        <extracomment>%1 is a file, and %2 a sentence with the cause.</extracomment>
        <translation>Impossible d’écrire %1. %2</translation>
    </message>
</context>
<context>
    <name>serpentine::Document</name>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
</context>
<context>
    <name>serpentine::DuelPage</name>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>My Boards</source>
        <translation>Mes plateaux</translation>
    </message>
    <message>
        <source>Duel on a board of your own</source>
        <translation>Un duel sur un de tes plateaux</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>Un ami</translation>
    </message>
    <message>
        <source>Your booster.</source>
        <translation>Ton booster.</translation>
    </message>
    <message>
        <source>Your friend&apos;s booster.</source>
        <translation>Le booster de ton ami.</translation>
    </message>
    <message>
        <source>Who is your friend?</source>
        <translation>Qui joue avec toi&#xa0;?</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invité</translation>
    </message>
    <message>
        <source>New Player…</source>
        <translation>Nouveau joueur…</translation>
    </message>
    <message>
        <source>Beat %1 first</source>
        <extracomment>%1 is the name of a bot.</extracomment>
        <translation>Bats d’abord %1</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>Duel gagné</translation>
    </message>
    <message>
        <source>Clock On</source>
        <extracomment>A button that says whether turns have a time limit.</extracomment>
        <translation>Avec chrono</translation>
    </message>
    <message>
        <source>Clock Off</source>
        <translation>Sans chrono</translation>
    </message>
    <message>
        <source>Against %1, who has this booster: %2.</source>
        <translation>Contre %1, qui a ce booster&#xa0;: %2.</translation>
    </message>
    <message>
        <source>No bot can see the gems that will come.</source>
        <translation>Aucun bot ne voit les gemmes à venir.</translation>
    </message>
    <message>
        <source>Against a friend</source>
        <translation>Contre un ami</translation>
    </message>
    <message>
        <source>VS</source>
        <extracomment>&quot;Versus&quot;, in two or three letters.</extracomment>
        <translation>VS</translation>
    </message>
    <message>
        <source>Take turns with the same mouse, keys or screen.</source>
        <translation>Chacun son tour, à la souris, au clavier ou sur l’écran.</translation>
    </message>
</context>
<context>
    <name>serpentine::EditActions</name>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Outils</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <extracomment>%1 is a change, such as &quot;Draw&quot; or &quot;Cut&quot;.</extracomment>
        <translation>&amp;Annuler&#xa0;: %1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Rétablir&#xa0;: %1</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Co&amp;uper</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Co&amp;ller</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Tout sélectionner</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>Désélectio&amp;nner</translation>
    </message>
    <message>
        <source>&amp;Move Selection</source>
        <translation>Dé&amp;placer la sélection</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>&amp;Gauche</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>&amp;Droite</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>&amp;Haut</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>&amp;Bas</translation>
    </message>
    <message>
        <source>Flip &amp;Horizontally</source>
        <translation>Retourner à l’&amp;horizontale</translation>
    </message>
    <message>
        <source>Flip &amp;Vertically</source>
        <translation>Retourner à la &amp;verticale</translation>
    </message>
    <message>
        <source>R&amp;otate Right</source>
        <translation>Pivoter à &amp;droite</translation>
    </message>
    <message>
        <source>Rotate &amp;Left</source>
        <translation>Pivoter à &amp;gauche</translation>
    </message>
    <message>
        <source>Re&amp;size Board…</source>
        <translation>Redi&amp;mensionner…</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation>&amp;Pinceau</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>&amp;Remplir</translation>
    </message>
    <message>
        <source>&amp;Rectangle</source>
        <translation>Recta&amp;ngle</translation>
    </message>
    <message>
        <source>&amp;Eraser</source>
        <translation>&amp;Gomme</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>&amp;Sélection</translation>
    </message>
    <message>
        <source>&amp;Pick from the Board</source>
        <translation>P&amp;ipette</translation>
    </message>
    <message>
        <source>Mirror Drawing &amp;Horizontally</source>
        <translation>Dessin en miroir &amp;horizontal</translation>
    </message>
    <message>
        <source>Mirror Drawing &amp;Vertically</source>
        <translation>Dessin en miroir &amp;vertical</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Zoom &amp;avant</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Zoom a&amp;rrière</translation>
    </message>
    <message>
        <source>&amp;Fit Board</source>
        <translation>A&amp;juster à la fenêtre</translation>
    </message>
    <message>
        <source>&amp;Next Board</source>
        <translation>Plateau &amp;suivant</translation>
    </message>
    <message>
        <source>&amp;Previous Board</source>
        <translation>Plateau &amp;précédent</translation>
    </message>
</context>
<context>
    <name>serpentine::EditNews</name>
    <message>
        <source>Removed: %1.</source>
        <extracomment>%1 is a list such as &quot;2 portals, 1 start&quot;.</extracomment>
        <translation>En moins&#xa0;: %1.</translation>
    </message>
    <message>
        <source>No room for: %1.</source>
        <translation>Pas de place pour&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln portal(s) lost the other end.</source>
        <translation>
            <numerusform>%Ln portail a perdu son autre bout.</numerusform>
            <numerusform>%Ln portails ont perdu leur autre bout.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo (%1) takes this back.</source>
        <extracomment>%1 is a key, such as Ctrl+Z.</extracomment>
        <translation>Annuler (%1) remet tout comme avant.</translation>
    </message>
</context>
<context>
    <name>serpentine::EditorPage</name>
    <message>
        <source>Arrows move. Space draws. Tab goes to the pieces.</source>
        <translation>Les flèches déplacent. Espace dessine. Tab mène aux pièces.</translation>
    </message>
    <message>
        <source>Click to place it. The eraser (E) removes it.</source>
        <translation>Clique pour placer. La gomme (E) efface.</translation>
    </message>
    <message>
        <source>Click to fill an area of squares that are the same.</source>
        <translation>Clique pour remplir une zone de cases identiques.</translation>
    </message>
    <message>
        <source>Drag to draw a rectangle. Shift draws only its outline.</source>
        <translation>Glisse pour tracer un rectangle. Maj ne trace que le contour.</translation>
    </message>
    <message>
        <source>Drag to erase. Shift erases a line.</source>
        <translation>Glisse pour effacer. Maj efface une ligne.</translation>
    </message>
    <message>
        <source>Drag to select, then drag to move. X and Y flip, Z rotates.</source>
        <translation>Glisse pour sélectionner, puis pour déplacer. X et Y retournent, Z pivote.</translation>
    </message>
    <message>
        <source>Drag to draw. Shift draws a line. Right-click picks from the board.</source>
        <translation>Glisse pour dessiner. Maj trace une ligne. Le clic droit sert de pipette.</translation>
    </message>
    <message>
        <source>Editor tools</source>
        <translation>Outils de l’éditeur</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Go to Home. The board stays open.</source>
        <translation>Aller à l’Accueil. Le plateau reste ouvert.</translation>
    </message>
    <message>
        <source>&amp;Test Play</source>
        <translation>&amp;Tester</translation>
    </message>
    <message>
        <source>Bots in a test play</source>
        <translation>Bots pendant le test</translation>
    </message>
    <message>
        <source>No safety copy of your work could be kept. %1</source>
        <translation>Impossible de garder une copie de secours de ton travail. %1</translation>
    </message>
    <message>
        <source>%1  (%L2 × %L3 selected)</source>
        <translation>%1  (sélection de %L2 × %L3)</translation>
    </message>
    <message>
        <source>This board cannot be played yet.</source>
        <translation>Ce plateau n’est pas encore jouable.</translation>
    </message>
</context>
<context>
    <name>serpentine::FileActions</name>
    <message>
        <source>New</source>
        <translation>Nouveau</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Ouvrir…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>S&amp;hare…</source>
        <translation>Parta&amp;ger…</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>C&amp;lose Board</source>
        <translation>&amp;Fermer le plateau</translation>
    </message>
    <message>
        <source>Copy as &amp;Text</source>
        <translation>&amp;Copier en texte</translation>
    </message>
    <message>
        <source>Paste &amp;Board</source>
        <translation>Coller un &amp;plateau</translation>
    </message>
    <message>
        <source>&amp;New Board</source>
        <translation>&amp;Nouveau plateau</translation>
    </message>
    <message>
        <source>From the Journey</source>
        <translation>D’après le Voyage</translation>
    </message>
    <message>
        <source>From a Puzzle</source>
        <translation>D’après un puzzle</translation>
    </message>
    <message>
        <source>From a Challenge</source>
        <translation>D’après une épreuve</translation>
    </message>
    <message>
        <source>From a Campaign Arena</source>
        <translation>D’après une arène de Campagne</translation>
    </message>
    <message>
        <source>From a Versus Arena</source>
        <translation>D’après une arène de Versus</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Plateaux &amp;récents</translation>
    </message>
    <message>
        <source>No Recent Boards</source>
        <translation>Aucun plateau récent</translation>
    </message>
</context>
<context>
    <name>serpentine::FileCommands</name>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Enregistrer «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Making a board…</source>
        <translation>Création d’un plateau…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>“%1” could not be opened.</source>
        <translation>Impossible d’ouvrir «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” was opened with these changes:</source>
        <translation>«&#xa0;%1&#xa0;» a été ouvert avec ces changements&#xa0;:</translation>
    </message>
    <message>
        <source>Open Board</source>
        <translation>Ouvrir un plateau</translation>
    </message>
    <message>
        <source>Unsaved work on “%1” was left behind. Recover it?</source>
        <translation>Il reste du travail non enregistré sur «&#xa0;%1&#xa0;». Le récupérer&#xa0;?</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Récupérer</translation>
    </message>
    <message>
        <source>Throw It Away</source>
        <translation>Le jeter</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Plus tard</translation>
    </message>
    <message>
        <source>Your unsaved work has been recovered.</source>
        <translation>Ton travail non enregistré a été récupéré.</translation>
    </message>
    <message>
        <source>The board is on the clipboard as text, ready to send.</source>
        <translation>Le plateau est copié sous forme de texte, prêt à envoyer.</translation>
    </message>
    <message>
        <source>This text holds nothing that can be pasted here.</source>
        <translation>Ce texte ne contient rien à coller ici.</translation>
    </message>
</context>
<context>
    <name>serpentine::FileFollower</name>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>“%1” is no longer there. Your board is still here, but is not saved.</source>
        <translation>«&#xa0;%1&#xa0;» n’existe plus. Ton plateau est toujours ici, mais il n’est pas enregistré.</translation>
    </message>
</context>
<context>
    <name>serpentine::FillOptions</name>
    <message>
        <source>Any</source>
        <extracomment>Any number of moves.</extracomment>
        <translation>Peu importe</translation>
    </message>
    <message>
        <source>Moves of the shortest solution</source>
        <translation>Coups de la solution la plus courte</translation>
    </message>
    <message>
        <source>&amp;Moves:</source>
        <translation>&amp;Coups&#xa0;:</translation>
    </message>
    <message>
        <source>A&amp;nother</source>
        <translation>Un a&amp;utre</translation>
    </message>
    <message>
        <source>&amp;Keep its form</source>
        <translation>&amp;Garder sa forme</translation>
    </message>
    <message>
        <source>The board is cut to the shape, so that it does not fall into a heap.</source>
        <translation>Le plateau est découpé selon la forme, pour qu’elle ne s’écroule pas.</translation>
    </message>
</context>
<context>
    <name>serpentine::GameCard</name>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Play %1</source>
        <extracomment>%1 is Gems or Snake.</extracomment>
        <translation>Jouer à %1</translation>
    </message>
    <message>
        <source>More ways to play %1</source>
        <translation>D’autres façons de jouer à %1</translation>
    </message>
</context>
<context>
    <name>serpentine::GameColumns</name>
    <message>
        <source>With help</source>
        <translation>Avec aide</translation>
    </message>
    <message>
        <source>Date</source>
        <extracomment>The headings of columns. &quot;Time&quot; is how long the game took.</extracomment>
        <translation>Date</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Durée</translation>
    </message>
</context>
<context>
    <name>serpentine::GameDialog</name>
    <message>
        <source>Watch</source>
        <translation>Voir</translation>
    </message>
    <message>
        <source>Beat This</source>
        <translation>Fais mieux</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Partager</translation>
    </message>
    <message>
        <source>Top Scores</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Supprimer…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Avec aide</translation>
    </message>
    <message>
        <source>Played for %1</source>
        <extracomment>%1 is a length of time, such as 2:05.</extracomment>
        <translation>Durée&#xa0;: %1</translation>
    </message>
    <message>
        <source>This game has no replay.</source>
        <translation>Cette partie n’a pas de replay.</translation>
    </message>
    <message>
        <source>Number %1 in the top scores</source>
        <translation>N°&#xa0;%1 au classement</translation>
    </message>
</context>
<context>
    <name>serpentine::GamePage</name>
    <message>
        <source>Got It</source>
        <translation>Compris</translation>
    </message>
</context>
<context>
    <name>serpentine::GameResults</name>
    <message>
        <source>So close!</source>
        <translation>Presque&#xa0;!</translation>
    </message>
    <message>
        <source>This game does not count.</source>
        <translation>Cette partie ne compte pas.</translation>
    </message>
</context>
<context>
    <name>serpentine::GameStarter</name>
    <message>
        <source>This game cannot be continued.</source>
        <translation>Impossible de continuer cette partie.</translation>
    </message>
    <message>
        <source>This game cannot be continued. Its file is kept as %1.</source>
        <translation>Impossible de continuer cette partie. Son fichier est gardé sous le nom %1.</translation>
    </message>
    <message>
        <source>It has been played to its end already, and is among the scores.</source>
        <translation>Elle a déjà été jouée jusqu’au bout, et se trouve dans les scores.</translation>
    </message>
    <message>
        <source>This replay cannot be played.</source>
        <translation>Impossible de lire ce replay.</translation>
    </message>
    <message>
        <source>This board cannot be played.</source>
        <translation>Ce plateau n’est pas jouable.</translation>
    </message>
    <message>
        <source>The editor can show you why.</source>
        <translation>L’éditeur peut te montrer pourquoi.</translation>
    </message>
    <message numerus="yes">
        <source>You have an unfinished game in this mode, with %Ln point(s). A new game replaces it.</source>
        <translation>
            <numerusform>Tu as une partie en cours dans ce mode, avec %Ln point. Une nouvelle partie la remplacera.</numerusform>
            <numerusform>Tu as une partie en cours dans ce mode, avec %Ln points. Une nouvelle partie la remplacera.</numerusform>
        </translation>
    </message>
    <message>
        <source>Continue It</source>
        <translation>La continuer</translation>
    </message>
    <message>
        <source>Start a New Game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>serpentine::GameText</name>
    <message>
        <source>No name</source>
        <translation>Sans nom</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <extracomment>The two scores of a duel.</extracomment>
        <translation>%1 à %2</translation>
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
        <translation>%L1&#xa0;% du score à battre</translation>
    </message>
    <message numerus="yes">
        <source>depth %Ln</source>
        <translation>
            <numerusform>profondeur %Ln</numerusform>
            <numerusform>profondeur %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>level %Ln</source>
        <translation>
            <numerusform>niveau %Ln</numerusform>
            <numerusform>niveau %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>length %Ln</source>
        <translation>
            <numerusform>longueur %Ln</numerusform>
            <numerusform>longueur %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es) in a row</source>
        <translation>
            <numerusform>%Ln ligne d’affilée</numerusform>
            <numerusform>%Ln lignes d’affilée</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s) won</source>
        <translation>
            <numerusform>%Ln manche gagnée</numerusform>
            <numerusform>%Ln manches gagnées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln fruit(s)</source>
        <translation>
            <numerusform>%Ln fruit</numerusform>
            <numerusform>%Ln fruits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln coup</numerusform>
            <numerusform>%Ln coups</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln life(s) left</source>
        <translation>
            <numerusform>%Ln vie restante</numerusform>
            <numerusform>%Ln vies restantes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hint(s)</source>
        <translation>
            <numerusform>%Ln indice</numerusform>
            <numerusform>%Ln indices</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln undo(s)</source>
        <translation>
            <numerusform>%Ln coup annulé</numerusform>
            <numerusform>%Ln coups annulés</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln booster(s)</source>
        <translation>
            <numerusform>%Ln booster</numerusform>
            <numerusform>%Ln boosters</numerusform>
        </translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>Score&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln étoile</numerusform>
            <numerusform>%Ln étoiles</numerusform>
        </translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Avec aide</translation>
    </message>
</context>
<context>
    <name>serpentine::GameWords</name>
    <message>
        <source>Daily of %1</source>
        <extracomment>%1 is a date.</extracomment>
        <translation>Défi du %1</translation>
    </message>
    <message>
        <source>a guest</source>
        <extracomment>An opponent without a name, as in &quot;Won against a guest&quot;.</extracomment>
        <translation>un invité</translation>
    </message>
    <message numerus="yes">
        <source>%n guest(s)</source>
        <translation>
            <numerusform>%n invité</numerusform>
            <numerusform>%n invités</numerusform>
        </translation>
    </message>
    <message>
        <source>Not finished, against %1</source>
        <extracomment>%1 is a list such as &quot;Ana and 2 careful bots&quot;.</extracomment>
        <translation>Non terminée, contre %1</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>Won against %1</source>
        <translation>Victoire contre %1</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Égalité</translation>
    </message>
    <message>
        <source>A draw against %1</source>
        <translation>Égalité contre %1</translation>
    </message>
    <message>
        <source>Lost</source>
        <extracomment>The result of a game.</extracomment>
        <translation>Défaite</translation>
    </message>
    <message>
        <source>Lost to %1</source>
        <extracomment>%1 is the one opponent.</extracomment>
        <translation>Défaite contre %1</translation>
    </message>
    <message>
        <source>Lost against %1</source>
        <translation>Défaite contre %1</translation>
    </message>
    <message>
        <source>These were played with earlier rules, which scored differently, so they have their own list.</source>
        <translation>Ces parties suivaient d’anciennes règles, qui comptaient les points autrement&#xa0;: elles ont leur propre liste.</translation>
    </message>
    <message>
        <source>These were played in a newer Serpentine, which scores differently, so they have their own list.</source>
        <translation>Ces parties viennent d’un Serpentine plus récent, qui compte les points autrement&#xa0;: elles ont leur propre liste.</translation>
    </message>
    <message>
        <source>Before it was changed</source>
        <extracomment>Said of the scores on an earlier version of a board.</extracomment>
        <translation>Avant modification</translation>
    </message>
</context>
<context>
    <name>serpentine::GamesTable</name>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
</context>
<context>
    <name>serpentine::GamesView</name>
    <message>
        <source>&amp;Sort</source>
        <translation>&amp;Trier</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Supprimer…</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>No games match</source>
        <translation>Aucune partie trouvée</translation>
    </message>
    <message>
        <source>Try a mode, a board, or the name of one player.</source>
        <translation>Essaie un mode, un plateau ou le nom d’un joueur.</translation>
    </message>
    <message>
        <source>Show &amp;All</source>
        <translation>Tout &amp;voir</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Page</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partie</numerusform>
            <numerusform>%Ln parties</numerusform>
        </translation>
    </message>
    <message>
        <source>Show &amp;Pictures</source>
        <translation>En &amp;images</translation>
    </message>
    <message>
        <source>Show &amp;Columns</source>
        <translation>En &amp;colonnes</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Page %1 sur %2</translation>
    </message>
</context>
<context>
    <name>serpentine::GemsStage</name>
    <message>
        <source>You put it back.</source>
        <translation>Tu l’as rangé.</translation>
    </message>
    <message>
        <source>That would do nothing.</source>
        <translation>Cela ne ferait rien.</translation>
    </message>
    <message>
        <source>Extra move!</source>
        <translation>Coup bonus&#xa0;!</translation>
    </message>
    <message>
        <source>Bonus time!</source>
        <translation>Bouquet final&#xa0;!</translation>
    </message>
    <message>
        <source>No moves! Mixing the gems.</source>
        <translation>Aucun coup&#xa0;! On mélange.</translation>
    </message>
    <message>
        <source>Move %L1. Score: %L2.</source>
        <translation>Coup %L1. Score&#xa0;: %L2.</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>Temps écoulé&#xa0;!</translation>
    </message>
    <message>
        <source>Point out a move</source>
        <extracomment>A setting: how soon a move is shown to an idle player.</extracomment>
        <translation>Montrer un coup</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Jamais</translation>
    </message>
    <message numerus="yes">
        <source>After %n second(s)</source>
        <translation>
            <numerusform>Après %n seconde</numerusform>
            <numerusform>Après %n secondes</numerusform>
        </translation>
    </message>
    <message>
        <source>Dead ends in puzzles</source>
        <translation>Impasses des puzzles</translation>
    </message>
    <message>
        <source>Let me find out</source>
        <extracomment>This and the next one are the choices for &quot;Dead ends in puzzles&quot;.</extracomment>
        <translation>Me laisser chercher</translation>
    </message>
    <message>
        <source>Tell me</source>
        <translation>M’avertir</translation>
    </message>
    <message>
        <source>Your score</source>
        <translation>Ton score</translation>
    </message>
    <message>
        <source>Or press its button again to put it back.</source>
        <translation>Ou rappuie sur son bouton pour le ranger.</translation>
    </message>
    <message>
        <source>%1, selected</source>
        <extracomment>%1 is a square and its piece, such as &quot;b3, blue gem&quot;.</extracomment>
        <translation>Sélection&#xa0;: %1</translation>
    </message>
    <message>
        <source>Go Back</source>
        <translation>Revenir</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>A button that ends the game now.</extracomment>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>That swap makes no line.</source>
        <translation>Cet échange ne fait pas de ligne.</translation>
    </message>
    <message>
        <source>Nice!</source>
        <translation>Joli&#xa0;!</translation>
    </message>
    <message>
        <source>Super!</source>
        <translation>Super&#xa0;!</translation>
    </message>
    <message>
        <source>Amazing!</source>
        <translation>Génial&#xa0;!</translation>
    </message>
    <message>
        <source>Fantastic!</source>
        <translation>Fantastique&#xa0;!</translation>
    </message>
    <message>
        <source>Unstoppable!</source>
        <translation>Imbattable&#xa0;!</translation>
    </message>
    <message>
        <source>Wow!</source>
        <translation>Waouh&#xa0;!</translation>
    </message>
    <message>
        <source>Deeper!</source>
        <translation>Plus bas&#xa0;!</translation>
    </message>
    <message>
        <source>The board is on fire! Every line makes a blast.</source>
        <translation>Le plateau est en feu&#xa0;! Chaque ligne explose.</translation>
    </message>
    <message>
        <source>On fire!</source>
        <translation>En feu&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) left</source>
        <translation>
            <numerusform>Encore %n seconde</numerusform>
            <numerusform>Encore %n secondes</numerusform>
        </translation>
    </message>
    <message>
        <source>Swap two neighbours to get three of a colour in a line.</source>
        <translation>Échange deux gemmes voisines pour en aligner trois pareilles.</translation>
    </message>
    <message>
        <source>Drag a gem, or press Space and then an arrow.</source>
        <translation>Fais glisser une gemme, ou tape Espace puis une flèche.</translation>
    </message>
    <message>
        <source>Press %1 on a gem, and then a direction.</source>
        <translation>Choisis une gemme avec %1, puis une direction.</translation>
    </message>
    <message>
        <source>Swap %1 with %2.</source>
        <extracomment>Each is a square and its piece, such as &quot;b3, blue gem&quot;.</extracomment>
        <translation>Échange %1 avec %2.</translation>
    </message>
</context>
<context>
    <name>serpentine::GoalCard</name>
    <message>
        <source>Goal</source>
        <translation>Objectif</translation>
    </message>
    <message>
        <source>For You</source>
        <translation>Pour toi</translation>
    </message>
</context>
<context>
    <name>serpentine::GoalView</name>
    <message>
        <source>Well done!</source>
        <translation>Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>Locked: %1</source>
        <translation>À débloquer&#xa0;: %1</translation>
    </message>
    <message>
        <source>You have unlocked everything.</source>
        <translation>Tu as tout débloqué.</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 sur %L2</translation>
    </message>
</context>
<context>
    <name>serpentine::GreetingDialog</name>
    <message>
        <source>New Pack</source>
        <translation>Nouveau pack</translation>
    </message>
    <message>
        <source>Greeting and Scenery</source>
        <translation>Bienvenue et décor</translation>
    </message>
    <message>
        <source>Make the Pack</source>
        <translation>Créer le pack</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nom</translation>
    </message>
    <message>
        <source>&amp;Greeting</source>
        <translation>&amp;Bienvenue</translation>
    </message>
    <message>
        <source>Happy birthday, Ana!</source>
        <translation>Joyeux anniversaire, Léa&#xa0;!</translation>
    </message>
    <message>
        <source>&amp;Closing message</source>
        <translation>&amp;Mot de la fin</translation>
    </message>
    <message>
        <source>You did it! Time for cake.</source>
        <translation>Bravo&#xa0;! Place au gâteau.</translation>
    </message>
    <message>
        <source>&amp;Author</source>
        <translation>A&amp;uteur</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation>Par exemple&#xa0;: %1</translation>
    </message>
    <message>
        <source>The usual</source>
        <translation>Habituel</translation>
    </message>
    <message>
        <source>The scenery behind the pack&apos;s boards</source>
        <translation>Le décor derrière les plateaux du pack</translation>
    </message>
</context>
<context>
    <name>serpentine::HelpActions</name>
    <message>
        <source>Fill P&amp;uzzle…</source>
        <translation>&amp;Colorier le puzzle…</translation>
    </message>
    <message>
        <source>Colours the shape to make an easy, a medium or a hard puzzle.</source>
        <translation>Colorie la forme pour en faire un puzzle facile, moyen ou difficile.</translation>
    </message>
    <message>
        <source>Rep&amp;air Puzzle…</source>
        <translation>Réparer le p&amp;uzzle…</translation>
    </message>
    <message>
        <source>Recolours as few gems as it can to make the puzzle solvable.</source>
        <translation>Recolorie le moins de gemmes possible pour rendre le puzzle faisable.</translation>
    </message>
    <message>
        <source>Ba&amp;lance…</source>
        <translation>Équili&amp;brer…</translation>
    </message>
    <message>
        <source>Lets the bots play, and suggests a limit and star marks.</source>
        <translation>Fait jouer les bots, puis propose une limite et des seuils d’étoiles.</translation>
    </message>
</context>
<context>
    <name>serpentine::Histogram</name>
    <message>
        <source>The bot’s scores</source>
        <translation>Les scores du bot</translation>
    </message>
    <message>
        <source>points</source>
        <translation>points</translation>
    </message>
</context>
<context>
    <name>serpentine::HistoryCommands</name>
    <message>
        <source>Serpentine backups (*.sqlite)</source>
        <translation>Sauvegardes Serpentine (*.sqlite)</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s)?</source>
        <translation>
            <numerusform>Supprimer %Ln partie&#xa0;?</numerusform>
            <numerusform>Supprimer %Ln parties&#xa0;?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reset “%1”? This deletes %Ln game(s), whoever played.</source>
        <translation>
            <numerusform>Effacer «&#xa0;%1&#xa0;»&#xa0;? Cela supprime %Ln partie, quel que soit le joueur.</numerusform>
            <numerusform>Effacer «&#xa0;%1&#xa0;»&#xa0;? Cela supprime %Ln parties, quel que soit le joueur.</numerusform>
        </translation>
    </message>
    <message>
        <source>All that was deleted is gone for good.</source>
        <translation>Tout ce qui était supprimé a disparu pour de bon.</translation>
    </message>
    <message>
        <source>Make All Deletions Final</source>
        <translation>Rendre les suppressions définitives</translation>
    </message>
    <message>
        <source>All the games, stars, players and boards that have been deleted will be gone for good.</source>
        <translation>Les parties, étoiles, joueurs et plateaux supprimés vont tous disparaître pour de bon.</translation>
    </message>
    <message>
        <source>Delete for &amp;Good</source>
        <translation>Supprimer pour de &amp;bon</translation>
    </message>
    <message>
        <source>Save Scores</source>
        <translation>Enregistrer les scores</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>Feuilles de calcul (*.csv)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) saved.</source>
        <translation>
            <numerusform>%Ln partie enregistrée.</numerusform>
            <numerusform>%Ln parties enregistrées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Back Up</source>
        <translation>Sauvegarder</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>Delete for &amp;good</source>
        <translation>Supprimer pour de &amp;bon</translation>
    </message>
    <message numerus="yes">
        <source>Stars and badges stay. You can undo this for %n day(s), unless you delete for good.</source>
        <translation>
            <numerusform>Les étoiles et les badges restent. Tu as %n jour pour annuler, sauf si tu supprimes pour de bon.</numerusform>
            <numerusform>Les étoiles et les badges restent. Tu as %n jours pour annuler, sauf si tu supprimes pour de bon.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete Games</source>
        <translation>Supprimer des parties</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) deleted.</source>
        <translation>
            <numerusform>%Ln partie supprimée.</numerusform>
            <numerusform>%Ln parties supprimées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) deleted, with the stars and badges.</source>
        <translation>
            <numerusform>%Ln partie supprimée, avec les étoiles et les badges.</numerusform>
            <numerusform>%Ln parties supprimées, avec les étoiles et les badges.</numerusform>
        </translation>
    </message>
    <message>
        <source>The stars and badges are gone.</source>
        <translation>Les étoiles et les badges sont supprimés.</translation>
    </message>
    <message>
        <source>Score History</source>
        <translation>Historique des scores</translation>
    </message>
</context>
<context>
    <name>serpentine::HistoryPage</name>
    <message>
        <source>&amp;Undo</source>
        <translation>A&amp;nnuler</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Un instant…</translation>
    </message>
    <message>
        <source>Brings back what was deleted last.</source>
        <translation>Ramène ce qui a été supprimé en dernier.</translation>
    </message>
    <message>
        <source>The scores cannot be shown</source>
        <translation>Impossible d’afficher les scores</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Pas encore de partie</translation>
    </message>
    <message>
        <source>Finish a game and it appears here, with its score and its replay.</source>
        <translation>Finis une partie et elle apparaîtra ici, avec son score et son replay.</translation>
    </message>
</context>
<context>
    <name>serpentine::HomePage</name>
    <message>
        <source>Daily</source>
        <translation>Quotidien</translation>
    </message>
    <message>
        <source>Play Together</source>
        <translation>Jouer ensemble</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Éditeur</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>Music and Sound</source>
        <translation>Musique et son</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message numerus="yes">
        <source>Your streak is %n day(s)</source>
        <translation>
            <numerusform>Ta série est de %n jour</numerusform>
            <numerusform>Ta série est de %n jours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n étoile</numerusform>
            <numerusform>%n étoiles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::Improvement</name>
    <message>
        <source>Play a mode a few more times to see how you are coming on.</source>
        <translation>Rejoue quelques fois à un mode pour voir tes progrès.</translation>
    </message>
    <message numerus="yes">
        <source>%1: your last %Ln game(s) scored %2% more than the %Ln before.</source>
        <translation>
            <numerusform>%1&#xa0;: sur %Ln partie, tu as marqué %2&#xa0;% de plus que sur %Ln partie d’avant.</numerusform>
            <numerusform>%1&#xa0;: tes %Ln dernières parties ont rapporté %2&#xa0;% de plus que les %Ln d’avant.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: you won %2 of your last %Ln game(s), up from %3 of the %Ln before.</source>
        <translation>
            <numerusform>%1&#xa0;: victoires, %2 sur %Ln partie, contre %3 sur %Ln avant.</numerusform>
            <numerusform>%1&#xa0;: tu as gagné %2 de tes %Ln dernières parties, contre %3 sur %Ln avant.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: you won %2 of your last %Ln game(s).</source>
        <translation>
            <numerusform>%1&#xa0;: victoires, %2 sur %Ln partie.</numerusform>
            <numerusform>%1&#xa0;: tu as gagné %2 de tes %Ln dernières parties.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: your last %Ln game(s) scored %2 on average.</source>
        <translation>
            <numerusform>%1&#xa0;: sur %Ln partie, tu as marqué %2 en moyenne.</numerusform>
            <numerusform>%1&#xa0;: tes %Ln dernières parties ont rapporté %2 en moyenne.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::IniFile</name>
    <message>
        <source>It cannot be read.</source>
        <translation>Impossible de le lire.</translation>
    </message>
    <message>
        <source>It could not be written whole. The disk may be full.</source>
        <translation>Il n’a pas pu être écrit en entier. Le disque est peut-être plein.</translation>
    </message>
</context>
<context>
    <name>serpentine::InviteDialog</name>
    <message>
        <source>Invite Friends</source>
        <translation>Inviter des amis</translation>
    </message>
    <message>
        <source>Send the invite in a chat or an email. Your friend pastes it into Serpentine. Anyone who has it can join.</source>
        <translation>Envoie l’invitation par message ou par e-mail. Ton ami la colle dans Serpentine. Tous ceux qui l’ont peuvent entrer.</translation>
    </message>
    <message>
        <source>Only for friends far away: type this computer&apos;s internet address. Its router must pass on UDP port %1.</source>
        <translation>Seulement pour les amis qui sont loin&#xa0;: tape l’adresse Internet de cet ordinateur. Sa box doit rediriger le port UDP %1.</translation>
    </message>
    <message>
        <source>Internet address</source>
        <translation>Adresse Internet</translation>
    </message>
    <message>
        <source>Copy the Invite</source>
        <translation>Copier l’invitation</translation>
    </message>
    <message>
        <source>Far Away…</source>
        <translation>À distance…</translation>
    </message>
    <message>
        <source>Play with me in Serpentine: %1</source>
        <translation>Viens jouer avec moi à Serpentine&#xa0;: %1</translation>
    </message>
    <message>
        <source>Copied! Now paste it into a chat or an email.</source>
        <translation>Copiée&#xa0;! Colle-la dans un message ou un e-mail.</translation>
    </message>
</context>
<context>
    <name>serpentine::KeysPage</name>
    <message>
        <source>Player %1</source>
        <translation>Joueur %1</translation>
    </message>
    <message>
        <source>Playing alone, you can steer with any of these.</source>
        <translation>En solo, tu peux te diriger avec toutes ces touches.</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Haut</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Droite</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Bas</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Gauche</translation>
    </message>
    <message>
        <source>Player %1: %2</source>
        <extracomment>A number and a direction.</extracomment>
        <translation>Joueur %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Press the new key, or Esc to keep the old one.</source>
        <translation>Appuie sur la nouvelle touche, ou sur Échap pour garder l’ancienne.</translation>
    </message>
    <message>
        <source>%1 is already taken (%2).</source>
        <extracomment>%1 is a key, and %2 its use, such as &quot;Player 1: Up&quot;.</extracomment>
        <translation>La touche %1 est déjà prise (%2).</translation>
    </message>
    <message>
        <source>That key has another job in the game. Choose a different one.</source>
        <translation>Cette touche sert à autre chose dans le jeu. Choisis-en une autre.</translation>
    </message>
</context>
<context>
    <name>serpentine::Library</name>
    <message>
        <source>Made the folder “%1”.</source>
        <translation>Dossier «&#xa0;%1&#xa0;» créé.</translation>
    </message>
    <message>
        <source>Renamed “%1”.</source>
        <translation>Élément «&#xa0;%1&#xa0;» renommé.</translation>
    </message>
    <message>
        <source>Made a copy of “%1”.</source>
        <translation>Copie de «&#xa0;%1&#xa0;» créée.</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (copie)</translation>
    </message>
    <message numerus="yes">
        <source>Moved %n item(s).</source>
        <translation>
            <numerusform>%n élément déplacé.</numerusform>
            <numerusform>%n éléments déplacés.</numerusform>
        </translation>
    </message>
    <message>
        <source>A folder cannot go inside itself.</source>
        <translation>Un dossier ne peut pas aller dans lui-même.</translation>
    </message>
    <message>
        <source>Some of it is still in %1.</source>
        <translation>Il en reste une partie dans %1.</translation>
    </message>
    <message numerus="yes">
        <source>What is deleted stays for %n day(s) in %1.</source>
        <translation>
            <numerusform>Ce qui est supprimé reste %n jour dans %1.</numerusform>
            <numerusform>Ce qui est supprimé reste %n jours dans %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Deleted “%1”.</source>
        <translation>Élément «&#xa0;%1&#xa0;» supprimé.</translation>
    </message>
    <message numerus="yes">
        <source>Deleted %n item(s).</source>
        <translation>
            <numerusform>%n élément supprimé.</numerusform>
            <numerusform>%n éléments supprimés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Made the pack “%1”.</source>
        <translation>Pack «&#xa0;%1&#xa0;» créé.</translation>
    </message>
    <message numerus="yes">
        <source>Added %n board(s) to “%1”.</source>
        <translation>
            <numerusform>%n plateau ajouté à «&#xa0;%1&#xa0;».</numerusform>
            <numerusform>%n plateaux ajoutés à «&#xa0;%1&#xa0;».</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took %n board(s) out of the pack.</source>
        <translation>
            <numerusform>%n plateau retiré du pack.</numerusform>
            <numerusform>%n plateaux retirés du pack.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” has been changed since.</source>
        <translation>«&#xa0;%1&#xa0;» a changé depuis.</translation>
    </message>
</context>
<context>
    <name>serpentine::LibraryActions</name>
    <message>
        <source>Paste a Friend&apos;s Board</source>
        <translation>Coller le plateau d’un ami</translation>
    </message>
    <message>
        <source>&amp;Share…</source>
        <translation>Par&amp;tager…</translation>
    </message>
    <message>
        <source>Greeting and S&amp;cenery…</source>
        <translation>Bienvenue et dé&amp;cor…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Renommer…</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>Dupli&amp;quer</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>Delete for G&amp;ood…</source>
        <translation>Supprimer pour de &amp;bon…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>&amp;Plateau</translation>
    </message>
    <message>
        <source>&amp;Pack of the Selected Boards…</source>
        <translation>P&amp;ack des plateaux sélectionnés…</translation>
    </message>
    <message>
        <source>&amp;Folder…</source>
        <translation>&amp;Dossier…</translation>
    </message>
    <message>
        <source>Add to &amp;Pack…</source>
        <translation>&amp;Ajouter à un pack…</translation>
    </message>
    <message>
        <source>Move to &amp;Folder…</source>
        <translation>&amp;Déplacer vers un dossier…</translation>
    </message>
    <message>
        <source>Move Ear&amp;lier</source>
        <translation>Placer a&amp;vant</translation>
    </message>
    <message>
        <source>Move La&amp;ter</source>
        <translation>Placer a&amp;près</translation>
    </message>
    <message>
        <source>&amp;New Pack…</source>
        <translation>&amp;Nouveau pack…</translation>
    </message>
    <message>
        <source>My Boards</source>
        <translation>Mes plateaux</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>Ouvr&amp;ir</translation>
    </message>
    <message>
        <source>Pl&amp;ay</source>
        <translation>Jo&amp;uer</translation>
    </message>
    <message>
        <source>Arran&amp;ge</source>
        <translation>Or&amp;ganiser</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Modifier</translation>
    </message>
</context>
<context>
    <name>serpentine::LibraryCommands</name>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nom&#xa0;:</translation>
    </message>
    <message>
        <source>Delete “%1” for good?</source>
        <translation>Supprimer «&#xa0;%1&#xa0;» pour de bon&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n item(s) for good?</source>
        <translation>
            <numerusform>Supprimer %n élément pour de bon&#xa0;?</numerusform>
            <numerusform>Supprimer %n éléments pour de bon&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>Deleted for good.</source>
        <translation>Supprimé pour de bon.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Delete for Good</source>
        <translation>Supprimer pour de bon</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>Nouveau dossier</translation>
    </message>
    <message>
        <source>New Pack</source>
        <translation>Nouveau pack</translation>
    </message>
    <message>
        <source>“%1” has changes in the editor that are not saved. Your friend would not get them.</source>
        <translation>«&#xa0;%1&#xa0;» a des changements non enregistrés dans l’éditeur. Ton ami ne les recevrait pas.</translation>
    </message>
    <message>
        <source>Go to the Editor</source>
        <translation>Aller à l’éditeur</translation>
    </message>
    <message>
        <source>Share Anyway</source>
        <translation>Partager quand même</translation>
    </message>
    <message>
        <source>A pack holds at most %L1 boards.</source>
        <translation>Un pack contient %L1 plateaux au maximum.</translation>
    </message>
    <message>
        <source>Changed the pack.</source>
        <translation>Pack modifié.</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Annulé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Moved to place %L1.</source>
        <translation>Déplacé en position %L1.</translation>
    </message>
</context>
<context>
    <name>serpentine::LibraryModel</name>
    <message numerus="yes">
        <source>%n board(s)</source>
        <translation>
            <numerusform>%n plateau</numerusform>
            <numerusform>%n plateaux</numerusform>
        </translation>
    </message>
    <message>
        <source>Best %L1</source>
        <extracomment>%L1 is a score.</extracomment>
        <translation>Record %L1</translation>
    </message>
    <message>
        <source>folder</source>
        <translation>dossier</translation>
    </message>
    <message>
        <source>pack</source>
        <translation>pack</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n étoile</numerusform>
            <numerusform>%n étoiles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::LibraryPage</name>
    <message>
        <source>Unlock in order</source>
        <extracomment>A check box: each board opens once the one before it is won.</extracomment>
        <translation>Débloquer dans l’ordre</translation>
    </message>
    <message>
        <source>Search titles and authors</source>
        <translation>Chercher titre ou auteur</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>Trier par</translation>
    </message>
    <message>
        <source>Newest first</source>
        <translation>Plus récents</translation>
    </message>
    <message>
        <source>By title</source>
        <translation>Par titre</translation>
    </message>
    <message>
        <source>By author</source>
        <translation>Par auteur</translation>
    </message>
    <message>
        <source>Most stars</source>
        <translation>Par étoiles</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>Meilleur score</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nouveau</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Drag the boards into order, or move them with More.</source>
        <translation>Fais glisser les plateaux pour les ranger, ou déplace-les avec Plus.</translation>
    </message>
    <message>
        <source>Leave “%1”</source>
        <extracomment>%1 is a folder or a pack.</extracomment>
        <translation>Quitter «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Nothing here matches the search.</source>
        <translation>Rien ici ne correspond à la recherche.</translation>
    </message>
    <message>
        <source>There is nothing in here yet. Boards can be dragged onto it from outside.</source>
        <translation>Il n’y a encore rien ici. Tu peux y faire glisser des plateaux depuis l’extérieur.</translation>
    </message>
    <message>
        <source>Boards that you save in the editor appear here, each with its own scores. Make one with New, or paste a friend&apos;s with Ctrl+V.</source>
        <translation>Les plateaux que tu enregistres dans l’éditeur apparaissent ici, chacun avec ses scores. Crées-en un avec Nouveau, ou colle celui d’un ami avec Ctrl+V.</translation>
    </message>
</context>
<context>
    <name>serpentine::LibraryView</name>
    <message>
        <source>Boards</source>
        <translation>Plateaux</translation>
    </message>
</context>
<context>
    <name>serpentine::LineupForm</name>
    <message>
        <source>Player %1</source>
        <translation>Joueur %1</translation>
    </message>
    <message>
        <source>Keys can be changed in the settings.</source>
        <translation>Tu peux changer les touches dans les réglages.</translation>
    </message>
    <message>
        <source>What wins a round</source>
        <translation>Pour gagner une manche</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Bots</translation>
    </message>
    <message>
        <source>No bots</source>
        <translation>Aucun bot</translation>
    </message>
    <message numerus="yes">
        <source>%n bot(s)</source>
        <translation>
            <numerusform>%n bot</numerusform>
            <numerusform>%n bots</numerusform>
        </translation>
    </message>
    <message>
        <source>Strength of the bots</source>
        <translation>Niveau des bots</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Manches</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invité</translation>
    </message>
</context>
<context>
    <name>serpentine::LobbyPage</name>
    <message>
        <source>Invite</source>
        <extracomment>A button: invite friends.</extracomment>
        <translation>Inviter</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Let In</source>
        <translation>Accepter</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Knock, knock!</source>
        <translation>Toc, toc&#xa0;!</translation>
    </message>
    <message>
        <source>Wait for the host to let you in.</source>
        <translation>Attends que l’hôte te fasse entrer.</translation>
    </message>
    <message>
        <source>The connection is lost</source>
        <translation>Connexion perdue</translation>
    </message>
    <message>
        <source>Trying to get back in…</source>
        <translation>Reconnexion en cours…</translation>
    </message>
    <message>
        <source>Joining…</source>
        <translation>Connexion…</translation>
    </message>
    <message>
        <source>Friends on your network can see this game. Or send them an invite.</source>
        <translation>Tes amis sur le même réseau voient cette partie. Sinon, envoie-leur une invitation.</translation>
    </message>
    <message>
        <source>%1 wants to join.</source>
        <translation>%1 veut entrer.</translation>
    </message>
    <message>
        <source>Back to the Game</source>
        <translation>Retour à la partie</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>I Am Ready</source>
        <translation>C’est bon&#xa0;!</translation>
    </message>
</context>
<context>
    <name>serpentine::LookTile</name>
    <message>
        <source>Locked. %1</source>
        <translation>À débloquer. %1</translation>
    </message>
</context>
<context>
    <name>serpentine::MainWindow</name>
    <message>
        <source>Restore the Latest Backup</source>
        <translation>Restaurer la dernière sauvegarde</translation>
    </message>
    <message>
        <source>This game cannot be saved for later.</source>
        <translation>Impossible de garder cette partie pour plus tard.</translation>
    </message>
    <message>
        <source>Your settings were not saved. %1</source>
        <translation>Tes réglages n’ont pas été enregistrés. %1</translation>
    </message>
    <message>
        <source>A game could not be saved, and will be lost if you quit now.</source>
        <translation>Une partie n’a pas pu être enregistrée. Elle sera perdue si tu quittes maintenant.</translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation>Quitter quand même</translation>
    </message>
</context>
<context>
    <name>serpentine::MapPage</name>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Rewards</source>
        <translation>Cadeaux</translation>
    </message>
    <message>
        <source>Win the board before this one to open it.</source>
        <translation>Gagne le plateau d’avant pour ouvrir celui-ci.</translation>
    </message>
    <message>
        <source>Continue %L1</source>
        <extracomment>%L1 is the number of a board.</extracomment>
        <translation>Continuer %L1</translation>
    </message>
    <message>
        <source>Play %L1</source>
        <translation>Jouer %L1</translation>
    </message>
    <message>
        <source>You finished %1!</source>
        <extracomment>%1 is a chapter, such as &quot;The Meadow&quot;.</extracomment>
        <translation>Tu as fini %1&#xa0;!</translation>
    </message>
    <message>
        <source>You have come to the end of the road. Well done!</source>
        <translation>Te voilà au bout de la route. Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>The road goes on to %1.</source>
        <translation>Prochaine étape&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Hooray!</source>
        <translation>Hourra&#xa0;!</translation>
    </message>
    <message>
        <source>Let&apos;s Go</source>
        <translation>En route</translation>
    </message>
</context>
<context>
    <name>serpentine::MapStop</name>
    <message>
        <source>Locked</source>
        <translation>Verrouillé</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n étoile</numerusform>
            <numerusform>%n étoiles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::MapView</name>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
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
        <translation>Accepter</translation>
    </message>
    <message>
        <source>The connection is lost. Trying to get back in…</source>
        <translation>Connexion perdue. Reconnexion en cours…</translation>
    </message>
    <message>
        <source>%1 wants to join.</source>
        <translation>%1 veut entrer.</translation>
    </message>
    <message>
        <source>A bot is playing for %1.</source>
        <translation>Un bot joue pour %1.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Stop this game for everyone? You all stay in the lobby.</source>
        <translation>Arrêter cette partie pour tout le monde&#xa0;? Vous restez tous dans le salon.</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>The game goes on while this is open.</source>
        <translation>La partie continue pendant ce temps.</translation>
    </message>
    <message>
        <source>Ready to play: %1</source>
        <translation>C’est bon pour %1</translation>
    </message>
    <message>
        <source>The game was stopped</source>
        <translation>Partie arrêtée</translation>
    </message>
    <message>
        <source>You keep the game so far, in Scores.</source>
        <translation>Ce que tu as joué est gardé dans Scores.</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Salon</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Réessayer</translation>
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
        <translation>Médailles</translation>
    </message>
    <message>
        <source>Your best in %1: %2</source>
        <extracomment>In these four, %1 is a mode and %2 a score.</extracomment>
        <translation>Ton record en %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Gold medal in %1: %2</source>
        <translation>Médaille d’or en %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Silver medal in %1: %2</source>
        <translation>Médaille d’argent en %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Bronze medal in %1: %2</source>
        <translation>Médaille de bronze en %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Beat a score, and your first medal will hang here.</source>
        <translation>Bats un score, et ta première médaille brillera ici.</translation>
    </message>
</context>
<context>
    <name>serpentine::Menus</name>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Continuer</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Co&amp;ller</translation>
    </message>
    <message>
        <source>Save R&amp;eplay…</source>
        <translation>Enregistrer le repla&amp;y…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Jeu</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Nouvelle partie</translation>
    </message>
    <message>
        <source>Same Game &amp;Again</source>
        <translation>&amp;Rejouer la même partie</translation>
    </message>
    <message>
        <source>Read the Score A&amp;loud</source>
        <translation>&amp;Lire le score à voix haute</translation>
    </message>
    <message>
        <source>Copy Game N&amp;umber</source>
        <translation>C&amp;opier le numéro de partie</translation>
    </message>
    <message>
        <source>Game number %1 is copied.</source>
        <translation>Le numéro de partie %1 est copié.</translation>
    </message>
    <message>
        <source>Play a &amp;Game Number…</source>
        <translation>&amp;Jouer un numéro de partie…</translation>
    </message>
    <message>
        <source>&amp;Edit This Board</source>
        <translation>&amp;Modifier ce plateau</translation>
    </message>
    <message>
        <source>G&amp;o</source>
        <translation>A&amp;ller</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Retour</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>&amp;Accueil</translation>
    </message>
    <message>
        <source>&amp;Scores</source>
        <translation>&amp;Scores</translation>
    </message>
    <message>
        <source>&amp;Editor</source>
        <translation>É&amp;diteur</translation>
    </message>
    <message>
        <source>M&amp;y Boards</source>
        <translation>&amp;Mes plateaux</translation>
    </message>
    <message>
        <source>Play &amp;Together</source>
        <translation>&amp;Jouer ensemble</translation>
    </message>
    <message>
        <source>Dai&amp;ly</source>
        <translation>&amp;Quotidien</translation>
    </message>
    <message>
        <source>&amp;Rewards</source>
        <translation>&amp;Cadeaux</translation>
    </message>
    <message>
        <source>Ba&amp;dges</source>
        <translation>&amp;Badges</translation>
    </message>
    <message>
        <source>O&amp;ptions</source>
        <translation>O&amp;ptions</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Plein écran</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Muet</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Réglages…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Comment jouer</translation>
    </message>
    <message>
        <source>&amp;About Serpentine</source>
        <translation>À &amp;propos de Serpentine</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Open the editor?</source>
        <translation>Ouvrir l’éditeur&#xa0;?</translation>
    </message>
    <message>
        <source>The editor can solve this board, so opening it counts as a hint.</source>
        <translation>L’éditeur sait résoudre ce plateau&#xa0;: l’ouvrir compte donc comme un indice.</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Éditeur</translation>
    </message>
    <message>
        <source>About Serpentine</source>
        <translation>À propos de Serpentine</translation>
    </message>
    <message>
        <source>Gems and Snake, with a board editor and a score history.</source>
        <translation>Gemmes et Serpent, avec un éditeur de plateaux et un historique des scores.</translation>
    </message>
</context>
<context>
    <name>serpentine::ModeGrid</name>
    <message>
        <source>Modes</source>
        <translation>Modes</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partie</numerusform>
            <numerusform>%Ln parties</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::ModesPage</name>
    <message>
        <source>%L1 of %L2 stars</source>
        <translation>%L1 sur %L2 étoiles</translation>
    </message>
    <message>
        <source>%L1 of %L2 beaten</source>
        <extracomment>The numbers count bots.</extracomment>
        <translation>Battus&#xa0;: %L1 sur %L2</translation>
    </message>
    <message>
        <source>Done today</source>
        <translation>Déjà fait</translation>
    </message>
    <message>
        <source>Best %1</source>
        <extracomment>%1 is a score.</extracomment>
        <translation>Record %1</translation>
    </message>
    <message>
        <source>Just for fun</source>
        <translation>Pour le plaisir</translation>
    </message>
    <message>
        <source>Continue %1</source>
        <extracomment>%1 is a mode or a board.</extracomment>
        <translation>Continuer %1</translation>
    </message>
    <message>
        <source>Continue…</source>
        <translation>Continuer…</translation>
    </message>
</context>
<context>
    <name>serpentine::Narrator</name>
    <message>
        <source>Fill with %1</source>
        <extracomment>%1 is a piece, such as &quot;Wall&quot;.</extracomment>
        <translation>Remplir avec&#xa0;: %1</translation>
    </message>
    <message>
        <source>Rectangle of %1</source>
        <translation>Rectangle&#xa0;: %1</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Gomme</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Sélection</translation>
    </message>
</context>
<context>
    <name>serpentine::NearbyPage</name>
    <message>
        <source>Start a game</source>
        <translation>Créer une partie</translation>
    </message>
    <message>
        <source>Host %1</source>
        <extracomment>A button: open a game of %1, Gems or Snake, for others to join.</extracomment>
        <translation>Lancer %1</translation>
    </message>
    <message>
        <source>Looking for games…</source>
        <translation>Recherche de parties…</translation>
    </message>
    <message>
        <source>When a friend on your network hosts one, it shows here.</source>
        <translation>Quand un ami en crée une sur ton réseau, elle apparaît ici.</translation>
    </message>
    <message>
        <source>Paste an Invite</source>
        <translation>Coller une invitation</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>Rejoindre une partie</translation>
    </message>
    <message numerus="yes">
        <source>Join %1 · %n player(s)</source>
        <extracomment>%1 is the name of the host.</extracomment>
        <translation>
            <numerusform>Chez %1 · %n joueur</numerusform>
            <numerusform>Chez %1 · %n joueurs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::NewPuzzleBar</name>
    <message>
        <source>Length of a new puzzle:</source>
        <translation>Longueur du nouveau puzzle&#xa0;:</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n coup</numerusform>
            <numerusform>%n coups</numerusform>
        </translation>
    </message>
    <message>
        <source>Making it…</source>
        <translation>Création…</translation>
    </message>
    <message>
        <source>Puzzle %1-%2</source>
        <translation>Puzzle %1-%2</translation>
    </message>
    <message>
        <source>New Puzzle</source>
        <translation>Autre puzzle</translation>
    </message>
</context>
<context>
    <name>serpentine::Opener</name>
    <message>
        <source>%1 cannot be opened.</source>
        <translation>Impossible d’ouvrir %1.</translation>
    </message>
    <message>
        <source>This picture cannot be opened.</source>
        <translation>Impossible d’ouvrir cette image.</translation>
    </message>
    <message>
        <source>This result cannot be opened.</source>
        <translation>Impossible d’ouvrir ce résultat.</translation>
    </message>
    <message>
        <source>No board could be taken from this text.</source>
        <translation>Aucun plateau n’a pu être tiré de ce texte.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
    <message>
        <source>“%1” is kept in My Boards.</source>
        <translation>«&#xa0;%1&#xa0;» est maintenant dans Mes plateaux.</translation>
    </message>
    <message>
        <source>“%1” could not be kept in My Boards. %2</source>
        <translation>Impossible de garder «&#xa0;%1&#xa0;» dans Mes plateaux. %2</translation>
    </message>
</context>
<context>
    <name>serpentine::OptionsPage</name>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
</context>
<context>
    <name>serpentine::OutsideChanges</name>
    <message>
        <source>“%1” can no longer be opened. %2</source>
        <translation>Impossible désormais d’ouvrir «&#xa0;%1&#xa0;». %2</translation>
    </message>
    <message>
        <source>“%1” has been changed outside the editor, and you have unsaved changes to it.</source>
        <translation>«&#xa0;%1&#xa0;» a changé hors de l’éditeur, et tu y as des changements non enregistrés.</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Garder les miens</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recharger</translation>
    </message>
    <message>
        <source>“%1” was changed outside the editor, and has been reloaded.</source>
        <translation>«&#xa0;%1&#xa0;» a changé hors de l’éditeur et a été rechargé.</translation>
    </message>
</context>
<context>
    <name>serpentine::PackPage</name>
    <message numerus="yes">
        <source>%n board(s)</source>
        <translation>
            <numerusform>%n plateau</numerusform>
            <numerusform>%n plateaux</numerusform>
        </translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Par %1</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln star(s)</source>
        <translation>
            <numerusform>%L1/%Ln étoile</numerusform>
            <numerusform>%L1/%Ln étoiles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::PadControl</name>
    <message>
        <source>Draw (%1)    Next part (%2)</source>
        <extracomment>In the editor. %1 and %2 are buttons of a game pad.</extracomment>
        <translation>Dessiner (%1)    Suivant (%2)</translation>
    </message>
    <message>
        <source>Spell it with ↑ ↓ and →</source>
        <extracomment>In an empty field for a name. The arrows are those of a game pad.</extracomment>
        <translation>Écris-le avec ↑ ↓ et →</translation>
    </message>
    <message>
        <source>Game pad %L1 is ready.</source>
        <translation>La manette %L1 est prête.</translation>
    </message>
    <message>
        <source>Game pad %L1 is no longer connected.</source>
        <translation>La manette %L1 n’est plus connectée.</translation>
    </message>
    <message>
        <source>Choose (%1)    Back (%2)</source>
        <extracomment>%1 and %2 are buttons of a game pad.</extracomment>
        <translation>Choisir (%1)    Retour (%2)</translation>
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
        <translation>Nombre sur la pièce</translation>
    </message>
</context>
<context>
    <name>serpentine::PlanForm</name>
    <message>
        <source>Choose another board</source>
        <translation>Changer de plateau</translation>
    </message>
    <message>
        <source>Keep This Board</source>
        <translation>Garder ce plateau</translation>
    </message>
    <message>
        <source>The usual board</source>
        <translation>Le plateau habituel</translation>
    </message>
</context>
<context>
    <name>serpentine::Plate</name>
    <message numerus="yes">
        <source>%1 of %n star(s)</source>
        <translation>
            <numerusform>%1 sur %n étoile</numerusform>
            <numerusform>%1 sur %n étoiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n étoile</numerusform>
            <numerusform>%n étoiles</numerusform>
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
        <translation>Cadeaux</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>With help you can win only two stars, and no record.</source>
        <translation>Avec aide, tu ne peux gagner que deux étoiles, et pas de record.</translation>
    </message>
    <message>
        <source>With help this game cannot set a record.</source>
        <translation>Avec aide, tu ne peux pas battre de record.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n booster(s) like this.</source>
        <translation>
            <numerusform>Tu as %n booster comme celui-ci.</numerusform>
            <numerusform>Tu as %n boosters comme celui-ci.</numerusform>
        </translation>
    </message>
    <message>
        <source>No, Thanks</source>
        <translation>Non merci</translation>
    </message>
    <message>
        <source>Use a booster?</source>
        <translation>Un booster&#xa0;?</translation>
    </message>
    <message>
        <source>Use It</source>
        <translation>Utiliser</translation>
    </message>
    <message>
        <source>Want a hint?</source>
        <translation>Un indice&#xa0;?</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Take it back?</source>
        <translation>Annuler ce coup&#xa0;?</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>So close!</source>
        <translation>Presque&#xa0;!</translation>
    </message>
    <message>
        <source>Test Play</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Just for fun</source>
        <extracomment>Said of a game that sets no score.</extracomment>
        <translation>Pour le plaisir</translation>
    </message>
    <message>
        <source>You beat %1 by %2</source>
        <extracomment>%1 is a player, and %2 a number of points.</extracomment>
        <translation>Tu as battu %1 de %2</translation>
    </message>
    <message>
        <source>%1 was ahead by %2</source>
        <translation>%1 te devance de %2</translation>
    </message>
    <message>
        <source>A draw with %1</source>
        <translation>Égalité avec %1</translation>
    </message>
</context>
<context>
    <name>serpentine::PlayerButton</name>
    <message>
        <source>Player: %1</source>
        <translation>Joueur&#xa0;: %1</translation>
    </message>
    <message>
        <source>Re&amp;wards</source>
        <translation>&amp;Cadeaux</translation>
    </message>
    <message>
        <source>&amp;Add a Player…</source>
        <translation>&amp;Ajouter un joueur…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Renommer…</translation>
    </message>
    <message>
        <source>&amp;Merge…</source>
        <translation>Ré&amp;unir…</translation>
    </message>
    <message>
        <source>Remo&amp;ve…</source>
        <translation>&amp;Supprimer…</translation>
    </message>
    <message>
        <source>&amp;Undo the Last Merge or Removal…</source>
        <translation>Rame&amp;ner le dernier joueur retiré…</translation>
    </message>
</context>
<context>
    <name>serpentine::PlayerDialog</name>
    <message>
        <source>Add a Player</source>
        <translation>Ajouter un joueur</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>What Is Your Name?</source>
        <translation>Quel est ton nom&#xa0;?</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Rename a Player</source>
        <translation>Renommer un joueur</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Merge Two Players</source>
        <translation>Réunir deux joueurs</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Réunir</translation>
    </message>
    <message>
        <source>Into</source>
        <extracomment>The label of the player into whom another is merged.</extracomment>
        <translation>Avec</translation>
    </message>
    <message>
        <source>Remove a Player</source>
        <translation>Supprimer un joueur</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Delete for &amp;good</source>
        <translation>Supprimer pour de &amp;bon</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Ramener</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Un instant…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>The games, stars, badges and unfinished games of %1 go to %2. You can undo this.</source>
        <translation>%1 donne ses parties, ses étoiles, ses badges et ses parties en cours à %2. Tu pourras annuler.</translation>
    </message>
    <message>
        <source>%1 goes, with all their games, stars and badges. My Boards stays.</source>
        <translation>%1 s’en va, avec toutes ses parties, ses étoiles et ses badges. Rien ne change dans Mes plateaux.</translation>
    </message>
    <message>
        <source>%1 plays here already.</source>
        <translation>%1 joue déjà ici.</translation>
    </message>
    <message>
        <source>Each player has their own stars, badges, unfinished games and difficulty.</source>
        <translation>Chaque joueur a ses étoiles, ses badges, ses parties en cours et sa difficulté.</translation>
    </message>
    <message>
        <source>Your friends will see this name.</source>
        <translation>Tes amis verront ce nom.</translation>
    </message>
    <message>
        <source>%1 plays here already. If they are the same person, use Merge.</source>
        <translation>%1 joue déjà ici. Si c’est la même personne, utilise Réunir.</translation>
    </message>
    <message>
        <source>Their games take the new name too.</source>
        <translation>Ses parties prennent aussi le nouveau nom.</translation>
    </message>
    <message>
        <source>Choose two different players.</source>
        <translation>Choisis deux joueurs différents.</translation>
    </message>
    <message>
        <source>This brings back the player who was last merged or removed, with their games and progress.</source>
        <translation>Cela ramène le dernier joueur réuni ou supprimé, avec ses parties et ses progrès.</translation>
    </message>
    <message>
        <source>%1 has been merged into %2.</source>
        <translation>%1 ne fait plus qu’un avec %2.</translation>
    </message>
    <message>
        <source>%1 has been removed.</source>
        <translation>%1 n’est plus dans la liste.</translation>
    </message>
</context>
<context>
    <name>serpentine::PodiumView</name>
    <message>
        <source>Number %1: %2, with %3.</source>
        <extracomment>A place, a player and a score.</extracomment>
        <translation>Numéro %1&#xa0;: %2, avec %3.</translation>
    </message>
</context>
<context>
    <name>serpentine::PropertyPanel</name>
    <message>
        <source>Random</source>
        <translation>Au hasard</translation>
    </message>
    <message>
        <source>%L1 × %L2…</source>
        <translation>%L1 × %L2…</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <extracomment>What Undo takes back. %1 is a setting of the board.</extracomment>
        <translation>Modifier «&#xa0;%1&#xa0;»</translation>
    </message>
</context>
<context>
    <name>serpentine::RankingPage</name>
    <message>
        <source>&amp;Reset…</source>
        <translation>Efface&amp;r…</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Who leads</source>
        <translation>Qui est en tête</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partie</numerusform>
            <numerusform>%Ln parties</numerusform>
        </translation>
    </message>
    <message>
        <source>Games that were lost or had help set no top score.</source>
        <translation>Les parties perdues ou avec aide ne sont pas classées.</translation>
    </message>
    <message>
        <source>Best games</source>
        <translation>Meilleures parties</translation>
    </message>
    <message>
        <source>Latest games</source>
        <translation>Dernières parties</translation>
    </message>
</context>
<context>
    <name>serpentine::ReplayBar</name>
    <message>
        <source>Best Moments</source>
        <translation>Temps forts</translation>
    </message>
    <message>
        <source>Missed Move</source>
        <translation>Coup manqué</translation>
    </message>
    <message>
        <source>One move back</source>
        <translation>Coup précédent</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>Coup suivant</translation>
    </message>
    <message>
        <source>Show the next of the best moments</source>
        <translation>Voir le prochain temps fort</translation>
    </message>
    <message>
        <source>Show the next missed move</source>
        <translation>Voir le prochain coup manqué</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>&quot;Play&quot; here starts a replay running.</extracomment>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Lecture</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>This replay has been changed. Its moves do not lead to its result.</source>
        <translation>Ce replay a été modifié. Ses coups ne mènent pas à son résultat.</translation>
    </message>
</context>
<context>
    <name>serpentine::ReplayCaption</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n étoile</numerusform>
            <numerusform>%n étoiles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::ReplayController</name>
    <message>
        <source>Save Replay</source>
        <translation>Enregistrer le replay</translation>
    </message>
    <message>
        <source>The replay was not saved.</source>
        <translation>Le replay n’a pas été enregistré.</translation>
    </message>
    <message>
        <source>This replay cannot be played.</source>
        <translation>Impossible de lire ce replay.</translation>
    </message>
    <message>
        <source>Missed Move</source>
        <translation>Coup manqué</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Try Beat This first! After you have watched, playing this game counts as with help.</source>
        <translation>Essaie d’abord «&#xa0;Fais mieux&#xa0;»&#xa0;! Une fois vue, cette partie comptera comme jouée avec aide.</translation>
    </message>
    <message>
        <source>Looking for a better move…</source>
        <translation>Recherche d’un meilleur coup…</translation>
    </message>
    <message>
        <source>No better move was found.</source>
        <translation>Aucun meilleur coup trouvé.</translation>
    </message>
    <message>
        <source>A bot</source>
        <translation>Un bot</translation>
    </message>
    <message>
        <source>just now</source>
        <translation>à l’instant</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Non terminée</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln point</numerusform>
            <numerusform>%Ln points</numerusform>
        </translation>
    </message>
    <message>
        <source>Beat This</source>
        <extracomment>A button: play the same game, and try to do better.</extracomment>
        <translation>Fais mieux</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <translation>Jouer d’ici</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Partager</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
</context>
<context>
    <name>serpentine::ReplayPlayer</name>
    <message>
        <source>One moment… %1%</source>
        <translation>Un instant… %1&#xa0;%</translation>
    </message>
</context>
<context>
    <name>serpentine::ResetDialog</name>
    <message>
        <source>Their stars and badges too</source>
        <translation>Avec leurs étoiles et badges</translation>
    </message>
    <message>
        <source>Delete for &amp;good</source>
        <translation>Supprimer pour de &amp;bon</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Games of</source>
        <extracomment>The label of a list of players.</extracomment>
        <translation>Parties de</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Tous</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Effacer</translation>
    </message>
    <message>
        <source>Goes</source>
        <extracomment>&quot;Goes&quot; heads what will be deleted, and &quot;Stays&quot; what will be kept.</extracomment>
        <translation>Effacé</translation>
    </message>
    <message>
        <source>Stays</source>
        <translation>Conservé</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s), with their replays, records and streaks.</source>
        <translation>
            <numerusform>%Ln partie, avec son replay, ses records et ses séries.</numerusform>
            <numerusform>%Ln parties, avec leurs replays, records et séries.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s), the boards that they open, and all badges.</source>
        <translation>
            <numerusform>%Ln étoile, les plateaux qu’elle ouvre et tous les badges.</numerusform>
            <numerusform>%Ln étoiles, les plateaux qu’elles ouvrent et tous les badges.</numerusform>
        </translation>
    </message>
    <message>
        <source>All badges.</source>
        <translation>Tous les badges.</translation>
    </message>
    <message>
        <source>Names, unfinished games, My Boards and the settings.</source>
        <translation>Les noms, les parties en cours, Mes plateaux et les réglages.</translation>
    </message>
    <message>
        <source>All that other players have.</source>
        <translation>Tout ce qu’ont les autres joueurs.</translation>
    </message>
    <message>
        <source>There are no games to delete.</source>
        <translation>Il n’y a aucune partie à supprimer.</translation>
    </message>
</context>
<context>
    <name>serpentine::ResizeDialog</name>
    <message>
        <source>Resize Board</source>
        <translation>Taille du plateau</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Largeur</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>&amp;Hauteur</translation>
    </message>
    <message>
        <source>Anchor</source>
        <extracomment>The corner or side at which the drawing stays.</extracomment>
        <translation>Ancre</translation>
    </message>
    <message>
        <source>What you have drawn stays at the anchor.</source>
        <translation>Ton dessin reste du côté de l’ancre.</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>En haut à gauche</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>En haut</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>En haut à droite</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>À gauche</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centre</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>À droite</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>En bas à gauche</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>En bas</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>En bas à droite</translation>
    </message>
</context>
<context>
    <name>serpentine::ResultView</name>
    <message>
        <source>You reached %L1% of the goal.</source>
        <translation>Tu as atteint %L1&#xa0;% de l’objectif.</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s).</source>
        <translation>
            <numerusform>%n étoile.</numerusform>
            <numerusform>%n étoiles.</numerusform>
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
        <translation>Vérification…</translation>
    </message>
    <message>
        <source>Previous Game</source>
        <translation>Partie précédente</translation>
    </message>
    <message>
        <source>Next Game</source>
        <translation>Partie suivante</translation>
    </message>
    <message>
        <source>Beat This</source>
        <translation>Fais mieux</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Voir</translation>
    </message>
    <message>
        <source>Game %L1 of %L2.</source>
        <translation>Partie %L1 sur %L2.</translation>
    </message>
    <message>
        <source>Checked: this result is real.</source>
        <translation>Vérifié&#xa0;: ce résultat est vrai.</translation>
    </message>
    <message>
        <source>This result does not check out. The game does not end the way it says, or it needs a newer Serpentine.</source>
        <translation>Ce résultat ne colle pas. La partie ne finit pas comme annoncé, ou il faut un Serpentine plus récent.</translation>
    </message>
    <message>
        <source>You can watch it once you have played.</source>
        <translation>Tu pourras voir sa partie après avoir joué.</translation>
    </message>
</context>
<context>
    <name>serpentine::SaveQueue</name>
    <message>
        <source>All that was waiting has now been saved.</source>
        <translation>Tout ce qui attendait est maintenant enregistré.</translation>
    </message>
    <message>
        <source>Your games and stars are not saved yet. %1 Serpentine will keep trying while it runs.</source>
        <translation>Tes parties et tes étoiles ne sont pas encore enregistrées. %1 Serpentine réessaiera tant qu’il est ouvert.</translation>
    </message>
</context>
<context>
    <name>serpentine::Saver</name>
    <message>
        <source>“%1” has been changed outside the editor. Saving here would replace those changes.</source>
        <translation>«&#xa0;%1&#xa0;» a changé hors de l’éditeur. Enregistrer ici remplacerait ces changements.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Enregistrer sous…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Save Board</source>
        <translation>Enregistrer le plateau</translation>
    </message>
    <message>
        <source>Save in My Boards</source>
        <translation>Enregistrer dans Mes plateaux</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Titre&#xa0;:</translation>
    </message>
    <message>
        <source>My Board</source>
        <translation>Mon plateau</translation>
    </message>
    <message>
        <source>Title and author</source>
        <translation>Titre et auteur</translation>
    </message>
    <message>
        <source>“%1” could not be saved. Your work is still here.</source>
        <translation>Impossible d’enregistrer «&#xa0;%1&#xa0;». Ton travail est toujours là.</translation>
    </message>
    <message>
        <source>Saved “%1”.</source>
        <translation>«&#xa0;%1&#xa0;» enregistré.</translation>
    </message>
</context>
<context>
    <name>serpentine::ScoreChart</name>
    <message>
        <source>Chart of scores over time</source>
        <translation>Graphique des scores au fil du temps</translation>
    </message>
    <message>
        <source>Play again to see a chart of your scores.</source>
        <translation>Rejoue pour voir un graphique de tes scores.</translation>
    </message>
    <message>
        <source>Each day against its score to beat</source>
        <translation>Chaque jour face à son score à battre</translation>
    </message>
    <message>
        <source>Dots are games, and a line is the average.</source>
        <translation>Un rond par partie, une ligne pour la moyenne.</translation>
    </message>
    <message>
        <source>%1 now averages %2.</source>
        <extracomment>A player and a score.</extracomment>
        <translation>%1 a maintenant une moyenne de %2.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Best so far</source>
        <translation>Record</translation>
    </message>
</context>
<context>
    <name>serpentine::ScoresPage</name>
    <message>
        <source>View</source>
        <extracomment>The name of the row of tabs, for a screen reader.</extracomment>
        <translation>Vue</translation>
    </message>
    <message>
        <source>My Shelf</source>
        <translation>Ma vitrine</translation>
    </message>
    <message>
        <source>Top Scores</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>All Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>&amp;Reset…</source>
        <translation>Efface&amp;r…</translation>
    </message>
    <message>
        <source>&amp;More</source>
        <translation>Pl&amp;us</translation>
    </message>
    <message>
        <source>Save as a Spr&amp;eadsheet…</source>
        <translation>Enregistrer en &amp;feuille de calcul…</translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <translation>&amp;Sauvegarder…</translation>
    </message>
    <message>
        <source>&amp;Restore from a Backup…</source>
        <translation>&amp;Restaurer une sauvegarde…</translation>
    </message>
    <message>
        <source>&amp;Undo the Last Deletion</source>
        <translation>&amp;Annuler la dernière suppression</translation>
    </message>
    <message>
        <source>Make All Deletions &amp;Final…</source>
        <translation>Rendre les suppressions &amp;définitives…</translation>
    </message>
</context>
<context>
    <name>serpentine::ScreenKeeper</name>
    <message>
        <source>A game is running</source>
        <translation>Une partie est en cours</translation>
    </message>
</context>
<context>
    <name>serpentine::Screens</name>
    <message>
        <source>You finished “%1”!</source>
        <translation>Tu as fini «&#xa0;%1&#xa0;»&#xa0;!</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>The replay of this game cannot be read.</source>
        <translation>Impossible de lire le replay de cette partie.</translation>
    </message>
    <message>
        <source>Rewards</source>
        <translation>Cadeaux</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>My Boards</source>
        <translation>Mes plateaux</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>Badges</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Ouvrir…</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Plus…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Looks</source>
        <extracomment>A button that leads to the snake&apos;s patterns and fruit.</extracomment>
        <translation>Looks</translation>
    </message>
    <message>
        <source>Make a board that gets new gems in the Editor, and you will find it here.</source>
        <translation>Crée dans l’Éditeur un plateau qui reçoit de nouvelles gemmes, et tu le trouveras ici.</translation>
    </message>
    <message>
        <source>That could not be done.</source>
        <translation>Cela n’a pas marché.</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Quotidien</translation>
    </message>
    <message>
        <source>The End</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Pack</translation>
    </message>
    <message>
        <source>You did it!</source>
        <translation>Tu as réussi&#xa0;!</translation>
    </message>
    <message>
        <source>That was the last board. Well done!</source>
        <translation>C’était le dernier plateau. Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>Send My Result</source>
        <translation>Envoyer mon résultat</translation>
    </message>
    <message>
        <source>All Boards</source>
        <translation>Plateaux</translation>
    </message>
    <message>
        <source>A Challenge</source>
        <translation>Un défi</translation>
    </message>
    <message>
        <source>You cannot join with this.</source>
        <translation>Tu ne peux pas entrer avec ça.</translation>
    </message>
    <message>
        <source>You are in this game already.</source>
        <translation>Tu es déjà dans cette partie.</translation>
    </message>
    <message>
        <source>Play Together</source>
        <translation>Jouer ensemble</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Salon</translation>
    </message>
    <message>
        <source>This board cannot be played together.</source>
        <translation>Ce plateau ne se joue pas à plusieurs.</translation>
    </message>
    <message>
        <source>It needs room for two to play. The Editor shows what is wrong.</source>
        <translation>Il faut de la place pour deux. L’Éditeur montre ce qui ne va pas.</translation>
    </message>
    <message>
        <source>The computer was too busy, so the game has been paused.</source>
        <translation>L’ordinateur était trop occupé&#xa0;: la partie a été mise en pause.</translation>
    </message>
</context>
<context>
    <name>serpentine::SearchBar</name>
    <message>
        <source>Find a mode, board or player</source>
        <translation>Mode, plateau ou joueur</translation>
    </message>
    <message>
        <source>Mine</source>
        <extracomment>A filter: only my games.</extracomment>
        <translation>À moi</translation>
    </message>
    <message>
        <source>Won</source>
        <extracomment>A filter: only games that were won.</extracomment>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>7 jours</translation>
    </message>
</context>
<context>
    <name>serpentine::SeatGrid</name>
    <message>
        <source>Who is watching</source>
        <translation>Qui regarde</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Sit down</source>
        <translation>S’asseoir</translation>
    </message>
    <message>
        <source>Add someone at this computer</source>
        <translation>Ajouter quelqu’un ici</translation>
    </message>
    <message numerus="yes">
        <source>%n are watching</source>
        <translation>
            <numerusform>%n spectateur</numerusform>
            <numerusform>%n spectateurs</numerusform>
        </translation>
    </message>
    <message>
        <source>Watching: %1</source>
        <translation>Public&#xa0;: %1</translation>
    </message>
    <message>
        <source>Away</source>
        <extracomment>Said of a player who has lost the connection.</extracomment>
        <translation>Hors ligne</translation>
    </message>
    <message>
        <source>Leader</source>
        <extracomment>The player who chooses what is played.</extracomment>
        <translation>Chef</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>C’est bon</translation>
    </message>
    <message>
        <source>Booster: %1</source>
        <translation>Booster&#xa0;: %1</translation>
    </message>
    <message>
        <source>Leave This Seat</source>
        <translation>Quitter ma place</translation>
    </message>
    <message>
        <source>Change My Look</source>
        <translation>Changer de look</translation>
    </message>
    <message>
        <source>Only Watch</source>
        <translation>Regarder</translation>
    </message>
    <message>
        <source>Play Too</source>
        <translation>Jouer aussi</translation>
    </message>
    <message>
        <source>Add %1</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>Ajouter %1</translation>
    </message>
    <message>
        <source>Add a Guest</source>
        <translation>Ajouter un invité</translation>
    </message>
    <message>
        <source>Take Out the Last One Added Here</source>
        <translation>Retirer le dernier ajouté ici</translation>
    </message>
    <message>
        <source>Remove %1 from this game?</source>
        <translation>Exclure %1 de cette partie&#xa0;?</translation>
    </message>
    <message>
        <source>Their invite stops working, and you get a new one for everyone else.</source>
        <translation>Son invitation ne marchera plus, et tu en auras une nouvelle pour les autres.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Exclure</translation>
    </message>
    <message>
        <source>Remove %1…</source>
        <translation>Exclure %1…</translation>
    </message>
</context>
<context>
    <name>serpentine::SeedDialog</name>
    <message>
        <source>Play a Game Number</source>
        <translation>Jouer un numéro de partie</translation>
    </message>
    <message>
        <source>The same as this game</source>
        <translation>Le même que cette partie</translation>
    </message>
    <message>
        <source>A whole number</source>
        <translation>Un nombre entier</translation>
    </message>
    <message>
        <source>Game number</source>
        <translation>Numéro de partie</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Mode</translation>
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
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Retourner</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Pivoter</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Redimensionner</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Couper</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
</context>
<context>
    <name>serpentine::Settings</name>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>Same as the computer</source>
        <translation>Comme l’ordinateur</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>A theme.</extracomment>
        <translation>Clair</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Contraste élevé</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Animation speed</source>
        <translation>Animations</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lentes</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normales</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rapides</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musique</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Jamais</translation>
    </message>
    <message>
        <source>Zen only</source>
        <translation>Juste en Zen</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Partout</translation>
    </message>
</context>
<context>
    <name>serpentine::SettingsDialog</name>
    <message>
        <source>Put every setting back as it was at first, the keys too?</source>
        <translation>Remettre tous les réglages comme au début, même les touches&#xa0;?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Reset Settings</source>
        <translation>Réinitialiser</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Général</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>Of the keyboard.</extracomment>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Sauvegarde</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Moins d’animations</translation>
    </message>
    <message>
        <source>Sound volume</source>
        <translation>Volume du son</translation>
    </message>
    <message>
        <source>Music volume</source>
        <translation>Volume de la musique</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Muet</translation>
    </message>
</context>
<context>
    <name>serpentine::ShareDialog</name>
    <message>
        <source>Copy Message</source>
        <translation>Copier le message</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Clip</source>
        <extracomment>A short moving picture of a game.</extracomment>
        <translation>Clip</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Partager</translation>
    </message>
    <message>
        <source>Getting it ready…</source>
        <translation>Préparation…</translation>
    </message>
    <message>
        <source>Save a picture that has the game in it</source>
        <translation>Enregistrer une image qui contient le jeu</translation>
    </message>
    <message>
        <source>A short moving picture of the game</source>
        <translation>Une courte image animée de la partie</translation>
    </message>
    <message>
        <source>Save a file</source>
        <translation>Enregistrer un fichier</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>There is no saved game to send. Play again, and then share it.</source>
        <translation>Il n’y a pas de partie enregistrée à envoyer. Rejoue, puis partage-la.</translation>
    </message>
    <message>
        <source>Send it to a friend as a message, a picture or a file.</source>
        <translation>Envoie à un ami un message, une image ou un fichier.</translation>
    </message>
    <message>
        <source>The editor can show you why.</source>
        <translation>L’éditeur peut te montrer pourquoi.</translation>
    </message>
    <message>
        <source>Copied! Now paste it into a chat or an email.</source>
        <translation>Copié&#xa0;! Colle-le dans une discussion ou un e-mail.</translation>
    </message>
    <message>
        <source>Saved “%1”. In a chat, send it as a file.</source>
        <translation>«&#xa0;%1&#xa0;» enregistré. Dans une discussion, envoie-le comme fichier.</translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>Impossible d’enregistrer «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>A Daily gets its clip once its day is over.</source>
        <translation>Un défi quotidien a son clip une fois le jour passé.</translation>
    </message>
    <message>
        <source>Send it to a friend as a message, a picture, a clip or a file.</source>
        <translation>Envoie à un ami un message, une image, un clip ou un fichier.</translation>
    </message>
    <message>
        <source>No clip was saved.</source>
        <translation>Aucun clip n’a été enregistré.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Making the clip…</source>
        <translation>Création du clip…</translation>
    </message>
    <message>
        <source>Making the clip… %L1%</source>
        <translation>Création du clip… %L1&#xa0;%</translation>
    </message>
    <message>
        <source>Saved “%1”. Drop it into a chat, and it plays.</source>
        <translation>«&#xa0;%1&#xa0;» enregistré. Dépose-le dans une discussion, et il s’anime.</translation>
    </message>
</context>
<context>
    <name>serpentine::ShelfView</name>
    <message>
        <source>Latest games</source>
        <translation>Dernières parties</translation>
    </message>
    <message>
        <source>Finish a game to start your own shelf.</source>
        <translation>Finis une partie pour commencer ta vitrine.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln record</numerusform>
            <numerusform>%Ln records</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partie</numerusform>
            <numerusform>%Ln parties</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Série&#xa0;: %n jour</numerusform>
            <numerusform>Série&#xa0;: %n jours</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::SidePanel</name>
    <message numerus="yes">
        <source>%n star(s) within reach</source>
        <translation>
            <numerusform>%n étoile à ta portée</numerusform>
            <numerusform>%n étoiles à ta portée</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::Sidebar</name>
    <message>
        <source>Panels</source>
        <translation>Panneaux</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Propriétés</translation>
    </message>
    <message>
        <source>Check</source>
        <extracomment>A tab, with the result of checking the board.</extracomment>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Check (%L1)</source>
        <translation>Analyse (%L1)</translation>
    </message>
</context>
<context>
    <name>serpentine::SingleInstance</name>
    <message>
        <source>Another window is using %1, and does not answer.</source>
        <translation>Une autre fenêtre utilise %1 et ne répond pas.</translation>
    </message>
</context>
<context>
    <name>serpentine::SnakeStage</name>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>The exit is open.</source>
        <translation>La sortie est ouverte.</translation>
    </message>
    <message>
        <source>Eat the fruit to grow. Do not hit a wall or your own body.</source>
        <translation>Mange les fruits pour grandir. Évite les murs et ton propre corps.</translation>
    </message>
</context>
<context>
    <name>serpentine::SoundControls</name>
    <message>
        <source>Sound volume</source>
        <translation>Volume du son</translation>
    </message>
    <message>
        <source>Music volume</source>
        <translation>Volume de la musique</translation>
    </message>
</context>
<context>
    <name>serpentine::SplitClock</name>
    <message>
        <source>Clock in Classic and Walled</source>
        <translation>Chrono en Classique et Enclos</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Sans chrono</translation>
    </message>
    <message>
        <source>Race the clock</source>
        <translation>Contre la montre</translation>
    </message>
    <message numerus="yes">
        <source>%n fruit</source>
        <translation>
            <numerusform>%n fruit</numerusform>
            <numerusform>%n fruits</numerusform>
        </translation>
    </message>
    <message>
        <source>best %1</source>
        <extracomment>%1 is the best time so far.</extracomment>
        <translation>rec. %1</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Best time!</source>
        <translation>Meilleur temps&#xa0;!</translation>
    </message>
</context>
<context>
    <name>serpentine::Stage</name>
    <message>
        <source>Finish this game? It cannot be continued afterwards.</source>
        <translation>Terminer cette partie&#xa0;? Tu ne pourras plus la continuer.</translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>A button that ends the game now.</extracomment>
        <translation>Terminer</translation>
    </message>
</context>
<context>
    <name>serpentine::StageView</name>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
</context>
<context>
    <name>serpentine::StandingList</name>
    <message>
        <source>Who leads</source>
        <translation>Qui est en tête</translation>
    </message>
    <message>
        <source>%1 against %2: %3 won, %4 lost</source>
        <extracomment>Two players, and how many games the first has won and lost.</extracomment>
        <translation>%1 contre %2. Victoires&#xa0;: %3. Défaites&#xa0;: %4</translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s)</source>
        <translation>
            <numerusform>%Ln égalité</numerusform>
            <numerusform>%Ln égalités</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::Store</name>
    <message>
        <source>It has been kept as %1.</source>
        <translation>Il a été gardé sous le nom %1.</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Tu ne pourras pas annuler.</translation>
    </message>
    <message numerus="yes">
        <source>You can undo this for %n day(s).</source>
        <translation>
            <numerusform>Tu as %n jour pour annuler.</numerusform>
            <numerusform>Tu as %n jours pour annuler.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no deletion to undo.</source>
        <translation>Il n’y a aucune suppression à annuler.</translation>
    </message>
    <message>
        <source>There is no file named %1.</source>
        <translation>Il n’y a pas de fichier nommé %1.</translation>
    </message>
    <message>
        <source>It is the score history itself.</source>
        <translation>C’est l’historique des scores lui-même.</translation>
    </message>
    <message>
        <source>Some of its players, boards or unfinished games could not be read.</source>
        <translation>Une partie de ses joueurs, plateaux ou parties en cours est illisible.</translation>
    </message>
    <message>
        <source>%1 could not be deleted.</source>
        <translation>Impossible de supprimer %1.</translation>
    </message>
    <message>
        <source>Other games may be lost.</source>
        <translation>D’autres parties sont peut-être perdues.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could not be read.</source>
        <translation>
            <numerusform>%Ln partie n’a pas pu être lue.</numerusform>
            <numerusform>%Ln parties n’ont pas pu être lues.</numerusform>
        </translation>
    </message>
    <message>
        <source>No game is lost.</source>
        <translation>Aucune partie n’est perdue.</translation>
    </message>
    <message numerus="yes">
        <source>%1 is damaged. %Ln game(s) in it could be read.</source>
        <translation>
            <numerusform>%1 est abîmé. %Ln partie a pu y être lue.</numerusform>
            <numerusform>%1 est abîmé. %Ln parties ont pu y être lues.</numerusform>
        </translation>
    </message>
    <message>
        <source>Player</source>
        <extracomment>The name of the first player, until they choose one.</extracomment>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>This folder cannot be read.</source>
        <translation>Impossible de lire ce dossier.</translation>
    </message>
    <message>
        <source>Its name is not UTF-8 text. Please rename it.</source>
        <translation>Son nom n’est pas du texte UTF-8. Renomme-le.</translation>
    </message>
    <message>
        <source>%1 is not in the backup. %2</source>
        <translation>%1 n’est pas dans la sauvegarde. %2</translation>
    </message>
    <message>
        <source>The score history was damaged. It has been kept as %1.</source>
        <translation>L’historique des scores était abîmé. Il a été gardé sous le nom %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could be carried over into a new one.</source>
        <translation>
            <numerusform>%Ln partie a pu être reprise dans un nouvel historique.</numerusform>
            <numerusform>%Ln parties ont pu être reprises dans un nouvel historique.</numerusform>
        </translation>
    </message>
    <message>
        <source>The score history was missing or empty. Players and stars have been brought back from its latest backup.</source>
        <translation>L’historique des scores était absent ou vide. Les joueurs et les étoiles ont été repris de sa dernière sauvegarde.</translation>
    </message>
    <message>
        <source>The file with the stars was damaged. It has been kept as %1. The stars of all stored games have been given back.</source>
        <translation>Le fichier des étoiles était abîmé. Il a été gardé sous le nom %1. Les étoiles de toutes les parties enregistrées ont été rendues.</translation>
    </message>
    <message>
        <source>The name “%1” is taken.</source>
        <translation>Le nom «&#xa0;%1&#xa0;» est déjà pris.</translation>
    </message>
    <message>
        <source>There is no player named “%1”.</source>
        <translation>Aucun joueur ne s’appelle «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The folder %1 cannot be created.</source>
        <translation>Impossible de créer le dossier %1.</translation>
    </message>
</context>
<context>
    <name>serpentine::StoreKeeper</name>
    <message>
        <source>The score history is being brought up to date.</source>
        <translation>L’historique des scores est en cours de mise à jour.</translation>
    </message>
    <message>
        <source>The score history could not be brought up to date, and is as it was. %1</source>
        <translation>L’historique des scores n’a pas pu être mis à jour, et reste comme avant. %1</translation>
    </message>
</context>
<context>
    <name>serpentine::TabStrip</name>
    <message>
        <source>Open boards</source>
        <translation>Plateaux ouverts</translation>
    </message>
    <message>
        <source>%1, not saved</source>
        <translation>%1, non enregistré</translation>
    </message>
</context>
<context>
    <name>serpentine::TimeWords</name>
    <message>
        <source>today, %1</source>
        <extracomment>%1 is a time.</extracomment>
        <translation>aujourd’hui, %1</translation>
    </message>
    <message>
        <source>yesterday, %1</source>
        <translation>hier, %1</translation>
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
        <translation>Retour</translation>
    </message>
</context>
<context>
    <name>serpentine::Together</name>
    <message>
        <source>The game could not be opened.</source>
        <translation>Impossible de créer la partie.</translation>
    </message>
    <message>
        <source>Your game went wrong for a moment, and was put right.</source>
        <translation>Ta partie a eu un petit souci, qui a été réparé.</translation>
    </message>
    <message>
        <source>%1 wants to join.</source>
        <translation>%1 veut entrer.</translation>
    </message>
    <message>
        <source>%1 has joined.</source>
        <translation>%1 a rejoint la partie.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 a quitté la partie.</translation>
    </message>
    <message>
        <source>You are the host. If you leave, the game ends for everyone.</source>
        <translation>Tu es l’hôte. Si tu pars, la partie s’arrête pour tout le monde.</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Rester</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invité</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for %n more player(s).</source>
        <translation>
            <numerusform>On attend encore %n joueur.</numerusform>
            <numerusform>On attend encore %n joueurs.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 starts the game.</source>
        <translation>%1 va lancer la partie.</translation>
    </message>
</context>
<context>
    <name>serpentine::UnfinishedGames</name>
    <message>
        <source>It is no longer there.</source>
        <translation>Elle n’est plus là.</translation>
    </message>
</context>
<context>
    <name>serpentine::UpgradeBar</name>
    <message>
        <source>Bringing your scores up to date. You can play meanwhile.</source>
        <translation>Mise à jour de tes scores. Tu peux jouer en attendant.</translation>
    </message>
</context>
<context>
    <name>serpentine::VariantsPage</name>
    <message>
        <source>Surprise Me</source>
        <translation>Surprise&#xa0;!</translation>
    </message>
    <message>
        <source>No Twists</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Play Walled</source>
        <translation>Mode Enclos</translation>
    </message>
    <message>
        <source>Play Classic</source>
        <translation>Mode Classique</translation>
    </message>
</context>
</TS>
