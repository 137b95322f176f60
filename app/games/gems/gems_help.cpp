#include "app/games/gems/boosters/booster_words.h"
#include "app/games/gems/gems_plugin.h"
#include "app/games/gems/gems_topics.h"
#include "app/input/keyboard.h"
#include "app/ui/key_picture.h"
#include "resources/art/ambience/flames.h"
#include "resources/art/faces/faces.h"
#include "resources/art/gems/booster_art.h"
#include "resources/art/gems/gems_pictures.h"
#include "resources/art/gems/rule_pictures.h"
#include "resources/files/words/gems_names.h"
#include "resources/files/words/gems_words.h"

namespace serpentine {

QList<HelpTopic> GemsPlugin::help() const {
    using enum gems::Kind;
    const KeyBindings keys = settings_.keys();
    QList<HelpTopic> topics{
        {tr("Make lines"),
         tr("Swap two neighbours to line up three or more gems of one colour. Drag a gem, or click "
            "one and then the other."),
         changePicture({"b y r", "r r g"}, {"b y g", "r r r"})},
        //: Of the keyboard.
        {tr("Keys"),
         tr("Arrows move the cursor. Space picks up a gem, an arrow swaps it and Backspace puts it "
            "down; Shift with an arrow swaps at once. %1 gives a hint, %2 undoes, and %3 or Esc "
            "pauses.")
             .arg(shortcutName(shortcutsFor(Intent::Type::Hint), keys),
                  shortcutName(shortcutsFor(Intent::Type::Undo), keys),
                  shortcutName(pauseShortcuts(), keys)),
         keysPicture(keys, 0)},
        {tr("Game pad"),
         tr("The D-pad or the stick moves the cursor. A picks up a gem, a direction swaps it and B "
            "puts it down. X gives a hint, the shoulder buttons undo and redo, and Start pauses."),
         paintPad},
        {tr("Bomb gem"),
         tr("Line up four gems to make a bomb. Match the bomb to blast the gems around it."),
         changePicture({"r r r r"}, {"r*"}), topicOf(Bomb)},
        {tr("Cross gem"),
         tr("Match gems in an L or a T to make a cross gem. Match it to blast its whole row and "
            "column."),
         changePicture({"b # # # b b b", "b # # # # b #", "b b b # # b #"}, {"b+"}),
         topicOf(Cross)},
        {tr("Prism"),
         tr("Line up five gems to make a prism. Swap it with a gem to clear every gem of that "
            "colour."),
         changePicture({"g g g g g"}, {"@"}), topicOf(Prism)},
        {tr("Combos"),
         tr("Swap two special gems with each other for a much bigger blast. In the first puzzles, "
            "this needs a prism."),
         piecesPicture({"r* b+ @"})},
        {tr("Bomb and bomb"), tr("Together they make a huge blast."), swapPicture("r* g*")},
        {tr("Bomb and cross"), tr("Together they blast three rows and three columns."),
         swapPicture("b+ r*")},
        {tr("Cross and cross"), tr("Together they blast in all eight directions."),
         swapPicture("g+ b+")},
        {tr("Prism and gem"), tr("Every gem of that colour goes."), swapPicture("@ b")},
        {tr("Prism and bomb"),
         tr("Every gem of that colour goes off like a bomb. It works with a cross gem too!"),
         swapPicture("@ b*")},
        {tr("Prism and prism"), tr("Together they clear the whole board."), swapPicture("@ @")},
        {tr("Rock"), tr("Rocks never match. Break them with a blast or a prism."),
         changePicture({"# x #", "r r* r"}, {"# . #", ". . ."}), topicOf(Rock)},
        {tr("Timer"), tr("Its number drops with each move. At zero, it blasts the gems around it."),
         changePicture({"g y b", "r 1 g", "b p y"}, {". . .", ". . .", ". . ."}), topicOf(Timer)},
        {tr("Ice"), tr("Match gems on top of ice to break it. Thick ice takes two matches."),
         changePicture({"r- r- r="}, {". . .-"}), iceTopic},
        {tr("Crate"),
         tr("Match gems next to a crate to hit it. It takes one hit for each silver dot."),
         changePicture({"c1 # c2", "g g g"}, {". # c1", ". . ."}), topicOf(Crate)},
        {tr("Chains"),
         tr("A gem in chains cannot move. Put it in a line of its colour to set it free."),
         changePicture({"p p& p"}, {". p ."}), chainsTopic},
        {tr("Things that stay put"),
         tr("Crates, chains, moss and earth never fall. New gems come out from under them."),
         changePicture({"y b", "c1 m", ". ."}, {"y b", "c1 m", "r p"})},
        {tr("Relic"),
         tr("A relic is a golden vase. Clear the gems under it to bring it to the bottom."),
         changePicture({"# u #", "b b b"}, {"# . #", ". u ."}), topicOf(Relic)},
        {tr("Moss"),
         tr("Match gems next to moss to clear it. If a move clears no moss, it grows over a gem!"),
         changePicture({"# m #", "y y y"}, {"# . #", ". . ."}), topicOf(Moss)},
        {tr("Earth and treasure"),
         tr("Match gems next to earth to dig it away and find treasure. Stony earth takes more "
            "digging."),
         changePicture({"b b b", "e1 $ e2"}, {". . .", ". . e1"}), topicOf(Earth)},
        {tr("Time gem"),
         tr("Match a gem with a clock to win five seconds. In Rush, you keep them for the next "
            "round."),
         piecesPicture({"b bt b"}), topicOf(TimeGem)},
        {tr("On fire"),
         tr("In Timed, quick moves fill the speed bar. When it is full, the board is on fire for a "
            "few seconds, and every line makes a blast!"),
         inFlames(piecesPicture({"b b b"}))},
        {tr("Bonus time"),
         tr("When you win, each move you have left turns into a blast and points. Press any key or "
            "click to skip it."),
         piecesPicture({"o* g+ r*"})},
        {GemsNames::of(gems::Mode::Duel),
         tr("Take turns of two moves, for five rounds. Each gem is a point. Try to leave your "
            "rival nothing good!"),
         rivalFace(5), duelTopic},
        {tr("Extra move"),
         tr("In a duel, a line of four or more wins one extra move in that turn. So do two lines "
            "that cross."),
         piecesPicture({"g g g g"})},
        {tr("Boosters in a duel"),
         tr("Blue gems charge your booster. When it is full, press its button, the 1 key or the "
            "left shoulder button. It costs no move."),
         piecesPicture({"b b b"})},
        {tr("Boosters"),
         tr("Stars earn boosters for the Journey. Press one when you are stuck. It costs no move, "
            "but it counts as help."),
         boosterPicture(gems::Booster::Hammer), boostersTopic}};
    for (const gems::BoosterTraits& traits : gems::boosterTable)
        topics.append({nameOf(traits.booster), BoosterWords::describe(traits.booster),
                       boosterPicture(traits.booster)});
    return topics;
}

} // namespace serpentine
