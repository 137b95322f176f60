#pragma once

#include "app/game/progress/tally.h"
#include "resources/art/picture.h"

#include <QCoreApplication>

namespace serpentine {

/// Prices, as the Rewards screen shows them.
class PriceWords {
    Q_DECLARE_TR_FUNCTIONS(PriceWords)

public:
    /// Such as "40 stars".
    static QString of(Price price);
    /// Such as "Win 3 more stars".
    static QString task(Price price, const Tally& tally);
    static Picture signOf(Price::Unit unit);
};

} // namespace serpentine
