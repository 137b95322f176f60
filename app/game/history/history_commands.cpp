#include "app/game/history/history_commands.h"

#include "app/data/files/backups.h"
#include "app/data/files/csv.h"
#include "app/data/files/erasing.h"
#include "app/game/history/reset_dialog.h"
#include "resources/dialogs/file_dialogs.h"
#include "resources/dialogs/message_box.h"

#include <QCheckBox>
#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace serpentine {
namespace {

/// Spreadsheets go by the desktop's regional settings, if it has any, whatever is chosen here.
QLocale spreadsheetLocale() {
    return QLocale::system().language() == QLocale::C ? QLocale() : QLocale::system();
}

QString documentsFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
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

void HistoryCommands::resetTable(const ScoreTable& table, const QString& title) {
    const GameFilter filter = GameFilter::of(table);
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
            dialog->finality());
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
                return Report{tr("All that was deleted is gone for good.")};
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
               const qint64 games = orThrow(csv::write(store, path, filter, separator));
               return Report{tr("%Ln game(s) saved.", nullptr, static_cast<int>(games))};
           });
}

void HistoryCommands::backUp() {
    saveAs(tr("Back Up"), u"sqlite"_s, backupFilter(), [](Store& store, const QString& path) {
        const backups::BackedUp done = orThrow(backups::write(store, path));
        return Report{tr("%Ln game(s) backed up.", nullptr, static_cast<int>(done.games)) +
                          belongings(done.players, done.boards, done.unfinished),
                      done.leftOut};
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
    QMessageBox* box = &showMessage(
        page_, {QMessageBox::Question,
                tr("Delete Games"),
                {question},
                {{QMessageBox::Cancel}, {tr("&Delete"), QMessageBox::DestructiveRole, remove}}});
    box->setCheckBox(forGood);
    const auto explain = [box, question](bool checked) {
        box->setText(question + u"\n\n"_s + tr("Stars and badges stay.") + u'\n' +
                     deletions::inWords(deletions::finalityOf(checked)));
    };
    explain(false);
    connect(forGood, &QCheckBox::toggled, box, explain);
}

void HistoryCommands::runDeletion(const Deletion& deletion, deletions::Finality finality) {
    run(
        [deletion, finality](Store& store) {
            const qint64 games = orThrow(deletion(store, finality));
            return Report{tr("%Ln game(s) deleted.", nullptr, static_cast<int>(games))};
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
                      if (!commands) {
                          Q_EMIT keeper.notice(
                              (QStringList{report ? report->words : QString()} + warnings)
                                  .join(u' ')
                                  .trimmed());
                          return;
                      }
                      commands->busy_ = false;
                      Q_EMIT commands->finished(report ? report->words : QString());
                      if (!warnings.isEmpty())
                          commands->warn(warnings.join(u"\n\n"));
                  });
}

void HistoryCommands::warn(const QString& message) {
    showMessage(page_, {QMessageBox::Warning, tr("Score History"), {message}});
}

HistoryCommands::Report HistoryCommands::restored(const Restored& result) {
    const QString rest = belongings(result.players, result.boards, result.unfinished) +
                         (result.settings ? u' ' + tr("The settings are back too.") : QString());
    if (result.games == 0 && rest.isEmpty())
        return {tr("All of that is here already."), result.damage};
    return {tr("%Ln game(s) restored.", nullptr, static_cast<int>(result.games)) + rest,
            result.damage};
}

QString HistoryCommands::belongings(int players, int boards, int unfinished) {
    if (players + boards + unfinished == 0)
        return {};
    return u' ' + tr("Players: %L1. Files in My Boards: %L2. Unfinished games: %L3.")
                      .arg(players)
                      .arg(boards)
                      .arg(unfinished);
}

} // namespace serpentine
