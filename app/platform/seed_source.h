#pragma once

#include "core/base/random.h"

#include <QDateTime>

namespace serpentine {

/// The date as a number, such as 20270131.
inline std::uint64_t dailySeed(QDate date) {
    return date.toString(u"yyyyMMdd").toULongLong();
}

/// The application's source of random seeds and of the date. A test fixes the seed and the day to
/// get the same games again.
class SeedSource {
public:
    /// Uses a different random seed each time.
    SeedSource();
    /// Without a day, it goes by the clock.
    explicit SeedSource(std::uint64_t seed, QDate day = {}) : random_(seed), day_(day) {}

    /// A random seed or, for a daily game, today's.
    std::uint64_t next(bool daily = false);
    /// The time has a fixed offset from UTC, so that it keeps its date in any other time zone.
    QDateTime now() const;
    QDate today() const { return now().date(); }

private:
    Random random_;
    QDate day_;
};

} // namespace serpentine
