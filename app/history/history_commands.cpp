#include "app/history/history_commands.h"

#include "app/history/reset_dialog.h"
#include "app/scores/csv.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace serpentine {
namespace {

QMessageBox* newMessage(QMessageBox::Icon icon, const QString& title, const QString& text,
                        QMessageBox::StandardButton button, QWidget* parent) {
    auto* box = new QMessageBox(icon, title, text, button, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setDefaultButton(button);
    return box;
}

/// Spreadsheets go by the desktop's regional settings, if it has any, whatever is chosen here.
QLocale spreadsheetLocale() {
    return QLocale::system().language() == QLocale::C ? QLocale() : QLocale::system();
}

} // namespace

HistoryCommands::HistoryCommands(ScoreKeeper& keeper, Roster& roster, QWidget* page)
    : QObject(page), keeper_(keeper), roster_(roster), page_(page) {}

void HistoryCommands::remove(const QList<QUuid>& ids) {
    if (!ids.isEmpty()) {
        confirm(
            tr("Delete %Ln game(s)?", nullptr, static_cast<int>(ids.size())),
            [ids](ScoreStore& store, Household&) { return deleted(orThrow(store.remove(ids))); });
    }
}

void HistoryCommands::resetTable(const ScoreTable& table, const QString& title) {
    const GameFilter filter = GameFilter::of(table);
    if (const auto games = static_cast<int>(count(filter)); games > 0) {
        confirm(
            tr("Reset “%1”? This deletes %Ln game(s), whoever played.", nullptr, games).arg(title),
            [filter](ScoreStore& store, Household&) {
                return deleted(orThrow(store.reset(filter)));
            });
    }
}

void HistoryCommands::reset(const std::optional<QString>& player) {
    auto* dialog =
        new ResetDialog(roster_, player, std::bind_front(&HistoryCommands::count, this), page_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        run([filter = dialog->filter(), progress = dialog->takesProgress()](
                ScoreStore&,
                Household& home) { return deleted(orThrow(home.reset(filter, progress))); },
            true);
    });
    dialog->open();
}

void HistoryCommands::undo() {
    run([](ScoreStore&,
           Household& home) { return restored(orThrow(home.undo(ScoreStore::Series::Deletions))); },
        true);
}

void HistoryCommands::exportCsv(const GameFilter& filter) {
    askForFile(FileUse::SaveCsv, [this, filter](const QString& path) {
        run(
            [=, separator = csv::separatorFor(spreadsheetLocale())](ScoreStore& store, Household&) {
                const qint64 games = orThrow(store.exportCsv(path, filter, separator));
                return Report{tr("%Ln game(s) exported.", nullptr, static_cast<int>(games))};
            },
            false);
    });
}

void HistoryCommands::backUp() {
    askForFile(FileUse::SaveBackup, [this](const QString& path) {
        run(
            [path](ScoreStore&, Household& home) {
                const BackedUp done = orThrow(home.backUp(path));
                return Report{tr("%Ln game(s) backed up.", nullptr, static_cast<int>(done.games)) +
                                  belongings(done.players, done.boards, done.unfinished),
                              done.leftOut};
            },
            false);
    });
}

void HistoryCommands::restore() {
    askForFile(FileUse::OpenBackup, [this](const QString& path) {
        run([path](ScoreStore&, Household& home) { return restored(orThrow(home.restore(path))); },
            true);
    });
}

qint64 HistoryCommands::count(const GameFilter& filter) {
    const auto games = keeper_.use([&](ScoreStore& store) { return store.count(filter); });
    if (!games)
        warn(games.error().message);
    return games ? *games : 0;
}

void HistoryCommands::confirm(const QString& question, const Job& deletion) {
    QMessageBox* box =
        newMessage(QMessageBox::Question, tr("Delete Games"), question, QMessageBox::Cancel, page_);
    box->setInformativeText(tr("Stars and badges stay.") + u' ' +
                            tr("You can undo this, even after a restart."));
    connect(box->addButton(tr("&Delete"), QMessageBox::DestructiveRole), &QPushButton::clicked,
            this, [this, deletion] { run(deletion, true); });
    box->open();
}

void HistoryCommands::askForFile(FileUse use, const std::function<void(const QString&)>& then) {
    const bool csv = use == FileUse::SaveCsv;
    auto* dialog =
        new QFileDialog(page_, csv ? tr("Export Scores") : tr("Back Up"),
                        QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation),
                        csv ? tr("Spreadsheets (*.csv)") : tr("Serpentine backups (*.sqlite)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    if (use == FileUse::OpenBackup) {
        dialog->setWindowTitle(tr("Restore"));
        dialog->setFileMode(QFileDialog::ExistingFile);
    } else {
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setDefaultSuffix(csv ? u"csv"_s : u"sqlite"_s);
        dialog->selectFile(u"serpentine-%1.%2"_s.arg(QDate::currentDate().toString(Qt::ISODate),
                                                     dialog->defaultSuffix()));
    }
    connect(dialog, &QFileDialog::fileSelected, this, then);
    dialog->open();
}

void HistoryCommands::run(const Job& job, bool changes) {
    busy_ = true;
    Q_EMIT started();
    roster_.storage().flush();
    // The page may be gone when the job ends, and the rest of the window must still hear of it.
    keeper_.start(
        [job, folders = roster_.folders()](ScoreStore& store) {
            Household household(folders, store);
            return attempt([&] { return job(store, household); });
        },
        &keeper_,
        [commands = QPointer(this), &keeper = keeper_, &roster = roster_,
         changes](const StoreResult<Report>& report) {
            roster.reload();
            if (changes)
                keeper.noteChange();
            const QStringList warnings =
                report ? report->warnings : QStringList{report.error().message};
            if (!commands) {
                Q_EMIT keeper.notice((QStringList{report ? report->words : QString()} + warnings)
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
    newMessage(QMessageBox::Warning, tr("Score History"), message, QMessageBox::Ok, page_)->open();
}

HistoryCommands::Report HistoryCommands::deleted(qint64 games) {
    return {tr("%Ln game(s) deleted.", nullptr, static_cast<int>(games))};
}

HistoryCommands::Report HistoryCommands::restored(const Restored& result) {
    const QString rest = belongings(result.players, result.boards, result.unfinished);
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
