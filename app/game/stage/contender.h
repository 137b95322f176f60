#pragma once

#include <QPixmap>
#include <QString>

#include <tuple>

namespace serpentine {

/// One side of a game in which two take turns.
struct Contender {
    friend bool operator==(const Contender& a, const Contender& b) {
        const auto fieldsOf = [](const Contender& c) {
            return std::tuple(c.name, c.face.cacheKey(), c.points, c.isUp, c.movesLeft,
                              c.booster.cacheKey(), c.charge, c.fullCharge);
        };
        return fieldsOf(a) == fieldsOf(b);
    }

    QString name;
    QPixmap face;
    int points = 0;
    /// It is this side's turn or, after the end, this side has won.
    bool isUp = false;
    int movesLeft = 0;
    QPixmap booster;
    int charge = 0;
    int fullCharge = 0;
    QPixmap chargeIcon; ///< One of the pieces that charge the booster.
    QString id;         ///< Lets those pieces fly to the booster.
    QString spoken;
};

} // namespace serpentine
