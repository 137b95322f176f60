#include "app/screens/scores/history_page.h"

#include "app/game/history/history_commands.h"
#include "app/screens/scores/end_pictures.h"
#include "app/screens/scores/game_dialog.h"
#include "app/screens/scores/plain_label.h"
#include "app/ui/picture_box.h"
#include "resources/art/emblems.h"
#include "resources/files/words/prose.h"
#include "resources/speech/announce.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QPushButton>
#include <QStackedWidget>

namespace serpentine {

HistoryPage::HistoryPage(const HistorySources& sources)
    : sources_(sources), commands_(new HistoryCommands(sources.keeper, sources.roster, this)),
      pictures_(new EndPictures(sources.keeper, sources.catalogue, this)),
      heading_(plainLabel("heading")), detail_(plainLabel("quiet")), report_(plainLabel("")),
      progress_(new QProgressBar), undo_(new QPushButton(tr("&Undo"))) {
    connect(&sources.keeper, &StoreKeeper::changed, this, &HistoryPage::refresh);
    connect(&sources.roster, &Roster::changed, this, &HistoryPage::refresh);
    connect(commands_, &HistoryCommands::started, this, [this] { showWork(true, tr("Working…")); });
    connect(commands_, &HistoryCommands::finished, this,
            [this](const QString& report) { showWork(false, report); });
}

void HistoryPage::arrange(QLayout* header, QWidget* body) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    content_ = new QWidget;
    column->addWidget(content_, 1);
    auto* content = new QVBoxLayout(content_);
    content->setContentsMargins({});
    content->addLayout(header);
    stack_ = new QStackedWidget;
    content->addWidget(stack_, 1);
    stack_->addWidget(body);
    stack_->addWidget(createMessage());
    column->addWidget(createFooter());
}

QWidget* HistoryPage::createMessage() {
    auto* column = new QVBoxLayout(new QWidget);
    column->addStretch();
    column->addWidget(new PictureBox(paintTrophy, {7, 7}), 0, Qt::AlignCenter);
    for (QLabel* label : {heading_, detail_}) {
        label->setAlignment(Qt::AlignCenter);
        column->addWidget(label);
    }
    column->addStretch();
    return column->parentWidget();
}

QWidget* HistoryPage::createFooter() {
    progress_->setAccessibleName(tr("Working…"));
    progress_->setRange(0, 0);
    undo_->setObjectName("undo");
    undo_->setToolTip(tr("Brings back what was deleted last."));
    connect(undo_, &QPushButton::clicked, commands_, &HistoryCommands::undo);
    auto* row = new QHBoxLayout(new QWidget);
    row->setContentsMargins({});
    row->addWidget(report_, 1);
    row->addWidget(progress_);
    row->addWidget(undo_);
    row->parentWidget()->hide();
    return row->parentWidget();
}

// A return from a replay finds the page as it was left.
void HistoryPage::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    if (stale_)
        refresh();
}

void HistoryPage::refresh() {
    stale_ = !isVisible() || commands_->isBusy();
    if (stale_)
        return;
    const auto hasGames =
        sources_.keeper.use([this](Store& store) { return attempt([&] { return read(store); }); });
    if (!hasGames)
        showMessage(tr("The scores cannot be shown"), hasGames.error().message);
    else if (!*hasGames)
        showMessage(tr("No games yet"),
                    tr("Finish a game and it appears here, with its score and its replay."));
    else
        stack_->setCurrentIndex(0);
}

void HistoryPage::openGame(const GameRecord& listed) {
    GameRecord game = listed;
    if (const auto recording =
            sources_.keeper.use([&](Store& store) { return store.games().recording(game.id); }))
        game.recording = *recording;
    auto* dialog = new GameDialog(game, sources_, *pictures_, leadsToTopScores(), *this);
    // Queued, so that the dialog has given the focus back before another screen takes it.
    connect(
        dialog, &QDialog::finished, this,
        [this, game](int choice) {
            switch (choice) {
            case GameDialog::Watch: Q_EMIT watchRequested(game); break;
            case GameDialog::Beat: Q_EMIT beatRequested(game); break;
            case GameDialog::Share: Q_EMIT shareRequested(game); break;
            case GameDialog::TopScores: Q_EMIT rankingRequested(game.table); break;
            case GameDialog::Delete: commands_->remove({game.id}); break;
            default: break;
            }
        },
        Qt::QueuedConnection);
    dialog->open();
}

void HistoryPage::showMessage(const QString& heading, const QString& detail) {
    heading_->setText(heading);
    detail_->setText(detail);
    stack_->setCurrentIndex(1);
    announce(*this, Prose::paragraph({heading, detail}));
}

void HistoryPage::showWork(bool busy, const QString& report) {
    content_->setEnabled(!busy);
    progress_->setVisible(busy);
    undo_->setVisible(!busy && deletions::canUndo(sources_.keeper.folders()));
    report_->setText(report);
    report_->parentWidget()->setVisible(!report.isEmpty());
    if (busy)
        return;
    refresh();
    if (isVisible())
        setFocus();
    if (!report.isEmpty())
        announce(*this, report);
}

} // namespace serpentine
