#pragma once

#include "app/screens/scores/history_sources.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QProgressBar;
class QPushButton;
class QStackedWidget;

namespace serpentine {

class EndPictures;
class HistoryCommands;

/// What the pages of the history share: they read the store only while they are visible, open a
/// game that is chosen, and say how a deletion or a backup went.
class HistoryPage : public QWidget {
    Q_OBJECT

Q_SIGNALS:
    /// These games have their recordings.
    void watchRequested(const serpentine::GameRecord& game);
    void beatRequested(const serpentine::GameRecord& game);
    void shareRequested(const serpentine::GameRecord& game);
    void rankingRequested(const serpentine::ScoreTable& table);

protected:
    explicit HistoryPage(const HistorySources& sources);

    /// Call it once. The header stays when a message takes the place of the body.
    void arrange(QLayout* header, QWidget* body);
    /// Reads what the page shows, and returns whether there are games. It throws a StoreError.
    virtual bool read(const Store& store) = 0;
    virtual bool leadsToTopScores() const { return true; }
    void refresh();
    void openGame(const GameRecord& listed);

    const HistorySources& sources() const { return sources_; }
    HistoryCommands& commands() const { return *commands_; }
    EndPictures& pictures() const { return *pictures_; }

    void showEvent(QShowEvent* event) override;

private:
    QWidget* createMessage();
    QWidget* createFooter();
    void showMessage(const QString& heading, const QString& detail);
    void showWork(bool busy, const QString& report);

    HistorySources sources_;
    HistoryCommands* commands_;
    EndPictures* pictures_;
    QWidget* content_ = nullptr;
    QStackedWidget* stack_ = nullptr;
    QLabel* heading_;
    QLabel* detail_;
    QLabel* report_;
    QProgressBar* progress_;
    QPushButton* undo_;
    bool stale_ = true;
};

} // namespace serpentine
