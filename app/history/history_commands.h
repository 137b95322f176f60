#pragma once

#include "app/scores/score_keeper.h"

#include <QObject>

#include <functional>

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
    enum class Outcome { Deleted, Exported, BackedUp };
    using Job = std::function<StoreResult<qint64>(ScoreStore&)>;
    using Restoration = std::function<StoreResult<Restored>(ScoreStore&)>;
    enum class FileUse { SaveCsv, SaveBackup, OpenBackup };

    qint64 count(const GameFilter& filter);
    void confirm(const QString& question, const Job& deletion);
    void askForFile(FileUse use, const std::function<void(const QString&)>& then);
    void run(Outcome outcome, const Job& job);
    void run(const Restoration& job);
    void setBusy();
    void finish(const QString& words);
    void warn(const QString& message);
    static QString report(Outcome outcome, int games);

    ScoreKeeper& keeper_;
    QWidget* page_;
    bool busy_ = false;
};

} // namespace serpentine
