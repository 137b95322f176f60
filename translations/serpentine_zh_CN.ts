<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>BalanceAdvice</name>
    <message>
        <source>The goal cannot be met.</source>
        <translation>目标无法完成。</translation>
    </message>
    <message>
        <source>One way out: %1</source>
        <extracomment>%1 is a remedy, such as &quot;Remove the goal&quot;.</extracomment>
        <translation>可以试试：%1</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>机器人</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>获胜</translation>
    </message>
    <message>
        <source>Moves needed</source>
        <translation>所需步数</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>The list shows what a win usually takes. Four wins in five lie between the two numbers.</source>
        <translation>表中是过关通常需要的步数。每五次过关，有四次在这两个数之间。</translation>
    </message>
    <message>
        <source>It is not easy with any limit, because games are lost in other ways too.</source>
        <translation>怎么放宽限制都不会变简单，因为还会因别的原因失败。</translation>
    </message>
    <message numerus="yes">
        <source>A limit of %Ln move(s), with two stars in %L1 and three in %L2.</source>
        <translation>
            <numerusform>限 %Ln 步，%L1 步内得两星，%L2 步内得三星。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Belongings</name>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln 局游戏</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln 颗星</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln badge(s)</source>
        <translation>
            <numerusform>%Ln 枚徽章</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unfinished game(s)</source>
        <translation>
            <numerusform>%Ln 局没玩完的游戏</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is back.</source>
        <extracomment>%1 is a player who had been removed.</extracomment>
        <translation>%1回来了。</translation>
    </message>
    <message>
        <source>%1 is back, with %2.</source>
        <extracomment>%1 is a player, and %2 a list such as &quot;3 games and 5 stars&quot;.</extracomment>
        <translation>%1回来了，还带回了 %2。</translation>
    </message>
    <message>
        <source>%1 got back some progress.</source>
        <translation>%1找回了一些进度。</translation>
    </message>
    <message>
        <source>%1 got back %2.</source>
        <extracomment>%1 is a player, and %2 a list such as &quot;3 games and 5 stars&quot;.</extracomment>
        <translation>%1找回了 %2。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s) came back.</source>
        <translation>
            <numerusform>%Ln 位玩家回来了。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s) got back %1.</source>
        <translation>
            <numerusform>%Ln 位玩家找回了 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) without a name came back.</source>
        <translation>
            <numerusform>找回了 %Ln 局没有署名的游戏。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) from My Boards</source>
        <translation>
            <numerusform>“我的关卡”中的 %Ln 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>the settings</source>
        <extracomment>The last item in the list of what a backup holds.</extracomment>
        <translation>各项设置</translation>
    </message>
    <message>
        <source>The backup holds %1.</source>
        <extracomment>%1 is a list such as &quot;3 games and the settings&quot;.</extracomment>
        <translation>备份中有：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln 位玩家</numerusform>
        </translation>
    </message>
    <message>
        <source>The backup for %1 holds %2.</source>
        <extracomment>%1 is names or &quot;5 players&quot;, and %2 a list such as &quot;3 games and the settings&quot;.</extracomment>
        <translation>%1的备份中有：%2。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) came back to My Boards.</source>
        <translation>
            <numerusform>%Ln 个文件已回到“我的关卡”。</numerusform>
        </translation>
    </message>
    <message>
        <source>The settings are back.</source>
        <translation>设置已恢复。</translation>
    </message>
    <message>
        <source>All of that is here already.</source>
        <translation>这些内容这里都已经有了。</translation>
    </message>
</context>
<context>
    <name>BoardFile</name>
    <message>
        <source>It is a replay, not a board.</source>
        <translation>这是回放，不是关卡。</translation>
    </message>
    <message>
        <source>It is not a board: it has no code, and no line such as “%1” or “%2”.</source>
        <translation>这不是关卡：里面没有分享码，也没有“%1”或“%2”这样的行。</translation>
    </message>
    <message>
        <source>It is a pack, not a single board.</source>
        <translation>这是关卡包，不是单个关卡。</translation>
    </message>
    <message>
        <source>It can be saved only as a “.%1” file.</source>
        <translation>只能保存为“.%1”文件。</translation>
    </message>
    <message>
        <source>A pack holds at most %L1 boards.</source>
        <translation>一个关卡包最多能装 %L1 个关卡。</translation>
    </message>
    <message>
        <source>It would be larger than the limit of %1.</source>
        <translation>大小会超过 %1 的上限。</translation>
    </message>
</context>
<context>
    <name>Boards</name>
    <message>
        <source>Meadow</source>
        <extracomment>The title of a Snake arena.</extracomment>
        <translation>青草地</translation>
    </message>
    <message>
        <source>Eat the fruit! Go off one edge, and you come back on the other side.</source>
        <translation>吃水果吧！从一边出去，就会从另一边回来。</translation>
    </message>
    <message>
        <source>Rabbit Holes</source>
        <translation>兔子洞</translation>
    </message>
    <message>
        <source>Dive into a portal, and pop out of its twin on the other side of the wall.</source>
        <translation>钻进传送门，就会从墙那边的传送门里冒出来。</translation>
    </message>
    <message>
        <source>Harvest</source>
        <translation>大丰收</translation>
    </message>
    <message>
        <source>Fruit everywhere! A golden one is worth five points, but it soon goes away.</source>
        <translation>到处都是水果！金水果值五分，但很快就会消失。</translation>
    </message>
    <message>
        <source>Table for Two</source>
        <translation>双人餐桌</translation>
    </message>
    <message>
        <source>Meet Ziggy, who loves to zigzag. There is fruit for you both, so do not bump.</source>
        <translation>这是扭扭，最爱扭来扭去。水果够你们俩吃，别撞上哦。</translation>
    </message>
    <message>
        <source>Kite Hill</source>
        <translation>风筝山</translation>
    </message>
    <message>
        <source>This fruit can fly! Get close, and it stops to look at you.</source>
        <translation>这里的水果会飞！靠近它，它就会停下来看你。</translation>
    </message>
    <message>
        <source>Munch&apos;s Lunch</source>
        <translation>馋馋的午餐</translation>
    </message>
    <message>
        <source>Hungry Munch is on the way! Have more points than Munch when the moves run out.</source>
        <translation>饿肚子的馋馋来啦！步数用完时，得分要比馋馋高。</translation>
    </message>
    <message>
        <source>The First Gate</source>
        <translation>第一道门</translation>
    </message>
    <message>
        <source>Run over a switch to open the doors. Eat five fruit, then leave by the chequered exit.</source>
        <translation>压过开关就能开门。吃五个水果，再从黑白格出口离开。</translation>
    </message>
    <message>
        <source>Sentry Go</source>
        <translation>站岗放哨</translation>
    </message>
    <message>
        <source>Patrols march up and down the striped paths. Cross behind them.</source>
        <translation>巡逻兵沿着条纹小路来回走。从它们身后穿过去。</translation>
    </message>
    <message>
        <source>Lost Keys</source>
        <translation>丢失的钥匙</translation>
    </message>
    <message>
        <source>The fruit is locked up. Fetch the key first, and then go and eat.</source>
        <translation>水果被锁住了。先拿钥匙，再去吃。</translation>
    </message>
    <message>
        <source>Fireflies</source>
        <translation>萤火虫</translation>
    </message>
    <message>
        <source>In the fog, you see only what is near. Follow the glow of the fruit.</source>
        <translation>雾里只能看见附近。跟着水果的光走吧。</translation>
    </message>
    <message>
        <source>Toadstool Wood</source>
        <translation>毒蘑菇林</translation>
    </message>
    <message>
        <source>A toadstool grows near each fruit. Eat the fruit, and never the toadstool!</source>
        <translation>每个水果旁都长着毒蘑菇。只吃水果，千万别吃毒蘑菇！</translation>
    </message>
    <message>
        <source>Fang&apos;s Den</source>
        <translation>尖牙的巢穴</translation>
    </message>
    <message>
        <source>Fang tries to get in your way. Eat four fruit, and stay alive until the moves run out.</source>
        <translation>尖牙总想挡你的路。吃四个水果，并活到步数用完。</translation>
    </message>
    <message>
        <source>Standing Stones</source>
        <translation>巨石阵</translation>
    </message>
    <message>
        <source>The stones are hard. Steer round them.</source>
        <translation>石头可硬了，绕着走吧。</translation>
    </message>
    <message>
        <source>Hopscotch</source>
        <translation>跳房子</translation>
    </message>
    <message>
        <source>Fruit grows in pairs here. Eat one, and you hop to the other.</source>
        <translation>这里的水果成对生长。吃掉一个，就会跳到另一个那里。</translation>
    </message>
    <message>
        <source>Walled Garden</source>
        <translation>围墙花园</translation>
    </message>
    <message>
        <source>Go out by one gap in the wall, and come back in by the gap across from it.</source>
        <translation>从墙上的一个缺口出去，再从对面的缺口回来。</translation>
    </message>
    <message>
        <source>Orchard</source>
        <translation>果园</translation>
    </message>
    <message>
        <source>You are quicker here. Two fruit grow among the trees, so go for the nearer one.</source>
        <translation>你在这里跑得更快。树间长着两个水果，先吃近的。</translation>
    </message>
    <message>
        <source>See-Saw</source>
        <translation>跷跷板</translation>
    </message>
    <message>
        <source>The switch opens one wing and shuts the other.</source>
        <translation>开关会打开一侧，同时关上另一侧。</translation>
    </message>
    <message>
        <source>Ivy&apos;s Garden</source>
        <translation>藤藤的花园</translation>
    </message>
    <message>
        <source>Ivy creeps along the walls. Stay in the middle, and get more points than Ivy.</source>
        <translation>藤藤贴着墙爬。待在中间，得分要比藤藤高。</translation>
    </message>
    <message>
        <source>Looking Glass</source>
        <translation>魔镜</translation>
    </message>
    <message>
        <source>The two rooms are just alike. Cross by a gap, or jump through a portal.</source>
        <translation>两个房间一模一样。从缺口过去，或者跳进传送门。</translation>
    </message>
    <message>
        <source>Night Watch</source>
        <translation>守夜人</translation>
    </message>
    <message>
        <source>Patrols go to and fro. Never run into one; your body turns them back.</source>
        <translation>巡逻兵走来走去。千万别撞上；你的身体能让它们掉头。</translation>
    </message>
    <message>
        <source>Two Rivers</source>
        <translation>两条河</translation>
    </message>
    <message>
        <source>Cross each river at its gap, or go off the edge to get round it.</source>
        <translation>从缺口处过河，或者穿过边界绕过去。</translation>
    </message>
    <message>
        <source>Stepping Stones</source>
        <translation>踏脚石</translation>
    </message>
    <message>
        <source>The way round is long. Go into one fruit, and come out of its twin.</source>
        <translation>绕路太远啦。从一个水果进去，从另一个出来。</translation>
    </message>
    <message>
        <source>Uninvited Guest</source>
        <translation>不速之客</translation>
    </message>
    <message>
        <source>Another snake wants your fruit. If it crashes, it leaves some behind.</source>
        <translation>另一条蛇想抢你的水果。它要是撞晕了，会留下一些。</translation>
    </message>
    <message>
        <source>Lightning Lane</source>
        <translation>闪电小道</translation>
    </message>
    <message>
        <source>Ziggy loses time on every bend. Run straight to the fruit, and get more points.</source>
        <translation>扭扭每转一个弯都耽误时间。直奔水果，比它多得分。</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>十字路口</translation>
    </message>
    <message>
        <source>Four roads meet at the stone. Keep to the wide roads, and turn early.</source>
        <translation>四条路在石头处交会。走大路，早转弯。</translation>
    </message>
    <message>
        <source>Airlock</source>
        <translation>气闸舱</translation>
    </message>
    <message>
        <source>Each switch opens the door ahead and shuts the one behind. Be out in time.</source>
        <translation>每个开关都会打开前面的门，关上后面的门。要及时出去。</translation>
    </message>
    <message>
        <source>Rush Hour</source>
        <translation>早高峰</translation>
    </message>
    <message>
        <source>The fruit grows on both sides of the road. Look for a gap in the traffic.</source>
        <translation>马路两边都长着水果。看准车流的空当再过。</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>沙漏</translation>
    </message>
    <message>
        <source>Squeeze through the middle, or take the portal. A slow-down gives you time to think.</source>
        <translation>从中间挤过去，或者走传送门。吃个“减速”，就有时间想一想。</translation>
    </message>
    <message>
        <source>The Gauntlet</source>
        <translation>重重关口</translation>
    </message>
    <message>
        <source>Four halls, all of them guarded. There is time to dodge, but be quick.</source>
        <translation>四个大厅都有守卫。有时间躲闪，但动作要快。</translation>
    </message>
    <message>
        <source>Duke&apos;s Hill</source>
        <translation>公爵的山丘</translation>
    </message>
    <message>
        <source>Duke guards the middle. Eat your fruit round the outside, then slip past to the exit.</source>
        <translation>公爵守着正中央。先在外圈吃水果，再溜过去找出口。</translation>
    </message>
    <message>
        <source>Lantern Walk</source>
        <translation>提灯夜游</translation>
    </message>
    <message>
        <source>You see only what is near. Eat eight fruit, then find the exit in the far corner.</source>
        <translation>你只能看见附近。吃八个水果，再到远处的角落找出口。</translation>
    </message>
    <message>
        <source>Twin Lakes</source>
        <translation>双子湖</translation>
    </message>
    <message>
        <source>Only the portals join the two lakes. Line up before you dive.</source>
        <translation>两个湖只靠传送门相连。对准了再跳。</translation>
    </message>
    <message>
        <source>Butterfly Garden</source>
        <translation>蝴蝶园</translation>
    </message>
    <message>
        <source>The fruit has wings. It hovers once you are close, so cut it off.</source>
        <translation>水果长着翅膀。你一靠近它就停住，快去截住它。</translation>
    </message>
    <message>
        <source>Will-o&apos;-the-Wisp</source>
        <translation>幽幽萤光</translation>
    </message>
    <message>
        <source>These portals can drop you anywhere. Be ready to turn!</source>
        <translation>这些传送门可能把你丢到任何地方。随时准备转弯！</translation>
    </message>
    <message>
        <source>Fairy Ring</source>
        <translation>仙女环</translation>
    </message>
    <message>
        <source>Eight fruit at once, each with a deadly toadstool. Pick a quick way through.</source>
        <translation>八个水果同时出现，个个都带着毒蘑菇。挑条近路穿过去。</translation>
    </message>
    <message>
        <source>Hide and Seek</source>
        <translation>捉迷藏</translation>
    </message>
    <message>
        <source>Fang is looking for you, but cannot see far in the fog. Ivy hides by the walls.</source>
        <translation>尖牙在找你，但它在雾里看不远。藤藤躲在墙边。</translation>
    </message>
    <message>
        <source>Tripwire</source>
        <translation>绊脚绳</translation>
    </message>
    <message>
        <source>Cross the middle, and every block trades places with a gap.</source>
        <translation>一穿过中间，所有挡块和缺口就会互换。</translation>
    </message>
    <message>
        <source>Four Chambers</source>
        <translation>四间密室</translation>
    </message>
    <message>
        <source>Gaps lead up and down. Portals lead left and right.</source>
        <translation>上下走缺口，左右走传送门。</translation>
    </message>
    <message>
        <source>Locksmith</source>
        <translation>锁匠</translation>
    </message>
    <message>
        <source>Each fruit needs its key. The switches join the rooms either across or down.</source>
        <translation>每个水果都要用钥匙。开关能让房间横着或竖着连通。</translation>
    </message>
    <message>
        <source>Cloister</source>
        <translation>回廊</translation>
    </message>
    <message>
        <source>A path runs round the yard, with a way in on every side.</source>
        <translation>小路绕着院子转一圈，每一边都有入口。</translation>
    </message>
    <message>
        <source>Hold the Door</source>
        <translation>别关门</translation>
    </message>
    <message>
        <source>These doors swing back after 16 moves. Press, then run.</source>
        <translation>这些门 16 步后会自动复位。压下开关就快跑。</translation>
    </message>
    <message>
        <source>Fang at the Gate</source>
        <translation>尖牙来敲门</translation>
    </message>
    <message>
        <source>Fang follows you everywhere. Slam the doors to get away, eat six fruit, and stay alive.</source>
        <translation>尖牙到处跟着你。关上门甩掉它，吃六个水果，活下去。</translation>
    </message>
    <message>
        <source>Two Heads</source>
        <translation>两个脑袋</translation>
    </message>
    <message>
        <source>Each fruit makes your tail your head. Mind where you leave it.</source>
        <translation>每吃一个水果，尾巴就变成头。留神尾巴在哪儿。</translation>
    </message>
    <message>
        <source>Wild Geese</source>
        <translation>雁南飞</translation>
    </message>
    <message>
        <source>Fly between the geese, and keep out from under their wings.</source>
        <translation>从大雁之间飞过，别钻到它们的翅膀下面。</translation>
    </message>
    <message>
        <source>Rockfall</source>
        <translation>落石</translation>
    </message>
    <message>
        <source>Each fruit brings down a stone. The open field will not stay open.</source>
        <translation>每吃一个水果就落下一块石头。空地很快就不空了。</translation>
    </message>
    <message>
        <source>Waterfall</source>
        <translation>瀑布</translation>
    </message>
    <message>
        <source>The portals at the bottom work only one way. They lift you back to the top.</source>
        <translation>底部的传送门是单向的，会把你送回顶上。</translation>
    </message>
    <message>
        <source>Home Ground</source>
        <translation>主场</translation>
    </message>
    <message>
        <source>A careful rival has far to come. Build a lead, then keep it from the fruit.</source>
        <translation>谨慎的对手要走很远才到。先拉开分数，再拦着它吃水果。</translation>
    </message>
    <message>
        <source>Double Trouble</source>
        <translation>一对捣蛋鬼</translation>
    </message>
    <message>
        <source>Ziggy dances about, and Duke keeps to the middle. Go round them, and get the most points.</source>
        <translation>扭扭四处乱舞，公爵守在中间。绕开它们，拿到最高分。</translation>
    </message>
    <message>
        <source>Still Water</source>
        <translation>平湖如镜</translation>
    </message>
    <message>
        <source>Your reflection has walls of its own. They stand opposite your striped squares.</source>
        <translation>你的倒影也有自己的墙，就在你这边条纹格子的对面。</translation>
    </message>
    <message>
        <source>Compass Rose</source>
        <translation>罗盘</translation>
    </message>
    <message>
        <source>Each portal throws you right across the compass.</source>
        <translation>每个传送门都会把你抛到罗盘的正对面。</translation>
    </message>
    <message>
        <source>Shed Skin</source>
        <translation>蜕皮</translation>
    </message>
    <message>
        <source>You start out long. Grab a shrink to make your tail shorter.</source>
        <translation>你一出场就很长。吃个“缩短”，让尾巴短一点。</translation>
    </message>
    <message>
        <source>Switchback</source>
        <translation>盘山路</translation>
    </message>
    <message>
        <source>The path winds up and down. The portal jumps from one end to the other.</source>
        <translation>小路上下盘绕。传送门能从一头跳到另一头。</translation>
    </message>
    <message>
        <source>The Coil</source>
        <translation>螺旋</translation>
    </message>
    <message>
        <source>The path curls round and round. The portal joins its two ends.</source>
        <translation>小路绕了一圈又一圈。传送门连着它的两头。</translation>
    </message>
    <message>
        <source>The Gorgon</source>
        <translation>美杜莎</translation>
    </message>
    <message>
        <source>Whoever eats turns to stone, and Munch eats a lot. Get ten fruit, then open the lair.</source>
        <translation>谁吃水果都会留下石像，馋馋又特别能吃。吃十个水果，再打开巢穴。</translation>
    </message>
    <message>
        <source>Thicket</source>
        <translation>灌木丛</translation>
    </message>
    <message>
        <source>You are fast now! Find a clear row between the bushes.</source>
        <translation>你现在跑得飞快！在灌木间找一条畅通的路。</translation>
    </message>
    <message>
        <source>Scavenger</source>
        <translation>捡漏</translation>
    </message>
    <message>
        <source>One fruit, and four careless rivals. Live on what they leave.</source>
        <translation>一个水果，四个粗心的对手。就捡它们留下的吃吧。</translation>
    </message>
    <message>
        <source>Ribcage</source>
        <translation>鱼骨头</translation>
    </message>
    <message>
        <source>The gaps between the ribs are narrow. Go in along one side, and come out along the other.</source>
        <translation>骨头之间的缝很窄。贴着一边进，再贴着另一边出。</translation>
    </message>
    <message>
        <source>Picnic</source>
        <translation>野餐</translation>
    </message>
    <message>
        <source>Have more points than your rival when the moves run out. A crash costs it half of them.</source>
        <translation>步数用完时，得分要比对手高。它撞晕一次，就会丢掉一半分数。</translation>
    </message>
    <message>
        <source>The Pantry</source>
        <translation>储藏室</translation>
    </message>
    <message>
        <source>Rivals press switches too. Send yours the long way round, and get more points.</source>
        <translation>对手也会压开关。让它绕远路，你就能多得分。</translation>
    </message>
    <message>
        <source>The Pack</source>
        <translation>群蛇出洞</translation>
    </message>
    <message>
        <source>Munch, Fang and Ivy will try to cut you off. Eat three fruit, and stay alive.</source>
        <translation>馋馋、尖牙和藤藤都想截住你。吃三个水果，活下去。</translation>
    </message>
    <message>
        <source>Catacombs</source>
        <translation>地下迷城</translation>
    </message>
    <message>
        <source>Nine rooms lie under the ground. Learn where each portal goes.</source>
        <translation>地下有九个房间。记住每个传送门通往哪里。</translation>
    </message>
    <message>
        <source>Ball of String</source>
        <translation>毛线球</translation>
    </message>
    <message>
        <source>You will not stop growing. Lay yourself out tidily, and last to the end.</source>
        <translation>你会不停地变长。把身子盘整齐，坚持到最后。</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>迷宫</translation>
    </message>
    <message>
        <source>Find your way to the fruit with your eyes first. There is no time to get lost.</source>
        <translation>先看好路线，再去吃水果。可没时间迷路哦。</translation>
    </message>
    <message>
        <source>Eye of the Storm</source>
        <translation>风暴之眼</translation>
    </message>
    <message>
        <source>Race round the rings. The portal leads straight to the middle.</source>
        <translation>绕着圈飞奔吧。传送门直通正中央。</translation>
    </message>
    <message>
        <source>Serpent&apos;s Crown</source>
        <translation>蛇王之冠</translation>
    </message>
    <message>
        <source>This is the hardest maze of all. The portals at the sides can send you anywhere.</source>
        <translation>这是最难的迷宫。两侧的传送门可能把你送到任何地方。</translation>
    </message>
    <message>
        <source>The Grand Feast</source>
        <translation>盛大宴会</translation>
    </message>
    <message>
        <source>All five rivals have come! Eat your share, then get past Duke to the exit in the middle.</source>
        <translation>五个对手全来了！吃够你的那份，再绕过公爵，到中间的出口。</translation>
    </message>
    <message>
        <source>Cherry Picking</source>
        <translation>摘樱桃</translation>
    </message>
    <message>
        <source>Only red gems count. Match low on the board to make more gems fall.</source>
        <translation>只有红色宝石才算数。在棋盘下方消除，能让更多宝石落下。</translation>
    </message>
    <message>
        <source>Heart of Gold</source>
        <translation>金子般的心</translation>
    </message>
    <message>
        <source>The tip is narrow, so work in the wide middle.</source>
        <translation>心尖太窄，在宽敞的中间下手吧。</translation>
    </message>
    <message>
        <source>Brilliant Cut</source>
        <translation>璀璨钻石</translation>
    </message>
    <message>
        <source>When falling gems make matches in a row, each is worth more than the last.</source>
        <translation>落下的宝石形成连消时，每一次都比上一次分数高。</translation>
    </message>
    <message>
        <source>Wishing Well</source>
        <translation>许愿井</translation>
    </message>
    <message>
        <source>Gems fall straight through the well, and no line crosses it.</source>
        <translation>宝石会直接穿过井落下，连线不能跨过它。</translation>
    </message>
    <message>
        <source>Rocks only get in the way. Blast them to make room for more matches.</source>
        <translation>石头只会碍事。炸掉它们，腾出地方来消除。</translation>
    </message>
    <message>
        <source>Quicksilver</source>
        <translation>快如闪电</translation>
    </message>
    <message>
        <source>The clock starts with your first move, so choose that one well.</source>
        <translation>走出第一步才开始计时，所以这一步要选好。</translation>
    </message>
    <message>
        <source>Four Gardens</source>
        <translation>四座花园</translation>
    </message>
    <message>
        <source>A cross gem&apos;s blast passes over the paths, and a prism reaches every garden.</source>
        <translation>十字宝石的爆炸能越过小路，彩虹石够得着每座花园。</translation>
    </message>
    <message>
        <source>Minefield</source>
        <translation>地雷阵</translation>
    </message>
    <message>
        <source>The timers are on your side: every piece that they blast scores.</source>
        <translation>定时炸弹是你的帮手：它们炸掉的每个棋子都算分。</translation>
    </message>
    <message>
        <source>Monarch</source>
        <translation>帝王蝶</translation>
    </message>
    <message>
        <source>Keep both wings busy, and save each prism for the colour that is behind.</source>
        <translation>两边翅膀都别闲着，把彩虹石留给还差得多的颜色。</translation>
    </message>
    <message>
        <source>The Vault</source>
        <translation>宝库</translation>
    </message>
    <message>
        <source>Two prisms lie among the rocks. Take a colour with them, or take the rocks.</source>
        <translation>石头堆里有两颗彩虹石。用它们消一种颜色，或者消掉石头。</translation>
    </message>
    <message>
        <source>Old School</source>
        <translation>老派玩法</translation>
    </message>
    <message>
        <source>No bombs, crosses or prisms here. Make matches in a row to score more.</source>
        <translation>这里没有炸弹、十字和彩虹石。靠连消多得分吧。</translation>
    </message>
    <message>
        <source>Shooting Star</source>
        <translation>流星</translation>
    </message>
    <message>
        <source>Do not hunt for the perfect move. A quick one is worth more.</source>
        <translation>别苦苦寻找完美的一步。出手快更划算。</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>彩虹</translation>
    </message>
    <message>
        <source>Every colour counts, so watch the one that falls behind.</source>
        <translation>每种颜色都要收集，留意还差得多的那一种。</translation>
    </message>
    <message>
        <source>Serpent&apos;s Coil</source>
        <translation>盘蛇</translation>
    </message>
    <message>
        <source>What you clear in the tail moves everything above it.</source>
        <translation>在尾巴处消除，上面的一切都会跟着动。</translation>
    </message>
    <message>
        <source>First Steps</source>
        <translation>第一步</translation>
    </message>
    <message>
        <source>Swap two neighbours to line up three red gems.</source>
        <translation>交换相邻的宝石，让三颗红色宝石连成一线。</translation>
    </message>
    <message>
        <source>Four in a Row</source>
        <translation>四子连珠</translation>
    </message>
    <message>
        <source>A line of four makes a bomb gem. Line the bomb up to set it off.</source>
        <translation>四连能合成炸弹宝石。让它和同色宝石连成一线就能引爆。</translation>
    </message>
    <message>
        <source>Four-Leaf Clover</source>
        <translation>四叶草</translation>
    </message>
    <message>
        <source>Lines that cross make a cross gem, which blasts its row and column.</source>
        <translation>连线交叉能合成十字宝石，它会炸掉整行和整列。</translation>
    </message>
    <message>
        <source>After the Rain</source>
        <translation>雨过天晴</translation>
    </message>
    <message>
        <source>A line of five makes a prism. Swap it with a blue gem to take them all.</source>
        <translation>五连能合成彩虹石。用它和蓝色宝石交换，把蓝色全收走。</translation>
    </message>
    <message>
        <source>Twin Cherries</source>
        <translation>一对樱桃</translation>
    </message>
    <message>
        <source>Swap two bomb gems with each other for a much larger blast.</source>
        <translation>让两颗炸弹宝石互相交换，爆炸会大得多。</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>风车</translation>
    </message>
    <message>
        <source>Two cross gems swapped together take the diagonals too.</source>
        <translation>两颗十字宝石互相交换，连斜线也能炸掉。</translation>
    </message>
    <message>
        <source>Play low: everything above falls, and matches in a row score more.</source>
        <translation>从下面消：上面的全会落下，连消得分更高。</translation>
    </message>
    <message>
        <source>Tulip</source>
        <translation>郁金香</translation>
    </message>
    <message>
        <source>The bomb and the cross are one row apart. Bring them together.</source>
        <translation>炸弹和十字只隔一行。把它们凑到一起。</translation>
    </message>
    <message>
        <source>The Old Oak</source>
        <translation>老橡树</translation>
    </message>
    <message>
        <source>A sixth colour arrives. Swap the prism with a special gem, not a plain one.</source>
        <translation>第六种颜色来了。用彩虹石和特殊宝石交换，别换普通的。</translation>
    </message>
    <message>
        <source>First Frost</source>
        <translation>初霜</translation>
    </message>
    <message>
        <source>Remove the gem on a tile of ice to crack it. Clear all the ice.</source>
        <translation>消除冰块上的宝石就能把冰敲碎。清除所有冰块。</translation>
    </message>
    <message>
        <source>Frozen Pond</source>
        <translation>结冰的池塘</translation>
    </message>
    <message>
        <source>Thick ice has to be cracked twice.</source>
        <translation>厚冰要敲两次才会碎。</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>雪花</translation>
    </message>
    <message>
        <source>The ice lies along a cross and its diagonals. One combo fits it exactly.</source>
        <translation>冰块排成了米字形。有一种组合技正好合适。</translation>
    </message>
    <message>
        <source>Icicles</source>
        <translation>冰柱</translation>
    </message>
    <message>
        <source>Only an upright line or a blast reaches the tip of an icicle.</source>
        <translation>只有竖着连线或爆炸，才够得着冰柱的尖儿。</translation>
    </message>
    <message>
        <source>Snowman</source>
        <translation>雪人</translation>
    </message>
    <message>
        <source>Start with his belly: what falls from there clears his head for free.</source>
        <translation>先从肚子下手：宝石一落，头上的冰也顺便清掉了。</translation>
    </message>
    <message>
        <source>Igloo</source>
        <translation>冰屋</translation>
    </message>
    <message>
        <source>The walls are thick, and the room inside is where to build your blasts.</source>
        <translation>墙很厚，先在屋里合成特殊宝石，再去炸墙。</translation>
    </message>
    <message>
        <source>Crevasse</source>
        <translation>冰缝</translation>
    </message>
    <message>
        <source>No line crosses the gap, but a cross gem&apos;s blast does.</source>
        <translation>连线跨不过裂缝，但十字宝石的爆炸可以。</translation>
    </message>
    <message>
        <source>Polar Night</source>
        <translation>极夜</translation>
    </message>
    <message>
        <source>Two goals at once: look for a white line that also cracks ice.</source>
        <translation>同时有两个目标：在冰上消除白色宝石，一举两得。</translation>
    </message>
    <message>
        <source>Iceberg</source>
        <translation>冰山</translation>
    </message>
    <message>
        <source>Most of it lies deep. Work the bottom, and the tip melts by itself.</source>
        <translation>大部分都藏在深处。从底部下手，山尖自己就会化。</translation>
    </message>
    <message>
        <source>Cargo</source>
        <translation>货物</translation>
    </message>
    <message>
        <source>Make a line beside a crate to break it.</source>
        <translation>在木箱旁连线就能打碎它。</translation>
    </message>
    <message>
        <source>Heavy Goods</source>
        <translation>沉甸甸的货</translation>
    </message>
    <message>
        <source>Count the silver dots: a crate takes one hit for each.</source>
        <translation>数数银点：有几个，木箱就要敲几下。</translation>
    </message>
    <message>
        <source>The Pier</source>
        <translation>码头</translation>
    </message>
    <message>
        <source>Pieces rest on the pier, and the water below gets gems of its own.</source>
        <translation>棋子会停在码头上，下面的水里会另外冒出宝石。</translation>
    </message>
    <message>
        <source>Sailing Boat</source>
        <translation>帆船</translation>
    </message>
    <message>
        <source>Break into the boat from above. Dig straight down, then along the bottom.</source>
        <translation>从上面打进船里。先笔直往下挖，再沿着船底挖。</translation>
    </message>
    <message>
        <source>Cold Storage</source>
        <translation>冷库</translation>
    </message>
    <message>
        <source>There is ice under the crates, and more around them.</source>
        <translation>木箱下面有冰块，周围还有更多。</translation>
    </message>
    <message>
        <source>Lock Gates</source>
        <translation>船闸</translation>
    </message>
    <message>
        <source>Two narrow pools make few lines. Open the gate between them first.</source>
        <translation>两个窄水池很难连线。先打开中间的闸门。</translation>
    </message>
    <message>
        <source>Dropping Anchor</source>
        <translation>抛锚</translation>
    </message>
    <message>
        <source>The anchor&apos;s tips are far from any line. Aim cross gems along the bottom rows.</source>
        <translation>锚尖离哪条连线都远。用十字宝石横扫底下几行。</translation>
    </message>
    <message>
        <source>Contraband</source>
        <translation>神秘货箱</translation>
    </message>
    <message>
        <source>Someone has hidden special gems among the crates. Break in, and use them.</source>
        <translation>有人在木箱间藏了特殊宝石。打进去，用上它们。</translation>
    </message>
    <message>
        <source>The Beacon</source>
        <translation>引航灯</translation>
    </message>
    <message>
        <source>Wear down the lamp room at the top, and the frozen stairs at the foot.</source>
        <translation>一点点敲掉顶上的灯室，还有底下结冰的台阶。</translation>
    </message>
    <message>
        <source>In Irons</source>
        <translation>铁链缠身</translation>
    </message>
    <message>
        <source>A chained gem cannot move. Make a line through it to free it.</source>
        <translation>被锁住的宝石不能移动。让连线穿过它就能解开。</translation>
    </message>
    <message>
        <source>Portcullis</source>
        <translation>铁闸门</translation>
    </message>
    <message>
        <source>Nothing falls past the bars until you free them.</source>
        <translation>不解开栅栏，什么都落不下去。</translation>
    </message>
    <message>
        <source>The Armoury</source>
        <translation>兵器库</translation>
    </message>
    <message>
        <source>The special gems are chained too. Free one, then set it off.</source>
        <translation>特殊宝石也被锁住了。先解开一颗，再引爆它。</translation>
    </message>
    <message>
        <source>The Key</source>
        <translation>钥匙</translation>
    </message>
    <message>
        <source>The key&apos;s round end has room for combos. Its long end has almost none.</source>
        <translation>钥匙的圆头地方大，好放组合技；细长的那头就难了。</translation>
    </message>
    <message>
        <source>The Moat</source>
        <translation>护城河</translation>
    </message>
    <message>
        <source>A ring of ice lies outside the chained walls.</source>
        <translation>上了锁链的城墙外，围着一圈冰块。</translation>
    </message>
    <message>
        <source>Watchtowers</source>
        <translation>瞭望塔</translation>
    </message>
    <message>
        <source>Clear the gatehouse, and each line there will shake both towers.</source>
        <translation>先清理门楼，之后那里的每次连线都会撼动两座塔。</translation>
    </message>
    <message>
        <source>Coat of Arms</source>
        <translation>骑士盾牌</translation>
    </message>
    <message>
        <source>Only red and yellow count, and the chained stripe is made of both.</source>
        <translation>只有红色和黄色算数，被锁住的条纹正是这两种颜色。</translation>
    </message>
    <message>
        <source>Oubliette</source>
        <translation>地牢</translation>
    </message>
    <message>
        <source>Open the trapdoor, then blast down into the dungeon.</source>
        <translation>打开活板门，再一路炸进地牢。</translation>
    </message>
    <message>
        <source>The Iron Crown</source>
        <translation>铁王冠</translation>
    </message>
    <message>
        <source>The band is chained, and frozen underneath. Every gem there must go twice.</source>
        <translation>王冠的底圈被锁住，下面还结着冰。那里的每颗宝石都要消两次。</translation>
    </message>
    <message>
        <source>The First Find</source>
        <translation>初次发现</translation>
    </message>
    <message>
        <source>Remove the gems under a relic to bring it to the bottom.</source>
        <translation>消除古董下面的宝石，把它送到底部。</translation>
    </message>
    <message>
        <source>Colonnade</source>
        <translation>柱廊</translation>
    </message>
    <message>
        <source>A cross gem in a relic&apos;s column takes it down in one move.</source>
        <translation>在古董那一列引爆十字宝石，一步就能把它送下去。</translation>
    </message>
    <message>
        <source>Amphitheatre</source>
        <translation>圆形剧场</translation>
    </message>
    <message>
        <source>The outer columns are short. Swap a relic sideways for a quicker way out.</source>
        <translation>外侧的几列比较短。把古董往旁边换，出去得更快。</translation>
    </message>
    <message>
        <source>Sealed Tomb</source>
        <translation>封印的古墓</translation>
    </message>
    <message>
        <source>Relics rest on crates. Break the seal under each.</source>
        <translation>古董放在木箱上。打破每件下面的封印。</translation>
    </message>
    <message>
        <source>Oasis</source>
        <translation>绿洲</translation>
    </message>
    <message>
        <source>Gems fall straight through the pool, and so do relics.</source>
        <translation>宝石会直接穿过水潭落下，古董也一样。</translation>
    </message>
    <message>
        <source>Sands of Time</source>
        <translation>时之沙</translation>
    </message>
    <message>
        <source>Everything has to pass the chained neck.</source>
        <translation>所有东西都得经过被锁住的瓶颈。</translation>
    </message>
    <message>
        <source>Mosaic</source>
        <translation>马赛克</translation>
    </message>
    <message>
        <source>Clear the floor as the relics come down. They crack the ice where they leave.</source>
        <translation>趁古董落下时清理地板。它们离场时会敲碎那里的冰块。</translation>
    </message>
    <message>
        <source>The Sphinx</source>
        <translation>狮身人面像</translation>
    </message>
    <message>
        <source>A riddle: no line fits under the relic on the tail. What reaches it?</source>
        <translation>猜个谜：尾巴上的古董下面连不成线。用什么才够得着呢？</translation>
    </message>
    <message>
        <source>Temple of the Sun</source>
        <translation>太阳神庙</translation>
    </message>
    <message>
        <source>Four relics, and under each a different lock.</source>
        <translation>四件古董，每件下面的锁都不一样。</translation>
    </message>
    <message>
        <source>Green Shoots</source>
        <translation>嫩芽</translation>
    </message>
    <message>
        <source>Match gems next to moss to clear it. If you leave it alone, it grows!</source>
        <translation>在苔藓旁消除宝石就能清除它。放着不管，它就会长！</translation>
    </message>
    <message>
        <source>Hanging Vines</source>
        <translation>垂藤</translation>
    </message>
    <message>
        <source>Moss grows over the lowest gem next to it, so these vines grow downwards.</source>
        <translation>苔藓会盖住旁边最低的宝石，所以这些藤是往下长的。</translation>
    </message>
    <message>
        <source>The ring can be cut from outside and from within.</source>
        <translation>这个环从里面和外面都能切开。</translation>
    </message>
    <message>
        <source>Rising Marsh</source>
        <translation>沼泽涨水</translation>
    </message>
    <message>
        <source>There is no need to clear the marsh. Hold it back, and collect.</source>
        <translation>不用把沼泽清干净。挡住它，专心收集。</translation>
    </message>
    <message>
        <source>Toadstools</source>
        <translation>毒蘑菇丛</translation>
    </message>
    <message>
        <source>The crates keep the moss in. Open one stalk at a time.</source>
        <translation>木箱把苔藓关在里面。一次只打开一根蘑菇柄。</translation>
    </message>
    <message>
        <source>Overgrown Shrine</source>
        <translation>荒草神殿</translation>
    </message>
    <message>
        <source>The relics will not move until the moss under them is gone.</source>
        <translation>不清除下面的苔藓，古董就不会动。</translation>
    </message>
    <message>
        <source>Spider&apos;s Web</source>
        <translation>蜘蛛网</translation>
    </message>
    <message>
        <source>Moss cannot grow over a chained gem. Each chain that you break lets it out.</source>
        <translation>苔藓盖不住被锁住的宝石。每解开一条锁链，就会把它放出来。</translation>
    </message>
    <message>
        <source>The Thaw</source>
        <translation>冰雪消融</translation>
    </message>
    <message>
        <source>Ice under moss cracks when the moss goes, so let it spread if it helps.</source>
        <translation>清除苔藓时，下面的冰块也会碎，有用的话就让它长吧。</translation>
    </message>
    <message>
        <source>Heart of the Wood</source>
        <translation>森林之心</translation>
    </message>
    <message>
        <source>The moss grows from three sides. Clear some of it with every move.</source>
        <translation>苔藓从三面长过来。每一步都要清掉一些。</translation>
    </message>
    <message>
        <source>Slag</source>
        <translation>矿渣</translation>
    </message>
    <message>
        <source>Lines do nothing to a rock. Blast it, or swap a prism with one.</source>
        <translation>连线对石头没用。炸掉它，或者用彩虹石和它交换。</translation>
    </message>
    <message>
        <source>Slow Match</source>
        <translation>长引线</translation>
    </message>
    <message>
        <source>Timers fall like any piece. Bring each beside the crates before it goes off.</source>
        <translation>定时炸弹也会下落。趁它还没炸，把它送到木箱旁。</translation>
    </message>
    <message>
        <source>Overtime</source>
        <translation>加班</translation>
    </message>
    <message>
        <source>This one is against the clock. Each time gem adds five seconds.</source>
        <translation>这一关要和时间赛跑。每颗时间宝石加五秒。</translation>
    </message>
    <message>
        <source>The Anvil</source>
        <translation>铁砧</translation>
    </message>
    <message>
        <source>Rocks sink into the foot, where it is hard to aim. Strike while they are high.</source>
        <translation>石头沉到底座就很难瞄准了。趁它们还在高处快下手。</translation>
    </message>
    <message>
        <source>Chain Reaction</source>
        <translation>连锁反应</translation>
    </message>
    <message>
        <source>One blast on any timer sets off the whole row, and the ice under it.</source>
        <translation>炸中任何一个定时炸弹，整行都会引爆，下面的冰块也会碎。</translation>
    </message>
    <message>
        <source>Cogwheel</source>
        <translation>齿轮</translation>
    </message>
    <message>
        <source>Every tooth holds a crate, and the middle breaks up the long lines.</source>
        <translation>每个齿上都有木箱，中心又会隔断长连线。</translation>
    </message>
    <message>
        <source>Quenching</source>
        <translation>冰与火</translation>
    </message>
    <message>
        <source>Crack the ice against the clock. The time gems lie right on it.</source>
        <translation>抓紧时间敲碎冰块。时间宝石就在冰上。</translation>
    </message>
    <message>
        <source>The Crucible</source>
        <translation>炼金锅</translation>
    </message>
    <message>
        <source>Break the shelf, and the rocks drop in among your gems.</source>
        <translation>打破架子，石头就会掉进宝石堆里。</translation>
    </message>
    <message>
        <source>Blast Furnace</source>
        <translation>大熔炉</translation>
    </message>
    <message>
        <source>Rocks block the relic&apos;s way down. The timers can do some of the work.</source>
        <translation>石头挡住了古董下落的路。定时炸弹能帮上一些忙。</translation>
    </message>
    <message>
        <source>Breaking Ground</source>
        <translation>破土动工</translation>
    </message>
    <message>
        <source>Lines beside earth dig it away. Dig out all the treasure.</source>
        <translation>在泥土旁连线就能挖开它。挖出所有宝藏。</translation>
    </message>
    <message>
        <source>The Seam</source>
        <translation>矿脉</translation>
    </message>
    <message>
        <source>The gold runs downhill. Follow it, and leave the stony earth alone.</source>
        <translation>金子顺着斜坡往下延伸。跟着它挖，别管带石子的泥土。</translation>
    </message>
    <message>
        <source>Geode</source>
        <translation>水晶洞</translation>
    </message>
    <message>
        <source>A hard shell, with a prism and gold inside. Crack it from any side.</source>
        <translation>硬壳里藏着彩虹石和金子。从哪边敲开都行。</translation>
    </message>
    <message>
        <source>Stalactites</source>
        <translation>钟乳石</translation>
    </message>
    <message>
        <source>Here you dig upwards, and falling gems will not do it for you.</source>
        <translation>这里要往上挖，落下的宝石可帮不了你。</translation>
    </message>
    <message>
        <source>Underground Lake</source>
        <translation>地下湖</translation>
    </message>
    <message>
        <source>A frozen cavern lies under the earth, with gems of its own.</source>
        <translation>泥土下有个结冰的洞穴，里面另有宝石。</translation>
    </message>
    <message>
        <source>Fossil Bed</source>
        <translation>化石层</translation>
    </message>
    <message>
        <source>Dig the relics free, then dig their way down.</source>
        <translation>先把古董挖出来，再给它们挖出下去的路。</translation>
    </message>
    <message>
        <source>Cave-In</source>
        <translation>塌方</translation>
    </message>
    <message>
        <source>The roof is coming down. Get the gold out before the time is up.</source>
        <translation>洞顶要塌了。赶在时间用完前挖出金子。</translation>
    </message>
    <message>
        <source>The Dragon&apos;s Bed</source>
        <translation>巨龙的床</translation>
    </message>
    <message>
        <source>Moss guards the treasure, and fills every hole that you dig.</source>
        <translation>苔藓守着宝藏，你挖出的每个洞都会被它填上。</translation>
    </message>
    <message>
        <source>The Serpent&apos;s Egg</source>
        <translation>灵蛇之蛋</translation>
    </message>
    <message>
        <source>All that you have met lies between the last relic and the way home.</source>
        <translation>一路上遇到的一切，都挡在最后一件古董回家的路上。</translation>
    </message>
    <message>
        <source>First Light</source>
        <translation>第一缕光</translation>
    </message>
    <message>
        <source>Swap two neighbours to line up three of a colour. Empty the board to win.</source>
        <translation>交换相邻的宝石，让三颗同色的连成一线。清空棋盘就过关。</translation>
    </message>
    <message>
        <source>Landslide</source>
        <translation>滑坡</translation>
    </message>
    <message>
        <source>Gems fall when those below them go, and may line up again by themselves.</source>
        <translation>下面的宝石消除后，上面的会落下，还可能自己连成一线。</translation>
    </message>
    <message>
        <source>Side Step</source>
        <translation>横跨一步</translation>
    </message>
    <message>
        <source>A gem may slide into an empty square, as long as that makes a line.</source>
        <translation>只要能连成一线，宝石也可以滑进空格子。</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>耐心</translation>
    </message>
    <message>
        <source>Not every line helps. If you get stuck, undo and try another order.</source>
        <translation>不是每条连线都有用。卡住了就撤销，换个顺序试试。</translation>
    </message>
    <message>
        <source>Short Fuse</source>
        <translation>短引线</translation>
    </message>
    <message>
        <source>Rocks never line up. A bomb gem in a line blasts everything next to it.</source>
        <translation>石头不能连线。炸弹宝石和同色宝石连成一线，会炸掉旁边的一切。</translation>
    </message>
    <message>
        <source>Powder Keg</source>
        <translation>火药桶</translation>
    </message>
    <message>
        <source>A line of four leaves a bomb gem in the square that you moved to.</source>
        <translation>四连会在你移到的那一格留下一颗炸弹宝石。</translation>
    </message>
    <message>
        <source>Two lines that meet leave a cross gem, which blasts its whole row and column.</source>
        <translation>两条连线相交会留下十字宝石，它能炸掉整行和整列。</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>七色光</translation>
    </message>
    <message>
        <source>Swap a prism with a gem to take every gem of that colour.</source>
        <translation>用彩虹石和一颗宝石交换，能消除所有同色宝石。</translation>
    </message>
    <message>
        <source>High Five</source>
        <translation>五子连珠</translation>
    </message>
    <message>
        <source>A line of five leaves a prism. It can take rocks as well as gems.</source>
        <translation>五连会留下彩虹石。它既能消宝石，也能消石头。</translation>
    </message>
    <message>
        <source>Countdown</source>
        <translation>倒计时</translation>
    </message>
    <message>
        <source>A timer counts your moves, and at zero it blasts everything next to it.</source>
        <translation>定时炸弹会数你的步数，数到零就炸掉旁边的一切。</translation>
    </message>
    <message>
        <source>Trapdoor</source>
        <translation>活板门</translation>
    </message>
    <message>
        <source>Lines stop at a hole in the board, but pieces fall straight past it.</source>
        <translation>连线遇到空洞就会断开，但棋子能直接穿过它落下。</translation>
    </message>
    <message>
        <source>Molehill</source>
        <translation>鼹鼠丘</translation>
    </message>
    <message>
        <source>Acorn</source>
        <translation>橡果</translation>
    </message>
    <message>
        <source>Cornerstones</source>
        <translation>基石</translation>
    </message>
    <message>
        <source>Only a blast or a prism can shift a rock.</source>
        <translation>只有爆炸或彩虹石才能对付石头。</translation>
    </message>
    <message>
        <source>Staircase</source>
        <translation>楼梯</translation>
    </message>
    <message>
        <source>Goblet</source>
        <translation>高脚杯</translation>
    </message>
    <message>
        <source>Buried Treasure</source>
        <translation>地下宝藏</translation>
    </message>
    <message>
        <source>Battlements</source>
        <translation>城垛</translation>
    </message>
    <message>
        <source>On this board long lines earn nothing.</source>
        <translation>在这一关，长连线没有奖励。</translation>
    </message>
    <message>
        <source>Egg Timer</source>
        <translation>煮蛋计时器</translation>
    </message>
    <message>
        <source>Have everything in place by the time it goes off.</source>
        <translation>在它爆炸之前，把一切都摆好。</translation>
    </message>
    <message>
        <source>Sweetheart</source>
        <translation>甜心</translation>
    </message>
    <message>
        <source>Two Towers</source>
        <translation>双塔</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>灯塔</translation>
    </message>
    <message>
        <source>Keep the prism for the colour that needs it most.</source>
        <translation>把彩虹石留给最需要它的颜色。</translation>
    </message>
    <message>
        <source>Viaduct</source>
        <translation>高架桥</translation>
    </message>
    <message>
        <source>Crown Jewels</source>
        <translation>王冠宝石</translation>
    </message>
    <message>
        <source>Toadstool</source>
        <translation>毒蘑菇</translation>
    </message>
    <message>
        <source>Slow Burn</source>
        <translation>小火慢炖</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>蝴蝶</translation>
    </message>
    <message>
        <source>Quarry</source>
        <translation>采石场</translation>
    </message>
    <message>
        <source>Here crossing lines leave a bomb gem, and a new one is lost if a blast reaches it.</source>
        <translation>这里连线交叉会留下炸弹宝石；刚合成的要是被炸到，就白白没了。</translation>
    </message>
    <message>
        <source>Rough Diamond</source>
        <translation>钻石原石</translation>
    </message>
    <message>
        <source>Twin Peaks</source>
        <translation>双子峰</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>烟花</translation>
    </message>
    <message>
        <source>A prism swapped with a special gem sets off every gem of that colour.</source>
        <translation>彩虹石和特殊宝石交换，会引爆所有同色宝石。</translation>
    </message>
    <message>
        <source>Keyhole</source>
        <translation>钥匙孔</translation>
    </message>
    <message>
        <source>Ziggurat</source>
        <translation>阶梯神塔</translation>
    </message>
    <message>
        <source>Night Owl</source>
        <translation>夜猫子</translation>
    </message>
    <message>
        <source>Organ Pipes</source>
        <translation>管风琴</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>船锚</translation>
    </message>
    <message>
        <source>Rose Window</source>
        <translation>玫瑰花窗</translation>
    </message>
    <message>
        <source>Deep Mine</source>
        <translation>深深矿井</translation>
    </message>
    <message>
        <source>Clock Tower</source>
        <translation>钟楼</translation>
    </message>
    <message>
        <source>Cathedral</source>
        <translation>大教堂</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>雪崩</translation>
    </message>
    <message>
        <source>Citadel</source>
        <translation>要塞</translation>
    </message>
    <message>
        <source>Dragon&apos;s Hoard</source>
        <translation>巨龙的宝藏</translation>
    </message>
    <message>
        <source>Great Wall</source>
        <translation>长城</translation>
    </message>
    <message>
        <source>Mother Lode</source>
        <translation>大金矿</translation>
    </message>
    <message>
        <source>Serpentine</source>
        <translation>蜿蜒长蛇</translation>
    </message>
    <message>
        <source>Thin Ice</source>
        <translation>如履薄冰</translation>
    </message>
    <message>
        <source>The ice has to go too, so make a line on top of it.</source>
        <translation>冰块也得清掉，所以要在冰上连线。</translation>
    </message>
    <message>
        <source>Packing Case</source>
        <translation>包装箱</translation>
    </message>
    <message>
        <source>Each crate needs a line beside it before the gems run out.</source>
        <translation>趁宝石还没用完，在每个木箱旁都连一次线。</translation>
    </message>
    <message>
        <source>Loose Links</source>
        <translation>松动的锁链</translation>
    </message>
    <message>
        <source>A line frees a chained gem but leaves it there. It needs a second line.</source>
        <translation>连线能解开被锁住的宝石，但它还留在原地，得再连一次。</translation>
    </message>
    <message>
        <source>Special Delivery</source>
        <translation>特快专递</translation>
    </message>
    <message>
        <source>A relic leaves at the bottom, and all above it falls once more.</source>
        <translation>古董到底部就会离场，上面的一切会再落一次。</translation>
    </message>
    <message>
        <source>Weeding</source>
        <translation>除草</translation>
    </message>
    <message>
        <source>If a move clears no moss, the moss grows over a gem. Sometimes that helps!</source>
        <translation>有一步没清除苔藓，它就会盖住一颗宝石。有时这反而有用！</translation>
    </message>
    <message>
        <source>Double Act</source>
        <translation>好搭档</translation>
    </message>
    <message>
        <source>Only a combo reaches the corners. Bring the two bomb gems together.</source>
        <translation>只有组合技才够得着角落。把两颗炸弹宝石凑到一起。</translation>
    </message>
    <message>
        <source>Top Shelf</source>
        <translation>架子顶层</translation>
    </message>
    <message>
        <source>What rests on a crate stays up until it breaks.</source>
        <translation>木箱不碎，上面的东西就不会落下。</translation>
    </message>
    <message>
        <source>Cold Snap</source>
        <translation>寒潮</translation>
    </message>
    <message>
        <source>Crack the high ice first: nothing ever climbs back up.</source>
        <translation>先敲高处的冰块：落下去的可爬不回来。</translation>
    </message>
    <message>
        <source>The Dig</source>
        <translation>考古现场</translation>
    </message>
    <message>
        <source>The relic lies on the earth, and the earth on the gold.</source>
        <translation>古董压着泥土，泥土压着金子。</translation>
    </message>
    <message>
        <source>Drawbridge</source>
        <translation>吊桥</translation>
    </message>
    <message>
        <source>Choose the moment to let the upper half come down.</source>
        <translation>选好时机，再让上半部分落下来。</translation>
    </message>
    <message>
        <source>Secret Garden</source>
        <translation>秘密花园</translation>
    </message>
    <message>
        <source>Count what the moss will eat on the way.</source>
        <translation>算一算苔藓一路上会吃掉什么。</translation>
    </message>
    <message>
        <source>The Reliquary</source>
        <translation>藏宝匣</translation>
    </message>
    <message>
        <source>A little of everything, and you need every gem.</source>
        <translation>样样都有一点，而且每颗宝石都少不了。</translation>
    </message>
    <message>
        <source>Open Field</source>
        <translation>旷野</translation>
    </message>
    <message>
        <source>Colosseum</source>
        <translation>斗兽场</translation>
    </message>
    <message>
        <source>Gatehouse</source>
        <translation>门楼</translation>
    </message>
    <message>
        <source>Archipelago</source>
        <translation>群岛</translation>
    </message>
    <message>
        <source>Snake Pit</source>
        <translation>蛇窟</translation>
    </message>
    <message>
        <source>Pillared Hall</source>
        <translation>石柱大厅</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <translation>纸风车</translation>
    </message>
    <message>
        <source>Wormholes</source>
        <translation>虫洞</translation>
    </message>
    <message>
        <source>Guard Yard</source>
        <translation>卫兵大院</translation>
    </message>
    <message>
        <source>Sculpture Park</source>
        <translation>雕塑公园</translation>
    </message>
    <message>
        <source>Aviary</source>
        <translation>百鸟园</translation>
    </message>
</context>
<context>
    <name>BoosterTray</name>
    <message numerus="yes">
        <source>%n More Move(s)</source>
        <translation>
            <numerusform>加 %n 步</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BoosterWords</name>
    <message>
        <source>Smashes any one piece.</source>
        <translation>敲碎任意一个棋子。</translation>
    </message>
    <message>
        <source>Mixes all the gems.</source>
        <translation>打乱所有宝石。</translation>
    </message>
    <message>
        <source>Swaps two neighbours, even with no line.</source>
        <translation>交换相邻的两个棋子，不连线也行。</translation>
    </message>
    <message numerus="yes">
        <source>Gives you %n more move(s).</source>
        <translation>
            <numerusform>多给你 %n 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>A small blast that is ready soon.</source>
        <translation>爆炸范围小，充能快。</translation>
    </message>
    <message>
        <source>A huge blast that takes longer.</source>
        <translation>爆炸范围超大，充能慢。</translation>
    </message>
    <message numerus="yes">
        <source>Steals your rival&apos;s blue gems, for %n point(s) each.</source>
        <translation>
            <numerusform>偷走对手的蓝色宝石，每颗得 %n 分。</numerusform>
        </translation>
    </message>
    <message>
        <source>Swap any two neighbours.</source>
        <translation>交换任意两个相邻的棋子。</translation>
    </message>
    <message>
        <source>Choose a piece to smash.</source>
        <translation>选一个棋子敲碎。</translation>
    </message>
    <message>
        <source>Choose where it goes off.</source>
        <translation>选择在哪里引爆。</translation>
    </message>
</context>
<context>
    <name>Button</name>
    <message>
        <source>Something is new</source>
        <translation>有新内容</translation>
    </message>
</context>
<context>
    <name>CardCommands</name>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>分享</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>再玩一局</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再比一局</translation>
    </message>
    <message>
        <source>Next Rival</source>
        <translation>下个对手</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>A button: the next board.</extracomment>
        <translation>下一关</translation>
    </message>
    <message>
        <source>Missed Move</source>
        <extracomment>A button that shows a better move than the one that was played.</extracomment>
        <translation>错过的妙招</translation>
    </message>
    <message>
        <source>Watch</source>
        <extracomment>A button: watch the replay.</extracomment>
        <translation>看回放</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>编辑器</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>All Boards</source>
        <translation>全部关卡</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>每日一关</translation>
    </message>
    <message>
        <source>My Boards</source>
        <translation>我的关卡</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>主页</translation>
    </message>
</context>
<context>
    <name>Cast</name>
    <message>
        <source>Player %1</source>
        <translation>玩家 %1</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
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
        <translation>局数：%1</translation>
    </message>
    <message>
        <source>Won by %1: %2</source>
        <translation>%1 获胜：%2</translation>
    </message>
    <message>
        <source>Drawn: %1</source>
        <translation>平局：%1</translation>
    </message>
    <message>
        <source>Let a bot play, and report how it did.</source>
        <translation>让机器人来玩，并报告它的表现。</translation>
    </message>
    <message>
        <source>Gems is played on the usual board, which is reshuffled when it is stuck. Snake
is played by the autopilot, or by bots against each other. All use one thread.</source>
        <translation>消宝石使用默认棋盘，无步可走时会重排。贪吃蛇由程序自动操控，或由机器人
互相对战。全部只用一个线程。</translation>
    </message>
    <message>
        <source>The game: gems or snake.</source>
        <translation>游戏：gems 或 snake。</translation>
    </message>
    <message>
        <source>How many games to play (default: 1).</source>
        <translation>要玩的局数（默认：1）。</translation>
    </message>
    <message>
        <source>The first game&apos;s seed (default: 1).</source>
        <translation>第一局的种子（默认：1）。</translation>
    </message>
    <message>
        <source>Save the first game as a replay.</source>
        <translation>把第一局保存为回放。</translation>
    </message>
    <message>
        <source>Gems: random, best or strong (default: best).</source>
        <translation>消宝石：random、best 或 strong
（默认：best）。</translation>
    </message>
    <message>
        <source>Gems: none, bombs or full (default: full).</source>
        <translation>消宝石：none、bombs 或 full（默认：full）。</translation>
    </message>
    <message>
        <source>Gems: the version of the rules (default: that of a new game).</source>
        <translation>消宝石：规则的版本（默认：与新游戏相同）。</translation>
    </message>
    <message>
        <source>Gems: moves in each game (default: 1000).</source>
        <translation>消宝石：每局的步数（默认：1000）。</translation>
    </message>
    <message>
        <source>Gems: classic plays Classic to its end, or to --moves, and duel plays duels between --bots. Snake: versus plays rounds between --bots, and daily plays the Daily of --seed YYYYMMDD.</source>
        <translation>消宝石：classic 把经典模式玩到结束或走满
--moves 步，duel 让 --bots 互相对决。
贪吃蛇：versus 让 --bots 比赛多轮，
daily 玩 --seed YYYYMMDD 的每日一关。</translation>
    </message>
    <message>
        <source>Gems, with --mode classic: 5, 6 or 7 (default: 7).</source>
        <translation>消宝石，配合 --mode classic：5、6 或 7
（默认：7）。</translation>
    </message>
    <message>
        <source>Snake: the size of an open arena (default: 20x20).</source>
        <translation>贪吃蛇：空旷场地的大小（默认：20x20）。</translation>
    </message>
    <message>
        <source>Snake: wrap or solid (default: wrap).</source>
        <translation>贪吃蛇：wrap 或 solid（默认：wrap）。</translation>
    </message>
    <message>
        <source>Snake: play on the arena in this file.</source>
        <translation>贪吃蛇：使用此文件中的场地。</translation>
    </message>
    <message>
        <source>Snake: variants to play with, such as twin,fog.</source>
        <translation>贪吃蛇：要启用的花样，如 twin,fog。</translation>
    </message>
    <message>
        <source>Gems, with --mode duel: two of random, best, strong and the bots of the ladder. Snake, with --mode versus: two to six of easy, medium, hard and expert (default: expert,hard).</source>
        <translation>消宝石，配合 --mode duel：从 random、best、
strong 和对决的各个机器人中选两个。
贪吃蛇，配合 --mode versus：从 easy、
medium、hard 和 expert 中选两到六个
（默认：expert,hard）。</translation>
    </message>
    <message>
        <source>Gems, with --mode duel: two of bomb, firework and magnet (default: every pair in turn).</source>
        <translation>消宝石，配合 --mode duel：从 bomb、
firework 和 magnet 中选两个
（默认：轮流使用每种搭配）。</translation>
    </message>
    <message>
        <source>--mode duel needs --bots, such as --bots strong,best.</source>
        <translation>--mode duel 需要 --bots，如 --bots strong,best。</translation>
    </message>
    <message>
        <source>--bots must name two bots.</source>
        <translation>--bots 必须指定两个机器人。</translation>
    </message>
    <message>
        <source>--boosters must name two boosters.</source>
        <translation>--boosters 必须指定两个道具。</translation>
    </message>
    <message>
        <source>Playing…</source>
        <translation>正在对局…</translation>
    </message>
    <message>
        <source>Won by the starter: %1</source>
        <translation>先手获胜：%1</translation>
    </message>
    <message>
        <source>--colours needs --mode classic.</source>
        <translation>--colours 需要 --mode classic。</translation>
    </message>
    <message>
        <source>Recording…</source>
        <translation>正在录制…</translation>
    </message>
    <message>
        <source>--%1 needs --mode duel.</source>
        <translation>--%1 需要 --mode duel。</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>步数：%1</translation>
    </message>
    <message>
        <source>Mean score: %1</source>
        <translation>平均分：%1</translation>
    </message>
    <message>
        <source>Gems a move: %1</source>
        <translation>每步消除宝石数：%1</translation>
    </message>
    <message>
        <source>Moves a second: %1</source>
        <translation>每秒步数：%1</translation>
    </message>
    <message>
        <source>It is a Gems board, not a Snake arena.</source>
        <translation>这是消宝石关卡，不是贪吃蛇场地。</translation>
    </message>
    <message>
        <source>--size must be like 20x20, with sides from %1 to %2, not “%3”.</source>
        <translation>--size 的格式应如 20x20，边长在 %1 到 %2 之间，不能是“%3”。</translation>
    </message>
    <message>
        <source>Won: %1</source>
        <translation>获胜：%1</translation>
    </message>
    <message>
        <source>Mean steps: %1</source>
        <translation>平均步数：%1</translation>
    </message>
    <message>
        <source>The game is too long for a replay.</source>
        <translation>这一局太长，存不成回放。</translation>
    </message>
    <message numerus="yes">
        <source>The arena has no room for %n snake(s).</source>
        <translation>
            <numerusform>场地容不下 %n 条蛇。</numerusform>
        </translation>
    </message>
    <message>
        <source>--bots must name from 2 to %1 bots.</source>
        <translation>--bots 必须指定 2 到 %1 个机器人。</translation>
    </message>
    <message>
        <source>With --mode daily, --seed must be a day, such as 20270131.</source>
        <translation>使用 --mode daily 时，--seed 必须是日期，如 20270131。</translation>
    </message>
    <message>
        <source>Targets: bronze %1, silver %2, gold %3</source>
        <translation>目标：铜牌 %1，银牌 %2，金牌 %3</translation>
    </message>
    <message>
        <source>--bots needs --mode versus.</source>
        <translation>--bots 需要 --mode versus。</translation>
    </message>
    <message>
        <source>A Gems board of %1×%2.</source>
        <translation>%1×%2 的消宝石关卡。</translation>
    </message>
    <message numerus="yes">
        <source>A Snake arena of %1×%2 with %n start(s).</source>
        <translation>
            <numerusform>%1×%2 的贪吃蛇场地，有 %n 个起点。</numerusform>
        </translation>
    </message>
    <message>
        <source>It is playable.</source>
        <translation>可以玩。</translation>
    </message>
    <message>
        <source>It is not playable.</source>
        <translation>不能玩。</translation>
    </message>
    <message>
        <source>Say whether boards can be played, and what is wrong with them.</source>
        <translation>检查关卡能不能玩，以及有什么问题。</translation>
    </message>
    <message>
        <source>It reads these files: %1</source>
        <translation>可读取这些文件：%1</translation>
    </message>
    <message>
        <source>The exit status is 1 if a board cannot be started or its goal is plainly out
of reach.</source>
        <translation>如果有关卡无法开始，或目标明显无法完成，退出状态为 1。</translation>
    </message>
    <message>
        <source>The output could not be written: %1.</source>
        <translation>无法写入输出：%1。</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>已保存。</translation>
    </message>
    <message>
        <source>OUT is %1 if IN is one of these: %2</source>
        <translation>IN 为 %2 之一时，OUT 为 %1</translation>
    </message>
    <message>
        <source>IN may also be a pack, or a message with the text or the code of any of these.</source>
        <translation>IN 也可以是关卡包，或含有以上任一种的文本或分享码的消息。</translation>
    </message>
    <message>
        <source>Save a board in Serpentine&apos;s own format.</source>
        <translation>以 Serpentine 自己的格式保存关卡。</translation>
    </message>
    <message>
        <source>This pack has no boards.</source>
        <translation>这个关卡包里没有关卡。</translation>
    </message>
    <message>
        <source>Generating…</source>
        <translation>正在生成…</translation>
    </message>
    <message>
        <source>Puzzle %1-%2</source>
        <translation>谜题 %1-%2</translation>
    </message>
    <message numerus="yes">
        <source>Saved a puzzle of %n move(s).</source>
        <translation>
            <numerusform>已保存一道 %n 步的谜题。</numerusform>
        </translation>
    </message>
    <message>
        <source>Make a Gems puzzle whose shortest solution has a given length.</source>
        <translation>生成一道消宝石谜题，其最短解法为指定步数。</translation>
    </message>
    <message>
        <source>The same length, seed and rules always give the same puzzle.</source>
        <translation>步数、种子和规则相同时，生成的谜题总是相同。</translation>
    </message>
    <message>
        <source>The length, from %1 to %2.</source>
        <translation>步数，从 %1 到 %2。</translation>
    </message>
    <message>
        <source>Any whole number from 0.</source>
        <translation>从 0 起的任意整数。</translation>
    </message>
    <message>
        <source>The version of the rules (default: the newest).</source>
        <translation>规则的版本（默认：最新）。</translation>
    </message>
    <message>
        <source>It is the file that is being read. Name another.</source>
        <translation>这正是要读取的文件。请另指定一个。</translation>
    </message>
    <message>
        <source>Replace a file that is there already.</source>
        <translation>替换已存在的文件。</translation>
    </message>
    <message>
        <source>An argument is missing.</source>
        <translation>缺少一个参数。</translation>
    </message>
    <message>
        <source>The argument “%1” was not expected.</source>
        <translation>多余的参数“%1”。</translation>
    </message>
    <message>
        <source>Name at least one file.</source>
        <translation>请至少指定一个文件。</translation>
    </message>
    <message>
        <source>--%1 must be a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 必须是 %2 到 %3 的整数，不能是“%4”。</translation>
    </message>
    <message>
        <source>This file is there already. Add --force to replace it.</source>
        <translation>此文件已存在。加上 --force 可替换它。</translation>
    </message>
    <message>
        <source>--%1 cannot be used with “%2”.</source>
        <translation>--%1 不能与“%2”一起使用。</translation>
    </message>
    <message>
        <source>%1 See “%2”.</source>
        <translation>%1请参阅“%2”。</translation>
    </message>
    <message>
        <source>--%1 is required.</source>
        <translation>必须指定 --%1。</translation>
    </message>
    <message>
        <source>--%1 cannot be “%2”. The choices are: %3.</source>
        <translation>--%1 不能是“%2”。可选的值有：%3。</translation>
    </message>
    <message>
        <source>Print one JSON object a line.</source>
        <translation>每行输出一个 JSON 对象。</translation>
    </message>
    <message>
        <source>Use this language: %1.</source>
        <translation>使用这种语言：%1。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>Commands, each with its own --help:</source>
        <translation>命令（各有自己的 --help）：</translation>
    </message>
    <message>
        <source>Serpentine&apos;s boards, replays and scores, without a window.</source>
        <translation>无需窗口，处理 Serpentine 的关卡、回放和成绩。</translation>
    </message>
    <message>
        <source>Exit status: 0 for yes, 1 for no, 2 for a wrong call or a file that cannot be
read or written.</source>
        <translation>退出状态：0 表示是，1 表示否，2 表示调用有误或文件无法读写。</translation>
    </message>
    <message>
        <source>Name a command.</source>
        <translation>请指定一个命令。</translation>
    </message>
    <message>
        <source>There is no command “%1”. See “%2”.</source>
        <translation>没有“%1”命令。请参阅“%2”。</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>用法：%1</translation>
    </message>
    <message>
        <source>--%1 is longer than the limit of %2 characters.</source>
        <translation>--%1 超过了 %2 个字符的上限。</translation>
    </message>
    <message numerus="yes">
        <source>Saved a pack of %n board(s).</source>
        <translation>
            <numerusform>已保存含 %n 个关卡的关卡包。</numerusform>
        </translation>
    </message>
    <message>
        <source>Put boards of either game into one pack, in order.</source>
        <translation>把任一游戏的关卡按顺序装进一个关卡包。</translation>
    </message>
    <message>
        <source>A FILE may be a pack too. To add boards to a pack, name it as OUT and as a FILE.</source>
        <translation>FILE 也可以是关卡包。要向关卡包添加关卡，请把它同时指定为 OUT 和 FILE。</translation>
    </message>
    <message>
        <source>The pack&apos;s title (default: the name of OUT).</source>
        <translation>关卡包的标题（默认：OUT 的名称）。</translation>
    </message>
    <message>
        <source>Who made it.</source>
        <translation>作者。</translation>
    </message>
    <message>
        <source>What the player reads first.</source>
        <translation>玩家最先读到的话。</translation>
    </message>
    <message>
        <source>What the player reads after the last board.</source>
        <translation>玩家在最后一关之后读到的话。</translation>
    </message>
    <message>
        <source>The place behind the boards, such as harbour.</source>
        <translation>关卡的背景，如 harbour。</translation>
    </message>
    <message>
        <source>Open each board only when the one before is won.</source>
        <translation>通过前一关后才解锁下一关。</translation>
    </message>
    <message>
        <source>%1 %2 of %3, %4 s</source>
        <extracomment>A task such as &quot;Solving…&quot;, how much of it is done, and the seconds so far.</extracomment>
        <translation>%1 %2 / %3，%4 秒</translation>
    </message>
    <message>
        <source>%1 %2 s</source>
        <translation>%1 %2 秒</translation>
    </message>
    <message>
        <source>It is not a Gems puzzle: its goal must be to clear the board.</source>
        <translation>这不是消宝石谜题：目标必须是清空棋盘。</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>No recolouring was found that makes it solvable.</source>
        <translation>没找到能让它有解的换色方法。</translation>
    </message>
    <message>
        <source>It was solvable already.</source>
        <translation>它本来就有解。</translation>
    </message>
    <message numerus="yes">
        <source>It is solvable with %n gem(s) recoloured: %1</source>
        <translation>
            <numerusform>给 %n 颗宝石换色后就有解：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Colour the ? cells of a shape to make a Gems puzzle.</source>
        <translation>给形状中的 ? 格子上色，做成消宝石谜题。</translation>
    </message>
    <message>
        <source>Every other cell stays as it is. The exit status is 1, and nothing is written,
if no puzzle is found.</source>
        <translation>其他格子保持不变。如果找不到谜题，退出状态为 1，且不写入任何内容。</translation>
    </message>
    <message>
        <source>The length of the shortest solution.</source>
        <translation>最短解法的步数。</translation>
    </message>
    <message>
        <source>easy, medium or hard. With this, --moves may be left out.</source>
        <translation>easy、medium 或 hard。
指定此项后可省略 --moves。</translation>
    </message>
    <message>
        <source>Another seed gives another puzzle (default: 1).</source>
        <translation>不同的种子生成不同的谜题（默认：1）。</translation>
    </message>
    <message>
        <source>Recolour a few gems to make an impossible puzzle solvable.</source>
        <translation>给少量宝石换色，让无解的谜题有解。</translation>
    </message>
    <message>
        <source>The exit status is 1, and nothing is written, if no way is found.</source>
        <translation>如果找不到办法，退出状态为 1，且不写入任何内容。</translation>
    </message>
    <message>
        <source>Not rated: it is not a Gems board that refills and has a goal.</source>
        <translation>未评估：这不是会补充宝石且有目标的消宝石关卡。</translation>
    </message>
    <message>
        <source>Games won: %L1% at random, %L2% by the one-move bot, %L3% by the strong bot.</source>
        <translation>胜率：随机走 %L1%，单步机器人 %L2%，强力机器人 %L3%。</translation>
    </message>
    <message>
        <source>Not rated: it cannot be played.</source>
        <translation>未评估：它不能玩。</translation>
    </message>
    <message>
        <source>Rounds won against each other: easy %L1%, medium %L2%, hard %L3%, expert %L4%.</source>
        <translation>互相对战的每轮胜率：easy %L1%，medium %L2%，hard %L3%，expert %L4%。</translation>
    </message>
    <message>
        <source>Games won on one life: easy %L1%, medium %L2%, hard %L3%, expert %L4%.</source>
        <translation>一条命的胜率：easy %L1%，medium %L2%，hard %L3%，expert %L4%。</translation>
    </message>
    <message>
        <source>Say how often each bot wins boards.</source>
        <translation>报告各机器人在关卡中的胜率。</translation>
    </message>
    <message>
        <source>A Gems board that refills and has a goal is played by the random, the one-move
and the strong bot. An arena is played by the four Snake bots: each alone if it
has a goal, and otherwise against each other. All cores are used.</source>
        <translation>会补充宝石且有目标的消宝石关卡，由随机、单步和强力机器人来玩。场地由四个
贪吃蛇机器人来玩：有目标时各自单独玩，否则互相对战。会使用所有处理器核心。</translation>
    </message>
    <message>
        <source>How many games each bot plays (default: 100).</source>
        <translation>每个机器人玩的局数（默认：100）。</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>用过帮助</translation>
    </message>
    <message>
        <source>There are no games to list.</source>
        <translation>没有可列出的对局。</translation>
    </message>
    <message>
        <source>Games: %L1. Stars: %L2. Badges: %L3. Streak: %L4.</source>
        <translation>对局：%L1。星星：%L2。徽章：%L3。连续打卡：%L4。</translation>
    </message>
    <message>
        <source>There are no players to list.</source>
        <translation>没有可列出的玩家。</translation>
    </message>
    <message>
        <source>--separator takes one character, such as “;”, or the word “tab”.</source>
        <translation>--separator 接受单个字符（如“;”）或单词“tab”。</translation>
    </message>
    <message numerus="yes">
        <source>This would delete %Ln game(s). Add --yes to go ahead.</source>
        <translation>
            <numerusform>这将删除 %Ln 局游戏。加上 --yes 以继续。</numerusform>
        </translation>
    </message>
    <message>
        <source>Stars and badges would go too.</source>
        <translation>星星和徽章也会删除。</translation>
    </message>
    <message>
        <source>Stars and badges would stay.</source>
        <translation>星星和徽章会保留。</translation>
    </message>
    <message numerus="yes">
        <source>Deleted %Ln game(s).</source>
        <translation>
            <numerusform>已删除 %Ln 局游戏。</numerusform>
        </translation>
    </message>
    <message>
        <source>All that has been deleted would be gone for good. Add --yes to go ahead.</source>
        <translation>所有已删内容都将彻底清除。加上 --yes 以继续。</translation>
    </message>
    <message>
        <source>All that was deleted is gone for good.</source>
        <translation>已删内容都已彻底清除。</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>处理中…</translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln game(s).</source>
        <translation>
            <numerusform>已导出 %Ln 局游戏。</numerusform>
        </translation>
    </message>
    <message>
        <source>Name one of these actions: %1.</source>
        <translation>请指定以下操作之一：%1。</translation>
    </message>
    <message>
        <source>List, export, back up, restore or reset the score history.</source>
        <translation>列出、导出、备份、恢复或清空成绩记录。</translation>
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
  list          列出对局，最新的在前。
  players       列出玩家及其进度。
  export FILE   把对局导出为 CSV。
  backup FILE   保存对局、玩家、进度、“我的关卡”和设置。
  restore FILE  从备份中补上缺少的内容。
  reset --yes   删除对局。
  undo          找回上次删除的内容。
  purge --yes   彻底清除已删内容。</translation>
    </message>
    <message>
        <source>Use the history in this folder.</source>
        <translation>使用此文件夹中的记录。</translation>
    </message>
    <message>
        <source>Only this game: gems or snake.</source>
        <translation>仅限此游戏：gems 或 snake。</translation>
    </message>
    <message>
        <source>Only this mode.</source>
        <translation>仅限此模式。</translation>
    </message>
    <message>
        <source>Only this player.</source>
        <translation>仅限此玩家。</translation>
    </message>
    <message>
        <source>Export with this between the fields, in place of a comma.</source>
        <translation>导出时用它代替逗号分隔字段。</translation>
    </message>
    <message>
        <source>Reset stars and badges too.</source>
        <translation>同时清空星星和徽章。</translation>
    </message>
    <message>
        <source>Confirm a reset or a purge.</source>
        <translation>确认执行 reset 或 purge。</translation>
    </message>
    <message>
        <source>Pictures are drawn by the program “serpentine”, which is not in the same folder.</source>
        <translation>图片由“serpentine”程序绘制，但它不在同一个文件夹中。</translation>
    </message>
    <message>
        <source>The name of the picture must end in “.png”.</source>
        <translation>图片的名称必须以“.png”结尾。</translation>
    </message>
    <message>
        <source>Print a board, a pack or a replay as one line, for a chat.</source>
        <translation>把关卡、关卡包或回放输出为一行，方便发到聊天里。</translation>
    </message>
    <message>
        <source>Every command finds the code again in a message or in the picture.</source>
        <translation>所有命令都能从消息或图片中重新找出分享码。</translation>
    </message>
    <message>
        <source>Also save a PNG picture that carries it.</source>
        <translation>同时保存一张带有分享码的 PNG 图片。</translation>
    </message>
    <message>
        <source>--seconds must be a number above 0 and up to %1, not “%2”.</source>
        <translation>--seconds 必须是大于 0 且不超过 %1 的数，不能是“%2”。</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>正在求解…</translation>
    </message>
    <message>
        <source>Impossible: no sequence of moves solves it.</source>
        <translation>无解：任何走法都解不开它。</translation>
    </message>
    <message>
        <source>Unknown: the time or the memory ran out first.</source>
        <translation>未知：时间或内存先用完了。</translation>
    </message>
    <message numerus="yes">
        <source>Solved in %n move(s), the fewest possible: %1</source>
        <translation>
            <numerusform>%n 步解开，已是最少步数：%1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Solved in %n move(s), not proved to be the fewest: %1</source>
        <translation>
            <numerusform>%n 步解开，未证明是最少步数：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Unknown: it is not a puzzle, as it refills or has another goal.</source>
        <translation>未知：它会补充宝石或另有目标，所以不是谜题。</translation>
    </message>
    <message>
        <source>It is a Snake arena. Only Gems puzzles are solved.</source>
        <translation>这是贪吃蛇场地。只能求解消宝石谜题。</translation>
    </message>
    <message>
        <source>Find the fewest moves that empty Gems puzzles.</source>
        <translation>找出清空消宝石谜题的最少步数。</translation>
    </message>
    <message>
        <source>Cells are named as in a spreadsheet, with a1 at the top left. The exit status
is 1 if a puzzle is impossible or was not solved in time.</source>
        <translation>格子的命名方式与电子表格相同，左上角是 a1。如果有谜题无解或未能按时解出，
退出状态为 1。</translation>
    </message>
    <message>
        <source>The time allowed for each board (default: 60).</source>
        <translation>每个关卡的时限（默认：60）。</translation>
    </message>
    <message>
        <source>Bringing the history up to date…</source>
        <translation>正在更新记录…</translation>
    </message>
    <message>
        <source>There is no score history here.</source>
        <translation>这里没有成绩记录。</translation>
    </message>
    <message>
        <source>To bring back its games, restore %1.</source>
        <translation>要找回其中的对局，请恢复 %1。</translation>
    </message>
    <message>
        <source>No match of this game can be played on it.</source>
        <translation>无法在它上面进行这款游戏的比赛。</translation>
    </message>
    <message>
        <source>Listening on UDP port %1. Send your friends this invite:</source>
        <translation>正在监听 UDP 端口 %1。把这个邀请码发给朋友：</translation>
    </message>
    <message>
        <source>%1 has joined.</source>
        <translation>%1加入了。</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1离开了。</translation>
    </message>
    <message>
        <source>Host matches for players on other computers.</source>
        <translation>为其他电脑上的玩家主持比赛。</translation>
    </message>
    <message>
        <source>It prints an invite, and runs until Ctrl+C. The first to join chooses what is
played, and starts each match unless --players is given.</source>
        <translation>它会输出邀请码，并一直运行到按下 Ctrl+C。最先加入的人决定玩什么；
除非指定了 --players，每场比赛也由此人开始。</translation>
    </message>
    <message>
        <source>snake or gems.</source>
        <translation>snake 或 gems。</translation>
    </message>
    <message>
        <source>Listen on this UDP port; 0 for any.</source>
        <translation>监听此 UDP 端口；0 表示任意端口。</translation>
    </message>
    <message>
        <source>Listen only on this address of the computer.</source>
        <translation>只监听本机的这个地址。</translation>
    </message>
    <message>
        <source>Put this public address in the invite.</source>
        <translation>把这个公网地址写入邀请码。</translation>
    </message>
    <message>
        <source>Start once so many have joined.</source>
        <translation>加入的人达到此数量后开始。</translation>
    </message>
    <message>
        <source>Play on this board.</source>
        <translation>使用此关卡。</translation>
    </message>
    <message>
        <source>Snake: the best of so many rounds.</source>
        <translation>贪吃蛇：几轮定胜负。</translation>
    </message>
    <message>
        <source>Snake: slow, normal or fast.</source>
        <translation>贪吃蛇：slow、normal 或 fast。</translation>
    </message>
    <message>
        <source>Snake: add so many bots.</source>
        <translation>贪吃蛇：添加的机器人数量。</translation>
    </message>
    <message>
        <source>Of the bots: easy, medium, hard or expert.</source>
        <translation>机器人水平：easy、medium、hard 或 expert。</translation>
    </message>
    <message>
        <source>End after so many matches.</source>
        <translation>比完这么多场后结束。</translation>
    </message>
    <message>
        <source>Save each match as a replay.</source>
        <translation>把每场比赛保存为回放。</translation>
    </message>
    <message>
        <source>Stopped before a match began.</source>
        <translation>比赛还没开始就已停止。</translation>
    </message>
    <message>
        <source>Turns: %1. Late: %2.</source>
        <extracomment>How often the bot steered or moved, and how often that came too late.</extracomment>
        <translation>操作次数：%1。延迟次数：%2。</translation>
    </message>
    <message>
        <source>Let a bot play one match on another computer.</source>
        <translation>让机器人加入另一台电脑上的一场比赛。</translation>
    </message>
    <message>
        <source>The bot sees only what a person would. The status is 1 if the match was stopped,
and 2 if the bot got no seat.</source>
        <translation>机器人只能看到真人能看到的内容。比赛被中止时，退出状态为 1；
机器人没有座位时为 2。</translation>
    </message>
    <message>
        <source>For Snake: easy, medium, hard or expert. For Gems: random, best, strong or a rival of the ladder.</source>
        <translation>贪吃蛇：easy、medium、hard 或 expert。
消宝石：random、best、strong
或对决中的某个对手。</translation>
    </message>
    <message>
        <source>Call this address, and not the invite&apos;s.</source>
        <translation>连接此地址，而不是邀请码中的地址。</translation>
    </message>
    <message>
        <source>Save the match as a replay.</source>
        <translation>把比赛保存为回放。</translation>
    </message>
    <message>
        <source>Its folder is missing, or cannot be written to.</source>
        <translation>它所在的文件夹不存在或无法写入。</translation>
    </message>
    <message>
        <source>The match is over. Scores: %1. Digest: %2.</source>
        <translation>比赛结束。分数：%1。摘要：%2。</translation>
    </message>
    <message>
        <source>The match was stopped. Scores: %1. Digest: %2.</source>
        <translation>比赛已中止。分数：%1。摘要：%2。</translation>
    </message>
    <message>
        <source>Valid, with a score of %1.</source>
        <translation>有效，分数为 %1。</translation>
    </message>
    <message>
        <source>Not valid. %1</source>
        <translation>无效。%1</translation>
    </message>
    <message>
        <source>Not valid. It claims a score of %1, but its inputs give %2.</source>
        <translation>无效。它声称得了 %1 分，但按输入算出的是 %2 分。</translation>
    </message>
    <message>
        <source>Not valid. Its inputs do not match its checksum.</source>
        <translation>无效。它的输入与校验和不符。</translation>
    </message>
    <message>
        <source>Play replays again and compare the scores that they claim.</source>
        <translation>重新运行回放，核对它们声称的分数。</translation>
    </message>
    <message>
        <source>A FILE may also be a result: its code, its message or its picture.</source>
        <translation>FILE 也可以是一份成绩：它的分享码、消息或图片。</translation>
    </message>
    <message>
        <source>The exit status is 1 if a replay is not valid.</source>
        <translation>如果有回放无效，退出状态为 1。</translation>
    </message>
</context>
<context>
    <name>Desktop</name>
    <message>
        <source>English</source>
        <extracomment>The name of your language in your language, for the list in Settings.</extracomment>
        <translation>简体中文</translation>
    </message>
    <message>
        <source>NSIS: English</source>
        <translation>NSIS: SimpChinese</translation>
    </message>
    <message>
        <source>Gems and Snake</source>
        <translation>消宝石和贪吃蛇</translation>
    </message>
    <message>
        <source>Match gems, steer a snake and design your own boards</source>
        <translation>消除宝石，玩贪吃蛇，还能设计自己的关卡</translation>
    </message>
    <message>
        <source>match three;jewels;puzzle;snake;worm;editor;</source>
        <translation>三消;消除;宝石;益智;谜题;贪吃蛇;贪食蛇;编辑器;</translation>
    </message>
    <message>
        <source>Play Gems</source>
        <translation>玩消宝石</translation>
    </message>
    <message>
        <source>Play Snake</source>
        <translation>玩贪吃蛇</translation>
    </message>
    <message>
        <source>Design a Board</source>
        <translation>设计关卡</translation>
    </message>
    <message>
        <source>Two games in one window. Gems is match three: on a journey of 72 boards, against the clock, at your own pace or as puzzles. Snake has a campaign of arenas, and matches between friends and bots.</source>
        <translation>一个窗口，两款游戏。消宝石是三消游戏：可以踏上 72 关的旅程，可以和时间赛跑，可以慢慢玩，还可以解谜题。贪吃蛇可以一路闯关，也可以和朋友、机器人同场比赛。</translation>
    </message>
    <message>
        <source>The editor makes boards for both games, and solves your puzzle while you draw it. Every game is kept in a history, from which it can be watched again.</source>
        <translation>编辑器能为两款游戏制作关卡，你一边画谜题，它一边帮你求解。每一局都会存入历史记录，随时可以回看。</translation>
    </message>
    <message>
        <source>Serpentine Gems board</source>
        <translation>Serpentine 消宝石关卡</translation>
    </message>
    <message>
        <source>Serpentine Snake arena</source>
        <translation>Serpentine 贪吃蛇场地</translation>
    </message>
    <message>
        <source>Serpentine pack of boards</source>
        <translation>Serpentine 关卡包</translation>
    </message>
    <message>
        <source>Serpentine replay</source>
        <translation>Serpentine 回放</translation>
    </message>
    <message>
        <source>Serpentine is running. Close it, and try again.</source>
        <translation>Serpentine 正在运行。请先关闭，然后再试。</translation>
    </message>
    <message>
        <source>Serpentine will be removed. Your scores, boards and settings will stay.</source>
        <translation>即将卸载 Serpentine。你的成绩、关卡和设置都会保留。</translation>
    </message>
</context>
<context>
    <name>DrawingTool</name>
    <message>
        <source>Place %1</source>
        <extracomment>What Undo takes back. %1 is a piece, such as &quot;Portal&quot;.</extracomment>
        <translation>放置%1</translation>
    </message>
    <message>
        <source>Draw</source>
        <extracomment>What Undo takes back: drawing.</extracomment>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Draw Rectangle</source>
        <translation>绘制矩形</translation>
    </message>
</context>
<context>
    <name>DuelReport</name>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>访客</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %Ln point(s).</source>
        <translation>
            <numerusform>%1有 %Ln 分。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) left.</source>
        <translation>
            <numerusform>还剩 %n 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %L2 of %L3 blue gems.</source>
        <extracomment>%1 is a booster, which blue gems charge.</extracomment>
        <translation>%1：蓝色宝石 %L2 / %L3。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>%1&apos;s turn</source>
        <translation>轮到%1了</translation>
    </message>
    <message>
        <source>Your booster is ready! It costs no move.</source>
        <translation>道具准备好了！使用不花步数。</translation>
    </message>
    <message numerus="yes">
        <source>Your last turn! You need %Ln more point(s) to lead.</source>
        <translation>
            <numerusform>你的最后一回合！再得 %Ln 分就能领先。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your last turn, and you are in the lead!</source>
        <translation>你的最后一回合，你正领先！</translation>
    </message>
    <message>
        <source>A line of four wins an extra move. Blue gems charge your booster.</source>
        <translation>四连可以多走一步。蓝色宝石能给道具充能。</translation>
    </message>
    <message>
        <source>Your turn!</source>
        <translation>轮到你了！</translation>
    </message>
    <message>
        <source>Last round!</source>
        <translation>最后一轮！</translation>
    </message>
    <message>
        <source>%1 used a booster: %2.</source>
        <translation>%1用了道具：%2。</translation>
    </message>
    <message>
        <source>%1 swapped %2 with %3.</source>
        <extracomment>%1 is a player; %2 and %3 are squares, such as b3.</extracomment>
        <translation>%1交换了 %2 和 %3。</translation>
    </message>
    <message>
        <source>The gems have been mixed.</source>
        <translation>宝石已重新排列。</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1赢了！</translation>
    </message>
    <message>
        <source>No move was left on this board.</source>
        <translation>棋盘上已经无步可走了。</translation>
    </message>
</context>
<context>
    <name>DuelTogether</name>
    <message>
        <source>Bot</source>
        <translation>机器人</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>对阵%1</translation>
    </message>
</context>
<context>
    <name>EditorHelp</name>
    <message>
        <source>Editor</source>
        <translation>编辑器</translation>
    </message>
    <message>
        <source>Draw a shape</source>
        <translation>画个形状</translation>
    </message>
    <message>
        <source>Choose a piece, or press its number, and draw with the mouse or with the arrows and Space. H and V mirror what you draw. F5 plays the board.</source>
        <translation>选一个物件，或按它的数字键，再用鼠标或方向键加空格键来画。H 和 V 可以镜像绘制。按 F5 试玩。</translation>
    </message>
    <message>
        <source>Fill it</source>
        <translation>填上颜色</translation>
    </message>
    <message>
        <source>Fill Puzzle (F6) colours the ? squares to make an easy, a medium or a hard puzzle in the form that you drew. Without ? squares it colours every gem.</source>
        <translation>“谜题填色”（F6）会给 ? 格子上色，按你画的形状做出简单、中等或困难的谜题。没有 ? 格子时，就给所有宝石上色。</translation>
    </message>
    <message>
        <source>Repair it</source>
        <translation>修一修</translation>
    </message>
    <message>
        <source>When the check says Impossible, Repair Puzzle (F7) recolours as few gems as it can. You see all help before it is applied, and one undo takes it back.</source>
        <translation>检查结果是“无法过关”时，“修复谜题”（F7）会给尽量少的宝石换色。所有改动都会先给你看，撤销一次就能还原。</translation>
    </message>
    <message>
        <source>Balance a goal</source>
        <translation>调好难度</translation>
    </message>
    <message>
        <source>The check says how hard a board is. If it has a goal, Balance (F8) suggests a limit and star marks for easy, medium or hard.</source>
        <translation>“检查”会告诉你关卡有多难。如果关卡有目标，“调整难度”（F8）会按简单、中等或困难，建议步数上限和星级标准。</translation>
    </message>
    <message>
        <source>Arenas</source>
        <translation>场地</translation>
    </message>
    <message>
        <source>Drag with the fruit to draw a heart or a name. Click a start to turn it. A portal takes a click for each end. With a mirror on, starts and portals get their images too, which keeps Versus fair.</source>
        <translation>选中水果后拖动，可以画出爱心或名字。点击起点能让它转向。传送门的两端各点一下。开启镜像后，起点和传送门也会对称放置，让乱斗更公平。</translation>
    </message>
    <message>
        <source>Several boards</source>
        <translation>多个关卡</translation>
    </message>
    <message>
        <source>Each board that you open gets a tab. Ctrl+Tab goes to the next, and Ctrl+W closes one. Squares can be copied from one to another.</source>
        <translation>打开的每个关卡都有一个标签页。Ctrl+Tab 切到下一个，Ctrl+W 关闭一个。格子可以在关卡之间复制。</translation>
    </message>
    <message>
        <source>Send a present</source>
        <translation>送份礼物</translation>
    </message>
    <message>
        <source>Give your board a greeting and a closing message, and press Share. Your friend copies the whole message and presses Ctrl+V on Home, or drops the picture on the window.</source>
        <translation>给关卡写上开场白和结束语，再点“分享”。朋友复制整条消息后在主页按 Ctrl+V，或把图片拖进窗口就能玩。</translation>
    </message>
    <message>
        <source>My Boards and packs</source>
        <translation>我的关卡和关卡包</translation>
    </message>
    <message>
        <source>Drag one board onto another, or press Ctrl+P, to move them into a pack. Open a pack with F4 to order its boards, edit them, or write its greeting. The More button has the rest.</source>
        <translation>把一个关卡拖到另一个上，或按 Ctrl+P，就能装成关卡包。按 F4 打开关卡包，可以给关卡排序、编辑关卡或写开场白。其他功能都在“更多”里。</translation>
    </message>
</context>
<context>
    <name>Emotes</name>
    <message>
        <source>Hello!</source>
        <translation>你好！</translation>
    </message>
    <message>
        <source>Good luck!</source>
        <translation>祝你好运！</translation>
    </message>
    <message>
        <source>Nice one!</source>
        <translation>漂亮！</translation>
    </message>
    <message>
        <source>Oops!</source>
        <translation>哎呀！</translation>
    </message>
    <message>
        <source>Ha ha!</source>
        <translation>哈哈！</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>玩得真棒！</translation>
    </message>
    <message>
        <source>Say</source>
        <extracomment>A button that opens a list of short cheers.</extracomment>
        <translation>喊话</translation>
    </message>
</context>
<context>
    <name>FaultMessages</name>
    <message>
        <source>There is nothing in it.</source>
        <translation>里面是空的。</translation>
    </message>
    <message>
        <source>It is not in the expected format, “%1”.</source>
        <translation>不是所需的“%1”格式。</translation>
    </message>
    <message>
        <source>It needs a newer Serpentine: it has version %1, and this program reads up to version %2.</source>
        <translation>需要更高版本的 Serpentine：它的格式版本是 %1，而本程序最高只能读取版本 %2。</translation>
    </message>
    <message>
        <source>“%1” is not understood here.</source>
        <translation>这里无法识别“%1”。</translation>
    </message>
    <message>
        <source>There is no setting called “%1”.</source>
        <translation>没有名为“%1”的设置。</translation>
    </message>
    <message>
        <source>There is no setting called “%1”. Did you mean “%2”?</source>
        <translation>没有名为“%1”的设置。你是指“%2”吗？</translation>
    </message>
    <message>
        <source>“%1” is given twice.</source>
        <translation>“%1”出现了两次。</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>缺少“%1”。</translation>
    </message>
    <message>
        <source>“%1” must be a whole number in plain digits, not “%2”.</source>
        <translation>“%1”必须是只用数字写的整数，不能是“%2”。</translation>
    </message>
    <message>
        <source>“%1” is %2, but must be from %3 to %4.</source>
        <translation>“%1”现在是 %2，但必须在 %3 到 %4 之间。</translation>
    </message>
    <message>
        <source>“%1” cannot be “%2”. The choices are: %3.</source>
        <translation>“%1”不能是“%2”。可选的值有：%3。</translation>
    </message>
    <message>
        <source>“%2” is not a valid value for “%1”. An example of one is “%3”.</source>
        <translation>“%2”不是“%1”的有效值。有效的例子：“%3”。</translation>
    </message>
    <message>
        <source>“%1” is longer than the limit of %2 characters.</source>
        <translation>“%1”超过了 %2 个字符的上限。</translation>
    </message>
    <message>
        <source>The symbol “%1” at %2 is not known.</source>
        <translation>无法识别 %2 处的符号“%1”。</translation>
    </message>
    <message>
        <source>This row has a width of %1, but the first row has a width of %2.</source>
        <translation>这一行的宽度是 %1，但第一行的宽度是 %2。</translation>
    </message>
    <message>
        <source>The board is %1×%2, but each side must be from %3 to %4 cells.</source>
        <translation>关卡大小是 %1×%2，但每边必须是 %3 到 %4 格。</translation>
    </message>
    <message>
        <source>The cell %1 is outside the board.</source>
        <translation>格子 %1 在关卡范围之外。</translation>
    </message>
    <message>
        <source>The cell %1 already holds something else.</source>
        <translation>格子 %1 里已经有别的东西了。</translation>
    </message>
    <message>
        <source>“%1” goes over the limit of %2.</source>
        <translation>“%1”超过了上限 %2。</translation>
    </message>
    <message>
        <source>It is cut short at byte %1.</source>
        <translation>内容在第 %1 字节处中断了。</translation>
    </message>
    <message>
        <source>It is damaged at byte %1: the value %2 does not belong there.</source>
        <translation>第 %1 字节处已损坏：那里不该出现值 %2。</translation>
    </message>
    <message>
        <source>This board cannot be played as it is.</source>
        <translation>这个关卡现在还不能玩。</translation>
    </message>
    <message>
        <source>The rules do not allow the input “%1” at tick %2.</source>
        <translation>规则不允许在第 %2 帧输入“%1”。</translation>
    </message>
    <message>
        <source>The input at tick %1 comes after a later one.</source>
        <translation>第 %1 帧的输入排在了更晚的输入之后。</translation>
    </message>
    <message>
        <source>“%1” at %2 could be one timer or several. Put spaces between the cells of this row.</source>
        <translation>%2 处的“%1”可能是一个定时炸弹，也可能是几个。请用空格隔开这一行的格子。</translation>
    </message>
    <message>
        <source>“%1” at %2 is not possible: only a gem can be chained, a hole has no ice, and ice has at most two layers.</source>
        <translation>%2 处不能是“%1”：只有宝石能加锁链，空洞里不能有冰块，冰块最多两层。</translation>
    </message>
    <message>
        <source>The code has been cut short, or a part of it is missing. If it came in several messages, copy them all at once.</source>
        <translation>分享码被截断了，或少了一部分。如果它分成了几条消息，请一次全部复制。</translation>
    </message>
    <message>
        <source>The parts of the code are in the wrong order, or one of them was changed. Put them in order, or ask for the code again.</source>
        <translation>分享码的各部分顺序不对，或有一部分被改过。请排好顺序，或让对方重发。</translation>
    </message>
    <message>
        <source>The code has been altered or cut on its way. Copy all of it, or ask for it again.</source>
        <translation>分享码在传送时被改动或截断了。请完整复制，或让对方重发。</translation>
    </message>
    <message>
        <source>The code unpacks to more than the limit of %1 MiB.</source>
        <translation>分享码解压后超过了 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>The board has lost its line breaks on its way. Ask for it as a code.</source>
        <translation>关卡在传送时丢失了换行。请让对方改发分享码。</translation>
    </message>
    <message>
        <source>The picture is %1 × %2 squares, but its “size” says %3 × %4. A part of it may not have been copied.</source>
        <translation>图案是 %1 × %2 格，但“size”写的是 %3 × %4。可能有一部分没复制到。</translation>
    </message>
    <message>
        <source>The board was changed on its way. Ask for it as a code. If you changed it yourself, remove the “checksum” line.</source>
        <translation>关卡在传送时被改动了。请让对方改发分享码。如果是你自己改的，请删掉“checksum”那一行。</translation>
    </message>
    <message>
        <source>The number of boards in the pack is %1, but its “count” says %2. A part of it may not have been copied.</source>
        <translation>关卡包里有 %1 个关卡，但“count”写的是 %2。可能有一部分没复制到。</translation>
    </message>
    <message>
        <source>This is a different board from the one on line %1. Copy one at a time.</source>
        <translation>这和第 %1 行的不是同一个关卡。请一次只复制一个。</translation>
    </message>
    <message>
        <source>Combos cannot be off under rules 2 or later, or on a board with a piece or a goal of version 2. Remove this line.</source>
        <translation>使用第 2 版及以后的规则，或关卡含有第 2 版的棋子或目标时，不能关闭组合技。请删掉这一行。</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) had to be padded or cut to a width of %1.</source>
        <translation>
            <numerusform>有 %n 行已补齐或截短到宽度 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n start(s) had to be left out.</source>
        <translation>
            <numerusform>有 %n 个起点只能略去。</numerusform>
        </translation>
    </message>
    <message>
        <source>The level has no start, so one was put at %1.</source>
        <translation>这一关没有起点，所以在 %1 放了一个。</translation>
    </message>
    <message>
        <source>Portal %1 has no exit, so it now leads to a random cell.</source>
        <translation>传送门 %1 没有出口，现已改为通往随机格子。</translation>
    </message>
    <message>
        <source>Portal %1 at %2 could not be linked, so it was left out.</source>
        <translation>%2 处的传送门 %1 无法连接，已略去。</translation>
    </message>
    <message>
        <source>“%1” was cut to %2 characters.</source>
        <translation>“%1”已截短到 %2 个字符。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
</context>
<context>
    <name>FileAccess</name>
    <message>
        <source>It is larger than the limit of %1.</source>
        <translation>大小超过了 %1 的上限。</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>没有这个文件。</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>这是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>It is a device or a pipe. Only ordinary files are read, up to the limit of %1.</source>
        <translation>这是设备或管道。只能读取不超过 %1 的普通文件。</translation>
    </message>
    <message>
        <source>It could not be read: %1.</source>
        <translation>无法读取：%1。</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save the file with the UTF-8 encoding.</source>
        <translation>这不是 UTF-8 文本。请用 UTF-8 编码保存文件。</translation>
    </message>
</context>
<context>
    <name>FileChanges</name>
    <message>
        <source>“%1” has been changed since.</source>
        <translation>“%1”后来被改动过。</translation>
    </message>
    <message>
        <source>There is already something called “%1” there.</source>
        <translation>那里已经有一个“%1”了。</translation>
    </message>
    <message>
        <source>“%1” could not be moved. %2</source>
        <translation>无法移动“%1”。%2</translation>
    </message>
</context>
<context>
    <name>FileNames</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
</context>
<context>
    <name>FileTypes</name>
    <message>
        <source>All files (%1)</source>
        <translation>所有文件 (%1)</translation>
    </message>
    <message>
        <source>Boards (%1)</source>
        <translation>关卡 (%1)</translation>
    </message>
    <message>
        <source>Boards, packs and replays (%1)</source>
        <translation>关卡、关卡包和回放 (%1)</translation>
    </message>
    <message>
        <source>Gems boards (%1)</source>
        <translation>消宝石关卡 (%1)</translation>
    </message>
    <message>
        <source>Snake arenas (%1)</source>
        <translation>贪吃蛇场地 (%1)</translation>
    </message>
</context>
<context>
    <name>FileWriting</name>
    <message>
        <source>It could not be written: %1.</source>
        <translation>无法写入：%1。</translation>
    </message>
    <message>
        <source>Its folder is read-only.</source>
        <translation>它所在的文件夹是只读的。</translation>
    </message>
    <message>
        <source>It is a folder, a device or a pipe, not an ordinary file.</source>
        <translation>这是文件夹、设备或管道，不是普通文件。</translation>
    </message>
    <message>
        <source>It is read-only.</source>
        <translation>它是只读的。</translation>
    </message>
    <message>
        <source>“%1” cannot be read.</source>
        <translation>无法读取“%1”。</translation>
    </message>
</context>
<context>
    <name>Gains</name>
    <message>
        <source>You used a hint.</source>
        <translation>你用了提示。</translation>
    </message>
    <message>
        <source>You undid a move.</source>
        <translation>你撤销过一步。</translation>
    </message>
    <message>
        <source>You used a booster.</source>
        <translation>你用了道具。</translation>
    </message>
    <message>
        <source>This was another day&apos;s Daily.</source>
        <translation>这不是今天的每日一关。</translation>
    </message>
    <message>
        <source>You had seen this game before.</source>
        <translation>你以前见过这一局。</translation>
    </message>
    <message>
        <source>That costs the third star.</source>
        <translation>这一局拿不到第三颗星。</translation>
    </message>
    <message>
        <source>So it sets no record.</source>
        <translation>这一局不计入纪录。</translation>
    </message>
    <message numerus="yes">
        <source>Your streak is now %n day(s)</source>
        <translation>
            <numerusform>你已连续打卡 %n 天</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new badge(s)</source>
        <translation>
            <numerusform>%n 枚新徽章</numerusform>
        </translation>
    </message>
    <message>
        <source>New badge: %1</source>
        <translation>新徽章：%1</translation>
    </message>
    <message>
        <source>A new record, by %1!</source>
        <extracomment>%1 is how many points better it is.</extracomment>
        <translation>新纪录！高出 %1 分！</translation>
    </message>
    <message>
        <source>Your best yet, by %1</source>
        <extracomment>%1 is how many points better it is.</extracomment>
        <translation>个人最佳，提高了 %1 分</translation>
    </message>
    <message>
        <source>%1 short of the record</source>
        <extracomment>%1 is a number of points.</extracomment>
        <translation>离纪录还差 %1 分</translation>
    </message>
    <message>
        <source>New booster: %1</source>
        <translation>新道具：%1</translation>
    </message>
    <message numerus="yes">
        <source>New rewards: %1 and %n more</source>
        <translation>
            <numerusform>新奖励：%1及另外 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>New rewards: %1</source>
        <translation>新奖励：%1</translation>
    </message>
    <message>
        <source>For a badge: %1 (%2 of %3)</source>
        <extracomment>%1 is the task, of which %2 of %3 are done.</extracomment>
        <translation>徽章任务：%1（%2 / %3）</translation>
    </message>
</context>
<context>
    <name>GemsAnalysis</name>
    <message>
        <source>A shape to fill</source>
        <translation>等待填色的形状</translation>
    </message>
    <message>
        <source>Its ? squares have no colours yet. Fill Puzzle chooses them for you.</source>
        <translation>? 格子还没有颜色。“谜题填色”可以帮你选好。</translation>
    </message>
</context>
<context>
    <name>GemsEnding</name>
    <message numerus="yes">
        <source>You lasted %n round(s).</source>
        <translation>
            <numerusform>你坚持了 %n 轮。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You dug %n row(s) deep.</source>
        <translation>
            <numerusform>你挖了 %n 层深。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You made %Ln move(s).</source>
        <translation>
            <numerusform>你走了 %Ln 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>时间到！</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>游戏结束</translation>
    </message>
    <message>
        <source>No moves left</source>
        <translation>无步可走了</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>Good try!</source>
        <translation>再接再厉！</translation>
    </message>
    <message>
        <source>You beat the expert bot!</source>
        <translation>你赢了高手机器人！</translation>
    </message>
    <message>
        <source>You beat the score!</source>
        <translation>你超过了挑战分数！</translation>
    </message>
    <message>
        <source>The score to beat was %1. The expert bot made %2.</source>
        <translation>挑战分数是 %1。高手机器人得了 %2 分。</translation>
    </message>
    <message numerus="yes">
        <source>It took %n move(s).</source>
        <translation>
            <numerusform>用了 %n 步。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win in %n move(s) for another star.</source>
        <translation>
            <numerusform>%n 步内过关，可再得一颗星。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win in %n second(s) for another star.</source>
        <translation>
            <numerusform>%n 秒内过关，可再得一颗星。</numerusform>
        </translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>太棒了！</translation>
    </message>
    <message numerus="yes">
        <source>Cleared in %n move(s).</source>
        <translation>
            <numerusform>用 %n 步清空。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cleared in %n move(s): there is no shorter way.</source>
        <translation>
            <numerusform>用 %n 步清空，这就是最少步数。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cleared in %n move(s). It can be done in %1.</source>
        <translation>
            <numerusform>用 %n 步清空。其实 %1 步就够了。</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>解开了！</translation>
    </message>
</context>
<context>
    <name>GemsKit</name>
    <message>
        <source>There are no ? squares, so every plain gem gets a new colour.</source>
        <translation>没有 ? 格子，所以每颗普通宝石都会换上新颜色。</translation>
    </message>
    <message numerus="yes">
        <source>%1: solvable in %n move(s).</source>
        <extracomment>%1 is Easy, Medium or Hard.</extracomment>
        <translation>
            <numerusform>%1：%n 步可解。</numerusform>
        </translation>
    </message>
    <message>
        <source>This puzzle is solvable as it is.</source>
        <translation>这道谜题本来就有解。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <extracomment>The square %1, such as b3, gets the colour %2.</extracomment>
        <translation>%1 改为%2</translation>
    </message>
    <message>
        <source>Recolour</source>
        <translation>换色</translation>
    </message>
    <message numerus="yes">
        <source>It is solvable with %n gem(s) recoloured: %1.</source>
        <translation>
            <numerusform>给 %n 颗宝石换色后就有解：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Allow more moves</source>
        <translation>增加步数</translation>
    </message>
    <message numerus="yes">
        <source>Only the limit is in the way: it is solvable in %n move(s).</source>
        <translation>
            <numerusform>只是步数不够：%n 步可解。</numerusform>
        </translation>
    </message>
    <message>
        <source>No recolouring was found that makes it solvable.</source>
        <translation>没找到能让它有解的换色方法。</translation>
    </message>
    <message numerus="yes">
        <source>No bot met the goal. The expert bot got %L1% of the way in %n move(s).</source>
        <translation>
            <numerusform>没有机器人完成目标。高手机器人用 %n 步完成了 %L1%。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The bots played with up to %n move(s).</source>
        <translation>
            <numerusform>机器人每局最多走 %n 步。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The clock stays, and they take %n second(s) a move.</source>
        <translation>
            <numerusform>时间限制不变，它们每步用 %n 秒。</numerusform>
        </translation>
    </message>
    <message>
        <source>The search reached its limit without an answer. A smaller puzzle or a move limit is easier to settle.</source>
        <translation>搜索到了上限，仍没有结果。把谜题改小或限制步数，会更容易算出来。</translation>
    </message>
    <message numerus="yes">
        <source>The board cannot be cleared in %n move(s).</source>
        <translation>
            <numerusform>无法在 %n 步内清空棋盘。</numerusform>
        </translation>
    </message>
    <message>
        <source>No order of moves clears the board.</source>
        <translation>不管按什么顺序走，都无法清空棋盘。</translation>
    </message>
    <message>
        <source>First moves that still win: at least %L1 of %L2.</source>
        <translation>第一步的 %L2 种走法中，至少 %L1 种能过关。</translation>
    </message>
    <message>
        <source>First moves that still win: %L1 of %L2.</source>
        <translation>第一步的 %L2 种走法中，%L1 种能过关。</translation>
    </message>
    <message numerus="yes">
        <source>Solvable in %n move(s).</source>
        <translation>
            <numerusform>%n 步可解。</numerusform>
        </translation>
    </message>
    <message>
        <source>No shorter solution exists.</source>
        <translation>没有更短的解法。</translation>
    </message>
    <message>
        <source>A shorter solution may exist.</source>
        <translation>可能还有更短的解法。</translation>
    </message>
    <message>
        <source>Games won by moving at random: %L1 of %L2.</source>
        <translation>随便乱走 %L2 局，赢了 %L1 局。</translation>
    </message>
    <message>
        <source>The expert bot usually scores %L1.</source>
        <translation>高手机器人通常得 %L1 分。</translation>
    </message>
    <message>
        <source>The beginner bot usually scores %L1.</source>
        <translation>新手机器人通常得 %L1 分。</translation>
    </message>
    <message numerus="yes">
        <source>The bots take %n second(s) a move.</source>
        <translation>
            <numerusform>机器人每步用 %n 秒。</numerusform>
        </translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>新手</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>高手</translation>
    </message>
    <message>
        <source>Alone</source>
        <extracomment>One way to try a board out.</extracomment>
        <translation>单人</translation>
    </message>
    <message>
        <source>Duel with a bot</source>
        <translation>和机器人对决</translation>
    </message>
    <message>
        <source>Blank Gems Puzzle</source>
        <translation>空白消宝石谜题</translation>
    </message>
    <message>
        <source>Heart to Fill</source>
        <translation>待填色的爱心</translation>
    </message>
    <message>
        <source>Gems Challenge</source>
        <translation>消宝石挑战</translation>
    </message>
    <message>
        <source>Random Gems Board</source>
        <translation>随机消宝石关卡</translation>
    </message>
    <message numerus="yes">
        <source>Generated Puzzle of %n Move(s)</source>
        <translation>
            <numerusform>自动生成的 %n 步谜题</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear all: %1</source>
        <extracomment>%1 is a thing such as &quot;ice&quot; or &quot;crates&quot;.</extracomment>
        <translation>全部清除：%1</translation>
    </message>
    <message>
        <source>Today&apos;s rules</source>
        <translation>现行规则</translation>
    </message>
    <message>
        <source>This board has earlier rules. Today&apos;s always have combos and Bonus time. A board that changes to them starts with no scores and no stars.</source>
        <translation>这个关卡用的是旧规则。现行规则总是带有组合技和奖励时间。改用现行规则后，关卡的成绩和星星会从零开始。</translation>
    </message>
    <message>
        <source>No mark</source>
        <translation>不设标准</translation>
    </message>
    <message>
        <source>The most moves that earn them. Without marks, the moves left earn stars.</source>
        <translation>拿到这些星星最多能用的步数。不设标准时，按剩余步数给星。</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>No goal</source>
        <translation>没有目标</translation>
    </message>
    <message>
        <source>Clear the board</source>
        <translation>清空棋盘</translation>
    </message>
    <message>
        <source>Reach a score</source>
        <translation>达到分数</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>收集</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>分数</translation>
    </message>
    <message>
        <source>Collect: %1</source>
        <extracomment>%1 is a colour.</extracomment>
        <translation>收集：%1</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>The clock starts with the first move.</source>
        <translation>走出第一步后开始计时。</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>过关条件</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Refill</source>
        <extracomment>A check box: new gems fall in.</extracomment>
        <translation>补充宝石</translation>
    </message>
    <message>
        <source>New gems fall in from above. A puzzle has no refill.</source>
        <translation>新宝石会从上方落下。谜题不补充宝石。</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>颜色数</translation>
    </message>
    <message>
        <source>How many colours new and random gems come in.</source>
        <translation>新宝石和随机宝石有几种颜色。</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>更多设置</translation>
    </message>
    <message>
        <source>Two stars in</source>
        <extracomment>The label of a number of moves.</extracomment>
        <translation>两星步数</translation>
    </message>
    <message>
        <source>Three stars in</source>
        <translation>三星步数</translation>
    </message>
    <message>
        <source>Special gems</source>
        <translation>特殊宝石</translation>
    </message>
    <message>
        <source>None</source>
        <extracomment>These say which special gems a board has.</extracomment>
        <translation>无</translation>
    </message>
    <message>
        <source>Bombs and prisms</source>
        <translation>炸弹和彩虹石</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>The special gems that long and crossing lines make.</source>
        <translation>长连线和交叉连线能合成的特殊宝石。</translation>
    </message>
    <message>
        <source>Game number</source>
        <translation>对局编号</translation>
    </message>
    <message>
        <source>With a number here, every game has the same gems.</source>
        <translation>填上编号后，每一局的宝石都一样。</translation>
    </message>
</context>
<context>
    <name>GemsNames</name>
    <message>
        <source>Gems</source>
        <translation>消宝石</translation>
    </message>
    <message>
        <source>Timed</source>
        <translation>限时</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>悠闲</translation>
    </message>
    <message>
        <source>Daily</source>
        <extracomment>A mode: the one game of each day.</extracomment>
        <translation>每日一关</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>谜题</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>挑战</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>旅程</translation>
    </message>
    <message>
        <source>Rush</source>
        <extracomment>A mode: quick rounds that win time for the next.</extracomment>
        <translation>冲刺</translation>
    </message>
    <message>
        <source>Quarry</source>
        <extracomment>A mode: digging for treasure.</extracomment>
        <translation>挖宝</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>对决</translation>
    </message>
    <message>
        <source>Pip</source>
        <extracomment>The bots have short names, which may be changed to suit your language.</extracomment>
        <translation>皮皮</translation>
    </message>
    <message>
        <source>Momo</source>
        <translation>莫莫</translation>
    </message>
    <message>
        <source>Fern</source>
        <translation>芬芬</translation>
    </message>
    <message>
        <source>Bruno</source>
        <translation>布鲁诺</translation>
    </message>
    <message>
        <source>Kiki</source>
        <translation>琪琪</translation>
    </message>
    <message>
        <source>Rusty</source>
        <translation>拉斯蒂</translation>
    </message>
    <message>
        <source>Olga</source>
        <translation>奥尔加</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>安珀</translation>
    </message>
    <message>
        <source>Expert bot</source>
        <translation>高手机器人</translation>
    </message>
    <message>
        <source>Random bot</source>
        <translation>随机机器人</translation>
    </message>
    <message>
        <source>Beginner bot</source>
        <translation>新手机器人</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>谜题 %1</translation>
    </message>
    <message>
        <source>Challenge %1</source>
        <translation>挑战 %1</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>第 %1 关</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message numerus="yes">
        <source>%n colour(s)</source>
        <translation>
            <numerusform>%n 种颜色</numerusform>
        </translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>对阵%1</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>双人</translation>
    </message>
</context>
<context>
    <name>GemsPalette</name>
    <message>
        <source>Ice</source>
        <translation>冰块</translation>
    </message>
    <message>
        <source>Lies under any piece, in one or two layers. The eraser removes it.</source>
        <translation>可以铺在任何棋子下面，一层或两层都行。用橡皮擦可以去掉。</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>锁链</translation>
    </message>
    <message>
        <source>Hold a gem in place until a line or a blast frees it.</source>
        <translation>锁住宝石，直到连线或爆炸把它解开。</translation>
    </message>
    <message>
        <source>Gem: %1</source>
        <extracomment>In these, %1 is a colour.</extracomment>
        <translation>宝石：%1</translation>
    </message>
    <message>
        <source>Three or more of one colour in a line are removed.</source>
        <translation>三颗或更多同色宝石连成一线就会消除。</translation>
    </message>
    <message>
        <source>Bomb gem: %1</source>
        <translation>炸弹宝石：%1</translation>
    </message>
    <message>
        <source>When removed, it blasts the squares around it.</source>
        <translation>消除时会炸掉周围的格子。</translation>
    </message>
    <message>
        <source>Cross gem: %1</source>
        <translation>十字宝石：%1</translation>
    </message>
    <message>
        <source>When removed, it blasts its row and its column.</source>
        <translation>消除时会炸掉所在的整行和整列。</translation>
    </message>
    <message>
        <source>Prism</source>
        <translation>彩虹石</translation>
    </message>
    <message>
        <source>Swapped with a piece, it takes all of that kind.</source>
        <translation>和一个棋子交换，就能消除所有同类棋子。</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>石头</translation>
    </message>
    <message>
        <source>Only a blast or a prism removes it.</source>
        <translation>只有爆炸或彩虹石才能消除它。</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>定时炸弹</translation>
    </message>
    <message>
        <source>Blasts the squares around it after this many moves.</source>
        <translation>数字是几，就在几步后炸掉周围的格子。</translation>
    </message>
    <message>
        <source>Random gem</source>
        <translation>随机宝石</translation>
    </message>
    <message>
        <source>Gets its colour when the game starts.</source>
        <translation>开局时才决定颜色。</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>空洞</translation>
    </message>
    <message>
        <source>Not part of the board: pieces fall past it.</source>
        <translation>不属于棋盘，棋子会从这里穿过落下。</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>木箱</translation>
    </message>
    <message>
        <source>It never falls. It breaks after this many lines beside it or blasts.</source>
        <translation>不会下落。数字是几，就要用旁边的连线或爆炸敲几下。</translation>
    </message>
    <message>
        <source>Moss</source>
        <translation>苔藓</translation>
    </message>
    <message>
        <source>It never falls. It grows over a gem after each move that clears no moss.</source>
        <translation>不会下落。只要有一步没清除苔藓，它就会盖住一颗宝石。</translation>
    </message>
    <message>
        <source>Relic</source>
        <translation>古董</translation>
    </message>
    <message>
        <source>Survives blasts, and is collected at the bottom.</source>
        <translation>不怕爆炸，落到底部就能收集。</translation>
    </message>
    <message>
        <source>Earth</source>
        <extracomment>Soil.</extracomment>
        <translation>泥土</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>宝藏</translation>
    </message>
    <message>
        <source>It never falls. A line beside it or a blast digs it out.</source>
        <translation>不会下落。在旁边连线或用爆炸就能挖开。</translation>
    </message>
    <message>
        <source>Time gem</source>
        <translation>时间宝石</translation>
    </message>
    <message>
        <source>Gives a gem a clock, which adds five seconds to a time limit.</source>
        <translation>给宝石加上时钟，能让限时增加五秒。</translation>
    </message>
    <message>
        <source>Empty square</source>
        <translation>空格子</translation>
    </message>
    <message>
        <source>Pieces above it fall into it.</source>
        <translation>上方的棋子会落进来。</translation>
    </message>
</context>
<context>
    <name>GemsPlugin</name>
    <message>
        <source>Take turns against a friend or a bot</source>
        <translation>和朋友或机器人轮流出招</translation>
    </message>
    <message>
        <source>All-Rounder</source>
        <translation>全能选手</translation>
    </message>
    <message>
        <source>Finish a game in nine modes of Gems</source>
        <translation>玩完九种消宝石模式</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>探险家</translation>
    </message>
    <message>
        <source>Win 18 boards of the Journey</source>
        <translation>在旅程中通过 18 关</translation>
    </message>
    <message>
        <source>Journey&apos;s End</source>
        <translation>旅程终点</translation>
    </message>
    <message>
        <source>Win every board of the Journey</source>
        <translation>通过旅程的所有关卡</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>雪崩</translation>
    </message>
    <message>
        <source>Get seven matches in a row with one move</source>
        <translation>一步打出七连消</translation>
    </message>
    <message>
        <source>Clean Sweep</source>
        <translation>一扫而空</translation>
    </message>
    <message>
        <source>Remove 50 pieces with one move</source>
        <translation>一步消除 50 个棋子</translation>
    </message>
    <message>
        <source>Rainbow Maker</source>
        <translation>彩虹工匠</translation>
    </message>
    <message>
        <source>Make three prisms in one game</source>
        <translation>一局中合成三颗彩虹石</translation>
    </message>
    <message>
        <source>Chemist</source>
        <translation>化学家</translation>
    </message>
    <message>
        <source>Swap two bombs, two cross gems, and a bomb with a cross gem</source>
        <translation>打出双炸弹、双十字、炸弹加十字三种组合技</translation>
    </message>
    <message>
        <source>Quick Fingers</source>
        <translation>眼疾手快</translation>
    </message>
    <message>
        <source>Score 10,000 in Timed with seven colours</source>
        <translation>在七种颜色的限时模式中得到 10,000 分</translation>
    </message>
    <message>
        <source>Mountaineer</source>
        <translation>登山家</translation>
    </message>
    <message>
        <source>Reach level 10 in Classic</source>
        <translation>在经典模式中升到 10 级</translation>
    </message>
    <message>
        <source>Extra Time</source>
        <translation>加时赛</translation>
    </message>
    <message>
        <source>Reach the fourth round of Rush</source>
        <translation>在冲刺模式中进入第四轮</translation>
    </message>
    <message>
        <source>Deep Down</source>
        <translation>深入地底</translation>
    </message>
    <message>
        <source>Dig ten rows deep in Quarry</source>
        <translation>在挖宝模式中挖到十层深</translation>
    </message>
    <message>
        <source>Puzzler</source>
        <translation>解谜达人</translation>
    </message>
    <message>
        <source>Solve 20 puzzles without a hint</source>
        <translation>不用提示解开 20 道谜题</translation>
    </message>
    <message>
        <source>Mind Reader</source>
        <translation>神机妙算</translation>
    </message>
    <message>
        <source>Solve a puzzle of six moves with no hint and no undo</source>
        <translation>不用提示和撤销，解开一道六步谜题</translation>
    </message>
    <message>
        <source>Superstar</source>
        <translation>超级明星</translation>
    </message>
    <message>
        <source>Win three stars in five Challenges</source>
        <translation>在五个挑战中拿到三星</translation>
    </message>
    <message>
        <source>Dragon Tamer</source>
        <translation>驯龙高手</translation>
    </message>
    <message>
        <source>Beat all eight bots in a Duel</source>
        <translation>在对决中打败全部八个机器人</translation>
    </message>
    <message>
        <source>Jeweller</source>
        <translation>珠宝匠</translation>
    </message>
    <message>
        <source>Design a board with a goal, and win it from My Boards</source>
        <translation>设计一个有目标的关卡，并在“我的关卡”里过关</translation>
    </message>
    <message>
        <source>Riddler</source>
        <translation>出题高手</translation>
    </message>
    <message>
        <source>Design a puzzle, and solve it in four moves or more</source>
        <translation>设计一道谜题，并用四步或更多步解开它</translation>
    </message>
    <message>
        <source>Make lines</source>
        <translation>连成一线</translation>
    </message>
    <message>
        <source>Swap two neighbours to line up three or more gems of one colour. Drag a gem, or click one and then the other.</source>
        <translation>交换相邻的两颗宝石，让三颗或更多同色宝石连成一线。可以拖动宝石，也可以先点一颗，再点另一颗。</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>Of the keyboard.</extracomment>
        <translation>键盘</translation>
    </message>
    <message>
        <source>Arrows move the cursor. Space picks up a gem, an arrow swaps it and Backspace puts it down; Shift with an arrow swaps at once. %1 gives a hint, %2 undoes, and %3 or Esc pauses.</source>
        <translation>方向键移动光标。空格键拿起宝石，方向键交换，退格键放下；Shift 加方向键可以直接交换。%1 提示，%2 撤销，%3 或 Esc 暂停。</translation>
    </message>
    <message>
        <source>Game pad</source>
        <translation>手柄</translation>
    </message>
    <message>
        <source>The D-pad or the stick moves the cursor. A picks up a gem, a direction swaps it and B puts it down. X gives a hint, the shoulder buttons undo and redo, and Start pauses.</source>
        <translation>十字键或摇杆移动光标。A 拿起宝石，按方向交换，B 放下。X 提示，肩键撤销和重做，Start 暂停。</translation>
    </message>
    <message>
        <source>Bomb gem</source>
        <translation>炸弹宝石</translation>
    </message>
    <message>
        <source>Line up four gems to make a bomb. Match the bomb to blast the gems around it.</source>
        <translation>四颗宝石连成一线，就能合成炸弹。消除炸弹，能炸掉周围的宝石。</translation>
    </message>
    <message>
        <source>Cross gem</source>
        <translation>十字宝石</translation>
    </message>
    <message>
        <source>Match gems in an L or a T to make a cross gem. Match it to blast its whole row and column.</source>
        <translation>把宝石连成 L 形或 T 形，就能合成十字宝石。消除它，能炸掉整行和整列。</translation>
    </message>
    <message>
        <source>Prism</source>
        <translation>彩虹石</translation>
    </message>
    <message>
        <source>Line up five gems to make a prism. Swap it with a gem to clear every gem of that colour.</source>
        <translation>五颗宝石连成一线，就能合成彩虹石。用它和一颗宝石交换，能消除所有同色宝石。</translation>
    </message>
    <message>
        <source>Combos</source>
        <translation>组合技</translation>
    </message>
    <message>
        <source>Swap two special gems with each other for a much bigger blast. In the first puzzles, this needs a prism.</source>
        <translation>让两颗特殊宝石互相交换，爆炸会大得多。在前面的谜题里，其中一颗必须是彩虹石。</translation>
    </message>
    <message>
        <source>Bomb and bomb</source>
        <translation>炸弹加炸弹</translation>
    </message>
    <message>
        <source>Together they make a huge blast.</source>
        <translation>合在一起，来个大爆炸。</translation>
    </message>
    <message>
        <source>Bomb and cross</source>
        <translation>炸弹加十字</translation>
    </message>
    <message>
        <source>Together they blast three rows and three columns.</source>
        <translation>合在一起，炸掉三行三列。</translation>
    </message>
    <message>
        <source>Cross and cross</source>
        <translation>十字加十字</translation>
    </message>
    <message>
        <source>Together they blast in all eight directions.</source>
        <translation>合在一起，炸向八个方向。</translation>
    </message>
    <message>
        <source>Prism and gem</source>
        <translation>彩虹石加宝石</translation>
    </message>
    <message>
        <source>Every gem of that colour goes.</source>
        <translation>这种颜色的宝石全部消除。</translation>
    </message>
    <message>
        <source>Prism and bomb</source>
        <translation>彩虹石加炸弹</translation>
    </message>
    <message>
        <source>Every gem of that colour goes off like a bomb. It works with a cross gem too!</source>
        <translation>这种颜色的宝石全都会像炸弹一样爆炸。换成十字宝石也行！</translation>
    </message>
    <message>
        <source>Prism and prism</source>
        <translation>两颗彩虹石</translation>
    </message>
    <message>
        <source>Together they clear the whole board.</source>
        <translation>合在一起，清空整个棋盘。</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>石头</translation>
    </message>
    <message>
        <source>Rocks never match. Break them with a blast or a prism.</source>
        <translation>石头不能连线。要用爆炸或彩虹石打碎它。</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>定时炸弹</translation>
    </message>
    <message>
        <source>Its number drops with each move. At zero, it blasts the gems around it.</source>
        <translation>每走一步，数字就减一。减到零时，它会炸掉周围的宝石。</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>冰块</translation>
    </message>
    <message>
        <source>Match gems on top of ice to break it. Thick ice takes two matches.</source>
        <translation>消除冰上的宝石，就能打碎冰块。厚冰要消两次。</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>木箱</translation>
    </message>
    <message>
        <source>Match gems next to a crate to hit it. It takes one hit for each silver dot.</source>
        <translation>在木箱旁消除宝石，就能敲它一下。有几个银点，就要敲几下。</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>锁链</translation>
    </message>
    <message>
        <source>A gem in chains cannot move. Put it in a line of its colour to set it free.</source>
        <translation>被锁住的宝石不能移动。让它和同色宝石连成一线，就能解开。</translation>
    </message>
    <message>
        <source>Things that stay put</source>
        <translation>不会掉的东西</translation>
    </message>
    <message>
        <source>Crates, chains, moss and earth never fall. New gems come out from under them.</source>
        <translation>木箱、锁链、苔藓和泥土都不会下落。新宝石会从它们下方冒出来。</translation>
    </message>
    <message>
        <source>Relic</source>
        <translation>古董</translation>
    </message>
    <message>
        <source>A relic is a golden vase. Clear the gems under it to bring it to the bottom.</source>
        <translation>古董是一只金花瓶。消除它下面的宝石，把它送到底部。</translation>
    </message>
    <message>
        <source>Moss</source>
        <translation>苔藓</translation>
    </message>
    <message>
        <source>Match gems next to moss to clear it. If a move clears no moss, it grows over a gem!</source>
        <translation>在苔藓旁消除宝石，就能清除它。要是有一步没清除苔藓，它就会盖住一颗宝石！</translation>
    </message>
    <message>
        <source>Earth and treasure</source>
        <translation>泥土和宝藏</translation>
    </message>
    <message>
        <source>Match gems next to earth to dig it away and find treasure. Stony earth takes more digging.</source>
        <translation>在泥土旁消除宝石，就能挖开泥土找宝藏。带石子的泥土要多挖几下。</translation>
    </message>
    <message>
        <source>Time gem</source>
        <translation>时间宝石</translation>
    </message>
    <message>
        <source>Match a gem with a clock to win five seconds. In Rush, you keep them for the next round.</source>
        <translation>消除带时钟的宝石，能赢得五秒。在冲刺模式中，这些时间会留到下一轮。</translation>
    </message>
    <message>
        <source>On fire</source>
        <translation>火力全开</translation>
    </message>
    <message>
        <source>In Timed, quick moves fill the speed bar. When it is full, the board is on fire for a few seconds, and every line makes a blast!</source>
        <translation>在限时模式中，出手快就能攒速度条。攒满后会有几秒火力全开，每次连线都会爆炸！</translation>
    </message>
    <message>
        <source>Bonus time</source>
        <translation>奖励时间</translation>
    </message>
    <message>
        <source>When you win, each move you have left turns into a blast and points. Press any key or click to skip it.</source>
        <translation>过关后，剩下的每一步都会变成爆炸和分数。按任意键或点一下就能跳过。</translation>
    </message>
    <message>
        <source>Take turns of two moves, for five rounds. Each gem is a point. Try to leave your rival nothing good!</source>
        <translation>双方轮流，每回合走两步，共五轮。每颗宝石算一分。别给对手留下好机会！</translation>
    </message>
    <message>
        <source>Extra move</source>
        <translation>多走一步</translation>
    </message>
    <message>
        <source>In a duel, a line of four or more wins one extra move in that turn. So do two lines that cross.</source>
        <translation>对决时，连成四颗或更多，这一回合就能多走一步。两条连线交叉也可以。</translation>
    </message>
    <message>
        <source>Boosters in a duel</source>
        <translation>对决中的道具</translation>
    </message>
    <message>
        <source>Blue gems charge your booster. When it is full, press its button, the 1 key or the left shoulder button. It costs no move.</source>
        <translation>蓝色宝石能给道具充能。充满后，点道具按钮、按 1 键或左肩键就能使用，不花步数。</translation>
    </message>
    <message>
        <source>Boosters</source>
        <translation>道具</translation>
    </message>
    <message>
        <source>Stars earn boosters for the Journey. Press one when you are stuck. It costs no move, but it counts as help.</source>
        <translation>攒星星能得到旅程中用的道具。卡关时就点一个吧。它不花步数，但算用过帮助。</translation>
    </message>
    <message>
        <source>Empty the board in the fewest moves</source>
        <translation>最少步数清空棋盘</translation>
    </message>
    <message>
        <source>Score all you can in sixty seconds</source>
        <translation>六十秒内，尽力拿高分</translation>
    </message>
    <message>
        <source>Climb the levels until no move is left</source>
        <translation>不断升级，直到无步可走</translation>
    </message>
    <message>
        <source>Win seconds for the next round</source>
        <translation>为下一轮赢得时间</translation>
    </message>
    <message>
        <source>Dig for treasure against the clock</source>
        <translation>争分夺秒挖宝藏</translation>
    </message>
    <message>
        <source>No clock, no end, and you can undo</source>
        <translation>不计时，没终点，还能撤销</translation>
    </message>
    <message>
        <source>A new board each day, the same for everyone</source>
        <translation>每天都有新关卡，人人都一样</translation>
    </message>
    <message>
        <source>Tricky boards, in any order</source>
        <translation>烧脑关卡随你挑</translation>
    </message>
    <message>
        <source>Eight chapters, each with something new</source>
        <translation>八个章节，章章有新意</translation>
    </message>
    <message>
        <source>The Meadow</source>
        <translation>青青草地</translation>
    </message>
    <message>
        <source>The Glacier</source>
        <translation>冰川</translation>
    </message>
    <message>
        <source>The Harbour</source>
        <translation>海港</translation>
    </message>
    <message>
        <source>The Keep</source>
        <translation>城堡</translation>
    </message>
    <message>
        <source>The Ruins</source>
        <translation>遗迹</translation>
    </message>
    <message>
        <source>The Wildwood</source>
        <translation>密林</translation>
    </message>
    <message>
        <source>The Foundry</source>
        <translation>铸造厂</translation>
    </message>
    <message>
        <source>The Deep</source>
        <translation>地底深处</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n colour(s)</source>
        <translation>
            <numerusform>%1：%n 种颜色</numerusform>
        </translation>
    </message>
    <message>
        <source>This move was worth at least %1 points. The one that was played got %2.</source>
        <translation>这一步至少能得 %1 分，而实际走的那步得了 %2 分。</translation>
    </message>
    <message>
        <source>This move would have led to better ones.</source>
        <translation>这样走，后面会有更好的机会。</translation>
    </message>
</context>
<context>
    <name>GemsProblems</name>
    <message>
        <source>Gems already form a line at %1, and will go before the first move.</source>
        <translation>%1 处的宝石已经连成一线，会在第一步之前消除。</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) at %1 will fall before the first move.</source>
        <translation>
            <numerusform>%1 处有 %n 个棋子会在第一步之前落下。</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no pieces to play with.</source>
        <translation>没有可以玩的棋子。</translation>
    </message>
    <message>
        <source>There is no first move.</source>
        <translation>一开局就无步可走。</translation>
    </message>
    <message>
        <source>The goal is met before the first move.</source>
        <translation>还没走第一步，目标就已经完成了。</translation>
    </message>
    <message>
        <source>A board that refills can never be emptied.</source>
        <translation>会补充宝石的棋盘永远无法清空。</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) at %1 can never be removed.</source>
        <translation>
            <numerusform>%1 处有 %n 个棋子永远无法消除。</numerusform>
        </translation>
    </message>
    <message>
        <source>The goal is a score of %1, but these pieces cannot make more than %2.</source>
        <translation>目标是 %1 分，但这些棋子最多只能得 %2 分。</translation>
    </message>
    <message>
        <source>Some gems get random colours, so the puzzle is different each time.</source>
        <translation>有些宝石的颜色是随机的，所以谜题每次都不一样。</translation>
    </message>
    <message>
        <source>The goal asks for something that the board does not have: %1.</source>
        <translation>目标要求的东西棋盘上没有：%1。</translation>
    </message>
    <message>
        <source>The relic at %1 can never come down: nothing can remove what is under it.</source>
        <translation>%1 处的古董永远落不下来：它下面的东西无法消除。</translation>
    </message>
    <message>
        <source>The goal cannot be reached. Nothing can ever clear this at %1: %2.</source>
        <translation>目标无法完成。%1 处的%2永远无法清除。</translation>
    </message>
    <message>
        <source>Too few red gems: the goal needs %1, and the board has %2.</source>
        <translation>红色宝石太少：目标要 %1 颗，棋盘上只有 %2 颗。</translation>
    </message>
    <message>
        <source>Too few yellow gems: the goal needs %1, and the board has %2.</source>
        <translation>黄色宝石太少：目标要 %1 颗，棋盘上只有 %2 颗。</translation>
    </message>
    <message>
        <source>Too few blue gems: the goal needs %1, and the board has %2.</source>
        <translation>蓝色宝石太少：目标要 %1 颗，棋盘上只有 %2 颗。</translation>
    </message>
    <message>
        <source>Too few green gems: the goal needs %1, and the board has %2.</source>
        <translation>绿色宝石太少：目标要 %1 颗，棋盘上只有 %2 颗。</translation>
    </message>
    <message>
        <source>Too few purple gems: the goal needs %1, and the board has %2.</source>
        <translation>紫色宝石太少：目标要 %1 颗，棋盘上只有 %2 颗。</translation>
    </message>
    <message>
        <source>Too few white gems: the goal needs %1, and the board has %2.</source>
        <translation>白色宝石太少：目标要 %1 颗，棋盘上只有 %2 颗。</translation>
    </message>
    <message>
        <source>Too few orange gems: the goal needs %1, and the board has %2.</source>
        <translation>橙色宝石太少：目标要 %1 颗，棋盘上只有 %2 颗。</translation>
    </message>
    <message>
        <source>Break the lines</source>
        <translation>拆开连线</translation>
    </message>
    <message>
        <source>Drop the pieces</source>
        <translation>让棋子落下</translation>
    </message>
    <message>
        <source>Remove the goal</source>
        <translation>去掉目标</translation>
    </message>
    <message>
        <source>Turn refill off</source>
        <translation>关闭补充宝石</translation>
    </message>
    <message>
        <source>Erase the pieces</source>
        <translation>擦除这些棋子</translation>
    </message>
    <message>
        <source>Make it reachable</source>
        <translation>让目标可完成</translation>
    </message>
    <message>
        <source>Turn refill on</source>
        <translation>开启补充宝石</translation>
    </message>
    <message>
        <source>Set a game number</source>
        <translation>设定对局编号</translation>
    </message>
    <message>
        <source>Take it out of the goal</source>
        <translation>从目标中去掉</translation>
    </message>
    <message>
        <source>Take it off the board</source>
        <translation>从棋盘上拿走</translation>
    </message>
    <message>
        <source>red</source>
        <extracomment>The colours stand alone, after a colon, and in &quot;%1 gem&quot;.</extracomment>
        <translation>红色</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>黄色</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>紫色</translation>
    </message>
    <message>
        <source>white</source>
        <translation>白色</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>橙色</translation>
    </message>
    <message>
        <source>ice</source>
        <translation>冰块</translation>
    </message>
    <message>
        <source>chains</source>
        <translation>锁链</translation>
    </message>
    <message>
        <source>crates</source>
        <translation>木箱</translation>
    </message>
    <message>
        <source>moss</source>
        <translation>苔藓</translation>
    </message>
    <message>
        <source>relics</source>
        <translation>古董</translation>
    </message>
    <message>
        <source>rocks</source>
        <translation>石头</translation>
    </message>
    <message>
        <source>treasure</source>
        <translation>宝藏</translation>
    </message>
</context>
<context>
    <name>GemsReport</name>
    <message>
        <source>%L1 s</source>
        <extracomment>Seconds.</extracomment>
        <translation>%L1 秒</translation>
    </message>
    <message>
        <source>Now at %1: %2.</source>
        <extracomment>%1 is a square, such as b3, and %2 a piece.</extracomment>
        <translation>%1 现在是：%2。</translation>
    </message>
    <message numerus="yes">
        <source>The board moves up by %n row(s).</source>
        <translation>
            <numerusform>棋盘上移了 %n 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>New: %1.</source>
        <extracomment>%1 is a piece, such as &quot;blue bomb gem&quot;.</extracomment>
        <translation>新出现：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) left.</source>
        <translation>
            <numerusform>还剩 %n 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>The gems have been mixed.</source>
        <translation>宝石已重新排列。</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) removed. Score: %1.</source>
        <translation>
            <numerusform>消除了 %n 个棋子。分数：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>第 %1 轮</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>第 %1 级</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>分数</translation>
    </message>
    <message>
        <source>Score to beat</source>
        <translation>挑战分数</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>最少步数</translation>
    </message>
    <message>
        <source>Possible moves</source>
        <translation>可选走法</translation>
    </message>
    <message>
        <source>Seconds left</source>
        <translation>剩余秒数</translation>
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
        <translation>剩余步数</translation>
    </message>
    <message numerus="yes">
        <source>move(s)</source>
        <extracomment>The unit under a number, in a small circle. Leave the number out.</extracomment>
        <translation>
            <numerusform>步</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Points ×%1</source>
        <translation>得分 ×%1</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>下一轮</translation>
    </message>
    <message>
        <source>Depth %L1</source>
        <translation>深度 %L1</translation>
    </message>
    <message>
        <source>Next row</source>
        <extracomment>The row of earth that comes up next.</extracomment>
        <translation>下一层</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>等级</translation>
    </message>
    <message>
        <source>level</source>
        <extracomment>The unit under a number, in a small circle.</extracomment>
        <translation>级</translation>
    </message>
    <message>
        <source>On fire!</source>
        <translation>火力全开！</translation>
    </message>
    <message>
        <source>Speed bonus</source>
        <translation>速度奖励</translation>
    </message>
    <message>
        <source>Pieces left</source>
        <translation>剩余棋子</translation>
    </message>
    <message numerus="yes">
        <source>Win in %n move(s)</source>
        <extracomment>The number is how many are left before the next star is lost.</extracomment>
        <translation>
            <numerusform>%n 步内过关</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win in %n second(s)</source>
        <translation>
            <numerusform>%n 秒内过关</numerusform>
        </translation>
    </message>
    <message>
        <source>Beat this score!</source>
        <translation>超过这个分数！</translation>
    </message>
    <message>
        <source>Score this many points!</source>
        <translation>拿到这么多分！</translation>
    </message>
    <message>
        <source>Clear the whole board!</source>
        <translation>清空整个棋盘！</translation>
    </message>
    <message>
        <source>Collect them all!</source>
        <translation>把它们全部集齐！</translation>
    </message>
    <message>
        <source>Time gems win seconds for the next round.</source>
        <translation>时间宝石能为下一轮赢得时间。</translation>
    </message>
    <message>
        <source>Make lines beside the earth. Dig down to the dashed line to win time.</source>
        <translation>在泥土旁连线。挖到虚线处就能赢得时间。</translation>
    </message>
    <message>
        <source>Clear the whole board. No new gems will come.</source>
        <translation>清空整个棋盘。不会有新宝石落下。</translation>
    </message>
    <message>
        <source>The clock starts with your first move.</source>
        <translation>你走出第一步后开始计时。</translation>
    </message>
    <message>
        <source>Nobody can win this board.</source>
        <translation>这一关谁也过不了。</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
    </message>
    <message>
        <source>This puzzle has no solution.</source>
        <translation>这道谜题无解。</translation>
    </message>
    <message>
        <source>No move is left. Undo, and try another way.</source>
        <translation>无步可走了。撤销一下，换个走法吧。</translation>
    </message>
    <message>
        <source>You cannot win from here. Undo, and try another way.</source>
        <translation>这样下去过不了关。撤销一下，换个走法吧。</translation>
    </message>
    <message numerus="yes">
        <source>The board cannot be cleared from here. It still could %n move(s) ago.</source>
        <translation>
            <numerusform>现在已经无法清空棋盘了。%n 步之前还可以。</numerusform>
        </translation>
    </message>
    <message>
        <source>This one is too hard for a hint.</source>
        <translation>这道题太难，给不出提示。</translation>
    </message>
</context>
<context>
    <name>GemsSpotter</name>
    <message>
        <source>Round %L1!</source>
        <translation>第 %L1 轮！</translation>
    </message>
    <message>
        <source>Level %L1!</source>
        <translation>第 %L1 级！</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1赢了！</translation>
    </message>
    <message>
        <source>The winning move!</source>
        <translation>制胜一步！</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) with one move!</source>
        <translation>
            <numerusform>一步消除 %n 个！</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) in a row!</source>
        <translation>
            <numerusform>%n 连消！</numerusform>
        </translation>
    </message>
    <message>
        <source>Two special gems together!</source>
        <translation>两颗特殊宝石合体！</translation>
    </message>
    <message>
        <source>A new prism!</source>
        <translation>合成彩虹石！</translation>
    </message>
</context>
<context>
    <name>GemsWords</name>
    <message>
        <source>%1 gem</source>
        <extracomment>In these, %1 is a colour. Put it in brackets if it would need another form.</extracomment>
        <translation>%1宝石</translation>
    </message>
    <message>
        <source>%1 bomb gem</source>
        <translation>%1炸弹宝石</translation>
    </message>
    <message>
        <source>%1 cross gem</source>
        <translation>%1十字宝石</translation>
    </message>
    <message>
        <source>prism</source>
        <translation>彩虹石</translation>
    </message>
    <message>
        <source>rock</source>
        <translation>石头</translation>
    </message>
    <message numerus="yes">
        <source>timer with %n move(s) left</source>
        <translation>
            <numerusform>还剩 %n 步的定时炸弹</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>crate that takes %n hit(s)</source>
        <translation>
            <numerusform>要敲 %n 下的木箱</numerusform>
        </translation>
    </message>
    <message>
        <source>moss</source>
        <translation>苔藓</translation>
    </message>
    <message>
        <source>relic</source>
        <translation>古董</translation>
    </message>
    <message numerus="yes">
        <source>earth that takes %n hit(s)</source>
        <translation>
            <numerusform>要挖 %n 下的泥土</numerusform>
        </translation>
    </message>
    <message>
        <source>treasure</source>
        <translation>宝藏</translation>
    </message>
    <message>
        <source>%1 time gem</source>
        <translation>%1时间宝石</translation>
    </message>
    <message>
        <source>hole</source>
        <translation>空洞</translation>
    </message>
    <message>
        <source>random gem</source>
        <translation>随机宝石</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空格子</translation>
    </message>
    <message>
        <source>in chains</source>
        <translation>被锁住</translation>
    </message>
    <message>
        <source>on thick ice</source>
        <translation>在厚冰上</translation>
    </message>
    <message>
        <source>on ice</source>
        <translation>在冰块上</translation>
    </message>
    <message>
        <source>Hammer</source>
        <translation>锤子</translation>
    </message>
    <message>
        <source>Mix</source>
        <extracomment>A booster that shuffles the gems.</extracomment>
        <translation>重排</translation>
    </message>
    <message>
        <source>Swap</source>
        <extracomment>A booster.</extracomment>
        <translation>交换</translation>
    </message>
    <message>
        <source>More Moves</source>
        <translation>加步数</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>炸弹</translation>
    </message>
    <message>
        <source>Firework</source>
        <translation>烟花</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>磁铁</translation>
    </message>
</context>
<context>
    <name>Ghost</name>
    <message>
        <source>Rival</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Score to beat</source>
        <translation>挑战分数</translation>
    </message>
</context>
<context>
    <name>HeadingProperties</name>
    <message>
        <source>The usual</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Make it yours</source>
        <translation>加点个性</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Greeting</source>
        <translation>开场白</translation>
    </message>
    <message>
        <source>Shown when the game begins</source>
        <translation>游戏开始时显示</translation>
    </message>
    <message>
        <source>Closing message</source>
        <translation>结束语</translation>
    </message>
    <message>
        <source>Shown at the end</source>
        <translation>结束时显示</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Resize the board</source>
        <translation>调整关卡大小</translation>
    </message>
</context>
<context>
    <name>Invite</name>
    <message>
        <source>That is not an invite. An invite is one long word that begins with “%1”.</source>
        <translation>这不是邀请码。邀请码是以“%1”开头的一长串字符。</translation>
    </message>
    <message>
        <source>This invite is from a newer Serpentine. Get the newest one to join.</source>
        <translation>这个邀请码来自更高版本的 Serpentine。升级到最新版才能加入。</translation>
    </message>
    <message>
        <source>A piece of this invite is missing or changed. Copy all of it again.</source>
        <translation>邀请码少了一段或被改动过。请重新完整复制。</translation>
    </message>
    <message>
        <source>“%1” is not an address. One looks like %2 or %3.</source>
        <translation>“%1”不是地址。地址应该像 %2 或 %3 这样。</translation>
    </message>
</context>
<context>
    <name>LaunchOptions</name>
    <message>
        <source>Gems and Snake, with a board editor and a score history.</source>
        <translation>消宝石和贪吃蛇，带有关卡编辑器和成绩记录。</translation>
    </message>
    <message>
        <source>A board to play or a replay to watch.</source>
        <translation>要玩的关卡或要看的回放。</translation>
    </message>
    <message>
        <source>Open the editor.</source>
        <translation>打开编辑器。</translation>
    </message>
    <message>
        <source>Start this game: %1.</source>
        <translation>启动这款游戏：%1。</translation>
    </message>
    <message>
        <source>Start this mode, such as timed or classic.</source>
        <translation>启动这个模式，如 timed 或 classic。</translation>
    </message>
    <message>
        <source>Play the game that has this number.</source>
        <translation>玩这个编号的对局。</translation>
    </message>
    <message>
        <source>Use this language: %1.</source>
        <translation>使用这种语言：%1。</translation>
    </message>
    <message>
        <source>Keep scores, settings and boards in this folder.</source>
        <translation>把成绩、设置和关卡存在这个文件夹里。</translation>
    </message>
    <message>
        <source>Only one file can be opened.</source>
        <translation>一次只能打开一个文件。</translation>
    </message>
    <message>
        <source>The game number must be a whole number, not “%1”.</source>
        <translation>对局编号必须是整数，不能是“%1”。</translation>
    </message>
    <message>
        <source>There is no such game or mode. These exist:</source>
        <translation>没有这个游戏或模式。现有的是：</translation>
    </message>
</context>
<context>
    <name>LengthValidator</name>
    <message>
        <source>That is too long. There is room for %L1 letters.</source>
        <translation>太长了，最多只能写 %L1 个字。</translation>
    </message>
</context>
<context>
    <name>LibraryItems</name>
    <message>
        <source>This folder cannot be read.</source>
        <translation>无法读取这个文件夹。</translation>
    </message>
    <message>
        <source>“%1” cannot be changed.</source>
        <translation>无法修改“%1”。</translation>
    </message>
</context>
<context>
    <name>Look</name>
    <message>
        <source>Faces</source>
        <extracomment>Pictures that stand for a player.</extracomment>
        <translation>头像</translation>
    </message>
    <message>
        <source>Next face: %1</source>
        <translation>下个头像：%1</translation>
    </message>
    <message>
        <source>New face: %1</source>
        <translation>新头像：%1</translation>
    </message>
    <message>
        <source>Gem Sets</source>
        <translation>宝石款式</translation>
    </message>
    <message>
        <source>Next gem set: %1</source>
        <translation>下款宝石：%1</translation>
    </message>
    <message>
        <source>New gem set: %1</source>
        <translation>新款宝石：%1</translation>
    </message>
    <message>
        <source>Frames</source>
        <extracomment>Borders around the board.</extracomment>
        <translation>边框</translation>
    </message>
    <message>
        <source>Next frame: %1</source>
        <translation>下个边框：%1</translation>
    </message>
    <message>
        <source>New frame: %1</source>
        <translation>新边框：%1</translation>
    </message>
    <message>
        <source>Places</source>
        <extracomment>Backgrounds.</extracomment>
        <translation>背景</translation>
    </message>
    <message>
        <source>Next place: %1</source>
        <translation>下个背景：%1</translation>
    </message>
    <message>
        <source>New place: %1</source>
        <translation>新背景：%1</translation>
    </message>
    <message>
        <source>Snakes</source>
        <translation>小蛇</translation>
    </message>
    <message>
        <source>Next snake: %1</source>
        <translation>下条小蛇：%1</translation>
    </message>
    <message>
        <source>New snake: %1</source>
        <translation>新小蛇：%1</translation>
    </message>
    <message>
        <source>Fruit</source>
        <translation>水果</translation>
    </message>
    <message>
        <source>Next fruit: %1</source>
        <translation>下种水果：%1</translation>
    </message>
    <message>
        <source>New fruit: %1</source>
        <translation>新水果：%1</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>小蛇</translation>
    </message>
    <message>
        <source>Bunny</source>
        <translation>小兔</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>熊猫</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>企鹅</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>小猪</translation>
    </message>
    <message>
        <source>Alien</source>
        <translation>外星人</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>机器人</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>幽灵</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>独角兽</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>狮子</translation>
    </message>
    <message>
        <source>Jewels</source>
        <translation>珠宝</translation>
    </message>
    <message>
        <source>Sweets</source>
        <translation>糖果</translation>
    </message>
    <message>
        <source>Seaside</source>
        <translation>海滨</translation>
    </message>
    <message>
        <source>Gold</source>
        <extracomment>A frame.</extracomment>
        <translation>黄金</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>原木</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>寒冰</translation>
    </message>
    <message>
        <source>Vines</source>
        <translation>藤蔓</translation>
    </message>
    <message>
        <source>Royal</source>
        <translation>皇家</translation>
    </message>
    <message>
        <source>The Valley</source>
        <translation>山谷</translation>
    </message>
    <message>
        <source>Grass</source>
        <extracomment>This and the next ones are the patterns of snakes.</extracomment>
        <translation>青草</translation>
    </message>
    <message>
        <source>Ocean</source>
        <translation>海洋</translation>
    </message>
    <message>
        <source>Cow</source>
        <translation>奶牛</translation>
    </message>
    <message>
        <source>Candy</source>
        <translation>糖果</translation>
    </message>
    <message>
        <source>Tiger</source>
        <translation>老虎</translation>
    </message>
    <message>
        <source>Bee</source>
        <translation>蜜蜂</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>冰霜</translation>
    </message>
    <message>
        <source>Starry</source>
        <translation>星空</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>彩虹</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>苹果</translation>
    </message>
    <message>
        <source>Strawberry</source>
        <translation>草莓</translation>
    </message>
    <message>
        <source>Pear</source>
        <translation>梨</translation>
    </message>
    <message>
        <source>Watermelon</source>
        <translation>西瓜</translation>
    </message>
    <message>
        <source>Cherries</source>
        <translation>樱桃</translation>
    </message>
    <message>
        <source>Orange</source>
        <extracomment>The fruit.</extracomment>
        <translation>橙子</translation>
    </message>
    <message>
        <source>Peach</source>
        <translation>桃子</translation>
    </message>
    <message>
        <source>Kiwi</source>
        <translation>猕猴桃</translation>
    </message>
    <message>
        <source>The Glacier</source>
        <translation>冰川</translation>
    </message>
    <message>
        <source>The Harbour</source>
        <translation>海港</translation>
    </message>
    <message>
        <source>The Keep</source>
        <translation>城堡</translation>
    </message>
    <message>
        <source>The Ruins</source>
        <translation>遗迹</translation>
    </message>
    <message>
        <source>The Wildwood</source>
        <translation>密林</translation>
    </message>
    <message>
        <source>The Foundry</source>
        <translation>铸造厂</translation>
    </message>
    <message>
        <source>The Deep</source>
        <translation>地底深处</translation>
    </message>
    <message>
        <source>The Desert</source>
        <translation>沙漠</translation>
    </message>
    <message>
        <source>The Marsh</source>
        <translation>沼泽</translation>
    </message>
</context>
<context>
    <name>Losses</name>
    <message numerus="yes">
        <source>%Ln start(s)</source>
        <translation>
            <numerusform>%Ln 个起点</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln patrol(s)</source>
        <translation>
            <numerusform>%Ln 个巡逻兵</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln portal(s)</source>
        <translation>
            <numerusform>%Ln 个传送门</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln fruit</source>
        <translation>
            <numerusform>%Ln 个水果</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln drawn square(s)</source>
        <translation>
            <numerusform>%Ln 个画好的格子</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MatchReport</name>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln 分</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s) won</source>
        <translation>
            <numerusform>赢了 %n 轮</numerusform>
        </translation>
    </message>
    <message>
        <source>out</source>
        <extracomment>Said of a snake that has crashed in this round.</extracomment>
        <translation>出局</translation>
    </message>
    <message>
        <source>Tie-break</source>
        <translation>决胜轮</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>第 %1 / %2 轮</translation>
    </message>
    <message>
        <source>Seconds left</source>
        <translation>剩余秒数</translation>
    </message>
    <message>
        <source>%1 got tangled up.</source>
        <extracomment>%1 has crashed into their own body.</extracomment>
        <translation>%1把自己缠住了。</translation>
    </message>
    <message>
        <source>%1 got %2!</source>
        <extracomment>%2 has crashed into %1.</extracomment>
        <translation>%1截住了%2！</translation>
    </message>
    <message>
        <source>%1 and %2 bumped heads.</source>
        <translation>%1和%2迎头撞上了。</translation>
    </message>
    <message>
        <source>A patrol got %1.</source>
        <translation>%1撞上了巡逻兵。</translation>
    </message>
    <message>
        <source>%1 ate a toadstool.</source>
        <translation>%1吃了毒蘑菇。</translation>
    </message>
    <message>
        <source>%1 hit a wall.</source>
        <translation>%1撞墙了。</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1赢得本轮</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>本轮打平</translation>
    </message>
    <message>
        <source>Time is up, and the most points win.</source>
        <translation>时间到，分数最高的获胜。</translation>
    </message>
    <message>
        <source>Snake</source>
        <extracomment>The headings of narrow columns. &quot;Longest&quot; is the snake&apos;s greatest length.</extracomment>
        <translation>小蛇</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>胜场</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>最长</translation>
    </message>
    <message>
        <source>Crashes</source>
        <translation>碰撞</translation>
    </message>
    <message>
        <source>The bots win</source>
        <translation>机器人赢了</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1赢了</translation>
    </message>
</context>
<context>
    <name>Medals</name>
    <message>
        <source>Bronze medal!</source>
        <translation>获得铜牌！</translation>
    </message>
    <message>
        <source>Silver medal!</source>
        <translation>获得银牌！</translation>
    </message>
    <message>
        <source>Gold medal!</source>
        <translation>获得金牌！</translation>
    </message>
    <message numerus="yes">
        <source>Bronze takes %Ln point(s).</source>
        <translation>
            <numerusform>铜牌需要 %Ln 分。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Silver takes %Ln point(s).</source>
        <translation>
            <numerusform>银牌需要 %Ln 分。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gold takes %Ln point(s).</source>
        <translation>
            <numerusform>金牌需要 %Ln 分。</numerusform>
        </translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>铜牌</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>银牌</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>金牌</translation>
    </message>
</context>
<context>
    <name>NextGame</name>
    <message>
        <source>%1 · unfinished</source>
        <extracomment>%1 is a mode or a board.</extracomment>
        <translation>%1 · 没玩完</translation>
    </message>
</context>
<context>
    <name>PackCopies</name>
    <message numerus="yes">
        <source>%n pack(s) still have the old version of this board. Change it there too?</source>
        <translation>
            <numerusform>有 %n 个关卡包里还是这个关卡的旧版本。要一起更新吗？</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>无法保存“%1”。</translation>
    </message>
</context>
<context>
    <name>Parcel</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message numerus="yes">
        <source>%n board(s) to play</source>
        <translation>
            <numerusform>%n 个关卡等你来玩</numerusform>
        </translation>
    </message>
    <message>
        <source>Can you win it?</source>
        <translation>你能过关吗？</translation>
    </message>
    <message>
        <source>Come and play!</source>
        <translation>快来玩吧！</translation>
    </message>
    <message>
        <source>By %1</source>
        <extracomment>%1 is the author.</extracomment>
        <translation>作者：%1</translation>
    </message>
    <message>
        <source>Made for you</source>
        <translation>为你制作</translation>
    </message>
    <message>
        <source>Drop this picture on Serpentine to play</source>
        <translation>把这张图拖进 Serpentine 就能玩</translation>
    </message>
    <message>
        <source>“%1” by %2</source>
        <translation>%2的“%1”</translation>
    </message>
    <message>
        <source>“%1”</source>
        <extracomment>A title, in the quotation marks of your language.</extracomment>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>To play, copy this message and paste it into Serpentine.</source>
        <translation>复制这条消息，粘贴到 Serpentine 里就能玩。</translation>
    </message>
    <message>
        <source>Can you beat it? Drop this picture on Serpentine</source>
        <translation>敢来挑战吗？把这张图拖进 Serpentine 试试</translation>
    </message>
    <message>
        <source>Can you beat it? Copy this message and paste it into Serpentine.</source>
        <translation>敢来挑战吗？复制这条消息，粘贴到 Serpentine 里试试。</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>一位朋友</translation>
    </message>
    <message>
        <source>%1 won!</source>
        <extracomment>In these, %1 is a player of any gender, and %2 a mode or a board.</extracomment>
        <translation>%1赢了！</translation>
    </message>
    <message>
        <source>%1 did not win</source>
        <translation>%1没能获胜</translation>
    </message>
    <message>
        <source>%1 played</source>
        <translation>%1玩了一局</translation>
    </message>
    <message>
        <source>%1 won “%2”!</source>
        <translation>%1赢下了“%2”！</translation>
    </message>
    <message>
        <source>%1 did not win “%2”.</source>
        <translation>%1没能赢下“%2”。</translation>
    </message>
    <message>
        <source>%1 played “%2”.</source>
        <translation>%1玩了“%2”。</translation>
    </message>
    <message>
        <source>A guest</source>
        <translation>一位访客</translation>
    </message>
    <message>
        <source>%1 won “%2” against %3!</source>
        <extracomment>%1 is a player, %2 a mode, and %3 a list such as &quot;Ana and 2 careful bots&quot;.</extracomment>
        <translation>%1在“%2”中战胜了%3！</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>对阵%1</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>%1 had a draw in “%2” against %3.</source>
        <translation>%1在“%2”中和%3打平。</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 对 %2</translation>
    </message>
    <message>
        <source>%1 lost to %2</source>
        <extracomment>%2 is a bot&apos;s name, or bots such as &quot;2 careful bots&quot;.</extracomment>
        <translation>%1输给了%2</translation>
    </message>
    <message>
        <source>%1 lost “%2” to %3.</source>
        <translation>%1在“%2”中输给了%3。</translation>
    </message>
    <message>
        <source>The rival scored %1</source>
        <translation>对手得了 %1 分</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln move(s)</source>
        <translation>
            <numerusform>用了 %Ln 步</numerusform>
        </translation>
    </message>
    <message>
        <source>With help</source>
        <translation>用过帮助</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>没玩完</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln 分</numerusform>
        </translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>关卡包</translation>
    </message>
    <message>
        <source>%1 finished it!</source>
        <extracomment>%1 is a player, who has won every board of a pack.</extracomment>
        <translation>%1通关了！</translation>
    </message>
    <message numerus="yes">
        <source>%n board(s)</source>
        <translation>
            <numerusform>%n 个关卡</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln star(s)</source>
        <translation>
            <numerusform>%L1 / %Ln 颗星</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 finished “%2”!</source>
        <translation>%1通关了“%2”！</translation>
    </message>
    <message>
        <source>The replay does not give the result that it claims.</source>
        <translation>回放的结果和它声称的不一样。</translation>
    </message>
</context>
<context>
    <name>PriceWords</name>
    <message numerus="yes">
        <source>%n chapter(s)</source>
        <translation>
            <numerusform>%n 章</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n badge(s)</source>
        <translation>
            <numerusform>%n 枚徽章</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n 颗星</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Finish %n more chapter(s) of the Journey</source>
        <translation>
            <numerusform>再完成旅程的 %n 章</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win %n more badge(s)</source>
        <translation>
            <numerusform>再得 %n 枚徽章</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win %n more star(s). Your own boards do not count.</source>
        <translation>
            <numerusform>再得 %n 颗星，自制关卡不算</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win %n more star(s)</source>
        <translation>
            <numerusform>再得 %n 颗星</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ProgressHelp</name>
    <message>
        <source>Progress</source>
        <translation>成长</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Press your name on Home to change whose turn it is. Each player has their own stars, badges, unfinished games and difficulty.</source>
        <translation>在主页点你的名字就能换人。每位玩家都有自己的星星、徽章、难度和没玩完的游戏。</translation>
    </message>
    <message>
        <source>Rewards</source>
        <translation>奖励</translation>
    </message>
    <message>
        <source>Stars, chapters of the Journey and badges unlock faces, gem sets, frames, places, snakes and fruit. Open Rewards from the Menu or a map, and press one to use it. Stars on your own boards do not count.</source>
        <translation>攒星星、完成旅程的章节、赢徽章，都能解锁头像、宝石款式、边框、背景、小蛇和水果。从“菜单”或地图打开“奖励”，点一下就能换上。自制关卡的星星不算。</translation>
    </message>
    <message>
        <source>Boosters</source>
        <translation>道具</translation>
    </message>
    <message>
        <source>Every few stars earn a booster for the Journey, and each chapter that you finish earns a Hammer and More Moves. You can win every board without them.</source>
        <translation>每攒几颗星就能得到一个旅程道具，每完成一章还能得到“锤子”和“加步数”。不用道具，每一关也都能过。</translation>
    </message>
    <message>
        <source>Games with help</source>
        <translation>用过帮助的对局</translation>
    </message>
    <message>
        <source>A hint, a booster, an undo outside a puzzle, a game that you have seen before and a Daily of another day all count as help. With help you can win two stars, but not the third, and you set no record.</source>
        <translation>用提示、用道具、在谜题以外撤销、玩见过的对局、玩其他日子的每日一关，都算用过帮助。这样最多得两颗星，拿不到第三颗，也不计入纪录。</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>连续打卡</translation>
    </message>
    <message>
        <source>Finish either Daily on its own day to keep your streak, with or without help. You can play a day that you missed, but that does not mend the streak.</source>
        <translation>当天完成任意一款游戏的每日一关，就能保持连续打卡，用过帮助也算。错过的日子可以补玩，但不能补卡。</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>徽章</translation>
    </message>
    <message>
        <source>They reward skill and trying things. Your earlier games count too.</source>
        <translation>技术好、爱尝试，就能得到徽章。以前玩过的对局也算。</translation>
    </message>
    <message>
        <source>Medals</source>
        <translation>奖牌</translation>
    </message>
    <message>
        <source>In Scores, a gold medal means that you hold a record on this computer. A record needs something to beat, and where there is a goal, only wins count.</source>
        <translation>在“成绩”里，金牌表示你保持着这台电脑上的一项纪录。要超过已有的成绩才算纪录；有目标的关卡，只有过关才算。</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>The stars under a replay are its best moments. Press one, or use Page Up and Page Down, or a pad&apos;s shoulder buttons. Share &gt; Clip saves a moment as a moving picture for a chat.</source>
        <translation>回放下方的星星是精彩时刻。可以点星星，也可以按 Page Up、Page Down 或手柄肩键。“分享 &gt; 动图”能把精彩时刻存成动图，发到聊天里。</translation>
    </message>
    <message>
        <source>Beat This</source>
        <translation>我来挑战</translation>
    </message>
    <message>
        <source>Play the same game as any replay, from Scores or from a friend&apos;s file, and try to do better. Play before you watch, and you can set a record.</source>
        <translation>不管回放来自“成绩”还是朋友的文件，你都可以玩同一局，争取玩得更好。先玩再看，才能创下纪录。</translation>
    </message>
    <message>
        <source>Send your result</source>
        <translation>晒出成绩</translation>
    </message>
    <message>
        <source>Press Share after a game. A friend who pastes your message sees how you did, and can try to beat it. A Daily&apos;s result gives nothing away.</source>
        <translation>玩完一局后点“分享”。朋友粘贴你的消息，就能看到你的成绩，还能来挑战。每日一关的成绩不会泄露走法。</translation>
    </message>
    <message>
        <source>Deleting</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Undo brings back deleted games and players for 30 days. To be rid of them at once, tick Delete for good, or in Scores choose More &gt; Make All Deletions Final.</source>
        <translation>删除的对局和玩家，30 天内可以用“撤销”找回。想马上彻底删掉，请勾选“永久删除”，或在“成绩”里选择“更多 &gt; 彻底清除已删内容”。</translation>
    </message>
    <message>
        <source>A new computer</source>
        <translation>换新电脑</translation>
    </message>
    <message>
        <source>In Settings, Back Up writes one file with every game, player and board. Restore adds what is missing, and overwrites nothing.</source>
        <translation>在“设置”里点“备份”，所有对局、玩家和关卡都会存进一个文件。“恢复”只补上缺少的内容，不会覆盖任何东西。</translation>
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
        <translation>%1，%2</translation>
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
        <translation>连线需要三颗同色宝石，有些颜色不够（%1）。</translation>
    </message>
    <message>
        <source>It has no ? squares to colour.</source>
        <translation>没有可以填色的 ? 格子。</translation>
    </message>
    <message numerus="yes">
        <source>Its own limit is %n move(s).</source>
        <translation>
            <numerusform>它本身限 %n 步。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This shape can be filled for %n move(s) at the most.</source>
        <translation>
            <numerusform>这个形状最多只能做成 %n 步的谜题。</numerusform>
        </translation>
    </message>
    <message>
        <source>No colours were found that make this shape solvable.</source>
        <translation>没找到能让这个形状有解的配色。</translation>
    </message>
    <message numerus="yes">
        <source>No colouring was found that takes exactly %n move(s). Try another number.</source>
        <translation>
            <numerusform>没找到正好需要 %n 步的配色。换个步数试试。</numerusform>
        </translation>
    </message>
    <message>
        <source>No easy puzzle was found for this shape.</source>
        <translation>没能用这个形状做出简单的谜题。</translation>
    </message>
    <message>
        <source>No medium puzzle was found for this shape.</source>
        <translation>没能用这个形状做出中等的谜题。</translation>
    </message>
    <message>
        <source>No hard puzzle was found for this shape.</source>
        <translation>没能用这个形状做出困难的谜题。</translation>
    </message>
</context>
<context>
    <name>ReplayFile</name>
    <message>
        <source>The game is too long for a replay. The limits are %1 inputs, %2 ticks and %3.</source>
        <translation>这一局太长，存不成回放。上限是 %1 次输入、%2 帧和 %3。</translation>
    </message>
    <message>
        <source>Replays (%1)</source>
        <translation>回放 (%1)</translation>
    </message>
</context>
<context>
    <name>Resuming</name>
    <message>
        <source>Playing the game again up to where it stands…</source>
        <translation>正在恢复到上次的进度…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>Rival</name>
    <message>
        <source>Just hatched, and happy to lose</source>
        <translation>刚出壳，输了也开心</translation>
    </message>
    <message>
        <source>Plays with both eyes shut</source>
        <translation>闭着眼睛乱走</translation>
    </message>
    <message>
        <source>Jumps first, looks later</source>
        <translation>先跳了再说</translation>
    </message>
    <message>
        <source>Good, when he is awake</source>
        <translation>醒着的时候挺厉害</translation>
    </message>
    <message>
        <source>Pounces on a line of four</source>
        <translation>见到四连就扑上去</translation>
    </message>
    <message>
        <source>Never misses a big move</source>
        <translation>好棋从来不错过</translation>
    </message>
    <message>
        <source>Leaves you nothing good</source>
        <translation>不给你留好机会</translation>
    </message>
    <message>
        <source>Thinks of everything</source>
        <translation>什么都算得到</translation>
    </message>
</context>
<context>
    <name>RivalWords</name>
    <message>
        <source>Munch</source>
        <extracomment>The rivals&apos; names say how they play, so translate them.</extracomment>
        <translation>馋馋</translation>
    </message>
    <message>
        <source>Munch grabs all the fruit.</source>
        <translation>馋馋见到水果就抢。</translation>
    </message>
    <message>
        <source>Fang</source>
        <translation>尖牙</translation>
    </message>
    <message>
        <source>Fang hunts other snakes.</source>
        <translation>尖牙专追别的蛇。</translation>
    </message>
    <message>
        <source>Ivy</source>
        <translation>藤藤</translation>
    </message>
    <message>
        <source>Ivy hugs the walls.</source>
        <translation>藤藤总贴着墙走。</translation>
    </message>
    <message>
        <source>Ziggy</source>
        <translation>扭扭</translation>
    </message>
    <message>
        <source>Ziggy zigzags.</source>
        <translation>扭扭爱扭来扭去。</translation>
    </message>
    <message>
        <source>Duke</source>
        <translation>公爵</translation>
    </message>
    <message>
        <source>Duke guards the middle.</source>
        <translation>公爵守着正中央。</translation>
    </message>
</context>
<context>
    <name>SaveDialog</name>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>“%1”已存在。要替换吗？</translation>
    </message>
</context>
<context>
    <name>SeatCard</name>
    <message>
        <source>Free seat</source>
        <translation>空位</translation>
    </message>
</context>
<context>
    <name>ShareWarnings</name>
    <message>
        <source>Nobody can win this board.</source>
        <translation>这一关谁也过不了。</translation>
    </message>
    <message>
        <source>Nobody can win board %L1.</source>
        <translation>第 %L1 关谁也过不了。</translation>
    </message>
    <message>
        <source>Nobody can win board %L1, “%2”.</source>
        <translation>第 %L1 关“%2”谁也过不了。</translation>
    </message>
</context>
<context>
    <name>SharedText</name>
    <message>
        <source>This picture has no game in it. If it was made with Share, a chat may have taken the game out. Ask for it as a message.</source>
        <translation>这张图片里没有游戏。如果它是用“分享”做的，可能是聊天软件把游戏数据去掉了。请让对方改发消息。</translation>
    </message>
    <message>
        <source>It is too large for a code. Send the file instead.</source>
        <translation>内容太大，做不成分享码。请改发文件。</translation>
    </message>
</context>
<context>
    <name>SnakeAnalysis</name>
    <message>
        <source>The careful bot usually scores %L1.</source>
        <translation>谨慎机器人通常得 %L1 分。</translation>
    </message>
    <message numerus="yes">
        <source>A careless bot crashes in %L1 of %n game(s).</source>
        <translation>
            <numerusform>粗心机器人玩了 %n 局，有 %L1 局撞晕了。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) had to be cut short.</source>
        <translation>
            <numerusform>有 %n 局只能提前结束。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SnakeControls</name>
    <message>
        <source>Steer with the mouse or  %1</source>
        <translation>用鼠标或  %1  转向</translation>
    </message>
    <message>
        <source>Swipe, tap or hold to steer</source>
        <translation>滑动、轻点或按住即可转向</translation>
    </message>
    <message>
        <source>Steer with the D-pad or the stick</source>
        <translation>用十字键或摇杆转向</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>加快</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>放慢</translation>
    </message>
    <message>
        <source>Fast-Forward</source>
        <translation>快进</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>A button that ends the game now.</extracomment>
        <translation>结束</translation>
    </message>
    <message>
        <source>Space</source>
        <extracomment>The key.</extracomment>
        <translation>空格键</translation>
    </message>
    <message>
        <source>You are watching.</source>
        <translation>你正在观战。</translation>
    </message>
    <message>
        <source>Only bots are left. Press %1 to skip to the end of the round.</source>
        <translation>只剩机器人了。按%1跳到本轮结束。</translation>
    </message>
    <message>
        <source>Steer with the D-pad or the stick to start</source>
        <translation>按十字键或推摇杆开始</translation>
    </message>
    <message>
        <source>Swipe, tap or hold to start</source>
        <translation>滑动、轻点或按住即可开始</translation>
    </message>
    <message>
        <source>To start, click or press  %1  or  %2</source>
        <translation>点击，或按  %1  或  %2  开始</translation>
    </message>
    <message>
        <source>pad %L1 or %2</source>
        <translation>手柄 %L1 或 %2</translation>
    </message>
    <message>
        <source>Tap or press %1 to start</source>
        <translation>轻点或按%1开始</translation>
    </message>
    <message>
        <source>Click or press %1 to start</source>
        <translation>点击或按%1开始</translation>
    </message>
</context>
<context>
    <name>SnakeKit</name>
    <message>
        <source>No bot met the goal, however many moves it had. Ask for less fruit, or make more room.</source>
        <translation>不管给多少步，都没有机器人完成目标。请减少目标水果数，或多留些空间。</translation>
    </message>
    <message>
        <source>The bots played on one life, with no limit.</source>
        <translation>机器人只有一条命，不限步数。</translation>
    </message>
    <message>
        <source>The longer the snake must last, the harder it is.</source>
        <translation>小蛇要坚持得越久，就越难。</translation>
    </message>
    <message>
        <source>The stronger the rivals, the harder it is.</source>
        <translation>对手越强，就越难。</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>获胜局数</translation>
    </message>
    <message>
        <source>Careless bot</source>
        <translation>粗心机器人</translation>
    </message>
    <message>
        <source>Careful bot</source>
        <translation>谨慎机器人</translation>
    </message>
    <message>
        <source>Cunning bot</source>
        <translation>狡猾机器人</translation>
    </message>
    <message>
        <source>Careless</source>
        <translation>粗心</translation>
    </message>
    <message>
        <source>Careful</source>
        <translation>谨慎</translation>
    </message>
    <message>
        <source>Cunning</source>
        <translation>狡猾</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message numerus="yes">
        <source>The game lasts %Ln move(s).</source>
        <translation>
            <numerusform>一局共 %Ln 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>The rivals are: %1.</source>
        <translation>对手水平：%1。</translation>
    </message>
    <message>
        <source>No length of game suits it. Ask for less fruit, or make more room.</source>
        <translation>一局设成多长都不合适。请减少目标水果数，或多留些空间。</translation>
    </message>
    <message>
        <source>The starts are not fair: start %1 leaves no time to steer.</source>
        <translation>起点不公平：从起点 %1 出发来不及转向。</translation>
    </message>
    <message>
        <source>The starts are fair: each has about as much ground near it.</source>
        <translation>起点很公平：各自附近的地盘差不多大。</translation>
    </message>
    <message>
        <source>The starts are not fair: start %1 has only %L2% of the ground of start %3.</source>
        <translation>起点不公平：起点 %1 的地盘只有起点 %3 的 %L2%。</translation>
    </message>
    <message>
        <source>The game is too long for the bots to play.</source>
        <translation>一局太长，机器人玩不完。</translation>
    </message>
    <message>
        <source>No bots</source>
        <translation>没有机器人</translation>
    </message>
    <message numerus="yes">
        <source>%n bot(s)</source>
        <translation>
            <numerusform>%n 个机器人</numerusform>
        </translation>
    </message>
    <message>
        <source>Blank Snake Arena</source>
        <translation>空白贪吃蛇场地</translation>
    </message>
    <message>
        <source>Generated Snake Arena</source>
        <translation>自动生成的贪吃蛇场地</translation>
    </message>
    <message>
        <source>Snake Challenge</source>
        <translation>贪吃蛇挑战</translation>
    </message>
    <message>
        <source>Versus Arena</source>
        <translation>乱斗场地</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>A snake that runs into it crashes.</source>
        <translation>小蛇碰到它就会撞晕。</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Open ground, where fruit can appear.</source>
        <translation>会长出水果的空地。</translation>
    </message>
    <message>
        <source>Bare floor</source>
        <translation>荒地</translation>
    </message>
    <message>
        <source>Open ground where no fruit appears.</source>
        <translation>不会长水果的空地。</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>The square where a snake begins.</extracomment>
        <translation>起点</translation>
    </message>
    <message>
        <source>Click a start again to turn it. An arena has up to six.</source>
        <translation>再点一下起点能让它转向。一个场地最多六个。</translation>
    </message>
    <message>
        <source>An arena can have only %L1 starts.</source>
        <translation>一个场地最多只能有 %L1 个起点。</translation>
    </message>
    <message>
        <source>Fruit</source>
        <translation>水果</translation>
    </message>
    <message>
        <source>Draw a shape or a name. More fruit grows once it is eaten.</source>
        <translation>画个图案或名字吧。吃完后会长出新的水果。</translation>
    </message>
    <message>
        <source>You can draw only %L1 fruit.</source>
        <translation>最多只能画 %L1 个水果。</translation>
    </message>
    <message>
        <source>Two-way portal</source>
        <translation>双向传送门</translation>
    </message>
    <message>
        <source>Click one end, then the other.</source>
        <translation>先点一端，再点另一端。</translation>
    </message>
    <message>
        <source>One-way portal</source>
        <translation>单向传送门</translation>
    </message>
    <message>
        <source>Click the way in, then the way out.</source>
        <translation>先点入口，再点出口。</translation>
    </message>
    <message>
        <source>Random portal</source>
        <translation>随机传送门</translation>
    </message>
    <message>
        <source>It leads to a random free square.</source>
        <translation>通往随机的一个空格子。</translation>
    </message>
    <message>
        <source>Shut door</source>
        <translation>关着的门</translation>
    </message>
    <message>
        <source>A switch opens it.</source>
        <translation>开关能把它打开。</translation>
    </message>
    <message>
        <source>Open door</source>
        <translation>开着的门</translation>
    </message>
    <message>
        <source>A switch shuts it.</source>
        <translation>开关能把它关上。</translation>
    </message>
    <message>
        <source>Switch</source>
        <extracomment>A plate that opens and shuts doors.</extracomment>
        <translation>开关</translation>
    </message>
    <message>
        <source>It works every door. Those side by side act as one.</source>
        <translation>控制所有的门。紧挨着的开关算作一个。</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>出口</translation>
    </message>
    <message>
        <source>If the goal is to get out, it opens once enough fruit is eaten.</source>
        <translation>如果目标是逃出去，吃够水果后它就会打开。</translation>
    </message>
    <message>
        <source>Patrol</source>
        <translation>巡逻兵</translation>
    </message>
    <message>
        <source>It goes to and fro. Click it again to turn it.</source>
        <translation>它会来回走动。再点一下能让它转向。</translation>
    </message>
    <message>
        <source>An arena can have only %L1 patrols.</source>
        <translation>一个场地最多只能有 %L1 个巡逻兵。</translation>
    </message>
    <message>
        <source>All that I drew</source>
        <translation>我画的全部</translation>
    </message>
    <message>
        <source>Sets the fruit to win to the number of fruit that you drew.</source>
        <translation>把目标水果数设为你画的水果数量。</translation>
    </message>
    <message>
        <source>Twists</source>
        <translation>花样</translation>
    </message>
    <message>
        <source>First rival</source>
        <translation>第一个对手</translation>
    </message>
    <message>
        <source>No mark</source>
        <translation>不设标准</translation>
    </message>
    <message>
        <source>The most moves that earn them.</source>
        <translation>拿到这些星星最多能用的步数。</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>过关条件</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Eat the fruit</source>
        <translation>吃够水果</translation>
    </message>
    <message>
        <source>Stay alive</source>
        <translation>活下去</translation>
    </message>
    <message>
        <source>Score the most</source>
        <translation>得分最高</translation>
    </message>
    <message>
        <source>Get out</source>
        <translation>逃出去</translation>
    </message>
    <message>
        <source>What wins the arena, once the fruit to win is eaten.</source>
        <translation>吃够目标水果数之后，怎样才算过关。</translation>
    </message>
    <message>
        <source>Fruit to win</source>
        <translation>目标水果数</translation>
    </message>
    <message>
        <source>No goal</source>
        <translation>没有目标</translation>
    </message>
    <message>
        <source>Move limit</source>
        <translation>步数上限</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>场地</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>边界</translation>
    </message>
    <message>
        <source>Wrap round</source>
        <extracomment>The edges either lead to the other side, or are walls.</extracomment>
        <translation>可穿过</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>不可穿过</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Bots on the starts after the first. They come back after a crash.</source>
        <translation>从第二个起点开始放机器人。它们撞晕后会复活。</translation>
    </message>
    <message>
        <source>They are</source>
        <extracomment>The label of the rivals&apos; strength: careless, careful, cunning or expert.</extracomment>
        <translation>水平</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>高手</translation>
    </message>
    <message>
        <source>Doors swing back</source>
        <translation>门自动复位</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>从不</translation>
    </message>
    <message>
        <source>After this many moves.</source>
        <translation>门会在这么多步后复位。</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>更多设置</translation>
    </message>
    <message>
        <source>Two stars in</source>
        <extracomment>The label of a number of moves.</extracomment>
        <translation>两星步数</translation>
    </message>
    <message>
        <source>Three stars in</source>
        <translation>三星步数</translation>
    </message>
    <message>
        <source>Fruit at once</source>
        <translation>同屏水果数</translation>
    </message>
    <message>
        <source>New fruit grows when fewer than this are left.</source>
        <translation>水果少于这个数时，就会长出新的。</translation>
    </message>
    <message>
        <source>Snake length</source>
        <translation>小蛇长度</translation>
    </message>
    <message>
        <source>How long a snake is at the start.</source>
        <translation>开局时小蛇有多长。</translation>
    </message>
    <message>
        <source>Golden fruit</source>
        <translation>金水果</translation>
    </message>
    <message>
        <source>A bonus worth extra points.</source>
        <translation>能多得分的奖励。</translation>
    </message>
    <message>
        <source>Shrink</source>
        <extracomment>A bonus that makes the snake shorter.</extracomment>
        <translation>缩短</translation>
    </message>
    <message>
        <source>A bonus that shortens the snake.</source>
        <translation>能让小蛇变短的奖励。</translation>
    </message>
    <message>
        <source>Slow-down</source>
        <translation>减速</translation>
    </message>
    <message>
        <source>A bonus that lowers the speed.</source>
        <translation>能降低速度的奖励。</translation>
    </message>
</context>
<context>
    <name>SnakeNames</name>
    <message>
        <source>Snake</source>
        <translation>贪吃蛇</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Walled</source>
        <extracomment>A mode: walls stand all round.</extracomment>
        <translation>围墙</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>每日一关</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>闯关</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>乱斗</translation>
    </message>
    <message>
        <source>Watch</source>
        <extracomment>A mode: a bot plays.</extracomment>
        <translation>观战</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>慢速</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>中速</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>快速</translation>
    </message>
    <message>
        <source>Small board</source>
        <translation>小场地</translation>
    </message>
    <message>
        <source>Medium board</source>
        <translation>中场地</translation>
    </message>
    <message>
        <source>Large board</source>
        <translation>大场地</translation>
    </message>
    <message>
        <source>Fruit race</source>
        <translation>水果争夺</translation>
    </message>
    <message>
        <source>Last one alive</source>
        <translation>活到最后</translation>
    </message>
    <message>
        <source>Careless bots</source>
        <translation>粗心机器人</translation>
    </message>
    <message>
        <source>Careful bots</source>
        <translation>谨慎机器人</translation>
    </message>
    <message>
        <source>Cunning bots</source>
        <translation>狡猾机器人</translation>
    </message>
    <message>
        <source>Expert bots</source>
        <translation>高手机器人</translation>
    </message>
    <message>
        <source>Arena %1</source>
        <translation>第 %1 关</translation>
    </message>
    <message numerus="yes">
        <source>%n fruit</source>
        <translation>
            <numerusform>%n 个水果</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n 位玩家</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n careless bot(s)</source>
        <translation>
            <numerusform>%n 个粗心机器人</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n careful bot(s)</source>
        <translation>
            <numerusform>%n 个谨慎机器人</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cunning bot(s)</source>
        <translation>
            <numerusform>%n 个狡猾机器人</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n expert bot(s)</source>
        <translation>
            <numerusform>%n 个高手机器人</numerusform>
        </translation>
    </message>
    <message>
        <source>Best of %1</source>
        <extracomment>%1 is the number of rounds in a match.</extracomment>
        <translation>%1 轮定胜负</translation>
    </message>
    <message numerus="yes">
        <source>%n Twist(s)</source>
        <extracomment>A twist is a rule that changes the game.</extracomment>
        <translation>
            <numerusform>%n 种花样</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SnakePlugin</name>
    <message>
        <source>Well Travelled</source>
        <translation>见多识广</translation>
    </message>
    <message>
        <source>Finish Classic, Walled, Versus, a Daily and an arena</source>
        <translation>经典、围墙、乱斗、每日一关和场地关卡各玩完一局</translation>
    </message>
    <message>
        <source>Growing Up</source>
        <translation>长大啦</translation>
    </message>
    <message>
        <source>Grow 40 squares long in Classic, Walled or a Daily</source>
        <translation>在经典、围墙或每日一关中长到 40 格</translation>
    </message>
    <message>
        <source>Sea Monster</source>
        <translation>深海巨怪</translation>
    </message>
    <message>
        <source>Grow 120 squares long in Classic, Walled or a Daily</source>
        <translation>在经典、围墙或每日一关中长到 120 格</translation>
    </message>
    <message>
        <source>Speedy Snake</source>
        <translation>闪电小蛇</translation>
    </message>
    <message>
        <source>Eat 30 fruit in Walled at the fast speed</source>
        <translation>围墙模式选“快速”，吃掉 30 个水果</translation>
    </message>
    <message>
        <source>Taster</source>
        <translation>尝鲜达人</translation>
    </message>
    <message>
        <source>Eat five fruit with each twist</source>
        <translation>每种花样都吃到五个水果</translation>
    </message>
    <message>
        <source>Fruit Salad</source>
        <translation>水果沙拉</translation>
    </message>
    <message>
        <source>Eat 15 fruit with three twists at once</source>
        <translation>同时开三种花样，吃掉 15 个水果</translation>
    </message>
    <message>
        <source>Pathfinder</source>
        <translation>开路先锋</translation>
    </message>
    <message>
        <source>Win 12 arenas of the Campaign</source>
        <translation>在闯关模式中通过 12 关</translation>
    </message>
    <message>
        <source>Homecoming</source>
        <translation>凯旋</translation>
    </message>
    <message>
        <source>Win 48 arenas of the Campaign</source>
        <translation>在闯关模式中通过 48 关</translation>
    </message>
    <message>
        <source>Not a Scratch</source>
        <translation>毫发无伤</translation>
    </message>
    <message>
        <source>Win ten Campaign arenas without a crash</source>
        <translation>在闯关模式中零碰撞通过十关</translation>
    </message>
    <message>
        <source>Sly as a Fox</source>
        <translation>足智多谋</translation>
    </message>
    <message>
        <source>Beat cunning bots in Versus</source>
        <translation>在乱斗中打败狡猾机器人</translation>
    </message>
    <message>
        <source>Giant Killer</source>
        <translation>巨人克星</translation>
    </message>
    <message>
        <source>Beat expert bots in Versus</source>
        <translation>在乱斗中打败高手机器人</translation>
    </message>
    <message>
        <source>Good Company</source>
        <translation>好伙伴</translation>
    </message>
    <message>
        <source>Play Versus with a friend</source>
        <translation>和朋友玩一局乱斗</translation>
    </message>
    <message>
        <source>Builder</source>
        <translation>建筑师</translation>
    </message>
    <message>
        <source>Design an arena with a goal, and win it from My Boards</source>
        <translation>设计一个有目标的场地，并在“我的关卡”里过关</translation>
    </message>
    <message>
        <source>Mazes, doors, patrols and rivals</source>
        <translation>迷宫、机关门、巡逻兵和对手</translation>
    </message>
    <message>
        <source>The Lowlands</source>
        <translation>平原</translation>
    </message>
    <message>
        <source>The Woodlands</source>
        <translation>林地</translation>
    </message>
    <message>
        <source>The Gardens</source>
        <translation>花园</translation>
    </message>
    <message>
        <source>The Seashore</source>
        <translation>海岸</translation>
    </message>
    <message>
        <source>The Ramparts</source>
        <translation>城墙</translation>
    </message>
    <message>
        <source>The Marshes</source>
        <translation>沼泽</translation>
    </message>
    <message>
        <source>The Gatehouses</source>
        <translation>门楼</translation>
    </message>
    <message>
        <source>The Highlands</source>
        <translation>高原</translation>
    </message>
    <message>
        <source>The Dreamlands</source>
        <translation>梦乡</translation>
    </message>
    <message>
        <source>The Hunting Grounds</source>
        <translation>猎场</translation>
    </message>
    <message>
        <source>The Old Kingdom</source>
        <translation>古老王国</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Eat and grow</source>
        <translation>越吃越长</translation>
    </message>
    <message>
        <source>Your snake never stops. Each fruit gives you a point, and makes you longer and faster. Do not hit a wall or a snake. A dotted edge takes you to the other side.</source>
        <translation>小蛇永远不会停。每吃一个水果得一分，还会变得更长、更快。别撞到墙或蛇。穿过虚线边界，会从另一边出来。</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>Of the keyboard.</extracomment>
        <translation>键盘</translation>
    </message>
    <message>
        <source>Steer with %1 or with %2. You can press two turns quickly, one after the other. To pause, press %3 or Esc.</source>
        <translation>用 %1 或 %2 控制方向。可以快速连按，连转两个弯。按 %3 或 Esc 暂停。</translation>
    </message>
    <message>
        <source>Mouse and touch</source>
        <translation>鼠标和触屏</translation>
    </message>
    <message>
        <source>Swipe to turn, or tap where you want to go. Hold the button or your finger down, and the snake follows it. A touch screen also gets arrows.</source>
        <translation>滑动就能转弯，也可以点你想去的地方。按住鼠标或屏幕不放，小蛇就会跟着走。触屏上还会显示方向按钮。</translation>
    </message>
    <message>
        <source>Game pad</source>
        <translation>手柄</translation>
    </message>
    <message>
        <source>Steer with the D-pad or the stick, and pause with Start. In Versus, up to four people can use pads. The first pad that you plug in is the first player&apos;s.</source>
        <translation>用十字键或摇杆控制方向，按 Start 暂停。乱斗时最多四人可以用手柄。最先接上的手柄归第一位玩家。</translation>
    </message>
    <message>
        <source>Portals</source>
        <translation>传送门</translation>
    </message>
    <message>
        <source>Go into a ring, and you come out of the other ring. A triangle takes you to a dotted circle. A question mark can take you anywhere.</source>
        <translation>钻进一个圆环，就会从另一个圆环出来。三角形会把你送到虚线圆圈。问号可能把你送到任何地方。</translation>
    </message>
    <message>
        <source>Golden fruit</source>
        <translation>金水果</translation>
    </message>
    <message numerus="yes">
        <source>It gives you %n point(s). Be quick: it goes away when its ring runs out.</source>
        <translation>
            <numerusform>吃到能得 %n 分。要快哦：外圈走完，它就消失了。</numerusform>
        </translation>
    </message>
    <message>
        <source>Shrink</source>
        <extracomment>A bonus that makes the snake shorter.</extracomment>
        <translation>缩短</translation>
    </message>
    <message numerus="yes">
        <source>Eat it to make your snake %n square(s) shorter.</source>
        <translation>
            <numerusform>吃掉它，小蛇会缩短 %n 格。</numerusform>
        </translation>
    </message>
    <message>
        <source>Slow-down</source>
        <translation>减速</translation>
    </message>
    <message>
        <source>Eat it to slow the game down for a while.</source>
        <translation>吃掉它，游戏会变慢一会儿。</translation>
    </message>
    <message>
        <source>Doors</source>
        <translation>门</translation>
    </message>
    <message>
        <source>Go over a switch to open the shut doors and shut the open ones. Some doors swing back after a while.</source>
        <translation>压过开关，关着的门会打开，开着的门会关上。有些门过一会儿会自动复位。</translation>
    </message>
    <message>
        <source>Patrols</source>
        <translation>巡逻兵</translation>
    </message>
    <message>
        <source>Do not run into a patrol. It walks back and forth, and turns round when it meets anything, even your body.</source>
        <translation>别撞上巡逻兵。它会来回走动，碰到任何东西都会掉头，碰到你的身体也一样。</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>You may have to stay alive, get more points than the other snakes, or reach the exit before your moves run out. The exit opens when you have eaten enough.</source>
        <translation>目标可能是活下去、比别的蛇得分高，或在步数用完前到达出口。吃够水果，出口就会打开。</translation>
    </message>
    <message>
        <source>Be the last snake left. In a fruit race, get the most points: there you come back after a crash. If two heads meet, both crash. A crashed snake leaves fruit.</source>
        <translation>争取活到最后。“水果争夺”比的是得分，撞晕后还能复活。两个蛇头相撞，双方都会撞晕。撞晕的蛇会留下水果。</translation>
    </message>
    <message>
        <source>Race the clock</source>
        <translation>计时赛</translation>
    </message>
    <message>
        <source>Turn on the clock in the settings. In Classic and Walled it shows how fast you get to 25, 50 and 100 fruit, next to your best times.</source>
        <translation>在设置里打开计时。在经典和围墙模式中，会显示你吃到 25、50 和 100 个水果的用时，旁边是你的最佳用时。</translation>
    </message>
    <message>
        <source>Medals</source>
        <translation>奖牌</translation>
    </message>
    <message numerus="yes">
        <source>In the Daily you have one life and %n move(s). Eat all you can to win bronze, silver or gold.</source>
        <translation>
            <numerusform>每日一关只有一条命和 %n 步。尽量多吃，赢取铜牌、银牌或金牌。</numerusform>
        </translation>
    </message>
    <message>
        <source>Eat, grow and go through the edges</source>
        <translation>越吃越长，还能穿过边界</translation>
    </message>
    <message>
        <source>Eat and grow, but keep off the edges</source>
        <translation>越吃越长，但别碰到边界</translation>
    </message>
    <message>
        <source>One arena, the same for everyone today</source>
        <translation>今天大家都玩同一个场地</translation>
    </message>
    <message>
        <source>See a bot fill the whole board</source>
        <translation>看机器人填满整个场地</translation>
    </message>
    <message>
        <source>Twists</source>
        <translation>花样</translation>
    </message>
    <message>
        <source>Ten new rules to mix as you like</source>
        <translation>十种新规则，随你搭配</translation>
    </message>
    <message>
        <source>Up to four friends, and bots to beat</source>
        <translation>最多四人同玩，还能挑战机器人</translation>
    </message>
    <message>
        <source>Board size</source>
        <translation>场地大小</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Fruit on the board</source>
        <translation>场上水果数</translation>
    </message>
</context>
<context>
    <name>SnakeProblems</name>
    <message>
        <source>There is no start for a snake.</source>
        <translation>没有给小蛇的起点。</translation>
    </message>
    <message>
        <source>Start %1, at %2, is on a wall, a portal or another start.</source>
        <translation>%2 处的起点 %1 压在了墙、传送门或另一个起点上。</translation>
    </message>
    <message>
        <source>The portal at %1 has no exit.</source>
        <translation>%1 处的传送门没有出口。</translation>
    </message>
    <message>
        <source>There is no square where fruit can appear.</source>
        <translation>没有能长出水果的格子。</translation>
    </message>
    <message>
        <source>Start %1, at %2, faces a wall.</source>
        <translation>%2 处的起点 %1 正对着墙。</translation>
    </message>
    <message>
        <source>The portal at %1 is on a wall or another portal.</source>
        <translation>%1 处的传送门压在了墙或另一个传送门上。</translation>
    </message>
    <message>
        <source>The exit of the portal at %1 is blocked.</source>
        <translation>%1 处传送门的出口被堵住了。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln square(s) at %1 cannot be reached.</source>
        <translation>
            <numerusform>%1 处有 %Ln 个格子到不了。</numerusform>
        </translation>
    </message>
    <message>
        <source>The fruit at %1 is not on a free square that a snake can reach.</source>
        <translation>%1 处的水果不在小蛇能到的空格子上。</translation>
    </message>
    <message>
        <source>The fruit goal is %1, but there is room for only %2.</source>
        <translation>目标水果数是 %1，但空间只够 %2 个。</translation>
    </message>
    <message>
        <source>Fruit may fall in a dead end, as at %1, where eating it means a crash.</source>
        <translation>水果可能长在死胡同里（如 %1），一吃就会撞晕。</translation>
    </message>
    <message>
        <source>No switch within reach works the door at %1.</source>
        <translation>没有够得着的开关能控制 %1 处的门。</translation>
    </message>
    <message>
        <source>The switch at %1 has no door to work.</source>
        <translation>%1 处的开关没有可控制的门。</translation>
    </message>
    <message>
        <source>The doors can shut a snake in at %1, away from every switch.</source>
        <translation>门可能把小蛇关在 %1 处，碰不到任何开关。</translation>
    </message>
    <message>
        <source>The patrol at %1 is on something, or has nowhere to go.</source>
        <translation>%1 处的巡逻兵压在了别的东西上，或无路可走。</translation>
    </message>
    <message>
        <source>The exit at %1 does nothing, because the goal is not to get out.</source>
        <translation>%1 处的出口没有作用，因为目标不是逃出去。</translation>
    </message>
    <message>
        <source>The move limit is %1, but the way to the exit takes %2.</source>
        <translation>步数上限是 %1，但走到出口需要 %2 步。</translation>
    </message>
    <message>
        <source>The portal at %1 would stop the snake and its reflection from moving together.</source>
        <translation>%1 处的传送门会让小蛇和它的倒影无法同步移动。</translation>
    </message>
    <message numerus="yes">
        <source>The player and the rivals need %n start(s).</source>
        <translation>
            <numerusform>玩家和对手一共需要 %n 个起点。</numerusform>
        </translation>
    </message>
    <message>
        <source>The reflection would start at %1, which is not free.</source>
        <translation>倒影会从 %1 出发，但那里不是空的。</translation>
    </message>
    <message>
        <source>The goal is to get out, but no exit is within reach.</source>
        <translation>目标是逃出去，但没有到得了的出口。</translation>
    </message>
    <message>
        <source>This goal needs a move limit.</source>
        <translation>这个目标需要设步数上限。</translation>
    </message>
    <message>
        <source>There is no rival to beat.</source>
        <translation>没有可以比的对手。</translation>
    </message>
    <message>
        <source>Add a start</source>
        <translation>添加起点</translation>
    </message>
    <message>
        <source>Clear the clash</source>
        <translation>清除重叠</translation>
    </message>
    <message>
        <source>Turn the start</source>
        <translation>转动起点</translation>
    </message>
    <message>
        <source>Remove the portal</source>
        <translation>移除传送门</translation>
    </message>
    <message>
        <source>Open the exit</source>
        <translation>打通出口</translation>
    </message>
    <message>
        <source>Fill with wall</source>
        <translation>用墙填满</translation>
    </message>
    <message>
        <source>Remove the fruit</source>
        <translation>移除水果</translation>
    </message>
    <message>
        <source>Lower the goal</source>
        <translation>降低目标</translation>
    </message>
    <message>
        <source>Make it bare floor</source>
        <translation>改成荒地</translation>
    </message>
    <message>
        <source>Remove the switch</source>
        <translation>移除开关</translation>
    </message>
    <message>
        <source>Remove the patrol</source>
        <translation>移除巡逻兵</translation>
    </message>
    <message>
        <source>Make it the goal</source>
        <translation>把它设为目标</translation>
    </message>
    <message>
        <source>Add starts</source>
        <translation>添加起点</translation>
    </message>
    <message>
        <source>Set a limit</source>
        <translation>设定上限</translation>
    </message>
    <message>
        <source>Add a rival</source>
        <translation>添加对手</translation>
    </message>
</context>
<context>
    <name>SnakeReport</name>
    <message>
        <source>Stay alive!</source>
        <translation>活下去！</translation>
    </message>
    <message>
        <source>Score more than your rivals!</source>
        <translation>得分要超过对手！</translation>
    </message>
    <message>
        <source>Eat the fruit, then get out!</source>
        <translation>吃够水果，再逃出去！</translation>
    </message>
    <message>
        <source>Get to the exit!</source>
        <translation>到达出口！</translation>
    </message>
    <message>
        <source>Eat the fruit!</source>
        <translation>吃水果吧！</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Fruit</source>
        <translation>水果</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Score to beat</source>
        <translation>挑战分数</translation>
    </message>
    <message>
        <source>Doors</source>
        <translation>门</translation>
    </message>
    <message>
        <source>Slowed</source>
        <extracomment>The label of how many more moves the game is slowed for.</extracomment>
        <translation>减速中</translation>
    </message>
    <message>
        <source>Eat all you can, and win a medal!</source>
        <translation>尽量多吃，赢取奖牌！</translation>
    </message>
    <message>
        <source>Moves left</source>
        <translation>剩余步数</translation>
    </message>
    <message numerus="yes">
        <source>move(s)</source>
        <extracomment>The unit under a number, in a small circle. Leave the number out.</extracomment>
        <translation>
            <numerusform>步</numerusform>
        </translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>生命</translation>
    </message>
    <message numerus="yes">
        <source>life(s)</source>
        <extracomment>The unit under a number, in a small circle. Leave the number out.</extracomment>
        <translation>
            <numerusform>条命</numerusform>
        </translation>
    </message>
    <message>
        <source>Score</source>
        <translation>分数</translation>
    </message>
    <message numerus="yes">
        <source>point(s)</source>
        <extracomment>The unit under a number, in a small circle. Leave the number out.</extracomment>
        <translation>
            <numerusform>分</numerusform>
        </translation>
    </message>
    <message>
        <source>Fruit to go</source>
        <translation>还差水果</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Win without a crash</source>
        <translation>零碰撞过关</translation>
    </message>
    <message numerus="yes">
        <source>Win in %Ln move(s)</source>
        <extracomment>The number is how many are left before the next star is lost.</extracomment>
        <translation>
            <numerusform>%Ln 步内过关</numerusform>
        </translation>
    </message>
    <message>
        <source>You ran out of moves before you had eaten enough.</source>
        <translation>还没吃够，步数就用完了。</translation>
    </message>
    <message>
        <source>You did not score more than every rival.</source>
        <translation>你的得分没能超过所有对手。</translation>
    </message>
    <message>
        <source>You ran out of moves.</source>
        <translation>步数用完了。</translation>
    </message>
    <message>
        <source>The snake bit itself.</source>
        <translation>小蛇咬到了自己。</translation>
    </message>
    <message>
        <source>%1 got you!</source>
        <extracomment>The player has crashed into %1, a rival.</extracomment>
        <translation>%1截住了你！</translation>
    </message>
    <message>
        <source>The snake ran into another.</source>
        <translation>小蛇撞上了别的蛇。</translation>
    </message>
    <message>
        <source>The snake ran into a patrol.</source>
        <translation>小蛇撞上了巡逻兵。</translation>
    </message>
    <message>
        <source>The snake ate a toadstool.</source>
        <translation>小蛇吃了毒蘑菇。</translation>
    </message>
    <message>
        <source>The snake hit a wall.</source>
        <translation>小蛇撞墙了。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln life(s) left</source>
        <translation>
            <numerusform>还剩 %Ln 条命</numerusform>
        </translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>游戏结束</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>本局结束</translation>
    </message>
    <message numerus="yes">
        <source>It took %Ln move(s).</source>
        <translation>
            <numerusform>用了 %Ln 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>太棒了！</translation>
    </message>
    <message>
        <source>The board is full!</source>
        <translation>场地填满了！</translation>
    </message>
    <message>
        <source>You made more than %1, the score to beat!</source>
        <translation>你超过了挑战分数 %1！</translation>
    </message>
    <message>
        <source>The score to beat was %1.</source>
        <translation>挑战分数是 %1。</translation>
    </message>
</context>
<context>
    <name>SnakeSpotter</name>
    <message>
        <source>A near miss!</source>
        <translation>好险！</translation>
    </message>
    <message>
        <source>Golden fruit!</source>
        <translation>金水果！</translation>
    </message>
    <message numerus="yes">
        <source>%n fruit in a row!</source>
        <translation>
            <numerusform>连吃 %n 个水果！</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln fruit eaten!</source>
        <translation>
            <numerusform>吃了 %Ln 个水果！</numerusform>
        </translation>
    </message>
    <message>
        <source>The first fruit!</source>
        <translation>第一个水果！</translation>
    </message>
    <message>
        <source>%1 got %2!</source>
        <extracomment>%2 has crashed into %1.</extracomment>
        <translation>%1截住了%2！</translation>
    </message>
    <message>
        <source>The winning move!</source>
        <translation>制胜一步！</translation>
    </message>
    <message>
        <source>The board is full!</source>
        <translation>场地填满了！</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1赢了！</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1赢得本轮</translation>
    </message>
</context>
<context>
    <name>SoundSwitches</name>
    <message>
        <source>Music</source>
        <translation>音乐</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>音效</translation>
    </message>
</context>
<context>
    <name>SystemNetwork</name>
    <message>
        <source>“%1” is not an address like %2.</source>
        <translation>“%1”不是像 %2 这样的地址。</translation>
    </message>
    <message>
        <source>This computer does not have the address %1.</source>
        <translation>这台电脑没有 %1 这个地址。</translation>
    </message>
    <message>
        <source>Port %1 could not be opened. Another program may be using it.</source>
        <translation>无法打开端口 %1。可能有别的程序正在使用它。</translation>
    </message>
</context>
<context>
    <name>TableWords</name>
    <message>
        <source>Earlier rules (version %1)</source>
        <translation>旧规则（第 %1 版）</translation>
    </message>
    <message>
        <source>Newer rules (version %1)</source>
        <translation>较新的规则（第 %1 版）</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Untitled board</source>
        <translation>未命名关卡</translation>
    </message>
</context>
<context>
    <name>TogetherHelp</name>
    <message>
        <source>Together</source>
        <translation>一起玩</translation>
    </message>
    <message>
        <source>In one house</source>
        <translation>在家一起玩</translation>
    </message>
    <message>
        <source>One of you presses Play Together and hosts a game. The others press Play Together and pick that game, and the host lets them in.</source>
        <translation>一个人点“一起玩”并创建房间。其他人点“一起玩”，选中这个房间，再由房主同意加入。</translation>
    </message>
    <message>
        <source>With an invite</source>
        <translation>用邀请码</translation>
    </message>
    <message>
        <source>Press Invite in the lobby, and send it in a chat. Whoever pastes it into Serpentine comes straight in.</source>
        <translation>在房间里点“邀请”，把邀请码发到聊天里。谁把它粘贴到 Serpentine，就能直接进来。</translation>
    </message>
    <message>
        <source>Far away</source>
        <translation>远程联机</translation>
    </message>
    <message>
        <source>Friends must be able to reach the host. Use a VPN that you all share, or have the host&apos;s router pass on UDP port %1. A grown-up can help.</source>
        <translation>朋友必须能连上房主。可以使用同一个 VPN，或让房主的路由器转发 UDP 端口 %1。可以请大人帮忙。</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>座位</translation>
    </message>
    <message>
        <source>Snake has six seats, and Gems has two. Press your own to change your look or to only watch. Press a free one to add someone at your computer.</source>
        <translation>贪吃蛇有六个座位，消宝石有两个。点自己的座位，可以换外观或只观战。点空位，可以添加和你共用电脑的人。</translation>
    </message>
    <message>
        <source>No pause</source>
        <translation>不能暂停</translation>
    </message>
    <message>
        <source>The game never waits. If you lose your connection, a bot plays for you until you are back.</source>
        <translation>游戏不会等人。如果你掉线了，机器人会替你玩，直到你回来。</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>说点什么</translation>
    </message>
    <message>
        <source>Press Say to cheer with a few words. Nobody can type messages, and the leader can remove anyone.</source>
        <translation>点“喊话”，用简短的话给大家加油。谁都不能打字发消息，队长可以移出任何人。</translation>
    </message>
</context>
<context>
    <name>TroubleWords</name>
    <message>
        <source>The game is there, but it does not answer</source>
        <translation>找到了房间，但它没有回应</translation>
    </message>
    <message>
        <source>A firewall on the host&apos;s computer may be in the way. Ask the host to allow Serpentine, or UDP port %1.</source>
        <translation>可能是被房主电脑的防火墙挡住了。请房主放行 Serpentine 或 UDP 端口 %1。</translation>
    </message>
    <message>
        <source>Nobody answers</source>
        <translation>没有回应</translation>
    </message>
    <message>
        <source>Check that the game is still open. Its computer must allow Serpentine through the firewall. From far away, its router must also pass on UDP port %1.</source>
        <translation>看看房间是不是还开着。那台电脑的防火墙必须放行 Serpentine。如果相隔很远，它的路由器还要转发 UDP 端口 %1。</translation>
    </message>
    <message>
        <source>You have different versions</source>
        <translation>你们的版本不一样</translation>
    </message>
    <message>
        <source>The host has Serpentine %1, and you have %2. Get the same one on both computers.</source>
        <translation>房主的 Serpentine 是 %1，你的是 %2。请在两台电脑上装同一个版本。</translation>
    </message>
    <message>
        <source>This invite does not work any more</source>
        <translation>这个邀请码已失效</translation>
    </message>
    <message>
        <source>Ask for a new one.</source>
        <translation>再要一个新的吧。</translation>
    </message>
    <message>
        <source>This game is full</source>
        <translation>房间满了</translation>
    </message>
    <message>
        <source>Try again when someone has left.</source>
        <translation>等有人离开后再试试。</translation>
    </message>
    <message>
        <source>You were not let in</source>
        <translation>房主没有让你加入</translation>
    </message>
    <message>
        <source>Ask for an invite, or try again.</source>
        <translation>要一个邀请码，或者再试一次。</translation>
    </message>
    <message>
        <source>You were removed from this game</source>
        <translation>你被移出了房间</translation>
    </message>
    <message>
        <source>You can host a game of your own.</source>
        <translation>你可以自己创建一个房间。</translation>
    </message>
    <message>
        <source>The host has left</source>
        <translation>房主离开了</translation>
    </message>
    <message>
        <source>To play on, one of you can host a new game.</source>
        <translation>想接着玩，就换个人创建房间吧。</translation>
    </message>
    <message>
        <source>The connection was lost</source>
        <translation>连接断开了</translation>
    </message>
    <message>
        <source>Serpentine keeps trying for a while. Check your network. The host may also have gone.</source>
        <translation>Serpentine 会继续尝试一会儿。请检查网络。也可能是房主已经走了。</translation>
    </message>
    <message>
        <source>You joined again somewhere else</source>
        <translation>你在别处重新加入了</translation>
    </message>
    <message>
        <source>Your place is there now.</source>
        <translation>你的座位已经转到那边。</translation>
    </message>
    <message>
        <source>The two computers do not agree</source>
        <translation>两台电脑的数据对不上</translation>
    </message>
    <message>
        <source>Check that both have the same version of Serpentine, then try again.</source>
        <translation>请确认两边的 Serpentine 版本相同，然后再试。</translation>
    </message>
</context>
<context>
    <name>VariantWords</name>
    <message>
        <source>Rubble</source>
        <translation>碎石</translation>
    </message>
    <message>
        <source>Each fruit leaves a stone somewhere</source>
        <translation>每吃一个水果，就多一块石头</translation>
    </message>
    <message>
        <source>The stones stay for good, so the board gets tighter with every fruit.</source>
        <translation>石头不会消失，所以每吃一个水果，场地就更挤一点。</translation>
    </message>
    <message>
        <source>Statue</source>
        <translation>雕像</translation>
    </message>
    <message>
        <source>Eat, and your shape stays as stone for a while</source>
        <translation>一吃水果，就暂时留下你的石像</translation>
    </message>
    <message>
        <source>Eat while you lie straight, and the stones that you leave are easy to get round.</source>
        <translation>身子伸直时再吃，留下的石头就容易绕开。</translation>
    </message>
    <message>
        <source>Poison</source>
        <translation>毒蘑菇</translation>
    </message>
    <message>
        <source>A deadly toadstool grows by each fruit</source>
        <translation>每个水果旁都长着毒蘑菇</translation>
    </message>
    <message>
        <source>Look where the toadstool is before you go in, and plan your way out.</source>
        <translation>过去之前先看清毒蘑菇在哪儿，想好退路。</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>Keys for locks.</extracomment>
        <translation>钥匙</translation>
    </message>
    <message>
        <source>Take the key to unlock the fruit</source>
        <translation>拿到钥匙才能解锁水果</translation>
    </message>
    <message>
        <source>You slide right over a locked fruit. Fetch its key first.</source>
        <translation>上了锁的水果吃不到，只会滑过去。先去拿钥匙吧。</translation>
    </message>
    <message>
        <source>Winged</source>
        <translation>翅膀</translation>
    </message>
    <message>
        <source>The fruit flies about</source>
        <translation>水果会飞来飞去</translation>
    </message>
    <message>
        <source>A flying fruit stops to hover when your head comes close.</source>
        <translation>你的头一靠近，飞着的水果就会停在空中。</translation>
    </message>
    <message>
        <source>Twin</source>
        <extracomment>A twist, in which the snake has a head at either end.</extracomment>
        <translation>双头</translation>
    </message>
    <message>
        <source>Each fruit swaps your head and tail</source>
        <translation>每吃一个水果，头尾就互换</translation>
    </message>
    <message>
        <source>Before you eat, look at your tail. That is where you will go on from.</source>
        <translation>吃之前先看看尾巴，你会从那里接着走。</translation>
    </message>
    <message>
        <source>Warp</source>
        <extracomment>A twist, in which the snake jumps from fruit to fruit.</extracomment>
        <translation>瞬移</translation>
    </message>
    <message>
        <source>Go into one fruit, come out of the other</source>
        <translation>从一个水果进，从另一个出</translation>
    </message>
    <message>
        <source>You keep going the same way, so look what lies behind the other fruit.</source>
        <translation>前进方向不会变，所以要看清另一个水果后面有什么。</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>镜子</translation>
    </message>
    <message>
        <source>Your reflection must live too</source>
        <translation>你的倒影也得活着</translation>
    </message>
    <message>
        <source>When you go left, the other snake goes right. Keep out of the middle, where you meet.</source>
        <translation>你往左，另一条蛇就往右。别去中间，你们会在那里撞上。</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>迷雾</translation>
    </message>
    <message>
        <source>You see only what is near</source>
        <translation>只能看见附近</translation>
    </message>
    <message>
        <source>Fruit glows in the dark. Walls do not, so remember where they are.</source>
        <translation>水果会在黑暗中发光，墙可不会，要记住它们的位置。</translation>
    </message>
    <message>
        <source>Peaceful</source>
        <translation>和平</translation>
    </message>
    <message>
        <source>You cannot crash, so finish when you like</source>
        <translation>不会撞晕，想玩多久都行</translation>
    </message>
    <message>
        <source>Your snake just waits when something is in its way. Try to fill the board!</source>
        <translation>前面被挡住时，小蛇只会停下来等。试着填满场地吧！</translation>
    </message>
</context>
<context>
    <name>Verdicts</name>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message numerus="yes">
        <source>A win usually takes %Ln move(s).</source>
        <translation>
            <numerusform>过关通常需要 %Ln 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>Too hard?</source>
        <translation>太难了？</translation>
    </message>
    <message>
        <source>No bot could win it.</source>
        <translation>没有机器人能过关。</translation>
    </message>
    <message>
        <source>Most players should win it in a try or two.</source>
        <translation>大多数玩家试一两次就能过关。</translation>
    </message>
    <message>
        <source>It may take a player a few tries.</source>
        <translation>玩家可能要试几次。</translation>
    </message>
    <message>
        <source>It may take a player many tries.</source>
        <translation>玩家可能要试很多次。</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>自由模式</translation>
    </message>
    <message>
        <source>It has no goal, so players try for a high score.</source>
        <translation>没有目标，玩家只比谁的分数高。</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>无法过关</translation>
    </message>
    <message>
        <source>Not known yet</source>
        <translation>还不确定</translation>
    </message>
    <message>
        <source>%1 %L2%</source>
        <extracomment>A bot, and the share of games that it won.</extracomment>
        <translation>%1 %L2%</translation>
    </message>
    <message>
        <source>Games won: %1.</source>
        <extracomment>%1 is a list such as &quot;Beginner 40%, Expert 90%&quot;.</extracomment>
        <translation>胜率：%1。</translation>
    </message>
    <message>
        <source>The goal cannot be met.</source>
        <translation>目标无法完成。</translation>
    </message>
</context>
<context>
    <name>VersusTogether</name>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Slow speed</source>
        <translation>慢速</translation>
    </message>
    <message>
        <source>Normal speed</source>
        <translation>中速</translation>
    </message>
    <message>
        <source>Fast speed</source>
        <translation>快速</translation>
    </message>
</context>
<context>
    <name>serpentine::AdviceDialog</name>
    <message>
        <source>Working…</source>
        <translation>处理中…</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>应用(&amp;A)</translation>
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
        <translation>备份是一个装着全部内容的文件：所有玩家和他们的对局、“我的关卡”以及设置。</translation>
    </message>
    <message>
        <source>Back Up…</source>
        <translation>备份…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>恢复…</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>处理中…</translation>
    </message>
</context>
<context>
    <name>serpentine::BadgeTracker</name>
    <message>
        <source>Either game</source>
        <translation>两款游戏通用</translation>
    </message>
    <message>
        <source>Score Beater</source>
        <translation>高分能手</translation>
    </message>
    <message>
        <source>Top the score to beat, or win silver, in five Dailies</source>
        <translation>在五次每日一关中超过挑战分数或赢得银牌</translation>
    </message>
    <message>
        <source>Regular</source>
        <extracomment>A badge, for someone who comes every day.</extracomment>
        <translation>常客</translation>
    </message>
    <message>
        <source>Keep a streak of Dailies for seven days</source>
        <translation>每日一关连续打卡七天</translation>
    </message>
    <message>
        <source>Super Fan</source>
        <translation>超级粉丝</translation>
    </message>
    <message>
        <source>Keep a streak of Dailies for thirty days</source>
        <translation>每日一关连续打卡三十天</translation>
    </message>
    <message>
        <source>Guest of Honour</source>
        <translation>贵宾</translation>
    </message>
    <message>
        <source>Win a board that someone else designed</source>
        <translation>通过一个别人设计的关卡</translation>
    </message>
</context>
<context>
    <name>serpentine::BadgesPage</name>
    <message>
        <source>Won</source>
        <extracomment>Said of a badge.</extracomment>
        <translation>已获得</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>未获得</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>徽章</translation>
    </message>
    <message>
        <source>%1 has won %2 of %3.</source>
        <extracomment>%1 is a player. The numbers count badges.</extracomment>
        <translation>%1已获得 %2 枚，共 %3 枚。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln earlier game(s) are still being looked through.</source>
        <translation>
            <numerusform>还有 %Ln 局以前的游戏正在核对。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::BoardPicker</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n 颗星</numerusform>
        </translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>关卡</translation>
    </message>
</context>
<context>
    <name>serpentine::BoosterView</name>
    <message>
        <source>Use it on a board of the Journey.</source>
        <translation>可以在旅程的关卡中使用。</translation>
    </message>
    <message numerus="yes">
        <source>Next in %n star(s)</source>
        <extracomment>How many more stars earn the next booster.</extracomment>
        <translation>
            <numerusform>还差 %n 颗星</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n left</source>
        <extracomment>%1 is a booster.</extracomment>
        <translation>
            <numerusform>%1：还剩 %n 个</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::CalendarPage</name>
    <message>
        <source>Previous month</source>
        <translation>上个月</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>下个月</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>日历</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>Finish either game today to keep your streak.</source>
        <translation>今天任选一关玩完，就能保持连续打卡。</translation>
    </message>
    <message>
        <source>Finish either game today to start a streak.</source>
        <translation>今天任选一关玩完，就能开始连续打卡。</translation>
    </message>
    <message>
        <source>Your streak is safe for today.</source>
        <translation>今天已经打卡啦。</translation>
    </message>
    <message>
        <source>Another day&apos;s Daily does not mend your streak.</source>
        <translation>玩其他日子的每日一关不能补卡。</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>连续打卡：%n 天</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Longest: %n day(s)</source>
        <translation>
            <numerusform>最长：%n 天</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::Canvas</name>
    <message>
        <source>Board</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>The arrow keys move the cursor. Space uses the tool.</source>
        <translation>方向键移动光标，空格键使用工具。</translation>
    </message>
</context>
<context>
    <name>serpentine::CheckPanel</name>
    <message>
        <source>Show the numbers</source>
        <translation>显示数据</translation>
    </message>
    <message>
        <source>Show where bots crash</source>
        <translation>显示机器人碰撞的位置</translation>
    </message>
    <message>
        <source>Show Solution</source>
        <translation>显示解法</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>检查中…</translation>
    </message>
    <message>
        <source>Not playable yet</source>
        <translation>还不能玩</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <extracomment>%1 is a square, such as b3.</extracomment>
        <translation>转到 %1</translation>
    </message>
    <message>
        <source>There is no obvious way to fix this on this board.</source>
        <translation>在这个关卡里，没有现成的办法解决它。</translation>
    </message>
    <message numerus="yes">
        <source>…and %n more problem(s).</source>
        <translation>
            <numerusform>…还有 %n 个问题。</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw any shape on the board, and Fill Puzzle will make a puzzle of it. Or start from another board with New.</source>
        <translation>在棋盘上随意画个形状，“谜题填色”就能把它变成谜题。也可以点“新建”，从别的关卡开始。</translation>
    </message>
    <message>
        <source>The board is clear.</source>
        <translation>棋盘已清空。</translation>
    </message>
    <message>
        <source>Move %L1 of %L2: swap %3 and %4.</source>
        <translation>第 %L1 / %L2 步：交换 %3 和 %4。</translation>
    </message>
</context>
<context>
    <name>serpentine::ClipMaker</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>内存不足。</translation>
    </message>
</context>
<context>
    <name>serpentine::CurrentGame</name>
    <message>
        <source>Record</source>
        <extracomment>The best score so far.</extracomment>
        <translation>纪录</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>用过帮助</translation>
    </message>
</context>
<context>
    <name>serpentine::DailyCard</name>
    <message>
        <source>Play %1</source>
        <extracomment>%1 is Gems or Snake.</extracomment>
        <translation>玩%1</translation>
    </message>
    <message>
        <source>Your score: %1</source>
        <translation>你的分数：%1</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>还没玩过</translation>
    </message>
    <message>
        <source>With help: %1</source>
        <extracomment>%1 is a score.</extracomment>
        <translation>用过帮助：%1</translation>
    </message>
    <message>
        <source>Score to beat: %1</source>
        <translation>挑战分数：%1</translation>
    </message>
    <message>
        <source>Again</source>
        <extracomment>A button: play again.</extracomment>
        <translation>再玩</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
</context>
<context>
    <name>serpentine::Database</name>
    <message>
        <source>It would pass the limit on the size of a file.</source>
        <translation>会超过文件大小的上限。</translation>
    </message>
    <message>
        <source>The disk refused it, and may be full.</source>
        <translation>磁盘拒绝写入，可能已满。</translation>
    </message>
    <message>
        <source>%1 is damaged or is not a Serpentine score file.</source>
        <translation>%1 已损坏，或不是 Serpentine 的成绩文件。</translation>
    </message>
    <message>
        <source>%1 comes from a newer version of Serpentine and has been left untouched.</source>
        <translation>%1 来自更高版本的 Serpentine，没有对它做任何改动。</translation>
    </message>
    <message>
        <source>%1 is in use by another program.</source>
        <translation>%1 正被别的程序使用。</translation>
    </message>
    <message>
        <source>%1 cannot be written: it or its folder is read-only.</source>
        <translation>无法写入 %1：它或所在的文件夹是只读的。</translation>
    </message>
    <message>
        <source>%1 cannot be written: the disk is full.</source>
        <translation>无法写入 %1：磁盘已满。</translation>
    </message>
    <message>
        <source>%1 cannot be opened.</source>
        <translation>无法打开 %1。</translation>
    </message>
    <message>
        <source>%1 was left in the middle of a change, which cannot be taken back while it or its folder is read-only.</source>
        <translation>%1 有一次修改只做了一半，而它或所在的文件夹是只读的，无法还原。</translation>
    </message>
    <message>
        <source>%1 cannot be used: %2.</source>
        <translation>无法使用 %1：%2。</translation>
    </message>
    <message>
        <source>%1 cannot be written. %2</source>
        <extracomment>%1 is a file, and %2 a sentence with the cause.</extracomment>
        <translation>无法写入 %1。%2</translation>
    </message>
</context>
<context>
    <name>serpentine::Document</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
</context>
<context>
    <name>serpentine::DuelPage</name>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>My Boards</source>
        <translation>我的关卡</translation>
    </message>
    <message>
        <source>Duel on a board of your own</source>
        <translation>在自己做的关卡上对决</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>朋友</translation>
    </message>
    <message>
        <source>Your booster.</source>
        <translation>你的道具。</translation>
    </message>
    <message>
        <source>Your friend&apos;s booster.</source>
        <translation>朋友的道具。</translation>
    </message>
    <message>
        <source>Who is your friend?</source>
        <translation>你的朋友是谁？</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>访客</translation>
    </message>
    <message>
        <source>New Player…</source>
        <translation>新玩家…</translation>
    </message>
    <message>
        <source>Beat %1 first</source>
        <extracomment>%1 is the name of a bot.</extracomment>
        <translation>先打败%1</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>已打败</translation>
    </message>
    <message>
        <source>Clock On</source>
        <extracomment>A button that says whether turns have a time limit.</extracomment>
        <translation>计时：开</translation>
    </message>
    <message>
        <source>Clock Off</source>
        <translation>计时：关</translation>
    </message>
    <message>
        <source>Against %1, who has this booster: %2.</source>
        <translation>对阵%1，对方的道具是%2。</translation>
    </message>
    <message>
        <source>No bot can see the gems that will come.</source>
        <translation>机器人看不到即将落下的宝石。</translation>
    </message>
    <message>
        <source>Against a friend</source>
        <translation>和朋友对决</translation>
    </message>
    <message>
        <source>VS</source>
        <extracomment>&quot;Versus&quot;, in two or three letters.</extracomment>
        <translation>VS</translation>
    </message>
    <message>
        <source>Take turns with the same mouse, keys or screen.</source>
        <translation>轮流使用同一个鼠标、键盘或屏幕。</translation>
    </message>
</context>
<context>
    <name>serpentine::EditActions</name>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <extracomment>%1 is a change, such as &quot;Draw&quot; or &quot;Cut&quot;.</extracomment>
        <translation>撤销(&amp;U)：%1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>重做(&amp;R)：%1</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>取消选择(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Move Selection</source>
        <translation>移动选区(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>向左(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>向右(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>向上(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>向下(&amp;D)</translation>
    </message>
    <message>
        <source>Flip &amp;Horizontally</source>
        <translation>水平翻转(&amp;H)</translation>
    </message>
    <message>
        <source>Flip &amp;Vertically</source>
        <translation>垂直翻转(&amp;V)</translation>
    </message>
    <message>
        <source>R&amp;otate Right</source>
        <translation>向右旋转(&amp;O)</translation>
    </message>
    <message>
        <source>Rotate &amp;Left</source>
        <translation>向左旋转(&amp;L)</translation>
    </message>
    <message>
        <source>Re&amp;size Board…</source>
        <translation>调整关卡大小(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation>画笔(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>填充(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Rectangle</source>
        <translation>矩形(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Eraser</source>
        <translation>橡皮擦(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>选择(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Pick from the Board</source>
        <translation>吸取物件(&amp;P)</translation>
    </message>
    <message>
        <source>Mirror Drawing &amp;Horizontally</source>
        <translation>水平镜像绘制(&amp;H)</translation>
    </message>
    <message>
        <source>Mirror Drawing &amp;Vertically</source>
        <translation>垂直镜像绘制(&amp;V)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Fit Board</source>
        <translation>适合窗口(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Next Board</source>
        <translation>下一个关卡(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Board</source>
        <translation>上一个关卡(&amp;P)</translation>
    </message>
</context>
<context>
    <name>serpentine::EditNews</name>
    <message>
        <source>Removed: %1.</source>
        <extracomment>%1 is a list such as &quot;2 portals, 1 start&quot;.</extracomment>
        <translation>已移除：%1。</translation>
    </message>
    <message>
        <source>No room for: %1.</source>
        <translation>放不下：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln portal(s) lost the other end.</source>
        <translation>
            <numerusform>有 %Ln 个传送门失去了另一端。</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo (%1) takes this back.</source>
        <extracomment>%1 is a key, such as Ctrl+Z.</extracomment>
        <translation>撤销（%1）可以还原。</translation>
    </message>
</context>
<context>
    <name>serpentine::EditorPage</name>
    <message>
        <source>Arrows move. Space draws. Tab goes to the pieces.</source>
        <translation>方向键移动，空格键绘制，Tab 键转到棋子。</translation>
    </message>
    <message>
        <source>Click to place it. The eraser (E) removes it.</source>
        <translation>点击放置。用橡皮擦（E）可以去掉。</translation>
    </message>
    <message>
        <source>Click to fill an area of squares that are the same.</source>
        <translation>点击填充一片相同的格子。</translation>
    </message>
    <message>
        <source>Drag to draw a rectangle. Shift draws only its outline.</source>
        <translation>拖动绘制矩形。按住 Shift 只画边框。</translation>
    </message>
    <message>
        <source>Drag to erase. Shift erases a line.</source>
        <translation>拖动擦除。按住 Shift 沿直线擦除。</translation>
    </message>
    <message>
        <source>Drag to select, then drag to move. X and Y flip, Z rotates.</source>
        <translation>拖动选择，再拖动可移动。X 和 Y 翻转，Z 旋转。</translation>
    </message>
    <message>
        <source>Drag to draw. Shift draws a line. Right-click picks from the board.</source>
        <translation>拖动绘制。按住 Shift 画直线。右键吸取物件。</translation>
    </message>
    <message>
        <source>Editor tools</source>
        <translation>编辑工具</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>主页</translation>
    </message>
    <message>
        <source>Go to Home. The board stays open.</source>
        <translation>回到主页。关卡会保持打开。</translation>
    </message>
    <message>
        <source>&amp;Test Play</source>
        <translation>试玩(&amp;T)</translation>
    </message>
    <message>
        <source>Bots in a test play</source>
        <translation>试玩时的机器人</translation>
    </message>
    <message>
        <source>No safety copy of your work could be kept. %1</source>
        <translation>无法为你的作品保存应急副本。%1</translation>
    </message>
    <message>
        <source>%1  (%L2 × %L3 selected)</source>
        <translation>%1  （已选 %L2 × %L3）</translation>
    </message>
    <message>
        <source>This board cannot be played yet.</source>
        <translation>这个关卡还不能玩。</translation>
    </message>
</context>
<context>
    <name>serpentine::FileActions</name>
    <message>
        <source>New</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>S&amp;hare…</source>
        <translation>分享(&amp;H)…</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>C&amp;lose Board</source>
        <translation>关闭关卡(&amp;L)</translation>
    </message>
    <message>
        <source>Copy as &amp;Text</source>
        <translation>复制为文本(&amp;T)</translation>
    </message>
    <message>
        <source>Paste &amp;Board</source>
        <translation>粘贴关卡(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;New Board</source>
        <translation>新建关卡(&amp;N)</translation>
    </message>
    <message>
        <source>From the Journey</source>
        <translation>取自旅程</translation>
    </message>
    <message>
        <source>From a Puzzle</source>
        <translation>取自谜题</translation>
    </message>
    <message>
        <source>From a Challenge</source>
        <translation>取自挑战</translation>
    </message>
    <message>
        <source>From a Campaign Arena</source>
        <translation>取自闯关场地</translation>
    </message>
    <message>
        <source>From a Versus Arena</source>
        <translation>取自乱斗场地</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>No Recent Boards</source>
        <translation>最近没有打开过关卡</translation>
    </message>
</context>
<context>
    <name>serpentine::FileCommands</name>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>要保存对“%1”的修改吗？</translation>
    </message>
    <message>
        <source>Making a board…</source>
        <translation>正在制作关卡…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>“%1” could not be opened.</source>
        <translation>无法打开“%1”。</translation>
    </message>
    <message>
        <source>“%1” was opened with these changes:</source>
        <translation>已打开“%1”，并做了以下改动：</translation>
    </message>
    <message>
        <source>Open Board</source>
        <translation>打开关卡</translation>
    </message>
    <message>
        <source>Unsaved work on “%1” was left behind. Recover it?</source>
        <translation>“%1”有上次没保存的内容。要找回吗？</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>找回</translation>
    </message>
    <message>
        <source>Throw It Away</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>以后再说</translation>
    </message>
    <message>
        <source>Your unsaved work has been recovered.</source>
        <translation>已找回没保存的内容。</translation>
    </message>
    <message>
        <source>The board is on the clipboard as text, ready to send.</source>
        <translation>关卡已作为文本复制到剪贴板，可以发送了。</translation>
    </message>
    <message>
        <source>This text holds nothing that can be pasted here.</source>
        <translation>这段文本里没有能粘贴到这里的内容。</translation>
    </message>
</context>
<context>
    <name>serpentine::FileFollower</name>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>“%1” is no longer there. Your board is still here, but is not saved.</source>
        <translation>“%1”已经不在了。你的关卡还在这里，但没有保存。</translation>
    </message>
</context>
<context>
    <name>serpentine::FillOptions</name>
    <message>
        <source>Any</source>
        <extracomment>Any number of moves.</extracomment>
        <translation>不限</translation>
    </message>
    <message>
        <source>Moves of the shortest solution</source>
        <translation>最短解法的步数</translation>
    </message>
    <message>
        <source>&amp;Moves:</source>
        <translation>步数(&amp;M)：</translation>
    </message>
    <message>
        <source>A&amp;nother</source>
        <translation>换一个(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Keep its form</source>
        <translation>保持形状(&amp;K)</translation>
    </message>
    <message>
        <source>The board is cut to the shape, so that it does not fall into a heap.</source>
        <translation>棋盘会裁成这个形状，免得它塌成一堆。</translation>
    </message>
</context>
<context>
    <name>serpentine::GameCard</name>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Play %1</source>
        <extracomment>%1 is Gems or Snake.</extracomment>
        <translation>玩%1</translation>
    </message>
    <message>
        <source>More ways to play %1</source>
        <translation>%1的更多玩法</translation>
    </message>
</context>
<context>
    <name>serpentine::GameColumns</name>
    <message>
        <source>With help</source>
        <translation>用过帮助</translation>
    </message>
    <message>
        <source>Date</source>
        <extracomment>The headings of columns. &quot;Time&quot; is how long the game took.</extracomment>
        <translation>日期</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>分数</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
</context>
<context>
    <name>serpentine::GameDialog</name>
    <message>
        <source>Watch</source>
        <translation>看回放</translation>
    </message>
    <message>
        <source>Beat This</source>
        <translation>我来挑战</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>分享</translation>
    </message>
    <message>
        <source>Top Scores</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>用过帮助</translation>
    </message>
    <message>
        <source>Played for %1</source>
        <extracomment>%1 is a length of time, such as 2:05.</extracomment>
        <translation>用时 %1</translation>
    </message>
    <message>
        <source>This game has no replay.</source>
        <translation>这一局没有回放。</translation>
    </message>
    <message>
        <source>Number %1 in the top scores</source>
        <translation>排行榜第 %1 名</translation>
    </message>
</context>
<context>
    <name>serpentine::GamePage</name>
    <message>
        <source>Got It</source>
        <translation>知道了</translation>
    </message>
</context>
<context>
    <name>serpentine::GameResults</name>
    <message>
        <source>So close!</source>
        <translation>就差一点！</translation>
    </message>
    <message>
        <source>This game does not count.</source>
        <translation>这一局不计成绩。</translation>
    </message>
</context>
<context>
    <name>serpentine::GameStarter</name>
    <message>
        <source>This game cannot be continued.</source>
        <translation>这一局无法继续。</translation>
    </message>
    <message>
        <source>This game cannot be continued. Its file is kept as %1.</source>
        <translation>这一局无法继续。它的文件已保留为 %1。</translation>
    </message>
    <message>
        <source>It has been played to its end already, and is among the scores.</source>
        <translation>这一局已经玩完，记在成绩里了。</translation>
    </message>
    <message>
        <source>This replay cannot be played.</source>
        <translation>这个回放无法播放。</translation>
    </message>
    <message>
        <source>This board cannot be played.</source>
        <translation>这个关卡不能玩。</translation>
    </message>
    <message>
        <source>The editor can show you why.</source>
        <translation>编辑器可以告诉你原因。</translation>
    </message>
    <message numerus="yes">
        <source>You have an unfinished game in this mode, with %Ln point(s). A new game replaces it.</source>
        <translation>
            <numerusform>你在这个模式里有一局没玩完，已得 %Ln 分。开始新游戏会替换掉它。</numerusform>
        </translation>
    </message>
    <message>
        <source>Continue It</source>
        <translation>接着玩</translation>
    </message>
    <message>
        <source>Start a New Game</source>
        <translation>开始新游戏</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>serpentine::GameText</name>
    <message>
        <source>No name</source>
        <translation>未署名</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <extracomment>The two scores of a duel.</extracomment>
        <translation>%1 比 %2</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 秒</translation>
    </message>
    <message>
        <source>%L1 min</source>
        <translation>%L1 分钟</translation>
    </message>
    <message>
        <source>%L1 h %L2 min</source>
        <translation>%L1 小时 %L2 分</translation>
    </message>
    <message>
        <source>%L1% of the score to beat</source>
        <translation>挑战分数的 %L1%</translation>
    </message>
    <message numerus="yes">
        <source>depth %Ln</source>
        <translation>
            <numerusform>深度 %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>level %Ln</source>
        <translation>
            <numerusform>第 %Ln 级</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>length %Ln</source>
        <translation>
            <numerusform>长度 %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es) in a row</source>
        <translation>
            <numerusform>%Ln 连消</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s) won</source>
        <translation>
            <numerusform>赢了 %Ln 轮</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln fruit(s)</source>
        <translation>
            <numerusform>%Ln 个水果</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln 步</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln life(s) left</source>
        <translation>
            <numerusform>还剩 %Ln 条命</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hint(s)</source>
        <translation>
            <numerusform>%Ln 次提示</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln undo(s)</source>
        <translation>
            <numerusform>%Ln 次撤销</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln booster(s)</source>
        <translation>
            <numerusform>%Ln 个道具</numerusform>
        </translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>分数：%1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln 颗星</numerusform>
        </translation>
    </message>
    <message>
        <source>With help</source>
        <translation>用过帮助</translation>
    </message>
</context>
<context>
    <name>serpentine::GameWords</name>
    <message>
        <source>Daily of %1</source>
        <extracomment>%1 is a date.</extracomment>
        <translation>%1的每日一关</translation>
    </message>
    <message>
        <source>a guest</source>
        <extracomment>An opponent without a name, as in &quot;Won against a guest&quot;.</extracomment>
        <translation>一位访客</translation>
    </message>
    <message numerus="yes">
        <source>%n guest(s)</source>
        <translation>
            <numerusform>%n 位访客</numerusform>
        </translation>
    </message>
    <message>
        <source>Not finished, against %1</source>
        <extracomment>%1 is a list such as &quot;Ana and 2 careful bots&quot;.</extracomment>
        <translation>对阵%1，没玩完</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>获胜</translation>
    </message>
    <message>
        <source>Won against %1</source>
        <translation>战胜%1</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>A draw against %1</source>
        <translation>和%1打平</translation>
    </message>
    <message>
        <source>Lost</source>
        <extracomment>The result of a game.</extracomment>
        <translation>失败</translation>
    </message>
    <message>
        <source>Lost to %1</source>
        <extracomment>%1 is the one opponent.</extracomment>
        <translation>输给%1</translation>
    </message>
    <message>
        <source>Lost against %1</source>
        <translation>不敌%1</translation>
    </message>
    <message>
        <source>These were played with earlier rules, which scored differently, so they have their own list.</source>
        <translation>这些对局用的是旧规则，计分方式不同，所以单独列出。</translation>
    </message>
    <message>
        <source>These were played in a newer Serpentine, which scores differently, so they have their own list.</source>
        <translation>这些对局是在更高版本的 Serpentine 里玩的，计分方式不同，所以单独列出。</translation>
    </message>
    <message>
        <source>Before it was changed</source>
        <extracomment>Said of the scores on an earlier version of a board.</extracomment>
        <translation>修改之前</translation>
    </message>
</context>
<context>
    <name>serpentine::GamesTable</name>
    <message>
        <source>Games</source>
        <translation>对局</translation>
    </message>
</context>
<context>
    <name>serpentine::GamesView</name>
    <message>
        <source>&amp;Sort</source>
        <translation>排序(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>删除(&amp;D)…</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>No games match</source>
        <translation>没有找到对局</translation>
    </message>
    <message>
        <source>Try a mode, a board, or the name of one player.</source>
        <translation>试试输入模式、关卡或一位玩家的名字。</translation>
    </message>
    <message>
        <source>Show &amp;All</source>
        <translation>显示全部(&amp;A)</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>页码</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln 局</numerusform>
        </translation>
    </message>
    <message>
        <source>Show &amp;Pictures</source>
        <translation>显示图片(&amp;P)</translation>
    </message>
    <message>
        <source>Show &amp;Columns</source>
        <translation>显示表格(&amp;C)</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 / %2 页</translation>
    </message>
</context>
<context>
    <name>serpentine::GemsStage</name>
    <message>
        <source>You put it back.</source>
        <translation>你把它放回去了。</translation>
    </message>
    <message>
        <source>That would do nothing.</source>
        <translation>这样做没有效果。</translation>
    </message>
    <message>
        <source>Extra move!</source>
        <translation>多走一步！</translation>
    </message>
    <message>
        <source>Bonus time!</source>
        <translation>奖励时间！</translation>
    </message>
    <message>
        <source>No moves! Mixing the gems.</source>
        <translation>无步可走！正在重排宝石。</translation>
    </message>
    <message>
        <source>Move %L1. Score: %L2.</source>
        <translation>第 %L1 步。分数：%L2。</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>时间到！</translation>
    </message>
    <message>
        <source>Point out a move</source>
        <extracomment>A setting: how soon a move is shown to an idle player.</extracomment>
        <translation>自动指出走法</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>从不</translation>
    </message>
    <message numerus="yes">
        <source>After %n second(s)</source>
        <translation>
            <numerusform>%n 秒后</numerusform>
        </translation>
    </message>
    <message>
        <source>Dead ends in puzzles</source>
        <translation>谜题走进死局时</translation>
    </message>
    <message>
        <source>Let me find out</source>
        <extracomment>This and the next one are the choices for &quot;Dead ends in puzzles&quot;.</extracomment>
        <translation>让我自己发现</translation>
    </message>
    <message>
        <source>Tell me</source>
        <translation>告诉我</translation>
    </message>
    <message>
        <source>Your score</source>
        <translation>你的分数</translation>
    </message>
    <message>
        <source>Or press its button again to put it back.</source>
        <translation>再点一下它的按钮，就能放回去。</translation>
    </message>
    <message>
        <source>%1, selected</source>
        <extracomment>%1 is a square and its piece, such as &quot;b3, blue gem&quot;.</extracomment>
        <translation>%1，已选中</translation>
    </message>
    <message>
        <source>Go Back</source>
        <translation>退回</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>A button that ends the game now.</extracomment>
        <translation>结束</translation>
    </message>
    <message>
        <source>That swap makes no line.</source>
        <translation>这样交换连不成线。</translation>
    </message>
    <message>
        <source>Nice!</source>
        <translation>不错！</translation>
    </message>
    <message>
        <source>Super!</source>
        <translation>真棒！</translation>
    </message>
    <message>
        <source>Amazing!</source>
        <translation>厉害！</translation>
    </message>
    <message>
        <source>Fantastic!</source>
        <translation>太精彩了！</translation>
    </message>
    <message>
        <source>Unstoppable!</source>
        <translation>势不可挡！</translation>
    </message>
    <message>
        <source>Wow!</source>
        <translation>哇！</translation>
    </message>
    <message>
        <source>Deeper!</source>
        <translation>更深了！</translation>
    </message>
    <message>
        <source>The board is on fire! Every line makes a blast.</source>
        <translation>火力全开！每次连线都会爆炸。</translation>
    </message>
    <message>
        <source>On fire!</source>
        <translation>火力全开！</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) left</source>
        <translation>
            <numerusform>还剩 %n 秒</numerusform>
        </translation>
    </message>
    <message>
        <source>Swap two neighbours to get three of a colour in a line.</source>
        <translation>交换相邻的宝石，让三颗同色的连成一线。</translation>
    </message>
    <message>
        <source>Drag a gem, or press Space and then an arrow.</source>
        <translation>拖动宝石，或先按空格键再按方向键。</translation>
    </message>
    <message>
        <source>Press %1 on a gem, and then a direction.</source>
        <translation>在宝石上按 %1，再按一个方向。</translation>
    </message>
    <message>
        <source>Swap %1 with %2.</source>
        <extracomment>Each is a square and its piece, such as &quot;b3, blue gem&quot;.</extracomment>
        <translation>把 %1 和 %2 交换。</translation>
    </message>
</context>
<context>
    <name>serpentine::GoalCard</name>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>For You</source>
        <translation>送给你</translation>
    </message>
</context>
<context>
    <name>serpentine::GoalView</name>
    <message>
        <source>Well done!</source>
        <translation>太棒了！</translation>
    </message>
    <message>
        <source>Locked: %1</source>
        <translation>未解锁：%1</translation>
    </message>
    <message>
        <source>You have unlocked everything.</source>
        <translation>你已经全部解锁了。</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
</context>
<context>
    <name>serpentine::GreetingDialog</name>
    <message>
        <source>New Pack</source>
        <translation>新建关卡包</translation>
    </message>
    <message>
        <source>Greeting and Scenery</source>
        <translation>开场白和背景</translation>
    </message>
    <message>
        <source>Make the Pack</source>
        <translation>创建关卡包</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Greeting</source>
        <translation>开场白(&amp;G)</translation>
    </message>
    <message>
        <source>Happy birthday, Ana!</source>
        <translation>小雨，生日快乐！</translation>
    </message>
    <message>
        <source>&amp;Closing message</source>
        <translation>结束语(&amp;C)</translation>
    </message>
    <message>
        <source>You did it! Time for cake.</source>
        <translation>通关啦！来吃蛋糕吧。</translation>
    </message>
    <message>
        <source>&amp;Author</source>
        <translation>作者(&amp;A)</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation>例如：%1</translation>
    </message>
    <message>
        <source>The usual</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>The scenery behind the pack&apos;s boards</source>
        <translation>关卡包里各关卡的背景</translation>
    </message>
</context>
<context>
    <name>serpentine::HelpActions</name>
    <message>
        <source>Fill P&amp;uzzle…</source>
        <translation>谜题填色(&amp;U)…</translation>
    </message>
    <message>
        <source>Colours the shape to make an easy, a medium or a hard puzzle.</source>
        <translation>给形状上色，做成简单、中等或困难的谜题。</translation>
    </message>
    <message>
        <source>Rep&amp;air Puzzle…</source>
        <translation>修复谜题(&amp;A)…</translation>
    </message>
    <message>
        <source>Recolours as few gems as it can to make the puzzle solvable.</source>
        <translation>给尽量少的宝石换色，让谜题有解。</translation>
    </message>
    <message>
        <source>Ba&amp;lance…</source>
        <translation>调整难度(&amp;L)…</translation>
    </message>
    <message>
        <source>Lets the bots play, and suggests a limit and star marks.</source>
        <translation>让机器人试玩，再建议步数上限和星级标准。</translation>
    </message>
</context>
<context>
    <name>serpentine::Histogram</name>
    <message>
        <source>The bot’s scores</source>
        <translation>机器人的得分</translation>
    </message>
    <message>
        <source>points</source>
        <translation>分</translation>
    </message>
</context>
<context>
    <name>serpentine::HistoryCommands</name>
    <message>
        <source>Serpentine backups (*.sqlite)</source>
        <translation>Serpentine 备份 (*.sqlite)</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s)?</source>
        <translation>
            <numerusform>要删除 %Ln 局游戏吗？</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reset “%1”? This deletes %Ln game(s), whoever played.</source>
        <translation>
            <numerusform>要清空“%1”吗？这会删除 %Ln 局游戏，不管是谁玩的。</numerusform>
        </translation>
    </message>
    <message>
        <source>All that was deleted is gone for good.</source>
        <translation>已删内容都已彻底清除。</translation>
    </message>
    <message>
        <source>Make All Deletions Final</source>
        <translation>彻底清除已删内容</translation>
    </message>
    <message>
        <source>All the games, stars, players and boards that have been deleted will be gone for good.</source>
        <translation>所有删除过的对局、星星、玩家和关卡都将永远消失。</translation>
    </message>
    <message>
        <source>Delete for &amp;Good</source>
        <translation>永久删除(&amp;G)</translation>
    </message>
    <message>
        <source>Save Scores</source>
        <translation>保存成绩</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>电子表格 (*.csv)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) saved.</source>
        <translation>
            <numerusform>已保存 %Ln 局游戏。</numerusform>
        </translation>
    </message>
    <message>
        <source>Back Up</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Delete for &amp;good</source>
        <translation>永久删除(&amp;G)</translation>
    </message>
    <message numerus="yes">
        <source>Stars and badges stay. You can undo this for %n day(s), unless you delete for good.</source>
        <translation>
            <numerusform>星星和徽章会保留。只要不是永久删除，%n 天内都可以撤销。</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete Games</source>
        <translation>删除对局</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) deleted.</source>
        <translation>
            <numerusform>已删除 %Ln 局游戏。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) deleted, with the stars and badges.</source>
        <translation>
            <numerusform>已删除 %Ln 局游戏，以及星星和徽章。</numerusform>
        </translation>
    </message>
    <message>
        <source>The stars and badges are gone.</source>
        <translation>星星和徽章已删除。</translation>
    </message>
    <message>
        <source>Score History</source>
        <translation>成绩记录</translation>
    </message>
</context>
<context>
    <name>serpentine::HistoryPage</name>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>处理中…</translation>
    </message>
    <message>
        <source>Brings back what was deleted last.</source>
        <translation>找回上次删除的内容。</translation>
    </message>
    <message>
        <source>The scores cannot be shown</source>
        <translation>无法显示成绩</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>还没有对局</translation>
    </message>
    <message>
        <source>Finish a game and it appears here, with its score and its replay.</source>
        <translation>玩完一局，就能在这里看到分数和回放。</translation>
    </message>
</context>
<context>
    <name>serpentine::HomePage</name>
    <message>
        <source>Daily</source>
        <translation>每日一关</translation>
    </message>
    <message>
        <source>Play Together</source>
        <translation>一起玩</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>编辑器</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>Music and Sound</source>
        <translation>音乐和音效</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message numerus="yes">
        <source>Your streak is %n day(s)</source>
        <translation>
            <numerusform>你已连续打卡 %n 天</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n 颗星</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::Improvement</name>
    <message>
        <source>Play a mode a few more times to see how you are coming on.</source>
        <translation>同一个模式多玩几次，就能看到你的进步。</translation>
    </message>
    <message numerus="yes">
        <source>%1: your last %Ln game(s) scored %2% more than the %Ln before.</source>
        <translation>
            <numerusform>%1：你最近 %Ln 局的得分比之前 %Ln 局高了 %2%。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: you won %2 of your last %Ln game(s), up from %3 of the %Ln before.</source>
        <translation>
            <numerusform>%1：你最近 %Ln 局赢了 %2 局，之前 %Ln 局只赢了 %3 局。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: you won %2 of your last %Ln game(s).</source>
        <translation>
            <numerusform>%1：你最近 %Ln 局赢了 %2 局。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: your last %Ln game(s) scored %2 on average.</source>
        <translation>
            <numerusform>%1：你最近 %Ln 局平均得 %2 分。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::IniFile</name>
    <message>
        <source>It cannot be read.</source>
        <translation>无法读取。</translation>
    </message>
    <message>
        <source>It could not be written whole. The disk may be full.</source>
        <translation>没能完整写入。磁盘可能已满。</translation>
    </message>
</context>
<context>
    <name>serpentine::InviteDialog</name>
    <message>
        <source>Invite Friends</source>
        <translation>邀请朋友</translation>
    </message>
    <message>
        <source>Send the invite in a chat or an email. Your friend pastes it into Serpentine. Anyone who has it can join.</source>
        <translation>通过聊天或邮件发送邀请码，让朋友粘贴到 Serpentine 里。拿到邀请码的人都能加入。</translation>
    </message>
    <message>
        <source>Only for friends far away: type this computer&apos;s internet address. Its router must pass on UDP port %1.</source>
        <translation>只有邀请远方的朋友才需要：输入这台电脑的公网地址。它的路由器必须转发 UDP 端口 %1。</translation>
    </message>
    <message>
        <source>Internet address</source>
        <translation>公网地址</translation>
    </message>
    <message>
        <source>Copy the Invite</source>
        <translation>复制邀请码</translation>
    </message>
    <message>
        <source>Far Away…</source>
        <translation>远程联机…</translation>
    </message>
    <message>
        <source>Play with me in Serpentine: %1</source>
        <translation>来 Serpentine 和我一起玩吧：%1</translation>
    </message>
    <message>
        <source>Copied! Now paste it into a chat or an email.</source>
        <translation>已复制！粘贴到聊天或邮件里吧。</translation>
    </message>
</context>
<context>
    <name>serpentine::KeysPage</name>
    <message>
        <source>Player %1</source>
        <translation>玩家 %1</translation>
    </message>
    <message>
        <source>Playing alone, you can steer with any of these.</source>
        <translation>一个人玩时，这些按键都能控制方向。</translation>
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
        <translation>玩家 %1：%2</translation>
    </message>
    <message>
        <source>Press the new key, or Esc to keep the old one.</source>
        <translation>请按新的按键，或按 Esc 保留原来的。</translation>
    </message>
    <message>
        <source>%1 is already taken (%2).</source>
        <extracomment>%1 is a key, and %2 its use, such as &quot;Player 1: Up&quot;.</extracomment>
        <translation>%1 已被占用（%2）。</translation>
    </message>
    <message>
        <source>That key has another job in the game. Choose a different one.</source>
        <translation>这个键在游戏里另有用途，请换一个。</translation>
    </message>
</context>
<context>
    <name>serpentine::Library</name>
    <message>
        <source>Made the folder “%1”.</source>
        <translation>已创建文件夹“%1”。</translation>
    </message>
    <message>
        <source>Renamed “%1”.</source>
        <translation>已重命名“%1”。</translation>
    </message>
    <message>
        <source>Made a copy of “%1”.</source>
        <translation>已创建“%1”的副本。</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1（副本）</translation>
    </message>
    <message numerus="yes">
        <source>Moved %n item(s).</source>
        <translation>
            <numerusform>已移动 %n 项。</numerusform>
        </translation>
    </message>
    <message>
        <source>A folder cannot go inside itself.</source>
        <translation>不能把文件夹放进它自己里面。</translation>
    </message>
    <message>
        <source>Some of it is still in %1.</source>
        <translation>还有一部分留在 %1 里。</translation>
    </message>
    <message numerus="yes">
        <source>What is deleted stays for %n day(s) in %1.</source>
        <translation>
            <numerusform>删除的内容会在 %1 里保留 %n 天。</numerusform>
        </translation>
    </message>
    <message>
        <source>Deleted “%1”.</source>
        <translation>已删除“%1”。</translation>
    </message>
    <message numerus="yes">
        <source>Deleted %n item(s).</source>
        <translation>
            <numerusform>已删除 %n 项。</numerusform>
        </translation>
    </message>
    <message>
        <source>Made the pack “%1”.</source>
        <translation>已创建关卡包“%1”。</translation>
    </message>
    <message numerus="yes">
        <source>Added %n board(s) to “%1”.</source>
        <translation>
            <numerusform>已把 %n 个关卡加入“%1”。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took %n board(s) out of the pack.</source>
        <translation>
            <numerusform>已从关卡包中取出 %n 个关卡。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” has been changed since.</source>
        <translation>“%1”后来被改动过。</translation>
    </message>
</context>
<context>
    <name>serpentine::LibraryActions</name>
    <message>
        <source>Paste a Friend&apos;s Board</source>
        <translation>粘贴朋友的关卡</translation>
    </message>
    <message>
        <source>&amp;Share…</source>
        <translation>分享(&amp;S)…</translation>
    </message>
    <message>
        <source>Greeting and S&amp;cenery…</source>
        <translation>开场白和背景(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>重命名(&amp;R)…</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>创建副本(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Delete for G&amp;ood…</source>
        <translation>永久删除(&amp;O)…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>关卡(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Pack of the Selected Boards…</source>
        <translation>把所选关卡装成关卡包(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Folder…</source>
        <translation>文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Add to &amp;Pack…</source>
        <translation>加入关卡包(&amp;P)…</translation>
    </message>
    <message>
        <source>Move to &amp;Folder…</source>
        <translation>移到文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Move Ear&amp;lier</source>
        <translation>前移(&amp;L)</translation>
    </message>
    <message>
        <source>Move La&amp;ter</source>
        <translation>后移(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;New Pack…</source>
        <translation>新建关卡包(&amp;N)…</translation>
    </message>
    <message>
        <source>My Boards</source>
        <translation>我的关卡</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>打开(&amp;O)</translation>
    </message>
    <message>
        <source>Pl&amp;ay</source>
        <translation>开始(&amp;A)</translation>
    </message>
    <message>
        <source>Arran&amp;ge</source>
        <translation>整理(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
</context>
<context>
    <name>serpentine::LibraryCommands</name>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名称(&amp;N)：</translation>
    </message>
    <message>
        <source>Delete “%1” for good?</source>
        <translation>要永久删除“%1”吗？</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n item(s) for good?</source>
        <translation>
            <numerusform>要永久删除这 %n 项吗？</numerusform>
        </translation>
    </message>
    <message>
        <source>Deleted for good.</source>
        <translation>已永久删除。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Delete for Good</source>
        <translation>永久删除</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>新建文件夹</translation>
    </message>
    <message>
        <source>New Pack</source>
        <translation>新建关卡包</translation>
    </message>
    <message>
        <source>“%1” has changes in the editor that are not saved. Your friend would not get them.</source>
        <translation>“%1”在编辑器里还有没保存的修改，朋友收不到这些修改。</translation>
    </message>
    <message>
        <source>Go to the Editor</source>
        <translation>前往编辑器</translation>
    </message>
    <message>
        <source>Share Anyway</source>
        <translation>仍然分享</translation>
    </message>
    <message>
        <source>A pack holds at most %L1 boards.</source>
        <translation>一个关卡包最多能装 %L1 个关卡。</translation>
    </message>
    <message>
        <source>Changed the pack.</source>
        <translation>已修改关卡包。</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>已撤销：%1</translation>
    </message>
    <message>
        <source>Moved to place %L1.</source>
        <translation>已移到第 %L1 位。</translation>
    </message>
</context>
<context>
    <name>serpentine::LibraryModel</name>
    <message numerus="yes">
        <source>%n board(s)</source>
        <translation>
            <numerusform>%n 个关卡</numerusform>
        </translation>
    </message>
    <message>
        <source>Best %L1</source>
        <extracomment>%L1 is a score.</extracomment>
        <translation>最高 %L1</translation>
    </message>
    <message>
        <source>folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>pack</source>
        <translation>关卡包</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n 颗星</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::LibraryPage</name>
    <message>
        <source>Unlock in order</source>
        <extracomment>A check box: each board opens once the one before it is won.</extracomment>
        <translation>按顺序解锁</translation>
    </message>
    <message>
        <source>Search titles and authors</source>
        <translation>搜索标题和作者</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>排序方式</translation>
    </message>
    <message>
        <source>Newest first</source>
        <translation>最新优先</translation>
    </message>
    <message>
        <source>By title</source>
        <translation>按标题</translation>
    </message>
    <message>
        <source>By author</source>
        <translation>按作者</translation>
    </message>
    <message>
        <source>Most stars</source>
        <translation>星星最多</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>分数最高</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Drag the boards into order, or move them with More.</source>
        <translation>拖动关卡来排序，或用“更多”移动它们。</translation>
    </message>
    <message>
        <source>Leave “%1”</source>
        <extracomment>%1 is a folder or a pack.</extracomment>
        <translation>离开“%1”</translation>
    </message>
    <message>
        <source>Nothing here matches the search.</source>
        <translation>这里没有符合搜索的内容。</translation>
    </message>
    <message>
        <source>There is nothing in here yet. Boards can be dragged onto it from outside.</source>
        <translation>这里还是空的。可以从外面把关卡拖进来。</translation>
    </message>
    <message>
        <source>Boards that you save in the editor appear here, each with its own scores. Make one with New, or paste a friend&apos;s with Ctrl+V.</source>
        <translation>在编辑器里保存的关卡会出现在这里，各有各的成绩。点“新建”做一个，或按 Ctrl+V 粘贴朋友的关卡。</translation>
    </message>
</context>
<context>
    <name>serpentine::LibraryView</name>
    <message>
        <source>Boards</source>
        <translation>关卡</translation>
    </message>
</context>
<context>
    <name>serpentine::LineupForm</name>
    <message>
        <source>Player %1</source>
        <translation>玩家 %1</translation>
    </message>
    <message>
        <source>Keys can be changed in the settings.</source>
        <translation>按键可以在设置里更改。</translation>
    </message>
    <message>
        <source>What wins a round</source>
        <translation>每轮获胜条件</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>机器人</translation>
    </message>
    <message>
        <source>No bots</source>
        <translation>没有机器人</translation>
    </message>
    <message numerus="yes">
        <source>%n bot(s)</source>
        <translation>
            <numerusform>%n 个机器人</numerusform>
        </translation>
    </message>
    <message>
        <source>Strength of the bots</source>
        <translation>机器人水平</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>访客</translation>
    </message>
</context>
<context>
    <name>serpentine::LobbyPage</name>
    <message>
        <source>Invite</source>
        <extracomment>A button: invite friends.</extracomment>
        <translation>邀请</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>离开</translation>
    </message>
    <message>
        <source>Let In</source>
        <translation>同意</translation>
    </message>
    <message>
        <source>No</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Knock, knock!</source>
        <translation>咚咚咚！</translation>
    </message>
    <message>
        <source>Wait for the host to let you in.</source>
        <translation>等房主同意你加入。</translation>
    </message>
    <message>
        <source>The connection is lost</source>
        <translation>连接断开了</translation>
    </message>
    <message>
        <source>Trying to get back in…</source>
        <translation>正在重新连接…</translation>
    </message>
    <message>
        <source>Joining…</source>
        <translation>正在加入…</translation>
    </message>
    <message>
        <source>Friends on your network can see this game. Or send them an invite.</source>
        <translation>同一网络里的朋友能看到这个房间。也可以给他们发邀请码。</translation>
    </message>
    <message>
        <source>%1 wants to join.</source>
        <translation>%1想加入。</translation>
    </message>
    <message>
        <source>Back to the Game</source>
        <translation>回到游戏</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>I Am Ready</source>
        <translation>我准备好了</translation>
    </message>
</context>
<context>
    <name>serpentine::LookTile</name>
    <message>
        <source>Locked. %1</source>
        <translation>未解锁。%1</translation>
    </message>
</context>
<context>
    <name>serpentine::MainWindow</name>
    <message>
        <source>Restore the Latest Backup</source>
        <translation>恢复最近的备份</translation>
    </message>
    <message>
        <source>This game cannot be saved for later.</source>
        <translation>这一局无法存档。</translation>
    </message>
    <message>
        <source>Your settings were not saved. %1</source>
        <translation>设置没有保存。%1</translation>
    </message>
    <message>
        <source>A game could not be saved, and will be lost if you quit now.</source>
        <translation>有一局没能保存，现在退出就会丢失。</translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation>仍然退出</translation>
    </message>
</context>
<context>
    <name>serpentine::MapPage</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Rewards</source>
        <translation>奖励</translation>
    </message>
    <message>
        <source>Win the board before this one to open it.</source>
        <translation>通过前一关才能解锁。</translation>
    </message>
    <message>
        <source>Continue %L1</source>
        <extracomment>%L1 is the number of a board.</extracomment>
        <translation>继续第 %L1 关</translation>
    </message>
    <message>
        <source>Play %L1</source>
        <translation>玩第 %L1 关</translation>
    </message>
    <message>
        <source>You finished %1!</source>
        <extracomment>%1 is a chapter, such as &quot;The Meadow&quot;.</extracomment>
        <translation>你完成了“%1”！</translation>
    </message>
    <message>
        <source>You have come to the end of the road. Well done!</source>
        <translation>你走到了旅途的终点。太棒了！</translation>
    </message>
    <message>
        <source>The road goes on to %1.</source>
        <translation>下一站：%1。</translation>
    </message>
    <message>
        <source>Hooray!</source>
        <translation>好耶！</translation>
    </message>
    <message>
        <source>Let&apos;s Go</source>
        <translation>出发</translation>
    </message>
</context>
<context>
    <name>serpentine::MapStop</name>
    <message>
        <source>Locked</source>
        <translation>未解锁</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n 颗星</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::MapView</name>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
</context>
<context>
    <name>serpentine::MatchController</name>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Let In</source>
        <translation>同意</translation>
    </message>
    <message>
        <source>The connection is lost. Trying to get back in…</source>
        <translation>连接断开了。正在重新连接…</translation>
    </message>
    <message>
        <source>%1 wants to join.</source>
        <translation>%1想加入。</translation>
    </message>
    <message>
        <source>A bot is playing for %1.</source>
        <translation>机器人正在替%1玩。</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>离开</translation>
    </message>
    <message>
        <source>Stop this game for everyone? You all stay in the lobby.</source>
        <translation>要为所有人中止这一局吗？大家都会留在房间里。</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>继续玩</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>中止</translation>
    </message>
    <message>
        <source>The game goes on while this is open.</source>
        <translation>菜单开着时，游戏不会暂停。</translation>
    </message>
    <message>
        <source>Ready to play: %1</source>
        <translation>已准备：%1</translation>
    </message>
    <message>
        <source>The game was stopped</source>
        <translation>这一局已中止</translation>
    </message>
    <message>
        <source>You keep the game so far, in Scores.</source>
        <translation>已经玩的部分会保存在“成绩”里。</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>房间</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再比一局</translation>
    </message>
</context>
<context>
    <name>serpentine::MedalRail</name>
    <message>
        <source>Medals</source>
        <translation>奖牌</translation>
    </message>
    <message>
        <source>Your best in %1: %2</source>
        <extracomment>In these four, %1 is a mode and %2 a score.</extracomment>
        <translation>你在“%1”的最高分：%2</translation>
    </message>
    <message>
        <source>Gold medal in %1: %2</source>
        <translation>“%1”金牌：%2</translation>
    </message>
    <message>
        <source>Silver medal in %1: %2</source>
        <translation>“%1”银牌：%2</translation>
    </message>
    <message>
        <source>Bronze medal in %1: %2</source>
        <translation>“%1”铜牌：%2</translation>
    </message>
    <message>
        <source>Beat a score, and your first medal will hang here.</source>
        <translation>刷新一次成绩，你的第一枚奖牌就会挂在这里。</translation>
    </message>
</context>
<context>
    <name>serpentine::Menus</name>
    <message>
        <source>&amp;Continue</source>
        <translation>继续(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Save R&amp;eplay…</source>
        <translation>保存回放(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>新游戏(&amp;N)</translation>
    </message>
    <message>
        <source>Same Game &amp;Again</source>
        <translation>重玩同一局(&amp;A)</translation>
    </message>
    <message>
        <source>Read the Score A&amp;loud</source>
        <translation>朗读分数(&amp;L)</translation>
    </message>
    <message>
        <source>Copy Game N&amp;umber</source>
        <translation>复制对局编号(&amp;U)</translation>
    </message>
    <message>
        <source>Game number %1 is copied.</source>
        <translation>已复制对局编号 %1。</translation>
    </message>
    <message>
        <source>Play a &amp;Game Number…</source>
        <translation>按对局编号玩(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Edit This Board</source>
        <translation>编辑这个关卡(&amp;E)</translation>
    </message>
    <message>
        <source>G&amp;o</source>
        <translation>前往(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>返回(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>主页(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Scores</source>
        <translation>成绩(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Editor</source>
        <translation>编辑器(&amp;E)</translation>
    </message>
    <message>
        <source>M&amp;y Boards</source>
        <translation>我的关卡(&amp;Y)</translation>
    </message>
    <message>
        <source>Play &amp;Together</source>
        <translation>一起玩(&amp;T)</translation>
    </message>
    <message>
        <source>Dai&amp;ly</source>
        <translation>每日一关(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Rewards</source>
        <translation>奖励(&amp;R)</translation>
    </message>
    <message>
        <source>Ba&amp;dges</source>
        <translation>徽章(&amp;D)</translation>
    </message>
    <message>
        <source>O&amp;ptions</source>
        <translation>选项(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>静音(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>设置(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>玩法说明(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Serpentine</source>
        <translation>关于 Serpentine(&amp;A)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open the editor?</source>
        <translation>要打开编辑器吗？</translation>
    </message>
    <message>
        <source>The editor can solve this board, so opening it counts as a hint.</source>
        <translation>编辑器能解出这一关，所以打开它算用了提示。</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>编辑器</translation>
    </message>
    <message>
        <source>About Serpentine</source>
        <translation>关于 Serpentine</translation>
    </message>
    <message>
        <source>Gems and Snake, with a board editor and a score history.</source>
        <translation>消宝石和贪吃蛇，带有关卡编辑器和成绩记录。</translation>
    </message>
</context>
<context>
    <name>serpentine::ModeGrid</name>
    <message>
        <source>Modes</source>
        <translation>模式</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln 局</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::ModesPage</name>
    <message>
        <source>%L1 of %L2 stars</source>
        <translation>%L1 / %L2 颗星</translation>
    </message>
    <message>
        <source>%L1 of %L2 beaten</source>
        <extracomment>The numbers count bots.</extracomment>
        <translation>已打败 %L1 / %L2</translation>
    </message>
    <message>
        <source>Done today</source>
        <translation>今日已完成</translation>
    </message>
    <message>
        <source>Best %1</source>
        <extracomment>%1 is a score.</extracomment>
        <translation>最高 %1</translation>
    </message>
    <message>
        <source>Just for fun</source>
        <translation>随便玩玩</translation>
    </message>
    <message>
        <source>Continue %1</source>
        <extracomment>%1 is a mode or a board.</extracomment>
        <translation>继续：%1</translation>
    </message>
    <message>
        <source>Continue…</source>
        <translation>继续…</translation>
    </message>
</context>
<context>
    <name>serpentine::Narrator</name>
    <message>
        <source>Fill with %1</source>
        <extracomment>%1 is a piece, such as &quot;Wall&quot;.</extracomment>
        <translation>用%1填充</translation>
    </message>
    <message>
        <source>Rectangle of %1</source>
        <translation>用%1画矩形</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮擦</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
</context>
<context>
    <name>serpentine::NearbyPage</name>
    <message>
        <source>Start a game</source>
        <translation>创建房间</translation>
    </message>
    <message>
        <source>Host %1</source>
        <extracomment>A button: open a game of %1, Gems or Snake, for others to join.</extracomment>
        <translation>创建%1房间</translation>
    </message>
    <message>
        <source>Looking for games…</source>
        <translation>正在寻找房间…</translation>
    </message>
    <message>
        <source>When a friend on your network hosts one, it shows here.</source>
        <translation>同一网络里的朋友创建房间后，会显示在这里。</translation>
    </message>
    <message>
        <source>Paste an Invite</source>
        <translation>粘贴邀请码</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>加入房间</translation>
    </message>
    <message numerus="yes">
        <source>Join %1 · %n player(s)</source>
        <extracomment>%1 is the name of the host.</extracomment>
        <translation>
            <numerusform>%1的房间 · %n 人</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::NewPuzzleBar</name>
    <message>
        <source>Length of a new puzzle:</source>
        <translation>新谜题的步数：</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Making it…</source>
        <translation>正在出题…</translation>
    </message>
    <message>
        <source>Puzzle %1-%2</source>
        <translation>谜题 %1-%2</translation>
    </message>
    <message>
        <source>New Puzzle</source>
        <translation>新谜题</translation>
    </message>
</context>
<context>
    <name>serpentine::Opener</name>
    <message>
        <source>%1 cannot be opened.</source>
        <translation>无法打开 %1。</translation>
    </message>
    <message>
        <source>This picture cannot be opened.</source>
        <translation>无法打开这张图片。</translation>
    </message>
    <message>
        <source>This result cannot be opened.</source>
        <translation>无法打开这份成绩。</translation>
    </message>
    <message>
        <source>No board could be taken from this text.</source>
        <translation>没能从这段文本里读出关卡。</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>“%1” is kept in My Boards.</source>
        <translation>“%1”已存入“我的关卡”。</translation>
    </message>
    <message>
        <source>“%1” could not be kept in My Boards. %2</source>
        <translation>“%1”没能存入“我的关卡”。%2</translation>
    </message>
</context>
<context>
    <name>serpentine::OptionsPage</name>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
</context>
<context>
    <name>serpentine::OutsideChanges</name>
    <message>
        <source>“%1” can no longer be opened. %2</source>
        <translation>“%1”已经打不开了。%2</translation>
    </message>
    <message>
        <source>“%1” has been changed outside the editor, and you have unsaved changes to it.</source>
        <translation>“%1”在编辑器之外被改动了，而你还有没保存的修改。</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>保留我的</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新载入</translation>
    </message>
    <message>
        <source>“%1” was changed outside the editor, and has been reloaded.</source>
        <translation>“%1”在编辑器之外被改动了，已重新载入。</translation>
    </message>
</context>
<context>
    <name>serpentine::PackPage</name>
    <message numerus="yes">
        <source>%n board(s)</source>
        <translation>
            <numerusform>%n 个关卡</numerusform>
        </translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>作者：%1</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln star(s)</source>
        <translation>
            <numerusform>%L1 / %Ln 颗星</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::PadControl</name>
    <message>
        <source>Draw (%1)    Next part (%2)</source>
        <extracomment>In the editor. %1 and %2 are buttons of a game pad.</extracomment>
        <translation>绘制（%1）    下一项（%2）</translation>
    </message>
    <message>
        <source>Spell it with ↑ ↓ and →</source>
        <extracomment>In an empty field for a name. The arrows are those of a game pad.</extracomment>
        <translation>用 ↑ ↓ 和 → 输入</translation>
    </message>
    <message>
        <source>Game pad %L1 is ready.</source>
        <translation>手柄 %L1 已就绪。</translation>
    </message>
    <message>
        <source>Game pad %L1 is no longer connected.</source>
        <translation>手柄 %L1 已断开。</translation>
    </message>
    <message>
        <source>Choose (%1)    Back (%2)</source>
        <extracomment>%1 and %2 are buttons of a game pad.</extracomment>
        <translation>选择（%1）    返回（%2）</translation>
    </message>
</context>
<context>
    <name>serpentine::PalettePanel</name>
    <message>
        <source>Palette</source>
        <translation>物件栏</translation>
    </message>
    <message>
        <source>Number on the piece</source>
        <translation>棋子上的数字</translation>
    </message>
</context>
<context>
    <name>serpentine::PlanForm</name>
    <message>
        <source>Choose another board</source>
        <translation>换一个关卡</translation>
    </message>
    <message>
        <source>Keep This Board</source>
        <translation>保存这个关卡</translation>
    </message>
    <message>
        <source>The usual board</source>
        <translation>默认关卡</translation>
    </message>
</context>
<context>
    <name>serpentine::Plate</name>
    <message numerus="yes">
        <source>%1 of %n star(s)</source>
        <translation>
            <numerusform>%1 / %n 颗星</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n 颗星</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::PlayController</name>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Rewards</source>
        <translation>奖励</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>玩法说明</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>继续玩</translation>
    </message>
    <message>
        <source>With help you can win only two stars, and no record.</source>
        <translation>使用帮助后，最多只能得两颗星，也不计入纪录。</translation>
    </message>
    <message>
        <source>With help this game cannot set a record.</source>
        <translation>使用帮助后，这一局就不计入纪录。</translation>
    </message>
    <message numerus="yes">
        <source>You have %n booster(s) like this.</source>
        <translation>
            <numerusform>这种道具你有 %n 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>No, Thanks</source>
        <translation>不用了</translation>
    </message>
    <message>
        <source>Use a booster?</source>
        <translation>要用道具吗？</translation>
    </message>
    <message>
        <source>Use It</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>Want a hint?</source>
        <translation>要提示吗？</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Take it back?</source>
        <translation>要撤销吗？</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>So close!</source>
        <translation>就差一点！</translation>
    </message>
    <message>
        <source>Test Play</source>
        <translation>试玩</translation>
    </message>
    <message>
        <source>Just for fun</source>
        <extracomment>Said of a game that sets no score.</extracomment>
        <translation>随便玩玩</translation>
    </message>
    <message>
        <source>You beat %1 by %2</source>
        <extracomment>%1 is a player, and %2 a number of points.</extracomment>
        <translation>你比%1高 %2 分</translation>
    </message>
    <message>
        <source>%1 was ahead by %2</source>
        <translation>%1比你高 %2 分</translation>
    </message>
    <message>
        <source>A draw with %1</source>
        <translation>和%1打平</translation>
    </message>
</context>
<context>
    <name>serpentine::PlayerButton</name>
    <message>
        <source>Player: %1</source>
        <translation>玩家：%1</translation>
    </message>
    <message>
        <source>Re&amp;wards</source>
        <translation>奖励(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Add a Player…</source>
        <translation>添加玩家(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>改名(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Merge…</source>
        <translation>合并(&amp;M)…</translation>
    </message>
    <message>
        <source>Remo&amp;ve…</source>
        <translation>移除(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Undo the Last Merge or Removal…</source>
        <translation>撤销上次合并或移除(&amp;U)…</translation>
    </message>
</context>
<context>
    <name>serpentine::PlayerDialog</name>
    <message>
        <source>Add a Player</source>
        <translation>添加玩家</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>What Is Your Name?</source>
        <translation>你叫什么名字？</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Rename a Player</source>
        <translation>给玩家改名</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>改名</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Merge Two Players</source>
        <translation>合并两位玩家</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Into</source>
        <extracomment>The label of the player into whom another is merged.</extracomment>
        <translation>并入</translation>
    </message>
    <message>
        <source>Remove a Player</source>
        <translation>移除玩家</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Delete for &amp;good</source>
        <translation>永久删除(&amp;G)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>处理中…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>The games, stars, badges and unfinished games of %1 go to %2. You can undo this.</source>
        <translation>%1的对局、星星、徽章和没玩完的游戏都会转给%2。之后可以撤销。</translation>
    </message>
    <message>
        <source>%1 goes, with all their games, stars and badges. My Boards stays.</source>
        <translation>%1会被移除，连同所有对局、星星和徽章。“我的关卡”会保留。</translation>
    </message>
    <message>
        <source>%1 plays here already.</source>
        <translation>这里已经有叫%1的玩家了。</translation>
    </message>
    <message>
        <source>Each player has their own stars, badges, unfinished games and difficulty.</source>
        <translation>每位玩家都有自己的星星、徽章、难度和没玩完的游戏。</translation>
    </message>
    <message>
        <source>Your friends will see this name.</source>
        <translation>朋友们会看到这个名字。</translation>
    </message>
    <message>
        <source>%1 plays here already. If they are the same person, use Merge.</source>
        <translation>这里已经有叫%1的玩家了。如果是同一个人，请用“合并”。</translation>
    </message>
    <message>
        <source>Their games take the new name too.</source>
        <translation>以前的对局也会改用新名字。</translation>
    </message>
    <message>
        <source>Choose two different players.</source>
        <translation>请选择两位不同的玩家。</translation>
    </message>
    <message>
        <source>This brings back the player who was last merged or removed, with their games and progress.</source>
        <translation>这会找回上次合并或移除的玩家，连同对局和进度。</translation>
    </message>
    <message>
        <source>%1 has been merged into %2.</source>
        <translation>%1已并入%2。</translation>
    </message>
    <message>
        <source>%1 has been removed.</source>
        <translation>已移除%1。</translation>
    </message>
</context>
<context>
    <name>serpentine::PodiumView</name>
    <message>
        <source>Number %1: %2, with %3.</source>
        <extracomment>A place, a player and a score.</extracomment>
        <translation>第 %1 名：%2，成绩 %3。</translation>
    </message>
</context>
<context>
    <name>serpentine::PropertyPanel</name>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>%L1 × %L2…</source>
        <translation>%L1 × %L2…</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <extracomment>What Undo takes back. %1 is a setting of the board.</extracomment>
        <translation>修改“%1”</translation>
    </message>
</context>
<context>
    <name>serpentine::RankingPage</name>
    <message>
        <source>&amp;Reset…</source>
        <translation>清空(&amp;R)…</translation>
    </message>
    <message>
        <source>List</source>
        <translation>榜单</translation>
    </message>
    <message>
        <source>Who leads</source>
        <translation>谁领先</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln 局</numerusform>
        </translation>
    </message>
    <message>
        <source>Games that were lost or had help set no top score.</source>
        <translation>失败或用过帮助的对局不上排行榜。</translation>
    </message>
    <message>
        <source>Best games</source>
        <translation>最佳对局</translation>
    </message>
    <message>
        <source>Latest games</source>
        <translation>最近对局</translation>
    </message>
</context>
<context>
    <name>serpentine::ReplayBar</name>
    <message>
        <source>Best Moments</source>
        <translation>精彩时刻</translation>
    </message>
    <message>
        <source>Missed Move</source>
        <translation>错过的妙招</translation>
    </message>
    <message>
        <source>One move back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>前进一步</translation>
    </message>
    <message>
        <source>Show the next of the best moments</source>
        <translation>看下一个精彩时刻</translation>
    </message>
    <message>
        <source>Show the next missed move</source>
        <translation>看下一个错过的妙招</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1，共 %2</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>&quot;Play&quot; here starts a replay running.</extracomment>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>This replay has been changed. Its moves do not lead to its result.</source>
        <translation>这个回放被改动过，走法和结果对不上。</translation>
    </message>
</context>
<context>
    <name>serpentine::ReplayCaption</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n 颗星</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::ReplayController</name>
    <message>
        <source>Save Replay</source>
        <translation>保存回放</translation>
    </message>
    <message>
        <source>The replay was not saved.</source>
        <translation>回放没有保存。</translation>
    </message>
    <message>
        <source>This replay cannot be played.</source>
        <translation>这个回放无法播放。</translation>
    </message>
    <message>
        <source>Missed Move</source>
        <translation>错过的妙招</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Try Beat This first! After you have watched, playing this game counts as with help.</source>
        <translation>先点“我来挑战”吧！看完回放再玩，算用过帮助。</translation>
    </message>
    <message>
        <source>Looking for a better move…</source>
        <translation>正在寻找更好的走法…</translation>
    </message>
    <message>
        <source>No better move was found.</source>
        <translation>没找到更好的走法。</translation>
    </message>
    <message>
        <source>A bot</source>
        <translation>机器人</translation>
    </message>
    <message>
        <source>just now</source>
        <translation>刚刚</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>没玩完</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln 分</numerusform>
        </translation>
    </message>
    <message>
        <source>Beat This</source>
        <extracomment>A button: play the same game, and try to do better.</extracomment>
        <translation>我来挑战</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <translation>从这里玩</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>分享</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
</context>
<context>
    <name>serpentine::ReplayPlayer</name>
    <message>
        <source>One moment… %1%</source>
        <translation>请稍等… %1%</translation>
    </message>
</context>
<context>
    <name>serpentine::ResetDialog</name>
    <message>
        <source>Their stars and badges too</source>
        <translation>连同星星和徽章</translation>
    </message>
    <message>
        <source>Delete for &amp;good</source>
        <translation>永久删除(&amp;G)</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Games of</source>
        <extracomment>The label of a list of players.</extracomment>
        <translation>谁的对局</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>所有人</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>清空(&amp;R)</translation>
    </message>
    <message>
        <source>Goes</source>
        <extracomment>&quot;Goes&quot; heads what will be deleted, and &quot;Stays&quot; what will be kept.</extracomment>
        <translation>将删除</translation>
    </message>
    <message>
        <source>Stays</source>
        <translation>将保留</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s), with their replays, records and streaks.</source>
        <translation>
            <numerusform>%Ln 局游戏，连同回放、纪录和连续打卡。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s), the boards that they open, and all badges.</source>
        <translation>
            <numerusform>%Ln 颗星、它们解锁的关卡，以及所有徽章。</numerusform>
        </translation>
    </message>
    <message>
        <source>All badges.</source>
        <translation>所有徽章。</translation>
    </message>
    <message>
        <source>Names, unfinished games, My Boards and the settings.</source>
        <translation>名字、没玩完的游戏、“我的关卡”和设置。</translation>
    </message>
    <message>
        <source>All that other players have.</source>
        <translation>其他玩家的所有内容。</translation>
    </message>
    <message>
        <source>There are no games to delete.</source>
        <translation>没有可删除的对局。</translation>
    </message>
</context>
<context>
    <name>serpentine::ResizeDialog</name>
    <message>
        <source>Resize Board</source>
        <translation>调整关卡大小</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>宽度(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>高度(&amp;H)</translation>
    </message>
    <message>
        <source>Anchor</source>
        <extracomment>The corner or side at which the drawing stays.</extracomment>
        <translation>对齐</translation>
    </message>
    <message>
        <source>What you have drawn stays at the anchor.</source>
        <translation>已画好的内容会靠在对齐的位置。</translation>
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
        <translation>居中</translation>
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
        <translation>你完成了目标的 %L1%。</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s).</source>
        <translation>
            <numerusform>%n 颗星。</numerusform>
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
        <translation>核对中…</translation>
    </message>
    <message>
        <source>Previous Game</source>
        <translation>上一局</translation>
    </message>
    <message>
        <source>Next Game</source>
        <translation>下一局</translation>
    </message>
    <message>
        <source>Beat This</source>
        <translation>我来挑战</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>看回放</translation>
    </message>
    <message>
        <source>Game %L1 of %L2.</source>
        <translation>第 %L1 / %L2 局。</translation>
    </message>
    <message>
        <source>Checked: this result is real.</source>
        <translation>已核对：成绩真实。</translation>
    </message>
    <message>
        <source>This result does not check out. The game does not end the way it says, or it needs a newer Serpentine.</source>
        <translation>这份成绩没通过核对。对局的结果和它说的不一样，或者需要更高版本的 Serpentine。</translation>
    </message>
    <message>
        <source>You can watch it once you have played.</source>
        <translation>你玩过之后就能看回放。</translation>
    </message>
</context>
<context>
    <name>serpentine::SaveQueue</name>
    <message>
        <source>All that was waiting has now been saved.</source>
        <translation>等待保存的内容现在都存好了。</translation>
    </message>
    <message>
        <source>Your games and stars are not saved yet. %1 Serpentine will keep trying while it runs.</source>
        <translation>你的对局和星星还没保存。%1Serpentine 运行期间会不断重试。</translation>
    </message>
</context>
<context>
    <name>serpentine::Saver</name>
    <message>
        <source>“%1” has been changed outside the editor. Saving here would replace those changes.</source>
        <translation>“%1”在编辑器之外被改动了。在这里保存会覆盖那些改动。</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Save Board</source>
        <translation>保存关卡</translation>
    </message>
    <message>
        <source>Save in My Boards</source>
        <translation>保存到“我的关卡”</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>标题(&amp;T)：</translation>
    </message>
    <message>
        <source>My Board</source>
        <translation>我的新关卡</translation>
    </message>
    <message>
        <source>Title and author</source>
        <translation>标题和作者</translation>
    </message>
    <message>
        <source>“%1” could not be saved. Your work is still here.</source>
        <translation>无法保存“%1”。你的作品还在这里。</translation>
    </message>
    <message>
        <source>Saved “%1”.</source>
        <translation>已保存“%1”。</translation>
    </message>
</context>
<context>
    <name>serpentine::ScoreChart</name>
    <message>
        <source>Chart of scores over time</source>
        <translation>分数变化图</translation>
    </message>
    <message>
        <source>Play again to see a chart of your scores.</source>
        <translation>再玩一局，就能看到你的分数变化图。</translation>
    </message>
    <message>
        <source>Each day against its score to beat</source>
        <translation>每天的得分与当天挑战分数之比</translation>
    </message>
    <message>
        <source>Dots are games, and a line is the average.</source>
        <translation>圆点是每一局，曲线是平均分。</translation>
    </message>
    <message>
        <source>%1 now averages %2.</source>
        <extracomment>A player and a score.</extracomment>
        <translation>%1现在的平均成绩是 %2。</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Best so far</source>
        <translation>目前最佳</translation>
    </message>
</context>
<context>
    <name>serpentine::ScoresPage</name>
    <message>
        <source>View</source>
        <extracomment>The name of the row of tabs, for a screen reader.</extracomment>
        <translation>视图</translation>
    </message>
    <message>
        <source>My Shelf</source>
        <translation>荣誉架</translation>
    </message>
    <message>
        <source>Top Scores</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>All Games</source>
        <translation>全部对局</translation>
    </message>
    <message>
        <source>&amp;Reset…</source>
        <translation>清空(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;More</source>
        <translation>更多(&amp;M)</translation>
    </message>
    <message>
        <source>Save as a Spr&amp;eadsheet…</source>
        <translation>保存为电子表格(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <translation>备份(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Restore from a Backup…</source>
        <translation>从备份恢复(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Undo the Last Deletion</source>
        <translation>撤销上次删除(&amp;U)</translation>
    </message>
    <message>
        <source>Make All Deletions &amp;Final…</source>
        <translation>彻底清除已删内容(&amp;F)…</translation>
    </message>
</context>
<context>
    <name>serpentine::ScreenKeeper</name>
    <message>
        <source>A game is running</source>
        <translation>游戏进行中</translation>
    </message>
</context>
<context>
    <name>serpentine::Screens</name>
    <message>
        <source>You finished “%1”!</source>
        <translation>你完成了“%1”！</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>The replay of this game cannot be read.</source>
        <translation>无法读取这一局的回放。</translation>
    </message>
    <message>
        <source>Rewards</source>
        <translation>奖励</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>My Boards</source>
        <translation>我的关卡</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>徽章</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>玩法说明</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>更多…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Looks</source>
        <extracomment>A button that leads to the snake&apos;s patterns and fruit.</extracomment>
        <translation>外观</translation>
    </message>
    <message>
        <source>Make a board that gets new gems in the Editor, and you will find it here.</source>
        <translation>在编辑器里做一个会补充宝石的关卡，就能在这里找到它。</translation>
    </message>
    <message>
        <source>That could not be done.</source>
        <translation>操作没能完成。</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>每日一关</translation>
    </message>
    <message>
        <source>The End</source>
        <translation>大结局</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>关卡包</translation>
    </message>
    <message>
        <source>You did it!</source>
        <translation>通关啦！</translation>
    </message>
    <message>
        <source>That was the last board. Well done!</source>
        <translation>这就是最后一关。太棒了！</translation>
    </message>
    <message>
        <source>Send My Result</source>
        <translation>发送我的成绩</translation>
    </message>
    <message>
        <source>All Boards</source>
        <translation>全部关卡</translation>
    </message>
    <message>
        <source>A Challenge</source>
        <translation>挑战书</translation>
    </message>
    <message>
        <source>You cannot join with this.</source>
        <translation>用这个无法加入。</translation>
    </message>
    <message>
        <source>You are in this game already.</source>
        <translation>你已经在这个房间里了。</translation>
    </message>
    <message>
        <source>Play Together</source>
        <translation>一起玩</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>房间</translation>
    </message>
    <message>
        <source>This board cannot be played together.</source>
        <translation>这个关卡不能一起玩。</translation>
    </message>
    <message>
        <source>It needs room for two to play. The Editor shows what is wrong.</source>
        <translation>它得容得下两个人玩。编辑器会显示问题在哪里。</translation>
    </message>
    <message>
        <source>The computer was too busy, so the game has been paused.</source>
        <translation>电脑太忙了，所以游戏已暂停。</translation>
    </message>
</context>
<context>
    <name>serpentine::SearchBar</name>
    <message>
        <source>Find a mode, board or player</source>
        <translation>搜索模式、关卡或玩家</translation>
    </message>
    <message>
        <source>Mine</source>
        <extracomment>A filter: only my games.</extracomment>
        <translation>我的</translation>
    </message>
    <message>
        <source>Won</source>
        <extracomment>A filter: only games that were won.</extracomment>
        <translation>获胜</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>最近 7 天</translation>
    </message>
</context>
<context>
    <name>serpentine::SeatGrid</name>
    <message>
        <source>Who is watching</source>
        <translation>谁在观战</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>机器人</translation>
    </message>
    <message>
        <source>Sit down</source>
        <translation>入座</translation>
    </message>
    <message>
        <source>Add someone at this computer</source>
        <translation>添加本机玩家</translation>
    </message>
    <message numerus="yes">
        <source>%n are watching</source>
        <translation>
            <numerusform>%n 人在观战</numerusform>
        </translation>
    </message>
    <message>
        <source>Watching: %1</source>
        <translation>观战：%1</translation>
    </message>
    <message>
        <source>Away</source>
        <extracomment>Said of a player who has lost the connection.</extracomment>
        <translation>掉线</translation>
    </message>
    <message>
        <source>Leader</source>
        <extracomment>The player who chooses what is played.</extracomment>
        <translation>队长</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>已准备</translation>
    </message>
    <message>
        <source>Booster: %1</source>
        <translation>道具：%1</translation>
    </message>
    <message>
        <source>Leave This Seat</source>
        <translation>离开座位</translation>
    </message>
    <message>
        <source>Change My Look</source>
        <translation>更换外观</translation>
    </message>
    <message>
        <source>Only Watch</source>
        <translation>只观战</translation>
    </message>
    <message>
        <source>Play Too</source>
        <translation>我也要玩</translation>
    </message>
    <message>
        <source>Add %1</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>添加%1</translation>
    </message>
    <message>
        <source>Add a Guest</source>
        <translation>添加访客</translation>
    </message>
    <message>
        <source>Take Out the Last One Added Here</source>
        <translation>移出最后添加的本机玩家</translation>
    </message>
    <message>
        <source>Remove %1 from this game?</source>
        <translation>要把%1移出房间吗？</translation>
    </message>
    <message>
        <source>Their invite stops working, and you get a new one for everyone else.</source>
        <translation>对方的邀请码会失效，你会得到一个新的，可以发给其他人。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移出</translation>
    </message>
    <message>
        <source>Remove %1…</source>
        <translation>移出%1…</translation>
    </message>
</context>
<context>
    <name>serpentine::SeedDialog</name>
    <message>
        <source>Play a Game Number</source>
        <translation>按对局编号玩</translation>
    </message>
    <message>
        <source>The same as this game</source>
        <translation>和这一局相同</translation>
    </message>
    <message>
        <source>A whole number</source>
        <translation>一个整数</translation>
    </message>
    <message>
        <source>Game number</source>
        <translation>对局编号</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
</context>
<context>
    <name>serpentine::SeekBar</name>
    <message>
        <source>Position</source>
        <translation>播放进度</translation>
    </message>
</context>
<context>
    <name>serpentine::SelectTool</name>
    <message>
        <source>Move</source>
        <extracomment>What Undo takes back: moving the selection.</extracomment>
        <translation>移动</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>翻转</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>调整大小</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
</context>
<context>
    <name>serpentine::Settings</name>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Same as the computer</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>A theme.</extracomment>
        <translation>浅色</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Animation speed</source>
        <translation>动画速度</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>慢</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>快</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音乐</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Zen only</source>
        <translation>仅悠闲模式</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>始终播放</translation>
    </message>
</context>
<context>
    <name>serpentine::SettingsDialog</name>
    <message>
        <source>Put every setting back as it was at first, the keys too?</source>
        <translation>要把所有设置（包括按键）恢复成最初的样子吗？</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Reset Settings</source>
        <translation>重置设置</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>General</source>
        <translation>常规</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>Of the keyboard.</extracomment>
        <translation>按键</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>减少动态效果</translation>
    </message>
    <message>
        <source>Sound volume</source>
        <translation>音效音量</translation>
    </message>
    <message>
        <source>Music volume</source>
        <translation>音乐音量</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>静音</translation>
    </message>
</context>
<context>
    <name>serpentine::ShareDialog</name>
    <message>
        <source>Copy Message</source>
        <translation>复制消息</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Clip</source>
        <extracomment>A short moving picture of a game.</extracomment>
        <translation>动图</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>分享</translation>
    </message>
    <message>
        <source>Getting it ready…</source>
        <translation>正在准备…</translation>
    </message>
    <message>
        <source>Save a picture that has the game in it</source>
        <translation>保存一张藏着游戏的图片</translation>
    </message>
    <message>
        <source>A short moving picture of the game</source>
        <translation>这一局的一小段动图</translation>
    </message>
    <message>
        <source>Save a file</source>
        <translation>保存为文件</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>There is no saved game to send. Play again, and then share it.</source>
        <translation>没有已保存的对局可以发送。再玩一局，然后分享吧。</translation>
    </message>
    <message>
        <source>Send it to a friend as a message, a picture or a file.</source>
        <translation>用消息、图片或文件发给朋友。</translation>
    </message>
    <message>
        <source>The editor can show you why.</source>
        <translation>编辑器可以告诉你原因。</translation>
    </message>
    <message>
        <source>Copied! Now paste it into a chat or an email.</source>
        <translation>已复制！粘贴到聊天或邮件里吧。</translation>
    </message>
    <message>
        <source>Saved “%1”. In a chat, send it as a file.</source>
        <translation>已保存“%1”。在聊天里请以文件形式发送。</translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>无法保存“%1”。</translation>
    </message>
    <message>
        <source>A Daily gets its clip once its day is over.</source>
        <translation>每日一关要等到第二天，才能做成动图。</translation>
    </message>
    <message>
        <source>Send it to a friend as a message, a picture, a clip or a file.</source>
        <translation>用消息、图片、动图或文件发给朋友。</translation>
    </message>
    <message>
        <source>No clip was saved.</source>
        <translation>动图没有保存。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Making the clip…</source>
        <translation>正在制作动图…</translation>
    </message>
    <message>
        <source>Making the clip… %L1%</source>
        <translation>正在制作动图… %L1%</translation>
    </message>
    <message>
        <source>Saved “%1”. Drop it into a chat, and it plays.</source>
        <translation>已保存“%1”。拖进聊天里就会播放。</translation>
    </message>
</context>
<context>
    <name>serpentine::ShelfView</name>
    <message>
        <source>Latest games</source>
        <translation>最近对局</translation>
    </message>
    <message>
        <source>Finish a game to start your own shelf.</source>
        <translation>玩完一局，就有你自己的荣誉架了。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln 项纪录</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln 局</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>连续打卡：%n 天</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::SidePanel</name>
    <message numerus="yes">
        <source>%n star(s) within reach</source>
        <translation>
            <numerusform>还有机会拿 %n 颗星</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::Sidebar</name>
    <message>
        <source>Panels</source>
        <translation>面板</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Check</source>
        <extracomment>A tab, with the result of checking the board.</extracomment>
        <translation>检查</translation>
    </message>
    <message>
        <source>Check (%L1)</source>
        <translation>检查（%L1）</translation>
    </message>
</context>
<context>
    <name>serpentine::SingleInstance</name>
    <message>
        <source>Another window is using %1, and does not answer.</source>
        <translation>另一个窗口正在使用 %1，而且没有响应。</translation>
    </message>
</context>
<context>
    <name>serpentine::SnakeStage</name>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>The exit is open.</source>
        <translation>出口打开了。</translation>
    </message>
    <message>
        <source>Eat the fruit to grow. Do not hit a wall or your own body.</source>
        <translation>吃水果就能长大。别撞到墙或自己的身体。</translation>
    </message>
</context>
<context>
    <name>serpentine::SoundControls</name>
    <message>
        <source>Sound volume</source>
        <translation>音效音量</translation>
    </message>
    <message>
        <source>Music volume</source>
        <translation>音乐音量</translation>
    </message>
</context>
<context>
    <name>serpentine::SplitClock</name>
    <message>
        <source>Clock in Classic and Walled</source>
        <translation>经典和围墙模式的计时</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>不计时</translation>
    </message>
    <message>
        <source>Race the clock</source>
        <translation>计时赛</translation>
    </message>
    <message numerus="yes">
        <source>%n fruit</source>
        <translation>
            <numerusform>%n 个水果</numerusform>
        </translation>
    </message>
    <message>
        <source>best %1</source>
        <extracomment>%1 is the best time so far.</extracomment>
        <translation>最佳 %1</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Best time!</source>
        <translation>最佳用时！</translation>
    </message>
</context>
<context>
    <name>serpentine::Stage</name>
    <message>
        <source>Finish this game? It cannot be continued afterwards.</source>
        <translation>要结束这一局吗？结束后就不能继续了。</translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>A button that ends the game now.</extracomment>
        <translation>结束</translation>
    </message>
</context>
<context>
    <name>serpentine::StageView</name>
    <message>
        <source>Board</source>
        <translation>游戏区</translation>
    </message>
</context>
<context>
    <name>serpentine::StandingList</name>
    <message>
        <source>Who leads</source>
        <translation>谁领先</translation>
    </message>
    <message>
        <source>%1 against %2: %3 won, %4 lost</source>
        <extracomment>Two players, and how many games the first has won and lost.</extracomment>
        <translation>%1 对 %2：%3 胜 %4 负</translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s)</source>
        <translation>
            <numerusform>%Ln 平</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::Store</name>
    <message>
        <source>It has been kept as %1.</source>
        <translation>已保留为 %1。</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>此操作无法撤销。</translation>
    </message>
    <message numerus="yes">
        <source>You can undo this for %n day(s).</source>
        <translation>
            <numerusform>%n 天内可以撤销。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no deletion to undo.</source>
        <translation>没有可撤销的删除。</translation>
    </message>
    <message>
        <source>There is no file named %1.</source>
        <translation>没有名为 %1 的文件。</translation>
    </message>
    <message>
        <source>It is the score history itself.</source>
        <translation>这就是成绩记录本身。</translation>
    </message>
    <message>
        <source>Some of its players, boards or unfinished games could not be read.</source>
        <translation>其中有些玩家、关卡或没玩完的游戏无法读取。</translation>
    </message>
    <message>
        <source>%1 could not be deleted.</source>
        <translation>无法删除 %1。</translation>
    </message>
    <message>
        <source>Other games may be lost.</source>
        <translation>其他对局可能已丢失。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could not be read.</source>
        <translation>
            <numerusform>有 %Ln 局游戏无法读取。</numerusform>
        </translation>
    </message>
    <message>
        <source>No game is lost.</source>
        <translation>没有丢失任何对局。</translation>
    </message>
    <message numerus="yes">
        <source>%1 is damaged. %Ln game(s) in it could be read.</source>
        <translation>
            <numerusform>%1 已损坏。其中有 %Ln 局游戏可以读取。</numerusform>
        </translation>
    </message>
    <message>
        <source>Player</source>
        <extracomment>The name of the first player, until they choose one.</extracomment>
        <translation>玩家</translation>
    </message>
    <message>
        <source>This folder cannot be read.</source>
        <translation>无法读取这个文件夹。</translation>
    </message>
    <message>
        <source>Its name is not UTF-8 text. Please rename it.</source>
        <translation>它的名称不是 UTF-8 文本。请重命名。</translation>
    </message>
    <message>
        <source>%1 is not in the backup. %2</source>
        <translation>%1 不在备份中。%2</translation>
    </message>
    <message>
        <source>The score history was damaged. It has been kept as %1.</source>
        <translation>成绩记录损坏了，已保留为 %1。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could be carried over into a new one.</source>
        <translation>
            <numerusform>有 %Ln 局游戏已转入新的记录。</numerusform>
        </translation>
    </message>
    <message>
        <source>The score history was missing or empty. Players and stars have been brought back from its latest backup.</source>
        <translation>成绩记录丢失或是空的。已从最近的备份中找回玩家和星星。</translation>
    </message>
    <message>
        <source>The file with the stars was damaged. It has been kept as %1. The stars of all stored games have been given back.</source>
        <translation>保存星星的文件损坏了，已保留为 %1。所有已存对局的星星都已补回。</translation>
    </message>
    <message>
        <source>The name “%1” is taken.</source>
        <translation>名字“%1”已经有人用了。</translation>
    </message>
    <message>
        <source>There is no player named “%1”.</source>
        <translation>没有叫“%1”的玩家。</translation>
    </message>
    <message>
        <source>The folder %1 cannot be created.</source>
        <translation>无法创建文件夹 %1。</translation>
    </message>
</context>
<context>
    <name>serpentine::StoreKeeper</name>
    <message>
        <source>The score history is being brought up to date.</source>
        <translation>正在更新成绩记录。</translation>
    </message>
    <message>
        <source>The score history could not be brought up to date, and is as it was. %1</source>
        <translation>成绩记录没能更新，仍保持原样。%1</translation>
    </message>
</context>
<context>
    <name>serpentine::TabStrip</name>
    <message>
        <source>Open boards</source>
        <translation>已打开的关卡</translation>
    </message>
    <message>
        <source>%1, not saved</source>
        <translation>%1，未保存</translation>
    </message>
</context>
<context>
    <name>serpentine::TimeWords</name>
    <message>
        <source>today, %1</source>
        <extracomment>%1 is a time.</extracomment>
        <translation>今天 %1</translation>
    </message>
    <message>
        <source>yesterday, %1</source>
        <translation>昨天 %1</translation>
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
        <translation>返回</translation>
    </message>
</context>
<context>
    <name>serpentine::Together</name>
    <message>
        <source>The game could not be opened.</source>
        <translation>无法创建房间。</translation>
    </message>
    <message>
        <source>Your game went wrong for a moment, and was put right.</source>
        <translation>你的游戏刚才出了点小差错，已经纠正了。</translation>
    </message>
    <message>
        <source>%1 wants to join.</source>
        <translation>%1想加入。</translation>
    </message>
    <message>
        <source>%1 has joined.</source>
        <translation>%1加入了。</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1离开了。</translation>
    </message>
    <message>
        <source>You are the host. If you leave, the game ends for everyone.</source>
        <translation>你是房主。你一离开，所有人的游戏都会结束。</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>留下</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>离开</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>访客</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for %n more player(s).</source>
        <translation>
            <numerusform>还在等 %n 位玩家。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 starts the game.</source>
        <translation>等%1开始游戏。</translation>
    </message>
</context>
<context>
    <name>serpentine::UnfinishedGames</name>
    <message>
        <source>It is no longer there.</source>
        <translation>它已经不在了。</translation>
    </message>
</context>
<context>
    <name>serpentine::UpgradeBar</name>
    <message>
        <source>Bringing your scores up to date. You can play meanwhile.</source>
        <translation>正在更新你的成绩。你可以先玩着。</translation>
    </message>
</context>
<context>
    <name>serpentine::VariantsPage</name>
    <message>
        <source>Surprise Me</source>
        <translation>随机搭配</translation>
    </message>
    <message>
        <source>No Twists</source>
        <translation>不加花样</translation>
    </message>
    <message>
        <source>Play Walled</source>
        <translation>玩围墙模式</translation>
    </message>
    <message>
        <source>Play Classic</source>
        <translation>玩经典模式</translation>
    </message>
</context>
</TS>
