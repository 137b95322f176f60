#pragma once

#include "resources/art/snake/wardrobe.h"

#include <QCoreApplication>

namespace serpentine {

namespace snake {
class SnakeSession;
}

/// Who plays in a game of Snake: the name and the look of each snake, and the fruit.
class Cast {
    Q_DECLARE_TR_FUNCTIONS(Cast)

public:
    /// `names` and `looks` are by seat.
    Cast(const snake::SnakeSession& session, QStringList names, const QStringList& looks);

    /// Outside Versus, the player is "You". `names` are those of the people, by seat.
    static QString nameOf(const snake::SnakeSession& session, const QStringList& names, int player);
    QString nameOf(int player) const { return nameOf(session_, names_, player); }
    static QString you() { return tr("You"); }
    /// A reflection looks like its owner.
    SnakeLook lookOf(int snake, bool alive = true) const;
    /// A look that nobody in the game has.
    SnakeLook spareLook() const { return looks_.last(); }
    /// Each person's choice, the first seat's first.
    const QList<Fruit>& fruit() const { return fruit_; }
    /// A sentence for each rival.
    QString introductions() const;

private:
    const snake::SnakeSession& session_;
    QStringList names_;
    QList<SnakeLook> looks_;
    QList<Fruit> fruit_;
};

} // namespace serpentine
