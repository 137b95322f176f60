#include "app/history/history_commands.h"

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

} // namespace

HistoryCommands::HistoryCommands(ScoreKeeper& keeper, QWidget* page)
    : QObject(page), keeper_(keeper), page_(page) {}

void HistoryCommands::remove(const QList<QUuid>& ids) {
    if (!ids.isEmpty()) {
        confirm(tr("Delete %Ln game(s)?", nullptr, static_cast<int>(ids.size())),
                [ids](ScoreStore& store) { return store.remove(ids); });
    }
}

void HistoryCommands::resetTable(const ScoreTable& table, const QString& title) {
    const GameFilter filter = GameFilter::of(table);
    if (const auto games = static_cast<int>(count(filter)); games > 0) {
        confirm(
            tr("Reset “%1”? This deletes %Ln game(s), whoever played.", nullptr, games).arg(title),
            [filter](ScoreStore& store) { return store.reset(filter); });
    }
}

void HistoryCommands::resetEverything() {
    if (const auto games = static_cast<int>(count({})); games > 0) {
        confirm(tr("Reset the whole history? This deletes %Ln game(s).", nullptr, games),
                [](ScoreStore& store) { return store.reset(); });
    }
}

void HistoryCommands::undo() {
    run([](ScoreStore& store) { return store.undo(); });
}

void HistoryCommands::exportCsv(const GameFilter& filter) {
    askForFile(FileUse::SaveCsv, [this, filter](const QString& path) {
        run(Outcome::Exported, [=](ScoreStore& store) { return store.exportCsv(path, filter); });
    });
}

void HistoryCommands::backUp() {
    askForFile(FileUse::SaveBackup, [this](const QString& path) {
        run(Outcome::BackedUp, [path](ScoreStore& store) { return store.backup(path); });
    });
}

void HistoryCommands::restore() {
    askForFile(FileUse::OpenBackup, [this](const QString& path) {
        run([path](ScoreStore& store) { return store.restore(path); });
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
    box->setInformativeText(tr("You can undo this, even after a restart."));
    connect(box->addButton(tr("&Delete"), QMessageBox::DestructiveRole), &QPushButton::clicked,
            this, [this, deletion] { run(Outcome::Deleted, deletion); });
    box->open();
}

void HistoryCommands::askForFile(FileUse use, const std::function<void(const QString&)>& then) {
    const bool csv = use == FileUse::SaveCsv;
    auto* dialog =
        new QFileDialog(page_, csv ? tr("Export Scores") : tr("Back Up Scores"),
                        QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation),
                        csv ? tr("Spreadsheets (*.csv)") : tr("Score backups (*.sqlite)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    if (use == FileUse::OpenBackup) {
        dialog->setWindowTitle(tr("Restore Scores"));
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

void HistoryCommands::run(Outcome outcome, const Job& job) {
    setBusy();
    keeper_.start(job, this, [this, outcome](const StoreResult<qint64>& games) {
        if (games && outcome == Outcome::Deleted)
            keeper_.noteChange();
        finish(games ? report(outcome, static_cast<int>(*games)) : QString());
        if (!games)
            warn(games.error().message);
    });
}

void HistoryCommands::run(const Restoration& job) {
    setBusy();
    keeper_.start(job, this, [this](const StoreResult<Restored>& restored) {
        if (!restored) {
            finish({});
            return warn(restored.error().message);
        }
        keeper_.noteChange();
        const auto games = static_cast<int>(restored->games);
        finish(games == 0 ? tr("Those games are all here already.")
                          : tr("%Ln game(s) restored.", nullptr, games));
        if (!restored->damage.isEmpty())
            warn(restored->damage.join(u"\n\n"));
    });
}

void HistoryCommands::setBusy() {
    busy_ = true;
    Q_EMIT started();
}

void HistoryCommands::finish(const QString& words) {
    busy_ = false;
    Q_EMIT finished(words);
}

void HistoryCommands::warn(const QString& message) {
    newMessage(QMessageBox::Warning, tr("Score History"), message, QMessageBox::Ok, page_)->open();
}

QString HistoryCommands::report(Outcome outcome, int games) {
    switch (outcome) {
    case Outcome::Deleted: return tr("%Ln game(s) deleted.", nullptr, games);
    case Outcome::Exported: return tr("%Ln game(s) exported.", nullptr, games);
    case Outcome::BackedUp: break;
    }
    return tr("%Ln game(s) backed up.", nullptr, games);
}

} // namespace serpentine
