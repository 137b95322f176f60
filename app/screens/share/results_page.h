#pragma once

#include "app/game/replay/played_game.h"
#include "resources/jobs/job_queue.h"

#include <QWidget>

class QLabel;

namespace serpentine {

class Button;
class PostcardView;

/// A result that a friend has sent, one card at a time. Nothing of it shows until it is verified.
class ResultsPage : public QWidget {
    Q_OBJECT

public:
    /// Whether watching this game would spoil it for the player.
    using Spoils = std::function<bool(const Recording&)>;

    ResultsPage(const Recordings& games, const Catalogue& catalogue, Spoils spoils);

Q_SIGNALS:
    void beatRequested(const serpentine::Recording& recording);
    void watchRequested(const serpentine::Recording& recording);

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// The games of a pack come after a card for all of them, if all are true.
    bool hasSummary() const;
    bool showsSummary() const { return hasSummary() && shown_ == 0; }
    /// On the summary, it is the first game.
    int gameShown() const { return std::max(shown_ - (hasSummary() ? 1 : 0), 0); }
    void showCard();

    const Catalogue& catalogue_;
    Spoils spoils_;
    PlayedGames games_;
    int shown_ = 0;
    PostcardView* view_;
    QLabel* verdict_;
    Button* previous_;
    Button* next_;
    Button* beat_;
    Button* watch_;
    BackgroundJob job_{&JobQueue::solver()};
};

} // namespace serpentine
