#pragma once

#include "app/scores/score_keeper.h"

#include <QObject>

class QWidget;

namespace serpentine {

/// What the history screen can do to the store. Each command asks what it needs to, works in the
/// background and says how it went.
class HistoryCommands : public QObject {
    Q_OBJECT

public:
    /// Dialogs open over `page`, which also owns the commands.
    HistoryCommands(ScoreKeeper& keeper, QWidget* page);

    void remove(const QList<QUuid>& ids);
    void resetTable(const ScoreTable& table, const QString& title);
    void resetEverything();
    void undo();
    void exportCsv(const GameFilter& filter);
    void backUp();
    void restore();

    bool isBusy() const { return busy_; }

Q_SIGNALS:
    void started();
    /// `report` is empty after a failure, which has been shown in a dialog.
    void finished(QString report);

private:
    enum class Outcome { Deleted, Restored, Exported, BackedUp };
    enum class FileUse { SaveCsv, SaveBackup, OpenBackup };

    qint64 count(const GameFilter& filter);
    void confirm(const QString& question, const ScoreKeeper::Job& deletion);
    void askForFile(FileUse use, const std::function<void(const QString&)>& then);
    void run(Outcome outcome, const ScoreKeeper::Job& job);
    void showError(const StoreError& error);
    static QString report(Outcome outcome, int games);

    ScoreKeeper& keeper_;
    QWidget* page_;
    bool busy_ = false;
};

} // namespace serpentine
