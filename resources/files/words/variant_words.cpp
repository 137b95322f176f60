#include "resources/files/words/variant_words.h"

#include <QCoreApplication>

namespace serpentine {
namespace {

struct VariantWords {
    Q_DECLARE_TR_FUNCTIONS(VariantWords)

public:
    static VariantWords of(snake::Variant variant);

    QString title;
    QString line;
    QString tip;
};

VariantWords VariantWords::of(snake::Variant variant) {
    using enum snake::Variant;
    switch (variant) {
    case Rubble:
        return {tr("Rubble"), tr("Each fruit leaves a stone somewhere"),
                tr("The stones stay for good, so the board gets tighter with every fruit.")};
    case Statue:
        return {
            tr("Statue"), tr("Eat, and your shape stays as stone for a while"),
            tr("Eat while you lie straight, and the stones that you leave are easy to get round.")};
    case Poison:
        return {tr("Poison"), tr("A deadly toadstool grows by each fruit"),
                tr("Look where the toadstool is before you go in, and plan your way out.")};
    case Keys:
        //: Keys for locks.
        return {tr("Keys"), tr("Take the key to unlock the fruit"),
                tr("You slide right over a locked fruit. Fetch its key first.")};
    case Winged:
        return {tr("Winged"), tr("The fruit flies about"),
                tr("A flying fruit stops to hover when your head comes close.")};
    case Twin:
        //: A twist, in which the snake has a head at either end.
        return {tr("Twin"), tr("Each fruit swaps your head and tail"),
                tr("Before you eat, look at your tail. That is where you will go on from.")};
    case Warp:
        //: A twist, in which the snake jumps from fruit to fruit.
        return {tr("Warp"), tr("Go into one fruit, come out of the other"),
                tr("You keep going the same way, so look what lies behind the other fruit.")};
    case Mirror:
        return {tr("Mirror"), tr("Your reflection must live too"),
                tr("When you go left, the other snake goes right. Keep out of the middle, where "
                   "you meet.")};
    case Fog:
        return {tr("Fog"), tr("You see only what is near"),
                tr("Fruit glows in the dark. Walls do not, so remember where they are.")};
    case Peaceful:
        return {tr("Peaceful"), tr("You cannot crash, so finish when you like"),
                tr("Your snake just waits when something is in its way. Try to fill the board!")};
    }
    return {};
}

} // namespace

QString variantTitle(snake::Variant variant) {
    return VariantWords::of(variant).title;
}

QString variantLine(snake::Variant variant) {
    return VariantWords::of(variant).line;
}

QString variantTip(snake::Variant variant) {
    return VariantWords::of(variant).tip;
}

QString mixTitle(snake::Variants variants) {
    QStringList titles;
    for (const snake::Variant variant : variants.list())
        titles << variantTitle(variant);
    return titles.join(u" + ");
}

} // namespace serpentine
