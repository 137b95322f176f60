#include "app/gems/gems_pictures.h"
#include "app/gems/gems_plugin.h"
#include "app/play/key_picture.h"
#include "app/play/keyboard.h"

namespace serpentine {

QList<HelpTopic> GemsPlugin::help() const {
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
        {tr("Bomb gem"),
         tr("Made by a line of four. When it is removed, it blasts the eight cells around it."),
         piecesPicture({"r*"})},
        {tr("Cross gem"),
         tr("Made by two lines that cross. When it is removed, it blasts its row and its column."),
         piecesPicture({"b+"})},
        {tr("Prism"),
         tr("Made by a line of five. Swap it with any piece to take every piece of that kind. Try "
            "it with a special gem, or with another prism."),
         piecesPicture({"@"})},
        {tr("Rock"), tr("It falls and can be swapped, but only a blast or a prism removes it."),
         piecesPicture({"x"})},
        {tr("Timer"), tr("It counts down your moves, and at zero it blasts the cells around it."),
         piecesPicture({"3"})}};
}

} // namespace serpentine
