<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja">
<context>
    <name>BalanceAdvice</name>
    <message>
        <source>The goal cannot be met.</source>
        <translation>この目標は達成できません。</translation>
    </message>
    <message>
        <source>One way out: %1</source>
        <extracomment>%1 is a remedy, such as &quot;Remove the goal&quot;.</extracomment>
        <translation>解決のしかた：%1</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>ボット</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>クリア数</translation>
    </message>
    <message>
        <source>Moves needed</source>
        <translation>必要な回数</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1／%L2</translation>
    </message>
    <message>
        <source>The list shows what a win usually takes. Four wins in five lie between the two numbers.</source>
        <translation>クリアまでに動かす回数のめやすです。クリアの8割が、2つの数の間におさまります。</translation>
    </message>
    <message>
        <source>It is not easy with any limit, because games are lost in other ways too.</source>
        <translation>ほかの理由で失敗することもあるので、上限を変えてもかんたんにはなりません。</translation>
    </message>
    <message numerus="yes">
        <source>A limit of %Ln move(s), with two stars in %L1 and three in %L2.</source>
        <translation>
            <numerusform>動かせるのは%Ln回まで。%L1回以内で星2つ、%L2回以内で星3つです。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Belongings</name>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>ゲーム%Ln件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>星%Ln個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln badge(s)</source>
        <translation>
            <numerusform>バッジ%Ln個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unfinished game(s)</source>
        <translation>
            <numerusform>中断データ%Ln件</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is back.</source>
        <extracomment>%1 is a player who had been removed.</extracomment>
        <translation>%1が戻りました。</translation>
    </message>
    <message>
        <source>%1 is back, with %2.</source>
        <extracomment>%1 is a player, and %2 a list such as &quot;3 games and 5 stars&quot;.</extracomment>
        <translation>%1が、%2といっしょに戻りました。</translation>
    </message>
    <message>
        <source>%1 got back some progress.</source>
        <translation>%1の進みぐあいが一部戻りました。</translation>
    </message>
    <message>
        <source>%1 got back %2.</source>
        <extracomment>%1 is a player, and %2 a list such as &quot;3 games and 5 stars&quot;.</extracomment>
        <translation>%1の%2が戻りました。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s) came back.</source>
        <translation>
            <numerusform>プレイヤー%Ln人が戻りました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s) got back %1.</source>
        <translation>
            <numerusform>プレイヤー%Ln人の%1が戻りました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) without a name came back.</source>
        <translation>
            <numerusform>名前のないゲーム%Ln件が戻りました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) from My Boards</source>
        <translation>
            <numerusform>マイステージのファイル%Ln個</numerusform>
        </translation>
    </message>
    <message>
        <source>the settings</source>
        <extracomment>The last item in the list of what a backup holds.</extracomment>
        <translation>設定</translation>
    </message>
    <message>
        <source>The backup holds %1.</source>
        <extracomment>%1 is a list such as &quot;3 games and the settings&quot;.</extracomment>
        <translation>バックアップには%1が入っています。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>プレイヤー%Ln人</numerusform>
        </translation>
    </message>
    <message>
        <source>The backup for %1 holds %2.</source>
        <extracomment>%1 is names or &quot;5 players&quot;, and %2 a list such as &quot;3 games and the settings&quot;.</extracomment>
        <translation>%1のバックアップには%2が入っています。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) came back to My Boards.</source>
        <translation>
            <numerusform>マイステージにファイル%Ln個が戻りました。</numerusform>
        </translation>
    </message>
    <message>
        <source>The settings are back.</source>
        <translation>設定が戻りました。</translation>
    </message>
    <message>
        <source>All of that is here already.</source>
        <translation>どれもすでにここにあります。</translation>
    </message>
</context>
<context>
    <name>BoardFile</name>
    <message>
        <source>It is a replay, not a board.</source>
        <translation>これはステージではなく、リプレイです。</translation>
    </message>
    <message>
        <source>It is not a board: it has no code, and no line such as “%1” or “%2”.</source>
        <translation>これはステージではありません。コードも、「%1」や「%2」のような行もありません。</translation>
    </message>
    <message>
        <source>It is a pack, not a single board.</source>
        <translation>これは1つのステージではなく、パックです。</translation>
    </message>
    <message>
        <source>It can be saved only as a “.%1” file.</source>
        <translation>「.%1」ファイルとしてしか保存できません。</translation>
    </message>
    <message>
        <source>A pack holds at most %L1 boards.</source>
        <translation>パックに入るステージは%L1個までです。</translation>
    </message>
    <message>
        <source>It would be larger than the limit of %1.</source>
        <translation>サイズが上限の%1をこえてしまいます。</translation>
    </message>
</context>
<context>
    <name>Boards</name>
    <message>
        <source>Meadow</source>
        <extracomment>The title of a Snake arena.</extracomment>
        <translation>原っぱ</translation>
    </message>
    <message>
        <source>Eat the fruit! Go off one edge, and you come back on the other side.</source>
        <translation>フルーツを食べよう！ふちから出ると、反対側から戻ってくるよ。</translation>
    </message>
    <message>
        <source>Rabbit Holes</source>
        <translation>ウサギの穴</translation>
    </message>
    <message>
        <source>Dive into a portal, and pop out of its twin on the other side of the wall.</source>
        <translation>ワープに飛びこむと、カベの向こうのもう片方から出てくるよ。</translation>
    </message>
    <message>
        <source>Harvest</source>
        <translation>実りの秋</translation>
    </message>
    <message>
        <source>Fruit everywhere! A golden one is worth five points, but it soon goes away.</source>
        <translation>フルーツがいっぱい！金のフルーツは5点だけど、すぐに消えちゃう。</translation>
    </message>
    <message>
        <source>Table for Two</source>
        <translation>ふたりでごはん</translation>
    </message>
    <message>
        <source>Meet Ziggy, who loves to zigzag. There is fruit for you both, so do not bump.</source>
        <translation>ジグザグ大好きなジグが登場。フルーツはふたり分あるから、ぶつからないでね。</translation>
    </message>
    <message>
        <source>Kite Hill</source>
        <translation>たこあげの丘</translation>
    </message>
    <message>
        <source>This fruit can fly! Get close, and it stops to look at you.</source>
        <translation>このフルーツは飛ぶよ！近づくと、止まってこっちを見るんだ。</translation>
    </message>
    <message>
        <source>Munch&apos;s Lunch</source>
        <translation>モグのもぐもぐ</translation>
    </message>
    <message>
        <source>Hungry Munch is on the way! Have more points than Munch when the moves run out.</source>
        <translation>はらぺこのモグが来るよ！歩数がなくなるとき、モグより点が多ければ勝ち。</translation>
    </message>
    <message>
        <source>The First Gate</source>
        <translation>はじめての門</translation>
    </message>
    <message>
        <source>Run over a switch to open the doors. Eat five fruit, then leave by the chequered exit.</source>
        <translation>スイッチの上を通るとドアが開くよ。フルーツを5個食べて、チェック柄の出口へ。</translation>
    </message>
    <message>
        <source>Sentry Go</source>
        <translation>見はり番</translation>
    </message>
    <message>
        <source>Patrols march up and down the striped paths. Cross behind them.</source>
        <translation>しまもようの道を見はりが行ったり来たり。後ろをわたろう。</translation>
    </message>
    <message>
        <source>Lost Keys</source>
        <translation>なくしたカギ</translation>
    </message>
    <message>
        <source>The fruit is locked up. Fetch the key first, and then go and eat.</source>
        <translation>フルーツにカギがかかってる。先にカギを取ってから食べに行こう。</translation>
    </message>
    <message>
        <source>Fireflies</source>
        <translation>ホタル</translation>
    </message>
    <message>
        <source>In the fog, you see only what is near. Follow the glow of the fruit.</source>
        <translation>きりの中では近くしか見えない。フルーツの光をたどろう。</translation>
    </message>
    <message>
        <source>Toadstool Wood</source>
        <translation>毒キノコの森</translation>
    </message>
    <message>
        <source>A toadstool grows near each fruit. Eat the fruit, and never the toadstool!</source>
        <translation>フルーツのそばには毒キノコ。食べていいのはフルーツだけ！</translation>
    </message>
    <message>
        <source>Fang&apos;s Den</source>
        <translation>ガブのすみか</translation>
    </message>
    <message>
        <source>Fang tries to get in your way. Eat four fruit, and stay alive until the moves run out.</source>
        <translation>ガブがじゃまをしてくるよ。フルーツを4個食べて、歩数がなくなるまで生き残ろう。</translation>
    </message>
    <message>
        <source>Standing Stones</source>
        <translation>ならんだ石</translation>
    </message>
    <message>
        <source>The stones are hard. Steer round them.</source>
        <translation>石はかたいよ。よけて進もう。</translation>
    </message>
    <message>
        <source>Hopscotch</source>
        <translation>けんけんぱ</translation>
    </message>
    <message>
        <source>Fruit grows in pairs here. Eat one, and you hop to the other.</source>
        <translation>ここのフルーツは2個で1組。片方を食べると、もう片方へジャンプ。</translation>
    </message>
    <message>
        <source>Walled Garden</source>
        <translation>かこいの庭</translation>
    </message>
    <message>
        <source>Go out by one gap in the wall, and come back in by the gap across from it.</source>
        <translation>カベのすき間から出ると、向かいのすき間から戻ってくるよ。</translation>
    </message>
    <message>
        <source>Orchard</source>
        <translation>果樹園</translation>
    </message>
    <message>
        <source>You are quicker here. Two fruit grow among the trees, so go for the nearer one.</source>
        <translation>ここではスピードアップ。木の間にフルーツが2個実るから、近いほうをねらおう。</translation>
    </message>
    <message>
        <source>See-Saw</source>
        <translation>シーソー</translation>
    </message>
    <message>
        <source>The switch opens one wing and shuts the other.</source>
        <translation>スイッチで片側が開いて、もう片側が閉じるよ。</translation>
    </message>
    <message>
        <source>Ivy&apos;s Garden</source>
        <translation>ツタコの庭</translation>
    </message>
    <message>
        <source>Ivy creeps along the walls. Stay in the middle, and get more points than Ivy.</source>
        <translation>ツタコはカベぞいを進むよ。真ん中にいて、ツタコより多く点をとろう。</translation>
    </message>
    <message>
        <source>Looking Glass</source>
        <translation>かがみの部屋</translation>
    </message>
    <message>
        <source>The two rooms are just alike. Cross by a gap, or jump through a portal.</source>
        <translation>そっくりな部屋が2つ。すき間を通るか、ワープで行き来しよう。</translation>
    </message>
    <message>
        <source>Night Watch</source>
        <translation>夜の見回り</translation>
    </message>
    <message>
        <source>Patrols go to and fro. Never run into one; your body turns them back.</source>
        <translation>見はりが行ったり来たり。頭からぶつかっちゃだめ。体に当たると引き返すよ。</translation>
    </message>
    <message>
        <source>Two Rivers</source>
        <translation>ふたつの川</translation>
    </message>
    <message>
        <source>Cross each river at its gap, or go off the edge to get round it.</source>
        <translation>川はすき間でわたるか、ふちから出て回りこもう。</translation>
    </message>
    <message>
        <source>Stepping Stones</source>
        <translation>飛び石</translation>
    </message>
    <message>
        <source>The way round is long. Go into one fruit, and come out of its twin.</source>
        <translation>回り道は遠いよ。フルーツに入って、もう片方から出よう。</translation>
    </message>
    <message>
        <source>Uninvited Guest</source>
        <translation>まねかれざる客</translation>
    </message>
    <message>
        <source>Another snake wants your fruit. If it crashes, it leaves some behind.</source>
        <translation>ほかのヘビもフルーツをねらってる。相手がミスすると、少し落としていくよ。</translation>
    </message>
    <message>
        <source>Lightning Lane</source>
        <translation>いなずま通り</translation>
    </message>
    <message>
        <source>Ziggy loses time on every bend. Run straight to the fruit, and get more points.</source>
        <translation>ジグは曲がるたびに時間をロス。まっすぐフルーツへ走って、点で勝とう。</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>十字路</translation>
    </message>
    <message>
        <source>Four roads meet at the stone. Keep to the wide roads, and turn early.</source>
        <translation>4本の道が石のところで交わるよ。広い道を進んで、早めに曲がろう。</translation>
    </message>
    <message>
        <source>Airlock</source>
        <translation>エアロック</translation>
    </message>
    <message>
        <source>Each switch opens the door ahead and shuts the one behind. Be out in time.</source>
        <translation>スイッチで前のドアが開き、後ろのドアが閉じるよ。おくれずに脱出しよう。</translation>
    </message>
    <message>
        <source>Rush Hour</source>
        <translation>大じゅうたい</translation>
    </message>
    <message>
        <source>The fruit grows on both sides of the road. Look for a gap in the traffic.</source>
        <translation>フルーツは道の両側に実るよ。流れの切れ目をさがそう。</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>砂時計</translation>
    </message>
    <message>
        <source>Squeeze through the middle, or take the portal. A slow-down gives you time to think.</source>
        <translation>真ん中をすりぬけるか、ワープを使おう。スローを取れば考える時間ができるよ。</translation>
    </message>
    <message>
        <source>The Gauntlet</source>
        <translation>試練の道</translation>
    </message>
    <message>
        <source>Four halls, all of them guarded. There is time to dodge, but be quick.</source>
        <translation>4つの広間すべてに見はりがいるよ。よけるひまはあるけど、急いでね。</translation>
    </message>
    <message>
        <source>Duke&apos;s Hill</source>
        <translation>トノの丘</translation>
    </message>
    <message>
        <source>Duke guards the middle. Eat your fruit round the outside, then slip past to the exit.</source>
        <translation>トノが真ん中を守ってる。外側でフルーツを食べてから、すりぬけて出口へ。</translation>
    </message>
    <message>
        <source>Lantern Walk</source>
        <translation>ちょうちん散歩</translation>
    </message>
    <message>
        <source>You see only what is near. Eat eight fruit, then find the exit in the far corner.</source>
        <translation>近くしか見えないよ。フルーツを8個食べて、向こうのすみの出口をさがそう。</translation>
    </message>
    <message>
        <source>Twin Lakes</source>
        <translation>ふたごの湖</translation>
    </message>
    <message>
        <source>Only the portals join the two lakes. Line up before you dive.</source>
        <translation>2つの湖をつなぐのはワープだけ。向きを合わせて飛びこもう。</translation>
    </message>
    <message>
        <source>Butterfly Garden</source>
        <translation>チョウの庭</translation>
    </message>
    <message>
        <source>The fruit has wings. It hovers once you are close, so cut it off.</source>
        <translation>フルーツにつばさがあるよ。近づくと止まるから、先回りしよう。</translation>
    </message>
    <message>
        <source>Will-o&apos;-the-Wisp</source>
        <translation>きつね火</translation>
    </message>
    <message>
        <source>These portals can drop you anywhere. Be ready to turn!</source>
        <translation>このワープはどこに出るかわからない。すぐ曲がれるようにね！</translation>
    </message>
    <message>
        <source>Fairy Ring</source>
        <translation>ようせいの輪</translation>
    </message>
    <message>
        <source>Eight fruit at once, each with a deadly toadstool. Pick a quick way through.</source>
        <translation>フルーツが一度に8個、どれも毒キノコつき。近道を見つけて進もう。</translation>
    </message>
    <message>
        <source>Hide and Seek</source>
        <translation>かくれんぼ</translation>
    </message>
    <message>
        <source>Fang is looking for you, but cannot see far in the fog. Ivy hides by the walls.</source>
        <translation>ガブがさがしているけど、きりで遠くは見えないよ。ツタコはカベぎわにかくれてる。</translation>
    </message>
    <message>
        <source>Tripwire</source>
        <translation>わなの糸</translation>
    </message>
    <message>
        <source>Cross the middle, and every block trades places with a gap.</source>
        <translation>真ん中を横切ると、ブロックとすき間がぜんぶ入れかわるよ。</translation>
    </message>
    <message>
        <source>Four Chambers</source>
        <translation>4つの部屋</translation>
    </message>
    <message>
        <source>Gaps lead up and down. Portals lead left and right.</source>
        <translation>上下へはすき間から。左右へはワープで。</translation>
    </message>
    <message>
        <source>Locksmith</source>
        <translation>カギ屋さん</translation>
    </message>
    <message>
        <source>Each fruit needs its key. The switches join the rooms either across or down.</source>
        <translation>どのフルーツにもカギがいるよ。スイッチで部屋が横かたてにつながるんだ。</translation>
    </message>
    <message>
        <source>Cloister</source>
        <translation>中庭の小道</translation>
    </message>
    <message>
        <source>A path runs round the yard, with a way in on every side.</source>
        <translation>中庭をぐるりと道がかこんでいて、四方に入口があるよ。</translation>
    </message>
    <message>
        <source>Hold the Door</source>
        <translation>ドアが閉まります</translation>
    </message>
    <message>
        <source>These doors swing back after 16 moves. Press, then run.</source>
        <translation>このドアは16歩で元に戻るよ。おしたら走れ！</translation>
    </message>
    <message>
        <source>Fang at the Gate</source>
        <translation>門の前のガブ</translation>
    </message>
    <message>
        <source>Fang follows you everywhere. Slam the doors to get away, eat six fruit, and stay alive.</source>
        <translation>ガブがどこまでも追ってくる。ドアを閉めてにげ、フルーツを6個食べて生き残ろう。</translation>
    </message>
    <message>
        <source>Two Heads</source>
        <translation>ふたつの頭</translation>
    </message>
    <message>
        <source>Each fruit makes your tail your head. Mind where you leave it.</source>
        <translation>食べるたびに、しっぽが頭になるよ。しっぽの場所に気をつけて。</translation>
    </message>
    <message>
        <source>Wild Geese</source>
        <translation>わたり鳥</translation>
    </message>
    <message>
        <source>Fly between the geese, and keep out from under their wings.</source>
        <translation>鳥たちの間をぬけよう。つばさの下には入らないでね。</translation>
    </message>
    <message>
        <source>Rockfall</source>
        <translation>落石注意</translation>
    </message>
    <message>
        <source>Each fruit brings down a stone. The open field will not stay open.</source>
        <translation>食べるたびに石が落ちてくるよ。広い野原も今のうちだけ。</translation>
    </message>
    <message>
        <source>Waterfall</source>
        <translation>滝</translation>
    </message>
    <message>
        <source>The portals at the bottom work only one way. They lift you back to the top.</source>
        <translation>下のワープは片道だよ。一番上まで運んでくれる。</translation>
    </message>
    <message>
        <source>Home Ground</source>
        <translation>わが家の庭</translation>
    </message>
    <message>
        <source>A careful rival has far to come. Build a lead, then keep it from the fruit.</source>
        <translation>しっかり者のライバルは遠くから来るよ。先にリードして、あとはフルーツを守ろう。</translation>
    </message>
    <message>
        <source>Double Trouble</source>
        <translation>おさわがせコンビ</translation>
    </message>
    <message>
        <source>Ziggy dances about, and Duke keeps to the middle. Go round them, and get the most points.</source>
        <translation>ジグはおどり回り、トノは真ん中にいるよ。うまくよけて、一番多く点をとろう。</translation>
    </message>
    <message>
        <source>Still Water</source>
        <translation>水かがみ</translation>
    </message>
    <message>
        <source>Your reflection has walls of its own. They stand opposite your striped squares.</source>
        <translation>分身には分身のカベがあるよ。しまもようのマスの反対側に立っているんだ。</translation>
    </message>
    <message>
        <source>Compass Rose</source>
        <translation>らしんばん</translation>
    </message>
    <message>
        <source>Each portal throws you right across the compass.</source>
        <translation>ワープに入ると、らしんばんの反対側へひとっ飛び。</translation>
    </message>
    <message>
        <source>Shed Skin</source>
        <translation>ぬけがら</translation>
    </message>
    <message>
        <source>You start out long. Grab a shrink to make your tail shorter.</source>
        <translation>最初から体が長いよ。ミニミニを取って、しっぽを短くしよう。</translation>
    </message>
    <message>
        <source>Switchback</source>
        <translation>ジグザグ道</translation>
    </message>
    <message>
        <source>The path winds up and down. The portal jumps from one end to the other.</source>
        <translation>道は上へ下へとくねくね。ワープで、はしからはしへ飛べるよ。</translation>
    </message>
    <message>
        <source>The Coil</source>
        <translation>うずまき</translation>
    </message>
    <message>
        <source>The path curls round and round. The portal joins its two ends.</source>
        <translation>道はぐるぐるうずまき。ワープが両はしをつないでいるよ。</translation>
    </message>
    <message>
        <source>The Gorgon</source>
        <translation>メデューサ</translation>
    </message>
    <message>
        <source>Whoever eats turns to stone, and Munch eats a lot. Get ten fruit, then open the lair.</source>
        <translation>食べると石になるのに、モグは大食い。フルーツを10個食べて、すみかを開けよう。</translation>
    </message>
    <message>
        <source>Thicket</source>
        <translation>しげみ</translation>
    </message>
    <message>
        <source>You are fast now! Find a clear row between the bushes.</source>
        <translation>今度は速いよ！しげみの間のあいた列を見つけよう。</translation>
    </message>
    <message>
        <source>Scavenger</source>
        <translation>おこぼれ</translation>
    </message>
    <message>
        <source>One fruit, and four careless rivals. Live on what they leave.</source>
        <translation>フルーツは1個、うっかり者のライバルは4ひき。落とし物をいただこう。</translation>
    </message>
    <message>
        <source>Ribcage</source>
        <translation>あばら骨</translation>
    </message>
    <message>
        <source>The gaps between the ribs are narrow. Go in along one side, and come out along the other.</source>
        <translation>骨の間はせまいよ。片側にそって入り、反対側にそって出よう。</translation>
    </message>
    <message>
        <source>Picnic</source>
        <translation>遠足</translation>
    </message>
    <message>
        <source>Have more points than your rival when the moves run out. A crash costs it half of them.</source>
        <translation>歩数がなくなるとき、ライバルより点が多ければ勝ち。相手はミスすると点が半分に。</translation>
    </message>
    <message>
        <source>The Pantry</source>
        <translation>食料庫</translation>
    </message>
    <message>
        <source>Rivals press switches too. Send yours the long way round, and get more points.</source>
        <translation>ライバルもスイッチをおすよ。遠回りさせて、相手より多く点をとろう。</translation>
    </message>
    <message>
        <source>The Pack</source>
        <translation>3びきの群れ</translation>
    </message>
    <message>
        <source>Munch, Fang and Ivy will try to cut you off. Eat three fruit, and stay alive.</source>
        <translation>モグ、ガブ、ツタコが道をふさぎに来るよ。フルーツを3個食べて生き残ろう。</translation>
    </message>
    <message>
        <source>Catacombs</source>
        <translation>地下迷宮</translation>
    </message>
    <message>
        <source>Nine rooms lie under the ground. Learn where each portal goes.</source>
        <translation>地下に部屋が9つ。どのワープがどこへ行くか覚えよう。</translation>
    </message>
    <message>
        <source>Ball of String</source>
        <translation>毛糸玉</translation>
    </message>
    <message>
        <source>You will not stop growing. Lay yourself out tidily, and last to the end.</source>
        <translation>体がどんどんのび続けるよ。きれいにたたんで、最後までがんばろう。</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>大迷路</translation>
    </message>
    <message>
        <source>Find your way to the fruit with your eyes first. There is no time to get lost.</source>
        <translation>まずは目でフルーツまでの道をたどろう。まよっているひまはないよ。</translation>
    </message>
    <message>
        <source>Eye of the Storm</source>
        <translation>台風の目</translation>
    </message>
    <message>
        <source>Race round the rings. The portal leads straight to the middle.</source>
        <translation>輪をぐるぐるかけぬけよう。ワープは真ん中へ直行だよ。</translation>
    </message>
    <message>
        <source>Serpent&apos;s Crown</source>
        <translation>大蛇のかんむり</translation>
    </message>
    <message>
        <source>This is the hardest maze of all. The portals at the sides can send you anywhere.</source>
        <translation>一番むずかしい迷路だよ。両わきのワープは、どこに出るかわからない。</translation>
    </message>
    <message>
        <source>The Grand Feast</source>
        <translation>大パーティー</translation>
    </message>
    <message>
        <source>All five rivals have come! Eat your share, then get past Duke to the exit in the middle.</source>
        <translation>ライバル5ひきがせいぞろい！自分の分を食べたら、トノをかわして真ん中の出口へ。</translation>
    </message>
    <message>
        <source>Cherry Picking</source>
        <translation>さくらんぼつみ</translation>
    </message>
    <message>
        <source>Only red gems count. Match low on the board to make more gems fall.</source>
        <translation>数えるのは赤の宝石だけ。下のほうでそろえると、たくさん落ちてくるよ。</translation>
    </message>
    <message>
        <source>Heart of Gold</source>
        <translation>金のハート</translation>
    </message>
    <message>
        <source>The tip is narrow, so work in the wide middle.</source>
        <translation>先っぽはせまいから、広い真ん中でそろえよう。</translation>
    </message>
    <message>
        <source>Brilliant Cut</source>
        <translation>きらめきカット</translation>
    </message>
    <message>
        <source>When falling gems make matches in a row, each is worth more than the last.</source>
        <translation>落ちた宝石で連鎖が起きると、続くほど点が高くなるよ。</translation>
    </message>
    <message>
        <source>Wishing Well</source>
        <translation>ねがいの井戸</translation>
    </message>
    <message>
        <source>Gems fall straight through the well, and no line crosses it.</source>
        <translation>宝石は井戸を通りぬけて落ちるよ。井戸をはさんではそろわない。</translation>
    </message>
    <message>
        <source>Rocks only get in the way. Blast them to make room for more matches.</source>
        <translation>岩はじゃまなだけ。爆破して、そろえる場所を広げよう。</translation>
    </message>
    <message>
        <source>Quicksilver</source>
        <translation>電光石火</translation>
    </message>
    <message>
        <source>The clock starts with your first move, so choose that one well.</source>
        <translation>時間は1手目から進むよ。最初の手はじっくり選ぼう。</translation>
    </message>
    <message>
        <source>Four Gardens</source>
        <translation>4つの庭</translation>
    </message>
    <message>
        <source>A cross gem&apos;s blast passes over the paths, and a prism reaches every garden.</source>
        <translation>クロスの爆発は小道をこえるよ。プリズムならどの庭にもとどく。</translation>
    </message>
    <message>
        <source>Minefield</source>
        <translation>ドッカン畑</translation>
    </message>
    <message>
        <source>The timers are on your side: every piece that they blast scores.</source>
        <translation>タイマーは味方だよ。爆破したピースはぜんぶ点になる。</translation>
    </message>
    <message>
        <source>Monarch</source>
        <translation>アゲハ</translation>
    </message>
    <message>
        <source>Keep both wings busy, and save each prism for the colour that is behind.</source>
        <translation>両方の羽でそろえよう。プリズムは、足りない色のためにとっておいてね。</translation>
    </message>
    <message>
        <source>The Vault</source>
        <translation>宝物庫</translation>
    </message>
    <message>
        <source>Two prisms lie among the rocks. Take a colour with them, or take the rocks.</source>
        <translation>岩の中にプリズムが2つ。色を消すか、岩を消すか。</translation>
    </message>
    <message>
        <source>Old School</source>
        <translation>むかしながら</translation>
    </message>
    <message>
        <source>No bombs, crosses or prisms here. Make matches in a row to score more.</source>
        <translation>ボムもクロスもプリズムもなし。連鎖で点をかせごう。</translation>
    </message>
    <message>
        <source>Shooting Star</source>
        <translation>流れ星</translation>
    </message>
    <message>
        <source>Do not hunt for the perfect move. A quick one is worth more.</source>
        <translation>最高の手をさがすより、すばやく動かすほうがお得だよ。</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>にじ</translation>
    </message>
    <message>
        <source>Every colour counts, so watch the one that falls behind.</source>
        <translation>どの色も必要だよ。おくれている色に気をつけよう。</translation>
    </message>
    <message>
        <source>Serpent&apos;s Coil</source>
        <translation>大蛇のとぐろ</translation>
    </message>
    <message>
        <source>What you clear in the tail moves everything above it.</source>
        <translation>しっぽで消すと、その上がぜんぶ動くよ。</translation>
    </message>
    <message>
        <source>First Steps</source>
        <translation>はじめの一歩</translation>
    </message>
    <message>
        <source>Swap two neighbours to line up three red gems.</source>
        <translation>となりどうしを入れかえて、赤の宝石を3つそろえよう。</translation>
    </message>
    <message>
        <source>Four in a Row</source>
        <translation>4つならべ</translation>
    </message>
    <message>
        <source>A line of four makes a bomb gem. Line the bomb up to set it off.</source>
        <translation>4つそろえるとボムができるよ。ボムをそろえて爆発させよう。</translation>
    </message>
    <message>
        <source>Four-Leaf Clover</source>
        <translation>四つ葉のクローバー</translation>
    </message>
    <message>
        <source>Lines that cross make a cross gem, which blasts its row and column.</source>
        <translation>ラインが交わるとクロスができて、たてと横の列を爆破できるよ。</translation>
    </message>
    <message>
        <source>After the Rain</source>
        <translation>雨上がり</translation>
    </message>
    <message>
        <source>A line of five makes a prism. Swap it with a blue gem to take them all.</source>
        <translation>5つそろえるとプリズムができるよ。青の宝石と入れかえて、青をぜんぶ消そう。</translation>
    </message>
    <message>
        <source>Twin Cherries</source>
        <translation>ふたごのチェリー</translation>
    </message>
    <message>
        <source>Swap two bomb gems with each other for a much larger blast.</source>
        <translation>ボムどうしを入れかえると、ずっと大きな爆発になるよ。</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>風車</translation>
    </message>
    <message>
        <source>Two cross gems swapped together take the diagonals too.</source>
        <translation>クロスどうしを入れかえると、ななめも消せるよ。</translation>
    </message>
    <message>
        <source>Play low: everything above falls, and matches in a row score more.</source>
        <translation>下でそろえよう。上がぜんぶ落ちて、連鎖で高得点だよ。</translation>
    </message>
    <message>
        <source>Tulip</source>
        <translation>チューリップ</translation>
    </message>
    <message>
        <source>The bomb and the cross are one row apart. Bring them together.</source>
        <translation>ボムとクロスが1段はなれているよ。くっつけよう。</translation>
    </message>
    <message>
        <source>The Old Oak</source>
        <translation>古いカシの木</translation>
    </message>
    <message>
        <source>A sixth colour arrives. Swap the prism with a special gem, not a plain one.</source>
        <translation>6つ目の色が登場。プリズムは、ふつうのではなく特別な宝石と入れかえよう。</translation>
    </message>
    <message>
        <source>First Frost</source>
        <translation>初氷</translation>
    </message>
    <message>
        <source>Remove the gem on a tile of ice to crack it. Clear all the ice.</source>
        <translation>氷の上の宝石を消すと、氷が割れるよ。ぜんぶ割ろう。</translation>
    </message>
    <message>
        <source>Frozen Pond</source>
        <translation>こおった池</translation>
    </message>
    <message>
        <source>Thick ice has to be cracked twice.</source>
        <translation>厚い氷は2回割ろう。</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>雪の花</translation>
    </message>
    <message>
        <source>The ice lies along a cross and its diagonals. One combo fits it exactly.</source>
        <translation>氷は十字とななめにならんでいるよ。ぴったりのコンボが1つある。</translation>
    </message>
    <message>
        <source>Icicles</source>
        <translation>つらら</translation>
    </message>
    <message>
        <source>Only an upright line or a blast reaches the tip of an icicle.</source>
        <translation>つららの先にとどくのは、たてのラインか爆発だけ。</translation>
    </message>
    <message>
        <source>Snowman</source>
        <translation>雪だるま</translation>
    </message>
    <message>
        <source>Start with his belly: what falls from there clears his head for free.</source>
        <translation>おなかから始めよう。宝石が落ちて、頭もついでに消えるよ。</translation>
    </message>
    <message>
        <source>Igloo</source>
        <translation>かまくら</translation>
    </message>
    <message>
        <source>The walls are thick, and the room inside is where to build your blasts.</source>
        <translation>カベは厚いよ。中の部屋で爆発を準備しよう。</translation>
    </message>
    <message>
        <source>Crevasse</source>
        <translation>クレバス</translation>
    </message>
    <message>
        <source>No line crosses the gap, but a cross gem&apos;s blast does.</source>
        <translation>ラインは割れ目をこえられないけど、クロスの爆発ならとどくよ。</translation>
    </message>
    <message>
        <source>Polar Night</source>
        <translation>北極の夜</translation>
    </message>
    <message>
        <source>Two goals at once: look for a white line that also cracks ice.</source>
        <translation>目標は2つ。氷もいっしょに割れる白のラインをさがそう。</translation>
    </message>
    <message>
        <source>Iceberg</source>
        <translation>氷山</translation>
    </message>
    <message>
        <source>Most of it lies deep. Work the bottom, and the tip melts by itself.</source>
        <translation>ほとんどは深いところ。下をせめれば、てっぺんは勝手にとけるよ。</translation>
    </message>
    <message>
        <source>Cargo</source>
        <translation>積み荷</translation>
    </message>
    <message>
        <source>Make a line beside a crate to break it.</source>
        <translation>木箱のとなりでそろえて、こわそう。</translation>
    </message>
    <message>
        <source>Heavy Goods</source>
        <translation>重い荷物</translation>
    </message>
    <message>
        <source>Count the silver dots: a crate takes one hit for each.</source>
        <translation>銀の点を数えよう。その数だけ当てると木箱がこわれるよ。</translation>
    </message>
    <message>
        <source>The Pier</source>
        <translation>さん橋</translation>
    </message>
    <message>
        <source>Pieces rest on the pier, and the water below gets gems of its own.</source>
        <translation>ピースはさん橋の上で止まるよ。下の海には別に宝石が出てくる。</translation>
    </message>
    <message>
        <source>Sailing Boat</source>
        <translation>ヨット</translation>
    </message>
    <message>
        <source>Break into the boat from above. Dig straight down, then along the bottom.</source>
        <translation>上から船に入ろう。まっすぐ下へほって、次は底にそって。</translation>
    </message>
    <message>
        <source>Cold Storage</source>
        <translation>冷凍倉庫</translation>
    </message>
    <message>
        <source>There is ice under the crates, and more around them.</source>
        <translation>木箱の下にも、まわりにも氷があるよ。</translation>
    </message>
    <message>
        <source>Lock Gates</source>
        <translation>水門</translation>
    </message>
    <message>
        <source>Two narrow pools make few lines. Open the gate between them first.</source>
        <translation>せまい池2つでは、なかなかそろわない。先に間の門を開けよう。</translation>
    </message>
    <message>
        <source>Dropping Anchor</source>
        <translation>いかりを下ろせ</translation>
    </message>
    <message>
        <source>The anchor&apos;s tips are far from any line. Aim cross gems along the bottom rows.</source>
        <translation>いかりの先はラインから遠いよ。下の段をクロスでねらおう。</translation>
    </message>
    <message>
        <source>Contraband</source>
        <translation>ひみつの荷物</translation>
    </message>
    <message>
        <source>Someone has hidden special gems among the crates. Break in, and use them.</source>
        <translation>だれかが木箱の間に特別な宝石をかくしたよ。こわして使っちゃおう。</translation>
    </message>
    <message>
        <source>The Beacon</source>
        <translation>港のあかり</translation>
    </message>
    <message>
        <source>Wear down the lamp room at the top, and the frozen stairs at the foot.</source>
        <translation>てっぺんのランプ室と、足もとのこおった階段を少しずつくずそう。</translation>
    </message>
    <message>
        <source>In Irons</source>
        <translation>とらわれの宝石</translation>
    </message>
    <message>
        <source>A chained gem cannot move. Make a line through it to free it.</source>
        <translation>くさりのついた宝石は動かせないよ。ラインに入れて外そう。</translation>
    </message>
    <message>
        <source>Portcullis</source>
        <translation>鉄ごうし</translation>
    </message>
    <message>
        <source>Nothing falls past the bars until you free them.</source>
        <translation>くさりを外すまで、鉄ごうしの下には何も落ちないよ。</translation>
    </message>
    <message>
        <source>The Armoury</source>
        <translation>武器庫</translation>
    </message>
    <message>
        <source>The special gems are chained too. Free one, then set it off.</source>
        <translation>特別な宝石にもくさりが。外してから爆発させよう。</translation>
    </message>
    <message>
        <source>The Key</source>
        <translation>カギ</translation>
    </message>
    <message>
        <source>The key&apos;s round end has room for combos. Its long end has almost none.</source>
        <translation>カギの丸いほうならコンボができるよ。細長いほうは、ほとんど無理。</translation>
    </message>
    <message>
        <source>The Moat</source>
        <translation>おほり</translation>
    </message>
    <message>
        <source>A ring of ice lies outside the chained walls.</source>
        <translation>くさりのカベの外を、氷がぐるりとかこんでいるよ。</translation>
    </message>
    <message>
        <source>Watchtowers</source>
        <translation>見はりの塔</translation>
    </message>
    <message>
        <source>Clear the gatehouse, and each line there will shake both towers.</source>
        <translation>門をくずそう。そこでそろえるたびに、両方の塔がゆれるよ。</translation>
    </message>
    <message>
        <source>Coat of Arms</source>
        <translation>騎士の盾</translation>
    </message>
    <message>
        <source>Only red and yellow count, and the chained stripe is made of both.</source>
        <translation>数えるのは赤と黄色だけ。くさりの帯は、その2色でできているよ。</translation>
    </message>
    <message>
        <source>Oubliette</source>
        <translation>地下のろうや</translation>
    </message>
    <message>
        <source>Open the trapdoor, then blast down into the dungeon.</source>
        <translation>ゆかのとびらを開けて、地下へ向けて爆破しよう。</translation>
    </message>
    <message>
        <source>The Iron Crown</source>
        <translation>鉄のかんむり</translation>
    </message>
    <message>
        <source>The band is chained, and frozen underneath. Every gem there must go twice.</source>
        <translation>帯にはくさり、その下には氷。そこの宝石は2回ずつそろえよう。</translation>
    </message>
    <message>
        <source>The First Find</source>
        <translation>最初の発見</translation>
    </message>
    <message>
        <source>Remove the gems under a relic to bring it to the bottom.</source>
        <translation>金のつぼの下の宝石を消して、一番下まで運ぼう。</translation>
    </message>
    <message>
        <source>Colonnade</source>
        <translation>柱のろうか</translation>
    </message>
    <message>
        <source>A cross gem in a relic&apos;s column takes it down in one move.</source>
        <translation>つぼと同じたての列でクロスを使えば、1手で下ろせるよ。</translation>
    </message>
    <message>
        <source>Amphitheatre</source>
        <translation>円形劇場</translation>
    </message>
    <message>
        <source>The outer columns are short. Swap a relic sideways for a quicker way out.</source>
        <translation>外側の列は短いよ。つぼを横に入れかえれば近道だ。</translation>
    </message>
    <message>
        <source>Sealed Tomb</source>
        <translation>ふういんの墓</translation>
    </message>
    <message>
        <source>Relics rest on crates. Break the seal under each.</source>
        <translation>つぼは木箱の上にあるよ。下のふういんを1つずつこわそう。</translation>
    </message>
    <message>
        <source>Oasis</source>
        <translation>オアシス</translation>
    </message>
    <message>
        <source>Gems fall straight through the pool, and so do relics.</source>
        <translation>宝石は泉を通りぬけて落ちるよ。つぼも同じ。</translation>
    </message>
    <message>
        <source>Sands of Time</source>
        <translation>時の砂</translation>
    </message>
    <message>
        <source>Everything has to pass the chained neck.</source>
        <translation>くさりのかかった細いところが、ただ1つの通り道だよ。</translation>
    </message>
    <message>
        <source>Mosaic</source>
        <translation>モザイク</translation>
    </message>
    <message>
        <source>Clear the floor as the relics come down. They crack the ice where they leave.</source>
        <translation>つぼを下ろしながら、ゆかの氷も割ろう。つぼが出ていくマスの氷は割れるよ。</translation>
    </message>
    <message>
        <source>The Sphinx</source>
        <translation>スフィンクス</translation>
    </message>
    <message>
        <source>A riddle: no line fits under the relic on the tail. What reaches it?</source>
        <translation>なぞなぞだよ。しっぽのつぼの下ではそろえられない。何ならとどく？</translation>
    </message>
    <message>
        <source>Temple of the Sun</source>
        <translation>太陽の神殿</translation>
    </message>
    <message>
        <source>Four relics, and under each a different lock.</source>
        <translation>つぼが4つ。その下には、それぞれちがうしかけ。</translation>
    </message>
    <message>
        <source>Green Shoots</source>
        <translation>緑の芽</translation>
    </message>
    <message>
        <source>Match gems next to moss to clear it. If you leave it alone, it grows!</source>
        <translation>コケのとなりで宝石をそろえて消そう。ほうっておくと広がるよ！</translation>
    </message>
    <message>
        <source>Hanging Vines</source>
        <translation>たれるつる草</translation>
    </message>
    <message>
        <source>Moss grows over the lowest gem next to it, so these vines grow downwards.</source>
        <translation>コケは、となりのうち一番下の宝石に広がる。だからこのつるは下へのびるよ。</translation>
    </message>
    <message>
        <source>The ring can be cut from outside and from within.</source>
        <translation>輪は外からも中からも切れるよ。</translation>
    </message>
    <message>
        <source>Rising Marsh</source>
        <translation>せまるぬま</translation>
    </message>
    <message>
        <source>There is no need to clear the marsh. Hold it back, and collect.</source>
        <translation>ぬまを消しきらなくてもいいよ。くい止めながら集めよう。</translation>
    </message>
    <message>
        <source>Toadstools</source>
        <translation>キノコたち</translation>
    </message>
    <message>
        <source>The crates keep the moss in. Open one stalk at a time.</source>
        <translation>木箱がコケを閉じこめているよ。1本ずつ開けよう。</translation>
    </message>
    <message>
        <source>Overgrown Shrine</source>
        <translation>コケむすほこら</translation>
    </message>
    <message>
        <source>The relics will not move until the moss under them is gone.</source>
        <translation>下のコケがなくなるまで、つぼは動かないよ。</translation>
    </message>
    <message>
        <source>Spider&apos;s Web</source>
        <translation>クモの巣</translation>
    </message>
    <message>
        <source>Moss cannot grow over a chained gem. Each chain that you break lets it out.</source>
        <translation>くさりのついた宝石にコケは広がらない。くさりを外すたびに、コケが出てくるよ。</translation>
    </message>
    <message>
        <source>The Thaw</source>
        <translation>雪どけ</translation>
    </message>
    <message>
        <source>Ice under moss cracks when the moss goes, so let it spread if it helps.</source>
        <translation>コケが消えると下の氷も割れるよ。役に立つなら、広がらせてもいい。</translation>
    </message>
    <message>
        <source>Heart of the Wood</source>
        <translation>森のおく</translation>
    </message>
    <message>
        <source>The moss grows from three sides. Clear some of it with every move.</source>
        <translation>コケは3方向から広がるよ。1手ごとに少しずつ消そう。</translation>
    </message>
    <message>
        <source>Slag</source>
        <translation>鉄くず</translation>
    </message>
    <message>
        <source>Lines do nothing to a rock. Blast it, or swap a prism with one.</source>
        <translation>岩にラインはきかないよ。爆破するか、プリズムと入れかえよう。</translation>
    </message>
    <message>
        <source>Slow Match</source>
        <translation>長い導火線</translation>
    </message>
    <message>
        <source>Timers fall like any piece. Bring each beside the crates before it goes off.</source>
        <translation>タイマーもほかのピースと同じく落ちるよ。爆発する前に木箱のとなりへ運ぼう。</translation>
    </message>
    <message>
        <source>Overtime</source>
        <translation>延長タイム</translation>
    </message>
    <message>
        <source>This one is against the clock. Each time gem adds five seconds.</source>
        <translation>ここは時間との勝負。タイム宝石1個で5秒ふえるよ。</translation>
    </message>
    <message>
        <source>The Anvil</source>
        <translation>かじ屋の台</translation>
    </message>
    <message>
        <source>Rocks sink into the foot, where it is hard to aim. Strike while they are high.</source>
        <translation>岩が足もとにしずむと、ねらいにくいよ。高いうちに打とう。</translation>
    </message>
    <message>
        <source>Chain Reaction</source>
        <translation>連鎖反応</translation>
    </message>
    <message>
        <source>One blast on any timer sets off the whole row, and the ice under it.</source>
        <translation>タイマーを1つ爆破すれば、その段がぜんぶ爆発。下の氷も割れるよ。</translation>
    </message>
    <message>
        <source>Cogwheel</source>
        <translation>歯車</translation>
    </message>
    <message>
        <source>Every tooth holds a crate, and the middle breaks up the long lines.</source>
        <translation>どの歯にも木箱があるよ。真ん中がじゃまで、長くはそろえにくい。</translation>
    </message>
    <message>
        <source>Quenching</source>
        <translation>鉄を冷やせ</translation>
    </message>
    <message>
        <source>Crack the ice against the clock. The time gems lie right on it.</source>
        <translation>時間内に氷を割ろう。タイム宝石は、ちょうど氷のマスにあるよ。</translation>
    </message>
    <message>
        <source>The Crucible</source>
        <translation>鉄のなべ</translation>
    </message>
    <message>
        <source>Break the shelf, and the rocks drop in among your gems.</source>
        <translation>たなをこわすと、岩が宝石の中に落ちてくるよ。</translation>
    </message>
    <message>
        <source>Blast Furnace</source>
        <translation>もえる炉</translation>
    </message>
    <message>
        <source>Rocks block the relic&apos;s way down. The timers can do some of the work.</source>
        <translation>岩がつぼの通り道をふさいでる。タイマーにも手伝ってもらおう。</translation>
    </message>
    <message>
        <source>Breaking Ground</source>
        <translation>ほり始め</translation>
    </message>
    <message>
        <source>Lines beside earth dig it away. Dig out all the treasure.</source>
        <translation>土のとなりでそろえると、ほれるよ。お宝をぜんぶほり出そう。</translation>
    </message>
    <message>
        <source>The Seam</source>
        <translation>金のすじ</translation>
    </message>
    <message>
        <source>The gold runs downhill. Follow it, and leave the stony earth alone.</source>
        <translation>金はななめ下へ続いているよ。石まじりの土はほうっておいて、たどろう。</translation>
    </message>
    <message>
        <source>Geode</source>
        <translation>水晶の卵</translation>
    </message>
    <message>
        <source>A hard shell, with a prism and gold inside. Crack it from any side.</source>
        <translation>かたいカラの中に、プリズムと金。どこからでも割ってみよう。</translation>
    </message>
    <message>
        <source>Stalactites</source>
        <translation>石のつらら</translation>
    </message>
    <message>
        <source>Here you dig upwards, and falling gems will not do it for you.</source>
        <translation>ここでは上へほるよ。落ちる宝石は手伝ってくれない。</translation>
    </message>
    <message>
        <source>Underground Lake</source>
        <translation>地底湖</translation>
    </message>
    <message>
        <source>A frozen cavern lies under the earth, with gems of its own.</source>
        <translation>土の下にこおったどうくつがあって、そこにも宝石があるよ。</translation>
    </message>
    <message>
        <source>Fossil Bed</source>
        <translation>化石の地層</translation>
    </message>
    <message>
        <source>Dig the relics free, then dig their way down.</source>
        <translation>つぼをほり出してから、下までの道をほろう。</translation>
    </message>
    <message>
        <source>Cave-In</source>
        <translation>くずれる穴</translation>
    </message>
    <message>
        <source>The roof is coming down. Get the gold out before the time is up.</source>
        <translation>天井がくずれてくる！時間切れの前に金をほり出そう。</translation>
    </message>
    <message>
        <source>The Dragon&apos;s Bed</source>
        <translation>ドラゴンのねどこ</translation>
    </message>
    <message>
        <source>Moss guards the treasure, and fills every hole that you dig.</source>
        <translation>コケがお宝を守っていて、ほった穴をうめてしまうよ。</translation>
    </message>
    <message>
        <source>The Serpent&apos;s Egg</source>
        <translation>大蛇の卵</translation>
    </message>
    <message>
        <source>All that you have met lies between the last relic and the way home.</source>
        <translation>最後のつぼと帰り道の間に、これまでのしかけがせいぞろい。</translation>
    </message>
    <message>
        <source>First Light</source>
        <translation>夜明け</translation>
    </message>
    <message>
        <source>Swap two neighbours to line up three of a colour. Empty the board to win.</source>
        <translation>となりどうしを入れかえて、同じ色を3つそろえよう。ぜんぶ消せばクリア。</translation>
    </message>
    <message>
        <source>Landslide</source>
        <translation>地すべり</translation>
    </message>
    <message>
        <source>Gems fall when those below them go, and may line up again by themselves.</source>
        <translation>下が消えると宝石が落ちて、ひとりでにそろうこともあるよ。</translation>
    </message>
    <message>
        <source>Side Step</source>
        <translation>横っとび</translation>
    </message>
    <message>
        <source>A gem may slide into an empty square, as long as that makes a line.</source>
        <translation>そろうなら、宝石を空きマスへずらすこともできるよ。</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>あせらずに</translation>
    </message>
    <message>
        <source>Not every line helps. If you get stuck, undo and try another order.</source>
        <translation>そろえればいいとはかぎらない。こまったら元に戻して、順番を変えよう。</translation>
    </message>
    <message>
        <source>Short Fuse</source>
        <translation>短い導火線</translation>
    </message>
    <message>
        <source>Rocks never line up. A bomb gem in a line blasts everything next to it.</source>
        <translation>岩はそろわないよ。ボムをそろえると、まわりをぜんぶ爆破できる。</translation>
    </message>
    <message>
        <source>Powder Keg</source>
        <translation>火薬のたる</translation>
    </message>
    <message>
        <source>A line of four leaves a bomb gem in the square that you moved to.</source>
        <translation>4つそろえると、動かした先のマスにボムができるよ。</translation>
    </message>
    <message>
        <source>Two lines that meet leave a cross gem, which blasts its whole row and column.</source>
        <translation>2本のラインが交わるとクロスができて、たてと横の列を丸ごと爆破できるよ。</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>七色の光</translation>
    </message>
    <message>
        <source>Swap a prism with a gem to take every gem of that colour.</source>
        <translation>プリズムを宝石と入れかえると、その色がぜんぶ消えるよ。</translation>
    </message>
    <message>
        <source>High Five</source>
        <translation>ハイタッチ</translation>
    </message>
    <message>
        <source>A line of five leaves a prism. It can take rocks as well as gems.</source>
        <translation>5つそろえるとプリズムができるよ。宝石だけでなく岩も消せる。</translation>
    </message>
    <message>
        <source>Countdown</source>
        <translation>秒読み</translation>
    </message>
    <message>
        <source>A timer counts your moves, and at zero it blasts everything next to it.</source>
        <translation>タイマーは手数を数えて、0になるとまわりをぜんぶ爆破するよ。</translation>
    </message>
    <message>
        <source>Trapdoor</source>
        <translation>落とし穴</translation>
    </message>
    <message>
        <source>Lines stop at a hole in the board, but pieces fall straight past it.</source>
        <translation>ラインは穴でとぎれるけど、ピースは通りぬけて落ちるよ。</translation>
    </message>
    <message>
        <source>Molehill</source>
        <translation>モグラの山</translation>
    </message>
    <message>
        <source>Acorn</source>
        <translation>どんぐり</translation>
    </message>
    <message>
        <source>Cornerstones</source>
        <translation>すみの石</translation>
    </message>
    <message>
        <source>Only a blast or a prism can shift a rock.</source>
        <translation>岩をどかせるのは、爆発かプリズムだけ。</translation>
    </message>
    <message>
        <source>Staircase</source>
        <translation>階段</translation>
    </message>
    <message>
        <source>Goblet</source>
        <translation>さかずき</translation>
    </message>
    <message>
        <source>Buried Treasure</source>
        <translation>ねむるお宝</translation>
    </message>
    <message>
        <source>Battlements</source>
        <translation>お城のカベ</translation>
    </message>
    <message>
        <source>On this board long lines earn nothing.</source>
        <translation>ここでは長くそろえても、おまけはないよ。</translation>
    </message>
    <message>
        <source>Egg Timer</source>
        <translation>ゆでたまご</translation>
    </message>
    <message>
        <source>Have everything in place by the time it goes off.</source>
        <translation>タイマーが爆発するまでに、ぜんぶ準備しておこう。</translation>
    </message>
    <message>
        <source>Sweetheart</source>
        <translation>だいすき</translation>
    </message>
    <message>
        <source>Two Towers</source>
        <translation>ふたつの塔</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>灯台</translation>
    </message>
    <message>
        <source>Keep the prism for the colour that needs it most.</source>
        <translation>プリズムは、一番必要な色のためにとっておこう。</translation>
    </message>
    <message>
        <source>Viaduct</source>
        <translation>めがね橋</translation>
    </message>
    <message>
        <source>Crown Jewels</source>
        <translation>王家の宝石</translation>
    </message>
    <message>
        <source>Toadstool</source>
        <translation>キノコ</translation>
    </message>
    <message>
        <source>Slow Burn</source>
        <translation>とろ火</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>チョウチョ</translation>
    </message>
    <message>
        <source>Quarry</source>
        <translation>石切り場</translation>
    </message>
    <message>
        <source>Here crossing lines leave a bomb gem, and a new one is lost if a blast reaches it.</source>
        <translation>ここではラインが交わるとボムができるよ。できたてのボムは、爆発に当たると消えちゃう。</translation>
    </message>
    <message>
        <source>Rough Diamond</source>
        <translation>ダイヤの原石</translation>
    </message>
    <message>
        <source>Twin Peaks</source>
        <translation>ふたご山</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>花火</translation>
    </message>
    <message>
        <source>A prism swapped with a special gem sets off every gem of that colour.</source>
        <translation>プリズムを特別な宝石と入れかえると、その色の宝石がぜんぶ爆発するよ。</translation>
    </message>
    <message>
        <source>Keyhole</source>
        <translation>カギ穴</translation>
    </message>
    <message>
        <source>Ziggurat</source>
        <translation>石の神殿</translation>
    </message>
    <message>
        <source>Night Owl</source>
        <translation>フクロウ</translation>
    </message>
    <message>
        <source>Organ Pipes</source>
        <translation>パイプオルガン</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>いかり</translation>
    </message>
    <message>
        <source>Rose Window</source>
        <translation>バラの窓</translation>
    </message>
    <message>
        <source>Deep Mine</source>
        <translation>深い鉱山</translation>
    </message>
    <message>
        <source>Clock Tower</source>
        <translation>時計台</translation>
    </message>
    <message>
        <source>Cathedral</source>
        <translation>大聖堂</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>なだれ</translation>
    </message>
    <message>
        <source>Citadel</source>
        <translation>大とりで</translation>
    </message>
    <message>
        <source>Dragon&apos;s Hoard</source>
        <translation>ドラゴンの宝</translation>
    </message>
    <message>
        <source>Great Wall</source>
        <translation>万里の長城</translation>
    </message>
    <message>
        <source>Mother Lode</source>
        <translation>大金脈</translation>
    </message>
    <message>
        <source>Serpentine</source>
        <translation>くねくね道</translation>
    </message>
    <message>
        <source>Thin Ice</source>
        <translation>うすい氷</translation>
    </message>
    <message>
        <source>The ice has to go too, so make a line on top of it.</source>
        <translation>氷も消さないといけないよ。氷の上でそろえよう。</translation>
    </message>
    <message>
        <source>Packing Case</source>
        <translation>荷づくり</translation>
    </message>
    <message>
        <source>Each crate needs a line beside it before the gems run out.</source>
        <translation>宝石がなくなる前に、どの木箱もとなりでそろえてこわそう。</translation>
    </message>
    <message>
        <source>Loose Links</source>
        <translation>ゆるんだくさり</translation>
    </message>
    <message>
        <source>A line frees a chained gem but leaves it there. It needs a second line.</source>
        <translation>そろえるとくさりは外れるけど、宝石は残るよ。もう1回そろえよう。</translation>
    </message>
    <message>
        <source>Special Delivery</source>
        <translation>おとどけもの</translation>
    </message>
    <message>
        <source>A relic leaves at the bottom, and all above it falls once more.</source>
        <translation>つぼが一番下から出ていくと、その上がもう一度落ちるよ。</translation>
    </message>
    <message>
        <source>Weeding</source>
        <translation>草むしり</translation>
    </message>
    <message>
        <source>If a move clears no moss, the moss grows over a gem. Sometimes that helps!</source>
        <translation>コケを消さないと、コケが宝石をおおうよ。それが役に立つことも！</translation>
    </message>
    <message>
        <source>Double Act</source>
        <translation>名コンビ</translation>
    </message>
    <message>
        <source>Only a combo reaches the corners. Bring the two bomb gems together.</source>
        <translation>すみにとどくのはコンボだけ。2つのボムをくっつけよう。</translation>
    </message>
    <message>
        <source>Top Shelf</source>
        <translation>たなの上</translation>
    </message>
    <message>
        <source>What rests on a crate stays up until it breaks.</source>
        <translation>木箱の上のものは、木箱がこわれるまで落ちないよ。</translation>
    </message>
    <message>
        <source>Cold Snap</source>
        <translation>冬将軍</translation>
    </message>
    <message>
        <source>Crack the high ice first: nothing ever climbs back up.</source>
        <translation>高いところの氷から割ろう。落ちたものは上に戻らないよ。</translation>
    </message>
    <message>
        <source>The Dig</source>
        <translation>発掘</translation>
    </message>
    <message>
        <source>The relic lies on the earth, and the earth on the gold.</source>
        <translation>つぼの下には土、土の下には金。</translation>
    </message>
    <message>
        <source>Drawbridge</source>
        <translation>はね橋</translation>
    </message>
    <message>
        <source>Choose the moment to let the upper half come down.</source>
        <translation>上半分を落とすタイミングを見きわめよう。</translation>
    </message>
    <message>
        <source>Secret Garden</source>
        <translation>ひみつの花園</translation>
    </message>
    <message>
        <source>Count what the moss will eat on the way.</source>
        <translation>とちゅうでコケが食べる分も数えておこう。</translation>
    </message>
    <message>
        <source>The Reliquary</source>
        <translation>宝の小箱</translation>
    </message>
    <message>
        <source>A little of everything, and you need every gem.</source>
        <translation>しかけがひと通り。むだにできる宝石は1つもないよ。</translation>
    </message>
    <message>
        <source>Open Field</source>
        <translation>大平原</translation>
    </message>
    <message>
        <source>Colosseum</source>
        <translation>コロシアム</translation>
    </message>
    <message>
        <source>Gatehouse</source>
        <translation>城門</translation>
    </message>
    <message>
        <source>Archipelago</source>
        <translation>島めぐり</translation>
    </message>
    <message>
        <source>Snake Pit</source>
        <translation>ヘビの巣</translation>
    </message>
    <message>
        <source>Pillared Hall</source>
        <translation>柱の広間</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <translation>かざぐるま</translation>
    </message>
    <message>
        <source>Wormholes</source>
        <translation>ワープの穴</translation>
    </message>
    <message>
        <source>Guard Yard</source>
        <translation>見はりの庭</translation>
    </message>
    <message>
        <source>Sculpture Park</source>
        <translation>石像の公園</translation>
    </message>
    <message>
        <source>Aviary</source>
        <translation>鳥かご</translation>
    </message>
</context>
<context>
    <name>BoosterTray</name>
    <message numerus="yes">
        <source>%n More Move(s)</source>
        <translation>
            <numerusform>手数プラス%n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BoosterWords</name>
    <message>
        <source>Smashes any one piece.</source>
        <translation>好きなピースを1つこわす。</translation>
    </message>
    <message>
        <source>Mixes all the gems.</source>
        <translation>宝石をぜんぶまぜる。</translation>
    </message>
    <message>
        <source>Swaps two neighbours, even with no line.</source>
        <translation>そろわなくても、となりと入れかえる。</translation>
    </message>
    <message numerus="yes">
        <source>Gives you %n more move(s).</source>
        <translation>
            <numerusform>手数が%n手ふえる。</numerusform>
        </translation>
    </message>
    <message>
        <source>A small blast that is ready soon.</source>
        <translation>小さな爆発。すぐにたまる。</translation>
    </message>
    <message>
        <source>A huge blast that takes longer.</source>
        <translation>大爆発。たまるのはおそい。</translation>
    </message>
    <message numerus="yes">
        <source>Steals your rival&apos;s blue gems, for %n point(s) each.</source>
        <translation>
            <numerusform>ライバルの青の宝石をうばう。1個で%n点。</numerusform>
        </translation>
    </message>
    <message>
        <source>Swap any two neighbours.</source>
        <translation>となりどうしを入れかえよう。</translation>
    </message>
    <message>
        <source>Choose a piece to smash.</source>
        <translation>こわすピースを選ぼう。</translation>
    </message>
    <message>
        <source>Choose where it goes off.</source>
        <translation>爆発させる場所を選ぼう。</translation>
    </message>
</context>
<context>
    <name>Button</name>
    <message>
        <source>Something is new</source>
        <translation>新着あり</translation>
    </message>
</context>
<context>
    <name>CardCommands</name>
    <message>
        <source>Continue</source>
        <translation>つづける</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>はじめから</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>シェア</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>リトライ</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>もう一戦</translation>
    </message>
    <message>
        <source>Next Rival</source>
        <translation>次の相手</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>A button: the next board.</extracomment>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Missed Move</source>
        <extracomment>A button that shows a better move than the one that was played.</extracomment>
        <translation>見のがした手</translation>
    </message>
    <message>
        <source>Watch</source>
        <extracomment>A button: watch the replay.</extracomment>
        <translation>見る</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>エディタ</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>もどる</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>ライバル</translation>
    </message>
    <message>
        <source>All Boards</source>
        <translation>ステージ一覧</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>マップ</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>デイリー</translation>
    </message>
    <message>
        <source>My Boards</source>
        <translation>マイステージ</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>ホーム</translation>
    </message>
</context>
<context>
    <name>Cast</name>
    <message>
        <source>Player %1</source>
        <translation>プレイヤー%1</translation>
    </message>
    <message>
        <source>You</source>
        <translation>あなた</translation>
    </message>
</context>
<context>
    <name>Catalogue</name>
    <message>
        <source>By %1</source>
        <extracomment>%1 is the author of a board.</extracomment>
        <translation>作者：%1</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>Games: %1</source>
        <translation>ゲーム数：%1</translation>
    </message>
    <message>
        <source>Won by %1: %2</source>
        <translation>%1の勝ち：%2</translation>
    </message>
    <message>
        <source>Drawn: %1</source>
        <translation>引き分け：%1</translation>
    </message>
    <message>
        <source>Let a bot play, and report how it did.</source>
        <translation>ボットにプレイさせて、成績を表示します。</translation>
    </message>
    <message>
        <source>Gems is played on the usual board, which is reshuffled when it is stuck. Snake
is played by the autopilot, or by bots against each other. All use one thread.</source>
        <translation>ジュエルは通常のステージでプレイし、手詰まりになると宝石をまぜ直します。
スネークは自動操縦か、ボットどうしの対戦です。どれも1スレッドで動きます。</translation>
    </message>
    <message>
        <source>The game: gems or snake.</source>
        <translation>ゲーム：gemsまたはsnake。</translation>
    </message>
    <message>
        <source>How many games to play (default: 1).</source>
        <translation>プレイする回数（既定：1）。</translation>
    </message>
    <message>
        <source>The first game&apos;s seed (default: 1).</source>
        <translation>最初のゲームのシード（既定：1）。</translation>
    </message>
    <message>
        <source>Save the first game as a replay.</source>
        <translation>最初のゲームをリプレイとして保存します。</translation>
    </message>
    <message>
        <source>Gems: random, best or strong (default: best).</source>
        <translation>ジュエル：random、best、strong
（既定：best）。</translation>
    </message>
    <message>
        <source>Gems: none, bombs or full (default: full).</source>
        <translation>ジュエル：none、bombs、full（既定：full）。</translation>
    </message>
    <message>
        <source>Gems: the version of the rules (default: that of a new game).</source>
        <translation>ジュエル：ルールのバージョン
（既定：新しいゲームと同じ）。</translation>
    </message>
    <message>
        <source>Gems: moves in each game (default: 1000).</source>
        <translation>ジュエル：1ゲームの手数（既定：1000）。</translation>
    </message>
    <message>
        <source>Gems: classic plays Classic to its end, or to --moves, and duel plays duels between --bots. Snake: versus plays rounds between --bots, and daily plays the Daily of --seed YYYYMMDD.</source>
        <translation>ジュエル：classicはクラシックを最後まで、
または--movesまでプレイし、duelは--botsの
ボットどうしで対決します。
スネーク：versusは--botsのボットどうしで
バトルし、dailyは--seed YYYYMMDDの
デイリーをプレイします。</translation>
    </message>
    <message>
        <source>Gems, with --mode classic: 5, 6 or 7 (default: 7).</source>
        <translation>ジュエル（--mode classic）：5、6、7
（既定：7）。</translation>
    </message>
    <message>
        <source>Snake: the size of an open arena (default: 20x20).</source>
        <translation>スネーク：障害物のないアリーナのサイズ
（既定：20x20）。</translation>
    </message>
    <message>
        <source>Snake: wrap or solid (default: wrap).</source>
        <translation>スネーク：wrapまたはsolid（既定：wrap）。</translation>
    </message>
    <message>
        <source>Snake: play on the arena in this file.</source>
        <translation>スネーク：このファイルのアリーナを使います。</translation>
    </message>
    <message>
        <source>Snake: variants to play with, such as twin,fog.</source>
        <translation>スネーク：使うアレンジ（例：twin,fog）。</translation>
    </message>
    <message>
        <source>Gems, with --mode duel: two of random, best, strong and the bots of the ladder. Snake, with --mode versus: two to six of easy, medium, hard and expert (default: expert,hard).</source>
        <translation>ジュエル（--mode duel）：random、best、
strong、対決の各ボットから2つ。
スネーク（--mode versus）：easy、medium、
hard、expertから2～6個
（既定：expert,hard）。</translation>
    </message>
    <message>
        <source>Gems, with --mode duel: two of bomb, firework and magnet (default: every pair in turn).</source>
        <translation>ジュエル（--mode duel）：bomb、firework、
magnetから2つ（既定：全組み合わせを順に）。</translation>
    </message>
    <message>
        <source>--mode duel needs --bots, such as --bots strong,best.</source>
        <translation>--mode duelには--botsが必要です（例：--bots strong,best）。</translation>
    </message>
    <message>
        <source>--bots must name two bots.</source>
        <translation>--botsにはボットを2つ指定してください。</translation>
    </message>
    <message>
        <source>--boosters must name two boosters.</source>
        <translation>--boostersにはアイテムを2つ指定してください。</translation>
    </message>
    <message>
        <source>Playing…</source>
        <translation>プレイ中…</translation>
    </message>
    <message>
        <source>Won by the starter: %1</source>
        <translation>先手の勝ち：%1</translation>
    </message>
    <message>
        <source>--colours needs --mode classic.</source>
        <translation>--coloursには--mode classicが必要です。</translation>
    </message>
    <message>
        <source>Recording…</source>
        <translation>記録中…</translation>
    </message>
    <message>
        <source>--%1 needs --mode duel.</source>
        <translation>--%1には--mode duelが必要です。</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>手数：%1</translation>
    </message>
    <message>
        <source>Mean score: %1</source>
        <translation>平均スコア：%1</translation>
    </message>
    <message>
        <source>Gems a move: %1</source>
        <translation>1手あたりの宝石：%1</translation>
    </message>
    <message>
        <source>Moves a second: %1</source>
        <translation>1秒あたりの手数：%1</translation>
    </message>
    <message>
        <source>It is a Gems board, not a Snake arena.</source>
        <translation>これはスネークのアリーナではなく、ジュエルのステージです。</translation>
    </message>
    <message>
        <source>--size must be like 20x20, with sides from %1 to %2, not “%3”.</source>
        <translation>--sizeに「%3」は使えません。20x20の形式で、各辺は%1～%2です。</translation>
    </message>
    <message>
        <source>Won: %1</source>
        <translation>クリア：%1</translation>
    </message>
    <message>
        <source>Mean steps: %1</source>
        <translation>平均歩数：%1</translation>
    </message>
    <message>
        <source>The game is too long for a replay.</source>
        <translation>ゲームが長すぎてリプレイにできません。</translation>
    </message>
    <message numerus="yes">
        <source>The arena has no room for %n snake(s).</source>
        <translation>
            <numerusform>このアリーナにヘビ%n匹は入りません。</numerusform>
        </translation>
    </message>
    <message>
        <source>--bots must name from 2 to %1 bots.</source>
        <translation>--botsにはボットを2～%1個指定してください。</translation>
    </message>
    <message>
        <source>With --mode daily, --seed must be a day, such as 20270131.</source>
        <translation>--mode dailyでは、--seedに20270131のような日付を指定してください。</translation>
    </message>
    <message>
        <source>Targets: bronze %1, silver %2, gold %3</source>
        <translation>目標：銅%1、銀%2、金%3</translation>
    </message>
    <message>
        <source>--bots needs --mode versus.</source>
        <translation>--botsには--mode versusが必要です。</translation>
    </message>
    <message>
        <source>A Gems board of %1×%2.</source>
        <translation>%1×%2のジュエルのステージです。</translation>
    </message>
    <message numerus="yes">
        <source>A Snake arena of %1×%2 with %n start(s).</source>
        <translation>
            <numerusform>%1×%2のスネークのアリーナで、スタートは%n個です。</numerusform>
        </translation>
    </message>
    <message>
        <source>It is playable.</source>
        <translation>プレイできます。</translation>
    </message>
    <message>
        <source>It is not playable.</source>
        <translation>プレイできません。</translation>
    </message>
    <message>
        <source>Say whether boards can be played, and what is wrong with them.</source>
        <translation>ステージがプレイできるかどうかと、その問題点を表示します。</translation>
    </message>
    <message>
        <source>It reads these files: %1</source>
        <translation>読みこめるファイル：%1</translation>
    </message>
    <message>
        <source>The exit status is 1 if a board cannot be started or its goal is plainly out
of reach.</source>
        <translation>開始できないステージや、目標が明らかに達成できないステージがあると、
終了ステータスは1になります。</translation>
    </message>
    <message>
        <source>The output could not be written: %1.</source>
        <translation>出力を書きこめませんでした：%1。</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>保存しました。</translation>
    </message>
    <message>
        <source>OUT is %1 if IN is one of these: %2</source>
        <translation>INが次のどれかなら、OUTは%1です：%2</translation>
    </message>
    <message>
        <source>IN may also be a pack, or a message with the text or the code of any of these.</source>
        <translation>INには、パックや、これらのテキストかコードを含むメッセージも使えます。</translation>
    </message>
    <message>
        <source>Save a board in Serpentine&apos;s own format.</source>
        <translation>ステージをSerpentine独自の形式で保存します。</translation>
    </message>
    <message>
        <source>This pack has no boards.</source>
        <translation>このパックにはステージがありません。</translation>
    </message>
    <message>
        <source>Generating…</source>
        <translation>生成中…</translation>
    </message>
    <message>
        <source>Puzzle %1-%2</source>
        <translation>パズル%1-%2</translation>
    </message>
    <message numerus="yes">
        <source>Saved a puzzle of %n move(s).</source>
        <translation>
            <numerusform>%n手のパズルを保存しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Make a Gems puzzle whose shortest solution has a given length.</source>
        <translation>最短手数を指定して、ジュエルのパズルを作ります。</translation>
    </message>
    <message>
        <source>The same length, seed and rules always give the same puzzle.</source>
        <translation>手数、シード、ルールが同じなら、いつも同じパズルになります。</translation>
    </message>
    <message>
        <source>The length, from %1 to %2.</source>
        <translation>手数（%1～%2）。</translation>
    </message>
    <message>
        <source>Any whole number from 0.</source>
        <translation>0以上の任意の整数。</translation>
    </message>
    <message>
        <source>The version of the rules (default: the newest).</source>
        <translation>ルールのバージョン（既定：最新）。</translation>
    </message>
    <message>
        <source>It is the file that is being read. Name another.</source>
        <translation>これは読みこみ元のファイルです。別の名前を指定してください。</translation>
    </message>
    <message>
        <source>Replace a file that is there already.</source>
        <translation>既存のファイルを置きかえます。</translation>
    </message>
    <message>
        <source>An argument is missing.</source>
        <translation>引数が足りません。</translation>
    </message>
    <message>
        <source>The argument “%1” was not expected.</source>
        <translation>引数「%1」は不要です。</translation>
    </message>
    <message>
        <source>Name at least one file.</source>
        <translation>ファイルを1つ以上指定してください。</translation>
    </message>
    <message>
        <source>--%1 must be a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1には「%4」ではなく、%2～%3の整数を指定してください。</translation>
    </message>
    <message>
        <source>This file is there already. Add --force to replace it.</source>
        <translation>このファイルはすでにあります。置きかえるには--forceを付けてください。</translation>
    </message>
    <message>
        <source>--%1 cannot be used with “%2”.</source>
        <translation>--%1は「%2」と同時に使えません。</translation>
    </message>
    <message>
        <source>%1 See “%2”.</source>
        <translation>%1「%2」を参照してください。</translation>
    </message>
    <message>
        <source>--%1 is required.</source>
        <translation>--%1は必須です。</translation>
    </message>
    <message>
        <source>--%1 cannot be “%2”. The choices are: %3.</source>
        <translation>--%1に「%2」は使えません。使える値：%3。</translation>
    </message>
    <message>
        <source>Print one JSON object a line.</source>
        <translation>1行に1つずつJSONオブジェクトを出力します。</translation>
    </message>
    <message>
        <source>Use this language: %1.</source>
        <translation>この言語を使います：
%1。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>このヘルプを表示します。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>バージョンを表示します。</translation>
    </message>
    <message>
        <source>Commands, each with its own --help:</source>
        <translation>コマンド（それぞれに--helpがあります）：</translation>
    </message>
    <message>
        <source>Serpentine&apos;s boards, replays and scores, without a window.</source>
        <translation>Serpentineのステージ、リプレイ、スコアを、ウィンドウなしで扱います。</translation>
    </message>
    <message>
        <source>Exit status: 0 for yes, 1 for no, 2 for a wrong call or a file that cannot be
read or written.</source>
        <translation>終了ステータス：0は「はい」、1は「いいえ」、2は呼び出しの誤りか、
ファイルを読み書きできない場合です。</translation>
    </message>
    <message>
        <source>Name a command.</source>
        <translation>コマンドを指定してください。</translation>
    </message>
    <message>
        <source>There is no command “%1”. See “%2”.</source>
        <translation>「%1」というコマンドはありません。「%2」を参照してください。</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>使い方：%1</translation>
    </message>
    <message>
        <source>--%1 is longer than the limit of %2 characters.</source>
        <translation>--%1が上限の%2文字をこえています。</translation>
    </message>
    <message numerus="yes">
        <source>Saved a pack of %n board(s).</source>
        <translation>
            <numerusform>%nステージのパックを保存しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Put boards of either game into one pack, in order.</source>
        <translation>どちらのゲームのステージも、順番に1つのパックへまとめます。</translation>
    </message>
    <message>
        <source>A FILE may be a pack too. To add boards to a pack, name it as OUT and as a FILE.</source>
        <translation>FILEにはパックも指定できます。パックにステージを追加するには、
そのパックをOUTとFILEの両方に指定します。</translation>
    </message>
    <message>
        <source>The pack&apos;s title (default: the name of OUT).</source>
        <translation>パックのタイトル（既定：OUTの名前）。</translation>
    </message>
    <message>
        <source>Who made it.</source>
        <translation>作者。</translation>
    </message>
    <message>
        <source>What the player reads first.</source>
        <translation>プレイヤーが最初に読むことば。</translation>
    </message>
    <message>
        <source>What the player reads after the last board.</source>
        <translation>最後のステージのあとに読むことば。</translation>
    </message>
    <message>
        <source>The place behind the boards, such as harbour.</source>
        <translation>ステージの背景（例：harbour）。</translation>
    </message>
    <message>
        <source>Open each board only when the one before is won.</source>
        <translation>前のステージをクリアすると次が開くように
します。</translation>
    </message>
    <message>
        <source>%1 %2 of %3, %4 s</source>
        <extracomment>A task such as &quot;Solving…&quot;, how much of it is done, and the seconds so far.</extracomment>
        <translation>%1 %2／%3、%4秒</translation>
    </message>
    <message>
        <source>%1 %2 s</source>
        <translation>%1 %2秒</translation>
    </message>
    <message>
        <source>It is not a Gems puzzle: its goal must be to clear the board.</source>
        <translation>ジュエルのパズルではありません。目標が全消しである必要があります。</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>探索中…</translation>
    </message>
    <message>
        <source>No recolouring was found that makes it solvable.</source>
        <translation>解けるようになる色の変え方は見つかりませんでした。</translation>
    </message>
    <message>
        <source>It was solvable already.</source>
        <translation>もともと解けるパズルです。</translation>
    </message>
    <message numerus="yes">
        <source>It is solvable with %n gem(s) recoloured: %1</source>
        <translation>
            <numerusform>宝石%n個の色を変えると解けます：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Colour the ? cells of a shape to make a Gems puzzle.</source>
        <translation>形の中の ? マスに色をつけて、ジュエルのパズルを作ります。</translation>
    </message>
    <message>
        <source>Every other cell stays as it is. The exit status is 1, and nothing is written,
if no puzzle is found.</source>
        <translation>ほかのマスは変わりません。パズルが見つからない場合は何も書きこまず、
終了ステータスは1になります。</translation>
    </message>
    <message>
        <source>The length of the shortest solution.</source>
        <translation>最短で解くときの手数。</translation>
    </message>
    <message>
        <source>easy, medium or hard. With this, --moves may be left out.</source>
        <translation>easy、medium、hardのどれか。
指定すると--movesを省略できます。</translation>
    </message>
    <message>
        <source>Another seed gives another puzzle (default: 1).</source>
        <translation>シードを変えると別のパズルになります
（既定：1）。</translation>
    </message>
    <message>
        <source>Recolour a few gems to make an impossible puzzle solvable.</source>
        <translation>いくつかの宝石の色を変えて、解けないパズルを解けるようにします。</translation>
    </message>
    <message>
        <source>The exit status is 1, and nothing is written, if no way is found.</source>
        <translation>方法が見つからない場合は何も書きこまず、終了ステータスは1になります。</translation>
    </message>
    <message>
        <source>Not rated: it is not a Gems board that refills and has a goal.</source>
        <translation>評価なし：補充と目標のあるジュエルのステージではありません。</translation>
    </message>
    <message>
        <source>Games won: %L1% at random, %L2% by the one-move bot, %L3% by the strong bot.</source>
        <translation>クリア率：ランダム%L1%、1手読みのボット%L2%、強いボット%L3%。</translation>
    </message>
    <message>
        <source>Not rated: it cannot be played.</source>
        <translation>評価なし：プレイできません。</translation>
    </message>
    <message>
        <source>Rounds won against each other: easy %L1%, medium %L2%, hard %L3%, expert %L4%.</source>
        <translation>対戦でのラウンド勝率：easy %L1%、medium %L2%、hard %L3%、expert %L4%。</translation>
    </message>
    <message>
        <source>Games won on one life: easy %L1%, medium %L2%, hard %L3%, expert %L4%.</source>
        <translation>ライフ1つでのクリア率：easy %L1%、medium %L2%、hard %L3%、expert %L4%。</translation>
    </message>
    <message>
        <source>Say how often each bot wins boards.</source>
        <translation>各ボットがステージをクリアできる割合を表示します。</translation>
    </message>
    <message>
        <source>A Gems board that refills and has a goal is played by the random, the one-move
and the strong bot. An arena is played by the four Snake bots: each alone if it
has a goal, and otherwise against each other. All cores are used.</source>
        <translation>補充と目標のあるジュエルのステージは、ランダム、1手読み、強いボットの
3種類がプレイします。アリーナはスネークの4種類のボットがプレイし、目標が
あれば1体ずつ、なければ対戦になります。すべてのコアを使います。</translation>
    </message>
    <message>
        <source>How many games each bot plays (default: 100).</source>
        <translation>各ボットがプレイする回数（既定：100）。</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>お助けあり</translation>
    </message>
    <message>
        <source>There are no games to list.</source>
        <translation>表示するゲームがありません。</translation>
    </message>
    <message>
        <source>Games: %L1. Stars: %L2. Badges: %L3. Streak: %L4.</source>
        <translation>ゲーム：%L1、星：%L2、バッジ：%L3、連続記録：%L4。</translation>
    </message>
    <message>
        <source>There are no players to list.</source>
        <translation>表示するプレイヤーがいません。</translation>
    </message>
    <message>
        <source>--separator takes one character, such as “;”, or the word “tab”.</source>
        <translation>--separatorには「;」などの1文字か、「tab」を指定してください。</translation>
    </message>
    <message numerus="yes">
        <source>This would delete %Ln game(s). Add --yes to go ahead.</source>
        <translation>
            <numerusform>ゲーム%Ln件が削除されます。実行するには--yesを付けてください。</numerusform>
        </translation>
    </message>
    <message>
        <source>Stars and badges would go too.</source>
        <translation>星とバッジも削除されます。</translation>
    </message>
    <message>
        <source>Stars and badges would stay.</source>
        <translation>星とバッジは残ります。</translation>
    </message>
    <message numerus="yes">
        <source>Deleted %Ln game(s).</source>
        <translation>
            <numerusform>ゲーム%Ln件を削除しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>All that has been deleted would be gone for good. Add --yes to go ahead.</source>
        <translation>削除したものがすべて完全に消えます。実行するには--yesを付けてください。</translation>
    </message>
    <message>
        <source>All that was deleted is gone for good.</source>
        <translation>削除したものは、すべて完全に消えました。</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>処理中…</translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln game(s).</source>
        <translation>
            <numerusform>ゲーム%Ln件を書き出しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Name one of these actions: %1.</source>
        <translation>次の操作のどれかを指定してください：
%1。</translation>
    </message>
    <message>
        <source>List, export, back up, restore or reset the score history.</source>
        <translation>スコア履歴の表示、書き出し、バックアップ、復元、リセットをします。</translation>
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
        <translation>操作：
  list          ゲームを新しい順に表示します。
  players       プレイヤーとその進みぐあいを表示します。
  export FILE   ゲームをCSVで書き出します。
  backup FILE   ゲーム、プレイヤー、進みぐあい、マイステージ、設定を
                保存します。
  restore FILE  バックアップから足りないものを追加します。
  reset --yes   ゲームを削除します。
  undo          最後に削除したものを元に戻します。
  purge --yes   すべての削除を確定します。</translation>
    </message>
    <message>
        <source>Use the history in this folder.</source>
        <translation>このフォルダーの履歴を使います。</translation>
    </message>
    <message>
        <source>Only this game: gems or snake.</source>
        <translation>このゲームのみ：gemsまたはsnake。</translation>
    </message>
    <message>
        <source>Only this mode.</source>
        <translation>このモードのみ。</translation>
    </message>
    <message>
        <source>Only this player.</source>
        <translation>このプレイヤーのみ。</translation>
    </message>
    <message>
        <source>Export with this between the fields, in place of a comma.</source>
        <translation>カンマのかわりに、これで項目を区切って
書き出します。</translation>
    </message>
    <message>
        <source>Reset stars and badges too.</source>
        <translation>星とバッジもリセットします。</translation>
    </message>
    <message>
        <source>Confirm a reset or a purge.</source>
        <translation>resetやpurgeの実行を承認します。</translation>
    </message>
    <message>
        <source>Pictures are drawn by the program “serpentine”, which is not in the same folder.</source>
        <translation>画像を描くプログラム「serpentine」が、同じフォルダーにありません。</translation>
    </message>
    <message>
        <source>The name of the picture must end in “.png”.</source>
        <translation>画像の名前は「.png」で終わる必要があります。</translation>
    </message>
    <message>
        <source>Print a board, a pack or a replay as one line, for a chat.</source>
        <translation>ステージ、パック、リプレイを、チャット用に1行で出力します。</translation>
    </message>
    <message>
        <source>Every command finds the code again in a message or in the picture.</source>
        <translation>どのコマンドも、メッセージや画像の中からコードを見つけて読みこめます。</translation>
    </message>
    <message>
        <source>Also save a PNG picture that carries it.</source>
        <translation>コード入りのPNG画像も保存します。</translation>
    </message>
    <message>
        <source>--seconds must be a number above 0 and up to %1, not “%2”.</source>
        <translation>--secondsには「%2」ではなく、0より大きく%1以下の数を指定してください。</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>解いています…</translation>
    </message>
    <message>
        <source>Impossible: no sequence of moves solves it.</source>
        <translation>クリア不可能：どの手順でも解けません。</translation>
    </message>
    <message>
        <source>Unknown: the time or the memory ran out first.</source>
        <translation>不明：先に時間かメモリが足りなくなりました。</translation>
    </message>
    <message numerus="yes">
        <source>Solved in %n move(s), the fewest possible: %1</source>
        <translation>
            <numerusform>%n手で解けました（最短）：%1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Solved in %n move(s), not proved to be the fewest: %1</source>
        <translation>
            <numerusform>%n手で解けました（最短かどうかは未確認）：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Unknown: it is not a puzzle, as it refills or has another goal.</source>
        <translation>不明：補充があるか目標がちがうため、パズルではありません。</translation>
    </message>
    <message>
        <source>It is a Snake arena. Only Gems puzzles are solved.</source>
        <translation>これはスネークのアリーナです。解けるのはジュエルのパズルだけです。</translation>
    </message>
    <message>
        <source>Find the fewest moves that empty Gems puzzles.</source>
        <translation>ジュエルのパズルを全消しする最短の手順を探します。</translation>
    </message>
    <message>
        <source>Cells are named as in a spreadsheet, with a1 at the top left. The exit status
is 1 if a puzzle is impossible or was not solved in time.</source>
        <translation>マスの名前は表計算と同じ形式で、左上がa1です。パズルがクリア不可能な場合や、
時間内に解けなかった場合、終了ステータスは1になります。</translation>
    </message>
    <message>
        <source>The time allowed for each board (default: 60).</source>
        <translation>1ステージあたりの制限時間（既定：60）。</translation>
    </message>
    <message>
        <source>Bringing the history up to date…</source>
        <translation>履歴を更新しています…</translation>
    </message>
    <message>
        <source>There is no score history here.</source>
        <translation>ここにはスコア履歴がありません。</translation>
    </message>
    <message>
        <source>To bring back its games, restore %1.</source>
        <translation>ゲームを取り戻すには、%1を復元してください。</translation>
    </message>
    <message>
        <source>No match of this game can be played on it.</source>
        <translation>このステージでは、このゲームの対戦はできません。</translation>
    </message>
    <message>
        <source>Listening on UDP port %1. Send your friends this invite:</source>
        <translation>UDPポート%1で待ち受けています。この招待状を友だちに送ってください：</translation>
    </message>
    <message>
        <source>%1 has joined.</source>
        <translation>%1が参加しました。</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1が退出しました。</translation>
    </message>
    <message>
        <source>Host matches for players on other computers.</source>
        <translation>ほかのパソコンのプレイヤー向けに、対戦のホストになります。</translation>
    </message>
    <message>
        <source>It prints an invite, and runs until Ctrl+C. The first to join chooses what is
played, and starts each match unless --players is given.</source>
        <translation>招待状を出力し、Ctrl+Cを押すまで動き続けます。最初に参加した人が遊ぶ内容を
選び、--playersの指定がなければ、各対戦の開始もその人が行います。</translation>
    </message>
    <message>
        <source>snake or gems.</source>
        <translation>snakeまたはgems。</translation>
    </message>
    <message>
        <source>Listen on this UDP port; 0 for any.</source>
        <translation>待ち受けるUDPポート。0なら自動で選びます。</translation>
    </message>
    <message>
        <source>Listen only on this address of the computer.</source>
        <translation>パソコンのこのアドレスだけで待ち受けます。</translation>
    </message>
    <message>
        <source>Put this public address in the invite.</source>
        <translation>この公開アドレスを招待状に入れます。</translation>
    </message>
    <message>
        <source>Start once so many have joined.</source>
        <translation>この人数が参加したら開始します。</translation>
    </message>
    <message>
        <source>Play on this board.</source>
        <translation>このステージでプレイします。</translation>
    </message>
    <message>
        <source>Snake: the best of so many rounds.</source>
        <translation>スネーク：何本勝負にするか。</translation>
    </message>
    <message>
        <source>Snake: slow, normal or fast.</source>
        <translation>スネーク：slow、normal、fastのどれか。</translation>
    </message>
    <message>
        <source>Snake: add so many bots.</source>
        <translation>スネーク：追加するボットの数。</translation>
    </message>
    <message>
        <source>Of the bots: easy, medium, hard or expert.</source>
        <translation>ボットの強さ：easy、medium、hard、expert。</translation>
    </message>
    <message>
        <source>End after so many matches.</source>
        <translation>この回数の対戦で終了します。</translation>
    </message>
    <message>
        <source>Save each match as a replay.</source>
        <translation>各対戦をリプレイとして保存します。</translation>
    </message>
    <message>
        <source>Stopped before a match began.</source>
        <translation>対戦が始まる前に停止しました。</translation>
    </message>
    <message>
        <source>Turns: %1. Late: %2.</source>
        <extracomment>How often the bot steered or moved, and how often that came too late.</extracomment>
        <translation>ターン数：%1、遅延：%2。</translation>
    </message>
    <message>
        <source>Let a bot play one match on another computer.</source>
        <translation>ほかのパソコンで、ボットに1回対戦させます。</translation>
    </message>
    <message>
        <source>The bot sees only what a person would. The status is 1 if the match was stopped,
and 2 if the bot got no seat.</source>
        <translation>ボットに見えるのは、人に見える情報だけです。終了ステータスは、対戦が
中止された場合は1、ボットが席につけなかった場合は2になります。</translation>
    </message>
    <message>
        <source>For Snake: easy, medium, hard or expert. For Gems: random, best, strong or a rival of the ladder.</source>
        <translation>スネーク：easy、medium、hard、expert。
ジュエル：random、best、strong、または
対決のライバル。</translation>
    </message>
    <message>
        <source>Call this address, and not the invite&apos;s.</source>
        <translation>招待状のアドレスではなく、このアドレスに
接続します。</translation>
    </message>
    <message>
        <source>Save the match as a replay.</source>
        <translation>対戦をリプレイとして保存します。</translation>
    </message>
    <message>
        <source>Its folder is missing, or cannot be written to.</source>
        <translation>保存先のフォルダーがないか、書きこめません。</translation>
    </message>
    <message>
        <source>The match is over. Scores: %1. Digest: %2.</source>
        <translation>対戦が終わりました。スコア：%1。ダイジェスト：%2。</translation>
    </message>
    <message>
        <source>The match was stopped. Scores: %1. Digest: %2.</source>
        <translation>対戦は中止されました。スコア：%1。ダイジェスト：%2。</translation>
    </message>
    <message>
        <source>Valid, with a score of %1.</source>
        <translation>有効です。スコアは%1です。</translation>
    </message>
    <message>
        <source>Not valid. %1</source>
        <translation>無効です。%1</translation>
    </message>
    <message>
        <source>Not valid. It claims a score of %1, but its inputs give %2.</source>
        <translation>無効です。記載のスコアは%1ですが、入力から計算すると%2です。</translation>
    </message>
    <message>
        <source>Not valid. Its inputs do not match its checksum.</source>
        <translation>無効です。入力がチェックサムと一致しません。</translation>
    </message>
    <message>
        <source>Play replays again and compare the scores that they claim.</source>
        <translation>リプレイを再実行して、記載されたスコアと照合します。</translation>
    </message>
    <message>
        <source>A FILE may also be a result: its code, its message or its picture.</source>
        <translation>FILEには結果（そのコード、メッセージ、画像）も指定できます。</translation>
    </message>
    <message>
        <source>The exit status is 1 if a replay is not valid.</source>
        <translation>無効なリプレイがあると、終了ステータスは1になります。</translation>
    </message>
</context>
<context>
    <name>Desktop</name>
    <message>
        <source>English</source>
        <extracomment>The name of your language in your language, for the list in Settings.</extracomment>
        <translation>日本語</translation>
    </message>
    <message>
        <source>NSIS: English</source>
        <translation>NSIS: Japanese</translation>
    </message>
    <message>
        <source>Gems and Snake</source>
        <translation>ジュエルとスネーク</translation>
    </message>
    <message>
        <source>Match gems, steer a snake and design your own boards</source>
        <translation>宝石をそろえて、ヘビをあやつって、自分だけのステージも作ろう</translation>
    </message>
    <message>
        <source>match three;jewels;puzzle;snake;worm;editor;</source>
        <translation>マッチ3;宝石;ジュエル;パズル;スネーク;ヘビ;エディタ;</translation>
    </message>
    <message>
        <source>Play Gems</source>
        <translation>ジュエルで遊ぶ</translation>
    </message>
    <message>
        <source>Play Snake</source>
        <translation>スネークで遊ぶ</translation>
    </message>
    <message>
        <source>Design a Board</source>
        <translation>ステージを作る</translation>
    </message>
    <message>
        <source>Two games in one window. Gems is match three: on a journey of 72 boards, against the clock, at your own pace or as puzzles. Snake has a campaign of arenas, and matches between friends and bots.</source>
        <translation>1つのウィンドウに2つのゲーム。ジュエルは宝石を3つそろえるゲームです。全72ステージのぼうけん、タイムアタック、のんびりプレイ、パズルが楽しめます。スネークには、アリーナをめぐるクエストと、友だちやボットとのバトルがあります。</translation>
    </message>
    <message>
        <source>The editor makes boards for both games, and solves your puzzle while you draw it. Every game is kept in a history, from which it can be watched again.</source>
        <translation>エディタでは両方のゲームのステージを作れて、かいているそばからパズルを解いてくれます。遊んだゲームはすべて履歴に残り、あとから見返せます。</translation>
    </message>
    <message>
        <source>Serpentine Gems board</source>
        <translation>Serpentine ジュエルのステージ</translation>
    </message>
    <message>
        <source>Serpentine Snake arena</source>
        <translation>Serpentine スネークのアリーナ</translation>
    </message>
    <message>
        <source>Serpentine pack of boards</source>
        <translation>Serpentine ステージパック</translation>
    </message>
    <message>
        <source>Serpentine replay</source>
        <translation>Serpentine リプレイ</translation>
    </message>
    <message>
        <source>Serpentine is running. Close it, and try again.</source>
        <translation>Serpentineが起動しています。終了してから、もう一度お試しください。</translation>
    </message>
    <message>
        <source>Serpentine will be removed. Your scores, boards and settings will stay.</source>
        <translation>Serpentineを削除します。スコア、ステージ、設定は残ります。</translation>
    </message>
</context>
<context>
    <name>DrawingTool</name>
    <message>
        <source>Place %1</source>
        <extracomment>What Undo takes back. %1 is a piece, such as &quot;Portal&quot;.</extracomment>
        <translation>%1を置く</translation>
    </message>
    <message>
        <source>Draw</source>
        <extracomment>What Undo takes back: drawing.</extracomment>
        <translation>かく</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>消す</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>ぬりつぶし</translation>
    </message>
    <message>
        <source>Draw Rectangle</source>
        <translation>四角をかく</translation>
    </message>
</context>
<context>
    <name>DuelReport</name>
    <message>
        <source>Player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>ゲスト</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %Ln point(s).</source>
        <translation>
            <numerusform>%1は%Ln点。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) left.</source>
        <translation>
            <numerusform>残り%n手。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %L2 of %L3 blue gems.</source>
        <extracomment>%1 is a booster, which blue gems charge.</extracomment>
        <translation>%1：青の宝石%L3個のうち%L2個。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>ラウンド</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1／%L2</translation>
    </message>
    <message>
        <source>%1&apos;s turn</source>
        <translation>%1の番</translation>
    </message>
    <message>
        <source>Your booster is ready! It costs no move.</source>
        <translation>アイテムがたまったよ！使っても手数はへらないよ。</translation>
    </message>
    <message numerus="yes">
        <source>Your last turn! You need %Ln more point(s) to lead.</source>
        <translation>
            <numerusform>最後の番だよ！あと%Ln点でリードできる。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your last turn, and you are in the lead!</source>
        <translation>最後の番だよ。今はリード中！</translation>
    </message>
    <message>
        <source>A line of four wins an extra move. Blue gems charge your booster.</source>
        <translation>4つそろえると、もう1手。青の宝石でアイテムがたまるよ。</translation>
    </message>
    <message>
        <source>Your turn!</source>
        <translation>あなたの番！</translation>
    </message>
    <message>
        <source>Last round!</source>
        <translation>最終ラウンド！</translation>
    </message>
    <message>
        <source>%1 used a booster: %2.</source>
        <translation>%1がアイテム「%2」を使った。</translation>
    </message>
    <message>
        <source>%1 swapped %2 with %3.</source>
        <extracomment>%1 is a player; %2 and %3 are squares, such as b3.</extracomment>
        <translation>%1が%2と%3を入れかえた。</translation>
    </message>
    <message>
        <source>The gems have been mixed.</source>
        <translation>宝石をまぜたよ。</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>引き分け</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>あなたの勝ち！</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1の勝ち！</translation>
    </message>
    <message>
        <source>No move was left on this board.</source>
        <translation>動かせる手がなくなったよ。</translation>
    </message>
</context>
<context>
    <name>DuelTogether</name>
    <message>
        <source>Bot</source>
        <translation>ボット</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>%1と対戦</translation>
    </message>
</context>
<context>
    <name>EditorHelp</name>
    <message>
        <source>Editor</source>
        <translation>エディタ</translation>
    </message>
    <message>
        <source>Draw a shape</source>
        <translation>形をかく</translation>
    </message>
    <message>
        <source>Choose a piece, or press its number, and draw with the mouse or with the arrows and Space. H and V mirror what you draw. F5 plays the board.</source>
        <translation>ピースを選ぶか、その番号をおして、マウスまたは矢印キーとスペースでかきます。Hで左右対称、Vで上下対称になります。F5でテストプレイできます。</translation>
    </message>
    <message>
        <source>Fill it</source>
        <translation>色をつける</translation>
    </message>
    <message>
        <source>Fill Puzzle (F6) colours the ? squares to make an easy, a medium or a hard puzzle in the form that you drew. Without ? squares it colours every gem.</source>
        <translation>「パズルにする」（F6）は「？」マスに色をつけて、かいた形のまま、かんたん・ふつう・むずかしいパズルを作ります。「？」マスがなければ、すべての宝石をぬり直します。</translation>
    </message>
    <message>
        <source>Repair it</source>
        <translation>直す</translation>
    </message>
    <message>
        <source>When the check says Impossible, Repair Puzzle (F7) recolours as few gems as it can. You see all help before it is applied, and one undo takes it back.</source>
        <translation>チェックで「クリア不可能」と出たら、「パズルを直す」（F7）が、なるべく少ない宝石の色を変えて直します。どの手直しも適用の前に確かめられ、「元に戻す」1回で取り消せます。</translation>
    </message>
    <message>
        <source>Balance a goal</source>
        <translation>目標を調整する</translation>
    </message>
    <message>
        <source>The check says how hard a board is. If it has a goal, Balance (F8) suggests a limit and star marks for easy, medium or hard.</source>
        <translation>チェックを見ると、ステージのむずかしさがわかります。目標があれば、「バランス調整」（F8）が、かんたん・ふつう・むずかしいに合う上限と星の基準を提案します。</translation>
    </message>
    <message>
        <source>Arenas</source>
        <translation>アリーナ</translation>
    </message>
    <message>
        <source>Drag with the fruit to draw a heart or a name. Click a start to turn it. A portal takes a click for each end. With a mirror on, starts and portals get their images too, which keeps Versus fair.</source>
        <translation>フルーツを選んでドラッグすると、ハートや名前がかけます。スタートはクリックで向きが変わります。ワープは両はしを1回ずつクリックします。対称にかくときはスタートやワープも対称に置かれ、バトルが公平になります。</translation>
    </message>
    <message>
        <source>Several boards</source>
        <translation>いくつも開く</translation>
    </message>
    <message>
        <source>Each board that you open gets a tab. Ctrl+Tab goes to the next, and Ctrl+W closes one. Squares can be copied from one to another.</source>
        <translation>開いたステージはそれぞれタブになります。Ctrl+Tabで次へ移り、Ctrl+Wで閉じます。マスはほかのステージへコピーできます。</translation>
    </message>
    <message>
        <source>Send a present</source>
        <translation>プレゼントする</translation>
    </message>
    <message>
        <source>Give your board a greeting and a closing message, and press Share. Your friend copies the whole message and presses Ctrl+V on Home, or drops the picture on the window.</source>
        <translation>ステージにあいさつと終わりのことばをつけて、「シェア」をおします。友だちは、メッセージを丸ごとコピーしてホームでCtrl+Vをおすか、画像をウィンドウにドロップすれば遊べます。</translation>
    </message>
    <message>
        <source>My Boards and packs</source>
        <translation>マイステージとパック</translation>
    </message>
    <message>
        <source>Drag one board onto another, or press Ctrl+P, to move them into a pack. Open a pack with F4 to order its boards, edit them, or write its greeting. The More button has the rest.</source>
        <translation>ステージを別のステージの上へドラッグするか、Ctrl+Pをおすと、パックにまとまります。F4でパックを開くと、ステージのならべかえや編集、あいさつの入力ができます。ほかの操作は「その他」ボタンにあります。</translation>
    </message>
</context>
<context>
    <name>Emotes</name>
    <message>
        <source>Hello!</source>
        <translation>やっほー！</translation>
    </message>
    <message>
        <source>Good luck!</source>
        <translation>がんばろう！</translation>
    </message>
    <message>
        <source>Nice one!</source>
        <translation>ナイス！</translation>
    </message>
    <message>
        <source>Oops!</source>
        <translation>あっ！</translation>
    </message>
    <message>
        <source>Ha ha!</source>
        <translation>あはは！</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>いい勝負！</translation>
    </message>
    <message>
        <source>Say</source>
        <extracomment>A button that opens a list of short cheers.</extracomment>
        <translation>ひとこと</translation>
    </message>
</context>
<context>
    <name>FaultMessages</name>
    <message>
        <source>There is nothing in it.</source>
        <translation>中身が空です。</translation>
    </message>
    <message>
        <source>It is not in the expected format, “%1”.</source>
        <translation>正しい形式（「%1」）ではありません。</translation>
    </message>
    <message>
        <source>It needs a newer Serpentine: it has version %1, and this program reads up to version %2.</source>
        <translation>新しいSerpentineが必要です。これはバージョン%1ですが、このプログラムで読めるのはバージョン%2までです。</translation>
    </message>
    <message>
        <source>“%1” is not understood here.</source>
        <translation>ここでは「%1」を読み取れません。</translation>
    </message>
    <message>
        <source>There is no setting called “%1”.</source>
        <translation>「%1」という設定はありません。</translation>
    </message>
    <message>
        <source>There is no setting called “%1”. Did you mean “%2”?</source>
        <translation>「%1」という設定はありません。「%2」のことですか？</translation>
    </message>
    <message>
        <source>“%1” is given twice.</source>
        <translation>「%1」が2回指定されています。</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>「%1」がありません。</translation>
    </message>
    <message>
        <source>“%1” must be a whole number in plain digits, not “%2”.</source>
        <translation>「%1」には「%2」ではなく、半角数字だけの整数を指定してください。</translation>
    </message>
    <message>
        <source>“%1” is %2, but must be from %3 to %4.</source>
        <translation>「%1」が%2になっています。%3から%4までにしてください。</translation>
    </message>
    <message>
        <source>“%1” cannot be “%2”. The choices are: %3.</source>
        <translation>「%1」に「%2」は使えません。使えるのは%3です。</translation>
    </message>
    <message>
        <source>“%2” is not a valid value for “%1”. An example of one is “%3”.</source>
        <translation>「%2」は「%1」の値として正しくありません。正しい例は「%3」です。</translation>
    </message>
    <message>
        <source>“%1” is longer than the limit of %2 characters.</source>
        <translation>「%1」が上限の%2文字をこえています。</translation>
    </message>
    <message>
        <source>The symbol “%1” at %2 is not known.</source>
        <translation>%2の「%1」は不明な記号です。</translation>
    </message>
    <message>
        <source>This row has a width of %1, but the first row has a width of %2.</source>
        <translation>この行の幅は%1ですが、最初の行の幅は%2です。</translation>
    </message>
    <message>
        <source>The board is %1×%2, but each side must be from %3 to %4 cells.</source>
        <translation>ステージが%1×%2になっています。各辺は%3マスから%4マスまでにしてください。</translation>
    </message>
    <message>
        <source>The cell %1 is outside the board.</source>
        <translation>マス%1はステージの外です。</translation>
    </message>
    <message>
        <source>The cell %1 already holds something else.</source>
        <translation>マス%1には、すでに別のものがあります。</translation>
    </message>
    <message>
        <source>“%1” goes over the limit of %2.</source>
        <translation>「%1」が上限の%2をこえています。</translation>
    </message>
    <message>
        <source>It is cut short at byte %1.</source>
        <translation>%1バイト目でとぎれています。</translation>
    </message>
    <message>
        <source>It is damaged at byte %1: the value %2 does not belong there.</source>
        <translation>%1バイト目がこわれています。値%2はそこに入りません。</translation>
    </message>
    <message>
        <source>This board cannot be played as it is.</source>
        <translation>このステージは、このままでは遊べません。</translation>
    </message>
    <message>
        <source>The rules do not allow the input “%1” at tick %2.</source>
        <translation>ティック%2の入力「%1」はルールに反しています。</translation>
    </message>
    <message>
        <source>The input at tick %1 comes after a later one.</source>
        <translation>ティック%1の入力が、それより後の入力のあとにあります。</translation>
    </message>
    <message>
        <source>“%1” at %2 could be one timer or several. Put spaces between the cells of this row.</source>
        <translation>%2の「%1」は、タイマーが1つなのか複数なのかわかりません。この行のマスをスペースで区切ってください。</translation>
    </message>
    <message>
        <source>“%1” at %2 is not possible: only a gem can be chained, a hole has no ice, and ice has at most two layers.</source>
        <translation>%2の「%1」は使えません。くさりをかけられるのは宝石だけで、穴に氷は置けず、氷は2層までです。</translation>
    </message>
    <message>
        <source>The code has been cut short, or a part of it is missing. If it came in several messages, copy them all at once.</source>
        <translation>コードがとぎれているか、一部が欠けています。いくつかのメッセージに分かれているときは、まとめてコピーしてください。</translation>
    </message>
    <message>
        <source>The parts of the code are in the wrong order, or one of them was changed. Put them in order, or ask for the code again.</source>
        <translation>コードの順番がちがうか、一部が書きかえられています。順番にならべるか、もう一度送ってもらってください。</translation>
    </message>
    <message>
        <source>The code has been altered or cut on its way. Copy all of it, or ask for it again.</source>
        <translation>コードがとちゅうで変わったか、切れています。全体をコピーするか、もう一度送ってもらってください。</translation>
    </message>
    <message>
        <source>The code unpacks to more than the limit of %1 MiB.</source>
        <translation>コードを展開すると、上限の%1 MiBをこえます。</translation>
    </message>
    <message>
        <source>The board has lost its line breaks on its way. Ask for it as a code.</source>
        <translation>ステージの改行がとちゅうで消えています。コードで送ってもらってください。</translation>
    </message>
    <message>
        <source>The picture is %1 × %2 squares, but its “size” says %3 × %4. A part of it may not have been copied.</source>
        <translation>図は%1×%2マスですが、「size」は%3×%4です。一部がコピーされていないかもしれません。</translation>
    </message>
    <message>
        <source>The board was changed on its way. Ask for it as a code. If you changed it yourself, remove the “checksum” line.</source>
        <translation>ステージがとちゅうで書きかえられています。コードで送ってもらってください。自分で書きかえた場合は、「checksum」の行を消してください。</translation>
    </message>
    <message>
        <source>The number of boards in the pack is %1, but its “count” says %2. A part of it may not have been copied.</source>
        <translation>パックのステージ数は%1ですが、「count」は%2です。一部がコピーされていないかもしれません。</translation>
    </message>
    <message>
        <source>This is a different board from the one on line %1. Copy one at a time.</source>
        <translation>%1行目のものとは別のステージです。1つずつコピーしてください。</translation>
    </message>
    <message>
        <source>Combos cannot be off under rules 2 or later, or on a board with a piece or a goal of version 2. Remove this line.</source>
        <translation>ルール2以降や、バージョン2のピースや目標があるステージでは、コンボをオフにできません。この行を消してください。</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) had to be padded or cut to a width of %1.</source>
        <translation>
            <numerusform>%n行を、幅が%1になるようにのばすか切りつめました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n start(s) had to be left out.</source>
        <translation>
            <numerusform>スタート%n個を省きました。</numerusform>
        </translation>
    </message>
    <message>
        <source>The level has no start, so one was put at %1.</source>
        <translation>このステージにはスタートがないので、%1に置きました。</translation>
    </message>
    <message>
        <source>Portal %1 has no exit, so it now leads to a random cell.</source>
        <translation>ワープ%1には出口がないので、行き先をランダムなマスにしました。</translation>
    </message>
    <message>
        <source>Portal %1 at %2 could not be linked, so it was left out.</source>
        <translation>%2のワープ%1はつなげられないので、省きました。</translation>
    </message>
    <message>
        <source>“%1” was cut to %2 characters.</source>
        <translation>「%1」を%2文字に切りつめました。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>%1行目：%2</translation>
    </message>
</context>
<context>
    <name>FileAccess</name>
    <message>
        <source>It is larger than the limit of %1.</source>
        <translation>サイズが上限の%1をこえています。</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>ファイルが見つかりません。</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>これはファイルではなく、フォルダーです。</translation>
    </message>
    <message>
        <source>It is a device or a pipe. Only ordinary files are read, up to the limit of %1.</source>
        <translation>これはデバイスかパイプです。読みこめるのは、%1までの通常のファイルだけです。</translation>
    </message>
    <message>
        <source>It could not be read: %1.</source>
        <translation>読みこめませんでした：%1。</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save the file with the UTF-8 encoding.</source>
        <translation>UTF-8のテキストではありません。文字コードをUTF-8にして保存してください。</translation>
    </message>
</context>
<context>
    <name>FileChanges</name>
    <message>
        <source>“%1” has been changed since.</source>
        <translation>「%1」はそのあと変更されています。</translation>
    </message>
    <message>
        <source>There is already something called “%1” there.</source>
        <translation>そこにはすでに「%1」があります。</translation>
    </message>
    <message>
        <source>“%1” could not be moved. %2</source>
        <translation>「%1」を移動できませんでした。%2</translation>
    </message>
</context>
<context>
    <name>FileNames</name>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
</context>
<context>
    <name>FileTypes</name>
    <message>
        <source>All files (%1)</source>
        <translation>すべてのファイル (%1)</translation>
    </message>
    <message>
        <source>Boards (%1)</source>
        <translation>ステージ (%1)</translation>
    </message>
    <message>
        <source>Boards, packs and replays (%1)</source>
        <translation>ステージ、パック、リプレイ (%1)</translation>
    </message>
    <message>
        <source>Gems boards (%1)</source>
        <translation>ジュエルのステージ (%1)</translation>
    </message>
    <message>
        <source>Snake arenas (%1)</source>
        <translation>スネークのアリーナ (%1)</translation>
    </message>
</context>
<context>
    <name>FileWriting</name>
    <message>
        <source>It could not be written: %1.</source>
        <translation>書きこめませんでした：%1。</translation>
    </message>
    <message>
        <source>Its folder is read-only.</source>
        <translation>保存先のフォルダーが読み取り専用です。</translation>
    </message>
    <message>
        <source>It is a folder, a device or a pipe, not an ordinary file.</source>
        <translation>これはフォルダー、デバイス、パイプのどれかで、通常のファイルではありません。</translation>
    </message>
    <message>
        <source>It is read-only.</source>
        <translation>読み取り専用です。</translation>
    </message>
    <message>
        <source>“%1” cannot be read.</source>
        <translation>「%1」を読みこめません。</translation>
    </message>
</context>
<context>
    <name>Gains</name>
    <message>
        <source>You used a hint.</source>
        <translation>ヒントを使ったよ。</translation>
    </message>
    <message>
        <source>You undid a move.</source>
        <translation>手を元に戻したよ。</translation>
    </message>
    <message>
        <source>You used a booster.</source>
        <translation>アイテムを使ったよ。</translation>
    </message>
    <message>
        <source>This was another day&apos;s Daily.</source>
        <translation>これは別の日のデイリーだよ。</translation>
    </message>
    <message>
        <source>You had seen this game before.</source>
        <translation>前に見たことのあるゲームだよ。</translation>
    </message>
    <message>
        <source>That costs the third star.</source>
        <translation>だから3つ目の星はもらえないんだ。</translation>
    </message>
    <message>
        <source>So it sets no record.</source>
        <translation>だから最高記録にはならないんだ。</translation>
    </message>
    <message numerus="yes">
        <source>Your streak is now %n day(s)</source>
        <translation>
            <numerusform>連続記録が%n日になった</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new badge(s)</source>
        <translation>
            <numerusform>新しいバッジ%n個</numerusform>
        </translation>
    </message>
    <message>
        <source>New badge: %1</source>
        <translation>新しいバッジ：%1</translation>
    </message>
    <message>
        <source>A new record, by %1!</source>
        <extracomment>%1 is how many points better it is.</extracomment>
        <translation>%1点差で新記録！</translation>
    </message>
    <message>
        <source>Your best yet, by %1</source>
        <extracomment>%1 is how many points better it is.</extracomment>
        <translation>自己ベストを%1点更新</translation>
    </message>
    <message>
        <source>%1 short of the record</source>
        <extracomment>%1 is a number of points.</extracomment>
        <translation>最高記録まであと%1点</translation>
    </message>
    <message>
        <source>New booster: %1</source>
        <translation>新しいアイテム：%1</translation>
    </message>
    <message numerus="yes">
        <source>New rewards: %1 and %n more</source>
        <translation>
            <numerusform>新しいごほうび：%1、ほか%n個</numerusform>
        </translation>
    </message>
    <message>
        <source>New rewards: %1</source>
        <translation>新しいごほうび：%1</translation>
    </message>
    <message>
        <source>For a badge: %1 (%2 of %3)</source>
        <extracomment>%1 is the task, of which %2 of %3 are done.</extracomment>
        <translation>バッジの条件：%1（%2／%3）</translation>
    </message>
</context>
<context>
    <name>GemsAnalysis</name>
    <message>
        <source>A shape to fill</source>
        <translation>色をつける前の形</translation>
    </message>
    <message>
        <source>Its ? squares have no colours yet. Fill Puzzle chooses them for you.</source>
        <translation>「？」マスにはまだ色がありません。「パズルにする」で自動で色がつきます。</translation>
    </message>
</context>
<context>
    <name>GemsEnding</name>
    <message numerus="yes">
        <source>You lasted %n round(s).</source>
        <translation>
            <numerusform>%nラウンドがんばったよ。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You dug %n row(s) deep.</source>
        <translation>
            <numerusform>%n段ほり進んだよ。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You made %Ln move(s).</source>
        <translation>
            <numerusform>%Ln回動かしたよ。</numerusform>
        </translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>タイムアップ！</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>ゲームオーバー</translation>
    </message>
    <message>
        <source>No moves left</source>
        <translation>もう動かせない</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>引き分け</translation>
    </message>
    <message>
        <source>Good try!</source>
        <translation>がんばったね！</translation>
    </message>
    <message>
        <source>You beat the expert bot!</source>
        <translation>達人ボットに勝った！</translation>
    </message>
    <message>
        <source>You beat the score!</source>
        <translation>目標スコアをこえた！</translation>
    </message>
    <message>
        <source>The score to beat was %1. The expert bot made %2.</source>
        <translation>目標スコアは%1点、達人ボットは%2点だったよ。</translation>
    </message>
    <message numerus="yes">
        <source>It took %n move(s).</source>
        <translation>
            <numerusform>%n手かかったよ。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win in %n move(s) for another star.</source>
        <translation>
            <numerusform>%n手以内でクリアすると、星がもう1つ。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win in %n second(s) for another star.</source>
        <translation>
            <numerusform>%n秒以内でクリアすると、星がもう1つ。</numerusform>
        </translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>やったね！</translation>
    </message>
    <message numerus="yes">
        <source>Cleared in %n move(s).</source>
        <translation>
            <numerusform>%n手でクリア。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cleared in %n move(s): there is no shorter way.</source>
        <translation>
            <numerusform>%n手でクリア。これが最短だよ。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cleared in %n move(s). It can be done in %1.</source>
        <translation>
            <numerusform>%n手でクリア。%1手でも解けるよ。</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>解けた！</translation>
    </message>
</context>
<context>
    <name>GemsKit</name>
    <message>
        <source>There are no ? squares, so every plain gem gets a new colour.</source>
        <translation>「？」マスがないので、ふつうの宝石をすべてぬり直します。</translation>
    </message>
    <message numerus="yes">
        <source>%1: solvable in %n move(s).</source>
        <extracomment>%1 is Easy, Medium or Hard.</extracomment>
        <translation>
            <numerusform>%1：%n手で解けます。</numerusform>
        </translation>
    </message>
    <message>
        <source>This puzzle is solvable as it is.</source>
        <translation>このパズルは、このままで解けます。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <extracomment>The square %1, such as b3, gets the colour %2.</extracomment>
        <translation>%1を%2に</translation>
    </message>
    <message>
        <source>Recolour</source>
        <translation>色を変える</translation>
    </message>
    <message numerus="yes">
        <source>It is solvable with %n gem(s) recoloured: %1.</source>
        <translation>
            <numerusform>宝石%n個の色を変えると解けます：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Allow more moves</source>
        <translation>手数をふやす</translation>
    </message>
    <message numerus="yes">
        <source>Only the limit is in the way: it is solvable in %n move(s).</source>
        <translation>
            <numerusform>手数が足りないだけです。%n手あれば解けます。</numerusform>
        </translation>
    </message>
    <message>
        <source>No recolouring was found that makes it solvable.</source>
        <translation>解けるようになる色の変え方は見つかりませんでした。</translation>
    </message>
    <message numerus="yes">
        <source>No bot met the goal. The expert bot got %L1% of the way in %n move(s).</source>
        <translation>
            <numerusform>どのボットも目標にとどきませんでした。達人ボットは%n手で%L1%まで進みました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The bots played with up to %n move(s).</source>
        <translation>
            <numerusform>ボットは最大%n手でプレイしました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The clock stays, and they take %n second(s) a move.</source>
        <translation>
            <numerusform>制限時間はそのままで、1手に%n秒かけています。</numerusform>
        </translation>
    </message>
    <message>
        <source>The search reached its limit without an answer. A smaller puzzle or a move limit is easier to settle.</source>
        <translation>答えが出る前に、探せる限界に達しました。パズルを小さくするか手数を制限すると、調べやすくなります。</translation>
    </message>
    <message numerus="yes">
        <source>The board cannot be cleared in %n move(s).</source>
        <translation>
            <numerusform>%n手では全消しできません。</numerusform>
        </translation>
    </message>
    <message>
        <source>No order of moves clears the board.</source>
        <translation>どの順番で動かしても全消しできません。</translation>
    </message>
    <message>
        <source>First moves that still win: at least %L1 of %L2.</source>
        <translation>クリアにつながる1手目：%L2通りのうち%L1通り以上。</translation>
    </message>
    <message>
        <source>First moves that still win: %L1 of %L2.</source>
        <translation>クリアにつながる1手目：%L2通りのうち%L1通り。</translation>
    </message>
    <message numerus="yes">
        <source>Solvable in %n move(s).</source>
        <translation>
            <numerusform>%n手で解けます。</numerusform>
        </translation>
    </message>
    <message>
        <source>No shorter solution exists.</source>
        <translation>これより短い解き方はありません。</translation>
    </message>
    <message>
        <source>A shorter solution may exist.</source>
        <translation>もっと短い解き方があるかもしれません。</translation>
    </message>
    <message>
        <source>Games won by moving at random: %L1 of %L2.</source>
        <translation>ランダムに動かしてクリアした回数：%L2回中%L1回。</translation>
    </message>
    <message>
        <source>The expert bot usually scores %L1.</source>
        <translation>達人ボットのスコアは、だいたい%L1点です。</translation>
    </message>
    <message>
        <source>The beginner bot usually scores %L1.</source>
        <translation>見習いボットのスコアは、だいたい%L1点です。</translation>
    </message>
    <message numerus="yes">
        <source>The bots take %n second(s) a move.</source>
        <translation>
            <numerusform>ボットは1手に%n秒かけます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Random</source>
        <translation>ランダム</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>見習い</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>達人</translation>
    </message>
    <message>
        <source>Alone</source>
        <extracomment>One way to try a board out.</extracomment>
        <translation>ひとりで</translation>
    </message>
    <message>
        <source>Duel with a bot</source>
        <translation>ボットと対決</translation>
    </message>
    <message>
        <source>Blank Gems Puzzle</source>
        <translation>白紙のジュエルパズル</translation>
    </message>
    <message>
        <source>Heart to Fill</source>
        <translation>ハートのぬり絵</translation>
    </message>
    <message>
        <source>Gems Challenge</source>
        <translation>ジュエルのチャレンジ</translation>
    </message>
    <message>
        <source>Random Gems Board</source>
        <translation>ランダムなジュエルステージ</translation>
    </message>
    <message numerus="yes">
        <source>Generated Puzzle of %n Move(s)</source>
        <translation>
            <numerusform>自動で作る%n手パズル</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear all: %1</source>
        <extracomment>%1 is a thing such as &quot;ice&quot; or &quot;crates&quot;.</extracomment>
        <translation>すべて消す：%1</translation>
    </message>
    <message>
        <source>Today&apos;s rules</source>
        <translation>今のルール</translation>
    </message>
    <message>
        <source>This board has earlier rules. Today&apos;s always have combos and Bonus time. A board that changes to them starts with no scores and no stars.</source>
        <translation>このステージは以前のルールです。今のルールには、いつもコンボとボーナスタイムがあります。切りかえると、スコアと星はゼロからになります。</translation>
    </message>
    <message>
        <source>No mark</source>
        <translation>基準なし</translation>
    </message>
    <message>
        <source>The most moves that earn them. Without marks, the moves left earn stars.</source>
        <translation>この手数以内で星がもらえます。基準がなければ、残りの手数で決まります。</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>No goal</source>
        <translation>目標なし</translation>
    </message>
    <message>
        <source>Clear the board</source>
        <translation>全消しする</translation>
    </message>
    <message>
        <source>Reach a score</source>
        <translation>スコア達成</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>集める</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Collect: %1</source>
        <extracomment>%1 is a colour.</extracomment>
        <translation>集める：%1</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>制限なし</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>The clock starts with the first move.</source>
        <translation>時間は1手目から進みます。</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>クリア条件</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>Refill</source>
        <extracomment>A check box: new gems fall in.</extracomment>
        <translation>補充</translation>
    </message>
    <message>
        <source>New gems fall in from above. A puzzle has no refill.</source>
        <translation>上から新しい宝石が落ちてきます。パズルには補充がありません。</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>色の数</translation>
    </message>
    <message>
        <source>How many colours new and random gems come in.</source>
        <translation>新しい宝石とランダム宝石に使う色の数です。</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>くわしい設定</translation>
    </message>
    <message>
        <source>Two stars in</source>
        <extracomment>The label of a number of moves.</extracomment>
        <translation>星2つの手数</translation>
    </message>
    <message>
        <source>Three stars in</source>
        <translation>星3つの手数</translation>
    </message>
    <message>
        <source>Special gems</source>
        <translation>特別な宝石</translation>
    </message>
    <message>
        <source>None</source>
        <extracomment>These say which special gems a board has.</extracomment>
        <translation>なし</translation>
    </message>
    <message>
        <source>Bombs and prisms</source>
        <translation>ボムとプリズム</translation>
    </message>
    <message>
        <source>All</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>The special gems that long and crossing lines make.</source>
        <translation>長いラインや交わるラインでできる、特別な宝石です。</translation>
    </message>
    <message>
        <source>Game number</source>
        <translation>ゲーム番号</translation>
    </message>
    <message>
        <source>With a number here, every game has the same gems.</source>
        <translation>番号を入れると、毎回同じ宝石が出ます。</translation>
    </message>
</context>
<context>
    <name>GemsNames</name>
    <message>
        <source>Gems</source>
        <translation>ジュエル</translation>
    </message>
    <message>
        <source>Timed</source>
        <translation>タイムアタック</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>クラシック</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>のんびり</translation>
    </message>
    <message>
        <source>Daily</source>
        <extracomment>A mode: the one game of each day.</extracomment>
        <translation>デイリー</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>パズル</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>チャレンジ</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>ぼうけん</translation>
    </message>
    <message>
        <source>Rush</source>
        <extracomment>A mode: quick rounds that win time for the next.</extracomment>
        <translation>ラッシュ</translation>
    </message>
    <message>
        <source>Quarry</source>
        <extracomment>A mode: digging for treasure.</extracomment>
        <translation>宝ほり</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>対決</translation>
    </message>
    <message>
        <source>Pip</source>
        <extracomment>The bots have short names, which may be changed to suit your language.</extracomment>
        <translation>ピップ</translation>
    </message>
    <message>
        <source>Momo</source>
        <translation>モモ</translation>
    </message>
    <message>
        <source>Fern</source>
        <translation>ファーン</translation>
    </message>
    <message>
        <source>Bruno</source>
        <translation>ブルーノ</translation>
    </message>
    <message>
        <source>Kiki</source>
        <translation>キキ</translation>
    </message>
    <message>
        <source>Rusty</source>
        <translation>ラスティ</translation>
    </message>
    <message>
        <source>Olga</source>
        <translation>オルガ</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>エンバー</translation>
    </message>
    <message>
        <source>Expert bot</source>
        <translation>達人ボット</translation>
    </message>
    <message>
        <source>Random bot</source>
        <translation>ランダムボット</translation>
    </message>
    <message>
        <source>Beginner bot</source>
        <translation>見習いボット</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>パズル%1</translation>
    </message>
    <message>
        <source>Challenge %1</source>
        <translation>チャレンジ%1</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>ステージ%1</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>かんたん</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>ふつう</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>むずかしい</translation>
    </message>
    <message numerus="yes">
        <source>%n colour(s)</source>
        <translation>
            <numerusform>%n色</numerusform>
        </translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>%1と対戦</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>ふたりで</translation>
    </message>
</context>
<context>
    <name>GemsPalette</name>
    <message>
        <source>Ice</source>
        <translation>氷</translation>
    </message>
    <message>
        <source>Lies under any piece, in one or two layers. The eraser removes it.</source>
        <translation>どのピースの下にも、2層まで置けます。消しゴムで消せます。</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>くさり</translation>
    </message>
    <message>
        <source>Hold a gem in place until a line or a blast frees it.</source>
        <translation>ラインか爆発で外れるまで、宝石を動けなくします。</translation>
    </message>
    <message>
        <source>Gem: %1</source>
        <extracomment>In these, %1 is a colour.</extracomment>
        <translation>宝石：%1</translation>
    </message>
    <message>
        <source>Three or more of one colour in a line are removed.</source>
        <translation>同じ色が3つ以上ならぶと消えます。</translation>
    </message>
    <message>
        <source>Bomb gem: %1</source>
        <translation>ボム：%1</translation>
    </message>
    <message>
        <source>When removed, it blasts the squares around it.</source>
        <translation>消えるとき、まわりのマスを爆破します。</translation>
    </message>
    <message>
        <source>Cross gem: %1</source>
        <translation>クロス：%1</translation>
    </message>
    <message>
        <source>When removed, it blasts its row and its column.</source>
        <translation>消えるとき、たてと横の列を爆破します。</translation>
    </message>
    <message>
        <source>Prism</source>
        <translation>プリズム</translation>
    </message>
    <message>
        <source>Swapped with a piece, it takes all of that kind.</source>
        <translation>入れかえたピースと同じものをすべて消します。</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>岩</translation>
    </message>
    <message>
        <source>Only a blast or a prism removes it.</source>
        <translation>爆発かプリズムでしか消せません。</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>タイマー</translation>
    </message>
    <message>
        <source>Blasts the squares around it after this many moves.</source>
        <translation>この手数がすぎると、まわりのマスを爆破します。</translation>
    </message>
    <message>
        <source>Random gem</source>
        <translation>ランダム宝石</translation>
    </message>
    <message>
        <source>Gets its colour when the game starts.</source>
        <translation>ゲームが始まるときに色が決まります。</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>穴</translation>
    </message>
    <message>
        <source>Not part of the board: pieces fall past it.</source>
        <translation>ステージの外です。ピースは通りぬけて落ちます。</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>木箱</translation>
    </message>
    <message>
        <source>It never falls. It breaks after this many lines beside it or blasts.</source>
        <translation>落ちません。となりのラインや爆発がこの回数当たるとこわれます。</translation>
    </message>
    <message>
        <source>Moss</source>
        <translation>コケ</translation>
    </message>
    <message>
        <source>It never falls. It grows over a gem after each move that clears no moss.</source>
        <translation>落ちません。コケを消さなかった手のあと、宝石を1つおおいます。</translation>
    </message>
    <message>
        <source>Relic</source>
        <translation>金のつぼ</translation>
    </message>
    <message>
        <source>Survives blasts, and is collected at the bottom.</source>
        <translation>爆発でこわれず、一番下に着くと手に入ります。</translation>
    </message>
    <message>
        <source>Earth</source>
        <extracomment>Soil.</extracomment>
        <translation>土</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>お宝</translation>
    </message>
    <message>
        <source>It never falls. A line beside it or a blast digs it out.</source>
        <translation>落ちません。となりのラインや爆発でほり出せます。</translation>
    </message>
    <message>
        <source>Time gem</source>
        <translation>タイム宝石</translation>
    </message>
    <message>
        <source>Gives a gem a clock, which adds five seconds to a time limit.</source>
        <translation>宝石に時計をつけます。消すと制限時間が5秒ふえます。</translation>
    </message>
    <message>
        <source>Empty square</source>
        <translation>空きマス</translation>
    </message>
    <message>
        <source>Pieces above it fall into it.</source>
        <translation>上のピースが落ちてきます。</translation>
    </message>
</context>
<context>
    <name>GemsPlugin</name>
    <message>
        <source>Take turns against a friend or a bot</source>
        <translation>友だちやボットと交代で勝負</translation>
    </message>
    <message>
        <source>All-Rounder</source>
        <translation>なんでも屋</translation>
    </message>
    <message>
        <source>Finish a game in nine modes of Gems</source>
        <translation>ジュエルの9つのモードを最後まで遊ぶ</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>たんけん家</translation>
    </message>
    <message>
        <source>Win 18 boards of the Journey</source>
        <translation>ぼうけんで18ステージをクリア</translation>
    </message>
    <message>
        <source>Journey&apos;s End</source>
        <translation>ぼうけんの果て</translation>
    </message>
    <message>
        <source>Win every board of the Journey</source>
        <translation>ぼうけんをすべてクリア</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>なだれ</translation>
    </message>
    <message>
        <source>Get seven matches in a row with one move</source>
        <translation>1手で7連鎖する</translation>
    </message>
    <message>
        <source>Clean Sweep</source>
        <translation>大そうじ</translation>
    </message>
    <message>
        <source>Remove 50 pieces with one move</source>
        <translation>1手でピースを50個消す</translation>
    </message>
    <message>
        <source>Rainbow Maker</source>
        <translation>にじ職人</translation>
    </message>
    <message>
        <source>Make three prisms in one game</source>
        <translation>1ゲームでプリズムを3つ作る</translation>
    </message>
    <message>
        <source>Chemist</source>
        <translation>実験はかせ</translation>
    </message>
    <message>
        <source>Swap two bombs, two cross gems, and a bomb with a cross gem</source>
        <translation>ボムとクロスのコンボを3種類とも決める</translation>
    </message>
    <message>
        <source>Quick Fingers</source>
        <translation>早わざ名人</translation>
    </message>
    <message>
        <source>Score 10,000 in Timed with seven colours</source>
        <translation>7色のタイムアタックで10,000点とる</translation>
    </message>
    <message>
        <source>Mountaineer</source>
        <translation>登山家</translation>
    </message>
    <message>
        <source>Reach level 10 in Classic</source>
        <translation>クラシックでレベル10になる</translation>
    </message>
    <message>
        <source>Extra Time</source>
        <translation>延長戦</translation>
    </message>
    <message>
        <source>Reach the fourth round of Rush</source>
        <translation>ラッシュでラウンド4まで進む</translation>
    </message>
    <message>
        <source>Deep Down</source>
        <translation>地の底へ</translation>
    </message>
    <message>
        <source>Dig ten rows deep in Quarry</source>
        <translation>宝ほりで10段ほり進む</translation>
    </message>
    <message>
        <source>Puzzler</source>
        <translation>パズル名人</translation>
    </message>
    <message>
        <source>Solve 20 puzzles without a hint</source>
        <translation>ヒントなしでパズルを20問解く</translation>
    </message>
    <message>
        <source>Mind Reader</source>
        <translation>お見通し</translation>
    </message>
    <message>
        <source>Solve a puzzle of six moves with no hint and no undo</source>
        <translation>6手のパズルを、ヒントも「元に戻す」もなしで解く</translation>
    </message>
    <message>
        <source>Superstar</source>
        <translation>大スター</translation>
    </message>
    <message>
        <source>Win three stars in five Challenges</source>
        <translation>5つのチャレンジで星を3つとる</translation>
    </message>
    <message>
        <source>Dragon Tamer</source>
        <translation>ドラゴン使い</translation>
    </message>
    <message>
        <source>Beat all eight bots in a Duel</source>
        <translation>対決でボット8体すべてに勝つ</translation>
    </message>
    <message>
        <source>Jeweller</source>
        <translation>宝石職人</translation>
    </message>
    <message>
        <source>Design a board with a goal, and win it from My Boards</source>
        <translation>目標のあるステージを作り、マイステージからクリア</translation>
    </message>
    <message>
        <source>Riddler</source>
        <translation>なぞかけ師</translation>
    </message>
    <message>
        <source>Design a puzzle, and solve it in four moves or more</source>
        <translation>パズルを作り、4手以上かけて解く</translation>
    </message>
    <message>
        <source>Make lines</source>
        <translation>ラインを作ろう</translation>
    </message>
    <message>
        <source>Swap two neighbours to line up three or more gems of one colour. Drag a gem, or click one and then the other.</source>
        <translation>となり合う宝石を入れかえて、同じ色を3つ以上そろえます。ドラッグするか、2つを順にクリックしましょう。</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>Of the keyboard.</extracomment>
        <translation>キー操作</translation>
    </message>
    <message>
        <source>Arrows move the cursor. Space picks up a gem, an arrow swaps it and Backspace puts it down; Shift with an arrow swaps at once. %1 gives a hint, %2 undoes, and %3 or Esc pauses.</source>
        <translation>矢印キーでカーソルを動かします。スペースで宝石を持ち、矢印キーで入れかえ、Backspaceで置きます。Shift＋矢印キーならすぐに入れかえます。%1でヒント、%2で元に戻す、%3かEscでポーズです。</translation>
    </message>
    <message>
        <source>Game pad</source>
        <translation>ゲームパッド</translation>
    </message>
    <message>
        <source>The D-pad or the stick moves the cursor. A picks up a gem, a direction swaps it and B puts it down. X gives a hint, the shoulder buttons undo and redo, and Start pauses.</source>
        <translation>十字ボタンかスティックでカーソルを動かします。Aで宝石を持ち、方向を入れて入れかえ、Bで置きます。Xでヒント、L・Rボタンで元に戻す・やり直す、Startでポーズです。</translation>
    </message>
    <message>
        <source>Bomb gem</source>
        <translation>ボム</translation>
    </message>
    <message>
        <source>Line up four gems to make a bomb. Match the bomb to blast the gems around it.</source>
        <translation>4つそろえるとボムができます。ボムをそろえると、まわりの宝石を爆破します。</translation>
    </message>
    <message>
        <source>Cross gem</source>
        <translation>クロス</translation>
    </message>
    <message>
        <source>Match gems in an L or a T to make a cross gem. Match it to blast its whole row and column.</source>
        <translation>L字やT字にそろえるとクロスができます。クロスをそろえると、たてと横の列を丸ごと爆破します。</translation>
    </message>
    <message>
        <source>Prism</source>
        <translation>プリズム</translation>
    </message>
    <message>
        <source>Line up five gems to make a prism. Swap it with a gem to clear every gem of that colour.</source>
        <translation>5つそろえるとプリズムができます。宝石と入れかえると、その色の宝石がすべて消えます。</translation>
    </message>
    <message>
        <source>Combos</source>
        <translation>コンボ</translation>
    </message>
    <message>
        <source>Swap two special gems with each other for a much bigger blast. In the first puzzles, this needs a prism.</source>
        <translation>特別な宝石どうしを入れかえると、もっと大きな爆発が起きます。はじめのほうのパズルでは、片方がプリズムのときだけです。</translation>
    </message>
    <message>
        <source>Bomb and bomb</source>
        <translation>ボム＋ボム</translation>
    </message>
    <message>
        <source>Together they make a huge blast.</source>
        <translation>合わせると大爆発が起きます。</translation>
    </message>
    <message>
        <source>Bomb and cross</source>
        <translation>ボム＋クロス</translation>
    </message>
    <message>
        <source>Together they blast three rows and three columns.</source>
        <translation>合わせると、たて3列と横3列を爆破します。</translation>
    </message>
    <message>
        <source>Cross and cross</source>
        <translation>クロス＋クロス</translation>
    </message>
    <message>
        <source>Together they blast in all eight directions.</source>
        <translation>合わせると、8方向すべてを爆破します。</translation>
    </message>
    <message>
        <source>Prism and gem</source>
        <translation>プリズム＋宝石</translation>
    </message>
    <message>
        <source>Every gem of that colour goes.</source>
        <translation>その色の宝石がすべて消えます。</translation>
    </message>
    <message>
        <source>Prism and bomb</source>
        <translation>プリズム＋ボム</translation>
    </message>
    <message>
        <source>Every gem of that colour goes off like a bomb. It works with a cross gem too!</source>
        <translation>その色の宝石が、すべてボムのように爆発します。クロスでもできます！</translation>
    </message>
    <message>
        <source>Prism and prism</source>
        <translation>プリズム2つ</translation>
    </message>
    <message>
        <source>Together they clear the whole board.</source>
        <translation>合わせると、ステージを丸ごと消します。</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>岩</translation>
    </message>
    <message>
        <source>Rocks never match. Break them with a blast or a prism.</source>
        <translation>岩はそろいません。爆発かプリズムでこわしましょう。</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>タイマー</translation>
    </message>
    <message>
        <source>Its number drops with each move. At zero, it blasts the gems around it.</source>
        <translation>1手ごとに数がへり、0になるとまわりの宝石を爆破します。</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>氷</translation>
    </message>
    <message>
        <source>Match gems on top of ice to break it. Thick ice takes two matches.</source>
        <translation>氷の上で宝石をそろえると割れます。厚い氷は2回必要です。</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>木箱</translation>
    </message>
    <message>
        <source>Match gems next to a crate to hit it. It takes one hit for each silver dot.</source>
        <translation>木箱のとなりで宝石をそろえましょう。銀の点の数だけ当てるとこわれます。</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>くさり</translation>
    </message>
    <message>
        <source>A gem in chains cannot move. Put it in a line of its colour to set it free.</source>
        <translation>くさりのついた宝石は動かせません。同じ色でそろえると外れます。</translation>
    </message>
    <message>
        <source>Things that stay put</source>
        <translation>落ちないもの</translation>
    </message>
    <message>
        <source>Crates, chains, moss and earth never fall. New gems come out from under them.</source>
        <translation>木箱、くさり、コケ、土は落ちません。新しい宝石はその下から出てきます。</translation>
    </message>
    <message>
        <source>Relic</source>
        <translation>金のつぼ</translation>
    </message>
    <message>
        <source>A relic is a golden vase. Clear the gems under it to bring it to the bottom.</source>
        <translation>金のつぼは大昔の宝物。下の宝石を消して、一番下まで運びましょう。</translation>
    </message>
    <message>
        <source>Moss</source>
        <translation>コケ</translation>
    </message>
    <message>
        <source>Match gems next to moss to clear it. If a move clears no moss, it grows over a gem!</source>
        <translation>コケのとなりで宝石をそろえると消えます。コケを消さない手のあとは、宝石の上に広がります！</translation>
    </message>
    <message>
        <source>Earth and treasure</source>
        <translation>土とお宝</translation>
    </message>
    <message>
        <source>Match gems next to earth to dig it away and find treasure. Stony earth takes more digging.</source>
        <translation>土のとなりで宝石をそろえてほり、お宝を見つけましょう。石まじりの土は何度もほります。</translation>
    </message>
    <message>
        <source>Time gem</source>
        <translation>タイム宝石</translation>
    </message>
    <message>
        <source>Match a gem with a clock to win five seconds. In Rush, you keep them for the next round.</source>
        <translation>時計つきの宝石をそろえると5秒もらえます。ラッシュでは次のラウンドの時間になります。</translation>
    </message>
    <message>
        <source>On fire</source>
        <translation>フィーバー</translation>
    </message>
    <message>
        <source>In Timed, quick moves fill the speed bar. When it is full, the board is on fire for a few seconds, and every line makes a blast!</source>
        <translation>タイムアタックですばやく動かすと、スピードゲージがたまります。いっぱいになると数秒間フィーバーになり、そろえるたびに爆発します！</translation>
    </message>
    <message>
        <source>Bonus time</source>
        <translation>ボーナスタイム</translation>
    </message>
    <message>
        <source>When you win, each move you have left turns into a blast and points. Press any key or click to skip it.</source>
        <translation>クリアすると、残りの手数が爆発と得点に変わります。キーかクリックでスキップできます。</translation>
    </message>
    <message>
        <source>Take turns of two moves, for five rounds. Each gem is a point. Try to leave your rival nothing good!</source>
        <translation>2手ずつ交代で、5ラウンド戦います。宝石1個で1点。ライバルにいい手を残さないのがコツです！</translation>
    </message>
    <message>
        <source>Extra move</source>
        <translation>もう1手</translation>
    </message>
    <message>
        <source>In a duel, a line of four or more wins one extra move in that turn. So do two lines that cross.</source>
        <translation>対決では、4つ以上そろえると、その番に1回だけもう1手動かせます。2本のラインが交わったときも同じです。</translation>
    </message>
    <message>
        <source>Boosters in a duel</source>
        <translation>対決のアイテム</translation>
    </message>
    <message>
        <source>Blue gems charge your booster. When it is full, press its button, the 1 key or the left shoulder button. It costs no move.</source>
        <translation>青の宝石を消すとアイテムがたまります。いっぱいになったら、そのボタン、1キー、Lボタンのどれかで使えます。手数はへりません。</translation>
    </message>
    <message>
        <source>Boosters</source>
        <translation>アイテム</translation>
    </message>
    <message>
        <source>Stars earn boosters for the Journey. Press one when you are stuck. It costs no move, but it counts as help.</source>
        <translation>星を集めると、ぼうけんで使えるアイテムがもらえます。こまったらおしてみましょう。手数はへりませんが、お助けありになります。</translation>
    </message>
    <message>
        <source>Empty the board in the fewest moves</source>
        <translation>最短の手数でぜんぶ消そう</translation>
    </message>
    <message>
        <source>Score all you can in sixty seconds</source>
        <translation>60秒で何点とれるかな</translation>
    </message>
    <message>
        <source>Climb the levels until no move is left</source>
        <translation>動かせなくなるまでレベルを上げよう</translation>
    </message>
    <message>
        <source>Win seconds for the next round</source>
        <translation>次のラウンドの時間をかせごう</translation>
    </message>
    <message>
        <source>Dig for treasure against the clock</source>
        <translation>時間内にお宝をほり出そう</translation>
    </message>
    <message>
        <source>No clock, no end, and you can undo</source>
        <translation>ずっと遊べて、元に戻すのも自由</translation>
    </message>
    <message>
        <source>A new board each day, the same for everyone</source>
        <translation>毎日かわる、みんな同じステージ</translation>
    </message>
    <message>
        <source>Tricky boards, in any order</source>
        <translation>手ごわいステージを好きな順に</translation>
    </message>
    <message>
        <source>Eight chapters, each with something new</source>
        <translation>全8章。章ごとに新しいしかけが登場</translation>
    </message>
    <message>
        <source>The Meadow</source>
        <translation>草原</translation>
    </message>
    <message>
        <source>The Glacier</source>
        <translation>氷河</translation>
    </message>
    <message>
        <source>The Harbour</source>
        <translation>港</translation>
    </message>
    <message>
        <source>The Keep</source>
        <translation>とりで</translation>
    </message>
    <message>
        <source>The Ruins</source>
        <translation>古代の都</translation>
    </message>
    <message>
        <source>The Wildwood</source>
        <translation>深い森</translation>
    </message>
    <message>
        <source>The Foundry</source>
        <translation>鉄工所</translation>
    </message>
    <message>
        <source>The Deep</source>
        <translation>地底</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>むずかしさ</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n colour(s)</source>
        <translation>
            <numerusform>%1：%n色</numerusform>
        </translation>
    </message>
    <message>
        <source>This move was worth at least %1 points. The one that was played got %2.</source>
        <translation>この手なら%1点以上とれたよ。実際の手は%2点だった。</translation>
    </message>
    <message>
        <source>This move would have led to better ones.</source>
        <translation>この手なら、もっといい手につながったよ。</translation>
    </message>
</context>
<context>
    <name>GemsProblems</name>
    <message>
        <source>Gems already form a line at %1, and will go before the first move.</source>
        <translation>%1で宝石がすでにそろっていて、1手目の前に消えます。</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) at %1 will fall before the first move.</source>
        <translation>
            <numerusform>%1のピース%n個が、1手目の前に落ちます。</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no pieces to play with.</source>
        <translation>動かすピースがありません。</translation>
    </message>
    <message>
        <source>There is no first move.</source>
        <translation>最初に動かせる手がありません。</translation>
    </message>
    <message>
        <source>The goal is met before the first move.</source>
        <translation>1手目の前に目標を達成してしまいます。</translation>
    </message>
    <message>
        <source>A board that refills can never be emptied.</source>
        <translation>補充のあるステージは全消しできません。</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) at %1 can never be removed.</source>
        <translation>
            <numerusform>%1のピース%n個は、どうしても消せません。</numerusform>
        </translation>
    </message>
    <message>
        <source>The goal is a score of %1, but these pieces cannot make more than %2.</source>
        <translation>目標は%1点ですが、このピースでは%2点までしかとれません。</translation>
    </message>
    <message>
        <source>Some gems get random colours, so the puzzle is different each time.</source>
        <translation>色がランダムな宝石があるので、毎回ちがうパズルになります。</translation>
    </message>
    <message>
        <source>The goal asks for something that the board does not have: %1.</source>
        <translation>ステージにないものが目標になっています：%1。</translation>
    </message>
    <message>
        <source>The relic at %1 can never come down: nothing can remove what is under it.</source>
        <translation>%1の金のつぼは下ろせません。下にあるものを消す方法がありません。</translation>
    </message>
    <message>
        <source>The goal cannot be reached. Nothing can ever clear this at %1: %2.</source>
        <translation>目標を達成できません。%1の%2を消す方法がありません。</translation>
    </message>
    <message>
        <source>Too few red gems: the goal needs %1, and the board has %2.</source>
        <translation>赤の宝石が足りません。目標は%1個ですが、ステージには%2個です。</translation>
    </message>
    <message>
        <source>Too few yellow gems: the goal needs %1, and the board has %2.</source>
        <translation>黄色の宝石が足りません。目標は%1個ですが、ステージには%2個です。</translation>
    </message>
    <message>
        <source>Too few blue gems: the goal needs %1, and the board has %2.</source>
        <translation>青の宝石が足りません。目標は%1個ですが、ステージには%2個です。</translation>
    </message>
    <message>
        <source>Too few green gems: the goal needs %1, and the board has %2.</source>
        <translation>緑の宝石が足りません。目標は%1個ですが、ステージには%2個です。</translation>
    </message>
    <message>
        <source>Too few purple gems: the goal needs %1, and the board has %2.</source>
        <translation>紫の宝石が足りません。目標は%1個ですが、ステージには%2個です。</translation>
    </message>
    <message>
        <source>Too few white gems: the goal needs %1, and the board has %2.</source>
        <translation>白の宝石が足りません。目標は%1個ですが、ステージには%2個です。</translation>
    </message>
    <message>
        <source>Too few orange gems: the goal needs %1, and the board has %2.</source>
        <translation>オレンジの宝石が足りません。目標は%1個ですが、ステージには%2個です。</translation>
    </message>
    <message>
        <source>Break the lines</source>
        <translation>ラインをくずす</translation>
    </message>
    <message>
        <source>Drop the pieces</source>
        <translation>ピースを落とす</translation>
    </message>
    <message>
        <source>Remove the goal</source>
        <translation>目標をなくす</translation>
    </message>
    <message>
        <source>Turn refill off</source>
        <translation>補充をオフにする</translation>
    </message>
    <message>
        <source>Erase the pieces</source>
        <translation>ピースを消す</translation>
    </message>
    <message>
        <source>Make it reachable</source>
        <translation>達成できるようにする</translation>
    </message>
    <message>
        <source>Turn refill on</source>
        <translation>補充をオンにする</translation>
    </message>
    <message>
        <source>Set a game number</source>
        <translation>ゲーム番号を決める</translation>
    </message>
    <message>
        <source>Take it out of the goal</source>
        <translation>目標から外す</translation>
    </message>
    <message>
        <source>Take it off the board</source>
        <translation>ステージから取る</translation>
    </message>
    <message>
        <source>red</source>
        <extracomment>The colours stand alone, after a colon, and in &quot;%1 gem&quot;.</extracomment>
        <translation>赤</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>黄色</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>青</translation>
    </message>
    <message>
        <source>green</source>
        <translation>緑</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>紫</translation>
    </message>
    <message>
        <source>white</source>
        <translation>白</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>オレンジ</translation>
    </message>
    <message>
        <source>ice</source>
        <translation>氷</translation>
    </message>
    <message>
        <source>chains</source>
        <translation>くさり</translation>
    </message>
    <message>
        <source>crates</source>
        <translation>木箱</translation>
    </message>
    <message>
        <source>moss</source>
        <translation>コケ</translation>
    </message>
    <message>
        <source>relics</source>
        <translation>金のつぼ</translation>
    </message>
    <message>
        <source>rocks</source>
        <translation>岩</translation>
    </message>
    <message>
        <source>treasure</source>
        <translation>お宝</translation>
    </message>
</context>
<context>
    <name>GemsReport</name>
    <message>
        <source>%L1 s</source>
        <extracomment>Seconds.</extracomment>
        <translation>%L1秒</translation>
    </message>
    <message>
        <source>Now at %1: %2.</source>
        <extracomment>%1 is a square, such as b3, and %2 a piece.</extracomment>
        <translation>%1は今、%2。</translation>
    </message>
    <message numerus="yes">
        <source>The board moves up by %n row(s).</source>
        <translation>
            <numerusform>ステージが%n段上がった。</numerusform>
        </translation>
    </message>
    <message>
        <source>New: %1.</source>
        <extracomment>%1 is a piece, such as &quot;blue bomb gem&quot;.</extracomment>
        <translation>%1ができた。</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) left.</source>
        <translation>
            <numerusform>残り%n手。</numerusform>
        </translation>
    </message>
    <message>
        <source>The gems have been mixed.</source>
        <translation>宝石をまぜたよ。</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) removed. Score: %1.</source>
        <translation>
            <numerusform>ピースを%n個消した。スコア：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>ラウンド%1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>レベル%1</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Score to beat</source>
        <translation>目標スコア</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>最短手数</translation>
    </message>
    <message>
        <source>Possible moves</source>
        <translation>動かせる手</translation>
    </message>
    <message>
        <source>Seconds left</source>
        <translation>残り時間</translation>
    </message>
    <message numerus="yes">
        <source>second(s)</source>
        <extracomment>The unit under a number, in a small circle. Leave the number out.</extracomment>
        <translation>
            <numerusform>秒</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves left</source>
        <translation>残り手数</translation>
    </message>
    <message numerus="yes">
        <source>move(s)</source>
        <extracomment>The unit under a number, in a small circle. Leave the number out.</extracomment>
        <translation>
            <numerusform>手</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>Points ×%1</source>
        <translation>得点×%1</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>次ラウンド</translation>
    </message>
    <message>
        <source>Depth %L1</source>
        <translation>深さ%L1</translation>
    </message>
    <message>
        <source>Next row</source>
        <extracomment>The row of earth that comes up next.</extracomment>
        <translation>次の段</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>level</source>
        <extracomment>The unit under a number, in a small circle.</extracomment>
        <translation>レベル</translation>
    </message>
    <message>
        <source>On fire!</source>
        <translation>フィーバー！</translation>
    </message>
    <message>
        <source>Speed bonus</source>
        <translation>スピードボーナス</translation>
    </message>
    <message>
        <source>Pieces left</source>
        <translation>残りピース</translation>
    </message>
    <message numerus="yes">
        <source>Win in %n move(s)</source>
        <extracomment>The number is how many are left before the next star is lost.</extracomment>
        <translation>
            <numerusform>%n手以内でクリア</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win in %n second(s)</source>
        <translation>
            <numerusform>%n秒以内でクリア</numerusform>
        </translation>
    </message>
    <message>
        <source>Beat this score!</source>
        <translation>このスコアをこえよう！</translation>
    </message>
    <message>
        <source>Score this many points!</source>
        <translation>この点数をめざそう！</translation>
    </message>
    <message>
        <source>Clear the whole board!</source>
        <translation>ぜんぶ消そう！</translation>
    </message>
    <message>
        <source>Collect them all!</source>
        <translation>ぜんぶ集めよう！</translation>
    </message>
    <message>
        <source>Time gems win seconds for the next round.</source>
        <translation>タイム宝石で次のラウンドの時間がふえるよ。</translation>
    </message>
    <message>
        <source>Make lines beside the earth. Dig down to the dashed line to win time.</source>
        <translation>土のとなりでそろえよう。点線までほると時間がふえるよ。</translation>
    </message>
    <message>
        <source>Clear the whole board. No new gems will come.</source>
        <translation>ぜんぶ消そう。新しい宝石は出てこないよ。</translation>
    </message>
    <message>
        <source>The clock starts with your first move.</source>
        <translation>時間は1手目から進むよ。</translation>
    </message>
    <message>
        <source>Nobody can win this board.</source>
        <translation>これはクリアできないよ。</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>考え中…</translation>
    </message>
    <message>
        <source>This puzzle has no solution.</source>
        <translation>このパズルには答えがないよ。</translation>
    </message>
    <message>
        <source>No move is left. Undo, and try another way.</source>
        <translation>もう動かせない。元に戻して、別の手をためそう。</translation>
    </message>
    <message>
        <source>You cannot win from here. Undo, and try another way.</source>
        <translation>ここからはクリアできない。元に戻して、別の手をためそう。</translation>
    </message>
    <message numerus="yes">
        <source>The board cannot be cleared from here. It still could %n move(s) ago.</source>
        <translation>
            <numerusform>ここからは全消しできないよ。%n手戻せば、まだできる。</numerusform>
        </translation>
    </message>
    <message>
        <source>This one is too hard for a hint.</source>
        <translation>むずかしすぎて、ヒントが出せないよ。</translation>
    </message>
</context>
<context>
    <name>GemsSpotter</name>
    <message>
        <source>Round %L1!</source>
        <translation>ラウンド%L1！</translation>
    </message>
    <message>
        <source>Level %L1!</source>
        <translation>レベル%L1！</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1の勝ち！</translation>
    </message>
    <message>
        <source>The winning move!</source>
        <translation>決め手はこれ！</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) with one move!</source>
        <translation>
            <numerusform>1手で%n個消し！</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) in a row!</source>
        <translation>
            <numerusform>%n連鎖！</numerusform>
        </translation>
    </message>
    <message>
        <source>Two special gems together!</source>
        <translation>特別な宝石のコンボ！</translation>
    </message>
    <message>
        <source>A new prism!</source>
        <translation>プリズムができた！</translation>
    </message>
</context>
<context>
    <name>GemsWords</name>
    <message>
        <source>%1 gem</source>
        <extracomment>In these, %1 is a colour. Put it in brackets if it would need another form.</extracomment>
        <translation>%1の宝石</translation>
    </message>
    <message>
        <source>%1 bomb gem</source>
        <translation>%1のボム</translation>
    </message>
    <message>
        <source>%1 cross gem</source>
        <translation>%1のクロス</translation>
    </message>
    <message>
        <source>prism</source>
        <translation>プリズム</translation>
    </message>
    <message>
        <source>rock</source>
        <translation>岩</translation>
    </message>
    <message numerus="yes">
        <source>timer with %n move(s) left</source>
        <translation>
            <numerusform>残り%n手のタイマー</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>crate that takes %n hit(s)</source>
        <translation>
            <numerusform>あと%n回でこわれる木箱</numerusform>
        </translation>
    </message>
    <message>
        <source>moss</source>
        <translation>コケ</translation>
    </message>
    <message>
        <source>relic</source>
        <translation>金のつぼ</translation>
    </message>
    <message numerus="yes">
        <source>earth that takes %n hit(s)</source>
        <translation>
            <numerusform>あと%n回でほれる土</numerusform>
        </translation>
    </message>
    <message>
        <source>treasure</source>
        <translation>お宝</translation>
    </message>
    <message>
        <source>%1 time gem</source>
        <translation>%1のタイム宝石</translation>
    </message>
    <message>
        <source>hole</source>
        <translation>穴</translation>
    </message>
    <message>
        <source>random gem</source>
        <translation>ランダム宝石</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空き</translation>
    </message>
    <message>
        <source>in chains</source>
        <translation>くさりつき</translation>
    </message>
    <message>
        <source>on thick ice</source>
        <translation>厚い氷の上</translation>
    </message>
    <message>
        <source>on ice</source>
        <translation>氷の上</translation>
    </message>
    <message>
        <source>Hammer</source>
        <translation>ハンマー</translation>
    </message>
    <message>
        <source>Mix</source>
        <extracomment>A booster that shuffles the gems.</extracomment>
        <translation>ミックス</translation>
    </message>
    <message>
        <source>Swap</source>
        <extracomment>A booster.</extracomment>
        <translation>入れかえ</translation>
    </message>
    <message>
        <source>More Moves</source>
        <translation>手数プラス</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>爆弾</translation>
    </message>
    <message>
        <source>Firework</source>
        <translation>花火</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>磁石</translation>
    </message>
</context>
<context>
    <name>Ghost</name>
    <message>
        <source>Rival</source>
        <translation>ライバル</translation>
    </message>
    <message>
        <source>Score to beat</source>
        <translation>目標スコア</translation>
    </message>
</context>
<context>
    <name>HeadingProperties</name>
    <message>
        <source>The usual</source>
        <translation>いつもの</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Make it yours</source>
        <translation>仕上げ</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Greeting</source>
        <translation>あいさつ</translation>
    </message>
    <message>
        <source>Shown when the game begins</source>
        <translation>ゲームの始めに表示</translation>
    </message>
    <message>
        <source>Closing message</source>
        <translation>終わりのことば</translation>
    </message>
    <message>
        <source>Shown at the end</source>
        <translation>ゲームの最後に表示</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Resize the board</source>
        <translation>ステージのサイズを変える</translation>
    </message>
</context>
<context>
    <name>Invite</name>
    <message>
        <source>That is not an invite. An invite is one long word that begins with “%1”.</source>
        <translation>これは招待状ではありません。招待状は「%1」で始まる、ひと続きの長い文字列です。</translation>
    </message>
    <message>
        <source>This invite is from a newer Serpentine. Get the newest one to join.</source>
        <translation>新しいSerpentineの招待状です。最新版にすると参加できます。</translation>
    </message>
    <message>
        <source>A piece of this invite is missing or changed. Copy all of it again.</source>
        <translation>招待状の一部が欠けているか、変わっています。もう一度、全体をコピーしてください。</translation>
    </message>
    <message>
        <source>“%1” is not an address. One looks like %2 or %3.</source>
        <translation>「%1」はアドレスではありません。アドレスは%2や%3のような形です。</translation>
    </message>
</context>
<context>
    <name>LaunchOptions</name>
    <message>
        <source>Gems and Snake, with a board editor and a score history.</source>
        <translation>ジュエルとスネーク。ステージエディタとスコア履歴つき。</translation>
    </message>
    <message>
        <source>A board to play or a replay to watch.</source>
        <translation>遊ぶステージ、または見るリプレイ。</translation>
    </message>
    <message>
        <source>Open the editor.</source>
        <translation>エディタを開きます。</translation>
    </message>
    <message>
        <source>Start this game: %1.</source>
        <translation>このゲームを始めます：%1。</translation>
    </message>
    <message>
        <source>Start this mode, such as timed or classic.</source>
        <translation>このモードを始めます（timed、classicなど）。</translation>
    </message>
    <message>
        <source>Play the game that has this number.</source>
        <translation>この番号のゲームを遊びます。</translation>
    </message>
    <message>
        <source>Use this language: %1.</source>
        <translation>この言語を使います：%1。</translation>
    </message>
    <message>
        <source>Keep scores, settings and boards in this folder.</source>
        <translation>スコア、設定、ステージの保存先フォルダー。</translation>
    </message>
    <message>
        <source>Only one file can be opened.</source>
        <translation>開けるファイルは1つだけです。</translation>
    </message>
    <message>
        <source>The game number must be a whole number, not “%1”.</source>
        <translation>ゲーム番号には「%1」ではなく、整数を指定してください。</translation>
    </message>
    <message>
        <source>There is no such game or mode. These exist:</source>
        <translation>そのゲームやモードはありません。あるのは次のとおりです：</translation>
    </message>
</context>
<context>
    <name>LengthValidator</name>
    <message>
        <source>That is too long. There is room for %L1 letters.</source>
        <translation>長すぎます。%L1文字までです。</translation>
    </message>
</context>
<context>
    <name>LibraryItems</name>
    <message>
        <source>This folder cannot be read.</source>
        <translation>このフォルダーは読みこめません。</translation>
    </message>
    <message>
        <source>“%1” cannot be changed.</source>
        <translation>「%1」は変更できません。</translation>
    </message>
</context>
<context>
    <name>Look</name>
    <message>
        <source>Faces</source>
        <extracomment>Pictures that stand for a player.</extracomment>
        <translation>アイコン</translation>
    </message>
    <message>
        <source>Next face: %1</source>
        <translation>次のアイコン：%1</translation>
    </message>
    <message>
        <source>New face: %1</source>
        <translation>新しいアイコン：%1</translation>
    </message>
    <message>
        <source>Gem Sets</source>
        <translation>宝石セット</translation>
    </message>
    <message>
        <source>Next gem set: %1</source>
        <translation>次の宝石セット：%1</translation>
    </message>
    <message>
        <source>New gem set: %1</source>
        <translation>新しい宝石セット：%1</translation>
    </message>
    <message>
        <source>Frames</source>
        <extracomment>Borders around the board.</extracomment>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Next frame: %1</source>
        <translation>次のフレーム：%1</translation>
    </message>
    <message>
        <source>New frame: %1</source>
        <translation>新しいフレーム：%1</translation>
    </message>
    <message>
        <source>Places</source>
        <extracomment>Backgrounds.</extracomment>
        <translation>背景</translation>
    </message>
    <message>
        <source>Next place: %1</source>
        <translation>次の背景：%1</translation>
    </message>
    <message>
        <source>New place: %1</source>
        <translation>新しい背景：%1</translation>
    </message>
    <message>
        <source>Snakes</source>
        <translation>ヘビ</translation>
    </message>
    <message>
        <source>Next snake: %1</source>
        <translation>次のヘビ：%1</translation>
    </message>
    <message>
        <source>New snake: %1</source>
        <translation>新しいヘビ：%1</translation>
    </message>
    <message>
        <source>Fruit</source>
        <translation>フルーツ</translation>
    </message>
    <message>
        <source>Next fruit: %1</source>
        <translation>次のフルーツ：%1</translation>
    </message>
    <message>
        <source>New fruit: %1</source>
        <translation>新しいフルーツ：%1</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>ヘビ</translation>
    </message>
    <message>
        <source>Bunny</source>
        <translation>ウサギ</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>パンダ</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>ペンギン</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>ブタ</translation>
    </message>
    <message>
        <source>Alien</source>
        <translation>宇宙人</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>ロボット</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>おばけ</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>ユニコーン</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>ライオン</translation>
    </message>
    <message>
        <source>Jewels</source>
        <translation>宝石</translation>
    </message>
    <message>
        <source>Sweets</source>
        <translation>おかし</translation>
    </message>
    <message>
        <source>Seaside</source>
        <translation>海辺</translation>
    </message>
    <message>
        <source>Gold</source>
        <extracomment>A frame.</extracomment>
        <translation>金</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>木</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>氷</translation>
    </message>
    <message>
        <source>Vines</source>
        <translation>つる草</translation>
    </message>
    <message>
        <source>Royal</source>
        <translation>王宮</translation>
    </message>
    <message>
        <source>The Valley</source>
        <translation>谷間</translation>
    </message>
    <message>
        <source>Grass</source>
        <extracomment>This and the next ones are the patterns of snakes.</extracomment>
        <translation>若草</translation>
    </message>
    <message>
        <source>Ocean</source>
        <translation>海</translation>
    </message>
    <message>
        <source>Cow</source>
        <translation>ウシ</translation>
    </message>
    <message>
        <source>Candy</source>
        <translation>キャンディ</translation>
    </message>
    <message>
        <source>Tiger</source>
        <translation>トラ</translation>
    </message>
    <message>
        <source>Bee</source>
        <translation>ハチ</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>粉雪</translation>
    </message>
    <message>
        <source>Starry</source>
        <translation>星空</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>にじ</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>リンゴ</translation>
    </message>
    <message>
        <source>Strawberry</source>
        <translation>イチゴ</translation>
    </message>
    <message>
        <source>Pear</source>
        <translation>ナシ</translation>
    </message>
    <message>
        <source>Watermelon</source>
        <translation>スイカ</translation>
    </message>
    <message>
        <source>Cherries</source>
        <translation>サクランボ</translation>
    </message>
    <message>
        <source>Orange</source>
        <extracomment>The fruit.</extracomment>
        <translation>オレンジ</translation>
    </message>
    <message>
        <source>Peach</source>
        <translation>モモ</translation>
    </message>
    <message>
        <source>Kiwi</source>
        <translation>キウイ</translation>
    </message>
    <message>
        <source>The Glacier</source>
        <translation>氷河</translation>
    </message>
    <message>
        <source>The Harbour</source>
        <translation>港</translation>
    </message>
    <message>
        <source>The Keep</source>
        <translation>とりで</translation>
    </message>
    <message>
        <source>The Ruins</source>
        <translation>古代の都</translation>
    </message>
    <message>
        <source>The Wildwood</source>
        <translation>深い森</translation>
    </message>
    <message>
        <source>The Foundry</source>
        <translation>鉄工所</translation>
    </message>
    <message>
        <source>The Deep</source>
        <translation>地底</translation>
    </message>
    <message>
        <source>The Desert</source>
        <translation>さばく</translation>
    </message>
    <message>
        <source>The Marsh</source>
        <translation>ぬま</translation>
    </message>
</context>
<context>
    <name>Losses</name>
    <message numerus="yes">
        <source>%Ln start(s)</source>
        <translation>
            <numerusform>スタート%Ln個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln patrol(s)</source>
        <translation>
            <numerusform>見はり%Ln体</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln portal(s)</source>
        <translation>
            <numerusform>ワープ%Ln個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln fruit</source>
        <translation>
            <numerusform>フルーツ%Ln個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln drawn square(s)</source>
        <translation>
            <numerusform>かいたマス%Ln個</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MatchReport</name>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln点</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s) won</source>
        <translation>
            <numerusform>%nラウンド勝利</numerusform>
        </translation>
    </message>
    <message>
        <source>out</source>
        <extracomment>Said of a snake that has crashed in this round.</extracomment>
        <translation>アウト</translation>
    </message>
    <message>
        <source>Tie-break</source>
        <translation>延長戦</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>ラウンド%1／%2</translation>
    </message>
    <message>
        <source>Seconds left</source>
        <translation>残り時間</translation>
    </message>
    <message>
        <source>%1 got tangled up.</source>
        <extracomment>%1 has crashed into their own body.</extracomment>
        <translation>%1がからまった。</translation>
    </message>
    <message>
        <source>%1 got %2!</source>
        <extracomment>%2 has crashed into %1.</extracomment>
        <translation>%1が%2を倒した！</translation>
    </message>
    <message>
        <source>%1 and %2 bumped heads.</source>
        <translation>%1と%2が頭をぶつけた。</translation>
    </message>
    <message>
        <source>A patrol got %1.</source>
        <translation>%1が見はりにつかまった。</translation>
    </message>
    <message>
        <source>%1 ate a toadstool.</source>
        <translation>%1が毒キノコを食べた。</translation>
    </message>
    <message>
        <source>%1 hit a wall.</source>
        <translation>%1がカベにぶつかった。</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1がラウンド勝利</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>このラウンドは引き分け</translation>
    </message>
    <message>
        <source>Time is up, and the most points win.</source>
        <translation>タイムアップ。点が一番多いヘビの勝ちだよ。</translation>
    </message>
    <message>
        <source>Snake</source>
        <extracomment>The headings of narrow columns. &quot;Longest&quot; is the snake&apos;s greatest length.</extracomment>
        <translation>ヘビ</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>勝ち数</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>得点</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>最長</translation>
    </message>
    <message>
        <source>Crashes</source>
        <translation>ミス</translation>
    </message>
    <message>
        <source>The bots win</source>
        <translation>ボットの勝ち</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>引き分け</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1の勝ち</translation>
    </message>
</context>
<context>
    <name>Medals</name>
    <message>
        <source>Bronze medal!</source>
        <translation>銅メダル！</translation>
    </message>
    <message>
        <source>Silver medal!</source>
        <translation>銀メダル！</translation>
    </message>
    <message>
        <source>Gold medal!</source>
        <translation>金メダル！</translation>
    </message>
    <message numerus="yes">
        <source>Bronze takes %Ln point(s).</source>
        <translation>
            <numerusform>%Ln点で銅メダルだよ。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Silver takes %Ln point(s).</source>
        <translation>
            <numerusform>%Ln点で銀メダルだよ。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gold takes %Ln point(s).</source>
        <translation>
            <numerusform>%Ln点で金メダルだよ。</numerusform>
        </translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>銅</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>銀</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>金</translation>
    </message>
</context>
<context>
    <name>NextGame</name>
    <message>
        <source>%1 · unfinished</source>
        <extracomment>%1 is a mode or a board.</extracomment>
        <translation>%1 · つづき</translation>
    </message>
</context>
<context>
    <name>PackCopies</name>
    <message numerus="yes">
        <source>%n pack(s) still have the old version of this board. Change it there too?</source>
        <translation>
            <numerusform>%n個のパックに、このステージの古い版が入っています。そちらも変更しますか？</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>「%1」を保存できませんでした。</translation>
    </message>
</context>
<context>
    <name>Parcel</name>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message numerus="yes">
        <source>%n board(s) to play</source>
        <translation>
            <numerusform>%nステージ入り</numerusform>
        </translation>
    </message>
    <message>
        <source>Can you win it?</source>
        <translation>クリアできるかな？</translation>
    </message>
    <message>
        <source>Come and play!</source>
        <translation>遊んでみてね！</translation>
    </message>
    <message>
        <source>By %1</source>
        <extracomment>%1 is the author.</extracomment>
        <translation>作者：%1</translation>
    </message>
    <message>
        <source>Made for you</source>
        <translation>あなたのために</translation>
    </message>
    <message>
        <source>Drop this picture on Serpentine to play</source>
        <translation>この画像をSerpentineにドロップして遊ぼう</translation>
    </message>
    <message>
        <source>“%1” by %2</source>
        <translation>%2作「%1」</translation>
    </message>
    <message>
        <source>“%1”</source>
        <extracomment>A title, in the quotation marks of your language.</extracomment>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>To play, copy this message and paste it into Serpentine.</source>
        <translation>このメッセージをコピーして、Serpentineに貼り付けると遊べるよ。</translation>
    </message>
    <message>
        <source>Can you beat it? Drop this picture on Serpentine</source>
        <translation>こえられるかな？この画像をSerpentineにドロップ</translation>
    </message>
    <message>
        <source>Can you beat it? Copy this message and paste it into Serpentine.</source>
        <translation>こえられるかな？このメッセージをコピーして、Serpentineに貼り付けてね。</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>友だち</translation>
    </message>
    <message>
        <source>%1 won!</source>
        <extracomment>In these, %1 is a player of any gender, and %2 a mode or a board.</extracomment>
        <translation>%1の勝ち！</translation>
    </message>
    <message>
        <source>%1 did not win</source>
        <translation>%1、ざんねん</translation>
    </message>
    <message>
        <source>%1 played</source>
        <translation>%1が遊んだよ</translation>
    </message>
    <message>
        <source>%1 won “%2”!</source>
        <translation>%1が「%2」をクリア！</translation>
    </message>
    <message>
        <source>%1 did not win “%2”.</source>
        <translation>%1は「%2」をクリアできなかった。</translation>
    </message>
    <message>
        <source>%1 played “%2”.</source>
        <translation>%1が「%2」で遊んだよ。</translation>
    </message>
    <message>
        <source>A guest</source>
        <translation>ゲスト</translation>
    </message>
    <message>
        <source>%1 won “%2” against %3!</source>
        <extracomment>%1 is a player, %2 a mode, and %3 a list such as &quot;Ana and 2 careful bots&quot;.</extracomment>
        <translation>%1が「%2」で%3に勝った！</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>%1と対戦</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>引き分け</translation>
    </message>
    <message>
        <source>%1 had a draw in “%2” against %3.</source>
        <translation>%1は「%2」で%3と引き分けた。</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 対 %2</translation>
    </message>
    <message>
        <source>%1 lost to %2</source>
        <extracomment>%2 is a bot&apos;s name, or bots such as &quot;2 careful bots&quot;.</extracomment>
        <translation>%1は%2に負けた</translation>
    </message>
    <message>
        <source>%1 lost “%2” to %3.</source>
        <translation>%1は「%2」で%3に負けた。</translation>
    </message>
    <message>
        <source>The rival scored %1</source>
        <translation>ライバルは%1点</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln move(s)</source>
        <translation>
            <numerusform>%Ln手でクリア</numerusform>
        </translation>
    </message>
    <message>
        <source>With help</source>
        <translation>お助けあり</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>とちゅうまで</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln点</numerusform>
        </translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>パック</translation>
    </message>
    <message>
        <source>%1 finished it!</source>
        <extracomment>%1 is a player, who has won every board of a pack.</extracomment>
        <translation>%1が全クリア！</translation>
    </message>
    <message numerus="yes">
        <source>%n board(s)</source>
        <translation>
            <numerusform>%nステージ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln star(s)</source>
        <translation>
            <numerusform>星%L1／%Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 finished “%2”!</source>
        <translation>%1が「%2」を全クリア！</translation>
    </message>
    <message>
        <source>The replay does not give the result that it claims.</source>
        <translation>リプレイの内容が、書かれている結果と合いません。</translation>
    </message>
</context>
<context>
    <name>PriceWords</name>
    <message numerus="yes">
        <source>%n chapter(s)</source>
        <translation>
            <numerusform>%n章</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n badge(s)</source>
        <translation>
            <numerusform>バッジ%n個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>星%n個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Finish %n more chapter(s) of the Journey</source>
        <translation>
            <numerusform>ぼうけんをあと%n章クリアしよう</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win %n more badge(s)</source>
        <translation>
            <numerusform>バッジをあと%n個とろう</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win %n more star(s). Your own boards do not count.</source>
        <translation>
            <numerusform>星をあと%n個とろう。自作のステージは数えないよ。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win %n more star(s)</source>
        <translation>
            <numerusform>星をあと%n個とろう</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ProgressHelp</name>
    <message>
        <source>Progress</source>
        <translation>やりこみ</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Press your name on Home to change whose turn it is. Each player has their own stars, badges, unfinished games and difficulty.</source>
        <translation>ホームで自分の名前をおすと、遊ぶ人を交代できます。星、バッジ、中断データ、むずかしさはプレイヤーごとに別々です。</translation>
    </message>
    <message>
        <source>Rewards</source>
        <translation>ごほうび</translation>
    </message>
    <message>
        <source>Stars, chapters of the Journey and badges unlock faces, gem sets, frames, places, snakes and fruit. Open Rewards from the Menu or a map, and press one to use it. Stars on your own boards do not count.</source>
        <translation>星やバッジを集めたり、ぼうけんの章をクリアしたりすると、アイコン、宝石セット、フレーム、背景、ヘビ、フルーツがふえます。メニューかマップから「ごほうび」を開き、使いたいものをおしましょう。自作のステージの星は数えません。</translation>
    </message>
    <message>
        <source>Boosters</source>
        <translation>アイテム</translation>
    </message>
    <message>
        <source>Every few stars earn a booster for the Journey, and each chapter that you finish earns a Hammer and More Moves. You can win every board without them.</source>
        <translation>星をいくつか集めるたびに、ぼうけんのアイテムがもらえます。章をクリアすると「ハンマー」と「手数プラス」がもらえます。どのステージもアイテムなしでクリアできます。</translation>
    </message>
    <message>
        <source>Games with help</source>
        <translation>お助けありのゲーム</translation>
    </message>
    <message>
        <source>A hint, a booster, an undo outside a puzzle, a game that you have seen before and a Daily of another day all count as help. With help you can win two stars, but not the third, and you set no record.</source>
        <translation>ヒント、アイテム、パズル以外での「元に戻す」、前に見たことのあるゲーム、別の日のデイリーは、どれもお助けありになります。お助けありでは星は2つまでで、最高記録にもなりません。</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>連続記録</translation>
    </message>
    <message>
        <source>Finish either Daily on its own day to keep your streak, with or without help. You can play a day that you missed, but that does not mend the streak.</source>
        <translation>どちらかのデイリーをその日のうちに最後まで遊ぶと、連続記録がのびます。お助けありでもかまいません。遊びそこねた日の分も遊べますが、連続記録は元に戻りません。</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>バッジ</translation>
    </message>
    <message>
        <source>They reward skill and trying things. Your earlier games count too.</source>
        <translation>うでをみがいたり、いろいろためしたりするともらえます。前に遊んだゲームも数えます。</translation>
    </message>
    <message>
        <source>Medals</source>
        <translation>メダル</translation>
    </message>
    <message>
        <source>In Scores, a gold medal means that you hold a record on this computer. A record needs something to beat, and where there is a goal, only wins count.</source>
        <translation>「スコア」の金メダルは、このパソコンでの最高記録のしるしです。ほかの記録をこえて初めて最高記録になり、目標のあるゲームではクリアしたものだけを数えます。</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>リプレイ</translation>
    </message>
    <message>
        <source>The stars under a replay are its best moments. Press one, or use Page Up and Page Down, or a pad&apos;s shoulder buttons. Share &gt; Clip saves a moment as a moving picture for a chat.</source>
        <translation>リプレイの下の星は名場面です。星をおすか、Page UpとPage Down、パッドのL・Rボタンで移動できます。「シェア」→「動画」で、チャット用の短い動画を保存できます。</translation>
    </message>
    <message>
        <source>Beat This</source>
        <translation>記録に挑戦</translation>
    </message>
    <message>
        <source>Play the same game as any replay, from Scores or from a friend&apos;s file, and try to do better. Play before you watch, and you can set a record.</source>
        <translation>「スコア」や友だちのファイルにあるリプレイと同じゲームを遊んで、上をめざしましょう。見る前に遊べば、最高記録もねらえます。</translation>
    </message>
    <message>
        <source>Send your result</source>
        <translation>結果を送る</translation>
    </message>
    <message>
        <source>Press Share after a game. A friend who pastes your message sees how you did, and can try to beat it. A Daily&apos;s result gives nothing away.</source>
        <translation>ゲームのあとで「シェア」をおします。友だちがメッセージを貼り付けると、結果を見て挑戦できます。デイリーの結果はネタバレになりません。</translation>
    </message>
    <message>
        <source>Deleting</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Undo brings back deleted games and players for 30 days. To be rid of them at once, tick Delete for good, or in Scores choose More &gt; Make All Deletions Final.</source>
        <translation>削除したゲームやプレイヤーは、30日間は「元に戻す」で取り戻せます。すぐに消したいときは「完全に削除」にチェックを入れるか、「スコア」で「その他」→「すべての削除を確定」を選びます。</translation>
    </message>
    <message>
        <source>A new computer</source>
        <translation>新しいパソコン</translation>
    </message>
    <message>
        <source>In Settings, Back Up writes one file with every game, player and board. Restore adds what is missing, and overwrites nothing.</source>
        <translation>「設定」の「バックアップ」で、すべてのゲーム、プレイヤー、ステージを1つのファイルに保存できます。「復元」は足りないものを加えるだけで、上書きはしません。</translation>
    </message>
</context>
<context>
    <name>Prose</name>
    <message>
        <source>%1.</source>
        <extracomment>Ends a sentence.</extracomment>
        <translation>%1。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>Two whole sentences, one after the other.</extracomment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <extracomment>Two items of a list.</extracomment>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A label and its value, or a name and what that player says.</extracomment>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>PuzzleMessages</name>
    <message>
        <source>A line takes three gems of a colour, and some have fewer (%1).</source>
        <extracomment>%1 is a list of colours with their numbers, such as &quot;red: 2, blue: 1&quot;.</extracomment>
        <translation>そろえるには同じ色が3つ必要ですが、足りない色があります（%1）。</translation>
    </message>
    <message>
        <source>It has no ? squares to colour.</source>
        <translation>色をつける「？」マスがありません。</translation>
    </message>
    <message numerus="yes">
        <source>Its own limit is %n move(s).</source>
        <translation>
            <numerusform>このステージの制限は%n手です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This shape can be filled for %n move(s) at the most.</source>
        <translation>
            <numerusform>この形で作れるのは、%n手のパズルまでです。</numerusform>
        </translation>
    </message>
    <message>
        <source>No colours were found that make this shape solvable.</source>
        <translation>この形で解ける色の組み合わせは見つかりませんでした。</translation>
    </message>
    <message numerus="yes">
        <source>No colouring was found that takes exactly %n move(s). Try another number.</source>
        <translation>
            <numerusform>ちょうど%n手で解ける色の組み合わせは見つかりませんでした。別の手数をためしてください。</numerusform>
        </translation>
    </message>
    <message>
        <source>No easy puzzle was found for this shape.</source>
        <translation>この形では、かんたんなパズルは見つかりませんでした。</translation>
    </message>
    <message>
        <source>No medium puzzle was found for this shape.</source>
        <translation>この形では、ふつうのパズルは見つかりませんでした。</translation>
    </message>
    <message>
        <source>No hard puzzle was found for this shape.</source>
        <translation>この形では、むずかしいパズルは見つかりませんでした。</translation>
    </message>
</context>
<context>
    <name>ReplayFile</name>
    <message>
        <source>The game is too long for a replay. The limits are %1 inputs, %2 ticks and %3.</source>
        <translation>ゲームが長すぎてリプレイにできません。上限は入力%1回、%2ティック、%3です。</translation>
    </message>
    <message>
        <source>Replays (%1)</source>
        <translation>リプレイ (%1)</translation>
    </message>
</context>
<context>
    <name>Resuming</name>
    <message>
        <source>Playing the game again up to where it stands…</source>
        <translation>中断したところまで進めています…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>Rival</name>
    <message>
        <source>Just hatched, and happy to lose</source>
        <translation>生まれたて。負けてもごきげん</translation>
    </message>
    <message>
        <source>Plays with both eyes shut</source>
        <translation>両目をつぶって遊んでる</translation>
    </message>
    <message>
        <source>Jumps first, looks later</source>
        <translation>考える前に、まずジャンプ</translation>
    </message>
    <message>
        <source>Good, when he is awake</source>
        <translation>起きていれば強いんだけど</translation>
    </message>
    <message>
        <source>Pounces on a line of four</source>
        <translation>4つならびに飛びかかる</translation>
    </message>
    <message>
        <source>Never misses a big move</source>
        <translation>大わざは見のがさない</translation>
    </message>
    <message>
        <source>Leaves you nothing good</source>
        <translation>いい手を残してくれない</translation>
    </message>
    <message>
        <source>Thinks of everything</source>
        <translation>なにもかもお見通し</translation>
    </message>
</context>
<context>
    <name>RivalWords</name>
    <message>
        <source>Munch</source>
        <extracomment>The rivals&apos; names say how they play, so translate them.</extracomment>
        <translation>モグ</translation>
    </message>
    <message>
        <source>Munch grabs all the fruit.</source>
        <translation>モグはフルーツに一直線。</translation>
    </message>
    <message>
        <source>Fang</source>
        <translation>ガブ</translation>
    </message>
    <message>
        <source>Fang hunts other snakes.</source>
        <translation>ガブはみんなをねらうよ。</translation>
    </message>
    <message>
        <source>Ivy</source>
        <translation>ツタコ</translation>
    </message>
    <message>
        <source>Ivy hugs the walls.</source>
        <translation>ツタコはカベぞいが好き。</translation>
    </message>
    <message>
        <source>Ziggy</source>
        <translation>ジグ</translation>
    </message>
    <message>
        <source>Ziggy zigzags.</source>
        <translation>ジグはジグザグ進むよ。</translation>
    </message>
    <message>
        <source>Duke</source>
        <translation>トノ</translation>
    </message>
    <message>
        <source>Duke guards the middle.</source>
        <translation>トノは真ん中を守るよ。</translation>
    </message>
</context>
<context>
    <name>SaveDialog</name>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>「%1」はすでにあります。置きかえますか？</translation>
    </message>
</context>
<context>
    <name>SeatCard</name>
    <message>
        <source>Free seat</source>
        <translation>空席</translation>
    </message>
</context>
<context>
    <name>ShareWarnings</name>
    <message>
        <source>Nobody can win this board.</source>
        <translation>このステージはだれもクリアできません。</translation>
    </message>
    <message>
        <source>Nobody can win board %L1.</source>
        <translation>ステージ%L1はだれもクリアできません。</translation>
    </message>
    <message>
        <source>Nobody can win board %L1, “%2”.</source>
        <translation>ステージ%L1「%2」はだれもクリアできません。</translation>
    </message>
</context>
<context>
    <name>SharedText</name>
    <message>
        <source>This picture has no game in it. If it was made with Share, a chat may have taken the game out. Ask for it as a message.</source>
        <translation>この画像にはゲームが入っていません。「シェア」で作った画像なら、チャットで中身が消えたのかもしれません。メッセージで送ってもらってください。</translation>
    </message>
    <message>
        <source>It is too large for a code. Send the file instead.</source>
        <translation>大きすぎてコードにできません。ファイルで送ってください。</translation>
    </message>
</context>
<context>
    <name>SnakeAnalysis</name>
    <message>
        <source>The careful bot usually scores %L1.</source>
        <translation>しっかりボットのスコアは、だいたい%L1点です。</translation>
    </message>
    <message numerus="yes">
        <source>A careless bot crashes in %L1 of %n game(s).</source>
        <translation>
            <numerusform>うっかりボットは%n回中%L1回ぶつかります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) had to be cut short.</source>
        <translation>
            <numerusform>%n回は、とちゅうで打ち切りました。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SnakeControls</name>
    <message>
        <source>Steer with the mouse or  %1</source>
        <translation>マウスか  %1  で動かそう</translation>
    </message>
    <message>
        <source>Swipe, tap or hold to steer</source>
        <translation>スワイプ、タップ、長おしで動かそう</translation>
    </message>
    <message>
        <source>Steer with the D-pad or the stick</source>
        <translation>十字ボタンかスティックで動かそう</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>はやく</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>おそく</translation>
    </message>
    <message>
        <source>Fast-Forward</source>
        <translation>早送り</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>A button that ends the game now.</extracomment>
        <translation>終える</translation>
    </message>
    <message>
        <source>Space</source>
        <extracomment>The key.</extracomment>
        <translation>スペース</translation>
    </message>
    <message>
        <source>You are watching.</source>
        <translation>観戦中だよ。</translation>
    </message>
    <message>
        <source>Only bots are left. Press %1 to skip to the end of the round.</source>
        <translation>残りはボットだけ。%1でラウンドの最後までスキップできるよ。</translation>
    </message>
    <message>
        <source>Steer with the D-pad or the stick to start</source>
        <translation>十字ボタンかスティックでスタート</translation>
    </message>
    <message>
        <source>Swipe, tap or hold to start</source>
        <translation>スワイプ、タップ、長おしでスタート</translation>
    </message>
    <message>
        <source>To start, click or press  %1  or  %2</source>
        <translation>クリックか  %1  か  %2  でスタート</translation>
    </message>
    <message>
        <source>pad %L1 or %2</source>
        <translation>パッド%L1か%2</translation>
    </message>
    <message>
        <source>Tap or press %1 to start</source>
        <translation>タップか %1 でスタート</translation>
    </message>
    <message>
        <source>Click or press %1 to start</source>
        <translation>クリックか %1 でスタート</translation>
    </message>
</context>
<context>
    <name>SnakeKit</name>
    <message>
        <source>No bot met the goal, however many moves it had. Ask for less fruit, or make more room.</source>
        <translation>何歩あっても、どのボットも目標にとどきませんでした。フルーツの数をへらすか、場所を広げてください。</translation>
    </message>
    <message>
        <source>The bots played on one life, with no limit.</source>
        <translation>ボットはライフ1つ、制限なしでプレイしました。</translation>
    </message>
    <message>
        <source>The longer the snake must last, the harder it is.</source>
        <translation>生き残る時間が長いほど、むずかしくなります。</translation>
    </message>
    <message>
        <source>The stronger the rivals, the harder it is.</source>
        <translation>ライバルが強いほど、むずかしくなります。</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>クリア率</translation>
    </message>
    <message>
        <source>Careless bot</source>
        <translation>うっかりボット</translation>
    </message>
    <message>
        <source>Careful bot</source>
        <translation>しっかりボット</translation>
    </message>
    <message>
        <source>Cunning bot</source>
        <translation>ちゃっかりボット</translation>
    </message>
    <message>
        <source>Careless</source>
        <translation>うっかり</translation>
    </message>
    <message>
        <source>Careful</source>
        <translation>しっかり</translation>
    </message>
    <message>
        <source>Cunning</source>
        <translation>ちゃっかり</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message numerus="yes">
        <source>The game lasts %Ln move(s).</source>
        <translation>
            <numerusform>ゲームの長さは%Ln歩です。</numerusform>
        </translation>
    </message>
    <message>
        <source>The rivals are: %1.</source>
        <translation>ライバルの強さ：%1。</translation>
    </message>
    <message>
        <source>No length of game suits it. Ask for less fruit, or make more room.</source>
        <translation>ちょうどよいゲームの長さがありません。フルーツの数をへらすか、場所を広げてください。</translation>
    </message>
    <message>
        <source>The starts are not fair: start %1 leaves no time to steer.</source>
        <translation>スタートが不公平です。スタート%1は曲がるひまがありません。</translation>
    </message>
    <message>
        <source>The starts are fair: each has about as much ground near it.</source>
        <translation>スタートは公平です。まわりの広さはどれもほぼ同じです。</translation>
    </message>
    <message>
        <source>The starts are not fair: start %1 has only %L2% of the ground of start %3.</source>
        <translation>スタートが不公平です。スタート%1のまわりの広さは、スタート%3の%L2%しかありません。</translation>
    </message>
    <message>
        <source>The game is too long for the bots to play.</source>
        <translation>ゲームが長すぎて、ボットがプレイできません。</translation>
    </message>
    <message>
        <source>No bots</source>
        <translation>ボットなし</translation>
    </message>
    <message numerus="yes">
        <source>%n bot(s)</source>
        <translation>
            <numerusform>ボット%n体</numerusform>
        </translation>
    </message>
    <message>
        <source>Blank Snake Arena</source>
        <translation>白紙のスネークアリーナ</translation>
    </message>
    <message>
        <source>Generated Snake Arena</source>
        <translation>自動で作るスネークアリーナ</translation>
    </message>
    <message>
        <source>Snake Challenge</source>
        <translation>スネークのチャレンジ</translation>
    </message>
    <message>
        <source>Versus Arena</source>
        <translation>バトルのアリーナ</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>カベ</translation>
    </message>
    <message>
        <source>A snake that runs into it crashes.</source>
        <translation>ヘビがぶつかるとミスになります。</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Open ground, where fruit can appear.</source>
        <translation>フルーツが出ることのある地面です。</translation>
    </message>
    <message>
        <source>Bare floor</source>
        <translation>実らない地面</translation>
    </message>
    <message>
        <source>Open ground where no fruit appears.</source>
        <translation>フルーツが出ない地面です。</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>The square where a snake begins.</extracomment>
        <translation>スタート</translation>
    </message>
    <message>
        <source>Click a start again to turn it. An arena has up to six.</source>
        <translation>もう一度クリックすると向きが変わります。6つまで置けます。</translation>
    </message>
    <message>
        <source>An arena can have only %L1 starts.</source>
        <translation>アリーナに置けるスタートは%L1個までです。</translation>
    </message>
    <message>
        <source>Fruit</source>
        <translation>フルーツ</translation>
    </message>
    <message>
        <source>Draw a shape or a name. More fruit grows once it is eaten.</source>
        <translation>形や名前をかけます。食べ終わると、新しいフルーツが実ります。</translation>
    </message>
    <message>
        <source>You can draw only %L1 fruit.</source>
        <translation>置けるフルーツは%L1個までです。</translation>
    </message>
    <message>
        <source>Two-way portal</source>
        <translation>往復ワープ</translation>
    </message>
    <message>
        <source>Click one end, then the other.</source>
        <translation>片方のはし、もう片方の順にクリックします。</translation>
    </message>
    <message>
        <source>One-way portal</source>
        <translation>片道ワープ</translation>
    </message>
    <message>
        <source>Click the way in, then the way out.</source>
        <translation>入口、出口の順にクリックします。</translation>
    </message>
    <message>
        <source>Random portal</source>
        <translation>ランダムワープ</translation>
    </message>
    <message>
        <source>It leads to a random free square.</source>
        <translation>どこかの空いているマスに出ます。</translation>
    </message>
    <message>
        <source>Shut door</source>
        <translation>閉じたドア</translation>
    </message>
    <message>
        <source>A switch opens it.</source>
        <translation>スイッチで開きます。</translation>
    </message>
    <message>
        <source>Open door</source>
        <translation>開いたドア</translation>
    </message>
    <message>
        <source>A switch shuts it.</source>
        <translation>スイッチで閉じます。</translation>
    </message>
    <message>
        <source>Switch</source>
        <extracomment>A plate that opens and shuts doors.</extracomment>
        <translation>スイッチ</translation>
    </message>
    <message>
        <source>It works every door. Those side by side act as one.</source>
        <translation>すべてのドアを動かします。ならべると1つとして働きます。</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>出口</translation>
    </message>
    <message>
        <source>If the goal is to get out, it opens once enough fruit is eaten.</source>
        <translation>目標が「脱出する」なら、フルーツを必要な数だけ食べると開きます。</translation>
    </message>
    <message>
        <source>Patrol</source>
        <translation>見はり</translation>
    </message>
    <message>
        <source>It goes to and fro. Click it again to turn it.</source>
        <translation>行ったり来たりします。もう一度クリックで向きが変わります。</translation>
    </message>
    <message>
        <source>An arena can have only %L1 patrols.</source>
        <translation>アリーナに置ける見はりは%L1体までです。</translation>
    </message>
    <message>
        <source>All that I drew</source>
        <translation>置いた数ぜんぶ</translation>
    </message>
    <message>
        <source>Sets the fruit to win to the number of fruit that you drew.</source>
        <translation>「必要なフルーツ」を、置いたフルーツの数にします。</translation>
    </message>
    <message>
        <source>Twists</source>
        <translation>アレンジ</translation>
    </message>
    <message>
        <source>First rival</source>
        <translation>最初のライバル</translation>
    </message>
    <message>
        <source>No mark</source>
        <translation>基準なし</translation>
    </message>
    <message>
        <source>The most moves that earn them.</source>
        <translation>この歩数以内で星がもらえます。</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>クリア条件</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Eat the fruit</source>
        <translation>フルーツを食べる</translation>
    </message>
    <message>
        <source>Stay alive</source>
        <translation>生き残る</translation>
    </message>
    <message>
        <source>Score the most</source>
        <translation>得点で1位になる</translation>
    </message>
    <message>
        <source>Get out</source>
        <translation>脱出する</translation>
    </message>
    <message>
        <source>What wins the arena, once the fruit to win is eaten.</source>
        <translation>必要なフルーツを食べたあとの、クリアの条件です。</translation>
    </message>
    <message>
        <source>Fruit to win</source>
        <translation>必要なフルーツ</translation>
    </message>
    <message>
        <source>No goal</source>
        <translation>目標なし</translation>
    </message>
    <message>
        <source>Move limit</source>
        <translation>歩数の制限</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>制限なし</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>アリーナ</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>ふち</translation>
    </message>
    <message>
        <source>Wrap round</source>
        <extracomment>The edges either lead to the other side, or are walls.</extracomment>
        <translation>つながる</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>カベ</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速さ</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>ライバル</translation>
    </message>
    <message>
        <source>Bots on the starts after the first. They come back after a crash.</source>
        <translation>2つ目からのスタートに入るボットです。ぶつかっても復活します。</translation>
    </message>
    <message>
        <source>They are</source>
        <extracomment>The label of the rivals&apos; strength: careless, careful, cunning or expert.</extracomment>
        <translation>強さ</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>達人</translation>
    </message>
    <message>
        <source>Doors swing back</source>
        <translation>ドアが戻るまで</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>戻らない</translation>
    </message>
    <message>
        <source>After this many moves.</source>
        <translation>この歩数がすぎると戻ります。</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>くわしい設定</translation>
    </message>
    <message>
        <source>Two stars in</source>
        <extracomment>The label of a number of moves.</extracomment>
        <translation>星2つの歩数</translation>
    </message>
    <message>
        <source>Three stars in</source>
        <translation>星3つの歩数</translation>
    </message>
    <message>
        <source>Fruit at once</source>
        <translation>同時に出る数</translation>
    </message>
    <message>
        <source>New fruit grows when fewer than this are left.</source>
        <translation>フルーツがこの数より少なくなると、新しく実ります。</translation>
    </message>
    <message>
        <source>Snake length</source>
        <translation>ヘビの長さ</translation>
    </message>
    <message>
        <source>How long a snake is at the start.</source>
        <translation>スタートしたときのヘビの長さです。</translation>
    </message>
    <message>
        <source>Golden fruit</source>
        <translation>金のフルーツ</translation>
    </message>
    <message>
        <source>A bonus worth extra points.</source>
        <translation>得点が多くもらえるボーナスです。</translation>
    </message>
    <message>
        <source>Shrink</source>
        <extracomment>A bonus that makes the snake shorter.</extracomment>
        <translation>ミニミニ</translation>
    </message>
    <message>
        <source>A bonus that shortens the snake.</source>
        <translation>ヘビが短くなるボーナスです。</translation>
    </message>
    <message>
        <source>Slow-down</source>
        <translation>スロー</translation>
    </message>
    <message>
        <source>A bonus that lowers the speed.</source>
        <translation>スピードが落ちるボーナスです。</translation>
    </message>
</context>
<context>
    <name>SnakeNames</name>
    <message>
        <source>Snake</source>
        <translation>スネーク</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>クラシック</translation>
    </message>
    <message>
        <source>Walled</source>
        <extracomment>A mode: walls stand all round.</extracomment>
        <translation>カベあり</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>デイリー</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>クエスト</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>バトル</translation>
    </message>
    <message>
        <source>Watch</source>
        <extracomment>A mode: a bot plays.</extracomment>
        <translation>観戦</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>おそい</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>ふつう</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>はやい</translation>
    </message>
    <message>
        <source>Small board</source>
        <translation>小ステージ</translation>
    </message>
    <message>
        <source>Medium board</source>
        <translation>中ステージ</translation>
    </message>
    <message>
        <source>Large board</source>
        <translation>大ステージ</translation>
    </message>
    <message>
        <source>Fruit race</source>
        <translation>フルーツ競争</translation>
    </message>
    <message>
        <source>Last one alive</source>
        <translation>生き残り戦</translation>
    </message>
    <message>
        <source>Careless bots</source>
        <translation>うっかりボット</translation>
    </message>
    <message>
        <source>Careful bots</source>
        <translation>しっかりボット</translation>
    </message>
    <message>
        <source>Cunning bots</source>
        <translation>ちゃっかりボット</translation>
    </message>
    <message>
        <source>Expert bots</source>
        <translation>達人ボット</translation>
    </message>
    <message>
        <source>Arena %1</source>
        <translation>アリーナ%1</translation>
    </message>
    <message numerus="yes">
        <source>%n fruit</source>
        <translation>
            <numerusform>フルーツ%n個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n人</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n careless bot(s)</source>
        <translation>
            <numerusform>うっかりボット%n体</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n careful bot(s)</source>
        <translation>
            <numerusform>しっかりボット%n体</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cunning bot(s)</source>
        <translation>
            <numerusform>ちゃっかりボット%n体</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n expert bot(s)</source>
        <translation>
            <numerusform>達人ボット%n体</numerusform>
        </translation>
    </message>
    <message>
        <source>Best of %1</source>
        <extracomment>%1 is the number of rounds in a match.</extracomment>
        <translation>%1本勝負</translation>
    </message>
    <message numerus="yes">
        <source>%n Twist(s)</source>
        <extracomment>A twist is a rule that changes the game.</extracomment>
        <translation>
            <numerusform>アレンジ%n個</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SnakePlugin</name>
    <message>
        <source>Well Travelled</source>
        <translation>旅の名人</translation>
    </message>
    <message>
        <source>Finish Classic, Walled, Versus, a Daily and an arena</source>
        <translation>クラシック、カベあり、バトル、デイリー、アリーナを最後まで遊ぶ</translation>
    </message>
    <message>
        <source>Growing Up</source>
        <translation>育ちざかり</translation>
    </message>
    <message>
        <source>Grow 40 squares long in Classic, Walled or a Daily</source>
        <translation>クラシック、カベあり、デイリーのどれかで長さ40になる</translation>
    </message>
    <message>
        <source>Sea Monster</source>
        <translation>大ウミヘビ</translation>
    </message>
    <message>
        <source>Grow 120 squares long in Classic, Walled or a Daily</source>
        <translation>クラシック、カベあり、デイリーのどれかで長さ120になる</translation>
    </message>
    <message>
        <source>Speedy Snake</source>
        <translation>スピードスター</translation>
    </message>
    <message>
        <source>Eat 30 fruit in Walled at the fast speed</source>
        <translation>カベありの「はやい」でフルーツを30個食べる</translation>
    </message>
    <message>
        <source>Taster</source>
        <translation>味見係</translation>
    </message>
    <message>
        <source>Eat five fruit with each twist</source>
        <translation>すべてのアレンジでフルーツを5個ずつ食べる</translation>
    </message>
    <message>
        <source>Fruit Salad</source>
        <translation>フルーツポンチ</translation>
    </message>
    <message>
        <source>Eat 15 fruit with three twists at once</source>
        <translation>アレンジを3つ重ねてフルーツを15個食べる</translation>
    </message>
    <message>
        <source>Pathfinder</source>
        <translation>道しるべ</translation>
    </message>
    <message>
        <source>Win 12 arenas of the Campaign</source>
        <translation>クエストで12のアリーナをクリア</translation>
    </message>
    <message>
        <source>Homecoming</source>
        <translation>ただいま！</translation>
    </message>
    <message>
        <source>Win 48 arenas of the Campaign</source>
        <translation>クエストで48のアリーナをクリア</translation>
    </message>
    <message>
        <source>Not a Scratch</source>
        <translation>かすり傷なし</translation>
    </message>
    <message>
        <source>Win ten Campaign arenas without a crash</source>
        <translation>クエストで10のアリーナをノーミスでクリア</translation>
    </message>
    <message>
        <source>Sly as a Fox</source>
        <translation>キツネの知恵</translation>
    </message>
    <message>
        <source>Beat cunning bots in Versus</source>
        <translation>バトルでちゃっかりボットに勝つ</translation>
    </message>
    <message>
        <source>Giant Killer</source>
        <translation>大金星</translation>
    </message>
    <message>
        <source>Beat expert bots in Versus</source>
        <translation>バトルで達人ボットに勝つ</translation>
    </message>
    <message>
        <source>Good Company</source>
        <translation>なかよし</translation>
    </message>
    <message>
        <source>Play Versus with a friend</source>
        <translation>友だちとバトルで遊ぶ</translation>
    </message>
    <message>
        <source>Builder</source>
        <translation>大工さん</translation>
    </message>
    <message>
        <source>Design an arena with a goal, and win it from My Boards</source>
        <translation>目標のあるアリーナを作り、マイステージからクリア</translation>
    </message>
    <message>
        <source>Mazes, doors, patrols and rivals</source>
        <translation>迷路にドア、見はりにライバル</translation>
    </message>
    <message>
        <source>The Lowlands</source>
        <translation>野原</translation>
    </message>
    <message>
        <source>The Woodlands</source>
        <translation>森</translation>
    </message>
    <message>
        <source>The Gardens</source>
        <translation>花園</translation>
    </message>
    <message>
        <source>The Seashore</source>
        <translation>海辺</translation>
    </message>
    <message>
        <source>The Ramparts</source>
        <translation>城壁</translation>
    </message>
    <message>
        <source>The Marshes</source>
        <translation>ぬま地</translation>
    </message>
    <message>
        <source>The Gatehouses</source>
        <translation>城門</translation>
    </message>
    <message>
        <source>The Highlands</source>
        <translation>高原</translation>
    </message>
    <message>
        <source>The Dreamlands</source>
        <translation>夢の国</translation>
    </message>
    <message>
        <source>The Hunting Grounds</source>
        <translation>狩り場</translation>
    </message>
    <message>
        <source>The Old Kingdom</source>
        <translation>いにしえの王国</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>ライバル</translation>
    </message>
    <message>
        <source>Eat and grow</source>
        <translation>食べてのびよう</translation>
    </message>
    <message>
        <source>Your snake never stops. Each fruit gives you a point, and makes you longer and faster. Do not hit a wall or a snake. A dotted edge takes you to the other side.</source>
        <translation>ヘビは止まりません。フルーツを食べると1点入り、体がのびて速くなります。カベやヘビにぶつからないようにしましょう。点線のふちは反対側につながっています。</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>Of the keyboard.</extracomment>
        <translation>キー操作</translation>
    </message>
    <message>
        <source>Steer with %1 or with %2. You can press two turns quickly, one after the other. To pause, press %3 or Esc.</source>
        <translation>%1 か %2 で曲がります。すばやく2回続けて曲がることもできます。ポーズは%3かEscです。</translation>
    </message>
    <message>
        <source>Mouse and touch</source>
        <translation>マウスとタッチ</translation>
    </message>
    <message>
        <source>Swipe to turn, or tap where you want to go. Hold the button or your finger down, and the snake follows it. A touch screen also gets arrows.</source>
        <translation>スワイプで曲がるか、行きたいほうをタップします。マウスや指で長おしすると、ヘビがついてきます。タッチ画面では矢印も出ます。</translation>
    </message>
    <message>
        <source>Game pad</source>
        <translation>ゲームパッド</translation>
    </message>
    <message>
        <source>Steer with the D-pad or the stick, and pause with Start. In Versus, up to four people can use pads. The first pad that you plug in is the first player&apos;s.</source>
        <translation>十字ボタンかスティックで曲がり、Startでポーズします。バトルでは4人までパッドを使えます。最初につないだパッドがプレイヤー1のものになります。</translation>
    </message>
    <message>
        <source>Portals</source>
        <translation>ワープ</translation>
    </message>
    <message>
        <source>Go into a ring, and you come out of the other ring. A triangle takes you to a dotted circle. A question mark can take you anywhere.</source>
        <translation>輪に入ると、もう一方の輪から出ます。三角に入ると点線の丸に出ます。「？」はどこに出るかわかりません。</translation>
    </message>
    <message>
        <source>Golden fruit</source>
        <translation>金のフルーツ</translation>
    </message>
    <message numerus="yes">
        <source>It gives you %n point(s). Be quick: it goes away when its ring runs out.</source>
        <translation>
            <numerusform>%n点もらえます。まわりの輪がなくなると消えるので、急ぎましょう。</numerusform>
        </translation>
    </message>
    <message>
        <source>Shrink</source>
        <extracomment>A bonus that makes the snake shorter.</extracomment>
        <translation>ミニミニ</translation>
    </message>
    <message numerus="yes">
        <source>Eat it to make your snake %n square(s) shorter.</source>
        <translation>
            <numerusform>食べるとヘビが%nマス短くなります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Slow-down</source>
        <translation>スロー</translation>
    </message>
    <message>
        <source>Eat it to slow the game down for a while.</source>
        <translation>食べると、しばらくゆっくりになります。</translation>
    </message>
    <message>
        <source>Doors</source>
        <translation>ドア</translation>
    </message>
    <message>
        <source>Go over a switch to open the shut doors and shut the open ones. Some doors swing back after a while.</source>
        <translation>スイッチの上を通ると、閉じたドアが開き、開いたドアが閉じます。しばらくすると元に戻るドアもあります。</translation>
    </message>
    <message>
        <source>Patrols</source>
        <translation>見はり</translation>
    </message>
    <message>
        <source>Do not run into a patrol. It walks back and forth, and turns round when it meets anything, even your body.</source>
        <translation>見はりにぶつからないようにしましょう。行ったり来たりしていて、何かに当たると引き返します。ヘビの体でも同じです。</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>You may have to stay alive, get more points than the other snakes, or reach the exit before your moves run out. The exit opens when you have eaten enough.</source>
        <translation>生き残る、ほかのヘビより多く点をとる、歩数がなくなる前に出口へ行く、などの目標があります。出口は必要な数だけ食べると開きます。</translation>
    </message>
    <message>
        <source>Be the last snake left. In a fruit race, get the most points: there you come back after a crash. If two heads meet, both crash. A crashed snake leaves fruit.</source>
        <translation>最後まで生き残りましょう。フルーツ競争では点の多さをきそい、ぶつかっても復活します。頭どうしがぶつかると両方ミス。ぶつかったヘビはフルーツを残します。</translation>
    </message>
    <message>
        <source>Race the clock</source>
        <translation>タイムに挑戦</translation>
    </message>
    <message>
        <source>Turn on the clock in the settings. In Classic and Walled it shows how fast you get to 25, 50 and 100 fruit, next to your best times.</source>
        <translation>設定で「タイムに挑戦」を選ぶと、クラシックとカベありで、フルーツ25個、50個、100個までのタイムがベストタイムとならんで出ます。</translation>
    </message>
    <message>
        <source>Medals</source>
        <translation>メダル</translation>
    </message>
    <message numerus="yes">
        <source>In the Daily you have one life and %n move(s). Eat all you can to win bronze, silver or gold.</source>
        <translation>
            <numerusform>デイリーはライフ1つで%n歩の勝負です。たくさん食べて、銅・銀・金のメダルをめざしましょう。</numerusform>
        </translation>
    </message>
    <message>
        <source>Eat, grow and go through the edges</source>
        <translation>食べて、のびて、ふちを通りぬけよう</translation>
    </message>
    <message>
        <source>Eat and grow, but keep off the edges</source>
        <translation>食べてのびよう。ふちには気をつけて</translation>
    </message>
    <message>
        <source>One arena, the same for everyone today</source>
        <translation>今日はみんなが同じアリーナ</translation>
    </message>
    <message>
        <source>See a bot fill the whole board</source>
        <translation>ボットがステージをうめるのを見よう</translation>
    </message>
    <message>
        <source>Twists</source>
        <translation>アレンジ</translation>
    </message>
    <message>
        <source>Ten new rules to mix as you like</source>
        <translation>10の新ルールを好きに組み合わせよう</translation>
    </message>
    <message>
        <source>Up to four friends, and bots to beat</source>
        <translation>4人まで遊べて、ボットとも勝負</translation>
    </message>
    <message>
        <source>Board size</source>
        <translation>ステージの広さ</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速さ</translation>
    </message>
    <message>
        <source>Fruit on the board</source>
        <translation>フルーツの数</translation>
    </message>
</context>
<context>
    <name>SnakeProblems</name>
    <message>
        <source>There is no start for a snake.</source>
        <translation>ヘビのスタートがありません。</translation>
    </message>
    <message>
        <source>Start %1, at %2, is on a wall, a portal or another start.</source>
        <translation>%2のスタート%1が、カベ、ワープ、ほかのスタートのどれかと重なっています。</translation>
    </message>
    <message>
        <source>The portal at %1 has no exit.</source>
        <translation>%1のワープに出口がありません。</translation>
    </message>
    <message>
        <source>There is no square where fruit can appear.</source>
        <translation>フルーツが出られるマスがありません。</translation>
    </message>
    <message>
        <source>Start %1, at %2, faces a wall.</source>
        <translation>%2のスタート%1が、カベのほうを向いています。</translation>
    </message>
    <message>
        <source>The portal at %1 is on a wall or another portal.</source>
        <translation>%1のワープが、カベかほかのワープと重なっています。</translation>
    </message>
    <message>
        <source>The exit of the portal at %1 is blocked.</source>
        <translation>%1のワープの出口がふさがっています。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln square(s) at %1 cannot be reached.</source>
        <translation>
            <numerusform>%1の%Lnマスにはたどり着けません。</numerusform>
        </translation>
    </message>
    <message>
        <source>The fruit at %1 is not on a free square that a snake can reach.</source>
        <translation>%1のフルーツは、ヘビが行ける空きマスにありません。</translation>
    </message>
    <message>
        <source>The fruit goal is %1, but there is room for only %2.</source>
        <translation>フルーツの目標は%1個ですが、%2個分の広さしかありません。</translation>
    </message>
    <message>
        <source>Fruit may fall in a dead end, as at %1, where eating it means a crash.</source>
        <translation>%1のような行き止まりにフルーツが出ると、食べたあと必ずぶつかります。</translation>
    </message>
    <message>
        <source>No switch within reach works the door at %1.</source>
        <translation>%1のドアを動かすスイッチが、行ける場所にありません。</translation>
    </message>
    <message>
        <source>The switch at %1 has no door to work.</source>
        <translation>%1のスイッチで動くドアがありません。</translation>
    </message>
    <message>
        <source>The doors can shut a snake in at %1, away from every switch.</source>
        <translation>%1で、ヘビがどのスイッチにも行けないままドアに閉じこめられることがあります。</translation>
    </message>
    <message>
        <source>The patrol at %1 is on something, or has nowhere to go.</source>
        <translation>%1の見はりが何かと重なっているか、動ける場所がありません。</translation>
    </message>
    <message>
        <source>The exit at %1 does nothing, because the goal is not to get out.</source>
        <translation>目標が「脱出する」ではないので、%1の出口は働きません。</translation>
    </message>
    <message>
        <source>The move limit is %1, but the way to the exit takes %2.</source>
        <translation>歩数の制限は%1歩ですが、出口まで%2歩かかります。</translation>
    </message>
    <message>
        <source>The portal at %1 would stop the snake and its reflection from moving together.</source>
        <translation>%1のワープがあると、ヘビと分身がそろって動けません。</translation>
    </message>
    <message numerus="yes">
        <source>The player and the rivals need %n start(s).</source>
        <translation>
            <numerusform>プレイヤーとライバルで、スタートが%n個必要です。</numerusform>
        </translation>
    </message>
    <message>
        <source>The reflection would start at %1, which is not free.</source>
        <translation>分身は%1からスタートしますが、そこは空いていません。</translation>
    </message>
    <message>
        <source>The goal is to get out, but no exit is within reach.</source>
        <translation>目標は「脱出する」ですが、行ける出口がありません。</translation>
    </message>
    <message>
        <source>This goal needs a move limit.</source>
        <translation>この目標には歩数の制限が必要です。</translation>
    </message>
    <message>
        <source>There is no rival to beat.</source>
        <translation>勝負するライバルがいません。</translation>
    </message>
    <message>
        <source>Add a start</source>
        <translation>スタートを足す</translation>
    </message>
    <message>
        <source>Clear the clash</source>
        <translation>重なりをなくす</translation>
    </message>
    <message>
        <source>Turn the start</source>
        <translation>スタートを回す</translation>
    </message>
    <message>
        <source>Remove the portal</source>
        <translation>ワープを消す</translation>
    </message>
    <message>
        <source>Open the exit</source>
        <translation>出口を開ける</translation>
    </message>
    <message>
        <source>Fill with wall</source>
        <translation>カベでうめる</translation>
    </message>
    <message>
        <source>Remove the fruit</source>
        <translation>フルーツを消す</translation>
    </message>
    <message>
        <source>Lower the goal</source>
        <translation>目標を下げる</translation>
    </message>
    <message>
        <source>Make it bare floor</source>
        <translation>実らない地面にする</translation>
    </message>
    <message>
        <source>Remove the switch</source>
        <translation>スイッチを消す</translation>
    </message>
    <message>
        <source>Remove the patrol</source>
        <translation>見はりを消す</translation>
    </message>
    <message>
        <source>Make it the goal</source>
        <translation>これを目標にする</translation>
    </message>
    <message>
        <source>Add starts</source>
        <translation>スタートを足す</translation>
    </message>
    <message>
        <source>Set a limit</source>
        <translation>制限をつける</translation>
    </message>
    <message>
        <source>Add a rival</source>
        <translation>ライバルを足す</translation>
    </message>
</context>
<context>
    <name>SnakeReport</name>
    <message>
        <source>Stay alive!</source>
        <translation>生き残ろう！</translation>
    </message>
    <message>
        <source>Score more than your rivals!</source>
        <translation>ライバルより多く点をとろう！</translation>
    </message>
    <message>
        <source>Eat the fruit, then get out!</source>
        <translation>フルーツを食べて脱出しよう！</translation>
    </message>
    <message>
        <source>Get to the exit!</source>
        <translation>出口へ向かおう！</translation>
    </message>
    <message>
        <source>Eat the fruit!</source>
        <translation>フルーツを食べよう！</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Fruit</source>
        <translation>フルーツ</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>歩数</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>ライバル</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>ライバル</translation>
    </message>
    <message>
        <source>Score to beat</source>
        <translation>目標スコア</translation>
    </message>
    <message>
        <source>Doors</source>
        <translation>ドア</translation>
    </message>
    <message>
        <source>Slowed</source>
        <extracomment>The label of how many more moves the game is slowed for.</extracomment>
        <translation>スロー</translation>
    </message>
    <message>
        <source>Eat all you can, and win a medal!</source>
        <translation>たくさん食べて、メダルをとろう！</translation>
    </message>
    <message>
        <source>Moves left</source>
        <translation>残り歩数</translation>
    </message>
    <message numerus="yes">
        <source>move(s)</source>
        <extracomment>The unit under a number, in a small circle. Leave the number out.</extracomment>
        <translation>
            <numerusform>歩</numerusform>
        </translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>ライフ</translation>
    </message>
    <message numerus="yes">
        <source>life(s)</source>
        <extracomment>The unit under a number, in a small circle. Leave the number out.</extracomment>
        <translation>
            <numerusform>ライフ</numerusform>
        </translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message numerus="yes">
        <source>point(s)</source>
        <extracomment>The unit under a number, in a small circle. Leave the number out.</extracomment>
        <translation>
            <numerusform>点</numerusform>
        </translation>
    </message>
    <message>
        <source>Fruit to go</source>
        <translation>残りフルーツ</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>Win without a crash</source>
        <translation>ノーミスでクリア</translation>
    </message>
    <message numerus="yes">
        <source>Win in %Ln move(s)</source>
        <extracomment>The number is how many are left before the next star is lost.</extracomment>
        <translation>
            <numerusform>%Ln歩以内でクリア</numerusform>
        </translation>
    </message>
    <message>
        <source>You ran out of moves before you had eaten enough.</source>
        <translation>食べきる前に歩数がなくなったよ。</translation>
    </message>
    <message>
        <source>You did not score more than every rival.</source>
        <translation>得点で1位になれなかったよ。</translation>
    </message>
    <message>
        <source>You ran out of moves.</source>
        <translation>歩数がなくなったよ。</translation>
    </message>
    <message>
        <source>The snake bit itself.</source>
        <translation>自分の体をかんじゃった。</translation>
    </message>
    <message>
        <source>%1 got you!</source>
        <extracomment>The player has crashed into %1, a rival.</extracomment>
        <translation>%1にやられた！</translation>
    </message>
    <message>
        <source>The snake ran into another.</source>
        <translation>ほかのヘビにぶつかっちゃった。</translation>
    </message>
    <message>
        <source>The snake ran into a patrol.</source>
        <translation>見はりにぶつかっちゃった。</translation>
    </message>
    <message>
        <source>The snake ate a toadstool.</source>
        <translation>毒キノコを食べちゃった。</translation>
    </message>
    <message>
        <source>The snake hit a wall.</source>
        <translation>カベにぶつかっちゃった。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln life(s) left</source>
        <translation>
            <numerusform>残りライフ%Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>ゲームオーバー</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>おしまい</translation>
    </message>
    <message numerus="yes">
        <source>It took %Ln move(s).</source>
        <translation>
            <numerusform>%Ln歩かかったよ。</numerusform>
        </translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>やったね！</translation>
    </message>
    <message>
        <source>The board is full!</source>
        <translation>ステージがうまった！</translation>
    </message>
    <message>
        <source>You made more than %1, the score to beat!</source>
        <translation>目標スコアの%1点をこえたよ！</translation>
    </message>
    <message>
        <source>The score to beat was %1.</source>
        <translation>目標スコアは%1点だったよ。</translation>
    </message>
</context>
<context>
    <name>SnakeSpotter</name>
    <message>
        <source>A near miss!</source>
        <translation>ぎりぎりセーフ！</translation>
    </message>
    <message>
        <source>Golden fruit!</source>
        <translation>金のフルーツ！</translation>
    </message>
    <message numerus="yes">
        <source>%n fruit in a row!</source>
        <translation>
            <numerusform>フルーツ%n個連続！</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln fruit eaten!</source>
        <translation>
            <numerusform>フルーツ%Ln個達成！</numerusform>
        </translation>
    </message>
    <message>
        <source>The first fruit!</source>
        <translation>最初のフルーツ！</translation>
    </message>
    <message>
        <source>%1 got %2!</source>
        <extracomment>%2 has crashed into %1.</extracomment>
        <translation>%1が%2を倒した！</translation>
    </message>
    <message>
        <source>The winning move!</source>
        <translation>これで決まり！</translation>
    </message>
    <message>
        <source>The board is full!</source>
        <translation>ステージがうまった！</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1の勝ち！</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1がラウンド勝利</translation>
    </message>
</context>
<context>
    <name>SoundSwitches</name>
    <message>
        <source>Music</source>
        <translation>音楽</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>効果音</translation>
    </message>
</context>
<context>
    <name>SystemNetwork</name>
    <message>
        <source>“%1” is not an address like %2.</source>
        <translation>「%1」は%2のようなアドレスではありません。</translation>
    </message>
    <message>
        <source>This computer does not have the address %1.</source>
        <translation>%1は、このパソコンのアドレスではありません。</translation>
    </message>
    <message>
        <source>Port %1 could not be opened. Another program may be using it.</source>
        <translation>ポート%1を開けませんでした。ほかのプログラムが使っているかもしれません。</translation>
    </message>
</context>
<context>
    <name>TableWords</name>
    <message>
        <source>Earlier rules (version %1)</source>
        <translation>以前のルール（バージョン%1）</translation>
    </message>
    <message>
        <source>Newer rules (version %1)</source>
        <translation>新しいルール（バージョン%1）</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>Untitled board</source>
        <translation>無題のステージ</translation>
    </message>
</context>
<context>
    <name>TogetherHelp</name>
    <message>
        <source>Together</source>
        <translation>みんなで</translation>
    </message>
    <message>
        <source>In one house</source>
        <translation>同じ家の中で</translation>
    </message>
    <message>
        <source>One of you presses Play Together and hosts a game. The others press Play Together and pick that game, and the host lets them in.</source>
        <translation>ひとりが「みんなで遊ぶ」をおして、ホストになります。ほかの人は「みんなで遊ぶ」をおしてそのゲームを選び、ホストに入れてもらいます。</translation>
    </message>
    <message>
        <source>With an invite</source>
        <translation>招待状で</translation>
    </message>
    <message>
        <source>Press Invite in the lobby, and send it in a chat. Whoever pastes it into Serpentine comes straight in.</source>
        <translation>ロビーで「招待」をおして、招待状をチャットで送ります。Serpentineに貼り付けた人は、すぐに参加できます。</translation>
    </message>
    <message>
        <source>Far away</source>
        <translation>遠くの人と</translation>
    </message>
    <message>
        <source>Friends must be able to reach the host. Use a VPN that you all share, or have the host&apos;s router pass on UDP port %1. A grown-up can help.</source>
        <translation>友だちのパソコンからホストに接続できるようにします。全員で同じVPNを使うか、ホストのルーターでUDPポート%1を転送してください。おとなの人に手伝ってもらいましょう。</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>席</translation>
    </message>
    <message>
        <source>Snake has six seats, and Gems has two. Press your own to change your look or to only watch. Press a free one to add someone at your computer.</source>
        <translation>席はスネークが6つ、ジュエルが2つです。自分の席をおすと、見た目を変えたり観戦にしたりできます。空席をおすと、同じパソコンで遊ぶ人を追加できます。</translation>
    </message>
    <message>
        <source>No pause</source>
        <translation>ポーズなし</translation>
    </message>
    <message>
        <source>The game never waits. If you lose your connection, a bot plays for you until you are back.</source>
        <translation>ゲームは待ってくれません。接続が切れたときは、戻るまでボットがかわりに遊びます。</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>ひとこと送る</translation>
    </message>
    <message>
        <source>Press Say to cheer with a few words. Nobody can type messages, and the leader can remove anyone.</source>
        <translation>「ひとこと」をおすと、短いことばでおうえんできます。自由に文字を打つことはできません。リーダーは、どの人でもゲームから外せます。</translation>
    </message>
</context>
<context>
    <name>TroubleWords</name>
    <message>
        <source>The game is there, but it does not answer</source>
        <translation>ゲームはありますが、応答がありません</translation>
    </message>
    <message>
        <source>A firewall on the host&apos;s computer may be in the way. Ask the host to allow Serpentine, or UDP port %1.</source>
        <translation>ホストのパソコンのファイアウォールが止めているかもしれません。SerpentineかUDPポート%1を許可してもらってください。</translation>
    </message>
    <message>
        <source>Nobody answers</source>
        <translation>応答がありません</translation>
    </message>
    <message>
        <source>Check that the game is still open. Its computer must allow Serpentine through the firewall. From far away, its router must also pass on UDP port %1.</source>
        <translation>ゲームがまだ開いているか確かめてください。相手のパソコンのファイアウォールで、Serpentineを許可する必要があります。遠くからつなぐときは、ルーターでUDPポート%1の転送も必要です。</translation>
    </message>
    <message>
        <source>You have different versions</source>
        <translation>バージョンがちがいます</translation>
    </message>
    <message>
        <source>The host has Serpentine %1, and you have %2. Get the same one on both computers.</source>
        <translation>ホストのSerpentineは%1、こちらは%2です。両方のパソコンで同じものにしてください。</translation>
    </message>
    <message>
        <source>This invite does not work any more</source>
        <translation>この招待状はもう使えません</translation>
    </message>
    <message>
        <source>Ask for a new one.</source>
        <translation>新しい招待状をもらってください。</translation>
    </message>
    <message>
        <source>This game is full</source>
        <translation>このゲームは満員です</translation>
    </message>
    <message>
        <source>Try again when someone has left.</source>
        <translation>だれかがぬけたら、もう一度ためしてください。</translation>
    </message>
    <message>
        <source>You were not let in</source>
        <translation>入れてもらえませんでした</translation>
    </message>
    <message>
        <source>Ask for an invite, or try again.</source>
        <translation>招待状をもらうか、もう一度ためしてください。</translation>
    </message>
    <message>
        <source>You were removed from this game</source>
        <translation>このゲームから外されました</translation>
    </message>
    <message>
        <source>You can host a game of your own.</source>
        <translation>自分でホストになることもできます。</translation>
    </message>
    <message>
        <source>The host has left</source>
        <translation>ホストが退出しました</translation>
    </message>
    <message>
        <source>To play on, one of you can host a new game.</source>
        <translation>だれかがホストになれば続けられます。</translation>
    </message>
    <message>
        <source>The connection was lost</source>
        <translation>接続が切れました</translation>
    </message>
    <message>
        <source>Serpentine keeps trying for a while. Check your network. The host may also have gone.</source>
        <translation>しばらくつなぎ直してみます。ネットワークを確かめてください。ホストが退出したのかもしれません。</translation>
    </message>
    <message>
        <source>You joined again somewhere else</source>
        <translation>別の場所から入り直しました</translation>
    </message>
    <message>
        <source>Your place is there now.</source>
        <translation>席はそちらに移りました。</translation>
    </message>
    <message>
        <source>The two computers do not agree</source>
        <translation>2台のパソコンで内容が合いません</translation>
    </message>
    <message>
        <source>Check that both have the same version of Serpentine, then try again.</source>
        <translation>Serpentineのバージョンが同じか確かめて、もう一度ためしてください。</translation>
    </message>
</context>
<context>
    <name>VariantWords</name>
    <message>
        <source>Rubble</source>
        <translation>石ころ</translation>
    </message>
    <message>
        <source>Each fruit leaves a stone somewhere</source>
        <translation>食べるたびに、どこかに石が出る</translation>
    </message>
    <message>
        <source>The stones stay for good, so the board gets tighter with every fruit.</source>
        <translation>石はずっと残るから、食べるほどステージがせまくなるよ。</translation>
    </message>
    <message>
        <source>Statue</source>
        <translation>石像</translation>
    </message>
    <message>
        <source>Eat, and your shape stays as stone for a while</source>
        <translation>食べると、体の形がしばらく石になって残る</translation>
    </message>
    <message>
        <source>Eat while you lie straight, and the stones that you leave are easy to get round.</source>
        <translation>体をまっすぐにして食べると、残った石をよけやすいよ。</translation>
    </message>
    <message>
        <source>Poison</source>
        <translation>毒</translation>
    </message>
    <message>
        <source>A deadly toadstool grows by each fruit</source>
        <translation>フルーツのそばに毒キノコが生える</translation>
    </message>
    <message>
        <source>Look where the toadstool is before you go in, and plan your way out.</source>
        <translation>近づく前に毒キノコの場所を見て、帰り道を考えておこう。</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>Keys for locks.</extracomment>
        <translation>カギ</translation>
    </message>
    <message>
        <source>Take the key to unlock the fruit</source>
        <translation>カギを取るとフルーツが食べられる</translation>
    </message>
    <message>
        <source>You slide right over a locked fruit. Fetch its key first.</source>
        <translation>カギのかかったフルーツは食べられないよ。先にカギを取ろう。</translation>
    </message>
    <message>
        <source>Winged</source>
        <translation>つばさ</translation>
    </message>
    <message>
        <source>The fruit flies about</source>
        <translation>フルーツが飛び回る</translation>
    </message>
    <message>
        <source>A flying fruit stops to hover when your head comes close.</source>
        <translation>飛んでいるフルーツは、頭が近づくとその場で止まるよ。</translation>
    </message>
    <message>
        <source>Twin</source>
        <extracomment>A twist, in which the snake has a head at either end.</extracomment>
        <translation>あべこべ</translation>
    </message>
    <message>
        <source>Each fruit swaps your head and tail</source>
        <translation>食べるたびに頭としっぽが入れかわる</translation>
    </message>
    <message>
        <source>Before you eat, look at your tail. That is where you will go on from.</source>
        <translation>食べる前にしっぽを見よう。次はそこから進むよ。</translation>
    </message>
    <message>
        <source>Warp</source>
        <extracomment>A twist, in which the snake jumps from fruit to fruit.</extracomment>
        <translation>ジャンプ</translation>
    </message>
    <message>
        <source>Go into one fruit, come out of the other</source>
        <translation>フルーツに入ると、もう片方から出る</translation>
    </message>
    <message>
        <source>You keep going the same way, so look what lies behind the other fruit.</source>
        <translation>進む向きはそのまま。もう片方のフルーツの先を見ておこう。</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>かがみ</translation>
    </message>
    <message>
        <source>Your reflection must live too</source>
        <translation>かがみの分身も守りきろう</translation>
    </message>
    <message>
        <source>When you go left, the other snake goes right. Keep out of the middle, where you meet.</source>
        <translation>左へ行くと分身は右へ行くよ。真ん中はぶつかるから近づかないで。</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>きり</translation>
    </message>
    <message>
        <source>You see only what is near</source>
        <translation>近くしか見えない</translation>
    </message>
    <message>
        <source>Fruit glows in the dark. Walls do not, so remember where they are.</source>
        <translation>フルーツは暗くても光るよ。カベは光らないから、場所を覚えておこう。</translation>
    </message>
    <message>
        <source>Peaceful</source>
        <translation>平和</translation>
    </message>
    <message>
        <source>You cannot crash, so finish when you like</source>
        <translation>ミスなし。好きなときに終われる</translation>
    </message>
    <message>
        <source>Your snake just waits when something is in its way. Try to fill the board!</source>
        <translation>前がふさがっていても、ヘビは待つだけ。ステージをうめつくそう！</translation>
    </message>
</context>
<context>
    <name>Verdicts</name>
    <message>
        <source>Easy</source>
        <translation>かんたん</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>ふつう</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>むずかしい</translation>
    </message>
    <message numerus="yes">
        <source>A win usually takes %Ln move(s).</source>
        <translation>
            <numerusform>だいたい%Ln回動かすとクリアできます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Too hard?</source>
        <translation>むずかしすぎ？</translation>
    </message>
    <message>
        <source>No bot could win it.</source>
        <translation>どのボットもクリアできませんでした。</translation>
    </message>
    <message>
        <source>Most players should win it in a try or two.</source>
        <translation>たいていの人は1、2回でクリアできそうです。</translation>
    </message>
    <message>
        <source>It may take a player a few tries.</source>
        <translation>クリアまでに何回かかかりそうです。</translation>
    </message>
    <message>
        <source>It may take a player many tries.</source>
        <translation>何度も挑戦することになりそうです。</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>フリープレイ</translation>
    </message>
    <message>
        <source>It has no goal, so players try for a high score.</source>
        <translation>目標がないので、ハイスコアをめざして遊びます。</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>クリア不可能</translation>
    </message>
    <message>
        <source>Not known yet</source>
        <translation>まだ不明</translation>
    </message>
    <message>
        <source>%1 %L2%</source>
        <extracomment>A bot, and the share of games that it won.</extracomment>
        <translation>%1 %L2%</translation>
    </message>
    <message>
        <source>Games won: %1.</source>
        <extracomment>%1 is a list such as &quot;Beginner 40%, Expert 90%&quot;.</extracomment>
        <translation>クリア率：%1。</translation>
    </message>
    <message>
        <source>The goal cannot be met.</source>
        <translation>この目標は達成できません。</translation>
    </message>
</context>
<context>
    <name>VersusTogether</name>
    <message>
        <source>Speed</source>
        <translation>速さ</translation>
    </message>
    <message>
        <source>Slow speed</source>
        <translation>速さ：おそい</translation>
    </message>
    <message>
        <source>Normal speed</source>
        <translation>速さ：ふつう</translation>
    </message>
    <message>
        <source>Fast speed</source>
        <translation>速さ：はやい</translation>
    </message>
</context>
<context>
    <name>serpentine::AdviceDialog</name>
    <message>
        <source>Working…</source>
        <translation>処理中…</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>適用(&amp;A)</translation>
    </message>
</context>
<context>
    <name>serpentine::ArrowPad</name>
    <message>
        <source>Up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
</context>
<context>
    <name>serpentine::BackupPage</name>
    <message>
        <source>A backup is one file with everything: all players and their games, My Boards and the settings.</source>
        <translation>バックアップは、全プレイヤーとそのゲーム、マイステージ、設定をまとめた1つのファイルです。</translation>
    </message>
    <message>
        <source>Back Up…</source>
        <translation>バックアップ…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>復元…</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>処理中…</translation>
    </message>
</context>
<context>
    <name>serpentine::BadgeTracker</name>
    <message>
        <source>Either game</source>
        <translation>共通</translation>
    </message>
    <message>
        <source>Score Beater</source>
        <translation>記録やぶり</translation>
    </message>
    <message>
        <source>Top the score to beat, or win silver, in five Dailies</source>
        <translation>デイリーで5回、目標スコアをこえるか銀メダルをとる</translation>
    </message>
    <message>
        <source>Regular</source>
        <extracomment>A badge, for someone who comes every day.</extracomment>
        <translation>常連さん</translation>
    </message>
    <message>
        <source>Keep a streak of Dailies for seven days</source>
        <translation>デイリーの連続記録が7日になる</translation>
    </message>
    <message>
        <source>Super Fan</source>
        <translation>大ファン</translation>
    </message>
    <message>
        <source>Keep a streak of Dailies for thirty days</source>
        <translation>デイリーの連続記録が30日になる</translation>
    </message>
    <message>
        <source>Guest of Honour</source>
        <translation>お客さま</translation>
    </message>
    <message>
        <source>Win a board that someone else designed</source>
        <translation>ほかの人が作ったステージをクリア</translation>
    </message>
</context>
<context>
    <name>serpentine::BadgesPage</name>
    <message>
        <source>Won</source>
        <extracomment>Said of a badge.</extracomment>
        <translation>ゲット</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>まだ</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1／%2</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>バッジ</translation>
    </message>
    <message>
        <source>%1 has won %2 of %3.</source>
        <extracomment>%1 is a player. The numbers count badges.</extracomment>
        <translation>%1は%3個のうち%2個をゲット。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln earlier game(s) are still being looked through.</source>
        <translation>
            <numerusform>前に遊んだゲーム%Ln件を調べています。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::BoardPicker</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>星%n個</numerusform>
        </translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>ステージ</translation>
    </message>
</context>
<context>
    <name>serpentine::BoosterView</name>
    <message>
        <source>Use it on a board of the Journey.</source>
        <translation>ぼうけんのステージで使えるよ。</translation>
    </message>
    <message numerus="yes">
        <source>Next in %n star(s)</source>
        <extracomment>How many more stars earn the next booster.</extracomment>
        <translation>
            <numerusform>次まで星%n個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n left</source>
        <extracomment>%1 is a booster.</extracomment>
        <translation>
            <numerusform>%1：残り%n個</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::CalendarPage</name>
    <message>
        <source>Previous month</source>
        <translation>前の月</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>次の月</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>カレンダー</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今日</translation>
    </message>
    <message>
        <source>Finish either game today to keep your streak.</source>
        <translation>今日どちらかを最後まで遊ぶと、連続記録がのびるよ。</translation>
    </message>
    <message>
        <source>Finish either game today to start a streak.</source>
        <translation>今日どちらかを最後まで遊ぶと、連続記録が始まるよ。</translation>
    </message>
    <message>
        <source>Your streak is safe for today.</source>
        <translation>今日の連続記録はばっちり。</translation>
    </message>
    <message>
        <source>Another day&apos;s Daily does not mend your streak.</source>
        <translation>別の日のデイリーでは、連続記録は戻らないよ。</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>連続記録：%n日</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Longest: %n day(s)</source>
        <translation>
            <numerusform>最長：%n日</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::Canvas</name>
    <message>
        <source>Board</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>The arrow keys move the cursor. Space uses the tool.</source>
        <translation>矢印キーでカーソルを動かし、スペースでツールを使います。</translation>
    </message>
</context>
<context>
    <name>serpentine::CheckPanel</name>
    <message>
        <source>Show the numbers</source>
        <translation>数値を表示</translation>
    </message>
    <message>
        <source>Show where bots crash</source>
        <translation>ボットがぶつかる場所を表示</translation>
    </message>
    <message>
        <source>Show Solution</source>
        <translation>答えを見る</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>前の手</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>次の手</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>チェック中…</translation>
    </message>
    <message>
        <source>Not playable yet</source>
        <translation>まだ遊べません</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <extracomment>%1 is a square, such as b3.</extracomment>
        <translation>%1へ移動</translation>
    </message>
    <message>
        <source>There is no obvious way to fix this on this board.</source>
        <translation>このステージでは、かんたんな直し方が見つかりません。</translation>
    </message>
    <message numerus="yes">
        <source>…and %n more problem(s).</source>
        <translation>
            <numerusform>…ほかに問題が%n件あります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw any shape on the board, and Fill Puzzle will make a puzzle of it. Or start from another board with New.</source>
        <translation>ステージに好きな形をかいて「パズルにする」をおすと、パズルができます。「新規」でほかのステージから始めることもできます。</translation>
    </message>
    <message>
        <source>The board is clear.</source>
        <translation>全消しできました。</translation>
    </message>
    <message>
        <source>Move %L1 of %L2: swap %3 and %4.</source>
        <translation>%L1手目（全%L2手）：%3と%4を入れかえます。</translation>
    </message>
</context>
<context>
    <name>serpentine::ClipMaker</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>メモリが足りません。</translation>
    </message>
</context>
<context>
    <name>serpentine::CurrentGame</name>
    <message>
        <source>Record</source>
        <extracomment>The best score so far.</extracomment>
        <translation>最高記録</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>お助けあり</translation>
    </message>
</context>
<context>
    <name>serpentine::DailyCard</name>
    <message>
        <source>Play %1</source>
        <extracomment>%1 is Gems or Snake.</extracomment>
        <translation>%1で遊ぶ</translation>
    </message>
    <message>
        <source>Your score: %1</source>
        <translation>スコア：%1</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>未プレイ</translation>
    </message>
    <message>
        <source>With help: %1</source>
        <extracomment>%1 is a score.</extracomment>
        <translation>お助けあり：%1</translation>
    </message>
    <message>
        <source>Score to beat: %1</source>
        <translation>目標スコア：%1</translation>
    </message>
    <message>
        <source>Again</source>
        <extracomment>A button: play again.</extracomment>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>遊ぶ</translation>
    </message>
</context>
<context>
    <name>serpentine::Database</name>
    <message>
        <source>It would pass the limit on the size of a file.</source>
        <translation>ファイルサイズの上限をこえてしまいます。</translation>
    </message>
    <message>
        <source>The disk refused it, and may be full.</source>
        <translation>ディスクに書きこめません。空きがないかもしれません。</translation>
    </message>
    <message>
        <source>%1 is damaged or is not a Serpentine score file.</source>
        <translation>%1はこわれているか、Serpentineのスコアファイルではありません。</translation>
    </message>
    <message>
        <source>%1 comes from a newer version of Serpentine and has been left untouched.</source>
        <translation>%1は新しいバージョンのSerpentineのものなので、変更していません。</translation>
    </message>
    <message>
        <source>%1 is in use by another program.</source>
        <translation>%1はほかのプログラムが使用中です。</translation>
    </message>
    <message>
        <source>%1 cannot be written: it or its folder is read-only.</source>
        <translation>%1に書きこめません。ファイルかフォルダーが読み取り専用です。</translation>
    </message>
    <message>
        <source>%1 cannot be written: the disk is full.</source>
        <translation>%1に書きこめません。ディスクがいっぱいです。</translation>
    </message>
    <message>
        <source>%1 cannot be opened.</source>
        <translation>%1を開けません。</translation>
    </message>
    <message>
        <source>%1 was left in the middle of a change, which cannot be taken back while it or its folder is read-only.</source>
        <translation>%1は変更のとちゅうのままです。ファイルかフォルダーが読み取り専用の間は、元に戻せません。</translation>
    </message>
    <message>
        <source>%1 cannot be used: %2.</source>
        <translation>%1を使えません：%2。</translation>
    </message>
    <message>
        <source>%1 cannot be written. %2</source>
        <extracomment>%1 is a file, and %2 a sentence with the cause.</extracomment>
        <translation>%1に書きこめません。%2</translation>
    </message>
</context>
<context>
    <name>serpentine::Document</name>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
</context>
<context>
    <name>serpentine::DuelPage</name>
    <message>
        <source>Play</source>
        <translation>遊ぶ</translation>
    </message>
    <message>
        <source>My Boards</source>
        <translation>マイステージ</translation>
    </message>
    <message>
        <source>Duel on a board of your own</source>
        <translation>自分のステージで対決</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>友だち</translation>
    </message>
    <message>
        <source>Your booster.</source>
        <translation>あなたのアイテム。</translation>
    </message>
    <message>
        <source>Your friend&apos;s booster.</source>
        <translation>友だちのアイテム。</translation>
    </message>
    <message>
        <source>Who is your friend?</source>
        <translation>相手はだれ？</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>ゲスト</translation>
    </message>
    <message>
        <source>New Player…</source>
        <translation>新しい人…</translation>
    </message>
    <message>
        <source>Beat %1 first</source>
        <extracomment>%1 is the name of a bot.</extracomment>
        <translation>先に%1に勝とう</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>勝利ずみ</translation>
    </message>
    <message>
        <source>Clock On</source>
        <extracomment>A button that says whether turns have a time limit.</extracomment>
        <translation>時計あり</translation>
    </message>
    <message>
        <source>Clock Off</source>
        <translation>時計なし</translation>
    </message>
    <message>
        <source>Against %1, who has this booster: %2.</source>
        <translation>相手は%1。アイテムは「%2」。</translation>
    </message>
    <message>
        <source>No bot can see the gems that will come.</source>
        <translation>次に出る宝石は、ボットにも見えないよ。</translation>
    </message>
    <message>
        <source>Against a friend</source>
        <translation>友だちと対戦</translation>
    </message>
    <message>
        <source>VS</source>
        <extracomment>&quot;Versus&quot;, in two or three letters.</extracomment>
        <translation>VS</translation>
    </message>
    <message>
        <source>Take turns with the same mouse, keys or screen.</source>
        <translation>同じマウス、キー、画面を交代で使うよ。</translation>
    </message>
</context>
<context>
    <name>serpentine::EditActions</name>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>ツール(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直す(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <extracomment>%1 is a change, such as &quot;Draw&quot; or &quot;Cut&quot;.</extracomment>
        <translation>元に戻す(&amp;U)：%1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>やり直す(&amp;R)：%1</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>切り取り(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>削除(&amp;D)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>すべて選択(&amp;A)</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>選択を解除(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Move Selection</source>
        <translation>選択部分を移動(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>左(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>右(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>上(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>下(&amp;D)</translation>
    </message>
    <message>
        <source>Flip &amp;Horizontally</source>
        <translation>左右反転(&amp;H)</translation>
    </message>
    <message>
        <source>Flip &amp;Vertically</source>
        <translation>上下反転(&amp;V)</translation>
    </message>
    <message>
        <source>R&amp;otate Right</source>
        <translation>右に回転(&amp;O)</translation>
    </message>
    <message>
        <source>Rotate &amp;Left</source>
        <translation>左に回転(&amp;L)</translation>
    </message>
    <message>
        <source>Re&amp;size Board…</source>
        <translation>ステージのサイズ変更(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation>ブラシ(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>ぬりつぶし(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Rectangle</source>
        <translation>四角(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Eraser</source>
        <translation>消しゴム(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>選択(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Pick from the Board</source>
        <translation>スポイト(&amp;P)</translation>
    </message>
    <message>
        <source>Mirror Drawing &amp;Horizontally</source>
        <translation>左右対称にかく(&amp;H)</translation>
    </message>
    <message>
        <source>Mirror Drawing &amp;Vertically</source>
        <translation>上下対称にかく(&amp;V)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>拡大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>縮小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Fit Board</source>
        <translation>全体を表示(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Next Board</source>
        <translation>次のステージ(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Board</source>
        <translation>前のステージ(&amp;P)</translation>
    </message>
</context>
<context>
    <name>serpentine::EditNews</name>
    <message>
        <source>Removed: %1.</source>
        <extracomment>%1 is a list such as &quot;2 portals, 1 start&quot;.</extracomment>
        <translation>%1を消しました。</translation>
    </message>
    <message>
        <source>No room for: %1.</source>
        <translation>入りきらないもの：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln portal(s) lost the other end.</source>
        <translation>
            <numerusform>ワープ%Ln個の片方がなくなりました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo (%1) takes this back.</source>
        <extracomment>%1 is a key, such as Ctrl+Z.</extracomment>
        <translation>「元に戻す」（%1）で取り消せます。</translation>
    </message>
</context>
<context>
    <name>serpentine::EditorPage</name>
    <message>
        <source>Arrows move. Space draws. Tab goes to the pieces.</source>
        <translation>矢印キーで移動、スペースでかきます。Tabでピースへ。</translation>
    </message>
    <message>
        <source>Click to place it. The eraser (E) removes it.</source>
        <translation>クリックで置きます。消しゴム（E）で消せます。</translation>
    </message>
    <message>
        <source>Click to fill an area of squares that are the same.</source>
        <translation>クリックで、同じマスが続くところをぬりつぶします。</translation>
    </message>
    <message>
        <source>Drag to draw a rectangle. Shift draws only its outline.</source>
        <translation>ドラッグで四角をかきます。Shiftでわくだけになります。</translation>
    </message>
    <message>
        <source>Drag to erase. Shift erases a line.</source>
        <translation>ドラッグで消します。Shiftでまっすぐ消せます。</translation>
    </message>
    <message>
        <source>Drag to select, then drag to move. X and Y flip, Z rotates.</source>
        <translation>ドラッグで選択し、さらにドラッグで移動。XとYで反転、Zで回転します。</translation>
    </message>
    <message>
        <source>Drag to draw. Shift draws a line. Right-click picks from the board.</source>
        <translation>ドラッグでかきます。Shiftで直線、右クリックでスポイトになります。</translation>
    </message>
    <message>
        <source>Editor tools</source>
        <translation>エディタのツール</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>ホーム</translation>
    </message>
    <message>
        <source>Go to Home. The board stays open.</source>
        <translation>ホームへ移動します。ステージは開いたままです。</translation>
    </message>
    <message>
        <source>&amp;Test Play</source>
        <translation>テストプレイ(&amp;T)</translation>
    </message>
    <message>
        <source>Bots in a test play</source>
        <translation>テストプレイのボット</translation>
    </message>
    <message>
        <source>No safety copy of your work could be kept. %1</source>
        <translation>作業内容の予備を保存できませんでした。%1</translation>
    </message>
    <message>
        <source>%1  (%L2 × %L3 selected)</source>
        <translation>%1 （%L2×%L3を選択中）</translation>
    </message>
    <message>
        <source>This board cannot be played yet.</source>
        <translation>このステージはまだ遊べません。</translation>
    </message>
</context>
<context>
    <name>serpentine::FileActions</name>
    <message>
        <source>New</source>
        <translation>新規</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開く…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>S&amp;hare…</source>
        <translation>シェア(&amp;H)…</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>別名で保存(&amp;A)…</translation>
    </message>
    <message>
        <source>C&amp;lose Board</source>
        <translation>ステージを閉じる(&amp;L)</translation>
    </message>
    <message>
        <source>Copy as &amp;Text</source>
        <translation>テキストとしてコピー(&amp;T)</translation>
    </message>
    <message>
        <source>Paste &amp;Board</source>
        <translation>ステージを貼り付け(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;New Board</source>
        <translation>新しいステージ(&amp;N)</translation>
    </message>
    <message>
        <source>From the Journey</source>
        <translation>ぼうけんから</translation>
    </message>
    <message>
        <source>From a Puzzle</source>
        <translation>パズルから</translation>
    </message>
    <message>
        <source>From a Challenge</source>
        <translation>チャレンジから</translation>
    </message>
    <message>
        <source>From a Campaign Arena</source>
        <translation>クエストのアリーナから</translation>
    </message>
    <message>
        <source>From a Versus Arena</source>
        <translation>バトルのアリーナから</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近のステージ(&amp;R)</translation>
    </message>
    <message>
        <source>No Recent Boards</source>
        <translation>最近のステージはありません</translation>
    </message>
</context>
<context>
    <name>serpentine::FileCommands</name>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>「%1」の変更を保存しますか？</translation>
    </message>
    <message>
        <source>Making a board…</source>
        <translation>ステージを作っています…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>“%1” could not be opened.</source>
        <translation>「%1」を開けませんでした。</translation>
    </message>
    <message>
        <source>“%1” was opened with these changes:</source>
        <translation>「%1」を、次のように変更して開きました：</translation>
    </message>
    <message>
        <source>Open Board</source>
        <translation>ステージを開く</translation>
    </message>
    <message>
        <source>Unsaved work on “%1” was left behind. Recover it?</source>
        <translation>「%1」に保存していない作業が残っています。復元しますか？</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Throw It Away</source>
        <translation>すてる</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>あとで</translation>
    </message>
    <message>
        <source>Your unsaved work has been recovered.</source>
        <translation>保存していなかった作業を復元しました。</translation>
    </message>
    <message>
        <source>The board is on the clipboard as text, ready to send.</source>
        <translation>ステージをテキストでコピーしました。そのまま送れます。</translation>
    </message>
    <message>
        <source>This text holds nothing that can be pasted here.</source>
        <translation>このテキストには、ここに貼り付けられるものがありません。</translation>
    </message>
</context>
<context>
    <name>serpentine::FileFollower</name>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>“%1” is no longer there. Your board is still here, but is not saved.</source>
        <translation>「%1」がなくなっています。ステージはここに残っていますが、保存されていません。</translation>
    </message>
</context>
<context>
    <name>serpentine::FillOptions</name>
    <message>
        <source>Any</source>
        <extracomment>Any number of moves.</extracomment>
        <translation>おまかせ</translation>
    </message>
    <message>
        <source>Moves of the shortest solution</source>
        <translation>最短で解くときの手数</translation>
    </message>
    <message>
        <source>&amp;Moves:</source>
        <translation>手数(&amp;M)：</translation>
    </message>
    <message>
        <source>A&amp;nother</source>
        <translation>別の案(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Keep its form</source>
        <translation>形をたもつ(&amp;K)</translation>
    </message>
    <message>
        <source>The board is cut to the shape, so that it does not fall into a heap.</source>
        <translation>くずれて山にならないように、ステージをこの形に切りぬきます。</translation>
    </message>
</context>
<context>
    <name>serpentine::GameCard</name>
    <message>
        <source>Play</source>
        <translation>遊ぶ</translation>
    </message>
    <message>
        <source>More</source>
        <translation>モード</translation>
    </message>
    <message>
        <source>Play %1</source>
        <extracomment>%1 is Gems or Snake.</extracomment>
        <translation>%1で遊ぶ</translation>
    </message>
    <message>
        <source>More ways to play %1</source>
        <translation>%1のほかの遊び方</translation>
    </message>
</context>
<context>
    <name>serpentine::GameColumns</name>
    <message>
        <source>With help</source>
        <translation>お助けあり</translation>
    </message>
    <message>
        <source>Date</source>
        <extracomment>The headings of columns. &quot;Time&quot; is how long the game took.</extracomment>
        <translation>日付</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
</context>
<context>
    <name>serpentine::GameDialog</name>
    <message>
        <source>Watch</source>
        <translation>見る</translation>
    </message>
    <message>
        <source>Beat This</source>
        <translation>記録に挑戦</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>シェア</translation>
    </message>
    <message>
        <source>Top Scores</source>
        <translation>ランキング</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>削除…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>お助けあり</translation>
    </message>
    <message>
        <source>Played for %1</source>
        <extracomment>%1 is a length of time, such as 2:05.</extracomment>
        <translation>プレイ時間 %1</translation>
    </message>
    <message>
        <source>This game has no replay.</source>
        <translation>このゲームにはリプレイがありません。</translation>
    </message>
    <message>
        <source>Number %1 in the top scores</source>
        <translation>ランキング%1位</translation>
    </message>
</context>
<context>
    <name>serpentine::GamePage</name>
    <message>
        <source>Got It</source>
        <translation>わかった</translation>
    </message>
</context>
<context>
    <name>serpentine::GameResults</name>
    <message>
        <source>So close!</source>
        <translation>おしい！</translation>
    </message>
    <message>
        <source>This game does not count.</source>
        <translation>このゲームは記録されないよ。</translation>
    </message>
</context>
<context>
    <name>serpentine::GameStarter</name>
    <message>
        <source>This game cannot be continued.</source>
        <translation>このゲームは続けられません。</translation>
    </message>
    <message>
        <source>This game cannot be continued. Its file is kept as %1.</source>
        <translation>このゲームは続けられません。ファイルは%1として残してあります。</translation>
    </message>
    <message>
        <source>It has been played to its end already, and is among the scores.</source>
        <translation>すでに最後まで遊んでいて、スコアにのっています。</translation>
    </message>
    <message>
        <source>This replay cannot be played.</source>
        <translation>このリプレイは再生できません。</translation>
    </message>
    <message>
        <source>This board cannot be played.</source>
        <translation>このステージは遊べません。</translation>
    </message>
    <message>
        <source>The editor can show you why.</source>
        <translation>理由はエディタで確かめられます。</translation>
    </message>
    <message numerus="yes">
        <source>You have an unfinished game in this mode, with %Ln point(s). A new game replaces it.</source>
        <translation>
            <numerusform>このモードには%Ln点の中断データがあります。新しく始めると消えます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Continue It</source>
        <translation>つづきから</translation>
    </message>
    <message>
        <source>Start a New Game</source>
        <translation>新しく始める</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>serpentine::GameText</name>
    <message>
        <source>No name</source>
        <translation>名前なし</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <extracomment>The two scores of a duel.</extracomment>
        <translation>%1対%2</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1秒</translation>
    </message>
    <message>
        <source>%L1 min</source>
        <translation>%L1分</translation>
    </message>
    <message>
        <source>%L1 h %L2 min</source>
        <translation>%L1時間%L2分</translation>
    </message>
    <message>
        <source>%L1% of the score to beat</source>
        <translation>目標スコアの%L1%</translation>
    </message>
    <message numerus="yes">
        <source>depth %Ln</source>
        <translation>
            <numerusform>深さ%Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>level %Ln</source>
        <translation>
            <numerusform>レベル%Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>length %Ln</source>
        <translation>
            <numerusform>長さ%Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es) in a row</source>
        <translation>
            <numerusform>%Ln連鎖</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s) won</source>
        <translation>
            <numerusform>%Lnラウンド勝利</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln fruit(s)</source>
        <translation>
            <numerusform>フルーツ%Ln個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln手</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln life(s) left</source>
        <translation>
            <numerusform>残りライフ%Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hint(s)</source>
        <translation>
            <numerusform>ヒント%Ln回</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln undo(s)</source>
        <translation>
            <numerusform>「元に戻す」%Ln回</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln booster(s)</source>
        <translation>
            <numerusform>アイテム%Ln個</numerusform>
        </translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>スコア：%1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>星%Ln個</numerusform>
        </translation>
    </message>
    <message>
        <source>With help</source>
        <translation>お助けあり</translation>
    </message>
</context>
<context>
    <name>serpentine::GameWords</name>
    <message>
        <source>Daily of %1</source>
        <extracomment>%1 is a date.</extracomment>
        <translation>%1のデイリー</translation>
    </message>
    <message>
        <source>a guest</source>
        <extracomment>An opponent without a name, as in &quot;Won against a guest&quot;.</extracomment>
        <translation>ゲスト</translation>
    </message>
    <message numerus="yes">
        <source>%n guest(s)</source>
        <translation>
            <numerusform>ゲスト%n人</numerusform>
        </translation>
    </message>
    <message>
        <source>Not finished, against %1</source>
        <extracomment>%1 is a list such as &quot;Ana and 2 careful bots&quot;.</extracomment>
        <translation>%1との対戦、とちゅうまで</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>Won against %1</source>
        <translation>%1に勝ち</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>引き分け</translation>
    </message>
    <message>
        <source>A draw against %1</source>
        <translation>%1と引き分け</translation>
    </message>
    <message>
        <source>Lost</source>
        <extracomment>The result of a game.</extracomment>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Lost to %1</source>
        <extracomment>%1 is the one opponent.</extracomment>
        <translation>%1に負け</translation>
    </message>
    <message>
        <source>Lost against %1</source>
        <translation>%1との対戦で負け</translation>
    </message>
    <message>
        <source>These were played with earlier rules, which scored differently, so they have their own list.</source>
        <translation>点の数え方がちがう以前のルールで遊んだので、別のリストになっています。</translation>
    </message>
    <message>
        <source>These were played in a newer Serpentine, which scores differently, so they have their own list.</source>
        <translation>点の数え方がちがう新しいSerpentineで遊んだので、別のリストになっています。</translation>
    </message>
    <message>
        <source>Before it was changed</source>
        <extracomment>Said of the scores on an earlier version of a board.</extracomment>
        <translation>変更前</translation>
    </message>
</context>
<context>
    <name>serpentine::GamesTable</name>
    <message>
        <source>Games</source>
        <translation>ゲーム</translation>
    </message>
</context>
<context>
    <name>serpentine::GamesView</name>
    <message>
        <source>&amp;Sort</source>
        <translation>ならべかえ(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>削除(&amp;D)…</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>No games match</source>
        <translation>ゲームが見つかりません</translation>
    </message>
    <message>
        <source>Try a mode, a board, or the name of one player.</source>
        <translation>モード、ステージ、プレイヤー1人の名前でさがしてみましょう。</translation>
    </message>
    <message>
        <source>Show &amp;All</source>
        <translation>すべて表示(&amp;A)</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>ページ</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>ゲーム%Ln件</numerusform>
        </translation>
    </message>
    <message>
        <source>Show &amp;Pictures</source>
        <translation>画像で表示(&amp;P)</translation>
    </message>
    <message>
        <source>Show &amp;Columns</source>
        <translation>表で表示(&amp;C)</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>%1／%2ページ</translation>
    </message>
</context>
<context>
    <name>serpentine::GemsStage</name>
    <message>
        <source>You put it back.</source>
        <translation>アイテムをしまったよ。</translation>
    </message>
    <message>
        <source>That would do nothing.</source>
        <translation>それだと何も起きないよ。</translation>
    </message>
    <message>
        <source>Extra move!</source>
        <translation>もう1手！</translation>
    </message>
    <message>
        <source>Bonus time!</source>
        <translation>ボーナスタイム！</translation>
    </message>
    <message>
        <source>No moves! Mixing the gems.</source>
        <translation>動かせない！宝石をまぜるよ。</translation>
    </message>
    <message>
        <source>Move %L1. Score: %L2.</source>
        <translation>%L1手目。スコア：%L2。</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>タイムアップ！</translation>
    </message>
    <message>
        <source>Point out a move</source>
        <extracomment>A setting: how soon a move is shown to an idle player.</extracomment>
        <translation>動かせる手を教える</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>教えない</translation>
    </message>
    <message numerus="yes">
        <source>After %n second(s)</source>
        <translation>
            <numerusform>%n秒後</numerusform>
        </translation>
    </message>
    <message>
        <source>Dead ends in puzzles</source>
        <translation>パズルの行きづまり</translation>
    </message>
    <message>
        <source>Let me find out</source>
        <extracomment>This and the next one are the choices for &quot;Dead ends in puzzles&quot;.</extracomment>
        <translation>自分で気づく</translation>
    </message>
    <message>
        <source>Tell me</source>
        <translation>知らせる</translation>
    </message>
    <message>
        <source>Your score</source>
        <translation>自分の点</translation>
    </message>
    <message>
        <source>Or press its button again to put it back.</source>
        <translation>もう一度ボタンをおすと、しまえるよ。</translation>
    </message>
    <message>
        <source>%1, selected</source>
        <extracomment>%1 is a square and its piece, such as &quot;b3, blue gem&quot;.</extracomment>
        <translation>%1、選択中</translation>
    </message>
    <message>
        <source>Go Back</source>
        <translation>まき戻す</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>A button that ends the game now.</extracomment>
        <translation>終える</translation>
    </message>
    <message>
        <source>That swap makes no line.</source>
        <translation>その入れかえでは、そろわないよ。</translation>
    </message>
    <message>
        <source>Nice!</source>
        <translation>いいね！</translation>
    </message>
    <message>
        <source>Super!</source>
        <translation>すごい！</translation>
    </message>
    <message>
        <source>Amazing!</source>
        <translation>おみごと！</translation>
    </message>
    <message>
        <source>Fantastic!</source>
        <translation>さいこう！</translation>
    </message>
    <message>
        <source>Unstoppable!</source>
        <translation>止まらない！</translation>
    </message>
    <message>
        <source>Wow!</source>
        <translation>わあ！</translation>
    </message>
    <message>
        <source>Deeper!</source>
        <translation>もっと深く！</translation>
    </message>
    <message>
        <source>The board is on fire! Every line makes a blast.</source>
        <translation>フィーバー中！そろえるたびに爆発するよ。</translation>
    </message>
    <message>
        <source>On fire!</source>
        <translation>フィーバー！</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) left</source>
        <translation>
            <numerusform>残り%n秒</numerusform>
        </translation>
    </message>
    <message>
        <source>Swap two neighbours to get three of a colour in a line.</source>
        <translation>となりどうしを入れかえて、同じ色を3つそろえよう。</translation>
    </message>
    <message>
        <source>Drag a gem, or press Space and then an arrow.</source>
        <translation>宝石をドラッグしてね。スペースのあと矢印キーでもOK。</translation>
    </message>
    <message>
        <source>Press %1 on a gem, and then a direction.</source>
        <translation>宝石の上で%1をおして、方向を入れよう。</translation>
    </message>
    <message>
        <source>Swap %1 with %2.</source>
        <extracomment>Each is a square and its piece, such as &quot;b3, blue gem&quot;.</extracomment>
        <translation>「%1」と「%2」を入れかえよう。</translation>
    </message>
</context>
<context>
    <name>serpentine::GoalCard</name>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>For You</source>
        <translation>あなたへ</translation>
    </message>
</context>
<context>
    <name>serpentine::GoalView</name>
    <message>
        <source>Well done!</source>
        <translation>やったね！</translation>
    </message>
    <message>
        <source>Locked: %1</source>
        <translation>ロック中：%1</translation>
    </message>
    <message>
        <source>You have unlocked everything.</source>
        <translation>ぜんぶ手に入れたよ。</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1／%L2</translation>
    </message>
</context>
<context>
    <name>serpentine::GreetingDialog</name>
    <message>
        <source>New Pack</source>
        <translation>新しいパック</translation>
    </message>
    <message>
        <source>Greeting and Scenery</source>
        <translation>あいさつと背景</translation>
    </message>
    <message>
        <source>Make the Pack</source>
        <translation>パックを作る</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名前(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Greeting</source>
        <translation>あいさつ(&amp;G)</translation>
    </message>
    <message>
        <source>Happy birthday, Ana!</source>
        <translation>たんじょう日おめでとう！</translation>
    </message>
    <message>
        <source>&amp;Closing message</source>
        <translation>終わりのことば(&amp;C)</translation>
    </message>
    <message>
        <source>You did it! Time for cake.</source>
        <translation>やったね！さあ、ケーキの時間だよ。</translation>
    </message>
    <message>
        <source>&amp;Author</source>
        <translation>作者(&amp;A)</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation>例：%1</translation>
    </message>
    <message>
        <source>The usual</source>
        <translation>いつもの</translation>
    </message>
    <message>
        <source>The scenery behind the pack&apos;s boards</source>
        <translation>パックのステージの背景</translation>
    </message>
</context>
<context>
    <name>serpentine::HelpActions</name>
    <message>
        <source>Fill P&amp;uzzle…</source>
        <translation>パズルにする(&amp;U)…</translation>
    </message>
    <message>
        <source>Colours the shape to make an easy, a medium or a hard puzzle.</source>
        <translation>形に色をつけて、かんたん・ふつう・むずかしいパズルを作ります。</translation>
    </message>
    <message>
        <source>Rep&amp;air Puzzle…</source>
        <translation>パズルを直す(&amp;A)…</translation>
    </message>
    <message>
        <source>Recolours as few gems as it can to make the puzzle solvable.</source>
        <translation>なるべく少ない宝石の色を変えて、解けるパズルにします。</translation>
    </message>
    <message>
        <source>Ba&amp;lance…</source>
        <translation>バランス調整(&amp;L)…</translation>
    </message>
    <message>
        <source>Lets the bots play, and suggests a limit and star marks.</source>
        <translation>ボットに遊ばせて、上限と星の基準を提案します。</translation>
    </message>
</context>
<context>
    <name>serpentine::Histogram</name>
    <message>
        <source>The bot’s scores</source>
        <translation>ボットのスコア</translation>
    </message>
    <message>
        <source>points</source>
        <translation>点</translation>
    </message>
</context>
<context>
    <name>serpentine::HistoryCommands</name>
    <message>
        <source>Serpentine backups (*.sqlite)</source>
        <translation>Serpentineのバックアップ (*.sqlite)</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s)?</source>
        <translation>
            <numerusform>ゲーム%Ln件を削除しますか？</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reset “%1”? This deletes %Ln game(s), whoever played.</source>
        <translation>
            <numerusform>「%1」をリセットしますか？だれが遊んだかに関係なく、ゲーム%Ln件を削除します。</numerusform>
        </translation>
    </message>
    <message>
        <source>All that was deleted is gone for good.</source>
        <translation>削除したものは、すべて完全に消えました。</translation>
    </message>
    <message>
        <source>Make All Deletions Final</source>
        <translation>すべての削除を確定</translation>
    </message>
    <message>
        <source>All the games, stars, players and boards that have been deleted will be gone for good.</source>
        <translation>これまでに削除したゲーム、星、プレイヤー、ステージが、すべて完全に消えます。</translation>
    </message>
    <message>
        <source>Delete for &amp;Good</source>
        <translation>完全に削除(&amp;G)</translation>
    </message>
    <message>
        <source>Save Scores</source>
        <translation>スコアを保存</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>表計算ファイル (*.csv)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) saved.</source>
        <translation>
            <numerusform>ゲーム%Ln件を保存しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Back Up</source>
        <translation>バックアップ</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Delete for &amp;good</source>
        <translation>完全に削除(&amp;G)</translation>
    </message>
    <message numerus="yes">
        <source>Stars and badges stay. You can undo this for %n day(s), unless you delete for good.</source>
        <translation>
            <numerusform>星とバッジは残ります。完全に削除しなければ、%n日間は元に戻せます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete Games</source>
        <translation>ゲームの削除</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>削除(&amp;D)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) deleted.</source>
        <translation>
            <numerusform>ゲーム%Ln件を削除しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) deleted, with the stars and badges.</source>
        <translation>
            <numerusform>ゲーム%Ln件と、星とバッジを削除しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>The stars and badges are gone.</source>
        <translation>星とバッジを削除しました。</translation>
    </message>
    <message>
        <source>Score History</source>
        <translation>スコア履歴</translation>
    </message>
</context>
<context>
    <name>serpentine::HistoryPage</name>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>処理中…</translation>
    </message>
    <message>
        <source>Brings back what was deleted last.</source>
        <translation>最後に削除したものを元に戻します。</translation>
    </message>
    <message>
        <source>The scores cannot be shown</source>
        <translation>スコアを表示できません</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>まだ記録がありません</translation>
    </message>
    <message>
        <source>Finish a game and it appears here, with its score and its replay.</source>
        <translation>最後まで遊んだゲームが、スコアやリプレイといっしょにここにならびます。</translation>
    </message>
</context>
<context>
    <name>serpentine::HomePage</name>
    <message>
        <source>Daily</source>
        <translation>デイリー</translation>
    </message>
    <message>
        <source>Play Together</source>
        <translation>みんなで遊ぶ</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>エディタ</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Music and Sound</source>
        <translation>音楽と効果音</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>メニュー</translation>
    </message>
    <message numerus="yes">
        <source>Your streak is %n day(s)</source>
        <translation>
            <numerusform>連続記録は%n日</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>星%n個</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::Improvement</name>
    <message>
        <source>Play a mode a few more times to see how you are coming on.</source>
        <translation>同じモードをあと何回か遊ぶと、上達ぶりがわかります。</translation>
    </message>
    <message numerus="yes">
        <source>%1: your last %Ln game(s) scored %2% more than the %Ln before.</source>
        <translation>
            <numerusform>%1：最近の%Ln回は、その前の%Ln回よりスコアが%2%アップしました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: you won %2 of your last %Ln game(s), up from %3 of the %Ln before.</source>
        <translation>
            <numerusform>%1：最近の%Ln回で%2勝。その前の%Ln回の%3勝からふえました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: you won %2 of your last %Ln game(s).</source>
        <translation>
            <numerusform>%1：最近の%Ln回で%2勝しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: your last %Ln game(s) scored %2 on average.</source>
        <translation>
            <numerusform>%1：最近の%Ln回の平均は%2点です。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::IniFile</name>
    <message>
        <source>It cannot be read.</source>
        <translation>読みこめません。</translation>
    </message>
    <message>
        <source>It could not be written whole. The disk may be full.</source>
        <translation>最後まで書きこめませんでした。ディスクがいっぱいかもしれません。</translation>
    </message>
</context>
<context>
    <name>serpentine::InviteDialog</name>
    <message>
        <source>Invite Friends</source>
        <translation>友だちを招待</translation>
    </message>
    <message>
        <source>Send the invite in a chat or an email. Your friend pastes it into Serpentine. Anyone who has it can join.</source>
        <translation>招待状をチャットやメールで送り、友だちにSerpentineへ貼り付けてもらいます。招待状があれば、だれでも参加できます。</translation>
    </message>
    <message>
        <source>Only for friends far away: type this computer&apos;s internet address. Its router must pass on UDP port %1.</source>
        <translation>遠くの友だちと遊ぶときだけ、このパソコンのインターネット上のアドレスを入力します。ルーターでUDPポート%1の転送が必要です。</translation>
    </message>
    <message>
        <source>Internet address</source>
        <translation>インターネットアドレス</translation>
    </message>
    <message>
        <source>Copy the Invite</source>
        <translation>招待状をコピー</translation>
    </message>
    <message>
        <source>Far Away…</source>
        <translation>遠くの人と…</translation>
    </message>
    <message>
        <source>Play with me in Serpentine: %1</source>
        <translation>Serpentineでいっしょに遊ぼう： %1</translation>
    </message>
    <message>
        <source>Copied! Now paste it into a chat or an email.</source>
        <translation>コピーしました！チャットやメールに貼り付けましょう。</translation>
    </message>
</context>
<context>
    <name>serpentine::KeysPage</name>
    <message>
        <source>Player %1</source>
        <translation>プレイヤー%1</translation>
    </message>
    <message>
        <source>Playing alone, you can steer with any of these.</source>
        <translation>ひとりで遊ぶときは、どのキーでも操作できます。</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Player %1: %2</source>
        <extracomment>A number and a direction.</extracomment>
        <translation>プレイヤー%1：%2</translation>
    </message>
    <message>
        <source>Press the new key, or Esc to keep the old one.</source>
        <translation>新しいキーをおしてください。Escで元のままにします。</translation>
    </message>
    <message>
        <source>%1 is already taken (%2).</source>
        <extracomment>%1 is a key, and %2 its use, such as &quot;Player 1: Up&quot;.</extracomment>
        <translation>%1はすでに使われています（%2）。</translation>
    </message>
    <message>
        <source>That key has another job in the game. Choose a different one.</source>
        <translation>そのキーには別の役目があります。ほかのキーを選んでください。</translation>
    </message>
</context>
<context>
    <name>serpentine::Library</name>
    <message>
        <source>Made the folder “%1”.</source>
        <translation>フォルダー「%1」を作りました。</translation>
    </message>
    <message>
        <source>Renamed “%1”.</source>
        <translation>「%1」の名前を変えました。</translation>
    </message>
    <message>
        <source>Made a copy of “%1”.</source>
        <translation>「%1」のコピーを作りました。</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1（コピー）</translation>
    </message>
    <message numerus="yes">
        <source>Moved %n item(s).</source>
        <translation>
            <numerusform>%n個を移動しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>A folder cannot go inside itself.</source>
        <translation>フォルダーを、そのフォルダーの中には入れられません。</translation>
    </message>
    <message>
        <source>Some of it is still in %1.</source>
        <translation>一部はまだ%1に残っています。</translation>
    </message>
    <message numerus="yes">
        <source>What is deleted stays for %n day(s) in %1.</source>
        <translation>
            <numerusform>削除したものは、%n日間%1に残ります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Deleted “%1”.</source>
        <translation>「%1」を削除しました。</translation>
    </message>
    <message numerus="yes">
        <source>Deleted %n item(s).</source>
        <translation>
            <numerusform>%n個を削除しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Made the pack “%1”.</source>
        <translation>パック「%1」を作りました。</translation>
    </message>
    <message numerus="yes">
        <source>Added %n board(s) to “%1”.</source>
        <translation>
            <numerusform>「%1」にステージを%n個追加しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took %n board(s) out of the pack.</source>
        <translation>
            <numerusform>パックからステージを%n個取り出しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” has been changed since.</source>
        <translation>「%1」はそのあと変更されています。</translation>
    </message>
</context>
<context>
    <name>serpentine::LibraryActions</name>
    <message>
        <source>Paste a Friend&apos;s Board</source>
        <translation>友だちのステージを貼り付け</translation>
    </message>
    <message>
        <source>&amp;Share…</source>
        <translation>シェア(&amp;S)…</translation>
    </message>
    <message>
        <source>Greeting and S&amp;cenery…</source>
        <translation>あいさつと背景(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>名前を変更(&amp;R)…</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>複製(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>削除(&amp;D)</translation>
    </message>
    <message>
        <source>Delete for G&amp;ood…</source>
        <translation>完全に削除(&amp;O)…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>ステージ(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Pack of the Selected Boards…</source>
        <translation>選んだステージのパック(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Folder…</source>
        <translation>フォルダー(&amp;F)…</translation>
    </message>
    <message>
        <source>Add to &amp;Pack…</source>
        <translation>パックに追加(&amp;P)…</translation>
    </message>
    <message>
        <source>Move to &amp;Folder…</source>
        <translation>フォルダーへ移動(&amp;F)…</translation>
    </message>
    <message>
        <source>Move Ear&amp;lier</source>
        <translation>前へ移動(&amp;L)</translation>
    </message>
    <message>
        <source>Move La&amp;ter</source>
        <translation>後ろへ移動(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;New Pack…</source>
        <translation>新しいパック(&amp;N)…</translation>
    </message>
    <message>
        <source>My Boards</source>
        <translation>マイステージ</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>開く(&amp;O)</translation>
    </message>
    <message>
        <source>Pl&amp;ay</source>
        <translation>遊ぶ(&amp;A)</translation>
    </message>
    <message>
        <source>Arran&amp;ge</source>
        <translation>整理(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
</context>
<context>
    <name>serpentine::LibraryCommands</name>
    <message>
        <source>Rename</source>
        <translation>名前を変更</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名前(&amp;N)：</translation>
    </message>
    <message>
        <source>Delete “%1” for good?</source>
        <translation>「%1」を完全に削除しますか？</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n item(s) for good?</source>
        <translation>
            <numerusform>%n個を完全に削除しますか？</numerusform>
        </translation>
    </message>
    <message>
        <source>Deleted for good.</source>
        <translation>完全に削除しました。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Delete for Good</source>
        <translation>完全に削除</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>新しいフォルダー</translation>
    </message>
    <message>
        <source>New Pack</source>
        <translation>新しいパック</translation>
    </message>
    <message>
        <source>“%1” has changes in the editor that are not saved. Your friend would not get them.</source>
        <translation>「%1」には、エディタで保存していない変更があります。その変更は友だちにとどきません。</translation>
    </message>
    <message>
        <source>Go to the Editor</source>
        <translation>エディタへ</translation>
    </message>
    <message>
        <source>Share Anyway</source>
        <translation>このままシェア</translation>
    </message>
    <message>
        <source>A pack holds at most %L1 boards.</source>
        <translation>パックに入るステージは%L1個までです。</translation>
    </message>
    <message>
        <source>Changed the pack.</source>
        <translation>パックを変更しました。</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>取り消し：%1</translation>
    </message>
    <message>
        <source>Moved to place %L1.</source>
        <translation>%L1番目に移動しました。</translation>
    </message>
</context>
<context>
    <name>serpentine::LibraryModel</name>
    <message numerus="yes">
        <source>%n board(s)</source>
        <translation>
            <numerusform>%nステージ</numerusform>
        </translation>
    </message>
    <message>
        <source>Best %L1</source>
        <extracomment>%L1 is a score.</extracomment>
        <translation>ベスト %L1</translation>
    </message>
    <message>
        <source>folder</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>pack</source>
        <translation>パック</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>星%n個</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::LibraryPage</name>
    <message>
        <source>Unlock in order</source>
        <extracomment>A check box: each board opens once the one before it is won.</extracomment>
        <translation>順番に開放</translation>
    </message>
    <message>
        <source>Search titles and authors</source>
        <translation>タイトルや作者でさがす</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>ならび順</translation>
    </message>
    <message>
        <source>Newest first</source>
        <translation>新しい順</translation>
    </message>
    <message>
        <source>By title</source>
        <translation>タイトル順</translation>
    </message>
    <message>
        <source>By author</source>
        <translation>作者順</translation>
    </message>
    <message>
        <source>Most stars</source>
        <translation>星の多い順</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>スコア順</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新規</translation>
    </message>
    <message>
        <source>More</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>Drag the boards into order, or move them with More.</source>
        <translation>ステージはドラッグか「その他」でならべかえられます。</translation>
    </message>
    <message>
        <source>Leave “%1”</source>
        <extracomment>%1 is a folder or a pack.</extracomment>
        <translation>「%1」から出る</translation>
    </message>
    <message>
        <source>Nothing here matches the search.</source>
        <translation>当てはまるものがありません。</translation>
    </message>
    <message>
        <source>There is nothing in here yet. Boards can be dragged onto it from outside.</source>
        <translation>まだ何もありません。外からステージをドラッグして入れられます。</translation>
    </message>
    <message>
        <source>Boards that you save in the editor appear here, each with its own scores. Make one with New, or paste a friend&apos;s with Ctrl+V.</source>
        <translation>エディタで保存したステージが、それぞれのスコアといっしょにここにならびます。「新規」で作るか、友だちのステージをCtrl+Vで貼り付けましょう。</translation>
    </message>
</context>
<context>
    <name>serpentine::LibraryView</name>
    <message>
        <source>Boards</source>
        <translation>ステージ</translation>
    </message>
</context>
<context>
    <name>serpentine::LineupForm</name>
    <message>
        <source>Player %1</source>
        <translation>プレイヤー%1</translation>
    </message>
    <message>
        <source>Keys can be changed in the settings.</source>
        <translation>キーは設定で変えられます。</translation>
    </message>
    <message>
        <source>What wins a round</source>
        <translation>ラウンドの勝ち方</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>ボット</translation>
    </message>
    <message>
        <source>No bots</source>
        <translation>ボットなし</translation>
    </message>
    <message numerus="yes">
        <source>%n bot(s)</source>
        <translation>
            <numerusform>ボット%n体</numerusform>
        </translation>
    </message>
    <message>
        <source>Strength of the bots</source>
        <translation>ボットの強さ</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>ラウンド</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>ゲスト</translation>
    </message>
</context>
<context>
    <name>serpentine::LobbyPage</name>
    <message>
        <source>Invite</source>
        <extracomment>A button: invite friends.</extracomment>
        <translation>招待</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>リトライ</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Let In</source>
        <translation>入れる</translation>
    </message>
    <message>
        <source>No</source>
        <translation>断る</translation>
    </message>
    <message>
        <source>Knock, knock!</source>
        <translation>トントン！</translation>
    </message>
    <message>
        <source>Wait for the host to let you in.</source>
        <translation>ホストが入れてくれるのを待ちましょう。</translation>
    </message>
    <message>
        <source>The connection is lost</source>
        <translation>接続が切れました</translation>
    </message>
    <message>
        <source>Trying to get back in…</source>
        <translation>つなぎ直しています…</translation>
    </message>
    <message>
        <source>Joining…</source>
        <translation>接続中…</translation>
    </message>
    <message>
        <source>Friends on your network can see this game. Or send them an invite.</source>
        <translation>同じネットワークの友だちには、このゲームが見えます。招待状も送れます。</translation>
    </message>
    <message>
        <source>%1 wants to join.</source>
        <translation>%1が参加希望です。</translation>
    </message>
    <message>
        <source>Back to the Game</source>
        <translation>ゲームにもどる</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>スタート</translation>
    </message>
    <message>
        <source>I Am Ready</source>
        <translation>準備OK</translation>
    </message>
</context>
<context>
    <name>serpentine::LookTile</name>
    <message>
        <source>Locked. %1</source>
        <translation>ロック中。%1</translation>
    </message>
</context>
<context>
    <name>serpentine::MainWindow</name>
    <message>
        <source>Restore the Latest Backup</source>
        <translation>最新のバックアップを復元</translation>
    </message>
    <message>
        <source>This game cannot be saved for later.</source>
        <translation>このゲームの中断データは保存できません。</translation>
    </message>
    <message>
        <source>Your settings were not saved. %1</source>
        <translation>設定を保存できませんでした。%1</translation>
    </message>
    <message>
        <source>A game could not be saved, and will be lost if you quit now.</source>
        <translation>保存できていないゲームがあります。今終了すると消えてしまいます。</translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation>それでも終了</translation>
    </message>
</context>
<context>
    <name>serpentine::MapPage</name>
    <message>
        <source>Back</source>
        <translation>もどる</translation>
    </message>
    <message>
        <source>Rewards</source>
        <translation>ごほうび</translation>
    </message>
    <message>
        <source>Win the board before this one to open it.</source>
        <translation>1つ前のステージをクリアすると開くよ。</translation>
    </message>
    <message>
        <source>Continue %L1</source>
        <extracomment>%L1 is the number of a board.</extracomment>
        <translation>%L1面のつづき</translation>
    </message>
    <message>
        <source>Play %L1</source>
        <translation>%L1面を遊ぶ</translation>
    </message>
    <message>
        <source>You finished %1!</source>
        <extracomment>%1 is a chapter, such as &quot;The Meadow&quot;.</extracomment>
        <translation>「%1」クリア！</translation>
    </message>
    <message>
        <source>You have come to the end of the road. Well done!</source>
        <translation>ついに道の終わりまで来たよ。おめでとう！</translation>
    </message>
    <message>
        <source>The road goes on to %1.</source>
        <translation>道は「%1」へ続いているよ。</translation>
    </message>
    <message>
        <source>Hooray!</source>
        <translation>ばんざい！</translation>
    </message>
    <message>
        <source>Let&apos;s Go</source>
        <translation>出発！</translation>
    </message>
</context>
<context>
    <name>serpentine::MapStop</name>
    <message>
        <source>Locked</source>
        <translation>ロック中</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>星%n個</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::MapView</name>
    <message>
        <source>Map</source>
        <translation>マップ</translation>
    </message>
</context>
<context>
    <name>serpentine::MatchController</name>
    <message>
        <source>Menu</source>
        <translation>メニュー</translation>
    </message>
    <message>
        <source>Let In</source>
        <translation>入れる</translation>
    </message>
    <message>
        <source>The connection is lost. Trying to get back in…</source>
        <translation>接続が切れました。つなぎ直しています…</translation>
    </message>
    <message>
        <source>%1 wants to join.</source>
        <translation>%1が参加希望です。</translation>
    </message>
    <message>
        <source>A bot is playing for %1.</source>
        <translation>%1のかわりにボットが遊んでいます。</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>つづける</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Stop this game for everyone? You all stay in the lobby.</source>
        <translation>全員のゲームを中止しますか？みんなロビーには残ります。</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>つづける</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>中止</translation>
    </message>
    <message>
        <source>The game goes on while this is open.</source>
        <translation>これを開いている間も、ゲームは進みます。</translation>
    </message>
    <message>
        <source>Ready to play: %1</source>
        <translation>準備OK：%1</translation>
    </message>
    <message>
        <source>The game was stopped</source>
        <translation>ゲームは中止されました</translation>
    </message>
    <message>
        <source>You keep the game so far, in Scores.</source>
        <translation>ここまでのゲームは「スコア」に残ります。</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>ロビー</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>リトライ</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>もう一戦</translation>
    </message>
</context>
<context>
    <name>serpentine::MedalRail</name>
    <message>
        <source>Medals</source>
        <translation>メダル</translation>
    </message>
    <message>
        <source>Your best in %1: %2</source>
        <extracomment>In these four, %1 is a mode and %2 a score.</extracomment>
        <translation>%1の自己ベスト：%2</translation>
    </message>
    <message>
        <source>Gold medal in %1: %2</source>
        <translation>%1の金メダル：%2</translation>
    </message>
    <message>
        <source>Silver medal in %1: %2</source>
        <translation>%1の銀メダル：%2</translation>
    </message>
    <message>
        <source>Bronze medal in %1: %2</source>
        <translation>%1の銅メダル：%2</translation>
    </message>
    <message>
        <source>Beat a score, and your first medal will hang here.</source>
        <translation>記録をこえると、最初のメダルがここにかざられます。</translation>
    </message>
</context>
<context>
    <name>serpentine::Menus</name>
    <message>
        <source>&amp;Continue</source>
        <translation>つづける(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>ポーズ(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>Save R&amp;eplay…</source>
        <translation>リプレイを保存(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>ゲーム(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>新しいゲーム(&amp;N)</translation>
    </message>
    <message>
        <source>Same Game &amp;Again</source>
        <translation>同じゲームをもう一度(&amp;A)</translation>
    </message>
    <message>
        <source>Read the Score A&amp;loud</source>
        <translation>スコアを読み上げる(&amp;L)</translation>
    </message>
    <message>
        <source>Copy Game N&amp;umber</source>
        <translation>ゲーム番号をコピー(&amp;U)</translation>
    </message>
    <message>
        <source>Game number %1 is copied.</source>
        <translation>ゲーム番号%1をコピーしました。</translation>
    </message>
    <message>
        <source>Play a &amp;Game Number…</source>
        <translation>ゲーム番号で遊ぶ(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Edit This Board</source>
        <translation>このステージを編集(&amp;E)</translation>
    </message>
    <message>
        <source>G&amp;o</source>
        <translation>移動(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>もどる(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>ホーム(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Scores</source>
        <translation>スコア(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Editor</source>
        <translation>エディタ(&amp;E)</translation>
    </message>
    <message>
        <source>M&amp;y Boards</source>
        <translation>マイステージ(&amp;Y)</translation>
    </message>
    <message>
        <source>Play &amp;Together</source>
        <translation>みんなで遊ぶ(&amp;T)</translation>
    </message>
    <message>
        <source>Dai&amp;ly</source>
        <translation>デイリー(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Rewards</source>
        <translation>ごほうび(&amp;R)</translation>
    </message>
    <message>
        <source>Ba&amp;dges</source>
        <translation>バッジ(&amp;D)</translation>
    </message>
    <message>
        <source>O&amp;ptions</source>
        <translation>オプション(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全画面(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>ミュート(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>設定(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>遊び方(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Serpentine</source>
        <translation>Serpentineについて(&amp;A)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Open the editor?</source>
        <translation>エディタを開く？</translation>
    </message>
    <message>
        <source>The editor can solve this board, so opening it counts as a hint.</source>
        <translation>エディタはこのステージを解けるので、開くとヒントを使ったことになるよ。</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>エディタ</translation>
    </message>
    <message>
        <source>About Serpentine</source>
        <translation>Serpentineについて</translation>
    </message>
    <message>
        <source>Gems and Snake, with a board editor and a score history.</source>
        <translation>ジュエルとスネーク。ステージエディタとスコア履歴つき。</translation>
    </message>
</context>
<context>
    <name>serpentine::ModeGrid</name>
    <message>
        <source>Modes</source>
        <translation>モード</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln回プレイ</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::ModesPage</name>
    <message>
        <source>%L1 of %L2 stars</source>
        <translation>星%L1／%L2</translation>
    </message>
    <message>
        <source>%L1 of %L2 beaten</source>
        <extracomment>The numbers count bots.</extracomment>
        <translation>%L2体中%L1体に勝利</translation>
    </message>
    <message>
        <source>Done today</source>
        <translation>今日は完了</translation>
    </message>
    <message>
        <source>Best %1</source>
        <extracomment>%1 is a score.</extracomment>
        <translation>ベスト %1</translation>
    </message>
    <message>
        <source>Just for fun</source>
        <translation>記録なし</translation>
    </message>
    <message>
        <source>Continue %1</source>
        <extracomment>%1 is a mode or a board.</extracomment>
        <translation>%1のつづき</translation>
    </message>
    <message>
        <source>Continue…</source>
        <translation>つづきから…</translation>
    </message>
</context>
<context>
    <name>serpentine::Narrator</name>
    <message>
        <source>Fill with %1</source>
        <extracomment>%1 is a piece, such as &quot;Wall&quot;.</extracomment>
        <translation>%1でぬりつぶし</translation>
    </message>
    <message>
        <source>Rectangle of %1</source>
        <translation>%1の四角</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>消しゴム</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>選択</translation>
    </message>
</context>
<context>
    <name>serpentine::NearbyPage</name>
    <message>
        <source>Start a game</source>
        <translation>ゲームを始める</translation>
    </message>
    <message>
        <source>Host %1</source>
        <extracomment>A button: open a game of %1, Gems or Snake, for others to join.</extracomment>
        <translation>%1で募集</translation>
    </message>
    <message>
        <source>Looking for games…</source>
        <translation>ゲームを検索中…</translation>
    </message>
    <message>
        <source>When a friend on your network hosts one, it shows here.</source>
        <translation>同じネットワークの友だちがホストになると、ここに出ます。</translation>
    </message>
    <message>
        <source>Paste an Invite</source>
        <translation>招待状を貼り付け</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>ゲームに参加</translation>
    </message>
    <message numerus="yes">
        <source>Join %1 · %n player(s)</source>
        <extracomment>%1 is the name of the host.</extracomment>
        <translation>
            <numerusform>%1と遊ぶ · %n人</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::NewPuzzleBar</name>
    <message>
        <source>Length of a new puzzle:</source>
        <translation>新しいパズルの手数：</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n手</numerusform>
        </translation>
    </message>
    <message>
        <source>Making it…</source>
        <translation>作成中…</translation>
    </message>
    <message>
        <source>Puzzle %1-%2</source>
        <translation>パズル%1-%2</translation>
    </message>
    <message>
        <source>New Puzzle</source>
        <translation>新しいパズル</translation>
    </message>
</context>
<context>
    <name>serpentine::Opener</name>
    <message>
        <source>%1 cannot be opened.</source>
        <translation>%1を開けません。</translation>
    </message>
    <message>
        <source>This picture cannot be opened.</source>
        <translation>この画像は開けません。</translation>
    </message>
    <message>
        <source>This result cannot be opened.</source>
        <translation>この結果は開けません。</translation>
    </message>
    <message>
        <source>No board could be taken from this text.</source>
        <translation>このテキストからはステージを読み取れませんでした。</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>“%1” is kept in My Boards.</source>
        <translation>「%1」をマイステージに保存しました。</translation>
    </message>
    <message>
        <source>“%1” could not be kept in My Boards. %2</source>
        <translation>「%1」をマイステージに保存できませんでした。%2</translation>
    </message>
</context>
<context>
    <name>serpentine::OptionsPage</name>
    <message>
        <source>Play</source>
        <translation>遊ぶ</translation>
    </message>
</context>
<context>
    <name>serpentine::OutsideChanges</name>
    <message>
        <source>“%1” can no longer be opened. %2</source>
        <translation>「%1」を開けなくなりました。%2</translation>
    </message>
    <message>
        <source>“%1” has been changed outside the editor, and you have unsaved changes to it.</source>
        <translation>「%1」がエディタの外で変更されました。こちらにも保存していない変更があります。</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>こちらを残す</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>読みこみ直す</translation>
    </message>
    <message>
        <source>“%1” was changed outside the editor, and has been reloaded.</source>
        <translation>「%1」がエディタの外で変更されたので、読みこみ直しました。</translation>
    </message>
</context>
<context>
    <name>serpentine::PackPage</name>
    <message numerus="yes">
        <source>%n board(s)</source>
        <translation>
            <numerusform>%nステージ</numerusform>
        </translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>作者：%1</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln star(s)</source>
        <translation>
            <numerusform>星%L1／%Ln</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::PadControl</name>
    <message>
        <source>Draw (%1)    Next part (%2)</source>
        <extracomment>In the editor. %1 and %2 are buttons of a game pad.</extracomment>
        <translation>かく（%1）    つぎへ（%2）</translation>
    </message>
    <message>
        <source>Spell it with ↑ ↓ and →</source>
        <extracomment>In an empty field for a name. The arrows are those of a game pad.</extracomment>
        <translation>↑ ↓ と → で入力</translation>
    </message>
    <message>
        <source>Game pad %L1 is ready.</source>
        <translation>ゲームパッド%L1が使えます。</translation>
    </message>
    <message>
        <source>Game pad %L1 is no longer connected.</source>
        <translation>ゲームパッド%L1の接続が切れました。</translation>
    </message>
    <message>
        <source>Choose (%1)    Back (%2)</source>
        <extracomment>%1 and %2 are buttons of a game pad.</extracomment>
        <translation>決定（%1）    もどる（%2）</translation>
    </message>
</context>
<context>
    <name>serpentine::PalettePanel</name>
    <message>
        <source>Palette</source>
        <translation>パレット</translation>
    </message>
    <message>
        <source>Number on the piece</source>
        <translation>ピースの数字</translation>
    </message>
</context>
<context>
    <name>serpentine::PlanForm</name>
    <message>
        <source>Choose another board</source>
        <translation>ほかのステージを選ぶ</translation>
    </message>
    <message>
        <source>Keep This Board</source>
        <translation>ステージを保存</translation>
    </message>
    <message>
        <source>The usual board</source>
        <translation>いつものステージ</translation>
    </message>
</context>
<context>
    <name>serpentine::Plate</name>
    <message numerus="yes">
        <source>%1 of %n star(s)</source>
        <translation>
            <numerusform>星%n個中%1個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>星%n個</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::PlayController</name>
    <message>
        <source>Pause</source>
        <translation>ポーズ</translation>
    </message>
    <message>
        <source>Rewards</source>
        <translation>ごほうび</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>メニュー</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>ポーズ中</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>つづける</translation>
    </message>
    <message>
        <source>With help you can win only two stars, and no record.</source>
        <translation>お助けありだと星は2つまでで、最高記録にもならないよ。</translation>
    </message>
    <message>
        <source>With help this game cannot set a record.</source>
        <translation>お助けありだと、最高記録にはならないよ。</translation>
    </message>
    <message numerus="yes">
        <source>You have %n booster(s) like this.</source>
        <translation>
            <numerusform>あと%n個あるよ。</numerusform>
        </translation>
    </message>
    <message>
        <source>No, Thanks</source>
        <translation>やめておく</translation>
    </message>
    <message>
        <source>Use a booster?</source>
        <translation>アイテムを使う？</translation>
    </message>
    <message>
        <source>Use It</source>
        <translation>使う</translation>
    </message>
    <message>
        <source>Want a hint?</source>
        <translation>ヒントを見る？</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Take it back?</source>
        <translation>元に戻す？</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>So close!</source>
        <translation>おしい！</translation>
    </message>
    <message>
        <source>Test Play</source>
        <translation>テストプレイ</translation>
    </message>
    <message>
        <source>Just for fun</source>
        <extracomment>Said of a game that sets no score.</extracomment>
        <translation>記録なし</translation>
    </message>
    <message>
        <source>You beat %1 by %2</source>
        <extracomment>%1 is a player, and %2 a number of points.</extracomment>
        <translation>%1に%2点差で勝ち</translation>
    </message>
    <message>
        <source>%1 was ahead by %2</source>
        <translation>%1まであと%2点</translation>
    </message>
    <message>
        <source>A draw with %1</source>
        <translation>%1と引き分け</translation>
    </message>
</context>
<context>
    <name>serpentine::PlayerButton</name>
    <message>
        <source>Player: %1</source>
        <translation>プレイヤー：%1</translation>
    </message>
    <message>
        <source>Re&amp;wards</source>
        <translation>ごほうび(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Add a Player…</source>
        <translation>プレイヤーを追加(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>名前を変更(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Merge…</source>
        <translation>まとめる(&amp;M)…</translation>
    </message>
    <message>
        <source>Remo&amp;ve…</source>
        <translation>削除(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Undo the Last Merge or Removal…</source>
        <translation>直前のまとめ・削除を元に戻す(&amp;U)…</translation>
    </message>
</context>
<context>
    <name>serpentine::PlayerDialog</name>
    <message>
        <source>Add a Player</source>
        <translation>プレイヤーを追加</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>What Is Your Name?</source>
        <translation>お名前は？</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Rename a Player</source>
        <translation>プレイヤーの名前を変更</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Merge Two Players</source>
        <translation>プレイヤーをまとめる</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>まとめる</translation>
    </message>
    <message>
        <source>Into</source>
        <extracomment>The label of the player into whom another is merged.</extracomment>
        <translation>まとめ先</translation>
    </message>
    <message>
        <source>Remove a Player</source>
        <translation>プレイヤーを削除</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Delete for &amp;good</source>
        <translation>完全に削除(&amp;G)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>処理中…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>The games, stars, badges and unfinished games of %1 go to %2. You can undo this.</source>
        <translation>%1のゲーム、星、バッジ、中断データを%2に移します。あとで元に戻せます。</translation>
    </message>
    <message>
        <source>%1 goes, with all their games, stars and badges. My Boards stays.</source>
        <translation>%1を、ゲーム、星、バッジごと削除します。マイステージは残ります。</translation>
    </message>
    <message>
        <source>%1 plays here already.</source>
        <translation>%1はすでにいます。</translation>
    </message>
    <message>
        <source>Each player has their own stars, badges, unfinished games and difficulty.</source>
        <translation>星、バッジ、中断データ、むずかしさはプレイヤーごとに別々です。</translation>
    </message>
    <message>
        <source>Your friends will see this name.</source>
        <translation>この名前が友だちに表示されます。</translation>
    </message>
    <message>
        <source>%1 plays here already. If they are the same person, use Merge.</source>
        <translation>%1はすでにいます。同じ人なら「まとめる」を使ってください。</translation>
    </message>
    <message>
        <source>Their games take the new name too.</source>
        <translation>これまでのゲームも新しい名前になります。</translation>
    </message>
    <message>
        <source>Choose two different players.</source>
        <translation>別々のプレイヤーを2人選んでください。</translation>
    </message>
    <message>
        <source>This brings back the player who was last merged or removed, with their games and progress.</source>
        <translation>最後にまとめたか削除したプレイヤーを、ゲームや進みぐあいごと元に戻します。</translation>
    </message>
    <message>
        <source>%1 has been merged into %2.</source>
        <translation>%1を%2にまとめました。</translation>
    </message>
    <message>
        <source>%1 has been removed.</source>
        <translation>%1を削除しました。</translation>
    </message>
</context>
<context>
    <name>serpentine::PodiumView</name>
    <message>
        <source>Number %1: %2, with %3.</source>
        <extracomment>A place, a player and a score.</extracomment>
        <translation>%1位：%2、%3。</translation>
    </message>
</context>
<context>
    <name>serpentine::PropertyPanel</name>
    <message>
        <source>Random</source>
        <translation>ランダム</translation>
    </message>
    <message>
        <source>%L1 × %L2…</source>
        <translation>%L1×%L2…</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <extracomment>What Undo takes back. %1 is a setting of the board.</extracomment>
        <translation>「%1」の変更</translation>
    </message>
</context>
<context>
    <name>serpentine::RankingPage</name>
    <message>
        <source>&amp;Reset…</source>
        <translation>リセット(&amp;R)…</translation>
    </message>
    <message>
        <source>List</source>
        <translation>リスト</translation>
    </message>
    <message>
        <source>Who leads</source>
        <translation>対戦成績</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln回プレイ</numerusform>
        </translation>
    </message>
    <message>
        <source>Games that were lost or had help set no top score.</source>
        <translation>負けたゲームやお助けありのゲームは、ランキングにのりません。</translation>
    </message>
    <message>
        <source>Best games</source>
        <translation>上位のゲーム</translation>
    </message>
    <message>
        <source>Latest games</source>
        <translation>最近のゲーム</translation>
    </message>
</context>
<context>
    <name>serpentine::ReplayBar</name>
    <message>
        <source>Best Moments</source>
        <translation>名場面</translation>
    </message>
    <message>
        <source>Missed Move</source>
        <translation>見のがした手</translation>
    </message>
    <message>
        <source>One move back</source>
        <translation>1つ戻る</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>1つ進む</translation>
    </message>
    <message>
        <source>Show the next of the best moments</source>
        <translation>次の名場面を見る</translation>
    </message>
    <message>
        <source>Show the next missed move</source>
        <translation>次の見のがした手を見る</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速さ</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2のうち%1</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>&quot;Play&quot; here starts a replay running.</extracomment>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>This replay has been changed. Its moves do not lead to its result.</source>
        <translation>このリプレイは書きかえられています。動きと結果が合いません。</translation>
    </message>
</context>
<context>
    <name>serpentine::ReplayCaption</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>星%n個</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::ReplayController</name>
    <message>
        <source>Save Replay</source>
        <translation>リプレイを保存</translation>
    </message>
    <message>
        <source>The replay was not saved.</source>
        <translation>リプレイを保存できませんでした。</translation>
    </message>
    <message>
        <source>This replay cannot be played.</source>
        <translation>このリプレイは再生できません。</translation>
    </message>
    <message>
        <source>Missed Move</source>
        <translation>見のがした手</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>リプレイ</translation>
    </message>
    <message>
        <source>Try Beat This first! After you have watched, playing this game counts as with help.</source>
        <translation>先に「記録に挑戦」をやってみよう！見たあとで遊ぶと、お助けありになるよ。</translation>
    </message>
    <message>
        <source>Looking for a better move…</source>
        <translation>もっといい手をさがしているよ…</translation>
    </message>
    <message>
        <source>No better move was found.</source>
        <translation>もっといい手は見つからなかったよ。</translation>
    </message>
    <message>
        <source>A bot</source>
        <translation>ボット</translation>
    </message>
    <message>
        <source>just now</source>
        <translation>たった今</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>とちゅうまで</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln点</numerusform>
        </translation>
    </message>
    <message>
        <source>Beat This</source>
        <extracomment>A button: play the same game, and try to do better.</extracomment>
        <translation>記録に挑戦</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <translation>続きを遊ぶ</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>シェア</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>もどる</translation>
    </message>
</context>
<context>
    <name>serpentine::ReplayPlayer</name>
    <message>
        <source>One moment… %1%</source>
        <translation>待ってね… %1%</translation>
    </message>
</context>
<context>
    <name>serpentine::ResetDialog</name>
    <message>
        <source>Their stars and badges too</source>
        <translation>星とバッジも消す</translation>
    </message>
    <message>
        <source>Delete for &amp;good</source>
        <translation>完全に削除(&amp;G)</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>リセット</translation>
    </message>
    <message>
        <source>Games of</source>
        <extracomment>The label of a list of players.</extracomment>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>全員</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>リセット(&amp;R)</translation>
    </message>
    <message>
        <source>Goes</source>
        <extracomment>&quot;Goes&quot; heads what will be deleted, and &quot;Stays&quot; what will be kept.</extracomment>
        <translation>消えるもの</translation>
    </message>
    <message>
        <source>Stays</source>
        <translation>残るもの</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s), with their replays, records and streaks.</source>
        <translation>
            <numerusform>ゲーム%Ln件と、そのリプレイ、最高記録、連続記録。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s), the boards that they open, and all badges.</source>
        <translation>
            <numerusform>星%Ln個と、星で開いたステージ、すべてのバッジ。</numerusform>
        </translation>
    </message>
    <message>
        <source>All badges.</source>
        <translation>すべてのバッジ。</translation>
    </message>
    <message>
        <source>Names, unfinished games, My Boards and the settings.</source>
        <translation>名前、中断データ、マイステージ、設定。</translation>
    </message>
    <message>
        <source>All that other players have.</source>
        <translation>ほかのプレイヤーのものすべて。</translation>
    </message>
    <message>
        <source>There are no games to delete.</source>
        <translation>削除するゲームはありません。</translation>
    </message>
</context>
<context>
    <name>serpentine::ResizeDialog</name>
    <message>
        <source>Resize Board</source>
        <translation>ステージのサイズ変更</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>幅(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>高さ(&amp;H)</translation>
    </message>
    <message>
        <source>Anchor</source>
        <extracomment>The corner or side at which the drawing stays.</extracomment>
        <translation>基準位置</translation>
    </message>
    <message>
        <source>What you have drawn stays at the anchor.</source>
        <translation>かいたものは基準位置に残ります。</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>右上</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中央</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>右下</translation>
    </message>
</context>
<context>
    <name>serpentine::ResultView</name>
    <message>
        <source>You reached %L1% of the goal.</source>
        <translation>目標の%L1%まで行ったよ。</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s).</source>
        <translation>
            <numerusform>星%n個。</numerusform>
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
        <translation>チェック中…</translation>
    </message>
    <message>
        <source>Previous Game</source>
        <translation>前のゲーム</translation>
    </message>
    <message>
        <source>Next Game</source>
        <translation>次のゲーム</translation>
    </message>
    <message>
        <source>Beat This</source>
        <translation>記録に挑戦</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>見る</translation>
    </message>
    <message>
        <source>Game %L1 of %L2.</source>
        <translation>ゲーム%L1／%L2。</translation>
    </message>
    <message>
        <source>Checked: this result is real.</source>
        <translation>チェックずみ：この結果は本物です。</translation>
    </message>
    <message>
        <source>This result does not check out. The game does not end the way it says, or it needs a newer Serpentine.</source>
        <translation>この結果は確かめられませんでした。書かれたとおりの終わり方ではないか、新しいSerpentineが必要です。</translation>
    </message>
    <message>
        <source>You can watch it once you have played.</source>
        <translation>リプレイは、自分で遊んだあとに見られます。</translation>
    </message>
</context>
<context>
    <name>serpentine::SaveQueue</name>
    <message>
        <source>All that was waiting has now been saved.</source>
        <translation>保存待ちのものをすべて保存しました。</translation>
    </message>
    <message>
        <source>Your games and stars are not saved yet. %1 Serpentine will keep trying while it runs.</source>
        <translation>ゲームと星がまだ保存されていません。%1 Serpentineは、起動している間くり返し保存をためします。</translation>
    </message>
</context>
<context>
    <name>serpentine::Saver</name>
    <message>
        <source>“%1” has been changed outside the editor. Saving here would replace those changes.</source>
        <translation>「%1」はエディタの外で変更されています。ここで保存すると、その変更は上書きされます。</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>別名で保存…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置きかえる</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Save Board</source>
        <translation>ステージを保存</translation>
    </message>
    <message>
        <source>Save in My Boards</source>
        <translation>マイステージに保存</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>タイトル(&amp;T)：</translation>
    </message>
    <message>
        <source>My Board</source>
        <translation>自作ステージ</translation>
    </message>
    <message>
        <source>Title and author</source>
        <translation>タイトルと作者</translation>
    </message>
    <message>
        <source>“%1” could not be saved. Your work is still here.</source>
        <translation>「%1」を保存できませんでした。作業内容はここに残っています。</translation>
    </message>
    <message>
        <source>Saved “%1”.</source>
        <translation>「%1」を保存しました。</translation>
    </message>
</context>
<context>
    <name>serpentine::ScoreChart</name>
    <message>
        <source>Chart of scores over time</source>
        <translation>スコアの変化のグラフ</translation>
    </message>
    <message>
        <source>Play again to see a chart of your scores.</source>
        <translation>もう一度遊ぶと、スコアのグラフが見られます。</translation>
    </message>
    <message>
        <source>Each day against its score to beat</source>
        <translation>その日の目標スコアとくらべた成績</translation>
    </message>
    <message>
        <source>Dots are games, and a line is the average.</source>
        <translation>丸は各ゲーム、線は平均です。</translation>
    </message>
    <message>
        <source>%1 now averages %2.</source>
        <extracomment>A player and a score.</extracomment>
        <translation>%1の今の平均は%2です。</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Best so far</source>
        <translation>ベスト更新</translation>
    </message>
</context>
<context>
    <name>serpentine::ScoresPage</name>
    <message>
        <source>View</source>
        <extracomment>The name of the row of tabs, for a screen reader.</extracomment>
        <translation>表示</translation>
    </message>
    <message>
        <source>My Shelf</source>
        <translation>かざりだな</translation>
    </message>
    <message>
        <source>Top Scores</source>
        <translation>ランキング</translation>
    </message>
    <message>
        <source>All Games</source>
        <translation>全ゲーム</translation>
    </message>
    <message>
        <source>&amp;Reset…</source>
        <translation>リセット(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;More</source>
        <translation>その他(&amp;M)</translation>
    </message>
    <message>
        <source>Save as a Spr&amp;eadsheet…</source>
        <translation>表計算ファイルに保存(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <translation>バックアップ(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Restore from a Backup…</source>
        <translation>バックアップから復元(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Undo the Last Deletion</source>
        <translation>直前の削除を元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>Make All Deletions &amp;Final…</source>
        <translation>すべての削除を確定(&amp;F)…</translation>
    </message>
</context>
<context>
    <name>serpentine::ScreenKeeper</name>
    <message>
        <source>A game is running</source>
        <translation>ゲームをプレイ中</translation>
    </message>
</context>
<context>
    <name>serpentine::Screens</name>
    <message>
        <source>You finished “%1”!</source>
        <translation>「%1」クリア！</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>The replay of this game cannot be read.</source>
        <translation>このゲームのリプレイを読みこめません。</translation>
    </message>
    <message>
        <source>Rewards</source>
        <translation>ごほうび</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>メニュー</translation>
    </message>
    <message>
        <source>My Boards</source>
        <translation>マイステージ</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>バッジ</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開く…</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <translation>全画面</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>その他…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Looks</source>
        <extracomment>A button that leads to the snake&apos;s patterns and fruit.</extracomment>
        <translation>きせかえ</translation>
    </message>
    <message>
        <source>Make a board that gets new gems in the Editor, and you will find it here.</source>
        <translation>エディタで宝石の補充があるステージを作ると、ここに出ます。</translation>
    </message>
    <message>
        <source>That could not be done.</source>
        <translation>うまくいきませんでした。</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>デイリー</translation>
    </message>
    <message>
        <source>The End</source>
        <translation>おしまい</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>パック</translation>
    </message>
    <message>
        <source>You did it!</source>
        <translation>やったね！</translation>
    </message>
    <message>
        <source>That was the last board. Well done!</source>
        <translation>今のが最後のステージだよ。おめでとう！</translation>
    </message>
    <message>
        <source>Send My Result</source>
        <translation>結果を送る</translation>
    </message>
    <message>
        <source>All Boards</source>
        <translation>ステージ一覧</translation>
    </message>
    <message>
        <source>A Challenge</source>
        <translation>挑戦状</translation>
    </message>
    <message>
        <source>You cannot join with this.</source>
        <translation>これでは参加できません。</translation>
    </message>
    <message>
        <source>You are in this game already.</source>
        <translation>このゲームにはもう参加しています。</translation>
    </message>
    <message>
        <source>Play Together</source>
        <translation>みんなで遊ぶ</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>ロビー</translation>
    </message>
    <message>
        <source>This board cannot be played together.</source>
        <translation>このステージは、みんなでは遊べません。</translation>
    </message>
    <message>
        <source>It needs room for two to play. The Editor shows what is wrong.</source>
        <translation>2人で遊べる広さが必要です。問題点はエディタで確かめられます。</translation>
    </message>
    <message>
        <source>The computer was too busy, so the game has been paused.</source>
        <translation>パソコンの動きが重いので、ゲームをポーズしました。</translation>
    </message>
</context>
<context>
    <name>serpentine::SearchBar</name>
    <message>
        <source>Find a mode, board or player</source>
        <translation>モード、ステージ、名前で検索</translation>
    </message>
    <message>
        <source>Mine</source>
        <extracomment>A filter: only my games.</extracomment>
        <translation>自分</translation>
    </message>
    <message>
        <source>Won</source>
        <extracomment>A filter: only games that were won.</extracomment>
        <translation>勝ち</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>最近7日</translation>
    </message>
</context>
<context>
    <name>serpentine::SeatGrid</name>
    <message>
        <source>Who is watching</source>
        <translation>観戦中の人</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>ボット</translation>
    </message>
    <message>
        <source>Sit down</source>
        <translation>すわる</translation>
    </message>
    <message>
        <source>Add someone at this computer</source>
        <translation>このパソコンからもう1人参加</translation>
    </message>
    <message numerus="yes">
        <source>%n are watching</source>
        <translation>
            <numerusform>%n人が観戦中</numerusform>
        </translation>
    </message>
    <message>
        <source>Watching: %1</source>
        <translation>観戦中：%1</translation>
    </message>
    <message>
        <source>Away</source>
        <extracomment>Said of a player who has lost the connection.</extracomment>
        <translation>切断中</translation>
    </message>
    <message>
        <source>Leader</source>
        <extracomment>The player who chooses what is played.</extracomment>
        <translation>リーダー</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>準備OK</translation>
    </message>
    <message>
        <source>Booster: %1</source>
        <translation>アイテム：%1</translation>
    </message>
    <message>
        <source>Leave This Seat</source>
        <translation>席を立つ</translation>
    </message>
    <message>
        <source>Change My Look</source>
        <translation>見た目を変える</translation>
    </message>
    <message>
        <source>Only Watch</source>
        <translation>観戦する</translation>
    </message>
    <message>
        <source>Play Too</source>
        <translation>自分も遊ぶ</translation>
    </message>
    <message>
        <source>Add %1</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1を追加</translation>
    </message>
    <message>
        <source>Add a Guest</source>
        <translation>ゲストを追加</translation>
    </message>
    <message>
        <source>Take Out the Last One Added Here</source>
        <translation>最後に追加した人を外す</translation>
    </message>
    <message>
        <source>Remove %1 from this game?</source>
        <translation>%1をこのゲームから外しますか？</translation>
    </message>
    <message>
        <source>Their invite stops working, and you get a new one for everyone else.</source>
        <translation>その人の招待状は使えなくなり、ほかの人用の新しい招待状ができます。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>外す</translation>
    </message>
    <message>
        <source>Remove %1…</source>
        <translation>%1を外す…</translation>
    </message>
</context>
<context>
    <name>serpentine::SeedDialog</name>
    <message>
        <source>Play a Game Number</source>
        <translation>ゲーム番号で遊ぶ</translation>
    </message>
    <message>
        <source>The same as this game</source>
        <translation>このゲームと同じ</translation>
    </message>
    <message>
        <source>A whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>Game number</source>
        <translation>ゲーム番号</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>モード</translation>
    </message>
</context>
<context>
    <name>serpentine::SeekBar</name>
    <message>
        <source>Position</source>
        <translation>再生位置</translation>
    </message>
</context>
<context>
    <name>serpentine::SelectTool</name>
    <message>
        <source>Move</source>
        <extracomment>What Undo takes back: moving the selection.</extracomment>
        <translation>移動</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>反転</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>サイズ変更</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>切り取り</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
</context>
<context>
    <name>serpentine::Settings</name>
    <message>
        <source>Theme</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>Same as the computer</source>
        <translation>パソコンに合わせる</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>A theme.</extracomment>
        <translation>ライト</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>ハイコントラスト</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Animation speed</source>
        <translation>演出の速さ</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>おそい</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>ふつう</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>はやい</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音楽</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>Zen only</source>
        <translation>「のんびり」だけ</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>いつでも</translation>
    </message>
</context>
<context>
    <name>serpentine::SettingsDialog</name>
    <message>
        <source>Put every setting back as it was at first, the keys too?</source>
        <translation>キーもふくめて、すべての設定を最初の状態に戻しますか？</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Reset Settings</source>
        <translation>設定をリセット</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>General</source>
        <translation>全般</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>Of the keyboard.</extracomment>
        <translation>キー</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>サウンド</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>バックアップ</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>動きをへらす</translation>
    </message>
    <message>
        <source>Sound volume</source>
        <translation>効果音の音量</translation>
    </message>
    <message>
        <source>Music volume</source>
        <translation>音楽の音量</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>ミュート</translation>
    </message>
</context>
<context>
    <name>serpentine::ShareDialog</name>
    <message>
        <source>Copy Message</source>
        <translation>メッセージをコピー</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Clip</source>
        <extracomment>A short moving picture of a game.</extracomment>
        <translation>動画</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>シェア</translation>
    </message>
    <message>
        <source>Getting it ready…</source>
        <translation>準備中…</translation>
    </message>
    <message>
        <source>Save a picture that has the game in it</source>
        <translation>ゲーム入りの画像を保存</translation>
    </message>
    <message>
        <source>A short moving picture of the game</source>
        <translation>ゲームの短い動画</translation>
    </message>
    <message>
        <source>Save a file</source>
        <translation>ファイルを保存</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>There is no saved game to send. Play again, and then share it.</source>
        <translation>送れるゲームが保存されていません。もう一度遊んでからシェアしましょう。</translation>
    </message>
    <message>
        <source>Send it to a friend as a message, a picture or a file.</source>
        <translation>メッセージ、画像、ファイルで友だちに送れます。</translation>
    </message>
    <message>
        <source>The editor can show you why.</source>
        <translation>理由はエディタで確かめられます。</translation>
    </message>
    <message>
        <source>Copied! Now paste it into a chat or an email.</source>
        <translation>コピーしました！チャットやメールに貼り付けましょう。</translation>
    </message>
    <message>
        <source>Saved “%1”. In a chat, send it as a file.</source>
        <translation>「%1」を保存しました。チャットではファイルとして送ってください。</translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>「%1」を保存できませんでした。</translation>
    </message>
    <message>
        <source>A Daily gets its clip once its day is over.</source>
        <translation>デイリーの動画は、その日が終わると作れます。</translation>
    </message>
    <message>
        <source>Send it to a friend as a message, a picture, a clip or a file.</source>
        <translation>メッセージ、画像、動画、ファイルで友だちに送れます。</translation>
    </message>
    <message>
        <source>No clip was saved.</source>
        <translation>動画は保存されませんでした。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>中止</translation>
    </message>
    <message>
        <source>Making the clip…</source>
        <translation>動画を作成中…</translation>
    </message>
    <message>
        <source>Making the clip… %L1%</source>
        <translation>動画を作成中… %L1%</translation>
    </message>
    <message>
        <source>Saved “%1”. Drop it into a chat, and it plays.</source>
        <translation>「%1」を保存しました。チャットにドロップすると再生されます。</translation>
    </message>
</context>
<context>
    <name>serpentine::ShelfView</name>
    <message>
        <source>Latest games</source>
        <translation>最近のゲーム</translation>
    </message>
    <message>
        <source>Finish a game to start your own shelf.</source>
        <translation>最後まで遊ぶと、自分のかざりだなができます。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>最高記録%Ln個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln回プレイ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>連続記録：%n日</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::SidePanel</name>
    <message numerus="yes">
        <source>%n star(s) within reach</source>
        <translation>
            <numerusform>星%n個をねらえる</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::Sidebar</name>
    <message>
        <source>Panels</source>
        <translation>パネル</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>Check</source>
        <extracomment>A tab, with the result of checking the board.</extracomment>
        <translation>チェック</translation>
    </message>
    <message>
        <source>Check (%L1)</source>
        <translation>チェック（%L1）</translation>
    </message>
</context>
<context>
    <name>serpentine::SingleInstance</name>
    <message>
        <source>Another window is using %1, and does not answer.</source>
        <translation>別のウィンドウが%1を使っていて、応答がありません。</translation>
    </message>
</context>
<context>
    <name>serpentine::SnakeStage</name>
    <message>
        <source>Speed</source>
        <translation>速さ</translation>
    </message>
    <message>
        <source>The exit is open.</source>
        <translation>出口が開いたよ。</translation>
    </message>
    <message>
        <source>Eat the fruit to grow. Do not hit a wall or your own body.</source>
        <translation>フルーツを食べてのびよう。カベや自分の体にぶつからないでね。</translation>
    </message>
</context>
<context>
    <name>serpentine::SoundControls</name>
    <message>
        <source>Sound volume</source>
        <translation>効果音の音量</translation>
    </message>
    <message>
        <source>Music volume</source>
        <translation>音楽の音量</translation>
    </message>
</context>
<context>
    <name>serpentine::SplitClock</name>
    <message>
        <source>Clock in Classic and Walled</source>
        <translation>クラシックとカベありのタイム</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>表示しない</translation>
    </message>
    <message>
        <source>Race the clock</source>
        <translation>タイムに挑戦</translation>
    </message>
    <message numerus="yes">
        <source>%n fruit</source>
        <translation>
            <numerusform>%n個</numerusform>
        </translation>
    </message>
    <message>
        <source>best %1</source>
        <extracomment>%1 is the best time so far.</extracomment>
        <translation>ベスト %1</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>タイム</translation>
    </message>
    <message>
        <source>Best time!</source>
        <translation>ベストタイム！</translation>
    </message>
</context>
<context>
    <name>serpentine::Stage</name>
    <message>
        <source>Finish this game? It cannot be continued afterwards.</source>
        <translation>このゲームを終えますか？あとで続けることはできません。</translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>A button that ends the game now.</extracomment>
        <translation>終える</translation>
    </message>
</context>
<context>
    <name>serpentine::StageView</name>
    <message>
        <source>Board</source>
        <translation>ステージ</translation>
    </message>
</context>
<context>
    <name>serpentine::StandingList</name>
    <message>
        <source>Who leads</source>
        <translation>対戦成績</translation>
    </message>
    <message>
        <source>%1 against %2: %3 won, %4 lost</source>
        <extracomment>Two players, and how many games the first has won and lost.</extracomment>
        <translation>%1 対 %2：%3勝%4敗</translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s)</source>
        <translation>
            <numerusform>%Ln引き分け</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::Store</name>
    <message>
        <source>It has been kept as %1.</source>
        <translation>%1として残してあります。</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>これは元に戻せません。</translation>
    </message>
    <message numerus="yes">
        <source>You can undo this for %n day(s).</source>
        <translation>
            <numerusform>%n日間は元に戻せます。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no deletion to undo.</source>
        <translation>元に戻せる削除はありません。</translation>
    </message>
    <message>
        <source>There is no file named %1.</source>
        <translation>%1というファイルはありません。</translation>
    </message>
    <message>
        <source>It is the score history itself.</source>
        <translation>これはスコア履歴そのものです。</translation>
    </message>
    <message>
        <source>Some of its players, boards or unfinished games could not be read.</source>
        <translation>プレイヤー、ステージ、中断データの一部を読みこめませんでした。</translation>
    </message>
    <message>
        <source>%1 could not be deleted.</source>
        <translation>%1を削除できませんでした。</translation>
    </message>
    <message>
        <source>Other games may be lost.</source>
        <translation>ほかのゲームは失われたかもしれません。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could not be read.</source>
        <translation>
            <numerusform>ゲーム%Ln件を読みこめませんでした。</numerusform>
        </translation>
    </message>
    <message>
        <source>No game is lost.</source>
        <translation>失われたゲームはありません。</translation>
    </message>
    <message numerus="yes">
        <source>%1 is damaged. %Ln game(s) in it could be read.</source>
        <translation>
            <numerusform>%1はこわれています。中のゲーム%Ln件は読みこめました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Player</source>
        <extracomment>The name of the first player, until they choose one.</extracomment>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>This folder cannot be read.</source>
        <translation>このフォルダーは読みこめません。</translation>
    </message>
    <message>
        <source>Its name is not UTF-8 text. Please rename it.</source>
        <translation>名前がUTF-8のテキストではありません。名前を変更してください。</translation>
    </message>
    <message>
        <source>%1 is not in the backup. %2</source>
        <translation>%1はバックアップに入っていません。%2</translation>
    </message>
    <message>
        <source>The score history was damaged. It has been kept as %1.</source>
        <translation>スコア履歴がこわれていました。%1として残してあります。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could be carried over into a new one.</source>
        <translation>
            <numerusform>ゲーム%Ln件を新しい履歴に引きつげました。</numerusform>
        </translation>
    </message>
    <message>
        <source>The score history was missing or empty. Players and stars have been brought back from its latest backup.</source>
        <translation>スコア履歴がないか、空でした。プレイヤーと星は、最新のバックアップから復元しました。</translation>
    </message>
    <message>
        <source>The file with the stars was damaged. It has been kept as %1. The stars of all stored games have been given back.</source>
        <translation>星のファイルがこわれていました。%1として残してあります。保存されているゲームの星は、すべて元に戻しました。</translation>
    </message>
    <message>
        <source>The name “%1” is taken.</source>
        <translation>「%1」という名前はすでに使われています。</translation>
    </message>
    <message>
        <source>There is no player named “%1”.</source>
        <translation>「%1」というプレイヤーはいません。</translation>
    </message>
    <message>
        <source>The folder %1 cannot be created.</source>
        <translation>フォルダー%1を作れません。</translation>
    </message>
</context>
<context>
    <name>serpentine::StoreKeeper</name>
    <message>
        <source>The score history is being brought up to date.</source>
        <translation>スコア履歴を更新しています。</translation>
    </message>
    <message>
        <source>The score history could not be brought up to date, and is as it was. %1</source>
        <translation>スコア履歴を更新できなかったので、元のままです。%1</translation>
    </message>
</context>
<context>
    <name>serpentine::TabStrip</name>
    <message>
        <source>Open boards</source>
        <translation>開いているステージ</translation>
    </message>
    <message>
        <source>%1, not saved</source>
        <translation>%1、未保存</translation>
    </message>
</context>
<context>
    <name>serpentine::TimeWords</name>
    <message>
        <source>today, %1</source>
        <extracomment>%1 is a time.</extracomment>
        <translation>今日 %1</translation>
    </message>
    <message>
        <source>yesterday, %1</source>
        <translation>昨日 %1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <extracomment>A day, such as &quot;Monday&quot; or &quot;3 May&quot;, and a time.</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <extracomment>A month and its year. M alone is the month&apos;s number.</extracomment>
        <translation>yyyy年M月</translation>
    </message>
    <message>
        <source>dddd, %1</source>
        <extracomment>A whole date with its weekday, which is dddd. %1 is the format of the date.</extracomment>
        <translation>%1 dddd</translation>
    </message>
    <message>
        <source>d MMMM</source>
        <extracomment>A format of Qt&apos;s: d is the day, MMMM the month and yyyy the year. Words go in single quotes. This one is for regions that put the day first, and the next for the others.</extracomment>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>MMMM d</source>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>MMMM d, yyyy</source>
        <translation>yyyy年M月d日</translation>
    </message>
</context>
<context>
    <name>serpentine::TitledPage</name>
    <message>
        <source>Back</source>
        <translation>もどる</translation>
    </message>
</context>
<context>
    <name>serpentine::Together</name>
    <message>
        <source>The game could not be opened.</source>
        <translation>ゲームを開けませんでした。</translation>
    </message>
    <message>
        <source>Your game went wrong for a moment, and was put right.</source>
        <translation>ゲームに一時的なずれがありましたが、直しました。</translation>
    </message>
    <message>
        <source>%1 wants to join.</source>
        <translation>%1が参加希望です。</translation>
    </message>
    <message>
        <source>%1 has joined.</source>
        <translation>%1が参加しました。</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1が退出しました。</translation>
    </message>
    <message>
        <source>You are the host. If you leave, the game ends for everyone.</source>
        <translation>あなたはホストです。退出すると、全員のゲームが終わります。</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>残る</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>ゲスト</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for %n more player(s).</source>
        <translation>
            <numerusform>あと%n人を待っています。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 starts the game.</source>
        <translation>%1のスタートを待っています。</translation>
    </message>
</context>
<context>
    <name>serpentine::UnfinishedGames</name>
    <message>
        <source>It is no longer there.</source>
        <translation>もうなくなっています。</translation>
    </message>
</context>
<context>
    <name>serpentine::UpgradeBar</name>
    <message>
        <source>Bringing your scores up to date. You can play meanwhile.</source>
        <translation>スコアを更新しています。その間も遊べます。</translation>
    </message>
</context>
<context>
    <name>serpentine::VariantsPage</name>
    <message>
        <source>Surprise Me</source>
        <translation>おまかせ</translation>
    </message>
    <message>
        <source>No Twists</source>
        <translation>アレンジなし</translation>
    </message>
    <message>
        <source>Play Walled</source>
        <translation>カベありで遊ぶ</translation>
    </message>
    <message>
        <source>Play Classic</source>
        <translation>クラシックで遊ぶ</translation>
    </message>
</context>
</TS>
