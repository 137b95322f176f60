<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>BalanceAdvice</name>
    <message numerus="yes">
        <source>A limit of %Ln move(s), with two stars in %L1 and three in %L2.</source>
        <translation>
            <numerusform>A limit of %Ln move, with two stars in %L1 and three in %L2.</numerusform>
            <numerusform>A limit of %Ln moves, with two stars in %L1 and three in %L2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Belongings</name>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln star</numerusform>
            <numerusform>%Ln stars</numerusform>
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
            <numerusform>%Ln unfinished game</numerusform>
            <numerusform>%Ln unfinished games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s) came back.</source>
        <translation>
            <numerusform>%Ln player came back.</numerusform>
            <numerusform>%Ln players came back.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s) got back %1.</source>
        <translation>
            <numerusform>%Ln player got back %1.</numerusform>
            <numerusform>%Ln players got back %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) without a name came back.</source>
        <translation>
            <numerusform>%Ln game without a name came back.</numerusform>
            <numerusform>%Ln games without a name came back.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) from My Boards</source>
        <translation>
            <numerusform>%Ln file from My Boards</numerusform>
            <numerusform>%Ln files from My Boards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln player</numerusform>
            <numerusform>%Ln players</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) came back to My Boards.</source>
        <translation>
            <numerusform>%Ln file came back to My Boards.</numerusform>
            <numerusform>%Ln files came back to My Boards.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BoosterTray</name>
    <message numerus="yes">
        <source>%n More Move(s)</source>
        <translation>
            <numerusform>%n More Move</numerusform>
            <numerusform>%n More Moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BoosterWords</name>
    <message numerus="yes">
        <source>Gives you %n more move(s).</source>
        <translation>
            <numerusform>Gives you %n more move.</numerusform>
            <numerusform>Gives you %n more moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Steals your rival&apos;s blue gems, for %n point(s) each.</source>
        <translation>
            <numerusform>Steals your rival&apos;s blue gems, for %n point each.</numerusform>
            <numerusform>Steals your rival&apos;s blue gems, for %n points each.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message numerus="yes">
        <source>The arena has no room for %n snake(s).</source>
        <translation>
            <numerusform>The arena has no room for %n snake.</numerusform>
            <numerusform>The arena has no room for %n snakes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A Snake arena of %1×%2 with %n start(s).</source>
        <translation>
            <numerusform>A Snake arena of %1×%2 with %n start.</numerusform>
            <numerusform>A Snake arena of %1×%2 with %n starts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Saved a puzzle of %n move(s).</source>
        <translation>
            <numerusform>Saved a puzzle of %n move.</numerusform>
            <numerusform>Saved a puzzle of %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Saved a pack of %n board(s).</source>
        <translation>
            <numerusform>Saved a pack of %n board.</numerusform>
            <numerusform>Saved a pack of %n boards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is solvable with %n gem(s) recoloured: %1</source>
        <translation>
            <numerusform>It is solvable with %n gem recoloured: %1</numerusform>
            <numerusform>It is solvable with %n gems recoloured: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This would delete %Ln game(s). Add --yes to go ahead.</source>
        <translation>
            <numerusform>This would delete %Ln game. Add --yes to go ahead.</numerusform>
            <numerusform>This would delete %Ln games. Add --yes to go ahead.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deleted %Ln game(s).</source>
        <translation>
            <numerusform>Deleted %Ln game.</numerusform>
            <numerusform>Deleted %Ln games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln game(s).</source>
        <translation>
            <numerusform>Exported %Ln game.</numerusform>
            <numerusform>Exported %Ln games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Solved in %n move(s), the fewest possible: %1</source>
        <translation>
            <numerusform>Solved in %n move, the fewest possible: %1</numerusform>
            <numerusform>Solved in %n moves, the fewest possible: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Solved in %n move(s), not proved to be the fewest: %1</source>
        <translation>
            <numerusform>Solved in %n move, not proved to be the fewest: %1</numerusform>
            <numerusform>Solved in %n moves, not proved to be the fewest: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DuelReport</name>
    <message numerus="yes">
        <source>%1 has %Ln point(s).</source>
        <translation>
            <numerusform>%1 has %Ln point.</numerusform>
            <numerusform>%1 has %Ln points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) left.</source>
        <translation>
            <numerusform>%n move left.</numerusform>
            <numerusform>%n moves left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your last turn! You need %Ln more point(s) to lead.</source>
        <translation>
            <numerusform>Your last turn! You need %Ln more point to lead.</numerusform>
            <numerusform>Your last turn! You need %Ln more points to lead.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FaultMessages</name>
    <message numerus="yes">
        <source>%n row(s) had to be padded or cut to a width of %1.</source>
        <translation>
            <numerusform>%n row had to be padded or cut to a width of %1.</numerusform>
            <numerusform>%n rows had to be padded or cut to a width of %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n start(s) had to be left out.</source>
        <translation>
            <numerusform>%n start had to be left out.</numerusform>
            <numerusform>%n starts had to be left out.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Gains</name>
    <message numerus="yes">
        <source>Your streak is now %n day(s)</source>
        <translation>
            <numerusform>Your streak is now %n day</numerusform>
            <numerusform>Your streak is now %n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new badge(s)</source>
        <translation>
            <numerusform>%n new badge</numerusform>
            <numerusform>%n new badges</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>New rewards: %1 and %n more</source>
        <translation>
            <numerusform>New rewards: %1 and %n more</numerusform>
            <numerusform>New rewards: %1 and %n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GemsEnding</name>
    <message numerus="yes">
        <source>You lasted %n round(s).</source>
        <translation>
            <numerusform>You lasted %n round.</numerusform>
            <numerusform>You lasted %n rounds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You dug %n row(s) deep.</source>
        <translation>
            <numerusform>You dug %n row deep.</numerusform>
            <numerusform>You dug %n rows deep.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You made %Ln move(s).</source>
        <translation>
            <numerusform>You made %Ln move.</numerusform>
            <numerusform>You made %Ln moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n move(s).</source>
        <translation>
            <numerusform>It took %n move.</numerusform>
            <numerusform>It took %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win in %n move(s) for another star.</source>
        <translation>
            <numerusform>Win in %n move for another star.</numerusform>
            <numerusform>Win in %n moves for another star.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win in %n second(s) for another star.</source>
        <translation>
            <numerusform>Win in %n second for another star.</numerusform>
            <numerusform>Win in %n seconds for another star.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cleared in %n move(s).</source>
        <translation>
            <numerusform>Cleared in %n move.</numerusform>
            <numerusform>Cleared in %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cleared in %n move(s): there is no shorter way.</source>
        <translation>
            <numerusform>Cleared in %n move: there is no shorter way.</numerusform>
            <numerusform>Cleared in %n moves: there is no shorter way.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cleared in %n move(s). It can be done in %1.</source>
        <translation>
            <numerusform>Cleared in %n move. It can be done in %1.</numerusform>
            <numerusform>Cleared in %n moves. It can be done in %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GemsKit</name>
    <message numerus="yes">
        <source>%1: solvable in %n move(s).</source>
        <extracomment>%1 is Easy, Medium or Hard.</extracomment>
        <translation>
            <numerusform>%1: solvable in %n move.</numerusform>
            <numerusform>%1: solvable in %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is solvable with %n gem(s) recoloured: %1.</source>
        <translation>
            <numerusform>It is solvable with %n gem recoloured: %1.</numerusform>
            <numerusform>It is solvable with %n gems recoloured: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only the limit is in the way: it is solvable in %n move(s).</source>
        <translation>
            <numerusform>Only the limit is in the way: it is solvable in %n move.</numerusform>
            <numerusform>Only the limit is in the way: it is solvable in %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No bot met the goal. The expert bot got %L1% of the way in %n move(s).</source>
        <translation>
            <numerusform>No bot met the goal. The expert bot got %L1% of the way in %n move.</numerusform>
            <numerusform>No bot met the goal. The expert bot got %L1% of the way in %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The bots played with up to %n move(s).</source>
        <translation>
            <numerusform>The bots played with up to %n move.</numerusform>
            <numerusform>The bots played with up to %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The clock stays, and they take %n second(s) a move.</source>
        <translation>
            <numerusform>The clock stays, and they take %n second a move.</numerusform>
            <numerusform>The clock stays, and they take %n seconds a move.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The board cannot be cleared in %n move(s).</source>
        <translation>
            <numerusform>The board cannot be cleared in %n move.</numerusform>
            <numerusform>The board cannot be cleared in %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Solvable in %n move(s).</source>
        <translation>
            <numerusform>Solvable in %n move.</numerusform>
            <numerusform>Solvable in %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The bots take %n second(s) a move.</source>
        <translation>
            <numerusform>The bots take %n second a move.</numerusform>
            <numerusform>The bots take %n seconds a move.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Generated Puzzle of %n Move(s)</source>
        <translation>
            <numerusform>Generated Puzzle of %n Move</numerusform>
            <numerusform>Generated Puzzle of %n Moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GemsNames</name>
    <message numerus="yes">
        <source>%n colour(s)</source>
        <translation>
            <numerusform>%n colour</numerusform>
            <numerusform>%n colours</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GemsPlugin</name>
    <message numerus="yes">
        <source>%1: %n colour(s)</source>
        <translation>
            <numerusform>%1: %n colour</numerusform>
            <numerusform>%1: %n colours</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GemsProblems</name>
    <message numerus="yes">
        <source>%n piece(s) at %1 will fall before the first move.</source>
        <translation>
            <numerusform>%n piece at %1 will fall before the first move.</numerusform>
            <numerusform>%n pieces at %1 will fall before the first move.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) at %1 can never be removed.</source>
        <translation>
            <numerusform>%n piece at %1 can never be removed.</numerusform>
            <numerusform>%n pieces at %1 can never be removed.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GemsReport</name>
    <message numerus="yes">
        <source>The board moves up by %n row(s).</source>
        <translation>
            <numerusform>The board moves up by %n row.</numerusform>
            <numerusform>The board moves up by %n rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) left.</source>
        <translation>
            <numerusform>%n move left.</numerusform>
            <numerusform>%n moves left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) removed. Score: %1.</source>
        <translation>
            <numerusform>%n piece removed. Score: %1.</numerusform>
            <numerusform>%n pieces removed. Score: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>second(s)</source>
        <extracomment>The unit under a number, in a small circle. Leave the number out.</extracomment>
        <translation>
            <numerusform>second</numerusform>
            <numerusform>seconds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>move(s)</source>
        <extracomment>The unit under a number, in a small circle. Leave the number out.</extracomment>
        <translation>
            <numerusform>move</numerusform>
            <numerusform>moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win in %n move(s)</source>
        <extracomment>The number is how many are left before the next star is lost.</extracomment>
        <translation>
            <numerusform>Win in %n move</numerusform>
            <numerusform>Win in %n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win in %n second(s)</source>
        <translation>
            <numerusform>Win in %n second</numerusform>
            <numerusform>Win in %n seconds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The board cannot be cleared from here. It still could %n move(s) ago.</source>
        <translation>
            <numerusform>The board cannot be cleared from here. It still could %n move ago.</numerusform>
            <numerusform>The board cannot be cleared from here. It still could %n moves ago.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GemsSpotter</name>
    <message numerus="yes">
        <source>%n piece(s) with one move!</source>
        <translation>
            <numerusform>%n piece with one move!</numerusform>
            <numerusform>%n pieces with one move!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) in a row!</source>
        <translation>
            <numerusform>%n match in a row!</numerusform>
            <numerusform>%n matches in a row!</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GemsWords</name>
    <message numerus="yes">
        <source>timer with %n move(s) left</source>
        <translation>
            <numerusform>timer with %n move left</numerusform>
            <numerusform>timer with %n moves left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>crate that takes %n hit(s)</source>
        <translation>
            <numerusform>crate that takes %n hit</numerusform>
            <numerusform>crate that takes %n hits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>earth that takes %n hit(s)</source>
        <translation>
            <numerusform>earth that takes %n hit</numerusform>
            <numerusform>earth that takes %n hits</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Losses</name>
    <message numerus="yes">
        <source>%Ln start(s)</source>
        <translation>
            <numerusform>%Ln start</numerusform>
            <numerusform>%Ln starts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln patrol(s)</source>
        <translation>
            <numerusform>%Ln patrol</numerusform>
            <numerusform>%Ln patrols</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln portal(s)</source>
        <translation>
            <numerusform>%Ln portal</numerusform>
            <numerusform>%Ln portals</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln fruit</source>
        <translation>
            <numerusform>%Ln fruit</numerusform>
            <numerusform>%Ln fruit</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln drawn square(s)</source>
        <translation>
            <numerusform>%Ln drawn square</numerusform>
            <numerusform>%Ln drawn squares</numerusform>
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
            <numerusform>%n round won</numerusform>
            <numerusform>%n rounds won</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Medals</name>
    <message numerus="yes">
        <source>Bronze takes %Ln point(s).</source>
        <translation>
            <numerusform>Bronze takes %Ln point.</numerusform>
            <numerusform>Bronze takes %Ln points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Silver takes %Ln point(s).</source>
        <translation>
            <numerusform>Silver takes %Ln point.</numerusform>
            <numerusform>Silver takes %Ln points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gold takes %Ln point(s).</source>
        <translation>
            <numerusform>Gold takes %Ln point.</numerusform>
            <numerusform>Gold takes %Ln points.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PackCopies</name>
    <message numerus="yes">
        <source>%n pack(s) still have the old version of this board. Change it there too?</source>
        <translation>
            <numerusform>%n pack still has the old version of this board. Change it there too?</numerusform>
            <numerusform>%n packs still have the old version of this board. Change it there too?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Parcel</name>
    <message numerus="yes">
        <source>%n board(s) to play</source>
        <translation>
            <numerusform>%n board to play</numerusform>
            <numerusform>%n boards to play</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %Ln move(s)</source>
        <translation>
            <numerusform>In %Ln move</numerusform>
            <numerusform>In %Ln moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln point</numerusform>
            <numerusform>%Ln points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n board(s)</source>
        <translation>
            <numerusform>%n board</numerusform>
            <numerusform>%n boards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln star(s)</source>
        <translation>
            <numerusform>%L1 of %Ln star</numerusform>
            <numerusform>%L1 of %Ln stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PriceWords</name>
    <message numerus="yes">
        <source>%n chapter(s)</source>
        <translation>
            <numerusform>%n chapter</numerusform>
            <numerusform>%n chapters</numerusform>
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
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Finish %n more chapter(s) of the Journey</source>
        <translation>
            <numerusform>Finish %n more chapter of the Journey</numerusform>
            <numerusform>Finish %n more chapters of the Journey</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win %n more badge(s)</source>
        <translation>
            <numerusform>Win %n more badge</numerusform>
            <numerusform>Win %n more badges</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win %n more star(s). Your own boards do not count.</source>
        <translation>
            <numerusform>Win %n more star. Your own boards do not count.</numerusform>
            <numerusform>Win %n more stars. Your own boards do not count.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win %n more star(s)</source>
        <translation>
            <numerusform>Win %n more star</numerusform>
            <numerusform>Win %n more stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PuzzleMessages</name>
    <message numerus="yes">
        <source>Its own limit is %n move(s).</source>
        <translation>
            <numerusform>Its own limit is %n move.</numerusform>
            <numerusform>Its own limit is %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This shape can be filled for %n move(s) at the most.</source>
        <translation>
            <numerusform>This shape can be filled for %n move at the most.</numerusform>
            <numerusform>This shape can be filled for %n moves at the most.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No colouring was found that takes exactly %n move(s). Try another number.</source>
        <translation>
            <numerusform>No colouring was found that takes exactly %n move. Try another number.</numerusform>
            <numerusform>No colouring was found that takes exactly %n moves. Try another number.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SnakeAnalysis</name>
    <message numerus="yes">
        <source>A careless bot crashes in %L1 of %n game(s).</source>
        <translation>
            <numerusform>A careless bot crashes in %L1 of %n game.</numerusform>
            <numerusform>A careless bot crashes in %L1 of %n games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) had to be cut short.</source>
        <translation>
            <numerusform>%n game had to be cut short.</numerusform>
            <numerusform>%n games had to be cut short.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SnakeKit</name>
    <message numerus="yes">
        <source>The game lasts %Ln move(s).</source>
        <translation>
            <numerusform>The game lasts %Ln move.</numerusform>
            <numerusform>The game lasts %Ln moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n bot(s)</source>
        <translation>
            <numerusform>%n bot</numerusform>
            <numerusform>%n bots</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SnakeNames</name>
    <message numerus="yes">
        <source>%n fruit</source>
        <translation>
            <numerusform>%n fruit</numerusform>
            <numerusform>%n fruit</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n player</numerusform>
            <numerusform>%n players</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n careless bot(s)</source>
        <translation>
            <numerusform>%n careless bot</numerusform>
            <numerusform>%n careless bots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n careful bot(s)</source>
        <translation>
            <numerusform>%n careful bot</numerusform>
            <numerusform>%n careful bots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cunning bot(s)</source>
        <translation>
            <numerusform>%n cunning bot</numerusform>
            <numerusform>%n cunning bots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n expert bot(s)</source>
        <translation>
            <numerusform>%n expert bot</numerusform>
            <numerusform>%n expert bots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n Twist(s)</source>
        <extracomment>A twist is a rule that changes the game.</extracomment>
        <translation>
            <numerusform>%n Twist</numerusform>
            <numerusform>%n Twists</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SnakePlugin</name>
    <message numerus="yes">
        <source>It gives you %n point(s). Be quick: it goes away when its ring runs out.</source>
        <translation>
            <numerusform>It gives you %n point. Be quick: it goes away when its ring runs out.</numerusform>
            <numerusform>It gives you %n points. Be quick: it goes away when its ring runs out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Eat it to make your snake %n square(s) shorter.</source>
        <translation>
            <numerusform>Eat it to make your snake %n square shorter.</numerusform>
            <numerusform>Eat it to make your snake %n squares shorter.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In the Daily you have one life and %n move(s). Eat all you can to win bronze, silver or gold.</source>
        <translation>
            <numerusform>In the Daily you have one life and %n move. Eat all you can to win bronze, silver or gold.</numerusform>
            <numerusform>In the Daily you have one life and %n moves. Eat all you can to win bronze, silver or gold.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SnakeProblems</name>
    <message numerus="yes">
        <source>%Ln square(s) at %1 cannot be reached.</source>
        <translation>
            <numerusform>%Ln square at %1 cannot be reached.</numerusform>
            <numerusform>%Ln squares at %1 cannot be reached.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The player and the rivals need %n start(s).</source>
        <translation>
            <numerusform>The player and the rivals need %n start.</numerusform>
            <numerusform>The player and the rivals need %n starts.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SnakeReport</name>
    <message numerus="yes">
        <source>move(s)</source>
        <extracomment>The unit under a number, in a small circle. Leave the number out.</extracomment>
        <translation>
            <numerusform>move</numerusform>
            <numerusform>moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>life(s)</source>
        <extracomment>The unit under a number, in a small circle. Leave the number out.</extracomment>
        <translation>
            <numerusform>life</numerusform>
            <numerusform>lives</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>point(s)</source>
        <extracomment>The unit under a number, in a small circle. Leave the number out.</extracomment>
        <translation>
            <numerusform>point</numerusform>
            <numerusform>points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win in %Ln move(s)</source>
        <extracomment>The number is how many are left before the next star is lost.</extracomment>
        <translation>
            <numerusform>Win in %Ln move</numerusform>
            <numerusform>Win in %Ln moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln life(s) left</source>
        <translation>
            <numerusform>%Ln life left</numerusform>
            <numerusform>%Ln lives left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %Ln move(s).</source>
        <translation>
            <numerusform>It took %Ln move.</numerusform>
            <numerusform>It took %Ln moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SnakeSpotter</name>
    <message numerus="yes">
        <source>%n fruit in a row!</source>
        <translation>
            <numerusform>%n fruit in a row!</numerusform>
            <numerusform>%n fruit in a row!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln fruit eaten!</source>
        <translation>
            <numerusform>%Ln fruit eaten!</numerusform>
            <numerusform>%Ln fruit eaten!</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Verdicts</name>
    <message numerus="yes">
        <source>A win usually takes %Ln move(s).</source>
        <translation>
            <numerusform>A win usually takes %Ln move.</numerusform>
            <numerusform>A win usually takes %Ln moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::BadgesPage</name>
    <message numerus="yes">
        <source>%Ln earlier game(s) are still being looked through.</source>
        <translation>
            <numerusform>%Ln earlier game is still being looked through.</numerusform>
            <numerusform>%Ln earlier games are still being looked through.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::BoardPicker</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::BoosterView</name>
    <message numerus="yes">
        <source>Next in %n star(s)</source>
        <extracomment>How many more stars earn the next booster.</extracomment>
        <translation>
            <numerusform>Next in %n star</numerusform>
            <numerusform>Next in %n stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n left</source>
        <extracomment>%1 is a booster.</extracomment>
        <translation>
            <numerusform>%1: %n left</numerusform>
            <numerusform>%1: %n left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::CalendarPage</name>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Streak: %n day</numerusform>
            <numerusform>Streak: %n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Longest: %n day(s)</source>
        <translation>
            <numerusform>Longest: %n day</numerusform>
            <numerusform>Longest: %n days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::CheckPanel</name>
    <message numerus="yes">
        <source>…and %n more problem(s).</source>
        <translation>
            <numerusform>…and %n more problem.</numerusform>
            <numerusform>…and %n more problems.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::EditNews</name>
    <message numerus="yes">
        <source>%Ln portal(s) lost the other end.</source>
        <translation>
            <numerusform>%Ln portal lost the other end.</numerusform>
            <numerusform>%Ln portals lost the other end.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::GameStarter</name>
    <message numerus="yes">
        <source>You have an unfinished game in this mode, with %Ln point(s). A new game replaces it.</source>
        <translation>
            <numerusform>You have an unfinished game in this mode, with %Ln point. A new game replaces it.</numerusform>
            <numerusform>You have an unfinished game in this mode, with %Ln points. A new game replaces it.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::GameText</name>
    <message numerus="yes">
        <source>depth %Ln</source>
        <translation>
            <numerusform>depth %Ln</numerusform>
            <numerusform>depth %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>level %Ln</source>
        <translation>
            <numerusform>level %Ln</numerusform>
            <numerusform>level %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>length %Ln</source>
        <translation>
            <numerusform>length %Ln</numerusform>
            <numerusform>length %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es) in a row</source>
        <translation>
            <numerusform>%Ln match in a row</numerusform>
            <numerusform>%Ln matches in a row</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s) won</source>
        <translation>
            <numerusform>%Ln round won</numerusform>
            <numerusform>%Ln rounds won</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln fruit(s)</source>
        <translation>
            <numerusform>%Ln fruit</numerusform>
            <numerusform>%Ln fruit</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln move</numerusform>
            <numerusform>%Ln moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln life(s) left</source>
        <translation>
            <numerusform>%Ln life left</numerusform>
            <numerusform>%Ln lives left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hint(s)</source>
        <translation>
            <numerusform>%Ln hint</numerusform>
            <numerusform>%Ln hints</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln undo(s)</source>
        <translation>
            <numerusform>%Ln undo</numerusform>
            <numerusform>%Ln undos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln booster(s)</source>
        <translation>
            <numerusform>%Ln booster</numerusform>
            <numerusform>%Ln boosters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln star</numerusform>
            <numerusform>%Ln stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::GameWords</name>
    <message numerus="yes">
        <source>%n guest(s)</source>
        <translation>
            <numerusform>%n guest</numerusform>
            <numerusform>%n guests</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::GamesView</name>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::GemsStage</name>
    <message numerus="yes">
        <source>After %n second(s)</source>
        <translation>
            <numerusform>After %n second</numerusform>
            <numerusform>After %n seconds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) left</source>
        <translation>
            <numerusform>%n second left</numerusform>
            <numerusform>%n seconds left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::HistoryCommands</name>
    <message numerus="yes">
        <source>Delete %Ln game(s)?</source>
        <translation>
            <numerusform>Delete %Ln game?</numerusform>
            <numerusform>Delete %Ln games?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reset “%1”? This deletes %Ln game(s), whoever played.</source>
        <translation>
            <numerusform>Reset “%1”? This deletes %Ln game, whoever played.</numerusform>
            <numerusform>Reset “%1”? This deletes %Ln games, whoever played.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) saved.</source>
        <translation>
            <numerusform>%Ln game saved.</numerusform>
            <numerusform>%Ln games saved.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stars and badges stay. You can undo this for %n day(s), unless you delete for good.</source>
        <translation>
            <numerusform>Stars and badges stay. You can undo this for %n day, unless you delete for good.</numerusform>
            <numerusform>Stars and badges stay. You can undo this for %n days, unless you delete for good.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) deleted.</source>
        <translation>
            <numerusform>%Ln game deleted.</numerusform>
            <numerusform>%Ln games deleted.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) deleted, with the stars and badges.</source>
        <translation>
            <numerusform>%Ln game deleted, with the stars and badges.</numerusform>
            <numerusform>%Ln games deleted, with the stars and badges.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::HomePage</name>
    <message numerus="yes">
        <source>Your streak is %n day(s)</source>
        <translation>
            <numerusform>Your streak is %n day</numerusform>
            <numerusform>Your streak is %n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::Improvement</name>
    <message numerus="yes">
        <source>%1: your last %Ln game(s) scored %2% more than the %Ln before.</source>
        <translation>
            <numerusform>%1: your last %Ln game scored %2% more than the %Ln before.</numerusform>
            <numerusform>%1: your last %Ln games scored %2% more than the %Ln before.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: you won %2 of your last %Ln game(s), up from %3 of the %Ln before.</source>
        <translation>
            <numerusform>%1: you won %2 of your last %Ln game, up from %3 of the %Ln before.</numerusform>
            <numerusform>%1: you won %2 of your last %Ln games, up from %3 of the %Ln before.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: you won %2 of your last %Ln game(s).</source>
        <translation>
            <numerusform>%1: you won %2 of your last %Ln game.</numerusform>
            <numerusform>%1: you won %2 of your last %Ln games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: your last %Ln game(s) scored %2 on average.</source>
        <translation>
            <numerusform>%1: your last %Ln game scored %2 on average.</numerusform>
            <numerusform>%1: your last %Ln games scored %2 on average.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::Library</name>
    <message numerus="yes">
        <source>Moved %n item(s).</source>
        <translation>
            <numerusform>Moved %n item.</numerusform>
            <numerusform>Moved %n items.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>What is deleted stays for %n day(s) in %1.</source>
        <translation>
            <numerusform>What is deleted stays for %n day in %1.</numerusform>
            <numerusform>What is deleted stays for %n days in %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deleted %n item(s).</source>
        <translation>
            <numerusform>Deleted %n item.</numerusform>
            <numerusform>Deleted %n items.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %n board(s) to “%1”.</source>
        <translation>
            <numerusform>Added %n board to “%1”.</numerusform>
            <numerusform>Added %n boards to “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took %n board(s) out of the pack.</source>
        <translation>
            <numerusform>Took %n board out of the pack.</numerusform>
            <numerusform>Took %n boards out of the pack.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::LibraryCommands</name>
    <message numerus="yes">
        <source>Delete %n item(s) for good?</source>
        <translation>
            <numerusform>Delete %n item for good?</numerusform>
            <numerusform>Delete %n items for good?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::LibraryModel</name>
    <message numerus="yes">
        <source>%n board(s)</source>
        <translation>
            <numerusform>%n board</numerusform>
            <numerusform>%n boards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::LineupForm</name>
    <message numerus="yes">
        <source>%n bot(s)</source>
        <translation>
            <numerusform>%n bot</numerusform>
            <numerusform>%n bots</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::MapStop</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::ModeGrid</name>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::NearbyPage</name>
    <message numerus="yes">
        <source>Join %1 · %n player(s)</source>
        <extracomment>%1 is the name of the host.</extracomment>
        <translation>
            <numerusform>Join %1 · %n player</numerusform>
            <numerusform>Join %1 · %n players</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::NewPuzzleBar</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::PackPage</name>
    <message numerus="yes">
        <source>%n board(s)</source>
        <translation>
            <numerusform>%n board</numerusform>
            <numerusform>%n boards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln star(s)</source>
        <translation>
            <numerusform>%L1 of %Ln star</numerusform>
            <numerusform>%L1 of %Ln stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::Plate</name>
    <message numerus="yes">
        <source>%1 of %n star(s)</source>
        <translation>
            <numerusform>%1 of %n star</numerusform>
            <numerusform>%1 of %n stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::PlayController</name>
    <message numerus="yes">
        <source>You have %n booster(s) like this.</source>
        <translation>
            <numerusform>You have %n booster like this.</numerusform>
            <numerusform>You have %n boosters like this.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::RankingPage</name>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::ReplayCaption</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::ReplayController</name>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln point</numerusform>
            <numerusform>%Ln points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::ResetDialog</name>
    <message numerus="yes">
        <source>%Ln game(s), with their replays, records and streaks.</source>
        <translation>
            <numerusform>%Ln game, with its replay, records and streaks.</numerusform>
            <numerusform>%Ln games, with their replays, records and streaks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s), the boards that they open, and all badges.</source>
        <translation>
            <numerusform>%Ln star, the boards that it opens, and all badges.</numerusform>
            <numerusform>%Ln stars, the boards that they open, and all badges.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::ResultView</name>
    <message numerus="yes">
        <source>%n star(s).</source>
        <translation>
            <numerusform>%n star.</numerusform>
            <numerusform>%n stars.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::SeatGrid</name>
    <message numerus="yes">
        <source>%n are watching</source>
        <translation>
            <numerusform>%n is watching</numerusform>
            <numerusform>%n are watching</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::ShelfView</name>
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
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Streak: %n day</numerusform>
            <numerusform>Streak: %n days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::SidePanel</name>
    <message numerus="yes">
        <source>%n star(s) within reach</source>
        <translation>
            <numerusform>%n star within reach</numerusform>
            <numerusform>%n stars within reach</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::SplitClock</name>
    <message numerus="yes">
        <source>%n fruit</source>
        <translation>
            <numerusform>%n fruit</numerusform>
            <numerusform>%n fruit</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::StandingList</name>
    <message numerus="yes">
        <source>%Ln draw(s)</source>
        <translation>
            <numerusform>%Ln draw</numerusform>
            <numerusform>%Ln draws</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::Store</name>
    <message numerus="yes">
        <source>You can undo this for %n day(s).</source>
        <translation>
            <numerusform>You can undo this for %n day.</numerusform>
            <numerusform>You can undo this for %n days.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could not be read.</source>
        <translation>
            <numerusform>%Ln game could not be read.</numerusform>
            <numerusform>%Ln games could not be read.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is damaged. %Ln game(s) in it could be read.</source>
        <translation>
            <numerusform>%1 is damaged. %Ln game in it could be read.</numerusform>
            <numerusform>%1 is damaged. %Ln games in it could be read.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could be carried over into a new one.</source>
        <translation>
            <numerusform>%Ln game could be carried over into a new one.</numerusform>
            <numerusform>%Ln games could be carried over into a new one.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>serpentine::Together</name>
    <message numerus="yes">
        <source>Waiting for %n more player(s).</source>
        <translation>
            <numerusform>Waiting for %n more player.</numerusform>
            <numerusform>Waiting for %n more players.</numerusform>
        </translation>
    </message>
</context>
</TS>
