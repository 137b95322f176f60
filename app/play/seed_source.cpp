#include "app/play/seed_source.h"

#include "app/play/mode_parts.h"

#include <QRandomGenerator>

namespace serpentine {

SeedSource::SeedSource() : SeedSource(QRandomGenerator::global()->generate64()) {}

std::uint64_t SeedSource::next(bool daily) {
    if (daily)
        return dailySeed(day_.isValid() ? day_ : QDate::currentDate());
    // Nine digits can still be read out to a friend.
    return static_cast<std::uint64_t>(random_.below(1'000'000'000));
}

} // namespace serpentine
