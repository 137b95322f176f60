#pragma once

#include "app/data/deletions.h"
#include "app/data/players/roster.h"

#include <QObject>

#include <functional>

class QWidget;

namespace serpentine {

/// What the player can do to the whole history. Each command asks what it needs to, works in the
/// background and says how it went.
class HistoryCommands : public QObject {
    Q_OBJECT

public:
    /// Dialogs open over `page`, which also owns the commands.
    HistoryCommands(StoreKeeper& keeper, Roster& roster, QWidget* page);

    void remove(const QList<QUuid>& ids);
    void resetGames(const GameFilter& filter, const QString& title);
    /// Opens the reset dialog with this player preselected, or else everyone.
    void reset(const std::optional<QString>& player);
    void undo();
    void purge();
    void exportCsv(const GameFilter& filter);
    void backUp();
    void restore();

    bool isBusy() const { return busy_; }

Q_SIGNALS:
    void started();
    /// `report` is empty after a failure, which has been shown in a dialog.
    void finished(QString report);

private:
    struct Report {
        /// Asked for afterwards, since a restore may change the language.
        std::function<QString()> words;
        QStringList warnings;
    };
    /// It throws a StoreError if it fails.
    using Job = std::function<Report(Store&)>;
    using Deletion = std::function<StoreResult<qint64>(Store&, deletions::Finality)>;

    qint64 count(const GameFilter& filter);
    void confirm(const QString& question, const Deletion& deletion);
    void runDeletion(const Deletion& deletion, deletions::Finality finality,
                     bool takesProgress = false);
    void saveAs(const QString& title, const QString& suffix, const QString& filter,
                const std::function<Report(Store&, const QString& path)>& write);
    void run(const Job& job, bool changes);
    void warn(const QString& message);
    static Report restored(const Restored& result);

    StoreKeeper& keeper_;
    Roster& roster_;
    QWidget* page_;
    bool busy_ = false;
};

} // namespace serpentine
