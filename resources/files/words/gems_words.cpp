#include "resources/files/words/gems_words.h"

#include "resources/files/words/gems_messages.h"
#include "resources/files/words/prose.h"

namespace serpentine {

QString GemsWords::nameOfBody(gems::Piece piece) {
    using gems::Kind;
    switch (piece.kind) {
    case Kind::Gem:
        //: In these, %1 is a colour. Put it in brackets if it would need another form.
        return tr("%1 gem").arg(nameOf(piece.colour));
    case Kind::Bomb: return tr("%1 bomb gem").arg(nameOf(piece.colour));
    case Kind::Cross: return tr("%1 cross gem").arg(nameOf(piece.colour));
    case Kind::Prism: return tr("prism");
    case Kind::Rock: return tr("rock");
    case Kind::Timer: return tr("timer with %n move(s) left", nullptr, piece.movesLeft);
    case Kind::Crate: return tr("crate that takes %n hit(s)", nullptr, piece.movesLeft);
    case Kind::Moss: return tr("moss");
    case Kind::Relic: return tr("relic");
    case Kind::Earth: return tr("earth that takes %n hit(s)", nullptr, piece.movesLeft);
    case Kind::Treasure: return tr("treasure");
    case Kind::TimeGem: return tr("%1 time gem").arg(nameOf(piece.colour));
    case Kind::Hole: return tr("hole");
    case Kind::Dealt: return tr("random gem");
    case Kind::Empty: break;
    }
    return tr("empty");
}

QString GemsWords::describe(gems::Piece piece) {
    QStringList parts{nameOfBody(piece)};
    if (piece.chained)
        parts << tr("in chains");
    if (piece.ice > 0)
        parts << (piece.ice > 1 ? tr("on thick ice") : tr("on ice"));
    return Prose::list(parts);
}

QString nameOf(gems::Booster booster) {
    using enum gems::Booster;
    switch (booster) {
    case Hammer: return GemsWords::tr("Hammer");
    case Mix:
        //: A booster that shuffles the gems.
        return GemsWords::tr("Mix");
    case Swap:
        //: A booster.
        return GemsWords::tr("Swap");
    case MoreMoves: return GemsWords::tr("More Moves");
    case Bomb: return GemsWords::tr("Bomb");
    case Firework: return GemsWords::tr("Firework");
    case Magnet: break;
    }
    return GemsWords::tr("Magnet");
}

} // namespace serpentine
