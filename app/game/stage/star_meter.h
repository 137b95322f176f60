#pragma once

#include <QString>

#include <algorithm>
#include <array>
#include <cmath>

namespace serpentine {

/// The stars that a win would still earn. The meter starts full, and a star goes out as the meter
/// sinks past it.
struct StarMeter {
    static constexpr std::array places{0.12, 0.45, 0.78};

    /// `spent` moves or seconds are gone, and a win would take at least `atBest`. The marks are the
    /// most that a win may take for three stars, for two, and at all.
    static StarMeter of(qreal spent, qreal atBest, qreal forThree, qreal forTwo, qreal limit) {
        const auto between = [spent](qreal from, qreal to, qreal high, qreal low) {
            return to > from ? std::lerp(high, low, std::min((spent - from) / (to - from), 1.0))
                             : low;
        };
        if (atBest <= forThree)
            return {3, between(0, forThree, 1, places[2])};
        if (atBest <= forTwo)
            return {2, between(forThree, forTwo, places[2] - 0.06, places[1])};
        return {1, between(forTwo, limit, places[1] - 0.06, places[0])};
    }

    void capAt(int most) {
        if (stars > most) {
            stars = most;
            terms.clear();
            share = places.at(most) - 0.06;
        }
    }

    friend bool operator==(const StarMeter&, const StarMeter&) = default;

    int stars = 3;
    qreal share = 1;
    QString terms; ///< What that many stars take from now on, in words.
};

} // namespace serpentine
