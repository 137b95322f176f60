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

    /// A mode that this release lacks goes by its stored name.
    ModeInfo mode(const QString& game, const QString& id) const;
    ModeInfo modeOf(const Setup& setup) const;
    /// That of its board's chapter, or else of its mode.
    Scenery sceneryOf(const Setup& setup) const;
    /// A board in whichever game it belongs to.
    Setup setupFor(const AnyBoard& board, std::uint64_t seed, int bots = 0) const;

    /// What sets a ranking apart within its mode, the most telling first.
    QStringList describe(const Ranking& ranking, const QString& boardTitle) const;
    TableNames tableNames() const;

private:
    QString nameOf(const ScoreTable& table, const QString& boardTitle) const;
    static QString noteOn(const ScoreTable& table);

    QList<const GamePlugin*> games_;
};

} // namespace serpentine
