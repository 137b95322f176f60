#include "app/screens/rewards/price_words.h"

#include "resources/art/emblems.h"

namespace serpentine {

QString PriceWords::of(Price price) {
    switch (price.unit) {
    case Price::Unit::Chapters: return tr("%n chapter(s)", nullptr, price.amount);
    case Price::Unit::Badges: return tr("%n badge(s)", nullptr, price.amount);
    case Price::Unit::Stars: break;
    }
    return tr("%n star(s)", nullptr, price.amount);
}

QString PriceWords::task(Price price, const Tally& tally) {
    const int more = tally.lacks(price);
    switch (price.unit) {
    case Price::Unit::Chapters:
        return tr("Finish %n more chapter(s) of the Journey", nullptr, more);
    case Price::Unit::Badges: return tr("Win %n more badge(s)", nullptr, more);
    case Price::Unit::Stars: break;
    }
    // Home counts all stars, so its figure would seem to disagree.
    return tally.ownStars > 0
               ? tr("Win %n more star(s). Your own boards do not count.", nullptr, more)
               : tr("Win %n more star(s)", nullptr, more);
}

Picture PriceWords::signOf(Price::Unit unit) {
    switch (unit) {
    case Price::Unit::Chapters: return paintPennant;
    case Price::Unit::Badges: return paintMedal;
    case Price::Unit::Stars: break;
    }
    return paintStar;
}

} // namespace serpentine
