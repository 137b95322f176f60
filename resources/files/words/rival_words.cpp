#include "resources/files/words/rival_words.h"

#include <QCoreApplication>

namespace serpentine {
namespace {

struct RivalWords {
    Q_DECLARE_TR_FUNCTIONS(RivalWords)

public:
    static RivalWords of(snake::Rival rival);

    QString name;
    QString line;
};

RivalWords RivalWords::of(snake::Rival rival) {
    using enum snake::Rival;
    switch (rival) {
    case Munch:
        //: The rivals' names say how they play, so translate them.
        return {tr("Munch"), tr("Munch grabs all the fruit.")};
    case Fang: return {tr("Fang"), tr("Fang hunts other snakes.")};
    case Ivy: return {tr("Ivy"), tr("Ivy hugs the walls.")};
    case Ziggy: return {tr("Ziggy"), tr("Ziggy zigzags.")};
    case Duke: return {tr("Duke"), tr("Duke guards the middle.")};
    }
    return {};
}

} // namespace

QString rivalName(snake::Rival rival) {
    return RivalWords::of(rival).name;
}

QString rivalLine(snake::Rival rival) {
    return RivalWords::of(rival).line;
}

} // namespace serpentine
