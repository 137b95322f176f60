#include "app/games/gems/gems_plugin.h"
#include "app/games/gems/gems_topics.h"
#include "app/input/keyboard.h"
#include "app/ui/key_picture.h"
#include "resources/art/gems/gems_pictures.h"

namespace serpentine {

QList<HelpTopic> GemsPlugin::help() const {
    using enum gems::Kind;
    const KeyBindings keys = settings_.keys();
    return {
        {tr("Make lines"),
         tr("Swap two neighbours to line up three or more gems of one colour. Click one and then "
            "the other, or drag. Lines that form as gems fall score more with every step."),
         piecesPicture({"b y r", "r r g"})},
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
         tr("Made by a line of four. When it is removed, it blasts the eight cells around it."),
         piecesPicture({"r*"}), topicOf(Bomb)},
        {tr("Cross gem"),
         tr("Made by two lines that cross. When it is removed, it blasts its row and its column."),
         piecesPicture({"b+"}), topicOf(Cross)},
        {tr("Prism"),
         tr("Made by a line of five. Swap it with any piece to take every piece of that kind. Try "
            "it with a special gem, or with another prism."),
         piecesPicture({"@"}), topicOf(Prism)},
        {tr("Rock"), tr("It falls and can be swapped, but only a blast or a prism removes it."),
         piecesPicture({"x"}), topicOf(Rock)},
        {tr("Timer"), tr("It counts down your moves, and at zero it blasts the cells around it."),
         piecesPicture({"3"}), topicOf(Timer)},
        {tr("Combos"),
         tr("Swap two special gems with each other for one much larger blast. Each pair has its "
            "own. Challenges and the first puzzles have no combos."),
         piecesPicture({"r* b+"})},
        {tr("Ice"),
         tr("It stays under its cell, and cracks when the piece on it is removed. Thick ice cracks "
            "twice."),
         piecesPicture({"r- y="}), iceTopic},
        {tr("Crate"),
         tr("It never moves. A line beside it or a blast hits it, and it takes as many hits as it "
            "has studs."),
         piecesPicture({"c1 c3"}), topicOf(Crate)},
        {tr("Chains"),
         tr("A chained gem cannot be swapped and does not fall. A line through it or a blast frees "
            "it."),
         piecesPicture({"p&"}), chainsTopic},
        {tr("Under a fixed piece"),
         tr("Pieces rest on crates, chains, moss and earth. The cells below fill with new gems, "
            "straight down."),
         piecesPicture({"y", "c1", "b"})},
        {tr("Relic"),
         tr("It survives blasts. Bring it down to the lowest cell of a column to collect it."),
         piecesPicture({"u"}), topicOf(Relic)},
        {tr("Moss"),
         tr("A line beside it or a blast removes it. After a move that removed none, it takes the "
            "lowest gem beside it."),
         piecesPicture({"m"}), topicOf(Moss)},
        {tr("Earth and treasure"),
         tr("Lines beside them and blasts dig them away. Earth with stones takes a hit for each. "
            "In Quarry, every row that you dig buys time."),
         piecesPicture({"e2 $"}), topicOf(Earth)},
        {tr("Time gem"),
         tr("Removing it wins five seconds. In Rush they are banked for the next round, where "
            "points count for more."),
         piecesPicture({"bt"}), topicOf(TimeGem)},
        {tr("Finale"),
         tr("Moves that are left at a win turn into blasts and points. When Timed ends, the "
            "specials that are left go off."),
         piecesPicture({"o* g+"})}};
}

} // namespace serpentine
