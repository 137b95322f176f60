<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>BalanceAdvice</name>
    <message>
        <source>The goal cannot be met.</source>
        <translation>El objetivo no se puede cumplir.</translation>
    </message>
    <message>
        <source>One way out: %1</source>
        <extracomment>%1 is a remedy, such as &quot;Remove the goal&quot;.</extracomment>
        <translation>Una salida: %1</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>Moves needed</source>
        <translation>Movimientos</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>The list shows what a win usually takes. Four wins in five lie between the two numbers.</source>
        <translation>La lista muestra lo que suele costar ganar. Cuatro de cada cinco victorias quedan entre los dos números.</translation>
    </message>
    <message>
        <source>It is not easy with any limit, because games are lost in other ways too.</source>
        <translation>No es fácil con ningún límite, porque también se pierde de otras formas.</translation>
    </message>
    <message numerus="yes">
        <source>A limit of %Ln move(s), with two stars in %L1 and three in %L2.</source>
        <translation>
            <numerusform>Un límite de %Ln movimiento, con dos estrellas en %L1 y tres en %L2.</numerusform>
            <numerusform>Un límite de %Ln movimientos, con dos estrellas en %L1 y tres en %L2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Belongings</name>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partida</numerusform>
            <numerusform>%Ln partidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln estrella</numerusform>
            <numerusform>%Ln estrellas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln badge(s)</source>
        <translation>
            <numerusform>%Ln insignia</numerusform>
            <numerusform>%Ln insignias</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unfinished game(s)</source>
        <translation>
            <numerusform>%Ln partida sin terminar</numerusform>
            <numerusform>%Ln partidas sin terminar</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is back.</source>
        <extracomment>%1 is a player who had been removed.</extracomment>
        <translation>%1 ha vuelto.</translation>
    </message>
    <message>
        <source>%1 is back, with %2.</source>
        <extracomment>%1 is a player, and %2 a list such as &quot;3 games and 5 stars&quot;.</extracomment>
        <translation>%1 ha vuelto, con %2.</translation>
    </message>
    <message>
        <source>%1 got back some progress.</source>
        <translation>%1 recuperó parte de su progreso.</translation>
    </message>
    <message>
        <source>%1 got back %2.</source>
        <extracomment>%1 is a player, and %2 a list such as &quot;3 games and 5 stars&quot;.</extracomment>
        <translation>%1 recuperó %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s) came back.</source>
        <translation>
            <numerusform>Volvió %Ln jugador.</numerusform>
            <numerusform>Volvieron %Ln jugadores.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s) got back %1.</source>
        <translation>
            <numerusform>%Ln jugador recuperó %1.</numerusform>
            <numerusform>%Ln jugadores recuperaron %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) without a name came back.</source>
        <translation>
            <numerusform>Volvió %Ln partida sin nombre.</numerusform>
            <numerusform>Volvieron %Ln partidas sin nombre.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) from My Boards</source>
        <translation>
            <numerusform>%Ln archivo de Mis tableros</numerusform>
            <numerusform>%Ln archivos de Mis tableros</numerusform>
        </translation>
    </message>
    <message>
        <source>the settings</source>
        <extracomment>The last item in the list of what a backup holds.</extracomment>
        <translation>los ajustes</translation>
    </message>
    <message>
        <source>The backup holds %1.</source>
        <extracomment>%1 is a list such as &quot;3 games and the settings&quot;.</extracomment>
        <translation>La copia contiene %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln jugador</numerusform>
            <numerusform>%Ln jugadores</numerusform>
        </translation>
    </message>
    <message>
        <source>The backup for %1 holds %2.</source>
        <extracomment>%1 is names or &quot;5 players&quot;, and %2 a list such as &quot;3 games and the settings&quot;.</extracomment>
        <translation>La copia de %1 contiene %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) came back to My Boards.</source>
        <translation>
            <numerusform>Volvió %Ln archivo a Mis tableros.</numerusform>
            <numerusform>Volvieron %Ln archivos a Mis tableros.</numerusform>
        </translation>
    </message>
    <message>
        <source>The settings are back.</source>
        <translation>Han vuelto los ajustes.</translation>
    </message>
    <message>
        <source>All of that is here already.</source>
        <translation>Todo eso ya está aquí.</translation>
    </message>
</context>
<context>
    <name>BoardFile</name>
    <message>
        <source>It is a replay, not a board.</source>
        <translation>Es una repetición, no un tablero.</translation>
    </message>
    <message>
        <source>It is not a board: it has no code, and no line such as “%1” or “%2”.</source>
        <translation>No es un tablero: no tiene ningún código ni una línea como «%1» o «%2».</translation>
    </message>
    <message>
        <source>It is a pack, not a single board.</source>
        <translation>Es un paquete, no un solo tablero.</translation>
    </message>
    <message>
        <source>It can be saved only as a “.%1” file.</source>
        <translation>Solo se puede guardar como archivo «.%1».</translation>
    </message>
    <message>
        <source>A pack holds at most %L1 boards.</source>
        <translation>Un paquete admite %L1 tableros como máximo.</translation>
    </message>
    <message>
        <source>It would be larger than the limit of %1.</source>
        <translation>Superaría el límite de %1.</translation>
    </message>
</context>
<context>
    <name>Boards</name>
    <message>
        <source>Meadow</source>
        <extracomment>The title of a Snake arena.</extracomment>
        <translation>Pradera</translation>
    </message>
    <message>
        <source>Eat the fruit! Go off one edge, and you come back on the other side.</source>
        <translation>¡Come la fruta! Si sales por un borde, vuelves por el otro lado.</translation>
    </message>
    <message>
        <source>Rabbit Holes</source>
        <translation>Madrigueras</translation>
    </message>
    <message>
        <source>Dive into a portal, and pop out of its twin on the other side of the wall.</source>
        <translation>Métete en un portal y sal por su pareja, al otro lado del muro.</translation>
    </message>
    <message>
        <source>Harvest</source>
        <translation>La cosecha</translation>
    </message>
    <message>
        <source>Fruit everywhere! A golden one is worth five points, but it soon goes away.</source>
        <translation>¡Fruta por todas partes! La dorada vale cinco puntos, pero se va pronto.</translation>
    </message>
    <message>
        <source>Table for Two</source>
        <translation>Mesa para dos</translation>
    </message>
    <message>
        <source>Meet Ziggy, who loves to zigzag. There is fruit for you both, so do not bump.</source>
        <translation>Conoce a Ziggy, que adora el zigzag. Hay fruta de sobra, así que no choques.</translation>
    </message>
    <message>
        <source>Kite Hill</source>
        <translation>La colina de las cometas</translation>
    </message>
    <message>
        <source>This fruit can fly! Get close, and it stops to look at you.</source>
        <translation>¡Esta fruta vuela! Acércate y se parará a mirarte.</translation>
    </message>
    <message>
        <source>Munch&apos;s Lunch</source>
        <translation>El almuerzo de Munch</translation>
    </message>
    <message>
        <source>Hungry Munch is on the way! Have more points than Munch when the moves run out.</source>
        <translation>¡Munch viene con hambre! Ten más puntos que Munch cuando se acaben los pasos.</translation>
    </message>
    <message>
        <source>The First Gate</source>
        <translation>La primera puerta</translation>
    </message>
    <message>
        <source>Run over a switch to open the doors. Eat five fruit, then leave by the chequered exit.</source>
        <translation>Pasa por un pulsador para abrir las puertas. Come cinco frutas y sal por la salida a cuadros.</translation>
    </message>
    <message>
        <source>Sentry Go</source>
        <translation>Centinelas</translation>
    </message>
    <message>
        <source>Patrols march up and down the striped paths. Cross behind them.</source>
        <translation>Las patrullas suben y bajan por los caminos rayados. Cruza por detrás.</translation>
    </message>
    <message>
        <source>Lost Keys</source>
        <translation>Llaves perdidas</translation>
    </message>
    <message>
        <source>The fruit is locked up. Fetch the key first, and then go and eat.</source>
        <translation>La fruta está bajo llave. Ve primero a por la llave, y luego a comer.</translation>
    </message>
    <message>
        <source>Fireflies</source>
        <translation>Luciérnagas</translation>
    </message>
    <message>
        <source>In the fog, you see only what is near. Follow the glow of the fruit.</source>
        <translation>En la niebla solo ves lo que está cerca. Sigue el brillo de la fruta.</translation>
    </message>
    <message>
        <source>Toadstool Wood</source>
        <translation>El bosque de las setas</translation>
    </message>
    <message>
        <source>A toadstool grows near each fruit. Eat the fruit, and never the toadstool!</source>
        <translation>Cerca de cada fruta crece una seta. ¡Come la fruta, pero nunca la seta!</translation>
    </message>
    <message>
        <source>Fang&apos;s Den</source>
        <translation>La guarida de Fang</translation>
    </message>
    <message>
        <source>Fang tries to get in your way. Eat four fruit, and stay alive until the moves run out.</source>
        <translation>Fang intenta cerrarte el paso. Come cuatro frutas y sigue con vida hasta que se acaben los pasos.</translation>
    </message>
    <message>
        <source>Standing Stones</source>
        <translation>Menhires</translation>
    </message>
    <message>
        <source>The stones are hard. Steer round them.</source>
        <translation>Las piedras son duras. Rodéalas.</translation>
    </message>
    <message>
        <source>Hopscotch</source>
        <translation>Rayuela</translation>
    </message>
    <message>
        <source>Fruit grows in pairs here. Eat one, and you hop to the other.</source>
        <translation>Aquí la fruta crece en parejas. Come una y saltarás a la otra.</translation>
    </message>
    <message>
        <source>Walled Garden</source>
        <translation>Jardín cercado</translation>
    </message>
    <message>
        <source>Go out by one gap in the wall, and come back in by the gap across from it.</source>
        <translation>Sal por un hueco del muro y vuelve a entrar por el de enfrente.</translation>
    </message>
    <message>
        <source>Orchard</source>
        <translation>Huerto</translation>
    </message>
    <message>
        <source>You are quicker here. Two fruit grow among the trees, so go for the nearer one.</source>
        <translation>Aquí vas más rápido. Entre los árboles crecen dos frutas: ve a por la más cercana.</translation>
    </message>
    <message>
        <source>See-Saw</source>
        <translation>Balancín</translation>
    </message>
    <message>
        <source>The switch opens one wing and shuts the other.</source>
        <translation>El pulsador abre un ala y cierra la otra.</translation>
    </message>
    <message>
        <source>Ivy&apos;s Garden</source>
        <translation>El jardín de Ivy</translation>
    </message>
    <message>
        <source>Ivy creeps along the walls. Stay in the middle, and get more points than Ivy.</source>
        <translation>Ivy va junto a los muros. Quédate en el centro y gana más puntos que Ivy.</translation>
    </message>
    <message>
        <source>Looking Glass</source>
        <translation>Espejo</translation>
    </message>
    <message>
        <source>The two rooms are just alike. Cross by a gap, or jump through a portal.</source>
        <translation>Las dos salas son iguales. Cruza por un hueco o salta por un portal.</translation>
    </message>
    <message>
        <source>Night Watch</source>
        <translation>Ronda nocturna</translation>
    </message>
    <message>
        <source>Patrols go to and fro. Never run into one; your body turns them back.</source>
        <translation>Las patrullas van y vienen. No choques con ellas; tu cuerpo las hace volver.</translation>
    </message>
    <message>
        <source>Two Rivers</source>
        <translation>Dos ríos</translation>
    </message>
    <message>
        <source>Cross each river at its gap, or go off the edge to get round it.</source>
        <translation>Cruza cada río por su hueco, o sal por el borde para rodearlo.</translation>
    </message>
    <message>
        <source>Stepping Stones</source>
        <translation>De piedra en piedra</translation>
    </message>
    <message>
        <source>The way round is long. Go into one fruit, and come out of its twin.</source>
        <translation>El rodeo es largo. Entra por una fruta y sal por su pareja.</translation>
    </message>
    <message>
        <source>Uninvited Guest</source>
        <translation>Visita inesperada</translation>
    </message>
    <message>
        <source>Another snake wants your fruit. If it crashes, it leaves some behind.</source>
        <translation>Otra serpiente quiere tu fruta. Si choca, deja algo atrás.</translation>
    </message>
    <message>
        <source>Lightning Lane</source>
        <translation>La senda del rayo</translation>
    </message>
    <message>
        <source>Ziggy loses time on every bend. Run straight to the fruit, and get more points.</source>
        <translation>Ziggy pierde tiempo en cada curva. Ve en línea recta a la fruta y gana más puntos.</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>Encrucijada</translation>
    </message>
    <message>
        <source>Four roads meet at the stone. Keep to the wide roads, and turn early.</source>
        <translation>Cuatro caminos se juntan en la piedra. Sigue los caminos anchos y gira con tiempo.</translation>
    </message>
    <message>
        <source>Airlock</source>
        <translation>Esclusa</translation>
    </message>
    <message>
        <source>Each switch opens the door ahead and shuts the one behind. Be out in time.</source>
        <translation>Cada pulsador abre la puerta de delante y cierra la de atrás. Sal a tiempo.</translation>
    </message>
    <message>
        <source>Rush Hour</source>
        <translation>Hora punta</translation>
    </message>
    <message>
        <source>The fruit grows on both sides of the road. Look for a gap in the traffic.</source>
        <translation>La fruta crece a ambos lados de la calle. Busca un hueco en el tráfico.</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Reloj de arena</translation>
    </message>
    <message>
        <source>Squeeze through the middle, or take the portal. A slow-down gives you time to think.</source>
        <translation>Pasa por el centro o toma el portal. Un freno te da tiempo para pensar.</translation>
    </message>
    <message>
        <source>The Gauntlet</source>
        <translation>Carrera de obstáculos</translation>
    </message>
    <message>
        <source>Four halls, all of them guarded. There is time to dodge, but be quick.</source>
        <translation>Cuatro pasillos, todos vigilados. Hay tiempo para esquivar, pero date prisa.</translation>
    </message>
    <message>
        <source>Duke&apos;s Hill</source>
        <translation>La colina de Duke</translation>
    </message>
    <message>
        <source>Duke guards the middle. Eat your fruit round the outside, then slip past to the exit.</source>
        <translation>Duke vigila el centro. Come tu fruta por fuera y luego cuélate hasta la salida.</translation>
    </message>
    <message>
        <source>Lantern Walk</source>
        <translation>Paseo con farol</translation>
    </message>
    <message>
        <source>You see only what is near. Eat eight fruit, then find the exit in the far corner.</source>
        <translation>Solo ves lo que está cerca. Come ocho frutas y busca la salida en la esquina opuesta.</translation>
    </message>
    <message>
        <source>Twin Lakes</source>
        <translation>Lagos gemelos</translation>
    </message>
    <message>
        <source>Only the portals join the two lakes. Line up before you dive.</source>
        <translation>Solo los portales unen los dos lagos. Apunta bien antes de entrar.</translation>
    </message>
    <message>
        <source>Butterfly Garden</source>
        <translation>Mariposario</translation>
    </message>
    <message>
        <source>The fruit has wings. It hovers once you are close, so cut it off.</source>
        <translation>La fruta tiene alas. Se detiene cuando estás cerca, así que córtale el paso.</translation>
    </message>
    <message>
        <source>Will-o&apos;-the-Wisp</source>
        <translation>Fuego fatuo</translation>
    </message>
    <message>
        <source>These portals can drop you anywhere. Be ready to turn!</source>
        <translation>Estos portales pueden dejarte en cualquier sitio. ¡Prepárate para girar!</translation>
    </message>
    <message>
        <source>Fairy Ring</source>
        <translation>Corro de hadas</translation>
    </message>
    <message>
        <source>Eight fruit at once, each with a deadly toadstool. Pick a quick way through.</source>
        <translation>Ocho frutas a la vez, cada una con su seta mortal. Busca un camino rápido.</translation>
    </message>
    <message>
        <source>Hide and Seek</source>
        <translation>El escondite</translation>
    </message>
    <message>
        <source>Fang is looking for you, but cannot see far in the fog. Ivy hides by the walls.</source>
        <translation>Fang te busca, pero no ve lejos en la niebla. Ivy se esconde junto a los muros.</translation>
    </message>
    <message>
        <source>Tripwire</source>
        <translation>Cable trampa</translation>
    </message>
    <message>
        <source>Cross the middle, and every block trades places with a gap.</source>
        <translation>Al cruzar el centro, cada bloque se cambia por un hueco.</translation>
    </message>
    <message>
        <source>Four Chambers</source>
        <translation>Cuatro cámaras</translation>
    </message>
    <message>
        <source>Gaps lead up and down. Portals lead left and right.</source>
        <translation>Los huecos llevan arriba y abajo. Los portales, a izquierda y derecha.</translation>
    </message>
    <message>
        <source>Locksmith</source>
        <translation>Cerrajería</translation>
    </message>
    <message>
        <source>Each fruit needs its key. The switches join the rooms either across or down.</source>
        <translation>Cada fruta necesita su llave. Los pulsadores unen las salas en horizontal o en vertical.</translation>
    </message>
    <message>
        <source>Cloister</source>
        <translation>Claustro</translation>
    </message>
    <message>
        <source>A path runs round the yard, with a way in on every side.</source>
        <translation>Un camino rodea el patio, con una entrada en cada lado.</translation>
    </message>
    <message>
        <source>Hold the Door</source>
        <translation>Sujeta la puerta</translation>
    </message>
    <message>
        <source>These doors swing back after 16 moves. Press, then run.</source>
        <translation>Estas puertas vuelven a cerrarse a los 16 pasos. Pulsa y corre.</translation>
    </message>
    <message>
        <source>Fang at the Gate</source>
        <translation>Fang a las puertas</translation>
    </message>
    <message>
        <source>Fang follows you everywhere. Slam the doors to get away, eat six fruit, and stay alive.</source>
        <translation>Fang te sigue a todas partes. Cierra las puertas para escapar, come seis frutas y sigue con vida.</translation>
    </message>
    <message>
        <source>Two Heads</source>
        <translation>Dos cabezas</translation>
    </message>
    <message>
        <source>Each fruit makes your tail your head. Mind where you leave it.</source>
        <translation>Cada fruta convierte tu cola en cabeza. Mira dónde la dejas.</translation>
    </message>
    <message>
        <source>Wild Geese</source>
        <translation>Gansos salvajes</translation>
    </message>
    <message>
        <source>Fly between the geese, and keep out from under their wings.</source>
        <translation>Vuela entre los gansos y no te metas bajo sus alas.</translation>
    </message>
    <message>
        <source>Rockfall</source>
        <translation>Derrumbe</translation>
    </message>
    <message>
        <source>Each fruit brings down a stone. The open field will not stay open.</source>
        <translation>Cada fruta hace caer una piedra. El campo no seguirá despejado.</translation>
    </message>
    <message>
        <source>Waterfall</source>
        <translation>Cascada</translation>
    </message>
    <message>
        <source>The portals at the bottom work only one way. They lift you back to the top.</source>
        <translation>Los portales de abajo solo van en un sentido. Te suben otra vez arriba.</translation>
    </message>
    <message>
        <source>Home Ground</source>
        <translation>En casa</translation>
    </message>
    <message>
        <source>A careful rival has far to come. Build a lead, then keep it from the fruit.</source>
        <translation>Una rival prudente viene de lejos. Saca ventaja y aléjala de la fruta.</translation>
    </message>
    <message>
        <source>Double Trouble</source>
        <translation>Lío doble</translation>
    </message>
    <message>
        <source>Ziggy dances about, and Duke keeps to the middle. Go round them, and get the most points.</source>
        <translation>Ziggy baila de un lado a otro y Duke se queda en el centro. Da un rodeo y gana más puntos que nadie.</translation>
    </message>
    <message>
        <source>Still Water</source>
        <translation>Aguas quietas</translation>
    </message>
    <message>
        <source>Your reflection has walls of its own. They stand opposite your striped squares.</source>
        <translation>Tu reflejo tiene sus propios muros. Están frente a tus casillas rayadas.</translation>
    </message>
    <message>
        <source>Compass Rose</source>
        <translation>Rosa náutica</translation>
    </message>
    <message>
        <source>Each portal throws you right across the compass.</source>
        <translation>Cada portal te lanza al otro lado de la brújula.</translation>
    </message>
    <message>
        <source>Shed Skin</source>
        <translation>Muda de piel</translation>
    </message>
    <message>
        <source>You start out long. Grab a shrink to make your tail shorter.</source>
        <translation>Empiezas con mucha cola. Toma un «Encoger» para acortarla.</translation>
    </message>
    <message>
        <source>Switchback</source>
        <translation>Zigzag</translation>
    </message>
    <message>
        <source>The path winds up and down. The portal jumps from one end to the other.</source>
        <translation>El camino sube y baja. El portal salta de un extremo al otro.</translation>
    </message>
    <message>
        <source>The Coil</source>
        <translation>La espiral</translation>
    </message>
    <message>
        <source>The path curls round and round. The portal joins its two ends.</source>
        <translation>El camino da vueltas y vueltas. El portal une sus dos extremos.</translation>
    </message>
    <message>
        <source>The Gorgon</source>
        <translation>La gorgona</translation>
    </message>
    <message>
        <source>Whoever eats turns to stone, and Munch eats a lot. Get ten fruit, then open the lair.</source>
        <translation>Quien come se vuelve piedra, y Munch come mucho. Consigue diez frutas y abre la guarida.</translation>
    </message>
    <message>
        <source>Thicket</source>
        <translation>Matorral</translation>
    </message>
    <message>
        <source>You are fast now! Find a clear row between the bushes.</source>
        <translation>¡Ahora vas muy rápido! Busca una fila libre entre los arbustos.</translation>
    </message>
    <message>
        <source>Scavenger</source>
        <translation>Carroñera</translation>
    </message>
    <message>
        <source>One fruit, and four careless rivals. Live on what they leave.</source>
        <translation>Una fruta y cuatro rivales descuidadas. Vive de lo que dejen.</translation>
    </message>
    <message>
        <source>Ribcage</source>
        <translation>Costillar</translation>
    </message>
    <message>
        <source>The gaps between the ribs are narrow. Go in along one side, and come out along the other.</source>
        <translation>Los huecos entre las costillas son estrechos. Entra por un lado y sal por el otro.</translation>
    </message>
    <message>
        <source>Picnic</source>
        <translation>Pícnic</translation>
    </message>
    <message>
        <source>Have more points than your rival when the moves run out. A crash costs it half of them.</source>
        <translation>Ten más puntos que tu rival cuando se acaben los pasos. Un choque le cuesta la mitad.</translation>
    </message>
    <message>
        <source>The Pantry</source>
        <translation>La despensa</translation>
    </message>
    <message>
        <source>Rivals press switches too. Send yours the long way round, and get more points.</source>
        <translation>Las rivales también usan los pulsadores. Haz que la tuya dé un rodeo y gana más puntos.</translation>
    </message>
    <message>
        <source>The Pack</source>
        <translation>La jauría</translation>
    </message>
    <message>
        <source>Munch, Fang and Ivy will try to cut you off. Eat three fruit, and stay alive.</source>
        <translation>Munch, Fang e Ivy intentarán cerrarte el paso. Come tres frutas y sigue con vida.</translation>
    </message>
    <message>
        <source>Catacombs</source>
        <translation>Catacumbas</translation>
    </message>
    <message>
        <source>Nine rooms lie under the ground. Learn where each portal goes.</source>
        <translation>Hay nueve salas bajo tierra. Aprende adónde lleva cada portal.</translation>
    </message>
    <message>
        <source>Ball of String</source>
        <translation>Ovillo</translation>
    </message>
    <message>
        <source>You will not stop growing. Lay yourself out tidily, and last to the end.</source>
        <translation>No dejarás de crecer. Colócate con orden y aguanta hasta el final.</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>Laberinto</translation>
    </message>
    <message>
        <source>Find your way to the fruit with your eyes first. There is no time to get lost.</source>
        <translation>Busca primero con la vista el camino a la fruta. No hay tiempo para perderse.</translation>
    </message>
    <message>
        <source>Eye of the Storm</source>
        <translation>Ojo del huracán</translation>
    </message>
    <message>
        <source>Race round the rings. The portal leads straight to the middle.</source>
        <translation>Corre por los anillos. El portal lleva directo al centro.</translation>
    </message>
    <message>
        <source>Serpent&apos;s Crown</source>
        <translation>Corona de sierpe</translation>
    </message>
    <message>
        <source>This is the hardest maze of all. The portals at the sides can send you anywhere.</source>
        <translation>Es el laberinto más difícil de todos. Los portales de los lados pueden enviarte a cualquier sitio.</translation>
    </message>
    <message>
        <source>The Grand Feast</source>
        <translation>El gran banquete</translation>
    </message>
    <message>
        <source>All five rivals have come! Eat your share, then get past Duke to the exit in the middle.</source>
        <translation>¡Han venido las cinco rivales! Come tu parte y esquiva a Duke hasta la salida del centro.</translation>
    </message>
    <message>
        <source>Cherry Picking</source>
        <translation>Cerezas maduras</translation>
    </message>
    <message>
        <source>Only red gems count. Match low on the board to make more gems fall.</source>
        <translation>Solo cuentan las gemas rojas. Haz líneas abajo para que caigan más gemas.</translation>
    </message>
    <message>
        <source>Heart of Gold</source>
        <translation>Corazón de oro</translation>
    </message>
    <message>
        <source>The tip is narrow, so work in the wide middle.</source>
        <translation>La punta es estrecha, así que juega en el centro, que es ancho.</translation>
    </message>
    <message>
        <source>Brilliant Cut</source>
        <translation>Talla brillante</translation>
    </message>
    <message>
        <source>When falling gems make matches in a row, each is worth more than the last.</source>
        <translation>Cuando las gemas caen y hacen líneas seguidas, cada una vale más que la anterior.</translation>
    </message>
    <message>
        <source>Wishing Well</source>
        <translation>Pozo de los deseos</translation>
    </message>
    <message>
        <source>Gems fall straight through the well, and no line crosses it.</source>
        <translation>Las gemas caen a través del pozo, y ninguna línea lo cruza.</translation>
    </message>
    <message>
        <source>Rocks only get in the way. Blast them to make room for more matches.</source>
        <translation>Las rocas solo estorban. Vuélalas para dejar sitio a más líneas.</translation>
    </message>
    <message>
        <source>Quicksilver</source>
        <translation>Mercurio</translation>
    </message>
    <message>
        <source>The clock starts with your first move, so choose that one well.</source>
        <translation>El reloj arranca con tu primera jugada, así que elígela bien.</translation>
    </message>
    <message>
        <source>Four Gardens</source>
        <translation>Cuatro jardines</translation>
    </message>
    <message>
        <source>A cross gem&apos;s blast passes over the paths, and a prism reaches every garden.</source>
        <translation>La explosión de una gema cruz salta los senderos, y un prisma llega a todos los jardines.</translation>
    </message>
    <message>
        <source>Minefield</source>
        <translation>Campo de minas</translation>
    </message>
    <message>
        <source>The timers are on your side: every piece that they blast scores.</source>
        <translation>Los temporizadores están de tu parte: cada pieza que vuelan da puntos.</translation>
    </message>
    <message>
        <source>Monarch</source>
        <translation>Monarca</translation>
    </message>
    <message>
        <source>Keep both wings busy, and save each prism for the colour that is behind.</source>
        <translation>Juega en las dos alas y guarda cada prisma para el color que va por detrás.</translation>
    </message>
    <message>
        <source>The Vault</source>
        <translation>La bóveda</translation>
    </message>
    <message>
        <source>Two prisms lie among the rocks. Take a colour with them, or take the rocks.</source>
        <translation>Hay dos prismas entre las rocas. Llévate con ellos un color, o las rocas.</translation>
    </message>
    <message>
        <source>Old School</source>
        <translation>Vieja escuela</translation>
    </message>
    <message>
        <source>No bombs, crosses or prisms here. Make matches in a row to score more.</source>
        <translation>Aquí no hay bombas, cruces ni prismas. Haz líneas seguidas para ganar más puntos.</translation>
    </message>
    <message>
        <source>Shooting Star</source>
        <translation>Estrella fugaz</translation>
    </message>
    <message>
        <source>Do not hunt for the perfect move. A quick one is worth more.</source>
        <translation>No busques la jugada perfecta. Una rápida vale más.</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Arcoíris</translation>
    </message>
    <message>
        <source>Every colour counts, so watch the one that falls behind.</source>
        <translation>Todos los colores cuentan, así que vigila el que se quede atrás.</translation>
    </message>
    <message>
        <source>Serpent&apos;s Coil</source>
        <translation>Sierpe enroscada</translation>
    </message>
    <message>
        <source>What you clear in the tail moves everything above it.</source>
        <translation>Lo que quitas en la cola mueve todo lo que hay encima.</translation>
    </message>
    <message>
        <source>First Steps</source>
        <translation>Primeros pasos</translation>
    </message>
    <message>
        <source>Swap two neighbours to line up three red gems.</source>
        <translation>Intercambia dos vecinas para alinear tres gemas rojas.</translation>
    </message>
    <message>
        <source>Four in a Row</source>
        <translation>Cuatro en raya</translation>
    </message>
    <message>
        <source>A line of four makes a bomb gem. Line the bomb up to set it off.</source>
        <translation>Una línea de cuatro crea una gema bomba. Alinéala para que estalle.</translation>
    </message>
    <message>
        <source>Four-Leaf Clover</source>
        <translation>Trébol de cuatro hojas</translation>
    </message>
    <message>
        <source>Lines that cross make a cross gem, which blasts its row and column.</source>
        <translation>Dos líneas que se cruzan crean una gema cruz, que arrasa su fila y su columna.</translation>
    </message>
    <message>
        <source>After the Rain</source>
        <translation>Tras la lluvia</translation>
    </message>
    <message>
        <source>A line of five makes a prism. Swap it with a blue gem to take them all.</source>
        <translation>Una línea de cinco crea un prisma. Cámbialo por una gema azul para llevártelas todas.</translation>
    </message>
    <message>
        <source>Twin Cherries</source>
        <translation>Cerezas gemelas</translation>
    </message>
    <message>
        <source>Swap two bomb gems with each other for a much larger blast.</source>
        <translation>Intercambia dos gemas bomba entre sí para una explosión mucho mayor.</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Molino de viento</translation>
    </message>
    <message>
        <source>Two cross gems swapped together take the diagonals too.</source>
        <translation>Dos gemas cruz intercambiadas arrasan también las diagonales.</translation>
    </message>
    <message>
        <source>Play low: everything above falls, and matches in a row score more.</source>
        <translation>Juega abajo: todo lo de arriba cae, y las líneas seguidas dan más puntos.</translation>
    </message>
    <message>
        <source>Tulip</source>
        <translation>Tulipán</translation>
    </message>
    <message>
        <source>The bomb and the cross are one row apart. Bring them together.</source>
        <translation>La bomba y la cruz están a una fila de distancia. Júntalas.</translation>
    </message>
    <message>
        <source>The Old Oak</source>
        <translation>El viejo roble</translation>
    </message>
    <message>
        <source>A sixth colour arrives. Swap the prism with a special gem, not a plain one.</source>
        <translation>Llega un sexto color. Cambia el prisma por una gema especial, no por una normal.</translation>
    </message>
    <message>
        <source>First Frost</source>
        <translation>Primera helada</translation>
    </message>
    <message>
        <source>Remove the gem on a tile of ice to crack it. Clear all the ice.</source>
        <translation>Quita la gema que hay sobre el hielo para romperlo. Despeja todo el hielo.</translation>
    </message>
    <message>
        <source>Frozen Pond</source>
        <translation>Estanque helado</translation>
    </message>
    <message>
        <source>Thick ice has to be cracked twice.</source>
        <translation>El hielo grueso hay que romperlo dos veces.</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>Copo de nieve</translation>
    </message>
    <message>
        <source>The ice lies along a cross and its diagonals. One combo fits it exactly.</source>
        <translation>El hielo forma una cruz con sus diagonales. Hay un combo que encaja justo.</translation>
    </message>
    <message>
        <source>Icicles</source>
        <translation>Carámbanos</translation>
    </message>
    <message>
        <source>Only an upright line or a blast reaches the tip of an icicle.</source>
        <translation>Solo una línea vertical o una explosión llega a la punta de un carámbano.</translation>
    </message>
    <message>
        <source>Snowman</source>
        <translation>Muñeco de nieve</translation>
    </message>
    <message>
        <source>Start with his belly: what falls from there clears his head for free.</source>
        <translation>Empieza por la barriga: lo que caiga desde ahí despejará gratis la cabeza.</translation>
    </message>
    <message>
        <source>Igloo</source>
        <translation>Iglú</translation>
    </message>
    <message>
        <source>The walls are thick, and the room inside is where to build your blasts.</source>
        <translation>Los muros son gruesos, y la sala interior es el lugar para preparar explosiones.</translation>
    </message>
    <message>
        <source>Crevasse</source>
        <translation>Grieta</translation>
    </message>
    <message>
        <source>No line crosses the gap, but a cross gem&apos;s blast does.</source>
        <translation>Ninguna línea cruza la grieta, pero sí la explosión de una gema cruz.</translation>
    </message>
    <message>
        <source>Polar Night</source>
        <translation>Noche polar</translation>
    </message>
    <message>
        <source>Two goals at once: look for a white line that also cracks ice.</source>
        <translation>Dos objetivos a la vez: elige líneas blancas que además rompan hielo.</translation>
    </message>
    <message>
        <source>Iceberg</source>
        <translation>Iceberg</translation>
    </message>
    <message>
        <source>Most of it lies deep. Work the bottom, and the tip melts by itself.</source>
        <translation>Casi todo está en el fondo. Trabaja abajo, y la punta se derretirá sola.</translation>
    </message>
    <message>
        <source>Cargo</source>
        <translation>Cargamento</translation>
    </message>
    <message>
        <source>Make a line beside a crate to break it.</source>
        <translation>Haz una línea junto a una caja para romperla.</translation>
    </message>
    <message>
        <source>Heavy Goods</source>
        <translation>Carga pesada</translation>
    </message>
    <message>
        <source>Count the silver dots: a crate takes one hit for each.</source>
        <translation>Cuenta los puntos plateados: una caja aguanta un golpe por cada uno.</translation>
    </message>
    <message>
        <source>The Pier</source>
        <translation>El muelle</translation>
    </message>
    <message>
        <source>Pieces rest on the pier, and the water below gets gems of its own.</source>
        <translation>Las piezas descansan sobre el muelle, y el agua de abajo recibe sus propias gemas.</translation>
    </message>
    <message>
        <source>Sailing Boat</source>
        <translation>Velero</translation>
    </message>
    <message>
        <source>Break into the boat from above. Dig straight down, then along the bottom.</source>
        <translation>Entra en el barco desde arriba. Cava hacia abajo y luego sigue por el fondo.</translation>
    </message>
    <message>
        <source>Cold Storage</source>
        <translation>Cámara frigorífica</translation>
    </message>
    <message>
        <source>There is ice under the crates, and more around them.</source>
        <translation>Hay hielo bajo las cajas, y más a su alrededor.</translation>
    </message>
    <message>
        <source>Lock Gates</source>
        <translation>Esclusas</translation>
    </message>
    <message>
        <source>Two narrow pools make few lines. Open the gate between them first.</source>
        <translation>Dos estanques estrechos dan pocas líneas. Abre primero la puerta que los separa.</translation>
    </message>
    <message>
        <source>Dropping Anchor</source>
        <translation>Echar el ancla</translation>
    </message>
    <message>
        <source>The anchor&apos;s tips are far from any line. Aim cross gems along the bottom rows.</source>
        <translation>Las puntas del ancla quedan lejos de toda línea. Usa gemas cruz en las filas de abajo.</translation>
    </message>
    <message>
        <source>Contraband</source>
        <translation>Contrabando</translation>
    </message>
    <message>
        <source>Someone has hidden special gems among the crates. Break in, and use them.</source>
        <translation>Alguien escondió gemas especiales entre las cajas. Ábrete paso y úsalas.</translation>
    </message>
    <message>
        <source>The Beacon</source>
        <translation>El faro</translation>
    </message>
    <message>
        <source>Wear down the lamp room at the top, and the frozen stairs at the foot.</source>
        <translation>Desgasta la linterna de arriba y los escalones helados de abajo.</translation>
    </message>
    <message>
        <source>In Irons</source>
        <translation>Con grilletes</translation>
    </message>
    <message>
        <source>A chained gem cannot move. Make a line through it to free it.</source>
        <translation>Una gema encadenada no se mueve. Haz una línea que pase por ella para liberarla.</translation>
    </message>
    <message>
        <source>Portcullis</source>
        <translation>Rastrillo</translation>
    </message>
    <message>
        <source>Nothing falls past the bars until you free them.</source>
        <translation>Nada cae más allá de los barrotes hasta que los liberes.</translation>
    </message>
    <message>
        <source>The Armoury</source>
        <translation>La armería</translation>
    </message>
    <message>
        <source>The special gems are chained too. Free one, then set it off.</source>
        <translation>Las gemas especiales también están encadenadas. Libera una y hazla estallar.</translation>
    </message>
    <message>
        <source>The Key</source>
        <translation>La llave</translation>
    </message>
    <message>
        <source>The key&apos;s round end has room for combos. Its long end has almost none.</source>
        <translation>En la parte redonda de la llave caben combos. En la larga, casi ninguno.</translation>
    </message>
    <message>
        <source>The Moat</source>
        <translation>El foso</translation>
    </message>
    <message>
        <source>A ring of ice lies outside the chained walls.</source>
        <translation>Un anillo de hielo rodea las murallas encadenadas.</translation>
    </message>
    <message>
        <source>Watchtowers</source>
        <translation>Atalayas</translation>
    </message>
    <message>
        <source>Clear the gatehouse, and each line there will shake both towers.</source>
        <translation>Despeja la puerta, y cada línea que hagas allí sacudirá ambas torres.</translation>
    </message>
    <message>
        <source>Coat of Arms</source>
        <translation>Escudo de armas</translation>
    </message>
    <message>
        <source>Only red and yellow count, and the chained stripe is made of both.</source>
        <translation>Solo cuentan el rojo y el amarillo, y la banda encadenada está hecha de ambos.</translation>
    </message>
    <message>
        <source>Oubliette</source>
        <translation>Mazmorra</translation>
    </message>
    <message>
        <source>Open the trapdoor, then blast down into the dungeon.</source>
        <translation>Abre la trampilla y luego lanza explosiones hacia la mazmorra.</translation>
    </message>
    <message>
        <source>The Iron Crown</source>
        <translation>La corona de hierro</translation>
    </message>
    <message>
        <source>The band is chained, and frozen underneath. Every gem there must go twice.</source>
        <translation>El aro está encadenado y helado por debajo. Cada gema necesita dos golpes.</translation>
    </message>
    <message>
        <source>The First Find</source>
        <translation>El primer hallazgo</translation>
    </message>
    <message>
        <source>Remove the gems under a relic to bring it to the bottom.</source>
        <translation>Quita las gemas bajo una reliquia para llevarla hasta el fondo.</translation>
    </message>
    <message>
        <source>Colonnade</source>
        <translation>Columnata</translation>
    </message>
    <message>
        <source>A cross gem in a relic&apos;s column takes it down in one move.</source>
        <translation>Una gema cruz en la columna de una reliquia la baja en una sola jugada.</translation>
    </message>
    <message>
        <source>Amphitheatre</source>
        <translation>Anfiteatro</translation>
    </message>
    <message>
        <source>The outer columns are short. Swap a relic sideways for a quicker way out.</source>
        <translation>Las columnas exteriores son cortas. Mueve una reliquia de lado para sacarla antes.</translation>
    </message>
    <message>
        <source>Sealed Tomb</source>
        <translation>Tumba sellada</translation>
    </message>
    <message>
        <source>Relics rest on crates. Break the seal under each.</source>
        <translation>Las reliquias descansan sobre cajas. Rompe el sello bajo cada una.</translation>
    </message>
    <message>
        <source>Oasis</source>
        <translation>Oasis</translation>
    </message>
    <message>
        <source>Gems fall straight through the pool, and so do relics.</source>
        <translation>Las gemas atraviesan la charca al caer, y las reliquias también.</translation>
    </message>
    <message>
        <source>Sands of Time</source>
        <translation>Arenas del tiempo</translation>
    </message>
    <message>
        <source>Everything has to pass the chained neck.</source>
        <translation>Todo tiene que pasar por el cuello encadenado.</translation>
    </message>
    <message>
        <source>Mosaic</source>
        <translation>Mosaico</translation>
    </message>
    <message>
        <source>Clear the floor as the relics come down. They crack the ice where they leave.</source>
        <translation>Despeja el suelo mientras bajan las reliquias. Rompen el hielo por donde salen.</translation>
    </message>
    <message>
        <source>The Sphinx</source>
        <translation>La esfinge</translation>
    </message>
    <message>
        <source>A riddle: no line fits under the relic on the tail. What reaches it?</source>
        <translation>Un acertijo: bajo la reliquia de la cola no cabe ninguna línea. ¿Qué la alcanza?</translation>
    </message>
    <message>
        <source>Temple of the Sun</source>
        <translation>Templo del Sol</translation>
    </message>
    <message>
        <source>Four relics, and under each a different lock.</source>
        <translation>Cuatro reliquias, y bajo cada una un cerrojo distinto.</translation>
    </message>
    <message>
        <source>Green Shoots</source>
        <translation>Brotes verdes</translation>
    </message>
    <message>
        <source>Match gems next to moss to clear it. If you leave it alone, it grows!</source>
        <translation>Haz una línea junto al musgo para quitarlo. Si lo dejas, ¡crece!</translation>
    </message>
    <message>
        <source>Hanging Vines</source>
        <translation>Lianas</translation>
    </message>
    <message>
        <source>Moss grows over the lowest gem next to it, so these vines grow downwards.</source>
        <translation>El musgo tapa la gema más baja que tiene al lado, así que estas lianas crecen hacia abajo.</translation>
    </message>
    <message>
        <source>The ring can be cut from outside and from within.</source>
        <translation>El corro se puede cortar desde fuera y desde dentro.</translation>
    </message>
    <message>
        <source>Rising Marsh</source>
        <translation>La ciénaga crece</translation>
    </message>
    <message>
        <source>There is no need to clear the marsh. Hold it back, and collect.</source>
        <translation>No hace falta despejar la ciénaga. Contenla y recoge gemas.</translation>
    </message>
    <message>
        <source>Toadstools</source>
        <translation>Setas</translation>
    </message>
    <message>
        <source>The crates keep the moss in. Open one stalk at a time.</source>
        <translation>Las cajas encierran el musgo. Abre los pies de uno en uno.</translation>
    </message>
    <message>
        <source>Overgrown Shrine</source>
        <translation>Santuario invadido</translation>
    </message>
    <message>
        <source>The relics will not move until the moss under them is gone.</source>
        <translation>Las reliquias no se moverán hasta que desaparezca el musgo de debajo.</translation>
    </message>
    <message>
        <source>Spider&apos;s Web</source>
        <translation>Telaraña</translation>
    </message>
    <message>
        <source>Moss cannot grow over a chained gem. Each chain that you break lets it out.</source>
        <translation>El musgo no puede tapar una gema encadenada. Cada cadena que rompas lo deja salir.</translation>
    </message>
    <message>
        <source>The Thaw</source>
        <translation>El deshielo</translation>
    </message>
    <message>
        <source>Ice under moss cracks when the moss goes, so let it spread if it helps.</source>
        <translation>El hielo bajo el musgo se rompe cuando este se va: déjalo crecer si te ayuda.</translation>
    </message>
    <message>
        <source>Heart of the Wood</source>
        <translation>Corazón del bosque</translation>
    </message>
    <message>
        <source>The moss grows from three sides. Clear some of it with every move.</source>
        <translation>El musgo crece por tres lados. Quita un poco en cada jugada.</translation>
    </message>
    <message>
        <source>Slag</source>
        <translation>Escoria</translation>
    </message>
    <message>
        <source>Lines do nothing to a rock. Blast it, or swap a prism with one.</source>
        <translation>Las líneas no afectan a las rocas. Vuélalas, o cambia un prisma por una.</translation>
    </message>
    <message>
        <source>Slow Match</source>
        <translation>Mecha lenta</translation>
    </message>
    <message>
        <source>Timers fall like any piece. Bring each beside the crates before it goes off.</source>
        <translation>Los temporizadores caen como cualquier pieza. Acércalos a las cajas antes de que estallen.</translation>
    </message>
    <message>
        <source>Overtime</source>
        <translation>Horas extra</translation>
    </message>
    <message>
        <source>This one is against the clock. Each time gem adds five seconds.</source>
        <translation>Este va contrarreloj. Cada gema de tiempo añade cinco segundos.</translation>
    </message>
    <message>
        <source>The Anvil</source>
        <translation>El yunque</translation>
    </message>
    <message>
        <source>Rocks sink into the foot, where it is hard to aim. Strike while they are high.</source>
        <translation>Las rocas se hunden hasta el pie, donde cuesta apuntar. Golpea mientras estén arriba.</translation>
    </message>
    <message>
        <source>Chain Reaction</source>
        <translation>Reacción en cadena</translation>
    </message>
    <message>
        <source>One blast on any timer sets off the whole row, and the ice under it.</source>
        <translation>Una explosión en cualquier temporizador detona toda la fila y rompe el hielo de debajo.</translation>
    </message>
    <message>
        <source>Cogwheel</source>
        <translation>Engranaje</translation>
    </message>
    <message>
        <source>Every tooth holds a crate, and the middle breaks up the long lines.</source>
        <translation>Cada diente guarda una caja, y el centro corta las líneas largas.</translation>
    </message>
    <message>
        <source>Quenching</source>
        <translation>El temple</translation>
    </message>
    <message>
        <source>Crack the ice against the clock. The time gems lie right on it.</source>
        <translation>Rompe el hielo contrarreloj. Las gemas de tiempo están justo encima.</translation>
    </message>
    <message>
        <source>The Crucible</source>
        <translation>El crisol</translation>
    </message>
    <message>
        <source>Break the shelf, and the rocks drop in among your gems.</source>
        <translation>Rompe el estante, y las rocas caerán entre tus gemas.</translation>
    </message>
    <message>
        <source>Blast Furnace</source>
        <translation>Alto horno</translation>
    </message>
    <message>
        <source>Rocks block the relic&apos;s way down. The timers can do some of the work.</source>
        <translation>Las rocas cierran el paso a la reliquia. Los temporizadores pueden hacer parte del trabajo.</translation>
    </message>
    <message>
        <source>Breaking Ground</source>
        <translation>Romper el terreno</translation>
    </message>
    <message>
        <source>Lines beside earth dig it away. Dig out all the treasure.</source>
        <translation>Las líneas junto a la tierra la excavan. Desentierra todo el tesoro.</translation>
    </message>
    <message>
        <source>The Seam</source>
        <translation>La veta</translation>
    </message>
    <message>
        <source>The gold runs downhill. Follow it, and leave the stony earth alone.</source>
        <translation>El oro corre cuesta abajo. Síguelo y deja en paz la tierra pedregosa.</translation>
    </message>
    <message>
        <source>Geode</source>
        <translation>Geoda</translation>
    </message>
    <message>
        <source>A hard shell, with a prism and gold inside. Crack it from any side.</source>
        <translation>Una corteza dura, con un prisma y oro dentro. Ábrela por cualquier lado.</translation>
    </message>
    <message>
        <source>Stalactites</source>
        <translation>Estalactitas</translation>
    </message>
    <message>
        <source>Here you dig upwards, and falling gems will not do it for you.</source>
        <translation>Aquí se cava hacia arriba, y las gemas que caen no lo harán por ti.</translation>
    </message>
    <message>
        <source>Underground Lake</source>
        <translation>Lago subterráneo</translation>
    </message>
    <message>
        <source>A frozen cavern lies under the earth, with gems of its own.</source>
        <translation>Bajo la tierra hay una caverna helada, con sus propias gemas.</translation>
    </message>
    <message>
        <source>Fossil Bed</source>
        <translation>Yacimiento de fósiles</translation>
    </message>
    <message>
        <source>Dig the relics free, then dig their way down.</source>
        <translation>Desentierra las reliquias y luego cávales el camino hacia abajo.</translation>
    </message>
    <message>
        <source>Cave-In</source>
        <translation>Derrumbe</translation>
    </message>
    <message>
        <source>The roof is coming down. Get the gold out before the time is up.</source>
        <translation>El techo se viene abajo. Saca el oro antes de que se acabe el tiempo.</translation>
    </message>
    <message>
        <source>The Dragon&apos;s Bed</source>
        <translation>El lecho del dragón</translation>
    </message>
    <message>
        <source>Moss guards the treasure, and fills every hole that you dig.</source>
        <translation>El musgo guarda el tesoro y rellena cada agujero que cavas.</translation>
    </message>
    <message>
        <source>The Serpent&apos;s Egg</source>
        <translation>El huevo de la serpiente</translation>
    </message>
    <message>
        <source>All that you have met lies between the last relic and the way home.</source>
        <translation>Todo lo que has conocido se interpone entre la última reliquia y el camino a casa.</translation>
    </message>
    <message>
        <source>First Light</source>
        <translation>Primera luz</translation>
    </message>
    <message>
        <source>Swap two neighbours to line up three of a colour. Empty the board to win.</source>
        <translation>Intercambia dos vecinas para alinear tres de un color. Vacía el tablero para ganar.</translation>
    </message>
    <message>
        <source>Landslide</source>
        <translation>Deslizamiento</translation>
    </message>
    <message>
        <source>Gems fall when those below them go, and may line up again by themselves.</source>
        <translation>Las gemas caen cuando desaparecen las de abajo, y pueden alinearse solas.</translation>
    </message>
    <message>
        <source>Side Step</source>
        <translation>Paso lateral</translation>
    </message>
    <message>
        <source>A gem may slide into an empty square, as long as that makes a line.</source>
        <translation>Una gema puede pasar a una casilla vacía, siempre que forme una línea.</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>Paciencia</translation>
    </message>
    <message>
        <source>Not every line helps. If you get stuck, undo and try another order.</source>
        <translation>No todas las líneas ayudan. Si te atascas, deshaz y prueba otro orden.</translation>
    </message>
    <message>
        <source>Short Fuse</source>
        <translation>Mecha corta</translation>
    </message>
    <message>
        <source>Rocks never line up. A bomb gem in a line blasts everything next to it.</source>
        <translation>Las rocas nunca se alinean. Una gema bomba en una línea vuela todo a su alrededor.</translation>
    </message>
    <message>
        <source>Powder Keg</source>
        <translation>Polvorín</translation>
    </message>
    <message>
        <source>A line of four leaves a bomb gem in the square that you moved to.</source>
        <translation>Una línea de cuatro deja una gema bomba en la casilla a la que moviste.</translation>
    </message>
    <message>
        <source>Two lines that meet leave a cross gem, which blasts its whole row and column.</source>
        <translation>Dos líneas que se cruzan dejan una gema cruz, que vuela toda su fila y su columna.</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>Espectro</translation>
    </message>
    <message>
        <source>Swap a prism with a gem to take every gem of that colour.</source>
        <translation>Intercambia un prisma con una gema para llevarte todas las de ese color.</translation>
    </message>
    <message>
        <source>High Five</source>
        <translation>Choca esos cinco</translation>
    </message>
    <message>
        <source>A line of five leaves a prism. It can take rocks as well as gems.</source>
        <translation>Una línea de cinco deja un prisma. Se lleva tanto rocas como gemas.</translation>
    </message>
    <message>
        <source>Countdown</source>
        <translation>Cuenta atrás</translation>
    </message>
    <message>
        <source>A timer counts your moves, and at zero it blasts everything next to it.</source>
        <translation>Un temporizador cuenta tus jugadas y, al llegar a cero, vuela todo a su alrededor.</translation>
    </message>
    <message>
        <source>Trapdoor</source>
        <translation>Trampilla</translation>
    </message>
    <message>
        <source>Lines stop at a hole in the board, but pieces fall straight past it.</source>
        <translation>Las líneas se cortan en los huecos del tablero, pero las piezas caen a través de ellos.</translation>
    </message>
    <message>
        <source>Molehill</source>
        <translation>Topera</translation>
    </message>
    <message>
        <source>Acorn</source>
        <translation>Bellota</translation>
    </message>
    <message>
        <source>Cornerstones</source>
        <translation>Piedras angulares</translation>
    </message>
    <message>
        <source>Only a blast or a prism can shift a rock.</source>
        <translation>Solo una explosión o un prisma quita una roca.</translation>
    </message>
    <message>
        <source>Staircase</source>
        <translation>Escalera</translation>
    </message>
    <message>
        <source>Goblet</source>
        <translation>Cáliz</translation>
    </message>
    <message>
        <source>Buried Treasure</source>
        <translation>Tesoro enterrado</translation>
    </message>
    <message>
        <source>Battlements</source>
        <translation>Almenas</translation>
    </message>
    <message>
        <source>On this board long lines earn nothing.</source>
        <translation>En este tablero, las líneas largas no dan premio.</translation>
    </message>
    <message>
        <source>Egg Timer</source>
        <translation>Tiempo justo</translation>
    </message>
    <message>
        <source>Have everything in place by the time it goes off.</source>
        <translation>Ten todo en su sitio para cuando estalle.</translation>
    </message>
    <message>
        <source>Sweetheart</source>
        <translation>Corazoncito</translation>
    </message>
    <message>
        <source>Two Towers</source>
        <translation>Dos torres</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>Faro</translation>
    </message>
    <message>
        <source>Keep the prism for the colour that needs it most.</source>
        <translation>Guarda el prisma para el color que más lo necesite.</translation>
    </message>
    <message>
        <source>Viaduct</source>
        <translation>Viaducto</translation>
    </message>
    <message>
        <source>Crown Jewels</source>
        <translation>Joyas de la corona</translation>
    </message>
    <message>
        <source>Toadstool</source>
        <translation>Hongo</translation>
    </message>
    <message>
        <source>Slow Burn</source>
        <translation>Fuego lento</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Mariposa</translation>
    </message>
    <message>
        <source>Quarry</source>
        <translation>Cantera</translation>
    </message>
    <message>
        <source>Here crossing lines leave a bomb gem, and a new one is lost if a blast reaches it.</source>
        <translation>Aquí las líneas cruzadas dejan una gema bomba, y una nueva se pierde si la alcanza una explosión.</translation>
    </message>
    <message>
        <source>Rough Diamond</source>
        <translation>Diamante en bruto</translation>
    </message>
    <message>
        <source>Twin Peaks</source>
        <translation>Picos gemelos</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>Pirotecnia</translation>
    </message>
    <message>
        <source>A prism swapped with a special gem sets off every gem of that colour.</source>
        <translation>Un prisma intercambiado con una gema especial detona todas las de ese color.</translation>
    </message>
    <message>
        <source>Keyhole</source>
        <translation>Cerradura</translation>
    </message>
    <message>
        <source>Ziggurat</source>
        <translation>Zigurat</translation>
    </message>
    <message>
        <source>Night Owl</source>
        <translation>Búho</translation>
    </message>
    <message>
        <source>Organ Pipes</source>
        <translation>Tubos de órgano</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Ancla</translation>
    </message>
    <message>
        <source>Rose Window</source>
        <translation>Rosetón</translation>
    </message>
    <message>
        <source>Deep Mine</source>
        <translation>Mina profunda</translation>
    </message>
    <message>
        <source>Clock Tower</source>
        <translation>Torre del reloj</translation>
    </message>
    <message>
        <source>Cathedral</source>
        <translation>Catedral</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>Avalancha</translation>
    </message>
    <message>
        <source>Citadel</source>
        <translation>Ciudadela</translation>
    </message>
    <message>
        <source>Dragon&apos;s Hoard</source>
        <translation>Tesoro del dragón</translation>
    </message>
    <message>
        <source>Great Wall</source>
        <translation>Gran Muralla</translation>
    </message>
    <message>
        <source>Mother Lode</source>
        <translation>Veta madre</translation>
    </message>
    <message>
        <source>Serpentine</source>
        <translation>Serpentina</translation>
    </message>
    <message>
        <source>Thin Ice</source>
        <translation>Hielo fino</translation>
    </message>
    <message>
        <source>The ice has to go too, so make a line on top of it.</source>
        <translation>El hielo también debe desaparecer, así que haz una línea encima.</translation>
    </message>
    <message>
        <source>Packing Case</source>
        <translation>Caja de embalaje</translation>
    </message>
    <message>
        <source>Each crate needs a line beside it before the gems run out.</source>
        <translation>Cada caja necesita una línea al lado antes de que se acaben las gemas.</translation>
    </message>
    <message>
        <source>Loose Links</source>
        <translation>Eslabones sueltos</translation>
    </message>
    <message>
        <source>A line frees a chained gem but leaves it there. It needs a second line.</source>
        <translation>Una línea libera una gema encadenada, pero la deja ahí. Necesita otra línea.</translation>
    </message>
    <message>
        <source>Special Delivery</source>
        <translation>Entrega especial</translation>
    </message>
    <message>
        <source>A relic leaves at the bottom, and all above it falls once more.</source>
        <translation>Una reliquia sale por abajo, y todo lo que tiene encima vuelve a caer.</translation>
    </message>
    <message>
        <source>Weeding</source>
        <translation>Escarda</translation>
    </message>
    <message>
        <source>If a move clears no moss, the moss grows over a gem. Sometimes that helps!</source>
        <translation>Si una jugada no quita musgo, el musgo tapa una gema. ¡A veces eso ayuda!</translation>
    </message>
    <message>
        <source>Double Act</source>
        <translation>Dúo</translation>
    </message>
    <message>
        <source>Only a combo reaches the corners. Bring the two bomb gems together.</source>
        <translation>Solo un combo llega a las esquinas. Junta las dos gemas bomba.</translation>
    </message>
    <message>
        <source>Top Shelf</source>
        <translation>El estante de arriba</translation>
    </message>
    <message>
        <source>What rests on a crate stays up until it breaks.</source>
        <translation>Lo que descansa sobre una caja sigue arriba hasta que se rompe.</translation>
    </message>
    <message>
        <source>Cold Snap</source>
        <translation>Ola de frío</translation>
    </message>
    <message>
        <source>Crack the high ice first: nothing ever climbs back up.</source>
        <translation>Rompe primero el hielo de arriba: nada vuelve a subir.</translation>
    </message>
    <message>
        <source>The Dig</source>
        <translation>La excavación</translation>
    </message>
    <message>
        <source>The relic lies on the earth, and the earth on the gold.</source>
        <translation>La reliquia está sobre la tierra, y la tierra sobre el oro.</translation>
    </message>
    <message>
        <source>Drawbridge</source>
        <translation>Puente levadizo</translation>
    </message>
    <message>
        <source>Choose the moment to let the upper half come down.</source>
        <translation>Elige el momento de dejar caer la mitad de arriba.</translation>
    </message>
    <message>
        <source>Secret Garden</source>
        <translation>Jardín secreto</translation>
    </message>
    <message>
        <source>Count what the moss will eat on the way.</source>
        <translation>Cuenta lo que el musgo se comerá por el camino.</translation>
    </message>
    <message>
        <source>The Reliquary</source>
        <translation>El relicario</translation>
    </message>
    <message>
        <source>A little of everything, and you need every gem.</source>
        <translation>Un poco de todo, y necesitas todas las gemas.</translation>
    </message>
    <message>
        <source>Open Field</source>
        <translation>Campo abierto</translation>
    </message>
    <message>
        <source>Colosseum</source>
        <translation>Coliseo</translation>
    </message>
    <message>
        <source>Gatehouse</source>
        <translation>Portón</translation>
    </message>
    <message>
        <source>Archipelago</source>
        <translation>Archipiélago</translation>
    </message>
    <message>
        <source>Snake Pit</source>
        <translation>Nido de víboras</translation>
    </message>
    <message>
        <source>Pillared Hall</source>
        <translation>Sala de columnas</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <translation>Molinete</translation>
    </message>
    <message>
        <source>Wormholes</source>
        <translation>Agujeros de gusano</translation>
    </message>
    <message>
        <source>Guard Yard</source>
        <translation>Patio de armas</translation>
    </message>
    <message>
        <source>Sculpture Park</source>
        <translation>Parque de esculturas</translation>
    </message>
    <message>
        <source>Aviary</source>
        <translation>Pajarera</translation>
    </message>
</context>
<context>
    <name>BoosterTray</name>
    <message numerus="yes">
        <source>%n More Move(s)</source>
        <translation>
            <numerusform>%n jugada más</numerusform>
            <numerusform>%n jugadas más</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BoosterWords</name>
    <message>
        <source>Smashes any one piece.</source>
        <translation>Rompe la pieza que quieras.</translation>
    </message>
    <message>
        <source>Mixes all the gems.</source>
        <translation>Mezcla todas las gemas.</translation>
    </message>
    <message>
        <source>Swaps two neighbours, even with no line.</source>
        <translation>Cambia dos vecinas, aunque no hagan línea.</translation>
    </message>
    <message numerus="yes">
        <source>Gives you %n more move(s).</source>
        <translation>
            <numerusform>Te da %n jugada más.</numerusform>
            <numerusform>Te da %n jugadas más.</numerusform>
        </translation>
    </message>
    <message>
        <source>A small blast that is ready soon.</source>
        <translation>Explosión pequeña que se carga pronto.</translation>
    </message>
    <message>
        <source>A huge blast that takes longer.</source>
        <translation>Explosión enorme que tarda más.</translation>
    </message>
    <message numerus="yes">
        <source>Steals your rival&apos;s blue gems, for %n point(s) each.</source>
        <translation>
            <numerusform>Roba las gemas azules del rival: %n punto cada una.</numerusform>
            <numerusform>Roba las gemas azules del rival: %n puntos cada una.</numerusform>
        </translation>
    </message>
    <message>
        <source>Swap any two neighbours.</source>
        <translation>Cambia dos vecinas cualesquiera.</translation>
    </message>
    <message>
        <source>Choose a piece to smash.</source>
        <translation>Elige una pieza para romperla.</translation>
    </message>
    <message>
        <source>Choose where it goes off.</source>
        <translation>Elige dónde explota.</translation>
    </message>
</context>
<context>
    <name>Button</name>
    <message>
        <source>Something is new</source>
        <translation>Hay algo nuevo</translation>
    </message>
</context>
<context>
    <name>CardCommands</name>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartir</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Otra partida</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revancha</translation>
    </message>
    <message>
        <source>Next Rival</source>
        <translation>Otro rival</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>A button: the next board.</extracomment>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Missed Move</source>
        <extracomment>A button that shows a better move than the one that was played.</extracomment>
        <translation>Ocasión perdida</translation>
    </message>
    <message>
        <source>Watch</source>
        <extracomment>A button: watch the replay.</extracomment>
        <translation>Mirar</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Rivales</translation>
    </message>
    <message>
        <source>All Boards</source>
        <translation>Tableros</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Diario</translation>
    </message>
    <message>
        <source>My Boards</source>
        <translation>Mis tableros</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
</context>
<context>
    <name>Cast</name>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
</context>
<context>
    <name>Catalogue</name>
    <message>
        <source>By %1</source>
        <extracomment>%1 is the author of a board.</extracomment>
        <translation>De %1</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>Games: %1</source>
        <translation>Partidas: %1</translation>
    </message>
    <message>
        <source>Won by %1: %2</source>
        <translation>Ganadas por %1: %2</translation>
    </message>
    <message>
        <source>Drawn: %1</source>
        <translation>Empatadas: %1</translation>
    </message>
    <message>
        <source>Let a bot play, and report how it did.</source>
        <translation>Pone a jugar a un bot y muestra el resultado.</translation>
    </message>
    <message>
        <source>Gems is played on the usual board, which is reshuffled when it is stuck. Snake
is played by the autopilot, or by bots against each other. All use one thread.</source>
        <translation>Gemas usa el tablero habitual, que se mezcla cuando se atasca. A Serpiente
juega el piloto automático, o varios bots entre sí. Todos usan un solo hilo.</translation>
    </message>
    <message>
        <source>The game: gems or snake.</source>
        <translation>El juego: gems o snake.</translation>
    </message>
    <message>
        <source>How many games to play (default: 1).</source>
        <translation>Cuántas partidas jugar (por defecto: 1).</translation>
    </message>
    <message>
        <source>The first game&apos;s seed (default: 1).</source>
        <translation>La semilla de la primera partida (por defecto: 1).</translation>
    </message>
    <message>
        <source>Save the first game as a replay.</source>
        <translation>Guarda la primera partida como repetición.</translation>
    </message>
    <message>
        <source>Gems: random, best or strong (default: best).</source>
        <translation>Gemas: random, best o strong (por defecto: best).</translation>
    </message>
    <message>
        <source>Gems: none, bombs or full (default: full).</source>
        <translation>Gemas: none, bombs o full (por defecto: full).</translation>
    </message>
    <message>
        <source>Gems: the version of the rules (default: that of a new game).</source>
        <translation>Gemas: la versión de las reglas (por defecto: la de una partida nueva).</translation>
    </message>
    <message>
        <source>Gems: moves in each game (default: 1000).</source>
        <translation>Gemas: jugadas por partida (por defecto: 1000).</translation>
    </message>
    <message>
        <source>Gems: classic plays Classic to its end, or to --moves, and duel plays duels between --bots. Snake: versus plays rounds between --bots, and daily plays the Daily of --seed YYYYMMDD.</source>
        <translation>Gemas: classic juega Clásico hasta el final, o hasta --moves, y duel juega duelos entre --bots. Serpiente: versus juega rondas entre --bots, y daily juega el Diario de --seed AAAAMMDD.</translation>
    </message>
    <message>
        <source>Gems, with --mode classic: 5, 6 or 7 (default: 7).</source>
        <translation>Gemas, con --mode classic: 5, 6 o 7 (por defecto: 7).</translation>
    </message>
    <message>
        <source>Snake: the size of an open arena (default: 20x20).</source>
        <translation>Serpiente: tamaño de la arena (por defecto: 20x20).</translation>
    </message>
    <message>
        <source>Snake: wrap or solid (default: wrap).</source>
        <translation>Serpiente: wrap o solid (por defecto: wrap).</translation>
    </message>
    <message>
        <source>Snake: play on the arena in this file.</source>
        <translation>Serpiente: juega en la arena de este archivo.</translation>
    </message>
    <message>
        <source>Snake: variants to play with, such as twin,fog.</source>
        <translation>Serpiente: variantes con las que jugar, como twin,fog.</translation>
    </message>
    <message>
        <source>Gems, with --mode duel: two of random, best, strong and the bots of the ladder. Snake, with --mode versus: two to six of easy, medium, hard and expert (default: expert,hard).</source>
        <translation>Gemas, con --mode duel: dos de random, best, strong y los bots de la escalera. Serpiente, con --mode versus: de dos a seis de easy, medium, hard y expert (por defecto: expert,hard).</translation>
    </message>
    <message>
        <source>Gems, with --mode duel: two of bomb, firework and magnet (default: every pair in turn).</source>
        <translation>Gemas, con --mode duel: dos de bomb, firework y magnet (por defecto: todas las parejas por turno).</translation>
    </message>
    <message>
        <source>--mode duel needs --bots, such as --bots strong,best.</source>
        <translation>--mode duel necesita --bots, por ejemplo --bots strong,best.</translation>
    </message>
    <message>
        <source>--bots must name two bots.</source>
        <translation>--bots debe nombrar dos bots.</translation>
    </message>
    <message>
        <source>--boosters must name two boosters.</source>
        <translation>--boosters debe nombrar dos poderes.</translation>
    </message>
    <message>
        <source>Playing…</source>
        <translation>Jugando…</translation>
    </message>
    <message>
        <source>Won by the starter: %1</source>
        <translation>Ganadas por quien empieza: %1</translation>
    </message>
    <message>
        <source>--colours needs --mode classic.</source>
        <translation>--colours necesita --mode classic.</translation>
    </message>
    <message>
        <source>Recording…</source>
        <translation>Grabando…</translation>
    </message>
    <message>
        <source>--%1 needs --mode duel.</source>
        <translation>--%1 necesita --mode duel.</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>Jugadas: %1</translation>
    </message>
    <message>
        <source>Mean score: %1</source>
        <translation>Puntuación media: %1</translation>
    </message>
    <message>
        <source>Gems a move: %1</source>
        <translation>Gemas por jugada: %1</translation>
    </message>
    <message>
        <source>Moves a second: %1</source>
        <translation>Jugadas por segundo: %1</translation>
    </message>
    <message>
        <source>It is a Gems board, not a Snake arena.</source>
        <translation>Es un tablero de Gemas, no una arena de Serpiente.</translation>
    </message>
    <message>
        <source>--size must be like 20x20, with sides from %1 to %2, not “%3”.</source>
        <translation>--size debe ser como 20x20, con lados de %1 a %2, no «%3».</translation>
    </message>
    <message>
        <source>Won: %1</source>
        <translation>Ganadas: %1</translation>
    </message>
    <message>
        <source>Mean steps: %1</source>
        <translation>Media de pasos: %1</translation>
    </message>
    <message>
        <source>The game is too long for a replay.</source>
        <translation>La partida es demasiado larga para una repetición.</translation>
    </message>
    <message numerus="yes">
        <source>The arena has no room for %n snake(s).</source>
        <translation>
            <numerusform>La arena no tiene sitio para %n serpiente.</numerusform>
            <numerusform>La arena no tiene sitio para %n serpientes.</numerusform>
        </translation>
    </message>
    <message>
        <source>--bots must name from 2 to %1 bots.</source>
        <translation>--bots debe nombrar de 2 a %1 bots.</translation>
    </message>
    <message>
        <source>With --mode daily, --seed must be a day, such as 20270131.</source>
        <translation>Con --mode daily, --seed debe ser un día, como 20270131.</translation>
    </message>
    <message>
        <source>Targets: bronze %1, silver %2, gold %3</source>
        <translation>Metas: bronce %1, plata %2, oro %3</translation>
    </message>
    <message>
        <source>--bots needs --mode versus.</source>
        <translation>--bots necesita --mode versus.</translation>
    </message>
    <message>
        <source>A Gems board of %1×%2.</source>
        <translation>Un tablero de Gemas de %1×%2.</translation>
    </message>
    <message numerus="yes">
        <source>A Snake arena of %1×%2 with %n start(s).</source>
        <translation>
            <numerusform>Una arena de Serpiente de %1×%2 con %n inicio.</numerusform>
            <numerusform>Una arena de Serpiente de %1×%2 con %n inicios.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is playable.</source>
        <translation>Se puede jugar.</translation>
    </message>
    <message>
        <source>It is not playable.</source>
        <translation>No se puede jugar.</translation>
    </message>
    <message>
        <source>Say whether boards can be played, and what is wrong with them.</source>
        <translation>Dice si los tableros son jugables y qué les falla.</translation>
    </message>
    <message>
        <source>It reads these files: %1</source>
        <translation>Lee estos archivos: %1</translation>
    </message>
    <message>
        <source>The exit status is 1 if a board cannot be started or its goal is plainly out
of reach.</source>
        <translation>El código de salida es 1 si un tablero no se puede iniciar o su objetivo es
claramente inalcanzable.</translation>
    </message>
    <message>
        <source>The output could not be written: %1.</source>
        <translation>No se pudo escribir la salida: %1.</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Guardado.</translation>
    </message>
    <message>
        <source>OUT is %1 if IN is one of these: %2</source>
        <translation>OUT es %1 si IN es uno de estos: %2</translation>
    </message>
    <message>
        <source>IN may also be a pack, or a message with the text or the code of any of these.</source>
        <translation>IN también puede ser un paquete, o un mensaje con el texto o el código de uno de ellos.</translation>
    </message>
    <message>
        <source>Save a board in Serpentine&apos;s own format.</source>
        <translation>Guarda un tablero en el formato de Serpentine.</translation>
    </message>
    <message>
        <source>This pack has no boards.</source>
        <translation>Este paquete no tiene tableros.</translation>
    </message>
    <message>
        <source>Generating…</source>
        <translation>Generando…</translation>
    </message>
    <message>
        <source>Puzzle %1-%2</source>
        <translation>Puzle %1-%2</translation>
    </message>
    <message numerus="yes">
        <source>Saved a puzzle of %n move(s).</source>
        <translation>
            <numerusform>Se guardó un puzle de %n jugada.</numerusform>
            <numerusform>Se guardó un puzle de %n jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Make a Gems puzzle whose shortest solution has a given length.</source>
        <translation>Crea un puzle de Gemas con solución mínima de la longitud dada.</translation>
    </message>
    <message>
        <source>The same length, seed and rules always give the same puzzle.</source>
        <translation>La misma longitud, semilla y reglas dan siempre el mismo puzle.</translation>
    </message>
    <message>
        <source>The length, from %1 to %2.</source>
        <translation>La longitud, de %1 a %2.</translation>
    </message>
    <message>
        <source>Any whole number from 0.</source>
        <translation>Cualquier número entero desde 0.</translation>
    </message>
    <message>
        <source>The version of the rules (default: the newest).</source>
        <translation>La versión de las reglas (por defecto: la más nueva).</translation>
    </message>
    <message>
        <source>It is the file that is being read. Name another.</source>
        <translation>Es el archivo que se está leyendo. Indica otro.</translation>
    </message>
    <message>
        <source>Replace a file that is there already.</source>
        <translation>Reemplaza un archivo que ya existe.</translation>
    </message>
    <message>
        <source>An argument is missing.</source>
        <translation>Falta un argumento.</translation>
    </message>
    <message>
        <source>The argument “%1” was not expected.</source>
        <translation>No se esperaba el argumento «%1».</translation>
    </message>
    <message>
        <source>Name at least one file.</source>
        <translation>Indica al menos un archivo.</translation>
    </message>
    <message>
        <source>--%1 must be a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 debe ser un número entero de %2 a %3, no «%4».</translation>
    </message>
    <message>
        <source>This file is there already. Add --force to replace it.</source>
        <translation>Este archivo ya existe. Añade --force para reemplazarlo.</translation>
    </message>
    <message>
        <source>--%1 cannot be used with “%2”.</source>
        <translation>--%1 no se puede usar con «%2».</translation>
    </message>
    <message>
        <source>%1 See “%2”.</source>
        <translation>%1 Consulta «%2».</translation>
    </message>
    <message>
        <source>--%1 is required.</source>
        <translation>--%1 es obligatorio.</translation>
    </message>
    <message>
        <source>--%1 cannot be “%2”. The choices are: %3.</source>
        <translation>--%1 no puede ser «%2». Las opciones son: %3.</translation>
    </message>
    <message>
        <source>Print one JSON object a line.</source>
        <translation>Imprime un objeto JSON por línea.</translation>
    </message>
    <message>
        <source>Use this language: %1.</source>
        <translation>Usa este idioma: %1.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Muestra la versión.</translation>
    </message>
    <message>
        <source>Commands, each with its own --help:</source>
        <translation>Comandos, cada uno con su --help:</translation>
    </message>
    <message>
        <source>Serpentine&apos;s boards, replays and scores, without a window.</source>
        <translation>Tableros, repeticiones y puntuaciones de Serpentine, sin ventana.</translation>
    </message>
    <message>
        <source>Exit status: 0 for yes, 1 for no, 2 for a wrong call or a file that cannot be
read or written.</source>
        <translation>Código de salida: 0 para sí, 1 para no, 2 para una llamada incorrecta o un
archivo que no se puede leer o escribir.</translation>
    </message>
    <message>
        <source>Name a command.</source>
        <translation>Indica un comando.</translation>
    </message>
    <message>
        <source>There is no command “%1”. See “%2”.</source>
        <translation>No existe el comando «%1». Consulta «%2».</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Uso: %1</translation>
    </message>
    <message>
        <source>--%1 is longer than the limit of %2 characters.</source>
        <translation>--%1 supera el límite de %2 caracteres.</translation>
    </message>
    <message numerus="yes">
        <source>Saved a pack of %n board(s).</source>
        <translation>
            <numerusform>Se guardó un paquete de %n tablero.</numerusform>
            <numerusform>Se guardó un paquete de %n tableros.</numerusform>
        </translation>
    </message>
    <message>
        <source>Put boards of either game into one pack, in order.</source>
        <translation>Reúne tableros de ambos juegos en un paquete, en orden.</translation>
    </message>
    <message>
        <source>A FILE may be a pack too. To add boards to a pack, name it as OUT and as a FILE.</source>
        <translation>Un FILE también puede ser un paquete. Para ampliar uno, indícalo como OUT y como FILE.</translation>
    </message>
    <message>
        <source>The pack&apos;s title (default: the name of OUT).</source>
        <translation>El título del paquete (por defecto: el nombre de OUT).</translation>
    </message>
    <message>
        <source>Who made it.</source>
        <translation>Quién lo hizo.</translation>
    </message>
    <message>
        <source>What the player reads first.</source>
        <translation>Lo primero que se lee.</translation>
    </message>
    <message>
        <source>What the player reads after the last board.</source>
        <translation>Lo que se lee tras el último tablero.</translation>
    </message>
    <message>
        <source>The place behind the boards, such as harbour.</source>
        <translation>El lugar que hay tras los tableros, como harbour.</translation>
    </message>
    <message>
        <source>Open each board only when the one before is won.</source>
        <translation>Abre cada tablero solo al ganar el anterior.</translation>
    </message>
    <message>
        <source>%1 %2 of %3, %4 s</source>
        <extracomment>A task such as &quot;Solving…&quot;, how much of it is done, and the seconds so far.</extracomment>
        <translation>%1 %2 de %3, %4 s</translation>
    </message>
    <message>
        <source>%1 %2 s</source>
        <translation>%1 %2 s</translation>
    </message>
    <message>
        <source>It is not a Gems puzzle: its goal must be to clear the board.</source>
        <translation>No es un puzle de Gemas: su objetivo debe ser vaciar el tablero.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>No recolouring was found that makes it solvable.</source>
        <translation>No se encontró ningún cambio de colores que le dé solución.</translation>
    </message>
    <message>
        <source>It was solvable already.</source>
        <translation>Ya tenía solución.</translation>
    </message>
    <message numerus="yes">
        <source>It is solvable with %n gem(s) recoloured: %1</source>
        <translation>
            <numerusform>Tiene solución si cambia de color %n gema: %1</numerusform>
            <numerusform>Tiene solución si cambian de color %n gemas: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Colour the ? cells of a shape to make a Gems puzzle.</source>
        <translation>Colorea las casillas ? de una forma para crear un puzle de Gemas.</translation>
    </message>
    <message>
        <source>Every other cell stays as it is. The exit status is 1, and nothing is written,
if no puzzle is found.</source>
        <translation>Las demás casillas no cambian. Si no se encuentra un puzle, el estado de salida es 1
y no se escribe nada.</translation>
    </message>
    <message>
        <source>The length of the shortest solution.</source>
        <translation>La longitud de la solución más corta.</translation>
    </message>
    <message>
        <source>easy, medium or hard. With this, --moves may be left out.</source>
        <translation>easy, medium o hard. Con esto, se puede omitir --moves.</translation>
    </message>
    <message>
        <source>Another seed gives another puzzle (default: 1).</source>
        <translation>Otra semilla da otro puzle (por defecto: 1).</translation>
    </message>
    <message>
        <source>Recolour a few gems to make an impossible puzzle solvable.</source>
        <translation>Cambia el color de unas gemas para dar solución a un puzle imposible.</translation>
    </message>
    <message>
        <source>The exit status is 1, and nothing is written, if no way is found.</source>
        <translation>Si no se encuentra la manera, el estado de salida es 1 y no se escribe nada.</translation>
    </message>
    <message>
        <source>Not rated: it is not a Gems board that refills and has a goal.</source>
        <translation>Sin valorar: no es un tablero de Gemas que se rellene y tenga objetivo.</translation>
    </message>
    <message>
        <source>Games won: %L1% at random, %L2% by the one-move bot, %L3% by the strong bot.</source>
        <translation>Partidas ganadas: %L1% al azar, %L2% el bot de una jugada, %L3% el bot fuerte.</translation>
    </message>
    <message>
        <source>Not rated: it cannot be played.</source>
        <translation>Sin evaluar: no se puede jugar.</translation>
    </message>
    <message>
        <source>Rounds won against each other: easy %L1%, medium %L2%, hard %L3%, expert %L4%.</source>
        <translation>Rondas ganadas entre sí: easy %L1 %, medium %L2 %, hard %L3 %, expert %L4 %.</translation>
    </message>
    <message>
        <source>Games won on one life: easy %L1%, medium %L2%, hard %L3%, expert %L4%.</source>
        <translation>Partidas ganadas con una vida: easy %L1 %, medium %L2 %, hard %L3 %, expert %L4 %.</translation>
    </message>
    <message>
        <source>Say how often each bot wins boards.</source>
        <translation>Dice con qué frecuencia gana cada bot un tablero.</translation>
    </message>
    <message>
        <source>A Gems board that refills and has a goal is played by the random, the one-move
and the strong bot. An arena is played by the four Snake bots: each alone if it
has a goal, and otherwise against each other. All cores are used.</source>
        <translation>Un tablero de Gemas que se rellena y tiene objetivo lo juegan el bot al azar, el
de una jugada y el fuerte. Una arena la juegan los cuatro bots de Serpiente: por
separado si tiene objetivo y, si no, entre sí. Se usan todos los núcleos.</translation>
    </message>
    <message>
        <source>How many games each bot plays (default: 100).</source>
        <translation>Cuántas partidas juega cada bot (por defecto: 100).</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Con ayuda</translation>
    </message>
    <message>
        <source>There are no games to list.</source>
        <translation>No hay partidas que mostrar.</translation>
    </message>
    <message>
        <source>Games: %L1. Stars: %L2. Badges: %L3. Streak: %L4.</source>
        <translation>Partidas: %L1. Estrellas: %L2. Insignias: %L3. Racha: %L4.</translation>
    </message>
    <message>
        <source>There are no players to list.</source>
        <translation>No hay jugadores que mostrar.</translation>
    </message>
    <message>
        <source>--separator takes one character, such as “;”, or the word “tab”.</source>
        <translation>--separator admite un solo carácter, como «;», o la palabra «tab».</translation>
    </message>
    <message numerus="yes">
        <source>This would delete %Ln game(s). Add --yes to go ahead.</source>
        <translation>
            <numerusform>Esto eliminaría %Ln partida. Añade --yes para continuar.</numerusform>
            <numerusform>Esto eliminaría %Ln partidas. Añade --yes para continuar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stars and badges would go too.</source>
        <translation>También se borrarían las estrellas y las insignias.</translation>
    </message>
    <message>
        <source>Stars and badges would stay.</source>
        <translation>Las estrellas y las insignias se conservarían.</translation>
    </message>
    <message numerus="yes">
        <source>Deleted %Ln game(s).</source>
        <translation>
            <numerusform>%Ln partida eliminada.</numerusform>
            <numerusform>%Ln partidas eliminadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>All that has been deleted would be gone for good. Add --yes to go ahead.</source>
        <translation>Todo lo eliminado desaparecería para siempre. Añade --yes para continuar.</translation>
    </message>
    <message>
        <source>All that was deleted is gone for good.</source>
        <translation>Todo lo eliminado ha desaparecido para siempre.</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Procesando…</translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln game(s).</source>
        <translation>
            <numerusform>%Ln partida exportada.</numerusform>
            <numerusform>%Ln partidas exportadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Name one of these actions: %1.</source>
        <translation>Indica una de estas acciones: %1.</translation>
    </message>
    <message>
        <source>List, export, back up, restore or reset the score history.</source>
        <translation>Lista, exporta, copia, restaura o borra el historial.</translation>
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
        <translation>Acciones:
  list          Las partidas, de la más reciente a la más antigua.
  players       Los jugadores y hasta dónde han llegado.
  export FILE   Escribe las partidas como CSV.
  backup FILE   Guarda partidas, jugadores, progreso, Mis tableros y ajustes.
  restore FILE  Añade lo que falte de una copia de seguridad.
  reset --yes   Elimina partidas.
  undo          Recupera lo último que se eliminó.
  purge --yes   Hace definitivo todo lo eliminado.</translation>
    </message>
    <message>
        <source>Use the history in this folder.</source>
        <translation>Usa el historial de esta carpeta.</translation>
    </message>
    <message>
        <source>Only this game: gems or snake.</source>
        <translation>Solo este juego: gems o snake.</translation>
    </message>
    <message>
        <source>Only this mode.</source>
        <translation>Solo este modo.</translation>
    </message>
    <message>
        <source>Only this player.</source>
        <translation>Solo este jugador.</translation>
    </message>
    <message>
        <source>Export with this between the fields, in place of a comma.</source>
        <translation>Exportar con esto entre los campos, en lugar de una coma.</translation>
    </message>
    <message>
        <source>Reset stars and badges too.</source>
        <translation>Borrar también las estrellas y las insignias.</translation>
    </message>
    <message>
        <source>Confirm a reset or a purge.</source>
        <translation>Confirma reset o purge.</translation>
    </message>
    <message>
        <source>Pictures are drawn by the program “serpentine”, which is not in the same folder.</source>
        <translation>Las imágenes las dibuja el programa «serpentine», que no está en la misma carpeta.</translation>
    </message>
    <message>
        <source>The name of the picture must end in “.png”.</source>
        <translation>El nombre de la imagen debe terminar en «.png».</translation>
    </message>
    <message>
        <source>Print a board, a pack or a replay as one line, for a chat.</source>
        <translation>Mostrar un tablero, un paquete o una repetición en una línea, para un chat.</translation>
    </message>
    <message>
        <source>Every command finds the code again in a message or in the picture.</source>
        <translation>Todos los comandos vuelven a encontrar el código en un mensaje o en la imagen.</translation>
    </message>
    <message>
        <source>Also save a PNG picture that carries it.</source>
        <translation>Guardar también una imagen PNG que lo lleve dentro.</translation>
    </message>
    <message>
        <source>--seconds must be a number above 0 and up to %1, not “%2”.</source>
        <translation>--seconds debe ser un número mayor que 0 y hasta %1, no «%2».</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>Resolviendo…</translation>
    </message>
    <message>
        <source>Impossible: no sequence of moves solves it.</source>
        <translation>Imposible: ninguna secuencia de jugadas lo resuelve.</translation>
    </message>
    <message>
        <source>Unknown: the time or the memory ran out first.</source>
        <translation>Sin determinar: se agotó antes el tiempo o la memoria.</translation>
    </message>
    <message numerus="yes">
        <source>Solved in %n move(s), the fewest possible: %1</source>
        <translation>
            <numerusform>Resuelto en %n jugada, el mínimo posible: %1</numerusform>
            <numerusform>Resuelto en %n jugadas, el mínimo posible: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Solved in %n move(s), not proved to be the fewest: %1</source>
        <translation>
            <numerusform>Resuelto en %n jugada, sin prueba de que sea el mínimo: %1</numerusform>
            <numerusform>Resuelto en %n jugadas, sin prueba de que sea el mínimo: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Unknown: it is not a puzzle, as it refills or has another goal.</source>
        <translation>Sin determinar: no es un puzle, pues se rellena o tiene otro objetivo.</translation>
    </message>
    <message>
        <source>It is a Snake arena. Only Gems puzzles are solved.</source>
        <translation>Es una arena de Serpiente. Solo se resuelven puzles de Gemas.</translation>
    </message>
    <message>
        <source>Find the fewest moves that empty Gems puzzles.</source>
        <translation>Busca el mínimo de jugadas que vacía puzles de Gemas.</translation>
    </message>
    <message>
        <source>Cells are named as in a spreadsheet, with a1 at the top left. The exit status
is 1 if a puzzle is impossible or was not solved in time.</source>
        <translation>Las casillas se nombran como en una hoja de cálculo, con a1 arriba a la
izquierda. El código de salida es 1 si un puzle es imposible o no se resolvió
a tiempo.</translation>
    </message>
    <message>
        <source>The time allowed for each board (default: 60).</source>
        <translation>El tiempo permitido para cada tablero (por defecto: 60).</translation>
    </message>
    <message>
        <source>Bringing the history up to date…</source>
        <translation>Actualizando el historial…</translation>
    </message>
    <message>
        <source>There is no score history here.</source>
        <translation>Aquí no hay ningún historial de puntuaciones.</translation>
    </message>
    <message>
        <source>To bring back its games, restore %1.</source>
        <translation>Para recuperar sus partidas, restaura %1.</translation>
    </message>
    <message>
        <source>No match of this game can be played on it.</source>
        <translation>En él no se puede jugar una partida de este juego.</translation>
    </message>
    <message>
        <source>Listening on UDP port %1. Send your friends this invite:</source>
        <translation>Escuchando en el puerto UDP %1. Envía esta invitación a tus amigos:</translation>
    </message>
    <message>
        <source>%1 has joined.</source>
        <translation>%1 ha entrado.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 se ha ido.</translation>
    </message>
    <message>
        <source>Host matches for players on other computers.</source>
        <translation>Aloja partidas para jugadores de otros equipos.</translation>
    </message>
    <message>
        <source>It prints an invite, and runs until Ctrl+C. The first to join chooses what is
played, and starts each match unless --players is given.</source>
        <translation>Muestra una invitación y sigue hasta Ctrl+C. El primero en entrar elige a qué se
juega y empieza cada partida, salvo que se dé --players.</translation>
    </message>
    <message>
        <source>snake or gems.</source>
        <translation>snake o gems.</translation>
    </message>
    <message>
        <source>Listen on this UDP port; 0 for any.</source>
        <translation>Escucha en este puerto UDP; 0 para cualquiera.</translation>
    </message>
    <message>
        <source>Listen only on this address of the computer.</source>
        <translation>Escucha solo en esta dirección del equipo.</translation>
    </message>
    <message>
        <source>Put this public address in the invite.</source>
        <translation>Pone esta dirección pública en la invitación.</translation>
    </message>
    <message>
        <source>Start once so many have joined.</source>
        <translation>Empieza cuando hayan entrado tantos.</translation>
    </message>
    <message>
        <source>Play on this board.</source>
        <translation>Juega en este tablero.</translation>
    </message>
    <message>
        <source>Snake: the best of so many rounds.</source>
        <translation>Serpiente: al mejor de tantas rondas.</translation>
    </message>
    <message>
        <source>Snake: slow, normal or fast.</source>
        <translation>Serpiente: slow, normal o fast.</translation>
    </message>
    <message>
        <source>Snake: add so many bots.</source>
        <translation>Serpiente: añade tantos bots.</translation>
    </message>
    <message>
        <source>Of the bots: easy, medium, hard or expert.</source>
        <translation>De los bots: easy, medium, hard o expert.</translation>
    </message>
    <message>
        <source>End after so many matches.</source>
        <translation>Termina tras tantas partidas.</translation>
    </message>
    <message>
        <source>Save each match as a replay.</source>
        <translation>Guarda cada partida como repetición.</translation>
    </message>
    <message>
        <source>Stopped before a match began.</source>
        <translation>Se detuvo antes de que empezara una partida.</translation>
    </message>
    <message>
        <source>Turns: %1. Late: %2.</source>
        <extracomment>How often the bot steered or moved, and how often that came too late.</extracomment>
        <translation>Jugadas: %1. Tardías: %2.</translation>
    </message>
    <message>
        <source>Let a bot play one match on another computer.</source>
        <translation>Hace que un bot juegue una partida en otro equipo.</translation>
    </message>
    <message>
        <source>The bot sees only what a person would. The status is 1 if the match was stopped,
and 2 if the bot got no seat.</source>
        <translation>El bot solo ve lo que vería una persona. El estado es 1 si la partida se detuvo
y 2 si el bot no consiguió sitio.</translation>
    </message>
    <message>
        <source>For Snake: easy, medium, hard or expert. For Gems: random, best, strong or a rival of the ladder.</source>
        <translation>Para Serpiente: easy, medium, hard o expert. Para Gemas: random, best, strong o un rival del duelo.</translation>
    </message>
    <message>
        <source>Call this address, and not the invite&apos;s.</source>
        <translation>Llama a esta dirección, y no a la de la invitación.</translation>
    </message>
    <message>
        <source>Save the match as a replay.</source>
        <translation>Guarda la partida como repetición.</translation>
    </message>
    <message>
        <source>Its folder is missing, or cannot be written to.</source>
        <translation>Su carpeta no existe o no se puede escribir en ella.</translation>
    </message>
    <message>
        <source>The match is over. Scores: %1. Digest: %2.</source>
        <translation>La partida ha terminado. Puntuaciones: %1. Huella: %2.</translation>
    </message>
    <message>
        <source>The match was stopped. Scores: %1. Digest: %2.</source>
        <translation>La partida se detuvo. Puntuaciones: %1. Huella: %2.</translation>
    </message>
    <message>
        <source>Valid, with a score of %1.</source>
        <translation>Válida, con una puntuación de %1.</translation>
    </message>
    <message>
        <source>Not valid. %1</source>
        <translation>No válida. %1</translation>
    </message>
    <message>
        <source>Not valid. It claims a score of %1, but its inputs give %2.</source>
        <translation>No válida. Declara una puntuación de %1, pero sus entradas dan %2.</translation>
    </message>
    <message>
        <source>Not valid. Its inputs do not match its checksum.</source>
        <translation>No válida. Sus entradas no coinciden con la suma de verificación.</translation>
    </message>
    <message>
        <source>Play replays again and compare the scores that they claim.</source>
        <translation>Reproduce repeticiones y comprueba sus puntuaciones.</translation>
    </message>
    <message>
        <source>A FILE may also be a result: its code, its message or its picture.</source>
        <translation>Un FILE también puede ser un resultado: su código, su mensaje o su imagen.</translation>
    </message>
    <message>
        <source>The exit status is 1 if a replay is not valid.</source>
        <translation>El código de salida es 1 si una repetición no es válida.</translation>
    </message>
</context>
<context>
    <name>Desktop</name>
    <message>
        <source>English</source>
        <extracomment>The name of your language in your language, for the list in Settings.</extracomment>
        <translation>Español</translation>
    </message>
    <message>
        <source>NSIS: English</source>
        <translation>NSIS: Spanish</translation>
    </message>
    <message>
        <source>Gems and Snake</source>
        <translation>Gemas y Serpiente</translation>
    </message>
    <message>
        <source>Match gems, steer a snake and design your own boards</source>
        <translation>Combina gemas, guía una serpiente y diseña tus propios tableros</translation>
    </message>
    <message>
        <source>match three;jewels;puzzle;snake;worm;editor;</source>
        <translation>tres en línea;joyas;rompecabezas;serpiente;gusano;editor;</translation>
    </message>
    <message>
        <source>Play Gems</source>
        <translation>Jugar a Gemas</translation>
    </message>
    <message>
        <source>Play Snake</source>
        <translation>Jugar a Serpiente</translation>
    </message>
    <message>
        <source>Design a Board</source>
        <translation>Diseñar un tablero</translation>
    </message>
    <message>
        <source>Two games in one window. Gems is match three: on a journey of 72 boards, against the clock, at your own pace or as puzzles. Snake has a campaign of arenas, and matches between friends and bots.</source>
        <translation>Dos juegos en una ventana. En Gemas alineas tres o más: en un viaje de 72 tableros, contra el reloj, a tu ritmo o en rompecabezas. Serpiente tiene una campaña de arenas y partidas entre amigos y bots.</translation>
    </message>
    <message>
        <source>The editor makes boards for both games, and solves your puzzle while you draw it. Every game is kept in a history, from which it can be watched again.</source>
        <translation>El editor crea tableros para ambos juegos y resuelve tu rompecabezas mientras lo dibujas. Cada partida se guarda en un historial, desde el que puedes volver a verla.</translation>
    </message>
    <message>
        <source>Serpentine Gems board</source>
        <translation>Tablero de Gemas de Serpentine</translation>
    </message>
    <message>
        <source>Serpentine Snake arena</source>
        <translation>Arena de Serpiente de Serpentine</translation>
    </message>
    <message>
        <source>Serpentine pack of boards</source>
        <translation>Paquete de tableros de Serpentine</translation>
    </message>
    <message>
        <source>Serpentine replay</source>
        <translation>Repetición de Serpentine</translation>
    </message>
    <message>
        <source>Serpentine is running. Close it, and try again.</source>
        <translation>Serpentine está abierto. Ciérralo y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>Serpentine will be removed. Your scores, boards and settings will stay.</source>
        <translation>Se quitará Serpentine. Tus puntuaciones, tableros y ajustes se conservarán.</translation>
    </message>
</context>
<context>
    <name>DrawingTool</name>
    <message>
        <source>Place %1</source>
        <extracomment>What Undo takes back. %1 is a piece, such as &quot;Portal&quot;.</extracomment>
        <translation>Colocar %1</translation>
    </message>
    <message>
        <source>Draw</source>
        <extracomment>What Undo takes back: drawing.</extracomment>
        <translation>Dibujar</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Rellenar</translation>
    </message>
    <message>
        <source>Draw Rectangle</source>
        <translation>Dibujar rectángulo</translation>
    </message>
</context>
<context>
    <name>DuelReport</name>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invitado</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %Ln point(s).</source>
        <translation>
            <numerusform>%1 tiene %Ln punto.</numerusform>
            <numerusform>%1 tiene %Ln puntos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) left.</source>
        <translation>
            <numerusform>Queda %n jugada.</numerusform>
            <numerusform>Quedan %n jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %L2 of %L3 blue gems.</source>
        <extracomment>%1 is a booster, which blue gems charge.</extracomment>
        <translation>%1: %L2 de %L3 gemas azules.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronda</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>%1&apos;s turn</source>
        <translation>Le toca a %1</translation>
    </message>
    <message>
        <source>Your booster is ready! It costs no move.</source>
        <translation>¡Tu poder está listo! No gasta jugada.</translation>
    </message>
    <message numerus="yes">
        <source>Your last turn! You need %Ln more point(s) to lead.</source>
        <translation>
            <numerusform>¡Tu último turno! Te falta %Ln punto para ir delante.</numerusform>
            <numerusform>¡Tu último turno! Te faltan %Ln puntos para ir delante.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your last turn, and you are in the lead!</source>
        <translation>¡Tu último turno, y vas delante!</translation>
    </message>
    <message>
        <source>A line of four wins an extra move. Blue gems charge your booster.</source>
        <translation>Una línea de cuatro da una jugada extra. Las gemas azules cargan tu poder.</translation>
    </message>
    <message>
        <source>Your turn!</source>
        <translation>¡Te toca!</translation>
    </message>
    <message>
        <source>Last round!</source>
        <translation>¡Última ronda!</translation>
    </message>
    <message>
        <source>%1 used a booster: %2.</source>
        <translation>%1 usó un poder: %2.</translation>
    </message>
    <message>
        <source>%1 swapped %2 with %3.</source>
        <extracomment>%1 is a player; %2 and %3 are squares, such as b3.</extracomment>
        <translation>%1 cambió %2 por %3.</translation>
    </message>
    <message>
        <source>The gems have been mixed.</source>
        <translation>Las gemas se han mezclado.</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>¡Has ganado!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>¡Gana %1!</translation>
    </message>
    <message>
        <source>No move was left on this board.</source>
        <translation>No quedaban jugadas en este tablero.</translation>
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
        <translation>Contra %1</translation>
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
        <translation>Dibuja una forma</translation>
    </message>
    <message>
        <source>Choose a piece, or press its number, and draw with the mouse or with the arrows and Space. H and V mirror what you draw. F5 plays the board.</source>
        <translation>Elige una pieza, o pulsa su número, y dibuja con el ratón o con las flechas y Espacio. H y V reflejan lo que dibujas. F5 prueba el tablero.</translation>
    </message>
    <message>
        <source>Fill it</source>
        <translation>Coloréala</translation>
    </message>
    <message>
        <source>Fill Puzzle (F6) colours the ? squares to make an easy, a medium or a hard puzzle in the form that you drew. Without ? squares it colours every gem.</source>
        <translation>Colorear puzle (F6) da color a las casillas ? para crear un puzle fácil, medio o difícil con la forma que dibujaste. Sin casillas ?, colorea todas las gemas.</translation>
    </message>
    <message>
        <source>Repair it</source>
        <translation>Repáralo</translation>
    </message>
    <message>
        <source>When the check says Impossible, Repair Puzzle (F7) recolours as few gems as it can. You see all help before it is applied, and one undo takes it back.</source>
        <translation>Si el análisis dice Imposible, Reparar puzle (F7) cambia el color de las menos gemas posibles. Ves toda ayuda antes de aplicarla, y se deshace en un paso.</translation>
    </message>
    <message>
        <source>Balance a goal</source>
        <translation>Equilibra un objetivo</translation>
    </message>
    <message>
        <source>The check says how hard a board is. If it has a goal, Balance (F8) suggests a limit and star marks for easy, medium or hard.</source>
        <translation>El análisis dice lo difícil que es un tablero. Si tiene objetivo, Equilibrar (F8) propone un límite y marcas de estrellas para fácil, medio o difícil.</translation>
    </message>
    <message>
        <source>Arenas</source>
        <translation>Arenas</translation>
    </message>
    <message>
        <source>Drag with the fruit to draw a heart or a name. Click a start to turn it. A portal takes a click for each end. With a mirror on, starts and portals get their images too, which keeps Versus fair.</source>
        <translation>Arrastra con la fruta para dibujar un corazón o un nombre. Haz clic en un inicio para girarlo. Un portal pide un clic en cada extremo. Con el espejo activado, los inicios y los portales también se reflejan, y Versus sigue siendo justo.</translation>
    </message>
    <message>
        <source>Several boards</source>
        <translation>Varios tableros</translation>
    </message>
    <message>
        <source>Each board that you open gets a tab. Ctrl+Tab goes to the next, and Ctrl+W closes one. Squares can be copied from one to another.</source>
        <translation>Cada tablero que abres tiene su pestaña. Ctrl+Tab pasa a la siguiente y Ctrl+W cierra una. Puedes copiar casillas de uno a otro.</translation>
    </message>
    <message>
        <source>Send a present</source>
        <translation>Envía un regalo</translation>
    </message>
    <message>
        <source>Give your board a greeting and a closing message, and press Share. Your friend copies the whole message and presses Ctrl+V on Home, or drops the picture on the window.</source>
        <translation>Ponle a tu tablero un saludo y un mensaje final, y pulsa Compartir. Tu amigo copia todo el mensaje y pulsa Ctrl+V en Inicio, o suelta la imagen en la ventana.</translation>
    </message>
    <message>
        <source>My Boards and packs</source>
        <translation>Mis tableros y los paquetes</translation>
    </message>
    <message>
        <source>Drag one board onto another, or press Ctrl+P, to move them into a pack. Open a pack with F4 to order its boards, edit them, or write its greeting. The More button has the rest.</source>
        <translation>Arrastra un tablero sobre otro, o pulsa Ctrl+P, para meterlos en un paquete. Abre un paquete con F4 para ordenar sus tableros, editarlos o escribir su saludo. El botón Más tiene el resto.</translation>
    </message>
</context>
<context>
    <name>Emotes</name>
    <message>
        <source>Hello!</source>
        <translation>¡Hola!</translation>
    </message>
    <message>
        <source>Good luck!</source>
        <translation>¡Suerte!</translation>
    </message>
    <message>
        <source>Nice one!</source>
        <translation>¡Qué buena!</translation>
    </message>
    <message>
        <source>Oops!</source>
        <translation>¡Uy!</translation>
    </message>
    <message>
        <source>Ha ha!</source>
        <translation>¡Ja, ja!</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>¡Bien jugado!</translation>
    </message>
    <message>
        <source>Say</source>
        <extracomment>A button that opens a list of short cheers.</extracomment>
        <translation>Decir</translation>
    </message>
</context>
<context>
    <name>FaultMessages</name>
    <message>
        <source>There is nothing in it.</source>
        <translation>No contiene nada.</translation>
    </message>
    <message>
        <source>It is not in the expected format, “%1”.</source>
        <translation>No tiene el formato esperado, «%1».</translation>
    </message>
    <message>
        <source>It needs a newer Serpentine: it has version %1, and this program reads up to version %2.</source>
        <translation>Necesita un Serpentine más reciente: tiene la versión %1, y este programa lee hasta la versión %2.</translation>
    </message>
    <message>
        <source>“%1” is not understood here.</source>
        <translation>«%1» no se reconoce aquí.</translation>
    </message>
    <message>
        <source>There is no setting called “%1”.</source>
        <translation>No existe ningún ajuste llamado «%1».</translation>
    </message>
    <message>
        <source>There is no setting called “%1”. Did you mean “%2”?</source>
        <translation>No hay ningún ajuste llamado «%1». ¿Querías decir «%2»?</translation>
    </message>
    <message>
        <source>“%1” is given twice.</source>
        <translation>«%1» aparece dos veces.</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>Falta «%1».</translation>
    </message>
    <message>
        <source>“%1” must be a whole number in plain digits, not “%2”.</source>
        <translation>«%1» debe ser un número entero, solo con cifras, no «%2».</translation>
    </message>
    <message>
        <source>“%1” is %2, but must be from %3 to %4.</source>
        <translation>«%1» es %2, pero debe estar entre %3 y %4.</translation>
    </message>
    <message>
        <source>“%1” cannot be “%2”. The choices are: %3.</source>
        <translation>«%1» no puede ser «%2». Las opciones son: %3.</translation>
    </message>
    <message>
        <source>“%2” is not a valid value for “%1”. An example of one is “%3”.</source>
        <translation>«%2» no es un valor válido para «%1». Un ejemplo válido es «%3».</translation>
    </message>
    <message>
        <source>“%1” is longer than the limit of %2 characters.</source>
        <translation>«%1» supera el límite de %2 caracteres.</translation>
    </message>
    <message>
        <source>The symbol “%1” at %2 is not known.</source>
        <translation>El símbolo «%1» en %2 es desconocido.</translation>
    </message>
    <message>
        <source>This row has a width of %1, but the first row has a width of %2.</source>
        <translation>Esta fila tiene un ancho de %1, pero la primera tiene un ancho de %2.</translation>
    </message>
    <message>
        <source>The board is %1×%2, but each side must be from %3 to %4 cells.</source>
        <translation>El tablero es de %1×%2, pero cada lado debe tener de %3 a %4 casillas.</translation>
    </message>
    <message>
        <source>The cell %1 is outside the board.</source>
        <translation>La casilla %1 está fuera del tablero.</translation>
    </message>
    <message>
        <source>The cell %1 already holds something else.</source>
        <translation>La casilla %1 ya contiene otra cosa.</translation>
    </message>
    <message>
        <source>“%1” goes over the limit of %2.</source>
        <translation>«%1» supera el límite de %2.</translation>
    </message>
    <message>
        <source>It is cut short at byte %1.</source>
        <translation>Está cortado en el byte %1.</translation>
    </message>
    <message>
        <source>It is damaged at byte %1: the value %2 does not belong there.</source>
        <translation>Está dañado en el byte %1: el valor %2 no debería estar ahí.</translation>
    </message>
    <message>
        <source>This board cannot be played as it is.</source>
        <translation>Este tablero no se puede jugar tal como está.</translation>
    </message>
    <message>
        <source>The rules do not allow the input “%1” at tick %2.</source>
        <translation>Las reglas no permiten la entrada «%1» en el tic %2.</translation>
    </message>
    <message>
        <source>The input at tick %1 comes after a later one.</source>
        <translation>La entrada del tic %1 viene después de otra posterior.</translation>
    </message>
    <message>
        <source>“%1” at %2 could be one timer or several. Put spaces between the cells of this row.</source>
        <translation>«%1» en %2 puede ser un temporizador o varios. Pon espacios entre las casillas de esta fila.</translation>
    </message>
    <message>
        <source>“%1” at %2 is not possible: only a gem can be chained, a hole has no ice, and ice has at most two layers.</source>
        <translation>«%1» en %2 no es posible: solo una gema puede estar encadenada, un hueco no tiene hielo, y el hielo tiene dos capas como máximo.</translation>
    </message>
    <message>
        <source>The code has been cut short, or a part of it is missing. If it came in several messages, copy them all at once.</source>
        <translation>El código está cortado o le falta una parte. Si llegó en varios mensajes, cópialos todos a la vez.</translation>
    </message>
    <message>
        <source>The parts of the code are in the wrong order, or one of them was changed. Put them in order, or ask for the code again.</source>
        <translation>Las partes del código están desordenadas o una de ellas ha cambiado. Ponlas en orden o pide el código de nuevo.</translation>
    </message>
    <message>
        <source>The code has been altered or cut on its way. Copy all of it, or ask for it again.</source>
        <translation>El código se alteró o se cortó por el camino. Cópialo entero o pídelo de nuevo.</translation>
    </message>
    <message>
        <source>The code unpacks to more than the limit of %1 MiB.</source>
        <translation>Al descomprimirse, el código supera el límite de %1 MiB.</translation>
    </message>
    <message>
        <source>The board has lost its line breaks on its way. Ask for it as a code.</source>
        <translation>El tablero perdió sus saltos de línea por el camino. Pídelo como código.</translation>
    </message>
    <message>
        <source>The picture is %1 × %2 squares, but its “size” says %3 × %4. A part of it may not have been copied.</source>
        <translation>El dibujo tiene %1 × %2 casillas, pero su «size» dice %3 × %4. Puede que no se haya copiado una parte.</translation>
    </message>
    <message>
        <source>The board was changed on its way. Ask for it as a code. If you changed it yourself, remove the “checksum” line.</source>
        <translation>El tablero ha cambiado por el camino. Pídelo como código. Si lo has cambiado tú, quita la línea «checksum».</translation>
    </message>
    <message>
        <source>The number of boards in the pack is %1, but its “count” says %2. A part of it may not have been copied.</source>
        <translation>El número de tableros del paquete es %1, pero su «count» dice %2. Puede que no se haya copiado una parte.</translation>
    </message>
    <message>
        <source>This is a different board from the one on line %1. Copy one at a time.</source>
        <translation>Este tablero es distinto del de la línea %1. Cópialos de uno en uno.</translation>
    </message>
    <message>
        <source>Combos cannot be off under rules 2 or later, or on a board with a piece or a goal of version 2. Remove this line.</source>
        <translation>Los combos no se pueden desactivar con las reglas 2 o posteriores, ni en un tablero con una pieza o un objetivo de la versión 2. Quita esta línea.</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) had to be padded or cut to a width of %1.</source>
        <translation>
            <numerusform>Hubo que completar o recortar %n fila a un ancho de %1.</numerusform>
            <numerusform>Hubo que completar o recortar %n filas a un ancho de %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n start(s) had to be left out.</source>
        <translation>
            <numerusform>Hubo que omitir %n inicio.</numerusform>
            <numerusform>Hubo que omitir %n inicios.</numerusform>
        </translation>
    </message>
    <message>
        <source>The level has no start, so one was put at %1.</source>
        <translation>El nivel no tiene inicio, así que se puso uno en %1.</translation>
    </message>
    <message>
        <source>Portal %1 has no exit, so it now leads to a random cell.</source>
        <translation>El portal %1 no tiene salida, así que ahora lleva a una casilla al azar.</translation>
    </message>
    <message>
        <source>Portal %1 at %2 could not be linked, so it was left out.</source>
        <translation>El portal %1 en %2 no se pudo enlazar, así que se omitió.</translation>
    </message>
    <message>
        <source>“%1” was cut to %2 characters.</source>
        <translation>«%1» se recortó a %2 caracteres.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
</context>
<context>
    <name>FileAccess</name>
    <message>
        <source>It is larger than the limit of %1.</source>
        <translation>Supera el límite de %1.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>El archivo no existe.</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>Es una carpeta, no un archivo.</translation>
    </message>
    <message>
        <source>It is a device or a pipe. Only ordinary files are read, up to the limit of %1.</source>
        <translation>Es un dispositivo o una tubería. Solo se leen archivos normales, hasta el límite de %1.</translation>
    </message>
    <message>
        <source>It could not be read: %1.</source>
        <translation>No se pudo leer: %1.</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save the file with the UTF-8 encoding.</source>
        <translation>Esto no es texto UTF-8. Guarda el archivo con la codificación UTF-8.</translation>
    </message>
</context>
<context>
    <name>FileChanges</name>
    <message>
        <source>“%1” has been changed since.</source>
        <translation>«%1» ha cambiado desde entonces.</translation>
    </message>
    <message>
        <source>There is already something called “%1” there.</source>
        <translation>Allí ya hay algo llamado «%1».</translation>
    </message>
    <message>
        <source>“%1” could not be moved. %2</source>
        <translation>No se pudo mover «%1». %2</translation>
    </message>
</context>
<context>
    <name>FileNames</name>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
</context>
<context>
    <name>FileTypes</name>
    <message>
        <source>All files (%1)</source>
        <translation>Todos los archivos (%1)</translation>
    </message>
    <message>
        <source>Boards (%1)</source>
        <translation>Tableros (%1)</translation>
    </message>
    <message>
        <source>Boards, packs and replays (%1)</source>
        <translation>Tableros, paquetes y repeticiones (%1)</translation>
    </message>
    <message>
        <source>Gems boards (%1)</source>
        <translation>Tableros de Gemas (%1)</translation>
    </message>
    <message>
        <source>Snake arenas (%1)</source>
        <translation>Arenas de Serpiente (%1)</translation>
    </message>
</context>
<context>
    <name>FileWriting</name>
    <message>
        <source>It could not be written: %1.</source>
        <translation>No se pudo escribir: %1.</translation>
    </message>
    <message>
        <source>Its folder is read-only.</source>
        <translation>Su carpeta es de solo lectura.</translation>
    </message>
    <message>
        <source>It is a folder, a device or a pipe, not an ordinary file.</source>
        <translation>Es una carpeta, un dispositivo o una tubería, no un archivo normal.</translation>
    </message>
    <message>
        <source>It is read-only.</source>
        <translation>Es de solo lectura.</translation>
    </message>
    <message>
        <source>“%1” cannot be read.</source>
        <translation>No se puede leer «%1».</translation>
    </message>
</context>
<context>
    <name>Gains</name>
    <message>
        <source>You used a hint.</source>
        <translation>Usaste una pista.</translation>
    </message>
    <message>
        <source>You undid a move.</source>
        <translation>Deshiciste una jugada.</translation>
    </message>
    <message>
        <source>You used a booster.</source>
        <translation>Usaste un poder.</translation>
    </message>
    <message>
        <source>This was another day&apos;s Daily.</source>
        <translation>Era el Diario de otro día.</translation>
    </message>
    <message>
        <source>You had seen this game before.</source>
        <translation>Ya habías visto esta partida.</translation>
    </message>
    <message>
        <source>That costs the third star.</source>
        <translation>Eso cuesta la tercera estrella.</translation>
    </message>
    <message>
        <source>So it sets no record.</source>
        <translation>Por eso no vale como récord.</translation>
    </message>
    <message numerus="yes">
        <source>Your streak is now %n day(s)</source>
        <translation>
            <numerusform>Tu racha es de %n día</numerusform>
            <numerusform>Tu racha ya es de %n días</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new badge(s)</source>
        <translation>
            <numerusform>%n insignia nueva</numerusform>
            <numerusform>%n insignias nuevas</numerusform>
        </translation>
    </message>
    <message>
        <source>New badge: %1</source>
        <translation>Nueva insignia: %1</translation>
    </message>
    <message>
        <source>A new record, by %1!</source>
        <extracomment>%1 is how many points better it is.</extracomment>
        <translation>¡Nuevo récord, por %1!</translation>
    </message>
    <message>
        <source>Your best yet, by %1</source>
        <extracomment>%1 is how many points better it is.</extracomment>
        <translation>Tu mejor partida, por %1</translation>
    </message>
    <message>
        <source>%1 short of the record</source>
        <extracomment>%1 is a number of points.</extracomment>
        <translation>A %1 del récord</translation>
    </message>
    <message>
        <source>New booster: %1</source>
        <translation>Nuevo poder: %1</translation>
    </message>
    <message numerus="yes">
        <source>New rewards: %1 and %n more</source>
        <translation>
            <numerusform>Nuevos premios: %1 y %n más</numerusform>
            <numerusform>Nuevos premios: %1 y %n más</numerusform>
        </translation>
    </message>
    <message>
        <source>New rewards: %1</source>
        <translation>Nuevos premios: %1</translation>
    </message>
    <message>
        <source>For a badge: %1 (%2 of %3)</source>
        <extracomment>%1 is the task, of which %2 of %3 are done.</extracomment>
        <translation>Para una insignia: %1 (%2 de %3)</translation>
    </message>
</context>
<context>
    <name>GemsAnalysis</name>
    <message>
        <source>A shape to fill</source>
        <translation>Una forma por colorear</translation>
    </message>
    <message>
        <source>Its ? squares have no colours yet. Fill Puzzle chooses them for you.</source>
        <translation>Sus casillas ? aún no tienen color. Colorear puzle los elige por ti.</translation>
    </message>
</context>
<context>
    <name>GemsEnding</name>
    <message numerus="yes">
        <source>You lasted %n round(s).</source>
        <translation>
            <numerusform>Aguantaste %n ronda.</numerusform>
            <numerusform>Aguantaste %n rondas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You dug %n row(s) deep.</source>
        <translation>
            <numerusform>Cavaste %n fila.</numerusform>
            <numerusform>Cavaste %n filas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You made %Ln move(s).</source>
        <translation>
            <numerusform>Hiciste %Ln jugada.</numerusform>
            <numerusform>Hiciste %Ln jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>¡Se acabó el tiempo!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fin de la partida</translation>
    </message>
    <message>
        <source>No moves left</source>
        <translation>Sin jugadas</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Good try!</source>
        <translation>¡Buen intento!</translation>
    </message>
    <message>
        <source>You beat the expert bot!</source>
        <translation>¡Ganaste al bot experto!</translation>
    </message>
    <message>
        <source>You beat the score!</source>
        <translation>¡Superaste la marca!</translation>
    </message>
    <message>
        <source>The score to beat was %1. The expert bot made %2.</source>
        <translation>La marca a superar era %1. El bot experto hizo %2.</translation>
    </message>
    <message numerus="yes">
        <source>It took %n move(s).</source>
        <translation>
            <numerusform>Te llevó %n jugada.</numerusform>
            <numerusform>Te llevó %n jugadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win in %n move(s) for another star.</source>
        <translation>
            <numerusform>Gana en %n jugada para tener otra estrella.</numerusform>
            <numerusform>Gana en %n jugadas para tener otra estrella.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win in %n second(s) for another star.</source>
        <translation>
            <numerusform>Gana en %n segundo para tener otra estrella.</numerusform>
            <numerusform>Gana en %n segundos para tener otra estrella.</numerusform>
        </translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>¡Muy bien!</translation>
    </message>
    <message numerus="yes">
        <source>Cleared in %n move(s).</source>
        <translation>
            <numerusform>Completado en %n jugada.</numerusform>
            <numerusform>Completado en %n jugadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cleared in %n move(s): there is no shorter way.</source>
        <translation>
            <numerusform>Completado en %n jugada: no hay forma más corta.</numerusform>
            <numerusform>Completado en %n jugadas: no hay forma más corta.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cleared in %n move(s). It can be done in %1.</source>
        <translation>
            <numerusform>Completado en %n jugada. Se puede hacer en %1.</numerusform>
            <numerusform>Completado en %n jugadas. Se puede hacer en %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>¡Resuelto!</translation>
    </message>
</context>
<context>
    <name>GemsKit</name>
    <message>
        <source>There are no ? squares, so every plain gem gets a new colour.</source>
        <translation>No hay casillas ?, así que todas las gemas normales reciben un color nuevo.</translation>
    </message>
    <message numerus="yes">
        <source>%1: solvable in %n move(s).</source>
        <extracomment>%1 is Easy, Medium or Hard.</extracomment>
        <translation>
            <numerusform>%1: solución en %n jugada.</numerusform>
            <numerusform>%1: solución en %n jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>This puzzle is solvable as it is.</source>
        <translation>Este puzle ya tiene solución.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <extracomment>The square %1, such as b3, gets the colour %2.</extracomment>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>Recolour</source>
        <translation>Cambiar colores</translation>
    </message>
    <message numerus="yes">
        <source>It is solvable with %n gem(s) recoloured: %1.</source>
        <translation>
            <numerusform>Tiene solución si cambia de color %n gema: %1.</numerusform>
            <numerusform>Tiene solución si cambian de color %n gemas: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Allow more moves</source>
        <translation>Permitir más jugadas</translation>
    </message>
    <message numerus="yes">
        <source>Only the limit is in the way: it is solvable in %n move(s).</source>
        <translation>
            <numerusform>Solo estorba el límite: se resuelve en %n jugada.</numerusform>
            <numerusform>Solo estorba el límite: se resuelve en %n jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>No recolouring was found that makes it solvable.</source>
        <translation>No se encontró ningún cambio de colores que le dé solución.</translation>
    </message>
    <message numerus="yes">
        <source>No bot met the goal. The expert bot got %L1% of the way in %n move(s).</source>
        <translation>
            <numerusform>Ningún bot cumplió el objetivo. El bot experto llegó al %L1 % en %n jugada.</numerusform>
            <numerusform>Ningún bot cumplió el objetivo. El bot experto llegó al %L1 % en %n jugadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The bots played with up to %n move(s).</source>
        <translation>
            <numerusform>Los bots jugaron con un máximo de %n jugada.</numerusform>
            <numerusform>Los bots jugaron con un máximo de %n jugadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The clock stays, and they take %n second(s) a move.</source>
        <translation>
            <numerusform>El reloj se mantiene, y tardan %n segundo por jugada.</numerusform>
            <numerusform>El reloj se mantiene, y tardan %n segundos por jugada.</numerusform>
        </translation>
    </message>
    <message>
        <source>The search reached its limit without an answer. A smaller puzzle or a move limit is easier to settle.</source>
        <translation>La búsqueda llegó a su límite sin respuesta. Un puzle menor o con límite de jugadas es más fácil de decidir.</translation>
    </message>
    <message numerus="yes">
        <source>The board cannot be cleared in %n move(s).</source>
        <translation>
            <numerusform>No se puede vaciar el tablero en %n jugada.</numerusform>
            <numerusform>No se puede vaciar el tablero en %n jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>No order of moves clears the board.</source>
        <translation>Ningún orden de jugadas vacía el tablero.</translation>
    </message>
    <message>
        <source>First moves that still win: at least %L1 of %L2.</source>
        <translation>Primeras jugadas que aún ganan: al menos %L1 de %L2.</translation>
    </message>
    <message>
        <source>First moves that still win: %L1 of %L2.</source>
        <translation>Primeras jugadas que aún ganan: %L1 de %L2.</translation>
    </message>
    <message numerus="yes">
        <source>Solvable in %n move(s).</source>
        <translation>
            <numerusform>Solución en %n jugada.</numerusform>
            <numerusform>Solución en %n jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>No shorter solution exists.</source>
        <translation>No hay solución más corta.</translation>
    </message>
    <message>
        <source>A shorter solution may exist.</source>
        <translation>Puede haber una solución más corta.</translation>
    </message>
    <message>
        <source>Games won by moving at random: %L1 of %L2.</source>
        <translation>Partidas ganadas jugando al azar: %L1 de %L2.</translation>
    </message>
    <message>
        <source>The expert bot usually scores %L1.</source>
        <translation>El bot experto suele hacer %L1.</translation>
    </message>
    <message>
        <source>The beginner bot usually scores %L1.</source>
        <translation>El bot principiante suele hacer %L1.</translation>
    </message>
    <message numerus="yes">
        <source>The bots take %n second(s) a move.</source>
        <translation>
            <numerusform>Los bots tardan %n segundo por jugada.</numerusform>
            <numerusform>Los bots tardan %n segundos por jugada.</numerusform>
        </translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Principiante</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
    <message>
        <source>Alone</source>
        <extracomment>One way to try a board out.</extracomment>
        <translation>A solas</translation>
    </message>
    <message>
        <source>Duel with a bot</source>
        <translation>Duelo con un bot</translation>
    </message>
    <message>
        <source>Blank Gems Puzzle</source>
        <translation>Puzle de Gemas en blanco</translation>
    </message>
    <message>
        <source>Heart to Fill</source>
        <translation>Corazón por colorear</translation>
    </message>
    <message>
        <source>Gems Challenge</source>
        <translation>Desafío de Gemas</translation>
    </message>
    <message>
        <source>Random Gems Board</source>
        <translation>Tablero de Gemas al azar</translation>
    </message>
    <message numerus="yes">
        <source>Generated Puzzle of %n Move(s)</source>
        <translation>
            <numerusform>Puzle generado de %n jugada</numerusform>
            <numerusform>Puzle generado de %n jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear all: %1</source>
        <extracomment>%1 is a thing such as &quot;ice&quot; or &quot;crates&quot;.</extracomment>
        <translation>Despejar: %1</translation>
    </message>
    <message>
        <source>Today&apos;s rules</source>
        <translation>Reglas actuales</translation>
    </message>
    <message>
        <source>This board has earlier rules. Today&apos;s always have combos and Bonus time. A board that changes to them starts with no scores and no stars.</source>
        <translation>Este tablero tiene reglas anteriores. Las actuales siempre tienen combos y Hora del premio. Un tablero que pasa a ellas empieza sin puntuaciones ni estrellas.</translation>
    </message>
    <message>
        <source>No mark</source>
        <translation>Sin marca</translation>
    </message>
    <message>
        <source>The most moves that earn them. Without marks, the moves left earn stars.</source>
        <translation>El máximo de jugadas con que se ganan. Sin marcas, las estrellas dependen de las jugadas restantes.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>No goal</source>
        <translation>Sin objetivo</translation>
    </message>
    <message>
        <source>Clear the board</source>
        <translation>Vaciar el tablero</translation>
    </message>
    <message>
        <source>Reach a score</source>
        <translation>Lograr puntos</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>Reunir</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Collect: %1</source>
        <extracomment>%1 is a colour.</extracomment>
        <translation>Reunir: %1</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sin límite</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>The clock starts with the first move.</source>
        <translation>El reloj arranca con la primera jugada.</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>Cómo ganar</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Refill</source>
        <extracomment>A check box: new gems fall in.</extracomment>
        <translation>Relleno</translation>
    </message>
    <message>
        <source>New gems fall in from above. A puzzle has no refill.</source>
        <translation>Caen gemas nuevas desde arriba. Un puzle no tiene relleno.</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>How many colours new and random gems come in.</source>
        <translation>Cuántos colores tienen las gemas nuevas y al azar.</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Más ajustes</translation>
    </message>
    <message>
        <source>Two stars in</source>
        <extracomment>The label of a number of moves.</extracomment>
        <translation>Dos estrellas en</translation>
    </message>
    <message>
        <source>Three stars in</source>
        <translation>Tres estrellas en</translation>
    </message>
    <message>
        <source>Special gems</source>
        <translation>Especiales</translation>
    </message>
    <message>
        <source>None</source>
        <extracomment>These say which special gems a board has.</extracomment>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Bombs and prisms</source>
        <translation>Bombas y prismas</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>The special gems that long and crossing lines make.</source>
        <translation>Las gemas especiales que crean las líneas largas y cruzadas.</translation>
    </message>
    <message>
        <source>Game number</source>
        <translation>N.º de partida</translation>
    </message>
    <message>
        <source>With a number here, every game has the same gems.</source>
        <translation>Con un número aquí, todas las partidas tienen las mismas gemas.</translation>
    </message>
</context>
<context>
    <name>GemsNames</name>
    <message>
        <source>Gems</source>
        <translation>Gemas</translation>
    </message>
    <message>
        <source>Timed</source>
        <translation>Contrarreloj</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>Zen</translation>
    </message>
    <message>
        <source>Daily</source>
        <extracomment>A mode: the one game of each day.</extracomment>
        <translation>Diario</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Puzles</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Desafíos</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>Viaje</translation>
    </message>
    <message>
        <source>Rush</source>
        <extracomment>A mode: quick rounds that win time for the next.</extracomment>
        <translation>Frenesí</translation>
    </message>
    <message>
        <source>Quarry</source>
        <extracomment>A mode: digging for treasure.</extracomment>
        <translation>Cantera</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>Duelo</translation>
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
        <translation>Bot experto</translation>
    </message>
    <message>
        <source>Random bot</source>
        <translation>Bot al azar</translation>
    </message>
    <message>
        <source>Beginner bot</source>
        <translation>Bot principiante</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Puzle %1</translation>
    </message>
    <message>
        <source>Challenge %1</source>
        <translation>Desafío %1</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>Tablero %1</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message numerus="yes">
        <source>%n colour(s)</source>
        <translation>
            <numerusform>%n color</numerusform>
            <numerusform>%n colores</numerusform>
        </translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Contra %1</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Dos jugadores</translation>
    </message>
</context>
<context>
    <name>GemsPalette</name>
    <message>
        <source>Ice</source>
        <translation>Hielo</translation>
    </message>
    <message>
        <source>Lies under any piece, in one or two layers. The eraser removes it.</source>
        <translation>Va bajo cualquier pieza, en una o dos capas. El borrador lo quita.</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Cadenas</translation>
    </message>
    <message>
        <source>Hold a gem in place until a line or a blast frees it.</source>
        <translation>Sujetan una gema hasta que una línea o una explosión la libera.</translation>
    </message>
    <message>
        <source>Gem: %1</source>
        <extracomment>In these, %1 is a colour.</extracomment>
        <translation>Gema: %1</translation>
    </message>
    <message>
        <source>Three or more of one colour in a line are removed.</source>
        <translation>Tres o más de un color en línea se eliminan.</translation>
    </message>
    <message>
        <source>Bomb gem: %1</source>
        <translation>Gema bomba: %1</translation>
    </message>
    <message>
        <source>When removed, it blasts the squares around it.</source>
        <translation>Al eliminarse, vuela las casillas de alrededor.</translation>
    </message>
    <message>
        <source>Cross gem: %1</source>
        <translation>Gema cruz: %1</translation>
    </message>
    <message>
        <source>When removed, it blasts its row and its column.</source>
        <translation>Al eliminarse, vuela su fila y su columna.</translation>
    </message>
    <message>
        <source>Prism</source>
        <translation>Prisma</translation>
    </message>
    <message>
        <source>Swapped with a piece, it takes all of that kind.</source>
        <translation>Al intercambiarlo con una pieza, se lleva todas las de ese tipo.</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Roca</translation>
    </message>
    <message>
        <source>Only a blast or a prism removes it.</source>
        <translation>Solo la quita una explosión o un prisma.</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Temporizador</translation>
    </message>
    <message>
        <source>Blasts the squares around it after this many moves.</source>
        <translation>Vuela las casillas de alrededor tras este número de jugadas.</translation>
    </message>
    <message>
        <source>Random gem</source>
        <translation>Gema al azar</translation>
    </message>
    <message>
        <source>Gets its colour when the game starts.</source>
        <translation>Recibe su color al empezar la partida.</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>Hueco</translation>
    </message>
    <message>
        <source>Not part of the board: pieces fall past it.</source>
        <translation>No es parte del tablero: las piezas caen a través de él.</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>Caja</translation>
    </message>
    <message>
        <source>It never falls. It breaks after this many lines beside it or blasts.</source>
        <translation>Nunca cae. Se rompe tras este número de líneas al lado o explosiones.</translation>
    </message>
    <message>
        <source>Moss</source>
        <translation>Musgo</translation>
    </message>
    <message>
        <source>It never falls. It grows over a gem after each move that clears no moss.</source>
        <translation>Nunca cae. Tapa una gema tras cada jugada que no quita musgo.</translation>
    </message>
    <message>
        <source>Relic</source>
        <translation>Reliquia</translation>
    </message>
    <message>
        <source>Survives blasts, and is collected at the bottom.</source>
        <translation>Resiste las explosiones y se recoge en el fondo.</translation>
    </message>
    <message>
        <source>Earth</source>
        <extracomment>Soil.</extracomment>
        <translation>Tierra</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>Tesoro</translation>
    </message>
    <message>
        <source>It never falls. A line beside it or a blast digs it out.</source>
        <translation>Nunca cae. Una línea al lado o una explosión lo desentierra.</translation>
    </message>
    <message>
        <source>Time gem</source>
        <translation>Gema de tiempo</translation>
    </message>
    <message>
        <source>Gives a gem a clock, which adds five seconds to a time limit.</source>
        <translation>Da a una gema un reloj, que añade cinco segundos al límite de tiempo.</translation>
    </message>
    <message>
        <source>Empty square</source>
        <translation>Casilla vacía</translation>
    </message>
    <message>
        <source>Pieces above it fall into it.</source>
        <translation>Las piezas de arriba caen en ella.</translation>
    </message>
</context>
<context>
    <name>GemsPlugin</name>
    <message>
        <source>Take turns against a friend or a bot</source>
        <translation>Por turnos, contra un amigo o un bot</translation>
    </message>
    <message>
        <source>All-Rounder</source>
        <translation>Todoterreno</translation>
    </message>
    <message>
        <source>Finish a game in nine modes of Gems</source>
        <translation>Termina una partida en nueve modos de Gemas</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>De excursión</translation>
    </message>
    <message>
        <source>Win 18 boards of the Journey</source>
        <translation>Gana 18 tableros del Viaje</translation>
    </message>
    <message>
        <source>Journey&apos;s End</source>
        <translation>Fin del viaje</translation>
    </message>
    <message>
        <source>Win every board of the Journey</source>
        <translation>Gana todos los tableros del Viaje</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>Avalancha</translation>
    </message>
    <message>
        <source>Get seven matches in a row with one move</source>
        <translation>Haz siete líneas seguidas con una jugada</translation>
    </message>
    <message>
        <source>Clean Sweep</source>
        <translation>Barrido</translation>
    </message>
    <message>
        <source>Remove 50 pieces with one move</source>
        <translation>Quita 50 piezas con una jugada</translation>
    </message>
    <message>
        <source>Rainbow Maker</source>
        <translation>Arcoíris</translation>
    </message>
    <message>
        <source>Make three prisms in one game</source>
        <translation>Crea tres prismas en una partida</translation>
    </message>
    <message>
        <source>Chemist</source>
        <translation>Alquimia</translation>
    </message>
    <message>
        <source>Swap two bombs, two cross gems, and a bomb with a cross gem</source>
        <translation>Junta dos bombas, dos cruces y una de cada</translation>
    </message>
    <message>
        <source>Quick Fingers</source>
        <translation>Dedos ágiles</translation>
    </message>
    <message>
        <source>Score 10,000 in Timed with seven colours</source>
        <translation>Logra 10.000 en Contrarreloj con siete colores</translation>
    </message>
    <message>
        <source>Mountaineer</source>
        <translation>Alpinista</translation>
    </message>
    <message>
        <source>Reach level 10 in Classic</source>
        <translation>Llega al nivel 10 en Clásico</translation>
    </message>
    <message>
        <source>Extra Time</source>
        <translation>Tiempo extra</translation>
    </message>
    <message>
        <source>Reach the fourth round of Rush</source>
        <translation>Llega a la cuarta ronda de Frenesí</translation>
    </message>
    <message>
        <source>Deep Down</source>
        <translation>Bajo tierra</translation>
    </message>
    <message>
        <source>Dig ten rows deep in Quarry</source>
        <translation>Cava diez filas en Cantera</translation>
    </message>
    <message>
        <source>Puzzler</source>
        <translation>Rompecabezas</translation>
    </message>
    <message>
        <source>Solve 20 puzzles without a hint</source>
        <translation>Resuelve 20 puzles sin pistas</translation>
    </message>
    <message>
        <source>Mind Reader</source>
        <translation>Bola de cristal</translation>
    </message>
    <message>
        <source>Solve a puzzle of six moves with no hint and no undo</source>
        <translation>Resuelve un puzle de seis jugadas sin pistas ni deshacer</translation>
    </message>
    <message>
        <source>Superstar</source>
        <translation>Superestrella</translation>
    </message>
    <message>
        <source>Win three stars in five Challenges</source>
        <translation>Gana tres estrellas en cinco Desafíos</translation>
    </message>
    <message>
        <source>Dragon Tamer</source>
        <translation>Domadragones</translation>
    </message>
    <message>
        <source>Beat all eight bots in a Duel</source>
        <translation>Vence a los ocho bots en Duelo</translation>
    </message>
    <message>
        <source>Jeweller</source>
        <translation>Orfebre</translation>
    </message>
    <message>
        <source>Design a board with a goal, and win it from My Boards</source>
        <translation>Diseña un tablero con objetivo y gánalo desde Mis tableros</translation>
    </message>
    <message>
        <source>Riddler</source>
        <translation>Esfinge</translation>
    </message>
    <message>
        <source>Design a puzzle, and solve it in four moves or more</source>
        <translation>Diseña un puzle y resuélvelo en cuatro jugadas o más</translation>
    </message>
    <message>
        <source>Make lines</source>
        <translation>Forma líneas</translation>
    </message>
    <message>
        <source>Swap two neighbours to line up three or more gems of one colour. Drag a gem, or click one and then the other.</source>
        <translation>Intercambia dos vecinas para alinear tres o más gemas de un color. Arrastra una gema, o haz clic en una y luego en la otra.</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>Of the keyboard.</extracomment>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Arrows move the cursor. Space picks up a gem, an arrow swaps it and Backspace puts it down; Shift with an arrow swaps at once. %1 gives a hint, %2 undoes, and %3 or Esc pauses.</source>
        <translation>Las flechas mueven el cursor. Espacio toma una gema, una flecha la intercambia y Retroceso la suelta; Mayús con una flecha la intercambia al instante. %1 da una pista, %2 deshace, y %3 o Esc pausa.</translation>
    </message>
    <message>
        <source>Game pad</source>
        <translation>Mando</translation>
    </message>
    <message>
        <source>The D-pad or the stick moves the cursor. A picks up a gem, a direction swaps it and B puts it down. X gives a hint, the shoulder buttons undo and redo, and Start pauses.</source>
        <translation>La cruceta o la palanca mueven el cursor. A toma una gema, una dirección la intercambia y B la suelta. X da una pista, los botones superiores deshacen y rehacen, y Start pausa.</translation>
    </message>
    <message>
        <source>Bomb gem</source>
        <translation>Gema bomba</translation>
    </message>
    <message>
        <source>Line up four gems to make a bomb. Match the bomb to blast the gems around it.</source>
        <translation>Alinea cuatro gemas para crear una bomba. Ponla en una línea y volará las gemas de alrededor.</translation>
    </message>
    <message>
        <source>Cross gem</source>
        <translation>Gema cruz</translation>
    </message>
    <message>
        <source>Match gems in an L or a T to make a cross gem. Match it to blast its whole row and column.</source>
        <translation>Alinea gemas en L o en T para crear una gema cruz. Ponla en una línea y volará su fila y su columna.</translation>
    </message>
    <message>
        <source>Prism</source>
        <translation>Prisma</translation>
    </message>
    <message>
        <source>Line up five gems to make a prism. Swap it with a gem to clear every gem of that colour.</source>
        <translation>Alinea cinco gemas para crear un prisma. Cámbialo por una gema para quitar todas las de ese color.</translation>
    </message>
    <message>
        <source>Combos</source>
        <translation>Combos</translation>
    </message>
    <message>
        <source>Swap two special gems with each other for a much bigger blast. In the first puzzles, this needs a prism.</source>
        <translation>Cambia dos gemas especiales entre sí para lograr una explosión mucho mayor. En los primeros puzles hace falta un prisma.</translation>
    </message>
    <message>
        <source>Bomb and bomb</source>
        <translation>Bomba y bomba</translation>
    </message>
    <message>
        <source>Together they make a huge blast.</source>
        <translation>Juntas hacen una explosión enorme.</translation>
    </message>
    <message>
        <source>Bomb and cross</source>
        <translation>Bomba y cruz</translation>
    </message>
    <message>
        <source>Together they blast three rows and three columns.</source>
        <translation>Juntas vuelan tres filas y tres columnas.</translation>
    </message>
    <message>
        <source>Cross and cross</source>
        <translation>Cruz y cruz</translation>
    </message>
    <message>
        <source>Together they blast in all eight directions.</source>
        <translation>Juntas explotan en las ocho direcciones.</translation>
    </message>
    <message>
        <source>Prism and gem</source>
        <translation>Prisma y gema</translation>
    </message>
    <message>
        <source>Every gem of that colour goes.</source>
        <translation>Desaparecen todas las gemas de ese color.</translation>
    </message>
    <message>
        <source>Prism and bomb</source>
        <translation>Prisma y bomba</translation>
    </message>
    <message>
        <source>Every gem of that colour goes off like a bomb. It works with a cross gem too!</source>
        <translation>Todas las gemas de ese color explotan como bombas. ¡También sirve con una gema cruz!</translation>
    </message>
    <message>
        <source>Prism and prism</source>
        <translation>Prisma y prisma</translation>
    </message>
    <message>
        <source>Together they clear the whole board.</source>
        <translation>Juntos vacían todo el tablero.</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Roca</translation>
    </message>
    <message>
        <source>Rocks never match. Break them with a blast or a prism.</source>
        <translation>Las rocas no forman líneas. Rómpelas con una explosión o un prisma.</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Temporizador</translation>
    </message>
    <message>
        <source>Its number drops with each move. At zero, it blasts the gems around it.</source>
        <translation>Su número baja con cada jugada. En cero, vuela las gemas de alrededor.</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Hielo</translation>
    </message>
    <message>
        <source>Match gems on top of ice to break it. Thick ice takes two matches.</source>
        <translation>Haz una línea sobre el hielo para romperlo. El hielo grueso necesita dos.</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>Caja</translation>
    </message>
    <message>
        <source>Match gems next to a crate to hit it. It takes one hit for each silver dot.</source>
        <translation>Haz una línea junto a una caja para golpearla. Aguanta un golpe por cada punto plateado.</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Cadenas</translation>
    </message>
    <message>
        <source>A gem in chains cannot move. Put it in a line of its colour to set it free.</source>
        <translation>Una gema con cadenas no se mueve. Ponla en una línea de su color para liberarla.</translation>
    </message>
    <message>
        <source>Things that stay put</source>
        <translation>Cosas que no caen</translation>
    </message>
    <message>
        <source>Crates, chains, moss and earth never fall. New gems come out from under them.</source>
        <translation>Las cajas, las cadenas, el musgo y la tierra nunca caen. Por debajo salen gemas nuevas.</translation>
    </message>
    <message>
        <source>Relic</source>
        <translation>Reliquia</translation>
    </message>
    <message>
        <source>A relic is a golden vase. Clear the gems under it to bring it to the bottom.</source>
        <translation>Una reliquia es un jarrón de oro. Quita las gemas de debajo para llevarla hasta el fondo.</translation>
    </message>
    <message>
        <source>Moss</source>
        <translation>Musgo</translation>
    </message>
    <message>
        <source>Match gems next to moss to clear it. If a move clears no moss, it grows over a gem!</source>
        <translation>Haz una línea junto al musgo para quitarlo. Si una jugada no quita musgo, ¡crece y tapa una gema!</translation>
    </message>
    <message>
        <source>Earth and treasure</source>
        <translation>Tierra y tesoro</translation>
    </message>
    <message>
        <source>Match gems next to earth to dig it away and find treasure. Stony earth takes more digging.</source>
        <translation>Haz líneas junto a la tierra para cavar y encontrar tesoros. La tierra con piedras cuesta más.</translation>
    </message>
    <message>
        <source>Time gem</source>
        <translation>Gema de tiempo</translation>
    </message>
    <message>
        <source>Match a gem with a clock to win five seconds. In Rush, you keep them for the next round.</source>
        <translation>Alinea una gema con reloj para ganar cinco segundos. En Frenesí, los guardas para la ronda siguiente.</translation>
    </message>
    <message>
        <source>On fire</source>
        <translation>En llamas</translation>
    </message>
    <message>
        <source>In Timed, quick moves fill the speed bar. When it is full, the board is on fire for a few seconds, and every line makes a blast!</source>
        <translation>En Contrarreloj, las jugadas rápidas llenan la barra de rapidez. Cuando se llena, el tablero arde unos segundos, ¡y cada línea explota!</translation>
    </message>
    <message>
        <source>Bonus time</source>
        <translation>Hora del premio</translation>
    </message>
    <message>
        <source>When you win, each move you have left turns into a blast and points. Press any key or click to skip it.</source>
        <translation>Cuando ganas, cada jugada que te queda se convierte en una explosión y en puntos. Pulsa una tecla o haz clic para saltarlo.</translation>
    </message>
    <message>
        <source>Take turns of two moves, for five rounds. Each gem is a point. Try to leave your rival nothing good!</source>
        <translation>Dos jugadas por turno, durante cinco rondas. Cada gema es un punto. ¡No le dejes nada bueno a tu rival!</translation>
    </message>
    <message>
        <source>Extra move</source>
        <translation>Jugada extra</translation>
    </message>
    <message>
        <source>In a duel, a line of four or more wins one extra move in that turn. So do two lines that cross.</source>
        <translation>En un duelo, una línea de cuatro o más da una jugada extra en ese turno. Dos líneas que se cruzan, también.</translation>
    </message>
    <message>
        <source>Boosters in a duel</source>
        <translation>Poderes en un duelo</translation>
    </message>
    <message>
        <source>Blue gems charge your booster. When it is full, press its button, the 1 key or the left shoulder button. It costs no move.</source>
        <translation>Las gemas azules cargan tu poder. Cuando esté lleno, pulsa su botón, la tecla 1 o el botón superior izquierdo del mando. No gasta jugada.</translation>
    </message>
    <message>
        <source>Boosters</source>
        <translation>Poderes</translation>
    </message>
    <message>
        <source>Stars earn boosters for the Journey. Press one when you are stuck. It costs no move, but it counts as help.</source>
        <translation>Las estrellas dan poderes para el Viaje. Pulsa uno si te atascas. No gasta jugada, pero cuenta como ayuda.</translation>
    </message>
    <message>
        <source>Empty the board in the fewest moves</source>
        <translation>Vacíalo todo con las jugadas justas</translation>
    </message>
    <message>
        <source>Score all you can in sixty seconds</source>
        <translation>Puntúa al máximo en 60 segundos</translation>
    </message>
    <message>
        <source>Climb the levels until no move is left</source>
        <translation>Sube de nivel mientras haya jugadas</translation>
    </message>
    <message>
        <source>Win seconds for the next round</source>
        <translation>Gana segundos para la próxima ronda</translation>
    </message>
    <message>
        <source>Dig for treasure against the clock</source>
        <translation>Busca tesoros contra el reloj</translation>
    </message>
    <message>
        <source>No clock, no end, and you can undo</source>
        <translation>Sin reloj, sin fin y con deshacer</translation>
    </message>
    <message>
        <source>A new board each day, the same for everyone</source>
        <translation>Un tablero nuevo cada día, igual para todos</translation>
    </message>
    <message>
        <source>Tricky boards, in any order</source>
        <translation>Tableros difíciles, en cualquier orden</translation>
    </message>
    <message>
        <source>Eight chapters, each with something new</source>
        <translation>Ocho capítulos, cada uno con algo nuevo</translation>
    </message>
    <message>
        <source>The Meadow</source>
        <translation>La pradera</translation>
    </message>
    <message>
        <source>The Glacier</source>
        <translation>El glaciar</translation>
    </message>
    <message>
        <source>The Harbour</source>
        <translation>El puerto</translation>
    </message>
    <message>
        <source>The Keep</source>
        <translation>La fortaleza</translation>
    </message>
    <message>
        <source>The Ruins</source>
        <translation>Las ruinas</translation>
    </message>
    <message>
        <source>The Wildwood</source>
        <translation>La espesura</translation>
    </message>
    <message>
        <source>The Foundry</source>
        <translation>La fundición</translation>
    </message>
    <message>
        <source>The Deep</source>
        <translation>Las profundidades</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n colour(s)</source>
        <translation>
            <numerusform>%1: %n color</numerusform>
            <numerusform>%1: %n colores</numerusform>
        </translation>
    </message>
    <message>
        <source>This move was worth at least %1 points. The one that was played got %2.</source>
        <translation>Esta jugada valía al menos %1 puntos. La que se hizo dio %2.</translation>
    </message>
    <message>
        <source>This move would have led to better ones.</source>
        <translation>Esta jugada habría llevado a otras mejores.</translation>
    </message>
</context>
<context>
    <name>GemsProblems</name>
    <message>
        <source>Gems already form a line at %1, and will go before the first move.</source>
        <translation>Ya hay una línea de gemas en %1, que desaparecerá antes de la primera jugada.</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) at %1 will fall before the first move.</source>
        <translation>
            <numerusform>%n pieza en %1 caerá antes de la primera jugada.</numerusform>
            <numerusform>%n piezas en %1 caerán antes de la primera jugada.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no pieces to play with.</source>
        <translation>No hay piezas con las que jugar.</translation>
    </message>
    <message>
        <source>There is no first move.</source>
        <translation>No hay primera jugada posible.</translation>
    </message>
    <message>
        <source>The goal is met before the first move.</source>
        <translation>El objetivo se cumple antes de la primera jugada.</translation>
    </message>
    <message>
        <source>A board that refills can never be emptied.</source>
        <translation>Un tablero con relleno nunca se puede vaciar.</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) at %1 can never be removed.</source>
        <translation>
            <numerusform>%n pieza en %1 nunca se podrá quitar.</numerusform>
            <numerusform>%n piezas en %1 nunca se podrán quitar.</numerusform>
        </translation>
    </message>
    <message>
        <source>The goal is a score of %1, but these pieces cannot make more than %2.</source>
        <translation>El objetivo es de %1 puntos, pero estas piezas no dan más de %2.</translation>
    </message>
    <message>
        <source>Some gems get random colours, so the puzzle is different each time.</source>
        <translation>Algunas gemas tienen un color al azar, así que el puzle cambia cada vez.</translation>
    </message>
    <message>
        <source>The goal asks for something that the board does not have: %1.</source>
        <translation>El objetivo pide algo que el tablero no tiene: %1.</translation>
    </message>
    <message>
        <source>The relic at %1 can never come down: nothing can remove what is under it.</source>
        <translation>La reliquia de %1 nunca podrá bajar: nada puede quitar lo que tiene debajo.</translation>
    </message>
    <message>
        <source>The goal cannot be reached. Nothing can ever clear this at %1: %2.</source>
        <translation>El objetivo es inalcanzable. Nada podrá despejar esto en %1: %2.</translation>
    </message>
    <message>
        <source>Too few red gems: the goal needs %1, and the board has %2.</source>
        <translation>Faltan gemas rojas: el objetivo pide %1, y el tablero tiene %2.</translation>
    </message>
    <message>
        <source>Too few yellow gems: the goal needs %1, and the board has %2.</source>
        <translation>Faltan gemas amarillas: el objetivo pide %1, y el tablero tiene %2.</translation>
    </message>
    <message>
        <source>Too few blue gems: the goal needs %1, and the board has %2.</source>
        <translation>Faltan gemas azules: el objetivo pide %1, y el tablero tiene %2.</translation>
    </message>
    <message>
        <source>Too few green gems: the goal needs %1, and the board has %2.</source>
        <translation>Faltan gemas verdes: el objetivo pide %1, y el tablero tiene %2.</translation>
    </message>
    <message>
        <source>Too few purple gems: the goal needs %1, and the board has %2.</source>
        <translation>Faltan gemas moradas: el objetivo pide %1, y el tablero tiene %2.</translation>
    </message>
    <message>
        <source>Too few white gems: the goal needs %1, and the board has %2.</source>
        <translation>Faltan gemas blancas: el objetivo pide %1, y el tablero tiene %2.</translation>
    </message>
    <message>
        <source>Too few orange gems: the goal needs %1, and the board has %2.</source>
        <translation>Faltan gemas naranjas: el objetivo pide %1, y el tablero tiene %2.</translation>
    </message>
    <message>
        <source>Break the lines</source>
        <translation>Romper las líneas</translation>
    </message>
    <message>
        <source>Drop the pieces</source>
        <translation>Soltar las piezas</translation>
    </message>
    <message>
        <source>Remove the goal</source>
        <translation>Quitar el objetivo</translation>
    </message>
    <message>
        <source>Turn refill off</source>
        <translation>Quitar el relleno</translation>
    </message>
    <message>
        <source>Erase the pieces</source>
        <translation>Borrar las piezas</translation>
    </message>
    <message>
        <source>Make it reachable</source>
        <translation>Hacerlo alcanzable</translation>
    </message>
    <message>
        <source>Turn refill on</source>
        <translation>Activar el relleno</translation>
    </message>
    <message>
        <source>Set a game number</source>
        <translation>Poner un n.º de partida</translation>
    </message>
    <message>
        <source>Take it out of the goal</source>
        <translation>Quitarlo del objetivo</translation>
    </message>
    <message>
        <source>Take it off the board</source>
        <translation>Quitarlo del tablero</translation>
    </message>
    <message>
        <source>red</source>
        <extracomment>The colours stand alone, after a colon, and in &quot;%1 gem&quot;.</extracomment>
        <translation>roja</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>amarilla</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>azul</translation>
    </message>
    <message>
        <source>green</source>
        <translation>verde</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>morada</translation>
    </message>
    <message>
        <source>white</source>
        <translation>blanca</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>naranja</translation>
    </message>
    <message>
        <source>ice</source>
        <translation>hielo</translation>
    </message>
    <message>
        <source>chains</source>
        <translation>cadenas</translation>
    </message>
    <message>
        <source>crates</source>
        <translation>cajas</translation>
    </message>
    <message>
        <source>moss</source>
        <translation>musgo</translation>
    </message>
    <message>
        <source>relics</source>
        <translation>reliquias</translation>
    </message>
    <message>
        <source>rocks</source>
        <translation>rocas</translation>
    </message>
    <message>
        <source>treasure</source>
        <translation>tesoro</translation>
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
        <translation>Ahora en %1: %2.</translation>
    </message>
    <message numerus="yes">
        <source>The board moves up by %n row(s).</source>
        <translation>
            <numerusform>El tablero sube %n fila.</numerusform>
            <numerusform>El tablero sube %n filas.</numerusform>
        </translation>
    </message>
    <message>
        <source>New: %1.</source>
        <extracomment>%1 is a piece, such as &quot;blue bomb gem&quot;.</extracomment>
        <translation>Aparece: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) left.</source>
        <translation>
            <numerusform>Queda %n jugada.</numerusform>
            <numerusform>Quedan %n jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The gems have been mixed.</source>
        <translation>Las gemas se han mezclado.</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) removed. Score: %1.</source>
        <translation>
            <numerusform>%n pieza eliminada. Puntos: %1.</numerusform>
            <numerusform>%n piezas eliminadas. Puntos: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronda %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nivel %1</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Score to beat</source>
        <translation>Marca a superar</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>Mínimo de jugadas</translation>
    </message>
    <message>
        <source>Possible moves</source>
        <translation>Jugadas posibles</translation>
    </message>
    <message>
        <source>Seconds left</source>
        <translation>Segundos restantes</translation>
    </message>
    <message numerus="yes">
        <source>second(s)</source>
        <extracomment>The unit under a number, in a small circle. Leave the number out.</extracomment>
        <translation>
            <numerusform>segundo</numerusform>
            <numerusform>segundos</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves left</source>
        <translation>Jugadas restantes</translation>
    </message>
    <message numerus="yes">
        <source>move(s)</source>
        <extracomment>The unit under a number, in a small circle. Leave the number out.</extracomment>
        <translation>
            <numerusform>jugada</numerusform>
            <numerusform>jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Points ×%1</source>
        <translation>Puntos ×%1</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Otra ronda</translation>
    </message>
    <message>
        <source>Depth %L1</source>
        <translation>Profundidad %L1</translation>
    </message>
    <message>
        <source>Next row</source>
        <extracomment>The row of earth that comes up next.</extracomment>
        <translation>Otra fila</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>level</source>
        <extracomment>The unit under a number, in a small circle.</extracomment>
        <translation>nivel</translation>
    </message>
    <message>
        <source>On fire!</source>
        <translation>¡En llamas!</translation>
    </message>
    <message>
        <source>Speed bonus</source>
        <translation>Bono por rapidez</translation>
    </message>
    <message>
        <source>Pieces left</source>
        <translation>Piezas restantes</translation>
    </message>
    <message numerus="yes">
        <source>Win in %n move(s)</source>
        <extracomment>The number is how many are left before the next star is lost.</extracomment>
        <translation>
            <numerusform>Gana en %n jugada</numerusform>
            <numerusform>Gana en %n jugadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win in %n second(s)</source>
        <translation>
            <numerusform>Gana en %n segundo</numerusform>
            <numerusform>Gana en %n segundos</numerusform>
        </translation>
    </message>
    <message>
        <source>Beat this score!</source>
        <translation>¡Supera estos puntos!</translation>
    </message>
    <message>
        <source>Score this many points!</source>
        <translation>¡Consigue estos puntos!</translation>
    </message>
    <message>
        <source>Clear the whole board!</source>
        <translation>¡Vacía todo el tablero!</translation>
    </message>
    <message>
        <source>Collect them all!</source>
        <translation>¡Consíguelo todo!</translation>
    </message>
    <message>
        <source>Time gems win seconds for the next round.</source>
        <translation>Las gemas de tiempo dan segundos para la ronda siguiente.</translation>
    </message>
    <message>
        <source>Make lines beside the earth. Dig down to the dashed line to win time.</source>
        <translation>Haz líneas junto a la tierra. Cava hasta la raya discontinua para ganar tiempo.</translation>
    </message>
    <message>
        <source>Clear the whole board. No new gems will come.</source>
        <translation>Vacía todo el tablero. No caerán gemas nuevas.</translation>
    </message>
    <message>
        <source>The clock starts with your first move.</source>
        <translation>El reloj arranca con tu primera jugada.</translation>
    </message>
    <message>
        <source>Nobody can win this board.</source>
        <translation>Nadie puede ganar este tablero.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>This puzzle has no solution.</source>
        <translation>Este puzle no tiene solución.</translation>
    </message>
    <message>
        <source>No move is left. Undo, and try another way.</source>
        <translation>No quedan jugadas. Deshaz y prueba de otra forma.</translation>
    </message>
    <message>
        <source>You cannot win from here. Undo, and try another way.</source>
        <translation>Desde aquí no puedes ganar. Deshaz y prueba de otra forma.</translation>
    </message>
    <message numerus="yes">
        <source>The board cannot be cleared from here. It still could %n move(s) ago.</source>
        <translation>
            <numerusform>Desde aquí no se puede vaciar el tablero. Hace %n jugada aún se podía.</numerusform>
            <numerusform>Desde aquí no se puede vaciar el tablero. Hace %n jugadas aún se podía.</numerusform>
        </translation>
    </message>
    <message>
        <source>This one is too hard for a hint.</source>
        <translation>Este es demasiado difícil para dar una pista.</translation>
    </message>
</context>
<context>
    <name>GemsSpotter</name>
    <message>
        <source>Round %L1!</source>
        <translation>¡Ronda %L1!</translation>
    </message>
    <message>
        <source>Level %L1!</source>
        <translation>¡Nivel %L1!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>¡Gana %1!</translation>
    </message>
    <message>
        <source>The winning move!</source>
        <translation>¡La jugada ganadora!</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) with one move!</source>
        <translation>
            <numerusform>¡%n pieza con una jugada!</numerusform>
            <numerusform>¡%n piezas con una jugada!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) in a row!</source>
        <translation>
            <numerusform>¡%n línea seguida!</numerusform>
            <numerusform>¡%n líneas seguidas!</numerusform>
        </translation>
    </message>
    <message>
        <source>Two special gems together!</source>
        <translation>¡Dos gemas especiales juntas!</translation>
    </message>
    <message>
        <source>A new prism!</source>
        <translation>¡Un prisma nuevo!</translation>
    </message>
</context>
<context>
    <name>GemsWords</name>
    <message>
        <source>%1 gem</source>
        <extracomment>In these, %1 is a colour. Put it in brackets if it would need another form.</extracomment>
        <translation>gema %1</translation>
    </message>
    <message>
        <source>%1 bomb gem</source>
        <translation>gema bomba %1</translation>
    </message>
    <message>
        <source>%1 cross gem</source>
        <translation>gema cruz %1</translation>
    </message>
    <message>
        <source>prism</source>
        <translation>prisma</translation>
    </message>
    <message>
        <source>rock</source>
        <translation>roca</translation>
    </message>
    <message numerus="yes">
        <source>timer with %n move(s) left</source>
        <translation>
            <numerusform>temporizador con %n jugada restante</numerusform>
            <numerusform>temporizador con %n jugadas restantes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>crate that takes %n hit(s)</source>
        <translation>
            <numerusform>caja que aguanta %n golpe</numerusform>
            <numerusform>caja que aguanta %n golpes</numerusform>
        </translation>
    </message>
    <message>
        <source>moss</source>
        <translation>musgo</translation>
    </message>
    <message>
        <source>relic</source>
        <translation>reliquia</translation>
    </message>
    <message numerus="yes">
        <source>earth that takes %n hit(s)</source>
        <translation>
            <numerusform>tierra que aguanta %n golpe</numerusform>
            <numerusform>tierra que aguanta %n golpes</numerusform>
        </translation>
    </message>
    <message>
        <source>treasure</source>
        <translation>tesoro</translation>
    </message>
    <message>
        <source>%1 time gem</source>
        <translation>gema de tiempo %1</translation>
    </message>
    <message>
        <source>hole</source>
        <translation>hueco</translation>
    </message>
    <message>
        <source>random gem</source>
        <translation>gema al azar</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vacía</translation>
    </message>
    <message>
        <source>in chains</source>
        <translation>con cadenas</translation>
    </message>
    <message>
        <source>on thick ice</source>
        <translation>sobre hielo grueso</translation>
    </message>
    <message>
        <source>on ice</source>
        <translation>sobre hielo</translation>
    </message>
    <message>
        <source>Hammer</source>
        <translation>Martillo</translation>
    </message>
    <message>
        <source>Mix</source>
        <extracomment>A booster that shuffles the gems.</extracomment>
        <translation>Mezcla</translation>
    </message>
    <message>
        <source>Swap</source>
        <extracomment>A booster.</extracomment>
        <translation>Cambio</translation>
    </message>
    <message>
        <source>More Moves</source>
        <translation>Más jugadas</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>Bomba</translation>
    </message>
    <message>
        <source>Firework</source>
        <translation>Cohete</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>Imán</translation>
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
        <translation>Marca a superar</translation>
    </message>
</context>
<context>
    <name>HeadingProperties</name>
    <message>
        <source>The usual</source>
        <translation>El habitual</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>Paisaje</translation>
    </message>
    <message>
        <source>Make it yours</source>
        <translation>Dale tu toque</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Greeting</source>
        <translation>Saludo</translation>
    </message>
    <message>
        <source>Shown when the game begins</source>
        <translation>Se ve al empezar la partida</translation>
    </message>
    <message>
        <source>Closing message</source>
        <translation>Mensaje final</translation>
    </message>
    <message>
        <source>Shown at the end</source>
        <translation>Se muestra al final</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Resize the board</source>
        <translation>Redimensionar el tablero</translation>
    </message>
</context>
<context>
    <name>Invite</name>
    <message>
        <source>That is not an invite. An invite is one long word that begins with “%1”.</source>
        <translation>Eso no es una invitación. Una invitación es una palabra larga que empieza por «%1».</translation>
    </message>
    <message>
        <source>This invite is from a newer Serpentine. Get the newest one to join.</source>
        <translation>Esta invitación es de un Serpentine más nuevo. Instala el último para entrar.</translation>
    </message>
    <message>
        <source>A piece of this invite is missing or changed. Copy all of it again.</source>
        <translation>A esta invitación le falta un trozo o ha cambiado. Cópiala entera otra vez.</translation>
    </message>
    <message>
        <source>“%1” is not an address. One looks like %2 or %3.</source>
        <translation>«%1» no es una dirección. Una dirección es como %2 o %3.</translation>
    </message>
</context>
<context>
    <name>LaunchOptions</name>
    <message>
        <source>Gems and Snake, with a board editor and a score history.</source>
        <translation>Gemas y Serpiente, con editor de tableros e historial de puntuaciones.</translation>
    </message>
    <message>
        <source>A board to play or a replay to watch.</source>
        <translation>Un tablero para jugar o una repetición para ver.</translation>
    </message>
    <message>
        <source>Open the editor.</source>
        <translation>Abre el editor.</translation>
    </message>
    <message>
        <source>Start this game: %1.</source>
        <translation>Inicia este juego: %1.</translation>
    </message>
    <message>
        <source>Start this mode, such as timed or classic.</source>
        <translation>Inicia este modo, como timed o classic.</translation>
    </message>
    <message>
        <source>Play the game that has this number.</source>
        <translation>Juega la partida que tiene este número.</translation>
    </message>
    <message>
        <source>Use this language: %1.</source>
        <translation>Usa este idioma: %1.</translation>
    </message>
    <message>
        <source>Keep scores, settings and boards in this folder.</source>
        <translation>Guarda puntuaciones, ajustes y tableros en esta carpeta.</translation>
    </message>
    <message>
        <source>Only one file can be opened.</source>
        <translation>Solo se puede abrir un archivo.</translation>
    </message>
    <message>
        <source>The game number must be a whole number, not “%1”.</source>
        <translation>El número de partida debe ser un número entero, no «%1».</translation>
    </message>
    <message>
        <source>There is no such game or mode. These exist:</source>
        <translation>No existe ese juego o modo. Existen estos:</translation>
    </message>
</context>
<context>
    <name>LengthValidator</name>
    <message>
        <source>That is too long. There is room for %L1 letters.</source>
        <translation>Es demasiado largo. Caben %L1 letras.</translation>
    </message>
</context>
<context>
    <name>LibraryItems</name>
    <message>
        <source>This folder cannot be read.</source>
        <translation>No se puede leer esta carpeta.</translation>
    </message>
    <message>
        <source>“%1” cannot be changed.</source>
        <translation>«%1» no se puede modificar.</translation>
    </message>
</context>
<context>
    <name>Look</name>
    <message>
        <source>Faces</source>
        <extracomment>Pictures that stand for a player.</extracomment>
        <translation>Caras</translation>
    </message>
    <message>
        <source>Next face: %1</source>
        <translation>Próxima cara: %1</translation>
    </message>
    <message>
        <source>New face: %1</source>
        <translation>Nueva cara: %1</translation>
    </message>
    <message>
        <source>Gem Sets</source>
        <translation>Gemas</translation>
    </message>
    <message>
        <source>Next gem set: %1</source>
        <translation>Próximas gemas: %1</translation>
    </message>
    <message>
        <source>New gem set: %1</source>
        <translation>Nuevas gemas: %1</translation>
    </message>
    <message>
        <source>Frames</source>
        <extracomment>Borders around the board.</extracomment>
        <translation>Marcos</translation>
    </message>
    <message>
        <source>Next frame: %1</source>
        <translation>Próximo marco: %1</translation>
    </message>
    <message>
        <source>New frame: %1</source>
        <translation>Nuevo marco: %1</translation>
    </message>
    <message>
        <source>Places</source>
        <extracomment>Backgrounds.</extracomment>
        <translation>Lugares</translation>
    </message>
    <message>
        <source>Next place: %1</source>
        <translation>Próximo lugar: %1</translation>
    </message>
    <message>
        <source>New place: %1</source>
        <translation>Nuevo lugar: %1</translation>
    </message>
    <message>
        <source>Snakes</source>
        <translation>Serpientes</translation>
    </message>
    <message>
        <source>Next snake: %1</source>
        <translation>Próxima serpiente: %1</translation>
    </message>
    <message>
        <source>New snake: %1</source>
        <translation>Nueva serpiente: %1</translation>
    </message>
    <message>
        <source>Fruit</source>
        <translation>Frutas</translation>
    </message>
    <message>
        <source>Next fruit: %1</source>
        <translation>Próxima fruta: %1</translation>
    </message>
    <message>
        <source>New fruit: %1</source>
        <translation>Nueva fruta: %1</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Serpiente</translation>
    </message>
    <message>
        <source>Bunny</source>
        <translation>Conejito</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pingüino</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Cerdito</translation>
    </message>
    <message>
        <source>Alien</source>
        <translation>Marciano</translation>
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
        <translation>Unicornio</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>León</translation>
    </message>
    <message>
        <source>Jewels</source>
        <translation>Joyas</translation>
    </message>
    <message>
        <source>Sweets</source>
        <translation>Dulces</translation>
    </message>
    <message>
        <source>Seaside</source>
        <translation>Playa</translation>
    </message>
    <message>
        <source>Gold</source>
        <extracomment>A frame.</extracomment>
        <translation>Oro</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Madera</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Hielo</translation>
    </message>
    <message>
        <source>Vines</source>
        <translation>Hiedra</translation>
    </message>
    <message>
        <source>Royal</source>
        <translation>Real</translation>
    </message>
    <message>
        <source>The Valley</source>
        <translation>El valle</translation>
    </message>
    <message>
        <source>Grass</source>
        <extracomment>This and the next ones are the patterns of snakes.</extracomment>
        <translation>Hierba</translation>
    </message>
    <message>
        <source>Ocean</source>
        <translation>Océano</translation>
    </message>
    <message>
        <source>Cow</source>
        <translation>Vaca</translation>
    </message>
    <message>
        <source>Candy</source>
        <translation>Caramelo</translation>
    </message>
    <message>
        <source>Tiger</source>
        <translation>Tigre</translation>
    </message>
    <message>
        <source>Bee</source>
        <translation>Abeja</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>Escarcha</translation>
    </message>
    <message>
        <source>Starry</source>
        <translation>Estrellada</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Arcoíris</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>Manzana</translation>
    </message>
    <message>
        <source>Strawberry</source>
        <translation>Fresa</translation>
    </message>
    <message>
        <source>Pear</source>
        <translation>Pera</translation>
    </message>
    <message>
        <source>Watermelon</source>
        <translation>Sandía</translation>
    </message>
    <message>
        <source>Cherries</source>
        <translation>Cerezas</translation>
    </message>
    <message>
        <source>Orange</source>
        <extracomment>The fruit.</extracomment>
        <translation>Naranja</translation>
    </message>
    <message>
        <source>Peach</source>
        <translation>Melocotón</translation>
    </message>
    <message>
        <source>Kiwi</source>
        <translation>Kiwi</translation>
    </message>
    <message>
        <source>The Glacier</source>
        <translation>El glaciar</translation>
    </message>
    <message>
        <source>The Harbour</source>
        <translation>El puerto</translation>
    </message>
    <message>
        <source>The Keep</source>
        <translation>La fortaleza</translation>
    </message>
    <message>
        <source>The Ruins</source>
        <translation>Las ruinas</translation>
    </message>
    <message>
        <source>The Wildwood</source>
        <translation>La espesura</translation>
    </message>
    <message>
        <source>The Foundry</source>
        <translation>La fundición</translation>
    </message>
    <message>
        <source>The Deep</source>
        <translation>Las profundidades</translation>
    </message>
    <message>
        <source>The Desert</source>
        <translation>El desierto</translation>
    </message>
    <message>
        <source>The Marsh</source>
        <translation>El pantano</translation>
    </message>
</context>
<context>
    <name>Losses</name>
    <message numerus="yes">
        <source>%Ln start(s)</source>
        <translation>
            <numerusform>%Ln inicio</numerusform>
            <numerusform>%Ln inicios</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln patrol(s)</source>
        <translation>
            <numerusform>%Ln patrulla</numerusform>
            <numerusform>%Ln patrullas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln portal(s)</source>
        <translation>
            <numerusform>%Ln portal</numerusform>
            <numerusform>%Ln portales</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln fruit</source>
        <translation>
            <numerusform>%Ln fruta</numerusform>
            <numerusform>%Ln frutas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln drawn square(s)</source>
        <translation>
            <numerusform>%Ln casilla dibujada</numerusform>
            <numerusform>%Ln casillas dibujadas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MatchReport</name>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln punto</numerusform>
            <numerusform>%Ln puntos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s) won</source>
        <translation>
            <numerusform>%n ronda ganada</numerusform>
            <numerusform>%n rondas ganadas</numerusform>
        </translation>
    </message>
    <message>
        <source>out</source>
        <extracomment>Said of a snake that has crashed in this round.</extracomment>
        <translation>fuera</translation>
    </message>
    <message>
        <source>Tie-break</source>
        <translation>Desempate</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Ronda %1 de %2</translation>
    </message>
    <message>
        <source>Seconds left</source>
        <translation>Segundos restantes</translation>
    </message>
    <message>
        <source>%1 got tangled up.</source>
        <extracomment>%1 has crashed into their own body.</extracomment>
        <translation>%1 se hizo un nudo.</translation>
    </message>
    <message>
        <source>%1 got %2!</source>
        <extracomment>%2 has crashed into %1.</extracomment>
        <translation>¡%1 atrapó a %2!</translation>
    </message>
    <message>
        <source>%1 and %2 bumped heads.</source>
        <translation>%1 y %2 chocaron de frente.</translation>
    </message>
    <message>
        <source>A patrol got %1.</source>
        <translation>Una patrulla atrapó a %1.</translation>
    </message>
    <message>
        <source>%1 ate a toadstool.</source>
        <translation>%1 se comió una seta.</translation>
    </message>
    <message>
        <source>%1 hit a wall.</source>
        <translation>%1 chocó con un muro.</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 gana la ronda</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>La ronda acaba en empate</translation>
    </message>
    <message>
        <source>Time is up, and the most points win.</source>
        <translation>Se acabó el tiempo, y gana quien tiene más puntos.</translation>
    </message>
    <message>
        <source>Snake</source>
        <extracomment>The headings of narrow columns. &quot;Longest&quot; is the snake&apos;s greatest length.</extracomment>
        <translation>Serpiente</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Largo</translation>
    </message>
    <message>
        <source>Crashes</source>
        <translation>Choques</translation>
    </message>
    <message>
        <source>The bots win</source>
        <translation>Ganan los bots</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>Gana %1</translation>
    </message>
</context>
<context>
    <name>Medals</name>
    <message>
        <source>Bronze medal!</source>
        <translation>¡Medalla de bronce!</translation>
    </message>
    <message>
        <source>Silver medal!</source>
        <translation>¡Medalla de plata!</translation>
    </message>
    <message>
        <source>Gold medal!</source>
        <translation>¡Medalla de oro!</translation>
    </message>
    <message numerus="yes">
        <source>Bronze takes %Ln point(s).</source>
        <translation>
            <numerusform>El bronce pide %Ln punto.</numerusform>
            <numerusform>El bronce pide %Ln puntos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Silver takes %Ln point(s).</source>
        <translation>
            <numerusform>La plata pide %Ln punto.</numerusform>
            <numerusform>La plata pide %Ln puntos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gold takes %Ln point(s).</source>
        <translation>
            <numerusform>El oro pide %Ln punto.</numerusform>
            <numerusform>El oro pide %Ln puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>Bronce</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Plata</translation>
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
        <translation>%1 · sin terminar</translation>
    </message>
</context>
<context>
    <name>PackCopies</name>
    <message numerus="yes">
        <source>%n pack(s) still have the old version of this board. Change it there too?</source>
        <translation>
            <numerusform>%n paquete aún tiene la versión anterior de este tablero. ¿Cambiarla allí también?</numerusform>
            <numerusform>%n paquetes aún tienen la versión anterior de este tablero. ¿Cambiarla allí también?</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>No se pudo guardar «%1».</translation>
    </message>
</context>
<context>
    <name>Parcel</name>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message numerus="yes">
        <source>%n board(s) to play</source>
        <translation>
            <numerusform>%n tablero para jugar</numerusform>
            <numerusform>%n tableros para jugar</numerusform>
        </translation>
    </message>
    <message>
        <source>Can you win it?</source>
        <translation>¿Podrás ganarlo?</translation>
    </message>
    <message>
        <source>Come and play!</source>
        <translation>¡Ven a jugar!</translation>
    </message>
    <message>
        <source>By %1</source>
        <extracomment>%1 is the author.</extracomment>
        <translation>De %1</translation>
    </message>
    <message>
        <source>Made for you</source>
        <translation>Hecho para ti</translation>
    </message>
    <message>
        <source>Drop this picture on Serpentine to play</source>
        <translation>Suelta esta imagen en Serpentine para jugar</translation>
    </message>
    <message>
        <source>“%1” by %2</source>
        <translation>«%1», de %2</translation>
    </message>
    <message>
        <source>“%1”</source>
        <extracomment>A title, in the quotation marks of your language.</extracomment>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>To play, copy this message and paste it into Serpentine.</source>
        <translation>Para jugar, copia este mensaje y pégalo en Serpentine.</translation>
    </message>
    <message>
        <source>Can you beat it? Drop this picture on Serpentine</source>
        <translation>¿Puedes superarlo? Suelta esta imagen en Serpentine</translation>
    </message>
    <message>
        <source>Can you beat it? Copy this message and paste it into Serpentine.</source>
        <translation>¿Puedes superarlo? Copia este mensaje y pégalo en Serpentine.</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>Un amigo</translation>
    </message>
    <message>
        <source>%1 won!</source>
        <extracomment>In these, %1 is a player of any gender, and %2 a mode or a board.</extracomment>
        <translation>¡%1 ganó!</translation>
    </message>
    <message>
        <source>%1 did not win</source>
        <translation>%1 no ganó</translation>
    </message>
    <message>
        <source>%1 played</source>
        <translation>%1 jugó</translation>
    </message>
    <message>
        <source>%1 won “%2”!</source>
        <translation>¡%1 ganó «%2»!</translation>
    </message>
    <message>
        <source>%1 did not win “%2”.</source>
        <translation>%1 no ganó «%2».</translation>
    </message>
    <message>
        <source>%1 played “%2”.</source>
        <translation>%1 jugó a «%2».</translation>
    </message>
    <message>
        <source>A guest</source>
        <translation>Un invitado</translation>
    </message>
    <message>
        <source>%1 won “%2” against %3!</source>
        <extracomment>%1 is a player, %2 a mode, and %3 a list such as &quot;Ana and 2 careful bots&quot;.</extracomment>
        <translation>¡%1 ganó «%2» contra %3!</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Contra %1</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>%1 had a draw in “%2” against %3.</source>
        <translation>%1 empató en «%2» contra %3.</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contra %2</translation>
    </message>
    <message>
        <source>%1 lost to %2</source>
        <extracomment>%2 is a bot&apos;s name, or bots such as &quot;2 careful bots&quot;.</extracomment>
        <translation>%1 perdió contra %2</translation>
    </message>
    <message>
        <source>%1 lost “%2” to %3.</source>
        <translation>%1 perdió «%2» contra %3.</translation>
    </message>
    <message>
        <source>The rival scored %1</source>
        <translation>El rival hizo %1</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln move(s)</source>
        <translation>
            <numerusform>En %Ln movimiento</numerusform>
            <numerusform>En %Ln movimientos</numerusform>
        </translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Con ayuda</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Sin terminar</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln punto</numerusform>
            <numerusform>%Ln puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Paquete</translation>
    </message>
    <message>
        <source>%1 finished it!</source>
        <extracomment>%1 is a player, who has won every board of a pack.</extracomment>
        <translation>¡%1 lo terminó!</translation>
    </message>
    <message numerus="yes">
        <source>%n board(s)</source>
        <translation>
            <numerusform>%n tablero</numerusform>
            <numerusform>%n tableros</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln star(s)</source>
        <translation>
            <numerusform>%L1 de %Ln estrella</numerusform>
            <numerusform>%L1 de %Ln estrellas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 finished “%2”!</source>
        <translation>¡%1 terminó «%2»!</translation>
    </message>
    <message>
        <source>The replay does not give the result that it claims.</source>
        <translation>La repetición no da el resultado que declara.</translation>
    </message>
</context>
<context>
    <name>PriceWords</name>
    <message numerus="yes">
        <source>%n chapter(s)</source>
        <translation>
            <numerusform>%n capítulo</numerusform>
            <numerusform>%n capítulos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n badge(s)</source>
        <translation>
            <numerusform>%n insignia</numerusform>
            <numerusform>%n insignias</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrella</numerusform>
            <numerusform>%n estrellas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Finish %n more chapter(s) of the Journey</source>
        <translation>
            <numerusform>Termina %n capítulo más del Viaje</numerusform>
            <numerusform>Termina %n capítulos más del Viaje</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win %n more badge(s)</source>
        <translation>
            <numerusform>Gana %n insignia más</numerusform>
            <numerusform>Gana %n insignias más</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win %n more star(s). Your own boards do not count.</source>
        <translation>
            <numerusform>Gana %n estrella más. Tus propios tableros no cuentan.</numerusform>
            <numerusform>Gana %n estrellas más. Tus propios tableros no cuentan.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win %n more star(s)</source>
        <translation>
            <numerusform>Gana %n estrella más</numerusform>
            <numerusform>Gana %n estrellas más</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ProgressHelp</name>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Press your name on Home to change whose turn it is. Each player has their own stars, badges, unfinished games and difficulty.</source>
        <translation>Pulsa tu nombre en Inicio para cambiar a quién le toca. Cada persona tiene sus estrellas, insignias, partidas sin terminar y dificultad.</translation>
    </message>
    <message>
        <source>Rewards</source>
        <translation>Premios</translation>
    </message>
    <message>
        <source>Stars, chapters of the Journey and badges unlock faces, gem sets, frames, places, snakes and fruit. Open Rewards from the Menu or a map, and press one to use it. Stars on your own boards do not count.</source>
        <translation>Las estrellas, los capítulos del Viaje y las insignias desbloquean caras, gemas, marcos, lugares, serpientes y frutas. Abre Premios desde el menú o un mapa, y pulsa uno para usarlo. Las estrellas de tus propios tableros no cuentan.</translation>
    </message>
    <message>
        <source>Boosters</source>
        <translation>Poderes</translation>
    </message>
    <message>
        <source>Every few stars earn a booster for the Journey, and each chapter that you finish earns a Hammer and More Moves. You can win every board without them.</source>
        <translation>Cada pocas estrellas ganas un poder para el Viaje, y cada capítulo que terminas da un Martillo y Más jugadas. Todos los tableros se pueden ganar sin ellos.</translation>
    </message>
    <message>
        <source>Games with help</source>
        <translation>Partidas con ayuda</translation>
    </message>
    <message>
        <source>A hint, a booster, an undo outside a puzzle, a game that you have seen before and a Daily of another day all count as help. With help you can win two stars, but not the third, and you set no record.</source>
        <translation>Una pista, un poder, deshacer fuera de un puzle, una partida que ya has visto y un Diario de otro día cuentan como ayuda. Con ayuda puedes ganar dos estrellas, pero no la tercera, y no logras ningún récord.</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Racha</translation>
    </message>
    <message>
        <source>Finish either Daily on its own day to keep your streak, with or without help. You can play a day that you missed, but that does not mend the streak.</source>
        <translation>Termina uno de los dos Diarios en su día para mantener tu racha, con ayuda o sin ella. Puedes jugar un día que te saltaste, pero eso no arregla la racha.</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>Insignias</translation>
    </message>
    <message>
        <source>They reward skill and trying things. Your earlier games count too.</source>
        <translation>Premian la habilidad y probar cosas. Tus partidas anteriores también cuentan.</translation>
    </message>
    <message>
        <source>Medals</source>
        <translation>Medallas</translation>
    </message>
    <message>
        <source>In Scores, a gold medal means that you hold a record on this computer. A record needs something to beat, and where there is a goal, only wins count.</source>
        <translation>En Puntuaciones, una medalla de oro significa que tienes un récord en este equipo. Un récord necesita algo que superar y, si hay un objetivo, solo cuentan las victorias.</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Repeticiones</translation>
    </message>
    <message>
        <source>The stars under a replay are its best moments. Press one, or use Page Up and Page Down, or a pad&apos;s shoulder buttons. Share &gt; Clip saves a moment as a moving picture for a chat.</source>
        <translation>Las estrellas bajo una repetición son sus mejores momentos. Pulsa una, o usa Re Pág y Av Pág, o los botones superiores del mando. Compartir &gt; Clip guarda un momento como imagen animada para un chat.</translation>
    </message>
    <message>
        <source>Beat This</source>
        <translation>Supéralo</translation>
    </message>
    <message>
        <source>Play the same game as any replay, from Scores or from a friend&apos;s file, and try to do better. Play before you watch, and you can set a record.</source>
        <translation>Juega la misma partida de cualquier repetición, de Puntuaciones o de un archivo que te envíen, e intenta hacerlo mejor. Si juegas antes de mirarla, puedes lograr un récord.</translation>
    </message>
    <message>
        <source>Send your result</source>
        <translation>Envía tu resultado</translation>
    </message>
    <message>
        <source>Press Share after a game. A friend who pastes your message sees how you did, and can try to beat it. A Daily&apos;s result gives nothing away.</source>
        <translation>Pulsa Compartir tras una partida. Quien pegue tu mensaje verá cómo te fue y podrá intentar superarte. El resultado del Diario no revela nada.</translation>
    </message>
    <message>
        <source>Deleting</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Undo brings back deleted games and players for 30 days. To be rid of them at once, tick Delete for good, or in Scores choose More &gt; Make All Deletions Final.</source>
        <translation>Deshacer recupera partidas y jugadores eliminados durante 30 días. Para borrarlos ya, marca Eliminar para siempre, o en Puntuaciones elige Más &gt; Hacer definitivo todo lo eliminado.</translation>
    </message>
    <message>
        <source>A new computer</source>
        <translation>Un equipo nuevo</translation>
    </message>
    <message>
        <source>In Settings, Back Up writes one file with every game, player and board. Restore adds what is missing, and overwrites nothing.</source>
        <translation>En Ajustes, Crear copia guarda un archivo con todas las partidas, jugadores y tableros. Restaurar añade lo que falta y no sobrescribe nada.</translation>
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
        <translation>Una línea necesita tres gemas de un color, y algunos tienen menos (%1).</translation>
    </message>
    <message>
        <source>It has no ? squares to colour.</source>
        <translation>No tiene casillas ? que colorear.</translation>
    </message>
    <message numerus="yes">
        <source>Its own limit is %n move(s).</source>
        <translation>
            <numerusform>Su propio límite es de %n jugada.</numerusform>
            <numerusform>Su propio límite es de %n jugadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This shape can be filled for %n move(s) at the most.</source>
        <translation>
            <numerusform>Esta forma da para %n jugada como máximo.</numerusform>
            <numerusform>Esta forma da para %n jugadas como máximo.</numerusform>
        </translation>
    </message>
    <message>
        <source>No colours were found that make this shape solvable.</source>
        <translation>No se encontraron colores que den solución a esta forma.</translation>
    </message>
    <message numerus="yes">
        <source>No colouring was found that takes exactly %n move(s). Try another number.</source>
        <translation>
            <numerusform>No se encontró ningún coloreado de exactamente %n jugada. Prueba otro número.</numerusform>
            <numerusform>No se encontró ningún coloreado de exactamente %n jugadas. Prueba otro número.</numerusform>
        </translation>
    </message>
    <message>
        <source>No easy puzzle was found for this shape.</source>
        <translation>No se encontró un puzle fácil para esta forma.</translation>
    </message>
    <message>
        <source>No medium puzzle was found for this shape.</source>
        <translation>No se encontró un puzle medio para esta forma.</translation>
    </message>
    <message>
        <source>No hard puzzle was found for this shape.</source>
        <translation>No se encontró un puzle difícil para esta forma.</translation>
    </message>
</context>
<context>
    <name>ReplayFile</name>
    <message>
        <source>The game is too long for a replay. The limits are %1 inputs, %2 ticks and %3.</source>
        <translation>La partida es demasiado larga para una repetición. Los límites son %1 entradas, %2 tics y %3.</translation>
    </message>
    <message>
        <source>Replays (%1)</source>
        <translation>Repeticiones (%1)</translation>
    </message>
</context>
<context>
    <name>Resuming</name>
    <message>
        <source>Playing the game again up to where it stands…</source>
        <translation>Reproduciendo la partida hasta donde quedó…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>Rival</name>
    <message>
        <source>Just hatched, and happy to lose</source>
        <translation>Recién nacido, y pierde feliz</translation>
    </message>
    <message>
        <source>Plays with both eyes shut</source>
        <translation>Juega con los ojos cerrados</translation>
    </message>
    <message>
        <source>Jumps first, looks later</source>
        <translation>Primero salta, luego mira</translation>
    </message>
    <message>
        <source>Good, when he is awake</source>
        <translation>Bueno, si está despierto</translation>
    </message>
    <message>
        <source>Pounces on a line of four</source>
        <translation>Caza las líneas de cuatro</translation>
    </message>
    <message>
        <source>Never misses a big move</source>
        <translation>No se le escapa una</translation>
    </message>
    <message>
        <source>Leaves you nothing good</source>
        <translation>No te deja nada bueno</translation>
    </message>
    <message>
        <source>Thinks of everything</source>
        <translation>Piensa en todo</translation>
    </message>
</context>
<context>
    <name>RivalWords</name>
    <message>
        <source>Munch</source>
        <extracomment>The rivals&apos; names say how they play, so translate them.</extracomment>
        <translation>Munch</translation>
    </message>
    <message>
        <source>Munch grabs all the fruit.</source>
        <translation>Munch se lleva toda la fruta.</translation>
    </message>
    <message>
        <source>Fang</source>
        <translation>Fang</translation>
    </message>
    <message>
        <source>Fang hunts other snakes.</source>
        <translation>Fang caza a otras serpientes.</translation>
    </message>
    <message>
        <source>Ivy</source>
        <translation>Ivy</translation>
    </message>
    <message>
        <source>Ivy hugs the walls.</source>
        <translation>Ivy se pega a los muros.</translation>
    </message>
    <message>
        <source>Ziggy</source>
        <translation>Ziggy</translation>
    </message>
    <message>
        <source>Ziggy zigzags.</source>
        <translation>Ziggy va en zigzag.</translation>
    </message>
    <message>
        <source>Duke</source>
        <translation>Duke</translation>
    </message>
    <message>
        <source>Duke guards the middle.</source>
        <translation>Duke vigila el centro.</translation>
    </message>
</context>
<context>
    <name>SaveDialog</name>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>«%1» ya existe. ¿Reemplazarlo?</translation>
    </message>
</context>
<context>
    <name>SeatCard</name>
    <message>
        <source>Free seat</source>
        <translation>Sitio libre</translation>
    </message>
</context>
<context>
    <name>ShareWarnings</name>
    <message>
        <source>Nobody can win this board.</source>
        <translation>Nadie puede ganar este tablero.</translation>
    </message>
    <message>
        <source>Nobody can win board %L1.</source>
        <translation>Nadie puede ganar el tablero %L1.</translation>
    </message>
    <message>
        <source>Nobody can win board %L1, “%2”.</source>
        <translation>Nadie puede ganar el tablero %L1, «%2».</translation>
    </message>
</context>
<context>
    <name>SharedText</name>
    <message>
        <source>This picture has no game in it. If it was made with Share, a chat may have taken the game out. Ask for it as a message.</source>
        <translation>Esta imagen no lleva ningún juego. Si se hizo con Compartir, puede que un chat le haya quitado el juego. Pídelo como mensaje.</translation>
    </message>
    <message>
        <source>It is too large for a code. Send the file instead.</source>
        <translation>Es demasiado grande para un código. Envía el archivo.</translation>
    </message>
</context>
<context>
    <name>SnakeAnalysis</name>
    <message>
        <source>The careful bot usually scores %L1.</source>
        <translation>El bot prudente suele hacer %L1.</translation>
    </message>
    <message numerus="yes">
        <source>A careless bot crashes in %L1 of %n game(s).</source>
        <translation>
            <numerusform>Un bot descuidado choca en %L1 de %n partida.</numerusform>
            <numerusform>Un bot descuidado choca en %L1 de %n partidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) had to be cut short.</source>
        <translation>
            <numerusform>Hubo que interrumpir %n partida.</numerusform>
            <numerusform>Hubo que interrumpir %n partidas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SnakeControls</name>
    <message>
        <source>Steer with the mouse or  %1</source>
        <translation>Muévete con el ratón o con  %1</translation>
    </message>
    <message>
        <source>Swipe, tap or hold to steer</source>
        <translation>Desliza, toca o mantén el dedo para moverte</translation>
    </message>
    <message>
        <source>Steer with the D-pad or the stick</source>
        <translation>Muévete con la cruceta o la palanca</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Más rápido</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Más lento</translation>
    </message>
    <message>
        <source>Fast-Forward</source>
        <translation>Acelerar</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>A button that ends the game now.</extracomment>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Space</source>
        <extracomment>The key.</extracomment>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>You are watching.</source>
        <translation>Estás mirando.</translation>
    </message>
    <message>
        <source>Only bots are left. Press %1 to skip to the end of the round.</source>
        <translation>Solo quedan bots. Pulsa %1 para saltar al final de la ronda.</translation>
    </message>
    <message>
        <source>Steer with the D-pad or the stick to start</source>
        <translation>Mueve la cruceta o la palanca para empezar</translation>
    </message>
    <message>
        <source>Swipe, tap or hold to start</source>
        <translation>Desliza, toca o mantén el dedo para empezar</translation>
    </message>
    <message>
        <source>To start, click or press  %1  or  %2</source>
        <translation>Para empezar, haz clic o pulsa  %1  o  %2</translation>
    </message>
    <message>
        <source>pad %L1 or %2</source>
        <translation>mando %L1 o %2</translation>
    </message>
    <message>
        <source>Tap or press %1 to start</source>
        <translation>Toca o pulsa %1 para empezar</translation>
    </message>
    <message>
        <source>Click or press %1 to start</source>
        <translation>Haz clic o pulsa %1 para empezar</translation>
    </message>
</context>
<context>
    <name>SnakeKit</name>
    <message>
        <source>No bot met the goal, however many moves it had. Ask for less fruit, or make more room.</source>
        <translation>Ningún bot cumplió el objetivo, por muchos pasos que tuviera. Pide menos fruta o deja más espacio.</translation>
    </message>
    <message>
        <source>The bots played on one life, with no limit.</source>
        <translation>Los bots jugaron con una vida y sin límite.</translation>
    </message>
    <message>
        <source>The longer the snake must last, the harder it is.</source>
        <translation>Cuanto más deba aguantar la serpiente, más difícil es.</translation>
    </message>
    <message>
        <source>The stronger the rivals, the harder it is.</source>
        <translation>Cuanto más fuertes son los rivales, más difícil es.</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>Careless bot</source>
        <translation>Bot descuidado</translation>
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
        <translation>Descuidados</translation>
    </message>
    <message>
        <source>Careful</source>
        <translation>Prudentes</translation>
    </message>
    <message>
        <source>Cunning</source>
        <translation>Astutos</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1 %</translation>
    </message>
    <message numerus="yes">
        <source>The game lasts %Ln move(s).</source>
        <translation>
            <numerusform>La partida dura %Ln paso.</numerusform>
            <numerusform>La partida dura %Ln pasos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The rivals are: %1.</source>
        <translation>Los rivales son: %1.</translation>
    </message>
    <message>
        <source>No length of game suits it. Ask for less fruit, or make more room.</source>
        <translation>Ninguna duración le va bien. Pide menos fruta o deja más espacio.</translation>
    </message>
    <message>
        <source>The starts are not fair: start %1 leaves no time to steer.</source>
        <translation>Los inicios no son justos: el inicio %1 no deja tiempo para girar.</translation>
    </message>
    <message>
        <source>The starts are fair: each has about as much ground near it.</source>
        <translation>Los inicios son justos: todos tienen cerca un terreno parecido.</translation>
    </message>
    <message>
        <source>The starts are not fair: start %1 has only %L2% of the ground of start %3.</source>
        <translation>Los inicios no son justos: el inicio %1 solo tiene el %L2 % del terreno del inicio %3.</translation>
    </message>
    <message>
        <source>The game is too long for the bots to play.</source>
        <translation>La partida es demasiado larga para los bots.</translation>
    </message>
    <message>
        <source>No bots</source>
        <translation>Sin bots</translation>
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
        <translation>Arena de Serpiente en blanco</translation>
    </message>
    <message>
        <source>Generated Snake Arena</source>
        <translation>Arena de Serpiente generada</translation>
    </message>
    <message>
        <source>Snake Challenge</source>
        <translation>Desafío de Serpiente</translation>
    </message>
    <message>
        <source>Versus Arena</source>
        <translation>Arena de Versus</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Muro</translation>
    </message>
    <message>
        <source>A snake that runs into it crashes.</source>
        <translation>La serpiente que lo toca choca.</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Suelo</translation>
    </message>
    <message>
        <source>Open ground, where fruit can appear.</source>
        <translation>Terreno libre, donde puede aparecer fruta.</translation>
    </message>
    <message>
        <source>Bare floor</source>
        <translation>Suelo sin fruta</translation>
    </message>
    <message>
        <source>Open ground where no fruit appears.</source>
        <translation>Terreno libre donde no aparece fruta.</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>The square where a snake begins.</extracomment>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Click a start again to turn it. An arena has up to six.</source>
        <translation>Haz clic otra vez en un inicio para girarlo. Una arena tiene hasta seis.</translation>
    </message>
    <message>
        <source>An arena can have only %L1 starts.</source>
        <translation>Una arena solo puede tener %L1 inicios.</translation>
    </message>
    <message>
        <source>Fruit</source>
        <translation>Frutas</translation>
    </message>
    <message>
        <source>Draw a shape or a name. More fruit grows once it is eaten.</source>
        <translation>Dibuja una forma o un nombre. Cuando se coma, saldrá más fruta.</translation>
    </message>
    <message>
        <source>You can draw only %L1 fruit.</source>
        <translation>Solo puedes dibujar %L1 frutas.</translation>
    </message>
    <message>
        <source>Two-way portal</source>
        <translation>Portal de ida y vuelta</translation>
    </message>
    <message>
        <source>Click one end, then the other.</source>
        <translation>Haz clic en un extremo y luego en el otro.</translation>
    </message>
    <message>
        <source>One-way portal</source>
        <translation>Portal de ida</translation>
    </message>
    <message>
        <source>Click the way in, then the way out.</source>
        <translation>Haz clic en la entrada y luego en la salida.</translation>
    </message>
    <message>
        <source>Random portal</source>
        <translation>Portal al azar</translation>
    </message>
    <message>
        <source>It leads to a random free square.</source>
        <translation>Lleva a una casilla libre al azar.</translation>
    </message>
    <message>
        <source>Shut door</source>
        <translation>Puerta cerrada</translation>
    </message>
    <message>
        <source>A switch opens it.</source>
        <translation>Un pulsador la abre.</translation>
    </message>
    <message>
        <source>Open door</source>
        <translation>Puerta abierta</translation>
    </message>
    <message>
        <source>A switch shuts it.</source>
        <translation>Un pulsador la cierra.</translation>
    </message>
    <message>
        <source>Switch</source>
        <extracomment>A plate that opens and shuts doors.</extracomment>
        <translation>Pulsador</translation>
    </message>
    <message>
        <source>It works every door. Those side by side act as one.</source>
        <translation>Mueve todas las puertas. Los contiguos actúan como uno.</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>If the goal is to get out, it opens once enough fruit is eaten.</source>
        <translation>Si el objetivo es salir, se abre al comer suficiente fruta.</translation>
    </message>
    <message>
        <source>Patrol</source>
        <translation>Patrulla</translation>
    </message>
    <message>
        <source>It goes to and fro. Click it again to turn it.</source>
        <translation>Va y viene. Haz clic otra vez para girarla.</translation>
    </message>
    <message>
        <source>An arena can have only %L1 patrols.</source>
        <translation>Una arena solo puede tener %L1 patrullas.</translation>
    </message>
    <message>
        <source>All that I drew</source>
        <translation>Todas las que dibujé</translation>
    </message>
    <message>
        <source>Sets the fruit to win to the number of fruit that you drew.</source>
        <translation>Pone como meta el número de frutas que dibujaste.</translation>
    </message>
    <message>
        <source>Twists</source>
        <translation>Variantes</translation>
    </message>
    <message>
        <source>First rival</source>
        <translation>Primer rival</translation>
    </message>
    <message>
        <source>No mark</source>
        <translation>Sin marca</translation>
    </message>
    <message>
        <source>The most moves that earn them.</source>
        <translation>El máximo de pasos con que se ganan.</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>Cómo ganar</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Eat the fruit</source>
        <translation>Comer la fruta</translation>
    </message>
    <message>
        <source>Stay alive</source>
        <translation>Seguir con vida</translation>
    </message>
    <message>
        <source>Score the most</source>
        <translation>Hacer más puntos</translation>
    </message>
    <message>
        <source>Get out</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>What wins the arena, once the fruit to win is eaten.</source>
        <translation>Con qué se gana la arena, una vez lograda la meta de frutas.</translation>
    </message>
    <message>
        <source>Fruit to win</source>
        <translation>Meta de frutas</translation>
    </message>
    <message>
        <source>No goal</source>
        <translation>Sin objetivo</translation>
    </message>
    <message>
        <source>Move limit</source>
        <translation>Límite de pasos</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sin límite</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Bordes</translation>
    </message>
    <message>
        <source>Wrap round</source>
        <extracomment>The edges either lead to the other side, or are walls.</extracomment>
        <translation>Abiertos</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Sólidos</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Rivales</translation>
    </message>
    <message>
        <source>Bots on the starts after the first. They come back after a crash.</source>
        <translation>Bots en los inicios que siguen al primero. Vuelven después de chocar.</translation>
    </message>
    <message>
        <source>They are</source>
        <extracomment>The label of the rivals&apos; strength: careless, careful, cunning or expert.</extracomment>
        <translation>Son</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expertos</translation>
    </message>
    <message>
        <source>Doors swing back</source>
        <translation>Las puertas vuelven</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>After this many moves.</source>
        <translation>Tras este número de pasos.</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Más ajustes</translation>
    </message>
    <message>
        <source>Two stars in</source>
        <extracomment>The label of a number of moves.</extracomment>
        <translation>Dos estrellas en</translation>
    </message>
    <message>
        <source>Three stars in</source>
        <translation>Tres estrellas en</translation>
    </message>
    <message>
        <source>Fruit at once</source>
        <translation>Frutas a la vez</translation>
    </message>
    <message>
        <source>New fruit grows when fewer than this are left.</source>
        <translation>Sale fruta nueva cuando quedan menos que estas.</translation>
    </message>
    <message>
        <source>Snake length</source>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>How long a snake is at the start.</source>
        <translation>La longitud de la serpiente al empezar.</translation>
    </message>
    <message>
        <source>Golden fruit</source>
        <translation>Fruta dorada</translation>
    </message>
    <message>
        <source>A bonus worth extra points.</source>
        <translation>Un bonus que da puntos extra.</translation>
    </message>
    <message>
        <source>Shrink</source>
        <extracomment>A bonus that makes the snake shorter.</extracomment>
        <translation>Encoger</translation>
    </message>
    <message>
        <source>A bonus that shortens the snake.</source>
        <translation>Un bonus que acorta la serpiente.</translation>
    </message>
    <message>
        <source>Slow-down</source>
        <translation>Freno</translation>
    </message>
    <message>
        <source>A bonus that lowers the speed.</source>
        <translation>Un bonus que reduce la velocidad.</translation>
    </message>
</context>
<context>
    <name>SnakeNames</name>
    <message>
        <source>Snake</source>
        <translation>Serpiente</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Walled</source>
        <extracomment>A mode: walls stand all round.</extracomment>
        <translation>Con muros</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Diario</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campaña</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Versus</translation>
    </message>
    <message>
        <source>Watch</source>
        <extracomment>A mode: a bot plays.</extracomment>
        <translation>Mirar</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lenta</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rápida</translation>
    </message>
    <message>
        <source>Small board</source>
        <translation>Arena pequeña</translation>
    </message>
    <message>
        <source>Medium board</source>
        <translation>Arena mediana</translation>
    </message>
    <message>
        <source>Large board</source>
        <translation>Arena grande</translation>
    </message>
    <message>
        <source>Fruit race</source>
        <translation>Carrera de frutas</translation>
    </message>
    <message>
        <source>Last one alive</source>
        <translation>Última con vida</translation>
    </message>
    <message>
        <source>Careless bots</source>
        <translation>Bots descuidados</translation>
    </message>
    <message>
        <source>Careful bots</source>
        <translation>Bots prudentes</translation>
    </message>
    <message>
        <source>Cunning bots</source>
        <translation>Bots astutos</translation>
    </message>
    <message>
        <source>Expert bots</source>
        <translation>Bots expertos</translation>
    </message>
    <message>
        <source>Arena %1</source>
        <translation>Arena %1</translation>
    </message>
    <message numerus="yes">
        <source>%n fruit</source>
        <translation>
            <numerusform>%n fruta</numerusform>
            <numerusform>%n frutas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n jugador</numerusform>
            <numerusform>%n jugadores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n careless bot(s)</source>
        <translation>
            <numerusform>%n bot descuidado</numerusform>
            <numerusform>%n bots descuidados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n careful bot(s)</source>
        <translation>
            <numerusform>%n bot prudente</numerusform>
            <numerusform>%n bots prudentes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cunning bot(s)</source>
        <translation>
            <numerusform>%n bot astuto</numerusform>
            <numerusform>%n bots astutos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n expert bot(s)</source>
        <translation>
            <numerusform>%n bot experto</numerusform>
            <numerusform>%n bots expertos</numerusform>
        </translation>
    </message>
    <message>
        <source>Best of %1</source>
        <extracomment>%1 is the number of rounds in a match.</extracomment>
        <translation>Al mejor de %1</translation>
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
        <translation>Trotamundos</translation>
    </message>
    <message>
        <source>Finish Classic, Walled, Versus, a Daily and an arena</source>
        <translation>Termina Clásico, Con muros, un Diario, una arena y un Versus</translation>
    </message>
    <message>
        <source>Growing Up</source>
        <translation>Estirón</translation>
    </message>
    <message>
        <source>Grow 40 squares long in Classic, Walled or a Daily</source>
        <translation>Crece hasta 40 casillas en Clásico, Con muros o un Diario</translation>
    </message>
    <message>
        <source>Sea Monster</source>
        <translation>Monstruo marino</translation>
    </message>
    <message>
        <source>Grow 120 squares long in Classic, Walled or a Daily</source>
        <translation>Crece hasta 120 casillas en Clásico, Con muros o un Diario</translation>
    </message>
    <message>
        <source>Speedy Snake</source>
        <translation>Como un rayo</translation>
    </message>
    <message>
        <source>Eat 30 fruit in Walled at the fast speed</source>
        <translation>Come 30 frutas en Con muros a velocidad rápida</translation>
    </message>
    <message>
        <source>Taster</source>
        <translation>Degustación</translation>
    </message>
    <message>
        <source>Eat five fruit with each twist</source>
        <translation>Come cinco frutas en cada variante</translation>
    </message>
    <message>
        <source>Fruit Salad</source>
        <translation>Ensalada de frutas</translation>
    </message>
    <message>
        <source>Eat 15 fruit with three twists at once</source>
        <translation>Come 15 frutas con tres variantes a la vez</translation>
    </message>
    <message>
        <source>Pathfinder</source>
        <translation>Abrecaminos</translation>
    </message>
    <message>
        <source>Win 12 arenas of the Campaign</source>
        <translation>Gana 12 arenas de la Campaña</translation>
    </message>
    <message>
        <source>Homecoming</source>
        <translation>Vuelta a casa</translation>
    </message>
    <message>
        <source>Win 48 arenas of the Campaign</source>
        <translation>Gana 48 arenas de la Campaña</translation>
    </message>
    <message>
        <source>Not a Scratch</source>
        <translation>Ni un rasguño</translation>
    </message>
    <message>
        <source>Win ten Campaign arenas without a crash</source>
        <translation>Gana diez arenas de la Campaña sin chocar</translation>
    </message>
    <message>
        <source>Sly as a Fox</source>
        <translation>Como un zorro</translation>
    </message>
    <message>
        <source>Beat cunning bots in Versus</source>
        <translation>Gana un Versus contra bots astutos</translation>
    </message>
    <message>
        <source>Giant Killer</source>
        <translation>Matagigantes</translation>
    </message>
    <message>
        <source>Beat expert bots in Versus</source>
        <translation>Gana un Versus contra bots expertos</translation>
    </message>
    <message>
        <source>Good Company</source>
        <translation>Buena compañía</translation>
    </message>
    <message>
        <source>Play Versus with a friend</source>
        <translation>Juega un Versus con otra persona</translation>
    </message>
    <message>
        <source>Builder</source>
        <translation>Manos a la obra</translation>
    </message>
    <message>
        <source>Design an arena with a goal, and win it from My Boards</source>
        <translation>Diseña una arena con objetivo y gánala desde Mis tableros</translation>
    </message>
    <message>
        <source>Mazes, doors, patrols and rivals</source>
        <translation>Laberintos, puertas, patrullas y rivales</translation>
    </message>
    <message>
        <source>The Lowlands</source>
        <translation>La llanura</translation>
    </message>
    <message>
        <source>The Woodlands</source>
        <translation>La arboleda</translation>
    </message>
    <message>
        <source>The Gardens</source>
        <translation>Los jardines</translation>
    </message>
    <message>
        <source>The Seashore</source>
        <translation>La costa</translation>
    </message>
    <message>
        <source>The Ramparts</source>
        <translation>Las murallas</translation>
    </message>
    <message>
        <source>The Marshes</source>
        <translation>Las marismas</translation>
    </message>
    <message>
        <source>The Gatehouses</source>
        <translation>Los portones</translation>
    </message>
    <message>
        <source>The Highlands</source>
        <translation>Las tierras altas</translation>
    </message>
    <message>
        <source>The Dreamlands</source>
        <translation>El país de los sueños</translation>
    </message>
    <message>
        <source>The Hunting Grounds</source>
        <translation>El coto de caza</translation>
    </message>
    <message>
        <source>The Old Kingdom</source>
        <translation>El viejo reino</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Rivales</translation>
    </message>
    <message>
        <source>Eat and grow</source>
        <translation>Come y crece</translation>
    </message>
    <message>
        <source>Your snake never stops. Each fruit gives you a point, and makes you longer and faster. Do not hit a wall or a snake. A dotted edge takes you to the other side.</source>
        <translation>Tu serpiente nunca se para. Cada fruta te da un punto y te hace más larga y más rápida. No choques con un muro ni con una serpiente. Un borde de puntos te lleva al otro lado.</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>Of the keyboard.</extracomment>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Steer with %1 or with %2. You can press two turns quickly, one after the other. To pause, press %3 or Esc.</source>
        <translation>Muévete con %1 o con %2. Puedes pulsar dos giros seguidos, muy rápido. Para pausar, pulsa %3 o Esc.</translation>
    </message>
    <message>
        <source>Mouse and touch</source>
        <translation>Ratón y pantalla táctil</translation>
    </message>
    <message>
        <source>Swipe to turn, or tap where you want to go. Hold the button or your finger down, and the snake follows it. A touch screen also gets arrows.</source>
        <translation>Desliza para girar, o toca adonde quieres ir. Mantén pulsado el botón o el dedo, y la serpiente lo sigue. En una pantalla táctil también hay flechas.</translation>
    </message>
    <message>
        <source>Game pad</source>
        <translation>Mando</translation>
    </message>
    <message>
        <source>Steer with the D-pad or the stick, and pause with Start. In Versus, up to four people can use pads. The first pad that you plug in is the first player&apos;s.</source>
        <translation>Muévete con la cruceta o la palanca, y pausa con Start. En Versus, hasta cuatro personas pueden usar mandos. El primer mando que conectes es el del primer jugador.</translation>
    </message>
    <message>
        <source>Portals</source>
        <translation>Portales</translation>
    </message>
    <message>
        <source>Go into a ring, and you come out of the other ring. A triangle takes you to a dotted circle. A question mark can take you anywhere.</source>
        <translation>Entra en un anillo y saldrás por el otro. Un triángulo te lleva a un círculo de puntos. Una interrogación puede llevarte a cualquier sitio.</translation>
    </message>
    <message>
        <source>Golden fruit</source>
        <translation>Fruta dorada</translation>
    </message>
    <message numerus="yes">
        <source>It gives you %n point(s). Be quick: it goes away when its ring runs out.</source>
        <translation>
            <numerusform>Te da %n punto. Date prisa: desaparece cuando se acaba su anillo.</numerusform>
            <numerusform>Te da %n puntos. Date prisa: desaparece cuando se acaba su anillo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Shrink</source>
        <extracomment>A bonus that makes the snake shorter.</extracomment>
        <translation>Encoger</translation>
    </message>
    <message numerus="yes">
        <source>Eat it to make your snake %n square(s) shorter.</source>
        <translation>
            <numerusform>Cómelo y tu serpiente será %n casilla más corta.</numerusform>
            <numerusform>Cómelo y tu serpiente será %n casillas más corta.</numerusform>
        </translation>
    </message>
    <message>
        <source>Slow-down</source>
        <translation>Freno</translation>
    </message>
    <message>
        <source>Eat it to slow the game down for a while.</source>
        <translation>Cómelo y el juego irá más lento un rato.</translation>
    </message>
    <message>
        <source>Doors</source>
        <translation>Puertas</translation>
    </message>
    <message>
        <source>Go over a switch to open the shut doors and shut the open ones. Some doors swing back after a while.</source>
        <translation>Pasa por un pulsador para abrir las puertas cerradas y cerrar las abiertas. Algunas vuelven solas al cabo de un rato.</translation>
    </message>
    <message>
        <source>Patrols</source>
        <translation>Patrullas</translation>
    </message>
    <message>
        <source>Do not run into a patrol. It walks back and forth, and turns round when it meets anything, even your body.</source>
        <translation>No choques con una patrulla. Va y viene, y da la vuelta cuando encuentra algo, incluso tu cuerpo.</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Objetivos</translation>
    </message>
    <message>
        <source>You may have to stay alive, get more points than the other snakes, or reach the exit before your moves run out. The exit opens when you have eaten enough.</source>
        <translation>Puede que tengas que seguir con vida, hacer más puntos que las otras serpientes o llegar a la salida antes de quedarte sin pasos. La salida se abre cuando has comido suficiente.</translation>
    </message>
    <message>
        <source>Be the last snake left. In a fruit race, get the most points: there you come back after a crash. If two heads meet, both crash. A crashed snake leaves fruit.</source>
        <translation>Sé la última serpiente con vida. En una carrera de frutas, haz más puntos que nadie: allí vuelves después de chocar. Si dos cabezas se encuentran, chocan las dos. Una serpiente que choca deja fruta.</translation>
    </message>
    <message>
        <source>Race the clock</source>
        <translation>Contrarreloj</translation>
    </message>
    <message>
        <source>Turn on the clock in the settings. In Classic and Walled it shows how fast you get to 25, 50 and 100 fruit, next to your best times.</source>
        <translation>Activa el reloj en los ajustes. En Clásico y Con muros muestra cuánto tardas en llegar a 25, 50 y 100 frutas, junto a tus mejores tiempos.</translation>
    </message>
    <message>
        <source>Medals</source>
        <translation>Medallas</translation>
    </message>
    <message numerus="yes">
        <source>In the Daily you have one life and %n move(s). Eat all you can to win bronze, silver or gold.</source>
        <translation>
            <numerusform>En el Diario tienes una vida y %n paso. Come todo lo que puedas para ganar bronce, plata u oro.</numerusform>
            <numerusform>En el Diario tienes una vida y %n pasos. Come todo lo que puedas para ganar bronce, plata u oro.</numerusform>
        </translation>
    </message>
    <message>
        <source>Eat, grow and go through the edges</source>
        <translation>Come, crece y cruza los bordes</translation>
    </message>
    <message>
        <source>Eat and grow, but keep off the edges</source>
        <translation>Come y crece sin tocar los bordes</translation>
    </message>
    <message>
        <source>One arena, the same for everyone today</source>
        <translation>Una arena, hoy igual para todos</translation>
    </message>
    <message>
        <source>See a bot fill the whole board</source>
        <translation>Mira cómo un bot llena la arena</translation>
    </message>
    <message>
        <source>Twists</source>
        <translation>Variantes</translation>
    </message>
    <message>
        <source>Ten new rules to mix as you like</source>
        <translation>Diez reglas nuevas para mezclar</translation>
    </message>
    <message>
        <source>Up to four friends, and bots to beat</source>
        <translation>Hasta cuatro amigos, y bots rivales</translation>
    </message>
    <message>
        <source>Board size</source>
        <translation>Tamaño de la arena</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Fruit on the board</source>
        <translation>Frutas en el tablero</translation>
    </message>
</context>
<context>
    <name>SnakeProblems</name>
    <message>
        <source>There is no start for a snake.</source>
        <translation>No hay ningún inicio para una serpiente.</translation>
    </message>
    <message>
        <source>Start %1, at %2, is on a wall, a portal or another start.</source>
        <translation>El inicio %1, en %2, está sobre un muro, un portal u otro inicio.</translation>
    </message>
    <message>
        <source>The portal at %1 has no exit.</source>
        <translation>El portal en %1 no tiene salida.</translation>
    </message>
    <message>
        <source>There is no square where fruit can appear.</source>
        <translation>No hay ninguna casilla donde pueda aparecer fruta.</translation>
    </message>
    <message>
        <source>Start %1, at %2, faces a wall.</source>
        <translation>El inicio %1, en %2, mira hacia un muro.</translation>
    </message>
    <message>
        <source>The portal at %1 is on a wall or another portal.</source>
        <translation>El portal en %1 está sobre un muro u otro portal.</translation>
    </message>
    <message>
        <source>The exit of the portal at %1 is blocked.</source>
        <translation>La salida del portal en %1 está bloqueada.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln square(s) at %1 cannot be reached.</source>
        <translation>
            <numerusform>%Ln casilla en %1 es inalcanzable.</numerusform>
            <numerusform>%Ln casillas en %1 son inalcanzables.</numerusform>
        </translation>
    </message>
    <message>
        <source>The fruit at %1 is not on a free square that a snake can reach.</source>
        <translation>La fruta en %1 no está en una casilla libre al alcance de una serpiente.</translation>
    </message>
    <message>
        <source>The fruit goal is %1, but there is room for only %2.</source>
        <translation>La meta de frutas es %1, pero solo hay sitio para %2.</translation>
    </message>
    <message>
        <source>Fruit may fall in a dead end, as at %1, where eating it means a crash.</source>
        <translation>La fruta puede caer en un callejón sin salida, como en %1, donde comerla es chocar.</translation>
    </message>
    <message>
        <source>No switch within reach works the door at %1.</source>
        <translation>Ningún pulsador al alcance mueve la puerta de %1.</translation>
    </message>
    <message>
        <source>The switch at %1 has no door to work.</source>
        <translation>El pulsador de %1 no tiene ninguna puerta que mover.</translation>
    </message>
    <message>
        <source>The doors can shut a snake in at %1, away from every switch.</source>
        <translation>Las puertas pueden encerrar a una serpiente en %1, lejos de todo pulsador.</translation>
    </message>
    <message>
        <source>The patrol at %1 is on something, or has nowhere to go.</source>
        <translation>La patrulla de %1 está encima de algo o no tiene adónde ir.</translation>
    </message>
    <message>
        <source>The exit at %1 does nothing, because the goal is not to get out.</source>
        <translation>La salida de %1 no hace nada, porque el objetivo no es salir.</translation>
    </message>
    <message>
        <source>The move limit is %1, but the way to the exit takes %2.</source>
        <translation>El límite de pasos es %1, pero llegar a la salida lleva %2.</translation>
    </message>
    <message>
        <source>The portal at %1 would stop the snake and its reflection from moving together.</source>
        <translation>El portal de %1 impediría que la serpiente y su reflejo se muevan juntos.</translation>
    </message>
    <message numerus="yes">
        <source>The player and the rivals need %n start(s).</source>
        <translation>
            <numerusform>El jugador y los rivales necesitan %n inicio.</numerusform>
            <numerusform>El jugador y los rivales necesitan %n inicios.</numerusform>
        </translation>
    </message>
    <message>
        <source>The reflection would start at %1, which is not free.</source>
        <translation>El reflejo empezaría en %1, que no está libre.</translation>
    </message>
    <message>
        <source>The goal is to get out, but no exit is within reach.</source>
        <translation>El objetivo es salir, pero no hay ninguna salida al alcance.</translation>
    </message>
    <message>
        <source>This goal needs a move limit.</source>
        <translation>Este objetivo necesita un límite de pasos.</translation>
    </message>
    <message>
        <source>There is no rival to beat.</source>
        <translation>No hay ningún rival que superar.</translation>
    </message>
    <message>
        <source>Add a start</source>
        <translation>Añadir un inicio</translation>
    </message>
    <message>
        <source>Clear the clash</source>
        <translation>Resolver el conflicto</translation>
    </message>
    <message>
        <source>Turn the start</source>
        <translation>Girar el inicio</translation>
    </message>
    <message>
        <source>Remove the portal</source>
        <translation>Quitar el portal</translation>
    </message>
    <message>
        <source>Open the exit</source>
        <translation>Abrir la salida</translation>
    </message>
    <message>
        <source>Fill with wall</source>
        <translation>Rellenar con muro</translation>
    </message>
    <message>
        <source>Remove the fruit</source>
        <translation>Quitar la fruta</translation>
    </message>
    <message>
        <source>Lower the goal</source>
        <translation>Bajar la meta</translation>
    </message>
    <message>
        <source>Make it bare floor</source>
        <translation>Poner suelo sin fruta</translation>
    </message>
    <message>
        <source>Remove the switch</source>
        <translation>Quitar el pulsador</translation>
    </message>
    <message>
        <source>Remove the patrol</source>
        <translation>Quitar la patrulla</translation>
    </message>
    <message>
        <source>Make it the goal</source>
        <translation>Hacerla el objetivo</translation>
    </message>
    <message>
        <source>Add starts</source>
        <translation>Añadir inicios</translation>
    </message>
    <message>
        <source>Set a limit</source>
        <translation>Poner un límite</translation>
    </message>
    <message>
        <source>Add a rival</source>
        <translation>Añadir un rival</translation>
    </message>
</context>
<context>
    <name>SnakeReport</name>
    <message>
        <source>Stay alive!</source>
        <translation>¡Sigue con vida!</translation>
    </message>
    <message>
        <source>Score more than your rivals!</source>
        <translation>¡Haz más puntos que tus rivales!</translation>
    </message>
    <message>
        <source>Eat the fruit, then get out!</source>
        <translation>¡Come la fruta y sal!</translation>
    </message>
    <message>
        <source>Get to the exit!</source>
        <translation>¡Llega a la salida!</translation>
    </message>
    <message>
        <source>Eat the fruit!</source>
        <translation>¡Come la fruta!</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Fruit</source>
        <translation>Frutas</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Rivales</translation>
    </message>
    <message>
        <source>Score to beat</source>
        <translation>Marca a superar</translation>
    </message>
    <message>
        <source>Doors</source>
        <translation>Puertas</translation>
    </message>
    <message>
        <source>Slowed</source>
        <extracomment>The label of how many more moves the game is slowed for.</extracomment>
        <translation>Freno</translation>
    </message>
    <message>
        <source>Eat all you can, and win a medal!</source>
        <translation>¡Come todo lo que puedas y gana una medalla!</translation>
    </message>
    <message>
        <source>Moves left</source>
        <translation>Pasos restantes</translation>
    </message>
    <message numerus="yes">
        <source>move(s)</source>
        <extracomment>The unit under a number, in a small circle. Leave the number out.</extracomment>
        <translation>
            <numerusform>paso</numerusform>
            <numerusform>pasos</numerusform>
        </translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Vidas</translation>
    </message>
    <message numerus="yes">
        <source>life(s)</source>
        <extracomment>The unit under a number, in a small circle. Leave the number out.</extracomment>
        <translation>
            <numerusform>vida</numerusform>
            <numerusform>vidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message numerus="yes">
        <source>point(s)</source>
        <extracomment>The unit under a number, in a small circle. Leave the number out.</extracomment>
        <translation>
            <numerusform>punto</numerusform>
            <numerusform>puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>Fruit to go</source>
        <translation>Frutas que faltan</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>Win without a crash</source>
        <translation>Gana sin chocar</translation>
    </message>
    <message numerus="yes">
        <source>Win in %Ln move(s)</source>
        <extracomment>The number is how many are left before the next star is lost.</extracomment>
        <translation>
            <numerusform>Gana en %Ln paso</numerusform>
            <numerusform>Gana en %Ln pasos</numerusform>
        </translation>
    </message>
    <message>
        <source>You ran out of moves before you had eaten enough.</source>
        <translation>Te quedaste sin pasos antes de comer suficiente.</translation>
    </message>
    <message>
        <source>You did not score more than every rival.</source>
        <translation>No hiciste más puntos que todas tus rivales.</translation>
    </message>
    <message>
        <source>You ran out of moves.</source>
        <translation>Te quedaste sin pasos.</translation>
    </message>
    <message>
        <source>The snake bit itself.</source>
        <translation>La serpiente se mordió.</translation>
    </message>
    <message>
        <source>%1 got you!</source>
        <extracomment>The player has crashed into %1, a rival.</extracomment>
        <translation>¡%1 te atrapó!</translation>
    </message>
    <message>
        <source>The snake ran into another.</source>
        <translation>La serpiente chocó con otra.</translation>
    </message>
    <message>
        <source>The snake ran into a patrol.</source>
        <translation>La serpiente chocó con una patrulla.</translation>
    </message>
    <message>
        <source>The snake ate a toadstool.</source>
        <translation>La serpiente se comió una seta.</translation>
    </message>
    <message>
        <source>The snake hit a wall.</source>
        <translation>La serpiente chocó con un muro.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln life(s) left</source>
        <translation>
            <numerusform>%Ln vida restante</numerusform>
            <numerusform>%Ln vidas restantes</numerusform>
        </translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fin de la partida</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Partida terminada</translation>
    </message>
    <message numerus="yes">
        <source>It took %Ln move(s).</source>
        <translation>
            <numerusform>Te llevó %Ln paso.</numerusform>
            <numerusform>Te llevó %Ln pasos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>¡Muy bien!</translation>
    </message>
    <message>
        <source>The board is full!</source>
        <translation>¡La arena está llena!</translation>
    </message>
    <message>
        <source>You made more than %1, the score to beat!</source>
        <translation>¡Hiciste más de %1, la marca a superar!</translation>
    </message>
    <message>
        <source>The score to beat was %1.</source>
        <translation>La marca a superar era %1.</translation>
    </message>
</context>
<context>
    <name>SnakeSpotter</name>
    <message>
        <source>A near miss!</source>
        <translation>¡Por los pelos!</translation>
    </message>
    <message>
        <source>Golden fruit!</source>
        <translation>¡Fruta dorada!</translation>
    </message>
    <message numerus="yes">
        <source>%n fruit in a row!</source>
        <translation>
            <numerusform>¡%n fruta seguida!</numerusform>
            <numerusform>¡%n frutas seguidas!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln fruit eaten!</source>
        <translation>
            <numerusform>¡%Ln fruta comida!</numerusform>
            <numerusform>¡%Ln frutas comidas!</numerusform>
        </translation>
    </message>
    <message>
        <source>The first fruit!</source>
        <translation>¡La primera fruta!</translation>
    </message>
    <message>
        <source>%1 got %2!</source>
        <extracomment>%2 has crashed into %1.</extracomment>
        <translation>¡%1 atrapó a %2!</translation>
    </message>
    <message>
        <source>The winning move!</source>
        <translation>¡La jugada ganadora!</translation>
    </message>
    <message>
        <source>The board is full!</source>
        <translation>¡La arena está llena!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>¡Gana %1!</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 gana la ronda</translation>
    </message>
</context>
<context>
    <name>SoundSwitches</name>
    <message>
        <source>Music</source>
        <translation>Música</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
</context>
<context>
    <name>SystemNetwork</name>
    <message>
        <source>“%1” is not an address like %2.</source>
        <translation>«%1» no es una dirección como %2.</translation>
    </message>
    <message>
        <source>This computer does not have the address %1.</source>
        <translation>Este equipo no tiene la dirección %1.</translation>
    </message>
    <message>
        <source>Port %1 could not be opened. Another program may be using it.</source>
        <translation>No se pudo abrir el puerto %1. Puede que lo use otro programa.</translation>
    </message>
</context>
<context>
    <name>TableWords</name>
    <message>
        <source>Earlier rules (version %1)</source>
        <translation>Reglas anteriores (versión %1)</translation>
    </message>
    <message>
        <source>Newer rules (version %1)</source>
        <translation>Reglas más nuevas (versión %1)</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Tableros</translation>
    </message>
    <message>
        <source>Untitled board</source>
        <translation>Tablero sin título</translation>
    </message>
</context>
<context>
    <name>TogetherHelp</name>
    <message>
        <source>Together</source>
        <translation>Juntos</translation>
    </message>
    <message>
        <source>In one house</source>
        <translation>En la misma casa</translation>
    </message>
    <message>
        <source>One of you presses Play Together and hosts a game. The others press Play Together and pick that game, and the host lets them in.</source>
        <translation>Uno pulsa Jugar juntos y crea una partida. Los demás pulsan Jugar juntos y la eligen, y el anfitrión los deja entrar.</translation>
    </message>
    <message>
        <source>With an invite</source>
        <translation>Con una invitación</translation>
    </message>
    <message>
        <source>Press Invite in the lobby, and send it in a chat. Whoever pastes it into Serpentine comes straight in.</source>
        <translation>Pulsa Invitar en la sala y envía la invitación por un chat. Quien la pegue en Serpentine entra directamente.</translation>
    </message>
    <message>
        <source>Far away</source>
        <translation>Desde lejos</translation>
    </message>
    <message>
        <source>Friends must be able to reach the host. Use a VPN that you all share, or have the host&apos;s router pass on UDP port %1. A grown-up can help.</source>
        <translation>Tus amigos tienen que poder llegar al anfitrión. Usa una VPN que tengan todos, o haz que el router del anfitrión deje pasar el puerto UDP %1. Un adulto puede ayudar.</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Sitios</translation>
    </message>
    <message>
        <source>Snake has six seats, and Gems has two. Press your own to change your look or to only watch. Press a free one to add someone at your computer.</source>
        <translation>Serpiente tiene seis sitios y Gemas tiene dos. Pulsa el tuyo para cambiar tu aspecto o para solo mirar. Pulsa uno libre para añadir a alguien en tu equipo.</translation>
    </message>
    <message>
        <source>No pause</source>
        <translation>Sin pausa</translation>
    </message>
    <message>
        <source>The game never waits. If you lose your connection, a bot plays for you until you are back.</source>
        <translation>La partida nunca espera. Si pierdes la conexión, un bot juega por ti hasta que vuelvas.</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>Di algo</translation>
    </message>
    <message>
        <source>Press Say to cheer with a few words. Nobody can type messages, and the leader can remove anyone.</source>
        <translation>Pulsa Decir para animar con unas palabras. Nadie puede escribir mensajes, y el líder puede echar a cualquiera.</translation>
    </message>
</context>
<context>
    <name>TroubleWords</name>
    <message>
        <source>The game is there, but it does not answer</source>
        <translation>La partida está ahí, pero no responde</translation>
    </message>
    <message>
        <source>A firewall on the host&apos;s computer may be in the way. Ask the host to allow Serpentine, or UDP port %1.</source>
        <translation>Puede que lo impida un cortafuegos del anfitrión. Pídele que permita Serpentine, o el puerto UDP %1.</translation>
    </message>
    <message>
        <source>Nobody answers</source>
        <translation>Nadie responde</translation>
    </message>
    <message>
        <source>Check that the game is still open. Its computer must allow Serpentine through the firewall. From far away, its router must also pass on UDP port %1.</source>
        <translation>Comprueba que la partida sigue abierta. Su equipo debe permitir Serpentine en el cortafuegos. Desde lejos, su router también debe dejar pasar el puerto UDP %1.</translation>
    </message>
    <message>
        <source>You have different versions</source>
        <translation>Las versiones son distintas</translation>
    </message>
    <message>
        <source>The host has Serpentine %1, and you have %2. Get the same one on both computers.</source>
        <translation>El anfitrión tiene Serpentine %1 y tú tienes %2. Instala la misma en los dos equipos.</translation>
    </message>
    <message>
        <source>This invite does not work any more</source>
        <translation>Esta invitación ya no sirve</translation>
    </message>
    <message>
        <source>Ask for a new one.</source>
        <translation>Pide una nueva.</translation>
    </message>
    <message>
        <source>This game is full</source>
        <translation>La partida está llena</translation>
    </message>
    <message>
        <source>Try again when someone has left.</source>
        <translation>Prueba otra vez cuando alguien se haya ido.</translation>
    </message>
    <message>
        <source>You were not let in</source>
        <translation>No te han dejado entrar</translation>
    </message>
    <message>
        <source>Ask for an invite, or try again.</source>
        <translation>Pide una invitación o prueba otra vez.</translation>
    </message>
    <message>
        <source>You were removed from this game</source>
        <translation>Te han echado de la partida</translation>
    </message>
    <message>
        <source>You can host a game of your own.</source>
        <translation>Puedes crear tu propia partida.</translation>
    </message>
    <message>
        <source>The host has left</source>
        <translation>El anfitrión se ha ido</translation>
    </message>
    <message>
        <source>To play on, one of you can host a new game.</source>
        <translation>Para seguir, alguien puede crear una partida nueva.</translation>
    </message>
    <message>
        <source>The connection was lost</source>
        <translation>Se perdió la conexión</translation>
    </message>
    <message>
        <source>Serpentine keeps trying for a while. Check your network. The host may also have gone.</source>
        <translation>Serpentine lo sigue intentando un rato. Revisa tu red. También puede que el anfitrión se haya ido.</translation>
    </message>
    <message>
        <source>You joined again somewhere else</source>
        <translation>Has entrado desde otro sitio</translation>
    </message>
    <message>
        <source>Your place is there now.</source>
        <translation>Ahora juegas desde allí.</translation>
    </message>
    <message>
        <source>The two computers do not agree</source>
        <translation>Los dos equipos no coinciden</translation>
    </message>
    <message>
        <source>Check that both have the same version of Serpentine, then try again.</source>
        <translation>Comprueba que los dos tienen la misma versión de Serpentine y prueba otra vez.</translation>
    </message>
</context>
<context>
    <name>VariantWords</name>
    <message>
        <source>Rubble</source>
        <translation>Escombros</translation>
    </message>
    <message>
        <source>Each fruit leaves a stone somewhere</source>
        <translation>Cada fruta deja una piedra en algún sitio</translation>
    </message>
    <message>
        <source>The stones stay for good, so the board gets tighter with every fruit.</source>
        <translation>Las piedras se quedan, así que hay menos sitio con cada fruta.</translation>
    </message>
    <message>
        <source>Statue</source>
        <translation>Estatua</translation>
    </message>
    <message>
        <source>Eat, and your shape stays as stone for a while</source>
        <translation>Al comer, tu forma queda un rato en piedra</translation>
    </message>
    <message>
        <source>Eat while you lie straight, and the stones that you leave are easy to get round.</source>
        <translation>Come con el cuerpo recto, y las piedras que dejas serán fáciles de rodear.</translation>
    </message>
    <message>
        <source>Poison</source>
        <translation>Veneno</translation>
    </message>
    <message>
        <source>A deadly toadstool grows by each fruit</source>
        <translation>Junto a cada fruta crece una seta mortal</translation>
    </message>
    <message>
        <source>Look where the toadstool is before you go in, and plan your way out.</source>
        <translation>Mira dónde está la seta antes de acercarte, y piensa cómo salir.</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>Keys for locks.</extracomment>
        <translation>Llaves</translation>
    </message>
    <message>
        <source>Take the key to unlock the fruit</source>
        <translation>Toma la llave para liberar la fruta</translation>
    </message>
    <message>
        <source>You slide right over a locked fruit. Fetch its key first.</source>
        <translation>Pasas por encima de una fruta con candado. Busca antes su llave.</translation>
    </message>
    <message>
        <source>Winged</source>
        <translation>Alas</translation>
    </message>
    <message>
        <source>The fruit flies about</source>
        <translation>La fruta va volando</translation>
    </message>
    <message>
        <source>A flying fruit stops to hover when your head comes close.</source>
        <translation>La fruta que vuela se para cuando tu cabeza se acerca.</translation>
    </message>
    <message>
        <source>Twin</source>
        <extracomment>A twist, in which the snake has a head at either end.</extracomment>
        <translation>Gemela</translation>
    </message>
    <message>
        <source>Each fruit swaps your head and tail</source>
        <translation>Cada fruta intercambia tu cabeza y tu cola</translation>
    </message>
    <message>
        <source>Before you eat, look at your tail. That is where you will go on from.</source>
        <translation>Antes de comer, mira tu cola. Seguirás desde allí.</translation>
    </message>
    <message>
        <source>Warp</source>
        <extracomment>A twist, in which the snake jumps from fruit to fruit.</extracomment>
        <translation>Salto</translation>
    </message>
    <message>
        <source>Go into one fruit, come out of the other</source>
        <translation>Entra por una fruta y sal por la otra</translation>
    </message>
    <message>
        <source>You keep going the same way, so look what lies behind the other fruit.</source>
        <translation>Sigues en la misma dirección, así que mira qué hay tras la otra fruta.</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Espejo</translation>
    </message>
    <message>
        <source>Your reflection must live too</source>
        <translation>Tu reflejo también debe vivir</translation>
    </message>
    <message>
        <source>When you go left, the other snake goes right. Keep out of the middle, where you meet.</source>
        <translation>Cuando vas a la izquierda, la otra va a la derecha. Evita el centro, donde se cruzan.</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Niebla</translation>
    </message>
    <message>
        <source>You see only what is near</source>
        <translation>Solo ves lo que está cerca</translation>
    </message>
    <message>
        <source>Fruit glows in the dark. Walls do not, so remember where they are.</source>
        <translation>La fruta brilla en la oscuridad. Los muros no, así que recuerda dónde están.</translation>
    </message>
    <message>
        <source>Peaceful</source>
        <translation>Calma</translation>
    </message>
    <message>
        <source>You cannot crash, so finish when you like</source>
        <translation>Sin choques; termina cuando quieras</translation>
    </message>
    <message>
        <source>Your snake just waits when something is in its way. Try to fill the board!</source>
        <translation>Tu serpiente espera si algo le corta el paso. ¡Intenta llenar el tablero!</translation>
    </message>
</context>
<context>
    <name>Verdicts</name>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message numerus="yes">
        <source>A win usually takes %Ln move(s).</source>
        <translation>
            <numerusform>Ganar suele llevar %Ln movimiento.</numerusform>
            <numerusform>Ganar suele llevar %Ln movimientos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Too hard?</source>
        <translation>¿Demasiado difícil?</translation>
    </message>
    <message>
        <source>No bot could win it.</source>
        <translation>Ningún bot pudo ganar.</translation>
    </message>
    <message>
        <source>Most players should win it in a try or two.</source>
        <translation>Casi todos deberían ganar en uno o dos intentos.</translation>
    </message>
    <message>
        <source>It may take a player a few tries.</source>
        <translation>Puede llevar unos pocos intentos.</translation>
    </message>
    <message>
        <source>It may take a player many tries.</source>
        <translation>Puede llevar muchos intentos.</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Juego libre</translation>
    </message>
    <message>
        <source>It has no goal, so players try for a high score.</source>
        <translation>No tiene objetivo, así que se juega por los puntos.</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>Imposible</translation>
    </message>
    <message>
        <source>Not known yet</source>
        <translation>Aún no se sabe</translation>
    </message>
    <message>
        <source>%1 %L2%</source>
        <extracomment>A bot, and the share of games that it won.</extracomment>
        <translation>%1 %L2 %</translation>
    </message>
    <message>
        <source>Games won: %1.</source>
        <extracomment>%1 is a list such as &quot;Beginner 40%, Expert 90%&quot;.</extracomment>
        <translation>Partidas ganadas: %1.</translation>
    </message>
    <message>
        <source>The goal cannot be met.</source>
        <translation>El objetivo no se puede cumplir.</translation>
    </message>
</context>
<context>
    <name>VersusTogether</name>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Slow speed</source>
        <translation>Vel. lenta</translation>
    </message>
    <message>
        <source>Normal speed</source>
        <translation>Vel. normal</translation>
    </message>
    <message>
        <source>Fast speed</source>
        <translation>Vel. rápida</translation>
    </message>
</context>
<context>
    <name>serpentine::AdviceDialog</name>
    <message>
        <source>Working…</source>
        <translation>Trabajando…</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>&amp;Aplicar</translation>
    </message>
</context>
<context>
    <name>serpentine::ArrowPad</name>
    <message>
        <source>Up</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
</context>
<context>
    <name>serpentine::BackupPage</name>
    <message>
        <source>A backup is one file with everything: all players and their games, My Boards and the settings.</source>
        <translation>Una copia es un archivo con todo: los jugadores y sus partidas, Mis tableros y los ajustes.</translation>
    </message>
    <message>
        <source>Back Up…</source>
        <translation>Crear copia…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Restaurar…</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Procesando…</translation>
    </message>
</context>
<context>
    <name>serpentine::BadgeTracker</name>
    <message>
        <source>Either game</source>
        <translation>Cualquier juego</translation>
    </message>
    <message>
        <source>Score Beater</source>
        <translation>Rompemarcas</translation>
    </message>
    <message>
        <source>Top the score to beat, or win silver, in five Dailies</source>
        <translation>Supera la marca a batir, o gana plata, en cinco Diarios</translation>
    </message>
    <message>
        <source>Regular</source>
        <extracomment>A badge, for someone who comes every day.</extracomment>
        <translation>Habitual</translation>
    </message>
    <message>
        <source>Keep a streak of Dailies for seven days</source>
        <translation>Mantén una racha de Diarios de siete días</translation>
    </message>
    <message>
        <source>Super Fan</source>
        <translation>Superfán</translation>
    </message>
    <message>
        <source>Keep a streak of Dailies for thirty days</source>
        <translation>Mantén una racha de Diarios de treinta días</translation>
    </message>
    <message>
        <source>Guest of Honour</source>
        <translation>Visita de honor</translation>
    </message>
    <message>
        <source>Win a board that someone else designed</source>
        <translation>Gana un tablero diseñado por otra persona</translation>
    </message>
</context>
<context>
    <name>serpentine::BadgesPage</name>
    <message>
        <source>Won</source>
        <extracomment>Said of a badge.</extracomment>
        <translation>Conseguida</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Aún no</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>Insignias</translation>
    </message>
    <message>
        <source>%1 has won %2 of %3.</source>
        <extracomment>%1 is a player. The numbers count badges.</extracomment>
        <translation>%1 ha conseguido %2 de %3.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln earlier game(s) are still being looked through.</source>
        <translation>
            <numerusform>Queda %Ln partida anterior por revisar.</numerusform>
            <numerusform>Quedan %Ln partidas anteriores por revisar.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::BoardPicker</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrella</numerusform>
            <numerusform>%n estrellas</numerusform>
        </translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Tableros</translation>
    </message>
</context>
<context>
    <name>serpentine::BoosterView</name>
    <message>
        <source>Use it on a board of the Journey.</source>
        <translation>Úsalo en un tablero del Viaje.</translation>
    </message>
    <message numerus="yes">
        <source>Next in %n star(s)</source>
        <extracomment>How many more stars earn the next booster.</extracomment>
        <translation>
            <numerusform>Otro en %n estrella</numerusform>
            <numerusform>Otro en %n estrellas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n left</source>
        <extracomment>%1 is a booster.</extracomment>
        <translation>
            <numerusform>%1: queda %n</numerusform>
            <numerusform>%1: quedan %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::CalendarPage</name>
    <message>
        <source>Previous month</source>
        <translation>Mes anterior</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Mes siguiente</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendario</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Finish either game today to keep your streak.</source>
        <translation>Termina hoy uno de los dos juegos para mantener tu racha.</translation>
    </message>
    <message>
        <source>Finish either game today to start a streak.</source>
        <translation>Termina hoy uno de los dos juegos para empezar una racha.</translation>
    </message>
    <message>
        <source>Your streak is safe for today.</source>
        <translation>Tu racha está a salvo por hoy.</translation>
    </message>
    <message>
        <source>Another day&apos;s Daily does not mend your streak.</source>
        <translation>El Diario de otro día no arregla tu racha.</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Racha: %n día</numerusform>
            <numerusform>Racha: %n días</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Longest: %n day(s)</source>
        <translation>
            <numerusform>La más larga: %n día</numerusform>
            <numerusform>La más larga: %n días</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::Canvas</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>The arrow keys move the cursor. Space uses the tool.</source>
        <translation>Las flechas mueven el cursor. Espacio usa la herramienta.</translation>
    </message>
</context>
<context>
    <name>serpentine::CheckPanel</name>
    <message>
        <source>Show the numbers</source>
        <translation>Mostrar los números</translation>
    </message>
    <message>
        <source>Show where bots crash</source>
        <translation>Ver dónde chocan los bots</translation>
    </message>
    <message>
        <source>Show Solution</source>
        <translation>Ver solución</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Jugada anterior</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Jugada siguiente</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>Not playable yet</source>
        <translation>Aún no es jugable</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <extracomment>%1 is a square, such as b3.</extracomment>
        <translation>Ir a %1</translation>
    </message>
    <message>
        <source>There is no obvious way to fix this on this board.</source>
        <translation>No hay una forma obvia de corregir esto en este tablero.</translation>
    </message>
    <message numerus="yes">
        <source>…and %n more problem(s).</source>
        <translation>
            <numerusform>…y %n problema más.</numerusform>
            <numerusform>…y %n problemas más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw any shape on the board, and Fill Puzzle will make a puzzle of it. Or start from another board with New.</source>
        <translation>Dibuja cualquier forma en el tablero, y Colorear puzle la convertirá en un puzle. O parte de otro tablero con Nuevo.</translation>
    </message>
    <message>
        <source>The board is clear.</source>
        <translation>El tablero está vacío.</translation>
    </message>
    <message>
        <source>Move %L1 of %L2: swap %3 and %4.</source>
        <translation>Jugada %L1 de %L2: intercambia %3 y %4.</translation>
    </message>
</context>
<context>
    <name>serpentine::ClipMaker</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>No hay memoria suficiente.</translation>
    </message>
</context>
<context>
    <name>serpentine::CurrentGame</name>
    <message>
        <source>Record</source>
        <extracomment>The best score so far.</extracomment>
        <translation>Récord</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Con ayuda</translation>
    </message>
</context>
<context>
    <name>serpentine::DailyCard</name>
    <message>
        <source>Play %1</source>
        <extracomment>%1 is Gems or Snake.</extracomment>
        <translation>Jugar a %1</translation>
    </message>
    <message>
        <source>Your score: %1</source>
        <translation>Tus puntos: %1</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Aún sin jugar</translation>
    </message>
    <message>
        <source>With help: %1</source>
        <extracomment>%1 is a score.</extracomment>
        <translation>Con ayuda: %1</translation>
    </message>
    <message>
        <source>Score to beat: %1</source>
        <translation>Marca a superar: %1</translation>
    </message>
    <message>
        <source>Again</source>
        <extracomment>A button: play again.</extracomment>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
</context>
<context>
    <name>serpentine::Database</name>
    <message>
        <source>It would pass the limit on the size of a file.</source>
        <translation>Superaría el límite de tamaño de un archivo.</translation>
    </message>
    <message>
        <source>The disk refused it, and may be full.</source>
        <translation>El disco lo rechazó, y puede que esté lleno.</translation>
    </message>
    <message>
        <source>%1 is damaged or is not a Serpentine score file.</source>
        <translation>%1 está dañado o no es un archivo de puntuaciones de Serpentine.</translation>
    </message>
    <message>
        <source>%1 comes from a newer version of Serpentine and has been left untouched.</source>
        <translation>%1 es de una versión más reciente de Serpentine y no se ha modificado.</translation>
    </message>
    <message>
        <source>%1 is in use by another program.</source>
        <translation>Otro programa está usando %1.</translation>
    </message>
    <message>
        <source>%1 cannot be written: it or its folder is read-only.</source>
        <translation>No se puede escribir %1: el archivo o su carpeta es de solo lectura.</translation>
    </message>
    <message>
        <source>%1 cannot be written: the disk is full.</source>
        <translation>No se puede escribir %1: el disco está lleno.</translation>
    </message>
    <message>
        <source>%1 cannot be opened.</source>
        <translation>No se puede abrir %1.</translation>
    </message>
    <message>
        <source>%1 was left in the middle of a change, which cannot be taken back while it or its folder is read-only.</source>
        <translation>%1 quedó a mitad de un cambio, que no se puede revertir mientras el archivo o su carpeta sean de solo lectura.</translation>
    </message>
    <message>
        <source>%1 cannot be used: %2.</source>
        <translation>No se puede usar %1: %2.</translation>
    </message>
    <message>
        <source>%1 cannot be written. %2</source>
        <extracomment>%1 is a file, and %2 a sentence with the cause.</extracomment>
        <translation>No se puede escribir %1. %2</translation>
    </message>
</context>
<context>
    <name>serpentine::Document</name>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
</context>
<context>
    <name>serpentine::DuelPage</name>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>My Boards</source>
        <translation>Mis tableros</translation>
    </message>
    <message>
        <source>Duel on a board of your own</source>
        <translation>Un duelo en uno de tus tableros</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>Un amigo</translation>
    </message>
    <message>
        <source>Your booster.</source>
        <translation>Tu poder.</translation>
    </message>
    <message>
        <source>Your friend&apos;s booster.</source>
        <translation>El poder de tu amigo.</translation>
    </message>
    <message>
        <source>Who is your friend?</source>
        <translation>¿Quién es tu amigo?</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invitado</translation>
    </message>
    <message>
        <source>New Player…</source>
        <translation>Nuevo jugador…</translation>
    </message>
    <message>
        <source>Beat %1 first</source>
        <extracomment>%1 is the name of a bot.</extracomment>
        <translation>Vence antes a %1</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>Ya le has ganado</translation>
    </message>
    <message>
        <source>Clock On</source>
        <extracomment>A button that says whether turns have a time limit.</extracomment>
        <translation>Con reloj</translation>
    </message>
    <message>
        <source>Clock Off</source>
        <translation>Sin reloj</translation>
    </message>
    <message>
        <source>Against %1, who has this booster: %2.</source>
        <translation>Contra %1, que tiene este poder: %2.</translation>
    </message>
    <message>
        <source>No bot can see the gems that will come.</source>
        <translation>Ningún bot puede ver las gemas que vendrán.</translation>
    </message>
    <message>
        <source>Against a friend</source>
        <translation>Contra un amigo</translation>
    </message>
    <message>
        <source>VS</source>
        <extracomment>&quot;Versus&quot;, in two or three letters.</extracomment>
        <translation>VS</translation>
    </message>
    <message>
        <source>Take turns with the same mouse, keys or screen.</source>
        <translation>Se juega por turnos con el mismo ratón, teclado o pantalla.</translation>
    </message>
</context>
<context>
    <name>serpentine::EditActions</name>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Herramientas</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <extracomment>%1 is a change, such as &quot;Draw&quot; or &quot;Cut&quot;.</extracomment>
        <translation>&amp;Deshacer: %1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Rehacer: %1</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cor&amp;tar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Seleccionar todo</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>&amp;Anular selección</translation>
    </message>
    <message>
        <source>&amp;Move Selection</source>
        <translation>&amp;Mover selección</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>&amp;Izquierda</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>&amp;Derecha</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>&amp;Arriba</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>A&amp;bajo</translation>
    </message>
    <message>
        <source>Flip &amp;Horizontally</source>
        <translation>Voltear en &amp;horizontal</translation>
    </message>
    <message>
        <source>Flip &amp;Vertically</source>
        <translation>Voltear en &amp;vertical</translation>
    </message>
    <message>
        <source>R&amp;otate Right</source>
        <translation>&amp;Girar a la derecha</translation>
    </message>
    <message>
        <source>Rotate &amp;Left</source>
        <translation>Girar a la &amp;izquierda</translation>
    </message>
    <message>
        <source>Re&amp;size Board…</source>
        <translation>Redimensionar ta&amp;blero…</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation>&amp;Pincel</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>&amp;Rellenar</translation>
    </message>
    <message>
        <source>&amp;Rectangle</source>
        <translation>Rec&amp;tángulo</translation>
    </message>
    <message>
        <source>&amp;Eraser</source>
        <translation>Borra&amp;dor</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>&amp;Seleccionar</translation>
    </message>
    <message>
        <source>&amp;Pick from the Board</source>
        <translation>T&amp;omar del tablero</translation>
    </message>
    <message>
        <source>Mirror Drawing &amp;Horizontally</source>
        <translation>Reflejar dibujo en &amp;horizontal</translation>
    </message>
    <message>
        <source>Mirror Drawing &amp;Vertically</source>
        <translation>Reflejar dibujo en &amp;vertical</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Acercar</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>A&amp;lejar</translation>
    </message>
    <message>
        <source>&amp;Fit Board</source>
        <translation>A&amp;justar a la ventana</translation>
    </message>
    <message>
        <source>&amp;Next Board</source>
        <translation>Tablero &amp;siguiente</translation>
    </message>
    <message>
        <source>&amp;Previous Board</source>
        <translation>Tablero an&amp;terior</translation>
    </message>
</context>
<context>
    <name>serpentine::EditNews</name>
    <message>
        <source>Removed: %1.</source>
        <extracomment>%1 is a list such as &quot;2 portals, 1 start&quot;.</extracomment>
        <translation>Se quitó: %1.</translation>
    </message>
    <message>
        <source>No room for: %1.</source>
        <translation>No hay sitio para: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln portal(s) lost the other end.</source>
        <translation>
            <numerusform>%Ln portal perdió su otro extremo.</numerusform>
            <numerusform>%Ln portales perdieron su otro extremo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo (%1) takes this back.</source>
        <extracomment>%1 is a key, such as Ctrl+Z.</extracomment>
        <translation>Deshacer (%1) lo deja como estaba.</translation>
    </message>
</context>
<context>
    <name>serpentine::EditorPage</name>
    <message>
        <source>Arrows move. Space draws. Tab goes to the pieces.</source>
        <translation>Las flechas mueven. Espacio dibuja. Tab va a las piezas.</translation>
    </message>
    <message>
        <source>Click to place it. The eraser (E) removes it.</source>
        <translation>Haz clic para colocar. El borrador (E) quita.</translation>
    </message>
    <message>
        <source>Click to fill an area of squares that are the same.</source>
        <translation>Haz clic para rellenar un área de casillas iguales.</translation>
    </message>
    <message>
        <source>Drag to draw a rectangle. Shift draws only its outline.</source>
        <translation>Arrastra para crear un rectángulo. Mayús: solo el contorno.</translation>
    </message>
    <message>
        <source>Drag to erase. Shift erases a line.</source>
        <translation>Arrastra para borrar. Mayús borra una línea.</translation>
    </message>
    <message>
        <source>Drag to select, then drag to move. X and Y flip, Z rotates.</source>
        <translation>Arrastra para seleccionar y mover. X e Y voltean, Z gira.</translation>
    </message>
    <message>
        <source>Drag to draw. Shift draws a line. Right-click picks from the board.</source>
        <translation>Arrastra para dibujar. Mayús traza una línea. Clic derecho toma la pieza.</translation>
    </message>
    <message>
        <source>Editor tools</source>
        <translation>Herramientas del editor</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Go to Home. The board stays open.</source>
        <translation>Ir a Inicio. El tablero sigue abierto.</translation>
    </message>
    <message>
        <source>&amp;Test Play</source>
        <translation>Pro&amp;bar</translation>
    </message>
    <message>
        <source>Bots in a test play</source>
        <translation>Bots en la prueba</translation>
    </message>
    <message>
        <source>No safety copy of your work could be kept. %1</source>
        <translation>No se pudo guardar una copia de seguridad de tu trabajo. %1</translation>
    </message>
    <message>
        <source>%1  (%L2 × %L3 selected)</source>
        <translation>%1  (selección de %L2 × %L3)</translation>
    </message>
    <message>
        <source>This board cannot be played yet.</source>
        <translation>Este tablero aún no se puede jugar.</translation>
    </message>
</context>
<context>
    <name>serpentine::FileActions</name>
    <message>
        <source>New</source>
        <translation>Nuevo</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>S&amp;hare…</source>
        <translation>&amp;Compartir…</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar c&amp;omo…</translation>
    </message>
    <message>
        <source>C&amp;lose Board</source>
        <translation>C&amp;errar tablero</translation>
    </message>
    <message>
        <source>Copy as &amp;Text</source>
        <translation>Copiar como &amp;texto</translation>
    </message>
    <message>
        <source>Paste &amp;Board</source>
        <translation>&amp;Pegar tablero</translation>
    </message>
    <message>
        <source>&amp;New Board</source>
        <translation>&amp;Nuevo tablero</translation>
    </message>
    <message>
        <source>From the Journey</source>
        <translation>Desde el Viaje</translation>
    </message>
    <message>
        <source>From a Puzzle</source>
        <translation>Desde un puzle</translation>
    </message>
    <message>
        <source>From a Challenge</source>
        <translation>Desde un desafío</translation>
    </message>
    <message>
        <source>From a Campaign Arena</source>
        <translation>Desde una arena de Campaña</translation>
    </message>
    <message>
        <source>From a Versus Arena</source>
        <translation>Desde una arena de Versus</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>No Recent Boards</source>
        <translation>No hay tableros recientes</translation>
    </message>
</context>
<context>
    <name>serpentine::FileCommands</name>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>¿Guardar los cambios en «%1»?</translation>
    </message>
    <message>
        <source>Making a board…</source>
        <translation>Creando un tablero…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>“%1” could not be opened.</source>
        <translation>No se pudo abrir «%1».</translation>
    </message>
    <message>
        <source>“%1” was opened with these changes:</source>
        <translation>«%1» se abrió con estos cambios:</translation>
    </message>
    <message>
        <source>Open Board</source>
        <translation>Abrir tablero</translation>
    </message>
    <message>
        <source>Unsaved work on “%1” was left behind. Recover it?</source>
        <translation>Quedó trabajo sin guardar en «%1». ¿Quieres recuperarlo?</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Throw It Away</source>
        <translation>Tirarlo</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Ahora no</translation>
    </message>
    <message>
        <source>Your unsaved work has been recovered.</source>
        <translation>Se recuperó tu trabajo sin guardar.</translation>
    </message>
    <message>
        <source>The board is on the clipboard as text, ready to send.</source>
        <translation>El tablero está en el portapapeles como texto, listo para enviar.</translation>
    </message>
    <message>
        <source>This text holds nothing that can be pasted here.</source>
        <translation>Este texto no contiene nada que se pueda pegar aquí.</translation>
    </message>
</context>
<context>
    <name>serpentine::FileFollower</name>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>“%1” is no longer there. Your board is still here, but is not saved.</source>
        <translation>«%1» ya no está allí. Tu tablero sigue aquí, pero no está guardado.</translation>
    </message>
</context>
<context>
    <name>serpentine::FillOptions</name>
    <message>
        <source>Any</source>
        <extracomment>Any number of moves.</extracomment>
        <translation>Las que sean</translation>
    </message>
    <message>
        <source>Moves of the shortest solution</source>
        <translation>Jugadas de la solución más corta</translation>
    </message>
    <message>
        <source>&amp;Moves:</source>
        <translation>&amp;Jugadas:</translation>
    </message>
    <message>
        <source>A&amp;nother</source>
        <translation>&amp;Otro</translation>
    </message>
    <message>
        <source>&amp;Keep its form</source>
        <translation>&amp;Mantener la forma</translation>
    </message>
    <message>
        <source>The board is cut to the shape, so that it does not fall into a heap.</source>
        <translation>El tablero se recorta a la forma, para que no caiga en un montón.</translation>
    </message>
</context>
<context>
    <name>serpentine::GameCard</name>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Play %1</source>
        <extracomment>%1 is Gems or Snake.</extracomment>
        <translation>Jugar a %1</translation>
    </message>
    <message>
        <source>More ways to play %1</source>
        <translation>Más formas de jugar a %1</translation>
    </message>
</context>
<context>
    <name>serpentine::GameColumns</name>
    <message>
        <source>With help</source>
        <translation>Con ayuda</translation>
    </message>
    <message>
        <source>Date</source>
        <extracomment>The headings of columns. &quot;Time&quot; is how long the game took.</extracomment>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
</context>
<context>
    <name>serpentine::GameDialog</name>
    <message>
        <source>Watch</source>
        <translation>Mirar</translation>
    </message>
    <message>
        <source>Beat This</source>
        <translation>Supéralo</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartir</translation>
    </message>
    <message>
        <source>Top Scores</source>
        <translation>Los mejores</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Eliminar…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Con ayuda</translation>
    </message>
    <message>
        <source>Played for %1</source>
        <extracomment>%1 is a length of time, such as 2:05.</extracomment>
        <translation>Tiempo jugado: %1</translation>
    </message>
    <message>
        <source>This game has no replay.</source>
        <translation>Esta partida no tiene repetición.</translation>
    </message>
    <message>
        <source>Number %1 in the top scores</source>
        <translation>Número %1 entre los mejores</translation>
    </message>
</context>
<context>
    <name>serpentine::GamePage</name>
    <message>
        <source>Got It</source>
        <translation>Entendido</translation>
    </message>
</context>
<context>
    <name>serpentine::GameResults</name>
    <message>
        <source>So close!</source>
        <translation>¡Por poco!</translation>
    </message>
    <message>
        <source>This game does not count.</source>
        <translation>Esta partida no cuenta.</translation>
    </message>
</context>
<context>
    <name>serpentine::GameStarter</name>
    <message>
        <source>This game cannot be continued.</source>
        <translation>No se puede continuar esta partida.</translation>
    </message>
    <message>
        <source>This game cannot be continued. Its file is kept as %1.</source>
        <translation>No se puede continuar esta partida. Su archivo se conserva como %1.</translation>
    </message>
    <message>
        <source>It has been played to its end already, and is among the scores.</source>
        <translation>Ya se jugó hasta el final y está entre las puntuaciones.</translation>
    </message>
    <message>
        <source>This replay cannot be played.</source>
        <translation>Esta repetición no se puede reproducir.</translation>
    </message>
    <message>
        <source>This board cannot be played.</source>
        <translation>Este tablero no se puede jugar.</translation>
    </message>
    <message>
        <source>The editor can show you why.</source>
        <translation>El editor puede mostrarte por qué.</translation>
    </message>
    <message numerus="yes">
        <source>You have an unfinished game in this mode, with %Ln point(s). A new game replaces it.</source>
        <translation>
            <numerusform>Tienes una partida sin terminar en este modo, con %Ln punto. Una nueva la reemplaza.</numerusform>
            <numerusform>Tienes una partida sin terminar en este modo, con %Ln puntos. Una nueva la reemplaza.</numerusform>
        </translation>
    </message>
    <message>
        <source>Continue It</source>
        <translation>Continuarla</translation>
    </message>
    <message>
        <source>Start a New Game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>serpentine::GameText</name>
    <message>
        <source>No name</source>
        <translation>Sin nombre</translation>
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
        <translation>%L1 % de la marca</translation>
    </message>
    <message numerus="yes">
        <source>depth %Ln</source>
        <translation>
            <numerusform>profundidad %Ln</numerusform>
            <numerusform>profundidad %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>level %Ln</source>
        <translation>
            <numerusform>nivel %Ln</numerusform>
            <numerusform>nivel %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>length %Ln</source>
        <translation>
            <numerusform>longitud %Ln</numerusform>
            <numerusform>longitud %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es) in a row</source>
        <translation>
            <numerusform>%Ln línea seguida</numerusform>
            <numerusform>%Ln líneas seguidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s) won</source>
        <translation>
            <numerusform>%Ln ronda ganada</numerusform>
            <numerusform>%Ln rondas ganadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln fruit(s)</source>
        <translation>
            <numerusform>%Ln fruta</numerusform>
            <numerusform>%Ln frutas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln jugada</numerusform>
            <numerusform>%Ln jugadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln life(s) left</source>
        <translation>
            <numerusform>%Ln vida restante</numerusform>
            <numerusform>%Ln vidas restantes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hint(s)</source>
        <translation>
            <numerusform>%Ln pista</numerusform>
            <numerusform>%Ln pistas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln undo(s)</source>
        <translation>
            <numerusform>%Ln jugada deshecha</numerusform>
            <numerusform>%Ln jugadas deshechas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln booster(s)</source>
        <translation>
            <numerusform>%Ln poder</numerusform>
            <numerusform>%Ln poderes</numerusform>
        </translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>Puntos: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln estrella</numerusform>
            <numerusform>%Ln estrellas</numerusform>
        </translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Con ayuda</translation>
    </message>
</context>
<context>
    <name>serpentine::GameWords</name>
    <message>
        <source>Daily of %1</source>
        <extracomment>%1 is a date.</extracomment>
        <translation>Diario del %1</translation>
    </message>
    <message>
        <source>a guest</source>
        <extracomment>An opponent without a name, as in &quot;Won against a guest&quot;.</extracomment>
        <translation>un invitado</translation>
    </message>
    <message numerus="yes">
        <source>%n guest(s)</source>
        <translation>
            <numerusform>%n invitado</numerusform>
            <numerusform>%n invitados</numerusform>
        </translation>
    </message>
    <message>
        <source>Not finished, against %1</source>
        <extracomment>%1 is a list such as &quot;Ana and 2 careful bots&quot;.</extracomment>
        <translation>Sin terminar, contra %1</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Victoria</translation>
    </message>
    <message>
        <source>Won against %1</source>
        <translation>Victoria contra %1</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>A draw against %1</source>
        <translation>Empate contra %1</translation>
    </message>
    <message>
        <source>Lost</source>
        <extracomment>The result of a game.</extracomment>
        <translation>Derrota</translation>
    </message>
    <message>
        <source>Lost to %1</source>
        <extracomment>%1 is the one opponent.</extracomment>
        <translation>Derrota ante %1</translation>
    </message>
    <message>
        <source>Lost against %1</source>
        <translation>Derrota contra %1</translation>
    </message>
    <message>
        <source>These were played with earlier rules, which scored differently, so they have their own list.</source>
        <translation>Estas partidas se jugaron con reglas anteriores, que puntuaban de otra forma, así que tienen su propia lista.</translation>
    </message>
    <message>
        <source>These were played in a newer Serpentine, which scores differently, so they have their own list.</source>
        <translation>Estas partidas se jugaron en un Serpentine más nuevo, que puntúa de otra forma, así que tienen su propia lista.</translation>
    </message>
    <message>
        <source>Before it was changed</source>
        <extracomment>Said of the scores on an earlier version of a board.</extracomment>
        <translation>Antes del cambio</translation>
    </message>
</context>
<context>
    <name>serpentine::GamesTable</name>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
</context>
<context>
    <name>serpentine::GamesView</name>
    <message>
        <source>&amp;Sort</source>
        <translation>&amp;Ordenar</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>E&amp;liminar…</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>No games match</source>
        <translation>Ninguna partida coincide</translation>
    </message>
    <message>
        <source>Try a mode, a board, or the name of one player.</source>
        <translation>Prueba con un modo, un tablero o el nombre de un jugador.</translation>
    </message>
    <message>
        <source>Show &amp;All</source>
        <translation>Ver &amp;todas</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Página</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partida</numerusform>
            <numerusform>%Ln partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Show &amp;Pictures</source>
        <translation>Ver &amp;imágenes</translation>
    </message>
    <message>
        <source>Show &amp;Columns</source>
        <translation>Ver &amp;columnas</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Página %1 de %2</translation>
    </message>
</context>
<context>
    <name>serpentine::GemsStage</name>
    <message>
        <source>You put it back.</source>
        <translation>Lo has guardado.</translation>
    </message>
    <message>
        <source>That would do nothing.</source>
        <translation>Eso no haría nada.</translation>
    </message>
    <message>
        <source>Extra move!</source>
        <translation>¡Jugada extra!</translation>
    </message>
    <message>
        <source>Bonus time!</source>
        <translation>¡Hora del premio!</translation>
    </message>
    <message>
        <source>No moves! Mixing the gems.</source>
        <translation>¡Sin jugadas! Mezclando las gemas.</translation>
    </message>
    <message>
        <source>Move %L1. Score: %L2.</source>
        <translation>Jugada %L1. Puntos: %L2.</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>¡Se acabó el tiempo!</translation>
    </message>
    <message>
        <source>Point out a move</source>
        <extracomment>A setting: how soon a move is shown to an idle player.</extracomment>
        <translation>Señalar una jugada</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message numerus="yes">
        <source>After %n second(s)</source>
        <translation>
            <numerusform>Tras %n segundo</numerusform>
            <numerusform>Tras %n segundos</numerusform>
        </translation>
    </message>
    <message>
        <source>Dead ends in puzzles</source>
        <translation>Puzles sin salida</translation>
    </message>
    <message>
        <source>Let me find out</source>
        <extracomment>This and the next one are the choices for &quot;Dead ends in puzzles&quot;.</extracomment>
        <translation>Déjame descubrirlo</translation>
    </message>
    <message>
        <source>Tell me</source>
        <translation>Avísame</translation>
    </message>
    <message>
        <source>Your score</source>
        <translation>Tus puntos</translation>
    </message>
    <message>
        <source>Or press its button again to put it back.</source>
        <translation>O pulsa otra vez su botón para guardarlo.</translation>
    </message>
    <message>
        <source>%1, selected</source>
        <extracomment>%1 is a square and its piece, such as &quot;b3, blue gem&quot;.</extracomment>
        <translation>%1, en selección</translation>
    </message>
    <message>
        <source>Go Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>A button that ends the game now.</extracomment>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>That swap makes no line.</source>
        <translation>Ese cambio no forma línea.</translation>
    </message>
    <message>
        <source>Nice!</source>
        <translation>¡Bien!</translation>
    </message>
    <message>
        <source>Super!</source>
        <translation>¡Súper!</translation>
    </message>
    <message>
        <source>Amazing!</source>
        <translation>¡Increíble!</translation>
    </message>
    <message>
        <source>Fantastic!</source>
        <translation>¡Fantástico!</translation>
    </message>
    <message>
        <source>Unstoppable!</source>
        <translation>¡Imparable!</translation>
    </message>
    <message>
        <source>Wow!</source>
        <translation>¡Guau!</translation>
    </message>
    <message>
        <source>Deeper!</source>
        <translation>¡Más hondo!</translation>
    </message>
    <message>
        <source>The board is on fire! Every line makes a blast.</source>
        <translation>¡El tablero está en llamas! Cada línea explota.</translation>
    </message>
    <message>
        <source>On fire!</source>
        <translation>¡En llamas!</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) left</source>
        <translation>
            <numerusform>Queda %n segundo</numerusform>
            <numerusform>Quedan %n segundos</numerusform>
        </translation>
    </message>
    <message>
        <source>Swap two neighbours to get three of a colour in a line.</source>
        <translation>Intercambia dos vecinas para alinear tres de un color.</translation>
    </message>
    <message>
        <source>Drag a gem, or press Space and then an arrow.</source>
        <translation>Arrastra una gema, o pulsa Espacio y luego una flecha.</translation>
    </message>
    <message>
        <source>Press %1 on a gem, and then a direction.</source>
        <translation>Pulsa %1 sobre una gema, y luego una dirección.</translation>
    </message>
    <message>
        <source>Swap %1 with %2.</source>
        <extracomment>Each is a square and its piece, such as &quot;b3, blue gem&quot;.</extracomment>
        <translation>Intercambia %1 con %2.</translation>
    </message>
</context>
<context>
    <name>serpentine::GoalCard</name>
    <message>
        <source>Goal</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>For You</source>
        <translation>Para ti</translation>
    </message>
</context>
<context>
    <name>serpentine::GoalView</name>
    <message>
        <source>Well done!</source>
        <translation>¡Muy bien!</translation>
    </message>
    <message>
        <source>Locked: %1</source>
        <translation>Bloqueado: %1</translation>
    </message>
    <message>
        <source>You have unlocked everything.</source>
        <translation>Lo has desbloqueado todo.</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
</context>
<context>
    <name>serpentine::GreetingDialog</name>
    <message>
        <source>New Pack</source>
        <translation>Nuevo paquete</translation>
    </message>
    <message>
        <source>Greeting and Scenery</source>
        <translation>Saludo y paisaje</translation>
    </message>
    <message>
        <source>Make the Pack</source>
        <translation>Crear el paquete</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>&amp;Greeting</source>
        <translation>&amp;Saludo</translation>
    </message>
    <message>
        <source>Happy birthday, Ana!</source>
        <translation>¡Feliz cumpleaños, Ana!</translation>
    </message>
    <message>
        <source>&amp;Closing message</source>
        <translation>&amp;Mensaje final</translation>
    </message>
    <message>
        <source>You did it! Time for cake.</source>
        <translation>¡Lo lograste! Hora del pastel.</translation>
    </message>
    <message>
        <source>&amp;Author</source>
        <translation>&amp;Autor</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation>Por ejemplo: %1</translation>
    </message>
    <message>
        <source>The usual</source>
        <translation>El habitual</translation>
    </message>
    <message>
        <source>The scenery behind the pack&apos;s boards</source>
        <translation>El paisaje detrás de los tableros del paquete</translation>
    </message>
</context>
<context>
    <name>serpentine::HelpActions</name>
    <message>
        <source>Fill P&amp;uzzle…</source>
        <translation>Colorear p&amp;uzle…</translation>
    </message>
    <message>
        <source>Colours the shape to make an easy, a medium or a hard puzzle.</source>
        <translation>Colorea la forma para crear un puzle fácil, medio o difícil.</translation>
    </message>
    <message>
        <source>Rep&amp;air Puzzle…</source>
        <translation>Rep&amp;arar puzle…</translation>
    </message>
    <message>
        <source>Recolours as few gems as it can to make the puzzle solvable.</source>
        <translation>Cambia el color de las menos gemas posibles para dar solución al puzle.</translation>
    </message>
    <message>
        <source>Ba&amp;lance…</source>
        <translation>E&amp;quilibrar…</translation>
    </message>
    <message>
        <source>Lets the bots play, and suggests a limit and star marks.</source>
        <translation>Pone a jugar a los bots y propone un límite y marcas de estrellas.</translation>
    </message>
</context>
<context>
    <name>serpentine::Histogram</name>
    <message>
        <source>The bot’s scores</source>
        <translation>Puntuaciones del bot</translation>
    </message>
    <message>
        <source>points</source>
        <translation>puntos</translation>
    </message>
</context>
<context>
    <name>serpentine::HistoryCommands</name>
    <message>
        <source>Serpentine backups (*.sqlite)</source>
        <translation>Copias de Serpentine (*.sqlite)</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s)?</source>
        <translation>
            <numerusform>¿Eliminar %Ln partida?</numerusform>
            <numerusform>¿Eliminar %Ln partidas?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reset “%1”? This deletes %Ln game(s), whoever played.</source>
        <translation>
            <numerusform>¿Borrar «%1»? Esto elimina %Ln partida, de cualquier jugador.</numerusform>
            <numerusform>¿Borrar «%1»? Esto elimina %Ln partidas, de cualquier jugador.</numerusform>
        </translation>
    </message>
    <message>
        <source>All that was deleted is gone for good.</source>
        <translation>Todo lo eliminado ha desaparecido para siempre.</translation>
    </message>
    <message>
        <source>Make All Deletions Final</source>
        <translation>Hacer definitivo todo lo eliminado</translation>
    </message>
    <message>
        <source>All the games, stars, players and boards that have been deleted will be gone for good.</source>
        <translation>Todas las partidas, estrellas, jugadores y tableros que se han eliminado desaparecerán para siempre.</translation>
    </message>
    <message>
        <source>Delete for &amp;Good</source>
        <translation>Eliminar para &amp;siempre</translation>
    </message>
    <message>
        <source>Save Scores</source>
        <translation>Guardar puntuaciones</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>Hojas de cálculo (*.csv)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) saved.</source>
        <translation>
            <numerusform>%Ln partida guardada.</numerusform>
            <numerusform>%Ln partidas guardadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Back Up</source>
        <translation>Crear copia de seguridad</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Delete for &amp;good</source>
        <translation>Eliminar para &amp;siempre</translation>
    </message>
    <message numerus="yes">
        <source>Stars and badges stay. You can undo this for %n day(s), unless you delete for good.</source>
        <translation>
            <numerusform>Las estrellas y las insignias se conservan. Puedes deshacerlo durante %n día, salvo que elimines para siempre.</numerusform>
            <numerusform>Las estrellas y las insignias se conservan. Puedes deshacerlo durante %n días, salvo que elimines para siempre.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete Games</source>
        <translation>Eliminar partidas</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) deleted.</source>
        <translation>
            <numerusform>%Ln partida eliminada.</numerusform>
            <numerusform>%Ln partidas eliminadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) deleted, with the stars and badges.</source>
        <translation>
            <numerusform>%Ln partida eliminada, con las estrellas y las insignias.</numerusform>
            <numerusform>%Ln partidas eliminadas, con las estrellas y las insignias.</numerusform>
        </translation>
    </message>
    <message>
        <source>The stars and badges are gone.</source>
        <translation>Se eliminaron las estrellas y las insignias.</translation>
    </message>
    <message>
        <source>Score History</source>
        <translation>Historial de puntuaciones</translation>
    </message>
</context>
<context>
    <name>serpentine::HistoryPage</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Procesando…</translation>
    </message>
    <message>
        <source>Brings back what was deleted last.</source>
        <translation>Recupera lo último que se eliminó.</translation>
    </message>
    <message>
        <source>The scores cannot be shown</source>
        <translation>No se pueden mostrar las puntuaciones</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Aún no hay partidas</translation>
    </message>
    <message>
        <source>Finish a game and it appears here, with its score and its replay.</source>
        <translation>Termina una partida y aparecerá aquí, con su puntuación y su repetición.</translation>
    </message>
</context>
<context>
    <name>serpentine::HomePage</name>
    <message>
        <source>Daily</source>
        <translation>Diario</translation>
    </message>
    <message>
        <source>Play Together</source>
        <translation>Jugar juntos</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Puntuaciones</translation>
    </message>
    <message>
        <source>Music and Sound</source>
        <translation>Música y sonido</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message numerus="yes">
        <source>Your streak is %n day(s)</source>
        <translation>
            <numerusform>Tu racha es de %n día</numerusform>
            <numerusform>Tu racha es de %n días</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrella</numerusform>
            <numerusform>%n estrellas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::Improvement</name>
    <message>
        <source>Play a mode a few more times to see how you are coming on.</source>
        <translation>Juega a un modo unas veces más para ver cómo avanzas.</translation>
    </message>
    <message numerus="yes">
        <source>%1: your last %Ln game(s) scored %2% more than the %Ln before.</source>
        <translation>
            <numerusform>%1: en tu última partida (%Ln) hiciste un %2 % más que en la anterior (%Ln).</numerusform>
            <numerusform>%1: en tus últimas %Ln partidas hiciste un %2 % más que en las %Ln anteriores.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: you won %2 of your last %Ln game(s), up from %3 of the %Ln before.</source>
        <translation>
            <numerusform>%1: ganaste %2 de tu última partida (%Ln), frente a %3 de la anterior (%Ln).</numerusform>
            <numerusform>%1: ganaste %2 de tus últimas %Ln partidas, frente a %3 de las %Ln anteriores.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: you won %2 of your last %Ln game(s).</source>
        <translation>
            <numerusform>%1: ganaste %2 de tu última partida (%Ln).</numerusform>
            <numerusform>%1: ganaste %2 de tus últimas %Ln partidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: your last %Ln game(s) scored %2 on average.</source>
        <translation>
            <numerusform>%1: en tu última partida (%Ln) hiciste %2.</numerusform>
            <numerusform>%1: en tus últimas %Ln partidas hiciste %2 de media.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::IniFile</name>
    <message>
        <source>It cannot be read.</source>
        <translation>No se puede leer.</translation>
    </message>
    <message>
        <source>It could not be written whole. The disk may be full.</source>
        <translation>No se pudo escribir entero. Puede que el disco esté lleno.</translation>
    </message>
</context>
<context>
    <name>serpentine::InviteDialog</name>
    <message>
        <source>Invite Friends</source>
        <translation>Invitar a amigos</translation>
    </message>
    <message>
        <source>Send the invite in a chat or an email. Your friend pastes it into Serpentine. Anyone who has it can join.</source>
        <translation>Envía la invitación por chat o por correo. Tu amigo la pega en Serpentine. Cualquiera que la tenga puede entrar.</translation>
    </message>
    <message>
        <source>Only for friends far away: type this computer&apos;s internet address. Its router must pass on UDP port %1.</source>
        <translation>Solo para amigos que están lejos: escribe la dirección de internet de este equipo. Su router debe dejar pasar el puerto UDP %1.</translation>
    </message>
    <message>
        <source>Internet address</source>
        <translation>Dirección de internet</translation>
    </message>
    <message>
        <source>Copy the Invite</source>
        <translation>Copiar la invitación</translation>
    </message>
    <message>
        <source>Far Away…</source>
        <translation>Desde lejos…</translation>
    </message>
    <message>
        <source>Play with me in Serpentine: %1</source>
        <translation>Juega conmigo en Serpentine: %1</translation>
    </message>
    <message>
        <source>Copied! Now paste it into a chat or an email.</source>
        <translation>¡Copiado! Ahora pégalo en un chat o en un correo.</translation>
    </message>
</context>
<context>
    <name>serpentine::KeysPage</name>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
    </message>
    <message>
        <source>Playing alone, you can steer with any of these.</source>
        <translation>En solitario, puedes moverte con cualquiera de estas teclas.</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Player %1: %2</source>
        <extracomment>A number and a direction.</extracomment>
        <translation>Jugador %1: %2</translation>
    </message>
    <message>
        <source>Press the new key, or Esc to keep the old one.</source>
        <translation>Pulsa la nueva tecla, o Esc para mantener la actual.</translation>
    </message>
    <message>
        <source>%1 is already taken (%2).</source>
        <extracomment>%1 is a key, and %2 its use, such as &quot;Player 1: Up&quot;.</extracomment>
        <translation>%1 ya está en uso (%2).</translation>
    </message>
    <message>
        <source>That key has another job in the game. Choose a different one.</source>
        <translation>Esa tecla tiene otra función en el juego. Elige otra.</translation>
    </message>
</context>
<context>
    <name>serpentine::Library</name>
    <message>
        <source>Made the folder “%1”.</source>
        <translation>Se creó la carpeta «%1».</translation>
    </message>
    <message>
        <source>Renamed “%1”.</source>
        <translation>Se cambió el nombre de «%1».</translation>
    </message>
    <message>
        <source>Made a copy of “%1”.</source>
        <translation>Se hizo una copia de «%1».</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (copia)</translation>
    </message>
    <message numerus="yes">
        <source>Moved %n item(s).</source>
        <translation>
            <numerusform>Se movió %n elemento.</numerusform>
            <numerusform>Se movieron %n elementos.</numerusform>
        </translation>
    </message>
    <message>
        <source>A folder cannot go inside itself.</source>
        <translation>Una carpeta no puede ir dentro de sí misma.</translation>
    </message>
    <message>
        <source>Some of it is still in %1.</source>
        <translation>Una parte sigue en %1.</translation>
    </message>
    <message numerus="yes">
        <source>What is deleted stays for %n day(s) in %1.</source>
        <translation>
            <numerusform>Lo eliminado se conserva %n día en %1.</numerusform>
            <numerusform>Lo eliminado se conserva %n días en %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Deleted “%1”.</source>
        <translation>Se eliminó «%1».</translation>
    </message>
    <message numerus="yes">
        <source>Deleted %n item(s).</source>
        <translation>
            <numerusform>Se eliminó %n elemento.</numerusform>
            <numerusform>Se eliminaron %n elementos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Made the pack “%1”.</source>
        <translation>Se creó el paquete «%1».</translation>
    </message>
    <message numerus="yes">
        <source>Added %n board(s) to “%1”.</source>
        <translation>
            <numerusform>Se añadió %n tablero a «%1».</numerusform>
            <numerusform>Se añadieron %n tableros a «%1».</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took %n board(s) out of the pack.</source>
        <translation>
            <numerusform>Se quitó %n tablero del paquete.</numerusform>
            <numerusform>Se quitaron %n tableros del paquete.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” has been changed since.</source>
        <translation>«%1» ha cambiado desde entonces.</translation>
    </message>
</context>
<context>
    <name>serpentine::LibraryActions</name>
    <message>
        <source>Paste a Friend&apos;s Board</source>
        <translation>Pegar un tablero recibido</translation>
    </message>
    <message>
        <source>&amp;Share…</source>
        <translation>&amp;Compartir…</translation>
    </message>
    <message>
        <source>Greeting and S&amp;cenery…</source>
        <translation>Saludo &amp;y paisaje…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Renombrar…</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>D&amp;uplicar</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>E&amp;liminar</translation>
    </message>
    <message>
        <source>Delete for G&amp;ood…</source>
        <translation>Eliminar para &amp;siempre…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>&amp;Tablero</translation>
    </message>
    <message>
        <source>&amp;Pack of the Selected Boards…</source>
        <translation>&amp;Paquete con los tableros seleccionados…</translation>
    </message>
    <message>
        <source>&amp;Folder…</source>
        <translation>&amp;Carpeta…</translation>
    </message>
    <message>
        <source>Add to &amp;Pack…</source>
        <translation>Añadir a un &amp;paquete…</translation>
    </message>
    <message>
        <source>Move to &amp;Folder…</source>
        <translation>&amp;Mover a una carpeta…</translation>
    </message>
    <message>
        <source>Move Ear&amp;lier</source>
        <translation>Mover a&amp;ntes</translation>
    </message>
    <message>
        <source>Move La&amp;ter</source>
        <translation>Mover &amp;después</translation>
    </message>
    <message>
        <source>&amp;New Pack…</source>
        <translation>&amp;Nuevo paquete…</translation>
    </message>
    <message>
        <source>My Boards</source>
        <translation>Mis tableros</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Abrir</translation>
    </message>
    <message>
        <source>Pl&amp;ay</source>
        <translation>&amp;Jugar</translation>
    </message>
    <message>
        <source>Arran&amp;ge</source>
        <translation>&amp;Ordenar</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
</context>
<context>
    <name>serpentine::LibraryCommands</name>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nombre:</translation>
    </message>
    <message>
        <source>Delete “%1” for good?</source>
        <translation>¿Eliminar «%1» para siempre?</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n item(s) for good?</source>
        <translation>
            <numerusform>¿Eliminar %n elemento para siempre?</numerusform>
            <numerusform>¿Eliminar %n elementos para siempre?</numerusform>
        </translation>
    </message>
    <message>
        <source>Deleted for good.</source>
        <translation>Se eliminó para siempre.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Delete for Good</source>
        <translation>Eliminar para siempre</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>Nueva carpeta</translation>
    </message>
    <message>
        <source>New Pack</source>
        <translation>Nuevo paquete</translation>
    </message>
    <message>
        <source>“%1” has changes in the editor that are not saved. Your friend would not get them.</source>
        <translation>«%1» tiene cambios sin guardar en el editor. Tu amigo no los recibiría.</translation>
    </message>
    <message>
        <source>Go to the Editor</source>
        <translation>Ir al editor</translation>
    </message>
    <message>
        <source>Share Anyway</source>
        <translation>Compartir igualmente</translation>
    </message>
    <message>
        <source>A pack holds at most %L1 boards.</source>
        <translation>Un paquete admite %L1 tableros como máximo.</translation>
    </message>
    <message>
        <source>Changed the pack.</source>
        <translation>Se modificó el paquete.</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Deshecho: %1</translation>
    </message>
    <message>
        <source>Moved to place %L1.</source>
        <translation>Se movió al puesto %L1.</translation>
    </message>
</context>
<context>
    <name>serpentine::LibraryModel</name>
    <message numerus="yes">
        <source>%n board(s)</source>
        <translation>
            <numerusform>%n tablero</numerusform>
            <numerusform>%n tableros</numerusform>
        </translation>
    </message>
    <message>
        <source>Best %L1</source>
        <extracomment>%L1 is a score.</extracomment>
        <translation>Récord %L1</translation>
    </message>
    <message>
        <source>folder</source>
        <translation>carpeta</translation>
    </message>
    <message>
        <source>pack</source>
        <translation>paquete</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrella</numerusform>
            <numerusform>%n estrellas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::LibraryPage</name>
    <message>
        <source>Unlock in order</source>
        <extracomment>A check box: each board opens once the one before it is won.</extracomment>
        <translation>Desbloquear en orden</translation>
    </message>
    <message>
        <source>Search titles and authors</source>
        <translation>Buscar títulos y autores</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>Ordenar por</translation>
    </message>
    <message>
        <source>Newest first</source>
        <translation>Más recientes</translation>
    </message>
    <message>
        <source>By title</source>
        <translation>Por título</translation>
    </message>
    <message>
        <source>By author</source>
        <translation>Por autor</translation>
    </message>
    <message>
        <source>Most stars</source>
        <translation>Más estrellas</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>Mejor puntuación</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nuevo</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Drag the boards into order, or move them with More.</source>
        <translation>Arrastra los tableros para ordenarlos, o muévelos con Más.</translation>
    </message>
    <message>
        <source>Leave “%1”</source>
        <extracomment>%1 is a folder or a pack.</extracomment>
        <translation>Salir de «%1»</translation>
    </message>
    <message>
        <source>Nothing here matches the search.</source>
        <translation>Aquí nada coincide con la búsqueda.</translation>
    </message>
    <message>
        <source>There is nothing in here yet. Boards can be dragged onto it from outside.</source>
        <translation>Aquí aún no hay nada. Desde fuera puedes arrastrarle tableros.</translation>
    </message>
    <message>
        <source>Boards that you save in the editor appear here, each with its own scores. Make one with New, or paste a friend&apos;s with Ctrl+V.</source>
        <translation>Los tableros que guardes en el editor aparecen aquí, cada uno con sus puntuaciones. Crea uno con Nuevo, o pega con Ctrl+V uno que te envíen.</translation>
    </message>
</context>
<context>
    <name>serpentine::LibraryView</name>
    <message>
        <source>Boards</source>
        <translation>Tableros</translation>
    </message>
</context>
<context>
    <name>serpentine::LineupForm</name>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
    </message>
    <message>
        <source>Keys can be changed in the settings.</source>
        <translation>Puedes cambiar las teclas en los ajustes.</translation>
    </message>
    <message>
        <source>What wins a round</source>
        <translation>Cómo se gana una ronda</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Bots</translation>
    </message>
    <message>
        <source>No bots</source>
        <translation>Sin bots</translation>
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
        <translation>Nivel de los bots</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invitado</translation>
    </message>
</context>
<context>
    <name>serpentine::LobbyPage</name>
    <message>
        <source>Invite</source>
        <extracomment>A button: invite friends.</extracomment>
        <translation>Invitar</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Let In</source>
        <translation>Que entre</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Knock, knock!</source>
        <translation>¡Toc, toc!</translation>
    </message>
    <message>
        <source>Wait for the host to let you in.</source>
        <translation>Espera a que el anfitrión te deje entrar.</translation>
    </message>
    <message>
        <source>The connection is lost</source>
        <translation>No hay conexión</translation>
    </message>
    <message>
        <source>Trying to get back in…</source>
        <translation>Intentando volver…</translation>
    </message>
    <message>
        <source>Joining…</source>
        <translation>Entrando…</translation>
    </message>
    <message>
        <source>Friends on your network can see this game. Or send them an invite.</source>
        <translation>Los amigos de tu red ven esta partida. O envíales una invitación.</translation>
    </message>
    <message>
        <source>%1 wants to join.</source>
        <translation>%1 quiere entrar.</translation>
    </message>
    <message>
        <source>Back to the Game</source>
        <translation>Volver a la partida</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>I Am Ready</source>
        <translation>¡Vamos!</translation>
    </message>
</context>
<context>
    <name>serpentine::LookTile</name>
    <message>
        <source>Locked. %1</source>
        <translation>Bloqueado. %1</translation>
    </message>
</context>
<context>
    <name>serpentine::MainWindow</name>
    <message>
        <source>Restore the Latest Backup</source>
        <translation>Restaurar la última copia</translation>
    </message>
    <message>
        <source>This game cannot be saved for later.</source>
        <translation>No se puede guardar esta partida para después.</translation>
    </message>
    <message>
        <source>Your settings were not saved. %1</source>
        <translation>No se guardaron tus ajustes. %1</translation>
    </message>
    <message>
        <source>A game could not be saved, and will be lost if you quit now.</source>
        <translation>No se pudo guardar una partida, y se perderá si sales ahora.</translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation>Salir de todos modos</translation>
    </message>
</context>
<context>
    <name>serpentine::MapPage</name>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Rewards</source>
        <translation>Premios</translation>
    </message>
    <message>
        <source>Win the board before this one to open it.</source>
        <translation>Gana el tablero anterior para abrir este.</translation>
    </message>
    <message>
        <source>Continue %L1</source>
        <extracomment>%L1 is the number of a board.</extracomment>
        <translation>Continuar %L1</translation>
    </message>
    <message>
        <source>Play %L1</source>
        <translation>Jugar %L1</translation>
    </message>
    <message>
        <source>You finished %1!</source>
        <extracomment>%1 is a chapter, such as &quot;The Meadow&quot;.</extracomment>
        <translation>¡Terminaste %1!</translation>
    </message>
    <message>
        <source>You have come to the end of the road. Well done!</source>
        <translation>Has llegado al final del camino. ¡Muy bien!</translation>
    </message>
    <message>
        <source>The road goes on to %1.</source>
        <translation>Próxima parada: %1.</translation>
    </message>
    <message>
        <source>Hooray!</source>
        <translation>¡Hurra!</translation>
    </message>
    <message>
        <source>Let&apos;s Go</source>
        <translation>¡Vamos!</translation>
    </message>
</context>
<context>
    <name>serpentine::MapStop</name>
    <message>
        <source>Locked</source>
        <translation>Bloqueado</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrella</numerusform>
            <numerusform>%n estrellas</numerusform>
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
        <translation>Menú</translation>
    </message>
    <message>
        <source>Let In</source>
        <translation>Que entre</translation>
    </message>
    <message>
        <source>The connection is lost. Trying to get back in…</source>
        <translation>No hay conexión. Intentando volver…</translation>
    </message>
    <message>
        <source>%1 wants to join.</source>
        <translation>%1 quiere entrar.</translation>
    </message>
    <message>
        <source>A bot is playing for %1.</source>
        <translation>Un bot juega por %1.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Stop this game for everyone? You all stay in the lobby.</source>
        <translation>¿Parar la partida para todos? Nadie sale de la sala.</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>The game goes on while this is open.</source>
        <translation>La partida sigue mientras esto está abierto.</translation>
    </message>
    <message>
        <source>Ready to play: %1</source>
        <translation>Quieren jugar: %1</translation>
    </message>
    <message>
        <source>The game was stopped</source>
        <translation>La partida se detuvo</translation>
    </message>
    <message>
        <source>You keep the game so far, in Scores.</source>
        <translation>Lo jugado queda guardado en Puntuaciones.</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Sala</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revancha</translation>
    </message>
</context>
<context>
    <name>serpentine::MedalRail</name>
    <message>
        <source>Medals</source>
        <translation>Medallas</translation>
    </message>
    <message>
        <source>Your best in %1: %2</source>
        <extracomment>In these four, %1 is a mode and %2 a score.</extracomment>
        <translation>Tu mejor marca en %1: %2</translation>
    </message>
    <message>
        <source>Gold medal in %1: %2</source>
        <translation>Medalla de oro en %1: %2</translation>
    </message>
    <message>
        <source>Silver medal in %1: %2</source>
        <translation>Medalla de plata en %1: %2</translation>
    </message>
    <message>
        <source>Bronze medal in %1: %2</source>
        <translation>Medalla de bronce en %1: %2</translation>
    </message>
    <message>
        <source>Beat a score, and your first medal will hang here.</source>
        <translation>Supera una marca y tu primera medalla colgará aquí.</translation>
    </message>
</context>
<context>
    <name>serpentine::Menus</name>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Continuar</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausar</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>Save R&amp;eplay…</source>
        <translation>Guardar r&amp;epetición…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Nueva partida</translation>
    </message>
    <message>
        <source>Same Game &amp;Again</source>
        <translation>&amp;Repetir esta partida</translation>
    </message>
    <message>
        <source>Read the Score A&amp;loud</source>
        <translation>&amp;Leer los puntos en voz alta</translation>
    </message>
    <message>
        <source>Copy Game N&amp;umber</source>
        <translation>C&amp;opiar el número de partida</translation>
    </message>
    <message>
        <source>Game number %1 is copied.</source>
        <translation>Se copió el número de partida %1.</translation>
    </message>
    <message>
        <source>Play a &amp;Game Number…</source>
        <translation>&amp;Jugar un número de partida…</translation>
    </message>
    <message>
        <source>&amp;Edit This Board</source>
        <translation>&amp;Editar este tablero</translation>
    </message>
    <message>
        <source>G&amp;o</source>
        <translation>&amp;Ir</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Volver</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>I&amp;nicio</translation>
    </message>
    <message>
        <source>&amp;Scores</source>
        <translation>&amp;Puntuaciones</translation>
    </message>
    <message>
        <source>&amp;Editor</source>
        <translation>&amp;Editor</translation>
    </message>
    <message>
        <source>M&amp;y Boards</source>
        <translation>Mis &amp;tableros</translation>
    </message>
    <message>
        <source>Play &amp;Together</source>
        <translation>&amp;Jugar juntos</translation>
    </message>
    <message>
        <source>Dai&amp;ly</source>
        <translation>&amp;Diario</translation>
    </message>
    <message>
        <source>&amp;Rewards</source>
        <translation>P&amp;remios</translation>
    </message>
    <message>
        <source>Ba&amp;dges</source>
        <translation>&amp;Insignias</translation>
    </message>
    <message>
        <source>O&amp;ptions</source>
        <translation>&amp;Opciones</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Pantalla completa</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Silenciar</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Ajustes…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Cómo jugar</translation>
    </message>
    <message>
        <source>&amp;About Serpentine</source>
        <translation>&amp;Acerca de Serpentine</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Open the editor?</source>
        <translation>¿Abrir el editor?</translation>
    </message>
    <message>
        <source>The editor can solve this board, so opening it counts as a hint.</source>
        <translation>El editor puede resolver este tablero, así que abrirlo cuenta como una pista.</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>About Serpentine</source>
        <translation>Acerca de Serpentine</translation>
    </message>
    <message>
        <source>Gems and Snake, with a board editor and a score history.</source>
        <translation>Gemas y Serpiente, con editor de tableros e historial de puntuaciones.</translation>
    </message>
</context>
<context>
    <name>serpentine::ModeGrid</name>
    <message>
        <source>Modes</source>
        <translation>Modos</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partida</numerusform>
            <numerusform>%Ln partidas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::ModesPage</name>
    <message>
        <source>%L1 of %L2 stars</source>
        <translation>%L1 de %L2 estrellas</translation>
    </message>
    <message>
        <source>%L1 of %L2 beaten</source>
        <extracomment>The numbers count bots.</extracomment>
        <translation>%L1 de %L2 vencidos</translation>
    </message>
    <message>
        <source>Done today</source>
        <translation>Hecho hoy</translation>
    </message>
    <message>
        <source>Best %1</source>
        <extracomment>%1 is a score.</extracomment>
        <translation>Mejor: %1</translation>
    </message>
    <message>
        <source>Just for fun</source>
        <translation>Solo por diversión</translation>
    </message>
    <message>
        <source>Continue %1</source>
        <extracomment>%1 is a mode or a board.</extracomment>
        <translation>Continuar %1</translation>
    </message>
    <message>
        <source>Continue…</source>
        <translation>Continuar…</translation>
    </message>
</context>
<context>
    <name>serpentine::Narrator</name>
    <message>
        <source>Fill with %1</source>
        <extracomment>%1 is a piece, such as &quot;Wall&quot;.</extracomment>
        <translation>Rellenar con %1</translation>
    </message>
    <message>
        <source>Rectangle of %1</source>
        <translation>Rectángulo de %1</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Borrador</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Seleccionar</translation>
    </message>
</context>
<context>
    <name>serpentine::NearbyPage</name>
    <message>
        <source>Start a game</source>
        <translation>Crea una partida</translation>
    </message>
    <message>
        <source>Host %1</source>
        <extracomment>A button: open a game of %1, Gems or Snake, for others to join.</extracomment>
        <translation>Crear: %1</translation>
    </message>
    <message>
        <source>Looking for games…</source>
        <translation>Buscando partidas…</translation>
    </message>
    <message>
        <source>When a friend on your network hosts one, it shows here.</source>
        <translation>Cuando un amigo de tu red cree una, aparecerá aquí.</translation>
    </message>
    <message>
        <source>Paste an Invite</source>
        <translation>Pegar una invitación</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>Entra en una partida</translation>
    </message>
    <message numerus="yes">
        <source>Join %1 · %n player(s)</source>
        <extracomment>%1 is the name of the host.</extracomment>
        <translation>
            <numerusform>Con %1 · %n jugador</numerusform>
            <numerusform>Con %1 · %n jugadores</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::NewPuzzleBar</name>
    <message>
        <source>Length of a new puzzle:</source>
        <translation>Longitud de un puzle nuevo:</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n jugada</numerusform>
            <numerusform>%n jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Making it…</source>
        <translation>Creando…</translation>
    </message>
    <message>
        <source>Puzzle %1-%2</source>
        <translation>Puzle %1-%2</translation>
    </message>
    <message>
        <source>New Puzzle</source>
        <translation>Nuevo puzle</translation>
    </message>
</context>
<context>
    <name>serpentine::Opener</name>
    <message>
        <source>%1 cannot be opened.</source>
        <translation>No se puede abrir %1.</translation>
    </message>
    <message>
        <source>This picture cannot be opened.</source>
        <translation>No se puede abrir esta imagen.</translation>
    </message>
    <message>
        <source>This result cannot be opened.</source>
        <translation>No se puede abrir este resultado.</translation>
    </message>
    <message>
        <source>No board could be taken from this text.</source>
        <translation>No se pudo sacar ningún tablero de este texto.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>“%1” is kept in My Boards.</source>
        <translation>«%1» se guarda en Mis tableros.</translation>
    </message>
    <message>
        <source>“%1” could not be kept in My Boards. %2</source>
        <translation>No se pudo guardar «%1» en Mis tableros. %2</translation>
    </message>
</context>
<context>
    <name>serpentine::OptionsPage</name>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
</context>
<context>
    <name>serpentine::OutsideChanges</name>
    <message>
        <source>“%1” can no longer be opened. %2</source>
        <translation>«%1» ya no se puede abrir. %2</translation>
    </message>
    <message>
        <source>“%1” has been changed outside the editor, and you have unsaved changes to it.</source>
        <translation>«%1» se ha modificado fuera del editor, y tienes cambios sin guardar.</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Conservar los míos</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Volver a cargar</translation>
    </message>
    <message>
        <source>“%1” was changed outside the editor, and has been reloaded.</source>
        <translation>«%1» se modificó fuera del editor y se ha vuelto a cargar.</translation>
    </message>
</context>
<context>
    <name>serpentine::PackPage</name>
    <message numerus="yes">
        <source>%n board(s)</source>
        <translation>
            <numerusform>%n tablero</numerusform>
            <numerusform>%n tableros</numerusform>
        </translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>De %1</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln star(s)</source>
        <translation>
            <numerusform>%L1 de %Ln estrella</numerusform>
            <numerusform>%L1 de %Ln estrellas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::PadControl</name>
    <message>
        <source>Draw (%1)    Next part (%2)</source>
        <extracomment>In the editor. %1 and %2 are buttons of a game pad.</extracomment>
        <translation>Dibujar (%1)    Siguiente (%2)</translation>
    </message>
    <message>
        <source>Spell it with ↑ ↓ and →</source>
        <extracomment>In an empty field for a name. The arrows are those of a game pad.</extracomment>
        <translation>Escríbelo con ↑ ↓ y →</translation>
    </message>
    <message>
        <source>Game pad %L1 is ready.</source>
        <translation>El mando %L1 está listo.</translation>
    </message>
    <message>
        <source>Game pad %L1 is no longer connected.</source>
        <translation>El mando %L1 se ha desconectado.</translation>
    </message>
    <message>
        <source>Choose (%1)    Back (%2)</source>
        <extracomment>%1 and %2 are buttons of a game pad.</extracomment>
        <translation>Elegir (%1)    Volver (%2)</translation>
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
        <translation>Número de la pieza</translation>
    </message>
</context>
<context>
    <name>serpentine::PlanForm</name>
    <message>
        <source>Choose another board</source>
        <translation>Elegir otro tablero</translation>
    </message>
    <message>
        <source>Keep This Board</source>
        <translation>Guardar el tablero</translation>
    </message>
    <message>
        <source>The usual board</source>
        <translation>El tablero de siempre</translation>
    </message>
</context>
<context>
    <name>serpentine::Plate</name>
    <message numerus="yes">
        <source>%1 of %n star(s)</source>
        <translation>
            <numerusform>%1 de %n estrella</numerusform>
            <numerusform>%1 de %n estrellas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrella</numerusform>
            <numerusform>%n estrellas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::PlayController</name>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Rewards</source>
        <translation>Premios</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>With help you can win only two stars, and no record.</source>
        <translation>Con ayuda solo puedes ganar dos estrellas, y ningún récord.</translation>
    </message>
    <message>
        <source>With help this game cannot set a record.</source>
        <translation>Con ayuda, esta partida no vale como récord.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n booster(s) like this.</source>
        <translation>
            <numerusform>Tienes %n poder como este.</numerusform>
            <numerusform>Tienes %n poderes como este.</numerusform>
        </translation>
    </message>
    <message>
        <source>No, Thanks</source>
        <translation>No, gracias</translation>
    </message>
    <message>
        <source>Use a booster?</source>
        <translation>¿Usar un poder?</translation>
    </message>
    <message>
        <source>Use It</source>
        <translation>Usarlo</translation>
    </message>
    <message>
        <source>Want a hint?</source>
        <translation>¿Quieres una pista?</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Take it back?</source>
        <translation>¿Quieres deshacer?</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>So close!</source>
        <translation>¡Por poco!</translation>
    </message>
    <message>
        <source>Test Play</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Just for fun</source>
        <extracomment>Said of a game that sets no score.</extracomment>
        <translation>Solo por diversión</translation>
    </message>
    <message>
        <source>You beat %1 by %2</source>
        <extracomment>%1 is a player, and %2 a number of points.</extracomment>
        <translation>Superaste a %1 por %2</translation>
    </message>
    <message>
        <source>%1 was ahead by %2</source>
        <translation>%1 te sacó %2</translation>
    </message>
    <message>
        <source>A draw with %1</source>
        <translation>Empate con %1</translation>
    </message>
</context>
<context>
    <name>serpentine::PlayerButton</name>
    <message>
        <source>Player: %1</source>
        <translation>Jugador: %1</translation>
    </message>
    <message>
        <source>Re&amp;wards</source>
        <translation>Pre&amp;mios</translation>
    </message>
    <message>
        <source>&amp;Add a Player…</source>
        <translation>&amp;Añadir un jugador…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Renombrar…</translation>
    </message>
    <message>
        <source>&amp;Merge…</source>
        <translation>&amp;Unir…</translation>
    </message>
    <message>
        <source>Remo&amp;ve…</source>
        <translation>&amp;Eliminar…</translation>
    </message>
    <message>
        <source>&amp;Undo the Last Merge or Removal…</source>
        <translation>&amp;Deshacer la última unión o eliminación…</translation>
    </message>
</context>
<context>
    <name>serpentine::PlayerDialog</name>
    <message>
        <source>Add a Player</source>
        <translation>Añadir un jugador</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>What Is Your Name?</source>
        <translation>¿Cómo te llamas?</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Rename a Player</source>
        <translation>Renombrar a un jugador</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Merge Two Players</source>
        <translation>Unir dos jugadores</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Unir</translation>
    </message>
    <message>
        <source>Into</source>
        <extracomment>The label of the player into whom another is merged.</extracomment>
        <translation>Con</translation>
    </message>
    <message>
        <source>Remove a Player</source>
        <translation>Eliminar a un jugador</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Delete for &amp;good</source>
        <translation>Eliminar para &amp;siempre</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Procesando…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>The games, stars, badges and unfinished games of %1 go to %2. You can undo this.</source>
        <translation>Las partidas, estrellas, insignias y partidas sin terminar de %1 pasan a %2. Puedes deshacerlo.</translation>
    </message>
    <message>
        <source>%1 goes, with all their games, stars and badges. My Boards stays.</source>
        <translation>Se elimina a %1, con todas sus partidas, estrellas e insignias. Mis tableros se conserva.</translation>
    </message>
    <message>
        <source>%1 plays here already.</source>
        <translation>%1 ya juega aquí.</translation>
    </message>
    <message>
        <source>Each player has their own stars, badges, unfinished games and difficulty.</source>
        <translation>Cada persona tiene sus estrellas, insignias, partidas sin terminar y dificultad.</translation>
    </message>
    <message>
        <source>Your friends will see this name.</source>
        <translation>Tus amigos verán este nombre.</translation>
    </message>
    <message>
        <source>%1 plays here already. If they are the same person, use Merge.</source>
        <translation>%1 ya juega aquí. Si son la misma persona, usa Unir.</translation>
    </message>
    <message>
        <source>Their games take the new name too.</source>
        <translation>Sus partidas también llevarán el nuevo nombre.</translation>
    </message>
    <message>
        <source>Choose two different players.</source>
        <translation>Elige dos jugadores distintos.</translation>
    </message>
    <message>
        <source>This brings back the player who was last merged or removed, with their games and progress.</source>
        <translation>Esto recupera al último jugador unido o eliminado, con sus partidas y su progreso.</translation>
    </message>
    <message>
        <source>%1 has been merged into %2.</source>
        <translation>Lo de %1 ha pasado a %2.</translation>
    </message>
    <message>
        <source>%1 has been removed.</source>
        <translation>Se ha eliminado a %1.</translation>
    </message>
</context>
<context>
    <name>serpentine::PodiumView</name>
    <message>
        <source>Number %1: %2, with %3.</source>
        <extracomment>A place, a player and a score.</extracomment>
        <translation>Número %1: %2, con %3.</translation>
    </message>
</context>
<context>
    <name>serpentine::PropertyPanel</name>
    <message>
        <source>Random</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>%L1 × %L2…</source>
        <translation>%L1 × %L2…</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <extracomment>What Undo takes back. %1 is a setting of the board.</extracomment>
        <translation>Cambiar «%1»</translation>
    </message>
</context>
<context>
    <name>serpentine::RankingPage</name>
    <message>
        <source>&amp;Reset…</source>
        <translation>&amp;Borrar…</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Lista</translation>
    </message>
    <message>
        <source>Who leads</source>
        <translation>Quién va delante</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partida</numerusform>
            <numerusform>%Ln partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Games that were lost or had help set no top score.</source>
        <translation>Las partidas perdidas o con ayuda no cuentan aquí.</translation>
    </message>
    <message>
        <source>Best games</source>
        <translation>Mejores partidas</translation>
    </message>
    <message>
        <source>Latest games</source>
        <translation>Últimas partidas</translation>
    </message>
</context>
<context>
    <name>serpentine::ReplayBar</name>
    <message>
        <source>Best Moments</source>
        <translation>Mejores momentos</translation>
    </message>
    <message>
        <source>Missed Move</source>
        <translation>Ocasión perdida</translation>
    </message>
    <message>
        <source>One move back</source>
        <translation>Una jugada atrás</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>Una jugada adelante</translation>
    </message>
    <message>
        <source>Show the next of the best moments</source>
        <translation>Ver el siguiente de los mejores momentos</translation>
    </message>
    <message>
        <source>Show the next missed move</source>
        <translation>Mostrar la siguiente ocasión perdida</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>&quot;Play&quot; here starts a replay running.</extracomment>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>This replay has been changed. Its moves do not lead to its result.</source>
        <translation>Alguien cambió esta repetición. Sus jugadas no llevan a su resultado.</translation>
    </message>
</context>
<context>
    <name>serpentine::ReplayCaption</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrella</numerusform>
            <numerusform>%n estrellas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::ReplayController</name>
    <message>
        <source>Save Replay</source>
        <translation>Guardar repetición</translation>
    </message>
    <message>
        <source>The replay was not saved.</source>
        <translation>No se guardó la repetición.</translation>
    </message>
    <message>
        <source>This replay cannot be played.</source>
        <translation>No se puede reproducir esta repetición.</translation>
    </message>
    <message>
        <source>Missed Move</source>
        <translation>Ocasión perdida</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>Try Beat This first! After you have watched, playing this game counts as with help.</source>
        <translation>¡Prueba primero Supéralo! Después de mirar, esta partida cuenta como jugada con ayuda.</translation>
    </message>
    <message>
        <source>Looking for a better move…</source>
        <translation>Buscando una jugada mejor…</translation>
    </message>
    <message>
        <source>No better move was found.</source>
        <translation>No se encontró una jugada mejor.</translation>
    </message>
    <message>
        <source>A bot</source>
        <translation>Un bot</translation>
    </message>
    <message>
        <source>just now</source>
        <translation>ahora mismo</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Sin terminar</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln punto</numerusform>
            <numerusform>%Ln puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>Beat This</source>
        <extracomment>A button: play the same game, and try to do better.</extracomment>
        <translation>Supéralo</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <translation>Jugar desde aquí</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartir</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
</context>
<context>
    <name>serpentine::ReplayPlayer</name>
    <message>
        <source>One moment… %1%</source>
        <translation>Un momento… %1 %</translation>
    </message>
</context>
<context>
    <name>serpentine::ResetDialog</name>
    <message>
        <source>Their stars and badges too</source>
        <translation>También sus estrellas e insignias</translation>
    </message>
    <message>
        <source>Delete for &amp;good</source>
        <translation>Eliminar para &amp;siempre</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Games of</source>
        <extracomment>The label of a list of players.</extracomment>
        <translation>Partidas de</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Borrar</translation>
    </message>
    <message>
        <source>Goes</source>
        <extracomment>&quot;Goes&quot; heads what will be deleted, and &quot;Stays&quot; what will be kept.</extracomment>
        <translation>Se borra</translation>
    </message>
    <message>
        <source>Stays</source>
        <translation>Se conserva</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s), with their replays, records and streaks.</source>
        <translation>
            <numerusform>%Ln partida, con su repetición, sus récords y sus rachas.</numerusform>
            <numerusform>%Ln partidas, con sus repeticiones, récords y rachas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s), the boards that they open, and all badges.</source>
        <translation>
            <numerusform>%Ln estrella, los tableros que abre y todas las insignias.</numerusform>
            <numerusform>%Ln estrellas, los tableros que abren y todas las insignias.</numerusform>
        </translation>
    </message>
    <message>
        <source>All badges.</source>
        <translation>Todas las insignias.</translation>
    </message>
    <message>
        <source>Names, unfinished games, My Boards and the settings.</source>
        <translation>Los nombres, las partidas sin terminar, Mis tableros y los ajustes.</translation>
    </message>
    <message>
        <source>All that other players have.</source>
        <translation>Todo lo de los demás jugadores.</translation>
    </message>
    <message>
        <source>There are no games to delete.</source>
        <translation>No hay partidas que eliminar.</translation>
    </message>
</context>
<context>
    <name>serpentine::ResizeDialog</name>
    <message>
        <source>Resize Board</source>
        <translation>Redimensionar tablero</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>A&amp;ncho</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>A&amp;lto</translation>
    </message>
    <message>
        <source>Anchor</source>
        <extracomment>The corner or side at which the drawing stays.</extracomment>
        <translation>Ancla</translation>
    </message>
    <message>
        <source>What you have drawn stays at the anchor.</source>
        <translation>Lo que has dibujado se queda junto al ancla.</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Arriba a la izquierda</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Arriba a la derecha</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Abajo a la izquierda</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Abajo a la derecha</translation>
    </message>
</context>
<context>
    <name>serpentine::ResultView</name>
    <message>
        <source>You reached %L1% of the goal.</source>
        <translation>Llegaste al %L1% del objetivo.</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s).</source>
        <translation>
            <numerusform>%n estrella.</numerusform>
            <numerusform>%n estrellas.</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1 %</translation>
    </message>
</context>
<context>
    <name>serpentine::ResultsPage</name>
    <message>
        <source>Checking…</source>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>Previous Game</source>
        <translation>Partida anterior</translation>
    </message>
    <message>
        <source>Next Game</source>
        <translation>Partida siguiente</translation>
    </message>
    <message>
        <source>Beat This</source>
        <translation>Supéralo</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Mirar</translation>
    </message>
    <message>
        <source>Game %L1 of %L2.</source>
        <translation>Partida %L1 de %L2.</translation>
    </message>
    <message>
        <source>Checked: this result is real.</source>
        <translation>Comprobado: este resultado es real.</translation>
    </message>
    <message>
        <source>This result does not check out. The game does not end the way it says, or it needs a newer Serpentine.</source>
        <translation>Este resultado no cuadra. La partida no termina como dice, o necesita un Serpentine más nuevo.</translation>
    </message>
    <message>
        <source>You can watch it once you have played.</source>
        <translation>Podrás verla cuando hayas jugado.</translation>
    </message>
</context>
<context>
    <name>serpentine::SaveQueue</name>
    <message>
        <source>All that was waiting has now been saved.</source>
        <translation>Ya se guardó todo lo que estaba pendiente.</translation>
    </message>
    <message>
        <source>Your games and stars are not saved yet. %1 Serpentine will keep trying while it runs.</source>
        <translation>Tus partidas y estrellas aún no se han guardado. %1 Serpentine seguirá intentándolo mientras esté abierto.</translation>
    </message>
</context>
<context>
    <name>serpentine::Saver</name>
    <message>
        <source>“%1” has been changed outside the editor. Saving here would replace those changes.</source>
        <translation>«%1» se ha modificado fuera del editor. Si guardas aquí, se reemplazarán esos cambios.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Save Board</source>
        <translation>Guardar tablero</translation>
    </message>
    <message>
        <source>Save in My Boards</source>
        <translation>Guardar en Mis tableros</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Título:</translation>
    </message>
    <message>
        <source>My Board</source>
        <translation>Mi tablero</translation>
    </message>
    <message>
        <source>Title and author</source>
        <translation>Título y autor</translation>
    </message>
    <message>
        <source>“%1” could not be saved. Your work is still here.</source>
        <translation>No se pudo guardar «%1». Tu trabajo sigue aquí.</translation>
    </message>
    <message>
        <source>Saved “%1”.</source>
        <translation>Se guardó «%1».</translation>
    </message>
</context>
<context>
    <name>serpentine::ScoreChart</name>
    <message>
        <source>Chart of scores over time</source>
        <translation>Gráfico de las puntuaciones a lo largo del tiempo</translation>
    </message>
    <message>
        <source>Play again to see a chart of your scores.</source>
        <translation>Juega otra vez para ver un gráfico de tus puntos.</translation>
    </message>
    <message>
        <source>Each day against its score to beat</source>
        <translation>Cada día frente a su marca a superar</translation>
    </message>
    <message>
        <source>Dots are games, and a line is the average.</source>
        <translation>Los puntos son partidas; la línea, la media.</translation>
    </message>
    <message>
        <source>%1 now averages %2.</source>
        <extracomment>A player and a score.</extracomment>
        <translation>%1 promedia ahora %2.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Best so far</source>
        <translation>Mejor marca</translation>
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
        <translation>Mi vitrina</translation>
    </message>
    <message>
        <source>Top Scores</source>
        <translation>Los mejores</translation>
    </message>
    <message>
        <source>All Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>&amp;Reset…</source>
        <translation>&amp;Borrar…</translation>
    </message>
    <message>
        <source>&amp;More</source>
        <translation>&amp;Más</translation>
    </message>
    <message>
        <source>Save as a Spr&amp;eadsheet…</source>
        <translation>Guardar como &amp;hoja de cálculo…</translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <translation>Crear &amp;copia de seguridad…</translation>
    </message>
    <message>
        <source>&amp;Restore from a Backup…</source>
        <translation>&amp;Restaurar desde una copia…</translation>
    </message>
    <message>
        <source>&amp;Undo the Last Deletion</source>
        <translation>&amp;Deshacer la última eliminación</translation>
    </message>
    <message>
        <source>Make All Deletions &amp;Final…</source>
        <translation>Hacer de&amp;finitivo todo lo eliminado…</translation>
    </message>
</context>
<context>
    <name>serpentine::ScreenKeeper</name>
    <message>
        <source>A game is running</source>
        <translation>Hay una partida en marcha</translation>
    </message>
</context>
<context>
    <name>serpentine::Screens</name>
    <message>
        <source>You finished “%1”!</source>
        <translation>¡Terminaste «%1»!</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Puntuaciones</translation>
    </message>
    <message>
        <source>The replay of this game cannot be read.</source>
        <translation>No se puede leer la repetición de esta partida.</translation>
    </message>
    <message>
        <source>Rewards</source>
        <translation>Premios</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>My Boards</source>
        <translation>Mis tableros</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>Insignias</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Más…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Looks</source>
        <extracomment>A button that leads to the snake&apos;s patterns and fruit.</extracomment>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>Make a board that gets new gems in the Editor, and you will find it here.</source>
        <translation>Crea en el Editor un tablero que reciba gemas nuevas y lo encontrarás aquí.</translation>
    </message>
    <message>
        <source>That could not be done.</source>
        <translation>No se pudo hacer.</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Diario</translation>
    </message>
    <message>
        <source>The End</source>
        <translation>El final</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Paquete</translation>
    </message>
    <message>
        <source>You did it!</source>
        <translation>¡Lo lograste!</translation>
    </message>
    <message>
        <source>That was the last board. Well done!</source>
        <translation>Ese era el último tablero. ¡Bien hecho!</translation>
    </message>
    <message>
        <source>Send My Result</source>
        <translation>Enviar mi resultado</translation>
    </message>
    <message>
        <source>All Boards</source>
        <translation>Tableros</translation>
    </message>
    <message>
        <source>A Challenge</source>
        <translation>Un reto</translation>
    </message>
    <message>
        <source>You cannot join with this.</source>
        <translation>Con esto no puedes entrar.</translation>
    </message>
    <message>
        <source>You are in this game already.</source>
        <translation>Ya estás en esta partida.</translation>
    </message>
    <message>
        <source>Play Together</source>
        <translation>Jugar juntos</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Sala</translation>
    </message>
    <message>
        <source>This board cannot be played together.</source>
        <translation>En este tablero no se puede jugar juntos.</translation>
    </message>
    <message>
        <source>It needs room for two to play. The Editor shows what is wrong.</source>
        <translation>Necesita sitio para dos. El Editor muestra qué falla.</translation>
    </message>
    <message>
        <source>The computer was too busy, so the game has been paused.</source>
        <translation>El equipo estaba muy ocupado, así que la partida está en pausa.</translation>
    </message>
</context>
<context>
    <name>serpentine::SearchBar</name>
    <message>
        <source>Find a mode, board or player</source>
        <translation>Modo, tablero o jugador</translation>
    </message>
    <message>
        <source>Mine</source>
        <extracomment>A filter: only my games.</extracomment>
        <translation>Mías</translation>
    </message>
    <message>
        <source>Won</source>
        <extracomment>A filter: only games that were won.</extracomment>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>7 días</translation>
    </message>
</context>
<context>
    <name>serpentine::SeatGrid</name>
    <message>
        <source>Who is watching</source>
        <translation>Quién mira</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Sit down</source>
        <translation>Sentarse</translation>
    </message>
    <message>
        <source>Add someone at this computer</source>
        <translation>Añadir a alguien aquí</translation>
    </message>
    <message numerus="yes">
        <source>%n are watching</source>
        <translation>
            <numerusform>%n persona mira</numerusform>
            <numerusform>%n personas miran</numerusform>
        </translation>
    </message>
    <message>
        <source>Watching: %1</source>
        <translation>Mirando: %1</translation>
    </message>
    <message>
        <source>Away</source>
        <extracomment>Said of a player who has lost the connection.</extracomment>
        <translation>Ausente</translation>
    </message>
    <message>
        <source>Leader</source>
        <extracomment>The player who chooses what is played.</extracomment>
        <translation>Líder</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>A punto</translation>
    </message>
    <message>
        <source>Booster: %1</source>
        <translation>Poder: %1</translation>
    </message>
    <message>
        <source>Leave This Seat</source>
        <translation>Dejar este sitio</translation>
    </message>
    <message>
        <source>Change My Look</source>
        <translation>Cambiar mi aspecto</translation>
    </message>
    <message>
        <source>Only Watch</source>
        <translation>Solo mirar</translation>
    </message>
    <message>
        <source>Play Too</source>
        <translation>Jugar también</translation>
    </message>
    <message>
        <source>Add %1</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>Añadir a %1</translation>
    </message>
    <message>
        <source>Add a Guest</source>
        <translation>Añadir un invitado</translation>
    </message>
    <message>
        <source>Take Out the Last One Added Here</source>
        <translation>Quitar al último añadido aquí</translation>
    </message>
    <message>
        <source>Remove %1 from this game?</source>
        <translation>¿Echar a %1 de la partida?</translation>
    </message>
    <message>
        <source>Their invite stops working, and you get a new one for everyone else.</source>
        <translation>Su invitación deja de servir, y tendrás una nueva para los demás.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Echar</translation>
    </message>
    <message>
        <source>Remove %1…</source>
        <translation>Echar a %1…</translation>
    </message>
</context>
<context>
    <name>serpentine::SeedDialog</name>
    <message>
        <source>Play a Game Number</source>
        <translation>Jugar un número de partida</translation>
    </message>
    <message>
        <source>The same as this game</source>
        <translation>El mismo de esta partida</translation>
    </message>
    <message>
        <source>A whole number</source>
        <translation>Un número entero</translation>
    </message>
    <message>
        <source>Game number</source>
        <translation>Número de partida</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
</context>
<context>
    <name>serpentine::SeekBar</name>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
</context>
<context>
    <name>serpentine::SelectTool</name>
    <message>
        <source>Move</source>
        <extracomment>What Undo takes back: moving the selection.</extracomment>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Voltear</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Redimensionar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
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
        <translation>Igual que el equipo</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>A theme.</extracomment>
        <translation>Claro</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Animation speed</source>
        <translation>Animaciones</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lentas</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normales</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rápidas</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Música</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Desactivada</translation>
    </message>
    <message>
        <source>Zen only</source>
        <translation>Solo en Zen</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>En todas partes</translation>
    </message>
</context>
<context>
    <name>serpentine::SettingsDialog</name>
    <message>
        <source>Put every setting back as it was at first, the keys too?</source>
        <translation>¿Dejar todos los ajustes como al principio, también las teclas?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Reset Settings</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>General</source>
        <translation>General</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>Of the keyboard.</extracomment>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Copia</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Reducir movimiento</translation>
    </message>
    <message>
        <source>Sound volume</source>
        <translation>Volumen del sonido</translation>
    </message>
    <message>
        <source>Music volume</source>
        <translation>Volumen de la música</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Silenciar</translation>
    </message>
</context>
<context>
    <name>serpentine::ShareDialog</name>
    <message>
        <source>Copy Message</source>
        <translation>Copiar mensaje</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Clip</source>
        <extracomment>A short moving picture of a game.</extracomment>
        <translation>Clip</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartir</translation>
    </message>
    <message>
        <source>Getting it ready…</source>
        <translation>Preparándolo…</translation>
    </message>
    <message>
        <source>Save a picture that has the game in it</source>
        <translation>Guardar una imagen con el juego dentro</translation>
    </message>
    <message>
        <source>A short moving picture of the game</source>
        <translation>Una breve imagen animada de la partida</translation>
    </message>
    <message>
        <source>Save a file</source>
        <translation>Guardar un archivo</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>There is no saved game to send. Play again, and then share it.</source>
        <translation>No hay ninguna partida guardada que enviar. Juega otra vez y luego compártela.</translation>
    </message>
    <message>
        <source>Send it to a friend as a message, a picture or a file.</source>
        <translation>Envíaselo a alguien como mensaje, imagen o archivo.</translation>
    </message>
    <message>
        <source>The editor can show you why.</source>
        <translation>El editor puede mostrarte por qué.</translation>
    </message>
    <message>
        <source>Copied! Now paste it into a chat or an email.</source>
        <translation>¡Copiado! Ahora pégalo en un chat o en un correo.</translation>
    </message>
    <message>
        <source>Saved “%1”. In a chat, send it as a file.</source>
        <translation>Se guardó «%1». En un chat, envíalo como archivo.</translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>No se pudo guardar «%1».</translation>
    </message>
    <message>
        <source>A Daily gets its clip once its day is over.</source>
        <translation>Un Diario tiene clip cuando termina su día.</translation>
    </message>
    <message>
        <source>Send it to a friend as a message, a picture, a clip or a file.</source>
        <translation>Envíalo a alguien como mensaje, imagen, clip o archivo.</translation>
    </message>
    <message>
        <source>No clip was saved.</source>
        <translation>No se guardó ningún clip.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Making the clip…</source>
        <translation>Creando el clip…</translation>
    </message>
    <message>
        <source>Making the clip… %L1%</source>
        <translation>Creando el clip… %L1 %</translation>
    </message>
    <message>
        <source>Saved “%1”. Drop it into a chat, and it plays.</source>
        <translation>Se guardó «%1». Suéltalo en un chat y se reproducirá.</translation>
    </message>
</context>
<context>
    <name>serpentine::ShelfView</name>
    <message>
        <source>Latest games</source>
        <translation>Últimas partidas</translation>
    </message>
    <message>
        <source>Finish a game to start your own shelf.</source>
        <translation>Termina una partida para estrenar tu vitrina.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln récord</numerusform>
            <numerusform>%Ln récords</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partida</numerusform>
            <numerusform>%Ln partidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Racha: %n día</numerusform>
            <numerusform>Racha: %n días</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::SidePanel</name>
    <message numerus="yes">
        <source>%n star(s) within reach</source>
        <translation>
            <numerusform>%n estrella a tu alcance</numerusform>
            <numerusform>%n estrellas a tu alcance</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::Sidebar</name>
    <message>
        <source>Panels</source>
        <translation>Paneles</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Propiedades</translation>
    </message>
    <message>
        <source>Check</source>
        <extracomment>A tab, with the result of checking the board.</extracomment>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Check (%L1)</source>
        <translation>Análisis (%L1)</translation>
    </message>
</context>
<context>
    <name>serpentine::SingleInstance</name>
    <message>
        <source>Another window is using %1, and does not answer.</source>
        <translation>Otra ventana está usando %1 y no responde.</translation>
    </message>
</context>
<context>
    <name>serpentine::SnakeStage</name>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>The exit is open.</source>
        <translation>La salida está abierta.</translation>
    </message>
    <message>
        <source>Eat the fruit to grow. Do not hit a wall or your own body.</source>
        <translation>Come fruta para crecer. No choques con un muro ni con tu cuerpo.</translation>
    </message>
</context>
<context>
    <name>serpentine::SoundControls</name>
    <message>
        <source>Sound volume</source>
        <translation>Volumen del sonido</translation>
    </message>
    <message>
        <source>Music volume</source>
        <translation>Volumen de la música</translation>
    </message>
</context>
<context>
    <name>serpentine::SplitClock</name>
    <message>
        <source>Clock in Classic and Walled</source>
        <translation>Reloj en Clásico y Con muros</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Sin reloj</translation>
    </message>
    <message>
        <source>Race the clock</source>
        <translation>Contrarreloj</translation>
    </message>
    <message numerus="yes">
        <source>%n fruit</source>
        <translation>
            <numerusform>%n fruta</numerusform>
            <numerusform>%n frutas</numerusform>
        </translation>
    </message>
    <message>
        <source>best %1</source>
        <extracomment>%1 is the best time so far.</extracomment>
        <translation>récord %1</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Best time!</source>
        <translation>¡Mejor tiempo!</translation>
    </message>
</context>
<context>
    <name>serpentine::Stage</name>
    <message>
        <source>Finish this game? It cannot be continued afterwards.</source>
        <translation>¿Terminar esta partida? Después no se podrá continuar.</translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>A button that ends the game now.</extracomment>
        <translation>Terminar</translation>
    </message>
</context>
<context>
    <name>serpentine::StageView</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
</context>
<context>
    <name>serpentine::StandingList</name>
    <message>
        <source>Who leads</source>
        <translation>Quién va delante</translation>
    </message>
    <message>
        <source>%1 against %2: %3 won, %4 lost</source>
        <extracomment>Two players, and how many games the first has won and lost.</extracomment>
        <translation>%1 contra %2. Victorias: %3. Derrotas: %4</translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s)</source>
        <translation>
            <numerusform>%Ln empate</numerusform>
            <numerusform>%Ln empates</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::Store</name>
    <message>
        <source>It has been kept as %1.</source>
        <translation>Se conserva como %1.</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Esto no se puede deshacer.</translation>
    </message>
    <message numerus="yes">
        <source>You can undo this for %n day(s).</source>
        <translation>
            <numerusform>Puedes deshacerlo durante %n día.</numerusform>
            <numerusform>Puedes deshacerlo durante %n días.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no deletion to undo.</source>
        <translation>No hay ninguna eliminación que deshacer.</translation>
    </message>
    <message>
        <source>There is no file named %1.</source>
        <translation>No existe ningún archivo llamado %1.</translation>
    </message>
    <message>
        <source>It is the score history itself.</source>
        <translation>Es el propio historial de puntuaciones.</translation>
    </message>
    <message>
        <source>Some of its players, boards or unfinished games could not be read.</source>
        <translation>No se pudieron leer algunos de sus jugadores, tableros o partidas sin terminar.</translation>
    </message>
    <message>
        <source>%1 could not be deleted.</source>
        <translation>No se pudo eliminar %1.</translation>
    </message>
    <message>
        <source>Other games may be lost.</source>
        <translation>Puede que se hayan perdido otras partidas.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could not be read.</source>
        <translation>
            <numerusform>No se pudo leer %Ln partida.</numerusform>
            <numerusform>No se pudieron leer %Ln partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>No game is lost.</source>
        <translation>No se perdió ninguna partida.</translation>
    </message>
    <message numerus="yes">
        <source>%1 is damaged. %Ln game(s) in it could be read.</source>
        <translation>
            <numerusform>%1 está dañado. Se pudo leer %Ln partida.</numerusform>
            <numerusform>%1 está dañado. Se pudieron leer %Ln partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Player</source>
        <extracomment>The name of the first player, until they choose one.</extracomment>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>This folder cannot be read.</source>
        <translation>No se puede leer esta carpeta.</translation>
    </message>
    <message>
        <source>Its name is not UTF-8 text. Please rename it.</source>
        <translation>Su nombre no es texto UTF-8. Cámbiale el nombre.</translation>
    </message>
    <message>
        <source>%1 is not in the backup. %2</source>
        <translation>%1 no está en la copia. %2</translation>
    </message>
    <message>
        <source>The score history was damaged. It has been kept as %1.</source>
        <translation>El historial de puntuaciones estaba dañado. Se conserva como %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could be carried over into a new one.</source>
        <translation>
            <numerusform>Se pudo pasar %Ln partida a uno nuevo.</numerusform>
            <numerusform>Se pudieron pasar %Ln partidas a uno nuevo.</numerusform>
        </translation>
    </message>
    <message>
        <source>The score history was missing or empty. Players and stars have been brought back from its latest backup.</source>
        <translation>El historial de puntuaciones faltaba o estaba vacío. Los jugadores y las estrellas se recuperaron de su última copia de seguridad.</translation>
    </message>
    <message>
        <source>The file with the stars was damaged. It has been kept as %1. The stars of all stored games have been given back.</source>
        <translation>El archivo de las estrellas estaba dañado. Se conservó como %1. Se devolvieron las estrellas de todas las partidas guardadas.</translation>
    </message>
    <message>
        <source>The name “%1” is taken.</source>
        <translation>El nombre «%1» ya está en uso.</translation>
    </message>
    <message>
        <source>There is no player named “%1”.</source>
        <translation>No hay ningún jugador llamado «%1».</translation>
    </message>
    <message>
        <source>The folder %1 cannot be created.</source>
        <translation>No se puede crear la carpeta %1.</translation>
    </message>
</context>
<context>
    <name>serpentine::StoreKeeper</name>
    <message>
        <source>The score history is being brought up to date.</source>
        <translation>Se está actualizando el historial de puntuaciones.</translation>
    </message>
    <message>
        <source>The score history could not be brought up to date, and is as it was. %1</source>
        <translation>No se pudo actualizar el historial de puntuaciones, que sigue como estaba. %1</translation>
    </message>
</context>
<context>
    <name>serpentine::TabStrip</name>
    <message>
        <source>Open boards</source>
        <translation>Tableros abiertos</translation>
    </message>
    <message>
        <source>%1, not saved</source>
        <translation>%1, sin guardar</translation>
    </message>
</context>
<context>
    <name>serpentine::TimeWords</name>
    <message>
        <source>today, %1</source>
        <extracomment>%1 is a time.</extracomment>
        <translation>hoy, %1</translation>
    </message>
    <message>
        <source>yesterday, %1</source>
        <translation>ayer, %1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <extracomment>A day, such as &quot;Monday&quot; or &quot;3 May&quot;, and a time.</extracomment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <extracomment>A month and its year. M alone is the month&apos;s number.</extracomment>
        <translation>MMMM &apos;de&apos; yyyy</translation>
    </message>
    <message>
        <source>dddd, %1</source>
        <extracomment>A whole date with its weekday, which is dddd. %1 is the format of the date.</extracomment>
        <translation>dddd, %1</translation>
    </message>
    <message>
        <source>d MMMM</source>
        <extracomment>A format of Qt&apos;s: d is the day, MMMM the month and yyyy the year. Words go in single quotes. This one is for regions that put the day first, and the next for the others.</extracomment>
        <translation>d &apos;de&apos; MMMM</translation>
    </message>
    <message>
        <source>MMMM d</source>
        <translation>d &apos;de&apos; MMMM</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <translation>d &apos;de&apos; MMMM &apos;de&apos; yyyy</translation>
    </message>
    <message>
        <source>MMMM d, yyyy</source>
        <translation>d &apos;de&apos; MMMM &apos;de&apos; yyyy</translation>
    </message>
</context>
<context>
    <name>serpentine::TitledPage</name>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
</context>
<context>
    <name>serpentine::Together</name>
    <message>
        <source>The game could not be opened.</source>
        <translation>No se pudo crear la partida.</translation>
    </message>
    <message>
        <source>Your game went wrong for a moment, and was put right.</source>
        <translation>Tu partida se desajustó de las demás y ya está arreglada.</translation>
    </message>
    <message>
        <source>%1 wants to join.</source>
        <translation>%1 quiere entrar.</translation>
    </message>
    <message>
        <source>%1 has joined.</source>
        <translation>%1 ha entrado.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 se ha ido.</translation>
    </message>
    <message>
        <source>You are the host. If you leave, the game ends for everyone.</source>
        <translation>La partida está en tu equipo. Si sales, se acaba para todos.</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Quedarme</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invitado</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for %n more player(s).</source>
        <translation>
            <numerusform>Falta %n jugador.</numerusform>
            <numerusform>Faltan %n jugadores.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 starts the game.</source>
        <translation>%1 empieza la partida.</translation>
    </message>
</context>
<context>
    <name>serpentine::UnfinishedGames</name>
    <message>
        <source>It is no longer there.</source>
        <translation>Ya no está.</translation>
    </message>
</context>
<context>
    <name>serpentine::UpgradeBar</name>
    <message>
        <source>Bringing your scores up to date. You can play meanwhile.</source>
        <translation>Actualizando tus puntuaciones. Mientras tanto puedes jugar.</translation>
    </message>
</context>
<context>
    <name>serpentine::VariantsPage</name>
    <message>
        <source>Surprise Me</source>
        <translation>Sorpréndeme</translation>
    </message>
    <message>
        <source>No Twists</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Play Walled</source>
        <translation>Jugar con muros</translation>
    </message>
    <message>
        <source>Play Classic</source>
        <translation>Jugar Clásico</translation>
    </message>
</context>
</TS>
