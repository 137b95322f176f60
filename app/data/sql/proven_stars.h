#pragma once

#include <QString>

#include <functional>

namespace serpentine {

class Database;

/// Whether a player may be missing a mark.
using MayBeLost = std::function<bool(const QString& player, const QString& mark)>;

/// After damage: gives back the stars of the games, from this number on, whose recordings verify.
void restoreProvenStars(Database& database, qint64 first = 0, const MayBeLost& mayBeLost = {});

} // namespace serpentine
