<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR">
<context>
    <name>BalanceAdvice</name>
    <message>
        <source>The goal cannot be met.</source>
        <translation>O objetivo não pode ser cumprido.</translation>
    </message>
    <message>
        <source>One way out: %1</source>
        <extracomment>%1 is a remedy, such as &quot;Remove the goal&quot;.</extracomment>
        <translation>Uma saída: %1</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Vitórias</translation>
    </message>
    <message>
        <source>Moves needed</source>
        <translation>Movimentos</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>The list shows what a win usually takes. Four wins in five lie between the two numbers.</source>
        <translation>A lista mostra o que uma vitória costuma levar. Quatro em cada cinco ficam entre os dois números.</translation>
    </message>
    <message>
        <source>It is not easy with any limit, because games are lost in other ways too.</source>
        <translation>Não fica fácil com nenhum limite, porque também se perde de outros jeitos.</translation>
    </message>
    <message numerus="yes">
        <source>A limit of %Ln move(s), with two stars in %L1 and three in %L2.</source>
        <translation>
            <numerusform>Um limite de %Ln movimento, com duas estrelas em %L1 e três em %L2.</numerusform>
            <numerusform>Um limite de %Ln movimentos, com duas estrelas em %L1 e três em %L2.</numerusform>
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
            <numerusform>%Ln estrela</numerusform>
            <numerusform>%Ln estrelas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln badge(s)</source>
        <translation>
            <numerusform>%Ln medalha</numerusform>
            <numerusform>%Ln medalhas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unfinished game(s)</source>
        <translation>
            <numerusform>%Ln partida inacabada</numerusform>
            <numerusform>%Ln partidas inacabadas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is back.</source>
        <extracomment>%1 is a player who had been removed.</extracomment>
        <translation>%1 voltou.</translation>
    </message>
    <message>
        <source>%1 is back, with %2.</source>
        <extracomment>%1 is a player, and %2 a list such as &quot;3 games and 5 stars&quot;.</extracomment>
        <translation>%1 voltou, com %2.</translation>
    </message>
    <message>
        <source>%1 got back some progress.</source>
        <translation>%1 recuperou parte do progresso.</translation>
    </message>
    <message>
        <source>%1 got back %2.</source>
        <extracomment>%1 is a player, and %2 a list such as &quot;3 games and 5 stars&quot;.</extracomment>
        <translation>%1 recuperou %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s) came back.</source>
        <translation>
            <numerusform>%Ln jogador voltou.</numerusform>
            <numerusform>%Ln jogadores voltaram.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s) got back %1.</source>
        <translation>
            <numerusform>%Ln jogador recuperou %1.</numerusform>
            <numerusform>%Ln jogadores recuperaram %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) without a name came back.</source>
        <translation>
            <numerusform>%Ln partida sem nome voltou.</numerusform>
            <numerusform>%Ln partidas sem nome voltaram.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) from My Boards</source>
        <translation>
            <numerusform>%Ln arquivo de Meus tabuleiros</numerusform>
            <numerusform>%Ln arquivos de Meus tabuleiros</numerusform>
        </translation>
    </message>
    <message>
        <source>the settings</source>
        <extracomment>The last item in the list of what a backup holds.</extracomment>
        <translation>as configurações</translation>
    </message>
    <message>
        <source>The backup holds %1.</source>
        <extracomment>%1 is a list such as &quot;3 games and the settings&quot;.</extracomment>
        <translation>O backup contém %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln jogador</numerusform>
            <numerusform>%Ln jogadores</numerusform>
        </translation>
    </message>
    <message>
        <source>The backup for %1 holds %2.</source>
        <extracomment>%1 is names or &quot;5 players&quot;, and %2 a list such as &quot;3 games and the settings&quot;.</extracomment>
        <translation>O backup de %1 contém %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) came back to My Boards.</source>
        <translation>
            <numerusform>%Ln arquivo voltou para Meus tabuleiros.</numerusform>
            <numerusform>%Ln arquivos voltaram para Meus tabuleiros.</numerusform>
        </translation>
    </message>
    <message>
        <source>The settings are back.</source>
        <translation>As configurações voltaram.</translation>
    </message>
    <message>
        <source>All of that is here already.</source>
        <translation>Tudo isso já está aqui.</translation>
    </message>
</context>
<context>
    <name>BoardFile</name>
    <message>
        <source>It is a replay, not a board.</source>
        <translation>É um replay, não um tabuleiro.</translation>
    </message>
    <message>
        <source>It is not a board: it has no code, and no line such as “%1” or “%2”.</source>
        <translation>Não é um tabuleiro: não tem nenhum código nem uma linha como “%1” ou “%2”.</translation>
    </message>
    <message>
        <source>It is a pack, not a single board.</source>
        <translation>É um pacote, não um único tabuleiro.</translation>
    </message>
    <message>
        <source>It can be saved only as a “.%1” file.</source>
        <translation>Só pode ser salvo como arquivo “.%1”.</translation>
    </message>
    <message>
        <source>A pack holds at most %L1 boards.</source>
        <translation>Um pacote comporta no máximo %L1 tabuleiros.</translation>
    </message>
    <message>
        <source>It would be larger than the limit of %1.</source>
        <translation>Ultrapassaria o limite de %1.</translation>
    </message>
</context>
<context>
    <name>Boards</name>
    <message>
        <source>Meadow</source>
        <extracomment>The title of a Snake arena.</extracomment>
        <translation>Campina</translation>
    </message>
    <message>
        <source>Eat the fruit! Go off one edge, and you come back on the other side.</source>
        <translation>Coma as frutas! Se sair por uma borda, você volta pelo outro lado.</translation>
    </message>
    <message>
        <source>Rabbit Holes</source>
        <translation>Tocas de Coelho</translation>
    </message>
    <message>
        <source>Dive into a portal, and pop out of its twin on the other side of the wall.</source>
        <translation>Mergulhe em um portal e saia pelo par dele, do outro lado da parede.</translation>
    </message>
    <message>
        <source>Harvest</source>
        <translation>Colheita</translation>
    </message>
    <message>
        <source>Fruit everywhere! A golden one is worth five points, but it soon goes away.</source>
        <translation>Frutas por todo lado! A dourada vale cinco pontos, mas some logo.</translation>
    </message>
    <message>
        <source>Table for Two</source>
        <translation>Mesa para Dois</translation>
    </message>
    <message>
        <source>Meet Ziggy, who loves to zigzag. There is fruit for you both, so do not bump.</source>
        <translation>Conheça Ziggy, que adora um zigue-zague. Há frutas de sobra, então não bata.</translation>
    </message>
    <message>
        <source>Kite Hill</source>
        <translation>Morro das Pipas</translation>
    </message>
    <message>
        <source>This fruit can fly! Get close, and it stops to look at you.</source>
        <translation>Esta fruta voa! Chegue perto e ela para e olha para você.</translation>
    </message>
    <message>
        <source>Munch&apos;s Lunch</source>
        <translation>O Almoço de Munch</translation>
    </message>
    <message>
        <source>Hungry Munch is on the way! Have more points than Munch when the moves run out.</source>
        <translation>Munch vem aí com fome! Tenha mais pontos que Munch quando os passos acabarem.</translation>
    </message>
    <message>
        <source>The First Gate</source>
        <translation>O Primeiro Portão</translation>
    </message>
    <message>
        <source>Run over a switch to open the doors. Eat five fruit, then leave by the chequered exit.</source>
        <translation>Passe por um botão para abrir as portas. Coma cinco frutas e saia pela saída quadriculada.</translation>
    </message>
    <message>
        <source>Sentry Go</source>
        <translation>Sentinelas</translation>
    </message>
    <message>
        <source>Patrols march up and down the striped paths. Cross behind them.</source>
        <translation>As patrulhas sobem e descem pelos caminhos listrados. Cruze por trás delas.</translation>
    </message>
    <message>
        <source>Lost Keys</source>
        <translation>Chaves Perdidas</translation>
    </message>
    <message>
        <source>The fruit is locked up. Fetch the key first, and then go and eat.</source>
        <translation>A fruta está trancada. Pegue a chave primeiro e depois vá comer.</translation>
    </message>
    <message>
        <source>Fireflies</source>
        <translation>Vaga-lumes</translation>
    </message>
    <message>
        <source>In the fog, you see only what is near. Follow the glow of the fruit.</source>
        <translation>Na neblina, você só vê o que está perto. Siga o brilho das frutas.</translation>
    </message>
    <message>
        <source>Toadstool Wood</source>
        <translation>Bosque dos Cogumelos</translation>
    </message>
    <message>
        <source>A toadstool grows near each fruit. Eat the fruit, and never the toadstool!</source>
        <translation>Perto de cada fruta cresce um cogumelo. Coma a fruta, mas nunca o cogumelo!</translation>
    </message>
    <message>
        <source>Fang&apos;s Den</source>
        <translation>O Covil de Fang</translation>
    </message>
    <message>
        <source>Fang tries to get in your way. Eat four fruit, and stay alive until the moves run out.</source>
        <translation>Fang tenta fechar seu caminho. Coma quatro frutas e sobreviva até os passos acabarem.</translation>
    </message>
    <message>
        <source>Standing Stones</source>
        <translation>Menires</translation>
    </message>
    <message>
        <source>The stones are hard. Steer round them.</source>
        <translation>As pedras são duras. Desvie delas.</translation>
    </message>
    <message>
        <source>Hopscotch</source>
        <translation>Amarelinha</translation>
    </message>
    <message>
        <source>Fruit grows in pairs here. Eat one, and you hop to the other.</source>
        <translation>Aqui as frutas crescem em pares. Coma uma e você pula para a outra.</translation>
    </message>
    <message>
        <source>Walled Garden</source>
        <translation>Jardim Murado</translation>
    </message>
    <message>
        <source>Go out by one gap in the wall, and come back in by the gap across from it.</source>
        <translation>Saia por um vão da parede e volte pelo vão do outro lado.</translation>
    </message>
    <message>
        <source>Orchard</source>
        <translation>Pomar</translation>
    </message>
    <message>
        <source>You are quicker here. Two fruit grow among the trees, so go for the nearer one.</source>
        <translation>Aqui você vai mais rápido. Duas frutas crescem entre as árvores: vá na mais próxima.</translation>
    </message>
    <message>
        <source>See-Saw</source>
        <translation>Gangorra</translation>
    </message>
    <message>
        <source>The switch opens one wing and shuts the other.</source>
        <translation>O botão abre uma ala e fecha a outra.</translation>
    </message>
    <message>
        <source>Ivy&apos;s Garden</source>
        <translation>O Jardim de Ivy</translation>
    </message>
    <message>
        <source>Ivy creeps along the walls. Stay in the middle, and get more points than Ivy.</source>
        <translation>Ivy anda junto às paredes. Fique no meio e faça mais pontos que Ivy.</translation>
    </message>
    <message>
        <source>Looking Glass</source>
        <translation>Espelho</translation>
    </message>
    <message>
        <source>The two rooms are just alike. Cross by a gap, or jump through a portal.</source>
        <translation>As duas salas são iguais. Cruze por um vão ou pule por um portal.</translation>
    </message>
    <message>
        <source>Night Watch</source>
        <translation>Ronda Noturna</translation>
    </message>
    <message>
        <source>Patrols go to and fro. Never run into one; your body turns them back.</source>
        <translation>As patrulhas vão e vêm. Não bata nelas; seu corpo as faz voltar.</translation>
    </message>
    <message>
        <source>Two Rivers</source>
        <translation>Dois Rios</translation>
    </message>
    <message>
        <source>Cross each river at its gap, or go off the edge to get round it.</source>
        <translation>Cruze cada rio pelo vão, ou saia pela borda para dar a volta.</translation>
    </message>
    <message>
        <source>Stepping Stones</source>
        <translation>De Pedra em Pedra</translation>
    </message>
    <message>
        <source>The way round is long. Go into one fruit, and come out of its twin.</source>
        <translation>A volta é longa. Entre por uma fruta e saia pelo par dela.</translation>
    </message>
    <message>
        <source>Uninvited Guest</source>
        <translation>Visita Inesperada</translation>
    </message>
    <message>
        <source>Another snake wants your fruit. If it crashes, it leaves some behind.</source>
        <translation>Outra cobra quer suas frutas. Se ela bater, deixa algumas para trás.</translation>
    </message>
    <message>
        <source>Lightning Lane</source>
        <translation>Trilha do Raio</translation>
    </message>
    <message>
        <source>Ziggy loses time on every bend. Run straight to the fruit, and get more points.</source>
        <translation>Ziggy perde tempo a cada curva. Corra reto até as frutas e faça mais pontos.</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>Encruzilhada</translation>
    </message>
    <message>
        <source>Four roads meet at the stone. Keep to the wide roads, and turn early.</source>
        <translation>Quatro estradas se encontram na pedra. Fique nas estradas largas e vire cedo.</translation>
    </message>
    <message>
        <source>Airlock</source>
        <translation>Eclusa</translation>
    </message>
    <message>
        <source>Each switch opens the door ahead and shuts the one behind. Be out in time.</source>
        <translation>Cada botão abre a porta da frente e fecha a de trás. Saia a tempo.</translation>
    </message>
    <message>
        <source>Rush Hour</source>
        <translation>Hora do Rush</translation>
    </message>
    <message>
        <source>The fruit grows on both sides of the road. Look for a gap in the traffic.</source>
        <translation>A fruta cresce dos dois lados da rua. Procure uma brecha no trânsito.</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Ampulheta</translation>
    </message>
    <message>
        <source>Squeeze through the middle, or take the portal. A slow-down gives you time to think.</source>
        <translation>Passe pelo meio ou pegue o portal. Um freio dá tempo para pensar.</translation>
    </message>
    <message>
        <source>The Gauntlet</source>
        <translation>Corrida de Obstáculos</translation>
    </message>
    <message>
        <source>Four halls, all of them guarded. There is time to dodge, but be quick.</source>
        <translation>Quatro corredores, todos vigiados. Dá tempo de desviar, mas vá depressa.</translation>
    </message>
    <message>
        <source>Duke&apos;s Hill</source>
        <translation>O Morro de Duke</translation>
    </message>
    <message>
        <source>Duke guards the middle. Eat your fruit round the outside, then slip past to the exit.</source>
        <translation>Duke vigia o meio. Coma suas frutas por fora e depois escape até a saída.</translation>
    </message>
    <message>
        <source>Lantern Walk</source>
        <translation>Passeio de Lanterna</translation>
    </message>
    <message>
        <source>You see only what is near. Eat eight fruit, then find the exit in the far corner.</source>
        <translation>Você só vê o que está perto. Coma oito frutas e ache a saída no canto oposto.</translation>
    </message>
    <message>
        <source>Twin Lakes</source>
        <translation>Lagos Gêmeos</translation>
    </message>
    <message>
        <source>Only the portals join the two lakes. Line up before you dive.</source>
        <translation>Só os portais ligam os dois lagos. Mire bem antes de mergulhar.</translation>
    </message>
    <message>
        <source>Butterfly Garden</source>
        <translation>Borboletário</translation>
    </message>
    <message>
        <source>The fruit has wings. It hovers once you are close, so cut it off.</source>
        <translation>A fruta tem asas. Ela para quando você chega perto, então corte o caminho dela.</translation>
    </message>
    <message>
        <source>Will-o&apos;-the-Wisp</source>
        <translation>Fogo-Fátuo</translation>
    </message>
    <message>
        <source>These portals can drop you anywhere. Be ready to turn!</source>
        <translation>Estes portais podem largar você em qualquer lugar. Prepare-se para virar!</translation>
    </message>
    <message>
        <source>Fairy Ring</source>
        <translation>Anel de fadas</translation>
    </message>
    <message>
        <source>Eight fruit at once, each with a deadly toadstool. Pick a quick way through.</source>
        <translation>Oito frutas de uma vez, cada uma com seu cogumelo mortal. Ache um caminho rápido.</translation>
    </message>
    <message>
        <source>Hide and Seek</source>
        <translation>Esconde-esconde</translation>
    </message>
    <message>
        <source>Fang is looking for you, but cannot see far in the fog. Ivy hides by the walls.</source>
        <translation>Fang procura você, mas não vê longe na neblina. Ivy se esconde junto às paredes.</translation>
    </message>
    <message>
        <source>Tripwire</source>
        <translation>Fio de Armadilha</translation>
    </message>
    <message>
        <source>Cross the middle, and every block trades places with a gap.</source>
        <translation>Ao cruzar o meio, cada bloco troca de lugar com um vão.</translation>
    </message>
    <message>
        <source>Four Chambers</source>
        <translation>Quatro Câmaras</translation>
    </message>
    <message>
        <source>Gaps lead up and down. Portals lead left and right.</source>
        <translation>Os vãos levam para cima e para baixo. Os portais, para os lados.</translation>
    </message>
    <message>
        <source>Locksmith</source>
        <translation>Chaveiro</translation>
    </message>
    <message>
        <source>Each fruit needs its key. The switches join the rooms either across or down.</source>
        <translation>Cada fruta precisa da sua chave. Os botões unem as salas na horizontal ou na vertical.</translation>
    </message>
    <message>
        <source>Cloister</source>
        <translation>Claustro</translation>
    </message>
    <message>
        <source>A path runs round the yard, with a way in on every side.</source>
        <translation>Um caminho contorna o pátio, com uma entrada de cada lado.</translation>
    </message>
    <message>
        <source>Hold the Door</source>
        <translation>Segure a Porta</translation>
    </message>
    <message>
        <source>These doors swing back after 16 moves. Press, then run.</source>
        <translation>Estas portas voltam a fechar após 16 passos. Aperte e corra.</translation>
    </message>
    <message>
        <source>Fang at the Gate</source>
        <translation>Fang no Portão</translation>
    </message>
    <message>
        <source>Fang follows you everywhere. Slam the doors to get away, eat six fruit, and stay alive.</source>
        <translation>Fang segue você por todo lado. Feche as portas para fugir, coma seis frutas e sobreviva.</translation>
    </message>
    <message>
        <source>Two Heads</source>
        <translation>Duas Cabeças</translation>
    </message>
    <message>
        <source>Each fruit makes your tail your head. Mind where you leave it.</source>
        <translation>Cada fruta transforma sua cauda em cabeça. Veja onde a deixa.</translation>
    </message>
    <message>
        <source>Wild Geese</source>
        <translation>Gansos Selvagens</translation>
    </message>
    <message>
        <source>Fly between the geese, and keep out from under their wings.</source>
        <translation>Voe entre os gansos e não entre debaixo das asas deles.</translation>
    </message>
    <message>
        <source>Rockfall</source>
        <translation>Desabamento</translation>
    </message>
    <message>
        <source>Each fruit brings down a stone. The open field will not stay open.</source>
        <translation>Cada fruta derruba uma pedra. O campo não vai continuar livre.</translation>
    </message>
    <message>
        <source>Waterfall</source>
        <translation>Cachoeira</translation>
    </message>
    <message>
        <source>The portals at the bottom work only one way. They lift you back to the top.</source>
        <translation>Os portais de baixo só vão em um sentido. Eles levam você de volta ao topo.</translation>
    </message>
    <message>
        <source>Home Ground</source>
        <translation>Em Casa</translation>
    </message>
    <message>
        <source>A careful rival has far to come. Build a lead, then keep it from the fruit.</source>
        <translation>Uma rival cautelosa vem de longe. Abra vantagem e afaste-a das frutas.</translation>
    </message>
    <message>
        <source>Double Trouble</source>
        <translation>Encrenca em Dobro</translation>
    </message>
    <message>
        <source>Ziggy dances about, and Duke keeps to the middle. Go round them, and get the most points.</source>
        <translation>Ziggy dança por aí e Duke fica no meio. Dê a volta e faça mais pontos que todo mundo.</translation>
    </message>
    <message>
        <source>Still Water</source>
        <translation>Águas Paradas</translation>
    </message>
    <message>
        <source>Your reflection has walls of its own. They stand opposite your striped squares.</source>
        <translation>Seu reflexo tem paredes próprias. Elas ficam opostas às suas casas listradas.</translation>
    </message>
    <message>
        <source>Compass Rose</source>
        <translation>Rosa dos Ventos</translation>
    </message>
    <message>
        <source>Each portal throws you right across the compass.</source>
        <translation>Cada portal joga você para o outro lado da bússola.</translation>
    </message>
    <message>
        <source>Shed Skin</source>
        <translation>Troca de Pele</translation>
    </message>
    <message>
        <source>You start out long. Grab a shrink to make your tail shorter.</source>
        <translation>Você já começa com uma cauda longa. Pegue um “Encolher” para encurtá-la.</translation>
    </message>
    <message>
        <source>Switchback</source>
        <translation>Zigue-zague</translation>
    </message>
    <message>
        <source>The path winds up and down. The portal jumps from one end to the other.</source>
        <translation>O caminho sobe e desce. O portal pula de uma ponta à outra.</translation>
    </message>
    <message>
        <source>The Coil</source>
        <translation>A Espiral</translation>
    </message>
    <message>
        <source>The path curls round and round. The portal joins its two ends.</source>
        <translation>O caminho dá voltas e voltas. O portal liga as duas pontas.</translation>
    </message>
    <message>
        <source>The Gorgon</source>
        <translation>A Górgona</translation>
    </message>
    <message>
        <source>Whoever eats turns to stone, and Munch eats a lot. Get ten fruit, then open the lair.</source>
        <translation>Quem come vira pedra, e Munch come muito. Pegue dez frutas e abra o covil.</translation>
    </message>
    <message>
        <source>Thicket</source>
        <translation>Matagal</translation>
    </message>
    <message>
        <source>You are fast now! Find a clear row between the bushes.</source>
        <translation>Agora você vai rápido! Ache uma fileira livre entre os arbustos.</translation>
    </message>
    <message>
        <source>Scavenger</source>
        <translation>Catadora</translation>
    </message>
    <message>
        <source>One fruit, and four careless rivals. Live on what they leave.</source>
        <translation>Uma fruta e quatro rivais descuidadas. Viva do que elas deixarem.</translation>
    </message>
    <message>
        <source>Ribcage</source>
        <translation>Costelas</translation>
    </message>
    <message>
        <source>The gaps between the ribs are narrow. Go in along one side, and come out along the other.</source>
        <translation>Os vãos entre as costelas são estreitos. Entre por um lado e saia pelo outro.</translation>
    </message>
    <message>
        <source>Picnic</source>
        <translation>Piquenique</translation>
    </message>
    <message>
        <source>Have more points than your rival when the moves run out. A crash costs it half of them.</source>
        <translation>Tenha mais pontos que a rival quando os passos acabarem. Uma batida custa a ela a metade.</translation>
    </message>
    <message>
        <source>The Pantry</source>
        <translation>A Despensa</translation>
    </message>
    <message>
        <source>Rivals press switches too. Send yours the long way round, and get more points.</source>
        <translation>As rivais também apertam botões. Faça a sua dar a volta e ganhe mais pontos.</translation>
    </message>
    <message>
        <source>The Pack</source>
        <translation>A Matilha</translation>
    </message>
    <message>
        <source>Munch, Fang and Ivy will try to cut you off. Eat three fruit, and stay alive.</source>
        <translation>Munch, Fang e Ivy vão tentar fechar seu caminho. Coma três frutas e sobreviva.</translation>
    </message>
    <message>
        <source>Catacombs</source>
        <translation>Catacumbas</translation>
    </message>
    <message>
        <source>Nine rooms lie under the ground. Learn where each portal goes.</source>
        <translation>Há nove salas debaixo da terra. Aprenda aonde cada portal leva.</translation>
    </message>
    <message>
        <source>Ball of String</source>
        <translation>Novelo</translation>
    </message>
    <message>
        <source>You will not stop growing. Lay yourself out tidily, and last to the end.</source>
        <translation>Você não vai parar de crescer. Acomode-se com ordem e resista até o fim.</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>Labirinto</translation>
    </message>
    <message>
        <source>Find your way to the fruit with your eyes first. There is no time to get lost.</source>
        <translation>Ache primeiro com os olhos o caminho até a fruta. Não dá tempo de se perder.</translation>
    </message>
    <message>
        <source>Eye of the Storm</source>
        <translation>Olho do Furacão</translation>
    </message>
    <message>
        <source>Race round the rings. The portal leads straight to the middle.</source>
        <translation>Corra pelos anéis. O portal leva direto ao meio.</translation>
    </message>
    <message>
        <source>Serpent&apos;s Crown</source>
        <translation>Coroa da Serpente</translation>
    </message>
    <message>
        <source>This is the hardest maze of all. The portals at the sides can send you anywhere.</source>
        <translation>Este é o labirinto mais difícil de todos. Os portais dos lados podem mandar você para qualquer lugar.</translation>
    </message>
    <message>
        <source>The Grand Feast</source>
        <translation>O Grande Banquete</translation>
    </message>
    <message>
        <source>All five rivals have come! Eat your share, then get past Duke to the exit in the middle.</source>
        <translation>As cinco rivais vieram! Coma sua parte e passe por Duke até a saída no meio.</translation>
    </message>
    <message>
        <source>Cherry Picking</source>
        <translation>Colhendo Cerejas</translation>
    </message>
    <message>
        <source>Only red gems count. Match low on the board to make more gems fall.</source>
        <translation>Só as gemas vermelhas contam. Faça linhas embaixo para cair mais gemas.</translation>
    </message>
    <message>
        <source>Heart of Gold</source>
        <translation>Coração de Ouro</translation>
    </message>
    <message>
        <source>The tip is narrow, so work in the wide middle.</source>
        <translation>A ponta é estreita, então jogue no meio, que é largo.</translation>
    </message>
    <message>
        <source>Brilliant Cut</source>
        <translation>Brilhante</translation>
    </message>
    <message>
        <source>When falling gems make matches in a row, each is worth more than the last.</source>
        <translation>Quando as gemas caem e fazem linhas seguidas, cada uma vale mais que a anterior.</translation>
    </message>
    <message>
        <source>Wishing Well</source>
        <translation>Poço dos Desejos</translation>
    </message>
    <message>
        <source>Gems fall straight through the well, and no line crosses it.</source>
        <translation>As gemas caem direto pelo poço, e nenhuma linha o atravessa.</translation>
    </message>
    <message>
        <source>Rocks only get in the way. Blast them to make room for more matches.</source>
        <translation>As pedras só atrapalham. Exploda-as para dar espaço a mais linhas.</translation>
    </message>
    <message>
        <source>Quicksilver</source>
        <translation>Mercúrio</translation>
    </message>
    <message>
        <source>The clock starts with your first move, so choose that one well.</source>
        <translation>O relógio começa na primeira jogada, então escolha-a bem.</translation>
    </message>
    <message>
        <source>Four Gardens</source>
        <translation>Quatro Jardins</translation>
    </message>
    <message>
        <source>A cross gem&apos;s blast passes over the paths, and a prism reaches every garden.</source>
        <translation>A explosão da gema cruz passa sobre os caminhos, e o prisma alcança todos os jardins.</translation>
    </message>
    <message>
        <source>Minefield</source>
        <translation>Campo Minado</translation>
    </message>
    <message>
        <source>The timers are on your side: every piece that they blast scores.</source>
        <translation>Os timers estão do seu lado: cada peça que explodem vale pontos.</translation>
    </message>
    <message>
        <source>Monarch</source>
        <translation>Monarca</translation>
    </message>
    <message>
        <source>Keep both wings busy, and save each prism for the colour that is behind.</source>
        <translation>Jogue nas duas asas e guarde cada prisma para a cor que ficar para trás.</translation>
    </message>
    <message>
        <source>The Vault</source>
        <translation>O Cofre</translation>
    </message>
    <message>
        <source>Two prisms lie among the rocks. Take a colour with them, or take the rocks.</source>
        <translation>Há dois prismas entre as pedras. Use-os para levar uma cor, ou as pedras.</translation>
    </message>
    <message>
        <source>Old School</source>
        <translation>À Moda Antiga</translation>
    </message>
    <message>
        <source>No bombs, crosses or prisms here. Make matches in a row to score more.</source>
        <translation>Aqui não há bombas, cruzes nem prismas. Faça linhas seguidas para ganhar mais pontos.</translation>
    </message>
    <message>
        <source>Shooting Star</source>
        <translation>Estrela Cadente</translation>
    </message>
    <message>
        <source>Do not hunt for the perfect move. A quick one is worth more.</source>
        <translation>Não procure a jogada perfeita. Uma rápida vale mais.</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Arco-Íris</translation>
    </message>
    <message>
        <source>Every colour counts, so watch the one that falls behind.</source>
        <translation>Todas as cores contam, então fique de olho na que se atrasar.</translation>
    </message>
    <message>
        <source>Serpent&apos;s Coil</source>
        <translation>Serpente Enrolada</translation>
    </message>
    <message>
        <source>What you clear in the tail moves everything above it.</source>
        <translation>O que você remove na cauda move tudo o que está acima.</translation>
    </message>
    <message>
        <source>First Steps</source>
        <translation>Primeiros passos</translation>
    </message>
    <message>
        <source>Swap two neighbours to line up three red gems.</source>
        <translation>Troque duas vizinhas para alinhar três gemas vermelhas.</translation>
    </message>
    <message>
        <source>Four in a Row</source>
        <translation>Quatro em linha</translation>
    </message>
    <message>
        <source>A line of four makes a bomb gem. Line the bomb up to set it off.</source>
        <translation>Uma linha de quatro cria uma gema bomba. Alinhe-a para que exploda.</translation>
    </message>
    <message>
        <source>Four-Leaf Clover</source>
        <translation>Trevo de quatro folhas</translation>
    </message>
    <message>
        <source>Lines that cross make a cross gem, which blasts its row and column.</source>
        <translation>Linhas que se cruzam criam uma gema cruz, que explode sua fileira e sua coluna.</translation>
    </message>
    <message>
        <source>After the Rain</source>
        <translation>Depois da chuva</translation>
    </message>
    <message>
        <source>A line of five makes a prism. Swap it with a blue gem to take them all.</source>
        <translation>Uma linha de cinco cria um prisma. Troque-o com uma gema azul para levar todas.</translation>
    </message>
    <message>
        <source>Twin Cherries</source>
        <translation>Cerejas gêmeas</translation>
    </message>
    <message>
        <source>Swap two bomb gems with each other for a much larger blast.</source>
        <translation>Troque duas gemas bomba entre si para uma explosão muito maior.</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Moinho de vento</translation>
    </message>
    <message>
        <source>Two cross gems swapped together take the diagonals too.</source>
        <translation>Duas gemas cruz trocadas entre si levam também as diagonais.</translation>
    </message>
    <message>
        <source>Play low: everything above falls, and matches in a row score more.</source>
        <translation>Jogue embaixo: tudo o que está acima cai, e linhas seguidas valem mais.</translation>
    </message>
    <message>
        <source>Tulip</source>
        <translation>Tulipa</translation>
    </message>
    <message>
        <source>The bomb and the cross are one row apart. Bring them together.</source>
        <translation>A bomba e a cruz estão a uma fileira de distância. Junte-as.</translation>
    </message>
    <message>
        <source>The Old Oak</source>
        <translation>O velho carvalho</translation>
    </message>
    <message>
        <source>A sixth colour arrives. Swap the prism with a special gem, not a plain one.</source>
        <translation>Chega uma sexta cor. Troque o prisma com uma gema especial, não com uma comum.</translation>
    </message>
    <message>
        <source>First Frost</source>
        <translation>Primeira geada</translation>
    </message>
    <message>
        <source>Remove the gem on a tile of ice to crack it. Clear all the ice.</source>
        <translation>Remova a gema sobre o gelo para quebrá-lo. Limpe todo o gelo.</translation>
    </message>
    <message>
        <source>Frozen Pond</source>
        <translation>Lago congelado</translation>
    </message>
    <message>
        <source>Thick ice has to be cracked twice.</source>
        <translation>O gelo grosso precisa ser quebrado duas vezes.</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>Floco de neve</translation>
    </message>
    <message>
        <source>The ice lies along a cross and its diagonals. One combo fits it exactly.</source>
        <translation>O gelo forma uma cruz com suas diagonais. Há um combo que encaixa certinho.</translation>
    </message>
    <message>
        <source>Icicles</source>
        <translation>Pingentes de gelo</translation>
    </message>
    <message>
        <source>Only an upright line or a blast reaches the tip of an icicle.</source>
        <translation>Só uma linha vertical ou uma explosão alcança a ponta de um pingente.</translation>
    </message>
    <message>
        <source>Snowman</source>
        <translation>Boneco de neve</translation>
    </message>
    <message>
        <source>Start with his belly: what falls from there clears his head for free.</source>
        <translation>Comece pela barriga: o que cair dali limpa a cabeça de graça.</translation>
    </message>
    <message>
        <source>Igloo</source>
        <translation>Iglu</translation>
    </message>
    <message>
        <source>The walls are thick, and the room inside is where to build your blasts.</source>
        <translation>As paredes são grossas, e o salão de dentro é o lugar para preparar explosões.</translation>
    </message>
    <message>
        <source>Crevasse</source>
        <translation>Fenda</translation>
    </message>
    <message>
        <source>No line crosses the gap, but a cross gem&apos;s blast does.</source>
        <translation>Nenhuma linha cruza a fenda, mas a explosão de uma gema cruz cruza.</translation>
    </message>
    <message>
        <source>Polar Night</source>
        <translation>Noite polar</translation>
    </message>
    <message>
        <source>Two goals at once: look for a white line that also cracks ice.</source>
        <translation>Dois objetivos de uma vez: prefira linhas brancas que também quebrem gelo.</translation>
    </message>
    <message>
        <source>Iceberg</source>
        <translation>Iceberg</translation>
    </message>
    <message>
        <source>Most of it lies deep. Work the bottom, and the tip melts by itself.</source>
        <translation>Quase tudo fica no fundo. Trabalhe embaixo, e a ponta derrete sozinha.</translation>
    </message>
    <message>
        <source>Cargo</source>
        <translation>Carga</translation>
    </message>
    <message>
        <source>Make a line beside a crate to break it.</source>
        <translation>Faça uma linha ao lado de um caixote para quebrá-lo.</translation>
    </message>
    <message>
        <source>Heavy Goods</source>
        <translation>Carga pesada</translation>
    </message>
    <message>
        <source>Count the silver dots: a crate takes one hit for each.</source>
        <translation>Conte as bolinhas prateadas: um caixote aguenta um golpe para cada uma.</translation>
    </message>
    <message>
        <source>The Pier</source>
        <translation>O píer</translation>
    </message>
    <message>
        <source>Pieces rest on the pier, and the water below gets gems of its own.</source>
        <translation>As peças param sobre o píer, e a água abaixo recebe suas próprias gemas.</translation>
    </message>
    <message>
        <source>Sailing Boat</source>
        <translation>Veleiro</translation>
    </message>
    <message>
        <source>Break into the boat from above. Dig straight down, then along the bottom.</source>
        <translation>Entre no barco por cima. Cave para baixo e depois siga pelo fundo.</translation>
    </message>
    <message>
        <source>Cold Storage</source>
        <translation>Câmara fria</translation>
    </message>
    <message>
        <source>There is ice under the crates, and more around them.</source>
        <translation>Há gelo sob os caixotes, e mais ao redor deles.</translation>
    </message>
    <message>
        <source>Lock Gates</source>
        <translation>Eclusas</translation>
    </message>
    <message>
        <source>Two narrow pools make few lines. Open the gate between them first.</source>
        <translation>Dois tanques estreitos dão poucas linhas. Abra primeiro o portão entre eles.</translation>
    </message>
    <message>
        <source>Dropping Anchor</source>
        <translation>Lançar âncora</translation>
    </message>
    <message>
        <source>The anchor&apos;s tips are far from any line. Aim cross gems along the bottom rows.</source>
        <translation>As pontas da âncora ficam longe de qualquer linha. Use gemas cruz nas fileiras de baixo.</translation>
    </message>
    <message>
        <source>Contraband</source>
        <translation>Contrabando</translation>
    </message>
    <message>
        <source>Someone has hidden special gems among the crates. Break in, and use them.</source>
        <translation>Alguém escondeu gemas especiais entre os caixotes. Abra caminho e use-as.</translation>
    </message>
    <message>
        <source>The Beacon</source>
        <translation>O farol</translation>
    </message>
    <message>
        <source>Wear down the lamp room at the top, and the frozen stairs at the foot.</source>
        <translation>Desgaste a lanterna no alto e os degraus congelados na base.</translation>
    </message>
    <message>
        <source>In Irons</source>
        <translation>A ferros</translation>
    </message>
    <message>
        <source>A chained gem cannot move. Make a line through it to free it.</source>
        <translation>Uma gema acorrentada não se move. Faça uma linha com ela para libertá-la.</translation>
    </message>
    <message>
        <source>Portcullis</source>
        <translation>Grade levadiça</translation>
    </message>
    <message>
        <source>Nothing falls past the bars until you free them.</source>
        <translation>Nada cai além das grades até que você as solte.</translation>
    </message>
    <message>
        <source>The Armoury</source>
        <translation>O arsenal</translation>
    </message>
    <message>
        <source>The special gems are chained too. Free one, then set it off.</source>
        <translation>As gemas especiais também estão acorrentadas. Liberte uma e faça-a explodir.</translation>
    </message>
    <message>
        <source>The Key</source>
        <translation>A chave</translation>
    </message>
    <message>
        <source>The key&apos;s round end has room for combos. Its long end has almost none.</source>
        <translation>Na parte redonda da chave cabem combos. Na comprida, quase nenhum.</translation>
    </message>
    <message>
        <source>The Moat</source>
        <translation>O fosso</translation>
    </message>
    <message>
        <source>A ring of ice lies outside the chained walls.</source>
        <translation>Um anel de gelo cerca as muralhas acorrentadas.</translation>
    </message>
    <message>
        <source>Watchtowers</source>
        <translation>Torres de vigia</translation>
    </message>
    <message>
        <source>Clear the gatehouse, and each line there will shake both towers.</source>
        <translation>Limpe o portão, e cada linha feita ali sacudirá as duas torres.</translation>
    </message>
    <message>
        <source>Coat of Arms</source>
        <translation>Brasão</translation>
    </message>
    <message>
        <source>Only red and yellow count, and the chained stripe is made of both.</source>
        <translation>Só vermelho e amarelo contam, e a faixa acorrentada é feita dos dois.</translation>
    </message>
    <message>
        <source>Oubliette</source>
        <translation>Masmorra</translation>
    </message>
    <message>
        <source>Open the trapdoor, then blast down into the dungeon.</source>
        <translation>Abra o alçapão e depois mande explosões para a masmorra.</translation>
    </message>
    <message>
        <source>The Iron Crown</source>
        <translation>A coroa de ferro</translation>
    </message>
    <message>
        <source>The band is chained, and frozen underneath. Every gem there must go twice.</source>
        <translation>O aro está acorrentado e congelado por baixo. Cada gema ali precisa de dois golpes.</translation>
    </message>
    <message>
        <source>The First Find</source>
        <translation>O primeiro achado</translation>
    </message>
    <message>
        <source>Remove the gems under a relic to bring it to the bottom.</source>
        <translation>Remova as gemas sob uma relíquia para levá-la até o fundo.</translation>
    </message>
    <message>
        <source>Colonnade</source>
        <translation>Colunata</translation>
    </message>
    <message>
        <source>A cross gem in a relic&apos;s column takes it down in one move.</source>
        <translation>Uma gema cruz na coluna de uma relíquia a faz descer em uma só jogada.</translation>
    </message>
    <message>
        <source>Amphitheatre</source>
        <translation>Anfiteatro</translation>
    </message>
    <message>
        <source>The outer columns are short. Swap a relic sideways for a quicker way out.</source>
        <translation>As colunas de fora são curtas. Mova uma relíquia de lado para tirá-la mais cedo.</translation>
    </message>
    <message>
        <source>Sealed Tomb</source>
        <translation>Tumba selada</translation>
    </message>
    <message>
        <source>Relics rest on crates. Break the seal under each.</source>
        <translation>As relíquias param sobre caixotes. Quebre o selo sob cada uma.</translation>
    </message>
    <message>
        <source>Oasis</source>
        <translation>Oásis</translation>
    </message>
    <message>
        <source>Gems fall straight through the pool, and so do relics.</source>
        <translation>As gemas atravessam o lago ao cair, e as relíquias também.</translation>
    </message>
    <message>
        <source>Sands of Time</source>
        <translation>Areias do tempo</translation>
    </message>
    <message>
        <source>Everything has to pass the chained neck.</source>
        <translation>Tudo tem de passar pelo gargalo acorrentado.</translation>
    </message>
    <message>
        <source>Mosaic</source>
        <translation>Mosaico</translation>
    </message>
    <message>
        <source>Clear the floor as the relics come down. They crack the ice where they leave.</source>
        <translation>Limpe o piso enquanto as relíquias descem. Elas quebram o gelo por onde saem.</translation>
    </message>
    <message>
        <source>The Sphinx</source>
        <translation>A esfinge</translation>
    </message>
    <message>
        <source>A riddle: no line fits under the relic on the tail. What reaches it?</source>
        <translation>Um enigma: não cabe linha alguma sob a relíquia da cauda. O que a alcança?</translation>
    </message>
    <message>
        <source>Temple of the Sun</source>
        <translation>Templo do Sol</translation>
    </message>
    <message>
        <source>Four relics, and under each a different lock.</source>
        <translation>Quatro relíquias, e sob cada uma um cadeado diferente.</translation>
    </message>
    <message>
        <source>Green Shoots</source>
        <translation>Brotos verdes</translation>
    </message>
    <message>
        <source>Match gems next to moss to clear it. If you leave it alone, it grows!</source>
        <translation>Faça uma linha ao lado do musgo para tirá-lo. Se você deixar, ele cresce!</translation>
    </message>
    <message>
        <source>Hanging Vines</source>
        <translation>Cipós</translation>
    </message>
    <message>
        <source>Moss grows over the lowest gem next to it, so these vines grow downwards.</source>
        <translation>O musgo cobre a gema mais baixa ao lado dele, então estes cipós crescem para baixo.</translation>
    </message>
    <message>
        <source>The ring can be cut from outside and from within.</source>
        <translation>O anel pode ser cortado por fora e por dentro.</translation>
    </message>
    <message>
        <source>Rising Marsh</source>
        <translation>O pântano sobe</translation>
    </message>
    <message>
        <source>There is no need to clear the marsh. Hold it back, and collect.</source>
        <translation>Não é preciso limpar o pântano. Contenha-o e colete.</translation>
    </message>
    <message>
        <source>Toadstools</source>
        <translation>Cogumelos</translation>
    </message>
    <message>
        <source>The crates keep the moss in. Open one stalk at a time.</source>
        <translation>Os caixotes prendem o musgo. Abra um caule de cada vez.</translation>
    </message>
    <message>
        <source>Overgrown Shrine</source>
        <translation>Santuário tomado</translation>
    </message>
    <message>
        <source>The relics will not move until the moss under them is gone.</source>
        <translation>As relíquias só se movem quando o musgo sob elas sumir.</translation>
    </message>
    <message>
        <source>Spider&apos;s Web</source>
        <translation>Teia de aranha</translation>
    </message>
    <message>
        <source>Moss cannot grow over a chained gem. Each chain that you break lets it out.</source>
        <translation>O musgo não cobre uma gema acorrentada. Cada corrente quebrada o deixa sair.</translation>
    </message>
    <message>
        <source>The Thaw</source>
        <translation>O degelo</translation>
    </message>
    <message>
        <source>Ice under moss cracks when the moss goes, so let it spread if it helps.</source>
        <translation>O gelo sob o musgo quebra quando ele sai: deixe-o crescer se isso ajudar.</translation>
    </message>
    <message>
        <source>Heart of the Wood</source>
        <translation>Coração da mata</translation>
    </message>
    <message>
        <source>The moss grows from three sides. Clear some of it with every move.</source>
        <translation>O musgo cresce por três lados. Tire um pouco a cada jogada.</translation>
    </message>
    <message>
        <source>Slag</source>
        <translation>Escória</translation>
    </message>
    <message>
        <source>Lines do nothing to a rock. Blast it, or swap a prism with one.</source>
        <translation>Linhas não afetam pedras. Exploda-as, ou troque um prisma com uma.</translation>
    </message>
    <message>
        <source>Slow Match</source>
        <translation>Pavio lento</translation>
    </message>
    <message>
        <source>Timers fall like any piece. Bring each beside the crates before it goes off.</source>
        <translation>Timers caem como qualquer peça. Leve cada um até os caixotes antes que exploda.</translation>
    </message>
    <message>
        <source>Overtime</source>
        <translation>Hora extra</translation>
    </message>
    <message>
        <source>This one is against the clock. Each time gem adds five seconds.</source>
        <translation>Este é contra o relógio. Cada gema de tempo dá mais cinco segundos.</translation>
    </message>
    <message>
        <source>The Anvil</source>
        <translation>A bigorna</translation>
    </message>
    <message>
        <source>Rocks sink into the foot, where it is hard to aim. Strike while they are high.</source>
        <translation>As pedras afundam até a base, onde é difícil mirar. Bata enquanto estão no alto.</translation>
    </message>
    <message>
        <source>Chain Reaction</source>
        <translation>Reação em cadeia</translation>
    </message>
    <message>
        <source>One blast on any timer sets off the whole row, and the ice under it.</source>
        <translation>Uma explosão em qualquer timer detona a fileira toda e quebra o gelo de baixo.</translation>
    </message>
    <message>
        <source>Cogwheel</source>
        <translation>Engrenagem</translation>
    </message>
    <message>
        <source>Every tooth holds a crate, and the middle breaks up the long lines.</source>
        <translation>Cada dente guarda um caixote, e o meio corta as linhas longas.</translation>
    </message>
    <message>
        <source>Quenching</source>
        <translation>A têmpera</translation>
    </message>
    <message>
        <source>Crack the ice against the clock. The time gems lie right on it.</source>
        <translation>Quebre o gelo contra o relógio. As gemas de tempo estão bem em cima dele.</translation>
    </message>
    <message>
        <source>The Crucible</source>
        <translation>O cadinho</translation>
    </message>
    <message>
        <source>Break the shelf, and the rocks drop in among your gems.</source>
        <translation>Quebre a prateleira, e as pedras cairão entre suas gemas.</translation>
    </message>
    <message>
        <source>Blast Furnace</source>
        <translation>Alto-forno</translation>
    </message>
    <message>
        <source>Rocks block the relic&apos;s way down. The timers can do some of the work.</source>
        <translation>As pedras barram a descida da relíquia. Os timers podem fazer parte do trabalho.</translation>
    </message>
    <message>
        <source>Breaking Ground</source>
        <translation>Abrindo o chão</translation>
    </message>
    <message>
        <source>Lines beside earth dig it away. Dig out all the treasure.</source>
        <translation>Linhas ao lado da terra a escavam. Desenterre todo o tesouro.</translation>
    </message>
    <message>
        <source>The Seam</source>
        <translation>O veio</translation>
    </message>
    <message>
        <source>The gold runs downhill. Follow it, and leave the stony earth alone.</source>
        <translation>O ouro corre morro abaixo. Siga-o e deixe a terra pedregosa em paz.</translation>
    </message>
    <message>
        <source>Geode</source>
        <translation>Geodo</translation>
    </message>
    <message>
        <source>A hard shell, with a prism and gold inside. Crack it from any side.</source>
        <translation>Uma casca dura, com um prisma e ouro dentro. Abra-a por qualquer lado.</translation>
    </message>
    <message>
        <source>Stalactites</source>
        <translation>Estalactites</translation>
    </message>
    <message>
        <source>Here you dig upwards, and falling gems will not do it for you.</source>
        <translation>Aqui se cava para cima, e as gemas que caem não farão isso por você.</translation>
    </message>
    <message>
        <source>Underground Lake</source>
        <translation>Lago subterrâneo</translation>
    </message>
    <message>
        <source>A frozen cavern lies under the earth, with gems of its own.</source>
        <translation>Sob a terra há uma caverna congelada, com suas próprias gemas.</translation>
    </message>
    <message>
        <source>Fossil Bed</source>
        <translation>Sítio de fósseis</translation>
    </message>
    <message>
        <source>Dig the relics free, then dig their way down.</source>
        <translation>Desenterre as relíquias e depois cave o caminho delas para baixo.</translation>
    </message>
    <message>
        <source>Cave-In</source>
        <translation>Desabamento</translation>
    </message>
    <message>
        <source>The roof is coming down. Get the gold out before the time is up.</source>
        <translation>O teto está caindo. Tire o ouro antes que o tempo acabe.</translation>
    </message>
    <message>
        <source>The Dragon&apos;s Bed</source>
        <translation>O leito do dragão</translation>
    </message>
    <message>
        <source>Moss guards the treasure, and fills every hole that you dig.</source>
        <translation>O musgo guarda o tesouro e preenche cada buraco que você cava.</translation>
    </message>
    <message>
        <source>The Serpent&apos;s Egg</source>
        <translation>O ovo da serpente</translation>
    </message>
    <message>
        <source>All that you have met lies between the last relic and the way home.</source>
        <translation>Tudo o que você já viu está entre a última relíquia e o caminho de casa.</translation>
    </message>
    <message>
        <source>First Light</source>
        <translation>Primeira Luz</translation>
    </message>
    <message>
        <source>Swap two neighbours to line up three of a colour. Empty the board to win.</source>
        <translation>Troque duas vizinhas para alinhar três da mesma cor. Esvazie o tabuleiro para vencer.</translation>
    </message>
    <message>
        <source>Landslide</source>
        <translation>Deslizamento</translation>
    </message>
    <message>
        <source>Gems fall when those below them go, and may line up again by themselves.</source>
        <translation>As gemas caem quando as de baixo somem, e podem se alinhar sozinhas.</translation>
    </message>
    <message>
        <source>Side Step</source>
        <translation>Passo ao Lado</translation>
    </message>
    <message>
        <source>A gem may slide into an empty square, as long as that makes a line.</source>
        <translation>Uma gema pode deslizar para uma casa vazia, desde que forme uma linha.</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>Paciência</translation>
    </message>
    <message>
        <source>Not every line helps. If you get stuck, undo and try another order.</source>
        <translation>Nem toda linha ajuda. Se travar, desfaça e tente outra ordem.</translation>
    </message>
    <message>
        <source>Short Fuse</source>
        <translation>Pavio Curto</translation>
    </message>
    <message>
        <source>Rocks never line up. A bomb gem in a line blasts everything next to it.</source>
        <translation>Pedras nunca se alinham. Uma gema bomba em uma linha explode tudo ao redor.</translation>
    </message>
    <message>
        <source>Powder Keg</source>
        <translation>Barril de Pólvora</translation>
    </message>
    <message>
        <source>A line of four leaves a bomb gem in the square that you moved to.</source>
        <translation>Uma linha de quatro deixa uma gema bomba na casa para onde você moveu.</translation>
    </message>
    <message>
        <source>Two lines that meet leave a cross gem, which blasts its whole row and column.</source>
        <translation>Duas linhas que se cruzam deixam uma gema cruz, que explode toda a sua fileira e coluna.</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>Espectro</translation>
    </message>
    <message>
        <source>Swap a prism with a gem to take every gem of that colour.</source>
        <translation>Troque um prisma com uma gema para levar todas as gemas daquela cor.</translation>
    </message>
    <message>
        <source>High Five</source>
        <translation>Quina</translation>
    </message>
    <message>
        <source>A line of five leaves a prism. It can take rocks as well as gems.</source>
        <translation>Uma linha de cinco deixa um prisma. Ele leva tanto pedras quanto gemas.</translation>
    </message>
    <message>
        <source>Countdown</source>
        <translation>Contagem Final</translation>
    </message>
    <message>
        <source>A timer counts your moves, and at zero it blasts everything next to it.</source>
        <translation>O timer conta suas jogadas e, no zero, explode tudo ao redor.</translation>
    </message>
    <message>
        <source>Trapdoor</source>
        <translation>Alçapão</translation>
    </message>
    <message>
        <source>Lines stop at a hole in the board, but pieces fall straight past it.</source>
        <translation>As linhas param nos buracos do tabuleiro, mas as peças caem através deles.</translation>
    </message>
    <message>
        <source>Molehill</source>
        <translation>Montinho</translation>
    </message>
    <message>
        <source>Acorn</source>
        <translation>Bolota</translation>
    </message>
    <message>
        <source>Cornerstones</source>
        <translation>Pedras Angulares</translation>
    </message>
    <message>
        <source>Only a blast or a prism can shift a rock.</source>
        <translation>Só uma explosão ou um prisma remove uma pedra.</translation>
    </message>
    <message>
        <source>Staircase</source>
        <translation>Escadaria</translation>
    </message>
    <message>
        <source>Goblet</source>
        <translation>Cálice</translation>
    </message>
    <message>
        <source>Buried Treasure</source>
        <translation>Tesouro Enterrado</translation>
    </message>
    <message>
        <source>Battlements</source>
        <translation>Ameias</translation>
    </message>
    <message>
        <source>On this board long lines earn nothing.</source>
        <translation>Neste tabuleiro, linhas longas não dão prêmio.</translation>
    </message>
    <message>
        <source>Egg Timer</source>
        <translation>Hora Marcada</translation>
    </message>
    <message>
        <source>Have everything in place by the time it goes off.</source>
        <translation>Deixe tudo no lugar antes que ele exploda.</translation>
    </message>
    <message>
        <source>Sweetheart</source>
        <translation>Xodó</translation>
    </message>
    <message>
        <source>Two Towers</source>
        <translation>Duas Torres</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>Farol</translation>
    </message>
    <message>
        <source>Keep the prism for the colour that needs it most.</source>
        <translation>Guarde o prisma para a cor que mais precisar dele.</translation>
    </message>
    <message>
        <source>Viaduct</source>
        <translation>Viaduto</translation>
    </message>
    <message>
        <source>Crown Jewels</source>
        <translation>Joias da Coroa</translation>
    </message>
    <message>
        <source>Toadstool</source>
        <translation>Cogumelo</translation>
    </message>
    <message>
        <source>Slow Burn</source>
        <translation>Fogo Lento</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Borboleta</translation>
    </message>
    <message>
        <source>Quarry</source>
        <translation>Pedreira</translation>
    </message>
    <message>
        <source>Here crossing lines leave a bomb gem, and a new one is lost if a blast reaches it.</source>
        <translation>Aqui, linhas cruzadas deixam uma gema bomba, e uma nova se perde se uma explosão a atingir.</translation>
    </message>
    <message>
        <source>Rough Diamond</source>
        <translation>Diamante Bruto</translation>
    </message>
    <message>
        <source>Twin Peaks</source>
        <translation>Picos Gêmeos</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>Fogos de Artifício</translation>
    </message>
    <message>
        <source>A prism swapped with a special gem sets off every gem of that colour.</source>
        <translation>Um prisma trocado com uma gema especial detona todas as gemas daquela cor.</translation>
    </message>
    <message>
        <source>Keyhole</source>
        <translation>Fechadura</translation>
    </message>
    <message>
        <source>Ziggurat</source>
        <translation>Zigurate</translation>
    </message>
    <message>
        <source>Night Owl</source>
        <translation>Coruja</translation>
    </message>
    <message>
        <source>Organ Pipes</source>
        <translation>Tubos de Órgão</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Âncora</translation>
    </message>
    <message>
        <source>Rose Window</source>
        <translation>Rosácea</translation>
    </message>
    <message>
        <source>Deep Mine</source>
        <translation>Mina Profunda</translation>
    </message>
    <message>
        <source>Clock Tower</source>
        <translation>Torre do Relógio</translation>
    </message>
    <message>
        <source>Cathedral</source>
        <translation>Catedral</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>Avalanche</translation>
    </message>
    <message>
        <source>Citadel</source>
        <translation>Cidadela</translation>
    </message>
    <message>
        <source>Dragon&apos;s Hoard</source>
        <translation>Tesouro do Dragão</translation>
    </message>
    <message>
        <source>Great Wall</source>
        <translation>Grande Muralha</translation>
    </message>
    <message>
        <source>Mother Lode</source>
        <translation>Grande Filão</translation>
    </message>
    <message>
        <source>Serpentine</source>
        <translation>Serpentina</translation>
    </message>
    <message>
        <source>Thin Ice</source>
        <translation>Gelo Fino</translation>
    </message>
    <message>
        <source>The ice has to go too, so make a line on top of it.</source>
        <translation>O gelo também precisa sumir, então faça uma linha em cima dele.</translation>
    </message>
    <message>
        <source>Packing Case</source>
        <translation>Caixa de mudança</translation>
    </message>
    <message>
        <source>Each crate needs a line beside it before the gems run out.</source>
        <translation>Cada caixote precisa de uma linha ao lado antes que as gemas acabem.</translation>
    </message>
    <message>
        <source>Loose Links</source>
        <translation>Elos soltos</translation>
    </message>
    <message>
        <source>A line frees a chained gem but leaves it there. It needs a second line.</source>
        <translation>Uma linha liberta uma gema acorrentada, mas a deixa ali. Ela precisa de outra linha.</translation>
    </message>
    <message>
        <source>Special Delivery</source>
        <translation>Entrega especial</translation>
    </message>
    <message>
        <source>A relic leaves at the bottom, and all above it falls once more.</source>
        <translation>Uma relíquia sai por baixo, e tudo o que está acima cai mais uma vez.</translation>
    </message>
    <message>
        <source>Weeding</source>
        <translation>Capina</translation>
    </message>
    <message>
        <source>If a move clears no moss, the moss grows over a gem. Sometimes that helps!</source>
        <translation>Se uma jogada não tira musgo, ele cobre uma gema. Às vezes isso ajuda!</translation>
    </message>
    <message>
        <source>Double Act</source>
        <translation>Dupla dinâmica</translation>
    </message>
    <message>
        <source>Only a combo reaches the corners. Bring the two bomb gems together.</source>
        <translation>Só um combo alcança os cantos. Junte as duas gemas bomba.</translation>
    </message>
    <message>
        <source>Top Shelf</source>
        <translation>A prateleira de cima</translation>
    </message>
    <message>
        <source>What rests on a crate stays up until it breaks.</source>
        <translation>O que está sobre um caixote fica no alto até ele quebrar.</translation>
    </message>
    <message>
        <source>Cold Snap</source>
        <translation>Onda de frio</translation>
    </message>
    <message>
        <source>Crack the high ice first: nothing ever climbs back up.</source>
        <translation>Quebre primeiro o gelo do alto: nada volta a subir.</translation>
    </message>
    <message>
        <source>The Dig</source>
        <translation>A escavação</translation>
    </message>
    <message>
        <source>The relic lies on the earth, and the earth on the gold.</source>
        <translation>A relíquia está sobre a terra, e a terra sobre o ouro.</translation>
    </message>
    <message>
        <source>Drawbridge</source>
        <translation>Ponte levadiça</translation>
    </message>
    <message>
        <source>Choose the moment to let the upper half come down.</source>
        <translation>Escolha a hora de deixar a metade de cima descer.</translation>
    </message>
    <message>
        <source>Secret Garden</source>
        <translation>Jardim secreto</translation>
    </message>
    <message>
        <source>Count what the moss will eat on the way.</source>
        <translation>Conte o que o musgo vai comer pelo caminho.</translation>
    </message>
    <message>
        <source>The Reliquary</source>
        <translation>O relicário</translation>
    </message>
    <message>
        <source>A little of everything, and you need every gem.</source>
        <translation>Um pouco de tudo, e você precisa de todas as gemas.</translation>
    </message>
    <message>
        <source>Open Field</source>
        <translation>Campo Aberto</translation>
    </message>
    <message>
        <source>Colosseum</source>
        <translation>Coliseu</translation>
    </message>
    <message>
        <source>Gatehouse</source>
        <translation>Portaria</translation>
    </message>
    <message>
        <source>Archipelago</source>
        <translation>Arquipélago</translation>
    </message>
    <message>
        <source>Snake Pit</source>
        <translation>Ninho de Cobras</translation>
    </message>
    <message>
        <source>Pillared Hall</source>
        <translation>Salão de Colunas</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <translation>Cata-Vento</translation>
    </message>
    <message>
        <source>Wormholes</source>
        <translation>Buracos de Minhoca</translation>
    </message>
    <message>
        <source>Guard Yard</source>
        <translation>Pátio da Guarda</translation>
    </message>
    <message>
        <source>Sculpture Park</source>
        <translation>Parque de Esculturas</translation>
    </message>
    <message>
        <source>Aviary</source>
        <translation>Viveiro</translation>
    </message>
</context>
<context>
    <name>BoosterTray</name>
    <message numerus="yes">
        <source>%n More Move(s)</source>
        <translation>
            <numerusform>Mais %n jogada</numerusform>
            <numerusform>Mais %n jogadas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BoosterWords</name>
    <message>
        <source>Smashes any one piece.</source>
        <translation>Quebra a peça que você quiser.</translation>
    </message>
    <message>
        <source>Mixes all the gems.</source>
        <translation>Mistura todas as gemas.</translation>
    </message>
    <message>
        <source>Swaps two neighbours, even with no line.</source>
        <translation>Troca duas vizinhas, mesmo sem formar linha.</translation>
    </message>
    <message numerus="yes">
        <source>Gives you %n more move(s).</source>
        <translation>
            <numerusform>Dá mais %n jogada.</numerusform>
            <numerusform>Dá mais %n jogadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>A small blast that is ready soon.</source>
        <translation>Explosão pequena que carrega logo.</translation>
    </message>
    <message>
        <source>A huge blast that takes longer.</source>
        <translation>Explosão enorme que demora mais.</translation>
    </message>
    <message numerus="yes">
        <source>Steals your rival&apos;s blue gems, for %n point(s) each.</source>
        <translation>
            <numerusform>Rouba as gemas azuis do rival: %n ponto cada.</numerusform>
            <numerusform>Rouba as gemas azuis do rival: %n pontos cada.</numerusform>
        </translation>
    </message>
    <message>
        <source>Swap any two neighbours.</source>
        <translation>Troque duas vizinhas quaisquer.</translation>
    </message>
    <message>
        <source>Choose a piece to smash.</source>
        <translation>Escolha uma peça para quebrar.</translation>
    </message>
    <message>
        <source>Choose where it goes off.</source>
        <translation>Escolha onde vai explodir.</translation>
    </message>
</context>
<context>
    <name>Button</name>
    <message>
        <source>Something is new</source>
        <translation>Há novidades</translation>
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
        <translation>Recomeçar</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartilhar</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Jogar de novo</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>De novo</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Next Rival</source>
        <translation>Próximo rival</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>A button: the next board.</extracomment>
        <translation>Próximo</translation>
    </message>
    <message>
        <source>Missed Move</source>
        <extracomment>A button that shows a better move than the one that was played.</extracomment>
        <translation>Chance perdida</translation>
    </message>
    <message>
        <source>Watch</source>
        <extracomment>A button: watch the replay.</extracomment>
        <translation>Assistir</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Rivais</translation>
    </message>
    <message>
        <source>All Boards</source>
        <translation>Tabuleiros</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Diário</translation>
    </message>
    <message>
        <source>My Boards</source>
        <translation>Meus tabuleiros</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Início</translation>
    </message>
</context>
<context>
    <name>Cast</name>
    <message>
        <source>Player %1</source>
        <translation>Jogador %1</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Você</translation>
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
        <translation>Vencidas por %1: %2</translation>
    </message>
    <message>
        <source>Drawn: %1</source>
        <translation>Empatadas: %1</translation>
    </message>
    <message>
        <source>Let a bot play, and report how it did.</source>
        <translation>Põe um bot para jogar e mostra o resultado.</translation>
    </message>
    <message>
        <source>Gems is played on the usual board, which is reshuffled when it is stuck. Snake
is played by the autopilot, or by bots against each other. All use one thread.</source>
        <translation>Gemas usa o tabuleiro comum, que é embaralhado quando trava. Cobra é jogado
pelo piloto automático, ou por bots entre si. Todos usam uma só thread.</translation>
    </message>
    <message>
        <source>The game: gems or snake.</source>
        <translation>O jogo: gems ou snake.</translation>
    </message>
    <message>
        <source>How many games to play (default: 1).</source>
        <translation>Quantas partidas jogar (padrão: 1).</translation>
    </message>
    <message>
        <source>The first game&apos;s seed (default: 1).</source>
        <translation>A semente da primeira partida (padrão: 1).</translation>
    </message>
    <message>
        <source>Save the first game as a replay.</source>
        <translation>Salva a primeira partida como replay.</translation>
    </message>
    <message>
        <source>Gems: random, best or strong (default: best).</source>
        <translation>Gemas: random, best ou strong (padrão: best).</translation>
    </message>
    <message>
        <source>Gems: none, bombs or full (default: full).</source>
        <translation>Gemas: none, bombs ou full (padrão: full).</translation>
    </message>
    <message>
        <source>Gems: the version of the rules (default: that of a new game).</source>
        <translation>Gemas: a versão das regras (padrão: a de uma partida nova).</translation>
    </message>
    <message>
        <source>Gems: moves in each game (default: 1000).</source>
        <translation>Gemas: jogadas por partida (padrão: 1000).</translation>
    </message>
    <message>
        <source>Gems: classic plays Classic to its end, or to --moves, and duel plays duels between --bots. Snake: versus plays rounds between --bots, and daily plays the Daily of --seed YYYYMMDD.</source>
        <translation>Gemas: classic joga o Clássico até o fim, ou até --moves, e duel joga duelos entre --bots. Cobra: versus joga rodadas entre --bots, e daily joga o Diário de --seed AAAAMMDD.</translation>
    </message>
    <message>
        <source>Gems, with --mode classic: 5, 6 or 7 (default: 7).</source>
        <translation>Gemas, com --mode classic: 5, 6 ou 7 (padrão: 7).</translation>
    </message>
    <message>
        <source>Snake: the size of an open arena (default: 20x20).</source>
        <translation>Cobra: tamanho da arena aberta (padrão: 20x20).</translation>
    </message>
    <message>
        <source>Snake: wrap or solid (default: wrap).</source>
        <translation>Cobra: wrap ou solid (padrão: wrap).</translation>
    </message>
    <message>
        <source>Snake: play on the arena in this file.</source>
        <translation>Cobra: joga na arena deste arquivo.</translation>
    </message>
    <message>
        <source>Snake: variants to play with, such as twin,fog.</source>
        <translation>Cobra: variantes com que jogar, como twin,fog.</translation>
    </message>
    <message>
        <source>Gems, with --mode duel: two of random, best, strong and the bots of the ladder. Snake, with --mode versus: two to six of easy, medium, hard and expert (default: expert,hard).</source>
        <translation>Gemas, com --mode duel: dois entre random, best, strong e os bots da escada. Cobra, com --mode versus: de dois a seis entre easy, medium, hard e expert (padrão: expert,hard).</translation>
    </message>
    <message>
        <source>Gems, with --mode duel: two of bomb, firework and magnet (default: every pair in turn).</source>
        <translation>Gemas, com --mode duel: dois entre bomb, firework e magnet (padrão: todos os pares, um por vez).</translation>
    </message>
    <message>
        <source>--mode duel needs --bots, such as --bots strong,best.</source>
        <translation>--mode duel precisa de --bots, por exemplo --bots strong,best.</translation>
    </message>
    <message>
        <source>--bots must name two bots.</source>
        <translation>--bots deve indicar dois bots.</translation>
    </message>
    <message>
        <source>--boosters must name two boosters.</source>
        <translation>--boosters deve indicar dois poderes.</translation>
    </message>
    <message>
        <source>Playing…</source>
        <translation>Jogando…</translation>
    </message>
    <message>
        <source>Won by the starter: %1</source>
        <translation>Vencidas por quem começa: %1</translation>
    </message>
    <message>
        <source>--colours needs --mode classic.</source>
        <translation>--colours precisa de --mode classic.</translation>
    </message>
    <message>
        <source>Recording…</source>
        <translation>Gravando…</translation>
    </message>
    <message>
        <source>--%1 needs --mode duel.</source>
        <translation>--%1 precisa de --mode duel.</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>Jogadas: %1</translation>
    </message>
    <message>
        <source>Mean score: %1</source>
        <translation>Pontuação média: %1</translation>
    </message>
    <message>
        <source>Gems a move: %1</source>
        <translation>Gemas por jogada: %1</translation>
    </message>
    <message>
        <source>Moves a second: %1</source>
        <translation>Jogadas por segundo: %1</translation>
    </message>
    <message>
        <source>It is a Gems board, not a Snake arena.</source>
        <translation>É um tabuleiro de Gemas, não uma arena de Cobra.</translation>
    </message>
    <message>
        <source>--size must be like 20x20, with sides from %1 to %2, not “%3”.</source>
        <translation>--size deve ser como 20x20, com lados de %1 a %2, e não “%3”.</translation>
    </message>
    <message>
        <source>Won: %1</source>
        <translation>Vitórias: %1</translation>
    </message>
    <message>
        <source>Mean steps: %1</source>
        <translation>Média de passos: %1</translation>
    </message>
    <message>
        <source>The game is too long for a replay.</source>
        <translation>A partida é longa demais para um replay.</translation>
    </message>
    <message numerus="yes">
        <source>The arena has no room for %n snake(s).</source>
        <translation>
            <numerusform>A arena não tem espaço para %n cobra.</numerusform>
            <numerusform>A arena não tem espaço para %n cobras.</numerusform>
        </translation>
    </message>
    <message>
        <source>--bots must name from 2 to %1 bots.</source>
        <translation>--bots deve nomear de 2 a %1 bots.</translation>
    </message>
    <message>
        <source>With --mode daily, --seed must be a day, such as 20270131.</source>
        <translation>Com --mode daily, --seed deve ser um dia, como 20270131.</translation>
    </message>
    <message>
        <source>Targets: bronze %1, silver %2, gold %3</source>
        <translation>Metas: bronze %1, prata %2, ouro %3</translation>
    </message>
    <message>
        <source>--bots needs --mode versus.</source>
        <translation>--bots precisa de --mode versus.</translation>
    </message>
    <message>
        <source>A Gems board of %1×%2.</source>
        <translation>Um tabuleiro de Gemas de %1×%2.</translation>
    </message>
    <message numerus="yes">
        <source>A Snake arena of %1×%2 with %n start(s).</source>
        <translation>
            <numerusform>Uma arena de Cobra de %1×%2 com %n largada.</numerusform>
            <numerusform>Uma arena de Cobra de %1×%2 com %n largadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is playable.</source>
        <translation>Dá para jogar.</translation>
    </message>
    <message>
        <source>It is not playable.</source>
        <translation>Não dá para jogar.</translation>
    </message>
    <message>
        <source>Say whether boards can be played, and what is wrong with them.</source>
        <translation>Diz se os tabuleiros são jogáveis e o que há de errado.</translation>
    </message>
    <message>
        <source>It reads these files: %1</source>
        <translation>Lê estes arquivos: %1</translation>
    </message>
    <message>
        <source>The exit status is 1 if a board cannot be started or its goal is plainly out
of reach.</source>
        <translation>O código de saída é 1 se um tabuleiro não puder ser iniciado ou sua meta for
claramente inalcançável.</translation>
    </message>
    <message>
        <source>The output could not be written: %1.</source>
        <translation>Não foi possível gravar a saída: %1.</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Salvo.</translation>
    </message>
    <message>
        <source>OUT is %1 if IN is one of these: %2</source>
        <translation>OUT é %1 se IN for um destes: %2</translation>
    </message>
    <message>
        <source>IN may also be a pack, or a message with the text or the code of any of these.</source>
        <translation>IN também pode ser um pacote, ou uma mensagem com o texto ou o código de um deles.</translation>
    </message>
    <message>
        <source>Save a board in Serpentine&apos;s own format.</source>
        <translation>Salva um tabuleiro no formato do Serpentine.</translation>
    </message>
    <message>
        <source>This pack has no boards.</source>
        <translation>Este pacote não tem tabuleiros.</translation>
    </message>
    <message>
        <source>Generating…</source>
        <translation>Gerando…</translation>
    </message>
    <message>
        <source>Puzzle %1-%2</source>
        <translation>Enigma %1-%2</translation>
    </message>
    <message numerus="yes">
        <source>Saved a puzzle of %n move(s).</source>
        <translation>
            <numerusform>Enigma de %n jogada salvo.</numerusform>
            <numerusform>Enigma de %n jogadas salvo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Make a Gems puzzle whose shortest solution has a given length.</source>
        <translation>Cria um enigma de Gemas com solução mínima do tamanho dado.</translation>
    </message>
    <message>
        <source>The same length, seed and rules always give the same puzzle.</source>
        <translation>O mesmo tamanho, semente e regras dão sempre o mesmo enigma.</translation>
    </message>
    <message>
        <source>The length, from %1 to %2.</source>
        <translation>O tamanho, de %1 a %2.</translation>
    </message>
    <message>
        <source>Any whole number from 0.</source>
        <translation>Qualquer número inteiro a partir de 0.</translation>
    </message>
    <message>
        <source>The version of the rules (default: the newest).</source>
        <translation>A versão das regras (padrão: a mais nova).</translation>
    </message>
    <message>
        <source>It is the file that is being read. Name another.</source>
        <translation>É o arquivo que está sendo lido. Indique outro.</translation>
    </message>
    <message>
        <source>Replace a file that is there already.</source>
        <translation>Substitui um arquivo que já existe.</translation>
    </message>
    <message>
        <source>An argument is missing.</source>
        <translation>Falta um argumento.</translation>
    </message>
    <message>
        <source>The argument “%1” was not expected.</source>
        <translation>O argumento “%1” não era esperado.</translation>
    </message>
    <message>
        <source>Name at least one file.</source>
        <translation>Indique pelo menos um arquivo.</translation>
    </message>
    <message>
        <source>--%1 must be a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 deve ser um número inteiro de %2 a %3, e não “%4”.</translation>
    </message>
    <message>
        <source>This file is there already. Add --force to replace it.</source>
        <translation>Este arquivo já existe. Acrescente --force para substituí-lo.</translation>
    </message>
    <message>
        <source>--%1 cannot be used with “%2”.</source>
        <translation>--%1 não pode ser usado com “%2”.</translation>
    </message>
    <message>
        <source>%1 See “%2”.</source>
        <translation>%1 Veja “%2”.</translation>
    </message>
    <message>
        <source>--%1 is required.</source>
        <translation>--%1 é obrigatório.</translation>
    </message>
    <message>
        <source>--%1 cannot be “%2”. The choices are: %3.</source>
        <translation>--%1 não pode ser “%2”. As opções são: %3.</translation>
    </message>
    <message>
        <source>Print one JSON object a line.</source>
        <translation>Imprime um objeto JSON por linha.</translation>
    </message>
    <message>
        <source>Use this language: %1.</source>
        <translation>Usar este idioma: %1.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Mostra esta ajuda.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Mostra a versão.</translation>
    </message>
    <message>
        <source>Commands, each with its own --help:</source>
        <translation>Comandos, cada um com seu --help:</translation>
    </message>
    <message>
        <source>Serpentine&apos;s boards, replays and scores, without a window.</source>
        <translation>Tabuleiros, replays e pontuações do Serpentine, sem janela.</translation>
    </message>
    <message>
        <source>Exit status: 0 for yes, 1 for no, 2 for a wrong call or a file that cannot be
read or written.</source>
        <translation>Código de saída: 0 para sim, 1 para não, 2 para uma chamada errada ou um
arquivo que não pode ser lido ou gravado.</translation>
    </message>
    <message>
        <source>Name a command.</source>
        <translation>Indique um comando.</translation>
    </message>
    <message>
        <source>There is no command “%1”. See “%2”.</source>
        <translation>O comando “%1” não existe. Veja “%2”.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Uso: %1</translation>
    </message>
    <message>
        <source>--%1 is longer than the limit of %2 characters.</source>
        <translation>--%1 ultrapassa o limite de %2 caracteres.</translation>
    </message>
    <message numerus="yes">
        <source>Saved a pack of %n board(s).</source>
        <translation>
            <numerusform>Foi salvo um pacote de %n tabuleiro.</numerusform>
            <numerusform>Foi salvo um pacote de %n tabuleiros.</numerusform>
        </translation>
    </message>
    <message>
        <source>Put boards of either game into one pack, in order.</source>
        <translation>Reúne tabuleiros dos dois jogos em um pacote, em ordem.</translation>
    </message>
    <message>
        <source>A FILE may be a pack too. To add boards to a pack, name it as OUT and as a FILE.</source>
        <translation>Um FILE também pode ser um pacote. Para ampliar um, indique-o como OUT e como FILE.</translation>
    </message>
    <message>
        <source>The pack&apos;s title (default: the name of OUT).</source>
        <translation>O título do pacote (padrão: o nome de OUT).</translation>
    </message>
    <message>
        <source>Who made it.</source>
        <translation>Quem o fez.</translation>
    </message>
    <message>
        <source>What the player reads first.</source>
        <translation>O que se lê primeiro.</translation>
    </message>
    <message>
        <source>What the player reads after the last board.</source>
        <translation>O que se lê depois do último tabuleiro.</translation>
    </message>
    <message>
        <source>The place behind the boards, such as harbour.</source>
        <translation>O lugar atrás dos tabuleiros, como harbour.</translation>
    </message>
    <message>
        <source>Open each board only when the one before is won.</source>
        <translation>Libera cada tabuleiro só depois de vencer o anterior.</translation>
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
        <translation>Não é um enigma de Gemas: o objetivo deve ser limpar o tabuleiro.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Procurando…</translation>
    </message>
    <message>
        <source>No recolouring was found that makes it solvable.</source>
        <translation>Não foi encontrada nenhuma troca de cores que lhe dê solução.</translation>
    </message>
    <message>
        <source>It was solvable already.</source>
        <translation>Já tinha solução.</translation>
    </message>
    <message numerus="yes">
        <source>It is solvable with %n gem(s) recoloured: %1</source>
        <translation>
            <numerusform>Tem solução com %n gema de outra cor: %1</numerusform>
            <numerusform>Tem solução com %n gemas de outra cor: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Colour the ? cells of a shape to make a Gems puzzle.</source>
        <translation>Colore as casas ? de uma forma para criar um enigma de Gemas.</translation>
    </message>
    <message>
        <source>Every other cell stays as it is. The exit status is 1, and nothing is written,
if no puzzle is found.</source>
        <translation>As outras casas não mudam. Se nenhum enigma for encontrado, o status de saída
é 1 e nada é gravado.</translation>
    </message>
    <message>
        <source>The length of the shortest solution.</source>
        <translation>O tamanho da solução mais curta.</translation>
    </message>
    <message>
        <source>easy, medium or hard. With this, --moves may be left out.</source>
        <translation>easy, medium ou hard. Com isto, --moves pode ser omitido.</translation>
    </message>
    <message>
        <source>Another seed gives another puzzle (default: 1).</source>
        <translation>Outra semente dá outro enigma (padrão: 1).</translation>
    </message>
    <message>
        <source>Recolour a few gems to make an impossible puzzle solvable.</source>
        <translation>Troca a cor de poucas gemas para dar solução a um enigma impossível.</translation>
    </message>
    <message>
        <source>The exit status is 1, and nothing is written, if no way is found.</source>
        <translation>Se nenhuma maneira for encontrada, o status de saída é 1 e nada é gravado.</translation>
    </message>
    <message>
        <source>Not rated: it is not a Gems board that refills and has a goal.</source>
        <translation>Sem avaliação: não é um tabuleiro de Gemas com reposição e objetivo.</translation>
    </message>
    <message>
        <source>Games won: %L1% at random, %L2% by the one-move bot, %L3% by the strong bot.</source>
        <translation>Partidas vencidas: %L1% ao acaso, %L2% pelo bot de uma jogada, %L3% pelo bot forte.</translation>
    </message>
    <message>
        <source>Not rated: it cannot be played.</source>
        <translation>Sem avaliação: não pode ser jogada.</translation>
    </message>
    <message>
        <source>Rounds won against each other: easy %L1%, medium %L2%, hard %L3%, expert %L4%.</source>
        <translation>Rodadas vencidas entre si: easy %L1%, medium %L2%, hard %L3%, expert %L4%.</translation>
    </message>
    <message>
        <source>Games won on one life: easy %L1%, medium %L2%, hard %L3%, expert %L4%.</source>
        <translation>Partidas vencidas com uma vida: easy %L1%, medium %L2%, hard %L3%, expert %L4%.</translation>
    </message>
    <message>
        <source>Say how often each bot wins boards.</source>
        <translation>Diz com que frequência cada bot vence um tabuleiro.</translation>
    </message>
    <message>
        <source>A Gems board that refills and has a goal is played by the random, the one-move
and the strong bot. An arena is played by the four Snake bots: each alone if it
has a goal, and otherwise against each other. All cores are used.</source>
        <translation>Um tabuleiro de Gemas com reposição e objetivo é jogado pelo bot aleatório, pelo
de uma jogada e pelo forte. Uma arena é jogada pelos quatro bots de Cobra: um a
um se tiver objetivo e, se não, entre si. Todos os núcleos são usados.</translation>
    </message>
    <message>
        <source>How many games each bot plays (default: 100).</source>
        <translation>Quantas partidas cada bot joga (padrão: 100).</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Com ajuda</translation>
    </message>
    <message>
        <source>There are no games to list.</source>
        <translation>Não há partidas para listar.</translation>
    </message>
    <message>
        <source>Games: %L1. Stars: %L2. Badges: %L3. Streak: %L4.</source>
        <translation>Partidas: %L1. Estrelas: %L2. Medalhas: %L3. Sequência: %L4.</translation>
    </message>
    <message>
        <source>There are no players to list.</source>
        <translation>Não há jogadores para listar.</translation>
    </message>
    <message>
        <source>--separator takes one character, such as “;”, or the word “tab”.</source>
        <translation>--separator aceita um só caractere, como “;”, ou a palavra “tab”.</translation>
    </message>
    <message numerus="yes">
        <source>This would delete %Ln game(s). Add --yes to go ahead.</source>
        <translation>
            <numerusform>Isso excluiria %Ln partida. Adicione --yes para prosseguir.</numerusform>
            <numerusform>Isso excluiria %Ln partidas. Adicione --yes para prosseguir.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stars and badges would go too.</source>
        <translation>As estrelas e as medalhas também seriam apagadas.</translation>
    </message>
    <message>
        <source>Stars and badges would stay.</source>
        <translation>As estrelas e as medalhas seriam mantidas.</translation>
    </message>
    <message numerus="yes">
        <source>Deleted %Ln game(s).</source>
        <translation>
            <numerusform>%Ln partida excluída.</numerusform>
            <numerusform>%Ln partidas excluídas.</numerusform>
        </translation>
    </message>
    <message>
        <source>All that has been deleted would be gone for good. Add --yes to go ahead.</source>
        <translation>Tudo o que foi excluído sumiria para sempre. Acrescente --yes para continuar.</translation>
    </message>
    <message>
        <source>All that was deleted is gone for good.</source>
        <translation>Tudo o que foi excluído sumiu para sempre.</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Processando…</translation>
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
        <translation>Indique uma destas ações: %1.</translation>
    </message>
    <message>
        <source>List, export, back up, restore or reset the score history.</source>
        <translation>Lista, exporta, copia, restaura ou zera o histórico.</translation>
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
        <translation>Ações:
  list          As partidas, da mais recente à mais antiga.
  players       Os jogadores e até onde chegaram.
  export FILE   Grava as partidas como CSV.
  backup FILE   Salva partidas, jogadores, progresso, Meus tabuleiros e configurações.
  restore FILE  Acrescenta o que faltar de um backup.
  reset --yes   Exclui partidas.
  undo          Traz de volta o que foi excluído por último.
  purge --yes   Torna definitivas todas as exclusões.</translation>
    </message>
    <message>
        <source>Use the history in this folder.</source>
        <translation>Usa o histórico desta pasta.</translation>
    </message>
    <message>
        <source>Only this game: gems or snake.</source>
        <translation>Só este jogo: gems ou snake.</translation>
    </message>
    <message>
        <source>Only this mode.</source>
        <translation>Só este modo.</translation>
    </message>
    <message>
        <source>Only this player.</source>
        <translation>Só este jogador.</translation>
    </message>
    <message>
        <source>Export with this between the fields, in place of a comma.</source>
        <translation>Exportar com isto entre os campos, em vez de vírgula.</translation>
    </message>
    <message>
        <source>Reset stars and badges too.</source>
        <translation>Zerar também as estrelas e as medalhas.</translation>
    </message>
    <message>
        <source>Confirm a reset or a purge.</source>
        <translation>Confirma reset ou purge.</translation>
    </message>
    <message>
        <source>Pictures are drawn by the program “serpentine”, which is not in the same folder.</source>
        <translation>As imagens são desenhadas pelo programa “serpentine”, que não está na mesma pasta.</translation>
    </message>
    <message>
        <source>The name of the picture must end in “.png”.</source>
        <translation>O nome da imagem deve terminar em “.png”.</translation>
    </message>
    <message>
        <source>Print a board, a pack or a replay as one line, for a chat.</source>
        <translation>Mostrar um tabuleiro, um pacote ou um replay em uma linha, para uma conversa.</translation>
    </message>
    <message>
        <source>Every command finds the code again in a message or in the picture.</source>
        <translation>Todos os comandos reencontram o código em uma mensagem ou na imagem.</translation>
    </message>
    <message>
        <source>Also save a PNG picture that carries it.</source>
        <translation>Salvar também uma imagem PNG que o leve dentro.</translation>
    </message>
    <message>
        <source>--seconds must be a number above 0 and up to %1, not “%2”.</source>
        <translation>--seconds deve ser um número maior que 0 e até %1, e não “%2”.</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>Resolvendo…</translation>
    </message>
    <message>
        <source>Impossible: no sequence of moves solves it.</source>
        <translation>Impossível: nenhuma sequência de jogadas o resolve.</translation>
    </message>
    <message>
        <source>Unknown: the time or the memory ran out first.</source>
        <translation>Indefinido: o tempo ou a memória acabou antes.</translation>
    </message>
    <message numerus="yes">
        <source>Solved in %n move(s), the fewest possible: %1</source>
        <translation>
            <numerusform>Resolvido em %n jogada, o mínimo possível: %1</numerusform>
            <numerusform>Resolvido em %n jogadas, o mínimo possível: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Solved in %n move(s), not proved to be the fewest: %1</source>
        <translation>
            <numerusform>Resolvido em %n jogada, sem prova de que seja o mínimo: %1</numerusform>
            <numerusform>Resolvido em %n jogadas, sem prova de que seja o mínimo: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Unknown: it is not a puzzle, as it refills or has another goal.</source>
        <translation>Indefinido: não é um enigma, pois tem reposição ou outra meta.</translation>
    </message>
    <message>
        <source>It is a Snake arena. Only Gems puzzles are solved.</source>
        <translation>É uma arena de Cobra. Só enigmas de Gemas são resolvidos.</translation>
    </message>
    <message>
        <source>Find the fewest moves that empty Gems puzzles.</source>
        <translation>Acha o mínimo de jogadas que esvazia enigmas de Gemas.</translation>
    </message>
    <message>
        <source>Cells are named as in a spreadsheet, with a1 at the top left. The exit status
is 1 if a puzzle is impossible or was not solved in time.</source>
        <translation>As casas têm nomes como em uma planilha, com a1 no canto superior esquerdo.
O código de saída é 1 se um enigma for impossível ou não for resolvido a tempo.</translation>
    </message>
    <message>
        <source>The time allowed for each board (default: 60).</source>
        <translation>O tempo permitido para cada tabuleiro (padrão: 60).</translation>
    </message>
    <message>
        <source>Bringing the history up to date…</source>
        <translation>Atualizando o histórico…</translation>
    </message>
    <message>
        <source>There is no score history here.</source>
        <translation>Não há um histórico de pontuações aqui.</translation>
    </message>
    <message>
        <source>To bring back its games, restore %1.</source>
        <translation>Para trazer de volta as partidas, restaure %1.</translation>
    </message>
    <message>
        <source>No match of this game can be played on it.</source>
        <translation>Nele não dá para jogar uma partida deste jogo.</translation>
    </message>
    <message>
        <source>Listening on UDP port %1. Send your friends this invite:</source>
        <translation>Escutando na porta UDP %1. Mande este convite aos seus amigos:</translation>
    </message>
    <message>
        <source>%1 has joined.</source>
        <translation>%1 entrou.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 saiu.</translation>
    </message>
    <message>
        <source>Host matches for players on other computers.</source>
        <translation>Hospeda partidas para jogadores de outros computadores.</translation>
    </message>
    <message>
        <source>It prints an invite, and runs until Ctrl+C. The first to join chooses what is
played, and starts each match unless --players is given.</source>
        <translation>Mostra um convite e roda até Ctrl+C. O primeiro a entrar escolhe o que se joga
e começa cada partida, a menos que --players seja dado.</translation>
    </message>
    <message>
        <source>snake or gems.</source>
        <translation>snake ou gems.</translation>
    </message>
    <message>
        <source>Listen on this UDP port; 0 for any.</source>
        <translation>Escuta nesta porta UDP; 0 para qualquer uma.</translation>
    </message>
    <message>
        <source>Listen only on this address of the computer.</source>
        <translation>Escuta só neste endereço do computador.</translation>
    </message>
    <message>
        <source>Put this public address in the invite.</source>
        <translation>Põe este endereço público no convite.</translation>
    </message>
    <message>
        <source>Start once so many have joined.</source>
        <translation>Começa quando tantos tiverem entrado.</translation>
    </message>
    <message>
        <source>Play on this board.</source>
        <translation>Joga neste tabuleiro.</translation>
    </message>
    <message>
        <source>Snake: the best of so many rounds.</source>
        <translation>Cobra: melhor de tantas rodadas.</translation>
    </message>
    <message>
        <source>Snake: slow, normal or fast.</source>
        <translation>Cobra: slow, normal ou fast.</translation>
    </message>
    <message>
        <source>Snake: add so many bots.</source>
        <translation>Cobra: acrescenta tantos bots.</translation>
    </message>
    <message>
        <source>Of the bots: easy, medium, hard or expert.</source>
        <translation>Dos bots: easy, medium, hard ou expert.</translation>
    </message>
    <message>
        <source>End after so many matches.</source>
        <translation>Termina depois de tantas partidas.</translation>
    </message>
    <message>
        <source>Save each match as a replay.</source>
        <translation>Salva cada partida como replay.</translation>
    </message>
    <message>
        <source>Stopped before a match began.</source>
        <translation>Parou antes de uma partida começar.</translation>
    </message>
    <message>
        <source>Turns: %1. Late: %2.</source>
        <extracomment>How often the bot steered or moved, and how often that came too late.</extracomment>
        <translation>Jogadas: %1. Atrasadas: %2.</translation>
    </message>
    <message>
        <source>Let a bot play one match on another computer.</source>
        <translation>Faz um bot jogar uma partida em outro computador.</translation>
    </message>
    <message>
        <source>The bot sees only what a person would. The status is 1 if the match was stopped,
and 2 if the bot got no seat.</source>
        <translation>O bot só vê o que uma pessoa veria. O status é 1 se a partida foi interrompida
e 2 se o bot não conseguiu lugar.</translation>
    </message>
    <message>
        <source>For Snake: easy, medium, hard or expert. For Gems: random, best, strong or a rival of the ladder.</source>
        <translation>Para Cobra: easy, medium, hard ou expert. Para Gemas: random, best, strong ou um rival do duelo.</translation>
    </message>
    <message>
        <source>Call this address, and not the invite&apos;s.</source>
        <translation>Chama este endereço, e não o do convite.</translation>
    </message>
    <message>
        <source>Save the match as a replay.</source>
        <translation>Salva a partida como replay.</translation>
    </message>
    <message>
        <source>Its folder is missing, or cannot be written to.</source>
        <translation>A pasta dele não existe ou não permite gravar.</translation>
    </message>
    <message>
        <source>The match is over. Scores: %1. Digest: %2.</source>
        <translation>A partida terminou. Pontuações: %1. Resumo: %2.</translation>
    </message>
    <message>
        <source>The match was stopped. Scores: %1. Digest: %2.</source>
        <translation>A partida foi interrompida. Pontuações: %1. Resumo: %2.</translation>
    </message>
    <message>
        <source>Valid, with a score of %1.</source>
        <translation>Válido, com pontuação de %1.</translation>
    </message>
    <message>
        <source>Not valid. %1</source>
        <translation>Inválido. %1</translation>
    </message>
    <message>
        <source>Not valid. It claims a score of %1, but its inputs give %2.</source>
        <translation>Inválido. Declara uma pontuação de %1, mas suas entradas dão %2.</translation>
    </message>
    <message>
        <source>Not valid. Its inputs do not match its checksum.</source>
        <translation>Inválido. Suas entradas não batem com a soma de verificação.</translation>
    </message>
    <message>
        <source>Play replays again and compare the scores that they claim.</source>
        <translation>Reproduz replays e confere as pontuações declaradas.</translation>
    </message>
    <message>
        <source>A FILE may also be a result: its code, its message or its picture.</source>
        <translation>Um FILE também pode ser um resultado: seu código, sua mensagem ou sua imagem.</translation>
    </message>
    <message>
        <source>The exit status is 1 if a replay is not valid.</source>
        <translation>O código de saída é 1 se um replay for inválido.</translation>
    </message>
</context>
<context>
    <name>Desktop</name>
    <message>
        <source>English</source>
        <extracomment>The name of your language in your language, for the list in Settings.</extracomment>
        <translation>Português (Brasil)</translation>
    </message>
    <message>
        <source>NSIS: English</source>
        <translation>NSIS: PortugueseBR</translation>
    </message>
    <message>
        <source>Gems and Snake</source>
        <translation>Gemas e Cobra</translation>
    </message>
    <message>
        <source>Match gems, steer a snake and design your own boards</source>
        <translation>Combine gemas, guie uma cobra e crie seus próprios tabuleiros</translation>
    </message>
    <message>
        <source>match three;jewels;puzzle;snake;worm;editor;</source>
        <translation>combinar três;joias;quebra-cabeça;cobrinha;minhoca;editor;</translation>
    </message>
    <message>
        <source>Play Gems</source>
        <translation>Jogar Gemas</translation>
    </message>
    <message>
        <source>Play Snake</source>
        <translation>Jogar Cobra</translation>
    </message>
    <message>
        <source>Design a Board</source>
        <translation>Criar um tabuleiro</translation>
    </message>
    <message>
        <source>Two games in one window. Gems is match three: on a journey of 72 boards, against the clock, at your own pace or as puzzles. Snake has a campaign of arenas, and matches between friends and bots.</source>
        <translation>Dois jogos em uma janela. Em Gemas você alinha três ou mais: em uma jornada de 72 tabuleiros, contra o relógio, no seu ritmo ou em quebra-cabeças. Cobra tem uma campanha de arenas e partidas entre amigos e bots.</translation>
    </message>
    <message>
        <source>The editor makes boards for both games, and solves your puzzle while you draw it. Every game is kept in a history, from which it can be watched again.</source>
        <translation>O editor cria tabuleiros para os dois jogos e resolve seu quebra-cabeça enquanto você o desenha. Cada partida fica guardada em um histórico, de onde pode ser assistida de novo.</translation>
    </message>
    <message>
        <source>Serpentine Gems board</source>
        <translation>Tabuleiro de Gemas do Serpentine</translation>
    </message>
    <message>
        <source>Serpentine Snake arena</source>
        <translation>Arena de Cobra do Serpentine</translation>
    </message>
    <message>
        <source>Serpentine pack of boards</source>
        <translation>Pacote de tabuleiros do Serpentine</translation>
    </message>
    <message>
        <source>Serpentine replay</source>
        <translation>Replay do Serpentine</translation>
    </message>
    <message>
        <source>Serpentine is running. Close it, and try again.</source>
        <translation>O Serpentine está aberto. Feche-o e tente de novo.</translation>
    </message>
    <message>
        <source>Serpentine will be removed. Your scores, boards and settings will stay.</source>
        <translation>O Serpentine será removido. Suas pontuações, tabuleiros e configurações serão mantidos.</translation>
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
        <translation>Desenhar</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Preencher</translation>
    </message>
    <message>
        <source>Draw Rectangle</source>
        <translation>Desenhar retângulo</translation>
    </message>
</context>
<context>
    <name>DuelReport</name>
    <message>
        <source>Player</source>
        <translation>Jogador</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Convidado</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %Ln point(s).</source>
        <translation>
            <numerusform>%1 tem %Ln ponto.</numerusform>
            <numerusform>%1 tem %Ln pontos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) left.</source>
        <translation>
            <numerusform>Resta %n jogada.</numerusform>
            <numerusform>Restam %n jogadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %L2 of %L3 blue gems.</source>
        <extracomment>%1 is a booster, which blue gems charge.</extracomment>
        <translation>%1: %L2 de %L3 gemas azuis.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Rodada</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>%1&apos;s turn</source>
        <translation>Vez de %1</translation>
    </message>
    <message>
        <source>Your booster is ready! It costs no move.</source>
        <translation>Seu poder está pronto! Não gasta jogada.</translation>
    </message>
    <message numerus="yes">
        <source>Your last turn! You need %Ln more point(s) to lead.</source>
        <translation>
            <numerusform>Sua última vez! Falta %Ln ponto para liderar.</numerusform>
            <numerusform>Sua última vez! Faltam %Ln pontos para liderar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your last turn, and you are in the lead!</source>
        <translation>Sua última vez, e você está na frente!</translation>
    </message>
    <message>
        <source>A line of four wins an extra move. Blue gems charge your booster.</source>
        <translation>Uma linha de quatro dá uma jogada extra. As gemas azuis carregam seu poder.</translation>
    </message>
    <message>
        <source>Your turn!</source>
        <translation>Sua vez!</translation>
    </message>
    <message>
        <source>Last round!</source>
        <translation>Última rodada!</translation>
    </message>
    <message>
        <source>%1 used a booster: %2.</source>
        <translation>%1 usou um poder: %2.</translation>
    </message>
    <message>
        <source>%1 swapped %2 with %3.</source>
        <extracomment>%1 is a player; %2 and %3 are squares, such as b3.</extracomment>
        <translation>%1 trocou %2 com %3.</translation>
    </message>
    <message>
        <source>The gems have been mixed.</source>
        <translation>As gemas foram misturadas.</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Você venceu!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 venceu!</translation>
    </message>
    <message>
        <source>No move was left on this board.</source>
        <translation>Não havia mais jogadas neste tabuleiro.</translation>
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
        <translation>Desenhe uma forma</translation>
    </message>
    <message>
        <source>Choose a piece, or press its number, and draw with the mouse or with the arrows and Space. H and V mirror what you draw. F5 plays the board.</source>
        <translation>Escolha uma peça, ou tecle seu número, e desenhe com o mouse ou com as setas e Espaço. H e V espelham o que você desenha. F5 testa o tabuleiro.</translation>
    </message>
    <message>
        <source>Fill it</source>
        <translation>Dê cor a ela</translation>
    </message>
    <message>
        <source>Fill Puzzle (F6) colours the ? squares to make an easy, a medium or a hard puzzle in the form that you drew. Without ? squares it colours every gem.</source>
        <translation>Colorir (F6) dá cor às casas ? para criar um enigma fácil, médio ou difícil com a forma que você desenhou. Sem casas ?, colore todas as gemas.</translation>
    </message>
    <message>
        <source>Repair it</source>
        <translation>Conserte</translation>
    </message>
    <message>
        <source>When the check says Impossible, Repair Puzzle (F7) recolours as few gems as it can. You see all help before it is applied, and one undo takes it back.</source>
        <translation>Se a análise diz Impossível, Consertar (F7) troca a cor do mínimo de gemas. Você vê toda ajuda antes de aplicá-la, e ela se desfaz em um passo.</translation>
    </message>
    <message>
        <source>Balance a goal</source>
        <translation>Equilibre um objetivo</translation>
    </message>
    <message>
        <source>The check says how hard a board is. If it has a goal, Balance (F8) suggests a limit and star marks for easy, medium or hard.</source>
        <translation>A análise diz a dificuldade de um tabuleiro. Se ele tem objetivo, Equilibrar (F8) sugere um limite e marcas de estrelas para fácil, médio ou difícil.</translation>
    </message>
    <message>
        <source>Arenas</source>
        <translation>Arenas</translation>
    </message>
    <message>
        <source>Drag with the fruit to draw a heart or a name. Click a start to turn it. A portal takes a click for each end. With a mirror on, starts and portals get their images too, which keeps Versus fair.</source>
        <translation>Arraste com a fruta para desenhar um coração ou um nome. Clique em uma largada para girá-la. Um portal pede um clique em cada ponta. Com o espelho ligado, largadas e portais também são espelhados, e o Versus continua justo.</translation>
    </message>
    <message>
        <source>Several boards</source>
        <translation>Vários tabuleiros</translation>
    </message>
    <message>
        <source>Each board that you open gets a tab. Ctrl+Tab goes to the next, and Ctrl+W closes one. Squares can be copied from one to another.</source>
        <translation>Cada tabuleiro que você abre ganha uma aba. Ctrl+Tab vai para a próxima e Ctrl+W fecha uma. É possível copiar casas de um para outro.</translation>
    </message>
    <message>
        <source>Send a present</source>
        <translation>Envie um presente</translation>
    </message>
    <message>
        <source>Give your board a greeting and a closing message, and press Share. Your friend copies the whole message and presses Ctrl+V on Home, or drops the picture on the window.</source>
        <translation>Dê ao seu tabuleiro uma saudação e uma mensagem final, e aperte Compartilhar. Seu amigo copia a mensagem inteira e aperta Ctrl+V no Início, ou solta a imagem na janela.</translation>
    </message>
    <message>
        <source>My Boards and packs</source>
        <translation>Meus tabuleiros e os pacotes</translation>
    </message>
    <message>
        <source>Drag one board onto another, or press Ctrl+P, to move them into a pack. Open a pack with F4 to order its boards, edit them, or write its greeting. The More button has the rest.</source>
        <translation>Arraste um tabuleiro sobre outro, ou aperte Ctrl+P, para colocá-los em um pacote. Abra um pacote com F4 para ordenar os tabuleiros, editá-los ou escrever a saudação. O botão Mais tem o resto.</translation>
    </message>
</context>
<context>
    <name>Emotes</name>
    <message>
        <source>Hello!</source>
        <translation>Oi!</translation>
    </message>
    <message>
        <source>Good luck!</source>
        <translation>Boa sorte!</translation>
    </message>
    <message>
        <source>Nice one!</source>
        <translation>Boa!</translation>
    </message>
    <message>
        <source>Oops!</source>
        <translation>Opa!</translation>
    </message>
    <message>
        <source>Ha ha!</source>
        <translation>Ha ha!</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>Bom jogo!</translation>
    </message>
    <message>
        <source>Say</source>
        <extracomment>A button that opens a list of short cheers.</extracomment>
        <translation>Falar</translation>
    </message>
</context>
<context>
    <name>FaultMessages</name>
    <message>
        <source>There is nothing in it.</source>
        <translation>Não há nada nele.</translation>
    </message>
    <message>
        <source>It is not in the expected format, “%1”.</source>
        <translation>Não está no formato esperado, “%1”.</translation>
    </message>
    <message>
        <source>It needs a newer Serpentine: it has version %1, and this program reads up to version %2.</source>
        <translation>Requer um Serpentine mais novo: está na versão %1, e este programa lê até a versão %2.</translation>
    </message>
    <message>
        <source>“%1” is not understood here.</source>
        <translation>“%1” não é reconhecido aqui.</translation>
    </message>
    <message>
        <source>There is no setting called “%1”.</source>
        <translation>Não existe uma configuração chamada “%1”.</translation>
    </message>
    <message>
        <source>There is no setting called “%1”. Did you mean “%2”?</source>
        <translation>Não existe uma configuração chamada “%1”. Você quis dizer “%2”?</translation>
    </message>
    <message>
        <source>“%1” is given twice.</source>
        <translation>“%1” aparece duas vezes.</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>Falta “%1”.</translation>
    </message>
    <message>
        <source>“%1” must be a whole number in plain digits, not “%2”.</source>
        <translation>“%1” deve ser um número inteiro, só com algarismos, e não “%2”.</translation>
    </message>
    <message>
        <source>“%1” is %2, but must be from %3 to %4.</source>
        <translation>“%1” é %2, mas deve estar entre %3 e %4.</translation>
    </message>
    <message>
        <source>“%1” cannot be “%2”. The choices are: %3.</source>
        <translation>“%1” não pode ser “%2”. As opções são: %3.</translation>
    </message>
    <message>
        <source>“%2” is not a valid value for “%1”. An example of one is “%3”.</source>
        <translation>“%2” não é um valor válido para “%1”. Um exemplo válido é “%3”.</translation>
    </message>
    <message>
        <source>“%1” is longer than the limit of %2 characters.</source>
        <translation>“%1” passa do limite de %2 caracteres.</translation>
    </message>
    <message>
        <source>The symbol “%1” at %2 is not known.</source>
        <translation>O símbolo “%1” em %2 é desconhecido.</translation>
    </message>
    <message>
        <source>This row has a width of %1, but the first row has a width of %2.</source>
        <translation>Esta fileira tem largura %1, mas a primeira tem largura %2.</translation>
    </message>
    <message>
        <source>The board is %1×%2, but each side must be from %3 to %4 cells.</source>
        <translation>O tabuleiro é %1×%2, mas cada lado deve ter de %3 a %4 casas.</translation>
    </message>
    <message>
        <source>The cell %1 is outside the board.</source>
        <translation>A casa %1 fica fora do tabuleiro.</translation>
    </message>
    <message>
        <source>The cell %1 already holds something else.</source>
        <translation>A casa %1 já contém outra coisa.</translation>
    </message>
    <message>
        <source>“%1” goes over the limit of %2.</source>
        <translation>“%1” passa do limite de %2.</translation>
    </message>
    <message>
        <source>It is cut short at byte %1.</source>
        <translation>Está cortado no byte %1.</translation>
    </message>
    <message>
        <source>It is damaged at byte %1: the value %2 does not belong there.</source>
        <translation>Está danificado no byte %1: o valor %2 não deveria estar ali.</translation>
    </message>
    <message>
        <source>This board cannot be played as it is.</source>
        <translation>Este tabuleiro não pode ser jogado como está.</translation>
    </message>
    <message>
        <source>The rules do not allow the input “%1” at tick %2.</source>
        <translation>As regras não permitem a entrada “%1” no tique %2.</translation>
    </message>
    <message>
        <source>The input at tick %1 comes after a later one.</source>
        <translation>A entrada do tique %1 vem depois de uma posterior.</translation>
    </message>
    <message>
        <source>“%1” at %2 could be one timer or several. Put spaces between the cells of this row.</source>
        <translation>“%1” em %2 pode ser um timer ou vários. Ponha espaços entre as casas desta linha.</translation>
    </message>
    <message>
        <source>“%1” at %2 is not possible: only a gem can be chained, a hole has no ice, and ice has at most two layers.</source>
        <translation>“%1” em %2 não é possível: só uma gema pode ser acorrentada, um buraco não tem gelo, e o gelo tem no máximo duas camadas.</translation>
    </message>
    <message>
        <source>The code has been cut short, or a part of it is missing. If it came in several messages, copy them all at once.</source>
        <translation>O código está cortado ou falta uma parte dele. Se ele veio em várias mensagens, copie todas de uma vez.</translation>
    </message>
    <message>
        <source>The parts of the code are in the wrong order, or one of them was changed. Put them in order, or ask for the code again.</source>
        <translation>As partes do código estão fora de ordem ou uma delas foi alterada. Coloque-as em ordem ou peça o código de novo.</translation>
    </message>
    <message>
        <source>The code has been altered or cut on its way. Copy all of it, or ask for it again.</source>
        <translation>O código foi alterado ou cortado no caminho. Copie-o inteiro ou peça-o de novo.</translation>
    </message>
    <message>
        <source>The code unpacks to more than the limit of %1 MiB.</source>
        <translation>Ao ser descompactado, o código ultrapassa o limite de %1 MiB.</translation>
    </message>
    <message>
        <source>The board has lost its line breaks on its way. Ask for it as a code.</source>
        <translation>O tabuleiro perdeu as quebras de linha no caminho. Peça-o como código.</translation>
    </message>
    <message>
        <source>The picture is %1 × %2 squares, but its “size” says %3 × %4. A part of it may not have been copied.</source>
        <translation>O desenho tem %1 × %2 casas, mas seu “size” diz %3 × %4. Uma parte pode não ter sido copiada.</translation>
    </message>
    <message>
        <source>The board was changed on its way. Ask for it as a code. If you changed it yourself, remove the “checksum” line.</source>
        <translation>O tabuleiro foi alterado no caminho. Peça-o como código. Se foi você que o alterou, remova a linha “checksum”.</translation>
    </message>
    <message>
        <source>The number of boards in the pack is %1, but its “count” says %2. A part of it may not have been copied.</source>
        <translation>O número de tabuleiros do pacote é %1, mas o seu “count” diz %2. Talvez uma parte não tenha sido copiada.</translation>
    </message>
    <message>
        <source>This is a different board from the one on line %1. Copy one at a time.</source>
        <translation>Este tabuleiro é diferente do da linha %1. Copie um de cada vez.</translation>
    </message>
    <message>
        <source>Combos cannot be off under rules 2 or later, or on a board with a piece or a goal of version 2. Remove this line.</source>
        <translation>Os combos não podem ser desligados nas regras 2 ou posteriores, nem em um tabuleiro com uma peça ou um objetivo da versão 2. Remova esta linha.</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) had to be padded or cut to a width of %1.</source>
        <translation>
            <numerusform>Foi preciso completar ou cortar %n fileira para a largura %1.</numerusform>
            <numerusform>Foi preciso completar ou cortar %n fileiras para a largura %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n start(s) had to be left out.</source>
        <translation>
            <numerusform>Foi preciso deixar %n largada de fora.</numerusform>
            <numerusform>Foi preciso deixar %n largadas de fora.</numerusform>
        </translation>
    </message>
    <message>
        <source>The level has no start, so one was put at %1.</source>
        <translation>A fase não tem largada, então uma foi colocada em %1.</translation>
    </message>
    <message>
        <source>Portal %1 has no exit, so it now leads to a random cell.</source>
        <translation>O portal %1 não tem saída, então agora leva a uma casa aleatória.</translation>
    </message>
    <message>
        <source>Portal %1 at %2 could not be linked, so it was left out.</source>
        <translation>O portal %1 em %2 não pôde ser ligado e ficou de fora.</translation>
    </message>
    <message>
        <source>“%1” was cut to %2 characters.</source>
        <translation>“%1” foi cortado para %2 caracteres.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Linha %1: %2</translation>
    </message>
</context>
<context>
    <name>FileAccess</name>
    <message>
        <source>It is larger than the limit of %1.</source>
        <translation>É maior que o limite de %1.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>O arquivo não existe.</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>É uma pasta, não um arquivo.</translation>
    </message>
    <message>
        <source>It is a device or a pipe. Only ordinary files are read, up to the limit of %1.</source>
        <translation>É um dispositivo ou um pipe. Só arquivos comuns são lidos, até o limite de %1.</translation>
    </message>
    <message>
        <source>It could not be read: %1.</source>
        <translation>Não foi possível ler: %1.</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save the file with the UTF-8 encoding.</source>
        <translation>Isto não é texto UTF-8. Salve o arquivo com a codificação UTF-8.</translation>
    </message>
</context>
<context>
    <name>FileChanges</name>
    <message>
        <source>“%1” has been changed since.</source>
        <translation>“%1” mudou desde então.</translation>
    </message>
    <message>
        <source>There is already something called “%1” there.</source>
        <translation>Já existe ali algo chamado “%1”.</translation>
    </message>
    <message>
        <source>“%1” could not be moved. %2</source>
        <translation>Não foi possível mover “%1”. %2</translation>
    </message>
</context>
<context>
    <name>FileNames</name>
    <message>
        <source>Untitled</source>
        <translation>Sem título</translation>
    </message>
</context>
<context>
    <name>FileTypes</name>
    <message>
        <source>All files (%1)</source>
        <translation>Todos os arquivos (%1)</translation>
    </message>
    <message>
        <source>Boards (%1)</source>
        <translation>Tabuleiros (%1)</translation>
    </message>
    <message>
        <source>Boards, packs and replays (%1)</source>
        <translation>Tabuleiros, pacotes e replays (%1)</translation>
    </message>
    <message>
        <source>Gems boards (%1)</source>
        <translation>Tabuleiros de Gemas (%1)</translation>
    </message>
    <message>
        <source>Snake arenas (%1)</source>
        <translation>Arenas de Cobra (%1)</translation>
    </message>
</context>
<context>
    <name>FileWriting</name>
    <message>
        <source>It could not be written: %1.</source>
        <translation>Não foi possível gravar: %1.</translation>
    </message>
    <message>
        <source>Its folder is read-only.</source>
        <translation>A pasta dele é somente leitura.</translation>
    </message>
    <message>
        <source>It is a folder, a device or a pipe, not an ordinary file.</source>
        <translation>É uma pasta, um dispositivo ou um pipe, não um arquivo comum.</translation>
    </message>
    <message>
        <source>It is read-only.</source>
        <translation>Ele é somente leitura.</translation>
    </message>
    <message>
        <source>“%1” cannot be read.</source>
        <translation>Não é possível ler “%1”.</translation>
    </message>
</context>
<context>
    <name>Gains</name>
    <message>
        <source>You used a hint.</source>
        <translation>Você usou uma dica.</translation>
    </message>
    <message>
        <source>You undid a move.</source>
        <translation>Você desfez uma jogada.</translation>
    </message>
    <message>
        <source>You used a booster.</source>
        <translation>Você usou um poder.</translation>
    </message>
    <message>
        <source>This was another day&apos;s Daily.</source>
        <translation>Era o Diário de outro dia.</translation>
    </message>
    <message>
        <source>You had seen this game before.</source>
        <translation>Você já tinha visto esta partida.</translation>
    </message>
    <message>
        <source>That costs the third star.</source>
        <translation>Isso custa a terceira estrela.</translation>
    </message>
    <message>
        <source>So it sets no record.</source>
        <translation>Por isso não vale como recorde.</translation>
    </message>
    <message numerus="yes">
        <source>Your streak is now %n day(s)</source>
        <translation>
            <numerusform>Sua sequência é de %n dia</numerusform>
            <numerusform>Sua sequência já é de %n dias</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new badge(s)</source>
        <translation>
            <numerusform>%n medalha nova</numerusform>
            <numerusform>%n medalhas novas</numerusform>
        </translation>
    </message>
    <message>
        <source>New badge: %1</source>
        <translation>Nova medalha: %1</translation>
    </message>
    <message>
        <source>A new record, by %1!</source>
        <extracomment>%1 is how many points better it is.</extracomment>
        <translation>Novo recorde, por %1!</translation>
    </message>
    <message>
        <source>Your best yet, by %1</source>
        <extracomment>%1 is how many points better it is.</extracomment>
        <translation>Sua melhor partida, por %1</translation>
    </message>
    <message>
        <source>%1 short of the record</source>
        <extracomment>%1 is a number of points.</extracomment>
        <translation>A %1 do recorde</translation>
    </message>
    <message>
        <source>New booster: %1</source>
        <translation>Novo poder: %1</translation>
    </message>
    <message numerus="yes">
        <source>New rewards: %1 and %n more</source>
        <translation>
            <numerusform>Novos prêmios: %1 e mais %n</numerusform>
            <numerusform>Novos prêmios: %1 e mais %n</numerusform>
        </translation>
    </message>
    <message>
        <source>New rewards: %1</source>
        <translation>Novos prêmios: %1</translation>
    </message>
    <message>
        <source>For a badge: %1 (%2 of %3)</source>
        <extracomment>%1 is the task, of which %2 of %3 are done.</extracomment>
        <translation>Para uma medalha: %1 (%2 de %3)</translation>
    </message>
</context>
<context>
    <name>GemsAnalysis</name>
    <message>
        <source>A shape to fill</source>
        <translation>Uma forma para colorir</translation>
    </message>
    <message>
        <source>Its ? squares have no colours yet. Fill Puzzle chooses them for you.</source>
        <translation>Suas casas ? ainda não têm cor. Colorir escolhe as cores para você.</translation>
    </message>
</context>
<context>
    <name>GemsEnding</name>
    <message numerus="yes">
        <source>You lasted %n round(s).</source>
        <translation>
            <numerusform>Você durou %n rodada.</numerusform>
            <numerusform>Você durou %n rodadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You dug %n row(s) deep.</source>
        <translation>
            <numerusform>Você cavou %n fileira.</numerusform>
            <numerusform>Você cavou %n fileiras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You made %Ln move(s).</source>
        <translation>
            <numerusform>Você fez %Ln jogada.</numerusform>
            <numerusform>Você fez %Ln jogadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>Acabou o tempo!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fim de jogo</translation>
    </message>
    <message>
        <source>No moves left</source>
        <translation>Sem jogadas</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Good try!</source>
        <translation>Boa tentativa!</translation>
    </message>
    <message>
        <source>You beat the expert bot!</source>
        <translation>Você venceu o bot craque!</translation>
    </message>
    <message>
        <source>You beat the score!</source>
        <translation>Você superou a marca!</translation>
    </message>
    <message>
        <source>The score to beat was %1. The expert bot made %2.</source>
        <translation>A marca a superar era %1. O bot craque fez %2.</translation>
    </message>
    <message numerus="yes">
        <source>It took %n move(s).</source>
        <translation>
            <numerusform>Levou %n jogada.</numerusform>
            <numerusform>Levou %n jogadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win in %n move(s) for another star.</source>
        <translation>
            <numerusform>Vença em %n jogada para ganhar outra estrela.</numerusform>
            <numerusform>Vença em %n jogadas para ganhar outra estrela.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win in %n second(s) for another star.</source>
        <translation>
            <numerusform>Vença em %n segundo para ganhar outra estrela.</numerusform>
            <numerusform>Vença em %n segundos para ganhar outra estrela.</numerusform>
        </translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Muito bem!</translation>
    </message>
    <message numerus="yes">
        <source>Cleared in %n move(s).</source>
        <translation>
            <numerusform>Concluído em %n jogada.</numerusform>
            <numerusform>Concluído em %n jogadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cleared in %n move(s): there is no shorter way.</source>
        <translation>
            <numerusform>Concluído em %n jogada: não há caminho mais curto.</numerusform>
            <numerusform>Concluído em %n jogadas: não há caminho mais curto.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cleared in %n move(s). It can be done in %1.</source>
        <translation>
            <numerusform>Concluído em %n jogada. Dá para fazer em %1.</numerusform>
            <numerusform>Concluído em %n jogadas. Dá para fazer em %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Resolvido!</translation>
    </message>
</context>
<context>
    <name>GemsKit</name>
    <message>
        <source>There are no ? squares, so every plain gem gets a new colour.</source>
        <translation>Não há casas ?, então todas as gemas comuns recebem uma nova cor.</translation>
    </message>
    <message numerus="yes">
        <source>%1: solvable in %n move(s).</source>
        <extracomment>%1 is Easy, Medium or Hard.</extracomment>
        <translation>
            <numerusform>%1: solução em %n jogada.</numerusform>
            <numerusform>%1: solução em %n jogadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>This puzzle is solvable as it is.</source>
        <translation>Este enigma já tem solução.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <extracomment>The square %1, such as b3, gets the colour %2.</extracomment>
        <translation>%1 para %2</translation>
    </message>
    <message>
        <source>Recolour</source>
        <translation>Trocar cores</translation>
    </message>
    <message numerus="yes">
        <source>It is solvable with %n gem(s) recoloured: %1.</source>
        <translation>
            <numerusform>Tem solução com %n gema de outra cor: %1.</numerusform>
            <numerusform>Tem solução com %n gemas de outra cor: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Allow more moves</source>
        <translation>Permitir mais jogadas</translation>
    </message>
    <message numerus="yes">
        <source>Only the limit is in the way: it is solvable in %n move(s).</source>
        <translation>
            <numerusform>Só o limite atrapalha: resolve-se em %n jogada.</numerusform>
            <numerusform>Só o limite atrapalha: resolve-se em %n jogadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>No recolouring was found that makes it solvable.</source>
        <translation>Não foi encontrada nenhuma troca de cores que lhe dê solução.</translation>
    </message>
    <message numerus="yes">
        <source>No bot met the goal. The expert bot got %L1% of the way in %n move(s).</source>
        <translation>
            <numerusform>Nenhum bot cumpriu o objetivo. O bot craque chegou a %L1% em %n jogada.</numerusform>
            <numerusform>Nenhum bot cumpriu o objetivo. O bot craque chegou a %L1% em %n jogadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The bots played with up to %n move(s).</source>
        <translation>
            <numerusform>Os bots jogaram com até %n jogada.</numerusform>
            <numerusform>Os bots jogaram com até %n jogadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The clock stays, and they take %n second(s) a move.</source>
        <translation>
            <numerusform>O relógio continua, e eles levam %n segundo por jogada.</numerusform>
            <numerusform>O relógio continua, e eles levam %n segundos por jogada.</numerusform>
        </translation>
    </message>
    <message>
        <source>The search reached its limit without an answer. A smaller puzzle or a move limit is easier to settle.</source>
        <translation>A busca chegou ao limite sem resposta. Um enigma menor ou com limite de jogadas é mais fácil de decidir.</translation>
    </message>
    <message numerus="yes">
        <source>The board cannot be cleared in %n move(s).</source>
        <translation>
            <numerusform>Não dá para limpar o tabuleiro em %n jogada.</numerusform>
            <numerusform>Não dá para limpar o tabuleiro em %n jogadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>No order of moves clears the board.</source>
        <translation>Nenhuma ordem de jogadas limpa o tabuleiro.</translation>
    </message>
    <message>
        <source>First moves that still win: at least %L1 of %L2.</source>
        <translation>Primeiras jogadas que ainda vencem: pelo menos %L1 de %L2.</translation>
    </message>
    <message>
        <source>First moves that still win: %L1 of %L2.</source>
        <translation>Primeiras jogadas que ainda vencem: %L1 de %L2.</translation>
    </message>
    <message numerus="yes">
        <source>Solvable in %n move(s).</source>
        <translation>
            <numerusform>Solução em %n jogada.</numerusform>
            <numerusform>Solução em %n jogadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>No shorter solution exists.</source>
        <translation>Não há solução mais curta.</translation>
    </message>
    <message>
        <source>A shorter solution may exist.</source>
        <translation>Pode haver uma solução mais curta.</translation>
    </message>
    <message>
        <source>Games won by moving at random: %L1 of %L2.</source>
        <translation>Partidas vencidas jogando ao acaso: %L1 de %L2.</translation>
    </message>
    <message>
        <source>The expert bot usually scores %L1.</source>
        <translation>O bot craque costuma fazer %L1.</translation>
    </message>
    <message>
        <source>The beginner bot usually scores %L1.</source>
        <translation>O bot iniciante costuma fazer %L1.</translation>
    </message>
    <message numerus="yes">
        <source>The bots take %n second(s) a move.</source>
        <translation>
            <numerusform>Os bots levam %n segundo por jogada.</numerusform>
            <numerusform>Os bots levam %n segundos por jogada.</numerusform>
        </translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Aleatório</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Iniciante</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Craque</translation>
    </message>
    <message>
        <source>Alone</source>
        <extracomment>One way to try a board out.</extracomment>
        <translation>Sem rival</translation>
    </message>
    <message>
        <source>Duel with a bot</source>
        <translation>Duelo com um bot</translation>
    </message>
    <message>
        <source>Blank Gems Puzzle</source>
        <translation>Enigma de Gemas em branco</translation>
    </message>
    <message>
        <source>Heart to Fill</source>
        <translation>Coração para colorir</translation>
    </message>
    <message>
        <source>Gems Challenge</source>
        <translation>Desafio de Gemas</translation>
    </message>
    <message>
        <source>Random Gems Board</source>
        <translation>Tabuleiro de Gemas aleatório</translation>
    </message>
    <message numerus="yes">
        <source>Generated Puzzle of %n Move(s)</source>
        <translation>
            <numerusform>Enigma gerado de %n jogada</numerusform>
            <numerusform>Enigma gerado de %n jogadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear all: %1</source>
        <extracomment>%1 is a thing such as &quot;ice&quot; or &quot;crates&quot;.</extracomment>
        <translation>Limpar: %1</translation>
    </message>
    <message>
        <source>Today&apos;s rules</source>
        <translation>Regras atuais</translation>
    </message>
    <message>
        <source>This board has earlier rules. Today&apos;s always have combos and Bonus time. A board that changes to them starts with no scores and no stars.</source>
        <translation>Este tabuleiro tem regras antigas. As atuais sempre têm combos e Hora do bônus. Um tabuleiro que muda para elas começa sem pontuações e sem estrelas.</translation>
    </message>
    <message>
        <source>No mark</source>
        <translation>Sem marca</translation>
    </message>
    <message>
        <source>The most moves that earn them. Without marks, the moves left earn stars.</source>
        <translation>O máximo de jogadas com que se ganham. Sem marcas, as estrelas dependem das jogadas restantes.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>No goal</source>
        <translation>Sem objetivo</translation>
    </message>
    <message>
        <source>Clear the board</source>
        <translation>Limpar tudo</translation>
    </message>
    <message>
        <source>Reach a score</source>
        <translation>Fazer pontos</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>Coletar</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>Collect: %1</source>
        <extracomment>%1 is a colour.</extracomment>
        <translation>Coletar: %1</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jogadas</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sem limite</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>The clock starts with the first move.</source>
        <translation>O relógio começa na primeira jogada.</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>Como vencer</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tabuleiro</translation>
    </message>
    <message>
        <source>Refill</source>
        <extracomment>A check box: new gems fall in.</extracomment>
        <translation>Reposição</translation>
    </message>
    <message>
        <source>New gems fall in from above. A puzzle has no refill.</source>
        <translation>Novas gemas caem do alto. Um enigma não tem reposição.</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Cores</translation>
    </message>
    <message>
        <source>How many colours new and random gems come in.</source>
        <translation>Quantas cores têm as gemas novas e aleatórias.</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Mais ajustes</translation>
    </message>
    <message>
        <source>Two stars in</source>
        <extracomment>The label of a number of moves.</extracomment>
        <translation>Duas estrelas em</translation>
    </message>
    <message>
        <source>Three stars in</source>
        <translation>Três estrelas em</translation>
    </message>
    <message>
        <source>Special gems</source>
        <translation>Especiais</translation>
    </message>
    <message>
        <source>None</source>
        <extracomment>These say which special gems a board has.</extracomment>
        <translation>Nenhuma</translation>
    </message>
    <message>
        <source>Bombs and prisms</source>
        <translation>Bombas e prismas</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>The special gems that long and crossing lines make.</source>
        <translation>As gemas especiais criadas por linhas longas e cruzadas.</translation>
    </message>
    <message>
        <source>Game number</source>
        <translation>Nº da partida</translation>
    </message>
    <message>
        <source>With a number here, every game has the same gems.</source>
        <translation>Com um número aqui, todas as partidas têm as mesmas gemas.</translation>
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
        <translation>Contra o tempo</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clássico</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>Zen</translation>
    </message>
    <message>
        <source>Daily</source>
        <extracomment>A mode: the one game of each day.</extracomment>
        <translation>Diário</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Enigmas</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Desafios</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>Jornada</translation>
    </message>
    <message>
        <source>Rush</source>
        <extracomment>A mode: quick rounds that win time for the next.</extracomment>
        <translation>Frenesi</translation>
    </message>
    <message>
        <source>Quarry</source>
        <extracomment>A mode: digging for treasure.</extracomment>
        <translation>Pedreira</translation>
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
        <translation>Bot craque</translation>
    </message>
    <message>
        <source>Random bot</source>
        <translation>Bot aleatório</translation>
    </message>
    <message>
        <source>Beginner bot</source>
        <translation>Bot iniciante</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Enigma %1</translation>
    </message>
    <message>
        <source>Challenge %1</source>
        <translation>Desafio %1</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>Tabuleiro %1</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Médio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message numerus="yes">
        <source>%n colour(s)</source>
        <translation>
            <numerusform>%n cor</numerusform>
            <numerusform>%n cores</numerusform>
        </translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Contra %1</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Dois jogadores</translation>
    </message>
</context>
<context>
    <name>GemsPalette</name>
    <message>
        <source>Ice</source>
        <translation>Gelo</translation>
    </message>
    <message>
        <source>Lies under any piece, in one or two layers. The eraser removes it.</source>
        <translation>Fica sob qualquer peça, em uma ou duas camadas. A borracha o remove.</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Correntes</translation>
    </message>
    <message>
        <source>Hold a gem in place until a line or a blast frees it.</source>
        <translation>Prendem uma gema até que uma linha ou explosão a liberte.</translation>
    </message>
    <message>
        <source>Gem: %1</source>
        <extracomment>In these, %1 is a colour.</extracomment>
        <translation>Gema: %1</translation>
    </message>
    <message>
        <source>Three or more of one colour in a line are removed.</source>
        <translation>Três ou mais da mesma cor em linha são removidas.</translation>
    </message>
    <message>
        <source>Bomb gem: %1</source>
        <translation>Gema bomba: %1</translation>
    </message>
    <message>
        <source>When removed, it blasts the squares around it.</source>
        <translation>Ao ser removida, explode as casas ao redor.</translation>
    </message>
    <message>
        <source>Cross gem: %1</source>
        <translation>Gema cruz: %1</translation>
    </message>
    <message>
        <source>When removed, it blasts its row and its column.</source>
        <translation>Ao ser removida, explode sua fileira e sua coluna.</translation>
    </message>
    <message>
        <source>Prism</source>
        <translation>Prisma</translation>
    </message>
    <message>
        <source>Swapped with a piece, it takes all of that kind.</source>
        <translation>Trocado com uma peça, leva todas daquele tipo.</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Pedra</translation>
    </message>
    <message>
        <source>Only a blast or a prism removes it.</source>
        <translation>Só uma explosão ou um prisma a remove.</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Timer</translation>
    </message>
    <message>
        <source>Blasts the squares around it after this many moves.</source>
        <translation>Explode as casas ao redor após este número de jogadas.</translation>
    </message>
    <message>
        <source>Random gem</source>
        <translation>Gema aleatória</translation>
    </message>
    <message>
        <source>Gets its colour when the game starts.</source>
        <translation>Ganha sua cor quando a partida começa.</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>Buraco</translation>
    </message>
    <message>
        <source>Not part of the board: pieces fall past it.</source>
        <translation>Não faz parte do tabuleiro: as peças caem através dele.</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>Caixote</translation>
    </message>
    <message>
        <source>It never falls. It breaks after this many lines beside it or blasts.</source>
        <translation>Nunca cai. Quebra após este número de linhas ao lado ou explosões.</translation>
    </message>
    <message>
        <source>Moss</source>
        <translation>Musgo</translation>
    </message>
    <message>
        <source>It never falls. It grows over a gem after each move that clears no moss.</source>
        <translation>Nunca cai. Cobre uma gema após cada jogada que não tira musgo.</translation>
    </message>
    <message>
        <source>Relic</source>
        <translation>Relíquia</translation>
    </message>
    <message>
        <source>Survives blasts, and is collected at the bottom.</source>
        <translation>Resiste a explosões e é coletada no fundo.</translation>
    </message>
    <message>
        <source>Earth</source>
        <extracomment>Soil.</extracomment>
        <translation>Terra</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>Tesouro</translation>
    </message>
    <message>
        <source>It never falls. A line beside it or a blast digs it out.</source>
        <translation>Nunca cai. Uma linha ao lado ou uma explosão o desenterra.</translation>
    </message>
    <message>
        <source>Time gem</source>
        <translation>Gema de tempo</translation>
    </message>
    <message>
        <source>Gives a gem a clock, which adds five seconds to a time limit.</source>
        <translation>Dá a uma gema um relógio, que soma cinco segundos ao limite de tempo.</translation>
    </message>
    <message>
        <source>Empty square</source>
        <translation>Casa vazia</translation>
    </message>
    <message>
        <source>Pieces above it fall into it.</source>
        <translation>As peças de cima caem nela.</translation>
    </message>
</context>
<context>
    <name>GemsPlugin</name>
    <message>
        <source>Take turns against a friend or a bot</source>
        <translation>Em turnos, contra um amigo ou um bot</translation>
    </message>
    <message>
        <source>All-Rounder</source>
        <translation>Faz-tudo</translation>
    </message>
    <message>
        <source>Finish a game in nine modes of Gems</source>
        <translation>Termine uma partida em nove modos de Gemas</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Viajante</translation>
    </message>
    <message>
        <source>Win 18 boards of the Journey</source>
        <translation>Vença 18 tabuleiros da Jornada</translation>
    </message>
    <message>
        <source>Journey&apos;s End</source>
        <translation>Fim da jornada</translation>
    </message>
    <message>
        <source>Win every board of the Journey</source>
        <translation>Vença todos os tabuleiros da Jornada</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>Avalanche</translation>
    </message>
    <message>
        <source>Get seven matches in a row with one move</source>
        <translation>Faça sete linhas seguidas com uma jogada</translation>
    </message>
    <message>
        <source>Clean Sweep</source>
        <translation>Faxina geral</translation>
    </message>
    <message>
        <source>Remove 50 pieces with one move</source>
        <translation>Remova 50 peças com uma jogada</translation>
    </message>
    <message>
        <source>Rainbow Maker</source>
        <translation>Arco-íris</translation>
    </message>
    <message>
        <source>Make three prisms in one game</source>
        <translation>Crie três prismas em uma partida</translation>
    </message>
    <message>
        <source>Chemist</source>
        <translation>Alquimia</translation>
    </message>
    <message>
        <source>Swap two bombs, two cross gems, and a bomb with a cross gem</source>
        <translation>Junte duas bombas, duas cruzes e uma de cada</translation>
    </message>
    <message>
        <source>Quick Fingers</source>
        <translation>Dedos ligeiros</translation>
    </message>
    <message>
        <source>Score 10,000 in Timed with seven colours</source>
        <translation>Faça 10.000 em Contra o tempo com sete cores</translation>
    </message>
    <message>
        <source>Mountaineer</source>
        <translation>Alpinista</translation>
    </message>
    <message>
        <source>Reach level 10 in Classic</source>
        <translation>Chegue ao nível 10 no Clássico</translation>
    </message>
    <message>
        <source>Extra Time</source>
        <translation>Tempo extra</translation>
    </message>
    <message>
        <source>Reach the fourth round of Rush</source>
        <translation>Chegue à quarta rodada do Frenesi</translation>
    </message>
    <message>
        <source>Deep Down</source>
        <translation>Lá no fundo</translation>
    </message>
    <message>
        <source>Dig ten rows deep in Quarry</source>
        <translation>Cave dez fileiras na Pedreira</translation>
    </message>
    <message>
        <source>Puzzler</source>
        <translation>Quebra-cabeça</translation>
    </message>
    <message>
        <source>Solve 20 puzzles without a hint</source>
        <translation>Resolva 20 enigmas sem dica</translation>
    </message>
    <message>
        <source>Mind Reader</source>
        <translation>Bola de cristal</translation>
    </message>
    <message>
        <source>Solve a puzzle of six moves with no hint and no undo</source>
        <translation>Resolva um enigma de seis jogadas sem dica nem desfazer</translation>
    </message>
    <message>
        <source>Superstar</source>
        <translation>Superestrela</translation>
    </message>
    <message>
        <source>Win three stars in five Challenges</source>
        <translation>Ganhe três estrelas em cinco Desafios</translation>
    </message>
    <message>
        <source>Dragon Tamer</source>
        <translation>Domador de Dragões</translation>
    </message>
    <message>
        <source>Beat all eight bots in a Duel</source>
        <translation>Vença os oito bots no Duelo</translation>
    </message>
    <message>
        <source>Jeweller</source>
        <translation>Ourives</translation>
    </message>
    <message>
        <source>Design a board with a goal, and win it from My Boards</source>
        <translation>Crie um tabuleiro com objetivo e vença-o em Meus tabuleiros</translation>
    </message>
    <message>
        <source>Riddler</source>
        <translation>Esfinge</translation>
    </message>
    <message>
        <source>Design a puzzle, and solve it in four moves or more</source>
        <translation>Crie um enigma e resolva-o em quatro jogadas ou mais</translation>
    </message>
    <message>
        <source>Make lines</source>
        <translation>Forme linhas</translation>
    </message>
    <message>
        <source>Swap two neighbours to line up three or more gems of one colour. Drag a gem, or click one and then the other.</source>
        <translation>Troque duas vizinhas para alinhar três ou mais gemas da mesma cor. Arraste uma gema, ou clique em uma e depois na outra.</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>Of the keyboard.</extracomment>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Arrows move the cursor. Space picks up a gem, an arrow swaps it and Backspace puts it down; Shift with an arrow swaps at once. %1 gives a hint, %2 undoes, and %3 or Esc pauses.</source>
        <translation>As setas movem o cursor. Espaço pega uma gema, uma seta a troca e Backspace a solta; Shift com uma seta troca na hora. %1 dá uma dica, %2 desfaz, e %3 ou Esc pausa.</translation>
    </message>
    <message>
        <source>Game pad</source>
        <translation>Controle</translation>
    </message>
    <message>
        <source>The D-pad or the stick moves the cursor. A picks up a gem, a direction swaps it and B puts it down. X gives a hint, the shoulder buttons undo and redo, and Start pauses.</source>
        <translation>O direcional ou o analógico move o cursor. A pega uma gema, uma direção a troca e B a solta. X dá uma dica, os botões superiores desfazem e refazem, e Start pausa.</translation>
    </message>
    <message>
        <source>Bomb gem</source>
        <translation>Gema bomba</translation>
    </message>
    <message>
        <source>Line up four gems to make a bomb. Match the bomb to blast the gems around it.</source>
        <translation>Alinhe quatro gemas para criar uma bomba. Ponha-a em uma linha para explodir as gemas ao redor.</translation>
    </message>
    <message>
        <source>Cross gem</source>
        <translation>Gema cruz</translation>
    </message>
    <message>
        <source>Match gems in an L or a T to make a cross gem. Match it to blast its whole row and column.</source>
        <translation>Alinhe gemas em L ou em T para criar uma gema cruz. Ponha-a em uma linha para explodir sua fileira e sua coluna.</translation>
    </message>
    <message>
        <source>Prism</source>
        <translation>Prisma</translation>
    </message>
    <message>
        <source>Line up five gems to make a prism. Swap it with a gem to clear every gem of that colour.</source>
        <translation>Alinhe cinco gemas para criar um prisma. Troque-o com uma gema para tirar todas daquela cor.</translation>
    </message>
    <message>
        <source>Combos</source>
        <translation>Combos</translation>
    </message>
    <message>
        <source>Swap two special gems with each other for a much bigger blast. In the first puzzles, this needs a prism.</source>
        <translation>Troque duas gemas especiais entre si para uma explosão bem maior. Nos primeiros enigmas, é preciso um prisma.</translation>
    </message>
    <message>
        <source>Bomb and bomb</source>
        <translation>Bomba e bomba</translation>
    </message>
    <message>
        <source>Together they make a huge blast.</source>
        <translation>Juntas, fazem uma explosão enorme.</translation>
    </message>
    <message>
        <source>Bomb and cross</source>
        <translation>Bomba e cruz</translation>
    </message>
    <message>
        <source>Together they blast three rows and three columns.</source>
        <translation>Juntas, explodem três fileiras e três colunas.</translation>
    </message>
    <message>
        <source>Cross and cross</source>
        <translation>Cruz e cruz</translation>
    </message>
    <message>
        <source>Together they blast in all eight directions.</source>
        <translation>Juntas, explodem nas oito direções.</translation>
    </message>
    <message>
        <source>Prism and gem</source>
        <translation>Prisma e gema</translation>
    </message>
    <message>
        <source>Every gem of that colour goes.</source>
        <translation>Todas as gemas daquela cor somem.</translation>
    </message>
    <message>
        <source>Prism and bomb</source>
        <translation>Prisma e bomba</translation>
    </message>
    <message>
        <source>Every gem of that colour goes off like a bomb. It works with a cross gem too!</source>
        <translation>Todas as gemas daquela cor explodem como bombas. Também funciona com uma gema cruz!</translation>
    </message>
    <message>
        <source>Prism and prism</source>
        <translation>Prisma e prisma</translation>
    </message>
    <message>
        <source>Together they clear the whole board.</source>
        <translation>Juntos, limpam o tabuleiro inteiro.</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Pedra</translation>
    </message>
    <message>
        <source>Rocks never match. Break them with a blast or a prism.</source>
        <translation>Pedras não formam linhas. Quebre-as com uma explosão ou um prisma.</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Timer</translation>
    </message>
    <message>
        <source>Its number drops with each move. At zero, it blasts the gems around it.</source>
        <translation>O número dele cai a cada jogada. No zero, ele explode as gemas ao redor.</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Gelo</translation>
    </message>
    <message>
        <source>Match gems on top of ice to break it. Thick ice takes two matches.</source>
        <translation>Faça uma linha sobre o gelo para quebrá-lo. O gelo grosso precisa de duas.</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>Caixote</translation>
    </message>
    <message>
        <source>Match gems next to a crate to hit it. It takes one hit for each silver dot.</source>
        <translation>Faça uma linha ao lado de um caixote para acertá-lo. Ele aguenta um golpe por bolinha prateada.</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Correntes</translation>
    </message>
    <message>
        <source>A gem in chains cannot move. Put it in a line of its colour to set it free.</source>
        <translation>Uma gema com correntes não se move. Ponha-a em uma linha da cor dela para soltá-la.</translation>
    </message>
    <message>
        <source>Things that stay put</source>
        <translation>Coisas que não caem</translation>
    </message>
    <message>
        <source>Crates, chains, moss and earth never fall. New gems come out from under them.</source>
        <translation>Caixotes, correntes, musgo e terra nunca caem. Gemas novas saem de baixo deles.</translation>
    </message>
    <message>
        <source>Relic</source>
        <translation>Relíquia</translation>
    </message>
    <message>
        <source>A relic is a golden vase. Clear the gems under it to bring it to the bottom.</source>
        <translation>Uma relíquia é um vaso de ouro. Tire as gemas de baixo para levá-la até o fundo.</translation>
    </message>
    <message>
        <source>Moss</source>
        <translation>Musgo</translation>
    </message>
    <message>
        <source>Match gems next to moss to clear it. If a move clears no moss, it grows over a gem!</source>
        <translation>Faça uma linha ao lado do musgo para tirá-lo. Se uma jogada não tira musgo, ele cresce e cobre uma gema!</translation>
    </message>
    <message>
        <source>Earth and treasure</source>
        <translation>Terra e tesouro</translation>
    </message>
    <message>
        <source>Match gems next to earth to dig it away and find treasure. Stony earth takes more digging.</source>
        <translation>Faça linhas ao lado da terra para cavar e achar tesouros. A terra com pedras dá mais trabalho.</translation>
    </message>
    <message>
        <source>Time gem</source>
        <translation>Gema de tempo</translation>
    </message>
    <message>
        <source>Match a gem with a clock to win five seconds. In Rush, you keep them for the next round.</source>
        <translation>Alinhe uma gema com relógio para ganhar cinco segundos. No Frenesi, eles ficam para a próxima rodada.</translation>
    </message>
    <message>
        <source>On fire</source>
        <translation>Pegando fogo</translation>
    </message>
    <message>
        <source>In Timed, quick moves fill the speed bar. When it is full, the board is on fire for a few seconds, and every line makes a blast!</source>
        <translation>Em Contra o tempo, jogadas rápidas enchem a barra de rapidez. Quando ela enche, o tabuleiro pega fogo por alguns segundos, e toda linha explode!</translation>
    </message>
    <message>
        <source>Bonus time</source>
        <translation>Hora do bônus</translation>
    </message>
    <message>
        <source>When you win, each move you have left turns into a blast and points. Press any key or click to skip it.</source>
        <translation>Quando você vence, cada jogada que sobrou vira uma explosão e pontos. Aperte uma tecla ou clique para pular.</translation>
    </message>
    <message>
        <source>Take turns of two moves, for five rounds. Each gem is a point. Try to leave your rival nothing good!</source>
        <translation>Duas jogadas por vez, em cinco rodadas. Cada gema vale um ponto. Não deixe nada bom para o rival!</translation>
    </message>
    <message>
        <source>Extra move</source>
        <translation>Jogada extra</translation>
    </message>
    <message>
        <source>In a duel, a line of four or more wins one extra move in that turn. So do two lines that cross.</source>
        <translation>Em um duelo, uma linha de quatro ou mais dá uma jogada extra naquela vez. Duas linhas que se cruzam também.</translation>
    </message>
    <message>
        <source>Boosters in a duel</source>
        <translation>Poderes no duelo</translation>
    </message>
    <message>
        <source>Blue gems charge your booster. When it is full, press its button, the 1 key or the left shoulder button. It costs no move.</source>
        <translation>As gemas azuis carregam seu poder. Quando ele encher, aperte o botão dele, a tecla 1 ou o botão superior esquerdo do controle. Não gasta jogada.</translation>
    </message>
    <message>
        <source>Boosters</source>
        <translation>Poderes</translation>
    </message>
    <message>
        <source>Stars earn boosters for the Journey. Press one when you are stuck. It costs no move, but it counts as help.</source>
        <translation>As estrelas dão poderes para a Jornada. Aperte um quando empacar. Não gasta jogada, mas conta como ajuda.</translation>
    </message>
    <message>
        <source>Empty the board in the fewest moves</source>
        <translation>Limpe tudo no mínimo de jogadas</translation>
    </message>
    <message>
        <source>Score all you can in sixty seconds</source>
        <translation>Pontue ao máximo em 60 segundos</translation>
    </message>
    <message>
        <source>Climb the levels until no move is left</source>
        <translation>Suba de nível enquanto houver jogadas</translation>
    </message>
    <message>
        <source>Win seconds for the next round</source>
        <translation>Ganhe segundos para a próxima rodada</translation>
    </message>
    <message>
        <source>Dig for treasure against the clock</source>
        <translation>Cave tesouros contra o relógio</translation>
    </message>
    <message>
        <source>No clock, no end, and you can undo</source>
        <translation>Sem relógio, sem fim, com desfazer</translation>
    </message>
    <message>
        <source>A new board each day, the same for everyone</source>
        <translation>Um tabuleiro novo por dia, igual para todos</translation>
    </message>
    <message>
        <source>Tricky boards, in any order</source>
        <translation>Tabuleiros difíceis, em qualquer ordem</translation>
    </message>
    <message>
        <source>Eight chapters, each with something new</source>
        <translation>Oito capítulos, cada um com uma novidade</translation>
    </message>
    <message>
        <source>The Meadow</source>
        <translation>O Prado</translation>
    </message>
    <message>
        <source>The Glacier</source>
        <translation>A Geleira</translation>
    </message>
    <message>
        <source>The Harbour</source>
        <translation>O Porto</translation>
    </message>
    <message>
        <source>The Keep</source>
        <translation>A Fortaleza</translation>
    </message>
    <message>
        <source>The Ruins</source>
        <translation>As Ruínas</translation>
    </message>
    <message>
        <source>The Wildwood</source>
        <translation>A Mata</translation>
    </message>
    <message>
        <source>The Foundry</source>
        <translation>A Fundição</translation>
    </message>
    <message>
        <source>The Deep</source>
        <translation>As Profundezas</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificuldade</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n colour(s)</source>
        <translation>
            <numerusform>%1: %n cor</numerusform>
            <numerusform>%1: %n cores</numerusform>
        </translation>
    </message>
    <message>
        <source>This move was worth at least %1 points. The one that was played got %2.</source>
        <translation>Esta jogada valia pelo menos %1 pontos. A que foi feita deu %2.</translation>
    </message>
    <message>
        <source>This move would have led to better ones.</source>
        <translation>Esta jogada teria levado a outras melhores.</translation>
    </message>
</context>
<context>
    <name>GemsProblems</name>
    <message>
        <source>Gems already form a line at %1, and will go before the first move.</source>
        <translation>Já há uma linha de gemas em %1, que sumirá antes da primeira jogada.</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) at %1 will fall before the first move.</source>
        <translation>
            <numerusform>%n peça em %1 vai cair antes da primeira jogada.</numerusform>
            <numerusform>%n peças em %1 vão cair antes da primeira jogada.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no pieces to play with.</source>
        <translation>Não há peças para jogar.</translation>
    </message>
    <message>
        <source>There is no first move.</source>
        <translation>Não há primeira jogada possível.</translation>
    </message>
    <message>
        <source>The goal is met before the first move.</source>
        <translation>O objetivo é cumprido antes da primeira jogada.</translation>
    </message>
    <message>
        <source>A board that refills can never be emptied.</source>
        <translation>Um tabuleiro com reposição nunca fica vazio.</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) at %1 can never be removed.</source>
        <translation>
            <numerusform>%n peça em %1 nunca poderá ser removida.</numerusform>
            <numerusform>%n peças em %1 nunca poderão ser removidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The goal is a score of %1, but these pieces cannot make more than %2.</source>
        <translation>O objetivo é de %1 pontos, mas estas peças não rendem mais que %2.</translation>
    </message>
    <message>
        <source>Some gems get random colours, so the puzzle is different each time.</source>
        <translation>Algumas gemas são sorteadas, então o enigma muda a cada vez.</translation>
    </message>
    <message>
        <source>The goal asks for something that the board does not have: %1.</source>
        <translation>O objetivo pede algo que o tabuleiro não tem: %1.</translation>
    </message>
    <message>
        <source>The relic at %1 can never come down: nothing can remove what is under it.</source>
        <translation>A relíquia em %1 nunca vai descer: nada pode remover o que está embaixo dela.</translation>
    </message>
    <message>
        <source>The goal cannot be reached. Nothing can ever clear this at %1: %2.</source>
        <translation>O objetivo é inalcançável. Nada jamais limpará isto em %1: %2.</translation>
    </message>
    <message>
        <source>Too few red gems: the goal needs %1, and the board has %2.</source>
        <translation>Faltam gemas vermelhas: o objetivo pede %1, e o tabuleiro tem %2.</translation>
    </message>
    <message>
        <source>Too few yellow gems: the goal needs %1, and the board has %2.</source>
        <translation>Faltam gemas amarelas: o objetivo pede %1, e o tabuleiro tem %2.</translation>
    </message>
    <message>
        <source>Too few blue gems: the goal needs %1, and the board has %2.</source>
        <translation>Faltam gemas azuis: o objetivo pede %1, e o tabuleiro tem %2.</translation>
    </message>
    <message>
        <source>Too few green gems: the goal needs %1, and the board has %2.</source>
        <translation>Faltam gemas verdes: o objetivo pede %1, e o tabuleiro tem %2.</translation>
    </message>
    <message>
        <source>Too few purple gems: the goal needs %1, and the board has %2.</source>
        <translation>Faltam gemas roxas: o objetivo pede %1, e o tabuleiro tem %2.</translation>
    </message>
    <message>
        <source>Too few white gems: the goal needs %1, and the board has %2.</source>
        <translation>Faltam gemas brancas: o objetivo pede %1, e o tabuleiro tem %2.</translation>
    </message>
    <message>
        <source>Too few orange gems: the goal needs %1, and the board has %2.</source>
        <translation>Faltam gemas laranja: o objetivo pede %1, e o tabuleiro tem %2.</translation>
    </message>
    <message>
        <source>Break the lines</source>
        <translation>Quebrar as linhas</translation>
    </message>
    <message>
        <source>Drop the pieces</source>
        <translation>Soltar as peças</translation>
    </message>
    <message>
        <source>Remove the goal</source>
        <translation>Remover o objetivo</translation>
    </message>
    <message>
        <source>Turn refill off</source>
        <translation>Desligar reposição</translation>
    </message>
    <message>
        <source>Erase the pieces</source>
        <translation>Apagar as peças</translation>
    </message>
    <message>
        <source>Make it reachable</source>
        <translation>Tornar alcançável</translation>
    </message>
    <message>
        <source>Turn refill on</source>
        <translation>Ligar reposição</translation>
    </message>
    <message>
        <source>Set a game number</source>
        <translation>Definir nº da partida</translation>
    </message>
    <message>
        <source>Take it out of the goal</source>
        <translation>Tirar do objetivo</translation>
    </message>
    <message>
        <source>Take it off the board</source>
        <translation>Tirar do tabuleiro</translation>
    </message>
    <message>
        <source>red</source>
        <extracomment>The colours stand alone, after a colon, and in &quot;%1 gem&quot;.</extracomment>
        <translation>vermelha</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>amarela</translation>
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
        <translation>roxa</translation>
    </message>
    <message>
        <source>white</source>
        <translation>branca</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>laranja</translation>
    </message>
    <message>
        <source>ice</source>
        <translation>gelo</translation>
    </message>
    <message>
        <source>chains</source>
        <translation>correntes</translation>
    </message>
    <message>
        <source>crates</source>
        <translation>caixotes</translation>
    </message>
    <message>
        <source>moss</source>
        <translation>musgo</translation>
    </message>
    <message>
        <source>relics</source>
        <translation>relíquias</translation>
    </message>
    <message>
        <source>rocks</source>
        <translation>pedras</translation>
    </message>
    <message>
        <source>treasure</source>
        <translation>tesouro</translation>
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
        <translation>Agora em %1: %2.</translation>
    </message>
    <message numerus="yes">
        <source>The board moves up by %n row(s).</source>
        <translation>
            <numerusform>O tabuleiro sobe %n fileira.</numerusform>
            <numerusform>O tabuleiro sobe %n fileiras.</numerusform>
        </translation>
    </message>
    <message>
        <source>New: %1.</source>
        <extracomment>%1 is a piece, such as &quot;blue bomb gem&quot;.</extracomment>
        <translation>Surgiu: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) left.</source>
        <translation>
            <numerusform>Resta %n jogada.</numerusform>
            <numerusform>Restam %n jogadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The gems have been mixed.</source>
        <translation>As gemas foram misturadas.</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) removed. Score: %1.</source>
        <translation>
            <numerusform>%n peça removida. Pontos: %1.</numerusform>
            <numerusform>%n peças removidas. Pontos: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Rodada %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nível %1</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Pontos</translation>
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
        <translation>Mínimo de jogadas</translation>
    </message>
    <message>
        <source>Possible moves</source>
        <translation>Jogadas possíveis</translation>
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
        <translation>Jogadas restantes</translation>
    </message>
    <message numerus="yes">
        <source>move(s)</source>
        <extracomment>The unit under a number, in a small circle. Leave the number out.</extracomment>
        <translation>
            <numerusform>jogada</numerusform>
            <numerusform>jogadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jogadas</translation>
    </message>
    <message>
        <source>Points ×%1</source>
        <translation>Pontos ×%1</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Próx. rodada</translation>
    </message>
    <message>
        <source>Depth %L1</source>
        <translation>Prof. %L1</translation>
    </message>
    <message>
        <source>Next row</source>
        <extracomment>The row of earth that comes up next.</extracomment>
        <translation>Próx. fileira</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nível</translation>
    </message>
    <message>
        <source>level</source>
        <extracomment>The unit under a number, in a small circle.</extracomment>
        <translation>nível</translation>
    </message>
    <message>
        <source>On fire!</source>
        <translation>Pegou fogo!</translation>
    </message>
    <message>
        <source>Speed bonus</source>
        <translation>Bônus de rapidez</translation>
    </message>
    <message>
        <source>Pieces left</source>
        <translation>Peças restantes</translation>
    </message>
    <message numerus="yes">
        <source>Win in %n move(s)</source>
        <extracomment>The number is how many are left before the next star is lost.</extracomment>
        <translation>
            <numerusform>Vença em %n jogada</numerusform>
            <numerusform>Vença em %n jogadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win in %n second(s)</source>
        <translation>
            <numerusform>Vença em %n segundo</numerusform>
            <numerusform>Vença em %n segundos</numerusform>
        </translation>
    </message>
    <message>
        <source>Beat this score!</source>
        <translation>Supere esta pontuação!</translation>
    </message>
    <message>
        <source>Score this many points!</source>
        <translation>Faça estes pontos!</translation>
    </message>
    <message>
        <source>Clear the whole board!</source>
        <translation>Limpe o tabuleiro todo!</translation>
    </message>
    <message>
        <source>Collect them all!</source>
        <translation>Pegue tudo!</translation>
    </message>
    <message>
        <source>Time gems win seconds for the next round.</source>
        <translation>As gemas de tempo dão segundos para a próxima rodada.</translation>
    </message>
    <message>
        <source>Make lines beside the earth. Dig down to the dashed line to win time.</source>
        <translation>Faça linhas ao lado da terra. Cave até o tracejado para ganhar tempo.</translation>
    </message>
    <message>
        <source>Clear the whole board. No new gems will come.</source>
        <translation>Limpe todo o tabuleiro. Não virão gemas novas.</translation>
    </message>
    <message>
        <source>The clock starts with your first move.</source>
        <translation>O relógio começa na sua primeira jogada.</translation>
    </message>
    <message>
        <source>Nobody can win this board.</source>
        <translation>Ninguém consegue vencer este tabuleiro.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>This puzzle has no solution.</source>
        <translation>Este enigma não tem solução.</translation>
    </message>
    <message>
        <source>No move is left. Undo, and try another way.</source>
        <translation>Não há mais jogadas. Desfaça e tente de outro jeito.</translation>
    </message>
    <message>
        <source>You cannot win from here. Undo, and try another way.</source>
        <translation>Daqui não dá para vencer. Desfaça e tente de outro jeito.</translation>
    </message>
    <message numerus="yes">
        <source>The board cannot be cleared from here. It still could %n move(s) ago.</source>
        <translation>
            <numerusform>Daqui não dá para limpar o tabuleiro. Ainda dava %n jogada atrás.</numerusform>
            <numerusform>Daqui não dá para limpar o tabuleiro. Ainda dava %n jogadas atrás.</numerusform>
        </translation>
    </message>
    <message>
        <source>This one is too hard for a hint.</source>
        <translation>Este é difícil demais para dar uma dica.</translation>
    </message>
</context>
<context>
    <name>GemsSpotter</name>
    <message>
        <source>Round %L1!</source>
        <translation>Rodada %L1!</translation>
    </message>
    <message>
        <source>Level %L1!</source>
        <translation>Nível %L1!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 venceu!</translation>
    </message>
    <message>
        <source>The winning move!</source>
        <translation>A jogada da vitória!</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) with one move!</source>
        <translation>
            <numerusform>%n peça com uma jogada!</numerusform>
            <numerusform>%n peças com uma jogada!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) in a row!</source>
        <translation>
            <numerusform>%n linha seguida!</numerusform>
            <numerusform>%n linhas seguidas!</numerusform>
        </translation>
    </message>
    <message>
        <source>Two special gems together!</source>
        <translation>Duas gemas especiais juntas!</translation>
    </message>
    <message>
        <source>A new prism!</source>
        <translation>Um prisma novo!</translation>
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
        <translation>pedra</translation>
    </message>
    <message numerus="yes">
        <source>timer with %n move(s) left</source>
        <translation>
            <numerusform>timer com %n jogada restante</numerusform>
            <numerusform>timer com %n jogadas restantes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>crate that takes %n hit(s)</source>
        <translation>
            <numerusform>caixote que aguenta %n golpe</numerusform>
            <numerusform>caixote que aguenta %n golpes</numerusform>
        </translation>
    </message>
    <message>
        <source>moss</source>
        <translation>musgo</translation>
    </message>
    <message>
        <source>relic</source>
        <translation>relíquia</translation>
    </message>
    <message numerus="yes">
        <source>earth that takes %n hit(s)</source>
        <translation>
            <numerusform>terra que aguenta %n golpe</numerusform>
            <numerusform>terra que aguenta %n golpes</numerusform>
        </translation>
    </message>
    <message>
        <source>treasure</source>
        <translation>tesouro</translation>
    </message>
    <message>
        <source>%1 time gem</source>
        <translation>gema de tempo %1</translation>
    </message>
    <message>
        <source>hole</source>
        <translation>buraco</translation>
    </message>
    <message>
        <source>random gem</source>
        <translation>gema aleatória</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vazia</translation>
    </message>
    <message>
        <source>in chains</source>
        <translation>com correntes</translation>
    </message>
    <message>
        <source>on thick ice</source>
        <translation>sobre gelo grosso</translation>
    </message>
    <message>
        <source>on ice</source>
        <translation>sobre gelo</translation>
    </message>
    <message>
        <source>Hammer</source>
        <translation>Martelo</translation>
    </message>
    <message>
        <source>Mix</source>
        <extracomment>A booster that shuffles the gems.</extracomment>
        <translation>Mistura</translation>
    </message>
    <message>
        <source>Swap</source>
        <extracomment>A booster.</extracomment>
        <translation>Troca</translation>
    </message>
    <message>
        <source>More Moves</source>
        <translation>Mais jogadas</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>Bomba</translation>
    </message>
    <message>
        <source>Firework</source>
        <translation>Foguete</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>Ímã</translation>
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
        <translation>O de sempre</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>Cenário</translation>
    </message>
    <message>
        <source>Make it yours</source>
        <translation>Dê o seu toque</translation>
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
        <translation>Saudação</translation>
    </message>
    <message>
        <source>Shown when the game begins</source>
        <translation>Aparece no começo da partida</translation>
    </message>
    <message>
        <source>Closing message</source>
        <translation>Mensagem final</translation>
    </message>
    <message>
        <source>Shown at the end</source>
        <translation>Aparece no final</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamanho</translation>
    </message>
    <message>
        <source>Resize the board</source>
        <translation>Redimensionar o tabuleiro</translation>
    </message>
</context>
<context>
    <name>Invite</name>
    <message>
        <source>That is not an invite. An invite is one long word that begins with “%1”.</source>
        <translation>Isso não é um convite. Um convite é uma palavra comprida que começa com “%1”.</translation>
    </message>
    <message>
        <source>This invite is from a newer Serpentine. Get the newest one to join.</source>
        <translation>Este convite é de um Serpentine mais novo. Instale o mais recente para entrar.</translation>
    </message>
    <message>
        <source>A piece of this invite is missing or changed. Copy all of it again.</source>
        <translation>Um pedaço deste convite sumiu ou mudou. Copie-o inteiro de novo.</translation>
    </message>
    <message>
        <source>“%1” is not an address. One looks like %2 or %3.</source>
        <translation>“%1” não é um endereço. Um endereço é como %2 ou %3.</translation>
    </message>
</context>
<context>
    <name>LaunchOptions</name>
    <message>
        <source>Gems and Snake, with a board editor and a score history.</source>
        <translation>Gemas e Cobra, com editor de tabuleiros e histórico de pontuações.</translation>
    </message>
    <message>
        <source>A board to play or a replay to watch.</source>
        <translation>Um tabuleiro para jogar ou um replay para assistir.</translation>
    </message>
    <message>
        <source>Open the editor.</source>
        <translation>Abre o editor.</translation>
    </message>
    <message>
        <source>Start this game: %1.</source>
        <translation>Inicia este jogo: %1.</translation>
    </message>
    <message>
        <source>Start this mode, such as timed or classic.</source>
        <translation>Inicia este modo, como timed ou classic.</translation>
    </message>
    <message>
        <source>Play the game that has this number.</source>
        <translation>Joga a partida que tem este número.</translation>
    </message>
    <message>
        <source>Use this language: %1.</source>
        <translation>Usa este idioma: %1.</translation>
    </message>
    <message>
        <source>Keep scores, settings and boards in this folder.</source>
        <translation>Guarda pontuações, configurações e tabuleiros nesta pasta.</translation>
    </message>
    <message>
        <source>Only one file can be opened.</source>
        <translation>Só é possível abrir um arquivo.</translation>
    </message>
    <message>
        <source>The game number must be a whole number, not “%1”.</source>
        <translation>O número da partida deve ser um número inteiro, e não “%1”.</translation>
    </message>
    <message>
        <source>There is no such game or mode. These exist:</source>
        <translation>Esse jogo ou modo não existe. Existem estes:</translation>
    </message>
</context>
<context>
    <name>LengthValidator</name>
    <message>
        <source>That is too long. There is room for %L1 letters.</source>
        <translation>Está longo demais. Cabem %L1 letras.</translation>
    </message>
</context>
<context>
    <name>LibraryItems</name>
    <message>
        <source>This folder cannot be read.</source>
        <translation>Não é possível ler esta pasta.</translation>
    </message>
    <message>
        <source>“%1” cannot be changed.</source>
        <translation>“%1” não pode ser alterado.</translation>
    </message>
</context>
<context>
    <name>Look</name>
    <message>
        <source>Faces</source>
        <extracomment>Pictures that stand for a player.</extracomment>
        <translation>Rostos</translation>
    </message>
    <message>
        <source>Next face: %1</source>
        <translation>Próximo rosto: %1</translation>
    </message>
    <message>
        <source>New face: %1</source>
        <translation>Novo rosto: %1</translation>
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
        <translation>Novas gemas: %1</translation>
    </message>
    <message>
        <source>Frames</source>
        <extracomment>Borders around the board.</extracomment>
        <translation>Molduras</translation>
    </message>
    <message>
        <source>Next frame: %1</source>
        <translation>Próxima moldura: %1</translation>
    </message>
    <message>
        <source>New frame: %1</source>
        <translation>Nova moldura: %1</translation>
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
        <translation>Novo lugar: %1</translation>
    </message>
    <message>
        <source>Snakes</source>
        <translation>Cobras</translation>
    </message>
    <message>
        <source>Next snake: %1</source>
        <translation>Próxima cobra: %1</translation>
    </message>
    <message>
        <source>New snake: %1</source>
        <translation>Nova cobra: %1</translation>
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
        <translation>Nova fruta: %1</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Cobra</translation>
    </message>
    <message>
        <source>Bunny</source>
        <translation>Coelhinho</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pinguim</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Porquinho</translation>
    </message>
    <message>
        <source>Alien</source>
        <translation>Alienígena</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Robô</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Fantasma</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>Unicórnio</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>Leão</translation>
    </message>
    <message>
        <source>Jewels</source>
        <translation>Joias</translation>
    </message>
    <message>
        <source>Sweets</source>
        <translation>Doces</translation>
    </message>
    <message>
        <source>Seaside</source>
        <translation>Praia</translation>
    </message>
    <message>
        <source>Gold</source>
        <extracomment>A frame.</extracomment>
        <translation>Ouro</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Madeira</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Gelo</translation>
    </message>
    <message>
        <source>Vines</source>
        <translation>Trepadeira</translation>
    </message>
    <message>
        <source>Royal</source>
        <translation>Real</translation>
    </message>
    <message>
        <source>The Valley</source>
        <translation>O Vale</translation>
    </message>
    <message>
        <source>Grass</source>
        <extracomment>This and the next ones are the patterns of snakes.</extracomment>
        <translation>Grama</translation>
    </message>
    <message>
        <source>Ocean</source>
        <translation>Oceano</translation>
    </message>
    <message>
        <source>Cow</source>
        <translation>Vaca</translation>
    </message>
    <message>
        <source>Candy</source>
        <translation>Pirulito</translation>
    </message>
    <message>
        <source>Tiger</source>
        <translation>Tigre</translation>
    </message>
    <message>
        <source>Bee</source>
        <translation>Abelha</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>Geada</translation>
    </message>
    <message>
        <source>Starry</source>
        <translation>Estrelada</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Arco-íris</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>Maçã</translation>
    </message>
    <message>
        <source>Strawberry</source>
        <translation>Morango</translation>
    </message>
    <message>
        <source>Pear</source>
        <translation>Pera</translation>
    </message>
    <message>
        <source>Watermelon</source>
        <translation>Melancia</translation>
    </message>
    <message>
        <source>Cherries</source>
        <translation>Cerejas</translation>
    </message>
    <message>
        <source>Orange</source>
        <extracomment>The fruit.</extracomment>
        <translation>Laranja</translation>
    </message>
    <message>
        <source>Peach</source>
        <translation>Pêssego</translation>
    </message>
    <message>
        <source>Kiwi</source>
        <translation>Kiwi</translation>
    </message>
    <message>
        <source>The Glacier</source>
        <translation>A Geleira</translation>
    </message>
    <message>
        <source>The Harbour</source>
        <translation>O Porto</translation>
    </message>
    <message>
        <source>The Keep</source>
        <translation>A Fortaleza</translation>
    </message>
    <message>
        <source>The Ruins</source>
        <translation>As Ruínas</translation>
    </message>
    <message>
        <source>The Wildwood</source>
        <translation>A Mata</translation>
    </message>
    <message>
        <source>The Foundry</source>
        <translation>A Fundição</translation>
    </message>
    <message>
        <source>The Deep</source>
        <translation>As Profundezas</translation>
    </message>
    <message>
        <source>The Desert</source>
        <translation>O Deserto</translation>
    </message>
    <message>
        <source>The Marsh</source>
        <translation>O Pântano</translation>
    </message>
</context>
<context>
    <name>Losses</name>
    <message numerus="yes">
        <source>%Ln start(s)</source>
        <translation>
            <numerusform>%Ln largada</numerusform>
            <numerusform>%Ln largadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln patrol(s)</source>
        <translation>
            <numerusform>%Ln patrulha</numerusform>
            <numerusform>%Ln patrulhas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln portal(s)</source>
        <translation>
            <numerusform>%Ln portal</numerusform>
            <numerusform>%Ln portais</numerusform>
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
            <numerusform>%Ln casa desenhada</numerusform>
            <numerusform>%Ln casas desenhadas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MatchReport</name>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln ponto</numerusform>
            <numerusform>%Ln pontos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s) won</source>
        <translation>
            <numerusform>%n rodada vencida</numerusform>
            <numerusform>%n rodadas vencidas</numerusform>
        </translation>
    </message>
    <message>
        <source>out</source>
        <extracomment>Said of a snake that has crashed in this round.</extracomment>
        <translation>fora</translation>
    </message>
    <message>
        <source>Tie-break</source>
        <translation>Desempate</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Rodada %1 de %2</translation>
    </message>
    <message>
        <source>Seconds left</source>
        <translation>Segundos restantes</translation>
    </message>
    <message>
        <source>%1 got tangled up.</source>
        <extracomment>%1 has crashed into their own body.</extracomment>
        <translation>%1 deu um nó.</translation>
    </message>
    <message>
        <source>%1 got %2!</source>
        <extracomment>%2 has crashed into %1.</extracomment>
        <translation>%1 pegou %2!</translation>
    </message>
    <message>
        <source>%1 and %2 bumped heads.</source>
        <translation>%1 e %2 bateram de frente.</translation>
    </message>
    <message>
        <source>A patrol got %1.</source>
        <translation>Uma patrulha pegou %1.</translation>
    </message>
    <message>
        <source>%1 ate a toadstool.</source>
        <translation>%1 comeu um cogumelo.</translation>
    </message>
    <message>
        <source>%1 hit a wall.</source>
        <translation>%1 bateu em um muro.</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 vence a rodada</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>A rodada terminou empatada</translation>
    </message>
    <message>
        <source>Time is up, and the most points win.</source>
        <translation>O tempo acabou, e vence quem tem mais pontos.</translation>
    </message>
    <message>
        <source>Snake</source>
        <extracomment>The headings of narrow columns. &quot;Longest&quot; is the snake&apos;s greatest length.</extracomment>
        <translation>Cobra</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rodadas</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Tamanho</translation>
    </message>
    <message>
        <source>Crashes</source>
        <translation>Batidas</translation>
    </message>
    <message>
        <source>The bots win</source>
        <translation>Os bots vencem</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 vence</translation>
    </message>
</context>
<context>
    <name>Medals</name>
    <message>
        <source>Bronze medal!</source>
        <translation>Medalha de bronze!</translation>
    </message>
    <message>
        <source>Silver medal!</source>
        <translation>Medalha de prata!</translation>
    </message>
    <message>
        <source>Gold medal!</source>
        <translation>Medalha de ouro!</translation>
    </message>
    <message numerus="yes">
        <source>Bronze takes %Ln point(s).</source>
        <translation>
            <numerusform>O bronze pede %Ln ponto.</numerusform>
            <numerusform>O bronze pede %Ln pontos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Silver takes %Ln point(s).</source>
        <translation>
            <numerusform>A prata pede %Ln ponto.</numerusform>
            <numerusform>A prata pede %Ln pontos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gold takes %Ln point(s).</source>
        <translation>
            <numerusform>O ouro pede %Ln ponto.</numerusform>
            <numerusform>O ouro pede %Ln pontos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>Bronze</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Prata</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Ouro</translation>
    </message>
</context>
<context>
    <name>NextGame</name>
    <message>
        <source>%1 · unfinished</source>
        <extracomment>%1 is a mode or a board.</extracomment>
        <translation>%1 · inacabada</translation>
    </message>
</context>
<context>
    <name>PackCopies</name>
    <message numerus="yes">
        <source>%n pack(s) still have the old version of this board. Change it there too?</source>
        <translation>
            <numerusform>%n pacote ainda tem a versão antiga deste tabuleiro. Mudar lá também?</numerusform>
            <numerusform>%n pacotes ainda têm a versão antiga deste tabuleiro. Mudar lá também?</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>Não foi possível salvar “%1”.</translation>
    </message>
</context>
<context>
    <name>Parcel</name>
    <message>
        <source>Untitled</source>
        <translation>Sem título</translation>
    </message>
    <message numerus="yes">
        <source>%n board(s) to play</source>
        <translation>
            <numerusform>%n tabuleiro para jogar</numerusform>
            <numerusform>%n tabuleiros para jogar</numerusform>
        </translation>
    </message>
    <message>
        <source>Can you win it?</source>
        <translation>Você consegue vencer?</translation>
    </message>
    <message>
        <source>Come and play!</source>
        <translation>Venha jogar!</translation>
    </message>
    <message>
        <source>By %1</source>
        <extracomment>%1 is the author.</extracomment>
        <translation>De %1</translation>
    </message>
    <message>
        <source>Made for you</source>
        <translation>Feito para você</translation>
    </message>
    <message>
        <source>Drop this picture on Serpentine to play</source>
        <translation>Solte esta imagem no Serpentine para jogar</translation>
    </message>
    <message>
        <source>“%1” by %2</source>
        <translation>“%1”, de %2</translation>
    </message>
    <message>
        <source>“%1”</source>
        <extracomment>A title, in the quotation marks of your language.</extracomment>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>To play, copy this message and paste it into Serpentine.</source>
        <translation>Para jogar, copie esta mensagem e cole no Serpentine.</translation>
    </message>
    <message>
        <source>Can you beat it? Drop this picture on Serpentine</source>
        <translation>Consegue superar? Solte esta imagem no Serpentine</translation>
    </message>
    <message>
        <source>Can you beat it? Copy this message and paste it into Serpentine.</source>
        <translation>Consegue superar? Copie esta mensagem e cole no Serpentine.</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>Um amigo</translation>
    </message>
    <message>
        <source>%1 won!</source>
        <extracomment>In these, %1 is a player of any gender, and %2 a mode or a board.</extracomment>
        <translation>%1 venceu!</translation>
    </message>
    <message>
        <source>%1 did not win</source>
        <translation>%1 não venceu</translation>
    </message>
    <message>
        <source>%1 played</source>
        <translation>%1 jogou</translation>
    </message>
    <message>
        <source>%1 won “%2”!</source>
        <translation>%1 venceu “%2”!</translation>
    </message>
    <message>
        <source>%1 did not win “%2”.</source>
        <translation>%1 não venceu “%2”.</translation>
    </message>
    <message>
        <source>%1 played “%2”.</source>
        <translation>%1 jogou “%2”.</translation>
    </message>
    <message>
        <source>A guest</source>
        <translation>Um convidado</translation>
    </message>
    <message>
        <source>%1 won “%2” against %3!</source>
        <extracomment>%1 is a player, %2 a mode, and %3 a list such as &quot;Ana and 2 careful bots&quot;.</extracomment>
        <translation>%1 venceu “%2” contra %3!</translation>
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
        <translation>%1 empatou em “%2” contra %3.</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contra %2</translation>
    </message>
    <message>
        <source>%1 lost to %2</source>
        <extracomment>%2 is a bot&apos;s name, or bots such as &quot;2 careful bots&quot;.</extracomment>
        <translation>%1 perdeu para %2</translation>
    </message>
    <message>
        <source>%1 lost “%2” to %3.</source>
        <translation>%1 perdeu “%2” para %3.</translation>
    </message>
    <message>
        <source>The rival scored %1</source>
        <translation>O rival fez %1</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln move(s)</source>
        <translation>
            <numerusform>Em %Ln jogada</numerusform>
            <numerusform>Em %Ln jogadas</numerusform>
        </translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Com ajuda</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Não terminada</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln ponto</numerusform>
            <numerusform>%Ln pontos</numerusform>
        </translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Pacote</translation>
    </message>
    <message>
        <source>%1 finished it!</source>
        <extracomment>%1 is a player, who has won every board of a pack.</extracomment>
        <translation>%1 terminou!</translation>
    </message>
    <message numerus="yes">
        <source>%n board(s)</source>
        <translation>
            <numerusform>%n tabuleiro</numerusform>
            <numerusform>%n tabuleiros</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln star(s)</source>
        <translation>
            <numerusform>%L1 de %Ln estrela</numerusform>
            <numerusform>%L1 de %Ln estrelas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 finished “%2”!</source>
        <translation>%1 terminou “%2”!</translation>
    </message>
    <message>
        <source>The replay does not give the result that it claims.</source>
        <translation>O replay não dá o resultado que declara.</translation>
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
            <numerusform>%n medalha</numerusform>
            <numerusform>%n medalhas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrela</numerusform>
            <numerusform>%n estrelas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Finish %n more chapter(s) of the Journey</source>
        <translation>
            <numerusform>Termine mais %n capítulo da Jornada</numerusform>
            <numerusform>Termine mais %n capítulos da Jornada</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win %n more badge(s)</source>
        <translation>
            <numerusform>Ganhe mais %n medalha</numerusform>
            <numerusform>Ganhe mais %n medalhas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win %n more star(s). Your own boards do not count.</source>
        <translation>
            <numerusform>Ganhe mais %n estrela. Seus próprios tabuleiros não contam.</numerusform>
            <numerusform>Ganhe mais %n estrelas. Seus próprios tabuleiros não contam.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win %n more star(s)</source>
        <translation>
            <numerusform>Ganhe mais %n estrela</numerusform>
            <numerusform>Ganhe mais %n estrelas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ProgressHelp</name>
    <message>
        <source>Progress</source>
        <translation>Progresso</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jogadores</translation>
    </message>
    <message>
        <source>Press your name on Home to change whose turn it is. Each player has their own stars, badges, unfinished games and difficulty.</source>
        <translation>Aperte seu nome no Início para mudar de quem é a vez. Cada pessoa tem suas estrelas, medalhas, partidas inacabadas e dificuldade.</translation>
    </message>
    <message>
        <source>Rewards</source>
        <translation>Prêmios</translation>
    </message>
    <message>
        <source>Stars, chapters of the Journey and badges unlock faces, gem sets, frames, places, snakes and fruit. Open Rewards from the Menu or a map, and press one to use it. Stars on your own boards do not count.</source>
        <translation>Estrelas, capítulos da Jornada e medalhas liberam rostos, gemas, molduras, lugares, cobras e frutas. Abra Prêmios pelo menu ou por um mapa, e aperte um para usá-lo. As estrelas dos seus próprios tabuleiros não contam.</translation>
    </message>
    <message>
        <source>Boosters</source>
        <translation>Poderes</translation>
    </message>
    <message>
        <source>Every few stars earn a booster for the Journey, and each chapter that you finish earns a Hammer and More Moves. You can win every board without them.</source>
        <translation>A cada poucas estrelas você ganha um poder para a Jornada, e cada capítulo terminado dá um Martelo e Mais jogadas. Dá para vencer todos os tabuleiros sem eles.</translation>
    </message>
    <message>
        <source>Games with help</source>
        <translation>Partidas com ajuda</translation>
    </message>
    <message>
        <source>A hint, a booster, an undo outside a puzzle, a game that you have seen before and a Daily of another day all count as help. With help you can win two stars, but not the third, and you set no record.</source>
        <translation>Uma dica, um poder, desfazer fora de um enigma, uma partida que você já viu e um Diário de outro dia contam como ajuda. Com ajuda você pode ganhar duas estrelas, mas não a terceira, e não bate recorde.</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Sequência</translation>
    </message>
    <message>
        <source>Finish either Daily on its own day to keep your streak, with or without help. You can play a day that you missed, but that does not mend the streak.</source>
        <translation>Termine um dos dois Diários no próprio dia para manter sua sequência, com ou sem ajuda. Você pode jogar um dia que perdeu, mas isso não conserta a sequência.</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>Medalhas</translation>
    </message>
    <message>
        <source>They reward skill and trying things. Your earlier games count too.</source>
        <translation>Premiam a habilidade e a curiosidade. Suas partidas anteriores também contam.</translation>
    </message>
    <message>
        <source>Medals</source>
        <translation>Medalhas</translation>
    </message>
    <message>
        <source>In Scores, a gold medal means that you hold a record on this computer. A record needs something to beat, and where there is a goal, only wins count.</source>
        <translation>Em Pontuações, uma medalha de ouro quer dizer que você tem um recorde neste computador. Um recorde precisa de algo para superar e, quando há um objetivo, só as vitórias contam.</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Replays</translation>
    </message>
    <message>
        <source>The stars under a replay are its best moments. Press one, or use Page Up and Page Down, or a pad&apos;s shoulder buttons. Share &gt; Clip saves a moment as a moving picture for a chat.</source>
        <translation>As estrelas sob um replay são os melhores momentos dele. Aperte uma, ou use Page Up e Page Down, ou os botões de ombro do controle. Compartilhar &gt; Clipe salva um momento como imagem animada para uma conversa.</translation>
    </message>
    <message>
        <source>Beat This</source>
        <translation>Supere isto</translation>
    </message>
    <message>
        <source>Play the same game as any replay, from Scores or from a friend&apos;s file, and try to do better. Play before you watch, and you can set a record.</source>
        <translation>Jogue a mesma partida de qualquer replay, de Pontuações ou de um arquivo que recebeu, e tente ir melhor. Se jogar antes de assistir, você pode bater um recorde.</translation>
    </message>
    <message>
        <source>Send your result</source>
        <translation>Envie seu resultado</translation>
    </message>
    <message>
        <source>Press Share after a game. A friend who pastes your message sees how you did, and can try to beat it. A Daily&apos;s result gives nothing away.</source>
        <translation>Aperte Compartilhar depois de uma partida. Quem colar sua mensagem vê como você foi e pode tentar superar. O resultado do Diário não revela nada.</translation>
    </message>
    <message>
        <source>Deleting</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Undo brings back deleted games and players for 30 days. To be rid of them at once, tick Delete for good, or in Scores choose More &gt; Make All Deletions Final.</source>
        <translation>Desfazer traz de volta partidas e jogadores excluídos por 30 dias. Para apagá-los já, marque Excluir para sempre ou, em Pontuações, escolha Mais &gt; Tornar as exclusões definitivas.</translation>
    </message>
    <message>
        <source>A new computer</source>
        <translation>Um computador novo</translation>
    </message>
    <message>
        <source>In Settings, Back Up writes one file with every game, player and board. Restore adds what is missing, and overwrites nothing.</source>
        <translation>Em Configurações, Fazer backup grava um arquivo com todas as partidas, jogadores e tabuleiros. Restaurar acrescenta o que falta e não substitui nada.</translation>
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
        <translation>Uma linha precisa de três gemas de uma cor, e algumas têm menos (%1).</translation>
    </message>
    <message>
        <source>It has no ? squares to colour.</source>
        <translation>Não tem casas ? para colorir.</translation>
    </message>
    <message numerus="yes">
        <source>Its own limit is %n move(s).</source>
        <translation>
            <numerusform>Seu próprio limite é de %n jogada.</numerusform>
            <numerusform>Seu próprio limite é de %n jogadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This shape can be filled for %n move(s) at the most.</source>
        <translation>
            <numerusform>Esta forma dá para no máximo %n jogada.</numerusform>
            <numerusform>Esta forma dá para no máximo %n jogadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>No colours were found that make this shape solvable.</source>
        <translation>Não foram encontradas cores que deem solução a esta forma.</translation>
    </message>
    <message numerus="yes">
        <source>No colouring was found that takes exactly %n move(s). Try another number.</source>
        <translation>
            <numerusform>Não foi encontrada nenhuma coloração de exatamente %n jogada. Tente outro número.</numerusform>
            <numerusform>Não foi encontrada nenhuma coloração de exatamente %n jogadas. Tente outro número.</numerusform>
        </translation>
    </message>
    <message>
        <source>No easy puzzle was found for this shape.</source>
        <translation>Nenhum enigma fácil foi encontrado para esta forma.</translation>
    </message>
    <message>
        <source>No medium puzzle was found for this shape.</source>
        <translation>Nenhum enigma médio foi encontrado para esta forma.</translation>
    </message>
    <message>
        <source>No hard puzzle was found for this shape.</source>
        <translation>Nenhum enigma difícil foi encontrado para esta forma.</translation>
    </message>
</context>
<context>
    <name>ReplayFile</name>
    <message>
        <source>The game is too long for a replay. The limits are %1 inputs, %2 ticks and %3.</source>
        <translation>A partida é longa demais para um replay. Os limites são %1 entradas, %2 tiques e %3.</translation>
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
        <translation>Refazendo a partida até onde ela parou…</translation>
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
        <translation>Acabou de nascer, e perde feliz</translation>
    </message>
    <message>
        <source>Plays with both eyes shut</source>
        <translation>Joga de olhos fechados</translation>
    </message>
    <message>
        <source>Jumps first, looks later</source>
        <translation>Primeiro pula, depois olha</translation>
    </message>
    <message>
        <source>Good, when he is awake</source>
        <translation>Bom, quando está acordado</translation>
    </message>
    <message>
        <source>Pounces on a line of four</source>
        <translation>Caça as linhas de quatro</translation>
    </message>
    <message>
        <source>Never misses a big move</source>
        <translation>Não perde uma boa jogada</translation>
    </message>
    <message>
        <source>Leaves you nothing good</source>
        <translation>Não deixa nada bom para você</translation>
    </message>
    <message>
        <source>Thinks of everything</source>
        <translation>Pensa em tudo</translation>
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
        <translation>Munch pega todas as frutas.</translation>
    </message>
    <message>
        <source>Fang</source>
        <translation>Fang</translation>
    </message>
    <message>
        <source>Fang hunts other snakes.</source>
        <translation>Fang caça as outras cobras.</translation>
    </message>
    <message>
        <source>Ivy</source>
        <translation>Ivy</translation>
    </message>
    <message>
        <source>Ivy hugs the walls.</source>
        <translation>Ivy anda colada nos muros.</translation>
    </message>
    <message>
        <source>Ziggy</source>
        <translation>Ziggy</translation>
    </message>
    <message>
        <source>Ziggy zigzags.</source>
        <translation>Ziggy anda em zigue-zague.</translation>
    </message>
    <message>
        <source>Duke</source>
        <translation>Duke</translation>
    </message>
    <message>
        <source>Duke guards the middle.</source>
        <translation>Duke vigia o meio.</translation>
    </message>
</context>
<context>
    <name>SaveDialog</name>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>“%1” já existe. Substituir?</translation>
    </message>
</context>
<context>
    <name>SeatCard</name>
    <message>
        <source>Free seat</source>
        <translation>Lugar livre</translation>
    </message>
</context>
<context>
    <name>ShareWarnings</name>
    <message>
        <source>Nobody can win this board.</source>
        <translation>Ninguém consegue vencer este tabuleiro.</translation>
    </message>
    <message>
        <source>Nobody can win board %L1.</source>
        <translation>Ninguém consegue vencer o tabuleiro %L1.</translation>
    </message>
    <message>
        <source>Nobody can win board %L1, “%2”.</source>
        <translation>Ninguém consegue vencer o tabuleiro %L1, “%2”.</translation>
    </message>
</context>
<context>
    <name>SharedText</name>
    <message>
        <source>This picture has no game in it. If it was made with Share, a chat may have taken the game out. Ask for it as a message.</source>
        <translation>Esta imagem não tem nenhum jogo. Se foi feita com Compartilhar, um aplicativo de conversa pode ter tirado o jogo. Peça como mensagem.</translation>
    </message>
    <message>
        <source>It is too large for a code. Send the file instead.</source>
        <translation>É grande demais para um código. Envie o arquivo.</translation>
    </message>
</context>
<context>
    <name>SnakeAnalysis</name>
    <message>
        <source>The careful bot usually scores %L1.</source>
        <translation>O bot cauteloso costuma fazer %L1.</translation>
    </message>
    <message numerus="yes">
        <source>A careless bot crashes in %L1 of %n game(s).</source>
        <translation>
            <numerusform>Um bot descuidado bate em %L1 de %n partida.</numerusform>
            <numerusform>Um bot descuidado bate em %L1 de %n partidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) had to be cut short.</source>
        <translation>
            <numerusform>Foi preciso interromper %n partida.</numerusform>
            <numerusform>Foi preciso interromper %n partidas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SnakeControls</name>
    <message>
        <source>Steer with the mouse or  %1</source>
        <translation>Guie com o mouse ou com  %1</translation>
    </message>
    <message>
        <source>Swipe, tap or hold to steer</source>
        <translation>Deslize, toque ou segure para guiar</translation>
    </message>
    <message>
        <source>Steer with the D-pad or the stick</source>
        <translation>Guie com o direcional ou o analógico</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Mais rápido</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Mais lento</translation>
    </message>
    <message>
        <source>Fast-Forward</source>
        <translation>Acelerar</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Pular</translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>A button that ends the game now.</extracomment>
        <translation>Encerrar</translation>
    </message>
    <message>
        <source>Space</source>
        <extracomment>The key.</extracomment>
        <translation>Espaço</translation>
    </message>
    <message>
        <source>You are watching.</source>
        <translation>Você está assistindo.</translation>
    </message>
    <message>
        <source>Only bots are left. Press %1 to skip to the end of the round.</source>
        <translation>Só restam bots. Aperte %1 para pular para o fim da rodada.</translation>
    </message>
    <message>
        <source>Steer with the D-pad or the stick to start</source>
        <translation>Use o direcional ou o analógico para começar</translation>
    </message>
    <message>
        <source>Swipe, tap or hold to start</source>
        <translation>Deslize, toque ou segure para começar</translation>
    </message>
    <message>
        <source>To start, click or press  %1  or  %2</source>
        <translation>Para começar, clique ou aperte  %1  ou  %2</translation>
    </message>
    <message>
        <source>pad %L1 or %2</source>
        <translation>controle %L1 ou %2</translation>
    </message>
    <message>
        <source>Tap or press %1 to start</source>
        <translation>Toque ou aperte %1 para começar</translation>
    </message>
    <message>
        <source>Click or press %1 to start</source>
        <translation>Clique ou aperte %1 para começar</translation>
    </message>
</context>
<context>
    <name>SnakeKit</name>
    <message>
        <source>No bot met the goal, however many moves it had. Ask for less fruit, or make more room.</source>
        <translation>Nenhum bot cumpriu o objetivo, por mais passos que tivesse. Peça menos frutas ou deixe mais espaço.</translation>
    </message>
    <message>
        <source>The bots played on one life, with no limit.</source>
        <translation>Os bots jogaram com uma vida e sem limite.</translation>
    </message>
    <message>
        <source>The longer the snake must last, the harder it is.</source>
        <translation>Quanto mais a cobra tiver de durar, mais difícil fica.</translation>
    </message>
    <message>
        <source>The stronger the rivals, the harder it is.</source>
        <translation>Quanto mais fortes os rivais, mais difícil fica.</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Vitórias</translation>
    </message>
    <message>
        <source>Careless bot</source>
        <translation>Bot descuidado</translation>
    </message>
    <message>
        <source>Careful bot</source>
        <translation>Bot cauteloso</translation>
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
        <translation>Cautelosos</translation>
    </message>
    <message>
        <source>Cunning</source>
        <translation>Astutos</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message numerus="yes">
        <source>The game lasts %Ln move(s).</source>
        <translation>
            <numerusform>A partida dura %Ln passo.</numerusform>
            <numerusform>A partida dura %Ln passos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The rivals are: %1.</source>
        <translation>Os rivais são: %1.</translation>
    </message>
    <message>
        <source>No length of game suits it. Ask for less fruit, or make more room.</source>
        <translation>Nenhuma duração serve. Peça menos frutas ou deixe mais espaço.</translation>
    </message>
    <message>
        <source>The starts are not fair: start %1 leaves no time to steer.</source>
        <translation>As largadas não são justas: a largada %1 não dá tempo de virar.</translation>
    </message>
    <message>
        <source>The starts are fair: each has about as much ground near it.</source>
        <translation>As largadas são justas: todas têm por perto um terreno parecido.</translation>
    </message>
    <message>
        <source>The starts are not fair: start %1 has only %L2% of the ground of start %3.</source>
        <translation>As largadas não são justas: a largada %1 tem só %L2% do terreno da largada %3.</translation>
    </message>
    <message>
        <source>The game is too long for the bots to play.</source>
        <translation>A partida é longa demais para os bots.</translation>
    </message>
    <message>
        <source>No bots</source>
        <translation>Sem bots</translation>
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
        <translation>Arena de Cobra em branco</translation>
    </message>
    <message>
        <source>Generated Snake Arena</source>
        <translation>Arena de Cobra gerada</translation>
    </message>
    <message>
        <source>Snake Challenge</source>
        <translation>Desafio de Cobra</translation>
    </message>
    <message>
        <source>Versus Arena</source>
        <translation>Arena do Versus</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Parede</translation>
    </message>
    <message>
        <source>A snake that runs into it crashes.</source>
        <translation>A cobra que encosta nela bate.</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Chão</translation>
    </message>
    <message>
        <source>Open ground, where fruit can appear.</source>
        <translation>Terreno livre, onde podem surgir frutas.</translation>
    </message>
    <message>
        <source>Bare floor</source>
        <translation>Chão sem frutas</translation>
    </message>
    <message>
        <source>Open ground where no fruit appears.</source>
        <translation>Terreno livre onde não surgem frutas.</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>The square where a snake begins.</extracomment>
        <translation>Largada</translation>
    </message>
    <message>
        <source>Click a start again to turn it. An arena has up to six.</source>
        <translation>Clique de novo em uma largada para girá-la. Uma arena tem até seis.</translation>
    </message>
    <message>
        <source>An arena can have only %L1 starts.</source>
        <translation>Uma arena só pode ter %L1 largadas.</translation>
    </message>
    <message>
        <source>Fruit</source>
        <translation>Frutas</translation>
    </message>
    <message>
        <source>Draw a shape or a name. More fruit grows once it is eaten.</source>
        <translation>Desenhe uma forma ou um nome. Depois de comido, nascem mais frutas.</translation>
    </message>
    <message>
        <source>You can draw only %L1 fruit.</source>
        <translation>Você só pode desenhar %L1 frutas.</translation>
    </message>
    <message>
        <source>Two-way portal</source>
        <translation>Portal de ida e volta</translation>
    </message>
    <message>
        <source>Click one end, then the other.</source>
        <translation>Clique em uma ponta e depois na outra.</translation>
    </message>
    <message>
        <source>One-way portal</source>
        <translation>Portal só de ida</translation>
    </message>
    <message>
        <source>Click the way in, then the way out.</source>
        <translation>Clique na entrada e depois na saída.</translation>
    </message>
    <message>
        <source>Random portal</source>
        <translation>Portal aleatório</translation>
    </message>
    <message>
        <source>It leads to a random free square.</source>
        <translation>Leva a uma casa livre aleatória.</translation>
    </message>
    <message>
        <source>Shut door</source>
        <translation>Porta fechada</translation>
    </message>
    <message>
        <source>A switch opens it.</source>
        <translation>Um botão a abre.</translation>
    </message>
    <message>
        <source>Open door</source>
        <translation>Porta aberta</translation>
    </message>
    <message>
        <source>A switch shuts it.</source>
        <translation>Um botão a fecha.</translation>
    </message>
    <message>
        <source>Switch</source>
        <extracomment>A plate that opens and shuts doors.</extracomment>
        <translation>Botão</translation>
    </message>
    <message>
        <source>It works every door. Those side by side act as one.</source>
        <translation>Move todas as portas. Os vizinhos agem como um só.</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Saída</translation>
    </message>
    <message>
        <source>If the goal is to get out, it opens once enough fruit is eaten.</source>
        <translation>Se o objetivo é sair, abre depois de comer frutas suficientes.</translation>
    </message>
    <message>
        <source>Patrol</source>
        <translation>Patrulha</translation>
    </message>
    <message>
        <source>It goes to and fro. Click it again to turn it.</source>
        <translation>Vai e vem. Clique de novo para girá-la.</translation>
    </message>
    <message>
        <source>An arena can have only %L1 patrols.</source>
        <translation>Uma arena só pode ter %L1 patrulhas.</translation>
    </message>
    <message>
        <source>All that I drew</source>
        <translation>Todas que desenhei</translation>
    </message>
    <message>
        <source>Sets the fruit to win to the number of fruit that you drew.</source>
        <translation>Define como meta o número de frutas que você desenhou.</translation>
    </message>
    <message>
        <source>Twists</source>
        <translation>Variantes</translation>
    </message>
    <message>
        <source>First rival</source>
        <translation>Primeiro rival</translation>
    </message>
    <message>
        <source>No mark</source>
        <translation>Sem marca</translation>
    </message>
    <message>
        <source>The most moves that earn them.</source>
        <translation>O máximo de passos com que se ganham.</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>Como vencer</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Eat the fruit</source>
        <translation>Comer as frutas</translation>
    </message>
    <message>
        <source>Stay alive</source>
        <translation>Sobreviver</translation>
    </message>
    <message>
        <source>Score the most</source>
        <translation>Fazer mais pontos</translation>
    </message>
    <message>
        <source>Get out</source>
        <translation>Sair</translation>
    </message>
    <message>
        <source>What wins the arena, once the fruit to win is eaten.</source>
        <translation>O que vence a arena, depois de cumprida a meta de frutas.</translation>
    </message>
    <message>
        <source>Fruit to win</source>
        <translation>Meta de frutas</translation>
    </message>
    <message>
        <source>No goal</source>
        <translation>Sem objetivo</translation>
    </message>
    <message>
        <source>Move limit</source>
        <translation>Limite de passos</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sem limite</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Bordas</translation>
    </message>
    <message>
        <source>Wrap round</source>
        <extracomment>The edges either lead to the other side, or are walls.</extracomment>
        <translation>Abertas</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Sólidas</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidade</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Rivais</translation>
    </message>
    <message>
        <source>Bots on the starts after the first. They come back after a crash.</source>
        <translation>Bots nas largadas depois da primeira. Eles voltam depois de bater.</translation>
    </message>
    <message>
        <source>They are</source>
        <extracomment>The label of the rivals&apos; strength: careless, careful, cunning or expert.</extracomment>
        <translation>Eles são</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Craques</translation>
    </message>
    <message>
        <source>Doors swing back</source>
        <translation>As portas voltam</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>After this many moves.</source>
        <translation>Após este número de passos.</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Mais ajustes</translation>
    </message>
    <message>
        <source>Two stars in</source>
        <extracomment>The label of a number of moves.</extracomment>
        <translation>Duas estrelas em</translation>
    </message>
    <message>
        <source>Three stars in</source>
        <translation>Três estrelas em</translation>
    </message>
    <message>
        <source>Fruit at once</source>
        <translation>Frutas por vez</translation>
    </message>
    <message>
        <source>New fruit grows when fewer than this are left.</source>
        <translation>Nascem novas frutas quando restam menos do que isso.</translation>
    </message>
    <message>
        <source>Snake length</source>
        <translation>Comprimento</translation>
    </message>
    <message>
        <source>How long a snake is at the start.</source>
        <translation>O comprimento da cobra na largada.</translation>
    </message>
    <message>
        <source>Golden fruit</source>
        <translation>Fruta dourada</translation>
    </message>
    <message>
        <source>A bonus worth extra points.</source>
        <translation>Um bônus que vale pontos extras.</translation>
    </message>
    <message>
        <source>Shrink</source>
        <extracomment>A bonus that makes the snake shorter.</extracomment>
        <translation>Encolher</translation>
    </message>
    <message>
        <source>A bonus that shortens the snake.</source>
        <translation>Um bônus que encurta a cobra.</translation>
    </message>
    <message>
        <source>Slow-down</source>
        <translation>Freio</translation>
    </message>
    <message>
        <source>A bonus that lowers the speed.</source>
        <translation>Um bônus que reduz a velocidade.</translation>
    </message>
</context>
<context>
    <name>SnakeNames</name>
    <message>
        <source>Snake</source>
        <translation>Cobra</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clássico</translation>
    </message>
    <message>
        <source>Walled</source>
        <extracomment>A mode: walls stand all round.</extracomment>
        <translation>Murado</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Diário</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campanha</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Versus</translation>
    </message>
    <message>
        <source>Watch</source>
        <extracomment>A mode: a bot plays.</extracomment>
        <translation>Assistir</translation>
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
        <translation>Arena pequena</translation>
    </message>
    <message>
        <source>Medium board</source>
        <translation>Arena média</translation>
    </message>
    <message>
        <source>Large board</source>
        <translation>Arena grande</translation>
    </message>
    <message>
        <source>Fruit race</source>
        <translation>Corrida de frutas</translation>
    </message>
    <message>
        <source>Last one alive</source>
        <translation>Última viva</translation>
    </message>
    <message>
        <source>Careless bots</source>
        <translation>Bots descuidados</translation>
    </message>
    <message>
        <source>Careful bots</source>
        <translation>Bots cautelosos</translation>
    </message>
    <message>
        <source>Cunning bots</source>
        <translation>Bots astutos</translation>
    </message>
    <message>
        <source>Expert bots</source>
        <translation>Bots craques</translation>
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
            <numerusform>%n jogador</numerusform>
            <numerusform>%n jogadores</numerusform>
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
            <numerusform>%n bot cauteloso</numerusform>
            <numerusform>%n bots cautelosos</numerusform>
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
            <numerusform>%n bot craque</numerusform>
            <numerusform>%n bots craques</numerusform>
        </translation>
    </message>
    <message>
        <source>Best of %1</source>
        <extracomment>%1 is the number of rounds in a match.</extracomment>
        <translation>Melhor de %1</translation>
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
        <translation>Pé na estrada</translation>
    </message>
    <message>
        <source>Finish Classic, Walled, Versus, a Daily and an arena</source>
        <translation>Termine Clássico, Murado, um Diário, uma arena e um Versus</translation>
    </message>
    <message>
        <source>Growing Up</source>
        <translation>Espichada</translation>
    </message>
    <message>
        <source>Grow 40 squares long in Classic, Walled or a Daily</source>
        <translation>Cresça até 40 casas no Clássico, no Murado ou em um Diário</translation>
    </message>
    <message>
        <source>Sea Monster</source>
        <translation>Monstro marinho</translation>
    </message>
    <message>
        <source>Grow 120 squares long in Classic, Walled or a Daily</source>
        <translation>Cresça até 120 casas no Clássico, no Murado ou em um Diário</translation>
    </message>
    <message>
        <source>Speedy Snake</source>
        <translation>Relâmpago</translation>
    </message>
    <message>
        <source>Eat 30 fruit in Walled at the fast speed</source>
        <translation>Coma 30 frutas no Murado na velocidade rápida</translation>
    </message>
    <message>
        <source>Taster</source>
        <translation>Degustação</translation>
    </message>
    <message>
        <source>Eat five fruit with each twist</source>
        <translation>Coma cinco frutas em cada variante</translation>
    </message>
    <message>
        <source>Fruit Salad</source>
        <translation>Salada de frutas</translation>
    </message>
    <message>
        <source>Eat 15 fruit with three twists at once</source>
        <translation>Coma 15 frutas com três variantes de uma vez</translation>
    </message>
    <message>
        <source>Pathfinder</source>
        <translation>Abre-caminhos</translation>
    </message>
    <message>
        <source>Win 12 arenas of the Campaign</source>
        <translation>Vença 12 arenas da Campanha</translation>
    </message>
    <message>
        <source>Homecoming</source>
        <translation>De volta ao lar</translation>
    </message>
    <message>
        <source>Win 48 arenas of the Campaign</source>
        <translation>Vença 48 arenas da Campanha</translation>
    </message>
    <message>
        <source>Not a Scratch</source>
        <translation>Sem um arranhão</translation>
    </message>
    <message>
        <source>Win ten Campaign arenas without a crash</source>
        <translation>Vença dez arenas da Campanha sem bater</translation>
    </message>
    <message>
        <source>Sly as a Fox</source>
        <translation>Feito raposa</translation>
    </message>
    <message>
        <source>Beat cunning bots in Versus</source>
        <translation>Vença um Versus contra bots astutos</translation>
    </message>
    <message>
        <source>Giant Killer</source>
        <translation>Mata-gigantes</translation>
    </message>
    <message>
        <source>Beat expert bots in Versus</source>
        <translation>Vença um Versus contra bots craques</translation>
    </message>
    <message>
        <source>Good Company</source>
        <translation>Boa companhia</translation>
    </message>
    <message>
        <source>Play Versus with a friend</source>
        <translation>Jogue um Versus com outra pessoa</translation>
    </message>
    <message>
        <source>Builder</source>
        <translation>Mãos à obra</translation>
    </message>
    <message>
        <source>Design an arena with a goal, and win it from My Boards</source>
        <translation>Crie uma arena com objetivo e vença-a em Meus tabuleiros</translation>
    </message>
    <message>
        <source>Mazes, doors, patrols and rivals</source>
        <translation>Labirintos, portas, patrulhas e rivais</translation>
    </message>
    <message>
        <source>The Lowlands</source>
        <translation>A Planície</translation>
    </message>
    <message>
        <source>The Woodlands</source>
        <translation>O Arvoredo</translation>
    </message>
    <message>
        <source>The Gardens</source>
        <translation>Os Jardins</translation>
    </message>
    <message>
        <source>The Seashore</source>
        <translation>O Litoral</translation>
    </message>
    <message>
        <source>The Ramparts</source>
        <translation>As Muralhas</translation>
    </message>
    <message>
        <source>The Marshes</source>
        <translation>Os Pântanos</translation>
    </message>
    <message>
        <source>The Gatehouses</source>
        <translation>Os Portões</translation>
    </message>
    <message>
        <source>The Highlands</source>
        <translation>As Terras Altas</translation>
    </message>
    <message>
        <source>The Dreamlands</source>
        <translation>A Terra dos Sonhos</translation>
    </message>
    <message>
        <source>The Hunting Grounds</source>
        <translation>Os Campos de Caça</translation>
    </message>
    <message>
        <source>The Old Kingdom</source>
        <translation>O Velho Reino</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Rivais</translation>
    </message>
    <message>
        <source>Eat and grow</source>
        <translation>Coma e cresça</translation>
    </message>
    <message>
        <source>Your snake never stops. Each fruit gives you a point, and makes you longer and faster. Do not hit a wall or a snake. A dotted edge takes you to the other side.</source>
        <translation>Sua cobra nunca para. Cada fruta dá um ponto e a deixa maior e mais rápida. Não bata em paredes nem em cobras. Uma borda pontilhada leva ao outro lado.</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>Of the keyboard.</extracomment>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Steer with %1 or with %2. You can press two turns quickly, one after the other. To pause, press %3 or Esc.</source>
        <translation>Mova-se com %1 ou com %2. Você pode apertar duas viradas seguidas, bem rápido. Para pausar, aperte %3 ou Esc.</translation>
    </message>
    <message>
        <source>Mouse and touch</source>
        <translation>Mouse e toque</translation>
    </message>
    <message>
        <source>Swipe to turn, or tap where you want to go. Hold the button or your finger down, and the snake follows it. A touch screen also gets arrows.</source>
        <translation>Deslize para virar, ou toque aonde quer ir. Segure o botão ou o dedo, e a cobra vai atrás. Em uma tela de toque também há setas.</translation>
    </message>
    <message>
        <source>Game pad</source>
        <translation>Controle</translation>
    </message>
    <message>
        <source>Steer with the D-pad or the stick, and pause with Start. In Versus, up to four people can use pads. The first pad that you plug in is the first player&apos;s.</source>
        <translation>Mova-se com o direcional ou o analógico, e pause com Start. No Versus, até quatro pessoas podem usar controles. O primeiro controle conectado é o do primeiro jogador.</translation>
    </message>
    <message>
        <source>Portals</source>
        <translation>Portais</translation>
    </message>
    <message>
        <source>Go into a ring, and you come out of the other ring. A triangle takes you to a dotted circle. A question mark can take you anywhere.</source>
        <translation>Entre em um anel e você sai pelo outro. Um triângulo leva a um círculo pontilhado. Uma interrogação pode levar a qualquer lugar.</translation>
    </message>
    <message>
        <source>Golden fruit</source>
        <translation>Fruta dourada</translation>
    </message>
    <message numerus="yes">
        <source>It gives you %n point(s). Be quick: it goes away when its ring runs out.</source>
        <translation>
            <numerusform>Ela dá %n ponto. Corra: ela some quando o anel acaba.</numerusform>
            <numerusform>Ela dá %n pontos. Corra: ela some quando o anel acaba.</numerusform>
        </translation>
    </message>
    <message>
        <source>Shrink</source>
        <extracomment>A bonus that makes the snake shorter.</extracomment>
        <translation>Encolher</translation>
    </message>
    <message numerus="yes">
        <source>Eat it to make your snake %n square(s) shorter.</source>
        <translation>
            <numerusform>Coma para sua cobra ficar %n casa mais curta.</numerusform>
            <numerusform>Coma para sua cobra ficar %n casas mais curta.</numerusform>
        </translation>
    </message>
    <message>
        <source>Slow-down</source>
        <translation>Freio</translation>
    </message>
    <message>
        <source>Eat it to slow the game down for a while.</source>
        <translation>Coma para o jogo ficar mais lento por um tempo.</translation>
    </message>
    <message>
        <source>Doors</source>
        <translation>Portas</translation>
    </message>
    <message>
        <source>Go over a switch to open the shut doors and shut the open ones. Some doors swing back after a while.</source>
        <translation>Passe por um botão para abrir as portas fechadas e fechar as abertas. Algumas voltam sozinhas depois de um tempo.</translation>
    </message>
    <message>
        <source>Patrols</source>
        <translation>Patrulhas</translation>
    </message>
    <message>
        <source>Do not run into a patrol. It walks back and forth, and turns round when it meets anything, even your body.</source>
        <translation>Não bata em uma patrulha. Ela vai e vem, e dá meia-volta quando encontra algo, até o seu corpo.</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Objetivos</translation>
    </message>
    <message>
        <source>You may have to stay alive, get more points than the other snakes, or reach the exit before your moves run out. The exit opens when you have eaten enough.</source>
        <translation>Você pode ter de sobreviver, fazer mais pontos que as outras cobras ou chegar à saída antes que os passos acabem. A saída abre quando você come o bastante.</translation>
    </message>
    <message>
        <source>Be the last snake left. In a fruit race, get the most points: there you come back after a crash. If two heads meet, both crash. A crashed snake leaves fruit.</source>
        <translation>Seja a última cobra viva. Na corrida de frutas, faça mais pontos que todas: nela você volta depois de bater. Se duas cabeças se encontram, as duas batem. Uma cobra que bate deixa frutas.</translation>
    </message>
    <message>
        <source>Race the clock</source>
        <translation>Contra o relógio</translation>
    </message>
    <message>
        <source>Turn on the clock in the settings. In Classic and Walled it shows how fast you get to 25, 50 and 100 fruit, next to your best times.</source>
        <translation>Ligue o relógio nas configurações. No Clássico e no Murado ele mostra quanto você leva para chegar a 25, 50 e 100 frutas, ao lado dos seus melhores tempos.</translation>
    </message>
    <message>
        <source>Medals</source>
        <translation>Medalhas</translation>
    </message>
    <message numerus="yes">
        <source>In the Daily you have one life and %n move(s). Eat all you can to win bronze, silver or gold.</source>
        <translation>
            <numerusform>No Diário você tem uma vida e %n passo. Coma tudo o que puder para ganhar bronze, prata ou ouro.</numerusform>
            <numerusform>No Diário você tem uma vida e %n passos. Coma tudo o que puder para ganhar bronze, prata ou ouro.</numerusform>
        </translation>
    </message>
    <message>
        <source>Eat, grow and go through the edges</source>
        <translation>Coma, cresça e atravesse as bordas</translation>
    </message>
    <message>
        <source>Eat and grow, but keep off the edges</source>
        <translation>Coma e cresça sem tocar nas bordas</translation>
    </message>
    <message>
        <source>One arena, the same for everyone today</source>
        <translation>Uma arena, igual para todos hoje</translation>
    </message>
    <message>
        <source>See a bot fill the whole board</source>
        <translation>Veja um bot encher a arena</translation>
    </message>
    <message>
        <source>Twists</source>
        <translation>Variantes</translation>
    </message>
    <message>
        <source>Ten new rules to mix as you like</source>
        <translation>Dez regras novas para misturar</translation>
    </message>
    <message>
        <source>Up to four friends, and bots to beat</source>
        <translation>Até quatro amigos, e bots a vencer</translation>
    </message>
    <message>
        <source>Board size</source>
        <translation>Tamanho da arena</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidade</translation>
    </message>
    <message>
        <source>Fruit on the board</source>
        <translation>Frutas no tabuleiro</translation>
    </message>
</context>
<context>
    <name>SnakeProblems</name>
    <message>
        <source>There is no start for a snake.</source>
        <translation>Não há largada para uma cobra.</translation>
    </message>
    <message>
        <source>Start %1, at %2, is on a wall, a portal or another start.</source>
        <translation>A largada %1, em %2, está sobre uma parede, um portal ou outra largada.</translation>
    </message>
    <message>
        <source>The portal at %1 has no exit.</source>
        <translation>O portal em %1 não tem saída.</translation>
    </message>
    <message>
        <source>There is no square where fruit can appear.</source>
        <translation>Não há casa onde possam surgir frutas.</translation>
    </message>
    <message>
        <source>Start %1, at %2, faces a wall.</source>
        <translation>A largada %1, em %2, dá de frente para uma parede.</translation>
    </message>
    <message>
        <source>The portal at %1 is on a wall or another portal.</source>
        <translation>O portal em %1 está sobre uma parede ou outro portal.</translation>
    </message>
    <message>
        <source>The exit of the portal at %1 is blocked.</source>
        <translation>A saída do portal em %1 está bloqueada.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln square(s) at %1 cannot be reached.</source>
        <translation>
            <numerusform>%Ln casa em %1 é inalcançável.</numerusform>
            <numerusform>%Ln casas em %1 são inalcançáveis.</numerusform>
        </translation>
    </message>
    <message>
        <source>The fruit at %1 is not on a free square that a snake can reach.</source>
        <translation>A fruta em %1 não está em uma casa livre que uma cobra alcance.</translation>
    </message>
    <message>
        <source>The fruit goal is %1, but there is room for only %2.</source>
        <translation>A meta de frutas é %1, mas só há espaço para %2.</translation>
    </message>
    <message>
        <source>Fruit may fall in a dead end, as at %1, where eating it means a crash.</source>
        <translation>A fruta pode cair num beco sem saída, como em %1, onde comê-la é bater.</translation>
    </message>
    <message>
        <source>No switch within reach works the door at %1.</source>
        <translation>Nenhum botão ao alcance move a porta em %1.</translation>
    </message>
    <message>
        <source>The switch at %1 has no door to work.</source>
        <translation>O botão em %1 não tem porta para mover.</translation>
    </message>
    <message>
        <source>The doors can shut a snake in at %1, away from every switch.</source>
        <translation>As portas podem prender uma cobra em %1, longe de qualquer botão.</translation>
    </message>
    <message>
        <source>The patrol at %1 is on something, or has nowhere to go.</source>
        <translation>A patrulha em %1 está sobre algo ou não tem para onde ir.</translation>
    </message>
    <message>
        <source>The exit at %1 does nothing, because the goal is not to get out.</source>
        <translation>A saída em %1 não faz nada, porque o objetivo não é sair.</translation>
    </message>
    <message>
        <source>The move limit is %1, but the way to the exit takes %2.</source>
        <translation>O limite de passos é %1, mas chegar à saída leva %2.</translation>
    </message>
    <message>
        <source>The portal at %1 would stop the snake and its reflection from moving together.</source>
        <translation>O portal em %1 impediria a cobra e seu reflexo de andarem juntos.</translation>
    </message>
    <message numerus="yes">
        <source>The player and the rivals need %n start(s).</source>
        <translation>
            <numerusform>O jogador e os rivais precisam de %n largada.</numerusform>
            <numerusform>O jogador e os rivais precisam de %n largadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The reflection would start at %1, which is not free.</source>
        <translation>O reflexo largaria em %1, que não está livre.</translation>
    </message>
    <message>
        <source>The goal is to get out, but no exit is within reach.</source>
        <translation>O objetivo é sair, mas não há nenhuma saída ao alcance.</translation>
    </message>
    <message>
        <source>This goal needs a move limit.</source>
        <translation>Este objetivo precisa de um limite de passos.</translation>
    </message>
    <message>
        <source>There is no rival to beat.</source>
        <translation>Não há rival para superar.</translation>
    </message>
    <message>
        <source>Add a start</source>
        <translation>Adicionar largada</translation>
    </message>
    <message>
        <source>Clear the clash</source>
        <translation>Resolver o conflito</translation>
    </message>
    <message>
        <source>Turn the start</source>
        <translation>Girar a largada</translation>
    </message>
    <message>
        <source>Remove the portal</source>
        <translation>Remover o portal</translation>
    </message>
    <message>
        <source>Open the exit</source>
        <translation>Abrir a saída</translation>
    </message>
    <message>
        <source>Fill with wall</source>
        <translation>Encher de parede</translation>
    </message>
    <message>
        <source>Remove the fruit</source>
        <translation>Remover a fruta</translation>
    </message>
    <message>
        <source>Lower the goal</source>
        <translation>Reduzir a meta</translation>
    </message>
    <message>
        <source>Make it bare floor</source>
        <translation>Pôr chão sem frutas</translation>
    </message>
    <message>
        <source>Remove the switch</source>
        <translation>Remover o botão</translation>
    </message>
    <message>
        <source>Remove the patrol</source>
        <translation>Remover a patrulha</translation>
    </message>
    <message>
        <source>Make it the goal</source>
        <translation>Torná-la o objetivo</translation>
    </message>
    <message>
        <source>Add starts</source>
        <translation>Adicionar largadas</translation>
    </message>
    <message>
        <source>Set a limit</source>
        <translation>Definir um limite</translation>
    </message>
    <message>
        <source>Add a rival</source>
        <translation>Adicionar um rival</translation>
    </message>
</context>
<context>
    <name>SnakeReport</name>
    <message>
        <source>Stay alive!</source>
        <translation>Sobreviva!</translation>
    </message>
    <message>
        <source>Score more than your rivals!</source>
        <translation>Faça mais pontos que as rivais!</translation>
    </message>
    <message>
        <source>Eat the fruit, then get out!</source>
        <translation>Coma as frutas e saia!</translation>
    </message>
    <message>
        <source>Get to the exit!</source>
        <translation>Chegue à saída!</translation>
    </message>
    <message>
        <source>Eat the fruit!</source>
        <translation>Coma as frutas!</translation>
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
        <translation>Passos</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Rivais</translation>
    </message>
    <message>
        <source>Score to beat</source>
        <translation>Marca a superar</translation>
    </message>
    <message>
        <source>Doors</source>
        <translation>Portas</translation>
    </message>
    <message>
        <source>Slowed</source>
        <extracomment>The label of how many more moves the game is slowed for.</extracomment>
        <translation>Freio</translation>
    </message>
    <message>
        <source>Eat all you can, and win a medal!</source>
        <translation>Coma tudo o que puder e ganhe uma medalha!</translation>
    </message>
    <message>
        <source>Moves left</source>
        <translation>Passos restantes</translation>
    </message>
    <message numerus="yes">
        <source>move(s)</source>
        <extracomment>The unit under a number, in a small circle. Leave the number out.</extracomment>
        <translation>
            <numerusform>passo</numerusform>
            <numerusform>passos</numerusform>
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
        <translation>Pontos</translation>
    </message>
    <message numerus="yes">
        <source>point(s)</source>
        <extracomment>The unit under a number, in a small circle. Leave the number out.</extracomment>
        <translation>
            <numerusform>ponto</numerusform>
            <numerusform>pontos</numerusform>
        </translation>
    </message>
    <message>
        <source>Fruit to go</source>
        <translation>Frutas que faltam</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Tamanho</translation>
    </message>
    <message>
        <source>Win without a crash</source>
        <translation>Vença sem bater</translation>
    </message>
    <message numerus="yes">
        <source>Win in %Ln move(s)</source>
        <extracomment>The number is how many are left before the next star is lost.</extracomment>
        <translation>
            <numerusform>Vença em %Ln passo</numerusform>
            <numerusform>Vença em %Ln passos</numerusform>
        </translation>
    </message>
    <message>
        <source>You ran out of moves before you had eaten enough.</source>
        <translation>Seus passos acabaram antes de você comer o bastante.</translation>
    </message>
    <message>
        <source>You did not score more than every rival.</source>
        <translation>Você não fez mais pontos que todas as rivais.</translation>
    </message>
    <message>
        <source>You ran out of moves.</source>
        <translation>Seus passos acabaram.</translation>
    </message>
    <message>
        <source>The snake bit itself.</source>
        <translation>A cobra se mordeu.</translation>
    </message>
    <message>
        <source>%1 got you!</source>
        <extracomment>The player has crashed into %1, a rival.</extracomment>
        <translation>%1 pegou você!</translation>
    </message>
    <message>
        <source>The snake ran into another.</source>
        <translation>A cobra bateu em outra.</translation>
    </message>
    <message>
        <source>The snake ran into a patrol.</source>
        <translation>A cobra bateu numa patrulha.</translation>
    </message>
    <message>
        <source>The snake ate a toadstool.</source>
        <translation>A cobra comeu um cogumelo.</translation>
    </message>
    <message>
        <source>The snake hit a wall.</source>
        <translation>A cobra bateu na parede.</translation>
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
        <translation>Fim de jogo</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Partida encerrada</translation>
    </message>
    <message numerus="yes">
        <source>It took %Ln move(s).</source>
        <translation>
            <numerusform>Levou %Ln passo.</numerusform>
            <numerusform>Levou %Ln passos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Muito bem!</translation>
    </message>
    <message>
        <source>The board is full!</source>
        <translation>A arena está cheia!</translation>
    </message>
    <message>
        <source>You made more than %1, the score to beat!</source>
        <translation>Você fez mais que %1, a marca a superar!</translation>
    </message>
    <message>
        <source>The score to beat was %1.</source>
        <translation>A marca a superar era %1.</translation>
    </message>
</context>
<context>
    <name>SnakeSpotter</name>
    <message>
        <source>A near miss!</source>
        <translation>Por um triz!</translation>
    </message>
    <message>
        <source>Golden fruit!</source>
        <translation>Fruta dourada!</translation>
    </message>
    <message numerus="yes">
        <source>%n fruit in a row!</source>
        <translation>
            <numerusform>%n fruta seguida!</numerusform>
            <numerusform>%n frutas seguidas!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln fruit eaten!</source>
        <translation>
            <numerusform>%Ln fruta comida!</numerusform>
            <numerusform>%Ln frutas comidas!</numerusform>
        </translation>
    </message>
    <message>
        <source>The first fruit!</source>
        <translation>A primeira fruta!</translation>
    </message>
    <message>
        <source>%1 got %2!</source>
        <extracomment>%2 has crashed into %1.</extracomment>
        <translation>%1 pegou %2!</translation>
    </message>
    <message>
        <source>The winning move!</source>
        <translation>A jogada da vitória!</translation>
    </message>
    <message>
        <source>The board is full!</source>
        <translation>A arena está cheia!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 venceu!</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 vence a rodada</translation>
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
        <translation>Som</translation>
    </message>
</context>
<context>
    <name>SystemNetwork</name>
    <message>
        <source>“%1” is not an address like %2.</source>
        <translation>“%1” não é um endereço como %2.</translation>
    </message>
    <message>
        <source>This computer does not have the address %1.</source>
        <translation>Este computador não tem o endereço %1.</translation>
    </message>
    <message>
        <source>Port %1 could not be opened. Another program may be using it.</source>
        <translation>Não foi possível abrir a porta %1. Outro programa pode estar usando-a.</translation>
    </message>
</context>
<context>
    <name>TableWords</name>
    <message>
        <source>Earlier rules (version %1)</source>
        <translation>Regras anteriores (versão %1)</translation>
    </message>
    <message>
        <source>Newer rules (version %1)</source>
        <translation>Regras mais novas (versão %1)</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Tabuleiros</translation>
    </message>
    <message>
        <source>Untitled board</source>
        <translation>Tabuleiro sem título</translation>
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
        <translation>Na mesma casa</translation>
    </message>
    <message>
        <source>One of you presses Play Together and hosts a game. The others press Play Together and pick that game, and the host lets them in.</source>
        <translation>Um de vocês aperta Jogar juntos e cria um jogo. Os outros apertam Jogar juntos e escolhem esse jogo, e o anfitrião os deixa entrar.</translation>
    </message>
    <message>
        <source>With an invite</source>
        <translation>Com um convite</translation>
    </message>
    <message>
        <source>Press Invite in the lobby, and send it in a chat. Whoever pastes it into Serpentine comes straight in.</source>
        <translation>Aperte Convidar na sala e mande o convite num chat. Quem o colar no Serpentine entra direto.</translation>
    </message>
    <message>
        <source>Far away</source>
        <translation>De longe</translation>
    </message>
    <message>
        <source>Friends must be able to reach the host. Use a VPN that you all share, or have the host&apos;s router pass on UDP port %1. A grown-up can help.</source>
        <translation>Os amigos precisam conseguir chegar ao anfitrião. Usem todos a mesma VPN, ou faça o roteador do anfitrião repassar a porta UDP %1. Um adulto pode ajudar.</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Lugares</translation>
    </message>
    <message>
        <source>Snake has six seats, and Gems has two. Press your own to change your look or to only watch. Press a free one to add someone at your computer.</source>
        <translation>Cobra tem seis lugares, e Gemas tem dois. Aperte o seu para mudar o visual ou só assistir. Aperte um livre para pôr mais alguém no seu computador.</translation>
    </message>
    <message>
        <source>No pause</source>
        <translation>Sem pausa</translation>
    </message>
    <message>
        <source>The game never waits. If you lose your connection, a bot plays for you until you are back.</source>
        <translation>O jogo nunca espera. Se a sua conexão cair, um bot joga por você até você voltar.</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>Fale algo</translation>
    </message>
    <message>
        <source>Press Say to cheer with a few words. Nobody can type messages, and the leader can remove anyone.</source>
        <translation>Aperte Falar para torcer com poucas palavras. Ninguém pode digitar mensagens, e o líder pode tirar qualquer um.</translation>
    </message>
</context>
<context>
    <name>TroubleWords</name>
    <message>
        <source>The game is there, but it does not answer</source>
        <translation>O jogo está lá, mas não responde</translation>
    </message>
    <message>
        <source>A firewall on the host&apos;s computer may be in the way. Ask the host to allow Serpentine, or UDP port %1.</source>
        <translation>Um firewall no computador do anfitrião pode estar atrapalhando. Peça que ele libere o Serpentine, ou a porta UDP %1.</translation>
    </message>
    <message>
        <source>Nobody answers</source>
        <translation>Ninguém responde</translation>
    </message>
    <message>
        <source>Check that the game is still open. Its computer must allow Serpentine through the firewall. From far away, its router must also pass on UDP port %1.</source>
        <translation>Veja se o jogo ainda está aberto. O computador dele precisa liberar o Serpentine no firewall. De longe, o roteador também precisa repassar a porta UDP %1.</translation>
    </message>
    <message>
        <source>You have different versions</source>
        <translation>As versões são diferentes</translation>
    </message>
    <message>
        <source>The host has Serpentine %1, and you have %2. Get the same one on both computers.</source>
        <translation>O anfitrião tem o Serpentine %1, e você tem o %2. Instale o mesmo nos dois computadores.</translation>
    </message>
    <message>
        <source>This invite does not work any more</source>
        <translation>Este convite não vale mais</translation>
    </message>
    <message>
        <source>Ask for a new one.</source>
        <translation>Peça um novo.</translation>
    </message>
    <message>
        <source>This game is full</source>
        <translation>Este jogo está cheio</translation>
    </message>
    <message>
        <source>Try again when someone has left.</source>
        <translation>Tente de novo quando alguém sair.</translation>
    </message>
    <message>
        <source>You were not let in</source>
        <translation>Não deixaram você entrar</translation>
    </message>
    <message>
        <source>Ask for an invite, or try again.</source>
        <translation>Peça um convite ou tente de novo.</translation>
    </message>
    <message>
        <source>You were removed from this game</source>
        <translation>Tiraram você deste jogo</translation>
    </message>
    <message>
        <source>You can host a game of your own.</source>
        <translation>Você pode criar o seu próprio jogo.</translation>
    </message>
    <message>
        <source>The host has left</source>
        <translation>O anfitrião saiu</translation>
    </message>
    <message>
        <source>To play on, one of you can host a new game.</source>
        <translation>Para continuar, um de vocês pode criar um jogo novo.</translation>
    </message>
    <message>
        <source>The connection was lost</source>
        <translation>A conexão caiu</translation>
    </message>
    <message>
        <source>Serpentine keeps trying for a while. Check your network. The host may also have gone.</source>
        <translation>O Serpentine continua tentando por um tempo. Confira a sua rede. O anfitrião também pode ter saído.</translation>
    </message>
    <message>
        <source>You joined again somewhere else</source>
        <translation>Você entrou de outro lugar</translation>
    </message>
    <message>
        <source>Your place is there now.</source>
        <translation>Agora você joga de lá.</translation>
    </message>
    <message>
        <source>The two computers do not agree</source>
        <translation>Os dois computadores não concordam</translation>
    </message>
    <message>
        <source>Check that both have the same version of Serpentine, then try again.</source>
        <translation>Veja se os dois têm a mesma versão do Serpentine e tente de novo.</translation>
    </message>
</context>
<context>
    <name>VariantWords</name>
    <message>
        <source>Rubble</source>
        <translation>Entulho</translation>
    </message>
    <message>
        <source>Each fruit leaves a stone somewhere</source>
        <translation>Cada fruta deixa uma pedra por aí</translation>
    </message>
    <message>
        <source>The stones stay for good, so the board gets tighter with every fruit.</source>
        <translation>As pedras ficam para sempre, então sobra menos espaço a cada fruta.</translation>
    </message>
    <message>
        <source>Statue</source>
        <translation>Estátua</translation>
    </message>
    <message>
        <source>Eat, and your shape stays as stone for a while</source>
        <translation>Ao comer, sua forma vira pedra</translation>
    </message>
    <message>
        <source>Eat while you lie straight, and the stones that you leave are easy to get round.</source>
        <translation>Coma com o corpo reto, e as pedras que ficam serão fáceis de contornar.</translation>
    </message>
    <message>
        <source>Poison</source>
        <translation>Veneno</translation>
    </message>
    <message>
        <source>A deadly toadstool grows by each fruit</source>
        <translation>Cada fruta tem um cogumelo mortal</translation>
    </message>
    <message>
        <source>Look where the toadstool is before you go in, and plan your way out.</source>
        <translation>Veja onde está o cogumelo antes de chegar perto, e pense em como sair.</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>Keys for locks.</extracomment>
        <translation>Chaves</translation>
    </message>
    <message>
        <source>Take the key to unlock the fruit</source>
        <translation>Pegue a chave para liberar a fruta</translation>
    </message>
    <message>
        <source>You slide right over a locked fruit. Fetch its key first.</source>
        <translation>Você passa por cima de uma fruta trancada. Pegue a chave antes.</translation>
    </message>
    <message>
        <source>Winged</source>
        <translation>Asas</translation>
    </message>
    <message>
        <source>The fruit flies about</source>
        <translation>A fruta fica voando</translation>
    </message>
    <message>
        <source>A flying fruit stops to hover when your head comes close.</source>
        <translation>A fruta que voa para no ar quando sua cabeça chega perto.</translation>
    </message>
    <message>
        <source>Twin</source>
        <extracomment>A twist, in which the snake has a head at either end.</extracomment>
        <translation>Gêmea</translation>
    </message>
    <message>
        <source>Each fruit swaps your head and tail</source>
        <translation>Cada fruta troca sua cabeça com a cauda</translation>
    </message>
    <message>
        <source>Before you eat, look at your tail. That is where you will go on from.</source>
        <translation>Antes de comer, olhe sua cauda. É de lá que você vai continuar.</translation>
    </message>
    <message>
        <source>Warp</source>
        <extracomment>A twist, in which the snake jumps from fruit to fruit.</extracomment>
        <translation>Salto</translation>
    </message>
    <message>
        <source>Go into one fruit, come out of the other</source>
        <translation>Entre por uma fruta e saia pela outra</translation>
    </message>
    <message>
        <source>You keep going the same way, so look what lies behind the other fruit.</source>
        <translation>Você segue na mesma direção, então veja o que há atrás da outra fruta.</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Espelho</translation>
    </message>
    <message>
        <source>Your reflection must live too</source>
        <translation>Seu reflexo também precisa viver</translation>
    </message>
    <message>
        <source>When you go left, the other snake goes right. Keep out of the middle, where you meet.</source>
        <translation>Quando você vai para a esquerda, a outra vai para a direita. Evite o meio, onde vocês se encontram.</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Neblina</translation>
    </message>
    <message>
        <source>You see only what is near</source>
        <translation>Você só vê o que está perto</translation>
    </message>
    <message>
        <source>Fruit glows in the dark. Walls do not, so remember where they are.</source>
        <translation>As frutas brilham no escuro. Os muros não, então lembre onde eles estão.</translation>
    </message>
    <message>
        <source>Peaceful</source>
        <translation>Calma</translation>
    </message>
    <message>
        <source>You cannot crash, so finish when you like</source>
        <translation>Não dá para bater; encerre quando quiser</translation>
    </message>
    <message>
        <source>Your snake just waits when something is in its way. Try to fill the board!</source>
        <translation>Sua cobra só espera quando há algo no caminho. Tente encher o tabuleiro!</translation>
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
        <translation>Médio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message numerus="yes">
        <source>A win usually takes %Ln move(s).</source>
        <translation>
            <numerusform>Vencer costuma levar %Ln movimento.</numerusform>
            <numerusform>Vencer costuma levar %Ln movimentos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Too hard?</source>
        <translation>Difícil demais?</translation>
    </message>
    <message>
        <source>No bot could win it.</source>
        <translation>Nenhum bot conseguiu vencer.</translation>
    </message>
    <message>
        <source>Most players should win it in a try or two.</source>
        <translation>Quase todos devem vencer em uma ou duas tentativas.</translation>
    </message>
    <message>
        <source>It may take a player a few tries.</source>
        <translation>Pode levar algumas tentativas.</translation>
    </message>
    <message>
        <source>It may take a player many tries.</source>
        <translation>Pode levar muitas tentativas.</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Jogo livre</translation>
    </message>
    <message>
        <source>It has no goal, so players try for a high score.</source>
        <translation>Não tem objetivo, então se joga pelos pontos.</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>Impossível</translation>
    </message>
    <message>
        <source>Not known yet</source>
        <translation>Ainda não se sabe</translation>
    </message>
    <message>
        <source>%1 %L2%</source>
        <extracomment>A bot, and the share of games that it won.</extracomment>
        <translation>%1 %L2%</translation>
    </message>
    <message>
        <source>Games won: %1.</source>
        <extracomment>%1 is a list such as &quot;Beginner 40%, Expert 90%&quot;.</extracomment>
        <translation>Partidas vencidas: %1.</translation>
    </message>
    <message>
        <source>The goal cannot be met.</source>
        <translation>O objetivo não pode ser cumprido.</translation>
    </message>
</context>
<context>
    <name>VersusTogether</name>
    <message>
        <source>Speed</source>
        <translation>Velocidade</translation>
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
        <translation>Trabalhando…</translation>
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
        <translation>Cima</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Direita</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Baixo</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Esquerda</translation>
    </message>
</context>
<context>
    <name>serpentine::BackupPage</name>
    <message>
        <source>A backup is one file with everything: all players and their games, My Boards and the settings.</source>
        <translation>Um backup é um arquivo com tudo: os jogadores e suas partidas, Meus tabuleiros e as configurações.</translation>
    </message>
    <message>
        <source>Back Up…</source>
        <translation>Fazer backup…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Restaurar…</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Processando…</translation>
    </message>
</context>
<context>
    <name>serpentine::BadgeTracker</name>
    <message>
        <source>Either game</source>
        <translation>Qualquer jogo</translation>
    </message>
    <message>
        <source>Score Beater</source>
        <translation>Quebra-marcas</translation>
    </message>
    <message>
        <source>Top the score to beat, or win silver, in five Dailies</source>
        <translation>Supere a marca a bater, ou ganhe prata, em cinco Diários</translation>
    </message>
    <message>
        <source>Regular</source>
        <extracomment>A badge, for someone who comes every day.</extracomment>
        <translation>De casa</translation>
    </message>
    <message>
        <source>Keep a streak of Dailies for seven days</source>
        <translation>Mantenha uma sequência de Diários por sete dias</translation>
    </message>
    <message>
        <source>Super Fan</source>
        <translation>Superfã</translation>
    </message>
    <message>
        <source>Keep a streak of Dailies for thirty days</source>
        <translation>Mantenha uma sequência de Diários por trinta dias</translation>
    </message>
    <message>
        <source>Guest of Honour</source>
        <translation>Visita de honra</translation>
    </message>
    <message>
        <source>Win a board that someone else designed</source>
        <translation>Vença um tabuleiro criado por outra pessoa</translation>
    </message>
</context>
<context>
    <name>serpentine::BadgesPage</name>
    <message>
        <source>Won</source>
        <extracomment>Said of a badge.</extracomment>
        <translation>Conquistada</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Ainda não</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>Medalhas</translation>
    </message>
    <message>
        <source>%1 has won %2 of %3.</source>
        <extracomment>%1 is a player. The numbers count badges.</extracomment>
        <translation>%1 conquistou %2 de %3.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln earlier game(s) are still being looked through.</source>
        <translation>
            <numerusform>Falta examinar %Ln partida anterior.</numerusform>
            <numerusform>Falta examinar %Ln partidas anteriores.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::BoardPicker</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrela</numerusform>
            <numerusform>%n estrelas</numerusform>
        </translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Tabuleiros</translation>
    </message>
</context>
<context>
    <name>serpentine::BoosterView</name>
    <message>
        <source>Use it on a board of the Journey.</source>
        <translation>Use em um tabuleiro da Jornada.</translation>
    </message>
    <message numerus="yes">
        <source>Next in %n star(s)</source>
        <extracomment>How many more stars earn the next booster.</extracomment>
        <translation>
            <numerusform>Outro em %n estrela</numerusform>
            <numerusform>Outro em %n estrelas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n left</source>
        <extracomment>%1 is a booster.</extracomment>
        <translation>
            <numerusform>%1: resta %n</numerusform>
            <numerusform>%1: restam %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::CalendarPage</name>
    <message>
        <source>Previous month</source>
        <translation>Mês anterior</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Próximo mês</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendário</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoje</translation>
    </message>
    <message>
        <source>Finish either game today to keep your streak.</source>
        <translation>Termine um dos dois jogos hoje para manter sua sequência.</translation>
    </message>
    <message>
        <source>Finish either game today to start a streak.</source>
        <translation>Termine um dos dois jogos hoje para começar uma sequência.</translation>
    </message>
    <message>
        <source>Your streak is safe for today.</source>
        <translation>Sua sequência está garantida por hoje.</translation>
    </message>
    <message>
        <source>Another day&apos;s Daily does not mend your streak.</source>
        <translation>O Diário de outro dia não conserta sua sequência.</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Sequência: %n dia</numerusform>
            <numerusform>Sequência: %n dias</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Longest: %n day(s)</source>
        <translation>
            <numerusform>A mais longa: %n dia</numerusform>
            <numerusform>A mais longa: %n dias</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::Canvas</name>
    <message>
        <source>Board</source>
        <translation>Tabuleiro</translation>
    </message>
    <message>
        <source>The arrow keys move the cursor. Space uses the tool.</source>
        <translation>As setas movem o cursor. Espaço usa a ferramenta.</translation>
    </message>
</context>
<context>
    <name>serpentine::CheckPanel</name>
    <message>
        <source>Show the numbers</source>
        <translation>Mostrar os números</translation>
    </message>
    <message>
        <source>Show where bots crash</source>
        <translation>Ver onde os bots batem</translation>
    </message>
    <message>
        <source>Show Solution</source>
        <translation>Ver solução</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Jogada anterior</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Próxima jogada</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Verificando…</translation>
    </message>
    <message>
        <source>Not playable yet</source>
        <translation>Ainda não é jogável</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <extracomment>%1 is a square, such as b3.</extracomment>
        <translation>Ir para %1</translation>
    </message>
    <message>
        <source>There is no obvious way to fix this on this board.</source>
        <translation>Não há um jeito óbvio de corrigir isso neste tabuleiro.</translation>
    </message>
    <message numerus="yes">
        <source>…and %n more problem(s).</source>
        <translation>
            <numerusform>…e mais %n problema.</numerusform>
            <numerusform>…e mais %n problemas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw any shape on the board, and Fill Puzzle will make a puzzle of it. Or start from another board with New.</source>
        <translation>Desenhe qualquer forma no tabuleiro, e Colorir fará dela um enigma. Ou comece de outro tabuleiro com Novo.</translation>
    </message>
    <message>
        <source>The board is clear.</source>
        <translation>O tabuleiro está limpo.</translation>
    </message>
    <message>
        <source>Move %L1 of %L2: swap %3 and %4.</source>
        <translation>Jogada %L1 de %L2: troque %3 e %4.</translation>
    </message>
</context>
<context>
    <name>serpentine::ClipMaker</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>Não há memória suficiente.</translation>
    </message>
</context>
<context>
    <name>serpentine::CurrentGame</name>
    <message>
        <source>Record</source>
        <extracomment>The best score so far.</extracomment>
        <translation>Recorde</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Com ajuda</translation>
    </message>
</context>
<context>
    <name>serpentine::DailyCard</name>
    <message>
        <source>Play %1</source>
        <extracomment>%1 is Gems or Snake.</extracomment>
        <translation>Jogar %1</translation>
    </message>
    <message>
        <source>Your score: %1</source>
        <translation>Seus pontos: %1</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Ainda não jogado</translation>
    </message>
    <message>
        <source>With help: %1</source>
        <extracomment>%1 is a score.</extracomment>
        <translation>Com ajuda: %1</translation>
    </message>
    <message>
        <source>Score to beat: %1</source>
        <translation>Marca a superar: %1</translation>
    </message>
    <message>
        <source>Again</source>
        <extracomment>A button: play again.</extracomment>
        <translation>De novo</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
</context>
<context>
    <name>serpentine::Database</name>
    <message>
        <source>It would pass the limit on the size of a file.</source>
        <translation>Passaria do limite de tamanho de um arquivo.</translation>
    </message>
    <message>
        <source>The disk refused it, and may be full.</source>
        <translation>O disco recusou, e pode estar cheio.</translation>
    </message>
    <message>
        <source>%1 is damaged or is not a Serpentine score file.</source>
        <translation>%1 está danificado ou não é um arquivo de pontuações do Serpentine.</translation>
    </message>
    <message>
        <source>%1 comes from a newer version of Serpentine and has been left untouched.</source>
        <translation>%1 vem de uma versão mais nova do Serpentine e não foi alterado.</translation>
    </message>
    <message>
        <source>%1 is in use by another program.</source>
        <translation>%1 está em uso por outro programa.</translation>
    </message>
    <message>
        <source>%1 cannot be written: it or its folder is read-only.</source>
        <translation>Não é possível gravar %1: o arquivo ou sua pasta é somente leitura.</translation>
    </message>
    <message>
        <source>%1 cannot be written: the disk is full.</source>
        <translation>Não é possível gravar %1: o disco está cheio.</translation>
    </message>
    <message>
        <source>%1 cannot be opened.</source>
        <translation>Não é possível abrir %1.</translation>
    </message>
    <message>
        <source>%1 was left in the middle of a change, which cannot be taken back while it or its folder is read-only.</source>
        <translation>%1 ficou no meio de uma alteração, que não pode ser desfeita enquanto o arquivo ou a pasta for somente leitura.</translation>
    </message>
    <message>
        <source>%1 cannot be used: %2.</source>
        <translation>Não é possível usar %1: %2.</translation>
    </message>
    <message>
        <source>%1 cannot be written. %2</source>
        <extracomment>%1 is a file, and %2 a sentence with the cause.</extracomment>
        <translation>Não é possível gravar %1. %2</translation>
    </message>
</context>
<context>
    <name>serpentine::Document</name>
    <message>
        <source>Untitled</source>
        <translation>Sem título</translation>
    </message>
</context>
<context>
    <name>serpentine::DuelPage</name>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>My Boards</source>
        <translation>Meus tabuleiros</translation>
    </message>
    <message>
        <source>Duel on a board of your own</source>
        <translation>Um duelo em um tabuleiro seu</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>Um amigo</translation>
    </message>
    <message>
        <source>Your booster.</source>
        <translation>Seu poder.</translation>
    </message>
    <message>
        <source>Your friend&apos;s booster.</source>
        <translation>O poder do seu amigo.</translation>
    </message>
    <message>
        <source>Who is your friend?</source>
        <translation>Quem é seu amigo?</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Convidado</translation>
    </message>
    <message>
        <source>New Player…</source>
        <translation>Novo jogador…</translation>
    </message>
    <message>
        <source>Beat %1 first</source>
        <extracomment>%1 is the name of a bot.</extracomment>
        <translation>Vença %1 primeiro</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>Você já venceu</translation>
    </message>
    <message>
        <source>Clock On</source>
        <extracomment>A button that says whether turns have a time limit.</extracomment>
        <translation>Com relógio</translation>
    </message>
    <message>
        <source>Clock Off</source>
        <translation>Sem relógio</translation>
    </message>
    <message>
        <source>Against %1, who has this booster: %2.</source>
        <translation>Contra %1, que tem este poder: %2.</translation>
    </message>
    <message>
        <source>No bot can see the gems that will come.</source>
        <translation>Nenhum bot consegue ver as gemas que virão.</translation>
    </message>
    <message>
        <source>Against a friend</source>
        <translation>Contra um amigo</translation>
    </message>
    <message>
        <source>VS</source>
        <extracomment>&quot;Versus&quot;, in two or three letters.</extracomment>
        <translation>VS</translation>
    </message>
    <message>
        <source>Take turns with the same mouse, keys or screen.</source>
        <translation>Revezem o mesmo mouse, teclado ou tela.</translation>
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
        <translation>&amp;Ferramentas</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>E&amp;xibir</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Desfazer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Refazer</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <extracomment>%1 is a change, such as &quot;Draw&quot; or &quot;Cut&quot;.</extracomment>
        <translation>&amp;Desfazer: %1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Refazer: %1</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Recor&amp;tar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Co&amp;lar</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>E&amp;xcluir</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Selecionar tudo</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>Limpar s&amp;eleção</translation>
    </message>
    <message>
        <source>&amp;Move Selection</source>
        <translation>&amp;Mover seleção</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>&amp;Esquerda</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>&amp;Direita</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>Para &amp;cima</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>Para &amp;baixo</translation>
    </message>
    <message>
        <source>Flip &amp;Horizontally</source>
        <translation>Inverter na &amp;horizontal</translation>
    </message>
    <message>
        <source>Flip &amp;Vertically</source>
        <translation>Inverter na &amp;vertical</translation>
    </message>
    <message>
        <source>R&amp;otate Right</source>
        <translation>&amp;Girar à direita</translation>
    </message>
    <message>
        <source>Rotate &amp;Left</source>
        <translation>G&amp;irar à esquerda</translation>
    </message>
    <message>
        <source>Re&amp;size Board…</source>
        <translation>Redimensionar ta&amp;buleiro…</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation>&amp;Pincel</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>P&amp;reencher</translation>
    </message>
    <message>
        <source>&amp;Rectangle</source>
        <translation>Re&amp;tângulo</translation>
    </message>
    <message>
        <source>&amp;Eraser</source>
        <translation>&amp;Borracha</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>&amp;Selecionar</translation>
    </message>
    <message>
        <source>&amp;Pick from the Board</source>
        <translation>&amp;Capturar do tabuleiro</translation>
    </message>
    <message>
        <source>Mirror Drawing &amp;Horizontally</source>
        <translation>Espelhar desenho na &amp;horizontal</translation>
    </message>
    <message>
        <source>Mirror Drawing &amp;Vertically</source>
        <translation>Espelhar desenho na &amp;vertical</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Ampliar</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Reduzir</translation>
    </message>
    <message>
        <source>&amp;Fit Board</source>
        <translation>Ajustar à &amp;janela</translation>
    </message>
    <message>
        <source>&amp;Next Board</source>
        <translation>&amp;Próximo tabuleiro</translation>
    </message>
    <message>
        <source>&amp;Previous Board</source>
        <translation>Tabuleiro an&amp;terior</translation>
    </message>
</context>
<context>
    <name>serpentine::EditNews</name>
    <message>
        <source>Removed: %1.</source>
        <extracomment>%1 is a list such as &quot;2 portals, 1 start&quot;.</extracomment>
        <translation>Saiu do tabuleiro: %1.</translation>
    </message>
    <message>
        <source>No room for: %1.</source>
        <translation>Não há espaço para: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln portal(s) lost the other end.</source>
        <translation>
            <numerusform>%Ln portal perdeu a outra ponta.</numerusform>
            <numerusform>%Ln portais perderam a outra ponta.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo (%1) takes this back.</source>
        <extracomment>%1 is a key, such as Ctrl+Z.</extracomment>
        <translation>Desfazer (%1) deixa como estava.</translation>
    </message>
</context>
<context>
    <name>serpentine::EditorPage</name>
    <message>
        <source>Arrows move. Space draws. Tab goes to the pieces.</source>
        <translation>As setas movem. Espaço desenha. Tab vai para as peças.</translation>
    </message>
    <message>
        <source>Click to place it. The eraser (E) removes it.</source>
        <translation>Clique para colocar. A borracha (E) remove.</translation>
    </message>
    <message>
        <source>Click to fill an area of squares that are the same.</source>
        <translation>Clique para preencher uma área de casas iguais.</translation>
    </message>
    <message>
        <source>Drag to draw a rectangle. Shift draws only its outline.</source>
        <translation>Arraste para criar um retângulo. Shift faz só o contorno.</translation>
    </message>
    <message>
        <source>Drag to erase. Shift erases a line.</source>
        <translation>Arraste para apagar. Shift apaga uma linha.</translation>
    </message>
    <message>
        <source>Drag to select, then drag to move. X and Y flip, Z rotates.</source>
        <translation>Arraste para selecionar e mover. X e Y invertem, Z gira.</translation>
    </message>
    <message>
        <source>Drag to draw. Shift draws a line. Right-click picks from the board.</source>
        <translation>Arraste para desenhar. Shift faz uma linha. O botão direito captura.</translation>
    </message>
    <message>
        <source>Editor tools</source>
        <translation>Ferramentas do editor</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Início</translation>
    </message>
    <message>
        <source>Go to Home. The board stays open.</source>
        <translation>Ir para o Início. O tabuleiro continua aberto.</translation>
    </message>
    <message>
        <source>&amp;Test Play</source>
        <translation>Test&amp;ar</translation>
    </message>
    <message>
        <source>Bots in a test play</source>
        <translation>Bots no teste</translation>
    </message>
    <message>
        <source>No safety copy of your work could be kept. %1</source>
        <translation>Não foi possível guardar uma cópia de segurança do seu trabalho. %1</translation>
    </message>
    <message>
        <source>%1  (%L2 × %L3 selected)</source>
        <translation>%1  (seleção de %L2 × %L3)</translation>
    </message>
    <message>
        <source>This board cannot be played yet.</source>
        <translation>Este tabuleiro ainda não pode ser jogado.</translation>
    </message>
</context>
<context>
    <name>serpentine::FileActions</name>
    <message>
        <source>New</source>
        <translation>Novo</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Salvar</translation>
    </message>
    <message>
        <source>S&amp;hare…</source>
        <translation>&amp;Compartilhar…</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Salvar c&amp;omo…</translation>
    </message>
    <message>
        <source>C&amp;lose Board</source>
        <translation>&amp;Fechar tabuleiro</translation>
    </message>
    <message>
        <source>Copy as &amp;Text</source>
        <translation>Copiar como &amp;texto</translation>
    </message>
    <message>
        <source>Paste &amp;Board</source>
        <translation>Co&amp;lar tabuleiro</translation>
    </message>
    <message>
        <source>&amp;New Board</source>
        <translation>&amp;Novo tabuleiro</translation>
    </message>
    <message>
        <source>From the Journey</source>
        <translation>Da Jornada</translation>
    </message>
    <message>
        <source>From a Puzzle</source>
        <translation>De um enigma</translation>
    </message>
    <message>
        <source>From a Challenge</source>
        <translation>De um desafio</translation>
    </message>
    <message>
        <source>From a Campaign Arena</source>
        <translation>De uma arena da Campanha</translation>
    </message>
    <message>
        <source>From a Versus Arena</source>
        <translation>De uma arena do Versus</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir r&amp;ecente</translation>
    </message>
    <message>
        <source>No Recent Boards</source>
        <translation>Nenhum tabuleiro recente</translation>
    </message>
</context>
<context>
    <name>serpentine::FileCommands</name>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Salvar as alterações em “%1”?</translation>
    </message>
    <message>
        <source>Making a board…</source>
        <translation>Criando um tabuleiro…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>“%1” could not be opened.</source>
        <translation>Não foi possível abrir “%1”.</translation>
    </message>
    <message>
        <source>“%1” was opened with these changes:</source>
        <translation>“%1” foi aberto com estas alterações:</translation>
    </message>
    <message>
        <source>Open Board</source>
        <translation>Abrir tabuleiro</translation>
    </message>
    <message>
        <source>Unsaved work on “%1” was left behind. Recover it?</source>
        <translation>Ficou um trabalho não salvo em “%1”. Deseja recuperá-lo?</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Throw It Away</source>
        <translation>Jogar fora</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Agora não</translation>
    </message>
    <message>
        <source>Your unsaved work has been recovered.</source>
        <translation>Seu trabalho não salvo foi recuperado.</translation>
    </message>
    <message>
        <source>The board is on the clipboard as text, ready to send.</source>
        <translation>O tabuleiro foi copiado como texto, pronto para enviar.</translation>
    </message>
    <message>
        <source>This text holds nothing that can be pasted here.</source>
        <translation>Este texto não contém nada que possa ser colado aqui.</translation>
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
        <translation>“%1” não está mais lá. Seu tabuleiro continua aqui, mas não está salvo.</translation>
    </message>
</context>
<context>
    <name>serpentine::FillOptions</name>
    <message>
        <source>Any</source>
        <extracomment>Any number of moves.</extracomment>
        <translation>Qualquer</translation>
    </message>
    <message>
        <source>Moves of the shortest solution</source>
        <translation>Jogadas da solução mais curta</translation>
    </message>
    <message>
        <source>&amp;Moves:</source>
        <translation>&amp;Jogadas:</translation>
    </message>
    <message>
        <source>A&amp;nother</source>
        <translation>&amp;Outro</translation>
    </message>
    <message>
        <source>&amp;Keep its form</source>
        <translation>&amp;Manter a forma</translation>
    </message>
    <message>
        <source>The board is cut to the shape, so that it does not fall into a heap.</source>
        <translation>O tabuleiro é recortado na forma, para que ela não desabe.</translation>
    </message>
</context>
<context>
    <name>serpentine::GameCard</name>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mais</translation>
    </message>
    <message>
        <source>Play %1</source>
        <extracomment>%1 is Gems or Snake.</extracomment>
        <translation>Jogar %1</translation>
    </message>
    <message>
        <source>More ways to play %1</source>
        <translation>Mais jeitos de jogar %1</translation>
    </message>
</context>
<context>
    <name>serpentine::GameColumns</name>
    <message>
        <source>With help</source>
        <translation>Com ajuda</translation>
    </message>
    <message>
        <source>Date</source>
        <extracomment>The headings of columns. &quot;Time&quot; is how long the game took.</extracomment>
        <translation>Data</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jogador</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jogo</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
</context>
<context>
    <name>serpentine::GameDialog</name>
    <message>
        <source>Watch</source>
        <translation>Assistir</translation>
    </message>
    <message>
        <source>Beat This</source>
        <translation>Supere isto</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartilhar</translation>
    </message>
    <message>
        <source>Top Scores</source>
        <translation>Os melhores</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Excluir…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Com ajuda</translation>
    </message>
    <message>
        <source>Played for %1</source>
        <extracomment>%1 is a length of time, such as 2:05.</extracomment>
        <translation>Tempo jogado: %1</translation>
    </message>
    <message>
        <source>This game has no replay.</source>
        <translation>Esta partida não tem replay.</translation>
    </message>
    <message>
        <source>Number %1 in the top scores</source>
        <translation>Número %1 entre os melhores</translation>
    </message>
</context>
<context>
    <name>serpentine::GamePage</name>
    <message>
        <source>Got It</source>
        <translation>Entendi</translation>
    </message>
</context>
<context>
    <name>serpentine::GameResults</name>
    <message>
        <source>So close!</source>
        <translation>Foi por pouco!</translation>
    </message>
    <message>
        <source>This game does not count.</source>
        <translation>Esta partida não conta.</translation>
    </message>
</context>
<context>
    <name>serpentine::GameStarter</name>
    <message>
        <source>This game cannot be continued.</source>
        <translation>Não é possível continuar esta partida.</translation>
    </message>
    <message>
        <source>This game cannot be continued. Its file is kept as %1.</source>
        <translation>Não é possível continuar esta partida. O arquivo foi mantido como %1.</translation>
    </message>
    <message>
        <source>It has been played to its end already, and is among the scores.</source>
        <translation>Ela já foi jogada até o fim e está entre as pontuações.</translation>
    </message>
    <message>
        <source>This replay cannot be played.</source>
        <translation>Este replay não pode ser reproduzido.</translation>
    </message>
    <message>
        <source>This board cannot be played.</source>
        <translation>Este tabuleiro não pode ser jogado.</translation>
    </message>
    <message>
        <source>The editor can show you why.</source>
        <translation>O editor pode mostrar o motivo.</translation>
    </message>
    <message numerus="yes">
        <source>You have an unfinished game in this mode, with %Ln point(s). A new game replaces it.</source>
        <translation>
            <numerusform>Você tem uma partida inacabada neste modo, com %Ln ponto. Uma nova partida a substitui.</numerusform>
            <numerusform>Você tem uma partida inacabada neste modo, com %Ln pontos. Uma nova partida a substitui.</numerusform>
        </translation>
    </message>
    <message>
        <source>Continue It</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Start a New Game</source>
        <translation>Nova partida</translation>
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
        <translation>Sem nome</translation>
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
        <translation>%L1% da marca</translation>
    </message>
    <message numerus="yes">
        <source>depth %Ln</source>
        <translation>
            <numerusform>profundidade %Ln</numerusform>
            <numerusform>profundidade %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>level %Ln</source>
        <translation>
            <numerusform>nível %Ln</numerusform>
            <numerusform>nível %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>length %Ln</source>
        <translation>
            <numerusform>tamanho %Ln</numerusform>
            <numerusform>tamanho %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es) in a row</source>
        <translation>
            <numerusform>%Ln linha seguida</numerusform>
            <numerusform>%Ln linhas seguidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s) won</source>
        <translation>
            <numerusform>%Ln rodada vencida</numerusform>
            <numerusform>%Ln rodadas vencidas</numerusform>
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
            <numerusform>%Ln jogada</numerusform>
            <numerusform>%Ln jogadas</numerusform>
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
            <numerusform>%Ln dica</numerusform>
            <numerusform>%Ln dicas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln undo(s)</source>
        <translation>
            <numerusform>%Ln jogada desfeita</numerusform>
            <numerusform>%Ln jogadas desfeitas</numerusform>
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
        <translation>Pontos: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln estrela</numerusform>
            <numerusform>%Ln estrelas</numerusform>
        </translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Com ajuda</translation>
    </message>
</context>
<context>
    <name>serpentine::GameWords</name>
    <message>
        <source>Daily of %1</source>
        <extracomment>%1 is a date.</extracomment>
        <translation>Diário de %1</translation>
    </message>
    <message>
        <source>a guest</source>
        <extracomment>An opponent without a name, as in &quot;Won against a guest&quot;.</extracomment>
        <translation>um convidado</translation>
    </message>
    <message numerus="yes">
        <source>%n guest(s)</source>
        <translation>
            <numerusform>%n convidado</numerusform>
            <numerusform>%n convidados</numerusform>
        </translation>
    </message>
    <message>
        <source>Not finished, against %1</source>
        <extracomment>%1 is a list such as &quot;Ana and 2 careful bots&quot;.</extracomment>
        <translation>Não terminada, contra %1</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Vitória</translation>
    </message>
    <message>
        <source>Won against %1</source>
        <translation>Vitória contra %1</translation>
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
        <translation>Derrota para %1</translation>
    </message>
    <message>
        <source>Lost against %1</source>
        <translation>Derrota contra %1</translation>
    </message>
    <message>
        <source>These were played with earlier rules, which scored differently, so they have their own list.</source>
        <translation>Estas partidas foram jogadas com regras anteriores, que pontuavam de outro jeito, por isso têm sua própria lista.</translation>
    </message>
    <message>
        <source>These were played in a newer Serpentine, which scores differently, so they have their own list.</source>
        <translation>Estas partidas foram jogadas em um Serpentine mais novo, que pontua de outro jeito, por isso têm sua própria lista.</translation>
    </message>
    <message>
        <source>Before it was changed</source>
        <extracomment>Said of the scores on an earlier version of a board.</extracomment>
        <translation>Antes da mudança</translation>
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
        <translation>Ex&amp;cluir…</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>No games match</source>
        <translation>Nenhuma partida encontrada</translation>
    </message>
    <message>
        <source>Try a mode, a board, or the name of one player.</source>
        <translation>Tente um modo, um tabuleiro ou o nome de um jogador.</translation>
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
        <translation>Ver &amp;imagens</translation>
    </message>
    <message>
        <source>Show &amp;Columns</source>
        <translation>Ver &amp;colunas</translation>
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
        <translation>Você o guardou.</translation>
    </message>
    <message>
        <source>That would do nothing.</source>
        <translation>Isso não faria nada.</translation>
    </message>
    <message>
        <source>Extra move!</source>
        <translation>Jogada extra!</translation>
    </message>
    <message>
        <source>Bonus time!</source>
        <translation>Hora do bônus!</translation>
    </message>
    <message>
        <source>No moves! Mixing the gems.</source>
        <translation>Sem jogadas! Misturando as gemas.</translation>
    </message>
    <message>
        <source>Move %L1. Score: %L2.</source>
        <translation>Jogada %L1. Pontos: %L2.</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>Acabou o tempo!</translation>
    </message>
    <message>
        <source>Point out a move</source>
        <extracomment>A setting: how soon a move is shown to an idle player.</extracomment>
        <translation>Apontar uma jogada</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message numerus="yes">
        <source>After %n second(s)</source>
        <translation>
            <numerusform>Após %n segundo</numerusform>
            <numerusform>Após %n segundos</numerusform>
        </translation>
    </message>
    <message>
        <source>Dead ends in puzzles</source>
        <translation>Quebra-cabeças sem saída</translation>
    </message>
    <message>
        <source>Let me find out</source>
        <extracomment>This and the next one are the choices for &quot;Dead ends in puzzles&quot;.</extracomment>
        <translation>Deixe-me descobrir</translation>
    </message>
    <message>
        <source>Tell me</source>
        <translation>Avise-me</translation>
    </message>
    <message>
        <source>Your score</source>
        <translation>Seus pontos</translation>
    </message>
    <message>
        <source>Or press its button again to put it back.</source>
        <translation>Ou aperte o botão de novo para guardar.</translation>
    </message>
    <message>
        <source>%1, selected</source>
        <extracomment>%1 is a square and its piece, such as &quot;b3, blue gem&quot;.</extracomment>
        <translation>%1, em seleção</translation>
    </message>
    <message>
        <source>Go Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Refazer</translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>A button that ends the game now.</extracomment>
        <translation>Encerrar</translation>
    </message>
    <message>
        <source>That swap makes no line.</source>
        <translation>Essa troca não forma linha.</translation>
    </message>
    <message>
        <source>Nice!</source>
        <translation>Boa!</translation>
    </message>
    <message>
        <source>Super!</source>
        <translation>Demais!</translation>
    </message>
    <message>
        <source>Amazing!</source>
        <translation>Incrível!</translation>
    </message>
    <message>
        <source>Fantastic!</source>
        <translation>Fantástico!</translation>
    </message>
    <message>
        <source>Unstoppable!</source>
        <translation>Imbatível!</translation>
    </message>
    <message>
        <source>Wow!</source>
        <translation>Uau!</translation>
    </message>
    <message>
        <source>Deeper!</source>
        <translation>Mais fundo!</translation>
    </message>
    <message>
        <source>The board is on fire! Every line makes a blast.</source>
        <translation>O tabuleiro pegou fogo! Toda linha explode.</translation>
    </message>
    <message>
        <source>On fire!</source>
        <translation>Pegou fogo!</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) left</source>
        <translation>
            <numerusform>%n segundo restante</numerusform>
            <numerusform>%n segundos restantes</numerusform>
        </translation>
    </message>
    <message>
        <source>Swap two neighbours to get three of a colour in a line.</source>
        <translation>Troque duas vizinhas para alinhar três da mesma cor.</translation>
    </message>
    <message>
        <source>Drag a gem, or press Space and then an arrow.</source>
        <translation>Arraste uma gema, ou pressione Espaço e depois uma seta.</translation>
    </message>
    <message>
        <source>Press %1 on a gem, and then a direction.</source>
        <translation>Pressione %1 em uma gema e depois uma direção.</translation>
    </message>
    <message>
        <source>Swap %1 with %2.</source>
        <extracomment>Each is a square and its piece, such as &quot;b3, blue gem&quot;.</extracomment>
        <translation>Troque %1 com %2.</translation>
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
        <translation>Para você</translation>
    </message>
</context>
<context>
    <name>serpentine::GoalView</name>
    <message>
        <source>Well done!</source>
        <translation>Muito bem!</translation>
    </message>
    <message>
        <source>Locked: %1</source>
        <translation>Bloqueado: %1</translation>
    </message>
    <message>
        <source>You have unlocked everything.</source>
        <translation>Você liberou tudo.</translation>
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
        <translation>Novo pacote</translation>
    </message>
    <message>
        <source>Greeting and Scenery</source>
        <translation>Saudação e cenário</translation>
    </message>
    <message>
        <source>Make the Pack</source>
        <translation>Criar o pacote</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nome</translation>
    </message>
    <message>
        <source>&amp;Greeting</source>
        <translation>&amp;Saudação</translation>
    </message>
    <message>
        <source>Happy birthday, Ana!</source>
        <translation>Feliz aniversário, Ana!</translation>
    </message>
    <message>
        <source>&amp;Closing message</source>
        <translation>&amp;Mensagem final</translation>
    </message>
    <message>
        <source>You did it! Time for cake.</source>
        <translation>Você conseguiu! Hora do bolo.</translation>
    </message>
    <message>
        <source>&amp;Author</source>
        <translation>&amp;Autor</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation>Por exemplo: %1</translation>
    </message>
    <message>
        <source>The usual</source>
        <translation>O de sempre</translation>
    </message>
    <message>
        <source>The scenery behind the pack&apos;s boards</source>
        <translation>O cenário atrás dos tabuleiros do pacote</translation>
    </message>
</context>
<context>
    <name>serpentine::HelpActions</name>
    <message>
        <source>Fill P&amp;uzzle…</source>
        <translation>C&amp;olorir…</translation>
    </message>
    <message>
        <source>Colours the shape to make an easy, a medium or a hard puzzle.</source>
        <translation>Colore a forma para criar um enigma fácil, médio ou difícil.</translation>
    </message>
    <message>
        <source>Rep&amp;air Puzzle…</source>
        <translation>Co&amp;nsertar…</translation>
    </message>
    <message>
        <source>Recolours as few gems as it can to make the puzzle solvable.</source>
        <translation>Troca a cor do mínimo de gemas para dar solução ao enigma.</translation>
    </message>
    <message>
        <source>Ba&amp;lance…</source>
        <translation>E&amp;quilibrar…</translation>
    </message>
    <message>
        <source>Lets the bots play, and suggests a limit and star marks.</source>
        <translation>Põe os bots para jogar e sugere um limite e marcas de estrelas.</translation>
    </message>
</context>
<context>
    <name>serpentine::Histogram</name>
    <message>
        <source>The bot’s scores</source>
        <translation>Pontuações do bot</translation>
    </message>
    <message>
        <source>points</source>
        <translation>pontos</translation>
    </message>
</context>
<context>
    <name>serpentine::HistoryCommands</name>
    <message>
        <source>Serpentine backups (*.sqlite)</source>
        <translation>Backups do Serpentine (*.sqlite)</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s)?</source>
        <translation>
            <numerusform>Excluir %Ln partida?</numerusform>
            <numerusform>Excluir %Ln partidas?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reset “%1”? This deletes %Ln game(s), whoever played.</source>
        <translation>
            <numerusform>Zerar “%1”? Isso exclui %Ln partida, de qualquer jogador.</numerusform>
            <numerusform>Zerar “%1”? Isso exclui %Ln partidas, de qualquer jogador.</numerusform>
        </translation>
    </message>
    <message>
        <source>All that was deleted is gone for good.</source>
        <translation>Tudo o que foi excluído sumiu para sempre.</translation>
    </message>
    <message>
        <source>Make All Deletions Final</source>
        <translation>Tornar as exclusões definitivas</translation>
    </message>
    <message>
        <source>All the games, stars, players and boards that have been deleted will be gone for good.</source>
        <translation>Todas as partidas, estrelas, jogadores e tabuleiros que foram excluídos vão sumir para sempre.</translation>
    </message>
    <message>
        <source>Delete for &amp;Good</source>
        <translation>Excluir para &amp;sempre</translation>
    </message>
    <message>
        <source>Save Scores</source>
        <translation>Salvar pontuações</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>Planilhas (*.csv)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) saved.</source>
        <translation>
            <numerusform>%Ln partida salva.</numerusform>
            <numerusform>%Ln partidas salvas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Back Up</source>
        <translation>Fazer backup</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Delete for &amp;good</source>
        <translation>Excluir para &amp;sempre</translation>
    </message>
    <message numerus="yes">
        <source>Stars and badges stay. You can undo this for %n day(s), unless you delete for good.</source>
        <translation>
            <numerusform>As estrelas e as medalhas ficam. Você pode desfazer isso por %n dia, a não ser que exclua para sempre.</numerusform>
            <numerusform>As estrelas e as medalhas ficam. Você pode desfazer isso por %n dias, a não ser que exclua para sempre.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete Games</source>
        <translation>Excluir partidas</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>E&amp;xcluir</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) deleted.</source>
        <translation>
            <numerusform>%Ln partida excluída.</numerusform>
            <numerusform>%Ln partidas excluídas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) deleted, with the stars and badges.</source>
        <translation>
            <numerusform>%Ln partida excluída, com as estrelas e as medalhas.</numerusform>
            <numerusform>%Ln partidas excluídas, com as estrelas e as medalhas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The stars and badges are gone.</source>
        <translation>As estrelas e as medalhas foram excluídas.</translation>
    </message>
    <message>
        <source>Score History</source>
        <translation>Histórico de pontuações</translation>
    </message>
</context>
<context>
    <name>serpentine::HistoryPage</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Desfazer</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Processando…</translation>
    </message>
    <message>
        <source>Brings back what was deleted last.</source>
        <translation>Traz de volta o que foi excluído por último.</translation>
    </message>
    <message>
        <source>The scores cannot be shown</source>
        <translation>Não é possível mostrar as pontuações</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Nenhuma partida ainda</translation>
    </message>
    <message>
        <source>Finish a game and it appears here, with its score and its replay.</source>
        <translation>Termine uma partida e ela aparece aqui, com a pontuação e o replay.</translation>
    </message>
</context>
<context>
    <name>serpentine::HomePage</name>
    <message>
        <source>Daily</source>
        <translation>Diário</translation>
    </message>
    <message>
        <source>Play Together</source>
        <translation>Jogar juntos</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Pontuações</translation>
    </message>
    <message>
        <source>Music and Sound</source>
        <translation>Música e som</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message numerus="yes">
        <source>Your streak is %n day(s)</source>
        <translation>
            <numerusform>Sua sequência é de %n dia</numerusform>
            <numerusform>Sua sequência é de %n dias</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrela</numerusform>
            <numerusform>%n estrelas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::Improvement</name>
    <message>
        <source>Play a mode a few more times to see how you are coming on.</source>
        <translation>Jogue um modo mais algumas vezes para ver como você está indo.</translation>
    </message>
    <message numerus="yes">
        <source>%1: your last %Ln game(s) scored %2% more than the %Ln before.</source>
        <translation>
            <numerusform>%1: na última partida (%Ln) você fez %2% a mais que na anterior (%Ln).</numerusform>
            <numerusform>%1: nas últimas %Ln partidas você fez %2% a mais que nas %Ln anteriores.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: you won %2 of your last %Ln game(s), up from %3 of the %Ln before.</source>
        <translation>
            <numerusform>%1: você venceu %2 da última partida (%Ln), contra %3 da anterior (%Ln).</numerusform>
            <numerusform>%1: você venceu %2 das últimas %Ln partidas, contra %3 das %Ln anteriores.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: you won %2 of your last %Ln game(s).</source>
        <translation>
            <numerusform>%1: você venceu %2 da última partida (%Ln).</numerusform>
            <numerusform>%1: você venceu %2 das últimas %Ln partidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: your last %Ln game(s) scored %2 on average.</source>
        <translation>
            <numerusform>%1: na última partida (%Ln) você fez %2.</numerusform>
            <numerusform>%1: nas últimas %Ln partidas você fez %2 em média.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::IniFile</name>
    <message>
        <source>It cannot be read.</source>
        <translation>Não é possível lê-lo.</translation>
    </message>
    <message>
        <source>It could not be written whole. The disk may be full.</source>
        <translation>Não foi possível gravá-lo inteiro. O disco pode estar cheio.</translation>
    </message>
</context>
<context>
    <name>serpentine::InviteDialog</name>
    <message>
        <source>Invite Friends</source>
        <translation>Convidar amigos</translation>
    </message>
    <message>
        <source>Send the invite in a chat or an email. Your friend pastes it into Serpentine. Anyone who has it can join.</source>
        <translation>Mande o convite por chat ou e-mail. Seu amigo o cola no Serpentine. Quem tiver o convite pode entrar.</translation>
    </message>
    <message>
        <source>Only for friends far away: type this computer&apos;s internet address. Its router must pass on UDP port %1.</source>
        <translation>Só para amigos que estão longe: digite o endereço de internet deste computador. O roteador precisa repassar a porta UDP %1.</translation>
    </message>
    <message>
        <source>Internet address</source>
        <translation>Endereço de internet</translation>
    </message>
    <message>
        <source>Copy the Invite</source>
        <translation>Copiar o convite</translation>
    </message>
    <message>
        <source>Far Away…</source>
        <translation>De longe…</translation>
    </message>
    <message>
        <source>Play with me in Serpentine: %1</source>
        <translation>Jogue comigo no Serpentine: %1</translation>
    </message>
    <message>
        <source>Copied! Now paste it into a chat or an email.</source>
        <translation>Copiado! Agora cole em uma conversa ou em um e-mail.</translation>
    </message>
</context>
<context>
    <name>serpentine::KeysPage</name>
    <message>
        <source>Player %1</source>
        <translation>Jogador %1</translation>
    </message>
    <message>
        <source>Playing alone, you can steer with any of these.</source>
        <translation>Jogando sozinho, você pode usar qualquer uma destas teclas.</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Cima</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Direita</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Baixo</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Esquerda</translation>
    </message>
    <message>
        <source>Player %1: %2</source>
        <extracomment>A number and a direction.</extracomment>
        <translation>Jogador %1: %2</translation>
    </message>
    <message>
        <source>Press the new key, or Esc to keep the old one.</source>
        <translation>Pressione a nova tecla, ou Esc para manter a atual.</translation>
    </message>
    <message>
        <source>%1 is already taken (%2).</source>
        <extracomment>%1 is a key, and %2 its use, such as &quot;Player 1: Up&quot;.</extracomment>
        <translation>%1 já está em uso (%2).</translation>
    </message>
    <message>
        <source>That key has another job in the game. Choose a different one.</source>
        <translation>Essa tecla tem outra função no jogo. Escolha outra.</translation>
    </message>
</context>
<context>
    <name>serpentine::Library</name>
    <message>
        <source>Made the folder “%1”.</source>
        <translation>A pasta “%1” foi criada.</translation>
    </message>
    <message>
        <source>Renamed “%1”.</source>
        <translation>O nome de “%1” foi alterado.</translation>
    </message>
    <message>
        <source>Made a copy of “%1”.</source>
        <translation>Foi feita uma cópia de “%1”.</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (cópia)</translation>
    </message>
    <message numerus="yes">
        <source>Moved %n item(s).</source>
        <translation>
            <numerusform>%n item movido.</numerusform>
            <numerusform>%n itens movidos.</numerusform>
        </translation>
    </message>
    <message>
        <source>A folder cannot go inside itself.</source>
        <translation>Uma pasta não pode ir para dentro de si mesma.</translation>
    </message>
    <message>
        <source>Some of it is still in %1.</source>
        <translation>Uma parte ainda está em %1.</translation>
    </message>
    <message numerus="yes">
        <source>What is deleted stays for %n day(s) in %1.</source>
        <translation>
            <numerusform>O que é excluído fica por %n dia em %1.</numerusform>
            <numerusform>O que é excluído fica por %n dias em %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Deleted “%1”.</source>
        <translation>“%1” foi excluído.</translation>
    </message>
    <message numerus="yes">
        <source>Deleted %n item(s).</source>
        <translation>
            <numerusform>%n item excluído.</numerusform>
            <numerusform>%n itens excluídos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Made the pack “%1”.</source>
        <translation>O pacote “%1” foi criado.</translation>
    </message>
    <message numerus="yes">
        <source>Added %n board(s) to “%1”.</source>
        <translation>
            <numerusform>%n tabuleiro adicionado a “%1”.</numerusform>
            <numerusform>%n tabuleiros adicionados a “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took %n board(s) out of the pack.</source>
        <translation>
            <numerusform>%n tabuleiro retirado do pacote.</numerusform>
            <numerusform>%n tabuleiros retirados do pacote.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” has been changed since.</source>
        <translation>“%1” mudou desde então.</translation>
    </message>
</context>
<context>
    <name>serpentine::LibraryActions</name>
    <message>
        <source>Paste a Friend&apos;s Board</source>
        <translation>Colar um tabuleiro recebido</translation>
    </message>
    <message>
        <source>&amp;Share…</source>
        <translation>&amp;Compartilhar…</translation>
    </message>
    <message>
        <source>Greeting and S&amp;cenery…</source>
        <translation>Saudação e cenár&amp;io…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Renomear…</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>D&amp;uplicar</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>E&amp;xcluir</translation>
    </message>
    <message>
        <source>Delete for G&amp;ood…</source>
        <translation>Excluir para &amp;sempre…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>&amp;Tabuleiro</translation>
    </message>
    <message>
        <source>&amp;Pack of the Selected Boards…</source>
        <translation>&amp;Pacote com os tabuleiros selecionados…</translation>
    </message>
    <message>
        <source>&amp;Folder…</source>
        <translation>P&amp;asta…</translation>
    </message>
    <message>
        <source>Add to &amp;Pack…</source>
        <translation>Adicionar a um &amp;pacote…</translation>
    </message>
    <message>
        <source>Move to &amp;Folder…</source>
        <translation>&amp;Mover para uma pasta…</translation>
    </message>
    <message>
        <source>Move Ear&amp;lier</source>
        <translation>Mover para a&amp;ntes</translation>
    </message>
    <message>
        <source>Move La&amp;ter</source>
        <translation>Mover para &amp;depois</translation>
    </message>
    <message>
        <source>&amp;New Pack…</source>
        <translation>&amp;Novo pacote…</translation>
    </message>
    <message>
        <source>My Boards</source>
        <translation>Meus tabuleiros</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Abrir</translation>
    </message>
    <message>
        <source>Pl&amp;ay</source>
        <translation>&amp;Jogar</translation>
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
        <translation>Renomear</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nome:</translation>
    </message>
    <message>
        <source>Delete “%1” for good?</source>
        <translation>Excluir “%1” para sempre?</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n item(s) for good?</source>
        <translation>
            <numerusform>Excluir %n item para sempre?</numerusform>
            <numerusform>Excluir %n itens para sempre?</numerusform>
        </translation>
    </message>
    <message>
        <source>Deleted for good.</source>
        <translation>Excluído para sempre.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Delete for Good</source>
        <translation>Excluir para sempre</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>Nova pasta</translation>
    </message>
    <message>
        <source>New Pack</source>
        <translation>Novo pacote</translation>
    </message>
    <message>
        <source>“%1” has changes in the editor that are not saved. Your friend would not get them.</source>
        <translation>“%1” tem mudanças não salvas no editor. Seu amigo não as receberia.</translation>
    </message>
    <message>
        <source>Go to the Editor</source>
        <translation>Ir para o editor</translation>
    </message>
    <message>
        <source>Share Anyway</source>
        <translation>Compartilhar assim mesmo</translation>
    </message>
    <message>
        <source>A pack holds at most %L1 boards.</source>
        <translation>Um pacote comporta no máximo %L1 tabuleiros.</translation>
    </message>
    <message>
        <source>Changed the pack.</source>
        <translation>O pacote foi alterado.</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Desfeito: %1</translation>
    </message>
    <message>
        <source>Moved to place %L1.</source>
        <translation>Movido para a posição %L1.</translation>
    </message>
</context>
<context>
    <name>serpentine::LibraryModel</name>
    <message numerus="yes">
        <source>%n board(s)</source>
        <translation>
            <numerusform>%n tabuleiro</numerusform>
            <numerusform>%n tabuleiros</numerusform>
        </translation>
    </message>
    <message>
        <source>Best %L1</source>
        <extracomment>%L1 is a score.</extracomment>
        <translation>Recorde %L1</translation>
    </message>
    <message>
        <source>folder</source>
        <translation>pasta</translation>
    </message>
    <message>
        <source>pack</source>
        <translation>pacote</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrela</numerusform>
            <numerusform>%n estrelas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::LibraryPage</name>
    <message>
        <source>Unlock in order</source>
        <extracomment>A check box: each board opens once the one before it is won.</extracomment>
        <translation>Liberar em ordem</translation>
    </message>
    <message>
        <source>Search titles and authors</source>
        <translation>Buscar títulos e autores</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>Ordenar por</translation>
    </message>
    <message>
        <source>Newest first</source>
        <translation>Mais recentes</translation>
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
        <translation>Mais estrelas</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>Melhor pontuação</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Novo</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mais</translation>
    </message>
    <message>
        <source>Drag the boards into order, or move them with More.</source>
        <translation>Arraste os tabuleiros para ordená-los, ou mova-os com Mais.</translation>
    </message>
    <message>
        <source>Leave “%1”</source>
        <extracomment>%1 is a folder or a pack.</extracomment>
        <translation>Sair de “%1”</translation>
    </message>
    <message>
        <source>Nothing here matches the search.</source>
        <translation>Nada aqui corresponde à busca.</translation>
    </message>
    <message>
        <source>There is nothing in here yet. Boards can be dragged onto it from outside.</source>
        <translation>Ainda não há nada aqui. De fora, você pode arrastar tabuleiros para cá.</translation>
    </message>
    <message>
        <source>Boards that you save in the editor appear here, each with its own scores. Make one with New, or paste a friend&apos;s with Ctrl+V.</source>
        <translation>Os tabuleiros que você salvar no editor aparecem aqui, cada um com suas pontuações. Crie um com Novo, ou cole com Ctrl+V um que tenha recebido.</translation>
    </message>
</context>
<context>
    <name>serpentine::LibraryView</name>
    <message>
        <source>Boards</source>
        <translation>Tabuleiros</translation>
    </message>
</context>
<context>
    <name>serpentine::LineupForm</name>
    <message>
        <source>Player %1</source>
        <translation>Jogador %1</translation>
    </message>
    <message>
        <source>Keys can be changed in the settings.</source>
        <translation>Você pode mudar as teclas nas configurações.</translation>
    </message>
    <message>
        <source>What wins a round</source>
        <translation>Como se vence uma rodada</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jogadores</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Bots</translation>
    </message>
    <message>
        <source>No bots</source>
        <translation>Sem bots</translation>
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
        <translation>Nível dos bots</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rodadas</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Convidado</translation>
    </message>
</context>
<context>
    <name>serpentine::LobbyPage</name>
    <message>
        <source>Invite</source>
        <extracomment>A button: invite friends.</extracomment>
        <translation>Convidar</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>De novo</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Sair</translation>
    </message>
    <message>
        <source>Let In</source>
        <translation>Aceitar</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Não</translation>
    </message>
    <message>
        <source>Knock, knock!</source>
        <translation>Toc, toc!</translation>
    </message>
    <message>
        <source>Wait for the host to let you in.</source>
        <translation>Espere o anfitrião deixar você entrar.</translation>
    </message>
    <message>
        <source>The connection is lost</source>
        <translation>Sem conexão</translation>
    </message>
    <message>
        <source>Trying to get back in…</source>
        <translation>Tentando voltar…</translation>
    </message>
    <message>
        <source>Joining…</source>
        <translation>Entrando…</translation>
    </message>
    <message>
        <source>Friends on your network can see this game. Or send them an invite.</source>
        <translation>Os amigos na sua rede veem este jogo. Ou mande um convite.</translation>
    </message>
    <message>
        <source>%1 wants to join.</source>
        <translation>%1 quer entrar.</translation>
    </message>
    <message>
        <source>Back to the Game</source>
        <translation>Voltar ao jogo</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Começar</translation>
    </message>
    <message>
        <source>I Am Ready</source>
        <translation>Vamos lá!</translation>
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
        <translation>Restaurar o último backup</translation>
    </message>
    <message>
        <source>This game cannot be saved for later.</source>
        <translation>Não é possível salvar esta partida para depois.</translation>
    </message>
    <message>
        <source>Your settings were not saved. %1</source>
        <translation>Suas configurações não foram salvas. %1</translation>
    </message>
    <message>
        <source>A game could not be saved, and will be lost if you quit now.</source>
        <translation>Não foi possível salvar uma partida, e ela será perdida se você sair agora.</translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation>Sair mesmo assim</translation>
    </message>
</context>
<context>
    <name>serpentine::MapPage</name>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Rewards</source>
        <translation>Prêmios</translation>
    </message>
    <message>
        <source>Win the board before this one to open it.</source>
        <translation>Vença o tabuleiro anterior para abrir este.</translation>
    </message>
    <message>
        <source>Continue %L1</source>
        <extracomment>%L1 is the number of a board.</extracomment>
        <translation>Continuar %L1</translation>
    </message>
    <message>
        <source>Play %L1</source>
        <translation>Jogar %L1</translation>
    </message>
    <message>
        <source>You finished %1!</source>
        <extracomment>%1 is a chapter, such as &quot;The Meadow&quot;.</extracomment>
        <translation>Você terminou %1!</translation>
    </message>
    <message>
        <source>You have come to the end of the road. Well done!</source>
        <translation>Você chegou ao fim do caminho. Muito bem!</translation>
    </message>
    <message>
        <source>The road goes on to %1.</source>
        <translation>Próxima parada: %1.</translation>
    </message>
    <message>
        <source>Hooray!</source>
        <translation>Viva!</translation>
    </message>
    <message>
        <source>Let&apos;s Go</source>
        <translation>Vamos!</translation>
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
            <numerusform>%n estrela</numerusform>
            <numerusform>%n estrelas</numerusform>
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
        <translation>Aceitar</translation>
    </message>
    <message>
        <source>The connection is lost. Trying to get back in…</source>
        <translation>Sem conexão. Tentando voltar…</translation>
    </message>
    <message>
        <source>%1 wants to join.</source>
        <translation>%1 quer entrar.</translation>
    </message>
    <message>
        <source>A bot is playing for %1.</source>
        <translation>Um bot está jogando por %1.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Sair</translation>
    </message>
    <message>
        <source>Stop this game for everyone? You all stay in the lobby.</source>
        <translation>Parar este jogo para todos? Ninguém sai da sala.</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Continuar jogando</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>The game goes on while this is open.</source>
        <translation>O jogo continua enquanto isto está aberto.</translation>
    </message>
    <message>
        <source>Ready to play: %1</source>
        <translation>Querem jogar: %1</translation>
    </message>
    <message>
        <source>The game was stopped</source>
        <translation>O jogo foi interrompido</translation>
    </message>
    <message>
        <source>You keep the game so far, in Scores.</source>
        <translation>O que foi jogado fica em Pontuações.</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Sala</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>De novo</translation>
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
        <translation>Medalhas</translation>
    </message>
    <message>
        <source>Your best in %1: %2</source>
        <extracomment>In these four, %1 is a mode and %2 a score.</extracomment>
        <translation>Sua melhor marca em %1: %2</translation>
    </message>
    <message>
        <source>Gold medal in %1: %2</source>
        <translation>Medalha de ouro em %1: %2</translation>
    </message>
    <message>
        <source>Silver medal in %1: %2</source>
        <translation>Medalha de prata em %1: %2</translation>
    </message>
    <message>
        <source>Bronze medal in %1: %2</source>
        <translation>Medalha de bronze em %1: %2</translation>
    </message>
    <message>
        <source>Beat a score, and your first medal will hang here.</source>
        <translation>Supere uma marca e sua primeira medalha de ouro ficará aqui.</translation>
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
        <translation>&amp;Arquivo</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Co&amp;lar</translation>
    </message>
    <message>
        <source>Save R&amp;eplay…</source>
        <translation>Salvar re&amp;play…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Sai&amp;r</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Jogo</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Nova partida</translation>
    </message>
    <message>
        <source>Same Game &amp;Again</source>
        <translation>&amp;Repetir esta partida</translation>
    </message>
    <message>
        <source>Read the Score A&amp;loud</source>
        <translation>&amp;Ler os pontos em voz alta</translation>
    </message>
    <message>
        <source>Copy Game N&amp;umber</source>
        <translation>C&amp;opiar o número da partida</translation>
    </message>
    <message>
        <source>Game number %1 is copied.</source>
        <translation>O número da partida, %1, foi copiado.</translation>
    </message>
    <message>
        <source>Play a &amp;Game Number…</source>
        <translation>&amp;Jogar um número de partida…</translation>
    </message>
    <message>
        <source>&amp;Edit This Board</source>
        <translation>&amp;Editar este tabuleiro</translation>
    </message>
    <message>
        <source>G&amp;o</source>
        <translation>&amp;Ir</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Voltar</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>&amp;Início</translation>
    </message>
    <message>
        <source>&amp;Scores</source>
        <translation>&amp;Pontuações</translation>
    </message>
    <message>
        <source>&amp;Editor</source>
        <translation>&amp;Editor</translation>
    </message>
    <message>
        <source>M&amp;y Boards</source>
        <translation>Meus &amp;tabuleiros</translation>
    </message>
    <message>
        <source>Play &amp;Together</source>
        <translation>&amp;Jogar juntos</translation>
    </message>
    <message>
        <source>Dai&amp;ly</source>
        <translation>Diári&amp;o</translation>
    </message>
    <message>
        <source>&amp;Rewards</source>
        <translation>P&amp;rêmios</translation>
    </message>
    <message>
        <source>Ba&amp;dges</source>
        <translation>Me&amp;dalhas</translation>
    </message>
    <message>
        <source>O&amp;ptions</source>
        <translation>&amp;Opções</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Tela cheia</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Silenciar</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Configurações…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aj&amp;uda</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Como jogar</translation>
    </message>
    <message>
        <source>&amp;About Serpentine</source>
        <translation>&amp;Sobre o Serpentine</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Open the editor?</source>
        <translation>Abrir o editor?</translation>
    </message>
    <message>
        <source>The editor can solve this board, so opening it counts as a hint.</source>
        <translation>O editor pode resolver este tabuleiro, então abri-lo conta como uma dica.</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>About Serpentine</source>
        <translation>Sobre o Serpentine</translation>
    </message>
    <message>
        <source>Gems and Snake, with a board editor and a score history.</source>
        <translation>Gemas e Cobra, com editor de tabuleiros e histórico de pontuações.</translation>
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
        <translation>%L1 de %L2 estrelas</translation>
    </message>
    <message>
        <source>%L1 of %L2 beaten</source>
        <extracomment>The numbers count bots.</extracomment>
        <translation>%L1 de %L2 vencidos</translation>
    </message>
    <message>
        <source>Done today</source>
        <translation>Feito hoje</translation>
    </message>
    <message>
        <source>Best %1</source>
        <extracomment>%1 is a score.</extracomment>
        <translation>Melhor: %1</translation>
    </message>
    <message>
        <source>Just for fun</source>
        <translation>Só por diversão</translation>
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
        <translation>Preencher com %1</translation>
    </message>
    <message>
        <source>Rectangle of %1</source>
        <translation>Retângulo de %1</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Borracha</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Selecionar</translation>
    </message>
</context>
<context>
    <name>serpentine::NearbyPage</name>
    <message>
        <source>Start a game</source>
        <translation>Crie um jogo</translation>
    </message>
    <message>
        <source>Host %1</source>
        <extracomment>A button: open a game of %1, Gems or Snake, for others to join.</extracomment>
        <translation>Criar: %1</translation>
    </message>
    <message>
        <source>Looking for games…</source>
        <translation>Procurando jogos…</translation>
    </message>
    <message>
        <source>When a friend on your network hosts one, it shows here.</source>
        <translation>Quando um amigo na sua rede criar um, ele aparece aqui.</translation>
    </message>
    <message>
        <source>Paste an Invite</source>
        <translation>Colar um convite</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>Entre em um jogo</translation>
    </message>
    <message numerus="yes">
        <source>Join %1 · %n player(s)</source>
        <extracomment>%1 is the name of the host.</extracomment>
        <translation>
            <numerusform>Com %1 · %n jogador</numerusform>
            <numerusform>Com %1 · %n jogadores</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::NewPuzzleBar</name>
    <message>
        <source>Length of a new puzzle:</source>
        <translation>Tamanho de um novo enigma:</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n jogada</numerusform>
            <numerusform>%n jogadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Making it…</source>
        <translation>Criando…</translation>
    </message>
    <message>
        <source>Puzzle %1-%2</source>
        <translation>Enigma %1-%2</translation>
    </message>
    <message>
        <source>New Puzzle</source>
        <translation>Novo enigma</translation>
    </message>
</context>
<context>
    <name>serpentine::Opener</name>
    <message>
        <source>%1 cannot be opened.</source>
        <translation>Não é possível abrir %1.</translation>
    </message>
    <message>
        <source>This picture cannot be opened.</source>
        <translation>Não é possível abrir esta imagem.</translation>
    </message>
    <message>
        <source>This result cannot be opened.</source>
        <translation>Não é possível abrir este resultado.</translation>
    </message>
    <message>
        <source>No board could be taken from this text.</source>
        <translation>Não foi possível obter um tabuleiro deste texto.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sem título</translation>
    </message>
    <message>
        <source>“%1” is kept in My Boards.</source>
        <translation>“%1” fica guardado em Meus tabuleiros.</translation>
    </message>
    <message>
        <source>“%1” could not be kept in My Boards. %2</source>
        <translation>Não foi possível guardar “%1” em Meus tabuleiros. %2</translation>
    </message>
</context>
<context>
    <name>serpentine::OptionsPage</name>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
</context>
<context>
    <name>serpentine::OutsideChanges</name>
    <message>
        <source>“%1” can no longer be opened. %2</source>
        <translation>Não é mais possível abrir “%1”. %2</translation>
    </message>
    <message>
        <source>“%1” has been changed outside the editor, and you have unsaved changes to it.</source>
        <translation>“%1” foi alterado fora do editor, e você tem alterações não salvas.</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Manter as minhas</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recarregar</translation>
    </message>
    <message>
        <source>“%1” was changed outside the editor, and has been reloaded.</source>
        <translation>“%1” foi alterado fora do editor e foi recarregado.</translation>
    </message>
</context>
<context>
    <name>serpentine::PackPage</name>
    <message numerus="yes">
        <source>%n board(s)</source>
        <translation>
            <numerusform>%n tabuleiro</numerusform>
            <numerusform>%n tabuleiros</numerusform>
        </translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>De %1</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln star(s)</source>
        <translation>
            <numerusform>%L1 de %Ln estrela</numerusform>
            <numerusform>%L1 de %Ln estrelas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::PadControl</name>
    <message>
        <source>Draw (%1)    Next part (%2)</source>
        <extracomment>In the editor. %1 and %2 are buttons of a game pad.</extracomment>
        <translation>Desenhar (%1)    Próximo (%2)</translation>
    </message>
    <message>
        <source>Spell it with ↑ ↓ and →</source>
        <extracomment>In an empty field for a name. The arrows are those of a game pad.</extracomment>
        <translation>Escreva com ↑ ↓ e →</translation>
    </message>
    <message>
        <source>Game pad %L1 is ready.</source>
        <translation>O controle %L1 está pronto.</translation>
    </message>
    <message>
        <source>Game pad %L1 is no longer connected.</source>
        <translation>O controle %L1 se desconectou.</translation>
    </message>
    <message>
        <source>Choose (%1)    Back (%2)</source>
        <extracomment>%1 and %2 are buttons of a game pad.</extracomment>
        <translation>Escolher (%1)    Voltar (%2)</translation>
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
        <translation>Número na peça</translation>
    </message>
</context>
<context>
    <name>serpentine::PlanForm</name>
    <message>
        <source>Choose another board</source>
        <translation>Escolher outro tabuleiro</translation>
    </message>
    <message>
        <source>Keep This Board</source>
        <translation>Guardar o tabuleiro</translation>
    </message>
    <message>
        <source>The usual board</source>
        <translation>O tabuleiro de sempre</translation>
    </message>
</context>
<context>
    <name>serpentine::Plate</name>
    <message numerus="yes">
        <source>%1 of %n star(s)</source>
        <translation>
            <numerusform>%1 de %n estrela</numerusform>
            <numerusform>%1 de %n estrelas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrela</numerusform>
            <numerusform>%n estrelas</numerusform>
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
        <translation>Prêmios</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Como jogar</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Em pausa</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Continuar jogando</translation>
    </message>
    <message>
        <source>With help you can win only two stars, and no record.</source>
        <translation>Com ajuda você só pode ganhar duas estrelas, e nenhum recorde.</translation>
    </message>
    <message>
        <source>With help this game cannot set a record.</source>
        <translation>Com ajuda, esta partida não vale como recorde.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n booster(s) like this.</source>
        <translation>
            <numerusform>Você tem %n poder deste.</numerusform>
            <numerusform>Você tem %n poderes destes.</numerusform>
        </translation>
    </message>
    <message>
        <source>No, Thanks</source>
        <translation>Agora não</translation>
    </message>
    <message>
        <source>Use a booster?</source>
        <translation>Usar um poder?</translation>
    </message>
    <message>
        <source>Use It</source>
        <translation>Usar</translation>
    </message>
    <message>
        <source>Want a hint?</source>
        <translation>Quer uma dica?</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Take it back?</source>
        <translation>Quer desfazer?</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>So close!</source>
        <translation>Foi por pouco!</translation>
    </message>
    <message>
        <source>Test Play</source>
        <translation>Teste</translation>
    </message>
    <message>
        <source>Just for fun</source>
        <extracomment>Said of a game that sets no score.</extracomment>
        <translation>Só por diversão</translation>
    </message>
    <message>
        <source>You beat %1 by %2</source>
        <extracomment>%1 is a player, and %2 a number of points.</extracomment>
        <translation>Você superou %1 por %2</translation>
    </message>
    <message>
        <source>%1 was ahead by %2</source>
        <translation>%1 ficou à frente por %2</translation>
    </message>
    <message>
        <source>A draw with %1</source>
        <translation>Empate com %1</translation>
    </message>
</context>
<context>
    <name>serpentine::PlayerButton</name>
    <message>
        <source>Player: %1</source>
        <translation>Jogador: %1</translation>
    </message>
    <message>
        <source>Re&amp;wards</source>
        <translation>Prê&amp;mios</translation>
    </message>
    <message>
        <source>&amp;Add a Player…</source>
        <translation>&amp;Adicionar um jogador…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Renomear…</translation>
    </message>
    <message>
        <source>&amp;Merge…</source>
        <translation>&amp;Juntar…</translation>
    </message>
    <message>
        <source>Remo&amp;ve…</source>
        <translation>Re&amp;mover…</translation>
    </message>
    <message>
        <source>&amp;Undo the Last Merge or Removal…</source>
        <translation>&amp;Desfazer a última junção ou remoção…</translation>
    </message>
</context>
<context>
    <name>serpentine::PlayerDialog</name>
    <message>
        <source>Add a Player</source>
        <translation>Adicionar um jogador</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Adicionar</translation>
    </message>
    <message>
        <source>What Is Your Name?</source>
        <translation>Qual é o seu nome?</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Rename a Player</source>
        <translation>Renomear um jogador</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renomear</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jogador</translation>
    </message>
    <message>
        <source>Merge Two Players</source>
        <translation>Juntar dois jogadores</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Juntar</translation>
    </message>
    <message>
        <source>Into</source>
        <extracomment>The label of the player into whom another is merged.</extracomment>
        <translation>A</translation>
    </message>
    <message>
        <source>Remove a Player</source>
        <translation>Remover um jogador</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Delete for &amp;good</source>
        <translation>Excluir para &amp;sempre</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Processando…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>The games, stars, badges and unfinished games of %1 go to %2. You can undo this.</source>
        <translation>As partidas, estrelas, medalhas e partidas inacabadas de %1 passam para %2. Você pode desfazer isso.</translation>
    </message>
    <message>
        <source>%1 goes, with all their games, stars and badges. My Boards stays.</source>
        <translation>%1 sai, com todas as suas partidas, estrelas e medalhas. Meus tabuleiros fica.</translation>
    </message>
    <message>
        <source>%1 plays here already.</source>
        <translation>%1 já joga aqui.</translation>
    </message>
    <message>
        <source>Each player has their own stars, badges, unfinished games and difficulty.</source>
        <translation>Cada pessoa tem suas estrelas, medalhas, partidas inacabadas e dificuldade.</translation>
    </message>
    <message>
        <source>Your friends will see this name.</source>
        <translation>Seus amigos vão ver este nome.</translation>
    </message>
    <message>
        <source>%1 plays here already. If they are the same person, use Merge.</source>
        <translation>%1 já joga aqui. Se forem a mesma pessoa, use Juntar.</translation>
    </message>
    <message>
        <source>Their games take the new name too.</source>
        <translation>As partidas também recebem o novo nome.</translation>
    </message>
    <message>
        <source>Choose two different players.</source>
        <translation>Escolha dois jogadores diferentes.</translation>
    </message>
    <message>
        <source>This brings back the player who was last merged or removed, with their games and progress.</source>
        <translation>Isto traz de volta o último jogador juntado ou removido, com suas partidas e seu progresso.</translation>
    </message>
    <message>
        <source>%1 has been merged into %2.</source>
        <translation>O que era de %1 passou para %2.</translation>
    </message>
    <message>
        <source>%1 has been removed.</source>
        <translation>%1 saiu da lista.</translation>
    </message>
</context>
<context>
    <name>serpentine::PodiumView</name>
    <message>
        <source>Number %1: %2, with %3.</source>
        <extracomment>A place, a player and a score.</extracomment>
        <translation>Número %1: %2, com %3.</translation>
    </message>
</context>
<context>
    <name>serpentine::PropertyPanel</name>
    <message>
        <source>Random</source>
        <translation>Aleatória</translation>
    </message>
    <message>
        <source>%L1 × %L2…</source>
        <translation>%L1 × %L2…</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <extracomment>What Undo takes back. %1 is a setting of the board.</extracomment>
        <translation>Alterar “%1”</translation>
    </message>
</context>
<context>
    <name>serpentine::RankingPage</name>
    <message>
        <source>&amp;Reset…</source>
        <translation>&amp;Zerar…</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Lista</translation>
    </message>
    <message>
        <source>Who leads</source>
        <translation>Quem lidera</translation>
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
        <translation>Partidas perdidas ou com ajuda não contam aqui.</translation>
    </message>
    <message>
        <source>Best games</source>
        <translation>Melhores partidas</translation>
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
        <translation>Melhores momentos</translation>
    </message>
    <message>
        <source>Missed Move</source>
        <translation>Chance perdida</translation>
    </message>
    <message>
        <source>One move back</source>
        <translation>Voltar uma jogada</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>Avançar uma jogada</translation>
    </message>
    <message>
        <source>Show the next of the best moments</source>
        <translation>Ver o próximo dos melhores momentos</translation>
    </message>
    <message>
        <source>Show the next missed move</source>
        <translation>Mostrar a próxima chance perdida</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidade</translation>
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
        <translation>Reproduzir</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>This replay has been changed. Its moves do not lead to its result.</source>
        <translation>Este replay foi alterado. As jogadas dele não levam ao resultado.</translation>
    </message>
</context>
<context>
    <name>serpentine::ReplayCaption</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrela</numerusform>
            <numerusform>%n estrelas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::ReplayController</name>
    <message>
        <source>Save Replay</source>
        <translation>Salvar replay</translation>
    </message>
    <message>
        <source>The replay was not saved.</source>
        <translation>O replay não foi salvo.</translation>
    </message>
    <message>
        <source>This replay cannot be played.</source>
        <translation>Não é possível reproduzir este replay.</translation>
    </message>
    <message>
        <source>Missed Move</source>
        <translation>Chance perdida</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Try Beat This first! After you have watched, playing this game counts as with help.</source>
        <translation>Tente Supere isto primeiro! Depois de assistir, esta partida conta como jogada com ajuda.</translation>
    </message>
    <message>
        <source>Looking for a better move…</source>
        <translation>Procurando uma jogada melhor…</translation>
    </message>
    <message>
        <source>No better move was found.</source>
        <translation>Nenhuma jogada melhor foi encontrada.</translation>
    </message>
    <message>
        <source>A bot</source>
        <translation>Um bot</translation>
    </message>
    <message>
        <source>just now</source>
        <translation>agora mesmo</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Não terminada</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln ponto</numerusform>
            <numerusform>%Ln pontos</numerusform>
        </translation>
    </message>
    <message>
        <source>Beat This</source>
        <extracomment>A button: play the same game, and try to do better.</extracomment>
        <translation>Supere isto</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <translation>Jogar daqui</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
</context>
<context>
    <name>serpentine::ReplayPlayer</name>
    <message>
        <source>One moment… %1%</source>
        <translation>Um momento… %1%</translation>
    </message>
</context>
<context>
    <name>serpentine::ResetDialog</name>
    <message>
        <source>Their stars and badges too</source>
        <translation>Também as estrelas e medalhas</translation>
    </message>
    <message>
        <source>Delete for &amp;good</source>
        <translation>Excluir para &amp;sempre</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zerar</translation>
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
        <translation>&amp;Zerar</translation>
    </message>
    <message>
        <source>Goes</source>
        <extracomment>&quot;Goes&quot; heads what will be deleted, and &quot;Stays&quot; what will be kept.</extracomment>
        <translation>Sai</translation>
    </message>
    <message>
        <source>Stays</source>
        <translation>Fica</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s), with their replays, records and streaks.</source>
        <translation>
            <numerusform>%Ln partida, com seu replay, recordes e sequências.</numerusform>
            <numerusform>%Ln partidas, com seus replays, recordes e sequências.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s), the boards that they open, and all badges.</source>
        <translation>
            <numerusform>%Ln estrela, os tabuleiros que ela abre e todas as medalhas.</numerusform>
            <numerusform>%Ln estrelas, os tabuleiros que elas abrem e todas as medalhas.</numerusform>
        </translation>
    </message>
    <message>
        <source>All badges.</source>
        <translation>Todas as medalhas.</translation>
    </message>
    <message>
        <source>Names, unfinished games, My Boards and the settings.</source>
        <translation>Os nomes, as partidas inacabadas, Meus tabuleiros e as configurações.</translation>
    </message>
    <message>
        <source>All that other players have.</source>
        <translation>Tudo o que é dos outros jogadores.</translation>
    </message>
    <message>
        <source>There are no games to delete.</source>
        <translation>Não há partidas para excluir.</translation>
    </message>
</context>
<context>
    <name>serpentine::ResizeDialog</name>
    <message>
        <source>Resize Board</source>
        <translation>Redimensionar tabuleiro</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Largura</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>&amp;Altura</translation>
    </message>
    <message>
        <source>Anchor</source>
        <extracomment>The corner or side at which the drawing stays.</extracomment>
        <translation>Âncora</translation>
    </message>
    <message>
        <source>What you have drawn stays at the anchor.</source>
        <translation>O que você desenhou fica junto à âncora.</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Superior esquerdo</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Superior</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Superior direito</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Esquerda</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Direita</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Inferior esquerdo</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Inferior</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Inferior direito</translation>
    </message>
</context>
<context>
    <name>serpentine::ResultView</name>
    <message>
        <source>You reached %L1% of the goal.</source>
        <translation>Você chegou a %L1% do objetivo.</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s).</source>
        <translation>
            <numerusform>%n estrela.</numerusform>
            <numerusform>%n estrelas.</numerusform>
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
        <translation>Verificando…</translation>
    </message>
    <message>
        <source>Previous Game</source>
        <translation>Partida anterior</translation>
    </message>
    <message>
        <source>Next Game</source>
        <translation>Próxima partida</translation>
    </message>
    <message>
        <source>Beat This</source>
        <translation>Supere isto</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Assistir</translation>
    </message>
    <message>
        <source>Game %L1 of %L2.</source>
        <translation>Partida %L1 de %L2.</translation>
    </message>
    <message>
        <source>Checked: this result is real.</source>
        <translation>Conferido: este resultado é real.</translation>
    </message>
    <message>
        <source>This result does not check out. The game does not end the way it says, or it needs a newer Serpentine.</source>
        <translation>Este resultado não confere. A partida não termina como diz, ou precisa de um Serpentine mais novo.</translation>
    </message>
    <message>
        <source>You can watch it once you have played.</source>
        <translation>Você poderá assistir depois de jogar.</translation>
    </message>
</context>
<context>
    <name>serpentine::SaveQueue</name>
    <message>
        <source>All that was waiting has now been saved.</source>
        <translation>Tudo o que estava pendente já foi salvo.</translation>
    </message>
    <message>
        <source>Your games and stars are not saved yet. %1 Serpentine will keep trying while it runs.</source>
        <translation>Suas partidas e estrelas ainda não foram salvas. %1 O Serpentine vai continuar tentando enquanto estiver aberto.</translation>
    </message>
</context>
<context>
    <name>serpentine::Saver</name>
    <message>
        <source>“%1” has been changed outside the editor. Saving here would replace those changes.</source>
        <translation>“%1” foi alterado fora do editor. Salvar aqui substituiria essas alterações.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Salvar como…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Substituir</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Save Board</source>
        <translation>Salvar tabuleiro</translation>
    </message>
    <message>
        <source>Save in My Boards</source>
        <translation>Salvar em Meus tabuleiros</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Título:</translation>
    </message>
    <message>
        <source>My Board</source>
        <translation>Meu tabuleiro</translation>
    </message>
    <message>
        <source>Title and author</source>
        <translation>Título e autor</translation>
    </message>
    <message>
        <source>“%1” could not be saved. Your work is still here.</source>
        <translation>Não foi possível salvar “%1”. Seu trabalho continua aqui.</translation>
    </message>
    <message>
        <source>Saved “%1”.</source>
        <translation>“%1” salvo.</translation>
    </message>
</context>
<context>
    <name>serpentine::ScoreChart</name>
    <message>
        <source>Chart of scores over time</source>
        <translation>Gráfico das pontuações ao longo do tempo</translation>
    </message>
    <message>
        <source>Play again to see a chart of your scores.</source>
        <translation>Jogue de novo para ver um gráfico dos seus pontos.</translation>
    </message>
    <message>
        <source>Each day against its score to beat</source>
        <translation>Cada dia contra sua marca a superar</translation>
    </message>
    <message>
        <source>Dots are games, and a line is the average.</source>
        <translation>Os pontos são partidas; a linha é a média.</translation>
    </message>
    <message>
        <source>%1 now averages %2.</source>
        <extracomment>A player and a score.</extracomment>
        <translation>A média de %1 agora é %2.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Best so far</source>
        <translation>Melhor marca</translation>
    </message>
</context>
<context>
    <name>serpentine::ScoresPage</name>
    <message>
        <source>View</source>
        <extracomment>The name of the row of tabs, for a screen reader.</extracomment>
        <translation>Visualização</translation>
    </message>
    <message>
        <source>My Shelf</source>
        <translation>Minha estante</translation>
    </message>
    <message>
        <source>Top Scores</source>
        <translation>Os melhores</translation>
    </message>
    <message>
        <source>All Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>&amp;Reset…</source>
        <translation>&amp;Zerar…</translation>
    </message>
    <message>
        <source>&amp;More</source>
        <translation>&amp;Mais</translation>
    </message>
    <message>
        <source>Save as a Spr&amp;eadsheet…</source>
        <translation>Salvar como &amp;planilha…</translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <translation>Fazer &amp;backup…</translation>
    </message>
    <message>
        <source>&amp;Restore from a Backup…</source>
        <translation>&amp;Restaurar de um backup…</translation>
    </message>
    <message>
        <source>&amp;Undo the Last Deletion</source>
        <translation>&amp;Desfazer a última exclusão</translation>
    </message>
    <message>
        <source>Make All Deletions &amp;Final…</source>
        <translation>Tornar as exclusões de&amp;finitivas…</translation>
    </message>
</context>
<context>
    <name>serpentine::ScreenKeeper</name>
    <message>
        <source>A game is running</source>
        <translation>Há uma partida em andamento</translation>
    </message>
</context>
<context>
    <name>serpentine::Screens</name>
    <message>
        <source>You finished “%1”!</source>
        <translation>Você terminou “%1”!</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Pontuações</translation>
    </message>
    <message>
        <source>The replay of this game cannot be read.</source>
        <translation>Não é possível ler o replay desta partida.</translation>
    </message>
    <message>
        <source>Rewards</source>
        <translation>Prêmios</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>My Boards</source>
        <translation>Meus tabuleiros</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>Medalhas</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Como jogar</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Colar</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Configurações</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <translation>Tela cheia</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Mais…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Sair</translation>
    </message>
    <message>
        <source>Looks</source>
        <extracomment>A button that leads to the snake&apos;s patterns and fruit.</extracomment>
        <translation>Visual</translation>
    </message>
    <message>
        <source>Make a board that gets new gems in the Editor, and you will find it here.</source>
        <translation>Crie no Editor um tabuleiro que receba gemas novas e ele aparecerá aqui.</translation>
    </message>
    <message>
        <source>That could not be done.</source>
        <translation>Não foi possível fazer isso.</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Diário</translation>
    </message>
    <message>
        <source>The End</source>
        <translation>O final</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Pacote</translation>
    </message>
    <message>
        <source>You did it!</source>
        <translation>Você conseguiu!</translation>
    </message>
    <message>
        <source>That was the last board. Well done!</source>
        <translation>Esse foi o último tabuleiro. Muito bem!</translation>
    </message>
    <message>
        <source>Send My Result</source>
        <translation>Enviar meu resultado</translation>
    </message>
    <message>
        <source>All Boards</source>
        <translation>Tabuleiros</translation>
    </message>
    <message>
        <source>A Challenge</source>
        <translation>Um desafio</translation>
    </message>
    <message>
        <source>You cannot join with this.</source>
        <translation>Não dá para entrar com isto.</translation>
    </message>
    <message>
        <source>You are in this game already.</source>
        <translation>Você já está neste jogo.</translation>
    </message>
    <message>
        <source>Play Together</source>
        <translation>Jogar juntos</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Sala</translation>
    </message>
    <message>
        <source>This board cannot be played together.</source>
        <translation>Não dá para jogar juntos neste tabuleiro.</translation>
    </message>
    <message>
        <source>It needs room for two to play. The Editor shows what is wrong.</source>
        <translation>Ele precisa de espaço para dois. O Editor mostra o que há de errado.</translation>
    </message>
    <message>
        <source>The computer was too busy, so the game has been paused.</source>
        <translation>O computador estava muito ocupado, por isso a partida foi pausada.</translation>
    </message>
</context>
<context>
    <name>serpentine::SearchBar</name>
    <message>
        <source>Find a mode, board or player</source>
        <translation>Modo, tabuleiro ou jogador</translation>
    </message>
    <message>
        <source>Mine</source>
        <extracomment>A filter: only my games.</extracomment>
        <translation>Minhas</translation>
    </message>
    <message>
        <source>Won</source>
        <extracomment>A filter: only games that were won.</extracomment>
        <translation>Vitórias</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>7 dias</translation>
    </message>
</context>
<context>
    <name>serpentine::SeatGrid</name>
    <message>
        <source>Who is watching</source>
        <translation>Quem está assistindo</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Sit down</source>
        <translation>Sentar</translation>
    </message>
    <message>
        <source>Add someone at this computer</source>
        <translation>Pôr mais alguém aqui</translation>
    </message>
    <message numerus="yes">
        <source>%n are watching</source>
        <translation>
            <numerusform>%n pessoa assiste</numerusform>
            <numerusform>%n pessoas assistem</numerusform>
        </translation>
    </message>
    <message>
        <source>Watching: %1</source>
        <translation>Assistindo: %1</translation>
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
        <translation>A postos</translation>
    </message>
    <message>
        <source>Booster: %1</source>
        <translation>Poder: %1</translation>
    </message>
    <message>
        <source>Leave This Seat</source>
        <translation>Deixar este lugar</translation>
    </message>
    <message>
        <source>Change My Look</source>
        <translation>Mudar meu visual</translation>
    </message>
    <message>
        <source>Only Watch</source>
        <translation>Só assistir</translation>
    </message>
    <message>
        <source>Play Too</source>
        <translation>Jogar também</translation>
    </message>
    <message>
        <source>Add %1</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>Pôr %1</translation>
    </message>
    <message>
        <source>Add a Guest</source>
        <translation>Pôr um convidado</translation>
    </message>
    <message>
        <source>Take Out the Last One Added Here</source>
        <translation>Tirar o último que entrou aqui</translation>
    </message>
    <message>
        <source>Remove %1 from this game?</source>
        <translation>Tirar %1 deste jogo?</translation>
    </message>
    <message>
        <source>Their invite stops working, and you get a new one for everyone else.</source>
        <translation>O convite dessa pessoa deixa de valer, e você ganha um novo para os outros.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Tirar</translation>
    </message>
    <message>
        <source>Remove %1…</source>
        <translation>Tirar %1…</translation>
    </message>
</context>
<context>
    <name>serpentine::SeedDialog</name>
    <message>
        <source>Play a Game Number</source>
        <translation>Jogar um número de partida</translation>
    </message>
    <message>
        <source>The same as this game</source>
        <translation>O mesmo desta partida</translation>
    </message>
    <message>
        <source>A whole number</source>
        <translation>Um número inteiro</translation>
    </message>
    <message>
        <source>Game number</source>
        <translation>Número da partida</translation>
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
        <translation>Posição</translation>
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
        <translation>Inverter</translation>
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
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Recortar</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Colar</translation>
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
        <translation>Igual ao computador</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Escuro</translation>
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
        <translation>Animações</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lentas</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normais</translation>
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
        <translation>Desativada</translation>
    </message>
    <message>
        <source>Zen only</source>
        <translation>Só no Zen</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Em toda parte</translation>
    </message>
</context>
<context>
    <name>serpentine::SettingsDialog</name>
    <message>
        <source>Put every setting back as it was at first, the keys too?</source>
        <translation>Deixar todas as configurações como no começo, até as teclas?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Reset Settings</source>
        <translation>Redefinir tudo</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Configurações</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Geral</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>Of the keyboard.</extracomment>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Som</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Backup</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Reduzir movimento</translation>
    </message>
    <message>
        <source>Sound volume</source>
        <translation>Volume do som</translation>
    </message>
    <message>
        <source>Music volume</source>
        <translation>Volume da música</translation>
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
        <translation>Copiar mensagem</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagem</translation>
    </message>
    <message>
        <source>Clip</source>
        <extracomment>A short moving picture of a game.</extracomment>
        <translation>Clipe</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Arquivo</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartilhar</translation>
    </message>
    <message>
        <source>Getting it ready…</source>
        <translation>Preparando…</translation>
    </message>
    <message>
        <source>Save a picture that has the game in it</source>
        <translation>Salvar uma imagem com o jogo dentro</translation>
    </message>
    <message>
        <source>A short moving picture of the game</source>
        <translation>Uma imagem animada e curta da partida</translation>
    </message>
    <message>
        <source>Save a file</source>
        <translation>Salvar um arquivo</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>There is no saved game to send. Play again, and then share it.</source>
        <translation>Não há partida salva para enviar. Jogue de novo e depois compartilhe.</translation>
    </message>
    <message>
        <source>Send it to a friend as a message, a picture or a file.</source>
        <translation>Envie a alguém como mensagem, imagem ou arquivo.</translation>
    </message>
    <message>
        <source>The editor can show you why.</source>
        <translation>O editor pode mostrar o motivo.</translation>
    </message>
    <message>
        <source>Copied! Now paste it into a chat or an email.</source>
        <translation>Copiado! Agora cole em uma conversa ou em um e-mail.</translation>
    </message>
    <message>
        <source>Saved “%1”. In a chat, send it as a file.</source>
        <translation>“%1” foi salvo. Em uma conversa, envie como arquivo.</translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>Não foi possível salvar “%1”.</translation>
    </message>
    <message>
        <source>A Daily gets its clip once its day is over.</source>
        <translation>Um Diário ganha seu clipe quando o dia dele acaba.</translation>
    </message>
    <message>
        <source>Send it to a friend as a message, a picture, a clip or a file.</source>
        <translation>Envie a alguém como mensagem, imagem, clipe ou arquivo.</translation>
    </message>
    <message>
        <source>No clip was saved.</source>
        <translation>Nenhum clipe foi salvo.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Making the clip…</source>
        <translation>Criando o clipe…</translation>
    </message>
    <message>
        <source>Making the clip… %L1%</source>
        <translation>Criando o clipe… %L1%</translation>
    </message>
    <message>
        <source>Saved “%1”. Drop it into a chat, and it plays.</source>
        <translation>“%1” foi salvo. Solte-o em uma conversa e ele toca.</translation>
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
        <translation>Termine uma partida para começar sua estante.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln recorde</numerusform>
            <numerusform>%Ln recordes</numerusform>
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
            <numerusform>Sequência: %n dia</numerusform>
            <numerusform>Sequência: %n dias</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::SidePanel</name>
    <message numerus="yes">
        <source>%n star(s) within reach</source>
        <translation>
            <numerusform>%n estrela ao seu alcance</numerusform>
            <numerusform>%n estrelas ao seu alcance</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::Sidebar</name>
    <message>
        <source>Panels</source>
        <translation>Painéis</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Propriedades</translation>
    </message>
    <message>
        <source>Check</source>
        <extracomment>A tab, with the result of checking the board.</extracomment>
        <translation>Análise</translation>
    </message>
    <message>
        <source>Check (%L1)</source>
        <translation>Análise (%L1)</translation>
    </message>
</context>
<context>
    <name>serpentine::SingleInstance</name>
    <message>
        <source>Another window is using %1, and does not answer.</source>
        <translation>Outra janela está usando %1 e não responde.</translation>
    </message>
</context>
<context>
    <name>serpentine::SnakeStage</name>
    <message>
        <source>Speed</source>
        <translation>Velocidade</translation>
    </message>
    <message>
        <source>The exit is open.</source>
        <translation>A saída está aberta.</translation>
    </message>
    <message>
        <source>Eat the fruit to grow. Do not hit a wall or your own body.</source>
        <translation>Coma frutas para crescer. Não bata na parede nem no seu corpo.</translation>
    </message>
</context>
<context>
    <name>serpentine::SoundControls</name>
    <message>
        <source>Sound volume</source>
        <translation>Volume do som</translation>
    </message>
    <message>
        <source>Music volume</source>
        <translation>Volume da música</translation>
    </message>
</context>
<context>
    <name>serpentine::SplitClock</name>
    <message>
        <source>Clock in Classic and Walled</source>
        <translation>Relógio no Clássico e no Murado</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Sem relógio</translation>
    </message>
    <message>
        <source>Race the clock</source>
        <translation>Contra o relógio</translation>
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
        <translation>recorde %1</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Best time!</source>
        <translation>Melhor tempo!</translation>
    </message>
</context>
<context>
    <name>serpentine::Stage</name>
    <message>
        <source>Finish this game? It cannot be continued afterwards.</source>
        <translation>Encerrar esta partida? Depois não será possível continuá-la.</translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>A button that ends the game now.</extracomment>
        <translation>Encerrar</translation>
    </message>
</context>
<context>
    <name>serpentine::StageView</name>
    <message>
        <source>Board</source>
        <translation>Tabuleiro</translation>
    </message>
</context>
<context>
    <name>serpentine::StandingList</name>
    <message>
        <source>Who leads</source>
        <translation>Quem lidera</translation>
    </message>
    <message>
        <source>%1 against %2: %3 won, %4 lost</source>
        <extracomment>Two players, and how many games the first has won and lost.</extracomment>
        <translation>%1 contra %2. Vitórias: %3. Derrotas: %4</translation>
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
        <translation>Ele foi mantido como %1.</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Isso não pode ser desfeito.</translation>
    </message>
    <message numerus="yes">
        <source>You can undo this for %n day(s).</source>
        <translation>
            <numerusform>Você pode desfazer isso por %n dia.</numerusform>
            <numerusform>Você pode desfazer isso por %n dias.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no deletion to undo.</source>
        <translation>Não há exclusão para desfazer.</translation>
    </message>
    <message>
        <source>There is no file named %1.</source>
        <translation>Não existe um arquivo chamado %1.</translation>
    </message>
    <message>
        <source>It is the score history itself.</source>
        <translation>É o próprio histórico de pontuações.</translation>
    </message>
    <message>
        <source>Some of its players, boards or unfinished games could not be read.</source>
        <translation>Não foi possível ler alguns jogadores, tabuleiros ou partidas inacabadas dele.</translation>
    </message>
    <message>
        <source>%1 could not be deleted.</source>
        <translation>Não foi possível excluir %1.</translation>
    </message>
    <message>
        <source>Other games may be lost.</source>
        <translation>Outras partidas podem ter se perdido.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could not be read.</source>
        <translation>
            <numerusform>Não foi possível ler %Ln partida.</numerusform>
            <numerusform>Não foi possível ler %Ln partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>No game is lost.</source>
        <translation>Nenhuma partida se perdeu.</translation>
    </message>
    <message numerus="yes">
        <source>%1 is damaged. %Ln game(s) in it could be read.</source>
        <translation>
            <numerusform>%1 está danificado. Foi possível ler %Ln partida.</numerusform>
            <numerusform>%1 está danificado. Foi possível ler %Ln partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Player</source>
        <extracomment>The name of the first player, until they choose one.</extracomment>
        <translation>Jogador</translation>
    </message>
    <message>
        <source>This folder cannot be read.</source>
        <translation>Não é possível ler esta pasta.</translation>
    </message>
    <message>
        <source>Its name is not UTF-8 text. Please rename it.</source>
        <translation>O nome dele não é um texto UTF-8. Renomeie-o.</translation>
    </message>
    <message>
        <source>%1 is not in the backup. %2</source>
        <translation>%1 não está no backup. %2</translation>
    </message>
    <message>
        <source>The score history was damaged. It has been kept as %1.</source>
        <translation>O histórico de pontuações estava danificado. Ele foi mantido como %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could be carried over into a new one.</source>
        <translation>
            <numerusform>Foi possível passar %Ln partida para um novo.</numerusform>
            <numerusform>Foi possível passar %Ln partidas para um novo.</numerusform>
        </translation>
    </message>
    <message>
        <source>The score history was missing or empty. Players and stars have been brought back from its latest backup.</source>
        <translation>O histórico de pontuações tinha sumido ou estava vazio. Os jogadores e as estrelas foram trazidos do último backup.</translation>
    </message>
    <message>
        <source>The file with the stars was damaged. It has been kept as %1. The stars of all stored games have been given back.</source>
        <translation>O arquivo das estrelas estava danificado. Ele foi guardado como %1. As estrelas de todas as partidas guardadas foram devolvidas.</translation>
    </message>
    <message>
        <source>The name “%1” is taken.</source>
        <translation>O nome “%1” já está em uso.</translation>
    </message>
    <message>
        <source>There is no player named “%1”.</source>
        <translation>Não há jogador chamado “%1”.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be created.</source>
        <translation>Não é possível criar a pasta %1.</translation>
    </message>
</context>
<context>
    <name>serpentine::StoreKeeper</name>
    <message>
        <source>The score history is being brought up to date.</source>
        <translation>O histórico de pontuações está sendo atualizado.</translation>
    </message>
    <message>
        <source>The score history could not be brought up to date, and is as it was. %1</source>
        <translation>Não foi possível atualizar o histórico de pontuações, que continua como estava. %1</translation>
    </message>
</context>
<context>
    <name>serpentine::TabStrip</name>
    <message>
        <source>Open boards</source>
        <translation>Tabuleiros abertos</translation>
    </message>
    <message>
        <source>%1, not saved</source>
        <translation>%1, não salvo</translation>
    </message>
</context>
<context>
    <name>serpentine::TimeWords</name>
    <message>
        <source>today, %1</source>
        <extracomment>%1 is a time.</extracomment>
        <translation>hoje, %1</translation>
    </message>
    <message>
        <source>yesterday, %1</source>
        <translation>ontem, %1</translation>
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
        <translation>Voltar</translation>
    </message>
</context>
<context>
    <name>serpentine::Together</name>
    <message>
        <source>The game could not be opened.</source>
        <translation>Não foi possível criar o jogo.</translation>
    </message>
    <message>
        <source>Your game went wrong for a moment, and was put right.</source>
        <translation>Seu jogo ficou diferente dos outros e já foi corrigido.</translation>
    </message>
    <message>
        <source>%1 wants to join.</source>
        <translation>%1 quer entrar.</translation>
    </message>
    <message>
        <source>%1 has joined.</source>
        <translation>%1 entrou.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 saiu.</translation>
    </message>
    <message>
        <source>You are the host. If you leave, the game ends for everyone.</source>
        <translation>O jogo está no seu computador. Se você sair, ele acaba para todos.</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Ficar</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Sair</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Convidado</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for %n more player(s).</source>
        <translation>
            <numerusform>Falta %n jogador.</numerusform>
            <numerusform>Faltam %n jogadores.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 starts the game.</source>
        <translation>%1 começa o jogo.</translation>
    </message>
</context>
<context>
    <name>serpentine::UnfinishedGames</name>
    <message>
        <source>It is no longer there.</source>
        <translation>Ela não está mais lá.</translation>
    </message>
</context>
<context>
    <name>serpentine::UpgradeBar</name>
    <message>
        <source>Bringing your scores up to date. You can play meanwhile.</source>
        <translation>Atualizando suas pontuações. Enquanto isso, você pode jogar.</translation>
    </message>
</context>
<context>
    <name>serpentine::VariantsPage</name>
    <message>
        <source>Surprise Me</source>
        <translation>Surpreenda-me</translation>
    </message>
    <message>
        <source>No Twists</source>
        <translation>Nenhuma</translation>
    </message>
    <message>
        <source>Play Walled</source>
        <translation>Jogar Murado</translation>
    </message>
    <message>
        <source>Play Classic</source>
        <translation>Jogar Clássico</translation>
    </message>
</context>
</TS>
