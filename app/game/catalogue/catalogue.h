#pragma once

#include "app/game/catalogue/game_plugin.h"
#include "app/game/catalogue/table_names.h"

#include <QCoreApplication>

#include <deque>

namespace serpentine {

struct GameHeading {
    QString title;
    QString subtitle;
    Scenery scenery;
};

/// The games that the window offers, looked up by the names that files and scores use.
class Catalogue {
    Q_DECLARE_TR_FUNCTIONS(Catalogue)

public:
    /// The plug-ins must outlive it.
    explicit Catalogue(const QList<const GamePlugin*>& plugins);
    Q_DISABLE_COPY_MOVE(Catalogue)
    ~Catalogue() = default;

    /// Asks the plug-ins for their words again. Pointers to games stay good.
    void retranslate();

    const QList<const GameInfo*>& games() const { return games_; }
    /// Null for an unknown name.
    const GameInfo* find(const QString& game) const;
    /// The game of a setup that has started a session.
    const GameInfo& gameOf(const Setup& setup) const;

    /// A mode that this release lacks goes by its stored name.
    ModeInfo mode(const QString& game, const QString& id) const;
    ModeInfo modeOf(const Setup& setup) const;
    /// That of its board's chapter, or else of its mode.
    Scenery sceneryOf(const Setup& setup) const;
    /// What stands above the panel.
    GameHeading headingOf(const Session& session) const;
    Tune tuneOf(const Setup& setup) const;

    /// A board in whichever game it belongs to.
    Setup setupFor(const AnyBoard& board, std::uint64_t seed, int bots = 0) const;

    /// What sets a ranking apart within its mode, the most telling first.
    QStringList describe(const Ranking& ranking, const QString& boardTitle) const;
    TableNames tableNames() const;

private:
    QString nameOf(const ScoreTable& table, const QString& boardTitle) const;
    static QString noteOn(const ScoreTable& table);

    std::deque<GameInfo> infos_;
    QList<const GameInfo*> games_;
};

} // namespace serpentine
