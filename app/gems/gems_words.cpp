#include "app/gems/gems_words.h"

namespace serpentine {

QString GemsWords::colourName(gems::Colour colour) {
    return QStringList{tr("red"),    tr("yellow"), tr("blue"),  tr("green"),
                       tr("purple"), tr("white"),  tr("orange")}
        .at(static_cast<int>(colour));
}

QString GemsWords::nameOfBody(gems::Piece piece) {
    using gems::Kind;
    switch (piece.kind) {
    case Kind::Gem: return tr("%1 gem").arg(colourName(piece.colour));
    case Kind::Bomb: return tr("%1 bomb gem").arg(colourName(piece.colour));
    case Kind::Cross: return tr("%1 cross gem").arg(colourName(piece.colour));
    case Kind::Prism: return tr("prism");
    case Kind::Rock: return tr("rock");
    case Kind::Timer: return tr("timer with %n move(s) left", nullptr, piece.movesLeft);
    case Kind::Crate: return tr("crate that takes %n hit(s)", nullptr, piece.movesLeft);
    case Kind::Moss: return tr("moss");
    case Kind::Relic: return tr("relic");
    case Kind::Earth: return tr("earth that takes %n hit(s)", nullptr, piece.movesLeft);
    case Kind::Treasure: return tr("treasure");
    case Kind::TimeGem: return tr("%1 time gem").arg(colourName(piece.colour));
    case Kind::Hole: return tr("hole");
    case Kind::Empty:
    case Kind::Dealt: break;
    }
    return tr("empty");
}

QString GemsWords::describe(gems::Piece piece) {
    QStringList parts{nameOfBody(piece)};
    if (piece.chained)
        parts << tr("in chains");
    if (piece.ice > 0)
        parts << (piece.ice > 1 ? tr("on thick ice") : tr("on ice"));
    return parts.join(u", ");
}

} // namespace serpentine
