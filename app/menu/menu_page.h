#pragma once

#include "app/menu/next_game.h"
#include "app/play/seed_source.h"

#include <QTimer>
#include <QWidget>

class QPushButton;

namespace serpentine {

class BadgeCabinet;
class GameColumn;
class ModeCard;
class StoreKeeper;

/// The first screen: one thing to play next, and every mode with how far the player has come. It
/// shows at once, and what it needs from the history follows.
class MenuPage : public QWidget {
    Q_OBJECT

public:
    struct Sources {
        QList<const GamePlugin*> games;
        Settings& settings;
        StoreKeeper& scores;
        const BadgeCabinet& badges;
        const SeedSource& calendar;
    };

    /// `links` become buttons along the foot.
    MenuPage(Sources sources, const QList<Command>& links);

    const QList<GameColumn*>& columns() const { return columns_; }

Q_SIGNALS:
    void suggestionTaken(const serpentine::NextGame& suggestion);
    void calendarRequested();
    void badgesRequested();
    void reported(const QString& news);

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

    Sources sources_;
    QList<Badge> badges_;
    Standing standing_;
    QString standingOwner_;
    NextGame suggestion_;
    bool painted_ = false;
    bool asking_ = false;
    bool askAgain_ = false;
    QTimer midnight_{this};
    QDate shownDay_;
    ModeCard* next_ = nullptr;
    QPushButton* streak_ = nullptr;
    QPushButton* badgeCount_ = nullptr;
    QPushButton* player_ = nullptr;
    QList<GameColumn*> columns_;
};

} // namespace serpentine
