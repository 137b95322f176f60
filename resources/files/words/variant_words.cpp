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
};

VariantWords VariantWords::of(snake::Variant variant) {
    using enum snake::Variant;
    switch (variant) {
    case Rubble: return {tr("Rubble"), tr("Each fruit leaves a stone somewhere")};
    case Statue: return {tr("Statue"), tr("Eat, and your shape stays as stone for a while")};
    case Poison: return {tr("Poison"), tr("A deadly toadstool grows by each fruit")};
    case Keys: return {tr("Keys"), tr("Take the key to unlock the fruit")};
    case Winged: return {tr("Winged"), tr("The fruit flies about")};
    case Twin: return {tr("Twin"), tr("Each fruit swaps your head and tail")};
    case Warp: return {tr("Warp"), tr("Go into one fruit, come out of the other")};
    case Mirror: return {tr("Mirror"), tr("Your reflection must live too")};
    case Fog: return {tr("Fog"), tr("You see only what is near")};
    case Peaceful: return {tr("Peaceful"), tr("You cannot crash, so finish when you like")};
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

QString mixTitle(snake::Variants variants) {
    QStringList titles;
    for (const snake::Variant variant : variants.list())
        titles << variantTitle(variant);
    return titles.join(u" + ");
}

} // namespace serpentine
