#pragma once

#include "app/history/table_names.h"
#include "app/play/game_plugin.h"

#include <QCoreApplication>

namespace serpentine {

/// The games that the window offers, looked up by the names that files and scores use.
class Catalogue {
    Q_DECLARE_TR_FUNCTIONS(Catalogue)

public:
    explicit Catalogue(QList<const GamePlugin*> games) : games_(std::move(games)) {}

    const QList<const GamePlugin*>& games() const { return games_; }
    /// Null for an unknown name.
    const GamePlugin* find(const QString& game) const;
    /// The game of a setup that has started a session.
    const GamePlugin& gameOf(const Setup& setup) const;

    /// Any mode that is not on the menu is described as a board from a file.
    ModeInfo mode(const QString& game, const QString& id) const;
    ModeInfo modeOf(const Setup& setup) const;
    /// A random seed, or in a daily mode today's.
    static std::uint64_t newSeed(const ModeInfo& mode);
    /// A board in whichever game it belongs to.
    Setup setupFor(const AnyBoard& board, std::uint64_t seed) const;

    TableNames tableNames() const;

private:
    QList<const GamePlugin*> games_;
};

} // namespace serpentine
