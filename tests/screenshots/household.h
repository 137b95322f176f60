#pragma once

#include <QDateTime>

namespace serpentine {

class Catalogue;
struct Profile;

/// Bots play for Ana, Ben and Chloe in every mode, over the two months up to `now`, and get better.
/// The games are stored as the window stores them. Ana is left as the current player.
void playHousehold(Profile& profile, const Catalogue& catalogue, const QDateTime& now);

} // namespace serpentine
