#include "app/platform/seed_source.h"

#include <QRandomGenerator>

namespace serpentine {

SeedSource::SeedSource() : SeedSource(QRandomGenerator::global()->generate64()) {}

QDateTime SeedSource::now() const {
    const QDateTime local =
        day_.isValid() ? QDateTime(day_, QTime::currentTime()) : QDateTime::currentDateTime();
    return local.toOffsetFromUtc(local.offsetFromUtc());
}

std::uint64_t SeedSource::next(bool daily) {
    if (daily)
        return dailySeed(today());
    // Nine digits can still be read out to a friend.
    return static_cast<std::uint64_t>(random_.below(1'000'000'000));
}

} // namespace serpentine
