#pragma once

#include "app/game/catalogue/catalogue.h"
#include "app/game/current/unfinished_games.h"
#include "app/platform/seed_source.h"
#include "app/screens/home/next_game.h"
#include "app/screens/route.h"

#include <QTimer>
#include <QWidget>

class QPushButton;

namespace serpentine {

class BadgeTracker;
class GameColumn;
class ModeCard;
class StoreKeeper;

/// The first screen: one thing to play next, and every mode with how far the player has come. It
/// shows at once, and what it needs from the history follows.
class HomePage : public QWidget {
    Q_OBJECT

public:
    struct Sources {
        const Catalogue& catalogue;
        Settings& settings;
        StoreKeeper& scores;
        const UnfinishedGames& unfinished;
        const BadgeTracker& badges;
        SeedSource& seeds;
    };

    /// `player` goes in the top corner, and `links` become buttons along the foot.
    HomePage(const Sources& sources, QPushButton* player, const QList<Command>& links);

Q_SIGNALS:
    void modeChosen(const QString& game, const QString& mode);
    void setupChosen(const serpentine::Setup& setup);
    void continueChosen(const serpentine::GameMeta& meta);
    void routeChosen(const serpentine::Route& route);

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* makeHeader();
    void drawIcons();
    void refresh();
    void askHistory();
    void showProgress();
    void offerUnfinished();
    void takeSuggestion();

    Sources sources_;
    QList<Badge> badges_;
    PlayerSummary summary_;
    QString summaryOwner_;
    NextGame suggestion_;
    bool painted_ = false;
    bool asking_ = false;
    bool askAgain_ = false;
    QTimer midnight_{this};
    QDate shownDay_;
    ModeCard* next_ = nullptr;
    QPushButton* streak_ = nullptr;
    QPushButton* badgeCount_ = nullptr;
    QPushButton* player_;
    QList<GameColumn*> columns_;
};

} // namespace serpentine
