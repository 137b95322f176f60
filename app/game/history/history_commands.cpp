#include "app/game/history/history_commands.h"

#include "app/data/files/backups.h"
#include "app/data/files/csv.h"
#include "app/data/files/erasing.h"
#include "app/game/history/reset_dialog.h"
#include "resources/dialogs/file_dialogs.h"
#include "resources/dialogs/message_box.h"
#include "resources/files/words/prose.h"

#include <QCheckBox>
#include <QDir>
#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace serpentine {
namespace {

/// Spreadsheets go by the desktop's regional settings, if it has any, whatever is chosen here.
QLocale spreadsheetLocale() {
    return QLocale::system().language() == QLocale::C ? QLocale() : QLocale::system();
}

QString documentsFolder() {
    // A file dialog takes a folder that is not there for the name of a file.
    const QDir documents(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    return documents.exists() ? documents.path() : QDir::homePath();
}

QString backupFilter() {
    return HistoryCommands::tr("Serpentine backups (*.sqlite)");
}

} // namespace

HistoryCommands::HistoryCommands(StoreKeeper& keeper, Roster& roster, QWidget* page)
    : QObject(page), keeper_(keeper), roster_(roster), page_(page) {}

void HistoryCommands::remove(const QList<QUuid>& ids) {
    if (!ids.isEmpty()) {
        confirm(tr("Delete %Ln game(s)?", nullptr, static_cast<int>(ids.size())),
                [ids](Store& store, deletions::Finality finality) {
                    return deletions::remove(store, ids, finality);
                });
    }
}

void HistoryCommands::resetGames(const GameFilter& filter, const QString& title) {
    if (const auto games = static_cast<int>(count(filter)); games > 0) {
        confirm(
            tr("Reset “%1”? This deletes %Ln game(s), whoever played.", nullptr, games).arg(title),
            [filter](Store& store, deletions::Finality finality) {
                return deletions::reset(store, filter, false, finality);
            });
    }
}

void HistoryCommands::reset(const std::optional<QString>& player) {
    auto* dialog =
        new ResetDialog(roster_, player, std::bind_front(&HistoryCommands::count, this), page_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        runDeletion(
            [filter = dialog->filter(),
             progress = dialog->takesProgress()](Store& store, deletions::Finality finality) {
                return deletions::reset(store, filter, progress, finality);
            },
            dialog->finality(), dialog->takesProgress());
    });
    dialog->open();
}

void HistoryCommands::undo() {
    run([](Store& store) { return restored(orThrow(deletions::undo(store))); }, true);
}

void HistoryCommands::purge() {
    const auto erase = [this] {
        run(
            [](Store& store) {
                orThrow(erasing::purge(store));
                return Report{[] { return tr("All that was deleted is gone for good."); }};
            },
            true);
    };
    showMessage(page_, {QMessageBox::Question,
                        tr("Make All Deletions Final"),
                        {tr("All the games, stars, players and boards that have been deleted will "
                            "be gone for good."),
                         deletions::inWords(deletions::Finality::ForGood)},
                        {{QMessageBox::Cancel},
                         {tr("Delete for &Good"), QMessageBox::DestructiveRole, erase}}});
}

void HistoryCommands::exportCsv(const GameFilter& filter) {
    saveAs(tr("Save Scores"), u"csv"_s, tr("Spreadsheets (*.csv)"),
           [filter, separator = csv::separatorFor(spreadsheetLocale())](Store& store,
                                                                        const QString& path) {
               const auto games =
                   static_cast<int>(orThrow(csv::write(store, path, filter, separator)));
               return Report{[games] { return tr("%Ln game(s) saved.", nullptr, games); }};
           });
}

void HistoryCommands::backUp() {
    saveAs(tr("Back Up"), u"sqlite"_s, backupFilter(), [](Store& store, const QString& path) {
        const backups::BackedUp done = orThrow(backups::write(store, path));
        return Report{[done] { return done.inWords(); }, done.leftOut};
    });
}

void HistoryCommands::restore() {
    askWhatToOpen(
        *page_, {tr("Restore"), documentsFolder(), backupFilter()}, [this](const QString& path) {
            run([path](Store& store) { return restored(orThrow(backups::restore(store, path))); },
                true);
        });
}

qint64 HistoryCommands::count(const GameFilter& filter) {
    const auto games = keeper_.use([&](Store& store) { return store.games().count(filter); });
    if (!games)
        warn(games.error().message);
    return games ? *games : 0;
}

void HistoryCommands::confirm(const QString& question, const Deletion& deletion) {
    auto* forGood = new QCheckBox(tr("Delete for &good"));
    const auto remove = [this, deletion, forGood] {
        runDeletion(deletion, deletions::finalityOf(forGood->isChecked()));
    };
    // The words hold whether the box is ticked or not, so the buttons stay where they are.
    const QString terms =
        tr("Stars and badges stay. You can undo this for %n day(s), unless you delete for good.",
           nullptr, deletions::daysOfUndo);
    showMessage(page_,
                {QMessageBox::Question,
                 tr("Delete Games"),
                 {question, terms},
                 {{QMessageBox::Cancel}, {tr("&Delete"), QMessageBox::DestructiveRole, remove}},
                 forGood});
}

void HistoryCommands::runDeletion(const Deletion& deletion, deletions::Finality finality,
                                  bool takesProgress) {
    run(
        [deletion, finality, takesProgress](Store& store) {
            const auto games = static_cast<int>(orThrow(deletion(store, finality)));
            return Report{[games, takesProgress] {
                if (!takesProgress)
                    return tr("%Ln game(s) deleted.", nullptr, games);
                return games > 0
                           ? tr("%Ln game(s) deleted, with the stars and badges.", nullptr, games)
                           : tr("The stars and badges are gone.");
            }};
        },
        true);
}

void HistoryCommands::saveAs(const QString& title, const QString& suffix, const QString& filter,
                             const std::function<Report(Store&, const QString&)>& write) {
    const QString stem = u"serpentine-"_s + QDate::currentDate().toString(Qt::ISODate);
    askWhereToSave(*page_, {title, documentsFolder(), stem, suffix, filter},
                   [this, write](const QString& path) {
                       run([write, path](Store& store) { return write(store, path); }, false);
                   });
}

void HistoryCommands::run(const Job& job, bool changes) {
    busy_ = true;
    Q_EMIT started();
    roster_.saves().flush();
    // The page may be gone when the job ends, and the rest of the window must still hear of it.
    keeper_.start([job](Store& store) { return attempt([&] { return job(store); }); }, &keeper_,
                  [commands = QPointer(this), &keeper = keeper_, &roster = roster_,
                   changes](const StoreResult<Report>& report) {
                      roster.saves().flush();
                      if (changes)
                          keeper.noteChange();
                      const QStringList warnings =
                          report ? report->warnings : QStringList{report.error().message};
                      const QString words = report ? report->words() : QString();
                      if (!commands) {
                          Q_EMIT keeper.notice(Prose::paragraph(QStringList{words} + warnings));
                          return;
                      }
                      commands->busy_ = false;
                      Q_EMIT commands->finished(words);
                      if (!warnings.isEmpty())
                          commands->warn(warnings.join(u"\n\n"));
                  });
}

void HistoryCommands::warn(const QString& message) {
    showMessage(page_, {QMessageBox::Warning, tr("Score History"), {message}});
}

HistoryCommands::Report HistoryCommands::restored(const Restored& result) {
    return {[result] { return result.inWords(); }, result.damage};
}

} // namespace serpentine
